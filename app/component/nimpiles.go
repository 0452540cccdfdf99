package component

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	// Offer, if set, is another game to draw in plain rows. It replaces Position, Played, Marks and OnMove.
	Offer *Offer

	hand     hand
	reported Take   // to OnPreview
	drawn    string // the stones, as last drawn
	played   int    // how many moves, as last drawn
	game     string // identifies the game that was last drawn
	leaving  bool   // the last move has only just been made, so it is shown happening
}

// OnInit remembers the position, so that OnUpdate can tell when a move has been made.
func (n *NimPiles) OnInit() {
	b := n.board()
	n.drawn = fmt.Sprint(b.stones)
	n.played = len(b.Played)
	n.game = n.identity(b)
}

// OnUpdate drops whatever was being considered in another position.
func (n *NimPiles) OnUpdate(ctx app.Context) {
	if n.follow() {
		n.keepFocus(ctx)
	}
}

func (n *NimPiles) follow() (changed bool) {
	b := n.board()
	if n.game != n.identity(b) {
		n.hand = hand{focus: n.hand.focus}
	} else if n.drawn == fmt.Sprint(b.stones) {
		return false
	}
	n.leaving = len(b.Played) == n.played+1
	n.hand.drop()
	n.reported = Take{}
	n.OnInit()
	return true
}

// identity changes when a game ends, and when another begins.
func (n *NimPiles) identity(b board) string {
	return fmt.Sprint(n.Game, b.Start, len(slices.Concat(b.stones...)) == 0)
}

// considered returns the move that the player is thinking of, or the zero Take.
func (n *NimPiles) considered() Take {
	if n.offer().OnMove == nil {
		return Take{}
	}
	return n.hand.considered()
}

// Render draws the piles and their caption.
func (n *NimPiles) Render() app.UI {
	if err := nim.BoardLimits().Check(n.offer().Start); err != nil {
		return refusal(words.Sentence(err))
	}
	b, layout := n.board(), n.Layout
	if n.Offer != nil {
		layout = InRows
	}
	plans := newPlans(b.Start, layout)
	if b.Split { // neighbours must lie side by side
		plans = plans[:1]
	}
	plan := plans[0]
	rows := []app.UI{nothing()}
	if plan.grouped {
		rows[0] = plans.headings(n.Position)
	}
	tabStop := nearest(b.open(), n.hand.focus, 1)
	for number := range b.Start {
		rows = append(rows, n.pile(b, plans, number, tabStop))
	}
	piles := app.Div().Class(plans.classes()...).Role("group").
		Aria("label", "Piles. Arrow keys choose a stone, Enter takes it.")
	if b.OnMove == nil {
		piles.Aria("disabled", true)
	}
	return root(app.Div().Class("tray").Body(
		n.counts(b),
		app.Div().Class("room scroller", styles.Rows.Class(plan.height()), styles.X.Class(len(b.Start)),
			words.If(plan.grouped, "headed", "")).Body(n.listening(piles).Body(rows...)),
		n.caption(b)))
}

// pile draws one row. Emptied places stay as hollows, so nothing shifts.
func (n *NimPiles) pile(b board, plans plans, number int, tabStop stone) app.UI {
	size, moves, winner := len(b.stones[number]), b.movesIn(number), b.firstWinner()
	var taken, lifted []int
	if last := len(b.Played) - 1; last >= 0 && b.Played[last].Pile == number {
		taken = b.lastTaken
	}
	if considered := n.considered(); considered.Pile == number {
		lifted = b.placesOf(considered)
	}
	var places []app.UI
	for i := range b.Start[number] {
		at, classes := stone{number, i}, []string{plans.place(size, i),
			words.If(slices.Contains(lifted, i), "lifted", "")}
		switch m, open := moves[i]; {
		case open:
			button := app.Button().Class("stone").Class(classes...).Type("button").TabIndex(-1).
				Attr("aria-label", m.name()).Attr(stoneAttribute, at.String())
			if at == tabStop {
				button.TabIndex(0).DataSet(heir, true)
			}
			b.Marks[m].onto(button, m == winner)
			places = append(places, button)
		case slices.Contains(b.stones[number], i):
			places = append(places, app.Elem("i").Class("stone fixed").Class(classes...))
		case slices.Contains(taken, i):
			places = append(places, app.Span().Class("taken", side(b.Turn.Other(), n.You),
				plans.place(size+len(taken), i), words.If(n.leaving, "leaving", "")))
		case plans[0].grouped:
			places = append(places, nothing())
		default:
			places = append(places, app.Div().Class("hollow", plans.place(size, i)))
		}
	}
	for _, run := range runsOf(b.stones[number]) {
		if b.Badge != nil {
			places = append(places, app.Elem("b").Class("worn", plans.place(size, run[0])).Text(b.Badge(len(run))))
		}
	}
	label := written(sizesOf(b.stones)[number])
	if len(label) > len("1+1") { // there is no room for more
		label = strconv.Itoa(size)
	}
	return app.Div().Class("pile").Body(
		app.Div().Class("pile-name").Body(app.Span().Text("Pile "+strconv.Itoa(number)+" "), app.Elem("b").Text(label)),
		app.Div().Class("stones", plans.lines(number)).
			Body(append(places, plans.frames(n.Position, number)...)...))
}

// counts draws the choice of how many stones to take at a time, for a game in which piles split.
func (n *NimPiles) counts(b board) app.UI {
	if len(b.counts) == 0 {
		return nothing()
	}
	chips := []app.UI{app.Span().Text("Take")}
	for _, count := range b.counts {
		label := strconv.Itoa(count) + map[Mark]string{Wins: " ✓", Loses: " ✗"}[b.markOf(count)]
		chips = append(chips, app.Button().Class("chip").Type("button").Text(label).Aria("pressed", count == b.most).
			Aria("label", strconv.Itoa(count)+" at a time").
			OnClick(func(app.Context, app.Event) { n.choose(count) }, app.EventScope(count)))
	}
	return app.Div().Class("counts").Body(append(chips, app.Span().Text("at a time"))...)
}

func (n *NimPiles) caption(b board) app.UI {
	confirm := nothing()
	if n.hand.previewing && n.hand.tried.Count > 0 && b.OnMove != nil {
		confirm = app.Button().Class("primary small").Type("button").Text("Play it").OnClick(n.onConfirm)
	}
	toggle := app.Button().Class("chip").Type("button").
		Aria("pressed", n.hand.previewing).Text("Preview").OnClick(n.onToggle)
	if !n.hand.previewing {
		toggle.Class("for-fingers")
	}
	if b.OnMove == nil {
		toggle.Class("idle")
	}
	return app.Div().Class("caption").Body(app.P().Class("preview").Text(n.instruction(b)), confirm, toggle)
}

func (n *NimPiles) instruction(b board) string {
	switch m := n.considered(); {
	case len(b.placesOf(m)) > 0:
		var left []string
		for _, sizes := range sizesOf(b.after(m)) {
			left = append(left, written(sizes))
		}
		return Take{Pile: m.Pile, Count: m.Count}.name() + ", leaving " + strings.Join(left, ", ")
	case n.Note != "" || b.OnMove == nil:
		return n.Note
	case n.hand.previewing:
		return "Pick a stone to try it."
	case b.Split && b.most == 1:
		return "Pick a stone to take it."
	case b.Split:
		return "Pick a stone to take it and the next" + words.If(b.most == 2, ".", " "+strconv.Itoa(b.most-1)+".")
	}
	return "Pick a " + words.If(n.Offer != nil, "solid ", "") + "stone to take it and all after it."
}
