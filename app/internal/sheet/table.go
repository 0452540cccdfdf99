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

// Inert puts an apostrophe before anything that a spreadsheet would work out.
// It also looks after semicolons, where spreadsheets in many countries start a cell.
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
