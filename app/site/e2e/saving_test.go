//go:build !js

package e2e

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// inProfile starts a browser of its own, and closes it as a person would.
func inProfile(t *testing.T, profile string, use func(tab)) {
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(),
		append(chromeOptions(), chromedp.UserDataDir(profile))...)
	defer stopAllocator()
	ctx, stop := chromedp.NewContext(allocator)
	defer stop()
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 720))
	p.check(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: helpers}))
	use(p)
	p.check(nil, chromedp.Cancel(ctx))
}

func TestWorkOutlivesTheBrowser(t *testing.T) {
	t.Parallel()
	profile, err := os.MkdirTemp("", "profile") // not TempDir, which fails if the browser is still tidying up
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	inProfile(t, profile, func(p tab) {
		p.load(site + "/code")
		p.run(`enter(control("Your code"), "# mine")`)
		p.visit("/learn/nim")
		p.click("Take 5 from pile 0", "Next")
	})
	inProfile(t, profile, func(p tab) {
		p.load(site + "/")
		p.click("link Continue: Nim lesson, step 2")
		p.until(`$$(".steps-done .done").length === 1`)
		p.visit("/code")
		p.until(`control("Your code").value === "# mine"`)
	})
}

func TestAClickerWorksAfterAnAnswerIsTyped(t *testing.T) {
	t.Parallel()
	p := open(t, "/learn/pig?step=4&teach=1")
	p.click("Full screen")
	p.typeOver("p[2] =", "5/6")
	p.press(kb.Enter)
	p.until(`$("[data-outcome=right]")`)
	p.press(kb.ArrowRight)
	p.query("?step=5&teach=1")
	p.typeOver("p[1] =", "5")
	p.press(kb.ArrowDown, kb.ArrowDown)
	p.until(`$("[data-outcome=shown]")`)
	p.press(kb.PageDown)
	p.query("?step=6&teach=1")
}

// A crash takes localStorage back to when it was last written to disk. Here the test does that itself.
func TestTheBackupBringsBackWhatLocalStorageLost(t *testing.T) {
	t.Parallel()
	const saved = `retrograde.storage["retrograde-serial /"]`
	const backedUp = `await new Promise((done) => indexedDB.open("retrograde").onsuccess = ({target}) => {
		target.result.transaction("work").objectStore("work").get("/").onsuccess =
			({target}) => done(target.result?.["retrograde-serial /"] === ` + saved + `)})`
	p := open(t, "/code")
	rollBack := func(change func()) {
		p.until(backedUp)
		p.run(`window.onDisk = {...retrograde.storage}`)
		change()
		p.until(saved + ` !== onDisk["retrograde-serial /"] && ` + backedUp)
		p.run(`retrograde.storage.clear(); Object.assign(retrograde.storage, onDisk)`)
		p.load(site + "/code")
	}
	p.run(`enter(control("Your code"), "# early")`)
	rollBack(func() { p.run(`enter(control("Your code"), "# late")`) })
	p.expect(`control("Your code").value === "# late"`)

	rollBack(func() { p.click("link My work", "Forget my work", "Yes, forget it") })
	p.expect(`control("Your code").value.startsWith("def is_prime")`)
}

func TestArrowsInsideATaskStayThere(t *testing.T) {
	t.Parallel()
	p := open(t, "/learn/nim?step=4")
	p.run(`$(".activity button").focus()`)
	p.press(kb.ArrowDown, kb.ArrowDown, kb.ArrowRight)
	p.expect(`document.activeElement === $$(".activity button")[3] && !$("[data-outcome]")`)
	p.query("?step=4")
}
