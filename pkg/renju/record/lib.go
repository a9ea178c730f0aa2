package record

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
	"github.com/renjud/renjud/pkg/renju/record/internal/source"
)

// A RenLib library is a header and then the nodes of a tree, depth first. A node is a byte
// for its point and a byte of flags, and then whatever text the flags announce.
const (
	libMagic  = "\xFFRenLib\xFF"
	libHeader = libMagic + "\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF" // version 3.4
	libCenter = 0x78

	libSibling    = 0x80 // a sibling comes later
	libLeaf       = 0x40
	libOldComment = 0x20
	libComment    = 0x08
	libNoMove     = 0x02 // the node only holds a label
	libMoreFlags  = 0x01 // two more bytes of flags follow
	libLabel      = 0x01 // in the second of those
)

// claimsLib goes by the header. An old library has none, and starts with h8.
func claimsLib(start []byte) bool {
	if bytes.HasPrefix(start, []byte(libMagic)) {
		return true
	}
	if len(start) < 2 || start[0] != libCenter || start[1]&^(libSibling|libComment) != 0 {
		return false
	}
	p := libParser{variations: true, data: source.Binary(bytes.NewReader(start), nil), started: true}
	_, err := p.next()
	return err == nil && p.sawLeaf && (len(p.forks) > 0 || len(p.data.Peek(2)) < 2)
}

// A libParser reads the lines of a library, from the root to each leaf.
type libParser struct {
	data       *source.Source
	variations bool

	path  []renju.Point // to the last node; NoPoint stands for a node that is no move
	forks []int         // the lengths of path at which later siblings go on
	// unreported says that path holds a move which no line has had yet.
	unreported             bool
	nodes, lines           int
	started, sawLeaf, done bool
}

func newLibParser(f *file) parser { return &libParser{data: f.text, variations: f.variations} }

func (p *libParser) next() (Game, error) {
	if p.done {
		return Game{}, io.EOF
	}
	found, err := p.findLine()
	if p.done = p.done || err != nil || !p.variations; err != nil {
		return Game{}, source.Place{Line: 1}.Wrap(err)
	}
	if !found && p.lines > 0 {
		return Game{}, io.EOF
	}
	p.lines++
	if !p.variations {
		defer p.survey()
	}
	game := newGame(1)
	for _, point := range p.path {
		if point != renju.NoPoint {
			game.Moves = append(game.Moves, Move{Point: point})
		}
	}
	return game, nil
}

// survey reads on past the main line, only to see whether there are comments and variations. Damage there is no fault.
func (p *libParser) survey() {
	for !p.data.HadComments || !p.data.HadVariations {
		if found, err := p.findLine(); !found || err != nil {
			return
		}
		p.data.HadVariations = true
	}
}

func (p *libParser) readHeader() error {
	switch header := p.data.PeekAtMost(len(libHeader)); {
	case len(header) > 0 && header[0] == libCenter:
		return nil
	case !bytes.HasPrefix(header, []byte(libMagic)):
		return errors.New(`a RenLib library must start with the byte FF and "RenLib"`)
	case len(header) < len(libHeader):
		return errors.New("the RenLib library is cut short in its header")
	case string(header[len(libMagic):][:2]) > libHeader[len(libMagic):][:2]:
		return fmt.Errorf("the RenLib library has version %d.%d, and only those up to 3.4 can be read", header[len(libMagic)], header[len(libMagic)+1])
	}
	p.data.Skip(len(libHeader))
	return nil
}

// findLine reads until path is a line that ends in a move with no moves below it.
func (p *libParser) findLine() (found bool, err error) {
	if !p.started {
		if p.started, err = true, p.readHeader(); err != nil {
			return false, err
		}
	}
	for atLeaf := p.sawLeaf; ; {
		// A partial save leaves flags for nodes that never come, and an odd last byte is a stray line feed.
		if len(p.data.Peek(2)) < 2 {
			found, p.done, p.unreported = p.unreported, true, false
			return found, nil
		}
		if atLeaf {
			if found, err := p.backUp(); found || err != nil {
				return found, err
			}
		}
		if atLeaf, err = p.readNode(); err != nil {
			return false, fmt.Errorf("node %d of the RenLib library: %w", p.nodes, err)
		}
		p.sawLeaf = atLeaf
	}
}

