package download

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
func Uploaded(uploads []Upload) *Class {
	c := &Class{places: map[string]int{}}
	room := uint64(MaxUnpacked)
	for _, upload := range uploads {
		name := filepath.Base(upload.Name)
		files, err := File{Origin: upload.Name, room: &room}.members(upload.Data)
		if err != nil || !isZip(name) {
			// The upload itself takes up none of the room, since it has no Size to unpack.
			open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(upload.Data)), nil }
			files = []File{{Path: name, Origin: upload.Name, open: open, room: &room}}
		}
		c.add(upload.Name, name, files, Wanted{}, false)
	}
	return c
}

// Text returns the contents as UTF-8, which they are taken to be unless they start with a byte-order mark.
// A word processor's document is a zip under another name. Its parts are joined into one text, because it keeps
// the address of a link apart from the words.
func (f File) Text() (string, error) { return f.text(MaxDepth) }

func (f File) text(depth int) (string, error) {
	data, err := f.Read(MaxUnpacked >> 20)
	switch {
	case errors.Is(err, errNoRoom):
		return "", err
	case err != nil:
		return "", errors.New("it is damaged")
	case depth == 0 || !bytes.HasPrefix(data, []byte("PK\x03\x04")):
		text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what can be decoded is enough
		return string(text), nil
	}
	parts, err := f.members(data)
	var all strings.Builder
	for _, part := range parts {
		text, _ := part.text(depth - 1) // a picture that is too large does not spoil the words
		all.WriteString(text)
	}
	return all.String(), err
}
