### Japanese. Written by a language model, and not yet checked by a native speaker.
### en.ftl explains the format. The terms are Hit & Blow's: a black marker is a ヒット, and a white one a ブロー.

## Numbers, dates and lists

language-name = 日本語
number-thousands = ,
number-point = {"."}
number = { NUMBER($number) }
number-spelled = { $number }
percent = { $percent }%
percent-tiny = 1%未満
percent-nearly-all = 99%超
list-item = { $item }
list-series = { $first }、{ $second }
list-and = { $first }と{ $second }
list-or = { $first }か{ $second }
list-nor = { $first }と{ $second }
list-numbers = { $first }、{ $second }
list-statements = { $first }、{ $last ->
    [yes] そして{ $second }
   *[no] { $second }
}
list-clauses = { $first }、{ $last ->
    [yes] そして{ $second }
   *[no] { $second }
}
list-labels = { $first }・{ $second }
list-sentences = { $first }{ $second }
quoted = 「{ $text }{ $cut ->
    [yes] …
   *[no] {""}
}」
error-alone = { $error }。
correct-color = { $box ->
   *[black-white] 黒
    [red-white] 赤
    [white-black] 白
    [white-red] 白
}
misplaced-color = { $box ->
   *[black-white] 白
    [white-black] 黒
    [white-red] 赤
}

## Phrases that several messages share. They read the variables of the message that uses them.

the-symbol = { $alphabet ->
    [digits] 数字
    [letters] 文字
   *[colors] 色
}
so-many-guesses = { NUMBER($guesses) }回
so-many-codes = { NUMBER($count) }通り

## Rules, codes and clues

preset-name = { $preset ->
    [classic] クラシック
    [easy] やさしい
    [super] スーパー
    [bulls] ヒット＆ブロー
    [digits] 数字あて
    [lock] 暗証番号
   *[custom] カスタム
}
summary-pegs = ピン{ $pegs }本
summary-symbols = { $alphabet ->
    [digits] 数字{ $count }種
    [letters] 文字{ $count }種
   *[colors] { $count }色
}
summary-own-symbols = { $alphabet ->
    [digits] 数字{ $count }種
    [letters] 文字{ $count }種
   *[colors] { $count }色
}（{ $letters }）
summary-correct = ヒットのみ
summary-guesses = { so-many-guesses }まで
summary-no-repeats = 重複なし
summary-repeats = 重複あり
summary-places = ピンごとに判定
label-hard = ハード
label-devious = いじわる
strategy-name = { $strategy ->
    [novice] 見習い
    [tracker] 探偵
    [knuth] クヌース
    [parts] 最多分割
    [expected] 期待サイズ
    [entropy] エントロピー
    [devious] いじわる
   *[master] 名人
}
color-name = { $color ->
    [white] 白
    [green] 緑
    [yellow] 黄
    [orange] 橙
    [red] 赤
    [purple] 紫
    [sky] 水色
    [lilac] 藤色
    [black] 黒
    [brown] 茶
    [pink] 桃色
    [gray] 灰色
    [empty] 空き
   *[blue] 青
}
color-signs = 青 白 緑 黄 橙 赤 紫 水 藤 黒 茶 桃 灰 空
color-keys = b w g y o r p s l k n i a e
color-aliases = あお=blue しろ=white みどり=green きいろ=yellow 黄色=yellow オレンジ=orange あか=red むらさき=purple みずいろ=sky くろ=black 茶色=brown ピンク=pink グレー=gray
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] 空き
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] ヒット
    [misplaced] ブロー
   *[absent] はずれ
}
clue-counts = { $correct }ヒット{ $misplaced }ブロー
clue-correct = { $correct }ヒット
clue-peg = { $symbol }は{ $mark }
row-spoken = { $kind ->
    [places] { $clue }。
   *[counts] { $guess }。{ $clue }。
}

## Clues as people post them

posted-number = { $number ->
    [0] ゼロ, なし, 無し, ノー
    [1] 一, ひとつ
    [2] 二, ふたつ
    [3] 三, みっつ
    [4] 四, よっつ
    [5] 五
    [6] 六
    [7] 七
   *[8] 八
}
posted-words = { $kind ->
    [all] すべて, 全て, 全部, どれも, いずれも, 何も, なにも, どの, 1つも, 一つも, ひとつも, 1個も
    [right] 正し, 正解, 正確, 合っ, あっ, 合う, 合い, 当た, あた, 当り, 一致, 含ま, 使わ
    [wrong] 間違, まちが, 違, ちが, 誤, 不正解, 異な, はずれ, ハズレ, 外れ, 別
    [not] ない, なく, ません, ず
    [symbol] 数字, 数, 番号, 色, 文字, ピン
    [place] 位置, 場所, 順番, 配置
    [in-place] ぴったり
    [misplaced] ずれ
    [hit] ヒット, イート, ストライク
    [blow] ブロー, ブロウ, バイト, ボール
    [black] 黒
    [white] 白
    [red] 赤
    [among] そのうち, うち, その内, その中
    [other] もう
    [rest] 残り, 他, ほか
    [and] と, も, かつ, そして
    [but] けど, けれど, しかし, ただし
   *[filler] は, が, の, に, で, を, だ, です, ます, ある, あり, い, く, て, た, つ, っ, う, り, る, れ, し, す, え, お, 個, 桁, 本, だけ,
        のみ, その, どちらも, 両方, 2つとも, 二つとも, 答え, 暗証番号, この, 中
}

## Errors in what was typed or linked

code-unknown-symbol = { $text }はこのゲームの{ the-symbol }ではありません。使えるのは { $letters } です
code-unknown-in-word = { $word }の中の{ $error }
code-length = ピンは{ $expected }本必要ですが、{ $found }本になっています
code-repeated = { $symbol }が2回あります。このゲームでは重複できません
option-number = { $name } は{ $least }から{ $most }までです。{ $value }は使えません
option-keyword = { $name } は { $allowed } です。{ $value }は使えません
option-too-few-symbols = 重複なしでピン{ $pegs }本なら、{ the-symbol }は{ $pegs }種類以上必要です。{ $colors }種類では足りません
symbols-unknown = symbols の{ $word }は色でも数字でも文字でもありません。数字、A〜J、色の名前、または b w g y o r p s l k n i a e を使ってください
symbols-count = symbols には色か数字か文字を2〜10個並べます。{ $value }は{ $count }個です
symbols-mixed = symbols では数字を色や文字と混ぜられません。{ $value }には両方あります
symbols-like-colors = { $value }はどれも色を表す文字です。C、D、F、H、Jのどれかを加えてください
symbols-repeated = symbols は重複できません。{ $value }には{ $symbol }が2回あります
symbols-disagree = colors は{ $colors }ですが、symbols は{ $symbols }個です。colors を省いてください
too-large = コンピューターが扱えるのは{ NUMBER($most) }通りまでで、このルールは{ NUMBER($codes) }通りあります
too-large-to-weigh = この戦略はすべての組み合わせを比べるため{ NUMBER($most) }通りまでです。このルールは{ NUMBER($codes) }通りあります
link-bad-option = リンクの一部を無視しました。{ $error }。
link-bad-secret = リンクの一部を無視しました。{ $text }は答えにできません。{ $error }。
screen-unknown = { $name }というページはありません。

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = 遊ぶ
screen-daily = 今日
screen-puzzles = パズル
screen-worksheet = プリント
screen-learn = 学ぶ
screen-practice = 練習
screen-duel = 対決
screen-match = 対戦
screen-friends = 友だち
screen-solver = 解読
screen-statistics = 記録
screen-set = 出題する
screen-challenge = 挑戦状
lesson-name = { $lesson ->
    [repeats] 同じ色があるとき
    [check] 予想を確かめる
    [build] 予想を組み立てる
    [missing] 印がないとき
    [earned] 印はどのピンから？
    [explained] 印が出そろったら
    [only-one] 残りは1つ
    [compare] 2つの行を比べる
    [add] 2つの行を足す
    [suppose] 仮定してみる
    [opening] 最初の予想
    [probe] 当たらない予想の価値
    [places] 場所ごとの判定
   *[markers] 印の読み方
}
menu = メニュー
settings = 設定
way-duel = コンピューターと勝負
way-solver = 答えを当てさせる
back = 戻る
back-to = 「{ $screen }」に戻る
cancel = やめる
close = 閉じる
retry = もう一度
undo = 元に戻す
show-more = もっと見る
start-over = 最初から
thinking = 考え中
worker-failed = コンピューターの思考部分を読み込めませんでした。接続を確かめてもう一度試すか、再読み込みしてください。
part-loading = 読み込み中
part-failed =
    ゲームのこの部分を読み込めませんでした。接続を確かめてもう一度試すか、再読み込みしてください。
update-ready = 新しい版があります。ゲームはそのまま残ります。
crashed = 問題が起きてゲームが止まりました。再読み込みすると、最後の手から続けられます。
reload = 再読み込み
trouble-cannot-save = 保存できません。ブラウザーの保存領域が使えないか、いっぱいです。遊び続けられますが、ページを閉じるか再読み込みすると新しい分は消えます。「記録」から書き出せます。
trouble-damaged = 壊れた保存データがありました。消さずに別に保管しています。
trouble-newer = 新しい版のゲームの保存データがありました。消さずに別に保管しています。
keep-offer = { $app ->
    [yes] Safari で遊んでいましたか？
   *[no] 1週間来ないと、Safari は記録を消します。
}
keep-action = { $app ->
    [yes] 記録を移す
   *[no] 記録を残す
}
keep-title = 記録を残す
paste-link = リンクを貼る

## What leads to the settings and the rules

language-failed = この言語を読み込めませんでした。接続を確かめて再読み込みしてください。
rules = ルール
change = 変更
start = 始める
rules-too-large-for-devious = いじわるは選べません。{ $error }。
rules-warning-game = 今のゲームはギブアップになります。

## The legend

help-title = 遊び方
secret = 答え
guess = 予想
legend-marker = { $mark ->
    [correct] { correct-color }（ヒット）：{ the-symbol }も場所も正しい
   *[misplaced] { misplaced-color }（ブロー）：場所だけちがう
}
legend-place = { $mark ->
    [correct] { the-symbol }も場所も正しい
    [misplaced] 場所だけちがう
   *[absent] はずれ
}

