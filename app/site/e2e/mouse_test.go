//go:build !js

package e2e

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// control returns a script for the visible control with a name.
func control(name string) string { return fmt.Sprintf("control(%q)", name) }

// point waits for an element, and returns a place in it, given as shares of its width and height.
func (t tab) point(element string, across, down float64) (x, y float64) {
	t.Helper()
	t.until(element)
	at := eval[[2]float64](t, fmt.Sprintf("drawn().then(() => pointIn(%s, %g, %g))", element, across, down))
	return at[0], at[1]
}

// middle waits for a control to be enabled, and returns its middle.
func (t tab) middle(name string) (x, y float64) {
	t.Helper()
	t.until(control(name) + `?.closest("[aria-disabled], [inert]") === null`)
	return t.point(control(name), 0.5, 0.5)
}

func (t tab) drawn() {
	t.Helper()
	t.run("await drawn()")
}

func (t tab) click(names ...string) {
	t.Helper()
	for _, name := range names {
		t.do(chromedp.MouseClickXY(t.middle(name)))
		t.drawn()
	}
}

// answerNotice presses a button that boot.js made, which may reload the page.
func (t tab) answerNotice(label string) {
	t.Helper()
	button := fmt.Sprintf(`$$("#notice button").find((b) => b.textContent === %q)`, label)
	t.until(button)
	at := eval[[2]float64](t, "pointIn("+button+", 0.5, 0.5)")
	t.do(chromedp.MouseClickXY(at[0], at[1]))
}

func leftButtonHeld(p *input.DispatchMouseEventParams) {
	p.Button, p.Buttons = input.MouseButtonLeft, 1
}

func (t tab) mouseDown(x, y float64) {
	t.Helper()
	t.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y),
		chromedp.MouseEvent(chromedp.MousePressed, x, y, leftButtonHeld, chromedp.ClickCount(1)))
}

func (t tab) mouseUp(x, y float64) {
	t.Helper()
	t.do(chromedp.MouseEvent(chromedp.MouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	t.drawn()
}

func (t tab) drag(element string, from, to float64) {
	t.Helper()
	x, y := t.point(element, from, 0.5)
	end, _ := t.point(element, to, 0.5)
	t.mouseDown(x, y)
	t.do(chromedp.MouseEvent(chromedp.MouseMoved, (x+end)/2, y, leftButtonHeld),
		chromedp.MouseEvent(chromedp.MouseMoved, end, y, leftButtonHeld))
	t.mouseUp(end, y)
}
