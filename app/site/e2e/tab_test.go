//go:build !js

package e2e

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/helpers.js
var helpers string

// patience only ends a test that is stuck. No test asserts a speed.
const patience = 45 * time.Second

// tab is a page in a fresh profile. Its methods fail the test instead of returning errors.
type tab struct {
	testing.TB
	ctx context.Context
}

// newTab opens a blank tab. The scripts run before those of every page it loads.
func newTab(tb testing.TB, scripts ...string) tab {
	ctx, cancel := chromedp.NewContext(chrome, chromedp.WithNewBrowserContext())
	tb.Cleanup(cancel)
	t := tab{tb, ctx}
	t.do(chromedp.EmulateViewport(1280, 720))
	t.check(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled,
		emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	for _, script := range append([]string{helpers}, scripts...) {
		t.check(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
			page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
	}
	return t
}

// laterVisit makes a fresh profile start with the whole program, as a browser with no sessionStorage does.
// It also spares the test the filling of an offline copy.
const laterVisit = `Object.defineProperty(window, "sessionStorage", {value: null, configurable: true});
	delete Navigator.prototype.serviceWorker`

// open loads a page with the whole program, and at the end of the test checks that it raised no error.
func open(tb testing.TB, path string, scripts ...string) tab {
	return openFirst(tb, path, append(scripts, laterVisit)...)
}

// openFirst is open for a first visit.
func openFirst(tb testing.TB, path string, scripts ...string) tab {
	t := newTab(tb, scripts...)
	t.load(site + path)
	tb.Cleanup(func() {
		if faults := eval[[]string](t, "faults"); len(faults) > 0 {
			t.Errorf("script faults: %q", faults)
		}
	})
	return t
}

func (t tab) check(_ any, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.check(nil, chromedp.Do(t.ctx, steps...))
}

func eval[T any](t tab, script string) T {
	t.Helper()
	limit := patience
	if _, measuring := t.TB.(*testing.B); measuring {
		limit *= 15
	}
	ctx, cancel := context.WithTimeout(t.ctx, limit)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (t tab) run(script string) {
	t.Helper()
	eval[bool](t, "(async () => {"+script+"; return true })()")
}

// until waits for a condition, across reloads too.
func (t tab) until(condition string) {
	t.Helper()
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		var holds bool
		holds, err = chromedp.Run(t.ctx,
			chromedp.Evaluate[bool]("(async () => !!("+condition+"))()", chromedp.EvalAwaitPromise))
		if holds {
			return
		}
	}
	t.Fatalf("never true: %s (%v)\n%s", condition, err, t.describe())
}

func (t tab) ready() {
	t.Helper()
	t.until(`$("html[data-ready]")`)
}

func (t tab) load(address string) {
	t.Helper()
	t.do(chromedp.Navigate(address))
	t.ready()
}

func (t tab) reload() {
	t.Helper()
	t.do(chromedp.Reload())
	t.ready()
}

// shows waits for the elements that match a selector to hold some text.
func (t tab) shows(selector, text string) {
	t.Helper()
	t.until(fmt.Sprintf("textOf(%q).includes(%q)", selector, text))
}

func (t tab) status(text string) {
	t.Helper()
	t.shows("[role=status]", text)
}

func (t tab) alert(text string) {
	t.Helper()
	t.shows("[role=alert]", text)
}

func (t tab) query(want string) {
	t.Helper()
	t.until(fmt.Sprintf("location.search === %q", want))
}

func (t tab) exact(scope, fraction string) {
	t.Helper()
	t.until(fmt.Sprintf(`$(%q)?.dataset.exact === %q`, scope+" [data-exact]", fraction))
}

// visit follows a link without loading the program again.
func (t tab) visit(path string) {
	t.Helper()
	t.run(fmt.Sprintf("await go(%q)", path))
}

// expect is until for something that must hold already, such as that nothing has changed.
func (t tab) expect(condition string) {
	t.Helper()
	if !eval[bool](t, "drawn().then(() => !!("+condition+"))") {
		t.Errorf("not true: %s\n%s", condition, t.describe())
	}
}

func (t tab) describe() string {
	return eval[string](t, `location.href + "\n" + document.body.innerText.replace(/\s+/g, " ").slice(0, 1000)`)
}

func serve(tb testing.TB, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return server
}
