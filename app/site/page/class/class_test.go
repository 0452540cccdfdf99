package class_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/apptest"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/work"
	"github.com/retrograde-app/retrograde/app/work/handin"
	"github.com/retrograde-app/retrograde/logic/build"
)

const (
	forgetsOne = "def is_prime(n): return all(n % i for i in range(2, isqrt(n) + 1))"
	right      = forgetsOne + " and n > 1"
)

func linkTo(w work.Work, made int64) string {
	text, _ := handin.HandIn{Made: made, Work: w}.Text()
	return "https://course.test/work#handin=" + text
}

// coded claims that the code is right, whatever it is.
func coded(name, task, code string) work.Work {
	return work.Work{
		Name: name, Code: map[string]work.Code{
			task: work.Typing(code).Judge(code, work.Verdict{Grade: "right"}, false),
		},
	}
}

func marked(t *testing.T, links ...string) *apptest.Tab {
	return apptest.Open(t, "/teachers").Click("See the class").Set("Hand-ins", strings.Join(links, ".\n")).Click("Mark")
}

func TestAClassIsJudgedAgain(t *testing.T) {
	liar := coded("=cmd()", "prime", "# by Cy Three\n"+forgetsOne)
	liar.Lessons = map[string]work.Lesson{
		"nim": {
			Steps: map[int]work.Step{1: {Outcome: work.Right}, 8: {Outcome: work.Shown}, 99: {Outcome: work.Right}},
		},
	}
	liar.Builds = map[string]work.Build{"prime": {Stages: map[int]work.Stage{
		1: {Outcome: work.Right, Lines: work.Typing(build.Prime().Stages[0].Model.String())},
		2: {Outcome: work.Right, Lines: work.Typing("0o")}, 77: {Lines: work.Typing("0o")},
	}}}
	tab := marked(t, linkTo(coded("ada  ONE", "prime", right), 9), linkTo(coded("Ada One", "prime", forgetsOne), 1),
		linkTo(coded("Bo", "prime", forgetsOne), 1), linkTo(coded("Di", "prime", right), 1)[:90], linkTo(liar, 1))

	tab.At("/class").Count("data-student=Bo", 1).Status("Marked 4 students").
		Shows("3 students say that 1 is prime", "2 different hand-ins have this name",
			"line 4: a hand-in cannot be read, because it is cut short", "Nim, step 8", "self-reported")
	tab.In("details", "Ada One (1), Bo").Click("Student: Bo").In(".opened", "is_prime(1) returned True", forgetsOne)
	tab.Click("Full screen").Hides("Ada", "Bo", "cmd").Click("Leave full screen", "Download CSV")
	rows := strings.Split(strings.TrimSpace(string(tab.Browser.Saved[0].Data)), "\r\n")
	if !slices.Equal(rows[1:], []string{
		"'=cmd(),1,,,,,,wrong,,,,,,1,,,,,,,", "Ada One,,,,,,,wrong,,,,,,,,,,,,,", "ada ONE,,,,,,,right,,,,,,,,,,,,,",
		"Bo,,,,,,,wrong,,,,,,,,,,,,,",
	}) {
		t.Error(rows)
	}
	tab.Click("Show one: 3 students say that 1 is prime, in is_prime").
		Shows("range(2, isqrt(n) + 1)", "is_prime(1) returned True").Hides("Cy Three", "cmd")
	if len(tab.Device.Texts) > 0 {
		t.Error(tab.Device.Texts)
	}
	tab.Click("Back to the class", "Nim").Shell.Arrive("/class")
	tab.Status("Marked 4 students")
}

