package link

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// BarePlus is a + that makes sense both as a space and as a plus. The reading Taken is in use.
type BarePlus struct {
	Says, Taken, Other string
	TakeOther          func()
}

// Expression declares arithmetic, on one line. A + in a link means a space, but
// people type n=2^32+1, so it is a plus wherever only that makes sense.
// value works the text out as the page will, with its limits.
func (l *Link) Expression(name string, text *string, usual string, value func(string) (fraction.Fraction, error)) {
	if !l.Reading() && *text == "" && usual != "" {
		text = new(" ") // an empty value would read as the usual one
	}
	l.Text(name, text, usual)
	if !l.Reading() {
		return
	}
	spaced, added := fraction.OnOneLine(*text),
		fraction.OnOneLine(unescape(strings.ReplaceAll(l.raw[name], "+", "%2B")))
	*text = spaced
	if !strings.Contains(l.raw[name], "+") {
		return
	}
	switch asSpace, asPlus := weigh(spaced, value), weigh(added, value); {
	case asPlus.rank < asSpace.rank:
	case asSpace.rank < asPlus.rank:
		*text = added
	case asPlus.rank == sound && (asPlus.value == nil || asSpace.value == nil || !asSpace.value.Equal(*asPlus.value)):
		taken, other, meaning := spaced, added, "space"
		if addsABracket(added) {
			taken, other, meaning = added, spaced, "plus"
		}
		*text, l.BarePlus = taken, &BarePlus{
			Says:  "A + in a link can mean a space or a plus. It was read as a " + meaning + ".",
			Taken: words.Clip(taken, 24), Other: words.Clip(other, 24), TakeOther: func() { *text = other },
		}
	}
}

// reading is what one way of taking a text comes to.
type reading struct {
	rank  rank
	value *fraction.Fraction // nil unless it was worked out
}

type rank int

const (
	unreadable rank = iota
	refused         // it is past a limit, or has no value
	sound
	holds // it is a claim, and a true one
)

// weigh runs on the page's own thread, so it takes long work on trust.
func weigh(text string, value func(string) (fraction.Fraction, error)) reading {
	if sides := fraction.Sides(text); len(sides) > 1 {
		return weighClaim(sides, value)
	}
	e, err := fraction.ReadWhole(text)
	if err != nil {
		return reading{rank: unreadable}
	}
	if !fraction.Quick(e) {
		return reading{rank: sound}
	}
	f, err := value(text)
	if err != nil {
		return reading{rank: refused}
	}
	return reading{sound, &f}
}

func weighClaim(sides []string, value func(string) (fraction.Fraction, error)) reading {
	first := weigh(sides[0], value)
	worst, equal := first.rank, first.value != nil
	for _, side := range sides[1:] {
		other := weigh(side, value)
		worst = min(worst, other.rank)
		equal = equal && other.value != nil && other.value.Equal(*first.value)
	}
	if equal {
		return reading{rank: holds}
	}
	return reading{rank: worst}
}

// addsABracket reports a + as in (1/2)+(1/3), where a space would turn the sum into a product.
func addsABracket(text string) bool {
	for i := 1; i+1 < len(text); i++ {
		if text[i] == '+' && strings.IndexByte(`([{\`, text[i+1]) >= 0 && strings.IndexByte("+-*/^(", text[i-1]) < 0 {
			return true
		}
	}
	return false
}
