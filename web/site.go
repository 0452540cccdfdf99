// Package web builds the site into static files, and serves or exports them.
package web

import (
	"bytes"
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/retrograde-app/retrograde/app"
	"github.com/retrograde-app/retrograde/app/text/words"
	"github.com/retrograde-app/retrograde/app/ui"
)

//go:embed assets
var assets embed.FS

// Program is the site's WebAssembly, with the JavaScript that the same Go release needs to run it.
type Program struct{ Wasm, Glue []byte }

const notFoundFile = "404.html"

// policy allows only the site's own files. It leaves out frame-ancestors, so that course pages can embed it.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// asset joins the embedded files that match a pattern, in the order of their names.
func asset(pattern string) []byte {
	names, _ := fs.Glob(assets, "assets/"+pattern) // the patterns are constants
	var joined []byte
	for _, name := range names {
		data, _ := assets.ReadFile(name) // Glob has just found it
		joined = append(joined, data...)
	}
	return joined
}

// Assemble makes every file of the site.
func Assemble(program Program, site ui.Site) (Files, error) {
	files := Files{}
	icons, err := addIcons(files)
	if err != nil {
		return nil, err
	}
	wasm := files.addHashed("app.wasm", program.Wasm)
	download := wasm
	if site.Folders {
		// A plain file server compresses nothing, so the page unpacks this copy itself.
		download = wasm + gzipped.suffix
		if files[download], err = gzipped.compress(program.Wasm, Quick); err != nil {
			return nil, err
		}
	}
	fields := []string{
		"{base}", site.Base, "{folders}", words.If(site.Folders, "true", ""), "{policy}", policy,
		"{wasm}", wasm, "{download}", download, "{size}", strconv.Itoa(len(program.Wasm)),
		"{style}", files.addHashed("style.css", asset("styles/*.css")),
		"{boot}", files.addHashed("boot.js", slices.Concat(program.Glue, asset("boot.js"))),
		"{worker}", files.addHashed("worker.js", slices.Concat(program.Glue, asset("worker.js"))),
		"{icon}", icons.vector, "{small-icon}", icons.small, "{large-icon}", icons.large,
	}
	fill := func(name string, more ...string) []byte {
		return []byte(strings.NewReplacer(slices.Concat(fields, more)...).Replace(string(asset(name))))
	}
	fields = append(fields, "{manifest}", files.addHashed("app.webmanifest", fill("app.webmanifest")))
	precache := slices.DeleteFunc(files.names(), func(name string) bool { return name == wasm && name != download })

	pages := map[string]string{notFoundFile: notFoundFile} // by the address that fetches each
	for _, route := range append(slices.Clone(app.Routes), app.NotFound) {
		name := notFoundFile
		if route.Path != app.NotFound.Path {
			name = path.Join(route.Path, "index.html")
			pages[strings.TrimSuffix(name, "index.html")] = name
		}
		files[name] = fill("page.html", "{title}", route.FullTitle(), "{description}", route.Description, "{body}", prerender(site, route))
	}
	lists, err := json.Marshal(map[string][]string{"files": precache, "pages": slices.Sorted(maps.Keys(pages))})
	if err != nil {
		return nil, err
	}
	files["sw.js"] = fill("sw.js", `"{lists}"`, string(lists))

	// The version covers everything, so any change is a new release to the service worker.
	version := files.fingerprint()
	for _, name := range append(slices.Collect(maps.Values(pages)), "sw.js") {
		files[name] = bytes.ReplaceAll(files[name], []byte("{version}"), []byte(version))
	}
	return files, nil
}
