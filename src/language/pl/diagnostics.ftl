## Limits

limit-line = ten wiersz jest dłuższy niż dopuszczalny 1 MiB
limit-game = ta gra jest dłuższa niż dopuszczalne 64 MiB
limit-rolls = ta gra ma więcej niż dopuszczalny 1 000 000 rzutów
limit-tags = ta gra ma więcej niż dopuszczalne 1000 nagłówków
limit-depth = ten JSON ma więcej niż dopuszczalne 128 poziomów
past-limit = { $reason }
    .note = { rest-of-file-unread }

## Rules texts

no-such-setting = nie ma ustawienia { $name }
no-such-preset = { $word } to ani zestaw zasad ({ $presets }), ani ustawienie takie jak `tries=once`
late-preset = zestaw `{ $preset }` musi stać na początku, a podać można tylko jeden
setting-without-value = `{ $name }` wymaga wartości, zapisanej bez spacji jako `{ $name }=…`: { $values }
wrong-value = `{ $name }` nie może mieć wartości { $value }; możliwe wartości: { $values }
uneven-track = trasa o { $track } polach nie pasuje do { $seats } miejsc: na każde musi przypadać tyle samo pól, co najmniej { $least }
home-too-small = przy `goal=fill` każdy z { $pawns } pionków potrzebuje pola w bazie, a `home` wynosi { $home }
no-room-for-field = `{ $list }` wymaga więcej niż { $offset } pól między polami startowymi, a ta plansza ma ich { $arm }
wrong-order = `order={ $order }` musi wymieniać po razie każde miejsce od 1 do { $seats }, także puste
self-capture-in-stack = `self-capture=yes` wymaga `stack=no`: przy `{ $stack }` własne pionki stoją razem na polu
did-you-mean = czy chodzi o { $text }?
setting-needs = `{ $setting }` wymaga { $needed }
settings-exclude = `{ $one }` nie da się połączyć z `{ $other }`
list-of-faces = liczby oczek, np. 1,5,6
list-of-distances = odległości od każdego pola startowego, np. 0,7
list-of-seats = każde miejsce po razie, np. 1,4,2,3
range = od { $first } do { $last }
words-or-list = { $words } albo { $list }

## What goes with any diagnostic

rest-of-file-unread = reszta pliku nie została wczytana
no-game = nie znaleziono żadnej gry: { $reason }
position = pozycja: { $position }
from-to = { from-field } { to-field }
nothing-moves = { with-die } nie można ruszyć żadnego pionka
nothing-moves-write = { with-die } nie można ruszyć żadnego pionka, co zapisuje się `{ $die }:-`
legal-moves =
    { $count ->
        [one] jedyny dozwolony ruch to
       *[other] dozwolone ruchy to
    } { $moves }
edit-only-play = zasady pozwalają tylko na { $text }
edit-fits = gra toczy się dalej tak, jakby było tu { $text }
edit-die = może to tylko źle zapisany rzut i było { $text }
edit-capture = zapisz bicie jako { $text }
edit-result = z rzutów wynika { $text }
edit-stood = jeśli gracze na to pozwolili, dopisz `!uznany`: { $text }
edit-left = jeśli gracz odszedł od stołu, dopisz `!odpada`: { $text }
edit-unknown = wpisz { $text }
edit-two-rolls = napisz { $text }
edit-seat-tags = jeśli to lista graczy, zapisz ją w nagłówkach
edit-notation = `chinczyk check --fix --interactive` może zapisać to tak; porównaj z kartką
more-lines = … dalsze wiersze: { $count }
edit-close-comment = zamknij go w każdym wierszu

## Where the slip may lie

slip-miswritten = zamiast { $written } u { GENITIVE($who) } mogło być { $rolls }
slip-lost-turn = wyżej może brakować kolejki { GENITIVE($who) }: { $rolls }
slip-lost-after = po { $written } może brakować rzutu { GENITIVE($who) }: { $rolls }
slip-lost-before = przed { $written } może brakować rzutu { GENITIVE($who) }: { $rolls }
slip-surplus = rzutu { $rolls } u { GENITIVE($who) } mogło wcale nie być
causes =
    { $count ->
        [one] jedna poprawka sprawia, że cała gra się zgadza:
       *[other] cała gra się zgadza po poprawce w jednym z { $count } miejsc; od najbardziej prawdopodobnego:
    }
