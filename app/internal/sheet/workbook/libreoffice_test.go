//go:build !js

package workbook_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"io/fs"
	"math"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/retrograde-app/retrograde/app/internal/need"
	"github.com/retrograde-app/retrograde/app/internal/sheet"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// alwaysRecalculate is a LibreOffice settings file. Without it LibreOffice may trust the
// values cached in a workbook, and never run the formulas.
const alwaysRecalculate = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
	<prop oor:name="OOXMLRecalcMode"><value>0</value></prop>
	<prop oor:name="ODFRecalcMode"><value>0</value></prop>
</item>
</oor:items>`

func TestLibreOfficeRecalculatesTheExactChances(t *testing.T) {
	const target = 100
	office := newOffice(t)
	other, _ := pig.NewDie(8, 3) // a bust in the middle gives each formula two ranges
	for _, format := range []sheet.Format{sheet.XLSX, sheet.ODS} {
		for _, die := range []pig.Die{{}, other} {
			t.Run(fmt.Sprintf("%d sides%s", die.Sides(), format.Extension()), func(t *testing.T) {
				exact, _ := pig.PlainReach(die, target)
				rows := office.recalculate(t, format, write(t, format, die, target))
				if len(rows) != target+die.Sides() {
					t.Fatalf("%d rows, want %d", len(rows), target+die.Sides())
				}
				for total, want := range exact {
					if row := rows[total]; row[0] != strconv.Itoa(total) ||
						!near(row[1], want) || row[2] != want.String() {
						t.Errorf("p[%d] is %q, want %v = %v", total, row, want.Float64(), want)
					}
				}
			})
		}
		t.Run("a wrong formula is noticed in "+format.Extension(), func(t *testing.T) {
			exact, _ := pig.PlainReach(pig.Die{}, target)
			rows := office.recalculate(t, format, spoil(t, write(t, format, pig.Die{}, target)))
			if near(rows[0][1], exact[0]) || !near(rows[1][1], exact[1]) {
				t.Errorf("p[0] alone should be wrong, but the rows begin %q", rows[:2])
			}
		})
	}
}

func near(text string, want fraction.Fraction) bool {
	value, err := strconv.ParseFloat(text, 64)
	return err == nil && math.Abs(value/want.Float64()-1) < 1e-12
}

// spoil makes the first formula divide by 7, and leaves its cached value right.
func spoil(t *testing.T, book *bytes.Reader) io.Reader {
	archive, err := zip.NewReader(book, book.Size())
	if err != nil {
		t.Fatal(err)
	}
	var spoilt bytes.Buffer
	w := zip.NewWriter(&spoilt)
	for _, file := range archive.File {
		data, readErr := fs.ReadFile(archive, file.Name)
		entry, err := w.CreateHeader(&zip.FileHeader{Name: file.Name, Method: file.Method})
		if err := cmp.Or(readErr, err); err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(entry, strings.Replace(string(data), ")/6", ")/7", 1))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return &spoilt
}

// office is LibreOffice with a profile of its own, so that the test does not disturb a copy that the user has open.
type office struct{ program, profile string }

func newOffice(t *testing.T) office {
	program := need.Program(t, "Debian's libreoffice-calc-nogui", "soffice")
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"user/registrymodifications.xcu": {Data: []byte(alwaysRecalculate)},
	}); err != nil {
		t.Fatal(err)
	}
	profile := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}
	return office{program, profile.String()}
}

// recalculate opens a workbook and returns its rows below the headings.
func (o office) recalculate(t *testing.T, format sheet.Format, book io.Reader) [][]string {
	// Commas, double quotes, UTF-8, and numbers in full rather than as shown.
	const filter = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,false"
	dir, name := t.TempDir(), "pig"+format.Extension()
	data, err := io.ReadAll(book)
	if err := cmp.Or(err, os.WriteFile(filepath.Join(dir, name), data, 0o600)); err != nil {
		t.Fatal(err)
	}
	convert := exec.Command(o.program, "-env:UserInstallation="+o.profile, "--headless", "--convert-to", filter, name)
	convert.Dir = dir
	convert.Env = append(os.Environ(), "LC_ALL=C.UTF-8") // for a decimal point, not a comma
	said, err := convert.CombinedOutput()
	table, readErr := os.ReadFile(filepath.Join(dir, "pig.csv"))
	rows, parseErr := csv.NewReader(bytes.NewReader(table)).ReadAll()
	if err := cmp.Or(err, readErr, parseErr); err != nil || len(rows) < 3 {
		t.Fatalf("%d rows, %v\n%s", len(rows), err, said)
	}
	return rows[1:]
}
