package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// copyMaths writes a selection's fractions and periods as they are typed. A browser would copy 5/6 as 56.
func copyMaths(e app.Value, t target) {
	selection := app.Window().Call("getSelection")
	if t.is(typedIn) || selection.Get("rangeCount").Int() == 0 {
		return
	}
	selected := selection.Call("getRangeAt", 0).Call("cloneContents")
	if selected.Call("querySelector", ".top ~ .bottom, .period:not(:empty), sup").Truthy() {
		e.Get("clipboardData").Call("setData", "text/plain", strings.TrimSpace(asTyped(selected)))
		e.Call("preventDefault")
	}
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
	case text == "" || is(".spoken, button"):
		return ""
	case is(".top"):
		return grouped(text)
	case is(".top ~ .bottom"):
		return "/" + grouped(text)
	case is("sup"):
		return "^" + grouped(text)
	case is(".period"):
		return "(" + text + ")"
	case is("p, li, dt, dd, h1, h2, h3, tr, pre"):
		return text + "\n"
	default:
		return text
	}
}

// grouped brackets anything but a number.
func grouped(text string) string {
	if strings.Trim(text, "0123456789.…−") == "" {
		return text
	}
	return "(" + text + ")"
}
