//go:build !linux

package confine

import (
	"errors"
	"os/exec"
)

// Apply cannot confine a program on this system.
func (Rules) Apply(*exec.Cmd) error { return errors.New("only Linux can confine a program") }
