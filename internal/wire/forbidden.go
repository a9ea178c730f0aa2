package wire

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"unsafe"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/pkg/renju"
)

// A ForbiddenRequest is the body of /v1/forbidden.
type ForbiddenRequest struct {
	Boards boardList `json:"boards"`
	referee.Options
}

type boardList struct {
	limits Limits
	yield  Yield
	boards []renju.Board // nil if the field is left out
}

// ReadForbidden reads a request to /v1/forbidden.
func (api *API) ReadForbidden(yield Yield, body []byte) (*ForbiddenRequest, error) {
	read := func(doc []byte, boards []renju.Board) (*ForbiddenRequest, error) {
		r := &ForbiddenRequest{Boards: boardList{api.Limits, yield, boards}}
		if err := checkSyntax(yield, doc); err != nil {
			return nil, err
		}
		if err := cmp.Or(decode(doc, r), api.Check.whole(&r.Options)); err != nil {
			return nil, err
		}
		if r.Boards.boards == nil {
			return nil, referee.Under("/boards", referee.Missing("boards"))
		}
		return r, nil
	}
	doc := document(body)
	if boards, rest := cutPlainBoards(doc, api.Limits.Items); boards != nil {
		if r, err := read(rest, boards); err == nil {
			return r, nil
		}
	}
	return read(doc, nil)
}

// cutPlainBoards takes the boards out of a document, if each is 225 bytes between quotes, and
// returns it with an empty array in their place. That saves two passes of the JSON decoder,
// which would nearly treble the cost in BenchmarkForbidden. If the rest is a good request, then so was the whole.
func cutPlainBoards(doc []byte, most int) (boards []renju.Board, rest []byte) {
	const quoted = 1 + renju.Size*renju.Size + 1
	_, array, _ := bytes.Cut(doc, []byte(`"boards"`))
	array = after(after(array, ':'), '[')
	head := doc[:len(doc)-len(array)]
	boards = make([]renju.Board, 0, min(len(array)/quoted, most))
	for len(boards) < most && len(array) > quoted && array[0] == '"' && array[quoted-1] == '"' {
		board, err := renju.ParseBoard(unsafe.String(&array[1], quoted-2))
		if err != nil {
			break
		}
		boards, array = append(boards, board), array[quoted:]
		if after(array, ']') != nil {
			return boards, slices.Concat(head, array)
		}
		array = after(array, ',')
	}
	return nil, nil
}

// after returns what follows a mark and the spaces round it, or nil if text does not begin with that.
func after(text []byte, mark byte) []byte {
	skipSpaces := func() {
		for len(text) > 0 && (text[0] == ' ' || text[0] == '\n' || text[0] == '\r' || text[0] == '\t') {
			text = text[1:]
		}
	}
	if skipSpaces(); len(text) == 0 || text[0] != mark {
		return nil
	}
	text = text[1:]
	skipSpaces()
	return text
}

// UnmarshalJSONFrom adds the boards of an array, which is well formed.
func (l *boardList) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	switch dec.PeekKind() {
	case 'n':
		return dec.SkipValue()
	case '[':
	default:
		return refuse(dec, "an array of boards, each a string of 225 points")
	}
	if l.boards == nil {
		l.boards = []renju.Board{}
	}
	return eachElement(dec, func() error {
		if most := l.limits.Items; len(l.boards) == most {
			return &json.SemanticError{JSONPointer: "/boards", Err: referee.Problemf(referee.TooLarge, "there are more than %d boards: split them", most)}
		}
		l.boards = append(l.boards, renju.Board{})
		return cmp.Or(l.yield(), decodeBy(dec, &l.boards[len(l.boards)-1], l.readBoard))
	})
}

func (l *boardList) readBoard(value jsontext.Value) (board renju.Board, err error) {
	switch {
	case value.Kind() != '"':
		return board, referee.Problemf(referee.BadBoard, "found %s where there must be a board: a string of 225 points", echo(value))
	case len(value) > l.limits.ItemBytes:
		return board, referee.Problemf(referee.TooLarge, "one board may have %d bytes, and this has %d: give 225 points", l.limits.ItemBytes, len(value))
	}
	if board, err = renju.ParseBoard(string(unquote(value))); err != nil {
		return board, referee.Problemf(referee.BadBoard, "%v", err)
	}
	return board, nil
}

// Len returns the number of boards.
func (r *ForbiddenRequest) Len() int { return len(r.Boards.boards) }

// Answer writes the marks as a stream, with scratch as its buffer. It fails only if out or the request's yield does.
func (r *ForbiddenRequest) Answer(out io.Writer, scratch []byte) error {
	w := NewWriter(scratch[:0], r.Notation)
	w.Open()
	return w.Key("marks").Stream(r.Boards.yield, out, r.Len(), func(i int) error {
		w.raw(`"`)
		w.buf = diagram.AppendMarks(w.buf, r.Boards.boards[i].WithRules(r.Rules))
		w.raw(`"`)
		return nil
	})
}
