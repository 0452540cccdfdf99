package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/retrograde-app/retrograde/app/script/exam"
)

// Starlark has no hooks for some things that we need, so calls are added to the
// syntax tree. Their names contain a space, so that no program can use or hide them.

// callAt returns the expression name(args...).
func callAt(at syntax.Position, name string, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}

// nodes lists the nodes of one type in a tree.
func nodes[N syntax.Node](root syntax.Node) []N {
	var found []N
	syntax.Walk(root, func(n syntax.Node) bool {
		if n, ok := n.(N); ok {
			found = append(found, n)
		}
		return true
	})
	return found
}

// guardRepeats checks the n in [x] * n, which could fill the memory in one step.
func guardRepeats(file *syntax.File, names starlark.StringDict) {
	const name = "repeat count"
	names[name] = unary(name, func(v starlark.Value) (starlark.Value, error) {
		if n, ok := v.(starlark.Int); ok && n.Float() > exam.MaxItems {
			return nil, tooManyItems()
		}
		return v, nil
	})
	isSequence := func(e syntax.Expr) bool {
		literal, isLiteral := e.(*syntax.Literal)
		_, isList := e.(*syntax.ListExpr)
		return isList || isLiteral && literal.Token == syntax.STRING
	}
	for _, e := range nodes[*syntax.BinaryExpr](file) {
		switch {
		case e.Op == syntax.STAR && isSequence(e.X):
			e.Y = callAt(e.OpPos, name, e.Y)
		case e.Op == syntax.STAR && isSequence(e.Y):
			e.X = callAt(e.OpPos, name, e.X)
		}
	}
}

// compareFractions lets a Fraction be compared with other numbers. Starlark
// compares only values of one type, so both sides are wrapped in a comparand.
func compareFractions(file *syntax.File, names starlark.StringDict) {
	const name = "either side"
	wrap := unary(name, func(v starlark.Value) (starlark.Value, error) { return comparand{v}, nil })
	names[name] = wrap
	comparisons := []syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE}
	for _, e := range nodes[*syntax.BinaryExpr](file) {
		if slices.Contains(comparisons, e.Op) {
			e.X, e.Y = callAt(e.OpPos, name, e.X), callAt(e.OpPos, name, e.Y)
		}
	}
	for _, ranker := range []string{"min", "max", "sorted"} {
		plain := names[ranker].(*starlark.Builtin)
		names[ranker] = starlark.NewBuiltin(ranker, func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
			key := starlark.String("key")
			if !slices.ContainsFunc(named, func(pair starlark.Tuple) bool { return pair[0] == key }) {
				named = append(named, starlark.Tuple{key, wrap})
			}
			return plain.CallInternal(t, args, named)
		})
	}
}

// comparand is one side of a comparison.
type comparand struct{ starlark.Value }

func (comparand) Type() string { return "comparand" }

func (c comparand) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	x, y := c.Value, other.(comparand).Value
	if is[exact](x) || is[exact](y) {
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

func is[T starlark.Value](v starlark.Value) bool {
	_, ok := v.(T)
	return ok
}
