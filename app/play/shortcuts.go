package play

import (
	"github.com/retrograde-app/retrograde/app/h"
	"github.com/retrograde-app/retrograde/app/ui"
)

// Shortcuts routes single keys to a page, with a switch to turn them off for
// people whose speech or switch input types letters.
type Shortcuts struct{ on bool }

// Listen turns the shortcuts on.
func (s *Shortcuts) Listen(visit *ui.Visit, press func(key string) bool) {
	s.on = true
	visit.OnKey = func(key string) bool { return s.on && press(key) }
}

// Switch returns the switch.
func (s *Shortcuts) Switch(label string) h.Node { return ui.Switch(label, &s.on) }
