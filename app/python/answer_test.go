package python

import (
	"testing"

	"go.starlark.net/starlark"
)

func TestOnlyZeroAndOneStandForFalseAndTrue(t *testing.T) {
	for n := -1; n <= 2; n++ {
		if truth, ok := asBool(starlark.MakeInt(n)); ok != (n == 0 || n == 1) || truth != (n == 1) {
			t.Errorf("asBool(%d) = %v, %v", n, truth, ok)
		}
	}
}
