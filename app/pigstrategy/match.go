package pigstrategy

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

var (
	rivalNames  = [2]string{"a", "b"}
	usualRivals = [2]pig.Strategy{{Style: pig.Optimal}, {Style: pig.HoldAtTotal, N: 20}}

	// By pig.Style.
	styleKeys   = []string{"optimal", "best", "hold", "rolls", "pace"}
	styleLabels = []string{"Optimal", "Best response", "Hold at N", "Hold after N rolls", "Keep pace, end race"}
	usualN      = []int{0, 0, 20, 5, 0}
)

func strategyKey(s pig.Strategy) string {
	return styleKeys[s.Style] + words.If(s.N > 0, strconv.Itoa(s.N), "")
}

func strategyName(s pig.Strategy) string {
	return strings.Replace(styleLabels[s.Style], "N", strconv.Itoa(s.N), 1)
}

func readStrategy(params *link.Reader, side int) pig.Strategy {
	key := params.Text(rivalNames[side], strategyKey(usualRivals[side]))
	word := strings.TrimRight(key, "0123456789")
	s := pig.Strategy{Style: pig.Style(slices.Index(styleKeys, word))}
	s.N, _ = strconv.Atoi(key[len(word):]) // no number leaves 0
	// A pace strategy under other rules is explained by the panel.
	if s.Check(pig.Usual()) != nil || usualN[s.Style] == 0 && s.N != 0 {
		params.Reject(rivalNames[side], fmt.Sprintf("optimal, best, pace, or hold or rolls with a number from 1 to %d, as in hold20", pig.MaxGoal))
		return usualRivals[side]
	}
	return s
}

type matchQuery struct {
	Rules pig.Rules
	A, B  pig.Strategy
}

var playMatch = job.Define("match", nil, func(q matchQuery, report job.Report) pig.Result {
	result, _ := pig.Match(q.Rules, q.A, q.B, report) // checked by the panel
	return result
})

func (p *page) matchPanel() []h.Node {
	var nodes []h.Node
	for i := range p.rivals {
		s, name := &p.rivals[i], strings.ToUpper(rivalNames[i])
		nodes = append(nodes, h.Div("row fields",
			ui.Choice("Strategy "+name, styleLabels, int(s.Style), func(style int) { *s = pig.Strategy{Style: pig.Style(style), N: usualN[style]} }),
			h.If(s.N > 0, ui.Number("N for "+name, s.N, 1, pig.MaxGoal, func(n int) { s.N = n }).Instantly())))
	}
	a, b := p.rivals[0], p.rivals[1]
	if err := cmp.Or(a.Check(p.rules), b.Check(p.rules)); err != nil {
		return append(nodes, ui.Alert(words.Sentence(err)))
	}
	outcome := ui.Working(&p.match.Control, "Computing the match")
	if r := p.match.Want(p.Visit, playMatch, matchQuery{p.rules, a, b}); r != nil {
		row := func(label string, aWins float64) h.Node {
			return h.Row("", label, words.Percent(aWins), words.Percent(1-aWins))
		}
		outcome = h.Table("match", []string{"Who starts", "A wins: " + strategyName(a), "B wins: " + strategyName(b)},
			[]h.Node{row("A starts", r.AFirst), row("B starts", 1-r.BFirst), row("A coin decides", (r.AFirst+1-r.BFirst)/2)})
	}
	return append(nodes, ui.Live("match-result", outcome),
		h.P("muted", "These are computed, not simulated. Optimal play expects a perfect rival. The best response knows its rival’s habits and uses them, so it wins a little more. "+
			"“Keep pace, end race” holds at 21 plus an eighth of the rival’s lead, and rolls for the goal once anyone has 71."))
}
