### Spanish. Written by a language model, and not yet checked by a native speaker.
### en.ftl explains the format. Pegs are fichas, markers marcas, and a clue is a respuesta.

## Numbers, dates and lists

language-name = Español
number-thousands = {"."}
number-point = ,
number = { NUMBER($number) }
number-spelled = { $number ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[10] diez
}
percent = { $percent } %
percent-tiny = menos del 1 %
percent-nearly-all = más del 99 %
list-item = { $item }
list-series = { $first }, { $second }
list-and = { $first } y { $second }
list-or = { $first } o { $second }
list-nor = { $first } ni { $second }
list-numbers = { $first } y { $second }
list-statements = { $last ->
    [yes] { $first }, y { $second }
   *[no] { $first }, { $second }
}
list-clauses = { $first }; { $last ->
    [yes] y { $second }
   *[no] { $second }
}
list-labels = { $first } · { $second }
list-sentences = { $first } { $second }
quoted = «{ $text }{ $cut ->
    [yes] …
   *[no] {""}
}»
error-alone = { CAPITAL($error) }.

## Phrases that several messages share. They read the variables of the message that uses them.

color-one = { $color ->
    [white] blanca
    [yellow] amarilla
    [red] roja
    [black] negra
    [empty] vacía
   *[other] { $symbol }
}
color-many = { $color ->
    [blue] azules
    [white] blancas
    [green] verdes
    [yellow] amarillas
    [red] rojas
    [sky] celestes
    [black] negras
    [brown] marrones
    [gray] grises
    [empty] vacías
   *[other] { $symbol }
}
the-symbol = { $alphabet ->
    [digits] número
    [letters] letra
   *[colors] color
}
correct-color = { $box ->
   *[black-white] negra
    [red-white] roja
    [white-black] blanca
    [white-red] blanca
}
misplaced-color = { $box ->
   *[black-white] blanca
    [white-black] negra
    [white-red] roja
}
the-symbols = { $alphabet ->
    [digits] números
    [letters] letras
   *[colors] colores
}
# Color and número are masculine, and letra is feminine.
symbol-with-article = { $alphabet ->
    [letters] la letra
   *[colors] el { the-symbol }
}
no-symbol = { $alphabet ->
    [letters] ninguna letra
   *[colors] ningún { the-symbol }
}
ending = { $alphabet ->
    [letters] a
   *[colors] o
}
if-feminine = { $alphabet ->
    [letters] a
   *[colors] {""}
}
the-places = { $count ->
    [one] la posición { $places }
   *[other] las posiciones { $places }
}
so-many-guesses = { $guesses ->
    [one] { $guesses } intento
   *[other] { NUMBER($guesses) } intentos
}
so-many-codes = { $count ->
    [one] { $count } código
   *[other] { NUMBER($count) } códigos
}

## Rules, codes and clues

preset-name = { $preset ->
    [classic] Clásico
    [easy] Fácil
    [super] Súper
    [bulls] Picas y Fijas
    [digits] Números
    [lock] Candado
   *[custom] A medida
}
summary-pegs = { $pegs } fichas
summary-symbols = { $count } { the-symbols }
summary-own-symbols = { $count } { the-symbols } ({ $letters })
summary-correct = solo aciertos
summary-guesses = { so-many-guesses }
summary-no-repeats = sin repetir
summary-repeats = se puede repetir
summary-places = una marca por ficha
label-hard = estricto
label-devious = astuto
strategy-name = { $strategy ->
    [novice] Novato
    [tracker] Sabueso
    [knuth] Knuth
    [parts] Más partes
    [expected] Tamaño esperado
    [entropy] Entropía
    [devious] Astuto
   *[master] Maestro
}
color-name = { $color ->
    [white] blanco
    [green] verde
    [yellow] amarillo
    [orange] naranja
    [red] rojo
    [purple] púrpura
    [sky] celeste
    [lilac] lila
    [black] negro
    [brown] marrón
    [pink] rosa
    [gray] gris
    [empty] vacío
   *[blue] azul
}
color-signs = Z B V A N R P E L G O S I X
color-keys = z b v a n r p e l g o s i x
color-aliases =
    purpura=purple morado=purple violeta=purple marron=brown café=brown vacio=empty negra=black
    negras=black blanca=white blancas=white
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] hueco
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] en su sitio
    [misplaced] fuera de sitio
   *[absent] no está
}
clue-counts = { $correct } en su sitio, { $misplaced } fuera de sitio
clue-correct = { $correct } en su sitio
clue-peg = { $symbol } { $mark }
row-spoken = { $kind ->
    [places] { $clue }.
   *[counts] { $guess }. { $clue }.
}

## Clues as people post them

posted-number = { $number ->
    [0] cero, ningún*, nada, sin, no hay, ni uno, ni un
    [1] un, uno, una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
   *[8] ocho
}
posted-words = { $kind ->
    [all] todo, todos, toda, todas
    [right] correct*, acierto*, acertad*, bien, buen*, adecuad*, válid*, exact*, su, sus, coincid*,
        pertenec*, presente*, en el código, parte, aparece*
    [wrong] incorrect*, mal, malo*, mala*, equivocad*, erróne*, errad*, fuera, distint*, diferente*
    [not] no
    [symbol] número*, dígito*, cifra*, color*, letra*, ficha*
    [place] sitio*, lugar*, posici*, colocad*, ubica*, situad*, puesto*, orden
    [in-place] en su sitio, en su lugar, en su posición
    [misplaced] descolocad*
    [hit] toro*, fama*, muerto*, fija*
    [blow] vaca*, pica*, herido*
    [black] negr*
    [white] blanc*
    [red] rojo*, roja*
    [among] de ellos, de ellas, de los cuales, de estos
    [other] otro, otra, más
    [rest] otros, otras, resto, demás, restante*
    [and] y, e, con
    [but] pero, aunque
   *[filler] es, son, está, están, hay, el, la, los, las, en, de, del, se, encuentra*, solo, también,
        además, ambos, ambas, los dos, las dos, que, tiene*, exactamente, estos, estas, aquí, en un, en
        una, esta, este, forma, forman, serie, fila, clave, código, combinación, ya, único
}

## Errors in what was typed or linked

code-unknown-symbol = { $text } no es un{ if-feminine } { the-symbol } de este juego; usa { $letters }
code-unknown-in-word = en { $word }, { $error }
code-length = un código tiene { $expected } fichas, y este tiene { $found }
code-repeated = el { $symbol } está repetido, y en este juego no se repite
option-number = { $name } debe ir de { $least } a { $most }, no { $value }
option-keyword = { $name } debe ser { $allowed }, no { $value }
option-too-few-symbols =
    sin repetir, { $pegs } fichas necesitan al menos { $pegs } { the-symbols }, no { $colors }
symbols-unknown =
    symbols admite colores, números o letras, y { $word } no es nada de eso; usa números, letras de la A a la J, nombres de colores o b w g y o r p s l k n i a e
symbols-count = symbols debe nombrar de 2 a 10 colores, números o letras, y { $value } nombra { $count }
symbols-mixed = symbols no mezcla números con colores o letras, y { $value } tiene de ambos
symbols-like-colors = las letras { $value } también son colores; añade C, D, F, H o J
symbols-repeated = en symbols no puede repetirse nada, y { $value } tiene dos veces el { $symbol }
symbols-disagree = colors es { $colors }, pero symbols nombra { $symbols }; quita colors
too-large =
    el ordenador maneja hasta { NUMBER($most) } códigos, y estas reglas tienen { NUMBER($codes) }
too-large-to-weigh =
    esta estrategia compara cada código con todos los demás, así que maneja hasta { NUMBER($most) }
    códigos, y estas reglas tienen { NUMBER($codes) }
link-bad-option = Se ignoró parte de este enlace: { $error }.
link-bad-secret = Se ignoró parte de este enlace: el secreto { $text } no es un código: { $error }.
screen-unknown = No hay ninguna pantalla llamada { $name }.

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = Jugar
screen-daily = Diario
screen-puzzles = Enigmas
screen-worksheet = Hoja de ejercicios
screen-learn = Curso
screen-practice = Practicar
screen-duel = Duelo
screen-match = A dos
screen-friends = Amigos
screen-solver = Ayuda
screen-statistics = Estadísticas
screen-set = Poner un código
screen-challenge = Reto
lesson-name = { $lesson ->
    [repeats] Colores repetidos
    [check] Comprueba tu intento
    [build] Arma un intento
    [missing] Marcas que faltan
    [earned] ¿Quién ganó las marcas?
    [explained] Marcas explicadas
    [only-one] Lo único que queda
    [compare] Comparar dos filas
    [add] Sumar dos filas
    [suppose] Suponer
    [opening] El primer intento
    [probe] Un intento que no puede ganar
    [places] Una marca por posición
   *[markers] Leer las marcas
}
menu = Menú
settings = Ajustes
way-duel = Reta al ordenador
way-solver = Que descifre el tuyo
back = Atrás
back-to = Volver a { $screen }
cancel = Cancelar
close = Cerrar
retry = Reintentar
undo = Deshacer
show-more = Ver más
start-over = Reiniciar
thinking = Pensando
worker-failed =
    No se pudo cargar el cerebro del ordenador. Revisa la conexión y reinténtalo, o recarga.
part-loading = Cargando
part-failed =
    No se pudo cargar esta parte del juego. Revisa la conexión y reinténtalo, o recarga.
update-ready = Hay una versión nueva. Tu partida se conserva.
crashed = Algo salió mal y el juego tuvo que parar. Recarga para seguir desde tu última jugada.
reload = Recargar
trouble-cannot-save =
    El juego no puede guardar: el almacenamiento de este navegador está bloqueado o lleno. Puedes
    seguir jugando, pero lo nuevo solo dura hasta que salgas o recargues. Puedes exportarlo en
    Estadísticas.
trouble-damaged = Una partida guardada estaba dañada. Se ha apartado, no borrado.
trouble-newer =
    Una partida guardada es de una versión más nueva del juego. Se ha apartado, no borrado.
keep-offer = { $app ->
    [yes] ¿Ya jugabas en Safari?
   *[no] Safari borra tus partidas tras una semana sin venir.
}
keep-action = { $app ->
    [yes] Traer tus partidas
   *[no] Conservarlas
}
keep-title = Conserva tus partidas
paste-link = Pegar un enlace

## What leads to the settings and the rules

language-failed = No se pudo cargar ese idioma. Revisa la conexión y recarga.
rules = Reglas
change = Cambiar
start = Empezar
rules-too-large-for-devious = No puede ser astuto: { $error }.
rules-warning-game = Al empezar abandonas la partida en curso.

## The legend

help-title = Cómo se juega
secret = Código
guess = Intento
legend-marker = { $mark ->
    [correct] { CAPITAL(correct-color) }: { the-symbol } correct{ ending }, en su sitio
   *[misplaced] { CAPITAL(misplaced-color) }: { the-symbol } correct{ ending }, en otro sitio
}
legend-place = { $mark ->
    [correct] { CAPITAL(the-symbol) } correct{ ending }, en su sitio
    [misplaced] { CAPITAL(the-symbol) } correct{ ending }, en otro sitio
   *[absent] No coincide
}

