package homework

import (
	"fmt"
	"strings"

	"github.com/retrograde-app/retrograde/logic/fraction"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/pig"
)

const (
	pigMethod  = "probabilityOfRolling"
	mainTarget = 100
	mainPlaces = 6

	oneTooFar = "This is the answer for target %d. " +
		"Reaching the target exactly counts too: look for > where >= belongs."
	oneTooShort = "This is the answer for target %d. Look for a loop or an array that is wrong by one."
	lastAnswer  = "This is the answer for target %d, which was asked just before. " +
		"If a static field keeps answers, they may be for another target."
)

func pigTargets(seed int) []int {
	r := game.NewRand(uint64(seed), pigStream)
	return []int{0, 1, 2, 3, 4, 5, 6, 7, r.Between(8, 19), r.Between(20, 60), mainTarget, r.Between(102, 150)}
}

func pigCall(target int) string { return fmt.Sprintf("%s(%d)", pigMethod, target) }

func markPig(seed int, runs []Run) Verdict {
	v := markTargets(seed, runs)
	v.Covered = strings.TrimSuffix(v.Covered, ".") + ", and the sentence that main prints."
	v.count(judgeSentence(new(pig.Table), runs[len(runs)-1]))
	return v
}

func markTargets(seed int, runs []Run) Verdict {
	var table pig.Table
	targets := pigTargets(seed)
	v := Verdict{Covered: fmt.Sprintf("%s for targets 0 to 7, %d and three others.", pigMethod, mainTarget)}
	// One small answer can match a neighbour's by chance, so every target must agree.
	shiftedBy := func(shift int) bool {
		for i, target := range targets {
			if runs[i].text() != table.Reach(max(0, target+shift)).String() {
				return false
			}
		}
		return true
	}
	for i, target := range targets {
		want := table.Reach(target)
		failure := compare(pigCall(target), want.String(), runs[i])
		if failure != nil {
			failure.Target = &target
		}
		switch {
		case failure == nil || runs[i].Stopped != "":
		case shiftedBy(1):
			failure.Mistake = fmt.Sprintf(oneTooFar, target+1)
		case shiftedBy(-1):
			failure.Mistake = fmt.Sprintf(oneTooShort, target-1)
		case i > 0 && runs[i].text() == runs[i-1].text() && runs[i].text() == table.Reach(targets[i-1]).String():
			failure.Mistake = fmt.Sprintf(lastAnswer, targets[i-1])
		default:
			failure.Mistake = formMistake(want.String(), runs[i].text())
		}
		v.count(failure)
	}
	return v
}

func checkPig(lines []string) Verdict {
	var table pig.Table
	run := pastedRun(unwrapped(lines, sentenceFor(table.Reach(mainTarget))))
	want, got := sentenceFor(table.Reach(mainTarget)), run.text()
	switch {
	case run.Stopped != "":
	case strings.HasPrefix(want, got) && len(got) < len(want)-len("."):
		return Verdict{
			Unreadable: "The sentence is right so far, but is cut off. Paste all of it, up to its full stop.",
		}
	case !resembles(Pig, got) && !strings.Contains(got, "/"):
		return Verdict{
			Unreadable: "This does not look like PigMath's output, " +
				"which is one sentence that starts “The probability in Pig”.",
		}
	}
	v := Verdict{
		Covered: fmt.Sprintf("The sentence for target %d: its wording, its decimal and its exact fraction. "+
			"No other target was checked.", mainTarget),
	}
	v.count(judgeSentence(&table, run))
	return v
}

func sentence(decimal, exact string) string {
	return fmt.Sprintf("The probability in Pig of rolling at least %d on a single "+
		"turn is approximately %s and exactly %s.", mainTarget, decimal, exact)
}

func sentenceFor(chance fraction.Fraction) string {
	return sentence(decimal(chance, mainPlaces, fraction.HalfUp), chance.String())
}

func judgeSentence(table *pig.Table, run Run) *Failure {
	failure := compare("The sentence that main prints", sentenceFor(table.Reach(mainTarget)), run)
	if failure != nil && run.Stopped == "" {
		chance := table.Reach(mainTarget)
		failure.Mistake = sentenceMistake(table, run.text())
		failure.FormatOnly = hasNumber(run.text(), chance.String()) &&
			hasNumber(run.text(), decimal(chance, mainPlaces, fraction.HalfUp))
	}
	return failure
}

func sentenceMistake(table *pig.Table, got string) string {
	chance := table.Reach(mainTarget)
	rounded, exact := decimal(chance, mainPlaces, fraction.HalfUp), chance.String()
	switch got {
	case sentenceFor(table.Reach(mainTarget + 1)):
		return fmt.Sprintf(oneTooFar, mainTarget+1)
	case sentenceFor(table.Reach(mainTarget - 1)):
		return fmt.Sprintf(oneTooShort, mainTarget-1)
	case sentenceFor(fraction.One().Sub(chance)):
		return "This is the chance of failing to reach the target."
	case sentence(decimal(chance, mainPlaces, fraction.Down), exact):
		return "The decimal is rounded down. Round it half-up."
	case sentence(strings.Replace(rounded, ".", ",", 1), exact):
		return "The decimal has a comma, which printf uses in some countries. Print the BigDecimal itself."
	}
	for places := 1; places <= 40; places++ {
		if got == sentence(decimal(chance, places, fraction.HalfUp), exact) {
			return fmt.Sprintf("The decimal should have %d places, not %d.", mainPlaces, places)
		}
	}
	switch opening := strings.TrimSuffix(sentence(rounded, ""), "."); {
	case strings.Contains(got, "\n") && strings.Contains(got, sentenceFor(chance)):
		return "The sentence is right, but the program also prints a prompt or other lines. Print only the sentence."
	case hasNumber(got, rounded) && hasNumber(got, exact):
		return "Both numbers are right. Only the words, spaces or punctuation around them differ."
	case strings.HasPrefix(got, opening):
		return formMistake(exact, strings.TrimSuffix(got[len(opening):], "."))
	}
	return ""
}

// hasNumber reports whether text holds the number with no further digit or sign on it.
func hasNumber(text, number string) bool {
	before, after, found := strings.Cut(text, number)
	return found && before == strings.TrimRight(before, "-0123456789") && after == strings.TrimLeft(after, "0123456789")
}
