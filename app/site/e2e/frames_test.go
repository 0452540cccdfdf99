//go:build !js

package e2e

import "testing"

// go-app draws on a Go timer, so a frame that is due can start whenever Go is
// called, or collects its garbage. forceFrame makes that happen at a chosen moment.
const forceFrame = `
	var frameCount = 0;
	var forceFrame = () => {
		document.onfullscreenchange(); // asks for a frame
		for (const due = performance.now() + 50; performance.now() < due; );
		document.onfullscreenchange(); // gives Go its turn
	};
	var forcing = false;
	addEventListener("input", () => forcing && forceFrame(), { capture: true });`

func TestAFrameDoesNotUndoAnUnreadInput(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig?target=20", forceFrame)
	p.run(`forcing = true; enter(control("Target"), 30)`)
	p.expect(`control("Type a target").value === "30" && control("Target").value === "30"`)

	// This frame also has an earlier move to draw.
	p.run(`forcing = false; enter(control("Target"), 40); forcing = true; enter(control("Target"), 45)`)
	p.expect(`control("Type a target").value === "45" && control("Target").value === "45"`)

	p.typeOver("Type a target", "321")
	p.expect(`control("Type a target").value === "321" && control("Target").value === "321"`)

	p.visit("/code")
	p.typeOver("Your code", "x = 1")
	p.expect(`control("Your code").value === "x = 1"`)
}

func TestAFrameDoesNotDropAChosenFile(t *testing.T) {
	t.Parallel()
	p := open(t, "/class", forceFrame)
	p.run(`const chosen = new DataTransfer(), field = $("[type=file]");
		chosen.items.add(new File(["a link"], "ada.txt"));
		field.files = chosen.files;
		forceFrame();
		field.dispatchEvent(new Event("change", { bubbles: true }))`)
	p.shows("main", "ada.txt")
}

func TestNoFrameIsDrawnOfAHalfMadeChange(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig", forceFrame)
	p.run(`const { drawn } = retrograde, { pushState } = history;
		retrograde.drawn = () => (frameCount++, drawn());
		history.pushState = (...details) => {
			const before = frameCount;
			forceFrame();
			window.framesWithin = frameCount - before;
			pushState.apply(history, details);
		}`)
	p.click("link Nim")
	p.expect(`location.pathname === "/nim" && frameCount > 0 && framesWithin === 0`)
}
