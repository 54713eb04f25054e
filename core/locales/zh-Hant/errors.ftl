## Names and notation

unknown-game = 沒有名為「{ $text }」的棋類。可選的有：{ $known }。
unknown-rule = { $game } 沒有名為「{ $text }」的附加規則。它的附加規則是 { $known }。
no-house-rules = { $game } 沒有附加規則，不能使用「{ $text }」。
timer-too-long = 每步限時最長為 { $seconds } 秒。
no-such-point = 棋盤上沒有「{ $text }」這個棋點。
not-a-move = 「{ $text }」不是著法。落子請寫棋點，如 b2；走子請寫起點和落點，如 a1-a3。
bad-move = 第 { $number } 手（{ $text }）不能走。{ $cause }

## Positions

position-needs-side = 局面的寫法是先列出各點，空一格，再用 b 或 w 表示輪到哪一方，例如「{ $example }」。
position-character = 局面只能用 b、w 和半形句點表示，不能用「{ $text }」。
position-length = 這個局面有 { $found } 個點，但棋盤有 { $points } 個點。
position-impossible = 這個局面不可能出現。{ $cause }
position-fits-no-board = 這個局面有 { $found } 個點，這裡沒有這樣的棋盤。
too-many-stones = { $side }在棋盤上有 { $found } 子，但這種棋每方只有 { $stones } 子。
too-few-stones = { $side }的 { $stones } 枚棋子都要在棋盤上，現在只有 { $found } 枚。
both-have-lines = 雙方都連成了三子，但只要一方連成，對局就結束了。
mover-has-line = { $side }已經連成三子，不可能再輪到{ $side }走。
position-needs-hands = 這種棋的局面最後要寫上{ $black }和{ $white }手中的{ $piece }數，例如「{ $example }」。
too-many-with-hand = 算上手中的{ $piece }，{ $side }有 { $found } { $piece-unit }，但開局時只有 { $stones } { $piece-unit }。
too-few-with-hand = { $side }的{ $piece }不會被吃，棋盤上和手中應共有 { $stones } { $piece-unit }，現在有 { $found } { $piece-unit }。
already-lost = { $side }的{ $piece }太少，對局在此之前就該結束了。

## Game records

record-too-big = 棋譜超過 1 MB，不可能是一局棋。
record-too-long = 棋譜超過 10,000 手，超出了一局棋的上限。
record-not-unicode = 棋譜不是 UTF-8 或 UTF-16 文字。請另存為 UTF-8 後再試。
record-not-found = 這段文字裡沒有可以開啟的著法或局面。棋譜的寫法如「Pebbles: achi 1. b2 2. a1」，局面的寫法如「....b.w.. b」。
nothing-to-open = 這段文字裡沒有可以開啟的內容。請貼上朋友的整則訊息（連同連結）、一份棋譜（如「Pebbles: achi 1. b2 2. a1」），或一個局面（如「....b.w.. b」）。
record-empty = 棋譜裡沒有著法。
record-names-no-game = 棋譜沒有寫明是哪種棋。請在著法上方加一行，例如「Pebbles: achi」。
record-other-game = 這是 { $game } 的棋譜，與指定的棋類或附加規則不符。
record-several-games = 這段文字裡有 { $count } 局不同的棋。請只保留要覆盤的那一局。
record-missing-move = 缺少第 { $number } 手：接下來的著法（{ $text }）編號是 { $found }。
record-misnumbered = 第 { $number } 手（{ $text }）的編號寫成了 { $found }。請改正編號；如果實際沒有下這一手，請把它放進括號。
record-wrong-side = 第 { $number } 手（{ $text }）記為{ $side }所下，但此時輪到另一方。可能漏記了一手。
record-unclear = 分不清第 { $number } 手（{ $text }）是著法還是評語。請把評語放進括號，或者刪除。
record-broken-off = 著法在「{ $word }」處中斷，分不清第 { $number } 手（{ $text }）是著法還是評語。請把評語放進括號，或者刪除。
record-unclear-ending = 分不清「{ $text }」是對局結果還是評語。請把它緊接在最後一手之後，同一行後面不再寫別的，或者刪除。
record-stray-rule = 著法上方提到了附加規則「{ $text }」。請把它緊接在棋名之後，或者刪除。
record-false-ending = 棋譜以「{ $text }」結尾，但對局在第 { $number } 手已經結束，結果與此不符。

