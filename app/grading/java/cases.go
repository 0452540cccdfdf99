package java

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// An endless loop may spoil one case or all. So that the others are tried without a long
// wait, they get a shorter limit once a few have overrun, and in the end none.
const (
	shortening   = 10
	fullOverruns = 2
	mostOverruns = 20
)

// session runs an exercise's cases in one JVM, and starts another only when it must.
type session struct {
	marker
	project
	classes string
	jvm     *runner
}

func (m marker) runAll(ctx context.Context, b build, cases []homework.Case) (runs []homework.Run, err error) {
	s := &session{marker: m, project: b.project, classes: b.classes}
	defer s.close()
	overruns := 0
	for _, c := range cases {
		if overruns >= mostOverruns {
			runs = append(runs,
				homework.Run{Stopped: fmt.Sprintf("was not run, since %d earlier cases never ended", overruns)})
			continue
		}
		first, again := m.Timeout, m.Timeout
		if overruns > 0 {
			first /= shortening
		}
		if overruns >= fullOverruns {
			again /= shortening
		}
		run, ended, err := s.run(ctx, c, first)
		if (ended == late || ended == stalled) && err == nil {
			m.alone(func() { run, ended, err = s.run(ctx, c, again) })
		}
		if err != nil {
			return nil, err
		} else if ended == stalled {
			return nil, errors.New("a case neither finished nor used its time; the computer may be too busy")
		}
		if slices.Contains([]ending{late, flooded, crowded, filled}, ended) {
			overruns++
		}
		runs = append(runs, run)
	}
	return runs, ctx.Err()
}

// alone waits until no other student's work is running, so that none can slow this one's down.
func (m marker) alone(do func()) {
	m.machine.RUnlock()
	defer m.machine.RLock()
	m.machine.Lock()
	defer m.machine.Unlock()
	do()
}

func (s *session) run(ctx context.Context, c homework.Case, limit time.Duration) (_ homework.Run, _ ending, err error) {
	if s.jvm == nil {
		s.jvm, err = s.start(ctx, s.dir, s.classes)
		if err != nil {
			return homework.Run{}, died, err
		}
	}
	c.Class = s.project[0].fullName()
	answer := s.jvm.call(c, limit)
	if answer.ending == barred {
		return homework.Run{}, barred,
			fmt.Errorf("%w, since it reaches outside its own folder, and so threw %s", errForAPerson, answer.detail)
	}
	if answer.ending == died && s.jvm.exitCode() < 0 {
		return homework.Run{}, died, errors.New("java was stopped from outside, perhaps for lack of memory")
	}
	run := homework.Run{Output: answer.output, Stopped: s.jvm.whyStopped(c, answer, limit)}
	if answer.fatal() || c.Input != "" && s.keepsItsReader() {
		s.close()
	}
	return run, answer.ending, nil
}

func (s *session) close() {
	if s.jvm != nil {
		s.jvm.stop()
		s.jvm = nil
	}
}

// whyStopped explains, for homework.Run, why a case did not finish.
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
	case crowded:
		return "started hundreds of threads" + answer.detail
	case filled:
		return fmt.Sprintf("wrote more than %d MB to files", mostWritten>>20)
	case exited:
		if code := r.exitCode(); code != 0 || c.Method != "main" {
			return fmt.Sprintf("called System.exit(%d)%s", code, answer.detail)
		}
		return "" // a fair way for a main to end
	}
	return "made Java stop without warning"
}
