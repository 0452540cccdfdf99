package app

import (
	"time"

	"github.com/retrograde-app/retrograde/app/page"
	"github.com/retrograde-app/retrograde/app/ui/h"
	"github.com/retrograde-app/retrograde/app/visit"
	"github.com/retrograde-app/retrograde/app/visit/job"
)

// Opening returns a page as it looks before anything has happened.
func Opening(site visit.Site, entry page.Entry) h.Node {
	env := visit.Env{Site: site, Host: still{}, Clock: still{}, Jobs: still{}, Seed: func() uint64 { return 0 }}
	return NewShell(env, site.Path(entry.Path)).View()
}

// still is a world in which no time passes. With no events, a shell only ever asks its host to redraw.
type still struct{ visit.Host }

func (still) Redraw() {}

func (still) After(time.Duration, func()) func() { return func() {} }

func (still) Start(job.Request, job.Report, func(job.Reply, error)) func() { return func() {} }

func (still) Places() int { return 1 }
