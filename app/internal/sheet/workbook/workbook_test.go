package workbook_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/app/internal/sheet/workbook"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func write(t *testing.T, format sheet.Format, die pig.Die, target int) *bytes.Reader {
	var file bytes.Buffer
	if err := workbook.Write(&file, format, pig.NewTable(die), target, nil); err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(file.Bytes())
}

func TestXLSXFormulasGiveTheCachedValues(t *testing.T) {
	greedy, _ := pig.NewDie(6, 2)
	for _, die := range []pig.Die{{}, greedy} {
		book, err := excelize.OpenReader(write(t, sheet.XLSX, die, 12))
		if err != nil {
			t.Fatal(err)
		}
		plain, _ := pig.PlainReach(die, 12)
		for total, want := range plain {
			row := strconv.Itoa(total + 2)
			formula, _ := book.GetCellFormula("Pig", "B"+row)
			cached, _ := book.GetCellValue("Pig", "B"+row)
			computed, _ := book.CalcCellValue("Pig", "B"+row)
			exact, _ := book.GetCellValue("Pig", "C"+row)
			for _, text := range []string{cached, computed} {
				if value, err := strconv.ParseFloat(text, 64); err != nil || math.Abs(value-want.Float64()) > 1e-12 {
					t.Errorf("p[%d] is %q, want %v", total, text, want)
				}
			}
			if exact != want.String() || (formula != "") != (total < 12) {
				t.Errorf("p[%d]: exact %q, formula %q", total, exact, formula)
			}
		}
	}
}

func TestODS(t *testing.T) {
	file := write(t, sheet.ODS, pig.Die{}, 3)
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		t.Fatal(err)
	}
	if first := archive.File[0]; first.Name != "mimetype" || first.Method != zip.Store {
		t.Errorf("the first entry is %+v", first.FileHeader)
	}
	var content struct {
		Rows []struct {
			Cells []struct {
				Formula string `xml:"formula,attr"`
				Kind    string `xml:"value-type,attr"`
				Text    string `xml:"p"`
			} `xml:"table-cell"`
		} `xml:"body>spreadsheet>table>table-row"`
	}
	data, err := fs.ReadFile(archive, "content.xml")
	if err := cmp.Or(err, xml.Unmarshal(data, &content)); err != nil || len(content.Rows) != 10 {
		t.Fatalf("%d rows, %v", len(content.Rows), err)
	}
	if got, want := fmt.Sprint(content.Rows[1].Cells),
		"[{ float 0} {of:=SUM([.B4:.B8])/6 float 0.8055555555555556} { string 29/36}]"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestCSVKeepsFractionsAsText(t *testing.T) {
	rows, err := csv.NewReader(write(t, sheet.CSV, pig.Die{}, 3)).ReadAll()
	if err != nil || len(rows) != 10 || !slices.Equal(rows[2], []string{"1", "0.8333333333333334", "exactly 5/6"}) {
		t.Errorf("%q, %v", rows, err)
	}
}
