package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryLinkedModuleHasItsLicence(t *testing.T) {
	modules, err := binary.linkedModules()
	require.NoError(t, err)
	text, err := binary.notices(modules)
	require.NoError(t, err)

	assert.Regexp(t, `==== github.com/go-chi/chi/v5 v\S+: LICENSE\n\nCopyright`, string(text))
	assert.Regexp(t, `==== github.com/prometheus/client_golang v\S+: NOTICE\n`, string(text))
	assert.Regexp(t, `==== golang.org/x/sys v\S+: LICENSE\n\nCopyright \d+ The Go Authors`, string(text), "the preface points to it")
	assert.Regexp(t, `==== github.com/swaggest/swgui v\S+: LICENSE\s+Apache License`, string(text), "the preface points to it")
	assert.Contains(t, string(text), "Copyright (c) 2016 Bigelow & Holmes", "who made the font")
	assert.NotContains(t, string(text), "testify", "only the tests use it")
}

func TestAModuleWithNoLicenceIsAnError(t *testing.T) {
	_, err := binary.notices(map[string]string{"example.org/bare v1.0.0": t.TempDir()})
	assert.EqualError(t, err, "example.org/bare v1.0.0 has no licence file")
}
