package wholegame

import (
	"fmt"
	"math"
	"strconv"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// review appraises a game's moves in batches, so that a game of thousands of moves does not freeze the page.
type review struct {
	solution   *pig.Solution
	reviewer   *pig.Reviewer
	moves      []pig.Move // the moves appraised so far
	appraisals []pig.Appraisal
	more       visit.Timer
}

func (r *review) effects(fx *visit.Effects, solution *pig.Solution, record game.Record[pig.Position, pig.Move]) {
	const slice = 250
	if r.solution != solution {
		r.solution, r.reviewer, r.moves = solution, solution.Reviewer(), nil
	}
	n := 0
	for n < min(len(r.moves), record.Len()) && r.moves[n] == record.Move(n) {
		n++
	}
	r.moves, r.appraisals = r.moves[:n], r.appraisals[:n]
	for end := min(n+slice, record.Len()); n < end; n++ {
		r.moves, r.appraisals = append(r.moves, record.Move(n)), append(r.appraisals, r.reviewer.Appraise(record, n))
	}
	if n < record.Len() {
		fx.After(&r.more, n, 0, func() {})
	}
}

// pending returns what to show until the review is ready, and then nil.
func (m *model) pending() h.Node {
	switch {
	case m.solution() == nil:
		return ui.Stack(ui.Working(&m.solving.Status, "Solving the game"))
	case len(m.review.appraisals) < m.table.Record().Len():
		return h.P("working running", "Reviewing…")
	}
	return nil
}

func (m *model) reviewPanel() h.Node {
	if pending := m.pending(); pending != nil {
		return pending
	}
	return m.table.Review(m.assess)
}

// hundredths is a chance in hundredths of a percentage point, as it is shown.
func hundredths(chance float64) int { return int(math.Round(10_000 * chance)) }

func points(hundredths int) string {
	return words.Minus(strconv.FormatFloat(float64(hundredths)/100, 'f', 2, 64))
}

func change(hundredths int) string {
	if hundredths > 0 {
		return "+" + points(hundredths)
	}
	return points(hundredths)
}

// standing returns the appraisals of the moves that count, without those that were undone.
func (m *model) standing() []pig.Appraisal { return m.review.appraisals[:m.table.Reviewed().Len()] }

// ledger tabulates how luck and choices add up to the change in one player's chance of winning.
func (m *model) ledger(player game.Player) h.Node {
	seats, rival := m.table.Seats(), player.Other()
	l := m.solution().Account(m.table.Record(), m.standing(), player)
	start, end := hundredths(l.Start), hundredths(l.End)
	luck := [2]int{hundredths(l.Luck[0]), hundredths(l.Luck[1])}
	choices := [2]int{hundredths(l.Choices[0]), hundredths(l.Choices[1])}
	rounding := end - start - luck[0] - luck[1] - choices[0] - choices[1]

	result := "Chance now"
	if winner, finished := m.table.Result(); finished {
		result = "Result: a " + words.If(winner == player, "win", "loss")
	}
	return h.Table("ledger", []string{seats.Whose(player) + " chance of winning", "Percentage points"}, []h.Node{
		h.Row("", "At the start", points(start)),
		h.Row(seats.Class(player), seats.Whose(player)+" luck", change(luck[player])),
		h.Row(seats.Class(player), seats.Whose(player)+" choices", change(choices[player])),
		h.Row(seats.Class(rival), seats.Whose(rival)+" luck", change(luck[rival])),
		h.Row(seats.Class(rival), seats.Whose(rival)+" choices", change(choices[rival])),
		h.If(rounding != 0, h.Row("muted", "Rounding", change(rounding))),
		h.Row("total", result, points(end)),
	})
}

// costliest finds the worst choice among the players for whom counts is true.
func (m *model) costliest(counts func(game.Player) bool) (worst int, found bool) {
	cost := 0.0
	for n, a := range m.standing() {
		if a.Cost > cost && counts(m.table.Record().Position(n).Turn()) {
			worst, cost = n, a.Cost
		}
	}
	return worst, cost > 0
}

func (m *model) choiceAt(n int) string {
	record := m.table.Record()
	before, action := record.Position(n), words.If(record.Move(n) == pig.Hold, "held", "rolled")
	return fmt.Sprintf("move %d, when %s %s at %d", n+1,
		m.table.Seats().Subject(before.Turn()), action, before.Situation().Total)
}

func (m *model) inquest() play.Inquest {
	if pending := m.pending(); pending != nil {
		return play.Inquest{Account: pending}
	}
	winner, _ := m.table.Result()
	loser := winner.Other()
	n, found := m.costliest(func(p game.Player) bool { return p == loser })
	if !found {
		return play.Inquest{
			Account: ui.Stack(h.P("summary", "No choice could have been better. The dice decided this game."),
				m.ledger(loser)),
		}
	}
	c := m.review.appraisals[n].Choice
	why := fmt.Sprintf("The worst choice was %s. Rolling wins %s of such games, and holding %s.",
		m.choiceAt(n), words.Percent(c.Roll), words.Percent(c.Hold))
	return play.Inquest{Move: n, Blamed: true, Account: ui.Stack(h.P("", why)), More: m.ledger(loser)}
}

func (m *model) assess() play.Assessment {
	record, near, appraisals := m.table.Record(), m.table.Seats().Near(), m.review.appraisals
	summary := "Every choice was the best one, so only the dice have moved the chances."
	if n, found := m.costliest(func(game.Player) bool { return true }); found {
		summary = "The worst choice was " + m.choiceAt(n) + "."
	}
	return play.Assessment{
		Summary: ui.Stack(m.ledger(near), h.P("summary", summary)),
		Chance: func(n int) float64 {
			switch {
			case n == 0:
				return m.solution().Chance(record.Position(0), near)
			case record.Position(n-1).Turn() == near:
				return appraisals[n-1].After
			}
			return 1 - appraisals[n-1].After
		},
		Remark: func(n int) play.Remark { return m.remark(n) },
	}
}

// remark describes the nth move. Its luck is what it did to the near player's chance, as in the ledger and the chart.
func (m *model) remark(n int) play.Remark {
	seats, before, a := m.table.Seats(), m.table.Record().Position(n), m.review.appraisals[n]
	luck := ""
	if m.table.Record().Move(n) != pig.Hold {
		gain := hundredths(a.Luck)
		if before.Turn() != seats.Near() {
			gain = -gain
		}
		luck = " Luck " + change(gain) + " for " + seats.Subject(seats.Near()) + "."
	}
	switch {
	case before.Situation().Total == 0:
		return play.Remark{Grade: play.Neutral, Text: "No choice." + luck}
	case a.Cost == 0:
		return play.Remark{Grade: play.Good, Text: "Best choice." + luck}
	}
	cost := " " + points(hundredths(a.Cost))
	if hundredths(a.Cost) == 0 {
		cost = " under 0.01"
	}
	return play.Remark{
		Grade: play.Bad, Text: words.If(a.Choice.Holds(), "Holding", "Rolling") + " was better, by" + cost + "." + luck,
	}
}
