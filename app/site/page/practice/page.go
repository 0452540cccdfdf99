// Package practice sets "find the winning move" puzzles, on screen and on paper.
package practice

import (
	"fmt"
	"strconv"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// Entry returns the practice page, which is a tab in each game's subject.
func Entry(games []Puzzles) page.Entry {
	options := gameOptions(games)
	var names []string
	for _, g := range games {
		names = append(names, g.name)
	}
	return page.Entry{
		Path: "practice", Title: "Practice", Description: "Find the winning move in " + words.List(names, "and") + ".",
		Open:     func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v, games: options} },
		Progress: func(w *work.Work) []page.Progress { return progressOf(options, w) },
		Follow:   func(memory page.Memory, query link.Query) link.Query { return follow(options, memory.Work, query) },
	}
}

func gameOptions(games []Puzzles) (options option.List[*Puzzles]) {
	for _, g := range games {
		options = append(options, option.Option[*Puzzles]{Key: g.key, Label: g.name, Value: &g})
	}
	return options
}

func linkGame(l *link.Link, game **Puzzles, games option.List[*Puzzles]) {
	link.Choice(l, "game", game, games)
}

func (p *Puzzles) levelOptions() (levels option.List[int]) {
	for level := 1; level <= p.top(); level++ {
		levels = append(levels, option.Option[int]{Label: strconv.Itoa(level), Value: level})
	}
	return levels
}

var (
	levelLimits  = link.Number{Name: "level", Usual: 1, Low: 1}
	puzzleNumber = link.Number{Name: "puzzle", Usual: 1, Low: 1, High: 1_000_000}
)

type model struct {
	visit    *visit.Visit
	games    option.List[*Puzzles]
	game     *Puzzles
	id       puzzle.ID
	exercise exercise
	progress progress
	// credited is the standing at the last save.
	credited standing
	// chosen is true if the student picked this level, instead of arriving at it by a link.
	chosen bool
	// justDealt turns Next puzzle and Hint off for a moment, so that neither acts on a puzzle that has not been seen.
	justDealt bool
	settle    visit.Timer
}

func linkPuzzle(l *link.Link, game **Puzzles, games option.List[*Puzzles], id *puzzle.ID) {
	linkGame(l, game, games)
	l.Int(link.Seed, &id.Seed)
	l.Int(levelLimits.UpTo((*game).top()), &id.Level)
	l.Int(puzzleNumber, &id.Number)
}

func (m *model) Link(l *link.Link) {
	linkPuzzle(l, &m.game, m.games, &m.id)
	if l.Reading() {
		m.set(m.game, m.id)
	}
	if !l.Shared { // others get the puzzle, without this student's answer or score
		m.exercise.LinkMoves(l)
		m.progress.link(l)
	}
	if !l.Reading() {
		return
	}
	if m.progress == (progress{}) && m.exercise.attempt() == untried {
		m.progress = savedProgress(m.saved(m.game), m.id.Level)
	}
	m.progress.missed = m.progress.missed || m.exercise.attempt() == missed
	m.credited = m.standing()
}

func (m *model) set(game *Puzzles, id puzzle.ID) {
	id.Number = (id.Number-1)%puzzleNumber.High + 1
	m.game, m.id, m.exercise = game, id, game.set(m.visit, id)
}

func (m *model) begin(game *Puzzles, seed, level int) {
	level = min(level, game.top())
	number := (level-1)*puzzle.PerLevel + 1
	// Skip the puzzles that have been tried, so that none earns a star twice.
	if saved := m.saved(game); seed == saved.Seed {
		number = max(number, saved.Next[level])
	}
	m.moveTo(game, puzzle.ID{Seed: seed, Level: level, Number: number})
}

// moveTo changes the game or the level, and takes up the student's score there.
func (m *model) moveTo(game *Puzzles, id puzzle.ID) {
	earned := m.progress.after(m.exercise.attempt())
	m.progress, m.chosen = savedProgress(m.saved(game), id.Level), true
	if game == m.game {
		m.progress.solved, m.progress.firstTry, m.progress.failed = earned.solved, earned.firstTry, earned.failed
	}
	m.set(game, id)
	// The progress counts as already credited, so the next save records only the new place.
	m.credited = standing{progress: m.progress}
}

// reseed changes to the puzzles of another seed, and keeps what has been earned.
func (m *model) reseed(seed int) {
	earned, level := m.standing(), m.id.Level
	m.begin(m.game, seed, earned.next.Level)
	if m.id.Level == level {
		m.progress, m.credited.progress = earned.progress, earned.progress
	}
	m.justDealt = true
}

// next moves on. The level rises only once enough of its puzzles have been solved.
func (m *model) next() {
	id := m.id
	id.Number++
	m.progress = m.progress.after(m.exercise.attempt())
	if m.progress.levelDone() && id.Level < m.game.top() {
		id.Level++
		m.progress.stars = 0
	}
	m.set(m.game, id)
	m.justDealt = true
}

