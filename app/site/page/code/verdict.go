package code

import (
	"fmt"
	"math"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

var grades = map[exam.Grade]ui.Grade{
	exam.Right: ui.Right, exam.Wrong: ui.Wrong, exam.Error: ui.Broken, exam.Scored: ui.Scored,
}

func (m *model) verdictBody() h.Node {
	v := m.verdict.Result()
	switch {
	case m.checked == nil:
		return ui.Stack(ui.Live("", h.P("", "Press Check. "+m.task.covers)),
			h.P("muted", "If it goes wrong, you get the smallest case, to step through and fix."))
	case v == nil && crash(&m.verdict.Status) != "":
		return ui.Stack(ui.Judged{Grade: ui.Broken, Headline: crash(&m.verdict.Status), Outdated: m.outdated()}.View())
	case v == nil:
		return ui.Stack(ui.Live("", ui.Working(&m.verdict.Status, "Checking")))
	}
	secret := m.task.strategic && m.visit.HintsOff
	body := []h.Node{m.failure(v, secret), m.holdMaps(v.Score, secret), h.If(v.Java, javaTable())}
	for _, detail := range v.Details {
		body = append(body, h.If(!secret || v.Case == nil || v.Grade == exam.Error, h.P("muted", detail)))
	}
	body = append(body,
		h.If(v.Sketch != "", ui.Scroller("listing", "As a function", h.Tag("pre", "", v.Sketch).Verbatim())))
	if v.Grade == exam.Right || v.Grade == exam.Scored {
		next := m.task.next()
		onward := ui.Row(page.HandIn(m.visit),
			h.If(m.visit.For == "", ui.Button("", "Next task: "+next.Label, func() { m.choose(next.Value) })))
		body = append([]h.Node{h.If(v.Grade == exam.Right, onward)},
			append(body, h.If(v.Grade == exam.Scored, onward))...)
	}
	judged := ui.Judged{
		Grade: grades[v.Grade], Headline: v.Headline, Figures: scores(v.Score), Body: body, Outdated: m.outdated(),
	}
	return ui.Stack(judged.View(), m.growth(v.Growth))
}

// summary is a verdict in one sentence.
func summary(v *exam.Verdict) string {
	if v.Score != nil {
		return "it wins " + words.Percent(v.Score.AgainstHoldAt20[0]) + " of games against hold at 20, going first."
	}
	return v.Headline
}

// outdated says what has changed since the last Check, if anything.
func (m *model) outdated() string {
	switch now := m.program(); {
	case m.checked.Code != now.Code:
		return "You have changed the code. Press Check again."
	case m.checked.Rule != now.Rule:
		return "This was for the other rule. Press Check again."
	}
	return ""
}

// failure shows the failing case, with buttons to step through it and to open it on the subject's page.
func (m *model) failure(v *exam.Verdict, secret bool) h.Node {
	c := v.Case
	if c == nil || secret && v.Score != nil {
		return nil
	}
	value := func(label, text string) h.Node {
		return h.If(text != "", ui.Fact(label, h.Tag("code", "", text).Verbatim()))
	}
	facts := ui.Facts(value("Call", v.Function+"("+c.Arguments+")"),
		value("Returned", c.Got), h.If(!secret, value("Expected", c.Want)))
	if s := v.Score; s != nil {
		held := c.Got == "True"
		facts = h.P("", fmt.Sprintf("Its worst mistake: at %d against %d, with %d this turn, it %s.",
			s.Worst.Own, s.Worst.Rival, s.Worst.Total,
			words.If(held, "holds. Rolling is better", "rolls. Holding is better")))
	}
	trace := ui.Button("", "Step through it", func() {
		m.arguments = c.Arguments
		m.step()
		m.visit.Host.Focus(ui.Forwards.Next)
	})
	path, query := m.task.open(c.Numbers, m.checked.Rule)
	return h.Div("stack case", facts, ui.Row(h.If(!m.tooLong(), trace),
		h.If(v.Grade != exam.Error, h.A("button", m.visit.Href(path, query), h.Text(m.task.board)))))
}

// growth charts steps against n. Both scales are logarithmic, so a power of n is a straight line.
func (m *model) growth(all []exam.Series) h.Node {
	if len(all) == 0 || len(all[0].N) == 0 {
		return nil
	}
	at := func(s exam.Series, i int) chart.Point {
		return chart.Point{X: math.Log10(float64(s.N[i])), Y: math.Log10(float64(max(s.Steps[i], 1)))}
	}
	var longest exam.Series
	var top float64
	headings := []string{"Prime"}
	for _, s := range all {
		headings = append(headings, s.Name)
		if len(s.N) > len(longest.N) {
			longest = s
		}
		for i := range s.N {
			top = max(top, at(s, i).Y)
		}
	}
	row := func(i int) []string {
		cells := []string{words.Count(longest.N[i])}
		for _, s := range all {
			if i < len(s.N) {
				cells = append(cells, words.Count(s.Steps[i]))
			} else {
				cells = append(cells, "not counted")
			}
		}
		return cells
	}
	yours, last := all[0], len(longest.N)-1
	c := &chart.Chart{
		ID: "growth", Name: "Steps as n grows", Chosen: len(yours.N) - 1,
		Plane: chart.Plane{
			X: chart.Log("Prime n (log scale)", 0, math.Ceil(at(longest, last).X)),
			Y: chart.Log("Steps (log scale)", 0, math.Ceil(top+0.2)),
		},
		Data: chart.Data{
			Count: len(longest.N), Headings: headings, Row: row,
			At: func(i int) chart.Point {
				if i < len(yours.N) {
					return at(yours, i)
				}
				return at(longest, i)
			},
			Say: func(i int) string {
				cells := row(i)
				said := "n = " + cells[0] + ": "
				for j := 1; j < len(cells); j++ {
					said += words.If(j > 1, "; ", "") + headings[j] + " " + cells[j]
				}
				return said
			},
		},
	}
	legend := h.El("ul", "row legend").With("aria-label", "Lines")
	for i, s := range all {
		class := "series-" + words.Count(i)
		c.Layers = append([]chart.Layer{
			c.Line(class, len(s.N), func(i int) chart.Point { return at(s, i) }),
		}, c.Layers...)
		legend.Add(h.Tag("li", "key "+class, s.Name))
	}
	others := h.P("muted", "One, Two and Three are the course’s algorithms, from the Primes page. "+
		"The lower a curve, the faster the program.")
	steps := h.P("muted", "A line of code takes several steps. Counting stops at "+words.Count(exam.MaxCharted)+".")
	return ui.Stack(h.Tag("h3", "", "Steps on a prime"), ui.Chart(m.visit, c), legend, others, steps)
}
