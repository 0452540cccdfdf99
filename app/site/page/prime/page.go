// Package prime is the primality page.
package prime

import (
	"math/big"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/primetext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const subject = "primes"

// Entry returns the page.
func Entry() page.Entry {
	return page.Entry{
		Path: "primes", Title: "Primes", Description: "Test a number for primality, and step through the algorithms.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v} },
		Jobs: job.Kinds{examine, runLap},
	}
}

const usualNumber = "23"

type model struct {
	visit     *visit.Visit
	text      string
	algorithm prime.Algorithm
	examining job.Task[string, finding]
	stepper   stepper
	race      race
	challenge challenge
}

func (m *model) Link(l *link.Link) {
	l.Expression("n", &m.text, usualNumber, readNumber)
	link.Choice(l, "algorithm", &m.algorithm, primetext.Algorithms())
	if !l.Secretive { // the last step prints the verdict
		m.stepper.Link(l, "step", mostFrames)
	}
	m.challenge.link(l)
}

func readNumber(text string) (fraction.Fraction, error) {
	n, err := prime.ParseInteger(text)
	if err != nil {
		return fraction.Fraction{}, err
	}
	return fraction.FromBig(n), nil
}

// finding is what is known about the number typed.
type finding struct {
	Fault  *words.Fault
	Second fraction.SecondReading
	// NotPositive is a number that is not prime, but that the algorithms are not meant for.
	NotPositive *big.Int
	Evidence    prime.Evidence
	Digits      string
	Pairs       pairs
}

// smallDigits is the length of a number that can be factorised between two frames.
const smallDigits = 9

var examine = job.Kind[string, finding]{
	Name: "prime",
	Cost: func(text string) job.Cost {
		return job.InstantIf(len(text) <= smallDigits && strings.Trim(text, "0123456789, ") == "")
	},
	Run: func(text string, _ job.Report) finding {
		n, err := prime.ParseInteger(text)
		if err != nil {
			return finding{Fault: words.Explain(text, err)}
		}
		second, _ := fraction.OtherReading(text)
		if n.Sign() <= 0 {
			return finding{Second: second, NotPositive: n, Digits: n.String()}
		}
		evidence := prime.Check(n)
		return finding{Second: second, Evidence: evidence, Digits: n.String(), Pairs: pairUp(evidence)}
	},
}

func (m *model) blank() bool { return strings.TrimSpace(m.text) == "" }

// known returns the finding, if the text is a number that has been examined.
func (m *model) known() *finding {
	if f := m.examining.Result(); f != nil && f.Fault == nil && f.NotPositive == nil {
		return f
	}
	return nil
}

func (m *model) Effects(fx *visit.Effects) {
	m.stepper.Ask(m.algorithm.String() + " " + m.text)
	if m.blank() {
		return
	}
	m.examining.Want(fx, examine, m.text)
	if f := m.known(); f != nil {
		m.stepper.effects(fx, m.algorithm, f)
		m.race.effects(fx, f)
		m.challenge.score(f)
	}
}

func (m *model) setText(text string, finished bool) { m.text, m.challenge.claimed = text, finished }

func (m *model) use(text string) { m.setText(text, true) }

const shownDigits = 40

func short(n *big.Int) string {
	if digits := n.String(); len(digits) > shownDigits {
		return words.Folded(digits, shownDigits)
	}
	return words.Grouped(n.String())
}

// withNumber draws a part of the page once the text is a valid number, and a placeholder until then.
func (m *model) withNumber(body func(*finding) h.Node) func() h.Node {
	return func() h.Node {
		if f := m.known(); f != nil {
			return body(f)
		}
		if m.examining.State() == job.Running {
			return h.P("muted", "Waiting for the test.")
		}
		return h.P("muted", "The steps appear once there is a positive whole number to test.")
	}
}

func guess(f *finding) ui.Guess {
	answer := words.If(f.NotPositive != nil || f.Evidence.Verdict == prime.NotPrime, "Not prime", "Prime")
	return ui.Guess{
		Answer: "verdict", Question: f.Digits, Ask: "Is it prime?", Choices: []string{"Prime", "Not prime"},
		Judge: func(text string) visit.Mark { return visit.RightIf(text == answer) },
	}
}

// withVerdict draws a part of the page that shows the verdict, unless a guess must come first.
func (m *model) withVerdict(body func(*finding) h.Node) func() h.Node {
	return m.withNumber(func(f *finding) h.Node {
		if guess(f).Waiting(m.visit) {
			return h.P("muted", "Make your guess first.")
		}
		return body(f)
	})
}

// evidence says why the verdict holds. Factors would answer the guess at the pairs, so they wait for that one too,
// except in the tutorial, which asks only for the verdict.
func (m *model) evidence(f *finding) h.Node {
	if f.Evidence.Divisor != nil && pairsGuess(f).Waiting(m.visit) && !m.visit.InTutorial() {
		ask := ui.Button("quiet", "Now guess its divisors", func() { m.visit.ShowOnly(pairsPanel) })
		return h.El("p", "evidence", ask)
	}
	return h.P("evidence", " "+primetext.Evidence(f.Evidence, shownDigits))
}

func (m *model) stepperOrQuestion() h.Node {
	if question := m.question(); question != nil {
		return question
	}
	return m.withVerdict(m.stepperView)()
}

// question fills the stepper's place while a class votes, in type that the back row can read.
// In the tutorial it stays, since the stepper would show the algorithm that the class derives next.
func (m *model) question() h.Node {
	f := m.known()
	if f == nil || len(f.Digits) > smallDigits {
		return nil
	}
	asked := "Is " + short(f.Evidence.N) + " prime?"
	switch {
	case guess(f).Waiting(m.visit):
		return h.P("posed", asked)
	case m.visit.InTutorial():
		return h.P("posed", asked+words.If(f.Evidence.Verdict == prime.NotPrime, " No.", " Yes."))
	}
	return nil
}

func (m *model) View() ui.Screen {
	var fault, second h.Node
	verdict := ui.Status("")
	switch f := m.examining.Result(); {
	case m.blank():
		verdict.Add(h.P("muted", "Type a whole number, or an expression such as 2^61-1."))
	case f != nil && f.Fault != nil:
		fault = ui.Fault(f.Fault, m.use)
	case f != nil && guess(f).Waiting(m.visit):
		verdict.Add(guess(f).View(m.visit))
	case f != nil && f.NotPositive != nil:
		number := words.Minus(words.Folded(f.NotPositive.String(), shownDigits))
		verdict.Add(h.El("p", "headline", ui.Mark(false, number+" is "+prime.NotPrime.String())),
			h.P("evidence", " "+primetext.NotPositive), ui.Guessed(m.visit, guess(f).Answer))
	case f != nil:
		e := f.Evidence
		verdict.Add(
			h.El("p", "headline", ui.Mark(e.Verdict != prime.NotPrime, short(e.N)+" is "+e.Verdict.String())),
			m.evidence(f),
			ui.Guessed(m.visit, guess(f).Answer))
	}
	if f := m.examining.Result(); f != nil && !m.blank() {
		second = ui.SecondReading(f.Second, m.use)
	}
	noNumber := m.blank() || m.examining.Result() != nil && m.known() == nil
	entry := ui.Entry{Label: "Number", Placeholder: usualNumber, Text: m.text, Faulty: fault != nil, Set: m.setText}
	return ui.Screen{
		Title: "Primes", Lead: "A prime has exactly two divisors. Test a number, then see how.",
		Stage: ui.Stage("tester", "Test a number",
			h.Div("question", entry.View(), ui.Examples(m.use, "91", "561", "2^32+1", "2^61-1", "10^999+7")),
			second,
			h.Div("verdict", verdict, fault, ui.Working(&m.examining.Status, "Testing")),
			h.Div("stepper spare", m.stepperOrQuestion())),
		Guessed: "the verdicts and the pairs of divisors",
		Panels: []ui.Panel{
			{Name: "race", Title: "The algorithms side by side", Short: "Side by side",
				Beside: true, Empty: noNumber, Body: m.withVerdict(m.raceView)},
			{Name: "growth", Title: "How the steps grow", Short: "Steps grow",
				Empty: noNumber, Body: m.withVerdict(m.growth)},
			{Name: pairsPanel, Title: "Why the square root is enough",
				Short: "Square root", Empty: noNumber, Body: m.withNumber(m.pairsView)},
		},
	}
}
