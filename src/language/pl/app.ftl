## The browser app. Its tests check that it uses each of these, and no other.

app-name = Chińczyk
app-tagline = Sędzia do chińczyka. Zapisuje grę, sprawdza zapis i pokazuje, jak się potoczyła.
app-other-language = English
app-new-game = Nowa gra
app-check-record = Sprawdź zapis
app-open-file = Otwórz plik
app-games = Gry na tym urządzeniu
app-no-games = Nie ma jeszcze gier. Każda zapisuje się tu po każdym dotknięciu.
app-untitled = Zapis
app-privacy = Ta strona działa bez internetu i niczego nie wysyła. Wyczyszczenie danych przeglądarki usuwa gry, więc pobierz te, które chcesz zachować.
app-licences = Licencje
app-delete = Usuń: { $name }
app-delete-question = Usunąć „{ $name }” z tego urządzenia? Tego nie da się cofnąć.
app-delete-confirm = Usuń
app-cancel = Anuluj
app-close = Zamknij
app-home = Wszystkie gry
app-rolls =
    { $count ->
        [one] { $count } rzut
        [few] { $count } rzuty
       *[many] { $count } rzutów
    }
app-winner = wygrywa { $who }
app-in-progress = w toku
app-no-winner = bez zwycięzcy
app-has-errors = ma błędy

## A new game

app-players = Gracze
app-players-hint = Wpisz imię przy każdym kolorze, który gra. Kolory idą zgodnie z ruchem wskazówek zegara, jak na waszej planszy.
app-plays = { $colour } gra
app-colour-of-seat = Kolor miejsca { $number }
app-name-of = Imię: { $colour }
app-name-placeholder = Imię
app-too-few-players = Do gry potrzeba dwóch osób. Wpisz ich imiona albo zaznacz kolory.
app-rules = Zasady
app-preset =
    { $name ->
        [aniol-i-diabel] Chińczyk („Anioł i Diabeł”)
        [madn] Mensch ärgere Dich nicht
        [openspiel] maedn z OpenSpiel
        [ludo] Angielskie Ludo
        [ludo-stars] Ludo jak w aplikacjach
        [danish] Duńskie Ludo
       *[other] { $name }
    }
app-house-rules = Domowe zasady
app-house-rules-hint = Dotknij zasady, która u was jest inna.
app-more-rules = Rzadsze zasady i plansza
app-reset-rules = Usuń domowe zasady
app-start = Zaczynamy

## Keeping score

app-tab-score = Gra
app-tab-record = Zapis
app-tab-replay = Powtórka
app-views = Widoki gry
app-board = Plansza
app-who-begins = Kto zaczyna?
app-who-goes-on = Kto teraz rzuca?
app-or-throw = Albo rzućcie o to.
app-throw = { $who }, suma oczek:
app-turn = Rzuca { $who }
app-turn-again = { $who } rzuca znowu
app-turn-try = { $who }, próba { $number } z 3
app-die = Wypadło { $die }
app-which-pawn = Wypadło { $die }. Który pionek?
app-undo = Cofnij
app-more = Więcej
app-game-over = Koniec gry
app-end-here = Zakończ grę teraz
app-see-replay = Zobacz powtórkę
app-correct-last = Ostatni ruch był inny
app-other-move = Ruch wbrew zasadom
app-other-player = Rzuca ktoś inny
app-leave = Ktoś odchodzi od stołu
app-note = Dodaj uwagę
app-stop = Przerwij grę
app-show-numbers = Pokaż numery pól
app-hide-numbers = Ukryj numery pól
app-who-rolls = Kto rzuca? Rzut poza kolejnością zostanie zapisany jako niezgodny z zasadami.
app-who-leaves = Kto odchodzi od stołu?
app-note-label = Uwaga
app-save = Zapisz
app-move-hint = Dotknij pionka na planszy, a potem pola, na którym stanął.
app-player = Gracz
app-roll = Oczka
app-from = Z pola
app-to = Na pole
app-no-move = bez ruchu
app-yard = postój
app-home-field = baza { $number }
app-breach = To wbrew zasadom: { $reason }.
app-cannot-stand = Tego ruchu nie da się zapisać: { $reason }.
app-let-stand = Uznaj ten ruch
app-stop-order = Dotknij graczy w kolejności zajętych miejsc.
app-stop-by-progress = Według tych zasad wyższe miejsce zajmuje ten, kto zaszedł dalej.
app-stop-with-places = Przerwij z tymi miejscami
app-stop-without-places = Przerwij bez ustalania miejsc
app-start-over = Ułóż od nowa
app-cannot-score = W tym zapisie nie da się grać dalej: { $reason }.
app-open-record = Otwórz zapis

## Checking

