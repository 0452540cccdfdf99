package invent

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// board hands a scene to the NimPiles component.
type board struct {
	visit *visit.Visit
	// valued has each pile wear its value, and optional gives the student a switch that turns the piles into Nim.
	valued, optional bool
	asNim            bool
}

// Key handles no keys, because the component handles the arrow keys itself.
func (b *board) Key(scene, string) bool { return false }

// View draws the piles.
func (b *board) View(s scene) h.Node {
	piles := b.piles(s)
	if b.asNim {
		piles = b.nimPiles(s)
	}
	if !b.optional {
		return h.Component(piles)
	}
	return h.Div("task", h.Component(piles), b.nimSwitch())
}

func (b *board) nimSwitch() h.Node {
	return ui.Switch("Turn the piles into Nim", b.asNim, func(on bool) { b.asNim = on })
}

func (b *board) piles(s scene) *component.NimPiles {
	now := s.Record.Current()
	solution := now.Solution()
	offer := &component.Offer{
		Start: now.Started(), Turn: now.Turn(), Allows: solution.Allows, Split: solution.Rule().Split,
		Marks: map[component.Take]component.Mark{},
	}
	for _, m := range s.Record.Played() {
		offer.Played = append(offer.Played, component.Take(m))
	}
	for m, mark := range play.Marks(s, now.Moves) {
		offer.Marks[component.Take(m)] = mark
	}
	if s.Move != nil {
		offer.OnMove = ui.Reported(b.visit.Act, func(m component.Take) { s.Move(move(m)) })
	}
	if b.valued {
		offer.Badge = func(size int) string { return strconv.Itoa(solution.Value(size)) }
	}
	piles := &component.NimPiles{Offer: offer, You: s.Seats.Near(), Game: s.Game}
	if s.Mistake != nil {
		piles.Note = "The move with ✓ wins. The move with ✗ was played."
	}
	return piles
}

// nimParts returns the index of the part for each row of the Nim board, or -1 for a pile that is empty. Until a pile
// splits, the rows keep their numbers. If the parts are too many, those of value 0 and equal pairs are left out.
func nimParts(p position) (parts []int) {
	values := valuesOf(p)
	for pile := range p.Started() {
		before := len(parts)
		for i, part := range p.Parts() {
			if part.Pile == pile {
				parts = append(parts, i)
			}
		}
		if len(parts) == before {
			parts = append(parts, -1)
		}
	}
	if len(parts) <= nim.BoardLimits().Piles {
		return parts
	}
	parts = nil
	for i, value := range values {
		if twin := slices.IndexFunc(parts, func(other int) bool { return values[other] == value }); twin >= 0 {
			parts = slices.Delete(parts, twin, twin+1)
		} else if value > 0 {
			parts = append(parts, i)
		}
	}
	return parts
}

// nimPiles draws each pile as the Nim pile of its value. Every move there is a move in the game itself, because a
// pile can reach each value below its own.
func (b *board) nimPiles(s scene) *component.NimPiles {
	now := s.Record.Current()
	values := valuesOf(now)
	parts := nimParts(now)
	sizes := make([]int, len(parts))
	for i, part := range parts {
		if part >= 0 {
			sizes[i] = values[part]
		}
	}
	asNim, _ := nim.New(game.Normal, sizes...) // no piles at all give no stones
	if tooMany := len(sizes) > nim.BoardLimits().Piles; tooMany || asNim.Stones() == 0 {
		piles := b.piles(s)
		piles.Note = words.If(tooMany, "The values are too many for the Nim board.",
			"As Nim, nothing is left: the values come to 0.")
		return piles
	}
	piles := &component.NimPiles{Position: asNim, Layout: component.InGroups, Game: s.Game, Note: aboutValues(s)}
	if s.Move != nil {
		piles.OnMove = ui.Reported(b.visit.Act, func(inNim nim.Move) {
			for m, value := range now.Options(parts[inNim.Pile]) {
				if value == sizes[inNim.Pile]-inNim.Count {
					s.Move(m)
					return
				}
			}
		})
	}
	return piles
}

// aboutValues says what the Nim board shows. A value can go up, which no Nim pile does, so that is pointed out.
func aboutValues(s scene) string {
	if last := s.Record.Cursor() - 1; last >= 0 {
		before := s.Record.Position(last)
		part, left, right, _ := before.Locate(s.Record.Move(last))
		from, to := valuesOf(before)[part], max(before.Solution().Value(left), before.Solution().Value(right))
		if to > from {
			return fmt.Sprintf("Fewer stones, but the value rose from %d to %d.", from, to)
		}
	}
	return "These are the values, as Nim piles."
}
