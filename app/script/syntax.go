package script

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"
)

// hint is advice that applies when any of its phrases is found.
type hint struct {
	phrases []string
	advice  string
}

const noImport = "You do not need import here, so delete this line. Fraction, math, sqrt and isqrt are ready to use."

// foreignSyntax is Python that Starlark lacks, and habits from other languages.
// It is consulted only about a statement that the parser has refused.
var foreignSyntax = []hint{
	{[]string{"“", "”", "‘", "’"}, `These quotes are curly. Type straight ones: " or '.`},
	{[]string{"import"}, noImport},
	{[]string{"**"}, "There is no ** here. Write pow(a, b) for a power, or sqrt(n) for a square root."},
	{[]string{"is not"}, "There is no “is not” here. Write != instead."},
	{[]string{"is"}, "There is no “is” here. Write == instead."},
	{[]string{`f ""`, `F ""`}, `There are no f-strings here. Write print("n is", n), or "n is " + str(n).`},
	{[]string{"&&"}, "Write “and” instead of &&."},
	{[]string{"||"}, "Write “or” instead of ||."},
	{[]string{"===", "!=="}, "Write == for equal, and != for not equal."},
	{[]string{"!"}, "Write “not” instead of !."},
	{[]string{"<>", "≠"}, "Write != for not equal."},
	{[]string{"=>", "≥"}, "Write >= for at least."},
	{[]string{"=<", "≤"}, "Write <= for at most."},
	{[]string{"−", "–", "—"}, "This dash is not a minus sign. Type - instead."},
	{[]string{"×", "÷"}, "Write * to multiply, and / or // to divide."},
	{[]string{"else if", "elseif", "elsif"}, "Write elif instead of else if."},
	{[]string{"++", "--"}, "There is no ++ or -- here. Write i += 1 or i -= 1."},
	{[]string{":="}, "There is no := here. Set the variable with = on a line of its own."},
	{[]string{"try", "except", "finally"}, "There is no try here. Check with an if before the step that could go wrong."},
	{[]string{"raise", "assert"}, `There is no raise or assert here. Use an if, and then fail("why") to stop.`},
	{[]string{"class"}, "There are no classes here. Use functions, lists and dicts."},
	{[]string{"global", "nonlocal"}, `There is no global or nonlocal here. Keep the value in a dict outside the function, as in state["count"] += 1.`},
	{[]string{"del"}, "There is no del here. Write items.pop(i) instead."},
	{[]string{"yield"}, "There is no yield here. Build a list and return it."},
	{[]string{"with", "async", "await"}, "There is no with, async or await here. Use a plain function."},
	{[]string{"@"}, "There is no @ here. To remember answers, put memo = {} above the function and keep them in it."},
	{[]string{"->"}, "There are no type hints here. Leave them out, as in def f(n):"},
	{[]string{`print ""`}, `print needs brackets, as in print("hello").`},
}

// explainSyntax says what to write instead of something that the parser refused.
func explainSyntax(refusal syntax.Error, statements []statement) problem {
	line, message := int(refusal.Pos.Line), refusal.Msg
	if len(statements) == 0 {
		return problemf(0, "This code cannot be read.")
	}
	if strings.HasPrefix(message, "got newline") && refusal.Pos.Col == 1 {
		line-- // the parser has already passed the end of the line
	}
	index := 0
	for index+1 < len(statements) && statements[index+1].tokens[0].line <= line {
		index++
	}
	s := statements[index]
	start := s.tokens[0].line
	switch {
	case s.tokens[0].text == "//":
		return problemf(start, "Start a comment with #, not //.")
	case strings.Contains(message, "excessive nesting"):
		return tooNested(start)
	case strings.HasSuffix(message, "want indent"):
		if last := s.tokens[len(s.tokens)-1]; last.line < line || index == 0 { // nothing follows it
			return problemf(start, "After a line that ends with a colon, add at least one line, indented by four more spaces.")
		}
		return problemf(start, "Indent this line by four more spaces than the one above, which ends with a colon.")
	case strings.HasPrefix(message, "got indent"):
		return problemf(start, "This line is indented too far. Line it up with the one above.")
	case strings.HasPrefix(message, "unindent"):
		return problemf(start, "This line's indentation matches no line above it. Use four spaces for each level.")
	case strings.HasSuffix(message, " in string") && !s.has("’") && !s.has("”") && !s.has("“") && !s.has("‘"):
		return problemf(line, "This string has no closing quote.")
	}
	for _, h := range foreignSyntax {
		for _, phrase := range h.phrases {
			if at, found := s.find(phrase); found && at <= line {
				return problemf(at, "%s", h.advice)
			}
		}
	}
	if len(s.open) > 0 {
		bracket := s.open[len(s.open)-1]
		if bracket.text == "{" && opensBlock(s) {
			return problemf(bracket.line, noBraces)
		}
		return problemf(bracket.line, "This line opens a %s that is never closed.", bracket.text)
	}
	if advice := adviseOnShape(s, message); advice != "" {
		return problemf(start, "%s", advice)
	}
	return problemf(min(line, s.tokens[len(s.tokens)-1].line), "This line cannot be read. Look for a missing or extra comma, bracket or operator.")
}

