package server

import (
	"net/http"
	"strconv"

	"github.com/renjud/renjud/internal/diagram"
	"github.com/renjud/renjud/internal/diagram/raster"
	"github.com/renjud/renjud/internal/wire"
)

const keepADay = "public, max-age=86400"

func drawSVG(x *exchange, r *http.Request) error {
	figure, err := wire.Diagram(r.URL.RawQuery)
	if err != nil {
		return err
	}
	instructBrowser(x, loadNothing, keepADay)
	x.send(http.StatusOK, "image/svg+xml", diagram.SVG(figure))
	return nil
}

// drawPNG is a job, since it takes milliseconds.
func drawPNG(j *job) error {
	figure, err := wire.Diagram(j.r.URL.RawQuery)
	if err != nil {
		return err
	}
	if err := j.Reserve(raster.Memory(figure), raster.Memory(figure)); err != nil {
		return err
	}
	file, err := raster.PNG(figure, j.Yield)
	if err != nil {
		return err
	}
	instructBrowser(j.x, loadNothing, keepADay)
	j.x.setType("image/png")
	j.x.Header().Set("Content-Length", strconv.Itoa(len(file)))
	_, err = j.Write(file)
	return err
}
