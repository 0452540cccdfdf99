package code

import (
	"cmp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui/desk"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Saved, Save and Start make the page a desk.Task.

func (m *model) Saved() work.Code { return m.visit.Store.Work().Code[m.task.key()] }

func (m *model) Save(change func(work.Code) work.Code) { m.saveTo(m.task, change) }

func (m *model) Start() work.Version {
	return work.Version{Text: m.task.Starter(), Origin: work.Starter}
}

func (m *model) saveTo(t *task, change func(work.Code) work.Code) {
	m.visit.Store.Change(func(w *work.Work) {
		w.Code = work.With(w.Code, t.key(), change(w.Code[t.key()]))
		w.Last = work.Place{Kind: work.InCode, Key: t.key()}
	})
}

func (m *model) code() string { return m.desk.Shown().Text }

// bare returns code without its comments and spaces.
func bare(code string) (kept string) {
	for line := range strings.Lines(code) {
		line, _, _ = strings.Cut(line, "#")
		kept += strings.Join(strings.Fields(line), "")
	}
	return kept
}

// write saves typed text. The starter is there to be changed, so a real change makes it the student's own.
func (m *model) write(text string) {
	isPasted := func(e example) bool { return strings.TrimSpace(e.code) == strings.TrimSpace(text) }
	origin := m.desk.Shown().Origin
	switch {
	case origin != work.Typed && origin != work.Starter:
	case bare(text) == bare(m.task.Starter()):
		origin = work.Starter
	case slices.ContainsFunc(m.task.examples(), isPasted):
		origin = work.Example
	default:
		origin = work.Typed
	}
	m.desk.Edit(work.Version{Text: text, Origin: origin, Misere: m.program().Rule == game.Misere})
}

// noteVerdict saves a verdict, if it is on a saved version. A link may hold the student's own code from another
// device, so its code is kept once it is checked, if they have none here.
func (m *model) noteVerdict(p exam.Program, v *exam.Verdict) {
	_, saved := m.Saved().Find(p.Code)
	_, hasOwn := m.Saved().LatestOwn()
	verdict := work.Verdict{Grade: string(grades[v.Grade]), Headline: summary(v)}
	// Typing while the check ran has replaced the draft, which comes back if it passed.
	kept := m.version.Origin == work.Link && !hasOwn || m.version.Written > 0 && verdict.Passed()
	if !saved && !kept || v.OutOfTime {
		return
	}
	m.Save(func(c work.Code) work.Code {
		return c.Keep(m.version).Judge(p.Code, verdict, p.Rule == game.Misere)
	})
}

// lineEnds normalises a link's line endings to \n, as a text area does.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// linkCode declares the code on show. The student's own goes only into a link that they ask for, so that it stays out
// of the history of a shared computer.
func (m *model) linkCode(l *link.Link) {
	code, shown := "", m.desk.Shown()
	if l.Shared && !m.desk.Untouched() || m.desk.Visiting() && shown.Origin == work.Link {
		code = cmp.Or(shown.Text, "\n") // an empty parameter would be read as absent
	}
	l.Text("code", &code, "")
	if l.Reading() && lineEnds.Replace(code) == m.task.Starter() {
		m.desk.Look(m.Start())
	} else if l.Reading() && code != "" {
		m.desk.Look(work.Version{Text: lineEnds.Replace(code), Origin: work.Link})
	}
	// A link from the first releases holds the student's other programs too, with page breaks between them.
	const tasksThen = 5
	for _, o := range tasks[:tasksThen] {
		var other, aside string
		l.Text("code-"+o.Key, &other, "")
		l.Text("aside-"+o.Key, &aside, "")
		for text := range strings.FieldsFuncSeq(other+"\f"+aside, func(r rune) bool { return r == '\f' }) {
			m.saveTo(o.Value, func(c work.Code) work.Code {
				return c.Keep(work.Version{Text: lineEnds.Replace(text), Origin: work.Link})
			})
		}
	}
}

// linkRule declares the rule. Where the link leaves it out, it is the rule of the saved code.
func (m *model) linkRule(l *link.Link) {
	options := rules
	if m.task.Task == exam.Nim && !l.Shared && m.desk.Shown().Misere {
		options = option.List[game.Rule]{rules[1], rules[0]}
	}
	link.Choice(l, "rule", &m.rule, options)
}

func progress(w *work.Work) (all []page.Progress) {
	for _, o := range tasks {
		v, begun := w.Code[o.Key].ToHandIn()
		outcome := work.Untried
		switch {
		case v.Verdict.Passed() && v.Origin.Own():
			outcome = work.Right
		case v.Verdict.Passed():
			outcome = work.Shown
		case v.Verdict.Grade != "":
			outcome = work.Missed
		}
		all = append(all, page.Progress{
			Place: work.Place{Kind: work.InCode, Key: o.Key}, Subject: o.Value.subject,
			Name:  "Python function " + o.Value.function,
			Query: link.Query{}.With("task", o.Key), Parts: []work.Outcome{outcome},
			Says: strings.ToLower(desk.Describe(v)), Begun: begun,
		})
	}
	return all
}
