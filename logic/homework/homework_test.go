package homework

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/pig"
)

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// driverOutput is what the driver prints beside a class that gives these answers.
func driverOutput(seed int, answer func(fractionCase) string) string {
	text := fmt.Sprint(Fraction.heading(), seed, "\n")
	for i, c := range fractionCases(seed) {
		text += fmt.Sprintf("case %d: %s\n", i+1, answer(c))
	}
	return text + driverEnding + "\n"
}

func rightOutputs(t testing.TB) map[Exercise]string {
	return map[Exercise]string{
		Nim:      sample(t, "nim.out"),
		Fraction: driverOutput(0, func(c fractionCase) string { return c.want }),
		Pig:      sample(t, "pig-100.txt"),
	}
}

func TestSeedZeroIsTheSample(t *testing.T) {
	if got := NimInput(0); got != sample(t, "nim.in") {
		t.Errorf("got %q", got)
	}
}

func TestGamesAreLegalAndAimAtTheEdges(t *testing.T) {
	for seed := 1; seed < 200; seed++ {
		for _, g := range append(nimGames(seed), seededGame(seed)) {
			start, _ := nim.New(game.Normal, g.start[:]...)
			if _, err := game.NewRecord(start).Play(g.moves...); err != nil || g.boards()[len(g.moves)] != (piles{}) {
				t.Fatalf("seed %d: %v is no whole game: %v", seed, g, err)
			}
		}
		if g := seededGame(seed); slices.Max(g.start[:]) < 10 || g.moves[len(g.moves)-1].Pile != seed%3 {
			t.Errorf("seed %d: %v", seed, g)
		}
	}
}

func TestPastedTextReadsLikeCleanText(t *testing.T) {
	replace := func(old, with string) func(string) string { return strings.NewReplacer(old, with).Replace }
	between := func(before, after string) func(string) string {
		return func(text string) string { return before + text + after }
	}
	for name, paste := range map[string]func(string) string{
		"clean":           between("", ""),
		"CRLF":            replace("\n", "\r\n"),
		"CR":              replace("\n", "\r"),
		"no-break spaces": replace(" ", "\u00a0"),
		"hidden marks":    replace("\n", "\u200b\u200e\n"),
		"BOM":             between("\ufeff", ""),
		"no last newline": strings.TrimSpace,
		"blank lines":     between("\n", "\n\n"),
		"IntelliJ": between(`"C:\Program Files\Java\jdk-17\bin\java.exe" -classpath out Main`+"\n",
			"\nProcess finished with exit code 0\n"),
		"NetBeans":   between("run:\n", "BUILD SUCCESSFUL (total time: 3 seconds)\n"),
		"Eclipse":    between("<terminated> Main [Java Application] /usr/lib/jvm/bin/java\n", ""),
		"PowerShell": between(`PS C:\hw> & 'java' '-cp' 'bin' 'Main'`+"\n", `PS C:\hw> `),
		"cmd":        between(`C:\hw>java Main`+"\n", "\n"+`C:\hw>`),
		"bash":       between("ada@lab:~/hw$ javac *.java\nada@lab:~/hw$ java Main\n", "ada@lab:~/hw$ "),
		"Code Runner": between(`[Running] cd "/hw/" && javac Main.java && java Main`+"\n",
			"\n[Done] exited with code=0 in 0.912 seconds\n"),
		"Gradle": between("10:41:02: Executing ':Main.main()'...\n\n> Task :compileJava\n"+
			"> Task :Main.main()\n", "\nBUILD SUCCESSFUL in 1s\n2 actionable tasks: 2 executed\n"),
		"Maven": between("[INFO] --- exec:3.1.0:java (default-cli) @ hw ---\n",
			"[INFO] BUILD SUCCESS\n[INFO] Total time:  0.6 s\n"),
		"macOS": between("Last login: Mon Oct  6 09:41:02 on ttys000\nAdas-MacBook-Air:hw ada$ java Main\n",
			"Adas-MacBook-Air:hw ada$ "),
		"venv": between("(.venv) ➜  hw git:(main) ✗ java Main\n", "(.venv) ➜  hw git:(main) ✗ "),
		"a folder named java": between("ada@lab:~/java$ java Main\n",
			"ada@lab:~/java$ java -version\nada@lab:~/java$ "),
		"git after": between("$ java Main\n",
			"$ git add src/main/java/Main.java\n$ ls src/main/java -l\n$ git commit -m 'my java code'\n"),
		"scripts after": between("$ java Main\n", "$ cd .. && ./submit.sh\nSent.\n$ make clean\n$ "),
		"Git Bash":      between("ada@pc MINGW64 ~/hw\n$ java Main\n", "\nada@pc MINGW64 ~/hw\n$ "),
		"options":       between("Picked up JAVA_TOOL_OPTIONS: -Xmx1g\n", ""),
		"zsh":           between("(base) ada@Mac hw % java Main\n", "(base) ada@Mac hw % "),
	} {
		for e, output := range rightOutputs(t) {
			if v := Check(e, 0, paste(output)); !v.Right() || v.Passed != v.Total || v.Covered == "" ||
				v.Doubtful+v.EarlierRuns > 0 {
				t.Errorf("%s, %v: %+v %+v", name, e, v, v.Failure)
			}
		}
	}
}

