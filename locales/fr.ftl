### French. Written by a language model, and not yet checked by a native speaker.
### en.ftl explains the format. Pegs are pions, and markers fiches. Spaces before : ; ? ! do not break.

## Numbers, dates and lists

language-name = Français
number-thousands = {"\u202F"}
number-point = ,
number = { NUMBER($number) }
number-spelled = { $number ->
    [0] zéro
    [1] un
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[10] dix
}
percent = { $percent } %
percent-tiny = moins de 1 %
percent-nearly-all = plus de 99 %
list-item = { $item }
list-series = { $first }, { $second }
list-and = { $first } et { $second }
list-or = { $first } ou { $second }
list-nor = { $first } ni { $second }
list-numbers = { $first } et { $second }
list-statements = { $last ->
    [yes] { $first }, et { $second }
   *[no] { $first }, { $second }
}
list-clauses = { $first } ; { $last ->
    [yes] et { $second }
   *[no] { $second }
}
list-labels = { $first } · { $second }
list-sentences = { $first } { $second }
quoted = « { $text }{ $cut ->
    [yes] …
   *[no] {""}
} »
error-alone = { CAPITAL($error) }.
correct-color = { $box ->
   *[black-white] noire
    [red-white] rouge
    [white-black] blanche
    [white-red] blanche
}
misplaced-color = { $box ->
   *[black-white] blanche
    [white-black] noire
    [white-red] rouge
}

## Phrases that several messages share. They read the variables of the message that uses them.

a-symbol = { $alphabet ->
    [digits] un chiffre
    [letters] une lettre
   *[colors] une couleur
}
right-symbol = { $alphabet ->
    [digits] bon chiffre
    [letters] bonne lettre
   *[colors] bonne couleur
}
none-of-them = { $alphabet ->
    [digits] aucun
    [letters] aucune
   *[colors] aucune
}
with-article = { $symbol ->
    [orange] l’orange
   *[other] le { $symbol }
}
in-places = en { $count ->
    [one] position
   *[other] positions
} { $places }
color-many = { $color ->
    [orange] orange
    [sky] bleu ciel
    [lilac] lilas
    [gray] gris
   *[other] { $symbol }s
}
the-symbols = { $alphabet ->
    [digits] chiffres
    [letters] lettres
   *[colors] couleurs
}
the-places = { $count ->
    [one] la position { $places }
   *[other] les positions { $places }
}
so-many-guesses = { $guesses ->
    [one] { $guesses } essai
   *[other] { NUMBER($guesses) } essais
}
so-many-codes = { $count ->
    [one] { $count } code
   *[other] { NUMBER($count) } codes
}

## Rules, codes and clues

preset-name = { $preset ->
    [classic] Classique
    [easy] Facile
    [super] Super
    [bulls] Taureaux et Vaches
    [digits] Chiffres
    [lock] Cadenas
   *[custom] Sur mesure
}
summary-pegs = { $pegs } pions
summary-symbols = { $count } { the-symbols }
summary-own-symbols = { $count } { the-symbols } ({ $letters })
summary-correct = bien placés seulement
summary-guesses = { so-many-guesses }
summary-no-repeats = sans doublon
summary-repeats = doublons permis
summary-places = une marque par pion
label-hard = strict
label-devious = rusé
strategy-name = { $strategy ->
    [novice] Novice
    [tracker] Limier
    [knuth] Knuth
    [parts] Plus de parts
    [expected] Taille moyenne
    [entropy] Entropie
    [devious] Rusé
   *[master] Maître
}
color-name = { $color ->
    [white] blanc
    [green] vert
    [yellow] jaune
    [orange] orange
    [red] rouge
    [purple] violet
    [sky] ciel
    [lilac] lilas
    [black] noir
    [brown] brun
    [pink] rose
    [gray] gris
    [empty] vide
   *[blue] bleu
}
color-signs = B A V J O R I E L N U S G X
color-keys = b a v j o r i e l n u s g x
color-aliases =
    marron=brown noire=black noirs=black noires=black blanche=white blancs=white blanches=white
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] trou
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] bien placé
    [misplaced] mal placé
   *[absent] absent
}
clue-counts = { clue-correct }, { $misplaced } mal { $misplaced ->
    [one] placé
   *[other] placés
}
clue-correct = { $correct } bien { $correct ->
    [one] placé
   *[other] placés
}
clue-peg = { $symbol } { $mark }
row-spoken = { $kind ->
    [places] { $clue }.
   *[counts] { $guess }. { $clue }.
}

## Clues as people post them

posted-number = { $number ->
    [0] zéro, aucun*, rien, pas un, pas un seul
    [1] un, une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
   *[8] huit
}
posted-words = { $kind ->
    [all] tout, tous, toutes
    [right] correct*, bon, bons, bonne, bonnes, bien, juste*, exact*, sa, son, leur, leurs, présent*,
        valide*, dans le code, partie
    [wrong] incorrect*, mal, mauvais*, faux, fausse*, erroné*, absent*
    [not] pas, non
    [symbol] chiffre*, nombre*, numéro*, couleur*, lettre*, pion*, fiche*
    [place] plac*, position*, endroit*, emplacement*, ordre
    [in-place] en place, à sa place, à leur place
    [misplaced] ailleurs, déplacé*
    [hit] taureau*
    [blow] vache*
    [black] noir*
    [white] blanc*
    [red] rouge*
    [among] dont, d'entre eux, parmi eux
    [other] autre
    [rest] autres, reste, restant*
    [and] et, avec
    [but] mais, cependant
   *[filler] est, sont, n, ne, le, la, les, l, à, au, aux, de, des, du, d, en, il, ils, elle, elles, y,
        a, se, trouve*, ces, qui, seul*, aussi, ici, exactement, du tout, les deux, tous les deux, tous
        deux, à une, à un, dans, dans une, fait, font, code, combinaison, ligne, cette, ce, c, déjà,
        également, uniquement
}

## Errors in what was typed or linked

code-unknown-symbol = { $text } n’est pas { a-symbol } de ce jeu ; utilise { $letters }
code-unknown-in-word = dans { $word }, { $error }
code-length = un code a { $expected } pions, et celui-ci en a { $found }
code-repeated = { with-article } est en double, et ce jeu est sans doublon
option-number = { $name } doit aller de { $least } à { $most }, pas { $value }
option-keyword = { $name } doit valoir { $allowed }, pas { $value }
option-too-few-symbols =
    sans doublon, { $pegs } pions demandent au moins { $pegs } { the-symbols }, pas { $colors }
symbols-unknown =
    symbols attend des couleurs, des chiffres ou des lettres, et { $word } n’est rien de cela ; utilise des chiffres, A à J, des noms de couleurs ou b w g y o r p s l k n i a e
symbols-count = symbols doit nommer de 2 à 10 couleurs, chiffres ou lettres, et { $value } en nomme { $count }
symbols-mixed = symbols ne mêle pas les chiffres aux couleurs ou aux lettres, et { $value } a les deux
symbols-like-colors = les lettres { $value } désignent aussi des couleurs ; ajoute C, D, F, H ou J
symbols-repeated = symbols n’admet pas de doublon, et { $value } a deux fois { with-article }
symbols-disagree = colors vaut { $colors }, mais symbols en nomme { $symbols } ; retire colors
too-large =
    l’ordinateur traite jusqu’à { NUMBER($most) } codes, et ces règles en ont { NUMBER($codes) }
too-large-to-weigh =
    cette stratégie compare chaque code à tous les autres et traite donc jusqu’à { NUMBER($most) }
    codes ; ces règles en ont { NUMBER($codes) }
link-bad-option = Une partie de ce lien a été ignorée : { $error }.
link-bad-secret =
    Une partie de ce lien a été ignorée : le secret { $text } n’est pas un code : { $error }.
screen-unknown = Il n’y a pas d’écran nommé { $name }.

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = Jouer
screen-daily = Jour
screen-puzzles = Énigmes
screen-worksheet = Fiche d’exercices
screen-learn = Cours
screen-practice = S’entraîner
screen-duel = Duel
screen-match = Match
screen-friends = Amis
screen-solver = Solveur
screen-statistics = Statistiques
screen-set = Créer un code
screen-challenge = Défi
lesson-name = { $lesson ->
    [repeats] Couleurs en double
    [check] Vérifie ton essai
    [build] Bâtis un essai
    [missing] Fiches manquantes
    [earned] D’où viennent les fiches ?
    [explained] Fiches expliquées
    [only-one] Le seul qui reste
    [compare] Comparer deux lignes
    [add] Additionner deux lignes
    [suppose] Faire une hypothèse
    [opening] Le premier essai
    [probe] Un essai qui ne peut pas gagner
    [places] Une marque par position
   *[markers] Lire les fiches
}
menu = Menu
settings = Réglages
way-duel = Défie l’ordinateur
way-solver = Il trouve ton code
back = Retour
back-to = Retour à « { $screen } »
cancel = Annuler
close = Fermer
retry = Réessayer
undo = Annuler
show-more = Voir plus
start-over = Recommencer
thinking = Réflexion
worker-failed =
    Le cerveau de l’ordinateur n’a pas pu être chargé. Vérifie ta connexion et réessaie, ou
    recharge.
part-loading = Chargement
part-failed =
    Cette partie du jeu n’a pas pu être chargée. Vérifie ta connexion et réessaie, ou recharge.
update-ready = Une nouvelle version est prête. Ta partie sera conservée.
crashed =
    Un problème est survenu et le jeu a dû s’arrêter. Recharge pour reprendre à ton dernier coup.
reload = Recharger
trouble-cannot-save =
    Le jeu ne peut pas enregistrer : le stockage de ce navigateur est bloqué ou plein. Tu peux
    continuer, mais le nouveau sera perdu si tu pars ou recharges. Tu peux l’exporter dans
    Statistiques.
trouble-damaged = Une sauvegarde était abîmée. Elle a été mise de côté, pas effacée.
trouble-newer =
    Une sauvegarde vient d’une version plus récente du jeu. Elle a été mise de côté, pas effacée.
keep-offer = { $app ->
    [yes] Déjà joué dans Safari ?
   *[no] Safari efface tes parties après une semaine d’absence.
}
keep-action = { $app ->
    [yes] Récupérer tes parties
   *[no] Les garder
}
keep-title = Garder tes parties
paste-link = Coller un lien

## What leads to the settings and the rules

language-failed = Cette langue n’a pas pu être chargée. Vérifie ta connexion et recharge.
rules = Règles
change = Changer
start = Commencer
rules-too-large-for-devious = Le mode rusé est impossible : { $error }.
rules-warning-game = Commencer abandonne la partie en cours.

## The legend

help-title = Comment jouer
secret = Code
guess = Essai
legend-marker = { $mark ->
    [correct] { CAPITAL(correct-color) } : { right-symbol }, bonne place
   *[misplaced] { CAPITAL(misplaced-color) } : { right-symbol }, mauvaise place
}
legend-place = { $mark ->
    [correct] { CAPITAL(right-symbol) }, bonne place
    [misplaced] { CAPITAL(right-symbol) }, mauvaise place
   *[absent] Absent
}

## The board