## The board

guesses = Intentos
guesses-of = Intentos de { $name }
guess-spoken = Intento { $number }: { $row }
guess-of-spoken = Intento { $number } de { $name }: { $row }
recite = Leer todas las filas
recital-empty = Aún no hay intentos.
secret-spoken = Código secreto: { $code }
secret-hidden = El código está oculto
your-code = Tu código
your-code-spoken = Tu código: { $code }
row-label = Fila { $number }
copy-row = Copiar la fila { $number }
edit-row-label = Editar la fila { $number }
codes-left-label = { $count ->
    [one] Queda
   *[other] Quedan
} { so-many-codes }
tally = { $duel ->
    [yes] Tú · { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = práctica
palette = { CAPITAL(the-symbols) }
palette-key = { CAPITAL($symbol) }
check = Probar
hint = Pista
hint-too-large = Aquí no hay pistas: { $error }.
delete = Borrar
random = Al azar
fill = Llenar la fila
hold = Fijar esta ficha
place-empty = Posición { $place }: libre
place-filled = Posición { $place }: { $color ->
    [empty] un hueco vacío
   *[other] { $symbol }
}{ $held ->
    [yes] , fija
   *[no] {""}
}
edit-row = Tu fila: { $pegs }.
edit-row-full = La fila está llena. Pruébala o elige una posición para cambiarla.
edit-row-empty = La fila está vacía.
edit-nothing-to-hold = Pon primero una ficha y luego fíjala.
edit-nothing-to-fill-with = Pon primero una ficha y luego llena la fila con ella.
edit-clue = Respuesta: { $clue }.
edit-fill-first = llena primero { the-places }
guess-round-over = la ronda ha terminado
guess-hard-mode = modo estricto: este intento no encaja con la fila { $row }
check-rivals-turn = espera primero el intento del ordenador
check-wrong-answer = esta solución no encaja con la fila { $row }
dodging = El ordenador está esquivando

## The fit check

fit-check = Control de encaje
fit-row-spoken = { $fits ->
    [yes] Encaja.
   *[no] No encaja.
}
fit-badge = { $fits ->
    [yes] Por qué encaja la fila { $row }
   *[no] Por qué no encaja la fila { $row }
}
fit-breaks = { $count ->
    [0] Encaja con todas las filas.
    [one] No encaja con la fila { $rows }.
   *[other] No encaja con las filas { $rows }.
}
fit-repeats = Es igual que la fila { $row }, así que tendrá la misma respuesta.
fit-holds = { $whole ->
    [yes] Si este fuera el código, la fila { $row } tendría justo la respuesta que tiene.
   *[no] Por ahora, la fila { $row } aún puede tener su respuesta.
}
fit-supposing = { $case ->
    [open] Pongas lo que pongas, la fila { $row } no tendrá su respuesta. En el mejor caso, habría recibido
    [past] Si este hubiera sido el código, la fila { $row } habría recibido
   *[whole] Si este fuera el código, la fila { $row } habría recibido
}
fit-markers = { fit-supposing } { $would }. Recibió { $got }.
fit-mark-name = { $mark ->
    [correct] en su sitio
    [misplaced] fuera de sitio
   *[absent] no está
}
fit-mark = { fit-supposing } «{ $would }» para el { $symbol } de la posición { $place }. Recibió «{ $got }».
clue-no-markers = cero marcas
so-many-blacks = { $blacks ->
    [one] una marca { correct-color }
   *[other] { SPELL($blacks) } marcas { correct-color }s
}
clue-blacks = { so-many-blacks }
clue-whites = { $whites ->
    [one] una marca { misplaced-color }
   *[other] { SPELL($whites) } marcas { misplaced-color }s
}
clue-both = { clue-blacks } y { clue-whites }
fit-insist = Para jugarlo igualmente, pulsa Probar otra vez.

## Notes

notes = Notas
notes-title = Tus notas
notes-count = Veces
notes-help = Un toque descarta, dos confirman. Toca una ficha para descartarla en todas partes.
hint-noted = Añadido a tus notas.
note-everywhere = { CAPITAL($symbol) }, todas las posiciones: { $out ->
    [yes] descartado
   *[no] posible
}
note-blank = { CAPITAL($symbol) }, posición { $place }: sin nota
note-ruled-out = { CAPITAL($symbol) }, posición { $place }: descartado
note-certain = { CAPITAL($symbol) }, posición { $place }: seguro
note-amount = { CAPITAL($symbol) }, veces: { $amount }
note-no-amount = { CAPITAL($symbol) }, veces: sin nota
undo-tooltip = Deshacer la última ficha, nota o señal (U)
undone-row = La fila vuelve a estar como antes.
undone-note = Las notas vuelven a estar como antes.
undone-mark = Se ha deshecho la última señal.
undone-nothing = No hay nada que deshacer.
notes-marking = Toca una ficha jugada para tacharla o rodearla.
peg-mark = Fila { $row }, posición { $place }: { $symbol }{ $mark ->
    [crossed] , tachada
    [circled] , rodeada
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
    [challenge] Reto
    [duel] Duelo
    [match] A dos
   *[daily] Diario
}
new-game = Nueva partida
new-game-title = ¿Empezar una partida nueva?
new-game-consequence = Abandonas la partida en curso.
new-game-spoken = Nueva partida.
new-game-resumed = Aquí tienes tu partida sin terminar con estas reglas.
own-game-waiting = Tu propia partida te espera.
own-game-return = Volver a ella
change-rules = Cambiar las reglas
give-up = Rendirse
give-up-title = ¿Te rindes?
give-up-consequence = Verás el código y perderás la partida.
play-again = Otra vez
review = Análisis
cheat-mode = { $devious ->
    [yes] Modo trampa: un código que encaja; puede cambiar
   *[no] Modo trampa
}
cheat-ignored = El modo trampa no vale aquí
cheat-turn-off = Desactivar
game-over = { $headline }. El código era { $secret }.
headline-won = Ganaste en { so-many-guesses }
headline-both-cracked = Empate: ambos en { so-many-guesses }
headline-neither-cracked = Empate: nadie lo descifró
headline-beaten = Perdiste: { $name } usó { so-many-guesses }
headline-out-of-guesses = Perdiste: no quedan intentos
headline-gave-up = Te rendiste
headline-solved = Resuelto
streak-heading = ¡{ NUMBER($days) } días seguidos!
footnote-beat = Mejoraste su marca de { $theirs }.
footnote-tied = Es un empate.
footnote-they-took = Su marca era { $theirs }.
footnote-they-failed = Tu rival no lo descifró.
footnote-late = Jugado con retraso, así que no cuenta para la racha.
footnote-unfixed = El código mostrado encaja con todas las filas.
footnote-hinted = Con pistas.
footnote-practice = Partida de práctica; no cuenta.

## Sharing

challenge = Retar
score = { $guesses ->
    [0] sin descifrar
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] , con pistas
   *[no] {""}
}
share = Enviar
share-title = Copia esto para compartirlo
share-text-label = Texto para compartir
share-rather-copy = ¿Prefieres pegarlo tú?
share-copy = Copiar
share-copied = Copiado. Pégalo donde quieras.
share-result = Mastermind, { $title }: { $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit }, { $hinted ->
    [yes] con pistas
   *[no] sin pistas
}{ $practice ->
    [yes] , práctica
   *[no] {""}
}
share-beat-me =
    Descifré este código de Mastermind en { so-many-guesses }{ if-hinted }. ¿Puedes mejorarlo?
share-beat-my-loss = No pude descifrar este código de Mastermind. ¿Y tú?
share-crack-this = ¿Puedes descifrar este código de Mastermind?

## A first game

caption-start = Adivina el código oculto. Toca { SPELL($pegs) } { the-symbols } y luego Probar.
caption-repeats = { $repeats ->
    [yes] Puede haber { the-symbols } iguales.
   *[no] No hay { the-symbols } iguales.
}
caption-none = { $kind ->
    [correct] Sin marcas: ninguna de estas fichas está en su sitio.
   *[counts] Sin marcas: ningun{ ending } de est{ ending }s { the-symbols } está en el código.
}
caption-correct = { $count ->
    [one] Una ficha tiene
   *[other] { CAPITAL(SPELL($count)) } fichas tienen
} { symbol-with-article } correct{ ending } en el sitio correcto. No dice { $count ->
    [one] cuál
   *[other] cuáles
}.
caption-misplaced = { $count ->
    [one] Una ficha tiene
   *[other] { CAPITAL(SPELL($count)) } fichas tienen
} un{ if-feminine } { the-symbol } correct{ ending } en otro sitio. No dice { $count ->
    [one] cuál
   *[other] cuáles
}.
caption-both =
    { CAPITAL(correct-color) }: { SPELL($correct) } en su sitio. { CAPITAL(misplaced-color) }: { SPELL($misplaced) } más en el código, pero en
    otro sitio. No dice qué { the-symbols }.
caption-mark = { $mark ->
    [correct] El { $symbol } está en su sitio.
    [misplaced] El { $symbol } va en otro sitio.
   *[absent] { $spare ->
        [yes] No hay más { $symbol }.
       *[no] No hay { $symbol }.
    }
}
caption-dismiss = Dejar de explicar las respuestas
try-easy = Probar el juego Fácil

## Settings and the rules dialog

setting-language = Idioma
language-automatic = El del navegador
setting-theme = Claro u oscuro
theme-name = { $theme ->
    [light] Claro
    [dark] Oscuro
   *[system] Automático
}
setting-markers = Marcas
markers-name = { $markers ->
    [red-white] Roja en su sitio, blanca fuera
    [white-black] Blanca en su sitio, negra fuera
    [white-red] Blanca en su sitio, roja fuera
   *[black-white] Negra en su sitio, blanca fuera
}
setting-keys = Las teclas de letras y números ponen fichas
setting-sounds = Sonidos
setting-vibrates = Vibración
setting-codes-left = Mostrar junto a cada fila los códigos que quedan
setting-fill-notes = Rellenar por mí las notas fáciles
setting-fit = Control de encaje: avisar si un intento no puede acertar
fit-setting = { $setting ->
    [check] Al probar
    [live] Al momento
   *[off] No
}
rules-game = Juego
rules-pegs = Fichas
rules-choose-symbols = Elegir los colores, números o letras
rules-alphabet = Las fichas muestran
rules-symbols-order = Toca para añadir o quitar. En orden: { $symbols }.
rules-guesses = Intentos
rules-clues = Respuestas
rules-clue-kind = { $kind ->
    [places] Cuáles aciertan
    [correct] Solo cuántas están en su sitio
   *[counts] Cuántas aciertan
}
rules-repeats = Permitir repeticiones en el código
rules-hard = Estricto: cada intento debe encajar con todas las respuestas
rules-devious = Astuto: el ordenador va cambiando su código, pero nunca miente
rules-size = { $title }: { NUMBER($codes) } códigos posibles.
rules-warning-rows = Tus filas no valen con estas reglas. Al empezar se borran todas.

## Help

help-goal =
    Descubre el código oculto. Tras cada intento recibes una marca { correct-color } por cada ficha con el color
    correcto en el sitio correcto, y una { misplaced-color } por cada una de las demás con un color correcto en
    otro sitio. Las marcas no dicen a qué fichas corresponden.
help-example =
    La segunda ficha es azul en ambos: una { correct-color }. El amarillo y el rojo están en el código, pero en
    otro sitio: dos { misplaced-color }s. El verde no gana nada. Cada ficha del código cuenta una sola vez.
help-example-label = Ejemplo. Si el código es { $secret }, y pruebas { $row }
help-digits = En Fácil y Números, cada ficha tiene su marca. Cuadrado verde: su sitio. Círculo amarillo: otro sitio. Tachada: no coincide.
help-touch-title = Con el dedo o el ratón
help-touch = Toca un color para llenar la siguiente posición, o arrástralo hasta ella. Toca una posición para elegirla, y una fila anterior para copiarla.
help-fill = Mantén pulsado un color para llenar la fila con él.
help-hold = Mantén pulsada una ficha de tu fila para que siga ahí en tu próximo intento. Repítelo para soltarla.
help-keys-title = Con el teclado
help-keys =
    La letra o el número de un color, o una cifra, pone una ficha. Las flechas izquierda y derecha
    mueven, Retroceso borra, H fija, F llena la fila, U deshace e Intro comprueba. Con T, un lector de pantalla
    lee todas las filas.

## The fit check's card and offer

check-anyway = Probar igualmente
fit-title = { $case ->
    [repeats] Esto ya lo jugaste
    [holds] Encaja con la fila
   *[broken] Este no puede ser el código
}
fit-would = tendría
fit-got = tiene
fit-close = Cerrar el control de encaje
fit-offer =
    { CAPITAL(SPELL($count)) } de tus intentos no podían ser el código. El control de encaje te lo muestra mientras juegas.
fit-turn-on = Activarlo
fit-turned-on = El control de encaje está activado. Se desactiva en el menú.

## The Daily, and scores to beat

play-more = Seguir
daily-title = Diario { $date }
daily-streak = Racha: { $days ->
    [one] { $days } día
   *[other] { NUMBER($days) } días
}
daily-next = Otro en { $hours } h { $minutes } min
daily-waiting = El código de hoy te espera
daily-play-today = El de hoy
daily-unfinished = El código del { $date } está sin terminar.
daily-finish = Terminarlo
daily-past = Un código pasado. No cuenta para tu racha.
daily-future = El código del { $date } aún no ha salido. Llega ese día, según tu reloj.
daily-result = Tu resultado
daily-guesses = intentos
daily-master = Maestro
calendar = Calendario
calendar-earlier = Antes
calendar-later = Después
calendar-mark = { $mark ->
    [won] ganado
    [lost] perdido
    [won-late] ganado después
    [lost-late] perdido después
    [unfinished] sin terminar
    [missed] saltado
   *[open] sin jugar
}
calendar-day = { $date }: { calendar-mark }
calendar-help = Toca un día pasado para jugar su código o ver tu partida.
score-you = Tú
score-them = Tu rival
score-friend = Amigo { $number }
challenge-to-beat = { $guesses ->
    [0] Tu rival no pudo descifrar este código.
   *[other] La marca a batir: { so-many-guesses }{ if-hinted }.
}
challenge-own = Este enlace es tuyo
challenge-broken = Este enlace no funciona
challenge-play-random = Jugar un código al azar
share-duel = { $ending ->
    [drawn] Empaté con { $name }.
    [lost] Perdí contra { $name }.
   *[won] Gané a { $name }.
}
share-daily = Mastermind, código del { $date }. Mi resultado: { $score }. ¿Puedes mejorarlo?

## Errors in clues and tokens

token-cut = Este enlace está cortado. Pídelo otra vez y cópialo entero.
token-mistyped = Este enlace está mal escrito o dañado. Revísalo o pídelo otra vez.
token-newer =
    Este enlace está mal escrito o necesita una versión más nueva del juego. Revísalo o recarga.
clue-unreadable = { $text } no es una respuesta; escribe { $kind ->
    [places] c, m o - por cada posición
    [correct] el número de aciertos, o una c por cada uno
   *[counts] c por ficha en su sitio y m por ficha fuera de sitio, - si no hay ninguna, o algo como 1,2 o 1A2B
}
clue-ambiguous =
    { $text } puede ser «{ $one }» o «{ $other }»; escribe { $short_one } o { $short_other }
clue-length = la respuesta tiene { $found ->
    [one] { $found } marca
   *[other] { NUMBER($found) } marcas
} para { $pegs } fichas
row-no-clue = { $text } no tiene respuesta; escribe INTENTO=RESPUESTA
row-unclear = { $text } no deja claro dónde acaba el intento; escribe INTENTO=RESPUESTA

## Friends and matches

match-detail = Se esconde un código por turnos. Ganas un punto por cada intento de tu rival, y uno más si no lo encuentra.
sent-reply = { $count ->
    [one] Respuesta
   *[other] Respuestas
}: { $scores }
set-submit = Listo
set-not-devious = Un juego astuto no tiene código fijo, así que no puedes poner uno.
set-done = Tu código está puesto
set-done-spoken = Tu código está puesto y oculto.
set-send = Envía el enlace a alguien, o pásale este dispositivo.
set-not-secure = El enlace oculta tu código, pero no es seguro: con trampas se puede averiguar.
set-link-label = Enlace del reto
set-hand-over = Pasar el dispositivo
set-another = Poner otro código
set-share = Enviar enlace
challenge-send-back = Devolver reto
challenge-own-detail = Conoces su código, así que la partida no contaría.
challenge-reply = Una respuesta a tu reto
challenge-you-set = pusiste el código
challenge-practice = Jugar como práctica
challenge-set-for-you = Alguien ha puesto este código para ti.
friends-match = Empezar una partida
friends-match-about = Por turnos, en un dispositivo o por enlaces.
friends-set-about = Esconde un código para que alguien lo descifre.
friends-open = En marcha
friends-done = Terminadas
friends-their-code = Un código para ti
friends-sent-code = Un código que enviaste
friends-mover = { $mover ->
    [you] Te toca
    [here] Jugar aquí
    [friend] Le toca
   *[nobody] Hecho
}
hiding-own = Esconde aquí tu código
hiding-help = Que nadie mire. Después envías un enlace o pasas el dispositivo.
hand-over-friend = Pasa el dispositivo
hand-over-hidden = El código está oculto. Ya se puede mirar.
hand-over-ready = Ya puedo empezar
match-versus = { $first } contra { $second }
match-length = { $rounds } rondas
match-names = Nombres
match-terms = Nombres y rondas
match-own-name = Tu nombre
match-friends-name = Nombre de tu rival
match-terms-done = Listo
match-default-name = Persona { $number }
match-rounds = Rondas
match-side = { $name }: { $points }
match-points = { $first }–{ $second }
match-round = Ronda { $number } de { $rounds }
match-score = Puntos
match-by-code = Por código
match-total = Total
match-hints-note = {"*"} Quien descifraba usó pistas.
match-to-set = { $name } pone un código
match-to-crack = Le toca descifrar a { $name }
match-waiting = Esperando a { $name }
match-won = { $name } gana el encuentro
match-drawn = El encuentro acaba en empate
match-look-away = { $name }, no mires.
match-hand-over = Pasa el dispositivo a { $name }
match-ready = Soy { $name }
match-crack = Descifrar el código de { $name }
match-send = Envía este enlace a { $name }. { $over ->
    [yes] Muestra cómo acabó el encuentro.
   *[no] La respuesta será otro enlace: ábrelo en este navegador.
}
match-link-label = Enlace del encuentro
match-replay = Así le fue a { $name }: { $score }
match-continue = Continuar
match-put-away = Quitar de mi lista
match-put-away-title = ¿Quitar este encuentro de tu lista?
match-put-away-consequence = Aún no ha terminado.
match-unknown =
    Este navegador no tiene ese encuentro. Para unirte a uno, abre el enlace que te enviaron.
match-who = ¿Quién juega aquí?
match-link-between = Este enlace es de { $sender }, para { $receiver }.
match-link-own = Ese enlace era tuyo. Es para que lo abra tu rival.
match-link-old = Ese enlace es antiguo. Así va ahora el encuentro.
match-link-conflicting =
    Ese enlace cuenta un juego distinto del que ha visto este navegador, así que se ignoró.
name-empty = un nombre necesita algo que se vea
name-too-long = un nombre tiene hasta { $most } caracteres
name-unprintable = un nombre no puede llevar caracteres de control
name-same = los dos nombres deben ser distintos
share-match = Encuentro de Mastermind: { $standing }. { $over ->
    [yes] Es el resultado final.
   *[no] ¡Te toca, { $name }!
}
statistics-matches = Encuentros
statistics-drawn = empates
statistics-lost = derrotas
statistics-together = en este dispositivo

## Duels and strategies

duel-detail = Cada cual esconde un código. Gana quien descifre el otro en menos intentos. La serie es al mejor de cinco.
duel-opponent = Rival
duel-own-code = Tu código, para que lo descifre
duel-start = Empezar
duel-begins = Empieza el duelo. Te toca.
duel-playground = { $rules } contra { $name }
duel-take-back = Cambiar mi código
duel-next = Siguiente duelo
duel-next-opponent = Siguiente: { $name }
ladder-title = Series de duelos
ladder-beaten = vencido
ladder-record = victorias { $won }, empates { $drawn }, derrotas { $lost }
contest-title = Al mejor de cinco
contest-score = { contest-title }: tú { $own }, { $name } { $theirs }.
contest-over = { $ending ->
    [drawn] Empate con { $name }.
    [lost] Esta vez gana { $name }.
   *[won] ¡Venciste a { $name }!
}
par = { $exact ->
    [no] Se puede vencer al Astuto en { so-many-guesses }.
   *[yes] El par es de { so-many-guesses }: nadie vence al Astuto en menos.
}
par-made = ¡Lo has conseguido!
rematch = Revancha
rival-thinking = El ordenador está pensando
strategy-description = { $strategy ->
    [novice] El Novato solo recuerda sus dos últimas filas.
    [tracker] El Sabueso nunca contradice una respuesta.
    [knuth] Knuth siempre reduce el peor caso todo lo que puede.
    [devious] El Astuto no fija ningún código: siempre da la respuesta que más códigos deja.
   *[master] El Maestro juega a ganar: vigila tus filas y arriesga cuando hace falta.
}
mind-left = { $count ->
    [0] ¡Lo tengo!
    [one] Me queda { so-many-codes }.
   *[other] Me quedan { so-many-codes }.
}
mind-only-code = Solo un código encajaba con mis filas.
mind-last-chance = Descifraste mi código, así que solo me salvaba acertar.
mind-last-guess = Era mi último intento, así que tenía que encajar.
mind-gamble = Estás a un intento de mi código, así que tengo que arriesgar.
mind-settle = Estás a un intento de mi código, así que tanteo y busco el empate.
mind-race = { $fits ->
    [no] Te quedan { so-many-codes }, así que cambio de plan: tanteo.
   *[yes] Te quedan { so-many-codes }, así que cambio de plan y busco acertar.
}
mind-fitting = { $strategy ->
    [novice] He jugado un código que se me ocurrió.
    [tracker] Solo juego códigos que encajan con todo.
    [knuth] Ese intento redujo mi peor caso todo lo posible.
   *[master] Elegí un código que encajaba y repartía bien el resto.
}
mind-misfit = { $strategy ->
    [novice] Olvidé una fila: ese intento no podía ser el código.
   *[master] Tanteo: ese intento no podía ser el código, pero reparte bien.
}
tracker-memory = El Sabueso { $parts ->
    [k] conserva { $keeps }
    [m] debe mover { $moves }
    [d] descarta { $drops }
    [km] conserva { $keeps }; debe mover { $moves }
    [kd] conserva { $keeps }; descarta { $drops }
    [md] debe mover { $moves }; descarta { $drops }
   *[kmd] conserva { $keeps }; debe mover { $moves }; descarta { $drops }
}.
tracker-kept = el { $symbol } en { the-places }
tracker-moved = el { $symbol } (probado en { the-places })
strategy-no-guess = la estrategia no tenía intento { strategy-when }
strategy-invalid = el intento de la estrategia { strategy-when } no es un código: { $error }
strategy-endless = la estrategia hizo { NUMBER($count) } intentos en una partida sin ganar
strategy-when = { $count ->
    [0] al principio
   *[other] tras { $rows }
}

## The Solver

solver-clue = Respuesta
solver-correct = En sitio
solver-misplaced = Fuera
solver-mark = Marca de la posición { $place }: { $mark }
solver-no-marks = Nada coincide
solver-enter = Responder
solver-save = Guardar
solver-remove = Quitar
solver-removed = { $count ->
    [one] Se quitó una fila
   *[other] Se quitaron { $count } filas
}.
solver-editing = Editando la fila { $number }.
solver-findings = Lo que muestran las respuestas
solver-instructions =
    Piensa un código y responde al intento de la fila. Si se jugó otro intento, escribe ese.
solver-next = Siguiente: { $guess }. { $reason }
solver-next-spoken = Siguiente intento: { $guess }.
solver-answer-spoken = Es { $answer }.
solver-play-on = Añadir una fila
solver-per-peg = Cuenta toda ficha cuy{ ending } { the-symbol } esté en el código.
solver-score-as-usual = Puntuar como siempre
solver-cracked = Descifrado en { so-many-guesses }
solver-lost = No quedan intentos: la partida está perdida.
solver-enter-secret = Escribir el código y analizar
solver-no-fit = Ningún código encaja. { $conflict }
solver-corrections = { $count ->
    [0] Hay más de una respuesta mal. Toca una fila para editarla.
   *[other] Cualquiera de estas correcciones tendría sentido, empezando por la más probable:
}
solver-fix = Corregir la fila { $number }
solver-fix-label = Corregir la fila { $number } a { $clue }
solver-check-clues = Revisar mis respuestas
solver-check-true-code = Comparar con el código real
solver-clear-title = ¿Empezar de nuevo?
solver-clear-consequence = Se borran todas las filas.
pad-no-room = caben { $rows } filas; quita una primero
pad-no-clue = elige primero la respuesta, aunque no haya ninguna marca
pad-pegs-or-clue =
    { $text } pueden ser fichas o una respuesta; elige una posición antes de las fichas, o escribe = antes de la respuesta
paste = Pegar
paste-title = Pegar un acertijo
paste-label = Cada intento con su pista
paste-example = 682 un acierto en su sitio
paste-solve = Resolver
paste-add = Añadir a mis filas
paste-use-rules = Usar estas reglas
paste-which = Línea { $number }: { $text } puede significar varias cosas. ¿Cuál es?
paste-numbers = { $first } y { $second }: más marcas que fichas
paste-overfull = No encaja ningún código: una fila tiene más marcas que fichas.
convention-adopt = Leer las pistas así
repeats-adopt = { $repeats ->
    [yes] Permitir repetir
   *[no] No permitir repetir
}
post-fitting = { $count ->
    [0] No encaja ningún código.
    [1] Solo encaja un código.
   *[other] Encajan { NUMBER($count) } códigos, así que estas pistas no bastan.
}
so-many-fit = { $count ->
    [0] no encaja ningún código
    [one] encaja un código
   *[other] encajan { NUMBER($count) } códigos
}
post-repeats = Depende de si se pueden repetir { the-symbols }. Si { $repeats ->
    [yes] se puede
   *[no] no se puede
}, { so-many-fit }.
post-convention = { $way ->
    [swapped] Con los dos tipos de marca al revés
    [total-first] Si cada pista da primero el total y luego cuántos están en su sitio
   *[per-peg] Si cuenta toda ficha cuy{ ending } { the-symbol } esté en el código
}, { so-many-fit }.
post-reading = { $short } ({ $clue })
post-unsettled = { $text } no fija los dos números; puede ser { $readings }
post-unknown-word = no sé qué significa { $word } en una pista; dilo de otra manera, o de una forma como 1,2
post-no-guess = { $text } es una pista sin intento delante
post-no-rows = Aquí no hay ninguna fila. Una fila es un intento y su pista, como 682 1,0.
post-skipped = Omitido: { $text }
paste-line-unreadable = Línea { $number }: { $error }.
post-too-long = Son más de { NUMBER($most) } caracteres. Pega solo las filas.
post-unreadable = No se puede leer la línea { $number }. Corrígela o quítala.
post-no-room = Son { NUMBER($rows) } filas, y solo caben { $room } más.
paste-done = { $count ->
    [one] Se añadió { $count } fila.
   *[other] Se añadieron { $count } filas.
}
true-code-title = Revisa tus respuestas
true-code-detail = Escribe el código real.
true-code-errors = { $count ->
    [0] Todas las respuestas son correctas para este código.
    [one] { $count } fila tiene mal la respuesta. Debería ser así:
   *[other] { $count } filas tienen mal la respuesta. Deberían ser así:
}
conflict = { $count ->
    [1] La fila { $rows } no puede estar bien: ningún código da esa respuesta.
    [2] Las filas { $rows } no pueden estar bien las dos.
   *[other] Las filas { $rows } no pueden estar todas bien.
}

## Building a guess

build = Armar un intento
build-heading = { $places ->
    [yes] Posiciones
   *[no] { CAPITAL(the-symbols) }
} · { $step } de { $steps }
build-in-hand = Faltan por colocar: { $pegs }
build-next = Siguiente paso
build-alone = Lo termino yo
build-no-rows =
    Aún no hay respuestas, así que cualquier código encaja. Mezclar { the-symbols } es un buen comienzo.
build-gives-away = Solo un código encaja con las filas: si sigues, verás la solución.
build-begin = { $kind ->
    [correct] Armemos un intento que encaje con todas las filas, posición a posición.
   *[counts] Armemos un intento que encaje con todas las filas: primero l{ ending }s { the-symbols }, luego las posiciones.
}
build-question = { $idea ->
    [keep] Primero tú: ¿pueden quedarse tus fichas?
    [colors] Primero tú: ¿qué fichas de la fila { $row } están?
    [fill] Primero tú: ¿qué { the-symbols } completan el resto?
    [places] Primero tú: ¿qué fichas de la fila { $row } no se mueven?
    [move] Primero tú: ¿qué posiciones descarta la fila { $row }?
   *[rest] Primero tú: ¿dónde va el resto?
}
build-keep-all = Tu fila encaja con todas las respuestas, así que podría ser el código. Pruébala.
build-keep-none = Ningún código que encaje tiene tus fichas donde están. Empieza con la fila vacía.
build-keep = Conserva { $places }.{ $dropped ->
    [0] {""}
    [one] {" "}Tu otra ficha no puede quedarse también.
   *[other] {" "}Tus otras fichas no pueden quedarse también.
}
build-read-marks = La fila { $row } señala qué fichas suyas están en el código.
build-markers = { $markers ->
    [0] La fila { $row } no tiene marcas.
    [one] La fila { $row } tiene una marca, así que una de sus fichas está.
   *[other] La fila { $row } tiene { so-many-markers }, así que { SPELL($markers) } de sus fichas están.
}
build-markers-earned = La fila { $row } tiene { so-many-markers }, y tus fichas { $all ->
    [yes] { $markers ->
        [one] ya la explican.
       *[other] ya las explican.
    }
   *[no] solo explican { SPELL($earned) }.
}
build-copies = { fact-copies }
build-no = { $more ->
    [yes] nada más de
   *[no] nada de
} { $others }
build-leave-out = Así que { $none }.
build-add = { $case ->
    [chosen] Prueba a añadir { $pegs }
    [plain] Así que añade { $pegs }
   *[forced] Solo hay una forma: añade { $pegs }
}{ $others ->
    [yes] , y { $none }
   *[no] {""}
}.
build-free = { $count ->
    [one] Queda una ficha libre.
   *[other] Quedan { SPELL($count) } fichas libres.
}
build-untested = Prueba con { $pegs }, algo que ninguna fila ha probado.
build-at = el { symbol-noun } en la posición { $place }
build-read-places = La fila { $row } señala lo que está en su sitio. Así que pon { $places }.
build-blacks = La fila { $row } tiene { so-many-blacks }, así que solo { $count ->
    [one] una ficha
   *[other] { SPELL($count) } fichas
}{ $more ->
    [yes] {" "}más
   *[no] {""}
} no { $count ->
    [one] se mueve.
   *[other] se mueven.
}
build-put = { $chosen ->
    [yes] Prueba { $places }.
   *[no] Solo queda { $places }.
}
build-move-marked = Solo lo que la fila { $row } señala en su sitio puede quedarse ahí.
build-move-all =
    La fila { $row } no tiene marcas { correct-color }s, así que ninguna ficha suya se queda donde está.
build-move-others =
    Tus fichas ya explican { so-many-blacks } de la fila { $row }, así que ninguna más se queda donde está.
build-open = { $count ->
    [one] Queda una posición libre.
   *[other] Quedan { SPELL($count) } posiciones libres.
}
build-order = Ahora ponlas en orden. Prueba { $pegs }.

## Hints

hint-step = Pista { $step }/{ $steps }
hint-proven = Lo que es seguro
hint-codes-left = Quedan
hint-best-guess = Mejor intento
hint-close = Cerrar la pista
hint-next = Otra pista
hint-add-to-notes = Anotar
hint-wrong-note = Una de tus notas está mal.
hint-in-your-row = En tu fila: { $guess }. { $reason }
hint-tried = No conozco una razón corta, pero al probar todos los códigos con { $count ->
    [one] la fila { $rows }
   *[other] las filas { $rows }
} se ve que { $fact }.
advice-open-with-mix =
    Aún no hay respuestas. Empieza con vari{ ending }s { the-symbols }: una fila de un{ if-feminine } sol{ ending } { the-symbol } es
    la que menos enseña.
advice-open-with-anything =
    Aún no hay respuestas, y todos los primeros intentos valen lo mismo. Empieza sin más.
advice-try = Te falta probar { $symbols }. Pon { $count ->
    [one] ese
   *[other] alguno
} en tu próximo intento, junto a un{ if-feminine } { the-symbol } que ya hayas probado.
advice-suppose =
    La posición { $place } solo puede ser { $symbols }. Supón que es uno de ellos y completa el
    resto para que cada fila reciba su respuesta.
advice-find-fit =
    Aún no hay nada más seguro. Busca un código que dé a cada fila su respuesta, y pruébalo.
advice-settled =
    Las respuestas ya deciden todas las posiciones. Junta lo que sabes y tendrás el código.
codes-left = { $count ->
    [one] Queda { $count } código.
   *[other] Quedan { NUMBER($count) } códigos.
}
reason-only-code = Solo este código encaja con todas las respuestas.
reason-best-chance = { $guesses ->
    [1] Es el último intento, así que debe ser un código que encaje. Su probabilidad es de 1 entre { NUMBER($codes) }.
   *[other] Con { $guesses } intentos por delante, tiene { $exact ->
        [no] la mejor probabilidad encontrada: al menos { NUMBER($wins) } de los { NUMBER($codes) } códigos ({ $percent }).
       *[yes] la mejor probabilidad de ganar: { $percent }, o sea, { NUMBER($wins) } de los { NUMBER($codes) } códigos.
    }
}
reason-limits-dodging =
    No puede ganar mientras el ordenador pueda esquivar, pero deja como mucho { NUMBER($largest) }
    de los { NUMBER($codes) } códigos.
reason-par = Desde aquí puedes vencer al Astuto en { so-many-guesses }.
reason-races = Tu rival aún tiene { so-many-codes }. Si ambos jugáis bien, este intento tiene la mejor probabilidad{ $exact ->
    [no] {" "}encontrada
   *[yes] {""}
}: { $percent }, y un empate cuenta la mitad.
reason-races-kind = { $fits ->
    [no] Es un tanteo: no puede ser el código.
   *[yes] Podría ser el código.
}
reason-claim = { $proven ->
    [yes] Está demostrado que este intento es el mejor.
   *[no] Es el mejor intento encontrado.
}
reason-could-win = { $largest ->
    [1] Podría ser el código y, si no lo es, su respuesta dirá cuál es.
   *[other] Podría ser el código, y { clue-sorts }.
}
reason-probe = Es un tanteo: no puede ser el código, pero { $largest ->
    [1] cada uno de los { $codes } códigos le da una respuesta distinta.
   *[other] { clue-sorts }.
}
clue-sorts =
    su respuesta reparte los { NUMBER($codes) } códigos en { NUMBER($clues) } grupos, de
    { NUMBER($largest) } como mucho

## Facts. Each is a clause.

fact-absent = no hay { $symbols }
fact-present = { $count ->
    [one] el { $symbols } está en el código
   *[other] { $symbols } están en el código
}
fact-at = el { $symbol } está en { the-places }
fact-not-at = el { $symbol } no está en la posición { $places }
fact-none-at = en la posición { $place } no hay { $symbols }
fact-hole = { $is ->
    [yes] queda algún hueco vacío
   *[no] no queda ningún hueco vacío
}
fact-hole-at = { the-places } { $count ->
    [one] queda vacía
   *[other] quedan vacías
}
fact-hole-not-at = no hay hueco en la posición { $places }
fact-copies = { $alphabet ->
    [digits] { $copies ->
        [one] un { $symbol }
       *[other] { SPELL($copies) } veces el { $symbol }
    }
    [letters] { $copies ->
        [one] una { $symbol }
       *[other] { SPELL($copies) } veces la { $symbol }
    }
   *[colors] { $copies ->
        [one] una ficha { color-one }
       *[other] { SPELL($copies) } fichas { color-many }
    }
}
fact-exactly = el código tiene exactamente { $pegs }
fact-at-least = el código tiene al menos { $pegs }
fact-at-most = el código tiene como mucho { $pegs }

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] Compara las filas { $rows }, posición por posición.
    [compare-colors] Compara las filas { $rows }. ¿Qué cambió, y qué hicieron las marcas?
    [add] Suma las marcas de las filas { $rows }.
    [add-leftover] Suma las marcas de las filas { $rows }. ¿Qué falta?
    [add-places] Suma las marcas { correct-color }s de las filas { $rows }.
    [read-marks] Vuelve a leer las marcas de la fila { $rows }.
    [no-blacks] La fila { $rows } no tiene marcas { correct-color }s. ¿Qué descarta eso?
    [blacks-left] ¿Qué fichas de la fila { $rows } podrían estar en su sitio?
    [blacks-taken] ¿Qué fichas de la fila { $rows } están seguro en su sitio?
    [no-white-left] Mira las marcas { misplaced-color }s de la fila { $rows }.
   *[other] { $count ->
        [0] Junta lo que ya sabes. ¿Qué queda?
       *[other] Mira la fila { $rows }. ¿Qué dice su respuesta de sus fichas?
    }
}
nudge-suppose = ¿Qué pasa si { $fact }? Síguelo por las filas.
step-given = { $supposed ->
    [yes] Ahora { $facts }.
   *[no] Sabes que { $facts }.
}
step-so = Así que { $facts }.
step-again = { $count ->
    [0] Del mismo modo, { $facts }.
    [one] De nuevo por la fila { $rows }, { $facts }.
   *[other] De nuevo por las filas { $rows }, { $facts }.
}
step-what-follows = ¿Qué se deduce?
step-suppose = Supón que { $fact }.
step-refuted = Así que la suposición era falsa: { $facts }.
so-many-markers = { $markers ->
    [0] cero marcas
    [one] una marca
   *[other] { SPELL($markers) } marcas
}
so-many-pegs = { fact-copies }
why-read-marks = Cada marca de la fila { $row } habla de su propia ficha.
why-no-markers =
    La fila { $row } no tiene marcas, así que ningun{ ending } de sus { the-symbols } está en el código.
