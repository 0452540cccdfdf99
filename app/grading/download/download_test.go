package download

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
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
func described(t *testing.T, source string) string { return describedAs(t, Options{}, source) }

// describedAs is described with some options. If the source is refused, it returns why.
func describedAs(t *testing.T, options Options, sources ...string) string {
	t.Helper()
	options.Wanted, options.Shared = []string{"Nim", "Fraction"}, "Fraction"
	class, err := Read(sources, options)
	if err != nil {
		return err.Error()
	}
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
		"|Bak Jiwon||Nim.java\n|ada||Nim.java":         {"ada/Nim.java": "", "Bak Jiwon/Nim.java": ""},
		"|al||Nim.java\n|bo||it is damaged, or no zip": {"al/Nim.java": "", "bo/hw.zip": ""},
		"Canvas|ada|7|2025_Nim.java\nCanvas|cs_1_2|8|text.html\n" +
			"Canvas|team_1|501|Nim.java\nCanvas|team_2|502|Nim.java": {
			"team_1_501_9001_Nim.java": "", "team_2_LATE_502_9002_Nim.java": "", "cs_1_2_8_text.html": "",
			"ada_LATE_7_9003_2025_Nim.java": "",
		},
		"Moodle|Default group||Nim.java\nMoodle|Team 1|7|Nim.java": {
			"Default group_assignsubmission_file/Nim.java": "", "Team 1_7_assignsubmission_file/Nim.java": "",
		},
		"|ada||Nim.java\n|bo||it is an archive, but not a zip, so it must be unpacked by hand": {
			"ada/Nim.java": "", "bo.tar.gz": "",
		},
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

func TestAFileIDIsNeverTakenForTheUsers(t *testing.T) {
	for name, unsure := range map[string]bool{
		"ada_101_text.html": false, "ada_101_9001_text.html": true, "ada_101_9001_link.html": true,
		"ada_LATE_101_9001_text.html": false, "team_7_101_text.html": false, "team_555_LATE_101_text.html": false,
	} {
		if s, _ := owner(name, ""); s.ID != "101" || s.UnsureID != unsure {
			t.Errorf("%s gave %+v", name, s)
		}
	}
}

func TestNamesThatDifferInTheirBytesAreDifferentStudents(t *testing.T) {
	class := contents{"Zoé/Nim.java": "", "Zoe\u0301/Nim.java": ""}
	for _, name := range []string{"表田", "表川", "山田"} {
		encoded, err := japanese.ShiftJIS.NewEncoder().String(name)
		must(t, err)
		class[encoded+"/Nim.java"] = ""
	}
	archive := filepath.Join(contents{"all.zip": class.zipped(t)}.unpacked(t), "all.zip")
	if got := described(t, archive); strings.Count(got, "||Nim.java") != 5 {
		t.Error(got)
	}
	got := describedAs(t, Options{Encoding: japanese.ShiftJIS}, archive)
	if !strings.HasSuffix(got, "|Zoé||Nim.java\n|山田||Nim.java\n|表川||Nim.java\n|表田||Nim.java") {
		t.Error(got)
	}
}

func TestNoEncodingIsGuessed(t *testing.T) {
	for data, want := range map[string][2]string{ // without an encoding, and with Shift-JIS
		"café": {"café", "café"}, "\ufeffa": {"a", "a"}, "\xff\xfea\x00": {"a", "a"}, "\x95\\": {"", "表"},
		"caf\xe9": {"", ""}, "a\x00b\x00": {"", ""},
	} {
		for i, other := range []encoding.Encoding{nil, japanese.ShiftJIS} {
			if got, err := Decode([]byte(data), other); got != want[i] || (err != nil) != (got == "") {
				t.Errorf("%q in %v gave %q, %v", data, other, got, err)
			}
		}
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

func TestPartsAndBackupsAreOneStudent(t *testing.T) {
	for _, c := range []contents{
		{"part1/Nim.java": "", "part2/Fraction.java": ""}, {"src/Nim.java": "", "old/Nim.java": ""},
		{"src/Nim.java": "", "test/NimTest.java": ""}, {"Nim.java": "", "v1/Nim.java": ""},
	} {
		if got := described(t, c.unpacked(t)); strings.Contains(got, "\n") || got[0] != '|' {
			t.Error(got)
		}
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
		"5 October 2026 915 AM", "15 Oct 2026 09_15", "Oct 16, 2026 100 AM",
	} {
		s, known := owner("10001-500001 - Ada One - "+date, "")
		if !known || s.Files[0].Version <= last {
			t.Fatalf("%s is not the later: %+v", date, s)
		}
		last = s.Files[0].Version
	}
}

func TestAStudentInTwoDownloadsCountsOnce(t *testing.T) {
	late := contents{"ada_LATE_11_9_Nim-1.java": ""}.unpacked(t)
	first := contents{"ada_11_5_Nim.java": "", "bo_12_6_Nim.java": ""}.unpacked(t)
	class, err := Read([]string{late, first}, Options{Wanted: []string{"Nim"}})
	must(t, err)
	if len(class.Students) != 2 || len(class.Students[0].Files) != 2 ||
		!class.Students[0].Late || !strings.Contains(class.found[1], "2 students") {
		t.Errorf("%+v", class)
	}
}

func TestWhatCanBeReadTwoWaysIsRefusedUntilALayoutIsNamed(t *testing.T) {
	work := contents{"Nim.java": ""}.zipped(t)
	canvas := contents{"ada_1_5_Nim.java": "", "bo_2_6_Nim.java": ""}
	for _, c := range []struct {
		files  contents
		layout Layout
		want   string
	}{
		{contents{"ada_1_5_hw.zip": work, "hw/Nim.java": ""}, Canvas, "Canvas|ada|1|hw.zip/Nim.java\nhw/Nim.java"},
		{contents{"in.zip": canvas.zipped(t), "Nim.java": ""}, Canvas, "Canvas|bo|2|Nim.java\nNim.java"},
		{contents{"hw_4_2026_ada.zip": work, "hw_4_2026_bo.zip": work}, Folders, "_bo.zip/Nim.java"},
		{contents{"ada/Nim.java": "", "cy_1_2_final/Nim.java": ""}, Folders, "|cy_1_2_final||Nim.java"},
		{contents{"ada_1_5_Nim.java": "", "Bo_2_assignsubmission_file/Nim.java": ""}, Moodle, "\nada_1_5_Nim.java"},
		{contents{"Nim.java": "", "a/Nim.java": "", "b/Nim.java": ""}, Folders, "|b||Nim.java\nNim.java"},
		{contents{"a/Fraction.java": "", "b/Fraction.java": ""}, OneStudent, "a/Fraction.java,b/Fraction.java"},
	} {
		source := c.files.unpacked(t)
		if got := described(t, source); !strings.Contains(got, "two ways") || !strings.Contains(got, "-layout") {
			t.Errorf("%v gave %s", c.files, got)
		}
		if got := describedAs(t, Options{Layout: c.layout}, source); !strings.HasSuffix(got, c.want) {
			t.Errorf("as %s, got\n%s\nwant\n%s", c.layout, got, c.want)
		}
	}
}

func TestADamagedZipAmongSeveralIsOneStudentsTrouble(t *testing.T) {
	dir := contents{"ada.zip": contents{"Nim.java": ""}.zipped(t), "bo.zip": "PK"}.unpacked(t)
	got := describedAs(t, Options{}, filepath.Join(dir, "ada.zip"), filepath.Join(dir, "bo.zip"))
	if got != "|ada||Nim.java\n|bo||it is damaged, or no zip" {
		t.Error(got)
	}
}

func TestFeedbackIsOfTheKindThatCanvasWillCallIt(t *testing.T) {
	page := func(id string, files ...File) Page {
		return Page{Student{Site: Canvas, Name: "team_1", Label: "team_1", ID: id, Files: files}, "Well done"}
	}
	data, notes := Feedback([]Page{
		page("1", File{Path: "Nim.java", Version: 5}, File{Path: "essay.pdf", Version: 6}),
		page("2", File{Path: "homework.zip", Version: 7}), page("3", File{Path: "text.html"}),
	})
	files, _ := Unpack(File{Path: "f.zip", open: func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}})
	var got []string
	for _, f := range files {
		text, _ := f.Source()
		got = append(got, f.Path+": "+text)
	}
	want := []string{
		"f.zip/team-1_1_5_feedback.txt: Well done", "f.zip/team-1_2_7_feedback.zip/feedback.txt: Well done",
		"f.zip/team-1.txt: Well done",
	}
	if !slices.Equal(got, want) || len(notes) != 1 || !IsFeedback(data) {
		t.Errorf("%q, %q", got, notes)
	}
}
