package java_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/java"
	"github.com/retrograde-app/retrograde/app/internal/need"
)

// withNim is the plain submission, with some pairs of texts replaced in its Nim.
func withNim(t *testing.T, pairs ...string) files {
	f := read(t, "testdata/plain")
	for i := 0; i < len(pairs); i += 2 {
		change{class: nim, old: pairs[i], with: pairs[i+1]}.apply(t, f)
	}
	return f
}

const nimMain = "public static void main(String[] args) {"

// bothWays runs a test with programs confined, and again with them only inspected.
func bothWays(t *testing.T, test func(*testing.T)) {
	for name, value := range map[string]string{"confined": "", "inspected": "1"} {
		t.Setenv(java.NoLandlock, value)
		t.Run(name, test)
	}
}

func TestUnusualRightWorkPasses(t *testing.T) { bothWays(t, unusualRightWork) }

// manyStyles uses, harmlessly, the parts of Java that students reach for.
const manyStyles = `
	enum Side { A, B } interface Shown { default String show() { return getClass().getSimpleName(); } }
	static class Oops extends RuntimeException implements Shown, java.io.Serializable { }
	static void warmUp() {
		switch (Side.valueOf("A")) { case A: assert true; }
		new java.io.PrintWriter(new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out))).flush();
		new java.io.StreamTokenizer(new java.io.BufferedReader(new java.io.InputStreamReader(System.in,
			java.nio.charset.StandardCharsets.UTF_8)));
		java.util.stream.IntStream.range(0, 3).boxed().sorted(java.util.Comparator.reverseOrder())
			.collect(java.util.stream.Collectors.toMap(i -> i, String::valueOf)).entrySet().forEach(e -> e.getKey());
		new java.text.DecimalFormat("0.0").format(Math.PI * 1e10 + Long.MAX_VALUE + new int[] {1}.clone()[0]);
		try (Scanner words = new Scanner(String.format("%d%s", 1, System.lineSeparator()))) { words.nextInt(); }
		catch (java.util.InputMismatchException | Oops e) { e.printStackTrace(); }
	}`

func unusualRightWork(t *testing.T) {
	needJDK(t)
	t.Setenv("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
	t.Setenv("_JAVA_OPTIONS", "-Xmx1m")
	helpers := withNim(t, "import java", "package games; import java", "show(piles);", "Util.a(); show(piles);")
	helpers["games/ThreePileNim.java"] = helpers["ThreePileNim.java"]
	delete(helpers, "ThreePileNim.java")
	helpers["games/Util.java"], helpers["Util.java"] = "package games; class Util { static void a() {} }",
		"class Util { static void b() {} }"
	change{class: pig, old: "return p[0];", with: "Util.b(); return p[0];"}.apply(t, helpers)
	crowded := withNim(t, "show(piles);", "Runner.go(new Board()); show(piles);")
	crowded["Runner.java"], crowded["Helpers.java"] = "class Runner { static void go(Board b) {} }",
		"class Move {} class Board {}"
	heir := withNim(t, "import java", "package\n games; import java")
	heir["Base.java"] = "abstract class Base { abstract BigFraction add(BigFraction b); " +
		"public BigFraction subtract(BigFraction b) { return add(b.negate()); } }"
	change{class: fraction, old: "class BigFraction", with: "class BigFraction extends Base"}.apply(t, heir)
	change{class: fraction, old: "BigFraction subtract", with: "BigFraction minus"}.apply(t, heir)
	marks(t, 0,
		withNim(t, nimMain, manyStyles+nimMain+" warmUp();").write(t, "many styles"),
		heir.write(t, "an inherited method"),
		crowded.write(t, "its own Runner"),
		helpers.write(t, "two helpers"),
		withNim(t, "} // game over", "} System.exit(0);").write(t, "exit"),
		withNim(t, nimMain, nimMain+" new Thread(ThreePileNim::play).start(); } static void play() {").
			write(t, "thread"))
}

func TestSlowCasesWithinTheLimitPass(t *testing.T) {
	needJDK(t)
	t.Parallel() // it spends most of its time waiting
	slow := withNim(t, nimMain, "public static void main(String[] args) throws Exception { Thread.sleep(1200);")
	marks(t, 0, "-timeout", "3s", slow.write(t, "slow"))
}

func TestANimThatNeverLooksAtThePilesFails(t *testing.T) {
	needJDK(t)
	f := withNim(t, "piles[0] + piles[1] + piles[2] > 0", "in.hasNextInt()")
	delete(f, "PigMath.java")
	change{class: fraction, old: "n.gcd(d)", with: "BigInteger.ONE"}.apply(t, f)
	got := marks(t, 1, f.write(t, "blind"))["blind"]
	if got[nim].passed == got[nim].total || got[pig].failure != "PigMath.java is missing." {
		t.Errorf("%+v", got)
	}
}

func TestJava25(t *testing.T) { bothWays(t, java25) }

func java25(t *testing.T) {
	bin := os.Getenv("JDK25")
	need.Program(t, "Java 25, and set JDK25 to the folder that holds its javac", bin+"/javac")
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	compact := read(t, "testdata/plain")
	compact["ThreePileNim.java"] = `
		sealed interface Move { record Take(int count) implements Move {} }
		int count(Move move) { return switch (move) { case Move.Take(int count) -> count; }; }
		final Deque<String> words = new ArrayDeque<>();
		int next() {
			while (words.isEmpty()) words.addAll(List.of(IO.readln().trim().split(" +")));
			return Integer.parseInt(words.poll());
		}
		void main() {
			int[] piles = {next(), next(), next()};
			while (piles[0] + piles[1] + piles[2] > 0) {
				for (int i = 0; i < 3; i++) IO.println(i + ":" + "*".repeat(piles[i]));
				piles[next()] -= count(new Move.Take(next()));
			}
		}`
	marks(t, 0, compact.write(t, "compact"),
		withNim(t, nimMain, "void main() {").write(t, "instance"), "testdata/ornate")
}