causes-partial =
    w grze jest jeszcze inna pomyłka; ten błąd usuwa { $count ->
        [one] taka poprawka:
       *[other] poprawka w jednym z { $count } miejsc, od najbardziej prawdopodobnego:
    }
cause = wiersz { $line }, { $excerpt }: { $slip }
more-causes = i jeszcze { $count }; wszystkie pokaże `check --fix --interactive`

## What happened at the table

stood = ten rzut uznano wbrew zasadzie `{ $rule }`: { $reason }
    .remark = gra toczy się dalej zgodnie z zapisem
gap = brakuje tu rzutów
    .note = gra toczy się dalej od podanej pozycji, której nie da się sprawdzić
needless-stood = ten rzut jest zgodny z zasadami, więc nie trzeba go uznawać
    .help = usuń ten znak; jeśli rzut naprawdę łamał zasady, źle zapisano któryś wcześniejszy
needless-left = { $who } i tak już nie gra
    .note = ten znak niczego nie zmienia, gdy gracz skończył lub odpadł albo gra dobiegła końca

## What is said about the state

captures-nothing = ten rzut niczego nie zbija
    .remark = wskazuje zbity pionek
illegal-move-listed = na liście jest ruch, którego { $who } nie może wykonać { with-die }
legal-move-unlisted = na liście brakuje ruchów, które { $who } może wykonać { with-die }
    .remark = pomija: { $moves }
misplaced = pionek { GENITIVE($who) } stoi { on-field }, a nie { on-claimed }
    .remark = z rzutów wynika co innego
numbered-pawn = pionek { $number } { GENITIVE($who) }
true-victims = ten rzut zbija { $victims }
names-player = wskazuje { GENITIVE($who) }
names-other-pawns = wskazuje inne pionki

## What is known about a mistake's cause

fits-option = cała gra jest poprawna według innych zasad: użyj `--rules "{ $rules }"`
same-cause = dalsze błędy w tej grze mają tę samą przyczynę, więc je pominięto
legal-with = byłoby to dozwolone przy ustawieniu { $settings }
seems-to-have-stood = gracze chyba na to pozwolili: gra toczy się dalej tak, jak zapisano ten rzut
surplus =
    gra toczy się dalej tak, jakby { $rolls ->
        [one] tego rzutu
       *[other] tych { $rolls } rzutów
    } nie było
lost =
    wcześniej brakuje chyba { $rolls ->
        [one] rzutu { GENITIVE($who) }
       *[other] { $rolls } rzutów, począwszy od rzutu { GENITIVE($who) }
    }
made-by = gra toczy się dalej tak, jakby był to rzut { GENITIVE($who) }
passed-over = gra toczy się dalej tak, jakby kolejka { GENITIVE($who) } przepadła albo minęła bez ruchu
goes-on-without = gra toczy się dalej bez { GENITIVE($who) }
goes-on-without-under = gra toczy się dalej bez { GENITIVE($who) }, o ile w zasadach jest ustawienie `{ $setting }`
rolls-that-fit =
    do reszty gry { $count ->
        [one] pasuje tylko
       *[other] pasują
    } { $rolls }
rolls-that-fit-best =
    do całej reszty gry nie pasuje żaden rzut, więc może jest w niej inna pomyłka; najdłużej { $count ->
        [one] pasuje
       *[other] pasują
    } { $rolls }
dash-for-colon = myślnik po imieniu zastępuje dwukropek tylko wtedy, gdy zapisano tak każdą kolejkę w grze
stray-pawn = gra toczy się dalej od tego ruchu zgodnie z zapisem; przyczyną może być wcześniejszy, niezapisany ruch
earlier-cause = przyczyna może leżeć wcześniej: we wskazanym rzucie albo w innym przed nim
first-given = pierwszy raz podano go tutaj
misspelt-seat-tag = nie ma takiego koloru: czy to literówka?
awaits-later-errors = `--fix` wprowadzi tę poprawkę, gdy znikną dalsze błędy w tej grze
rest-unchecked = reszty tej gry nie sprawdzono
more-warnings = ta gra ma więcej niż { $count } ostrzeżeń; dalsze pominięto
would-fit-as = gra by się zgadzała, gdyby było tu `{ $die }:{ $made }`
would-fit = gra by się zgadzała, gdyby tu był błąd albo brakowało rzutu
whole-game-fits =
    cała gra jest poprawna { $what ->
        [both] według innych zasad i przy innej kolejności kolorów
        [seats] przy innej kolejności kolorów
       *[rules] według innych zasad
    }: wpisz { $lines } { $is_log ->
        [yes] do profilu
       *[no] nad nią, zamiast takiego nagłówka, jeśli już jest
    }

