// Package first lists the pages of the small program that a first visit downloads.
package first

import (
	"github.com/retrograde-app/retrograde/app/site/page"
	"github.com/retrograde-app/retrograde/app/site/page/home"
	"github.com/retrograde-app/retrograde/app/site/page/nim"
	"github.com/retrograde-app/retrograde/app/site/page/pig/dice"
	"github.com/retrograde-app/retrograde/app/site/page/pig/turn"
	"github.com/retrograde-app/retrograde/app/site/page/twentyone"
)

// Pages lists them. Going to any other page loads the whole program.
func Pages() *page.Catalogue {
	return &page.Catalogue{
		home.Entry(),
		nim.Entry(),
		twentyone.Entry(),
		turn.Entry(),
		// This page cannot be opened here, but the link to it must carry the die that was chosen.
		{Path: dice.PlayPage, Follow: dice.Follow(dice.PlayPage)},
	}
}
