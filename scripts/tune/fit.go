package main

import (
	"errors"
	"fmt"
	"go/format"
	"log"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"sync"
)

// A measure returns the cost of a file of scores, on the positions that a seed chooses.
type measure func(source []byte, seed int) (float64, error)

// A score is a constant that is being fitted.
type score struct {
	value, nudge float64
	sum          float64 // of its values in the later half of the rounds
}

// constant matches a line of a const block up to the end of its number.
var constant = regexp.MustCompile(`(?m)^\t(\w+) *= *(-?\d+)\b`)

// fit returns source with better values for the named constants. The method is simultaneous perturbation:
// all are nudged at once, and all move towards the cheaper side. What has no effect cancels out over the rounds.
func fit(source []byte, names *regexp.Regexp, rounds int, cost measure) ([]byte, error) {
	var scores []*score
	byName := map[string]*score{}
	for _, match := range constant.FindAllSubmatch(source, -1) {
		if value, err := strconv.ParseFloat(string(match[2]), 64); err == nil && names.Match(match[1]) {
			scores = append(scores, &score{value: value, nudge: min(max(math.Abs(value)/4, 2), 32)})
			byName[string(match[1])] = scores[len(scores)-1]
		}
	}
	if len(scores) == 0 || rounds < 1 {
		return nil, fmt.Errorf("nothing to fit: %d scores match %q, and %d rounds are asked for", len(scores), names, rounds)
	}
	with := func(value func(*score) float64) []byte {
		return constant.ReplaceAllFunc(source, func(line []byte) []byte {
			name := constant.FindSubmatch(line)[1]
			if s, ok := byName[string(name)]; ok {
				return fmt.Appendf(nil, "\t%s = %d", name, int(math.Round(value(s))))
			}
			return line
		})
	}

	r, squares := rand.New(rand.NewPCG(1, 1)), 0.0
	for round := range rounds {
		for _, s := range scores {
			s.nudge *= float64(2*r.IntN(2) - 1)
		}
		var up, down float64
		var upErr, downErr error
		var both sync.WaitGroup
		both.Go(func() { up, upErr = cost(with(func(s *score) float64 { return s.value + s.nudge }), round+1) })
		both.Go(func() { down, downErr = cost(with(func(s *score) float64 { return s.value - s.nudge }), round+1) })
		if both.Wait(); upErr != nil || downErr != nil {
			return nil, errors.Join(upErr, downErr)
		}
		log.Printf("round %d of %d: costs %.0f and %.0f", round+1, rounds, up, down)

		// A difference of the usual size moves each score by a part of its nudge.
		const stride = 0.4
		squares += (up - down) * (up - down)
		gain := stride * (down - up) / max(math.Sqrt(squares/float64(round+1)), 1e-9)
		for _, s := range scores {
			if s.value += gain * s.nudge; round >= rounds/2 {
				s.sum += s.value
			}
		}
	}
	return format.Source(with(func(s *score) float64 { return s.sum / float64(rounds-rounds/2) }))
}
