package component_test

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func TestWhatCannotBeDrawnIsRefusedInWords(t *testing.T) {
	huge, _ := nim.New(game.Normal, 101)
	for _, c := range []app.Composer{
		&component.NimPiles{}, &component.NimPiles{Position: huge}, &component.TwentyOneCounter{},
		&component.PigChart{Target: -1}, &component.PigChart{Last: pig.MaxTarget + 1},
	} {
		if page := app.HTMLString(c); !strings.Contains(page, `role="alert"`) {
			t.Errorf("%T drew %s", c, page)
		}
	}
}

func TestAChartNeedsOnlyATarget(t *testing.T) {
	if page := app.HTMLString(&component.PigChart{Target: 3}); !strings.Contains(page, "target 3, 80.6%") { // 29/36
		t.Error(page)
	}
}
