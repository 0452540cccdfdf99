package twentyone

import (
	"fmt"
	"strconv"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

func safeTotals(g *twentyone.Game) lesson.Mark {
	mark := lesson.Mark{TooSoon: "You cannot know that one yet. Work back from the last total that you found."}
	for total := range g.Goal() + 1 {
		p := g.At(total)
		item := lesson.Item{
			Label: strconv.Itoa(total), Wanted: !p.Winning(), Given: total == g.Goal(), Rank: g.Goal() - total,
		}
		if moves := p.WinningMoves(); len(moves) > 0 {
			item.Why = fmt.Sprintf("From %d, your opponent adds %d, lands on %d and wins.",
				total, moves[0], total+moves[0])
		} else if total < g.Goal() {
			item.Why = fmt.Sprintf("From %d you can force %d.", total, stepsAhead(p)[0])
		}
		mark.Items = append(mark.Items, item)
	}
	mark.Draw = func(m lesson.Marking) h.Node {
		marks := map[int]component.Mark{}
		for total := range mark.Items {
			if m.Found(total) {
				marks[total] = component.Wins
			}
		}
		if total, missed := m.Missed(); missed {
			marks[total] = component.Loses
		}
		return h.Component(&component.TwentyOneCounter{
			Position: g.Start(), TotalMarks: marks, Layout: component.TrackOnly, OnTotal: m.OnTap(),
		})
	}
	return mark
}

// trackAt draws the track at a position, with the totals to land on once they may be shown.
func trackAt(p twentyone.Position) lesson.Figure {
	return lesson.Figure{Draw: func(answered bool) h.Node {
		counter := &component.TwentyOneCounter{Position: p, Layout: component.TrackOnly}
		if answered {
			counter.TotalMarks = totalMarks(p.Game(), p.Game().Goal()+1)
		}
		return h.Component(counter)
	}}
}

// misses says where a wrong move from p leads.
func misses(p twentyone.Position) func(move int) string {
	return func(move int) string {
		after, err := p.Play(move)
		if err != nil {
			return words.Sentence(err)
		}
		reply := after.WinningMoves()[0] // only one move wins
		return fmt.Sprintf("Adding %d makes %d. Then the computer lands on %d, and wins.",
			move, after.Total(), after.Total()+reply)
	}
}

func landingFormula(p twentyone.Position, n int) lesson.Fill {
	landing := twentyone.LandingOfMove(p.Game().Goal(), p.Game().Max(), n)
	return lesson.Fill{Figure: trackAt(p), Blanks: []lesson.Blank{
		lesson.Whole("Land on", landing, func(given int) string {
			return fmt.Sprintf("Put %d for n: 1 + (%[1]d − 1) × 4 is not %d.", n, given)
		}),
		lesson.Whole("So add", landing-p.Total(), misses(p)),
	}}
}

func remainder(p twentyone.Position) lesson.Fill {
	left, round := p.Game().Goal()-p.Total(), p.Game().Max()+1
	return lesson.Fill{Figure: trackAt(p), Blanks: []lesson.Blank{
		lesson.Whole("Left over", p.WinningMoves()[0], func(given int) string {
			if (left-given)%round == 0 {
				return fmt.Sprintf("What is left over must be from 0 to %d.", round-1)
			}
			return fmt.Sprintf("%d − %d is %d, which is not whole rounds of %d.", left, given, left-given, round)
		}),
	}}
}

func whoStarts(g *twentyone.Game) lesson.Pick {
	starts := func(you bool) func() lesson.Outcome {
		return func() lesson.Outcome {
			if you == g.Start().Winning() {
				return lesson.Outcome{Result: lesson.Right}
			}
			return lesson.Judged(false,
				"Whatever you add, the computer lands on "+words.Numbers(stepsAhead(g.Start()), "and")+".")
		}
	}
	return lesson.Pick{
		Figure: trackAt(g.Start()), Claims: []lesson.Claim{
			{Label: "I start", Test: starts(true)}, {Label: "The computer starts", Test: starts(false)},
		},
	}
}

// The lesson's map has goals from 1, and these largest moves.
const mapGoals, mapLeast, mapMost = 10, 2, 4

func smallMap(cell func(item int, g *twentyone.Game) h.Node) h.Node {
	rows := h.Div("goals")
	for largest := mapLeast; largest <= mapMost; largest++ {
		rows.Add(h.Tag("b", "", fmt.Sprintf("Moves 1 to %d", largest)))
		for goal := 1; goal <= mapGoals; goal++ {
			rows.Add(cell((largest-mapLeast)*mapGoals+goal-1, race(goal, largest)))
		}
	}
	return h.Div("tray", h.Div("room", rows))
}

func blankMap() lesson.Mark {
	var mark lesson.Mark
	for i := range (mapMost - mapLeast + 1) * mapGoals {
		g := race(i%mapGoals+1, mapLeast+i/mapGoals)
		item := lesson.Item{
			Label: fmt.Sprintf("Goal %d, moves 1 to %d", g.Goal(), g.Max()), Wanted: !g.Start().Winning(),
		}
		item.Why = "The first player has no winning move."
		if !item.Wanted {
			item.Why = item.Label + ": the first player lands on " + words.Numbers(g.LosingTotals(), "and") + "."
		}
		mark.Items = append(mark.Items, item)
	}
	mark.Draw = func(m lesson.Marking) h.Node {
		return smallMap(func(item int, g *twentyone.Game) h.Node {
			return m.Button(item, h.Text(strconv.Itoa(g.Goal())))
		})
	}
	return mark
}

func theRule() lesson.Pick {
	claim := func(label string, secondWins func(goal, largest int) bool) lesson.Claim {
		return lesson.Claim{Label: label, Test: func() lesson.Outcome {
			for largest := mapLeast; largest <= 2*mapMost; largest++ {
				for goal := 1; goal <= 4*mapGoals; goal++ {
					if first := race(goal, largest).Start().Winning(); first == secondWins(goal, largest) {
						winner := words.If(first, "first", "second")
						return lesson.Judged(false,
							fmt.Sprintf("That fails for goal %d with moves 1 to %d: the %s player wins.",
								goal, largest, winner))
					}
				}
			}
			return lesson.Outcome{Result: lesson.Right}
		}}
	}
	return lesson.Pick{
		Figure: lesson.Figure{Draw: func(bool) h.Node {
			return smallMap(func(_ int, g *twentyone.Game) h.Node {
				return h.Span("item", strconv.Itoa(g.Goal())).ClassIf(!g.Start().Winning(), "wins")
			})
		}},
		Claims: []lesson.Claim{
			claim("the goal is even", func(goal, _ int) bool { return goal%2 == 0 }),
			claim("the goal is a multiple of (largest move + 1)", func(goal, largest int) bool {
				return goal%(largest+1) == 0
			}),
			claim("the goal is a multiple of the largest move",
				func(goal, largest int) bool { return goal%largest == 0 }),
		},
	}
}

func rangeChecks(g *twentyone.Game) lesson.Pick {
	claim := func(label string, refuses func(move int) bool) lesson.Claim {
		return lesson.Claim{Label: label, Test: func() lesson.Outcome {
			for move := -1; move <= g.Max()+1; move++ {
				if _, err := g.Start().Play(move); refuses(move) != (err != nil) {
					return lesson.Judged(false, fmt.Sprintf("With max_move = %d, that %s a move of %d.",
						g.Max(), words.If(refuses(move), "refuses", "accepts"), move))
				}
			}
			return lesson.Outcome{Result: lesson.Right}
		}}
	}
	return lesson.Pick{Claims: []lesson.Claim{
		claim("next_move ≤ 1 or next_move > max_move", func(move int) bool { return move <= 1 || move > g.Max() }),
		claim("next_move < 1 and next_move > max_move", func(move int) bool { return move < 1 && move > g.Max() }),
		claim("next_move < 1 or next_move > max_move", func(move int) bool { return move < 1 || move > g.Max() }),
		claim("next_move < 1 or next_move ≥ max_move", func(move int) bool { return move < 1 || move >= g.Max() }),
	}}
}
