//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestNimWhy(t *testing.T) {
	p := open(t, "/nim")
	p.until(`!$("[aria-expanded=true]")`)
	p.click("Why this move?", "Hint 1: is this winning?")
	p.shows(".hints", "You can force a win")
	p.click("Hint 2: where to look", "Hint 3: the move", "Mark every move as winning or losing")
	p.shows(".hints", "Look at pile 2")
	p.until(`$$(".stone.wins").map((s) => s.ariaLabel).join() === "Take 1 from pile 2" && $$(".stone.loses").length === 10`)
	p.click("Count in 1s, 2s, 4s")
	p.until(`textOf(".binary .total .bit") === "0 even | 1 odd | 1 odd"`)
	x, y := p.point(`named("Take 3 from pile 0")`, 0.5, 0.5)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.shows("#why", "would leave nim-sum 4")
	p.click("Take 1 from pile 2")
	p.status("Computer took")
	p.until(`textOf(".hints") === "" && textOf(".preview") === ""`)

	p.load(site + "/nim?piles=1,1,4&rule=misere&show=why,binary")
	p.shows("#why", "This is the misère ending")
}

func TestTwentyOneBackwards(t *testing.T) {
	p := open(t, "/twentyone?show=why")
	p.click("Step back", "Step back", "Step back", "Step back", "Step back")
	p.shows("#why", "Landing on 17 wins: your opponent must land on 18, 19 or 20")
	p.click("Fill the track")
	p.shows("#why", "21, so 17, so 13, so 9, so 5, so 1")
	p.shows("#why", "(21 − total) mod 4")
	p.until(`$$(".cell.wins").map((c) => parseInt(c.textContent)).join() === "1,5,9,13,17,21"`)
}

func TestReviewAndPlayOn(t *testing.T) {
	p := open(t, "/twentyone?moves=1,2,1,1&show=review")
	p.shows("#review", "The game turned at move 3, when you added 1 to make 4; the winning move was to add 2.")
	p.until(`textOf(".remark .mark") === "Kept the win | Already lost | Threw it away. To win, add 2 | Kept the win"`)
	p.clickAt(`$(".remark")`, 0.5, 0.5)
	p.status("paused")
	p.click("Play on from here")
	p.query("?moves=1,1&show=review")
}

func TestMapAndPattern(t *testing.T) {
	p := open(t, "/twentyone?allowed=1,3,4&show=map,pattern")
	p.shows("#pattern", "period 7")
	p.shows("#pattern", "21, 19, 14, 12, 7, 5, 0")
	p.run(`$("#map .plot").focus()`)
	p.press(kb.PageUp, kb.ArrowUp, kb.ArrowRight, kb.ArrowRight)
	p.shows("#map .readout", "Goal 12, moves 1 to 3: the second player wins")
	p.press(kb.Enter)
	p.query("?goal=12&show=map,pattern")
	p.fill("Allowed moves", "2, 50, 97")
	p.shows("#pattern", "The moves are 2, 50 and 97")
	p.shows("#pattern", "repeats with period")
}

func TestPractice(t *testing.T) {
	p := open(t, "/practice") // the first puzzle is piles of 4 and 1
	p.click("Take 4 from pile 0")
	p.shows(".feedback", "That throws the win away. The computer took 1 from pile 1")
	p.click("Try again", "Take 3 from pile 0")
	p.shows(".feedback", "Right!")
	p.click("Next puzzle", "Next puzzle", "Next puzzle")
	p.query("?level=2&puzzle=4")
	p.clickAt(`$$("input[name=Game]")[1]`, 0.5, 0.5)
	p.query("?game=twentyone&level=2&puzzle=4")
	p.press("1")
	p.shows(".feedback", "Right!")
}

func TestWorksheetAndTeachers(t *testing.T) {
	p := open(t, "/worksheet")
	p.until(`$$(".questions li").length === 12 && $(".answer-key li").textContent === "Take 3 from pile 0."`)
	p.click("For teachers")
	links := eval[[]string](p, `$$(".lesson a").map((a) => a.href)`)
	if len(links) < 15 {
		t.Errorf("only %d lesson links", len(links))
	}
	for _, address := range links {
		p.run(fmt.Sprintf("await go(%q); await idle()", address))
		p.until(`!$("[role=alert]") && textOf("h1") !== "Page not found" &&
			(new URLSearchParams(location.search).get("show")?.split(",") ?? []).every((id) => $("#" + id + " > .stack, table." + id))`)
	}
}

func TestHintsOffHidesEveryStrategy(t *testing.T) {
	p := open(t, "/")
	for _, path := range []string{"nim", "twentyone", "pig", "pig/play", "pig/strategy", "worksheet"} {
		p.run(fmt.Sprintf(`await go("/%s?hints=off&show=why,review,map,pattern,expected,coach,match")`, path))
		p.until(`!$("#why, #review, #map, #pattern, #expected, #coach, #match, .options, .heat, .answer-key")`)
		p.until(`$$("#app a[href^='/']").every((a) => a.search.includes("hints=off"))`)
	}
}

func TestShareEmbedAndFullScreen(t *testing.T) {
	p := open(t, "/")
	p.click("Share", "Close")
	p.run(`await go("/nim?piles=3,4&redo=1-1")`)
	p.click("Share", "Hide hints and answers")
	p.until(`$("dialog[open] .qr svg")?.clientWidth > 500 && named("Link").value.endsWith("/nim?piles=3,4&hints=off")`)
	p.until(`named("Embed in a course page").value.includes("/nim?piles=3,4&amp;hints=off&amp;embed=1")`)
	p.press(kb.Escape)
	p.until(`!$("dialog[open]") && document.activeElement === named("Share")`)

	p.run(`window.size = () => parseFloat(getComputedStyle(document.body).fontSize); window.before = size()`)
	p.click("Full screen")
	p.until(`size() >= 1.1 * before && !named("Primes")`)
	p.click("Leave full screen")
	p.until(`named("Primes")`)

	p.load(site + "/nim?embed=1")
	p.click("Take 1 from pile 2")
	p.until(`!$("header") && location.search.endsWith("embed=1")`)
}
