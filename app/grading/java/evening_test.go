package java_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func (f files) zipped(t *testing.T) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range f {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// evening marks a download, and returns what was said, the files that were written and the feedback.
func evening(t *testing.T, download files, gradebook string) (string, files, fs.FS) {
	needJDK(t)
	dir := files{"submissions.zip": download.zipped(t), "book.csv": gradebook}.write(t, "evening")
	in := func(name string) string { return filepath.Join(dir, name) }
	code, out, errs := check("-grades", in("grades.csv"), "-feedback",
		in("feedback.zip"), "-gradebook", in("book.csv"), in("submissions.zip"))
	written := read(t, dir)
	feedback, err := zip.NewReader(bytes.NewReader([]byte(written["feedback.zip"])),
		int64(len(written["feedback.zip"])))
	if code != 1 || err != nil || written["book.csv"] != gradebook {
		t.Fatalf("exit %d, %v: %s%s", code, err, out, errs)
	}
	return out, written, feedback
}

func wantParts(t *testing.T, text, parts string) {
	t.Helper()
	if !says(text, parts) {
		t.Errorf("want %q in:\n%s", parts, text)
	}
}

func TestFromCanvasAndBack(t *testing.T) {
	plain, spaced := read(t, "testdata/plain"), withNim(t, "println()", `println(" ")`)
	out, written, feedback := evening(t, files{
		"oneada_11_501_ThreePileNim.java":   "class ThreePileNim {",
		"oneada_11_601_ThreePileNim-1.java": plain["ThreePileNim.java"],
		"oneada_11_502_BigFraction.java":    plain["BigFraction.java"],
		"oneada_11_503_PigMath.java":        plain["PigMath.java"],
		"twobo_LATE_12_504_hw.zip":          spaced.zipped(t), "threecy_13_505_hw.zip": "no zip", "notes.txt": "",
	}, "Student,ID,Section,Java (77)\n    Points Possible,,,20\n"+
		"\"One, Ada\",11,A,\n\"Two, Bo\",12,A,\n\"Four, Di\",14,A,3\n")

	wantParts(t, out, "Not judged…threecy…damaged…Canvas download, with 3 students…notes.txt…no work…Four, "+
		"Di…ThreePileNim-1.java was used…ommonest")
	wantParts(t, written["grades.csv"], "oneada,11,,6,8,6,20…threecy,13,,,,,\r…twobo,12,yes,4.8,8,6,18.8")
	wantParts(t, written["book-marked.csv"], "Ada\",11,A,20…Bo\",12,A,18.8…Di\",14,A,3")
	page, _ := fs.ReadFile(feedback, "oneada_11_601_feedback.txt")
	wantParts(t, string(page), "20 of 20")
}

func TestFromMoodleAndBack(t *testing.T) {
	download := files{"Bo Two_8_assignsubmission_file/essay.pdf": ""}
	for name, text := range read(t, "testdata/plain") {
		download["Zoé One_7_assignsubmission_file/"+name] = text
	}
	out, written, feedback := evening(t, download,
		"\ufeffIdentifier,Full name,Grade,Maximum Grade\nParticipant 7,Zoé One,,100.00\nParticipant 8,Bo Two,,100.00\n")

	wantParts(t, out, "Moodle download, with 2 students…out of 100…only essay.pdf")
	wantParts(t, written["book-marked.csv"], "\ufeffIdentifier…Participant 7,Zoé One,100,…Participant 8,Bo Two,0,")
	page, _ := fs.ReadFile(feedback, "Zoé One_7_assignsubmission_file_/feedback.txt")
	wantParts(t, string(page), "20 of 20")
}

func TestATeamsMarkGoesToItsMembers(t *testing.T) {
	download := files{"Team B_8_assignsubmission_file/essay.pdf": ""}
	for name, text := range read(t, "testdata/plain") {
		download["Team A_7_assignsubmission_file/"+name] = text
	}
	out, written, _ := evening(t, download, "Identifier,Full name,Group,Grade\n"+
		"Participant 1,Ada One,Team_A,\nParticipant 2,Bo Two,Team_A,\n"+
		"Participant 7,Cy Three,Team B,\nParticipant 8,Di Four,Team C,\n")

	wantParts(t, out, "marks of 3 students…no work…Di Four")
	wantParts(t, written["book-marked.csv"], "Ada One,Team_A,20…Bo Two,Team_A,20…Cy Three,Team B,0…Di Four,Team C,\r")
}

func TestABackupIsNotMarked(t *testing.T) {
	plain := read(t, "testdata/plain")
	unfinished := "public class BigFraction {"
	out, written, _ := evening(t, files{
		"ada_11_1_ThreePileNim.java": plain["ThreePileNim.java"], "ada_11_2_PigMath.java": plain["PigMath.java"],
		"ada_11_3_BigFraction.java": plain["BigFraction.java"], "ada_11_4_BigFraction_old.java": unfinished,
		"ada_11_9_BigFraction - Copy.java": unfinished,
		"bo_12_5_hw.zip": files{
			"BigFraction - Copy.java": unfinished, "src/BigFraction.java.txt": plain["BigFraction.java"],
		}.zipped(t),
		"di_14_7_BigFraction.java": unfinished,
		"di_14_8_BAKER_Old_HW.zip": files{"BigFraction_Harold.java": plain["BigFraction.java"]}.zipped(t),
		"cy_13_6_hw.zip": files{
			"old/BigFraction.java": unfinished, "harold/src/BigFraction.java": plain["BigFraction.java"],
		}.zipped(t),
	}, "Student,ID,Section,Java (77)\nAda,11,A,\n")

	wantParts(t, out, "not BigFraction_old.java")
	wantParts(t, written["grades.csv"], "ada,11,,6,8,6,20…bo,12,,0,8,0,8…cy,13,,0,8,0,8…di,14,,0,8,0,8")
}

func TestTheSameCommandRunsAgainAmongItsOutputs(t *testing.T) {
	needJDK(t)
	t.Chdir(files{
		"submissions.zip": files{"ada_1_5_hw.zip": read(t, "testdata/plain").zipped(t)}.zipped(t),
		"book.csv":        "Student,ID,Section\nAda,1,A\n",
	}.write(t, "evening"))
	for range 2 {
		code, out, errs := check("-csv", "a.csv", "-grades", "b.csv", "-feedback", "c.zip",
			"-gradebook", "book.csv", ".")
		if code != 0 || strings.Contains(out, "c.zip") {
			t.Fatalf("exit %d: %s%s", code, out, errs)
		}
	}
}
