package java

import (
	"context"
	_ "embed" // the runner's source
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/confine"
)

//go:embed Runner.java
var runnerSource []byte

// patience is how long the JDK's own work may take: a compilation, or starting up.
const patience = 5 * time.Minute

// jvmOptions suit short runs, make messages and numbers the same in every country, and keep Java to its own folder.
var jvmOptions = []string{
	"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx256m",
	"-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=.", "-Duser.home=.",
}

// jdk is an installation of Java that has been shown to work.
type jdk struct {
	home   string
	runner string // the folder that holds the compiled Runner
	// parts are the files and folders of the installation, which a confined program may read.
	parts []string
	// unconfined says why programs cannot be confined here. It is nil if they are.
	unconfined error
}

var javaHome = regexp.MustCompile(`java\.home = (.*?)(?:[/\\]jre)?\r?\n`)

// findJDK looks on the PATH, and proves what it finds by compiling and starting the Runner in dir.
func findJDK(ctx context.Context, dir string, unconfined error) (jdk, error) {
	javac, err := exec.LookPath("javac")
	if err != nil {
		return jdk{},
			errors.New("marking needs a JDK, and there is no javac on the PATH; install one, of Java 8 or later")
	}
	// The javac on the PATH may be a script, and the java beside it may be of another version.
	settings, _ := command(ctx, dir, javac, "-J-XshowSettings:properties", "-version").CombinedOutput()
	match := javaHome.FindSubmatch(settings)
	if match == nil {
		return jdk{},
			fmt.Errorf("marking needs a JDK of Java 8 or later, and %s does not work: %.300s", javac, settings)
	}
	j := jdk{home: string(match[1]), runner: filepath.Join(dir, "runner"), unconfined: unconfined}
	j.parts = partsOf(j.home)
	if j.unconfined == nil {
		j.unconfined = j.prove(ctx, dir)
	}
	if j.unconfined != nil {
		err = j.prove(ctx, dir)
	}
	return j, err
}

// partsOf lists a JDK's folder, and what its links lead to. A JDK that lies in a folder called lib, as conda's does,
// has its shared libraries there.
func partsOf(home string) []string {
	parts := []string{home}
	if parent := filepath.Dir(home); filepath.Base(parent) == "lib" {
		parts = append(parts, parent)
	}
	_ = filepath.WalkDir(home, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type() == fs.ModeSymlink {
			parts = append(parts, name)
		}
		return nil // whatever cannot be listed could not be read by Java either
	})
	return parts
}

func (j jdk) prove(ctx context.Context, dir string) error {
	if err := os.WriteFile(filepath.Join(dir, "Runner.java"), runnerSource, 0o600); err != nil {
		return err
	}
	complaints, err := j.compile(ctx, dir, filepath.Base(j.runner), "Runner.java")
	if err != nil || complaints != "" {
		return errors.Join(fmt.Errorf("the JDK in %s does not work: %.300s", j.home, complaints), err)
	}
	jvm, err := j.start(ctx, dir, j.runner)
	if err == nil {
		jvm.stop()
	}
	return err
}

// compile compiles files in dir, and whatever they use there, into the folder classes. If the files are at fault it
// returns what the compiler said. Any other failure, such as a full disk, is an error.
func (j jdk) compile(ctx context.Context, dir, classes string, files ...string) (complaints string, err error) {
	if err := os.MkdirAll(filepath.Join(dir, classes), 0o700); err != nil {
		return "", err
	}
	args := []string{
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs",
		"1000", "-sourcepath", ".", "-cp", classes, "-d", classes,
	}
	for _, option := range jvmOptions {
		args = append(args, "-J"+option)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd, err := j.command(ctx, dir, nil, "javac", append(args, files...)...)
	if err != nil {
		return "", err
	}
	said := &capped{}
	cmd.Stdout, cmd.Stderr = said, said
	err = cmd.Run()
	complaints = string(said.text)
	switch {
	case err == nil:
		return "", nil
	case cmd.ProcessState.ExitCode() == 1 && blamesTheSource(complaints):
		return complaints, nil
	}
	return "", fmt.Errorf("the compiler failed (%w): %s", err, printable(complaints))
}

// command prepares one of the JDK's programs. Where it can be confined, it may change only dir, and read only the JDK
// and the readable folders.
func (j jdk) command(ctx context.Context, dir string, readable []string, program string, args ...string) (
	*exec.Cmd, error,
) {
	cmd := command(ctx, dir, filepath.Join(j.home, "bin", program), args...)
	if j.unconfined == nil {
		rules := confine.Rules{Read: slices.Concat(j.parts, readable), Write: []string{dir}, LargestFile: largestFile}
		return cmd, rules.Apply(cmd)
	}
	return cmd, nil
}

// javaSettings would change how every student's work is compiled and run.
var javaSettings = []string{"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "CLASSPATH"}

// command prepares a process that ends, with all that it has started, when ctx does.
func command(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(setting string) bool {
		name, _, _ := strings.Cut(setting, "=")
		return slices.Contains(javaSettings, strings.ToUpper(name))
	})
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.WaitDelay = time.Second
	return cmd
}

// capped is a writer that keeps only the first bytes, so that endless output cannot fill the memory.
type capped struct{ text []byte }

func (c *capped) Write(p []byte) (int, error) {
	const most = 1 << 20
	c.text = append(c.text, p[:min(len(p), most-len(c.text))]...)
	return len(p), nil
}
