### Every word that the game says, in Fluent: https://projectfluent.org/fluent/guide/
###
### A line break inside a message is shown as a space. Rows and places count from 1. A variable
### that holds or not is `yes` or `no`, and $alphabet is `colors`, `digits` or `letters`.
###
### Messages can call three functions:
###   NUMBER($n)      1,296 or 4.34, by the two marks below
###   SPELL($n)       a small number in letters, by number-spelled
###   CAPITAL($text)  the text with a capital first letter
###
### $color is a color's English name, for choosing a form that agrees with its noun.
###
### An error is a clause with no capital or period, so that it can follow a colon.

## Numbers, dates and lists

language-name = English
number-thousands = ,
number-point = .
number = { NUMBER($number) }
number-spelled = { $number ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[10] ten
}
percent = { $percent }%
percent-tiny = under 1%
percent-nearly-all = over 99%
list-item = { $item }
list-series = { $first }, { $second }
list-and = { $first } and { $second }
list-or = { $first } or { $second }
# After a negation: "there is no blue or white".
list-nor = { $first } or { $second }
list-numbers = { $first } and { $second }
list-statements = { $last ->
    [yes] { $first }, and { $second }
   *[no] { $first }, { $second }
}
list-clauses = { $first }; { $last ->
    [yes] and { $second }
   *[no] { $second }
}
list-labels = { $first } · { $second }
list-sentences = { $first } { $second }
quoted = "{ $text }{ $cut ->
    [yes] …
   *[no] {""}
}"
error-alone = { CAPITAL($error) }.

## Phrases that several messages share. They read the variables of the message that uses them.

the-symbol = { $alphabet ->
    [digits] digit
    [letters] letter
   *[colors] color
}
the-symbols = { $alphabet ->
    [digits] digits
    [letters] letters
   *[colors] colors
}
# The color of the marker for a correct peg, and for a misplaced one. Every message is given $box.
correct-color = { $box ->
   *[black-white] black
    [red-white] red
    [white-black] white
    [white-red] white
}
misplaced-color = { $box ->
   *[black-white] white
    [white-black] black
    [white-red] red
}
the-places = { $count ->
    [one] place { $places }
   *[other] places { $places }
}
so-many-guesses = { $guesses ->
    [one] { $guesses } guess
   *[other] { NUMBER($guesses) } guesses
}
so-many-codes = { $count ->
    [one] { $count } code
   *[other] { NUMBER($count) } codes
}

## Rules, codes and clues

preset-name = { $preset ->
    [classic] Classic
    [easy] Easy
    [super] Super
    [bulls] Bulls and Cows
    [digits] Digits
    [lock] Lock
   *[custom] Custom
}
summary-pegs = { $pegs } pegs
summary-symbols = { $count } { the-symbols }
summary-own-symbols = { $count } { the-symbols } ({ $letters })
summary-correct = correct pegs only
summary-guesses = { so-many-guesses }
summary-no-repeats = no repeats
summary-repeats = repeats allowed
summary-places = a mark per peg
label-hard = hard
label-devious = devious
strategy-name = { $strategy ->
    [novice] Novice
    [tracker] Tracker
    [knuth] Knuth
    [parts] Most parts
    [expected] Expected size
    [entropy] Entropy
    [devious] Devious
   *[master] Master
}
color-name = { $color ->
   *[blue] blue
    [white] white
    [green] green
    [yellow] yellow
    [orange] orange
    [red] red
    [purple] purple
    [sky] sky
    [lilac] lilac
    [black] black
    [brown] brown
    [pink] pink
    [gray] gray
    [empty] empty
}
# What the page's pegs show, and the keys that place them, in the order of the colors above. The keys
# c, f, h, m and t have other uses.
color-signs = B W G Y O R P S L K N I A E
color-keys = b w g y o r p s l k n i a e
# Other names that may be typed, each before the color that it means.
color-aliases = grey=gray blank=empty hole=empty
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] empty hole
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] correct
    [misplaced] misplaced
   *[absent] absent
}
clue-counts = { $correct } correct, { $misplaced } misplaced
clue-correct = { $correct } correct
clue-peg = { $symbol } { $mark }
row-spoken = { $kind ->
    [places] { $clue }.
   *[counts] { $guess }. { $clue }.
}

## Clues as people post them

# These are read, in every language at once, and never said. Commas part the phrases, one that ends
# in * takes any ending, and case and accents do not count. A clue with any other word is refused.
# "Its place" is the right place, so "its" stands under right. src/posts/vocabulary.rs has the rest.
posted-number = { $number ->
    [0] zero, no, none, nothing, neither, no one, not one, not a single, not any, nil, out
    [1] one, a single
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
   *[8] eight
}
posted-words = { $kind ->
    [all] all, every*, each
    [right] right, rightly, correct*, good, well, proper*, exact, its, their, valid, match*, present,
        true, same, included, found, appear*, belong*, in the code, in the combination, in the answer,
        in the secret, contain*, part of the code, exist*
    [wrong] wrong*, incorrect*, bad, badly, false, invalid, improper*, different, absent, miss*, out of
    [not] not, isn't, isnt, aren't, arent, doesn't, don't
    [symbol] digit*, number*, color*, colour*, peg*, letter*, symbol*, value*, figure*, pin, pins,
        character*
    [place] plac*, position*, spot*, locat*, slot*, order, pos
    [in-place] in place, in position
    [misplaced] misplaced, mispositioned, elsewhere, somewhere else, displaced
    [hit] bull, bulls, hit, hits, strike, strikes, fermi
    [blow] cow, cows, blow, blows, ball, balls, pico
    [black] black, blacks, ●, ⚫, ■
    [white] white, whites, ○, ⚪, □, ☐
    [red] red, reds, 🔴
    [among] of them, of these, of those, of which
    [other] other, another, more
    [rest] others, rest, remaining
    [and] and, plus, with
    [but] but, though, although, however, yet, while
   *[filler] is, are, was, were, it, it's, they, they're, them, the, a, an, in, at, on, of, to, be,
        only, just, exactly, both, also, too, there, there's, has, have, that, which, these, those,
        this, here, own, you, your, got, completely, marker*, code, combination, guess, row, already,
        still, sits, stands, as well, there are, we, I, from, for
}

## Errors in what was typed or linked

code-unknown-symbol = { $text } is not a { the-symbol } in this game; use { $letters }
code-unknown-in-word = in { $word }, { $error }
code-length = a code has { $expected } pegs, and this has { $found }
code-repeated = { $symbol } is repeated, and this game has no repeats
option-number = { $name } must be { $least } to { $most }, not { $value }
option-keyword = { $name } must be { $allowed }, not { $value }
option-too-few-symbols =
    with no repeats, { $pegs } pegs need at least { $pegs } { the-symbols }, not { $colors }
symbols-unknown =
    symbols must be colors, digits or letters, and { $word } is none of them; use digits, A to J, color names, or b w g y o r p s l k n i a e
symbols-count = symbols must name 2 to 10 colors, digits or letters, and { $value } names { $count }
symbols-mixed = symbols cannot mix digits with colors or letters, and { $value } has both
symbols-like-colors = the letters { $value } all stand for colors too; add C, D, F, H or J
symbols-repeated = symbols must all differ, and { $value } has { $symbol } twice
symbols-disagree = colors is { $colors }, but symbols names { $symbols }; leave colors out
too-large =
    the computer works with up to { NUMBER($most) } codes, and these rules have { NUMBER($codes) }
too-large-to-weigh =
    this strategy weighs every code against every other, so it plays with up to { NUMBER($most) } codes,
    and these rules have { NUMBER($codes) }
link-bad-option = Part of this link was ignored: { $error }.
link-bad-secret = Part of this link was ignored: the secret { $text } is no code: { $error }.
screen-unknown = There is no screen called { $name }.

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = Play
screen-daily = Daily
screen-puzzles = Puzzles
screen-worksheet = Worksheet
screen-learn = Learn
screen-practice = Practice
screen-duel = Duel
screen-match = Match
screen-friends = Friends
screen-solver = Solver
screen-statistics = Statistics
screen-set = Set a code
screen-challenge = Challenge
lesson-name = { $lesson ->
   *[markers] Reading the markers
    [repeats] Repeated colors
    [check] Check your guess
    [build] Build a guess
    [missing] Missing markers
    [earned] Who earned the markers?
    [explained] All markers explained
    [only-one] The only one left
    [compare] Compare two rows
    [add] Add two rows
    [suppose] Suppose
    [opening] The first guess
    [probe] A guess that cannot win
    [places] A mark for each place
}
menu = Menu
settings = Settings
way-duel = Play the computer
way-solver = Let it crack yours
back = Back
back-to = Back to { $screen }
cancel = Cancel
close = Close
retry = Retry
undo = Undo
show-more = Show more
start-over = Start over
thinking = Thinking
worker-failed =
    The computer's thinking could not be loaded. Check your connection and retry, or reload.
part-loading = Loading
part-failed =
    This part of the game could not be loaded. Check your connection and retry, or reload.
update-ready = A new version is ready. Your game will carry over.
crashed = Something went wrong, and the game had to stop. Reload to go on from your last move.
reload = Reload
trouble-cannot-save =
    The game cannot save: this browser's storage is blocked or full. You can play on, but what is
    new lasts only until you leave or reload. Statistics can export it.
trouble-damaged = A save was damaged. It has been set aside, not erased.
trouble-newer = A save comes from a newer version of the game. It has been set aside, not erased.
keep-offer = { $app ->
    [yes] Played in Safari before?
   *[no] Safari erases your games after a week away.
}
keep-action = { $app ->
    [yes] Bring your games
   *[no] Keep them on the Home Screen
}
keep-title = Keep your games
paste-link = Paste a link

