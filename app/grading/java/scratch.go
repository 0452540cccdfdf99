package java

import (
	"context"
	"io/fs"
	"path/filepath"
	"time"
)

// These limit what a running program may write. The system enforces the first, and watchFolder the second.
const (
	largestFile = 10 << 20
	mostWritten = 20 << 20
)

// watchFolder calls full once a folder holds more than mostWritten, unless ctx ends first.
func watchFolder(ctx context.Context, dir string, full func()) {
	ticks := time.NewTicker(50 * time.Millisecond)
	defer ticks.Stop()
	for !isFull(dir) {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
	}
	full()
}

func isFull(dir string) bool {
	const block = 4096 // even an empty file takes up room
	var used int64
	_ = filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			if info, gone := entry.Info(); gone == nil {
				used += block + info.Size()
			}
		}
		if used > mostWritten {
			return fs.SkipAll
		}
		return nil // the program may be deleting files meanwhile
	})
	return used > mostWritten
}
