## The presets

preset-aniol-i-diabel = chińczyk według instrukcji „Anioł i Diabeł” (zasady domyślne; także `chinczyk`)
preset-madn = niemieckie Mensch ärgere Dich nicht
preset-openspiel = gra `maedn` z biblioteki OpenSpiel
preset-ludo = angielskie Ludo
preset-ludo-stars = Ludo znane z aplikacji na telefon
preset-danish = duńskie Ludo, z globusami i gwiazdkami

## One sentence on each value of each setting

rule-seats =
    Plansza ma { $count ->
        [one] { $count } miejsce
        [few] { $count } miejsca
       *[many] { $count } miejsc
    }.
rule-track =
    Trasa ma { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[many] { $count } pól
    }, po { $arm } od jednego pola startowego do następnego.
rule-lap =
    { $value ->
        [full] Pionek przechodzi całą trasę, zanim skręci do bazy.
       *[short] Pionek skręca do bazy jedno pole przed pełnym okrążeniem.
    }
rule-home =
    Każda baza ma { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[many] { $count } pól
    }.
rule-pawns =
    Każdy gracz ma { $count ->
        [one] { $count } pionek
        [few] { $count } pionki
       *[many] { $count } pionków
    }.
rule-goal =
    { $value ->
        [fill] Każdy pionek zajmuje w bazie osobne pole.
       *[last] Wszystkie pionki zbierają się na ostatnim polu bazy.
    }
rule-begin =
    { $value ->
        [yard] Wszystkie pionki zaczynają na polach postojowych.
       *[one-out] Jeden pionek zaczyna na polu startowym, pozostałe na postojowych.
    }
rule-tries =
    { $value ->
        [once] Nikt nie ma trzech prób na wprowadzenie pionka.
        [track-empty] Gracz bez pionka na trasie ma trzy próby na jego wprowadzenie.
        [stuck] Gracz, który żadnym rzutem nie ruszyłby pionka, ma trzy próby na wprowadzenie nowego.
        [all-in-yard] Gracz z wszystkimi pionkami na polach postojowych ma trzy próby na wprowadzenie jednego.
       *[first-entry] Gracz, który nie wprowadził jeszcze żadnego pionka, ma na to trzy próby.
    }
rule-enter-on =
    { $value ->
        [six] Pionek wchodzi do gry tylko po szóstce.
        [one-or-six] Pionek wchodzi do gry po jedynce albo szóstce.
        [any] Pionek wchodzi do gry po każdym rzucie.
       *[other] Pionek wchodzi do gry tylko po wyrzuceniu { $faces }.
    }
rule-enter =
    { $value ->
        [may] Kto może wprowadzić pionek, może zamiast tego ruszyć inny.
       *[must] Kto może wprowadzić pionek, ten musi.
    }
rule-clear-start =
    { $value ->
        [while-waiting] Pole startowe trzeba zwolnić, dopóki na polach postojowych czekają pionki.
        [always] Pole startowe trzeba zawsze jak najszybciej zwolnić.
       *[no] Pionek może zostać na polu startowym.
    }
rule-capture =
    { $value ->
        [may] Bicie nie jest obowiązkowe.
        [must] Kto może zbić, ten musi.
        [first] Kto może zbić, ten musi, i to przed każdym innym obowiązkiem.
       *[penalty] Za przegapione bicie najdalszy pionek, który mógł zbić, wraca na pole postojowe.
    }
rule-six-again =
    { $value ->
        [always] Szóstka daje dodatkowy rzut.
        [if-moved] Szóstka daje dodatkowy rzut, jeśli rusza pionek.
        [if-entered] Szóstka daje dodatkowy rzut, jeśli wprowadza pionek.
       *[never] Szóstka nie daje dodatkowego rzutu.
    }
rule-third-six =
    { $value ->
        [normal] Trzecia szóstka z rzędu liczy się jak każda inna.
        [forfeit] Trzecia szóstka z rzędu przepada i kończy kolejkę.
        [ends-turn] Trzecią szóstkę z rzędu się rozgrywa, ale kończy ona kolejkę.
        [lose-last] Trzecia szóstka z rzędu przepada, a ostatnio ruszony pionek wraca na pole postojowe.
        [undo] Trzecia szóstka z rzędu przepada, a cała kolejka zostaje cofnięta.
       *[lose-leader] Trzecia szóstka z rzędu przepada, a najdalszy pionek wraca na pole postojowe.
    }
rule-capture-again =
    { $value ->
        [yes] Bicie daje dodatkowy rzut.
       *[no] Bicie nie daje dodatkowego rzutu.
    }
rule-goal-again =
    { $value ->
        [yes] Dojście do celu daje dodatkowy rzut.
       *[no] Dojście do celu nie daje dodatkowego rzutu.
    }
rule-safe =
    { $value ->
        [own-start] Pionka na jego własnym polu startowym nie można zbić.
        [starts] Pionka na żadnym polu startowym nie można zbić.
        [stars] Nie można zbić pionka na polu startowym ani na gwiazdce 8 pól dalej.
        [none] Żadne pole trasy nie jest bezpieczne.
        [all] Pionków w ogóle się nie zbija.
       *[other]
            Nie można zbić pionka { $own_start ->
                [yes] na jego własnym polu startowym ani na polu
               *[no] na polu
            } { $fields }.
    }
