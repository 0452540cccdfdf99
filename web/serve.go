package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"
)

// ErrAddress reports an address that is not written as one.
var ErrAddress = errors.New("the address must be HOST:PORT or :PORT, such as :8000")

// Listen opens an address, and explains the usual reason why it cannot.
func Listen(address string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("%w, not %q", ErrAddress, address)
	}
	listener, err := net.Listen("tcp", address)
	const windowsAddressInUse = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("the port in %s is already in use; stop the program that has it, "+
			"or choose another with -addr 127.0.0.1:8001 (make run ADDR=127.0.0.1:8001)", address)
	}
	return listener, err
}

// Serve answers requests until ctx ends, and then lets those under way finish.
func Serve(ctx context.Context, listener net.Listener, files Files) error {
	server := &http.Server{
		Handler:           Handler(files),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // thirty phones may be sharing one access point
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// Announce says where the site is. On all interfaces, it lists what students can type.
func Announce(listener net.Listener) string {
	interfaces, _ := net.InterfaceAddrs() // on an error, the announcement says that there is no network address
	return announcement(listener.Addr().(*net.TCPAddr), interfaces)
}

func announcement(bound *net.TCPAddr, interfaces []net.Addr) string {
	at := func(ip net.IP) string { return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(bound.Port)) }
	if !bound.IP.IsUnspecified() {
		return "Retrograde is at " + at(bound.IP) + "\n"
	}
	students := ""
	for _, address := range interfaces {
		if subnet, ok := address.(*net.IPNet); ok && subnet.IP.To4() != nil && subnet.IP.IsGlobalUnicast() {
			students += "Students can type " + at(subnet.IP) + "\n"
		}
	}
	return "Retrograde is at " + at(net.IPv4(127, 0, 0, 1)) + "\n" +
		cmp.Or(students, "This computer has no network address that students could reach.\n")
}
