package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Bundle is the built site, ready to serve from the root of a host.
type Bundle struct {
	Files Files // with their compressed copies
	glue  []byte
}

// On disk a bundle is its files, and these two beside them.
const (
	glueFile  = "wasm_exec.js"
	stampFile = "sources.txt" // the fingerprints of the sources it was built from, and of itself
)

// Program returns the WebAssembly that the bundle was assembled around.
func (b Bundle) Program() Program {
	return Program{
		Wasm: b.Files.hashed(siteWasm), First: b.Files.hashed(firstWasm), Glue: b.glue,
		Interpreter: b.Files.hashed(interpreterWasm), Licences: b.Files[page.LicencesFile],
	}
}

// Load returns the bundle for the sources in module: the one that make build
// embedded, or else one in the user's cache folder, built there if need be.
func Load(module fs.FS, log io.Writer) (Bundle, error) {
	sources, err := readSources(module)
	if err != nil {
		return Bundle{}, err
	}
	if bundle, err := openBundle(embeddedBundle(), sources); err == nil {
		return bundle, nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return Bundle{}, fmt.Errorf("there is no cache folder to build the site in: %w", err)
	}
	cache = filepath.Join(cache, "retrograde", "bundles")
	dir := filepath.Join(cache, sources.fingerprint())
	if bundle, err := openBundle(os.DirFS(dir), sources); err == nil {
		return bundle, nil
	}
	fmt.Fprintf(log, "Building the site once, into %s. This can take a minute.\n", dir)
	dropOldBundles(cache)
	if err := build(sources, dir, Quick); err != nil {
		return Bundle{}, err
	}
	return openBundle(os.DirFS(dir), sources)
}

// Update makes dir the fully compressed bundle for the sources in module.
func Update(module fs.FS, dir string) error {
	sources, err := readSources(module)
	if err != nil || isCurrent(os.DirFS(dir), sources) {
		return err
	}
	return build(sources, dir, Best)
}

func isCurrent(dir fs.FS, sources Files) bool {
	_, err := openBundle(dir, sources)
	return err == nil
}

func stamp(sources, built Files) []byte {
	return []byte(sources.fingerprint() + " " + built.fingerprint())
}

// openBundle refuses a bundle from other sources, and one that a full disk or a cleaner has damaged.
func openBundle(dir fs.FS, sources Files) (Bundle, error) {
	files, err := readFiles(dir)
	if err != nil {
		return Bundle{}, err
	}
	stamped := files[stampFile]
	delete(files, stampFile)
	if !bytes.Equal(stamped, stamp(sources, files)) {
		return Bundle{}, errors.New("the built site is damaged or out of date")
	}
	glue := files[glueFile]
	delete(files, glueFile)
	return Bundle{files, glue}, nil
}

func build(sources Files, dir string, effort Effort) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(dir), ".building-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	module, built := filepath.Join(scratch, "module"), filepath.Join(scratch, "bundle")

	if err := sources.write(module); err != nil {
		return err
	}
	program, err := compileSite(module)
	if err != nil {
		return err
	}
	files, err := Assemble(program, visit.Site{Base: "/"})
	if err != nil {
		return err
	}
	if err := files.Compress(effort); err != nil {
		return err
	}
	files[glueFile] = program.Glue
	files[stampFile] = stamp(sources, files)
	if err := files.write(built); err != nil {
		return err
	}
	if isCurrent(os.DirFS(dir), sources) {
		return nil // another process got there first
	}
	// Renaming means that nobody ever opens half a bundle.
	return errors.Join(os.RemoveAll(dir), os.Rename(built, dir))
}

// dropOldBundles deletes cached bundles that are over a day old. A running server is unaffected, since it has its
// bundle in memory. This is only tidying, so errors are ignored.
func dropOldBundles(cache string) {
	const keepFor = 24 * time.Hour
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keepFor {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}
