package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/retrograde-app/retrograde/app/site/visit"
)

// standIn has the size of a real program, without the wait for a compiler.
var standIn = Program{
	Wasm: bytes.Repeat([]byte("wasm"), 500_000), Glue: []byte("// glue\n"),
	First: []byte("first"), Interpreter: []byte("interpreter"), Licences: []byte("notices"),
}

func testFiles(t *testing.T) Files {
	files, err := Assemble(standIn, visit.Site{Base: "/"})
	if err := cmp.Or(err, files.Compress(Quick)); err != nil {
		t.Fatal(err)
	}
	return files
}

func wasmPath() string { return "/assets/app." + digest(standIn.Wasm) + ".wasm" }

func TestHandler(t *testing.T) {
	handler := Handler(testFiles(t))
	ask := func(method, target string, headers ...string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
		for i := 0; i < len(headers); i += 2 {
			r.Header.Set(headers[i], headers[i+1])
		}
		handler.ServeHTTP(w, r)
		return w
	}
	for _, c := range []struct{ method, target, accept, want string }{
		{"GET", "/", "", "200 text/html; charset=utf-8||no-cache"},
		{"GET", "/pig/play/?x=1", "gzip, deflate", "200 text/html; charset=utf-8|gzip|no-cache"},
		{"HEAD", wasmPath(), "gzip, br", "200 application/wasm|br|public, max-age=31536000, immutable"},
		{"GET", wasmPath(), "br;q=0, gzip;q=0.5", "200 application/wasm|gzip|public, max-age=31536000, immutable"},
		{"GET", "/", "br;q=0.1, GZIP ; q=0.9", "200 text/html; charset=utf-8|gzip|no-cache"},
		{"GET", "/", "*", "200 text/html; charset=utf-8|br|no-cache"},
		{"GET", "/", "br;q=0, *;q=0.2", "200 text/html; charset=utf-8|gzip|no-cache"},
		{"GET", "/", "gzip;q=0.5, identity", "200 text/html; charset=utf-8||no-cache"},
		{"GET", "/licences.txt", "", "200 text/plain; charset=utf-8||no-cache"},
		{"GET", "/sw.js", "", "200 text/javascript; charset=utf-8||no-cache"},
		{"GET", "/assets/", "", "404 text/html; charset=utf-8||no-cache"},
		{"GET", "/robots.txt", "br", "404 text/html; charset=utf-8|br|no-cache"},
		{"GET", wasmPath() + ".br", "", "404 text/html; charset=utf-8||no-cache"},
		{"POST", "/", "", "405 text/plain; charset=utf-8||"},
	} {
		w := ask(c.method, c.target, "Accept-Encoding", c.accept)
		got := fmt.Sprintf("%d %s|%s|%s", w.Code, w.Header().Get("Content-Type"),
			w.Header().Get("Content-Encoding"), w.Header().Get("Cache-Control"))
		if csp := w.Header().Get("Content-Security-Policy"); got != c.want ||
			!strings.Contains(csp, "default-src 'none'") || strings.Contains(csp, "frame-ancestors") {
			t.Errorf("%s %s: %s, want %s; policy %q", c.method, c.target, got, c.want, csp)
		}
	}
	if w := ask("GET", "/nim", "If-Match", `"other"`, "Accept-Encoding", "br"); w.Code != 412 ||
		w.Header().Get("Content-Length")+w.Header().Get("Content-Encoding") != "" {
		t.Errorf("a failed precondition gave %d with %v", w.Code, w.Header())
	}
	tag := ask("GET", "/nim").Header().Get("ETag")
	if same, other := ask("GET", "/nim", "If-None-Match", tag),
		ask("GET", "/nim", "If-None-Match", tag, "Accept-Encoding", "br"); same.Code != 304 || other.Code != 200 {
		t.Errorf("revalidating gave %d, and in another encoding %d", same.Code, other.Code)
	}
}

func TestAssembleIsRepeatableAndSelfContained(t *testing.T) {
	files := testFiles(t)
	if files.fingerprint() != testFiles(t).fingerprint() {
		t.Error("two builds differ")
	}
	stray := regexp.MustCompile(`https?://[^"' ]+|\{[a-z-]+\}"`)
	for name, data := range files {
		if !slices.Contains([]string{".html", ".css", ".js", ".webmanifest"}, path.Ext(name)) {
			continue
		}
		if found := stray.Find(data); found != nil {
			t.Errorf("%s holds %s", name, found)
		}
	}
}

func TestServes300FirstVisitsAndShutsDown(t *testing.T) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Listen(listener.Addr().String()); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("a taken port gave %v", err)
	}
	files, stopped := testFiles(t), make(chan error)
	ctx, stop := context.WithCancel(t.Context())
	go func() { stopped <- Serve(ctx, listener, files) }()

	var visitors sync.WaitGroup
	for range 300 {
		visitors.Go(func() {
			client := &http.Client{Transport: &http.Transport{DisableCompression: true}}
			defer client.CloseIdleConnections()
			for name, want := range files {
				if mediaTypes[path.Ext(name)] == "" {
					continue
				}
				response, err := client.Get("http://" + listener.Addr().String() + "/" + name)
				if err != nil {
					t.Error(err)
					return
				}
				size, err := io.Copy(io.Discard, response.Body)
				if err := cmp.Or(err, response.Body.Close()); err != nil ||
					response.StatusCode != http.StatusOK || int(size) != len(want) {
					t.Errorf("%s: status %d, %d bytes, %v", name, response.StatusCode, size, err)
				}
			}
		})
	}
	visitors.Wait()
	stop()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestAnnouncementListsWhatStudentsCanType(t *testing.T) {
	var interfaces []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.0.2.7", "fe80::1"} {
		interfaces = append(interfaces, &net.IPNet{IP: net.ParseIP(ip)})
	}
	want := "Retrograde is at http://127.0.0.1:8000\nStudents can type http://192.0.2.7:8000\n"
	if got := announcement(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8000}, interfaces); got != want {
		t.Error(got)
	}
}

