package work

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// Storage is the browser's local storage. Any call may fail, because storage can be blocked or full.
type Storage interface {
	// Read returns the texts whose keys start with a prefix, or nil if it is blocked.
	Read(prefix string) map[string]string
	Write(key, text string) (saved bool)
	Remove(key string)
}

// item is the value of one key: a Work that holds a single lesson, program or the like. Each is saved separately, so
// that two tabs on different tasks do not overwrite each other's work.
type item struct {
	Version int `json:"version"`
	Work
}

// Trouble is why some work may not last.
type Trouble int

// The kinds of trouble, from the least serious to the most.
const (
	NoTrouble Trouble = iota
	Unreadable
	NotSaving
)

// Store holds the work. It goes on in memory if storage fails.
type Store struct {
	storage Storage
	// prefix begins the key of every item. Items of the present format have "2 " after it, so that a tab of an older
	// release that is still open writes to other keys.
	prefix string
	// forgetKey holds the time of the last Forget. Only a later time there makes a tab forget, since other sites on the
	// origin can remove any key. While a Forget is under way, the time is negative.
	forgetKey string
	forgot    Time
	work      Work
	known     map[string]string // what each key held when it was last read or written
	unsaved   map[string]bool   // the items that are not in storage, and must be tried again
	trouble   Trouble
	onForget  func()
}

// Open reads the work of the site at a base path.
// onForget is called once the work has been forgotten, here or in another tab.
func Open(storage Storage, base string, onForget func()) *Store {
	s := &Store{storage: storage, prefix: "retrograde " + base + " ", forgetKey: "retrograde-forgot " + base}
	s.onForget, s.forgot = func() {}, s.lastForget()
	s.clear()
	s.Refresh()
	s.onForget = onForget
	return s
}

// Scratch returns a store that starts empty, and saves nothing.
func Scratch(onForget func()) *Store { return Open(nowhere{}, "", onForget) }

// nowhere is a Storage that takes everything, and gives nothing back.
type nowhere struct{}

func (nowhere) Read(string) map[string]string { return nil }
func (nowhere) Write(string, string) bool     { return true }
func (nowhere) Remove(string)                 {}

func (s *Store) clear() { s.work, s.known, s.unsaved = Work{}, map[string]string{}, map[string]bool{} }

func (s *Store) lastForget() Time {
	when, _ := strconv.ParseInt(s.storage.Read(s.forgetKey)[s.forgetKey], 10, 64) // 0 if there has been none
	return Time(when)
}

// Work returns the work for reading only. Use Change to alter it, so that it is saved.
func (s *Store) Work() *Work { return &s.work }

// Trouble returns the most serious trouble since the store was opened.
func (s *Store) Trouble() Trouble { return s.trouble }

// Refresh takes in what other tabs have saved. It reports whether one of them has forgotten everything.
func (s *Store) Refresh() (forgotten bool) {
	if s.lastForget() < 0 { // the keys that have gone must not be taken for another site's doing, and put back
		s.Forget()
		return true
	}
	if when := s.lastForget(); when > s.forgot {
		s.forgot, forgotten = when, true
		s.clear()
		defer s.onForget()
	}
	texts := s.storage.Read(s.prefix)
	if texts == nil || maps.Equal(texts, s.known) {
		return forgotten
	}
	held, wiped := s.work.items(), false
	for key := range s.known {
		if _, stands := texts[key]; !stands {
			wiped = true
		}
	}
	s.known, s.work = texts, s.read(texts)
	// What only this tab still has is added back, and saved again.
	for name, part := range held {
		if wiped || s.unsaved[name] {
			part.Add(s.work)
			s.work, s.unsaved[name] = part, true
		}
	}
	s.save(s.work.items())
	return forgotten
}

// read joins all the items, of every format.
func (s *Store) read(texts map[string]string) (all Work) {
	var formats [Format + 1]Work
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		part, format := decodeItem(texts[key])
		if format == 0 && key != s.prefix+"begun" { // version 1 kept a time under that key
			s.trouble = max(s.trouble, Unreadable)
		}
		part.Add(formats[format])
		formats[format] = part
	}
	all = formats[Format]
	all.Add(formats[1])
	if _, renamed := texts[s.keyOf("name")]; renamed {
		all.Name = formats[Format].Name // even if it is now empty
	}
	return all
}

// decodeItem returns an item's work and format. The format is 0 if this release cannot read it.
func decodeItem(text string) (Work, int) {
	var heading struct{ Version int }
	if json.Unmarshal([]byte(text), &heading) != nil || heading.Version < 1 || heading.Version > Format {
		return Work{}, 0
	}
	part, err := Decode(heading.Version, []byte(text))
	if err != nil {
		return Work{}, 0
	}
	return part, heading.Version
}

// Change reads what other tabs have saved, applies a change, and saves the items that differ. The change must copy any
// map that it alters, as With does, or the difference would not be seen.
func (s *Store) Change(change func(*Work)) {
	if s.Refresh() {
		return // it was a change to work that has been forgotten
	}
	before := s.work.items()
	change(&s.work)
	s.save(before)
}

// save writes the items that are not as they were before, or that are still unsaved.
func (s *Store) save(before map[string]Work) {
	for name, part := range s.work.items() {
		if !s.unsaved[name] && reflect.DeepEqual(before[name], part) {
			continue
		}
		text, _ := json.Marshal(item{Format, part}) // these types cannot fail
		key := s.keyOf(name)
		s.unsaved[name] = !s.storage.Write(key, string(text))
		if s.unsaved[name] {
			s.trouble = NotSaving
		} else {
			s.known[key] = string(text)
		}
	}
}

// keyOf returns an item's key. If the usual one holds a text that this release cannot read, that text is preserved, and
// the item goes under a longer key.
func (s *Store) keyOf(name string) string {
	for key := s.prefix + strconv.Itoa(Format) + " " + name; ; key += "+" {
		text, taken := s.known[key]
		if _, format := decodeItem(text); !taken || format == Format {
			return key
		}
	}
}

func (w *Work) items() map[string]Work {
	items := map[string]Work{"name": {Name: w.Name}, "last": {Last: w.Last}}
	for key, lesson := range w.Lessons {
		items[string(InLesson)+" "+key] = Work{Lessons: map[string]Lesson{key: lesson}}
	}
	for key, code := range w.Code {
		items[string(InCode)+" "+key] = Work{Code: map[string]Code{key: code}}
	}
	for key, build := range w.Builds {
		items[string(InBuild)+" "+key] = Work{Builds: map[string]Build{key: build}}
	}
	for key, practice := range w.Practice {
		items[string(InPractice)+" "+key] = Work{Practice: map[string]Practice{key: practice}}
	}
	for key, assignment := range w.Assignments {
		items["assignment "+key] = Work{Assignments: map[string]Assignment{key: assignment}}
	}
	for key, answers := range w.Answers {
		items["answers "+key] = Work{Answers: map[string]Answers{key: answers}}
	}
	return items
}

// Forget removes all of this site's work, and nothing else.
func (s *Store) Forget() {
	last := s.lastForget()
	s.forgot = max(s.forgot, last, -last).After()
	s.storage.Write(s.forgetKey, strconv.FormatInt(-int64(s.forgot), 10))
	for key := range s.storage.Read(s.prefix) {
		s.storage.Remove(key)
	}
	s.storage.Write(s.forgetKey, strconv.FormatInt(int64(s.forgot), 10))
	s.clear()
	s.onForget()
}
