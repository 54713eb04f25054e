## Names and notation

unknown-game = “{ $text }” 게임은 없어요. 고를 수 있는 게임: { $known }.
unknown-rule = { $game }에는 “{ $text }” 선택 규칙이 없어요. 쓸 수 있는 규칙: { $known }.
no-house-rules = { $game }에는 선택 규칙이 없어서 “{ $text }” 규칙을 쓸 수 없어요.
timer-too-long = 한 수 제한 시간은 { $seconds }초까지예요.
no-such-point = 이 판에는 “{ $text }” 자리가 없어요.
not-a-move = “{ $text }”: 수로 읽을 수 없어요. b2처럼 자리를 적거나 a1-a3처럼 움직임을 적으세요.
bad-move = { $number }수째({ $text })는 둘 수 없어요. { $cause }

## Positions

position-needs-side = 배치는 “{ $example }”처럼 적어요. 각 자리를 적고 한 칸 띄운 뒤, 둘 차례인 쪽을 b나 w로 적으세요.
position-character = 배치는 b, w, 마침표로 적어요. “{ $text }” 글자는 쓸 수 없어요.
position-length = 이 배치는 자리가 { $found }개인데, 이 판의 자리는 { $points }개예요.
position-impossible = 나올 수 없는 배치예요. { $cause }
position-fits-no-board = 이 배치는 자리가 { $found }개인데, 그런 판은 여기에 없어요.
too-many-stones = 판에 { $side }의 돌이 { $found }개 있는데, 이 게임은 한쪽에 { $stones }개뿐이에요.
too-few-stones = { $side }의 돌 { $stones }개가 모두 판에 있어야 하는데, { $found }개예요.
both-have-lines = 양쪽 다 한 줄을 완성했는데, 한쪽이 완성하면 바로 판이 끝나요.
mover-has-line = { PARTICLE($side, "이", "가") } 이미 한 줄을 완성해서 { $side } 차례일 수 없어요.
position-needs-hands = 이 게임에서는 “{ $example }”처럼 배치 끝에 { PARTICLE($black, "과", "와") } { PARTICLE($white, "이", "가") } 아직 놓지 않은 말의 개수를 적어요.
too-many-with-hand = { $piece-id ->
    [stone] 아직 놓지 않은 것까지 { $side }의 돌이 { $found }개인데, 처음에는 { $stones }개뿐이에요.
   *[other] 아직 놓지 않은 것까지 { PARTICLE($piece, "이", "가") } { $found }마리인데, 처음에는 { $stones }마리뿐이에요.
}
too-few-with-hand = { PARTICLE($side, "은", "는") } 잡히지 않아서 놓을 말까지 합쳐 { $stones }마리여야 하는데, { $found }마리예요.
already-lost = { $side-id ->
    [leopards] 표범이
   *[other] { $side }의 돌이
} 너무 적어요. 판이 벌써 끝났어야 해요.

## Game records

record-too-big = 기보가 1MB를 넘어요. 한 판의 기보라기에는 너무 커요.
record-too-long = 기보가 10,000수를 넘어요. 한 판은 그렇게 길 수 없어요.
record-not-unicode = 기보가 UTF-8이나 UTF-16 텍스트가 아니에요. UTF-8로 저장하고 다시 해 보세요.
record-not-found = 이 글에는 열 수 있는 기보나 배치가 없어요. 기보는 “Pebbles: achi 1. b2 2. a1”처럼, 배치는 “....b.w.. b”처럼 적어요.
nothing-to-open = 열 수 있는 내용이 없어요. 링크를 포함한 친구의 메시지 전체나 “Pebbles: achi 1. b2 2. a1” 같은 기보, “....b.w.. b” 같은 배치를 붙여 넣으세요.
record-empty = 기보에 수가 하나도 없어요.
record-names-no-game = 기보에 게임 이름이 없어요. 수순 위에 “Pebbles: achi” 같은 줄을 넣으세요.
record-other-game = { $game }의 기보예요. 요청한 것과 게임이나 선택 규칙이 달라요.
record-several-games = 이 글에는 서로 다른 기보가 { $count }개 있어요. 복기할 것 하나만 남기세요.
record-missing-move = { $number }수째가 빠졌어요. 다음 수({ $text })의 번호가 { $found }번이에요.
record-misnumbered = { $number }수째({ $text })의 번호가 { $found }번이에요. 번호를 고치거나, 두지 않은 수라면 괄호 안에 넣으세요.
record-wrong-side = { $number }수째({ $text })는 { $side }의 수로 적혀 있지만 반대편 차례예요. 빠진 수가 있을지도 몰라요.
record-unclear = { $number }수째({ $text })가 수인지 설명인지 모르겠어요. 설명은 괄호 안에 넣거나 지우세요.
record-broken-off = 수순이 “{ $word }”에서 끊겨서 { $number }수째({ $text })가 수인지 설명인지 모르겠어요. 설명은 괄호 안에 넣거나 지우세요.
record-unclear-ending = “{ $text }” 부분이 결과인지 설명인지 모르겠어요. 마지막 수 바로 뒤에 적고 줄을 끝내거나, 지우세요.
record-stray-rule = 수순 위에 “{ $text }” 선택 규칙이 적혀 있어요. 게임 이름 바로 뒤로 옮기거나 지우세요.
record-false-ending = 기보 끝에 적힌 결과는 “{ $text }”인데, 이미 { $number }수째에 다른 결과로 끝난 판이에요.

## Saves

save-in-use = 같은 저장 데이터를 쓰는 조약돌이 다른 곳에 열려 있어서, 여기서 바꾼 내용은 저장할 수 없어요.
save-unwritable = 저장할 수 없어요({ $cause }). 계속 둘 수 있지만 바뀐 내용은 남지 않아요.
save-unreadable = 저장 데이터를 읽을 수 없어서({ $cause }) 그대로 뒀어요. 계속 둘 수 있지만 저장되지 않아요.
save-newer = 더 새로운 조약돌 버전의 저장 데이터라서 그대로 뒀어요. 업데이트하기 전에는 저장되지 않아요.
save-missing = 저장 데이터가 없어서, 마지막으로 온전했던 것을 열었어요.
save-damaged-restored = 저장 데이터가 손상되어, 마지막으로 온전했던 것을 열었어요. 손상된 데이터는 { $files }에 남겨 뒀어요.
save-damaged-fresh = 저장 데이터가 손상되어 처음부터 시작해요. 손상된 데이터는 { $files }에 남겨 뒀어요.
backup-damaged = 백업은 손상됐지만 저장 데이터는 온전해요. 손상된 데이터는 { $files }에 남겨 뒀어요.
log-damaged = 파일이 손상되거나 없어져서 끝난 대국 일부를 읽지 못했어요. 백업을 복원하면 되찾을 수 있어요.
nothing-erased = 저장 데이터를 바꿀 수 없어서 아무것도 지우지 않았어요.

## Links

bad-link = 열리지 않는 링크예요
bad-link-advice = 오는 길에 잘리거나 바뀌었을지도 몰라요. 다시 보내 달라고 하세요.
go-home = 처음 화면으로
no-such-screen = 조약돌에는 “{ $text }” 화면이 없어요.
no-such-date = “{ $text }”: 날짜가 아니에요. 2027-01-31처럼 적으세요.
day-to-come = { $date }의 퍼즐은 아직 나오지 않았어요.

## Messages from friends

nothing-changed = 바뀐 것은 없어요.
letter-damaged = 메시지가 온전하지 않아요
    .detail = 오는 길에 잘리거나 바뀌었어요. 메시지 전체를 복사하거나, 친구에게 ‘다시 보내기’를 눌러 달라고 하세요.
letter-newer = 업데이트가 필요해요
    .detail = 더 새로운 버전에서 보낸 메시지예요. 조약돌을 업데이트하고 다시 여세요.
letter-own = 내가 보낸 메시지예요
    .detail = 이 메시지는 친구가 여는 거예요. 친구의 답장에는 링크가 따로 있어요. 이 기기의 판에는 이 내용까지 들어 있어요.
not-your-own = 친구가 보낸 게 맞나요? 그렇다면 이 기기에서 편이 뒤바뀐 거예요.
letter-repeated = 이미 받은 메시지예요
    .detail = 전에 연 메시지이고, 그 수는 판에 놓여 있어요.
letter-old = 지난 메시지예요
    .detail = 이 메시지 뒤로 대국이 더 진행됐어요.
letter-differs = 수순이 서로 달라요
    .detail = 이 대국은 두 갈래로 나뉘었고, 이 기기의 수순을 따라요. 대국을 열고 ‘다시 보내기’를 누르거나, 내 차례라면 수를 두세요. 그러면 친구도 이 수순으로 바꿀 수 있어요.
fork-explained = 이 대국은 두 갈래로 나뉘었어요. 기기 두 대에서 뒀을지도 몰라요. 함께 이어 두려면 둘 다 이 메시지의 수순을 따라야 해요.
fork-at = { $number }수째가 달라요. 메시지에서는 { $theirs }, 여기서는 { $mine }.
take-fork = 메시지의 수순 따르기
in-the-message = 메시지의 수순
on-this-device = 이 기기의 수순
letter-over = 끝난 대국이에요
    .detail = 이미 끝난 대국의 메시지예요.
    .held = 친구가 아직 모른다면 대국을 열고 ‘다시 보내기’를 누르세요.
bad-site = “{ $text }”: 웹 주소가 아니거나 # 기호가 들어 있어요.

## Backups

file-too-big = 파일이 32MB를 넘어요. 조약돌 백업이라기에는 너무 커요.
file-foreign = 조약돌 백업 파일이 아니에요.
file-damaged = 손상된 백업이에요. 저장한 뒤에 잘리거나 바뀌었어요.
file-newer = 더 새로운 조약돌 버전의 백업이에요. 조약돌을 업데이트하고 복원하세요.
file-lacks-log = 이 save.json 파일에는 최근 결과만 있어요. 나머지는 같은 곳의 log.json 파일에 있으니 그것도 복원하세요.
nothing-restored = 아무것도 복원하지 않았어요.
no-earlier-copy = 이 기기에는 복원 전의 사본이 없어요.
file-failed = 파일을 저장하거나 읽지 못했어요.

## The words that people type in a record, in each spelling

typed-black = 흑
typed-white = 백
typed-draw = 무승부
typed-resigns = 기권