## Text that cannot be read

roll-forms = rzut zapisuje się na przykład tak: `4:12-16`, `4:12x16`, `6:postój-1`, `4:-`, `4` albo `4a`
comment-forms = komentarz pisze się po `#`, w nawiasie albo między `{"{"}` a `{"}"}`
cannot-read = nie można odczytać { $written }
maybe-cut-off = jeśli to koniec pliku, plik może być ucięty
turn-number = numer kolejki { $written } następuje po { $previous }
    .remark = powinno być { $previous } albo { $next }
    .note = może brakuje wiersza albo pomylono ich kolejność
stray-text = ten tekst nie należy do gry
    .remark = uznany za tytuł
    .help = zacznij go od `#`, żeby był komentarzem, albo wpisz do nagłówka, np. `[Event "Wigilia"]`
wrong-encoding = to nie jest tekst w { $encoding }; podaj kodowanie pliku opcją `--encoding`
    .note = { rest-of-file-unread }
    .help = dla polskiego pliku spróbuj `--encoding windows-1250`, a dla zachodniego `--encoding windows-1252`; z tą opcją `chinczyk fmt` zmienia kodowanie zapisu na UTF-8
no-rolls-in-log = w tej grze nie ma rzutów: { $reason }
malformed-export = to nie jest gra w postaci, jaką wypisuje `convert`: { $cause }
unexpected-text = { cannot-read }
    .remark = to ani gracz z rzutem, ani rzut
    .note = kolejkę zapisuje się tak: `Czerwony: 6 3`, a koniec gry tak: `Wynik: Czerwony, Niebieski`
    .help = { comment-forms }
words-after-player = { cannot-read }
    .remark = tu powinien być rzut
    .note = { roll-forms }
    .note-2 = { comment-forms }
    .help = imię gracza podaje się w nagłówku nad grą, np. `[Czerwony "Ania"]`
reserved-sign = { cannot-read }
    .note = `$` nie ma jeszcze znaczenia
    .help = { comment-forms }
plus-between-rolls = { cannot-read }
    .help = zapisz każdy rzut osobno, ze spacją: `6 3`; `+` łączy tylko dwie kostki w otwarciu
unknown-mark = { cannot-read }
    .note = dostępne znaki to `!uznany`, `!odpada`, `!luka` i `!przerwana`; ocenę ruchu pisze się bez spacji: `4a!`
    .help = { comment-forms }
open-comment = ten komentarz nie jest zamknięty
    .remark = w tym wierszu brakuje `{"}"}`
    .help = zamknij go znakiem `{"}"}` w tym samym wierszu albo zacznij od `#`
open-bracket = { open-comment }
    .remark = w tym wierszu brakuje `)`
    .help = zamknij go znakiem `)` w tym samym wierszu albo zacznij od `#`
malformed-roll = nie można odczytać rzutu { $written }
    .help = { roll-forms }
unfinished-roll = rzut { $written } się urywa
    .remark = brakuje pola
    .note = { maybe-cut-off }
    .help = { roll-forms }
stood-without-roll = { $written } nie stoi po rzucie
    .help = wpisz go po uznanym rzucie, w tym samym wierszu: `Czerwony: 3:4-8 !uznany`
left-without-player = ten wiersz nie mówi, kto odpada
    .help = najpierw podaj gracza: `Niebieski: !odpada`
gap-in-line = { $written } musi stać w osobnym wierszu
    .help = { gap-form }
gap-form = w następnym wierszu podaj, gdzie pionki stoją po luce: `Pozycja: Czerwony 9, Zielony 24`
gap-without-position = po { $written } brakuje pozycji
    .help = { gap-form }
stopped-outside-result = { $written } pisze się na końcu wyniku
    .help = { stopped-form }
stopped-form = przerwaną grę zamyka `Wynik: *` albo miejsca ustalone przy stole: `Wynik: Czerwony, Zielony !przerwana`
stopped-without-places = ten wynik nie wymienia żadnego gracza
    .help = { stopped-form }
end-word = { $written } nie zamyka gry
    .help = podaj miejsca, np. `Wynik: Czerwony, Zielony`, albo napisz `Wynik: *`, jeśli grę przerwano
