package download

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type contents map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c contents) zipped(t *testing.T) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range c {
		w, err := archive.Create(name)
		must(t, err)
		_, err = w.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

func (c contents) unpacked(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range c {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

// described gives a line for each student, and one for the strays.
func described(t *testing.T, source string) string {
	class, err := Read([]string{source}, Wanted{Names: []string{"Nim"}})
	must(t, err)
	defer class.Close()
	var lines []string
	for _, s := range class.Students {
		var found []string
		files, unopened := Unpack(s.Files...)
		for _, zip := range unopened {
			found = append(found, zip.Err.Error())
		}
		for _, f := range files {
			found = append(found, f.Path)
		}
		slices.Sort(found)
		lines = append(lines, fmt.Sprintf("%s|%s|%s|%s", s.Site, s.Name, s.ID, strings.Join(found, ",")))
	}
	for _, stray := range class.Strays {
		lines = append(lines, stray.Path)
	}
	return strings.Join(lines, "\n")
}

func TestEachLayoutZippedOrNot(t *testing.T) {
	for want, c := range map[string]contents{
		"Canvas|oneada|11|Nim-1.java,Nim.java\nCanvas|twobo|12|hw.zip/src/Nim.java\nnotes.txt": {
			"oneada_11_5_Nim.java": "", "oneada_11_6_Nim-1.java": "", "twobo_LATE_12_7_hw.zip": contents{
				`src\Nim.java`: "", "__MACOSX/._Nim.java": "",
			}.zipped(t), "notes.txt": "",
		},
		"Moodle|. Kumar|1|Nim.java\nMoodle|Bo|2|Nim.java\nbook.csv": {
			"book.csv": "", "submissions.zip": contents{
				". Kumar_1_assignsubmission_file/Nim.java": "", "Bo_2_assignsubmission_file/Nim.java": "",
			}.zipped(t),
		},
		"Canvas|al|1|Nim.java\nCanvas|bo|2|Nim.java\nbook.csv": {"book.csv": "",
			"hw/in/al_1_5_Nim.java": "", "hw/in/bo_2_6_Nim.java": ""},
		"Canvas|anon|aB3x|Nim.java": {"LATE_anon_aB3x_5_Nim.java": ""},
		"Moodle|Ada One|7|Nim.java\nMoodle|Bo Two|8|Nim.java\nMoodle|Zoé|9|Nim.java": {
			"hw/Ada One_7_assignsubmission_file_/Nim.java": "", "hw/Bo Two_8_assignsubmission_file/Nim.java": "",
			"hw/Zoe\u0301_9_assignsubmission_file_Nim.java": "",
		},
		"Blackboard|Ada One|a1|.txt,Nim.java": {"HW 1_a1_attempt_2025-10-10-10-22-01_Nim.java": "",
			"HW 1_a1_attempt_2025-10-10-10-22-01.txt": "Name: Ada One (a1)\n"},
		"Brightspace|Ada One|10001|Nim.java\nindex.html": {
			"10001-500001 - Ada One - Oct 10, 2025 1022 AM/Nim.java": "", "index.html": "",
		},
		"|ada||Nim.java\n|bo||bo.zip/Nim.java\nlist.csv": {"ada/Nim.java": "",
			"bo.zip": contents{"Nim.java": ""}.zipped(t), "list.csv": ""},
	} {
		archive := filepath.Join(contents{"all.zip": c.zipped(t)}.unpacked(t), "all.zip")
		for _, source := range []string{archive, c.unpacked(t)} {
			if got := described(t, source); got != want {
				t.Errorf("%s gave\n%s\nwant\n%s", source, got, want)
			}
		}
	}
}

func TestANameThatIsNotUTF8(t *testing.T) {
	archive := contents{"Zo\x82/Nim.java": "", "bo/Nim.java": ""}.zipped(t)
	got := described(t, filepath.Join(contents{"all.zip": archive}.unpacked(t), "all.zip"))
	if !strings.Contains(got, "|Zoé||Nim.java") {
		t.Error(got)
	}
}

func TestABadArchiveFailsOnlyItsStudent(t *testing.T) {
	deep, many := contents{"Nim.java": ""}, contents{}
	for range MaxDepth {
		deep = contents{"in.zip": deep.zipped(t)}
	}
	for i := range MaxFiles + 1 {
		many[fmt.Sprint(i)] = ""
	}
	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "Nim.java", UncompressedSize64: MaxUnpacked + 1})
	must(t, err)
	must(t, archive.Close())

	got := described(t, contents{
		"a.zip": deep.zipped(t), "b.zip": many.zipped(t), "c.zip": huge.String(), "d.zip": "PK", "e/Nim.java": "",
	}.unpacked(t))
	for i, want := range []string{
		"inside 3 other zips", "more than 10,000 files", "more than 200 MB", "damaged", "|e||Nim.java",
	} {
		if line := strings.Split(got, "\n")[i]; !strings.Contains(line, want) {
			t.Errorf("got %q, want %q", line, want)
		}
	}
}

func TestAFolderForEachExerciseIsOneStudent(t *testing.T) {
	if got := described(t, contents{"Nim/Nim.java": "", "Pig/Nim.java": ""}.unpacked(t)); strings.Contains(got, "\n") {
		t.Error(got)
	}
}

func TestNamesThatOnlyLookLikeCanvas(t *testing.T) {
	work := contents{"Nim.java": ""}.zipped(t)
	for want, c := range map[string]contents{
		"|ada||Nim.java\n|bo||Nim.java,tests/nim_3_4_5.txt,tests/nim_5_4_2.txt": {
			"ada/Nim.java": "", "bo/Nim.java": "", "bo/tests/nim_5_4_2.txt": "", "bo/tests/nim_3_4_5.txt": "",
		},
		"|ada||Nim.java\n|bo||Nim.java\n|cy||Nim.java,nim_1_2_a.java,nim_2_3_b.java": {
			"ada/Nim.java": "", "bo/Nim.java": "", "cy/Nim.java": "", "cy/nim_1_2_a.java": "", "cy/nim_2_3_b.java": "",
		},
		"|all||Nim.java,tests/nim_3_4_5.txt,tests/nim_5_4_2.txt": {"Nim.java": "",
			"tests/nim_5_4_2.txt": "", "tests/nim_3_4_5.txt": ""},
		"|all||Nim.java,nim_3_4_5.txt,nim_5_4_2.txt": {"Nim.java": "",
			"nim_5_4_2.txt": "", "nim_3_4_5.txt": ""},
		"|ada_2025_10_14||Nim.java\n|bo_15_10_2025||bo_15_10_2025.zip/Nim.java": {"ada_2025_10_14/Nim.java": "",
			"bo_15_10_2025.zip": work},
		"|ada||Nim.java\n|bo||Nim.java\n|cy_1_2_final||Nim.java": {"ada/Nim.java": "",
			"bo/Nim.java": "", "cy_1_2_final/Nim.java": ""},
		"Canvas|ada|1|final/Nim.java\nCanvas|bo|1|final/Nim.java": {"ada_1_2_final/Nim.java": "",
			"bo_1_2_final/Nim.java": ""},
	} {
		if got := described(t, filepath.Join(contents{"all.zip": c.zipped(t)}.unpacked(t), "all.zip")); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestDatesAreInOrder(t *testing.T) {
	var last int64
	for _, date := range []string{
		"Sept 30, 2025 1159 PM", "Oct 9, 2025 1205 AM", "Oct 9, 2025 922 AM", "Oct. 9, 2025 10_22 AM",
		"October 9, 2025 1:05 PM", "Oct 9, 2025 2210", "Oct 10, 2025 1022 AM", "Jan 2, 2026 100 AM",
	} {
		s, known := owner("10001-500001 - Ada One - " + date)
		if !known || s.Files[0].Version <= last {
			t.Fatalf("%s is not the later: %+v", date, s)
		}
		last = s.Files[0].Version
	}
}

func TestAStudentInTwoDownloadsCountsOnce(t *testing.T) {
	late := contents{"ada_LATE_11_9_Nim-1.java": ""}.unpacked(t)
	first := contents{"ada_11_5_Nim.java": "", "bo_12_6_Nim.java": ""}.unpacked(t)
	class, err := Read([]string{late, first}, Wanted{Names: []string{"Nim"}})
	must(t, err)
	if len(class.Students) != 2 || len(class.Students[0].Files) != 2 ||
		!class.Students[0].Late || !strings.Contains(class.found[1], "2 students") {
		t.Errorf("%+v", class)
	}
}

func TestADownloadBesideOtherWork(t *testing.T) {
	work := contents{"Nim.java": ""}.zipped(t)
	canvas := contents{"ada_1_5_Nim.java": "", "bo_2_6_Nim.java": ""}
	for _, c := range []contents{
		{"ada_1_5_hw.zip": work, "bo_2_6_hw.zip": work, "hw/Nim.java": "", "hw 2/Nim.java": ""},
		{"submissions.zip": canvas.zipped(t), "Nim.java": "", "Pig.java": "", "Fraction.java": ""},
		{"ada_1_5_Nim.java": "", "bo_2_6_Nim.java": "", "Nim.java": "", "Pig.java": "", "Fraction.java": ""},
		{"book.csv": "", "in/ada_1_assignsubmission_file/a.pdf": "", "in/bo_2_assignsubmission_file/b.pdf": ""},
	} {
		if got := described(t, c.unpacked(t)); !strings.Contains(got, "|ada|1|") || !strings.Contains(got, "|bo|2|") {
			t.Error(got)
		}
	}
}
