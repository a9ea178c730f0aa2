package wire

import (
	"strings"
	"unicode"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/renjud/renjud/internal/referee"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
)

const aPoint = `a point in a string, like "h8" or "7,7"`

// readPoint reads a point on the board, or a pass.
func readPoint(value jsontext.Value) (renju.Point, error) {
	if value.Kind() != '"' {
		return renju.NoPoint, notA(value, aPoint)
	}
	p, err := renju.ParsePoint(string(unquote(value)))
	if err != nil {
		return p, referee.Problemf(referee.BadPoint, "%v", err)
	}
	return p, nil
}

func readCandidate(value jsontext.Value) (referee.Candidate, error) {
	if value.Kind() != '"' {
		return referee.Candidate{}, notA(value, aPoint)
	}
	return referee.ParseCandidate(string(unquote(value)))
}

func readCandidatePoint(value jsontext.Value) (renju.Point, error) {
	candidate, err := readCandidate(value)
	return candidate.Point, err
}

func decodeMoves(dec *jsontext.Decoder, into *referee.History) error {
	if dec.PeekKind() != '[' {
		return decodeBy(dec, into, readHistoryInString)
	}
	*into = referee.History{}
	return decodePoints(dec, &into.Points, readPoint)
}

func decodeCandidates(dec *jsontext.Decoder, into *referee.Candidates) error {
	return decodePoints(dec, (*referee.Points)(into), readCandidatePoint)
}

func decodeStones(dec *jsontext.Decoder, into *referee.Stones) error {
	into.Order = int(dec.InputOffset())
	return decodePoints(dec, &into.Points, readPoint)
}

// decodePoints reads points from one string, or from an array with the given function.
func decodePoints(dec *jsontext.Decoder, into *referee.Points, read func(jsontext.Value) (renju.Point, error)) error {
	if dec.PeekKind() != '[' {
		return decodeBy(dec, into, readPointsInString)
	}
	*into = make(referee.Points, 0, 64)
	return eachElement(dec, func() error {
		*into = append(*into, renju.NoPoint)
		return decodeBy(dec, &(*into)[len(*into)-1], read)
	})
}

func readPointsInString(value jsontext.Value) (referee.Points, error) {
	history, err := readHistoryInString(value)
	return history.Points, err
}

func readHistoryInString(value jsontext.Value) (referee.History, error) {
	if value.Kind() != '"' {
		return referee.History{}, notA(value, `points in a string or an array, like "h8 i9" or ["h8","i9"]`)
	}
	// A copy of every history would cost a batch a thirtieth of its speed. Nothing below keeps the text.
	unquoted := unquote(value)
	list := unsafe.String(unsafe.SliceData(unquoted), len(unquoted))
	switch history, err := referee.ParseHistory(list); {
	case err == nil:
		return history, nil
	case startsWithXY(text.Echo(list)):
		return referee.History{}, referee.Problemf(referee.BadPoint, `a list of x,y points must be an array, like ["7,7","8,6"]`)
	default:
		return referee.History{}, referee.Problemf(referee.BadPoint, "%v", err)
	}
}

// startsWithXY reports whether the first thing in a list, after any brackets, is two numbers and a comma.
func startsWithXY(list string) bool {
	x, y, _ := strings.Cut(strings.ReplaceAll(list, "，", ","), ",")
	x = strings.TrimFunc(x, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return x != "" && strings.TrimFunc(x, unicode.IsDigit) == "" && strings.IndexFunc(strings.TrimSpace(y), unicode.IsDigit) == 0
}
