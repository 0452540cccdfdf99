// Command bundle builds the fully compressed site that make build embeds. Run it from the module's root.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/retrograde-app/retrograde/web"
)

func main() {
	if err := web.Update(os.DirFS("."), filepath.Join("web", ".bundle")); err != nil {
		log.Fatal(err)
	}
}
