package code

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/visit/link"
)

// desk holds the student's code for each task. A tab has one, whichever subject leads to the page.
type desk map[*task]draft

type draft struct {
	code string
	// aside is the student's work that other code has taken the place of, latest first.
	aside []string
}

const (
	mostAside = 4
	// pageBreak parts programs in a link.
	pageBreak = "\f"
)

func (d desk) code(t *task) string {
	if written, ok := d[t]; ok {
		return written.code
	}
	return t.Starter()
}

func (d desk) write(t *task, code string) { d[t] = draft{code, d[t].aside} }

// replace is write for a whole program, which sets the student's own work aside.
func (d desk) replace(t *task, code string) {
	aside := slices.DeleteFunc(slices.Concat(d.ownWork(t), d[t].aside), func(other string) bool { return other == code })
	d[t] = draft{code, aside[:min(len(aside), mostAside)]}
}

// bringBack takes the programs set aside in turn, so that each can be reached.
func (d desk) bringBack(t *task) {
	aside := d[t].aside
	d[t] = draft{aside[0], slices.Concat(aside[1:], d.ownWork(t))}
}

// ownWork lists the code on show, if it is worth keeping.
func (d desk) ownWork(t *task) []string {
	if now := d.code(t); strings.TrimSpace(now) != "" && !t.isExample(now) {
		return []string{now}
	}
	return nil
}

// A text area keeps only \n, whatever a link holds.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// link declares the code on show, and all the rest too, which a shared link leaves out.
func (d desk) link(l *link.Link, shown *task) {
	for _, o := range tasks {
		t, name := o.Value, "code-"+o.Key
		if t == shown {
			name = "code"
		} else if l.Shared {
			continue
		}
		code, aside := d.code(t), strings.Join(d[t].aside, pageBreak)
		if code == "" {
			code = "\n" // an empty value would read as the starter
		}
		l.Text(name, &code, t.Starter())
		if !l.Shared {
			l.Text("aside-"+o.Key, &aside, "")
		}
		if l.Reading() {
			d.read(t, t == shown, lineEnds.Replace(code), lineEnds.Replace(aside))
		}
	}
}

// read takes a task's code from a link. That may be an old entry in the history, so newer work is kept.
func (d desk) read(t *task, shown bool, code, aside string) {
	_, begun := d[t]
	switch {
	case !begun && (code != t.Starter() || aside != ""):
		programs := strings.FieldsFunc(aside, func(r rune) bool { return string(r) == pageBreak })
		d[t] = draft{code, programs[:min(len(programs), mostAside)]}
	case shown && code != t.Starter():
		d.replace(t, code)
	}
}
