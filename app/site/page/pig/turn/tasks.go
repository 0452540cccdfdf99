package turn

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/component/chart"
	"github.com/retrograde-app/retrograde/app/component/chart/pigchart"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/ui/pigtable"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// guessing has the student predict how many of 100 turns reach the target, and then rolls them. No guess is wrong.
func guessing(q query) lesson.Made {
	const turns = 100
	return func(v *visit.Visit) lesson.Task {
		chance := pig.NewTable(q.Die).Reach(q.Target).Float64()
		rolled := 0
		for tally := range pig.Experiment(q.Die, q.Target, v.Rand) {
			rolled = tally.Reached
			if tally.Turns == turns {
				break
			}
		}
		return lesson.Slide{
			Name: "Your guess", High: turns, From: 70, Answer: int(math.Round(chance * turns)),
			Say: func(guess int) string { return fmt.Sprintf("%d turns in %d", guess, turns) },
			Draw: func(s lesson.Sliding) h.Node {
				known := -1
				if s.Answered {
					known = rolled
				}
				guess := hundred(words.If(s.Shown, "A good guess", "Your guess"), s.Value, "near")
				return h.Div("tray", h.Div("room", h.Div("hundreds", guess, hundred("The dice", known, "far"))))
			},
			Shown: fmt.Sprintf("This time %d turns got there.", rolled),
			Judge: func(guess int) lesson.Outcome {
				return lesson.Judged(true, fmt.Sprintf("You guessed %d, and %d turns got there.", guess, rolled))
			},
		}
	}
}

// hundred draws a count out of 100 as dots. A negative count is not known yet.
func hundred(name string, count int, class string) h.Node {
	var all, filled []byte
	for i := range 100 {
		all = fmt.Appendf(all, "M%d.5 %d.5h0", i%10, 9-i/10)
		if i < count {
			filled = all
		}
	}
	picture := h.SVG("svg", "", "viewBox", "0 0 10 10").Decorative().
		Add(h.SVG("path", "", "d", string(all)), h.SVG("path", "filled", "d", string(filled)))
	return h.Div(class, picture, h.P("summary", name+": "+words.If(count < 0, "?", strconv.Itoa(count))))
}

func settling(q query) lesson.Made {
	return func(v *visit.Visit) lesson.Task {
		const turns = 10_000
		return lesson.Prepared[runQuery, run]{
			Kind: newJobs().experiment, In: runQuery{q, turns, v.Rand.Between(0, 9999)}, Button: "Roll 10,000 turns",
			Then: func(r *run) lesson.Task {
				claim := func(share int) lesson.Claim {
					return lesson.Claim{Label: fmt.Sprintf("Near %d%%", share), Test: func() lesson.Outcome {
						reached := words.Count(r.Checks[len(r.Checks)-1].Reached)
						if math.Abs(100*r.Chance-float64(share)) < 1 {
							return lesson.Judged(true, reached+" of 10,000 turns reached 20.")
						}
						return lesson.Judged(false, fmt.Sprintf("That would be about %s turns, but %s got there.",
							words.Count(share*turns/100), reached))
					}}
				}
				return lesson.Pick{
					Figure: lesson.Figure{Draw: func(answered bool) h.Node {
						return ui.Chart(v, r.observed(answered))
					}},
					Claims: []lesson.Claim{claim(18), claim(28), claim(38), claim(48)},
				}
			},
		}
	}
}

// observed returns the run's chart. Unless whole is true, it omits the computed chance and its band, which are the
// answer.
func (r *run) observed(whole bool) *chart.Chart {
	c := r.chart()
	c.Bare = true
	if !whole {
		c.Layers, c.Notes = c.Layers[len(c.Layers)-1:], nil
	}
	return c
}

func fillCell(q query, t int) lesson.Fill {
	table := new(tables)
	c, want := table.cells(cellsQuery{q, t}, nil), table.of(q.Die).Reach(q.Target-t)
	sides := fraction.FromInt(int64(q.Die.Sides()))
	return lesson.Fill{
		Figure: lesson.Figure{Draw: func(answered bool) h.Node { return h.Div("cell-row", c.row(answered)) }},
		Blanks: []lesson.Blank{
			{Label: fmt.Sprintf("p[%d] =", t), Answer: want, Fails: func(given fraction.Fraction, typed string) string {
				switch sum := want.Mul(sides); {
				case given.Equal(sum):
					return fmt.Sprintf("%s is the right total. Now divide by %d, since each face is 1 chance in %[2]d.",
						words.Fraction(sum), q.Die.Sides())
				case !strings.Contains(typed, "/") && math.Abs(given.Float64()-want.Float64()) < 0.01:
					return "Close, but not exact. Give it as a fraction."
				case t == q.Target-1: // the lesson has not spoken of cells yet
					return fmt.Sprintf("Not %s. Each face is 1 chance in %d, and only a 1 fails. "+
						"How many faces get you there?", typed, q.Die.Sides())
				default:
					return fmt.Sprintf("The five cells add up to %s. That divided by %d is not %s.",
						words.Fraction(sum), q.Die.Sides(), typed)
				}
			}},
		},
	}
}

