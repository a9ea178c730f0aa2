package speed_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/tests/live"
	"github.com/renjud/renjud/tests/sample"
)

// writeDatabase writes a file in the form of the RenjuNet database.
func writeDatabase(b *testing.B, games int) string {
	b.Helper()
	var lists []string
	for _, moves := range sample.BenchmarkGames(b) {
		lists = append(lists, strings.Trim(fmt.Sprint(moves), "[]"))
	}
	file, err := os.Create(filepath.Join(b.TempDir(), "games.rif"))
	require.NoError(b, err)
	out := bufio.NewWriter(file)
	fmt.Fprintln(out, `<?xml version="1.0"?><database><rules><rule id="1" name="RIF" category="1"/></rules><players>`)
	const players = 10_000
	for id := range players {
		fmt.Fprintf(out, `<player id="%d" name="Player" surname="No. %[1]d"/>`+"\n", id)
	}
	fmt.Fprintln(out, "</players><games>")
	for id := range games {
		fmt.Fprintf(out, `<game id="%d" rule="1" black="%d" white="%d" bresult="%d" swap="R"><move>%s</move></game>`+"\n",
			id, id%players, (id+1)%players, strings.Count(lists[id%len(lists)], " ")%2^1, lists[id%len(lists)])
	}
	fmt.Fprintln(out, "</games></database>")
	require.NoError(b, out.Flush())
	require.NoError(b, file.Close())
	return file.Name()
}

// BenchmarkCheck runs renjud check on a database of the real one's size, and of ten times that.
func BenchmarkCheck(b *testing.B) {
	var t table
	for _, games := range []int{160_000, 1_600_000} {
		file := writeDatabase(b, games)
		for range 3 {
			var tally strings.Builder
			command := exec.Command(live.Binary(b), "check", "--json", file)
			command.Stderr = &tally
			start := time.Now()
			require.NoError(b, command.Start())
			peak := watchMemory(command.Process.Pid)
			_ = command.Wait() // the status is 1 if any result conflicts
			t.add(fmt.Sprintf("%d games: seconds", games), time.Since(start).Seconds())
			t.add(fmt.Sprintf("%d games: peak resident MiB", games), float64(<-peak)/(1<<20))
			require.Regexp(b, fmt.Sprintf(`(?s)^%d games.* 0 unreadable`, games), tally.String())
		}
	}
	t.print()
}

// BenchmarkCheckBesideTheRelease gives the processor time and peak memory of renjud check as
// ratios to the release's, on the same 160,000 games in each format that holds so many.
func BenchmarkCheckBesideTheRelease(b *testing.B) {
	database := writeDatabase(b, 160_000)
	files := map[string]string{"rif": database}
	for _, format := range []string{"sgf", "moves"} {
		text, err := exec.Command(live.Binary(b), "convert", "--to", format, database).Output()
		require.NoError(b, err)
		files[format] = filepath.Join(b.TempDir(), format)
		require.NoError(b, os.WriteFile(files[format], text, 0o600))
	}
	cost := func(binary, file string) (seconds, bytes float64) {
		command := exec.Command(binary, "check", "--json", file)
		require.NoError(b, command.Start())
		peak := watchMemory(command.Process.Pid)
		_ = command.Wait() // the status is 1 if any result conflicts
		require.Less(b, command.ProcessState.ExitCode(), 2)
		return (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), float64(<-peak)
	}
	var t table
	for range 5 {
		for _, format := range []string{"rif", "sgf", "moves"} {
			releasedTime, releasedPeak := cost(live.Released(b), files[format])
			seconds, peak := cost(live.Binary(b), files[format])
			t.add(format+": processor time over the release's", seconds/releasedTime)
			t.add(format+": peak memory over the release's", peak/releasedPeak)
		}
	}
	t.print()
}

// watchMemory sends a process's last known peak, once it has ended.
func watchMemory(pid int) <-chan int64 {
	result := make(chan int64, 1)
	go func() {
		var last int64
		for peak, ok := live.PeakMemory(pid); ok; peak, ok = live.PeakMemory(pid) {
			last = peak
			time.Sleep(10 * time.Millisecond)
		}
		result <- last
	}()
	return result
}
