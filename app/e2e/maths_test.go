//go:build !js

package e2e

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/xuri/excelize/v2"

	"github.com/retrograde-app/retrograde/logic/pig"
)

func (t tab) exact(scope, fraction string) {
	t.Helper()
	t.until(fmt.Sprintf(`$(%q)?.dataset.exact === %q`, scope+" [data-exact]", fraction))
}

func TestPigSlider(t *testing.T) {
	p := open(t, "/pig")
	p.exact(".answer", "2060507550845146798433160823128452341/202070319366191015160784900114134073344")
	p.status("about 1 turn in 98")
	history := eval[int](p, "history.length")

	p.drag(`named("Target")`, 0.5, 0.001)
	p.exact(".answer", "5/6")
	p.press(kb.ArrowRight, kb.ArrowRight)
	p.exact(".answer", "29/36")
	p.query("?target=3")
	p.fill("Type a target", "20")
	p.until(`named("Target").ariaValueText === "target 20, 37.5%"`)

	p.drag(`$(".main .plot")`, 0.3, 0.995)
	p.query("?target=200")
	p.fill("Type a target", "10001")
	p.alert("from 0 to 10,000")
	p.fill("Type a target", "10000")
	p.status("1.65043 × 10⁻¹⁹⁶")
	p.click("Log")
	p.until(`named("Target").value === "10000" && textOf(".axes").includes("10⁻¹⁰⁰")`)
	p.until(fmt.Sprintf("history.length === %d", history))
}

func TestPigWorkingAndDownload(t *testing.T) {
	p := open(t, "/pig?target=3")
	p.click("Show the working", "Step back", "Step back")
	p.until(`$$(".cells [data-exact]").map((e) => e.dataset.exact).slice(-3).join() === "5/6,5/6,29/36"`)
	p.until(`textOf(".feeds th") === "6 | 5 | 4 | 3 | 2"`)
	p.exact(".current", "29/36")

	book, err := excelize.OpenReader(bytes.NewReader(p.download("Download XLSX", "pig-3.xlsx")))
	p.check(nil, err)
	if got, err := book.GetCellValue("Pig", "C2"); got != "29/36" {
		t.Errorf("C2 is %q, %v", got, err)
	}
}

func TestPigExplore(t *testing.T) {
	p := open(t, "/pig?target=20&show=outcomes,expected")
	p.shows("#outcomes", "0.624541")
	p.exact("#expected", "492303203/60466176")
	if file := p.download("Download CSV: The chance of reaching each target", "pig-chance.csv"); !bytes.Contains(file, []byte("\r\n3,0.805555556\r\n")) {
		t.Errorf("the CSV begins %.100q", file)
	}
	if err := xml.Unmarshal(p.download("Download SVG: How a turn ends", "pig-outcomes.svg"), new(struct{})); err != nil {
		t.Error(err)
	}
	p.click("Pin to compare")
	p.fill("Type a target", "5")
	p.shows(".side", "Pinned 20: 37.5%")
	p.click("Piglet (a coin)")
	p.exact(".answer", "1/32")

	p.click("Try it with dice", "Watch one turn")
	p.until(`/Bust after|Reached 5/.test(textOf("#experiment"))`)
	p.click("Run 1,000,000")
	p.shows("#experiment .summary", "of 1,000,000 turns")
	result := eval[string](p, `textOf("#experiment .summary")`)
	p.reload()
	p.shows("#experiment .summary", result)
}

// At this size the fractions come from a worker, and digits and rows are written in batches.
func TestLongPigResultsArriveWhole(t *testing.T) {
	const target = 6000
	table := pig.NewTable(pig.Die{})
	chance := table.Reach(target)
	p := open(t, fmt.Sprintf("/pig?target=%d&show=working,outcomes", target))
	p.exact("#outcomes .facts > :last-child", table.Outcomes(target)[6].Chance.String())
	p.click("Jump to p[0]")
	p.exact(".current", chance.String())
	p.click("Show every digit")
	p.until(fmt.Sprintf(`textOf(".digits") === "%d | %d"`, chance.Num(), chance.Den()))

	file := p.download("Download CSV: The chance of reaching each target", "pig-chance.csv")
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	p.check(nil, err)
	if last := eval[int](p, `Number(named("Target").max)`); len(rows) != last+2 {
		t.Fatalf("the CSV has %d rows for targets 0 to %d", len(rows), last)
	}
	for i, row := range rows[1:] {
		if row[0] != strconv.Itoa(i) {
			t.Fatalf("row %d of the CSV is for target %s", i, row[0])
		}
	}
}

