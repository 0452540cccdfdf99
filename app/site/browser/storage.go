package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// storage is the real localStorage, which boot.js keeps from go-app. Even reading it can throw.
type storage struct{}

func kept() app.Value { return app.Window().Get("retrograde").Get("storage") }

func (storage) Read(prefix string) map[string]string {
	texts := map[string]string{}
	readable := try(func() {
		keys := app.Window().Get("Object").Call("keys", kept())
		for i := range keys.Length() {
			if key := keys.Index(i).String(); strings.HasPrefix(key, prefix) {
				texts[key] = kept().Call("getItem", key).String()
			}
		}
	})
	if !readable {
		return nil
	}
	return texts
}

func (storage) Write(key, text string) bool { return try(func() { kept().Call("setItem", key, text) }) }

func (storage) Remove(key string) { try(func() { kept().Call("removeItem", key) }) }
