## Limits

limit-line = this line is longer than the limit of 1 MiB
limit-game = this game is longer than the limit of 64 MiB
limit-rolls = this game has more than the limit of 1,000,000 rolls
limit-tags = this game has more than the limit of 1,000 tags
limit-depth = this JSON is nested deeper than the limit of 128
past-limit = { $reason }
    .note = { rest-of-file-unread }

## Rules texts

no-such-setting = there is no setting { $name }
no-such-preset = { $word } is neither a preset ({ $presets }) nor a setting such as `tries=once`
late-preset = the preset `{ $preset }` has to come first, and only one can be named
setting-without-value = `{ $name }` needs a value, written `{ $name }=…` without spaces: { $values }
wrong-value = `{ $name }` cannot be { $value }; its values are { $values }
uneven-track = a track of { $track } fields does not fit { $seats } seats: it needs the same number for each, at least { $least }
home-too-small = with `goal=fill` each of the { $pawns } pawns needs a home field, but `home` is { $home }
no-room-for-field = `{ $list }` needs more than { $offset } fields from one start to the next, and this board has { $arm }
wrong-order = `order={ $order }` has to list every seat from 1 to { $seats } once, played or not
self-capture-in-stack = `self-capture=yes` needs `stack=no`: under `{ $stack }` own pawns share a field
did-you-mean = did you mean { $text }?
setting-needs = `{ $setting }` needs { $needed }
settings-exclude = `{ $one }` cannot be joined with `{ $other }`
list-of-faces = faces of the die, like 1,5,6
list-of-distances = distances from each start, like 0,7
list-of-seats = every seat once, like 1,4,2,3
range = { $first } to { $last }
words-or-list = { $words }, or { $list }

## What goes with any diagnostic

rest-of-file-unread = the rest of the file was not read
no-game = no game was found: { $reason }
position = position: { $position }
from-to = { $from } to { $to }
nothing-moves = no pawn can move with this { $die }
nothing-moves-write = no pawn can move with this { $die }, which is written `{ $die }:-`
legal-moves =
    { $count ->
        [one] the only legal move is
       *[other] the legal moves are
    } { $moves }
edit-only-play = the rules allow only { $text }
edit-fits = the game goes on as if it was { $text }
edit-die = perhaps only the die is miswritten, and it was { $text }
edit-capture = write the capture as { $text }
edit-result = the rolls give { $text }
edit-stood = if the players let it pass, mark it: { $text }
edit-left = if the player left the game, say so: { $text }
edit-unknown = write { $text }
edit-two-rolls = write { $text }
edit-seat-tags = if it says who plays, write it as tags
edit-notation = `chinczyk check --fix --interactive` can write it so; compare it with your notes
more-lines = … further lines: { $count }
edit-close-comment = close it on each line

## Where the slip may lie

slip-miswritten = { $written } of { $who } may have been { $rolls }
slip-lost-turn = a turn of { $who } may be missing above it: { $rolls }
slip-lost-after = a roll of { $who } may be missing after { $written }: { $rolls }
slip-lost-before = a roll of { $who } may be missing before { $written }: { $rolls }
slip-surplus = { $rolls } of { $who } may never have been rolled
causes =
    { $count ->
        [one] the whole game is legal with this correction:
       *[other] the whole game is legal with any one of { $count } corrections, the likeliest first:
    }
causes-partial =
    the game has another mistake too; this error goes away with { $count ->
        [one] this correction:
       *[other] any one of { $count } corrections, the likeliest first:
    }
cause = line { $line }, { $excerpt }: { $slip }
more-causes = and { $count } more, which `check --fix --interactive` walks through

## What happened at the table

stood = the players let this roll pass, though it breaks the rule `{ $rule }`: { $reason }
    .remark = the game goes on from it as written
gap = rolls are missing here
    .note = the game goes on from the position that is given, which cannot be checked
needless-stood = this roll is legal, so it needs no mark
    .help = remove the mark; if the roll did break a rule, an earlier one is miswritten
needless-left = { $who } has no more to play anyway
    .note = the mark changes nothing once a player is home or has left, or the game is over

## What is said about the state

captures-nothing = this roll captures nothing
    .remark = names a captured pawn
illegal-move-listed = a move is listed that { $who } cannot make with a { $die }
legal-move-unlisted = the legal moves of { $who } with a { $die } are not all listed
    .remark = leaves out { $moves }
