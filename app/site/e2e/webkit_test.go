//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/need"
)

// WebKit is Safari's engine. This is its GTK port, driven by https://www.w3.org/TR/webdriver2/.
func TestWebKit(t *testing.T) {
	t.Parallel()
	driver := startWebKitDriver(t)

	t.Run("a game of Nim", func(t *testing.T) {
		w := openInWebKit(t, driver, "/nim?piles=1,3")
		w.click(control("Take 2 from pile 1"))
		w.until(`textOf("[role=status]").includes("Computer took")`)
		w.click(`$(".stone")`)
		w.until(`textOf("[role=status]").includes("You win!")`)
	})

	t.Run("the Pig slider", func(t *testing.T) {
		const arrowRight = "\uE014"
		w := openInWebKit(t, driver, "/pig")
		w.drag(control("Target"), 0.5, 0.001)
		w.until(`$(".answer [data-exact]").dataset.exact === "1/1"`)
		w.press(arrowRight)
		w.press(arrowRight)
		w.press(arrowRight)
		w.until(`$(".answer [data-exact]").dataset.exact === "29/36" && location.search === "?target=3"`)
	})

	t.Run("checking code", func(t *testing.T) {
		w := openInWebKit(t, driver, "/code")
		w.click(control("Check"))
		w.until(`textOf("[data-verdict=wrong]").includes("is_prime(9)")`)
	})
}

// startWebKitDriver returns the driver's address. Its browser has no headless mode, so it gets a screen in memory.
func startWebKitDriver(t *testing.T) string {
	driver := exec.Command(need.Program(t, "Debian's webkit2gtk-driver", "WebKitWebDriver"))
	screen := exec.Command(need.Program(t, "Debian's xvfb", "Xvfb"), "-displayfd", "1",
		"-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
	announcement, err := screen.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, screen)
	var display int
	if _, err := fmt.Fscan(announcement, &display); err != nil {
		t.Fatalf("Xvfb names no display: %v", err)
	}

	address, home := freeAddress(t), t.TempDir()
	host, port, _ := net.SplitHostPort(address)
	driver.Args = append(driver.Args, "--host="+host, "--port="+port)
	// Nothing of the user's desktop is passed on, and no message bus is started that would outlive the test.
	driver.Env = []string{
		fmt.Sprint("DISPLAY=:", display), "HOME=" + home,
		"PATH=" + os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	start(t, driver)
	awaitListener(t, address)
	return "http://" + address
}

// webKit is a browser window. Its methods fail the test instead of returning errors.
type webKit struct {
	*testing.T
	session string
}

type object = map[string]any

// openInWebKit loads a page of the site, and at the end of the test checks that it raised no error once loaded.
func openInWebKit(t *testing.T, driver, path string) webKit {
	w := webKit{t, driver + "/session"}
	var created struct{ SessionID string }
	w.call(http.MethodPost, "", object{"capabilities": object{}}, &created)
	w.session += "/" + created.SessionID
	t.Cleanup(func() { w.call(http.MethodDelete, "", object{}, nil) })
	w.call(http.MethodPost, "/url", object{"url": site + path}, nil)
	// Each script is the body of a function, so the helpers are made global by hand.
	w.call(http.MethodPost, "/execute/sync", object{"args": []any{}, "script": helpers +
		"Object.assign(window, {faults, $, $$, textOf, control, pointIn, drawn})"}, nil)
	w.until(`$("html[data-ready]")`)
	t.Cleanup(func() {
		var faults []string
		w.eval("faults", &faults)
		if len(faults) > 0 {
			t.Errorf("script faults: %q", faults)
		}
	})
	return w
}

// call sends one command, and decodes its value into result unless that is nil.
func (w webKit) call(method, path string, parameters object, result any) {
	w.Helper()
	body, encodeErr := json.Marshal(parameters)
	request, err := http.NewRequest(method, w.session+path, bytes.NewReader(body))
	if err := cmp.Or(encodeErr, err); err != nil {
		w.Fatal(err)
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		w.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&answer)
	if err == nil && result != nil {
		err = json.Unmarshal(answer.Value, result)
	}
	if err != nil || response.StatusCode != http.StatusOK {
		w.Fatalf("%s %.200s: %s %s (%v)", path, body, response.Status, answer.Value, err)
	}
}

func (w webKit) eval(expression string, result any) {
	w.Helper()
	w.call(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, result)
}

func (w webKit) until(condition string) {
	w.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		var holds bool
		w.eval("!!("+condition+")", &holds)
		if holds {
			return
		}
	}
	var page string
	w.eval(`location.href + "\n" + document.body.innerText.replace(/\s+/g, " ").slice(0, 1000)`, &page)
	w.Fatalf("never true: %s\n%s", condition, page)
}

// act performs the steps of a "pointer" or a "key" device.
func (w webKit) act(device string, steps ...object) {
	w.Helper()
	w.call(http.MethodPost, "/actions",
		object{"actions": []object{{"id": device, "type": device, "actions": steps}}}, nil)
	w.eval("drawn()", nil)
}

func (w webKit) press(key string) {
	w.Helper()
	w.act("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
}

var buttonDown, buttonUp = object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0}

// moveTo waits for an element to be enabled, and returns the step to a share of its width.
func (w webKit) moveTo(element string, across float64) object {
	w.Helper()
	w.until(element + `?.closest("[aria-disabled], [inert]") === null`)
	var at [2]int
	w.eval(fmt.Sprintf("pointIn(%s, %g, 0.5).map(Math.round)", element, across), &at)
	return object{"type": "pointerMove", "x": at[0], "y": at[1]}
}

func (w webKit) click(element string) {
	w.Helper()
	w.act("pointer", w.moveTo(element, 0.5), buttonDown, buttonUp)
}

func (w webKit) drag(element string, from, to float64) {
	w.Helper()
	w.act("pointer", w.moveTo(element, from), buttonDown, w.moveTo(element, to), buttonUp)
}
