package cli

import (
	"bufio"
	"io"

	"golang.org/x/text/transform"

	"github.com/renjud/renjud/internal/text"
)

// pipeInput returns the text of a command that answers line by line. It sends the answers so far before it waits for more.
func pipeInput(in io.Reader, answers *bufio.Writer) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(flushFirst{in, answers}, lineBuffer), text.Decoder())
}

type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(p)
}
