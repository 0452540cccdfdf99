package turn

import (
	"github.com/retrograde-app/retrograde/app/lesson"
	"github.com/retrograde-app/retrograde/app/page/pig/dice"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Lesson returns the lesson on Pig.
func Lesson() lesson.Lesson {
	twenty, three := query{Target: 20}, query{Target: 3}
	return lesson.Lesson{
		Subject: dice.Subject, Name: "Pig", Question: "When should you stop rolling?",
		Guide: lesson.Guide{
			Minutes: 25, Opener: "Everyone guesses the chance of reaching 20, then rolls.", Page: dice.TurnPage, Query: "target=20&guess=1",
			Ask: []string{
				"Step 3: why trust 10,000 turns more than 100?",
				"Step 4: why start at the target, and not at 0?",
				"Step 8: why do two targets tie?",
			},
			WrongIdeas: []string{
				"“A 1 is due.” The die has no memory: only the stake grows.",
				"“Divide by 5, since five faces score.” The 1 is a sixth outcome, worth 0.",
				"“Most points per turn means most wins.” Far behind, you must gamble.",
			},
		},
		Steps: []lesson.Step{{
			Title: "Roll some turns",
			Ask:   "In Pig you keep rolling and adding, but a 1 ends your turn with nothing. Try to reach 20. Play three turns.",
			Idea:  "Some turns get there and some do not. How often does a turn reach 20?",
			Task:  rolling{twenty, 3},
		}, {
			Title: "Make a guess",
			Ask:   "Out of 100 turns, how many will reach 20 before a 1? Drag the slider to your guess, then check it with real dice.",
			Idea:  "Close enough. But another 100 turns would give another count, so we need many more.",
			Task:  guessing(twenty),
		}, {
			Title: "Many more turns",
			Ask:   "Let the computer roll 10,000 turns. The line shows the share that has reached 20. Where does it settle?",
			Idea:  "Dice only ever estimate it. To get the chance exactly, work backwards. We start with a small target: 3.",
			Task:  settling(twenty),
		}, {
			Title: "One short of 3",
			Ask:   "p[t] is the chance of reaching 3 from a total of t. From 3 up it is 1: you are there. From 2, how many of the six faces get there? Give p[2].",
			Idea:  "Each roll leads to a cell, and a 1 leads to nothing. So add the five cells that the arrows come from, and divide by 6.",
			Task:  fillCell(three, 2),
		}, {
			Title: "One cell further back",
			Ask:   "Now the total is 1. Add the five cells that the arrows come from, and divide by 6. Give p[1].",
			Idea:  "The same again, because even the smallest roll, a 2, reaches 3.",
			Task:  fillCell(three, 1),
		}, {
			Title: "The start of the turn",
			Ask:   "From 0, a roll of 2 only gets you to p[2]. Add the five cells, and divide by 6. You may type the sum.",
			Idea:  "A turn starts at 0, so that is the exact chance of reaching 3. The same steps work for any target.",
			Task:  fillCell(three, 0),
		}, {
			Title: "Every target",
			Ask:   "The computer has worked backwards for every target. Find one that only 1 turn in 100 reaches.",
			Idea:  "About 1 turn in 98 reaches 100, and so wins the whole game at once. It takes 100 cells, and the answer is exact.",
			Task:  oneInAHundred(),
		}, {
			Title: "When to stop",
			Ask:   "You keep your points only if you stop before a 1. Slide to try targets. Which gives the most points per turn, on average?",
			Idea:  "At 20, one face loses 20 and the others gain 2 + 3 + 4 + 5 + 6 = 20. Below that, roll. Above it, stop.",
			Task:  bestTarget(),
		}, {
			Title: "The score matters",
			Ask:   "The first to bank 100 wins. Your rival has 80, and you have 0. This turn you have rolled 25. What now?",
			Idea:  "Stopping at 20 gives the most points, but not the most wins. When you are far behind, take more risk.",
			Task:  rollOrHold(pig.Situation{Rival: 80, Total: 25}),
		}},
	}
}
