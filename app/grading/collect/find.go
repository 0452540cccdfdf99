package collect

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

const (
	deepestZip = 3
	// largestMember keeps one student's upload from using up the room of all.
	largestMember = 20 << 20
)

// finder goes through a uploads.
type finder struct {
	results.Roster
	openings *strings.Replacer
	report   job.Report
	room     int // bytes that may still be unpacked
	// seen has the hand-ins that have been read, by their first characters, since a web page holds each link twice.
	seen     map[string]bool
	students map[string]results.Student
	count    int
}

// Find returns every hand-in within some text, files and zips.
func Find(uploads *results.Uploads, report job.Report) results.Roster {
	f := finder{
		openings: openings(), report: report, room: 4 * results.MaxMegabytes << 20,
		seen: map[string]bool{}, students: map[string]results.Student{},
	}
	sources := uploads.Sources
	if uploads.Sample != nil {
		sources = []results.Source{sample(uploads.Sample)}
	}
	for _, source := range sources {
		f.search(source.Name, source.Data, 0)
	}
	if f.count > results.MaxHandIns {
		return results.Roster{
			Refusal: "There are more than " + words.Count(results.MaxHandIns) +
				" hand-ins, which is the limit. Mark them in parts.",
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.students)) {
		f.Students = append(f.Students, f.students[name])
	}
	return f.Roster
}

func (f *finder) trouble(place, what string) {
	const most = 2 * results.MaxHandIns
	if len(f.Troubles) < most {
		f.Troubles = append(f.Troubles, words.Clip(tidy(place), 150)+": "+what+".")
	}
}

func (f *finder) search(name string, data []byte, depth int) {
	f.report(0)
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		f.searchZip(name, data, depth)
		return
	}
	text, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), data) // a hand-in is all ASCII
	f.searchText(name, string(text))
}

func (f *finder) searchZip(name string, data []byte, depth int) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil:
		f.trouble(name, "this zip is damaged")
		return
	case depth == deepestZip:
		f.trouble(name, fmt.Sprintf("it lies inside %d other zips, which is the limit", deepestZip))
		return
	}
	if slices.ContainsFunc(archive.File, marksDocument) {
		f.searchDocument(name, archive)
		return
	}
	for _, member := range archive.File {
		if isPacking(member.Name) {
			continue
		}
		place := name + "/" + member.Name
		if data, opened := f.open(place, member); opened {
			f.search(place, data, depth+1)
		}
	}
}

// marksDocument reports the member by which an office document is known from other zips.
func marksDocument(member *zip.File) bool {
	return member.Name == "[Content_Types].xml" || member.Name == "mimetype"
}

// searchDocument takes its parts as one text, since a link's address is kept apart from its words.
func (f *finder) searchDocument(name string, archive *zip.Reader) {
	var text strings.Builder
	for _, member := range archive.File {
		part, _ := f.open(name, member)
		text.Write(part)
	}
	f.searchText(name, text.String())
}

// isPacking reports a folder, or what a Mac leaves behind.
func isPacking(name string) bool {
	last := path.Base(name)
	return strings.HasSuffix(name, "/") || strings.HasPrefix(last, "._") || last == ".DS_Store"
}

func (f *finder) open(place string, member *zip.File) (data []byte, opened bool) {
	if member.UncompressedSize64 > uint64(min(largestMember, f.room)) {
		f.trouble(place, "it is too large to open")
		return nil, false
	}
	f.room -= int(member.UncompressedSize64)
	contents, err := member.Open()
	if err == nil {
		data, err = io.ReadAll(contents) // which stops at the size that the zip states
	}
	if err != nil {
		f.trouble(place, "it is damaged")
	}
	return data, err == nil
}

const opening = handin.Parameter + "="

// openings mends the other ways in which mail and editors write it.
func openings() *strings.Replacer {
	var pairs []string
	for _, equals := range []string{"%3D", "%3d", "&#61;", "&#x3D;", "&#x3d;", "=3D"} {
		pairs = append(pairs, handin.Parameter+equals, opening)
	}
	for at := 1; at <= len(opening); at++ {
		for _, gap := range []string{"\n", "\r\n", "<wbr>", "\u00ad", "\u200b"} {
			pairs = append(pairs, opening[:at]+gap+opening[at:], opening)
		}
	}
	return strings.NewReplacer(pairs...)
}

func (f *finder) searchText(name, text string) {
	if strings.Contains(text, "Encoding: quoted-printable") { // a saved mail, whose long lines end with =
		text = strings.NewReplacer("=\r\n", "", "=\n", "").Replace(text)
	}
	parts := strings.Split(f.openings.Replace(text), opening)
	if len(parts) == 1 {
		f.trouble(name, "it holds no hand-in")
	}
	line, before := 1, unwrapped(parts[0])
	for i, part := range parts[1:] {
		f.report(0)
		part = unwrapped(part)
		start := startOf(part)
		line += strings.Count(parts[i], "\n")
		// An editor shortens the words of a link, after the whole address.
		shortened := f.seen[startOf(before)] && strings.HasPrefix(before, start) &&
			strings.Contains(before, ">") && !strings.Contains(before, "</")
		switch in, err := handin.Read(part); {
		case f.count > results.MaxHandIns:
			return
		case err != nil && !shortened:
			f.trouble(fmt.Sprintf("%s, line %d", name, line), "a hand-in cannot be read, because "+err.Error())
		case err == nil && !f.seen[start]:
			f.seen[start] = true
			f.enrol(in)
		}
		before = part
	}
}

var lineBreaks = strings.NewReplacer("\r", "", "\n", "")

// unwrapped mends a line break in a hand-in's length or checksum. Reading it passes over any later one.
func unwrapped(text string) string {
	end := min(len(text), startLength)
	return lineBreaks.Replace(text[:end]) + text[end:]
}

// startLength is enough of a hand-in to hold its length and checksum.
const startLength = 18

// startOf returns those first characters, as far as they are there.
func startOf(text string) string {
	text = text[:min(len(text), startLength)]
	if end := strings.IndexFunc(text, func(r rune) bool {
		return r != '.' && !unicode.IsDigit(r) && !unicode.IsLower(r)
	}); end >= 0 {
		text = text[:end]
	}
	return strings.TrimRight(text, ".")
}

// tidy makes a name one line of what can be seen.
func tidy(name string) string {
	visible := strings.Map(func(r rune) rune {
		const joiner, nonJoiner = '\u200d', '\u200c' // some scripts spell with these
		if unicode.IsGraphic(r) || unicode.IsSpace(r) || r == joiner || r == nonJoiner {
			return r
		}
		return -1
	}, norm.NFC.String(name))
	return strings.Join(strings.Fields(visible), " ")
}

func (f *finder) enrol(in handin.HandIn) {
	f.count++
	in.Name = cmp.Or(tidy(in.Name), fmt.Sprintf("No name (%d)", f.count))
	key := strings.ReplaceAll(strings.ToLower(in.Name), "’", "'")
	s, repeated := f.students[key]
	if repeated {
		s.Earlier++
	}
	if !repeated || in.Made >= s.Made {
		s.HandIn = in
	}
	f.students[key] = s
}
