package markup

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// Expand gives each component in a view one child: the tree that it renders.
func Expand(view h.Node) h.Node {
	view.Walk(func(n h.Node) {
		if n.Component != nil && n.Children == nil {
			n.Add(read(app.HTMLString(n.Component)))
		}
	})
	return view
}

// go-app's text is not fit to serve: it indents, quotes as Go does, leaves out the value
// "true" and lists attributes in any order. So it is read back, and written again.
const attributePattern = ` ([\w:-]+)(?:=("(?:\\.|[^"\\])*"))?`

var (
	attribute = regexp.MustCompile(attributePattern)
	token     = regexp.MustCompile(`</\w+>|<(\w+)((?:` + attributePattern + `)*)>|[^<]+`)
)

func read(text string) h.Node {
	open := []h.Node{h.Div("")}
	for _, match := range token.FindAllStringSubmatch(text, -1) {
		whole, tag, attributes := match[0], match[1], match[2]
		parent := open[len(open)-1]
		switch {
		case strings.HasPrefix(whole, "</"):
			open = open[:len(open)-1]
		case tag == "input":
			parent.Add(element(tag, attributes))
		case tag != "":
			child := element(tag, attributes)
			parent.Add(child)
			open = append(open, child)
		case strings.TrimSpace(whole) != "":
			parent.Add(h.Text(html.UnescapeString(whole)))
		}
	}
	return open[0].Children[0]
}

func element(tag, attributes string) h.Node {
	e := h.El(tag, "")
	for _, match := range attribute.FindAllStringSubmatch(attributes, -1) {
		value, err := strconv.Unquote(match[2])
		if err != nil {
			value = "true"
		}
		e.With(match[1], value)
	}
	slices.SortFunc(e.Attributes, func(a, b h.Attribute) int { return strings.Compare(a.Name, b.Name) })
	return e
}
