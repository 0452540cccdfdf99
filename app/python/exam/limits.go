package exam

// The limits on a running program. The code outside its functions counts as one call.
const (
	StepsPerCall    = 3_000_000 // interpreter steps; a line takes about five
	SecondsPerCall  = 3         // for steps that are slow, such as searching a long list
	SecondsPerCheck = 60        // for all the calls together
	MaxDepth        = 1000      // calls inside calls, as in Python
	MaxPrinted      = 5000      // lines in one call
	MaxItems        = 2_000_000 // in one list or string
	MaxDigits       = 20_000    // in one number
	MaxMegabytes    = 100       // in all
	MaxFrames       = 3000      // in a Trace
	MaxCharted      = 200_000   // steps on one prime, in a Series
)

// MaxMemory is the size in bytes at which the worker ends, should one operation get past the limits above.
const MaxMemory = 512 << 20