why-one-color =
    La fila { $row } solo lleva el { $symbol }, así que sus marcas cuentan esas fichas en el código:
    tiene { so-many-markers }.
why-no-blacks =
    La fila { $row } no tiene marcas { correct-color }s, así que ninguna de sus fichas está en su sitio.
why-blacks-left = La fila { $row } tiene { so-many-blacks }, y solo { $blacks ->
    [one] una de sus fichas puede
   *[other] { SPELL($blacks) } de sus fichas pueden
} estar aún en su sitio.
why-blacks-taken = Eso explica { $blacks ->
    [one] la marca { correct-color }
   *[other] las { SPELL($blacks) } marcas { correct-color }s
} de la fila { $row }, así que sus otras fichas no están en su sitio.
why-markers-need = { $spare ->
    [0] La fila { $row } tiene { so-many-markers }, tantas como fichas suyas pueden coincidir.
    [one] La fila { $row } tiene { so-many-markers }, así que de las { SPELL($most) } fichas que podrían coincidir solo falla una.
   *[other] La fila { $row } tiene { so-many-markers }, así que de las { SPELL($most) } fichas que podrían coincidir solo fallan { SPELL($spare) }.
}
why-markers-taken = { $explained ->
    [yes] Eso explica { $markers ->
        [one] la marca
       *[other] las { SPELL($markers) } marcas
    } de la fila { $row }, así que ninguna otra de sus fichas puede coincidir.
   *[no] La fila { $row } solo tiene { so-many-markers }, así que no pueden coincidir más fichas.
}
why-no-white-left = { $whites ->
    [0] La fila { $row } no tiene marcas { misplaced-color }s,
   *[other] Eso explica todas las marcas { misplaced-color }s de la fila { $row },
} así que su { $symbols } solo puede coincidir en su sitio.
why-all-found = { $alone ->
    [yes] La fila { $row } tiene { so-many-markers }, así que ha encontrado todas las fichas del código.
   *[no] Con { so-many-markers } de la fila { $row }, ya están las { SPELL($pegs) } fichas del código.
}
why-leftover =
    La fila { $row } solo encuentra { SPELL($markers) } de las { SPELL($pegs) } fichas del código, y
    el resto solo puede ser { $symbols }.
