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

// desk manages the code in the editor: the student's own, which is in the saved work, and any that came in a link.
type desk struct {
	store *work.Store
	// guest is code that came in a link. It is shown without overwriting the student's own, and becomes theirs
	// when they edit it.
	guest *string
}

// pageBreak separates programs in the aside parameters that earlier releases wrote in links.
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

// ownWork returns a list of just the code's text, or nil if that is blank or an example, and so not worth keeping.
func ownWork(t *task, c work.Code) []string {
	if strings.TrimSpace(c.Text) != "" && !t.IsExample(c.Text) {
		return []string{c.Text}
	}
	return nil
}

// replaced returns c with a new text, and with its old text added to the programs set aside. When that list is
// full, the second oldest is dropped: the oldest may be the only one that did not start from a link's code.
func replaced(t *task, c work.Code, text string) work.Code {
	aside, own := c.Aside, ownWork(t, c)
	if len(aside) >= work.MostAside && own != nil {
		aside = slices.Delete(slices.Clone(aside), len(aside)-2, len(aside)-1)
	}
	c.Text, c.Aside = text, nil
	return c.Keep(own...).Keep(aside...)
}

// write saves typed text. If the editor was not showing the latest saved code, as when another tab has changed it,
// that code is set aside instead of being overwritten.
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

// replace loads a whole program, such as an example, and sets the student's code aside.
func (d *desk) replace(t *task, text string) {
	d.guest = nil
	d.change(t, func(c work.Code) work.Code { return replaced(t, c, text) })
}

func (d *desk) canGoBack(t *task) bool {
	return d.guest != nil && ownWork(t, d.mine(t)) != nil || len(d.mine(t).Aside) > 0
}

// goBack returns from a link's code to the student's own. Otherwise it cycles through the programs set aside, so
// that each can be reached.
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
		// Adding another device's work can overfill the list, so this does not go through Keep, which has a limit.
		c.Text, c.Aside = c.Aside[0], slices.Concat(c.Aside[1:], ownWork(t, c))
		return c
	})
}

// noteVerdict saves a verdict on the student's own code. Code from a link is adopted when it is checked, if the
// student has none of their own.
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

// lineEnds normalises a link's line endings to \n, as a text area does.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// link declares the code on show.
func (d *desk) link(l *link.Link, shown *task) {
	code := cmp.Or(d.code(shown), "\n") // an empty parameter would be read as absent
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

// takeIn saves the other programs that a link from an earlier release holds. It overwrites nothing.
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
		case o.Value.IsExample(saved.Text):
			outcome, says = work.Shown, "still an example"
		case saved.Given == work.Gist(saved.Text):
			outcome, says = work.Shown, "as it came in a link"
		default:
			outcome, says = work.Right, string(grade)
		}
		all = append(all, page.Progress{
			Place: work.Place{Kind: work.InCode, Key: o.Key}, Subject: o.Value.subject,
			Name:  "Python function " + o.Value.function,
			Query: link.Query{}.With("task", o.Key), Parts: []work.Outcome{outcome}, Says: says, Begun: begun,
		})
	}
	return all
}
