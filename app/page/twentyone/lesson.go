package twentyone

import (
	"github.com/retrograde-app/retrograde/app/lesson"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

type playStep = lesson.Play[twentyone.Position, int]

// Lesson returns the lesson on Twenty-One.
func Lesson() lesson.Lesson {
	usual := race(21, 3)
	return lesson.Lesson{
		Subject: Game.Key, Name: Game.Name, Question: "Why does the computer always win?",
		Guide: lesson.Guide{
			Minutes: 30, Opener: "The class plays the computer, and loses.", Page: "twentyone", Query: "first=computer&hints=off",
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
			Ask:   "Take turns adding 1, 2 or 3 to the total. Whoever makes exactly 21 wins. The computer starts. Play to the end.",
			Idea:  "The computer wins every time. To see how, shrink the game.",
			Task:  playStep{Game: Game, From: usual.Start(), ComputerFirst: true, Aim: lesson.PlayOut},
		}, {
			Title: "The game of 5",
			Ask:   "Now the goal is 5, and you start. Win.",
			Idea:  "From 1, the goal is 4 away. Whatever the computer adds, you can make it up to 4.",
			Task:  playStep{Game: Game, From: race(5, 3).Start()},
		}, {
			Title: "Work backwards",
			Ask:   "Landing on 21 wins. Which total before it makes 21 certain? Tap it. Then find the total that makes that one certain, and so on.",
			Idea:  "Reach 17 and you can force 21, so this is the game of 17. That is the game of 13, then 9, 5 and 1.",
			Task:  safeTotals(usual),
		}, {
			Title: "Use it",
			Ask:   "You start the game of 21. Beat the computer.",
			Idea:  "You landed on 1, then went up by 4 each round. A program needs that as a formula.",
			Task:  playStep{Game: Game, From: usual.Start()},
		}, {
			Title: "A formula",
			Ask:   "Your move number n should land on 1 + (n − 1)(3 + 1). It is your move number 4, and the total is 11.",
			Idea:  "Add the landing total minus the running total. This works, but the program has to count its moves.",
			Task:  landingFormula(usual.At(11), 4),
		}, {
			Title: "Without counting",
			Ask:   "The total is 6, so 15 is left. Whole rounds of 4 look after themselves. What is left over when you take them away?",
			Idea:  "That remainder is written 15 mod 4, and it is your move. In general, add (goal − total) mod 4.",
			Task:  remainder(usual.At(6)),
		}, {
			Title: "The game of 20",
			Ask:   "Now the goal is 20, still with moves of 1, 2 or 3. You may choose. Who should start?",
			Idea:  "20 mod 4 is 0, so the first player has no winning move. The second lands on 4, 8, 12, 16 and 20.",
			Task:  whoStarts(race(20, 3)),
		}, {
			Title: "Other games",
			Ask:   "Each row has a different largest move, and each square is a goal. Tap every goal at which the second player wins.",
			Idea:  "Each row has its own rhythm: every 3rd goal, every 4th, every 5th.",
			Task:  blankMap(),
		}, {
			Title: "State the rule",
			Ask:   "Here is your map. Finish the sentence: the second player wins exactly when…",
			Idea:  "A round can always be made to add the maximum plus 1. If that divides the goal, the second player finishes every round.",
			Task:  theRule(),
		}, {
			Title: "The algorithm",
			Ask:   "This program plays the game. Its two moves unfold as they run. Type a move that is not allowed, and watch.",
			Idea:  "The user move is a loop. It asks again and again until a move is accepted.",
			Task:  runStep{program: twentyone.Program{Goal: 21, Max: 3}, until: refusal, answer: []int{7}},
		}, {
			Title: "Find the bug",
			Ask:   "This copy plays to 9, perfectly. But its range check has a bug. Use the bug to win.",
			Idea:  "It accepts 0, so you can pass. That hands the trap back to the computer.",
			Task:  runStep{program: twentyone.Program{Goal: 9, Max: 3, AcceptsZero: true}, until: victory, answer: []int{0, 3, 3}},
		}, {
			Title: "Mend it",
			Ask:   "The program should say “out of range” if…",
			Idea:  "Bugs hide at the edges, so test 0, 1, the maximum and one more. You have derived the whole algorithm.",
			Task:  rangeChecks(usual),
		}},
	}
}
