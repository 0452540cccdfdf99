package browser

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// try reports whether f finished. A browser may refuse a call by throwing, which reaches Go as a panic.
func try(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return true
}

func location(part string) string { return app.Window().Get("location").Get(part).String() }

func currentAddress() string { return location("pathname") + location("search") + location("hash") }

func (w *window) Origin() string { return location("origin") }

func (w *window) Push(address string) bool { return writeHistory("pushState", address) }

func (w *window) Replace(address string) bool { return writeHistory("replaceState", address) }

func (w *window) Back() { app.Window().Get("history").Call("back") }

func (w *window) Load(address, handover string) { boot().Call("leave", address, handover) }

// writeHistory reports whether the address was written. Browsers limit the rate of history updates: past the limit
// Safari throws, and Chromium ignores the call.
func writeHistory(method, address string) bool {
	try(func() { app.Window().Get("history").Call(method, nil, "", address) })
	return currentAddress() == address
}

func (w *window) Focus(control string) {
	w.afterRender = append(w.afterRender, func() {
		for _, element := range all("[" + h.NameAttribute + "=" + strconv.Quote(control) + "]") {
			element.Call("focus")
		}
	})
}

func (w *window) Print() {
	w.afterRender = append(w.afterRender, func() { app.Window().Call("print") })
}

func (w *window) FillScreen(on bool) {
	root().Call("toggleAttribute", "data-presenting", on)
	switch filling := document().Get("fullscreenElement").Truthy(); {
	case on && !filling && root().Get("requestFullscreen").Truthy():
		w.loop.await(root().Call("requestFullscreen"), func(bool) {})
	case !on && filling:
		w.loop.await(document().Call("exitFullscreen"), func(bool) {})
	}
}

func (w *window) Save(file visit.File) {
	w.loop.toBlob(file.Data, file.MediaType, func(blob app.Value) {
		urls := app.Window().Get("URL")
		address := urls.Call("createObjectURL", blob)
		anchor := document().Call("createElement", "a")
		anchor.Set("href", address)
		anchor.Set("download", file.Name)
		anchor.Call("click")
		w.loop.After(time.Minute, func() { urls.Call("revokeObjectURL", address) })
	})
}

func (w *window) Copy(text string, done func(bool)) {
	clipboard := app.Window().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // there is no clipboard API without HTTPS, as on a classroom's own server
		done(copyBySelection(text))
		return
	}
	w.loop.await(clipboard.Call("writeText", text), func(fulfilled bool) { done(fulfilled || copyBySelection(text)) })
}

func copyBySelection(text string) bool {
	focused, parent := document().Get("activeElement"), document().Call("querySelector", "dialog[open]")
	if !parent.Truthy() {
		parent = document().Get("body")
	}
	area := document().Call("createElement", "textarea")
	area.Set("className", "clipboard")
	area.Set("value", text)
	parent.Call("append", area)
	area.Call("select")
	copied := document().Call("execCommand", "copy").Truthy()
	area.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}
