package collect

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

func link(name string, made int64) string {
	text, _ := handin.HandIn{Made: made, Work: work.Work{Name: name}}.Text()
	return "https://course.test/work#handin=" + text + "\n"
}

func find(name string, data []byte) results.Roster {
	return Find(&results.Uploads{Sources: []results.Source{{Name: name, Data: data}}}, func(float64) {})
}

func TestAHandInGetsTheIDOfTheStudentWhoUploadedIt(t *testing.T) {
	for _, names := range [][2]string{
		{"lovelaceada_101_9001_hand-in.txt", "boolebo_LATE_202_text.html"},
		{"Ada L_101_assignsubmission_file_/hand-in.txt", "Bo B_202_assignsubmission_onlinetext_/onlinetext.html"},
	} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for i, student := range []string{"Ada", "Bo"} {
			file, _ := archive.Create(names[i]) // writing to memory cannot fail
			fmt.Fprint(file, link(student, 1))
		}
		_ = archive.Close()
		found := find("submissions.zip", data.Bytes()).Students
		if len(found) != 2 || found[0].Name+found[0].ID != "Ada101" || found[1].Name+found[1].ID != "Bo202" {
			t.Errorf("%q: found %+v", names, found)
		}
	}
}

func TestTheLatestHandInUnderEachNameCounts(t *testing.T) {
	ada := link("Ada", 1)
	for text, want := range map[string]string{
		link("Bo", 1) + ada + ada:                "Ada at 1 after 0; Bo at 1 after 0",
		ada + link("ADA", 3) + link(" ada", 2):   "ADA at 3 after 2",
		link("O’Neill", 1) + link("O'Neill", 2):  "O'Neill at 2 after 1",
		link("", 1) + link("", 2):                "No name (1) at 1 after 0; No name (2) at 2 after 0",
		strings.Replace(ada, "=", "%3D", 1):      "Ada at 1 after 0",
		link("Bo", 1)[:60] + "\n\n" + ada + "Hi": "Ada at 1 after 0; 1 unread",
	} {
		roster := find("pasted", []byte(text))
		var got []string
		for _, s := range roster.Students {
			got = append(got, fmt.Sprintf("%s at %d after %d", s.Name, s.Made, s.Earlier))
		}
		if len(roster.Troubles) > 0 {
			got = append(got, fmt.Sprint(len(roster.Troubles), " unread"))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