## What leads to the settings and the rules

language-failed = That language could not be loaded. Check your connection, and reload.
rules = Rules
change = Change
start = Start
rules-too-large-for-devious = To be devious, { $error }.
rules-warning-game = Starting gives up the game in progress.

## The legend

help-title = How to play
secret = Secret
guess = Guess
legend-marker = { $mark ->
    [correct] { CAPITAL(correct-color) }: right { the-symbol }, right place
   *[misplaced] { CAPITAL(misplaced-color) }: right { the-symbol }, wrong place
}
legend-place = { $mark ->
    [correct] Right { the-symbol }, right place
    [misplaced] Right { the-symbol }, wrong place
   *[absent] No match
}

## The board

guesses = Guesses
guesses-of = { $name }'s guesses
guess-spoken = Guess { $number }: { $row }
guess-of-spoken = { $name }'s guess { $number }: { $row }
recite = Read all rows
recital-empty = No guesses yet.
secret-spoken = Secret: { $code }
secret-hidden = The secret is hidden
your-code = Your code
your-code-spoken = Your code: { $code }
row-label = Row { $number }
copy-row = Copy row { $number }
edit-row-label = Edit row { $number }
codes-left-label = { so-many-codes } left
tally = { $duel ->
    [yes] You · { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = practice
palette = { CAPITAL(the-symbols) }
palette-key = { CAPITAL($symbol) }
check = Check
hint = Hint
hint-too-large = No hints here: { $error }.
delete = Delete
random = Random
fill = Fill the row
hold = Keep this peg
place-empty = Place { $place }: empty
place-filled = Place { $place }: { $color ->
    [empty] a hole left open
   *[other] { $symbol }
}{ $held ->
    [yes] , held
   *[no] {""}
}
edit-row = Your row: { $pegs }.
edit-row-full = The row is full. Check it, or choose a place to change.
edit-row-empty = The row is empty.
edit-nothing-to-hold = Place a peg first, then hold it.
edit-nothing-to-fill-with = Place a peg first, then fill the row with it.
edit-clue = Clue: { $clue }.
edit-fill-first = fill { the-places } first
guess-round-over = the round is over
guess-hard-mode = hard mode: this guess does not fit row { $row }
check-rivals-turn = wait for the computer's guess first
check-wrong-answer = this answer does not fit row { $row }
dodging = The computer is dodging

## The fit check

fit-check = Fit check
fit-row-spoken = { $fits ->
    [yes] Fits.
   *[no] Does not fit.
}
fit-badge = { $fits ->
    [yes] Why row { $row } fits
   *[no] Why row { $row } does not fit
}
fit-breaks = { $count ->
    [0] Fits every row.
    [one] Does not fit row { $rows }.
   *[other] Does not fit rows { $rows }.
}
fit-repeats = This is the same as row { $row }, so it will get the same clue.
fit-holds = { $whole ->
    [yes] If this were the secret, row { $row } would have got just the clue that it has.
   *[no] So far, row { $row } can still get the clue that it has.
}
fit-supposing = { $case ->
    [open] However you fill the rest, row { $row } cannot get its clue. At best it would get
    [past] Had this been the secret, row { $row } would have got
   *[whole] If this were the secret, row { $row } would have got
}
fit-markers = { fit-supposing } { $would }. It got { $got }.
fit-mark-name = { $mark ->
    [correct] right place
    [misplaced] wrong place
   *[absent] no match
}
fit-mark = { fit-supposing } "{ $would }" for the { $symbol } in place { $place }. It got "{ $got }".
clue-no-markers = no markers
so-many-blacks = { $blacks ->
    [one] one { correct-color } marker
   *[other] { SPELL($blacks) } { correct-color } markers
}
clue-blacks = { so-many-blacks }
clue-whites = { $whites ->
    [one] one { misplaced-color } marker
   *[other] { SPELL($whites) } { misplaced-color } markers
}
clue-both = { SPELL($blacks) } { correct-color } and { clue-whites }
fit-insist = To play it anyway, check it again.

## Notes

notes = Notes
notes-title = Your notes
notes-count = Count
notes-help = Tap once to rule out, twice for certain. Tap a peg to rule it out everywhere.
hint-noted = Added to your notes.
note-everywhere = { CAPITAL($symbol) }, every place: { $out ->
    [yes] ruled out
   *[no] possible
}
note-blank = { CAPITAL($symbol) }, place { $place }: no note
note-ruled-out = { CAPITAL($symbol) }, place { $place }: ruled out
note-certain = { CAPITAL($symbol) }, place { $place }: certain
note-amount = { CAPITAL($symbol) }, count: { $amount }
note-no-amount = { CAPITAL($symbol) }, count: no note
undo-tooltip = Undo the last peg, note or mark (U)
undone-row = The row is as it was.
undone-note = The notes are as they were.
undone-mark = The last mark is taken back.
undone-nothing = There is nothing to undo.
notes-marking = Tap a played peg to cross it out or circle it.
peg-mark = Row { $row }, place { $place }: { $symbol }{ $mark ->
    [crossed] , crossed out
    [circled] , circled
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
   *[daily] Daily
    [challenge] Challenge
    [duel] Duel
    [match] Match
}
new-game = New game
new-game-title = Start a new game?
new-game-consequence = This gives up the game in progress.
new-game-spoken = New game.
new-game-resumed = Here is your unfinished game under these rules.
own-game-waiting = Your own game is waiting.
own-game-return = Go back to it
change-rules = Change rules
give-up = Give up
give-up-title = Give up?
give-up-consequence = You will see the secret, and the game is lost.
play-again = Play again
review = Review
cheat-mode = { $devious ->
    [yes] Cheat mode: one code that fits; it may change
   *[no] Cheat mode
}
cheat-ignored = Cheat mode does not apply here
cheat-turn-off = Turn off
game-over = { $headline }. The secret was { $secret }.
headline-won = You won in { so-many-guesses }
headline-both-cracked = A draw: both took { so-many-guesses }
headline-neither-cracked = A draw: neither cracked it
headline-beaten = You lost: { $name } took { so-many-guesses }
headline-out-of-guesses = You lost: no guesses left
headline-gave-up = You gave up
headline-solved = Solved
streak-heading = { NUMBER($days) } days in a row!
footnote-beat = You beat their { $theirs }.
footnote-tied = You tied with them.
footnote-they-took = They took { $theirs }.
footnote-they-failed = They did not crack it.
footnote-late = Played late, so it is no part of a streak.
footnote-unfixed = The code shown fits every row.
footnote-hinted = With hints.
footnote-practice = A practice game, not counted.

## Sharing

challenge = Challenge
score = { $guesses ->
    [0] not cracked
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] , with hints
   *[no] {""}
}
share = Share
share-title = Copy this to share it
share-text-label = Text to share
share-rather-copy = Would you rather paste it yourself?
share-copy = Copy
share-copied = Copied. Paste it wherever you like.
share-result = Mastermind { $title }: { $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit }, { $hinted ->
    [yes] with hints
   *[no] no hints
}{ $practice ->
    [yes] , practice
   *[no] {""}
}
share-beat-me = I cracked this Mastermind code in { so-many-guesses }{ if-hinted }. Can you beat that?
share-beat-my-loss = I could not crack this Mastermind code. Can you?
share-crack-this = Can you crack this Mastermind code?

## A first game

caption-start = Guess the hidden code. Tap { SPELL($pegs) } { the-symbols }, then Check.
caption-repeats = { $repeats ->
    [yes] { CAPITAL(the-symbols) } may repeat.
   *[no] No { the-symbol } comes twice.
}
caption-none = { $kind ->
    [correct] No markers: none of these pegs is in the right place.
   *[counts] No markers: none of these { the-symbols } is in the code.
}
caption-correct = { $count ->
    [one] One peg is the right { the-symbol } in the right place.
   *[other] { CAPITAL(SPELL($count)) } pegs are the right { the-symbol } in the right place.
} It does not say which.
caption-misplaced = { $count ->
    [one] One peg is a right { the-symbol } in the wrong place.
   *[other] { CAPITAL(SPELL($count)) } pegs are right { the-symbols } in the wrong place.
} It does not say which.
caption-both =
    { CAPITAL(correct-color) }: { SPELL($correct) } in the right place. { CAPITAL(misplaced-color) }: { SPELL($misplaced) } more in the code,
    but elsewhere. It does not say which { the-symbols }.
caption-mark = { $mark ->
    [correct] { CAPITAL($symbol) } is in the right place.
    [misplaced] { CAPITAL($symbol) } belongs somewhere else.
   *[absent] { $spare ->
        [yes] There is no more { $symbol }.
       *[no] There is no { $symbol }.
    }
}
caption-dismiss = Stop explaining the clues
try-easy = Try the Easy game

## Settings and the rules dialog

setting-language = Language
language-automatic = As in the browser
setting-theme = Look
theme-name = { $theme ->
   *[system] Automatic
    [light] Light
    [dark] Dark
}
setting-markers = Markers
markers-name = { $markers ->
   *[black-white] Black correct, white misplaced
    [red-white] Red correct, white misplaced
    [white-black] White correct, black misplaced
    [white-red] White correct, red misplaced
}
setting-keys = Letter and number keys place pegs
setting-sounds = Play sounds
setting-vibrates = Vibrate
setting-codes-left = Show the codes left beside each row
setting-fill-notes = Fill in the easy notes for me
setting-fit = Fit check: warn me if a guess cannot be right
fit-setting = { $setting ->
    [check] When I check
    [live] As I play
   *[off] Off
}
rules-game = Game
rules-pegs = Pegs
rules-choose-symbols = Choose the colors, digits or letters
rules-alphabet = Pegs show
rules-symbols-order = Tap to add or remove. In order: { $symbols }.
rules-guesses = Guesses
rules-clues = Clues
rules-clue-kind = { $kind ->
   *[counts] How many are right
    [places] Which are right
    [correct] Only how many are in place
}
rules-repeats = Allow repeats in a code
rules-hard = Hard mode: every guess must fit all clues so far
rules-devious = Devious: the computer keeps changing its code, but never lies
rules-size = { $title }: { NUMBER($codes) } possible codes.
rules-warning-rows = Your rows do not suit these rules. Starting clears every row.

## Help

help-goal =
    Find the hidden code. After each guess you get a { correct-color } marker for every peg that is the right
    color in the right place, and a { misplaced-color } one for every other peg that is a right color in the
    wrong place. The markers do not say which pegs they are for.
help-example =
    The second peg is blue in both: one { correct-color }. Yellow and red are in the secret, but elsewhere: two
    { misplaced-color }s. Green earns nothing. Each secret peg counts only once.
help-example-label = Example. If the code is { $secret }, and you guess { $row }
help-digits = In Easy and Digits, each peg gets its own mark. A green square: right place. A yellow circle: wrong place. Crossed out: no match.
help-touch-title = By touch or mouse
help-touch = Tap a color to fill the next place, or drag it there. Tap a place to choose it. Tap an earlier row to copy it.
help-fill = Press and hold a color to fill the row with it.
help-hold = Press and hold a peg in your row to keep it there for your next guess. Do it again to let it go.
help-keys-title = By keys
help-keys =
    A color's letter or number, or a digit, places a peg. The left and right arrows move, Backspace
    deletes, H holds, F fills the row, U undoes, and Enter checks. T has a screen reader read all the rows.

## The fit check's card and offer

check-anyway = Check anyway
fit-title = { $case ->
    [repeats] You played this already
    [holds] This fits the row
   *[broken] This cannot be the secret
}
fit-would = would get
fit-got = got
fit-close = Close the fit check
fit-offer =
    { CAPITAL(SPELL($count)) } of your guesses could not have been the secret. The fit check shows that as you play.
fit-turn-on = Turn it on
fit-turned-on = The fit check is on. The menu turns it off.

## The Daily, and scores to beat

play-more = Play more
daily-title = Daily { $date }
daily-streak = Streak: { $days ->
    [one] { $days } day
   *[other] { NUMBER($days) } days
}
daily-next = Next code in { $hours } h { $minutes } min
daily-waiting = Today's code is waiting
daily-play-today = Play today's
daily-unfinished = The Daily of { $date } is unfinished.
daily-finish = Finish it
daily-past = An older code. It does not count for your streak.
daily-future = The Daily of { $date } is not out yet. It comes on that date, by your own clock.
daily-result = Your result
daily-guesses = guesses
daily-master = by Master
calendar = Calendar
calendar-earlier = Earlier
calendar-later = Later
calendar-mark = { $mark ->
    [won] won
    [lost] lost
    [won-late] won later
    [lost-late] lost later
    [unfinished] unfinished
    [missed] missed
   *[open] not played
}
calendar-day = { $date }: { calendar-mark }
calendar-help = Tap a past day to play its code, or to see your game.
score-you = You
score-them = They
score-friend = Friend { $number }
challenge-to-beat = { $guesses ->
    [0] The sender could not crack this code.
   *[other] The score to beat is { so-many-guesses }{ if-hinted }.
}
challenge-own = This is your own link
challenge-broken = This link does not work
challenge-play-random = Play a random code
share-duel = { $ending ->
   *[won] I beat { $name }.
    [drawn] I drew with { $name }.
    [lost] I lost to { $name }.
}
share-daily = Mastermind Daily { $date }. My score: { $score }. Can you beat that?

## Errors in clues and tokens

token-cut = This link was cut short. Ask for it again, and copy all of it.
token-mistyped = This link is mistyped or damaged. Check it, or ask for it again.
token-newer =
    This link is mistyped, or needs a newer version of the game. Check it, or reload.
clue-unreadable = { $text } is not a clue; write { $kind ->
    [places] c, m or - for each place
    [correct] the number of correct pegs, or a c for each
   *[counts] c per correct peg and m per misplaced, - for none, or a form like 1,2 or 1A2B
}
clue-ambiguous =
    { $text } could mean { $one }, or { $other }; write { $short_one } or { $short_other }
clue-length = the clue has { $found ->
    [one] { $found } mark
   *[other] { NUMBER($found) } marks
} for { $pegs } pegs
row-no-clue = { $text } has no clue; write GUESS=CLUE
row-unclear = { $text } does not show where its guess ends; write GUESS=CLUE

## Friends and matches

match-detail = Take turns hiding a code. You get a point for each guess that your friend needs, and one more if they never find it.
sent-reply = { $count ->
    [one] Reply
   *[other] Replies
}: { $scores }
set-submit = Set code
set-not-devious = A devious game has no fixed code, so you cannot set one.
set-done = Your code is set
set-done-spoken = Your code is set and hidden.
set-send = Send the link to a friend, or pass them this device.
set-not-secure = The link hides your code, but it is not secure: a cheat could work it out.
set-link-label = Challenge link
set-hand-over = Pass the device
set-another = Set another code
set-share = Share link
challenge-send-back = Send one back
challenge-own-detail = You know its code, so a game here would not count.
challenge-reply = A reply to your challenge
challenge-you-set = set the code
challenge-practice = Play it as practice
challenge-set-for-you = Someone has set this code for you.
friends-match = Start a match
friends-match-about = Take turns, on one device or by links.
friends-set-about = Hide a code for a friend to crack.
friends-open = Still going
friends-done = Finished
friends-their-code = A friend's code
friends-sent-code = A code that you sent
friends-mover = { $mover ->
    [you] Your turn
    [here] Play here
    [friend] Their turn
   *[nobody] Done
}
hiding-own = Hide your code here
hiding-help = Don't let your friend see. Next you send a link, or pass this device on.
hand-over-friend = Pass the device to your friend
hand-over-hidden = The code is hidden. It is safe to look now.
hand-over-ready = I am ready
match-versus = { $first } vs { $second }
match-length = { $rounds } rounds
match-names = Names
match-terms = Names and rounds
match-own-name = Your name
match-friends-name = Your friend's name
match-terms-done = Done
match-default-name = Player { $number }
match-rounds = Rounds
match-side = { $name }: { $points }
match-points = { $first }–{ $second }
match-round = Round { $number } of { $rounds }
match-score = Score
match-by-code = Each code
match-total = Total
match-hints-note = * The codebreaker had hints.
match-to-set = { $name } sets a code
match-to-crack = { $name }'s turn to crack
match-waiting = Waiting for { $name }
match-won = { $name } wins the match
match-drawn = The match is a draw
match-look-away = { $name }, look away.
match-hand-over = Pass the device to { $name }
match-ready = I am { $name }
match-crack = Crack { $name }'s code
match-send = Send this link to { $name }. { $over ->
    [yes] It shows how the match ended.
   *[no] The reply will be a link too: open it in this browser.
}
match-link-label = Match link
match-replay = How { $name } did: { $score }
match-continue = Continue
match-put-away = Take off my list
match-put-away-title = Take this match off your list?
match-put-away-consequence = It is not finished yet.
match-unknown = This browser does not have that match. To join one, open the link that your friend sent.
match-who = Who is playing here?
match-link-between = This link is from { $sender }, for { $receiver }.
match-link-own = That was your own link. It is for your friend to open.
match-link-old = That link is an old one. Here is where the match stands.
match-link-conflicting = That link tells of other play than this browser has seen, so it was left out.
name-empty = a name needs something that can be seen
name-too-long = a name has up to { $most } characters
name-unprintable = a name cannot hold control characters
name-same = the two names must differ
share-match = Mastermind match: { $standing }. { $over ->
    [yes] That is the final score.
   *[no] Your turn, { $name }!
}
statistics-matches = Matches
statistics-drawn = drawn
statistics-lost = lost
statistics-together = on this device

## Duels and strategies

duel-detail = You each hide a code. Crack theirs in fewer guesses to win the duel. The best of five wins the contest.
duel-opponent = Opponent
duel-own-code = Your code, for them to crack
duel-start = Start duel
duel-begins = The duel begins. Your turn.
duel-playground = { $rules } against { $name }
duel-take-back = Change my code
duel-next = Next duel
duel-next-opponent = Next: { $name }
ladder-title = Contests
ladder-beaten = beaten
ladder-record = { $won } won, { $drawn } drawn, { $lost } lost
contest-title = Best of five
contest-score = { contest-title }: you { $own }, { $name } { $theirs }.
contest-over = { $ending ->
    [drawn] You and { $name } finish level.
    [lost] { $name } wins this time.
   *[won] You beat { $name }!
}
par = { $exact ->
    [no] Devious can be beaten in { so-many-guesses }.
   *[yes] Par is { so-many-guesses }: nobody beats Devious in fewer.
}
par-made = You matched that!
rematch = Rematch
rival-thinking = The computer is thinking
strategy-description = { $strategy ->
    [novice] Novice remembers only its last two rows.
    [tracker] Tracker only plays codes that fit every clue.
    [knuth] Knuth plays safe: he always plans for the worst clue.
    [devious] Devious never settles on a code: it gives the clue that leaves you the most to try.
   *[master] Master plays to win: it watches your rows, and gambles when it must.
}
mind-left = { $count ->
    [0] Got it!
   *[other] I have { so-many-codes } left.
}
mind-only-code = Only one code fit my rows.
mind-last-chance = You cracked my code, so only a hit could save me.
mind-last-guess = That was my last guess, so it had to fit.
mind-gamble = You are one guess from my code, so I have to gamble.
mind-settle = You are one guess from my code, so I am probing, to play for a draw.
mind-race = { $fits ->
    [no] You have { so-many-codes } left, so I changed my plan: I am probing.
   *[yes] You have { so-many-codes } left, so I changed my plan and tried for a hit.
}
mind-fitting = { $strategy ->
    [novice] I played a code that came to mind.
    [tracker] I only play codes that fit all my clues.
    [knuth] I played safe: no other guess does better with bad luck.
   *[master] I chose a code that fit, and that split the rest well.
}
mind-misfit = { $strategy ->
    [novice] I forgot a row: that guess could not be right.
   *[master] I am probing: that guess could not be right, but it split my codes well.
}
# $parts has k if it keeps some symbols, m if it must move some, and d if it drops some.
tracker-memory = { $parts ->
    [k] Tracker keeps { $keeps }.
    [m] Tracker must move { $moves }.
    [d] Tracker knows you have no { $drops }.
    [km] Tracker keeps { $keeps }; must move { $moves }.
    [kd] Tracker keeps { $keeps }; knows you have no { $drops }.
    [md] Tracker must move { $moves }; knows you have no { $drops }.
   *[kmd] Tracker keeps { $keeps }; must move { $moves }; knows you have no { $drops }.
}
tracker-kept = { $symbol } in { the-places }
tracker-moved = { $symbol } (tried in { the-places })
strategy-no-guess = the strategy had no guess { strategy-when }
strategy-invalid = the strategy's guess { strategy-when } is no code: { $error }
strategy-endless = the strategy made { NUMBER($count) } guesses in one game without a win
strategy-when = { $count ->
    [0] at the start
   *[other] after { $rows }
}

## The Solver

solver-clue = Clue
solver-correct = Right place
solver-misplaced = Wrong place
solver-mark = Mark for place { $place }: { $mark }
solver-no-marks = No peg matches
solver-enter = Enter clue
solver-save = Save row
solver-remove = Remove row
solver-removed = Removed { $count ->
    [one] one row
   *[other] { $count } rows
}.
solver-editing = Editing row { $number }.
solver-findings = What the clues show
solver-instructions =
    Think of a code, and enter the clue for the guess in the row. If another guess was played,
    enter that one.
solver-next = Next: { $guess }. { $reason }
solver-next-spoken = Next guess: { $guess }.
solver-answer-spoken = It is { $answer }.
solver-play-on = Add a row
solver-per-peg = Every peg counts whose { the-symbol } is anywhere in the code.
solver-score-as-usual = Score the usual way
solver-cracked = Cracked in { so-many-guesses }
solver-lost = No guesses are left, so the game is lost.
solver-enter-secret = Enter the secret, and review
solver-no-fit = No code fits. { $conflict }
solver-corrections = { $count ->
    [0] More than one clue is wrong. Tap a row to edit it.
   *[other] Any one of these corrections would make sense, the likeliest first:
}
solver-fix = Fix row { $number }
solver-fix-label = Fix row { $number } to { $clue }
solver-check-clues = Check my clues
solver-check-true-code = Check against the true code
solver-clear-title = Start over?
solver-clear-consequence = This clears every row.
pad-no-room = there is room for { $rows } rows; remove one first
pad-no-clue = choose the clue first, even if it is no markers at all
pad-pegs-or-clue = { $text } could be pegs or a clue; choose a place before pegs, or type = before a clue
paste = Paste rows
paste-title = Paste a puzzle
paste-label = Each guess with its clue
paste-example = 682 one digit is right and in its place
paste-solve = Solve
paste-add = Add to my rows
paste-use-rules = Use these rules
paste-which = Line { $number }: { $text } can mean several things. Which is it?
paste-numbers = { $first } and { $second }: more markers than pegs
paste-overfull = No code fits: a row has more markers than pegs.
convention-adopt = Read the clues that way
repeats-adopt = { $repeats ->
    [yes] Allow repeats
   *[no] Forbid repeats
}
post-fitting = { $count ->
    [0] No code fits.
    [1] Just one code fits.
   *[other] { NUMBER($count) } codes fit, so these clues do not settle it.
}
so-many-fit = { $count ->
    [0] no code fits
    [one] one code fits
   *[other] { NUMBER($count) } codes fit
}
post-repeats = It depends on whether { the-symbols } may repeat. If they { $repeats ->
    [yes] may
   *[no] may not
}, { so-many-fit }.
post-convention = { $way ->
    [swapped] With the two kinds of marker swapped
    [total-first] If a clue gives the total first, and then how many are in place
   *[per-peg] If every peg counts whose { the-symbol } is anywhere in the code
}, { so-many-fit }.
post-reading = { $short } ({ $clue })
post-unsettled = { $text } does not settle both numbers; it could mean { $readings }
post-unknown-word = I do not know what { $word } means in a clue; put it in other words, or in a form like 1,2
post-no-guess = { $text } is a clue with no guess before it
post-no-rows = There is no row here. A row is a guess and then its clue, such as 682 1,0.
post-skipped = Skipped: { $text }
paste-line-unreadable = Line { $number }: { $error }.
post-too-long = That is over { NUMBER($most) } characters. Paste just the rows.
post-unreadable = Line { $number } cannot be read. Mend it or remove it.
post-no-room = These are { NUMBER($rows) } rows, and there is room for { $room } more.
paste-done = Added { $count ->
    [one] { $count } row
   *[other] { $count } rows
}.
true-code-title = Check your clues
true-code-detail = Enter the true code.
true-code-errors = { $count ->
    [0] Every clue is right for this code.
    [one] { $count } row scored wrongly. Here is how each should be:
   *[other] { $count } rows scored wrongly. Here is how each should be:
}
conflict = { $count ->
    [1] Row { $rows } cannot be right: no code gives that clue.
    [2] Rows { $rows } cannot both be right.
   *[other] Rows { $rows } cannot all be right.
}

## Building a guess

build = Build a guess
build-heading = { $places ->
    [yes] Places
   *[no] { CAPITAL(the-symbols) }
} · { $step } of { $steps }
build-in-hand = Still to place: { $pegs }
build-next = Next step
build-alone = I'll finish it
build-no-rows = There are no clues yet, so any code fits. A mix of { the-symbols } is a good start.
build-gives-away = Only one code fits the rows, so going on gives the answer away.
build-begin = { $kind ->
    [correct] Let's build a guess that fits every row, a place at a time.
   *[counts] Let's build a guess that fits every row: { the-symbols } first, then places.
}
build-question = { $idea ->
    [keep] Try it first: can your pegs stay?
    [colors] Try it first: which pegs of row { $row } are in?
    [fill] Try it first: which { the-symbols } fill the rest?
    [places] Try it first: which pegs of row { $row } stay put?
    [move] Try it first: which places does row { $row } rule out?
   *[rest] Try it first: where does the rest go?
}
build-keep-all = Your row fits every clue, so it could be the secret. Check it.
build-keep-none = No code that fits has any of your pegs where they are. Start with an empty row.
build-keep = Keep { $places }.{ $dropped ->
    [0] {""}
    [one] {" "}Your other peg cannot stay as well.
   *[other] {" "}Your other pegs cannot stay as well.
}
build-read-marks = Row { $row } marks which of its pegs are in the code.
build-markers = { $markers ->
    [0] Row { $row } has no markers.
    [one] Row { $row } has one marker, so one of its pegs is in.
   *[other] Row { $row } has { so-many-markers }, so { SPELL($markers) } of its pegs are in.
}
build-markers-earned = Row { $row } has { so-many-markers }, and your pegs so far earn { $all ->
    [yes] { $markers ->
        [one] it.
       *[other] them.
    }
   *[no] only { SPELL($earned) }.
}
build-copies = { $alphabet ->
    [digits] { $copies ->
        [one] one { $symbol }
       *[other] { SPELL($copies) } { $symbol }s
    }
    [letters] { fact-copies }
   *[colors] { $color ->
        [empty] { fact-copies }
       *[other] { SPELL($copies) } { $symbol }
    }
}
build-no = { $more ->
    [yes] no more { $others }
   *[no] no { $others }
}
build-leave-out = So use { $none }.
build-add = { $case ->
    [chosen] Try adding { $pegs }
    [plain] So add { $pegs }
   *[forced] That leaves one way: add { $pegs }
}{ $others ->
    [yes] , and { $none }
   *[no] {""}
}.
build-free = { $count ->
    [one] One peg is still free.
   *[other] { CAPITAL(SPELL($count)) } pegs are still free.
}
build-untested = Try { $pegs }, which no row has tested.
build-at = { $color ->
    [empty] an empty hole
   *[other] { $symbol }
} in place { $place }
build-read-places = Row { $row } marks what is in the right place. So put { $places }.
build-blacks = Row { $row } has { so-many-blacks }, so just { SPELL($count) }{ $more ->
    [yes] {" "}more
   *[no] {""}
} of its pegs { $count ->
    [one] stays
   *[other] stay
} put.
build-put = { $chosen ->
    [yes] Try { $places }.
   *[no] That leaves { $places }.
}
build-move-marked = Only a peg that row { $row } marks as correct may stay put.
build-move-all = Row { $row } has no { correct-color } marker, so none of its pegs stays put.
build-move-others = Your pegs already earn row { $row }'s { so-many-blacks }, so no other peg of it stays put.
build-open = { $count ->
    [one] One place is still open.
   *[other] { CAPITAL(SPELL($count)) } places are still open.
}
build-order = Now put them in order. Try { $pegs }.

## Hints

hint-step = Hint { $step } of { $steps }
hint-proven = What is proven
hint-codes-left = Codes left
hint-best-guess = Best guess
hint-close = Close the hint
hint-next = Next hint
hint-add-to-notes = Add to notes
hint-wrong-note = One of your notes is wrong.
hint-in-your-row = In your row: { $guess }. { $reason }
hint-tried =
    I know of no short reason, but trying every code against { $count ->
        [one] row { $rows }
       *[other] rows { $rows }
    } shows that { $fact }.
advice-open-with-mix =
    There are no clues yet. Start with a mix of { the-symbols }: a row of one { the-symbol }
    teaches you least.
advice-open-with-anything =
    There are no clues yet, and every first guess is as good as any other. Just begin.
advice-try = You have not tried { $symbols } yet. Put { $count ->
    [one] it
   *[other] some of them
} in your next guess, beside a { the-symbol } you have tried.
advice-suppose =
    Place { $place } can only be { $symbols }. Suppose it is one of them, and fill in the rest so
    that every row would get its clue.
advice-find-fit =
    Nothing more is certain yet. Look for a code that would give every row its clue, and try it.
advice-settled =
    The clues now settle every place. Put together what you know, and you have the secret.
codes-left = { $count ->
    [one] { $count } code is left.
   *[other] { NUMBER($count) } codes are left.
}
reason-only-code = Only this code fits every clue.
reason-best-chance = { $guesses ->
    [1] This is the last guess, so it has to be a code that fits. Its chance is 1 in { NUMBER($codes) }.
   *[other] With { $guesses } guesses left, { $exact ->
       *[yes] it has the best chance to win: { $percent }, or { NUMBER($wins) } of the { NUMBER($codes) } codes.
        [no] it has the best chance found: at least { NUMBER($wins) } of the { NUMBER($codes) } codes ({ $percent }).
    }
}
reason-limits-dodging =
    It cannot win while the computer can dodge, but it leaves at most { NUMBER($largest) } of the
    { NUMBER($codes) } codes.
reason-par = From here, you can beat Devious in { so-many-guesses }.
reason-races = Your opponent has { so-many-codes } left. If you both play well, this guess has the best chance{ $exact ->
    [no] {" "}that I found
   *[yes] {""}
}: { $percent }, with a draw as half a win.
reason-races-kind = { $fits ->
    [no] It is a probe: it cannot be the secret.
   *[yes] It could be the secret.
}
reason-claim = { $proven ->
    [yes] This guess is proven best.
   *[no] This is the best guess found.
}
reason-could-win = { $largest ->
    [1] It could be the secret, and if it is not, its clue will show which code is.
   *[other] It could be the secret, and { clue-sorts }.
}
reason-probe = It is a probe: it cannot be the secret, but { $largest ->
    [1] each of the { $codes } codes gives it a different clue.
   *[other] { clue-sorts }.
}
clue-sorts =
    its clue sorts the { NUMBER($codes) } codes into { NUMBER($clues) } groups, of
    { NUMBER($largest) } at most

## Facts. Each is a clause.

fact-absent = there is no { $symbols }
fact-present = { $count ->
    [one] { $symbols } is in the code
   *[other] { $symbols } are in the code
}
fact-at = { $symbol } is in { the-places }
fact-not-at = { $symbol } is not in place { $places }
fact-none-at = place { $place } is not { $symbols }
fact-hole = { $is ->
    [yes] a hole is left open
   *[no] no hole is left open
}
fact-hole-at = { $count ->
    [one] place { $places } is left open
   *[other] places { $places } are left open
}
fact-hole-not-at = no hole is left open in place { $places }
fact-copies = { $alphabet ->
    [digits] { $copies ->
        [one] one { $symbol }
       *[other] { SPELL($copies) } { $symbol }s
    }
    [letters] { $copies ->
        [one] one { $symbol }
       *[other] { SPELL($copies) } { $symbol }'s
    }
   *[colors] { SPELL($copies) } { $color ->
        [empty] empty hole
       *[other] { $symbol } peg
    }{ $copies ->
        [one] {""}
       *[other] s
    }
}
fact-exactly = the code has exactly { $pegs }
fact-at-least = the code has at least { $pegs }
fact-at-most = the code has at most { $pegs }

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] Compare rows { $rows }, place by place.
    [compare-colors] Compare rows { $rows }. What changed, and what did the markers do?
    [add] Add up the markers of rows { $rows }.
    [add-leftover] Add up the markers of rows { $rows }. What is left over?
    [add-places] Add up the { correct-color } markers of rows { $rows }.
    [read-marks] Read the marks of row { $rows } again.
    [no-blacks] Row { $rows } has no { correct-color } marker. What does that rule out?
    [blacks-left] Which pegs of row { $rows } could be in the right place?
    [blacks-taken] Which pegs of row { $rows } are you sure are in the right place?
    [no-white-left] Look at the { misplaced-color } markers of row { $rows }.
   *[other] { $count ->
        [0] Put together what you already know. What is left?
       *[other] Look at row { $rows }. What does its clue say about its pegs?
    }
}
nudge-suppose = What would happen if { $fact }? Follow it through the rows.
step-given = { $supposed ->
    [yes] Now { $facts }.
   *[no] You know that { $facts }.
}
step-so = So { $facts }.
step-again = { $count ->
    [0] In the same way, { $facts }.
    [one] By row { $rows } again, { $facts }.
   *[other] By rows { $rows } again, { $facts }.
}
step-what-follows = What follows?
step-suppose = Suppose that { $fact }.
step-refuted = So that was wrong: { $facts }.
so-many-markers = { $markers ->
    [0] no markers
    [one] one marker
   *[other] { SPELL($markers) } markers
}
so-many-pegs = { fact-copies }
why-read-marks = Each mark of row { $row } speaks of its own peg.
why-no-markers = Row { $row } has no markers, so none of its { the-symbols } is in the code.
why-one-color = Row { $row } is all { $symbol }, so its markers count those pegs in the code: it has { so-many-markers }.
why-no-blacks = Row { $row } has no { correct-color } marker, so none of its pegs is in the right place.
why-blacks-left = Row { $row } has { so-many-blacks }, and only { $blacks ->
    [one] one of its pegs can still be in the right place.
   *[other] { SPELL($blacks) } of its pegs can still be in the right place.
}
why-blacks-taken = That explains row { $row }'s { so-many-blacks }, so its other pegs are not in the right place.
why-markers-need = { $spare ->
    [0] Row { $row } has { so-many-markers }, and only { SPELL($markers) } of its pegs can match.
    [one] Row { $row } has { so-many-markers }, so of the { SPELL($most) } pegs that could match, only one misses.
   *[other] Row { $row } has { so-many-markers }, so of the { SPELL($most) } pegs that could match, only { SPELL($spare) } miss.
}
why-markers-taken = { $explained ->
    [yes] That explains row { $row }'s { so-many-markers }, so none of its other pegs can match.
   *[no] Row { $row } has only { so-many-markers }, so no more of its pegs than that can match.
}
why-no-white-left = { $whites ->
    [0] Row { $row } has no { misplaced-color } marker,
   *[other] That explains every { misplaced-color } marker of row { $row },
} so its { $symbols } can match only in the right place.
why-all-found = { $alone ->
    [yes] Row { $row } has { so-many-markers }, so it has found every peg of the code.
   *[no] With the { SPELL($markers) } that row { $row } finds, that makes all { SPELL($pegs) } pegs of the code.
}
why-leftover = Row { $row } finds only { SPELL($markers) } of the code's { SPELL($pegs) } pegs, and the rest can only be { $symbols }.
why-only-symbol = { $count ->
    [one] That leaves a place with only one possible { the-symbol }.
   *[other] That leaves { SPELL($count) } places with only one possible { the-symbol } each.
}
why-only-places = That leaves just enough places for { $symbols }.
why-code-is-full = That fills all { SPELL($pegs) } places of the code.
why-code-needs-more = The code has { SPELL($pegs) } pegs, and few { the-symbols } are left to fill them.
why-compare = { $all ->
    [yes] Rows { $rows } differ in every place,
   *[no] Rows { $rows } differ only in { the-places },
} and { $gain ->
    [0] they have the same number of { correct-color } markers.
    [one] row { $more } has one more { correct-color } marker.
   *[other] row { $more } has { SPELL($gain) } more { correct-color } markers.
}
why-compare-colors = Leaving order aside, row { $more } has { $added } in place of row { $less }'s { $dropped }, and { $gain ->
    [0] the number of markers is the same.
    [one] that earns one more marker.
   *[other] that earns { SPELL($gain) } more markers.
}
why-add = { $plain ->
    [yes] Rows { $rows } find different pegs, and between them they find all { SPELL($pegs) }.
   *[no] Rows { $rows } have { so-many-markers } between them. With any peg that both find counted
        once, that makes all { SPELL($pegs) } pegs of the code.
}
why-add-leftover = Rows { $rows } find at most { SPELL($markers) } of the code's { SPELL($pegs) } pegs, and the rest can only be { $symbols }.
why-add-places = Rows { $rows } have { so-many-blacks } between them, and each place can be right for only one kind of peg.
fault-two-in-a-place = But place { $place } cannot hold both { $symbols }.
fault-barred = But place { $place } is ruled out for { $symbol }.
fault-no-room = But then the code needs { fact-copies }, and has room for { $room ->
    [0] none
   *[other] only { SPELL($room) }
}.
fault-bare-place = But then no { the-symbol } is left for place { $place }.
fault-too-many-pegs = But then the code needs { $needed } pegs, and it has only { $pegs } places.
fault-too-few-pegs = But then the pegs run out: they can fill only { $left } of the { $pegs } places.
fault-too-many-markers = But then row { $row } would have more markers than it has.
fault-too-few-markers = But then row { $row } could not earn all its markers.
fault-too-many-blacks = But then row { $row } would have more { correct-color } markers than it has.
fault-too-few-blacks = But then row { $row } could not earn all its { correct-color } markers.
fault-rows = But then rows { $rows } could not both have their markers.

