package learn_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
)

// answer holds a wrong and a right way to do a step. They are written out here, as a check on package logic.
type answer struct {
	wrong, right func(*apptest.Tab)
	// fails is the feedback expected for the wrong try. secret is text that must not appear until the step is done.
	fails, secret string
}

func tap(names ...string) func(*apptest.Tab) { return func(tab *apptest.Tab) { tab.Play(names...) } }

// take plays Nim moves written as count and pile.
func take(moves ...int) func(*apptest.Tab) {
	return func(tab *apptest.Tab) {
		for i := 0; i < len(moves); i += 2 {
			tab.Click(fmt.Sprintf("Take %d from pile %d", moves[i], moves[i+1])).Wait(5 * time.Second)
		}
	}
}

// fill fills in label, text pairs, and checks after each.
func fill(pairs ...string) func(*apptest.Tab) {
	return func(tab *apptest.Tab) {
		for i := 0; i < len(pairs); i += 2 {
			tab.Set(pairs[i], pairs[i+1]).Click("Check")
		}
	}
}

func typeMoves(moves ...string) func(*apptest.Tab) {
	return func(tab *apptest.Tab) {
		if tab.Control("Run it again") != nil {
			tab.Click("Run it again")
		}
		for _, move := range moves {
			tab.Enter("Your move", move).Wait(time.Minute)
		}
	}
}

func pilesOf(tab *apptest.Tab) (piles []int, sum int) {
	for _, name := range tab.Find(".pile-name") {
		size, _ := strconv.Atoi(name.Children[1].Content())
		piles, sum = append(piles, size), sum^size
	}
	return piles, sum
}

// byXOR wins a game of Nim by Bouton's rule, worked out here.
func byXOR(tab *apptest.Tab) {
	for tab.Wait(time.Second); tab.Find(".idea") == nil; {
		piles, sum := pilesOf(tab)
		for pile, size := range piles {
			if size^sum < size {
				take(size-(size^sum), pile)(tab)
				break
			}
		}
	}
}

// blunder makes a move that leaves a nim-sum other than 0.
func blunder(tab *apptest.Tab) {
	piles, sum := pilesOf(tab.Wait(time.Second))
	for pile, size := range piles {
		for leave := range size {
			if sum^size^leave != 0 {
				take(size-leave, pile)(tab)
				return
			}
		}
	}
}

func until(done string, control string) func(*apptest.Tab) {
	return func(tab *apptest.Tab) {
		for tab.Wait(time.Second); tab.Find(done) == nil; {
			tab.Play(control)
		}
	}
}

// byFours wins Twenty-One after an opening move, by making each round up to 4.
func byFours(tab *apptest.Tab) {
	for tab.Play("Add 1"); tab.Find(".idea") == nil; {
		total, _ := strconv.Atoi(strings.Fields(tab.Text(".total"))[0])
		tab.Play("Add " + strconv.Itoa(4-(total-1)%4))
	}
}

func goals(largest int, goals ...int) (names []string) {
	for _, goal := range goals {
		names = append(names, fmt.Sprintf("Goal %d, moves 1 to %d", goal, largest))
	}
	return names
}

// byValues wins a game whose values, from a pile of 0, repeat as given.
func byValues(takes []int, period ...int) func(*apptest.Tab) {
	return func(tab *apptest.Tab) {
		value := func(size int) int { return period[size%len(period)] }
		for tab.Wait(time.Second); tab.Find(".idea") == nil; {
			piles, _ := pilesOf(tab)
			sum, best := 0, []int(nil)
			for _, size := range piles {
				sum ^= value(size)
			}
			for pile, size := range piles {
				for _, count := range takes {
					if count <= size && sum^value(size)^value(size-count) == 0 {
						best = []int{count, pile}
					}
				}
			}
			take(best[0], best[1])(tab)
		}
	}
}

