package chart

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func svg(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

func (l label) render() app.UI {
	return svg("text").Class(l.class).Attr("text-anchor", l.anchor).
		Attr("x", l.x).Attr("y", l.y).Attr("dx", l.dx).Attr("dy", l.dy).
		Text(l.text)
}

// axes is a component of its own, so that go-app skips redrawing it while the Plane is unchanged.
type axes struct {
	app.Compo
	Plane Plane
}

func (a *axes) Render() app.UI {
	var parts []app.UI
	for _, tick := range a.Plane.Y.Ticks {
		y := a.Plane.height(tick.At)
		parts = append(parts, svg("line").Attr("x2", "100%").Attr("y1", y).Attr("y2", y))
	}
	for _, l := range a.Plane.axisLabels() {
		parts = append(parts, l.render())
	}
	return svg("g").Class("axes").Body(parts...)
}

func (c *Chart) renderLayers() app.UI {
	var paths []app.UI
	for _, layer := range c.Layers {
		paths = append(paths, svg("path").Class(layer.Class).Attr("d", layer.Path))
	}
	return svg("svg").Attr("viewBox", c.viewBox()).
		Attr("preserveAspectRatio", "none").Attr("overflow", "visible").Body(paths...)
}

func (c *Chart) renderNote(n Note) app.UI {
	l := c.noteLabel(n)
	note := svg("g").Class("note", n.Class)
	if !n.Dot {
		return note.Body(l.render())
	}
	return note.Body(svg("circle").Attr("cx", l.x).Attr("cy", l.y).Attr("r", 6), l.render())
}