yard-or-home = nie można odczytać { $written }: słowami `baza` i `dom` ludzie nazywają zarówno pola postojowe, jak i metę
    .help = pole postojowe to `postój`, a kolejne pola bazy to `b1`, `b2`, … albo `h1`, `h2`, …
malformed-position = nie można odczytać { $written } w pozycji
    .help = wymień graczy z polami ich pionków, np. `Pozycja: Czerwony 9 b1, Zielony 24`
position-before-turns = pozycję kontrolną pisze się dopiero pod pierwszą kolejką
    .help = pozycję początkową podaje się w nagłówku: `[Pozycja "Czerwony 9, Zielony 24"]`
roll-without-player = ten wiersz nie mówi, kto rzuca
    .remark = najpierw trzeba podać gracza
    .help = podaj gracza w każdym wierszu, także gdy kolejka trwa dalej: `Czerwony: 3`
turn-without-roll = po { $written } brakuje rzutu
    .note = { maybe-cut-off }
    .help = { roll-forms }
number-without-turn = po numerze { $written } brakuje kolejki
    .help = kolejkę z numerem zapisuje się tak: `7. Czerwony: 6 3`
wrapped-comment = ten komentarz kończy się dopiero w dalszym wierszu
malformed-tag = nie można odczytać tego nagłówka
    .note = cudzysłów wewnątrz wartości pisze się `\"`, a ukośnik wsteczny na jej końcu `\\`
    .help = { tag-form }
unquoted-tag = wartość nagłówka musi stać w cudzysłowie
    .help = { tag-form }
tag-form = nagłówek to jedno słowo i wartość w cudzysłowie, np. `[Czerwony "Ania"]`
after-tag = { $written } stoi po nagłówku
    .note = { comment-forms }
    .help = zacznij rzuty w osobnym wierszu
keyword-without-colon = po { $written } musi być dwukropek
malformed-opening = nie można odczytać { $written } w otwarciu
    .help = podaj każdego gracza z dwiema kostkami albo ich sumą, np. `Otwarcie: Czerwony 3+4, Zielony 8`
malformed-result = nie można odczytać { $written } jako wyniku
    .help = wymień graczy od zwycięzcy, np. `Wynik: Zielony, Czerwony`, albo napisz `Wynik: *`, jeśli gry nie dokończono
place-number = miejsce { $written } jest nie po kolei
    .help = numeruj miejsca kolejno od 1, np. `Wynik: 1. Zielony 2. Czerwony`
sought-record = w zapisie są nagłówki, np. `[Czerwony "Ania"]`, albo kolejki, np. `Czerwony: 6 3`
empty-file = plik jest pusty
binary-file = to plik binarny; zapisz dokument jako zwykły tekst, archiwum inne niż gzip lub zstd rozpakuj, a UTF-16 bez znacznika BOM wczytaj z `--encoding utf-16le` albo `utf-16be`

## Tags, players, the opening and the result

players-are = grają: { $players }
does-not-play = { $who } nie bierze udziału w tej grze
    .note = { players-are }
    .help = jeśli ktoś gra tym kolorem, dodaj nagłówek: `[{ $who } "imię"]`
not-a-seat = w tej grze nie ma miejsca { $spelling }
    .note = { seats-are }
    .help = klucz `seats` w profilu wymienia graczy z logu zgodnie z ruchem wskazówek zegara
not-a-player = w tej grze nie ma gracza { $spelling }
    .note = { players-are }
    .help = imię trzeba przypisać do koloru w nagłówku, np. `[Czerwony "Ania"]`
could-mean = { $spelling } to może być { $players }
    .help = napisz więcej liter imienia albo kolor
seats-are = miejsca przy planszy: { $seats }
repeated-tag = nagłówek { $name } podano dwa razy
    .help = usuń jeden z nich; jeśli zaczyna się tu nowa gra, to poprzednia nie ma rzutów
bad-rules = { $reason }
    .note = { not-replayed }
    .help = `chinczyk rules` wypisuje zestawy zasad i ustawienia
seat-count =
    wymieniono tu { $labels ->
        [one] { $labels } miejsce
        [few] { $labels } miejsca
       *[many] { $labels } miejsc
    }, a plansza ma ich { $seats }
    .help = wymień wszystkie miejsca, także puste, od pola 1 zgodnie z ruchem wskazówek zegara; ich liczbę ustala `seats=` w zasadach
