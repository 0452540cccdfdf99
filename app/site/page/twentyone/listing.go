package twentyone

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/buildtext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/build"
)

// folds has, for each part that can be unfolded, its name in the link and the words for its button.
var folds = map[build.Part]struct{ name, label string }{
	build.ComputerMove: {"computer_move", "the computer move"},
	build.UserMove:     {"user_move", "the user move"},
}

// runningPart shows the part of the program that the line on show belongs to.
func (a *algorithm) runningPart() ui.Trace {
	steps := min(a.stepper.At(), len(a.walk.Frames))
	t := ui.TraceOf(a.walk.Parts[a.now().Part], a.walk.Run, steps, "running_total", "next_move")
	t.Variables = append([]ui.Variable{
		{Name: "goal", Value: strconv.Itoa(a.program.Goal)}, {Name: "max_move", Value: strconv.Itoa(a.program.Max)},
	}, t.Variables...)
	t.Printed = a.printed()
	return t
}

// printed leaves out the program's questions, since the page has a box that asks. A refusal then names its move.
func (a *algorithm) printed() (lines []string) {
	const mostLines = 30
	typed := 0
	for _, s := range a.walk.Said[:a.now().Said] {
		switch s.Word {
		case build.Asks:
			typed = s.Move
		case build.OutOfRange:
			lines = append(lines, fmt.Sprintf("%d is out of range.", typed))
		case build.PastGoal:
			lines = append(lines, fmt.Sprintf("Adding %d goes past the goal.", typed))
		default:
			lines = append(lines, buildtext.Printed(s))
		}
	}
	return lines[max(0, len(lines)-mostLines):]
}

// trace lists the main loop. Under a line that calls a part, it lists that part if it is running or unfolded.
func (a *algorithm) trace() ui.Trace {
	t, now := a.runningPart(), a.now()
	t.Lines, t.Buttons = nil, map[int]h.Node{}
	add := func(part build.Part, line int, text string) {
		if part == now.Part && line == now.Line {
			t.Current = len(t.Lines)
		}
		t.Lines = append(t.Lines, text)
	}
	main := a.walk.Parts[build.Main]
	for line, text := range main.Listing() {
		add(build.Main, line, text)
		part := main[line].Calls
		if part == build.Main {
			continue
		}
		if part != now.Part {
			t.Buttons[len(t.Lines)-1] = a.foldButton(part)
		}
		if part == now.Part || a.visit.Shows(folds[part].name) {
			for inner, text := range a.linesOf(part) {
				add(part, inner, "    "+text)
			}
		}
	}
	return t
}

func (a *algorithm) foldButton(part build.Part) h.Node {
	fold := folds[part]
	action := words.If(a.visit.Shows(fold.name), "Fold", "Unfold")
	return ui.Named(action+" "+fold.label, ui.Toggle(a.visit, "quiet", action, fold.name))
}

// linesOf lists a part, but keeps the winning formula secret when hints are off.
func (a *algorithm) linesOf(part build.Part) []string {
	lines := a.walk.Parts[part].Listing()
	if part == build.ComputerMove && a.visit.HintsOff && !a.program.AlwaysOne {
		lines[0] = "next_move ← a secret strategy"
	}
	return lines
}
