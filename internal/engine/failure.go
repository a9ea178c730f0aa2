package engine

import "fmt"

// A Kind is a way to fail.
type Kind string

// The kinds of failure.
const (
	Crash     Kind = "crash"     // it died, or exited with a status other than 0
	Silence   Kind = "silence"   // it exited with status 0, or closed its output
	Hang      Kind = "hang"      // it ran out of time
	Malformed Kind = "malformed" // it wrote something that is no answer
)

// A Failure says why a program gave no answer. Its text is printable and of bounded length.
type Failure struct {
	Kind Kind
	// Detail completes the sentence "The program …".
	Detail string
	// Refused says that an engine answered ERROR or UNKNOWN.
	Refused bool
}

// Failf returns a failure with a formatted detail.
func Failf(kind Kind, format string, args ...any) *Failure {
	return &Failure{Kind: kind, Detail: fmt.Sprintf(format, args...)}
}

func (f *Failure) Error() string { return "the program " + f.Detail }