## The board

guesses = 予想
guesses-of = { $name }の予想
guess-spoken = { $number }回目：{ $row }
guess-of-spoken = { $name }の{ $number }回目：{ $row }
recite = 全部の行を読み上げる
recital-empty = まだ予想はありません。
secret-spoken = 答え：{ $code }
secret-hidden = 答えはかくれています
your-code = あなたの答え
your-code-spoken = あなたの答え：{ $code }
row-label = { $number }行目
copy-row = { $number }行目をコピー
edit-row-label = { $number }行目を直す
codes-left-label = 残り{ so-many-codes }
tally = { $duel ->
    [yes] あなた { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = 練習
palette = { the-symbol }
palette-key = { $symbol }
check = 判定
hint = ヒント
hint-too-large = ここではヒントを出せません。{ $error }。
delete = 消す
random = おまかせ
fill = 行を埋める
hold = このピンを残す
place-empty = { $place }番目：未入力
place-filled = { $place }番目：{ $color ->
    [empty] 空き穴
   *[other] { $symbol }
}{ $held ->
    [yes] 、固定中
   *[no] {""}
}
edit-row = 今の行：{ $pegs }。
edit-row-full = 行が埋まっています。判定するか、変える場所を選んでください。
edit-row-empty = 行は空です。
edit-nothing-to-hold = 固定するには、先にピンを置いてください。
edit-nothing-to-fill-with = 埋めるには、先にピンを置いてください。
edit-clue = 判定：{ $clue }。
edit-fill-first = 先に{ $places }番目を埋めてください
guess-round-over = このゲームは終わっています
guess-hard-mode = ハード：この予想は{ $row }行目と合いません
check-rivals-turn = コンピューターの予想を待ってください
check-wrong-answer = この答えは{ $row }行目と合いません
dodging = コンピューターが逃げています

## The fit check

fit-check = つじつまチェック
fit-row-spoken = { $fits ->
    [yes] 合っています。
   *[no] 合っていません。
}
fit-badge = { $fits ->
    [yes] { $row }行目と合う理由
   *[no] { $row }行目と合わない理由
}
fit-breaks = { $count ->
    [0] どの行とも合っています。
   *[other] { $rows }行目と合いません。
}
fit-repeats = { $row }行目と同じなので、判定も同じになります。
fit-holds = { $whole ->
    [yes] これが答えなら、{ $row }行目はちょうどその判定になります。
   *[no] ここまでは、{ $row }行目の判定と合わせられます。
}
fit-supposing = { $case ->
    [open] 残りをどう埋めても{ $row }行目と合いません。いちばん近くても
    [past] これが答えだったら、{ $row }行目は
   *[whole] これが答えなら、{ $row }行目は
}
fit-markers = { fit-supposing }「{ $would }」になります。実際は「{ $got }」でした。
fit-mark-name = { $mark ->
    [correct] ヒット
    [misplaced] ブロー
   *[absent] はずれ
}
fit-mark = { fit-supposing }{ $place }番目の{ $symbol }が「{ $would }」になります。実際は「{ $got }」でした。
clue-no-markers = 印なし
clue-blacks = { $blacks }ヒット
clue-whites = { $whites }ブロー
clue-both = { clue-blacks }{ clue-whites }
fit-insist = このまま出すなら、もう一度判定してください。

## Notes

notes = メモ
notes-title = メモ
notes-count = 本数
notes-help = 1回タップで「ない」、2回で「確定」。ピンをタップすると全部の場所から除きます。
hint-noted = メモに書きました。
note-everywhere = { $symbol }、全部の場所：{ $out ->
    [yes] ない
   *[no] ありうる
}
note-blank = { $symbol }、{ $place }番目：メモなし
note-ruled-out = { $symbol }、{ $place }番目：ない
note-certain = { $symbol }、{ $place }番目：確定
note-amount = { $symbol }、本数：{ $amount }
note-no-amount = { $symbol }、本数：メモなし
undo-tooltip = 最後のピン・メモ・書きこみを元に戻す（U）
undone-row = 行を元に戻しました。
undone-note = メモを元に戻しました。
undone-mark = 最後の書きこみを元に戻しました。
undone-nothing = 元に戻すものはありません。
notes-marking = 行のピンをタップすると×、もう一度で○。
peg-mark = { $row }行目、{ $place }番目：{ $symbol }{ $mark ->
    [crossed] 、バツ
    [circled] 、マル
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
    [challenge] 挑戦状
    [duel] 対決
    [match] 対戦
   *[daily] 今日の問題
}
new-game = 新しいゲーム
new-game-title = 新しいゲームを始めますか？
new-game-consequence = 今のゲームはギブアップになります。
new-game-spoken = 新しいゲームです。
new-game-resumed = このルールで途中だったゲームです。
own-game-waiting = 自分のゲームが途中です。
own-game-return = 続きにもどる
change-rules = ルール変更
give-up = ギブアップ
give-up-title = ギブアップしますか？
give-up-consequence = 答えが表示され、負けになります。
play-again = もう一度
review = ふり返り
cheat-mode = { $devious ->
    [yes] のぞき見モード：候補の1つです。変わることがあります
   *[no] のぞき見モード
}
cheat-ignored = ここではのぞき見モードは使えません
cheat-turn-off = オフにする
game-over = { $headline }。答えは{ $secret }でした。
headline-won = { so-many-guesses }で正解
headline-both-cracked = 引き分け：どちらも{ so-many-guesses }
headline-neither-cracked = 引き分け：どちらも不正解
headline-beaten = 負け：{ $name }は{ so-many-guesses }で正解
headline-out-of-guesses = 負け：回数切れ
headline-gave-up = ギブアップ
headline-solved = 正解
streak-heading = { NUMBER($days) }日連続！
footnote-beat = 相手の{ $theirs }回に勝ちました。
footnote-tied = 相手と同じ回数です。
footnote-they-took = 相手は{ $theirs }回でした。
footnote-they-failed = 相手は当てられませんでした。
footnote-late = あとから遊んだので、連続記録には入りません。
footnote-unfixed = 表示の答えは、すべての行に合います。
footnote-hinted = ヒントあり。
footnote-practice = 練習なので記録には残りません。

## Sharing

challenge = 挑戦状
score = { $guesses ->
    [0] 不正解
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] （ヒントあり）
   *[no] {""}
}
share = 共有
share-title = コピーして共有
share-text-label = 共有する文
share-rather-copy = 自分で貼り付けますか？
share-copy = コピー
share-copied = コピーしました。好きな場所に貼り付けてください。
share-result = Mastermind { $title } { $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit } { $hinted ->
    [yes] ヒントあり
   *[no] ヒントなし
}{ $practice ->
    [yes] （練習）
   *[no] {""}
}
share-beat-me = この Mastermind の問題、{ so-many-guesses }で解けたよ{ if-hinted }。もっと早く解ける？
share-beat-my-loss = この Mastermind の問題、解けなかった。きみなら解ける？
share-crack-this = この Mastermind の問題、解ける？

## A first game

caption-start = かくれた答えを当てよう。{ the-symbol }を{ $pegs }つ選んで「判定」をタップ。
caption-repeats = { $repeats ->
    [yes] 同じ{ the-symbol }が何度も出ることがあるよ。
   *[no] 同じ{ the-symbol }は二度出ないよ。
}
caption-none = { $kind ->
    [correct] 印なし：場所が合っているピンはありません。
   *[counts] 印なし：どの{ the-symbol }も答えにありません。
}
caption-correct = { $count }本は{ the-symbol }も場所も合っています。どれかは秘密です。
caption-misplaced = { $count }本は{ the-symbol }が合っていて、場所がちがいます。どれかは秘密です。
caption-both = { correct-color }：{ $correct }本は場所も正しい。{ misplaced-color }：{ $misplaced }本は場所ちがい。どの{ the-symbol }かは秘密です。
caption-mark = { $mark ->
    [correct] { $symbol }は場所も合っています。
    [misplaced] { $symbol }は別の場所です。
   *[absent] { $spare ->
        [yes] { $symbol }はこれ以上ありません。
       *[no] { $symbol }は答えにありません。
    }
}
caption-dismiss = 判定の説明をやめる
try-easy = やさしいゲームを試す

## Settings and the rules dialog

setting-language = 言語
language-automatic = ブラウザーに合わせる
setting-theme = 画面の明るさ
theme-name = { $theme ->
    [light] ライト
    [dark] ダーク
   *[system] 自動
}
setting-markers = 印の色
markers-name = { $markers ->
    [red-white] ヒットは赤、ブローは白
    [white-black] ヒットは白、ブローは黒
    [white-red] ヒットは白、ブローは赤
   *[black-white] ヒットは黒、ブローは白
}
setting-keys = 文字キーと数字キーでピンを置く
setting-sounds = 音を鳴らす
setting-vibrates = 振動させる
setting-codes-left = 各行の横に残りの候補数を出す
setting-fill-notes = かんたんなメモは自動で書く
setting-fit = つじつまチェック：当たるはずのない予想を知らせる
fit-setting = { $setting ->
    [check] 判定のとき
    [live] 置くたびに
   *[off] オフ
}
rules-game = ゲーム
rules-pegs = ピンの数
rules-choose-symbols = 色・数字・文字を選ぶ
rules-alphabet = ピンの種類
rules-symbols-order = タップで追加・削除します。順番：{ $symbols }。
rules-guesses = 予想の回数
rules-clues = 判定
rules-clue-kind = { $kind ->
    [places] どれが合っているか
    [correct] ヒットの数だけ
   *[counts] ヒットとブローの数
}
rules-repeats = 答えの重複あり
rules-hard = ハード：それまでの判定に合う予想しかできない
rules-devious = いじわる：コンピューターが答えを変え続ける（うそはつかない）
rules-size = { $title }：答えは{ NUMBER($codes) }通り。
rules-warning-rows = 今の行はこのルールに合わないので、すべて消えます。

## Help

help-goal = かくされた答えを当てましょう。予想するたびに、色も場所も合っているピン（ヒット）の数だけ{ correct-color }い印が、色は合っていて場所がちがうピン（ブロー）の数だけ{ misplaced-color }い印がつきます。どのピンのことかは教えてくれません。
help-example = 2番目はどちらも青なので、{ correct-color }い印が1つ。黄と赤は答えにありますが場所がちがうので、{ misplaced-color }い印が2つ。緑には何もつきません。答えのピンは1本につき1回だけ数えます。
help-example-label = 例。答えは{ $secret }で、予想は{ $row }
help-digits = 「やさしい」と「数字あて」では、ピンごとに印がつきます。緑の四角は正しい場所、黄色の丸は別の場所、斜線ははずれです。
help-touch-title = タッチとマウス
help-touch = 色をタップすると次の場所に入ります。ドラッグもできます。場所をタップすると選択、前の行をタップするとコピーです。
help-fill = 色を長押しすると、その色で行が埋まります。
help-hold = 自分の行のピンを長押しすると、次の予想にも残ります。もう一度長押しすると解除です。
help-keys-title = キーボード
help-keys = 色の文字キーか番号、または数字でピンを置きます。左右の矢印で場所を選び、Backspace で消し、H で固定、F で埋め、U で元に戻し、Enter で判定します。T でスクリーンリーダーが全部の行を読み上げます。

## The fit check's card and offer

check-anyway = このまま判定
fit-title = { $case ->
    [repeats] もう試した予想です
    [holds] この行とは合っています
   *[broken] これは答えになりません
}
fit-would = この予想なら
fit-got = 実際
fit-close = つじつまチェックを閉じる
fit-offer = { $count }回の予想は答えになりえませんでした。つじつまチェックなら、その場でわかります。
fit-turn-on = オンにする
fit-turned-on = つじつまチェックをオンにしました。メニューでオフにできます。

## The Daily, and scores to beat

play-more = もっと遊ぶ
daily-title = { $date }の問題
daily-streak = { NUMBER($days) }日連続
daily-next = 次の問題まで{ $hours }時間{ $minutes }分
daily-waiting = 今日の問題が待っています
daily-play-today = 今日の問題へ
daily-unfinished = { $date }の問題が途中です。
daily-finish = 続きを遊ぶ
daily-past = 過去の問題です。連続記録には入りません。
daily-future = { $date }の問題はまだです。この端末の時計でその日になると遊べます。
daily-result = 結果
daily-guesses = 回数
daily-master = 名人
calendar = カレンダー
calendar-earlier = 前の月
calendar-later = 次の月
calendar-mark = { $mark ->
    [won] 勝ち
    [lost] 負け
    [won-late] あとから勝ち
    [lost-late] あとから負け
    [unfinished] 途中
    [missed] お休み
   *[open] まだ
}
calendar-day = { $date }：{ calendar-mark }
calendar-help = 過ぎた日をタップすると、その日の問題を遊んだり、結果を見たりできます。
score-you = あなた
score-them = 相手
score-friend = 友だち{ $number }
challenge-to-beat = { $guesses ->
    [0] 相手はこの答えを当てられませんでした。
   *[other] 相手の記録：{ so-many-guesses }{ if-hinted }。
}
challenge-own = これは自分で作ったリンクです
challenge-broken = このリンクは開けません
challenge-play-random = ランダムな問題で遊ぶ
share-duel = { $ending ->
    [drawn] { $name }と引き分けました。
    [lost] { $name }に負けました。
   *[won] { $name }に勝ちました。
}
share-daily = Mastermind { $date }の問題、結果は{ $score }。これに勝てる？

## Errors in clues and tokens

token-cut = リンクが途中で切れています。もう一度送ってもらい、最後までコピーしてください。
token-mistyped = リンクがまちがっているか、壊れています。確かめるか、もう一度送ってもらってください。
token-newer = リンクがまちがっているか、新しい版のゲームが必要です。確かめるか、再読み込みしてください。
clue-unreadable = { $text }は判定として読めません。{ $kind ->
    [places] 場所ごとに c、m、- のどれかを書いてください
    [correct] ヒットの数か、ヒット1つにつき c を書いてください
   *[counts] ヒットは c、ブローは m、どちらもなければ - と書くか、1,2 や 1H2B のように書いてください
}
clue-ambiguous = { $text }は「{ $one }」とも「{ $other }」とも読めます。{ $short_one } か { $short_other } と書いてください
clue-length = ピンは{ $pegs }本ですが、判定の印が{ NUMBER($found) }個あります
row-no-clue = { $text }に判定がありません。予想=判定 の形で書いてください
row-unclear = { $text }はどこまでが予想かわかりません。予想=判定 の形で書いてください

## Friends and matches

match-detail = 交代で出題します。相手の予想1回につき1点、当てられなければさらに1点が入ります。
sent-reply = 返事：{ $scores }
set-submit = 決定
set-not-devious = いじわるでは答えが決まっていないので、出題できません。
set-done = 答えを決めました
set-done-spoken = 答えを決めて、かくしました。
set-send = リンクを友だちに送るか、この端末を渡してください。
set-not-secure = リンクの答えは見えませんが、ずるをすれば調べられます。
set-link-label = 挑戦状のリンク
set-hand-over = 端末を渡す
set-another = 別の答えを決める
set-share = リンクを共有
challenge-send-back = 出題し返す
challenge-own-detail = 答えを知っているので、遊んでも記録には残りません。
challenge-reply = 挑戦状への返事
challenge-you-set = 出題者
challenge-practice = 練習で遊ぶ
challenge-set-for-you = あなたへの問題が届いています。
friends-match = 対戦をはじめる
friends-match-about = 交代で出題。1台でも、リンクでも。
friends-set-about = 答えをかくして、友だちに当ててもらおう。
friends-open = 進行中
friends-done = 終了
friends-their-code = 友だちの問題
friends-sent-code = 送った問題
friends-mover = { $mover ->
    [you] あなたの番
    [here] この端末
    [friend] 相手の番
   *[nobody] 終了
}
hiding-own = ここに答えをかくそう
hiding-help = 友だちに見せないでね。このあとリンクを送るか、端末を渡します。
hand-over-friend = 友だちに端末を渡してください
hand-over-hidden = 答えはかくれています。もう見ても大丈夫。
hand-over-ready = 準備できた
match-versus = { $first } 対 { $second }
match-length = { $rounds }ラウンド
match-names = 名前
match-terms = 名前とラウンド数
match-own-name = あなたの名前
match-friends-name = 友だちの名前
match-terms-done = 完了
match-default-name = プレイヤー{ $number }
match-rounds = ラウンド数
match-side = { $name } { $points }点
match-points = { $first }–{ $second }
match-round = ラウンド { $number } / { $rounds }
match-score = 得点
match-by-code = 問題ごと
match-total = 合計
match-hints-note = {"*"} ヒントを使いました。
match-to-set = { $name }さんが出題する番
match-to-crack = { $name }さんが当てる番
match-waiting = { $name }さんの返事待ち
match-won = { $name }さんの勝ち
match-drawn = 対戦は引き分け
match-look-away = { $name }さんは見ないでください。
match-hand-over = { $name }さんに端末を渡してください
match-ready = { $name }です
match-crack = { $name }さんの問題を解く
match-send = このリンクを{ $name }さんに送ってください。{ $over ->
    [yes] 対戦の結果が見られます。
   *[no] 返事もリンクで届くので、このブラウザーで開いてください。
}
match-link-label = 対戦のリンク
match-replay = { $name }さんの結果：{ $score }
match-continue = 次へ
match-put-away = 一覧から消す
match-put-away-title = この対戦を一覧から消しますか？
match-put-away-consequence = まだ終わっていません。
match-unknown = このブラウザーにはこの対戦がありません。参加するには、届いたリンクを開いてください。
match-who = ここで遊ぶのはだれですか？
match-link-between = { $sender }さんから{ $receiver }さんへのリンクです。
match-link-own = これは自分で作ったリンクです。相手に送ってください。
match-link-old = 古いリンクです。今の状況はこちらです。
match-link-conflicting = リンクの内容がこのブラウザーの記録と合わないため、無視しました。
name-empty = 名前には見える文字が必要です
name-too-long = 名前は{ $most }文字までです
name-unprintable = 名前に制御文字は使えません
name-same = 2人の名前は別にしてください
share-match = Mastermind 対戦：{ $standing }。{ $over ->
    [yes] これで終了です。
   *[no] { $name }さんの番です！
}
statistics-matches = 対戦
statistics-drawn = 引き分け
statistics-lost = 負け
statistics-together = この端末で

## Duels and strategies

duel-detail = おたがいに答えをかくします。少ない回数で当てたほうが勝ちです。五番勝負で決めます。
duel-opponent = 相手
duel-own-code = 相手に当てさせる答え
duel-start = 開始
duel-begins = 対決開始。あなたの番です。
duel-playground = { $rules }で{ $name }と対決
duel-take-back = 答えを変える
duel-next = 次の対決
duel-next-opponent = 次は{ $name }
ladder-title = 五番勝負
ladder-beaten = 勝利済み
ladder-record = { $won }勝{ $lost }敗{ $drawn }分
contest-title = 五番勝負
contest-score = { contest-title }：あなた{ $own }勝、{ $name }{ $theirs }勝。
contest-over = { $ending ->
    [drawn] { $name }と引き分けです。
    [lost] 今回は{ $name }の勝ちです。
   *[won] { $name }に勝ちました！
}
par = { $exact ->
    [no] いじわるには{ so-many-guesses }で勝てます。
   *[yes] パーは{ so-many-guesses }。これより少ない回数では勝てません。
}
par-made = それを達成しました！
rematch = 再戦
rival-thinking = コンピューターが考え中
strategy-description = { $strategy ->
    [novice] 見習いは直前の2行しか覚えていません。
    [tracker] 探偵は判定と矛盾する予想をしません。
    [knuth] クヌースはいつも最悪の場合をいちばん小さくします。
    [devious] いじわるは答えを決めず、候補がいちばん多く残る判定を返します。
   *[master] 名人は勝ちにきます。あなたの行を見て、必要なら賭けに出ます。
}
mind-left = { $count ->
    [0] 当たり！
   *[other] 私の候補は残り{ so-many-codes }です。
}
mind-only-code = 合う答えは1つだけでした。
mind-last-chance = 先に当てられたので、当てるしかありませんでした。
mind-last-guess = 最後の予想なので、合うものを選びました。
mind-gamble = あなたはあと1回で当てられるので、賭けに出ます。
mind-settle = あなたはあと1回で当てられるので、探りを入れて引き分けを狙います。
mind-race = { $fits ->
    [no] あなたの候補は残り{ so-many-codes }なので、作戦を変えて探りを入れました。
   *[yes] あなたの候補は残り{ so-many-codes }なので、作戦を変えて当てにいきました。
}
mind-fitting = { $strategy ->
    [novice] 思いついたものを出しました。
    [tracker] すべての判定に合うものだけを出します。
    [knuth] 最悪の場合がいちばん小さくなる予想を選びました。
   *[master] 合っていて、残りをうまく分ける予想を選びました。
}
mind-misfit = { $strategy ->
    [novice] 前の行を忘れました。この予想は正解になりえません。
   *[master] 探りの一手です。正解にはなりえませんが、候補をうまく分けます。
}
tracker-memory = 探偵のメモ：{ $parts ->
    [k] { $keeps }は確定
    [m] { $moves }は動かす
    [d] { $drops }は除外
    [km] { $keeps }は確定、{ $moves }は動かす
    [kd] { $keeps }は確定、{ $drops }は除外
    [md] { $moves }は動かす、{ $drops }は除外
   *[kmd] { $keeps }は確定、{ $moves }は動かす、{ $drops }は除外
}。
tracker-kept = { $places }番目の{ $symbol }
tracker-moved = { $symbol }（{ $places }番目は試し済み）
strategy-no-guess = { strategy-when }、戦略が予想を出しませんでした
strategy-invalid = { strategy-when }、戦略の予想が正しくありません。{ $error }
strategy-endless = 戦略が1ゲームで{ NUMBER($count) }回予想しても当てられませんでした
strategy-when = { $count ->
    [0] 最初に
   *[other] { $rows } のあとで
}

## The Solver

solver-clue = 判定
solver-correct = ヒット
solver-misplaced = ブロー
solver-mark = { $place }番目の判定：{ $mark }
solver-no-marks = すべてはずれ
solver-enter = 入力
solver-save = 保存
solver-remove = 削除
solver-removed = { $count }行を消しました。
solver-editing = { $number }行目を直しています。
solver-findings = 判定からわかること
solver-instructions = 答えを思い浮かべて、行の予想を判定してください。別の予想を打ったときは、それを入力します。
solver-next = 次は{ $guess }。{ $reason }
solver-next-spoken = 次の予想：{ $guess }。
solver-answer-spoken = { $answer }です。
solver-play-on = 行を足す
solver-per-peg = 答えのどこかにある{ the-symbol }のピンをすべて数えています。
solver-score-as-usual = ふつうの数え方にする
solver-cracked = { so-many-guesses }で正解
solver-lost = 予想の残りがないので、このゲームは負けです。
solver-enter-secret = 答えを入力してふり返る
solver-no-fit = 合う答えがありません。{ $conflict }
solver-corrections = { $count ->
    [0] まちがった判定が2つ以上あります。行をタップして直してください。
   *[other] 次のどれかに直すとつじつまが合います（ありそうな順）：
}
solver-fix = { $number }行目を直す
solver-fix-label = { $number }行目を{ $clue }に直す
solver-check-clues = 判定を見直す
solver-check-true-code = 本当の答えと比べる
solver-clear-title = 最初からやり直しますか？
solver-clear-consequence = すべての行が消えます。
pad-no-room = { $rows }行までです。先に1行消してください
pad-no-clue = 先に判定を選んでください。印が1つもないときも必要です
pad-pegs-or-clue = { $text }はピンとも判定とも読めます。ピンなら先に場所を選び、判定なら先に = を入力してください
paste = 貼り付け
paste-title = パズルを貼り付ける
paste-label = 予想と判定（ことばでも数字でも）
paste-example = 682 1ヒット0ブロー
paste-solve = 解く
paste-add = 今の行に追加
paste-use-rules = このルールにする
paste-which = { $number }行目の{ $text }は何通りにも読めます。どれですか？
paste-numbers = { $first }と{ $second }：印がピンより多い
paste-overfull = 合う答えがありません。印がピンより多い行があります。
convention-adopt = その読み方にする
repeats-adopt = { $repeats ->
    [yes] 重複ありにする
   *[no] 重複なしにする
}
post-fitting = { $count ->
    [0] 合う答えはありません。
    [1] 合う答えは1つだけです。
   *[other] 合う答えは{ NUMBER($count) }通りあり、この手がかりだけでは決まりません。
}
so-many-fit = { $count ->
    [0] 合う答えはありません
   *[other] 合う答えは{ NUMBER($count) }通りです
}
post-repeats = 同じ{ the-symbol }を使えるかどうかで変わります。{ $repeats ->
    [yes] 使える
   *[no] 使えない
}なら、{ so-many-fit }。
post-convention = { $way ->
    [swapped] 2種類の印が逆なら
    [total-first] 判定が「合計、そのうち場所も正しい数」の順なら
   *[per-peg] 答えのどこかにある{ the-symbol }のピンをすべて数えるなら
}、{ so-many-fit }。
post-reading = { $short }（{ $clue }）
post-unsettled = { $text }だけでは2つの数が決まりません。{ $readings }のどれかです
post-unknown-word = 判定の中の{ $word }の意味がわかりません。別の言い方か、1,2 のような形で書いてください
post-no-guess = { $text }は判定ですが、その前に予想がありません
post-no-rows = 行が見つかりません。682 1,0 のように、予想と判定を書いてください。
post-skipped = 読み飛ばし：{ $text }
paste-line-unreadable = { $number }行目：{ $error }。
post-too-long = { NUMBER($most) }文字を超えています。行だけを貼り付けてください。
post-unreadable = { $number }行目が読めません。直すか消してください。
post-no-room = { NUMBER($rows) }行ありますが、あと{ $room }行しか入りません。
paste-done = { $count }行を追加しました。
true-code-title = 判定の見直し
true-code-detail = 本当の答えを入力してください。
true-code-errors = { $count ->
    [0] この答えなら、判定はすべて正しいです。
   *[other] 判定のまちがいが{ $count }行あります。正しくはこうです：
}
conflict = { $count ->
    [1] { $rows }行目はありえません。その判定になる答えはありません。
    [2] { $rows }行目は両立しません。
   *[other] { $rows }行目がすべて正しいことはありえません。
}

## Building a guess

build = 予想を組み立てる
build-heading = { $places ->
    [yes] 場所
   *[no] { the-symbol }
} { $step }/{ $steps }
build-in-hand = まだ置いていないピン：{ $pegs }
build-next = 次へ
build-alone = あとは自分で
build-no-rows = まだ判定がないので、どの予想でも合います。いろいろな{ the-symbol }で始めましょう。
build-gives-away = 合う答えは1つだけなので、先に進むと答えがわかってしまいます。
build-begin = { $kind ->
    [correct] どの行とも合う予想を、1か所ずつ組み立てましょう。
   *[counts] どの行とも合う予想を組み立てましょう。まず{ the-symbol }、次に場所です。
}
build-question = { $idea ->
    [keep] 考えてみよう：置いたピンはそのままでいい？
    [colors] 考えてみよう：{ $row }行目のどのピンが入る？
    [fill] 考えてみよう：残りはどの{ the-symbol }？
    [places] 考えてみよう：{ $row }行目のどのピンが同じ場所？
    [move] 考えてみよう：{ $row }行目から、置けない場所は？
   *[rest] 考えてみよう：残りはどこに置く？
}
build-keep-all = この予想はどの判定とも合うので、答えかもしれません。判定してみましょう。
build-keep-none = 置いたピンは、どれもその場所では合いません。空の行から始めましょう。
build-keep = { $places }はそのままにします。{ $dropped ->
    [0] {""}
   *[other] ほかのピンはいっしょには残せません。
}
build-read-marks = { $row }行目の印で、どのピンが答えにあるかわかります。
build-markers = { $markers ->
    [0] { $row }行目には印がありません。
   *[other] { $row }行目は印が{ $markers }個なので、ピンのうち{ $markers }本が入ります。
}
build-markers-earned = { $row }行目の印は{ $markers }個で、{ $all ->
    [yes] 選んだピンだけで足ります。
   *[no] 選んだピンではまだ{ $earned }個です。
}
build-copies = { $alphabet ->
    [digits] { $symbol }を{ $copies }個
    [letters] { $symbol }を{ $copies }個
   *[colors] { $color ->
        [empty] 空きを{ $copies }か所
       *[other] { $symbol }を{ $copies }本
    }
}
build-no = { $others }は{ $more ->
    [yes] もう入れません
   *[no] 入れません
}
build-leave-out = だから、{ $none }。
build-add = { $case ->
    [chosen] ためしに{ $pegs }入れてみましょう
    [plain] だから、{ $pegs }入れます
   *[forced] 方法は1つだけで、{ $pegs }入れます
}{ $others ->
    [yes] （{ $none }）
   *[no] {""}
}。
build-free = ピンはあと{ $count }本です。
build-untested = まだ試していない{ $pegs }入れてみましょう。
build-at = { $place }番目の{ symbol-noun }
build-read-places = { $row }行目の印で、場所の合っているピンがわかります。だから、{ $places }が決まります。
build-blacks = { $row }行目は{ $blacks }ヒットなので、同じ場所に残るピンは{ $more ->
    [yes] あと
   *[no] {""}
}{ $count }本だけです。
build-put = { $chosen ->
    [yes] { $places }をためしてみましょう。
   *[no] すると、{ $places }が決まります。
}
build-move-marked = { $row }行目でヒットでないピンは、同じ場所に置けません。
build-move-all = { $row }行目にはヒットがないので、どのピンも同じ場所には置けません。
build-move-others = { $row }行目の{ $blacks }ヒットはもう足りているので、ほかのピンは同じ場所に置けません。
build-open = 空いている場所はあと{ $count }か所です。
build-order = 次は並べ方です。{ $pegs }の順をためしてみましょう。

## Hints

hint-step = ヒント { $step }/{ $steps }
hint-proven = 確かなこと
hint-codes-left = 残り
hint-best-guess = 最善手
hint-close = ヒントを閉じる
hint-next = 次のヒント
hint-add-to-notes = メモする
hint-wrong-note = メモに1つまちがいがあります。
hint-in-your-row = 行に{ $guess }を入れました。{ $reason }
hint-tried = 短い説明はできませんが、すべての候補を{ $rows }行目と照らし合わせると、{ $fact }とわかります。
advice-open-with-mix = まだ判定がありません。いくつかの{ the-symbol }を混ぜて始めましょう。1種類だけの行では、わかることがいちばん少なくなります。
advice-open-with-anything = まだ判定がなく、最初の予想はどれでも同じです。好きに始めましょう。
advice-try = { $symbols }はまだ試していません。試したことのある{ the-symbol }といっしょに、次の予想に入れてみましょう。
advice-suppose = { $place }番目は{ $symbols }しかありません。どれかに決めて、どの行の判定とも合うように残りを埋めてみましょう。
advice-find-fit = 確かなことは今はここまでです。どの行の判定とも合う並びを探して、試しましょう。
advice-settled = 判定から、すべての場所が決まります。わかったことを合わせれば答えです。
codes-left = 候補は残り{ NUMBER($count) }通りです。
reason-only-code = すべての判定に合うのは、これだけです。
reason-best-chance = { $guesses ->
    [1] 最後の予想なので、候補から選ぶしかありません。当たる確率は{ NUMBER($codes) }分の1です。
   *[other] 残り{ $guesses }回で、{ $exact ->
        [no] 見つかった中でいちばん勝ちやすい予想です。{ NUMBER($codes) }通りのうち{ NUMBER($wins) }通り以上（{ $percent }）で勝てます。
       *[yes] いちばん勝ちやすい予想です。{ NUMBER($codes) }通りのうち{ NUMBER($wins) }通り（{ $percent }）で勝てます。
    }
}
reason-limits-dodging = コンピューターが逃げられる間は当たりませんが、{ NUMBER($codes) }通りを{ NUMBER($largest) }通り以下にしぼれます。
reason-par = ここから{ so-many-guesses }でいじわるに勝てます。
reason-races = 相手の候補は残り{ so-many-codes }です。おたがいがうまく打てば、この予想が{ $exact ->
    [no] 見つかった中で
   *[yes] {""}
}いちばん有望です：{ $percent }（引き分けは半分と数えます）。
reason-races-kind = { $fits ->
    [no] 探りの一手で、正解にはなりえません。
   *[yes] 正解の可能性もあります。
}
reason-claim = { $proven ->
    [yes] 最善だと証明された予想です。
   *[no] 見つかった中でいちばんよい予想です。
}
reason-could-win = { $largest ->
    [1] 正解かもしれず、ちがっても判定で答えがわかります。
   *[other] 正解かもしれず、{ clue-sorts }。
}
reason-probe = 探りの一手です。正解にはなりえませんが、{ $largest ->
    [1] { $codes }通りの候補がすべてちがう判定になります。
   *[other] { clue-sorts }。
}
clue-sorts = 判定で{ NUMBER($codes) }通りが{ NUMBER($clues) }組に分かれ、どの組も{ NUMBER($largest) }通り以下です

## Facts. Each is a clause.

fact-absent = { $symbols }は答えにない
fact-present = { $symbols }は答えにある
fact-at = { $places }番目は{ $symbol }
fact-not-at = { $symbol }は{ $places }番目ではない
fact-none-at = { $symbols }は{ $place }番目ではない
fact-hole = { $is ->
    [yes] 答えには空きがある
   *[no] 答えに空きはない
}
fact-hole-at = { $places }番目は空き
fact-hole-not-at = { $places }番目は空きではない
fact-copies = { $alphabet ->
    [digits] { $symbol }が{ $copies }個
    [letters] { $symbol }が{ $copies }個
   *[colors] { $color ->
        [empty] 空きが{ $copies }か所
       *[other] { $symbol }が{ $copies }本
    }
}
fact-exactly = 答えには{ $pegs }ちょうどある
fact-at-least = 答えには{ $pegs }以上ある
fact-at-most = 答えには{ $pegs }までしかない

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] { $rows }行目を、場所ごとに比べてみましょう。
    [compare-colors] { $rows }行目を比べてみましょう。何が変わって、印はどうなりましたか？
    [add] { $rows }行目の印を足してみましょう。
    [add-leftover] { $rows }行目の印を足してみましょう。何が残りますか？
    [add-places] { $rows }行目のヒットを足してみましょう。
    [read-marks] { $rows }行目の判定をもう一度見てみましょう。
    [no-blacks] { $rows }行目にはヒットがありません。何がありえなくなりますか？
    [blacks-left] { $rows }行目で、場所が合っていそうなピンはどれでしょう？
    [blacks-taken] { $rows }行目で、場所が合っていると確かなピンはどれでしょう？
    [no-white-left] { $rows }行目のブローに注目しましょう。
   *[other] { $count ->
        [0] わかっていることを合わせてみましょう。何が残りますか？
       *[other] { $rows }行目を見てみましょう。判定から何がわかりますか？
    }
}
nudge-suppose = 「{ $fact }」としたら、どうなるでしょう？ 各行で確かめてみましょう。
step-given = { $supposed ->
    [yes] すると、{ $facts }。
   *[no] わかっていること：{ $facts }。
}
step-so = だから、{ $facts }。
step-again = { $count ->
    [0] 同じように、{ $facts }。
   *[other] もう一度{ $rows }行目から、{ $facts }。
}
step-what-follows = ここから何がわかるでしょう？
step-suppose = 「{ $fact }」と仮定します。
step-refuted = 仮定はまちがいでした。つまり、{ $facts }。
so-many-pegs = { symbol-noun }×{ $copies }
why-read-marks = { $row }行目の印は、それぞれのピンの判定です。
why-no-markers = { $row }行目には印がないので、その{ the-symbol }はどれも答えにありません。
why-one-color = { $row }行目は全部{ $symbol }なので、印の数がそのまま答えの中の本数です。印は{ $markers }個です。
why-no-blacks = { $row }行目にはヒットがないので、どのピンも場所が合っていません。
why-blacks-left = { $row }行目は{ $blacks }ヒットで、場所が合っている可能性のあるピンも{ $blacks }本だけです。
why-blacks-taken = { $row }行目の{ $blacks }ヒットはこれで全部なので、ほかのピンは場所が合っていません。
why-markers-need = { $spare ->
    [0] { $row }行目の印は{ $markers }個で、当たりうるピンもちょうど{ $markers }本です。
   *[other] { $row }行目の印は{ $markers }個なので、当たりうる{ $most }本のうち、はずれは{ $spare }本だけです。
}
why-markers-taken = { $explained ->
    [yes] { $row }行目の印{ $markers }個はこれで全部なので、ほかのピンは当たっていません。
   *[no] { $row }行目の印は{ $markers }個だけなので、それより多くは当たっていません。
}
why-no-white-left = { $whites ->
    [0] { $row }行目にはブローがないので、
   *[other] { $row }行目のブローはこれで全部なので、
}{ $symbols }が当たるならその場所だけです。
why-all-found = { $alone ->
    [yes] { $row }行目には印が{ $markers }個あり、答えのピンをすべて見つけています。
   *[no] { $row }行目には印が{ $markers }個あり、合わせると答えの{ $pegs }本すべてになります。
}
why-leftover = { $row }行目が見つけたのは答えの{ $pegs }本のうち{ $markers }本で、残りは{ $symbols }しかありません。
why-only-symbol = { $count }か所で、入る{ the-symbol }が1つしか残っていません。
why-only-places = { $symbols }の入れる場所が、ちょうどの数しか残っていません。
why-code-is-full = これで答えの{ $pegs }か所がすべて埋まります。
why-code-needs-more = 答えのピンは{ $pegs }本で、使える{ the-symbol }はわずかしか残っていません。
why-compare = { $rows }行目は{ $all ->
    [yes] すべての場所が
   *[no] { $places }番目だけが
}ちがい、{ $gain ->
    [0] ヒットの数は同じです。
   *[other] { $more }行目のほうがヒットが{ $gain }個多いです。
}
why-compare-colors = 並び順を別にすると、{ $less }行目の{ $dropped }が{ $more }行目では{ $added }になり、{ $gain ->
    [0] 印の数は変わりません。
   *[other] 印が{ $gain }個増えています。
}
why-add = { $plain ->
    [yes] { $rows }行目は別々のピンを見つけていて、合わせると{ $pegs }本すべてです。
   *[no] { $rows }行目の印は合わせて{ $markers }個です。両方が見つけたピンを1回だけ数えると、答えの{ $pegs }本すべてになります。
}
why-add-leftover = { $rows }行目が見つけたのは答えの{ $pegs }本のうち多くても{ $markers }本で、残りは{ $symbols }しかありません。
why-add-places = { $rows }行目は合わせて{ $blacks }ヒットで、1つの場所で正しいピンは1種類だけです。
fault-two-in-a-place = でも、{ $place }番目に{ $symbols }の両方は入れません。
fault-barred = でも、{ $symbol }は{ $place }番目には入れません。
fault-no-room = でもそれでは{ fact-copies }必要なのに、入れる場所は{ $room }か所です。
fault-bare-place = でもそれでは、{ $place }番目に入る{ the-symbol }がなくなります。
fault-too-many-pegs = でもそれではピンが{ $needed }本必要なのに、場所は{ $pegs }か所しかありません。
fault-too-few-pegs = でもそれではピンが足りず、{ $pegs }か所のうち{ $left }か所しか埋まりません。
fault-too-many-markers = でもそれなら、{ $row }行目の印はもっと多いはずです。
fault-too-few-markers = でもそれでは、{ $row }行目の印が足りません。
fault-too-many-blacks = でもそれなら、{ $row }行目のヒットはもっと多いはずです。
fault-too-few-blacks = でもそれでは、{ $row }行目のヒットが足りません。
fault-rows = でもそれでは、{ $rows }行目の判定が両立しません。

