package apptest

import "strings"

// In requires the elements that match a selector to hold some texts.
func (tab *Tab) In(selector string, texts ...string) *Tab {
	tab.t.Helper()
	for _, text := range texts {
		if got := tab.Text(selector); !strings.Contains(got, text) {
			tab.fail("%s does not hold %q, but %.400q", selector, text, got)
		}
	}
	return tab
}

// Shows requires the page to hold some texts.
func (tab *Tab) Shows(texts ...string) *Tab {
	tab.t.Helper()
	return tab.In("main", texts...)
}

// Status requires a status to hold some texts.
func (tab *Tab) Status(texts ...string) *Tab {
	tab.t.Helper()
	return tab.In("role=status", texts...)
}

// Alert requires an alert to hold a text.
func (tab *Tab) Alert(text string) *Tab {
	tab.t.Helper()
	return tab.In("role=alert", text)
}

// Hides requires the page to hold none of some texts.
func (tab *Tab) Hides(texts ...string) *Tab {
	tab.t.Helper()
	for _, text := range texts {
		if strings.Contains(tab.Text("main"), text) {
			tab.fail("the page holds %q", text)
		}
	}
	return tab
}

// Count requires a number of elements to match a selector.
func (tab *Tab) Count(selector string, want int) *Tab {
	tab.t.Helper()
	if got := len(tab.Find(selector)); got != want {
		tab.fail("%d elements match %s, want %d", got, selector, want)
	}
	return tab
}

// NoAlert requires that there is no alert.
func (tab *Tab) NoAlert() *Tab {
	tab.t.Helper()
	return tab.Count("role=alert", 0)
}

// Exact requires an exact result to be on the page.
func (tab *Tab) Exact(fraction string) *Tab {
	tab.t.Helper()
	if tab.Find("data-exact="+fraction) == nil {
		tab.fail("no result is exactly %s", fraction)
	}
	return tab
}

// Reads requires a field to show a text.
func (tab *Tab) Reads(label, want string) *Tab {
	tab.t.Helper()
	if got := tab.need(label).Get("value"); got != want {
		tab.fail("%s reads %q, want %q", label, got, want)
	}
	return tab
}

// At requires the address bar to hold an address.
func (tab *Tab) At(want string) *Tab {
	tab.t.Helper()
	if got := tab.Address(); got != want {
		tab.fail("the address is %s, want %s", got, want)
	}
	return tab
}

// Runs requires exactly some kinds of job to be under way.
func (tab *Tab) Runs(kinds ...string) *Tab {
	tab.t.Helper()
	if got, want := strings.Join(tab.Workers.Running(), " "), strings.Join(kinds, " "); got != want {
		tab.fail("the jobs under way are %q, want %q", got, want)
	}
	return tab
}
