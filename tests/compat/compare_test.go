package compat_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// unpromised are the fields of a solve that may change.
var unpromised = map[string]bool{"/nodes": true, "/line": true}

// loose matches the parts of an error's wording that may change: the lists of fields and
// values, which grow, and how much is repeated of a long text or a huge number.
var loose = regexp.MustCompile(`(the fields here are|with fields from|: use) [\w ,-]+|"[^ ]{24,}"|\S+( is out of range)|(?:"draw_after"|the limit)( counts)`)

func wording(detail string) string { return loose.ReplaceAllString(detail, "$1$2$3") }

// difference returns the first way in which ours fails to hold all that the release's
// answer does, or "". Ours may have more fields.
func difference(at string, released, ours any) string {
	switch want := released.(type) {
	case map[string]any:
		got, ok := ours.(map[string]any)
		if !ok {
			break
		}
		for _, name := range []string{"pointer", "reason", "end", "unstoppable"} { // absence means something
			if want[name] == nil && got[name] != nil && (name != "end" || want["result"] != "win") { // a solve's win has gained an end
				return fmt.Sprintf("%s/%s is new: %v", at, name, got[name])
			}
		}
		for name, value := range want {
			field, has := got[name]
			if !has {
				return fmt.Sprintf("%s/%s is gone", at, name)
			}
			if d := difference(at+"/"+name, value, field); d != "" && (want["result"] == nil || !unpromised[at+"/"+name]) {
				return d
			}
		}
		return ""
	case []any:
		got, ok := ours.([]any)
		if !ok || len(got) != len(want) {
			break
		}
		for i := range want {
			if d := difference(fmt.Sprint(at, "/", i), want[i], got[i]); d != "" {
				return d
			}
		}
		return ""
	case string:
		got, _ := ours.(string)
		if got == want && ours != nil || strings.HasSuffix(at, "/detail") && strings.HasPrefix(wording(got), wording(want)) { // advice may be added
			return ""
		}
	default:
		if ours == released {
			return ""
		}
	}
	return fmt.Sprintf("%s was %.300v, and is %.300v", at, fmt.Sprint(released), fmt.Sprint(ours))
}

func TestTheComparisonTellsBreaksFromAdditions(t *testing.T) {
	const released = `{"legal":true,"to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_point"}}]}`
	for ours, breaks := range map[string]bool{
		released: false,
		`{"legal":true,"to_move":null,"fours":[{"stones":["h8","h9"],"new":1}],"results":[{"error":{"code":"bad_point"}}]}`:             false,
		`{"legal":false,"to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_point"}}]}`:                    true,
		`{"legal":true,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_point"}}]}`:                                    true,
		`{"legal":true,"to_move":null,"fours":[{"stones":["h9","h8"]}],"results":[{"error":{"code":"bad_point"}}]}`:                     true,
		`{"legal":true,"to_move":null,"fours":[],"results":[{"error":{"code":"bad_point"}}]}`:                                           true,
		`{"legal":true,"to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_board"}}]}`:                     true,
		`{"legal":true,"reason":"occupied","to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_point"}}]}`: true,
	} {
		assert.Equal(t, breaks, difference("", decode(t, released), decode(t, ours)) != "", ours)
	}
}
