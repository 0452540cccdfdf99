// Package file writes files without ever leaving half of one.
package file

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Replace writes a draft beside the file and renames it, so that a failure leaves the old file whole.
func Replace(name string, write func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(name), ".retrograde-draft-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	if err = errors.Join(write(draft), draft.Chmod(0o644), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // only tidying
	}
	return err
}

// Write is Replace for bytes.
func Write(name string, data []byte) error {
	return Replace(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
