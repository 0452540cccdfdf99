// Command wasm is the site's WebAssembly program. The page and its workers both run it.
package main

import "github.com/retrograde-app/retrograde/app/browser"

func main() { browser.Run() }
