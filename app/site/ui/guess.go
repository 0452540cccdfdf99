package ui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Guess is a question that replaces an answer under guess=1, until the student guesses or asks to see the answer.
type Guess struct {
	Answer   visit.Answer
	Question string // when this changes, the answer is hidden again
	About    string // names what was guessed, if that can change while the answer stays on show
	Ask      string
	// Choices are the possible answers. Without any, the guess is typed.
	Choices []string
	Judge   func(text string) visit.Mark
	// Near is what to say of a Close guess, if "Close." would not do.
	Near string
}

// Waiting reports whether the answer must stay hidden.
func (g Guess) Waiting(v *visit.Visit) bool {
	made := v.Guesses.At(g.Answer)
	return v.Guesses.Wanted && (!made.Revealed || made.Question != g.Question)
}

// View asks for the guess.
func (g Guess) View(v *visit.Visit) h.Node {
	text := ""
	if made := v.Guesses.At(g.Answer); made.Question == g.Question {
		text = made.Text
	}
	set := func(text string, revealed bool) {
		made := visit.Guess{Question: g.Question, About: g.About, Near: g.Near, Text: text, Revealed: revealed}
		if revealed {
			made.Mark = g.Judge(strings.TrimSpace(text))
		}
		v.Guesses.Make(g.Answer, made)
	}
	row := Row()
	for _, choice := range g.Choices {
		row.Add(Button("primary", choice, func() { set(choice, true) }))
	}
	if g.Choices == nil {
		row.Add(h.El("label", "field", h.Spoken("Your guess"),
			TextInput(text).With("placeholder", "Your guess").On("Your guess: "+string(g.Answer), func(e h.Event) bool {
				entered := e.Kind == h.Key && e.Text == "Enter"
				if e.Kind == h.Input {
					set(e.Text, false)
				} else if entered {
					set(text, true)
				}
				return entered || e.Kind == h.Input
			})))
	}
	reveal := Button("", "Reveal", nil).OnClick(revealing+string(g.Answer), func() { set(text, true) })
	return h.Div("guess", h.P("summary", g.Ask), row.Add(reveal.ClassIf(g.Choices == nil, "primary")))
}

const revealing = "Reveal: "

// Revealer returns the name of the first button that shows an answer held back for a guess, if there is one.
func Revealer(view h.Node) (name string) {
	view.Walk(func(n h.Node) {
		if name == "" && strings.HasPrefix(n.Name, revealing) {
			name = n.Name
		}
	})
	return name
}

// Guessed recalls the student's guess beside the answer, if there was one, and marks it.
func Guessed(v *visit.Visit, answer visit.Answer) h.Node {
	made := v.Guesses.At(answer)
	text := strings.TrimSpace(made.Text)
	if !made.Revealed {
		return nil
	} else if text == "" { // the focus needs somewhere to go, or it would open a phone's keyboard in the next box
		return h.Spoken("Revealed.").With("tabindex", "-1", h.Heir, "true")
	}
	mark := map[visit.Mark]h.Node{
		visit.Unmarked: h.Span("muted", "The page cannot mark that, so compare it yourself."),
		visit.Right:    Mark(true, "Right!"),
		visit.Close:    h.Span("mark neutral", cmp.Or(made.Near, "Close.")),
		visit.Wrong:    Mark(false, "Not right."),
	}[made.Mark]
	return h.P("guessed", "You guessed: "+words.Clip(text, 60)+words.If(made.About != "",
		", for "+made.About, "")+". ").Add(mark).With("tabindex", "-1", h.Heir, "true")
}

// GuessedNumber reads a guess as arithmetic, unless that could keep the page busy.
func GuessedNumber(text string) (value fraction.Fraction, readable bool) {
	e, err := fraction.Read(text)
	if err != nil || !fraction.Quick(e) {
		return value, false
	}
	value, err = fraction.Value(e, nil)
	return value, err == nil
}

// NumbersIn splits a list of whole numbers. between holds the marks before, between and after them, without spaces.
// A text is not readable as a list if it has words, powers, decimals or dots that stand for more numbers.
func NumbersIn(text string) (numbers, between []string, readable bool) {
	text = strings.TrimSuffix(strings.TrimSpace(strings.ToLower(text)), ".")
	for {
		start := strings.IndexFunc(text, unicode.IsDigit)
		if start < 0 {
			break
		}
		length := strings.IndexFunc(text[start:]+" ", func(r rune) bool { return !unicode.IsDigit(r) })
		value, isNumber := GuessedNumber(text[start : start+length])
		if !isNumber {
			return nil, nil, false
		}
		numbers, between = append(numbers, value.Num().String()), append(between, text[:start])
		text = text[start+length:]
	}
	between = append(between, text)
	for i, marks := range between {
		between[i] = strings.ReplaceAll(strings.Join(strings.Fields(marks), ""), "&", "and")
		if strings.Trim(strings.ReplaceAll(between[i], "and", ""), ",;，、=()[]{}x×*·⋅") != "" {
			return nil, nil, false
		}
	}
	return numbers, between, len(numbers) > 0
}

// MarkList marks a guess that should name the wanted numbers, in any order. It may leave out the obvious ones.
func MarkList(named, wanted []string, obvious ...string) visit.Mark {
	if len(named) == 0 {
		return visit.Unmarked
	}
	among := func(some, others []string) bool {
		return !slices.ContainsFunc(some, func(n string) bool {
			return !slices.Contains(others, n) && !slices.Contains(obvious, n)
		})
	}
	switch {
	case !among(named, wanted):
		return visit.Wrong
	case among(wanted, named):
		return visit.Right
	}
	return visit.Close
}
