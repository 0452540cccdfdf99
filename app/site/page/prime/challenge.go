package prime

import (
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/primetext"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// challenge asks for the inputs that Two gets wrong.
type challenge struct {
	found []int
	// claimed says that the student finished typing the number, so that the 1 of 15 is not counted as a find.
	claimed bool
}

func (c *challenge) link(l *link.Link) {
	mistakes := prime.Two.Mistakes()
	if !l.Secretive {
		l.Ints(link.Numbers{
			Name: "found", Most: len(mistakes), Low: slices.Min(mistakes), High: slices.Max(mistakes),
		}, &c.found)
		c.found = slices.Compact(c.found)
	}
}

func mistake(f *finding) (n int, isOne bool) {
	n = int(f.Evidence.N.Int64())
	return n, f.Evidence.N.IsInt64() && slices.Contains(prime.Two.Mistakes(), n)
}

func (c *challenge) score(f *finding) {
	if n, wrong := mistake(f); wrong && c.claimed && !slices.Contains(c.found, n) {
		c.found = append(c.found, n)
	}
}

func (c *challenge) view(f *finding) h.Node {
	message := h.Text("Challenge: algorithm Two gives the wrong answer for two numbers. Can you find them?")
	n, wrong := mistake(f)
	counted := slices.Contains(c.found, n)
	if wrong && counted {
		message = ui.Mark(true, "You found one! "+primetext.Bug(f.Evidence))
	}
	tally := fmt.Sprintf(" Found %d of %d", len(c.found), len(prime.Two.Mistakes()))
	if len(c.found) > 0 {
		tally += ": " + words.Numbers(c.found, "and")
	}
	claim := ui.Button("small", "This is one", func() { c.claimed = true })
	return ui.Live("callout", message, h.Tag("b", "", tally+". "), h.If(wrong && !counted, claim))
}
