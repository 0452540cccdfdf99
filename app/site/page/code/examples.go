package code

import (
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const examplesPanel = "examples"

type example struct {
	name, note, code string
	origin           work.Origin
}

func (t *task) examples() []example {
	all := []example{{"Start again", "The first try that this task began with.", t.Starter(), work.Starter}}
	if t.Task == exam.Prime {
		course := func(a prime.Algorithm, note string) example {
			return example{a.String(), note, exam.Course(a), work.Example}
		}
		all = append(all,
			course(prime.One, "The course’s first algorithm. It counts every divisor."),
			course(prime.Two, "Odd divisors only, up to the square root. It has bugs."),
			course(prime.Three, "Algorithm Two, with its bugs fixed."))
	}
	return all
}

func (m *model) examples() h.Node {
	list := h.Div("stack loaders")
	for _, e := range m.task.examples() {
		look := func() { m.desk.Look(work.Version{Text: e.code, Origin: e.origin}) }
		list.Add(h.Div("", ui.Button("", e.name, look), h.P("muted", e.note)))
	}
	return list.Add(h.P("muted", "Your own code is kept. Back to mine brings it back."))
}
