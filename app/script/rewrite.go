package script

import (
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
	isWritten := func(e syntax.Expr) bool {
		literal, isLiteral := e.(*syntax.Literal)
		_, isList := e.(*syntax.ListExpr)
		return isList || isLiteral && literal.Token == syntax.STRING
	}
	for _, e := range nodes[*syntax.BinaryExpr](file) {
		switch {
		case e.Op == syntax.STAR && isWritten(e.X):
			e.Y = callAt(e.OpPos, name, e.Y)
		case e.Op == syntax.STAR && isWritten(e.Y):
			e.X = callAt(e.OpPos, name, e.X)
		}
	}
}

func is[T starlark.Value](v starlark.Value) bool {
	_, ok := v.(T)
	return ok
}
