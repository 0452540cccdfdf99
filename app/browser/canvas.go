package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/ui/h"
)

// Drawing is counted in calls into the document. A node takes two, to make and to place, and each attribute one.
const (
	nodeCost = 2
	// An ordinary view is drawn whole, so that it never flickers.
	ordinaryView = 1100
	// A larger one is changed this much in a frame, which leaves the browser time to lay it out.
	frameBudget = 300
)

func isOrdinary(view h.Node) bool {
	size := 0
	view.Walk(func(n h.Node) { size += nodeCost + len(n.Attributes) })
	return size <= ordinaryView
}

// canvas turns views into go-app elements. It hands go-app only what has
// changed, and no more than a frame has room for; the rest follows in order.
type canvas struct {
	top    *drawn
	budget int
	// behind says that the last frame left something out, and catchingUp that the one before it did.
	behind, catchingUp bool
	// What the last frame leaves to do once go-app has changed the document.
	dressing, inputs, followed, modals []*drawn
}

// drawn is a node as it stands in the document.
type drawn struct {
	tag, key, text, name string
	attributes, written  []h.Attribute // as they should be, and as the document has them
	children             []*drawn
	svg                  bool
	mounted              app.UI
	// whole is the node that it shows in full, so that a frame that catches up can pass over it.
	whole h.Node
}

// part is a keyed element. go-app skips it while its Version stands, and makes it anew when its id changes.
type part struct {
	app.Compo
	Version int
	id      string
	element app.UI
}

func (p *part) CompoID() string { return p.id }

func (p *part) Render() app.UI { return p.element }

// draw returns what go-app should show for a view.
func (c *canvas) draw(view h.Node, budget int) app.UI {
	c.budget, c.catchingUp, c.behind = budget, c.behind, false
	c.dressing, c.inputs, c.followed, c.modals = nil, nil, nil, nil
	if c.top == nil {
		c.top = c.create(view, false)
		return c.top.mounted
	}
	next, _ := c.update(c.top, view)
	return next
}

func (c *canvas) create(n h.Node, inSVG bool) *drawn {
	c.budget -= nodeCost
	if n == nil || n.Tag == "" {
		d := &drawn{text: n.Content()}
		d.mounted = app.Text(d.text)
		return d
	}
	c.budget -= len(n.Attributes)
	d := &drawn{tag: n.Tag, key: n.Key, name: n.Name, attributes: n.Attributes, svg: inSVG || n.Tag == "svg"}
	c.dressing = append(c.dressing, d)
	var children []app.UI
	for _, child := range n.Children {
		if c.spent() {
			break
		}
		made := c.create(child, d.svg)
		d.children, children = append(d.children, made), append(children, made.mounted)
	}
	d.mounted = d.element(children)
	if d.key != "" {
		d.mounted = &part{id: d.tag + " " + d.key, element: d.mounted}
	}
	c.note(d, n, true)
	return d
}

func (c *canvas) spent() bool {
	c.behind = c.behind || c.budget <= 0
	return c.budget <= 0
}

// fits is go-app's own rule for when it updates a node in place.
func (d *drawn) fits(n h.Node) bool {
	if n == nil {
		return d.tag == ""
	}
	return d.tag == n.Tag && d.key == n.Key
}

// update brings d up to n, which fits it. If nothing changed, next is what is mounted already.
func (c *canvas) update(d *drawn, n h.Node) (next app.UI, changed bool) {
	if d.tag == "" {
		return d.updateText(n)
	}
	if c.catchingUp && d.whole == n {
		return d.mounted, false
	}
	changed = !slices.Equal(d.attributes, n.Attributes)
	if changed {
		d.attributes, d.name, c.dressing = n.Attributes, n.Name, append(c.dressing, d)
		c.budget -= nodeCost
	}
	before := d.children
	translatable := slices.ContainsFunc(before, func(child *drawn) bool { return child.text != "" })
	children, childChanged := c.updateChildren(d, n.Children)
	c.note(d, n, changed || childChanged)
	if !changed && !childChanged {
		return d.mounted, false
	}
	if childChanged && translatable {
		reclaim(d.mounted.JSValue(), before)
	}
	if p, keyed := d.mounted.(*part); keyed {
		p.element = d.element(children)
		return &part{Version: p.Version + 1, id: p.id}, true
	}
	return d.element(children), true
}

func (d *drawn) updateText(n h.Node) (app.UI, bool) {
	text := ""
	if n != nil {
		text = n.Text
	}
	if text == d.text {
		return d.mounted, false
	}
	d.text = text
	return app.Text(text), true
}

func (c *canvas) updateChildren(d *drawn, wanted []h.Node) (next []app.UI, changed bool) {
	before := d.children
	changed = len(before) > len(wanted)
	d.children, next = make([]*drawn, 0, len(wanted)), make([]app.UI, 0, len(wanted))
	for i, n := range wanted {
		switch {
		case i >= len(before) && c.spent():
			return next, changed
		case i < len(before) && c.spent():
			d.children, next = append(d.children, before[i]), append(next, before[i].mounted)
		case i < len(before) && before[i].fits(n):
			ui, differs := c.update(before[i], n)
			d.children, next, changed = append(d.children, before[i]), append(next, ui), changed || differs
		default:
			made := c.create(n, d.svg)
			d.children, next, changed = append(d.children, made), append(next, made.mounted), true
		}
	}
	return next, changed
}

func (d *drawn) isInput() bool { return d.tag == "input" || d.tag == "textarea" }

func (d *drawn) get(name string) string { return (&h.Element{Attributes: d.attributes}).Get(name) }

// element uses go-app's one generic element: each typed one would add its method table to the download.
func (d *drawn) element(children []app.UI) app.UI {
	e := app.Elem(d.tag).Body(children...)
	if d.svg {
		e.XMLNS("http://www.w3.org/2000/svg")
	}
	return e
}

// note follows the drawing of n as d.
func (c *canvas) note(d *drawn, n h.Node, changed bool) {
	d.whole = n
	if c.behind {
		d.whole = nil
	}
	switch {
	case d.isInput():
		c.inputs = append(c.inputs, d)
	case d.tag == "dialog":
		c.modals = append(c.modals, d)
	case changed && d.get(h.Followed) != "":
		c.followed = append(c.followed, d)
	}
}

// find returns the control with a name, if it has been drawn.
func (d *drawn) find(name string) *drawn {
	if d.name == name {
		return d
	}
	for _, child := range d.children {
		if found := child.find(name); found != nil {
			return found
		}
	}
	return nil
}
