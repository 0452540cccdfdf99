package shell

import (
	"time"

	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit"
)

// Opening returns the page at a path, as it looks before anything has happened.
func Opening(site visit.Site, pages func() *page.Catalogue, path string) h.Node {
	env := visit.Env{
		Site: site, Host: frozen{}, Storage: frozen{}, Clock: frozen{},
		Jobs: frozen{}, Seed: func() uint64 { return 0 },
	}
	return New(env, pages, site.Path(path)).View()
}

// frozen is the environment for pre-rendering: no timer fires and no job runs. Its Host is nil, which is safe
// because a shell that gets no events calls only Redraw.
type frozen struct{ visit.Host }

func (frozen) Redraw() {}

func (frozen) After(time.Duration, func()) func() { return func() {} }

func (frozen) Start(job.Request, job.Report, func(job.Reply, error)) func() { return func() {} }

func (frozen) Read(string) map[string]string { return nil }

func (frozen) Write(string, string) bool { return true }

func (frozen) Remove(string) {}

func (frozen) Places() int { return 1 }
