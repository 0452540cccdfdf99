package web

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// gatherLicences returns the notices of Go, and of every module that is linked
// into the programs of the module at dir.
func gatherLicences(dir string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	// Of the native binaries, the one for Linux links the most.
	inBrowser, browserErr := runGo(dir, "list", "-deps", "-f", format, "./app/wasm/...")
	native, nativeErr := runGoFor("linux", "amd64", dir, "list", "-deps", "-f", format, "./app/console/...", "./web")
	if err := cmp.Or(browserErr, nativeErr); err != nil {
		return nil, err
	}
	listed := inBrowser + "\n" + native
	toolchain, err := runGo(dir, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	// Some distributions move Go's own notice. The packages that it vendors carry the same one.
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		root = filepath.Join(root, "src", "vendor", "golang.org", "x", "text")
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' })))

	text := []byte("Retrograde is built with the software below, whose licences ask for these notices.\n")
	for _, module := range append([]string{"Go " + version + "\t" + root}, modules...) {
		name, folder, _ := strings.Cut(module, "\t")
		notices, err := noticesIn(folder)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), notices)
	}
	return text, nil
}

func noticesIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	var notices [][]byte
	for _, entry := range entries {
		if err == nil && !entry.IsDir() && noticeName.MatchString(entry.Name()) {
			var notice []byte
			notice, err = os.ReadFile(filepath.Join(folder, entry.Name()))
			notices = append(notices, notice)
		}
	}
	if err == nil && notices == nil {
		err = os.ErrNotExist
	}
	return bytes.Join(notices, []byte("\n")), err
}
