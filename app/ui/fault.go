package ui

import (
	"cmp"
	"errors"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Fault is an error in typed text, ready to show.
type Fault struct {
	Message           string
	Before, At, After string // the text around the place, if there is one
	Readings, Fixed   []string
}

// Explain turns an error from reading text into a Fault.
func Explain(text string, err error) *Fault {
	const context = 24
	f := &Fault{Message: words.Sentence(err)}
	if located, ok := errors.AsType[*fraction.Error](err); ok {
		runes := []rune(text)
		before, after := runes[:located.Start], string(runes[located.End:])
		f.Before = words.If(len(before) > context, "…", "") + string(before[max(0, len(before)-context):])
		f.At = cmp.Or(words.Clip(string(runes[located.Start:located.End]), context), " ")
		f.After = words.Clip(after, context)
		for _, reading := range located.Readings {
			f.Readings, f.Fixed = append(f.Readings, reading), append(f.Fixed, string(before)+reading+after)
		}
	}
	return f
}

// Render points at the place, and offers each possible reading to set.
func (f *Fault) Render(set func(string)) h.Node {
	var offers []h.Node
	for i, reading := range f.Readings {
		offers = append(offers, Button("", "I meant "+words.Clip(reading, 30), func() { set(f.Fixed[i]) }))
	}
	return h.Div("stack",
		h.If(f.At != "", h.El("p", "pointer", h.Text(f.Before), h.Tag("mark", "", f.At), h.Text(f.After))),
		Alert(f.Message), h.Div("row", offers...))
}
