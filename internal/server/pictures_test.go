package server_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDiagramRoute(t *testing.T) {
	c := newClient(t)
	picture := c.get("/v1/diagram.svg?moves=f8a1g8b1h6a2h7b3&move=h8")
	require.Equal(t, http.StatusOK, picture.Status)
	assert.Equal(t, "image/svg+xml", picture.Header.Get("Content-Type"))
	assert.Contains(t, picture.Header.Get("Content-Security-Policy"), "default-src 'none'")
	assert.Contains(t, picture.Header.Get("Cache-Control"), "public")
	assert.Contains(t, string(picture.Body), "<title>Black may not play h8: it makes two threes")

	refusal := c.get("/v1/diagram.svg?moves=h8z9")
	refusal.isProblem(t, "bad_point", "", `query parameter "moves"`)
	assert.Empty(t, refusal.Header.Get("Cache-Control"))
}

func TestAGameThatIsOverHasNoForbiddenPoints(t *testing.T) {
	c := newClient(t)
	for query, marks := range map[string]int{
		"moves=h8a1i8a15j8o1k8o15l8":                           0,
		"moves=h8a1i8a15j8o1k8o15l8&move=a2":                   0,
		"black=h8i8j8k8l8":                                     0,
		"black=h8i8j8k8&to_move=black&moves=l8":                0,
		"black=h8i8j8k8m8&to_move=black&moves=l8":              1, // the flag on the move that lost
		"black=h8i8j8k8m8&to_move=black&move=g8":               0,
		"black=h8i8j8k8m8&to_move=white&moves=a1":              1,
		"black=h8i8j8k8l8m8&to_move=white&on_forbidden=ignore": 2,
	} {
		picture := c.get("/v1/diagram.svg?" + query)
		require.Equal(t, http.StatusOK, picture.Status, query)
		assert.Equal(t, marks, bytes.Count(picture.Body, []byte(">6+<")), query)
	}
}

func TestDiagramsAreRateLimitedAndPagesAreNot(t *testing.T) {
	c := newClient(t, "--rate-limit=1")
	limited := false
	for i := 0; i < 100 && !limited; i++ {
		limited = c.get("/v1/diagram.svg?moves=").Status == http.StatusTooManyRequests
		require.Equal(t, http.StatusOK, c.get("/assets/main.js").Status)
	}
	assert.True(t, limited)
}

func TestPNG(t *testing.T) {
	c := newClient(t)
	for query, width := range map[string]int{"": 720, "&width=160&theme=PRINT": 160, "&width=1600&fbclid=x": 1600} {
		picture := c.get("/v1/diagram.png?moves=h8i9" + query)
		require.Equal(t, http.StatusOK, picture.Status)
		assert.Equal(t, "image/png", picture.Header.Get("Content-Type"))
		assert.Equal(t, c.get("/v1/diagram.svg?moves=").Header.Get("Cache-Control"), picture.Header.Get("Cache-Control"))
		drawn, err := png.Decode(bytes.NewReader(picture.Body))
		require.NoError(t, err)
		assert.Equal(t, image.Rect(0, 0, width, width), drawn.Bounds())
	}
	head := c.do(http.MethodHead, "/v1/diagram.png?moves=h8", nil)
	assert.Equal(t, strconv.Itoa(len(c.get("/v1/diagram.png?moves=h8").Body)), head.Header.Get("Content-Length"))

	refusal := c.get("/v1/diagram.png?moves=h8&width=0")
	refusal.isProblem(t, "invalid_value", "", "from 160 to 1600")
	assert.Empty(t, refusal.Header.Get("Cache-Control"))
}

func TestAnSVGTakesAWidthAndATheme(t *testing.T) {
	c := newClient(t)
	assert.Contains(t, string(c.get("/v1/diagram.svg?moves=").Body), `width="486" height="486"`)
	picture := string(c.get("/v1/diagram.svg?moves=f8a1g8b1h6a2h7b3h8&width=300&theme=print").Body)
	assert.Contains(t, picture, `width="300" height="300"`)
	for _, paint := range regexp.MustCompile(`"#(..)(..)(..)"`).FindAllStringSubmatch(picture, -1) {
		assert.Equal(t, []string{paint[1], paint[1]}, paint[2:], "only greys")
	}
}
