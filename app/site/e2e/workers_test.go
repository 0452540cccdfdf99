//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/retrograde-app/retrograde/logic/pig"
)

// watchWorkers keeps the set of workers that have a job, and its largest size.
const watchWorkers = `Object.defineProperty(navigator, "hardwareConcurrency", {value: 2});
	var busy = new Set(), most = 0;
	Worker = class extends Worker {
		constructor(url) { super(url); this.addEventListener("message", ({data}) => data.json && busy.delete(this)) }
		postMessage(message) { most = Math.max(most, busy.add(this).size); super.postMessage(message) }
		terminate() { busy.delete(this); super.terminate() }
	}`

// At this size the fractions come from a worker, and the digits are drawn in blocks.
func TestLongResultsArriveWhole(t *testing.T) {
	t.Parallel()
	const target = 6000
	chance := pig.NewTable(pig.Die{}).Reach(target)
	p := open(t, fmt.Sprintf("/pig?target=%d", target), watchWorkers)
	p.exact(".answer", chance.String())
	p.click("Set up", "Show every digit")
	p.expect(fmt.Sprintf(`most > 0 && textOf(".digits") === "%d | %d"`, chance.Num(), chance.Den()))
}

func TestJobsTakeTurnsOnTwoCores(t *testing.T) {
	t.Parallel()
	const fourJobs = "/pig?target=6000&turns=10000&show=outcomes,expected,experiment"
	p := open(t, fourJobs, watchWorkers)
	p.visit("/") // leaving must free the places
	p.visit(fourJobs + "&seed=2")
	p.until(`[".answer [data-exact]", "#outcomes [data-exact]", "#expected [data-exact]",
		"#experiment .summary"].every($)`)
	if most := eval[int](p, "most"); most != 1 {
		t.Errorf("%d jobs ran at once, which leaves the page no core", most)
	}
}

func TestALongJobLetsQuickOnesPassAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig/strategy?goal=500&sides=20&a=best&show=match", watchWorkers)
	p.until("busy.size > 0")
	p.click("Share")
	p.until(`$(".qr svg")`)
	p.click("Close")
	for eval[bool](p, `!!$(".working.running")`) {
		p.run(`$(".working.running button")?.click(); await drawn()`)
	}
	p.expect(`textOf(".working").includes("Cancelled") && busy.size === 0`)
}
