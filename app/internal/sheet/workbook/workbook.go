// Package workbook writes the Pig working as a spreadsheet: XLSX, ODS or CSV.
//
// The files are written directly, because a spreadsheet library would multiply the download. See web/README.md.
package workbook

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

var headings = []string{"Turn total t", "Chance p[t]", "Exact fraction"}

// row is one turn total.
type row struct {
	number int // in the sheet, where the headings are row 1
	total  int
	chance fraction.Fraction
	feeds  [][2]int // the ranges of rows that its formula adds up; none once the target is reached
	sides  int
}

// value returns the chance as a spreadsheet would compute it.
func (r row) value() string {
	value := r.chance.Float64()
	if value < 0x1p-1022 { // spreadsheets have no subnormal numbers
		value = 0
	}
	return strconv.FormatFloat(value, 'G', -1, 64)
}

// formula returns the row's spreadsheet formula. The file formats differ in how they write a
// range of cells and in what separates two arguments, so the caller supplies both.
func (r row) formula(rangeFormat, comma string) string {
	var ranges []string
	for _, run := range r.feeds {
		ranges = append(ranges, fmt.Sprintf(rangeFormat, run[0], run[1]))
	}
	return "SUM(" + strings.Join(ranges, comma) + ")/" + strconv.Itoa(r.sides)
}

// Write writes the table p[t] for a target from 0 to pig.MaxTarget. progress may be nil.
func Write(w io.Writer, format sheet.Format, table *pig.Table, target int, progress func(done float64)) error {
	sides, bust := table.Die().Sides(), table.Die().Bust()
	rows := func(yield func(row) bool) {
		for total := range target + sides {
			r := row{number: total + 2, total: total, chance: table.Reach(target - total), sides: sides}
			for _, faces := range [][2]int{{1, bust - 1}, {bust + 1, sides}} {
				if total < target && faces[0] <= faces[1] {
					r.feeds = append(r.feeds, [2]int{r.number + faces[0], r.number + faces[1]})
				}
			}
			if !yield(r) {
				return
			}
			if progress != nil {
				left := 1 - float64(total)/float64(target+sides)
				progress(1 - left*left) // the first rows have the longest fractions
			}
		}
	}
	switch format {
	case sheet.XLSX:
		return writeXLSX(w, rows)
	case sheet.ODS:
		return writeODS(w, rows)
	default:
		return writeCSV(w, rows)
	}
}

func writeCSV(w io.Writer, rows iter.Seq[row]) error {
	file := sheet.NewCSV(w)
	if err := file.Write(headings); err != nil {
		return err
	}
	for r := range rows {
		if err := file.Write([]string{strconv.Itoa(r.total), r.value(), sheet.Exactly(r.chance.String())}); err != nil {
			return err
		}
	}
	file.Flush()
	return file.Error()
}
