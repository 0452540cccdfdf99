package sheet

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"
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

func writeCSV(w io.Writer, rows iter.Seq[row]) error {
	file := NewCSV(w)
	if err := file.Write(headings); err != nil {
		return err
	}
	for r := range rows {
		if err := file.Write([]string{strconv.Itoa(r.total), r.value(), Exactly(r.chance.String())}); err != nil {
			return err
		}
	}
	file.Flush()
	return file.Error()
}
