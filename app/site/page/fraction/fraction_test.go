package fraction_test

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestAnswerAndWorking(t *testing.T) {
	tab := apptest.Open(t, "/fractions?q=12.5%").Exact("1/8").
		Type("Expression", "1/6 + 1½").Exact("5/3").In(".period", "6")
	tab.Click("Show the working").Reload().In("#working", "lowest common denominator is 6", "10 = 1 × 6 + 4")
	apptest.Open(t, "/fractions?q=10^5000/3&scale=10000").
		In(".rounded", strings.Repeat("3", 5000)+"."+strings.Repeat("3", 10000))
}

// Each explanation is held against what its own row gives for 2.5, -2.5, 3.5 and 2.4.
func TestEachRoundingDoesWhatItsExplanationSays(t *testing.T) {
	for meaning, want := range map[string]string{
		"away from zero": "3 −3 4 3", "towards zero": "2 −2 3 2", "towards +∞": "3 −2 4 3", "towards −∞": "2 −3 3 2",
		"nearest; a tie goes away from zero": "3 −3 4 2", "nearest; a tie goes towards zero": "2 −2 3 2",
		"nearest; a tie goes to an even digit": "2 −2 4 2",
		"only if nothing is lost":              strings.TrimSpace(strings.Repeat("needs rounding ", 4)),
	} {
		var got []string
		for _, number := range []string{"2.5", "-2.5", "3.5", "2.4"} {
			for _, row := range apptest.Open(t, "/fractions?scale=0&q="+number).Find(".mode") {
				if row.Children[1].Children[1].Content() == meaning+" " {
					got = append(got, row.Children[2].Content())
				}
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %s", meaning, got, want)
		}
	}
	// The four cases above cannot tell down from half-down, but 2.6 can.
	apptest.Open(t, "/fractions?scale=0&q=2.6").
		In(".mode", "down towards zero 2", "half-down nearest; a tie goes towards zero 3")
}

func TestTheChosenRoundingIsInTheLink(t *testing.T) {
	apptest.Open(t, "/fractions?q=1/8&rounding=HALF_EVEN").Enter("Decimal places", "2").
		In(".rounded", "0.12").Click("up").At("/fractions?q=1/8&scale=2&rounding=up")
}

func TestFaultsPointAndOffer(t *testing.T) {
	tab := apptest.Open(t, "/fractions").Type("Expression", "0x10/3").In("mark", "x").Count("role=status", 0)
	tab.Set("Expression", "9^9^9").Alert("more than 100000 digits").
		Set("Expression", "1 + 1,234").Click("I meant 1234").Exact("1235/1")
}

func TestThePageOfWorkingStartsAgainForANewSum(t *testing.T) {
	tab := apptest.Open(t, "/fractions?show=working&q="+strings.Repeat("1/7%2B", 20)+"1").
		Click("Later: working").Reload().In(".pager", "7–12")
	tab.Set("Expression", strings.Repeat("1/9+", 20)+"1").In(".pager", "1–6")
}

func TestACancelledSumShowsNoOldAnswer(t *testing.T) {
	apptest.Open(t, "/fractions?q=1/8").Hold().Set("Expression", "7^999").
		Click("Cancel: Calculating").Count("data-exact=1/8", 0).Hides("0.125")
}

func TestASecondReadingIsOffered(t *testing.T) {
	tab := apptest.Open(t, "/fractions?q=0.2(5)").Exact("23/90")
	tab.Click(tab.Find(".second-reading")[0].Children[1].Name).Exact("1/1").Count(".second-reading", 0)
}

func TestTheWorkingSaysHowAPeriodCancels(t *testing.T) {
	apptest.Open(t, "/fractions?q=0.1(6)&show=working").Shows("In 100x − 10x the").
		Set("Expression", "0.(27)").Shows("In 100x − x the")
}

func TestAClaimIsJudged(t *testing.T) {
	for text, verdict := range map[string]string{
		"1/2 + 1/3 = 5/6":             "Right: both sides are 5/6.",
		"1/2 + 1/3 = 2/5":             "Not right: the left side is 5/6, and the right side is 2/5.",
		"1/3 = 0.33":                  "Not right",
		"1/2 + 1/3 = 3/6 + 2/6 = 5/6": "Right: all sides",
		"1/2 = 2/4 = 3/5":             "“3/5” is 3/5",
	} {
		apptest.Open(t, "/fractions").Set("Expression", text).Status(verdict).Reload().Status(verdict)
	}
	apptest.Open(t, "/fractions?q=1+100=101").Status("Right").Count(".problems", 0)
	apptest.Open(t, "/fractions?q=1/2+1/3=5/6").Status("Right")
	apptest.Open(t, "/fractions").Set("Expression", "1/4 + 1/6 = ?").Exact("5/12").Count(".claimed", 0)
	apptest.Open(t, "/fractions").Set("Expression", "½ = 2 + )").In("mark", ")")
}

func TestALineBreakNeverGroupsDigits(t *testing.T) {
	apptest.Open(t, "/fractions?q=7%0A100%20%2B%203%0D%0A100").Count("role=alert", 1).Reload().Count("role=alert", 1)
	apptest.Open(t, "/fractions").Set("Expression", "7\n100").Count("role=alert", 1)
	apptest.Open(t, "/primes?n=7%0A103").Count("role=alert", 1)
	apptest.Open(t, "/fractions?q=1/2%0A%2B%0A1/3%0A").Exact("5/6")
}