## Puzzles

grade-name = { $grade ->
    [medium] 中級
    [hard] 上級
   *[easy] 初級
}
puzzle-title = { grade-name }パズル
puzzle-of-the-day = 今日のパズル
puzzle-today = 今日
puzzle-goal = すべての行に合う答えは1つです。
puzzle-grade = むずかしさ
puzzle-grade-detail = { $grade ->
    [medium] 2つの行を組み合わせて考えます。
    [hard] 仮定して、その先をたどります。
   *[easy] 1行ずつ考えれば解けます。
}
puzzle-new = 新しいパズル
puzzle-next = 次の問題
puzzle-harder = 難しく
puzzle-making = パズルを作っています
puzzle-warning = 途中のパズルには戻れなくなります。
puzzle-unfinished = { $date }のパズルが途中です。
puzzle-finish = 続きを解く
puzzle-print = 印刷
print-refused = このブラウザでは印刷できません。
puzzle-give-up-consequence = 答えと解き方が表示されます。
puzzle-over = { $headline }。答えは{ $answer }です。
puzzle-open = パズルとして開く
puzzle-no-medium = 場所ごとの判定では行を比べても何も増えないため、中級パズルはありません
puzzle-not-found = { NUMBER($tries) }回試しても{ grade-name }パズルが見つかりませんでした。このルールにはないのかもしれません。別の難しさを試してください
flaw = パズルになっていません。{ $flaw }。
flaw-too-many-rows = パズルは{ $most }行までです
flaw-no-answer = 行に合う答えがありません
flaw-many-answers = 行に合う答えが2つ以上あります
flaw-answer-shown = 行の1つが答えそのものです
share-puzzle = この{ grade-name }パズル、すべての行に合う答えは1つだけ。見つけられる？
solution = 解き方
solution-step = 解き方 { $step } / { $steps }
solution-close = 解き方を閉じる
solution-end = { $whole ->
    [no] この先は短く説明できません。すべての候補を試すと、{ $answer }だけが残ります。
   *[yes] すべての場所が決まりました。答えは{ $answer }です。
}
worksheet-title = プリント { $name }
worksheet-new = プリントを作る
worksheet-about = 印刷したり、クラスに送ったりできるパズル集です。
worksheet-count = 問題の数
worksheet-rising = いろいろ
worksheet-make = 作る
worksheet-making = パズルを作っています
worksheet-size = { $count }問
worksheet-link = クラス用のリンク（答えなし）
worksheet-keep = また印刷するには、このページをブックマークしてください。このページのアドレスでは答えが見えます。
worksheet-with-answers = 答えのページをつける
worksheet-pupil = 名前
worksheet-answers = 答え
worksheet-page = { $page }／{ $pages }ページ
worksheet-place = { $all }問中{ $number }問目
worksheet-go-on = つづける
worksheet-see-result = 結果を見る
worksheet-send-result = 結果を送る
worksheet-tile = { $number }問目：{ $state ->
    [flawless] ヒントもミスもなしで正解
    [helped] 正解
    [given-up] あきらめた
   *[open] まだ
}
report-solved = { $all }問中{ $solved }問正解
report-flawless = ヒントもミスもなしは{ $count }問
share-worksheet = マスターマインド { $title }：{ worksheet-size }に挑戦しよう。
the-rows = { $rows }行目
brief-step = { the-rows }：{ $facts }。
brief-refuted = 仮に「{ $fact }」とすると{ $count ->
    [0] {""}
   *[other] { the-rows }で
}矛盾。よって、{ $facts }。
statistics-solved = 正解
statistics-flawless = ヒントもミスもなし
statistics-given-up = ギブアップ

