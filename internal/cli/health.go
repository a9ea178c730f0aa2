package cli

import (
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"time"
)

// healthCommand stands in for curl, which an image built on scratch does not have.
// It reads the same variables as the service beside it.
type healthCommand struct {
	Listen  string `env:"RENJUD_LISTEN" default:"127.0.0.1:8080" help:"Address that the service listens on."`
	TLSCert string `name:"tls-cert" env:"RENJUD_TLS_CERT" placeholder:"FILE" help:"If set, the service speaks HTTPS. The certificate is not checked."`
}

func (c *healthCommand) Run(streams *Streams) error {
	host, port, err := net.SplitHostPort(c.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	scheme := "http"
	if c.TLSCert != "" {
		scheme = "https"
	}
	// The certificate names the public host, not this address, and no secret is sent.
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	defer transport.CloseIdleConnections()
	client := http.Client{Timeout: 2 * time.Second, Transport: transport}

	answer, err := client.Get(scheme + "://" + net.JoinHostPort(host, port) + "/healthz")
	if err != nil {
		fmt.Fprintln(streams.Err, "renjud:", err)
		return errNo
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		fmt.Fprintln(streams.Err, "renjud: /healthz answered", answer.Status)
		return errNo
	}
	_, err = fmt.Fprintln(streams.Out, "ok")
	return err
}
