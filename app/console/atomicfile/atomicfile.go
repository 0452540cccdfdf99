// Package atomicfile writes files without ever leaving half of one.
package atomicfile

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write writes a draft beside the file and renames it, so that a failure leaves the old file whole.
// It follows a symbolic link to a file that is there, and keeps that file's permissions.
func Write(name string, data []byte) error {
	draft, target, err := startDraft(name)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // this does nothing once the draft has been renamed
	if old, absent := os.Stat(target); absent == nil {
		err = draft.Chmod(old.Mode().Perm())
	}
	_, writeErr := draft.Write(data)
	if err := errors.Join(err, writeErr, draft.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return os.Rename(draft.Name(), target)
}

// Check finds a name that cannot be written, and leaves nothing behind.
func Check(name string) error {
	draft, _, err := startDraft(name)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

func startDraft(name string) (draft *os.File, target string, err error) {
	target = name
	if _, err := os.Lstat(name); !errors.Is(err, os.ErrNotExist) {
		target, err = filepath.EvalSymlinks(name)
		if err != nil {
			return nil, "", fmt.Errorf("cannot write %s: %w", name, err)
		}
		if old, err := os.Stat(target); err == nil && !old.Mode().IsRegular() {
			return nil, "", fmt.Errorf("cannot write %s: it is a folder or a device, not a file", name)
		}
	}
	// os.CreateTemp would make it private, whatever the umask.
	draftName := filepath.Join(filepath.Dir(target), fmt.Sprintf(".retrograde-draft-%x", rand.Uint64()))
	draft, err = os.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, "", fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	return draft, target, nil
}