why-only-symbol = { $count ->
    [one] A una posición solo le queda un{ if-feminine } { the-symbol } posible.
   *[other] A { SPELL($count) } posiciones solo les queda un{ if-feminine } { the-symbol } posible.
}
why-only-places = Quedan justo las posiciones necesarias para { $symbols }.
why-code-is-full = Eso llena las { SPELL($pegs) } posiciones del código.
why-code-needs-more =
    El código tiene { SPELL($pegs) } fichas, y quedan poc{ ending }s { the-symbols } para llenarlo.
why-compare = Las filas { $rows } { $all ->
    [yes] difieren en todas las posiciones
   *[no] solo difieren en { the-places }
}, y { $gain ->
    [0] tienen las mismas marcas { correct-color }s.
    [one] la fila { $more } tiene una marca { correct-color } más.
   *[other] la fila { $more } tiene { SPELL($gain) } marcas { correct-color }s más.
}
why-compare-colors = Sin mirar el orden, la fila { $more } tiene { $added } donde la fila { $less } tiene { $dropped }, y { $gain ->
    [0] el número de marcas es el mismo.
    [one] eso da una marca más.
   *[other] eso da { SPELL($gain) } marcas más.
}
why-add = { $plain ->
    [yes] Las filas { $rows } encuentran fichas distintas, y entre ambas encuentran las { SPELL($pegs) }.
   *[no] Las filas { $rows } suman { so-many-markers }. Contando una vez lo que encuentran ambas, ya están las { SPELL($pegs) } fichas del código.
}
why-add-leftover =
    Las filas { $rows } encuentran como mucho { SPELL($markers) } de las { SPELL($pegs) } fichas del
    código, y el resto solo puede ser { $symbols }.
