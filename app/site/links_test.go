package site_test

import (
	"errors"
	"flag"
	"log"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

func read(tb testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func releasedLinks(tb testing.TB) (links [][2]string) {
	for line := range strings.Lines(read(tb, "testdata/released-links.txt")) {
		if address, shows, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			links = append(links, [2]string{address, shows})
		}
	}
	return links
}

func parametersOf(address string) url.Values {
	_, query, _ := strings.Cut(address, "?")
	values, _ := url.ParseQuery(query) // these links are well formed
	return values
}

func TestReleasedLinksOpenWhole(t *testing.T) {
	for _, released := range releasedLinks(t) {
		tab := apptest.Open(t, released[0]).NoAlert()
		if page := tab.HTML(); !strings.Contains(page, released[1]) {
			t.Errorf("%s does not show %q", released[0], released[1])
		}
		for name := range parametersOf(released[0]) {
			if !slices.Contains(tab.Shell.Parameters(), name) {
				t.Errorf("%s: the page no longer reads %s", released[0], name)
			}
		}
		for _, panel := range link.Split(parametersOf(released[0]).Get("show")) {
			tab.Count("#"+panel, 1)
		}
	}
}

func TestEveryParameterIsInTheManual(t *testing.T) {
	manual := read(t, "../README.md")
	for _, entry := range *catalogue.Pages() {
		for _, name := range apptest.Held(t, "/"+entry.Path).Shell.Parameters() {
			if !strings.Contains(manual, "`"+name+"=") && !strings.Contains(manual, "`"+name+"`") {
				t.Errorf("/%s reads %s, which the manual leaves out", entry.Path, name)
			}
		}
	}
}

// TestMain makes the property tests repeatable and quick, unless flags say otherwise.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "21"), flag.Set("rapid.checks", "40")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// answers lists what a page shows: its fields' values, exact results and status. It omits any status that depends
// on the tab's history, which a link does not carry.
func answers(tab *apptest.Tab) (all []string) {
	tab.View().Walk(func(n h.Node) {
		switch {
		case n.Get("data-exact") != "":
			all = append(all, n.Get("data-exact"))
		case n.Tag == "input" && n.Get("type") != "range":
			all = append(all, n.Name+"="+strings.TrimSpace(n.Get("value"))+n.Get("checked"))
		case n.Get("role") == "status" && !strings.Contains(n.Content(), "position before") &&
			!strings.Contains(n.Content(), "No moves yet"):
			all = append(all, n.Content())
		}
	})
	return all
}

// useAnything uses a control chosen at random, as a student might.
func useAnything(t *rapid.T, tab *apptest.Tab) {
	var controls []h.Node
	tab.Find("main")[0].Walk(func(n h.Node) {
		if n.Handle != nil && n.Tag != "textarea" &&
			!slices.Contains([]string{"Run 1,000,000", "Play", "Your move"}, n.Name) {
			controls = append(controls, n)
		}
	})
	if len(controls) == 0 {
		return
	}
	control := controls[rapid.IntRange(0, len(controls)-1).Draw(t, "control")]
	t.Log(control.Name)
	text := strconv.Itoa(rapid.IntRange(0, 25).Draw(t, "number"))
	switch control.Get("type") {
	case "range":
		tab.Set(control.Name, text)
	case "number", "text":
		tab.Enter(control.Name, text)
	default:
		if clicked := tab.Use(control.Name, h.Event{Kind: h.Click}); !clicked {
			tab.Use(control.Name, h.Event{Kind: h.Input, Text: text}) // it may be a chart
		}
	}
	tab.Wait(time.Duration(rapid.IntRange(0, 1).Draw(t, "seconds")) * time.Second)
}

func TestTheScreenAndTheLinkAgreeWhateverIsDone(t *testing.T) {
	for _, address := range []string{
		"/nim", "/nim?show=setup", "/twentyone?goal=9", "/twentyone?show=setup,why",
		"/pig?target=9", "/pig?target=4&show=working,setup",
		"/pig/play?goal=12", "/pig/play?goal=12&show=setup,review",
		"/pig/strategy?goal=12&show=setup,match", "/twentyone?show=algorithm", "/fractions?q=-5/2",
		"/primes?n=9", "/practice?show=setup", "/worksheet",
	} {
		t.Run(address, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				tab := apptest.Open(t, address)
				for range rapid.IntRange(1, 8).Draw(t, "actions") {
					useAnything(t, tab)
				}
				if tab.Find("aria-invalid=true") != nil {
					return // a field is refusing its text, which the link rightly leaves out
				}
				again := tab.Reload()
				if again.Shell.Link() != tab.Shell.Link() || !slices.Equal(answers(again), answers(tab)) {
					t.Fatalf("%s showed\n%q\nbut came back as %s, showing\n%q",
						tab.Shell.Link(), answers(tab), again.Shell.Link(), answers(again))
				}
			})
		})
	}
}

func TestAnyTextSurvivesALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, got := rapid.String().Draw(t, "text"), ""
		query := link.Write(func(l *link.Link) { l.Text("q", &text, "") }).String()
		link.Read(query).Text("q", &got, "")
		if standard := parametersOf(query).Get("q"); got != text || standard != text {
			t.Fatalf("%q came back as %q, and from net/url as %q", text, got, standard)
		}
	})
}

var roughValues = []string{
	"", "0", "1", "2", "3", "7", "21", "101", "10000", "-1", "1e3",
	"1.5", "007", "9223372036854775808", "NaN", ",", "0,0", "1,1,1",
	"100,100,100", "4,6,h,1", "0-1,1-1", "0--1", "%", "%00", "%ff",
	"%0A1", "1/0", "9^9^9", "(((", "-1½", `"><b>`, "misere", "human",
	"pace", "rolls3", "hold0", "two", "twentyone", "off", "moves-9", strings.Repeat("1,", 6000),
}

// everyPanel also unfolds the two parts of a panel that can be long.
var everyPanel = "show=cells,digits," + strings.Join(apptest.Panels(), ",")

// checkLink checks that a page can draw itself from any link, and that the link it then writes reads back
// unchanged and without problems.
func checkLink(t *testing.T, address string) {
	tab := apptest.Held(t, address)
	if page := tab.HTML(); strings.Contains(page, "%!") && !strings.Contains(address, "!") {
		t.Errorf("%.200s has a formatting fault", address)
	}
	if again := apptest.Held(t, tab.Shell.Link()).Count(".problems", 0); again.Shell.Link() != tab.Shell.Link() {
		t.Errorf("%.200s came back as %.200s", tab.Shell.Link(), again.Shell.Link())
	}
}

func TestRoughValuesInEveryParameter(t *testing.T) {
	for _, entry := range *catalogue.Pages() {
		t.Run(entry.FullTitle(), func(t *testing.T) {
			t.Parallel()
			for i, name := range apptest.Held(t, "/"+entry.Path).Shell.Parameters() {
				for j, value := range roughValues {
					if testing.Short() && (i+j)%5 != 0 {
						continue
					}
					checkLink(t, "/"+entry.Path+"?"+everyPanel+"&"+name+"="+value)
				}
			}
		})
	}
}

func FuzzLinks(f *testing.F) {
	for _, released := range releasedLinks(f) {
		_, query, _ := strings.Cut(released[0], "?")
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		for _, entry := range *catalogue.Pages() {
			checkLink(t, "/"+entry.Path+"?"+query)
		}
	})
}
