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

// PigChart plots the chance of reaching each target in one turn of Pig, with a slider for the target as its axis.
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
	// Unlabelled leaves the chance off the chart, for a page that says it elsewhere.
	Unlabelled bool
	// Rolls are the faces of a turn so far. They walk along the axis.
	Rolls []int
	// Tally is the turns that have been rolled for this target. It is drawn beside the true chance.
	Tally pig.Tally
	// OnTarget is told of each target chosen, on the slider or on the chart.
	OnTarget func(target int)
	// OnRelease is told when a drag or a key press ends, which is the time to change Last.
	OnRelease func()

	chances, averages pigchart.Curve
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
	// AveragePoints plots the average points of a turn that stops at each target.
	AveragePoints
	// SecretPoints is AveragePoints with only the chosen point, so that the best target is left to be found.
	SecretPoints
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
	plot, class, value := nothing(), "alone", pigchart.Percent(p.chances.Values[p.Target])
	if c := p.chart(last); c != nil {
		c.Slider = true
		plot, class = &chart.Plot{Chart: c, Over: p.walk(last)}, "plotting"
	}
	if p.Layout == SecretSlider {
		value = "?"
	} else if p.Layout >= AveragePoints {
		value = strconv.FormatFloat(p.averages.Values[p.Target], 'f', 2, 64) + " points"
	}
	slider := app.Input().Class("slider").Type("range").Min(0).Max(last).
		Aria("label", "Target").Aria("valuetext", "target "+strconv.Itoa(p.Target)+", "+value).
		OnInput(p.onInput)
	if app.IsServer {
		slider.Value(p.Target)
	}
	name := nothing()
	if class == "alone" { // otherwise the axis has that title
		name = app.Span().Text("Target")
	}
	// Each way of moving the target ends with a different event.
	return root(app.Div().Class("along", class).
		On("pointerup", p.onRelease).On("keyup", p.onRelease).OnClick(p.onRelease).
		Body(plot, app.Elem("label").Class("target").Body(name, slider)))
}

// chart returns what the Layout plots, or nil.
func (p *PigChart) chart(last int) *chart.Chart {
	targets := pigchart.Targets{Chosen: p.Target, Pinned: p.Pinned, Choose: p.OnTarget}
	switch p.Layout {
	case LinearScale, LogScale:
		targets.Unlabelled = p.Unlabelled
		c := targets.Reach(p.chances.Values, p.Layout == LogScale)
		p.addTally(c)
		return c
	case AveragePoints, SecretPoints:
		p.averages.Follow(p.Die, last, pig.ExpectedCurve)
		c := targets.Averages(p.Die, p.averages.Values)
		if p.Layout == SecretPoints {
			c.Layers, c.Notes = c.Layers[len(c.Layers)-1:], c.Notes[:1]
		}
		return c
	default:
		return nil
	}
}

func (p *PigChart) onRelease(app.Context, app.Event) {
	if p.OnRelease != nil {
		p.OnRelease()
	}
}

func (p *PigChart) onInput(_ app.Context, e app.Event) {
	target, err := strconv.Atoi(field.Read(e.Value))
	if err == nil && p.OnTarget != nil {
		p.OnTarget(target)
	}
}
