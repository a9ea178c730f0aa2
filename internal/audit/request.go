package audit

import (
	"bytes"
	"io"

	"github.com/renjud/renjud/internal/wire"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A Call is one request that carries a game file, as its body or in JSON.
type Call struct {
	API   *wire.API
	Body  []byte
	Query string
	// Reserve is asked for any memory that the entries keep alive beyond twice the size of the file.
	Reserve func(bytes int) error
	Yield   wire.Yield
}

// A GameRequest is the JSON form of a request to /v1/game.
type GameRequest struct {
	Record *wire.File `json:"record" validate:"required"`
	GameOptions
}

// GameOptions are the options of /v1/game.
type GameOptions struct {
	Options
	Keys         bool        `json:"keys"`
	DefaultRules renju.Rules `json:"default_rules"`
}

// Answer answers a request to /v1/game as a stream, with scratch as its buffer. Once it
// has begun to write, it fails only if out or Yield does.
func (c *Call) Answer(out io.Writer, scratch []byte) error {
	var request GameRequest
	if _, err := c.decode(&request, &request.GameOptions); err != nil {
		return err
	}
	entries, reader, err := c.readFile(request.Record, request.Options, request.DefaultRules)
	if err != nil {
		return err
	}

	w := wire.NewWriter(scratch[:0], request.Notation)
	w.Open()
	w.Key("format").Word(reader.Format().String())
	return w.Key("games").Stream(c.Yield, out, len(entries), func(i int) error {
		report := request.Judge(entries[i])
		w.Open()
		report.write(w, request.Keys)
		w.Close()
		return nil
	})
}

// decode reads the query into a request's options, and then the body into the request if it is JSON.
func (c *Call) decode(request, options any) (isJSON bool, err error) {
	if err := wire.ReadQuery(c.Query, options, c.API.Check); err != nil || !c.isJSON() {
		return false, err
	}
	return true, wire.ReadLarge(c.Yield, c.Body, request, c.API.Check)
}

// isJSON goes by the opening brace. A C5 record has one too, and so has a .pos file of 123 moves.
func (c *Call) isJSON() bool {
	if !wire.IsObject(c.Body) {
		return false
	}
	const enough = 1 << 10
	reader := record.NewReader(bytes.NewReader(c.Body[:min(len(c.Body), enough)]), record.Auto)
	_, _ = reader.Next() // only to have the format detected
	return reader.Format() != record.C5 && reader.Format() != record.Pos
}
