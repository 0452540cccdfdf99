package build

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/buildtext"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// match is a game of 21 against the student's own program.
type match struct {
	stage   *build.Stage
	program build.Program
	others  map[build.Part]build.Program
	typed   []int
}

const matchGoal = 21

// play takes each other part from the latest stage before this one that builds it.
func (m *model) play() {
	m.match = &match{stage: m.stage(), program: m.checked.program, others: map[build.Part]build.Program{}}
	m.visit.Enter(func() { m.match = nil })
	for i, s := range m.task.Stages[:m.number] {
		m.match.others[s.Part], _ = m.task.solved(m.visit.Store.Work(), i+1)
	}
}

func (g *match) view(v *visit.Visit) h.Node {
	run := g.stage.Trace(g.program, build.Input{N: matchGoal, Typed: g.typed}, g.others)
	rules, _ := twentyone.New(matchGoal, twentyone.UpTo(build.MaxMove), game.Normal) // within the limits
	counter := &component.TwentyOneCounter{Position: rules.Start(), You: game.Second}
	var printed []string
	for _, said := range run.Said {
		switch said.Word {
		case build.IAdd, build.YouAdd:
			if after, illegal := counter.Position.Play(said.Move); illegal == nil {
				counter.Position, counter.Played = after, append(counter.Played, said.Move)
			}
		case build.Asks:
			continue
		default:
		}
		printed = append(printed, buildtext.Printed(said))
	}
	if run.Waiting {
		counter.OnMove = ui.Reported(v.Act, func(move int) { g.typed = append(g.typed, move) })
	}
	says := strings.Join(printed[max(0, len(printed)-3):], " ")
	return h.Div("stack built",
		ui.Status("", h.Tag("b", "", "Your program says: "), h.Text(says)), h.Component(counter))
}
