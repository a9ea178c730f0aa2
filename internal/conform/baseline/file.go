package baseline

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/transform"

	"github.com/renjud/renjud/internal/text"
)

const (
	signature = "renjud baseline"
	version   = "1"
)

// Text returns the baseline as a file.
func (b *Baseline) Text() string {
	head := []string{
		"# What fails today. renjud conform --baseline lets these pass, and --write-baseline writes them again.",
		signature + " " + version, "flags " + b.origin.Flags, "suite " + b.origin.Suite, "",
	}
	return strings.Join(append(head, b.Lines()...), "\n") + "\n"
}

var errNoBaseline = errors.New("this is not a baseline: make one with --write-baseline")

// Read reads a file that [Baseline.Text] wrote, and an editor may have saved again.
func Read(in io.Reader) (*Baseline, error) {
	var b *Baseline
	lines := text.NewLineReader(transform.NewReader(in, text.Decoder()), 16<<20)
	for n := 1; ; n++ {
		line, cut, err := lines.Next()
		switch line = strings.Join(strings.Fields(line), " "); {
		case errors.Is(err, io.EOF) && b == nil:
			return nil, errNoBaseline
		case errors.Is(err, io.EOF):
			return b, nil
		case err != nil:
			return nil, err
		case cut:
			err = errNoBaseline
		case line == "" || line[0] == '#':
		case b == nil:
			b, err = New(Origin{}, nil), checkVersion(line)
		default:
			err = b.readLine(line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	}
}

func checkVersion(line string) error {
	stated, ok := strings.CutPrefix(line, signature+" ")
	if !ok {
		return errNoBaseline
	}
	if stated != version {
		return fmt.Errorf("the baseline has version %q, and this renjud reads only version %s", text.Echo(stated), version)
	}
	return nil
}

var spanForm = regexp.MustCompile(`^(\d{1,9})(?:-(\d{1,9}))?$`)

func (b *Baseline) readLine(line string) error {
	switch key, value, _ := strings.Cut(line, " "); key {
	case "flags":
		b.origin.Flags = value
		return nil
	case "suite":
		b.origin.Suite = value
		return nil
	}
	malformed := fmt.Errorf(`%q is not a name and its numbers, like "overline: xxxXxx #1-4 #7"`, text.Echo(line))
	name, numbers, _ := strings.Cut(line, " #")
	for part := range strings.SplitSeq(numbers, " #") {
		match := spanForm.FindStringSubmatch(part)
		if match == nil {
			return malformed
		}
		first, _ := strconv.Atoi(match[1])
		last, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
		if last < first {
			return malformed
		}
		b.spans[name] = append(b.spans[name], span{first, last})
	}
	return nil
}
