package ui_test

import (
	"bytes"
	"encoding/xml"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

const reach = "The chance of reaching each target"

func TestAChartChoosesItsItemAndReadsItOut(t *testing.T) {
	apptest.Open(t, "/pig/strategy?goal=20").Set("When to hold, for each pair of scores", "18").In(".readout", "18")
	apptest.Open(t, "/twentyone?goal=99&show=map").In(".readout", "off the map")
}

func TestTablePagesAreInTheLinkUntilTheQuestionChanges(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=3").Click("Set up", "Table: "+reach, "Set up", "Later: chance_table")
	tab.In(".pager", "11–20")
	tab.Reload().In(".pager", "11–20").Set("Target", "45").In(".pager", "41–50").At("/pig?target=45&show=chance_table")
}

func TestDownloads(t *testing.T) {
	tab := apptest.Open(t, "/pig?target=5000&show=chance_table").Click("Download CSV: "+reach, "Download SVG: "+reach)
	table, picture := tab.Browser.Saved[0], tab.Browser.Saved[1]
	if table.Name != "pig-chance.csv" || bytes.Count(table.Data, []byte("\r\n")) != 8002 ||
		!bytes.Contains(table.Data, []byte("\r\n3,0.805555556\r\n")) {
		t.Errorf("%s begins %.100q", table.Name, table.Data)
	}
	if err := xml.Unmarshal(picture.Data, new(struct{})); err != nil ||
		!bytes.Contains(picture.Data, []byte("Chance of reaching it")) {
		t.Errorf("%s: %v", picture.Name, err)
	}
}
