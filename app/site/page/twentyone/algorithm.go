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
	program twentyone.Program
	typed   []int
	stepper ui.Stepper
	pace    time.Duration

	frames   []twentyone.Frame
	finished bool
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
	a.frames, a.finished = a.program.Run(a.typed)
	a.stepper.Run(fx, len(a.frames), a.pace)
}

func (a *algorithm) run() []twentyone.Frame { return a.frames[:min(a.stepper.At(), len(a.frames))] }

func (a *algorithm) now() twentyone.Frame {
	if run := a.run(); len(run) > 0 {
		return run[len(run)-1]
	}
	return twentyone.Frame{Line: shape}
}

func (a *algorithm) ran(line twentyone.Line) bool {
	return slices.ContainsFunc(a.run(), func(f twentyone.Frame) bool { return f.Line == line })
}

func (a *algorithm) over() bool {
	return a.ran(twentyone.SayComputerWins) || a.ran(twentyone.SayUserWins)
}

// enter answers the next Read from the line on show, in place of anything typed later, and plays on from it.
func (a *algorithm) enter(move int) {
	reads := a.now().Reads
	if reads == typedMoves.Most {
		return
	}
	asking, finished := a.program.Run(a.typed[:reads])
	a.typed = slices.Clip(a.typed[:reads])
	if finished {
		a.stepper.GoTo(len(asking))
		return
	}
	a.typed = append(a.typed, move)
	a.stepper.GoTo(len(asking))
	a.stepper.Play()
}

// part is a line of the game that unfolds into lines of its own.
type part struct {
	name, label string
	lines       []codeLine
}

func (a *algorithm) trace() ui.Trace {
	v, now := a.visit, a.now()
	parts := map[twentyone.Line]part{
		twentyone.CallComputerMove: {"computer_move", "the computer move", computerMove(a.program, v.HintsOff)},
		twentyone.CallUserMove:     {"user_move", "the user move", userMove(a.program)},
	}
	t := ui.Trace{Current: -1, Buttons: map[int]h.Node{}, Variables: a.variables()}
	add := func(indent string, l codeLine) {
		if l.line == now.Line && l.line != shape {
			t.Current = len(t.Lines)
			if isTest(l.text) {
				t.Outcome = words.If(now.Holds, "yes", "no")
			}
		}
		t.Lines = append(t.Lines, indent+l.text)
	}
	for _, l := range theGame {
		add("", l)
		p, unfolds := parts[l.line]
		if !unfolds {
			continue
		}
		running := slices.ContainsFunc(p.lines, func(l codeLine) bool { return l.line == now.Line && l.line != shape })
		if !running {
			label := words.If(v.Shows(p.name), "Fold", "Unfold")
			t.Buttons[len(t.Lines)-1] = ui.Named(label+" "+p.label, ui.Toggle(v, "quiet", label, p.name))
		}
		for i := 0; i < len(p.lines) && (running || v.Shows(p.name)); i++ {
			add("    ", p.lines[i])
		}
	}
	for _, f := range a.run() {
		if line := printedBy(a.program, f); line != "" {
			t.Printed = append(t.Printed, line)
		}
	}
	t.Printed = t.Printed[max(0, len(t.Printed)-30):]
	return t
}

func (a *algorithm) variables() []ui.Variable {
	value := func(n int, setBy twentyone.Line) string { return words.If(a.ran(setBy), strconv.Itoa(n), "–") }
	return []ui.Variable{
		{Name: "goal", Value: strconv.Itoa(a.program.Goal)},
		{Name: "max_move", Value: strconv.Itoa(a.program.Max)},
		{Name: "running_total", Value: value(a.now().RunningTotal, twentyone.StartAtZero)},
		{Name: "next_move", Value: value(a.now().NextMove, twentyone.Choose)},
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
	// Pressing anything finishes typing, so the button has nothing more to do.
	return h.Div("row typing inline", field.View(a.visit), ui.Button("primary", "Enter", func() {}))
}

// board draws the program's own game.
func (a *algorithm) board() h.Node {
	var played []int
	for _, f := range a.run() {
		if f.Line == twentyone.AddComputerMove || f.Line == twentyone.AddUserMove {
			played = append(played, f.NextMove)
		}
	}
	// At names whoever is to move First. The computer starts, so that is the user after an odd number of moves.
	position, user := race(a.program.Goal, a.program.Max).At(a.now().RunningTotal), game.Second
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
	if printed := a.trace().Printed; len(printed) > 0 {
		last = printed[len(printed)-1]
	}
	status := ui.Status("status")
	switch {
	case a.over():
		won := a.ran(twentyone.SayUserWins)
		status.Class("over " + ui.Verdict(won))
		headline = words.If(won, "You win!", "Computer wins!")
	case a.stepper.Finished():
		headline = "Type your move."
	case a.stepper.At() == 0:
		headline = "The course’s program"
	}
	return status.Add(h.P("last", last+" "), h.P("headline", headline),
		h.Spoken(fmt.Sprintf(" The total is %d of %d.", a.now().RunningTotal, a.program.Goal)))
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
	if a.ran(twentyone.SayUserWins) {
		challenge = h.El("p", "callout", ui.Mark(true, "You beat the perfect strategy by passing."))
	}
	// Where the computer starts from a lost position, a win would prove nothing about the bug.
	offered := a.program.AcceptsZero && !a.program.AlwaysOne && race(a.program.Goal, a.program.Max).Start().Winning()
	return h.Div("algorithm", a.listing(), h.Div("row choices", strategy, bug), h.If(offered, challenge))
}
