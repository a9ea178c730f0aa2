package main

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/need"
)

func valuesIn(source []byte) map[string]float64 {
	values := map[string]float64{}
	for _, match := range constant.FindAllSubmatch(source, -1) {
		values[string(match[1])], _ = strconv.ParseFloat(string(match[2]), 64)
	}
	return values
}

func TestFitFindsTheCheapestScores(t *testing.T) {
	source := []byte("package p\n\nconst (\n\tup   = 40 // stays\n\tdown = -40\n\tkept = 7\n)\n")
	fitted, err := fit(source, regexp.MustCompile("up|down"), 200, func(source []byte, _ int) (float64, error) {
		v := valuesIn(source)
		return (v["up"]-100)*(v["up"]-100) + (v["down"]+70)*(v["down"]+70) + v["kept"], nil
	})
	require.NoError(t, err)
	assert.InDeltaMapValues(t, map[string]float64{"up": 100, "down": -70, "kept": 7}, valuesIn(fitted), 2)
	assert.Contains(t, string(fitted), "// stays\n")

	_, err = fit(source, regexp.MustCompile("sideways"), 1, nil)
	assert.ErrorContains(t, err, "nothing to fit")
}

func TestTheBenchmarkFeelsAScore(t *testing.T) {
	need.Time(t)
	need.Shared(t, "games/puzzles/vct.tsv")
	file := need.Repo(t, "pkg/renju/solve/weights.go")
	source, err := os.ReadFile(file)
	require.NoError(t, err)
	fitted, err := benchmark(file, source, 1)
	require.NoError(t, err)
	spoilt, err := benchmark(file, regexp.MustCompile(`\bmakesThree *= `).ReplaceAll(source, []byte("$0 -")), 1)
	require.NoError(t, err)
	assert.Less(t, fitted, spoilt)
}
