package web

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// go-app keeps its server in the package that draws pages, so a browser would
// download net/http and most of crypto. The site is built against a copy without it.
const (
	goApp        = "github.com/maxence-charriere/go-app/v10"
	goAppVersion = "v10.1.11"
)

var goAppServer = []string{"cache.go", "http.go", "resource.go", "static.go", "wasm.go"}

// goAppResolver replaces the one function of those files that a page calls.
// The original also cut /web/ from the start of a link.
const goAppResolver = `package app

func clientResourceResolver(string) func(string) string {
	return func(location string) string { return location }
}
`

// trimGoApp makes the module at dir, a scratch copy of this one, use such a copy.
func trimGoApp(dir string) error {
	if _, err := runGo(dir, "mod", "download", goApp); err != nil {
		return err
	}
	found, err := runGo(dir, "list", "-m", "-f", "{{.Version}} {{.Dir}}", goApp)
	if err != nil {
		return err
	}
	version, original, _ := strings.Cut(found, " ")
	if version != goAppVersion {
		return fmt.Errorf("go.mod asks for go-app %s, but web/goapp.go knows how to trim only %s", version, goAppVersion)
	}
	trimmed := filepath.Join(dir, "go-app")
	err = os.CopyFS(filepath.Join(trimmed, "pkg"), os.DirFS(filepath.Join(original, "pkg")))
	for _, name := range goAppServer {
		err = errors.Join(err, os.Remove(filepath.Join(trimmed, "pkg", "app", name)))
	}
	goMod, modErr := os.ReadFile(filepath.Join(original, "go.mod"))
	err = errors.Join(err, modErr, Files{"go.mod": goMod, "pkg/app/resource.go": []byte(goAppResolver)}.write(trimmed))
	if err == nil {
		_, err = runGo(dir, "mod", "edit", "-replace", goApp+"=./go-app")
	}
	return err
}
