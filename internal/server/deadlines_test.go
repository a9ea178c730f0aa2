package server

import (
	"net"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestFarDeadlinesAreKeptAndReplacedOnesAreNot(t *testing.T) {
	t.Parallel()
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	listener := withLazyDeadlines(t.Context(), inner)
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer time.AfterFunc(time.Minute, func() { _ = client.Close() }).Stop() // in place of a hang
	defer client.Close()
	conn, err := listener.Accept()
	require.NoError(t, err)
	defer conn.Close()

	require.NoError(t, conn.SetDeadline(time.Unix(1, 0)))
	_, err = conn.Write([]byte("late"))
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)

	require.NoError(t, conn.SetDeadline(time.Now().Add(2*sweepEvery+200*time.Millisecond)))
	_, err = conn.Write([]byte("in time"))
	require.NoError(t, err)
	_, err = conn.Read(make([]byte, 1))
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)
	_, err = conn.Write(make([]byte, 64<<20)) // more than the client's buffers take
	require.ErrorIs(t, err, os.ErrDeadlineExceeded)
}