guesses = Essais
guesses-of = Essais de { $name }
guess-spoken = Essai { $number } : { $row }
guess-of-spoken = Essai { $number } de { $name } : { $row }
recite = Lire toutes les lignes
recital-empty = Aucun essai pour l’instant.
secret-spoken = Code secret : { $code }
secret-hidden = Le code est caché
your-code = Ton code
your-code-spoken = Ton code : { $code }
row-label = Ligne { $number }
copy-row = Copier la ligne { $number }
edit-row-label = Modifier la ligne { $number }
codes-left-label = Il reste { so-many-codes }
tally = { $duel ->
    [yes] Toi · { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = exercice
palette = { CAPITAL(the-symbols) }
palette-key = { CAPITAL($symbol) }
check = Valider
hint = Indice
hint-too-large = Pas d’indices ici : { $error }.
delete = Effacer
random = Hasard
fill = Remplir la ligne
hold = Garder ce pion
place-empty = Position { $place } : libre
place-filled = Position { $place } : { $color ->
    [empty] un trou laissé vide
   *[other] { $symbol }
}{ $held ->
    [yes] , gardé
   *[no] {""}
}
edit-row = Ta ligne : { $pegs }.
edit-row-full = La ligne est pleine. Valide-la, ou choisis une position à changer.
edit-row-empty = La ligne est vide.
edit-nothing-to-hold = Pose d’abord un pion, puis garde-le.
edit-nothing-to-fill-with = Pose d’abord un pion, puis remplis la ligne avec.
edit-clue = Réponse : { $clue }.
edit-fill-first = remplis d’abord { the-places }
guess-round-over = la manche est finie
guess-hard-mode = mode strict : cet essai contredit la ligne { $row }
check-rivals-turn = attends d’abord l’essai de l’ordinateur
check-wrong-answer = cette solution contredit la ligne { $row }
dodging = L’ordinateur esquive

## The fit check

fit-check = Contrôle
fit-row-spoken = { $fits ->
    [yes] Compatible.
   *[no] Incompatible.
}
fit-badge = { $fits ->
    [yes] Pourquoi la ligne { $row } convient
   *[no] Pourquoi la ligne { $row } ne convient pas
}
fit-breaks = { $count ->
    [0] Compatible avec toutes les lignes.
    [one] Contredit la ligne { $rows }.
   *[other] Contredit les lignes { $rows }.
}
fit-repeats = C’est le même essai qu’à la ligne { $row } : il aura la même réponse.
fit-holds = { $whole ->
    [yes] Si c’était le code, la ligne { $row } aurait eu exactement sa réponse.
   *[no] Pour l’instant, la ligne { $row } peut encore avoir sa réponse.
}
fit-supposing = { $case ->
    [open] Quoi que tu ajoutes, la ligne { $row } n’aura pas sa réponse. Au mieux, elle aurait
    [past] Si cela avait été le code, la ligne { $row } aurait eu
   *[whole] Si c’était le code, la ligne { $row } aurait eu
}
fit-markers = { fit-supposing } { $would }. Elle a eu { $got }.
fit-mark-name = { $mark ->
    [correct] bien placé
    [misplaced] mal placé
   *[absent] absent
}
fit-mark = { fit-supposing } « { $would } » en position { $place } ({ $symbol }). Elle a eu « { $got } ».
clue-no-markers = zéro fiche
so-many-blacks = { $blacks ->
    [one] une fiche { correct-color }
   *[other] { SPELL($blacks) } fiches { correct-color }s
}
clue-blacks = { so-many-blacks }
clue-whites = { $whites ->
    [one] une fiche { misplaced-color }
   *[other] { SPELL($whites) } fiches { misplaced-color }s
}
clue-both = { clue-blacks } et { clue-whites }
fit-insist = Pour le jouer quand même, valide encore une fois.

## Notes

notes = Notes
notes-title = Tes notes
notes-count = Nombre
notes-help =
    Touche une fois pour exclure, deux fois pour confirmer. Touche un pion pour l’exclure partout.
hint-noted = Ajouté à tes notes.
note-everywhere = { CAPITAL($symbol) }, toutes les positions : { $out ->
    [yes] exclu
   *[no] possible
}
note-blank = { CAPITAL($symbol) }, position { $place } : sans note
note-ruled-out = { CAPITAL($symbol) }, position { $place } : exclu
note-certain = { CAPITAL($symbol) }, position { $place } : sûr
note-amount = { CAPITAL($symbol) }, nombre : { $amount }
note-no-amount = { CAPITAL($symbol) }, nombre : sans note
undo-tooltip = Annuler le dernier pion, la dernière note ou marque (U)
undone-row = La ligne est comme avant.
undone-note = Les notes sont comme avant.
undone-mark = La dernière marque est annulée.
undone-nothing = Il n’y a rien à annuler.
notes-marking = Touche un pion joué pour le barrer ou l’entourer.
peg-mark = Ligne { $row }, position { $place } : { $symbol }{ $mark ->
    [crossed] , barré
    [circled] , entouré
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
    [challenge] Défi
    [duel] Duel
    [match] Match
   *[daily] Code du jour
}
new-game = Nouvelle partie
new-game-title = Commencer une nouvelle partie ?
new-game-consequence = Tu abandonnes la partie en cours.
new-game-spoken = Nouvelle partie.
new-game-resumed = Voici ta partie inachevée avec ces règles.
own-game-waiting = Ta propre partie t’attend.
own-game-return = La reprendre
change-rules = Changer les règles
give-up = Abandonner
give-up-title = Abandonner ?
give-up-consequence = Tu verras le code, et la partie sera perdue.
play-again = Rejouer
review = Analyse
cheat-mode = { $devious ->
    [yes] Mode triche : un code qui convient ; il peut changer
   *[no] Mode triche
}
cheat-ignored = Le mode triche ne s’applique pas ici
cheat-turn-off = Désactiver
game-over = { $headline }. Le code était { $secret }.
headline-won = Gagné en { so-many-guesses }
headline-both-cracked = Égalité : { so-many-guesses } chacun
headline-neither-cracked = Égalité : personne n’a trouvé
headline-beaten = Perdu : { $name } a trouvé en { so-many-guesses }
headline-out-of-guesses = Perdu : plus d’essais
headline-gave-up = Tu as abandonné
headline-solved = Résolu
streak-heading = { NUMBER($days) } jours de suite !
footnote-beat = Tu as battu son score de { $theirs }.
footnote-tied = Vous êtes à égalité.
footnote-they-took = Son score était de { $theirs }.
footnote-they-failed = Ton adversaire n’a pas trouvé.
footnote-late = Joué en retard, donc hors série.
footnote-unfixed = Le code affiché respecte toutes les lignes.
footnote-hinted = Avec indices.
footnote-practice = Partie d’entraînement, non comptée.

## Sharing

challenge = Défier
score = { $guesses ->
    [0] non trouvé
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] , avec indices
   *[no] {""}
}
share = Partager
share-title = Copie ceci pour le partager
share-text-label = Texte à partager
share-rather-copy = Tu préfères le coller toi-même ?
share-copy = Copier
share-copied = Copié. Colle-le où tu veux.
share-result = Mastermind, { $title } : { $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit }, { $hinted ->
    [yes] avec indices
   *[no] sans indice
}{ $practice ->
    [yes] , entraînement
   *[no] {""}
}
share-beat-me =
    J’ai trouvé ce code de Mastermind en { so-many-guesses }{ if-hinted }. Feras-tu mieux ?
share-beat-my-loss = Je n’ai pas trouvé ce code de Mastermind. Et toi ?
share-crack-this = Trouveras-tu ce code de Mastermind ?

## A first game

caption-start = Devine le code caché. Touche { SPELL($pegs) } { the-symbols }, puis Valider.
caption-repeats = { $repeats ->
    [yes] Les { the-symbols } peuvent se répéter.
   *[no] Les { the-symbols } ne se répètent pas.
}
caption-none = { $kind ->
    [correct] Pas de fiche : aucun de ces pions n’est bien placé.
   *[counts] Pas de fiche : { none-of-them } de ces { the-symbols } n’est dans le code.
}
caption-correct = { $count ->
    [one] Un pion est bon et bien placé. On ne dit pas lequel.
   *[other] { CAPITAL(SPELL($count)) } pions sont bons et bien placés. On ne dit pas lesquels.
}
caption-misplaced = { $count ->
    [one] Un pion est bon, mais mal placé. On ne dit pas lequel.
   *[other] { CAPITAL(SPELL($count)) } pions sont bons, mais mal placés. On ne dit pas lesquels.
}
caption-both =
    { CAPITAL(correct-color) } : { SPELL($correct) } à la bonne place. { CAPITAL(misplaced-color) } : { SPELL($misplaced) } de plus dans le
    code, mais ailleurs. On ne dit pas lesquels.
caption-mark = { $mark ->
    [correct] { CAPITAL(with-article) } est bien placé.
    [misplaced] { CAPITAL(with-article) } va ailleurs.
   *[absent] { $spare ->
        [yes] Il n’y a pas d’autre pion { $symbol }.
       *[no] Il n’y a aucun pion { $symbol }.
    }
}
caption-dismiss = Ne plus expliquer les réponses
try-easy = Essayer le jeu Facile

## Settings and the rules dialog

setting-language = Langue
language-automatic = Celle du navigateur
setting-theme = Clair ou sombre
theme-name = { $theme ->
    [light] Clair
    [dark] Sombre
   *[system] Automatique
}
setting-markers = Fiches
markers-name = { $markers ->
    [red-white] Rouge bien placé, blanche mal placé
    [white-black] Blanche bien placé, noire mal placé
    [white-red] Blanche bien placé, rouge mal placé
   *[black-white] Noire bien placé, blanche mal placé
}
setting-keys = Les lettres et les chiffres du clavier posent des pions
setting-sounds = Jouer des sons
setting-vibrates = Vibrer
setting-codes-left = Afficher les codes restants près de chaque ligne
setting-fill-notes = Remplir pour moi les notes faciles
setting-fit = Contrôle : me prévenir si un essai ne peut pas être le bon
fit-setting = { $setting ->
    [check] En validant
    [live] Tout de suite
   *[off] Non
}
rules-game = Jeu
rules-pegs = Pions
rules-choose-symbols = Choisir les couleurs, chiffres ou lettres
rules-alphabet = Les pions portent
rules-symbols-order = Touche pour ajouter ou retirer. Dans l’ordre : { $symbols }.
rules-guesses = Essais
rules-clues = Réponses
rules-clue-kind = { $kind ->
    [places] Lesquels sont bons
    [correct] Seulement les bien placés
   *[counts] Combien sont bons
}
rules-repeats = Autoriser les doublons dans un code
rules-hard = Strict : chaque essai doit respecter toutes les réponses
rules-devious = Rusé : l’ordinateur change sans cesse de code, mais ne ment jamais
rules-size = { $title } : { NUMBER($codes) } codes possibles.
rules-warning-rows = Tes lignes ne vont pas avec ces règles. Commencer les efface toutes.

## Help

help-goal =
    Trouve le code caché. Après chaque essai, tu reçois une fiche { correct-color } par pion de la bonne couleur
    à la bonne place, et une { misplaced-color } par autre pion de la bonne couleur mais mal placé. Les fiches
    ne disent pas de quels pions il s’agit.
help-example =
    Le deuxième pion est bleu des deux côtés : une { correct-color }. Le jaune et le rouge sont dans le code,
    mais ailleurs : deux { misplaced-color }s. Le vert ne rapporte rien. Chaque pion du code ne compte qu’une
    fois.
help-example-label = Exemple. Si le code est { $secret }, et que tu essaies { $row }
help-digits = Dans Facile et Chiffres, chaque pion a sa marque. Carré vert : bonne place. Rond jaune : mauvaise place. Barré : absent.
help-touch-title = Au doigt ou à la souris
help-touch = Touche une couleur pour remplir la position suivante, ou fais-la glisser. Touche une position pour la choisir, et une ligne précédente pour la copier.
help-fill = Appuie longtemps sur une couleur pour en remplir la ligne.
help-hold = Appuie longtemps sur un pion de ta ligne pour le garder à l’essai suivant. Recommence pour le libérer.
help-keys-title = Au clavier
help-keys =
    La lettre ou le numéro d’une couleur, ou un chiffre, pose un pion. Les flèches gauche et droite
    déplacent, Retour arrière efface, H garde, F remplit la ligne, U annule et Entrée valide. Avec T, un
    lecteur d’écran lit toutes les lignes.

## The fit check's card and offer

check-anyway = Valider quand même
fit-title = { $case ->
    [repeats] Tu l’as déjà joué
    [holds] Cela convient à cette ligne
   *[broken] Ce ne peut pas être le code
}
fit-would = aurait
fit-got = a eu
fit-close = Fermer le contrôle
fit-offer =
    { CAPITAL(SPELL($count)) } de tes essais ne pouvaient pas être le code. Le contrôle le montre pendant que tu joues.
fit-turn-on = L’activer
fit-turned-on = Le contrôle est activé. Le menu permet de le couper.

## The Daily, and scores to beat

play-more = Continuer
daily-title = Code du { $date }
daily-streak = Série : { $days ->
    [one] { $days } jour
   *[other] { NUMBER($days) } jours
}
daily-next = Prochain dans { $hours } h { $minutes } min
daily-waiting = Le code du jour t’attend
daily-play-today = Code du jour
daily-unfinished = Le code du { $date } est inachevé.
daily-finish = Le finir
daily-past = Un ancien code. Il ne compte pas pour ta série.
daily-future = Le code du { $date } n’est pas encore sorti. Il arrive ce jour-là, à ton heure.
daily-result = Ton résultat
daily-guesses = essais
daily-master = Maître
calendar = Calendrier
calendar-earlier = Avant
calendar-later = Après
calendar-mark = { $mark ->
    [won] gagné
    [lost] perdu
    [won-late] gagné plus tard
    [lost-late] perdu plus tard
    [unfinished] inachevé
    [missed] manqué
   *[open] non joué
}
calendar-day = { $date } : { calendar-mark }
calendar-help = Touche un jour passé pour jouer son code ou revoir ta partie.
score-you = Toi
score-them = Adversaire
score-friend = Ami { $number }
challenge-to-beat = { $guesses ->
    [0] Ton adversaire n’a pas trouvé ce code.
   *[other] Score à battre : { so-many-guesses }{ if-hinted }.
}
challenge-own = C’est ton propre lien
challenge-broken = Ce lien ne fonctionne pas
challenge-play-random = Jouer un code au hasard
share-duel = { $ending ->
    [drawn] J’ai fait match nul contre { $name }.
    [lost] J’ai perdu contre { $name }.
   *[won] J’ai battu { $name }.
}
share-daily = Mastermind, code du { $date }. Mon score : { $score }. Feras-tu mieux ?

## Errors in clues and tokens

token-cut = Ce lien est coupé. Redemande-le et copie-le en entier.
token-mistyped = Ce lien est mal tapé ou abîmé. Vérifie-le ou redemande-le.
token-newer =
    Ce lien est mal tapé, ou demande une version plus récente du jeu. Vérifie-le ou recharge.
clue-unreadable = { $text } n’est pas une réponse ; écris { $kind ->
    [places] c, m ou - pour chaque position
    [correct] le nombre de pions bien placés, ou un c pour chacun
   *[counts] c par pion bien placé et m par pion mal placé, - pour aucun, ou par exemple 1,2 ou 1A2B
}
clue-ambiguous =
    { $text } peut vouloir dire « { $one } » ou « { $other } » ; écris { $short_one } ou
    { $short_other }
clue-length = la réponse a { $found ->
    [one] { $found } signe
   *[other] { NUMBER($found) } signes
} pour { $pegs } pions
row-no-clue = { $text } n’a pas de réponse ; écris ESSAI=RÉPONSE
row-unclear = { $text } ne montre pas où finit l’essai ; écris ESSAI=RÉPONSE

## Friends and matches

match-detail = Cachez un code à tour de rôle. Tu gagnes un point par essai de l’autre, et un de plus s’il ne trouve pas.
sent-reply = { $count ->
    [one] Réponse
   *[other] Réponses
} : { $scores }
set-submit = Valider
set-not-devious = Une partie rusée n’a pas de code fixe : tu ne peux pas en créer un.
set-done = Ton code est prêt
set-done-spoken = Ton code est prêt et caché.
set-send = Envoie le lien à quelqu’un, ou passe-lui cet appareil.
set-not-secure = Le lien cache ton code, mais il n’est pas sûr : un tricheur peut le retrouver.
set-link-label = Lien du défi
set-hand-over = Passer l’appareil
set-another = Choisir un autre code
set-share = Partager le lien
challenge-send-back = Riposter
challenge-own-detail = Tu connais son code : une partie ne compterait pas.
challenge-reply = Une réponse à ton défi
challenge-you-set = as créé le code
challenge-practice = Jouer pour s’entraîner
challenge-set-for-you = Quelqu’un a créé ce code pour toi.
friends-match = Lancer un match
friends-match-about = À tour de rôle, sur un appareil ou par liens.
friends-set-about = Cache un code à faire trouver.
friends-open = En cours
friends-done = Terminés
friends-their-code = Un code pour toi
friends-sent-code = Un code que tu as envoyé
friends-mover = { $mover ->
    [you] À toi
    [here] Jouer ici
    [friend] À l’autre
   *[nobody] Fini
}
hiding-own = Cache ton code ici
hiding-help = Personne ne doit voir. Ensuite, envoie un lien ou passe l’appareil.
hand-over-friend = Passe l’appareil
hand-over-hidden = Le code est caché. On peut regarder.
hand-over-ready = On y va
match-versus = { $first } contre { $second }
match-length = { $rounds } manches
match-names = Noms
match-terms = Noms et manches
match-own-name = Ton nom
match-friends-name = Nom de l’autre
match-terms-done = OK
match-default-name = Personne { $number }
match-rounds = Manches
match-side = { $name } : { $points }
match-points = { $first }–{ $second }
match-round = Manche { $number } sur { $rounds }
match-score = Score
match-by-code = Par code
match-total = Total
match-hints-note = {"*"} Le code a été cherché avec des indices.
match-to-set = { $name } crée un code
match-to-crack = À { $name } de chercher
match-waiting = On attend { $name }
match-won = { $name } gagne le match
match-drawn = Match nul
match-look-away = { $name }, ne regarde pas.
match-hand-over = Passe l’appareil à { $name }
match-ready = Je suis { $name }
match-crack = Chercher le code créé par { $name }
match-send = Envoie ce lien à { $name }. { $over ->
    [yes] Il montre comment le match s’est terminé.
   *[no] La réponse sera aussi un lien : ouvre-le dans ce navigateur.
}
match-link-label = Lien du match
match-replay = Résultat pour { $name } : { $score }
match-continue = Continuer
match-put-away = Retirer de ma liste
match-put-away-title = Retirer ce match de ta liste ?
match-put-away-consequence = Il n’est pas encore terminé.
match-unknown =
    Ce navigateur n’a pas ce match. Pour en rejoindre un, ouvre le lien qu’on t’a envoyé.
match-who = Qui joue ici ?
match-link-between = Ce lien vient de { $sender }, pour { $receiver }.
match-link-own = C’était ton propre lien. C’est à ton adversaire de l’ouvrir.
match-link-old = Ce lien est ancien. Voici où en est le match.
match-link-conflicting =
    Ce lien raconte un autre déroulement que celui vu par ce navigateur : il a été ignoré.
name-empty = un nom doit contenir un signe visible
name-too-long = un nom a jusqu’à { $most } caractères
name-unprintable = un nom ne peut pas contenir de caractères de contrôle
name-same = les deux noms doivent être différents
share-match = Match de Mastermind : { $standing }. { $over ->
    [yes] C’est le score final.
   *[no] À toi, { $name } !
}
statistics-matches = Matchs
statistics-drawn = nuls
statistics-lost = défaites
statistics-together = sur cet appareil

## Duels and strategies

duel-detail = Chacun cache un code. Trouve le sien en moins d’essais pour gagner. Une série compte jusqu’à cinq duels.
duel-opponent = Adversaire
duel-own-code = Ton code, qu’il doit trouver
duel-start = Commencer
duel-begins = Le duel commence. À toi.
duel-playground = { $rules } contre { $name }
duel-take-back = Changer mon code
duel-next = Duel suivant
duel-next-opponent = Suivant : { $name }
ladder-title = Séries de duels
ladder-beaten = battu
ladder-record = victoires { $won }, nuls { $drawn }, défaites { $lost }
contest-title = En cinq duels
contest-score = { contest-title } : toi { $own }, { $name } { $theirs }.
contest-over = { $ending ->
    [drawn] Égalité avec { $name }.
    [lost] Cette fois, { $name } l’emporte.
   *[won] Tu as battu { $name } !
}
par = { $exact ->
    [no] On peut battre le Rusé en { so-many-guesses }.
   *[yes] Le par est de { so-many-guesses } : personne ne bat le Rusé en moins.
}
par-made = Tu l’as fait !
rematch = Revanche
rival-thinking = L’ordinateur réfléchit
strategy-description = { $strategy ->
    [novice] Le Novice ne retient que ses deux dernières lignes.
    [tracker] Le Limier ne contredit jamais une réponse.
    [knuth] Knuth réduit toujours le pire cas autant qu’il peut.
    [devious] Le Rusé ne fixe aucun code : il donne toujours la réponse qui en laisse le plus.
   *[master] Le Maître joue pour gagner : il surveille tes lignes et tente sa chance quand il le faut.
}
mind-left = { $count ->
    [0] Trouvé !
   *[other] Il me reste { so-many-codes }.
}
mind-only-code = Un seul code allait avec mes lignes.
mind-last-chance = Tu as trouvé mon code : seul un coup gagnant pouvait me sauver.
mind-last-guess = C’était mon dernier essai : il devait être compatible.
mind-gamble = Tu es à un essai de mon code : je dois tenter ma chance.
mind-settle = Tu es à un essai de mon code : je sonde, pour viser le nul.
mind-race = { $fits ->
    [no] Il te reste { so-many-codes }, alors je change de plan : je sonde.
   *[yes] Il te reste { so-many-codes }, alors je change de plan et je vise juste.
}
mind-fitting = { $strategy ->
    [novice] J’ai joué un code qui me passait par la tête.
    [tracker] Je ne joue que des codes compatibles avec tout.
    [knuth] Cet essai réduisait mon pire cas autant que possible.
   *[master] J’ai choisi un code compatible, qui répartit bien les autres.
}
mind-misfit = { $strategy ->
    [novice] J’ai oublié une ligne : cet essai ne pouvait pas être le bon.
   *[master] Je sonde : cet essai ne pouvait pas être le bon, mais il répartit bien.
}
tracker-memory = Le Limier { $parts ->
    [k] garde { $keeps }
    [m] doit déplacer { $moves }
    [d] écarte { $drops }
    [km] garde { $keeps } ; doit déplacer { $moves }
    [kd] garde { $keeps } ; écarte { $drops }
    [md] doit déplacer { $moves } ; écarte { $drops }
   *[kmd] garde { $keeps } ; doit déplacer { $moves } ; écarte { $drops }
}.
tracker-kept = { with-article } { in-places }
tracker-moved = { with-article } (essayé { in-places })
strategy-no-guess = la stratégie n’avait pas d’essai { strategy-when }
strategy-invalid = l’essai de la stratégie { strategy-when } n’est pas un code : { $error }
strategy-endless = la stratégie a fait { NUMBER($count) } essais dans une partie sans gagner
strategy-when = { $count ->
    [0] au départ
   *[other] après { $rows }
}

## The Solver

solver-clue = Réponse
solver-correct = Bien placés
solver-misplaced = Mal placés
solver-mark = Marque de la position { $place } : { $mark }
solver-no-marks = Aucun pion n’est bon
solver-enter = Répondre
solver-save = Enregistrer
solver-remove = Retirer
solver-removed = { $count ->
    [one] Une ligne retirée
   *[other] { $count } lignes retirées
}.
solver-editing = Modification de la ligne { $number }.
solver-findings = Ce que montrent les réponses
solver-instructions =
    Pense à un code, et réponds à l’essai de la ligne. Si un autre essai a été joué, saisis
    celui-là.
solver-next = Ensuite : { $guess }. { $reason }
solver-next-spoken = Essai suivant : { $guess }.
solver-answer-spoken = C’est { $answer }.
solver-play-on = Ajouter une ligne
solver-per-peg = Tout pion qui a { a-symbol } du code compte.
solver-score-as-usual = Compter comme d’habitude
solver-cracked = Trouvé en { so-many-guesses }
solver-lost = Il ne reste aucun essai : la partie est perdue.
solver-enter-secret = Saisir le code et analyser
solver-no-fit = Aucun code ne convient. { $conflict }
solver-corrections = { $count ->
    [0] Plusieurs réponses sont fausses. Touche une ligne pour la modifier.
   *[other] Chacune de ces corrections conviendrait, la plus probable en premier :
}
solver-fix = Corriger la ligne { $number }
solver-fix-label = Corriger la ligne { $number } en { $clue }
solver-check-clues = Vérifier mes réponses
solver-check-true-code = Comparer avec le vrai code
solver-clear-title = Recommencer ?
solver-clear-consequence = Cela efface toutes les lignes.
pad-no-room = il y a de la place pour { $rows } lignes ; retires-en une d’abord
pad-no-clue = choisis d’abord la réponse, même s’il n’y a aucune fiche
pad-pegs-or-clue =
    { $text } peut être des pions ou une réponse ; choisis une position avant des pions, ou tape = avant une réponse
paste = Coller
paste-title = Coller une énigme
paste-label = Chaque essai avec sa réponse
paste-example = 682 un chiffre correct et bien placé
paste-solve = Résoudre
paste-add = Ajouter à mes lignes
paste-use-rules = Prendre ces règles
paste-which = Ligne { $number } : { $text } peut avoir plusieurs sens. Lequel ?
paste-numbers = { $first } et { $second } : plus de fiches que de pions
paste-overfull = Aucun code ne convient : une ligne a plus de fiches que de pions.
convention-adopt = Lire les réponses ainsi
repeats-adopt = { $repeats ->
    [yes] Permettre les doublons
   *[no] Interdire les doublons
}
post-fitting = { $count ->
    [0] Aucun code ne convient.
    [1] Un seul code convient.
   *[other] { NUMBER($count) } codes conviennent : ces indices ne suffisent pas.
}
so-many-fit = { $count ->
    [0] aucun code ne convient
    [one] un code convient
   *[other] { NUMBER($count) } codes conviennent
}
post-repeats = Cela dépend du droit de répéter les { the-symbols }. { $repeats ->
    [yes] Avec doublons
   *[no] Sans doublon
}, { so-many-fit }.
post-convention = { $way ->
    [swapped] En inversant les deux sortes de fiches
    [total-first] Si chaque réponse donne d’abord le total, puis les bien placés
   *[per-peg] En comptant tout pion qui a { a-symbol } du code
}, { so-many-fit }.
post-reading = { $short } ({ $clue })
post-unsettled = { $text } ne fixe pas les deux nombres ; cela peut être { $readings }
post-unknown-word =
    je ne sais pas ce que { $word } veut dire dans une réponse ; dis-le autrement, ou sous une forme comme 1,2
post-no-guess = { $text } est une réponse sans essai avant elle
post-no-rows = Il n’y a aucune ligne ici. Une ligne, c’est un essai puis sa réponse, comme 682 1,0.
post-skipped = Ignoré : { $text }
paste-line-unreadable = Ligne { $number } : { $error }.
post-too-long = Cela dépasse { NUMBER($most) } caractères. Ne colle que les lignes.
post-unreadable = La ligne { $number } est illisible. Corrige-la ou retire-la.
post-no-room = Cela fait { NUMBER($rows) } lignes, et il reste de la place pour { $room }.
paste-done = { $count ->
    [one] { $count } ligne ajoutée.
   *[other] { $count } lignes ajoutées.
}
true-code-title = Vérifie tes réponses
true-code-detail = Saisis le vrai code.
true-code-errors = { $count ->
    [0] Toutes les réponses sont justes pour ce code.
    [one] { $count } ligne est mal notée. Voici la bonne réponse :
   *[other] { $count } lignes sont mal notées. Voici les bonnes réponses :
}
conflict = { $count ->
    [1] La ligne { $rows } ne peut pas être juste : aucun code ne donne cette réponse.
    [2] Les lignes { $rows } ne peuvent pas être justes toutes les deux.
   *[other] Les lignes { $rows } ne peuvent pas toutes être justes.
}

## Building a guess

build = Bâtir un essai
build-heading = { $places ->
    [yes] Positions
   *[no] { CAPITAL(the-symbols) }
} · { $step } sur { $steps }
build-in-hand = Reste à placer : { $pegs }
build-next = Étape suivante
build-alone = Je termine
build-no-rows =
    Il n’y a pas encore de réponse, donc tout code convient. Varier les { the-symbols } est un bon début.
build-gives-away = Un seul code convient : continuer dévoile la solution.
build-begin = { $kind ->
    [correct] Bâtissons un essai compatible avec toutes les lignes, position par position.
   *[counts] Bâtissons un essai compatible avec toutes les lignes : d’abord les { the-symbols }, puis les positions.
}
build-question = { $idea ->
    [keep] À toi : tes pions peuvent-ils rester ?
    [colors] À toi : quels pions de la ligne { $row } sont bons ?
    [fill] À toi : avec quoi compléter ?
    [places] À toi : quels pions de la ligne { $row } restent en place ?
    [move] À toi : quelles positions la ligne { $row } exclut-elle ?
   *[rest] À toi : où va le reste ?
}
build-keep-all = Ta ligne convient à toutes les réponses : ce pourrait être le code. Valide-la.
build-keep-none = Aucun code compatible n’a un de tes pions à sa place. Repars d’une ligne vide.
build-keep = Garde { $places }.{ $dropped ->
    [0] {""}
    [one] {" "}Ton autre pion ne peut pas rester aussi.
   *[other] {" "}Tes autres pions ne peuvent pas rester aussi.
}
build-read-marks = La ligne { $row } indique lesquels de ses pions sont dans le code.
build-markers = { $markers ->
    [0] La ligne { $row } n’a pas de fiche.
    [one] La ligne { $row } a une fiche, donc un de ses pions est bon.
   *[other] La ligne { $row } a { so-many-markers }, donc { SPELL($markers) } de ses pions sont bons.
}
build-markers-earned = La ligne { $row } a { so-many-markers }, et tes pions { $all ->
    [yes] { $markers ->
        [one] l’expliquent déjà.
       *[other] les expliquent déjà.
    }
   *[no] { $earned ->
        [one] n’en expliquent qu’une.
       *[other] n’en expliquent que { SPELL($earned) }.
    }
}
build-copies = { fact-copies }
build-no = { $more ->
    [yes] aucun autre pion
   *[no] aucun pion
} { $others }
build-leave-out = Ne prends donc { $none }.
build-add = { $case ->
    [chosen] Essaie d’ajouter { $pegs }
    [plain] Ajoute donc { $pegs }
   *[forced] Une seule façon : ajoute { $pegs }
}{ $others ->
    [yes] , et { $none }
   *[no] {""}
}.
build-free = { $count ->
    [one] Il reste un pion à choisir.
   *[other] Il reste { SPELL($count) } pions à choisir.
}
build-untested = Essaie { $pegs }, ce qu’aucune ligne n’a testé.
build-at = { $color ->
    [empty] un trou
   *[other] { with-article }
} en position { $place }
build-read-places = La ligne { $row } indique ce qui est bien placé. Mets donc { $places }.
build-blacks = La ligne { $row } a { so-many-blacks }, donc { $more ->
    [yes] encore{" "}
   *[no] {""}
}{ $count ->
    [one] un seul de ses pions reste
   *[other] { SPELL($count) } de ses pions restent
} en place.
build-put = { $chosen ->
    [yes] Essaie { $places }.
   *[no] Il ne reste que { $places }.
}
build-move-marked = Seul un pion que la ligne { $row } dit bien placé peut rester en place.
build-move-all =
    La ligne { $row } n’a pas de fiche { correct-color }, donc aucun de ses pions ne reste en place.
build-move-others =
    Tes pions expliquent déjà { so-many-blacks } à la ligne { $row }, donc aucun autre ne reste en place.
build-open = { $count ->
    [one] Il reste une position libre.
   *[other] Il reste { SPELL($count) } positions libres.
}
build-order = Il reste à les ranger. Essaie { $pegs }.

## Hints

hint-step = Indice { $step }/{ $steps }
hint-proven = Ce qui est sûr
hint-codes-left = Restants
hint-best-guess = Meilleur essai
hint-close = Fermer l’indice
hint-next = Autre indice
hint-add-to-notes = Noter
hint-wrong-note = Une de tes notes est fausse.
hint-in-your-row = Dans ta ligne : { $guess }. { $reason }
hint-tried = Je ne connais pas de raison courte, mais en essayant chaque code sur { $count ->
    [one] la ligne { $rows }
   *[other] les lignes { $rows }
}, on le voit : { $fact }.
advice-open-with-mix =
    Il n’y a pas encore de réponse. Commence par un mélange de { the-symbols } : une ligne uniforme
    est celle qui apprend le moins.
advice-open-with-anything =
    Il n’y a pas encore de réponse, et tous les premiers essais se valent. Lance-toi.
advice-try = Il te reste à essayer { $symbols }. { $count ->
    [one] Mets-le
   *[other] Mets-en
} dans ton prochain essai, avec { a-symbol } que tu connais déjà.
advice-suppose =
    La position { $place } ne peut être que { $symbols }. Fais une supposition, et complète le reste
    pour que chaque ligne ait sa réponse.
advice-find-fit =
    Rien d’autre n’est encore sûr. Cherche un code qui donnerait à chaque ligne sa réponse, et
    essaie-le.
advice-settled =
    Les réponses fixent maintenant toutes les positions. Rassemble ce que tu sais, et tu as le code.
codes-left = Il reste { so-many-codes }.
reason-only-code = Seul ce code respecte toutes les réponses.
reason-best-chance = { $guesses ->
    [1] C’est le dernier essai : il faut un code qui convient. Il a 1 chance sur { NUMBER($codes) }.
   *[other] À { $guesses } essais de la fin, il a { $exact ->
        [no] la meilleure chance trouvée : au moins { NUMBER($wins) } des { NUMBER($codes) } codes ({ $percent }).
       *[yes] la meilleure chance de gagner : { $percent }, soit { NUMBER($wins) } des { NUMBER($codes) } codes.
    }
}
reason-limits-dodging =
    Il ne peut pas gagner tant que l’ordinateur peut esquiver, mais il laisse au plus
    { NUMBER($largest) } des { NUMBER($codes) } codes.
reason-par = D’ici, tu peux battre le Rusé en { so-many-guesses }.
reason-races = Il reste { so-many-codes } à ton adversaire. Si vous jouez bien tous les deux, cet essai a la meilleure chance{ $exact ->
    [no] {" "}trouvée
   *[yes] {""}
} : { $percent }, un nul comptant pour moitié.
reason-races-kind = { $fits ->
    [no] C’est un coup de sonde : il ne peut pas être le code.
   *[yes] Il pourrait être le code.
}
reason-claim = { $proven ->
    [yes] Cet essai est le meilleur, c’est prouvé.
   *[no] C’est le meilleur essai trouvé.
}
reason-could-win = { $largest ->
    [1] Il peut être le code, et sinon sa réponse désignera le bon.
   *[other] Il peut être le code, et { clue-sorts }.
}
reason-probe = C’est un coup de sonde : il ne peut pas être le code, mais { $largest ->
    [1] chacun des { $codes } codes lui donne une réponse différente.
   *[other] { clue-sorts }.
}
clue-sorts =
    sa réponse répartit les { NUMBER($codes) } codes en { NUMBER($clues) } groupes de
    { NUMBER($largest) } au plus

## Facts. Each is a clause.

fact-absent = il n’y a aucun pion { $symbols }
fact-present = le code contient { $count ->
    [one] au moins un pion { $symbols }
   *[other] des pions { $symbols }
}
fact-at = { with-article } est { in-places }
fact-not-at = { with-article } n’est pas en position { $places }
fact-none-at = il n’y a en position { $place } aucun pion { $symbols }
fact-hole = { $is ->
    [yes] un trou reste vide
   *[no] aucun trou ne reste vide
}
fact-hole-at = { the-places } { $count ->
    [one] reste vide
   *[other] restent vides
}
fact-hole-not-at = il n’y a pas de trou en position { $places }
fact-copies = { $alphabet ->
    [digits] { $copies ->
        [one] un { $symbol }
       *[other] { SPELL($copies) } fois le { $symbol }
    }
    [letters] { $copies ->
        [one] un { $symbol }
       *[other] { SPELL($copies) } fois le { $symbol }
    }
   *[colors] { $color ->
        [empty] { $copies ->
            [one] un trou vide
           *[other] { SPELL($copies) } trous vides
        }
       *[other] { $copies ->
            [one] un pion { $symbol }
           *[other] { SPELL($copies) } pions { color-many }
        }
    }
}
fact-exactly = le code a exactement { $pegs }
fact-at-least = le code a au moins { $pegs }
fact-at-most = le code a au plus { $pegs }

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] Compare les lignes { $rows }, position par position.
    [compare-colors] Compare les lignes { $rows }. Qu’est-ce qui change, et que font les fiches ?
    [add] Additionne les fiches des lignes { $rows }.
    [add-leftover] Additionne les fiches des lignes { $rows }. Que reste-t-il ?
    [add-places] Additionne les fiches { correct-color }s des lignes { $rows }.
    [read-marks] Relis les marques de la ligne { $rows }.
    [no-blacks] La ligne { $rows } n’a pas de fiche { correct-color }. Qu’est-ce que cela exclut ?
    [blacks-left] Quels pions de la ligne { $rows } pourraient être bien placés ?
    [blacks-taken] Quels pions de la ligne { $rows } sont bien placés à coup sûr ?
    [no-white-left] Regarde les fiches { misplaced-color }s de la ligne { $rows }.
   *[other] { $count ->
        [0] Rassemble ce que tu sais déjà. Que reste-t-il ?
       *[other] Regarde la ligne { $rows }. Que dit sa réponse sur ses pions ?
    }
}
nudge-suppose = Une hypothèse : { $fact }. Que se passe-t-il ? Suis-la à travers les lignes.
step-given = { $supposed ->
    [yes] Dans ce cas, { $facts }.
   *[no] Tu le sais : { $facts }.
}
step-so = Donc { $facts }.
step-again = { $count ->
    [0] De même, { $facts }.
    [one] Encore d’après la ligne { $rows }, { $facts }.
   *[other] Encore d’après les lignes { $rows }, { $facts }.
}
step-what-follows = Qu’en déduis-tu ?
step-suppose = Faisons une hypothèse : { $fact }.
step-refuted = L’hypothèse était donc fausse : { $facts }.
so-many-markers = { $markers ->
    [0] zéro fiche
    [one] une fiche
   *[other] { SPELL($markers) } fiches
}
so-many-pegs = { fact-copies }
why-read-marks = Chaque marque de la ligne { $row } parle de son propre pion.
why-no-markers =
    La ligne { $row } n’a pas de fiche, donc { none-of-them } de ses { the-symbols } n’est dans le
    code.
