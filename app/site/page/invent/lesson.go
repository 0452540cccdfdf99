package invent

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/play"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

type playStep = lesson.Play[position, move]

func valued(v *visit.Visit) play.Board[position, move] { return &board{visit: v, valued: true} }

func perhapsAsNim(v *visit.Visit) play.Board[position, move] {
	return &board{visit: v, valued: true, optional: true}
}

// Lesson returns the lesson on values.
func Lesson() lesson.Lesson {
	race, odd, kayles := solution("1-3", false), solution("1,3,4", false), solution("1,2", true)
	return lesson.Lesson{
		Subject: Game.Key, Name: "Every game is Nim", Question: "Can one idea win every take-away game?",
		Guide: lesson.Guide{
			Minutes: 25, Opener: "Pairs play two piles, taking 1, 3 or 4, and look for the traps.",
			Page: page.InventPath, Query: "take=1,3,4&piles=6,9&opponent=human&hints=off",
			Ask: []string{
				"Step 3: why do two winning piles not settle who wins?",
				"Step 6: why the least missing number, and not the largest plus one?",
				"Step 8: what if the computer raises a pile’s value?",
			},
			WrongIdeas: []string{
				"“Two winning piles make a win.” Try 1, 1.",
				"“A bigger pile has a bigger value.” Taking 1 to 3, try 3 and 4.",
				"“Values add as usual.” 1, 2 and 3 cancel.",
			},
		},
		Steps: []lesson.Step{{
			Title: "Twenty-One is a pile",
			Ask: "Take 1, 2 or 3 stones on each turn, by tapping a solid one. Whoever takes the last stone wins. " +
				"That is Twenty-One, counted down, with 6 to go. Win.",
			Idea: "You left 4. Whatever is taken from 4, the other player takes the rest. " +
				"So 4 is a trap: whoever must move there loses.",
			Task: playStep{Game: Game, From: start(race, 6)},
		}, {
			Title: "Find the traps",
			Ask: "A trap is a pile where whoever must move loses. Each square is one pile, and a move takes 1, 2 " +
				"or 3. 0 and 4 are traps. Tap the others that cannot reach a trap in one move.",
			Idea: "The traps are the multiples of 4. Every other pile is winning. " +
				"With one pile, that is all you need to know.",
			Task: traps(5, each(race, 15)...),
		}, {
			Title: "Two piles",
			Ask: "Now there are two piles, and a move takes 1, 2 or 3 from one of them. " +
				"Alone, each of these piles is winning. Tap the pairs that are traps.",
			Idea: "Two winning piles can make a trap, or a win. So “winning” is not enough: " +
				"there must be different kinds of winning pile.",
			Task: traps(3, start(race, 1, 1), start(race, 1, 2), start(race, 2, 3),
				start(race, 3, 1), start(race, 2, 2), start(race, 3, 3)),
		}, {
			Title: "Five is like one",
			Ask: "Piles of 5 and 1 are a trap too, just like 1 and 1. The computer starts. " +
				"Take 1, 2 or 3, and always leave a trap that you know.",
			Idea: "A pile of 5 behaves like a pile of 1. Next, give each pile a number that says which kind it is.",
			Task: playStep{Game: Game, From: start(race, 5, 1), ComputerFirst: true},
		}, {
			Title: "A pile’s value",
			Ask: "Each circle is a size of pile, and holds its value. Arrows show where a move can go. Read " +
				"inside the circles that they touch: the least number missing there, from 0 up, is the new " +
				"value.",
			Idea: "The values go 0, 1, 2, 3, and round again. Traps have value 0, and 5 has the same value as 1.",
			Task: byHand(race),
		}, {
			Title: "Another rule",
			Ask: "Now a move takes 1, 3 or 4. Again, read inside the circles that the arrows touch, and find the " +
				"least number that is missing.",
			Idea: "Value 2 can move to value 1 or 0, but never stay at 2. That is just how 2 stones move in Nim, " +
				"the game where you take any number from one pile.",
			Task: byHand(odd),
		}, {
			Title: "Equal values",
			Ask: "Each pile now wears its value. The sizes from 0 to 5 have the values 0, 1, 0, 1, 2 and 3. " +
				"Take 1, 3 or 4 to make the two values equal.",
			Idea: "Equal values are a trap, as equal piles are in Nim. The piles themselves need not be equal.",
			Task: playStep{
				Game: Game, From: start(odd, 5, 1), Aim: lesson.FindMove, Board: valued,
				Fails: func(position) string {
					return "The values are not equal, so the computer could make them equal."
				},
			},
		}, {
			Title: "Play it as Nim",
			Ask: "Turn the piles into Nim: each value becomes that many stones, boxed in 2s and 1s. An orange box" +
				" has no partner in its column. Always leave every box paired, and beat the perfect computer.",
			Idea: "You played Nim on the values. When all the boxes pair up, we say that the values cancel. If the" +
				" computer raises a value, you can move that pile back to its old one.",
			Task: playStep{Game: Game, From: start(odd, 4, 5, 6), Board: perhapsAsNim},
		}, {
			Title: "Kayles",
			Ask: "Take 1 stone, or 2 side by side, anywhere in the row. A gap makes two piles, each with its " +
				"value. Rows of 1, 2, 3 and 4 have values 1, 2, 3 and 1. Leave equal values, and win.",
			Idea: "A pile that splits is two piles, so values work here too. " +
				"Splitting it evenly, and then copying, is one way to keep them equal.",
			Task: playStep{Game: Game, From: start(kayles, 6), Board: valued},
		}, {
			Title: "Your own rule",
			Ask: "Type a rule of your own, such as 2, 3, 5. The piles get their values at once. " +
				"Then find a winning move.",
			Idea: "Whatever the rule, each pile is a Nim pile in disguise. " +
				"Roland Sprague and Patrick Grundy proved it in the 1930s, for every such game.",
			Task: ownRule{},
		}},
	}
}
