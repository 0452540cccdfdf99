package marking

import (
	"context"
	"fmt"
	"time"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// An endless loop may spoil one case or all. So that the others are tried without
// a long wait, they get a shorter limit once one has overrun, within a total.
const (
	shortening          = 10
	timeoutsPerExercise = 3
)

// runAll runs an exercise's cases in one JVM, and starts another only when a case ends it.
func (m marker) runAll(ctx context.Context, b build, cases []homework.Case) (runs []homework.Run, err error) {
	var jvm *runner
	defer func() {
		if jvm != nil {
			jvm.stop()
		}
	}()
	limit, left := m.Timeout, timeoutsPerExercise*m.Timeout
	for _, c := range cases {
		if objection, unusable := b.unusable[c.Argument]; unusable {
			runs = append(runs, homework.Run{Stopped: "cannot be called this way: " + objection})
			continue
		}
		if left <= 0 {
			runs = append(runs, homework.Run{Stopped: fmt.Sprintf("had used up its %v on earlier cases", timeoutsPerExercise*m.Timeout)})
			continue
		}
		if jvm == nil {
			jvm, err = m.start(ctx, m.dir, b.classes)
			if err != nil {
				return nil, err
			}
		}
		began := time.Now()
		answer := jvm.call(c, limit)
		took := time.Since(began)
		runs = append(runs, homework.Run{Output: answer.output, Stopped: jvm.whyStopped(c, answer, limit)})
		if answer.ending == late || answer.ending == flooded {
			took, limit = limit, m.Timeout/shortening
		}
		left -= took
		if answer.fatal() {
			jvm.stop()
			jvm = nil
		}
	}
	return runs, ctx.Err()
}

// whyStopped words a reply for homework.Run.
func (r *runner) whyStopped(c homework.Case, answer reply, limit time.Duration) string {
	switch answer.ending {
	case returned:
		return ""
	case threw:
		return "threw " + answer.detail
	case lacks:
		return "has no " + answer.detail
	case late:
		return fmt.Sprintf("was still running after %v%s", limit, answer.detail)
	case flooded:
		return fmt.Sprintf("printed more than %d MB%s", homework.MaxOutput>>20, answer.detail)
	case exited:
		if code := r.exitCode(); code != 0 || c.Method != "main" {
			return fmt.Sprintf("called System.exit(%d)%s", code, answer.detail)
		}
		return "" // a fair way for a main to end
	}
	return "made Java stop without warning"
}