why-add-places =
    Las filas { $rows } suman { so-many-blacks }, y en cada posición solo puede acertar un tipo de
    ficha.
fault-two-in-a-place = Pero en la posición { $place } no caben a la vez { $symbols }.
fault-barred = Pero la posición { $place } está descartada para el { $symbol }.
fault-no-room = Pero entonces el código necesita { fact-copies }, y { $room ->
    [0] no queda sitio
    [one] solo queda un sitio
   *[other] solo quedan { SPELL($room) } sitios
}.
fault-bare-place = Pero entonces no queda { no-symbol } para la posición { $place }.
fault-too-many-pegs = Pero entonces el código necesita { $needed } fichas, y solo tiene { $pegs } posiciones.
fault-too-few-pegs = Pero entonces faltan fichas: solo llenan { $left } de las { $pegs } posiciones.
fault-too-many-markers = Pero entonces la fila { $row } tendría más marcas de las que tiene.
fault-too-few-markers = Pero entonces la fila { $row } no podría ganar todas sus marcas.
fault-too-many-blacks = Pero entonces la fila { $row } tendría más marcas { correct-color }s de las que tiene.
fault-too-few-blacks = Pero entonces la fila { $row } no podría ganar todas sus marcas { correct-color }s.
fault-rows = Pero entonces las filas { $rows } no podrían tener ambas sus marcas.

