package web

import (
	"errors"
	"os"
	"testing"
)

// BenchmarkTrimmingGoApp reports the first program's size under brotli, with go-app as it comes and with the trimmed
// copy.
func BenchmarkTrimmingGoApp(b *testing.B) {
	dir := b.TempDir()
	sources, err := readSources(os.DirFS(".."))
	if err := errors.Join(err, sources.write(dir)); err != nil {
		b.Fatal(err)
	}
	reportSize := func(unit string) {
		program, compileErr := compileSmall(dir, "./app/wasm/first")
		packed, err := brotlied.compress(program.Wasm, Best)
		if err := errors.Join(compileErr, err); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(len(packed))/1000, unit)
	}
	reportSize("kB-untrimmed")
	if err := trimGoApp(dir); err != nil {
		b.Fatal(err)
	}
	reportSize("kB-trimmed")
}
