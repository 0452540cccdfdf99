package build

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/build"
)

// bench is where the lines are arranged. Everything is a button, so a finger, a mouse and a keyboard all work alike.
func (m *model) bench() h.Node {
	p := m.program()
	place := h.Div("place",
		ui.Named("Earlier stage", ui.ButtonIf(m.number > 1, "quiet", "‹", func() { m.goTo(m.number - 1) })),
		h.Span("muted", fmt.Sprintf("Stage %d of %d", m.number, len(m.task.stages))),
		ui.Named("Later stage",
			ui.ButtonIf(m.number < len(m.task.stages), "quiet", "›", func() { m.goTo(m.number + 1) })),
		ui.Outcomes(m.task.progress(m.visit.Store.Work()).Parts, m.number))
	brief := ui.Live("brief", h.El("p", "", h.Tag("b", "", m.words().title+". "), h.Text(m.words().ask), m.source())).
		With(h.Revealed, m.words().title)
	return ui.Stage("building", "The lines",
		h.Div("bench-top spare", place),
		brief,
		h.Div("bench spare", m.lines(p), m.tools(p), m.tray(p)),
		m.actions(p))
}

// source says so if the lines on show are not the student's own.
func (m *model) source() h.Node {
	if earlier := m.borrowed(); earlier > 0 {
		return h.Tag("i", "", fmt.Sprintf(" These lines are stage %d’s answer: shown, not solved.", earlier))
	}
	origin := m.desk.Shown().Origin
	return h.If(!origin.Own() && !m.visit.Teaching && m.checked == nil,
		h.Tag("i", "", " These lines "+desk.Began(origin)+", so they count as shown."))
}

func (m *model) actions(p build.Program) h.Node {
	if m.checked != nil {
		return m.onward()
	}
	help := !m.visit.HintsOff
	return h.Div("row actions",
		ui.Button("primary", "Check", m.check), h.If(help,
			ui.Button("", "Hint", m.hint)), h.If(help, ui.Button("", "Show me", m.showMe)),
		h.If(p.String() != m.Start().Text, ui.Button("quiet", "Start again", m.startAgain)),
		cmp.Or(m.desk.BackToMine(), m.desk.Button(m.visit)))
}

func (m *model) lines(p build.Program) h.Node {
	list := h.El("ol", "placed")
	for i, placed := range p {
		number, chosen := i+1, i+1 == m.selected
		name := fmt.Sprintf("Line %d: %s", number, placed.Reads())
		button := h.El("button", "piece", withGaps(placed)...).Set(h.X, placed.Depth).ClassIf(placed.Opens(), "opens").
			With("type", "button", "aria-label", name, "aria-description",
				"at depth "+strconv.Itoa(placed.Depth), "aria-pressed", strconv.FormatBool(chosen))
		list.Add(h.El("li", "", button.WithIf(chosen, h.Followed, "true").OnClick(name, func() {
			m.selected, m.note = number, ""
			if chosen && !slices.Contains(placed.Chosen[:], build.Unchosen) { // a tap on a “?” asks for its choices
				m.selected = 0
			}
		})))
	}
	const how = "Tap a line in the tray, and it comes here. " +
		"Then In puts it inside the “if” or loop above it, and Out takes it out. In a line, x ← 1 means “x becomes 1”."
	return h.Div("program scroller", list, h.If(len(p) == 0, h.P("muted", how))).
		With("role", "group", "aria-label", "Your program")
}

// withGaps draws a line, with each part that can be chosen in a box.
func withGaps(placed build.Placed) (parts []h.Node) {
	for gap, text := range strings.Split(placed.Text, build.Gap) {
		parts = append(parts, ui.Translatable(text)...)
		switch {
		case gap == len(placed.Choices):
		case placed.Chosen[gap] == build.Unchosen:
			parts = append(parts, h.Span("gap open", "?"))
		default:
			parts = append(parts, h.Span("gap", placed.Choices[gap][placed.Chosen[gap]].Text).Verbatim())
		}
	}
	return parts
}

func (m *model) tray(p build.Program) h.Node {
	tray := h.Div("pieces-tray").With("role", "group", "aria-label", "The tray")
	for _, line := range m.stage().Tray {
		piece := build.Place(line, 0)
		name := "Add line: " + piece.Reads()
		button := h.El("button", "piece", withGaps(piece)...).
			ClassIf(line.Opens(), "opens").With("type", "button", "aria-label", name)
		tray.Add(h.If(p.Spare(line), button.With(h.Heir, "true").OnClick(name, func() { m.add(p, line) })))
	}
	return tray
}

// add puts a line after the selected one, or at the end.
// It goes inside a line that ends with a colon, and an otherwise lines up with its if.
func (m *model) add(p build.Program, line *build.Line) {
	at := cmp.Or(m.selected, len(p))
	m.edit(slices.Insert(slices.Clone(p), at, build.Place(line, p.DepthFor(line, at))), at+1)
}

// tools change the selected line. They keep their space while hidden, so that the tray does not move.
func (m *model) tools(p build.Program) h.Node {
	if m.empty {
		return h.Div("line-tools",
			ui.Judged{Grade: ui.Broken, Headline: "There are no lines yet. Tap one below."}.View())
	}
	if m.selected == 0 {
		return h.Div("line-tools",
			ui.Live("muted",
				h.Text(cmp.Or(m.note,
					words.If(len(p) > 0, "Tap a line above to move or change it, or one in the tray to add it.", "")))))
	}
	at, line := m.selected-1, p[m.selected-1]
	tool := func(enabled bool, name, label string, change func(build.Program) (build.Program, int)) h.Node {
		return ui.Named(name, ui.ButtonIf(enabled, "small", label, func() { m.edit(change(slices.Clone(p))) }))
	}
	shift := func(by int) func(build.Program) (build.Program, int) {
		return func(p build.Program) (build.Program, int) { return p.Shifted(at, by), at + 1 }
	}
	swap := func(with int) func(build.Program) (build.Program, int) {
		return func(p build.Program) (build.Program, int) {
			p[at], p[with] = p[with], p[at]
			return p, with + 1
		}
	}
	row := h.Div("row moving",
		tool(line.Depth > 0, "Move out", "⇤ Out", shift(-1)),
		tool(line.Depth < build.MaxDepth, "Move in", "In ⇥", shift(1)),
		tool(at > 0, "Move up", "↑ Up", swap(at-1)), tool(at < len(p)-1, "Move down", "↓ Down", swap(at+1)),
		tool(true, "Remove", "Remove", func(p build.Program) (build.Program, int) {
			return slices.Delete(p, at, at+1), at
		}))
	gaps := h.Div("row gaps", ui.Live("muted", h.Text(m.note)))
	for gap, options := range line.Choices {
		var list option.List[int]
		for i, o := range options {
			list = append(list, option.Option[int]{Label: o.Text, Value: i})
		}
		legend := words.If(len(line.Choices) == 1, "Choose", words.If(gap == 0, "From", "To"))
		gaps.Add(h.If(m.note == "", ui.Choice(legend, list, line.Chosen[gap], func(chosen int) {
			changed := slices.Clone(p)
			changed[at].Chosen[gap] = chosen
			m.edit(changed, at+1)
		}).Verbatim()))
	}
	return h.Div("line-tools", row, gaps)
}
