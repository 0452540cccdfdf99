// Command dist writes the release archives into dist/. Run it through make dist,
// which builds the bundle first.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/retrograde-app/retrograde/app/site/page"
)

var platforms = []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64", "windows-amd64"}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	scratch, err := os.MkdirTemp("", "retrograde-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	binary := filepath.Join("bin", "retrograde")
	licences, err := exec.Command(binary, "licences").Output()
	if err != nil {
		return err
	}
	for _, platform := range platforms {
		system, architecture, _ := strings.Cut(platform, "-")
		// With a folder for -o, go build names the file, adding .exe for Windows.
		dir := filepath.Join(scratch, platform) + string(filepath.Separator)
		build := exec.Command("go", "build", "-tags", "bundled", "-trimpath", "-ldflags=-s -w", "-o", dir, ".")
		build.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=0")
		if err := errors.Join(os.MkdirAll(dir, 0o755),
			os.WriteFile(filepath.Join(dir, page.LicencesFile), licences, 0o644)); err != nil {
			return err
		}
		if err := pack(build, dir, "retrograde-"+platform, system != "linux"); err != nil {
			return err
		}
	}
	site := filepath.Join(scratch, "site")
	return pack(exec.Command(binary, "export", site), site, "retrograde-site", true)
}

// archiver is what zip and tar writers have in common.
type archiver interface {
	AddFS(fs.FS) error
	io.Closer
}

// pack runs a command that fills dir, and archives dir.
func pack(fill *exec.Cmd, dir, name string, asZip bool) error {
	if output, err := fill.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, output)
	}
	var packed bytes.Buffer
	var err error
	add := func(a archiver) error { return errors.Join(a.AddFS(os.DirFS(dir)), a.Close()) }
	if asZip {
		name, err = name+".zip", add(zip.NewWriter(&packed))
	} else {
		compressor := gzip.NewWriter(&packed)
		name, err = name+".tar.gz", errors.Join(add(tar.NewWriter(compressor)), compressor.Close())
	}
	if err := errors.Join(err, os.MkdirAll("dist", 0o755)); err != nil {
		return err
	}
	fmt.Println(filepath.Join("dist", name))
	return os.WriteFile(filepath.Join("dist", name), packed.Bytes(), 0o644)
}
