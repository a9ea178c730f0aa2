package charset

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// FromWide returns a file's text with UTF-16 or UTF-32 turned into UTF-8, and any other
// bytes as they are. It goes by start, a copy of the file's first bytes.
func FromWide(file io.Reader, start []byte) io.Reader {
	if wide := wideEncoding(start); wide != nil {
		return wide.NewDecoder().Reader(file)
	}
	return file
}

// wideEncoding returns the UTF-16 or UTF-32 that a file starts in, or nil. Without a
// byte-order mark, UTF-16 shows by the zero byte beside each ASCII character.
func wideEncoding(start []byte) encoding.Encoding {
	little, big := 0, 0
	for i := 0; i+1 < len(start); i += 2 {
		switch first, second := start[i], start[i+1]; {
		case second == 0 && first != 0 && !isHigh(first):
			little++
		case first == 0 && second != 0 && !isHigh(second):
			big++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	many := len(start) / 64
	switch {
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.ExpectBOM)
	case starts("\xFF\xFE"), starts("\xFE\xFF"):
		return unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM)
	case little > max(big, many, 1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case big > max(little, many, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
