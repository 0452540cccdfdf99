//go:build !js

package e2e

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"
)

// download presses a button and returns the file that the browser saves.
func (t tab) download(button, name string) []byte {
	t.Helper()
	dir := t.TempDir()
	t.check(chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
		BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID,
	}))
	t.click(button)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); len(data) > 0 {
			return data
		}
	}
	t.Fatalf("%s was never saved", name)
	return nil
}

func TestDownloadAWorkbook(t *testing.T) {
	t.Parallel()
	p := open(t, "/pig?target=3&show=working")
	book, err := excelize.OpenReader(bytes.NewReader(p.download("Download XLSX", "pig-3.xlsx")))
	p.check(nil, err)
	if got, err := book.GetCellValue("Pig", "C2"); got != "29/36" {
		t.Errorf("C2 is %q, %v", got, err)
	}
}

func TestDownloadAChart(t *testing.T) {
	t.Parallel()
	const chart, last = ": The chance of reaching each target", 3000 // the end of the axis
	p := open(t, "/pig?show=chance_table&target=2000")
	rows, err := csv.NewReader(bytes.NewReader(p.download("Download CSV"+chart, "pig-chance.csv"))).ReadAll()
	p.check(nil, err)
	if len(rows) != last+2 || rows[last+1][0] != strconv.Itoa(last) {
		t.Errorf("the CSV has %d rows for targets 0 to %d", len(rows), last)
	}
	p.check(nil, xml.Unmarshal(p.download("Download SVG"+chart, "pig-chance.svg"), new(struct{})))
}
