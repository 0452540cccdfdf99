//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// A press ends the typing, so the page changes between the press and its click. Both must count.
func TestTypeThenPress(t *testing.T) {
	t.Parallel()
	t.Run("finger", func(t *testing.T) {
		p := openOnPhone(t, "/")
		typeThenPress(p, func(name string) { p.tap(name) })
	})
	t.Run("slow mouse", func(t *testing.T) {
		p := open(t, "/")
		typeThenPress(p, func(name string) {
			x, y := p.middle(name)
			p.mouseDown(x, y)
			p.run("await drawn(); finishAnimations()") // the page gets every chance to move
			p.mouseUp(x, y)
		})
	})
}

func typeThenPress(p tab, press func(name string)) {
	const setup = "/nim?opponent=human&show=setup"
	for _, c := range []struct{ page, field, text, control, query string }{
		{"/nim?show=setup", "Pile 0", "7", "Taking the last stone: Loses (misère)",
			"?piles=7,4,2&rule=misere&show=setup"},
		{setup, "Pile 0", "9", "Take 2 from pile 0", "?piles=9,4,2&opponent=human&moves=0-2&show=setup"},
		{setup, "Pile 0", "30", "Take 3 from pile 1", "?piles=30,4,2&opponent=human&moves=1-3&show=setup"},
		{setup, "Pile 0", "2", "Take 4 from pile 0", "?piles=2,4,2&opponent=human&show=setup"}, // no longer a move
		{setup, "Pile 0", "101", "Take 1 from pile 2", "?opponent=human&moves=2-1&show=setup"},
		{"/twentyone?opponent=human&show=setup", "Goal", "50", "Add 2", "?goal=50&opponent=human&moves=2&show=setup"},
	} {
		p.visit(c.page)
		p.typeOver(c.field, c.text)
		press(c.control)
		p.expect(fmt.Sprintf("location.search === %q", c.query))
	}

	p.visit("/worksheet")
	p.run(`print = () => window.printed = textOf(".paper h2")`)
	p.typeOver("Seed", "42")
	press("Print")
	p.expect(`window.printed?.includes("set 42,")`)

	p.visit("/nim?show=setup")
	p.typeOver("Pile 1", "8")
	press("link Primes")
	p.expect(`location.pathname === "/primes"`)
	press("link Nim")
	p.expect(`location.search === "?piles=5,8,2&show=setup"`)

	// This link's address depends on what is being typed.
	p.visit("/pig/play?opponent=human&show=setup")
	p.typeOver("Goal", "12")
	press("link Strategy")
	p.expect(`location.pathname + location.search === "/pig/strategy?goal=12"`)
}

// The browser finishes the typing as it removes the field, when the next page has a field of the same name.
func TestTypingStaysOnItsOwnPage(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig/strategy?goal=20")
	p.click("Set up", "link Play", "Set up")
	p.typeOver("Goal", "12")
	p.run("history.back()")
	p.until(`location.pathname === "/pig/strategy"`)
	p.expect(`$(".stage.strategy") && control("Goal").value === "20"`)
}

func TestPastedLinesAreNotJoinedIntoOneNumber(t *testing.T) {
	t.Parallel()
	p := open(t, "/fractions")
	p.click("Expression")
	p.run(`const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "7\n100 + 3\n100\n");
		control("Expression")
			.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))`)
	p.until(`control("Expression").value === "7  100 + 3  100" && $("[role=alert]")`)
}

func TestAnArrowKeyMakesNoMoveInTheAlgorithm(t *testing.T) {
	t.Parallel()
	p := open(t, "/twentyone?show=algorithm")
	p.click("Your move")
	p.press(kb.ArrowUp, kb.ArrowDown)
	p.expect(`!location.search.includes("typed")`)
}
