package java

import (
	"context"
	_ "embed" // the runner's source
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

//go:embed Runner.java
var runnerSource []byte

// patience is how long the JDK's own work may take: a compilation, or starting up.
const patience = 5 * time.Minute

// jvmOptions suit short runs, and make messages and numbers the same in every country.
var jvmOptions = []string{
	"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx256m",
	"-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8",
}

// jdk is the paths of Java's two programs, and of the folder that holds the compiled Runner.
type jdk struct{ javac, java, runner string }

// findJDK looks on the PATH, and proves what it finds by compiling the Runner into dir.
func findJDK(ctx context.Context, dir string) (jdk, error) {
	javac, err := exec.LookPath("javac")
	if err != nil {
		return jdk{},
			errors.New("marking needs a JDK, and there is no javac on the PATH; install one, of Java 8 or later")
	}
	// The java on the PATH can be older than javac, and unable to run its classes.
	beside, _ := filepath.EvalSymlinks(javac)
	java, err := exec.LookPath(filepath.Join(filepath.Dir(beside), "java"))
	if err != nil {
		java, err = exec.LookPath("java")
		if err != nil {
			return jdk{}, errors.New("marking needs a JDK, and the PATH has javac but no java")
		}
	}
	j := jdk{javac: javac, java: java}
	j.runner, err = filepath.Abs(dir)
	if err != nil {
		return j, err
	}
	if err := os.WriteFile(filepath.Join(dir, "Runner.java"), runnerSource, 0o600); err != nil {
		return j, err
	}
	complaints, err := j.compile(ctx, dir, ".", "Runner.java")
	if complaints != "" {
		err = fmt.Errorf("marking needs a JDK of Java 8 or later, and %s does not work: %.300s",
			javac, strings.TrimSpace(complaints))
	}
	return j, err
}

// compile compiles files in dir, and whatever they use there, into the folder
// classes. If that fails it returns what the compiler said.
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
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	said := &capped{}
	cmd := command(limited, dir, j.javac, append(args, files...)...)
	cmd.Stdout, cmd.Stderr = said, said
	err = cmd.Run()
	_, refused := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && limited.Err() != nil:
		return fmt.Sprintf("the compiler did not finish in %v", patience), nil
	case refused:
		return string(said.text) + err.Error(), nil
	}
	return "", err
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
