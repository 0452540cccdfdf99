//go:build !js

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/web"
)

// The example is built as anyone would build it: on go-app as it comes, with go-app's own server.
func TestTheComponentsWorkInAnotherProgram(t *testing.T) {
	t.Parallel()
	const example = "../../component/example"
	dir, address := t.TempDir(), freeAddress(t)
	program, err := web.Compile(".", example)
	err = errors.Join(err, os.Mkdir(filepath.Join(dir, "web"), 0o755),
		os.WriteFile(filepath.Join(dir, "web", "app.wasm"), program.Wasm, 0o644),
		exec.Command("go", "build", "-o", dir, example).Run())
	if err != nil {
		t.Fatal(err)
	}
	server := exec.Command(filepath.Join(dir, "example"))
	server.Dir, server.Env = dir, append(os.Environ(), "ADDR="+address)
	start(t, server)
	awaitListener(t, address)

	p := newTab(t)
	p.do(chromedp.Navigate("http://" + address))
	p.until(`$(".stone") && !$("#app-wasm-loader")`)
	p.expect(`$(".stone").offsetWidth > 30 && $(".plot").offsetHeight > 100`) // the styles came too

	p.click("Take 3 from pile 0")
	p.until(`$$(".stone").length === 8`)
	p.click("Add 2")
	p.shows(".total", "2 of 21")
	p.click("Add 3")
	p.shows(".total", "5 of 21")
	p.run(`enter(control("Target"), 3)`)
	p.shows(".note", "80.6%")
	p.drag(`$(".picture")`, 0.2, 0.5)
	p.until(`control("Target").value === "50"`)
	p.expect("faults.length === 0")
}
