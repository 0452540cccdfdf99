package class

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/holdmap"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// pair compares two entries of the tournament side by side.
type pair struct {
	rules [2]pig.Policy
	maps  [2]holdmap.Policy
	bands [2][]holdmap.Band
	// share is the fraction of games that the first rule wins against the second.
	share float64

	duel *pigtable.Duel
	// starter is the index of the rule that moves first. It alternates from game to game.
	starter int
}

func newPair(a, b pig.Decisions) *pair {
	p := &pair{rules: [2]pig.Policy{a.Policy(), b.Policy()}, share: pig.Meet(a, b).Share(), starter: 1}
	for i, rule := range p.rules {
		p.maps[i] = holdmap.Policy{Rules: pig.Usual(), FirstHold: rule.FirstHold}
		p.bands[i] = p.maps[i].Bands(func(float64) {})
	}
	return p
}

func (p *pair) view(v *visit.Visit, names [2]string, tools ...h.Node) h.Node {
	play := ui.Button("primary", words.If(p.duel == nil, "Play a game", "Play again"), func() {
		p.starter = 1 - p.starter
		p.duel = pigtable.NewDuel(p.rules[p.starter], p.rules[1-p.starter], v.Rand)
	})
	heading := h.Tag("h2", "", names[0]+" wins "+percent(p.share)+" of games against "+names[1]).
		With(h.Revealed, "pair")
	card := h.El("section", "card stack meeting", heading)
	if p.duel != nil {
		pause := ui.ButtonIf(!p.duel.Over(), "", words.If(p.duel.Paused, "Go on", "Pause"), func() {
			p.duel.Paused = !p.duel.Paused
		})
		actions := ui.Row(play, pause, ui.Switch("Faster", p.duel.Fast, func(on bool) { p.duel.Fast = on }),
			ui.Button("", "The maps", func() { p.duel = nil }))
		return card.Add(h.Div("stack duel", p.duel.Parts([2]string{names[p.starter], names[1-p.starter]})...).
			Add(h.If(p.duel.Over(), ui.Confetti())), actions.Add(tools...))
	}
	maps := h.Div("pair maps")
	for i, name := range names {
		drawn := p.maps[i].Chart("entry-"+strconv.Itoa(i), name+": when it holds", name, p.bands[i], pig.Situation{})
		maps.Add(h.Div("", h.Tag("h3", "", name), ui.Chart(v, drawn)))
	}
	return card.Add(ui.Stack(maps, holdmap.Legend(p.bands[0], p.bands[1])), ui.Row(play).Add(tools...))
}
