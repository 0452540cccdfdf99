// Retrograde serves a site of small mathematical games, exports it for a static
// host, and runs the course's console programs. Run "retrograde help".
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/retrograde-app/retrograde/app/console"
	"github.com/retrograde-app/retrograde/app/site/catalogue"
	"github.com/retrograde-app/retrograde/web"
)

// sources let a binary from "go run" or "go install" build the site's WebAssembly itself.
//
//go:embed go.mod go.sum app logic web
var sources embed.FS

func main() {
	commands := append([]console.Command{
		serveCommand, exportCommand, console.Check(), console.Class(catalogue.Syllabus),
	}, console.Programs()...)
	commands = append(commands, licencesCommand)
	streams := console.IO{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Interactive: isTerminal(os.Stdin)}
	os.Exit(console.Run(commands, os.Args[1:], streams))
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

var serveCommand = console.Command{
	Name: "serve", Arguments: "[-addr HOST:PORT]", Summary: "Serve the site. This is the default command.",
	Define: func(flags *flag.FlagSet, streams console.IO) func([]string) error {
		address := flags.String("addr", "127.0.0.1:8000", "listen on `HOST:PORT`; use :8000 to let a class connect")
		return func(args []string) error {
			if err := console.NoArguments(args); err != nil {
				return err
			}
			return serve(*address, streams)
		}
	},
}

func serve(address string, streams console.IO) error {
	// Listening first reports a taken port at once, not after a build.
	listener, err := web.Listen(address)
	if errors.Is(err, web.ErrAddress) {
		return console.UsageError(err.Error())
	} else if err != nil {
		return err
	}
	defer listener.Close()
	bundle, err := web.Load(sources, streams.Err)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Fprint(streams.Out, web.Announce(listener))
	return web.Serve(ctx, listener, bundle.Files)
}

var exportCommand = console.Command{
	Name: "export", Arguments: "[-base /PATH/] DIR", Summary: "Write the site into a folder, for any static host.",
	Define: func(flags *flag.FlagSet, streams console.IO) func([]string) error {
		base := flags.String("base", "/", "the `/PATH/` at which the host will serve DIR")
		return func(args []string) error {
			if len(args) != 1 {
				return console.UsageError("give one folder to write to")
			}
			return export(*base, args[0], streams)
		}
	},
}

func export(base, dir string, streams console.IO) error {
	site, err := web.StaticSite(base)
	if err != nil {
		return console.UsageError(err.Error())
	}
	bundle, err := web.Load(sources, streams.Err)
	if err != nil {
		return err
	}
	if err := web.Export(bundle.Program(), site, dir); err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "Wrote the site to %s. Serve that folder at %s\n", dir, site.Base)
	return err
}

var licencesCommand = console.Command{
	Name: "licences", Summary: "Print the licence notices of the software that Retrograde is built with.",
	Define: func(_ *flag.FlagSet, streams console.IO) func([]string) error {
		return func(args []string) error {
			if err := console.NoArguments(args); err != nil {
				return err
			}
			bundle, err := web.Load(sources, streams.Err)
			if err == nil {
				_, err = streams.Out.Write(bundle.Program().Licences)
			}
			return err
		}
	},
}
