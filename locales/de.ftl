### German. Written by a language model, and not yet checked by a native speaker.
### en.ftl explains the format. The terms are Superhirn's: Stecker for pegs, and Stifte for markers.

## Numbers, dates and lists

language-name = Deutsch
number-thousands = {"."}
number-point = ,
number = { NUMBER($number) }
number-spelled = { $number ->
    [0] null
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[10] zehn
}
percent = { $percent } %
percent-tiny = unter 1 %
percent-nearly-all = über 99 %
list-item = { $item }
list-series = { $first }, { $second }
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
list-nor = { $first } oder { $second }
list-numbers = { $first } und { $second }
list-statements = { $last ->
    [yes] { $first }, und { $second }
   *[no] { $first }, { $second }
}
list-clauses = { $first }; { $last ->
    [yes] und { $second }
   *[no] { $second }
}
list-labels = { $first } · { $second }
list-sentences = { $first } { $second }
quoted = „{ $text }{ $cut ->
    [yes] …
   *[no] {""}
}“
error-alone = { CAPITAL($error) }.

## Phrases that several messages share. They read the variables of the message that uses them.

on-places = auf { $count ->
    [one] Platz { $places }
   *[other] den Plätzen { $places }
}
in-guesses = in { $guesses ->
    [one] { $guesses } Versuch
   *[other] { NUMBER($guesses) } Versuchen
}
color-stem = { $color ->
    [white] weiß
    [green] grün
    [yellow] gelb
    [orange] orangefarben
    [red] rot
    [purple] violett
    [sky] azurblau
    [lilac] lilafarben
    [black] schwarz
    [brown] braun
    [pink] pinkfarben
    [gray] grau
    [empty] leer
   *[blue] blau
}
grade-stem = { $grade ->
    [medium] mittler
    [hard] schwer
   *[easy] leicht
}
the-symbol = { $alphabet ->
    [digits] Ziffer
    [letters] Buchstabe
   *[colors] Farbe
}
correct-color = { $box ->
   *[black-white] schwarz
    [red-white] rot
    [white-black] weiß
    [white-red] weiß
}
misplaced-color = { $box ->
   *[black-white] weiß
    [white-black] schwarz
    [white-red] rot
}
the-symbols = { $alphabet ->
    [digits] Ziffern
    [letters] Buchstaben
   *[colors] Farben
}
# Farbe and Ziffer are feminine, and Buchstabe is masculine.
a-symbol = { $alphabet ->
    [letters] ein Buchstabe
   *[colors] eine { the-symbol }
}
with-a-symbol = { $alphabet ->
    [letters] einem Buchstaben
   *[colors] einer { the-symbol }
}
symbol-object = { $alphabet ->
    [letters] Buchstaben
   *[colors] { the-symbol }
}
subject-ending = { $alphabet ->
    [letters] er
   *[colors] e
}
object-ending = { $alphabet ->
    [letters] en
   *[colors] e
}
that-subject = { $alphabet ->
    [letters] der
   *[colors] die
}
that-object = { $alphabet ->
    [letters] den
   *[colors] die
}
the-places = { $count ->
    [one] Platz { $places }
   *[other] die Plätze { $places }
}
so-many-guesses = { $guesses ->
    [one] { $guesses } Versuch
   *[other] { NUMBER($guesses) } Versuche
}
so-many-codes = { $count ->
    [one] { $count } Code
   *[other] { NUMBER($count) } Codes
}

## Rules, codes and clues

preset-name = { $preset ->
    [classic] Klassisch
    [easy] Leicht
    [super] Super
    [bulls] Bullen und Kühe
    [digits] Ziffern
    [lock] Schloss
   *[custom] Eigenes Spiel
}
summary-pegs = { $pegs } Stecker
summary-symbols = { $count } { the-symbols }
summary-own-symbols = { $count } { the-symbols } ({ $letters })
summary-correct = nur Volltreffer
summary-guesses = { so-many-guesses }
summary-no-repeats = ohne Wiederholung
summary-repeats = Wiederholung erlaubt
summary-places = ein Zeichen je Stecker
label-hard = streng
label-devious = listig
strategy-name = { $strategy ->
    [novice] Neuling
    [tracker] Spürnase
    [knuth] Knuth
    [parts] Meiste Teile
    [expected] Erwartete Größe
    [entropy] Entropie
    [devious] Listig
   *[master] Meister
}
color-name = { $color ->
    [white] Weiß
    [green] Grün
    [yellow] Gelb
    [orange] Orange
    [red] Rot
    [purple] Violett
    [sky] Azur
    [lilac] Lila
    [black] Schwarz
    [brown] Braun
    [pink] Pink
    [gray] Grau
    [empty] Leer
   *[blue] Blau
}
color-signs = B W G E O R V A L S N P U X
color-keys = b w g e o r v a l s n p u x
color-aliases = weiss=white gruen=green hellblau=sky rosa=pink
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] Lücke
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] richtig
    [misplaced] am falschen Platz
   *[absent] nicht dabei
}
clue-counts = { $correct } richtig, { $misplaced } am falschen Platz
clue-correct = { $correct } richtig
clue-peg = { $symbol } { $mark }
row-spoken = { $kind ->
    [places] { $clue }.
   *[counts] { $guess }. { $clue }.
}

## Clues as people post them

posted-number = { $number ->
    [0] null, kein*, nichts, nix, nicht eine, nicht eine einzige
    [1] ein, eine, eins, einer, einen
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
   *[8] acht
}
posted-words = { $kind ->
    [all] alle, alles, jede
    [right] richtig*, korrekt*, stimm*, pass*, gut, treffer, sein, seine*, ihr, ihre*, rechte*,
        enthalten, vorhanden, dabei, im Code, kommt vor, kommen vor, beinhaltet, enthält, vor
    [wrong] falsch*, verkehrt*, inkorrekt*, daneben
    [not] nicht
    [symbol] Ziffer*, Zahl*, Nummer*, Farbe*, Buchstabe*, Stecker, Stift*, Zeichen, Symbol*
    [place] Platz*, Plätze*, plazier*, Stelle*, Position*, Ort, Reihenfolge
    [in-place] am richtigen Platz, am Platz
    [misplaced] am falschen Platz, woanders, vertauscht, fehlplatziert, deplatziert
    [hit] Bulle*, Volltreffer
    [blow] Kuh, Kühe, Kuehe
    [black] schwarz*
    [white] weiß*
    [red] rot, rote*
    [among] davon, darunter, von ihnen, von denen
    [other] andere, weitere*, noch
    [rest] anderen, anderer, anderem, Rest, restlich*, übrig*
    [and] und, sowie, mit
    [but] aber, jedoch, doch, allerdings, wobei
   *[filler] ist, sind, steht, stehen, liegt, liegen, sitzt, sitzen, befindet, befinden, sich, der, die,
        das, den, dem, diese*, an, am, auf, in, im, von, sie, es, nur, genau, auch, beide*, gar, hier,
        hat, haben, leider, gibt, an einer, an einem, auf einer, auf einem, in einer, zudem, außerdem,
        bereits, schon, ebenfalls, zwar, kommt, kommen, Code, Kombination, Reihe, gesucht*, final*
}

## Errors in what was typed or linked

code-unknown-symbol = { $text } ist in diesem Spiel k{ a-symbol }; nimm { $letters }
code-unknown-in-word = in { $word }: { $error }
code-length = ein Code hat { $expected } Stecker, dieser hat { $found }
code-repeated = { $symbol } kommt doppelt vor, und dieses Spiel erlaubt keine Wiederholung
option-number = { $name } muss { $least } bis { $most } sein, nicht { $value }
option-keyword = { $name } muss { $allowed } sein, nicht { $value }
option-too-few-symbols =
    ohne Wiederholung brauchen { $pegs } Stecker mindestens { $pegs } { the-symbols }, nicht
    { $colors }
symbols-unknown =
    symbols nimmt Farben, Ziffern oder Buchstaben, und { $word } ist nichts davon; nimm Ziffern, A bis J, Farbnamen oder b w g y o r p s l k n i a e
symbols-count = symbols muss 2 bis 10 Farben, Ziffern oder Buchstaben nennen, und { $value } nennt { $count }
symbols-mixed = symbols mischt Ziffern nicht mit Farben oder Buchstaben, und { $value } hat beides
symbols-like-colors = die Buchstaben { $value } stehen alle auch für Farben; nimm C, D, F, H oder J dazu
symbols-repeated = in symbols darf nichts doppelt sein, und { $value } hat { $symbol } zweimal
symbols-disagree = colors ist { $colors }, aber symbols nennt { $symbols }; lass colors weg
too-large =
    der Computer schafft bis zu { NUMBER($most) } Codes, und diese Regeln haben { NUMBER($codes) }
too-large-to-weigh =
    diese Strategie vergleicht jeden Code mit jedem und schafft daher bis zu { NUMBER($most) }
    Codes; diese Regeln haben { NUMBER($codes) }
link-bad-option = Ein Teil dieses Links wurde übergangen: { $error }.
link-bad-secret =
    Ein Teil dieses Links wurde übergangen: Der Geheimcode { $text } ist kein Code: { $error }.
screen-unknown = Eine Seite namens { $name } gibt es nicht.

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = Spiel
screen-daily = Heute
screen-puzzles = Rätsel
screen-worksheet = Arbeitsblatt
screen-learn = Lernen
screen-practice = Üben
screen-duel = Duell
screen-match = Partie
screen-friends = Freunde
screen-solver = Löser
screen-statistics = Statistik
screen-set = Code stecken
screen-challenge = Herausforderung
lesson-name = { $lesson ->
    [repeats] Doppelte Farben
    [check] Prüfe deinen Versuch
    [build] Einen Versuch bauen
    [missing] Fehlende Stifte
    [earned] Woher kommen die Stifte?
    [explained] Alle Stifte erklärt
    [only-one] Nur eins bleibt übrig
    [compare] Zwei Reihen vergleichen
    [add] Zwei Reihen addieren
    [suppose] Was wäre, wenn …
    [opening] Der erste Versuch
    [probe] Ein Versuch ohne Siegchance
    [places] Wertung je Platz
   *[markers] Stifte lesen
}
menu = Menü
settings = Einstellungen
way-duel = Gegen den Computer
way-solver = Er knackt deinen Code
back = Zurück
back-to = Zurück zu „{ $screen }“
cancel = Abbrechen
close = Schließen
retry = Erneut versuchen
undo = Rückgängig
show-more = Mehr zeigen
start-over = Von vorn
thinking = Denkt nach
worker-failed =
    Der Denkapparat des Computers ließ sich nicht laden. Prüfe die Verbindung und versuch es erneut,
    oder lade neu.
part-loading = Wird geladen
part-failed =
    Dieser Teil des Spiels ließ sich nicht laden. Prüfe die Verbindung und versuch es erneut, oder
    lade neu.
update-ready = Eine neue Version ist da. Dein Spiel bleibt erhalten.
crashed =
    Etwas ist schiefgegangen, und das Spiel musste anhalten. Lade neu, um nach deinem letzten Zug
    weiterzuspielen.
reload = Neu laden
trouble-cannot-save =
    Das Spiel kann nicht speichern: Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst
    weiterspielen, aber Neues bleibt nur, bis du die Seite verlässt oder neu lädst. In der Statistik
    kannst du es exportieren.
trouble-damaged = Ein Spielstand war beschädigt. Er wurde beiseitegelegt, nicht gelöscht.
trouble-newer =
    Ein Spielstand stammt aus einer neueren Version des Spiels. Er wurde beiseitegelegt, nicht
    gelöscht.
keep-offer = { $app ->
    [yes] Schon in Safari gespielt?
   *[no] Nach einer Woche Pause löscht Safari deine Spiele.
}
keep-action = { $app ->
    [yes] Spiele holen
   *[no] Behalten
}
keep-title = Deine Spiele behalten
paste-link = Link einfügen

## What leads to the settings and the rules

language-failed = Diese Sprache ließ sich nicht laden. Prüfe die Verbindung und lade neu.
rules = Regeln
change = Ändern
start = Los
rules-too-large-for-devious = Listig geht nicht: { $error }.
rules-warning-game = Damit gibst du das laufende Spiel auf.

