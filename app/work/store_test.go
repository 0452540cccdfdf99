package work

import (
	"maps"
	"strings"
	"testing"
)

// memory is a browser's storage, which all its tabs share.
type memory struct {
	texts map[string]string
	full  bool
}

func (m *memory) Read(prefix string) map[string]string {
	texts := maps.Clone(m.texts)
	maps.DeleteFunc(texts, func(key, _ string) bool { return !strings.HasPrefix(key, prefix) })
	return texts
}

func (m *memory) Write(key, text string) bool {
	if !m.full {
		m.texts[key] = text
	}
	return !m.full
}

func (m *memory) Remove(key string) { delete(m.texts, key) }

func (m *memory) tab() *Store { return Open(m, "/", func() {}) }

func typeCode(s *Store, task, text string) {
	s.Change(func(w *Work) { w.Code = With(w.Code, task, Typing(text)) })
}

// texts lists the versions of a task in a tab.
func texts(s *Store, task string) string {
	var all []string
	for _, v := range s.Work().Code[task].Versions {
		all = append(all, v.Text)
	}
	return strings.Join(all, ",")
}

func TestTabsShareTheirWorkUntilItIsForgotten(t *testing.T) {
	browser := &memory{texts: map[string]string{"another site": "kept"}}
	first, second := browser.tab(), browser.tab()
	typeCode(first, "nim", "a")
	typeCode(second, "pig", "b")
	if third := browser.tab(); texts(third, "nim") != "a" || texts(third, "pig") != "b" {
		t.Errorf("a third tab reads %+v", third.Work())
	}
	first.Forget()
	typeCode(second, "pig", "typed too late")
	if !second.Work().Empty() || len(browser.Read("retrograde / ")) > 0 || browser.texts["another site"] == "" {
		t.Errorf("after Forget, the storage holds %v", browser.texts)
	}
}

func TestWorkIsSavedOnceThereIsRoom(t *testing.T) {
	browser := &memory{texts: map[string]string{}, full: true}
	tab := browser.tab()
	typeCode(tab, "nim", "a")
	browser.full = false
	typeCode(tab, "pig", "b")
	if code := texts(browser.tab(), "nim"); tab.Trouble() != NotSaving || code != "a" {
		t.Errorf("trouble %v, code %+v", tab.Trouble(), code)
	}
}

func TestALaterReleasesWorkIsNotOverwritten(t *testing.T) {
	const key, later = "retrograde / 2 code nim", `{"version":3}`
	browser := &memory{texts: map[string]string{key: later}}
	typeCode(browser.tab(), "nim", "a")
	if tab := browser.tab(); browser.texts[key] != later || texts(tab, "nim") != "a" {
		t.Errorf("the storage holds %v", browser.texts)
	}
}

func TestCreditIsKeptAndAFirstTryComesOnce(t *testing.T) {
	for _, c := range [][3]Outcome{ // before, next, after
		{Untried, Right, Right}, {Missed, Right, RightAfterMiss}, {Shown, Right, RightAfterMiss},
		{Right, Right, Right}, {Right, Missed, Right}, {RightAfterMiss, Shown, RightAfterMiss}, {Missed, Shown, Shown},
	} {
		if got := c[0].Then(c[1]); got != c[2] || got.Solved() != (got != Shown) {
			t.Errorf("%v then %v is %v, solved %v", c[0], c[1], got, got.Solved())
		}
	}
}

func TestAnotherSitesClearForgetsNothing(t *testing.T) {
	browser := &memory{texts: map[string]string{}}
	tab := browser.tab()
	typeCode(tab, "nim", "a")
	clear(browser.texts)
	if tab.Refresh() || texts(tab, "nim") != "a" || texts(browser.tab(), "nim") != "a" {
		t.Errorf("the storage holds %v", browser.texts)
	}
}

func TestATabOfTheOldReleaseDestroysNothing(t *testing.T) {
	const key = "retrograde / code nim"
	old := func(text string) string { return `{"version":1,"code":{"nim":{"text":"` + text + `"}}}` }
	browser := &memory{texts: map[string]string{key: old("old"), "retrograde / name": `{"version":1,"name":"Ada"}`}}
	tab := browser.tab()
	tab.Change(func(w *Work) {
		w.Name, w.Code = "", With(w.Code, "nim", w.Code["nim"].Write(Version{Text: "new"}))
	})
	if browser.texts[key] != old("old") {
		t.Errorf("the old tab would see %q", browser.texts[key])
	}
	for _, typed := range []string{"older", "oldest"} {
		browser.texts[key] = old(typed)
		tab.Refresh()
	}
	if got := texts(tab, "nim"); got != "new,old,oldest" || tab.Work().Name != "" {
		t.Errorf("the tab holds %q, under the name %q", got, tab.Work().Name)
	}
}

func TestASuspendedTabDoesNotWriteIntoTheNextStudentsWork(t *testing.T) {
	browser := &memory{texts: map[string]string{}}
	suspended := browser.tab()
	typeCode(suspended, "nim", "Ada's")
	browser.tab().Forget()
	typeCode(browser.tab(), "nim", "Bo's")
	typeCode(suspended, "nim", "Ada's again")
	if got := texts(browser.tab(), "nim"); got != "Bo's" {
		t.Errorf("Bo's code is now %q", got)
	}
}

func TestUnsavedCodeIsKeptWhenAnotherTabSaves(t *testing.T) {
	browser := &memory{texts: map[string]string{}, full: true}
	tab := browser.tab()
	typeCode(tab, "nim", "unsaved")
	browser.full = false
	typeCode(browser.tab(), "nim", "saved")
	tab.Refresh()
	if got := texts(tab, "nim"); got != "saved,unsaved" {
		t.Errorf("the tab holds %q", got)
	}
}

// watched is a storage whose other tab hears of each removal at once.
type watched struct {
	*memory
	other *Store
}

func (w watched) Remove(key string) {
	w.memory.Remove(key)
	w.other.Refresh()
}

func TestAnotherTabDoesNotUndoAForget(t *testing.T) {
	browser := &memory{texts: map[string]string{}}
	other := browser.tab()
	typeCode(other, "nim", "a")
	typeCode(other, "pig", "b")
	Open(watched{browser, other}, "/", func() {}).Forget()
	other.Refresh()
	if !other.Work().Empty() || !browser.tab().Work().Empty() {
		t.Errorf("the storage holds %v", browser.texts)
	}
}
