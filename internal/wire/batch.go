package wire

import (
	"bytes"
	"context"
	"io"
)

// Limits bound what one request may ask for.
type Limits struct {
	RequestBytes int // one request, or one item of a batch
	Items        int // the items of a batch, or the games of a file
	Nodes        int // max_nodes
}

// A Batch is a /v1/batch request that is fit to be answered. Its items are read one
// at a time as their answers are written, so it needs no memory beyond the body.
type Batch struct {
	defaults moveRequest
	items    value
	limits   Limits
}

var batchFields = []string{"requests", "defaults"}

// ReadBatch checks a batch as a whole. It keeps a reference to body.
func ReadBatch(body []byte, limits Limits) (*Batch, error) {
	b := &Batch{limits: limits}
	if err := readRequest(body, batchFields, b.set); err != nil {
		return nil, err
	}
	if b.items == nil {
		return nil, missingField("requests", `[{"position":{"moves":"h8"},"move":"i9"}]`)
	}
	return b, nil
}

func (b *Batch) set(name string, field value) error {
	if name == "defaults" {
		return b.readItem(field, &b.defaults)
	}
	if !field.isArray() {
		return field.notA("an array of move requests")
	}
	b.items = field
	if bytes.Count(field, []byte(",")) < b.limits.Items {
		return nil // there cannot be too many, and this is far quicker than counting them
	}
	for i := range field.elements() {
		if i == b.limits.Items {
			return Problemf(TooLarge, "the batch has more than %d requests: split it", b.limits.Items)
		}
	}
	return nil
}

func (b *Batch) readItem(item value, into *moveRequest) error {
	if len(item) > b.limits.RequestBytes {
		return Problemf(TooLarge, "one request may have %d bytes, and this has %d: shorten it", b.limits.RequestBytes, len(item))
	}
	return item.eachField(moveFields, into.set)
}

// chunk is how much of a long answer is gathered before it is written out.
const chunk = 48 << 10

// Answer writes the results to out. It fails only if out does, or ctx ends.
func (b *Batch) Answer(ctx context.Context, out io.Writer, scratch []byte, observe Observer) error {
	w := writer{buf: scratch[:0]}
	w.raw(`{"results":[`)
	for i, item := range b.items.elements() {
		w.next()
		if err := w.spill(ctx, out); err != nil {
			return err
		}
		request := b.defaults
		err := b.readItem(item, &request)
		if err == nil {
			err = request.answer(&w, observe)
		}
		if err != nil {
			w.raw(`{"legal":false,"applied":false,"reason":"invalid_request","error":`)
			w.problem(AsProblem(under("requests", underIndex(i, err))))
			w.raw("}")
		}
	}
	w.raw("]}")
	_, err := out.Write(w.finish())
	return err
}

// spill empties the buffer into out once it holds a chunk. Call it between next and
// the value that follows.
func (w *writer) spill(ctx context.Context, out io.Writer) error {
	if len(w.buf) < chunk {
		return nil
	}
	if _, err := out.Write(w.buf); err != nil {
		return err
	}
	w.buf = w.buf[:0]
	return ctx.Err()
}
