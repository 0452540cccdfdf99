package download

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

// These limits apply to all of one student's zips together.
const (
	MaxUnpacked = 200 << 20 // bytes
	MaxFiles    = 10_000
	MaxDepth    = 3 // zips within zips
)

var (
	errDamaged        = errors.New("it is damaged, or no zip")
	errUnknownArchive = errors.New("it is an archive, but not a zip, so it must be unpacked by hand")
)

// Unopened is an archive that could not be opened. Err completes a sentence about it.
type Unopened struct {
	File
	Err error
}

// Unpack replaces each zip among some files with the files inside it, and leaves out folders.
func Unpack(packed ...File) (files []File, unopened []Unopened) {
	var size uint64
	count := 0
	var add func(some []File, depth int)
	add = func(some []File, depth int) {
		for _, f := range some {
			if f.folder {
				continue
			} else if !isArchive(f.Path) {
				files = append(files, f)
				continue
			}
			inside, err := f.unzip()
			for _, entry := range inside {
				size += min(entry.Size, MaxUnpacked+1) // a false size must not overflow the sum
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
				unopened = append(unopened, Unopened{f, err})
				continue
			}
			for i := range inside {
				inside[i].Path = f.Path + "/" + inside[i].Path
			}
			add(inside, depth+1)
		}
	}
	add(packed, 0)
	return files, unopened
}

func (f File) unzip() ([]File, error) {
	if !isZip(f.Path) {
		return nil, errUnknownArchive
	}
	data, err := f.Read(MaxUnpacked >> 20)
	if err != nil {
		return nil, err
	}
	return f.members(data)
}

// members lists the files in a zip, given its contents.
func (f File) members(data []byte) ([]File, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	return zipFiles(archive, f), nil
}

// zipFiles lists an archive without its litter. Each file inherits the version and the room of the zip itself.
func zipFiles(archive *zip.Reader, parent File) (files []File) {
	for _, entry := range archive.File {
		name := strings.TrimLeft(strings.TrimPrefix(readable(entry.Name, parent.encoding), "./"), "/")
		if name != "" && !slices.ContainsFunc(strings.Split(name, "/"), isLitter) {
			files = append(files, File{
				Path: name, Origin: parent.Origin + "/" + name, Size: entry.UncompressedSize64,
				Modified: entry.Modified, Version: parent.Version,
				folder: strings.HasSuffix(name, "/"), open: entry.Open, room: parent.room, encoding: parent.encoding,
			})
		}
	}
	return files
}
