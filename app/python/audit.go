package python

import (
	"slices"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/logic/judge"
)

// A judge makes many calls to one running program, while Step makes one call to a fresh copy. The two can
// disagree only if a call changes state that the next call sees, such as a global list. The audit in this file
// detects such changes, and then repeats the calls in other orders to see whether the answers depend on them.

// question holds the arguments of one call, in a form that can be a map key. The longest is a pile and its moves.
type question [1 + judge.LastTake]int

// exchange records the arguments and the answer of a call that returned without an error.
type exchange struct {
	numbers []int
	answer  interpreter.Value
	written string // the answer as text, before any later call could change it
}

// history is what the audit has learned from the judge's calls so far.
type history struct {
	start   interpreter.State // empty if the program holds nothing that can change
	changed []string          // the variables that a call has changed
	calls   int
	work    int // how many values have been examined in looking for changes
	kept    []exchange
	// replay, if it is set, supplies recorded answers, and the program itself is not called.
	replay map[question]func() (interpreter.Value, error)
}

const (
	// The first allKept calls are all recorded, and after that one call in every oneIn. Only a
	// Pig rule is called so often.
	allKept, oneIn = 6000, 97
	// auditEffort is how many interpreter steps may be spent on repeating the calls in each other order.
	auditEffort = 2 * exam.StepsPerCall
)

func questionOf(numbers []int) (q question) {
	copy(q[:], numbers)
	return q
}

// answer calls the program's function for a judge, and records the call for the audit.
func (m *machine) answer(steps int, numbers []int) (interpreter.Value, error) {
	h := &m.history
	if h.replay != nil {
		if recorded := h.replay[questionOf(numbers)]; recorded != nil {
			return recorded()
		}
		return nil, judge.ErrTooSlow // this call has no record because it was too slow the first time
	}
	value, err := m.run(steps, numbers...)
	if err != nil || len(h.start) == 0 {
		return value, err
	}
	h.calls++
	if h.calls <= allKept || h.calls%oneIn == 0 {
		h.kept = append(h.kept, exchange{slices.Clone(numbers), m.settled(value), written(value)})
	}
	if h.changed == nil && h.work < exam.StepsPerCall/10 {
		m.lookForChanges()
	}
	return value, nil
}

// settled copies an answer that is a list, because a later call might change that list.
func (m *machine) settled(answer interpreter.Value) interpreter.Value {
	if answer.Type() == "list" {
		return m.List(slices.Clone(interpreter.Items(answer)))
	}
	return answer
}

func (m *machine) lookForChanges() {
	h := &m.history
	now, work := m.State()
	h.work += work
	h.changed = slices.Compact(slices.Sorted(slices.Values(append(h.changed, h.start.Changed(now)...))))
}

// audited runs a judge and returns its verdict. If the calls changed the program's state, it repeats
// them from a fresh start and in reverse order, and returns the failure that this uncovers, if any.
func (m *machine) audited(examine func() exam.Verdict) exam.Verdict {
	h := &m.history
	var size int
	h.start, size = m.State()
	v := examine()
	m.lookForChanges()
	if h.changed == nil {
		return v
	}
	if v.Grade == exam.Wrong || v.Grade == exam.Error {
		v = m.blameLeftovers(v)
	}
	if v.Grade == exam.Error {
		return v
	}

	backwards := slices.Clone(h.kept)
	slices.Reverse(backwards)
	for _, order := range []struct {
		calls       []exchange
		restartCost int // 0 if the program is not restarted between calls
		says        string
	}{
		{h.kept, max(size, 100), "On a fresh start"},
		{append(backwards, h.kept...), 0, "When it is called in another order"},
	} {
		different, first := m.askAgain(order.calls, order.restartCost)
		if len(different) == 0 {
			continue
		}
		if v.Grade == exam.Scored {
			return m.unsteady(first)
		}
		h.replay = different
		for _, e := range h.kept {
			if different[questionOf(e.numbers)] == nil {
				different[questionOf(e.numbers)] = func() (interpreter.Value, error) { return e.answer, nil }
			}
		}
		again := examine()
		if again.Grade != exam.Right &&
			(v.Grade == exam.Right || slices.Compare(again.Case.Numbers, v.Case.Numbers) < 0) {
			again.Headline = order.says + ": " + again.Headline
			again.Details = []string{
				"That call was right only in the order in which it was first checked. " + m.leftovers(),
			}
			return again
		}
	}
	return v
}

// askAgain repeats some calls. It returns the answers that differ from the recorded ones,
// and the arguments of the first call that differed.
func (m *machine) askAgain(
	calls []exchange, restartCost int,
) (different map[question]func() (interpreter.Value, error), first []int) {
	different = map[question]func() (interpreter.Value, error){}
	last, spoiled := m.Steps()+auditEffort, true
	for _, e := range calls {
		last -= restartCost
		if m.Steps() > last || (spoiled || restartCost > 0) && m.restart() != nil {
			break
		}
		value, err := m.run(exam.StepsPerCall, e.numbers...)
		spoiled = err != nil
		tooSlow := spoiled && explain(err).Slow()
		// Being too slow is no difference, because a function with a cache may be slow while that is empty.
		if tooSlow || !spoiled && written(value) == e.written {
			continue
		}
		if !spoiled {
			value = m.settled(value)
		}
		different[questionOf(e.numbers)] = func() (interpreter.Value, error) { return value, err }
		if first == nil {
			first = e.numbers
		}
	}
	return different, first
}

func (m *machine) leftovers() string {
	return "Earlier calls left something behind in " + words.List(m.history.changed, "and") +
		". A variable outside the function, or a list or dict as a default, lasts from call to call. " +
		"Set it inside the function instead."
}

// blameLeftovers repeats the failing call on a fresh start. If the answer changes, it adds
// that to the verdict, because the student will see the fresh answer in Step.
func (m *machine) blameLeftovers(v exam.Verdict) exam.Verdict {
	if m.history.calls == 0 || m.restart() != nil {
		return v
	}
	fresh, err := m.run(exam.StepsPerCall, v.Case.Numbers...)
	failed := slices.IndexFunc(m.history.kept, func(e exchange) bool { return slices.Equal(e.numbers, v.Case.Numbers) })
	if err != nil || failed >= 0 && m.history.kept[failed].written == written(fresh) {
		return v
	}
	v.Details = append([]string{
		"On a fresh start, as in Step, it returns " + written(fresh) + ". " + m.leftovers(),
	}, v.Details...)
	return v
}

// unsteady is the verdict on a Pig rule that gives different answers in the same situation.
// Such a rule has no single score.
func (m *machine) unsteady(numbers []int) exam.Verdict {
	return exam.Verdict{
		Grade: exam.Error, Headline: m.call(numbers) + " does not always give the same answer.",
		Details: []string{m.leftovers()},
		Case:    &exam.Case{Arguments: m.write(numbers), Numbers: numbers},
	}
}
