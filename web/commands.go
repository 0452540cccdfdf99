package web

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/retrograde-app/retrograde/app/console"
)

// Commands returns serve and export, for the site made from the sources in module.
func Commands(module fs.FS) []console.Command {
	return []console.Command{{
		Name: "serve", Arguments: "[-addr HOST:PORT]", Summary: "Serve the site. This is the default command.",
		Define: func(flags *flag.FlagSet, streams console.IO) func([]string) error {
			address := flags.String("addr", "127.0.0.1:8000", "listen on `HOST:PORT`; use :8000 to let a class connect")
			return func(args []string) error {
				if err := console.NoArguments(args); err != nil {
					return err
				}
				return serveCommand(module, *address, streams)
			}
		},
	}, {
		Name: "export", Arguments: "[-base /PATH/] DIR", Summary: "Write the site into a folder, for any static host.",
		Define: func(flags *flag.FlagSet, streams console.IO) func([]string) error {
			base := flags.String("base", "/", "the `/PATH/` at which the host will serve DIR")
			return func(args []string) error {
				if len(args) != 1 {
					return console.UsageError("give one folder to write to")
				}
				return exportCommand(module, *base, args[0], streams)
			}
		},
	}}
}

func serveCommand(module fs.FS, address string, streams console.IO) error {
	// Listening first reports a taken port at once, not after a build.
	listener, err := Listen(address)
	if err != nil {
		return err
	}
	defer listener.Close()
	bundle, err := Load(module, streams.Err)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	interfaces, _ := net.InterfaceAddrs() // without them, the announcement says there are none
	fmt.Fprint(streams.Out, announcement(listener.Addr().(*net.TCPAddr), interfaces))
	return Serve(ctx, listener, bundle.Files)
}

func exportCommand(module fs.FS, base, dir string, streams console.IO) error {
	site, err := StaticSite(base)
	if err != nil {
		return err
	}
	bundle, err := Load(module, streams.Err)
	if err != nil {
		return err
	}
	if err := Export(bundle.Program(), site, dir); err != nil {
		return err
	}
	_, err = fmt.Fprintf(streams.Out, "Wrote the site to %s. Serve that folder at %s\n", dir, site.Base)
	return err
}
