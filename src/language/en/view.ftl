## What goes with a board

title = { $title }, game { $number }
guess = A guess: this is what most likely happened after the error.
start = Start
turn-of = Turn { $turn } of { $turns }
stopped-by-progress = The game is stopped, and the sum of each player's steps settles the open places.
stopped = The game is stopped, and the table settles the open places.
game-ends-here = The game ends here.
outcome-winner = { $who } wins.
outcome-place = { $ordinal }: { $who }.
outcome-error = Nobody has won before the first error.
outcome-open = Nobody has won yet.
before-first-roll = Before the first roll.
opening = Opening: { $rounds }.
action-rolls =
    rolls { $die ->
        [0] no six
       *[other] a { $die }
    }
action-stays = does not move
action-wins = wins
action-finishes = finishes { $ordinal }
it-stood = It breaks the rule `{ $rule }`, but the players let it pass.
sent-back-for-capture = The pawn on { $from } is sent back for missing a capture.
sent-back-repelled = The pawn is sent back, since an opponent is safe on { $from }.
turn-undone = It is the third six in a row, so the whole turn is taken back.
sent-back-for-six = The pawn on { $from } is sent back for the third six in a row.
action-enters = enters on { $to }
action-goes-back = moves backward from { $from } to { $to }
action-moves = moves from { $from } to { $to }
action-goes-round = goes round again from { $from } to { $to }
action-jumps = takes the shortcut to { $to }
action-captures-own = captures an own pawn
action-captures =
    captures { $count ->
        [one] { $who }
       *[other] { $count } pawns of { $who }
    }
then = then
at-turn = Turn { $turn }: { $caption }
larger-window = … a larger window shows more
legal-moves-here = Legal moves: { $moves }
legend-better = the better move
legend-legal = a legal move
legend-pawn = the pawn
legend-field = the written field
board-at =
    The board at the { $is_error ->
        [yes] error
       *[no] warning
    } below.

## The command, and its viewer

one-file-for-two = `--html` and `--svg` both name { $file }; give each a file of its own
first-of-several = note: this is the first of several games; `--game N` shows another
no-such-turn =
    there is no turn { $turn }: the game has { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
no-terminal = cannot use the terminal
no-such-game =
    there is no game { $wanted }: the input has { $seen ->
        [one] { $seen } game
       *[other] { $seen } games
    }
keys-with-analysis = q quit  ←→ roll  ↑↓ turn  t turning point  m mark  c capture  e error  n numbers
keys = q quit  ←→ roll  ↑↓ turn  c/C capture  e/E error  n numbers  Home/End
key-needs-analysis = q quit  That key needs `--analyze`.
nothing-to-jump-to =
    q quit  There is no { $is_back ->
        [yes] earlier
       *[no] later
    } { $thing ->
        [turn] turn
        [capture] capture
        [diagnostic] error or warning
        [turning] turning point
        [mistake] move with a mark
       *[roll] roll
    }.

## The page

chart-heading = How far each player has come
chart-yard = yard
chart-half = half
chart-home = home
page-play = Play
page-pause = Pause
page-left = left
page-at-the-end = At the end of the game:
page-rules = Rules
page-valid = Valid
page-invalid = Invalid
page-no-script = This page needs JavaScript to step through the game.
page-board = The board
page-slider = Place in the game
page-first = Start
page-turn-back = Previous turn
page-back = Previous roll
page-forward = Next roll
page-turn-forward = Next turn
page-last = End
page-space = Space
page-key-t = T, or Shift+T to go back
page-key-m = M, or Shift+M to go back
page-key-c = C, or Shift+C to go back
page-key-e = E, or Shift+E to go back
page-next-turning-point = Next turning point
page-next-mistake = Next mistake
page-next-capture = Next capture
page-next-warning = Next warning
page-next-error = Next error
page-numbers = Numbers
page-letter-keys = Letter shortcuts
page-pace = Speed of play
page-slow = Slow
page-normal = Normal
page-fast = Fast
page-moves = Moves
page-for-roll = roll
page-for-turn = turn
page-for-play = play
page-for-capture = capture
page-for-error = error
page-for-turning-point = turning point
page-for-mistake = mistake
page-for-numbers = numbers
