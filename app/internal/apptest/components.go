package apptest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/markup"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// View returns the site as it looks now, with what its components draw.
func (tab *Tab) View() h.Node {
	if view := tab.Shell.View(); view != tab.view {
		tab.view = markup.Expand(view)
		tab.drawn = map[string]func(h.Event) bool{}
		view.Walk(tab.wire)
	}
	return tab.view
}

// HTML returns the View as text.
func (tab *Tab) HTML() string { return markup.HTML(tab.View()) }

// Use gives an event to a control of the page or of a component, and reports whether it was used.
func (tab *Tab) Use(name string, e h.Event) bool {
	before := tab.Shell.View()
	tab.View()
	use, drawn := tab.drawn[name]
	if !drawn {
		return tab.Shell.Handle(name, e)
	}
	return use(e) && tab.Shell.View() != before
}

// Adjust presses a control that changes only its component. What it sets lasts until the page changes.
func (tab *Tab) Adjust(name string) *Tab {
	tab.View()
	tab.drawn[name](h.Event{Kind: h.Click})
	tab.view.Walk(func(n h.Node) {
		if n.Component != nil {
			n.Children = nil // so that it is drawn again
		}
	})
	tab.view = nil
	return tab
}

// wire names the controls that a component draws, and connects each to the component's own event handlers.
func (tab *Tab) wire(leaf h.Node) {
	if leaf.Component == nil {
		return
	}
	elements := 0
	leaf.Children[0].Walk(func(n h.Node) {
		if n.Tag == "" {
			return
		}
		index := elements
		elements++
		if !slices.Contains([]string{"button", "input"}, n.Tag) && n.Get("tabindex") == "" {
			return
		}
		n.Name, _, _ = strings.Cut(cmp.Or(n.Get("aria-label"), n.Content()), ". Arrow keys")
		n.Handle = func(e h.Event) bool { return operate(elementsOf(leaf.Component, nil)[index], n, e) }
		tab.drawn[n.Name] = n.Handle
	})
}

// operate does to a control what a user would, and reports whether the event suits that kind of control.
func operate(control *element, drawn h.Node, e h.Event) bool {
	number, err := strconv.Atoi(e.Text)
	isChart := drawn.Get("role") == "application"
	switch {
	case e.Kind == h.Click && !isChart:
		control.fire("click", event{target: drawn})
	case e.Kind != h.Input || err != nil:
		return false
	case isChart: // the number is that of an item, which the keyboard walks to
		for _, key := range slices.Concat([]string{"Home"},
			slices.Repeat([]string{"ArrowRight"}, number), []string{"Enter"}) {
			control.fire("keydown", event{target: drawn, key: key})
		}
	default: // a browser keeps a slider within its bounds
		last, _ := strconv.Atoi(drawn.Get("max"))
		control.fire("input", event{target: drawn, value: strconv.Itoa(min(number, last))})
	}
	return true
}
