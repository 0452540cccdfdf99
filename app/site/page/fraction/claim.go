package fraction

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// claim is the verdict on text such as 1/2 + 1/3 = 5/6. It Says nothing if there was no equals sign.
type claim struct {
	Right bool
	Says  string
}

// judge compares each side with the value of the first. evaluate works one side out.
func judge(first fraction.Fraction, sides []string, evaluate func(string) (fraction.Fraction, error)) (claim, error) {
	if len(sides) == 1 {
		return claim{}, nil
	}
	start := 0
	for i, side := range sides[1:] {
		start += utf8.RuneCountInString(sides[i] + "=")
		value, err := evaluate(side)
		if err != nil {
			return claim{}, shiftError(err, start)
		}
		if !value.Equal(first) {
			which := words.If(len(sides) == 2, "the right side", "“"+words.Clip(strings.TrimSpace(side), 30)+"”")
			return claim{
				Says: "Not right: the left side is " + briefly(first) +
					", and " + which + " is " + briefly(value) + ".",
			}, nil
		}
	}
	return claim{true, "Right: " + words.If(len(sides) == 2, "both", "all") + " sides are " + briefly(first) + "."}, nil
}

func briefly(f fraction.Fraction) string { return words.Folded(words.Fraction(f), 40) }

// shiftError shifts the position of an error in one side of an equation, so that it refers to the whole text.
func shiftError(err error, by int) error {
	if located, ok := errors.AsType[*fraction.Error](err); ok {
		located.Start += by
		located.End += by
	}
	return err
}

// otherReading returns the whole text with its first ambiguous side read the other way.
func otherReading(sides []string) fraction.SecondReading {
	for i, side := range sides {
		if second, found := fraction.OtherReading(side); found {
			second.Text = strings.Join(slices.Concat(sides[:i], []string{second.Text}, sides[i+1:]), "=")
			return second
		}
	}
	return fraction.SecondReading{}
}

func (c claim) view() h.Node {
	return h.If(c.Says != "", ui.Fact("Your claim", ui.Status("", ui.Mark(c.Right, c.Says))).Class("claimed"))
}
