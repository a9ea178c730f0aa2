package browser_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

func (p *tab) paste(record string) {
	p.t.Helper()
	p.press("#panel [value=load]")
	p.choose("#record", record)
	p.press("#load-text")
}

func TestAPiskvorkFileOpensAtItsWin(t *testing.T) {
	const name = `<img src=x onerror=alert(1)><b>Eve</b>`
	path := filepath.Join(t.TempDir(), "game.psq")
	moves := "8,8,0\n8,7,0\n9,8,0\n1,1,0\n10,8,0\n1,3,0\n11,8,0\n1,5,0\n12,8,0\n"
	require.NoError(t, os.WriteFile(path, []byte("Piskvorky 15x15, 11:11, 0\n"+moves+name+"\nBob\n-1\n"), 0o600))

	p := visit(t, "")
	p.press("#panel [value=load]")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.shows("#status", "Black wins: five in a row")
	p.shows("#opening-name", "Ugetsu (D6)")
	p.shows("#loaded", "Black "+name+" White Bob")
	p.counts("#loaded img, #loaded b", 0)

	p.press("#first")
	p.marks(".real", "")
	p.press(key("jump-9"))
	p.shows("#verdict", "Black plays l8")
}

func TestADroppedFileOfManyGames(t *testing.T) {
	p := visit(t, "")
	eval[bool](p, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], "games.sgf"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, `(;SZ[19];B[aa])
		(;SZ[15]PB[<i>Ann</i>]RE[B+R]AB[fh][gh][hi][hj]PL[W];W[aa];B[hh];W[bb])
		(;SZ[15];B[hh];B[aa])`)
	p.shows("#games-label", "3 games, 1 unreadable")
	p.shows("#games", "<i>Ann</i> v ?: White wins, with a foul")
	p.shows("#loaded", "Black wins by resignation, which the board contradicts")
	p.shows("#verdict", "Black plays h8 ✕ Forbidden: double three")
	p.linkIs("black=h6h7f8g8&white=&to_move=white&moves=a15h8b14&ply=2&black_name=%3Ci%3EAnn%3C%2Fi%3E&recorded_result=black_wins&termination=resignation")

	p.choose("#games", "1. Unreadable")
	p.shows("#notice", "Game 1 cannot be read")
	p.equals("1", "games.selectedIndex")
	p.choose("#games", "3. Unfinished, with a foul")
	p.shows("#loaded", "move 2, which is out of turn")
	p.linkIs("moves=h8&cut=out_of_turn")

	eval[bool](p, "history.back(), true")
	p.shows("#verdict", "Black plays h8 ✕ Forbidden")
	p.settle()
	p.equals("1", "games.selectedIndex")
}

func TestBackTellsGamesWithTheSameMovesApart(t *testing.T) {
	p := visit(t, "")
	for _, second := range []string{"RU[Renju]RE[W+]", "RU[Standard]RE[B+]"} {
		p.paste("(;RU[Renju]RE[B+];B[hh])(;" + second + ";B[hh])")
		p.linkIs("moves=h8&recorded_result=black_wins")
		p.choose("#games", "2. Unfinished")
		p.settle()
		eval[bool](p, "history.back(), true")
		p.linkIs("moves=h8&recorded_result=black_wins")
		p.equals("0", "games.selectedIndex")
	}
}

func TestAPastedListOpensAtItsFoul(t *testing.T) {
	p := visit(t, "moves=&on_forbidden=ignore")
	p.paste("1. F8 a1 2. G8 b1 3. H6 a2 4. H7 b3 5. H8 o1")
	p.linkIs(fork + "h8o1&on_forbidden=ignore&ply=9")
	p.shows("#jumps", "Move 9: foul, double three")

	p.choose("#rules", "freestyle")
	p.paste("h8 i9")
	p.linkIs("moves=h8i9&rules=freestyle&on_forbidden=ignore")

	p.expectStatus(http.StatusUnprocessableEntity)
	p.paste("h8 p9")
	p.shows("#notice", "p9")
	p.marks(".real", "h8 i9")
}

// standardGame is a record that names its players and its rules.
const standardGame = "(;SZ[15]RU[standard]PB[Ann]RE[B+];B[hh];W[ig])"

func TestOnlyRulesThatTheUserChoseCarryOver(t *testing.T) {
	p := visit(t, "")
	p.paste(standardGame)
	p.shows("#status", "Standard gomoku")
	p.shows("#loaded", "Judged as Standard gomoku")
	p.paste("f8a1g8b1h6a2h7b3h8")
	p.linkIs(fork + "h8")
	p.shows("#verdict", "Forbidden: double three")

	p.choose("#rules", "freestyle")
	p.paste(standardGame)
	p.linkIs("moves=h8i9&rules=standard&own_rules=freestyle&black_name=Ann&recorded_result=black_wins")
	p.reload()
	p.shows("#loaded", "Black Ann Judged as Standard gomoku")
	p.press("#new-game")
	p.linkIs("moves=&rules=freestyle")

	p.paste(standardGame)
	p.choose("#rules", "renju-plain")
	p.paste("h8")
	p.linkIs("moves=h8&rules=renju-plain")
}

func TestDetailsGoWithTheirGame(t *testing.T) {
	const onView = `document.querySelector("#loaded").checkVisibility()`
	p := visit(t, "")
	p.paste(standardGame)
	p.shows("#loaded", "Ann")
	p.press("#new-game")
	p.equals("false", onView)
	p.press("#undo")
	p.shows("#loaded", "Ann")

	p.expectStatus(http.StatusUnprocessableEntity)
	p.paste("h8 p9")
	p.shows("#notice", "p9")
	p.shows("#loaded", "Ann")
}