## The legend

help-title = So geht’s
secret = Code
guess = Versuch
legend-marker = { $mark ->
    [correct] { CAPITAL(correct-color) }: richtig{ subject-ending } { the-symbol }, richtiger Platz
   *[misplaced] { CAPITAL(misplaced-color) }: richtig{ subject-ending } { the-symbol }, falscher Platz
}
legend-place = { $mark ->
    [correct] Richtig{ subject-ending } { the-symbol }, richtiger Platz
    [misplaced] Richtig{ subject-ending } { the-symbol }, falscher Platz
   *[absent] Kein Treffer
}

## The board

guesses = Versuche
guesses-of = Versuche von { $name }
guess-spoken = Versuch { $number }: { $row }
guess-of-spoken = Versuch { $number } von { $name }: { $row }
recite = Alle Reihen vorlesen
recital-empty = Noch kein Versuch.
secret-spoken = Geheimcode: { $code }
secret-hidden = Der Geheimcode ist verdeckt
your-code = Dein Code
your-code-spoken = Dein Code: { $code }
row-label = Reihe { $number }
copy-row = Reihe { $number } kopieren
edit-row-label = Reihe { $number } bearbeiten
codes-left-label = { so-many-codes } übrig
tally = { $duel ->
    [yes] Du · { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = Übung
palette = { the-symbols }
palette-key = { CAPITAL($symbol) }
check = Prüfen
hint = Tipp
hint-too-large = Hier gibt es keine Tipps: { $error }.
delete = Löschen
random = Zufall
fill = Reihe füllen
hold = Stecker behalten
place-empty = Platz { $place }: frei
place-filled = Platz { $place }: { $color ->
    [empty] ein offenes Loch
   *[other] { $symbol }
}{ $held ->
    [yes] , gehalten
   *[no] {""}
}
edit-row = Deine Reihe: { $pegs }.
edit-row-full = Die Reihe ist voll. Prüfe sie, oder wähle einen Platz zum Ändern.
edit-row-empty = Die Reihe ist leer.
edit-nothing-to-hold = Setz erst einen Stecker, dann kannst du ihn halten.
edit-nothing-to-fill-with = Setz erst einen Stecker, dann kannst du die Reihe damit füllen.
edit-clue = Wertung: { $clue }.
edit-fill-first = fülle erst { the-places }
guess-round-over = die Runde ist vorbei
guess-hard-mode = strenges Spiel: Dieser Versuch passt nicht zu Reihe { $row }
check-rivals-turn = warte erst den Versuch des Computers ab
check-wrong-answer = diese Antwort passt nicht zu Reihe { $row }
dodging = Der Computer weicht aus

## The fit check

fit-check = Passt-Test
fit-row-spoken = { $fits ->
    [yes] Passt.
   *[no] Passt nicht.
}
fit-badge = { $fits ->
    [yes] Warum Reihe { $row } passt
   *[no] Warum Reihe { $row } nicht passt
}
fit-breaks = { $count ->
    [0] Passt zu allen Reihen.
    [one] Passt nicht zu Reihe { $rows }.
   *[other] Passt nicht zu den Reihen { $rows }.
}
fit-repeats = Das ist dasselbe wie Reihe { $row } und bekommt dieselbe Wertung.
fit-holds = { $whole ->
    [yes] Wäre das der Code, hätte Reihe { $row } genau ihre Wertung bekommen.
   *[no] Bisher kann Reihe { $row } ihre Wertung noch bekommen.
}
fit-supposing = { $case ->
    [open] Egal, wie du auffüllst: Reihe { $row } bekommt ihre Wertung nicht. Bestenfalls hätte sie
    [past] Wäre das der Code gewesen, hätte Reihe { $row }
   *[whole] Wäre das der Code, hätte Reihe { $row }
}
fit-markers = { fit-supposing } { $would }. Sie hat { $got }.
fit-mark-name = { $mark ->
    [correct] richtiger Platz
    [misplaced] falscher Platz
   *[absent] kein Treffer
}
fit-mark = { fit-supposing } „{ $would }“ für { $symbol } auf Platz { $place }. Sie hat „{ $got }“.
clue-no-markers = keinen Stift
so-many-blacks = { $blacks ->
    [one] einen { correct-color }en Stift
   *[other] { SPELL($blacks) } { correct-color }e Stifte
}
clue-blacks = { so-many-blacks }
clue-whites = { $whites ->
    [one] einen { misplaced-color }en Stift
   *[other] { SPELL($whites) } { misplaced-color }e Stifte
}
clue-both = { clue-blacks } und { clue-whites }
fit-insist = Prüfe noch einmal, um es trotzdem zu spielen.

## Notes

notes = Notiz
notes-title = Deine Notizen
notes-count = Anzahl
notes-help =
    Einmal tippen schließt aus, zweimal heißt sicher. Tippe auf einen Stecker, um ihn überall
    auszuschließen.
hint-noted = In deine Notizen übernommen.
note-everywhere = { $symbol }, alle Plätze: { $out ->
    [yes] ausgeschlossen
   *[no] möglich
}
note-blank = { $symbol }, Platz { $place }: keine Notiz
note-ruled-out = { $symbol }, Platz { $place }: ausgeschlossen
note-certain = { $symbol }, Platz { $place }: sicher
note-amount = { $symbol }, Anzahl: { $amount }
note-no-amount = { $symbol }, Anzahl: keine Notiz
undo-tooltip = Letzten Stecker, letzte Notiz oder Markierung zurücknehmen (U)
undone-row = Die Reihe ist wieder wie vorher.
undone-note = Die Notizen sind wieder wie vorher.
undone-mark = Die letzte Markierung ist zurückgenommen.
undone-nothing = Es gibt nichts zurückzunehmen.
notes-marking = Tippe auf Stecker: streichen oder einkreisen.
peg-mark = Reihe { $row }, Platz { $place }: { $symbol }{ $mark ->
    [crossed] , gestrichen
    [circled] , eingekreist
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
    [challenge] Herausforderung
    [duel] Duell
    [match] Partie
   *[daily] Tagescode
}
new-game = Neues Spiel
new-game-title = Ein neues Spiel beginnen?
new-game-consequence = Damit gibst du das laufende Spiel auf.
new-game-spoken = Neues Spiel.
new-game-resumed = Hier ist dein angefangenes Spiel mit diesen Regeln.
own-game-waiting = Dein eigenes Spiel wartet.
own-game-return = Weiterspielen
change-rules = Regeln ändern
give-up = Aufgeben
give-up-title = Aufgeben?
give-up-consequence = Du siehst den Geheimcode, und das Spiel ist verloren.
play-again = Nochmal
review = Analyse
cheat-mode = { $devious ->
    [yes] Schummelmodus: ein passender Code; er kann sich ändern
   *[no] Schummelmodus
}
cheat-ignored = Der Schummelmodus gilt hier nicht
cheat-turn-off = Ausschalten
game-over = { $headline }. Der Code war { $secret }.
headline-won = Geknackt { in-guesses }
headline-both-cracked = Unentschieden: beide { in-guesses }
headline-neither-cracked = Unentschieden: niemand hat ihn geknackt
headline-beaten = Verloren: { $name } schaffte es { in-guesses }
headline-out-of-guesses = Verloren: kein Versuch mehr
headline-gave-up = Aufgegeben
headline-solved = Gelöst
streak-heading = { NUMBER($days) } Tage in Folge!
footnote-beat = Du hast die { $theirs } unterboten.
footnote-tied = Gleichstand.
footnote-they-took = Zu schlagen waren { $theirs }.
footnote-they-failed = Dein Gegenüber hat ihn nicht geknackt.
footnote-late = Nachgespielt, daher nicht Teil einer Serie.
footnote-unfixed = Der gezeigte Code passt zu allen Reihen.
footnote-hinted = Mit Tipps.
footnote-practice = Ein Übungsspiel, das nicht zählt.

## Sharing

challenge = Fordern
score = { $guesses ->
    [0] nicht geknackt
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] , mit Tipps
   *[no] {""}
}
share = Teilen
share-title = Kopiere das zum Teilen
share-text-label = Text zum Teilen
share-rather-copy = Lieber selbst einfügen?
share-copy = Kopieren
share-copied = Kopiert. Füg es ein, wo du magst.
share-result = Mastermind, { $title }: { $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit }, { $hinted ->
    [yes] mit Tipps
   *[no] ohne Tipps
}{ $practice ->
    [yes] , Übung
   *[no] {""}
}
share-beat-me =
    Ich habe diesen Mastermind-Code { in-guesses } geknackt{ if-hinted }. Schaffst du es schneller?
share-beat-my-loss = Ich habe diesen Mastermind-Code nicht geknackt. Schaffst du es?
share-crack-this = Knackst du diesen Mastermind-Code?

## A first game

caption-start =
    Errate den versteckten Code. Tippe auf { SPELL($pegs) } { the-symbols } und dann auf Prüfen.
caption-repeats = { $repeats ->
    [yes] { CAPITAL(the-symbols) } dürfen mehrmals vorkommen.
   *[no] Nichts kommt doppelt vor.
}
caption-none = { $kind ->
    [correct] Kein Stift: Keiner dieser Stecker ist am richtigen Platz.
   *[counts] Kein Stift: Kein{ subject-ending } dieser { the-symbols } ist im Code.
}
caption-correct = { $count ->
    [one] Ein Stecker hat
   *[other] { CAPITAL(SPELL($count)) } Stecker haben
} { that-object } richtig{ object-ending } { symbol-object } am richtigen Platz. Wo, bleibt offen.
caption-misplaced = { $count ->
    [one] Ein Stecker hat
   *[other] { CAPITAL(SPELL($count)) } Stecker haben
} ein{ object-ending } richtig{ object-ending } { symbol-object } am falschen Platz. Wo, bleibt offen.
caption-both =
    { CAPITAL(correct-color) }: { $correct } am richtigen Platz. { CAPITAL(misplaced-color) }: noch { $misplaced } im Code, aber woanders.
    Welche { the-symbols }, bleibt offen.
caption-mark = { $mark ->
    [correct] { $symbol } ist am richtigen Platz.
    [misplaced] { $symbol } gehört woandershin.
   *[absent] { $spare ->
        [yes] { $symbol } kommt nicht noch einmal vor.
       *[no] { $symbol } kommt nicht vor.
    }
}
caption-dismiss = Wertungen nicht mehr erklären
try-easy = Das leichte Spiel probieren

## Settings and the rules dialog

setting-language = Sprache
language-automatic = Wie im Browser
setting-theme = Hell oder dunkel
theme-name = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[system] Automatisch
}
setting-markers = Stifte
markers-name = { $markers ->
    [red-white] Rot richtig, Weiß woanders
    [white-black] Weiß richtig, Schwarz woanders
    [white-red] Weiß richtig, Rot woanders
   *[black-white] Schwarz richtig, Weiß woanders
}
setting-keys = Buchstaben- und Zifferntasten setzen Stecker
setting-sounds = Töne abspielen
setting-vibrates = Vibrieren
setting-codes-left = Neben jeder Reihe die übrigen Codes zeigen
setting-fill-notes = Einfache Notizen für mich ausfüllen
setting-fit = Passt-Test: warnen, wenn ein Versuch nicht stimmen kann
fit-setting = { $setting ->
    [check] Beim Prüfen
    [live] Sofort
   *[off] Aus
}
rules-game = Spiel
rules-pegs = Stecker
rules-choose-symbols = Farben, Ziffern oder Buchstaben auswählen
rules-alphabet = Stecker zeigen
rules-symbols-order = Tippe zum Hinzufügen oder Entfernen. Der Reihe nach: { $symbols }.
rules-guesses = Versuche
rules-clues = Wertung
rules-clue-kind = { $kind ->
    [places] Welche stimmen
    [correct] Nur wie viele am Platz sind
   *[counts] Wie viele stimmen
}
rules-repeats = Wiederholungen im Code erlauben
rules-hard = Streng: Jeder Versuch muss zu allen Wertungen passen
rules-devious = Listig: Der Computer ändert ständig seinen Code, lügt aber nie
rules-size = { $title }: { NUMBER($codes) } mögliche Codes.
rules-warning-rows = Deine Reihen passen nicht zu diesen Regeln. Damit werden alle Reihen gelöscht.

