package workbook

import (
	"archive/zip"
	"errors"
	"hash/crc32"
	"io"
)

// archive is a zip file under construction. It remembers its first error.
type archive struct {
	zip  *zip.Writer
	part io.Writer
	err  error
}

func newArchive(w io.Writer) *archive { return &archive{zip: zip.NewWriter(w)} }

// store adds an uncompressed file, with its size in its header. ODS requires that of the first file in the archive.
func (a *archive) store(name, content string) {
	size := uint64(len(content))
	a.part, a.err = a.zip.CreateRaw(&zip.FileHeader{
		Name: name, CRC32: crc32.ChecksumIEEE([]byte(content)), CompressedSize64: size, UncompressedSize64: size,
	})
	a.write(content)
}

// begin starts an XML file.
func (a *archive) begin(name, content string) {
	if a.err == nil {
		a.part, a.err = a.zip.Create(name)
	}
	a.write(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + content)
}

// write adds to the current file. Nothing needs escaping: a sheet holds only fixed headings and numbers.
func (a *archive) write(content string) {
	if a.err == nil {
		_, a.err = io.WriteString(a.part, content)
	}
}

func (a *archive) close() error { return errors.Join(a.err, a.zip.Close()) }
