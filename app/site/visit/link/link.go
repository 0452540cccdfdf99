// Package link ties a page's state to the parameters in its address.
package link

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Link is being either read or written. A page declares each parameter once, with a pointer to its state, and that
// one declaration does both jobs.
//
// A bad parameter reads as its default, called its usual value, and leaves a note in Problems, so a page always
// has something that works. A usual value is not written.
type Link struct {
	// Query is what has been written.
	Query Query
	Remarks
	// Names lists the parameters declared so far.
	Names []string
	// Shared asks for a link for somebody else, and Secretive for one that gives no answer away.
	Shared, Secretive bool
	// A page sets ForFriend if its Shared link is for the other player of a game between two devices.
	// Such a link opens no panel.
	ForFriend bool

	raw map[string]string // nil while writing
}

// Remarks are what the student should be told about a link that has been read.
type Remarks struct {
	// Problems are the sentences about what could not be read.
	Problems []string
	// BarePlus is set if a + could have meant something else.
	BarePlus *BarePlus
}

// Read starts reading a query string, with or without its question mark.
func Read(query string) *Link {
	l := &Link{raw: map[string]string{}}
	for pair := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		if name, value, ok := strings.Cut(pair, "="); ok { // an anchor such as #moves is no parameter
			l.raw[name] = value
		}
	}
	return l
}

// Write returns what declare writes.
func Write(declare func(*Link)) Query {
	var l Link
	declare(&l)
	return l.Query
}

// Reading reports whether the state is being set from the link.
func (l *Link) Reading() bool { return l.raw != nil }

// Has reports whether the link that is being read gives any of some parameters.
func (l *Link) Has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return l.raw[name] != "" })
}

// Given returns the parameters that are being read, in the order of their names.
func (l *Link) Given() (given Query) {
	for _, name := range slices.Sorted(maps.Keys(l.raw)) {
		given = append(given, name+"="+l.raw[name])
	}
	return given
}

// Reject notes that a parameter is not what is allowed.
func (l *Link) Reject(name, allowed string) {
	given := words.Clip(unescape(l.raw[name]), 40)
	l.Problems = append(l.Problems, fmt.Sprintf("In the link, %s must be %s, not “%s”.", name, allowed, given))
}

// Text declares a parameter that is kept as it stands.
func (l *Link) Text(name string, text *string, usual string) {
	l.Names = append(l.Names, name)
	switch {
	case l.Reading():
		*text = cmp.Or(unescape(l.raw[name]), usual)
	case *text != usual:
		l.Query = l.Query.With(name, *text)
	}
}

// Word is like Text for a value that never ends in punctuation. Any that follows it came from the sentence around
// the link, and is dropped.
func (l *Link) Word(name string, text *string, usual string) {
	l.Text(name, text, usual)
	if l.Reading() {
		*text = cmp.Or(strings.TrimRightFunc(*text, endsProse), *text)
	}
}

// Number is a whole-number parameter. Its field on the page takes the same limits.
type Number struct {
	Name             string
	Usual, Low, High int
}

// UpTo returns the parameter with another upper limit.
func (n Number) UpTo(high int) Number {
	n.High = high
	return n
}

// Parse reads a number within the limits.
func (n Number) Parse(text string) (int, bool) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	return value, err == nil && value >= n.Low && value <= n.High
}

// Allowed says what the limits are.
func (n Number) Allowed() string { return words.Range(n.Low, n.High) }

// Seed is the parameter for a random seed, which makes a run repeatable.
var Seed = Number{Name: "seed", Usual: 1, High: 999_999_999}

// Int declares a whole number.
func (l *Link) Int(n Number, value *int) {
	text, usual := strconv.Itoa(*value), strconv.Itoa(n.Usual)
	l.Word(n.Name, &text, usual)
	if !l.Reading() {
		return
	}
	*value = n.Usual
	if given, ok := n.Parse(text); ok {
		*value = given
	} else if text != usual || l.raw[n.Name] != "" {
		l.Reject(n.Name, n.Allowed())
	}
}

// Numbers is a parameter that lists 1 to Most whole numbers.
type Numbers struct {
	Name            string
	Usual           []int
	Most, Low, High int
}

// Parse reads a list within the limits.
func (n Numbers) Parse(list string) ([]int, bool) {
	var values []int
	for _, text := range Split(list) {
		value, ok := Number{Low: n.Low, High: n.High}.Parse(text)
		if !ok {
			return nil, false
		}
		values = append(values, value)
	}
	return values, len(values) >= 1 && len(values) <= n.Most
}

// Allowed says what the limits are.
func (n Numbers) Allowed() string {
	return fmt.Sprintf("a list of 1 to %d numbers, each from %d to %d", n.Most, n.Low, n.High)
}

// Ints declares a list of whole numbers.
func (l *Link) Ints(n Numbers, values *[]int) {
	text := Join(*values)
	l.Word(n.Name, &text, Join(n.Usual))
	if !l.Reading() {
		return
	}
	*values = slices.Clone(n.Usual)
	if given, ok := n.Parse(text); ok {
		*values = given
	} else if text != "" {
		l.Reject(n.Name, n.Allowed())
	}
}

// Choice declares one of several options.
func Choice[T comparable](l *Link, name string, value *T, options option.List[T]) {
	key := options.Of(*value).Key
	l.Word(name, &key, options[0].Key)
	if !l.Reading() {
		return
	}
	var known bool
	*value, known = options.Find(key)
	if !known {
		l.Reject(name, words.List(options.Keys(), "or"))
	}
}

// Flag declares a parameter that is 1 when on.
func (l *Link) Flag(name string, on *bool) {
	Choice(l, name, on, option.List[bool]{{Key: "0"}, {Key: "1", Value: true}})
}

// Off declares a parameter that is usually on.
func (l *Link) Off(name string, off *bool) {
	Choice(l, name, off, option.List[bool]{{Key: "on"}, {Key: "off", Value: true}})
}
