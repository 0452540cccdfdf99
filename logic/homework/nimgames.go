package homework

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// Each exercise draws its random cases from its own stream of the seed, so that they are independent.
const (
	nimStream = iota
	fractionStream
	pigStream
)

type piles [3]int

// nimGame is a whole game, all of whose moves are legal.
type nimGame struct {
	start piles
	moves []nim.Move
	// oneLine puts all the input on one line, which the exercise allows.
	oneLine bool
	// extraMove adds a move to the input after the game is over. A program that stops when the
	// piles are empty never reads it.
	overfed bool
}

// NimInput returns a game to type or paste. Seed 0 is the course's sample. Any
// other has a pile and a move of two digits, and empties pile seed mod 3 last.
func NimInput(seed int) string { return seededGame(seed).input() }

func (g nimGame) input() string {
	lines := []string{g.sizes()}
	for _, m := range g.moves {
		lines = append(lines, typed(m))
	}
	if g.overfed {
		lines = append(lines, "0 0")
	}
	if g.oneLine {
		return strings.Join(lines, " ") + "\n"
	}
	return strings.Join(lines, "\n") + "\n"
}

func (g nimGame) sizes() string { return fmt.Sprintf("%d %d %d", g.start[0], g.start[1], g.start[2]) }

func typed(m nim.Move) string { return fmt.Sprintf("%d %d", m.Pile, m.Count) }

// boards returns the piles before each move, and lastly the empty ones.
func (g nimGame) boards() []piles {
	boards := []piles{g.start}
	for i, m := range g.moves {
		boards = append(boards, boards[i])
		boards[i+1][m.Pile] -= m.Count
	}
	return boards
}

// gameOf builds a game from a flat list of moves: a pile, a count, a pile, a count and so on.
func gameOf(start piles, moves ...int) nimGame {
	g := nimGame{start: start}
	for pair := range slices.Chunk(moves, 2) {
		g.moves = append(g.moves, nim.Move{Pile: pair[0], Count: pair[1]})
	}
	return g
}

func seededGame(seed int) nimGame {
	if seed == 0 {
		return gameOf(piles{5, 4, 2}, 2, 1, 0, 3, 1, 1, 1, 2, 0, 1, 2, 1, 0, 1, 1, 1)
	}
	return randomGame(game.NewRand(uint64(seed), nimStream), (seed%3+3)%3)
}

// randomGame returns a game in which the given pile is emptied last. It empties each pile in
// two moves, so that the game is short enough to type.
func randomGame(r *game.Rand, last int) nimGame {
	var g nimGame
	large := r.Between(0, 2)
	var opening, closing []nim.Move
	for _, pile := range []int{(last + 1) % 3, (last + 2) % 3, last} {
		first, second := r.Between(1, 4), r.Between(1, 4)
		if pile == large {
			first = r.Between(10, 16)
		}
		g.start[pile] = first + second
		opening = slices.Insert(opening, r.Between(0, len(opening)), nim.Move{Pile: pile, Count: first})
		closing = append(closing, nim.Move{Pile: pile, Count: second})
	}
	g.moves = slices.Concat(opening, closing)
	return g
}

// nimGames returns the games that mark a program, smallest first.
func nimGames(seed int) []nimGame {
	games := []nimGame{
		gameOf(piles{1, 1, 1}, 0, 1, 1, 1, 2, 1),
		gameOf(piles{1, 2, 1}, 2, 1, 0, 1, 1, 2),
		gameOf(piles{3, 1, 2}, 1, 1, 2, 2, 0, 3),
		seededGame(0),
	}
	r := game.NewRand(uint64(seed), nimStream)
	for i := range 6 {
		games = append(games, randomGame(r, i%3))
	}
	games[len(games)-1].oneLine = true
	games[2].overfed, games[5].overfed = true, true
	return games
}
