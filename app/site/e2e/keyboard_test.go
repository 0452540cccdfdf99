//go:build !js

package e2e

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (t tab) press(keys ...string) {
	t.Helper()
	for _, key := range keys {
		t.do(chromedp.KeyEvent(key))
		t.drawn()
	}
}

// typeOver replaces a field's text, and leaves the typing unfinished.
func (t tab) typeOver(name, text string) {
	t.Helper()
	t.until(control(name))
	t.run(control(name) + ".focus(); document.activeElement.select()")
	for _, letter := range text {
		t.check(chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: string(letter)}))
	}
	t.drawn()
}

// fill replaces a field's text, and presses Enter.
func (t tab) fill(name, text string) {
	t.Helper()
	t.typeOver(name, text)
	t.press(kb.Enter)
}
