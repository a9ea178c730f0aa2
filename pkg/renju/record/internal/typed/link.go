package typed

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/internal/words"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// linkPattern matches a link, and its host.
var linkPattern = scan.Pattern(`(?i)(?:https?://|\bwww\.)([\w.:-]+)[^\s"<>()]*|\b((?:gomocalc|playok)\.com)/[^\s"<>()]*`)

func hasLink(text string) bool {
	return (strings.IndexByte(text, '/') >= 0 || strings.Contains(text, "www.")) && linkPattern().MatchString(text)
}

// parseLinkLine reads a line that has a link outside any comment, and returns nil for any other.
func parseLinkLine(text string) *line {
	if !hasLink(text) {
		return nil
	}
	match := linkPattern().FindStringIndex(text)
	if strings.Contains(text[:match[0]], "#") {
		return nil
	}
	link := strings.TrimRight(text[match[0]:match[1]], ".,;!")
	around, _, _ := strings.Cut(text[:match[0]]+" "+strings.ReplaceAll(text[match[1]:], link, ""), " #")
	l, beside := readLink(link), parseUncommented(linkPattern().ReplaceAllString(around, ""))
	switch {
	case beside.shape != title && beside.err == nil:
		if l != nil {
			beside.skip(link, "a remark")
		}
		return beside
	case l == nil:
		if l = (&line{shape: title}); strings.TrimSpace(around) == "" && hasDigit(link) {
			l.skip(link, "a link to a game")
		}
	default:
		if l.Ending = beside.Ending; HoldsMove(around) {
			l.skip(strings.TrimSpace(around), "text beside a link")
		}
	}
	return l
}

// readLink reads the game that a link carries. It returns nil if there is none.
func readLink(link string) *line {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	address, fragment, _ := strings.Cut(link, "#")
	address, query, _ := strings.Cut(address, "?")
	query, _, _ = strings.Cut(query, "&")
	l, moves := &line{shape: whole}, ""
	switch address = strings.ToLower(address); {
	case strings.Contains(address, "gomocalc"):
		moves, _, _ = strings.Cut(strings.Trim(fragment, "/"), "?")
	case strings.Contains(address, "renju-note"):
		moves, l.err = renjuNoteMoves(fragment)
	case strings.Contains(address, "playok") && strings.HasPrefix(query, "g=gm."):
		l.PlayOK, l.err = playOKText(query[len("g=gm."):])
	case strings.Contains(address, "playok") && strings.HasPrefix(query, "g=gm+"):
		moves = query[len("g=gm+"):]
		l.tag(Rules, renju.Standard.String())
	case scan.HasMoveList(link):
		l.err = fmt.Errorf("the link %s seems to hold moves, but its site is unknown: paste the moves themselves", words.Quote(link))
	}
	if scan.HasPoint(moves) {
		l.Points, l.err = renju.ParseHistory(moves)
	} else if l.err == nil && l.PlayOK == "" {
		return nil
	}
	return l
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

// playOKText returns PlayOK's text for one game, which a link has in Base64.
func playOKText(encoded string) (string, error) {
	text, err := base64.RawStdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(encoded))
	if err != nil || len(text) == 0 {
		return "", errors.New("the PlayOK link is damaged or cut short: copy it again, whole")
	}
	return string(text), nil
}
