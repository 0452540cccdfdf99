package java

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/logic/homework"
)

// source is one Java file.
type source struct {
	download.File
	text       string
	pkg, class string // what Java knows it as
	repeat     int    // the 2 of Name-2.java
	misnamed   bool   // its file is not named after its class
}

// backupsLast orders two files. A backup may well have been saved or uploaded after the work itself.
func backupsLast(a, b source) int {
	return falseFirst(a.IsBackup(), b.IsBackup())
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// fullName is that of its class.
func (s source) fullName() string { return strings.TrimPrefix(s.pkg+"."+s.class, ".") }

// submission is a student's Java files, the most likely to be meant first.
type submission struct {
	sources []source
	// unread are the files that may hold some of the work, but could not be read.
	unread []download.Unopened
	// notes tell the instructor of files that were passed over.
	notes []string
}

var sourceEnding = regexp.MustCompile(`(?i)\.java(\.txt)?$`)

func readSubmission(student download.Student) submission {
	var s submission
	var files, others []download.File
	files, s.unread = download.Unpack(student.Files...)
	for _, f := range files {
		if !sourceEnding.MatchString(f.Path) {
			others = append(others, f)
			continue
		}
		text, err := f.Source()
		if err != nil {
			s.unread = append(s.unread, download.Unopened{File: f, Err: err})
		} else if found := identify(f, plainLines.Replace(text)); !slices.Contains(notStudents, found.class) {
			s.sources = append(s.sources, found)
		}
	}
	s.considerOthers(others)
	for _, f := range s.unread {
		s.note("%s was not read: %v.", f.Path, f.Err)
	}
	depth := func(s source) int { return strings.Count(s.Path, "/") }
	slices.SortStableFunc(s.sources, func(a, b source) int {
		hoursNewer := int(b.Modified.Sub(a.Modified).Hours()) // files that were copied together differ by less
		return cmp.Or(backupsLast(a, b), cmp.Compare(b.Version, a.Version), hoursNewer,
			falseFirst(a.misnamed, b.misnamed), depth(a)-depth(b), b.repeat-a.repeat, b.Modified.Compare(a.Modified))
	})
	return s
}

var notStudents = []string{homework.Fraction.Driver(), homework.Pig.Driver(), "module-info", "package-info"}

func (s *submission) note(format string, args ...any) {
	if note := printable(fmt.Sprintf(format, args...)); !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

var plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// considerOthers finds work that came in a form which cannot be compiled, such as PigMath.docx or a link.
func (s *submission) considerOthers(others []download.File) {
	var names []string
	missing := slices.DeleteFunc(exerciseNames(), func(class string) bool {
		return slices.ContainsFunc(s.sources, func(found source) bool { return found.class == class })
	})
	for _, f := range others {
		isLink := len(s.sources) == 0 && path.Ext(f.Path) == ".html"
		if isLink || slices.ContainsFunc(missing, func(class string) bool { return mayHold(f, class) }) {
			s.unread = append(s.unread, download.Unopened{File: f, Err: errors.New("it is not a Java source file")})
		}
		names = append(names, f.Path)
	}
	if len(s.sources) == 0 && len(names) > 0 {
		s.note("There is no Java file, only %s.", words.List(names[:min(len(names), 5)], "and"))
	}
}

// mayHold reports whether a file's name or its contents suggest that it holds a class.
func mayHold(f download.File, class string) bool {
	const mostBytes = 5 << 20
	if named := strings.HasPrefix(path.Base(f.Path), class); named || f.Size > mostBytes {
		return named
	}
	text, _ := f.Text() // what cannot be read shows nothing
	return strings.Contains(text, class) && strings.Contains(text, "class")
}

// doubt returns an error if a file that could not be read might change the mark. That is so if anything has failed,
// or if the file may be a later version of one that was read.
func (s *submission) doubt(allRight bool) error {
	for _, f := range s.unread {
		isArchive := !sourceEnding.MatchString(f.Path)
		supersedes := func(read source) bool {
			return isArchive && f.Version > read.Version || read.class == identify(f.File, "").class
		}
		matters := !allRight || slices.ContainsFunc(s.sources, supersedes)
		if matters && (!f.IsBackup() || len(s.sources) == 0) {
			return fmt.Errorf("%w, since %s was not read: %w", errForAPerson, f.Path, f.Err)
		}
	}
	return nil
}

const identifier = `[\pL\pN_$]+`

var (
	notCode     = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	packageLine = regexp.MustCompile(`(?m)(^|\*/)[ \t]*package\s+(` + identifier + `(?:\.` + identifier + `)*)[ \t]*;`)
	declaration = regexp.MustCompile(`\b(?:class|interface|enum|record)\s+(` + identifier + `)`)
	// renamed matches the suffixes, such as " (1)", that course sites and browsers add to a duplicate file name.
	renamed = regexp.MustCompile(`(?:-(\d{1,3})|-[[:xdigit:]-]{36}| ?\((\d{1,3})\))+$`)
)

// identify finds which class a file holds: the one in its name if it declares that, or else the one that it declares.
func identify(f download.File, text string) source {
	s := source{File: f, text: text, class: sourceEnding.ReplaceAllString(path.Base(f.Path), "")}
	if match := renamed.FindStringSubmatch(s.class); match != nil {
		s.class = strings.TrimSuffix(s.class, match[0])
		s.repeat, _ = strconv.Atoi(cmp.Or(match[1], match[2], "1000")) // a UUID comes after the numbers have run out
	}
	code := notCode.ReplaceAllString(text, " ")
	if match := packageLine.FindStringSubmatch(code); match != nil {
		s.pkg = match[2]
	}
	var declared []string
	for _, match := range declaration.FindAllStringSubmatch(code, -1) {
		declared = append(declared, match[1])
	}
	alike := func(name string) bool { return strings.EqualFold(name, s.class) }
	if len(declared) > 0 && !slices.ContainsFunc(declared, alike) && !slices.ContainsFunc(exerciseNames(), alike) {
		s.misnamed = true
		s.class = declared[max(0, slices.IndexFunc(declared, func(name string) bool {
			return slices.Contains(exerciseNames(), name)
		}))]
	}
	return s
}

func exerciseNames() (names []string) {
	for _, e := range homework.Exercises() {
		names = append(names, e.String())
	}
	return names
}

// project is the files that one exercise is compiled from, its own first.
type project []source

// project takes one file for each class: of several, the newest, and then the nearest to the exercise's own.
// If the exercise's own file is missing, it returns a sentence that says so.
func (s *submission) project(e homework.Exercise) (p project, missing string) {
	own := slices.IndexFunc(s.sources, func(f source) bool { return f.class == e.String() })
	if own < 0 {
		return nil, s.missing(e)
	}
	entry := s.sources[own]
	nearness := func(f source) (shared int) {
		here, there := strings.Split(path.Dir(entry.Path)+"/.", "/"), strings.Split(path.Dir(f.Path)+"/.", "/")
		for shared < min(len(here), len(there)) && here[shared] == there[shared] {
			shared++
		}
		return shared
	}
	candidates := slices.Clone(s.sources)
	slices.SortStableFunc(candidates, func(a, b source) int {
		return cmp.Or(backupsLast(a, b), cmp.Compare(b.Version, a.Version), nearness(b)-nearness(a))
	})
	p = project{entry}
	for _, f := range candidates {
		switch {
		case f.class != entry.class || f.text == entry.text:
		case f.Path == entry.Path:
			s.note("%s was handed in more than once, and the newest was used.", f.Path)
		default:
			s.note("%s was used, and not %s, which differs.", entry.Path, f.Path)
		}
		if !slices.ContainsFunc(p, func(taken source) bool { return taken.fullName() == f.fullName() }) {
			p = append(p, f)
		}
	}
	return p, ""
}

func (s *submission) missing(e homework.Exercise) string {
	for _, f := range s.sources {
		if strings.EqualFold(f.class, e.String()) {
			return fmt.Sprintf(
				"%v.java is missing. There is a %s.java, but Java needs the capitals to match.", e, f.class)
		}
	}
	return e.String() + ".java is missing."
}