## Help

help-goal =
    Finde den versteckten Code. Nach jedem Versuch bekommst du einen { correct-color }en Stift für jeden
    Stecker mit richtiger Farbe am richtigen Platz und einen { misplaced-color }en für jeden weiteren mit richtiger
    Farbe am falschen Platz. Die Stifte verraten nicht, für welche Stecker sie stehen.
help-example =
    Der zweite Stecker ist beide Male blau: ein { correct-color }er Stift. Gelb und Rot sind im Code, aber
    woanders: zwei { misplaced-color }e. Grün bringt nichts. Jeder Stecker des Codes zählt nur einmal.
help-example-label = Beispiel. Der Code ist { $secret }, und du versuchst { $row }
help-digits = Bei „Leicht“ und „Ziffern“ bekommt jeder Stecker sein eigenes Zeichen. Grünes Quadrat: richtiger Platz. Gelber Kreis: falscher Platz. Durchgestrichen: kein Treffer.
help-touch-title = Mit Finger oder Maus
help-touch = Tippe auf eine Farbe, um den nächsten Platz zu füllen, oder zieh sie dorthin. Tippe auf einen Platz, um ihn zu wählen, und auf eine frühere Reihe, um sie zu kopieren.
help-fill = Drücke lange auf eine Farbe, um die Reihe damit zu füllen.
help-hold = Drücke lange auf einen Stecker in deiner Reihe, damit er für den nächsten Versuch stecken bleibt. Noch einmal, und er ist wieder frei.
help-keys-title = Mit der Tastatur
help-keys =
    Der Buchstabe oder die Nummer einer Farbe, oder eine Ziffer, setzt einen Stecker. Die Pfeile
    nach links und rechts wählen den Platz, die Rücktaste löscht, H hält fest, F füllt die Reihe, U nimmt zurück,
    und Enter prüft. Mit T liest ein Screenreader alle Reihen vor.

## The fit check's card and offer

check-anyway = Trotzdem prüfen
fit-title = { $case ->
    [repeats] Das hattest du schon
    [holds] Das passt zur Reihe
   *[broken] Das kann nicht der Code sein
}
fit-would = bekäme
fit-got = hat
fit-close = Passt-Test schließen
fit-offer =
    { CAPITAL(SPELL($count)) } deiner Versuche konnten nicht der Code sein. Der Passt-Test zeigt das schon beim Spielen.
fit-turn-on = Einschalten
fit-turned-on = Der Passt-Test ist an. Im Menü schaltest du ihn aus.

## The Daily, and scores to beat

play-more = Weiter
daily-title = Code vom { $date }
daily-streak = Serie: { $days ->
    [one] { $days } Tag
   *[other] { NUMBER($days) } Tage
}
daily-next = Neuer Code in { $hours } h { $minutes } min
daily-waiting = Der heutige Code wartet
daily-play-today = Zum heutigen
daily-unfinished = Der Code vom { $date } ist noch offen.
daily-finish = Zu Ende spielen
daily-past = Ein alter Code. Er zählt nicht für deine Serie.
daily-future = Der Code vom { $date } ist noch nicht da. Er kommt an diesem Tag, nach deiner Uhr.
daily-result = Dein Ergebnis
daily-guesses = Versuche
daily-master = Meister
calendar = Kalender
calendar-earlier = Früher
calendar-later = Später
calendar-mark = { $mark ->
    [won] gewonnen
    [lost] verloren
    [won-late] später gewonnen
    [lost-late] später verloren
    [unfinished] angefangen
    [missed] verpasst
   *[open] nicht gespielt
}
calendar-day = { $date }: { calendar-mark }
calendar-help = Tippe auf einen vergangenen Tag, um seinen Code zu spielen oder dein Spiel zu sehen.
score-you = Du
score-them = Gegenüber
score-friend = Freund { $number }
challenge-to-beat = { $guesses ->
    [0] Dein Gegenüber hat diesen Code nicht geknackt.
   *[other] Zu schlagen: { so-many-guesses }{ if-hinted }.
}
challenge-own = Das ist dein eigener Link
challenge-broken = Dieser Link funktioniert nicht
challenge-play-random = Einen zufälligen Code spielen
share-duel = { $ending ->
    [drawn] Unentschieden gegen { $name }.
    [lost] Ich habe gegen { $name } verloren.
   *[won] Ich habe gegen { $name } gewonnen.
}
share-daily = Mastermind, Code vom { $date }. Mein Ergebnis: { $score }. Schaffst du es besser?

## Errors in clues and tokens

token-cut = Dieser Link ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
token-mistyped =
    Dieser Link ist vertippt oder beschädigt. Prüfe ihn oder lass ihn dir noch einmal schicken.
token-newer =
    Dieser Link ist vertippt oder braucht eine neuere Version des Spiels. Prüfe ihn oder lade neu.
clue-unreadable = { $text } ist keine Wertung; schreib { $kind ->
    [places] c, m oder - für jeden Platz
    [correct] die Zahl der richtigen Stecker oder ein c für jeden
   *[counts] c für jeden richtigen Stecker, m für jeden am falschen Platz, - für keinen, oder etwa 1,2 oder 1A2B
}
clue-ambiguous =
    { $text } kann „{ $one }“ oder „{ $other }“ heißen; schreib { $short_one } oder { $short_other }
clue-length = die Wertung hat { NUMBER($found) } Zeichen für { $pegs } Stecker
row-no-clue = { $text } hat keine Wertung; schreib VERSUCH=WERTUNG
row-unclear = { $text } zeigt nicht, wo der Versuch endet; schreib VERSUCH=WERTUNG

## Friends and matches

match-detail = Versteckt abwechselnd einen Code. Du bekommst einen Punkt je Versuch des anderen, und einen dazu, wenn er ihn nicht findet.
sent-reply = { $count ->
    [one] Antwort
   *[other] Antworten
}: { $scores }
set-submit = Fertig
set-not-devious = Ein listiges Spiel hat keinen festen Code, du kannst also keinen stecken.
set-done = Dein Code steckt
set-done-spoken = Dein Code ist gesteckt und verdeckt.
set-send = Schick jemandem den Link, oder gib dieses Gerät weiter.
set-not-secure = Der Link versteckt deinen Code, ist aber nicht sicher: Wer schummelt, findet ihn heraus.
set-link-label = Link zur Herausforderung
set-hand-over = Weitergeben
set-another = Anderen Code stecken
set-share = Link teilen
challenge-send-back = Revanche
challenge-own-detail = Du kennst den Code, ein Spiel würde hier also nicht zählen.
challenge-reply = Eine Antwort auf deine Herausforderung
challenge-you-set = hast ihn gesteckt
challenge-practice = Zur Übung spielen
challenge-set-for-you = Jemand hat diesen Code für dich gesteckt.
friends-match = Partie beginnen
friends-match-about = Abwechselnd, an einem Gerät oder per Link.
friends-set-about = Versteck einen Code, den jemand knacken soll.
friends-open = Läuft noch
friends-done = Beendet
friends-their-code = Ein Code für dich
friends-sent-code = Ein Code von dir
friends-mover = { $mover ->
    [you] Du bist dran
    [here] Hier spielen
    [friend] Wartet
   *[nobody] Fertig
}
hiding-own = Versteck hier deinen Code
hiding-help = Lass niemanden zuschauen. Danach schickst du einen Link oder gibst das Gerät weiter.
hand-over-friend = Gib das Gerät weiter
hand-over-hidden = Der Code ist versteckt. Jetzt dürfen alle hinsehen.
hand-over-ready = Ich bin bereit
match-versus = { $first } gegen { $second }
match-length = { $rounds } Runden
match-names = Namen
match-terms = Namen und Runden
match-own-name = Dein Name
match-friends-name = Name des anderen
match-terms-done = Fertig
match-default-name = Person { $number }
match-rounds = Runden
match-side = { $name }: { $points }
match-points = { $first }–{ $second }
match-round = Runde { $number } von { $rounds }
match-score = Stand
match-by-code = Je Code
match-total = Summe
match-hints-note = {"*"} Geraten wurde mit Tipps.
match-to-set = { $name } steckt einen Code
match-to-crack = { $name } ist mit Raten dran
match-waiting = Warten auf { $name }
match-won = { $name } gewinnt die Partie
match-drawn = Die Partie endet unentschieden
match-look-away = { $name }, schau weg.
match-hand-over = Gib das Gerät an { $name }
match-ready = Ich bin { $name }
match-crack = Code von { $name } knacken
match-send = Schick diesen Link an { $name }. { $over ->
    [yes] Er zeigt, wie die Partie ausging.
   *[no] Die Antwort ist wieder ein Link: Öffne ihn in diesem Browser.
}
match-link-label = Link zur Partie
match-replay = So lief es bei { $name }: { $score }
match-continue = Weiter
match-put-away = Von meiner Liste nehmen
match-put-away-title = Diese Partie von deiner Liste nehmen?
match-put-away-consequence = Sie ist noch nicht zu Ende.
match-unknown =
    Dieser Browser kennt die Partie nicht. Zum Mitspielen öffne den Link, den du bekommen hast.
match-who = Wer spielt hier?
match-link-between = Dieser Link ist von { $sender }, für { $receiver }.
match-link-own = Das war dein eigener Link. Er ist für dein Gegenüber.
match-link-old = Der Link ist alt. So steht die Partie jetzt.
match-link-conflicting =
    Der Link erzählt einen anderen Verlauf, als dieser Browser kennt, und wurde übergangen.
name-empty = ein Name braucht ein sichtbares Zeichen
name-too-long = ein Name hat bis zu { $most } Zeichen
name-unprintable = ein Name darf keine Steuerzeichen enthalten
name-same = die beiden Namen müssen verschieden sein
share-match = Mastermind-Partie: { $standing }. { $over ->
    [yes] Das ist der Endstand.
   *[no] Du bist dran, { $name }!
}
statistics-matches = Partien
statistics-drawn = unentschieden
statistics-lost = verloren
statistics-together = an diesem Gerät

## Duels and strategies

