package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// Language is what a listing is written in.
type Language int

// The languages. A browser may translate the words of Pseudocode, but must leave Python as it is.
const (
	Pseudocode Language = iota
	Python
)

// Code draws a program. Two spaces indent a line.
func Code(lines []string, language Language) h.Node {
	code := h.El("ol", "code")
	longest := 0
	for _, line := range lines {
		longest = max(longest, utf8.RuneCountInString(line))
		text := strings.TrimLeft(line, " ")
		drawn := h.Tag("code", "text", text).Verbatim()
		if language == Pseudocode { // translators pass over a code element
			drawn = h.El("span", "text", Translatable(text)...)
		}
		code.Add(h.El("li", "", drawn.Set(h.X, min(len(line)-len(text), h.MaxMeasure))))
	}
	return code.Set(h.Rows, min(len(lines), h.MaxMeasure)).Set(h.Columns, min(longest, h.MaxMeasure))
}

// Listing gives Code the room that is left, and the largest type at which it fits there.
func Listing(name string, code h.Node) h.Node { return Scroller("listing fitted", name, code) }

// Translatable splits some pseudocode into words, which a browser may translate, and names and formulas, which it
// must keep because the rest of the page refers to them.
func Translatable(pseudocode string) (parts []h.Node) {
	pieces := strings.SplitAfter(pseudocode, " ")
	for len(pieces) > 0 {
		prose, length := isWord(pieces[0]), 1
		for length < len(pieces) && isWord(pieces[length]) == prose {
			length++
		}
		run := strings.Join(pieces[:length], "")
		if prose {
			parts = append(parts, h.Text(run))
		} else {
			parts = append(parts, h.Span("", run).Verbatim())
		}
		pieces = pieces[length:]
	}
	return parts
}

// isWord reports whether a piece of pseudocode is an English word. A name has a capital or an underscore inside it,
// or is a single letter, or is one of a few words.
func isWord(piece string) bool {
	piece = strings.Trim(piece, " “”:,")
	switch piece {
	case "a", "I", "You":
		return true
	case "mod", "goal", "land", "roll", "target":
		return false
	}
	return len(piece) > 1 && strings.Trim(piece, "abcdefghijklmnopqrstuvwxyz") == ""
}
