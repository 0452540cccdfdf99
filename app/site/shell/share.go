package shell

import (
	"cmp"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

const shareButton = "Share"

// share is the state of the Share dialog, which offers the page's link, QR code and embedding snippet.
type share struct {
	sharing
	open bool
	code ui.QR
}

// sharing is the choices that shape a shared link.
type sharing struct{ hintsOff, guessing, embedded bool }

func (s *Shell) openShare() {
	v := s.current.visit
	s.share.open, s.share.hintsOff, s.share.guessing = true, v.HintsOff, v.Guesses.Wanted
}

func (s *Shell) closeShare() {
	s.share.open = false
	s.env.Host.Focus(shareButton)
}

func (s *Shell) shareEffects(fx *visit.Effects) {
	if s.share.open {
		s.share.code.Want(fx, s.sharedLink(s.share.sharing))
	}
}

func (s *Shell) sharedLink(as sharing) string {
	l, shared := link.Link{Shared: true, Secretive: as.hintsOff || as.guessing}, *s.current.visit
	shared.Guesses.Wanted = as.guessing
	s.current.page.Link(&l)
	if !l.ForFriend {
		shared.Link(&l)
	}
	mode := visit.Mode{HintsOff: as.hintsOff, Embedded: as.embedded}
	return s.env.Host.Origin() + s.env.Site.Href(s.current.entry.Path, l.Query, mode)
}

func (s *Shell) shareDialog() h.Node {
	if !s.share.open {
		return nil
	}
	v := s.current.visit
	box := func(label, text, button string) h.Node {
		return ui.Stack(ui.TextArea(label, "", text, 2, nil),
			ui.Row(ui.Copy(v, "", button, func() string { return text })))
	}
	embedding := s.share.sharing
	embedding.embedded = true
	snippet := ui.Embedding(s.sharedLink(embedding), s.Title())
	hiding := ui.Switch("Hide hints and answers", s.share.hintsOff, func(off bool) { s.share.hintsOff = off })
	guessing := ui.Switch("Ask for a guess first", s.share.guessing, func(on bool) { s.share.guessing = on })
	const insecure = "This address starts with http://, so a course page on https:// will block the snippet below. " +
		"Give the link instead, or host the site on HTTPS."
	content := h.Div("share",
		ui.Stack(
			h.Div("panel-head", h.Tag("h2", "", "Share this page"), ui.Button("", "Close", s.closeShare)),
			ui.LocalWarning(v)),
		s.share.code.View(),
		ui.Stack(
			h.If(s.withheld() != "", noted(hiding, s.withheld())),
			h.If(s.screen.Guessed != "",
				noted(guessing, "Hides "+s.screen.Guessed+" until the student has guessed.")),
			box("Link", s.sharedLink(s.share.sharing), "Copy this link"),
			h.If(strings.HasPrefix(s.env.Host.Origin(), "http:"), h.P("callout", insecure)),
			box("Embed in a course page", snippet, "Copy the snippet")))
	return h.El("dialog", "", content).With("aria-label", "Share this page").
		On("Share this page", func(e h.Event) bool {
			if e.Kind == h.Dismiss {
				s.closeShare()
			}
			return e.Kind == h.Dismiss
		})
}

func noted(control h.Node, note string) h.Node {
	return h.Div("", control, h.P("muted switch-note", note))
}

// withheld says what hints=off hides on this page, if anything.
func (s *Shell) withheld() string {
	var hidden []string
	for _, p := range s.screen.Panels {
		if p.Spoiler {
			hidden = append(hidden, "“"+cmp.Or(p.Label, p.Title)+"”")
		}
	}
	if s.screen.Withheld != "" {
		hidden = append(hidden, s.screen.Withheld)
	}
	if len(hidden) == 0 && s.current.visit.HintsOff {
		return "This page stays as it is. The lessons and strategies on other pages are hidden."
	} else if len(hidden) == 0 {
		return ""
	}
	return "Hides " + words.List(hidden, "and") + " here, and the lessons and strategies on other pages."
}
