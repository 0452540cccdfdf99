package play

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Seats says who is playing.
type Seats struct{ TwoPeople, ComputerFirst bool }

// Near returns the player from whose point of view a page's sentences and charts are written: you, or Player 1.
func (s Seats) Near() game.Player {
	if s.ComputerFirst && !s.TwoPeople {
		return game.Second
	}
	return game.First
}

// IsYou reports whether a player is the one person at the table.
func (s Seats) IsYou(p game.Player) bool { return !s.TwoPeople && p == s.Near() }

// IsComputer reports whether the computer moves for a player.
func (s Seats) IsComputer(p game.Player) bool { return !s.TwoPeople && p != s.Near() }

func (s Seats) people() []game.Player {
	if s.TwoPeople {
		return []game.Player{game.First, game.Second}
	}
	return []game.Player{s.Near()}
}

// Name returns "You", "Computer", "Player 1" or "Player 2".
func (s Seats) Name(p game.Player) string {
	switch {
	case s.IsYou(p):
		return "You"
	case s.IsComputer(p):
		return "Computer"
	}
	return "Player " + strconv.Itoa(int(p)+1)
}

// Subject is Name for the middle of a sentence.
func (s Seats) Subject(p game.Player) string {
	switch {
	case s.IsYou(p):
		return "you"
	case s.IsComputer(p):
		return "the computer"
	}
	return s.Name(p)
}

// Whose returns "Your", "Computer’s" or "Player 1’s".
func (s Seats) Whose(p game.Player) string {
	if s.IsYou(p) {
		return "Your"
	}
	return s.Name(p) + "’s"
}

// Does returns a player's name with the form of a verb that fits it, as in "You win".
func (s Seats) Does(p game.Player, you, other string) string {
	return s.Name(p) + " " + words.If(s.IsYou(p), you, other)
}

// Class returns the style that colours a player's marks.
func (s Seats) Class(p game.Player) string { return words.If(p == s.Near(), "near", "far") }
