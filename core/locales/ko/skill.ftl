## Finding a better move

find-better = 더 좋은 수 찾기
a-second-try = 다시 도전
goal-better = 더 좋은 수를 찾으세요
you-can-win-here = 여기서 잘 두면 이길 수 있어요.
you-can-hold-here = 여기서 잘 두면 지지 않아요.
your-old-move = 전에 뒀던 그 수예요
that-is-better = 더 좋은 수예요!

## Your Mistakes

your-mistakes = 오답 노트
    .explained =
        이기거나 비길 기회를 놓친 수를 한 판에서 세 개까지 모아 둬요. 한 기기로 둘이서 둔 판은 빼요.
        문제는 다음 날, 그 3일 뒤, 다시 7일 뒤에 판을 돌리거나 뒤집은 모습으로 나와요. 세 번 잇달아 풀면 다 익힌 거예요. 오랜만에 와도 그대로 기다리고 있어요.
from-your-games = 내가 둔 판에서 나온 퍼즐
practise-mistakes = 실수 { $count }개 복습하기
no-mistakes-kept = 복습할 것이 없어요. 한 판 두고 다시 와 보세요.
none-due = 오늘 다시 풀 실수는 없어요.
mistakes-learnt = 실수 { $count }개를 바로잡았어요.
comes-back-in = { $days ->
    [1] 내일 다시 나와요
   *[other] { $days }일 뒤에 다시 나와요
}
mistake-learnt = 다 익혔어요! 이제 나오지 않아요.
skip = 건너뛰기
drop = 빼기
drop-this-mistake = 이 문제를 뺄까요?
dropping-is-for-good = 같은 수를 또 두더라도 다시는 나오지 않아요.
drop-it = 빼기
keep = 남겨 두기

## Progress

progress = 내 실력
progress-intro = 몇 판 두고 나면 내 실력과 연습할 점, 메달이 여기에 나와요.
in-all = 전체
your-skill = 내 실력
plays-like = { $name }만큼 잘 둬요
skill-needs-games = 도움 없이 { $count }판 더 두면 볼 수 있어요.
skill-unclear = 최근 대국만으로는 모르겠어요. 상대나 편을 바꿔서 둬 보세요.
skill-up = 최근 대국을 보니 { $name } 수준에서 올라섰어요.
skill-level = 최근 대국으로 어림한 실력이에요.
skill-down = 얼마 전에는 { $name }만큼 잘 뒀어요.
spoken-skill = 예전 판부터 최근 판까지의 실력 그래프: { $names }.
skill-explained = 실력은 어림한 거예요. 몇 수 앞을 봐야 나처럼 둘지 따지므로, 누가 이겼는지는 상관없어요.
next-aim = 다음 목표
aim-to-win = { PARTICLE($side, "으로", "로") } { $name } 이기기
aim-to-draw = { PARTICLE($side, "으로", "로") } { PARTICLE($name, "과", "와") } 오래 둬서 비기기
mastered = 모두 이뤘어요
every-aim-met = 양쪽 편 모두에서 가장 좋은 결과를 냈어요.
daily-puzzles = 오늘의 퍼즐
best-run = { $days ->
    [1] 최고 기록: 하루
   *[other] 최고 기록: { $days }일 연속
}

## What to work on, and the sets of puzzles. Each .fault ends the sentence of in-recent-games.

work-on = 연습할 점: { $topic }
practise-these = 연습하기
in-recent-games = 최근 { $games }판 중 { $count }판에서 { $fault }.
topic-finishing = 마무리하기
    .fault = 이기는 길을 놓쳤어요
topic-safety = 위험 알아채기
    .fault = 막을 수 있었는데 상대에게 승리를 내줬어요
topic-threats = 노리기와 막기
    .fault = 내 쪽이나 상대 쪽의 강한 노림수를 못 봤어요
topic-centre = 가운데
    .fault = 가운데 때문에 이기거나 비길 기회를 놓쳤어요
topic-squeezing = 조이기
    .fault = 가짓수를 셌다면 이기거나 비길 수 있었어요
topic-crossings = 네거리
    .fault = 꼭 필요한 네거리를 내줬어요
topic-walls = 벽
    .fault = 벽 때문에 이기거나 비길 기회를 놓쳤어요
topic-taking = 말 잡기
    .fault = 잡아야 할 말을 놓쳤어요
topic-guarding = 내 말 지키기
    .fault = 내 말이 잡히게 뒀어요
topic-traps = 함정
    .fault = 내 쪽이나 상대 쪽의 함정을 못 봤어요
by-idea = 주제별
picked-for-you = 내 실력에 맞춘 퍼즐
three-more = 세 문제 더
extra-of = 추가 문제 { $number }/{ $count }

## Helper

helper = 도우미
    .detail = 이기는 수를 표시하고, 바로 지는 수는 두기 전에 알려 줘요. 도움받은 판으로 쳐요.
turn-on-helper = 도우미 켜기
helper-offered = 조금 도와줄까요? 도우미가 이기는 수를 보여 주고, 바로 지는 수는 미리 알려 줘요.
with-helper = 도우미 켜짐
look-out = 조심하세요!
you-can-win-now = 지금 이길 수 있어요! 초록 표시를 찾아보세요.
choose-again = 다시 고르기
play-anyway = 그래도 두기

## What the opponents say. Chick is small and eager, Rabbit gentle, Fox playful and Owl calm.

remark = “{ $remark }”
quoted-remark = { $name }: “{ $remark }”
chick-says =
    .meeting = 삐약! 나도 처음이에요.
    .blocked = 앗! 한발 늦었네요.
    .robbed = 으앗! 하나 어디 갔지?
    .taking = 하나 잡았다! 봤어요?
    .squeezed = 삐약! 점점 좁아져요.
    .squeezing = 우와, 다닥다닥 붙었네요!
    .beaten = 우와! 또 해요, 또!
    .level = 우리 둘 다 해냈어요!
    .winning = 내가? 이겼어요? 삐약!
rabbit-says =
    .meeting = 안녕하세요! 천천히 두세요.
    .blocked = 봤군요! 눈이 밝네요.
    .robbed = 어머, 귀가 쫑긋! 잘했어요.
    .taking = 이것만 살짝 빌려 갈게요.
    .squeezed = 깡충 뛸 자리도 없네요!
    .squeezing = 조심해요! 갈 곳이 줄고 있어요.
    .beaten = 나보다 한 깡충 빨랐어요!
    .level = 사이좋게 비겼네요.
    .winning = 재미있었어요. 한 판 더?
fox-says =
    .meeting = 반가워요! 꾀 겨루기라면 환영이죠.
    .blocked = 아하, 들켰네요.
    .robbed = 눈 뜨고 코 베였네요!
    .taking = 여우가 이걸 어떻게 참아요.
    .squeezed = 꼬리가 잡힐 듯 말 듯 하네요.
    .squeezing = 거기 참 아늑하죠?
    .beaten = 여우보다 한 수 위! 멋져요.
    .level = 우리, 막상막하네요.
    .winning = 머리 좀 써야 했어요!
owl-says =
    .meeting = 어서 와요. 함께 생각해 봐요.
    .blocked = 잘 보았어요.
    .robbed = 대담한 선택이군요.
    .taking = 하나를 잃으면 하나를 배우지요.
    .squeezed = 나뭇가지가 좁군요. 흥미로워요.
    .squeezing = 숨을 고르고 판 전체를 보세요.
    .beaten = 빈틈이 없군요. 고개가 숙여져요.
    .level = 슬기롭게 두었어요.
    .winning = 한 판 한 판이 배움이지요.
