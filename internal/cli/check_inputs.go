package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/renjud/renjud/internal/audit"
	"github.com/renjud/renjud/internal/message"
	"github.com/renjud/renjud/internal/text"
	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record"
)

// fileFlags are the arguments and flags of commands that read game files.
type fileFlags struct {
	Files []string `arg:"" name:"file" help:"Game files, folders of them, or - for standard input."`

	Format     record.Format  `default:"auto" help:"Format of the files: auto, moves, psq, sgf, rif, sav, playok, lib, pos, c5, renjuoffline or bdt."`
	Variations bool           `help:"Take every line of an SGF tree or a library for a game."`
	Encoding   audit.Encoding `placeholder:"LABEL" help:"Encoding of the files, such as gbk or windows-1251, in place of what they declare and of any guess."`
	Rules      *renju.Rules   `placeholder:"RULES" help:"Rule set, in place of each file's own: renju, renju-plain, standard or freestyle."`
	gameFlags  `embed:""`
}

func (f *fileFlags) auditOptions(notation message.Notation) audit.Options {
	return audit.Options{
		Format: f.Format, Variations: f.Variations, Encoding: f.Encoding, Rules: f.Rules, OnForbidden: f.OnForbidden, Options: f.options(renju.Renju, notation),
	}
}

const stdinName = "-"

// An input is a file to read, or the reason why it cannot be.
type input struct {
	name string
	size int64 // zero if it is not known
	err  error
}

// A fileRun is what one run of a command reads its inputs with.
type fileRun struct {
	stdin    io.Reader
	options  audit.Options
	progress *progress
	losses   audit.Losses
}

// eachGame judges the input's games in turn, and hands each to use with its number, from 1.
// Its error is one of the file or of use, not of a game.
func (r *fileRun) eachGame(in input, use func(number int, report *audit.Report) error) error {
	if in.err != nil {
		return in.err
	}
	source := r.stdin
	if in.name != stdinName {
		file, err := os.Open(in.name)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	reader := r.options.NewReader(r.progress.watch(source, in.size))
	defer r.losses.Add(reader)
	var report audit.Report // one for all the games, since use makes it escape
	for number := 1; ; number++ {
		entry, err := audit.Next(reader)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		report = r.options.Judge(entry)
		if err := use(number, &report); err != nil {
			return err
		}
	}
}

// gameExtensions pick the files of a folder.
var gameExtensions = []string{".psq", ".sgf", ".rif", ".xml", ".sav", ".txt", ".csv", ".moves", ".lib", ".pos", ".bdt"}

// findInputs expands folders into their game files, and counts their other files.
func findInputs(names []string) (inputs []input, skipped int) {
	for _, name := range names {
		if info, err := os.Stat(name); name == stdinName || err != nil || !info.IsDir() {
			inputs = append(inputs, fileInput(name))
			continue
		}
		found, others := walkFolder(name)
		if len(found) == 0 {
			found = []input{{name: name, err: errors.New("no file in the folder ends in " + strings.Join(gameExtensions, " "))}}
		}
		inputs, skipped = append(inputs, found...), skipped+others
	}
	return inputs, skipped
}

// skippedNote returns the line that counts the other files of folders, if there were any.
func skippedNote(skipped int) string {
	if skipped == 0 {
		return ""
	}
	return fmt.Sprintf("Skipped %s not named like game files, or not ordinary files; name a file to have it read.\n", text.Count(skipped, "file"))
}

func walkFolder(folder string) (inputs []input, skipped int) {
	// The separator makes the walk enter a folder that is named by a link. It cannot
	// fail, since every error becomes an input.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			inputs = append(inputs, input{name: path, err: err})
		case entry.IsDir():
			if strings.HasPrefix(entry.Name(), ".") && filepath.Clean(path) != filepath.Clean(folder) {
				return fs.SkipDir
			}
		case strings.HasPrefix(entry.Name(), "."), // such as the ._ twins that macOS leaves
			!slices.Contains(gameExtensions, strings.ToLower(filepath.Ext(path))):
			skipped++
		case isSpecial(path):
			skipped++
		default:
			inputs = append(inputs, fileInput(path))
		}
		return nil
	})
	return inputs, skipped
}

// isSpecial reports whether a path leads to a pipe, a socket or a device. Opening one can block for ever.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

func fileInput(name string) input {
	if name == stdinName {
		return input{name: name}
	}
	info, err := os.Stat(name)
	if err != nil {
		return input{name: name, err: err}
	}
	return input{name: name, size: info.Size()}
}
