//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/web"
)

const editor = "Your code"

func (t tab) verdict(grade, text string) {
	t.Helper()
	t.shows(fmt.Sprintf("[data-verdict=%s]", grade), text)
}

func (t tab) holds(code string) {
	t.Helper()
	t.until(fmt.Sprintf("%s?.value === %q", control(editor), code))
}

func (t tab) paste(name, text string) {
	t.Helper()
	t.until(control(name))
	t.run(fmt.Sprintf("enter(%s, %q); await drawn()", control(name), text))
}

func TestTheEditorIndentsUndoesAndLetsGo(t *testing.T) {
	t.Parallel()
	p := open(t, "/code")
	p.typeOver(editor, "def f(n):")
	p.press(kb.Enter, "if n:", kb.Enter, "x", kb.Enter, kb.Backspace, "y", kb.Enter, kb.Tab, "z")
	p.holds("def f(n):\n    if n:\n        x\n    y\n        z")
	p.shows(".gutter", "1\n2\n3\n4\n5\n")

	for eval[bool](p, `document.execCommand("undo")`) {
		p.drawn()
	}
	p.until(control(editor) + `.value.startsWith("def is_prime(n):")`)

	p.run(control(editor) + ".setSelectionRange(0, 0)")
	p.press(kb.ArrowLeft, kb.Escape, kb.Tab)
	p.expect(`document.activeElement === control("Check")`)
	p.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
	p.press(kb.Tab) // passing through changes nothing
	p.expect(`document.activeElement === control("Check") && control("Your code").value.startsWith("def")`)
}

func TestCodeIsCheckedAndSteppedByTouch(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/code")
	p.tap("Check")
	p.verdict("wrong", "is_prime(9)")
	p.tap("Step through it")
	p.until(`$(".trace")`)
	p.tap("Step", "Step", "Back")
	p.shows(".code [aria-current]", "if n < 2")

	// Leaving the box must not move Check from under the finger.
	p.tap("Verdict", editor)
	p.typeOver(editor, "x =")
	p.tap("Check")
	p.verdict("error", "Line 1")
}

func TestRunawayCodeLeavesThePageAsItWas(t *testing.T) {
	t.Parallel()
	p := open(t, "/code")
	for body, message := range map[string]string{
		"while True: pass":                                "steps",
		"return is_prime(n)":                              "calls",
		"while True: print(n)":                            "print",
		"a = []\n    while True: a.append('x' * 1000000)": "memory",
	} {
		code := "def is_prime(n):\n    " + body + "\n"
		p.paste(editor, code)
		p.click("Check")
		p.verdict("error", message)
		p.holds(code)
	}
	p.click("Examples", "Three", "Check")
	p.verdict("right", "1,000")
}

func TestLongCodeSurvivesAReload(t *testing.T) {
	t.Parallel()
	code := "def is_prime(n):\n    return n == 2 # 100% & + é\n" + strings.Repeat("# padding\n", 1500)
	p := open(t, "/code")
	p.paste(editor, code)
	p.until(`$("a.mine") && location.search + location.hash === ""`)
	p.reload()
	p.holds(code)
	p.expect(`!$("[data-verdict]")`)
}

func TestTheInterpreterIsFetchedOnceWhenNeededAndKept(t *testing.T) {
	t.Parallel()
	var asked atomic.Int32
	var broken atomic.Bool
	handler := web.Handler(bundle.Files)
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "interpreter") {
			if broken.Load() {
				http.Error(w, "away", http.StatusBadGateway)
				return
			}
			asked.Add(1)
		}
		handler.ServeHTTP(w, r)
	})
	p := newTab(t)
	p.load(server.URL + "/nim")
	p.until(offlineReady)
	broken.Store(true)
	p.click("link Code")
	p.alert("could not be downloaded")
	broken.Store(false)
	p.click("Check")
	p.verdict("wrong", "take(")
	p.until(`caches.match(document.documentElement.dataset.base + document.documentElement.dataset.interpreter,
		{ignoreVary: true}).then(Boolean)`)
	server.Close()
	if asked.Load() != 1 {
		t.Errorf("the interpreter was downloaded %d times", asked.Load())
	}
	p.load(server.URL + "/code")
	p.click("Check")
	p.verdict("wrong", "is_prime(9)")
}

func BenchmarkStudentsCode(b *testing.B) {
	size := programKB("interpreter")
	fmt.Printf("%-44s %10.1f kB%s\n", "The interpreter, brotli", size, against(size, 1600))
	for _, task := range []struct {
		key    string
		budget int
	}{{"prime", 2000}, {"twentyone", 2000}, {"nim", 2000}, {"chance", 2000}, {"invent", 2000}, {"pig", 6000}} {
		code, err := os.ReadFile("../../python/testdata/reference/" + task.key + ".py")
		if err != nil {
			b.Fatal(err)
		}
		var times, again []float64
		for range 3 {
			p := newTab(b, measure)
			p.load(site + "/code?task=" + task.key + "&code=" + url.QueryEscape(string(code)))
			times = append(times, eval[float64](p, "timeCheck()"))
			p.run(`enter(control("Your code"), control("Your code").value + "#")`)
			again = append(again, eval[float64](p, "timeCheck()"))
			p.do(chromedp.Navigate("about:blank"))
		}
		fmt.Printf("%-44s %10.1f ms  budget %d, and %.0f ms a second time\n",
			"Checking the reference solution, "+task.key, median(times), task.budget, median(again))
	}
}

// BenchmarkBuilding times the slowest stage of each task, from pressing Check to the verdict on the page.
func BenchmarkBuilding(b *testing.B) {
	p := newTab(b, measure)
	p.load(site + "/build")
	for _, task := range build.Tasks() {
		slowest := 0.0
		for i, stage := range task.Stages {
			var times []float64
			for range 3 {
				p.visit("/")
				p.visit(fmt.Sprintf("/build?task=%s&stage=%d&lines=%v", task.Key, i+1, stage.Model))
				times = append(times, eval[float64](p, "timeVerdict()"))
			}
			slowest = max(slowest, median(times))
		}
		fmt.Printf("%-44s %10.1f ms  budget 100\n", "A verdict on arranged lines, "+task.Key, slowest)
	}
}
