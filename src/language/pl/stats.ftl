## stats

more-players =
    i jeszcze { $count ->
        [one] { $count } gracz
       *[other] { $count } graczy
    }; wszystkich wypisuje `--format csv`
audit-heading =
    Test kostki: { $rolls ->
        [one] { $rolls } rzut
        [few] { $rolls } rzuty
       *[many] { $rolls } rzutów
    } w { $games ->
        [one] { $games } grze
       *[other] { $games } grach
    }
audit-leaves-out =
    Pominięto { $count ->
        [one] { $count } grę
        [few] { $count } gry
       *[many] { $count } gier
    } z niezanotowanymi rzutami, bo wśród takich rzutów nie ma szóstek.
overview =
    { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    }, { $rolls ->
        [one] { $rolls } rzut
        [few] { $rolls } rzuty
       *[many] { $rolls } rzutów
    }.
mean-length =
    Gra ze zwycięzcą trwa średnio { $turns ->
        [one] { $turns } kolejkę
        [few] { $turns } kolejki
       *[many] { $turns } kolejek
    } i { $rolls ->
        [one] { $rolls } rzut
        [few] { $rolls } rzuty
       *[many] { $rolls } rzutów
    }.
stopped-games =
    Przerwano { $count ->
        [one] { $count } grę
        [few] { $count } gry
       *[many] { $count } gier
    }, ustalając miejsca przy stole.
games-with-gaps =
    Z luką w zapisie: { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }.
games-left-out =
    Pominięto { $count ->
        [one] { $count } błędną grę
        [few] { $count } błędne gry
       *[many] { $count } błędnych gier
    }.
column-player = Gracz
column-games = Gry
column-wins = Wygrane
ordinal = { $place }.
column-took = Bicia
column-lost = Straty
column-sent-back = Kary
column-stood = Uznane
column-left = Odejścia
column-sixes = Szóstki
column-turns = Kolejki
column-face = Oczka
column-rolls = Rzuty
column-share = Udział
test-name =
    { $name ->
        [faces] Wszystkie ścianki równie częste
        [faces-by-player] Wszystkie ścianki równie częste u każdego gracza
        [sixes-by-player] Szóstki u każdego gracza
        [pairs] Rzut nie zależy od poprzedniego
        [repeats] Powtórzenia poprzedniego rzutu
        [own-repeats] Powtórzenia własnego poprzedniego rzutu
       *[sixes] Szóstki
    }
test-too-few = za mało rzutów
test-passed = zaliczony
test-failed-for = NIEZALICZONY u { GENITIVE($who) }
test-failed = NIEZALICZONY
test-share = { $failed }: { $share } zamiast { $fair }
column-test = Test
dice-too-few = Rzutów jest za mało, żeby ocenić, czy kostka jest uczciwa. Potrzeba co najmniej { $least }.
dice-fair =
    Kostka wygląda na uczciwą (p = { $p }).
    Tyle rzutów najpewniej zdradziłoby kostkę, która daje { $share } szóstek zamiast { $fair }.
dice-unfair =
    Kostka nie jest uczciwa (p = { $p }).
    Uczciwa kostka wypada tak dziwnie rzadziej niż raz na 1000 testów.
dice-suspicious =
    Kostka wygląda podejrzanie (p = { $p }).
    Uczciwa kostka wypada tak dziwnie najwyżej raz na { $count ->
        [one] { $count } test
        [few] { $count } testy
       *[many] { $count } testów
    }; rozstrzygną to nowe gry.
audit-failed = kostka nie przechodzi testu przy `--alpha { $alpha }`
audit-too-few = rzutów jest za mało, żeby sprawdzić kostkę
column-win-rate = Odsetek
column-by-chance = Losowo
column-mean-place = Śr. miejsce
column-rating = Siła gry
column-luck = Swoje rzuty
column-loss = Strata
luck-and-loss = W punktach procentowych: szczęście w swoich rzutach na grę i strata na decyzję.
head-to-head = Bezpośrednie starcia: ile razy gracz skończył przed innym, a ile razy za nim.
similar-names = { $names } różnią się tylko znakami diakrytycznymi. `--join-accents` liczy ich jako jednego gracza.
copied-games =
    { $count ->
        [one] { $count } gra jest kopią wcześniejszej
        [few] { $count } gry są kopiami wcześniejszych
       *[many] { $count } gier to kopie wcześniejszych
    }. Test kostki liczy każdą grę raz, a z `--unique` także tabela graczy.

## Picking games

results-differ =
    { $first_file }, gra { $first_game }, oraz { $file }, gra { $game }, mają te same rzuty, ale różne wyniki; popraw jedną z nich albo ją pomiń