misplaced = a pawn of { $who } stands on { $field }, not on { $claimed }
    .remark = not where the rolls lead
numbered-pawn = pawn { $number } of { $who }
true-victims = this roll captures { $victims }
names-player = names { $who }
names-other-pawns = names other pawns

## What is known about a mistake's cause

fits-option = the whole game is legal under other rules: use `--rules "{ $rules }"`
same-cause = the game's further errors have the same cause, and are not shown
legal-with = legal with the setting { $settings }
seems-to-have-stood = the players seem to have let this pass: the game goes on from the roll as it is written
surplus =
    the game goes on as if { $rolls ->
        [one] this roll was
       *[other] these { $rolls } rolls were
    } not there
lost =
    { $rolls ->
        [one] a roll of { $who } seems to be missing before this
       *[other] { $rolls } rolls seem to be missing before this, the first by { $who }
    }
made-by = the game goes on as if { $who } made this roll
passed-over = the game goes on as if { $who } was passed over, or moved nothing
goes-on-without = the game goes on without { $who }
goes-on-without-under = the game goes on without { $who }, if its rules have the setting `{ $setting }`
rolls-that-fit =
    { $count ->
        [one] only { $rolls } fits
       *[other] { $rolls } fit
    } the rest of the game
rolls-that-fit-best =
    no roll fits all the rest of the game, which may have another mistake; { $rolls } { $count ->
        [one] fits
       *[other] fit
    } longest
dash-for-colon = a dash after a name stands for the colon only if every turn of the game is written so
stray-pawn = the game goes on from this move as written; the cause may lie earlier, in a lost move
earlier-cause = the cause may lie earlier: at the roll shown, or at another before it
first-given = first given here
misspelt-seat-tag = this names no seat: is it misspelt?
awaits-later-errors = `--fix` can make this edit once the game's later errors are mended
rest-unchecked = the rest of this game was not checked
more-warnings = this game has more than { $count } warnings; no more are shown
would-fit-as = the game would fit if this was `{ $die }:{ $made }`
would-fit = the game would fit if a roll here is wrong or missing
whole-game-fits =
    the whole game is legal { $what ->
        [both] under other rules and with the seats in another order
        [seats] with the seats in another order
       *[rules] under other rules
    }: put { $lines } { $is_log ->
        [yes] in a profile
       *[no] above it, in place of any such tag
    }

## Text that cannot be read

roll-forms = a roll is written like `4:12-16`, `4:12x16`, `6:yard-1`, `4:-`, `4` or `4a`
comment-forms = a comment goes after `#`, or between `{"{"}` and `{"}"}`
cannot-read = cannot read { $written }
maybe-cut-off = if this is the end of the file, the file may be cut off
turn-number = turn number { $written } follows { $previous }
    .remark = expected { $previous } or { $next }
    .note = a line may be missing or out of order
stray-text = this text is not part of a game
    .remark = taken for a title
    .help = begin it with `#` to make it a comment, or put it in a tag like `[Event "Wigilia"]`
wrong-encoding = this is not { $encoding } text; name the file's encoding with `--encoding`
    .note = { rest-of-file-unread }
    .help = try `--encoding windows-1250` for a Polish file, or `--encoding windows-1252` for a Western one; with that option, `chinczyk fmt` converts a record to UTF-8
no-rolls-in-log = this game has no rolls: { $reason }
malformed-export = this is not a game as `convert` prints it: { $cause }
unexpected-text = { cannot-read }
    .remark = neither a player with a roll, nor a roll
    .note = a turn is written like `Red: 6:yard-1 3:1-4`, and the end like `Result: Red, Blue`
    .help = { comment-forms }
words-after-player = { cannot-read }
    .remark = a roll was expected
    .note = { roll-forms }
    .note-2 = { comment-forms }
    .help = a player's name is given by a tag above the game, like `[Red "Ania"]`
reserved-sign = { cannot-read }
    .note = `$` has no meaning yet
    .help = { comment-forms }
plus-between-rolls = { cannot-read }
    .help = write each roll by itself, with a space between: `6 3`; `+` is only for the two dice of the opening
unknown-mark = { cannot-read }
    .note = the marks are `!stood`, `!left`, `!gap` and `!stopped`; a `!` or `?` on a move touches it: `4a!`
    .help = { comment-forms }
