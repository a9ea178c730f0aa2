package renju

// PlayExact lets tests hold the short cut in [Game.Play] against the full check.
func (g *Game) PlayExact(c Color, p Point) Verdict { return g.playExact(c, p) }
