package file_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/retrograde-app/retrograde/app/text/file"
)

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	dir, full := t.TempDir(), errors.New("the disk is full")
	name := filepath.Join(dir, "pig.csv")
	if err := file.Write(name, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := file.Replace(name, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return full
	})
	kept, _ := os.ReadFile(name)
	if left, _ := os.ReadDir(dir); !errors.Is(err, full) || string(kept) != "old" || len(left) != 1 {
		t.Errorf("after %v the file holds %q, among %v", err, kept, left)
	}
}
