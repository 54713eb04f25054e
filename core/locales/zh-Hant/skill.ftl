## Finding a better move

find-better = 找更好的一手
a-second-try = 再想一次
goal-better = 找出更好的一手
you-can-win-here = 這一手走對了，你就能贏。
you-can-hold-here = 這一手走對了，你就不會輸。
your-old-move = 上次你就是這樣走的
that-is-better = 這樣好多了！

## Your Mistakes

your-mistakes = 錯題本
    .explained =
        本來能贏或能和，卻走錯了的棋，石子棋會自動記下來，每局最多三手。共用一台裝置的雙人對戰不算在內。
        每一題隔天會再出現，之後隔 3 天、隔 7 天各一次，棋盤會旋轉或翻轉。連續答對三次，就算學會了。不管離開多久，它們都會等著你。
from-your-games = 題目來自你下過的棋
practise-mistakes = 複習 { $count } 題
no-mistakes-kept = 現在沒有錯題。先去下一盤棋，再回來看看吧。
none-due = 今天沒有要練的錯題。
mistakes-learnt = 答錯的題目，你已經學會 { $count } 題了。
comes-back-in = { $days ->
    [1] 明天再練
   *[other] { $days } 天後再練
}
mistake-learnt = 學會了！這一題不會再出現。
skip = 跳過
drop = 移除
drop-this-mistake = 移除這一題嗎？
dropping-is-for-good = 以後就算再走出同樣的一手，這一題也不會再出現。
drop-it = 移除
keep = 保留

## Progress

progress = 進步
progress-intro = 下幾局棋，這裡就會顯示你的棋力、該練什麼，還有你的獎牌。
in-all = 總計
your-skill = 你的棋力
plays-like = 你的棋力和{ $name }差不多
skill-needs-games = 不靠輔助再下 { $count } 局，就能看到。
skill-unclear = 從最近幾局還看不出來。換個對手，或者換一方試試。
skill-up = 從最近的對局來看，你已經超越{ $name }了。
skill-level = 根據最近的對局估算。
skill-down = 不久前，你的棋力和{ $name }差不多。
spoken-skill = 棋力變化圖，從以前到現在依序是：{ $names }。
skill-explained = 棋力只是估算：看的是要往後想多少步，才下得出你這樣的棋，所以和輸贏無關。
next-aim = 下一個目標
aim-to-win = 用{ $side }戰勝{ $name }
aim-to-draw = 用{ $side }久戰逼和{ $name }
mastered = 已經精通
every-aim-met = 無論用哪一方，你都下出了最好的結果。
daily-puzzles = 每日殘局
best-run = 最長連續 { $days } 天

## What to work on, and the sets of puzzles. Each .fault ends the sentence of in-recent-games.

work-on = 加強練習：{ $topic }
practise-these = 練這類題
in-recent-games = 最近 { $games } 局裡有 { $count } 局，{ $fault }。
topic-finishing = 抓住勝機
    .fault = 你錯過了取勝的機會
topic-safety = 看出危險
    .fault = 你本來擋得住，卻讓對手贏了
topic-threats = 製造與化解威脅
    .fault = 你漏看了自己或對手的有力威脅
topic-centre = 中心
    .fault = 你在搶中心時吃了虧
topic-squeezing = 緊逼
    .fault = 你要是數一數走法，結果就會更好
topic-crossings = 路口
    .fault = 你讓出了重要的路口
topic-walls = 圍牆
    .fault = 你在圍牆的攻防中吃了虧
topic-taking = 該吃就吃
    .fault = 該吃的時候你沒有吃
topic-guarding = 小心被吃
    .fault = 你沒守好，被對手吃了
topic-traps = 陷阱
    .fault = 你沒看到自己或對手能設的陷阱
by-idea = 依技巧分類
picked-for-you = 難度剛好適合你
three-more = 再來三題
extra-of = 加練 { $number } / { $count }

## Helper

helper = 小幫手
    .detail = 標出能贏的一手，並在你走出馬上會輸的一手之前提醒你。對局記為有輔助。
turn-on-helper = 請小幫手
helper-offered = 需要幫忙嗎？小幫手會標出能贏的一手，還會在你走出馬上會輸的一手之前提醒你。
with-helper = 有小幫手
look-out = 小心！
you-can-win-now = 你現在就能贏！找找綠色的記號。
choose-again = 重新選
play-anyway = 就這樣走

## What the opponents say. Chick is small and eager, Rabbit gentle, Fox playful and Owl calm.

remark = 「{ $remark }」
quoted-remark = { $name }：「{ $remark }」
chick-says =
    .meeting = 啾啾！我也是剛學會的。
    .blocked = 啊！被你搶先了。
    .robbed = 咦？我那一個跑去哪裡了？
    .taking = 我吃到一個！你有看到嗎？
    .squeezed = 啾啾！這裡好擠喔。
    .squeezing = 哇，都擠成一團啦！
    .beaten = 哇！再來再來！
    .level = 我們都好棒！
    .winning = 我贏了？啾啾！
rabbit-says =
    .meeting = 你好！慢慢想，不用急。
    .blocked = 被你看出來了，好眼力！
    .robbed = 哎呀，這一手真不錯。
    .taking = 這一個先借我一下。
    .squeezed = 都快沒地方跳了啦！
    .squeezing = 小心！你快沒路走了。
    .beaten = 你總是快我一步！
    .level = 不分上下，真好。
    .winning = 真好玩，再來一局？
fox-says =
    .meeting = 幸會！我最愛動腦筋了。
    .blocked = 啊哈，被你識破了。
    .robbed = 竟然當著我的面吃！
    .taking = 送到嘴邊，我怎麼忍得住。
    .squeezed = 你快抓到我的尾巴了。
    .squeezing = 你那邊有點擠吧？
    .beaten = 你比狐狸還聰明！
    .level = 真是棋逢對手。
    .winning = 你真讓我傷腦筋！
owl-says =
    .meeting = 歡迎。我們一起想一想吧。
    .blocked = 看得很準。
    .robbed = 很有膽量。
    .taking = 不經一事，不長一智。
    .squeezed = 樹枝變窄了，有意思。
    .squeezing = 別急，看看整個棋盤。
    .beaten = 無懈可擊，佩服。
    .level = 下得很有智慧。
    .winning = 每一局都有收穫。