## The course

course-progress = { $all }レッスン中{ $done }レッスン完了
course-title = レッスン
lesson-idea = { $lesson ->
    [repeats] 答えのピン1本につき、印は1つまで。{ correct-color }が優先です。
    [check] 自分の予想が答えだと考えてみます。どの行も、その判定になりますか？
    [build] まず色：印はどのピンのもの？次に場所：同じ場所に残るのはどれ？
    [missing] 印がなければ、どれも答えにない。{ correct-color }がなければ、どれも場所がちがう。
    [earned] 印には必ず元のピンがあります。ほかを除けば、どれかわかります。
    [explained] 印の元が全部わかれば、その行のほかのピンははずれです。
    [only-one] メモを取りましょう。可能性が1つだけ残れば、それが正解です。
    [compare] 2つの行がほとんど同じなら、印のちがいは変えたピンのせいです。
    [add] 共通の色がない行は別々のピンを見つけるので、印の数を足せます。
    [suppose] 行きづまったら仮定します。合わない行が出たら、仮定はまちがいです。
    [opening] よい予想は、どんな判定が出ても候補を少なくします。
    [probe] 当たらない予想が、次の正解を確実にすることがあります。
    [places] { help-digits }
   *[markers] { correct-color }（ヒット）は色も場所も正しい。{ misplaced-color }（ブロー）は色が正しく場所がちがう。
}
lesson-link = レッスン：{ $lesson }
lesson-state = { $finished ->
    [yes] 完了
   *[no] { $done } / { $all }
}
lesson-example = 例題
lesson-exercise = 問題 { $number } / { $all }
lesson-show-me = 解説を見る
lesson-your-turn = やってみる
lesson-next = 次へ
lesson-answers = 選択肢
lesson-done = レッスン完了
lesson-again = もっと練習
lesson-next-lesson = 次のレッスン
lesson-back = ゲームに戻る
lesson-codes-left = 残りの候補
lesson-guess = 予想：{ $guess }
lesson-outcome = 答えが{ $code }なら、{ $clue }。
ask-score = この予想にはどんな印がつくでしょう？
ask-check = この予想と合わない行はどれでしょう？
ask-build-colors = まず色です。順番は考えずに、どの行の印の数とも合うピンの組はどれでしょう？
ask-build-places = 次は場所です。色は合っています。どの行とも合う並べ方はどれでしょう？
ask-build = どの行とも合う予想はどれでしょう？
ask-fit = すべての行に合う並びを1つ作りましょう。
ask-notes = これがあなたのメモです。
ask-goal = { $goal ->
    [absent] 答えにないはずの{ the-symbol }を選びましょう。
    [present] 答えに必ずある{ the-symbol }を選びましょう。
    [at] { $place }番目の{ the-symbol }はどれでしょう？
   *[not-at] { $place }番目には入らない{ the-symbol }を選びましょう。
}
ask-suppose = 2色のうち1つは答えにありません。あると仮定すると、行が合わなくなるのはどちらでしょう？
ask-opening = いちばん悪い判定が出ても、候補がいちばん少なくなる最初の予想はどれでしょう？
ask-ending = 候補はこの{ $codes }通り、予想はあと2回です。今はどれを打つのがよいでしょう？
peg-earns = { $mark ->
    [correct] { $place }番目はどちらも{ $symbol }。{ correct-color }い印がつきます。
    [misplaced] { $symbol }は答えにありますが、{ $place }番目ではありません。{ misplaced-color }い印がつきます。
   *[absent] { $spare ->
        [yes] { $place }番目の{ $symbol }と組になるピンは、もう答えに残っていません。印はつきません。
       *[no] { $symbol }は答えにありません。印はつきません。
    }
}
answer-verdict = { $right ->
    [yes] 正解！
   *[no] おしい。
}
answer-no-row = 全部合う
answer-fits = どの行もその判定になるので、答えかもしれません。
answer-colors = どの行の印の数とも合っています。
answer-markers = { $row }行目の印は{ $markers }個ですが、このピンでは{ $would }個になります。
answer-scored = { $blacks ->
    [0] 場所が合っているピンはなく、
   *[other] 場所が合っているピンは{ $blacks }本で、
}{ $whites ->
    [0] 場所ちがいのピンはありません。
   *[other] 場所ちがいのピンは{ $whites }本です。
}
answer-given = そのとおりですが、それはもうわかっていました。別の色を探しましょう。
answer-proven = 行からわかること：{ $fact }。
answer-counterexample = 答えがこれの可能性も残っています：
answer-miscount = { $blacks ->
    [yes] { correct-color }い印は合っています。次は、ほかのピンに1本ずつ相手を探しましょう。
   *[no] まず場所ごとに見ましょう。予想と答えが同じなのはどこですか？
}
answer-opening = { $best ->
    [yes] どんな判定でも、{ NUMBER($codes) }通りが{ NUMBER($largest) }通り以下になります。
   *[no] いちばん悪い判定では、{ NUMBER($codes) }通りのうち{ NUMBER($largest) }通りが残ります。
}
answer-ending = { $largest ->
    [1] 候補ごとに判定がちがうので、最後の予想で必ず勝てます。{ $wins ->
        [yes] しかも、すぐ当たるかもしれません。
       *[no] { $best ->
            [yes] すぐ当たる望みを捨てる価値があります。
           *[no] ただし、同じことができて、すぐ当たるかもしれない予想もあります。
        }
    }
   *[other] すぐ当たるかもしれませんが、{ $largest }通りが同じ判定になります。そうなると運まかせです。
}

