package component

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

// TwentyOneCounter is the running total of a game of Twenty-One, on a track, with a button for each move.
type TwentyOneCounter struct {
	app.Compo
	Position twentyone.Position
	// Played are the moves that led to Position. The track shows who landed where.
	Played []int
	// You is the player whose marks are round and green.
	You game.Player
	// Marks show some moves as winning or losing, and TotalMarks what landing on some totals does.
	Marks, TotalMarks map[int]Mark
	// Explained, if set, turns the track into a close-up of one total, with arrows for the replies to it.
	Explained *int
	Layout    CounterLayout
	// Note is a line under the buttons.
	Note string
	// OnMove is told of the move chosen. While it is nil, no move is open.
	OnMove func(move int)
	// OnTotal, if set, makes each total a button.
	OnTotal func(total int)
}

// CounterLayout is how much of a counter is drawn.
type CounterLayout int

// The layouts.
const (
	WithButtons CounterLayout = iota
	TrackOnly
	RowOnly // one round of the track, in a straight row
)

// Render draws the track, the total and the moves.
func (c *TwentyOneCounter) Render() app.UI {
	g := c.Position.Game()
	if g == nil {
		return refusal("The position has no game.")
	}
	tray := app.Div().Class("tray race")
	if c.Layout != WithButtons {
		return root(tray.Body(c.track()))
	}
	total := app.P().Class("total").
		Body(app.Elem("b").Text(c.Position.Total()), app.Span().Text(" of "+strconv.Itoa(g.Goal())))
	return root(tray.Body(
		c.track(),
		app.Div().Class("controls").Body(total, c.buttons()),
		app.P().Class("preview").Aria("live", "polite").Text(cmp.Or(c.Note, c.blocked()))))
}

func (c *TwentyOneCounter) buttons() app.UI {
	allowed, legal := c.Position.Game().Allowed(), len(c.Position.Moves())
	winner := firstWinner(c.Marks, c.Position.Moves)
	var buttons []app.UI
	for i, move := range allowed {
		button := app.Button().Class("primary add").Type("button").Text("Add " + strconv.Itoa(move))
		if i < legal && c.OnMove != nil {
			button.OnClick(func(app.Context, app.Event) { c.play(move) }, app.EventScope(move))
		} else {
			button.Aria("disabled", true) // unlike disabled, this keeps the focus
		}
		if i == 0 && legal > 0 {
			button.DataSet(heir, true)
		}
		c.Marks[move].onto(button, move == winner)
		buttons = append(buttons, button)
	}
	return app.Div().Class("adds", words.If(len(allowed) > 4, "many scroller", "")).
		DataSet("turn", int(c.Position.Turn())).Body(buttons...)
}

func (c *TwentyOneCounter) play(move int) {
	if c.OnMove != nil {
		c.OnMove(move)
	}
}

// blocked returns a sentence that explains why some of the move buttons are disabled.
func (c *TwentyOneCounter) blocked() string {
	g := c.Position.Game()
	moves := g.Allowed()[len(c.Position.Moves()):]
	if len(moves) == 0 || c.Position.Total() == g.Goal() {
		return ""
	}
	return fmt.Sprintf("Adding %d%s would pass the goal of %d.",
		moves[0], words.If(len(moves) > 1, " or more", ""), g.Goal())
}

// landed returns the player who landed on each total, found by undoing the moves from the present total.
func (c *TwentyOneCounter) landed() map[int]game.Player {
	landed := map[int]game.Player{}
	total, mover := c.Position.Total(), c.Position.Turn().Other()
	for _, move := range slices.Backward(c.Played) {
		landed[total] = mover
		total -= move
		mover = mover.Other()
	}
	return landed
}

func (c *TwentyOneCounter) window() window {
	g := c.Position.Game()
	switch {
	case c.Explained != nil:
		return closeUp(*c.Explained, g)
	case c.Layout == RowOnly:
		w := closeUp(c.Position.Total()-2, g)
		w.bare = true
		return w
	default:
		return windowAround(c.Position.Total(), g.Goal())
	}
}

func (c *TwentyOneCounter) track() app.UI {
	g, w, landed := c.Position.Game(), c.window(), c.landed()
	parts := []app.UI{w.rail(g.Goal())}
	var safe []int
	for total := w.first; total <= w.last; total++ {
		if w.holds(total) {
			parts = append(parts, c.cell(w, total, landed))
		} else if total == w.gap {
			x, y := w.centre(total)
			parts = append(parts, label(x, y, "…"))
		}
		if w.holds(total) && c.TotalMarks[total] == Wins {
			safe = append(safe, total)
		}
	}
	if c.Explained != nil {
		parts = append(parts, &arrows{window: w, from: g.At(*c.Explained)})
	}
	track := svg("svg").Class("track", styles.Y.Class(w.height()/10)).
		Attr("viewBox", w.viewBox(g.Goal())).Body(parts...)
	if c.OnTotal != nil {
		return track.Role("group").Aria("label", "The track")
	}
	spoken := fmt.Sprintf("The track from %d to %d.", w.first, w.last)
	if len(safe) > 0 {
		spoken += " Landing on " + words.Numbers(safe, "or") + " wins."
	}
	return track.Role("img").Aria("label", spoken)
}

func (c *TwentyOneCounter) cell(w window, total int, landed map[int]game.Player) app.UI {
	const squared = 12 // the corners of the other player's marks
	cell, corner, mark := svg("g").Class("cell"), radius, c.TotalMarks[total]
	if total == c.Position.Total() && c.OnTotal == nil {
		cell.Class("here")
	}
	if total == c.Position.Game().Goal() && c.OnTotal == nil {
		cell.Class("goal")
	}
	if player, ok := landed[total]; ok {
		cell.Class("landed", side(player, c.You))
		if player != c.You {
			corner = squared
		}
	}
	if c.Explained != nil && total == *c.Explained {
		cell.Class("studied")
	}
	if c.OnTotal != nil {
		c.makeButton(cell, total)
	}
	return cell.Class(mark.class()).Body(append(w.face(total, corner), w.badge(total, mark)...)...)
}

func (c *TwentyOneCounter) makeButton(cell app.HTMLElem, total int) {
	onKey := func(_ app.Context, e app.Event) {
		if key := chart.PlainKey(e); key == "Enter" || key == " " {
			e.PreventDefault()
			c.OnTotal(total)
		}
	}
	cell.Role("button").TabIndex(0).Aria("label", total).Aria("pressed", c.TotalMarks[total] == Wins).
		OnClick(func(app.Context, app.Event) { c.OnTotal(total) }, app.EventScope(total)).
		OnKeyDown(onKey, app.EventScope(total))
}
