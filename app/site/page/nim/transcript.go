package nim

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/transcript"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/game"
)

// pasted is a transcript's input to replay, with the messages from replaying it. They apply to one version of the
// table.
type pasted struct {
	text, fault, note string
	version           int
}

func (m *model) transcript() h.Node {
	const mostShown = 40
	record, pasted := m.table.Record(), m.pasted
	if pasted.version != m.table.Scene().Version {
		pasted.fault, pasted.note = "", ""
	}
	input := transcript.Input(m.table.Start(), record.Played())
	listing := func(name, text string, whole func() string) h.Node {
		return ui.Stack(
			h.Div("panel-head", h.Tag("h3", "", name), ui.Copy(m.visit, "quiet", "Copy "+strings.ToLower(name), whole)),
			ui.Scroller("listing short", name, h.Tag("pre", "", text).Verbatim()))
	}
	return ui.Stack(
		h.El("p", "", h.Text("This game as the console program "),
			h.Tag("code", "", m.command()).Verbatim(), h.Text(" reads and prints it.")),
		h.Div("pair",
			listing("Input", input, func() string { return input }),
			listing("Output", m.output(min(record.Cursor(), mostShown)), func() string {
				return m.output(record.Cursor())
			})),
		h.If(record.Cursor() > mostShown,
			h.P("muted", "The output is shown up to move "+strconv.Itoa(mostShown)+". Copying gives all of it.")),
		ui.TextArea("Paste input to replay", "5 4 2\n2 1\n0 3", pasted.text, 3, m.paste),
		ui.Alert(pasted.fault), h.If(isOutput(pasted.text), m.toHomework()),
		ui.Row(ui.Button("", "Replay on the board", m.replay), ui.Live("muted", h.Text(pasted.note))))
}

// isOutput reports whether a text holds a pile's line, which no input does.
func isOutput(text string) bool { return strings.Contains(text, ":*") || strings.Contains(text, ": *") }

func (m *model) toHomework() h.Node {
	return h.El("p", "callout", h.Text("That is a program’s output, not its input. "),
		h.A("", m.visit.Href(page.HomeworkPath, nil), h.Text("Check your homework")), h.Text(" with it."))
}

func (m *model) command() string {
	command, start := "retrograde nim", m.table.Start()
	if start.Rule() == game.Misere {
		command += " -misere"
	}
	if count := len(start.Piles()); count != len(play.PileSizes.Usual) {
		command += " -piles " + strconv.Itoa(count)
	}
	return command
}

func (m *model) output(moves int) string {
	var out strings.Builder
	for n := range moves + 1 {
		if position := m.table.Record().Position(n); position.Stones() > 0 {
			out.WriteString(transcript.Piles(position))
		}
	}
	return out.String()
}

func (m *model) paste(text string) { m.pasted = pasted{text: text} }

func (m *model) replay() {
	m.pasted.fault, m.pasted.note = m.load(m.pasted.text)
	m.pasted.version = m.table.Scene().Version
}

func (m *model) load(text string) (fault, note string) {
	const longest = 100_000 // many times the longest game
	if len(text) > longest {
		return "The input may be " + words.Count(longest) + " characters long at most.", ""
	}
	if isOutput(text) {
		return "Only input can be replayed: the pile sizes, and then the moves.", ""
	}
	record, ok, err := transcript.Replay(text, len(m.table.Start().Piles()), m.table.Start().Rule())
	if !ok {
		return words.Sentence(err), ""
	}
	m.table.Begin(record, nil, false) // the input gives both sides' moves, so the computer must not join in
	if err != nil {
		fault = words.Sentence(err) + " The legal moves were played."
	}
	return fault, "Read as " + words.Plural(len(record.Current().Piles()), "pile") +
		" and " + words.Plural(record.Len(), "move") + "."
}
