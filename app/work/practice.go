package work

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// Practice is a student's record in one game's puzzles.
type Practice struct {
	// Place is the puzzle to go on from.
	Place   Puzzle         `json:"place,omitzero"`
	Touched Time           `json:"touched,omitempty"`
	Tries   map[Puzzle]Try `json:"tries,omitempty"`
	Earlier Earlier        `json:"earlier,omitzero"`
}

// Puzzle is a puzzle's ID, which is saved as SEED/LEVEL/NUMBER.
type Puzzle puzzle.ID

// MarshalText writes the ID.
func (p Puzzle) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d/%d/%d", p.Seed, p.Level, p.Number), nil
}

// UnmarshalText reads the ID.
func (p *Puzzle) UnmarshalText(text []byte) error {
	return json.Unmarshal([]byte("["+strings.ReplaceAll(string(text), "/", ",")+"]"),
		&[]*int{&p.Seed, &p.Level, &p.Number})
}

// Try is how a puzzle has gone. A higher value is further on, and better.
type Try int

// The ways that a puzzle can have gone.
const (
	Unseen Try = iota
	Hinted
	Failed
	SolvedAfterMiss
	SolvedAfterHint
	SolvedAtOnce
)

// Solved returns what a try becomes when the puzzle is solved. Solving it again changes nothing.
func (t Try) Solved() Try {
	return max(t, map[Try]Try{Unseen: SolvedAtOnce, Hinted: SolvedAfterHint, Failed: SolvedAfterMiss}[t])
}

// Starred reports whether the puzzle was solved without a miss, so that trying every move does not pay.
func (t Try) Starred() bool { return t >= SolvedAfterHint }

// Earlier is the score from version 1 of the format, which kept only counts.
type Earlier struct {
	Seed     int         `json:"seed"`
	Stars    map[int]int `json:"stars,omitempty"`
	Next     map[int]int `json:"next,omitempty"` // the first puzzle of each level that had not been tried
	Solved   int         `json:"solved,omitempty"`
	Failed   int         `json:"failed,omitempty"`
	FirstTry int         `json:"firstTry,omitempty"`
}

// Counted reports whether a puzzle is already part of the Earlier score.
func (p Practice) Counted(id Puzzle) bool {
	return id.Seed == p.Earlier.Seed && id.Number < p.Earlier.Next[id.Level]
}

// Stars counts the puzzles of a level that were solved without a miss.
func (p Practice) Stars(level int) int {
	stars := p.Earlier.Stars[level]
	for id, try := range p.Tries {
		if id.Level == level && try.Starred() {
			stars++
		}
	}
	return stars
}

// Finished reports whether a level has all its stars.
func (p Practice) Finished(level int) bool { return p.Stars(level) >= puzzle.PerLevel }

// Highest returns the highest level that is finished, or 0.
func (p Practice) Highest() (highest int) {
	levels := slices.Collect(maps.Keys(p.Earlier.Stars))
	for id := range p.Tries {
		levels = append(levels, id.Level)
	}
	for _, level := range slices.Compact(slices.Sorted(slices.Values(levels))) {
		if p.Finished(level) {
			highest = level
		}
	}
	return highest
}

// Tally counts the puzzles that were solved at the first try, and all those on which a move was made.
func (p Practice) Tally() (firstTry, tried int) {
	firstTry, tried = p.Earlier.FirstTry, p.Earlier.Solved+p.Earlier.Failed
	for _, try := range p.Tries {
		if try == SolvedAtOnce {
			firstTry++
		}
		if try >= Failed {
			tried++
		}
	}
	return firstTry, tried
}
