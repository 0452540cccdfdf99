package class

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// marking takes the uploads through three jobs: finding the hand-ins, judging them, and holding the tournament.
type marking struct {
	uploads  *results.Uploads
	class    *results.Class
	batch    *results.Batch // being judged
	entrants *results.Entrants
	ranking  results.Ranking
	// These are cached, because working them out for every frame would be slow for a large class.
	snags    []results.Snag
	mistakes []results.Mistake
	unjudged []string

	find    job.Task[*results.Uploads, results.Roster]
	judge   job.Task[*results.Batch, []results.Mark]
	contest job.Task[*results.Entrants, results.Shares]
}

func (k *marking) judged() bool { return k.class != nil && k.batch == nil }

func (k *marking) effects(fx *visit.Effects, syllabus results.Syllabus) {
	if k.class == nil {
		roster := k.find.Want(fx, results.Find, k.uploads)
		if roster == nil {
			return
		}
		k.class = results.New(*roster, syllabus)
		k.batch, k.snags, k.unjudged = k.class.Take(), k.class.Snags(), k.class.Unjudged()
	}
	for k.batch != nil {
		marks := k.judge.Want(fx, results.Judge, k.batch)
		if k.programCrashed() && errors.Is(k.judge.Err(), job.ErrSilent) {
			marks = new(k.batch.All(results.Unjudged(results.OutOfTime)))
		} else if k.programCrashed() {
			marks = new(k.batch.All(results.Crashed()))
		}
		if marks == nil {
			return
		}
		k.class.Note(k.batch, *marks)
		k.batch = k.class.Take()
		if slices.ContainsFunc(*marks, func(m results.Mark) bool { return m.Slip != results.Slip{} || m.Unjudged }) {
			k.mistakes, k.unjudged = k.class.Mistakes(), k.class.Unjudged()
		}
	}
	if k.entrants == nil {
		k.entrants = k.class.Entrants()
	}
	if k.entrants == nil || k.ranking != nil {
		return
	}
	if shares := k.contest.Want(fx, results.Contest, k.entrants); shares != nil {
		k.ranking = k.class.Ranking(*shares)
	}
}

// programCrashed reports whether a student's program crashed the worker. A worker that could not be fetched or started
// is the browser's failure, which must not become a mark.
func (k *marking) programCrashed() bool {
	err := k.judge.Err()
	return k.judge.State() == job.Failed && k.batch.Pieces[0].Build == "" &&
		!errors.Is(err, job.ErrUnreachable) && !errors.Is(err, job.ErrNoWorker)
}

func (k *marking) status() h.Node {
	c := k.class
	switch {
	case c == nil:
		return ui.Working(&k.find.Status, "Finding the hand-ins")
	case c.Refusal != "":
		return ui.Alert(c.Refusal)
	case len(c.Students) == 0:
		return ui.Alert("No whole hand-in was found. One is a link with #handin= in it, from Hand in on My work.")
	}
	who := words.Plural(len(c.Students), "student") +
		words.If(k.uploads.Sample != nil, " of a sample class, which is generated: nobody did this work", "")
	if k.judged() {
		return ui.Status("callout", h.Text("Marked "+who+"."))
	}
	working := ui.Working(&k.judge.Status, "Marking")
	if k.judge.State() == job.Running {
		done, all := len(c.Marks), len(c.Marks)+len(k.batch.Pieces)+c.Waiting()
		bar := h.El("progress", "").With("aria-label", "Marking", "value", strconv.Itoa(done), "max", strconv.Itoa(all))
		working = h.Div("working", h.Span("", fmt.Sprintf("%d of %d programs", done, all)),
			bar, ui.Button("small", "Cancel", k.judge.Cancel))
	}
	return ui.Stack(ui.Status("callout", h.Text("Found "+who+".")), working)
}
