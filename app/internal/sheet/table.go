package sheet

import (
	"bytes"
	"strings"
	"unicode"
)

// Table returns rows as a CSV file.
func Table(rows [][]string) ([]byte, error) {
	var out bytes.Buffer
	err := NewCSV(&out).WriteAll(rows)
	return out.Bytes(), err
}

// Inert guards against formula injection: it puts an apostrophe before any text that a spreadsheet would
// evaluate. It does the same after each semicolon, because spreadsheets in many countries start a new cell there.
func Inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "-=+@－＝＋＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
