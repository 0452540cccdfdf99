package exam

import (
	"github.com/retrograde-app/retrograde/logic/build"
	"github.com/retrograde-app/retrograde/logic/prime"
)

// Starter returns a first attempt that runs. It is wrong in an instructive way or, for Pig, weak.
func (t Task) Starter() string {
	return [...]string{
		Prime: primeStarter, TwentyOne: twentyOneStarter, Nim: nimStarter, Chance: chanceStarter, Pig: pigStarter,
		Solver: solverStarter,
	}[t]
}

// Course returns one of the course's primality tests as Python. Two keeps its bugs.
func Course(a prime.Algorithm) string {
	return "# Algorithm " + a.String() + "\n" + build.Prime().Python(build.Primality(a))
}

const primeStarter = `def is_prime(n):
    # True if n is prime, or False.
    if n < 2:
        return False
    if n == 2:
        return True
    return n % 2 == 1
`

const twentyOneStarter = `def move(total, goal, max_move):
    # Return the number to add.
    left = goal - total
    if left <= max_move:
        return left
    return 1
`

const nimStarter = `def take(piles):
    # Return a pile (0, 1 or 2)
    # and how many to take from it.
    for pile in range(len(piles)):
        if piles[pile] > 0:
            return pile, piles[pile]
`

const chanceStarter = `def chance(target):
    # The chance of reaching target
    # in one turn, before any 1.
    p = Fraction(1, 1)
    total = 0
    while total < target:
        p = p * Fraction(5, 6)
        total += 4  # an average roll
    return p
`

const pigStarter = `def hold(me, rival, turn):
    # True to hold, False to roll.
    return turn >= 10
`

const solverStarter = `def wins(pile, takes):
    # True if the player to move can
    # force a win. takes is a list,
    # such as [1, 3, 4].
    return pile in takes
`
