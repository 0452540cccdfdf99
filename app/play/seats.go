package play

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/link"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Opponent is one entry in a game's list of opponents.
type Opponent struct{ Key, Label string }

// Human is the opponent that is another person.
var Human = Opponent{"human", "A person"}

// Seats says who is playing.
type Seats struct {
	Opponents     []Opponent // the first is the usual one
	Chosen        int
	ComputerFirst bool
}

var firstKeys = []string{"you", "computer"}

func (s Seats) keys() []string {
	keys := make([]string, len(s.Opponents))
	for i, o := range s.Opponents {
		keys[i] = o.Key
	}
	return keys
}

// ReadSeats reads the opponent and first parameters.
func ReadSeats(params *link.Reader, opponents []Opponent) Seats {
	s := Seats{Opponents: opponents}
	s.Chosen = params.Choice("opponent", s.keys())
	s.ComputerFirst = params.Choice("first", firstKeys) == 1
	return s
}

func (s Seats) link(q link.Query) link.Query {
	return q.Choice("opponent", s.Chosen, s.keys()).Text("first", words.If(s.ComputerFirst, "computer", ""), "")
}

// Opponent returns the chosen opponent.
func (s Seats) Opponent() Opponent { return s.Opponents[s.Chosen] }

// Near returns the player that a page's sentences and charts take the side of: you, or Player 1.
func (s Seats) Near() game.Player {
	if s.Opponent() != Human && s.ComputerFirst {
		return game.Second
	}
	return game.First
}

// IsComputer reports whether the computer moves for a player.
func (s Seats) IsComputer(p game.Player) bool { return s.Opponent() != Human && p != s.Near() }

func (s Seats) people() []game.Player {
	if s.Opponent() == Human {
		return []game.Player{game.First, game.Second}
	}
	return []game.Player{s.Near()}
}

// Name returns "You", "Computer", "Player 1" or "Player 2".
func (s Seats) Name(p game.Player) string {
	if s.Opponent() == Human {
		return "Player " + strconv.Itoa(int(p)+1)
	}
	return words.If(p == s.Near(), "You", "Computer")
}

// Subject is Name for the middle of a sentence.
func (s Seats) Subject(p game.Player) string {
	if s.Opponent() == Human {
		return s.Name(p)
	}
	return words.If(p == s.Near(), "you", "the computer")
}

// Does returns a player's name with the form of a verb that fits it, as in "You win".
func (s Seats) Does(p game.Player, you, other string) string {
	return s.Name(p) + " " + words.If(s.Name(p) == "You", you, other)
}

// Class returns the style that colours a player's marks.
func (s Seats) Class(p game.Player) string { return words.If(p == s.Near(), "near", "far") }

// Controls returns the choices of opponent and of who starts.
func (s Seats) Controls(set func(Seats)) h.Node {
	labels := make([]string, len(s.Opponents))
	for i, o := range s.Opponents {
		labels[i] = o.Label
	}
	return h.Div("stack",
		ui.Choice("Opponent", labels, s.Chosen, func(i int) { set(Seats{s.Opponents, i, s.ComputerFirst}) }),
		h.If(s.Opponent() != Human, ui.Choice("Who starts", []string{"You", "Computer"}, int(s.Near()),
			func(i int) { set(Seats{s.Opponents, s.Chosen, i == 1}) })))
}

// RuleKeys are the values of the rule parameter, in the order of game.Rule.
var RuleKeys = []string{"normal", "misere"}
