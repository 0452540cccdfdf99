package apptest

import (
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// go-app fires no events without a browser, and keeps an element's handlers private. This file reads them by
// reflection, so that a test runs the very handlers that a browser would, for any component.

// element is an element that a component has rendered.
type element struct {
	parent   *element
	handlers reflect.Value // go-app's map from the name of an event to its handler
}

// elementsOf renders a component, and lists its elements in the order of the document.
func elementsOf(ui app.UI, parent *element) []*element {
	switch ui := ui.(type) {
	case app.Composer:
		return elementsOf(ui.Render(), parent)
	case app.HTML:
		fields := reflect.ValueOf(ui).Elem()
		all := []*element{{parent, unlocked(fields.FieldByName("eventHandlers"))}}
		for _, child := range unlocked(fields.FieldByName("children")).Interface().([]app.UI) {
			all = append(all, elementsOf(child, all[0])...)
		}
		return all
	}
	return nil // it is text
}

// unlocked lets an unexported field be read.
func unlocked(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

// fire sends an event to an element, and lets it bubble up through the element's ancestors.
func (el *element) fire(name string, e event) {
	for ; el != nil; el = el.parent {
		if found := el.handlers.MapIndex(reflect.ValueOf(name)); found.IsValid() {
			copied := reflect.New(found.Type()).Elem()
			copied.Set(found)
			handle := unlocked(copied.FieldByName("goHandler")).Interface().(app.EventHandler)
			handle(app.Context{}, app.Event{Value: e})
		}
	}
}

// event stands in for a browser's event, and for the element that is its target. It has only what the components
// ask for. Anything else panics, on the nil Value.
type event struct {
	app.Value
	target     h.Node
	key, value string
}

func (e event) Get(property string) app.Value {
	if property == "target" {
		return e
	}
	return text{content: map[string]string{"key": e.key, "value": e.value}[property]}
}

func (e event) Set(string, any) {}

func (e event) Call(method string, arguments ...any) app.Value {
	if method == "getAttribute" {
		return text{content: e.target.Get(arguments[0].(string))}
	}
	return text{}
}

// text stands in for a JavaScript string. An empty one also stands for undefined.
type text struct {
	app.Value
	content string
}

func (t text) String() string { return t.content }

func (t text) Truthy() bool { return t.content != "" }
