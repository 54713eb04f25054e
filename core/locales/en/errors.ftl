## Names and notation

unknown-game = There is no game called “{ $text }”. The games are { $known }.
unknown-rule = { $game } has no house rule called “{ $text }”. Its house rule is { $known }.
no-house-rules = { $game } has no house rules, so “{ $text }” does not apply.
timer-too-long = A turn can last at most { $seconds } seconds.
no-such-point = This board has no point called “{ $text }”.
not-a-move = “{ $text }” is not a move. Write a point, such as b2, or a slide, such as a1-a3.
bad-move = Move { $number } ({ $text }) cannot be played. { $cause }

## Positions

position-needs-side = A position is its points, a space, then b or w for the side to move, as in “{ $example }”.
position-character = A position is written with b, w and a full stop, not “{ $text }”.
position-length = The position has { $found } points, but this board has { $points }.
position-impossible = The position is impossible. { $cause }
position-fits-no-board = The position has { $found } points, and no board here has that many.
too-many-stones = { $side } has { $found } stones on the board, but this game has only { $stones } a side.
too-few-stones = { $side } needs all { $stones } stones on the board, and has { $found }.
both-have-lines = Both sides have three in a row, but a game ends as soon as one side has.
mover-has-line = { $side } already has three in a row, so it cannot be { $side }’s move.
position-needs-hands = In this game a position ends with how many { $piece }s { $black } and { $white } have in hand, as in “{ $example }”.
too-many-with-hand = { $piece-id ->
    [stone] { $side } has { $found } stones, counting those in hand, but
   *[other] There are { $found } { $piece }s, counting those in hand, but the game
} starts with only { $stones }.
too-few-with-hand = { $side } cannot be taken, so it needs { $stones } on the board or in hand, and has { $found }.
already-lost = { $side-id ->
    [leopards] There are so few leopards
   *[other] { $side } has so few stones
} that the game would have ended earlier.

## Game records

record-too-big = The record is over 1 MB, which is too big to be a game.
record-too-long = The record has over 10,000 moves, which is more than a game can have.
record-not-unicode = The record is not UTF-8 or UTF-16 text. Save it as UTF-8, and try again.
record-not-found = The text has no moves or position to open. A game is written as “Pebbles: achi 1. b2 2. a1”, and a position as “....b.w.. b”.
nothing-to-open = There is nothing in this to open. Paste a friend’s whole message with its link, a game such as “Pebbles: achi 1. b2 2. a1”, or a position such as “....b.w.. b”.
record-empty = The record has no moves.
record-names-no-game = The record does not name its game. Put a line such as “Pebbles: achi” above the moves.
record-other-game = The record is a game of { $game }, which is not the game or house rule asked for.
record-several-games = The text holds { $count } different games. Keep only the one to review.
record-missing-move = Move { $number } is missing: the next move ({ $text }) is numbered { $found }.
record-misnumbered = Move { $number } ({ $text }) is numbered { $found }. Correct the number, or put the move in brackets if it was not played.
record-wrong-side = Move { $number } ({ $text }) is given to { $side }, but it is the other side’s turn. A move may be missing.
record-unclear = Move { $number } ({ $text }) could be a move or a remark. Put remarks in brackets, or remove them.
record-broken-off = The list stops at “{ $word }”, so move { $number } ({ $text }) could be a move or a remark. Put remarks in brackets, or remove them.
record-unclear-ending = “{ $text }” could be the result or a remark. Put it straight after the last move and end the line there, or remove it.
record-stray-rule = The house rule “{ $text }” is mentioned above the moves. Put it straight after the game’s name, or remove it.
record-false-ending = The record ends with “{ $text }”, but move { $number } had already ended the game with another result.

## Saves

save-in-use = Pebbles is already open elsewhere with the same saved data, so changes made here cannot be saved.
save-unwritable = Pebbles cannot save ({ $cause }). You can play on, but changes are not being kept.
save-unreadable = Pebbles cannot read its save ({ $cause }), and has left it untouched. You can play on, but nothing will be saved.
save-newer = The save is in the format of a newer version of Pebbles, and has been left untouched. Until you update, nothing will be saved.
save-missing = The save was missing, so the last good one was opened.
save-damaged-restored = The save was damaged, so the last good one was opened. The damaged data is kept in { $files }.
save-damaged-fresh = The save was damaged, so Pebbles has started afresh. The damaged data is kept in { $files }.
backup-damaged = The backup was damaged, but the save is whole. The damaged data is kept in { $files }.
log-damaged = Some of your finished games could not be read, because their file is damaged or missing. Restoring a backup brings them back.
nothing-erased = Nothing was erased, because Pebbles cannot change its save.

## Links

bad-link = This Link Does Not Open
bad-link-advice = It may have been cut short or changed on its way. Ask for it again.
go-home = Go to Home
no-such-screen = Pebbles has no screen called “{ $text }”.
no-such-date = “{ $text }” is not a date. Write one as 2027-01-31.
day-to-come = The puzzle of { $date } is not out yet.

## Messages from friends

nothing-changed = Nothing has changed.
letter-damaged = This Message Is Not Whole
    .detail = It was cut short or changed on its way. Copy all of it, or ask your friend to press Send Again.
letter-newer = Pebbles Needs an Update
    .detail = This message comes from a newer version. Update Pebbles, then open it again.
letter-own = This Is Your Own Message
    .detail = It is for your friend to open, and their answer will have a link of its own. The game here is up to date with it.
not-your-own = Did your friend send it? Then this device has given you their side.
letter-repeated = You Have This One Already
    .detail = You have opened this message before, and its move is on the board.
letter-old = This Is an Old Message
    .detail = The game has moved on since it was sent.
letter-differs = The Moves Do Not Match
    .detail = This game has been played in two ways, and the one here counts. Open it and press Send Again, or make your move if it is your turn. Your friend can then switch to it.
fork-explained = This game has been played in two ways, perhaps on two devices. To go on together, you both keep the one in this message.
fork-at = Move { $number } is { $theirs } in the message, and { $mine } here.
take-fork = Use the Message’s Moves
in-the-message = In the Message
on-this-device = On This Device
letter-over = This Game Is Over
    .detail = The message belongs to a game that has already ended.
    .held = If your friend does not know, open the game and press Send Again.
bad-site = “{ $text }” is not a web address, or has a # in it.

## Backups

file-too-big = This file is over 32 MB, which is too big to be a Pebbles backup.
file-foreign = This file is not a Pebbles backup.
file-damaged = This backup is damaged: it was cut short or changed after it was saved.
file-newer = This backup comes from a newer version of Pebbles. Update Pebbles, then restore it.
file-lacks-log = This is a save.json, which holds only the latest results. The rest are in the log.json beside it, so restore that too.
nothing-restored = Nothing was restored.
no-earlier-copy = The copy from before restoring is not on this device.
file-failed = The file could not be saved or read.

## The words that people type in a record, in each spelling

typed-black = black
typed-white = white
typed-draw = draw, draw agreed
typed-resigns = resigns, resigned
