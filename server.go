// Retrograde serves a site of small mathematical games, exports it for a static
// host, and runs the course's console programs. Run "retrograde help".
package main

import (
	"embed"
	"os"

	"github.com/retrograde-app/retrograde/app/console"
	"github.com/retrograde-app/retrograde/web"
)

// sources let a binary from "go run" or "go install" build the site's WebAssembly itself.
//
//go:embed go.mod go.sum app logic web
var sources embed.FS

func main() {
	commands := append(web.Commands(sources), console.Programs()...)
	streams := console.IO{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Interactive: isTerminal(os.Stdin)}
	os.Exit(console.Run(commands, os.Args[1:], streams))
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
