package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// loop runs every callback from JavaScript on go-app's goroutine, between two renders. If a callback had a
// goroutine of its own, a garbage collection could let a render start in the middle of a change of state. Go
// returns to JavaScript only when it is idle, so a handler can still call preventDefault in time.
type loop struct {
	ctx *app.Context // nil until the window is mounted
	// busy is true during a callback or a render. A callback that arrives then was triggered synchronously, as
	// when removing a field fires its change event, so it is on the right goroutine already.
	busy bool
}

func (l *loop) callback(f func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		l.run(func() { f(append(arguments, app.Null())[0]) })
		return nil
	})
}

func (l *loop) run(f func()) {
	if l.busy {
		f()
		return
	}
	l.ctx.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate() // f asks for a frame if it needs one
		l.busy = true
		f()
		l.busy = false
	})
}

// After calls f after a delay, using setTimeout. A Go timer will not do: if it falls due while Go is busy, it runs
// without yielding to the browser, in the middle of an event.
func (l *loop) After(delay time.Duration, f func()) (stop func()) {
	var fire app.Func
	fire = l.callback(func(app.Value) {
		fire.Release()
		f()
	})
	timer := app.Window().Call("setTimeout", fire, delay.Milliseconds())
	return func() {
		app.Window().Call("clearTimeout", timer)
		fire.Release()
	}
}

// await calls settle when a JavaScript promise settles, and tells it whether the promise was fulfilled.
func (l *loop) await(promise app.Value, settle func(fulfilled bool)) {
	var outcomes [2]app.Func
	for i := range outcomes {
		outcomes[i] = l.callback(func(app.Value) {
			outcomes[0].Release()
			outcomes[1].Release()
			settle(i == 0)
		})
	}
	promise.Call("then", outcomes[0], outcomes[1])
}