## Practice

level = レベル{ $number }
next-title = 次はこれ
next-lesson = レッスン{ $number }：例を見てから、やってみましょう。
next-lesson-start = レッスンを始める
next-mistakes = まちがえた問題が{ $count }問あります
next-set = 短い問題を10問
next-set-detail = あなたに合わせて難しくなります。
next-set-under-way = 練習の続きがあります
next-set-done = { $all }問中{ $done }問まで終わりました。
practice-start = 練習する・5分
practice-more = もう10問
mistakes-searching = ゲームを見直しています
task-making = 問題を作っています
task-number = { $all }問中{ $number }問目
task-again = { $number }問目・復習
task-skip = パス
task-skipped = 正解はこちらです。
task-fits = 合う例：
task-fits-label = 合う例：{ $code }
task-kind = { $kind ->
    [score] 印をつける
    [breaks] 予想を確かめる
    [prove] 推理する
    [fit] 予想を組み立てる
   *[solve] パズルを解く
}
task-advice = { $kind ->
    [score] まず場所まで合っているピンを数えましょう。残りのピンは1回ずつしか数えません。
    [breaks] その予想が答えだと思って、すべての行を判定してみましょう。
    [prove] 1行ずつ読んで、どのピンが印をもらえたのか考えましょう。
    [fit] 先に色、次に場所を決めて、すべての行を確かめましょう。
   *[solve] 各行で消せるものをメモして、最後にすべての行で確かめましょう。
}
set-solved = { $all }問中{ $solved }問正解
set-went-well = よくできたこと
set-kept-going = 最後までやりきりました。
set-to-work-on = 次に練習すること
set-flawless = まちがいはゼロです。もっと難しい問題か、本番のゲームに挑戦しましょう。
set-comes-back = まちがえた問題は明日もう一度出ます。
set-leave = おわる

