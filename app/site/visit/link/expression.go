package link

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// BarePlus describes an unescaped + in a link that makes sense both as a space and as a plus. Taken is the reading
// in use, and TakeOther switches to the other.
type BarePlus struct {
	Says, Taken, Other string
	TakeOther          func()
}

// Expression declares a parameter that holds one line of arithmetic. A + in a query normally means a space, but
// people type n=2^32+1, so both readings are tried and the better one is used. value evaluates a text as the page
// will, with the page's limits.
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

// reading is the result of evaluating one interpretation of a text. The higher rank is preferred.
type reading struct {
	rank  rank
	value *fraction.Fraction // nil unless it was worked out
}

type rank int

const (
	unreadable rank = iota
	refused         // it is past a limit, or has no value
	sound
	holds // it is an equation, and a true one
)

// weigh ranks one reading. It runs on the main thread, so an expression that is slow to evaluate is assumed to be
// sound.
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
