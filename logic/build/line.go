// Package build runs algorithms that are arranged from given lines of pseudocode.
//
// A line is a Go value that says what it does, so there is nothing to parse. An
// arrangement is judged by running it, and never by comparing it with a key.
package build

import (
	"fmt"
	"strconv"
	"strings"
)

// Gap marks a part of a line that is chosen.
const Gap = "▢"

// Line is one line that can be placed.
type Line struct {
	// Key stands for it in a link. A released one keeps its meaning.
	Key byte
	// Text and Python have a Gap for each of the Choices.
	Text, Python string
	Choices      [][]Option
	Copies       int // how many the tray holds, if more than one

	kind kind
	// One of these is set, by the kind. Each is given the values of the chosen options.
	do    func(m *machine, chosen []int)
	test  func(m *machine, chosen []int) bool
	count func(chosen []int) counting
}

type kind int

const (
	action kind = iota
	condition
	alternative // otherwise, with or without a test
	counted     // for
	endless     // repeat
	leave
	stop
)

// Opens reports whether the lines below go inside it.
func (l *Line) Opens() bool { return l.kind >= condition && l.kind <= endless }

// counting is what a for does. Like Python's, it works its range out once.
type counting struct {
	variable          variable
	first, last, step int
}

// Option is one way to fill a Gap.
type Option struct {
	Text, Python string
	value        func(*machine) int
}

func numbers(values ...int) (options []Option) {
	for _, n := range values {
		options = append(options, Option{strconv.Itoa(n), strconv.Itoa(n), func(*machine) int { return n }})
	}
	return options
}

// near is a variable, plus or minus a little.
func near(v variable, offset int) Option {
	text := v.String()
	if offset != 0 {
		text += strings.NewReplacer("+", " + ", "-", " − ").Replace(fmt.Sprintf("%+d", offset))
	}
	return Option{text, strings.ReplaceAll(text, "−", "-"), func(m *machine) int { return m.get(v) + offset }}
}

// The lines that every task shares.
var (
	otherwise = &Line{Key: 'o', Text: "otherwise:", Python: "else:", Copies: 3, kind: alternative}
	repeat    = &Line{Key: 'r', Text: "repeat:", Python: "while True:", kind: endless}
	leaveLoop = &Line{Key: 'l', Text: "leave the loop", Python: "break", Copies: 2, kind: leave}
)
