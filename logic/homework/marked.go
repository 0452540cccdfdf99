package homework

import (
	"fmt"
	"strings"
	"unicode"
)

// Marked is the expected or the actual text in a comparison, clipped around the first difference, with
// its white space made visible. If there is no text to show, Differs holds an explanation in brackets.
type Marked struct{ Before, Differs, After string }

// String joins the three parts.
func (m Marked) String() string { return m.Before + m.Differs + m.After }

const (
	wholeWidth  = 34 // the characters that fit across a phone
	beforeWidth = 12 // how many of them lead up to the difference in a longer text
)

// contrast marks where two texts differ.
func contrast(want, got string) (Marked, Marked) {
	a, b := []rune(want), []rune(got)
	shorter := min(len(a), len(b))
	start, end := 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	// Both sides begin at the same place, so that they line up.
	from := 0
	if max(len(a), len(b)) > wholeWidth {
		from = max(0, start-beforeWidth)
	}
	return around(a, from, start, len(a)-end), around(b, from, start, len(b)-end)
}

// around returns up to wholeWidth characters of text from the index from, with
// text[start:end] marked as the difference.
func around(text []rune, from, start, end int) Marked {
	if len(text) == 0 {
		return inWords("an empty line")
	}
	last := min(len(text), from+wholeWidth)
	end = min(end, last)
	m := Marked{visible(text[from:start]), visible(text[start:end]), visible(text[end:last])}
	if from > 0 {
		m.Before = "…" + m.Before
	}
	if last < len(text) {
		m.After += "…"
	}
	return m
}

// whole shows a text that has nothing to be compared with.
func whole(text string) Marked {
	runes := []rune(text)
	return around(runes, 0, 0, len(runes))
}

func inWords(words string) Marked { return Marked{Differs: "(" + words + ")"} }

// visible replaces white space with symbols, and any other character outside printable ASCII with
// its code point. No right answer has such a character, and many of them look just like a right one.
func visible(text []rune) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == ' ':
			out.WriteRune('·')
		case r == '\t':
			out.WriteRune('→')
		case r == '\n':
			out.WriteRune('↵')
		case r < ' ' || r >= unicode.MaxASCII:
			fmt.Fprintf(&out, "‹%U›", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// compare judges a run that should have given one value. It returns nil if it did.
func compare(name, want string, run Run) *Failure {
	failure := &Failure{Case: name, Want: whole(want)}
	switch got := run.text(); {
	case run.Stopped != "":
		failure.Got = inWords("the program " + run.Stopped)
	case got == want:
		return nil
	case run.Output == "":
		failure.Got = inWords("nothing")
	default:
		failure.Want, failure.Got = contrast(want, got)
		failure.FormatOnly = unspaced(got) == unspaced(want) || strings.HasSuffix(got, "\n"+want)
	}
	if strings.HasSuffix(run.Stopped, "while setting its static fields") {
		failure.Case = "Setting up the class, before any case"
		failure.Mistake = "A static field, such as ZERO or ONE, fails as it is set. " +
			"The fields are set from the top down, so check what each uses."
	}
	return failure
}

func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }
