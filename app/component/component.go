// Package component holds the three things that Retrograde is played on, as
// go-app components: NimPiles, TwentyOneCounter and PigChart. Each is told what
// to show, and reports what was chosen. The game itself stays with its parent:
//
//	&component.NimPiles{Position: position, OnMove: play}
//
// A page that shows them needs Styles. The folder example holds a whole program.
package component

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
)

// Styles returns the components' style sheet. It touches nothing outside them.
// Each is an element of class "retrograde", which a page may give another height.
func Styles() string {
	const box = ":where(.retrograde) { display: flex; " +
		"flex-direction: column; height: 20rem; container-type: inline-size; " +
		"color: var(--ink); background: var(--card); border-radius: var(--radius); }\n"
	return box + "@scope (.retrograde) {\n" + styles.Sheet() + "}\n"
}

// Mark says what a move, or landing on a total, leads to.
type Mark int

// The marks. Wins is drawn as a blue tick, and Loses as an orange cross.
const (
	Unmarked Mark = iota
	Wins
	Loses
)

func (m Mark) class() string {
	switch m {
	case Wins:
		return "wins"
	case Loses:
		return "loses"
	default:
		return ""
	}
}

// onto adds the mark's class and tooltip to a move's button.
func (m Mark) onto(button app.HTMLButton, followed bool) {
	if followed {
		button.DataSet("followed", true) // a page may scroll to it
	}
	if m != Unmarked {
		button.Class(m.class()).Title(words.If(m == Wins, "A winning move", "A losing move"))
	}
}

// firstWinner returns the move to keep in view: the first that is marked as winning.
func firstWinner[M comparable](marks map[M]Mark, moves func() []M) (winner M) {
	if len(marks) == 0 {
		return winner
	}
	for _, m := range moves() {
		if marks[m] == Wins {
			return m
		}
	}
	return winner
}

// side is the class that colours a player's marks.
func side(player, you game.Player) string { return words.If(player == you, "near", "far") }

// root is the element that the styles are scoped to.
func root(children ...app.UI) app.UI { return app.Div().Class("retrograde").Body(children...) }

// refusal stands in for something that cannot be drawn.
func refusal(reason string) app.UI { return root(app.P().Role("alert").Text(reason)) }

// nothing is a placeholder for an absent child. go-app matches children by position, so without it the later children
// would be rebuilt and lose the focus.
func nothing() app.UI { return app.Text("") }

// heir is a data attribute. The control that has it gets the focus when the focused control is removed.
const heir = "heir"