duel-detail = Ihr versteckt beide einen Code. Wer den anderen mit weniger Versuchen knackt, gewinnt. Eine Serie hat bis zu fünf Duelle.
duel-opponent = Gegner
duel-own-code = Dein Code, den der Gegner knacken soll
duel-start = Los
duel-begins = Das Duell beginnt. Du bist dran.
duel-playground = { $rules } gegen { $name }
duel-take-back = Code ändern
duel-next = Nächstes Duell
duel-next-opponent = Weiter: { $name }
ladder-title = Duellserien
ladder-beaten = besiegt
ladder-record = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
contest-title = Aus fünf Duellen
contest-score = { contest-title }: du { $own }, { $name } { $theirs }.
contest-over = { $ending ->
    [drawn] Gleichstand mit { $name }.
    [lost] Diesmal gewinnt { $name }.
   *[won] Sieg gegen { $name }!
}
par = { $exact ->
    [no] Der Listige ist { in-guesses } zu schlagen.
   *[yes] Par: { so-many-guesses }. Schneller schlägt den Listigen niemand.
}
par-made = Das hast du geschafft!
rematch = Revanche
rival-thinking = Der Computer denkt nach
strategy-description = { $strategy ->
    [novice] Der Neuling merkt sich nur seine letzten zwei Reihen.
    [tracker] Die Spürnase widerspricht nie einer Wertung.
    [knuth] Knuth hält den schlimmsten Fall stets so klein wie möglich.
    [devious] Der Listige legt sich nicht fest: Er gibt stets die Wertung, die am meisten offen lässt.
   *[master] Der Meister spielt auf Sieg: Er achtet auf deine Reihen und riskiert etwas, wenn er muss.
}
mind-left = { $count ->
    [0] Geknackt!
   *[other] Ich habe noch { so-many-codes }.
}
mind-only-code = Nur ein Code passte zu meinen Reihen.
mind-last-chance = Du hast meinen Code geknackt, also konnte mich nur ein Treffer retten.
mind-last-guess = Das war mein letzter Versuch, also musste er passen.
mind-gamble = Dir fehlt nur ein Versuch, also muss ich etwas riskieren.
mind-settle = Dir fehlt nur ein Versuch, also sondiere ich und spiele auf Unentschieden.
mind-race = { $fits ->
    [no] Du hast noch { so-many-codes }, also ändere ich meinen Plan: Ich sondiere.
   *[yes] Du hast noch { so-many-codes }, also ändere ich meinen Plan und ziele auf einen Treffer.
}
mind-fitting = { $strategy ->
    [novice] Ich habe gespielt, was mir gerade einfiel.
    [tracker] Ich spiele nur Codes, die zu allen Wertungen passen.
    [knuth] Dieser Versuch hielt meinen schlimmsten Fall so klein wie möglich.
   *[master] Ich habe einen Code gewählt, der passte und den Rest gut aufteilt.
}
mind-misfit = { $strategy ->
    [novice] Ich habe eine Reihe vergessen: Dieser Versuch konnte nicht stimmen.
   *[master] Ich sondiere: Der Versuch konnte nicht stimmen, teilt aber gut auf.
}
tracker-memory = Die Spürnase { $parts ->
    [k] behält { $keeps }
    [m] muss { $moves } versetzen
    [d] streicht { $drops }
    [km] behält { $keeps }; muss { $moves } versetzen
    [kd] behält { $keeps }; streicht { $drops }
    [md] muss { $moves } versetzen; streicht { $drops }
   *[kmd] behält { $keeps }; muss { $moves } versetzen; streicht { $drops }
}.
tracker-kept = { $symbol } { on-places }
tracker-moved = { $symbol } (versucht { on-places })
strategy-no-guess = die Strategie hatte { strategy-when } keinen Versuch
strategy-invalid = der Versuch der Strategie { strategy-when } ist kein Code: { $error }
strategy-endless = die Strategie machte in einem Spiel { NUMBER($count) } Versuche ohne Sieg
strategy-when = { $count ->
    [0] zu Beginn
   *[other] nach { $rows }
}

## The Solver

solver-clue = Wertung
solver-correct = Richtig
solver-misplaced = Woanders
solver-mark = Wertung für Platz { $place }: { $mark }
solver-no-marks = Kein Treffer
solver-enter = Werten
solver-save = Speichern
solver-remove = Entfernen
solver-removed = { $count ->
    [one] Eine Reihe
   *[other] { $count } Reihen
} entfernt.
solver-editing = Du bearbeitest Reihe { $number }.
solver-findings = Was die Wertungen zeigen
solver-instructions =
    Denk dir einen Code aus und werte den Versuch in der Reihe. Wurde ein anderer gespielt, gib
    diesen ein.
solver-next = Als Nächstes: { $guess }. { $reason }
solver-next-spoken = Nächster Versuch: { $guess }.
solver-answer-spoken = Er lautet { $answer }.
solver-play-on = Reihe hinzufügen
solver-per-peg = Jeder Stecker zählt, dessen { the-symbol } irgendwo im Code ist.
solver-score-as-usual = Wie üblich werten
solver-cracked = Geknackt { in-guesses }
solver-lost = Kein Versuch ist übrig, das Spiel ist verloren.
solver-enter-secret = Code eingeben und auswerten
solver-no-fit = Kein Code passt. { $conflict }
solver-corrections = { $count ->
    [0] Mehr als eine Wertung ist falsch. Tippe auf eine Reihe, um sie zu ändern.
   *[other] Jede dieser Korrekturen ergäbe Sinn, die wahrscheinlichste zuerst:
}
solver-fix = Reihe { $number } ändern
solver-fix-label = Reihe { $number } ändern in { $clue }
solver-check-clues = Meine Wertungen prüfen
solver-check-true-code = Mit dem wahren Code vergleichen
solver-clear-title = Von vorn beginnen?
solver-clear-consequence = Damit werden alle Reihen gelöscht.
pad-no-room = es ist Platz für { $rows } Reihen; entferne erst eine
pad-no-clue = wähl zuerst die Wertung, auch wenn es gar keine Stifte gibt
pad-pegs-or-clue =
    { $text } können Stecker oder eine Wertung sein; wähl vor Steckern einen Platz oder tipp = vor eine Wertung
paste = Einfügen
paste-title = Rätsel einfügen
paste-label = Jeder Versuch mit seiner Wertung
paste-example = 682 eine Ziffer stimmt, Platz stimmt
paste-solve = Lösen
paste-add = Zu meinen Reihen
paste-use-rules = Diese Regeln nehmen
paste-which = Zeile { $number }: { $text } kann Verschiedenes heißen. Was ist gemeint?
paste-numbers = { $first } und { $second }: mehr Stifte als Stecker
paste-overfull = Kein Code passt: Eine Reihe hat mehr Stifte als Stecker.
convention-adopt = Die Wertungen so lesen
repeats-adopt = { $repeats ->
    [yes] Wiederholung erlauben
   *[no] Wiederholung verbieten
}
post-fitting = { $count ->
    [0] Kein Code passt.
    [1] Genau ein Code passt.
   *[other] { NUMBER($count) } Codes passen, die Hinweise reichen also nicht.
}
so-many-fit = { $count ->
    [0] passt kein Code
    [one] passt ein Code
   *[other] passen { NUMBER($count) } Codes
}
post-repeats = Es kommt darauf an, ob sich { the-symbols } wiederholen dürfen. Wenn { $repeats ->
    [yes] ja
   *[no] nicht
}, { so-many-fit }.
post-convention = { $way ->
    [swapped] Sind die zwei Arten von Stiften vertauscht
    [total-first] Nennt eine Wertung erst alle Treffer und dann die am richtigen Platz
   *[per-peg] Zählt jeder Stecker, dessen { the-symbol } irgendwo im Code ist
}, { so-many-fit }.
post-reading = { $short } ({ $clue })
post-unsettled = { $text } legt nicht beide Zahlen fest; gemeint sein kann { $readings }
post-unknown-word =
    ich weiß nicht, was { $word } in einer Wertung heißt; sag es anders, oder in einer Form wie 1,2
post-no-guess = { $text } ist eine Wertung ohne Versuch davor
post-no-rows = Hier steht keine Reihe. Eine Reihe ist ein Versuch und seine Wertung, etwa 682 1,0.
post-skipped = Übersprungen: { $text }
paste-line-unreadable = Zeile { $number }: { $error }.
post-too-long = Das sind über { NUMBER($most) } Zeichen. Füge nur die Reihen ein.
post-unreadable = Zeile { $number } ist nicht lesbar. Korrigiere oder entferne sie.
post-no-room = Das sind { NUMBER($rows) } Reihen, und es ist nur noch Platz für { $room }.
paste-done = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
} übernommen.
true-code-title = Prüfe deine Wertungen
true-code-detail = Gib den wahren Code ein.
true-code-errors = { $count ->
    [0] Für diesen Code stimmt jede Wertung.
    [one] { $count } Reihe ist falsch gewertet. So wäre sie richtig:
   *[other] { $count } Reihen sind falsch gewertet. So wären sie richtig:
}
conflict = { $count ->
    [1] Reihe { $rows } kann nicht stimmen: Kein Code ergibt diese Wertung.
    [2] Die Reihen { $rows } können nicht beide stimmen.
   *[other] Die Reihen { $rows } können nicht alle stimmen.
}

## Building a guess

build = Versuch bauen
build-heading = { $places ->
    [yes] Plätze
   *[no] { the-symbols }
} · { $step } von { $steps }
build-in-hand = Noch zu setzen: { $pegs }
build-next = Weiter
build-alone = Ich mach das
build-no-rows =
    Noch gibt es keine Wertung, also passt jeder Code. Verschiedene { the-symbols } sind ein guter Anfang.
build-gives-away = Nur ein Code passt zu den Reihen. Wenn du weitermachst, wird er verraten.
build-begin = { $kind ->
    [correct] Bauen wir einen Versuch, der zu allen Reihen passt, Platz für Platz.
   *[counts] Bauen wir einen Versuch, der zu allen Reihen passt: erst die { the-symbols }, dann die Plätze.
}
build-question = { $idea ->
    [keep] Erst du: Können deine Stecker bleiben?
    [colors] Erst du: Welche Stecker aus Reihe { $row } sind dabei?
    [fill] Erst du: Welche { the-symbols } füllen den Rest?
    [places] Erst du: Was aus Reihe { $row } bleibt am Platz?
    [move] Erst du: Welche Plätze schließt Reihe { $row } aus?
   *[rest] Erst du: Wohin kommt der Rest?
}
build-keep-all = Deine Reihe passt zu allen Wertungen und könnte der Code sein. Prüfe sie.
build-keep-none = Kein passender Code hat einen deiner Stecker an seinem Platz. Fang mit einer leeren Reihe an.
build-keep = Behalte { $places }.{ $dropped ->
    [0] {""}
    [one] {" "}Dein anderer Stecker kann dann nicht bleiben.
   *[other] {" "}Deine anderen Stecker können dann nicht bleiben.
}
build-read-marks = Reihe { $row } zeigt, welche ihrer Stecker im Code sind.
build-markers = { $markers ->
    [0] Reihe { $row } hat keinen Stift.
    [one] Reihe { $row } hat einen Stift, also ist einer ihrer Stecker dabei.
   *[other] Reihe { $row } hat { so-many-markers }, also sind { SPELL($markers) } ihrer Stecker dabei.
}
build-markers-earned = Reihe { $row } hat { so-many-markers }, und deine bisherigen Stecker erklären { $all ->
    [yes] { $markers ->
        [one] ihn.
       *[other] sie.
    }
   *[no] { $earned ->
        [one] erst einen.
       *[other] erst { SPELL($earned) }.
    }
}
build-copies = { $alphabet ->
    [digits] { fact-copies }
    [letters] { fact-copies }
   *[colors] { $copies ->
        [one] einmal { $symbol }
       *[other] { SPELL($copies) }mal { $symbol }
    }
}
build-no = { $more ->
    [yes] nicht noch einmal
   *[no] nicht
} { $others }
build-leave-out = Nimm also { $none }.
build-add = { $case ->
    [chosen] Nimm probehalber { $pegs } dazu
    [plain] Nimm also { $pegs } dazu
   *[forced] Es geht nur so: Nimm { $pegs } dazu
}{ $others ->
    [yes] , aber { $none }
   *[no] {""}
}.
build-free = { $count ->
    [one] Ein Stecker ist noch frei.
   *[other] { CAPITAL(SPELL($count)) } Stecker sind noch frei.
}
build-untested = Nimm probehalber { $pegs }, was noch keine Reihe getestet hat.
build-at = { $color ->
    [empty] eine Lücke
   *[other] { $symbol }
} auf Platz { $place }
build-read-places = Reihe { $row } zeigt, was am richtigen Platz ist. Setze also { $places }.
build-blacks = Reihe { $row } hat { so-many-blacks }, also { $count ->
    [one] bleibt
   *[other] bleiben
}{ $more ->
    [yes] {" "}noch
   *[no] {""}
} genau { $count ->
    [one] einer
   *[other] { SPELL($count) }
} ihrer Stecker am Platz.
build-put = { $chosen ->
    [yes] Probiere { $places }.
   *[no] Es bleibt nur { $places }.
}
build-move-marked = Nur was Reihe { $row } als richtig zeigt, darf am Platz bleiben.
build-move-all =
    Reihe { $row } hat keinen { correct-color }en Stift, also bleibt keiner ihrer Stecker am Platz.
build-move-others =
    Deine Stecker erklären schon { so-many-blacks } in Reihe { $row }, also bleibt kein weiterer am Platz.
build-open = { $count ->
    [one] Ein Platz ist noch offen.
   *[other] { CAPITAL(SPELL($count)) } Plätze sind noch offen.
}
build-order = Jetzt die Reihenfolge. Probiere { $pegs }.

## Hints

hint-step = Tipp { $step }/{ $steps }
hint-proven = Was feststeht
hint-codes-left = Übrig
hint-best-guess = Bester Zug
hint-close = Tipp schließen
hint-next = Nächster Tipp
hint-add-to-notes = Notieren
hint-wrong-note = Eine deiner Notizen ist falsch.
hint-in-your-row = In deiner Reihe: { $guess }. { $reason }
hint-tried = Einen kurzen Grund kenne ich nicht, aber wer jeden Code an { $count ->
    [one] Reihe { $rows }
   *[other] den Reihen { $rows }
} prüft, sieht: { $fact }.
advice-open-with-mix =
    Es gibt noch keine Wertung. Beginne mit gemischten { the-symbols }: Aus einer Reihe mit nur
    { with-a-symbol } lernst du am wenigsten.
advice-open-with-anything =
    Es gibt noch keine Wertung, und jeder erste Versuch ist gleich gut. Fang einfach an.
advice-try = { $symbols } hast du noch nicht versucht. Nimm { $count ->
    [one] das
   *[other] etwas davon
} in den nächsten Versuch, neben { with-a-symbol }, { that-object } du schon hattest.
advice-suppose =
    Auf Platz { $place } kann nur { $symbols } sein. Nimm eins davon an und ergänze den Rest so,
    dass jede Reihe ihre Wertung bekäme.
advice-find-fit =
    Mehr ist noch nicht sicher. Such einen Code, der jeder Reihe ihre Wertung gäbe, und versuch ihn.
advice-settled =
    Die Wertungen legen jetzt jeden Platz fest. Setz zusammen, was du weißt, und du hast den Code.
codes-left = { $count ->
    [one] { $count } Code ist übrig.
   *[other] { NUMBER($count) } Codes sind übrig.
}
reason-only-code = Nur dieser Code passt zu allen Wertungen.
reason-best-chance = { $guesses ->
    [1] Das ist der letzte Versuch, es muss also ein passender Code sein. Seine Chance ist 1 von { NUMBER($codes) }.
   *[other] Bei noch { $guesses } Versuchen hat er { $exact ->
        [no] die beste gefundene Chance: mindestens { NUMBER($wins) } der { NUMBER($codes) } Codes ({ $percent }).
       *[yes] die beste Siegchance: { $percent }, also { NUMBER($wins) } der { NUMBER($codes) } Codes.
    }
}
reason-limits-dodging =
    Er kann nicht gewinnen, solange der Computer ausweichen kann, lässt aber höchstens
    { NUMBER($largest) } der { NUMBER($codes) } Codes übrig.
reason-par = Von hier aus ist der Listige { in-guesses } zu schlagen.
reason-races = Dein Gegner hat noch { so-many-codes }. Wenn ihr beide gut spielt, hat dieser Versuch die beste{ $exact ->
    [no] {" "}gefundene
   *[yes] {""}
} Chance: { $percent }, ein Unentschieden zählt halb.
reason-races-kind = { $fits ->
    [no] Er sondiert: Der Code kann er nicht sein.
   *[yes] Er könnte der Code sein.
}
reason-claim = { $proven ->
    [yes] Dieser Versuch ist der beste, das ist bewiesen.
   *[no] Das ist der beste gefundene Versuch.
}
reason-could-win = { $largest ->
    [1] Er könnte der Code sein, und falls nicht, verrät seine Wertung den richtigen.
   *[other] Er könnte der Code sein, und { clue-sorts }.
}
reason-probe = Er sondiert: Der Code kann er nicht sein, aber { $largest ->
    [1] jeder der { $codes } Codes gibt ihm eine andere Wertung.
   *[other] { clue-sorts }.
}
clue-sorts =
    seine Wertung teilt die { NUMBER($codes) } Codes in { NUMBER($clues) } Gruppen von höchstens
    { NUMBER($largest) }

## Facts. Each is a clause.

fact-absent = nirgends steckt { $symbols }
fact-present = { $count ->
    [one] { $symbols } ist im Code
   *[other] { $symbols } sind im Code
}
fact-at = { $symbol } ist { on-places }
fact-not-at = { $symbol } ist nicht auf Platz { $places }
fact-none-at = auf Platz { $place } steckt nicht { $symbols }
fact-hole = { $is ->
    [yes] ein Loch bleibt leer
   *[no] kein Loch bleibt leer
}
fact-hole-at = { $count ->
    [one] Platz { $places } bleibt leer
   *[other] die Plätze { $places } bleiben leer
}
fact-hole-not-at = auf Platz { $places } bleibt kein Loch leer
fact-copies = { $alphabet ->
    [digits] { $copies ->
        [one] eine { $symbol }
       *[other] { SPELL($copies) }-mal die { $symbol }
    }
    [letters] { $copies ->
        [one] ein { $symbol }
       *[other] { SPELL($copies) }-mal das { $symbol }
    }
   *[colors] { $copies ->
        [one] einen { color-stem }en Stecker
       *[other] { SPELL($copies) } { color-stem }e Stecker
    }
}
fact-exactly = der Code hat genau { $pegs }
fact-at-least = der Code hat mindestens { $pegs }
fact-at-most = der Code hat höchstens { $pegs }

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] Vergleiche die Reihen { $rows }, Platz für Platz.
    [compare-colors] Vergleiche die Reihen { $rows }. Was ist anders, und was machen die Stifte?
    [add] Zähl die Stifte der Reihen { $rows } zusammen.
    [add-leftover] Zähl die Stifte der Reihen { $rows } zusammen. Was bleibt übrig?
    [add-places] Zähl die { correct-color }en Stifte der Reihen { $rows } zusammen.
    [read-marks] Lies die Wertung von Reihe { $rows } noch einmal.
    [no-blacks] Reihe { $rows } hat keinen { correct-color }en Stift. Was schließt das aus?
    [blacks-left] Welche Stecker von Reihe { $rows } könnten am richtigen Platz sein?
    [blacks-taken] Welche Stecker von Reihe { $rows } sind sicher am richtigen Platz?
    [no-white-left] Sieh dir die { misplaced-color }en Stifte von Reihe { $rows } an.
   *[other] { $count ->
        [0] Setz zusammen, was du schon weißt. Was bleibt übrig?
       *[other] Sieh dir Reihe { $rows } an. Was sagt die Wertung über ihre Stecker?
    }
}
nudge-suppose = Angenommen, { $fact }: Was passiert dann? Geh die Reihen durch.
step-given = { $supposed ->
    [yes] Jetzt gilt: { $facts }.
   *[no] Du weißt: { $facts }.
}
step-so = Also: { $facts }.
step-again = { $count ->
    [0] Genauso folgt: { $facts }.
    [one] Wieder aus Reihe { $rows } folgt: { $facts }.
   *[other] Wieder aus den Reihen { $rows } folgt: { $facts }.
}
step-what-follows = Was folgt daraus?
step-suppose = Angenommen, { $fact }.
step-refuted = Die Annahme war also falsch: { $facts }.
so-many-markers = { $markers ->
    [0] keinen Stift
    [one] einen Stift
   *[other] { SPELL($markers) } Stifte
}
so-many-pegs = { fact-copies }
why-read-marks = Jedes Zeichen in Reihe { $row } gilt für seinen eigenen Stecker.
why-no-markers = Reihe { $row } hat keinen Stift, also ist kein{ subject-ending } ihrer { the-symbols } im Code.
why-one-color =
    Reihe { $row } ist ganz { $symbol }, also zählen ihre Stifte diese Stecker im Code: Sie hat
    { so-many-markers }.
why-no-blacks =
    Reihe { $row } hat keinen { correct-color }en Stift, also ist keiner ihrer Stecker am richtigen Platz.
why-blacks-left = Reihe { $row } hat { so-many-blacks }, und nur { $blacks ->
    [one] einer ihrer Stecker kann
   *[other] { SPELL($blacks) } ihrer Stecker können
} noch am richtigen Platz sein.
why-blacks-taken = Das erklärt { $blacks ->
    [one] den { correct-color }en Stift
   *[other] die { SPELL($blacks) } { correct-color }en Stifte
} von Reihe { $row }, ihre anderen Stecker sind also nicht am richtigen Platz.
why-markers-need = { $spare ->
    [0] Reihe { $row } hat { so-many-markers }, und mehr ihrer Stecker können auch nicht treffen.
    [one] Reihe { $row } hat { so-many-markers }: Von den { SPELL($most) } Steckern, die treffen könnten, geht nur einer daneben.
   *[other] Reihe { $row } hat { so-many-markers }: Von den { SPELL($most) } Steckern, die treffen könnten, gehen nur { SPELL($spare) } daneben.
}
why-markers-taken = { $explained ->
    [yes] Das erklärt { $markers ->
        [one] den Stift
       *[other] die { SPELL($markers) } Stifte
    } von Reihe { $row }, ihre anderen Stecker können also nicht treffen.
   *[no] Reihe { $row } hat nur { so-many-markers }, mehr ihrer Stecker können also nicht treffen.
}
why-no-white-left = { $whites ->
    [0] Reihe { $row } hat keinen { misplaced-color }en Stift,
   *[other] Das erklärt alle { misplaced-color }en Stifte von Reihe { $row },
} also kann { $symbols } dort nur am richtigen Platz treffen.
why-all-found = { $alone ->
    [yes] Reihe { $row } hat { so-many-markers }, sie hat also jeden Stecker des Codes gefunden.
   *[no] Reihe { $row } hat { so-many-markers }, und das macht zusammen alle { SPELL($pegs) } Stecker des Codes.
}
why-leftover = Reihe { $row } findet { $markers ->
    [0] keinen
    [one] nur einen
   *[other] nur { SPELL($markers) }
} der { SPELL($pegs) } Stecker des Codes, und der Rest kann nur { $symbols } sein.
why-only-symbol = { $count ->
    [one] Für einen Platz bleibt nur { a-symbol }.
   *[other] Für { SPELL($count) } Plätze bleibt nur je { a-symbol }.
}
why-only-places = Für { $symbols } bleiben gerade genug Plätze.
why-code-is-full = Damit sind alle { SPELL($pegs) } Plätze des Codes gefüllt.
why-code-needs-more =
    Der Code hat { SPELL($pegs) } Stecker, und dafür bleiben nur wenige { the-symbols }.
why-compare = Die Reihen { $rows } unterscheiden sich { $all ->
    [yes] auf jedem Platz
   *[no] nur { on-places }
}, und { $gain ->
    [0] sie haben gleich viele { correct-color }e Stifte.
    [one] Reihe { $more } hat einen { correct-color }en Stift mehr.
   *[other] Reihe { $more } hat { SPELL($gain) } { correct-color }e Stifte mehr.
}
why-compare-colors = Abgesehen von der Reihenfolge hat Reihe { $more } { $added }, wo Reihe { $less } { $dropped } hat, und { $gain ->
    [0] die Zahl der Stifte bleibt gleich.
    [one] das bringt einen Stift mehr.
   *[other] das bringt { SPELL($gain) } Stifte mehr.
}
why-add = { $plain ->
    [yes] Die Reihen { $rows } finden verschiedene Stecker, und zusammen finden sie alle { SPELL($pegs) }.
   *[no] Die Reihen { $rows } haben zusammen { so-many-markers }. Zählt man nur einmal, was beide finden, sind das alle { SPELL($pegs) } Stecker des Codes.
}
why-add-leftover = Die Reihen { $rows } finden { $markers ->
    [0] keinen
    [one] höchstens einen
   *[other] höchstens { SPELL($markers) }
} der { SPELL($pegs) } Stecker des Codes, und der Rest kann nur { $symbols } sein.
why-add-places =
    Die Reihen { $rows } haben zusammen { so-many-blacks }, und auf jedem Platz kann nur eine Sorte
    Stecker richtig sein.
