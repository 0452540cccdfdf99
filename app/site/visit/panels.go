package visit

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Panels are the panels, and the parts of them, that are open. Their names are those after show= in the link.
type Panels struct{ open []string }

func (p *Panels) linkPanels(l *link.Link) {
	const most = 50 // more than any page has
	names := strings.Join(p.open, ",")
	l.Word("show", &names, "")
	if l.Reading() {
		p.open = link.Split(names)
		p.open = p.open[:min(len(p.open), most)]
	}
}

// Shows reports whether a panel, or a part of one, is open.
func (p *Panels) Shows(name string) bool { return slices.Contains(p.open, name) }

// Show opens or closes a panel, or a part of one.
func (p *Panels) Show(name string, open bool) {
	if !open {
		p.open = slices.DeleteFunc(p.open, func(other string) bool { return other == name })
	} else if !p.Shows(name) {
		p.open = append(p.open, name)
	}
}

// ShowOnly opens a panel in place of all others.
func (p *Panels) ShowOnly(name string) { p.open = []string{name} }
