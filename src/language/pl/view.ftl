## What goes with a board

title = { $title }, gra { $number }
guess = To tylko domysł: tak najpewniej potoczyła się gra po błędzie.
start = Początek
turn-of = Kolejka { $turn } z { $turns }
stopped-by-progress = Gra zostaje przerwana, a o pozostałych miejscach decyduje suma przebytych pól.
stopped = Gra zostaje przerwana, a pozostałe miejsca ustala się przy stole.
game-ends-here = Tu kończy się gra.
outcome-winner = Wygrywa { $who }.
outcome-place = Miejsce { $place }: { $who }.
outcome-error = Do pierwszego błędu nikt nie wygrał.
outcome-open = Nikt jeszcze nie wygrał.
before-first-roll = Przed pierwszym rzutem.
opening = Otwarcie: { $rounds }.
action-rolls =
    { $die ->
        [1] wyrzuca jedynkę
        [2] wyrzuca dwójkę
        [3] wyrzuca trójkę
        [4] wyrzuca czwórkę
        [5] wyrzuca piątkę
        [6] wyrzuca szóstkę
       *[other] nie wyrzuca szóstki
    }
action-stays = nie rusza się
action-wins = wygrywa
action-finishes = zajmuje { $ordinal } miejsce
it-stood = Łamie to zasadę `{ $rule }`, ale zostaje uznane.
sent-back-for-capture = Za przegapione bicie pionek z pola { $from } wraca na pole postojowe.
sent-back-repelled = Pionek wraca na pole postojowe, bo na polu { $from } stoi bezpieczny przeciwnik.
turn-undone = To trzecia szóstka z rzędu, więc cała kolejka zostaje cofnięta.
sent-back-for-six = Za trzecią szóstkę z rzędu pionek z pola { $from } wraca na pole postojowe.
action-enters = wprowadza pionek na pole { $to }
action-goes-back = cofa się z pola { $from } na { $to }
action-moves = idzie z pola { $from } na { $to }
action-goes-round = idzie na kolejne okrążenie z pola { $from } na { $to }
action-jumps = skacze skrótem na pole { $to }
action-captures-own = zbija własny pionek
action-captures =
    zbija { $count ->
        [one] pionek
        [few] { $count } pionki
       *[many] { $count } pionków
    } { GENITIVE($who) }
then = potem
at-turn = Kolejka { $turn }: { $caption }
larger-window = … w większym oknie zmieści się więcej
legal-moves-here = Dozwolone ruchy: { $moves }
legend-better = lepszy ruch
legend-legal = dozwolony ruch
legend-pawn = pionek
legend-field = zapisane pole
board-at =
    Plansza w chwili poniższego { $is_error ->
        [yes] błędu
       *[no] ostrzeżenia
    }.

## The command, and its viewer

one-file-for-two = `--html` i `--svg` wskazują ten sam plik { $file }; podaj dwa różne
first-of-several = uwaga: to pierwsza z kilku gier; inną pokaże `--game N`
no-such-turn =
    nie ma kolejki { $turn }: gra ma { $turns ->
        [one] { $turns } kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    }
no-terminal = nie można użyć terminala
no-such-game =
    nie ma gry { $wanted }: dane zawierają { $seen ->
        [one] { $seen } grę
        [few] { $seen } gry
       *[many] { $seen } gier
    }
keys-with-analysis = q wyjście  ←→ rzut  ↑↓ kolejka  t zwrot  m ocena  c bicie  e błąd  n numery
keys = q wyjście  ←→ rzut  ↑↓ kolejka  c/C bicie  e/E błąd  n numery  Home/End
key-needs-analysis = q wyjście  Ten klawisz wymaga opcji `--analyze`.
nothing-to-jump-to =
    q wyjście  { $is_back ->
        [yes] Wcześniej
       *[no] Dalej
    } nie ma już { $thing ->
        [turn] kolejki
        [capture] bicia
        [diagnostic] błędu ani ostrzeżenia
        [turning] punktu zwrotnego
        [mistake] ruchu z oceną
       *[roll] rzutu
    }.

## The page

chart-heading = Jak daleko zaszli gracze
chart-yard = postój
chart-half = pół
chart-home = baza
page-play = Odtwarzaj
page-pause = Wstrzymaj
page-left = odpada
page-at-the-end = Na koniec gry:
page-rules = Zasady
page-valid = Poprawna
page-invalid = Błędna
page-no-script = Do przeglądania gry ta strona potrzebuje JavaScriptu.
page-board = Plansza
page-slider = Miejsce w grze
page-first = Początek
page-turn-back = Poprzednia kolejka
page-back = Poprzedni rzut
page-forward = Następny rzut
page-turn-forward = Następna kolejka
page-last = Koniec
page-space = Spacja
page-key-t = T, a wstecz Shift+T
page-key-m = M, a wstecz Shift+M
page-key-c = C, a wstecz Shift+C
page-key-e = E, a wstecz Shift+E
page-next-turning-point = Następny punkt zwrotny
page-next-mistake = Następny słaby ruch
page-next-capture = Następne bicie
page-next-warning = Następne ostrzeżenie
page-next-error = Następny błąd
page-numbers = Numery pól
page-letter-keys = Skróty literowe
page-pace = Tempo odtwarzania
page-slow = Wolno
page-normal = Zwykle
page-fast = Szybko
page-moves = Ruchy
page-for-roll = rzut
page-for-turn = kolejka
page-for-play = odtwarzanie
page-for-capture = bicie
page-for-error = błąd
page-for-turning-point = punkt zwrotny
page-for-mistake = słaby ruch
page-for-numbers = numery pól