// backUp goes from a leaf to where the next node belongs, unless that would drop a line
// which is yet to be reported.
func (p *libParser) backUp() (found bool, err error) {
	fork := 0
	if len(p.forks) > 0 {
		fork = p.forks[len(p.forks)-1]
	}
	if p.unreported && slices.ContainsFunc(p.path[fork:], func(q renju.Point) bool { return q != renju.NoPoint }) {
		p.unreported = false
		return true, nil
	}
	if len(p.forks) == 0 {
		return false, errors.New("the RenLib library goes on after its last line has ended: it is damaged, or two files are joined")
	}
	p.path, p.forks = p.path[:fork], p.forks[:len(p.forks)-1]
	return false, nil
}

func (p *libParser) readNode() (isLeaf bool, err error) {
	code, flags := p.takePair()
	point := renju.PointXY(int(code&0x0F)-1, int(code>>4))
	switch p.nodes++; {
	case flags&libNoMove != 0, code == 0 && p.nodes == 1: // a label, or the root
		point = renju.NoPoint
	case code == 0:
		point = renju.Pass
	case point == renju.NoPoint:
		return false, fmt.Errorf("the byte %02X is %w, so the file is damaged", code, renju.ErrOffBoard)
	}
	if flags&libSibling != 0 {
		p.forks = append(p.forks, len(p.path))
	}
	p.path, p.unreported = append(p.path, point), p.unreported || point != renju.NoPoint
	if len(p.path) > source.MaxMoves && (p.path[0] != renju.NoPoint || len(p.path) > source.MaxMoves+1) {
		return false, source.ErrTooManyMoves
	}
	return flags&libLeaf != 0, p.skipTexts(flags)
}

// takePair consumes two bytes. Past the end they are zero.
func (p *libParser) takePair() (first, second byte) {
	var pair [2]byte
	p.data.Skip(copy(pair[:], p.data.Peek(2)))
	return pair[0], pair[1]
}

// skipTexts passes over what follows a node: more flags, a comment and a label.
func (p *libParser) skipTexts(flags byte) (err error) {
	var more byte
	if flags&libMoreFlags != 0 {
		_, more = p.takePair()
	}
	p.data.HadComments = p.data.HadComments || flags&(libComment|libOldComment) != 0 || more&libLabel != 0
	isZero := func(c byte) bool { return c == 0 }
	switch {
	case flags&libComment != 0:
		err = p.skipText(isZero)
	case flags&libOldComment != 0:
		err = p.skipText(scan.IsHigh)
	}
	if err == nil && more&libLabel != 0 {
		err = p.skipText(isZero)
	}
	return err
}

func (p *libParser) skipText(ends func(byte) bool) error {
	for len(p.data.Peek(1)) > 0 {
		if first, second := p.takePair(); ends(first) || ends(second) {
			return nil
		}
	}
	return errors.New("the file ends inside a comment, so it is cut short or damaged")
}

// A libEncoder gathers games, each as the codes of its points, and writes their tree at the end.
type libEncoder struct{ lines [][]byte }

func newLibEncoder() encoder { return &libEncoder{} }

func (e *libEncoder) appendGame(dst []byte, game *Game) []byte {
	line := make([]byte, len(game.Moves))
	for i, move := range game.Moves {
		if x, y := move.Point.XY(); move.Point != renju.Pass {
			line[i] = byte(y<<4 | (x + 1))
		}
	}
	e.lines = append(e.lines, line)
	return dst
}

func (e *libEncoder) finish(output io.Writer) error {
	out := bufio.NewWriter(output) // which keeps its first error for Flush
	_, _ = out.WriteString(libHeader)
	writeLibNode(out, 0, 0, e.lines)
	return out.Flush()
}

// writeLibNode writes a node, and below it the lines that go on from there. Its children
// come in the order in which the lines first have them.
func writeLibNode(out *bufio.Writer, code, flags byte, lines [][]byte) {
	if lines = slices.DeleteFunc(lines, func(line []byte) bool { return len(line) == 0 }); len(lines) == 0 {
		flags |= libLeaf
	}
	_, _ = out.WriteByte(code), out.WriteByte(flags)
	for len(lines) > 0 {
		child, flags := lines[0][0], byte(0)
		var others [][]byte
		below := lines[:0]
		for _, line := range lines {
			if line[0] == child {
				below = append(below, line[1:])
			} else {
				others, flags = append(others, line), libSibling
			}
		}
		writeLibNode(out, child, flags, below)
		lines = lines[len(below):]
		copy(lines, others)
	}
}
