//go:build spreadsheet

package main

import (
	"errors"
	"io"
	"log"

	"github.com/xuri/excelize/v2"
)

// With this tag the page links a spreadsheet library, so that its weight can be measured.
func init() {
	book := excelize.NewFile()
	if err := errors.Join(book.SetCellFormula("Sheet1", "A1", "1+1"), book.Write(io.Discard)); err != nil {
		log.Fatal(err)
	}
}
