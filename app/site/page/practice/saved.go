package practice

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// savedProgress returns a student's saved progress at a level. A finished level starts again with no stars, so that it
// can be practised again.
func savedProgress(saved work.Practice, level int) progress {
	return progress{
		stars: saved.Stars[level] % puzzle.PerLevel, solved: saved.Solved,
		firstTry: saved.FirstTry, failed: saved.Failed,
	}
}

func (m *model) saved(game *Puzzles) work.Practice { return m.visit.Store.Work().Practice[game.key] }

// standing is the progress including the puzzle on the board, together with the puzzle to resume at.
type standing struct {
	progress
	next puzzle.ID
}

func (m *model) standing() standing {
	s := standing{m.progress.after(m.exercise.attempt()), m.id}
	if m.exercise.attempt() == solved || m.progress.missed || m.progress.hinted {
		s.next.Number = s.next.Number%puzzleNumber.High + 1
	}
	if s.levelDone() && s.next.Level < m.game.top() {
		s.next.Level++
	}
	return s
}

// save adds what has been earned since the last save. It adds the difference instead of storing the totals, so that a
// score in a link is never credited to the student, and the scores of two tabs add up.
func (m *model) save() {
	now, before := m.standing(), m.credited
	if now == before {
		return
	}
	m.credited = now
	m.visit.Store.Change(func(w *work.Work) {
		saved := w.Practice[m.game.key]
		// Following a link to an easier puzzle must not move the student's saved place back.
		if m.chosen || now.next.Level >= saved.Level {
			saved.Seed, saved.Level, saved.Puzzle = now.next.Seed, now.next.Level, now.next.Number
		}
		if now.next.Number > m.id.Number {
			saved.Next = work.With(saved.Next, m.id.Level, max(saved.Next[m.id.Level], now.next.Number))
		}
		saved.Solved += max(0, now.solved-before.solved)
		saved.FirstTry += max(0, now.firstTry-before.firstTry)
		saved.Failed = max(0, saved.Failed+now.failed-before.failed)
		if now.stars > before.stars {
			saved.Stars = work.With(saved.Stars, m.id.Level, min(saved.Stars[m.id.Level]+1, puzzle.PerLevel))
		}
		w.Practice, w.Last = work.With(w.Practice, m.game.key, saved),
			work.Place{Kind: work.InPractice, Key: m.game.key}
	})
}

// savedPuzzle returns the puzzle at which the student should resume.
func (p *Puzzles) savedPuzzle(w *work.Work) puzzle.ID {
	saved, begun := w.Practice[p.key]
	if !begun {
		saved.Seed = link.Seed.Usual
	}
	return puzzle.ID{Seed: saved.Seed, Level: min(max(saved.Level, 1), p.top()), Number: max(saved.Puzzle, 1)}
}

func (p *Puzzles) query(games option.List[*Puzzles], w *work.Work) link.Query {
	id := p.savedPuzzle(w)
	return link.Write(func(l *link.Link) { linkPuzzle(l, &p, games, &id) })
}

func progressOf(games option.List[*Puzzles], w *work.Work) (all []page.Progress) {
	for _, o := range games {
		saved, begun := w.Practice[o.Key]
		levels := make([]work.Outcome, o.Value.top())
		for i := range levels {
			if saved.Stars[i+1] >= puzzle.PerLevel {
				levels[i] = work.Right
			}
		}
		level := o.Value.savedPuzzle(w).Level
		all = append(all, page.Progress{
			Place: work.Place{Kind: work.InPractice, Key: o.Key}, Subject: o.Key, Name: o.Label + " practice",
			Next: "level " + strconv.Itoa(level), Query: o.Value.query(games, w), Parts: levels, Begun: begun,
			Says: fmt.Sprintf("level %d of %d, %s", level, len(levels), savedProgress(saved, level).tally()),
		})
	}
	return all
}

// follow completes a link that names only a game, so that it opens at the student's saved place in that game.
func follow(games option.List[*Puzzles], w *work.Work, query link.Query) link.Query {
	if len(query.Without("game")) > 0 {
		return query
	}
	var game *Puzzles
	linkGame(link.Read(strings.Join(query, "&")), &game, games)
	return game.query(games, w)
}
