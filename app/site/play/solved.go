package play

import (
	"fmt"

	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

// WhyPanel is the panel that explains the position.
const WhyPanel = "why"

// SolvedTable is a Table for a game without chance, where every move can be judged.
type SolvedTable[P game.Solved[P, M], M any] struct {
	*Table[P, M]
	solved *Solved[P, M]
	// hints counts the hints given while the table's version was hintsAt, so the count restarts after every move.
	hints, hintsAt int
	marking        bool
}

// NewSolvedTable is NewTable for a game without chance.
func NewSolvedTable[P game.Solved[P, M], M any](v *visit.Visit, g *Solved[P, M], start P) *SolvedTable[P, M] {
	MustBeComplete(g)
	return &SolvedTable[P, M]{Table: NewTable(v, &g.Game, start), solved: g}
}

var hintCount = link.Number{Name: "hint", High: 3}

// Link declares the table's parameters, and the hints taken.
func (t *SolvedTable[P, M]) Link(l *link.Link, start func() P) {
	t.Table.Link(l, start)
	if l.Secretive {
		return
	}
	hints := t.hintsGiven()
	l.Int(hintCount, &hints)
	if l.Reading() {
		t.hints, t.hintsAt = hints, t.version
	}
	l.Flag("marks", &t.marking)
}

func (t *SolvedTable[P, M]) hintsGiven() int {
	if t.hintsAt != t.version {
		return 0
	}
	return t.hints
}

// Scene marks the moves when the student has asked for that, and the mistake when they ask why they lost.
func (t *SolvedTable[P, M]) Scene() Scene[P, M] {
	scene, v := t.Table.Scene(), t.visit
	turned, found := game.TurningPoint(t.record)
	scene.Marked = t.marking && v.Reveals(WhyPanel)
	scene.Hinted = t.hintsGiven() == hintCount.High && v.Reveals(WhyPanel)
	if found && turned == t.record.Cursor() && v.Reveals(LostPanel) {
		scene.Mistake = new(t.record.Move(turned))
	}
	return scene
}

// Stage is the stage of the game's own page.
func (t *SolvedTable[P, M]) Stage(board h.Node) h.Node {
	return t.Table.Stage(board, Sequels{AskWhy: func() { t.Inquire(t.inquest()) }, Harder: t.dealHarder})
}

func (t *SolvedTable[P, M]) dealHarder() {
	t.Begin(game.NewRecord(t.solved.Harder(t.Start(), t.visit.Rand)), t.opponent, false)
}

// Panels returns the panels for a loss and for hints, then the game's own panels, and then the review and the moves.
func (t *SolvedTable[P, M]) Panels(own ...ui.Panel) []ui.Panel {
	why := ui.Panel{Name: WhyPanel, Title: "Why this move?", Short: "Why", Spoiler: true, Body: t.why}
	review := ui.Panel{
		Name: ReviewPanel, Title: "Review", Spoiler: true, Empty: t.record.Len() == 0,
		Body: func() h.Node { return t.Review(t.assess) },
	}
	return append(append([]ui.Panel{t.LostPanel(t.inquest), why}, own...), review, t.MovesPanel())
}

// winningMoves names up to three winning moves.
func (t *SolvedTable[P, M]) winningMoves(p P) string {
	moves := p.WinningMoves()
	return t.solved.Moves(moves[:min(len(moves), 3)])
}

// why draws the panel of hints. They come one at a time: whether the position is winning, where to look, and the move.
func (t *SolvedTable[P, M]) why() h.Node {
	if t.Over() && t.personLost() {
		return t.inquestView(t.inquest())
	} else if t.Over() {
		return ui.Stack(h.P("summary", t.story()), h.P("muted", "Undo to get hints on an earlier position."))
	}
	now, seats := t.Now(), t.Seats()
	hints := []struct{ ask, answer string }{
		{"Hint 1: is this winning?",
			seats.Does(now.Turn(), "are", "is") + " losing: every move lets the other player force a win."},
		{"Hint 2: where to look", t.solved.WhereToLook(now)},
		{"Hint 3: the move", "No move wins. Make the game long, and hope for a mistake."},
	}
	if now.Winning() {
		hints[0].answer = seats.Name(now.Turn()) + " can force a win from here."
		hints[2].answer = words.Capital(t.winningMoves(now)) + "."
	}
	given, list, ask := t.hintsGiven(), h.El("ol", "hints"), "That was the last hint"
	for i, hint := range hints[:given] {
		list.Add(h.Tag("li", "", hint.answer).WithIf(i == given-1, h.Followed, "true"))
	}
	if given < len(hints) {
		ask = hints[given].ask
	}
	return ui.Stack(
		t.lastReply(),
		ui.Row(ui.ButtonIf(given < len(hints), "primary", ask, func() { t.hints, t.hintsAt = given+1, t.version })),
		ui.Live("", list),
		ui.Switch("Mark every move as winning or losing", t.marking, func(on bool) { t.marking = on }))
}

// lastReply explains the computer's last move once the first hint has said who is winning.
func (t *SolvedTable[P, M]) lastReply() h.Node {
	n := t.record.Cursor() - 1
	if n < 0 || t.hintsGiven() == 0 || !t.Seats().IsComputer(t.record.Position(n).Turn()) || t.Now().Winning() {
		return nil
	}
	return h.P("", "The computer "+t.did(n)+", to leave "+t.solved.Trap(t.Now())+".")
}

func (t *SolvedTable[P, M]) story() string {
	if t.Reviewed().Len() == 0 {
		return "No move has been made yet."
	}
	n, found := game.TurningPoint(t.Reviewed())
	if !found {
		return words.Capital(t.Seats().Subject(game.Leader(t.Start()))) +
			" could force a win from the start, and made no mistake."
	}
	before := t.record.Position(n)
	return fmt.Sprintf("The game changed at move %d, when %s %s; the winning move was to %s.",
		n+1, t.Seats().Subject(before.Turn()), t.did(n), t.winningMoves(before))
}

func (t *SolvedTable[P, M]) inquest() Inquest {
	n, found := game.TurningPoint(t.record)
	if t.record.Len() == 0 {
		return Inquest{Account: h.P("summary", "This game was lost from the start: no first move fits.")}
	}
	if !found {
		start, opening := t.Start(), "The first player"
		if t.Seats().IsYou(start.Turn()) {
			opening = "You"
		}
		why := opening + " started from " + t.solved.Trap(start) + ". " + t.solved.NoEscape(start)
		if start.Winning() {
			why = words.Capital(t.Seats().Subject(start.Turn())) +
				" started, and " + t.did(0) + ". " + t.whyItWins(t.record.Position(1))
		}
		return Inquest{
			Account: ui.Stack(h.P("summary",
				"This game was lost from the start. No move of "+t.losers()+" could have saved it."), h.P("", why)),
		}
	}
	before := t.record.Position(n)
	best := before.WinningMoves()[0]
	after, _ := before.Play(best) // a winning move is legal
	return Inquest{Move: n, Blamed: true, Account: ui.Stack(
		h.El("p", "",
			ui.Mark(false, fmt.Sprintf("At move %d, %s %s.", n+1, t.Seats().Subject(before.Turn()), t.did(n)))),
		h.El("p", "", ui.Mark(true, "The winning move was to "+t.solved.Do(best)+"."), h.Text(" "+t.whyItWins(after))))}
}

func (t *SolvedTable[P, M]) losers() string {
	if t.Seats().TwoPeople {
		winner, _ := t.Result()
		return t.Seats().Whose(winner.Other())
	}
	return "yours"
}

func (t *SolvedTable[P, M]) whyItWins(after P) string {
	if _, over := after.Winner(); over {
		return "That wins at once."
	}
	return "That leaves " + t.solved.Trap(after) + ". " + t.solved.NoEscape(after)
}

func (t *SolvedTable[P, M]) assess() Assessment {
	record := t.record
	return Assessment{
		Summary: h.P("summary", t.story()), Certain: true,
		Chance: func(n int) float64 {
			if game.Leader(record.Position(n)) == t.Seats().Near() {
				return 1
			}
			return 0
		},
		Remark: func(n int) Remark {
			switch game.Judge(record.Position(n), record.Position(n+1)) {
			case game.KeptWin:
				return Remark{Good, "Kept the win"}
			case game.ThrewWin:
				return Remark{Bad, "Lost the win. To win, " + t.winningMoves(record.Position(n))}
			default:
				return Remark{Neutral, "Already lost"}
			}
		},
	}
}
