package play

import (
	"github.com/retrograde-app/retrograde/app/internal/option"
	"github.com/retrograde-app/retrograde/app/internal/words"
	"github.com/retrograde-app/retrograde/app/site/ui"
	"github.com/retrograde-app/retrograde/app/site/ui/h"
	"github.com/retrograde-app/retrograde/app/site/visit/link"
	"github.com/retrograde-app/retrograde/logic/game"
)

// seat is which side this device plays, in a game between two people.
type seat int

const (
	together seat = iota // both people play on this device
	firstSeat
	secondSeat
)

var seatOptions = option.List[seat]{
	{},
	{Key: "1", Label: "Player 1", Value: firstSeat},
	{Key: "2", Label: "Player 2", Value: secondSeat},
}

func seatOf(p game.Player) seat { return firstSeat + seat(p) }

func (s seat) player() game.Player { return game.Player(s - firstSeat) }

// playableApart reports whether the game can be played between two devices. One with dice cannot, because a player
// could roll again before sending the link.
func (t *Table[P, M]) playableApart() bool { return t.game.ByChance == nil }

// linkSeat declares the seat. Any link that is passed on is the friend's: it has their seat, and none of the hints.
func (t *Table[P, M]) linkSeat(l *link.Link) {
	key := seatOptions.Of(t.seat).Key
	if l.Shared && t.seat != together {
		l.ForFriend, l.Secretive = true, true
		key = seatOptions.Of(seatOf(t.seat.player().Other())).Key
	}
	l.Word("seat", &key, "")
	if !l.Reading() {
		return
	}
	given, known := seatOptions.Find(key)
	if !known || given != together && t.opponent != nil {
		l.Reject("seat", "1 or 2, with opponent=human")
		return
	}
	t.seat = given
}

// seatFor returns this device's seat. Whoever starts playing on two devices takes the side that moves next.
func (t *Table[P, M]) seatFor(apart bool) seat {
	if !apart {
		return together
	}
	return seatOf(t.Now().Turn())
}

func (t *Table[P, M]) takeSeat(taken seat) {
	if taken == t.seat {
		return
	}
	s := t.sitting
	s.seat = taken
	t.sit(s)
}

// mustSendLink reports whether this device has made its move, so that the next step is to send the link to the
// friend.
func (t *Table[P, M]) mustSendLink() bool {
	return t.seat != together && !t.playsHere(t.Now().Turn()) && t.record.Cursor() == t.record.Len()
}

// lookingBack reports whether the friend has moved since the position on the board.
func (t *Table[P, M]) lookingBack() bool {
	later := t.record.Len() - t.record.Cursor()
	return t.seat != together && (later > 1 || later == 1 && !t.playsHere(t.Now().Turn()))
}

// address returns the link that Copy link gives.
func (t *Table[P, M]) address() string {
	if t.seat != together {
		return t.visit.SharedAddress()
	}
	return t.visit.Address()
}

func (t *Table[P, M]) sendButton() h.Node {
	address := t.visit.SharedAddress()
	label := words.If(t.record.Cursor() == 0, "Invite your friend", "Send your move")
	return ui.CopyLink(t.visit, "primary", label, address)
}
