//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/web"
)

// slowSite is a tab on a site that holds the program back until it is let through.
type slowSite struct {
	tab
	address string
	gate    chan struct{}
}

func newSlowSite(tb testing.TB) slowSite {
	gate, handler := make(chan struct{}), web.Handler(bundle.Files)
	server := serve(tb, func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) && !strings.Contains(r.URL.Path, "interpreter") {
			select {
			case <-gate:
			case <-r.Context().Done():
				return
			}
			w = uncached{w}
		}
		handler.ServeHTTP(w, r)
	})
	// With no saved copy of any kind, every visit is a first visit.
	const keepNothing = `delete Navigator.prototype.serviceWorker;
		{ const real = fetch; fetch = (url, how) => how?.priority === "low" ? Promise.reject() : real(url, how) }`
	return slowSite{newTab(tb, keepNothing), server.URL, gate}
}

type uncached struct{ http.ResponseWriter }

func (w uncached) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "no-store")
	w.ResponseWriter.WriteHeader(status)
}

func (s slowSite) paint(path string) {
	s.Helper()
	s.do(chromedp.Navigate(s.address + path))
	s.until(`textOf("h1") && $("#loading").checkVisibility()`)
}

func (s slowSite) start() {
	s.Helper()
	s.gate <- struct{}{}
	s.ready()
}

func TestTheFirstTapCounts(t *testing.T) {
	t.Parallel()
	s := newSlowSite(t)
	s.becomePhone()
	for _, c := range []struct{ page, control, query string }{
		{"/nim", "Take 3 from pile 0", `^\?moves=0-3`},
		{"/twentyone?hints=off", "Add 2", `^\?moves=2.*hints=off`},
		{"/pig/play", "Roll", `^\?moves=\d`},
		{"/pig", "Target", `^\?target=\d\d$`},
	} {
		s.paint(c.page)
		s.tapAt(s.point(control(c.control), 0.3, 0.5))
		s.shows("#notice [role=status]", c.control)
		s.start()
		s.until(fmt.Sprintf(`/%s/.test(location.search) && !$("#notice, .queued")`, c.query))
	}
}

// The pre-rendered board is not the one that such a link asks for.
func TestAnEarlyTapIsOnlyForTheOpeningPosition(t *testing.T) {
	t.Parallel()
	s := newSlowSite(t)
	s.becomePhone()
	s.paint("/nim?piles=9,9&opponent=human")
	s.expect(
		`!$(".stone").checkVisibility({visibilityProperty: true}) &&
		$("header").checkVisibility({visibilityProperty: true})`)
	s.tapAt(s.point(control("Take 3 from pile 0"), 0.5, 0.5))
	s.expect(`!$("#notice")`)
	s.start()
	s.expect(`$$(".stone").length === 18 && !location.href.includes("moves")`)
}

func TestAnEarlyScrollMovesNoSlider(t *testing.T) {
	t.Parallel()
	s := newSlowSite(t)
	s.becomePhone()
	s.paint("/pig")
	x, y := s.point(control("Target"), 0.2, 0.5)
	s.swipe(x, y, 6, -100)
	s.expect(`!$("#notice") && control("Target").value === "100"`)
	s.start()
	s.expect(`control("Target").value === "100"`)
}

func TestNothingMovesWhenTheProgramStarts(t *testing.T) {
	t.Parallel()
	const layout = `$$("#app :is(h1, h2, :not(.working) > button, input, .card)").map((e) => {
		const {x, y, width, height} = e.getBoundingClientRect();
		return [e.className, x, y, width, height].join(" ");
	}).join("\n")`
	s := newSlowSite(t)
	for i, entry := range *catalogue.Pages() {
		s.do(chromedp.EmulateViewport(1280, 720))
		if i%2 == 1 {
			s.becomePhone()
		}
		s.paint("/" + entry.Path)
		s.expect(`$$("#app :is(button, input, textarea)").every((e) => e.disabled || "early" in e.dataset)`)
		before := eval[string](s.tab, layout)
		s.run(`new MutationObserver(() => window.after ??= ` + layout +
			`).observe(document.documentElement, {attributeFilter: ["data-ready"]})`)
		s.start()
		if after := eval[string](s.tab, "after"); after != before {
			t.Errorf("/%s moved: %s", entry.Path, firstDifference(after, before))
		}
	}
}
