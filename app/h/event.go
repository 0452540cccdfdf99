package h

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var (
	bindings int
	sliding  bool
)

// On handles an event, and then redraws.
//
// go-app keeps a handler whose code is unchanged, along with the stale values
// it captured. A new scope on every render makes that impossible; the price is
// that long lists should put one handler on their parent. See Source.
func On(e Element, event string, handle func(app.Event)) Element {
	bindings++
	return e.On(event, func(_ app.Context, ev app.Event) {
		sliding = event == "input" || event == "pointermove"
		handle(ev)
	}, app.EventScope(bindings))
}

// Sliding reports whether the last event was one of a stream, such as dragging or typing.
func Sliding() bool { return sliding }

// Source returns the number in an attribute of the event's target or its nearest ancestor with one.
func Source(e app.Event, attribute string) (int, bool) {
	found := e.Get("target").Call("closest", "["+attribute+"]")
	if !found.Truthy() {
		return 0, false
	}
	n, err := strconv.Atoi(found.Call("getAttribute", attribute).String())
	return n, err == nil
}

// Typed returns the value of the input that an event came from.
func Typed(e app.Event) string { return e.Get("target").Get("value").String() }

// Key returns the key of a keyboard event, or nothing if it is a browser shortcut.
func Key(e app.Event) string {
	if e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy() {
		return ""
	}
	return e.Get("key").String()
}

// Try runs f and reports whether it finished. A browser may refuse a call by
// throwing, which reaches Go as a panic.
func Try(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

// AfterBrowser runs f once the browser has had a turn. A Go timer does not promise
// that: if it falls due while Go is busy, it runs without a break.
func AfterBrowser(f func()) {
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		f()
		return nil
	})
	app.Window().Call("setTimeout", callback)
}
