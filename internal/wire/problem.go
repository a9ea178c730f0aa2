package wire

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// A Code is the stable name of a kind of problem.
type Code string

// The codes.
const (
	BadJSON            Code = "bad_json"
	NotFound           Code = "not_found"
	MethodNotAllowed   Code = "method_not_allowed"
	Timeout            Code = "timeout"
	TooLarge           Code = "too_large"
	UnknownField       Code = "unknown_field"
	InvalidValue       Code = "invalid_value"
	BadPoint           Code = "bad_point"
	BadBoard           Code = "bad_board"
	ToMoveRequired     Code = "to_move_required"
	ImpossiblePosition Code = "impossible_position"
	IllegalHistory     Code = "illegal_history"
	UnreadableRecord   Code = "unreadable_record"
	RateLimited        Code = "rate_limited"
	Internal           Code = "internal"
	Overloaded         Code = "overloaded"
)

// Status returns the HTTP status that goes with the code.
func (c Code) Status() int {
	switch c {
	case BadJSON:
		return http.StatusBadRequest
	case NotFound:
		return http.StatusNotFound
	case MethodNotAllowed:
		return http.StatusMethodNotAllowed
	case Timeout:
		return http.StatusRequestTimeout
	case TooLarge:
		return http.StatusRequestEntityTooLarge
	case RateLimited:
		return http.StatusTooManyRequests
	case Internal:
		return http.StatusInternalServerError
	case Overloaded:
		return http.StatusServiceUnavailable
	default:
		return http.StatusUnprocessableEntity
	}
}

// A Problem is an error in the form of RFC 9457.
type Problem struct {
	Code    Code
	Detail  string // the cause and the cure
	Pointer string // the JSON pointer of the field at fault, if one is

	ply    int // with reason, for IllegalHistory
	reason renju.Foul
	line   int // for UnreadableRecord
}

// Problemf returns a problem with a formatted detail.
func Problemf(code Code, format string, args ...any) *Problem {
	return &Problem{Code: code, Detail: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string { return p.Detail }

// AsProblem returns the problem in err. Any other error is the server's own fault,
// and its text is not for callers.
func AsProblem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return Problemf(Internal, "the server failed to answer; its log has the cause")
}

// JSON returns the problem as a document.
func (p *Problem) JSON() []byte {
	var w writer
	w.problem(p)
	return w.finish()
}

func (w *writer) problem(p *Problem) {
	w.raw("{")
	w.key("status").number(p.Code.Status())
	w.key("title").word(http.StatusText(p.Code.Status()))
	w.key("code").word(string(p.Code))
	w.key("detail").text(p.Detail)
	if p.Pointer != "" {
		w.key("pointer").text(p.Pointer)
	}
	if p.ply != 0 {
		w.key("ply").number(p.ply)
		w.key("reason").word(p.reason.String())
	}
	if p.line != 0 {
		w.key("line").number(p.line)
	}
	w.raw("}")
}

// under returns err, which may be nil, as a problem inside the named field. Pointers
// are built on the way out, so that a good request pays nothing for them.
func under(field string, err error) error {
	if err == nil {
		return nil
	}
	p := *AsProblem(err)
	p.Pointer = "/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(clip(field)) + p.Pointer
	return &p
}

func underIndex(i int, err error) error { return under(strconv.Itoa(i), err) }

const maxEcho = 80

// clip shortens the caller's text, so that an error stays small whatever it echoes.
func clip(text string) string {
	if len(text) <= maxEcho {
		return text
	}
	return strings.ToValidUTF8(text[:maxEcho], "") + "…"
}
