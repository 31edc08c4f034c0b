## What any command may say

left-out = gra { $number } jest błędna, więc ją pominięto
output-is-input = { $file } jest też plikiem wejściowym; zapisz do innego pliku
no-files = nie znaleziono żadnej gry: w { $folders } nie ma plików pasujących do { $patterns }
not-found = nie ma takiego pliku
permission-denied = brak uprawnień
cannot-read-file = nie można odczytać { $file }: { $cause }
profile-hint = rada: jeśli ten log ma własne kolumny, wzorce, numerację lub zasady, uruchom `chinczyk detect { $file } > ours.toml`, a potem dodaj `--profile ours.toml`
input-unread = nie udało się odczytać danych wejściowych
output-kept = { $reason }, więc plik { $file } pozostaje bez zmian
cannot-rewrite = nie można zmienić pliku { $file }: { $cause }
irregular-file = to nie jest zwykły plik; podaj go na standardowe wejście
log-not-rewritten = to log albo arkusz, a zmieniać można tylko zapisy gier; `convert --to ludo` zrobi z niego zapis
compressed = jest skompresowany; najpierw go rozpakuj
not-read-whole = nie został wczytany do końca
already-utf-8 = jest już w UTF-8, a opcja `--encoding` by go zniekształciła
would-overwrite = { $file } może zawierać zapis gry albo log; wybierz inny plik albo dodaj `--force`, żeby go zastąpić

## check

checked =
    Sprawdzono { $games ->
        [one] { $games } grę
        [few] { $games } gry
       *[many] { $games } gier
    } ({ $rolls ->
        [one] { $rolls } rzut
        [few] { $rolls } rzuty
       *[many] { $rolls } rzutów
    }) w { $files ->
        [one] { $files } pliku
       *[other] { $files } plikach
    }
valid-games =
    { $valid ->
        [one] { $valid } poprawna
        [few] { $valid } poprawne
       *[many] { $valid } poprawnych
    }
invalid-games =
    { $invalid ->
        [one] { $invalid } błędna
        [few] { $invalid } błędne
       *[many] { $invalid } błędnych
    }
errors =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
denied-warnings =
    { $denied ->
        [one] { $denied } niedopuszczone ostrzeżenie
        [few] { $denied } niedopuszczone ostrzeżenia
       *[many] { $denied } niedopuszczonych ostrzeżeń
    }
warnings =
    { $count ->
        [one] { $count } ostrzeżenie
        [few] { $count } ostrzeżenia
       *[many] { $count } ostrzeżeń
    }
run-fails = { $text }, więc sprawdzenie kończy się niepowodzeniem.
logs-cover = W logach sprawdzono: { $claims }.
claim-rolls = rzuty
claim-turns = kolejki
claim-moves = ruchy
claim-captures = bicia
claim-victims = zbite pionki
claim-positions = pozycje
claim-legal-moves = dozwolone ruchy
claim-players = graczy
claim-rules = zasady
claim-results = wyniki
same-in-more-games =
    uwaga: to samo dotyczy jeszcze { $repeats ->
        [one] { $repeats } gry
       *[other] { $repeats } gier
    } w pliku { $file } (wypisze je `--format short`): { $advice }
results-left-out = GitHub przyjmuje najwyżej 25 000 wyników; liczba pominiętych, najpierw ostrzeżeń: { $count }
interactive-needs-fix = `--interactive` wymaga `--fix` albo, żeby niczego nie zapisywać, `--diff`
interactive-needs-file = `--interactive` czyta odpowiedzi ze standardowego wejścia, więc zapisy trzeba podać jako pliki
edits-do-not-fix = poprawki nie naprawiają gry { $number }, więc pozostaje bez zmian
cannot-fix = nie można poprawić { $file }: to nie jest zwykły plik
fixed-by-adding = poprawiono[{ $code }]: dopisano { $now }
fixed-by-removing = poprawiono[{ $code }]: usunięto { $was }
fixed = poprawiono[{ $code }]: zamiast { $was } jest { $now }
fixed-lines = poprawiono[{ $code }]: przepisano kilka wierszy, począwszy od tego
edit-splits-game = Po tej zmianie nie byłaby to już jedna gra, więc jej nie zapisano.
nothing-to-undo = W tej grze nie ma czego cofnąć.
choice-prompt = Czy to { $number }? tak, nie, numer, pomiń, cofnij, wyjdź albo pomoc
error-again = Błąd jest w wierszu { $line }: { $error }
ask-colour = Którym kolorem gra { $name }? [{ $guess }]
ask-colour-help = Wpisz kolor: { $colours }. Enter wybiera ten z nawiasu; działa też `pomiń` i `wyjdź`.
choice-help =
    Możesz wpisać:
      tak, t     zapisz zaznaczoną możliwość
      nie, n     pokaż na planszy następną; to samo robi Enter
      2          zapisz możliwość o tym numerze
      = 4a       wpisz własny tekst w miejscu zaznaczonej możliwości
      pomiń      zostaw ten błąd bez zmian
      cofnij     cofnij ostatnią odpowiedź w tej grze
      wyjdź, q   nie pytaj więcej i zachowaj to, co już wybrano
more-choices = i jeszcze { $count }

## convert, fmt, explain

no-row = gra { $number } nie ma rzutów, więc nie ma też wierszy
nothing-to-write = nie ma żadnej gry do zapisania
other-format = wbrew nazwie pliku wynik nie jest w formacie { $ending }; w tym celu dodaj `--to { $ending }`
plain-output = wynik jest zwykłym tekstem, choć nazwa pliku kończy się na .{ $ending }
formatted = Sformatowano { $file }
would-format = Do sformatowania: { $file }
would-convert = Do przekodowania na UTF-8: { $file }
invalid-left = gra { $number } jest błędna, więc pozostaje bez zmian
unfaithful-left = gra { $number } po sformatowaniu nie byłaby taka sama, więc pozostaje bez zmian
explain-lists = wszystkie wypisuje `chinczyk explain`
no-such-code = nie ma kodu { $code }; { $advice }
errors-heading = Błędy
warnings-heading = Ostrzeżenia
explain-footer = `chinczyk explain KOD` podaje zasadę oraz przykład zły i dobry.
example-gets = Tu pojawia się { $severity }:
example-does-not = A tu nie:

## list, and picking games

column-game = Gra
column-status = Stan
column-players = Gracze
column-where = Gdzie
column-tags = Nagłówki
listed-copy = kopia gry { $number }
listed-invalid = błędna
listed-stopped = przerwana
listed-status =
    { $status ->
        [complete] zakończona
        [won] wygrana
       *[unfinished] niedokończona
    }
none-picked = żadna gra nie spełnia wszystkich warunków; graczy i nagłówki pokazuje `chinczyk list`
folder-not-empty = folder { $folder } nie jest pusty; podaj nowy albo dodaj `--force`, żeby zastąpić w nim pliki
