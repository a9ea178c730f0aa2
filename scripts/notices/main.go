// Notices writes the licences of the modules that are linked into renjud, for the
// archives, the image and the npm package to carry. It needs only Go, as the image's build has no more.
//
// Usage: go run ./scripts/notices [-wasm] FILE
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A product is a command, the systems that it is built for, and what its notices begin with.
type product struct {
	command string
	systems []string // GOOS/GOARCH
	preface string
}

var binary = product{"renjud", []string{"linux/amd64", "darwin/arm64", "windows/amd64"}, `renjud is built with the Go modules below, each under its own terms.

It also holds Go's standard library, whose licence is that of golang.org/x/sys, and
Swagger UI by SmartBear Software, which comes in github.com/swaggest/swgui and is
under the same Apache License 2.0.
`}

var wasm = product{"renju-wasm", []string{"wasip1/wasm"}, `renju.wasm is built with the Go modules below, each under its own terms.

It also holds Go's runtime and standard library, whose licence is that of golang.org/x/text.
`}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)

// moreLicences are those of a module's parts, which its own does not cover.
var moreLicences = map[string][]string{"golang.org/x/image": {"font/gofont/ttfs/README"}}

func main() {
	log.SetFlags(0)
	forWasm := flag.Bool("wasm", false, "for the WebAssembly module")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: go run ./scripts/notices [-wasm] FILE")
	}
	p := binary
	if *forWasm {
		p = wasm
	}
	modules, err := p.linkedModules()
	if err != nil {
		log.Fatal(err)
	}
	text, err := p.notices(modules)
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(flag.Arg(0), text, 0o644); err != nil {
		log.Fatal(err)
	}
}

// linkedModules returns the folder of each module in any system's binary, by "path version".
func (p product) linkedModules() (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	modules := map[string]string{}
	for _, system := range p.systems {
		goos, goarch, _ := strings.Cut(system, "/")
		list := exec.Command("go", "list", "-deps", "-f", format, "github.com/renjud/renjud/cmd/"+p.command)
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("cannot list the modules for %s: %w", system, err)
		}
		for line := range strings.Lines(string(out)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
			modules[module] = folder
		}
	}
	return modules, nil
}

// notices joins the modules' licence files. It is an error if a module has none.
func (p product) notices(modules map[string]string) ([]byte, error) {
	text := bytes.NewBufferString(p.preface)
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		files, err := os.ReadDir(modules[module])
		if err != nil {
			return nil, err
		}
		var names []string
		for _, file := range files {
			if licenceFile.MatchString(file.Name()) {
				names = append(names, file.Name())
			}
		}
		if len(names) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		path, _, _ := strings.Cut(module, " ")
		for _, name := range append(names, moreLicences[path]...) {
			terms, err := os.ReadFile(filepath.Join(modules[module], name))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n==== %s: %s\n\n%s", module, name, terms)
		}
	}
	return text.Bytes(), nil
}
