package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
)

// Download saves data as a file.
func Download(name, mediaType string, data []byte) {
	urls := app.Window().Get("URL")
	blob := app.Window().Get("Blob").New([]any{job.ToJS(data)}, map[string]any{"type": mediaType})
	address := urls.Call("createObjectURL", blob)
	anchor := h.Document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
}
