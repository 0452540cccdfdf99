package class

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// podium is how many of the top places are revealed one at a time. The first press reveals all those below them.
const podium = 10

// tournament shows a ranking. In Full screen it is revealed from the bottom up.
type tournament struct {
	visit   *visit.Visit
	ranking results.Ranking
	// revealing is set on entering Full screen, and stays set afterwards, so that pressing Escape by accident does not
	// show the whole ranking.
	revealing bool
	// presses counts the presses of the Reveal button.
	presses   int
	anonymous bool
	picked    []int // places in the ranking
	pair      *pair
}

// stops lists how many places are still hidden after each press. Tied entries are revealed together.
func (t *tournament) stops() []int {
	stops := []int{len(t.ranking)}
	for place := min(len(t.ranking)-1, podium); place >= 0; place-- {
		if place == 0 || t.ranking[place].Rank == 0 || t.ranking[place].Rank != t.ranking[place-1].Rank {
			stops = append(stops, place)
		}
	}
	return stops
}

func (t *tournament) hidden() int {
	if !t.revealing {
		return 0
	}
	return t.stops()[t.presses]
}

func (t *tournament) reveal(by int) { t.presses = min(max(t.presses+by, 0), len(t.stops())-1) }

func (t *tournament) key(key string) bool {
	by := clickerStep(key)
	if by == 0 || t.pair != nil || !t.revealing {
		return false
	}
	t.reveal(by)
	return true
}

func (t *tournament) effects(fx *visit.Effects) {
	t.revealing = t.revealing || t.visit.Presenting()
	if t.pair != nil && t.pair.duel != nil {
		t.pair.duel.Effects(fx)
	}
}

func (t *tournament) name(place int) string {
	if t.anonymous && t.ranking[place].Rank > 0 {
		return "Entry " + strconv.Itoa(place+1)
	}
	return t.ranking[place].Name
}

func (t *tournament) pick(place int) {
	if slices.Contains(t.picked, place) {
		t.picked = nil
		return
	}
	t.picked = append(t.picked, place)
	if len(t.picked) == 2 {
		t.pair = newPair(t.ranking[t.picked[0]].Decisions, t.ranking[t.picked[1]].Decisions)
	}
}

func (t *tournament) view(leave h.Node) h.Node {
	names := ui.Switch("Hide names", t.anonymous, func(on bool) { t.anonymous = on })
	if t.pair != nil {
		back := ui.Button("", "Back to the ranking", func() { t.pair, t.picked = nil, nil }).With(h.Heir, "true")
		return t.pair.view(t.visit, [2]string{t.name(t.picked[0]), t.name(t.picked[1])}, back, names)
	}
	hidden, list := t.hidden(), h.El("ol", "ranking")
	from, to, pager := ui.Pages(t.visit, "ranking", len(t.ranking), rowsOnPage, 0)
	for place := from; place < to; place++ {
		if place >= hidden {
			list.Add(t.row(place).WithIf(place == hidden && t.revealing, h.Revealed, strconv.Itoa(place)))
		} else if place <= podium {
			list.Add(h.El("li", "", h.Div("standing unknown", h.Tag("b", "rank", "?")).Decorative()))
		}
	}
	next := ui.ButtonIf(hidden > 0, "primary", "Reveal", func() { t.reveal(1) }).With(h.Heir, "true")
	save := ui.Button("", "Download the ranking", func() { saveCSV(t.visit, "tournament.csv", t.ranking.CSV) })
	return h.El("section", "card stack tournament",
		h.Div("row contest-top", h.If(t.revealing, next), ui.Status("summary", h.Text(t.news())), names, leave).
			With(h.Revealed, "ranking"),
		h.If(hidden == 0,
			h.P("muted", "An entry never meets itself, but optimal play and hold at 20 meet every entry. "+
				"So an entry can come above them.")),
		list, pager,
		h.P("muted", "A share is the chance of winning, averaged over who starts and over all the other entries. "+
			"Hold at 20 and optimal play are only for comparison."),
		h.If(!t.revealing, ui.Row(save)),
		h.If(hidden == 0 && t.revealing, ui.Confetti()))
}

func (t *tournament) news() string {
	switch hidden := t.hidden(); {
	case len(t.picked) == 1:
		return "Now pick a rival for " + t.name(t.picked[0]) + "."
	case hidden == len(t.ranking):
		return "Whose rule is best?"
	case hidden > 0 && t.ranking[hidden].Rank == 0:
		return t.name(hidden) + ", for comparison: " + percent(t.ranking[hidden].Share) + "."
	case hidden > 0:
		names, _ := t.atRank(t.ranking[hidden].Rank)
		return names + ": " + percent(t.ranking[hidden].Share) + "."
	}
	winners, count := t.atRank(1)
	return winners + words.If(count == 1, " wins!", " tie for first!") + " Pick any two to compare."
}

// atRank names those who share a rank.
func (t *tournament) atRank(rank int) (names string, count int) {
	var all []string
	for place, s := range t.ranking {
		if s.Rank == rank {
			all = append(all, t.name(place))
		}
	}
	return words.If(len(all) > 3, words.Plural(len(all), "rule"), words.List(all, "and")), len(all)
}

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

func (t *tournament) row(place int) h.Node {
	s := t.ranking[place]
	button := h.El("button", "standing",
		h.Tag("b", "rank", s.RankText()),
		h.Span("entrant", " "+t.name(place)+" ").Verbatim(), bar(s.Share), h.Tag("b", "winnings", percent(s.Share)))
	button.ClassIf(s.Rank == 0, "guest").ClassIf(s.Rank == 1, "first").
		With("type", "button", "aria-pressed", strconv.FormatBool(slices.Contains(t.picked, place)))
	return h.El("li", "", button.OnClick("Pick place "+strconv.Itoa(place+1), func() { t.pick(place) }))
}
