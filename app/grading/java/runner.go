package java

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// mark is the prefix of the status line with which Runner.java ends each reply.
const mark = "\x00runner "

// ending is how a case ended, in Runner.java's word for it.
type ending string

const (
	ready    ending = "ready"
	returned ending = "returned"
	threw    ending = "threw"
	lacks    ending = "lacks"
	barred   ending = "barred" // it threw because the system refused it something
	// After any of the endings below, the JVM has exited.
	exited  ending = "exited"
	late    ending = "late"
	flooded ending = "flooded"
	crowded ending = "crowded" // it started too many threads
	filled  ending = "filled"  // it wrote too much
	died    ending = "died"
	// stalled means that the case neither finished nor used its time, which may be the machine's fault.
	stalled ending = "stalled"
)

type reply struct {
	output string
	ending ending
	detail string
}

func (r reply) fatal() bool { return !slices.Contains([]ending{returned, threw, lacks}, r.ending) }

// runner is a JVM that runs Runner.java.
type runner struct {
	cmd      *exec.Cmd
	kill     context.CancelFunc
	requests io.Writer
	replies  *bufio.Scanner
	dir      string      // its own empty folder, which goes when it does
	overfull atomic.Bool // it was killed for writing too much
}

// start runs the Runner on a folder of classes, in a new folder within parent.
func (j jdk) start(ctx context.Context, parent, classes string) (*runner, error) {
	dir, err := os.MkdirTemp(parent, "run")
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(ctx)
	args := slices.Concat(jvmOptions,
		[]string{"-cp", j.runner, "Runner", classes, homework.DriverFile, strconv.Itoa(homework.MaxOutput)})
	cmd, err := j.command(ctx, dir, []string{j.runner, classes}, "java", args...)
	if err != nil {
		kill()
		return nil, err
	}
	said := &capped{}
	cmd.Stderr = said
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		kill()
		return nil, err
	}
	// A process that has left the group could otherwise hold the pipe open for ever.
	context.AfterFunc(ctx, func() { _ = out.Close() })
	r := &runner{cmd: cmd, kill: kill, requests: in, replies: bufio.NewScanner(out), dir: dir}
	go watchFolder(ctx, dir, func() {
		r.overfull.Store(true)
		kill()
	})
	r.replies.Buffer(nil, 2*homework.MaxOutput)
	r.replies.Split(splitReplies)
	if first := r.await(patience); first.ending != ready {
		r.stop()
		return nil, fmt.Errorf("java did not start: %s", printable(string(said.text)))
	}
	return r, nil
}

// splitReplies is a bufio.SplitFunc that ends a token with the line of each mark.
func splitReplies(data []byte, _ bool) (int, []byte, error) {
	if at := bytes.Index(data, []byte(mark)); at >= 0 {
		if length := bytes.IndexByte(data[at:], '\n'); length >= 0 {
			return at + length + 1, data[:at+length], nil
		}
	}
	return 0, nil, nil
}

// await reads a reply. The Runner keeps to the limits itself, so that it can
// name the student's line; these checks are for when it cannot.
func (r *runner) await(limit time.Duration) reply {
	deadline := time.AfterFunc(limit, r.kill)
	answered := r.replies.Scan()
	switch inTime := deadline.Stop(); {
	case r.overfull.Load():
		return reply{ending: filled}
	case !inTime:
		return reply{ending: stalled}
	case errors.Is(r.replies.Err(), bufio.ErrTooLong):
		return reply{ending: flooded}
	case !answered:
		return reply{ending: died}
	}
	output, last, _ := strings.Cut(r.replies.Text(), mark)
	word, detail, _ := strings.Cut(last, " ")
	return reply{output, ending(word), printable(detail)}
}

// On a busy machine the Runner gives a case up to stretch times its limit. It then gets grace to answer.
const stretch, grace = 10, 30 * time.Second

func (r *runner) call(c homework.Case, limit time.Duration) reply {
	// If the JVM has gone, await says so.
	fmt.Fprintf(r.requests, "%s %s %d %d %s %t\n",
		c.Class, c.Method, c.Argument, max(1, limit.Milliseconds()),
		base64.StdEncoding.EncodeToString([]byte(c.Input)), c.Continues)
	return r.await(stretch*limit + grace)
}

// exitCode waits for a JVM that is exiting by itself.
func (r *runner) exitCode() int {
	defer time.AfterFunc(grace, r.kill).Stop()
	_ = r.cmd.Wait() // the exit code is read below
	return r.cmd.ProcessState.ExitCode()
}

// stop ends the JVM and whatever it started, even if the JVM itself has already gone.
func (r *runner) stop() {
	_ = killGroup(r.cmd.Process) // fails only if none is left
	_ = r.cmd.Wait()
	r.kill()
	_ = os.RemoveAll(r.dir) // what is left goes with the student's folder
}
