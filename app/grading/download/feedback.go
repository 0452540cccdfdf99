package download

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Page is the feedback for one student.
type Page struct {
	Student
	Text string
}

// feedbackComment is the comment of a zip of feedback. It tells one of ours from a student's work.
const feedbackComment = "Feedback from Retrograde"

// IsFeedback reports whether a file was made by Feedback.
func IsFeedback(data []byte) bool { return bytes.HasSuffix(data, []byte(feedbackComment)) }

// Feedback returns a zip of pages, named so that the students' site accepts them, and a note for each page that the
// site will not deliver.
func Feedback(pages []Page) (data []byte, notes []string) {
	var files []Upload
	taken := map[string]bool{}
	for _, p := range pages {
		file, deliverable := p.file()
		for taken[strings.ToLower(file.Name)] {
			file.Name = "another " + file.Name
		}
		taken[strings.ToLower(file.Name)] = true
		files = append(files, file)
		if !deliverable {
			notes = append(notes, Printable(fmt.Sprintf(
				"%s cannot deliver feedback on what %s handed in, so send them %s yourself.",
				p.Site, p.Label, file.Name)))
		}
	}
	return zipped(files, feedbackComment), notes
}

func (p Page) file() (_ Upload, deliverable bool) {
	name := strings.TrimLeft(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`_/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, p.Name), ".~")
	if strings.Trim(name, "0123456789") == "" { // a site would take a number for the ID
		name = "student" + name
	}
	plain := Upload{Name: name + ".txt", Data: []byte(p.Text)}
	switch {
	case p.Site == Moodle && p.ID != "":
		return Upload{Name: name + "_" + p.ID + "_assignsubmission_file_/feedback.txt", Data: plain.Data}, true
	case p.Site != Canvas:
		return plain, p.Site != Moodle
	}

	// Canvas takes the first two numbers for the IDs of the user and of one of their files. It shows the feedback under
	// that file's name, so the feedback must be of the same kind.
	carriers := slices.DeleteFunc(slices.Clone(p.Files), func(f File) bool {
		return !slices.Contains([]string{".java", ".txt", ".zip"}, strings.ToLower(path.Ext(f.Path)))
	})
	if len(carriers) == 0 {
		return plain, false
	}
	latest := slices.MaxFunc(carriers, func(a, b File) int { return cmp.Compare(a.Version, b.Version) })
	name = fmt.Sprintf("%s_%s_%d_feedback", name, p.ID, latest.Version)
	if isZip(latest.Path) {
		return Upload{Name: name + ".zip", Data: zipped([]Upload{{Name: "feedback.txt", Data: plain.Data}}, "")}, true
	}
	return Upload{Name: name + ".txt", Data: plain.Data}, true
}

// zipped makes a zip in memory, which cannot fail.
func zipped(files []Upload, comment string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_ = archive.SetComment(comment)
	for _, f := range files {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: time.Now()})
		_, _ = w.Write(f.Data)
	}
	_ = archive.Close()
	return out.Bytes()
}
