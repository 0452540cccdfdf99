package assignment

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"github.com/retrograde-app/retrograde/app/internal/spelling"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/takeaway"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// Question is one part of an item, with the numbers that were dealt to one student.
type Question struct {
	Item
	Number   int // from 1
	seed     uint64
	solution *takeaway.Solution
}

// plainName drops what may differ when a name is typed again: capitals, spaces and punctuation. Accents stay,
// because they may be all that tells two students apart.
func plainName(name string) string {
	name = strings.ReplaceAll(name, "´", "'") // it is typed for an apostrophe, and would become an accent
	plain := strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, spelling.Standard(name))
	return cmp.Or(plain, strings.TrimSpace(name))
}

// Questions deals an item to a name. The numbers do not depend on the title, the points or the other items, so an
// instructor can correct those after students have begun.
func (a *Assignment) Questions(item Item, name string) (questions []Question) {
	source := fmt.Sprintln(a.Seed, item.Name(), plainName(name))
	if item.Key == Invented {
		source += fmt.Sprintln(a.Solution.Rule(), a.Solution.Rule().Split)
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(source)) // a hash cannot fail
	for number := 1; number <= item.Parts; number++ {
		questions = append(questions, Question{item, number, hash.Sum64(), a.Solution})
	}
	return questions
}

// SavedAs returns the key under which the answers are saved.
func (q Question) SavedAs() string { return fmt.Sprintf("%s %016x %d", q.Name(), q.seed, q.Number) }

func (q Question) luck() *game.Rand { return game.NewRand(q.seed, 0) }

func (q Question) puzzle(level int) puzzle.ID {
	return puzzle.ID{Seed: q.luck().Between(0, link.Seed.High), Level: level, Number: q.Number}
}

// Nim returns the position of a question on Nim. A game to win has 19 to 21 stones, in three unequal piles.
func (q Question) Nim() nim.Position {
	if q.Kind == Puzzles {
		return puzzle.Nim(q.puzzle(q.Level))
	}
	for r := q.luck(); ; {
		piles := nim.Deal(r, 3, 12)
		p, _ := nim.New(game.Normal, piles...) // within the limits
		unequal := len(slices.Compact(slices.Sorted(slices.Values(piles)))) == len(piles)
		if p.Winning() && unequal && slices.Min(piles) > 1 && p.Stones() >= 19 && p.Stones() <= 21 {
			return p
		}
	}
}

// TwentyOne returns the position of a question on Twenty-One. A game to win takes five moves.
func (q Question) TwentyOne() twentyone.Position {
	if q.Kind == Puzzles {
		return puzzle.TwentyOne(q.puzzle(q.Level))
	}
	r := q.luck()
	largest, total := r.Between(3, 6), r.Between(0, 9)
	goal := total + 4*(largest+1) + r.Between(1, largest)
	g, _ := twentyone.New(goal, twentyone.UpTo(largest), game.Normal) // within the limits
	return g.At(total)
}

// Invented returns the position of a question on the instructor's game. A game to win is the middling one
// of several deals of three piles, so that nobody's is much longer than anybody else's.
func (q Question) Invented() takeaway.Position {
	if q.Kind == Puzzles {
		return puzzle.Takeaway(q.solution, q.puzzle(q.Level))
	}
	const threePiles = 3
	deals, id := make([]takeaway.Position, puzzle.Distinct-1), q.puzzle(threePiles)
	for i := range deals {
		id.Number = i + 1
		deals[i] = puzzle.Takeaway(q.solution, id)
	}
	slices.SortStableFunc(deals, func(a, b takeaway.Position) int { return a.Stones() - b.Stones() })
	return deals[len(deals)/2]
}

// Pig returns the die and the target of a question on Pig. Reaching the target takes at most three rolls.
func (q Question) Pig() (die pig.Die, target int) {
	r := q.luck()
	chosen := game.Pick(r, []struct{ bust, target int }{{1, 5}, {1, 6}, {2, 3}, {3, 3}})
	die, _ = pig.NewDie(r.Between(5, pig.MaxSides), chosen.bust) // within the limits
	return die, chosen.target
}

// Write turns moves into a try, such as "0 3,1 2" in Nim.
func Write[M any](moves ...M) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = strings.Trim(fmt.Sprint(m), "{}")
	}
	return strings.Join(texts, ",")
}

// Accepts reports whether a try answers the question.
func (q Question) Accepts(try string) bool {
	switch {
	case q.Kind == Reach:
		const longest = 60
		die, target := q.Pig()
		given, err := fraction.Parse(try[:min(len(try), longest)])
		return err == nil && len(try) <= longest && given.Equal(pig.NewTable(die).Reach(target))
	case q.Key == Nim:
		return replay(q.Nim(), try, q.Kind == Win)
	case q.Key == TwentyOne:
		return replay(q.TwentyOne(), try, q.Kind == Win)
	}
	return replay(q.Invented(), try, q.Kind == Win)
}

// replay reports whether a try is a winning move, or else a whole game that the first player won. Each of that
// player's moves must be a winning one, since a perfect opponent would have punished any other.
func replay[P interface {
	game.Solved[P, M]
	Moves() []M
}, M any](p P, try string, wholeGame bool) bool {
	student, texts := p.Turn(), strings.Split(try, ",")
	for _, text := range texts {
		moves := p.Moves()
		at := slices.IndexFunc(moves, func(m M) bool { return Write(m) == text })
		if at < 0 {
			return false
		}
		p, _ = p.Play(moves[at]) // Moves lists only legal moves
		if game.Leader(p) != student {
			return false
		}
	}
	_, over := p.Winner()
	return wholeGame && over || !wholeGame && len(texts) == 1
}

// Outcome replays a student's tries.
func (q Question) Outcome(w *work.Work) (outcome work.Outcome) {
	const mostTries = 50 // a device saves only the first miss and the first right answer
	tries := w.Answers[q.SavedAs()].InOrder()
	for _, try := range tries[:min(len(tries), mostTries)] {
		if q.Accepts(try) {
			return outcome.Then(work.Right)
		}
		outcome = work.Missed
	}
	return outcome
}
