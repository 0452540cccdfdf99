//go:build !unix

package java

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func ownGroup() *syscall.SysProcAttr { return nil }

// killGroup ends a process and all that it has started, in the way that Windows provides.
func killGroup(leader *os.Process) error {
	// While its handle is held, the process's number cannot pass to another.
	return leader.WithHandle(func(uintptr) {
		if exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run() != nil {
			_ = leader.Kill() // it may have ended already
		}
	})
}
