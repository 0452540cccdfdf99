package practice

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/puzzle"
)

// progress is what a student has earned, before the puzzle on the board.
type progress struct {
	stars            int // solved without a miss at this level
	solved, firstTry int
	failed           int // tried, and left unsolved
	// missed and hinted apply only to the puzzle on the board.
	missed, hinted bool
}

func (p *progress) link(l *link.Link) {
	l.Int(link.Number{Name: "stars", High: puzzle.PerLevel}, &p.stars)
	l.Int(link.Number{Name: "solved", High: puzzleNumber.High}, &p.solved)
	l.Int(link.Number{Name: "right", High: p.solved}, &p.firstTry)
	l.Int(link.Number{Name: "failed", High: puzzleNumber.High}, &p.failed)
	l.Flag("missed", &p.missed)
	l.Flag("hint", &p.hinted)
}

// after returns the progress once the student leaves the puzzle on the board. Skipping it earns nothing. Solving it
// after a miss earns no star, so that trying every move does not pay.
func (p progress) after(a attempt) progress {
	if a == solved {
		p.solved = min(p.solved+1, puzzleNumber.High)
		if !p.missed {
			p.stars = min(p.stars+1, puzzle.PerLevel)
		}
		if !p.missed && !p.hinted {
			p.firstTry = min(p.firstTry+1, p.solved)
		}
	} else if p.missed {
		p.failed = min(p.failed+1, puzzleNumber.High)
	}
	p.missed, p.hinted = false, false
	return p
}

func (p progress) levelDone() bool { return p.stars == puzzle.PerLevel }

func (p progress) tally() string {
	return fmt.Sprintf("%d of %d at the first try", p.firstTry, p.solved+p.failed)
}

func (p progress) view(level, top int) h.Node {
	stars := h.El("span", "stars").With("role", "img", "aria-label",
		fmt.Sprintf("%d of %d solved without a miss at this level", p.stars, puzzle.PerLevel))
	for i := range puzzle.PerLevel {
		stars.Add(h.El("i", "").ClassIf(i < p.stars, "done"))
	}
	return h.Div("progress", h.Tag("b", "", fmt.Sprintf("Level %d of %d", level, top)),
		stars, h.If(p.solved+p.failed > 0, h.Span("muted", p.tally())))
}