## Puzzles

grade-name = { $grade ->
    [medium] Medio
    [hard] Difícil
   *[easy] Fácil
}
the-puzzle = enigma { $grade ->
    [medium] medio
    [hard] difícil
   *[easy] fácil
}
puzzle-title = { CAPITAL(the-puzzle) }
puzzle-of-the-day = Enigma del día
puzzle-today = Hoy
puzzle-goal = Un código encaja con cada fila.
puzzle-grade = Dificultad
puzzle-grade-detail = { $grade ->
    [medium] Tendrás que combinar dos filas.
    [hard] Tendrás que suponer algo y ver adónde lleva.
   *[easy] Basta con ir fila por fila.
}
puzzle-new = Nuevo enigma
puzzle-next = Siguiente
puzzle-harder = Más difícil
puzzle-making = Creando un enigma
puzzle-warning = Al empezar dejas para siempre el enigma en curso.
puzzle-unfinished = Un enigma del { $date } está sin terminar.
puzzle-finish = Terminarlo
puzzle-print = Imprimir
print-refused = Este navegador no puede imprimir.
puzzle-give-up-consequence = Verás la solución y cómo se llega a ella.
puzzle-over = { $headline }. La solución es { $answer }.
puzzle-open = Abrir como enigma
puzzle-no-medium =
    no hay enigmas medios con respuesta por posición, porque no se gana nada comparando dos filas
    así
puzzle-not-found =
    no salió ningún { the-puzzle } en { NUMBER($tries) } pruebas; puede que estas reglas no tengan,
    así que prueba otro nivel
flaw = Esto no es un enigma: { $flaw }.
flaw-too-many-rows = un enigma tiene hasta { $most } filas
flaw-no-answer = ningún código encaja con sus filas
flaw-many-answers = más de un código encaja con sus filas
flaw-answer-shown = una de sus filas es la solución
share-puzzle = Un código encaja con todas las filas de este { the-puzzle }. ¿Lo encuentras?
solution = Solución
solution-step = Solución, { $step } de { $steps }
solution-close = Cerrar la solución
solution-end = { $whole ->
    [no] No conozco una razón corta para el resto. Al probar todos los códigos solo queda { $answer }.
   *[yes] Todas las posiciones están decididas: la solución es { $answer }.
}
worksheet-title = Hoja { $name }
worksheet-new = Crear una hoja de ejercicios
worksheet-about = Varios acertijos para imprimir o para enviar a una clase.
worksheet-count = Cuántos acertijos
worksheet-rising = Variada
worksheet-make = Crear
worksheet-making = Creando los acertijos
worksheet-size = { $count ->
    [one] { $count } acertijo
   *[other] { $count } acertijos
}
worksheet-link = Enlace para la clase, sin respuestas
worksheet-keep = Guarda esta página en favoritos para volver a imprimirla. Su dirección muestra las respuestas.
worksheet-with-answers = Añadir páginas con las respuestas
worksheet-pupil = Nombre
worksheet-answers = Respuestas
worksheet-page = Página { $page } de { $pages }
worksheet-place = Acertijo { $number } de { $all }
worksheet-go-on = Seguir
worksheet-see-result = Ver mi resultado
worksheet-send-result = Enviar mi resultado
worksheet-tile = Acertijo { $number }: { $state ->
    [flawless] resuelto sin ayuda ni fallos
    [helped] resuelto
    [given-up] abandonado
   *[open] pendiente
}
report-solved = Resueltos: { $solved } de { $all }
report-flawless = { $count } sin ayuda ni fallos
share-worksheet = Mastermind, { $title }: { worksheet-size } para resolver.
the-rows = { $count ->
    [one] fila { $rows }
   *[other] filas { $rows }
}
brief-step = { CAPITAL(the-rows) }: { $facts }.
brief-refuted = Supón que { $fact }: no puede ser{ $count ->
    [0] {""}
   *[other] {" "}({ the-rows })
}. Así que { $facts }.
statistics-solved = resueltos
statistics-flawless = sin ayuda ni fallos
statistics-given-up = abandonos

## The course

course-progress = Lecciones hechas: { $done } de { $all }
course-title = El curso
lesson-idea = { $lesson ->
    [repeats] Cada ficha del código da como mucho una marca. Primero van las { correct-color }s.
    [check] Imagina que tu intento es el código. ¿Tendría cada fila su respuesta?
    [build] Primero los colores: ¿qué fichas ganan las marcas? Luego las posiciones: ¿cuáles no se mueven?
    [missing] Sin marcas: nada coincide. Sin marcas { correct-color }s: nada está en su sitio.
    [earned] Cada marca viene de alguna ficha. Descarta las demás y sabrás de cuál.
    [explained] Cuando sabes de dónde vienen las marcas de una fila, sus otras fichas están mal.
    [only-one] Toma notas. Si solo queda una opción, es la correcta.
    [compare] Si dos filas son casi iguales, lo que cambió explica el cambio de marcas.
    [add] Las filas sin colores en común encuentran fichas distintas, así que sus marcas se suman.
    [suppose] Si te atascas, supón algo. Si eso rompe una fila, era falso.
    [opening] Un buen intento deja pocos códigos, sea cual sea su respuesta.
    [probe] Un intento que no puede ganar puede ser el que asegura el siguiente.
    [places] { help-digits }
   *[markers] { CAPITAL(correct-color) }: color correcto, en su sitio. { CAPITAL(misplaced-color) }: color correcto, en otro sitio.
}
lesson-link = Lección: { $lesson }
lesson-state = { $finished ->
    [yes] Hecha
   *[no] { $done } de { $all }
}
lesson-example = Ejemplo
lesson-exercise = Ejercicio { $number } de { $all }
lesson-show-me = Enséñame
lesson-your-turn = Te toca
lesson-next = Siguiente
lesson-answers = Opciones
lesson-done = Lección terminada
lesson-again = Practicar más
lesson-next-lesson = Otra lección
lesson-back = Volver al juego
lesson-codes-left = Códigos que quedan
lesson-guess = Intento: { $guess }
lesson-outcome = Si el código es { $code }: { $clue }.
ask-score = ¿Qué marcas recibe este intento?
ask-check = ¿Con qué fila no encaja este intento, si hay alguna?
ask-build-colors =
    Primero los colores. ¿Qué fichas, en cualquier orden, dan a cada fila tantas marcas como tiene?
ask-build-places = Ahora las posiciones. Los colores están bien: ¿qué orden encaja con todas las filas?
ask-build = ¿Qué intento encaja con todas las filas?
ask-fit = Forma un código que encaje con cada fila.
ask-notes = Estas son tus notas.
ask-goal = { $goal ->
    [absent] Elige un{ if-feminine } { the-symbol } que no pueda estar en el código.
    [present] Elige un{ if-feminine } { the-symbol } que tenga que estar en el código.
    [at] ¿Qué { the-symbol } está en la posición { $place }?
   *[not-at] Elige un{ if-feminine } { the-symbol } que no pueda estar en la posición { $place }.
}
ask-suppose =
    Uno de estos dos colores no puede estar en el código. Supón que está: ¿cuál rompe una fila?
ask-opening = ¿Qué primer intento deja menos códigos, incluso con la peor respuesta?
ask-ending =
    Quedan estos { SPELL($codes) } códigos y tienes dos intentos. ¿Qué conviene jugar ahora?
peg-earns = { $mark ->
    [correct] El { $symbol } está en la posición { $place } en ambos: una marca { correct-color }.
    [misplaced] El { $symbol } está en el código, pero no en la posición { $place }: una marca { misplaced-color }.
   *[absent] { $spare ->
        [yes] Al código no le queda { $symbol } para la ficha de la posición { $place }: sin marca.
       *[no] No hay { $symbol } en el código: sin marca.
    }
}
answer-verdict = { $right ->
    [yes] ¡Bien!
   *[no] No del todo.
}
answer-no-row = Ninguna: encaja
answer-fits = Daría a cada fila su respuesta, así que podría ser el código.
answer-colors = Estas dan a cada fila tantas marcas como tiene.
answer-markers = La fila { $row } tiene { so-many-markers }, y con estas fichas tendría { SPELL($would) }.
answer-scored = { $blacks ->
    [0] Ninguna ficha está en su sitio,
    [one] Una ficha está en su sitio,
   *[other] { CAPITAL(SPELL($blacks)) } fichas están en su sitio,
} y { $whites ->
    [0] ninguna otra coincide.
    [one] una está en el código en otro sitio.
   *[other] { SPELL($whites) } están en el código en otro sitio.
}
answer-given = Es verdad, pero ya lo sabías. Busca otro.
answer-proven = Las filas demuestran que { $fact }.
answer-counterexample = El código aún podría ser este:
answer-miscount = { $blacks ->
    [yes] Las marcas { correct-color }s están bien. Ahora empareja las otras fichas, cada una con una distinta.
   *[no] Ve primero posición por posición: ¿dónde son iguales el intento y el código?
}
answer-opening = { $best ->
    [yes] Sea cual sea su respuesta, deja como mucho { NUMBER($largest) } de los { NUMBER($codes) } códigos.
   *[no] Su peor respuesta deja { NUMBER($largest) } de los { NUMBER($codes) } códigos.
}
answer-ending = { $largest ->
    [1] Cada código le da una respuesta distinta, así que tu último intento ganará seguro. { $wins ->
        [yes] Y podría ganar ya mismo.
       *[no] { $best ->
            [yes] Por eso vale la pena renunciar a ganar ahora.
           *[no] Pero aquí otro intento también lo logra, y podría ganar ya mismo.
        }
    }
   *[other] Podría ganar ahora, pero { SPELL($largest) } códigos le dan la misma respuesta. Entonces necesitarías suerte.
}

## Practice

