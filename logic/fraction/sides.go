package fraction

import (
	"strings"
	"unicode/utf8"
)

// Sides splits an equation such as 1/2 + 1/3 = 5/6 at its equals signs. Any other text is
// returned whole, as the only side.
func Sides(text string) []string {
	if !strings.Contains(text, "=") {
		return []string{text}
	}
	if _, err := Read(text); err == nil || utf8.RuneCountInString(text) > MaxLength {
		return []string{text} // too long to split, or one expression such as "1/2 + 1/3 = ?"
	}
	return strings.Split(text, "=")
}
