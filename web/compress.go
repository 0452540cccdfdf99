package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"github.com/andybalholm/brotli"
)

// Effort is how hard to compress.
type Effort int

const (
	// Quick takes a few seconds for the whole site.
	Quick Effort = iota
	// Best takes about a minute.
	Best
)

// encoding is a content coding, and the suffix of files stored in it.
type encoding struct {
	name, suffix string
	writer       func(io.Writer, Effort) io.WriteCloser
}

var (
	brotlied = encoding{"br", ".br", func(w io.Writer, effort Effort) io.WriteCloser {
		return brotli.NewWriterOptions(w,
			brotli.WriterOptions{Quality: [...]int{Quick: 9, Best: 11}[effort], LGWin: 24})
	}}
	gzipped = encoding{"gzip", ".gz", func(w io.Writer, _ Effort) io.WriteCloser {
		writer, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // cannot fail: the level is valid
		return writer
	}}
	// encodings are in order of preference. Browsers offer brotli only over HTTPS or to localhost.
	encodings = []encoding{brotlied, gzipped}
)

func (e encoding) compress(data []byte, effort Effort) ([]byte, error) {
	var packed bytes.Buffer
	writer := e.writer(&packed, effort)
	_, err := writer.Write(data)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}

// Compress adds beside each file its copy in every encoding that makes it smaller.
func (f Files) Compress(effort Effort) error {
	for _, name := range f.names() {
		for _, e := range encodings {
			packed, err := e.compress(f[name], effort)
			if err != nil {
				return err
			}
			if len(packed) < len(f[name]) {
				f[name+e.suffix] = packed
			}
		}
	}
	return nil
}
