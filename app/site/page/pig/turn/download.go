package turn

import (
	"bytes"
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
	wanted  *sheetQuery
	writing job.Task[sheetQuery, sheetFile]
}

type sheetQuery struct {
	Of     query
	Format sheet.Format
}

func (q sheetQuery) cost() job.Cost {
	if q.Of.cost() == job.Instant {
		return job.Brief
	}
	return job.Long
}

type sheetFile struct{ job.Attachment }

// Unpack does nothing, because the attached bytes are the file itself.
func (*sheetFile) Unpack() error { return nil }

func (t *tables) sheet(q sheetQuery, report job.Report) sheetFile {
	var file bytes.Buffer
	_ = sheet.Write(&file, q.Format, t.of(q.Of.Die), q.Of.Target, report) // a buffer cannot fail
	return sheetFile{job.Attachment{Bytes: file.Bytes()}}
}

func (m *model) downloadEffects(fx *visit.Effects) {
	d := &m.download
	if d.wanted == nil {
		return
	}
	if file := d.writing.Want(fx, m.jobs.sheet, *d.wanted); file != nil {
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
			m.download.wanted = &sheetQuery{m.query(), format}
		})))
	}
	return ui.Stack(buttons, ui.Working(&m.download.writing.Status, "Writing the sheet"))
}
