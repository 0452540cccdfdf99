package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

// address tracks what the address bar holds.
type address struct {
	// written starts as the tidy form of the opening link, so that link stays until something changes.
	written string
	timer   *time.Timer
}

// keepAddress replaces the address rather than adding to the history, so Back
// leaves the page. Browsers ration that, so a drag waits until it pauses.
func (s *Shell) keepAddress() {
	if h.Sliding() {
		s.writeAddressIn(150 * time.Millisecond)
	} else {
		s.writeAddress()
	}
}

func (s *Shell) writeAddressIn(delay time.Duration) {
	if s.address.timer != nil {
		s.address.timer.Stop()
	}
	s.address.timer = time.AfterFunc(delay, s.writeAddress)
}

func (s *Shell) writeAddress() {
	link := s.link()
	if link == s.address.written || s.route.Path == NotFound.Path {
		return
	}
	// Past its ration Safari throws, and Chromium does nothing.
	h.Try(func() { app.Window().Get("history").Call("replaceState", nil, "", link) })
	if location().Get("href").String() == origin()+link {
		s.address.written = link
	} else {
		s.writeAddressIn(time.Second)
	}
}
