package words_test

import (
	"math"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/words"
)

func TestNumbersInWords(t *testing.T) {
	fromLog := func(x float64) string { return words.Significant(words.FromLog(math.Log10(x), 3)) }
	for _, c := range [][2]string{
		{fromLog(37.546), "37.5"}, {fromLog(3.125), "3.13"}, {fromLog(99.97), "100"}, {fromLog(0.00012345), "0.000123"},
		{fromLog(123456), "123,000"}, {fromLog(2.461e-20), "2.46\u00a0×\u00a010⁻²⁰"},
		{words.Count(-100000), "-100,000"}, {words.Plural(1, "stone"), "1 stone"}, {words.Percent(-1e-17), "0.00%"},
		{words.Folded("1234567890123", 12), "123…123 (13 digits)"}, {words.Clip("½½½½", 3), "½½…"},
		{words.Unbroken("the trap 1, 2. 3 + 1 is"), "the trap 1,\u00a02. 3\u00a0+\u00a01 is"},
		{words.Numbers([]int{1, 3, 4}, "or"), "1, 3 or 4"},
	} {
		if c[0] != c[1] {
			t.Errorf("%q, want %q", c[0], c[1])
		}
	}
}
