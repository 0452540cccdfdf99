package ui

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
)

// Guess stands in for an answer under guess=1, until the student guesses or asks to see it.
type Guess struct {
	Answer   visit.Answer
	Question string // a new one hides the answer again
	About    string // what it was a guess at, if that can change while the answer stays on show
	Ask      string
	// Choices are the possible answers. Without any, the guess is typed.
	Choices []string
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
		v.Guesses.Make(g.Answer, visit.Guess{Question: g.Question, About: g.About, Text: text, Revealed: revealed})
	}
	row := Row()
	for _, choice := range g.Choices {
		row.Add(Button("primary", choice, func() { set(choice, true) }))
	}
	if g.Choices == nil {
		row.Add(h.El("label", "field", h.Spoken("Your guess"), TextInput(text).With("placeholder", "Your guess").On("Your guess: "+string(g.Answer), func(e h.Event) bool {
			entered := e.Kind == h.Key && e.Text == "Enter"
			if e.Kind == h.Input {
				set(e.Text, false)
			} else if entered {
				set(text, true)
			}
			return entered || e.Kind == h.Input
		})))
	}
	reveal := Button("", "Reveal", nil).OnClick("Reveal: "+string(g.Answer), func() { set(text, true) })
	return h.Div("guess", h.P("summary", g.Ask), row.Add(reveal.ClassIf(g.Choices == nil, "primary")))
}

// Guessed recalls the student's guess beside the answer, if there was one.
func Guessed(v *visit.Visit, answer visit.Answer) h.Node {
	made := v.Guesses.At(answer)
	text := strings.TrimSpace(made.Text)
	return h.If(text != "", h.P("guessed", "You guessed: "+words.Clip(text, 60)+words.If(made.About != "", ", for "+made.About, "")))
}