repeated-label = dwa miejsca nazywają się { $label }
unusable-label = miejsce nie może nazywać się { $label }
    .help = nazwa miejsca to jedno słowo zaczynające się od litery, inne niż słowa kluczowe i nazwy pól
unknown-seat = { $word } nie oznacza ani jednego z graczy, ani pola
    .note = { seats-are }
position-without-seat = pozycja musi zaczynać się od koloru
    .help = wymień kolory z ich pionkami, np. `[Pozycja "Czerwony 4 17 b1, Niebieski 11, Zielony"]`
not-replayed = rzutów nie sprawdzono
listed-twice = { $who } występuje w pozycji dwa razy
too-many-pawns =
    { $who } ma tylko { $allowed ->
        [one] { $allowed } pionek
        [few] { $allowed } pionki
       *[many] { $allowed } pionków
    }
never-visited = żaden pionek { GENITIVE($who) } nie staje na polu { $field }
    .note = przy `lap=short` pionki skręcają do bazy, zanim dojdą do pola tuż przed swoim polem startowym
crowded = na polu { $field } stoją dwa pionki, a mieści się jeden
back-in-play = { $who } nie gra już przed luką, więc te pionki nie mogą tak stać
opening-total = suma oczek w otwarciu musi wynosić od 1 do 12
opening-twice = { $who } rzuca dwa razy w jednej rundzie
    .help = po remisie zapisz następną rundę w osobnym wierszu `Otwarcie:`
opening-missing =
    w tej rundzie otwarcia { $count ->
        [one] nie rzuca
       *[other] nie rzucają
    }: { $players }
    .note = w pierwszej rundzie rzucają wszyscy, a w następnej ci, którzy mają po równo najwięcej oczek
opening-not-tied = { $who } nie może rzucać ponownie
    .note = rzucają tylko ci, którzy mają po równo najwięcej oczek: { $players }
opening-settled = otwarcie jest już rozstrzygnięte
    .note = { $who } ma najwięcej oczek i zaczyna; ponownie rzuca się tylko przy remisie
other-winner = tę grę wygrywa { $who }, a nie { $other }
other-place = miejsce { $place }. zajmuje { $who }, a nie { $other }
nobody-home = { $who } nie wygrywa: nikt nie ma jeszcze wszystkich pionków w bazie
place-unearned = { $who } nie ma jeszcze miejsca { $place }.
settled-places-missing = lista musi zaczynać się od wszystkich rozstrzygniętych już miejsc
played-to-the-end = według wyniku gry nie dokończono, a rozegrano ją do końca
how-to-win = wygrywa ten, kto wprowadzi do bazy wszystkie pionki; może na końcu brakuje rzutów
how-to-win-with =
    wygrywa ten, kto doprowadzi do celu { $count ->
        [one] jeden pionek
       *[other] { $count } pionki
    }; może na końcu brakuje rzutów
ranking-by-progress = o miejscach tych, którzy jeszcze grają, decyduje suma przebytych pól, więc kolejność to { $order }
places-so-far = dotychczasowa kolejność to { $order }, a pozostałe miejsca nie są rozstrzygnięte
ranking-is = kolejność to { $order }
mark-stopped = jeśli grę przerwano, a miejsca ustalono przy stole, dopisz po nich `!przerwana`
ranked-twice = { $who } występuje w wyniku dwa razy
stops-after-winner = gra urywa się po zwycięstwie { GENITIVE($who) }, a dalsze miejsca nie są rozstrzygnięte
    .remark = { record-ends }
    .note = { file-cut-off }
stops-before-winner = gra urywa się, zanim ktokolwiek wygrał
    .remark = { record-ends }
    .note = { file-cut-off }
record-ends = tu kończy się zapis
file-cut-off = plik może być ucięty
add-end-first = jeśli gry kończą się na pierwszym zwycięzcy, dodaj ustawienie `end=first`
add-winner = jeśli na tym się skończyła, dopisz `Wynik: { $who }`
add-unfinished = jeśli jej nie dokończono, dopisz `Wynik: *`
empty-game = w tej grze nie ma rzutów
empty-game-help = wpisz kolejki pod nagłówkami, np. `Czerwony: 6 3`
ignored-rules = nagłówek { $name } zawiera ustawienia, a te działają tylko w nagłówku `Zasady`
unread-polish-tag = nagłówek { $written } nie działa, bo jego wartość nie pasuje do nagłówka `{ $polish }`
    .help = jeśli to tylko uwaga, nazwij nagłówek inaczej
