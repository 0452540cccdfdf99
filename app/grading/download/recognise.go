package download

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// buriedDownloads looks for a site's download below some names, as when it lies beside the gradebook.
// It returns what is in those, and the names that hold none.
func buriedDownloads(
	names []string, inside map[string][]File, wanted Wanted, depth int,
) (buried []File, rest []string) {
	const fewEnoughToOpen = 10
	for _, name := range names {
		files := slices.DeleteFunc(slices.Clone(inside[name]), func(f File) bool { return f.Path == "" })
		if isPlainFile(inside[name]) && IsZip(name) && len(names) <= fewEnoughToOpen {
			files, _ = inside[name][0].unzip() // a bad one is reported when it is marked
			_, below := top(files)
			files = below[""]
		}
		below, within := top(files)
		if !recognised(below, within) || owners(below) < 2 || !namesWork(below, wanted) {
			files = nil
		}
		if files == nil && depth > 1 {
			files, _ = buriedDownloads(below, within, wanted, depth-1)
		}
		if files == nil {
			rest = append(rest, name)
		}
		buried = append(buried, files...)
	}
	return buried, rest
}

// namesWork tells a download from a student's data files, such as nim_5_4_2.txt, which Canvas could have named.
func namesWork(names []string, wanted Wanted) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		s, known := owner(name)
		isWanted := func(want string) bool { return strings.Contains(s.Files[0].Path, want) }
		return known && (s.Site != Canvas || IsZip(name) || slices.ContainsFunc(wanted.Names, isWanted))
	})
}

func owners(names []string) int {
	keys := map[string]bool{}
	for _, name := range names {
		if s, known := owner(name); known {
			keys[s.key] = true
		}
	}
	return len(keys)
}

// recognised reports whether some names are a site's download. A student's own name might look like a site's by
// chance, so a third of them must. Canvas's are the easiest to mistake, so beside other work
// two of them must hold some.
func recognised(names []string, inside map[string][]File) bool {
	bySite := map[Site][]string{}
	for _, name := range names {
		s, _ := owner(name)
		bySite[s.Site] = append(bySite[s.Site], name)
	}
	count := len(names) - len(bySite[Folders])
	others := withWork(bySite[Folders], inside)
	if count == len(bySite[Canvas]) && withWork(bySite[Canvas], inside) < min(others, 2) {
		return false
	}
	return count > 0 && 3*count >= len(names)
}

// withWork counts the names that are, or hold, a Java file or a zip.
func withWork(names []string, inside map[string][]File) (count int) {
	isWork := func(name string) bool { return IsZip(name) || strings.EqualFold(path.Ext(name), ".java") }
	for _, name := range names {
		if isWork(name) || slices.ContainsFunc(inside[name], func(f File) bool { return isWork(f.Path) }) {
			count++
		}
	}
	return count
}

var partOfProject = regexp.MustCompile(
	`(?i)^(src|source|main|tests?|bin|out|build|target|old|backup|copy|final|draft|v\d|` +
		`(threepile)?nim|(big)?fractions?|pig(math)?|(ex|exercise|part|problem|task|q|question)[ _-]?\d)$`)

// holdsSeveral reports whether one wanted file turns up in several folders, which are not just the parts of a project.
func holdsSeveral(names []string, inside map[string][]File, wanted Wanted) bool {
	for _, want := range wanted.Names {
		holders, needed := 0, 2
		for _, name := range names {
			holds := IsZip(name) || slices.ContainsFunc(inside[name], func(f File) bool {
				return strings.Contains(path.Base(f.Path), want) || IsZip(f.Path)
			})
			if strings.HasPrefix(name, want) && isPlainFile(inside[name]) {
				needed = 3 // the folders may be its older versions
			} else if holds && !partOfProject.MatchString(name) {
				holders++
			}
		}
		if holders >= needed {
			return true
		}
	}
	return false
}
