package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Time     seconds     `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type seconds time.Duration

func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(s).Seconds()), nil
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes the report as JUnit XML, with a test for the protocol and one for each group.
func (r *Report) WriteJUnit(out io.Writer) error {
	const class = "renjud.conform"
	suite := junitSuite{Name: "renjud conform", Tests: len(r.Groups) + 1, Cases: []junitCase{{Class: class, Name: "protocol"}}}
	if b := r.Breakdown; b != nil {
		suite.Errors, suite.Cases[0].Error = 1, &junitProblem{"The program " + b.Detail + ".", b.text()}
	} else if r.Interrupted {
		suite.Errors, suite.Cases[0].Error = 1, &junitProblem{Message: "The run was interrupted."}
	}
	for _, g := range r.Groups {
		c := junitCase{Class: class, Name: g.Name, Time: seconds(g.took)}
		if suite.Time += c.Time; g.Failed > g.Known {
			suite.Failures, c.Failure = suite.Failures+1, r.junitFailure(g)
		} else if g.Boards == 0 {
			suite.Skipped, c.Skipped = suite.Skipped+1, &junitProblem{Message: "no " + r.noun() + " was answered"}
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(out, xml.Header+string(text)+"\n")
	}
	return err
}

func (r *Report) junitFailure(g *Group) *junitProblem {
	message, texts := g.text(r.noun()), []string{}
	for _, f := range r.Findings {
		if slices.Contains(f.Groups, g.Name) {
			message, texts = message+"; "+f.Title, append(texts, f.text(r.noun()))
		}
	}
	return &junitProblem{message, strings.Join(texts, "\n")}
}
