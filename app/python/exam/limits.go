package exam

// The limits on a running program. The code outside its functions counts as one call.
const (
	StepsPerCall    = 3_000_000 // interpreter steps; a line takes about five
	SecondsPerCall  = 3         // for steps that are slow, such as searching a long list
	SecondsPerCheck = 60        // for all the calls together
	MaxDepth        = 1000      // the depth of nested calls, as in CPython
	MaxRaisedDepth  = 20_000    // the same, after sys.setrecursionlimit
	MaxPrinted      = 5000      // lines in one call
	MaxItems        = 2_000_000 // in one list or string
	MaxDigits       = 20_000    // in one number
	MaxMegabytes    = 100       // of memory for the whole program
	MaxFrames       = 3000      // in a Trace
	MaxCharted      = 200_000   // steps on one prime, in a Series
)

// MaxMemory is the size in bytes at which the worker is ended. It is a last defence, in case
// a single operation allocates a great deal before the limits above are checked.
const MaxMemory = 512 << 20

// Modules lists what a program can import.
var Modules = []string{
	"math", "fractions", "functools", "itertools", "collections", "operator", "random", "copy", "sys", "typing",
}
