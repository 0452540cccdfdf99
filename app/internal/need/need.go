// Package need lets a test depend on a program that is not part of Go.
package need

import (
	"fmt"
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of a program, which may have any of several names. With -short the test is skipped.
// If the program is missing, the test is skipped with a loud message that says what to install, or fails if CI=true.
func Program(t testing.TB, install string, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short runs no other program")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	fmt.Printf("!!!!! %s SKIPPED: install %s !!!!!\n", t.Name(), install)
	if os.Getenv("CI") == "true" {
		t.Fatal("with CI=true, a skip is a failure")
	}
	t.SkipNow()
	return ""
}
