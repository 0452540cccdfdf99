//go:build !js

// Package spelling writes a text in the same characters, whichever device it was typed on.
package spelling

import "golang.org/x/text/unicode/norm"

// Standard returns a text in Unicode's form NFKC, where a letter and its accent are one character if they can be.
func Standard(text string) string { return norm.NFKC.String(text) }
