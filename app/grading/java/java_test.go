package java_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/retrograde-app/retrograde/app/console"
	"github.com/retrograde-app/retrograde/app/internal/need"
	"github.com/retrograde-app/retrograde/logic/homework"
)

const (
	nim      = "ThreePileNim"
	fraction = "BigFraction"
	pig      = "PigMath"
)

func needJDK(t testing.TB) { need.Program(t, "a JDK, such as Debian's default-jdk-headless", "javac") }

// files is a submission's contents by path.
type files map[string]string

func read(t testing.TB, dir string) files {
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// write saves the files in a new folder of the given name.
func (f files) write(t testing.TB, name string) string {
	dir := filepath.Join(t.TempDir(), name)
	for file, text := range f {
		path := filepath.Join(dir, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func check(args ...string) (code int, out, errs string) {
	var stdout, stderr bytes.Buffer
	code = console.Run([]console.Command{console.Check()},
		append([]string{"check"}, args...), console.IO{Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

type row struct{ passed, total, failure string }

// marks runs the command, and returns its CSV by submission and exercise.
func marks(t *testing.T, wantCode int, args ...string) map[string]map[string]row {
	name := filepath.Join(t.TempDir(), "marks.csv")
	code, out, errs := check(append(args, "-csv", name)...)
	t.Log(out)
	text, err := os.ReadFile(name)
	if code != wantCode || err != nil {
		t.Fatalf("exit %d, %v: %s", code, err, errs)
	}
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || strings.Join(rows[0], ",") != "submission,exercise,passed,total,first_failure" {
		t.Fatalf("%v: %s", err, text)
	}
	found := map[string]map[string]row{}
	for _, r := range rows[1:] {
		if found[r[0]] == nil {
			found[r[0]] = map[string]row{}
		}
		found[r[0]][r[1]] = row{r[2], r[3], r[4]}
	}
	return found
}

func TestRightSubmissionsPassUnchanged(t *testing.T) {
	needJDK(t)
	plain, ornate := read(t, "testdata/plain"), read(t, "testdata/ornate")
	for name, text := range ornate {
		ornate[name], _ = charmap.ISO8859_1.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	}
	ornate["__MACOSX/PigMath.java"], ornate["src/._PigMath.java"], ornate["src/Draft.java"] = "\x00",
		"\x00", "class Draft {"
	plain["PigMath.java"] = "\ufeff" + strings.ReplaceAll(plain["PigMath.java"], "\n", "\r")
	plain["BigFraction.java"] = "\ufeffpackage hw.numbers; // café\n" + plain["BigFraction.java"]
	plain["PigMath.java"] = strings.ReplaceAll(plain["PigMath.java"], "BigFraction", "hw.numbers.BigFraction")
	folders := []string{plain.write(t, "=1+1"), ornate.write(t, "Zoé;@home")}

	got := marks(t, 0, append(folders, "-seed", "41", "-encoding", "latin1")...)
	if names := slices.Sorted(maps.Keys(got)); !slices.Equal(names, []string{"'=1+1", "Zoé;'@home"}) {
		t.Errorf("the names could be formulas: %q", names)
	}
	if !maps.Equal(read(t, folders[0]), plain) || !maps.Equal(read(t, folders[1]), ornate) {
		t.Error("a submission was changed")
	}
}

// change is one mistake, made in the plain submission.
type change struct {
	class, old, with string
	// diagnosis is parts of the first failure, with … between them.
	diagnosis string
	// spoilsPig says that PigMath fails too, through no fault of its own.
	spoilsPig bool
}

var changes = []change{
	{nim, "} // game over", "} show(piles);", "Line 10, after the move 2 1…printed after the last move", false},
	{nim, "int pile = in", `System.out.print("Move? "); int pile = in`, "Line 4…Move?·…prompt", false},
	{nim, `print(pile + ":")`, `print("Pile " + pile + ": ")`, "boards are right but for their spaces…prompt", false},
	{nim, `print(pile + ":")`, `print(pile + 1 + ":")`, "numbered from 1", false},
	{nim, " + piles[2] > 0", " > 0", "pile 2 still has objects", false},
	{nim, "i < piles[pile]", "i < piles[pile] % 10", "Expected:…**********", false},
	{nim, "-= in.nextInt();", `-= in.nextInt(); System.out.println(pile);`, "Line 4…Got: ", false},
	{nim, "piles[2] > 0", "piles[2] >= 0",
		"threw NoSuchElementException at ThreePileNim.java:9…reads another move", false},
	{nim, "show(piles);", "show(piles)", "does not compile. ThreePileNim.java:8: ';' expected", false},
	{nim, "; i++", ";", "printed more than 1 MB at ThreePileNim.java:18", false},
	{nim, "} // game over", "} System.exit(3);", "called System.exit(3) at ThreePileNim.java:11", false},
	{nim, "static void main", "static void begin", "has no…main", false},
	{nim, "int pile = in.nextInt();", "in = new Scanner(System.in); int pile = in.nextInt();",
		"new Scanner for each move", false},
	{fraction, "ONE = new BigFraction(1, 1)", "ONE = new BigFraction(1, 1).divide(null)", "static field", true},
	{fraction, "n.gcd(d)", "BigInteger.ONE", "new BigFraction(2, 4)…not reduced", true},
	{fraction, "d.signum() < 0", "false", "new BigFraction(1, -2)…sign is in the denominator", false},
	{fraction, "scale, mode)", "scale, RoundingMode.HALF_UP)", "RoundingMode.DOWN…always uses HALF_UP", false},
	{fraction, "return add(b.negate())", "return b.add(negate())", "wrong way round", false},
	{fraction, "return new BigFraction(num.negate(), den)",
		"num = num.negate(); return this", "a.negate() changes a", false},
	{fraction, `new BigInteger(text.split("/")[0])`, `BigInteger.valueOf(Long.parseLong(text.split("/")[0]))`,
		"threw NumberFormatException at BigFraction.java:18", false},
	{fraction, "public BigFraction multiply", "public BigFraction times",
		"has no public method multiply(BigFraction)", false},
	{fraction, "return num; }", "return nom; }",
		"does not compile. BigFraction.java:21: cannot find symbol: variable nom", true},
	{pig, "t >= target", "t > target", "probabilityOfRolling(0)…answer for target 1.", false},
	{pig, "return p[0];", "if (kept == null) kept = p[0]; return kept; } static BigFraction kept; {",
		"answer for target 100, which was asked just before", false},
	{pig, "HALF_UP", "DOWN", "rounded down", false},
	{pig, "target + 7", "target + 5",
		"probabilityOfRolling(1)…threw ArrayIndexOutOfBoundsException at PigMath.java:11", false},
	{pig, "return p[0];", "if (target == 3) System.exit(0); return p[0];",
		"probabilityOfRolling(3)…System.exit(0) at PigMath.java:15", false},
}

func (c change) apply(t *testing.T, f files) {
	name := c.class + ".java"
	if strings.Count(f[name], c.old) != 1 {
		t.Fatalf("%s does not hold %q once", name, c.old)
	}
	f[name] = strings.Replace(f[name], c.old, c.with, 1)
}

func says(text, parts string) bool {
	for part := range strings.SplitSeq(parts, "…") {
		var found bool
		_, text, found = strings.Cut(text, part)
		if !found {
			return false
		}
	}
	return true
}

func TestEachMistakeFailsItsOwnExercise(t *testing.T) {
	needJDK(t)
	var folders []string
	for i, c := range changes {
		f := read(t, "testdata/plain")
		c.apply(t, f)
		folders = append(folders, f.write(t, fmt.Sprint(i)))
	}
	got := marks(t, 1, folders...)
	for i, c := range changes {
		want := map[string]string{c.class: c.diagnosis}
		if c.spoilsPig {
			want[pig] = "Fix BigFraction first"
		}
		for _, class := range []string{nim, fraction, pig} {
			r := got[fmt.Sprint(i)][class]
			if diagnosis, fails := want[class]; fails != (r.passed != r.total) ||
				fails != (r.failure != "") || !says(r.failure, diagnosis) {
				t.Errorf("%q in %s: %s has %+v, want %q", c.with, c.class, class, r, diagnosis)
			}
		}
	}
}

func TestAnEndlessLoopCostsOneCase(t *testing.T) {
	needJDK(t)
	t.Parallel() // it spends most of its time waiting
	f := read(t, "testdata/plain")
	// The loop is in the last case, so that no other runs under the shorter limit.
	change{class: pig, old: "BigFraction p = ", with: "while (args != null) { } BigFraction p = "}.apply(t, f)
	got := marks(t, 1, "-timeout", "3s", f.write(t, "loop"))["loop"]
	if r := got[pig]; r.passed != "12" || !says(r.failure, "still running after 3s at PigMath.java:19") ||
		got[nim].failure+got[fraction].failure != "" {
		t.Errorf("%+v", got)
	}
}

func TestGradescope(t *testing.T) {
	needJDK(t)
	f := read(t, "testdata/plain")
	f["threepilenim.java"], f["old/PigMath.java"] = f["ThreePileNim.java"], "class PigMath {}"
	delete(f, "ThreePileNim.java")
	name := filepath.Join(t.TempDir(), "results.json")
	code, _, errs := check("-gradescope", name, f.write(t, "submission"))
	var results struct {
		Output string
		Tests  []struct {
			Name, Output string
			Score        float64
			Max          float64 `json:"max_score"`
		}
	}
	written := read(t, filepath.Dir(name))
	if err := json.Unmarshal([]byte(written["results.json"]), &results); err != nil ||
		code != 1 || len(written) != 1 || len(results.Tests) != 3 {
		t.Fatalf("exit %d, %v, %s: %q", code, err, errs, written)
	}
	missing, right := results.Tests[0], results.Tests[2]
	if missing.Score != 0 || !says(missing.Output, "ThreePileNim.java is missing…capitals") ||
		right.Name != pig || right.Score != 1 || right.Max != 1 ||
		!says(results.Output, "not old/PigMath.java") {
		t.Errorf("%+v", results)
	}
}

// A student runs the driver by hand, and pastes what it prints.
func TestTheDriverRunsBesideAClass(t *testing.T) {
	needJDK(t)
	f := read(t, "testdata/plain")
	f[homework.DriverFile], f["CheckPigMath.java"] = homework.Driver(5), homework.PigDriver(5)
	change{class: fraction, old: "BigFraction negate()", with: "BigFraction negated()"}.apply(t, f)
	f["BigFraction.java"] = strings.Replace(f["BigFraction.java"], "b.negate()", "b.negated()", 1)
	change{class: pig, old: "return p[0];", with: "return target > 2 ? p[1] : p[0];"}.apply(t, f)
	change{class: fraction, old: "return den; }", with: "return den.divide(BigInteger.ZERO); }"}.apply(t, f)
	dir := f.write(t, "student")
	run := func(program string, args ...string) string {
		cmd := exec.Command(program, args...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return string(out)
	}
	run("javac", "-source", "8", "-target", "8", homework.DriverFile, "CheckPigMath.java", "PigMath.java")
	printed := run("java", "-cp", ".", "CheckBigFraction")
	v := homework.Check(homework.Fraction, 5, printed)
	if v.Passed < v.Total-15 || v.Failure == nil || !says(printed, "ArithmeticException at BigFraction.java:22") ||
		!says(printed, "has no public method negate()") {
		t.Errorf("%+v %+v", v, v.Failure)
	}
	v = homework.Check(homework.Pig, 5, run("java", "-cp", ".", "CheckPigMath"))
	if v.Failure == nil || v.Failure.Case != "probabilityOfRolling(3)" {
		t.Errorf("%+v %+v", v, v.Failure)
	}
}

func TestRefusals(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, test := range []struct {
		args string
		code int
		says string
	}{
		{"testdata/plain", 1, "needs a JDK"},
		{"", 2, "give a folder"},
		{"nowhere", 1, "no folder"},
		{"testdata/plain/PigMath.java", 1, "is a file"},
		{"-gradescope r.json testdata/plain testdata/ornate", 2, "one folder"},
		{"-csv nowhere/marks.csv testdata/plain", 1, "cannot write nowhere/marks.csv"},
		{"-timeout 0s testdata/plain", 1, "-timeout must be"},
		{"-seed -1 testdata/plain", 1, "-seed must be"},
		{"-encoding klingon testdata/plain", 2, "name of an encoding"},
		{"-replace testdata/plain", 2, "need -gradebook"},
		{"-h", 0, "-trust"},
	} {
		if code, out, errs := check(strings.Fields(test.args)...); code != test.code ||
			!strings.Contains(out+errs, test.says) {
			t.Errorf("%s: exit %d, %s%s", test.args, code, out, errs)
		}
	}
}
