package mywork

import (
	"reflect"
	"strings"
	"time"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// outgoing is the result of pressing Hand in: either a link, or the reason why none could be made.
type outgoing struct {
	handin.HandIn
	address, trouble string
}

func (m *model) handIn() {
	saved := m.visit.Store.Work()
	m.outgoing = &outgoing{HandIn: handin.Of(*saved, time.Now())}
	text, err := m.outgoing.Text()
	switch {
	case m.outgoing.Name == "":
		m.outgoing.trouble = "Type your name first, so that your teacher knows whose work it is."
		m.visit.Host.Focus(nameLabel)
	case err != nil:
		m.outgoing.trouble = "This work cannot be handed in: " + err.Error() + "."
	default:
		m.outgoing.address = m.visit.Host.Origin() +
			m.visit.HrefTeaching(false, page.WorkPath, nil) + "#" + handin.Parameter + "=" + text
	}
}

// withdrawStale withdraws the hand-in once the work has changed, so that an old link is not sent by mistake.
func (m *model) withdrawStale() {
	if m.outgoing != nil && !reflect.DeepEqual(m.outgoing.Work, handin.Of(*m.visit.Store.Work(), time.Time{}).Work) {
		m.outgoing = nil
	}
}

func (m *model) handing() h.Node {
	out := m.outgoing
	switch {
	case out == nil:
		return nil
	case out.trouble != "":
		return ui.Alert(out.trouble)
	}
	save := func() {
		m.visit.Host.Save(visit.File{
			Name: "hand-in-" + fileWords(out.Name) + ".txt", MediaType: "text/plain", Data: []byte(out.address + "\n"),
		})
	}
	return ui.Card("Your hand-in",
		ui.Status("",
			h.Text("Paste this link into your course site, or upload the file. "+
				"To move your work, open the link on your other device.")),
		ui.Row(ui.CopyLink(m.visit, "primary", "Copy the hand-in", out.address),
			ui.Button("", "Save it as a file", save)),
		ui.TextArea("The link", "", out.address, 2, nil),
		h.P("muted", "It holds "+m.contents(&out.Work)+". Anyone who has the link can read them."),
		m.programs(&out.Work))
}

// fileWords reduces a name to letters, digits and hyphens, which every system allows in a file's name.
func fileWords(name string) string {
	return strings.Join(strings.FieldsFunc(words.Clip(name, 40), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "-")
}

func (m *model) contents(w *work.Work) string {
	parts := []string{"your name (" + w.Name + ")"}
	for _, p := range m.catalogue.Progress(w, "") {
		if p.Begun {
			parts = append(parts, p.Name)
		}
	}
	if len(w.Answers) > 0 {
		parts = append(parts, "your answers in assignments")
	}
	return words.List(parts, "and") + words.If(w.Empty(), ", and no work yet", "")
}

// programs shows the version of each task that is marked.
func (m *model) programs(w *work.Work) h.Node {
	list := h.El("ol", "versions")
	for _, p := range m.catalogue.Progress(w, "") {
		code := w.Code[p.Key]
		v, written := code.ToHandIn()
		if p.Kind != work.InCode || !written {
			continue
		}
		others := words.If(len(code.Versions) > 1,
			" The link also holds "+words.Plural(len(code.Versions)-1, "other version")+", not to be marked. ", "")
		choose := h.A("", m.visit.Href(p.Path, p.Query.With("show", desk.PanelName)), h.Text("Choose another"))
		list.Add(h.El("li", "",
			h.El("p", "", h.Tag("b", "", p.Name+". "), h.Text(desk.Describe(v)+"."+others),
				h.If(others != "" && m.incoming.text == "", choose)),
			h.Tag("pre", "listing sample", words.Clip(v.Text, exam.MaxCode)).Verbatim()))
	}
	return h.If(len(list.Children) > 0, ui.Stack(h.Tag("h3", "", "The Python that is handed in"), list))
}

// incoming is a hand-in that a link has brought.
type incoming struct {
	text string
	handin.HandIn
	err error
}

func (m *model) linkIncoming(l *link.Link) {
	l.Word(handin.Parameter, &m.incoming.text, "")
	if l.Reading() && m.incoming.text != "" {
		m.incoming.HandIn, m.incoming.err = handin.Read(m.incoming.text)
	}
}

func (m *model) received() ui.Screen {
	in := m.incoming
	leave := ui.Button("", "Show my own work", func() { m.incoming = incoming{} })
	if in.err != nil {
		trouble := ui.Alert(
			"This hand-in cannot be opened: " + in.err.Error() + ". Copy the whole link again, or make a new one.")
		return ui.Screen{Title: "A hand-in", Document: h.Div("stack", trouble, ui.Row(leave))}
	}
	add := func() {
		m.visit.Store.Change(func(w *work.Work) { w.Add(in.Work) })
		m.incoming, m.added = incoming{}, true
	}
	here := m.visit.Store.Work().Name
	other := here != "" && !strings.EqualFold(strings.TrimSpace(here), in.Name)
	offer := ui.Card("The work of "+in.Name,
		h.P("", "If it is yours, you can go on with it here. Nothing on this device is lost. "+
			"It is shown as it was reported, and has not been checked again."),
		h.If(other, h.P("callout", "The work on this device has another name: "+here+".")),
		ui.Row(ui.Button("primary", "Add it to my work", add), leave),
		m.programs(&in.Work))
	return ui.Screen{Title: "A hand-in", Document: h.Div("stack my-work", offer,
		m.openAssignments("Assignments", &in.Work, false), m.subjects(&in.Work, false))}
}
