package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/renjud/renjud/pkg/renju"
)

func TestParseForbid(t *testing.T) {
	t.Parallel()
	points, err := parseForbid("FORBID 09120707.")
	require.NoError(t, err)
	assert.Equal(t, []renju.Point{renju.PointXY(9, 12), renju.PointXY(7, 7)}, points)
	for _, line := range []string{"FORBID", "FORBID 0707", "FORBID 070.", "FORBID 1500.", "FORBID 0015.", "FORBID -101.", "FORBIDDEN ."} {
		_, err := parseForbid(line)
		assert.Error(t, err, line)
	}
}
