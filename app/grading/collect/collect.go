// Package collect finds the hand-ins in what an instructor has uploaded or pasted, and makes a roster of them.
package collect

import (
	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/work/handin"
)

// collector is the state of one search.
type collector struct {
	report job.Report
	roster results.Roster
	count  int // of all the hand-ins that have been found

	// These belong to the student whose files are being searched.
	found []located
	// damaged is the highest version of a file that could not be read, or 0.
	damaged int64
	empty   []string // the files that hold no hand-in
	// seen holds the header of each hand-in that has been read, because a web page holds each link twice.
	seen map[string]bool
}

// located is a hand-in, and the file that held it.
type located struct {
	handin.HandIn
	file  download.File
	typed string // the name, before it was tidied
}

// Find returns a roster of every hand-in within some text, files and zips.
func Find(uploads *results.Uploads, report job.Report) results.Roster {
	sources := uploads.Sources
	if uploads.Sample != nil {
		sources = []results.Source{sample(uploads.Sample)}
	}
	return FindAs(download.Options{}, sources, report)
}

// FindAs is Find with a say in how the sources are read.
func FindAs(options download.Options, sources []results.Source, report job.Report) results.Roster {
	class, err := download.Uploaded(sources, options)
	if err != nil {
		return results.Roster{Refusal: err.Error() + "."}
	}
	c := collector{report: report}
	unowned := class.Strays // a file that belongs to no student may still hold a hand-in
	for _, s := range class.Students {
		if s.Site == "" {
			unowned = append(unowned, s.Files...)
		} else {
			c.search(s.Files)
			c.enrol(s)
		}
	}
	c.search(unowned)
	c.enrolByName()
	if c.count > results.MaxHandIns {
		most := words.Count(results.MaxHandIns) + " hand-ins"
		return results.Roster{Refusal: "There are more than " + most + ", which is the limit. Mark them in parts."}
	}
	c.label()
	return c.roster
}

// search finds the hand-ins in some files and zips.
func (c *collector) search(packed []download.File) {
	c.found, c.empty, c.damaged, c.seen = nil, nil, 0, map[string]bool{}
	for _, one := range packed {
		before := len(c.roster.Troubles)
		files, unopened := download.Unpack(one)
		for _, archive := range unopened {
			c.trouble(archive.Origin, archive.Err.Error())
		}
		for _, f := range files {
			c.report(0)
			if text, err := f.Text(); err != nil {
				c.trouble(f.Origin, err.Error())
			} else {
				c.searchText(f, text)
			}
		}
		if len(c.roster.Troubles) > before {
			c.damaged = max(c.damaged, one.Version)
		}
	}
}

// mostSentences limits each list of troubles or notes.
const mostSentences = 2 * results.MaxHandIns

// trouble records something that could not be judged.
func (c *collector) trouble(place, what string) {
	if len(c.roster.Troubles) < mostSentences {
		c.roster.Troubles = append(c.roster.Troubles, sentence(place, what))
	}
}

// note records something else that the instructor should know.
func (c *collector) note(place, what string) {
	if len(c.roster.Notes) < mostSentences {
		c.roster.Notes = append(c.roster.Notes, sentence(place, what))
	}
}

func sentence(place, what string) string { return words.Clip(tidy(place), 150) + ": " + what + "." }
