package visit

// Guesses are what the student expects the page's answers to be. The zero value is ready.
type Guesses struct {
	// Wanted asks for a guess before each answer.
	Wanted bool
	made   map[Answer]Guess
}

// Answer names one of the things on a page that can be guessed.
type Answer string

// Guess is what a student expects the answer to a question to be.
type Guess struct {
	Question, About, Near, Text string
	Revealed                    bool
	Mark                        Mark
}

// Mark is how good a guess was.
type Mark int

// The marks. Words that the page cannot read stay Unmarked.
const (
	Unmarked Mark = iota
	Right
	Close
	Wrong
)

// RightIf marks a guess that is either right or wrong.
func RightIf(right bool) Mark {
	if right {
		return Right
	}
	return Wrong
}

// At returns the last guess at an answer, or the zero Guess.
func (g *Guesses) At(answer Answer) Guess { return g.made[answer] }

// Make notes a guess.
func (g *Guesses) Make(answer Answer, guess Guess) {
	if g.made == nil {
		g.made = map[Answer]Guess{}
	}
	g.made[answer] = guess
}
