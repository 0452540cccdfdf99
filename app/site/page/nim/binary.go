package nim

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// binaryPanel is the panel that explains the nim-sum. While it is open, the board groups the stones in powers of two.
const binaryPanel = "binary"

// considered is the move that the student is previewing, and the version of the table to which it applies.
type considered struct {
	move    nim.Move
	version int
}

// consider records a previewed move. It bypasses Visit.Act, because merely hovering over a stone must not commit
// the text that is being typed in a field.
func (m *model) consider(move nim.Move) {
	m.considered = considered{move, m.table.Scene().Version}
	if m.visit.Reveals(binaryPanel) {
		m.visit.Changed()
	}
}

func (m *model) binary() h.Node {
	now := m.table.Now()
	says := pairing(now)
	move := m.considered.move
	if after, illegal := now.Play(move); illegal == nil && m.considered.version == m.table.Scene().Version {
		says = fmt.Sprintf("Taking %s would leave nim-sum %d: ", amount(move), after.Sum()) + leftOver(after)
	}
	groups := nim.GroupsUpTo(slices.Max(m.table.Start().Piles()))
	return h.Div("binary-note",
		binaryTable(now, groups),
		ui.Stack(ui.Live("", h.Tag("b", "", "The nim-sum is "+strconv.Itoa(now.Sum())+". "), h.Text(says)),
			h.P("", advice(now))))
}

func pairing(p nim.Position) string {
	if p.Sum() == 0 {
		return "Every group has a partner."
	}
	return "It adds up the groups that have no partner."
}

func leftOver(p nim.Position) string {
	if p.Sum() == 0 {
		return "all paired."
	}
	return "not all paired."
}

func advice(p nim.Position) string {
	switch {
	case p.Stones() == 0:
		return "No stones are left."
	case p.MisereEnding() && !p.Winning():
		return "This is the misère ending. An odd number of single stones is left, so the player to move is losing."
	case p.MisereEnding():
		return "This is the misère ending: forget the pairs, and leave an odd number of single stones."
	case p.Sum() == 0:
		return "Any move breaks a pair, so the player to move is losing."
	case p.Rule() == game.Misere:
		return "Leave every group paired. Misère changes only the ending."
	}
	return "To win, leave every group paired."
}

func binaryTable(p nim.Position, groups []int) h.Node {
	headings := []string{"Pile"}
	for _, group := range groups {
		headings = append(headings, strconv.Itoa(group)+"s")
	}
	line := func(name string, value int) h.Node {
		row := h.El("tr", "", h.Tag("th", "", name).With("scope", "row"))
		for _, group := range groups {
			row.Add(h.Tag("td", "bit", words.If(value&group != 0, "1", "0")).ClassIf(p.Sum()&group != 0, "odd"))
		}
		return row
	}
	var rows []h.Node
	for _, size := range p.Piles() {
		rows = append(rows, line(strconv.Itoa(size)+" =", size))
	}
	return h.Table("binary", headings, append(rows, line("Odd?", p.Sum()).Class("total")))
}