func oneInAHundred() lesson.Made {
	const last = 120
	return func(v *visit.Visit) lesson.Task {
		chances := pig.ReachCurve(pig.Die{}, last)
		return lesson.Slide{
			Low: 1, High: last, From: 20, Answer: 100, OwnSlider: true,
			Say: func(target int) string {
				return fmt.Sprintf("Reach %d: %s", target, pigchart.Percent(chances[target]))
			},
			Draw: func(s lesson.Sliding) h.Node {
				plot := h.Component(&component.PigChart{
					Target: s.Value, Last: last, Unlabelled: true, OnTarget: ui.Reported(v.Drag, s.Set),
				})
				figure := h.Div("figure", plot)
				if s.Answered {
					figure.Add(h.Div("exactly", ui.Exact(v, pig.NewTable(pig.Die{}).Reach(s.Value).String())))
				}
				return figure
			},
			Judge: func(target int) lesson.Outcome {
				if percent := 100 * math.Pow(10, chances[target]); math.Round(percent) != 1 {
					return lesson.Judged(false,
						fmt.Sprintf("That is %s, which does not round to 1%%.", pigchart.Percent(chances[target])))
				}
				return lesson.Outcome{Result: lesson.Right}
			},
		}
	}
}

func bestTarget() lesson.Made {
	const last = 40
	return func(v *visit.Visit) lesson.Task {
		var die pig.Die
		table, averages := pig.NewTable(die), pig.ExpectedCurve(die, last)
		points := func(target int) string { return strconv.FormatFloat(averages[target], 'f', 2, 64) }
		return lesson.Slide{
			Low: 2, High: last, From: 6, Answer: die.BreakEven(), OwnSlider: true,
			Say: func(target int) string { return fmt.Sprintf("Stop at %d: %s points", target, points(target)) },
			Draw: func(s lesson.Sliding) h.Node {
				plot := &component.PigChart{
					Target: s.Value, Last: last, Layout: component.SecretPoints, OnTarget: ui.Reported(v.Drag, s.Set),
				}
				if s.Answered {
					plot.Layout = component.AveragePoints
				}
				return h.Div("figure", h.Component(plot))
			},
			Judge: func(target int) lesson.Outcome {
				for _, other := range []int{target + 1, target - 1} {
					if table.Expected(other).Cmp(table.Expected(target)) > 0 {
						return lesson.Judged(false, fmt.Sprintf("Stopping at %d gives a little more.", other))
					}
				}
				return lesson.Judged(true, "20 and 21 tie exactly.")
			},
		}
	}
}

func rollOrHold(at pig.Situation) lesson.Task {
	return lesson.Prepared[pig.Rules, dice.Solved]{
		Kind: dice.Solving, In: pig.Usual(), Then: func(s *dice.Solved) lesson.Task {
			choice := s.Solution.Choice(at)
			claim := func(label string, holds bool, chance float64) lesson.Claim {
				return lesson.Claim{Label: label, Test: func() lesson.Outcome {
					if holds == choice.Holds() {
						return lesson.Outcome{Result: lesson.Right}
					}
					return lesson.Judged(false, "Then you win "+words.Percent(chance)+" of games. You can do better.")
				}}
			}
			return lesson.Pick{
				Figure: lesson.Figure{Draw: func(answered bool) h.Node {
					scene := h.Div("throw",
						h.El("p", "total", h.Tag("b", "", strconv.Itoa(at.Total)), h.Span("", " at risk")))
					if answered {
						scene = ui.Stack(h.P("muted", "Your chance of winning"), dice.Advice(choice, true))
					}
					goal := pig.Usual().Goal
					return h.Div("tray pig", pigtable.Score("You", "near", at.Own, at.Total, goal),
						pigtable.Score("Rival", "far", at.Rival, 0, goal), h.Div("room", scene))
				}},
				Claims: []lesson.Claim{
					claim("Hold: keep the 25", true, choice.Hold), claim("Roll again", false, choice.Roll),
				},
			}
		},
	}
}
