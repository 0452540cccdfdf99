package practice

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

func (m *model) saved() work.Practice { return m.visit.Store.Work().Practice[m.game.savedAs()] }

// try returns how the puzzle on the board has gone, in all the times that it has been opened.
func (m *model) try() work.Try { return m.saved().Tries[work.Puzzle(m.id)] }

func (m *model) save(change func(*work.Practice)) {
	m.visit.Store.Change(func(w *work.Work) {
		saved := w.Practice[m.game.savedAs()]
		change(&saved)
		w.Practice = work.With(w.Practice, m.game.savedAs(), saved)
		w.Last = work.Place{Kind: work.InPractice, Key: m.game.savedAs()}
	})
}

// record saves what has just happened to the puzzle on the board, and moves the student's place past it.
func (m *model) record(then func(work.Try) work.Try) {
	id := work.Puzzle(m.id)
	m.save(func(saved *work.Practice) {
		if !saved.Counted(id) {
			saved.Tries = work.With(saved.Tries, id, then(saved.Tries[id]))
		}
		// Following a link to an easier puzzle must not move the student's place back.
		if next := m.after(*saved); next.Level >= saved.Place.Level {
			saved.Place, saved.Touched = work.Puzzle(next), saved.Touched.After()
		}
	})
}

// levelsUp reports whether the puzzle on the board has earned the last of three stars.
func (m *model) levelsUp(saved work.Practice) bool {
	return saved.Tries[work.Puzzle(m.id)].Starred() && saved.Stars(m.id.Level)%puzzle.PerLevel == 0
}

// after returns the puzzle that follows the one on the board.
func (m *model) after(saved work.Practice) puzzle.ID {
	id := m.id
	id.Number++
	if m.levelsUp(saved) {
		id.Level = min(id.Level+1, m.game.top())
	}
	return firstUntried(saved, id)
}

// firstUntried returns a puzzle or, if that has been tried, the next that has not.
func firstUntried(saved work.Practice, id puzzle.ID) puzzle.ID {
	if id.Seed == saved.Earlier.Seed {
		id.Number = max(id.Number, saved.Earlier.Next[id.Level])
	}
	for saved.Tries[work.Puzzle(id)] != work.Unseen {
		id.Number++
	}
	id.Number = (id.Number-1)%puzzleNumber.High + 1
	return id
}

// place returns the puzzle at which the student should go on.
func (p *Puzzles) place(w *work.Work) puzzle.ID {
	saved, begun := w.Practice[p.savedAs()]
	id := puzzle.ID(saved.Place)
	if !begun {
		id.Seed = link.Seed.Usual
	}
	id.Level, id.Number = min(max(id.Level, 1), p.top()), max(id.Number, 1)
	return id
}

func tally(saved work.Practice) string {
	firstTry, tried := saved.Tally()
	return fmt.Sprintf("%d of %d at the first try", firstTry, tried)
}

func (m *model) score() h.Node {
	earned := min(m.saved().Stars(m.id.Level), puzzle.PerLevel)
	stars := h.El("span", "stars").With("role", "img", "aria-label",
		fmt.Sprintf("%d of %d solved without a miss at this level", earned, puzzle.PerLevel))
	for i := range puzzle.PerLevel {
		stars.Add(h.El("i", "").ClassIf(i < earned, "done"))
	}
	_, tried := m.saved().Tally()
	return h.Div("progress", h.Tag("b", "", fmt.Sprintf("Level %d of %d", m.id.Level, m.game.top())),
		stars, h.If(tried > 0, h.Span("muted", tally(m.saved()))))
}

func progressOf(games option.List[*Puzzles], w *work.Work) (all []page.Progress) {
	listed := slices.Clone(games)
	for _, key := range slices.Sorted(maps.Keys(w.Practice)) {
		name, rule, varied := strings.Cut(key, " ")
		if game, known := games.Find(name); varied && known && game.variant != nil {
			label := game.name + " (" + words.Clip(strings.NewReplacer("=", " ", "&", ", ").Replace(rule), 24) + ")"
			listed = append(listed,
				option.Option[*Puzzles]{Key: key, Label: label, Value: new(game.variant(link.Read(rule)))})
		}
	}
	for _, o := range listed {
		saved, begun := w.Practice[o.Key]
		levels := make([]work.Outcome, o.Value.top())
		for i := range levels {
			if saved.Finished(i + 1) {
				levels[i] = work.Right
			}
		}
		level := o.Value.place(w).Level
		all = append(all, page.Progress{
			Place: work.Place{Kind: work.InPractice, Key: o.Key}, Subject: o.Value.key, Name: o.Label + " practice",
			Next: "level " + strconv.Itoa(level), Parts: levels, Begun: begun,
			Query: link.Write(func(l *link.Link) { linkGame(l, &o.Value, games) }),
			Says:  fmt.Sprintf("level %d of %d, %s", min(level, saved.Highest()+1), len(levels), tally(saved)),
		})
	}
	return all
}
