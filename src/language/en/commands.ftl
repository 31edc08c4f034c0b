## What any command may say

left-out = game { $number } is invalid, and is left out
output-is-input = { $file } is an input too; write to another file
no-files = no game was found: no file in { $folders } fits { $patterns }
not-found = there is no such file
permission-denied = permission is denied
cannot-read-file = cannot read { $file }: { $cause }
profile-hint = hint: if this log has its own columns, patterns, numbering or rules, run `chinczyk detect { $file } > ours.toml`, and then add `--profile ours.toml`
input-unread = an input could not be read
output-kept = { $reason }, so { $file } is left as it was
cannot-rewrite = cannot rewrite { $file }: { $cause }
irregular-file = it is not a regular file; give it on standard input
log-not-rewritten = it is a log or a spreadsheet, and only records are rewritten; `convert --to ludo` makes a record of it
compressed = it is compressed; unpack it first
not-read-whole = it was not read to its end
already-utf-8 = it is UTF-8 already, and `--encoding` would garble it
would-overwrite = { $file } may hold a record or a log; write to another file, or add `--force` to replace it

## check

checked =
    Checked { $games ->
        [one] { $games } game
       *[other] { $games } games
    } ({ $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }) in { $files ->
        [one] { $files } file
       *[other] { $files } files
    }
valid-games = { $valid } valid
invalid-games = { $invalid } invalid
errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
denied-warnings =
    { $denied ->
        [one] { $denied } denied warning
       *[other] { $denied } denied warnings
    }
warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
run-fails = { $text }, so the run fails.
logs-cover = In the logs, this covers { $claims }.
claim-rolls = rolls
claim-turns = turns
claim-moves = moves
claim-captures = captures
claim-victims = victims
claim-positions = positions
claim-legal-moves = legal moves
claim-players = players
claim-rules = rules
claim-results = results
same-in-more-games =
    note: the same holds for { $repeats ->
        [one] { $repeats } more game
       *[other] { $repeats } more games
    } in { $file }, which `--format short` lists: { $advice }
results-left-out = GitHub takes at most 25,000 results; the number left out, warnings first, is { $count }
interactive-needs-fix = `--interactive` needs `--fix`, or `--diff` to write nothing
interactive-needs-file = `--interactive` reads its answers from standard input, so the records have to be named as files
edits-do-not-fix = the edits do not mend game { $number }, so it is left as it is
cannot-fix = cannot fix { $file }: it is not a regular file
fixed-by-adding = fixed[{ $code }]: { $now } is added
fixed-by-removing = fixed[{ $code }]: { $was } is taken out
fixed = fixed[{ $code }]: { $was } is now { $now }
fixed-lines = fixed[{ $code }]: several lines are rewritten from here on
edit-splits-game = That would not leave one game, so it is not written.
nothing-to-undo = There is nothing to take back in this game.
choice-prompt = Was it { $number }? yes, no, a number, skip, undo, quit or help
error-again = The error is in line { $line }: { $error }
ask-colour = Which colour does { $name } play? [{ $guess }]
ask-colour-help = Type one of { $colours }. Enter takes the one in brackets; `skip` and `quit` work too.
choice-help =
    You can type:
      yes, y     write the choice that is marked
      no, n      show the next choice on the board; so does Enter
      2          write the choice with this number
      = 4a       write your own text at the place of the marked choice
      skip, s    leave this error as it is
      undo, u    take back the last answer in this game
      quit, q    ask no more, and keep what is chosen so far
more-choices = and { $count } more

## convert, fmt, explain

no-row = game { $number } has no roll, and so no row
nothing-to-write = there is no game to write
other-format = the output is not { $ending }, whatever its name; for that, add `--to { $ending }`
plain-output = the output is plain text, though its name ends in .{ $ending }
formatted = Formatted { $file }
would-format = Would format { $file }
would-convert = Would convert { $file } to UTF-8
invalid-left = game { $number } is invalid, and is left as it is
unfaithful-left = game { $number } would not read back the same in canonical form, and is left as it is
explain-lists = `chinczyk explain` lists them
no-such-code = there is no code { $code }; { $advice }
errors-heading = Errors
warnings-heading = Warnings
explain-footer = `chinczyk explain CODE` gives the rule, with a bad example and a good one.
example-gets = This gets the { $severity }:
example-does-not = This does not:

## list, and picking games

column-game = Game
column-status = Status
column-players = Players
column-where = Where
column-tags = Tags
listed-copy = copy of { $number }
listed-invalid = invalid
listed-stopped = stopped
listed-status = { $status }
none-picked = no game meets all that is asked for; `chinczyk list` shows the players and the tags
folder-not-empty = { $folder } is not empty; name a new folder, or add `--force` to replace files in it
