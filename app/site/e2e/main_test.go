//go:build !js

// Package e2e tests the site in a real browser, and measures it.
package e2e

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/retrograde-app/retrograde/web"
)

var (
	chrome context.Context // the one browser; each test gets a fresh profile in it
	bundle web.Bundle
	site   string // the address of the bundle, served for all tests
)

const moduleRoot = "../../.."

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		return
	}
	path := findChrome()
	if path == "" {
		fmt.Println("!!!!! BROWSER TESTS SKIPPED: install Chrome or Chromium (Debian: " +
			"apt install chromium), or set CHROME to its path !!!!!")
		if os.Getenv("CI") == "true" {
			log.Fatal("with CI=true, a skip is a failure")
		}
		return
	}

	var err error
	bundle, err = web.Load(os.DirFS(moduleRoot), os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	server := httptest.NewServer(web.Handler(bundle.Files))
	defer server.Close()
	site = server.URL

	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), chromeOptions()...)
	defer stopAllocator()
	var stop context.CancelFunc
	chrome, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chrome); err != nil {
		log.Panicf("starting %s: %v", path, err)
	}
	m.Run()
}

func chromeOptions() []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChrome()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
}

func findChrome() string {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		return chosen
	}
	for _, candidate := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/snap/bin/chromium", "/opt/google/chrome/chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
		`C:\Program Files (x86)\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return ""
}
