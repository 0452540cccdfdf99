package lesson

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
)

// Mark is a set of items, some of which are to be found and tapped.
type Mark struct {
	Items []Item
	// Draw lays the items out. If it is nil, they are a grid of buttons in some Columns.
	Draw    func(Marking) h.Node
	Columns int
	// TooSoon is the feedback for tapping a wanted item while one of a lower Rank is still to be found.
	TooSoon string
}

// Item is one thing that can be tapped.
type Item struct {
	Label  string
	Wanted bool
	Given  bool   // already marked at the start
	Rank   int    // wanted items must be found in order of Rank
	Why    string // the feedback for tapping it
	Face   h.Node // in place of the Label on its button
}

// Marking gives a Mark's Draw function the current state of the items.
type Marking struct{ *marking }

// Found reports whether an item has been marked.
func (m Marking) Found(item int) bool { return m.found[item] }

// Missed returns the item just tapped by mistake, if any.
func (m Marking) Missed() (item int, missed bool) { return m.last, m.outcome.Result == Wrong }

// OnTap returns the callback for a component that draws the items.
func (m Marking) OnTap() func(item int) { return ui.Reported(m.visit.Act, m.tap) }

// Button returns an item's usual control.
func (m Marking) Button(item int, face h.Node) h.Node {
	label := m.Items[item].Label
	button := h.El("button", "item", face).
		With("type", "button", "aria-label", label, "aria-pressed", strconv.FormatBool(m.found[item]))
	button.ClassIf(m.found[item], "wins").ClassIf(m.outcome.Result == Wrong && m.last == item, "loses")
	return button.OnClick(label, func() { m.tap(item) })
}

// Start shows the items.
func (m Mark) Start(v *visit.Visit) Activity {
	a := &marking{Mark: m, visit: v, found: make([]bool, len(m.Items))}
	for i, item := range m.Items {
		a.found[i] = item.Given
	}
	return a
}

type marking struct {
	question
	Mark
	visit *visit.Visit
	found []bool
	last  int
}

func (m *marking) tap(tapped int) {
	if m.answered() {
		return
	}
	item := m.Items[tapped]
	m.last = tapped
	if !item.Wanted {
		m.outcome = Outcome{Wrong, item.Why}
		return
	}
	for i, other := range m.Items {
		if other.Wanted && !m.found[i] && other.Rank < item.Rank {
			m.outcome = Outcome{Open, m.TooSoon}
			return
		}
	}
	m.found[tapped] = true
	left := 0
	for i, other := range m.Items {
		if other.Wanted && !m.found[i] {
			left++
		}
	}
	m.outcome = (Outcome{Result: Right})
	if left > 0 {
		m.outcome = Outcome{Open, fmt.Sprintf("Yes. %s %d more to find.", item.Why, left)}
	}
}

func (m *marking) Keep(l *link.Link) {
	keepFlags(l, "found", m.found)
	l.Int(link.Number{Name: "last", High: len(m.Items) - 1}, &m.last)
	m.outcome.keep(l)
}

func (m *marking) Show() {
	for i, item := range m.Items {
		m.found[i] = item.Wanted
	}
	m.outcome = Outcome{Result: Right}
}

func (m *marking) View() h.Node {
	marks := Marking{m}
	if m.Draw != nil {
		return h.Div("task", m.Draw(marks))
	}
	grid := h.Div("items").Set(h.Columns, m.Columns).Set(h.Rows, (len(m.Items)+m.Columns-1)/m.Columns)
	for i, item := range m.Items {
		face := item.Face
		if face == nil {
			face = h.Text(item.Label)
		}
		grid.Add(marks.Button(i, face))
	}
	return h.Div("task", h.Div("tray", h.Div("room", grid)))
}
