package twentyone

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

type playStep = lesson.Play[twentyone.Position, int]

// Lesson returns the lesson on Twenty-One.
func Lesson() lesson.Lesson {
	usual := race(21, 3)
	return lesson.Lesson{
		Subject: Game.Key, Name: Game.Name, Question: "Why does the computer always win?",
		Guide: lesson.Guide{
			Minutes: 30, Opener: "The class plays the computer, and loses.",
			Page: "twentyone", Query: "first=computer&hints=off",
			Ask: []string{
				"Step 1: at which total did you know that you had lost?",
				"Step 3: why is the game of 21 really the game of 17?",
				"Step 11: which line of the program breaks the rules?",
			},
			WrongIdeas: []string{
				"“Always add 3, to get there first.” Speed does not matter.",
				"“The first player always wins.” Not in the game of 20.",
				"“Land on multiples of the maximum.” A round adds the maximum plus 1.",
			},
		},
		Steps: []lesson.Step{{
			Title: "Play the computer",
			Ask: "Take turns adding 1, 2 or 3 to the total. " +
				"Whoever makes exactly 21 wins. The computer starts. Play to the end.",
			Idea:   "The computer wins every time. To see how, try a smaller game.",
			Task:   playStep{Game: Game, From: usual.Start(), ComputerFirst: true, Aim: lesson.PlayOut},
			Praise: "Played.",
		}, {
			Title: "The game of 5",
			Ask:   "Now the goal is 5, and you start. Win.",
			Idea:  "From 1, the goal is 4 away. Whatever the computer adds, you can make the two moves add up to 4.",
			Task:  playStep{Game: Game, From: race(5, 3).Start()},
		}, {
			Title: "Work backwards",
			Ask: "Which total can you land on, so that you get 21 whatever the computer adds? " +
				"Tap it. Then find the total that gets you that one, and so on.",
			Idea: "Reach 17 and you can force 21, so this is the game of 17. That is the game of 13, then 9, 5 and 1.",
			Task: safeTotals(usual),
		}, {
			Title: "Use it",
			Ask:   "You start the game of 21. Beat the computer.",
			Idea:  "Land on 1, then go up by 4 each round. A program needs that as a formula.",
			Task:  playStep{Game: Game, From: usual.Start()},
		}, {
			Title: "A formula",
			Ask: "You land on 1, 5, 9, …: your nth move lands on 1 + (n − 1)(3 + 1). " +
				"It is your 4th move, and the total is 11.",
			Idea: "Land on 1 + (n − 1)(3 + 1), so add that minus the running total. " +
				"This works, but the program has to count its moves.",
			Task: landingFormula(usual.At(11), 4),
		}, {
			Title: "Without counting",
			Ask: "The total is 6, so 15 is left. " +
				"You can make every later round add 4, so take 4s away from 15. What is left over?",
			Idea: "That remainder is written 15 mod 4, and it is your move. In general, add (goal − total) mod 4.",
			Task: remainder(usual.At(6)),
		}, {
			Title: "The game of 20",
			Ask:   "Now the goal is 20, still with moves of 1, 2 or 3. You may choose. Who should start?",
			Idea:  "20 mod 4 is 0, so the first player has no winning move. The second lands on 4, 8, 12, 16 and 20.",
			Task:  whoStarts(race(20, 3)),
		}, {
			Title: "Other games",
			Ask: "Each row has a different largest move, and each square is a goal. " +
				"Tap every goal at which the second player wins.",
			Idea: "Each row has its own pattern: every 3rd goal, every 4th, every 5th.",
			Task: blankMap(),
		}, {
			Title: "Say the rule",
			Ask:   "Here is your map. Finish the sentence: the second player wins exactly when…",
			Idea: "A round can always be made to add the maximum plus 1. " +
				"If that divides the goal, the second player finishes every round.",
			Task: theRule(),
		}, {
			Title: "The algorithm",
			Ask: "This program plays to 3, and always adds 1. It refuses moves for two different reasons. " +
				"Type moves until you have seen both. (← means “becomes”.)",
			Idea: "The user move is a loop. It asks again and again until a move is accepted.",
			Task: runStep{
				program:     build.Game{Goal: 3, Max: 3, AlwaysOne: true},
				secretRange: true, until: bothRefusals, answer: []int{7, 3},
			},
		}, {
			Title: "Find the bug",
			Ask: "This copy plays to 9, perfectly. " +
				"But it accepts a move that it should refuse. Use that bug to win.",
			Idea: "It accepts 0, so you can skip a turn. That gives the trap back to the computer.",
			Task: runStep{
				program: build.Game{Goal: 9, Max: 3, AcceptsZero: true}, until: victory, answer: []int{0, 3, 3},
			},
		}, {
			Title: "Fix it",
			Ask: "The bug was in the test “next_move < 0 or next_move > max_move”. " +
				"The program should say “out of range” if…",
			Idea: "Bugs hide at the edges, so test 0, 1, the maximum and one more. That completes the algorithm.",
			Task: rangeChecks(usual),
		}},
	}
}
