package web

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/app/site/page"
)

// mediaTypes is fixed here because the system's own table may be wrong, as it often is on Windows.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".txt": "text/plain; charset=utf-8", ".wasm": "application/wasm", ".svg": "image/svg+xml",
	".png": "image/png", ".webmanifest": "application/manifest+json",
}

// Handler serves a site's files from memory. A request only selects a file, and no content is generated from it.
func Handler(files Files) http.Handler {
	pages, tags := catalogue.Pages(), map[string]string{}
	for name, data := range files {
		tags[name] = `"` + digest(data) + `"`
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "This site answers only GET and HEAD.", http.StatusMethodNotAllowed)
			return
		}

		name, found := files.find(pages, r.URL.Path)
		header.Set("Content-Type", mediaTypes[path.Ext(name)])
		header.Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, hashedFolder) {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		header.Set("Vary", "Accept-Encoding")
		if e, ok := files.encodingFor(name, r.Header.Values("Accept-Encoding")); ok {
			header.Set("Content-Encoding", e.name)
			name += e.suffix
		}
		header.Set("Content-Length", strconv.Itoa(len(files[name])))
		if !found {
			w.WriteHeader(http.StatusNotFound)
			_, _ = w.Write(files[name]) // fails only if the client has disconnected
			return
		}
		header.Set("ETag", tags[name])
		http.ServeContent(honestLength{w}, r, "", time.Time{}, bytes.NewReader(files[name]))
	})
}

// find returns the file for a URL's path, or the not-found page.
func (f Files) find(pages *page.Catalogue, urlPath string) (string, bool) {
	name := strings.TrimPrefix(urlPath, "/")
	if entry := pages.Find(name); entry.Path != page.NotFoundPath {
		return path.Join(entry.Path, "index.html"), true
	}
	if f[name] != nil && mediaTypes[path.Ext(name)] != "" {
		return name, true
	}
	return notFoundFile, false
}

// honestLength removes the headers that describe the body from a 412 response, which http.ServeContent sends
// without one.
type honestLength struct{ http.ResponseWriter }

func (w honestLength) WriteHeader(status int) {
	if status == http.StatusPreconditionFailed {
		w.Header().Del("Content-Length")
		w.Header().Del("Content-Encoding")
		w.Header().Del("Cache-Control")
	}
	w.ResponseWriter.WriteHeader(status)
}

// encodingFor picks the stored encoding of a file with the highest q-value in Accept-Encoding. It reports false if
// the client accepts none, or prefers the plain file.
func (f Files) encodingFor(name string, accepted []string) (best encoding, ok bool) {
	weights := map[string]float64{}
	for offer := range strings.SplitSeq(strings.ToLower(strings.Join(accepted, ",")), ",") {
		coding, weight, _ := strings.Cut(strings.Join(strings.Fields(offer), ""), ";q=")
		weights[coding], _ = strconv.ParseFloat(cmp.Or(weight, "1"), 64) // an invalid q-value counts as 0
	}
	weigh := func(coding string) float64 {
		if weight, named := weights[coding]; named {
			return weight
		}
		return weights["*"]
	}
	var most float64
	for _, e := range encodings {
		if weight := weigh(e.name); f[name+e.suffix] != nil && weight > most && weight >= weigh("identity") {
			best, most = e, weight
		}
	}
	return best, most > 0
}