open-comment = this comment is not closed
    .remark = no `{"}"}` follows on this line
    .help = close it with `{"}"}` on the same line, or begin it with `#`
open-bracket = { open-comment }
    .remark = no `)` follows on this line
    .help = close it with `)` on the same line, or begin it with `#`
malformed-roll = cannot read the roll { $written }
    .help = { roll-forms }
unfinished-roll = the roll { $written } breaks off
    .remark = a field has to follow
    .note = { maybe-cut-off }
    .help = { roll-forms }
stood-without-roll = { $written } follows no roll
    .help = put it after the roll that broke a rule, on the same line: `Red: 3:4-8 !stood`
left-without-player = this line does not say who left
    .help = name the player first: `Blue: !left`
gap-in-line = { $written } needs a line of its own
    .help = { gap-form }
gap-form = on the next line, say where the pawns stand after the gap: `Position: Red 9, Green 24`
gap-without-position = no position follows { $written }
    .help = { gap-form }
stopped-outside-result = { $written } belongs at the end of a result
    .help = { stopped-form }
stopped-form = write `Result: *` for a game that was broken off, or the places that the table settled: `Result: Red, Green !stopped`
stopped-without-places = this result lists no player
    .help = { stopped-form }
end-word = { $written } does not close a game
    .help = write the places, like `Result: Red, Green`, or `Result: *` for a game that was broken off
yard-or-home = cannot read { $written }: people use `baza` and `dom` for both the yard and the home
    .help = write `yard` or `postój` for where pawns wait, and `h1` or `b1`, `b2`, … for the fields of the home
malformed-position = cannot read { $written } in a position
    .help = list each player with the fields of the pawns, like `Position: Red 9 h1, Green 24`
position-before-turns = a checkpoint has to stand below the first turn
    .help = the position that a game begins in is a tag: `[Position "Red 9, Green 24"]`
roll-without-player = this line does not say who rolled
    .remark = a player has to come first
    .help = name the player on every line, also when a turn goes on: `Red: 3:1-4`
turn-without-roll = no roll follows { $written }
    .note = { maybe-cut-off }
    .help = { roll-forms }
number-without-turn = no turn follows the number { $written }
    .help = a numbered turn is written like `7. Red: 6:yard-1 3:1-4`
wrapped-comment = this comment closes only on a later line
malformed-tag = cannot read this tag
    .note = a quotation mark inside the value is written `\"`, and a backslash at its end `\\`
    .help = { tag-form }
unquoted-tag = the value of a tag needs quotes
    .help = { tag-form }
tag-form = a tag is one word and a value in quotes, like `[Red "Ania"]`
after-tag = { $written } stands after a tag
    .note = { comment-forms }
    .help = begin the rolls on a line of their own
keyword-without-colon = a colon has to follow { $written }
malformed-opening = cannot read { $written } in the opening
    .help = give each player with two dice or their total, like `Opening: Red 3+4, Green 8`
malformed-result = cannot read { $written } as a result
    .help = list the players from the winner on, like `Result: Green, Red`, or write `Result: *` if unfinished
place-number = the place { $written } is out of order
    .help = number the places upwards from 1, like `Result: 1. Green 2. Red`
sought-record = a record has tags like `[Red "Ania"]` or turns like `Red: 6:yard-1 3:1-4`
empty-file = the file is empty
binary-file = this is a binary file; save a document as plain text, unpack any archive that is not gzip or zstd, and read UTF-16 that has no byte-order mark with `--encoding utf-16le` or `utf-16be`

## Tags, players, the opening and the result

players-are = the players are { $players }
does-not-play = { $who } does not play in this game
    .note = { players-are }
    .help = if this seat is played, say so with a tag: `[{ $who } "name"]`
not-a-seat = { $spelling } is not a seat of this game
    .note = { seats-are }
    .help = a profile's `seats` lists the log's players clockwise
not-a-player = { $spelling } is not a player of this game
    .note = { players-are }
    .help = a name has to be given to a seat by a tag, like `[Red "Ania"]`
could-mean = { $spelling } could mean { $players }
    .help = write more of the name, or the colour
seats-are = the seats are { $seats }
repeated-tag = the tag { $name } is given twice
    .help = remove one of them; if a new game begins here, the one before it has no rolls
bad-rules = { $reason }
    .note = { not-replayed }
    .help = `chinczyk rules` lists the presets and settings
