package record

import "github.com/renjud/renjud/pkg/renju/internal/words"

// A Format is a kind of game file. The zero Format is [Auto].
type Format uint8

const (
	// Auto tells the format from the content.
	Auto Format = iota
	// Moves is what people type: lists such as "h8 i9 j6", sheets of them, and links.
	Moves
	// PSQ is the .psq of Piskvork and Gomocup.
	PSQ
	// SGF is the Smart Game Format.
	SGF
	// RIF is the XML of the RenjuNet database.
	RIF
	// SAV is the .sav of Yixin-Board.
	SAV
	// PlayOK is the text that PlayOK, formerly Kurnik, gives for its games.
	PlayOK
	// Lib is a RenLib library: a tree of moves.
	Lib
	// Pos is the binary .pos of RenLib and others.
	Pos
	// C5 is the record of the Chinese computer-games competition.
	C5
	// RenjuOffline is the XML archive of the site of that name.
	RenjuOffline
	// BDT is the .bdt of ShowRenju.
	BDT
)

// A codec is all that the package knows of one format.
type codec struct {
	name string
	// A binary format has claimsFile, which sees the file's first bytes. A text format has
	// claimsLine, which sees one trimmed line, and the text from there on.
	claimsFile func(start []byte) bool
	claimsLine func(line string, rest []byte) bool
	newParser  func(*file) parser

	newEncoder func() encoder // nil for a format that is only read
	holds      features
}

// codecs is the table of formats. Where two claim the same file or line, the later one has it.
var codecs = [...]codec{
	Auto:         {name: "auto"},
	Moves:        {"moves", nil, claimsMoves, byLines(newMovesParser), newMovesEncoder, manyGames | passes | anyLength},
	PSQ:          {"psq", nil, claimsPSQ, byLines(newPSQParser), gameByGame(appendPSQ), anyLength},
	SGF:          {"sgf", nil, claimsSGF, newSGFParser, gameByGame(appendSGF), manyGames | passes | anyLength | setups | anyOrder},
	RIF:          {"rif", nil, claimsRIF, newRIFParser, nil, 0},
	SAV:          {"sav", nil, claimsSAV, byLines(newSAVParser), gameByGame(appendSAV), anyLength},
	PlayOK:       {"playok", nil, claimsPlayOK, byLines(newPlayOKParser), nil, 0},
	Lib:          {"lib", claimsLib, nil, newLibParser, newLibEncoder, manyGames | passes | anyLength},
	Pos:          {"pos", claimsPos, nil, newPosParser, gameByGame(appendPos), 0},
	C5:           {"c5", nil, claimsC5, byLines(newC5Parser), nil, 0},
	RenjuOffline: {"renjuoffline", nil, claimsRenjuOffline, newRenjuOfflineParser, nil, 0},
	BDT:          {"bdt", nil, claimsBDT, byLines(newBDTParser), nil, 0},
}

func (c *codec) isBinary() bool { return c.claimsFile != nil }

var formatNames = namesOfCodecs(func(*codec) bool { return true })

func namesOfCodecs(wanted func(*codec) bool) (names []string) {
	for i := range codecs {
		if wanted(&codecs[i]) {
			names = append(names, codecs[i].name)
		}
	}
	return names
}

// String returns the constant's name in lower case, such as "sgf".
func (f Format) String() string { return words.Name(f, formatNames) }

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a format's name, in any letter case.
func (f *Format) UnmarshalText(text []byte) error {
	return words.Set(f, text, formatNames, Auto, "a format")
}
