//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestNimByMouse(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?opponent=human")
	x, y := p.middle("Take 3 from pile 0")
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.until(`$$(".stone.lifted").length === 3`)

	p.click("Take 1 from pile 2", "Take 3 from pile 0", "Take 1 from pile 1", "Take 2 from pile 1")
	p.query("?opponent=human&moves=2-1,0-3,1-1,1-2")
	p.click("Undo")
	p.reload()
	p.click("Redo", "Take 2 from pile 0", "Take 1 from pile 2", "Take 1 from pile 1")
	p.status("Player 1 wins!")
}

func TestNimByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?piles=1,3")
	for range 20 {
		p.press(kb.Tab)
		if eval[bool](p, `document.activeElement.matches(".stone")`) {
			break
		}
	}
	p.press(kb.ArrowDown, kb.ArrowRight)
	p.expect(`document.activeElement === control("Take 2 from pile 1")`)
	p.press(kb.Enter)
	p.status("Computer took")
	p.expect(`document.activeElement.matches(".stone")`)
	p.press(kb.Enter)
	p.status("You win!")
	p.expect(`document.activeElement.matches("[role=status]")`) // so that one Enter too many presses nothing
}

func TestNimPreviewByTouch(t *testing.T) {
	t.Parallel()
	const start, threeLifted = "?opponent=human", `$$(".stone.lifted").length === 3 && control("Play it")`
	p := openOnPhone(t, "/nim"+start)
	p.tap("Preview", "Take 3 from pile 0")
	p.expect(threeLifted + ` && location.search === "` + start + `"`)
	p.tap("Play it", "Preview")
	p.query(start + "&moves=0-3")

	p.fingerDown(p.middle("Take 3 from pile 1"))
	p.until(threeLifted)
	p.fingerUp()
	p.expect(threeLifted + ` && location.search.endsWith("moves=0-3")`)
	p.tap("Play it", "Take 1 from pile 2") // a long press previews one move only
	p.query(start + "&moves=0-3,1-3,2-1")
}

func TestTwentyOneByKeys(t *testing.T) {
	t.Parallel()
	p := open(t, "/twentyone?opponent=human&show=setup")
	p.click("Add 3")
	p.press("1", "2")
	p.query("?opponent=human&moves=3,1,2&show=setup")
	p.fill("Goal", "31") // digits typed in a field are no moves
	p.query("?goal=31&opponent=human&show=setup")
}

func TestPigByMouseAndKeys(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig/play?opponent=human&moves=4,6")
	p.press("h")
	p.query("?opponent=human&moves=4,6,h")
	p.click("Roll")
	p.until(`/moves=4,6,h,\d$/.test(location.search)`)
}
