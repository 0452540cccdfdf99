//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

//go:embed testdata/sweep.js
var sweepChecks string

// windows lie on both sides of each width and shape at which the layout changes.
var windows = []display{
	{320, 320, false}, {320, 568, true}, {360, 640, false}, {500, 330, false},
	{568, 320, false}, {610, 400, false}, {640, 360, false},
	{640, 360, true}, {700, 500, false}, {844, 390, false}, {800, 600, true},
	{768, 1024, false}, {1280, 400, false}, {1280, 720, true},
}

// everyView lists a link to each page, each of its panels, and each step of a lesson.
func everyView(t *testing.T) []string {
	links := []string{
		"/nim?opponent=human&seat=1&moves=0-1", "/twentyone?goal=300&max=12&back=40&show=why", "/primes?guess=1",
		"/code?task=pig", "/build?stage=4", "/build?task=twentyone&stage=3",
		"/build?task=chance&stage=3", "/check?exercise=pig",
		"/invent?split=1&piles=9,4&moves=0-2-3,1-1", "/work?items=lesson-nim:3,puzzles-nim-3:4,code-prime:3",
		"/assign?items=puzzles-invent-2:5,code-prime:3", "/class?items=code-prime:3",
	}
	for _, s := range screens {
		links = append(links, s.link)
	}
	for _, entry := range *catalogue.Pages() {
		path := "/" + entry.Path
		tab := apptest.Held(t, path)
		links = append(links, path)
		for _, panel := range tab.Shell.Panels() {
			links = append(links, path+"?show="+panel)
		}
		for step := 2; strings.HasPrefix(path, "/learn/") && tab.Control("Next").Get("aria-disabled") == ""; step++ {
			links = append(links, fmt.Sprintf("%s?step=%d", path, step))
			tab.Click("Next")
		}
	}
	return links
}

func openIn(t *testing.T, d display) tab {
	p := open(t, "/", layoutChecks, sweepChecks)
	if d.full {
		p.click("Full screen")
		p.until(`document.fullscreenElement`)
	}
	p.resize(d)
	return p
}

func (t tab) resize(d display) {
	t.Helper()
	t.do(chromedp.EmulateViewport(d.width, d.height))
	t.until(fmt.Sprintf(`innerWidth === %d && innerHeight === %d`, d.width, d.height))
}

// sweep reports the faults of the view on show in each window, either in Full screen or out of it.
// Resizing a window costs much less than drawing the view again in another tab.
func (t tab) sweep(view string, full bool) {
	t.Helper()
	for _, d := range windows {
		if d.full != full {
			continue
		}
		t.resize(d)
		if faults := eval[[]string](t, "sweepFaults()"); len(faults) > 0 {
			t.Errorf("%s at %v: %s", view, d, strings.Join(faults, "; "))
		}
	}
}

func TestNothingOverlapsOrIsTooSmallInAnyWindow(t *testing.T) {
	t.Parallel()
	links := everyView(t)
	for _, full := range []bool{false, true} {
		t.Run(fmt.Sprint("full=", full), func(t *testing.T) {
			t.Parallel()
			p := openIn(t, display{1280, 720, full})
			for _, link := range links {
				p.run(fmt.Sprintf("await go(%q).then(idle)", link))
				p.sweep(link, full)
				if eval[bool](p, `!!control("Show me")`) {
					p.run(`control("Show me").click(); await idle()`)
					p.sweep(link+" after Show me", full)
				}
			}
		})
	}
}

func TestEveryButtonOfTheBenchFitsAtOnce(t *testing.T) {
	t.Parallel()
	for _, full := range []bool{false, true} {
		p := openIn(t, display{1280, 720, full})
		p.visit("/build")
		for _, name := range []string{"Add line: otherwise:", "Show me", "Try it yourself", "Add line: print “prime”"} {
			p.click(name)
		}
		p.until(`control("Start again") && control("Versions")`)
		p.sweep("/build", full)
	}
}

func TestFullScreenMakesNoTypeSmaller(t *testing.T) {
	t.Parallel()
	links := everyView(t)
	for _, d := range []display{{1280, 720, false}, {1920, 1080, false}} {
		t.Run(d.String(), func(t *testing.T) {
			t.Parallel()
			usual, full := openIn(t, d), openIn(t, display{d.width, d.height, true})
			for _, link := range links {
				measure := fmt.Sprintf("go(%q).then(idle).then(finishAnimations).then(typeSizes)", link)
				before := eval[map[string]float64](usual, measure)
				// The numerals on a board shrink with it, which is no harm while they are about as large as the prose.
				prose := eval[float64](full, "typeSize(document.body)")
				for text, size := range eval[map[string]float64](full, measure) {
					if size < min(before[text], 0.85*prose)-0.5 {
						t.Errorf("%s: %s shrinks from %.1f to %.1f px", link, text, before[text], size)
						break
					}
				}
			}
		})
	}
}

func TestPseudocodeOnASlideIsAsLargeAsItsProse(t *testing.T) {
	t.Parallel()
	for _, d := range []display{{1280, 720, true}, {1920, 1080, true}} {
		p := openIn(t, d)
		for _, link := range everyView(t) {
			if strings.HasPrefix(link, "/learn/") && apptest.Held(t, link).Find(".code") != nil {
				p.visit(link)
				p.expect(`typeSize($(".code .text")) >= typeSize($(".ask"))`)
			}
		}
	}
}

func TestWhatIsExplainedIsInView(t *testing.T) {
	t.Parallel()
	for _, d := range []display{phone, {640, 360, false}, {1280, 720, false}} {
		p := openIn(t, d)
		for link, part := range map[string]string{
			"/nim?piles=1,1,2,2,7&redo=0-1,4-6,1-1,4-1,2-2,3-2&show=lost": ".stone.wins",
			"/twentyone?goal=100&max=14&hint=3&show=why":                  ".add.wins",
			"/fractions?q=1/97%2B1/89":                                    ".rounded",
		} {
			for _, fault := range eval[[]string](p,
				fmt.Sprintf("go(%q).then(idle).then(() => outOfView(%q))", link, part)) {
				t.Errorf("at %v, %s: %s", d, link, fault)
			}
		}
	}
}

func TestAPanelAndANewStepAreScrolledTo(t *testing.T) {
	t.Parallel()
	p := openIn(t, display{320, 320, false})
	p.visit("/nim?moves=0-5,1-2,1-2,2-2")
	p.click("Why did I lose?")
	p.until(`outOfView(".side").length === 0`)
	p.visit("/learn/pig?step=4")
	p.click("Next")
	p.until(`outOfView(".words").length === 0`)
}

func TestTheSliderStaysUnderTheFingerOnItsSide(t *testing.T) {
	t.Parallel()
	p := openIn(t, display{640, 360, false})
	p.visit("/pig")
	before := eval[float64](p, `control("Target").getBoundingClientRect().top`)
	p.run(`enter(control("Target"), 7); await idle()`)
	p.query("?target=7")
	p.expect(fmt.Sprintf(
		`Math.abs(control("Target").getBoundingClientRect().top - %f) < 1 && !outOfView(".slider").length`, before))
}
