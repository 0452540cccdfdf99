package ui

import (
	"fmt"
	"html"
	"net/url"
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// QRCode is a QR code as an SVG path. Size is 0 if the text is too long for one.
type QRCode struct {
	Size int
	Path string
}

// EncodeQR is the job that makes the QR code of a text. The whole program gives it its Run.
var EncodeQR = job.Kind[string, QRCode]{Name: "qr"}

// QR is the QR code of a link. The zero value is ready.
type QR struct{ task job.Task[string, QRCode] }

// Want says which link it is for. It belongs in a page's effects.
func (q *QR) Want(fx *visit.Effects, address string) { q.task.Want(fx, EncodeQR, address) }

// View draws the code.
func (q *QR) View() h.Node {
	code := q.task.Result()
	switch {
	case code == nil:
		return h.Div("qr", Working(&q.task.Status, "Drawing the QR code"))
	case code.Size == 0:
		return h.Div("qr", Alert("This link is too long for a QR code. Copy it instead."))
	}
	picture := h.SVG("svg", "", "viewBox", fmt.Sprintf("0 0 %d %[1]d", code.Size),
		"role", "img", "aria-label", "QR code of the link")
	return h.Div("qr", picture.Add(h.SVG("path", "", "d", code.Path)))
}

// Embedding returns the HTML that puts a page inside a course's own.
func Embedding(address, title string) string {
	return fmt.Sprintf(
		`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" allow="clipboard-write"></iframe>`,
		html.EscapeString(address), html.EscapeString(title))
}

// LocalWarning says that the site's links work only on this computer, if that is so.
func LocalWarning(v *visit.Visit) h.Node {
	address, err := url.Parse(v.Host.Origin())
	local := err == nil && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, address.Hostname())
	return h.If(local, h.P("callout", "This address works only on this computer. "+
		"For a class, start the server with -addr :8000 and open an address that it prints."))
}