why-one-color =
    La ligne { $row } n’a que { with-article }, donc ses fiches comptent ces pions dans le code :
    elle a { so-many-markers }.
why-no-blacks = La ligne { $row } n’a pas de fiche { correct-color }, donc aucun de ses pions n’est bien placé.
why-blacks-left = La ligne { $row } a { so-many-blacks }, et { $blacks ->
    [one] un seul de ses pions peut encore être bien placé.
   *[other] seuls { SPELL($blacks) } de ses pions peuvent encore être bien placés.
}
why-blacks-taken = Cela explique { $blacks ->
    [one] la fiche { correct-color }
   *[other] les { SPELL($blacks) } fiches { correct-color }s
} de la ligne { $row }, donc ses autres pions ne sont pas bien placés.
why-markers-need = { $spare ->
    [0] La ligne { $row } a { so-many-markers }, autant que de pions qui peuvent être bons.
    [one] La ligne { $row } a { so-many-markers } : des { SPELL($most) } pions qui pourraient être bons, un seul est faux.
   *[other] La ligne { $row } a { so-many-markers } : des { SPELL($most) } pions qui pourraient être bons, seuls { SPELL($spare) } sont faux.
}
why-markers-taken = { $explained ->
    [yes] Cela explique { $markers ->
        [one] la fiche
       *[other] les { SPELL($markers) } fiches
    } de la ligne { $row }, donc aucun autre de ses pions ne peut être bon.
   *[no] La ligne { $row } a seulement { so-many-markers }, donc elle ne peut pas avoir plus de bons pions.
}
why-no-white-left = { $whites ->
    [0] La ligne { $row } n’a pas de fiche { misplaced-color },
   *[other] Cela explique toutes les fiches { misplaced-color }s de la ligne { $row },
} donc son pion { $symbols } ne peut être bon que bien placé.
why-all-found = { $alone ->
    [yes] La ligne { $row } a { so-many-markers } : elle a trouvé tous les pions du code.
   *[no] La ligne { $row } a { so-many-markers }, et avec cela on a les { SPELL($pegs) } pions du code.
}
why-leftover =
    La ligne { $row } trouve seulement { SPELL($markers) } des { SPELL($pegs) } pions du code, et
    pour le reste il n’y a plus qu’un choix : { $symbols }.
