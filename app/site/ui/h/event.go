package h

import (
	"cmp"
	"strconv"
)

// Kind is what a person did.
type Kind int

// The kinds of event.
const (
	Click   Kind = iota // a click or a tap
	Input               // a keystroke in a field, or a slider moved
	Commit              // typing finished
	Recheck             // another field changed, so text that was refused may now be valid
	Key                 // a key pressed
	Dismiss             // the browser closed a dialog
	File                // a file chosen
)

// Event is one thing done to a control.
type Event struct {
	Kind Kind
	Text string // a field's text, or the name of a key or a file
	Data []byte // a file's contents, or nil if it is too large or cannot be read
}

// The attributes by which a view asks something of the browser.
const (
	// NameAttribute carries a control's name.
	NameAttribute = "data-control"
	// Indenting makes Enter, Backspace and Tab respect a text area's indentation.
	Indenting = "data-indenting"
	// Heir marks the element that receives the focus if the focused element is removed.
	Heir = "data-heir"
	// Followed keeps the element in view inside its scroller whenever it changes.
	Followed = "data-followed"
	// Revealed scrolls the page to the element whenever this attribute's value changes.
	Revealed = "data-revealed"
	// MostBytes is the size of the largest file that a file field reads.
	MostBytes = "data-most-bytes"
	// Early lets a pre-rendered control be used before the WebAssembly has loaded. boot.js replays the action
	// afterwards.
	Early = "data-early"
)

// On makes the element a control with a name. An event carries only that name, and the shell looks it up in a
// fresh view of the current state. So a handler never holds stale values, and a press on "Take 3" can only ever
// take 3.
func (e *Element) On(name string, handle func(Event) (used bool)) Node {
	e.Name, e.Handle = name, handle
	return e
}

// OnClick is On for a control that is only pressed.
func (e *Element) OnClick(name string, press func()) Node {
	return e.On(name, func(event Event) bool {
		if event.Kind == Click {
			press()
		}
		return event.Kind == Click
	})
}

// Controls indexes the controls and links in a view by name. It numbers duplicate names, and sets NameAttribute on
// each.
func Controls(view Node) map[string]Node {
	controls := map[string]Node{}
	view.Walk(func(n Node) {
		if n.Handle == nil && n.Tag != "a" {
			return
		}
		name := n.Name
		if name == "" {
			name = "link " + cmp.Or(n.Get("aria-label"), n.Content())
		}
		n.Name = name
		for count := 2; controls[n.Name] != nil; count++ {
			n.Name = name + " #" + strconv.Itoa(count)
		}
		controls[n.Name] = n.With(NameAttribute, n.Name)
	})
	return controls
}
