package invent

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/takeaway"
)

const (
	pythonPanel = "python"
	// pythonKey is the key of the rule among the student's saved programs.
	pythonKey     = "may_take"
	pythonStarter = `def may_take(pile):
    # List what may be taken.
    # Here: its divisors.
    return [
        d for d in range(1, pile)
        if pile % d == 0]
`
)

// python is the panel in which a rule is written as a function.
type python struct {
	desk  desk.Desk
	asked *string // the code that was last submitted
	table job.Task[string, exam.Table]
	used  *exam.Table
}

// savedRule is the student's rule in Python, as a desk.Task.
type savedRule struct{ store *work.Store }

func (r savedRule) Saved() work.Code { return r.store.Work().Code[pythonKey] }

func (r savedRule) Save(change func(work.Code) work.Code) {
	r.store.Change(func(w *work.Work) { w.Code = work.With(w.Code, pythonKey, change(w.Code[pythonKey])) })
}

func (savedRule) Start() work.Version { return work.Version{Text: pythonStarter} }

// effects returns the rule once, when its table has just been made.
func (p *python) effects(fx *visit.Effects) (rule takeaway.Rule, made bool) {
	if p.asked == nil {
		return rule, false
	}
	table := p.table.Want(fx, exam.Tabulate, *p.asked)
	if table == nil || table == p.used {
		return rule, false
	}
	p.used = table
	rule, err := takeaway.Parse(table.Rule)
	if err == nil && !p.desk.Untouched() { // a version that has passed is kept when it is edited
		p.desk.Save(func(c work.Code) work.Code { return c.Judge(*p.asked, work.Verdict{Grade: "right"}, false) })
	}
	return rule, err == nil
}

func (p *python) view(v *visit.Visit, rule takeaway.Rule) h.Node {
	code := p.desk.Shown().Text
	editor := ui.Editor{Label: "Your rule", Text: code, Set: func(text string) {
		p.desk.Edit(work.Version{Text: text})
	}}
	var outcome h.Node
	switch table := p.table.Result(); {
	case p.asked == nil || *p.asked != code:
	case table == nil:
		outcome = ui.Working(&p.table.Status, "Asking may_take")
	case table.Trouble != "":
		outcome, editor.Faulty = ui.Alert(table.Trouble), table.Line
	case table.Rule == rule.String():
		outcome = ui.Status("", ui.Mark(true, "This is now the rule."))
	}
	use := ui.Button("primary", "Use this rule", func() {
		p.asked, p.used = &code, nil
		p.table.Retry()
		if !p.desk.Untouched() { // an earlier version becomes the latest once it is used
			p.desk.Edit(p.desk.Shown())
		}
	})
	return h.Div("stack rule-code", editor.View(), ui.Row(use, p.desk.Button(v), outcome), ui.Further(h.P("muted",
		"Your function runs once for each pile from 1 to 100. A link to this game holds its answers, not your code.")))
}

// progress lists the student's rule among their work, once they have written one.
func progress(w *work.Work) []page.Progress {
	if _, written := w.Code[pythonKey].Latest(); !written {
		return nil
	}
	return []page.Progress{{
		Place: work.Place{Kind: work.InCode, Key: pythonKey}, Subject: Game.Key, Name: "Your rule in Python",
		Query: link.Query{}.With("show", pythonPanel), Parts: []work.Outcome{work.Right}, Says: "saved", Begun: true,
	}}
}
