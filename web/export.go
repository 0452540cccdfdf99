package web

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/visit"
)

// exportList names the files that Export has written into a folder.
const exportList = ".retrograde-files"

var validBase = regexp.MustCompile(`^/([^./"\\:?#<>%\x00-\x1f][^/"\\:?#<>%\x00-\x1f]*/)*$`)

// unescaped restores the characters that Go escapes in a path but a browser does not.
var unescaped = strings.NewReplacer("%21", "!", "%27", "'", "%28", "(", "%29", ")", "%2A", "*", "%5B", "[", "%5D", "]")

// StaticSite describes a static host that serves the site under base, such as
// /class/nim/. A space in it may be written as it is, or as %20.
func StaticSite(base string) (visit.Site, error) {
	plain, err := url.PathUnescape(strings.TrimSuffix("/"+strings.Trim(base, "/"), "/") + "/")
	if err != nil || !validBase.MatchString(plain) {
		return visit.Site{}, fmt.Errorf(`the base must be a path such as /class/nim/, with no host, `+
			`no folder that starts with a dot, and none of " \ : ? # < > %%, not %q`, base)
	}
	return visit.Site{Base: unescaped.Replace((&url.URL{Path: plain}).EscapedPath()), Folders: true}, nil
}

// Export writes the site into dir. It deletes nothing, which also keeps an
// earlier release working for pages that are still open, and it refuses to
// replace a file that it did not write.
func Export(program Program, site visit.Site, dir string) error {
	files, err := Assemble(program, site)
	if err != nil {
		return err
	}
	list, _ := os.ReadFile(filepath.Join(dir, exportList)) // absent on a first export
	own := strings.Fields(string(list))
	for _, name := range files.names() {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if _, err := os.Lstat(target); err == nil && !slices.Contains(own, name) {
			return fmt.Errorf(
				"%s is there already and was not written by an export; move it, or choose another folder", target)
		}
	}
	own = slices.Compact(slices.Sorted(slices.Values(append(own, files.names()...))))
	// The list goes first, so that an export that fails half-way can be run again.
	if err := writeWithFolders(filepath.Join(dir, exportList), []byte(strings.Join(own, "\n")+"\n")); err != nil {
		return err
	}
	return files.write(dir)
}
