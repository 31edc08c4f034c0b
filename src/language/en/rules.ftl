## The presets

preset-aniol-i-diabel = Chińczyk by the Polish leaflet "Anioł i Diabeł" (the default; also `chinczyk`)
preset-madn = Mensch ärgere Dich nicht
preset-openspiel = OpenSpiel's game `maedn`
preset-ludo = English Ludo
preset-ludo-stars = Ludo as phone apps play it
preset-danish = Danish Ludo, with globes and stars

## One sentence on each value of each setting

rule-seats = The board has { $count } seats.
rule-track = The track has { $count } fields, { $arm } from start to start.
rule-lap =
    { $value ->
        [full] A pawn visits every track field before it turns home.
       *[short] A pawn turns home one field before the lap is full.
    }
rule-home =
    Each home has { $count ->
        [one] { $count } field
       *[other] { $count } fields
    }.
rule-pawns =
    Each player has { $count ->
        [one] { $count } pawn
       *[other] { $count } pawns
    }.
rule-goal =
    { $value ->
        [fill] Each pawn needs a home field of its own.
       *[last] All pawns gather on the last home field.
    }
rule-begin =
    { $value ->
        [yard] All pawns begin in the yard.
       *[one-out] One pawn begins on the start, the others in the yard.
    }
rule-tries =
    { $value ->
        [once] Nobody has three tries to enter a pawn.
        [track-empty] A player with no pawn on the track has three tries to enter one.
        [stuck] A player with no pawn that any roll could move has three tries to enter one.
        [all-in-yard] A player with every pawn in the yard has three tries to enter one.
       *[first-entry] A player who has never had a pawn out has three tries to enter one.
    }
rule-enter-on =
    { $value ->
        [six] A pawn enters only on a six.
        [one-or-six] A pawn enters on a one or a six.
        [any] A pawn enters on any roll.
       *[other] A pawn enters only on a roll of { $faces }.
    }
rule-enter =
    { $value ->
        [may] A player who can enter a pawn may move another instead.
       *[must] A player who can enter a pawn has to.
    }
rule-clear-start =
    { $value ->
        [while-waiting] A pawn has to leave the start while others wait in the yard.
        [always] A pawn has to leave the start as soon as it can.
       *[no] A pawn may stay on the start.
    }
rule-capture =
    { $value ->
        [may] Capturing is a choice.
        [must] A player who can capture has to.
        [first] A player who can capture has to, before any other duty.
       *[penalty] If a capture is missed, the furthest pawn that could have made it is sent back.
    }
rule-six-again =
    { $value ->
        [always] A six earns another roll.
        [if-moved] A six earns another roll if it moves a pawn.
        [if-entered] A six earns another roll if it enters a pawn.
       *[never] A six earns no further roll.
    }
rule-third-six =
    { $value ->
        [normal] A third six in a row is like any other.
        [forfeit] A third six in a row is not played, and the turn ends.
        [ends-turn] A third six in a row is played, and the turn ends.
        [lose-last] A third six in a row is not played, and sends back the pawn that moved last.
        [undo] A third six in a row is not played, and the whole turn is taken back.
       *[lose-leader] A third six in a row is not played, and sends back the leading pawn.
    }
rule-capture-again =
    { $value ->
        [yes] A capture earns another roll.
       *[no] A capture earns no further roll.
    }
rule-goal-again =
    { $value ->
        [yes] Reaching the goal earns another roll.
       *[no] Reaching the goal earns no further roll.
    }
rule-safe =
    { $value ->
        [own-start] A pawn on its own start cannot be captured.
        [starts] A pawn on any start cannot be captured.
        [stars] A pawn on any start, or on a star 8 fields after one, cannot be captured.
        [none] No track field is safe.
        [all] No pawn is ever captured.
       *[other]
            A pawn { $own_start ->
                [yes] on its own start, or on field { $fields },
               *[no] on field { $fields }
            } cannot be captured.
    }
rule-stack =
    { $value ->
        [no] A field holds one pawn.
        [free] Pawns may share a field.
        [pair] Pawns may share a field, and two of a colour cannot be captured.
        [block] Pawns may share a field, and no opponent passes two of a colour.
        [safe] Own pawns may share a field only where they are safe.
       *[barrier] Pawns may share a field, and no pawn at all passes two of a colour.
    }
rule-home-jump =
    { $value ->
        [yes] Own pawns may be jumped in the home.
       *[no] Own pawns may not be jumped in the home.
    }
rule-overshoot =
    { $value ->
        [illegal] A pawn cannot move if the roll is too high for the home.
        [finish] A roll that is too high for the home ends on its last field.
        [lap] A pawn that cannot turn into its home goes round again.
       *[bounce] A roll that is too high for the home is counted back from its last field.
    }
rule-end =
    { $value ->
        [all] After the winner, the others play on for the places.
       *[first] The game ends with the first winner.
    }
rule-order =
    { $value ->
        [clockwise] The turn goes clockwise.
       *[other] The turn goes { $seats }. Pawns still go clockwise.
    }
rule-enter-capture =
    { $value ->
        [yes] A pawn that enters captures like any other.
       *[no] A pawn that enters never captures.
    }
rule-self-capture =
    { $value ->
        [yes] A pawn that moves forward onto an own pawn on the track captures it.
       *[no] Own pawns cannot be captured.
    }
rule-jump =
    { $value ->
        [all] Any pawn may be jumped on the track.
        [opponents] Only the pawns of opponents may be jumped on the track.
       *[none] No pawn may be jumped on the track.
    }
rule-move =
    { $value ->
        [must] A player who can move has to.
       *[may] A player may pass, unless a duty binds.
    }
rule-backward =
    { $value ->
        [no] Pawns never go backward on the track.
       *[capture] A pawn may go backward to capture, but not onto or past its own start.
    }
rule-left-pawns =
    { $value ->
        [removed] The pawns of a player who leaves go to the yard.
       *[stay] The pawns of a player who leaves stay where they are.
    }
rule-enter-to =
    { $value ->
        [start] A pawn enters on its start.
       *[roll] A pawn enters as far as the die shows, and its start counts as 1.
    }
rule-home-needs =
    { $value ->
        [nothing] A player needs no capture to turn home.
       *[capture] A player's pawns go round until that player has captured an opponent.
    }
rule-win =
    { $count ->
        [0] A player has to bring every pawn to the goal.
        [one] The first player with a pawn in the goal wins.
       *[other] The first player with { $count } pawns in the goal wins.
    }
rule-victims =
    { $value ->
        [all] A pawn captures every opponent on its field that is not safe.
       *[one] A pawn captures only one opponent on a field: the first by seat and number.
    }
rule-repel =
    { $value ->
        [yes] A pawn that lands on a safe opponent is sent back itself.
       *[no] A safe pawn sends no opponent back.
    }
rule-shortcuts =
    { $value ->
        [none] The track has no shortcuts.
       *[other] A pawn that lands on field { $fields } jumps to the next of them, or from its last to the goal.
    }
rule-places =
    { $value ->
        [finish] The places are taken in the order of finishing.
       *[progress] When the game ends or is stopped, those still racing rank by the sum of their steps.
    }

## The command

rules-changed = { $title }, with the changes marked *
rules-way = { $who } starts on { $start } and turns home after { $last }.
rules-presets = Presets:
rules-settings = Settings, which follow a preset like `madn tries=stuck capture=must`:
