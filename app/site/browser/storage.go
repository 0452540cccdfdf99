package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// storage is the real localStorage, which boot.js hides from go-app. Even reading it can throw.
type storage struct{}

func localStorage() app.Value { return boot().Get("storage") }

func (storage) Read(prefix string) map[string]string {
	texts := map[string]string{}
	readable := try(func() {
		keys := app.Window().Get("Object").Call("keys", localStorage())
		for i := range keys.Length() {
			if key := keys.Index(i).String(); strings.HasPrefix(key, prefix) {
				texts[key] = localStorage().Call("getItem", key).String()
			}
		}
	})
	if !readable {
		return nil
	}
	return texts
}

func (storage) Write(key, text string) bool {
	defer boot().Call("backUp")
	return try(func() { localStorage().Call("setItem", key, text) })
}

func (storage) Remove(key string) {
	defer boot().Call("backUp")
	try(func() { localStorage().Call("removeItem", key) })
}
