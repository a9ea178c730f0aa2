package suite

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/renjud/renjud/pkg/renju"
)

// The fresh boards or games that stand for all others in a fingerprint.
const sampleSeed, sampleCount = 1, 24

// BoardsFingerprint returns a short text that changes when the boards or their names do.
func BoardsFingerprint() string {
	hash := fnv.New32a()
	for _, c := range slices.AppendSeq(Cases(renju.Renju), Fresh(renju.Renju, sampleSeed, sampleCount)) {
		fmt.Fprintln(hash, c.Title(), c.Board)
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}

// GamesFingerprint is [BoardsFingerprint] for the games.
func GamesFingerprint() string {
	hash := fnv.New32a()
	for _, g := range slices.AppendSeq(Games(nil), FreshGames(nil, sampleSeed, sampleCount)) {
		fmt.Fprintln(hash, g.Title(), g.Commands)
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}