const noBraces = "Blocks have no curly brackets here. End the line with a colon, and indent the lines below it."

func opensBlock(s statement) bool {
	return slices.Contains([]string{"def", "if", "elif", "else", "for", "while"}, s.tokens[0].text)
}

func isGroupedNumber(t token) bool {
	return t.text[0] != '_' && strings.Contains(t.text, "_") && strings.Trim(t.text, "0123456789_") == ""
}

// adviseOnShape covers mistakes that no single token gives away.
func adviseOnShape(s statement, message string) string {
	got := func(what string) bool { return strings.HasPrefix(message, "got "+what+",") }
	first, wantsColon := s.tokens[0].text, strings.HasSuffix(message, "want ':'")
	switch {
	case strings.Contains(message, "does not associate"):
		return "Comparisons cannot be chained here. Write a < b and b < c instead of a < b < c."
	case strings.Contains(message, "octal"):
		return "Write this number without the 0 in front."
	case got("'='") && (opensBlock(s) || first == "return"):
		return "Write == to compare. A single = sets a variable."
	case got("'='"):
		return "Set one variable on each line, and write == to compare."
	case got("for") && s.has("{"):
		return "There are no {1, 2} sets here. Write set([x for x in items])."
	case got("for"):
		return "Put square brackets round this loop, as in sum([x for x in items])."
	case got("'{'") && wantsColon:
		return noBraces
	case wantsColon && s.has("{") && !got("newline"):
		return "There are no {1, 2} sets here. Write a list, [1, 2], or set([1, 2])."
	case wantsColon && got("newline"):
		return "Put a colon at the end of this line."
	case wantsColon && first == "else":
		return "else takes no condition. Write elif, or just else and a colon."
	case got("':'") && (first == "def" || !opensBlock(s) && s.has("=")):
		return "There are no type hints here. Leave them out, as in def f(n):"
	case got("else") && first != "else" && s.has("for"):
		return "An if with an else goes before the for, as in [a if test else b for x in items]."
	case strings.Contains(message, "without else"):
		return "An if in the middle of a line needs an else, as in a if test else b."
	case slices.Contains([]string{"Def", "If", "Elif", "Else", "For", "While", "Return"}, first):
		return "Write " + strings.ToLower(first) + " with no capital letter."
	case slices.ContainsFunc(s.tokens, isGroupedNumber):
		return "Write this number without _, as in 1000000."
	case got("else") && first == "else" || got("elif") && first == "elif":
		return "Line this " + first + " up with its if. A loop cannot have an else here."
	case slices.Contains([]string{"function", "public", "static", "func"}, first):
		return "Start a function with def, as in def f(n):"
	case slices.Contains([]string{"int", "var", "let", "const", "boolean"}, first):
		return "A variable needs no “" + first + "” here. Just write x = 1."
	case first == "print" && !s.has("print ("):
		return "print needs brackets, as in print(n)."
	}
	return ""
}
