package typed

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/renjud/renjud/pkg/renju"
	"github.com/renjud/renjud/pkg/renju/record/internal/scan"
)

// A Role is what a column of a sheet holds, or a line such as "Black: a name".
type Role uint8

// The roles. Those up to commentColumn may turn out to hold the moves.
const (
	unknownColumn Role = iota
	unnamedColumn
	Event
	Round
	Date
	Procedure
	Termination
	otherColumn
	commentColumn
	movesColumn // a game's moves, or one of them
	Black       // Black's name, or Black's move
	White
	numberColumn // of a move, a pair or a game
	colorColumn
	ID
	resultColumn
	winnerColumn
	Rules
	RulesHint // a title that speaks of gomoku
)

func (r Role) isDetail() bool { return Event <= r && r <= Termination }

// columnRoles has the names of columns in the form of [scan.Words], without their spaces.
var columnRoles = func() map[string]Role {
	roles := map[string]Role{"": unnamedColumn}
	for role, names := range map[Role]string{
		movesColumn: "moves move movelist gamemoves record gamerecord sequence kifu point position coordinate coordinates coord stone " +
			"ходы ход запись 棋谱 棋譜 着法 着手 手順 落子 坐标 座標 기보 수순 착수",
		Black:         "black b blackplayer playerblack blackname blackmove pb чёрные черные 黑 黑方 黑棋 黒 黒番 先手 흑",
		White:         "white w whiteplayer playerwhite whitename whitemove pw белые 白 白方 白棋 白番 后手 後手 백",
		numberColumn:  "no n nr num number moveno movenumber turn ply step № номер 序号 手数 番号 번호",
		colorColumn:   "color colour side player цвет 颜色 手番",
		ID:            "id game match matchid gameid gameno gamenumber партия 对局 對局 対局 编号 대국",
		resultColumn:  "result score outcome bresult recordedresult результат 结果 結果 결과",
		winnerColumn:  "winner победитель 胜方 勝者 승자",
		Rules:         "rules rule ruleset правила 规则 規則 ルール 규칙",
		Event:         "event eventname tournament tournamentname турнир 比赛 比賽 赛事 賽事 大会 棋戦 대회",
		Round:         "round тур раунд 轮次 輪次 回戦 라운드",
		Date:          "date дата 日期 日付 날짜",
		Procedure:     "procedure opening openingrule openingprocedure регламент",
		Termination:   "termination reason winby",
		otherColumn:   "time table board file name",
		commentColumn: "comment comments note notes remark remarks 备注",
	} {
		for name := range strings.FieldsSeq(names) {
			roles[name] = role
		}
	}
	return roles
}()

func columnKey(name string) string {
	name, _, _ = strings.Cut(scan.Plain(name), "(")
	return strings.ReplaceAll(scan.Words(name), " ", "")
}

func roleOf(name string) Role {
	if strings.TrimSpace(name) == "#" {
		return numberColumn
	}
	return columnRoles[columnKey(name)]
}

// sheetOf returns the sheet that a line heads, or nil if it is no header. The row below it
// settles what the names leave open. A header that has points in it needs more than names.
func sheetOf(header, below string, hasPoints bool) *sheet {
	const mostColumns = 2 * renju.Size * renju.Size
	if !strings.ContainsAny(header, delimiters) && (hasPoints || !strings.ContainsAny(header, " ，；")) {
		return nil
	}
	s := &sheet{delimiter: delimiterOf(header), buffer: bufio.NewReader(nil)}
	names, err := s.cells(header)
	if err != nil || len(names) > mostColumns || len(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })) < 2 {
		return nil
	}
	for _, name := range names {
		s.roles = append(s.roles, roleOf(name))
	}
	isTag := strings.Count(scan.Plain(header), ":") == 1 // as in "White: B"
	if s.names = names; s.delimiter == ' ' && (isTag || slices.Contains(s.roles, unknownColumn) || slices.Contains(s.roles, movesColumn) && !s.hasColors()) {
		return nil
	}
	if s.findNumberedMoves(names) {
		return s
	}
	if hasPoints || slices.ContainsFunc(names, scan.IsNumber) {
		return nil
	}
	cells, _ := s.cells(below)
	if s.findMoves(cells, below); len(s.moves) > 0 || s.hasColors() {
		return s
	}
	if r := (row{s, cells}); IsMoveList(r.cell(Black) + r.cell(White)) {
		s.fault = errors.New("the sheet has a column for only one colour's moves: add the other's, or name the column moves")
		return s
	}
	return nil
}

