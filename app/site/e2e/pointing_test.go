//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheRimOfAHoveredStonePlaysItsMove(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?opponent=human")
	x, y := p.point(control("Take 2 from pile 0"), 0.06, 0.5)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.run("await drawn(); finishAnimations()")
	p.do(chromedp.MouseClickXY(x, y))
	p.query("?opponent=human&moves=0-2")
}

// doubleClick presses twice in one place, with the page redrawn in between.
func (t tab) doubleClick(name string) {
	t.Helper()
	x, y := t.middle(name)
	for count := 1; count <= 2; count++ {
		t.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
		t.drawn()
	}
}

func TestTheSecondClickOfADoubleClickCountsOnlyOnTheSameControl(t *testing.T) {
	t.Parallel()
	// A busy machine must not stretch the time between the clicks.
	p := open(t, "/twentyone?opponent=human", `Object.defineProperty(Event.prototype, "timeStamp", {value: 0})`)
	p.doubleClick("Add 2")
	p.expect(`location.search === "?opponent=human&moves=2"`)

	p.visit("/twentyone?opponent=human&moves=1,2,3")
	p.doubleClick("Undo")
	p.status("The total is 1")

	p.visit("/learn/nim?step=2")
	p.doubleClick("Show me")
	p.expect(`$("[data-outcome=shown]")`)

	p.visit("/nim?piles=1&moves=0-1")
	p.doubleClick("Harder board")
	p.expect(`$$(".stone").length > 1 && !location.search.includes("moves")`)
}

// thumbGap measures from the middle of the slider's thumb, which is 1.6 rem wide, to the chosen point.
const thumbGap = `idle().then(() => {
	const slider = control("Target"), track = slider.getBoundingClientRect();
	const thumb = 1.6 * parseFloat(getComputedStyle(document.documentElement).fontSize);
	const middle = track.left + thumb / 2 + (track.width - thumb) * slider.value / slider.max;
	const point = $(".along .note circle").getBoundingClientRect();
	return Math.abs(middle - (point.left + point.width / 2));
})`

func TestPigsThumbLiesUnderItsPoint(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/pig")
	for _, query := range []string{"target=0", "target=20", "target=100", "target=7000", "target=33&show=expected"} {
		p.visit("/pig?" + query)
		gap := eval[float64](p, thumbGap)
		if gap > 1.5 {
			t.Errorf("at %s the thumb is %.1f px from the point", query, gap)
		}
	}
	p.visit("/pig?target=20")
	p.expect(`$$("main :is(button, input)").filter((e) => e.checkVisibility()).length <= 10`)
	p.expect(`$(".figure").offsetHeight > innerHeight / 2`)
}

func TestADragGoesOnOffThePlot(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig?target=20")
	x, y := p.point(`$(".plot")`, 0.3, 0.5)
	end, _ := p.point(`$(".plot")`, 0.8, 0.5)
	p.mouseDown(x, y)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x+10, y, leftButtonHeld),
		chromedp.MouseEvent(chromedp.MouseMoved, end, 5, leftButtonHeld))
	p.mouseUp(end, 5)
	p.expect(fmt.Sprintf(`%s.value > 35`, control("Target")))
}
