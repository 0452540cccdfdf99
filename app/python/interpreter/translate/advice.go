package translate

import (
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/python/interpreter/problem"
)

// hint is advice that applies when any of its phrases is found.
type hint struct {
	phrases []string
	advice  string
}

const (
	curlyQuotes = `These quotes are curly. Type straight ones: " or '.`
	noBraces    = "Blocks have no curly brackets here. End the line with a colon, and indent the lines below it."
)

// foreignSyntax lists habits from other languages. It is consulted only for a line that cannot be parsed.
var foreignSyntax = []hint{
	{[]string{"“", "”", "‘", "’"}, curlyQuotes},
	{[]string{"await"}, "There is no await here. Use a plain function."},
	{[]string{"&&"}, "Write “and” instead of &&."},
	{[]string{"||"}, "Write “or” instead of ||."},
	{[]string{"===", "!=="}, "Write == for equal, and != for not equal."},
	{[]string{"!"}, "Write “not” instead of !."},
	{[]string{"<>", "≠"}, "Write != for not equal."},
	{[]string{"=>", "≥"}, "Write >= for at least."},
	{[]string{"= <", "≤"}, "Write <= for at most."},
	{[]string{"−", "–", "—"}, "This dash is not a minus sign. Type - instead."},
	{[]string{"×", "÷"}, "Write * to multiply, and / or // to divide."},
	{[]string{"else if", "elseif", "elsif"}, "Write elif instead of else if."},
	{[]string{"+ +", "- -"}, "There is no ++ or -- in Python. Write i += 1 or i -= 1."},
}

// unexpected fails at the next token, with advice on what to write instead. If only one
// token would have been legal there, wanted is its text.
func (p *parser) unexpected(wanted string) {
	if p.err != nil {
		return
	}
	at := min(p.at, len(p.tokens)-1)
	got, line := p.tokens[at], p.lineAround(at)
	if got.kind == faulty {
		p.fail(got.line, "%s", got.text)
		return
	}
	var texts []string
	for _, t := range line {
		if t.line <= got.line && t.kind != quoted {
			texts = append(texts, t.text)
		}
	}
	written := " " + strings.Join(texts, " ") + " "
	number := min(got.line, line[len(line)-1].line)
	for _, h := range foreignSyntax {
		if slices.ContainsFunc(h.phrases, func(phrase string) bool {
			return strings.Contains(written, " "+phrase+" ")
		}) {
			p.fail(number, "%s", h.advice)
		}
	}
	if len(p.unclosed) > 0 && p.unclosed[0].line <= got.line && (got.text != "{" || wanted != ":") {
		p.fail(p.unclosed[0].line, "This line opens a %s that is never closed.", p.unclosed[0].text)
	}
	p.fail(number, "%s", adviseOnShape(line[0].text, got, wanted))
}

// lineAround returns the tokens of the logical line that holds a token. An open bracket
// continues a logical line past a line break.
func (p *parser) lineAround(at int) []token {
	inLine := func(i int) bool {
		return i >= 0 && i < len(p.tokens) && slices.Contains([]kind{word, number, quoted, symbol}, p.tokens[i].kind)
	}
	from, to := at, at
	for inLine(from - 1) {
		from--
	}
	for inLine(to) {
		to++
	}
	return p.tokens[from:max(to, from+1)]
}

// adviseOnShape covers mistakes that no single token gives away.
func adviseOnShape(first string, got token, wanted string) string {
	switch {
	case first == "//" || first == "/":
		return "Start a comment with #, not //."
	case got.text == "=":
		return "Write == to compare. A single = sets a variable."
	case wanted == ":" && got.text == "{":
		return noBraces
	case wanted == ":" && got.kind == newline:
		return "Put a colon at the end of this line."
	case wanted == ":" && first == "else":
		return "else takes no condition. Write elif, or just else and a colon."
	case wanted == "else":
		return "An if in the middle of a line needs an else, as in a if test else b."
	case got.text == first && (first == "else" || first == "elif"):
		return "Line this " + first + " up with its if."
	case got.text == "else":
		return "An if with an else goes before the for, as in [a if test else b for x in items]."
	case slices.Contains([]string{"Def", "If", "Elif", "Else", "For", "While", "Return"}, first):
		return "Write " + strings.ToLower(first) + " with no capital letter."
	case first == "function" || first == "func":
		return "Start a function with def, as in def f(n):"
	case slices.Contains([]string{"int", "var", "let", "const", "boolean"}, first):
		return "A variable needs no “" + first + "” here. Just write x = 1."
	case first == "print" && wanted == "":
		return "print needs brackets in Python 3, as in print(n)."
	}
	return "This line cannot be read. Look for a missing or extra comma, bracket or operator."
}

// orJava returns err, unless the code looks like Java. Then it says so, which helps more
// than the first of many syntax errors would.
func orJava(code string, err error) error {
	signs := 0
	for _, sign := range []string{
		"public ", "static ", "boolean ", "(int ", "System.out", "Math.", "return true;", "return false;", "++)",
	} {
		if strings.Contains(code, sign) {
			signs++
		}
	}
	if signs < 2 || !strings.Contains(code, ";") || !strings.Contains(code, "{") {
		return err
	}
	return problem.Limit(problem.Java, "This looks like Java, and this page runs Python.")
}

// foreignNames are names that students expect, and what to use instead.
var foreignNames = []hint{
	{[]string{"true", "false", "TRUE", "FALSE"}, "Write True or False, with only the first letter a capital."},
	{[]string{"null", "none", "nil"}, "Write None, with a capital N."},
	{
		[]string{"input", "raw_input"},
		"There is no input here. Your function gets its numbers from its parameters.",
	},
	{[]string{"open", "eval", "exec", "os", "time"},
		"There is no NAME here: code can reach nothing but its arguments."},
	{[]string{"fail", "throw"}, `Python has no NAME. To stop with an error, write raise ValueError("why").`},
	{[]string{"exit", "quit"}, "NAME would end the whole program. Return the answer instead."},
	{[]string{"random", "sys", "copy", "operator", "itertools", "collections"}, "Begin with: import NAME."},
	{[]string{"floor", "ceil", "gcd", "log", "factorial"}, "Write math.NAME, or begin with: from math import NAME."},
	{[]string{"reduce", "cache", "lru_cache"}, "Begin with: from functools import NAME."},
	{[]string{"Math"}, "Write math, with a small m."},
	{[]string{"xrange"}, "xrange is from Python 2. Write range."},
	{[]string{"fraction", "BigFraction"}, "Write Fraction(a, b), with a capital F."},
	{strings.Fields(`bytearray bytes memoryview complex object id ascii slice super globals locals vars dir
		getattr hasattr setattr issubclass property staticmethod classmethod`), "Python’s NAME is missing here."},
}

func adviseOnName(name string, known []string) string {
	for _, h := range foreignNames {
		if slices.Contains(h.phrases, name) {
			return strings.ReplaceAll(h.advice, "NAME", name)
		}
	}
	for _, other := range append(known, "range", "print", "len", "sqrt") {
		if oneSlipApart(strings.ToLower(name), strings.ToLower(other)) {
			return "Nothing is called " + name + ". Did you mean " + other + "?"
		}
	}
	return "Nothing is called " + name + ". Check the spelling, or give it a value first."
}

// oneSlipApart reports whether two names differ by a letter, or by two that are swapped.
func oneSlipApart(a, b string) bool {
	if min(len(a), len(b)) < 3 {
		return a == b
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 1 || len(a) == 2 && b == a[1:]+a[:1]
}
