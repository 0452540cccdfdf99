package words

import (
	"cmp"
	"errors"

	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Fault is an error in typed text, ready to show.
type Fault struct {
	Message           string
	Before, At, After string // the text around the place, if there is one
	Offers            []Offer
}

// Offer is one way to read an ambiguous place, and the whole text rewritten that way.
type Offer struct{ Reading, Text string }

// Explain turns an error from reading text into a Fault.
func Explain(text string, err error) *Fault {
	const context = 24
	f := &Fault{Message: Sentence(err)}
	located, ok := errors.AsType[*fraction.Error](err)
	if !ok {
		return f
	}
	runes := []rune(text)
	before, after := runes[:located.Start], string(runes[located.End:])
	f.Before = string(before)
	if len(before) > context {
		f.Before = "…" + string(before[len(before)-context:])
	}
	f.At = cmp.Or(Clip(string(runes[located.Start:located.End]), context), " ")
	f.After = Clip(after, context)
	for _, reading := range located.Readings {
		f.Offers = append(f.Offers, Offer{reading, string(before) + reading + after})
	}
	return f
}

// OtherReading says how an expression was read, and what else it might mean.
func OtherReading(second fraction.SecondReading) string {
	other := "Otherwise write " + Clip(second.Text, 60)
	if value, err := fraction.Evaluate(second.Text); err == nil {
		other += ", which is " + Clip(value.String(), 60)
	}
	return second.Taken + " " + other + "."
}
