// Package confine runs a program so that it can use only some files, and can neither start another program nor use
// the network. It needs Linux, with Landlock.
package confine

// Rules say what a confined program may use. Its system's shared libraries are always readable.
type Rules struct {
	// Read lists the files and folders that it may read, and Write the folders that it may also change.
	Read, Write []string
	// LargestFile is the most bytes that it may write to one file.
	LargestFile uint64
}
