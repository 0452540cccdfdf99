//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/logic/game"
)

// monkey uses the controls that some numbers pick, without always waiting for a frame.
const monkey = `
	for (const pick of %s) {
		const controls = $$("main :is(" + anyControl + "):not(a, [data-control^=Download])");
		const chosen = controls[pick %% controls.length];
		if (chosen?.matches("[type=number], [type=text], [type=range], textarea")) {
			commit(chosen, ["", "0", "1", "-3", "12", "99999", "<img src=x>"][pick %% 7]);
		} else if (chosen?.matches(".plot")) {
			for (const key of ["End", "Enter"]) chosen.dispatchEvent(new KeyboardEvent("keydown", {key}));
		} else chosen?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
		if (pick %% 5) await drawn();
		if ($("main img") || / failed\./.test(textOf("[role=alert]"))) throw new Error("broken at " + location.href);
	}
	await drawn()`

func TestRandomClicksBreakNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "/", "print = () => {}")
	for stream, entry := range *catalogue.Pages() {
		r := game.NewRand(6, uint64(stream))
		picks := make([]int, 50)
		for i := range picks {
			picks[i] = r.Between(0, 1<<20)
		}
		list, err := json.Marshal(picks)
		p.check(nil, err)
		p.visit("/" + entry.Path)
		p.run(fmt.Sprintf(monkey, list))
	}
}
