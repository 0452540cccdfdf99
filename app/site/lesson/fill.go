package lesson

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Fill is a Task with blanks to fill in with numbers or fractions.
type Fill struct {
	Figure Figure
	Blanks []Blank
	// Stacked draws two blanks as the top and bottom of a fraction.
	Stacked bool
	// InTurn shows each blank only once those before it are right.
	InTurn bool
	// Draw, if set, replaces the Figure with a picture of the blank that has been reached.
	Draw func(reached int, answered bool) h.Node
	// Judge, if set, decides on all the values together. Otherwise each must equal its blank's Answer.
	Judge func(values []fraction.Fraction) Outcome
}

// Blank is one box.
type Blank struct {
	Label  string
	Answer fraction.Fraction
	// Fails explains why a value other than the Answer is wrong. It receives both the value and the text as typed.
	Fails func(given fraction.Fraction, typed string) string
}

// Whole returns a Blank for a whole number.
func Whole(label string, answer int, fails func(given int) string) Blank {
	return Blank{label, fraction.FromInt(int64(answer)), func(given fraction.Fraction, _ string) string {
		if !given.IsInt() || given.Num().BitLen() > 20 {
			return "This needs a small whole number."
		}
		return fails(int(given.Num().Int64()))
	}}
}

// Start shows the empty blanks.
func (f Fill) Start(*visit.Visit) Activity {
	a := &filling{question: question{figure: f.Figure}, fill: f, texts: make([]string, len(f.Blanks))}
	if f.Draw != nil {
		a.figure.Draw = func(answered bool) h.Node { return f.Draw(min(a.reached, len(f.Blanks)-1), answered) }
	}
	return a
}

type filling struct {
	question
	fill    Fill
	texts   []string
	reached int    // the last blank on show, if they come InTurn
	faulty  string // the label of the blank that failed
}

func (f *filling) check() {
	// The length is limited and powers are refused, so that no answer takes long to evaluate.
	const longest = 40
	values := make([]fraction.Fraction, len(f.texts))
	for i, blank := range f.fill.Blanks {
		var err error
		f.faulty = blank.Label
		switch {
		case strings.TrimSpace(f.texts[i]) == "":
			f.outcome = Outcome{
				Open, words.If(f.fill.InTurn && i > 0, "Right so far. Now the next line.", "Fill in every box first."),
			}
			f.reached = max(f.reached, i)
			return
		case len(f.texts[i]) > longest || strings.ContainsAny(f.texts[i], "^eE⁰¹²³⁴⁵⁶⁷⁸⁹") ||
			strings.Contains(f.texts[i], "**"):
			f.outcome = Outcome{Wrong, "Type a short number or fraction, such as 3 or 1/2."}
			return
		}
		values[i], err = fraction.Evaluate(f.texts[i])
		if err != nil {
			f.outcome = Outcome{Wrong, words.Sentence(err)}
			return
		}
		if f.fill.Judge == nil && !values[i].Equal(blank.Answer) {
			f.outcome = Outcome{Wrong, blank.Fails(values[i], strings.TrimSpace(f.texts[i]))}
			return
		}
	}
	f.faulty, f.outcome = "", (Outcome{Result: Right})
	if f.fill.Judge != nil {
		f.outcome = f.fill.Judge(values)
	}
}

func (f *filling) Keep(l *link.Link) {
	for i := range f.texts {
		l.Text("blank"+strconv.Itoa(i), &f.texts[i], "")
	}
	l.Int(link.Number{Name: "reached", High: len(f.texts)}, &f.reached)
	l.Text("faulty", &f.faulty, "")
	f.outcome.keep(l)
}

func (f *filling) Show() {
	for i, blank := range f.fill.Blanks {
		f.texts[i] = words.Fraction(blank.Answer)
	}
	f.check()
}

func (f *filling) box(i int) h.Node {
	label := f.fill.Blanks[i].Label
	input := ui.TextInput(f.texts[i]).WithIf(f.faulty == label && f.outcome.Result == Wrong, "aria-invalid", "true").
		WithIf(f.answered(), "readonly", "true")
	input.On(label, func(e h.Event) bool {
		switch {
		case f.answered():
			return false
		case e.Kind == h.Input:
			f.texts[i], f.outcome, f.faulty = e.Text, Outcome{}, ""
		case e.Kind == h.Key && e.Text == "Enter":
			f.check()
		default:
			return false
		}
		return true
	})
	return h.El("label", "field", h.Span("", label), input)
}

func (f *filling) View() h.Node {
	blanks := h.Div("blanks").ClassIf(f.fill.Stacked, "stacked").ClassIf(f.fill.InTurn, "in-turn")
	for i := range f.texts {
		blanks.Add(h.If(!f.fill.InTurn || i <= f.reached || f.answered(), f.box(i)))
	}
	return f.around(h.Div("answering", blanks, ui.ButtonIf(!f.answered(), "primary", "Check", f.check)))
}
