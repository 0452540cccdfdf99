package sheet

import (
	"encoding/csv"
	"io"
)

// Exactly writes a fraction so that a spreadsheet keeps it as text. On opening
// a CSV file, a bare 5/6 would become a day in May or June.
func Exactly(text string) string { return "exactly " + text }

// NewCSV returns a writer with the line endings of RFC 4180.
func NewCSV(w io.Writer) *csv.Writer {
	file := csv.NewWriter(w)
	file.UseCRLF = true
	return file
}
