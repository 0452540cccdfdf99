package fraction

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

const mostPlaces = 200

type query struct {
	Text    string
	Scale   int
	Working bool
}

// cost is Instant if the text cannot make big numbers, because it is short and has no powers.
func (q query) cost() job.Cost {
	plain := !strings.Contains(q.Text, "**") && strings.Trim(q.Text, "0123456789 +-*/().,%×÷−=") == ""
	return job.InstantIf(plain && len(q.Text) <= 120 && q.Scale <= 300)
}

// result is everything that the page shows, as text.
type result struct {
	Fault          *words.Fault
	Reading, Mixed formula
	Claim          claim
	Second         fraction.SecondReading
	Exact          string
	Expansion      fraction.Expansion
	// A number rounds to at most two different Decimals. ByMode holds an index into them for each rounding mode,
	// or -1 if the mode refuses to round.
	Decimals []string
	ByMode   []int
	Working  working
}

func (r *result) rounded(mode fraction.Rounding) string {
	if r.ByMode[mode] < 0 {
		return ""
	}
	return r.Decimals[r.ByMode[mode]]
}

var calculate = job.Kind[query, result]{Name: "fraction", Cost: query.cost, Run: evaluate}

func evaluate(q query, _ job.Report) result {
	var r result
	var observe func(fraction.Step)
	if q.Working {
		observe = r.Working.add
	}
	// The working goes through every side of a claim in turn.
	work := func(side string) (fraction.Fraction, error) {
		e, err := fraction.Read(side)
		if err != nil {
			return fraction.Fraction{}, err
		}
		before := len(r.Working.Steps)
		value, err := fraction.Value(e, observe)
		if err == nil && len(r.Working.Steps) > before {
			r.Working.end(value)
		}
		return value, err
	}
	sides := fraction.Sides(q.Text)
	value, err := work(sides[0])
	if err == nil {
		r.Claim, err = judge(value, sides, work)
	}
	if err != nil {
		return result{Fault: words.Explain(q.Text, err)}
	}

	r.Second = otherReading(sides)
	e, _ := fraction.Read(sides[0]) // it has been read once already
	r.Reading, r.Exact, r.Expansion = reading(e), value.String(), value.Expand(mostPlaces)
	if r.Reading.size() > mostParts {
		r.Reading = text("The expression is too long to draw.")
	}
	whole, rest := value.Mixed()
	r.Mixed = row(text(words.If(value.Sign() < 0, "−", "")))
	if whole.Sign() != 0 || rest.Sign() == 0 {
		r.Mixed.Parts = append(r.Mixed.Parts, integer(whole), text(" "))
	}
	if rest.Sign() != 0 {
		r.Mixed.Parts = append(r.Mixed.Parts, number(rest))
	}
	for _, mode := range fraction.Roundings() {
		decimal, err := value.Decimal(q.Scale, mode)
		if err == nil && !slices.Contains(r.Decimals, decimal) {
			r.Decimals = append(r.Decimals, decimal)
		}
		r.ByMode = append(r.ByMode, slices.Index(r.Decimals, decimal))
	}
	return r
}