func TestExportLeavesOtherFilesAlone(t *testing.T) {
	site, err := StaticSite("class/nim")
	if err != nil || site.Base != "/class/nim/" {
		t.Fatal(site, err)
	}
	dir, taken := t.TempDir(), t.TempDir()
	mine := []byte("my own work")
	if err := errors.Join(Files{"nim/notes.txt": mine}.write(dir), Files{"index.html": mine}.write(taken),
		Export(standIn, site, dir), Export(standIn, site, dir)); err != nil {
		t.Fatal(err)
	}
	if files, _ := readFiles(os.DirFS(dir)); !bytes.Equal(files["nim/notes.txt"], mine) ||
		!bytes.Contains(files["nim/index.html"], []byte(`href="/class/nim/pig/?target=20"`)) {
		t.Errorf("exported %v", files.names())
	}
	err = Export(standIn, site, taken)
	if files, _ := readFiles(os.DirFS(taken)); err == nil ||
		len(files) != 1 || !bytes.Equal(files["index.html"], mine) {
		t.Errorf("exporting over a stranger's index.html left %v, %v", files.names(), err)
	}
	for _, base := range []string{"/a/../b/", `/"x/`, "https://example.org/"} {
		if _, err := StaticSite(base); err == nil {
			t.Errorf("the base %q was accepted", base)
		}
	}
}

func TestBases(t *testing.T) {
	for given, want := range map[string]string{
		"web/x": "/web/x/", "/CS 101/é (b)": "/CS%20101/%C3%A9%20(b)/", "/CS%20101/": "/CS%20101/", "": "/",
	} {
		if site, err := StaticSite(given); site.Base != want {
			t.Errorf("%q became %q, %v", given, site.Base, err)
		}
	}
}

func TestADamagedBundleIsRefused(t *testing.T) {
	sources := Files{"go.mod": []byte("module")}
	for damage, current := range map[string]bool{"": true, "assets/app.wasm": false, glueFile: false} {
		dir, files := t.TempDir(), Files{"assets/app.wasm": []byte("program"), glueFile: []byte("glue")}
		files[stampFile] = stamp(sources, files)
		if damage != "" {
			files[damage] = nil
		}
		if err := files.write(dir); err != nil ||
			isCurrent(os.DirFS(dir), sources) != current || isCurrent(os.DirFS(dir), Files{}) {
			t.Errorf("with %q cut short, want current %v: %v", damage, current, err)
		}
	}
}

func TestLicencesNameWhatIsLinkedAndNothingElse(t *testing.T) {
	text, err := gatherLicences("..")
	if err != nil {
		t.Fatal(err)
	}
	for name, linked := range map[string]bool{
		"\nGo go1.": true, "The Go Authors": true, goApp: true, "go.starlark.net": true,
		"rsc.io/qr": true, "andybalholm/brotli": true, "golang.org/x/text": true,
		"chromedp": false, "excelize": false,
	} {
		if bytes.Contains(text, []byte(name)) != linked {
			t.Errorf("%q is linked: %v", name, linked)
		}
	}
}

func TestAnotherGoAppIsRefused(t *testing.T) {
	dir := t.TempDir()
	other := Files{
		"go.mod": []byte(
			"module m\ngo 1.26\nrequire " + goApp + " v10.1.12\nreplace " + goApp + " => ./other\n"),
		"other/go.mod":         []byte("module " + goApp + "\n"),
		"other/pkg/app/app.go": []byte("package app\n"),
	}
	if err := cmp.Or(other.write(dir), trimGoApp(dir)); err == nil ||
		!strings.Contains(err.Error(), "asks for go-app v10.1.12") {
		t.Error(err)
	}
}

func TestCapMemory(t *testing.T) {
	const header = "\x00asm\x01\x00\x00\x00"
	capped, err := capMemory([]byte(header+"\x05\x03\x01\x00\x02"), 16<<20)
	if string(capped) != header+"\x05\x05\x01\x01\x02\x80\x02" {
		t.Errorf("%q, %v", capped, err)
	}
	if _, err := capMemory(capped, 1<<20); err == nil {
		t.Error("a memory with a maximum was rewritten")
	}
}

func FuzzJoinData(f *testing.F) {
	const header = "\x00asm\x01\x00\x00\x00"
	two := header + "\x01\x01\x00" + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01z" + "\x00\x41\x01\x0b\x02ab"
	if got, err := joinData([]byte(two)); string(got) != header+
		"\x01\x01\x00"+"\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00z" {
		f.Errorf("%q, %v", got, err)
	}
	if _, err := joinData([]byte(header + "\x0c\x01\x02" + two[len(header):])); err == nil {
		f.Error("a module that counts its data segments was rewritten")
	}
	f.Add([]byte(two))
	f.Add([]byte("00000000\xe91\x00"))
	f.Add([]byte(header + "\xe91\x00"))
	f.Add([]byte(two[:20]))
	f.Fuzz(func(t *testing.T, module []byte) {
		once, err := joinData(module)
		if twice, _ := joinData(once); err == nil && !bytes.Equal(once, twice) {
			t.Errorf("%q became %q", once, twice)
		}
	})
}
