package component

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component/chart"
)

const (
	stoneAttribute = "data-stone"
	longPress      = 500 * time.Millisecond
)

// listening attaches the event handlers to the whole board, because handlers on each of 1,000 stones are slow to mount.
func (n *NimPiles) listening(piles app.HTMLDiv) app.HTMLDiv {
	return piles.OnClick(n.onClick).OnKeyDown(n.onKeyDown).
		On("pointerdown", n.onPointerDown).On("pointermove", n.onPointerMove).On("pointerout", n.onLeave).
		On("focusin", n.onFocus).On("focusout", n.onLeave)
}

// stoneUnder returns the stone that an event is for, and its move.
func (n *NimPiles) stoneUnder(e app.Event) (at stone, m Take, found bool) {
	place := e.Get("target").Call("getAttribute", stoneAttribute)
	if !place.Truthy() {
		return at, m, false
	}
	pile, index, _ := strings.Cut(place.String(), " ")
	at.pile, _ = strconv.Atoi(pile) // as stone.String wrote them
	at.index, _ = strconv.Atoi(index)
	b := n.board()
	if at.pile < len(b.stones) { // the board may have changed since the event
		m, found = b.movesIn(at.pile)[at.index]
	}
	return at, m, found
}

func (n *NimPiles) onClick(_ app.Context, e app.Event) {
	at, m, found := n.stoneUnder(e)
	if found && n.hand.tap(at, m) {
		n.play(m)
	}
	n.report()
}

func (n *NimPiles) onConfirm(app.Context, app.Event) { n.play(n.hand.confirm()) }

func (n *NimPiles) onToggle(app.Context, app.Event) {
	n.hand.togglePreview()
	n.report()
}

func (n *NimPiles) onPointerDown(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	_, m, found := n.stoneUnder(e)
	if !found || e.Get("pointerType").String() == "mouse" {
		return
	}
	later := n.hand.touch(m)
	ctx.After(longPress, func(app.Context) {
		later()
		n.report()
	})
}

func (n *NimPiles) onPointerMove(ctx app.Context, e app.Event) {
	_, m, found := n.stoneUnder(e)
	if !found || m == n.hand.pointed || e.Get("buttons").Int() != 0 {
		ctx.PreventUpdate()
		return
	}
	n.hand.pointed = m
	n.report()
}

func (n *NimPiles) onLeave(app.Context, app.Event) {
	n.hand.leave()
	n.report()
}

func (n *NimPiles) onFocus(_ app.Context, e app.Event) {
	at, m, found := n.stoneUnder(e)
	// After a click or a tap the focus moves to another stone without a focus ring. That must not start a preview.
	if found && e.Get("target").Call("matches", ":focus-visible").Bool() {
		n.hand.focus = at
		n.hand.pointed = m
		n.report()
	}
}

func (n *NimPiles) onKeyDown(_ app.Context, e app.Event) {
	at, _, found := n.stoneUnder(e)
	b := n.board()
	if count, _ := strconv.Atoi(chart.PlainKey(e)); found && slices.Contains(b.counts, count) {
		n.choose(count)
		n.hand.pointed = n.board().movesIn(at.pile)[at.index]
	}
	if found && n.hand.arrow(b.open(), at, chart.PlainKey(e)) {
		e.PreventDefault()
		n.JSValue().Call("querySelector", "["+stoneAttribute+"='"+n.hand.focus.String()+"']").Call("focus")
	}
}

func (n *NimPiles) play(m Take) {
	if onMove := n.offer().OnMove; onMove != nil && m.Count > 0 {
		onMove(m)
	}
}

// choose sets how many stones are taken at a time.
func (n *NimPiles) choose(count int) {
	n.hand.most, n.hand.sawMarks = count, len(n.offer().Marks) > 0
	n.hand.drop()
}

func (n *NimPiles) report() {
	if m := n.considered(); n.OnPreview != nil && m != n.reported {
		n.reported = m
		n.OnPreview(m.inNim())
	}
}

// keepFocus moves the keyboard focus to the nearest stone, if the next render removes the focused one.
func (n *NimPiles) keepFocus(ctx app.Context) {
	focused := app.Window().Get("document").Get("activeElement")
	if !n.JSValue().Call("contains", focused).Truthy() {
		return
	}
	ctx.Defer(func(app.Context) {
		next := n.JSValue().Call("querySelector", "[data-"+heir+"]")
		if !focused.Get("isConnected").Truthy() && next.Truthy() {
			next.Call("focus", map[string]any{"preventScroll": true})
		}
	})
}
