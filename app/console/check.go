package console

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/java"
)

const maxSeed = 999_999_999

// Check returns the command that marks the course's Java homework.
func Check() Command {
	return Command{
		Name: "check", Arguments: "[-grades FILE] [-feedback FILE] [-gradebook FILE] [FLAG...] ZIP|FOLDER...",
		Summary: "Mark the course's Java homework, from a course site's download or from folders.\n" +
			"It needs a JDK on the PATH, and exits 0 only if everything passes.",
		Define: defineCheck,
	}
}

// These signals come when the terminal closes, and when nothing reads a pipe any more. Package syscall does not name
// them on every system.
const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13)

// checkRun is one run of the check command, as its flags describe it.
type checkRun struct {
	*marking
	csv, gradescope, grades *output
	points                  java.Points
	options                 java.Options
}

func defineCheck(flags *flag.FlagSet, streams IO) func([]string) error {
	c := &checkRun{marking: newMarking(flags, streams, java.Wanted()), points: java.UsualPoints()}
	c.csv = c.output("csv", "write the marks to `FILE`, a row for each folder and exercise",
		startsWith("submission,exercise,passed,total,first_failure\r\n"))
	c.gradescope = c.output("gradescope", "write Gradescope's results.json for one folder to `FILE`",
		isGradescope.Match)
	c.grades = c.output("grades", "write each student's marks and total to `FILE`",
		startsWith("student,id,late,ThreePileNim,BigFraction,PigMath,total\r\n"))
	c.withGrades()
	flags.Var(&c.points, "points", "what ThreePileNim, BigFraction and PigMath are worth, as `A,B,C`")
	trust := flags.Bool("trust", false, "run work that cannot be confined on this system")
	seed := number(flags, "seed", 0, 0, maxSeed, "make the cases from seed `N` (default 0)")
	timeout := flags.Duration("timeout", 10*time.Second, "the `TIME` that one case may take")
	return func(sources []string) error {
		switch {
		case len(sources) == 0:
			return UsageError("give a folder or a zip to mark")
		case c.gradescope.name != "" && len(sources) > 1:
			return UsageError(fmt.Sprintf("-gradescope takes one folder, not %d", len(sources)))
		case *timeout <= 0 || *timeout > time.Hour:
			return fmt.Errorf("-timeout must be more than 0s and at most 1h, not %v", *timeout)
		case c.gradescope.name != "":
			*c.layout = download.OneStudent
		}
		c.options = java.Options{Seed: seed.value, Timeout: *timeout, Trust: *trust, Progress: streams.Err}
		sources, err := c.prepare(sources, "Java homework")
		if err != nil {
			return err
		}
		return c.mark(sources)
	}
}

var isGradescope = regexp.MustCompile(`^\{\s*"(output|tests|score)":`)

func (c *checkRun) mark(sources []string) error {
	// Students' programs run in process groups of their own, which the terminal's signals do not reach.
	// Cancelling the context ends them.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
	defer stop()
	// A broken pipe, as after "| head", must not end the command before it has written its files and cleaned up.
	unread := make(chan os.Signal, 1)
	signal.Notify(unread, brokenPipe)
	defer signal.Stop(unread)

	class, err := download.Read(sources, c.reading)
	if err != nil {
		return err
	}
	defer class.Close()
	reports, err := java.Mark(ctx, class.Students, c.options)
	if err != nil {
		return err
	}

	marks := java.Marks{Reports: reports, Points: c.points}
	unjudged := marks.Unjudged()
	list(c.streams.Out, unjudgedHeading, unjudged)
	fmt.Fprint(c.streams.Out, class.Summary())
	unwritten := errors.Join(c.csv.write(marks.CSV), c.gradescope.write(marks.Gradescope), c.grades.write(marks.Grades),
		c.sendBack(marks.Feedback(), marks.Totals(), c.points.Most()))
	fmt.Fprint(c.streams.Out, marks.Summary())
	switch failed := len(reports) - java.CountRight(reports); {
	case unwritten != nil:
		return unwritten
	case len(unjudged) > 0:
		return fmt.Errorf("%d of %d could not be judged, as listed at the top", len(unjudged), len(reports))
	case failed > 0:
		return fmt.Errorf("%d of %d did not pass everything", failed, len(reports))
	}
	return nil
}
