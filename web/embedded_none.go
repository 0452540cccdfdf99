//go:build !bundled

package web

import (
	"embed"
	"io/fs"
)

// embeddedBundle is empty unless make build made the binary.
func embeddedBundle() fs.FS { return embed.FS{} }
