// Package primepage is the primality page.
package primepage

import (
	"math/big"
	"strings"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/primetext"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const usualNumber = "23"

type page struct {
	ui.Base
	text      string
	algorithm prime.Algorithm
	examining job.Task[string, finding]
	stepper   stepper
	race      race
	bugsFound []string // in algorithm Two
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	p := &page{Base: ui.Base{Visit: visit}, text: visit.Params.Expression("n", usualNumber)}
	p.algorithm = prime.Algorithm(visit.Params.Choice("algorithm", primetext.Algorithms().Keys()))
	return p
}

func (p *page) Link() link.Query {
	return link.Query{}.Text("n", p.text, usualNumber).Choice("algorithm", int(p.algorithm), primetext.Algorithms().Keys())
}

func (p *page) setText(text string) { p.text = text }

// finding is what is known about the number typed.
type finding struct {
	Fault    *ui.Fault
	Evidence prime.Evidence
	Pairs    pairs
}

var examine = job.Define("prime",
	func(text string) bool { return len(text) <= 9 && strings.Trim(text, "0123456789, ") == "" },
	func(text string, _ job.Report) finding {
		n, err := prime.Parse(text)
		if err != nil {
			return finding{Fault: ui.Explain(text, err)}
		}
		evidence := prime.Check(n)
		return finding{Evidence: evidence, Pairs: pairUp(evidence)}
	})

const shownDigits = 40

func short(n *big.Int) string {
	if digits := n.String(); len(digits) > shownDigits {
		return words.Folded(digits, shownDigits)
	}
	return words.Grouped(n.String())
}

func (p *page) Render() h.Node {
	var known *finding
	verdict, fault := h.P("muted", "Type a whole number, or an expression such as 2^61-1."), h.None()
	faulty := false
	if strings.TrimSpace(p.text) == "" {
		p.examining.Reset()
	} else if f := p.examining.Want(p.Visit, examine, p.text); f == nil {
		verdict = h.P("muted", "")
	} else if faulty = f.Fault != nil; faulty {
		verdict, fault = h.P("muted", ""), f.Fault.Render(p.setText)
	} else {
		known = f
		verdict = h.Div("",
			h.El("p", "headline", ui.Mark(f.Evidence.Verdict != prime.NotPrime, short(f.Evidence.N)+" is "+f.Evidence.Verdict.String())),
			h.P("evidence", " "+primetext.Evidence(f.Evidence, shownDigits)))
	}
	withNumber := func(body func(*finding) []h.Node) []h.Node {
		if known == nil {
			return []h.Node{h.P("muted", words.If(p.examining.State() == job.Running, "Waiting for the test.", "This needs a number above."))}
		}
		return body(known)
	}
	return p.Frame("Primes", "A prime has exactly two divisors. Test a number, then see how.", h.None(), ui.Columns(
		[]h.Node{
			h.With(h.El("section", "card stage",
				ui.Entry("Number", usualNumber, p.text, faulty, p.setText),
				ui.Examples(p.setText, "91", "561", "2^32+1", "2^61-1", "10^999+7"),
				h.Div("verdict", ui.Status("", verdict), fault, ui.Working(&p.examining.Control, "Testing")),
			), "aria-label", "Test a number"),
			ui.Card("Step through an algorithm", withNumber(p.stepperPanel)...),
		},
		[]h.Node{
			ui.Card("The algorithms side by side", withNumber(p.racePanel)...),
			p.Panel("growth", "How the steps grow", func() []h.Node { return withNumber(growthPanel) }),
			p.Panel("pairs", "Why the square root is enough", func() []h.Node { return withNumber(pairsPanel) }),
		}))
}
