## Questions and answers

refused = odrzucono
not-utf-8 = ten wiersz nie jest w UTF-8
cannot-read-input = nie można odczytać wejścia
record-needs-file = `record` potrzebuje pliku do zapisu, a `-` nim nie jest
cannot-record = nie można prowadzić zapisu w { $file }
record-help =
    Możesz wpisać:
      4            rzut; jeśli ruszyć może się kilka pionków, program zapyta który
      6y 4a        rzuty z pionkami: y z pola postojowego, a najdalszy, b następny
      4:12-16      rzut z ruchem, jak w zapisie; także wstecz, np. 3:12x9
      4:-          rzut bez ruchu, także z wyboru, jeśli zasady na to pozwalają
      -            rzut, którego nikt nie zanotował: nie szóstka i bez ruchu
      # tekst      komentarz
      uznaj        przyjmij odrzucony właśnie rzut, tak jak przyjęto go przy stole
      pomiń        gracz, na którego przypada kolejka, traci ją
      odpada       ten gracz odchodzi od stołu; `odpada Ania` wskazuje innego
      luka         części rzutów nie zapisano: graj dalej od obecnej pozycji
      cofnij       cofnij ostatni rzut, znak albo komentarz
      plansza      pokaż planszę
      koniec       zamknij grę w tym stanie; `Wynik: Ania, Bartek !przerwana` ustala też miejsca
      nowa         zacznij w tym pliku następną grę
      wyjdź, q     wyjdź; wszystko jest zapisane, a `record` podejmie grę od tego miejsca

## What the prompt tells

game-closed = Gra ma już wynik. `cofnij` otwiera ją ponownie, `nowa` zaczyna następną, a `wyjdź` kończy pracę.
prompt-winner = Wygrywa { $who }. Grajcie dalej o miejsca albo wpisz `koniec`.
prompt-tied = { $players } mają po równo. Wpisz ich następne otwarcie albo to, kto zaczyna.
leaves = { $who } odpada z gry.
checkpoint-holds = Pionki stoją tam, gdzie mówi zapis.
after-gap = Brakuje rzutów; gra toczy się dalej od tej pozycji.
own-victim = własny pionek
prompt-captures = { $line } zbija { $victims }
prompt-missed-capture = { $line }; pionek z pola { $from } wraca na pole postojowe, bo mógł zbić
prompt-shortcut = { $line } (skrótem z pola { $from })
prompt-round = { $line } (kolejne okrążenie)
prompt-repelled = { $line }; pionek wraca na pole postojowe, bo na polu { $from } stoi bezpieczny przeciwnik
prompt-undone = { $line }; cała kolejka zostaje cofnięta, bo to trzecia szóstka
prompt-third-six = { $line }; pionek z pola { $from } wraca na pole postojowe, bo to trzecia szóstka
prompt-stands = { $line } (uznany wbrew zasadom)

## A new game

other-game-open = ostatnia gra w pliku nie jest skończona, a ma innych graczy lub zasady; wznów ją bez tych opcji albo zamknij ją słowem `koniec`
rules-help = Naciśnij Enter, żeby wybrać zasady z nawiasu, albo wpisz zestaw ({ $presets }), ustawienia takie jak `capture=must` lub jedno i drugie. Objaśnia je `chinczyk rules`, a `wyjdź` kończy pracę.
ask-rules = Zasady [{ $usual }]
prompt-seats = Kolory, zgodnie z ruchem wskazówek zegara: { $everyone }. Podaj, kto gra, na przykład tak: { $example }
ask-players = Gracze [{ $usual }]
players-help = Wpisz kolory z imionami ({ $example }), same kolory, same imiona albo liczbę graczy. Enter wybiera graczy z nawiasu, a `wyjdź` kończy pracę.
player-count = na tej planszy gra od 2 do { $seats } graczy; oddziel ich przecinkami
seat-twice = { $who } występuje dwa razy
no-such-seat = na tej planszy nie ma koloru { $colour }

