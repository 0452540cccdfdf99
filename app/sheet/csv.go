package sheet

import (
	"io"
	"iter"
	"strconv"
	"strings"
)

// Exactly writes a fraction so that a spreadsheet keeps it as text. On opening
// a CSV file, a bare 5/6 would become a day in May or June.
func Exactly(text string) string { return "exactly " + text }

// AppendCSV adds a line to a CSV file.
func AppendCSV(file []byte, cells []string) []byte {
	for i, cell := range cells {
		if i > 0 {
			file = append(file, ',')
		}
		if strings.ContainsAny(cell, ",\"\r\n") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		file = append(file, cell...)
	}
	return append(file, "\r\n"...)
}

func writeCSV(w io.Writer, rows iter.Seq[row]) error {
	line := AppendCSV(nil, headings)
	for r := range rows {
		line = AppendCSV(line, []string{strconv.Itoa(r.total), r.value(), Exactly(r.chance.String())})
		if _, err := w.Write(line); err != nil {
			return err
		}
		line = line[:0]
	}
	return nil
}