why-only-symbol = { $count ->
    [one] Il ne reste qu’{ a-symbol } possible pour une position.
   *[other] Il ne reste qu’{ a-symbol } possible pour chacune de { SPELL($count) } positions.
}
why-only-places = Il reste juste assez de positions pour { $symbols }.
why-code-is-full = Cela remplit les { SPELL($pegs) } positions du code.
why-code-needs-more =
    Le code a { SPELL($pegs) } pions, et il reste peu de { the-symbols } pour le remplir.
why-compare = Les lignes { $rows } { $all ->
    [yes] diffèrent partout
   *[no] ne diffèrent qu’{ in-places }
}, et { $gain ->
    [0] elles ont autant de fiches { correct-color }s.
    [one] la ligne { $more } a une fiche { correct-color } de plus.
   *[other] la ligne { $more } a { SPELL($gain) } fiches { correct-color }s de plus.
}
why-compare-colors = Sans compter l’ordre, la ligne { $more } a { $added } là où la ligne { $less } a { $dropped }, et { $gain ->
    [0] le nombre de fiches ne change pas.
    [one] cela rapporte une fiche de plus.
   *[other] cela rapporte { SPELL($gain) } fiches de plus.
}
why-add = { $plain ->
    [yes] Les lignes { $rows } trouvent des pions différents, et à elles deux elles trouvent les { SPELL($pegs) }.
   *[no] Les lignes { $rows } ont { so-many-markers } à elles deux. En ne comptant qu’une fois ce qu’elles trouvent toutes les deux, on a les { SPELL($pegs) } pions du code.
}
why-add-leftover =
    Les lignes { $rows } trouvent au plus { SPELL($markers) } des { SPELL($pegs) } pions du code, et
    pour le reste il n’y a plus qu’un choix : { $symbols }.
