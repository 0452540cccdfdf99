package web

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// go-app keeps its server, its router and its encrypted storage in the package that draws pages, so a browser
// would download net/http, regexp and most of crypto. The site is built against a copy of go-app without those
// files.
const (
	goApp        = "github.com/maxence-charriere/go-app/v10"
	goAppVersion = "v10.1.11"
	uuid         = "github.com/google/uuid"
)

var unusedGoApp = []string{"cache.go", "crypto.go", "http.go", "resource.go", "route.go", "static.go", "wasm.go"}

// standIns are minimal replacements for the removed code that the rest of go-app still calls.
var standIns = Files{
	"go-app/pkg/app/standins.go": []byte(`package app

import "errors"

// The original cut /web/ from the start of a link.
func clientResourceResolver(string) func(string) string {
	return func(location string) string { return location }
}

// The site has one component for every path.
type router struct{ only func() Composer }

func makeRouter() router                                      { return router{} }
func (r *router) route(_ string, c func() Composer)           { r.only = c }
func (r *router) routeWithRegexp(_ string, c func() Composer) { r.only = c }
func (r *router) createComponent(string) (Composer, bool)     { return r.only(), true }

func encrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
func decrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
`),
	// go-app uses a UUID only to identify a tab in messages about shared state, which the site does not use.
	"uuid/go.mod":  []byte("module " + uuid + "\n"),
	"uuid/uuid.go": []byte("package uuid\n\nfunc NewString() string { return \"tab\" }\n"),
}

// trimGoApp makes the module at dir, a scratch copy of this one, use a trimmed copy of go-app.
func trimGoApp(dir string) error {
	found, err := runGo(dir, "list", "-f", "{{.Module.Version}} {{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	version, original, _ := strings.Cut(found, " ")
	if version != goAppVersion {
		return fmt.Errorf("go.mod asks for go-app %s, but web/goapp.go knows how to trim only %s",
			version, goAppVersion)
	}
	goMod, err := os.ReadFile(filepath.Join(original, "go.mod"))
	err = errors.Join(err, os.CopyFS(filepath.Join(dir, "go-app", "pkg"), os.DirFS(filepath.Join(original, "pkg"))))
	for _, name := range unusedGoApp {
		err = errors.Join(err, os.Remove(filepath.Join(dir, "go-app", "pkg", "app", name)))
	}
	err = errors.Join(err, Files{"go-app/go.mod": goMod}.write(dir), standIns.write(dir))
	if err == nil {
		_, err = runGo(dir, "mod", "edit", "-replace", goApp+"=./go-app", "-replace", uuid+"=./uuid")
	}
	return err
}
