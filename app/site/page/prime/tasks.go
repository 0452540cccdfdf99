package prime

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/prime"
)

func small(n int) *finding { return new(examine.Run(strconv.Itoa(n), nil)) }

func divisors(n int) (all []int) {
	for _, d := range prime.Divisors(prime.Factorise(uint64(n))) {
		all = append(all, int(d))
	}
	return all
}

func divisorsOf(n int) lesson.Mark {
	mark := lesson.Mark{Columns: 4}
	for i := 1; i <= n; i++ {
		item := lesson.Item{
			Label: strconv.Itoa(i), Wanted: slices.Contains(divisors(n), i),
			Why: fmt.Sprintf("%d = %d × %d.", n, i, n/i),
		}
		if !item.Wanted {
			item.Why = fmt.Sprintf("%d = %d × %d + %d, so %[4]d is left over.", n, i, n/i, n%i)
		}
		mark.Items = append(mark.Items, item)
	}
	return mark
}

func counting(n int) lesson.Made {
	return func(*visit.Visit) lesson.Task {
		return lesson.Fill{
			Figure: tracing(func() (prime.Algorithm, int) { return prime.One, n }),
			Blanks: []lesson.Blank{lesson.Whole("At the end", len(divisors(n)), func(given int) string {
				return fmt.Sprintf("It does not end at %d. Press Play, and count each “yes”.", given)
			})},
		}
	}
}

func wasted(failed, last int) lesson.Mark {
	mark := lesson.Mark{Columns: 4}
	for i := failed + 1; i <= last; i++ {
		item := lesson.Item{
			Label: strconv.Itoa(i), Wanted: slices.Contains(divisors(i), failed),
			Why: fmt.Sprintf("%d = %d × %d.", i, failed, i/failed),
		}
		if !item.Wanted {
			item.Why = fmt.Sprintf("2 tells us nothing about %d: it does not divide %d, but %[1]d does.", i, 3*i)
		}
		mark.Items = append(mark.Items, item)
	}
	return mark
}

func partners(n int, smaller ...int) lesson.Fill {
	fill := lesson.Fill{Figure: lesson.Figure{Draw: func(answered bool) h.Node {
		if !answered {
			return h.Div("tray", h.Div("room", h.P("large-sum", fmt.Sprintf("1 × %d = %[1]d", n))))
		}
		return h.Div("room", pairsPicture(small(n)))
	}}}
	for _, d := range smaller {
		fill.Blanks = append(fill.Blanks, lesson.Whole(strconv.Itoa(d)+" ×", n/d, func(given int) string {
			return fmt.Sprintf("%d × %d is %d, not %d.", d, given, d*given, n)
		}))
	}
	return fill
}

func whereToStop(most int) lesson.Slide {
	root := int(math.Sqrt(float64(most)))
	// missed lists the numbers that are not prime, but have no divisor from 2 to last.
	missed := func(last int) (numbers []int) {
		for n := 4; n <= most; n++ {
			if factors := prime.Factorise(uint64(n)); len(factors) > 1 && int(factors[0]) > last {
				numbers = append(numbers, n)
			}
		}
		return numbers
	}
	return lesson.Slide{
		Name: "Last divisor to try", Low: 2, High: most / 2, From: most / 2, Answer: root,
		Say: func(last int) string { return "Try 2 to " + strconv.Itoa(last) },
		Draw: func(s lesson.Sliding) h.Node {
			pair := fmt.Sprintf("%d × %[1]d = %s", s.Value, words.Count(s.Value*s.Value))
			return h.Div("tray",
				h.Div("room", h.Div("", h.P("large-sum", pair),
					h.P("muted", "Up to that product, every pair has a member that you have tried."))))
		},
		Judge: func(last int) lesson.Outcome {
			if escaped := missed(last); len(escaped) > 0 {
				return lesson.Judged(false, fmt.Sprintf("Too soon: you would call %d prime.", escaped[0]))
			}
			if last > root {
				return lesson.Judged(false,
					fmt.Sprintf("That works, but wastes time: the partner of %d is at most %d, "+
						"which you tried already.", last, most/last))
			}
			return lesson.Outcome{Result: lesson.Right}
		},
	}
}

// says returns an algorithm's verdict on a small number, and whether that is right.
func says(a prime.Algorithm, n int) (verdict prime.Verdict, right bool) {
	e := prime.Check(big.NewInt(int64(n)))
	run, _ := a.Run(e, nil) // far within the limit
	return run.Verdict(), run.Verdict() == e.Verdict
}

