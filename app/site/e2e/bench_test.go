//go:build !js

package e2e

import (
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/web"
)

//go:embed testdata/measure.js
var measure string

// everyPanel leaves out Twenty-One's algorithm, which would take the place of the board.
var everyPanel = strings.Replace(strings.Join(apptest.Panels(), ","), "algorithm,", "", 1)

// bareSite builds and serves the baseline, and returns its address and its program.
func bareSite(b *testing.B) (string, []byte) {
	dir := b.TempDir()
	program, err := web.Compile(".", "./bare")
	err = errors.Join(err, os.Mkdir(filepath.Join(dir, "web"), 0o755),
		os.WriteFile(filepath.Join(dir, "web", "app.wasm"), program.Wasm, 0o644),
		os.WriteFile(filepath.Join(dir, "web", "icon.png"), nil, 0o644),
		exec.Command("go", "build", "-o", dir, "./bare").Run())
	server := exec.CommandContext(b.Context(), filepath.Join(dir, "bare"))
	server.Dir = dir
	output, pipeErr := server.StdoutPipe()
	var address string
	err = errors.Join(err, pipeErr, server.Start())
	if err == nil {
		_, err = fmt.Fscanln(output, &address)
	}
	if err != nil {
		b.Fatal(err)
	}
	return address, program.Wasm
}

// withBrotli serves the baseline with its program compressed, as the site's is.
func withBrotli(b *testing.B, bare string, packed []byte) string {
	target, err := url.Parse(bare)
	if err != nil {
		b.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	return serve(b, func(w http.ResponseWriter, r *http.Request) {
		if !isWasm(r) {
			proxy.ServeHTTP(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "br")
		_, _ = w.Write(packed) // a browser may hang up
	}).URL
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// compare prints a figure as a ratio to the bare page's, beside its budget if it has one.
func compare(what string, ours, bare float64, unit string, budget float64) {
	fmt.Printf("%-44s %10.1f %-2s  bare %10.1f  ratio %.3f%s\n",
		what, ours, unit, bare, ours/bare, against(ours/bare, budget))
}

const noBudget = 0

func against(figure, budget float64) string {
	if budget == noBudget {
		return ""
	}
	return fmt.Sprintf("  budget %g%s", budget, words.If(figure > budget, "  OVER", ""))
}

// programKB returns the size of one of the site's programs under brotli.
func programKB(program string) float64 {
	for name, data := range bundle.Files {
		if strings.HasPrefix(name, "assets/"+program+".") && strings.HasSuffix(name, ".wasm.br") {
			return float64(len(data)) / 1000
		}
	}
	panic("the site has no program called " + program)
}

// firstPages are the pages that the first program draws.
var firstPages = []string{"/", "/nim", "/twentyone", "/pig"}

func BenchmarkAgainstABarePage(b *testing.B) {
	bare, bareWasm := bareSite(b)
	heavy, err := web.Compile(".", "./bare", "-tags=spreadsheet")
	packed := web.Files{"bare": bareWasm, "heavy": heavy.Wasm}
	if err := errors.Join(err, packed.Compress(web.Best)); err != nil {
		b.Fatal(err)
	}
	kB := func(name string) float64 { return float64(len(packed[name])) / 1000 }
	for _, path := range firstPages {
		compare("Bytes until ready, "+path, firstVisitKB(b, path, "br", false), kB("bare.br"), "kB", 1)
	}
	compare("Bytes until ready, both under gzip", firstVisitKB(b, "/pig", "gzip", false), kB("bare.gz"), "kB", noBudget)
	compare("Bytes of the whole program", programKB("app"), kB("bare.br"), "kB", 1.45)
	compare("Bytes with every page kept offline", firstVisitKB(b, "/primes", "br", true), kB("bare.br"), "kB", noBudget)
	compare("The bare page with excelize linked in", kB("heavy.br"), kB("bare.br"), "kB", noBudget)

	bareReady, _ := slowLoad(b, withBrotli(b, bare, packed["bare.br"])+"/")
	for _, path := range firstPages {
		ready, painted := slowLoad(b, site+path)
		compare("Time to ready, "+path, ready, bareReady, "ms", 1)
		compare("Content painted, "+path, painted, bareReady, "ms", noBudget)
	}
}

func BenchmarkSlider(b *testing.B) {
	bare, _ := bareSite(b)
	bareSlider := sliderLatency(b, bare+"/", 100)
	compare("Slider to DOM", sliderLatency(b, site+"/pig", 100), bareSlider, "ms", 1.6)
	compare("Slider to DOM, target 1,000", sliderLatency(b, site+"/pig?target=1000", 1000), bareSlider, "ms", 2)
	compare("Slider to DOM, every panel open",
		sliderLatency(b, site+"/pig?show="+everyPanel, 100), bareSlider, "ms", noBudget)
}

func BenchmarkChangeOfRule(b *testing.B) {
	const rules, budget = `["1,3,4", "squares", "2,4,7", "primes", "3", "half", "1,2", "any"]`, 100
	for _, split := range []string{"0", "1"} {
		p := newTab(b, measure)
		p.load(site + "/invent?show=values&split=" + split)
		p.until(`$("[data-values]")`)
		times := eval[[]float64](p, "sleep(1000).then(() => timeRules("+rules+"))")
		fmt.Printf("Values to 1,000, split=%s: median %.0f ms, slowest %.0f ms%s\n",
			split, median(times), slices.Max(times), against(slices.Max(times), budget))
		p.do(chromedp.Navigate("about:blank"))
	}
}

// countingListener counts every byte sent, headers and the service worker's downloads included.
type countingListener struct {
	net.Listener
	sent *atomic.Int64
}

type countingConn struct {
	net.Conn
	sent *atomic.Int64
}

func (l countingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return countingConn{conn, l.sent}, err
}

func (c countingConn) Write(data []byte) (int, error) {
	c.sent.Add(int64(len(data)))
	return c.Conn.Write(data)
}

// firstVisitKB measures a first visit by a browser that offers one content coding: until the page is ready or, if
// offline is set, until the offline copy is complete.
func firstVisitKB(b *testing.B, path, coding string, offline bool) float64 {
	var sent, untilReady atomic.Int64
	handler := web.Handler(bundle.Files)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/sw.js" { // the first thing that a page asks for once it is ready
			untilReady.CompareAndSwap(0, sent.Load())
		}
		r.Header.Set("Accept-Encoding", coding)
		handler.ServeHTTP(w, r)
	}))
	server.Listener = countingListener{server.Listener, &sent}
	server.Start()
	defer server.Close()
	p := newTab(b)
	p.load(server.URL + path)
	p.until(offlineReady)
	if offline {
		return float64(sent.Load()) / 1000
	}
	return float64(untilReady.Load()) / 1000
}