rule-stack =
    { $value ->
        [no] Na polu mieści się jeden pionek.
        [free] Pionki mogą stać razem na polu.
        [pair] Pionki mogą stać razem na polu, a dwóch jednego koloru nie można zbić.
        [block] Pionki mogą stać razem na polu, a dwóch jednego koloru nie minie przeciwnik.
        [safe] Własne pionki mogą stać razem tylko tam, gdzie są bezpieczne.
       *[barrier] Pionki mogą stać razem na polu, a dwóch jednego koloru nie minie nikt.
    }
rule-home-jump =
    { $value ->
        [yes] W bazie wolno przeskakiwać własne pionki.
       *[no] W bazie nie wolno przeskakiwać własnych pionków.
    }
rule-overshoot =
    { $value ->
        [illegal] Pionek nie rusza się, jeśli oczek jest więcej niż pól w bazie.
        [finish] Pionek, który ma za dużo oczek, staje na ostatnim polu bazy.
        [lap] Pionek, który nie może skręcić do bazy, robi kolejne okrążenie.
       *[bounce] Nadwyżkę oczek odlicza się wstecz od ostatniego pola bazy.
    }
rule-end =
    { $value ->
        [all] Po zwycięstwie pierwszego gracza pozostali grają o dalsze miejsca.
       *[first] Gra kończy się na pierwszym zwycięzcy.
    }
rule-order =
    { $value ->
        [clockwise] Kolejka idzie zgodnie z ruchem wskazówek zegara.
       *[other] Kolejność rzutów: { $seats }. Pionki nadal idą zgodnie z ruchem wskazówek zegara.
    }
rule-enter-capture =
    { $value ->
        [yes] Wprowadzany pionek zbija jak każdy inny.
       *[no] Wprowadzany pionek nigdy nie zbija.
    }
rule-self-capture =
    { $value ->
        [yes] Pionek, który idąc naprzód po trasie staje na własnym, zbija go.
       *[no] Własnych pionków się nie zbija.
    }
rule-jump =
    { $value ->
        [all] Na trasie wolno przeskoczyć każdy pionek.
        [opponents] Na trasie wolno przeskakiwać tylko pionki przeciwników.
       *[none] Na trasie nie wolno przeskakiwać żadnych pionków.
    }
rule-move =
    { $value ->
        [must] Kto może się ruszyć, ten musi.
       *[may] Wolno spasować, o ile nie ma ruchu obowiązkowego.
    }
rule-backward =
    { $value ->
        [no] Pionki nigdy nie cofają się na trasie.
       *[capture] Pionek może się cofnąć, żeby zbić, ale nie na własne pole startowe ani poza nie.
    }
rule-left-pawns =
    { $value ->
        [removed] Pionki gracza, który odpada, wracają na pola postojowe.
       *[stay] Pionki gracza, który odpada, zostają na planszy.
    }
rule-enter-to =
    { $value ->
        [start] Wprowadzany pionek staje na polu startowym.
       *[roll] Wprowadzany pionek idzie o tyle pól, ile wypadło oczek, licząc pole startowe.
    }
rule-home-needs =
    { $value ->
        [nothing] Do bazy można skręcić bez żadnego bicia.
       *[capture] Pionki gracza krążą po trasie, dopóki nie zbije on przeciwnika.
    }
rule-win =
    { $count ->
        [0] Do celu trzeba doprowadzić wszystkie pionki.
        [one] Wygrywa ten, kto pierwszy doprowadzi do celu jeden pionek.
       *[other] Wygrywa ten, kto pierwszy doprowadzi do celu { $count } pionki.
    }
rule-victims =
    { $value ->
        [all] Pionek zbija wszystkich przeciwników na polu, którzy nie są bezpieczni.
       *[one] Pionek zbija tylko jednego przeciwnika na polu: pierwszego według miejsca i numeru.
    }
rule-repel =
    { $value ->
        [yes] Pionek, który staje na bezpiecznym przeciwniku, sam wraca na pole postojowe.
       *[no] Bezpieczny pionek nie odsyła przeciwnika na pole postojowe.
    }
rule-shortcuts =
    { $value ->
        [none] Na trasie nie ma skrótów.
       *[other] Pionek, który staje na polu { $fields }, skacze na następne z nich, a z ostatniego do celu.
    }
rule-places =
    { $value ->
        [finish] O miejscach decyduje kolejność dojścia do celu.
       *[progress] Po końcu lub przerwaniu gry o pozostałych miejscach decyduje suma przebytych pól.
    }

## The command

rules-changed = { $title }, ze zmianami oznaczonymi *
rules-way = { $who } ma pole startowe { $start } i skręca do bazy za polem { $last }.
rules-presets = Zestawy zasad:
rules-settings = Ustawienia, które pisze się po nazwie zestawu, np. `madn tries=stuck capture=must`:
