package invent

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/puzzle"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

// Entry returns the page where a game is invented.
func Entry() page.Entry {
	return page.Entry{
		Path: page.InventPath, Title: "Invent a game", Jobs: job.Kinds{lookFurther},
		Description: "Say what may be taken from a pile, play that game, and work it backwards.",
		Progress:    progress,
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page {
			first := start(solution(usualRule, false), play.PileSizes.Usual...)
			m := &model{visit: v, table: play.NewSolvedTable(v, Game, first), board: board{visit: v}}
			m.python.desk = desk.Desk{Task: savedRule{v.Store}, Opened: func(work.Version) { v.ShowOnly(pythonPanel) }}
			m.assignmentSeed = assignment.NewSeed(v.Rand)
			return m
		},
	}
}

const nimPanel = "nim"

type model struct {
	visit     *visit.Visit
	table     *play.SolvedTable[position, move]
	board     board
	backwards backwards
	pattern   pattern
	python    python
	// practice is the rule as a query, or nil if it has no puzzles. It was worked out for the solution practised.
	practice  link.Query
	practised *takeaway.Solution
	// assignmentSeed is for the link in Set up that sets the rule as an assignment.
	assignmentSeed int
}

func (m *model) solution() *takeaway.Solution { return m.table.Start().Solution() }

func (m *model) Link(l *link.Link) {
	s, piles := m.solution(), m.table.Start().Started()
	linkRule(l, &s)
	play.LinkPiles(l, &piles)
	m.table.Link(l, func() position { return start(s, piles...) })
	if !l.Secretive {
		m.backwards.link(l)
	}
	m.pattern.link(l)
}

func (m *model) Effects(fx *visit.Effects) {
	if rule, made := m.python.effects(fx); made {
		rule.Split = m.solution().Rule().Split
		m.setRule(rule)
	}
	if m.practised != m.solution() {
		m.practised, m.practice = m.solution(), nil
		if puzzle.HasPuzzles(m.practised) {
			m.practice = ruleQuery(m.practised)
		}
	}
	m.table.Effects(fx)
	m.board.valued = m.visit.Reveals(nimPanel)
	m.board.asNim = m.board.asNim && m.board.valued
	if !m.visit.Reveals(backwardsPanel) {
		m.backwards.stepper.Pause()
	}
	m.backwards.effects(fx, m.solution())
	if m.visit.Reveals(patternPanel) {
		m.pattern.effects(fx, m.solution().Rule())
	}
}

func (m *model) setRule(rule takeaway.Rule) {
	m.table.Restart(start(solve(rule), m.table.Start().Started()...))
}

func (m *model) View() ui.Screen {
	t, v, rule := m.table, m.visit, m.solution().Rule()
	stage := t.Stage(m.board.View(t.Scene())).Class("inventing")
	stage.Children = slices.Insert(stage.Children, 0, play.RuleBar(v, rule, m.setRule))
	return ui.Screen{
		Title: "Invent a game", Lead: "Say what may be taken. Whoever cannot move loses.", Stage: stage,
		Panels: append(t.Panels(
			ui.Panel{
				Name: backwardsPanel, Title: "Work it backwards", Short: "Backwards", Spoiler: true,
				Body: func() h.Node { return m.backwards.view(m.solution()) },
			},
			ui.Panel{
				Name: nimPanel, Title: "See that it is Nim", Short: "As Nim", Spoiler: true, Joins: backwardsPanel,
				Body: m.isNim,
			},
			ui.Panel{
				Name: patternPanel, Title: "Find the pattern", Short: "Pattern", Spoiler: true,
				Body: func() h.Node { return m.pattern.view(v, rule) },
			}),
			ui.Panel{
				Name: pythonPanel, Title: "Your rule in Python", Unlisted: true,
				Body: func() h.Node { return m.python.view(v, rule) },
			},
			m.python.desk.Panel(v, func(code string) string { return code })),
		Settings: t.Settings(), Setup: m.setup, SetupBeside: true, ForPractice: m.practice,
	}
}

func (m *model) isNim() h.Node {
	now := m.table.Now()
	verdict := "In Nim every group there has a partner, so the player to move is losing."
	if win, from, to, found := asInNim(now); found {
		verdict = fmt.Sprintf("To pair every group, turn the %d into %d", from, to) +
			words.If(m.board.asNim, ".", ": "+Game.Do(win)+".")
	}
	if now.Stones() == 0 {
		return h.P("", "No stones are left.")
	}
	return ui.Stack(
		m.board.nimSwitch(),
		ui.Live("", h.P("summary", "This is Nim with "+words.Numbers(valuesOf(now), "and")+"."), h.P("", verdict)),
		ui.Further(h.P("muted", "Each pile wears its value. It can move to every lower value, just as a Nim pile can. "+
			"If it moves to a higher one, the other player can move it back.")))
}

func (m *model) setup() h.Node {
	v, s, piles := m.visit, m.solution(), m.table.Start().Started()
	named := func(label, take string, split bool, piles ...int) h.Node {
		return ui.Button("chip", label, func() { m.table.Restart(start(solution(take, split), piles...)) })
	}
	sizes, whole := play.PileFields(v, piles, func(piles []int) { m.table.Restart(start(s, piles...)) })
	asAssignment := ruleQuery(s).With("seed", strconv.Itoa(m.assignmentSeed)).With("items", "puzzles-invent-2:5")
	practise := h.El("p", "",
		h.A("", v.Href(page.PracticePath, append(link.Query{"game=invent"}, ruleQuery(s)...)),
			h.Text("Practise this rule")),
		h.Text(" · "),
		h.A("", v.Href("worksheet", append(link.Query{"game=invent"}, ruleQuery(s)...)), h.Text("Print a worksheet")),
		h.Text(" · "),
		h.A("", v.Href(page.AssignPath, asAssignment), h.Text("Set it as an assignment")))
	if !puzzle.HasPuzzles(s) {
		practise = h.P("muted", "Under this rule the piles alone decide who wins, so it has no puzzles.")
	}
	return ui.Stack(
		h.Div("row examples", h.Span("muted", "Games"),
			ui.Named("The game of Nim", named("Nim", "any", false, 5, 4, 2)),
			ui.Named("The game of Twenty-One", named("Twenty-One", "1-3", false, 21)), named("Kayles", "1,2", true, 9)),
		h.Div("row examples", h.Span("muted", "Rules"),
			named("Squares", "squares", s.Rule().Split, piles...), named("Primes only", "primes", s.Rule().Split,
				piles...),
			named("Up to half", "half", s.Rule().Split, piles...),
			ui.Button("chip", "In Python", func() { v.ShowOnly(pythonPanel) })),
		sizes, m.table.Players(), whole, practise)
}
