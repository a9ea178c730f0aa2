package compat_test

// An exception is a kind of request that may get another answer than the release gave.
type exception struct {
	why     string
	applies func(request request, released, ours answer) bool
}

// exceptions lists the corrected results, and the refusals that have become answers.
var exceptions = []exception{
	{
		"a refusal has become an answer",
		func(_ request, released, ours answer) bool { return released.status >= 400 && ours.status == 200 },
	},
}
