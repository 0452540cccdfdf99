//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (t tab) becomePhone() {
	t.Helper()
	t.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func openOnPhone(tb testing.TB, path string, scripts ...string) tab {
	t := open(tb, path, scripts...)
	t.becomePhone()
	t.until(`innerWidth === 360 && matchMedia("(pointer: coarse)").matches`)
	return t
}

func (t tab) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	t.Helper()
	t.check(chromedp.Call(t.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...),
	}))
}

func (t tab) fingerDown(x, y float64) {
	t.Helper()
	t.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
}

func (t tab) fingerUp() {
	t.Helper()
	t.touch(input.DispatchTouchEventTypeTouchEnd)
}

// tapAt waits for the click, which the browser sends a little after the finger lifts. A slider has an input instead.
func (t tab) tapAt(x, y float64) {
	t.Helper()
	t.run(`window.tapped = false;
		for (const type of ["click", "input"])
			addEventListener(type, () => tapped = true, {once: true, capture: true})`)
	t.fingerDown(x, y)
	t.fingerUp()
	t.until("tapped")
	t.drawn()
}

func (t tab) tap(names ...string) {
	t.Helper()
	for _, name := range names {
		t.tapAt(t.middle(name))
	}
}

// swipe puts a finger down at a place, moves it by some pixels and lifts it.
func (t tab) swipe(x, y, right, down float64) {
	t.Helper()
	const steps = 8
	t.fingerDown(x, y)
	for i := 1.0; i <= steps; i++ {
		t.touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + right*i/steps, Y: y + down*i/steps})
	}
	t.fingerUp()
	t.drawn()
}
