package record

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
)

// linkPattern matches a link, and its host.
var linkPattern = pattern(`(?i)(?:https?://|\bwww\.)([\w.:-]+)[^\s"<>()]*|\b((?:gomocalc|playok)\.com)/[^\s"<>()]*`)

func hasLink(text string) bool {
	return (strings.IndexByte(text, '/') >= 0 || strings.Contains(text, "www.")) && linkPattern().MatchString(text)
}

// parseLinkLine reads a line that has a link outside any comment.
func parseLinkLine(text string) (line moveLine, ok bool) {
	if !hasLink(text) {
		return line, false
	}
	match := linkPattern().FindStringSubmatchIndex(text)
	if strings.Contains(text[:match[0]], "#") {
		return line, false
	}
	link := strings.TrimRight(text[match[0]:match[1]], ".,;!")
	around, _, _ := strings.Cut(text[:match[0]]+" "+strings.ReplaceAll(text[match[1]:], link, ""), " #")
	game, found, err := readLink(link)
	switch beside := parseUncommented(linkPattern().ReplaceAllString(around, "")); {
	case beside.kind != titleLine && beside.err == nil:
		if line = beside; found {
			line.skip(link, "a remark")
		}
	case !found:
		if line.kind = titleLine; strings.TrimSpace(around) == "" && strings.ContainsAny(link, "0123456789") {
			line.skip(link, "a link to a game")
		}
	default:
		line = moveLine{kind: gameLine, points: game.points(), size: len(game.Moves), facts: &game, result: game.Result, err: err}
		if line.addResult(beside.result); holdsMove(around) {
			line.skip(strings.TrimSpace(around), "text beside a link")
		}
	}
	return line, true
}

// readLink reads the game that a link carries, and reports whether it has one.
func readLink(link string) (game Game, found bool, err error) {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	address, fragment, _ := strings.Cut(link, "#")
	address, query, _ := strings.Cut(address, "?")
	var moves string
	switch address = strings.ToLower(address); {
	case strings.Contains(address, "gomocalc"):
		moves, _, _ = strings.Cut(strings.Trim(fragment, "/"), "?")
	case strings.Contains(address, "renju-note"):
		moves, err = renjuNoteMoves(fragment)
	case strings.Contains(address, "playok") && strings.HasPrefix(query, "g=gm."):
		game, err = readPlayOKLink(query[len("g=gm."):])
		return game, true, err
	case strings.Contains(address, "playok") && strings.HasPrefix(query, "g=gm+"):
		game.Rules = renju.Standard
		moves, _, _ = strings.Cut(query[len("g=gm+"):], "&")
	case holdsMoveList(link):
		return game, true, fmt.Errorf("the link %s seems to hold moves, but its site is unknown: paste the moves themselves", quote(link))
	}
	if err != nil || !hasPoint(moves) {
		return game, err != nil, err
	}
	points, err := renju.ParseMoves(moves)
	return game, true, cmp.Or(err, game.addAll(points))
}

// renjuNoteMoves returns the field g of a fragment such as "g:h8i9,c:2".
func renjuNoteMoves(fragment string) (moves string, err error) {
	for field := range strings.SplitSeq(fragment, ",") {
		switch name, value, named := strings.Cut(field, ":"); {
		case name == "g":
			moves = value
		case !named && moves != "":
			moves += " " + field
		case (name == "b" || name == "w") && value != "", name == "o" && strings.Contains(value, "i"):
			return "", errors.New("the renju-note link has loose stones or inverted colours, so it is not a game: give it as SGF")
		}
	}
	return moves, nil
}

// readPlayOKLink reads PlayOK's text for one game, in Base64.
func readPlayOKLink(encoded string) (Game, error) {
	encoded, _, _ = strings.Cut(encoded, "&")
	text, err := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(encoded))
	if err != nil {
		return Game{}, errors.New("the PlayOK link is damaged or cut short: copy it again, whole")
	}
	game, err := newPlayOKParser(&lineReader{text: newTextSource(strings.NewReader(string(text)), nil)}).next()
	for i := range game.Warnings {
		game.Warnings[i].Line = 0
	}
	switch fault, isFault := errors.AsType[*Error](err); {
	case isFault:
		return Game{}, fmt.Errorf("in the PlayOK link: %w", fault.Err)
	case errors.Is(err, io.EOF):
		return Game{}, errors.New("the PlayOK link holds no game")
	}
	return game, nil
}
