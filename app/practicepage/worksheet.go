package practicepage

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/nimpage"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/twentyonepage"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

type worksheet struct {
	ui.Base
	subject     subject
	seed, level int // level 0 rises through them all
}

// NewWorksheet opens the printable worksheet.
func NewWorksheet(visit *ui.Visit) ui.Page {
	params := visit.Params
	return &worksheet{
		Base: ui.Base{Visit: visit}, subject: subject(params.Choice("game", subjectKeys)),
		seed: params.Int("seed", 1, 0, link.MaxSeed), level: params.Int("level", 0, 0, puzzle.Levels),
	}
}

func (w *worksheet) Link() link.Query {
	return link.Query{}.Choice("game", int(w.subject), subjectKeys).Int("seed", w.seed, 1).Int("level", w.level, 0)
}

func (w *worksheet) Render() h.Node {
	var questions, answers []h.Node
	for i := range puzzle.Distinct {
		question, answer := w.puzzle(puzzle.ID{Seed: w.seed, Level: cmp.Or(w.level, 1+i*puzzle.Levels/puzzle.Distinct), Number: i + 1})
		questions = append(questions, h.El("li", "", question, h.P("blank", words.If(w.subject == nimSubject, "Take ______ from pile ______", "Add ______"))))
		answers = append(answers, h.Tag("li", "", answer))
	}
	title := fmt.Sprintf("%s, set %d", subjectLabels[w.subject], w.seed)
	rules := words.If(w.subject == nimSubject,
		"Players take turns removing any number of stones from one pile.", "Players take turns adding to a total, which may not pass the goal.")
	return w.Frame("Worksheet", "Twelve puzzles to print.", h.None(),
		h.Div("card row fields screen-only",
			ui.Choice("Game", subjectLabels, int(w.subject), func(i int) { w.subject = subject(i) }),
			ui.Choice("Level", append([]string{"Rising"}, levelLabels...), w.level, func(i int) { w.level = i }),
			seedControls(w.seed, func(seed int) { w.seed = seed }),
			ui.Button("primary beside-field", "Print", func() { app.Window().Call("print") })),
		h.El("section", "card paper",
			h.Div("paper-head", h.Tag("h2", "", "Find the winning move: "+title), h.Span("", "Name ____________________")),
			h.P("", rules+" It is your turn. Find a move that forces a win."),
			h.El("ol", "questions", questions...)),
		h.If(!w.HintsOff, h.El("section", "card paper answer-key", h.Tag("h2", "", "Answer key: "+title), h.El("ol", "", answers...))))
}

func (w *worksheet) puzzle(id puzzle.ID) (question h.Node, answer string) {
	if w.subject == nimSubject {
		p := puzzle.Nim(id)
		var rows []h.Node
		for pile, size := range p.Piles() {
			rows = append(rows, h.El("p", "", h.Text(fmt.Sprintf("Pile %d: ", pile)),
				h.With(h.Span("pips", strings.Repeat("●", size)), "aria-hidden", "true"), h.Text(" "+strconv.Itoa(size))))
		}
		return h.Div("", append(rows, h.P("aim", nimpage.Aim(p)))...), everyMove(nimpage.Kit.Do, p.WinningMoves())
	}
	p := puzzle.TwentyOne(id)
	g := p.Game()
	return h.Div("",
			h.El("p", "", h.Text("The total is "), h.Tag("b", "", strconv.Itoa(p.Total())), h.Text(". You may add "+words.Numbers(g.Allowed(), "or")+".")),
			h.P("aim", twentyonepage.Aim(g))),
		everyMove(twentyonepage.Kit.Do, p.WinningMoves())
}

func everyMove[M any](name func(M) string, moves []M) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = name(m)
	}
	return words.Capital(words.List(names, "or")) + "."
}
