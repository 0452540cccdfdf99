package twentyonepage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

type patternQuery struct {
	Allowed []int
	Rule    game.Rule
}

// findPeriod gives the zero Period if the search runs out.
var findPeriod = job.Define("period",
	func(q patternQuery) bool { return slices.Max(q.Allowed) <= 12 },
	func(q patternQuery, _ job.Report) twentyone.Period {
		g, _ := twentyone.New(1, q.Allowed, q.Rule) // taken from a valid game
		period, _ := g.Period()
		return period
	})

// losingTotals shows the losing totals of any set of moves, and how they repeat.
func (p *page) losingTotals() []h.Node {
	g := p.game()
	totals := g.LosingTotals()
	slices.Reverse(totals)
	list := "With these rules no total loses."
	if len(totals) > 0 {
		list = "The player to move loses from " + strings.ReplaceAll(link.Join(totals), ",", ", ") + ". So land on those when you can, and leave them to your opponent."
	}
	nodes := []h.Node{h.P("", "The moves are "+words.Numbers(g.Allowed(), "and")+"."), ui.Scroller("", "Losing totals", h.P("", list))}

	period := p.pattern.Want(p.Visit, findPeriod, patternQuery{g.Allowed(), g.Rule()})
	switch {
	case period == nil:
		return append(nodes, ui.Working(&p.pattern.Control, "Looking for the period"))
	case period.Length == 0:
		return append(nodes, h.P("summary", "The pattern must repeat in the end, but it does not within "+words.Count(twentyone.MaxPeriodSearch)+" of the goal."))
	}
	summary := "Counting down from the goal, the pattern repeats with period " + words.Count(period.Length)
	if period.From > 0 {
		summary += ", once you are " + words.Count(period.From) + " or more below it"
	}
	nodes = append(nodes, h.P("summary", summary+"."))

	const widest, mostRows = 14, 4
	if period.Length <= widest && period.From+period.Length <= g.Goal() {
		var rows []h.Node
		for top := g.Goal() - period.From; top >= 0 && len(rows) < mostRows; top -= period.Length {
			var cells []h.Node
			for total := top; total > top-period.Length && total >= 0; total-- {
				cells = append(cells, h.Span(words.If(g.At(total).Winning(), "", "safe"), strconv.Itoa(total)))
			}
			rows = append(rows, h.Div("", cells...))
		}
		nodes = append(nodes, h.With(h.Div("periods", rows...), "aria-hidden", "true"), h.P("muted", "Each row is one period. The round blue totals are the ones to land on."))
	}
	return nodes
}
