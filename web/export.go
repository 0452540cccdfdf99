package web

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/visit"
)

// exportList names the files that Export has written into a folder.
const exportList = ".retrograde-files"

var validBase = regexp.MustCompile(`^/([\w~-][\w.~-]*/)*$`)

// StaticSite describes a static host that serves the site under base, such as /class/nim/.
func StaticSite(base string) (visit.Site, error) {
	tidy := strings.TrimSuffix("/"+strings.Trim(base, "/"), "/") + "/"
	if !validBase.MatchString(tidy) {
		return visit.Site{}, fmt.Errorf("the base must be a path such as /class/nim/, made of letters, digits and - _ . ~, not %q", base)
	}
	return visit.Site{Base: tidy, Folders: true}, nil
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
			return fmt.Errorf("%s is there already and was not written by an export; move it, or choose another folder", target)
		}
	}
	own = slices.Compact(slices.Sorted(slices.Values(append(own, files.names()...))))
	files[exportList] = []byte(strings.Join(own, "\n") + "\n")
	return files.write(dir)
}