## Saves

save-in-use = 石子棋已在別處開啟，正在使用同一份存檔，所以這裡的變更無法儲存。
save-unwritable = 無法儲存（{ $cause }）。可以繼續下，但變更暫時不會保留。
save-unreadable = 無法讀取存檔（{ $cause }），存檔維持原狀。可以繼續下，但不會儲存。
save-newer = 存檔來自較新版本的石子棋，目前維持原狀。更新石子棋之前，任何內容都不會儲存。
save-missing = 找不到存檔，已開啟上一份完好的存檔。
save-damaged-restored = 存檔已損毀，已開啟上一份完好的存檔。損毀的資料保留在 { $files }。
save-damaged-fresh = 存檔已損毀，已重新開始。損毀的資料保留在 { $files }。
backup-damaged = 存檔的副本已損毀，但存檔本身完好。損毀的資料保留在 { $files }。
log-damaged = 有些下完的對局讀不出來，因為儲存它們的檔案已損毀或遺失。還原備份可以找回它們。
nothing-erased = 石子棋現在無法修改存檔，所以沒有清除任何內容。

## Links

bad-link = 無法開啟這個連結
bad-link-advice = 連結可能在轉傳時被截斷或更動了，請對方再傳一次。
go-home = 回到首頁
no-such-screen = 石子棋裡沒有「{ $text }」這個頁面。
no-such-date = 「{ $text }」不是日期。請寫成 2027-01-31 這樣的格式。
day-to-come = { $date }的殘局還沒有公布。

## Messages from friends

nothing-changed = 對局沒有任何變化。
letter-damaged = 訊息不完整
    .detail = 它在轉傳時被截斷或更動了。請複製整則訊息，或請朋友按「重新傳送」。
letter-newer = 需要更新石子棋
    .detail = 這則訊息來自較新的版本。請更新後再開啟。
letter-own = 這是你自己的訊息
    .detail = 它應該由朋友來開啟，對方的回覆裡會有新的連結。這裡的對局已經是最新的。
not-your-own = 這其實是朋友傳來的？那就是這台裝置把朋友那一方給了你。
letter-repeated = 這則訊息已經開啟過
    .detail = 裡面的那一手已經在棋盤上了。
letter-old = 這是一則舊訊息
    .detail = 這則訊息送出之後，這一局又下了幾手。
letter-differs = 著法對不上
    .detail = 這一局出現了兩種下法，以這裡的為準。請開啟對局重新傳送；如果輪到你，就走一手再傳。朋友隨後就能改用這個版本。
fork-explained = 這一局出現了兩種下法，可能是在兩台裝置上各下了一次。為了能接著下，雙方都以這則訊息裡的為準。
fork-at = 第 { $number } 手在訊息裡是 { $theirs }，在這裡是 { $mine }。
take-fork = 改用訊息裡的著法
in-the-message = 訊息裡的著法
on-this-device = 這台裝置上的著法
letter-over = 這一局已經結束
    .detail = 這則訊息屬於一局已經結束的棋。
    .held = 如果朋友還不知道，請開啟這一局，按「重新傳送」。
bad-site = 「{ $text }」不是網址，或是含有 #。

## Backups

file-too-big = 這個檔案超過 32 MB，不可能是石子棋的備份。
file-foreign = 這個檔案不是石子棋的備份。
file-damaged = 這份備份已損毀：它在儲存之後被截斷或更動過。
file-newer = 這份備份來自較新版本的石子棋。請更新後再還原。
file-lacks-log = 這是 save.json，裡面只有最近的戰績。其餘的在同一資料夾的 log.json 裡，請把它也還原一下。
nothing-restored = 沒有還原任何內容。
no-earlier-copy = 這台裝置上沒有還原前的資料。
file-failed = 無法儲存或讀取這個檔案。

## The words that people type in a record, in each spelling

typed-black = 黑, 黑方, 黑棋
typed-white = 白, 白方, 白棋
typed-draw = 和棋
typed-resigns = 認輸