## Puzzles

grade-name = { $grade ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
}
the-puzzle = { $grade ->
   *[easy] easy puzzle
    [medium] medium puzzle
    [hard] hard puzzle
}
puzzle-title = { CAPITAL(the-puzzle) }
puzzle-of-the-day = Puzzle of the day
puzzle-today = Today's
puzzle-goal = One code fits every row. Find it.
puzzle-grade = Difficulty
puzzle-grade-detail = { $grade ->
   *[easy] One row at a time is enough.
    [medium] You will have to put two rows together.
    [hard] You will have to suppose something, and see where it leads.
}
puzzle-new = New puzzle
puzzle-next = Next puzzle
puzzle-harder = Harder
puzzle-making = Making a puzzle
puzzle-warning = Starting puts the puzzle in progress aside for good.
puzzle-unfinished = A puzzle of { $date } is unfinished.
puzzle-finish = Finish it
puzzle-print = Print
print-refused = This browser cannot print.
puzzle-give-up-consequence = You will see the answer, and how to find it.
puzzle-over = { $headline }. The answer is { $answer }.
puzzle-open = Open as a puzzle
puzzle-no-medium =
    no medium puzzle has a mark per peg, because there is nothing to gain by weighing two such rows
puzzle-not-found =
    no { the-puzzle } turned up in { NUMBER($tries) } tries; these rules may have none, so try another
    grade
