//go:build !js

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/need"
	"github.com/retrograde-app/retrograde/web"
)

// nginxConfig says only where things are, and keeps nginx to one process. Every limit is the default.
const nginxConfig = `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
	include %q;
	access_log off;
	client_body_temp_path temp;
	proxy_temp_path temp;
	fastcgi_temp_path temp;
	uwsgi_temp_path temp;
	scgi_temp_path temp;
	server {
		listen %s;
		root %q;
	}
}`

func TestExportBehindNginx(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	base := startNginx(t, root) + "/class/games/"
	where, err := web.StaticSite("/class/games/")
	if err := cmp.Or(err, web.Export(bundle.Program(), where, filepath.Join(root, "class", "games"))); err != nil {
		t.Fatal(err)
	}
	// Once it is installed, the service worker would answer in place of nginx.
	const noWorker = `delete Navigator.prototype.serviceWorker`

	t.Run("a game from a deep link", func(t *testing.T) {
		p := newTab(t, noWorker)
		p.load(base + "nim?opponent=human&moves=0-5") // nginx redirects to nim/
		p.click("Take 4 from pile 1")
		p.reload()
		p.status("Piles: 0, 0, 2.")
		p.click("Take 2 from pile 2")
		p.status("Player 1 wins!")
		p.click("link Pig", "link Play")
		p.reload()
		p.expect(`location.pathname === "/class/games/pig/play/" && control("Roll") && !faults.length`)
	})

	t.Run("a long link", func(t *testing.T) {
		code := "def is_prime(n):\n    return n == 2\n" + strings.Repeat("# padding\n", 1500)
		if status := statusOf(t, base+"code/?code="+url.QueryEscape(code)); status != http.StatusRequestURITooLong {
			t.Fatalf("nginx answers %d to the code as a query, so it is too short to prove anything", status)
		}
		p := newTab(t, noWorker)
		p.load(base + "code/")
		p.paste(editor, code)
		p.click("Share")
		p.until(`$("dialog textarea").value.split("#")[1].length > 15000`)

		classmate := newTab(t, noWorker)
		classmate.load(eval[string](p, `$("dialog textarea").value`))
		classmate.holds(code)
		classmate.click("Check")
		classmate.verdict("wrong", "is_prime(3)")
	})

	t.Run("saved for offline use", func(t *testing.T) {
		p := newTab(t)
		p.load(base)
		p.until(offlineReady)
	})
}

func statusOf(t *testing.T, address string) int {
	response, err := http.Head(address)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	return response.StatusCode
}

// startNginx serves a folder until the test ends, and returns its address.
func startNginx(t *testing.T, root string) string {
	nginx := need.Program(t, "Debian's nginx-light", "nginx", "/usr/sbin/nginx")
	built, err := exec.Command(nginx, "-V").CombinedOutput()
	installed := regexp.MustCompile(`--conf-path=(\S+)`).FindSubmatch(built)
	if installed == nil {
		t.Fatalf("nginx does not say where its settings are: %v\n%s", err, built)
	}
	dir, address := t.TempDir(), freeAddress(t)
	config := fmt.Sprintf(nginxConfig, filepath.Join(filepath.Dir(string(installed[1])), "mime.types"), address, root)
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, exec.Command(nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr"))
	awaitListener(t, address)
	return "http://" + address
}
