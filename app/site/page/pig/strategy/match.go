package strategy

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const matchPanel = "match"

// styles holds each style of strategy, with its usual N if it takes one.
var styles = option.List[pig.Strategy]{
	{Key: "optimal", Label: "Optimal", Value: pig.Strategy{Style: pig.Optimal}},
	{Key: "best", Label: "Best response", Value: pig.Strategy{Style: pig.BestResponse}},
	{Key: "hold", Label: "Hold at N", Value: pig.Strategy{Style: pig.HoldAtTotal, N: 20}},
	{Key: "rolls", Label: "Hold after N rolls", Value: pig.Strategy{Style: pig.HoldAfterRolls, N: 5}},
	{Key: "pace", Label: "Keep pace, end race", Value: pig.Strategy{Style: pig.PaceAndRace}},
}

func styleOf(s pig.Strategy) option.Option[pig.Strategy] {
	for _, style := range styles {
		if style.Value.Style == s.Style {
			return style
		}
	}
	return styles[0]
}

func strategyKey(s pig.Strategy) string {
	if s.N == 0 {
		return styleOf(s).Key
	}
	return styleOf(s).Key + strconv.Itoa(s.N)
}

func strategyName(s pig.Strategy) string {
	if s.N == 0 {
		return styleOf(s).Label
	}
	return fmt.Sprintf("%s (N = %d)", styleOf(s).Label, s.N)
}

// side is one of the two players in a match.
type side struct {
	parameter, name string
	usual           pig.Strategy
}

var sides = [2]side{
	{"a", "A", pig.Strategy{Style: pig.Optimal}}, {"b", "B", pig.Strategy{Style: pig.HoldAtTotal, N: 20}},
}

func (sd side) link(l *link.Link, s *pig.Strategy) {
	key := strategyKey(*s)
	l.Word(sd.parameter, &key, strategyKey(sd.usual))
	if !l.Reading() {
		return
	}
	word := strings.TrimRight(key, "0123456789")
	usual, known := styles.Find(word)
	s.Style = usual.Style
	s.N, _ = strconv.Atoi(key[len(word):]) // no number leaves 0
	// Any strategy that fits the usual rules is accepted here. If it does not fit the page's rules, the panel says so.
	if !known || s.Check(pig.Usual()) != nil || usual.N == 0 && s.N != 0 {
		l.Reject(sd.parameter,
			fmt.Sprintf("optimal, best, pace, or hold or rolls with a number from 1 to %d, as in hold20", pig.MaxGoal))
		*s = sd.usual
	}
}

type matchQuery struct {
	Rules pig.Rules
	A, B  pig.Strategy
}

func (q matchQuery) check() error { return cmp.Or(q.A.Check(q.Rules), q.B.Check(q.Rules)) }

func (m *model) matchQuery() matchQuery { return matchQuery{m.rules, m.rivals[0], m.rivals[1]} }

var playMatch = job.Kind[matchQuery, pig.Result]{
	Name: "match",
	Cost: func(matchQuery) job.Cost { return job.Long },
	Run: func(q matchQuery, report job.Report) pig.Result {
		result, _ := pig.Match(q.Rules, q.A, q.B, report) // cannot fail: Effects checks the query first
		return result
	},
}

func (m *model) matchView() h.Node {
	view := ui.Stack(ui.Live("match-result", m.matchResult()))
	for i, sd := range sides {
		s := &m.rivals[i]
		number := ui.Number("N for "+sd.name, s.N, link.Number{Low: 1, High: pig.MaxGoal}, func(n int) { s.N = n })
		view.Add(h.Div("row fields rival",
			ui.Choice("Strategy "+sd.name, styles, styleOf(*s).Value, func(chosen pig.Strategy) { *s = chosen }),
			h.If(s.N > 0, number.Instantly().View(m.visit))))
	}
	return view.Add(ui.Further(
		h.P("muted", "These are computed, not simulated. Optimal play expects a perfect rival. "+
			"The best response knows how its rival plays, so it wins a little more."),
		h.P("muted",
			"“Keep pace, end race” holds at 21 plus an eighth of the rival’s lead, "+
				"and rolls for the goal once anyone has 71.")))
}

func (m *model) matchResult() h.Node {
	q, r := m.matchQuery(), m.match.Result()
	if err := q.check(); err != nil {
		return ui.Alert(words.Sentence(err))
	}
	if r == nil {
		return ui.Working(&m.match.Status, "Computing the match")
	}
	row := func(label string, aWins float64) h.Node {
		return h.Row("", label, words.Percent(aWins), words.Percent(1-aWins))
	}
	return h.Table("match", []string{"Who starts", "A wins: " + strategyName(q.A), "B wins: " + strategyName(q.B)},
		[]h.Node{
			row("A starts", r.AFirst), row("B starts", 1-r.BFirst), row("A coin decides", (r.AFirst+1-r.BFirst)/2),
		})
}
