package code

import (
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/prime"
)

const examplesPanel = "examples"

type example struct{ name, note, code string }

func (t *task) examples() []example {
	all := []example{{"Start again", "The first try that this task began with.", t.Starter()}}
	if t.Task == exam.Prime {
		course := func(a prime.Algorithm, note string) example { return example{a.String(), note, exam.Course(a)} }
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
		list.Add(h.Div("", ui.Button("", e.name, func() { m.desk.replace(m.task, e.code) }), h.P("muted", e.note)))
	}
	return list.Add(h.P("muted", "Your own code is kept. Back to mine brings it back."))
}
