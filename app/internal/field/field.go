// Package field keeps a frame from undoing what has just been typed or dragged.
//
// go-app draws on a Go timer. So a frame can start during an input event, when
// the field has its new value and the event's handler has not yet read it.
package field

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// read marks an event whose value has been taken.
const read = "retrogradeRead"

// Read returns the value of the field that an input event is for.
func Read(input app.Value) string {
	input.Set(read, true)
	return input.Get("target").Get("value").String()
}

// Show gives a field a value, unless it holds one that is waiting for Read.
// The handler that reads it must then ask for another frame.
func Show(field app.Value, value string) {
	if field.Get("value").String() != value && !unread(field) {
		field.Set("value", value)
	}
}

func unread(field app.Value) bool {
	e := app.Window().Get("event")
	return e.Truthy() && e.Get("type").String() == "input" && e.Get("target").Equal(field) && !e.Get(read).Truthy()
}
