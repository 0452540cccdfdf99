package twentyone

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const backwardsPanel = "backwards"

// backwards is the walk down from the goal. Each step understands one more total.
type backwards struct {
	ui.Stepper
	// The track follows whichever moved last: the walk, or the game.
	step, steppedAt int
}

func (m *model) working() bool {
	return m.visit.Reveals(backwardsPanel) || m.visit.Reveals(play.WhyPanel)
}

func (m *model) backwardsEffects(fx *visit.Effects) {
	b := &m.backwards
	b.Ask(link.Write(func(l *link.Link) { linkGame(l, m.game()) }).String())
	if !m.working() {
		b.GoTo(b.At())
	}
	b.Run(fx, m.game().Goal()+1, 1400*time.Millisecond)
	if b.step != b.At() {
		b.step, b.steppedAt = b.At(), m.table.Scene().Version
	}
}

func (m *model) study() study {
	b, scene := &m.backwards, m.table.Scene()
	if scene.Mistake != nil {
		at := m.table.Now().Total() + m.table.Now().WinningMoves()[0]
		return study{totals: m.game().Goal() + 1 - at, explained: &at}
	}
	if !m.working() || b.At() == 0 {
		return study{}
	}
	known := study{totals: b.At()}
	if b.steppedAt == scene.Version && !b.Finished() {
		known.explained = new(m.game().Goal() + 1 - b.At())
	}
	return known
}

func (m *model) backwardsInBrief() h.Node {
	return ui.Further(h.Tag("h3", "", "Work backwards"), m.workBackwards())
}

func (m *model) workBackwards() h.Node {
	g, b := m.game(), &m.backwards
	says, lowest := "Start at the goal, where the answer is clear, and work down one total at a time.",
		g.Goal()+1-b.At()
	if b.At() > 0 {
		says = reason(g.At(lowest))
	}
	var chain []string
	for _, total := range slices.Backward(g.LosingTotals()) {
		if total >= max(lowest, 1) {
			chain = append(chain, strconv.Itoa(total))
		}
	}
	if len(chain) > 12 {
		chain = slices.Concat(chain[:4], []string{"…"}, chain[len(chain)-4:])
	}
	labels := ui.StepLabels{Next: "Step back", Previous: "Forward", End: "Fill the track"}
	if b.Finished() {
		labels.Start, labels.End = "Clear", ""
	}
	return ui.Stack(
		b.Buttons(labels),
		h.If(!b.Finished(), ui.Live("", h.P("", says))),
		h.If(len(chain) > 0, h.El("p", "", ui.Mark(true, "Totals to land on: "+strings.Join(chain, ",\u00a0")+"."))),
		h.If(b.Finished(), h.P("callout", formula(g))),
		h.If(b.Finished(), h.P("", says)))
}

// reason says why a total is good or bad to land on, from the totals above it.
func reason(p twentyone.Position) string {
	total := p.Total()
	verdict, mover := "Landing on "+strconv.Itoa(total)+words.If(p.Winning(), " loses: ", " wins: "), "your opponent"
	if total == 0 {
		verdict, mover = "The game starts at 0, and the first player "+
			words.If(p.Winning(), "wins: ", "loses: "), "they"
	}
	var reached, answers []int
	for _, move := range p.Moves() {
		reached = append(reached, total+move)
		if moves := p.Game().At(total + move).WinningMoves(); len(moves) > 0 {
			answers = append(answers, total+move+moves[0])
		}
	}
	switch {
	case total == p.Game().Goal():
		return verdict + "it is the goal."
	case len(reached) == 0:
		return verdict + "no move fits, so " + mover + " cannot go on."
	case p.Winning():
		move := p.WinningMoves()[0]
		return verdict + fmt.Sprintf("%s can add %d and land on %d.", mover, move, total+move)
	}
	verdict += mover + " must land on " + words.Numbers(reached, "or")
	if len(answers) < len(reached) {
		return verdict + ", which loses."
	}
	return verdict + ", and the answer lands on " +
		words.Numbers(slices.Compact(slices.Sorted(slices.Values(answers))), "or") + "."
}

func formula(g *twentyone.Game) string {
	if !g.Consecutive() {
		return "With these moves, always land on a ticked total. Pattern shows how they repeat."
	}
	target := strconv.Itoa(g.Goal())
	if g.Rule() == game.Misere {
		target += " − 1"
	}
	return fmt.Sprintf("Add (%s − total) mod %d, the remainder after dividing by %[2]d. If that is 0, no move wins.",
		target, g.Max()+1)
}