## The prompt

saved =
    Zapisano { $rolls ->
        [one] { $rolls } rzut
        [few] { $rolls } rzuty
       *[many] { $rolls } rzutów
    } w pliku { $file }.
nothing-noted = Niczego z tej gry nie zapisano.
how-to-go-on = { $saved } Żeby grać dalej: chinczyk record { $file }
introduction = Grają: { $players }; zasady: { $rules }. Wpisuj kolejne rzuty albo `pomoc`.
who-goes-on = Jeśli teraz rzuca ktoś inny, wpisz imię.
who-begins = Jeśli zaczyna ktoś inny, wpisz imię albo: Otwarcie: { $throws }
prompt-game-over = Koniec gry
prompt-try = { $who }, próba { $number }
prompt-again = { $who }, jeszcze raz
taken-back = Cofnięto: { $removed }
no-roll-yet = w grze nie ma jeszcze rzutu; opuścisz ją słowem `wyjdź`
not-over = ta gra jeszcze trwa; `koniec` zamyka ją w obecnym stanie
help-lists = `pomoc` pokazuje, co można wpisać
pawn-help = Wpisz literę sprzed wykonanego ruchu albo pole, na którym stał pionek. `plansza` pokazuje planszę, a `cofnij` porzuca ten rzut. Jeśli ruch był inny, porzuć go i wpisz w całości, np. `4:12-17`.
line-cut-off = Ostatni wiersz był ucięty. Jego koniec, { $rest }, jest teraz komentarzem.
file-ends-with = Plik kończy się tak: { $line }
line-not-noted = od { $roll } ten wiersz nie został zapisany
no-pawn-chosen = nie wybrano pionka do ruchu { with-die }
only-tags = ostatnia gra w pliku ma tylko nagłówki, więc nagłówki nowej gry by się z nimi zlały

## When the table does otherwise than the rules

offer-stand = wpisz `uznaj`, jeśli tak właśnie było przy stole
offer-skip-own = wpisz `pomiń`, jeśli { $who } nie wykonuje ruchu, albo `odpada`, jeśli odchodzi od stołu
offer-skip = wpisz `pomiń`, jeśli { $who } traci kolejkę, albo `odpada`, jeśli odchodzi od stołu
nothing-refused = żadnego rzutu właśnie nie odrzucono; wpisz ruch tak, jak go wykonano, np. `3:4-8`, a potem `uznaj`
is-passed-over = { $who } traci kolejkę.
gap-help = Wpisz każdego gracza, którego pionki się ruszyły, z polami wszystkich jego pionków spoza pól postojowych. Enter wraca do gry. Dotąd było: { $position }
ask-position = Pozycja

## The sheet and its file

pawn-back = wstecz
pawn-none = żaden
which-pawn = Który pionek?
another-game = to zaczęłoby następną grę: nagłówki i otwarcie stoją przed pierwszym rzutem
nothing-left = z gry nic by nie zostało
nothing-to-take-back = nie ma czego cofnąć
closed-by-tag = grę zamyka nagłówek z wynikiem; żeby grać dalej, usuń go w edytorze
no-more-rolls = do tej gry nie można już dopisać rzutu
unclear-answer = podaj literę pionka albo pole, na którym stoi, albo wpisz `cofnij`
not-plain-file = to nie jest zwykły plik
no-folder = nie ma folderu { $folder }
not-text = to nie jest tekst
log-not-recorded = to log, a nie zapis gry; `convert --to ludo` zrobi z niego zapis
invalid-file = w wierszu { $line } jest błąd: { $reason }; więcej powie `chinczyk check { $path }`
other-text = jest w nim inny tekst, a nie ma gry
file-locked = pisze do niego inny `record`
cannot-write = nie można zapisać { $file }
file-changed = zmienił go inny program; uruchom `record` ponownie, żeby grać dalej od jego obecnej treści
