package code

import (
	"strconv"

	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/holdmap"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// holdMaps caches the two heat maps of a Score: the student's rule, and optimal play.
type holdMaps struct {
	score       *exam.Score
	yours, best []holdmap.Band
}

func policy(firstHolds []byte) holdmap.Policy {
	rules := pig.Usual()
	return holdmap.Policy{Rules: rules, FirstHold: func(own, rival int) int {
		return int(firstHolds[rival*rules.Goal+own])
	}}
}

func (maps *holdMaps) follow(v *exam.Verdict) {
	if v != nil && v.Score != nil && v.Score != maps.score {
		quiet := func(float64) {}
		*maps = holdMaps{v.Score, policy(v.Score.Yours).Bands(quiet), policy(v.Score.Best).Bands(quiet)}
	}
}

func scores(s *exam.Score) h.Node {
	if s == nil {
		return nil
	}
	row := func(rival string, chances [2]float64) h.Node {
		tr := h.El("tr", "", h.Tag("th", "", rival).With("scope", "row"))
		for _, chance := range chances {
			tr.Add(h.Tag("td", "", strconv.FormatFloat(100*chance, 'f', 2, 64)+"%"))
		}
		return tr
	}
	head := h.El("tr", "")
	for _, heading := range []string{"Against", "Going first", "Going second"} {
		head.Add(h.Tag("th", "", heading).With("scope", "col"))
	}
	body := h.El("tbody", "", row("Hold at 20", s.AgainstHoldAt20), row("Optimal play", s.AgainstOptimal))
	return h.El("table", "scores", h.El("thead", "", head), body).With("aria-label", "Your chance of winning")
}

func (m *model) holdMaps(s *exam.Score, secret bool) h.Node {
	if s == nil {
		return nil
	}
	draw := func(id, title string, firstHolds []byte, bands []holdmap.Band) h.Node {
		at := s.Worst
		if secret {
			at = pig.Situation{}
		}
		return h.Div("", h.Tag("h3", "", title),
			ui.Chart(m.visit, policy(firstHolds).Chart(id, title+": when it holds", title, bands, at)))
	}
	yours := draw("yours", "Your rule", s.Yours, m.maps.yours)
	if secret {
		return ui.Stack(yours, holdmap.Legend(m.maps.yours))
	}
	return ui.Stack(h.Div("pair maps", yours, draw("best", "Optimal play", s.Best, m.maps.best)),
		holdmap.Legend(m.maps.yours, m.maps.best))
}
