// Package download finds each student's files in what a course site gives an instructor. It reads folders and zips
// on disk, and files in memory. No other package walks through a zip.
package download

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Student is one student's work.
type Student struct {
	// Site is the course site that named the work, or empty.
	Site     Layout
	Name, ID string
	// UnsureID says that the ID may not be the one in the site's gradebook, as with anonymous marking.
	UnsureID bool
	// Label is a name that no other student has. For a folder it is the folder's name.
	Label string
	Late  bool
	Files []File

	// key is the same for all of one student's entries, even in different downloads.
	key string
}

// Class is all the work that was found.
type Class struct {
	Students []Student
	// Strays are the files that belong to no student.
	Strays []File

	options  Options
	found    []string       // a sentence for each source, which says what it was taken for
	places   map[string]int // the index in Students of each key from a site's download
	archives []io.Closer
}

// Summary says what each source was taken for, and lists the files that belong to no student.
func (c *Class) Summary() string {
	lines := slices.Clone(c.found)
	if len(lines) != 1 {
		lines = append(lines, "There are "+words.Plural(len(c.Students), "student")+" to mark.")
	}
	for _, stray := range c.Strays {
		lines = append(lines, "This belongs to no student, and is not marked: "+stray.Path)
	}
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n") + "\n\n"
}

// Close closes the zips, after which their files cannot be read.
func (c *Class) Close() {
	for _, archive := range c.archives {
		_ = archive.Close() // nothing was written, so nothing can be lost
	}
}

// Options say what is being marked, and how to read it.
type Options struct {
	// Wanted are the names of the wanted Java classes. If there are none, any file will do.
	Wanted []string
	// Shared is the wanted class that another one uses, so that one student may well have two copies of it.
	Shared string
	// Layout says what the sources are. If it is empty, they are recognised.
	Layout Layout
	// Encoding is that of names and texts that are not UTF-8. It may be nil.
	Encoding encoding.Encoding
	// Outputs are files that an earlier run may have written among the work. They are passed over.
	Outputs []string
}

func newClass(options Options) *Class { return &Class{options: options, places: map[string]int{}} }

// Read finds the students in some folders and zips on disk. If there are several sources, each one that is not a site's
// download is taken for one student's work.
func Read(sources []string, options Options) (*Class, error) {
	c := newClass(options)
	for _, source := range sources {
		files, err := c.open(source, len(sources) == 1)
		if err == nil {
			absolute, _ := filepath.Abs(source) // so that "." has a name; it cannot fail for a source that was opened
			name := readable(filepath.Base(absolute), options.Encoding)
			err = c.add(readable(source, options.Encoding), name, files, len(sources) == 1)
		}
		if err != nil {
			c.Close()
			return nil, err
		}
	}
	c.label()
	return c, nil
}

// open lists a source. Among several, an archive that cannot be opened is one student's trouble, and not everyone's.
func (c *Class) open(source string, alone bool) ([]File, error) {
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("there is no folder or zip %q", source)
	case err != nil:
		return nil, err
	case info.IsDir():
		return folderFiles(source, c.options)
	case !isArchive(source):
		return nil, fmt.Errorf("%q is a file; give the course site's zip, or a folder", source)
	}
	archive, err := zip.OpenReader(source)
	switch {
	case err == nil:
		c.archives = append(c.archives, archive)
		return zipFiles(&archive.Reader, File{encoding: c.options.Encoding}), nil
	case alone:
		return nil, fmt.Errorf("%q is damaged, or no zip; download it again, or unpack it", source)
	}
	return []File{{Path: readable(filepath.Base(source), c.options.Encoding), open: failing(errDamaged)}}, nil
}

