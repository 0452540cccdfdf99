package lesson

import (
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Pick is a Task in which the student chooses among claims, and the chosen claim is tested.
type Pick struct {
	Figure Figure
	Claims []Claim
}

// Claim is one option of a Pick. Test reports whether it is true, and gives the evidence.
type Claim struct {
	Label string
	Test  func() Outcome
}

// Start offers the claims.
func (p Pick) Start(*visit.Visit) Activity {
	return &picking{question: question{figure: p.Figure}, claims: p.Claims, tried: make([]bool, len(p.Claims))}
}

type picking struct {
	question
	claims []Claim
	tried  []bool
	last   int
}

func (p *picking) pick(i int) {
	p.outcome = p.claims[i].Test()
	p.tried[i], p.last = true, i
}

func (p *picking) Keep(l *link.Link) {
	keepFlags(l, "tried", p.tried)
	l.Int(link.Number{Name: "last", High: len(p.claims) - 1}, &p.last)
	p.outcome.keep(l)
}

func (p *picking) Show() {
	for i, claim := range p.claims {
		if claim.Test().Result == Right {
			p.pick(i)
		}
	}
}

func (p *picking) View() h.Node {
	list := h.Div("claims")
	for i, claim := range p.claims {
		button := ui.ButtonIf(!p.answered(), "claim", claim.Label, func() { p.pick(i) })
		list.Add(button.ClassIf(p.tried[i], "mark "+ui.Verdict(p.answered() && i == p.last)))
	}
	return p.around(list)
}
