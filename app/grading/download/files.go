package download

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// The limits on one student's archives, in all.
const (
	MaxUnpacked = 200 << 20 // bytes
	MaxFiles    = 10_000
	MaxDepth    = 3 // zips within zips
)

// File is a file in a folder or an archive. An archive is never unpacked to disk, so its names can lead nowhere.
type File struct {
	Path     string // with slashes, for people to read
	Size     uint64
	Modified time.Time
	// Version is higher for a later submission, where the course site says which that is.
	Version int64
	folder  bool
	open    func() (io.ReadCloser, error)
}

// Read returns the contents, unless there are more than some number of megabytes.
func (f File) Read(megabytes int) ([]byte, error) {
	tooLarge := fmt.Errorf("it is larger than %d MB", megabytes)
	if f.Size > uint64(megabytes)<<20 {
		return nil, tooLarge
	}
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }() // it is only read
	data, err := io.ReadAll(io.LimitReader(r, int64(megabytes)<<20+1))
	if len(data) > megabytes<<20 {
		return nil, tooLarge
	}
	return data, err
}

// IsZip goes by a file's name.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// readable turns a name into text. One that is not UTF-8 is in the old code page of its kind of source.
func readable(name string, old *charmap.Charmap) string {
	if !utf8.ValidString(name) {
		name, _ = old.NewDecoder().String(name) // every byte is some character
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

// isLitter reports what editors and archivers leave behind.
func isLitter(name string) bool {
	if _, known := owner(name); known && !strings.HasPrefix(name, "._") {
		return false // a student with one name may have a dot for the other
	}
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || name == "__MACOSX" || name == "Thumbs.db"
}

func failing(err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, err }
}

func folderFiles(folder string) (files []File, err error) {
	root, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return nil, err
	}
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, trouble error) error {
		below, _ := filepath.Rel(root, name) // it is below
		f := File{
			Path: readable(filepath.ToSlash(below), charmap.Windows1252),
			open: func() (io.ReadCloser, error) { return os.Open(name) },
		}
		switch {
		case name == root:
			return trouble
		case trouble != nil:
			f.Path, f.open = f.Path+"/*.java", failing(trouble) // so that it is reported
		case isLitter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isLitter(entry.Name()):
			return nil
		case entry.IsDir(): // listed, since a student's may be empty
			f.folder = true
		case !entry.Type().IsRegular():
			f.open = failing(errors.New("it is a link, or no ordinary file"))
		}
		if info, err := entry.Info(); err == nil {
			f.Size, f.Modified = uint64(info.Size()), info.ModTime()
		}
		files = append(files, f)
		return nil
	})
	return files, err
}

func zipFiles(archive *zip.Reader) (files []File) {
	for _, entry := range archive.File {
		name := strings.TrimLeft(strings.TrimPrefix(readable(entry.Name, charmap.CodePage437), "./"), "/")
		if name != "" && !slices.ContainsFunc(strings.Split(name, "/"), isLitter) {
			files = append(files, File{
				Path: name, Size: entry.UncompressedSize64, Modified: entry.Modified,
				folder: strings.HasSuffix(name, "/"), open: entry.Open,
			})
		}
	}
	return files
}

// Unpacked lists a student's files, with those of their zips in place of the zips.
// It also says which zips could not be opened.
func (s Student) Unpacked() (files []File, troubles []string) {
	var size uint64
	count := 0
	var add func(some []File, depth int)
	add = func(some []File, depth int) {
		for _, f := range some {
			if f.folder {
				continue
			} else if !IsZip(f.Path) {
				files = append(files, f)
				continue
			}
			inside, err := f.unzip()
			for _, entry := range inside {
				size += min(entry.Size, MaxUnpacked+1)
			}
			count += len(inside)
			switch {
			case depth == MaxDepth:
				err = fmt.Errorf("it lies inside %d other zips, which is the limit", MaxDepth)
			case size > MaxUnpacked:
				err = fmt.Errorf("it unpacks to more than %d MB", MaxUnpacked>>20)
			case count > MaxFiles:
				err = fmt.Errorf("it holds more than %s files", words.Count(MaxFiles))
			}
			if err != nil {
				troubles = append(troubles, fmt.Sprintf("%s was not opened: %v.", f.Path, err))
			} else {
				add(inside, depth+1)
			}
		}
	}
	add(s.Files, 0)
	return files, troubles
}

func (f File) unzip() ([]File, error) {
	data, err := f.Read(MaxUnpacked >> 20)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is damaged, or no zip")
	}
	files := zipFiles(archive)
	for i := range files {
		files[i].Path, files[i].Version = f.Path+"/"+files[i].Path, f.Version
	}
	return files, nil
}
