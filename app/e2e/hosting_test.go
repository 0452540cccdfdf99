//go:build !js

package e2e

import (
	"cmp"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/web"
)

const offlineReady = `navigator.serviceWorker.controller?.state === "activated"`

func isWasm(r *http.Request) bool { return strings.Contains(r.URL.Path, ".wasm") }

func TestOfflineAfterOneDownload(t *testing.T) {
	var downloads atomic.Int32
	handler := web.Handler(bundle.Files)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) {
			downloads.Add(1)
		}
		handler.ServeHTTP(w, r)
	})
	p := newTab(t)
	p.load(server.URL + "/")
	p.until(offlineReady)
	server.Close()
	if downloads.Load() != 1 {
		t.Errorf("the program was downloaded %d times", downloads.Load())
	}
	p.load(server.URL + "/pig/strategy?goal=50")
	p.status("the first player wins")
	p.load(server.URL + "/nowhere")
	p.shows("h1", "Page not found")
}

func TestExportBehindAPlainFileServer(t *testing.T) {
	root := t.TempDir()
	where, err := web.StaticSite("/class/nim/")
	if err := cmp.Or(err, web.Export(bundle.Program(), where, filepath.Join(root, "class", "nim"))); err != nil {
		t.Fatal(err)
	}
	server := serve(t, http.FileServer(http.Dir(root)).ServeHTTP)
	p := newTab(t)
	p.load(server.URL + "/class/nim/nim?opponent=human&moves=0-5")
	p.click("Take 4 from pile 1")
	p.reload()
	p.status("Piles: 0, 0, 2.")
	p.click("Pig", "Play")
	p.until(`location.pathname === "/class/nim/pig/play/"`)
	p.until(offlineReady)
	server.Close()
	p.load(server.URL + "/class/nim/primes?n=2^61-1")
	p.status("is prime")
}

func TestNewReleaseIsOfferedAndKeepsTheGame(t *testing.T) {
	program := bundle.Program()
	program.Glue = append(slices.Clone(program.Glue), "globalThis.secondRelease = true;"...)
	second, err := web.Assemble(program, visit.Site{Base: "/"})
	if err != nil {
		t.Fatal(err)
	}
	var release atomic.Int32
	handlers := []http.Handler{web.Handler(bundle.Files), web.Handler(second)}
	server := serve(t, func(w http.ResponseWriter, r *http.Request) { handlers[release.Load()].ServeHTTP(w, r) })

	p := newTab(t)
	p.load(server.URL + "/twentyone?opponent=human")
	p.until(offlineReady)
	p.run(`await caches.open("a neighbour"); await caches.open("retrograde /other/ 1")`)
	p.click("Add 3")
	release.Store(1)
	p.reload()
	p.status("A new version")
	p.until(`!window.secondRelease`)
	p.click("Add 2")
	p.do(chromedp.MouseClickXY(p.point(`named("Update")`, 0.5, 0.5)))
	p.until(`window.secondRelease && $("html[data-ready]")`)
	p.status("The total is 5")
	p.until(`(await caches.keys()).sort().join() === "a neighbour,retrograde / " + document.documentElement.dataset.version + ",retrograde /other/ 1"`)
}

func TestSavedCopyGivesItsAddressBack(t *testing.T) {
	var gone atomic.Bool
	handler := web.Handler(bundle.Files)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if gone.Load() {
			http.Error(w, "another site", http.StatusNotFound)
		} else {
			handler.ServeHTTP(w, r)
		}
	})
	p := newTab(t)
	p.load(server.URL)
	p.until(offlineReady)
	gone.Store(true)
	p.reload()
	p.status("no longer at this address")
	p.do(chromedp.Reload())
	p.shows("body", "another site")
}

func TestEveryPageFitsAPhone(t *testing.T) {
	p := open(t, "/")
	p.do(chromedp.EmulateViewport(360, 640))
	for _, route := range append(*app.Catalogue(), app.NotFound()) {
		p.run(`await go("/` + route.Path + `?show=` + everyPanel + `"); await idle()`)
		if over := eval[int](p, "document.documentElement.scrollWidth - innerWidth"); over > 0 {
			t.Errorf("%s is %d px too wide", route.FullTitle(), over)
		}
	}
}

func TestPreRenderedPages(t *testing.T) {
	gate := make(chan struct{})
	handler := web.Handler(bundle.Files)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) {
			select {
			case <-gate:
			case <-r.Context().Done():
			}
		}
		handler.ServeHTTP(w, r)
	})
	const layout = `JSON.stringify($$("#app *").filter((e) => e.matches("h1, h2, :not(.working) > button, input, .card")).map((e) => e.getBoundingClientRect()))`
	for _, route := range *app.Catalogue() {
		t.Run(route.FullTitle(), func(t *testing.T) {
			p := newTab(t)
			p.do(chromedp.Navigate(server.URL + "/" + route.Path))
			p.until(`textOf("h1") && $$("button, input").every((e) => e.disabled) && $("#loading").checkVisibility()`)
			before := eval[string](p, layout)
			p.run(`new MutationObserver(() => window.after ??= ` + layout + `).observe(document.documentElement, {attributeFilter: ["data-ready"]})`)
			gate <- struct{}{}
			p.ready()
			if after := eval[string](p, "after"); after != before {
				t.Error("the layout moved when the program started")
			}
		})
	}
	p := newTab(t)
	p.do(chromedp.Navigate(server.URL + "/nim?piles=1"))
	p.until(`!$(".stone").checkVisibility({visibilityProperty: true}) && $("h1").checkVisibility({visibilityProperty: true})`)
}
