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

// MaxLine is the length of the longest line, in bytes.
const MaxLine = 64 << 10

// MaxRefusals is how many moves in a row may be refused. No player needs more, but a script could go on for ever.
const MaxRefusals = 100

// maxBlankLines is how many blank lines in a row are read before giving up, so that endless
// input cannot hang the reader.
const maxBlankLines = 100_000

// ErrHopeless reports that MaxRefusals has been reached.
var ErrHopeless = fmt.Errorf("%d moves in a row were refused, so the input is no game", MaxRefusals)

// Reader reads whole numbers from text with any line endings, and with white
// space, commas, semicolons or quotes between the numbers.
type Reader struct {
	in      *bufio.Reader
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
	for blank := 0; len(r.pending) == 0; blank++ {
		if blank > maxBlankLines {
			return 0, fmt.Errorf("more than %d lines in a row are blank", maxBlankLines)
		}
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
			return unicode.IsSpace(c) || strings.ContainsRune(`,;"`, c)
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

// looksGrouped reports whether a word's commas might be thousands separators, as in 1,000,
// so that splitting at them would cut a number in two. A word such as 5,100,2 counts as a
// list, unless its line also uses spaces to separate numbers.
func looksGrouped(word string, spaced bool) bool {
	groups := strings.Split(word, ",")
	for _, group := range groups[1:] {
		if len(group) == 3 && strings.Trim(group, "0123456789") == "" && (spaced || group[0] == '0') {
			return true
		}
	}
	return false
}

// invisible reports whether a character shows as nothing. NUL counts, so that ASCII text
// saved as UTF-16 can be read even without a byte-order mark.
func invisible(c rune) bool { return c == 0 || c == '\x1A' || unicode.Is(unicode.Cf, c) }

func (r *Reader) readLine() (string, error) {
	var line []rune
	for size := 0; ; {
		c, width, err := r.in.ReadRune()
		size += width
		if size > MaxLine && c != '\n' && c != '\r' {
			r.line++
			return "", fmt.Errorf("a line is longer than the limit of %d kB", MaxLine>>10)
		}
		if errors.Is(err, io.EOF) && len(line) > 0 {
			c = '\n' // the last line may lack one
		} else if err != nil {
			return "", err
		}
		if invisible(c) {
			continue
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
