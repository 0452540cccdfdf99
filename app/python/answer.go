package python

import (
	"github.com/retrograde-app/retrograde/app/python/interpreter"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// wrongType reports a function that returned the wrong kind of thing.
type wrongType struct{ got interpreter.Value }

func (w wrongType) Error() string { return "returned " + w.got.Type() }

// ask calls the program's function, and converts its answer for a judge.
func ask[T any](
	m *machine, convert func(interpreter.Value) (T, bool), steps int, numbers ...int,
) (answer T, err error) {
	value, err := m.answer(steps, numbers)
	if err != nil {
		return answer, err
	}
	answer, ok := convert(value)
	if !ok {
		return answer, wrongType{value}
	}
	return answer, nil
}

// asBool converts True and False. It also accepts 1 and 0, which equal them in Python.
func asBool(v interpreter.Value) (truth, ok bool) {
	n, ok := interpreter.Whole(v)
	return n == 1, ok && (n == 0 || n == 1)
}

func asMove(v interpreter.Value) (nim.Move, bool) {
	pair := interpreter.Items(v)
	if len(pair) != 2 {
		return nim.Move{}, false
	}
	pile, pileOK := interpreter.Whole(pair[0])
	count, countOK := interpreter.Whole(pair[1])
	return nim.Move{Pile: pile, Count: count}, pileOK && countOK
}

// asFraction returns the exact value of any finite number.
func asFraction(v interpreter.Value) (fraction.Fraction, bool) {
	r := interpreter.Exact(v)
	if r == nil {
		return fraction.Zero(), false
	}
	f, err := fraction.NewBig(r.Num(), r.Denom())
	return f, err == nil
}

// written formats a value for a verdict. It allows enough characters for the longest correct
// chance, so that two fractions are not cut off before they differ.
func written(v interpreter.Value) string { return interpreter.ShowWithin(v, interpreter.LineWidth) }
