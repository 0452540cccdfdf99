package download

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// reading is what a source was taken for.
type reading struct {
	layout Layout
	// top has an entry for each student, or several, and beside is every other file.
	top    listing
	beside []File
}

var errTwoWays = errors.New("could be read in two ways")

// recognise applies the one rule for what a source is:
//
//   - It is a site's download if all its wanted files lie under names that the site gives.
//   - It is a class of folders if none does, and two folders or archives side by side hold the same wanted file.
//   - Otherwise it is one student's work.
//
// What fits two of these is refused. Backups are ignored.
func (o Options) recognise(files []File) (reading, error) {
	switch o.Layout {
	case OneStudent:
		return reading{layout: OneStudent}, nil
	case Folders:
		return o.recogniseFolders(files)
	}
	named, beside := o.namedBySites(files, true)
	if named == nil && o.Layout != "" {
		return reading{}, fmt.Errorf("has no name of the kind that %s gives", o.Layout)
	} else if named == nil {
		return o.recogniseFolders(files)
	}
	first, _ := owner(named[0].name, o.Layout)
	found := reading{first.Site, named, beside}
	for _, e := range named {
		if other, _ := owner(e.name, o.Layout); other.Site != first.Site {
			return found, fmt.Errorf("%w, as it has names from both %s and %s; say which it is with -layout",
				errTwoWays, first.Site, other.Site)
		}
	}
	if a, b, clash := o.sharingAFileID(named); clash && o.Layout == "" {
		return found, fmt.Errorf("%w: %s and %s could be two students, or one of Canvas's; "+
			"say which with -layout folders or -layout canvas", errTwoWays, Printable(a), Printable(b))
	}
	unpacked, _ := Unpack(beside...)
	if other := slices.IndexFunc(unpacked, o.isWanted); other >= 0 && o.Layout == "" {
		return found, fmt.Errorf("%w: %s is named as %s names work, but %s is not; "+
			"say what it is with -layout %s, -layout folders or -layout student", errTwoWays,
			Printable(named[0].name), first.Site, Printable(unpacked[other].Path), strings.ToLower(string(first.Site)))
	}
	return found, nil
}

// sharingAFileID finds two projects whose names have the same numbers, as in hw_4_2026_ada.zip and hw_4_2026_bo.zip.
// Canvas never gives two files one ID.
func (o Options) sharingAFileID(named listing) (a, b string, found bool) {
	projects := map[string]string{}
	for _, e := range named {
		s, _ := owner(e.name, o.Layout)
		if s.Site != Canvas || len(o.Wanted) == 0 || e.isFile() && !isArchive(e.name) {
			continue
		}
		key := fmt.Sprint(s.key, " ", s.Files[0].Version)
		if other, taken := projects[key]; taken && other != e.name {
			return other, e.name, true
		}
		projects[key] = e.name
	}
	return "", "", false
}

// namedBySites searches every folder, and if intoZips is set one level of zips, for entries that a site has named.
// It returns them, and all the other files.
func (o Options) namedBySites(files []File, intoZips bool) (named listing, beside []File) {
	top := listingOf(files)
	isDownload := slices.ContainsFunc(top, o.isSubmission)
	for _, e := range top {
		if _, known := owner(e.name, o.Layout); known && isDownload {
			named = append(named, e)
			continue
		}
		var inside listing
		rest := e.files
		if !e.isFile() || intoZips {
			inside, rest = o.namedBySites(e.contents(), intoZips && !e.isFile())
		}
		if inside == nil {
			rest = e.files
		}
		named, beside = append(named, inside...), append(beside, e.below(rest)...)
	}
	return named, beside
}

// isSubmission reports whether an entry shows that a site made the listing. Canvas's names are plain enough to occur
// by chance, as in nim_5_4_2.txt, so one of those must also hold work.
func (o Options) isSubmission(e entry) bool {
	s, known := owner(e.name, o.Layout)
	byChance := s.Site == Canvas && o.Layout == "" && len(o.Wanted) > 0 && len(o.wantedIn(e)) == 0
	return known && !byChance
}

