package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"syscall"
	"time"

	"github.com/renjud/renjud/internal/version"
)

// Run serves until a signal comes, and then stops cleanly: readiness fails, the
// drain delay passes, the port closes, and requests in flight finish. An interrupt,
// which comes from a person, skips the delay; a second signal skips all waiting.
func (s *Server) Run(signals <-chan os.Signal) error {
	public := s.httpServer(s)
	public.ConnContext, public.ConnState = withConnection, followState
	scheme, serve := "http", public.Serve
	if s.config.TLSCert != "" {
		pair, err := tls.LoadX509KeyPair(s.config.TLSCert, s.config.TLSKey)
		if err != nil {
			return fmt.Errorf("cannot use --tls-cert and --tls-key: %w", err)
		}
		public.TLSConfig = &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}
		scheme, serve = "https", func(l net.Listener) error { return public.ServeTLS(l, "", "") }
	}
	listener, err := listen("--listen", s.config.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	facts := []any{"url", scheme + "://" + listener.Addr().String(), "version", version.String()}
	failed := make(chan error, 2)

	if s.config.AdminListen != "" {
		adminListener, err := listen("--admin-listen", s.config.AdminListen)
		if err != nil {
			return err
		}
		admin := s.httpServer(s.adminRoutes())
		defer admin.Close()
		go func() { failed <- admin.Serve(adminListener) }()
		facts = append(facts, "admin_url", "http://"+adminListener.Addr().String())
	}
	defer public.Close()
	go func() { failed <- serve(s.newGate(listener)) }()
	s.log.Info("listening", facts...)

	select {
	case err := <-failed:
		return err
	case signal := <-signals:
		s.stop(public, signal, signals)
		return nil
	}
}

func (s *Server) stop(public *http.Server, cause os.Signal, signals <-chan os.Signal) {
	s.draining.Store(true)
	s.log.Info("stopping", "signal", cause.String())
	delay := s.config.DrainDelay
	if cause == os.Interrupt {
		delay = 0
	}
	ctx, cancel := context.WithTimeout(context.Background(), delay+s.config.ShutdownTimeout)
	defer cancel()
	go func() {
		select {
		case <-signals:
			cancel()
		case <-ctx.Done():
		}
	}()
	select {
	case <-time.After(delay):
	case <-ctx.Done():
	}
	if public.Shutdown(ctx) != nil {
		s.log.Warn("cutting off the requests still in flight", "requests", s.metrics.inFlight.Load())
	}
	s.log.Info("stopped")
}

func (s *Server) httpServer(h http.Handler) *http.Server {
	return &http.Server{
		Handler:           h,
		ReadHeaderTimeout: min(s.config.HeaderTimeout, s.config.ReadTimeout),
		ReadTimeout:       s.config.ReadTimeout,
		WriteTimeout:      s.config.WriteTimeout,
		IdleTimeout:       s.config.IdleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: maxStreams,
			MaxReadFrameSize:     16 << 10,
			WriteByteTimeout:     s.config.WriteTimeout,
			// There is room for all streams at once, so a body that waits to be read holds up no other.
			MaxReceiveBufferPerStream:     streamBuffer,
			MaxReceiveBufferPerConnection: maxStreams * streamBuffer,
		},
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener, nil
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("cannot listen on %s: the address is already in use; choose another with %s", address, flag)
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		err = failed.Err
	}
	return nil, fmt.Errorf("cannot listen on %q: %w; give %s a host and a port, like 127.0.0.1:8080", address, err, flag)
}

// adminRoutes are for operators alone, and never on the public port.
func (s *Server) adminRoutes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", s.metrics.handler())
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}
