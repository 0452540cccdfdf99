//go:build !js

package e2e

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/helpers.js
var helpers string

// patience only ends a test that is stuck. No test asserts a speed.
const patience = 90 * time.Second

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
	t.check(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))
	for _, script := range append([]string{helpers}, scripts...) {
		t.check(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
	}
	return t
}

// open loads a page of the site, and at the end of the test checks that it raised no error.
func open(tb testing.TB, path string) tab {
	t := newTab(tb)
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
	ctx, cancel := context.WithTimeout(t.ctx, 10*patience)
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
		if holds, err = chromedp.Run(t.ctx, chromedp.Evaluate[bool]("(async () => !!("+condition+"))()", chromedp.EvalAwaitPromise)); holds {
			return
		}
	}
	t.Fatalf("never true: %s (%v)\n%s", condition, err, eval[string](t, `location.href + "\n" + document.body.innerText.slice(0, 2500)`))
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

func (t tab) point(element string, across, down float64) (x, y float64) {
	t.Helper()
	t.until(element)
	at := eval[[2]float64](t, fmt.Sprintf("centre(%s, %g, %g)", element, across, down))
	return at[0], at[1]
}

func (t tab) clickAt(element string, across, down float64) {
	t.Helper()
	t.do(chromedp.MouseClickXY(t.point(element, across, down)))
	t.run("await drawn()")
}

// click presses controls by name with the mouse, waiting for each to be enabled.
func (t tab) click(names ...string) {
	t.Helper()
	for _, name := range names {
		t.until(fmt.Sprintf(`named(%q)?.closest("[aria-disabled]") === null`, name))
		t.clickAt(fmt.Sprintf("named(%q)", name), 0.5, 0.5)
	}
}

func (t tab) drag(element string, from, to float64) {
	t.Helper()
	x, y := t.point(element, from, 0.5)
	end, _ := t.point(element, to, 0.5)
	held := func(p *input.DispatchMouseEventParams) { p.Button, p.Buttons = input.MouseButtonLeft, 1 }
	t.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, held, chromedp.ClickCount(1)),
		chromedp.MouseEvent(chromedp.MouseMoved, (x+end)/2, y, held), chromedp.MouseEvent(chromedp.MouseMoved, end, y, held),
		chromedp.MouseEvent(chromedp.MouseReleased, end, y, chromedp.ButtonLeft))
}

func (t tab) press(keys ...string) {
	t.Helper()
	for _, key := range keys {
		t.do(chromedp.KeyEvent(key))
		t.run("await drawn()")
	}
}

// fill types over a field's text, and presses Enter.
func (t tab) fill(name, text string) {
	t.Helper()
	t.until(fmt.Sprintf("named(%q)", name))
	t.run(fmt.Sprintf("named(%q).focus(); document.activeElement.select()", name))
	t.check(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text}))
	t.press("\r")
}

// download presses a button and returns the file that the browser saves.
func (t tab) download(button, name string) []byte {
	t.Helper()
	dir := t.TempDir()
	t.check(chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID,
	}))
	t.click(button)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); len(data) > 0 {
			return data
		}
	}
	t.Fatalf("%s was never saved", name)
	return nil
}

func serve(tb testing.TB, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return server
}
