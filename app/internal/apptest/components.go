package apptest

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/site/markup"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/nim"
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
	tab.View()
	if use, drawn := tab.drawn[name]; drawn {
		return use(e)
	}
	return tab.Shell.Handle(name, e)
}

// wire names the controls that a component draws. go-app fires no events without a browser, so using
// one calls the component's callback. Its gestures have tests of their own.
func (tab *Tab) wire(leaf h.Node) {
	if leaf.Component == nil {
		return
	}
	leaf.Walk(func(n h.Node) {
		if n.Tag != "button" && n.Tag != "input" && n.Get("tabindex") == "" {
			return
		}
		n.Name, _, _ = strings.Cut(cmp.Or(n.Get("aria-label"), n.Content()), ". Arrow keys")
		n.Handle = func(e h.Event) bool { return n.Get("aria-disabled") == "" && report(leaf, n.Name, e) }
		tab.drawn[n.Name] = n.Handle
	})
}

func report(leaf h.Node, control string, e h.Event) bool {
	clicked := func(format string, numbers ...any) bool {
		_, err := fmt.Sscanf(control, format, numbers...)
		return err == nil && e.Kind == h.Click
	}
	number, err := strconv.Atoi(e.Text)
	set := e.Kind == h.Input && err == nil
	switch c := leaf.Component.(type) {
	case *component.NimPiles:
		var m nim.Move
		return clicked("Take %d from pile %d", &m.Count, &m.Pile) && call(c.OnMove, m)
	case *component.TwentyOneCounter:
		return clicked("Add %d", &number) && call(c.OnMove, number) || clicked("%d", &number) && call(c.OnTotal, number)
	case *component.PigChart:
		return set && call(c.OnTarget, min(number, c.Last))
	case *chart.Plot:
		return set && number < c.Chart.Data.Count && call(c.Chart.Choose, number)
	}
	return false
}

func call[T any](callback func(T), value T) (called bool) {
	if callback != nil {
		callback(value)
	}
	return callback != nil
}