seat-count =
    this names { $labels ->
        [one] { $labels } seat
       *[other] { $labels } seats
    }, but the board has { $seats }
    .help = name every seat clockwise from field 1, played or not; `seats=` in `Rules` sets their number
repeated-label = two seats are called { $label }
unusable-label = a seat cannot be called { $label }
    .help = a label is a word that starts with a letter, and is neither a keyword nor a field
unknown-seat = { $word } is neither one seat nor a field
    .note = { seats-are }
position-without-seat = a position has to begin with a seat
    .help = list each seat with its pawns, like `[Position "Red 4 17 h1, Blue 11, Green"]`
not-replayed = the rolls were not checked
listed-twice = the position lists { $who } twice
too-many-pawns =
    { $who } has only { $allowed ->
        [one] { $allowed } pawn
       *[other] { $allowed } pawns
    }
never-visited = no pawn of { $who } ever stands on { $field }
    .note = with `lap=short`, pawns turn home before the field behind their start
crowded = two pawns stand on { $field }, which holds one
back-in-play = { $who } was out of the race before the gap, and cannot have moved since
opening-total = a total in the opening has to be from 1 to 12
opening-twice = { $who } throws twice in one round
    .help = after a tie, give the next round its own `Opening:` line
opening-missing = this round of the opening leaves out { $players }
    .note = every player throws in the first round, and all who tie for highest in the next
opening-not-tied = { $who } may not throw again
    .note = only those tied for highest do: { $players }
opening-settled = the opening is already decided
    .note = { $who } threw highest and begins; only a tie is thrown again
other-winner = { $who } won this game, not { $other }
other-place = place { $place } went to { $who }, not { $other }
nobody-home = { $who } has not won: nobody is home yet
place-unearned = { $who } has not earned place { $place }
settled-places-missing = the list has to begin with all the places that are settled
played-to-the-end = the result says that the game is unfinished, but it was played to the end
how-to-win = a player wins by bringing every pawn home; rolls may be missing at the end
how-to-win-with =
    a player wins by bringing { $count ->
        [one] one pawn
       *[other] { $count } pawns
    } to the goal; rolls may be missing at the end
ranking-by-progress = those still racing rank by the sum of their steps, which gives { $order }
places-so-far = the places so far are { $order }, and the others are open
ranking-is = the ranking is { $order }
mark-stopped = if the game was stopped, and the table settled the places so, add `!stopped` after them
ranked-twice = the result lists { $who } twice
stops-after-winner = the game stops after { $who } has won, with places open
    .remark = { record-ends }
    .note = { file-cut-off }
stops-before-winner = the game stops before anyone has won
    .remark = { record-ends }
    .note = { file-cut-off }
record-ends = the record ends here
file-cut-off = the file may be cut off
add-end-first = if games end with the first winner, add the setting `end=first`
add-winner = if it ended here, add `Result: { $who }`
add-unfinished = if it was left unfinished, add `Result: *`
empty-game = this game has no rolls
empty-game-help = write the turns below the tags, like `Red: 6:yard-1 3:1-4`
ignored-rules = the tag { $name } holds settings, which count only in a `Rules` tag
unread-polish-tag = the tag { $written } has no effect, since its value is not that of a `{ $english }` tag
    .help = if it is only a remark, give the tag another name
suspect-tag = the tag { $written } looks like `{ $meant }`, but has no effect

## A refused roll

over-at-winner = { $who } has won, which ends it under `end=first`
all-home-or-left = every player is home or has left
all-home = every player is home
game-over = the game is over
rolls-after-end = { $who } rolls after the end
close-last-game = if a new game begins here, close the last one with a `Result:` line
write-each-try = write each try as a roll; three failed ones that nobody noted are `---`
six-earns = a six earns another roll
capture-earns = a capture earns another roll
goal-earns = a pawn that reaches its goal earns another roll
tries-used = { $who } has three tries to enter a pawn, and has used { $used }
missing-roll = { $who } still has a roll to make
rolls-instead = but { $who } rolls here
extra-roll = { $who } has no further roll in this turn
    .remark = it is the turn of { $players }
    .note =
        { $six ->
            [if-moved] a six earns another roll if it moves a pawn
            [if-entered] a six earns another roll if it enters a pawn
            [never] not even a six earns another roll
           *[always] a six earns another roll
        }{ $limited ->
            [yes] , but not the third in a row
           *[no] {""}
        }; { $tries ->
            [once] nobody has three tries
            [stuck] a player with no pawn that could move has three tries
            [all-in-yard] a player with every pawn in the yard has three tries
            [first-entry] a player who has never entered a pawn has three tries
           *[track-empty] a player with no pawn on the track has three tries
        }
