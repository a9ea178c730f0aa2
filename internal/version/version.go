// Package version tells which build of renjud is running.
package version

import "runtime/debug"

// stamp is set by release builds, with -ldflags -X.
var stamp string

// String returns the release's version, else the one that the go command recorded
// from the module or from git, else "devel".
func String() string {
	if stamp != "" {
		return stamp
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