flaw = This is no puzzle: { $flaw }.
flaw-too-many-rows = a puzzle has up to { $most } rows
flaw-no-answer = no code fits its rows
flaw-many-answers = more than one code fits its rows
flaw-answer-shown = one of its rows is the answer
share-puzzle = One code fits every row of this { the-puzzle }. Can you find it?
solution = Solution
solution-step = Solution, { $step } of { $steps }
solution-close = Close the solution
solution-end = { $whole ->
   *[yes] Every place is settled: the answer is { $answer }.
    [no] I know of no short reason for the rest. Trying every code leaves only { $answer }.
}
worksheet-title = Worksheet { $name }
worksheet-new = Make a worksheet
worksheet-about = A set of puzzles to print, or to send to a class.
worksheet-count = How many puzzles
worksheet-rising = Mixed
worksheet-make = Make it
worksheet-making = Making the puzzles
worksheet-size = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
worksheet-link = Link for the class, with no answers
worksheet-keep = Bookmark this page to print it again. Its own address shows the answers.
worksheet-with-answers = Add pages with the answers
worksheet-pupil = Name
worksheet-answers = Answers
worksheet-page = Page { $page } of { $pages }
worksheet-place = Puzzle { $number } of { $all }
worksheet-go-on = Go on
worksheet-see-result = See my result
worksheet-send-result = Send my result
worksheet-tile = Puzzle { $number }: { $state ->
    [flawless] solved with no help or slip
    [helped] solved
    [given-up] given up
   *[open] to do
}
report-solved = { $solved } of { $all } solved
report-flawless = { $count } with no help or slip
share-worksheet = Mastermind, { $title }: { worksheet-size } to solve.
the-rows = { $count ->
    [one] row { $rows }
   *[other] rows { $rows }
}
brief-step = { CAPITAL(the-rows) }: { $facts }.
brief-refuted = Suppose { $fact }: that fails{ $count ->
    [0] {""}
   *[other] {" "}on { the-rows }
}. So { $facts }.
statistics-solved = solved
statistics-flawless = with no help or slip
statistics-given-up = given up

