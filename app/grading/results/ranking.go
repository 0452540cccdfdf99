package results

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Standing is a place in the tournament. A rule that is shown for comparison has no Rank.
type Standing struct {
	Rank      int
	Name      string
	Share     float64
	Decisions pig.Decisions
}

func (c *Class) standings() (all []Standing) {
	for _, s := range c.Students {
		p, _ := s.Program(CodeTasks[len(CodeTasks)-1])
		if decisions := c.Marks[p].Decisions; decisions != "" {
			all = append(all, Standing{Name: s.Name, Decisions: decisions})
		}
	}
	return all
}

// Entrants returns the Pig rules that have an answer for everything, or nil if there are too few to meet.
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

// Ranking puts the best first. Those who tie share a rank, and the next is skipped.
func (c *Class) Ranking(shares Shares) []Standing {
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

// RankingCSV has a row for each entry.
func RankingCSV(ranking []Standing) ([]byte, error) {
	rows := [][]string{{"rank", "student", "share"}}
	for _, s := range ranking {
		if s.Rank > 0 {
			rows = append(rows,
				[]string{strconv.Itoa(s.Rank), sheet.Inert(s.Name), strconv.FormatFloat(s.Share, 'f', 9, 64)})
		}
	}
	return sheet.Table(rows)
}