// delimiterOf returns the delimiter that a header has most of, or else a space.
func delimiterOf(header string) rune {
	best, most := ' ', 0
	for _, delimiter := range delimiters + "，；" {
		if count := strings.Count(header, string(delimiter)); count > most {
			best, most = delimiter, count
		}
	}
	return best
}

func (s *sheet) hasColors() bool {
	return slices.Contains(s.roles, Black) && slices.Contains(s.roles, White)
}

func (s *sheet) columnsOf(role Role) (columns []int) {
	for i := range s.roles {
		if s.roles[i] == role {
			columns = append(columns, i)
		}
	}
	return columns
}

var errSideBySide = errors.New("the sheet has games or blocks of moves side by side: give each game a row, or put its moves in one block")

// findMoves settles which columns hold the moves, by their names and by the first row.
func (s *sheet) findMoves(cells []string, rowText string) {
	for _, i := range s.columnsOf(movesColumn) {
		if scan.IsNumber(wholeNumber(cellAt(cells, i))) { // as under "Move,Black,White"
			s.roles[i] = numberColumn
		}
	}
	s.moves = s.columnsOf(movesColumn)
	if len(s.columnsOf(Black)) > 1 || len(s.moves) > 1 && len(s.columnsOf(numberColumn)) > 1 {
		s.fault = errSideBySide
	}
	if len(s.moves) > 0 {
		return
	}
	var lists []int
	for i, cell := range cells {
		if i < len(s.roles) && s.roles[i] <= commentColumn && IsMoveList(cell) && len(parseLine(cell).Points) > 1 {
			lists = append(lists, i)
		}
	}
	// A title with a comma in it heads no sheet, if the line below is clear without it.
	if len(lists) != 1 {
		return
	}
	if l := parseLine(rowText); l.err != nil || l.opener.kind == label || l.Doubts != nil || l.gaps.setFirstApart() && l.opener.kind == 0 && l.first() != center {
		s.moves, s.roles[lists[0]] = lists, movesColumn
	}
}

// numberedName matches the key of a column such as "m1", "Move 1", "White 1" or "第1手".
var numberedName = scan.Pattern(`^(\pL*?)(\d{1,4})(?:st|nd|rd|th)?(\pL*)$`)

// findNumberedMoves looks for columns that hold a move each, and are numbered from the first.
func (s *sheet) findNumberedMoves(names []string) bool {
	type column struct {
		index, number int
		color         renju.Color
	}
	var columns []column
	var stem string
	games := 0
	for i, name := range names {
		parts := numberedName().FindStringSubmatch(columnKey(wholeNumber(name)))
		if parts == nil {
			continue
		}
		number, _ := strconv.Atoi(parts[2])
		switch word := parts[1] + parts[3]; {
		case columnRoles[word] == ID:
			games++
		case columnRoles[word] == Black:
			columns = append(columns, column{i, number, renju.Black})
		case columnRoles[word] == White:
			columns = append(columns, column{i, number, renju.White})
		case isMoveStem(word) && (word == stem || len(columns) == 0):
			columns, stem = append(columns, column{i, number, renju.NoColor}), word
		}
	}
	if games > 1 {
		s.fault = errSideBySide
		return true
	}
	slices.SortStableFunc(columns, func(a, b column) int { return cmp.Or(a.number-b.number, int(a.color)-int(b.color)) })
	if len(columns) < 2 || columns[0].number > 1 || columns[1].number > columns[0].number+1 {
		return false
	}
	for i, c := range columns {
		isNext := c.number == columns[0].number+i || c.color != renju.NoColor && c.number == 1+i/2
		if !isNext || c.color != renju.NoColor && c.color != renju.Black+renju.Color(i%2) {
			if len(stem) <= 1 && stem != "m" { // then it is likelier to be a line of moves or numbers
				return false
			}
			s.fault = fmt.Errorf("the sheet has no column for move %d: restore it", i+1)
			break
		}
		s.moves, s.roles[c.index] = append(s.moves, c.index), movesColumn
	}
	return true
}

func isMoveStem(word string) bool {
	role := columnRoles[word]
	return len(word) <= 1 || role == movesColumn || role == numberColumn || slices.Contains([]string{"mv", "手", "手目", "第手", "第步", "수"}, word)
}

// wholeNumber removes the fraction that a spreadsheet may give a whole number.
func wholeNumber(cell string) string { return strings.TrimSuffix(strings.TrimSuffix(cell, ".0"), ".") }
