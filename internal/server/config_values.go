package server

import (
	"bytes"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

// Bytes is a size, written like 1500, 64KiB or 16MiB.
type Bytes int64

const maxBytes = 1 << 40

var units = []struct {
	name string
	size Bytes
}{{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}, {"B", 1}, {"", 1}}

// UnmarshalText reads a size.
func (b *Bytes) UnmarshalText(text []byte) error {
	for _, unit := range units {
		digits, ok := strings.CutSuffix(strings.ToLower(string(text)), strings.ToLower(unit.name))
		if n, err := strconv.ParseUint(strings.TrimSpace(digits), 10, 63); ok && err == nil && Bytes(n) <= maxBytes/unit.size {
			*b = Bytes(n) * unit.size
			return nil
		}
	}
	return fmt.Errorf("%q is not a size: write it like 1500, 64KiB or 16MiB", text)
}

func (b Bytes) String() string {
	for _, unit := range units[:3] {
		if b%unit.size == 0 {
			return fmt.Sprintf("%d %s", b/unit.size, unit.name)
		}
	}
	return fmt.Sprintf("%d bytes", int64(b))
}

// A Network is a range of addresses, or one address.
type Network struct{ prefix netip.Prefix }

// UnmarshalText reads an address or a CIDR range.
func (n *Network) UnmarshalText(text []byte) error {
	text = bytes.TrimSpace(text)
	if addr, err := netip.ParseAddr(string(text)); err == nil {
		n.prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
	} else if n.prefix, err = netip.ParsePrefix(string(text)); err != nil {
		return fmt.Errorf("%q is not an address or a range like 192.0.2.0/24", text)
	}
	return nil
}

// An Origin is the scheme and host of a web page, or * for any.
type Origin struct{ name string }

// UnmarshalText reads an origin. With a path, even a bare slash, it would never match.
func (o *Origin) UnmarshalText(text []byte) error {
	o.name = strings.TrimSpace(string(text))
	if _, host, _ := strings.Cut(o.name, "://"); o.name != "*" && (host == "" || strings.ContainsAny(host, "/ ")) {
		return fmt.Errorf("%q is not an origin: write it like https://example.org, with no path", text)
	}
	// Browsers leave out the port that goes with the scheme.
	scheme, _, _ := strings.Cut(o.name, "://")
	o.name = strings.TrimSuffix(o.name, map[string]string{"http": ":80", "https": ":443"}[strings.ToLower(scheme)])
	return nil
}
