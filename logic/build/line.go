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
	// Key stands for the line in links and in saved work, so a released key must keep its meaning.
	Key byte
	// Text and Python have a Gap for each of the Choices.
	Text, Python string
	Choices      [][]Option
	Copies       int // how many the tray holds, if more than one
	// Calls is the part of the program that the line runs, or Main if it runs none.
	Calls Part

	kind    kind
	counter variable // the one that a for counts with
	// The kind decides which of these functions is set. Each is given the values of the chosen options.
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

// Tests reports whether the line is an if, or an otherwise if.
func (l *Line) Tests() bool { return l.test != nil }

// Counter returns the name of the variable that a for counts with, or nothing for any other line.
func (l *Line) Counter() string {
	if l.kind != counted {
		return ""
	}
	return l.counter.String()
}

// steers reports whether the line only says where to go next.
func (l *Line) steers() bool {
	return l.kind == leave || l.kind == stop || l.kind == alternative && !l.Tests()
}

// counting is the range of a for. As in Python, it is worked out once, before the loop starts.
type counting struct{ first, last, step int }

// countBy is the range from a line's first chosen value to its second.
func countBy(step int) func([]int) counting {
	return func(chosen []int) counting { return counting{chosen[0], chosen[1], step} }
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

// near returns the option that is a variable plus an offset, such as n − 1.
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
