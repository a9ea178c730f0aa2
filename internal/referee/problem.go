package referee

import (
	"errors"
	"fmt"

	"github.com/renjud/renjud/pkg/renju"
)

// A Code is the stable name of a kind of problem.
type Code string

// The codes.
const (
	BadJSON             Code = "bad_json"
	NotFound            Code = "not_found"
	MethodNotAllowed    Code = "method_not_allowed"
	Timeout             Code = "timeout"
	TooLarge            Code = "too_large"
	UnsupportedEncoding Code = "unsupported_encoding"
	UnknownField        Code = "unknown_field"
	InvalidValue        Code = "invalid_value"
	BadPoint            Code = "bad_point"
	BadBoard            Code = "bad_board"
	ToMoveRequired      Code = "to_move_required"
	ImpossiblePosition  Code = "impossible_position"
	IllegalHistory      Code = "illegal_history"
	UnreadableRecord    Code = "unreadable_record"
	RateLimited         Code = "rate_limited"
	Internal            Code = "internal"
	Overloaded          Code = "overloaded"
)

// A Problem says why there was nothing to judge.
type Problem struct {
	Code Code
	// Cause is worded for any caller, so it names no field of JSON.
	Cause string
	// Advice says how to mend a request in JSON. It may be empty.
	Advice string
	// Pointer is the JSON pointer of the field at fault, if one is.
	Pointer string

	Ply    int // with Reason, for IllegalHistory
	Reason renju.Foul
	Line   int // of a game file
}

// Problemf returns a problem with a formatted cause.
func Problemf(code Code, format string, args ...any) *Problem {
	return &Problem{Code: code, Cause: fmt.Sprintf(format, args...)}
}

func (p *Problem) advise(format string, args ...any) *Problem {
	p.Advice = fmt.Sprintf(format, args...)
	return p
}

// Error returns the cause and the advice.
func (p *Problem) Error() string {
	if p.Advice == "" {
		return p.Cause
	}
	return p.Cause + ": " + p.Advice
}

// AsProblem returns the problem in err. Any other error is the server's own fault,
// and its text is not for callers.
func AsProblem(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return Problemf(Internal, "the server failed to answer; its log has the cause")
}

// Under puts a pointer in front of a problem's own. Any other error, and nil, passes
// unchanged. Pointers are built on the way out, so a good request pays nothing for them.
func Under(pointer string, err error) error {
	problem, ok := errors.AsType[*Problem](err)
	if !ok {
		return err
	}
	moved := *problem
	moved.Pointer = pointer + problem.Pointer
	return &moved
}

// Missing returns the problem of a field that must be given.
func Missing(field string) *Problem {
	p := Problemf(InvalidValue, "%q is missing", field)
	if example, ok := examples[field]; ok {
		return p.advise("give it like %q:%s", field, example)
	}
	return p
}

var examples = map[string]string{
	"position":  `{"moves":"h8 i9"}`,
	"move":      `"h8"`,
	"requests":  `[{"position":{"moves":"h8"},"move":"i9"}]`,
	"boards":    `["…"], with 225 of . x o in each`,
	"record":    `"h8 i9 j6"`,
	"procedure": `"taraguchi-10"`,
	"type":      `"move"`,
	"point":     `"h8"`,
	"points":    `["g8","j9"]`,
	"swap":      "false",
	"find":      `"wins"`,
	"count":     "2",
}