level = Nivel { $number }
next-title = Lo siguiente
next-lesson = Lección { $number }: un ejemplo, y luego tú.
next-lesson-start = Empezar la lección
next-mistakes = { $count ->
    [one] Vuelve uno de tus errores
   *[other] Vuelven { $count } de tus errores
}
next-set = Diez tareas cortas
next-set-detail = Crecen contigo.
next-set-under-way = Tus tareas te esperan
next-set-done = Llevas { $done } de { $all }.
practice-start = Practicar · 5 minutos
practice-more = Diez más
mistakes-searching = Repasando tus partidas
task-making = Creando una tarea
task-number = Tarea { $number } de { $all }
task-again = { $number } · Otra vez
task-skip = Saltar
task-skipped = Esta es la solución.
task-fits = Este encaja:
task-fits-label = Este encaja: { $code }
task-kind = { $kind ->
    [score] Poner marcas
    [breaks] Comprobar un intento
    [prove] Sacar conclusiones
    [fit] Formar un intento
   *[solve] Resolver enigmas
}
task-advice = { $kind ->
    [score] Cuenta primero las fichas en su sitio. Luego empareja cada una de las demás solo una vez.
    [breaks] Imagina que el intento es el código, y puntúa cada fila con él.
    [prove] Lee fila por fila: ¿qué fichas pueden haber ganado sus marcas?
    [fit] Elige primero los colores, luego sus posiciones, y comprueba cada fila.
   *[solve] Anota lo que descarta cada fila, y comprueba tu solución con todas.
}
set-solved = Aciertos: { $solved } de { $all }
set-went-well = Lo que salió bien
set-kept-going = Has llegado hasta el final.
set-to-work-on = Algo que mejorar
set-flawless = Ni un fallo. Prueba tareas más difíciles, o una partida de verdad.
set-comes-back = Lo que fallaste vuelve mañana.
set-leave = Listo

## The review

review-fitting = { $all ->
    [one] Tu único intento podía ser el código.
   *[other] { $count } de tus { $all } intentos { $count ->
        [one] podía
       *[other] podían
    } ser el código.
}
review-fitting-of = { $all ->
    [one] El único intento de { $name } podía ser el código.
   *[other] { $count } de los { $all } intentos de { $name } { $count ->
        [one] podía
       *[other] podían
    } ser el código.
}
takeaway-title = { $praise ->
    [yes] Bien jugado
   *[no] Una cosa para la próxima
}
takeaway = { $habit ->
    [vary] Entre los códigos que encajan, conviene uno con más { the-symbols } distint{ ending }s.
    [test] Entre los códigos que encajan, conviene uno que pruebe { the-symbols } nuev{ ending }s.
    [probe] Si los códigos que quedan se parecen mucho, conviene probar varios a la vez.
    [race] Si tu rival está cerca, conviene ir a acertar.
    [corner] El Astuto da la peor respuesta: conviene un intento que no tenga ninguna mala.
   *[check] Conviene comparar cada intento con todas las filas antes de jugarlo.
}
takeaway-praise = { $probe ->
    [yes] Cada intento encajaba con las filas anteriores o fue un buen tanteo.
   *[no] Cada intento encajaba con todas las filas anteriores. Ese es el hábito que más cuenta.
}
takeaway-gave-up = Estos intentos eran buenos. Cuando no sale el siguiente, una pista lo arma.
takeaway-guess = Intento { $number }
takeaway-retry = Repetir el intento { $number }
practice-this = Practicar esto
review-figures = Ver las cifras
review-balance = Habilidad y suerte
review-against-par = Frente al par
decider-title = La ronda { $number } lo decidió
decider-missed = { $player ->
    [no] Solo un código encajaba con las filas de { $name }, que jugó otro.
   *[yes] Solo un código encajaba con tus filas, y jugaste otro.
}
decider-lead = Códigos que quedaban después: tú { NUMBER($own) }, { $name } { NUMBER($theirs) }. La ventaja duró hasta el final.
decider-hit = Códigos que quedaban antes: tú { NUMBER($own) }, { $name } { NUMBER($theirs) }. { $ending ->
    [drawn] Acertasteis los dos.
    [lost] Solo acertó { $name }.
   *[won] Solo acertaste tú.
}
review-codes = Códigos aún posibles
review-rating = Valorando los intentos
review-master-playing = El Maestro está jugando
skill = habilidad
skill-score = { $skill } / 100
skill-unrated = Una partida abandonada no tiene puntuación de habilidad.
luck = suerte
fortune-very-lucky = Enorme
fortune-lucky = Buena
fortune-average = Normal
fortune-unlucky = Mala
fortune-very-unlucky = Pésima
balance-par = juego perfecto
balance-cost = jugadas
balance-luck = { $good ->
    [yes] buena suerte
   *[no] mala suerte
}
balance-guesses = intentos
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = Tras { so-many-guesses }, el juego perfecto necesitaría { NUMBER($owed) } más.
balance-devious = Cada intento se juzga por la respuesta que el Astuto tiene que darle.
balance-estimated =
    Estas cifras son estimaciones: el juego es demasiado grande para resolverlo con exactitud.
chart-codes = Códigos que quedan tras cada intento, de { $all }. { $name }: { $own }. Maestro: { $master }.
chart-start = inicio
chart-you = ● { $name }
chart-master = - - Maestro
turn-label = Turno { $number }
turn-happened = { $label ->
    [cracked] Descifrado
    [start] Buen inicio
    [probe] Buen tanteo
    [repeats] Igual que fila { $row }
    [broke] Contra la fila { $row }
    [slow] Muy lento
   *[fits] Encaja
}
turn-chances = Probabilidad de ganar en { so-many-guesses }: { if-about }{ $own }{ $lost ->
    [yes] ; con el mejor intento, { $best }.
   *[no] , y ningún intento tiene más.
}
turn-odds = Probabilidad en el duelo, con el empate como media victoria: { if-about }{ $own }{ $lost ->
    [yes] ; con el mejor intento, { $best }.
   *[no] , y ningún intento tiene más.
}
turn-show-better = Ver un intento mejor
turn-better = Mejor
turn-better-label = Un intento mejor: { $guess }
turn-left = { NUMBER($before) } → quedan { NUMBER($after) }
turn-classes-label = { $whose }: las respuestas dejan grupos de { $sizes } códigos.
turn-classes-help =
    Cada bloque son los códigos que darían una misma respuesta. Cuanto más pequeños, mejor.
