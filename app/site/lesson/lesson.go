// Package lesson defines the kinds of step that lessons are made of. Each lesson is a list of steps, kept in its
// subject's package. Package learn shows it.
package lesson

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Lesson takes a student through one subject.
type Lesson struct {
	Subject, Name string
	Question      string // the question that the lesson answers
	Steps         []Step
	Guide         Guide
}

// Path returns the lesson's page.
func (l Lesson) Path() string { return Path(l.Subject) }

// Path returns the page of a subject's lesson.
func Path(subject string) string { return "learn/" + subject }

// StepNumber is the parameter that holds the step. Each lesson gives it an upper limit.
var StepNumber = link.Number{Name: "step", Usual: 1, Low: 1}

// Guide holds the teacher's notes on a lesson.
type Guide struct {
	Minutes    int
	Ask        []string
	WrongIdeas []string
	// Opener is an activity for the class to try first. Page and Query give an address for it that hides the answer.
	Opener, Page, Query string
}

// Step teaches one idea. The page shows Ask until the Task is done, and then shows Idea in its place.
type Step struct {
	Title, Ask, Idea string
	Task             Task
	// Another, if set, is the label of a button that restarts the task with new random values.
	Another string
	// Praise replaces "Right!", for a task that has no wrong answer.
	Praise string
}

// Task is something for the student to do.
type Task interface {
	Start(*visit.Visit) Activity
}

// Activity is a Task being done.
type Activity interface {
	Effects(*visit.Effects)
	View() h.Node
	Outcome() Outcome
	// Show does the task for the student. The Outcome's text must not then credit the student with the answer.
	Show()
	// Keep declares the activity's state as the parameters of a link, which both saves and restores it.
	Keep(*link.Link)
}

// Keyed is an Activity that handles key presses.
type Keyed interface{ Key(string) bool }

// Result is how a task stands.
type Result int

// The results.
const (
	Open  Result = iota
	Wrong        // the last try failed, and another can follow
	Right
)

// Outcome is a Result, with the feedback on the last try.
type Outcome struct {
	Result Result
	Says   string
}

// Judged returns the outcome of a try.
func Judged(right bool, says string) Outcome {
	if right {
		return Outcome{Right, says}
	}
	return Outcome{Wrong, says}
}

// Made is a Task that is built when its step opens, so that it can have state or random values of its own.
type Made func(*visit.Visit) Task

// Start makes the task, and starts it.
func (build Made) Start(v *visit.Visit) Activity { return build(v).Start(v) }

// Prepared is a Task that needs the result of a job. Some page's Entry must list the Kind, so that workers can run it.
type Prepared[In comparable, Out any] struct {
	Kind job.Kind[In, Out]
	In   In
	// Button, if set, is the label of a button that starts the job. Otherwise the job starts at once.
	Button string
	Then   func(*Out) Task
}

// Start waits for the job.
func (p Prepared[In, Out]) Start(v *visit.Visit) Activity {
	return &preparing[In, Out]{Prepared: p, visit: v, begun: p.Button == ""}
}

type preparing[In comparable, Out any] struct {
	Prepared[In, Out]
	visit        *visit.Visit
	task         job.Task[In, Out]
	begun, shown bool
	then         Activity
	kept         *link.Link // saved state that waits to be restored until the job is done
}

func (p *preparing[In, Out]) Effects(fx *visit.Effects) {
	if p.then == nil && p.begun {
		if out := p.task.Want(fx, p.Kind, p.In); out != nil {
			p.then = p.Then(out).Start(p.visit)
			if p.kept != nil {
				p.then.Keep(p.kept)
			}
			if p.shown && p.then.Outcome().Result != Right {
				p.then.Show()
			}
		}
	}
	if p.then != nil {
		p.then.Effects(fx)
	}
}

func (p *preparing[In, Out]) View() h.Node {
	switch {
	case p.then != nil:
		return p.then.View()
	case !p.begun:
		return h.Div("task waiting", ui.Button("primary add", p.Button, func() { p.begun = true }))
	}
	return h.Div("task waiting", ui.Working(&p.task.Status, "Working"))
}

func (p *preparing[In, Out]) Outcome() Outcome {
	if p.then == nil {
		return Outcome{}
	}
	return p.then.Outcome()
}

func (p *preparing[In, Out]) Show() {
	if p.then != nil {
		p.then.Show()
	}
	p.begun, p.shown = true, true
	p.task.Retry()
}

func (p *preparing[In, Out]) Keep(l *link.Link) {
	switch {
	case l.Reading():
		p.kept = l
		l.Flag("begun", &p.begun)
		p.begun = p.begun || p.Button == ""
	case p.then != nil:
		l.Flag("begun", new(p.Button != ""))
		p.then.Keep(l)
	case p.kept != nil:
		l.Query = append(l.Query, p.kept.Given().Without(l.Names...)...)
	}
}

// Figure is the picture that goes with a question.
type Figure struct {
	// Draw draws the picture, which may differ once the question has been answered.
	Draw func(answered bool) h.Node
	// Effects, if set, declares the timers of an animated picture.
	Effects func(*visit.Effects)
	// OnAnswer, if set, is called before each call of Effects once the question has been answered.
	OnAnswer func()
}

// question is the state that Fill, Mark, Pick and Slide share: a picture, and the outcome so far.
type question struct {
	figure  Figure
	outcome Outcome
}

func (q *question) Outcome() Outcome { return q.outcome }

func (o *Outcome) keep(l *link.Link) {
	result := int(o.Result)
	l.Int(link.Number{Name: "result", High: int(Right)}, &result)
	l.Text("says", &o.Says, "")
	o.Result = Result(result)
}

// keepFlags declares a slice of booleans, such as which items have been found, as the list of indexes that are true.
func keepFlags(l *link.Link, name string, flags []bool) {
	var places []int
	for i, on := range flags {
		if on {
			places = append(places, i)
		}
	}
	l.Ints(link.Numbers{Name: name, Most: len(flags), High: len(flags) - 1}, &places)
	for _, i := range places {
		flags[i] = true
	}
}

func (q *question) answered() bool { return q.outcome.Result == Right }

func (q *question) Effects(fx *visit.Effects) {
	if q.figure.OnAnswer != nil && q.answered() {
		q.figure.OnAnswer()
	}
	if q.figure.Effects != nil {
		q.figure.Effects(fx)
	}
}

func (q *question) around(controls ...h.Node) h.Node {
	task := h.Div("task")
	if q.figure.Draw != nil {
		task.Add(h.Div("figure", q.figure.Draw(q.answered())))
	}
	return task.Add(controls...)
}