// console shows the sample game as a person who types it sees it.
func console(t *testing.T, prompt string) string {
	in, out := strings.SplitAfter(sample(t, "nim.in"), "\n"), strings.SplitAfter(sample(t, "nim.out"), "\n")
	text := in[0]
	for move := range len(out) / 3 {
		text += strings.Join(out[3*move:3*move+3], "") + prompt + in[move+1]
	}
	return text
}

func TestTypedLinesAreAllowedOnlyWhenPasted(t *testing.T) {
	in, out := sample(t, "nim.in"), sample(t, "nim.out")
	for _, text := range []string{
		console(t, ""), in + out, strings.TrimSpace(in) + out, strings.ReplaceAll(in, " ", "\n") + out,
	} {
		if v := Check(Nim, 0, text); !v.Right() {
			t.Errorf("%q: %+v %+v", text, v, v.Failure)
		}
	}
	if f := seededGame(0).judge(Run{Output: console(t, "")}, nil); f == nil ||
		!strings.Contains(f.Mistake, "input back") {
		t.Errorf("a program that echoes: %+v", f)
	}
}

func TestFailures(t *testing.T) {
	right := rightOutputs(t)
	change := func(e Exercise, old, with string) string { return strings.Replace(right[e], old, with, 1) }
	var table pig.Table
	halfUp := driverOutput(0, func(c fractionCase) string {
		if i := slices.IndexFunc(c.slips, func(s slip) bool { return strings.Contains(s.mistake, "HALF_UP") }); i >= 0 {
			return c.slips[i].answer
		}
		return c.want
	})
	crash := "Exception in thread \"main\" java.util.NoSuchElementException\n" +
		"\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat ThreePileNim.main(ThreePileNim.java:12)\n"
	for _, test := range []struct {
		e                      Exercise
		output, shown, mistake string
	}{
		{Nim, right[Nim] + "0:\n1:\n2:\n",
			"Line 25, after the move 1 1 (move 8 of 8) | (nothing more: the game is over) | 0:", "after the last move"},
		{Nim, console(t, "Your move: "),
			"Line 4, after the move 2 1 (move 1 of 8) | 0:***** | Your·move:·2·1", "prompt"},
		{Nim, console(t, "> "), "| >·2·1", "prompt"},
		{Nim, right[Nim] + "Player 2 wins\n", "Line 25", "message after"},
		{Nim, strings.NewReplacer("0:", "1:", "1:", "2:", "2:", "3:").Replace(right[Nim]),
			"Line 1, before the first move", "from 1"},
		{Nim, strings.ReplaceAll(right[Nim], "\n", " \n"), "| 0:***** | 0:*****·", "spaces"},
		{Nim, strings.TrimSuffix(right[Nim], "0:\n1:*\n2:\n"), "the output ends before this line", "pile 1 still"},
		{Nim, right[Nim] + crash, "threw NoSuchElementException at ThreePileNim.java:12", "another move"},
		{Nim, change(Nim, "1:***\n", "1:**\n"), "Line 11, after the move 1 1 (move 3 of 8) | 1:*** | 1:**", ""},
		{Nim, change(Nim, "*", "∗"), "‹U+2217›", ""},
		{Pig, sentenceFor(table.Reach(101)), "…ximately·0.009748", "target 101"},
		{Pig, change(Pig, "0.010197", "0.010196"), "0.010196", "rounded down"},
		{Pig, change(Pig, "0.010197", "0.0102"), "0.0102", "not 4"},
		{Pig, change(Pig, "344.", "344"), "344. | ", "punctuation"},
		{Pig, change(Pig, "344.", "345."), "345.", ""},
		{Pig, "Target?\n" + right[Pig], "Target?↵", "prompt"},
		{Fraction, change(Fraction, "case 3: 1/2", "case 3: 2/4"), "new BigFraction(2, 4) | 1/2 | 2/4", "not reduced"},
		{Fraction, change(Fraction, "case 9: -3/4", "case 9: 3/-4"),
			"new BigFraction(6, -8)", "sign is in the denominator"},
		{Fraction, change(Fraction, "case 2: 3/1", "case 2: 3"), "new BigFraction(3, 1)", "whole number"},
		{Fraction, change(Fraction, "case 4: 0/1", "case 4: threw ArithmeticException at BigFraction.java:9"),
			"BigFraction.java:9", ""},
		{Fraction, halfUp, "RoundingMode.DOWN) | 0.66 | 0.67", "always uses HALF_UP"},
		{Fraction, change(Fraction, ": 0.66", ": 0.67"), "RoundingMode.DOWN)", ""},
	} {
		v := Check(test.e, 0, test.output)
		if v.Failure == nil {
			t.Errorf("%q: %+v", test.shown, v)
			continue
		}
		f := v.Failure
		shown := fmt.Sprintf("%s | %v | %v", f.Case, f.Want, f.Got)
		if !strings.Contains(shown, test.shown) ||
			!strings.Contains(f.Mistake, test.mistake) || test.mistake == "" && f.Mistake != "" {
			t.Errorf("got %q and %q, want %q and %q", shown, f.Mistake, test.shown, test.mistake)
		}
	}
}

