package pigpage

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/text/sheet"
	"github.com/retrograde-app/retrograde/app/ui"
)

type sheetQuery struct {
	Of     query
	Format sheet.Format
}

var makeSheet = job.Define("sheet", nil, func(q sheetQuery, report job.Report) job.Attachment {
	var file bytes.Buffer
	_ = sheet.Write(&file, q.Format, q.Of.table(), q.Of.Target, report) // a buffer cannot fail
	return job.Attachment{Bytes: file.Bytes()}
})

func (p *page) downloads() h.Node {
	w := &p.working
	if q := w.wanted; q != nil {
		if file := w.download.Want(p.Visit, makeSheet, *q); file != nil {
			ui.Download("pig-"+strconv.Itoa(q.Of.Target)+q.Format.Extension(), q.Format.MediaType(), file.Bytes)
			w.wanted, w.download.Last = nil, nil
		}
	}
	buttons := []h.Node{h.Span("muted", "The whole table:")}
	for _, format := range sheet.Formats() {
		buttons = append(buttons, ui.Button("", "Download "+strings.ToUpper(format.Extension()[1:]), func() {
			w.download.Reset()
			w.wanted = &sheetQuery{p.query(), format}
		}))
	}
	return h.Div("stack", h.Div("row", buttons...), ui.Working(&w.download.Control, "Writing the sheet"))
}
