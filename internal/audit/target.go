package audit

import (
	"fmt"
	"strings"

	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A Target is a format to write. The zero Target is none.
type Target struct{ record.Target }

// UnmarshalText reads a format's name, in any letter case.
func (t *Target) UnmarshalText(name []byte) error {
	for _, t.Target = range record.Targets() {
		if t.Format.String() == text.Fold(name) {
			return nil
		}
	}
	return fmt.Errorf("%q is not a format that can be written: use %s", text.Echo(string(name)), TargetNames())
}

// TargetNames lists the formats that can be written, as "a, b or c".
func TargetNames() string {
	var names []string
	for _, target := range record.Targets() {
		names = append(names, target.Format.String())
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
