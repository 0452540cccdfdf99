package download

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// buriedDownloads looks for sites' downloads further down, as when one lies in a folder beside the gradebook.
// It returns the files of those downloads, and all the other files.
func (l listing) buriedDownloads(wanted Wanted, depth int) (buried, rest []File) {
	const fewEnoughToOpen = 10
	for _, e := range l {
		files := e.contents()
		if e.isFile() && isZip(e.name) && len(l) <= fewEnoughToOpen {
			files, _ = e.files[0].unzip() // a damaged zip is reported when it is unpacked
		}
		var found, beside []File
		if inner := listingOf(files); inner.isDownload() && inner.owners() >= 2 && inner.namesWork(wanted) {
			found = files
		} else if depth > 1 {
			found, beside = inner.buriedDownloads(wanted, depth-1)
		}
		if found == nil {
			beside = e.files
		}
		buried = append(buried, found...)
		rest = append(rest, e.below(beside)...)
	}
	return buried, rest
}

// namesWork reports whether any name is that of a submission. This tells a download from a folder of a student's
// own data files, such as nim_5_4_2.txt, which look as if Canvas had named them.
func (l listing) namesWork(wanted Wanted) bool {
	return len(wanted.Names) == 0 || slices.ContainsFunc(l, func(e entry) bool {
		s, known := owner(e.name)
		isWanted := func(want string) bool { return strings.Contains(s.Files[0].Path, want) }
		return known && (s.Site != Canvas || isZip(e.name) || slices.ContainsFunc(wanted.Names, isWanted))
	})
}

// owners counts the different students that a site has named.
func (l listing) owners() int {
	keys := map[string]bool{}
	for _, e := range l {
		if s, known := owner(e.name); known {
			keys[s.key] = true
		}
	}
	return len(keys)
}

// isDownload reports whether a site made the listing. One name can look like a site's by chance, so at least a
// third of them must. Canvas's pattern is the easiest to match by chance, so if other entries hold work, then
// as many of Canvas's must hold some too, up to two.
func (l listing) isDownload() bool {
	names, withWork := map[Site]int{}, map[Site]int{}
	for _, e := range l {
		s, _ := owner(e.name)
		names[s.Site]++
		if isWork(e.name) || slices.ContainsFunc(e.files, func(f File) bool { return isWork(f.Path) }) {
			withWork[s.Site]++
		}
	}
	count := len(l) - names[Folders]
	if count == names[Canvas] && withWork[Canvas] < min(withWork[Folders], 2) {
		return false
	}
	return count > 0 && 3*count >= len(l)
}

func isWork(name string) bool { return isZip(name) || strings.EqualFold(path.Ext(name), ".java") }

// partOfProject matches the names that one student might give to the folders of a project.
var partOfProject = regexp.MustCompile(
	`(?i)^(src|source|main|tests?|bin|out|build|target|old|backup|copy|final|draft|v\d|` +
		`(threepile)?nim|(big)?fractions?|pig(math)?|(ex|exercise|part|problem|task|q|question)[ _-]?\d)$`)

// holdsSeveral reports whether the listing has a folder or a zip for each of several students. The sign is that one
// wanted file turns up in several folders that are not just the parts of a project.
func (l listing) holdsSeveral(wanted Wanted) bool {
	for _, want := range wanted.Names {
		holders, needed := 0, 2
		isWanted := func(f File) bool { return strings.Contains(path.Base(f.Path), want) || isZip(f.Path) }
		for _, e := range l {
			holds := isZip(e.name) || slices.ContainsFunc(e.files, isWanted)
			if strings.HasPrefix(e.name, want) && e.isFile() {
				needed = 3 // the file is also at the top, so the folders may hold its older versions
			} else if holds && !partOfProject.MatchString(e.name) {
				holders++
			}
		}
		if holders >= needed {
			return true
		}
	}
	return false
}
