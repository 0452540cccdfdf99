package lesson_test

import (
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/site/lesson"
	nimpage "github.com/retrograde-app/retrograde/app/site/page/nim"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
)

func start(task lesson.Task) lesson.Activity {
	return task.Start(&visit.Visit{Rand: game.NewRand(1, 1)})
}

// act clicks each named control in turn, or types in it if the action is name=text.
func act(a lesson.Activity, actions string) {
	for action := range strings.SplitSeq(actions, ",") {
		event := h.Event{Kind: h.Click}
		name, text, typed := strings.Cut(action, "=")
		if typed {
			event = h.Event{Kind: h.Input, Text: text}
		}
		h.Controls(a.View())[name].Handle(event)
	}
}

func TestAnswersAreJudgedKeptAndShown(t *testing.T) {
	no := func(int) string { return "No." }
	claim := func(label string, right bool) lesson.Claim {
		return lesson.Claim{Label: label, Test: func() lesson.Outcome { return lesson.Judged(right, "") }}
	}
	fill := lesson.Fill{Blanks: []lesson.Blank{lesson.Whole("x", 4, no), lesson.Whole("y", 1, no)}}
	pick := lesson.Pick{Claims: []lesson.Claim{claim("true", true), claim("false", false)}}
	mark := lesson.Mark{Columns: 3, Items: []lesson.Item{
		{Label: "first", Wanted: true}, {Label: "second", Wanted: true, Rank: 1}, {Label: "unwanted"},
	}}
	slide := lesson.Slide{
		Name: "n", High: 2, From: 1, Answer: 2, Say: no, Draw: func(lesson.Sliding) h.Node { return nil },
		Judge: func(n int) lesson.Outcome { return lesson.Judged(n == 2, "") },
	}
	for _, c := range []struct {
		task    lesson.Task
		actions string
		want    lesson.Result
	}{
		{fill, "x=8/2,y=1,Check", lesson.Right}, {fill, "x=4,y=2,Check", lesson.Wrong},
		{fill, "x=4,Check", lesson.Open}, {fill, "x=2^2,y=1,Check", lesson.Wrong},
		{pick, "false", lesson.Wrong}, {pick, "false,true", lesson.Right},
		{mark, "first,second", lesson.Right}, {mark, "second,first", lesson.Open}, {mark, "unwanted", lesson.Wrong},
		{slide, "Check", lesson.Wrong}, {slide, "One more,One more,Check,One less", lesson.Right},
	} {
		a, reloaded, shown := start(c.task), start(c.task), start(c.task)
		act(a, c.actions)
		reloaded.Keep(link.Read(strings.Join(link.Write(a.Keep), "&")))
		shown.Show()
		if a.Outcome().Result != c.want || reloaded.Outcome() != a.Outcome() || shown.Outcome().Result != lesson.Right {
			t.Errorf("%s: %v, reloaded %v, shown %v", c.actions, a.Outcome(), reloaded.Outcome(), shown.Outcome())
		}
	}
}

func TestAGameIsJudgedByItsAim(t *testing.T) {
	from, _ := nim.New(game.Normal, 2, 1)
	for moves, want := range map[string][3]lesson.Result{ // for Win, FindMove and PlayOut
		"":            {lesson.Open, lesson.Open, lesson.Open},
		"0-1":         {lesson.Open, lesson.Right, lesson.Open},
		"0-2":         {lesson.Wrong, lesson.Wrong, lesson.Open},
		"0-2,1-1":     {lesson.Wrong, lesson.Wrong, lesson.Right},
		"0-1,0-1,1-1": {lesson.Right, lesson.Right, lesson.Right},
	} {
		for aim, result := range want {
			a := start(lesson.Play[nim.Position, nim.Move]{Game: nimpage.Game, From: from, Aim: lesson.Aim(aim)})
			a.Keep(link.Read("moves=" + moves))
			if a.Outcome().Result != result {
				t.Errorf("aim %d after %q: got %v, want %v", aim, moves, a.Outcome(), result)
			}
		}
	}
}
