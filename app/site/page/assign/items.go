package assign

import (
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

const usualPoints = 5

func (m *model) items() h.Node {
	group := func(title, about string, kinds ...assignment.Kind) h.Node {
		list := h.El("ul", "choosing")
		for _, item := range m.listed() {
			list.Add(h.If(slices.Contains(kinds, item.Kind), m.row(item)))
		}
		for _, kind := range kinds {
			about += " " + kind.Rule()
		}
		return ui.Card(title, list, h.If(slices.Contains(kinds, assignment.Win), m.rule()),
			h.P("muted", strings.TrimSpace(about)))
	}
	return ui.Stack(
		group("With numbers of each student’s own", "Hints are off, and the answers are replayed when you mark.",
			assignment.Puzzles, assignment.Win, assignment.Reach),
		group("Lessons", "", assignment.Lesson),
		group("Programs", "They are judged again when you mark.", assignment.Build, assignment.Code))
}

// listed returns the items to show. Of a game's puzzles it has the levels that are set, or else one to begin with.
func (m *model) listed() (items []assignment.Item) {
	const usualLevel = 2
	for _, item := range assignment.Offered(m.syllabus) {
		someLevel := slices.ContainsFunc(m.set.Items, func(set assignment.Item) bool {
			return set.Kind == item.Kind && set.Key == item.Key
		})
		if item.Kind != assignment.Puzzles || m.placeOf(item) >= 0 || !someLevel && item.Level == usualLevel {
			items = append(items, item)
		}
	}
	return items
}

func (m *model) placeOf(item assignment.Item) int {
	return slices.IndexFunc(m.set.Items, func(set assignment.Item) bool { return set.Name() == item.Name() })
}

func (m *model) row(item assignment.Item) h.Node {
	at := m.placeOf(item)
	title, _, _ := strings.Cut(item.Title, ", level")
	row := h.El("li", "", ui.Switch(title, at >= 0, func(on bool) {
		if !on {
			m.set.Items = slices.Delete(m.set.Items, at, at+1)
			return
		}
		item.Points = usualPoints
		m.set.Items = append(m.set.Items, item)
	}))
	if at < 0 {
		return row
	}
	points := ui.Field{
		Label: "Points for " + item.Title, Value: assignment.Points(m.set.Items[at].Points), Subject: "The points",
		Allowed: assignment.AllowedPoints, Instant: true, Attributes: []string{"type", "text", "inputmode", "decimal"},
		Tidy: func(text string) string {
			points, _ := typedPoints(text)
			return assignment.Points(points)
		},
		Read: func(text string) func() {
			if points, valid := typedPoints(text); valid {
				return func() { m.set.Items[at].Points = points }
			}
			return nil
		},
	}
	return row.Add(h.Div("points", points.View(m.visit), h.Span("muted", "points").Decorative()),
		h.If(item.Kind == assignment.Puzzles, m.levels(title, at)))
}

// typedPoints takes a decimal comma too.
func typedPoints(text string) (float64, bool) {
	return assignment.ParsePoints(strings.Replace(text, ",", ".", 1))
}

// levels returns the choice of level for the puzzles at a place among the items.
func (m *model) levels(title string, at int) h.Node {
	set := m.set.Items[at]
	var levels option.List[assignment.Item]
	for _, item := range assignment.Offered(m.syllabus) {
		if item.Kind == set.Kind && item.Key == set.Key && (m.placeOf(item) < 0 || item.Level == set.Level) {
			item.Points = set.Points
			levels = append(levels, option.Option[assignment.Item]{Label: strconv.Itoa(item.Level), Value: item})
		}
	}
	return h.Div("level", h.Span("muted", "Level, as in Practice").Decorative(),
		ui.Choice(title+": level", levels, set,
			func(item assignment.Item) { m.set.Items[at] = item }))
}

// rule returns the controls for the instructor's own game, once an item needs it.
func (m *model) rule() h.Node {
	rule := m.set.Solution.Rule()
	return h.If(m.set.Invents(),
		ui.Stack(h.Tag("h3", "", "The rule of the invented game"), play.RuleBar(m.visit, rule, m.set.SetRule)))
}