is-home = { $who } has every pawn home, and rolls no more
has-left = { $who } has left the game, and rolls no more
highest-begins = the highest throw of the opening begins
turn-clockwise = the turn goes clockwise: { $order }
turn-listed = under `order={ $listed }` the turn goes { $order }
wrong-turn = it is the turn of { $players }
    .remark = { $who } rolls
bad-roll = a die shows 1 to 6
    .remark = no die has this face
claims-capture = written as a capture
no-such-pawn-number = no pawn has this number
pawn-numbers = pawns are numbered from 1 to { $count }
unknown-roll = this roll of { $who } is not known
must-move-unnoted = { $who } has to move, whatever was rolled
    .remark = a roll that was not noted
    .note = `-` stands for a roll that moved nothing, but here every roll from 1 to 5 can move a pawn
    .help = write the roll, or `?` if nobody remembers it
unreached = { this-roll } takes no pawn of { $who } to { $to }
cannot-capture = { $who } cannot capture with { this-roll }
    .remark = { claims-capture }
pass-under-duty = `move=may` allows a pass only where no rule demands a move
must-move = { $who } has a move with { this-roll }, and has to make it
    .remark = { makes-no-move }
makes-no-move = makes no move
nothing-captured = nothing is captured on { $field }
safe-there = { $who } is safe there: { $reason }
no-opponent = no opponent stands there
own-pawn = { $who } already has a pawn on { $field }
    .remark = lands on a pawn of the same colour
own-pawn-note = this field holds one pawn, and own pawns cannot be captured
own-pawn-unsafe = under `stack=safe`, own pawns share a track field only where they are safe
own-pawn-in-home = this field holds one pawn, and nothing is captured in the home
own-pawn-safe = it stands on a safe field, which protects it from its own colour too
own-pawn-forward = an own pawn is captured only by a move forward on the track
third-six = { $who } may not play a third six in a row
    .note = under `{ $setting }` the third six is lost, and the turn ends
needs-six =
    { $who } needs { $value ->
        [six] a six
        [one-or-six] a one or a six
       *[other] a roll of { $faces }
    } to enter a pawn
    .remark = enters with { this-roll }
overshoot = { this-roll } takes the pawn on { $from } past the end of the home
    .note =
        { $room ->
            [0] it stands on the last home field, and moves no more
            [one] it can go { $room } field at most
           *[other] it can go { $room } fields at most
        }
foreign-home = { $who } may not turn into the home of { $owner }
    .remark = leaves the track after { $from }
home-jump-note = under `home-jump=no` pawns cannot pass each other in the home
blocked = the pawns of { $owner } on { $field } block the way
    .note = two pawns of one colour on a field can be neither passed nor landed on
jump-opponents = under `jump=opponents` own pawns cannot pass each other on the track
jump-none = under `jump=none` no pawn passes another on the track
moves-backward = moves backward
backward-captures = a pawn goes backward only to capture
safe-pawn = the pawn of { $owner } on { $field } is safe
    .remark = lands on it
safe-and-single = { $reason }, and a field holds one pawn
safe-so-closed = { $reason }, so no opponent may land there
enters-a-pawn = enters a pawn
moves-the-pawn = moves the pawn on { $from }
jumps-own = { $who } may not jump the own pawn on { $field }
jumps-other = { $who } may not jump the pawn of { $owner } on { $field }
turns-home = { $who } turns home after field { $field }
no-such-field = this board has no such field
no-field = this board has no field { $field }
board-fields = its track runs from 1 to { $track }, and each home from h1 to h{ $home }
victim = { $who }
unmarked-capture = this move captures { $victims } on { $field }
unmarked-capture-by-shortcut = this move captures { $victims } at an end of its shortcut
says-no-capture = says that nothing is captured
plain-move = written as a plain move
ambiguous-move = { $who } can play { this-roll } in more than one way
    .remark = does not say which pawn moved
