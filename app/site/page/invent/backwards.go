package invent

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

const (
	backwardsPanel = "backwards"
	// rowLength is how many sizes of pile the row shows at once, and lastWorked is the last that is worked out.
	rowLength, lastWorked = 11, 30
)

// pass is what is being found out about each pile.
type pass int

const (
	outcomes pass = iota
	values
)

var passes = option.List[pass]{
	{Key: "outcomes", Label: "1. Win or lose", Value: outcomes}, {Key: "values", Label: "2. Values", Value: values},
}

// backwards is the panel that works out the piles one at a time. The stepper counts those that are done.
type backwards struct {
	pass    pass
	stepper ui.Stepper
	// guess is the student's prediction for the pile guessed, which counts from 1.
	guess, guessed int
}

func (b *backwards) link(l *link.Link) {
	link.Choice(l, "find", &b.pass, passes)
	b.stepper.Link(l, "back", lastWorked+1)
}

func (b *backwards) effects(fx *visit.Effects, s *takeaway.Solution) {
	b.stepper.Ask(fmt.Sprint(ruleQuery(s), b.pass))
	b.stepper.Run(fx, lastWorked+1, 1200*time.Millisecond)
	if b.guessed != b.stepper.At() {
		b.guessed = 0
	}
}

// finding is what a pass says of a value: the value itself, or 1 for a win and 0 for a loss.
func (p pass) finding(value int) int {
	if p == outcomes {
		return min(value, 1)
	}
	return value
}

func (p pass) word(finding int) string {
	if p == outcomes {
		return words.If(finding > 0, "Winning", "Losing")
	}
	return strconv.Itoa(finding)
}

func (b *backwards) view(s *takeaway.Solution) h.Node {
	next := b.stepper.At()
	row := arrowRow(s, b.pass, next, min(next, lastWorked))
	choice := ui.Choice("Find", passes, b.pass, func(p pass) { b.pass = p })
	view := h.Div("stack working-back", choice, row, ui.Status("", b.lastResult(s)...))
	if next <= lastWorked {
		view.Add(b.question(s, next))
	}
	view.Add(b.stepper.Buttons(ui.StepLabels{Next: "Show it", Previous: "Back"}))
	return view.WithIf(b.pass == values, "data-values", link.Join(s.Values()[:next]))
}

func (b *backwards) lastResult(s *takeaway.Solution) []h.Node {
	pile := b.stepper.At() - 1
	if pile < 0 {
		return []h.Node{h.Text(words.If(b.pass == outcomes,
			"A pile is winning (W) if some move leaves a losing position (L), which is a trap.",
			"A pile’s value is the least number, from 0 up, that its "+
				words.If(s.Rule().Split, "moves", "arrows")+" do not reach."))}
	}
	right := b.guess == b.pass.finding(s.Value(pile))
	return []h.Node{
		h.If(b.guessed > 0, ui.Mark(right, words.If(right, "Right. ", "No. "))), h.Text(reasoning(s, b.pass, pile)),
	}
}

// question lets the student predict what the next pile is.
func (b *backwards) question(s *takeaway.Solution, pile int) h.Node {
	row := h.Div("row predictions", h.Tag("b", "", "Predict "+strconv.Itoa(pile)+":"))
	highest := slices.Max(append(s.Values()[:pile], 0))
	for _, r := range reaches(s, pile) {
		highest = max(highest, r.value)
	}
	for guess := range b.pass.finding(highest+1) + 1 {
		row.Add(ui.Named("Predict "+strings.ToLower(b.pass.word(guess)), ui.Button("chip", b.pass.word(guess), func() {
			b.guess, b.guessed = guess, pile+1
			b.stepper.GoTo(pile + 1)
		})))
	}
	return ui.Stack(unseen(s, b.pass, pile), row)
}

// reach is what one move leaves of a pile: one or two parts, the larger first.
type reach struct{ larger, smaller, value int }

func reaches(s *takeaway.Solution, pile int) (all []reach) {
	p := start(s, pile)
	for _, m := range p.Moves() {
		if _, left, right, _ := p.Locate(m); left >= right {
			all = append(all, reach{left, right, s.Value(left) ^ s.Value(right)})
		}
	}
	return all
}

func (r reach) String() string {
	return strconv.Itoa(r.larger) + words.If(r.smaller > 0, "+"+strconv.Itoa(r.smaller), "")
}

// unseen lists the moves that the row cannot show: those that leave two piles, or a pile beyond its left end.
func unseen(s *takeaway.Solution, p pass, pile int) h.Node {
	var parts []string
	for _, r := range reaches(s, pile) {
		if r.smaller > 0 || r.larger <= pile-rowLength {
			found := words.If(p == values, "value ", "") + strings.ToLower(p.word(p.finding(r.value)))
			parts = append(parts, r.String()+" ("+found+")")
		}
	}
	return h.If(parts != nil, h.P("muted", strconv.Itoa(pile)+" can also leave "+words.List(parts, "or")+"."))
}

// reasoning says why a pile is what it is.
func reasoning(s *takeaway.Solution, p pass, pile int) string {
	all := reaches(s, pile)
	var reached []int
	for _, r := range all {
		reached = append(reached, r.value)
	}
	switch losing := slices.Index(reached, 0); {
	case all == nil:
		return fmt.Sprintf("%d has no move, so %s.", pile, words.If(p == outcomes, "it is losing", "its value is 0"))
	case p == values:
		return fmt.Sprintf("%d reaches %s, so its value is %d.", pile,
			words.If(slices.Min(reached) == slices.Max(reached), "the value ",
				"the values ")+words.Runs(slices.Compact(slices.Sorted(slices.Values(reached)))),
			s.Value(pile))
	case losing >= 0:
		return fmt.Sprintf("%d is winning: it can leave %v, which is losing.", pile, all[losing])
	}
	return fmt.Sprintf("%d is losing: every move leaves a winning position.", pile)
}

// arrowRow draws a row of pile sizes, of which the first few are known, with arrows from one to where it can go.
func arrowRow(s *takeaway.Solution, p pass, known, from int) h.Node {
	const gap, level, radius = 32, 66, 14
	first := max(from+1-rowLength, 0)
	x := func(pile int) int { return gap/2 + gap*(pile-first) }
	row := h.SVG("svg", "arrow-row", "viewBox", fmt.Sprintf("0 0 %d 100", gap*rowLength), "role", "img")
	var targets []int
	for _, count := range s.Counts(from) {
		targets = append(targets, from-count)
		tip, height := x(from-count), min(14+8*count, 60)
		row.Add(h.SVG("path", "arc", "d", fmt.Sprintf("M%d %dC%[1]d %[3]d %d %[3]d %[4]d %[2]dm-3 -6l3 6l4 -5",
			x(from), level-radius, level-radius-height, tip)))
	}
	for pile := first; pile < first+rowLength; pile++ {
		class, face := "unknown", words.If(pile == from, "?", "")
		if pile < known {
			class, face = words.If(s.Value(pile) > 0, "open", "trap"), p.word(p.finding(s.Value(pile)))
		}
		if p == outcomes && pile < known {
			face = face[:1]
		}
		row.Add(h.SVG("g", class).ClassIf(slices.Contains(targets, pile), "reached").ClassIf(pile == from, "from").Add(
			ui.Disc("", x(pile), level, radius), ui.Label("", x(pile), level, face),
			ui.Label("size", x(pile), level+25, strconv.Itoa(pile))))
	}
	return row.With("aria-label",
		fmt.Sprintf("A pile of %d can go to %s.", from,
			words.If(targets == nil, "nothing", words.Numbers(targets, "or"))))
}
