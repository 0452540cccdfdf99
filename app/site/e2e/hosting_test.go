//go:build !js

package e2e

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/web"
)

const offlineReady = `navigator.serviceWorker.controller?.state === "activated"`

func isWasm(r *http.Request) bool { return strings.Contains(r.URL.Path, ".wasm") }

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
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
	if downloads.Load() != 2 {
		t.Errorf("the first program and the whole one took %d downloads", downloads.Load())
	}
	p.load(server.URL + "/pig/strategy?goal=50")
	p.status("the first player wins")
	p.load(server.URL + "/nowhere")
	p.shows("h1", "Page not found")
}

func TestExportBehindAPlainFileServer(t *testing.T) {
	t.Parallel()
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
	p.click("link Pig", "link Play")
	p.until(`location.pathname === "/class/nim/pig/play/"`)
	p.until(offlineReady)
	server.Close()
	p.load(server.URL + "/class/nim/primes?n=2^61-1")
	p.status("is prime")
}

// exported serves an export under a path, and refuses the files whose names end in some way.
func exported(t *testing.T, base, servedAt string, refused ...string) *httptest.Server {
	root := t.TempDir()
	where, err := web.StaticSite(base)
	if err := cmp.Or(err, web.Export(bundle.Program(), where, filepath.Join(root, servedAt))); err != nil {
		t.Fatal(err)
	}
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if slices.ContainsFunc(refused, func(end string) bool { return strings.HasSuffix(r.URL.Path, end) }) {
			http.Error(w, "refused", http.StatusForbidden)
			return
		}
		http.FileServer(http.Dir(root)).ServeHTTP(w, r)
	})
}

func TestAnAwkwardHostWorksOffline(t *testing.T) {
	t.Parallel()
	const base, address = "/web/CS 101 (b)/", "/web/CS%20101%20(b)"
	server, p := exported(t, base, base, ".gz", ".webmanifest", "404.html"), newTab(t)
	p.load(server.URL + address + "/")
	p.click("link Pig", "link Play")
	p.until(`location.pathname === "` + address + `/pig/play/"`)
	p.until(offlineReady)
	server.Close()
	p.load(server.URL + address)
	p.click("link Nim", "Take 1 from pile 0")
	p.until(`location.search.startsWith("?moves=0-1")`)
	// This request bypasses the browser's own cache, so only the service worker can answer it.
	p.until(`(await fetch($("link[rel=stylesheet]").href, {cache: "no-store"})).ok`)
}

// A reload that ignores the cache starts a page without the service worker, as does loading while that activates.
func TestAPageThatMissedTheServiceWorkerGetsIt(t *testing.T) {
	t.Parallel()
	p := openFirst(t, "/primes")
	p.until(offlineReady)
	p.run(`window.before = true`)
	p.check(chromedp.Call(p.ctx, page.Reload, page.ReloadParams{IgnoreCache: new(true)}))
	p.until(`!window.before && ` + offlineReady)
}

func TestTheSiteCarriesItsLicences(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.until(`/Go go1[^]*go-app[^]*starlark/.test(await (await fetch($("a[href$='licences.txt']").href)).text())`)
}

func TestAnExportAtTheWrongBaseSaysSo(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.do(chromedp.Navigate(exported(t, "/right/", "/wrong/").URL + "/wrong/nim/"))
	p.alert("exported for the path /right/")
}

func TestNewReleaseIsOfferedAndKeepsTheGame(t *testing.T) {
	t.Parallel()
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
	p.answerNotice("Update")
	p.until(`window.secondRelease && $("html[data-ready]")`)
	p.status("The total is 5")
	p.until(`(await caches.keys()).sort().join() ===
		"a neighbour,retrograde / " + document.documentElement.dataset.version + ",retrograde /other/ 1"`)
}

func TestSavedCopyGivesItsAddressBack(t *testing.T) {
	t.Parallel()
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
