package compat_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

// unpromised are the fields of a solve that may change.
var unpromised = map[string]bool{"/nodes": true, "/line": true}

// choices matches the lists of fields and values in an error's wording, which grow.
var choices = regexp.MustCompile(`(the fields here are|with fields from|: use) [\w ,-]+`)

// difference returns the first way in which ours fails to hold all that the release's
// answer does, or "". Ours may have more fields, and an answer in place of a refusal.
func difference(at string, released, ours any) string {
	switch want := released.(type) {
	case map[string]any:
		got, ok := ours.(map[string]any)
		if !ok {
			break
		}
		if want["error"] != nil && got["error"] == nil && len(got) > 0 {
			return ""
		}
		for _, name := range []string{"pointer", "reason", "end", "unstoppable"} { // absence means something
			if want[name] == nil && got[name] != nil {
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
		if got, ok := ours.(string); ok && choices.ReplaceAllString(got, "$1") == choices.ReplaceAllString(want, "$1") {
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
		`{"legal":true,"to_move":null,"fours":[{"stones":["h8","h9"],"new":1}],"results":[{"legal":true}]}`:             false,
		`{"legal":false,"to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"legal":true}]}`:                    true,
		`{"legal":true,"fours":[{"stones":["h8","h9"]}],"results":[{"legal":true}]}`:                                    true,
		`{"legal":true,"to_move":null,"fours":[{"stones":["h9","h8"]}],"results":[{"legal":true}]}`:                     true,
		`{"legal":true,"to_move":null,"fours":[],"results":[{"legal":true}]}`:                                           true,
		`{"legal":true,"to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"error":{"code":"bad_board"}}]}`:     true,
		`{"legal":true,"reason":"occupied","to_move":null,"fours":[{"stones":["h8","h9"]}],"results":[{"legal":true}]}`: true,
	} {
		assert.Equal(t, breaks, difference("", decode(t, released), decode(t, ours)) != "", ours)
	}
}
