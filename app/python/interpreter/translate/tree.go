package translate

import (
	"strconv"

	"go.starlark.net/syntax"
)

type (
	expr = syntax.Expr
	stmt = syntax.Stmt
)

// place is a line number. Its methods build syntax nodes at that line.
type place int

func (p *parser) here() place { return place(p.peek().line) }

func (at place) position() syntax.Position { return syntax.MakePosition(new("code"), int32(at), 1) }

func (at place) ident(name string) *syntax.Ident {
	return &syntax.Ident{NamePos: at.position(), Name: name}
}

func (at place) builtin(name string) expr { return at.ident(Builtin(name)) }

func (at place) text(text string) expr {
	return &syntax.Literal{Token: syntax.STRING, TokenPos: at.position(), Value: text}
}

func (at place) int(n int) expr {
	return &syntax.Literal{Token: syntax.INT, TokenPos: at.position(), Value: int64(n)}
}

func (at place) tuple(items ...expr) expr {
	return &syntax.TupleExpr{Lparen: at.position(), List: items, Rparen: at.position()}
}

func (at place) call(function expr, args ...expr) *syntax.CallExpr {
	return &syntax.CallExpr{Fn: function, Lparen: at.position(), Args: args, Rparen: at.position()}
}

func (at place) help(helper Helper, args ...expr) expr {
	return at.call(at.ident(string(helper)), args...)
}

func (at place) lambda(body expr, parameters ...expr) *syntax.LambdaExpr {
	return &syntax.LambdaExpr{Lambda: at.position(), Params: parameters, Body: body}
}

func (at place) binary(x expr, op syntax.Token, y expr) expr {
	return &syntax.BinaryExpr{X: x, OpPos: at.position(), Op: op, Y: y}
}

func (at place) operate(operator string, x, y expr) expr {
	return at.binary(x, syntax.CIRCUMFLEX, at.binary(y, syntax.CIRCUMFLEX, at.ident(Operator(operator))))
}

func (at place) unary(op syntax.Token, x expr) expr {
	return &syntax.UnaryExpr{OpPos: at.position(), Op: op, X: x}
}

func (at place) index(x, index expr) expr {
	return &syntax.IndexExpr{X: x, Lbrack: at.position(), Y: index, Rbrack: at.position()}
}

func (at place) assign(target, value expr) stmt {
	return &syntax.AssignStmt{OpPos: at.position(), Op: syntax.EQ, LHS: target, RHS: value}
}

func (at place) branch(condition expr, yes, no []stmt) stmt {
	return &syntax.IfStmt{If: at.position(), Cond: condition, True: yes, False: no}
}

func do(e expr) stmt { return &syntax.ExprStmt{X: e} }

// argumentsOf returns the arguments of e, if it is a call of a helper.
func argumentsOf(e expr, helper Helper) (args []expr, isCall bool) {
	if call, ok := e.(*syntax.CallExpr); ok {
		if name, ok := call.Fn.(*syntax.Ident); ok && name.Name == string(helper) {
			return call.Args, true
		}
	}
	return nil, false
}

// temporary returns the name of a variable that the program cannot see.
func (p *parser) temporary() string {
	p.temporaries++
	return "temporary " + strconv.Itoa(p.temporaries)
}

// noted wraps e so that, in a trace, the line is recorded after e has been evaluated.
func (p *parser) noted(at place, e expr) expr {
	if !p.traced {
		return e
	}
	return at.help(LineRan, at.int(int(at)), e, at.ident(variablesHolder))
}

// note returns the statement that records the line in a trace, or nothing if the program is not traced.
func (p *parser) note(at place) []stmt {
	if !p.traced {
		return nil
	}
	return []stmt{do(p.noted(at, at.int(0)))}
}
