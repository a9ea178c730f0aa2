package suite

import (
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
)

// verdicts plays a game that has no undo, with fouls rejected.
func verdicts(commands []Command) (all []renju.Verdict, game renju.Game) {
	for _, c := range commands {
		switch c.Verb {
		case New:
			game = renju.NewGame(renju.Options{OnForbidden: renju.Reject})
		case Play:
			all = append(all, game.Play(c.Point()))
		}
	}
	return all, game
}

func TestGamesHaveNamesOfTheirOwn(t *testing.T) {
	seen, form := map[string]bool{}, regexp.MustCompile(`^[^#]+ #\d+$`)
	for i, g := range slices.AppendSeq(Games(nil), FreshGames(nil, 1, 5)) {
		require.False(t, seen[g.Title()], g.Title())
		require.True(t, form.MatchString(g.Title()), g.Title())
		require.Equal(t, i > 0, g.Commands[0].Verb == New, g.Title())
		seen[g.Title()] = true
	}
	assert.InDelta(t, 250, len(Sample(Games(nil))), 100)
}

func TestGamesEndAsTheirNamesSay(t *testing.T) {
	ends := map[string]renju.Verdict{
		"Black's fives":        {Applied: true, Status: renju.BlackWins, End: renju.EndFive},
		"White's fives":        {Applied: true, Status: renju.WhiteWins, End: renju.EndFive},
		"Black's overlines":    {Foul: renju.Overline},
		"White's overlines":    {Applied: true, Status: renju.WhiteWins, End: renju.EndOverline},
		"rows that do not win": {Applied: true},
		"the full board: a five on the last point #1":               {Applied: true, Status: renju.BlackWins, End: renju.EndFive},
		"the full board: an overline on the last point #1":          {Foul: renju.Overline},
		"the full board: White's five on the last point but one #1": {Applied: true, Status: renju.WhiteWins, End: renju.EndFive},
		"the full board: a draw #1":                                 {Foul: renju.GameOver, Status: renju.Draw, End: renju.EndFullBoard},
	}
	bans := 0
	for _, g := range Games(nil) {
		all, game := verdicts(g.Commands)
		if g.Group == "the full board" {
			assert.LessOrEqual(t, game.Board().Stones(renju.NoColor).Len(), 1, g.Title())
		}
		for _, key := range []string{g.Group, g.Title()} {
			if want, ok := ends[key]; ok {
				assert.Equal(t, want, all[len(all)-1], g.Title())
				assert.Equal(t, len(all)-1, game.Plies()-len(slices.DeleteFunc(all[len(all)-1:], func(v renju.Verdict) bool { return !v.Applied })), g.Title())
			}
		}
		if g.Group == "Black's bans" {
			bans++
		}
	}
	assert.Greater(t, bans, len(Cases(renju.Renju))*45/100, "nearly all cases are reached by play")

	for _, r := range races {
		_, first := verdicts(slices.Concat(start, r.opening, r.five))
		_, second := verdicts(slices.Concat(start, r.opening, r.counter))
		assert.ElementsMatch(t, []renju.Status{renju.BlackWins, renju.WhiteWins}, []renju.Status{first.Status(), second.Status()})
	}
	for _, f := range forks {
		all, game := verdicts(slices.Concat(start, f.opening, f.foul, elsewhere))
		assert.True(t, all[len(f.opening)].Foul.IsBan(), f.name)
		assert.Equal(t, renju.BlackWins, game.Status(), f.name)
	}
}

func TestFreshGamesAreRichInNearFouls(t *testing.T) {
	fouls, near := 0, 0
	for g := range FreshGames(nil, 1, 40) {
		game := renju.NewGame(renju.Options{OnForbidden: renju.Reject})
		for _, c := range g.Commands {
			if c.Verb == Undo {
				break
			}
			looksFoul := game.ToMove() == renju.Black && nearFouls(game.Board(), renju.SetOf(c.Point())).Len() > 0
			if game.Play(c.Point()).Foul.IsBan() {
				fouls++
			} else if looksFoul {
				near++
			}
		}
	}
	assert.Greater(t, fouls, 10)
	assert.Greater(t, near, 40)
}

func TestEveryGameKeepsToTheOpening(t *testing.T) {
	for _, list := range []string{"h8 h9 h10", "h8 i9 f6 g5"} {
		opening, err := renju.ParseMoves(list)
		require.NoError(t, err)
		games, unfit := Games(opening), 0
		for i, g := range Games(nil) {
			require.Equal(t, g.Title(), games[i].Title())
			if games[i].Commands == nil {
				unfit++
				continue
			}
			var last [2]renju.Verdict
			for n, commands := range []script{g.Commands, games[i].Commands} {
				played := history{renju.NewGame(renju.Options{OnForbidden: renju.Reject})}
				for _, c := range commands {
					if stones := len(played) - 1; n == 1 && c.Verb == Play && stones < len(opening) {
						require.Equal(t, opening[stones], c.Point(), g.Title())
					}
					last[n] = played.obey(c)
				}
			}
			if g.Commands[len(g.Commands)-1].Verb == Play {
				require.Equal(t, last[0], last[1], "%s ends as it did", g.Title())
			}
		}
		assert.Less(t, unfit, 30)
	}
}

// Baselines that users have stored name the boards and games of these suites.
func TestFingerprintsStay(t *testing.T) {
	assert.Equal(t, []string{"f1691c30", "a1090772"}, []string{BoardsFingerprint(), GamesFingerprint()})
}
