package prime

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// pairs is the smaller divisor of each pair, or an even sample of them.
type pairs struct {
	Smaller []*big.Int
	Count   int // of all pairs, or 0 if that is unknown
}

func pairUp(e prime.Evidence) pairs {
	const mostShown = 12
	if !e.N.IsUint64() {
		known := pairs{Smaller: []*big.Int{big.NewInt(1)}}
		if e.Divisor != nil {
			known.Smaller = append(known.Smaller,
				slices.MinFunc([]*big.Int{e.Divisor, new(big.Int).Quo(e.N, e.Divisor)}, (*big.Int).Cmp))
		}
		return known
	}
	divisors := prime.Divisors(e.Factors)
	all := pairs{Count: (len(divisors) + 1) / 2}
	shown := min(all.Count, mostShown)
	for i := range shown {
		all.Smaller = append(all.Smaller, new(big.Int).SetUint64(divisors[i*(all.Count-1)/max(shown-1, 1)]))
	}
	return all
}

// pairsPicture draws each pair as a bar on a log scale, where it is centred on √n.
func pairsPicture(f *finding) h.Node {
	const rowHeight, top = 34, 30
	n := f.Evidence.N
	size := fraction.FromBig(n).Log10()
	root := new(big.Int).Sqrt(n)
	square := new(big.Int).Mul(root, root).Cmp(n) == 0
	label := "√n is " + magnitude(root)
	if !square && root.BitLen() <= exactBits {
		label = "√n lies between " + magnitude(root) + " and " + magnitude(new(big.Int).Add(root, big.NewInt(1)))
	}
	height := strconv.Itoa(top + rowHeight*len(f.Pairs.Smaller))
	parts := []h.Node{
		h.SVG("rect", "searched", "width", "50%", "y", "22", "height", "100%"),
		h.SVG("line", "root", "x1", "50%", "x2", "50%", "y1", "22", "y2", "100%"),
		h.SVG("text", "", "x", "50%", "y", "14", "text-anchor", "middle").Add(h.Text(label)),
	}
	var spoken []string
	for i, small := range f.Pairs.Smaller {
		large, share := new(big.Int).Quo(n, small), 0.5
		if size > 0 {
			share = fraction.FromBig(small).Log10() / size
		}
		left, right, y := chart.Along(share), chart.Along(1-share), strconv.Itoa(top+rowHeight*i+20)
		// Labels stand inside a wide bar and outside a narrow one.
		leftAnchor, rightAnchor := "end", "start"
		if share < 0.25 {
			leftAnchor, rightAnchor = "start", "end"
		}
		parts = append(parts, h.SVG("g", "").Add(
			h.SVG("line", "", "x1", left, "x2", right, "y1", y, "y2", y),
			h.SVG("circle", "", "cx", left, "cy", y, "r", "5"),
			h.SVG("circle", "second", "cx", right, "cy", y, "r", "5"),
			h.SVG("text", "", "x", left, "y", y, "dx", "-3", "dy", "-8", "text-anchor", leftAnchor).
				Add(h.Text(magnitude(small))),
			h.SVG("text", "", "x", right, "y", y, "dx", "3", "dy", "-8", "text-anchor", rightAnchor).
				Add(h.Text(magnitude(large)))))
		spoken = append(spoken, magnitude(small)+" times "+magnitude(large))
	}
	picture := h.SVG("svg", "pairs", "height", height, "role", "img",
		"aria-label", "Pairs of divisors: "+strings.Join(spoken, "; "))
	return picture.Add(parts...)
}

const pairsPanel = "pairs"

func pairsGuess(f *finding) ui.Guess {
	return ui.Guess{
		Answer: "pairs", Question: f.Digits, Ask: "Which pairs of numbers multiply to " + short(f.Evidence.N) + "?",
		Near: "Those are right, but there are more.",
		Judge: func(text string) visit.Mark {
			mark := markPairs(text, f)
			if mark == visit.Wrong { // the number may be written as the question writes it, as in 1,001
				mark = markPairs(strings.ReplaceAll(text, short(f.Evidence.N), f.Digits), f)
			}
			return mark
		},
	}
}

func (m *model) pairsView(f *finding) h.Node {
	pairs := pairsGuess(f)
	if pairs.Waiting(m.visit) {
		return pairs.View(m.visit)
	} else if guess(f).Waiting(m.visit) {
		return ui.Stack(ui.Guessed(m.visit, pairs.Answer),
			h.P("muted", "Now say whether it is prime, to see the pairs."))
	}
	return ui.Stack(
		ui.Guessed(m.visit, pairs.Answer),
		h.P("", "Divisors come in pairs that multiply to n. "+
			"They cannot both be above √n, so we only need to search the shaded half."),
		pairsPicture(f),
		h.P("muted", f.Pairs.note()))
}

// markPairs marks a guess at the divisor pairs. If there are too many pairs to draw, the guess is not marked.
func markPairs(text string, f *finding) visit.Mark {
	if len(f.Pairs.Smaller) != f.Pairs.Count {
		return visit.Unmarked
	}
	var divisors []string
	for _, small := range f.Pairs.Smaller {
		divisors = append(divisors, small.String(), new(big.Int).Quo(f.Evidence.N, small).String())
	}
	numbers, between, readable := ui.NumbersIn(text)
	if !readable {
		return visit.Unmarked
	}
	var factors []string
	for i, number := range numbers {
		// In 2 × 6 = 12, the 12 is the product and not one of a pair.
		around := between[i] + between[i+1]
		standsAlone := len(factors)%2 == 0 && strings.Contains(around, "=") && !strings.ContainsAny(around, timesSigns)
		if number != f.Digits || !standsAlone || strings.HasSuffix(between[i], "(") {
			factors = append(factors, number)
		}
	}
	if isPaired(between) {
		for pair := range slices.Chunk(factors, 2) {
			if product, _ := ui.GuessedNumber(strings.Join(pair, "*")); product.Num().Cmp(f.Evidence.N) != 0 {
				return visit.Wrong
			}
		}
	}
	return ui.MarkList(factors, divisors, "1", f.Digits)
}

const timesSigns = "x×*·⋅"

// isPaired tells a list of pairs from a plain list of divisors, by what stands between the numbers. A plain list has
// the same mark throughout, though its last may be "and".
func isPaired(between []string) bool {
	inner := between[1 : len(between)-1]
	if len(inner) > 1 && strings.Contains(inner[len(inner)-1], "and") && inner[0] != "and" {
		inner = inner[:len(inner)-1]
	}
	multiplies := slices.ContainsFunc(inner, func(mark string) bool { return strings.ContainsAny(mark, timesSigns) })
	return multiplies || len(inner) == 1 || len(slices.Compact(slices.Clone(inner))) > 1
}

func (p pairs) note() string {
	switch {
	case p.Count == 0:
		return "Only the pairs found so far are drawn."
	case p.Count == 1:
		return "It has 1 pair. Try 360."
	case p.Count > len(p.Smaller):
		return "It has " + words.Plural(p.Count, "pair") + ", and some are drawn."
	}
	return "It has " + words.Plural(p.Count, "pair") + "."
}
