package class

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

const findingsOnPage = 6

// bar draws a horizontal bar whose length is a fraction, from 0 to 1, of the full width.
func bar(part float64) h.Node {
	return h.SVG("svg", "part").Decorative().Add(h.SVG("rect", "", "height", "100%", "width", chart.Along(part)))
}

func (m *model) snags() h.Node {
	snags, list := m.marking.snags, h.El("ol", "findings")
	from, to, pager := ui.Pages(m.visit, "steps", len(snags), findingsOnPage, 0)
	for _, s := range snags[from:to] {
		query := link.Write(func(l *link.Link) { l.Int(lesson.StepNumber, &s.Step) })
		part := float64(s.Missed+s.Shown) / float64(len(m.marking.class.Students))
		list.Add(h.El("li", "", h.A("", m.visit.HrefTeaching(true, lesson.Path(s.Key), query),
			h.Text(s.Title())),
			h.Span("muted", " "+s.Says()), bar(part)))
	}
	return ui.Card("Steps to teach again",
		h.If(len(snags) == 0, h.P("muted", "Nobody reports missing a step.")), list, pager)
}

func (m *model) mistakes() h.Node {
	mistakes, list := m.marking.mistakes, h.El("ol", "findings")
	from, to, pager := ui.Pages(m.visit, "mistakes", len(mistakes), findingsOnPage, 0)
	for _, mistake := range mistakes[from:to] {
		name := "Show one: " + mistake.Says() + ", in " + mistake.Title
		show := ui.Named(name, ui.Button("small", "Show one", func() {
			m.projected = &projection{Mistake: mistake}
			m.project(name, true)
		}))
		who := h.El("details", "", h.Tag("summary", "muted", "Who"),
			h.P("", strings.Join(mistake.Students, ", ")).Verbatim())
		part := float64(len(mistake.Students)) / float64(len(m.marking.class.Students))
		list.Add(h.El("li", "", show, h.Tag("b", "", mistake.Says()), h.Span("muted", " "+mistake.Title), bar(part),
			h.If(!m.visit.Presenting(), who)))
	}
	return ui.Card("The commonest mistakes", h.If(len(mistakes) == 0,
		h.P("muted", "No program has failed"+words.If(m.marking.judged(), ".", " so far."))), list, pager)
}

// projection shows the programs that share a mistake, one at a time.
type projection struct {
	results.Mistake
	at int
}

func (p *projection) turn(by int) { p.at = (p.at + by + len(p.Examples)) % len(p.Examples) }

func (p *projection) key(key string) bool {
	by := clickerStep(key)
	p.turn(by)
	return by != 0
}

func clickerStep(key string) int {
	return map[string]int{
		"ArrowRight": 1, "ArrowDown": 1, "PageDown": 1, "ArrowLeft": -1, "ArrowUp": -1, "PageUp": -1,
	}[key]
}

func (m *model) projection() h.Node {
	p, c := m.projected, m.marking.class
	piece := p.Examples[p.at]
	language := ui.Python
	if piece.Build != "" {
		language = ui.Pseudocode
	}
	mark, code := c.Marks[piece], ui.Code(c.Unsigned(piece), language)
	if mark.Line > 0 && mark.Line <= len(code.Children) {
		code.Children[mark.Line-1].With("aria-current", "step")
	}
	another := ui.Button("", fmt.Sprintf("Another (%d of %d)", p.at+1, len(p.Examples)), nil).
		OnClick("Another", func() { p.turn(1) })
	return h.El("section", "card stack projected",
		h.Tag("h2", "", p.Says()),
		ui.Listing("The program", code),
		ui.Status("judgement "+ui.Verdict(false), ui.Mark(false, mark.Headline)),
		ui.Row(h.If(len(p.Examples) > 1, another), m.leaveProjector().With(h.Heir, "true")))
}