func (m *model) Effects(fx *visit.Effects) {
	m.progress.missed = m.progress.missed || m.exercise.attempt() == missed
	m.exercise.effects(fx)
	m.save()
	if m.justDealt {
		fx.After(&m.settle, m.id.Number, 500*time.Millisecond, func() { m.justDealt = false })
	}
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{
		Title: "Practice", Lead: m.game.rules, Subject: m.game.key, Withheld: "the hint and the explanations",
		Settings: fmt.Sprintf("Puzzle %d · level %d: %s", m.id.Number, m.id.Level, m.game.levels[m.id.Level-1].Holds),
		Setup:    m.setup,
	}
	if m.progress.levelDone() && m.id.Level == m.game.top() {
		screen.Stage = m.finish()
		return screen
	}
	attempt := m.exercise.attempt()
	screen.Keys, screen.Stage = m.exercise.key, ui.Stage("game", "The puzzle",
		m.score().view(m.id.Level, m.game.top()),
		ui.Status("feedback", m.feedback()).With("tabindex", "-1"),
		m.exercise.board(),
		h.Div("row actions",
			h.If(!m.visit.HintsOff,
				ui.ButtonIf(attempt != solved && !m.progress.hinted && !m.justDealt, "", "Hint", m.hint)),
			ui.ButtonIf(attempt == missed, "", "Try again", m.exercise.retry).ClassIf(attempt == missed, "primary"),
			ui.ButtonIf(!m.justDealt || attempt != untried, "", "Next puzzle", m.next).
				ClassIf(attempt == solved, "primary"),
			ui.Copy(m.visit, "", "Copy link", m.visit.SharedAddress)))
	return screen
}

// score returns the progress to show. The puzzle on the board counts only once it is solved, because a student who has
// missed it may still try again.
func (m *model) score() progress {
	if m.exercise.attempt() == solved {
		return m.progress.after(solved)
	}
	return m.progress
}

// choose changes the game. It resumes at the student's saved place, or at the current level if there is none.
func (m *model) choose(game *Puzzles) {
	if _, begun := m.visit.Store.Work().Practice[game.key]; begun {
		m.moveTo(game, game.savedPuzzle(m.visit.Store.Work()))
	} else {
		m.begin(game, m.id.Seed, m.id.Level)
	}
}

func (m *model) hint() {
	m.progress.hinted = true
	m.exercise.retry()
}

func (m *model) feedback() h.Node {
	explain := !m.visit.HintsOff
	says := m.exercise.feedback(explain, explain && m.progress.hinted)
	if explain && m.exercise.attempt() != solved && (m.progress.missed || m.progress.hinted) {
		says.Add(h.Text(" "), m.help())
	}
	return says
}

// help returns a link to the lesson's step for this level. If there is no such step, it links to the game's own page,
// where the puzzle can be worked backwards.
func (m *model) help() h.Node {
	step := m.game.levels[m.id.Level-1].Step
	if step == 0 {
		return h.A("", m.visit.Href(m.game.key, m.game.study(m.id)), h.Text("Work this game backwards"))
	}
	query := link.Write(func(l *link.Link) { l.Int(lesson.StepNumber, &step) })
	return h.A("", m.visit.Href(lesson.Path(m.game.key), query), h.Text("Learn this step"))
}

func (m *model) finish() h.Node {
	again := ui.Button("primary", "Start a new set", func() { m.begin(m.game, m.visit.Rand.Between(0, 9999), 1) })
	more := ui.Button("", "More at this level", func() { m.progress.stars = 0 })
	result := ui.Status("finish", h.P("headline", "You have finished the top level!"),
		h.P("", "You solved "+m.progress.tally()+"."))
	return ui.Stage("game", "The finish", m.progress.view(m.id.Level, m.game.top()),
		h.Div("tray", h.Div("room", result)), h.Div("row actions", again, more))
}

func seedField(seed int, set func(int)) ui.Field {
	return ui.Number("Seed", seed, link.Seed, set).Called("The seed")
}

func seedControls(v *visit.Visit, seed int, set func(int)) h.Node {
	return h.Div("row fields",
		seedField(seed, set).View(v),
		ui.Button("beside-field", "New set of puzzles", func() { set(v.Rand.Between(0, 9999)) }))
}

func (m *model) setup() h.Node {
	sheet := worksheet{games: m.games, game: m.game, seed: m.id.Seed, level: m.id.Level}
	return ui.Stack(
		h.Div("row fields",
			ui.Choice("Game", m.games, m.game, m.choose),
			ui.Choice("Level", m.game.levelOptions(), m.id.Level, func(level int) {
				m.begin(m.game, m.id.Seed, level)
			})),
		seedControls(m.visit, m.id.Seed, m.reseed),
		h.El("p", "", h.A("", m.visit.Href(worksheetPath, link.Write(sheet.Link)), h.Text("Print a worksheet"))),
		h.P("muted", "Everyone with the same seed gets the same puzzles. Solve three without a miss to go up a level."),
		h.If(m.game.keys != "", ui.KeySwitch(m.visit, m.game.keys)))
}
