package turn

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// Lesson returns the lesson on Pig.
func Lesson() lesson.Lesson {
	twenty, three := query{Target: 20}, query{Target: 3}
	return lesson.Lesson{
		Subject: dice.Subject, Name: "Pig", Question: "When should you stop rolling?",
		Guide: lesson.Guide{
			Minutes: 25, Opener: "Everyone guesses the chance of reaching 20, then rolls.",
			Page: dice.TurnPage, Query: "target=20&guess=1",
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
			Ask: "In Pig you roll and add, but a 1 ends your turn with nothing. " +
				"Here a turn stops when it reaches 20. Play three turns.",
			Idea:   "Some turns get there and some do not. How often does a turn reach 20?",
			Task:   rolling{twenty, 3},
			Praise: "Done.",
		}, {
			Title: "Make a guess",
			Ask: "Out of 100 turns, how many will reach 20 before a 1? " +
				"Drag the slider to your guess, and the computer will roll them.",
			Idea:   "Another 100 turns would give another count, so we need many more.",
			Task:   guessing(twenty),
			Praise: "Done.",
		}, {
			Title: "Many more turns",
			Ask: "Let the computer roll 10,000 turns. " +
				"The line shows the share that has reached 20. Where does it settle?",
			Idea: "Dice can only estimate it. To get the chance exactly, work backwards. " +
				"We start with a small target: 3.",
			Task: settling(twenty),
		}, {
			Title: "One away from 3",
			Ask: "Start small: aim for 3, not 20. You have 2. " +
				"What is the chance that your next roll gets you there? Type a fraction. We will call it p[2].",
			Idea: "Each cell holds the chance from one total, and from 3 up that is certain. " +
				"A 1 adds nothing. So add the five cells that the other rolls lead to, and divide by 6.",
			Task: fillCell(three, 2),
		}, {
			Title: "One cell further back",
			Ask: "Still aiming for 3, you have 1. " +
				"Add the five cells that a roll can lead to, and divide by 6. Give p[1].",
			Idea: "The same again, because even the smallest roll, a 2, reaches 3.",
			Task: fillCell(three, 1),
		}, {
			Title: "The start of the turn",
			Ask: "From 0, a roll of 2 only gets you to p[2]. " +
				"Add the five cells, and divide by 6. You may type the working, as (… + …)/6.",
			Idea: "A turn starts at 0, so that is the exact chance of reaching 3. The same steps work for any target.",
			Task: fillCell(three, 0),
		}, {
			Title: "Every target",
			Ask:   "The computer has worked backwards for every target. Slide until the chance is about 1%.",
			Idea: "Target 100 comes nearest. About 1 turn in 98 gets there, and so wins the whole game at once. " +
				"It takes 100 cells, and the answer is exact.",
			Task: oneInAHundred(),
		}, {
			Title: "When to stop",
			Ask: "You keep your points only if you stop before a 1. " +
				"Slide to try targets. Which gives the most points per turn, on average?",
			Idea: "At 20, rolling a 1 loses 20, and the other five rolls gain 2 + 3 + 4 + 5 + 6 = 20. " +
				"Below that, roll. Above it, stop.",
			Task: bestTarget(),
		}, {
			Title: "The score matters",
			Ask: "Now play a rival. Holding ends your turn and adds it to your score, and 100 wins. " +
				"You have 0 against 80, and 25 so far this turn. What now?",
			Idea: "Stopping at 20 gives the most points, but not the most wins. " +
				"When you are far behind, take more risk.",
			Task: rollOrHold(pig.Situation{Rival: 80, Total: 25}),
		}},
	}
}
