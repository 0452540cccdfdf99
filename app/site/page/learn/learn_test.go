package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/site/markup"
	"github.com/retrograde-app/retrograde/app/site/page"
)

const mostWords = 40

func requireBrief(t *testing.T, tab *apptest.Tab, selector string) {
	if count := len(strings.Fields(tab.Count(selector, 1).Text(selector))); count > mostWords {
		t.Errorf("%s has %d words", selector, count)
	}
}

func TestEveryStepRejectsAWrongAnswerAndTakesARightOne(t *testing.T) {
	for _, subject := range page.Subjects() {
		steps := answers[subject.Key]
		for i, a := range steps {
			t.Run(fmt.Sprint(subject.Key, i+1), func(t *testing.T) {
				tab := apptest.Open(t, fmt.Sprintf("/learn/%s?step=%d", subject.Key, i+1)).
					Shows(fmt.Sprintf("Step %d of %d", i+1, len(steps)))
				requireBrief(t, tab, ".ask")
				if strings.Contains(markup.HTML(tab.Wait(time.Minute).Count(".idea", 0).Find(".slide")[0]), a.secret) {
					t.Errorf("%q is on the page before it is asked for", a.secret)
				}
				if a.wrong != nil { // a game played to its end, a die and a prediction have no wrong answer
					a.wrong(tab)
					tab.Count(".idea", 0).In(".mark.lose", a.fails)
					if tab.Control("Try again") != nil {
						tab.Click("Try again")
					}
				}
				a.right(tab)
				if !strings.Contains(markup.HTML(tab.Find(".slide")[0]), a.secret) {
					t.Errorf("%q never appears, so it proves nothing that it was absent", a.secret)
				}
				requireBrief(t, tab, ".idea")
				tab.Count(".ask", 0).Hides("Show me").Count("data-outcome=right", 1)
				if !slices.ContainsFunc([]string{"Right!", "Done.", "Played."}, func(word string) bool {
					return strings.Contains(tab.Text(".mark.win"), word)
				}) {
					t.Errorf("there is no tick and word in %q", tab.Text(".outcome-line"))
				}
				again := tab.Beside(tab.Address()).Count("data-outcome=right", 1).
					Wait(time.Minute).Count("data-outcome=right", 1)
				again.Click("Try it yourself").Count(".idea", 0).Beside(tab.Address()).Count(".idea", 0)
			})
		}
	}
}

func TestShowMeGetsThroughEveryLesson(t *testing.T) {
	for _, subject := range page.Subjects() {
		tab := apptest.Open(t, "/").Click("Lesson: " + subject.Name)
		for step := range answers[subject.Key] {
			if step > 0 {
				tab.Click("Next").At(fmt.Sprintf("/learn/%s?step=%d", subject.Key, step+1))
			}
			tab.Click("Show me").Count(".idea", 1).Wait(time.Minute).Count(".idea", 1).NoAlert()
			tab.Count("data-outcome=shown", 1).Hides("You guessed", "Your guess", "Lesson finished").
				Beside(tab.Address()).Count("data-outcome=shown", 1)
			if says := tab.Text("role=status"); !strings.HasPrefix(says, "Shown, not solved.") ||
				strings.Contains(says, "You") {
				t.Errorf("%s says %q", tab.Address(), says)
			}
		}
		if steps := len(answers[subject.Key]); steps < 6 || steps > 12 || len(tab.Find(".onward")[0].Children) < 2 {
			t.Errorf("%s has %d steps, and ends with %q", subject.Name, steps, tab.Text(".onward"))
		}
	}
}

func TestArrowKeysPresentALesson(t *testing.T) {
	tab := apptest.Open(t, "/learn/nim").Press("ArrowDown").Count(".idea", 0).
		Wait(time.Minute).Press("ArrowDown").Count(".idea", 0)
	tab.Press("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight", "PageDown").At("/learn/nim?step=3").Count(".idea", 0)
	tab.Press("ArrowLeft", "ArrowLeft").Count(".idea", 1).Press("ArrowUp").Count(".idea", 0)
}

