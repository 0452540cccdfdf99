//go:build !js

package e2e

import (
	_ "embed"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

//go:embed testdata/layout.js
var layoutChecks string

type display struct {
	width, height int64
	full          bool
}

var (
	phone    = display{360, 640, false}
	displays = []display{phone, {1280, 720, false}, {1024, 768, true}, {1920, 1080, true}}
)

func (d display) String() string { return fmt.Sprintf("%dx%d", d.width, d.height) }

func (d display) open(tb testing.TB, path string) tab {
	if d == phone {
		return openOnPhone(tb, path, layoutChecks)
	}
	p := open(tb, path, layoutChecks)
	p.do(chromedp.EmulateViewport(d.width, d.height))
	if d.full {
		p.click("Full screen")
		p.until(fmt.Sprintf(`document.fullscreenElement && innerWidth === %d && innerHeight === %d`, d.width, d.height))
	}
	return p
}

const (
	stones  = `[".stone"]`
	track   = `[".track", ".add"]`
	dice    = `[".score", ".die.large", ".add"]`
	stepper = `[".code li", ".variables", ".printed", ".stepping"]`
)

// screens are links, each with the parts of its stage that must be in view.
var screens = []struct{ link, parts string }{
	{"/nim", stones},
	{"/nim?piles=10,7,5,3&opponent=human&moves=0-1,1-2", stones},
	{"/nim?moves=0-5,1-2,1-2,2-2", `[".piles", ".stage-top .primary"]`},
	{"/nim?moves=0-5,1-2,1-2,2-2&show=lost", `[".piles"]`},
	{"/twentyone", track},
	{"/twentyone?moves=2,3,1,3,1,3,1,3,1,3", `[".track", ".stage-top .primary"]`},
	{"/twentyone?moves=2,3,1,3,1,3,1,3,1,3&show=lost", track},
	{"/pig", `[".stage .figure", ".slider", ".answer [data-exact]"]`},
	{"/pig?target=20&turns=100&step=5", `[".stage .figure", ".slider", ".answer [data-exact]"]`},
	{"/pig/play", dice},
	{"/pig/play?goal=20&moves=4,h,6,6,6,6", dice},
	{"/pig/strategy?you=41&rival=49&turn=22", `[".stage .plot", ".option"]`},
	{"/fractions", `[".result [data-exact]"]`},
	{"/fractions?q=22/7", `[".result [data-exact]", ".rounded"]`},
	{"/code", `[".editor", ".actions"]`},
	{"/code?task=nim", `[".editor", ".actions"]`},
	{"/check", `[".given", ".pasting", ".numbered .primary"]`},
	{"/check?exercise=fraction", `[".listing", ".pasting", ".numbered .primary"]`},
	{"/primes", stepper},
	{"/primes?n=45&algorithm=two&step=12", stepper},
	{"/primes?n=999983&algorithm=three&step=12", stepper},
}

func onEachDisplay(t *testing.T, test func(tab)) {
	for _, d := range displays {
		t.Run(d.String(), func(t *testing.T) {
			t.Parallel()
			test(d.open(t, "/"))
		})
	}
}

// inspect reports the faults that a script finds at a link, and with each of the page's panels open.
func (t tab) inspect(link, script string) {
	t.Helper()
	for _, fault := range eval[[]string](t, fmt.Sprintf("withEachPanel(%q, () => %s)", link, script)) {
		t.Errorf("%s %s", link, fault)
	}
}

func TestEachScreenFitsTheWindow(t *testing.T) {
	t.Parallel()
	onEachDisplay(t, func(p tab) {
		listed := map[string]bool{}
		for _, s := range screens {
			listed[s.link] = true
			p.inspect(s.link, "screenFaults("+s.parts+")")
		}
		// Any other page must fit too, unless it is a document to read from top to bottom.
		for _, entry := range *catalogue.Pages() {
			if link := "/" + entry.Path; !listed[link] {
				p.inspect(link, `$(".screen") ? screenFaults([]) : pageFaults()`)
			}
		}
		p.inspect("/worksheet?seed=999999999", "pageFaults()")
	})
}

func TestEachExplanationIsInViewWhole(t *testing.T) {
	t.Parallel()
	onEachDisplay(t, func(p tab) {
		for _, s := range screens {
			p.inspect(s.link, "explanationFaults()")
		}
	})
}

func TestAPileOfTenIsOneLineInFullScreen(t *testing.T) {
	t.Parallel()
	for _, d := range displays {
		if !d.full {
			continue
		}
		p := d.open(t, "/")
		for _, query := range []string{
			"piles=10", "piles=10,10,10,10,10", "piles=10,4&show=why", "piles=10,9&show=binary",
		} {
			p.visit("/nim?" + query)
			const lines = `finishAnimations(), new Set($$(".stone[aria-label$='pile 0']")
				.map((e) => Math.round(e.getBoundingClientRect().top))).size`
			if lines := eval[int](p, lines); lines != 1 {
				t.Errorf("at %v, with %s, the pile takes %d lines", d, query, lines)
			}
		}
	}
}
