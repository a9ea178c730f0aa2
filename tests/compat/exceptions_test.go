package compat_test

import (
	"net/http"
	"net/url"
	"strings"
)

// An exception is a kind of request that may get another answer than the release gave.
type exception struct {
	why     string
	applies func(request request, released, ours answer) bool
}

// exceptions lists the corrected results, and the refusals that have become answers.
// Those are named one by one, so that a check cannot be lost unnoticed.
var exceptions = []exception{
	{
		"every POST route takes the same options",
		func(r request, released, _ answer) bool {
			return (r.path == "/v1/solve" || r.path == "/v1/opening") && strings.Contains(released.body, `unknown field \"draw_after\"`)
		},
	},
	{
		"a solve may ask about one move",
		func(r request, released, _ answer) bool {
			return r.path == "/v1/solve" && strings.Contains(released.body, `unknown field \"move\"`)
		},
	},
	{
		"JSON that is too deep, and has a duplicate key before that, is still bad_json but points at the key",
		func(_ request, released, ours answer) bool {
			return strings.Contains(released.body, "nested more than") && strings.Contains(ours.body, `"code":"bad_json"`)
		},
	},
	{
		"a file of points written as numbers is still unreadable, and now says why",
		func(_ request, released, ours answer) bool {
			return strings.Contains(released.body, "no game follows") && strings.Contains(ours.body, "gives points as numbers")
		},
	},
	{
		"a diagram may have stones and then moves",
		func(r request, released, _ answer) bool {
			link, _ := url.Parse(r.path) // it has been sent already
			query := link.Query()
			return released.status == http.StatusUnprocessableEntity && query.Has("moves") && (query.Has("black") || query.Has("white"))
		},
	},
}

// correctedFiles are the shared files that a release read wrongly, or with no word of a doubt.
var correctedFiles = map[string]string{
	"free-opening-with-bans.sgf":  "a word for bans outweighs the word free, so the rules are Renju",
	"quest-fourth-stone.sgf":      "QSLW is the fourth stone",
	"result-below-names.psq":      "the line below the names is a result, and no name",
	"rule-words-run-together.sgf": "KataGomo's string names freestyle",
	"sheet-rule-id.csv":           "a bare number for the rules is a guess",
	"puzzle-sheet-big5.txt":       "boards that are passed over get a warning",
	"starts-at-move-5.txt":        "a list that starts at a later number gets a warning",
}
