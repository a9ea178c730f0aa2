// Renju-wasm is the referee as a WebAssembly module, which npm/index.js loads and npm/build.js builds.
// It passes the bodies of the API's routes to package wire, as the server does.
package main

import (
	"context"
	"unsafe"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
)

// The limits are the server's defaults.
const (
	maxRequestBytes = 64 << 10
	maxNodes        = 50_000_000
)

var (
	limits = wire.Limits{Nodes: maxNodes}
	api    = &wire.API{Check: limits.PlainCheck, Limits: limits}
)

// A route appends its answer to a body.
type route func(dst, body []byte) ([]byte, error)

// routes are in the order of the list in npm/index.js.
var routes = []route{api.Move, api.Position, api.Opening, atOnce(api.Solve), atOnce(api.SolveMoves), atOnce(api.Review), marks}

func atOnce(read func(body []byte) (wire.Search, error)) route {
	return func(dst, body []byte) ([]byte, error) {
		search, err := read(body)
		if err != nil {
			return dst, err
		}
		return append(dst, search.Run(context.Background(), search.MaxNodes).Answer...), nil
	}
}

// marks answers a line of the line protocol. Most boards have no mark, and get an empty answer, which is quicker to pass on.
func marks(dst, line []byte) ([]byte, error) {
	board, err := renju.ParseBoard(unsafe.String(unsafe.SliceData(line), len(line)))
	if err != nil {
		return dst, referee.Problemf(referee.BadBoard, "%v", err)
	}
	for range board.Forbidden() {
		return diagram.AppendMarks(dst, board), nil
	}
	return dst, nil
}

// answer appends a route's answer, or else its problem and reports false.
func (r route) answer(dst, body []byte) (_ []byte, ok bool) {
	var err error
	if len(body) > maxRequestBytes {
		err = referee.Problemf(referee.TooLarge, "the body is larger than the 64KiB that this route takes: send less at a time")
	} else if dst, err = r(dst, body); err == nil {
		return dst, true
	}
	w := wire.NewWriter(dst, message.RenjuNotation)
	w.Problem(referee.AsProblem(err))
	return w.Line(), false
}

// A module is called through its exports, and has nothing to run.
func main() {}
