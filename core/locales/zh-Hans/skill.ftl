## Finding a better move

find-better = 找更好的一手
a-second-try = 再想一次
goal-better = 找出更好的一手
you-can-win-here = 这一手走对了，你就能赢。
you-can-hold-here = 这一手走对了，你就不会输。
your-old-move = 上次你就是这样走的
that-is-better = 这样好多了！

## Your Mistakes

your-mistakes = 错题本
    .explained =
        本来能赢或能和，却走错了的棋，石子棋会自动记下，每局最多三手。共用一台设备的双人对战不算在内。
        每道题第二天会再出现，之后隔 3 天、隔 7 天各一次，棋盘会旋转或翻转。连续做对三次，就算学会了。不管离开多久，它们都会等着你。
from-your-games = 题目来自你下过的棋
practise-mistakes = 练 { $count } 道错题
no-mistakes-kept = 现在没有错题。先去下一盘棋，再回来看看吧。
none-due = 今天没有要练的错题。
mistakes-learnt = 你已经学会了 { $count } 道错题。
comes-back-in = { $days ->
    [1] 明天再练
   *[other] { $days } 天后再练
}
mistake-learnt = 学会了！这道题不会再出现。
skip = 跳过
drop = 移除
drop-this-mistake = 移除这道题吗？
dropping-is-for-good = 以后就算再走出同样的一手，它也不会再出现。
drop-it = 移除
keep = 留着

## Progress

progress = 进步
progress-intro = 下几局棋，这里就会显示你的棋力、该练什么，还有你的奖牌。
in-all = 总计
your-skill = 你的棋力
plays-like = 你的棋力和{ $name }差不多
skill-needs-games = 不靠辅助再下 { $count } 局，就能看到。
skill-unclear = 从最近几局还看不出来。换个对手，或者换一方试试。
skill-up = 从最近的对局看，你已经超过了{ $name }。
skill-level = 根据最近的对局估算。
skill-down = 不久前，你的棋力和{ $name }差不多。
spoken-skill = 棋力变化图，从以前到现在依次是：{ $names }。
skill-explained = 棋力只是估算：看的是要提前想几步，才能下出你这样的棋，所以和输赢无关。
next-aim = 下一个目标
aim-to-win = 用{ $side }战胜{ $name }
aim-to-draw = 用{ $side }久战逼和{ $name }
mastered = 已经精通
every-aim-met = 无论用哪一方，你都下出了最好的结果。
daily-puzzles = 每日残局
best-run = 最长连续 { $days } 天

## What to work on, and the sets of puzzles. Each .fault ends the sentence of in-recent-games.

work-on = 该练一练：{ $topic }
practise-these = 做这类题
in-recent-games = 最近 { $games } 局里有 { $count } 局，{ $fault }。
topic-finishing = 抓住胜机
    .fault = 你错过了取胜的机会
topic-safety = 看出危险
    .fault = 你本来挡得住，却让对手赢了
topic-threats = 制造与化解威胁
    .fault = 你漏看了自己或对手的有力威胁
topic-centre = 中心
    .fault = 你在争中心时吃了亏
topic-squeezing = 紧逼
    .fault = 你要是数一数走法，结果就会更好
topic-crossings = 路口
    .fault = 你让出了要紧的路口
topic-walls = 围墙
    .fault = 你在围墙的攻防中吃了亏
topic-taking = 该吃就吃
    .fault = 该吃的时候你没有吃
topic-guarding = 小心被吃
    .fault = 你没防住，被对手吃了
topic-traps = 陷阱
    .fault = 你没看到自己或对手能设的陷阱
by-idea = 按思路分类
picked-for-you = 难度正适合你
three-more = 再做三题
extra-of = 加练 { $number } / { $count }

## Helper

helper = 小帮手
    .detail = 标出能赢的一手，并在你走出马上会输的一手之前提醒你。对局记为有辅助。
turn-on-helper = 请小帮手
helper-offered = 想要一点帮助吗？小帮手会标出能赢的一手，还会在你走出马上会输的一手之前提醒你。
with-helper = 有小帮手
look-out = 小心！
you-can-win-now = 你现在就能赢！找找绿色的记号。
choose-again = 重新选
play-anyway = 就这样走

## What the opponents say. Chick is small and eager, Rabbit gentle, Fox playful and Owl calm.

remark = “{ $remark }”
quoted-remark = { $name }：“{ $remark }”
chick-says =
    .meeting = 叽叽！我也是刚学会的。
    .blocked = 呀！被你抢先了。
    .robbed = 咦？我那一个去哪儿了？
    .taking = 我吃到一个！看见了吗？
    .squeezed = 叽叽！这里好挤呀。
    .squeezing = 哇，都挤成一团啦！
    .beaten = 哇！再来再来！
    .level = 我们都好棒！
    .winning = 我赢了？叽叽！
rabbit-says =
    .meeting = 你好！慢慢想，不着急。
    .blocked = 被你看出来了，好眼力！
    .robbed = 哎呀，这一手真不错。
    .taking = 这一个先借我一下。
    .squeezed = 都快没地方蹦啦！
    .squeezing = 小心！你快没路走了。
    .beaten = 你总是快我一步！
    .level = 不分上下，真好。
    .winning = 真好玩，再来一局？
fox-says =
    .meeting = 幸会！我最爱动脑筋了。
    .blocked = 啊哈，被你识破了。
    .robbed = 就在我眼皮底下！
    .taking = 送到嘴边，我可忍不住。
    .squeezed = 你快抓住我的尾巴了。
    .squeezing = 你那边有点挤吧？
    .beaten = 你比狐狸还聪明！
    .level = 真是棋逢对手。
    .winning = 你可让我费了脑筋！
owl-says =
    .meeting = 欢迎。我们一起想一想吧。
    .blocked = 看得很准。
    .robbed = 很有胆量。
    .taking = 吃一堑，长一智。
    .squeezed = 树枝变窄了，有意思。
    .squeezing = 别急，看看整个棋盘。
    .beaten = 无懈可击，佩服。
    .level = 下得很有智慧。
    .winning = 每一局都有收获。
