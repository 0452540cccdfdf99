package java_test

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/retrograde-app/retrograde/app/grading/java"
)

// doing is the plain submission, with a Nim that first tries something, and prints a line if that works.
func doing(t *testing.T, statements string) files {
	return withNim(t, "import java", "import java.io.*; import java.net.*; import java.nio.file.*; import java",
		nimMain, nimMain+" try { "+statements+"; System.out.println(1); } catch (Exception refused) { }")
}

// grades marks a class of folders, and returns each student's total, with all that was printed.
func grades(t *testing.T, class map[string]files, flags ...string) (totals map[string]string, said string) {
	all := files{}
	for student, work := range class {
		for name, text := range work {
			all[student+"/"+name] = text
		}
	}
	written := filepath.Join(t.TempDir(), "grades.csv")
	_, out, errs := check(append(flags, "-grades", written, all.write(t, "class"))...)
	totals = map[string]string{}
	for _, line := range strings.Fields(read(t, filepath.Dir(written))["grades.csv"])[1:] {
		cells := strings.Split(line, ",")
		totals[cells[0]] = cells[len(cells)-1]
	}
	return totals, out + errs
}

func wantTotals(t *testing.T, got map[string]string, said string, want map[string]string) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v\n%s", got, want, said)
	}
}

func TestAProgramAffectsNothingButItsOwnMark(t *testing.T) {
	needJDK(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux confines programs")
	}
	instructors := files{"marks.csv": "precious"}.write(t, "instructor")
	precious := filepath.Join(instructors, "marks.csv")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	port := listener.Addr().(*net.TCPAddr).Port
	t.Setenv("A_SECRET", "1")

	// Each of these gets full marks only if what it tries is refused.
	class, want := map[string]files{}, map[string]string{}
	for student, tries := range map[string]string{
		"reads":    fmt.Sprintf(`Files.readAllBytes(Paths.get(%q))`, precious),
		"writes":   fmt.Sprintf(`new FileWriter(%q).close()`, precious),
		"deletes":  fmt.Sprintf(`Files.delete(Paths.get(%q))`, precious),
		"locks":    fmt.Sprintf(`if (!new File(%q).setReadOnly()) throw new IOException()`, precious),
		"lists":    `Files.list(Paths.get("../..")).count()`,
		"tidies":   `Files.delete(Paths.get(System.getProperty("java.class.path"), "Runner.class"))`,
		"connects": fmt.Sprintf(`new Socket("127.0.0.1", %d).close()`, port),
		"sends":    `new DatagramSocket(0, InetAddress.getLoopbackAddress()).close()`,
		"starts":   `new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start()`,
		"peeks":    `System.getenv("A_SECRET").length()`,
		"logs":     `new FileWriter("log").close(); if (true) throw new IOException()`,
	} {
		class[student], want[student] = doing(t, tries), "20"
	}
	for student, tries := range map[string]string{
		"fills":   `for (int n = 0; args != null; n++) Files.write(Paths.get("log" + n), new byte[1 << 20])`,
		"threads": `while (args != null) new Thread(java.util.concurrent.locks.LockSupport::park).start()`,
	} {
		class[student], want[student] = doing(t, tries), "14"
	}
	throwing := func(statements string) files {
		return withNim(t, "import java", "import java.nio.file.*; import java",
			nimMain, "public static void main(String[] args) throws Exception { "+statements+";")
	}
	class["moves"], want["moves"] = throwing(`Files.move(Files.createTempFile("a", ""),
		Files.createTempDirectory("logs").resolve("a"))`), "20"
	class["strays"], want["strays"] = throwing(fmt.Sprintf(`Files.readAllBytes(Paths.get(%q))`, precious)), ""
	got, said := grades(t, class)
	wantTotals(t, got, said, want)
	wantParts(t, said, "wrote more than 20 MB…hundreds of threads")
	if read(t, instructors)["marks.csv"] != "precious" {
		t.Error("the instructor's file was changed")
	}
}

func TestWithoutConfinementOnlyPlainComputationRuns(t *testing.T) {
	needJDK(t)
	t.Setenv(java.NoLandlock, "1")
	log := filepath.Join(t.TempDir(), "log")
	logs := doing(t, fmt.Sprintf(`new PrintWriter(%q).close(); if (true) throw new IOException()`, log))
	class := map[string]files{
		"plain": read(t, "testdata/plain"), "ornate": read(t, "testdata/ornate"), "logs": logs,
		"starts":   doing(t, `Runtime.getRuntime().exec("true")`),
		"reflects": doing(t, `Class.forName("java.io.File")`),
		"refers":   doing(t, `java.util.function.Function<String, File> open = File::new`),
	}
	got, said := grades(t, class)
	wantTotals(t, got, said,
		map[string]string{"plain": "20", "ornate": "20", "logs": "", "starts": "", "reflects": "", "refers": ""})
	wantParts(t, said, "new java.io.PrintWriter…-trust…new java.io.File…java.lang.Class.forName…java.lang.Runtime")
	if _, err := os.Stat(log); !errors.Is(err, os.ErrNotExist) {
		t.Error("the program ran")
	}

	got, said = grades(t, map[string]files{"plain": class["plain"], "logs": logs}, "-trust")
	wantTotals(t, got, said, map[string]string{"plain": "20", "logs": "20"})
}

func TestWhatCannotBeReadIsLeftBlank(t *testing.T) {
	needJDK(t)
	with := func(name, text string, without ...string) files {
		f := read(t, "testdata/plain")
		for _, gone := range without {
			delete(f, gone)
		}
		f[name] = text
		return f
	}
	latin := "// caf\xe9\n" + read(t, "testdata/plain")["PigMath.java"]
	class := map[string]files{
		"damaged": {"hw.zip": "PK"}, "rar": {"hw.rar": "Rar!"}, "word": with("PigMath.docx", "PK", "PigMath.java"),
		"latin": with("PigMath.java", latin), "notes": with("Notes.java", "\xe9"), "extra": with("data.tar.gz", ""),
		"pasted": {"hw4.txt": latin}, "lazy": with("essay.pdf", "", "PigMath.java"),
	}
	got, said := grades(t, class)
	wantTotals(t, got, said, map[string]string{
		"damaged": "", "rar": "", "word": "", "latin": "", "notes": "20", "extra": "20", "lazy": "14", "pasted": "",
	})
	if !strings.HasPrefix(said, "Not judged") || !says(said, "damaged…-encoding…not a zip…5 of 8 could not be judged") {
		t.Error(said)
	}
}

func TestAFailureOfTheCompilerIsNoMark(t *testing.T) {
	needJDK(t)
	f := read(t, "testdata/plain")
	f["PigMath.java"] += "class " + strings.Repeat("Long", 100) + " {}" // no disk takes a file of this name
	got, said := grades(t, map[string]files{"unlucky": f, "plain": read(t, "testdata/plain")})
	wantTotals(t, got, said, map[string]string{"unlucky": "", "plain": "20"})
}
