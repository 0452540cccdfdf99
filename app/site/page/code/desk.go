package code

import (
	"cmp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/game"
)

// desk is the student's code, which lives in the saved work, and any other code that a link has brought.
type desk struct {
	store *work.Store
	// guest is a link's code. It is on show beside the student's own, and becomes theirs only if they change it.
	guest *string
}

// pageBreak parts programs in a released link.
const pageBreak = "\f"

func savedCode(w *work.Work, t *task) work.Code {
	if saved, begun := w.Code[t.key()]; begun {
		return saved
	}
	return work.Code{Text: t.Starter()}
}

func (d *desk) mine(t *task) work.Code { return savedCode(d.store.Work(), t) }

func (d *desk) code(t *task) string {
	if d.guest != nil {
		return *d.guest
	}
	return d.mine(t).Text
}

func (d *desk) change(t *task, change func(work.Code) work.Code) {
	d.store.Change(func(w *work.Work) {
		w.Code = work.With(w.Code, t.key(), change(savedCode(w, t)))
		w.Last = work.Place{Kind: work.InCode, Key: t.key()}
	})
}

// ownWork lists the code, if it is worth keeping.
func ownWork(t *task, c work.Code) []string {
	if strings.TrimSpace(c.Text) != "" && !t.isExample(c.Text) {
		return []string{c.Text}
	}
	return nil
}

// replaced sets the code aside. When there is no more room the oldest stays, since it may be
// the only one that no link began.
func replaced(t *task, c work.Code, text string) work.Code {
	aside, own := c.Aside, ownWork(t, c)
	if len(aside) == work.MostAside && own != nil {
		aside = slices.Delete(slices.Clone(aside), len(aside)-2, len(aside)-1)
	}
	c.Text, c.Aside = text, nil
	return c.Keep(own...).Keep(aside...)
}

// write is for typing. If that was not over the student's latest code, as after another tab's, the latest is set aside.
func (d *desk) write(t *task, text string) {
	over, guest := d.code(t), d.guest
	d.guest = nil
	d.change(t, func(c work.Code) work.Code {
		if guest != nil {
			c.Given = work.Gist(*guest)
		}
		if c.Text != over {
			return replaced(t, c, text)
		}
		c.Text = text
		return c
	})
}

// replace is for a whole program.
func (d *desk) replace(t *task, text string) {
	d.guest = nil
	d.change(t, func(c work.Code) work.Code { return replaced(t, c, text) })
}

func (d *desk) canGoBack(t *task) bool {
	return d.guest != nil && ownWork(t, d.mine(t)) != nil || len(d.mine(t).Aside) > 0
}

// goBack leaves a guest, or else takes the programs set aside in turn, so that each can be reached.
func (d *desk) goBack(t *task) {
	visiting := d.guest != nil && ownWork(t, d.mine(t)) != nil
	d.guest = nil
	if visiting {
		return
	}
	d.change(t, func(c work.Code) work.Code {
		if len(c.Aside) == 0 {
			return c
		}
		return work.Code{
			Text: c.Aside[0], Verdict: c.Verdict, Given: c.Given, Misere: c.Misere,
		}.Keep(c.Aside[1:]...).Keep(ownWork(t, c)...)
	})
}

// noteVerdict saves a verdict on the student's own code. A guest that is checked becomes theirs if they have none.
func (d *desk) noteVerdict(t *task, p exam.Program, grade ui.Grade, headline string) {
	checked := p.Code
	if d.guest != nil && *d.guest == checked && ownWork(t, d.mine(t)) == nil {
		d.write(t, checked)
	}
	if d.guest == nil && d.code(t) == checked {
		d.change(t, func(c work.Code) work.Code {
			c.Verdict = work.Verdict{Grade: string(grade), Headline: headline, Of: work.Checksum(checked)}
			c.Misere = p.Rule == game.Misere
			return c
		})
	}
}

// A text area keeps only \n, whatever a link holds.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// link declares the code on show.
func (d *desk) link(l *link.Link, shown *task) {
	code := cmp.Or(d.code(shown), "\n") // an empty value would read as none
	if code == shown.Starter() && d.guest == nil {
		code = ""
	}
	l.Text("code", &code, "")
	if l.Reading() && code != "" && strings.TrimSpace(lineEnds.Replace(code)) != strings.TrimSpace(d.code(shown)) {
		d.guest = new(lineEnds.Replace(code))
	}
	for _, o := range tasks {
		var other, aside string
		l.Text("code-"+o.Key, &other, "")
		l.Text("aside-"+o.Key, &aside, "")
		if other+aside != "" {
			d.takeIn(o.Value, lineEnds.Replace(other), strings.Split(lineEnds.Replace(aside), pageBreak))
		}
	}
}

// takeIn adds what a released link holds beside the code on show. It replaces nothing.
func (d *desk) takeIn(t *task, code string, aside []string) {
	d.store.Change(func(w *work.Work) {
		c, begun := w.Code[t.key()]
		if !begun {
			c.Text = cmp.Or(code, t.Starter())
		}
		w.Code = work.With(w.Code, t.key(), c.Keep(code).Keep(aside...))
	})
}

func progress(w *work.Work) (all []page.Progress) {
	for _, o := range tasks {
		saved, begun := w.Code[o.Key]
		outcome, says := work.Untried, "not checked"
		switch grade := ui.Grade(saved.Verdict.Grade); {
		case !saved.Checked():
		case grade != ui.Right && grade != ui.Scored:
			outcome, says = work.Missed, "not right yet"
		case o.Value.isExample(saved.Text):
			outcome, says = work.Shown, "still an example"
		case saved.Given == work.Gist(saved.Text):
			outcome, says = work.Shown, "as it came in a link"
		default:
			outcome, says = work.Right, string(grade)
		}
		all = append(all, page.Progress{
			Place: work.Place{Kind: work.InCode, Key: o.Key}, Subject: o.Value.subject,
			Name: o.Value.function + " in Python", Short: o.Value.way,
			Query: link.Query{}.With("task", o.Key), Parts: []work.Outcome{outcome}, Says: says, Begun: begun,
		})
	}
	return all
}
