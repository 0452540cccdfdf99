// Command bare is the benchmarks' baseline: the least that a go-app page can
// be, with one slider, math/big and the stock handler. Built as WebAssembly it
// is the page; built for the host it serves the folder it runs in.
package main

import (
	"fmt"
	"log"
	"math/big"
	"net"
	"net/http"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type page struct {
	app.Compo
	target int64
}

func (p *page) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (p *page) Render() app.UI {
	chance := new(big.Rat).Add(big.NewRat(1, p.target+1), big.NewRat(1, 6))
	return app.Div().Body(
		app.Input().Type("range").Min(1).Max(1000).Aria("label", "Target").OnInput(p.ValueTo(&p.target)),
		app.P().DataSet("exact", chance).Text(chance))
}

func main() {
	app.Route("/", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
	if app.IsServer { // a constant, so none of the server is linked into the page
		serve()
	}
}

func serve() {
	// The default icons are on another host.
	icon := app.Icon{Default: "/web/icon.png", Large: "/web/icon.png", SVG: "/web/icon.png"}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%v\n", listener.Addr())
	log.Fatal(http.Serve(listener, &app.Handler{Icon: icon}))
}
