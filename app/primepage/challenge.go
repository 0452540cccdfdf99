package primepage

import (
	"fmt"
	"slices"

	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/text/primetext"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// challenge asks for the inputs that Two gets wrong, and notices when one is tried.
func (p *page) challenge(e prime.Evidence) h.Node {
	const bugs = 2
	message := h.Text("Challenge: algorithm Two has bugs. It gives the wrong answer for two numbers. Can you find them?")
	if twoIsWrong(e) {
		if !slices.Contains(p.bugsFound, e.N.String()) {
			p.bugsFound = append(p.bugsFound, e.N.String())
		}
		message = ui.Mark(true, "You found one! "+primetext.Bug(e))
	}
	tally := fmt.Sprintf(" Found %d of %d%s", len(p.bugsFound), bugs, words.If(len(p.bugsFound) == 0, ".", ": "+words.List(p.bugsFound, "and")+"."))
	return ui.Live("callout", message, h.Tag("b", "", tally))
}

// twoIsWrong runs Two, where that is instant, and compares it with the truth.
func twoIsWrong(e prime.Evidence) bool {
	if e.N.BitLen() > 20 {
		return false
	}
	run, err := prime.Two.Run(e, nil)
	return err == nil && run.Verdict() != e.Verdict
}