## The review

review-fitting = { $all }回の予想のうち{ $count }回は、答えになりえました。
review-fitting-of = { $name }さんの{ $all }回の予想のうち{ $count }回は、答えになりえました。
takeaway-title = { $praise ->
    [yes] よくできました
   *[no] 次に気をつけること
}
takeaway = { $habit ->
    [vary] 合う予想の中でも、{ the-symbol }の種類が多いものを選びましょう。
    [test] 合う予想の中でも、新しい{ the-symbol }を試すものを選びましょう。
    [probe] 残りの候補がよく似ているときは、いくつかをまとめて調べましょう。
    [race] 相手が正解に近いときは、当てにいきましょう。
    [corner] いじわるは最悪の判定を返します。どの判定でも困らない予想を選びましょう。
   *[check] 出す前に、予想をすべての行と照らし合わせましょう。
}
takeaway-praise = { $probe ->
    [yes] どの予想も、前の行と合っているか、よい探りでした。
   *[no] どの予想も、前の行すべてと合っていました。いちばん大切な習慣です。
}
takeaway-gave-up = ここまでの予想はよいものでした。次が思いつかないときは、ヒントで組み立てられます。
takeaway-guess = { $number }回目
takeaway-retry = { $number }回目をやり直す
practice-this = これを練習
review-figures = 数字を見る
review-balance = 実力と運
review-against-par = パーとの差
decider-title = { $number }回目が勝負を分けました
decider-missed = { $player ->
    [no] { $name }の行に合う答えは1つだけでしたが、別の予想を出しました。
   *[yes] あなたの行に合う答えは1つだけでしたが、別の予想を出しました。
}
decider-lead = そのあとの候補は、あなた{ NUMBER($own) }通り、{ $name }{ NUMBER($theirs) }通り。このリードが最後まで続きました。
decider-hit = その前の候補は、あなた{ NUMBER($own) }通り、{ $name }{ NUMBER($theirs) }通り。{ $ending ->
    [drawn] ふたりとも当てました。
    [lost] { $name }だけが当てました。
   *[won] あなただけが当てました。
}
review-codes = 残りの候補
review-rating = 予想を評価しています
review-master-playing = 名人が解いています
skill = 実力
skill-score = { $skill } / 100
skill-unrated = あきらめたゲームには実力の点がつきません。
luck = 運
fortune-very-lucky = 大吉
fortune-lucky = 吉
fortune-average = ふつう
fortune-unlucky = 凶
fortune-very-unlucky = 大凶
balance-par = 完璧なプレイ
balance-cost = 選択
balance-luck = { $good ->
    [yes] 幸運
   *[no] 不運
}
balance-guesses = 回数
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = { $guesses }回の予想のあと、完璧に打ってもあと{ NUMBER($owed) }回かかります。
balance-devious = 予想は、いじわるが必ず返す判定をもとに評価します。
balance-estimated = ゲームが大きく厳密には解けないため、数値は推定です。
chart-codes = { $all }通りのうち、予想ごとの残り。{ $name }：{ $own }。名人：{ $master }。
chart-start = 開始
chart-you = ● { $name }
chart-master = - - 名人
turn-label = { $number }手目
turn-happened = { $label ->
    [cracked] 正解
    [start] よい出だし
    [probe] よい探り
    [repeats] { $row }行目と同じ
    [broke] { $row }行目と矛盾
    [slow] 遠回り
   *[fits] 合っている
}
turn-chances = 残り{ $guesses }回で勝てる確率：{ if-about }{ $own }{ $lost ->
    [yes] 。最善手なら{ $best }です。
   *[no] 。これ以上の予想はありません。
}
turn-odds = 対決での勝率（引き分けは半分）：{ if-about }{ $own }{ $lost ->
    [yes] 。最善手なら{ $best }です。
   *[no] 。これ以上の予想はありません。
}
turn-show-better = もっとよい予想を見る
turn-better = よりよい予想
turn-better-label = よりよい予想：{ $guess }
turn-left = { NUMBER($before) } → { NUMBER($after) }通り
turn-classes-label = { $whose }：判定ごとに{ $sizes }通りが残ります。
turn-classes-help = ブロックは同じ判定になる候補のまとまりです。小さいほどよい予想です。
turn-best = 最善{ if-probe }
turn-best-label = 最善手：{ $guess }
verdict-name = { $verdict ->
    [good] 好手
    [inaccuracy] 緩手
    [mistake] 疑問手
    [blunder] 悪手
   *[best] 最善手
}
if-estimated = { $exact ->
    [no] （推定）
   *[yes] {""}
}
if-probe = { $probe ->
    [yes] （探り）
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = 残り回数の中では最善手：{ NUMBER($cost) }回の損{ if-estimated }
grade-in-race = 対決では{ $verdict }{ if-estimated }
grade-cost-alone = ひとりなら{ NUMBER($cost) }回の損
grade = { $verdict }：{ NUMBER($cost) }回の損{ if-estimated }
retry-turn = この手をやり直す
retry-title = { $number }手目をもう一度
retry-detail = 練習です。予想ごとに評価します。
retry-back = ふり返りへ
retry-again = もう一度
retry-rating = 予想を評価しています
retry-rated = { $grade }。{ $remark }

## The review's remarks

if-about = { $exact ->
    [no] 約
   *[yes] {""}
}
remark-cracked = { $only ->
    [yes] 合う答えは1つだけで、それがこれでした。
   *[no] どの行とも合っていて、正解でした。
}
remark-sound-opening = しっかりした出だしです。
remark-fits = 答えになりえる予想でした。
remark-good-probe = { $row }行目とは合いませんが、よい探りでした。
remark-found-secret = これで答えが1つに決まりました。
remark-found = 「{ $fact }」とわかりました。
remark-found-less = その判定で候補がしぼられました。
remark-few-symbols = { the-symbol }が{ $own }種類だけです。{ $better }種類ある予想なら、もっと多くがわかります。
remark-few-untested = 合っていましたが、{ $own ->
    [0] 新しい{ the-symbol }を試していません
   *[other] 新しい{ the-symbol }は{ $own }種類だけです
}。よりよい予想は{ $better }種類を試します。
remark-needed-probe = 合っていましたが、ここは探りのほうが早く解けます。答えにはなりませんが、残りの候補を見分けられます。
remark-outdone = 合っていました。ただ、残りをもっと早く見分けられる予想もありました。
remark-no-time = ひとりならよい探りです。でも相手の候補は残り{ so-many-codes }だったので、合う予想のほうが有望でした。
remark-let-it-dodge = この予想のあとは、見つかった最短の手順であと{ $own }回かかります。もっとよい予想なら{ $better }回です。
remark-repeats-row = { $row }行目と同じなので、新しいことは何もわかりません。

## Statistics

statistics-detail = 練習、のぞき見、やり直しのゲームは数えません。
statistics-loading = 記録を読み込んでいます
statistics-empty = ゲームを終えると、ここに出ます。
statistics-category = どのゲーム
statistics-played = プレイ
statistics-won = 勝ち
statistics-streak = 連勝
statistics-best-streak = 最多連勝
with-hints = ヒントあり
statistics-duels = 対{ $name }：{ ladder-record }
statistics-guesses = かかった回数
trend-title = 上達のようす
trend-too-few = まだゲームが少なくてわかりません。あと{ $games }回、最後まで遊びましょう。
trend-weeks = この7日間は1ゲーム平均{ NUMBER($last) }回でした。その前の週は{ NUMBER($before) }回です。
trend-ends = 最近の{ NUMBER($games) }ゲームは平均{ NUMBER($last) }回でした。はじめのころは{ NUMBER($first) }回です。
trend-guesses = 1ゲームの回数：少ないほど上手
trend-sound = よい予想：行に合う予想と、よい探り
trend-any-fit = 合う並びをどれでも：{ NUMBER($average) }
trend-par = 完璧なプレイ：{ NUMBER($par) }{ if-estimated }
trend-always-sound = 合う並びと完璧なプレイ：100%
chart-trend = はじめのころから最近まで：{ $values }
ability-title = あなたのレベル
ability-strongest = 得意
ability-weakest = 苦手
ability-too-few = 得意と苦手がわかるには、まだ問題が足りません。
statistics-rating = 最近のゲームを評価しています
statistics-missed-title = 練習するなら
statistics-missed = 最近のゲームで、これを見落とした予想が{ $times }回ありました。{ $technique ->
    [read-marks] 印を読む：ヒットは残し、ブローは動かし、はずれは除きます。
    [no-markers] 印なし：その行のピンは答えにないので、すべて除きます。
    [one-color] 1色だけの行：印の数がその色の本数です。
    [no-blacks] ヒットなし：その行のピンは、どれもその場所には置けません。
    [blacks-left] ヒット：場所が合いうるピンがちょうどの数なら、全部合っています。
    [blacks-taken] ヒット：確定したピンで説明がつけば、ほかのピンは場所がちがいます。
    [markers-need] 印の元を探す：ないとわかったピンを除けば、印は残りのピンのものです。
    [markers-taken] 印の元を探す：印の数より多くのピンは当たっていません。
    [no-white-left] ブローなし：その行のピンは、場所が合っているか、はずれかです。
    [all-found] すべてのピンを見つけた行があれば、ほかの色は入りません。
    [leftover] 行が見つけなかったピンは、別の色です。
    [compare] 2行を比べる：ヒットの増減は、ちがう場所のせいです。
    [compare-colors] 2行を比べる：印の増減は、変えたピンのせいです。
    [add] 2行を足す：合わせるとすべてのピンが見つかることがあります。
    [add-leftover] 2行を足す：どちらも見つけなかったピンは、別の色です。
    [add-places] 2行を足す：1つの場所から出るヒットには限りがあります。
   *[other] 残りは1つ：場所ごとに、まだありうるものを確かめましょう。
}
statistics-past = 過去のゲーム
unfinished-title = 途中のゲーム
chart-guesses = 正解：{ $bars }
chart-bar = { so-many-guesses }が{ NUMBER($games) }ゲーム。
chart-average = あなたの平均は{ NUMBER($average) }回。
chart-par = 点線は完璧なプレイで、平均{ NUMBER($par) }回です。

## Stored data

backup-title = あなたのデータ
backup-detail = データはこのブラウザーだけにあります。保管したり別の端末に移したりするには、書き出してください。
export = 書き出す
export-done = 書き出しました。ファイルはダウンロードにあります。
export-refused = このブラウザーではファイルを保存できませんでした。
import = 読み込む
import-done = 新しいゲームを{ NUMBER($games) }件読み込みました。
import-known = { NUMBER($games) }件はすでにありました。
import-timely = 当日に遊んだ今日の問題{ NUMBER($games) }件で、あとから遊んだ記録を置きかえました。
import-other-results = 両方の端末で遊んだゲーム{ NUMBER($games) }件は、こちらの結果を残しました。
import-added = ほかに追加したもの：{ $items }。
import-left-out = 今のものを残すため、読み込まなかったもの：{ $items }。
import-ended = もう一方の端末に合わせて終了したもの：{ $items }。
import-item-game = { $mode ->
    [daily] 途中の今日の問題
    [duel] 途中の対決
    [challenge] 途中の挑戦状
    [puzzle] 途中のパズル
    [match] 対戦のラウンド
   *[play] 途中のゲーム
}
import-item-pad = 解読の行
import-item-settings = 設定
import-item-course = 終えたレッスン
import-item-practice = これまでの練習
import-item-set = 途中の練習
import-item-matches = 対戦
import-item-sent = 送ったリンク
import-item-replies = 友だちからの返事
import-item-score = 友だちの記録
import-reading = ファイルを読んでいます
import-saving = ゲームを保存しています
export-writing = ファイルを書いています
keep-why = ホーム画面に追加すれば、記録はずっと残ります。手順は3つです。
keep-copy = 記録をコピー
keep-copied = コピーしました。
keep-not-copied = コピーできませんでした。「記録」の画面から書き出して、アプリで読み込んでください。
keep-step-add = ブラウザーの共有ボタンから「ホーム画面に追加」を選びます。Mac では「Dock に追加」です。
keep-step-paste = そこからゲームを開いて、「{ $action }」をタップします。
keep-paste = ここに貼り付けることもできます。先に Safari の「記録」の画面でコピーしてください。
keep-decline = 今後は表示しない
paste-link-clipboard = コピーしたものを貼る
paste-link-label = リンクかメッセージ全体を、ここに貼り付けることもできます。
paste-link-open = 開く
paste-link-none = このゲームのリンクが見つかりません。
paste-link-refused = 貼り付けできませんでした。入力欄を使ってください。
import-failed = 何も読み込みませんでした。{ $reason }。
file-unreadable = ファイルを読めませんでした
file-no-room = ブラウザーの保存領域が使えないか、いっぱいです
file-too-large = ファイルが{ $megabytes } MB を超えています
file-empty = ファイルが空です
file-cut = ファイルが壊れています。途中で切れています
file-syntax = ファイルが壊れています。{ $line }行目が正しい JSON ではありません
file-foreign = Mastermind から書き出したファイルではありません
file-newer = 新しい版のゲームのファイルです。再読み込みしてください
file-damaged = ファイルが壊れています。項目{ $entry }が読めません
erase = 消去
erase-title = すべてのデータを消去しますか？
erase-consequence = このブラウザーにある Mastermind のゲーム、記録、設定をすべて消します。元には戻せません。
erase-everything = すべて消去

## The terminal

cli-error = エラー：{ $reason }
cli-bad-secret = 答え { $text }：{ $error }
cli-bad-guess = 予想 { $text }：{ $error }
cli-bad-row = { $number }行目 { $text }：{ $error }
cli-play-only = --cheat と --secret は play と duel でだけ使えます
cli-search-only-master = --search は最適な戦略を求めるので、ほかの --strategy とは使えません
cli-guess-after-win = { $number }回目が正解なので、そのあとに予想は続きません
cli-no-fit = 合う答えがありません。{ $conflict }
cli-overfull = 合う答えがありません。{ $number }行目は印がピンより多くなっています。
cli-corrections = { $count ->
    [0] 判定を1つ直すだけでは合いません。
   *[other] 次のどれかに直すとつじつまが合います：
}
cli-correction = { $number }行目を { $row } に（残り{ so-many-codes }）
cli-intro = Mastermind { $title }：{ $summary }
cli-symbols = { palette }：{ $symbols }
cli-clues = 判定：{ $kind ->
    [places] 場所ごとに、ヒットは c、ブローは m、はずれは -
    [correct] ヒット1つにつき c、なければ -。ブローは教えません
   *[counts] ヒット1つにつき c、ブロー1つにつき m、どちらもなければ -
}
cli-commands = 予想を入力してください。ヒント、ヘルプ、終了も使えます。
cli-words = { $command ->
    [hint] ヒント
    [help] ヘルプ
    [quit] 終了
    [review] ふり返り
    [yes] はい
   *[no] いいえ
}
cli-help = { $example } のようにピンを{ $pegs }本入力して Enter を押します。「ヒント」でヒントが出て、くり返すと詳しくなります。「終了」でやめます。
cli-best-guess = { $guess } を試しましょう。{ $reason }
cli-built = 予想：{ $guess }
cli-takeaway = { takeaway-title }：{ $takeaway }{ $praise ->
    [yes] {""}
   *[no] （{ $number }回目）
}
cli-better = よりよい予想：{ $guess }。
cli-figures = 数字：
cli-skill = 実力：100点中{ $skill }点
cli-review-offer = 「ふり返り」と入力すると、予想ごとの評価が見られます。
cli-puzzle = { puzzle-title }：{ $summary }
cli-puzzle-link = ブラウザーで：{ $link }
cli-puzzle-solution = 解き方：{ $command }
cli-bad-file = { $file }：{ $error }
cli-not-text = 入力が UTF-8 か UTF-16 のテキストではありません
cli-task = { $kind }（難しさ{ $rating }）：{ $summary }
cli-task-answers = 正解：{ $answers }{ $more ->
    [0] {""}
   *[other] 、ほか{ NUMBER($more) }通り
}
cli-no-task = その種類の問題は見つかりませんでした。このルールにはないかもしれないので、別の種類を試してください
cli-too-many-rows = { $most }行までですが、{ NUMBER($rows) }行あります
cli-past-limit = 予想の残りはありません（上限は{ $guesses }回）。上限なしとして次の手を示します。
cli-own-code = { $name }に当てさせる答えを入力してください：
cli-rival-rows = 相手が先に打つので1行多くなります。{ $given }行ではなく{ $wanted }行必要です
cli-duel-over = 対決は{ $number }回目で終わっています
cli-cheat = のぞき見モード。答え：{ $code }
cli-prompt = { $number }回目（{ $limit }回まで）：
cli-refused = 回数には数えません。{ $reason }。
cli-won = { so-many-guesses }で正解しました。
cli-lost = 回数切れで負けです。
cli-again = もう一度遊びますか？ (y/n)
cli-yes-or-no = y、n、「ふり返り」のどれかを入力してください。
cli-progress = { NUMBER($done) } / { NUMBER($codes) }通り、残り約{ $left }
cli-proof-preparing = すべての答えと予想の判定を計算しています
cli-proof-progress = 初手 { $number } / { $openings } は{ NUMBER($opening) }以上。最適値は{ $bounded ->
    [yes] { NUMBER($lower) }〜{ NUMBER($upper) }
   *[no] { NUMBER($lower) }以上
}。既知の集合{ NUMBER($sets) }個
cli-proof-saved = 中断しました。同じコマンドで { $file } から再開できます。
cli-no-strategy = { so-many-guesses }以内に必ず当てる戦略はありません。
cli-bad-checkpoint = チェックポイント { $file }：{ $error }
checkpoint-foreign = チェックポイントではないため、ファイルはそのままにします
checkpoint-damaged = 壊れています。最初からやり直すには削除してください
checkpoint-other-proof = 別のルールか、別の --worst のものです
cli-program = あなたのプログラム
cli-program-failed = { $reason }。答えは { $secret } で、{ $count ->
    [0] 行はまだありませんでした
   *[other] 行は { $rows } でした
}
cli-program-not-started = プログラムを起動できませんでした：{ $error }
cli-program-stopped = プログラムが終了しました
cli-program-silent = プログラムが{ $seconds }秒間応答しませんでした。出力のフラッシュが必要かもしれません
cli-program-no-line-end = プログラムは行を書き始めましたが、{ $seconds }秒たっても終えませんでした。予想のあとには改行が必要です
cli-program-no-code = プログラムが送った{ $line }は予想として読めません。{ $error }
cli-program-endless = プログラムが1ゲームで{ NUMBER($guesses) }回予想しても当てられませんでした
cli-optimum = 最適値は{ $optimum }で、{ $excess ->
    [0] それに達しています。
   *[other] それより{ $excess }回多いです。
}
cli-leaks = 損が大きい局面：
cli-leak = { $depth ->
    [0] 最初
   *[other] { $rows } のあと
}（{ so-many-codes }）で { $guess } を打っています。{ $better } なら{ if-about }{ NUMBER($loss) }回減ります。
cli-evaluation = { $who }、{ $title }：{ $codes }通り
cli-proven = 証明済みの最適プレイ
cli-totals = 合計{ $total }、平均{ NUMBER($average) }、最大{ $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no] ：{ NUMBER($cost) }回の損
}、最善手は { $best }{ if-probe }{ if-estimated }
cli-balance = 回数 { $guesses }{ $finished ->
    [no] {" "}+ あと { NUMBER($owed) }
   *[yes] {""}
} = 完璧なプレイ { NUMBER($par) } + あなたの選択 { NUMBER($cost) } { $lucky ->
    [no] + 不運
   *[yes] - 幸運
} { NUMBER($luck) }{ if-estimated }
