package wire

import (
	"errors"
	"regexp"

	"github.com/renjud/renjud/pkg/renju"
)

// point reads a move that is about to be judged. One that is off the board is no
// error here but [renju.NoPoint], so that it gets a verdict, unless it is too long to echo.
func (v value) point() (renju.Point, error) {
	p, err := v.parsePoint()
	if errors.Is(err, renju.ErrOffBoard) && len(v) <= maxEcho {
		return renju.NoPoint, nil
	}
	return p, pointProblem(err)
}

func (v value) parsePoint() (renju.Point, error) {
	if !v.isString() {
		return renju.NoPoint, v.notA(`a point in a string, like "h8" or "7,7"`)
	}
	return renju.ParsePoint(string(v.unquote()))
}

func pointProblem(err error) error {
	if _, isProblem := errors.AsType[*Problem](err); err == nil || isProblem {
		return err
	}
	return Problemf(BadPoint, "%v", err)
}

var xyList = regexp.MustCompile(`^\W*\d+\s*,\s*\d+`)

// pointList reads points on the board, and passes, from one string or an array.
func (v value) pointList() ([]renju.Point, error) {
	switch {
	case v.isString():
		text := string(v.unquote())
		points, err := renju.ParseMoves(text)
		if err != nil && xyList.MatchString(clip(text)) {
			return nil, Problemf(BadPoint, `a list of x,y points must be an array, like ["7,7","8,6"]`)
		}
		return points, pointProblem(err)
	case v.isArray():
		points := make([]renju.Point, 0, min(len(v)/len(`"h8",`), renju.Size*renju.Size))
		for i, element := range v.elements() {
			p, err := element.parsePoint()
			if err != nil {
				return nil, underIndex(i, pointProblem(err))
			}
			points = append(points, p)
		}
		return points, nil
	}
	return nil, v.notA(`points in a string or an array, like "h8 i9" or ["h8","i9"]`)
}
