package handin

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/work"
)

func example(t testing.TB) (HandIn, string) {
	in := Of(work.Work{
		Name: " Zoë <b> ",
		Lessons: map[string]work.Lesson{
			"nim": {Steps: map[int]work.Step{1: {Outcome: work.Shown, State: "moves=0-1"}}},
		},
		Code: map[string]work.Code{"prime": work.Typing("def is_prime(n):\n\treturn n == 2")},
	}, time.UnixMilli(7))
	text, err := in.Text()
	if err != nil {
		t.Fatal(err)
	}
	return in, text
}

func TestItComesBackThroughMailAndEditors(t *testing.T) {
	in, text := example(t)
	if in.Name != "Zoë <b>" || in.Lessons["nim"].Steps[1].State != "" {
		t.Errorf("%+v", in)
	}
	for _, gap := range []string{"", "\r\n", "\n> ", "=\r\n", "<wbr>", "</span><span class=\"a\">", "&shy;", "\u200b"} {
		for _, end := range []string{"", ".", "&amp;x=1", "</a>", "Thanks"} {
			if back, err := Read(text[:60] + gap + text[60:] + end); err != nil || !reflect.DeepEqual(back, in) {
				t.Errorf("with %q and %q: %+v, %v", gap, end, back, err)
			}
		}
	}
}

func TestEveryCutAndChangeIsCaught(t *testing.T) {
	_, text := example(t)
	for i := range text {
		for _, after := range []string{"", ". Sent from my phone. Bye. " + strings.Repeat("words ", 99)} {
			if _, err := Read(text[:i] + after); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%q: %v", text[:i]+after, err)
			}
		}
		if _, err := Read(text[:i] + "9" + text[i+1:]); err == nil && text[i] != '9' {
			t.Errorf("a change at %d passed", i)
		}
	}
	if _, err := Read("3" + text[1:]); err == nil || !strings.Contains(err.Error(), "later version") {
		t.Error(err)
	}
}

func TestAHandInHoldsAllThatDecidesAMark(t *testing.T) {
	code := work.Typing("own").Write(work.Version{Text: "link", Origin: work.Link, Misere: true}).Choose("link")
	w := work.Work{
		Lessons:  map[string]work.Lesson{"nim": {Steps: map[int]work.Step{1: {Outcome: work.Shown}}}},
		Code:     map[string]work.Code{"nim": code},
		Builds:   map[string]work.Build{"prime": {Stages: map[int]work.Stage{1: {Outcome: work.Right, Lines: code}}}},
		Practice: map[string]work.Practice{"nim": {Tries: map[work.Puzzle]work.Try{{Seed: 1, Level: 2}: work.Failed}}},
	}
	text, _ := Of(w, time.UnixMilli(7)).Text()
	if back, err := Read(text); err != nil || !reflect.DeepEqual(back, HandIn{7, w}) {
		t.Errorf("got %+v, %v", back, err)
	}
}
