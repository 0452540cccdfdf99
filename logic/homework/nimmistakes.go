package homework

import (
	"fmt"
	"slices"
	"strings"
)

// mistake names the known mistake that would print exactly what the run did, if there is one.
func (g nimGame) mistake(run Run, refuted map[string]bool) string {
	got := run.lines()
	if run.Stopped != "" {
		ranOut := strings.HasPrefix(run.Stopped, "threw NoSuchElementException")
		if ranOut && (slices.Equal(got, g.output()) || slices.Equal(got, drawn(g.boards(), pileLine))) {
			return "The program reads another move when the game is over. It should stop once every pile is empty."
		}
		early := len(got) <= 2*len(g.start) && len(got) < len(g.output())
		if ranOut && early && slices.Equal(got, g.output()[:len(got)]) {
			return "The input ran out before the program had used it. That happens with a new Scanner for each move, " +
				"since the first takes all the input. Make one, and keep it."
		}
		return ""
	}
	if g.overfed && refuted[printsLastBoard] && slices.Equal(got, drawn(g.boards(), pileLine)) {
		return "The program goes on for as long as there is input. It should stop once every pile is empty."
	}
	for _, wrong := range g.wrongOutputs() {
		if slices.Equal(got, wrong.lines) && !refuted[wrong.mistake] {
			return wrong.mistake
		}
	}
	return g.surplus(got)
}

const (
	printsLastBoard = "The board is printed after the last move. Print it only before each move."
	boardsAreRight  = "The boards are right"
)

type wrongOutput struct {
	lines   []string
	mistake string
}

// wrongOutputs plays the game as programs with well-known mistakes do.
func (g nimGame) wrongOutputs() []wrongOutput {
	all := g.boards()
	shown := all[:len(g.moves)]
	until := func(over func(piles) bool) []string { return drawn(all[:slices.IndexFunc(all, over)], pileLine) }
	wrong := []wrongOutput{
		{drawn(all, pileLine), printsLastBoard},
		{drawn(all[1:], pileLine), "The board is printed after each move. Print it before each move instead."},
		{drawn(shown, func(pile, size int) string { return pileLine(pile+1, size) }),
			"The piles are numbered from 1. Number them from 0."},
		{drawn(shown, func(pile, size int) string { return pileLine(pile, size+1) }),
			"Every pile has one asterisk too many. Check where the loop that prints them starts and ends."},
		{drawn(shown, func(pile, size int) string { return pileLine(pile, max(0, size-1)) }),
			"Every pile has one asterisk too few. Check where the loop that prints them starts and ends."},
		{drawn(shown, func(pile, size int) string { return fmt.Sprintf("%d:%d", pile, size) }),
			"Each pile's size is printed as a number. Print an asterisk for each object."},
		{slices.DeleteFunc(g.output(), func(line string) bool { return strings.HasSuffix(line, ":") }),
			"Empty piles are left out. Print their number and colon too."},
		{until(func(p piles) bool { return slices.Contains(p[:], 0) }),
			"The game stops as soon as one pile is empty. It should go on until all three are."},
	}
	for pile := range g.start {
		wrong = append(wrong, wrongOutput{
			until(func(p piles) bool { return p[(pile+1)%3]+p[(pile+2)%3] == 0 }),
			fmt.Sprintf("The game stops while pile %d still has objects. "+
				"It should go on until all three piles are empty.", pile),
		})
	}
	return wrong
}

// surplus describes what the program printed besides the boards. It returns "" unless every
// board is there and right.
func (g nimGame) surplus(got []string) string {
	want := g.output()
	if strings.Join(strings.Fields(strings.Join(got, "")), "") == strings.Join(want, "") {
		switch {
		case slices.Equal(slices.DeleteFunc(slices.Clone(got), isBlank), want):
			return boardsAreRight + ", but there are blank lines. Print none."
		case len(got) == len(want):
			return boardsAreRight + " but for their spaces. A pile's line has none."
		}
		return ""
	}
	// A prompt that does not end its line has the next pile's line joined to it.
	var extra []string
	found, amongBoards, opening := 0, false, boardsAreRight+", but"
	for _, line := range got {
		rest, isPile := line, false
		if found < len(want) {
			rest, isPile = cutPile(line, want[found])
			if isPile && line != rest+want[found] {
				opening = boardsAreRight + " but for their spaces, and"
			}
			if isPile {
				found++
			}
		}
		if !isBlank(rest) {
			extra = append(extra, rest)
			amongBoards = amongBoards || isPile || found < len(want)
		}
	}
	text := strings.Join(extra, " ")
	switch {
	case found < len(want) || strings.Contains(text, "*") || slices.ContainsFunc(extra, showsPile):
		return ""
	case slices.Equal(strings.Fields(text), strings.Fields(g.input())):
		return "The program prints its input back. Print only the boards."
	case strings.ToLower(text) == strings.ToUpper(text) && !strings.ContainsAny(text, ">?"):
		return "" // the extra text has no letters, and does not look like a prompt
	case amongBoards:
		return opening + " the program also prints a prompt or a message. Print only the boards."
	}
	return opening + " the program prints a message after the last move. Print nothing then."
}

// cutPile removes a pile's expected text from the end of a printed line, ignoring spaces within and after it.
func cutPile(line, pile string) (rest string, found bool) {
	rest = line
	for _, character := range slices.Backward([]rune(pile)) {
		rest, found = strings.CutSuffix(strings.TrimRight(rest, " \t"), string(character))
		if !found {
			return line, false
		}
	}
	return rest, true
}
