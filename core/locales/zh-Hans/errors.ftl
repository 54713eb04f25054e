## Names and notation

unknown-game = 没有名为“{ $text }”的棋类。可选的有：{ $known }。
unknown-rule = { $game } 没有名为“{ $text }”的附加规则。它的附加规则是 { $known }。
no-house-rules = { $game } 没有附加规则，不能使用“{ $text }”。
timer-too-long = 每步限时最长为 { $seconds } 秒。
no-such-point = 棋盘上没有“{ $text }”这个棋点。
not-a-move = “{ $text }”不是着法。落子请写棋点，如 b2；走子请写起点和落点，如 a1-a3。
bad-move = 第 { $number } 手（{ $text }）不能走。{ $cause }

## Positions

position-needs-side = 局面的写法是先列出各点，空一格，再用 b 或 w 表示轮到哪一方，例如“{ $example }”。
position-character = 局面只能用 b、w 和英文句点书写，不能用“{ $text }”。
position-length = 这个局面有 { $found } 个点，但棋盘有 { $points } 个点。
position-impossible = 这个局面不可能出现。{ $cause }
position-fits-no-board = 这个局面有 { $found } 个点，这里没有这样的棋盘。
too-many-stones = { $side }在棋盘上有 { $found } 子，但这种棋每方只有 { $stones } 子。
too-few-stones = { $side }的 { $stones } 枚棋子都要在棋盘上，现在只有 { $found } 枚。
both-have-lines = 双方都连成了三子，但只要一方连成，对局就结束了。
mover-has-line = { $side }已经连成三子，不可能再轮到{ $side }走。
position-needs-hands = 这种棋的局面最后要写上{ $black }和{ $white }手中的{ $piece }数，例如“{ $example }”。
too-many-with-hand = 算上手中的{ $piece }，{ $side }有 { $found } { $piece-unit }，但开局时只有 { $stones } { $piece-unit }。
too-few-with-hand = { $side }的{ $piece }不会被吃，棋盘上和手中应共有 { $stones } { $piece-unit }，现在有 { $found } { $piece-unit }。
already-lost = { $side }的{ $piece }太少，对局在此之前就该结束了。

## Game records

record-too-big = 棋谱超过 1 MB，不可能是一局棋。
record-too-long = 棋谱超过 10,000 手，超出了一局棋的上限。
record-not-unicode = 棋谱不是 UTF-8 或 UTF-16 文本。请另存为 UTF-8 后再试。
record-not-found = 这段文字里没有可以打开的着法或局面。棋谱的写法如“Pebbles: achi 1. b2 2. a1”，局面的写法如“....b.w.. b”。
nothing-to-open = 这段文字里没有可以打开的内容。请粘贴朋友的整条消息（连同链接）、一份棋谱（如“Pebbles: achi 1. b2 2. a1”），或一个局面（如“....b.w.. b”）。
record-empty = 棋谱里没有着法。
record-names-no-game = 棋谱没有写明是哪种棋。请在着法上方加一行，例如“Pebbles: achi”。
record-other-game = 这是 { $game } 的棋谱，与指定的棋类或附加规则不符。
record-several-games = 这段文字里有 { $count } 局不同的棋。请只保留要复盘的那一局。
record-missing-move = 缺少第 { $number } 手：接下来的着法（{ $text }）编号是 { $found }。
record-misnumbered = 第 { $number } 手（{ $text }）的编号写成了 { $found }。请改正编号；如果实际没有下这一手，请把它放进括号。
record-wrong-side = 第 { $number } 手（{ $text }）记为{ $side }所下，但此时轮到另一方。可能漏记了一手。
record-unclear = 分不清第 { $number } 手（{ $text }）是着法还是评语。请把评语放进括号，或者删去。
record-broken-off = 着法在“{ $word }”处中断，分不清第 { $number } 手（{ $text }）是着法还是评语。请把评语放进括号，或者删去。
record-unclear-ending = 分不清“{ $text }”是对局结果还是评语。请把它紧接在最后一手之后，同一行后面不再写别的，或者删去。
record-stray-rule = 着法上方提到了附加规则“{ $text }”。请把它紧接在棋名之后，或者删去。
record-false-ending = 棋谱以“{ $text }”结尾，但对局在第 { $number } 手已经结束，结果与此不符。

