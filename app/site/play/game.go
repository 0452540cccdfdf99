// Package play is what every game shares: its descriptor, the table with undo
// and the computer's paced moves, hints and the review.
package play

import (
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// Game describes a game with positions P and moves M: its notation, its wording and its opponents. Every field is
// required, here and in Solved, unless it is tagged as optional.
type Game[P, M any] struct {
	Format  func(M) string
	Parse   func(string) (M, bool)
	Example string // of a move in a link

	Did      func(before P, m M) string // "took 3 from pile 0"
	Aim      func(P) string             // how the game is won
	Ending   func(final P) string       // why the game is over
	Describe func(P, Seats) string      // the position, for a screen reader
	// Headings and Cells are the columns of the table of moves, after the player.
	Headings []string
	Cells    func(before P, m M, after P) []string

	// Lesson is the page of the lesson that a loser is offered.
	Lesson string

	// Opponents lists the computers from the strongest to the weakest, and ends with Person, whose value is nil.
	Opponents option.List[*Computer[P, M]]
	Pace      time.Duration // the wait before a computer's move
	// ByChance, if set, says which moves are luck. Taking one back makes a practice game.
	ByChance func(M) bool `play:"optional"`
}

// Computer is one way for the computer to play.
type Computer[P, M any] struct {
	Move game.Strategy[P, M]
	// Check, if set, reports why it cannot play a game.
	Check func(start P) error
}

// Level returns the option for a computer that can play any game.
func Level[P, M any](key, label, note string, move game.Strategy[P, M]) option.Option[*Computer[P, M]] {
	return option.Option[*Computer[P, M]]{Key: key, Label: label, Note: note, Value: &Computer[P, M]{Move: move}}
}

// Person returns the option for a second person.
func Person[P, M any]() option.Option[*Computer[P, M]] {
	return option.Option[*Computer[P, M]]{Key: "human", Label: "A person", Note: "Two people share this screen."}
}

// Rules are the values of the rule parameter.
var Rules = option.List[game.Rule]{
	{Key: "normal", Label: "Wins (normal)", Value: game.Normal},
	{Key: "misere", Label: "Loses (misère)", Value: game.Misere},
}

// Solved describes a game without chance. Its first opponent plays perfectly.
type Solved[P game.Solved[P, M], M any] struct {
	Game[P, M]
	Key, Name string
	Rules     string         // in one sentence
	Do        func(M) string // "take 3 from pile 0"
	NewBoard  func(*visit.Visit) Board[P, M]
	// Keys describes the Board's single-key shortcuts, if it has any. It labels the switch that turns them off.
	Keys string `play:"optional"`

	// WhereToLook gives the second hint, which points towards the winning move without naming it.
	WhereToLook func(P) string
	// Trap names what makes a position lost for the player to move, as in "two equal piles".
	Trap func(P) string
	// NoEscape says why no move from such a position helps.
	NoEscape func(P) string

	// Harder deals a winnable starting position that is a little harder than the given one.
	Harder func(P, *game.Rand) P

	// Variant is set if the game has a rule that the student chooses. It declares that rule's parameters,
	// and returns the game under the rule.
	Variant func(*link.Link) *Solved[P, M] `play:"optional"`

	Puzzle func(puzzle.ID) P
	// Levels has one entry for each level of Puzzle, however many those are.
	Levels []PuzzleLevel
	// Study returns the query that opens a position on the game's own page, where it is explained. It is needed
	// only if a level's Step is 0.
	Study func(P) link.Query `play:"optional"`
	// Paper draws a position for printing, and Blank is the line for its answer.
	Paper func(P) h.Node
	Blank string
	// Answer, if set, writes the winning moves for the answer key.
	Answer func(P) string `play:"optional"`
}

// PuzzleLevel says what a level of puzzle holds, and which step of the lesson it needs, or 0 if none teaches it.
type PuzzleLevel struct {
	Holds string
	Step  int
}

// Scene is what a board is asked to draw.
type Scene[P game.Position[P, M], M any] struct {
	Record game.Record[P, M]
	Seats  Seats
	// Version changes whenever the Record does.
	Version int
	// Game changes whenever another game takes the place of this one.
	Game int
	// Move makes a move. It is nil unless it is a person's turn.
	Move func(M)
	// Marked asks for every move to be shown as winning or losing.
	Marked bool
	// Hinted asks for the winning moves alone.
	Hinted bool
	// Mistake, if set, is the move that lost from here. The board shows it beside the winning ones.
	Mistake *M
}

// Board hands a Scene to the game's component, and turns the page's keys into moves.
type Board[P game.Position[P, M], M any] interface {
	View(Scene[P, M]) h.Node
	Key(scene Scene[P, M], key string) bool
}

// Moves names some moves, as in "add 1 or add 3".
func (g *Solved[P, M]) Moves(moves []M) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = g.Do(m)
	}
	return words.List(names, "or")
}