func TestANimMistakeMustShowInEveryGame(t *testing.T) {
	bare := func(pile, _ int) string { return pileLine(pile, 0) }
	for name, test := range map[string]struct {
		program func(nimGame) []string
		mistake string
	}{
		"no asterisks":    {func(g nimGame) []string { return drawn(g.boards()[:len(g.moves)], bare) }, ""},
		"one board":       {func(g nimGame) []string { return g.output()[:3] }, ""},
		"the empty board": {func(g nimGame) []string { return drawn(g.boards(), pileLine) }, "after the last move"},
	} {
		var runs []Run
		for _, g := range nimGames(0) {
			runs = append(runs, Run{Output: strings.Join(test.program(g), "\n")})
		}
		if got := Mark(Nim, 0, runs).Failure.Mistake; !strings.Contains(got, test.mistake) ||
			test.mistake == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, test.mistake)
		}
	}
}

func TestASentenceThatATerminalHasWrappedIsRight(t *testing.T) {
	right := strings.TrimSpace(rightOutputs(t)[Pig])
	for text, want := range map[string]bool{
		right[:80] + "\n" + right[80:160] + "\n" + right[160:]: true,
		right + "%": true, right + "ann@laptop:~$ ": true,
		right + " Done": false, right[:30] + "\n" + right[30:]: false,
	} {
		if got := Check(Pig, 0, text).Right(); got != want {
			t.Errorf("%q is right: %v", text, got)
		}
	}
}