## The course

course-progress = { $done } of { $all } lessons done
course-title = The course
lesson-idea = { $lesson ->
   *[markers] { CAPITAL(correct-color) }: right color, right place. { CAPITAL(misplaced-color) }: right color, wrong place.
    [repeats] Each peg of the code earns one marker at most. { CAPITAL(correct-color) } ones come first.
    [check] Pretend that your guess is the secret. Would every row get the clue that it has?
    [build] Colors first: which pegs earn the markers? Then places: which of them stay put?
    [missing] No markers: nothing matches. No { correct-color } marker: nothing is in its place.
    [earned] Every marker comes from some peg. Rule out the others, and you know which.
    [explained] Once you know where a row's markers come from, its other pegs are wrong.
    [only-one] Keep notes. When just one choice is left, it is the right one.
    [compare] When two rows are nearly alike, what changed explains the change in markers.
    [add] Rows with no color in common find different pegs, so their markers add up.
    [suppose] When you are stuck, suppose something. If that breaks a row, it was wrong.
    [opening] A good guess leaves few codes, whatever clue it gets.
    [probe] A guess that cannot win may be the one that makes sure of the next.
    [places] { help-digits }
}
lesson-link = Lesson: { $lesson }
lesson-state = { $finished ->
    [yes] Done
   *[no] { $done } of { $all }
}
lesson-example = Example
lesson-exercise = Exercise { $number } of { $all }
lesson-show-me = Show me
lesson-your-turn = Your turn
lesson-next = Next
lesson-answers = Answers
lesson-done = Lesson done
lesson-again = More practice
lesson-next-lesson = Next lesson
lesson-back = Back to the game
lesson-codes-left = Codes left
lesson-guess = Guess: { $guess }
lesson-outcome = If the code is { $code }: { $clue }.
ask-score = Which markers does this guess get?
ask-check = Which row does this guess break, if any?
ask-build-colors = Colors first. Which pegs, in any order, give each row as many markers as it has?
ask-build-places = Now places. These have the right colors: which order fits every row?
ask-build = Which guess fits every row?
ask-fit = Make any code that fits every row.
ask-notes = These are your notes.
ask-goal = { $goal ->
    [absent] Pick a { the-symbol } that cannot be in the code.
    [present] Pick a { the-symbol } that must be in the code.
    [at] Which { the-symbol } is in place { $place }?
   *[not-at] Pick a { the-symbol } that cannot be in place { $place }.
}
ask-suppose = One of these two colors cannot be in the code. Suppose that it is there: which breaks a row?
ask-opening = Which first guess leaves the fewest codes, even with the worst clue?
ask-ending = These { SPELL($codes) } codes are left, and you have two guesses. Which is best to play now?
peg-earns = { $mark ->
    [correct] { CAPITAL($symbol) } is in place { $place } in both: a { correct-color } marker.
    [misplaced] { CAPITAL($symbol) } is in the code, but not in place { $place }: a { misplaced-color } marker.
   *[absent] { $spare ->
        [yes] The code has no { $symbol } left to match the one in place { $place }: no marker.
       *[no] There is no { $symbol } in the code: no marker.
    }
}
answer-verdict = { $right ->
    [yes] Right!
   *[no] Not quite.
}
answer-no-row = None: it fits
answer-fits = It would give every row its clue, so it could be the secret.
answer-colors = These give each row as many markers as it has.
answer-markers = Row { $row } has { so-many-markers }, and these pegs would earn it { $would ->
    [0] none
   *[other] { SPELL($would) }
}.
answer-scored = { $blacks ->
    [0] No peg is in its place,
    [one] One peg is in its place,
   *[other] { CAPITAL(SPELL($blacks)) } pegs are in their places,
} and { $whites ->
    [0] no other matches.
    [one] one more is in the code elsewhere.
   *[other] { SPELL($whites) } more are in the code elsewhere.
}
answer-given = That is true, but you knew it already. Find another.
answer-proven = The rows prove that { $fact }.
answer-counterexample = The code could still be this one:
answer-miscount = { $blacks ->
    [yes] The { correct-color } markers are right. Now match the other pegs, each with a peg of its own.
   *[no] Go place by place first: where are the guess and the code the same?
}
answer-opening = { $best ->
    [yes] Whatever its clue, this leaves at most { NUMBER($largest) } of the { NUMBER($codes) } codes.
   *[no] Its worst clue leaves { NUMBER($largest) } of the { NUMBER($codes) } codes.
}
answer-ending = { $largest ->
    [1] Each code gives it a different clue, so your last guess is sure to win. { $wins ->
        [yes] And it might win right now.
       *[no] { $best ->
            [yes] That is worth giving up the chance to win now.
           *[no] But here another guess does that too, and might win right now.
        }
    }
   *[other] It might win now, but { SPELL($largest) } codes give it the same clue. Then you would need luck.
}

