package ui_test

import (
	"testing"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

func TestAGuessIsMarked(t *testing.T) {
	const right, near, wrong, unread = "Right!", "Close.", "Not right.", "cannot mark"
	for _, c := range []struct {
		page, answer string
		marks        map[string]string
	}{
		{"/pig?target=20", "chance",
			map[string]string{"37.5": right, "37%": right, "3/8": right, "40": near, "80": wrong, "lots": unread}},
		{"/pig?target=20", "chance", map[string]string{"0.375": right, "37,5 %": right, "⅜": right, "0.8": wrong}},
		{"/fractions?q=1/2%2B1/3", "fraction", map[string]string{"⅚": right, `\frac{5}{6}`: right, "５／６": right}},
		{"/primes?n=12&show=pairs", "pairs", map[string]string{
			"1x12=12, 2x6=12, 3x4=12": right, "12 = 2 × 6 = 3 × 4": right, "2x6=13, 3x4=12": wrong,
			"1, 2, 3, 4, 6 and 12": right, "(2, 6)": "there are more",
			"(1,12)=12, (2,6)=12, (3,4)=12": right, "12 = (12,1), (2,6), (3,4)": right,
			"2 and 6 = 12, 3 and 4 = 12": right,
			"1, 2, 3, 4, 6 & 12":         right, "2 and 3": wrong,
		}},
		{"/primes?n=1001&show=pairs", "pairs", map[string]string{"1 × 1,001, 7 × 143, 11 × 91, 13 × 77": right}},
		{"/pig?target=20", "chance", map[string]string{"37½": right, "３７.５": right, "+37": right, "0.375%": wrong}},
		{"/primes?n=30&show=pairs", "pairs",
			map[string]string{"(2,3), (5,6), (10,15)": wrong, "(2,15), (3,10), (5,6)": right}},
		{
			"/fractions?q=1/2%2B1/3", "fraction", map[string]string{
				"5/6": right, "  5 / 6": right, "10/12": "not in lowest terms",
				"1/6+4/6": "not in lowest terms", "2/5": wrong, "9^9^9": unread,
			},
		},
		{
			"/twentyone?show=pattern", "pattern", map[string]string{
				"1 5 9 13 17": right, "21, 17, 13, 9, 5 and 1": right, "17": "there are more",
				"4, 8": wrong, "1, 5, 9...": unread, "every 4th": unread,
			},
		},
		{"/primes?n=91&show=pairs", "pairs",
			map[string]string{"7x13": right, "1 × 91, 7 × 13": right, "3 x 31": wrong, "7 x 91, 1 x 13": wrong}},
	} {
		for guess, mark := range c.marks {
			apptest.Open(t, c.page+"&guess=1").Set("Your guess: "+c.answer, guess).
				Click("Reveal: "+c.answer).In(".guessed", mark)
		}
	}
	apptest.Open(t, "/fractions?q=2/3&scale=2&guess=1").Click("Reveal: fraction").
		Set("Your guess: rounding", ".67").Click("Reveal: rounding").In(".guessed", right)
	apptest.Open(t, "/twentyone?show=map&guess=1").Click("Multiples of (max + 1)").In(".guessed", right)
	apptest.Open(t, "/twentyone?show=map&guess=1&rule=misere").Click("Multiples of (max + 1)").In(".guessed", wrong)
}

func TestPrimesGivesNothingAwayBeforeAGuess(t *testing.T) {
	apptest.Open(t, "/primes?n=91&guess=1").Count("data-control=To the end", 0).
		Click("Prime").In(".guessed", "Not right.").Click("To the end")
	apptest.Open(t, "/primes?n=-7&guess=1").Hides("is not prime").Click("Not prime").In(".guessed", "Right!")
}

func TestOneGuessDoesNotAnswerAnother(t *testing.T) {
	apptest.Open(t, "/primes?n=91&guess=1").Click("Not prime").Hides("7 × 13")
	apptest.Open(t, "/primes?n=91&guess=1&show=pairs").Click("Reveal: pairs").Hides("7 × 13", "2 pairs")
	apptest.Open(t, "/fractions?q=2/3&scale=2&guess=1").Click("Reveal: fraction").Hides("0.67")
}
