package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
)

// Copy is a button that puts text on the clipboard and says whether it worked.
type Copy struct {
	app.Compo
	Label string
	Name  string // a fuller name for screen readers, where Label is short
	Class string
	Text  func() string

	ctx     app.Context
	outcome string
}

// OnMount keeps the context, for the answer that comes later.
func (c *Copy) OnMount(ctx app.Context) { c.ctx = ctx }

// Render draws the button.
func (c *Copy) Render() h.Node {
	return h.El("span", "copy",
		h.With(Button(c.Class, c.Label, c.copy), "aria-label", c.Name),
		h.With(h.Span("toast", c.outcome), "aria-live", "polite"))
}

func (c *Copy) copy() {
	text := c.Text()
	settle := func(copied bool) {
		c.outcome = words.If(copied || copyBySelection(text), "Copied", "The browser refused to copy")
		c.ctx.Update()
		c.ctx.After(2*time.Second, func(app.Context) { c.outcome = "" })
	}
	clipboard := app.Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // as on a classroom address without HTTPS
		settle(false)
		return
	}
	Await(clipboard.Call("writeText", text), settle)
}

// Await tells settle whether a JavaScript promise was kept.
func Await(promise app.Value, settle func(kept bool)) {
	var outcomes [2]app.Func
	for i := range outcomes {
		outcomes[i] = app.FuncOf(func(app.Value, []app.Value) any {
			outcomes[0].Release()
			outcomes[1].Release()
			settle(i == 0)
			return nil
		})
	}
	promise.Call("then", outcomes[0], outcomes[1])
}

func copyBySelection(text string) bool {
	document := h.Document()
	focused, parent := document.Get("activeElement"), document.Call("querySelector", "dialog[open]")
	if !parent.Truthy() {
		parent = document.Get("body")
	}
	area := document.Call("createElement", "textarea")
	area.Set("className", "clipboard")
	area.Set("value", text)
	parent.Call("append", area)
	area.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	area.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}