## Practice

level = Level { $number }
next-title = Next for you
next-lesson = Lesson { $number }: an example, then your turn.
next-lesson-start = Start the lesson
next-mistakes = { $count ->
    [one] One of your mistakes is back
   *[other] { $count } of your mistakes are back
}
next-set = Ten short tasks
next-set-detail = They grow with you.
next-set-under-way = Your tasks are waiting
next-set-done = { $done } of { $all } are done.
practice-start = Practice · 5 minutes
practice-more = Ten more
mistakes-searching = Looking through your games
task-making = Making a task
task-number = Task { $number } of { $all }
task-again = { $number } · A second try
task-skip = Skip
task-skipped = Here is the answer.
task-fits = This fits:
task-fits-label = This fits: { $code }
task-kind = { $kind ->
    [score] Giving markers
    [breaks] Checking a guess
    [prove] Ruling colors in and out
    [fit] Building a guess
   *[solve] Solving puzzles
}
task-advice = { $kind ->
    [score] Count the pegs in the right place first. Then match each other peg only once.
    [breaks] Pretend that the guess is the secret, and score every row against it.
    [prove] Read one row at a time, and ask which of its pegs can have earned its markers.
    [fit] Choose the colors first, then their places, and check every row.
   *[solve] Note what each row rules out, and check your answer against every row.
}
set-solved = { $solved } of { $all } solved
set-went-well = What went well
set-kept-going = You kept going to the end.
set-to-work-on = One thing to work on
set-flawless = Not one slip. Try harder tasks, or a real game.
set-comes-back = What you missed comes back tomorrow.
set-leave = Done

