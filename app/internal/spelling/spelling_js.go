// Package spelling writes a text in the same characters, whichever device it was typed on.
package spelling

import "syscall/js"

// Standard returns a text in Unicode's form NFKC. It asks the browser, because Go's own tables would add 65 kB to
// each student's download.
func Standard(text string) string {
	return js.Global().Get("String").Get("prototype").Get("normalize").Call("call", text, "NFKC").String()
}