suspect-tag = nagłówek { $written } wygląda jak `{ $meant }`, ale nie działa

## A refused roll

over-at-winner = { $who } wygrywa, co przy `end=first` kończy grę
all-home-or-left = każdy gracz jest już w bazie albo odpadł
all-home = wszyscy gracze są już w bazach
game-over = gra jest skończona
rolls-after-end = { $who } rzuca po końcu gry
close-last-game = jeśli zaczyna się tu nowa gra, zamknij poprzednią wierszem `Wynik:`
write-each-try = zapisz każdą próbę jako rzut; trzy nieudane, których nikt nie zanotował, to `---`
six-earns = szóstka daje dodatkowy rzut
capture-earns = bicie daje dodatkowy rzut
goal-earns = doprowadzenie pionka do celu daje dodatkowy rzut
tries-used =
    { $who } ma trzy próby na wprowadzenie pionka, a za sobą dopiero { $used ->
        [one] jedną
       *[other] dwie
    }
missing-roll = { $who } ma jeszcze rzut
rolls-instead = a tu rzuca { $who }
extra-roll = { $who } nie ma już rzutu w tej kolejce
    .remark = teraz rzuca { $players }
    .note =
        { $six ->
            [if-moved] szóstka daje dodatkowy rzut, jeśli rusza pionek
            [if-entered] szóstka daje dodatkowy rzut, jeśli wprowadza pionek
            [never] nawet szóstka nie daje dodatkowego rzutu
           *[always] szóstka daje dodatkowy rzut
        }{ $limited ->
            [yes] , ale nie trzecia z rzędu
           *[no] {""}
        }; { $tries ->
            [once] nikt nie ma trzech prób
            [stuck] trzy próby ma gracz, który nie może ruszyć żadnego pionka
            [all-in-yard] trzy próby ma gracz z wszystkimi pionkami na polach postojowych
            [first-entry] trzy próby ma gracz, który jeszcze nie wprowadził pionka
           *[track-empty] trzy próby ma gracz bez pionka na trasie
        }
is-home = { $who } ma wszystkie pionki w bazie i już nie rzuca
has-left = { $who } jest już poza grą i nie rzuca
highest-begins = zaczyna ten, kto w otwarciu wyrzuci najwięcej oczek
turn-clockwise = kolejka idzie zgodnie z ruchem wskazówek zegara: { $order }
turn-listed = przy `order={ $listed }` kolejność jest taka: { $order }
wrong-turn = teraz rzuca { $players }
    .remark = to rzut { GENITIVE($who) }
bad-roll = kostka ma od 1 do 6 oczek
    .remark = tyle nie da się wyrzucić
claims-capture = zapisano tu bicie
no-such-pawn-number = nie ma pionka o tym numerze
pawn-numbers = pionki mają numery od 1 do { $count }
unknown-roll = ten rzut { GENITIVE($who) } jest nieznany
must-move-unnoted = { $who } ma ruch i musi go wykonać, cokolwiek wypadło
    .remark = rzut, którego nie zanotowano
    .note = `-` oznacza rzut bez ruchu, a tu każdy wynik od 1 do 5 pozwala ruszyć pionek
    .help = wpisz rzut albo `?`, jeśli nikt go nie pamięta
unreached = { this-roll } nie prowadzi żadnego pionka { GENITIVE($who) } { to-field }
cannot-capture = { $who } nie może niczego zbić { with-die }
    .remark = { claims-capture }
pass-under-duty = `move=may` pozwala spasować tylko wtedy, gdy nie ma obowiązkowego ruchu
must-move = { $who } ma ruch i musi go wykonać: wypadła { this-roll }
    .remark = { makes-no-move }
makes-no-move = bez ruchu
nothing-captured = na polu { $field } nie ma czego zbić
safe-there = pionek { GENITIVE($who) } jest tam bezpieczny: { $reason }
no-opponent = nie stoi tam żaden przeciwnik
own-pawn = { $who } ma już pionek na polu { $field }
    .remark = staje na własnym pionku