letters-and-backward = in short style, `{ $die }a` moves the leading pawn forward; a backward move needs its fields
letters = in short style, `{ $die }a` is the leading pawn and `{ $die }b` the next
yard-empty = { $who } has no pawn left in the yard
no-pawn-on = { $who } has no pawn on { $field }
pawn-there = the pawn there belongs to { $who }
empty-field = moves from an empty field
no-pawn-of-rank =
    { $who } has no { $rank ->
        [0] pawn
        [1] second pawn
        [2] third pawn
        [3] fourth pawn
       *[other] such pawn
    } on the track
    .note = letters count only the pawns on the track, and { $who } has { $count } there
pawn-elsewhere =
    { $number ->
        [0] this pawn
       *[other] pawn { $number }
    } of { $who } stands on { $field }, not on { $claimed }
    .note = a pawn keeps its number all game, and one that is captured goes back to the yard
enters-elsewhere = a pawn of { $who } enters on { $to }, not on { $claimed }
enters-on-start = entering puts the pawn on its start, and no further
enters-by-roll = under `enter-to=roll` the pawn goes as far as the die shows, and its start counts as 1
takes-shortcut = the pawn lands on the shortcut on { $field }, and jumps on from there
round-until-capture = the pawns of { $who } go round again until one has captured an opponent
round-without-room = the pawn cannot turn into its home with this roll, so it goes round again
wrong-distance = { this-roll } takes the pawn on { $from } to { $to }, not to { $claimed }
moves-fields =
    moves { $count ->
        [one] { $count } field
       *[other] { $count } fields
    }
backward-distance = a pawn goes backward by its whole roll, and never onto or past its own start
must-clear-start = { $who } has to move the pawn on the start field
clear-always = under `clear-start=always` the start ({ $start }) is left as soon as possible
pawns-waiting =
    { $waiting ->
        [one] a pawn is
       *[other] { $waiting } pawns are
    } waiting in the yard, and the start ({ $start }) is taken
must-enter = { $who } has to enter a pawn
    .note = under `enter=must` a pawn leaves the yard whenever it can
must-capture = { $who } has to capture
capture-first = under `capture=first` a capture comes before any other move that the rules demand
capture-must = under `capture=must` a capture is made whenever one is possible
safe-all = under `safe=all` nothing is ever captured
safe-from-entering = under `enter-capture=no` an entering pawn captures nothing
safe-own-start = it stands on its own start
safe-field = it stands on a safe field
safe-pair = two pawns of one colour protect each other

## Notes in a way of their own, and spreadsheets

habit-players = who plays is written in tags, like `[Red "Ania"]`
habit-no-colours = the game does not say which colour { $written } plays
colours-guessed = the colours below are a guess; `--fix --interactive` asks for each
habit-rules = the rules are written in a tag, like `[Rules "madn"]`
habit-bullet = a line begins with its player, without the bullet { $written }
habit-counter = a turn needs no { $written }; it may have a number, like `3.`
habit-columns = in a text file, each turn begins with its player, not in a column
habit-turns = a turn is its player, a colon and the dice, like `Ania: 6 3`
habit-sentence = a turn is its player and the dice, like `Ania: 6 3`, without { $written }
habit-no-move = a roll without a move is written `4:-`, or `-` if its die is not known, and not { $written }
habit-entering = a pawn that enters is written `6y`, and not { $written }
habit-capture = a capture is written with an `x`, like `4x`, and not { $written }
habit-arrow = a move follows its die after a colon, with both fields: `4:1-5`
habit-winner = the winner is written like `Result: Ania`
habit-one-try = the players seem to have had one try for a six and not three, which is the setting `tries=once`
habit-own-fields = the fields seem to be counted from each player's own start
same-numbers = the board's numbers are the same for all: { $starts }
starts-on = { $who } starts on { $field }
rest-after-edit = the rest of the game is checked once this is mended
move-as-date = if the spreadsheet made a date of a move such as `1-4`, format the column as text and type the move again
stray-cell = { $written } does not belong in this cell
    .help = a row holds a turn, or begins with `Result`; a remark goes after `#` or in a column `Notes`
unknown-column = { $written } stands in a column that is not checked
    .help = call the column `Move` or `Rolls` if it holds those, and otherwise `Notes`; a result has a row of its own, such as `Result,Ania,Bartek`
rolls-above-header = this row has rolls, but stands above the header
ignored-preset = { $written } seems to name the rules, but is taken for a title
    .help = begin the row with `Rules` if it gives the rules, and otherwise with `#`
