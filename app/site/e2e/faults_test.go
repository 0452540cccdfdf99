//go:build !js

package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/web"
)

func TestLockedDownBrowsersStillWork(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"storage": `for (const name of ["localStorage", "sessionStorage", "caches"])
			Object.defineProperty(window, name, {configurable: true, get() { throw new Error("denied") }})`,
		"workers":      `Worker = undefined`,
		"worker files": `{ const real = Worker; Worker = function () { return new real("/missing.js") } }`,
		"history":      `history.replaceState = () => { throw new Error("too often") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, script)
			p.load(site + "/pig/strategy?goal=2&sides=2&bust=2&show=setup")
			p.status("57.14%")
			p.fill("Goal", "3")
			p.status("54.55%")
			p.click("Share") // its QR code is a job for a worker
			p.until(`$(".qr svg")`)
		})
	}
}

func TestFailedDownloadOffersARetry(t *testing.T) {
	t.Parallel()
	var attempts atomic.Int32
	handler := web.Handler(bundle.Files)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !isWasm(r) || attempts.Add(1) > 2:
			handler.ServeHTTP(w, r)
		case attempts.Load() == 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			_, _ = w.Write(bundle.Program().Wasm[:100_000])
		}
	})
	p := newTab(t)
	p.do(chromedp.Navigate(server.URL + "/nim"))
	for range 2 {
		p.alert("could not be downloaded")
		p.answerNotice("Try again")
	}
	p.ready()
	p.click("Take 1 from pile 0")
	p.until(`location.search.startsWith("?moves=0-1")`)
}

func TestMissingFeaturesAreExplained(t *testing.T) {
	t.Parallel()
	p := newTab(t, "delete window.WebAssembly")
	p.do(chromedp.Navigate(site + "/nim"))
	p.alert("needs WebAssembly")

	p = newTab(t)
	p.check(chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled,
		emulation.SetScriptExecutionDisabledParams{Value: true}))
	p.do(chromedp.Navigate(site + "/nim"))
	if text := eval[string](p, "document.body.innerText"); !strings.Contains(text, "needs JavaScript") {
		t.Errorf("without JavaScript the page says %q", text)
	}
}

func TestAHostThatMeddlesIsExplained(t *testing.T) {
	t.Parallel()
	handler := web.Handler(bundle.Files)
	cutOff := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "boot.") {
			script := bundle.Files[r.URL.Path[1:]]
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write(script[:len(script)-500])
			return
		}
		handler.ServeHTTP(w, r)
	})
	p := newTab(t)
	p.do(chromedp.Navigate(cutOff.URL + "/nim?piles=1,2"))
	p.alert("did not arrive")
	p.expect(`$("#broken").checkVisibility() && !$(".stone").checkVisibility({visibilityProperty: true})`)

	strict := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			handler.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		_, _ = w.Write(bundle.Files["index.html"])
	})
	p.do(chromedp.Navigate(strict.URL))
	p.alert("a policy of this browser or this host forbids")
}

func TestOtherSitesStorageIsLeftAlone(t *testing.T) {
	t.Parallel()
	const expired = `{"Value":1,"ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := newTab(t, `var shared = localStorage; shared.setItem("theirs", '`+expired+`')`)
	p.load(site + "/nim")
	p.click("Take 1 from pile 0")
	p.expect(`shared.getItem("theirs") === '` + expired + `' && localStorage !== shared`)
}

func TestFirefoxsStackOverflowGivesAMessage(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.load(site + "/nim")
	p.run(`reportError(Object.assign(new Error("too much recursion"), {name: "InternalError"}))`)
	p.alert("this page has stopped")
}

func TestPanicGivesAMessage(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.load(site + "/twentyone?opponent=human&moves=3")
	p.run(`document.createTextNode = () => { throw new Error("broken on purpose") }`)
	p.do(chromedp.MouseClickXY(p.point(control("Share"), 0.5, 0.5)))
	p.alert("this page has stopped")
	p.answerNotice("Reload")
	p.ready()
	p.status("The total is 3")
}

// On a busy machine a frame falls due in the middle of an event, when the input is ahead of the page's state.
func TestInputSurvivesAnOverdueFrame(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?show=setup,why")
	const overdue = `$(".stone").dispatchEvent(new PointerEvent("pointerout"));
		for (const start = performance.now(); performance.now() - start < 40; );`
	p.run(overdue + `control("Taking the last stone: Loses (misère)").click()`)
	p.query("?rule=misere&show=setup,why")
	p.run(overdue + `control("Mark every move as winning or losing").click()`)
	p.until(`$(".stone.wins") && $$(":checked").includes(control("Taking the last stone: Loses (misère)"))`)

	p.visit("/fractions")
	p.run(`for (const text of "1234567890") {
		enter(control("Expression"), control("Expression").value + text);
		for (const start = performance.now(); performance.now() - start < 40; );
	}`)
	p.query("?q=1234567890")
}

func TestAddressesThatGoCannotParse(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?piles=%zz#100%")
	p.alert("not “%zz”")
}

func TestASandboxIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	sandboxed := serve(t, func(w http.ResponseWriter, r *http.Request) {
		files := httptest.NewRecorder()
		web.Handler(bundle.Files).ServeHTTP(files, r)
		maps.Copy(w.Header(), files.Header())
		w.Header().Add("Content-Security-Policy", "sandbox allow-scripts") // as an iframe's attribute does
		w.WriteHeader(files.Code)
		_, _ = files.Body.WriteTo(w)
	})
	p := newTab(t)
	p.do(chromedp.Navigate(sandboxed.URL + "/nim?piles=3"))
	p.alert("allow-same-origin")
	p.until(`$("#notice a[target=_blank]").href.endsWith("/nim?piles=3")`)
}