why-add-places =
    Les lignes { $rows } ont { so-many-blacks } à elles deux, et chaque position ne convient qu’à
    une sorte de pion.
fault-two-in-a-place = Mais la position { $place } ne peut pas contenir à la fois { $symbols }.
fault-barred = Mais la position { $place } est exclue pour « { $symbol } ».
fault-no-room = Mais alors il faut { fact-copies }, et { $room ->
    [0] il ne reste aucune place
    [one] il ne reste qu’une place
   *[other] il ne reste que { SPELL($room) } places
}.
fault-bare-place = Mais alors il ne reste rien pour la position { $place }.
fault-too-many-pegs = Mais alors il faut { $needed } pions, et le code n’a que { $pegs } positions.
fault-too-few-pegs = Mais alors les pions manquent : ils ne remplissent que { $left } des { $pegs } positions.
fault-too-many-markers = Mais alors la ligne { $row } aurait plus de fiches qu’elle n’en a.
fault-too-few-markers = Mais alors la ligne { $row } ne pourrait pas gagner toutes ses fiches.
fault-too-many-blacks = Mais alors la ligne { $row } aurait plus de fiches { correct-color }s qu’elle n’en a.
fault-too-few-blacks = Mais alors la ligne { $row } ne pourrait pas gagner toutes ses fiches { correct-color }s.
fault-rows = Mais alors les lignes { $rows } ne pourraient pas avoir toutes les deux leurs fiches.

