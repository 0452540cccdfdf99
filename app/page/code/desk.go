package code

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/script/exam"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit/link"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// desk holds the student's code for each task. A tab has one, whichever subject leads to the page.
type desk map[*task]draft

type draft struct {
	code string
	// own is the student's work while one of the listings is loaded in its place.
	own string
}

func (d desk) code(t *task) string {
	if written, ok := d[t]; ok {
		return written.code
	}
	return t.Starter()
}

func (d desk) write(t *task, code string) { d[t] = draft{code, d[t].own} }

// A text area keeps only \n, whatever a link holds.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// link declares the code on show, and the other tasks' too, which a shared link leaves out.
func (d desk) link(l *link.Link, shown *task) {
	for _, o := range tasks {
		t, name := o.Value, "code-"+o.Key
		if t == shown {
			name = "code"
		} else if l.Shared {
			continue
		}
		code := d.code(t)
		if code == "" {
			code = "\n" // an empty value would read as the starter
		}
		l.Text(name, &code, t.Starter())
		// An old address must not replace newer work on a task that it does not show.
		if _, begun := d[t]; l.Reading() && code != t.Starter() && (t == shown || !begun) {
			d.write(t, lineEnds.Replace(code))
		}
	}
}

type listing struct{ name, code string }

func listings(t *task) []listing {
	var all []listing
	if t.Task == exam.Prime {
		for _, a := range []prime.Algorithm{prime.One, prime.Two, prime.Three} {
			all = append(all, listing{a.String(), exam.Course(a)})
		}
	}
	return append(all, listing{"Reset", t.Starter()})
}

// loaders are the buttons that replace the code. What the student wrote can be had back.
func (d desk) loaders(t *task) h.Node {
	row, now, given := h.Div("row loaders spare"), d.code(t), listings(t)
	isGiven := slices.ContainsFunc(given, func(l listing) bool { return l.code == now })
	for _, l := range given {
		row.Add(ui.ButtonIf(l.code != now, "chip", l.name, func() {
			if isGiven {
				d.write(t, l.code)
			} else {
				d[t] = draft{code: l.code, own: now}
			}
		}))
	}
	own := d[t].own
	return row.Add(h.If(own != "" && isGiven, ui.Button("chip", "Back to mine", func() { d[t] = draft{code: own} })))
}
