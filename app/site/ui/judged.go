package ui

import "github.com/retrograde-app/retrograde/app/site/ui/h"

// VerdictAttribute carries a Grade, for teachers' scripts.
const VerdictAttribute = "data-verdict"

// Grade sums up a student's own work.
type Grade string

// The grades.
const (
	Right  Grade = "right"
	Wrong  Grade = "wrong"
	Broken Grade = "error"
	Scored Grade = "scored"
)

// Judged is a verdict on a student's own work.
type Judged struct {
	Grade    Grade
	Headline string
	Figures  h.Node // the numbers that are announced with the Headline of a Scored verdict
	Body     []h.Node
	// Outdated, if set, says that the work has changed since. The verdict stays to be read, but no longer counts.
	Outdated string
}

// View draws the verdict.
func (j Judged) View() h.Node {
	headline := Status("judgement", h.P("", j.Headline), j.Figures)
	switch j.Grade {
	case Right, Wrong:
		headline = Status("judgement "+Verdict(j.Grade == Right), Mark(j.Grade == Right, j.Headline))
	case Broken:
		headline = Alert(j.Headline)
	case Scored:
	}
	verdict := h.Div("stack judged", h.If(j.Outdated != "", h.P("callout", j.Outdated)), headline).Add(j.Body...)
	return verdict.ClassIf(j.Outdated != "", "earlier").WithIf(j.Outdated == "", VerdictAttribute, string(j.Grade))
}
