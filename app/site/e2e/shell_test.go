//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
)

func TestBackLeavesThePageAndForwardRestoresIt(t *testing.T) {
	t.Parallel()
	p := open(t, "/?hints=off")
	x, y := p.point(`$(".subject .art")`, 0.5, 0.5)
	overX, overY := p.point(`$(".whole-card")`, 0.5, 0.5)
	p.do(chromedp.MouseEvent(chromedp.MouseMoved, overX, overY))
	// the link covers its card, even while hovered
	p.expect(fmt.Sprintf(`document.elementFromPoint(%g, %g).matches("a:hover")`, x, y))
	p.do(chromedp.MouseClickXY(x, y))
	p.until(`document.title === "Nim · Retrograde" && document.activeElement.tagName === "H1"`)
	p.click("Take 1 from pile 0")
	p.status("Computer took")
	p.run("history.back()")
	p.until(`location.pathname === "/" && $(".subject")`)
	p.run("history.forward()")
	p.status("Computer took")
	p.expect(`location.search.endsWith("hints=off")`)
}

func TestEveryPageTitlesItsTab(t *testing.T) {
	t.Parallel()
	p := open(t, "/no/such/page")
	p.shows("h1", "Page not found")
	for _, entry := range *catalogue.Pages() {
		p.visit("/" + entry.Path)
		if title := eval[string](p, "document.title"); title != entry.FullTitle() {
			t.Errorf("/%s is titled %q", entry.Path, title)
		}
	}
}

func TestShareDialog(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim?piles=3,4")
	p.click("Share", "Hide hints and answers")
	p.until(`$("dialog:modal .qr svg")?.clientWidth > 500 &&
		control("Link").value.endsWith("/nim?piles=3,4&hints=off")`)
	p.press(kb.Escape)
	p.until(`!$("dialog") && document.activeElement === control("Share")`)
	p.click("Share", "Close")
	p.expect(`!$("dialog") && document.activeElement === control("Share")`)
}

func TestCopyLink(t *testing.T) {
	t.Parallel()
	const bySelection = `addEventListener("copy", () => window.copied = document.activeElement.value);`
	for name, script := range map[string]string{
		"clipboard":         `navigator.clipboard.writeText = async (text) => window.copied = text`,
		"clipboard refuses": bySelection + `navigator.clipboard.writeText = () => Promise.reject()`,
		"no clipboard":      bySelection + `delete Navigator.prototype.clipboard`,
	} {
		t.Run(name, func(t *testing.T) {
			// The toast soon goes, so it is noted as it comes.
			p := open(t, "/twentyone?opponent=human&moves=1,3", script)
			p.run(`new MutationObserver(() => window.toast ||= textOf(".toast"))
				.observe($(".toast"), {subtree: true, childList: true, characterData: true})`)
			p.click("Copy link")
			p.until(`window.copied === location.href && window.toast === "Copied" &&
				document.activeElement === control("Copy link")`)
		})
	}
}

func TestFullScreen(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim")
	p.run(`window.size = () => parseFloat(getComputedStyle(document.body).fontSize); window.before = size()`)
	p.click("Full screen")
	p.until(`document.fullscreenElement && size() >= 1.1 * before && !control("link Primes")`)
	p.run("await document.exitFullscreen()") // as Escape does
	p.until(`size() === before && control("link Primes") && control("Full screen")`)
}

func TestTheWholeQRCodeShowsInFullScreen(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig")
	p.do(chromedp.EmulateViewport(1024, 768))
	p.click("Full screen", "Share")
	p.until(`$(".qr svg")`)
	p.expect(
		`[$(".qr svg").getBoundingClientRect()].every((code) =>
		code.top >= 0 && code.bottom <= innerHeight && code.height > innerHeight / 2)`)
}
