package download

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errNotUTF8    = errors.New("it is not UTF-8; name its encoding, as in -encoding windows-1252")
	errNotInOther = errors.New("it is neither UTF-8 nor in the encoding that -encoding names")
)

// decode reads UTF-8, or else the other encoding if one is given. It guesses none.
func decode(data []byte, other encoding.Encoding) (string, error) {
	// UTF-16 can pass for UTF-8, but for its zero bytes.
	if utf8.Valid(data) && !bytes.ContainsRune(data, 0) {
		return string(data), nil
	}
	if other == nil {
		return "", errNotUTF8
	}
	text, err := other.NewDecoder().String(string(data))
	if err != nil || strings.ContainsAny(text, "\x00\uFFFD") {
		return "", errNotInOther
	}
	return text, nil
}

// withoutMark converts bytes that start with a byte-order mark to UTF-8, and leaves all others as they are.
func withoutMark(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // these transformers cannot fail
	return text
}

// Decode returns the text of a file, which is in UTF-8, or has a byte-order mark, or is in the other encoding.
func Decode(data []byte, other encoding.Encoding) (string, error) {
	return decode(withoutMark(data), other)
}

// Source returns a file of up to 1 MB as text.
func (f File) Source() (string, error) {
	data, err := f.Read(1)
	if err != nil {
		return "", err
	}
	return Decode(data, f.encoding)
}

// Text returns a file's contents for searching, without checking their encoding. A word processor's document is a zip
// under another name. Its parts are joined into one text, because it keeps the address of a link apart from the words.
func (f File) Text() (string, error) { return f.text(MaxDepth) }

func (f File) text(depth int) (string, error) {
	data, err := f.Read(MaxUnpacked >> 20)
	switch {
	case errors.Is(err, errNoRoom):
		return "", err
	case err != nil:
		return "", errors.New("it is damaged")
	case depth == 0 || !bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return string(withoutMark(data)), nil
	}
	parts, err := f.members(data)
	var all strings.Builder
	for _, part := range parts {
		text, _ := part.text(depth - 1) // a picture that is too large does not spoil the words
		all.WriteString(text)
	}
	return all.String(), err
}
