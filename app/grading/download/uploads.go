package download

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
)

// maxUploadedFile is the most bytes in one file of an uploaded zip. All the uploads share MaxUnpacked, and this
// keeps one student's file from using up the room of the whole class.
const maxUploadedFile = 20 << 20

var errNoRoom = errors.New("it is too large to open")

// Upload is a file that is already in memory.
type Upload = struct {
	Name string
	Data []byte
}

// Uploaded finds the students in files that are in memory, as Read does on disk. Any kind of file counts as work.
// A zip that cannot be opened is kept as a plain file, so that Unpack reports it.
func Uploaded(uploads []Upload, options Options) (*Class, error) {
	c := newClass(options)
	room := uint64(MaxUnpacked)
	for _, upload := range uploads {
		name := filepath.Base(upload.Name)
		files, err := File{Origin: upload.Name, room: &room, encoding: options.Encoding}.members(upload.Data)
		if err != nil || !isZip(name) {
			// The upload itself takes up none of the room, since it has no Size to unpack.
			open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(upload.Data)), nil }
			files = []File{{Path: name, Origin: upload.Name, open: open, room: &room}}
		}
		if err := c.add(upload.Name, name, files, false); err != nil {
			return nil, err
		}
	}
	c.label()
	return c, nil
}
