package check

import (
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/logic/homework"
)

func (m *model) verdictBody() h.Node {
	v := m.verdict.Result()
	switch {
	case m.checked == nil:
		return h.P("", "Paste what your program prints, and press Check.")
	case v == nil:
		return ui.Working(&m.verdict.Status, "Checking")
	}
	judged := m.judged(v)
	if *m.checked != m.submission() {
		judged.Outdated = "This was for the earlier output or input. Check again."
	}
	return judged.View()
}

func (m *model) judged(v *homework.Verdict) ui.Judged {
	covered := h.P("muted", "What was checked. "+v.Covered)
	switch f := v.Failure; {
	case v.Unreadable != "":
		return ui.Judged{Grade: ui.Broken, Headline: v.Unreadable}
	case f != nil:
		difference := ui.Facts(ui.Fact("Expected", marked(f.Want)), ui.Fact("Yours", marked(f.Got))).Class("difference")
		return ui.Judged{Grade: ui.Wrong, Headline: f.Case, Body: []h.Node{difference, h.If(f.Mistake != "", h.P("callout", f.Mistake)), covered}}
	}
	var more h.Node
	if m.exercise.Exercise == homework.Nim {
		more = ui.Stack(h.P("", "One game can hide a bug. The others empty the piles in other orders."), ui.Row(ui.Button("", "Try another game", m.anotherGame)))
	}
	return ui.Judged{Grade: ui.Right, Headline: "Your output is right.", Body: []h.Node{covered, more}}
}

func marked(text homework.Marked) h.Node {
	return h.El("code", "", h.Text(text.Before), h.If(text.Differs != "", h.Tag("mark", "", text.Differs)), h.Text(text.After)).Verbatim()
}
