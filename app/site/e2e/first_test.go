//go:build !js

package e2e

import (
	"testing"
)

func TestAFirstVisitCrossesToTheWholeProgram(t *testing.T) {
	t.Parallel()
	const firstProgram = `performance.getEntriesByType("resource").some((file) => /first.*wasm/.test(file.name))`
	for name, script := range map[string]string{"": "", "plain http": "delete Navigator.prototype.serviceWorker"} {
		t.Run(name, func(t *testing.T) {
			p := openFirst(t, "/nim?opponent=human", script)
			p.expect(firstProgram)
			p.click("Take 1 from pile 0", "Share") // the QR code is a job for the whole program
			p.until(`$(".qr svg")`)
			p.click("Share")
			p.run(`window.beforeCrossing = true; control("link Lesson").click()`)
			p.until(`!window.beforeCrossing && $("html[data-ready]")`)
			p.click("link Play")
			p.query("?opponent=human&moves=0-1")
			p.expect("!" + firstProgram)
		})
	}
}

func TestAnExtensionMayPutAnElementFirstInTheBody(t *testing.T) {
	t.Parallel()
	p := open(t, "/nim", `addEventListener("DOMContentLoaded", () =>
		document.body.prepend(Object.assign(document.createElement("div"), {id: "theirs"})))`)
	p.expect(`$$("header").length === 1 && $$(".stone").length === 11 && $("#theirs")`)
}
