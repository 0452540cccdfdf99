package console

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/gradebook"
	"github.com/retrograde-app/retrograde/app/grading/java"
)

const maxSeed = 999_999_999

// Check returns the command that marks the course's Java homework.
func Check() Command {
	return Command{
		Name: "check", Arguments: "[-grades FILE] [-feedback FILE] [-gradebook FILE] [FLAG...] ZIP|FOLDER...",
		Summary: "Mark the course's Java homework, from a course site's download or from folders.\n" +
			"It needs a JDK on the PATH, and exits 0 only if everything passes.\n" +
			"This is no sandbox: students' programs run with your own rights.",
		Define: defineCheck,
	}
}

// These signals come when the terminal closes, and when nothing reads a pipe any more. Package syscall does not name
// them on every system.
const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13)

// checkRun is one run of the check command, as its flags describe it.
type checkRun struct {
	streams                           IO
	csv, gradescope, grades, feedback string // the files to write
	gradebook, column                 string
	points                            java.Points
	options                           java.Options
}

func defineCheck(flags *flag.FlagSet, streams IO) func([]string) error {
	c := checkRun{streams: streams, points: java.UsualPoints()}
	flags.StringVar(&c.csv, "csv", "", "write the marks to `FILE`, a row for each folder and exercise")
	flags.StringVar(&c.gradescope, "gradescope", "", "write Gradescope's results.json for one folder to `FILE`")
	flags.StringVar(&c.grades, "grades", "", "write each student's marks and total to `FILE`")
	flags.StringVar(&c.feedback, "feedback", "",
		"write a zip to `FILE`, with a page for each student, for Canvas or Moodle to take back")
	flags.StringVar(&c.gradebook, "gradebook", "", "fill in a copy of the `FILE` that Canvas or Moodle exported")
	flags.StringVar(&c.column, "column", "", "the `NAME` of the gradebook's column, if it has several")
	flags.Var(&c.points, "points", "what ThreePileNim, BigFraction and PigMath are worth, as `A,B,C`")
	seed := number(flags, "seed", 0, 0, maxSeed, "make the cases from seed `N` (default 0)")
	timeout := flags.Duration("timeout", 10*time.Second, "the `TIME` that one case may take")
	return func(folders []string) error {
		switch {
		case len(folders) == 0:
			return UsageError("give a folder or a zip to mark")
		case c.column != "" && c.gradebook == "":
			return UsageError("-column needs -gradebook")
		case c.gradescope != "" && len(folders) > 1:
			return UsageError(fmt.Sprintf("-gradescope takes one folder, not %d", len(folders)))
		case *timeout <= 0 || *timeout > time.Hour:
			return fmt.Errorf("-timeout must be more than 0s and at most 1h, not %v", *timeout)
		}
		c.options = java.Options{Seed: seed.value, Timeout: *timeout, Progress: streams.Err}
		book, err := openGradebook(c.gradebook, c.column)
		if err := cmp.Or(checkWritable(c.csv, c.gradescope, c.grades, c.feedback), err); err != nil {
			return err
		}
		return c.mark(folders, book)
	}
}

// openGradebook reads a gradebook, and checks that its copy can be written. It returns nil if the name is empty.
func openGradebook(name, column string) (*gradebook.Gradebook, error) {
	if name == "" {
		return nil, nil
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the gradebook: %w", err)
	}
	book, err := gradebook.Parse(name, data, column)
	return book, cmp.Or(err, checkWritable(markedCopy(name)))
}

// markedCopy returns the name under which a gradebook is saved once it is filled in.
func markedCopy(name string) string {
	extension := filepath.Ext(name)
	return strings.TrimSuffix(name, extension) + "-marked" + extension
}

func (c checkRun) mark(sources []string, book *gradebook.Gradebook) error {
	// Students' programs run in process groups of their own, which the terminal's signals do not reach.
	// Cancelling the context ends them.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
	defer stop()
	// A broken pipe, as after "| head", must not end the command before it has written its files and cleaned up.
	unread := make(chan os.Signal, 1)
	signal.Notify(unread, brokenPipe)
	defer signal.Stop(unread)

	class, err := download.Read(sources, java.Wanted(c.gradescope != ""))
	if err != nil {
		return err
	}
	defer class.Close()
	fmt.Fprint(c.streams.Out, class.Summary())
	reports, err := java.Mark(ctx, class.Students, c.options)
	if err != nil {
		return err
	}

	marks := java.Marks{Reports: reports, Points: c.points}
	unwritten := errors.Join(
		writeIfNamed(c.csv, marks.CSV),
		writeIfNamed(c.gradescope, marks.Gradescope),
		writeIfNamed(c.grades, marks.Grades),
		writeIfNamed(c.feedback, marks.Feedback),
	)
	if book != nil {
		summary := book.Fill(marks.Totals(), c.points.Most())
		unwritten = errors.Join(unwritten, writeIfNamed(markedCopy(c.gradebook), book.CSV))
		fmt.Fprintf(c.streams.Out, "%s %s\n\n", markedCopy(c.gradebook), summary)
	}
	fmt.Fprint(c.streams.Out, marks.Summary())
	if failed := len(reports) - java.CountRight(reports); failed > 0 && unwritten == nil {
		return fmt.Errorf("%d of %d did not pass everything", failed, len(reports))
	}
	return unwritten
}
