package shell

import (
	"encoding/json"

	"github.com/retrograde-app/retrograde/app/site/page"
)

// handover is what a tab remembers, in a form that survives a page load. The first program passes it to the whole
// one, so that a game is still there when the student comes back to it.
type handover struct {
	Kept     []string // the links of the kept pages
	Shared   map[string]int
	Previous page.Destination
}

// load goes to a page that this program does not contain, by an ordinary page load.
func (s *Shell) load(address string) {
	s.keep()
	memory := handover{Shared: s.shared, Previous: s.previous}
	for _, p := range s.kept {
		memory.Kept = append(memory.Kept, p.link())
	}
	text, _ := json.Marshal(memory) // these types cannot fail
	s.env.Host.Load(address, string(text))
}

// takeOver restores what the page before this one handed over.
func (s *Shell) takeOver(text string) {
	memory := handover{Shared: s.shared}
	if json.Unmarshal([]byte(text), &memory) != nil {
		return // nothing was handed over
	}
	s.previous = memory.Previous
	for _, address := range memory.Kept {
		if entry := s.find(address); entry.Open != nil && modeOf(address).Teaching == (s.memory != s.own) {
			s.kept[place{page.SubjectAt(entry.Path), entry.Path}] = s.open(address)
		}
	}
}