func TestUnreadableText(t *testing.T) {
	right := rightOutputs(t)
	for _, test := range []struct {
		e            Exercise
		seed         int
		output, says string
	}{
		{Nim, 0, " \n", "no output"},
		{Nim, 0, strings.Repeat("*", MaxOutput+1), "1 MB"},
		{Nim, 0, NimInput(0), "only the game's input"},
		{Nim, 0, "hello", "does not look like"},
		{Nim, 0, right[Pig], "output for PigMath"},
		{Nim, 1, right[Nim], "sample game"},
		{Nim, 1, console(t, ""), "another game"},
		{Nim, 0, strings.Replace(console(t, ""), "0 3", "0 2", 1), "“0 2” was typed where the input has 0 3"},
		{Fraction, 0, DriverFile + ":9: error: cannot find symbol\n  symbol:   method getDen()", "no method getDen."},
		{Pig, 0, right[Pig][:120], "cut off"},
		{Pig, 0, "PigMath.java:3: error: ';' expected", "compiler"},
		{Fraction, 0, Driver(0), "source code"},
		{Fraction, 0, DriverFile + ":40: error: cannot find symbol", "beside your class"},
		{Fraction, 0, right[Fraction][:300], "cut off at case"},
		{Fraction, 0, right[Fraction][300:], "first line"},
		{Fraction, 0, strings.Replace(right[Fraction], "case 3: 1/2\n", "", 1), "Case 3 is missing"},
	} {
		if v := Check(test.e, test.seed, test.output); !strings.Contains(v.Unreadable, test.says) {
			t.Errorf("got %+v, want %q", v, test.says)
		}
	}
}

func TestDriverOutputIsJudgedByItsOwnSeed(t *testing.T) {
	v := Check(Fraction, 0, driverOutput(7, func(c fractionCase) string { return c.want }))
	if !v.Right() || !strings.Contains(v.Covered, "seed 7") || Driver(7) == Driver(0) {
		t.Errorf("%+v", v)
	}
}

func FuzzCheck(f *testing.F) {
	for _, output := range rightOutputs(f) {
		f.Add(0, output)
		f.Add(-4, output[:len(output)/2])
	}
	f.Fuzz(func(t *testing.T, seed int, output string) {
		for _, e := range Exercises() {
			if v := Check(e, seed, output); v.Failure != nil && v.Failure.Want.String() == v.Failure.Got.String() {
				t.Errorf("both sides look alike: %+v", v.Failure)
			}
		}
	})
}

func TestRightOutputDoesNotExcuseACrashOrAHang(t *testing.T) {
	for e, right := range map[Exercise]struct {
		at     int
		output string
	}{
		Nim: {slices.IndexFunc(Cases(Nim, 1), func(c Case) bool { return c.Input == NimInput(0) }),
			sample(t, "nim.out")},
		Fraction: {0, fractionCases(1)[0].want},
		Pig:      {len(Cases(Pig, 1)) - 1, sample(t, "pig-100.txt")},
	} {
		for stopped, want := range map[string]int{"": 1, "threw ArithmeticException": 0, "took longer than 10s": 0} {
			runs := slices.Repeat([]Run{{Stopped: "was not run"}}, len(Cases(e, 1)))
			runs[right.at] = Run{Output: right.output, Stopped: stopped}
			if passed := Mark(e, 1, runs).Passed; passed != want {
				t.Errorf("%v, stopped %q: %d passed", e, stopped, passed)
			}
		}
	}
}

func TestWhatIsPassedOverIsShown(t *testing.T) {
	v := Check(Nim, 0, "[Running] java Main\n"+sample(t, "nim.out")+"[Done] exited with code=0\n")
	if !v.Right() || !slices.Equal(v.PassedOver, []string{"[Running] java Main", "[Done] exited with code=0"}) {
		t.Errorf("%+v", v)
	}
}

