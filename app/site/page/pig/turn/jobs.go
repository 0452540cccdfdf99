package turn

import (
	"github.com/retrograde-app/retrograde/app/internal/job"
	"github.com/retrograde-app/retrograde/logic/pig"
)

// query is a question about one turn.
type query struct {
	Die    pig.Die
	Target int
}

// cost is Instant while the exact numbers are small enough to work out between two frames.
func (q query) cost() job.Cost {
	return job.InstantIf(q.Target*q.Die.Sides()*min(q.Die.Bust(), 2) <= 6000)
}

// tables caches the table for the last die used, so that moving the slider reuses all earlier work.
type tables struct{ last *pig.Table }

func (t *tables) of(die pig.Die) *pig.Table {
	if t.last == nil || t.last.Die() != die {
		t.last = pig.NewTable(die)
	}
	return t.last
}

// jobs are the page's computations. Those from one call of newJobs share one cache of tables.
type jobs struct {
	answer     job.Kind[query, answer]
	cells      job.Kind[cellsQuery, cells]
	outcomes   job.Kind[outcomesQuery, outcomes]
	expected   job.Kind[query, expected]
	experiment job.Kind[runQuery, run]
}

func newJobs() jobs {
	t := new(tables)
	return jobs{
		job.Kind[query, answer]{Name: "reach", Cost: query.cost, Run: t.answer},
		job.Kind[cellsQuery, cells]{Name: "cells", Cost: cellsQuery.cost, Run: t.cells},
		job.Kind[outcomesQuery, outcomes]{Name: "outcomes", Cost: outcomesQuery.cost, Run: t.outcomes},
		job.Kind[query, expected]{Name: "expected", Cost: query.cost, Run: t.expected},
		job.Kind[runQuery, run]{Name: "experiment", Cost: runQuery.cost, Run: t.experiment},
	}
}

func (j jobs) all() job.Kinds {
	return job.Kinds{j.answer, j.cells, j.outcomes, j.expected, j.experiment}
}