// add enrols the students in one source. shown is its path as it was given, name is the last part of that, and
// alone says that there is no other source.
func (c *Class) add(shown, name string, files []File, alone bool) error {
	found, err := c.options.recognise(files)
	ownFolder := !alone && c.options.Layout == "" && found.layout == Folders
	switch {
	case ownFolder:
		c.addOne(shown, name, files)
		c.note("%s is marked as one student's work. If it holds a class, add -layout folders.", shown)
	case err != nil:
		return fmt.Errorf("%s %w", shown, err)
	case found.layout == OneStudent:
		c.addOne(shown, name, files)
		if alone {
			c.note("%s holds one student's work.", shown)
		}
	case found.layout == Folders:
		c.Strays = append(c.Strays, found.beside...)
		c.note("%s holds a folder or a zip for each of %s.", shown, words.Plural(c.addFolders(found.top), "student"))
	default:
		c.Strays = append(c.Strays, found.beside...)
		c.note("%s is a %s download, with %s.", shown, found.layout, words.Plural(c.addDownload(found.top), "student"))
	}
	return nil
}

func (c *Class) note(format string, args ...any) {
	c.found = append(c.found, fmt.Sprintf(format, args...))
}

// addOne enrols a source as one student's work. Its name may still be one that a site gave it, as when a wildcard
// names each folder of a download. Canvas makes no folders, so a name in its style is a coincidence.
func (c *Class) addOne(shown, name string, files []File) {
	s, known := owner(name, c.options.Layout)
	if !known || s.Site == Canvas {
		s = Student{Name: withoutZip(name), Late: s.Late}
	}
	s.Label, s.Files, s.key = withoutZip(name), files, filepath.Clean(shown)

	// Moodle makes one folder for a student's files and another for their text, so the two are joined.
	same := slices.IndexFunc(c.Students, func(other Student) bool {
		return s.Site == Moodle && other.Site == Moodle && other.ID == s.ID && other.Name == s.Name
	})
	if same < 0 {
		c.Students = append(c.Students, s)
	} else {
		c.Students[same].Files = append(c.Students[same].Files, s.Files...)
	}
}

func withoutZip(name string) string { return archiveName.ReplaceAllString(name, "") }

// addDownload enrols the students of a site's download, and counts them. One who was in an earlier download, as
// happens with late work, gets the new files as well.
func (c *Class) addDownload(top listing) (students int) {
	keys := map[string]bool{}
	for _, e := range top {
		found, _ := owner(e.name, c.options.Layout)
		keys[found.key] = true
		named := found.Files[0]
		if _, seen := c.places[found.key]; !seen {
			found.Files = nil
			c.places[found.key] = len(c.Students)
			c.Students = append(c.Students, found)
		}
		s := &c.Students[c.places[found.key]]
		s.Late, s.UnsureID = s.Late || found.Late, s.UnsureID && found.UnsureID
		for _, f := range e.files {
			f.Path, f.Version = cmp.Or(path.Join(named.Path, f.Path), e.name), named.Version
			if s.Site == Blackboard && named.Path == ".txt" {
				s.readReceipt(f)
			}
			s.Files = append(s.Files, f)
		}
	}
	return len(keys)
}

// addFolders enrols a student for each folder or archive, and counts them.
func (c *Class) addFolders(top listing) (students int) {
	for _, e := range top {
		files := e.files
		if e.isFile() {
			files = e.below(files)
		}
		if e.isFile() && !isArchive(e.name) {
			c.Strays = append(c.Strays, files...)
		} else {
			c.Students = append(c.Students, Student{Name: withoutZip(e.name), Files: files, key: e.name})
			students++
		}
	}
	return students
}

// label sets each student's Label. Those who share a name are told apart by their IDs, or else by their paths.
func (c *Class) label() {
	uses, keyUses := map[string]int{}, map[string]int{}
	for i, s := range c.Students {
		c.Students[i].Label = cmp.Or(s.Label, s.Name)
		uses[c.Students[i].Label]++
	}
	for i, s := range c.Students {
		if uses[s.Label] > 1 && s.ID != "" {
			c.Students[i].Label += " (" + s.ID + ")"
		} else if uses[s.Label] > 1 {
			keyUses[s.key]++
			label := s.key + words.If(keyUses[s.key] > 1, fmt.Sprintf(" (%d)", keyUses[s.key]), "")
			c.Students[i].Label, c.Students[i].Name = label, label
		}
	}
}
