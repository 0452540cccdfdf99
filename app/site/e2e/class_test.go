//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAHandInIsMarkedFromAFile(t *testing.T) {
	t.Parallel()
	p := open(t, "/code")
	p.run(`enter(control("Your code"), "def is_prime(n): return all(n % i for i in range(2, n))")`)
	p.visit("/work")
	p.typeOver("Your name", "<i>Ada")
	p.click("Hand in")
	p.until(`$("[data-link]")`)
	p.run(`window.handIn = $("[data-link]").dataset.link`)
	p.visit("/class")
	p.run(`{
		const chosen = new DataTransfer(), field = $("[type=file]");
		chosen.items.add(new File([window.handIn], "ada.txt"));
		field.files = chosen.files;
		field.dispatchEvent(new Event("change", {bubbles: true}));
	}`)
	p.until(`textOf("main").includes("ada.txt")`)
	p.click("Mark")
	p.until(`$("[data-student='<i>Ada']") && textOf("main").includes("1 student says that 1 is prime")`)
}

func TestTheTournamentIsRevealedByAClicker(t *testing.T) {
	t.Parallel()
	p := open(t, "/class")
	p.click("Try a sample class")
	p.until(`textOf("main").includes("Marked 18")`)
	p.until(`control("Reveal it to the class")`)
	p.click("Reveal it to the class")
	p.until(`$(".ranking") && !$("button.standing")`)
	p.press(kb.PageDown)
	p.until(`$("button.standing")`)
}

// The browser and the command spell a name with different code, so the browser too must deal the released sample.
func TestTheBrowserDealsTheReleasedNumbers(t *testing.T) {
	t.Parallel()
	p := open(t, "/work?seed=4821&items=reach-pig:1")
	p.fill("Your name", "zoe\u0308 Ｏ'neill")
	p.until(`Object.values(retrograde.storage).join().includes("neill")`)
	p.load(site + "/work?seed=4821&items=reach-pig:1&do=reach-pig")
	p.fill("The chance", "161/216")
	p.shows(".by-hand", "Right!")
}

func TestEnterAfterANamePlaysNoMove(t *testing.T) {
	t.Parallel()
	p := open(t, "/work?items=puzzles-nim-2:5&do=puzzles-nim-2")
	p.fill("Your name", "Ada")
	p.until(`document.activeElement.matches(".feedback")`)
}
