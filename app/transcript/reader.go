// Package transcript is the course's console Nim: how its input is read and
// its output written. The console and the Nim page both use it.
package transcript

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Reader reads whole numbers from text as people really save it: UTF-8 or
// UTF-16, with or without a byte-order mark, with any line endings, and with
// white space, commas, semicolons or quotes between the numbers.
type Reader struct {
	in      *bufio.Reader
	decode  func() (rune, error)
	pending []string // the rest of the current line
	line    int
	afterCR bool
}

// NewReader returns a reader that takes a line at a time, so it suits a terminal too.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReader(in)} }

// WordError reports a word that is not a whole number. The rest of its line is skipped.
type WordError struct{ Word, Reason string }

func (e *WordError) Error() string { return fmt.Sprintf("%.30q %s", e.Word, e.Reason) }

// Line returns the number of the line last read.
func (r *Reader) Line() int { return r.line }

// Int returns the next number, a *WordError, or io.EOF.
func (r *Reader) Int() (int, error) {
	for len(r.pending) == 0 {
		line, err := r.readLine()
		if err != nil {
			return 0, err
		}
		fields := strings.Fields(line)
		for _, word := range fields {
			if looksGrouped(word, len(fields) > 1) {
				return 0, &WordError{word, "is ambiguous: write a number without commas inside it"}
			}
		}
		r.pending = strings.FieldsFunc(line, func(c rune) bool {
			return unicode.IsSpace(c) || strings.ContainsRune(",;\"\uFEFF\u200B\x1A", c)
		})
	}
	word := r.pending[0]
	r.pending = r.pending[1:]
	n, err := strconv.Atoi(word)
	if err == nil {
		return n, nil
	}
	r.pending = nil
	if errors.Is(err, strconv.ErrRange) {
		return 0, &WordError{word, "is too large"}
	}
	return 0, &WordError{word, "is not a whole number"}
}

// looksGrouped reports whether splitting a word at its commas might cut a number
// such as 1,000 in two. 5,100,2 is a list, unless spaces do the separating on its line.
func looksGrouped(word string, spaced bool) bool {
	groups := strings.Split(word, ",")
	for _, group := range groups[1:] {
		if len(group) == 3 && strings.Trim(group, "0123456789") == "" && (spaced || group[0] == '0') {
			return true
		}
	}
	return false
}

func (r *Reader) readLine() (string, error) {
	if r.decode == nil {
		r.decode = r.sniff()
	}
	var line []rune
	for {
		c, err := r.decode()
		if errors.Is(err, io.EOF) && len(line) > 0 {
			c = '\n' // the last line may lack one
		} else if err != nil {
			return "", err
		}
		secondHalf := c == '\n' && r.afterCR
		r.afterCR = c == '\r'
		switch {
		case secondHalf:
		case c == '\n' || c == '\r':
			r.line++
			return string(line), nil
		default:
			line = append(line, c)
		}
	}
}

// sniff picks the encoding from a byte-order mark or, failing that, a zero byte.
func (r *Reader) sniff() func() (rune, error) {
	start, _ := r.in.Peek(2) // an error comes back from the next read
	littleEndian := len(start) == 2 && (string(start) == "\xFF\xFE" || start[1] == 0)
	bigEndian := len(start) == 2 && (string(start) == "\xFE\xFF" || start[0] == 0)
	if !littleEndian && !bigEndian {
		return func() (rune, error) {
			c, _, err := r.in.ReadRune()
			return c, err
		}
	}
	return func() (rune, error) {
		first, _ := r.in.ReadByte() // if this fails, so does the next
		second, err := r.in.ReadByte()
		if littleEndian {
			first, second = second, first
		}
		return rune(first)<<8 | rune(second), err
	}
}
