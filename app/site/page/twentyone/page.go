package twentyone

import (
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// Entry returns the page where Twenty-One is played.
func Entry() page.Entry {
	return page.Entry{
		Path: "twentyone", Title: "Twenty-One", Description: "Race to 21, then work backwards from the goal.",
		Open: open,
		Jobs: job.Kinds{findPeriod},
	}
}

var (
	goalLimits   = link.Number{Name: "goal", Usual: 21, Low: 1, High: twentyone.MaxGoal}
	largestMove  = link.Number{Name: "max", Usual: 3, Low: 1, High: twentyone.MaxMove}
	allowedMoves = link.Numbers{Name: "allowed", Most: twentyone.MaxMove, Low: 1, High: twentyone.MaxMove}
)

type model struct {
	visit     *visit.Visit
	table     *play.SolvedTable[twentyone.Position, int]
	board     board
	backwards backwards
	algorithm algorithm
	period    job.Task[periodQuery, twentyone.Period]
}

func open(v *visit.Visit, _ *page.Catalogue) page.Page {
	table := play.NewSolvedTable(v, Game, race(goalLimits.Usual, largestMove.Usual).Start())
	return &model{
		visit: v, table: table, board: board{visit: v}, algorithm: algorithm{visit: v, pace: 600 * time.Millisecond},
	}
}

func newGame(goal int, allowed []int, rule game.Rule) *twentyone.Game {
	g, _ := twentyone.New(goal, allowed, rule) // callers keep to the limits
	return g
}

// race is the normal game with moves from 1 to largest.
func race(goal, largest int) *twentyone.Game {
	return newGame(goal, twentyone.UpTo(largest), game.Normal)
}

func (m *model) game() *twentyone.Game { return m.table.Now().Game() }

// linkGame declares a game's rules, and returns the game that they describe.
func linkGame(l *link.Link, g *twentyone.Game) *twentyone.Game {
	goal, largest, allowed, rule := g.Goal(), g.Max(), []int(nil), g.Rule()
	if !g.Consecutive() {
		largest, allowed = largestMove.Usual, g.Allowed()
	}
	l.Int(goalLimits, &goal)
	l.Int(largestMove, &largest)
	l.Ints(allowedMoves, &allowed)
	link.Choice(l, "rule", &rule, play.Rules)
	if !l.Reading() {
		return g
	}
	if allowed == nil {
		allowed = twentyone.UpTo(largest)
	}
	return newGame(goal, allowed, rule)
}

func (m *model) Link(l *link.Link) {
	g := linkGame(l, m.game())
	m.table.Link(l, g.Start)
	if !l.Secretive {
		m.backwards.Link(l, "back", g.Goal()+1)
	}
	if !l.ForFriend {
		m.algorithm.link(l)
	}
}

func (m *model) Effects(fx *visit.Effects) {
	m.algorithm.follow(m.game())
	if m.visit.Shows(algorithmPanel) {
		m.algorithm.effects(fx)
	} else {
		m.table.Effects(fx)
	}
	m.backwardsEffects(fx)
	if m.visit.Reveals(patternPanel) {
		m.period.Want(fx, findPeriod, periodQuery{link.Join(m.game().Allowed()), m.game().Rule()})
	}
}

func (m *model) View() ui.Screen {
	t, scene := m.table, m.table.Scene()
	panels := t.Panels(
		ui.Panel{Name: backwardsPanel, Title: "Work backwards", Spoiler: true, Unlisted: true, Body: m.workBackwards},
		ui.Panel{
			Name: patternPanel, Title: "The pattern of losing totals",
			Label: "Pattern", Spoiler: true, Body: m.losingTotals,
		},
		ui.Panel{
			Name: "map", Title: "Can the first player always win?", Label: "Map",
			Joins: patternPanel, Spoiler: true, Body: m.winnerMap,
		},
		ui.Panel{Name: algorithmPanel, Title: "Algorithm", Body: m.algorithm.panel})
	// The Why panel includes working backwards.
	why := &panels[slices.IndexFunc(panels, func(p ui.Panel) bool { return p.Name == play.WhyPanel })]
	hints := why.Body
	why.Body = func() h.Node { return ui.Stack(hints(), h.If(!m.visit.Shows(backwardsPanel), m.backwardsInBrief())) }
	screen := ui.Screen{
		Title: Game.Name, Lead: Game.Rules,
		Stage:    t.Stage(m.board.draw(scene, m.study())),
		Panels:   panels,
		Settings: t.Settings(m.settings()...),
		Setup:    m.setup,
		Keys:     m.key,
		Guessed:  "the map and the pattern",
	}
	if m.visit.Shows(algorithmPanel) {
		screen.Stage, screen.Settings, screen.Keys = m.algorithm.stage(m.otherRules()), m.algorithm.settings(), nil
	}
	return screen
}

// key lets a clicker start another game, and gives the board the rest.
func (m *model) key(key string) bool {
	if key == "ArrowUp" && m.visit.Presenting() && m.table.Over() {
		m.table.Restart(m.table.Start())
		return true
	}
	return m.board.Key(m.table.Scene(), key)
}