// recogniseFolders tells a class of folders from one student's work.
func (o Options) recogniseFolders(files []File) (reading, error) {
	found := reading{layout: Folders, top: listingOf(files)}
	holders, loose, repeated := o.survey(found.top)
	// The class may lie further down, in the only folder or zip that holds any work.
	for zips := 0; len(holders) == 1 && !loose && zips < MaxDepth; {
		for _, e := range found.top {
			if e.name != holders[0].name {
				found.beside = append(found.beside, e.below(e.files)...)
			} else if e.isFile() {
				zips++
			}
		}
		found.top = listingOf(holders[0].contents())
		holders, loose, repeated = o.survey(found.top)
	}
	switch {
	case o.Layout == Folders && len(holders) > 1:
		return found, nil
	case o.Layout == Folders && len(o.Wanted) > 0 && !slices.ContainsFunc(listingOf(files), o.isLoose):
		return reading{layout: Folders, top: listingOf(files)}, nil
	case len(repeated) == 0:
		return reading{layout: OneStudent}, nil
	case loose || slices.Equal(repeated, []string{o.Shared}):
		return found, fmt.Errorf("%w: %s and %s could be two students, or parts of one's work; "+
			"say which with -layout folders or -layout student",
			errTwoWays, Printable(holders[0].name), Printable(holders[1].name))
	}
	return found, nil
}

// survey returns the folders and archives that hold wanted files, whether any such file lies loose beside them, and
// the wanted names that several of them hold.
func (o Options) survey(top listing) (holders listing, loose bool, repeated []string) {
	counts := map[string]int{}
	for _, e := range top {
		if o.isLoose(e) {
			loose = true
		} else if names := o.wantedIn(e); len(names) > 0 {
			holders = append(holders, e)
			for _, name := range names {
				counts[name]++
			}
		}
	}
	return holders, loose, slices.DeleteFunc(slices.Clone(o.Wanted), func(name string) bool { return counts[name] < 2 })
}

func (o Options) isLoose(e entry) bool { return e.isFile() && o.isWanted(File{Path: e.name}) }

// wantedIn lists the wanted names that an entry holds. An archive that cannot be opened may hold them all.
func (o Options) wantedIn(e entry) []string {
	if len(o.Wanted) == 0 {
		return nil
	}
	files, unopened := Unpack(e.below(e.files)...)
	if len(unopened) > 0 && !slices.ContainsFunc(files, o.isWanted) {
		return o.Wanted
	}
	return slices.DeleteFunc(slices.Clone(o.Wanted), func(name string) bool {
		return !slices.ContainsFunc(files, func(f File) bool { return f.holdsClass(name) })
	})
}

func (o Options) isWanted(f File) bool { return slices.ContainsFunc(o.Wanted, f.holdsClass) }

// holdsClass reports whether a file is the source of a class, going by its name, and is no backup.
func (f File) holdsClass(class string) bool {
	_, after, named := strings.Cut(path.Base(f.Path), class)
	return named && sourceEnding.MatchString(after) && !f.IsBackup()
}

var (
	sourceEnding = regexp.MustCompile(`(?i)^(\PL.*)?\.java(\.txt)?$`)
	// backupName matches old/Nim.java, Nim_old.java, NimOld.java and Nim - Copy.java, but not the work of Baker,
	// Harold or Bak Jiwon.
	backupName = regexp.MustCompile(`(^|/)_?((?i:old|bak)([^\pL ]| \P{Lu})|(?i:backup|copy of)\PL)|` +
		`(\PL(?i:old|backup|bak|copy|copie|copia|cópia|kopie)|\p{Ll}(Old|OLD|Backup|Copy))\PL*\.java(\.txt)?$`)
)

// IsBackup reports whether a file's name, or its folder's, says that it is a backup.
func (f File) IsBackup() bool { return backupName.MatchString(f.Path) }
