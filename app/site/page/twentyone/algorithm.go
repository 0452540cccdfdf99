package twentyone

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

const algorithmPanel = "algorithm"

var (
	typedMoves = link.Numbers{Name: "typed", Most: 2000, Low: -999, High: 999}
	strategies = option.List[bool]{
		{Key: "best", Label: "Work backwards"}, {Key: "ones", Label: "Always 1", Value: true},
	}
)

// algorithm is the course's program, run on what the student types. It has a
// game of its own, since its bug allows a move that the rules do not.
type algorithm struct {
	visit   *visit.Visit
	program build.Game
	typed   []int
	stepper ui.Stepper
	pace    time.Duration
	walk    build.Walk
}

func (a *algorithm) link(l *link.Link) {
	link.Choice(l, "strategy", &a.program.AlwaysOne, strategies)
	l.Flag("zero", &a.program.AcceptsZero)
	l.Ints(typedMoves, &a.typed)
	a.stepper.Link(l, "line", 99_999)
}

func (a *algorithm) restart() {
	a.typed = nil
	a.stepper.GoTo(0)
}

// follow starts again when the game has changed.
func (a *algorithm) follow(g *twentyone.Game) {
	if p := &a.program; p.Goal != 0 && (p.Goal != g.Goal() || p.Max != g.Max()) {
		a.restart()
	}
	a.program.Goal, a.program.Max = g.Goal(), g.Max()
}

func (a *algorithm) effects(fx *visit.Effects) {
	a.walk = a.program.Walk(a.typed)
	a.stepper.Run(fx, len(a.walk.Frames), a.pace)
}

// now returns the state at the line on show.
func (a *algorithm) now() build.Frame {
	if steps := min(a.stepper.At(), len(a.walk.Frames)); steps > 0 {
		return a.walk.Frames[steps-1]
	}
	return build.Frame{Line: -1}
}

// sayings returns what the program has said so far, of some kinds.
func (a *algorithm) sayings(kinds ...build.Word) []build.Saying {
	said := slices.Clone(a.walk.Said[:a.now().Said])
	return slices.DeleteFunc(said, func(s build.Saying) bool { return !slices.Contains(kinds, s.Word) })
}

func (a *algorithm) said(kinds ...build.Word) bool { return len(a.sayings(kinds...)) > 0 }

func (a *algorithm) over() bool { return a.said(build.IWin, build.YouWin) }

// played returns the moves that have been announced, and their total.
func (a *algorithm) played() (moves []int, total int) {
	for _, s := range a.sayings(build.IAdd, build.YouAdd) {
		moves, total = append(moves, s.Move), s.Total
	}
	return moves, total
}

// enter answers the program's next question after the line on show, and plays on from there.
// Moves that had been typed for later questions are dropped.
func (a *algorithm) enter(move int) {
	answered := len(a.sayings(build.Asks))
	if answered == typedMoves.Most {
		return
	}
	a.typed = slices.Clip(a.typed[:answered])
	asking := a.program.Walk(a.typed)
	a.stepper.GoTo(len(asking.Frames))
	if asking.Waiting {
		a.typed = append(a.typed, move)
		a.stepper.Play()
	}
}

func (a *algorithm) input() h.Node {
	if a.over() {
		return h.Div("row typing", ui.Button("primary", "Run it again", func() {
			a.restart()
			a.stepper.Play()
		}))
	}
	field := ui.Number("Your move", 0, link.Number{Low: typedMoves.Low, High: typedMoves.High}, a.enter)
	field.Value = ""
	// a number box's arrows would make moves
	field.Attributes = []string{"type", "text", "inputmode", "numeric", "autocomplete", "off"}
	// Any click commits what was typed, so this button needs no action of its own.
	return h.Div("row typing inline", field.View(a.visit), ui.Button("primary", "Enter", func() {}))
}

// board draws the program's own game.
func (a *algorithm) board() h.Node {
	played, total := a.played()
	// At names whoever is to move First. The computer starts, so that is the user after an odd number of moves.
	position, user := race(a.program.Goal, a.program.Max).At(total), game.Second
	if len(played)%2 == 1 {
		user = game.First
	}
	counter := func(layout component.CounterLayout) h.Node {
		return h.Component(&component.TwentyOneCounter{Position: position, Played: played, You: user, Layout: layout})
	}
	return h.Div("figure", h.Div("figure spare", counter(component.TrackOnly)),
		h.Div("figure instead", counter(component.RowOnly)))
}

func (a *algorithm) status() h.Node {
	headline, last := "The program is running.", "Press Step to begin, or type your first move."
	if printed := a.printed(); len(printed) > 0 {
		last = printed[len(printed)-1]
	}
	_, total := a.played()
	status := ui.Status("status")
	switch {
	case a.over():
		won := a.said(build.YouWin)
		status.Class("over " + ui.Verdict(won))
		headline = words.If(won, "You win!", "Computer wins!")
	case a.stepper.Finished():
		headline = "Type your move."
	case a.stepper.At() == 0:
		headline = "The course’s program"
	}
	return status.Add(h.P("last", last+" "), h.P("headline", headline),
		h.Spoken(fmt.Sprintf(" The total is %d of %d.", total, a.program.Goal)))
}

// otherRules says what the program plays, if that is not the game that is set up.
func (m *model) otherRules() string {
	g := m.game()
	if g.Rule() == game.Normal && g.Consecutive() {
		return ""
	}
	return fmt.Sprintf("This program does not play your rules. "+
		"It allows every move from 1 to %d, and reaching %d wins.", g.Max(), g.Goal())
}

func (a *algorithm) stage(note string) h.Node {
	return ui.Stage("game programmed", "The program’s game", h.Div("stage-top", a.status()),
		h.If(note != "", h.P("callout", note)), a.board(), a.input())
}

func (a *algorithm) listing() h.Node {
	return h.Div("stepper", ui.Stack(a.trace().View(), a.stepper.Buttons(ui.Forwards)))
}

func (a *algorithm) settings() string {
	parts := []string{
		"Strategy: " + strings.ToLower(strategies.Of(a.program.AlwaysOne).Label),
		"goal " + strconv.Itoa(a.program.Goal),
	}
	return strings.Join(parts, " · ")
}

func (a *algorithm) panel() h.Node {
	strategy := ui.Choice("Strategy", strategies, a.program.AlwaysOne, func(ones bool) {
		a.program.AlwaysOne = ones
		a.restart()
	})
	bug := ui.Switch("Bug: accept 0", a.program.AcceptsZero, func(on bool) {
		a.program.AcceptsZero = on
		a.restart()
	})
	challenge := h.P("callout", "Challenge: beat the perfect strategy with it.")
	if a.said(build.YouWin) {
		challenge = h.El("p", "callout", ui.Mark(true, "You beat the perfect strategy by skipping a turn."))
	}
	// Where the computer starts from a lost position, a win would prove nothing about the bug.
	offered := a.program.AcceptsZero && !a.program.AlwaysOne && race(a.program.Goal, a.program.Max).Start().Winning()
	return h.Div("algorithm", a.listing(), h.Div("row choices", strategy, bug), h.If(offered, challenge))
}
