//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/web"
)

func TestLockedDownBrowsersStillWork(t *testing.T) {
	for name, script := range map[string]string{
		"storage":      `for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, {configurable: true, get() { throw new Error("denied") }})`,
		"workers":      `Worker = undefined`,
		"worker files": `{ const real = Worker; Worker = function () { return new real("/missing.js") } }`,
		"history":      `history.replaceState = () => { throw new Error("too often") }`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, script)
			p.load(site + "/pig/strategy?goal=2&sides=2&bust=2")
			p.status("57.14%")
			p.fill("Goal", "3")
			p.status("54.55%")
		})
	}
}

func TestFailedDownloadOffersARetry(t *testing.T) {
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
		p.click("Try again")
	}
	p.ready()
	p.click("Take 1 from pile 0")
	p.shows(".moves", "1 from pile 0")
}

func TestMissingFeaturesAreExplained(t *testing.T) {
	p := newTab(t, "delete window.WebAssembly")
	p.do(chromedp.Navigate(site + "/nim"))
	p.alert("needs WebAssembly")

	p = newTab(t)
	p.check(chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}))
	p.do(chromedp.Navigate(site + "/nim"))
	if text := eval[string](p, "document.body.innerText"); !strings.Contains(text, "needs JavaScript") {
		t.Errorf("without JavaScript the page says %q", text)
	}
}

func TestPanicGivesAMessage(t *testing.T) {
	p := newTab(t)
	p.load(site + "/twentyone?opponent=human&moves=3")
	p.run(`document.createTextNode = () => { throw new Error("broken on purpose") }`)
	p.click("Add 1")
	p.alert("this page has stopped")
	p.do(chromedp.MouseClickXY(p.point(`named("Reload")`, 0.5, 0.5)))
	p.ready()
	p.status("The total is 3")
}

// On a busy machine a frame falls due in the middle of an event, when the input is ahead of the page's state.
func TestInputSurvivesAnOverdueFrame(t *testing.T) {
	p := open(t, "/nim?show=why")
	const overdue = `$(".piles").dispatchEvent(new Event("pointerleave"));
		for (const start = performance.now(); performance.now() - start < 40; );`
	p.run(overdue + `named("Loses (misère)").click()`)
	p.query("?rule=misere&show=why")
	p.run(overdue + `named("Mark every move as winning or losing").click()`)
	p.until(`$(".stone.wins")`)

	p.run(`await go("/fractions")`)
	p.run(`for (const text of "1234567890") {
		enter(named("Expression"), named("Expression").value + text);
		for (const start = performance.now(); performance.now() - start < 40; );
	}`)
	p.query("?q=1234567890")
}

func TestAddressesThatGoCannotParse(t *testing.T) {
	p := open(t, "/nim?piles=%zz#100%")
	p.alert("not “%zz”")
}

var (
	sharedParameters = []string{"hints", "embed", "show", "show", "unknown"}
	pageParameters   = map[string]string{
		"nim": "piles rule opponent first moves redo", "twentyone": "goal max allowed rule opponent first moves redo",
		"pig": "target sides bust pin scale turns seed", "pig/play": "goal sides bust opponent first moves redo practice",
		"pig/strategy": "goal sides bust you rival turn a b", "fractions": "q q q scale rounding", "primes": "n n n algorithm",
		"practice": "game seed level puzzle moves", "worksheet": "game seed level",
	}
	roughValues = []string{
		"", "0", "1", "1", "2", "2", "3", "5", "7", "20", "21", "99", "100", "101", "500", "1000", "10000", "-1", "1e3", "1.5", "007", "9223372036854775808",
		"NaN", ",", "0,0", "1,1,1", "100,100,100", "4,6,h,1", "h", "0-1,1-1", "0--1", "3,100", "%", "%00", "%ff", "%0A1", "1/0", "9^9^9", "2^64", "(((", "-1½",
		"<img%20src=x%20onerror=faults.push(1)>", `"><b>`, "misere", "human", "computer", "pace", "rolls3", "hold0", "best", "two", "early", "twentyone", "log", "off",
		strings.Repeat("1,", 6000), strings.Repeat("9", 1200),
	}
)

const everyPanel = "why,binary,review,transcript,map,pattern,working,outcomes,expected,experiment,coach,match,growth,pairs"

// monkey follows links, and on each uses a few controls chosen by the numbers given.
const monkey = `
	window.print = () => {};
	for (const [address, picks] of %s) {
		await go(address);
		for (const pick of picks ?? []) {
			const controls = $$("main :is(button, input, .plot)").filter((e) => !/^Download/.test(e.ariaLabel ?? e.textContent));
			const control = controls[pick %% controls.length];
			if (control?.matches("[type=number], [type=text], [type=range]")) {
				enter(control, ["", "0", "1", "-3", "12", "99999"][pick %% 6]);
				control.dispatchEvent(new Event("change"));
			} else if (control?.matches(".plot")) {
				for (const key of ["End", "Enter"]) control.dispatchEvent(new KeyboardEvent("keydown", {key}));
			} else control?.click();
			await drawn();
		}
		if (!$("html[data-ready]") || $("main img") || / failed\./.test(textOf("[role=alert]")) || /NaN|%%!/.test($$("svg").map((e) => e.outerHTML)))
			throw new Error("broken by " + address.slice(0, 300) + " and " + picks);
	}`

func TestRoughLinksAndRandomClicks(t *testing.T) {
	const linksPerPage = 200
	for stream, route := range *app.Catalogue() {
		t.Run(route.FullTitle(), func(t *testing.T) {
			t.Parallel()
			r := game.NewRand(6, uint64(stream))
			var visits [][2]any
			for i := range linksPerPage {
				var query []string
				for range r.Between(1, 4) {
					name := game.Pick(r, append(strings.Fields(strings.Repeat(pageParameters[route.Path]+" ", 3)), sharedParameters...))
					query = append(query, name+"="+game.Pick(r, roughValues))
				}
				if i%2 == 0 {
					query = append(query, "show="+everyPanel)
				}
				var picks []int
				for len(picks) < 8 && i%5 == 0 {
					picks = append(picks, r.Between(0, 1<<20))
				}
				visits = append(visits, [2]any{"/" + route.Path + "?" + strings.Join(query, "&"), picks})
			}
			list, err := json.Marshal(visits)
			p := open(t, "/")
			p.check(nil, err)
			p.run(fmt.Sprintf(monkey, list))
		})
	}
}
