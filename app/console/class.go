package console

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/grading/assignment"
	"github.com/retrograde-app/retrograde/app/grading/collect"
	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/rejudge"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/grading/subprocess"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// Class returns the command that marks hand-ins.
func Class(syllabus func() results.Syllabus) Command {
	return Command{
		Name: "class", Arguments: "[-assignment LINK [-grades FILE] [-gradebook FILE]] [FLAG...] FILE...",
		Summary: "Find the hand-ins in text files or zips, judge them again, and hold a Pig tournament.",
		Define: func(flags *flag.FlagSet, streams IO) func([]string) error {
			c := &classRun{marking: newMarking(flags, streams, download.Options{})}
			c.csv = c.output("csv", "write a row for each student to `FILE`", startsWith("student,lesson-"))
			c.tournament = c.output("tournament", "write the tournament's ranking to `FILE`",
				startsWith("rank,student,share\r\n"))
			flags.Func("assignment", "mark the assignment that has this `LINK`; put it in double quotes",
				func(text string) error {
					c.link = &text
					return nil
				})
			c.grades = c.output("grades", "write each student's points, total and notes to `FILE`", assignment.IsCSV)
			c.withGrades()
			return func(names []string) error {
				if subprocess.IsChild() {
					return subprocess.Serve(streams.In, streams.Out)
				}
				return c.mark(names, syllabus())
			}
		},
	}
}

// classRun is one run of the class command, as its flags describe it.
type classRun struct {
	*marking
	csv, tournament, grades *output
	link                    *string // of the assignment, if one is given
}

// assignment returns the assignment to mark, or nil if there is none.
func (run *classRun) assignment(syllabus results.Syllabus) (*assignment.Assignment, error) {
	if run.link != nil {
		return assignment.Parse(*run.link, syllabus)
	} else if run.grades.name != "" || run.feedback.name != "" || run.bookName != "" {
		return nil, UsageError("-grades, -gradebook and -feedback need -assignment")
	}
	return nil, nil
}

// grade prints the marks, and writes what was asked for.
func (run *classRun) grade(grades *assignment.Grades) error {
	set := grades.Assignment
	var totals, notes []string
	for _, r := range grades.Rows {
		totals = append(totals, r.Label+": "+words.If(r.Unjudged, "not judged", assignment.Points(r.Total)))
		if r.Notes != nil {
			notes = append(notes, r.Label+": "+strings.Join(r.Notes, " "))
		}
	}
	list(run.streams.Out, "Notes, which change no mark", notes)
	list(run.streams.Out, download.Printable(set.Name())+", out of "+assignment.Points(set.Total()), totals)
	pages, marks := rejudge.Addressed(grades.Returns())
	return errors.Join(run.grades.write(grades.CSV), run.sendBack(pages, marks, set.Total()))
}

func (run *classRun) mark(names []string, syllabus results.Syllabus) error {
	if len(names) == 0 {
		return UsageError("give the files that hold the hand-ins")
	}
	set, err := run.assignment(syllabus)
	if err != nil {
		return err
	}
	names, err = run.prepare(names, rejudge.ColumnFor(cmp.Or(set, assignment.New()).Name()))
	if err != nil {
		return err
	}
	uploads, err := readUploads(names)
	if err != nil {
		return err
	}
	quiet, streams := func(float64) {}, run.streams
	c := results.New(collect.FindAs(run.reading, uploads.Sources, quiet), syllabus)
	if len(c.Students) == 0 {
		list(streams.Out, "To look into", slices.Concat(c.Troubles, c.Notes))
		return errors.New(cmp.Or(c.Refusal, "no whole hand-in was found"))
	}
	fmt.Fprintf(streams.Err, "Judging %s from %s.\n",
		words.Plural(c.Waiting(), "different program"), words.Plural(len(c.Students), "student"))
	if err := subprocess.Judge(c); err != nil {
		return err
	}
	var ranking results.Ranking
	if entrants := c.Entrants(); entrants != nil {
		ranking = c.Ranking(rejudge.Contest(entrants, quiet))
	}
	unwritten := errors.Join(run.csv.write(c.CSV), run.tournament.write(ranking.CSV))
	unjudged := c.Unjudged()
	var grades *assignment.Grades
	if set != nil {
		grades = set.Mark(c)
	}
	if grades != nil && grades.Doubt != "" {
		unjudged = append(unjudged, grades.Doubt)
	}
	list(streams.Out, unjudgedHeading, unjudged)
	list(streams.Out, "To look into", c.Notes)
	if grades != nil {
		unwritten = errors.Join(unwritten, run.grade(grades))
	}
	summarise(streams.Out, c, ranking)
	if len(unjudged) > 0 && unwritten == nil {
		return errors.New("some work could not be judged, as listed at the top")
	}
	return unwritten
}

func readUploads(names []string) (*results.Uploads, error) {
	uploads, room := &results.Uploads{}, int64(results.MaxMegabytes<<20)
	for _, name := range names {
		f, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(f, room+1))
		_ = f.Close() // nothing was written, so nothing can be lost
		room -= int64(len(data))
		if err != nil {
			return nil, fmt.Errorf("%w; give files or zips", err)
		} else if room < 0 {
			return nil, fmt.Errorf("the files hold more than %d MB, which is the limit; mark them in parts",
				results.MaxMegabytes)
		}
		uploads.Sources = append(uploads.Sources, results.Source{Name: name, Data: data})
	}
	return uploads, nil
}

func summarise(w io.Writer, c *results.Class, ranking results.Ranking) {
	const most = 10
	var snags, mistakes, places []string
	for _, s := range c.Snags() {
		snags = append(snags, s.Title()+" ("+s.Says()+")")
	}
	for _, m := range c.Mistakes() {
		mistakes = append(mistakes, m.Says()+" ("+m.Title+")")
	}
	for _, s := range ranking {
		places = append(places, fmt.Sprintf("%4s  %6.2f%%  %s", s.RankText(), 100*s.Share, s.Name))
	}
	list(w, "Steps to teach again (lessons are self-reported)", snags[:min(most, len(snags))])
	list(w, "The commonest mistakes", mistakes[:min(most, len(mistakes))])
	list(w, "The Pig tournament", places)
	if ranking == nil {
		fmt.Fprint(w, "There is no tournament: it needs at least two Pig rules that run.\n")
	}
	fmt.Fprintf(w, "Marked %s.\n", words.Plural(len(c.Students), "student"))
}
