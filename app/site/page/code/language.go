package code

import (
	"strings"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/python/exam"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

const sample = `def divisors(n):
    found = []
    for i in range(1, n + 1):
        if n % i == 0:
            found.append(i)
    return found`

func snippet(code string) h.Node { return h.Tag("code", "", code).Verbatim() }

func language() h.Node {
	return ui.Stack(
		h.P("", "This is Python 3. Here is a function, with a list and a loop:"),
		h.Tag("pre", "listing sample", sample).Verbatim(),
		ui.Facts(
			ui.Fact("Numbers", snippet("7 // 2, 7 % 2, 2 ** 3, isqrt(n)")),
			ui.Fact("Exact", snippet("Fraction(5, 6) + 1")),
			ui.Fact("Imports", snippet(strings.Join(exam.Modules, ", "))),
			ui.Fact("To look", snippet(`print("n is", n)`), h.Text(", and then Step")),
			ui.Fact("Not here", snippet("class, yield, match, input"))),
		h.P("muted", "Paste a whole file if you like. Lines that your function does not need are passed over."),
		h.Tag("h3", "", "If you know Java"), javaTable(),
		h.P("muted", "One call may take "+words.Count(exam.StepsPerCall)+" steps, and the code may be "+
			words.Count(exam.MaxCode)+" characters long. It runs on this device only."),
		h.P("muted for-keyboards", "Tab indents at the start of a line. Escape, then Tab, leaves the box."),
	)
}

func javaTable() h.Node {
	var rows []h.Node
	for _, same := range [][2]string{
		{"boolean f(int n) {", "def f(n):"},
		{"{ … }", "Indent by 4 spaces"},
		{"int count = 0;", "count = 0"},
		{"for (int i = 2; i < n; i++)", "for i in range(2, n):"},
		{"else if", "elif"},
		{"&&  ||  !", "and  or  not"},
		{"true  false", "True  False"},
		{"n / 2", "n // 2"},
		{"Math.sqrt(n)", "math.sqrt(n)"},
	} {
		rows = append(rows, h.El("tr", "", h.El("td", "", snippet(same[0])), h.El("td", "", snippet(same[1]))))
	}
	return h.Table("java", []string{"Java", "Python"}, rows)
}
