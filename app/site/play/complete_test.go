package play

import (
	"fmt"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/nim"
)

func TestAFieldLeftOutIsNamed(t *testing.T) {
	defer func() {
		complaint := fmt.Sprint(recover())
		if !strings.Contains(complaint, "Parse") || !strings.Contains(complaint, "NoEscape") ||
			strings.Contains(complaint, "Blank") || strings.Contains(complaint, "Keys") {
			t.Error(complaint)
		}
	}()
	MustBeComplete(&Solved[nim.Position, nim.Move]{Blank: "Take ___"})
}
