//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestAScrollChangesNoValue(t *testing.T) {
	t.Parallel()
	const plot = `$(".stage .plot")`
	p := open(t, "/")
	for _, c := range []struct {
		page, field, text, surface string
		drags                      bool
		width                      int64
	}{
		{"/pig", "Type a target", "3", plot, true, 360},
		{"/pig", "Type a target", "3", control("Target"), true, 360},
		// A target that changed and changed back would lose the place in the working.
		{"/pig?target=9&show=working", "Go to t", "3", control("Target"), true, 360},
		{"/pig/strategy?goal=30", "Your score", "3", plot, false, 360},
		{"/primes", "Number", "91", control("Lines run"), true, 700}, // a phone has no room for this slider
	} {
		// The address follows a slider late, but the link to the present page is always up to date.
		const state = `$("header [aria-current]").search + $(".tabs [aria-current]")?.search +
			$$(".stage input").map((e) => e.value)`
		p.do(chromedp.EmulateViewport(c.width, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
		p.visit(c.page)
		p.typeOver(c.field, c.text)
		before := eval[string](p, "idle().then(() => "+state+")")
		for _, down := range []float64{-100, 60} {
			x, y := p.point(c.surface, 0.6, 0.5)
			p.swipe(x, y, 6, down)
			if after := eval[string](p, state); after != before {
				t.Errorf("%s: a swipe of %g over %s changed %s to %s", c.page, down, c.surface, before, after)
			}
		}

		changes := func(gesture func()) {
			t.Helper()
			before := eval[string](p, state)
			gesture()
			p.until(fmt.Sprintf("%s !== %q", state, before))
		}
		changes(func() { p.tapAt(p.point(c.surface, 0.8, 0.5)) })
		if c.drags {
			x, y := p.point(c.surface, 0.8, 0.5)
			changes(func() { p.swipe(x, y, -100, 6) })
		}
	}
}

func TestAWheelChangesNoValue(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig")
	p.typeOver("Type a target", "3")
	for _, element := range []string{control("Type a target"), control("Target"), `$(".plot")`} {
		x, y := p.point(element, 0.3, 0.5)
		p.run(element + ".focus()")
		p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
		p.check(chromedp.Call(p.ctx, input.SynthesizeScrollGesture, input.SynthesizeScrollGestureParams{
			X: x, Y: y, YDistance: 120, GestureSourceType: input.GestureSourceTypeMouse,
		}))
		p.expect(`control("Type a target").value === "3" && control("Target").value === "3"`)
	}
}

func TestBuildingFitsAPhoneThatIsTurnedOnItsSide(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	p.do(chromedp.EmulateViewport(360, 640))
	p.visit("/build?task=twentyone&lines=0g,0t0,0r,1c,1i0,2w,2l,1u,1i0,2y,2l")
	p.run(`control("Line 9: if running_total = goal:").click(); await drawn()`)
	p.do(chromedp.EmulateViewport(640, 360))
	p.until(`innerHeight === 360 && control("Check").getBoundingClientRect().bottom <= 360`)
	p.until(`$(".piece[aria-pressed=true]").getBoundingClientRect().bottom <=
		$(".program").getBoundingClientRect().bottom`)
}

func TestForgettingAsksInView(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	for _, size := range [][2]int64{{360, 640}, {640, 360}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		p.visit("/work")
		p.click("Forget my work")
		p.until(`$(".forget.callout")?.getBoundingClientRect().bottom <= innerHeight`)
		p.click("Keep it")
	}
}
