// Package practicepage sets "find the winning move" puzzles, on screen and on paper.
package practicepage

import (
	"fmt"
	"math/rand/v2"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

type subject int

const (
	nimSubject subject = iota
	twentyOneSubject
)

var (
	subjectKeys   = []string{"nim", "twentyone"}
	subjectLabels = []string{"Nim", "Twenty-One"}
	levelLabels   = []string{"1", "2", "3", "4", "5", "6"}
	// levelNotes describes each level, by subject.
	levelNotes = [][puzzle.Levels]string{
		{"two piles", "three small piles", "three piles", "misère", "four large piles", "five piles, either rule"},
		{"near the goal", "far from the goal", "other goals and moves", "misère", "sets of moves", "any moves, either rule"},
	}
)

const mostPuzzles = 1_000_000

type page struct {
	ui.Base
	subject   subject
	id        puzzle.ID
	exercise  exercise
	shortcuts play.Shortcuts
}

// New opens the practice page.
func New(visit *ui.Visit) ui.Page {
	params := visit.Params
	p := &page{Base: ui.Base{Visit: visit}}
	p.open(subject(params.Choice("game", subjectKeys)), puzzle.ID{
		Seed:   params.Int("seed", 1, 0, link.MaxSeed),
		Level:  params.Int("level", 1, 1, puzzle.Levels),
		Number: params.Int("puzzle", 1, 1, mostPuzzles),
	})
	p.exercise.ReadMoves(params)
	p.shortcuts.Listen(visit, func(key string) bool { return p.exercise.press(key) })
	return p
}

func (p *page) open(s subject, id puzzle.ID) {
	if p.exercise != nil {
		p.exercise.retry() // calls off the computer's move
	}
	p.subject, p.id, p.exercise = s, id, newExercise(p.Visit, s, id)
}

func (p *page) Link() link.Query {
	return p.exercise.LinkMoves(link.Query{}.Choice("game", int(p.subject), subjectKeys).
		Int("seed", p.id.Seed, 1).Int("level", p.id.Level, 1).Int("puzzle", p.id.Number, 1))
}

func seedControls(seed int, set func(int)) h.Node {
	return h.Div("row fields",
		ui.Number("Seed", seed, 0, link.MaxSeed, set),
		ui.Button("beside-field", "New set of puzzles", func() { set(rand.IntN(10_000)) }))
}

func (p *page) Render() h.Node {
	tried, solved, feedback := p.exercise.verdict(!p.HintsOff)
	next := p.id.Next()
	next.Number = (next.Number-1)%mostPuzzles + 1
	first := func(level int) puzzle.ID {
		return puzzle.ID{Seed: p.id.Seed, Level: level, Number: (level-1)*puzzle.PerLevel + 1}
	}
	stage := p.exercise.stage(
		ui.ButtonIf(tried, words.If(tried && !solved, "primary", ""), "Try again", p.exercise.retry),
		ui.Button(words.If(solved, "primary", ""), "Next puzzle", func() { p.open(p.subject, next) }),
		&ui.Copy{Label: "Copy link", Text: p.Address})
	return p.Frame("Practice", "You can win each of these. Find the winning move.", h.None(), ui.Columns(
		[]h.Node{
			ui.Live("card feedback", h.Tag("h2", "", fmt.Sprintf("Puzzle %d · level %d: %s", p.id.Number, p.id.Level, levelNotes[p.subject][p.id.Level-1])), feedback),
			stage,
		},
		[]h.Node{ui.Card("Puzzles",
			ui.Choice("Game", subjectLabels, int(p.subject), func(i int) { p.open(subject(i), first(p.id.Level)) }),
			ui.Choice("Level", levelLabels, p.id.Level-1, func(i int) { p.open(p.subject, first(i+1)) }),
			seedControls(p.id.Seed, func(seed int) {
				p.id.Seed = seed
				p.open(p.subject, first(1))
			}),
			h.P("muted", "Everyone with the same seed gets the same puzzles. The level rises after every third."),
			h.If(p.subject == twentyOneSubject, p.shortcuts.Switch("Digit keys make moves")),
			h.El("p", "", h.A("", p.Href("worksheet", link.Query{}.Choice("game", int(p.subject), subjectKeys).Int("seed", p.id.Seed, 1)), h.Text("Print a worksheet"))))}))
}