func TestHintsOffHidesTheLessons(t *testing.T) {
	apptest.Open(t, "/learn/nim?step=8&hints=off").Shows("Hints are off").Count(".slide", 0)
	apptest.Open(t, "/teachers?hints=off").Hides("wrong ideas").
		Click("I am the teacher: switch hints on").Shows("wrong ideas").At("/teachers")
}

func TestNoTeachersLinkOpensOnItsAnswer(t *testing.T) {
	guide := apptest.Open(t, "/teachers").Count(".opener-link", 6)
	for _, anchor := range guide.Find("a") {
		if href := anchor.Get("href"); href[0] == '/' {
			tab := apptest.Open(t, href).NoAlert().Hides("Page not found").Count(".idea", 0)
			if anchor.Get("class") == "opener-link" {
				tab.Count(".math", 0).Count(".mark", 0).
					Count(".opener.hint", len(tab.Find(".opener.hint"))*strings.Count(href, "guess=1"))
			}
		}
	}
}

func TestWorkingBackwardsCannotBeDoneForwards(t *testing.T) {
	tab := apptest.Open(t, "/learn/twentyone?step=3").Click("13").
		Status("You cannot know that one yet").Count(".cell.wins", 1)
	tab.Click("17", "13").Count(".cell.wins", 3)
	apptest.Open(t, "/learn/nim?step=4").Click("2, 2").Status("You cannot know that one yet").Count(".item.wins", 1)
}

func TestWhatIsHalfDoneIsStillThereTomorrow(t *testing.T) {
	slide := func(tab *apptest.Tab) string {
		return tab.Text(".slide") + fmt.Sprint(len(tab.Find(".wins")), len(tab.Find(".stone")))
	}
	for address, begin := range map[string]func(*apptest.Tab){
		"/learn/primes":            tap("1", "2", "5"),
		"/learn/nim?step=5":        take(1, 0),
		"/learn/nim?step=11":       byOneGoodMove,
		"/learn/fractions":         tap("0.3"),
		"/learn/pig?step=3":        tap("Roll 10,000 turns", "Near 18%"),
		"/learn/pig?step=8":        tap("One more"),
		"/learn/twentyone?step=10": typeMoves("7"),
	} {
		tab := apptest.Open(t, address)
		before := slide(tab)
		begin(tab)
		if again := tab.Wait(time.Minute).Beside(address); slide(again) != slide(tab) || slide(tab) == before {
			t.Errorf("%s was\n%s\nand came back as\n%s", address, slide(tab), slide(again))
		}
	}
	apptest.Open(t, "/learn/pig?step=4").Type("p[2] =", "5/").Beside("/learn/pig?step=4").Reads("p[2] =", "5/")
	apptest.Open(t, "/learn/primes").Click("1", "Nim", "Primes", "Lesson").Count(".item.wins", 1)
}

func byOneGoodMove(tab *apptest.Tab) {
	piles, sum := pilesOf(tab)
	pile := slices.IndexFunc(piles, func(size int) bool { return size^sum < size })
	take(piles[pile]-(piles[pile]^sum), pile)(tab)
}

func TestTheEndingSaysWhatIsLeft(t *testing.T) {
	tab := apptest.Open(t, "/learn/fractions").Click("0.30000000000000004").
		Beside("/learn/fractions?step=8").Click("Show me")
	tab.Shows("Left to solve: steps 2 to 8.").
		Click("Go to step 2").At("/learn/fractions?step=2")

	tab = apptest.Open(t, "/learn/nim")
	for step, a := range answers["nim"] {
		if step > 0 {
			tab.Click("Next")
		}
		if a.wrong != nil {
			a.wrong(tab)
		}
		if tab.Control("Try again") != nil {
			tab.Click("Try again")
		}
		a.right(tab)
	}
	tab.Shows("Lesson finished").Status("Right!", "You win!").Count("aria-description=done", 1)
}