## Puzzles

grade-name = { $grade ->
    [medium] Moyenne
    [hard] Difficile
   *[easy] Facile
}
the-puzzle = énigme { $grade ->
    [medium] moyenne
    [hard] difficile
   *[easy] facile
}
puzzle-title = { CAPITAL(the-puzzle) }
puzzle-of-the-day = Énigme du jour
puzzle-today = Du jour
puzzle-goal = Un seul code respecte chaque ligne.
puzzle-grade = Difficulté
puzzle-grade-detail = { $grade ->
    [medium] Il faudra combiner deux lignes.
    [hard] Il faudra faire une hypothèse et voir où elle mène.
   *[easy] Une ligne à la fois suffit.
}
puzzle-new = Nouvelle énigme
puzzle-next = Suivante
puzzle-harder = Plus dure
puzzle-making = Création d’une énigme
puzzle-warning = Commencer met de côté l’énigme en cours, pour de bon.
puzzle-unfinished = Une énigme du { $date } est inachevée.
puzzle-finish = La finir
puzzle-print = Imprimer
print-refused = Ce navigateur ne peut pas imprimer.
puzzle-give-up-consequence = Tu verras la solution, et comment la trouver.
puzzle-over = { $headline }. La solution est { $answer }.
puzzle-open = Ouvrir comme énigme
puzzle-no-medium =
    il n’y a pas d’énigme moyenne avec des réponses par position, car comparer deux de ces lignes
    n’apporte rien
puzzle-not-found =
    aucune { the-puzzle } en { NUMBER($tries) } tentatives ; ces règles n’en ont peut-être pas,
    essaie une autre difficulté
flaw = Ce n’est pas une énigme : { $flaw }.
flaw-too-many-rows = une énigme a jusqu’à { $most } lignes
flaw-no-answer = aucun code ne respecte ses lignes
flaw-many-answers = plusieurs codes respectent ses lignes
flaw-answer-shown = une de ses lignes est la solution
share-puzzle = Un seul code respecte toutes les lignes de cette { the-puzzle }. Le trouveras-tu ?
solution = Solution
solution-step = Solution, { $step } sur { $steps }
solution-close = Fermer la solution
solution-end = { $whole ->
    [no] Je ne connais pas de raison courte pour le reste. En essayant chaque code, un seul reste : { $answer }.
   *[yes] Toutes les positions sont fixées : la solution est { $answer }.
}
worksheet-title = Fiche { $name }
worksheet-new = Créer une fiche d’exercices
worksheet-about = Des énigmes à imprimer, ou à envoyer à une classe.
worksheet-count = Nombre d’énigmes
worksheet-rising = Variée
worksheet-make = Créer
worksheet-making = Création des énigmes
worksheet-size = { $count ->
    [one] { $count } énigme
   *[other] { $count } énigmes
}
worksheet-link = Lien pour la classe, sans solutions
worksheet-keep = Ajoute cette page à tes favoris pour la réimprimer. Son adresse montre les solutions.
worksheet-with-answers = Ajouter des pages de solutions
worksheet-pupil = Nom
worksheet-answers = Solutions
worksheet-page = Page { $page } sur { $pages }
worksheet-place = Énigme { $number } sur { $all }
worksheet-go-on = Continuer
worksheet-see-result = Voir mon résultat
worksheet-send-result = Envoyer mon résultat
worksheet-tile = Énigme { $number } : { $state ->
    [flawless] résolue sans aide ni erreur
    [helped] résolue
    [given-up] abandonnée
   *[open] à faire
}
report-solved = Résolues : { $solved } sur { $all }
report-flawless = { $count } sans aide ni erreur
share-worksheet = Mastermind, { $title } : { worksheet-size } à résoudre.
the-rows = { $count ->
    [one] ligne { $rows }
   *[other] lignes { $rows }
}
brief-step = { CAPITAL(the-rows) } : { $facts }.
brief-refuted = Hypothèse : { $fact }. C’est impossible{ $count ->
    [0] {""}
   *[other] {" "}({ the-rows })
}. Donc { $facts }.
statistics-solved = résolues
statistics-flawless = sans aide ni faute
statistics-given-up = abandons

## The course

course-progress = Leçons faites : { $done } sur { $all }
course-title = Le cours
lesson-idea = { $lesson ->
    [repeats] Chaque pion du code rapporte au plus une fiche. Les { correct-color }s passent d’abord.
    [check] Fais comme si ton essai était le code. Chaque ligne aurait-elle sa réponse ?
    [build] D’abord les couleurs : quels pions gagnent les fiches ? Puis les positions : lesquels restent en place ?
    [missing] Pas de fiche : rien n’est bon. Pas de fiche { correct-color } : rien n’est à sa place.
    [earned] Chaque fiche vient d’un pion. Exclus les autres, et tu sauras duquel.
    [explained] Quand tu sais d’où viennent les fiches d’une ligne, ses autres pions sont faux.
    [only-one] Prends des notes. S’il ne reste qu’un choix, c’est le bon.
    [compare] Quand deux lignes sont presque pareilles, ce qui change explique l’écart de fiches.
    [add] Des lignes sans couleur commune trouvent des pions différents : leurs fiches s’additionnent.
    [suppose] Si tu bloques, fais une hypothèse. Si elle contredit une ligne, elle était fausse.
    [opening] Un bon essai laisse peu de codes, quelle que soit sa réponse.
    [probe] Un essai qui ne peut pas gagner peut être celui qui assure le suivant.
    [places] { help-digits }
   *[markers] { CAPITAL(correct-color) } : bonne couleur, bonne place. { CAPITAL(misplaced-color) } : bonne couleur, mauvaise place.
}
lesson-link = Leçon : { $lesson }
lesson-state = { $finished ->
    [yes] Faite
   *[no] { $done } sur { $all }
}
lesson-example = Exemple
lesson-exercise = Exercice { $number } sur { $all }
lesson-show-me = Montre-moi
lesson-your-turn = À toi
lesson-next = Suivant
lesson-answers = Choix
lesson-done = Leçon terminée
lesson-again = S’exercer encore
lesson-next-lesson = Leçon suivante
lesson-back = Retour au jeu
lesson-codes-left = Codes restants
lesson-guess = Essai : { $guess }
lesson-outcome = Si le code est { $code } : { $clue }.
ask-score = Quelles fiches reçoit cet essai ?
ask-check = Quelle ligne cet essai contredit-il, s’il y en a une ?
ask-build-colors =
    D’abord les couleurs. Quels pions, dans n’importe quel ordre, donnent à chaque ligne son nombre de fiches ?
ask-build-places =
    Maintenant les positions. Les couleurs sont bonnes : quel ordre convient à toutes les lignes ?
ask-build = Quel essai convient à toutes les lignes ?
ask-fit = Compose un code qui respecte chaque ligne.
ask-notes = Voici tes notes.
ask-goal = { $goal ->
    [absent] Choisis { a-symbol } qui ne peut pas être dans le code.
    [present] Choisis { a-symbol } qui est forcément dans le code.
    [at] Qu’y a-t-il en position { $place } ?
   *[not-at] Choisis { a-symbol } qui ne peut pas être en position { $place }.
}
ask-suppose =
    Une de ces deux couleurs ne peut pas être dans le code. Suppose qu’elle y est : laquelle
    contredit une ligne ?
ask-opening = Quel premier essai laisse le moins de codes, même avec la pire réponse ?
ask-ending =
    Il reste ces { SPELL($codes) } codes, et tu as deux essais. Que vaut-il mieux jouer maintenant ?
peg-earns = { $mark ->
    [correct] { CAPITAL(with-article) } est en position { $place } des deux côtés : une fiche { correct-color }.
    [misplaced] { CAPITAL(with-article) } est dans le code, mais pas en position { $place } : une fiche { misplaced-color }.
   *[absent] { $spare ->
        [yes] Le code n’a plus de pion { $symbol } pour celui en position { $place } : pas de fiche.
       *[no] Il n’y a aucun pion { $symbol } dans le code : pas de fiche.
    }
}
answer-verdict = { $right ->
    [yes] Bravo !
   *[no] Pas tout à fait.
}
answer-no-row = Aucune
answer-fits = Chaque ligne aurait sa réponse : ce pourrait être le code.
answer-colors = Ils donnent à chaque ligne son nombre de fiches.
answer-markers = La ligne { $row } a { so-many-markers }, et avec ces pions elle en aurait { $would }.
answer-scored = { $blacks ->
    [0] Aucun pion n’est à sa place,
    [one] Un pion est à sa place,
   *[other] { CAPITAL(SPELL($blacks)) } pions sont à leur place,
} et { $whites ->
    [0] aucun autre n’est bon.
    [one] un est ailleurs dans le code.
   *[other] { SPELL($whites) } sont ailleurs dans le code.
}
answer-given = C’est vrai, mais tu le savais déjà. Trouves-en une autre.
answer-proven = Les lignes le prouvent : { $fact }.
answer-counterexample = Le code pourrait encore être celui-ci :
answer-miscount = { $blacks ->
    [yes] Les fiches { correct-color }s sont justes. Associe maintenant les autres pions, chacun à un pion différent.
   *[no] Va d’abord position par position : où l’essai et le code sont-ils pareils ?
}
answer-opening = { $best ->
    [yes] Quelle que soit sa réponse, il laisse au plus { NUMBER($largest) } des { NUMBER($codes) } codes.
   *[no] Sa pire réponse laisse { NUMBER($largest) } des { NUMBER($codes) } codes.
}
answer-ending = { $largest ->
    [1] Chaque code lui donne une réponse différente : ton dernier essai gagnera à coup sûr. { $wins ->
        [yes] Et il peut gagner tout de suite.
       *[no] { $best ->
            [yes] Cela vaut bien de renoncer à gagner tout de suite.
           *[no] Mais ici un autre essai y arrive aussi, et peut gagner tout de suite.
        }
    }
   *[other] Il peut gagner tout de suite, mais { SPELL($largest) } codes lui donnent la même réponse. Il te faudrait alors de la chance.
}

## Practice

