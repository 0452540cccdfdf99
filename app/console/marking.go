package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/gradebook"
	"github.com/retrograde-app/retrograde/app/internal/option"
)

// marking holds what the commands that mark have in common: how a download is read, and which files are written.
type marking struct {
	flags   *flag.FlagSet
	streams IO
	reading download.Options
	layout  *download.Layout
	outputs []*output

	// These are used only after withGrades.
	feedback, marked *output
	bookName         string
	bookOptions      gradebook.Options
	book             *gradebook.Gradebook
}

var layouts = option.List[download.Layout]{
	{Key: "auto"}, {Key: "canvas", Value: download.Canvas}, {Key: "moodle", Value: download.Moodle},
	{Key: "blackboard", Value: download.Blackboard}, {Key: "brightspace", Value: download.Brightspace},
	{Key: "folders", Value: download.Folders}, {Key: "student", Value: download.OneStudent},
}

func newMarking(flags *flag.FlagSet, streams IO, reading download.Options) *marking {
	m := &marking{flags: flags, streams: streams, reading: reading}
	m.layout = choice(flags, "layout", "what the download is", layouts)
	flags.Func("encoding", "the `NAME` of the encoding of files and names that are not UTF-8", func(name string) error {
		var err error
		m.reading.Encoding, err = htmlindex.Get(name)
		if err != nil {
			return errors.New("it must be the name of an encoding, such as windows-1252, shift_jis or gbk")
		}
		return nil
	})
	return m
}

// output declares a flag that names a file to write.
func (m *marking) output(name, usage string, isOurs func([]byte) bool) *output {
	o := &output{flag: name, isOurs: isOurs}
	m.flags.StringVar(&o.name, name, "", usage)
	m.outputs = append(m.outputs, o)
	return o
}

// withGrades declares the flags that send marks back to a course site.
func (m *marking) withGrades() {
	m.feedback = m.output("feedback",
		"write a zip to `FILE`, with a page for each student, for Canvas or Moodle to take back", download.IsFeedback)
	m.flags.StringVar(&m.bookName, "gradebook", "", "fill in a copy of the `FILE` that Canvas or Moodle exported")
	m.flags.StringVar(&m.bookOptions.Column, "column", "", "the `NAME` of the gradebook's column")
	m.flags.BoolVar(&m.bookOptions.Replace, "replace", false, "replace what the gradebook's cells already hold")
}

// prepare reads the gradebook and checks the outputs. It returns the sources that are to be read.
// title is the name for a column that has to be added.
func (m *marking) prepare(sources []string, title string) ([]string, error) {
	m.reading.Layout = *m.layout
	if m.bookName == "" && (m.bookOptions.Column != "" || m.bookOptions.Replace) {
		return nil, UsageError("-column and -replace need -gradebook")
	}
	if m.bookName != "" {
		data, err := os.ReadFile(m.bookName)
		if err != nil {
			return nil, fmt.Errorf("cannot read the gradebook: %w", err)
		}
		m.bookOptions.NewColumn, m.bookOptions.Encoding = title, m.reading.Encoding
		m.book, err = gradebook.Parse(m.bookName, data, m.bookOptions)
		if err != nil {
			return nil, err
		}
		extension := filepath.Ext(m.bookName)
		copyName := strings.TrimSuffix(m.bookName, extension) + "-marked" + extension
		m.marked = &output{"gradebook", copyName, m.book.IsCopy}
		m.outputs = append(m.outputs, m.marked)
	}
	for _, o := range m.outputs {
		if o.name != "" {
			m.reading.Outputs = append(m.reading.Outputs, o.name)
		}
	}
	return checkOutputs(m.outputs, sources, m.bookName)
}

// sendBack writes the feedback and the gradebook, if they were asked for, and says what the instructor should check.
func (m *marking) sendBack(pages []download.Page, marks []gradebook.Mark, most float64) error {
	err := m.feedback.write(func() ([]byte, error) {
		data, notes := download.Feedback(pages)
		list(m.streams.Out, "Feedback to send by hand", notes)
		return data, nil
	})
	if m.book == nil {
		return err
	}
	summary, refusal := m.book.Fill(marks, most)
	if unwritten := m.marked.write(m.book.CSV); unwritten != nil {
		return errors.Join(err, unwritten)
	}
	fmt.Fprintf(m.streams.Out, "%s %s\n\n", m.marked.name, summary)
	return errors.Join(err, refusal)
}

// unjudgedHeading introduces the list that a summary starts with.
const unjudgedHeading = "Not judged, and so left blank"

func list(w io.Writer, heading string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(w, "%s:\n  %s\n\n", heading, strings.Join(lines, "\n  "))
	}
}
