package chart

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Plot is the go-app component that draws a Chart and its read-out.
type Plot struct {
	app.Compo
	Chart *Chart
	// Over is more SVG, drawn on top of the chart.
	Over app.UI

	pointing bool
	pointed  int // the item under the pointer or the keyboard
	chosen   int // as last drawn
	gesture  gesture
}

// OnInit remembers the chosen item, so that OnUpdate can tell when it changes.
func (p *Plot) OnInit() { p.chosen = p.Chart.Chosen }

// OnUpdate has the read-out follow a choice that was made elsewhere.
func (p *Plot) OnUpdate(app.Context) {
	if p.Chart.Chosen != p.chosen && p.Chart.Chosen != p.pointed {
		p.pointing = false
	}
	p.chosen = p.Chart.Chosen
}

// Render draws the picture and the read-out.
func (p *Plot) Render() app.UI {
	c := p.Chart
	var notes []app.UI
	for _, n := range c.Notes {
		notes = append(notes, c.renderNote(n))
	}
	readout := app.P().Class("readout").Aria("live", "off").Text(c.Readout())
	cursor := Note{Point: c.Data.At(p.item()), Class: "cursor", Dot: true}
	switch {
	case c.Slider && p.item() != c.Chosen:
		cursor.Text = c.Data.Say(p.item())
		notes = append(notes, c.renderNote(cursor))
	case p.pointing && !c.Slider:
		notes = append(notes, c.renderNote(cursor))
		readout.Aria("live", "polite").Text(c.Data.Say(p.item()))
	}
	picture := svg("svg").Class("picture").Aria("hidden", true).
		Body(&axes{Plane: c.Plane}, c.renderLayers(), svg("g").Body(p.Over), svg("g").Body(notes...))
	if c.Slider {
		return app.Div().Class("plotted").Body(p.surface().Body(picture))
	}
	return app.Div().Class("plotted").Body(p.surface().Body(picture), readout)
}

func (p *Plot) surface() app.HTMLDiv {
	c := p.Chart
	surface := app.Div().Class("plot").OnClick(p.onClick).
		On("pointerdown", p.onPointerDown).On("pointermove", p.onPointerMove).On("pointerleave", p.onLeave)
	keys := ". Arrow keys move."
	if c.Choose != nil {
		surface.Class("choosing")
	}
	if c.Slider {
		return surface.Role("img").Aria("label", c.Name)
	}
	if c.Choose != nil && !c.Drag {
		keys = ". Arrow keys move, Enter chooses."
	}
	// A screen reader leaves the arrow keys to an "application".
	return surface.TabIndex(0).Role("application").Aria("roledescription", "chart").Aria("label", c.Name+keys).
		OnKeyDown(p.onKeyDown).OnBlur(p.onLeave)
}

func (p *Plot) onPointerDown(ctx app.Context, e app.Event) {
	if e.Get("button").Int() != 0 {
		return
	}
	finger := e.Get("pointerType").String() != "mouse"
	if !finger && p.Chart.Drag && e.Get("isTrusted").Truthy() {
		// The drag then goes on when the mouse strays off the plot, as a finger's always does.
		ctx.JSSrc().Call("setPointerCapture", e.Get("pointerId"))
	}
	x, y := placeOf(e)
	p.press(p.itemUnder(ctx, e), x, y, finger)
}

func (p *Plot) onPointerMove(ctx app.Context, e app.Event) {
	if e.Get("buttons").Int() != 1 {
		p.gesture = gesture{}
	}
	x, y := placeOf(e)
	if changed := p.move(p.itemUnder(ctx, e), x, y); !changed {
		ctx.PreventUpdate()
	}
}

func (p *Plot) onLeave(app.Context, app.Event) { p.pointing = false }

func (p *Plot) onClick(ctx app.Context, e app.Event) {
	// A drag has chosen already. Its end may have changed the axis, and so what lies under the pointer.
	if !p.Chart.Drag || p.gesture.intent != dragging {
		p.point(p.itemUnder(ctx, e), true)
	}
	p.gesture = gesture{}
}

func (p *Plot) onKeyDown(_ app.Context, e app.Event) {
	if p.key(PlainKey(e)) {
		e.PreventDefault()
	}
}

// PlainKey names the key of an event, or nothing if it is part of one of the browser's own shortcuts.
func PlainKey(e app.Event) string {
	if e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy() || !e.Get("key").Truthy() {
		return ""
	}
	return e.Get("key").String()
}

func placeOf(e app.Event) (x, y float64) { return e.Get("clientX").Float(), e.Get("clientY").Float() }

func (p *Plot) itemUnder(ctx app.Context, e app.Event) int {
	box := ctx.JSSrc().Get("firstChild").Call("getBoundingClientRect")
	x, y := placeOf(e)
	across := (x - box.Get("left").Float()) / max(box.Get("width").Float(), 1)
	down := (y - box.Get("top").Float()) / max(box.Get("height").Float(), 1)
	return p.Chart.itemAt(across, down)
}

// item returns the item to read out.
func (p *Plot) item() int {
	if p.pointing {
		return p.Chart.nearest(p.pointed)
	}
	return p.Chart.nearest(p.Chart.Chosen)
}

func (p *Plot) point(item int, choose bool) {
	p.pointing = true
	p.pointed = item
	if choose && p.Chart.Choose != nil {
		p.Chart.Choose(item)
	}
}

// press chooses nothing for a finger, which may be starting a scroll.
func (p *Plot) press(item int, x, y float64, finger bool) {
	p.gesture = begin(x, y, finger)
	if p.gesture.intent == dragging {
		p.point(item, p.Chart.Drag)
	}
}

func (p *Plot) move(item int, x, y float64) (changed bool) {
	p.gesture.moveTo(x, y)
	if p.gesture.intent == undecided || p.gesture.intent == scrolling || p.pointing && p.pointed == item {
		return false
	}
	p.point(item, p.Chart.Drag && p.gesture.intent == dragging)
	return true
}

func (p *Plot) key(key string) (used bool) {
	if key == "Enter" || key == " " {
		p.point(p.item(), true)
		return true
	}
	next, moves := p.Chart.itemAfter(p.item(), key)
	if moves && next != p.item() {
		p.point(next, p.Chart.Drag)
	}
	return moves
}
