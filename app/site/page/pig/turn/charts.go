package turn

import (
	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

func (m *model) targets() pigchart.Targets {
	targets := pigchart.Targets{Chosen: m.target, Choose: m.choose}
	if m.pinned != unpinned {
		targets.Pinned = []int{m.pinned}
	}
	return targets
}

// figure draws the chart and its slider, with picture in place of the chart if it is not nil. The slider keeps its
// position in the tree either way, so that a drag is not interrupted.
func (m *model) figure(picture h.Node) h.Node {
	targets := m.targets()
	reach := targets.Reach(m.chances.Values, m.logarithmic)
	if picture == nil && ui.ShowsTable(m.visit, reach) {
		picture = ui.ChartTable(m.visit, reach)
	}
	plot := &component.PigChart{
		Die: m.die, Target: m.target, Last: m.span, Pinned: targets.Pinned,
		OnTarget: ui.Reported(m.visit.Drag, m.choose),
	}
	switch {
	case m.guess().Waiting(m.visit):
		plot.Layout = component.SecretSlider
	case picture != nil:
		plot.Layout = component.SliderOnly
	case m.logarithmic:
		plot.Layout = component.LogScale
	}
	scale := ui.Choice("Scale", scales, m.logarithmic, func(log bool) { m.logarithmic = log })
	tools := h.If(picture == nil, ui.ChartTools(m.visit, reach, scale))
	return h.Div("figure", picture,
		h.El("figure", "chart", tools, h.Component(plot)).ClassIf(picture != nil, "slider-only"))
}
