package component

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/field"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// PigChart plots the chance of reaching each target in one turn of Pig, above a slider for the target.
type PigChart struct {
	app.Compo
	// Die is the usual one if it is left out.
	Die pig.Die
	// Target is from 0 to pig.MaxTarget.
	Target int
	// Last is the target at the end of the axis and the slider: 100 if it is left out, and at least Target.
	Last int
	// Pinned are more targets to mark.
	Pinned []int
	Layout PigLayout
	// OnTarget is told of each target chosen, on the slider or on the chart.
	OnTarget func(target int)

	chances pigchart.Curve
}

// PigLayout is what stands above the slider.
type PigLayout int

const (
	// LinearScale plots percentages.
	LinearScale PigLayout = iota
	// LogScale plots powers of ten.
	LogScale
	// SliderOnly leaves the room above the slider to another picture.
	SliderOnly
	// SecretSlider is SliderOnly, and keeps the chance from a screen reader too.
	SecretSlider
)

// OnMount sets the slider. go-app would set its value before its bounds, or over a move that is not yet read.
func (p *PigChart) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.showTarget(ctx)
}

// OnUpdate sets the slider again, once it has its new bounds, and in case the parent refused a target.
func (p *PigChart) OnUpdate(ctx app.Context) { ctx.Defer(p.showTarget) }

func (p *PigChart) showTarget(app.Context) {
	if slider := p.JSValue().Call("querySelector", "input"); slider.Truthy() {
		field.Show(slider, strconv.Itoa(p.Target))
	}
}

// Render draws the chart and the slider.
func (p *PigChart) Render() app.UI {
	last := max(cmp.Or(p.Last, 100), p.Target, 1)
	if p.Target < 0 || last > pig.MaxTarget {
		return refusal("A target must be " + words.Range(0, pig.MaxTarget) + ".")
	}
	p.chances.Follow(p.Die, last, pig.ReachCurve)
	plot := nothing()
	if p.Layout == LinearScale || p.Layout == LogScale {
		targets := pigchart.Targets{Chosen: p.Target, Pinned: p.Pinned, Choose: p.OnTarget}
		plot = &chart.Plot{Chart: targets.Reach(p.chances.Values, p.Layout == LogScale)}
	}
	chance := words.If(p.Layout == SecretSlider, "?", pigchart.Percent(p.chances.Values[p.Target]))
	slider := app.Input().Class("slider").Type("range").Min(min(p.Target, 1)).Max(last).
		Aria("label", "Target").Aria("valuetext", "target "+strconv.Itoa(p.Target)+", "+chance).
		OnInput(p.onInput)
	if app.IsServer {
		slider.Value(p.Target)
	}
	return root(plot, app.Elem("label").Class("target").Body(app.Span().Text("Target"), slider))
}

func (p *PigChart) onInput(_ app.Context, e app.Event) {
	target, err := strconv.Atoi(field.Read(e.Value))
	if err == nil && p.OnTarget != nil {
		p.OnTarget(target)
	}
}
