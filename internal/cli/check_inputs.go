package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const stdinName = "-"

// An input is a file to check, or the reason why it cannot be.
type input struct {
	name string
	size int64 // zero if it is not known
	err  error
}

// gameExtensions pick the files of a folder. A .lib is picked to be refused with its cause.
var gameExtensions = []string{".psq", ".sgf", ".rif", ".xml", ".sav", ".txt", ".csv", ".moves", ".lib"}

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
