// Command example shows the three components in a go-app program of its own. In this folder:
//
//	GOOS=js GOARCH=wasm go build -o web/app.wasm . && go run .
package main

import (
	"cmp"
	"log"
	"net/http"
	"os"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/component"
	"github.com/retrograde-app/retrograde/logic/game"
	"github.com/retrograde-app/retrograde/logic/nim"
	"github.com/retrograde-app/retrograde/logic/twentyone"
)

type games struct {
	app.Compo
	piles  nim.Position
	race   twentyone.Position
	target int
}

func (g *games) OnInit() {
	g.piles, _ = nim.New(game.Normal, 5, 4, 2)
	race, _ := twentyone.New(21, twentyone.UpTo(3), game.Normal)
	g.race = race.Start()
	g.target = 20
}

// The components offer only legal moves, so Play cannot fail.
func (g *games) Render() app.UI {
	return app.Main().Body(
		&component.NimPiles{Position: g.piles, OnMove: func(m nim.Move) { g.piles, _ = g.piles.Play(m) }},
		&component.TwentyOneCounter{Position: g.race, OnMove: func(move int) { g.race, _ = g.race.Play(move) }},
		&component.PigChart{Target: g.target, OnTarget: func(target int) { g.target = target }})
}

func main() {
	app.Route("/", func() app.Composer { return &games{} })
	app.RunWhenOnBrowser()

	const blank = "/web/icon.png" // go-app's own icons are on another host
	handler := &app.Handler{
		RawHeaders: []string{"<style>" + component.Styles() + "</style>"},
		Icon:       app.Icon{Default: blank, Large: blank, SVG: blank},
	}
	log.Fatal(http.ListenAndServe(cmp.Or(os.Getenv("ADDR"), "127.0.0.1:8000"), handler))
}
