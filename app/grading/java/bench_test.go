package java

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/internal/need"
)

// BenchmarkClass marks a small class and a large one of right submissions. Beside
// that it only compiles them, with the same options and as many at a time.
func BenchmarkClass(b *testing.B) {
	for _, size := range []int{12, 120} {
		b.Run(strconv.Itoa(size), func(b *testing.B) { markClass(b, size) })
	}
}

func markClass(b *testing.B, size int) {
	b.ReportAllocs()
	need.Program(b, "a JDK", "javac")
	folders := make([]string, size)
	for i := range folders {
		folders[i] = filepath.Join(b.TempDir(), fmt.Sprint(i))
		if err := os.CopyFS(folders[i], os.DirFS("testdata/plain")); err != nil {
			b.Fatal(err)
		}
	}
	class, err := download.Read(folders, Wanted())
	if err != nil {
		b.Fatal(err)
	}
	plain, err := findJDK(b.Context(), b.TempDir(), errors.New("the baseline is not confined"))
	if err != nil {
		b.Fatal(err)
	}
	var marking, compiling time.Duration
	for b.Loop() {
		began := time.Now()
		reports, err := Mark(b.Context(), class.Students, Options{Timeout: 10 * time.Second, Progress: io.Discard})
		if err != nil || CountRight(reports) != len(folders) {
			b.Fatal(err, Marks{reports, UsualPoints()}.Summary())
		}
		marking += time.Since(began)

		began = time.Now()
		sideBySide(b.Context(), len(folders), func(i int) {
			complaints, err := plain.compile(b.Context(), folders[i],
				"classes", "ThreePileNim.java", "BigFraction.java", "PigMath.java")
			if complaints != "" || err != nil {
				b.Error(complaints, err)
			}
		})
		compiling += time.Since(began)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(marking.Seconds()/float64(b.N), "s-to-mark")
	b.ReportMetric(compiling.Seconds()/float64(b.N), "s-to-compile")
	b.ReportMetric(marking.Seconds()/compiling.Seconds(), "ratio")
}