func zipped(t *testing.T, files map[string]string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range files {
		w, _ := archive.Create(name)
		fmt.Fprint(w, text)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestDocumentsAndMail(t *testing.T) {
	named := func(name string) string { return linkTo(work.Work{Name: name}, 1) }
	files := map[string]string{
		"ada/answer.xml": "<a>" + named("Ada") + "</a>",
		"bo.docx": string(zipped(t, map[string]string{
			"[Content_Types].xml": "", "word/document.xml": "<w:t>my work</w:t>",
			"word/_rels/document.xml.rels": `<a Target="` + named("Bo") + `"/>`,
		})),
	}
	for at := 20; at < 60; at++ { // a line may end anywhere
		plain := named(fmt.Sprint("Wrapped ", at))
		files[fmt.Sprint(at, ".txt")] = plain[:at] + "\r\n" + plain[at:]
		quoted := strings.Replace(named(fmt.Sprint("Mailed ", at)), "=", "=3D", 1)
		files[fmt.Sprint(at, ".eml")] = "Content-Transfer-Encoding: quoted-printable\r\n\r\n" +
			quoted[:at] + "=\r\n" + quoted[at:]
	}
	apptest.Open(t, "/class").
		Send("Choose files", h.Event{Kind: h.File, Text: "all.zip", Data: zipped(t, files)}).Click("Mark").
		Status("Marked 82 students").Hides("holds no hand-in", "cannot be read")
}

func TestACourseSitesZip(t *testing.T) {
	address := linkTo(coded("Ada", "prime", right), 1)
	archive := zipped(t, map[string]string{
		"ada_1_text.html": `<p><a href="` + address + `">` + address[:50] + `…</a></p>`,
		"bo_2_text.html":  "<p>Sorry</p>",
	})
	apptest.Open(t, "/class").Click("Mark").Alert("nothing to mark").
		Send("Choose files", h.Event{Kind: h.File, Text: "all.zip", Data: archive}).Click("Mark").
		Status("Marked 2 students").Shows("left blank", "bo: there is no whole hand-in").
		Hides("cut short", "handed in 2")
}

func TestAProgramThatEndsItsWorkerStopsNothing(t *testing.T) {
	tab := apptest.Open(t, "/class").Set("Hand-ins",
		linkTo(coded("Ada", "prime", right), 1)+linkTo(coded("Bo", "prime", forgetsOne), 1)).Hold().Click("Mark")
	tab.Workers.Finish(func(r job.Request) bool { return r.Kind == results.Find.Name })
	tab.Click("Cancel").Shows("Cancelled").Runs().Click("Start again: Marking").Workers.Crash()
	tab.Release().Status("Marked 2 students").In("data-student=Ada", "error").In("data-student=Bo", "wrong")
}

func TestAProgramThatTheClockStopsIsNotJudged(t *testing.T) {
	tab := apptest.Open(t, "/class").Set("Hand-ins", linkTo(coded("Ada", "prime", right), 1)).Hold().Click("Mark")
	tab.Workers.Finish(func(r job.Request) bool { return r.Kind == results.Find.Name })
	tab.Workers.Report(0)
	tab.Wait(job.MaxSilence).In("data-student=Ada", "not judged").Shows("Ada, is_prime: It ran out of time")
}

func TestTooManyAreRefused(t *testing.T) {
	var links []string
	for i := range results.MaxHandIns + 1 {
		links = append(links, linkTo(work.Work{Name: fmt.Sprint(i)}, 1))
	}
	marked(t, links...).Alert("more than 2,000")
}

func TestTheTournamentIsRevealedAndPlayedOut(t *testing.T) {
	rule := func(name, holds string) string {
		return linkTo(coded(name, "pig", "def hold(me, rival, turn): return "+holds), 1)
	}
	tab := marked(t, rule("Ada", "turn >= 20"), rule("Bo", "turn > 19"), rule("Cy", "True"), rule("Di", "1 / 0"))
	tab.Click("Reveal it to the class").Hides("Ada", "Cy").Press("PageDown").
		Status("Cy: ").Click("Leave full screen").Hides("Ada")
	tab.Press("PageDown", "PageDown", "PageDown").Status("Ada and Bo tie for first").Hides("Di ")
	tab.Click("Pick place 1", "Pick place 2").Shows("Ada wins 50.00% of games against Bo").
		Click("Hide names", "Play a game").Wait(time.Hour).Status("won!").Hides("Ada")
	tab.Back().At("/class").Status("Marked 4 students")
}

func TestTheSampleSaysWhatItIs(t *testing.T) {
	apptest.Open(t, "/class").Click("Try a sample class").Status("18 students", "generated").
		Shows("say that 1 is prime", "12 rules have met").Hides("error")
}

func TestEveryStageIsCounted(t *testing.T) {
	for i, task := range build.Tasks() {
		if listed := results.BuildTasks[i]; listed.Key != task.Key || listed.Stages != len(task.Stages) {
			t.Errorf("%+v", listed)
		}
	}
}
