package marking

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkClass marks 30 right submissions. Beside that it only compiles them,
// with the same options and as many at a time.
func BenchmarkClass(b *testing.B) {
	if _, err := exec.LookPath("javac"); err != nil {
		b.Skip("SKIPPED: there is no JDK on the PATH")
	}
	folders := make([]string, 30)
	for i := range folders {
		folders[i] = filepath.Join(b.TempDir(), fmt.Sprint(i))
		if err := os.CopyFS(folders[i], os.DirFS("testdata/plain")); err != nil {
			b.Fatal(err)
		}
	}
	var marking, compiling time.Duration
	for b.Loop() {
		began := time.Now()
		reports, err := Mark(b.Context(), folders, Options{Timeout: 10 * time.Second, Progress: io.Discard})
		if err != nil || CountRight(reports) != len(folders) {
			b.Fatal(err, Summary(reports))
		}
		marking += time.Since(began)

		began = time.Now()
		err = sideBySide(b.Context(), len(folders), func(ctx context.Context, i int) error {
			complaints, err := jdk{javac: "javac"}.compile(ctx, folders[i], "classes", "ThreePileNim.java", "BigFraction.java", "PigMath.java")
			if complaints != "" {
				b.Error(complaints)
			}
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
		compiling += time.Since(began)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(marking.Seconds()/float64(b.N), "s-to-mark")
	b.ReportMetric(compiling.Seconds()/float64(b.N), "s-to-compile")
	b.ReportMetric(marking.Seconds()/compiling.Seconds(), "ratio")
}
