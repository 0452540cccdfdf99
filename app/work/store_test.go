package work

import (
	"maps"
	"slices"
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
	s.Change(func(w *Work) { w.Code = With(w.Code, task, Code{Text: text}) })
}

func TestTabsShareTheirWorkUntilItIsForgotten(t *testing.T) {
	browser := &memory{texts: map[string]string{"another site": "kept"}}
	first, second := browser.tab(), browser.tab()
	typeCode(first, "nim", "a")
	typeCode(second, "pig", "b")
	if code := browser.tab().Work().Code; code["nim"].Text != "a" || code["pig"].Text != "b" {
		t.Errorf("a third tab reads %+v", code)
	}
	first.Forget()
	typeCode(second, "pig", "typed too late")
	if !second.Work().Empty() || len(browser.texts) != 1 {
		t.Errorf("after Forget, the storage holds %v", browser.texts)
	}
}

func TestWorkIsSavedOnceThereIsRoom(t *testing.T) {
	browser := &memory{texts: map[string]string{}, full: true}
	tab := browser.tab()
	typeCode(tab, "nim", "a")
	browser.full = false
	typeCode(tab, "pig", "b")
	if code := browser.tab().Work().Code; tab.Trouble() != NotSaving || code["nim"].Text != "a" {
		t.Errorf("trouble %v, code %+v", tab.Trouble(), code)
	}
}

func TestALaterReleasesWorkIsNotOverwritten(t *testing.T) {
	const key, later = "retrograde / code nim", `{"version":2}`
	browser := &memory{texts: map[string]string{key: later}}
	typeCode(browser.tab(), "nim", "a")
	if tab := browser.tab(); browser.texts[key] != later || tab.Work().Code["nim"].Text != "a" {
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

func TestKeepSkipsBlanksAndCopiesAndStopsAtTheLimit(t *testing.T) {
	code := Code{Text: "a", Aside: []string{"b"}}
	if got := code.Keep("a", "b", " ", "c").Aside; !slices.Equal(got, []string{"b", "c"}) {
		t.Errorf("set aside %q", got)
	}
	if got := code.Keep(strings.Split("cdefghijklmnop", "")...).Aside; len(got) != MostAside {
		t.Errorf("set aside %d programs", len(got))
	}
}

func TestASuspendedTabDoesNotWriteIntoTheNextStudentsWork(t *testing.T) {
	browser := &memory{texts: map[string]string{}}
	suspended := browser.tab()
	typeCode(suspended, "nim", "Ada's")
	browser.tab().Forget()
	typeCode(browser.tab(), "nim", "Bo's")
	browser.texts["retrograde / "+begun] += "0" // a coarse clock might give both students the same time
	typeCode(suspended, "nim", "Ada's again")
	if got := browser.tab().Work().Code["nim"].Text; got != "Bo's" {
		t.Errorf("Bo's code is now %q", got)
	}
}

func TestUnsavedCodeIsSetAsideWhenAnotherTabSaves(t *testing.T) {
	browser := &memory{texts: map[string]string{}, full: true}
	tab := browser.tab()
	typeCode(tab, "nim", "unsaved")
	browser.full = false
	typeCode(browser.tab(), "nim", "saved")
	tab.Refresh()
	if got := programs(tab.Work().Code["nim"]); !slices.Equal(got, []string{"saved", "unsaved"}) {
		t.Errorf("the tab holds %q", got)
	}
}