fault-two-in-a-place = Aber auf Platz { $place } ist nicht Raum für { $symbols } zugleich.
fault-barred = Aber Platz { $place } ist für { $symbol } ausgeschlossen.
fault-no-room = Aber dann braucht der Code { fact-copies } und hat dafür { $room ->
    [0] keinen Platz
    [one] nur einen Platz
   *[other] nur { SPELL($room) } Plätze
}.
fault-bare-place = Aber dann bleibt k{ a-symbol } für Platz { $place }.
fault-too-many-pegs = Aber dann braucht der Code { $needed } Stecker und hat nur { $pegs } Plätze.
fault-too-few-pegs = Aber dann gehen die Stecker aus: Sie füllen nur { $left } der { $pegs } Plätze.
fault-too-many-markers = Aber dann müsste Reihe { $row } mehr Stifte haben.
fault-too-few-markers = Aber dann käme Reihe { $row } nicht auf ihre Stifte.
fault-too-many-blacks = Aber dann müsste Reihe { $row } mehr { correct-color }e Stifte haben.
fault-too-few-blacks = Aber dann käme Reihe { $row } nicht auf ihre { correct-color }en Stifte.
fault-rows = Aber dann könnten die Reihen { $rows } nicht beide ihre Stifte haben.

## Puzzles

grade-name = { $grade ->
    [medium] Mittel
    [hard] Schwer
   *[easy] Leicht
}
puzzle-title = Rätsel: { $grade ->
    [medium] mittel
    [hard] schwer
   *[easy] leicht
}
puzzle-of-the-day = Rätsel des Tages
puzzle-today = Heute
puzzle-goal = Ein Code passt zu allen Reihen.
puzzle-grade = Schwierigkeit
puzzle-grade-detail = { $grade ->
    [medium] Du musst zwei Reihen zusammenbringen.
    [hard] Du musst etwas annehmen und sehen, wohin es führt.
   *[easy] Eine Reihe nach der anderen genügt.
}
puzzle-new = Neues Rätsel
puzzle-next = Nächstes
puzzle-harder = Schwerer
puzzle-making = Ein Rätsel entsteht
puzzle-warning = Damit legst du das angefangene Rätsel endgültig weg.
puzzle-unfinished = Ein Rätsel vom { $date } ist noch offen.
puzzle-finish = Zu Ende lösen
puzzle-print = Drucken
print-refused = Dieser Browser kann nicht drucken.
puzzle-give-up-consequence = Du siehst die Antwort und den Weg dorthin.
puzzle-over = { $headline }. Die Antwort ist { $answer }.
puzzle-open = Als Rätsel öffnen
puzzle-no-medium =
    mit Wertung je Platz gibt es kein mittleres Rätsel, weil der Vergleich zweier solcher Reihen
    nichts bringt
puzzle-not-found =
    in { NUMBER($tries) } Anläufen fand sich kein { grade-stem }es Rätsel; vielleicht haben diese
    Regeln keins, versuch eine andere Stufe
flaw = Das ist kein Rätsel: { $flaw }.
flaw-too-many-rows = ein Rätsel hat bis zu { $most } Reihen
flaw-no-answer = kein Code passt zu seinen Reihen
flaw-many-answers = mehr als ein Code passt zu seinen Reihen
flaw-answer-shown = eine seiner Reihen ist die Antwort
share-puzzle = Ein Code passt zu allen Reihen dieses { grade-stem }en Rätsels. Findest du ihn?
solution = Lösung
solution-step = Lösung, { $step } von { $steps }
solution-close = Lösung schließen
solution-end = { $whole ->
    [no] Für den Rest kenne ich keinen kurzen Grund. Probiert man jeden Code, bleibt nur { $answer }.
   *[yes] Jeder Platz steht fest: Die Antwort ist { $answer }.
}
worksheet-title = Arbeitsblatt { $name }
worksheet-new = Arbeitsblatt erstellen
worksheet-about = Mehrere Rätsel zum Drucken, oder als Link für eine Klasse.
worksheet-count = Wie viele Rätsel
worksheet-rising = Gemischt
worksheet-make = Erstellen
worksheet-making = Die Rätsel entstehen
worksheet-size = { $count } Rätsel
worksheet-link = Link für die Klasse, ohne Lösungen
worksheet-keep =
    Setze ein Lesezeichen, um später wieder zu drucken. Die Adresse dieser Seite zeigt die Lösungen.
worksheet-with-answers = Seiten mit den Lösungen anhängen
worksheet-pupil = Name
worksheet-answers = Lösungen
worksheet-page = Seite { $page } von { $pages }
worksheet-place = Rätsel { $number } von { $all }
worksheet-go-on = Weiter
worksheet-see-result = Zum Ergebnis
worksheet-send-result = Ergebnis senden
worksheet-tile = Rätsel { $number }: { $state ->
    [flawless] ohne Hilfe und Fehler gelöst
    [helped] gelöst
    [given-up] aufgegeben
   *[open] offen
}
report-solved = { $solved } von { $all } gelöst
report-flawless = { $count } ohne Hilfe und Fehler
share-worksheet = Mastermind, { $title }: { worksheet-size } zum Knobeln.
the-rows = { $count ->
    [one] Reihe { $rows }
   *[other] Reihen { $rows }
}
brief-step = { the-rows }: { CAPITAL($facts) }.
brief-refuted = Angenommen, { $fact }: Das geht nicht{ $count ->
    [0] {""}
   *[other] {" "}({ the-rows })
}. Also gilt: { CAPITAL($facts) }.
statistics-solved = gelöst
statistics-flawless = ohne Hilfe und Fehler
statistics-given-up = aufgegeben

## The course

course-progress = { $done } von { $all } Lektionen geschafft
course-title = Der Kurs
lesson-idea = { $lesson ->
    [repeats] Jeder Stecker des Codes bringt höchstens einen Stift. { CAPITAL(correct-color) }e gehen vor.
    [check] Tu so, als wäre dein Versuch der Code. Bekäme jede Reihe ihre Wertung?
    [build] Erst die Farben: Welche Stecker bringen die Stifte? Dann die Plätze: Welche bleiben, wo sie sind?
    [missing] Kein Stift: Nichts trifft. Kein { correct-color }er Stift: Nichts ist an seinem Platz.
    [earned] Jeder Stift kommt von einem Stecker. Schließ die anderen aus, und du weißt, von welchem.
    [explained] Weißt du, woher die Stifte einer Reihe kommen, sind ihre anderen Stecker falsch.
    [only-one] Mach Notizen. Bleibt nur eine Möglichkeit, ist sie die richtige.
    [compare] Sind zwei Reihen fast gleich, erklärt der Unterschied die anderen Stifte.
    [add] Reihen ohne gemeinsame Farbe finden verschiedene Stecker, ihre Stifte lassen sich also addieren.
    [suppose] Steckst du fest, nimm etwas an. Passt dann eine Reihe nicht mehr, war es falsch.
    [opening] Ein guter Versuch lässt wenige Codes übrig, egal wie er gewertet wird.
    [probe] Ein Versuch, der nicht gewinnen kann, macht manchmal den nächsten sicher.
    [places] { help-digits }
   *[markers] { CAPITAL(correct-color) }: richtige Farbe, richtiger Platz. { CAPITAL(misplaced-color) }: richtige Farbe, falscher Platz.
}
lesson-link = Lektion: { $lesson }
lesson-state = { $finished ->
    [yes] Fertig
   *[no] { $done } von { $all }
}
lesson-example = Beispiel
lesson-exercise = Aufgabe { $number } von { $all }
lesson-show-me = Zeig es mir
lesson-your-turn = Jetzt du
lesson-next = Weiter
lesson-answers = Antworten
lesson-done = Lektion geschafft
lesson-again = Mehr üben
lesson-next-lesson = Nächste Lektion
lesson-back = Zurück zum Spiel
lesson-codes-left = Übrige Codes
lesson-guess = Versuch: { $guess }
lesson-outcome = Ist der Code { $code }: { $clue }.
ask-score = Welche Stifte bekommt dieser Versuch?
ask-check = Zu welcher Reihe passt dieser Versuch nicht?
ask-build-colors =
    Erst die Farben. Welche Stecker, egal in welcher Folge, geben jeder Reihe so viele Stifte, wie sie hat?
ask-build-places = Jetzt die Plätze. Die Farben stimmen: Welche Reihenfolge passt zu allen Reihen?
ask-build = Welcher Versuch passt zu allen Reihen?
ask-fit = Bau einen Code, der zu allen Reihen passt.
ask-notes = Das sind deine Notizen.
ask-goal = { $goal ->
    [absent] Wähle ein{ object-ending } { symbol-object }, { that-subject } nicht im Code sein kann.
    [present] Wähle ein{ object-ending } { symbol-object }, { that-subject } im Code sein muss.
    [at] Welch{ subject-ending } { the-symbol } ist auf Platz { $place }?
   *[not-at] Wähle ein{ object-ending } { symbol-object }, { that-subject } nicht auf Platz { $place } sein kann.
}
ask-suppose =
    Eine dieser zwei Farben kann nicht im Code sein. Nimm an, sie wäre es: Bei welcher passt eine
    Reihe nicht mehr?
ask-opening =
    Welcher erste Versuch lässt selbst bei der schlechtesten Wertung die wenigsten Codes übrig?
ask-ending =
    Diese { SPELL($codes) } Codes sind übrig, und du hast zwei Versuche. Was spielst du jetzt am
    besten?
peg-earns = { $mark ->
    [correct] { $symbol } ist beide Male auf Platz { $place }: ein { correct-color }er Stift.
    [misplaced] { $symbol } ist im Code, aber nicht auf Platz { $place }: ein { misplaced-color }er Stift.
   *[absent] { $spare ->
        [yes] Für { $symbol } auf Platz { $place } hat der Code keinen Stecker mehr frei: kein Stift.
       *[no] { $symbol } ist nicht im Code: kein Stift.
    }
}
answer-verdict = { $right ->
    [yes] Richtig!
   *[no] Nicht ganz.
}
answer-no-row = Keine: Er passt
answer-fits = Damit bekäme jede Reihe ihre Wertung: Das könnte der Code sein.
answer-colors = Damit bekommt jede Reihe so viele Stifte, wie sie hat.
answer-markers = Reihe { $row } hat { so-many-markers }, mit diesen Steckern wären es { $would }.
answer-scored = { $blacks ->
    [0] Kein Stecker ist an seinem Platz,
    [one] Ein Stecker ist an seinem Platz,
   *[other] { CAPITAL(SPELL($blacks)) } Stecker sind an ihrem Platz,
} und { $whites ->
    [0] kein anderer trifft.
    [one] einer ist woanders im Code.
   *[other] { SPELL($whites) } sind woanders im Code.
}
answer-given = Das stimmt, aber das wusstest du schon. Finde eine andere.
answer-proven = Die Reihen beweisen es: { $fact }.
answer-counterexample = Der Code könnte noch dieser sein:
answer-miscount = { $blacks ->
    [yes] Die { correct-color }en Stifte stimmen. Such jetzt für jeden anderen Stecker einen eigenen Partner.
   *[no] Geh erst Platz für Platz vor: Wo sind Versuch und Code gleich?
}
answer-opening = { $best ->
    [yes] Bei jeder Wertung bleiben höchstens { NUMBER($largest) } der { NUMBER($codes) } Codes übrig.
   *[no] Bei der schlechtesten Wertung bleiben { NUMBER($largest) } der { NUMBER($codes) } Codes übrig.
}
answer-ending = { $largest ->
    [1] Jeder Code gibt ihm eine andere Wertung, dein letzter Versuch gewinnt also sicher. { $wins ->
        [yes] Und er könnte sofort gewinnen.
       *[no] { $best ->
            [yes] Dafür lohnt es sich, auf den sofortigen Sieg zu verzichten.
           *[no] Aber das schafft hier auch ein anderer, der sofort gewinnen könnte.
        }
    }
   *[other] Er könnte sofort gewinnen, aber { SPELL($largest) } Codes geben ihm dieselbe Wertung. Dann bräuchtest du Glück.
}

## Practice