own-pawn-note = na tym polu mieści się jeden pionek, a własnych się nie zbija
own-pawn-unsafe = przy `stack=safe` własne pionki stoją razem na trasie tylko tam, gdzie są bezpieczne
own-pawn-in-home = na tym polu mieści się jeden pionek, a w bazie się nie zbija
own-pawn-safe = stoi on na bezpiecznym polu, które chroni go także przed własnym kolorem
own-pawn-forward = własny pionek zbija się tylko ruchem naprzód po trasie
third-six = { $who } nie może zagrać trzeciej szóstki z rzędu
    .note = przy `{ $setting }` trzecia szóstka przepada i kolejka się kończy
needs-six =
    { $who } potrzebuje { $value ->
        [six] szóstki
        [one-or-six] jedynki albo szóstki
       *[other] wyniku { $faces }
    }, żeby wprowadzić pionek
    .remark = wprowadza pionek { with-die }
overshoot = { this-roll } prowadzi pionek z pola { $from } poza koniec bazy
    .note =
        { $room ->
            [0] stoi on na ostatnim polu bazy i już się nie rusza
            [one] może on przejść najwyżej { $room } pole
            [few] może on przejść najwyżej { $room } pola
           *[other] może on przejść najwyżej { $room } pól
        }
foreign-home = { $who } nie może skręcić do bazy { GENITIVE($owner) }
    .remark = schodzi z trasy za polem { $from }
home-jump-note = przy `home-jump=no` pionki nie mijają się w bazie
blocked = pionki { GENITIVE($owner) } na polu { $field } zagradzają drogę
    .note = dwóch pionków jednego koloru na jednym polu nie można ani minąć, ani zbić
jump-opponents = przy `jump=opponents` własne pionki nie mijają się na trasie
jump-none = przy `jump=none` żadne pionki nie mijają się na trasie
moves-backward = cofa się
backward-captures = pionek cofa się tylko po to, żeby zbić
safe-pawn = pionek { GENITIVE($owner) } na polu { $field } jest bezpieczny
    .remark = staje na nim
safe-and-single = { $reason }, a na polu mieści się jeden pionek
safe-so-closed = { $reason }, więc przeciwnik nie może tam stanąć
enters-a-pawn = wprowadza pionek
moves-the-pawn = rusza pionek z pola { $from }
jumps-own = { $who } nie może przeskoczyć własnego pionka na polu { $field }
jumps-other = { $who } nie może przeskoczyć pionka { GENITIVE($owner) } na polu { $field }
turns-home = { $who } skręca do bazy za polem { $field }
no-such-field = na tej planszy nie ma takiego pola
no-field = na tej planszy nie ma pola { $field }
board-fields = trasa biegnie od pola 1 do { $track }, a każda baza od b1 do b{ $home }
victim = { GENITIVE($who) }
unmarked-capture = ten ruch zbija { $victims } na polu { $field }
unmarked-capture-by-shortcut = ten ruch zbija { $victims } na jednym z końców skrótu
says-no-capture = według logu nie ma bicia
plain-move = zapisany jak zwykły ruch
ambiguous-move = { $who } może się ruszyć { with-die } na kilka sposobów
    .remark = nie wiadomo, który pionek się ruszył
letters-and-backward = w zapisie skróconym `{ $die }a` to ruch naprzód pierwszym pionkiem; przy cofaniu trzeba podać pola
letters = w zapisie skróconym `{ $die }a` to pionek, który zaszedł najdalej, a `{ $die }b` następny
yard-empty = { $who } nie ma już pionka na polu postojowym
no-pawn-on = { $who } nie ma pionka na polu { $field }
pawn-there = stoi tam pionek { GENITIVE($who) }
empty-field = ruch z pustego pola
no-pawn-of-rank =
    { $who } nie ma na trasie { $rank ->
        [0] żadnego
        [1] drugiego
        [2] trzeciego
        [3] czwartego
       *[other] takiego
    } pionka
    .note = litery oznaczają tylko pionki na trasie, a { $who } ma ich tam { $count }
pawn-elsewhere =
    { $number ->
        [0] ten pionek
       *[other] pionek { $number }
    } { GENITIVE($who) } stoi { on-field }, a nie { on-claimed }
    .note = pionek ma ten sam numer przez całą grę, a zbity wraca na pole postojowe
enters-elsewhere = pionek { GENITIVE($who) } wchodzi { to-field }, a nie { to-claimed }
enters-on-start = wprowadzony pionek staje na polu startowym i nie idzie dalej
enters-by-roll = przy `enter-to=roll` pionek idzie o tyle pól, ile wypadło oczek, licząc pole startowe
takes-shortcut = pionek staje na skrócie na polu { $field } i skacze z niego dalej
round-until-capture = pionki { GENITIVE($who) } krążą po trasie, dopóki któryś nie zbije przeciwnika
round-without-room = tym rzutem pionek nie może skręcić do bazy, więc robi kolejne okrążenie
wrong-distance = { this-roll } prowadzi pionek z pola { $from } { to-field }, a nie { to-claimed }
moves-fields =
    ruch o { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[many] { $count } pól
    }
