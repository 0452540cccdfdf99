package h

import (
	"html"
	"strings"
)

// Markup writes a tree as HTML or SVG text.
func Markup(n Node) string {
	var out strings.Builder
	n.write(&out)
	return out.String()
}

func (e *Element) write(out *strings.Builder) {
	if e == nil {
		return
	}
	if e.Tag == "" {
		out.WriteString(html.EscapeString(e.Text))
		return
	}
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
		child.write(out)
	}
	out.WriteString("</" + e.Tag + ">")
}
