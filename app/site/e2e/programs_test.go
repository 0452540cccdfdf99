//go:build !js

package e2e

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"testing"
	"time"
)

// start runs a program until the test ends, and shows its complaints if the test failed.
func start(t *testing.T, program *exec.Cmd) {
	var said bytes.Buffer
	program.Stderr, program.WaitDelay = &said, patience
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		// An interrupt lets it remove its files.
		if program.Process.Signal(os.Interrupt) != nil {
			_ = program.Process.Kill()
		}
		defer time.AfterFunc(patience, func() { _ = program.Process.Kill() }).Stop()
		err := program.Wait()
		if t.Failed() {
			t.Logf("%s: %v\n%.4000s", program.Path, err, &said)
		}
	})
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func awaitListener(t *testing.T, address string) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(15 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			_ = connection.Close()
			return
		}
	}
	t.Fatalf("nothing listens at %s", address)
}
