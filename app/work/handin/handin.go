// Package handin writes a student's work as text that fits in a link, and reads it back.
//
// The text is a released format: VERSION.LENGTH.CHECKSUM.DATA, where DATA is JSON, deflated, in base 32.
// That has only letters and digits, which no editor turns into dashes or italics.
package handin

import (
	"bytes"
	"compress/flate"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work"
)

// Parameter is the name of a hand-in in a link.
const Parameter = "handin"

const (
	// LongestName is the most characters that a student's name may have.
	LongestName = 100
	// mostBytes limits the JSON. It leaves room for the most versions of the longest program in every task.
	mostBytes = 4 << 20
)

var base = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// HandIn is a student's work at one moment.
type HandIn struct {
	Made int64 `json:"made"` // in milliseconds since 1970, by the student's clock
	work.Work
}

// Of makes a hand-in from saved work. It has every version of every program, but not the state of half-done steps.
func Of(w work.Work, now time.Time) HandIn {
	w.Name = strings.TrimSpace(w.Name)
	for key, lesson := range w.Lessons {
		steps := map[int]work.Step{}
		for number, step := range lesson.Steps {
			steps[number] = work.Step{Outcome: step.Outcome}
		}
		place, when := lesson.Place()
		steps[place] = work.Step{Outcome: steps[place].Outcome, Touched: when}
		w.Lessons = work.With(w.Lessons, key, work.Lesson{Steps: steps})
	}
	return HandIn{now.UnixMilli(), w}
}

// Text returns the value of the Parameter, unless the work is too large for one.
func (in HandIn) Text() (string, error) {
	plain, _ := json.Marshal(in) // these types cannot fail, and nor can writing to memory
	if len(plain) > mostBytes {
		return "", errors.New("it holds more than 4 MB of code, which is the limit")
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = packer.Write(plain)
	_ = packer.Close()
	data := base.EncodeToString(packed.Bytes())
	return fmt.Sprintf("%d.%d.%s.%s", work.Format, len(data), checksum(data), data), nil
}

func checksum(data string) string { return fmt.Sprintf("%08x", work.Checksum(data)) }

var errChanged = errors.New("it has been changed since it was made")

// Read reads the hand-in at the start of a text. Its errors complete a sentence about that hand-in.
func Read(text string) (in HandIn, err error) {
	parts := strings.SplitN(text, ".", 4)
	format, _ := strconv.Atoi(parts[0]) // 0 if it is no number
	if format > work.Format {
		return in, errors.New("it was made by a later version of Retrograde")
	}
	if len(parts) < 4 || !isWord(parts[1]) || !isWord(parts[2]) {
		return in, errors.New("it is cut short")
	}
	length, err := strconv.Atoi(parts[1])
	if err != nil || format < 1 {
		return in, errChanged
	}
	data, unbroken := gather(parts[3], length)
	switch {
	case len(data) == length && checksum(data) == parts[2]:
		return unpack(format, data)
	case unbroken < length:
		return in, fmt.Errorf("it is cut short, after %s of its %s characters",
			words.Count(unbroken), words.Count(length))
	}
	return in, errChanged
}

func unpack(format int, data string) (in HandIn, err error) {
	packed := base32.NewDecoder(base, strings.NewReader(data))
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), mostBytes))
	var heading struct{ Made int64 }
	if err != nil || json.Unmarshal(plain, &heading) != nil {
		return HandIn{}, errChanged
	}
	in.Made = heading.Made
	in.Work, err = work.Decode(format, plain)
	if err != nil {
		return HandIn{}, errChanged
	}
	in.Name = words.Clip(in.Name, LongestName)
	return in, nil
}

func isLetterOrDigit(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func isWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isLetterOrDigit(r) })
}

// gather collects up to length letters and digits, skipping the line breaks, HTML tags and entities that mail and
// editors put into a long link. unbroken counts those before the first gap, which tells a cut link from a changed one.
func gather(text string, length int) (data string, unbroken int) {
	var taken []byte
	var closing rune // what ends the tag or entity that is being passed
	broken := false
	for _, r := range text {
		switch {
		case len(taken) == length:
			return string(taken), unbroken
		case closing != 0 && r == closing:
			closing = 0
		case closing != 0:
		case isLetterOrDigit(r):
			taken = append(taken, byte(r))
			if !broken {
				unbroken++
			}
		default:
			broken, closing = true, map[rune]rune{'<': '>', '&': ';'}[r]
		}
	}
	return string(taken), unbroken
}
