package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// readFiles sends a file field one event for each file that was chosen.
func (w *window) readFiles(t target) {
	most, _ := strconv.Atoi(t.element.Call("getAttribute", h.MostBytes).String())
	files := t.element.Get("files")
	for i := range files.Length() {
		file := files.Index(i)
		send := func(data []byte) {
			w.shell.Handle(t.name, h.Event{Kind: h.File, Text: file.Get("name").String(), Data: data})
		}
		if file.Get("size").Float() > float64(most) {
			send(nil)
			continue
		}
		reader := app.Window().Get("FileReader").New()
		var ended app.Func
		ended = w.loop.callback(func(app.Value) {
			ended.Release()
			if result := reader.Get("result"); result.Truthy() {
				w.loop.fromJS(app.Window().Get("Uint8Array").New(result), send)
			} else {
				send(nil)
			}
		})
		reader.Set("onloadend", ended)
		reader.Call("readAsArrayBuffer", file)
	}
	t.element.Set("value", "") // so that the same file can be chosen again
}
