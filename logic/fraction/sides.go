package fraction

import (
	"strings"
	"unicode/utf8"
)

// Sides cuts a claim such as 1/2 + 1/3 = 5/6 at its equals signs. Any other text is its own only side.
func Sides(text string) []string {
	if !strings.Contains(text, "=") {
		return []string{text}
	}
	if _, err := Read(text); err == nil || utf8.RuneCountInString(text) > MaxLength {
		return []string{text} // it may end in "= ?"
	}
	return strings.Split(text, "=")
}
