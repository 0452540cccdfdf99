package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

// focus is where the keyboard was before a render, which may remove that element.
type focus struct{ group app.Value }

func rememberFocus() focus {
	active := h.Document().Get("activeElement")
	if !active.Truthy() {
		return focus{app.Null()}
	}
	return focus{active.Call("closest", "section")}
}

// restore keeps the keyboard in the same card if it was dropped, as when the focused stone is taken.
func (f focus) restore() {
	document := h.Document()
	if !f.group.Truthy() || !f.group.Get("isConnected").Truthy() || !document.Get("activeElement").Equal(document.Get("body")) {
		return
	}
	// A finished board has no stone, and one Enter too many must not press Undo.
	for _, selector := range []string{`.stone[tabindex="0"]`, ".status", "button:not([aria-disabled]), input"} {
		if heir := f.group.Call("querySelector", selector); heir.Truthy() {
			heir.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}
