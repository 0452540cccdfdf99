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
		Path: page.PracticePath, Title: "Practice", Description: "Find the winning move in " +
			words.List(names, "and") + ".",
		Open:     func(v *visit.Visit, _ *page.Catalogue) page.Page { return &model{visit: v, games: options} },
		Progress: func(w *work.Work) []page.Progress { return progressOf(options, w) },
	}
}

func gameOptions(games []Puzzles) (options option.List[*Puzzles]) {
	for _, g := range games {
		options = append(options, option.Option[*Puzzles]{Key: g.key, Label: g.name, Value: &g})
	}
	return options
}

func linkGame(l *link.Link, game **Puzzles, games option.List[*Puzzles]) {
	listed := games.Usual()
	if *game != nil {
		listed = (*game).listedIn(games)
	}
	link.Choice(l, "game", &listed, games)
	if l.Reading() {
		*game = listed
	}
	if (*game).variant != nil {
		*game = new((*game).variant(l))
	}
}

// listedIn returns the option for the same game, whatever its rule.
func (p *Puzzles) listedIn(games option.List[*Puzzles]) *Puzzles {
	listed, _ := games.Find(p.key)
	return listed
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
	// seen is how the puzzle stood at the last change. Only a change earns anything, so a link's moves earn nothing.
	seen     attempt
	hinted   bool
	finished bool // the top level has just been finished
	// justDealt turns Next puzzle and Hint off for a moment, so that neither acts on a puzzle that has not been seen.
	justDealt bool
	settle    visit.Timer
}

// Link names the puzzle. An address that names none goes on from the student's place.
func (m *model) Link(l *link.Link) {
	linkGame(l, &m.game, m.games)
	place, number := m.game.place(m.visit.Store.Work()), puzzleNumber
	if !l.Reading() && m.id == (puzzle.ID{Seed: 1, Level: 1, Number: 1}) {
		number.Usual = 0 // or the link would name no puzzle
	}
	l.Int(link.Seed, &m.id.Seed)
	l.Int(levelLimits.UpTo(m.game.top()), &m.id.Level)
	l.Int(number, &m.id.Number)
	if l.Reading() && l.Has("seed", "level", "puzzle", "moves") {
		m.set(m.id)
	} else if l.Reading() {
		m.set(place)
	}
	if !l.Shared { // others get the puzzle, without this student's answer
		m.exercise.LinkMoves(l)
		l.Flag("hint", &m.hinted)
	}
	if l.Reading() {
		m.seen = m.exercise.attempt()
	}
}

func (m *model) set(id puzzle.ID) {
	m.id, m.exercise = id, m.game.set(m.visit, id)
	m.seen, m.hinted, m.finished = untried, false, false
}

// begin goes to the first untried puzzle of a level, and makes it the student's place.
func (m *model) begin(seed, level int) {
	level = min(level, m.game.top())
	m.set(firstUntried(m.saved(), puzzle.ID{Seed: seed, Level: level, Number: (level-1)*puzzle.PerLevel + 1}))
	m.save(func(saved *work.Practice) { saved.Place, saved.Touched = work.Puzzle(m.id), saved.Touched.After() })
}

// reseed changes to the puzzles of another seed.
func (m *model) reseed(seed int) {
	m.begin(seed, m.after(m.saved()).Level)
	m.justDealt = true
}

// next moves on. The level rises only once enough of its puzzles have been solved.
func (m *model) next() {
	finished := m.id.Level == m.game.top() && m.levelsUp(m.saved())
	m.set(m.after(m.saved()))
	m.justDealt, m.finished = true, finished
}

func (m *model) Effects(fx *visit.Effects) {
	m.exercise.effects(fx)
	if now := m.exercise.attempt(); now != m.seen {
		m.seen = now
		m.credit(now)
	}
	if m.justDealt {
		fx.After(&m.settle, m.id.Number, 500*time.Millisecond, func() { m.justDealt = false })
	}
}

func (m *model) credit(now attempt) {
	switch {
	case now == missed:
		m.record(func(try work.Try) work.Try { return max(try, work.Failed) })
	case now == solved && m.hinted:
		m.record(func(try work.Try) work.Try { return max(try, work.Hinted).Solved() })
	case now == solved:
		m.record(work.Try.Solved)
	}
}

func (m *model) View() ui.Screen {
	screen := ui.Screen{
		Title: "Practice", Lead: m.game.rules, Subject: m.game.key, Withheld: "the hint and the explanations",
		Settings: fmt.Sprintf("Puzzle %d · level %d: %s", m.id.Number, m.id.Level, m.game.levels[m.id.Level-1].Holds),
		Setup:    m.setup,
	}
	if m.finished {
		screen.Stage = m.finish()
		return screen
	}
	attempt := m.exercise.attempt()
	screen.Keys, screen.Stage = m.exercise.key, ui.Stage("game", "The puzzle",
		m.score(),
		ui.Status("feedback", m.feedback()).With("tabindex", "-1"),
		m.exercise.board(),
		h.Div("row actions",
			h.If(!m.visit.HintsOff,
				ui.ButtonIf(attempt != solved && !m.hinted && !m.justDealt, "", "Hint", m.hint)),
			ui.ButtonIf(attempt == missed, "", "Try again", m.exercise.retry).ClassIf(attempt == missed, "primary"),
			ui.ButtonIf(!m.justDealt || attempt != untried, "", "Next puzzle", m.next).
				ClassIf(attempt == solved, "primary"),
			ui.Copy(m.visit, "", "Copy link", m.visit.SharedAddress)))
	return screen
}

// choose changes the game. It resumes at the student's place, or at the present level if they have none.
func (m *model) choose(game *Puzzles) {
	m.game = game
	if _, begun := m.visit.Store.Work().Practice[game.savedAs()]; begun {
		m.set(game.place(m.visit.Store.Work()))
	} else {
		m.begin(m.id.Seed, m.id.Level)
	}
}

func (m *model) hint() {
	m.hinted = true
	m.exercise.retry()
	m.record(func(try work.Try) work.Try { return max(try, work.Hinted) })
}

func (m *model) feedback() h.Node {
	explain := !m.visit.HintsOff
	says := m.exercise.feedback(explain, explain && m.hinted)
	if explain && m.exercise.attempt() != solved && (m.try() == work.Failed || m.seen == missed || m.hinted) {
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
	again := ui.Button("primary", "Start a new set", func() { m.begin(m.visit.Rand.Between(0, 9999), 1) })
	more := ui.Button("", "More at this level", func() { m.finished = false })
	result := ui.Status("finish", h.P("headline", "You have finished the top level!"),
		h.P("", "You solved "+tally(m.saved())+"."))
	return ui.Stage("game", "The finish", m.score(),
		h.Div("tray", h.Div("room", result)), h.Div("row actions", again, more, page.HandIn(m.visit)))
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
			ui.Choice("Game", m.games, m.game.listedIn(m.games), m.choose),
			ui.Choice("Level", m.game.levelOptions(), m.id.Level, func(level int) { m.begin(m.id.Seed, level) })),
		seedControls(m.visit, m.id.Seed, m.reseed),
		h.El("p", "", h.A("", m.visit.Href(worksheetPath, link.Write(sheet.Link)), h.Text("Print a worksheet"))),
		h.P("muted", "Everyone with the same seed gets the same puzzles. Solve three without a miss to go up a level."),
		h.If(m.game.keys != "", ui.KeySwitch(m.visit, m.game.keys)))
}
