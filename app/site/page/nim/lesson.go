package nim

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

type (
	playStep    = lesson.Play[nim.Position, nim.Move]
	exploreStep = lesson.Explore[nim.Position, nim.Move]
)

func piles(sizes ...int) nim.Position { return position(game.Normal, sizes...) }

// Lesson returns the lesson on Nim.
func Lesson() lesson.Lesson {
	return lesson.Lesson{
		Subject: Game.Key, Name: Game.Name, Question: "How can you always beat the computer at Nim?",
		Guide: lesson.Guide{
			Minutes: 25, Opener: "Pairs play with two piles until someone can say how to win.",
			Page: "nim", Query: "piles=4,6&opponent=human&hints=off",
			Ask: []string{
				"Step 4: why must every cell off the diagonal be a win?",
				"Step 6: what do the traps have in common?",
				"Steps 9 and 10: why does the proof need both halves?",
			},
			WrongIdeas: []string{
				"“An even number of stones loses.” Try 1, 3.",
				"“Whoever starts can always win.” Try 1, 2, 3.",
				"“In misère, do the opposite all game.” Only the ending changes.",
			},
		},
		Steps: []lesson.Step{{
			Title: "One pile",
			Ask: "On your turn, take as many stones as you like from one pile. " +
				"Whoever takes the last stone wins. Win this game.",
			Idea: "With one pile, take it all. So never leave your opponent just one pile.",
			Task: playStep{Game: Game, From: piles(5), Board: boardWithLegend},
		}, {
			Title: "Two equal piles",
			Ask: "Two equal piles, and this time the computer starts. " +
				"Answer each of its moves so that you get the last stone.",
			Idea: "Copy each move on the other pile, and you always get the last stone. " +
				"Two equal piles are a trap: whoever must move there loses.",
			Task: playStep{Game: Game, From: piles(4, 4), ComputerFirst: true, Board: boardWithLegend},
		}, {
			Title: "Set the trap",
			Ask:   "Now you start. Find the one move that leaves the computer in a trap.",
			Idea:  "Make the piles equal. A position is a win if one move turns it into a trap.",
			Task:  playStep{Game: Game, From: piles(6, 3), Aim: lesson.FindMove},
		}, {
			Title: "Work backwards",
			Ask: "Each square is two piles. 0, 0 is a trap: you have lost. Shaded squares can " +
				"reach a trap in one move. Tap the unshaded square with the fewest stones, and go on.",
			Idea: "That is working backwards from the end. " +
				"A position is a win if some move reaches a trap, and a trap if no move does.",
			Task: twoPileGrid(),
		}, {
			Title: "Three piles",
			Ask:   "Can you win from 1, 2, 3? Try each of the six first moves, and watch the reply.",
			Idea:  "Every move lets the computer leave two equal piles. So 1, 2, 3 is a trap too.",
			Task: exploreStep{
				Play:  playStep{Game: Game, From: piles(1, 2, 3)},
				Moves: piles(1, 2, 3).Moves(), Enough: 6, Brief: pilesText,
			},
		}, {
			Title: "Collect traps",
			Ask: "You know two kinds of trap: two equal piles, and 1, 2, 3. " +
				"Tap the three positions that cannot reach either in one move.",
			Idea: "Those three are traps as well. " +
				"But testing every move is slow. What do the traps have in common?",
			Task: collection(piles(2, 2, 3), piles(1, 4, 5), piles(1, 2, 5),
				piles(2, 4, 6), piles(3, 5, 6), piles(4, 1, 4)),
		}, {
			Title: "Split the piles",
			Ask: "Here is the trap 3, 5, 6. Tap the groups that add up to each pile. " +
				"With doubling sizes, 1, 2 and 4, there is exactly one way, so patterns show.",
			Idea: "Look down each column: every group has a partner. The traps are exactly the positions like that.",
			Task: splitting(piles(3, 5, 6)),
		}, {
			Title: "Pair them up",
			Ask: "The stones are now in their groups. An orange box has no partner. " +
				"Take stones so that every group is paired. What is left of a pile regroups.",
			Idea: "All paired: that is a trap. Next, see why this always works.",
			Task: playStep{
				Game: Game, From: piles(3, 4, 5), Aim: lesson.FindMove, Board: groupedBoard, Fails: unpaired,
			},
		}, {
			Title: "No way out",
			Ask: "Every group is paired, and it is your turn. " +
				"Can you move and keep them all paired? Try three different moves.",
			Idea: "A move changes one pile, so some group appears or disappears, and its column is no longer paired. " +
				"From a trap, every move breaks a pair.",
			Task: exploreStep{
				Play:  playStep{Game: Game, From: piles(2, 4, 6), Board: groupedBoard, Fails: unpaired},
				Moves: piles(2, 4, 6).Moves(), Enough: 3,
			},
		}, {
			Title: "Always a way back",
			Ask: "Three groups have no partner. " +
				"Take from the pile with the biggest orange box, " +
				"and leave just enough stones there to pair everything.",
			Idea: "Break the biggest unpaired group: it has enough stones for any smaller ones you need. " +
				"So you can always set the trap again, until no stones are left.",
			Task: playStep{
				Game: Game, From: piles(2, 3, 6), Aim: lesson.FindMove, Board: groupedBoard, Fails: unpaired,
			},
		}, {
			Title: "Beat the computer",
			Ask:   "These piles are new, and the computer never makes a mistake. Beat it.",
			Idea: "That is the whole strategy: split into 1s, 2s and 4s, and always leave every group paired. " +
				"Bigger piles just add 8s and 16s.",
			Task: lesson.Made(func(v *visit.Visit) lesson.Task {
				return playStep{Game: Game, From: unequalPiles(v.Rand), Board: optionalGroups}
			}),
			Another: "Other piles",
		}, {
			Title: "Last stone loses",
			Ask: "A new rule, called misère: whoever takes the last stone loses. " +
				"Start as usual, but take care near the end. Win.",
			Idea: "Play as usual until your move would leave only single stones. Then leave an odd number of them.",
			Task: playStep{Game: Game, From: position(game.Misere, 2, 4)},
		}},
	}
}
