package work

import (
	"encoding/json"
	"slices"
	"strings"
)

// Format is the version of the format that is written, in storage and in hand-ins.
const Format = 2

// Decode reads the JSON of some work, in any format up to the present one.
func Decode(format int, data []byte) (w Work, err error) {
	if format == Format {
		err = json.Unmarshal(data, &w)
		return w, err
	}
	var old work1
	err = json.Unmarshal(data, &old)
	return old.migrated(), err
}

// work1 is Work in version 1 of the format, which kept one text for each task, and a few others set aside.
type work1 struct {
	Name    string
	Last    Place
	Lessons map[string]struct {
		Step  int
		Steps map[int]Step
	}
	Code   map[string]code1
	Builds map[string]struct {
		Stage  int
		Stages map[int]stage1
	}
	Practice map[string]struct {
		Earlier
		Level, Puzzle int
	}
}

func (old work1) migrated() Work {
	w := Work{Name: old.Name, Last: old.Last}
	for key, lesson := range old.Lessons {
		last := lesson.Steps[lesson.Step]
		last.Touched = 1
		w.Lessons = With(w.Lessons, key, Lesson{With(lesson.Steps, lesson.Step, last)})
	}
	for key, code := range old.Code {
		for _, stage := range old.Builds[key].Stages {
			code.built = code.built || stage.Outcome.Solved()
		}
		w.Code = With(w.Code, key, code.migrated())
	}
	for key, build := range old.Builds {
		stages := map[int]Stage{}
		for number, stage := range build.Stages {
			stages[number] = stage.migrated(number == build.Stage)
		}
		w.Builds = With(w.Builds, key, Build{stages})
	}
	for key, p := range old.Practice {
		w.Practice = With(w.Practice, key, Practice{Place: Puzzle{p.Seed, p.Level, p.Puzzle}, Earlier: p.Earlier})
	}
	return w
}

type code1 struct {
	Text    string
	Aside   []string // the latest first
	Verdict struct {
		Verdict
		Of uint32 // the Checksum of the text that was checked
	}
	Misere bool
	Given  uint32 // the gist of the last code that was taken from a link
	built  bool   // the student has solved a stage of the same task on /build
}

// These are the gists of the programs that the site offered with version 1.
var (
	starters1 = []uint32{0x04c328f2, 0xa9a7486a, 0xc8ed7bb1, 0x7801ccec, 0x662ce9e1}
	examples1 = []uint32{0x6d8f08e7, 0x0cf72e62, 0x42582bdc}
)

func (old code1) migrated() (c Code) {
	texts := append([]string{old.Text}, old.Aside...)
	for age, text := range slices.Backward(texts) {
		v := Version{Text: text, Written: Time(len(texts) - age), Misere: old.Misere}
		// A gist is a Checksum that takes no notice of spaces.
		switch gist := Checksum(strings.Join(strings.Fields(text), "")); {
		case slices.Contains(starters1, gist):
			v.Origin = Starter
		case slices.Contains(examples1, gist):
			v.Origin = Example
		// Open it as Python was a link, and its programs all end alike.
		case gist == old.Given && old.built && strings.HasSuffix(text, "\n    return answer\n"):
			v.Origin = OwnLines
		case gist == old.Given && !v.blank():
			v.Origin = Link
		}
		if Checksum(text) == old.Verdict.Of {
			v.Verdict = old.Verdict.Verdict
		}
		c = c.with(v)
	}
	return c
}

type stage1 struct {
	Outcome              Outcome
	Lines, Passed, Aside string
	Shown                bool // the Lines came from Show me or a link
	Hints                int
}

func (old stage1) migrated(isLast bool) Stage {
	origin := map[bool]Origin{true: Typed, false: Example} // by whether the student made the lines
	s := Stage{Outcome: old.Outcome, Hints: old.Hints}
	for _, v := range []Version{
		{Text: old.Passed, Origin: origin[old.Outcome.Solved()], Written: 1, Verdict: Verdict{Grade: "right"}},
		{Text: old.Aside, Written: 2},
		{Text: old.Lines, Origin: origin[!old.Shown], Written: 3},
	} {
		if v.Text != "" {
			s.Lines = s.Lines.add(Code{Versions: []Version{v}})
		}
	}
	if isLast {
		s.Touched = 1
	}
	return s
}
