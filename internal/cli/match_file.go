package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/renjud/renjud/internal/match"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// A matchFile is where --out saves games. It is whole after each, for those who read it during the match.
type matchFile struct {
	file  *os.File
	games *record.Writer
	names [2]string
	terms renju.Options
}

func createMatchFile(path string, names [2]string, terms renju.Options) (*matchFile, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, flagError("--out", err)
	}
	return &matchFile{file, record.NewWriter(file, record.SGF), names, terms}, nil
}

var terminations = map[string]record.Termination{match.Time: record.Time, match.Crash: record.Forfeit, match.IllegalMove: record.Forfeit}

// save writes a game. One that was forfeited has a result that its board does not yet show.
func (f *matchFile) save(game match.Game) error {
	saved := record.Game{Black: f.names[game.Black-1], White: f.names[game.White-1], Result: game.Status, ToMove: renju.Black}
	saved.Rules, saved.DrawAfter, saved.Termination = f.terms.Rules, f.terms.DrawAfter, terminations[game.End]
	for _, p := range game.Moves {
		saved.Moves = append(saved.Moves, record.Move{Point: p})
	}
	return flagError("--out", f.games.Write(saved))
}

func (f *matchFile) close() error {
	return flagError("--out", errors.Join(f.games.Close(), f.file.Close()))
}

func flagError(flag string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	return nil
}
