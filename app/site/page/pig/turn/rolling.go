package turn

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// rolling is a lesson's task: to roll some turns by hand.
type rolling struct {
	of    query
	turns int
}

// Start begins the task, with no turn rolled yet.
func (r rolling) Start(v *visit.Visit) lesson.Activity { return &byHand{rolling: r, visit: v} }

// byHand is the Activity of a rolling task. It rolls each whole turn in advance, and reveals one roll for each press.
type byHand struct {
	rolling
	visit   *visit.Visit
	rolls   []int
	shown   int
	reached bool
	results []bool // whether each finished turn reached the target
	played  bool   // Show me rolled the turns
}

func (b *byHand) Effects(*visit.Effects) {}

func (b *byHand) roll() {
	if b.shown == len(b.rolls) {
		b.rolls, b.reached = pig.RollTurn(b.of.Die, b.of.Target, b.visit.Rand, nil)
		b.shown = 0
	}
	b.shown++
	if b.shown == len(b.rolls) {
		b.results = append(b.results, b.reached)
	}
}

func (b *byHand) Show() {
	for len(b.results) < b.turns {
		b.roll()
	}
	b.played = true
}

// Keep saves the turns that have ended. One under way starts again.
func (b *byHand) Keep(l *link.Link) {
	var results []int
	for _, reached := range b.results {
		results = append(results, map[bool]int{true: 1}[reached])
	}
	l.Ints(link.Numbers{Name: "turns", Most: game.MaxMoves, High: 1}, &results)
	l.Flag("played", &b.played)
	for i := 0; l.Reading() && i < len(results); i++ {
		b.results = append(b.results, results[i] == 1)
	}
}

func (b *byHand) total() (total int) {
	for _, face := range b.rolls[:b.shown] {
		total += face
		if face == b.of.Die.Bust() {
			return 0
		}
	}
	return total
}

func (b *byHand) Outcome() lesson.Outcome {
	var outcome lesson.Outcome
	switch {
	case b.shown == 0 || b.played:
	case b.shown < len(b.rolls):
		outcome.Says = fmt.Sprintf("You rolled %d. Roll again.", b.rolls[b.shown-1])
	case b.reached:
		outcome.Says = fmt.Sprintf("You reached %d!", b.of.Target)
	default:
		outcome.Says = "You rolled " + dice.Bust(b.of.Die) + ", so that turn is over."
	}
	if len(b.results) >= b.turns {
		outcome.Result = lesson.Right
	}
	return outcome
}

func (b *byHand) View() h.Node {
	large, faces := pigtable.Face(b.of.Die, 0, "large"), h.Div("rolls").Decorative()
	for _, face := range b.rolls[:b.shown] {
		faces.Add(pigtable.Face(b.of.Die, face, "small"))
		large = pigtable.Face(b.of.Die, face, "large tumble").Keyed(fmt.Sprint(len(b.results), b.shown))
	}
	results := h.Div("row tried")
	for i := max(0, len(b.results)-b.turns); i < max(b.turns, len(b.results)); i++ {
		turn := h.Span("muted", "Turn "+strconv.Itoa(i+1))
		if i < len(b.results) {
			turn = ui.Mark(b.results[i], "Turn "+strconv.Itoa(i+1))
		}
		results.Add(turn)
	}
	total := h.El("p", "total", h.Tag("b", "", strconv.Itoa(b.total())), h.Span("", " of "+strconv.Itoa(b.of.Target)))
	return h.Div("task", h.Div("tray pig", results, h.Div("room", h.Div("throw", large, total)),
		faces, h.Div("adds", ui.Button("primary add", "Roll", b.roll))))
}
