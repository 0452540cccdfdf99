package ui

import (
	"time"

	"github.com/retrograde-app/retrograde/app/h"
)

// Player steps through something by itself. The zero value is paused.
type Player struct {
	playing bool
	run     int
}

// Pause stops it.
func (p *Player) Pause() { p.playing = false }

// Play calls step at a steady pace for as long as step returns true.
func (p *Player) Play(v *Visit, pace time.Duration, step func() bool) {
	p.run++
	run := p.run
	var tick func()
	tick = func() {
		if p.playing && p.run == run {
			p.playing = step()
			v.After(pace, tick)
		}
	}
	p.playing = true
	tick()
}

// Button returns its Play or Pause button.
func (p *Player) Button(v *Visit, enabled bool, pace time.Duration, step func() bool) h.Node {
	if p.playing {
		return Button("steady", "Pause", p.Pause)
	}
	return ButtonIf(enabled, "steady", "Play", func() { p.Play(v, pace, step) })
}
