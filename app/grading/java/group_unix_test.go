//go:build unix

package java_test

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestNoProcessIsLeftBehind(t *testing.T) {
	needJDK(t)
	// A child of the program holds this pipe open, so reading ends only when the child does.
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		file, err := os.Open(pipe)
		if err == nil {
			_, _ = io.Copy(io.Discard, file)
			err = file.Close()
		}
		ended <- err
	}()
	f := read(t, "testdata/plain")
	change{class: pig, old: `+ p + ".");`, with: `+ p + ".");
		try {
			new ProcessBuilder("sleep", "900").redirectOutput(new java.io.File("` + pipe + `")).start();
		} catch (java.io.IOException e) { throw new RuntimeException(e); }
		System.exit(0);`}.apply(t, f)
	marks(t, 0, f.write(t, "parent"))
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
}
