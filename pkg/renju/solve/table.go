package solve

// A table remembers, for positions where a search by fours has failed, how many moves
// a win would need at least. Forgetting one costs time, never truth.
//
// It starts small and moves up through sizes, each four times the last. They are all
// kept, so that a run of small searches allocates once and stays in the cache.
type table struct {
	entries []entry   // the size in use, with open addressing
	sizes   [][]entry // those allocated so far
	size    int       // index of entries in sizes
	largest int       // the most entries that a size may have
	used    int
	era     uint16 // entries of other eras count as free
}

// tables are those that the searches by fours of one call share.
type tables struct {
	lasting *table // holds what is proved
	passing *table // is forgotten at each attempt; nil if there are none
}

type entry struct {
	low     uint64
	high    uint32
	era     uint16
	atLeast uint8
}

// Sizes of tables, in entries of 16 bytes. The smaller sizes add a third.
const (
	firstTable  = 1 << 7
	smallTable  = 1 << 17 //  2 MiB
	mediumTable = 1 << 19 //  8 MiB
	largeTable  = 1 << 21 // 32 MiB
)

func newTable(largest int) *table {
	t := &table{largest: largest}
	t.forget()
	return t
}

// forget empties the table.
func (t *table) forget() {
	if t.era++; t.era == 0 {
		for _, entries := range t.sizes {
			clear(entries)
		}
		t.era++
	}
	t.useSize(0)
}

func (t *table) useSize(size int) {
	if size == len(t.sizes) {
		t.sizes = append(t.sizes, make([]entry, firstTable<<(2*size)))
	}
	t.entries, t.size, t.used = t.sizes[size], size, 0
}

// home returns where the search for k's entry starts.
func (t *table) home(k key) int { return int(k.low & uint64(len(t.entries)-1)) }

// slot returns k's entry, or else the free one where it belongs.
func (t *table) slot(k key) *entry {
	for i := t.home(k); ; i = (i + 1) & (len(t.entries) - 1) {
		if e := &t.entries[i]; e.era != t.era || e.low == k.low && e.high == k.high {
			return e
		}
	}
}

// get returns what was stored for k, or zero.
func (t *table) get(k key) int {
	if e := t.slot(k); e.era == t.era {
		return int(e.atLeast)
	}
	return 0
}

func (t *table) put(k key, atLeast int) {
	if t.used >= len(t.entries)/2 && len(t.entries) < t.largest {
		t.grow()
	}
	e := t.slot(k)
	switch home := &t.entries[t.home(k)]; {
	case e.era == t.era:
	case t.used < len(t.entries)/4*3:
		t.used++
	case home.era == t.era:
		e = home // Full: evict, since every probe needs a free entry to end at.
	default:
		return
	}
	*e = entry{k.low, k.high, t.era, uint8(atLeast)}
}

func (t *table) grow() {
	old := t.entries
	t.useSize(t.size + 1)
	for _, e := range old {
		if e.era == t.era {
			*t.slot(key{e.low, e.high}) = e
			t.used++
		}
	}
}