## Saves

save-in-use = 石子棋已在别处打开，正在使用同一份存档，所以这里的改动无法保存。
save-unwritable = 无法保存（{ $cause }）。可以继续下，但改动暂时不会保留。
save-unreadable = 无法读取存档（{ $cause }），存档未被改动。可以继续下，但不会保存。
save-newer = 存档来自较新版本的石子棋，未被改动。更新应用之前，任何内容都不会保存。
save-missing = 找不到存档，已打开上一份完好的存档。
save-damaged-restored = 存档已损坏，已打开上一份完好的存档。损坏的数据保留在 { $files }。
save-damaged-fresh = 存档已损坏，已重新开始。损坏的数据保留在 { $files }。
backup-damaged = 存档的副本已损坏，但存档本身完好。损坏的数据保留在 { $files }。
log-damaged = 有些下完的对局读不出来，因为保存它们的文件已损坏或丢失。恢复备份可以找回它们。
nothing-erased = 石子棋现在无法修改存档，所以没有清除任何内容。

## Links

bad-link = 无法打开这个链接
bad-link-advice = 链接可能在转发时被截断或改动了，请让对方再发一次。
go-home = 回到首页
no-such-screen = 石子棋里没有“{ $text }”这个页面。
no-such-date = “{ $text }”不是日期。请写成 2027-01-31 这样的格式。
day-to-come = { $date }的残局还没有公布。

## Messages from friends

nothing-changed = 对局没有任何变化。
letter-damaged = 消息不完整
    .detail = 它在转发时被截断或改动了。请复制整条消息，或让朋友按“重新发送”。
letter-newer = 需要更新石子棋
    .detail = 这条消息来自较新的版本。请更新后再打开。
letter-own = 这是你自己的消息
    .detail = 它应该由朋友来打开，对方的回复里会有新的链接。这里的对局已经是最新的。
not-your-own = 这其实是朋友发来的？那就是这台设备把朋友那一方给了你。
letter-repeated = 这条消息已经打开过
    .detail = 里面的那一手已经在棋盘上了。
letter-old = 这是一条旧消息
    .detail = 这条消息发出之后，这一局又下了几手。
letter-differs = 着法对不上
    .detail = 这一局出现了两种下法，以这里的为准。请打开对局重新发送；如果轮到你，就走一手再发。朋友随后就能改用这个版本。
fork-explained = 这一局出现了两种下法，可能是在两台设备上各下了一次。为了能接着下，双方都以这条消息里的为准。
fork-at = 第 { $number } 手在消息里是 { $theirs }，在这里是 { $mine }。
take-fork = 改用消息里的着法
in-the-message = 消息里的着法
on-this-device = 这台设备上的着法
letter-over = 这一局已经结束
    .detail = 这条消息属于一局已经结束的棋。
    .held = 如果朋友还不知道，请打开这一局，按“重新发送”。
bad-site = “{ $text }”不是网址，或者带有 #。

## Backups

file-too-big = 这个文件超过 32 MB，不可能是石子棋的备份。
file-foreign = 这个文件不是石子棋的备份。
file-damaged = 这份备份已损坏：它在保存之后被截断或改动过。
file-newer = 这份备份来自较新版本的石子棋。请更新后再恢复。
file-lacks-log = 这是 save.json，里面只有最近的战绩。其余的在同一文件夹的 log.json 里，请把它也恢复一下。
nothing-restored = 没有恢复任何内容。
no-earlier-copy = 这台设备上没有恢复前的数据。
file-failed = 无法保存或读取这个文件。

## The words that people type in a record, in each spelling

typed-black = 黑, 黑方, 黑棋
typed-white = 白, 白方, 白棋
typed-draw = 和棋
typed-resigns = 认输
