// Package markup writes views as HTML, for the pre-rendered pages and for tests. It is not linked into the WebAssembly.
package markup

import (
	"html"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// HTML writes a view, with its components as they first draw themselves.
func HTML(view h.Node) string {
	var out strings.Builder
	write(&out, Expand(view))
	return out.String()
}

func write(out *strings.Builder, n h.Node) {
	switch {
	case n == nil:
	case n.Component != nil:
		write(out, n.Children[0])
	case n.Tag == "":
		out.WriteString(html.EscapeString(n.Text))
	default:
		writeElement(out, n)
	}
}

func writeElement(out *strings.Builder, e h.Node) {
	out.WriteString("<" + e.Tag)
	for _, a := range e.Attributes {
		out.WriteString(" " + a.Name + `="` + html.EscapeString(a.Value) + `"`)
	}
	out.WriteString(">")
	switch e.Tag {
	case "input":
		return
	case "textarea":
		out.WriteString(html.EscapeString(e.Get("value")))
	}
	for _, child := range e.Children {
		write(out, child)
	}
	out.WriteString("</" + e.Tag + ">")
}
