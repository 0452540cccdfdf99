package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// copyMaths handles the copy event. It writes the selected fractions and repeating decimals as one would type
// them, because a browser would copy a stacked 5/6 as 56.
func copyMaths(e app.Value, t target) {
	selection := app.Window().Call("getSelection")
	if t.is(typedIn) || selection.Get("rangeCount").Int() == 0 {
		return
	}
	selectedRange := selection.Call("getRangeAt", 0)
	selected := selectedRange.Call("cloneContents")
	if !selected.Call("querySelector", ".top ~ .bottom, .period:not(:empty), sup").Truthy() {
		return
	}
	// The selection holds an element, so its common ancestor is an element too, and has the method closest.
	text := unfolded(strings.TrimSpace(asTyped(selected)),
		selectedRange.Get("commonAncestorContainer").Call("closest", "[data-exact]"))
	e.Get("clipboardData").Call("setData", "text/plain", text)
	e.Call("preventDefault")
}

// unfolded returns every digit of an exact result if text shortens it with an ellipsis, and otherwise returns text.
func unfolded(text string, result app.Value) string {
	if result.Truthy() && strings.Contains(text, "…") {
		return result.Call("getAttribute", "data-exact").String()
	}
	return text
}

func asTyped(node app.Value) string {
	if data := node.Get("data"); data.Type() == app.TypeString {
		return data.String()
	}
	var inside strings.Builder
	for child := node.Get("firstChild"); child.Truthy(); child = child.Get("nextSibling") {
		inside.WriteString(asTyped(child))
	}
	is := func(selector string) bool {
		return node.Get("matches").Truthy() && node.Call("matches", selector).Bool()
	}
	switch text := inside.String(); {
	case is("td, th"):
		return text + "\t"
	case text == "" || is(".spoken, button"):
		return ""
	case is("[data-exact]"):
		return unfolded(text, node)
	case is(".top"):
		return grouped(text)
	case is(".top ~ .bottom"):
		return "/" + grouped(text)
	case is("sup"):
		return "^" + grouped(text)
	case is(".period"):
		return "(" + text + ")"
	case is("p, li, dt, dd, h1, h2, h3, tr, pre"):
		return strings.TrimSuffix(text, "\t") + "\n"
	default:
		return text
	}
}

// grouped puts brackets round text unless it is a single number.
func grouped(text string) string {
	if strings.Trim(text, "0123456789.…−") == "" {
		return text
	}
	return "(" + text + ")"
}

// pasteOnOneLine handles pasting several lines into a one-line field. A browser would join them with single
// spaces, and digits on two lines would then be read as one number.
func pasteOnOneLine(e app.Value, t target) {
	if !t.is(typedIn) || t.is("textarea") {
		return
	}
	text := e.Get("clipboardData").Call("getData", "text/plain").String()
	if line := fraction.OnOneLine(text); line != text &&
		document().Call("execCommand", "insertText", false, line).Truthy() {
		e.Call("preventDefault")
	}
}
