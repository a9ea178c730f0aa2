// Command tune fits the solver's scores, and rewrites pkg/renju/solve/weights.go with them.
//
//	go run ./scripts/tune -rounds 100 -only 'efence|Attacker'
//
// Each round compiles the solver twice, with the scores nudged at random one way and the other, and runs
// BenchmarkWeights on both. It needs ../shared, and takes about ten seconds on two cores.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

func main() {
	file := flag.String("file", "pkg/renju/solve/weights.go", "the file of scores")
	rounds := flag.Int("rounds", 100, "how many rounds to run")
	only := flag.String("only", "", "fit only the scores whose names match this regular expression")
	flag.Parse()
	if err := run(*file, *only, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(file, only string, rounds int) error {
	names, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	fitted, err := fit(source, names, rounds, func(source []byte, seed int) (float64, error) {
		return benchmark(file, source, seed)
	})
	if err != nil {
		return err
	}
	return os.WriteFile(file, fitted, 0o600)
}

var costMetric = regexp.MustCompile(`(\S+) cost\b`)

// benchmark runs BenchmarkWeights of the package that a file is in, as if the file held source.
func benchmark(file string, source []byte, seed int) (cost float64, err error) {
	dir, err := os.MkdirTemp("", "tune")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	stand, overlay := filepath.Join(dir, "weights.go"), filepath.Join(dir, "overlay.json")
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {file: stand}})
	if err := errors.Join(err, os.WriteFile(stand, source, 0o600), os.WriteFile(overlay, replace, 0o600)); err != nil {
		return 0, err
	}

	test := exec.Command("go", "test", "-overlay", overlay, "-vet=off", "-v", "-run=^$", "-bench=Weights", "-benchtime=1x", "-seed="+strconv.Itoa(seed))
	test.Dir = filepath.Dir(file)
	output, err := test.CombinedOutput()
	metric := costMetric.FindSubmatch(output)
	if err != nil || metric == nil {
		return 0, errors.Join(fmt.Errorf("BenchmarkWeights reported no cost:\n%s", output), err)
	}
	return strconv.ParseFloat(string(metric[1]), 64)
}
