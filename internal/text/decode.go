package text

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder returns what turns a file or a body into UTF-8, and drops its byte-order mark. Windows tools write UTF-16 with one.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }
