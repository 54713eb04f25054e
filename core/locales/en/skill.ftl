## Finding a better move

find-better = Find a Better Move
a-second-try = A Second Try
goal-better = Find a better move
you-can-win-here = With the right move here, you can win.
you-can-hold-here = With the right move here, you need not lose.
your-old-move = That was your old move
that-is-better = That is better!

## Your Mistakes

your-mistakes = Your Mistakes
    .explained =
        Pebbles keeps the moves that cost you a win or a draw, up to three from a game. Games between two players on one device are left out.
        Each comes back the next day, then after 3 days and after 7, with the board turned or mirrored. Solve it three times in a row, and it is learnt. They wait for you, however long you are away.
from-your-games = Puzzles from your own games
practise-mistakes = { $count ->
    [1] Practise a mistake
   *[other] Practise { $count } mistakes
}
no-mistakes-kept = There is nothing to practise. Play a game, and look here afterwards.
none-due = Nothing is due today.
mistakes-learnt = { $count ->
    [1] You have learnt from one mistake.
   *[other] You have learnt from { $count } mistakes.
}
comes-back-in = { $days ->
    [1] Comes back tomorrow
   *[other] Comes back in { $days } days
}
mistake-learnt = Learnt! It will not come back.
skip = Skip
drop = Drop
drop-this-mistake = Drop this one?
dropping-is-for-good = It will never come back, even if you make the same move again.
drop-it = Drop It
keep = Keep It

## Progress

progress = Progress
progress-intro = Play a few games, and this page shows how well you play, what to work on, and your medals.
in-all = In All
your-skill = Your skill
plays-like = You play like { $name }
skill-needs-games = { $count ->
    [1] Play one more game without help to see it.
   *[other] Play { $count } more games without help to see it.
}
skill-unclear = Your last games do not tell. Try another opponent, or the other side.
skill-up = Up from { $name }, by your recent games.
skill-level = An estimate, from your recent games.
skill-down = A little while ago you played like { $name }.
spoken-skill = A chart of your skill, from older games to newer: { $names }.
skill-explained = Skill is an estimate. It asks how far ahead a player would have to see to make your moves, so it does not matter who won.
next-aim = Your next aim
aim-to-win = Beat { $name } as { $side }
aim-to-draw = Hold { $name } to a long draw as { $side }
mastered = Mastered
every-aim-met = You have done the best that can be done, on both sides.
daily-puzzles = Daily Puzzles
best-run = { $days ->
    [1] Best run: one day
   *[other] Best run: { $days } days in a row
}

## What to work on, and the sets of puzzles. Each .fault ends the sentence of in-recent-games.

work-on = Work on: { $topic }
practise-these = Practise These
in-recent-games = In { $count } of your last { $games } games, { $fault }.
topic-finishing = Finishing the game
    .fault = you missed a way to win
topic-safety = Seeing the danger
    .fault = you let your opponent win when you could have stopped it
topic-threats = Making and stopping threats
    .fault = you missed a strong threat, yours or theirs
topic-centre = The centre
    .fault = the centre cost you a win or a draw
topic-squeezing = Squeezing
    .fault = counting the moves would have saved you a win or a draw
topic-crossings = The crossings
    .fault = you gave up a crossing that you needed
topic-walls = Walls
    .fault = a wall cost you a win or a draw
topic-taking = Taking pieces
    .fault = you missed a piece that you should have taken
topic-guarding = Guarding your pieces
    .fault = you let a piece be taken
topic-traps = Traps
    .fault = you missed a trap, yours or theirs
by-idea = By Idea
picked-for-you = Picked to suit you
three-more = Three More
extra-of = Extra { $number } of { $count }

## Helper

helper = Helper
    .detail = Marks a move that wins, and warns before one that loses at once. Games count as assisted.
turn-on-helper = Use Helper
helper-offered = Would you like a little help? Helper shows a move that wins, and warns you before one that loses at once.
with-helper = With Helper
look-out = Look out!
you-can-win-now = You can win now! Look for the green mark.
choose-again = Choose Again
play-anyway = Play It Anyway

## What the opponents say. Chick is small and eager, Rabbit gentle, Fox playful and Owl calm.

remark = “{ $remark }”
quoted-remark = { $name }: “{ $remark }”
chick-says =
    .meeting = Cheep! I’m new at this too.
    .blocked = Oh! You got there first.
    .robbed = Eek! Where did that one go?
    .taking = I got one! Did you see?
    .squeezed = Cheep! It’s getting snug in here.
    .squeezing = Ooh, it’s all squashed up!
    .beaten = Wow! Again, again!
    .level = We both did it!
    .winning = Me? I won? Cheep!
rabbit-says =
    .meeting = Hello! Take all the time you like.
    .blocked = You saw it! Sharp eyes.
    .robbed = Oh, my whiskers. Well done.
    .taking = I’ll just borrow this one.
    .squeezed = There’s hardly room to hop!
    .squeezing = Careful! You’re running out of room.
    .beaten = You were a hop ahead!
    .level = A lovely even game.
    .winning = That was fun. Another?
fox-says =
    .meeting = Good day! I do love a clever game.
    .blocked = Aha, you’re on to me.
    .robbed = Right from under my nose!
    .taking = A fox can’t resist.
    .squeezed = You’ve nearly caught my tail.
    .squeezing = Cosy over there, isn’t it?
    .beaten = Outfoxed! Bravo.
    .level = Two of a kind, we are.
    .winning = You made me think!
owl-says =
    .meeting = Welcome. Let us think together.
    .blocked = Well seen.
    .robbed = A bold choice.
    .taking = Something lost, something learnt.
    .squeezed = A narrow branch. How interesting.
    .squeezing = Breathe, and look at the whole board.
    .beaten = Flawless. I bow to you.
    .level = Wisely played.
    .winning = Each game teaches us.
