package download

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/encoding"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// File is a file in a folder or a zip. A zip is never unpacked to disk, so a path such as ../x can do no harm.
type File struct {
	// Path is the file's place within its student's work, with slashes. It is only for people to read.
	Path string
	// Origin is the whole path of a file that came from Uploaded, starting with the name of the upload.
	Origin   string
	Size     uint64
	Modified time.Time
	// Version is higher for a later submission, if the course site says which is later.
	Version int64

	folder   bool
	encoding encoding.Encoding // of a text that is not UTF-8, or nil
	open     func() (io.ReadCloser, error)
	// room is how many more bytes may be unpacked from all the uploads together. It is nil for a file on disk.
	room *uint64
}

// Read returns the contents, unless they are larger than a number of megabytes.
func (f File) Read(megabytes int) ([]byte, error) {
	if f.room != nil {
		if f.Size > min(maxUploadedFile, *f.room) {
			return nil, errNoRoom
		}
		*f.room -= f.Size
	}
	tooLarge := fmt.Errorf("it is larger than %d MB", megabytes)
	if f.Size > uint64(megabytes)<<20 {
		return nil, tooLarge
	}
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }() // nothing was written, so nothing can be lost
	data, err := io.ReadAll(io.LimitReader(r, int64(megabytes)<<20+1))
	if len(data) > megabytes<<20 {
		return nil, tooLarge
	}
	return data, err
}

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

var archiveName = regexp.MustCompile(`(?i)(\.tar)?\.(zip|zipx|rar|7z|tar|tgz|gz|bz2|xz|zst|sit|sitx)$`)

func isArchive(name string) bool { return archiveName.MatchString(name) }

// readable converts a path to UTF-8 with forward slashes. A part that is neither UTF-8 nor in the given encoding has
// its bytes spelled out, as in Zo\x82, so that names which differ in their bytes stay different.
func readable(name string, other encoding.Encoding) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if text, err := decode([]byte(part), other); err == nil {
			parts[i] = strings.ReplaceAll(text, `\`, "/")
		} else {
			parts[i] = strings.Trim(strconv.Quote(part), `"`)
		}
	}
	return strings.Join(parts, "/")
}

// Printable turns text that a student controls into one short line, without control characters that could steer
// a terminal.
func Printable(text string) string {
	const longest = 300
	return words.Clip(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text), longest)
}

// isLitter reports whether a name is that of a hidden file, or of something else that editors and archivers add.
func isLitter(name string) bool {
	if !strings.HasPrefix(name, ".") || name == "." || name == ".." {
		return name == "__MACOSX" || name == "Thumbs.db"
	}
	// A student with only one name may have a dot for the other, as in ". Kumar_1_assignsubmission_file".
	_, isStudent := owner(name, "")
	return !isStudent || strings.HasPrefix(name, "._")
}

func failing(err error) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return nil, err }
}

// folderFiles lists everything below a folder on disk. It follows no symbolic link inside the folder.
func folderFiles(folder string, options Options) (files []File, err error) {
	root, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return nil, err
	}
	err = filepath.WalkDir(root, func(name string, entry fs.DirEntry, trouble error) error {
		below, _ := filepath.Rel(root, name) // this cannot fail, since the walk began at root
		f := File{
			Path: readable(filepath.ToSlash(below), options.Encoding), encoding: options.Encoding,
			open: func() (io.ReadCloser, error) { return os.Open(name) },
		}
		switch {
		case name == root:
			return trouble
		case trouble != nil:
			// An unreadable folder is listed as an unreadable source file, so that the report mentions it.
			f.Path, f.open = f.Path+"/*.java", failing(trouble)
		case isLitter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isLitter(entry.Name()) || isAmong(name, options.Outputs):
			return nil
		case entry.IsDir(): // a student whose folder is empty must still be listed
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

// isAmong reports whether a file is one of some others, by whatever paths they are named.
func isAmong(name string, others []string) bool {
	return slices.ContainsFunc(others, func(other string) bool { return SameFile(name, other) })
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
