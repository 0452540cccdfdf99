package turn

import (
	"math"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// scale is how the chances are plotted.
type scale int

const (
	fitting scale = iota // linear, unless nearly all of the curve would then be flat
	linear
	logarithmic
)

var scales = option.List[scale]{
	{Key: "auto"}, {Key: "linear", Label: "Linear", Value: linear}, {Key: "log", Label: "Log", Value: logarithmic},
}

func (m *model) shownScale() scale {
	const flat = -3 // the logarithm of a chance that a linear scale cannot tell from 0
	switch {
	case m.scale != fitting:
		return m.scale
	case m.chances.Values[m.span] < flat:
		return logarithmic
	}
	return linear
}

// spanFor returns where the axis should end: at a round number a little past the targets, and far enough out to
// show the die's best target.
func (m *model) spanFor(target int) int {
	needed := max(10, 1.2*float64(max(target, m.pinned)), 2*float64(m.die.BreakEven()))
	power := math.Pow10(int(math.Log10(needed)))
	for _, round := range []float64{1, 1.2, 2, 3, 5, 8} {
		if round*power >= needed {
			return min(int(round*power), pig.MaxTarget)
		}
	}
	return min(int(10*power), pig.MaxTarget)
}

// jumpTo sets the target, and fits the axis to it.
func (m *model) jumpTo(target int) { m.target, m.span = target, m.spanFor(target) }

// slideTo sets the target. The axis stays as it is, or the slider would jump under the finger.
func (m *model) slideTo(target int) { m.target = target }

// release fits the axis again if a drag has ended at its far end, or has left most of it unused.
func (m *model) release() {
	if m.target == m.span || m.spanFor(m.target) < m.span/5 {
		m.jumpTo(m.target)
	}
}

func (m *model) targets() pigchart.Targets {
	targets := pigchart.Targets{Chosen: m.target, Choose: m.slideTo}
	if m.pinned != unpinned {
		targets.Pinned = []int{m.pinned}
	}
	return targets
}

// stageChart returns the chart that stands above the slider, unless a panel's picture takes its place.
func (m *model) stageChart() (*chart.Chart, component.PigLayout) {
	switch {
	case m.visit.Reveals(expectedPanel):
		return m.targets().Averages(m.die, m.averages.Values), component.AveragePoints
	case m.shownScale() == logarithmic:
		return m.targets().Reach(m.chances.Values, true), component.LogScale
	}
	return m.targets().Reach(m.chances.Values, false), component.LinearScale
}

// figure draws the chart and its slider, with picture in place of the chart if it is not nil. The slider keeps its
// position in the tree either way, so that a drag is not interrupted.
func (m *model) figure(picture h.Node) h.Node {
	shown, layout := m.stageChart()
	if picture == nil && ui.ShowsTable(m.visit, shown) {
		picture = ui.ChartTable(m.visit, shown)
	}
	if m.guess().Waiting(m.visit) {
		layout = component.SecretSlider
	} else if picture != nil {
		layout = component.SliderOnly
	}
	rolls := m.throw.rolled()
	if layout == component.AveragePoints { // the dice would cover its labels
		rolls = nil
	}
	return h.Div("figure", picture, h.Component(&component.PigChart{
		Die: m.die, Target: m.target, Last: m.span, Pinned: m.targets().Pinned, Layout: layout, Unlabelled: true,
		Rolls: rolls, Tally: m.throw.finished(),
		OnTarget: ui.Reported(m.visit.Drag, m.slideTo), OnRelease: func() { m.visit.Drag(m.release) },
	}))
}

// setup holds the chart's options and the die.
func (m *model) setup() h.Node {
	die := dice.DieControls(m.visit, m.die, func(die pig.Die) {
		m.die = die
		m.jumpTo(m.target)
	})
	if m.guess().Waiting(m.visit) {
		return die
	}
	pin := ui.Button("small", "Pin to compare", func() { m.pinned = m.target })
	if m.pinned != unpinned {
		pin = ui.Button("small", "Unpin", func() { m.pinned = unpinned })
	}
	shown, _ := m.stageChart()
	scale := ui.Choice("Scale", scales[1:], m.shownScale(), func(s scale) { m.scale = s })
	return ui.Stack(ui.ChartTools(m.visit, shown, scale, pin), die, m.everyDigit())
}
