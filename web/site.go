// Package web builds the site into static files, and serves or exports them.
package web

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/retrograde-app/retrograde/app/component/styles"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/catalogue/first"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

//go:embed assets
var assets embed.FS

// Program is the site's WebAssembly, with the JavaScript that the same Go release needs to run it.
type Program struct {
	Wasm, Glue []byte
	// First is the small program of a first visit, which holds only a few of the pages.
	First []byte
	// Interpreter runs students' code. Only the code page fetches it.
	Interpreter []byte
	// Licences are the notices of all that is linked in.
	Licences []byte
}

// The names of the programs, before their hashes are added.
const siteWasm, firstWasm, interpreterWasm = "app.wasm", "first.wasm", "interpreter.wasm"

// module is where a page finds a WebAssembly program.
type module struct {
	Plain    string `json:"plain"`
	Download string `json:"download"` // for a browser that can unpack gzip
	Size     int    `json:"size"`
}

func addModule(files Files, name string, wasm []byte, site visit.Site) (m module, err error) {
	m.Plain = files.addHashed(name, wasm)
	m.Download, m.Size = m.Plain, len(wasm)
	if site.Folders {
		// A plain file server compresses nothing, so the page unpacks this copy itself.
		m.Download += gzipped.suffix
		files[m.Download], err = gzipped.compress(wasm, Quick)
	}
	return m, err
}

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

// release is what every page of one build shares. Its files are named from the site's base.
type release struct {
	visit.Site
	Version, Policy               string
	Programs                      map[string]module // by the names that boot.js uses
	Style, Boot, Worker, Manifest string
	Icons                         icons
}

// Assemble makes every file of the site.
func Assemble(program Program, site visit.Site) (Files, error) {
	files := Files{}
	r, err := addAssets(files, program, site)
	if err != nil {
		return nil, err
	}
	files[page.LicencesFile] = program.Licences

	// The pages are rendered twice. The first pass goes into the version, a hash of every file, so that any change
	// is a new release to the service worker. The second pass writes that version into the pages.
	if _, err := addPages(files, r); err != nil {
		return nil, err
	}
	files["sw.js"] = asset("sw.js")
	r.Version = files.fingerprint()
	pages, err := addPages(files, r)
	if err != nil {
		return nil, err
	}
	settings, err := json.Marshal(struct {
		Base        string   `json:"base"`
		Version     string   `json:"version"`
		Files       []string `json:"files"`
		Pages       []string `json:"pages"`
		Extras      []string `json:"extras"`
		Program     module   `json:"program"`
		Interpreter module   `json:"interpreter"`
	}{
		site.Base, r.Version, []string{r.Style, r.Boot, r.Worker},
		slices.DeleteFunc(pages, func(name string) bool { return name == notFoundFile }),
		[]string{notFoundFile, r.Manifest, r.Icons.Vector, r.Icons.Small, r.Icons.Large},
		r.Programs["whole"], r.Programs["interpreter"],
	})
	files["sw.js"] = fmt.Appendf(nil, "const settings = %s;\n%s", settings, asset("sw.js"))
	return files, err
}

func addAssets(files Files, program Program, site visit.Site) (r release, err error) {
	r = release{
		Site: site, Policy: policy, Programs: map[string]module{},
		Style: files.addHashed("style.css", slices.Concat([]byte(styles.Sheet()), asset("styles/*.css"))),
		Boot: files.addHashed("boot.js",
			slices.Concat(program.Glue, asset("translation.js"), asset("backup.js"), asset("boot.js"))),
		Worker: files.addHashed("worker.js", slices.Concat(program.Glue, asset("worker.js"))),
	}
	for name, p := range map[string]struct {
		file string
		wasm []byte
	}{
		"whole": {siteWasm, program.Wasm}, "first": {firstWasm, program.First},
		"interpreter": {interpreterWasm, program.Interpreter},
	} {
		r.Programs[name], err = addModule(files, p.file, p.wasm, site)
		if err != nil {
			return r, err
		}
	}
	r.Icons, err = addIcons(files)
	if err != nil {
		return r, err
	}
	manifest, err := r.manifest()
	r.Manifest = files.addHashed("app.webmanifest", manifest)
	return r, err
}

// addPages pre-renders every page, and returns the addresses that fetch them.
func addPages(files Files, r release) (addresses []string, err error) {
	layout, err := template.ParseFS(assets, "assets/page.html")
	if err != nil {
		return nil, err
	}
	programs, err := json.Marshal(r.Programs)
	for _, entry := range *catalogue.Pages() {
		name := path.Join(entry.Path, "index.html")
		if entry.Path == page.NotFoundPath {
			name = notFoundFile
		}
		var html bytes.Buffer
		err = errors.Join(err, layout.Execute(&html, struct {
			release
			Entry page.Entry
			Body  template.HTML
			// InFirst says that the first program holds this page.
			InFirst      bool
			ProgramsJSON string
		}{r, entry, prerender(r.Site, entry), first.Pages().Find(entry.Path).Open != nil, string(programs)}))
		files[name], addresses = html.Bytes(), append(addresses, strings.TrimSuffix(name, "index.html"))
	}
	return addresses, err
}

func (r release) manifest() ([]byte, error) {
	type icon struct {
		Source  string `json:"src"`
		Sizes   string `json:"sizes"`
		Type    string `json:"type"`
		Purpose string `json:"purpose"`
	}
	return json.Marshal(struct {
		Name        string `json:"name"`
		Description string `json:"description"`
		ID          string `json:"id"`
		Start       string `json:"start_url"`
		Scope       string `json:"scope"`
		Display     string `json:"display"`
		Background  string `json:"background_color"`
		Theme       string `json:"theme_color"`
		Icons       []icon `json:"icons"`
	}{
		"Retrograde", "Play small mathematical games, then work them backwards.",
		r.Base, r.Base, r.Base, "standalone", "#f6f1e7", "#0d6a63",
		[]icon{
			{r.Base + r.Icons.Small, "192x192", "image/png", "any"},
			{r.Base + r.Icons.Large, "512x512", "image/png", "any maskable"},
		},
	})
}
