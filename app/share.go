package app

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/job"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

// share is the dialog that hands the page to a class.
type share struct {
	open, showing bool
	hintsOff      bool
	code          job.Task[string, qrPicture]
}

func (s *Shell) openShare() { s.share.open, s.share.hintsOff = true, s.visit.HintsOff }

// sync opens or closes the dialog element to match.
func (s *share) sync() {
	if s.open != s.showing {
		s.showing = s.open
		h.Document().Call("querySelector", "dialog").Call(words.If(s.open, "showModal", "close"))
	}
}

func (s *Shell) shareDialog() h.Node {
	content := h.None()
	if s.share.open {
		content = s.shareContent()
	}
	dialog := h.With(h.El("dialog", "", content), "aria-label", "Share this page")
	return h.On(dialog, "close", func(app.Event) { s.share.open = false })
}

func (s *Shell) shareContent() h.Node {
	address := func(embedded bool) string {
		mode := ui.Mode{HintsOff: s.share.hintsOff, Embedded: embedded}
		query := s.visit.WithPanels(s.page.Link())
		if mode.HintsOff { // an undone move may be the answer
			query = query.Without(play.RedoParameter)
		}
		return origin() + s.site.Path(s.route.Path) + mode.Query(query).String()
	}
	url := address(false)
	snippet := fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" allow="clipboard-write"></iframe>`,
		strings.ReplaceAll(address(true), "&", "&amp;"), s.route.FullTitle())

	picture := ui.Working(&s.share.code.Control, "Drawing the QR code")
	if code := s.share.code.Want(s.visit, encodeQR, url); code != nil && code.Size == 0 {
		picture = ui.Alert("This link is too long for a QR code. Copy it instead.")
	} else if code != nil {
		picture = h.SVG("svg", "", "viewBox", fmt.Sprintf("0 0 %d %[1]d", code.Size), "role", "img", "aria-label", "QR code of the link").Body(h.SVG("path", "", "d", code.Path))
	}
	box := func(label, text, button string) h.Node {
		return h.Div("stack",
			h.El("label", "field", h.Span("", label), h.Value(h.With(h.El("textarea", ""), "readonly", "true", "rows", "3"), text)),
			h.Div("row", &ui.Copy{Label: button, Text: func() string { return text }}))
	}
	host := location().Get("hostname").String()
	local := host == "localhost" || host == "127.0.0.1" || host == "[::1]"
	return h.Div("share",
		h.Div("qr", picture),
		h.Div("stack",
			h.Div("stage-top", h.Tag("h2", "", "Share this page"), ui.Button("", "Close", func() { s.share.open = false })),
			ui.Switch("Hide hints and answers", &s.share.hintsOff),
			box("Link", url, "Copy this link"),
			box("Embed in a course page", snippet, "Copy the snippet"),
			h.If(local, h.P("callout", "This address works only on this computer. For a class, start the server with -addr :8000 and open an address that it prints."))))
}
