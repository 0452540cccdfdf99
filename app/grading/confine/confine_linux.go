package confine

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"github.com/landlock-lsm/go-landlock/landlock"
	kernel "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// A process can only confine itself. So Apply starts this same binary under a special name, and that process confines
// itself and then turns into the program. Its arguments are the rules, the program, and the program's arguments.
const helperName = "retrograde-confine"

// init does the helper's work, so that it is ready in every binary that links this package.
func init() {
	if len(os.Args) > 2 && os.Args[0] == helperName {
		fmt.Fprintln(os.Stderr, "cannot confine:", become(os.Args[1], os.Args[2:]))
		os.Exit(1)
	}
}

// Apply changes a command that has not been started, so that it runs under the rules. The command also loses its
// environment, which may hold the user's secrets.
func (r Rules) Apply(cmd *exec.Cmd) error {
	if version, _ := kernel.LandlockGetABIVersion(); version < 1 {
		return errors.New("this Linux has no Landlock")
	}
	rules, _ := json.Marshal(r) // this type cannot fail
	cmd.Args = slices.Concat([]string{helperName, string(rules), cmd.Path}, cmd.Args[1:])
	cmd.Path, cmd.Env = "/proc/self/exe", []string{"LC_ALL=C.UTF-8"}
	return nil
}

// become returns only if it fails.
func become(encoded string, program []string) error {
	runtime.LockOSThread() // the filter applies to one thread, which must be the one that becomes the program
	var r Rules
	if err := json.Unmarshal([]byte(encoded), &r); err != nil {
		return err
	}
	if err := errors.Join(r.limitSizes(), r.limitFiles(), limitCalls()); err != nil {
		return err
	}
	return syscall.Exec(program[0], program, os.Environ())
}

func (r Rules) limitSizes() error {
	const openFiles = 128
	limit := func(resource int, most uint64) error {
		return syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most})
	}
	return errors.Join(limit(syscall.RLIMIT_FSIZE, r.LargestFile), limit(syscall.RLIMIT_CORE, 0),
		limit(syscall.RLIMIT_NOFILE, openFiles))
}

// system is what any program needs in order to start.
var system = []string{
	"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/proc/self", "/dev/random", "/dev/urandom",
}

func (r Rules) limitFiles() error {
	own := landlock.RWDirs(r.Write...)
	// Moving a file between its folders needs version 2. To ask for that of version 1 would switch Landlock off.
	if version, _ := kernel.LandlockGetABIVersion(); version >= 2 {
		own = own.WithRefer()
	}
	rules := []landlock.Rule{own, landlock.RWFiles(os.DevNull)}
	for _, name := range slices.Concat(r.Read, system) {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(name))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(name))
		}
	}
	return landlock.V6.BestEffort().Restrict(rules...)
}

// forbidden lists the system calls that Landlock does not cover, or covers only in recent versions of Linux. They start
// processes, signal them, open sockets, or change a file without opening it for writing.
var forbidden = []string{
	"fork", "vfork", "clone3", "kill", "tkill", "pidfd_open", "rt_sigqueueinfo", "socket", "io_uring_setup",
	"truncate", "chmod", "fchmod", "fchmodat", "fchmodat2", "chown", "fchown", "lchown", "fchownat",
	"utime", "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr", "setxattrat",
	"removexattr", "lremovexattr", "fremovexattr", "removexattrat",
}

func limitCalls() error {
	processor, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	isUnknown := func(call string) bool {
		_, known := processor.SyscallNames[call]
		return !known
	}
	// The call clone makes both threads and processes. Only threads are allowed.
	newProcess := seccomp.NameWithConditions{Name: "clone", Conditions: seccomp.ArgumentConditions{
		{Argument: 0, Operation: seccomp.BitsNotSet, Value: syscall.CLONE_THREAD},
	}}
	return seccomp.LoadFilter(seccomp.Filter{NoNewPrivs: true, Policy: seccomp.Policy{
		DefaultAction: seccomp.ActionAllow,
		Syscalls: []seccomp.SyscallGroup{{
			Names:              slices.DeleteFunc(slices.Clone(forbidden), isUnknown),
			NamesWithCondtions: []seccomp.NameWithConditions{newProcess},
			// With this error, the C library falls back from clone3 to clone.
			Action: seccomp.ActionErrno | seccomp.Action(syscall.ENOSYS),
		}},
	}})
}
