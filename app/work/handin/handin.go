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
	version = "1"
	// LongestName is the most characters that a student's name may have.
	LongestName = 100
	// mostBytes limits the JSON. It leaves room for the longest program in every task, even if all of it is escaped.
	mostBytes = 1 << 20
)

var base = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// HandIn is a student's work at one moment.
type HandIn struct {
	Made int64 `json:"made"` // in milliseconds since 1970, by the student's clock
	work.Work
}

// Of makes a hand-in from saved work. It leaves out what is only of use on the device: the state of half-done steps,
// and work that was set aside.
func Of(w work.Work, now time.Time) HandIn {
	in := HandIn{now.UnixMilli(), work.Work{Name: strings.TrimSpace(w.Name), Last: w.Last, Practice: w.Practice}}
	for key, lesson := range w.Lessons {
		steps := map[int]work.Step{}
		for number, step := range lesson.Steps {
			steps[number] = work.Step{Outcome: step.Outcome}
		}
		in.Lessons = work.With(in.Lessons, key, work.Lesson{Step: lesson.Step, Steps: steps})
	}
	for key, code := range w.Code {
		code.Aside = nil
		in.Code = work.With(in.Code, key, code)
	}
	for key, build := range w.Builds {
		stages := map[int]work.Stage{}
		for number, stage := range build.Stages {
			stage.Aside = ""
			stages[number] = stage
		}
		in.Builds = work.With(in.Builds, key, work.Build{Stage: build.Stage, Stages: stages})
	}
	return in
}

// Text returns the value of the Parameter, unless the work is too large for one.
func (in HandIn) Text() (string, error) {
	plain, _ := json.Marshal(in) // these types cannot fail, and nor can writing to memory
	if len(plain) > mostBytes {
		return "", errors.New("it holds more than 1 MB of code, which is the limit")
	}
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = packer.Write(plain)
	_ = packer.Close()
	data := base.EncodeToString(packed.Bytes())
	return fmt.Sprintf("%s.%d.%s.%s", version, len(data), checksum(data), data), nil
}

func checksum(data string) string { return fmt.Sprintf("%08x", work.Checksum(data)) }

var errChanged = errors.New("it has been changed since it was made")

// Read reads the hand-in at the start of a text. Its errors complete a sentence about that hand-in.
func Read(text string) (in HandIn, err error) {
	parts := strings.SplitN(text, ".", 4)
	if number, err := strconv.Atoi(parts[0]); err == nil && number > 1 {
		return in, errors.New("it was made by a later version of Retrograde")
	}
	if len(parts) < 4 || !isWord(parts[1]) || !isWord(parts[2]) {
		return in, errors.New("it is cut short")
	}
	length, err := strconv.Atoi(parts[1])
	if err != nil || parts[0] != version {
		return in, errChanged
	}
	data, unbroken := gather(parts[3], length)
	switch {
	case len(data) == length && checksum(data) == parts[2]:
		return unpack(data)
	case unbroken < length:
		return in, fmt.Errorf("it is cut short, after %s of its %s characters",
			words.Count(unbroken), words.Count(length))
	}
	return in, errChanged
}

func unpack(data string) (in HandIn, err error) {
	packed := base32.NewDecoder(base, strings.NewReader(data))
	if json.NewDecoder(io.LimitReader(flate.NewReader(packed), mostBytes)).Decode(&in) != nil {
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
