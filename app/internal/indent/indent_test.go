package indent_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/indent"
)

func TestEnterKeepsTheIndentation(t *testing.T) {
	for line, want := range map[string]string{
		"": "\n", "x = 1": "\n", "    x = 1": "\n    ", "\tx = 1": "\n\t",
		"def f(n):": "\n    ", "    if x: # why": "\n        ", "    x = 1 # note:": "\n    ",
		"        return True": "\n    ", "    return max(a,": "\n    ", "    returned = 1": "\n    ",
	} {
		if got := indent.Spaces.Break(line); got != want {
			t.Errorf("after %q: %q, want %q", line, got, want)
		}
	}
}

func TestBackspaceAndTabStopAtLevels(t *testing.T) {
	for line, want := range map[string]int{"": 0, "  ": 2, "    ": 4, "     ": 1, "        ": 4, "    x ": 0} {
		if got := indent.Spaces.Erased(line); got != want {
			t.Errorf("Backspace after %q removes %d, want %d", line, got, want)
		}
	}
	if got := indent.Spaces.Tab("     "); got != "   " {
		t.Errorf("Tab after five spaces types %q", got)
	}
}

func TestShiftMovesEveryLine(t *testing.T) {
	const block = "if x:\n\n  y"
	in := indent.Spaces.Shift(block, true)
	if in != "    if x:\n\n      y" || indent.Spaces.Shift(in, false) != block ||
		indent.Spaces.Shift(block, false) != "if x:\n\ny" {
		t.Errorf("shifted in: %q", in)
	}
}

func TestCodeWithTabsGoesOnWithTabs(t *testing.T) {
	u := indent.Of("def f(n):\n  # why\n\n\tif n:")
	if u.Break("\tif n:") != "\n\t\t" || u.Break("\t\treturn n") != "\n\t" ||
		u.Tab("\t") != "\t" || u.Erased("\t\t") != 1 || u.Shift("\ta\nb", false) != "a\nb" {
		t.Errorf("the unit is %q", u)
	}
	if indent.Of("def f(n):\n    x = '\t'\n") != indent.Spaces || indent.Of("") != indent.Spaces {
		t.Error("spaces are the usual unit")
	}
}