## The review

review-fitting = { $all ->
    [one] Your only guess could have been the secret.
   *[other] { $count } of your { $all } guesses could have been the secret.
}
review-fitting-of = { $all ->
    [one] { $name }'s only guess could have been the secret.
   *[other] { $count } of { $name }'s { $all } guesses could have been the secret.
}
takeaway-title = { $praise ->
    [yes] Well played
   *[no] One thing for next time
}
takeaway = { $habit ->
    [vary] Among codes that fit, pick one with more different { the-symbols }.
    [test] Among codes that fit, pick one that tries new { the-symbols }.
    [probe] When the codes left are much alike, test several at once.
    [race] When your opponent is close, go for a hit.
    [corner] Devious gives you the worst clue, so pick a guess that has no bad one.
   *[check] Check a guess against every row before playing it.
}
takeaway-praise = { $probe ->
    [yes] Every guess fit the rows before it, or was a good probe.
   *[no] Every guess fit all the rows before it. That is the habit that counts most.
}
takeaway-gave-up = These guesses were good. When no next one comes to mind, a hint builds it.
takeaway-guess = Guess { $number }
takeaway-retry = Retry guess { $number }
practice-this = Practice this
review-figures = Show the figures
review-balance = Skill and luck
review-against-par = Against par
decider-title = Round { $number } decided it
decider-missed = { $player ->
    [no] Only one code fit the rows of { $name }, who played another.
   *[yes] Only one code fit your rows, and you played another.
}
decider-lead = Codes left after it: you { NUMBER($own) }, { $name } { NUMBER($theirs) }. That lead held to the end.
decider-hit = Codes left before it: you { NUMBER($own) }, { $name } { NUMBER($theirs) }. { $ending ->
    [drawn] You both hit.
    [lost] Only { $name } hit.
   *[won] Only you hit.
}
review-codes = Codes still possible
review-rating = Rating the guesses
review-master-playing = Master is playing
skill = skill
skill-score = { $skill } / 100
skill-unrated = A game that was given up has no skill score.
luck = luck
fortune-very-lucky = Very lucky
fortune-lucky = Lucky
fortune-average = Average
fortune-unlucky = Unlucky
fortune-very-unlucky = Very unlucky
balance-par = perfect play
balance-cost = choices
balance-luck = { $good ->
    [yes] good luck
   *[no] bad luck
}
balance-guesses = guesses
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = After { so-many-guesses }, perfect play would need { NUMBER($owed) } more.
balance-devious = Each guess is judged against the clue that Devious must give it.
balance-estimated = These figures are estimates: this game is too large to solve exactly.
chart-codes = Codes left after each guess, out of { $all }. { $name }: { $own }. Master: { $master }.
chart-start = start
chart-you = ● { $name }
chart-master = - - Master
turn-label = Turn { $number }
turn-happened = { $label ->
    [cracked] Cracked
    [start] Good start
    [probe] Good probe
    [repeats] Same as row { $row }
    [broke] Broke row { $row }
    [slow] Too slow
   *[fits] Fits
}
turn-chances = Chance to win in { so-many-guesses }: { if-about }{ $own }{ $lost ->
    [yes] ; with the best guess, { $best }.
   *[no] , and no guess has more.
}
turn-odds = Chance in the race, with a draw as half a win: { if-about }{ $own }{ $lost ->
    [yes] ; with the best guess, { $best }.
   *[no] , and no guess has more.
}
turn-show-better = Show a better guess
turn-better = Better
turn-better-label = Better guess: { $guess }
turn-left = { NUMBER($before) } → { NUMBER($after) } left
turn-classes-label = { $whose }: the clues leave groups of { $sizes } codes.
turn-classes-help = Each block is the codes that would give one clue. Smaller blocks are better.
turn-best = Best{ if-probe }
turn-best-label = Best guess: { $guess }
verdict-name = { $verdict ->
   *[best] Best
    [good] Good
    [inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
}
if-estimated = { $exact ->
   *[yes] {""}
    [no] {" "}(estimate)
}
if-probe = { $probe ->
    [yes] {" "}(a probe)
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = Best for the guesses left: cost { NUMBER($cost) } guesses{ if-estimated }
grade-in-race = { $verdict } in the race{ if-estimated }
grade-cost-alone = with no rival, cost { NUMBER($cost) } guesses
grade = { $verdict }: cost { NUMBER($cost) } guesses{ if-estimated }
retry-turn = Retry this turn
retry-title = Retrying turn { $number }
retry-detail = Practice: each try is rated.
retry-back = Back to review
retry-again = Try again
retry-rating = Rating your guess
retry-rated = { $grade }. { $remark }

## The review's remarks

if-about = { $exact ->
   *[yes] {""}
    [no] about{" "}
}
remark-cracked = { $only ->
    [yes] Only one code fit, and this was it.
   *[no] It fit every row, and it was the secret.
}
remark-sound-opening = A good first guess.
remark-fits = It could have been the secret.
remark-good-probe = It did not fit row { $row }, but it was a good probe.
remark-found-secret = After it, only the secret fit.
remark-found = It showed that { $fact }.
remark-found-less = Its clue ruled out codes that had fit until then.
remark-few-symbols = It has only { $own ->
    [one] one { the-symbol }
   *[other] { SPELL($own) } different { the-symbols }
}. A better guess has { SPELL($better) }, and finds out more.
remark-few-untested = It fit, but tried { $own ->
    [0] no new { the-symbol }
    [one] only one new { the-symbol }
   *[other] only { SPELL($own) } new { the-symbols }
}. A better guess tries { SPELL($better) }.
remark-needed-probe =
    It fit, but here a probe is quicker: it cannot be the secret, yet tells the codes left apart.
remark-outdone = It fit. Another code that fit would have told the rest apart sooner.
remark-no-time = With no rival, this would be a good probe. But yours had { so-many-codes } left, so a guess that fits had the better chance.
remark-let-it-dodge = After it, the shortest way found to beat Devious takes { $own } more guesses. After a better guess, it takes { $better }.
remark-repeats-row = This repeats row { $row }, so it could tell nothing new.

## Statistics

statistics-detail = Practice, cheat and retried games are not counted.
statistics-loading = Reading your games
statistics-empty = Finish a game, and it will show here.
statistics-category = Which games
statistics-played = played
statistics-won = won
statistics-streak = streak
statistics-best-streak = best streak
with-hints = with hints
statistics-duels = Against { $name }: { ladder-record }
statistics-guesses = Guesses taken
trend-title = Your progress
trend-too-few = Too few games to tell yet. Play { $games ->
    [one] one more
   *[other] { $games } more
} to the end.
trend-weeks =
    In the last 7 days you needed { NUMBER($last) } guesses a game. The week before, { NUMBER($before) }.
trend-ends =
    Your latest { NUMBER($games) } games took { NUMBER($last) } guesses each. Your first ones took { NUMBER($first) }.
trend-guesses = Guesses per game: fewer is better
trend-sound = Smart guesses: they fit, or were good tests
trend-any-fit = Any code that fits: { NUMBER($average) }
trend-par = Perfect play: { NUMBER($par) }{ if-estimated }
trend-always-sound = Any code that fits, and perfect play: 100%
chart-trend = From your first games to your latest: { $values }
ability-title = Your level
ability-strongest = Strongest
ability-weakest = Weakest
ability-too-few = Too few tasks to tell your strongest and weakest skill yet.
statistics-rating = Rating your latest games
statistics-missed-title = What to practice
statistics-missed = { $times ->
    [one] One poor guess
   *[other] { $times } poor guesses
} in your latest games missed this. { $technique ->
    [read-marks] Read the marks: keep what is right, move what is misplaced, drop what is absent.
    [no-markers] No markers: none of that row's pegs is in the code, so leave them all out.
    [one-color] A row of one color: its markers count that color.
    [no-blacks] No { correct-color } markers: none of that row's pegs may stay in its place.
    [blacks-left] { CAPITAL(correct-color) } markers: when just enough pegs can be in place, they all are.
    [blacks-taken] { CAPITAL(correct-color) } markers: once pegs that you are sure of explain them, the rest must move.
    [markers-need] Account for the markers: with some pegs ruled out, the others must have earned them.
    [markers-taken] Account for the markers: a row cannot match more pegs than it has markers.
    [no-white-left] No { misplaced-color } markers: a peg of that row is in the right place, or does not match.
    [all-found] A row that finds every peg leaves no room for others.
    [leftover] The pegs that a row does not find must be something else.
    [compare] Compare two rows: where they differ is where a { correct-color } marker came or went.
    [compare-colors] Compare two rows: the pegs that changed explain the change in markers.
    [add] Add two rows: together they may find every peg.
    [add-leftover] Add two rows: what neither finds must be something else.
    [add-places] Add two rows: each place can earn only so many { correct-color } markers.
   *[other] The only one left: check what remains possible for each place.
}
statistics-past = Past games
unfinished-title = Games under way
chart-guesses = Cracked: { $bars }
chart-bar = { $games ->
    [one] { $games } game
   *[other] { NUMBER($games) } games
} in { so-many-guesses }.
chart-average = You average { NUMBER($average) }.
chart-par = Perfect play, the dashed line, averages { NUMBER($par) }.

## Stored data

backup-title = Your data
backup-detail =
    It is kept only in this browser. Export it to keep it safe, or to move it to another device.
export = Export
export-done = Exported. The file is with your downloads.
export-refused = This browser would not save the file.
import = Import
import-done = Imported { $games ->
    [one] { $games } new game
   *[other] { NUMBER($games) } new games
}.
import-known = { $games ->
    [one] { $games } game was here already.
   *[other] { NUMBER($games) } games were here already.
}
import-timely = { $games ->
    [one] A Daily played on its date has replaced the late game here.
   *[other] { NUMBER($games) } Dailies played on their dates have replaced the late games here.
}
import-other-results = Left out, to keep your own: another result for { $games ->
    [one] one game
   *[other] { NUMBER($games) } games
} played on both devices.
import-added = Also added: { $items }.
import-left-out = Left out, to keep your own: { $items }.
import-ended = Ended, as on the other device: { $items }.
import-item-game = { $mode ->
   *[play] the game in progress
    [daily] the Daily in progress
    [duel] the duel in progress
    [challenge] a challenge in progress
    [puzzle] a puzzle in progress
    [match] a round of a match
}
import-item-pad = the Solver's rows
import-item-settings = the settings
import-item-course = the lessons done
import-item-practice = your practice so far
import-item-set = the tasks in progress
import-item-matches = matches
import-item-sent = sent links
import-item-replies = replies from friends
import-item-score = a friend's score to beat
import-reading = Reading the file
import-saving = Saving the games
export-writing = Writing the file
keep-why = On the Home Screen, the game keeps everything for good. It takes three steps.
keep-copy = Copy my games
keep-copied = Copied.
keep-not-copied = This browser would not copy them. In Statistics, export them here and import them there.
keep-step-add = Tap the browser's Share button, then Add to Home Screen. On a Mac, it is Add to Dock.
keep-step-paste = Open the game there, and tap "{ $action }".
keep-paste = Or paste them here. Copy them first in Safari, under Statistics.
keep-decline = Do not ask again
paste-link-clipboard = Paste what I copied
paste-link-label = Or paste the link here, or the whole message.
paste-link-open = Open
paste-link-none = That has no link of this game in it.
paste-link-refused = This browser would not paste. Use the box instead.
import-failed = Nothing was imported: { $reason }.
file-unreadable = the file could not be read
file-no-room = this browser's storage is blocked or has too little room
file-too-large = the file is over { $megabytes } MB
file-empty = the file is empty
file-cut = the file is damaged: it was cut short
file-syntax = the file is damaged: line { $line } is not valid JSON
file-foreign = the file is not a Mastermind export
file-newer = the file is from a newer version of the game; reload to update
file-damaged = the file is damaged: its entry { $entry } cannot be read
erase = Erase
erase-title = Erase all data?
erase-consequence =
    This erases every game, statistic and setting of Mastermind in this browser. It cannot be undone.
erase-everything = Erase everything

## The terminal

cli-error = error: { $reason }
cli-bad-secret = secret { $text }: { $error }
cli-bad-guess = guess { $text }: { $error }
cli-bad-row = row { $number }, { $text }: { $error }
cli-play-only = --cheat and --secret go only with play and duel
cli-search-only-master = --search finds the optimal strategy, so it takes no other --strategy
cli-guess-after-win = guess { $number } is the secret, so no guess can follow it
cli-no-fit = no code fits. { $conflict }
cli-overfull = no code fits. Row { $number } has more markers than pegs.
cli-corrections = { $count ->
    [0] No change to a single clue mends this.
   *[other] Any one of these corrections would make sense:
}
cli-correction = row { $number } as { $row }, leaving { so-many-codes }
cli-intro = Mastermind, { $title }: { $summary }
cli-symbols = { palette }: { $symbols }
cli-clues = Clues: { $kind ->
   *[counts] c for each correct peg, m for each misplaced peg, - for neither
    [places] for each place, c if correct, m if misplaced, - if absent
    [correct] c for each peg in its right place, - for none; misplaced pegs are not told
}
cli-commands = Type a guess, or hint, help or quit.
# What may be typed for each command. The English words always work.
cli-words = { $command ->
    [hint] hint
    [help] help ?
    [quit] quit exit
    [review] review r
    [yes] yes y
   *[no] no n
}
cli-help =
    Type { $pegs } pegs, such as { $example }, and press Enter. hint gives a hint, and more each
    time that you ask. quit leaves the game.
cli-best-guess = Try { $guess }. { $reason }
cli-built = Guess: { $guess }
cli-takeaway = { takeaway-title }: { $takeaway }{ $praise ->
    [yes] {""}
   *[no] {" "}See guess { $number }.
}
cli-better = Better: { $guess }.
cli-figures = The figures:
cli-skill = Skill { $skill } of 100
cli-review-offer = Type review to see what each guess was worth.
cli-puzzle = { CAPITAL(the-puzzle) }: { $summary }
cli-puzzle-link = In the page: { $link }
cli-puzzle-solution = For the worked solution: { $command }
cli-bad-file = { $file }: { $error }
cli-not-text = the input is not text in UTF-8 or UTF-16
cli-task = { $kind }, rated { $rating }: { $summary }
cli-task-answers = Answer: { $answers }{ $more ->
    [0] {""}
   *[other] , and { NUMBER($more) } more
}
cli-no-task = no such task turned up; these rules may have none, so try another kind
cli-too-many-rows = there can be up to { $most } rows, and these are { NUMBER($rows) }
cli-past-limit = No guess is left: the limit is { $guesses }. This advice has no limit.
cli-own-code = Type your code, for { $name } to crack:
cli-rival-rows = the other side moves first, so it has one row more: the number of its rows must be { $wanted }, not { $given }
cli-duel-over = the duel was over after round { $number }
cli-cheat = Cheat mode. Secret: { $code }
cli-prompt = Guess { $number } of { $limit }:
cli-refused = That costs no guess: { $reason }.
cli-won = You won in { so-many-guesses }.
cli-lost = You lost: no guesses are left.
cli-again = Play again? (y/n)
cli-yes-or-no = Please answer y, n or review.
cli-progress = { NUMBER($done) } of { NUMBER($codes) } codes, about { $left } left
cli-proof-preparing = Scoring every code against every guess
cli-proof-progress =
    Opening { $number } of { $openings } takes { NUMBER($opening) } or more. The optimum is { $bounded ->
        [yes] { NUMBER($lower) } to { NUMBER($upper) }
       *[no] { NUMBER($lower) } or more
    }. { NUMBER($sets) } sets known
cli-proof-saved = Interrupted. Run the same command again to go on from { $file }.
cli-no-strategy = No strategy finds every code within { so-many-guesses }.
cli-bad-checkpoint = checkpoint { $file }: { $error }
checkpoint-foreign = this file is no checkpoint, so it is left as it is
checkpoint-damaged = it is damaged; remove it to start afresh
checkpoint-other-proof = it is of other rules or another --worst
cli-program = Your program
cli-program-failed = { $reason }. The secret was { $secret }{ $count ->
    [0] , and there were no rows yet
   *[other] , and the rows were { $rows }
}
cli-program-not-started = the program could not be started: { $error }
cli-program-stopped = the program stopped
cli-program-silent = the program said nothing for { $seconds } seconds; it may need to flush its output
cli-program-no-line-end =
    the program began a line and did not end it in { $seconds } seconds; a guess needs a line break after it
cli-program-no-code = the program sent { $line }, which is no code: { $error }
cli-program-endless = the program made { NUMBER($guesses) } guesses in one game without a win
cli-optimum = The optimum is { $optimum }{ $excess ->
    [0] , which this reaches.
   *[other] : this takes { $excess } more.
}
cli-leaks = Where it loses most:
cli-leak = { $depth ->
    [0] At the start
   *[other] After { $rows }
} ({ so-many-codes }) it plays { $guess }; { $better } would save { if-about }{ NUMBER($loss) }.
cli-evaluation = { $who }, { $title }: { $codes } codes
cli-proven = Proven optimal play
cli-totals = Total { $total }, average { NUMBER($average) }, worst { $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no] {":"} cost { NUMBER($cost) } guesses
}, best { $best }{ if-probe }{ if-estimated }
cli-balance =
    Guesses { $guesses }{ $finished ->
       *[yes] {""}
        [no] {" "}+ still needed { NUMBER($owed) }
    } = perfect play { NUMBER($par) } + your choices { NUMBER($cost) } { $lucky ->
       *[yes] - good luck
        [no] + bad luck
    } { NUMBER($luck) }{ if-estimated }
