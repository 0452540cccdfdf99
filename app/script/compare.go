package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Starlark finds values of different types unequal, and says nothing. Where Python
// finds them equal, a right program would be judged wrong, so comparisons are adjusted.

const eitherSide, searched = "either side", "searched"

// compareAsPython wraps both sides of a comparison in a comparand. That costs
// steps, so without fractions it is done only beside True or False.
func compareAsPython(file *syntax.File, names starlark.StringDict, fractions bool) {
	names[eitherSide] = unary(eitherSide, func(v starlark.Value) (starlark.Value, error) { return comparand{v}, nil })
	names[searched] = unary(searched, func(v starlark.Value) (starlark.Value, error) {
		if isSequence(v) {
			return haystack{v}, nil
		}
		return v, nil
	})
	comparisons := []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}
	for _, e := range nodes[*syntax.BinaryExpr](file) {
		switch {
		case slices.Contains(comparisons, e.Op):
			e.Y = quoteType(e.X, e.Y)
			if fractions || isName(e.X, "True", "False") || isName(e.Y, "True", "False") {
				e.X, e.Y = callAt(e.OpPos, eitherSide, e.X), callAt(e.OpPos, eitherSide, e.Y)
			}
		case fractions && (e.Op == syntax.IN || e.Op == syntax.NOT_IN):
			e.Y = callAt(e.OpPos, searched, e.Y)
		}
	}
	if fractions {
		for _, name := range []string{"min", "max", "sorted"} {
			names[name] = ranking(names[name].(*starlark.Builtin))
		}
	}
}

func isName(e syntax.Expr, names ...string) bool {
	ident, ok := e.(*syntax.Ident)
	return ok && slices.Contains(names, ident.Name)
}

// quoteType returns the right side of type(n) == int as "int", because Starlark's type gives a string.
func quoteType(left, right syntax.Expr) syntax.Expr {
	call, ok := left.(*syntax.CallExpr)
	if !ok || !isName(call.Fn, "type") || !isName(right, "int", "float", "bool", "str", "list", "tuple", "dict", "set", "Fraction") {
		return right
	}
	name := right.(*syntax.Ident).Name
	if name == "str" {
		name = "string"
	}
	return &syntax.Literal{Token: syntax.STRING, TokenPos: syntax.Start(right), Value: name}
}

// ranking makes min, max or sorted compare comparands, with or without a key of the program's own.
func ranking(plain *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(plain.Name(), func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		const key = starlark.String("key")
		var own starlark.Value
		if i := slices.IndexFunc(named, func(pair starlark.Tuple) bool { return pair[0] == key }); i >= 0 {
			own = named[i][1]
			named = slices.Delete(named, i, i+1)
		}
		rank := unary("key", func(v starlark.Value) (_ starlark.Value, err error) {
			if own != nil {
				v, err = starlark.Call(t, own, starlark.Tuple{v}, nil)
			}
			return comparand{v}, err
		})
		return plain.CallInternal(t, args, append(named, starlark.Tuple{key, rank}))
	})
}

// comparand is one side of a comparison.
type comparand struct{ starlark.Value }

func (comparand) Type() string { return "comparand" }

func (c comparand) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	x, y := counted(c.Value), counted(other.(comparand).Value)
	switch {
	case isSequence(x) && x.Type() == y.Type():
		x, y = comparands(x), comparands(y)
	case is[exact](x) || is[exact](y):
		f, xFinite := asFraction(x)
		g, yFinite := asFraction(y)
		a, xNumber := asFloat(x)
		b, yNumber := asFloat(y)
		switch {
		case xFinite && yFinite:
			x, y = exact{f}, exact{g}
		case xNumber && yNumber:
			x, y = starlark.Float(a), starlark.Float(b)
		}
	}
	return starlark.CompareDepth(op, x, y, depth)
}

func isSequence(v starlark.Value) bool { return is[*starlark.List](v) || is[starlark.Tuple](v) }

func comparands(sequence starlark.Value) (wrapped starlark.Tuple) {
	for item := range starlark.Elements(sequence.(starlark.Iterable)) {
		wrapped = append(wrapped, comparand{item})
	}
	return wrapped
}

// haystack is a list or tuple on the right of "in".
type haystack struct{ starlark.Value }

func (h haystack) Binary(op syntax.Token, needle starlark.Value, _ starlark.Side) (starlark.Value, error) {
	return starlark.Binary(op, comparand{needle}, comparands(h.Value))
}
