package browser

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/internal/indent"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

const indenting = "[" + h.Indenting + "]"

// caret is the selection in a text area.
type caret struct {
	area           app.Value
	unit           indent.Unit
	start, end     int
	line, selected string // line is the current line's text before the selection
}

func caretOf(area app.Value) caret {
	c := caret{
		area: area, unit: indent.Of(area.Get("value").String()),
		start: area.Get("selectionStart").Int(), end: area.Get("selectionEnd").Int(),
	}
	text := utf16.Encode([]rune(area.Get("value").String())) // a browser counts in UTF-16
	before := string(utf16.Decode(text[:c.start]))
	c.line, c.selected = before[strings.LastIndex(before, "\n")+1:], string(utf16.Decode(text[c.start:c.end]))
	return c
}

func width(text string) int { return len(utf16.Encode([]rune(text))) }

// replace replaces a range as if the text had been typed. It uses execCommand, the only way that keeps the
// browser's undo history.
func (c caret) replace(start, end int, text string) bool {
	c.area.Call("setSelectionRange", start, end)
	if text == "" {
		return start == end || document().Call("execCommand", "delete").Truthy()
	}
	return document().Call("execCommand", "insertText", false, text).Truthy()
}

// beforeInput keeps the indentation on Enter and Backspace. It listens for beforeinput, because a phone's keyboard
// does not identify these keys in keydown.
func beforeInput(e app.Value, t target) {
	if !t.is(indenting) || !e.Get("cancelable").Truthy() || e.Get("isComposing").Truthy() {
		return
	}
	var done bool
	switch e.Get("inputType").String() {
	case "insertLineBreak":
		c := caretOf(t.element)
		typed := c.unit.Break(c.line)
		done = typed != "\n" && c.replace(c.start, c.end, typed)
		// The new line starts at the left edge, but a browser would scroll back only as far as the caret.
		t.element.Set("scrollLeft", 0)
	case "deleteContentBackward":
		c := caretOf(t.element)
		spaces := c.unit.Erased(c.line)
		done = spaces > 1 && c.selected == "" && c.replace(c.start-spaces, c.end, "")
	}
	if done {
		e.Call("preventDefault")
	}
}

// tabKey decides whether Tab indents or moves the focus on. It indents only in a line's leading spaces or over
// several lines, and only once the student has begun editing, so that a keyboard user can always tab past the
// editor.
type tabKey struct{ editing bool }

func (k *tabKey) press(key string, shift bool, t target) (used bool) {
	if key != "Tab" || !t.is(indenting) {
		k.editing = t.is(indenting) && key != "Escape" && (k.editing || key != "Shift")
		return false
	}
	switch c := caretOf(t.element); {
	case !k.editing:
	case strings.Contains(c.selected, "\n"):
		start := c.start - width(c.line)
		block := c.unit.Shift(c.line+c.selected, !shift)
		used = c.replace(start, c.end, block)
		t.element.Call("setSelectionRange", start, start+width(block))
	case !indent.InMargin(c.line) || c.selected != "":
	case shift:
		used = c.line != "" && c.replace(c.start-c.unit.Erased(c.line), c.end, "")
	default:
		used = c.replace(c.start, c.end, c.unit.Tab(c.line))
	}
	k.editing = used
	return used
}
