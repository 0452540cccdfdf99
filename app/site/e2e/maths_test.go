//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPigSliderAndChart(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig")
	history := eval[int](p, "history.length")
	p.drag(control("Target"), 0.5, 0.001)
	p.exact(".answer", "1/1")
	p.press(kb.ArrowRight, kb.ArrowRight, kb.ArrowRight)
	p.exact(".answer", "29/36")
	p.query("?target=3")

	p.drag(`$(".plot")`, 0.3, 0.995)
	p.query("?target=120")
	p.until(`control("Target").max > 120`) // a drag to the far end makes room to go on
	// The slider's bounds and value change in the same frame.
	p.fill("Type a target", "10000")
	p.expect(fmt.Sprintf(`control("Target").value === "10000" && history.length === %d`, history))
}

func TestAClickOnTheMapChoosesItsCell(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig/strategy?goal=10")
	x, y := p.point(`$(".stage .plot .picture")`, 0.35, 0.25)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y))
	p.until(`$(".cursor")`)
	// The cursor appears under the pointer. Were it to flicker, a click could be lost with it.
	p.run(`window.cursor = $(".cursor");
		$(".heat").dispatchEvent(new PointerEvent("pointerout", {relatedTarget: cursor}))`)
	p.expect("cursor.isConnected")
	p.mouseDown(x, y)
	p.mouseUp(x, y)
	p.query("?goal=10&you=3&rival=7")
}

func TestTypedExpressions(t *testing.T) {
	t.Parallel()
	p := open(t, "/fractions")
	p.fill("Expression", "1/6 + 1½")
	p.reload()
	p.exact(".result", "5/3")
	p.visit("/primes?n=2^32+1") // as typed by hand, with a bare plus
	p.status("641 × 6700417")
}

func TestTheStepperPlaysByItself(t *testing.T) {
	t.Parallel()
	p := open(t, "/primes?n=2&algorithm=two")
	p.click("Play")
	p.shows(".printed samp", "prime")
}

func TestSelectedMathsCopiesAsItIsTyped(t *testing.T) {
	t.Parallel()
	p := open(t, "/fractions?q=(1%2B4)/2/3")
	p.exact(".lowest", "5/6")
	for selector, want := range map[string]string{
		".lowest .math": "5/6", ".lowest .frac": "5/6", ".decimal": "0.8(3)", ".reading": "((1 + 4)/2)/3",
	} {
		if got := p.copyOf(selector); got != want {
			t.Errorf("%s copies as %q, want %q", selector, got, want)
		}
	}
	p.visit("/fractions?q=1/10^200")
	for _, selector := range []string{".lowest", ".lowest .frac"} {
		p.exact(".lowest", "1/1"+strings.Repeat("0", 200))
		if !strings.HasPrefix(p.copyOf(selector), "1/1"+strings.Repeat("0", 200)) {
			t.Errorf("a shortened fraction copies as %q", p.copyOf(selector))
		}
	}
	p.visit("/pig?target=3&show=working,cells")
	if got := p.copyOf("#working tbody"); !strings.Contains(got, "\n2\t5/6\t0.833333\t") {
		t.Errorf("a table copies as %q", got)
	}
}

func (p tab) copyOf(selector string) string {
	return eval[string](p, `{
		getSelection().selectAllChildren($("`+selector+`"));
		const clipboardData = new DataTransfer();
		document.body.dispatchEvent(new ClipboardEvent("copy", {clipboardData, bubbles: true, cancelable: true}));
		clipboardData.getData("text/plain");
	}`)
}