func TestABlankLastLineIsWarnedOf(t *testing.T) {
	right := sample(t, "nim.out")
	if clean, blank := Check(Nim, 0, right), Check(Nim, 0, right+"\n"); clean.Warning != "" ||
		!strings.Contains(blank.Warning, "blank") {
		t.Errorf("%q and %q", clean.Warning, blank.Warning)
	}
}

func TestTheLastRunInAPasteIsJudged(t *testing.T) {
	for e, right := range rightOutputs(t) {
		wrong := strings.NewReplacer("/", "/1", "0:*", "0:**").Replace(right)
		for _, run := range []string{"ada@lab:~$ java Main\n%s", "$ ./run.sh\n%s",
			"$ javac Main.java&&java Main\n%s", "$ javac Main.java && ./run.sh\n%s", "$ clear; make run\n%s",
			"$ cd /hw ; /usr/bin/env /usr/lib/jvm/jdk/bin/java -cp bin Main\n%s", "$ echo 2 1 | java Main\n%s",
			`PS C:\hw> cd "c:\hw\" ; if ($?) { javac Main.java } ; if ($?) { java Main }` + "\n%s",
			`PS C:\hw> & 'C:\Program Files\Java\bin\java.exe' '-cp' 'bin' 'Main'` + "\n%s",
			`"C:\Program Files\Java\bin\java.exe" -classpath out Main` + "\n%s", "$ timeout 5 java Main\n%s",
			`C:\hw> cmd /C ""C:\Program Files\Java\bin\java.exe" -cp bin Main "` + "\n%s", "➜  CS 101 java Main\n%s",
			"%s\nProcess finished with exit code 0\n"} {
			broken := Check(e, 0, fmt.Sprintf(run+run, right, wrong))
			mended := Check(e, 0, fmt.Sprintf(run+run+run, wrong, wrong, right))
			if broken.Failure == nil || broken.EarlierRuns != 1 || !mended.Right() || mended.EarlierRuns != 2 {
				t.Errorf("%v, %q:\n%+v\n%+v", e, run, broken, mended)
			}
		}
	}
}

func TestAScriptThatTheProgramAnswersIsARun(t *testing.T) {
	right := sample(t, "nim.out")
	wrong := strings.ReplaceAll(right, "0:*", "0:**")
	if v := Check(Nim, 0, "$ java Main\n"+wrong+"$ ./run.sh\n"+right); !v.Right() || v.EarlierRuns != 1 {
		t.Errorf("%+v", v)
	}
}

func TestLinesThatMayBeTheProgramsAreDoubtful(t *testing.T) {
	out := sample(t, "nim.out")
	for text, want := range map[string]int{
		"Starting Nim\n" + out:                                           1,
		"$ java ThreePileNim\nStarting Nim\n" + out + "$ ":               1,
		"$ java ThreePileNim\nNim in java\n7 % 2 = 1\n" + out + "###\nx": 4,
		out + strings.Repeat("[debug] a=[5, 4]\n", 100):                  100,
		"$ ls\nnotes\n$ java ThreePileNim\n" + out + "$ ls\nhw":          0,
	} {
		if v := Check(Nim, 0, text); v.Doubtful != want {
			t.Errorf("%.40q has %d doubtful lines", text, v.Doubtful)
		}
	}
}

func TestARunThatEndsBadlyIsNotRight(t *testing.T) {
	right := strings.TrimSpace(rightOutputs(t)[Pig])
	for _, text := range []string{
		right + "\nProcess finished with exit code 130",
		"$ java PigMath\n" + right + "\n$ java -cp bin PigMath\n$ ",
		"$ ./run.sh\n" + right + "\n$ ./run.sh\n$ ",
		"$ java PigMath\n" + right + "\n$ ./run.sh\nException in thread \"main\" java.lang.StackOverflowError",
		"ada@lab:~$ java PigMath\n" + right + "ada@lab:~$ java PigMath\nnull",
	} {
		if v := Check(Pig, 0, text); v.Right() {
			t.Errorf("%q is right", text)
		}
	}
}