func TestJobsTakeTurnsOnTwoCores(t *testing.T) {
	p := newTab(t, `Object.defineProperty(navigator, "hardwareConcurrency", {value: 2});
		var busy = new Set(), most = 0;
		Worker = class extends Worker {
			constructor(url) { super(url); this.addEventListener("message", ({data}) => data.json && busy.delete(this)) }
			postMessage(message) { most = Math.max(most, busy.add(this).size); super.postMessage(message) }
			terminate() { busy.delete(this); super.terminate() }
		}`)
	const fiveJobs = "/pig?target=10000&pin=9000&turns=10000&show=outcomes,expected,experiment"
	p.load(site + fiveJobs)
	p.run(`await go("/"); await go("` + fiveJobs + `")`) // leaving must free the places
	p.until(`/Pinned 9,000: \d/.test(textOf(".side"))`)
	p.until(`[".answer [data-exact]", "#outcomes [data-exact]", "#expected [data-exact]", "#experiment .summary"].every($)`)
	if most := eval[int](p, "most"); most != 2 {
		t.Errorf("%d jobs ran at once, want 2", most)
	}
}

func TestChoosingPastTheSliderStretchesIt(t *testing.T) {
	p := open(t, "/pig?sides=20&show=expected")
	p.run(`$("#expected .plot").focus()`)
	p.press(kb.End)
	p.until(`named("Target").value === "1000"`)
}

func TestPigStrategy(t *testing.T) {
	p := open(t, "/pig/strategy?you=41&rival=49&turn=27&a=best&show=match")
	p.status("After a roll 65.56% Best: roll")
	p.status("After a hold 65.54%")
	p.status("53.06%")
	p.shows(".whole-turn", "hold at 22 to 26, roll at 27, hold at 28")
	p.shows(".match", "58.74%")
	p.shows(".match", "47.76%")
	p.clickAt(`$(".map .plot")`, 0.99, 0.05)
	p.shows(".whole-turn", "At 99 against 99")

	p.run(`await go("/pig/strategy?goal=500&sides=20"); while (!$(".working.running button")) await drawn(); $(".working.running button").click()`)
	p.shows(".working", "Cancelled")
	p.fill("Goal", "2")
	p.click("Piglet (a coin)")
	p.status("57.14%")
}

func TestFractions(t *testing.T) {
	p := open(t, "/fractions?q=12.5%")
	p.exact(".result", "1/8")
	p.fill("Decimal places", "2")
	p.until(`textOf(".mode b") === "0.13 | 0.12 | 0.13 | 0.12 | 0.13 | 0.12 | 0.12 | needs rounding"`)
	p.fill("Expression", "1/6 + 1½")
	p.exact(".result", "5/3")
	p.shows(".decimal .period", "6")
	p.click("Show the working")
	p.shows("#working", "lowest common denominator is 6")
	p.shows("#working", "10 = 1 × 6 + 4")
	p.reload()
	p.exact(".result", "5/3")

	p.fill("Expression", "0x10/3")
	p.shows(".pointer mark", "x")
	p.fill("Expression", "9^9^9")
	p.alert("more than 100000 digits")
	p.fill("Expression", "1 + 1,234")
	p.click("I meant 1234")
	p.exact(".result", "1235/1")

	p.fill("Expression", strings.Repeat("1/7+", 24)+"1") // its working follows a frame later
	p.shows("#working", "lowest common denominator is 7")
	p.load(site + "/fractions?q=10^5000/3&scale=10000")
	p.until(`textOf(".rounded") === "3".repeat(5000) + "." + "3".repeat(10000)`)
}

func TestPrimes(t *testing.T) {
	p := open(t, "/primes?n=45&algorithm=two&show=pairs,growth")
	p.status("45 = 3² × 5")
	p.until(`$(".pairs").ariaLabel.endsWith("1 times 45; 3 times 15; 5 times 9")`)
	p.click("Step", "Step", "Step")
	p.shows(".code [aria-current]", "i = 3")
	p.click("Back")
	p.shows(".code [aria-current]", "found ← no")
	p.click("Play")
	p.until(`textOf(".printed") === "not prime\nnot prime"`)
	for i, n := range []string{"1", "2"} {
		p.fill("Number", n)
		p.shows(".callout", fmt.Sprintf("Found %d of 2", i+1))
	}

	p.fill("Number", "4294967291 * 4294967279")
	p.status("= 4294967279 × 4294967291")
	p.shows(".race", "2,147,483,642 by formula")
	p.fill("Number", "999999937")
	p.shows(".race", "15,811 counted")
	p.click("Run the long ones too")
	p.run(`$(".working.running button").click()`)
	p.shows(".working", "Cancelled")
	p.fill("Number", "10^999+7")
	p.status("is probably prime")
	p.fill("Number", "7.5")
	p.alert("Only positive whole numbers")
	p.load(site + "/primes?n=2^32+1") // as typed by hand, with a bare plus
	p.status("641 × 6700417")
}