level = Stufe { $number }
next-title = Als Nächstes
next-lesson = Lektion { $number }: erst ein Beispiel, dann du.
next-lesson-start = Lektion starten
next-mistakes = { $count ->
    [one] Einer deiner Fehler ist wieder da
   *[other] { $count } deiner Fehler sind wieder da
}
next-set = Zehn kurze Aufgaben
next-set-detail = Sie wachsen mit dir.
next-set-under-way = Deine Aufgaben warten
next-set-done = { $done } von { $all } erledigt.
practice-start = Üben · 5 Minuten
practice-more = Noch zehn
mistakes-searching = Deine Spiele werden durchgesehen
task-making = Aufgabe wird erstellt
task-number = Aufgabe { $number }/{ $all }
task-again = { $number } · Noch einmal
task-skip = Auslassen
task-skipped = Hier ist die Lösung.
task-fits = Das passt:
task-fits-label = Das passt: { $code }
task-kind = { $kind ->
    [score] Stifte geben
    [breaks] Versuche prüfen
    [prove] Schlüsse ziehen
    [fit] Versuche bauen
   *[solve] Rätsel lösen
}
task-advice = { $kind ->
    [score] Zähl zuerst die Stecker am richtigen Platz. Jeder andere zählt nur einmal.
    [breaks] Tu so, als wäre der Versuch der Code, und werte jede Reihe danach.
    [prove] Lies Reihe für Reihe: Welche Stecker können ihre Stifte verdient haben?
    [fit] Wähle erst die Farben, dann die Plätze, und prüfe jede Reihe.
   *[solve] Notiere, was jede Reihe ausschließt, und prüfe deine Lösung an allen Reihen.
}
set-solved = { $solved } von { $all } gelöst
set-went-well = Das lief gut
set-kept-going = Du hast bis zum Ende durchgehalten.
set-to-work-on = Daran kannst du arbeiten
set-flawless = Kein einziger Fehler. Probier schwerere Aufgaben oder ein echtes Spiel.
set-comes-back = Was nicht geklappt hat, kommt morgen wieder.
set-leave = Fertig

## The review

review-fitting = { $all ->
    [one] Dein einziger Versuch hätte der Code sein können.
   *[other] { $count } deiner { $all } Versuche { $count ->
        [one] hätte
       *[other] hätten
    } der Code sein können.
}
review-fitting-of = { $all ->
    [one] Der einzige Versuch von { $name } hätte der Code sein können.
   *[other] { $count } der { $all } Versuche von { $name } { $count ->
        [one] hätte
       *[other] hätten
    } der Code sein können.
}
takeaway-title = { $praise ->
    [yes] Gut gespielt
   *[no] Eins fürs nächste Mal
}
takeaway = { $habit ->
    [vary] Unter den passenden Codes ist einer mit mehr verschiedenen { the-symbols } besser.
    [test] Unter den passenden Codes ist einer mit neuen { the-symbols } besser.
    [probe] Sind sich die übrigen Codes sehr ähnlich, hilft es, mehrere auf einmal zu testen.
    [race] Ist der Gegner fast am Ziel, auf einen Treffer spielen.
    [corner] Der Listige gibt die ungünstigste Wertung. Gut ist ein Versuch, bei dem keine schlecht ist.
   *[check] Vor dem Spielen jeden Versuch mit allen Reihen vergleichen.
}
takeaway-praise = { $probe ->
    [yes] Jeder Versuch passte zu den Reihen davor oder sondierte gut.
   *[no] Jeder Versuch passte zu allen Reihen davor. Darauf kommt es am meisten an.
}
takeaway-gave-up = Diese Versuche waren gut. Fällt kein nächster ein, baut ihn ein Tipp.
takeaway-guess = Versuch { $number }
takeaway-retry = Versuch { $number } wiederholen
practice-this = Das üben
review-figures = Zahlen zeigen
review-balance = Können und Glück
review-against-par = Gegen Par
decider-title = Runde { $number } hat entschieden
decider-missed = { $player ->
    [no] Zu den Reihen von { $name } passte nur ein Code, gespielt wurde ein anderer.
   *[yes] Zu deinen Reihen passte nur ein Code, und du hast einen anderen gespielt.
}
decider-lead = Danach übrige Codes: du { NUMBER($own) }, { $name } { NUMBER($theirs) }. Der Vorsprung hielt bis zum Schluss.
decider-hit = Davor übrige Codes: du { NUMBER($own) }, { $name } { NUMBER($theirs) }. { $ending ->
    [drawn] Ihr habt beide getroffen.
    [lost] Nur { $name } hat getroffen.
   *[won] Nur du hast getroffen.
}
review-codes = Noch mögliche Codes
review-rating = Die Versuche werden bewertet
review-master-playing = Der Meister spielt
skill = Können
skill-score = { $skill } / 100
skill-unrated = Ein aufgegebenes Spiel bekommt keinen Wert für das Können.
luck = Glück
fortune-very-lucky = Sehr viel
fortune-lucky = Viel
fortune-average = Normal
fortune-unlucky = Wenig
fortune-very-unlucky = Sehr wenig
balance-par = perfektes Spiel
balance-cost = Züge
balance-luck = { $good ->
    [yes] Glück
   *[no] Pech
}
balance-guesses = Versuche
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = Gespielt: { $guesses }. Perfektes Spiel bräuchte noch { NUMBER($owed) }.
balance-devious = Jeder Versuch wird an der Wertung gemessen, die der Listige ihm geben muss.
balance-estimated = Diese Zahlen sind geschätzt: Das Spiel ist zu groß, um es exakt zu lösen.
chart-codes = Übrige Codes nach jedem Versuch, von { $all }. { $name }: { $own }. Meister: { $master }.
chart-start = Start
chart-you = ● { $name }
chart-master = - - Meister
turn-label = Zug { $number }
turn-happened = { $label ->
    [cracked] Geknackt
    [start] Guter Start
    [probe] Gut sondiert
    [repeats] Wie Reihe { $row }
    [broke] Gegen Reihe { $row }
    [slow] Zu langsam
   *[fits] Passt
}
turn-chances = Chance auf den Sieg { in-guesses }: { if-about }{ $own }{ $lost ->
    [yes] ; mit dem besten Versuch { $best }.
   *[no] . Kein Versuch hat mehr.
}
turn-odds = Chance im Duell, ein Unentschieden zählt halb: { if-about }{ $own }{ $lost ->
    [yes] ; mit dem besten Versuch { $best }.
   *[no] . Kein Versuch hat mehr.
}
turn-show-better = Besseren Versuch zeigen
turn-better = Besser
turn-better-label = Besserer Versuch: { $guess }
turn-left = { NUMBER($before) } → { NUMBER($after) } übrig
turn-classes-label = { $whose }: Die Wertungen lassen Gruppen von { $sizes } Codes übrig.
turn-classes-help =
    Jeder Block steht für die Codes mit derselben Wertung. Kleinere Blöcke sind besser.
