package catalogue

import (
	"bytes"
	"fmt"

	"rsc.io/qr"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/sheet/workbook"
	"github.com/retrograde-app/retrograde/app/site/page/pig/turn"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Jobs lists every kind of job that the whole program's workers can run. Two of them need large libraries, and are
// completed here so that the first program can leave those out.
func Jobs() job.Kinds {
	code, sheet := ui.EncodeQR, turn.WriteSheet
	code.Run, sheet.Run = encodeQR, writeSheet
	return append(Pages().Jobs(), code, sheet)
}

func writeSheet(q turn.SheetQuery, report job.Report) turn.SheetFile {
	var file bytes.Buffer
	_ = workbook.Write(&file, q.Format, pig.NewTable(q.Of.Die), q.Of.Target, report) // a buffer cannot fail
	return turn.SheetFile{Attachment: job.Attachment{Bytes: file.Bytes()}}
}

func encodeQR(text string, _ job.Report) ui.QRCode {
	const margin = 4                   // the quiet zone that scanners need
	code, err := qr.Encode(text, qr.L) // the least redundancy gives the largest squares
	if err != nil {
		return ui.QRCode{}
	}
	var path []byte
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			path = fmt.Appendf(path, "M%d %d.5h1", margin+x, margin+y)
		}
	}
	return ui.QRCode{Size: code.Size + 2*margin, Path: string(path)}
}
