package wire

import (
	"cmp"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
)

// A BatchRequest is the body of /v1/batch. Both fields are read into one batch.
type BatchRequest struct {
	Requests batchItems    `json:"requests"`
	Defaults batchDefaults `json:"defaults"`
}

type (
	batchItems    struct{ *batch }
	batchDefaults struct{ *batch }
)

// A batch is a request to /v1/batch that is sound as a whole. Its items need not be.
type batch struct {
	Limits Limits
	source
	defaults referee.MoveRequest
	items    []item // nil if the field is left out
	decoded  bool   // whether the items have their requests, or only their text
}

type item struct {
	text    []byte
	request referee.MoveRequest
}

// readBatch tries to decode all items in one pass, which is a tenth quicker. The library
// cannot go on after a bad one, so a batch that has any is read again, and only cut
// into items, which are then decoded one by one.
func readBatch(yield Yield, limits Limits, doc []byte) (*batch, error) {
	b := &batch{Limits: limits, source: source{yield: yield, doc: doc}, decoded: true}
	b.allow(0, limits.ItemBytes)
	if json.UnmarshalRead(&b.source, b.fields(), decoding) != nil || b.items == nil {
		b = &batch{Limits: limits, source: source{yield: yield, doc: doc}}
		if err := decode(doc, b.fields()); err != nil {
			return nil, cmp.Or(checkSyntax(yield, doc), err)
		}
	}
	if b.items == nil {
		return nil, referee.Under("/requests", referee.Missing("requests"))
	}
	return b, nil
}

func (b *batch) fields() *BatchRequest { return &BatchRequest{batchItems{b}, batchDefaults{b}} }

func (b *batch) readItem(text []byte, into *referee.MoveRequest, judge func(Check, any) error) error {
	if most := b.Limits.ItemBytes; len(text) > most {
		return referee.Problemf(referee.TooLarge, "one request may have %d bytes, and this has %d: shorten it", most, len(text))
	}
	return read(text, into, b.Limits.PlainCheck, judge)
}

func (b batchDefaults) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	text, err := b.skip(dec)
	if err != nil || text.Kind() == 'n' {
		return err
	}
	b.decoded = b.decoded && b.items == nil // those that came before had no defaults to start from
	return b.readItem(text, &b.defaults, Check.part)
}

// UnmarshalJSONFrom counts the items as it goes, since millions of tiny ones fit in a body.
func (b batchItems) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '[' {
		value, err := b.skip(dec)
		if err != nil || value.Kind() == 'n' {
			return err
		}
		return notA(value, "an array of move requests")
	}
	b.items = make([]item, 0, min(len(b.doc)/100, b.Limits.Items))
	return eachElement(dec, func() (err error) {
		if most := b.Limits.Items; len(b.items) == most {
			return &json.SemanticError{
				JSONPointer: "/requests", Err: referee.Problemf(referee.TooLarge, "the batch has more than %d requests: split it", most),
			}
		}
		b.items = append(b.items, item{request: b.defaults})
		next := &b.items[len(b.items)-1]
		if b.decoded {
			return b.decodeItem(dec, next)
		}
		next.text, err = b.skip(dec)
		return err
	})
}

var errBadItem = errors.New("an item is no object, or is too long")

func (b *batch) decodeItem(dec *jsontext.Decoder, into *item) error {
	start := dec.InputOffset()
	b.allow(start, b.Limits.ItemBytes)
	if err := json.UnmarshalDecode(dec, &into.request); err != nil {
		return err
	}
	if into.text = b.between(start, dec.InputOffset()); into.text[0] != '{' || len(into.text) > b.Limits.ItemBytes {
		return errBadItem
	}
	return nil
}
