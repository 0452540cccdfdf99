package script

import (
	"math/big"

	"go.starlark.net/starlark"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/nim"
)

// wrongType reports a function that returned the wrong kind of thing.
type wrongType struct{ got starlark.Value }

func (w wrongType) Error() string { return "returned " + w.got.Type() }

// ask calls the program's function, and converts its answer for a judge.
func ask[T any](m *machine, convert func(starlark.Value) (T, bool), steps int, numbers ...int) (answer T, err error) {
	value, err := m.run(steps, numbers...)
	if err != nil {
		return answer, err
	}
	answer, ok := convert(value)
	if !ok {
		return answer, wrongType{value}
	}
	return answer, nil
}

func asBool(v starlark.Value) (truth, ok bool) {
	b, ok := v.(starlark.Bool)
	return bool(b), ok
}

func asInt(v starlark.Value) (int, bool) {
	n, err := starlark.AsInt32(v)
	return n, err == nil
}

func asMove(v starlark.Value) (nim.Move, bool) {
	pair, ok := v.(starlark.Indexable)
	if !ok || pair.Len() != 2 {
		return nim.Move{}, false
	}
	pile, pileOK := asInt(pair.Index(0))
	count, countOK := asInt(pair.Index(1))
	return nim.Move{Pile: pile, Count: count}, pileOK && countOK
}

// asFraction returns the exact value of any finite number.
func asFraction(v starlark.Value) (fraction.Fraction, bool) {
	switch v := v.(type) {
	case exact:
		return v.value, true
	case starlark.Int:
		return fraction.FromBig(v.BigInt()), true
	case starlark.Float:
		if r := new(big.Rat).SetFloat64(float64(v)); r != nil {
			f, err := fraction.NewBig(r.Num(), r.Denom())
			return f, err == nil
		}
	}
	return fraction.Zero(), false
}

func asFloat(v starlark.Value) (float64, bool) {
	if f, ok := v.(exact); ok {
		return f.value.Float64(), true
	}
	return starlark.AsFloat(v)
}
