package twentyonepage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// backwards is the walk down from the goal.
type backwards struct {
	steps  int // how many totals are understood
	player ui.Player
}

func (b *backwards) goTo(steps int) {
	b.player.Pause()
	b.steps = steps
}

func (p *page) why() []h.Node {
	g, b := p.game(), &p.backwards
	all := g.Goal() + 1
	step := func() bool {
		b.steps = min(b.steps+1, all)
		return b.steps < all
	}
	explanation := "Start at the end, where the answer is plain, and work down one total at a time."
	var chain []string
	if b.steps > 0 {
		explanation = reason(g.At(all - b.steps))
		for _, total := range slices.Backward(g.LosingTotals()) {
			if total >= max(all-b.steps, 1) {
				chain = append(chain, strconv.Itoa(total))
			}
		}
	}
	if len(chain) > 12 {
		chain = slices.Concat(chain[:4], []string{"…"}, chain[len(chain)-4:])
	}
	return []h.Node{
		play.Hint(p.table, whereToLook),
		h.Tag("h3", "", "Work backwards"),
		h.Div("row",
			ui.ButtonIf(b.steps < all, "", "Step back", func() { b.goTo(b.steps + 1) }),
			b.player.Button(p.Visit, b.steps < all, 900*time.Millisecond, step),
			ui.ButtonIf(b.steps < all, "", "Fill the track", func() { b.goTo(all) }),
			ui.ButtonIf(b.steps > 0, "quiet", "Clear", func() { b.goTo(0) })),
		ui.Live("two-lines", h.P("", explanation)),
		h.If(len(chain) > 0, h.El("p", "", ui.Mark(true, "Land on "+strings.Join(chain, ", so ")+"."))),
		h.If(b.steps == all, h.P("callout", formula(g))),
	}
}

// reason says why a total is good or bad to land on, from the totals above it.
func reason(p twentyone.Position) string {
	g, total := p.Game(), p.Total()
	verdict := "Landing on " + strconv.Itoa(total) + words.If(p.Winning(), " loses: ", " wins: ")
	if total == 0 {
		verdict = "The game starts at 0, and the first player " + words.If(p.Winning(), "wins: ", "loses: ")
	}
	mover := words.If(total == 0, "they", "your opponent")
	var reached []int
	for _, move := range p.Moves() {
		reached = append(reached, total+move)
	}
	switch {
	case total == g.Goal():
		return verdict + "it is the goal."
	case len(reached) == 0:
		return verdict + "no move fits, so " + mover + " cannot go on."
	case p.Winning():
		move := p.WinningMoves()[0]
		return verdict + fmt.Sprintf("%s can add %d and land on %d.", mover, move, total+move)
	}
	return verdict + mover + " must land on " + words.Numbers(reached, "or") + words.If(len(reached) > 1, ", and each of those loses.", ", and that loses.")
}

func formula(g *twentyone.Game) string {
	if !g.Consecutive() {
		return "With these moves the rule is the pattern itself: always land on a ticked total. “The pattern of losing totals” shows how it repeats."
	}
	target, round := strconv.Itoa(g.Goal()), g.Max()+1
	if g.Rule() == game.Misere {
		target += " − 1"
	}
	return fmt.Sprintf("The formula: add (%s − total) mod %d, the remainder after dividing by %[2]d. Whatever your opponent adds next, you make it up to %[2]d. If the formula gives 0, there is no winning move.", target, round)
}

func whereToLook(p twentyone.Position) string {
	ahead := slices.DeleteFunc(p.Game().LosingTotals(), func(total int) bool { return total <= p.Total() })
	slices.Reverse(ahead)
	switch {
	case len(ahead) == 0:
		return "Every total that is left loses for the player who lands on it."
	case p.Winning():
		return "Count back from the goal. The totals to land on are " + words.Numbers(ahead, "and") + "."
	}
	return "The totals to land on are " + words.Numbers(ahead, "and") + ", and none is in reach."
}
