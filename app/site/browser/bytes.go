package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// inParts calls copyPart for each megabyte of size bytes, and then calls done. It yields to the browser between
// parts, because copying a whole workbook at once would freeze the page.
func (l *loop) inParts(size int, copyPart func(from, to int), done func()) (stop func()) {
	const partSize = 1 << 20
	stopNext := func() {}
	var copyFrom func(int)
	copyFrom = func(from int) {
		to := min(from+partSize, size)
		copyPart(from, to)
		if to == size {
			done()
		} else {
			stopNext = l.After(0, func() { copyFrom(to) })
		}
	}
	copyFrom(0)
	return func() { stopNext() }
}

func (l *loop) fromJS(array app.Value, done func([]byte)) (stop func()) {
	data := make([]byte, array.Length())
	copyPart := func(from, to int) { app.CopyBytesToGo(data[from:to], array.Call("subarray", from, to)) }
	return l.inParts(len(data), copyPart, func() { done(data) })
}

func (l *loop) toBlob(data []byte, mediaType string, done func(app.Value)) {
	blobs := app.Window().Get("Blob")
	var parts []any
	l.inParts(len(data), func(from, to int) {
		array := app.Window().Get("Uint8Array").New(to - from)
		app.CopyBytesToJS(array, data[from:to])
		parts = append(parts, blobs.New([]any{array}))
	}, func() { done(blobs.New(parts, map[string]any{"type": mediaType})) })
}
