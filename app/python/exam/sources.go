package exam

import "github.com/retrograde-app/retrograde/logic/prime"

// Starter returns a first attempt that runs. It is wrong in an instructive way or, for Pig, weak.
func (t Task) Starter() string {
	return [...]string{
		Prime: primeStarter, TwentyOne: twentyOneStarter, Nim: nimStarter, Chance: chanceStarter, Pig: pigStarter,
	}[t]
}

// Course returns the course's algorithm One, Two or Three. Two keeps its bugs.
func Course(a prime.Algorithm) string {
	switch a {
	case prime.One:
		return courseOne
	case prime.Two:
		return courseTwo
	default:
		return courseThree
	}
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

const courseOne = `def is_prime(n):
    numberOfDivisors = 0
    for i in range(1, n + 1):
        if n % i == 0:
            numberOfDivisors += 1
    if numberOfDivisors == 2:
        return True
    else:
        return False
`

const courseTwo = "def is_prime(n):" + twoBody

const twoBody = `
    if n % 2 == 0:
        return False
    else:
        numberOfDivisors = 1
        end = isqrt(n) + 1
        for i in range(3, end, 2):
            if n % i == 0:
                numberOfDivisors += 1
        return numberOfDivisors == 1
`

const courseThree = `def is_prime(n):
    if n == 1:
        return False
    else:
        if n == 2:
            return True
        else:
            return two(n)

def two(n):` + twoBody
