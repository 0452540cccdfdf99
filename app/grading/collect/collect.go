// Package collect finds the hand-ins in what an instructor has uploaded or pasted, and makes a roster of them.
package collect

import (
	"github.com/retrograde-app/retrograde/app/grading/download"
	"github.com/retrograde-app/retrograde/app/grading/results"
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/app/internal/words"
)

// collector is the state of one search.
type collector struct {
	report job.Report
	// seen holds the header of each hand-in that has been read, because a web page holds each link twice.
	seen     map[string]bool
	found    []results.Student // one for each hand-in, in the order of finding
	troubles []string
}

// Find returns a roster of every hand-in within some text, files and zips.
func Find(uploads *results.Uploads, report job.Report) results.Roster {
	sources := uploads.Sources
	if uploads.Sample != nil {
		sources = []results.Source{sample(uploads.Sample)}
	}
	c := collector{report: report, seen: map[string]bool{}}
	class := download.Uploaded(sources)
	// A file that belongs to no student may still hold a hand-in.
	for _, s := range append(class.Students, download.Student{Files: class.Strays}) {
		for _, f := range s.Files {
			c.searchFile(f, s.ID)
		}
	}
	if len(c.found) > results.MaxHandIns {
		most := words.Count(results.MaxHandIns) + " hand-ins"
		return results.Roster{Refusal: "There are more than " + most + ", which is the limit. Mark them in parts."}
	}
	return results.Roster{Students: mergeByName(c.found), Troubles: c.troubles}
}

// searchFile searches one file, or everything in a zip, of the student with a course site's ID.
func (c *collector) searchFile(packed download.File, id string) {
	files, unopened := download.Unpack(packed)
	for _, zip := range unopened {
		c.trouble(zip.Origin, zip.Err.Error())
	}
	for _, f := range files {
		c.report(0)
		if text, err := f.Text(); err != nil {
			c.trouble(f.Origin, err.Error())
		} else {
			c.searchText(f.Origin, text, id)
		}
	}
}

func (c *collector) trouble(place, what string) {
	const most = 2 * results.MaxHandIns
	if len(c.troubles) < most {
		c.troubles = append(c.troubles, words.Clip(tidy(place), 150)+": "+what+".")
	}
}