func TestRulesThatAListNamesOutweighThoseChosen(t *testing.T) {
	p := visit(t, "moves=&rules=standard")
	p.paste("Rules: renju\nf8 a1 g8 b1 h6 a2 h7 b3 h8")
	p.shows("#verdict", "Forbidden: double three")
	p.paste("(;SZ[15];B[hh])")
	p.linkIs("moves=h8&rules=standard")
}

func TestARefusedFileIsNamedAndChangesNothing(t *testing.T) {
	p := visit(t, "")
	p.paste("h8 i9\n\nh8 h9")
	p.linkIs("moves=h8i9")
	p.expectStatus(http.StatusUnprocessableEntity)
	for content, why := range map[string]string{`{"moves": ["h8"]}`: "it is JSON, not a game file", "h8 p9": "line 1"} {
		path := filepath.Join(t.TempDir(), "mine.txt")
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		p.drop(path)
		p.shows("#notice", "“mine.txt” was not loaded: "+why)
		p.shows("#games-label", "2 games")
	}
}

func TestThePlaygroundsOwnLinkCanBePasted(t *testing.T) {
	p := visit(t, "")
	for text, link := range map[string]string{
		p.root + "#" + fork + "&move=h8":                         fork + "&move=h8",
		"https://example.org/renju/#black=h8&rules=standard&x=1": "black=h8&white=&to_move=white&rules=standard",
		"moves=h8i9&ply=1":                                       "moves=h8i9&ply=1",
	} {
		p.paste(" " + text + "\n")
		p.linkIs(link)
	}
}

func TestTheLoadCardFollowsTheOptions(t *testing.T) {
	const fouled = "(;SZ[15]RU[Renju]RE[B+];B[fh];W[ao];B[gh];W[bo];B[hj];W[an];B[hi];W[bm];B[hh])"
	p := visit(t, "")
	p.paste(fouled + fouled)
	p.shows("#loaded", "On the board White wins Recorded Black wins, which the board contradicts")

	p.choose("#policy", "ignore")
	p.shows("#loaded", "On the board Unfinished")
	p.shows("#games", "1. Unfinished, with a foul 2. Unfinished, with a foul")
	p.choose("#policy", "lose")
	p.choose("#rules", "standard")
	p.shows("#loaded", "Judged as Standard gomoku On the board Unfinished")
	p.shows("#games", "1. Unfinished 2. White wins, with a foul")
	p.says("#loaded dd:last-child", "Black wins")
}

func TestAGameLostAtAForbiddenBlockSaysSo(t *testing.T) {
	const game, loss = "f8 e11 g8 f10 h6 g9 d12 a1 h7 i7", "White wins next, as Black’s only block, h8, is forbidden"
	p := visit(t, "")
	p.paste(game + "\n\nh8 a1 i8 a3 j8 a5 k8")
	p.shows("#loaded", loss)
	p.shows("#jumps", loss)
	p.shows("#games", "1. "+loss+" 2. Black wins next, at g8 or l8")

	p.choose("#policy", "ignore")
	p.shows("#loaded", "On the board Unfinished")
}

// drop drops real files, since a script cannot make a folder.
func (p *tab) drop(paths ...string) {
	p.t.Helper()
	p.settle()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 700, Y: 400, Data: data})
		require.NoError(p.t, err)
	}
}

func TestWhatIsDroppedAndNotReadIsNamed(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "games")
	one, two := filepath.Join(folder, "one.txt"), filepath.Join(folder, "two.txt")
	require.NoError(t, os.Mkdir(folder, 0o700))
	require.NoError(t, os.WriteFile(one, []byte("h8 i9"), 0o600))
	require.NoError(t, os.WriteFile(two, []byte("a1"), 0o600))

	p := visit(t, "moves=")
	p.drop(folder)
	p.shows("#notice", "“games” is a folder")
	p.drop(folder, one, two)
	p.linkIs("moves=h8i9")
	p.shows("#notice", "only “one.txt” was, and not “games”, “two.txt”")

	// Other options need the file again.
	require.NoError(t, os.Remove(one))
	p.choose("#policy", "reject")
	p.settle()
	p.shows("#loaded", "On the board Unfinished")
}

func TestAFilesWarningsAreShown(t *testing.T) {
	p := visit(t, "")
	p.paste("(;SZ[15];B[hh])\n<b> j6 k7 l8 m9\n")
	p.shows("#warnings", "Warning, line 2:")
	p.shows("#warnings", "<b> j6 k7")
	p.paste("h8 i9 j10\nk11 l12\n")
	p.shows("#games-label", "2 games, 1 with warnings")
	p.shows("#warnings", "Warning on game 2, line 2: the line was read as a game, but may be the rest")
	p.press("#new-game")
	p.counts("#warnings li", 0)

	// This one is true only until the user names the rules.
	p.paste("Piskvorky 15x15, 11:11, 0\n6,8,0\n1,1,0\n7,8,0\n1,3,0\n8,9,0\n1,5,0\n8,10,0\n1,7,0\n8,8,0\n-1\n")
	p.shows("#warnings", "it was judged as renju")
	p.choose("#rules", "standard")
	p.shows("#loaded", "Judged as Standard gomoku")
	p.settle()
	p.counts("#warnings li", 0)
}
