## The browser app. Its tests check that it uses each of these, and no other.

app-name = Chińczyk
app-tagline = A referee for Ludo. It keeps the score, checks a record, and shows how the game went.
app-other-language = Polski
app-new-game = New game
app-check-record = Check a record
app-open-file = Open a file
app-games = Games on this device
app-no-games = No games yet. Each is saved here after every tap.
app-untitled = Record
app-privacy = This page works offline and sends nothing anywhere. Clearing the browser's data deletes the games, so download those that you want to keep.
app-licences = Licences
app-delete = Delete { $name }
app-delete-question = Delete “{ $name }” from this device? This cannot be undone.
app-delete-confirm = Delete
app-cancel = Cancel
app-close = Close
app-home = All games
app-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
app-winner = { $who } wins
app-in-progress = in progress
app-no-winner = no winner
app-has-errors = has errors

## A new game

app-players = Players
app-players-hint = Type a name beside each colour that plays. The colours go clockwise, as on your board.
app-plays = { $colour } plays
app-colour-of-seat = Colour of seat { $number }
app-name-of = Name for { $colour }
app-name-placeholder = Name
app-too-few-players = A game needs two players. Type their names, or tick their colours.
app-rules = Rules
app-preset =
    { $name ->
        [aniol-i-diabel] Chińczyk (the Polish leaflet)
        [madn] Mensch ärgere Dich nicht
        [openspiel] OpenSpiel's maedn
        [ludo] English Ludo
        [ludo-stars] Ludo as in phone apps
        [danish] Danish Ludo
       *[other] { $name }
    }
app-house-rules = House rules
app-house-rules-hint = Tap any rule that you play differently.
app-more-rules = Less common rules and the board
app-reset-rules = Remove the house rules
app-start = Start

## Keeping score

app-tab-score = Score
app-tab-record = Record
app-tab-replay = Replay
app-views = Views of the game
app-board = The board
app-who-begins = Who begins?
app-who-goes-on = Who rolls next?
app-or-throw = Or throw for it.
app-throw = { $who }, your total:
app-turn = { $who } rolls
app-turn-again = { $who } rolls again
app-turn-try = { $who }, try { $number } of 3
app-die = Roll { $die }
app-which-pawn = A { $die }: which pawn?
app-undo = Undo
app-more = More
app-game-over = The game is over
app-end-here = End the game here
app-see-replay = See the replay
app-correct-last = The last move was different
app-other-move = A move against the rules
app-other-player = Another player rolls
app-leave = A player leaves
app-note = Add a note
app-stop = Stop the game
app-show-numbers = Show field numbers
app-hide-numbers = Hide field numbers
app-who-rolls = Who rolls? A turn out of order is noted as breaking the rules.
app-who-leaves = Who leaves the game?
app-note-label = Note
app-save = Save
app-move-hint = Tap the pawn on the board, then the field where it ended.
app-player = Player
app-roll = Roll
app-from = From
app-to = To
app-no-move = no move
app-yard = yard
app-home-field = home { $number }
app-breach = This is against the rules: { $reason }.
app-cannot-stand = This move cannot be noted: { $reason }.
app-let-stand = Let it stand
app-stop-order = Tap the players in the order of their places.
app-stop-by-progress = By these rules, whoever has come further takes the higher place.
app-stop-with-places = Stop with these places
app-stop-without-places = Stop without settling places
app-start-over = Order again
app-cannot-score = The score cannot be kept in this record: { $reason }.
app-open-record = Open the record

## Checking

app-editor = The text of the record
app-editor-placeholder = Paste or type a record, a spreadsheet's rows, a log or a link, or drop a file here.
app-example = Show an example
app-example-note = An invented game with one mistake.
app-valid = Valid
app-valid-by-these-rules = Valid by the rules below
app-fits-guessed-rules = Not valid as “{ $rules }”. It fits other rules, which were guessed and are shown below
app-invalid = Invalid
app-summary-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
app-summary-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
app-summary-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
app-error-at = Error in line { $line }
app-warning-at = Warning in line { $line }
app-not-listed = { $count } more are not listed.
app-repairs = If this is what happened, tap it to mend the record:
app-rewrite = Write it like this, and then compare it with your notes.
app-line = Line { $line }:
app-undo-edit = Undo
app-redo-edit = Redo
app-log-rules = Check by the rules
app-rules-unstated = as the text shows them
app-log-read = This is a program's log. Its layout was worked out from the text, and it was checked by these rules:
app-log-not-read = This is no record, and its layout as a log could not be worked out.
app-profile = How the log was read
app-progress =
    { $step ->
        [detect] Working out how to read this log…
        [learn] Learning your house rules…
        [analyse] Analysing the game…
       *[check] Checking…
    }
app-encoding-question = This file is not in UTF-8. In which line are the names spelt right?
app-file-too-large = “{ $name }” is larger than { $megabytes } MB, which is too much for this page. The command `chinczyk check` reads files of any size.
app-not-text = “{ $name }” is not a text file. From a spreadsheet, save it as CSV first.
app-cannot-read = “{ $name }” could not be read.
app-one-file = Only the first of these files was opened. Open them one at a time.
app-too-many-games = This text has more than { $games } games or { $diagnostics } errors and warnings, which is too much for this page. The command `chinczyk check` has no such limit.
app-too-many-rolls = This game has more than { $rolls } rolls, which is too many to show.
app-no-game = There is no game here yet.
app-failed = The referee has failed on this text ({ $reason }). The text is unchanged.

## Looking back

app-replay-frame = Replay of the game
app-skip-analysis = Show it without the analysis
app-game-list = Games
app-game-number = Game { $number }
app-back-to-list = List of games
app-standings = Standings
app-standings-note = Only valid games count. The rating grows with good places against strong opponents.
app-column-rank = No.
app-column-player = Player
app-column-games = Games
app-column-wins = Wins
app-column-rating = Rating

## Keeping and sending

app-send = Send
app-link = A link that holds the whole game
app-copy-link = Copy the link
app-share-link = Share the link
app-copied = The link is copied.
app-copy-by-hand = The browser did not allow copying. Select the link and copy it.
app-local-link = This page was opened from a file, so the link opens only on this device. On another, paste it under “Check a record”.
app-too-long-for-link = This text is too long for a link. Send a file.
app-download = Download
app-download-record = Record (.ludo)
app-download-text = The text as it is
app-download-page = Replay page (.html)
app-download-json = Data (.json)
app-cannot-convert = Only valid games can be converted to a record.
app-damaged-link = This link is damaged, or was cut short on its way. Ask for it again, or for the file. Your games are unchanged.
app-newer-link = This link was made by a newer version of this page. Your games are unchanged.
app-not-saved = “{ $name }” is not saved: this browser's storage is full or switched off. Download it before you close the page.
app-too-large-to-save = “{ $name }” is too large to be saved on this device. Download it before you close the page.
app-changed-elsewhere = This game was changed in another tab, and is shown as it is now.
app-kept-both = This game was changed in another tab too. Both versions are now in the list.
app-unreadable = A saved game is damaged, or is from a newer version of this page. It was left as it is.
app-missing-game = That game is not on this device.
