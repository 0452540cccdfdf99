//go:build bundled

package web

import (
	"embed"
	"io/fs"
)

//go:embed all:.bundle
var bundled embed.FS

func embeddedBundle() fs.FS {
	dir, _ := fs.Sub(bundled, ".bundle") // cannot fail: the name is valid
	return dir
}
