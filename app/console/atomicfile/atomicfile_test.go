//go:build unix

package atomicfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/retrograde-app/retrograde/app/console/atomicfile"
)

func oldFile(t *testing.T) string {
	name := filepath.Join(t.TempDir(), "pig.csv")
	if err := os.WriteFile(name, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	const room = 1 << 20
	name := oldFile(t)
	var usual syscall.Rlimit
	if err := errors.Join(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual),
		syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max})); err != nil {
		t.Fatal(err)
	}
	err := atomicfile.Write(name, make([]byte, 2*room))
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)
	kept, _ := os.ReadFile(name)
	if left, _ := os.ReadDir(filepath.Dir(name)); !errors.Is(err, syscall.EFBIG) ||
		string(kept) != "old" || len(left) != 1 {
		t.Errorf("after %v the file holds %.20q, among %v", err, kept, left)
	}
}

func TestALinkIsFollowedAndAPrivateFileStaysPrivate(t *testing.T) {
	name, link := oldFile(t), filepath.Join(t.TempDir(), "link.csv")
	if err := errors.Join(os.Symlink(name, link), atomicfile.Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(name)
	if info, _ := os.Stat(name); string(written) != "new" || info.Mode() != 0o600 {
		t.Errorf("the file holds %q, with mode %v", written, info.Mode())
	}
}

func TestAFolderIsNoFile(t *testing.T) {
	if err := atomicfile.Check(t.TempDir()); err == nil || !strings.Contains(err.Error(), "a folder") {
		t.Error(err)
	}
}
