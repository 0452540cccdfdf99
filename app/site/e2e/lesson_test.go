//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

// yourMove holds once the step is done, or the stones can be tapped.
const yourMove = `$(".idea") || $(".piles:not([aria-disabled]) .stone")`

func (t tab) take(count, pile int) {
	t.Helper()
	t.until(yourMove)
	t.tap(fmt.Sprintf("Take %d from pile %d", count, pile))
}

func (t tab) piles() []int {
	t.Helper()
	t.until(yourMove)
	return eval[[]int](t, `$$(".pile-name b").map((e) => Number(e.textContent))`)
}

// win plays by Bouton's rule until the step is done.
func (t tab) win() {
	t.Helper()
	for piles := t.piles(); !eval[bool](t, `!!$(".idea")`); piles = t.piles() {
		sum := 0
		for _, size := range piles {
			sum ^= size
		}
		if sum == 0 {
			t.Fatalf("the piles %v cannot be won", piles)
		}
		for pile, size := range piles {
			if size^sum < size {
				t.take(size-(size^sum), pile)
				break
			}
		}
	}
}

func TestTheNimLessonIsFinishedByTouch(t *testing.T) {
	t.Parallel()
	p := openOnPhone(t, "/")
	p.tap("link Lesson: Nim")
	tap := func(names ...string) func() { return func() { p.tap(names...) } }
	try := func(moves ...[2]int) func() {
		return func() {
			for _, move := range moves {
				p.take(move[0], move[1])
			}
		}
	}
	steps := []func(){
		p.win, p.win, p.win,
		tap("1, 1", "2, 2", "3, 3", "4, 4"),
		try([2]int{1, 0}, [2]int{1, 1}, [2]int{2, 1}, [2]int{1, 2}, [2]int{2, 2}, [2]int{3, 2}),
		tap("1, 4, 5", "2, 4, 6", "3, 5, 6"),
		tap("A 2 for the pile of 3", "A 1 for the pile of 3", "A 4 for the pile of 5",
			"A 1 for the pile of 5", "A 4 for the pile of 6", "A 2 for the pile of 6"),
		p.win,
		try([2]int{1, 0}, [2]int{1, 1}, [2]int{6, 2}),
		p.win, p.win,
		func() { // misère: level the piles, and then leave a single stone
			p.take(2, 1)
			if piles := p.piles(); piles[0] == 2 {
				p.take(2, 0)
			} else {
				p.take(2, 1)
			}
		},
	}
	for i, solve := range steps {
		if i > 0 {
			p.tap("Next")
		}
		p.shows(".place", fmt.Sprintf("Step %d of %d", i+1, len(steps)))
		solve()
		p.until(`$(".idea")`)
		p.expect(`document.documentElement.scrollHeight <= innerHeight`)
	}
	p.tap("link Write it in Python")
	p.until(control(editor) + `?.value.startsWith("def take")`)
}
