package audit

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A Target is a format to write, and how its files are known. The zero Target is none.
type Target struct {
	Format            record.Format
	Ending, MediaType string
	// OneGame says that a file holds no more.
	OneGame bool
}

const (
	plainText = "text/plain; charset=utf-8"
	binary    = "application/octet-stream"
)

var targets = []Target{
	{record.SGF, ".sgf", "application/x-go-sgf; charset=utf-8", false},
	{record.PSQ, ".psq", plainText, true},
	{record.Moves, ".txt", plainText, false},
	{record.Lib, ".lib", binary, false},
	{record.Pos, ".pos", binary, true},
	{record.SAV, ".sav", plainText, true},
}

// UnmarshalText reads a format's name, in any letter case.
func (t *Target) UnmarshalText(name []byte) error {
	for _, target := range targets {
		if target.Format.String() == text.Fold(name) {
			*t = target
			return nil
		}
	}
	return fmt.Errorf("%q is not a format that can be written: use %s", text.Echo(string(name)), targetNames())
}

func targetNames() string {
	var names []string
	for _, target := range targets {
		names = append(names, target.Format.String())
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
