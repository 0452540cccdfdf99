package turn

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// download is the sheet that the student has asked for, until it is saved.
type download struct {
	wanted  *SheetQuery
	writing job.Task[SheetQuery, SheetFile]
}

// SheetQuery asks for the working of one turn, in a format.
type SheetQuery struct {
	Of     query
	Format sheet.Format
}

func (q SheetQuery) cost() job.Cost {
	if q.Of.cost() == job.Instant {
		return job.Brief
	}
	return job.Long
}

// SheetFile is a spreadsheet.
type SheetFile struct{ job.Attachment }

// Unpack does nothing, because the attached bytes are the file itself.
func (*SheetFile) Unpack() error { return nil }

// WriteSheet is the job that writes the working as a spreadsheet. The whole program gives it its Run, so that the
// first program need not contain the code that writes workbooks.
var WriteSheet = job.Kind[SheetQuery, SheetFile]{Name: "sheet", Cost: SheetQuery.cost}

func (m *model) downloadEffects(fx *visit.Effects) {
	d := &m.download
	if d.wanted == nil {
		return
	}
	if file := d.writing.Want(fx, WriteSheet, *d.wanted); file != nil {
		name := "pig-" + strconv.Itoa(d.wanted.Of.Target) + d.wanted.Format.Extension()
		m.visit.Host.Save(visit.File{Name: name, MediaType: d.wanted.Format.MediaType(), Data: file.Bytes})
		d.wanted = nil
		d.writing.Forget()
	}
}

func (m *model) downloads() h.Node {
	buttons := ui.Row(h.Span("muted", "Download the whole table:"))
	for _, format := range sheet.Formats() {
		kind := strings.ToUpper(format.Extension()[1:])
		buttons.Add(ui.Named("Download "+kind, ui.Button("small", kind, func() {
			m.download.writing.Retry()
			m.download.wanted = &SheetQuery{m.query(), format}
		})))
	}
	return ui.Stack(buttons, ui.Working(&m.download.writing.Status, "Writing the sheet"))
}
