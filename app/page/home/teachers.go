package home

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/link"
)

type lesson struct {
	subject, question string
	steps             []lessonStep
}

type lessonStep struct {
	title, text string
	page, query string
	reveals     bool // gives the answer away, so hints=off hides it
}

var lessons = []lesson{
	{"Twenty-One", "Why does the computer always win?", []lessonStep{
		{"Lose", "Let the class play the computer a few times. Ask at which total they knew they had lost.", "twentyone", "first=computer&hints=off", false},
		{"Shrink it", "In pairs, play to 5, then 9, then 13. Who should start?", "twentyone", "goal=5&opponent=human&hints=off", false},
		{"Work backwards", "Step down from 21 together. Have the class call each total before you reveal it.", "twentyone", "show=backwards", true},
		{"Generalise", "Predict the winner of the game of 20, then check the map. Finish with moves 1, 3 and 4.", "twentyone", "goal=20&show=map,pattern", true},
	}},
	{"Nim", "Which positions would you like to hand over?", []lessonStep{
		{"Two piles", "Pairs play until someone can say how to win, and why it works.", "nim", "piles=4,6&opponent=human&hints=off", false},
		{"Collect losers", "With three piles, list positions that lose for the player to move. What do they share?", "nim", "piles=3,4,5&hints=off", false},
		{"Count in binary", "Show the table. Prove both halves: every move from nim-sum 0 leaves it, and any other sum has a move to 0.", "nim", "piles=3,4,5&show=binary", true},
		{"Check", "Give everyone the same puzzles. Level 4 asks what changes in misère play.", "practice", "seed=7", false},
	}},
	{"Pig", "When should you stop rolling?", []lessonStep{
		{"Play", "Pairs play to 100. Each student writes down a rule for holding.", "pig/play", "opponent=human&hints=off", false},
		{"Guess, then roll", "Guess the chance of reaching 20 in one turn. Run 100 turns, then 10,000.", "pig", "target=20&show=experiment&hints=off", false},
		{"Work backwards", "Do target 3 on paper, check it here, and download the sheet for 100.", "pig", "target=3&show=working", true},
		{"Points per turn", "Find the best target, and explain the tie.", "pig", "target=20&show=expected", true},
		{"Play to win", "Show that the score matters, and that the best play is not even a threshold.", "pig/strategy", "you=41&rival=49&turn=27", true},
	}},
	{"Fractions", "Can a computer add 0.1 and 0.2?", []lessonStep{
		{"Be surprised", "Have students print 0.1 + 0.2 in their own language, then compare.", "fractions", "q=0.1%20%2B%200.2&scale=20", false},
		{"Look for periods", "Try sevenths, elevenths and sixteenths. Which denominators give a decimal that ends?", "fractions", "q=1/7", false},
		{"Reduce", "Ask how to cancel without factorising, then show Euclid’s algorithm.", "fractions", "q=1071/462&show=working", true},
		{"Round", "Predict all eight modes for a negative tie before looking.", "fractions", "q=-5/2&scale=0", true},
	}},
	{"Primes", "How little work can prove a number prime?", []lessonStep{
		{"Count", "Step through algorithm One on 23. Which divisions were wasted?", "primes", "n=23", false},
		{"Pair up", "Ask for the divisors of 360, then show them in pairs.", "primes", "n=360&show=pairs", true},
		{"Break it", "Algorithm Two is faster and wrong twice. Race to find both inputs.", "primes", "n=45&algorithm=two", false},
		{"Scale up", "Compare the step counts. Why is a square root still not enough?", "primes", "n=2%5E61-1&show=growth", true},
	}},
}

const teachersPath = "teachers"

// Teachers returns the guide for teachers.
func Teachers() page.Entry {
	return page.Entry{
		Path: teachersPath, Title: "For teachers", Description: "Lesson outlines with ready links.",
		Open: func(v *visit.Visit, _ *page.Catalogue) page.Page { return &teachers{Visit: v} },
	}
}

type teachers struct {
	page.Still
	Visit *visit.Visit
}

func (t *teachers) View() ui.Screen {
	p := t.Visit
	cards := []h.Node{ui.Card("In the classroom", ui.Facts(
		ui.Fact("Share", h.Text("Every page’s address holds its whole state. Share gives the link, a QR code, and a snippet for your course page.")),
		ui.Fact("Hints off", h.Text("A switch in Share hides hints, reviews and strategy on every page. It is a nudge, not a lock.")),
		ui.Fact("Projector", h.Text("Full screen drops the menus and enlarges the type.")),
		ui.Fact("On paper", h.A("", p.Href("worksheet", nil), h.Text("Print a worksheet")), h.Text(" with its answer key on a separate page.")),
		ui.Fact("Privacy", h.Text("There are no accounts, and nothing is tracked or sent anywhere."))))}
	for _, l := range lessons {
		var steps []h.Node
		for _, s := range l.steps {
			query := link.Query{s.query}
			if p.HintsOff {
				query[0] = strings.TrimSuffix(s.query, "&hints=off") // Href adds it
			}
			if !s.reveals || !p.HintsOff {
				steps = append(steps, h.El("li", "", h.A("", p.Href(s.page, query), h.Text(s.title)), h.Text(". "+s.text)))
			}
		}
		cards = append(cards, ui.Card(l.subject, h.P("summary", l.question), h.El("ol", "lesson", steps...)))
	}
	return ui.Screen{Title: "For teachers", Lead: "Five short lessons. In each, discovery comes before the answer.", Document: ui.Stack(
		h.If(p.HintsOff, h.Div("callout row", h.Span("", "Hints are off, so the steps that give answers are hidden."),
			ui.Button("", "I am the teacher: switch hints on", func() { p.HintsOff = false }))),
		h.Div("lessons", cards...))}
}