turn-best = Mejor{ if-probe }
turn-best-label = Mejor intento: { $guess }
verdict-name = { $verdict ->
    [good] Bueno
    [inaccuracy] Imprecisión
    [mistake] Error
    [blunder] Error grave
   *[best] Óptimo
}
if-estimated = { $exact ->
    [no] {" "}(estimado)
   *[yes] {""}
}
if-probe = { $probe ->
    [yes] {" "}(un tanteo)
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = Óptimo con los intentos que quedaban: costó { NUMBER($cost) } intentos{ if-estimated }
grade-in-race = En el duelo: { $verdict }{ if-estimated }
grade-cost-alone = sin rival, costó { NUMBER($cost) } intentos
grade = { $verdict }: costó { NUMBER($cost) } intentos{ if-estimated }
retry-turn = Repetir este turno
retry-title = Repitiendo el turno { $number }
retry-detail = Práctica: se valora cada intento.
retry-back = Al análisis
retry-again = Otra vez
retry-rating = Valorando tu intento
retry-rated = { $grade }. { $remark }

## The review's remarks

if-about = { $exact ->
    [no] unos{" "}
   *[yes] {""}
}
remark-cracked = { $only ->
    [yes] Solo encajaba un código, y era este.
   *[no] Encajaba con todas las filas, y era el código.
}
remark-sound-opening = Una buena apertura.
remark-fits = Podía ser el código.
remark-good-probe = No encajaba con la fila { $row }, pero fue un buen tanteo.
remark-found-secret = Después, solo encajaba el código.
remark-found = Mostró que { $fact }.
remark-found-less = Su respuesta descartó códigos que hasta entonces encajaban.
remark-few-symbols = Solo tiene { $own ->
    [one] un{ if-feminine } { the-symbol }
   *[other] { SPELL($own) } { the-symbols } distint{ ending }s
}. Un intento mejor tiene { SPELL($better) }, y averigua más.
remark-few-untested = Encajaba, pero { $own ->
    [0] no probó { no-symbol } nuev{ ending }
    [one] solo probó un{ if-feminine } { the-symbol } nuev{ ending }
   *[other] solo probó { SPELL($own) } { the-symbols } nuev{ ending }s
}. Un intento mejor prueba { $better ->
    [one] un{ ending }
   *[other] { SPELL($better) }
}.
remark-needed-probe =
    Encajaba, pero aquí es más rápido un tanteo: no puede ser el código, pero distingue los que quedan.
remark-outdone = Encajaba. Otro código que encajaba habría distinguido antes los demás.
remark-no-time = Sin rival sería un buen tanteo. Pero el tuyo tenía { so-many-codes }, así que era mejor un intento que encajara.
remark-let-it-dodge = Tras él, el camino más corto encontrado exige { $own } intentos más. Tras uno mejor, { $better }.
remark-repeats-row = Repite la fila { $row }, así que no podía decir nada nuevo.

## Statistics

statistics-detail = No cuentan las partidas de práctica, con trampa ni repetidas.
statistics-loading = Leyendo tus partidas
statistics-empty = Termina una partida y aparecerá aquí.
statistics-category = Qué partidas
statistics-played = jugadas
statistics-won = victorias
statistics-streak = racha
statistics-best-streak = mejor racha
with-hints = con pistas
statistics-duels = Contra { $name }: { ladder-record }
statistics-guesses = Intentos usados
trend-title = Tu progreso
trend-too-few = Aún hay pocas partidas para saberlo. Termina { $games } más.
trend-weeks =
    En los últimos 7 días necesitaste { NUMBER($last) } intentos por partida. La semana anterior, { NUMBER($before) }.
trend-ends =
    Tus últimas { NUMBER($games) } partidas llevaron { NUMBER($last) } intentos de media. Las primeras, { NUMBER($first) }.
trend-guesses = Intentos por partida: menos es mejor
trend-sound = Intentos sensatos: encajaban o tanteaban bien
trend-any-fit = Cualquier código que encaje: { NUMBER($average) }
trend-par = Juego perfecto: { NUMBER($par) }{ if-estimated }
trend-always-sound = Cualquier código que encaje, y el juego perfecto: 100 %
chart-trend = De tus primeras partidas a las últimas: { $values }
ability-title = Tu nivel
ability-strongest = Lo mejor
ability-weakest = Lo más flojo
ability-too-few = Aún hay pocas tareas para saber qué se te da mejor y peor.
statistics-rating = Valorando tus últimas partidas
statistics-missed-title = Qué practicar
statistics-missed = { $times ->
    [one] Un intento flojo de tus últimas partidas pasó
   *[other] { $times } intentos flojos de tus últimas partidas pasaron
} esto por alto. { $technique ->
    [read-marks] Lee las marcas: conserva lo que acierta, mueve lo que está fuera de sitio y quita lo que no está.
    [no-markers] Sin marcas: ninguna ficha de esa fila está en el código, así que quítalas todas.
    [one-color] Una fila de un solo color: sus marcas cuentan ese color.
    [no-blacks] Sin marcas { correct-color }s: ninguna ficha de esa fila puede quedarse donde está.
    [blacks-left] Marcas { correct-color }s: si solo pueden estar en su sitio las fichas justas, lo están todas.
    [blacks-taken] Marcas { correct-color }s: si las explican fichas seguras, las demás deben moverse.
    [markers-need] Explica las marcas: descartadas unas fichas, las ganaron las otras.
    [markers-taken] Explica las marcas: en una fila no coinciden más fichas que marcas tiene.
    [no-white-left] Sin marcas { misplaced-color }s: una ficha de esa fila está en su sitio o no coincide.
    [all-found] Una fila que encuentra todas las fichas no deja sitio para otras.
    [leftover] Las fichas que una fila no encuentra tienen que ser otra cosa.
    [compare] Compara dos filas: donde difieren es donde llegó o se fue una marca { correct-color }.
    [compare-colors] Compara dos filas: las fichas que cambiaron explican el cambio de marcas.
    [add] Suma dos filas: juntas pueden encontrar todas las fichas.
    [add-leftover] Suma dos filas: lo que no encuentra ninguna tiene que ser otra cosa.
    [add-places] Suma dos filas: cada posición da un número limitado de marcas { correct-color }s.
   *[other] Lo único que queda: mira qué sigue siendo posible en cada posición.
}
statistics-past = Partidas anteriores
unfinished-title = Partidas en curso
chart-guesses = Descifrados: { $bars }
chart-bar = { $games ->
    [one] { $games } partida
   *[other] { NUMBER($games) } partidas
} en { so-many-guesses }.
chart-average = Tu media es { NUMBER($average) }.
chart-par = La del juego perfecto, la línea discontinua, es { NUMBER($par) }.

## Stored data

backup-title = Tus datos
backup-detail =
    Solo se guardan en este navegador. Expórtalos para conservarlos o llevarlos a otro dispositivo.
export = Exportar
export-done = Exportado. El archivo está con tus descargas.
export-refused = Este navegador no quiso guardar el archivo.
import = Importar
import-done = { $games ->
    [one] Se importó { $games } partida nueva.
   *[other] Se importaron { NUMBER($games) } partidas nuevas.
}
import-known = { $games ->
    [one] { $games } partida ya estaba aquí.
   *[other] { NUMBER($games) } partidas ya estaban aquí.
}
import-timely = Códigos diarios jugados en su día que sustituyen a los jugados tarde aquí: { NUMBER($games) }.
import-other-results =
    Se omitieron, para conservar los tuyos, otros resultados de partidas jugadas en ambos dispositivos: { NUMBER($games) }.
import-added = También se añadió: { $items }.
import-left-out = Se omitió, para conservar lo tuyo: { $items }.
import-ended = Se dio por terminado, como en el otro dispositivo: { $items }.
import-item-game = { $mode ->
    [daily] el código diario en curso
    [duel] el duelo en curso
    [challenge] un reto en curso
    [puzzle] un enigma en curso
    [match] una ronda de un encuentro
   *[play] la partida en curso
}
import-item-pad = las filas de la Ayuda
import-item-settings = los ajustes
import-item-course = las lecciones hechas
import-item-practice = tu práctica hasta ahora
import-item-set = las tareas en curso
import-item-matches = encuentros
import-item-sent = enlaces enviados
import-item-replies = respuestas de amigos
import-item-score = el resultado de un amigo por batir
import-reading = Leyendo el archivo
import-saving = Guardando las partidas
export-writing = Escribiendo el archivo
keep-why = En la pantalla de inicio, el juego lo guarda todo para siempre. Son tres pasos.
keep-copy = Copiar mis partidas
keep-copied = Copiadas.
keep-not-copied = Este navegador no las copió. En Estadísticas, expórtalas aquí e impórtalas allí.
keep-step-add =
    Toca Compartir en el navegador, y luego «Añadir a pantalla de inicio». En un Mac es «Añadir al Dock».
keep-step-paste = Abre el juego allí y toca «{ $action }».
keep-paste = O pégalas aquí. Cópialas antes en Safari, en Estadísticas.
keep-decline = No volver a preguntar
paste-link-clipboard = Pegar lo que copié
paste-link-label = O pega aquí el enlace, o el mensaje entero.
paste-link-open = Abrir
paste-link-none = Ahí no hay ningún enlace de este juego.
paste-link-refused = Este navegador no pegó nada. Usa el cuadro.
import-failed = No se importó nada: { $reason }.
file-unreadable = no se pudo leer el archivo
file-no-room = el almacenamiento de este navegador está bloqueado o tiene poco espacio
file-too-large = el archivo pasa de { $megabytes } MB
file-empty = el archivo está vacío
file-cut = el archivo está dañado: está cortado
file-syntax = el archivo está dañado: la línea { $line } no es JSON válido
file-foreign = el archivo no es una exportación de Mastermind
file-newer = el archivo es de una versión más nueva del juego; recarga para actualizar
file-damaged = el archivo está dañado: no se puede leer su entrada { $entry }
erase = Borrar
erase-title = ¿Borrar todos los datos?
erase-consequence =
    Se borran todas las partidas, estadísticas y ajustes de Mastermind en este navegador. No se
    puede deshacer.
erase-everything = Borrarlo todo

## The terminal

cli-error = error: { $reason }
cli-bad-secret = código { $text }: { $error }
cli-bad-guess = intento { $text }: { $error }
cli-bad-row = fila { $number }, { $text }: { $error }
cli-play-only = --cheat y --secret solo valen con play y duel
cli-search-only-master = --search busca la estrategia óptima, así que no admite otra --strategy
cli-guess-after-win = el intento { $number } es el código, así que no puede seguirle ninguno
cli-no-fit = ningún código encaja. { $conflict }
cli-overfull = no encaja ningún código. La fila { $number } tiene más marcas que fichas.
cli-corrections = { $count ->
    [0] Esto no se arregla cambiando una sola respuesta.
   *[other] Cualquiera de estas correcciones tendría sentido:
}
cli-correction = la fila { $number } como { $row }, que deja { so-many-codes }
cli-intro = Mastermind, { $title }: { $summary }
cli-symbols = { palette }: { $symbols }
cli-clues = Respuestas: { $kind ->
    [places] por posición, c si está en su sitio, m si está fuera, - si no está
    [correct] c por ficha en su sitio, - si no hay ninguna; de las demás no se dice nada
   *[counts] c por ficha en su sitio, m por ficha fuera de sitio, - si no hay ninguna
}
cli-commands = Escribe un intento, o pista, ayuda o salir.
cli-words = { $command ->
    [hint] pista
    [help] ayuda
    [quit] salir
    [review] análisis analisis
    [yes] s sí si
   *[no] n no
}
cli-help =
    Escribe { $pegs } fichas, como { $example }, y pulsa Intro. pista da una pista, y más cada vez
    que la pidas. salir deja el juego.
cli-best-guess = Prueba { $guess }. { $reason }
cli-built = Intento: { $guess }
cli-takeaway = { takeaway-title }: { $takeaway }{ $praise ->
    [yes] {""}
   *[no] {" "}Mira el intento { $number }.
}
cli-better = Mejor: { $guess }.
cli-figures = Las cifras:
cli-skill = Habilidad: { $skill } de 100
cli-review-offer = Escribe análisis para ver cuánto valió cada intento.
cli-puzzle = { CAPITAL(the-puzzle) }: { $summary }
cli-puzzle-link = En la página: { $link }
cli-puzzle-solution = Para ver la solución paso a paso: { $command }
cli-bad-file = { $file }: { $error }
cli-not-text = la entrada no es texto en UTF-8 ni UTF-16
cli-task = { $kind }, dificultad { $rating }: { $summary }
cli-task-answers = Solución: { $answers }{ $more ->
    [0] {""}
   *[other] , y { NUMBER($more) } más
}
cli-no-task = no apareció ninguna tarea así; puede que estas reglas no tengan, prueba otro tipo
cli-too-many-rows = puede haber hasta { $most } filas, y estas son { NUMBER($rows) }
cli-past-limit = No quedan intentos: el límite es { $guesses }. Este consejo no tiene límite.
cli-own-code = Escribe tu código, para que lo descifre { $name }:
cli-rival-rows = el otro bando juega primero, así que tiene una fila más: deben ser { $wanted }, no { $given }
cli-duel-over = el duelo terminó tras la ronda { $number }
cli-cheat = Modo trampa. Código: { $code }
cli-prompt = Intento { $number } de { $limit }:
cli-refused = Eso no gasta un intento: { $reason }.
cli-won = Ganaste en { so-many-guesses }.
cli-lost = Perdiste: no quedan intentos.
cli-again = ¿Otra vez? (s/n)
cli-yes-or-no = Responde s, n o análisis.
cli-progress = { NUMBER($done) } de { NUMBER($codes) } códigos; falta cerca de { $left }
cli-proof-preparing = Puntuando cada código contra cada intento
cli-proof-progress = La apertura { $number } de { $openings } necesita { NUMBER($opening) } o más. El óptimo { $bounded ->
    [yes] está entre { NUMBER($lower) } y { NUMBER($upper) }
   *[no] es { NUMBER($lower) } o más
}. { NUMBER($sets) } conjuntos conocidos
cli-proof-saved = Interrumpido. Repite el comando para seguir desde { $file }.
cli-no-strategy = Ninguna estrategia encuentra todos los códigos en { so-many-guesses }.
cli-bad-checkpoint = punto de control { $file }: { $error }
checkpoint-foreign = este archivo no es un punto de control, así que se deja como está
checkpoint-damaged = está dañado; bórralo para empezar de nuevo
checkpoint-other-proof = es de otras reglas o de otro --worst
cli-program = Tu programa
cli-program-failed = { $reason }. El código era { $secret }{ $count ->
    [0] , y aún no había filas
   *[other] , y las filas eran { $rows }
}
cli-program-not-started = no se pudo iniciar el programa: { $error }
cli-program-stopped = el programa se detuvo
cli-program-silent =
    el programa no dijo nada en { $seconds } segundos; quizá deba vaciar su búfer de salida
cli-program-no-line-end =
    el programa empezó una línea y no la terminó en { $seconds } segundos; cada intento necesita un salto de línea
cli-program-no-code = el programa envió { $line }, que no es un código: { $error }
cli-program-endless = el programa hizo { NUMBER($guesses) } intentos en una partida sin ganar
cli-optimum = El óptimo es { $optimum }{ $excess ->
    [0] , y este lo alcanza.
   *[other] : este usa { $excess } más.
}
cli-leaks = Dónde pierde más:
cli-leak = { $depth ->
    [0] Al principio
   *[other] Tras { $rows }
} ({ so-many-codes }) juega { $guess }; { $better } ahorraría { if-about }{ NUMBER($loss) }.
cli-evaluation = { $who }, { $title }: { $codes } códigos
cli-proven = Juego óptimo demostrado
cli-totals = Total { $total }, media { NUMBER($average) }, peor caso { $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no] : costó { NUMBER($cost) } intentos
}, mejor { $best }{ if-probe }{ if-estimated }
cli-balance = Intentos { $guesses }{ $finished ->
    [no] {" "}+ aún necesarios { NUMBER($owed) }
   *[yes] {""}
} = juego perfecto { NUMBER($par) } + tus jugadas { NUMBER($cost) } { $lucky ->
    [no] + mala suerte
   *[yes] - buena suerte
} { NUMBER($luck) }{ if-estimated }
