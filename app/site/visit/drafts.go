package visit

import "slices"

// Draft is text in a field that may not be the value in use.
type Draft struct {
	Field    string // its label
	Text     string
	Before   string // the value before typing began
	Using    string // the value in use after the last keystroke
	Finished bool
}

// Drafts are the fields that are being typed in, or that have refused their text.
type Drafts struct{ all []Draft }

// Of returns a field's draft, if it has one.
func (d *Drafts) Of(field string) (draft Draft, typing bool) {
	at := slices.IndexFunc(d.all, func(other Draft) bool { return other.Field == field })
	if at < 0 {
		return Draft{Field: field}, false
	}
	return d.all[at], true
}

// All lists the drafts, ending with the one most recently edited.
func (d *Drafts) All() []Draft { return slices.Clone(d.all) }

// Keep notes a draft, in place of its field's last one.
func (d *Drafts) Keep(draft Draft) {
	d.Drop(draft.Field)
	d.all = append(d.all, draft)
}

// Drop has a field show the value in use again.
func (d *Drafts) Drop(field string) {
	d.all = slices.DeleteFunc(d.all, func(other Draft) bool { return other.Field == field })
}

// Clear drops them all.
func (d *Drafts) Clear() { d.all = nil }
