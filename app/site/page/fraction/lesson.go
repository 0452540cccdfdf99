package fraction

import (
	"github.com/retrograde-app/retrograde/app/site/lesson"
	"github.com/retrograde-app/retrograde/logic/fraction"
)

// Lesson returns the lesson on fractions.
func Lesson() lesson.Lesson {
	return lesson.Lesson{
		Subject: subject, Name: "Fractions", Question: "Can a computer add 0.1 and 0.2?",
		Guide: lesson.Guide{
			Minutes: 20, Opener: "The class predicts how Java rounds −2.5.",
			Page: lesson.Path(subject), Query: "step=7",
			Ask: []string{
				"Step 2: which fractions end in decimal, and why those?",
				"Step 4: why does any common divisor also divide the remainder?",
				"Step 6: how would a program test two fractions for equality?",
			},
			WrongIdeas: []string{
				"“It is a bug in the language.” It is binary, as 1/3 is in decimal.",
				"“To reduce, you must factorise.” Euclid never does.",
				"“Up means towards the positive.” In Java, that is ceiling.",
			},
		},
		Steps: []lesson.Step{{
			Title: "A surprise",
			Ask:   "What do you think a computer prints for 0.1 + 0.2? Java, Python and JavaScript all agree.",
			Idea: "A computer builds its decimals from halves, quarters, eighths and so on. " +
				"Some numbers cannot be built that way.",
			Task: floatSum(0.1, 0.2),
		}, {
			Title: "Halves of halves",
			Ask:   "Tap each fraction that can be made exactly from halves, quarters, eighths and so on.",
			Idea: "It can be done only if the bottom, in lowest terms, is 2, 4, 8, 16 and so on. " +
				"So a tenth is rounded before any adding starts.",
			Task: binaryFractions(over(1, 2), over(1, 3), over(3, 4), over(1, 5), over(5, 8), over(1, 10)),
		}, {
			Title: "Keep two whole numbers",
			Ask:   "A program can store a top and a bottom instead. Work out 1/10 + 1/5 that way.",
			Idea: "Nothing was rounded. " +
				"But tops and bottoms grow quickly, so a program must keep them in lowest terms.",
			Task: exactSum(over(1, 10), over(1, 5)),
		}, {
			Title: "Euclid’s algorithm",
			Ask: "To reduce 30/84, find the largest number that divides both. " +
				"Divide, keep the remainder, and repeat. Fill in the remainders.",
			Idea: "When nothing remains, the last number you divided by is the greatest common divisor. Here it is 6.",
			Task: remainders(84, 30),
		}, {
			Title: "Lowest terms",
			Ask:   "The greatest common divisor of 30 and 84 is 6. Write this fraction in lowest terms.",
			Idea: "Divide the top and the bottom by their greatest common divisor. " +
				"Euclid finds it without any factorising.",
			Task: standardForm(30, 84),
		}, {
			Title: "Where the sign goes",
			Ask: "A program needs one way to write each number: lowest terms, with a positive bottom. " +
				"Write this fraction that way.",
			Idea: "The sign goes on top. " +
				"Now two fractions are equal exactly when their tops match and their bottoms match.",
			Task: standardForm(6, -8),
		}, {
			Title: "A negative tie",
			Ask: "2.5 is a tie: as near to 2 as to 3. " +
				"Java’s “half-up” rounding takes it to 3. Where do you think it takes −2.5?",
			Idea: "In Java, “up” means away from zero. So −2.5 rounds as the mirror image of 2.5.",
			Task: tie(over(-5, 2), fraction.HalfUp),
		}, {
			Title: "Other ways to round",
			Ask:   "Java has six other ways to round, called modes. Tap every one that takes −2.5 to −2.",
			Idea: "For 2.5, floor and down both give 2. For −2.5 they differ: floor gives −3. " +
				"So test your own rounding on negative ties.",
			Task: modesGiving(over(-5, 2), "-2"),
		}},
	}
}
