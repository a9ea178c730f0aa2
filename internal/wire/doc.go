// Package wire turns JSON into the requests of package referee, and its answers into
// JSON. It knows nothing of HTTP.
//
// A request that cannot be answered gives a [*referee.Problem] as its error.
package wire
