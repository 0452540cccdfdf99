// Package download finds each student's files in what a course site gives an instructor.
package download

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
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
	// Label tells the student from all others. For a folder it is the folder's name.
	Label string
	Late  bool
	Files []File

	key string
}

// Class is all the work that was found.
type Class struct {
	Students []Student
	// Found says what each folder or zip was taken for, and Strays lists the files that are nobody's.
	Found, Strays []string

	archives []io.Closer
}

// Close closes the zips, after which their files cannot be read.
func (c *Class) Close() {
	for _, archive := range c.archives {
		_ = archive.Close() // it was only read
	}
}

// Wanted is what is being marked.
type Wanted struct {
	// Names are those of the files, without their extensions.
	Names []string
	// OneStudent says that a folder is never a class.
	OneStudent bool
}

// Read finds the students in some folders and zips. Of several, one that is no site's download is one student's.
func Read(sources []string, wanted Wanted) (*Class, error) {
	c := &Class{}
	for _, source := range sources {
		files, err := c.open(source)
		if err != nil {
			c.Close()
			return nil, err
		}
		c.add(source, files, wanted, len(sources) == 1)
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
	case !IsZip(source):
		return nil, fmt.Errorf("%q is a file; give the course site's zip, or a folder", source)
	}
	archive, err := zip.OpenReader(source)
	if err != nil {
		return nil, fmt.Errorf("%q is damaged, or no zip; download it again", source)
	}
	c.archives = append(c.archives, archive)
	return zipFiles(&archive.Reader), nil
}

// top groups files by the first part of their paths, in order.
func top(files []File) (names []string, inside map[string][]File) {
	inside = map[string][]File{}
	for _, f := range files {
		name, rest, _ := strings.Cut(f.Path, "/")
		f.Path = rest
		inside[name] = append(inside[name], f)
	}
	return slices.Sorted(maps.Keys(inside)), inside
}

func isPlainFile(files []File) bool {
	return len(files) == 1 && files[0].Path == "" && !files[0].folder
}

func (c *Class) add(source string, files []File, wanted Wanted, alone bool) {
	names, inside := top(files)
	for len(names) == 1 && !isPlainFile(inside[names[0]]) && !recognised(names, inside) { // a folder round it all
		names, inside = top(slices.DeleteFunc(inside[names[0]], func(f File) bool { return f.Path == "" }))
	}
	if buried, rest := buriedDownloads(names, inside, wanted, MaxDepth); buried != nil &&
		!wanted.OneStudent && !recognised(names, inside) {
		for _, name := range rest {
			c.stray(name, inside[name])
		}
		names, inside = top(buried)
	}
	before, shown := len(c.Students), readable(source, charmap.Windows1252)
	switch {
	case !wanted.OneStudent && recognised(names, inside):
		site := c.addDownload(names, inside)
		c.Found = append(c.Found,
			fmt.Sprintf("%s is a %s download, with %s.", shown, site, words.Plural(owners(names), "student")))
	case !wanted.OneStudent && alone && holdsSeveral(names, inside, wanted):
		c.addFolders(names, inside)
		c.Found = append(c.Found, fmt.Sprintf("%s holds a folder or a zip for each of %s.",
			shown, words.Plural(len(c.Students)-before, "student")))
	default:
		absolute, _ := filepath.Abs(source) // it has been opened
		name := readable(filepath.Base(absolute), charmap.Windows1252)
		s, _ := owner(name) // as when a wildcard names each folder of a download
		s.Name, s.Label, s.Files, s.key = cmp.Or(s.Name, withoutZip(name)),
			withoutZip(name), files, filepath.Clean(shown)
		if s.Site == Canvas {
			s.Site, s.ID, s.Name = Folders, "", s.Label
		}
		c.enrol(s)
		if alone {
			c.Found = append(c.Found, shown+" holds one student's work.")
		} else if holdsSeveral(names, inside, wanted) {
			c.Found = append(c.Found, shown+" is marked as one student's work. If it holds a class, give it alone.")
		}
	}
}

// enrol joins a student's folders, since Moodle makes one for their files and one for their text.
func (c *Class) enrol(s Student) {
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
	if IsZip(name) {
		return name[:len(name)-len(".zip")]
	}
	return name
}

func (c *Class) stray(name string, files []File) {
	for _, f := range files {
		if !f.folder {
			c.Strays = append(c.Strays, path.Join(name, f.Path))
		}
	}
}

func (c *Class) addDownload(names []string, inside map[string][]File) (site Site) {
	places := map[string]int{} // late work may come in a second download
	for at, s := range c.Students {
		places[s.key] = at
	}
	for _, name := range names {
		found, known := owner(name)
		if !known {
			c.stray(name, inside[name])
			continue
		}
		site = found.Site
		named := found.Files[0]
		if _, seen := places[found.key]; !seen {
			found.Files, places[found.key] = nil, len(c.Students)
			c.Students = append(c.Students, found)
		}
		s := &c.Students[places[found.key]]
		s.Late = s.Late || found.Late
		for _, f := range inside[name] {
			f.Path, f.Version = cmp.Or(path.Join(named.Path, f.Path), name), named.Version
			if site == Blackboard && named.Path == ".txt" {
				s.readReceipt(f)
			}
			s.Files = append(s.Files, f)
		}
	}
	return site
}

func (c *Class) addFolders(names []string, inside map[string][]File) {
	for _, name := range names {
		files := inside[name]
		if isPlainFile(files) && !IsZip(name) {
			c.stray(name, files)
			continue
		} else if isPlainFile(files) {
			files[0].Path = name
		}
		c.Students = append(c.Students, Student{Name: withoutZip(name), Files: files, key: name})
	}
}

// label gives students who share a name their IDs, or their folders' paths.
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
