package opening

import "github.com/renjud/renjud/pkg/renju"

// An Opening is one of the 26 ways to place the first three stones.
type Opening struct {
	// Code is "D1" to "D13" for the direct openings, where stone 2 is beside stone 1,
	// and "I1" to "I13" for the indirect ones, where it is diagonally next to it.
	Code string
	// Name is the Japanese name in plain Latin letters, such as "Kagetsu".
	Name string
}

// Identify names the opening that moves begin with, in any orientation. It reports
// false unless they begin with h8, a stone in the central 3×3 and one in the central
// 5×5. It allocates nothing.
func Identify(moves []renju.Point) (Opening, bool) {
	if len(moves) < 3 || moves[0] != renju.PointXY(centre, centre) || !moves[1].OnBoard() || !moves[2].OnBoard() {
		return Opening{}, false
	}
	second, third := offsetOf(moves[1]), offsetOf(moves[2])
	if second.distance() > 1 || third.distance() > 2 {
		return Opening{}, false
	}
	opening := *everyOrientation.at(second, third)
	return opening, opening.Code != ""
}

// An index finds an opening by stone 2, in the central 3×3, and stone 3, in the 5×5.
// Where two stones would share a point it has the zero Opening.
type index [3][3][5][5]Opening

func (x *index) at(second, third offset) *Opening {
	return &x[second.x+1][second.y+1][third.x+2][third.y+2]
}

var everyOrientation = func() (x index) {
	for _, entry := range openings {
		second, third := renju.MustParsePoint(entry.second), renju.MustParsePoint(entry.third)
		for o := range renju.Orientations {
			*x.at(offsetOf(o.Point(second)), offsetOf(o.Point(third))) = entry.Opening
		}
	}
	return x
}()

var openings = []struct {
	second, third string
	Opening
}{
	{"h9", "h10", Opening{"D1", "Kansei"}},
	{"h9", "i10", Opening{"D2", "Keigetsu"}},
	{"h9", "j10", Opening{"D3", "Sosei"}},
	{"h9", "i9", Opening{"D4", "Kagetsu"}},
	{"h9", "j9", Opening{"D5", "Zangetsu"}},
	{"h9", "i8", Opening{"D6", "Ugetsu"}},
	{"h9", "j8", Opening{"D7", "Kinsei"}},
	{"h9", "h7", Opening{"D8", "Shogetsu"}},
	{"h9", "i7", Opening{"D9", "Kyugetsu"}},
	{"h9", "j7", Opening{"D10", "Shingetsu"}},
	{"h9", "h6", Opening{"D11", "Zuisei"}},
	{"h9", "i6", Opening{"D12", "Sangetsu"}},
	{"h9", "j6", Opening{"D13", "Yusei"}},
	{"i9", "j10", Opening{"I1", "Chosei"}},
	{"i9", "j9", Opening{"I2", "Kyogetsu"}},
	{"i9", "j8", Opening{"I3", "Kosei"}},
	{"i9", "j7", Opening{"I4", "Suigetsu"}},
	{"i9", "j6", Opening{"I5", "Ryusei"}},
	{"i9", "i8", Opening{"I6", "Ungetsu"}},
	{"i9", "i7", Opening{"I7", "Hogetsu"}},
	{"i9", "i6", Opening{"I8", "Rangetsu"}},
	{"i9", "h7", Opening{"I9", "Gingetsu"}},
	{"i9", "h6", Opening{"I10", "Myojo"}},
	{"i9", "g7", Opening{"I11", "Shagetsu"}},
	{"i9", "g6", Opening{"I12", "Meigetsu"}},
	{"i9", "f6", Opening{"I13", "Suisei"}},
}
