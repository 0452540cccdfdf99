package download

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// listing is what a folder or a zip holds at its top level, sorted by name.
type listing []entry

// entry is one file or folder of a listing.
type entry struct {
	name string
	// files have paths relative to the entry, so the entry's own File has an empty one.
	files []File
}

// listingOf groups files by the first part of their paths.
func listingOf(files []File) (top listing) {
	inside := map[string][]File{}
	for _, f := range files {
		name, rest, _ := strings.Cut(f.Path, "/")
		f.Path = rest
		inside[name] = append(inside[name], f)
	}
	for _, name := range slices.Sorted(maps.Keys(inside)) {
		top = append(top, entry{name, inside[name]})
	}
	return top
}

func (e entry) isFile() bool { return len(e.files) == 1 && e.files[0].Path == "" && !e.files[0].folder }

// contents returns what is inside a folder or a zip.
func (e entry) contents() []File {
	if e.isFile() {
		inside, _ := e.below(e.files)[0].unzip() // if it is a damaged zip, Unpack says so later
		return inside
	}
	return slices.DeleteFunc(slices.Clone(e.files), func(f File) bool { return f.Path == "" })
}

// below puts the entry's name back at the start of some files' paths. It leaves out folders.
func (e entry) below(files []File) (named []File) {
	for _, f := range files {
		if !f.folder {
			f.Path = path.Join(e.name, f.Path)
			named = append(named, f)
		}
	}
	return named
}
