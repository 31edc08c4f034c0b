## Questions and answers

refused = refused
not-utf-8 = this line is not UTF-8
cannot-read-input = cannot read the input
record-needs-file = `record` needs a file to write to, and `-` is none
cannot-record = cannot record in { $file }
record-help =
    You can type:
      4            a roll; if several pawns could move, you are asked which
      6y 4a        rolls with their pawns: y from the yard, a the leading one, b the next
      4:12-16      a roll with its move, as in a record; also a backward one, like 3:12x9
      4:-          a roll that moved nothing, also by choice where the rules allow it
      -            a roll that nobody noted: no six, and it moved nothing
      # text       a comment
      stand        let the roll that was just refused stand, as it did at the table
      skip         the player who is due is passed over
      left         that player leaves the game; `left Ania` names another
      gap          rolls were missed: go on from where the pawns stand now
      undo, u      take back the last roll, mark or comment
      board        show the board
      end          close the game as it stands; `Result: Red, Green !stopped` settles the places too
      new          begin another game in this file
      quit, q      leave; everything is saved, and `record` goes on from here
    Po polsku: uznaj, pomiń, odpada, luka, cofnij, plansza, koniec, nowa, wyjdź, pomoc.

## What the prompt tells

game-closed = The game has its result. `undo` opens it again, `new` begins another, and `quit` leaves.
prompt-winner = { $who } wins. Play on for the places, or type `end`.
prompt-tied = { $players } are tied. Type their next opening, or who begins.
leaves = { $who } leaves the game.
checkpoint-holds = The pawns stand where the record says.
after-gap = Rolls are missing; the game goes on from this position.
own-victim = an own pawn
prompt-captures = { $line } captures { $victims }
prompt-missed-capture = { $line }; the pawn on { $from } goes back to the yard: it could have captured
prompt-shortcut = { $line } (by the shortcut on { $from })
prompt-round = { $line } (round again)
prompt-repelled = { $line }; the pawn goes back to the yard: an opponent is safe on { $from }
prompt-undone = { $line }; the whole turn is taken back: that is the third six
prompt-third-six = { $line }; the pawn on { $from } goes back to the yard: that is the third six
prompt-stands = { $line }, which stands against the rules

## A new game

other-game-open = the file's last game is unfinished, and has other players or rules; go on with it without these options, or close it there with `end`
rules-help = Press Enter for the rules in brackets, or type a preset ({ $presets }), settings such as `capture=must`, or both. `chinczyk rules` explains them, and `quit` leaves.
ask-rules = Rules [{ $usual }]
prompt-seats = The seats, clockwise, are { $everyone }. Say who plays, like this: { $example }
ask-players = Players [{ $usual }]
players-help = Type colours with names ({ $example }), only colours, only names, or the number of players. Enter takes those in brackets, and `quit` leaves.
player-count = a game on this board has 2 to { $seats } players, with commas between them
seat-twice = { $who } is given twice
no-such-seat = this board has no seat { $colour }

## The prompt

saved =
    Saved { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } in { $file }.
nothing-noted = Nothing of this game was noted.
how-to-go-on = { $saved } To go on: chinczyk record { $file }
introduction = { $players }, by the rules { $rules }. Type each roll, or `help`.
who-goes-on = If another player rolls next, type the name.
who-begins = If another player begins, type the name, or: Opening: { $throws }
prompt-game-over = Game over
prompt-try = { $who }, try { $number }
prompt-again = { $who } again
taken-back = Taken back: { $removed }
no-roll-yet = the game has no roll yet; `quit` leaves it
not-over = this game is not over; `end` closes it as it stands
help-lists = `help` lists what you can type
pawn-help = Type the letter before the move that was made, or the field that its pawn stood on. `board` shows the board, and `undo` drops this roll. If the move was none of these, drop it and type it in full, like `4:12-17`.
line-cut-off = The last line was cut off. Its end, { $rest }, is now a comment.
file-ends-with = The file ends with: { $line }
line-not-noted = the line is not noted from { $roll } on
no-pawn-chosen = no pawn was chosen for the { $die }
only-tags = the file's last game has only tags, so those of a new game would join them

## When the table does otherwise than the rules

offer-stand = type `stand` to let it stand, if that is what happened at the table
offer-skip-own = type `skip` if { $who } made no move, or `left` if { $who } has left the game
offer-skip = type `skip` if { $who } was passed over, or `left` if { $who } has left the game
nothing-refused = no roll was just refused; type the move as it was made, like `3:4-8`, and then `stand`
is-passed-over = { $who } is passed over.
gap-help = Type each player whose pawns have moved, with the fields of all that are not in the yard. Enter goes back. So far: { $position }
ask-position = Position

## The sheet and its file

pawn-back = back
pawn-none = none
which-pawn = Which pawn?
another-game = that would begin another game: tags and the opening come before the first roll
nothing-left = nothing would be left of the game
nothing-to-take-back = there is nothing to take back
closed-by-tag = a `Result` tag above the game closes it; remove that in an editor to go on
no-more-rolls = the game cannot take another roll
unclear-answer = answer with the pawn's letter or the field that it stands on, or with `undo`
not-plain-file = it is not a plain file
no-folder = there is no folder { $folder }
not-text = it is not text
log-not-recorded = it is a log, not a record; `convert --to ludo` makes a record of it
invalid-file = it is invalid at line { $line }: { $reason }; `chinczyk check { $path }` says more
other-text = it holds other text, and no game
file-locked = another `record` is writing it
cannot-write = cannot write { $file }
file-changed = another program has changed it; run `record` again to go on from what it holds now
