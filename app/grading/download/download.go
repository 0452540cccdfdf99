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

	"golang.org/x/text/encoding/charmap"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Student is one student's work.
type Student struct {
	Site     Site
	Name, ID string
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

// Wanted is what is being marked.
type Wanted struct {
	// Names are the names of the wanted files, without their extensions. If there are none, any file will do.
	Names []string
	// OneStudent says that a folder is never a class.
	OneStudent bool
}

// Read finds the students in some folders and zips on disk. If there are several sources, each one that is not a site's
// download is taken for one student's work.
func Read(sources []string, wanted Wanted) (*Class, error) {
	c := &Class{places: map[string]int{}}
	for _, source := range sources {
		files, err := c.open(source)
		if err != nil {
			c.Close()
			return nil, err
		}
		absolute, _ := filepath.Abs(source) // so that "." has a name; it cannot fail for a source that was opened
		name := readable(filepath.Base(absolute), charmap.Windows1252)
		c.add(readable(source, charmap.Windows1252), name, files, wanted, len(sources) == 1)
	}
	c.label()
	return c, nil
}

func (c *Class) open(source string) ([]File, error) {
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, fmt.Errorf("there is no folder or zip %q", source)
	case err != nil:
		return nil, err
	case info.IsDir():
		return folderFiles(source)
	case !isZip(source):
		return nil, fmt.Errorf("%q is a file; give the course site's zip, or a folder", source)
	}
	archive, err := zip.OpenReader(source)
	if err != nil {
		return nil, fmt.Errorf("%q is damaged, or no zip; download it again", source)
	}
	c.archives = append(c.archives, archive)
	return zipFiles(&archive.Reader, File{}), nil
}

// add enrols the students in one source. shown is its path as it was given, name is the last part of that, and
// alone says that there is no other source.
func (c *Class) add(shown, name string, files []File, wanted Wanted, alone bool) {
	top := listingOf(files)
	for len(top) == 1 && !top[0].isFile() && !top.isDownload() { // one folder surrounds everything
		top = listingOf(top[0].contents())
	}
	if !wanted.OneStudent && !top.isDownload() {
		if buried, rest := top.buriedDownloads(wanted, MaxDepth); buried != nil {
			c.Strays = append(c.Strays, rest...)
			top = listingOf(buried)
		}
	}
	switch {
	case !wanted.OneStudent && top.isDownload():
		site := c.addDownload(top)
		c.note("%s is a %s download, with %s.", shown, site, words.Plural(top.owners(), "student"))
	case !wanted.OneStudent && alone && top.holdsSeveral(wanted):
		c.addFolders(top)
		c.note("%s holds a folder or a zip for each of %s.", shown, words.Plural(len(c.Students), "student"))
	default:
		c.addOne(shown, name, files)
		if alone {
			c.note("%s holds one student's work.", shown)
		} else if top.holdsSeveral(wanted) {
			c.note("%s is marked as one student's work. If it holds a class, give it alone.", shown)
		}
	}
}

func (c *Class) note(format string, args ...any) {
	c.found = append(c.found, fmt.Sprintf(format, args...))
}

// addOne enrols a source as one student's work. Its name may still be one that a site gave it, as when a wildcard
// names each folder of a download. Canvas makes no folders, so a name in its style is a coincidence.
func (c *Class) addOne(shown, name string, files []File) {
	s, known := owner(name)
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

func withoutZip(name string) string {
	if isZip(name) {
		return name[:len(name)-len(".zip")]
	}
	return name
}

// addDownload enrols the students of a site's download. One who was in an earlier download, as happens with late
// work, gets the new files as well.
func (c *Class) addDownload(top listing) (site Site) {
	for _, e := range top {
		found, known := owner(e.name)
		if !known {
			c.Strays = append(c.Strays, e.below(e.files)...)
			continue
		}
		site = found.Site
		named := found.Files[0]
		if _, seen := c.places[found.key]; !seen {
			found.Files = nil
			c.places[found.key] = len(c.Students)
			c.Students = append(c.Students, found)
		}
		s := &c.Students[c.places[found.key]]
		s.Late = s.Late || found.Late
		for _, f := range e.files {
			f.Path, f.Version = cmp.Or(path.Join(named.Path, f.Path), e.name), named.Version
			if site == Blackboard && named.Path == ".txt" {
				s.readReceipt(f)
			}
			s.Files = append(s.Files, f)
		}
	}
	return site
}

// addFolders enrols a student for each folder or zip.
func (c *Class) addFolders(top listing) {
	for _, e := range top {
		files := e.files
		if e.isFile() {
			files = e.below(files)
		}
		if e.isFile() && !isZip(e.name) {
			c.Strays = append(c.Strays, files...)
		} else {
			c.Students = append(c.Students, Student{Name: withoutZip(e.name), Files: files, key: e.name})
		}
	}
}

// label sets each student's Label. Those who share a name are told apart by their IDs, or else by their paths.
func (c *Class) label() {
	uses := map[string]int{}
	for i, s := range c.Students {
		c.Students[i].Label = cmp.Or(s.Label, s.Name)
		uses[c.Students[i].Label]++
	}
	for i, s := range c.Students {
		if uses[s.Label] > 1 && s.ID != "" {
			c.Students[i].Label += " (" + s.ID + ")"
		} else if uses[s.Label] > 1 {
			c.Students[i].Label, c.Students[i].Name = s.key, s.key
		}
	}
}
