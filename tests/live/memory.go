package live

import (
	"fmt"
	"os"
	"strings"
)

// PeakMemory returns the most bytes that a running process has had resident. It works on Linux only.
func PeakMemory(pid int) (bytes int64, ok bool) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, false
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &bytes)
	return bytes << 10, err == nil
}
