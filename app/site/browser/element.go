package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/retrograde-app/retrograde/app/site/ui/h"
)

// element turns a view into go-app's elements. It uses the one generic
// element, since each typed one adds its methods to the download.
func element(n h.Node, namespace string) app.UI {
	switch {
	case n == nil:
		return app.Text("") // a placeholder, because go-app matches children by position
	case n.Component != nil:
		return n.Component
	case n.Tag == "":
		return app.Text(n.Text)
	case n.Key != "":
		return &keyed{key: n.Tag + " " + n.Key, Draw: func() app.UI { return tagged(n, namespace) }}
	}
	return tagged(n, namespace)
}

func tagged(n h.Node, namespace string) app.UI {
	if n.Tag == "svg" {
		namespace = "http://www.w3.org/2000/svg"
	}
	e := app.Elem(n.Tag).XMLNS(namespace)
	isField := n.Tag == "input" || n.Tag == "textarea"
	for _, a := range n.Attributes {
		if !isField || a.Name != "value" && a.Name != "checked" { // showValues sets these two as properties
			e.Attr(a.Name, a.Value)
		}
	}
	children := make([]app.UI, len(n.Children))
	for i, child := range n.Children {
		children[i] = element(child, namespace)
	}
	return e.Body(children...)
}

// keyed is a component that makes go-app rebuild an element when its key changes, instead of updating it in place.
type keyed struct {
	app.Compo
	Draw func() app.UI
	key  string
}

func (k *keyed) CompoID() string { return k.key }

func (k *keyed) Render() app.UI { return k.Draw() }
