package wire

import "bytes"

// isPlain reports whether json is a valid document of the kind that nearly every request
// is: ASCII strings with no escapes, whole numbers, and names that plainly differ. That
// takes one short pass. False only means that the JSON library must decide.
func isPlain(json []byte) bool {
	rest, ok := skipPlain(json, 1)
	return ok && len(rest) == 0
}

// skipPlain returns what follows the plain value that starts json, and any spaces after it.
func skipPlain(json []byte, depth int) (rest []byte, ok bool) {
	if len(json) == 0 {
		return nil, false
	}
	n := 1
	switch c := json[0]; {
	case c == '{' || c == '[':
		return skipPlainNested(json, depth)
	case c == '"':
		for n < len(json) && plainInString[json[n]] {
			n++
		}
		if n == len(json) || json[n] != '"' {
			return nil, false
		}
		n++
	case '1' <= c && c <= '9':
		for n < len(json) && json[n]-'0' < 10 {
			n++
		}
	case c == '0':
	case bytes.HasPrefix(json, []byte("null")), bytes.HasPrefix(json, []byte("true")):
		n = len("null")
	case bytes.HasPrefix(json, []byte("false")):
		n = len("false")
	default:
		return nil, false
	}
	return skipSpaces(json[n:]), true
}

var plainInString = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

func skipPlainNested(json []byte, depth int) (rest []byte, ok bool) {
	closing := json[0] + 2 // from { to }, and from [ to ]
	rest = skipSpaces(json[1:])
	if depth > maxDepth {
		return nil, false
	}
	if after, empty := skipByte(rest, closing); empty {
		return after, true
	}
	var names uint64
	for more := true; more; rest, more = skipByte(rest, ',') {
		if closing == '}' {
			if rest, ok = skipPlainName(rest, &names); !ok {
				return nil, false
			}
		}
		if rest, ok = skipPlain(rest, depth+1); !ok {
			return nil, false
		}
	}
	return skipByte(rest, closing)
}

// skipPlainName skips a name and its colon. It marks the name with one bit of seen,
// and gives up if that is set already, as it would be for a duplicate.
func skipPlainName(json []byte, seen *uint64) (rest []byte, ok bool) {
	if len(json) == 0 || json[0] != '"' {
		return nil, false
	}
	if rest, ok = skipPlain(json, 0); !ok {
		return nil, false
	}
	var hash uint8
	for i := 1; json[i] != '"'; i++ {
		hash = 13*hash + json[i]
	}
	bit := uint64(1) << (hash % maxFields)
	if *seen&bit != 0 {
		return nil, false
	}
	*seen |= bit
	return skipByte(rest, ':')
}

// skipByte skips c and any spaces after it, if json starts with c.
func skipByte(json []byte, c byte) (rest []byte, ok bool) {
	if len(json) == 0 || json[0] != c {
		return json, false
	}
	return skipSpaces(json[1:]), true
}

func skipSpaces(json []byte) []byte {
	for len(json) > 0 && (json[0] == ' ' || json[0] == '\n' || json[0] == '\t' || json[0] == '\r') {
		json = json[1:]
	}
	return json
}
