package job

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/h"
)

// A page may want more jobs than there are cores. Run all at once, they would starve the page itself.
var (
	working int
	waiting []*Control
)

// mostWorking leaves the page a core where it can, but never lets one long job hold up the rest.
func mostWorking() int {
	const least = 2
	cores := app.Window().Get("navigator").Get("hardwareConcurrency")
	if !cores.Truthy() {
		return least
	}
	return max(least, cores.Int()-1)
}

// enqueue starts the task once there is a place for it.
func (c *Control) enqueue() {
	if app.IsServer {
		return // pre-rendering shows the task as just begun
	}
	if !slices.Contains(waiting, c) {
		waiting = append(waiting, c)
	}
	h.AfterBrowser(startWaiting)
}

func (c *Control) leavePlace() {
	c.worker = nil
	working--
	h.AfterBrowser(startWaiting) // by then, a page that is being left has cancelled all its tasks
}

func startWaiting() {
	for len(waiting) > 0 && working < mostWorking() {
		c := waiting[0]
		if c.state == Running && c.page.Drawing() {
			h.AfterBrowser(startWaiting)
			return
		}
		if waiting = waiting[1:]; c.state == Running {
			c.start()
		}
	}
}