// byMirror wins Kayles from a row of 6.
func byMirror(tab *apptest.Tab) {
	tab.Play("Take 2 from pile 0, with 2 to the right").Adjust("1 at a time")
	if says := tab.Text("role=status"); strings.Contains(says, "2 to the right") ||
		strings.Contains(says, "3 to the right") {
		tab.Play("Take 1 from pile 0")
	} else {
		tab.Play("Take 1 from pile 0, with 2 to the right")
	}
	tab.Play("Take 1 from pile 0")
}

var answers = map[string][]answer{
	"nim": {
		{take(2, 0), take(5, 0), "Computer wins!", "take it all"},
		{blunder, byXOR, "Computer", "Copy"},
		{take(1, 0), take(3, 0), "Now it cannot lose", "equal"},
		{tap("4, 4", "2, 1"), tap("1, 1", "2, 2", "3, 3", "4, 4"),
			"take 1 from the pile of 2, and leave the trap 1, 1", "if no move does"},
		{take(1, 0, 1, 0), take(1, 1, 2, 1, 1, 2, 2, 2, 3, 2), "You have tried that one", "is a trap"},
		{tap("1, 2, 5"), tap("1, 4, 5", "2, 4, 6", "3, 5, 6"), "leave the trap 1, 2, 3", "traps as well"},
		{
			tap("A 2 for the pile of 5"),
			tap("A 2 for the pile of 3", "A 1 for the pile of 3", "A 4 for the pile of 5", "A 1 for the pile of 5",
				"A 4 for the pile of 6", "A 2 for the pile of 6"), "leave 1 stone", "partner",
		},
		{take(1, 2), take(2, 0), "has no partner", "All paired"},
		{take(1, 0, 1, 0), take(1, 1, 6, 2), "You have tried that one", "breaks a pair"},
		{take(4, 2), take(5, 2), "has no partner", "biggest unpaired group:"},
		{blunder, byXOR, "Computer", "always leave"},
		{take(1, 0), func(tab *apptest.Tab) {
			take(2, 1)(tab)
			piles, _ := pilesOf(tab) // the computer stalls, by taking one
			take(2, slices.Index(piles, 2))(tab)
		}, "Computer", "odd number"},
	},
	"twentyone": {
		{nil, until(".idea", "Add 1"), "", "wins every time"},
		{tap("Add 2"), byFours, "Computer wins!", "up to 4"},
		{tap("18"), tap("17", "13", "9", "5", "1"), "adds 3, lands on 21", "game of 17"},
		{tap("Add 3"), byFours, "Now it cannot lose", "go up by 4"},
		{fill("Land on", "13", "So add", "3"), fill("So add", "2"), "lands on 17", `value="13"`},
		{fill("Left over", "1"), fill("Left over", "3"), "14, which is not whole rounds", "mod 4"},
		{tap("I start"), tap("The computer starts"), "lands on 4, 8", "cell wins"},
		{tap(goals(3, 6)...), tap(slices.Concat(goals(2, 3, 6, 9), goals(3, 4, 8), goals(4, 5, 10))...),
			"lands on 2 and 6", "item wins"},
		{tap("the goal is a multiple of the largest move"),
			tap("the goal is a multiple of (largest move + 1)"), "fails for goal 2", "finishes every round"},
		{typeMoves("2"), typeMoves("-1", "3"), "That move was allowed", "again and again"},
		{typeMoves("1", "1"), typeMoves("0", "3", "3"), "The computer won", "accepts 0"},
		{tap("next_move ≤ 1 or next_move > max_move"),
			tap("next_move < 1 or next_move > max_move"), "refuses a move of 1", "at the edges"},
	},
	"pig": {
		{nil, until(".idea", "Roll"), "", "How often"},
		{nil, fill("Your guess", "80"), "", "turns got there"},
		{tap("Roll 10,000 turns", "Near 48%"), tap("Near 38%"), "about 4,800 turns", "Computed"},
		{fill("p[2] =", "5"), fill("p[2] =", "10/12"), "Now divide by 6", "5/6"},
		{fill("p[1] =", "4/6"), fill("p[1] =", "5/6"), "is not 4/6", "The same again"},
		{fill("p[0] =", "0.806"), fill("p[0] =", "(5/6 + 4)/6"), "not exact", "29/36"},
		{fill("Target", "50"), fill("Target", "101"), "9.71%", "turn in 98"},
		{fill("Target", "19"), fill("Target", "21"), "Stopping at 20", "8.14"},
		{tap("Hold: keep the 25"), tap("Roll again"), "You can do better", "Best: roll"},
	},
	"fractions": {
		{tap("0.3"), tap("0.30000000000000004"), "is false", "halves"},
		{tap("1/10"), tap("1/2", "3/4", "5/8"), "1/16 + 1/32 + 1/256", "in lowest terms"},
		{fill("Top", "2", "Bottom", "15"), fill("Top", "15", "Bottom", "50"),
			"That is about 0.133", "Nothing was rounded"},
		{fill("84 = 2 × 30 +", "14"),
			fill("84 = 2 × 30 +", "24", "30 = 1 × 24 +", "6", "24 = 4 × 6 +", "0"), "is 74, not 84", "× 24"},
		{fill("Top", "15", "Bottom", "42"), fill("Top", "5", "Bottom", "14"), "3 still divides both", ">14<"},
		{fill("Top", "3", "Bottom", "-4"), fill("Top", "−3", "Bottom", "4"), "bottom is negative", "goes on top"},
		{tap("−2"), tap("−3"), "no longer cancel", "away from zero"},
		{tap("floor"), tap("down", "ceiling", "half-down", "half-even"), "Floor gives −3", "they differ"},
	},
	"invent": {
		{take(1, 0), byValues([]int{1, 2, 3}, 0, 1, 2, 3), "Now it cannot lose", "4 is a trap"},
		{tap("7"), tap("8", "12"), "and leave the trap 4", "multiples"},
		{tap("1, 2"), tap("1, 1", "2, 2", "3, 3"), "leave the trap 1, 1", "not enough"},
		{nil, byValues([]int{1, 2, 3}, 0, 1, 2, 3), "", "behaves like"},
		{fill("Value of 4", "4"), fill("Value of 4", "0", "Value of 5", "1", "Value of 6", "2"), "A smaller number",
			"round again"},
		{fill("Value of 4", "1"), fill("Value of 4", "2", "Value of 5", "3", "Value of 6", "2"), "An arrow reaches",
			"just how"},
		{take(1, 0), take(4, 0), "not equal", "need not"},
		{take(4, 0), byValues([]int{1, 3, 4}, 0, 1, 0, 1, 2, 3, 2), "Now it cannot lose", "raises"},
		{take(2, 0), byMirror, "Now it cannot lose", "copying"},
		{nil, func(tab *apptest.Tab) { byValues([]int{1, 2}, 0, 1, 2)(tab.Enter("You may take", "1, 2")) }, "",
			"Grundy"},
	},
	"primes": {
		{tap("5"), tap("1", "2", "3", "4", "6", "12"), "2 is left over", "six divisors"},
		{fill("At the end", "2"), fill("At the end", "3"), "does not end at 2", "Three divisors"},
		{tap("9"), tap("4", "6", "8", "10", "12", "14"), "nothing about 9", "even"},
		{fill("2 ×", "18", "3 ×", "13"), fill("3 ×", "12", "4 ×", "9"), "is 39, not 36", "square root"},
		{fill("Last divisor to try", "10"), fill("Last divisor to try", "11"), "call 121 prime", "square root"},
		{fill("n =", "9"), fill("n =", "2"), "which is right", "1 is prime"},
		{tap("First: 2 is prime"), tap("First: 1 is not prime, and 2 is prime"),
			"says that 1 is prime", "algorithm Three"},
		{tap("A year"), tap("1,600 years"), "It needs 5.0", "grows too fast"},
	},
}
