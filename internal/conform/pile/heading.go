package pile

import "github.com/renjud/renjud/internal/conform/report"

// A Heading is what failures are grouped under: a cause, or failing that a symptom.
type Heading struct {
	ID, Title, Advice string
	Certainty         Certainty
}

// A Certainty says how well a heading accounts for its failures.
type Certainty int

// The certainties, from the least.
const (
	IsSymptom Certainty = iota
	IsLikely
	IsDiagnosis
)

// Symptom returns a heading that says what is wrong, and makes no guess at why.
func Symptom(id, title string) Heading { return Heading{ID: id, Title: title} }

// Diagnosis returns a heading that names a cause.
func Diagnosis(id, title, advice string) Heading { return Heading{id, title, advice, IsDiagnosis} }

// Finding returns one with the heading, and no failures yet.
func (h Heading) Finding() *report.Finding {
	return &report.Finding{ID: h.ID, Diagnosed: h.Certainty == IsDiagnosis, Likely: h.Certainty == IsLikely, Title: h.Title, Advice: h.Advice}
}
