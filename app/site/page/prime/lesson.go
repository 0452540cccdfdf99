package prime

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
)

// Lesson returns the lesson on primes.
func Lesson() lesson.Lesson {
	return lesson.Lesson{
		Subject: subject, Name: "Primes", Question: "How fast can you prove that a number is prime?",
		Guide: lesson.Guide{
			Minutes: 20, Opener: "The class votes: is 91 prime?", Page: "primes", Query: "n=91&guess=1",
			Ask: []string{
				"Step 3: which other tries could be skipped in the same way?",
				"Step 5: why must the loop include the square root itself?",
				"Step 6: which inputs should you always test first?",
			},
			WrongIdeas: []string{
				"“1 is prime.” It has one divisor, and a prime has two.",
				"“Search up to half of n.” That works, but the square root is enough.",
				"“It worked on my examples, so it is right.” Two works on all but two numbers.",
			},
		},
		Steps: []lesson.Step{{
			Title: "Count the divisors",
			Ask:   "A divisor goes into a number with nothing left over. Tap every divisor of 12.",
			Idea: "12 has six divisors. A prime has exactly two: 1 and itself. " +
				"So to test a number, count its divisors.",
			Task: divisorsOf(12),
		}, {
			Title: "Algorithm One",
			Ask: "This program counts divisors. " +
				"For n = 9, what will numberOfDivisors be at the end? You can step through it.",
			Idea: "Three divisors, so 9 is not prime. One is always right, but it tries every number up to n.",
			Task: counting(9),
		}, {
			Title: "Find the wasted work",
			Ask:   "You are testing 23, and 2 does not divide it. Tap every try that you can now skip.",
			Idea: "If 2 does not divide n, no even number does. " +
				"Test 2 once, then only the odd numbers: half the work.",
			Task: wasted(2, 14),
		}, {
			Title: "Divisors come in pairs",
			Ask:   "Each divisor of 36 has a partner. Fill in the three partners.",
			Idea:  "As one goes up, its partner comes down. They meet at 6, the square root of 36.",
			Task:  partners(36, 2, 3, 4),
		}, {
			Title: "Where to stop",
			Ask: "You will test numbers up to 121. Each divisor has a partner. " +
				"How far must you search, to catch every number that is not prime?",
			Idea: "Every pair has a member at or below the square root. So stop at √n.",
			Task: whereToStop(121),
		}, {
			Title: "Break algorithm Two",
			Ask: "This faster program, algorithm Two, uses both ideas. " +
				"It gets a few numbers wrong. Find one.",
			Idea: "It says that 1 is prime, and that 2 is not. Bugs hide in the smallest cases.",
			Task: lesson.Made(breaking),
		}, {
			Title: "Fix it",
			Ask:   "Which change makes algorithm Two right for every number?",
			Idea:  "That is algorithm Three: answer 1 and 2 first, then run Two.",
			Task:  lesson.Made(mending),
		}, {
			Title: "Large numbers",
			Ask: "Your computer does a billion divisions a second. " +
				"How long does the fixed program, the lower line, take on a prime near 10⁴⁰?",
			Idea: "Even a square root grows too fast. " +
				"Internet keys use primes of hundreds of digits, found by tests that never look for a divisor.",
			Task: howLong(40),
		}},
	}
}
