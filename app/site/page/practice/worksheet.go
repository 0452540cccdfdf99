package practice

import (
	"cmp"
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

const worksheetPath = "worksheet"

// Worksheet returns the page of puzzles to print.
func Worksheet(games []Puzzles) page.Entry {
	return page.Entry{
		Path: worksheetPath, Title: "Worksheet", Description: "Printable puzzles with an answer key.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			return &worksheet{visit: v, games: gameOptions(games)}
		},
	}
}

// rising stands in for the level of a worksheet whose puzzles go through all the levels in turn.
const rising = 0

type worksheet struct {
	page.Static
	visit       *visit.Visit
	games       option.List[*Puzzles]
	game        *Puzzles
	seed, level int
}

func (w *worksheet) Link(l *link.Link) {
	linkGame(l, &w.game, w.games)
	l.Int(link.Seed, &w.seed)
	l.Int(link.Number{Name: levelLimits.Name, Usual: rising, High: w.game.top()}, &w.level)
}

func (w *worksheet) choose(game *Puzzles) {
	w.game = game
	w.level = min(w.level, game.top())
}

func (w *worksheet) title() string {
	title := fmt.Sprintf("%s, set %d, ", w.game.name, w.seed)
	if w.level == rising {
		return title + fmt.Sprintf("levels 1 to %d", w.game.top())
	}
	return title + fmt.Sprintf("level %d (%s)", w.level, w.game.levels[w.level-1].Holds)
}

func (w *worksheet) View() ui.Screen {
	questions, answers := h.El("ol", "questions"), h.El("ol", "questions")
	for i := range puzzle.Distinct {
		id := puzzle.ID{Seed: w.seed, Level: cmp.Or(w.level, 1+i*w.game.top()/puzzle.Distinct), Number: i + 1}
		question, answer := w.game.print(id)
		again, _ := w.game.print(id)
		questions.Add(h.El("li", "", question, h.P("blank", w.game.blank)))
		answers.Add(h.El("li", "", again, h.P("blank summary", answer)))
	}
	levels := append(option.List[int]{{Label: "Rising", Value: rising}}, w.game.levelOptions()...)
	return ui.Screen{
		Title: "Worksheet", Lead: "Twelve puzzles to print.", Withheld: "the answer key", Document: ui.Stack(
			h.Div("card row fields screen-only",
				ui.Choice("Game", w.games, w.game.listedIn(w.games), w.choose),
				ui.Choice("Level", levels, w.level, func(level int) { w.level = level }),
				seedControls(w.visit, w.seed, func(seed int) { w.seed = seed }),
				ui.ButtonIf(!seedField(w.seed, nil).Refused(w.visit),
					"primary beside-field", "Print", w.visit.Host.Print)),
			h.El("section", "card paper",
				h.Div("paper-head", h.Tag("h2", "", "Find the winning move: "+w.title()),
					h.Span("", "Name ____________________")),
				h.P("", w.game.rules+" It is your turn. Find a move that forces a win."),
				questions),
			h.If(!w.visit.HintsOff,
				h.El("section", "card paper answer-key", h.Tag("h2", "", "Answer key: "+w.title()), answers))),
	}
}