turn-best = Bester{ if-probe }
turn-best-label = Bester Versuch: { $guess }
verdict-name = { $verdict ->
    [good] Gut
    [inaccuracy] Ungenau
    [mistake] Fehler
    [blunder] Patzer
   *[best] Optimal
}
if-estimated = { $exact ->
    [no] {" "}(geschätzt)
   *[yes] {""}
}
if-probe = { $probe ->
    [yes] {" "}(sondiert)
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = Optimal für die restlichen Versuche: kostet { NUMBER($cost) } Versuche{ if-estimated }
grade-in-race = Im Duell: { $verdict }{ if-estimated }
grade-cost-alone = ohne Gegner kostet er { NUMBER($cost) } Versuche
grade = { $verdict }: kostet { NUMBER($cost) } Versuche{ if-estimated }
retry-turn = Zug wiederholen
retry-title = Zug { $number } noch einmal
retry-detail = Übung: Jeder Versuch wird bewertet.
retry-back = Zur Analyse
retry-again = Noch einmal
retry-rating = Dein Versuch wird bewertet
retry-rated = { $grade }. { $remark }

## The review's remarks

if-about = { $exact ->
    [no] etwa{" "}
   *[yes] {""}
}
remark-cracked = { $only ->
    [yes] Nur ein Code passte, und das war er.
   *[no] Er passte zu allen Reihen und war der Code.
}
remark-sound-opening = Eine gute Eröffnung.
remark-fits = Das hätte der Code sein können.
remark-good-probe = Er passte nicht zu Reihe { $row }, sondierte aber gut.
remark-found-secret = Danach passte nur noch der Code.
remark-found = Er zeigte: { $fact }.
remark-found-less = Seine Wertung schloss Codes aus, die bis dahin passten.
remark-few-symbols = Er hat nur { $own ->
    [one] ein{ object-ending } { symbol-object }
   *[other] { SPELL($own) } verschiedene { the-symbols }
}. Ein besserer hat { SPELL($better) } und findet mehr heraus.
remark-few-untested = Er passte, probierte aber { $own ->
    [0] kein{ object-ending } neu{ object-ending } { symbol-object }
    [one] nur ein{ object-ending } neu{ object-ending } { symbol-object }
   *[other] nur { SPELL($own) } neue { the-symbols }
}. Ein besserer probiert { $better ->
    [one] ein{ object-ending }
   *[other] { SPELL($better) }
}.
remark-needed-probe =
    Er passte, doch hier ist Sondieren schneller: Das kann nicht der Code sein, trennt aber die übrigen.
remark-outdone = Er passte. Ein anderer passender Code hätte die übrigen schneller getrennt.
remark-no-time = Ohne Gegner wäre das gut sondiert. Aber deiner hatte noch { so-many-codes }, da hatte ein passender Versuch die bessere Chance.
remark-let-it-dodge = Danach braucht der kürzeste gefundene Weg noch { $own } Versuche. Nach einem besseren Versuch sind es { $better }.
remark-repeats-row = Das wiederholt Reihe { $row } und konnte nichts Neues zeigen.

## Statistics

statistics-detail = Übungs-, Schummel- und wiederholte Spiele zählen nicht.
statistics-loading = Deine Spiele werden gelesen
statistics-empty = Beende ein Spiel, dann erscheint es hier.
statistics-category = Welche Spiele
statistics-played = gespielt
statistics-won = gewonnen
statistics-streak = Serie
statistics-best-streak = beste Serie
with-hints = mit Tipps
statistics-duels = Gegen { $name }: { ladder-record }
statistics-guesses = Benötigte Versuche
trend-title = Dein Fortschritt
trend-too-few = Dafür sind es noch zu wenige Spiele. Spiel noch { $games } zu Ende.
trend-weeks =
    In den letzten 7 Tagen hast du { NUMBER($last) } Versuche pro Spiel gebraucht, in der Woche davor { NUMBER($before) }.
trend-ends =
    Deine letzten { NUMBER($games) } Spiele dauerten im Schnitt { NUMBER($last) } Versuche, deine ersten { NUMBER($first) }.
trend-guesses = Versuche pro Spiel: weniger ist besser
trend-sound = Gute Versuche: Sie passten oder sondierten gut
trend-any-fit = Irgendein passender Code: { NUMBER($average) }
trend-par = Perfektes Spiel: { NUMBER($par) }{ if-estimated }
trend-always-sound = Passende Codes und perfektes Spiel: 100 %
chart-trend = Von deinen ersten bis zu deinen letzten Spielen: { $values }
ability-title = Deine Stufe
ability-strongest = Am stärksten
ability-weakest = Am schwächsten
ability-too-few = Noch zu wenige Aufgaben, um deine Stärken und Schwächen zu kennen.
statistics-rating = Deine letzten Spiele werden bewertet
statistics-missed-title = Was du üben kannst
statistics-missed = { $times ->
    [one] Ein schwacher Versuch in deinen letzten Spielen hat
   *[other] { $times } schwache Versuche in deinen letzten Spielen haben
} das übersehen. { $technique ->
    [read-marks] Lies die Zeichen: Richtiges behalten, Verrutschtes versetzen, Fehlendes weglassen.
    [no-markers] Kein Stift: Kein Stecker der Reihe ist im Code, lass also alle weg.
    [one-color] Eine einfarbige Reihe: Ihre Stifte zählen diese Farbe.
    [no-blacks] Kein { correct-color }er Stift: Kein Stecker der Reihe darf an seinem Platz bleiben.
    [blacks-left] { CAPITAL(correct-color) }e Stifte: Können gerade genug Stecker am Platz sein, sind sie es alle.
    [blacks-taken] { CAPITAL(correct-color) }e Stifte: Erklären sichere Stecker sie, müssen die übrigen weichen.
    [markers-need] Erkläre die Stifte: Sind manche Stecker ausgeschlossen, stammen sie von den anderen.
    [markers-taken] Erkläre die Stifte: Eine Reihe trifft nicht mehr Stecker, als sie Stifte hat.
    [no-white-left] Kein { misplaced-color }er Stift: Ein Stecker der Reihe ist am richtigen Platz oder trifft nicht.
    [all-found] Eine Reihe, die jeden Stecker findet, lässt keinen Raum für andere.
    [leftover] Was eine Reihe nicht findet, muss etwas anderes sein.
    [compare] Vergleiche zwei Reihen: Wo sie sich unterscheiden, kam oder ging ein { correct-color }er Stift.
    [compare-colors] Vergleiche zwei Reihen: Die geänderten Stecker erklären die geänderten Stifte.
    [add] Addiere zwei Reihen: Zusammen finden sie vielleicht jeden Stecker.
    [add-leftover] Addiere zwei Reihen: Was keine findet, muss etwas anderes sein.
    [add-places] Addiere zwei Reihen: Jeder Platz bringt nur begrenzt viele { correct-color }e Stifte.
   *[other] Nur eins bleibt übrig: Prüfe, was auf jedem Platz noch möglich ist.
}
statistics-past = Frühere Spiele
unfinished-title = Angefangene Spiele
chart-guesses = Geknackt: { $bars }
chart-bar = { $games ->
    [one] { $games } Spiel
   *[other] { NUMBER($games) } Spiele
} { in-guesses }.
chart-average = Dein Schnitt: { NUMBER($average) }.
chart-par = Perfektes Spiel, die gestrichelte Linie, braucht im Schnitt { NUMBER($par) }.

## Stored data

backup-title = Deine Daten
backup-detail =
    Sie liegen nur in diesem Browser. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät
    zu bringen.
export = Exportieren
export-done = Exportiert. Die Datei liegt bei deinen Downloads.
export-refused = Dieser Browser wollte die Datei nicht speichern.
import = Importieren
import-done = { $games ->
    [one] { $games } neues Spiel
   *[other] { NUMBER($games) } neue Spiele
} importiert.
import-known = { $games ->
    [one] { $games } Spiel war schon da.
   *[other] { NUMBER($games) } Spiele waren schon da.
}
import-timely = Am eigenen Tag gespielte Tagescodes ersetzen die hier nachgeholten: { NUMBER($games) }.
import-other-results =
    Ausgelassen, um deine eigenen zu behalten: andere Ergebnisse von Spielen, die auf beiden Geräten gespielt wurden ({ NUMBER($games) }).
import-added = Außerdem hinzugefügt: { $items }.
import-left-out = Ausgelassen, um deine eigenen zu behalten: { $items }.
import-ended = Beendet, wie auf dem anderen Gerät: { $items }.
import-item-game = { $mode ->
    [daily] der angefangene Tagescode
    [duel] das laufende Duell
    [challenge] eine laufende Herausforderung
    [puzzle] ein angefangenes Rätsel
    [match] eine Runde einer Partie
   *[play] das laufende Spiel
}
import-item-pad = die Reihen des Lösers
import-item-settings = die Einstellungen
import-item-course = die geschafften Lektionen
import-item-practice = deine bisherigen Übungen
import-item-set = die laufenden Aufgaben
import-item-matches = Partien
import-item-sent = verschickte Links
import-item-replies = Antworten von Freunden
import-item-score = ein zu schlagendes Ergebnis
import-reading = Die Datei wird gelesen
import-saving = Die Spiele werden gespeichert
export-writing = Die Datei wird geschrieben
keep-why = Auf dem Home-Bildschirm behält das Spiel alles für immer. Das geht in drei Schritten.
keep-copy = Meine Spiele kopieren
keep-copied = Kopiert.
keep-not-copied =
    Dieser Browser hat sie nicht kopiert. Exportiere sie hier in der Statistik und importiere sie dort.
keep-step-add =
    Tipp im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“. Am Mac heißt es „Zum Dock hinzufügen“.
keep-step-paste = Öffne das Spiel dort und tipp auf „{ $action }“.
keep-paste = Oder füg sie hier ein. Kopier sie vorher in Safari, in der Statistik.
keep-decline = Nicht mehr fragen
paste-link-clipboard = Kopiertes einfügen
paste-link-label = Oder füg den Link hier ein, oder die ganze Nachricht.
paste-link-open = Öffnen
paste-link-none = Darin steckt kein Link dieses Spiels.
paste-link-refused = Dieser Browser hat nichts eingefügt. Nimm das Feld.
import-failed = Nichts wurde importiert: { $reason }.
file-unreadable = die Datei ließ sich nicht lesen
file-no-room = der Speicher dieses Browsers ist gesperrt oder zu voll
file-too-large = die Datei ist größer als { $megabytes } MB
file-empty = die Datei ist leer
file-cut = die Datei ist beschädigt: Sie ist abgeschnitten
file-syntax = die Datei ist beschädigt: Zeile { $line } ist kein gültiges JSON
file-foreign = die Datei ist kein Mastermind-Export
file-newer = die Datei stammt aus einer neueren Version des Spiels; lade neu
file-damaged = die Datei ist beschädigt: Ihr Eintrag { $entry } ist nicht lesbar
erase = Löschen
erase-title = Alle Daten löschen?
erase-consequence =
    Das löscht alle Spiele, Statistiken und Einstellungen von Mastermind in diesem Browser. Es lässt
    sich nicht rückgängig machen.
erase-everything = Alles löschen

## The terminal

cli-error = Fehler: { $reason }
cli-bad-secret = Geheimcode { $text }: { $error }
cli-bad-guess = Versuch { $text }: { $error }
cli-bad-row = Reihe { $number }, { $text }: { $error }
cli-play-only = --cheat und --secret gibt es nur bei play und duel
cli-search-only-master =
    --search findet die optimale Strategie und nimmt daher keine andere --strategy
cli-guess-after-win = Versuch { $number } ist der Geheimcode, danach kann keiner mehr kommen
cli-no-fit = kein Code passt. { $conflict }
cli-overfull = kein Code passt. Reihe { $number } hat mehr Stifte als Stecker.
cli-corrections = { $count ->
    [0] Keine Änderung einer einzelnen Wertung behebt das.
   *[other] Jede dieser Korrekturen ergäbe Sinn:
}
cli-correction = Reihe { $number } als { $row }, { so-many-codes } übrig
cli-intro = Mastermind, { $title }: { $summary }
cli-symbols = { palette }: { $symbols }
cli-clues = Wertung: { $kind ->
    [places] je Platz c für richtig, m für woanders, - für nicht dabei
    [correct] c für jeden Stecker am richtigen Platz, - für keinen; die übrigen werden nicht verraten
   *[counts] c für jeden richtigen Stecker, m für jeden am falschen Platz, - für keins von beiden
}
cli-commands = Gib einen Versuch ein, oder tipp, hilfe oder ende.
cli-words = { $command ->
    [hint] tipp
    [help] hilfe
    [quit] ende
    [review] analyse
    [yes] j ja
   *[no] n nein
}
cli-help =
    Gib { $pegs } Stecker ein, etwa { $example }, und drücke Enter. tipp gibt einen Tipp, und bei
    jeder Nachfrage mehr. ende beendet das Spiel.
cli-best-guess = Versuch { $guess }. { $reason }
cli-built = Versuch: { $guess }
cli-takeaway = { takeaway-title }: { $takeaway }{ $praise ->
    [yes] {""}
   *[no] {" "}Siehe Versuch { $number }.
}
cli-better = Besser: { $guess }.
cli-figures = Die Zahlen:
cli-skill = Können: { $skill } von 100
cli-review-offer = Gib analyse ein, um zu sehen, was jeder Versuch wert war.
cli-puzzle = { puzzle-title } · { $summary }
cli-puzzle-link = Im Browser: { $link }
cli-puzzle-solution = Der Lösungsweg: { $command }
cli-bad-file = { $file }: { $error }
cli-not-text = die Eingabe ist kein Text in UTF-8 oder UTF-16
cli-task = { $kind }, Wertung { $rating }: { $summary }
cli-task-answers = Lösung: { $answers }{ $more ->
    [0] {""}
   *[other] , und { NUMBER($more) } weitere
}
cli-no-task = keine solche Aufgabe gefunden; diese Regeln haben vielleicht keine, probier eine andere Art
cli-too-many-rows = es gehen bis zu { $most } Reihen, und das sind { NUMBER($rows) }
cli-past-limit = Kein Versuch ist übrig: Die Grenze ist { $guesses }. Dieser Rat gilt ohne Grenze.
cli-own-code = Gib deinen Code ein, den { $name } knacken soll:
cli-rival-rows = die Gegenseite zieht zuerst und hat daher eine Reihe mehr: Die Zahl ihrer Reihen muss { $wanted } sein, nicht { $given }
cli-duel-over = das Duell war nach Runde { $number } zu Ende
cli-cheat = Schummelmodus. Geheimcode: { $code }
cli-prompt = Versuch { $number } von { $limit }:
cli-refused = Das kostet keinen Versuch: { $reason }.
cli-won = Geknackt { in-guesses }.
cli-lost = Verloren: Es ist kein Versuch mehr übrig.
cli-again = Noch einmal? (j/n)
cli-yes-or-no = Bitte antworte mit j, n oder analyse.
cli-progress = { NUMBER($done) } von { NUMBER($codes) } Codes, noch etwa { $left }
cli-proof-preparing = Jeder Code wird gegen jeden Versuch gewertet
cli-proof-progress = Eröffnung { $number } von { $openings } braucht mindestens { NUMBER($opening) }. Das Optimum ist { $bounded ->
    [yes] { NUMBER($lower) } bis { NUMBER($upper) }
   *[no] mindestens { NUMBER($lower) }
}. { NUMBER($sets) } Mengen bekannt
cli-proof-saved = Unterbrochen. Derselbe Befehl macht bei { $file } weiter.
cli-no-strategy = Keine Strategie findet jeden Code { in-guesses }.
cli-bad-checkpoint = Zwischenstand { $file }: { $error }
checkpoint-foreign = diese Datei ist kein Zwischenstand und bleibt, wie sie ist
checkpoint-damaged = er ist beschädigt; lösche ihn, um neu zu beginnen
checkpoint-other-proof = er gehört zu anderen Regeln oder einem anderen --worst
cli-program = Dein Programm
cli-program-failed = { $reason }. Der Geheimcode war { $secret }{ $count ->
    [0] , und es gab noch keine Reihe
   *[other] , und die Reihen waren { $rows }
}
cli-program-not-started = das Programm ließ sich nicht starten: { $error }
cli-program-stopped = das Programm hat aufgehört
cli-program-silent =
    das Programm schwieg { $seconds } Sekunden; vielleicht muss es seinen Ausgabepuffer leeren
cli-program-no-line-end =
    das Programm begann eine Zeile und beendete sie nicht in { $seconds } Sekunden; auf einen Versuch muss ein Zeilenumbruch folgen
cli-program-no-code = das Programm schickte { $line }, und das ist kein Code: { $error }
cli-program-endless = das Programm machte in einem Spiel { NUMBER($guesses) } Versuche ohne Sieg
cli-optimum = Das Optimum ist { $optimum }{ $excess ->
    [0] {" "}und wird hier erreicht.
   *[other] : Hier sind es { $excess } mehr.
}
cli-leaks = Wo es am meisten verliert:
cli-leak = { $depth ->
    [0] Zu Beginn
   *[other] Nach { $rows }
} ({ so-many-codes }) spielt es { $guess }; { $better } würde { if-about }{ NUMBER($loss) } sparen.
cli-evaluation = { $who }, { $title }: { $codes } Codes
cli-proven = Nachweislich optimales Spiel
cli-totals = Summe { $total }, Schnitt { NUMBER($average) }, höchstens { $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no] : kostet { NUMBER($cost) } Versuche
}, am besten { $best }{ if-probe }{ if-estimated }
cli-balance = Versuche { $guesses }{ $finished ->
    [no] {" "}+ noch nötig { NUMBER($owed) }
   *[yes] {""}
} = perfektes Spiel { NUMBER($par) } + deine Züge { NUMBER($cost) } { $lucky ->
    [no] + Pech
   *[yes] - Glück
} { NUMBER($luck) }{ if-estimated }
