package web

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
)

// Files is a site's files, by their path below its base.
type Files map[string][]byte

// hashedFolder holds the files whose names change with their content.
const hashedFolder = "assets/"

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

func (f Files) addHashed(name string, data []byte) string {
	extension := path.Ext(name)
	name = hashedFolder + strings.TrimSuffix(name, extension) + "." + digest(data) + extension
	f[name] = data
	return name
}

// hashed returns the contents of the file that addHashed stored for a name.
func (f Files) hashed(name string) []byte {
	extension := path.Ext(name)
	for stored, data := range f {
		if strings.HasPrefix(stored, hashedFolder+strings.TrimSuffix(name, extension)+".") &&
			path.Ext(stored) == extension {
			return data
		}
	}
	return nil
}

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// fingerprint changes whenever any file does.
func (f Files) fingerprint() string {
	var digests []byte
	for _, name := range f.names() {
		digests = append(digests, name+digest(f[name])...)
	}
	return digest(digests)
}

// write puts the hashed files first, so that no page ever names one that is not there yet.
func (f Files) write(dir string) error {
	for _, hashed := range []bool{true, false} {
		for _, name := range f.names() {
			if strings.HasPrefix(name, hashedFolder) != hashed {
				continue
			}
			if err := writeWithFolders(filepath.Join(dir, filepath.FromSlash(name)), f[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeWithFolders(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return atomicfile.Write(name, data)
}

func readFiles(dir fs.FS) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(dir, name)
		}
		return err
	})
}