level = Niveau { $number }
next-title = La suite pour toi
next-lesson = Leçon { $number } : un exemple, puis à toi.
next-lesson-start = Faire la leçon
next-mistakes = { $count ->
    [one] Une de tes erreurs revient
   *[other] { $count } de tes erreurs reviennent
}
next-set = Dix petits exercices
next-set-detail = Ils progressent avec toi.
next-set-under-way = Tes exercices t’attendent
next-set-done = Tu en as fait { $done } sur { $all }.
practice-start = S’entraîner · 5 minutes
practice-more = Encore dix
mistakes-searching = Lecture de tes parties
task-making = Création d’un exercice
task-number = Exercice { $number }/{ $all }
task-again = { $number } · À refaire
task-skip = Passer
task-skipped = Voici la solution.
task-fits = Celui-ci va :
task-fits-label = Celui-ci va : { $code }
task-kind = { $kind ->
    [score] Donner les fiches
    [breaks] Vérifier un essai
    [prove] Tirer des conclusions
    [fit] Construire un essai
   *[solve] Résoudre des énigmes
}
task-advice = { $kind ->
    [score] Compte d’abord les pions bien placés. Chaque autre pion ne compte qu’une fois.
    [breaks] Fais comme si l’essai était le code, et note chaque ligne avec lui.
    [prove] Lis une ligne à la fois : quels pions ont pu gagner ses fiches ?
    [fit] Choisis d’abord les couleurs, puis leurs positions, et vérifie chaque ligne.
   *[solve] Note ce que chaque ligne exclut, et vérifie ta solution sur toutes les lignes.
}
set-solved = Réussis : { $solved } sur { $all }
set-went-well = Ce qui a bien marché
set-kept-going = Tu as tenu jusqu’au bout.
set-to-work-on = Un point à travailler
set-flawless = Pas une erreur. Essaie des exercices plus durs, ou une vraie partie.
set-comes-back = Ce que tu as manqué revient demain.
set-leave = Terminé

## The review

review-fitting = { $all ->
    [one] Ton seul essai pouvait être le code.
   *[other] { $count } de tes { $all } essais { $count ->
        [one] pouvait
       *[other] pouvaient
    } être le code.
}
review-fitting-of = { $all ->
    [one] Le seul essai de { $name } pouvait être le code.
   *[other] { $count } des { $all } essais de { $name } { $count ->
        [one] pouvait
       *[other] pouvaient
    } être le code.
}
takeaway-title = { $praise ->
    [yes] Bien joué
   *[no] Une chose pour la prochaine fois
}
takeaway = { $habit ->
    [vary] Parmi les codes compatibles, mieux vaut varier les { the-symbols }.
    [test] Parmi les codes compatibles, mieux vaut tester d’autres { the-symbols }.
    [probe] Quand les codes restants se ressemblent, mieux vaut en tester plusieurs à la fois.
    [race] Quand l’adversaire est tout près, mieux vaut viser juste.
    [corner] Le Rusé donne la pire réponse : mieux vaut un essai qui n’en a pas de mauvaise.
   *[check] Comparer chaque essai à toutes les lignes avant de le jouer.
}
takeaway-praise = { $probe ->
    [yes] Chaque essai respectait les lignes précédentes, ou était un bon coup de sonde.
   *[no] Chaque essai respectait toutes les lignes précédentes. C’est l’habitude qui compte le plus.
}
takeaway-gave-up = Ces essais étaient bons. Quand le suivant ne vient pas, un indice le bâtit.
takeaway-guess = Essai { $number }
takeaway-retry = Rejouer l’essai { $number }
practice-this = M’entraîner
review-figures = Voir les chiffres
review-balance = Niveau et chance
review-against-par = Face au par
decider-title = La manche { $number } a tout décidé
decider-missed = { $player ->
    [no] Un seul code allait avec les lignes de { $name }, qui en a joué un autre.
   *[yes] Un seul code allait avec tes lignes, et tu en as joué un autre.
}
decider-lead = Codes restants ensuite : toi { NUMBER($own) }, { $name } { NUMBER($theirs) }. L’avance a tenu jusqu’au bout.
decider-hit = Codes restants avant : toi { NUMBER($own) }, { $name } { NUMBER($theirs) }. { $ending ->
    [drawn] Vous avez trouvé tous les deux.
    [lost] Seul { $name } a trouvé.
   *[won] Toi seul as trouvé.
}
review-codes = Codes encore possibles
review-rating = Évaluation des essais
review-master-playing = Le Maître joue
skill = niveau
skill-score = { $skill } / 100
skill-unrated = Une partie abandonnée n’a pas de note de niveau.
luck = chance
fortune-very-lucky = Énorme
fortune-lucky = Bonne
fortune-average = Moyenne
fortune-unlucky = Faible
fortune-very-unlucky = Infime
balance-par = jeu parfait
balance-cost = choix
balance-luck = { $good ->
    [yes] chance
   *[no] malchance
}
balance-guesses = essais
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = Après { so-many-guesses }, le jeu parfait en demanderait { NUMBER($owed) } de plus.
balance-devious = Chaque essai est jugé sur la réponse que le Rusé doit lui donner.
balance-estimated =
    Ces chiffres sont des estimations : ce jeu est trop grand pour être résolu exactement.
chart-codes = Codes restants après chaque essai, sur { $all }. { $name } : { $own }. Maître : { $master }.
chart-start = début
chart-you = ● { $name }
chart-master = - - Maître
turn-label = Tour { $number }
turn-happened = { $label ->
    [cracked] Trouvé
    [start] Bon début
    [probe] Bonne sonde
    [repeats] Comme ligne { $row }
    [broke] Contredit ligne { $row }
    [slow] Trop lent
   *[fits] Compatible
}
turn-chances = Chance de gagner en { so-many-guesses } : { if-about }{ $own }{ $lost ->
    [yes]  ; avec le meilleur essai, { $best }.
   *[no] , et aucun essai ne fait mieux.
}
turn-odds = Chance dans le duel, un nul comptant pour moitié : { if-about }{ $own }{ $lost ->
    [yes]  ; avec le meilleur essai, { $best }.
   *[no] , et aucun essai ne fait mieux.
}
turn-show-better = Voir un meilleur essai
turn-better = Mieux
turn-better-label = Meilleur choix : { $guess }
turn-left = { NUMBER($before) } → reste { NUMBER($after) }
turn-classes-label = { $whose } : les réponses laissent des groupes de { $sizes } codes.
turn-classes-help =
    Chaque bloc réunit les codes qui donneraient la même réponse. Plus ils sont petits, mieux c’est.
