package component

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// NimPiles is a Nim board. Choosing a stone takes it and all to its right.
// Arrow keys move among the stones, and a long press shows a move without making it.
type NimPiles struct {
	app.Compo
	// Position is the piles to draw. They must have fitted nim.BoardLimits at the start.
	Position nim.Position
	// Played are the moves that led to Position. Their stones leave hollows, and the last stays marked.
	Played []nim.Move
	// Game tells one game from the next, even if they start alike. A preview ends when it changes.
	Game int
	// You is the player whose marks are round and green.
	You game.Player
	// Marks show some moves as winning or losing.
	Marks  map[nim.Move]Mark
	Layout NimLayout
	// Note replaces the instruction under the piles.
	Note string
	// OnMove is told of the move chosen. While it is nil, no move is open.
	OnMove func(nim.Move)
	// OnPreview, if set, is told which move is being considered, or the zero Move for none.
	OnPreview func(nim.Move)

	hand     hand
	reported nim.Move // to OnPreview
	drawn    []int    // the piles, as last drawn
	played   int      // how many moves, as last drawn
	game     string   // identifies the game that was last drawn
	leaving  bool     // the last move has only just been made, so it is shown happening
}

// OnInit remembers the position, so that OnUpdate can tell when a move has been made.
func (n *NimPiles) OnInit() {
	n.drawn = n.Position.Piles()
	n.played = len(n.Played)
	n.game = n.identity()
}

// OnUpdate drops whatever was being considered in another position.
func (n *NimPiles) OnUpdate(ctx app.Context) {
	if n.follow() {
		n.keepFocus(ctx)
	}
}

func (n *NimPiles) follow() (changed bool) {
	if n.game != n.identity() {
		n.hand = hand{focus: n.hand.focus}
	} else if slices.Equal(n.drawn, n.Position.Piles()) {
		return false
	}
	n.leaving = len(n.Played) == n.played+1
	n.hand.drop()
	n.reported = nim.Move{}
	n.OnInit()
	return true
}

// identity changes when a game ends, and when another begins.
func (n *NimPiles) identity() string { return fmt.Sprint(n.Game, n.start(), n.Position.Stones() == 0) }

// start returns the piles before any move was played.
func (n *NimPiles) start() []int {
	piles := n.Position.Piles()
	for _, m := range n.Played {
		if m.Pile >= 0 && m.Pile < len(piles) {
			piles[m.Pile] += m.Count
		}
	}
	return piles
}

// considered returns the move that the player is thinking of, or the zero Move.
func (n *NimPiles) considered() nim.Move {
	if n.OnMove == nil {
		return nim.Move{}
	}
	return n.hand.considered()
}

// Render draws the piles and their caption.
func (n *NimPiles) Render() app.UI {
	start := n.start()
	if err := nim.BoardLimits().Check(start); err != nil {
		return refusal(words.Sentence(err))
	}
	plans := newPlans(start, n.Layout)
	plan := plans[0]
	rows := []app.UI{nothing()}
	if plan.grouped {
		rows[0] = plans.headings(n.Position)
	}
	winner := firstWinner(n.Marks, n.Position.Moves)
	for number := range start {
		rows = append(rows, n.pile(plans, number, winner))
	}
	piles := app.Div().Class(plans.classes()...).Role("group").
		Aria("label", "Piles. Arrow keys choose a stone, Enter takes it.")
	if n.OnMove == nil {
		piles.Aria("disabled", true)
	}
	return root(app.Div().Class("tray").Body(
		app.Div().Class("room scroller", styles.Rows.Class(plan.height()), styles.X.Class(len(start)),
			words.If(plan.grouped, "headed", "")).Body(n.listening(piles).Body(rows...)),
		n.caption()))
}

// pile draws one row. Emptied places stay as hollows, so nothing shifts.
func (n *NimPiles) pile(plans plans, number int, winner nim.Move) app.UI {
	piles := n.Position.Piles()
	size, taken := piles[number], 0
	if last := len(n.Played) - 1; last >= 0 && n.Played[last].Pile == number {
		taken = n.Played[last].Count
	}
	tabStop := nearest(piles, n.hand.focus, 1)
	var places []app.UI
	for i := range plans[0].start[number] {
		at := stone{number, i}
		switch {
		case i < size:
			places = append(places, n.stone(at, size, plans.place(size, i), at == tabStop, winner))
		case i < size+taken:
			taker := side(n.Position.Turn().Other(), n.You)
			places = append(places,
				app.Span().Class("taken", taker, plans.place(size+taken, i), words.If(n.leaving, "leaving", "")))
		case plans[0].grouped:
			places = append(places, nothing())
		default:
			places = append(places, app.Div().Class("hollow", plans.place(size, i)))
		}
	}
	return app.Div().Class("pile").Body(
		app.Div().Class("pile-name").Body(app.Span().Text("Pile "+strconv.Itoa(number)+" "), app.Elem("b").Text(size)),
		app.Div().Class("stones", plans.lines(number)).
			Body(append(places, plans.frames(n.Position, number)...)...))
}

func (n *NimPiles) stone(at stone, size int, place string, tabStop bool, winner nim.Move) app.UI {
	m, considered := at.move(size), n.considered()
	button := app.Button().Class("stone", place).Type("button").TabIndex(-1).
		Attr("aria-label", take(m)).Attr(stoneAttribute, at.String())
	if tabStop {
		button.TabIndex(0).DataSet(heir, true)
	}
	if m.Pile == considered.Pile && m.Count <= considered.Count {
		button.Class("lifted")
	}
	n.Marks[m].onto(button, m == winner)
	return button
}

func take(m nim.Move) string {
	return "Take " + strconv.Itoa(m.Count) + " from pile " + strconv.Itoa(m.Pile)
}

func (n *NimPiles) caption() app.UI {
	confirm := nothing()
	if n.hand.previewing && n.hand.tried.Count > 0 && n.OnMove != nil {
		confirm = app.Button().Class("primary small").Type("button").Text("Play it").OnClick(n.onConfirm)
	}
	toggle := app.Button().Class("chip").Type("button").
		Aria("pressed", n.hand.previewing).Text("Preview").OnClick(n.onToggle)
	if !n.hand.previewing {
		toggle.Class("for-fingers")
	}
	if n.OnMove == nil {
		toggle.Class("idle")
	}
	return app.Div().Class("caption").Body(app.P().Class("preview").Text(n.instruction()), confirm, toggle)
}

func (n *NimPiles) instruction() string {
	after, illegal := n.Position.Play(n.considered())
	switch {
	case illegal == nil:
		return take(n.considered()) + ", leaving " + words.Joined(after.Piles(), ", ")
	case n.Note != "" || n.OnMove == nil:
		return n.Note
	case n.hand.previewing:
		return "Pick a stone to try it."
	}
	return "Pick a stone to take it and all after it."
}
