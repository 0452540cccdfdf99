package shell

import (
	"fmt"

	"rsc.io/qr"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

// qrPicture is a QR code as an SVG path. Size is 0 if the text is too long for one.
type qrPicture struct {
	Size int
	Path string
}

var encodeQR = job.Kind[string, qrPicture]{Name: "qr", Run: func(text string, _ job.Report) qrPicture {
	const margin = 4                   // the quiet zone that scanners need
	code, err := qr.Encode(text, qr.L) // the least redundancy gives the largest squares
	if err != nil {
		return qrPicture{}
	}
	var path []byte
	for i := range code.Size * code.Size {
		if x, y := i%code.Size, i/code.Size; code.Black(x, y) {
			path = fmt.Appendf(path, "M%d %d.5h1", margin+x, margin+y)
		}
	}
	return qrPicture{code.Size + 2*margin, string(path)}
}}

// Jobs lists every kind of job that the site's own workers must be able to run.
func Jobs() job.Kinds { return append(catalogue.Pages().Jobs(), encodeQR) }
