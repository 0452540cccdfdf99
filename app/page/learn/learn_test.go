package learn_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/apptest"
	"github.com/retrograde-app/retrograde/app/markup"
)

const mostWords = 40

func requireBrief(t *testing.T, tab *apptest.Tab, selector string) {
	if count := len(strings.Fields(tab.Count(selector, 1).Text(selector))); count > mostWords {
		t.Errorf("%s has %d words", selector, count)
	}
}

func TestEveryStepRejectsAWrongAnswerAndTakesARightOne(t *testing.T) {
	for _, subject := range app.Catalogue().Subjects() {
		steps := answers[subject.Key]
		for i, a := range steps {
			t.Run(fmt.Sprint(subject.Key, i+1), func(t *testing.T) {
				tab := apptest.Open(t, fmt.Sprintf("/learn/%s?step=%d", subject.Key, i+1)).Shows(fmt.Sprintf("Step %d of %d", i+1, len(steps)))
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
				tab.Count(".ask", 0).Hides("Show me")
			})
		}
	}
}

func TestShowMeGetsThroughEveryLesson(t *testing.T) {
	for _, subject := range app.Catalogue().Subjects() {
		tab := apptest.Open(t, "/").Click("Lesson: " + subject.Name)
		for step := range answers[subject.Key] {
			if step > 0 {
				tab.Click("Next").At(fmt.Sprintf("/learn/%s?step=%d", subject.Key, step+1))
			}
			tab.Click("Show me").Count(".idea", 1).Wait(time.Minute).Count(".idea", 1).NoAlert()
		}
		if steps := len(answers[subject.Key]); steps < 6 || steps > 12 || len(tab.Find(".onward")[0].Children) < 2 {
			t.Errorf("%s has %d steps, and ends with %q", subject.Name, steps, tab.Text(".onward"))
		}
	}
}

func TestArrowKeysPresentALesson(t *testing.T) {
	tab := apptest.Open(t, "/learn/nim").Press("ArrowLeft", "ArrowDown", "ArrowRight", "PageDown").At("/learn/nim?step=3").Count(".idea", 0)
	tab.Press("ArrowLeft", "ArrowLeft").Count(".idea", 1)
}

func TestHintsOffHidesTheLessons(t *testing.T) {
	apptest.Open(t, "/learn/nim?step=8&hints=off").Shows("Hints are off").Count(".slide", 0)
	apptest.Open(t, "/teachers?hints=off").Hides("wrong ideas").Click("I am the teacher: switch hints on").Shows("wrong ideas").At("/teachers")
}

func TestNoTeachersLinkOpensOnItsAnswer(t *testing.T) {
	guide := apptest.Open(t, "/teachers").Count(".opener-link", 5)
	for _, anchor := range guide.Find("a") {
		if href := anchor.Get("href"); href[0] == '/' {
			tab := apptest.Open(t, href).NoAlert().Hides("Page not found").Count(".idea", 0)
			if anchor.Get("class") == "opener-link" {
				tab.Count(".math", 0).Count(".mark", 0).Count(".hint", len(tab.Find(".hint"))*strings.Count(href, "guess=1"))
			}
		}
	}
}

func TestWorkingBackwardsCannotBeDoneForwards(t *testing.T) {
	tab := apptest.Open(t, "/learn/twentyone?step=3").Click("13").Status("You cannot know that one yet").Count(".cell.wins", 1)
	tab.Click("17", "13").Count(".cell.wins", 3)
	apptest.Open(t, "/learn/nim?step=4").Click("2, 2").Status("You cannot know that one yet").Count(".item.wins", 1)
}
