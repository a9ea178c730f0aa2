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
	// A binary format has claimsFile, which sees the file's first bytes. A text format has claimsLine, which sees one
	// trimmed line and the text from there on. If it has confirms too, that must agree, and is asked only once.
	claimsFile func(start []byte) bool
	claimsLine func(line string, rest []byte) bool
	confirms   func(text []byte) bool
	newParser  func(*file) parser

	// These are only for a format that is written.
	newEncoder           func() encoder
	extension, mediaType string
	holds                features
}

const (
	plainText = "text/plain; charset=utf-8"
	anyBytes  = "application/octet-stream"
)

// codecs is the table of formats. Where two claim the same file or line, the later one has it.
var codecs = [...]codec{
	Auto: {name: "auto"},
	Moves: {
		name: "moves", claimsLine: claimsMoves, newParser: byLines(newMovesParser),
		newEncoder: newMovesEncoder, extension: ".txt", mediaType: plainText, holds: manyGames | passes | anyLength | results | ruleSets,
	},
	PSQ: {
		name: "psq", claimsLine: claimsPSQ, newParser: byLines(newPSQParser),
		newEncoder: gameByGame(appendPSQ), extension: ".psq", mediaType: plainText, holds: anyLength | names | ruleSets,
	},
	SGF: {
		name: "sgf", claimsLine: claimsSGF, newParser: newSGFParser,
		newEncoder: gameByGame(appendSGF), extension: ".sgf", mediaType: "application/x-go-sgf; charset=utf-8", holds: everything,
	},
	RIF: {name: "rif", claimsLine: claimsRIF, newParser: newRIFParser},
	SAV: {
		name: "sav", claimsLine: claimsSAV, newParser: byLines(newSAVParser),
		newEncoder: gameByGame(appendSAV), extension: ".sav", mediaType: plainText, holds: anyLength,
	},
	PlayOK: {name: "playok", claimsLine: claimsPlayOK, confirms: hasPlayOKSign, newParser: byLines(newPlayOKParser)},
	Lib: {
		name: "lib", claimsFile: claimsLib, newParser: newLibParser,
		newEncoder: newLibEncoder, extension: ".lib", mediaType: anyBytes, holds: manyGames | passes | anyLength,
	},
	Pos: {
		name: "pos", claimsFile: claimsPos, newParser: newPosParser,
		newEncoder: gameByGame(appendPos), extension: ".pos", mediaType: anyBytes,
	},
	C5:           {name: "c5", claimsLine: claimsC5, newParser: byLines(newC5Parser)},
	RenjuOffline: {name: "renjuoffline", claimsLine: claimsRenjuOffline, confirms: hasBoardTag, newParser: newRenjuOfflineParser},
	BDT:          {name: "bdt", claimsLine: claimsBDT, newParser: byLines(newBDTParser)},
}

func (c *codec) isBinary() bool { return c.claimsFile != nil }

var formatNames = namesOfCodecs(func(*codec) bool { return true })

func namesOfCodecs(wanted func(*codec) bool) (found []string) {
	for i := range codecs {
		if wanted(&codecs[i]) {
			found = append(found, codecs[i].name)
		}
	}
	return found
}

// A Target is a format that can be written, and how its files are known.
type Target struct {
	Format Format
	// Extension starts with its full stop.
	Extension, MediaType string
	// OneGame says that a file holds no more.
	OneGame bool
}

// Targets returns the formats that a [Writer] writes.
func Targets() (targets []Target) {
	for format, c := range codecs {
		if c.newEncoder != nil {
			targets = append(targets, Target{Format(format), c.extension, c.mediaType, c.holds&manyGames == 0})
		}
	}
	return targets
}

// String returns the constant's name in lower case, such as "sgf".
func (f Format) String() string { return words.Name(f, formatNames) }

// MarshalText returns the format's name.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a format's name, in any letter case.
func (f *Format) UnmarshalText(text []byte) error {
	return words.Set(f, text, formatNames, Auto, "a format")
}
