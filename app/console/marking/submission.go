package marking

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// javaPackage is where every copied class is put, whatever package it came from.
const javaPackage = "submission"

const maxSource = 1 << 20

// submission is a student's Java files, by name.
type submission struct {
	sources map[string]string
	// notes tell the instructor of files that were passed over.
	notes []string
}

// readSubmission finds the Java files at any depth. Of two with one name it takes the less deep.
func readSubmission(folder string) submission {
	s := submission{sources: map[string]string{}}
	tree := os.DirFS(folder)
	taken := map[string]string{}
	for _, file := range s.javaFiles(tree) {
		name := path.Base(file)
		source, err := readSource(tree, file)
		switch first, again := taken[name]; {
		case err != nil:
			s.note("%s was not read: %v.", file, err)
		case !again:
			taken[name], s.sources[name] = file, source
		case source != s.sources[name]:
			s.note("%s was used, and not %s, which differs.", first, file)
		}
	}
	return s
}

func (s *submission) note(format string, args ...any) {
	s.notes = append(s.notes, printable(fmt.Sprintf(format, args...)))
}

// javaFiles lists them from the top down, without what editors and archivers leave behind.
func (s *submission) javaFiles(tree fs.FS) (files []string) {
	_ = fs.WalkDir(tree, ".", func(file string, entry fs.DirEntry, err error) error { // errors become notes
		if err != nil {
			s.note("%s was not read: %v.", file, err)
			return fs.SkipDir
		}
		name := entry.Name()
		hidden := file != "." && (strings.HasPrefix(name, ".") || name == "__MACOSX")
		switch {
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir() || hidden || path.Ext(name) != ".java":
		case !entry.Type().IsRegular():
			s.note("%s was not read: it is a link, or no ordinary file.", file)
		case name != homework.DriverFile && name != "module-info.java" && name != "package-info.java":
			files = append(files, file)
		}
		return nil
	})
	slices.SortStableFunc(files, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return files
}

// readSource returns a file as UTF-8 with plain line endings.
func readSource(tree fs.FS, file string) (string, error) {
	if info, err := fs.Stat(tree, file); err == nil && info.Size() > maxSource {
		return "", fmt.Errorf("it is larger than %d MB", maxSource>>20)
	}
	raw, err := fs.ReadFile(tree, file)
	if err != nil {
		return "", err
	}
	decoder := unicode.UTF8.NewDecoder()
	if !utf8.Valid(raw) {
		decoder = charmap.Windows1252.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), raw)
	source := strings.ToValidUTF8(string(text), "\uFFFD") // what follows UTF-8's mark is passed on unchecked
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), err
}

// missing says that an exercise's file is not there, if so.
func (s submission) missing(e homework.Exercise) string {
	want := e.String() + ".java"
	if _, found := s.sources[want]; found {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(s.sources)) {
		if strings.EqualFold(name, want) {
			return fmt.Sprintf("%s is missing. There is a %s, but Java needs the capitals to match.", want, name)
		}
	}
	return want + " is missing."
}

var (
	packageLine = regexp.MustCompile(`(?m)(^|\*/)[ \t]*package[ \t]+([\pL\pN_$.]+)[ \t]*;`)
	declaration = regexp.MustCompile(`\b(?:class|interface|enum|record)[ \t]+([\pL\pN_$]+)`)
	dottedName  = regexp.MustCompile(`[\pL\pN_$]+(?:\.[\pL\pN_$]+)*\.(?:[\pL\pN_$]+|\*)`)
)

// copyTo writes the files into dir as members of javaPackage. Every line keeps its number.
func (s submission) copyTo(dir string) error {
	var packages []string
	classes := map[string]bool{"*": true}
	for name, source := range s.sources {
		classes[strings.TrimSuffix(name, ".java")] = true
		for _, match := range declaration.FindAllStringSubmatch(source, -1) {
			classes[match[1]] = true
		}
		if match := packageLine.FindStringSubmatch(source); match != nil {
			packages = append(packages, match[2]+".")
		}
	}
	// A class may be named with its package in an import, or anywhere in the code.
	redirect := func(name string) string {
		for _, old := range packages {
			member, own := strings.CutPrefix(name, old)
			if class, _, _ := strings.Cut(member, "."); own && classes[class] {
				return javaPackage + "." + member
			}
		}
		return name
	}
	for name, source := range s.sources {
		source = dottedName.ReplaceAllStringFunc(packageLine.ReplaceAllString(source, "$1"), redirect)
		if err := writeSource(dir, name, source); err != nil {
			return err
		}
	}
	return nil
}

func writeSource(dir, name, source string) error {
	return os.WriteFile(filepath.Join(dir, name), []byte("package "+javaPackage+"; "+source), 0o600)
}
