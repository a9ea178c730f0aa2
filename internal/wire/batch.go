package wire

import (
	"io"
	"strconv"

	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/referee"
)

// Batch answers a request to /v1/batch as a stream, with scratch as its buffer. Once it
// has begun to write, it fails only if out or yield does.
func (api *API) Batch(yield Yield, out io.Writer, scratch, body []byte) error {
	b, err := readBatch(yield, api.Limits, document(body))
	if err != nil {
		return err
	}
	judge := referee.Judge{Observe: api.Observe, Shared: b.defaults.Position}
	w := NewWriter(scratch[:0], message.RenjuNotation)
	w.Open()
	return w.Key("results").Stream(yield, out, len(b.items), func(i int) error {
		item := &b.items[i]
		var err error
		if !b.decoded || api.Limits.PlainCheck(&item.request) != nil {
			if err := yield(); err != nil { // one long item takes as long to read as hundreds to judge
				return err
			}
			item.request = b.defaults
			err = b.readItem(item.text, &item.request, Check.whole)
		}
		if err := w.answerMove(&judge, &item.request, err); err != nil {
			w.invalidItem(referee.AsProblem(referee.Under("/requests/"+strconv.Itoa(i), err)))
		}
		return nil
	})
}

func (w *Writer) invalidItem(problem *referee.Problem) {
	w.Open()
	w.Key("kind").Word("error")
	w.Key("legal").Flag(false)
	w.Key("applied").Flag(false)
	w.Key("reason").Word("invalid_request")
	w.Key("error").Problem(problem)
	w.Close()
}
