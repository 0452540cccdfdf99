package mywork

import (
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// questioning is the question on show.
type questioning struct {
	assignment.Question
	board dealtBoard // nil for a question on Pig
	// tried is the try on show, once it has been recorded, and typed is the fraction in the box.
	tried, typed string
	trouble      string
}

// doing returns the item whose question fills the page, if any.
func (m *model) doing() (item assignment.Item, found bool) {
	at := slices.IndexFunc(m.set.Items,
		func(item assignment.Item) bool { return item.Dealt() && item.Name() == m.set.doing })
	if at < 0 {
		return item, false
	}
	return m.set.Items[at], true
}

func (m *model) name() string { return strings.TrimSpace(m.visit.Store.Work().Name) }

// questionEffects deals the question again whenever it, or the name, has changed. It records each finished try.
func (m *model) questionEffects(fx *visit.Effects) {
	set := &m.set
	item, found := m.doing()
	if !found || m.name() == "" {
		set.question, set.kept = nil, nil
		return
	}
	set.number = min(set.number, item.Parts)
	if q := set.Questions(item, m.name())[set.number-1]; set.question == nil || set.question.SavedAs() != q.SavedAs() {
		set.question = &questioning{Question: q}
		if q.Kind != assignment.Reach {
			set.question.board = m.games[q.Key](m.visit, q)
		}
		if q.Kind == assignment.Win && set.kept != nil {
			set.question.board.LinkMoves(set.kept)
		}
		set.kept = nil
	}
	if board := set.question.board; board != nil {
		board.effects(fx)
		m.record(board.try())
	}
}

// record saves the first miss and the first right answer, which are all that a mark depends on.
func (m *model) record(try string) {
	q := m.set.question
	if try == q.tried {
		return
	}
	q.tried = try
	before := q.Outcome(m.visit.Store.Work())
	if try == "" || before.Solved() || before == work.Missed && !q.Accepts(try) {
		return
	}
	m.visit.Store.Change(func(w *work.Work) {
		w.Answers = work.With(w.Answers, q.SavedAs(), w.Answers[q.SavedAs()].Then(m.name(), try))
	})
}

func (m *model) questionScreen(item assignment.Item) ui.Screen {
	screen, q := ui.Screen{Title: item.Title, Lead: item.Kind.Rule()}, m.set.question
	back := h.A("button", m.visit.Href(page.WorkPath, m.set.Query()), h.Text("Back to the assignment"))
	if q == nil {
		name := m.nameField()
		name.Instant = false
		// Any press finishes the typing, so the button has nothing more to do.
		start := ui.Button("primary beside-field", "Start", func() { m.visit.Host.Focus(nameLabel) })
		screen.Document = ui.Card("First, your name", h.Div("row fields", name.View(m.visit), start), m.aboutTheName(),
			ui.Row(back))
		return screen
	}
	var parts []work.Outcome
	for _, other := range m.set.Questions(item, m.name()) {
		parts = append(parts, other.Outcome(m.visit.Store.Work()))
	}
	place := h.Div("place",
		h.Tag("b", "", words.If(item.Parts > 1, fmt.Sprintf("Puzzle %d of %d", q.Number, item.Parts), "Win this game")),
		ui.Outcomes(parts, q.Number))
	solved := parts[q.Number-1].Solved()
	next := slices.IndexFunc(slices.Concat(parts[q.Number:], parts[:q.Number-1]),
		func(o work.Outcome) bool { return !o.Solved() })
	actions := h.Div("row actions")
	if q.board != nil && q.board.begun() && (!solved || q.Kind == assignment.Win) {
		actions.Add(ui.Button(words.If(q.tried != "" && !solved, "primary", ""), "Try again", q.board.restart))
	}
	if next >= 0 {
		actions.Add(ui.Button(words.If(solved, "primary", ""), "Next puzzle",
			func() { m.set.number = (q.Number+next)%item.Parts + 1 }))
	}
	actions.Add(back.Class(words.If(solved && next < 0, "primary", "small")))
	if q.board == nil {
		screen.Document = h.El("section", "card stack by-hand", m.pigQuestion(q, solved), actions)
		return screen
	}
	screen.Keys = q.board.key
	screen.Stage = ui.Stage("game", "The question", place,
		ui.Status("feedback", m.feedback(q, solved)).With("tabindex", "-1"), q.board.view(), actions)
	return screen
}

func (m *model) feedback(q *questioning, solved bool) h.Node {
	switch {
	case q.tried != "" && q.Accepts(q.tried):
		return h.El("p", "", ui.Mark(true, "Right! "), h.Text(q.board.says()))
	case q.tried != "" && q.Kind == assignment.Puzzles:
		return h.El("p", "", ui.Mark(false, "That move loses. "),
			h.Text(words.If(solved, "", "Try again, for half the points.")))
	case q.tried != "":
		return h.El("p", "", ui.Mark(false, "The computer wins. "), h.Text("Try again, as often as you like."))
	}
	return h.El("p", "", h.If(solved, ui.Mark(true, "You have solved this one. ")), h.Text(q.board.says()))
}

func (m *model) pigQuestion(q *questioning, solved bool) h.Node {
	die, target := q.Pig()
	faces := h.Div("row dice-row").Decorative()
	for face := 1; face <= die.Sides(); face++ {
		faces.Add(pigtable.Face(die, face, "small"))
	}
	check := func() {
		q.trouble = ""
		if _, err := fraction.Parse(q.typed); err != nil {
			q.trouble = "Write one exact fraction, such as 29/36: two whole numbers, the second not 0."
			return
		}
		m.record(strings.TrimSpace(q.typed))
	}
	box := ui.Entry{Label: "The chance", Placeholder: "such as 29/36", Text: q.typed,
		Set: func(text string, finished bool) {
			q.typed, q.tried = strings.ReplaceAll(text, "⁄", "/"), ""
			if finished && text != "" {
				check()
			}
		}}
	var outcome h.Node
	if q.tried != "" {
		outcome = ui.Mark(q.Accepts(q.tried),
			words.If(q.Accepts(q.tried), "Right!", "That is not the chance. Check your working, and try again."))
	} else if solved {
		outcome = ui.Mark(true, "You have solved this one.")
	}
	return ui.Stack(faces,
		h.P("summary", fmt.Sprintf(
			"Your die has faces 1 to %d. Rolling a %d ends the turn with nothing, "+
				"and every other face adds to the total. "+
				"What is the exact chance of reaching at least %d in one turn?", die.Sides(), die.Bust(), target)),
		h.P("muted", fmt.Sprintf("Work backwards on paper, from a total of %d down to 0.", target-1)),
		ui.Row(box.View(), ui.Button("primary", "Check", check)),
		ui.Status("", outcome), ui.Alert(q.trouble))
}
