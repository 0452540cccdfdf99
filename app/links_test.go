package app_test

import (
	"flag"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
	"pgregory.net/rapid"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/nimpage"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

var root = ui.Site{Base: "/"}

// reopen opens a page on a query, and returns the link that it then writes and what it complained of.
func reopen(route app.Route, query string) (string, []string) {
	visit := ui.NewVisit(root, query)
	page := route.Open(visit)
	return visit.Query(visit.WithPanels(page.Link())).String(), visit.Params.Problems
}

func releasedLinks(tb testing.TB) (links [][2]string) {
	data, err := os.ReadFile("testdata/released-links.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if address, shows, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			links = append(links, [2]string{address, shows})
		}
	}
	return links
}

func TestReleasedLinksStillOpen(t *testing.T) {
	for _, released := range releasedLinks(t) {
		path, query, _ := strings.Cut(released[0][1:], "?")
		route, _ := app.Find(path)
		page := goapp.HTMLString(app.NewShell(root, route, query))
		if !strings.Contains(page, released[1]) || strings.Contains(page, `role="alert"`) {
			t.Errorf("%s does not show %q cleanly", released[0], released[1])
		}
	}
}

func property(t *testing.T, test func(*rapid.T)) {
	t.Helper()
	if err := flag.Set("rapid.seed", "21"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, test)
}

func mustSurvive(t *rapid.T, path string, q link.Query) {
	route, _ := app.Find(path)
	if again, problems := reopen(route, q.String()); again != q.String() || problems != nil {
		t.Fatalf("%s came back as %s, with %q", q, again, problems)
	}
}

// drawMoves plays a random game, and adds it to a link with some of it undone.
func drawMoves[P interface {
	game.Position[P, M]
	Moves() []M
}, M any](t *rapid.T, q link.Query, p P, format func(M) string) link.Query {
	var moves []string
	for len(p.Moves()) > 0 && rapid.IntRange(0, 9).Draw(t, "go on") > 0 {
		move := rapid.SampledFrom(p.Moves()).Draw(t, "move")
		p, _ = p.Play(move)
		moves = append(moves, format(move))
	}
	cursor := rapid.IntRange(0, len(moves)).Draw(t, "cursor")
	return q.Text("moves", strings.Join(moves[:cursor], ","), "").Text("redo", strings.Join(moves[cursor:], ","), "")
}

func TestGameLinksRoundTrip(t *testing.T) {
	property(t, func(t *rapid.T) {
		rule := game.Rule(rapid.IntRange(0, 1).Draw(t, "rule"))
		settings := func(q link.Query) link.Query {
			return q.Choice("rule", int(rule), play.RuleKeys).
				Text("opponent", rapid.SampledFrom([]string{"perfect", "casual", "human"}).Draw(t, "opponent"), "perfect").
				Text("first", rapid.SampledFrom([]string{"you", "computer"}).Draw(t, "first"), "you")
		}
		piles := rapid.SliceOfN(rapid.IntRange(1, 100), 1, 10).Draw(t, "piles")
		start, _ := nim.New(rule, piles...)
		mustSurvive(t, "nim", drawMoves(t, settings(link.Query{}.Ints("piles", piles, []int{5, 4, 2})), start, nimpage.Kit.Format))

		g, _ := twentyone.New(rapid.IntRange(1, 1000).Draw(t, "goal"), rapid.SliceOfN(rapid.IntRange(2, 100), 1, 5).Draw(t, "allowed"), rule)
		mustSurvive(t, "twentyone", drawMoves(t, settings(link.Query{}.Int("goal", g.Goal(), 21).Ints("allowed", g.Allowed(), nil)), g.Start(), strconv.Itoa))
	})
}

func TestAnyTextSurvivesALink(t *testing.T) {
	property(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		query := link.Query{}.Text("q", text, "").String()
		standard, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
		if got := link.Read(query).Text("q", ""); got != text || err != nil || standard.Get("q") != text {
			t.Fatalf("%q came back as %q, and from net/url as %q, %v", text, got, standard.Get("q"), err)
		}
	})
}

// Whatever a page makes of a link, it must draw, and the link it then writes must be clean and stable.
func FuzzLinks(f *testing.F) {
	for _, released := range releasedLinks(f) {
		_, query, _ := strings.Cut(released[0], "?")
		f.Add(query)
	}
	f.Add("piles=0&goal=0&moves=%&redo=1&sides=21&bust=7&a=hold&you=100&q=%ff&show=why,,review")
	f.Fuzz(func(t *testing.T, query string) {
		for _, route := range app.Routes {
			goapp.HTMLString(app.NewShell(root, route, query))
			tidy, _ := reopen(route, query)
			if again, problems := reopen(route, tidy); again != tidy || problems != nil {
				t.Errorf("/%s%s came back as %s, with %q", route.Path, tidy, again, problems)
			}
		}
	})
}
