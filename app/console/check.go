package console

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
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

// These are sent when the terminal closes, and a pipe. Package syscall does not name them on every system.
const hangUp, brokenPipe = syscall.Signal(1), syscall.Signal(13)

func defineCheck(flags *flag.FlagSet, streams IO) func([]string) error {
	var files java.Files
	flags.StringVar(&files.CSV, "csv", "", "write the marks to `FILE`, a row for each folder and exercise")
	flags.StringVar(&files.Gradescope, "gradescope", "", "write Gradescope's results.json for one folder to `FILE`")
	flags.StringVar(&files.Grades, "grades", "", "write each student's marks and total to `FILE`")
	flags.StringVar(&files.Feedback, "feedback", "",
		"write a zip to `FILE`, with a page for each student, for Canvas or Moodle to take back")
	book := flags.String("gradebook", "", "fill in a copy of the `FILE` that Canvas or Moodle exported")
	column := flags.String("column", "", "the `NAME` of the gradebook's column, if it has several")
	points := java.UsualPoints()
	flags.Var(&points, "points", "what ThreePileNim, BigFraction and PigMath are worth, as `A,B,C`")
	seed := number(flags, "seed", 0, 0, maxSeed, "make the cases from seed `N` (default 0)")
	timeout := flags.Duration("timeout", 10*time.Second, "the `TIME` that one case may take")
	return func(folders []string) error {
		switch {
		case len(folders) == 0:
			return UsageError("give a folder or a zip to mark")
		case *column != "" && *book == "":
			return UsageError("-column needs -gradebook")
		case files.Gradescope != "" && len(folders) > 1:
			return UsageError(fmt.Sprintf("-gradescope takes one folder, not %d", len(folders)))
		case *timeout <= 0 || *timeout > time.Hour:
			return fmt.Errorf("-timeout must be more than 0s and at most 1h, not %v", *timeout)
		}
		if err := files.Check(); err != nil {
			return err
		}
		run := checking{
			streams, files, points, nil, java.Options{Seed: seed.value, Timeout: *timeout, Progress: streams.Err},
		}
		if *book != "" {
			var err error
			run.gradebook, err = gradebook.OpenGradebook(*book, *column)
			if err != nil {
				return err
			}
		}
		return run.mark(folders)
	}
}

type checking struct {
	streams   IO
	files     java.Files
	points    java.Points
	gradebook *gradebook.Gradebook
	options   java.Options
}

func (c checking) mark(sources []string) error {
	// Programs run in process groups of their own, which the terminal's signals do not reach.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
	defer stop()
	// With nobody reading, as after "| head", the files are still written and the scratch folder removed.
	unread := make(chan os.Signal, 1)
	signal.Notify(unread, brokenPipe)
	defer signal.Stop(unread)

	class, err := download.Read(sources, java.Wanted(c.files.Gradescope != ""))
	if err != nil {
		return err
	}
	defer class.Close()
	fmt.Fprint(c.streams.Out, java.Found(class))
	reports, err := java.Mark(ctx, class.Students, c.options)
	if err != nil {
		return err
	}

	unwritten := c.files.Write(reports, c.points)
	if c.gradebook != nil {
		said, err := c.gradebook.Fill(reports, c.points)
		fmt.Fprint(c.streams.Out, said)
		unwritten = errors.Join(unwritten, err)
	}
	fmt.Fprint(c.streams.Out, java.Summary(reports, c.points))
	if failed := len(reports) - java.CountRight(reports); failed > 0 && unwritten == nil {
		return fmt.Errorf("%d of %d did not pass everything", failed, len(reports))
	}
	return unwritten
}
