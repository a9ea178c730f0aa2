package record

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

const (
	unpack = "unpack it, and give the game files inside"
	export = "give the games as SGF or as move lists"
)

// foreignFiles are what people give by mistake, and the bytes that show it.
var foreignFiles = []struct {
	offset            int
	magic, kind, cure string
}{
	{0, libMagic, "a RenLib library", "leave the format to be detected, or name it as lib"},
	{0, "\x1F\x8B", "compressed with gzip", unpack},
	{0, "\xFD7zXZ\x00", "compressed with xz", unpack},
	{0, "\x28\xB5\x2F\xFD", "compressed with zstd", unpack},
	{0, "\x04\x22\x4D\x18", "compressed with LZ4", unpack + "; a Yixin or Rapfi .db holds only positions"},
	{4, "1AY&SY", "compressed with bzip2", unpack},
	{0, "PK\x03\x04", "a zip archive or an office document", "unpack an archive, or save a document as plain text or CSV"},
	{0, "7z\xBC\xAF\x27\x1C", "a 7z archive", unpack},
	{0, "Rar!\x1A\x07", "a RAR archive", unpack},
	{257, "ustar\x00", "a tar archive", unpack},
	{257, "ustar  \x00", "a tar archive", unpack},
	{0, "\xD0\xCF\x11\xE0", "an old Excel or Word document", "save it as CSV or plain text"},
	{0, "\x89PNG", "a PNG picture", export},
	{0, "\xFF\xD8\xFF\xE0", "a JPEG picture", export},
	{0, "\xFF\xD8\xFF\xE1", "a JPEG picture", export},
	{0, "%PDF-", "a PDF document", export},
	{0, `{\rtf`, "an RTF document", "save it as plain text"},
}

// refuseForeignFile names a file that its first bytes show to be no game file.
func refuseForeignFile(start []byte) error {
	for _, f := range foreignFiles {
		if len(start) > f.offset && bytes.HasPrefix(start[f.offset:], []byte(f.magic)) {
			return fmt.Errorf("the file is %s: %s", f.kind, f.cure)
		}
	}
	return nil
}

var (
	jsonStart = scan.Pattern(`^(\{\s*["}]|\[\s*["{\[\]])`)
	formStart = scan.Pattern(`(?i)^--\S+\s+content-(disposition|type):`)
	banFile   = scan.Pattern(`^((1[0-5]|[1-9])(0[1-9]|1[0-5])[ \t]*(\n\s*|$))+(\d{1,3}|-1|0)?$`)
	samples   = scan.Pattern(`^(position,move,result(\n|$)|([a-t]\d\d?)*,[a-t]\d\d?,[012](\n|$))`)
	htmlStart = scan.Pattern(`(?is)^(<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(!doctype\s+html|html|head|body)\b`)
)

// refuseForeignText names text that is in none of the formats, though it may quote one.
func refuseForeignText(head []byte) error {
	start := head[:min(len(head), 1<<10)]
	switch {
	case len(head) == 0:
		return errors.New("the file is empty, or holds only comments")
	case banFile().Match(start):
		return errors.New("the file is a .ban list of numbers such as 808, which is not read: " + export)
	case samples().Match(start):
		return errors.New("the file is c-gomoku-cli's CSV of training samples, which are positions and not games: give its SGF")
	case isBinary(head):
		return errors.New("the file is binary, not text: " + export)
	case jsonStart().Match(start):
		return errors.New("the file is JSON, not a game file: " + export)
	case formStart().Match(start):
		return errors.New("the file is wrapped in a multipart form: send it as the whole body, as curl does with --data-binary")
	case htmlStart().Match(start):
		return errors.New("the file is a web page (HTML): download the game file itself")
	}
	return nil
}

// foreignLines show the formats that are known but not read.
var foreignLines = []struct {
	pattern    func() *regexp.Regexp
	kind, cure string
}{
	{
		scan.Pattern(`^\[\s*(Event|Site|Black|White|Result)\s+".*"\s*\]`), "PGN, but not PlayOK's",
		"c-gomoku-cli's PGN holds only chess moves, so give its SGF; if the moves are real, remove the tags",
	},
	{scan.Pattern(`^-?\d\s*,\s*-?\d(\s*,\s+-?\d\s*,\s*-?\d)+$`), "a list of openings as offsets from the centre", `write the points like "h8"`},
	{scan.Pattern(`^88([1-9a-fA-F]{2}){2,}$`), "a string of hex digits, two to a move", `write the points like "h8"`},
}

// refuseForeignLine names the format of a line that none of ours has claimed.
func refuseForeignLine(line string) error {
	for _, f := range foreignLines {
		if f.pattern().MatchString(line) {
			return fmt.Errorf("the file is %s: %s", f.kind, f.cure)
		}
	}
	return nil
}

// isBinary reports whether there are more control characters than a little damage
// would leave. In random bytes they are one in ten.
func isBinary(head []byte) bool {
	const escape = 0x1B // which starts a terminal's colour codes
	controls := 0
	for _, c := range head {
		if c < ' ' && !scan.IsSpace(c) && c != escape {
			controls++
		}
	}
	return controls > max(len(head)/32, 1)
}
