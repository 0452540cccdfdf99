package console

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/retrograde-app/retrograde/app/console/marking"
)

const maxSeed = 999_999_999

// Check returns the command that marks the course's Java homework.
func Check() Command {
	return Command{
		Name: "check", Arguments: "[-csv FILE] [-gradescope FILE] [-seed N] [-timeout 10s] FOLDER...",
		Summary: "Mark the course's Java homework, one folder for each student.\n" +
			"It needs a JDK on the PATH, and exits 0 only if everything passes.\n" +
			"Its marks count the cases passed: one small slip can fail them all.\n" +
			"This is no sandbox: students' programs run with your own rights.",
		Define: defineCheck,
	}
}

// hangUp is sent when the terminal closes. Package syscall does not name it on every system.
const hangUp = syscall.Signal(1)

func defineCheck(flags *flag.FlagSet, streams IO) func([]string) error {
	var files marking.Files
	flags.StringVar(&files.CSV, "csv", "", "write the marks to `FILE`, a row for each folder and exercise")
	flags.StringVar(&files.Gradescope, "gradescope", "", "write Gradescope's results.json for one folder to `FILE`")
	seed := number(flags, "seed", 0, 0, maxSeed, "make the cases from seed `N` (default 0)")
	timeout := flags.Duration("timeout", 10*time.Second, "the `TIME` that one case may take")
	return func(folders []string) error {
		switch {
		case len(folders) == 0:
			return UsageError("give a folder to mark")
		case files.Gradescope != "" && len(folders) > 1:
			return UsageError(fmt.Sprintf("-gradescope takes one folder, not %d", len(folders)))
		case *timeout <= 0 || *timeout > time.Hour:
			return fmt.Errorf("-timeout must be more than 0s and at most 1h, not %v", *timeout)
		}
		if err := files.Check(); err != nil {
			return err
		}
		// Programs run in process groups of their own, which the terminal's signals do not reach.
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
		defer stop()
		reports, err := marking.Mark(ctx, folders, marking.Options{Seed: seed.value, Timeout: *timeout, Progress: streams.Err})
		if err != nil {
			return err
		}
		fmt.Fprint(streams.Out, marking.Summary(reports))
		if err := files.Write(reports); err != nil {
			return err
		}
		if failed := len(reports) - marking.CountRight(reports); failed > 0 {
			return fmt.Errorf("%d of %d did not pass everything", failed, len(reports))
		}
		return nil
	}
}