backward-distance = pionek cofa się o cały rzut, ale nigdy na własne pole startowe ani poza nie
must-clear-start = { $who } musi zwolnić pole startowe
clear-always = przy `clear-start=always` pole startowe ({ $start }) zwalnia się jak najszybciej
pawns-waiting =
    { $waiting ->
        [one] na polu postojowym czeka pionek
        [few] na polach postojowych czekają { $waiting } pionki
       *[many] na polach postojowych czeka { $waiting } pionków
    }, a pole startowe ({ $start }) jest zajęte
must-enter = { $who } musi wprowadzić pionek
    .note = przy `enter=must` pionek wychodzi z pola postojowego, kiedy tylko może
must-capture = { $who } musi zbić
capture-first = przy `capture=first` bicie ma pierwszeństwo przed innymi obowiązkami
capture-must = przy `capture=must` zbija się zawsze, kiedy można
safe-all = przy `safe=all` nigdy się nie zbija
safe-from-entering = przy `enter-capture=no` wprowadzany pionek nie zbija
safe-own-start = stoi na własnym polu startowym
safe-field = stoi na bezpiecznym polu
safe-pair = dwa pionki jednego koloru chronią się nawzajem

## Notes in a way of their own, and spreadsheets

habit-players = graczy podaje się w nagłówkach, np. `[Czerwony "Ania"]`
habit-no-colours = zapis nie mówi, którym kolorem gra { $written }
colours-guessed = kolory poniżej to domysł; `--fix --interactive` zapyta o każdy
habit-rules = zasady podaje się w nagłówku, np. `[Zasady "madn"]`
habit-bullet = wiersz zaczyna się od gracza, bez punktora { $written }
habit-counter = kolejki nie poprzedza się słowem { $written }; wystarczy numer, np. `3.`
habit-columns = w pliku tekstowym nie ma kolumn: każda kolejka zaczyna się od gracza
habit-turns = kolejka to gracz, dwukropek i oczka, np. `Ania: 6 3`
habit-sentence = kolejka to gracz i oczka, np. `Ania: 6 3`, bez słowa { $written }
habit-no-move = rzut bez ruchu to `4:-`, a gdy nie wiadomo, ile wypadło, `-`; nie pisze się { $written }
habit-entering = wyjście pionka to `6y`; nie pisze się { $written }
habit-capture = bicie zaznacza litera `x`, np. `4x`; nie pisze się { $written }
habit-arrow = ruch zapisuje się po rzucie i dwukropku, z oboma polami: `4:1-5`
habit-winner = zwycięzcę zapisuje się tak: `Wynik: Ania`
habit-one-try = gracze mieli chyba jedną próbę na szóstkę, a nie trzy, czyli ustawienie `tries=once`
habit-own-fields = pola są chyba liczone od własnego startu każdego gracza
same-numbers = numery pól są wspólne dla wszystkich: { $starts }
starts-on = { $who } startuje z pola { $field }
rest-after-edit = reszta gry zostanie sprawdzona po tej poprawce
move-as-date = jeśli arkusz zamienił ruch taki jak `1-4` na datę, ustaw kolumnie format tekstowy i wpisz ruch jeszcze raz
stray-cell = { $written } nie pasuje do tej komórki
    .help = wiersz zawiera kolejkę albo zaczyna się od słowa `Wynik`; uwagę pisze się po `#` albo w kolumnie `Uwagi`
unknown-column = { $written } stoi w kolumnie, która nie jest sprawdzana
    .help = nazwij kolumnę `Ruch` albo `Rzuty`, jeśli je zawiera, a w przeciwnym razie `Uwagi`; wynik ma osobny wiersz, na przykład `Wynik;Ania;Bartek`
rolls-above-header = ten wiersz zawiera rzuty, a stoi nad nazwami kolumn
ignored-preset = wiersz { $written } zdaje się podawać zasady, ale został uznany za tytuł
    .help = zacznij go od słowa `Zasady`, jeśli podaje zasady, a w przeciwnym razie od `#`
