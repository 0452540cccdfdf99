package java

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/logic/homework"
)

// inspect returns an error that names the first thing which the compiled work uses and plain computation does not need.
func inspect(builds []build) error {
	for _, b := range builds {
		if b.problem != "" {
			continue
		}
		classes, err := studentsClasses(os.DirFS(b.classes))
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(classes)) {
			for _, r := range classes[name] {
				// Java prefers its own class to a student's of the same name.
				if _, own := classes[r.class]; (!own || javasOwn.MatchString(r.class)) && !r.isPlain() {
					return fmt.Errorf("%s uses %s, and this system cannot confine it; -trust runs it", name, r)
				}
			}
		}
	}
	return nil
}

// studentsClasses returns the references of each class in a folder, except those of our own driver.
func studentsClasses(folder fs.FS) (map[string][]reference, error) {
	classes := map[string][]reference{}
	return classes, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || driversClass.MatchString(entry.Name()) {
			return err
		}
		file, err := fs.ReadFile(folder, name)
		if err == nil {
			classes[strings.ReplaceAll(strings.TrimSuffix(name, ".class"), "/", ".")], err = references(file)
		}
		return err
	})
}

var (
	driversClass = regexp.MustCompile(`^` + homework.Fraction.Driver() + `[.$]`)
	javasOwn     = regexp.MustCompile(`^(javax?|jdk|sun|com\.sun|netscape|org\.(w3c|xml|ietf|omg|jcp))\.`)
)

func (r reference) String() string {
	switch r.member {
	case "":
		return r.class
	case "<init>":
		return "new " + r.class
	}
	return r.class + "." + r.member
}

// isPlain reports whether plain computation may need a reference.
func (r reference) isPlain() bool {
	outer, _, _ := strings.Cut(r.class, "$")
	dot := strings.LastIndex(outer, ".")
	pkg, class := outer[:max(dot, 0)], outer[dot+1:]
	switch members, restricted := plainMembers[outer]; {
	case strings.HasPrefix(r.class, "["): // an array has only Object's methods
		return true
	case restricted:
		return r.member == "" || slices.Contains(strings.Fields(members), r.member)
	case r.member == "<init>" && slices.Contains(opensByName, outer):
		return !strings.HasPrefix(r.descriptor, "(Ljava/lang/String;")
	case slices.Contains(throwingPackages, pkg) && isThrown.MatchString(class):
		return true
	}
	return slices.Contains(plainPackages, pkg) || slices.Contains(strings.Fields(plainClasses[pkg]), class)
}

// These tables are all that plain computation needs. Nothing in them reaches a file, the network or another process.
var (
	plainPackages = []string{
		"java.math", "java.text", "java.time", "java.time.format", "java.nio.charset", "java.lang.annotation",
		"java.lang.runtime", "java.util.function", "java.util.stream", "java.util.regex", "java.util.random",
		"java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks",
	}
	plainClasses = map[string]string{
		"java.lang": `Object String StringBuilder StringBuffer CharSequence Appendable Readable Character Boolean Byte
			Short Integer Long Float Double Number Void Math StrictMath Enum Record Comparable Iterable Cloneable
			Runnable AutoCloseable Throwable StackTraceElement Thread ThreadLocal IO`,
		"java.util": `Scanner StringTokenizer StringJoiner Formatter Locale Objects Arrays Collections Comparator Random
			Optional OptionalInt OptionalLong OptionalDouble Iterator ListIterator PrimitiveIterator Spliterator
			Spliterators Enumeration Collection SequencedCollection List ArrayList LinkedList Vector Stack Queue Deque
			ArrayDeque PriorityQueue Set HashSet LinkedHashSet TreeSet SortedSet NavigableSet EnumSet BitSet Map HashMap
			LinkedHashMap TreeMap SortedMap NavigableMap EnumMap Hashtable IdentityHashMap WeakHashMap AbstractMap
			AbstractList AbstractSet IntSummaryStatistics LongSummaryStatistics DoubleSummaryStatistics Date`,
		"java.io": `InputStream BufferedInputStream DataInputStream ByteArrayInputStream Reader InputStreamReader
			BufferedReader StringReader StreamTokenizer Console OutputStream BufferedOutputStream ByteArrayOutputStream
			Writer OutputStreamWriter BufferedWriter StringWriter Closeable Flushable Serializable
			PrintStream PrintWriter`,
	}
	// plainMembers lists the classes of which only some members are plain.
	plainMembers = map[string]string{
		"java.lang.System": `in out err exit console lineSeparator arraycopy identityHashCode currentTimeMillis nanoTime
			getProperty gc setIn setOut setErr`,
		"java.lang.Class":                      "getName getSimpleName isInstance cast desiredAssertionStatus",
		"java.lang.invoke.StringConcatFactory": "makeConcat makeConcatWithConstants",
		"java.lang.invoke.LambdaMetafactory":   "metafactory altMetafactory",
		"java.lang.invoke.MethodHandles":       "",
	}
	// opensByName lists the classes that are plain, except that they write a file if they are made from a string.
	opensByName      = []string{"java.io.PrintStream", "java.io.PrintWriter", "java.util.Formatter"}
	throwingPackages = []string{"java.lang", "java.util", "java.io"}
	isThrown         = regexp.MustCompile(`(Exception|Error)$`)
)
