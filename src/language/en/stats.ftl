## stats

more-players =
    and { $count ->
        [one] { $count } more player
       *[other] { $count } more players
    }, whom `--format csv` lists
audit-heading =
    Dice audit: { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
audit-leaves-out =
    It leaves out { $count ->
        [one] { $count } game
       *[other] { $count } games
    } with rolls that were not noted, since those hide only non-sixes.
overview =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $rolls ->
        [one] { $rolls } roll
       *[other] { $rolls } rolls
    }.
mean-length = A game with a winner takes { $turns } turns and { $rolls } rolls on average.
stopped-games =
    Stopped, with places that the table settled: { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
games-with-gaps =
    With rolls missing: { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
games-left-out =
    Left out: { $count ->
        [one] { $count } invalid game
       *[other] { $count } invalid games
    }.
column-player = Player
column-games = Games
column-wins = Wins
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
column-took = Took
column-lost = Lost
column-sent-back = Sent back
column-stood = Stood
column-left = Left
column-sixes = Sixes
column-turns = Turns
column-face = Face
column-rolls = Rolls
column-share = Share
test-name =
    { $name ->
        [faces] All faces alike
        [faces-by-player] All faces alike, for each player
        [sixes-by-player] Sixes, for each player
        [pairs] No roll depends on the one before
        [repeats] Repeats of the roll before
        [own-repeats] Repeats of a player's own last roll
       *[sixes] Sixes
    }
test-too-few = too few rolls
test-passed = passed
test-failed-for = FAILED for { $who }
test-failed = FAILED
test-share = { $failed }: { $share }, not { $fair }
column-test = Test
dice-too-few = There are too few rolls to tell whether the dice are fair. It takes at least { $least }.
dice-fair =
    The dice look fair (p = { $p }).
    This many rolls would most likely expose a die with { $share } sixes in place of { $fair }.
dice-unfair =
    The dice are not fair (p = { $p }).
    Fair dice look this odd less than once in 1000 audits.
dice-suspicious =
    The dice look suspicious (p = { $p }).
    Fair dice look this odd up to once in { $count } audits; new games would settle it.
audit-failed = the dice fail the audit at `--alpha { $alpha }`
audit-too-few = there are too few rolls to audit the dice
column-win-rate = Won
column-by-chance = By chance
column-mean-place = Mean place
column-rating = Rating
column-luck = Own rolls
column-loss = Loss
luck-and-loss = In percentage points: the luck of the player's own rolls per game, and the loss per decision.
head-to-head = Head to head: how often each player came ahead of another, and behind.
similar-names = { $names } differ only in accents. `--join-accents` counts them as one player.
copied-games =
    { $count ->
        [one] { $count } game is a copy of an earlier one
       *[other] { $count } games are copies of earlier ones
    }. The dice audit takes each game once, and with `--unique` so do the standings.

## Picking games

results-differ =
    { $first_file }, game { $first_game }, and { $file }, game { $game }, have the same rolls but different results; correct one of them, or leave it out
