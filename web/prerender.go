package web

import (
	"regexp"
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/ui"
)

var (
	// go-app indents by twos, so an odd space left over belongs to the text.
	indentation = regexp.MustCompile(`\n(  )*`)
	openingTag  = regexp.MustCompile(`<(\w+)((?: [\w:-]+(?:="[^"]*")?)*)>`)
	attribute   = regexp.MustCompile(` [\w:-]+(?:="[^"]*")?`)
)

// prerender draws a page's opening state as HTML that lays out exactly as the
// running page will. Its controls are disabled until that page replaces it.
//
// go-app does not escape attribute values, so nothing from a request may ever come here.
func prerender(site ui.Site, route app.Route) string {
	page := goapp.HTMLString(app.NewShell(site, route, ""))
	page = strings.ReplaceAll(indentation.ReplaceAllString(page, ""), "</input>", "")
	return openingTag.ReplaceAllStringFunc(page, func(tag string) string {
		parts := openingTag.FindStringSubmatch(tag)
		attributes := attribute.FindAllString(parts[2], -1)
		for i, a := range attributes {
			if !strings.Contains(a, "=") { // go-app drops the value "true"
				attributes[i] += `="true"`
			}
		}
		if slices.Contains([]string{"button", "input", "textarea"}, parts[1]) {
			attributes = append(attributes, " disabled")
		}
		slices.Sort(attributes) // they come in map order, and a build must be repeatable
		return "<" + parts[1] + strings.Join(attributes, "") + ">"
	})
}