app-editor = Tekst zapisu
app-editor-placeholder = Wklej albo wpisz zapis, wiersze arkusza, log lub link. Możesz też upuścić tu plik.
app-example = Pokaż przykład
app-example-note = Zmyślona gra z jednym błędem.
app-valid = Poprawny
app-valid-by-these-rules = Poprawny według zasad poniżej
app-fits-guessed-rules = Błędny według zasad „{ $rules }”. Pasuje do innych, odgadniętych zasad, podanych poniżej
app-invalid = Błędny
app-summary-games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
app-summary-errors =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
app-summary-warnings =
    { $count ->
        [one] { $count } ostrzeżenie
        [few] { $count } ostrzeżenia
       *[many] { $count } ostrzeżeń
    }
app-error-at = Błąd w wierszu { $line }
app-warning-at = Ostrzeżenie w wierszu { $line }
app-not-listed = Poza listą zostaje jeszcze: { $count }.
app-repairs = Jeśli tak było, dotknij, żeby poprawić zapis:
app-rewrite = Zapisz to tak, a potem porównaj z kartką.
app-line = Wiersz { $line }:
app-undo-edit = Cofnij
app-redo-edit = Ponów
app-log-rules = Sprawdź według zasad
app-rules-unstated = takich, jakie wynikają z tekstu
app-log-read = To log programu. Jego układ został rozpoznany z tekstu, a gry sprawdzone według tych zasad:
app-log-not-read = To nie jest zapis gry, a jako logu nie udało się tego odczytać.
app-profile = Jak odczytano log
app-progress =
    { $step ->
        [detect] Rozpoznawanie układu logu…
        [learn] Nauka waszych domowych zasad…
        [analyse] Analiza gry…
       *[check] Sprawdzanie…
    }
app-encoding-question = Ten plik nie jest w UTF-8. W którym wierszu imiona wyglądają dobrze?
app-file-too-large = Plik „{ $name }” ma ponad { $megabytes } MB, a to za dużo dla tej strony. Polecenie `chinczyk check` czyta pliki każdej wielkości.
app-not-text = „{ $name }” nie jest plikiem tekstowym. Arkusz zapisz najpierw jako CSV.
app-cannot-read = Nie udało się odczytać pliku „{ $name }”.
app-one-file = Otwarty został tylko pierwszy z tych plików. Otwieraj je po jednym.
app-too-many-games = Ten tekst ma ponad { $games } gier albo ponad { $diagnostics } błędów i ostrzeżeń, a to za dużo dla tej strony. Polecenie `chinczyk check` nie ma takiego ograniczenia.
app-too-many-rolls = Ta gra ma ponad { $rolls } rzutów, a to za dużo, żeby ją pokazać.
app-no-game = Nie ma tu jeszcze żadnej gry.
app-failed = Sędzia nie poradził sobie z tym tekstem ({ $reason }). Tekst się nie zmienił.

## Looking back

app-replay-frame = Powtórka gry
app-skip-analysis = Pokaż bez analizy
app-game-list = Gry
app-game-number = Gra { $number }
app-back-to-list = Lista gier
app-standings = Tabela
app-standings-note = Liczą się tylko poprawne gry. Siła gry rośnie za dobre miejsca z mocnymi przeciwnikami.
app-column-rank = Lp.
app-column-player = Gracz
app-column-games = Gry
app-column-wins = Wygrane
app-column-rating = Siła gry

## Keeping and sending

app-send = Wyślij
app-link = Link, który zawiera całą grę
app-copy-link = Skopiuj link
app-share-link = Udostępnij link
app-copied = Link jest skopiowany.
app-copy-by-hand = Przeglądarka nie pozwoliła skopiować linku. Zaznacz go i skopiuj ręcznie.
app-local-link = Ta strona jest otwarta z pliku, więc link otworzy się tylko na tym urządzeniu. Na innym wklej go w „Sprawdź zapis”.
app-too-long-for-link = Ten tekst jest za długi na link. Wyślij plik.
app-download = Pobierz
app-download-record = Zapis (.ludo)
app-download-text = Tekst bez zmian
app-download-page = Strona z powtórką (.html)
app-download-json = Dane (.json)
app-cannot-convert = Na zapis można zamienić tylko poprawne gry.
app-damaged-link = Ten link jest uszkodzony albo został po drodze ucięty. Poproś o niego jeszcze raz albo o plik. Twoje gry się nie zmieniły.
app-newer-link = Ten link pochodzi z nowszej wersji tej strony. Twoje gry się nie zmieniły.
app-not-saved = Gra „{ $name }” nie jest zapisana: pamięć przeglądarki jest pełna albo wyłączona. Pobierz ją, zanim zamkniesz stronę.
app-too-large-to-save = Tekst „{ $name }” jest za duży, żeby zapisać go na tym urządzeniu. Pobierz go, zanim zamkniesz stronę.
app-changed-elsewhere = Ta gra zmieniła się w innej karcie. Widzisz jej obecny stan.
app-kept-both = Ta gra zmieniła się także w innej karcie. Na liście są teraz obie wersje.
app-unreadable = Jedna z zapisanych gier jest uszkodzona albo pochodzi z nowszej wersji tej strony. Zostaje nietknięta.
app-missing-game = Tej gry nie ma na tym urządzeniu.
