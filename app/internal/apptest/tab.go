// Package apptest runs the site without a browser, for tests. Time stands still until a test moves it.
package apptest

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/rejudge"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/catalogue/first"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/shell"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// T is what a Tab needs of a test.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Tab is the site in an imaginary browser. Its methods fail the test instead of returning errors.
type Tab struct {
	Shell   *shell.Shell
	Browser *Browser
	Clock   *Clock
	Workers *Workers
	Device  *Device
	t       T
	holding bool
	// The view as last expanded, and the controls that its components draw.
	view  h.Node
	drawn map[string]func(h.Event) bool
}

// Open opens an address. Jobs finish at once.
func Open(t T, address string) *Tab { return Seeded(t, address, 1) }

// Seeded is like Open, with another random seed.
func Seeded(t T, address string, seed uint64) *Tab {
	return open(t, address, seed, NewDevice()).Release()
}

// Held is Open, but jobs wait for Workers.Finish or Release.
func Held(t T, address string) *Tab { return open(t, address, 1, NewDevice()) }

// First is Open for a first visit, which has only the small first program.
func First(t T, address string) *Tab {
	return start(t, first.Pages, address, "", 1, NewDevice()).Release()
}

// Cross finishes the page load that the first program has asked for, which starts the whole program.
func (tab *Tab) Cross() *Tab {
	return start(tab.t, catalogue.Pages, tab.Browser.Loading, tab.Browser.handover, 1, tab.Device).Release()
}

func open(t T, address string, seed uint64, device *Device) *Tab {
	return start(t, catalogue.Pages, address, "", seed, device)
}

func start(t T, pages func() *page.Catalogue, address, handover string, seed uint64, device *Device) *Tab {
	tab := &Tab{
		t: t, Device: device, Browser: &Browser{Address: address}, Clock: &Clock{},
		Workers: &Workers{Kinds: append(catalogue.Jobs(), rejudge.Jobs()...)}, holding: true,
	}
	next := func() uint64 {
		seed += 1000
		return seed
	}
	tab.Shell = shell.New(visit.Env{
		Site: visit.Site{Base: device.Base}, Host: tab.Browser,
		Storage: device, Clock: tab.Clock, Jobs: tab.Workers, Seed: next, Handover: handover,
	}, pages, address)
	return tab
}

// Hold makes jobs wait from now on.
func (tab *Tab) Hold() *Tab {
	tab.holding = true
	return tab
}

// Release finishes all jobs, now and from now on.
func (tab *Tab) Release() *Tab {
	tab.holding = false
	return tab.Wait(0)
}

// Wait lets time pass.
func (tab *Tab) Wait(d time.Duration) *Tab {
	if tab.Browser.travelled {
		tab.Browser.travelled = false
		tab.Shell.Travel(tab.Browser.Address)
	}
	for _, part := range []time.Duration{d, 0} {
		if !tab.holding {
			tab.Workers.Finish(func(job.Request) bool { return true })
		}
		tab.Clock.Pass(part)
	}
	return tab
}

// Back presses the browser's Back button.
func (tab *Tab) Back() *Tab {
	tab.Browser.Back()
	return tab.Wait(0)
}

// Reload opens what the address bar holds in a new tab, on another device.
func (tab *Tab) Reload() *Tab { return Open(tab.t, tab.Address()) }

// Beside opens an address in a new tab on the same device.
func (tab *Tab) Beside(address string) *Tab { return tab.Device.Open(tab.t, address) }

// Refresh tells the tab that storage has changed. Until then it misses the changes, as a suspended tab does.
func (tab *Tab) Refresh() *Tab {
	tab.Shell.Refresh()
	return tab.Wait(0)
}

// Address returns what the address bar holds once any drag has paused.
func (tab *Tab) Address() string { return tab.Wait(150 * time.Millisecond).Browser.Address }

// Control returns the control with a name, or else the link or the radio button with that label, or nil.
func (tab *Tab) Control(name string) h.Node {
	var exact, labelled h.Node
	tab.View().Walk(func(n h.Node) {
		if n.Name == name {
			exact = n
		} else if n.Name == "link "+name || n.Get("type") == "radio" && strings.HasSuffix(n.Name, ": "+name) {
			labelled = cmp.Or(labelled, n)
		}
	})
	return cmp.Or(exact, labelled)
}

func (tab *Tab) need(name string) h.Node {
	tab.t.Helper()
	control := tab.Control(name)
	if control == nil {
		tab.fail("there is no control %q", name)
	}
	return control
}

// Send gives an event to a control, which must use it.
func (tab *Tab) Send(name string, e h.Event) *Tab {
	tab.t.Helper()
	if !tab.Use(tab.need(name).Name, e) {
		tab.fail("%q did not use %+v", name, e)
	}
	return tab.Wait(0)
}

// Click presses controls in turn.
func (tab *Tab) Click(names ...string) *Tab {
	tab.t.Helper()
	for _, name := range names {
		tab.Send(name, h.Event{Kind: h.Click})
	}
	return tab
}

// Play is Click, with time for the computer's reply after each.
func (tab *Tab) Play(names ...string) *Tab {
	tab.t.Helper()
	for _, name := range names {
		tab.Click(name).Wait(time.Second)
	}
	return tab
}

// Type types over a field's text a key at a time, and stays in the field.
func (tab *Tab) Type(label, text string) *Tab {
	tab.t.Helper()
	for end := range text {
		if end > 0 {
			tab.Set(label, text[:end])
		}
	}
	return tab.Set(label, text)
}

// Set pastes into a field, moves a slider, or chooses an item of a chart by its number.
func (tab *Tab) Set(label, text string) *Tab {
	tab.t.Helper()
	return tab.Send(label, h.Event{Kind: h.Input, Text: text})
}

// Enter is Type, and then Enter.
func (tab *Tab) Enter(label, text string) *Tab {
	tab.t.Helper()
	return tab.Type(label, text).Send(label, h.Event{Kind: h.Commit, Text: text})
}

// Press presses keys outside any field.
func (tab *Tab) Press(keys ...string) *Tab {
	for _, key := range keys {
		tab.Shell.Shortcut(key)
	}
	return tab.Wait(0)
}

// Find returns the elements that match a selector: "#id", ".class.other", "role=status" or a tag.
func (tab *Tab) Find(selector string) (found []h.Node) {
	tab.View().Walk(func(n h.Node) {
		if matches(n, selector) {
			found = append(found, n)
		}
	})
	return found
}

func matches(n h.Node, selector string) bool {
	if name, value, ok := strings.Cut(selector, "="); ok {
		return n.Get(name) == value
	}
	switch selector[0] {
	case '#':
		return n.Get("id") == selector[1:]
	case '.':
		classes := strings.Fields(n.Get("class"))
		return !slices.ContainsFunc(strings.Split(selector[1:], "."), func(class string) bool {
			return !slices.Contains(classes, class)
		})
	}
	return n.Tag == selector
}

// Text returns the text of the elements that match a selector, with " | " between them.
func (tab *Tab) Text(selector string) string {
	var texts []string
	for _, n := range tab.Find(selector) {
		texts = append(texts, n.Content())
	}
	return strings.ReplaceAll(strings.Join(texts, " | "), "\u00a0", " ")
}

func (tab *Tab) fail(format string, args ...any) {
	tab.t.Helper()
	tab.t.Fatalf(format+"\nat %s\n%.1500s", append(args, tab.Browser.Address, tab.Text("main"))...)
}

// Panels lists the name of every panel on the site.
func Panels() []string {
	var names []string
	for _, entry := range *catalogue.Pages() {
		names = append(names, Held(nil, "/"+entry.Path).Shell.Panels()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
