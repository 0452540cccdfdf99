package results

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Standing is a place in the tournament. A rule that is shown for comparison has no Rank.
type Standing struct {
	Rank      int
	Name      string
	Share     float64
	Decisions pig.Decisions
}

// RankText returns the Rank, or nothing if there is none.
func (s Standing) RankText() string { return words.If(s.Rank > 0, strconv.Itoa(s.Rank), "") }

// Ranking is the result of the tournament, with the best first.
type Ranking []Standing

// standings lists the students whose Pig rules ran, in the order of the roster.
func (c *Class) standings() (all Ranking) {
	for _, s := range c.Students {
		p, _ := s.Program(CodeTasks[len(CodeTasks)-1])
		if decisions := c.Marks[p].Decisions; decisions != "" {
			all = append(all, Standing{Name: s.Label, Decisions: decisions})
		}
	}
	return all
}

// Entrants returns the Pig rules that gave a decision in every situation, or nil if there are fewer than two.
func (c *Class) Entrants() *Entrants {
	entrants := &Entrants{}
	for _, s := range c.standings() {
		entrants.Entries = append(entrants.Entries, s.Decisions)
	}
	if len(entrants.Entries) < 2 {
		return nil
	}
	return entrants
}

// Ranking sorts the entries by their share of wins, best first. Tied entries share a rank, as in 1, 1, 3.
func (c *Class) Ranking(shares Shares) Ranking {
	const tie = 1e-12 // rules that differ only where no game goes may differ by rounding
	byShare := func(a, b Standing) int { return cmp.Compare(b.Share, a.Share) }
	ranking := c.standings()
	for i := range ranking {
		ranking[i].Share = shares.Entries[i]
	}
	slices.SortStableFunc(ranking, byShare)
	for i := range ranking {
		ranking[i].Rank = i + 1
		if i > 0 && ranking[i-1].Share-ranking[i].Share < tie {
			ranking[i].Rank = ranking[i-1].Rank
		}
	}
	ranking = append(ranking, shares.HoldAt20, shares.Optimal)
	slices.SortStableFunc(ranking, byShare)
	return ranking
}

// CSV returns a table with a row for each student's entry.
func (r Ranking) CSV() ([]byte, error) {
	rows := [][]string{{"rank", "student", "share"}}
	for _, s := range r {
		if s.Rank > 0 {
			rows = append(rows, []string{s.RankText(), sheet.Inert(s.Name), strconv.FormatFloat(s.Share, 'f', 9, 64)})
		}
	}
	return sheet.Table(rows)
}
