package check

import (
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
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
	if v.EarlierRuns > 0 {
		judged.Headline = "The last of your " + strconv.Itoa(v.EarlierRuns+1) + " runs was judged. " + judged.Headline
	}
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
		return ui.Judged{
			Grade: ui.Wrong, Headline: f.Case, Body: []h.Node{
				difference, h.If(f.Mistake != "", h.P("callout", f.Mistake)), m.lead(f), passedOver(v), covered,
			},
		}
	case v.Doubtful > 0:
		return ui.Judged{
			Grade: ui.Broken, Body: []h.Node{passedOver(v), covered},
			Headline: "This page cannot tell whether your program printed " + words.Plural(v.Doubtful, "other line") +
				" in the paste. If it did, marking counts that as a mistake. The rest matches.",
		}
	}
	var more h.Node
	if m.exercise.Exercise == homework.Nim {
		more = ui.Stack(
			h.P("", "One game can hide a bug. The others empty the piles in other orders. "+
				"Marking also checks that your program stops at empty piles, though there is more input."),
			ui.Row(ui.Button("", "Try another game", m.anotherGame)))
	}
	return ui.Judged{
		Grade: ui.Right, Headline: "Your output is right" +
			words.If(v.Warning == "", ".", ", unless your program prints the blank line beside it."),
		Body: []h.Node{h.If(v.Warning != "", h.P("callout", v.Warning)), passedOver(v), covered, more},
	}
}

// lead suggests where to look next after a failure in the Pig exercise: the working for the target, or the driver.
func (m *model) lead(f *homework.Failure) h.Node {
	if f.Target == nil {
		return h.If(m.exercise.Exercise == homework.Pig && !f.FormatOnly, m.pigDriver())
	}
	query := link.Query{}.With("target", strconv.Itoa(*f.Target)).
		With("step", strconv.Itoa(max(*f.Target-1, 0))).With("show", "working")
	return ui.Row(
		h.A("button", m.visit.Href("pig", query), h.Text("See the working for target "+strconv.Itoa(*f.Target))))
}

func passedOver(v *homework.Verdict) h.Node {
	const most = 12
	var lines []string
	for _, line := range v.PassedOver[:min(len(v.PassedOver), most)] {
		lines = append(lines, words.Clip(line, 200))
	}
	return h.If(lines != nil, ui.Stack(
		h.P("", "Passed over: "+words.Plural(len(v.PassedOver),
			"line")+". Remove any that your program prints from the program, and any others from the paste."),
		ui.Scroller("listing short passed-over", "Passed over",
			h.Tag("pre", "", strings.Join(lines, "\n")).Verbatim())))
}

func marked(text homework.Marked) h.Node {
	return h.El("code", "", h.Text(text.Before),
		h.If(text.Differs != "", h.Tag("mark", "", text.Differs)), h.Text(text.After)).Verbatim()
}