// slowLoad returns the median times of three first visits at 10 Mbit/s and 40 ms.
func slowLoad(b *testing.B, address string) (ready, painted float64) {
	var readies, paints []float64
	for range 3 {
		p := newTab(b, measure)
		p.check(chromedp.Call(p.ctx, network.EmulateNetworkConditionsByRule,
			network.EmulateNetworkConditionsByRuleParams{
				MatchedNetworkConditions: []*network.Conditions{
					{Latency: 40, DownloadThroughput: 10e6 / 8, UploadThroughput: 10e6 / 8},
				},
			}))
		p.load(address)
		readies = append(readies, eval[float64](p, "readyAt"))
		paints = append(paints, eval[float64](p, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		p.do(chromedp.Navigate("about:blank"))
	}
	return median(readies), median(paints)
}

func sliderLatency(b *testing.B, address string, near int) float64 {
	p := newTab(b, measure)
	p.load(address)
	defer p.do(chromedp.Navigate("about:blank"))
	return median(eval[[]float64](p, fmt.Sprintf("sleep(1000).then(() => slide(300, %d))", near)))
}

func BenchmarkMemoryOver10000SliderMoves(b *testing.B) {
	p := newTab(b, measure)
	p.load(site + "/pig")
	for _, moves := range []int{1000, 10_000} {
		p.run(fmt.Sprintf("await slide(%d, 120)", moves))
		fmt.Printf("After %6d more slider moves: %s\n", moves, eval[string](p, "memoryInUse()"))
	}
}

// BenchmarkLongestPause runs its scenes in three fresh profiles, because other threads can stretch any one pause.
func BenchmarkLongestPause(b *testing.B) {
	type scene struct {
		Name                 string
		Pause, Total, Budget float64
	}
	var runs [3][]scene
	for i := range runs {
		p := newTab(b, measure)
		p.load(site + "/primes") // a page of the whole program, which can draw every scene without loading again
		p.until(offlineReady)
		runs[i] = eval[[]scene](p, fmt.Sprintf("longestPauses(%q)", everyPanel))
		p.do(chromedp.Navigate("about:blank"))
	}
	for i, s := range runs[0] {
		var pauses, totals []float64
		for _, run := range runs {
			pauses, totals = append(pauses, run[i].Pause), append(totals, run[i].Total)
		}
		fmt.Printf("%-36s longest pause %4.0f ms (worst run %4.0f), done in %6.0f ms%s\n", s.Name,
			median(pauses), slices.Max(pauses), median(totals), against(median(pauses), s.Budget))
	}
}

// BenchmarkPigAsWebAssembly runs the pig package's own benchmarks in the browser.
func BenchmarkPigAsWebAssembly(b *testing.B) {
	file := filepath.Join(b.TempDir(), "pig.wasm")
	build := exec.Command("go", "test", "-c", "-o", file, "../../../logic/pig")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	server := serve(b, func(w http.ResponseWriter, r *http.Request) {
		if isWasm(r) {
			http.ServeFile(w, r, file)
		}
	})
	p := newTab(b, measure, string(bundle.Program().Glue))
	p.do(chromedp.Navigate(server.URL))
	fmt.Println(eval[string](p, `runGoBenchmarks("/pig.wasm")`))
}
