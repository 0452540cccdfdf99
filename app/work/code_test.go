package work

import (
	"fmt"
	"testing"
)

var right, wrong = Verdict{Grade: "right"}, Verdict{Grade: "wrong"}

func TestWhichVersionIsHandedIn(t *testing.T) {
	write := func(c Code, text string, origin Origin, verdict Verdict) Code {
		return c.Write(Version{Text: text, Origin: origin}).Judge(text, verdict, false)
	}
	starter := write(Code{}, "starter", Starter, Verdict{Grade: "scored"})
	link := write(starter, "link", Link, right)
	draft := write(link, "draft", Typed, wrong)
	first := write(draft, "first", Typed, right)
	second := write(first, "second", OwnLines, right)
	for want, c := range map[string][]Code{
		"starter": {starter}, "link": {link, second.Choose("link")},
		"draft":  {draft, write(draft, "example", Example, right), write(draft, " ", Typed, Verdict{})},
		"first":  {first, write(first, "later", Typed, wrong), first.Edit("first", Version{Text: "first!"})},
		"second": {second, second.Choose("link").Choose(""), first.add(second)},
	} {
		for _, code := range c {
			if got, _ := code.ToHandIn(); got.Text != want {
				t.Errorf("%+v hands in %q, want %q", code, got.Text, want)
			}
		}
	}
}

func TestTypingLeavesOneDraft(t *testing.T) {
	c := Typing("a").Edit("a", Version{Text: "ab"}).Judge("ab", wrong, false).Edit("ab", Version{Text: "abc"})
	if len(c.Versions) != 1 || c.Versions[0].Text != "abc" {
		t.Errorf("%+v", c)
	}
}

func TestAPassOutlastsTheOtherRuleButNotItsOwn(t *testing.T) {
	passed := Typing("a").Judge("a", right, true)
	if v := passed.Judge("a", wrong, false).Versions[0]; v.Verdict != right || !v.Misere {
		t.Errorf("%+v", v)
	}
	if v := passed.Judge("a", wrong, true).Versions[0]; v.Verdict != wrong {
		t.Errorf("%+v", v)
	}
}

func TestOtherPeoplesCodeNeverCrowdsOutTheStudentsOwn(t *testing.T) {
	c := Typing("passed").Judge("passed", right, false).Write(Version{Text: "draft"})
	for i := range 3 * MostVersions {
		c = c.Write(Version{Text: fmt.Sprint(i), Origin: Link, Verdict: right})
	}
	toHandIn, _ := c.ToHandIn()
	if own, _ := c.LatestOwn(); len(c.Versions) != MostVersions || toHandIn.Text != "passed" || own.Text != "draft" {
		t.Errorf("%+v", c)
	}
}

func TestAPuzzleCountsOnceAndALevelWhenItIsFinished(t *testing.T) {
	for before, want := range map[Try]Try{
		Unseen: SolvedAtOnce, Hinted: SolvedAfterHint, Failed: SolvedAfterMiss, SolvedAfterMiss: SolvedAfterMiss,
	} {
		if got := before.Solved(); got != want {
			t.Errorf("%v became %v, want %v", before, got, want)
		}
	}
	p := Practice{Earlier: Earlier{Stars: map[int]int{2: 1}}, Tries: map[Puzzle]Try{
		{1, 2, 1}: SolvedAtOnce, {1, 2, 2}: SolvedAfterHint, {1, 6, 1}: SolvedAtOnce, {1, 6, 2}: SolvedAfterMiss,
		{1, 6, 3}: SolvedAtOnce, {1, 6, 4}: Failed, {1, 6, 5}: Hinted,
	}}
	if firstTry, tried := p.Tally(); p.Highest() != 2 || firstTry != 3 || tried != 6 {
		t.Errorf("level %d, %d of %d", p.Highest(), firstTry, tried)
	}
}

func TestAnExampleNeitherTaintsNorReplacesOwnWork(t *testing.T) {
	c := Typing("mine").Edit("mine", Version{Text: "finished by hints", Origin: Example})
	if own, _ := c.LatestOwn(); own.Text != "mine" {
		t.Errorf("%+v", c)
	}
	if v, _ := c.Edit("mine", Version{Text: "finished by hints"}).Latest(); v.Origin != Typed {
		t.Errorf("made again by hand, it is %+v", v)
	}
}
