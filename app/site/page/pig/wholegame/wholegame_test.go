package wholegame_test

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestCoachAndPractice(t *testing.T) {
	tab := apptest.Open(t, "/pig/play?opponent=human&moves=4,6&show=coach").
		In("#coach", "Best: roll").Press("h").Status("Player 1 held, and kept 10")
	tab.Click("Review: luck or skill?").Shows("The worst choice was move 3, when Player 1 held at 10")
	tab.Click("Undo").Hides("Practice game").Click("Undo").Reload().
		Status("Practice game").Click("New game").Hides("Practice game")
}

func TestEachOpponentHoldsWhereItShould(t *testing.T) {
	// The computer has 20 at stake at 0 against 0: only Hold at 20 holds. At 21, all do.
	for key, holdsAt20 := range map[string]bool{"optimal": false, "pace": false, "hold20": true} {
		address := "/pig/play?first=computer&opponent=" + key + "&moves=5,5,5,"
		apptest.Open(t, address+"6").Wait(time.Second).Status("Computer held")
		if held := strings.Contains(apptest.Open(t, address+"5").Wait(time.Second).Text("role=status"),
			"held"); held != holdsAt20 {
			t.Errorf("%s at 20: held is %v", key, held)
		}
	}
}

func TestTheOptimalOpponentWaitsForTheSolution(t *testing.T) {
	apptest.Held(t, "/pig/play?goal=9&first=computer").Wait(time.Minute).
		Status("No moves yet").Release().Wait(time.Second).Status("Computer rolled")
	apptest.Held(t, "/pig/play?show=setup").Runs("solve").Click("Hold at 20").Runs()
}

func TestKeepPaceNeedsTheUsualRules(t *testing.T) {
	apptest.Open(t, "/pig/play?goal=9&opponent=pace").Alert("made for goal 100").Shows("Computer · optimal")
	apptest.Open(t, "/pig/play?goal=9&show=setup").Click("Keep pace").
		Alert("made for goal 100").At("/pig/play?goal=9&show=setup")
}

func TestPigletHasOneGoalHoweverItIsReached(t *testing.T) {
	for _, tab := range []*apptest.Tab{
		apptest.Open(t, "/pig/play?sides=2&bust=2"),
		apptest.Open(t, "/pig?sides=2&bust=2").Click("Play"),
		apptest.Open(t, "/pig/play?show=setup").Click("Piglet (a coin)"),
		apptest.Open(t, "/pig/strategy?show=setup").Hold().Click("Piglet (a coin)", "Play"),
	} {
		tab.Status("First to 100").Click("Play to 10").Status("First to 10 ")
	}
}

func TestTheReviewAddsUpAsShown(t *testing.T) {
	for seed := range uint64(10) {
		tab := apptest.Seeded(t, "/pig/play?goal=25&opponent=hold20&show=review", seed)
		for tab.Find(".over") == nil {
			tab.Press("r", "r", "h").Wait(time.Minute)
		}
		var column []float64
		for _, row := range tab.Find(".ledger")[0].Children[1].Children {
			if row == nil {
				column = append(column, 0)
				continue
			}
			value, err := strconv.ParseFloat(strings.Replace(row.Children[1].Content(), "−", "-", 1), 64)
			if err != nil {
				t.Fatal(err)
			}
			column = append(column, value)
		}
		won := tab.Find(".over.win") != nil
		if sum := column[0] + column[1] + column[2] + column[3] + column[4] +
			column[5]; math.Abs(sum-column[6]) > 1e-9 || math.Abs(column[5]) > 0.03 || (column[6] == 100) != won {
			t.Errorf("%v, in a game won: %v", column, won)
		}
	}
}

func TestALossGoesBackToTheCostliestChoice(t *testing.T) {
	tab := apptest.Open(t, "/pig/play?goal=10&moves=2,h,6,5").Click("Why did I lose?").
		In("#lost", "move 2, when you held at 2", "Result: a loss")
	tab.Click("Try this move again").At("/pig/play?goal=10&moves=2&practice=1")
	apptest.Open(t, "/pig/play?goal=10&moves=1,6,5").Click("Why did I lose?").In("#lost", "The dice decided")
}

func TestALongGameIsReviewedInSlices(t *testing.T) {
	apptest.Open(t, "/pig/play?goal=9&opponent=human&show=review&moves="+strings.Repeat("1,", 2000)).
		Shows("Every choice was the best one", "of 2,000")
}
