// Package nimpage is the Nim page.
package nimpage

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/play"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Table is a game of Nim in progress.
type Table = play.Table[nim.Position, nim.Move]

// Kit is how Nim's moves are written and spoken of.
var Kit = &play.Kit[nim.Position, nim.Move]{
	Format: func(m nim.Move) string { return strconv.Itoa(m.Pile) + "-" + strconv.Itoa(m.Count) },
	Parse: func(text string) (nim.Move, bool) {
		pileText, countText, _ := strings.Cut(text, "-")
		pile, pileErr := strconv.Atoi(pileText)
		count, countErr := strconv.Atoi(countText)
		return nim.Move{Pile: pile, Count: count}, pileErr == nil && countErr == nil
	},
	Example: "2-1, the pile and then the count",
	Did:     func(_ nim.Position, m nim.Move) string { return "took " + amount(m) },
	Do:      func(m nim.Move) string { return "take " + amount(m) },
	Ending:  func(nim.Position) string { return "That was the last stone." },
	Pace:    800 * time.Millisecond,
}

func amount(m nim.Move) string { return strconv.Itoa(m.Count) + " from pile " + strconv.Itoa(m.Pile) }

// Aim says how a game is won.
func Aim(p nim.Position) string {
	return words.If(p.Rule() == game.Misere, "Misère: taking the last stone loses.", "Taking the last stone wins.")
}

var (
	usualPiles = []int{5, 4, 2}
	opponents  = []play.Opponent{{Key: "perfect", Label: "Perfect"}, {Key: "casual", Label: "Casual"}, {Key: "random", Label: "Random"}, play.Human}
	strategies = []game.Strategy[nim.Position, nim.Move]{nim.Perfect, nim.Casual, nim.Random, nil}
)

type page struct {
	ui.Base
	table  *Table
	board  *Board
	pasted pasted
}

// New opens the page.
func New(visit *ui.Visit) ui.Page {
	params, limits := visit.Params, nim.BoardLimits()
	piles := params.Ints("piles", usualPiles, limits.Piles, 0, limits.Stones)
	if slices.Max(piles) == 0 {
		params.Reject("piles", "a list with at least one stone in it")
		piles = usualPiles
	}
	start, _ := nim.New(game.Rule(params.Choice("rule", play.RuleKeys)), piles...) // within the limits
	table := play.NewTable(visit, Kit, start, play.ReadSeats(params, opponents))
	table.ReadMoves(params)
	return &page{Base: ui.Base{Visit: visit}, table: table, board: NewBoard(visit, table)}
}

func (p *page) start() nim.Position { return p.table.Record.Position(0) }

func (p *page) Link() link.Query {
	return p.table.Link(link.Query{}.Ints("piles", p.start().Piles(), usualPiles).Choice("rule", int(p.start().Rule()), play.RuleKeys))
}

func (p *page) Render() h.Node {
	t := p.table
	t.Answer(strategies[t.Chosen])
	moves := t.MoveList([]string{"Took", "Piles after"}, func(m nim.Move, after nim.Position) []string {
		return []string{amount(m), pilesText(after)}
	})
	return p.Frame("Nim", "Pick a stone to take it and all after it in its pile.", h.None(), ui.Columns(
		[]h.Node{p.board.Stage(t.Buttons()...), moves},
		[]h.Node{
			p.HintPanel(play.WhyPanel, "Why this move?", p.why),
			play.SolvedReview(t),
			p.setup(),
			p.Panel("transcript", "Transcript", p.transcript),
		}))
}

func pilesText(p nim.Position) string { return strings.ReplaceAll(link.Join(p.Piles()), ",", ", ") }
