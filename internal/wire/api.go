package wire

import (
	"cmp"

	"github.com/renjud/renjud/internal/referee"
)

// An API answers bodies of JSON. Each method appends its answer to dst.
type API struct {
	Check  Check
	Limits Limits
	// Observe may be nil.
	Observe referee.Observer
}

// Limits bound what one request may ask for.
type Limits struct {
	ItemBytes int // of one item of a batch
	Items     int // of a batch, or games of a file
	Nodes     int // of a solve
}

// Move answers a request to /v1/move.
func (api *API) Move(dst, body []byte) ([]byte, error) {
	request, w := new(referee.MoveRequest), Writer{buf: dst}
	if err := w.answerMove(&referee.Judge{Observe: api.Observe}, request, Read(body, request, api.Check)); err != nil {
		return dst, err
	}
	return w.Line(), nil
}

// answerMove writes the verdict on a request, unless reading it gave an error. A position
// that cannot be played on is reported before a missing move.
func (w *Writer) answerMove(judge *referee.Judge, request *referee.MoveRequest, err error) error {
	if err != nil {
		if problem := referee.AsProblem(err); problem.Code == referee.InvalidValue && problem.Pointer == "/move" && request.Move == nil {
			return cmp.Or(request.VetHistory(), err)
		}
		return err
	}
	verdict, err := judge.Move(request)
	if err == nil {
		w.notation = request.Notation
		w.Verdict(&verdict)
	}
	return err
}

// Position answers a request to /v1/position.
func (api *API) Position(dst, body []byte) ([]byte, error) {
	var request referee.PositionRequest
	if err := Read(body, &request, api.Check); err != nil {
		return dst, err
	}
	description, err := referee.Describe(&request)
	if err != nil {
		return dst, err
	}
	w := NewWriter(dst, request.Notation)
	w.description(&description)
	return w.Line(), nil
}

// Opening answers a request to /v1/opening.
func (api *API) Opening(dst, body []byte) ([]byte, error) {
	var request referee.OpeningRequest
	if err := Read(body, &request, api.Check); err != nil {
		return dst, err
	}
	answer, err := referee.Opening(&request)
	if err != nil {
		return dst, err
	}
	w := NewWriter(dst, request.Notation)
	w.opening(&answer)
	return w.Line(), nil
}
