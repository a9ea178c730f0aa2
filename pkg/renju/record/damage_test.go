package record_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/renjud/renjud/pkg/renju/record"
)

// TestDamageToOneGameSparesTheOthers removes each byte of a game in turn, and cuts the
// game short at each byte. The games around it must be read as before. Where the format
// can tell, the damaged one must keep all its moves or give an error.
func TestDamageToOneGameSparesTheOthers(t *testing.T) {
	for _, format := range []struct {
		game    string
		canTell bool
		from    int // where the damage starts
	}{
		{game: "h8 i9 j6 k5\n"},
		{game: "(;GM[4]PB[李]C[x];B[hh]C[y];W[ig](;B[jj];W[kk])(;B[aa]))\n", canTell: true},
		{game: `<game id="1" bresult="1"><move>h8 i9 j6 k5</move><info>x</info></game>` + "\n", canTell: true},
		// A game that has lost its header cannot be told from the end of the one before.
		{game: "Piskvorky 15x15, 1:1, 0\n8,8,0\n9,7,0\n10,10,0\n11,11,0\nA\nB\n-1\n", from: len("Piskvorky 15x15")},
		{game: "15\n15\n4\n7 7\n6 8\n9 9\n10 10\n", from: len("15\n15"), canTell: true},
	} {
		game := format.game
		want := describeAll(t, game)[0]
		for i := format.from; i < len(game)-1; i++ {
			for _, damaged := range []string{game[:i] + game[i+1:], game[:i] + "\n"} {
				got := describeAll(t, game+damaged+game)
				if !assert.GreaterOrEqual(t, len(got), 2, "%q gives %q", damaged, got) {
					continue
				}
				assert.Equal(t, is(want, want), is(got[0], got[len(got)-1]), "%q gives %q", damaged, got)
				middle := got[1 : len(got)-1]
				reported := slices.ContainsFunc(middle, func(e string) bool { return strings.HasPrefix(e, "!") })
				if format.canTell && !reported && i > 1 {
					assert.Len(t, points(readAll(t, strings.NewReader(game+damaged+game), record.Auto)[1].game), 4, "%q gives %q", damaged, got)
					assert.Len(t, middle, 1, "%q gives %q", damaged, got)
				}
			}
		}
	}
}
