package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/ui"
)

func location() app.Value { return app.Window().Get("location") }

func origin() string { return location().Get("origin").String() }

func locate(site ui.Site) (Route, string) {
	route, _ := Find(strings.TrimPrefix(location().Get("pathname").String(), site.Base))
	return route, location().Get("search").String()
}

// OnMount takes navigation over from go-app, whose idea of the current address
// goes stale whenever a page rewrites it.
func (s *Shell) OnMount(ctx app.Context) {
	s.ctx, s.mounted = ctx, true
	listen := func(target app.Value, property string, handle func(app.Event) (redraw bool)) {
		target.Set(property, app.FuncOf(func(_ app.Value, args []app.Value) any {
			if handle(app.Event{Value: args[0]}) {
				ctx.Update()
			}
			return nil
		}))
	}
	listen(app.Window(), "onclick", s.followLink)
	listen(app.Window(), "onkeydown", s.shortcut)
	listen(app.Window(), "onpopstate", func(app.Event) bool {
		s.show(locate(s.site))
		return true
	})
	listen(h.Document(), "onfullscreenchange", func(app.Event) bool {
		s.present(h.Document().Get("fullscreenElement").Truthy())
		return true
	})
}

func (s *Shell) followLink(e app.Event) bool {
	anchor := e.Get("target").Call("closest", "#app a[href]")
	if !anchor.Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("shiftKey").Truthy() || e.Get("altKey").Truthy() {
		return false
	}
	href := anchor.Call("getAttribute", "href").String()
	if strings.HasPrefix(href, "#") {
		e.PreventDefault()
		h.Document().Call("querySelector", href).Call("focus")
		return false
	}
	s.writeAddress()
	if !h.Try(func() { app.Window().Get("history").Call("pushState", nil, "", href) }) {
		return false // the browser follows the link itself
	}
	e.PreventDefault()
	s.show(locate(s.site))
	s.arrived = true
	return true
}

func (s *Shell) shortcut(e app.Event) bool {
	typing := e.Get("target").Call("closest", "input[type=text], input[type=number], textarea, dialog").Truthy()
	if s.visit.OnKey != nil && !typing && !e.Get("repeat").Truthy() && s.visit.OnKey(h.Key(e)) {
		e.PreventDefault()
		s.visit.Update()
	}
	return false
}