// tracing is a lesson's figure that steps through a run. A function chooses the algorithm and the number.
func tracing(run func() (prime.Algorithm, int)) lesson.Figure {
	s := new(stepper)
	var f *finding
	return lesson.Figure{
		Effects: func(fx *visit.Effects) {
			a, n := run()
			if f == nil || f.Digits != strconv.Itoa(n) {
				f = small(n)
			}
			s.Ask(fmt.Sprint(a, n))
			s.effects(fx, a, f)
		},
		Draw: func(bool) h.Node {
			return h.Div("stepper", ui.Stack(s.trace(f.Evidence.N).View(),
				s.Buttons(ui.StepLabels{Next: "Step", Previous: "Step back", Start: "Rewind"})))
		},
	}
}

// breaking traces the number that was last tried.
func breaking(*visit.Visit) lesson.Task {
	tried := 9
	return lesson.Fill{
		Figure: tracing(func() (prime.Algorithm, int) { return prime.Two, tried }),
		Blanks: []lesson.Blank{{Label: "n =", Answer: fraction.FromInt(int64(prime.Two.Mistakes()[0]))}},
		Judge: func(values []fraction.Fraction) lesson.Outcome {
			if n := values[0]; !n.IsInt() || n.Sign() <= 0 || n.Num().BitLen() > 20 {
				return lesson.Judged(false, "Try a whole number from 1 to a million.")
			}
			n := int(values[0].Num().Int64())
			tried = n
			verdict, right := says(prime.Two, n)
			return lesson.Judged(!right,
				fmt.Sprintf("Two says that %d is %v, which is %s.", n, verdict, words.If(right, "right", "wrong")))
		},
	}
}

// mending traces the number 2: by algorithm Two at first, and by Three once the student has fixed the bug.
func mending(*visit.Visit) lesson.Task {
	algorithm := prime.Two
	// patch answers some numbers itself, and leaves the rest to Two.
	patch := func(label string, answers map[int]prime.Verdict) lesson.Claim {
		return lesson.Claim{Label: label, Test: func() lesson.Outcome {
			for n := 1; n <= 100; n++ {
				verdict, patched := answers[n]
				if !patched {
					verdict, _ = says(prime.Two, n)
				}
				if verdict != small(n).Evidence.Verdict {
					return lesson.Judged(false, fmt.Sprintf("Then it says that %d is %v.", n, verdict))
				}
			}
			return lesson.Outcome{Result: lesson.Right}
		}}
	}
	figure := tracing(func() (prime.Algorithm, int) { return algorithm, 2 })
	figure.OnAnswer = func() { algorithm = prime.Three }
	return lesson.Pick{
		Figure: figure,
		Claims: []lesson.Claim{
			patch("First: below 3 is not prime", map[int]prime.Verdict{1: prime.NotPrime, 2: prime.NotPrime}),
			patch("First: 1 is not prime, and 2 is prime", map[int]prime.Verdict{1: prime.NotPrime, 2: prime.Prime}),
			patch("First: 2 is prime", map[int]prime.Verdict{2: prime.Prime}),
		},
	}
}

func howLong(power int) lesson.Made {
	const logSpeed = 9 // divisions a second
	return func(v *visit.Visit) lesson.Task {
		logSteps := prime.Three.LogSteps(float64(power))
		needed := words.Significant(words.FromLog(logSteps, 2))
		claim := func(label string, seconds float64) lesson.Claim {
			return lesson.Claim{Label: label, Test: func() lesson.Outcome {
				done := math.Log10(seconds) + logSpeed
				if math.Abs(done-logSteps) < 0.5 {
					return lesson.Judged(true, "It needs "+needed+" divisions.")
				}
				return lesson.Judged(false,
					"That is time for "+words.Significant(words.FromLog(done, 2))+" divisions. It needs "+needed+".")
			}}
		}
		const day = 24 * 60 * 60
		return lesson.Pick{
			Figure: lesson.Figure{Draw: func(bool) h.Node {
				c := growthChart(float64(power))
				c.Bare = true
				return ui.Chart(v, c)
			}},
			Claims: []lesson.Claim{
				claim("A minute", 60), claim("A day", day),
				claim("A year", 365*day), claim("1,600 years", 1600*365*day),
			},
		}
	}
}
