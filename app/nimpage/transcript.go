package nimpage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/transcript"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

type pasted struct{ text, fault, note string }

func (p *page) transcript() []h.Node {
	record := p.table.Record
	input := transcript.Input(p.start(), record.Played())
	output := func(moves int) string {
		var out strings.Builder
		for n := range moves + 1 {
			if position := record.Position(n); position.Stones() > 0 {
				out.WriteString(transcript.Piles(position))
			}
		}
		return out.String()
	}
	const mostShown = 40
	command := "retrograde nim" + words.If(p.start().Rule() == game.Misere, " -misere", "")
	if count := len(p.start().Piles()); count != len(usualPiles) {
		command += " -piles " + strconv.Itoa(count)
	}
	listing := func(name, text string, whole func() string) h.Node {
		return h.Div("stack", h.Tag("h3", "", name), ui.Scroller("listing", name, h.Tag("pre", "", text)),
			h.Div("row", &ui.Copy{Label: "Copy " + strings.ToLower(name), Class: "quiet", Text: whole}))
	}
	area := h.Value(h.With(h.El("textarea", ""), "rows", "4", "spellcheck", "false", "placeholder", "5 4 2\n2 1\n0 3"), p.pasted.text)
	h.On(area, "input", func(e app.Event) { p.pasted = pasted{text: h.Typed(e)} })
	return []h.Node{
		h.El("p", "", h.Text("This game as the console program "), h.Tag("code", "", command), h.Text(" reads and prints it.")),
		h.Div("pair",
			listing("Input", input, func() string { return input }),
			listing("Output", output(min(record.Cursor(), mostShown)), func() string { return output(record.Cursor()) })),
		h.If(record.Cursor() > mostShown, h.P("muted", "The output is shown up to move "+strconv.Itoa(mostShown)+". Copying gives all of it.")),
		h.El("label", "field", h.Span("", "Paste input to replay"), area),
		ui.Alert(p.pasted.fault),
		h.Div("row", ui.Button("", "Replay on the board", p.replay), ui.Live("muted", h.Text(p.pasted.note))),
	}
}

func (p *page) replay() {
	const longest = 100_000 // many times the longest game
	if len(p.pasted.text) > longest {
		p.pasted.fault = "The input may be " + words.Count(longest) + " characters long at most."
		return
	}
	record, ok, err := transcript.Replay(p.pasted.text, len(p.start().Piles()), p.start().Rule())
	if ok {
		// The input gives both sides' moves, so the computer must not join in.
		p.table.Seats = play.Seats{Opponents: opponents, Chosen: slices.Index(opponents, play.Human)}
		p.table.Set(record)
		p.pasted.note = "Read as " + words.Plural(len(p.start().Piles()), "pile") + " and " + words.Plural(record.Len(), "move") + "."
	}
	if p.pasted.fault = ""; err != nil {
		p.pasted.fault = words.Sentence(err) + words.If(ok, " The legal moves were played.", "")
	}
}
