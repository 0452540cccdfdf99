package work

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Storage is the browser's local storage. Any call may fail, because storage can be blocked or full.
type Storage interface {
	// Read returns the texts whose keys start with a prefix, or nil if it is blocked.
	Read(prefix string) map[string]string
	Write(key, text string) (saved bool)
	Remove(key string)
}

// version is the version of the stored format. An item with another version is never overwritten.
const version = 1

// begun is the key that holds the time at which this work was begun. A tab that was suspended during Forget sees that
// the time has changed, and so does not mistake the next student's work for its own.
const begun = "begun"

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
	storage  Storage
	prefix   string
	work     Work
	known    map[string]string // what each key held when it was last read or written
	foreign  map[string]bool   // the keys that hold what this release cannot read
	unsaved  map[string]bool   // the items that could not be written, to be tried again
	trouble  Trouble
	onForget func()
}

// Open reads the work of the site at a base path.
// onForget is called once the work has been forgotten, here or in another tab.
func Open(storage Storage, base string, onForget func()) *Store {
	s := &Store{storage: storage, prefix: "retrograde " + base + " ", onForget: onForget}
	s.clear()
	s.Refresh()
	return s
}

func (s *Store) clear() {
	s.work, s.known, s.foreign = Work{}, map[string]string{}, map[string]bool{}
	s.unsaved = map[string]bool{}
}

// Work returns the work for reading only. Use Change to alter it, so that it is saved.
func (s *Store) Work() *Work { return &s.work }

// Trouble returns the most serious trouble since the store was opened.
func (s *Store) Trouble() Trouble { return s.trouble }

// Refresh takes in what other tabs have saved. It reports whether one of them has forgotten everything.
func (s *Store) Refresh() (forgotten bool) {
	texts := s.storage.Read(s.prefix)
	if texts == nil {
		return false
	}
	for key, known := range s.known {
		text, stands := texts[key]
		// Only Forget removes a key, or lets the begun key be written again.
		forgotten = forgotten || !stands || key == s.prefix+begun && text != known
	}
	if forgotten {
		s.clear()
	}
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if known, seen := s.known[key]; !seen || known != texts[key] {
			s.take(key, texts[key])
		}
	}
	if forgotten {
		s.onForget()
	}
	return forgotten
}

func (s *Store) take(key, text string) {
	var read item
	err := json.Unmarshal([]byte(text), &read)
	s.known[key], s.foreign[key] = text, err != nil || read.Version != version
	for task, theirs := range read.Code {
		if s.unsaved[string(InCode)+" "+task] {
			read.Code[task] = theirs.Keep(s.work.Code[task].Text)
		}
	}
	switch {
	case key == s.prefix+begun:
	case s.foreign[key]:
		s.trouble = max(s.trouble, Unreadable)
	case strings.HasPrefix(key, s.prefix+"name"):
		s.work.Name = read.Name
	default:
		s.work.Last = cmp.Or(read.Last, s.work.Last)
		s.work.Lessons, s.work.Code = joined(s.work.Lessons, read.Lessons), joined(s.work.Code, read.Code)
		s.work.Builds, s.work.Practice = joined(s.work.Builds, read.Builds), joined(s.work.Practice, read.Practice)
	}
}

func joined[V any](old, newer map[string]V) map[string]V {
	for key, value := range newer {
		old = With(old, key, value)
	}
	return old
}

// Change reads what other tabs have saved, applies a change, and saves the items that differ. The change must copy any
// map that it alters, as With does, or the difference would not be seen.
func (s *Store) Change(change func(*Work)) {
	if s.Refresh() {
		return // it was a change to work that has been forgotten
	}
	before := s.work.items()
	change(&s.work)
	for name, part := range s.work.items() {
		if s.unsaved[name] || !reflect.DeepEqual(before[name], part) {
			s.write(name, part)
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
	return items
}

// write saves one item. If its key holds a text that this release cannot read, that text is preserved, and the item
// goes under a longer key, which sorts later and so is read last.
func (s *Store) write(name string, part Work) {
	key := s.prefix + name
	for s.foreign[key] {
		key += "+"
	}
	text, _ := json.Marshal(item{version, part}) // these types cannot fail
	s.unsaved[name] = !s.put(key, string(text))
	if _, marked := s.known[s.prefix+begun]; !marked {
		s.put(s.prefix+begun, strconv.FormatInt(time.Now().UnixNano(), 10))
	}
}

func (s *Store) put(key, text string) (saved bool) {
	saved = s.storage.Write(key, text)
	if saved {
		s.known[key] = text
	} else {
		s.trouble = NotSaving
	}
	return saved
}

// Forget removes all of this site's work, and nothing else.
func (s *Store) Forget() {
	for key := range s.storage.Read(s.prefix) {
		s.storage.Remove(key)
	}
	s.clear()
	s.onForget()
}