turn-best = Idéal{ if-probe }
turn-best-label = Meilleur essai : { $guess }
verdict-name = { $verdict ->
    [good] Bon
    [inaccuracy] Imprécision
    [mistake] Erreur
    [blunder] Gaffe
   *[best] Optimal
}
if-estimated = { $exact ->
    [no] {" "}(estimation)
   *[yes] {""}
}
if-probe = { $probe ->
    [yes] {" "}(un coup de sonde)
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = Optimal pour les essais restants : coûte { NUMBER($cost) } essai{ if-estimated }
grade-in-race = Dans le duel : { $verdict }{ if-estimated }
grade-cost-alone = sans adversaire, coûte { NUMBER($cost) } essai
grade = { $verdict } : coûte { NUMBER($cost) } essai{ if-estimated }
retry-turn = Rejouer ce tour
retry-title = Reprise du tour { $number }
retry-detail = Entraînement : chaque essai est évalué.
retry-back = Vers l’analyse
retry-again = Réessayer
retry-rating = Évaluation de ton essai
retry-rated = { $grade }. { $remark }

## The review's remarks

if-about = { $exact ->
    [no] environ{" "}
   *[yes] {""}
}
remark-cracked = { $only ->
    [yes] Un seul code convenait, et c’était lui.
   *[no] Il respectait toutes les lignes, et c’était le code.
}
remark-sound-opening = Une bonne ouverture.
remark-fits = Ce pouvait être le code.
remark-good-probe = Il contredisait la ligne { $row }, mais c’était un bon coup de sonde.
remark-found-secret = Ensuite, seul le code convenait.
remark-found = Il a montré ceci : { $fact }.
remark-found-less = Sa réponse a écarté des codes jusque-là possibles.
remark-few-symbols = Il n’a { $own ->
    [one] qu’{ a-symbol }
   *[other] que { SPELL($own) } { the-symbols }
}. Un meilleur essai en a { SPELL($better) }, et apprend davantage.
remark-few-untested = Il convenait, mais parmi les { the-symbols } à tester, il { $own ->
    [0] ne prenait rien
   *[other] en prenait seulement { $own }
}. Un meilleur essai en prend { $better }.
remark-needed-probe =
    Il convenait, mais ici un coup de sonde va plus vite : il ne peut pas être le code, mais départage ceux qui restent.
remark-outdone = Il convenait. Un autre code compatible aurait départagé les autres plus vite.
remark-no-time = Sans adversaire, ce serait une bonne sonde. Mais il lui restait { so-many-codes } : un essai compatible avait plus de chances.
remark-let-it-dodge = Après lui, le plus court chemin trouvé demande encore { $own } essais. Après un meilleur essai, { $better }.
remark-repeats-row = C’est la ligne { $row } à nouveau : rien à en apprendre.

## Statistics

statistics-detail = Les parties d’entraînement, de triche ou rejouées ne comptent pas.
statistics-loading = Lecture de tes parties
statistics-empty = Termine une partie, et elle apparaîtra ici.
statistics-category = Quelles parties
statistics-played = parties
statistics-won = victoires
statistics-streak = série
statistics-best-streak = record de série
with-hints = avec indices
statistics-duels = Contre { $name } : { ladder-record }
statistics-guesses = Essais utilisés
trend-title = Tes progrès
trend-too-few = Trop peu de parties pour le dire. Termines-en encore { $games }.
trend-weeks =
    Ces 7 derniers jours, il t’a fallu { NUMBER($last) } essais par partie. La semaine d’avant, { NUMBER($before) }.
trend-ends =
    Tes { NUMBER($games) } dernières parties ont pris { NUMBER($last) } essais en moyenne. Les premières, { NUMBER($first) }.
trend-guesses = Essais par partie : moins, c’est mieux
trend-sound = Bons essais : ils convenaient ou sondaient bien
trend-any-fit = N’importe quel code qui convient : { NUMBER($average) }
trend-par = Jeu parfait : { NUMBER($par) }{ if-estimated }
trend-always-sound = Tout code qui convient, et le jeu parfait : 100 %
chart-trend = De tes premières parties aux dernières : { $values }
ability-title = Ton niveau
ability-strongest = Point fort
ability-weakest = Point faible
ability-too-few = Trop peu d’exercices pour connaître ton point fort et ton point faible.
statistics-rating = Évaluation de tes dernières parties
statistics-missed-title = À travailler
statistics-missed = { $times ->
    [one] Un essai faible de tes dernières parties a
   *[other] { $times } essais faibles de tes dernières parties ont
} manqué ceci. { $technique ->
    [read-marks] Lis les marques : garde le bien placé, déplace le mal placé, écarte l’absent.
    [no-markers] Pas de fiche : aucun pion de la ligne n’est dans le code, écarte-les tous.
    [one-color] Une ligne d’une seule couleur : ses fiches comptent cette couleur.
    [no-blacks] Pas de fiche { correct-color } : aucun pion de la ligne ne peut rester à sa place.
    [blacks-left] Fiches { correct-color }s : si juste assez de pions peuvent être bien placés, ils le sont tous.
    [blacks-taken] Fiches { correct-color }s : si des pions sûrs les expliquent, les autres doivent bouger.
    [markers-need] Explique les fiches : si des pions sont exclus, elles viennent des autres.
    [markers-taken] Explique les fiches : une ligne n’a pas plus de bons pions que de fiches.
    [no-white-left] Pas de fiche { misplaced-color } : un pion de la ligne est bien placé, ou faux.
    [all-found] Une ligne qui trouve tous les pions ne laisse pas de place à d’autres.
    [leftover] Les pions qu’une ligne ne trouve pas sont forcément autre chose.
    [compare] Compare deux lignes : c’est là où elles diffèrent qu’une fiche { correct-color } arrive ou part.
    [compare-colors] Compare deux lignes : les pions qui changent expliquent l’écart de fiches.
    [add] Additionne deux lignes : ensemble, elles trouvent parfois tous les pions.
    [add-leftover] Additionne deux lignes : ce qu’aucune ne trouve est forcément autre chose.
    [add-places] Additionne deux lignes : chaque position ne rapporte qu’un nombre limité de fiches { correct-color }s.
   *[other] Le seul qui reste : regarde ce qui est encore possible à chaque position.
}
statistics-past = Parties passées
unfinished-title = Parties en cours
chart-guesses = Trouvés : { $bars }
chart-bar = { $games ->
    [one] { $games } partie
   *[other] { NUMBER($games) } parties
} en { so-many-guesses }.
chart-average = Ta moyenne est de { NUMBER($average) }.
chart-par = Celle du jeu parfait, en pointillés, est de { NUMBER($par) }.

## Stored data

backup-title = Tes données
backup-detail =
    Elles ne sont que dans ce navigateur. Exporte-les pour les protéger ou les mettre sur un autre
    appareil.
export = Exporter
export-done = Exporté. Le fichier est dans tes téléchargements.
export-refused = Ce navigateur n’a pas voulu enregistrer le fichier.
import = Importer
import-done = { $games ->
    [one] { $games } nouvelle partie importée.
   *[other] { NUMBER($games) } nouvelles parties importées.
}
import-known = { $games ->
    [one] { $games } partie était déjà là.
   *[other] { NUMBER($games) } parties étaient déjà là.
}
import-timely = Codes du jour joués à leur date, qui remplacent ceux joués ici en retard : { NUMBER($games) }.
import-other-results =
    Laissés de côté, pour garder les tiens : d’autres résultats de parties jouées sur les deux appareils ({ NUMBER($games) }).
import-added = Également ajouté : { $items }.
import-left-out = Laissé de côté, pour garder ce que tu as : { $items }.
import-ended = Terminé, comme sur l’autre appareil : { $items }.
import-item-game = { $mode ->
    [daily] le code du jour en cours
    [duel] le duel en cours
    [challenge] un défi en cours
    [puzzle] une énigme en cours
    [match] une manche d’un match
   *[play] la partie en cours
}
import-item-pad = les lignes du Solveur
import-item-settings = les réglages
import-item-course = les leçons faites
import-item-practice = tes exercices passés
import-item-set = les exercices en cours
import-item-matches = des matchs
import-item-sent = des liens envoyés
import-item-replies = des réponses d’amis
import-item-score = le score d’un ami à battre
import-reading = Lecture du fichier
import-saving = Enregistrement des parties
export-writing = Écriture du fichier
keep-why = Sur l’écran d’accueil, le jeu garde tout pour de bon. Il suffit de trois étapes.
keep-copy = Copier mes parties
keep-copied = Copiées.
keep-not-copied =
    Ce navigateur ne les a pas copiées. Dans les statistiques, exporte-les ici et importe-les là-bas.
keep-step-add =
    Touche Partager dans le navigateur, puis « Sur l’écran d’accueil ». Sur un Mac, c’est « Ajouter au Dock ».
keep-step-paste = Ouvre le jeu là-bas, et touche « { $action } ».
keep-paste = Ou colle-les ici. Copie-les d’abord dans Safari, dans les statistiques.
keep-decline = Ne plus demander
paste-link-clipboard = Coller ce que j’ai copié
paste-link-label = Ou colle ici le lien, ou tout le message.
paste-link-open = Ouvrir
paste-link-none = Il n’y a là aucun lien de ce jeu.
paste-link-refused = Ce navigateur n’a rien collé. Utilise la zone de texte.
import-failed = Rien n’a été importé : { $reason }.
file-unreadable = le fichier n’a pas pu être lu
file-no-room = le stockage de ce navigateur est bloqué ou manque de place
file-too-large = le fichier dépasse { $megabytes } Mo
file-empty = le fichier est vide
file-cut = le fichier est abîmé : il est coupé
file-syntax = le fichier est abîmé : la ligne { $line } n’est pas du JSON valide
file-foreign = le fichier n’est pas un export de Mastermind
file-newer = le fichier vient d’une version plus récente du jeu ; recharge pour mettre à jour
file-damaged = le fichier est abîmé : son entrée { $entry } est illisible
erase = Effacer
erase-title = Effacer toutes les données ?
erase-consequence =
    Cela efface toutes les parties, statistiques et réglages de Mastermind dans ce navigateur. C’est
    définitif.
erase-everything = Tout effacer

## The terminal

cli-error = erreur : { $reason }
cli-bad-secret = code { $text } : { $error }
cli-bad-guess = essai { $text } : { $error }
cli-bad-row = ligne { $number }, { $text } : { $error }
cli-play-only = --cheat et --secret ne vont qu’avec play et duel
cli-search-only-master =
    --search trouve la stratégie optimale, et n’accepte donc pas d’autre --strategy
cli-guess-after-win = l’essai { $number } est le code : aucun essai ne peut le suivre
cli-no-fit = aucun code ne convient. { $conflict }
cli-overfull = aucun code ne convient. La ligne { $number } a plus de fiches que de pions.
cli-corrections = { $count ->
    [0] Changer une seule réponse ne suffit pas.
   *[other] Chacune de ces corrections conviendrait :
}
cli-correction = la ligne { $number } en { $row }, ce qui laisse { so-many-codes }
cli-intro = Mastermind, { $title } : { $summary }
cli-symbols = { palette } : { $symbols }
cli-clues = Réponses : { $kind ->
    [places] par position, c si bien placé, m si mal placé, - si absent
    [correct] c par pion bien placé, - pour aucun ; les mal placés ne sont pas indiqués
   *[counts] c par pion bien placé, m par pion mal placé, - pour aucun
}
cli-commands = Tape un essai, ou indice, aide ou quitter.
cli-words = { $command ->
    [hint] indice
    [help] aide
    [quit] quitter
    [review] analyse
    [yes] o oui
   *[no] n non
}
cli-help =
    Tape { $pegs } pions, par exemple { $example }, puis Entrée. indice donne un indice, et
    davantage à chaque demande. quitter arrête le jeu.
cli-best-guess = Essaie { $guess }. { $reason }
cli-built = Essai : { $guess }
cli-takeaway = { takeaway-title } : { $takeaway }{ $praise ->
    [yes] {""}
   *[no] {" "}Voir l’essai { $number }.
}
cli-better = Mieux : { $guess }.
cli-figures = Les chiffres :
cli-skill = Niveau : { $skill } sur 100
cli-review-offer = Tape analyse pour voir ce que valait chaque essai.
cli-puzzle = { CAPITAL(the-puzzle) } : { $summary }
cli-puzzle-link = Dans la page : { $link }
cli-puzzle-solution = Pour la solution détaillée : { $command }
cli-bad-file = { $file }: { $error }
cli-not-text = l’entrée n’est pas du texte en UTF-8 ou UTF-16
cli-task = { $kind }, difficulté { $rating } : { $summary }
cli-task-answers = Solution : { $answers }{ $more ->
    [0] {""}
   *[other] , et { NUMBER($more) } de plus
}
cli-no-task =
    aucun exercice de ce type n’a été trouvé ; ces règles n’en ont peut-être pas, essaie un autre type
cli-too-many-rows = il peut y avoir jusqu’à { $most } lignes, et il y en a { NUMBER($rows) }
cli-past-limit = Il ne reste aucun essai : la limite est de { $guesses }. Ce conseil est sans limite.
cli-own-code = Tape ton code, que { $name } doit trouver :
cli-rival-rows = l’autre camp joue en premier, il a donc une ligne de plus : il en faut { $wanted }, pas { $given }
cli-duel-over = le duel était fini après la manche { $number }
cli-cheat = Mode triche. Code : { $code }
cli-prompt = Essai { $number } sur { $limit } :
cli-refused = Cela ne coûte pas d’essai : { $reason }.
cli-won = Gagné en { so-many-guesses }.
cli-lost = Perdu : il ne reste plus d’essai.
cli-again = Rejouer ? (o/n)
cli-yes-or-no = Réponds o, n ou analyse.
cli-progress = { NUMBER($done) } codes sur { NUMBER($codes) }, encore environ { $left }
cli-proof-preparing = Comparaison de chaque code à chaque essai
cli-proof-progress = L’ouverture { $number } sur { $openings } demande au moins { NUMBER($opening) }. L’optimum { $bounded ->
    [yes] est entre { NUMBER($lower) } et { NUMBER($upper) }
   *[no] vaut au moins { NUMBER($lower) }
}. { NUMBER($sets) } ensembles connus
cli-proof-saved = Interrompu. Relance la même commande pour reprendre depuis { $file }.
cli-no-strategy = Aucune stratégie ne trouve tous les codes en { so-many-guesses }.
cli-bad-checkpoint = point de reprise { $file } : { $error }
checkpoint-foreign = ce fichier n’est pas un point de reprise, et reste tel quel
checkpoint-damaged = il est abîmé ; supprime-le pour repartir de zéro
checkpoint-other-proof = il vient d’autres règles ou d’un autre --worst
cli-program = Ton programme
cli-program-failed = { $reason }. Le code était { $secret }{ $count ->
    [0] , et il n’y avait pas encore de ligne
   *[other] , et les lignes étaient { $rows }
}
cli-program-not-started = le programme n’a pas pu démarrer : { $error }
cli-program-stopped = le programme s’est arrêté
cli-program-silent =
    le programme n’a rien dit pendant { $seconds } secondes ; il doit peut-être vider son tampon de
    sortie
cli-program-no-line-end =
    le programme a commencé une ligne sans la finir en { $seconds } secondes ; un essai doit être suivi d’un saut de ligne
cli-program-no-code = le programme a envoyé { $line }, qui n’est pas un code : { $error }
cli-program-endless = le programme a fait { NUMBER($guesses) } essais dans une partie sans gagner
cli-optimum = L’optimum est de { $optimum }{ $excess ->
    [0] , et il est atteint.
   *[other]  : il en faut ici { $excess } de plus.
}
cli-leaks = Là où il perd le plus :
cli-leak = { $depth ->
    [0] Au départ
   *[other] Après { $rows }
} ({ so-many-codes }), il joue { $guess } ; { $better } économiserait { if-about }{ NUMBER($loss) }.
cli-evaluation = { $who }, { $title } : { $codes } codes
cli-proven = Jeu optimal prouvé
cli-totals = Total { $total }, moyenne { NUMBER($average) }, au pire { $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no]  : coûte { NUMBER($cost) } essai
}, meilleur { $best }{ if-probe }{ if-estimated }
cli-balance = Essais { $guesses }{ $finished ->
    [no] {" "}+ encore nécessaires { NUMBER($owed) }
   *[yes] {""}
} = jeu parfait { NUMBER($par) } + tes choix { NUMBER($cost) } { $lucky ->
    [no] + malchance
   *[yes] - chance
} { NUMBER($luck) }{ if-estimated }
