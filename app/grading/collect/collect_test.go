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

// link returns a hand-in, whose code for one task is given.
func link(name string, made int64, code string) string {
	done := work.Work{Name: name, Code: map[string]work.Code{"prime": work.Typing(code)}}
	text, _ := handin.HandIn{Made: made, Work: done}.Text()
	return "https://course.test/work#handin=" + text + "\n"
}

func find(name string, data []byte) results.Roster {
	return Find(&results.Uploads{Sources: []results.Source{{Name: name, Data: data}}}, func(float64) {})
}

func zipped(files map[string]string) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		file, _ := archive.Create(name) // writing to memory cannot fail
		fmt.Fprint(file, text)
	}
	_ = archive.Close()
	return data.Bytes()
}

// described gives each student's label, ID and code, and then the number of troubles.
func described(roster results.Roster) string {
	var rows []string
	for _, s := range roster.Students {
		program, _ := s.Program(results.CodeTasks[0])
		rows = append(rows, s.Label+"|"+s.ID+"|"+program.Code)
	}
	if len(roster.Troubles) > 0 {
		rows = append(rows, fmt.Sprint(len(roster.Troubles), " unjudged"))
	}
	return strings.Join(rows, "; ")
}

func TestInADownloadTheSitesIDIsTheStudent(t *testing.T) {
	ada, later := link("Ada", 1, "a"), link("Ada", 2, "b")
	for want, files := range map[string]map[string]string{
		"Ada (101)|101|a; Ada (202)|202|b": {"oneada_101_text.html": ada, "twobo_LATE_202_9_hand-in.txt": later},
		"Ada (7)|7|a; Ada (8)|8|a": {
			"Ada L_7_assignsubmission_file_/in.txt": ada, "Bo B_8_assignsubmission_onlinetext_/onlinetext.html": ada,
		},
		// The site's order of files counts for more than the student's clock.
		"Ada|101|a":                   {"oneada_101_5_first.txt": later, "oneada_101_6_second.txt": ada},
		"Ada|101|b":                   {"oneada_101_text.html": later + ada},
		"Ada||a; Bo||c":               {"week_1_2_links.txt": ada + link("Bo", 3, "c")},
		"Ada|1|a; bo|2|; 2 unjudged":  {"ada_1_text.html": ada, "bo_2_7_work.rar": "Rar!", "index.html": ""},
		"Ada||a; Cy||c":               {"lab_4_2026_ada.txt": ada, "lab_4_2026_cy.txt": link("Cy", 3, "c")},
		"ada|1|; 2 unjudged":          {"ada_1_5_first.txt": ada, "ada_1_6_second.txt": later[:70]},
		"Ada|1|a; cut|2|; 2 unjudged": {"ada_1_text.html": ada, "cut_2_text.html": later[:70]},
	} {
		if got := described(find("submissions.zip", zipped(files))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWithoutIDsNoWorkIsDropped(t *testing.T) {
	ada := link("Ada", 1, "a")
	for text, want := range map[string]string{
		link("Bo", 1, "b") + ada + ada:                    "Ada||a; Bo||b",
		ada + link("ADA", 3, "a") + link(" ada", 2, "b"):  "Ada (1)||a; ada (2)||b",
		link("O’Neill", 1, "a") + link("O'Neill", 2, "a"): "O’Neill||a",
		link("", 1, "a") + link("", 2, "a"):               "No name (1)||a; No name (2)||a",
		strings.Replace(ada, "=", "%3D", 1):               "Ada||a",
		link("Bo", 1, "b")[:60] + "\n\n" + ada + "Hi":     "Ada||a; 1 unjudged",
	} {
		if got := described(find("pasted", []byte(text))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
