package suite

import (
	"strconv"

	"github.com/renjud/renjud/pkg/renju"
)

// A Verb is the first word of a command.
type Verb string

// The verbs of the game protocol.
const (
	New       Verb = "new"
	Play      Verb = "play"
	Undo      Verb = "undo"
	Forbidden Verb = "forbidden"
)

// A Command is one line of the game protocol.
type Command struct {
	Verb Verb
	// X and Y are where to play, which may be off the board.
	X, Y int8
}

func (c Command) String() string {
	if c.Verb == Play {
		return "play " + strconv.Itoa(int(c.X)) + "," + strconv.Itoa(int(c.Y))
	}
	return string(c.Verb)
}

// Point returns where c plays, or [renju.NoPoint].
func (c Command) Point() renju.Point {
	if c.Verb != Play {
		return renju.NoPoint
	}
	return renju.PointXY(int(c.X), int(c.Y))
}

// A script is a list of commands.
type script = []Command

var (
	start = script{{Verb: New}}
	undo  = script{{Verb: Undo}}
	marks = script{{Verb: Forbidden}}
)

func playAt(x, y int) script { return script{{Play, int8(x), int8(y)}} }

func plays(points ...renju.Point) (s script) {
	for _, p := range points {
		s = append(s, playAt(p.XY())...)
	}
	return s
}

// moves returns the script for a list such as "h8 i9".
func moves(list string) script {
	points, err := renju.ParseMoves(list)
	if err != nil {
		panic(err)
	}
	return plays(points...)
}
