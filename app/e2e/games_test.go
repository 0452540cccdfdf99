//go:build !js

package e2e

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestHomeStartsPlayAndBackLeavesThePage(t *testing.T) {
	p := open(t, "/?hints=off")
	p.clickAt(`$(".subject")`, 0.5, 0.5)
	p.until(`document.title === "Nim · Retrograde" && document.activeElement.tagName === "H1"`)
	p.click("Take 1 from pile 0")
	p.status("Computer took")
	p.until(`location.search.includes("hints=off") && !named("Why this move?") && !named("Review")`)
	p.click("Nim") // the very link that opened the page
	p.status("No moves yet")
	p.run("history.back()")
	p.status("Computer took")
	p.run("history.back()")
	p.until(`location.pathname === "/" && $(".hero")`)

	p.load(site + "/no/such/page")
	p.shows("h1", "Page not found")
}

func TestNimSampleGame(t *testing.T) {
	p := open(t, "/nim?opponent=human")
	p.click("Take 1 from pile 2", "Take 3 from pile 0", "Take 1 from pile 1", "Take 2 from pile 1")
	p.query("?opponent=human&moves=2-1,0-3,1-1,1-2")
	p.click("Undo")
	p.reload()
	p.status("Piles: 2, 3, 1.")
	p.click("Redo", "Take 1 from pile 0", "Take 1 from pile 2", "Take 1 from pile 0", "Take 1 from pile 1")
	p.status("Player 2 wins!")
	p.until(`$$(".moves tbody tr").length === 8`)

	want, err := os.ReadFile("../console/testdata/nim.out")
	p.check(nil, err)
	p.click("Transcript")
	p.until(fmt.Sprintf(`$("[aria-label=Output]").textContent === %q`, want))
}

func TestNimByKeyboard(t *testing.T) {
	p := open(t, "/nim?piles=2,3")
	p.run(`$(".stone[tabindex='0']").focus()`)
	p.press(kb.ArrowDown, kb.ArrowRight, kb.ArrowRight)
	p.shows(".preview", "Take 1 from pile 1")
	p.press(kb.Enter)
	// Copying the computer from here wins, and the focus must never leave the stones.
	for {
		p.until(`/Your turn|win!/.test(textOf(".headline"))`)
		if eval[bool](p, `!$(".stone")`) {
			break
		}
		p.until(`document.activeElement.matches(".stone")`)
		piles := eval[[2]int](p, `$$(".pile-name b").map((b) => +b.textContent)`)
		larger := slices.Index(piles[:], max(piles[0], piles[1]))
		if !eval[bool](p, fmt.Sprintf(`document.activeElement.ariaLabel.endsWith("pile %d")`, larger)) {
			p.press(kb.ArrowDown)
		}
		p.press(kb.Home)
		p.press(slices.Repeat([]string{kb.ArrowRight}, piles[1-larger])...)
		p.press(kb.Enter)
	}
	p.status("You win!")
	p.until(`document.activeElement.closest(".stage")`)
}

func TestNimSetup(t *testing.T) {
	p := open(t, "/nim?opponent=human&moves=0-1")
	p.fill("Pile 1", "101")
	p.alert("Pile 1 must be a whole number from 0 to 100")
	p.query("?opponent=human&moves=0-1")
	p.run(`named("Casual").click(); await drawn(); named("A person").click(); await drawn()`)
	p.query("?opponent=human&moves=0-1")
	p.fill("Pile 1", "100")
	p.fill("Number of piles", "2")
	p.click("Loses (misère)", "Take 100 from pile 1", "Take 5 from pile 0")
	p.query("?piles=5,100&rule=misere&opponent=human&moves=1-100,0-5")
	p.status("Player 1 wins!")
	p.click("Deal random piles")
	p.until(`$$(".pile").length === 2 && $$(".stone").length <= 18 && $(".stone")`)
}

func TestComputerNeverMovesAfterUndoOrNewGame(t *testing.T) {
	p := open(t, "/twentyone")
	for _, button := range []string{"Undo", "New game"} {
		p.run(fmt.Sprintf(`named("Add 2").click(); await drawn(); named(%q).click(); await sleep(1500)`, button))
		p.status("No moves yet")
	}
	p.click("Add 2")
	p.status("Computer added 3 to make 5")
	p.click("Undo")
	p.query("?redo=2,3")
}

func TestTwentyOneToBothEndings(t *testing.T) {
	p := open(t, "/twentyone?opponent=ones")
	p.click("Add 3", "Add 3", "Add 3")
	p.status("to make 12")
	p.reload()
	p.click("Add 3", "Add 3")
	p.status("to make 20")
	p.shows(".preview", "Adding 2 or more would pass the goal")
	p.press("2")
	p.alert("passes the goal of 21")
	p.press("1")
	p.status("You win!")
	p.until(`$$(".landed.near").length === 6 && $$(".landed.far").length === 5`)

	p.click("Perfect", "The course’s game", "Add 1", "Add 3", "Add 2", "Add 1", "Add 1")
	p.status("Computer wins!")
	p.query("?first=computer&moves=1,1,3,3,1,2,2,1,3,1,3")
}

func TestCopyLinkWithoutTheClipboardAPI(t *testing.T) {
	p := newTab(t, `delete Navigator.prototype.clipboard; addEventListener("copy", () => window.copied = document.activeElement.value)`)
	p.load(site + "/twentyone?opponent=human&moves=1,3")
	p.click("Copy link")
	p.until(`window.copied === location.href && textOf(".toast") === "Copied" && document.activeElement === named("Copy link")`)
}

func TestBadLinksNameTheCauseAndStillWork(t *testing.T) {
	p := open(t, "/nim?opponent=human&rule=<b>x&moves=0-1,1-9,2-1")
	p.alert("rule must be normal or misere, not “<b>x”")
	p.alert("move 2, “1-9”: cannot take 9 from pile 1")
	p.click("Take 4 from pile 0")
	p.query("?opponent=human&moves=0-1,0-4")
}

func TestPastedTranscript(t *testing.T) {
	p := open(t, "/nim?show=transcript")
	p.fill("Paste input to replay", "1,2,3,4\n3 4\n9 9\n0 1")
	p.click("Replay on the board")
	p.alert("Line 3: there is no pile 9")
	p.status("Piles: 0, 2, 3, 0.")
}

func TestPigGame(t *testing.T) {
	p := open(t, "/pig/play?opponent=human&moves=4,6&show=coach")
	p.shows("#coach", "Best: roll")
	p.press("h")
	p.status("Player 1 held, and banked 10")
	p.click("Review: luck or skill?")
	p.shows("#review", "The costliest choice was move 3, when Player 1 held at 10")
	p.click("Undo")
	p.until(`!location.search.includes("practice")`)
	p.click("Undo")
	p.shows(".stage", "Practice game")
	p.reload()
	p.shows(".stage", "Practice game")

	// With a goal of 2, any roll but a bust wins.
	p.load(site + "/pig/play?goal=2&first=computer")
	for p.until(`/Your turn|win/.test(textOf(".headline"))`); eval[bool](p, `!$(".over")`); p.until(`/Your turn|win/.test(textOf(".headline"))`) {
		p.click("Roll")
	}
	p.status("That reaches the goal")
}
