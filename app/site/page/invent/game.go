// Package invent is the take-away game whose rule the student chooses: its descriptor, its page and its lesson.
package invent

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

type (
	position = takeaway.Position
	move     = takeaway.Move
	solved   = play.Solved[position, move]
	scene    = play.Scene[position, move]
)

// Game describes the game under its usual rule. A position carries its own rule, so all but the puzzles and the
// statement of the rules serve for any other.
var Game = describe(solution(usualRule, false))

func describe(s *takeaway.Solution) *solved {
	g := &solved{
		Key: page.InventPath, Name: "Your own game", Rules: ruleInWords(s.Rule()) + " Whoever cannot move loses.",
		Game: play.Game[position, move]{
			Format: func(m move) string {
				return strconv.Itoa(m.Pile) + "-" + strconv.Itoa(m.Count) +
					words.If(m.Beyond > 0, "-"+strconv.Itoa(m.Beyond), "")
			},
			Parse:    parseMove,
			Example:  "2-1, the pile and then the count, or 2-1-4 to leave 4 stones to the right",
			Did:      func(_ position, m move) string { return "took " + amount(m) },
			Aim:      func(p position) string { return ruleInWords(p.Solution().Rule()) + " The last move wins." },
			Ending:   ending,
			Describe: func(p position, _ play.Seats) string { return "Piles: " + pilesText(p) + "." },
			Headings: []string{"Took", "Piles after"},
			Cells: func(_ position, m move,
				after position) []string {
				return []string{amount(m), pilesText(after)}
			},
			Opponents: option.List[*play.Computer[position, move]]{
				play.Level("perfect", "Perfect", "Never misses a win.", takeaway.Perfect),
				play.Level("casual", "Casual", "Makes mistakes early in the game.", takeaway.Casual),
				play.Level("random", "Random", "Makes any legal move.", takeaway.Random),
				play.Person[position, move](),
			},
			Pace:   800 * time.Millisecond,
			Lesson: lesson.Path(page.InventPath),
		},
		Do:          func(m move) string { return "take " + amount(m) },
		NewBoard:    func(v *visit.Visit) play.Board[position, move] { return &board{visit: v} },
		WhereToLook: whereToLook,
		Trap:        trap,
		NoEscape: func(position) string {
			return "Any move changes one pile’s value, and the next can always make the values cancel again."
		},
		Harder: puzzle.HarderTakeaway,
		Puzzle: func(id puzzle.ID) position { return puzzle.Takeaway(s, id) },
		Levels: []play.PuzzleLevel{
			{Holds: "two small piles"}, {Holds: "two piles"}, {Holds: "three small piles"},
			{Holds: "three piles"}, {Holds: "four piles"}, {Holds: "five piles"},
		},
		Study: func(p position) link.Query {
			return ruleQuery(s).With(play.PileSizes.Name, link.Join(p.Started())).With("show", nimPanel)
		},
		Paper:  func(p position) h.Node { return play.PilesOnPaper(p.Started()) },
		Answer: answerKey,
		Blank:  "Take ______ from pile ______" + words.If(s.Rule().Split, ", leaving ______ and ______", ""),
	}
	g.Variant = func(l *link.Link) *solved {
		chosen := s
		linkRule(l, &chosen)
		if chosen == s {
			return g
		} else if !puzzle.HasPuzzles(chosen) {
			l.Reject("take", "a rule under which the choice of move can matter")
			return g
		}
		return describe(chosen)
	}
	return g
}

func parseMove(text string) (m move, ok bool) {
	parts := strings.Split(text, "-")
	if len(parts) < 2 || len(parts) > 3 {
		return m, false
	}
	for i, field := range []*int{&m.Pile, &m.Count, &m.Beyond}[:len(parts)] {
		var err error
		*field, err = strconv.Atoi(parts[i])
		if err != nil {
			return m, false
		}
	}
	return m, true
}

func amount(m move) string {
	return fmt.Sprintf("%d from pile %d", m.Count, m.Pile) +
		words.If(m.Beyond > 0, ", with "+strconv.Itoa(m.Beyond)+" to the right", "")
}

// pilesText writes the piles, as in "5, 2+3" where the second has split.
func pilesText(p position) string {
	piles := make([]string, len(p.Started()))
	for _, part := range p.Parts() {
		piles[part.Pile] += "+" + strconv.Itoa(part.Size)
	}
	for i := range piles {
		piles[i] = words.If(piles[i] == "", "0", strings.TrimPrefix(piles[i], "+"))
	}
	return strings.Join(piles, ", ")
}

// valuesOf returns the value of each part.
func valuesOf(p position) (values []int) {
	for _, part := range p.Parts() {
		values = append(values, p.Solution().Value(part.Size))
	}
	return values
}

func ending(p position) string {
	switch {
	case p.Stones() == 0:
		return "That was the last stone."
	case pilesText(p) == words.Joined(p.Started(), ", "):
		return "The rule allows no move from these piles, so whoever starts has lost."
	}
	return "The rule allows no move from what is left."
}

func trap(p position) string {
	if len(p.Parts()) == 1 {
		return "a pile of " + strconv.Itoa(p.Stones()) + ", whose value is 0"
	}
	return "piles whose values, " + words.Numbers(valuesOf(p), "and") + ", cancel as in Nim"
}

// asInNim returns a winning move that lowers a value, as a move in Nim does. A winning position always has one.
func asInNim(p position) (m move, from, to int, found bool) {
	values := valuesOf(p)
	for m := range p.Wins {
		at, _, _, _ := p.Locate(m)
		if from, to := values[at], values[at]^p.Value(); to < from {
			return m, from, to, true
		}
	}
	return m, 0, 0, false
}

func whereToLook(p position) string {
	if m, from, to, found := asInNim(p); found {
		return fmt.Sprintf("Look at pile %d. The values are %s, so turn its %d into %d.",
			m.Pile, words.Numbers(valuesOf(p), "and"), from, to)
	}
	return "The player to move has " + words.If(p.Stones() == 0, "no stones", trap(p)) + "."
}

// answerKey names the winning moves as a worksheet asks for them. It leaves out mirror images.
func answerKey(p position) string {
	const most = 6
	var moves []string
	for m := range p.Wins {
		if _, left, right, _ := p.Locate(m); left >= right {
			moves = append(moves, fmt.Sprintf("take %d from pile %d", m.Count, m.Pile)+
				words.If(p.Solution().Rule().Split, fmt.Sprintf(", leaving %d and %d", left, right), ""))
		}
	}
	return strings.Join(moves[:min(len(moves), most)], "; or ") + words.If(len(moves) > most, "; and others", "")
}
