### Simplified Chinese. Written by a language model, and not yet checked by a native speaker.
### en.ftl explains the format. A clue is 反馈, a marker 黑点 or 白点, and Bulls and Cows is 1A2B.

## Numbers, dates and lists

language-name = 简体中文
number-thousands = ,
number-point = {"."}
number = { NUMBER($number) }
number-spelled = { $number ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[10] 十
}
percent = { $percent }%
percent-tiny = 不到1%
percent-nearly-all = 超过99%
list-item = { $item }
list-series = { $first }、{ $second }
list-and = { $first }和{ $second }
list-or = { $first }或{ $second }
list-nor = { $first }和{ $second }
list-numbers = { $first }、{ $second }
list-statements = { $first }，{ $last ->
    [yes] 而且{ $second }
   *[no] { $second }
}
list-clauses = { $first }；{ $last ->
    [yes] 而且{ $second }
   *[no] { $second }
}
list-labels = { $first } · { $second }
list-sentences = { $first }{ $second }
quoted = “{ $text }{ $cut ->
    [yes] …
   *[no] {""}
}”
error-alone = { $error }。
correct-color = { $box ->
   *[black-white] 黑
    [red-white] 红
    [white-black] 白
    [white-red] 白
}
misplaced-color = { $box ->
   *[black-white] 白
    [white-black] 黑
    [white-red] 红
}

## Phrases that several messages share. They read the variables of the message that uses them.

the-symbol = { $alphabet ->
    [digits] 数字
    [letters] 字母
   *[colors] 颜色
}
so-many-guesses = { NUMBER($guesses) }次
so-many-codes = { NUMBER($count) }种可能

## Rules, codes and clues

preset-name = { $preset ->
    [classic] 经典
    [easy] 简单
    [super] 超级
    [bulls] 1A2B
    [digits] 猜数字
    [lock] 密码锁
   *[custom] 自定义
}
summary-pegs = { $pegs }位
summary-symbols = { $alphabet ->
    [digits] { $count }个数字
    [letters] { $count }个字母
   *[colors] { $count }种颜色
}
summary-own-symbols = { $alphabet ->
    [digits] { $count }个数字
    [letters] { $count }个字母
   *[colors] { $count }种颜色
}（{ $letters }）
summary-correct = 只报全对
summary-guesses = { so-many-guesses }机会
summary-no-repeats = 不重复
summary-repeats = 可重复
summary-places = 每个棋子单独标记
label-hard = 严格
label-devious = 狡猾
strategy-name = { $strategy ->
    [novice] 新手
    [tracker] 侦探
    [knuth] 高德纳
    [parts] 最多分组
    [expected] 期望大小
    [entropy] 信息熵
    [devious] 狡猾
   *[master] 大师
}
color-name = { $color ->
    [white] 白色
    [green] 绿色
    [yellow] 黄色
    [orange] 橙色
    [red] 红色
    [purple] 紫色
    [sky] 天蓝色
    [lilac] 丁香色
    [black] 黑色
    [brown] 棕色
    [pink] 粉色
    [gray] 灰色
    [empty] 空位
   *[blue] 蓝色
}
color-signs = 蓝 白 绿 黄 橙 红 紫 天 丁 黑 棕 粉 灰 空
color-keys = b w g y o r p s l k n i a e
color-aliases = 天蓝=sky 浅蓝=sky 淡紫=lilac 粉红=pink 橘色=orange 褐色=brown
color-with-letter = { $letter } { $name }
symbol-noun = { $color ->
    [empty] 空位
   *[other] { $symbol }
}
mark-name = { $mark ->
    [correct] 全对
    [misplaced] 错位
   *[absent] 没有
}
clue-counts = { $correct }A{ $misplaced }B
clue-correct = { $correct }个全对
clue-peg = { $symbol }{ $mark }
row-spoken = { $kind ->
    [places] { $clue }。
   *[counts] { $guess }。{ $clue }。
}

## Clues as people post them

posted-number = { $number ->
    [0] 零, 没有, 沒有, 没有一, 沒有一, 无, 无一
    [1] 一
    [2] 二, 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
   *[8] 八
}
posted-words = { $kind ->
    [all] 全部, 全, 都, 所有, 均, 一个都, 一个也, 1个都, 1个也
    [right] 正确, 正確, 对, 對, 猜中, 命中, 存在
    [wrong] 错, 錯, 错误, 錯誤, 有误
    [not] 不, 没, 未
    [symbol] 数字, 數字, 号码, 號碼, 数, 颜色, 字母, 棋子
    [place] 位置, 顺序
    [in-place] 在位
    [misplaced] 错位
    [hit] 公牛
    [blow] 母牛, 奶牛
    [black] 黑
    [white] 白
    [red] 红
    [among] 其中
    [other] 另, 另外, 还有
    [rest] 其余, 其他, 剩下
    [and] 且, 而且, 并且, 並且, 和, 与, 及
    [but] 但, 但是, 不过, 可是, 而
   *[filler] 个, 個, 是, 的, 也, 有, 只, 只有, 仅, 了, 在, 上, 猜, 它, 们, 完全, 点, 色, 密码, 密碼, 中, 里, 这, 些, 却, 并, 位
}

## Errors in what was typed or linked

code-unknown-symbol = { $text }不是本局的{ the-symbol }，请用 { $letters }
code-unknown-in-word = { $word }中的{ $error }
code-length = 密码有{ $expected }位，这里是{ $found }位
code-repeated = { $symbol }出现了两次，而本局不允许重复
option-number = { $name } 必须在{ $least }到{ $most }之间，不能是{ $value }
option-keyword = { $name } 必须是 { $allowed }，不能是{ $value }
option-too-few-symbols = 不重复时，{ $pegs }位至少需要{ $pegs }种{ the-symbol }，{ $colors }种不够
symbols-unknown = symbols 中的{ $word }不是颜色、数字或字母，请用数字、A到J、颜色名或 b w g y o r p s l k n i a e
symbols-count = symbols 需要2到10种颜色、数字或字母，而{ $value }有{ $count }种
symbols-mixed = symbols 不能把数字和颜色或字母混用，而{ $value }两者都有
symbols-like-colors = 字母{ $value }也都代表颜色，请加上 C、D、F、H 或 J
symbols-repeated = symbols 不能重复，而{ $value }中{ $symbol }出现了两次
symbols-disagree = colors 是{ $colors }，symbols 却有{ $symbols }种，请去掉 colors
too-large = 电脑最多能处理{ NUMBER($most) }种密码，这套规则有{ NUMBER($codes) }种
too-large-to-weigh = 这种策略要把所有密码两两比较，最多处理{ NUMBER($most) }种，这套规则有{ NUMBER($codes) }种
link-bad-option = 已忽略链接的一部分：{ $error }。
link-bad-secret = 已忽略链接的一部分：{ $text }不能作为密码，{ $error }。
screen-unknown = 没有名为{ $name }的页面。

## The page's frame

app-name = Mastermind
document-title = { $screen } · Mastermind
screen-play = 游戏
screen-daily = 每日
screen-puzzles = 谜题
screen-worksheet = 练习卷
screen-learn = 学习
screen-practice = 练习
screen-duel = 对决
screen-match = 比赛
screen-friends = 朋友
screen-solver = 破解器
screen-statistics = 统计
screen-set = 出题
screen-challenge = 挑战
lesson-name = { $lesson ->
    [repeats] 重复的颜色
    [check] 核对你的猜测
    [build] 拼出一个猜测
    [missing] 没有点的时候
    [earned] 点从哪里来？
    [explained] 点都有了着落
    [only-one] 只剩一种
    [compare] 比较两行
    [add] 两行相加
    [suppose] 假设一下
    [opening] 第一次猜测
    [probe] 赢不了的好猜测
    [places] 逐位反馈
   *[markers] 看懂{ correct-color }{ misplaced-color }点
}
menu = 菜单
settings = 设置
way-duel = 和电脑比赛
way-solver = 让它猜你的密码
back = 返回
back-to = 返回“{ $screen }”
cancel = 取消
close = 关闭
retry = 重试
undo = 撤销
show-more = 显示更多
start-over = 重新开始
thinking = 思考中
worker-failed = 电脑的思考模块加载失败。请检查网络后重试，或刷新页面。
part-loading = 正在加载
part-failed =
    游戏的这一部分加载失败。请检查网络后重试，或刷新页面。
update-ready = 有新版本了。你的对局会保留。
crashed = 出了问题，游戏已停止。刷新后可以从上一步继续。
reload = 刷新
trouble-cannot-save = 无法保存：这个浏览器的存储被禁用或已满。你可以继续玩，但离开或刷新页面后新内容会丢失。可以在“统计”中导出。
trouble-damaged = 有一份存档损坏了。它被另行保留，没有删除。
trouble-newer = 有一份存档来自更新的游戏版本。它被另行保留，没有删除。
keep-offer = { $app ->
    [yes] 之前在 Safari 里玩过？
   *[no] 一周不来，Safari 就会清除你的对局。
}
keep-action = { $app ->
    [yes] 带上对局
   *[no] 保留对局
}
keep-title = 保留你的对局
paste-link = 粘贴链接

## What leads to the settings and the rules

language-failed = 这种语言加载失败。请检查网络后刷新。
rules = 规则
change = 更改
start = 开始
rules-too-large-for-devious = 不能选狡猾：{ $error }。
rules-warning-game = 这会放弃当前对局。

## The legend

help-title = 怎么玩
secret = 密码
guess = 猜测
legend-marker = { $mark ->
    [correct] { correct-color }点（A）：{ the-symbol }对，位置对
   *[misplaced] { misplaced-color }点（B）：{ the-symbol }对，位置错
}
legend-place = { $mark ->
    [correct] { the-symbol }对，位置对
    [misplaced] { the-symbol }对，位置错
   *[absent] 没猜中
}

## The board

guesses = 猜测
guesses-of = { $name }的猜测
guess-spoken = 第{ $number }次：{ $row }
guess-of-spoken = { $name }的第{ $number }次：{ $row }
recite = 读出所有行
recital-empty = 还没有猜过。
secret-spoken = 密码：{ $code }
secret-hidden = 密码已隐藏
your-code = 你的密码
your-code-spoken = 你的密码：{ $code }
row-label = 第{ $number }行
copy-row = 复制第{ $number }行
edit-row-label = 修改第{ $number }行
codes-left-label = 还剩{ so-many-codes }
tally = { $duel ->
    [yes] 你 · { $turn } / { $limit }
   *[no] { $turn } / { $limit }
}
tally-practice = 练习
palette = { the-symbol }
palette-key = { $symbol }
check = 提交
hint = 提示
hint-too-large = 这里没有提示：{ $error }。
delete = 删除
random = 随机
fill = 填满这一行
hold = 留住这个棋子
place-empty = 第{ $place }位：未填
place-filled = 第{ $place }位：{ $color ->
    [empty] 空孔
   *[other] { $symbol }
}{ $held ->
    [yes] ，已锁定
   *[no] {""}
}
edit-row = 你的这一行：{ $pegs }。
edit-row-full = 这一行已满。请提交，或选一位来修改。
edit-row-empty = 这一行是空的。
edit-nothing-to-hold = 先放一个棋子，才能锁定。
edit-nothing-to-fill-with = 先放一个棋子，才能填满。
edit-clue = 反馈：{ $clue }。
edit-fill-first = 请先填第{ $places }位
guess-round-over = 本局已结束
guess-hard-mode = 严格模式：这个猜测不符合第{ $row }行
check-rivals-turn = 请先等电脑猜完
check-wrong-answer = 这个答案不符合第{ $row }行
dodging = 电脑正在躲闪

## The fit check

fit-check = 核对
fit-row-spoken = { $fits ->
    [yes] 符合。
   *[no] 不符合。
}
fit-badge = { $fits ->
    [yes] 为什么符合第{ $row }行
   *[no] 为什么不符合第{ $row }行
}
fit-breaks = { $count ->
    [0] 符合所有行。
   *[other] 不符合第{ $rows }行。
}
fit-repeats = 它和第{ $row }行一样，反馈也会一样。
fit-holds = { $whole ->
    [yes] 如果这是密码，第{ $row }行得到的正是现在的反馈。
   *[no] 到目前为止，第{ $row }行还能得到它的反馈。
}
fit-supposing = { $case ->
    [open] 不管剩下的怎么填，第{ $row }行都对不上。最接近也是
    [past] 假如这是密码，第{ $row }行本该得到
   *[whole] 如果这是密码，第{ $row }行就该得到
}
fit-markers = { fit-supposing }{ $would }，实际却是{ $got }。
fit-mark-name = { $mark ->
    [correct] 全对
    [misplaced] 错位
   *[absent] 没有
}
fit-mark = { fit-supposing }第{ $place }位{ $symbol }“{ $would }”，实际却是“{ $got }”。
clue-no-markers = 零个点
clue-blacks = { SPELL($blacks) }个{ correct-color }点
clue-whites = { SPELL($whites) }个{ misplaced-color }点
clue-both = { clue-blacks }和{ clue-whites }
fit-insist = 如果仍要这样猜，请再提交一次。

## Notes

notes = 笔记
notes-title = 你的笔记
notes-count = 个数
notes-help = 点一次排除，点两次确定。点棋子可在所有位置排除它。
hint-noted = 已记入笔记。
note-everywhere = { $symbol }，所有位置：{ $out ->
    [yes] 已排除
   *[no] 有可能
}
note-blank = { $symbol }，第{ $place }位：没有笔记
note-ruled-out = { $symbol }，第{ $place }位：已排除
note-certain = { $symbol }，第{ $place }位：已确定
note-amount = { $symbol }，个数：{ $amount }
note-no-amount = { $symbol }，个数：没有笔记
undo-tooltip = 撤销上一个棋子、笔记或标记（U）
undone-row = 这一行已恢复。
undone-note = 笔记已恢复。
undone-mark = 上一个标记已撤销。
undone-nothing = 没有可撤销的操作。
notes-marking = 点行里的棋子可划掉，再点可圈出。
peg-mark = 第{ $row }行第{ $place }位：{ $symbol }{ $mark ->
    [crossed] ，已划掉
    [circled] ，已圈出
   *[plain] {""}
}

## Starting and ending a game

mode-name = { $mode ->
    [challenge] 挑战
    [duel] 对决
    [match] 比赛
   *[daily] 每日一题
}
new-game = 新游戏
new-game-title = 开始新游戏？
new-game-consequence = 这会放弃当前对局。
new-game-spoken = 新游戏。
new-game-resumed = 这是你在这套规则下没玩完的一局。
own-game-waiting = 你自己的那局还没玩完。
own-game-return = 回去接着玩
change-rules = 更改规则
give-up = 放弃
give-up-title = 要放弃吗？
give-up-consequence = 你会看到密码，本局算输。
play-again = 再来一局
review = 复盘
cheat-mode = { $devious ->
    [yes] 偷看模式：一个符合的密码，可能会变
   *[no] 偷看模式
}
cheat-ignored = 这里不能用偷看模式
cheat-turn-off = 关闭
game-over = { $headline }。密码是{ $secret }。
headline-won = { so-many-guesses }破解成功
headline-both-cracked = 平局：都用了{ so-many-guesses }
headline-neither-cracked = 平局：都没破解
headline-beaten = 输了：{ $name }只用了{ so-many-guesses }
headline-out-of-guesses = 输了：机会用完了
headline-gave-up = 已放弃
headline-solved = 解开了
streak-heading = 连胜{ NUMBER($days) }天！
footnote-beat = 你赢过了对方的{ $theirs }次。
footnote-tied = 和对方打平。
footnote-they-took = 对方用了{ $theirs }次。
footnote-they-failed = 对方没能破解。
footnote-late = 这是补玩的，不计入连胜。
footnote-unfixed = 显示的密码符合所有行。
footnote-hinted = 用了提示。
footnote-practice = 练习局，不计入统计。

## Sharing

challenge = 发挑战
score = { $guesses ->
    [0] 未破解
   *[other] { so-many-guesses }
}{ if-hinted }
if-hinted = { $hinted ->
    [yes] （用了提示）
   *[no] {""}
}
share = 分享
share-title = 复制后分享
share-text-label = 要分享的文字
share-rather-copy = 想自己粘贴？
share-copy = 复制
share-copied = 已复制，可以粘贴到任何地方。
share-result = Mastermind { $title }：{ $cracked ->
    [yes] { $guesses }
   *[no] X
}/{ $limit }，{ $hinted ->
    [yes] 用了提示
   *[no] 没用提示
}{ $practice ->
    [yes] ，练习
   *[no] {""}
}
share-beat-me = 我{ so-many-guesses }就破解了这个 Mastermind 密码{ if-hinted }。你能更快吗？
share-beat-my-loss = 我没能破解这个 Mastermind 密码。你行吗？
share-crack-this = 你能破解这个 Mastermind 密码吗？

## A first game

caption-start = 猜出隐藏的密码。选{ SPELL($pegs) }个{ the-symbol }，再点“提交”。
caption-repeats = { $repeats ->
    [yes] 同样的{ the-symbol }可以出现不止一次。
   *[no] 同样的{ the-symbol }不会出现两次。
}
caption-none = { $kind ->
    [correct] 没有点：这些棋子的位置都不对。
   *[counts] 没有点：这些{ the-symbol }都不在密码里。
}
caption-correct = 有{ SPELL($count) }个棋子{ the-symbol }和位置都对，但不知道是哪个。
caption-misplaced = 有{ SPELL($count) }个棋子{ the-symbol }对，位置不对，但不知道是哪个。
caption-both = { correct-color }点：{ $correct }个位置对。{ misplaced-color }点：另有{ $misplaced }个位置不对。不会告诉你是哪些{ the-symbol }。
caption-mark = { $mark ->
    [correct] { $symbol }位置对了。
    [misplaced] { $symbol }在别的位置。
   *[absent] { $spare ->
        [yes] 没有更多的{ $symbol }了。
       *[no] 密码里没有{ $symbol }。
    }
}
caption-dismiss = 不再解释反馈
try-easy = 试试简单模式

## Settings and the rules dialog

setting-language = 语言
language-automatic = 跟随浏览器
setting-theme = 浅色或深色
theme-name = { $theme ->
    [light] 浅色
    [dark] 深色
   *[system] 自动
}
setting-markers = 标记颜色
markers-name = { $markers ->
    [red-white] 红为全对，白为错位
    [white-black] 白为全对，黑为错位
    [white-red] 白为全对，红为错位
   *[black-white] 黑为全对，白为错位
}
setting-keys = 用字母键和数字键放棋子
setting-sounds = 播放声音
setting-vibrates = 振动
setting-codes-left = 在每行旁显示剩余可能数
setting-fill-notes = 替我填好简单的笔记
setting-fit = 核对：猜测不可能对时提醒我
fit-setting = { $setting ->
    [check] 提交时
    [live] 随时
   *[off] 关闭
}
rules-game = 游戏
rules-pegs = 位数
rules-choose-symbols = 自选颜色、数字或字母
rules-alphabet = 棋子显示
rules-symbols-order = 点按可添加或移除。顺序：{ $symbols }。
rules-guesses = 猜测次数
rules-clues = 反馈
rules-clue-kind = { $kind ->
    [places] 哪几个对
    [correct] 只报几个全对
   *[counts] 有几个对
}
rules-repeats = 密码允许重复
rules-hard = 严格：每次猜测都必须符合所有反馈
rules-devious = 狡猾：电脑会不断换密码，但从不说谎
rules-size = { $title }：共{ NUMBER($codes) }种密码。
rules-warning-rows = 现有的行不符合这些规则，开始后会全部清除。

## Help

help-goal = 找出隐藏的密码。每猜一次，颜色和位置都对的棋子得一个{ correct-color }点（A），颜色对但位置不对的得一个{ misplaced-color }点（B）。{ correct-color }点和{ misplaced-color }点不会告诉你是哪个棋子。
help-example = 第二位都是蓝色：一个{ correct-color }点。黄色和红色在密码里，但位置不对：两个{ misplaced-color }点。绿色什么也没有。密码中的每个棋子只算一次。
help-example-label = 例子。密码是{ $secret }，你猜{ $row }
help-digits = 在“简单”和“猜数字”中，每个棋子有自己的标记。绿色方块：位置对。黄色圆圈：位置错。划掉：没猜中。
help-touch-title = 触屏或鼠标
help-touch = 点一种颜色填入下一位，也可以拖过去。点某一位可选中它，点前面的行可复制。
help-fill = 长按一种颜色，就用它填满整行。
help-hold = 长按你这一行里的棋子，下一次猜测它还会留在原位。再长按一次就松开。
help-keys-title = 键盘
help-keys = 按颜色的字母或序号，或按数字，即可放棋子。左右方向键选位置，退格键删除，H 锁定，F 填满，U 撤销，回车提交。按 T 让读屏软件读出所有行。

## The fit check's card and offer

check-anyway = 仍然提交
fit-title = { $case ->
    [repeats] 这个已经猜过了
    [holds] 符合这一行
   *[broken] 这不可能是密码
}
fit-would = 该得到
fit-got = 实际
fit-close = 关闭核对
fit-offer = 你有{ SPELL($count) }次猜测不可能是密码。核对功能会边玩边告诉你。
fit-turn-on = 打开
fit-turned-on = 核对已打开，可在菜单里关闭。

## The Daily, and scores to beat

play-more = 继续玩
daily-title = { $date }的题
daily-streak = 连胜{ NUMBER($days) }天
daily-next = { $hours }小时{ $minutes }分后更新
daily-waiting = 今天的题在等你
daily-play-today = 玩今天的
daily-unfinished = { $date }的题还没做完。
daily-finish = 接着玩
daily-past = 以前的题，不计入连胜。
daily-future = { $date }的题还没出。按你设备的时间，到那天就能玩。
daily-result = 你的成绩
daily-guesses = 次数
daily-master = 大师
calendar = 日历
calendar-earlier = 上个月
calendar-later = 下个月
calendar-mark = { $mark ->
    [won] 赢了
    [lost] 输了
    [won-late] 补玩赢了
    [lost-late] 补玩输了
    [unfinished] 没玩完
    [missed] 错过了
   *[open] 还没玩
}
calendar-day = { $date }：{ calendar-mark }
calendar-help = 点过去的某一天，可以玩那天的题或回看你的对局。
score-you = 你
score-them = 对方
score-friend = 朋友{ $number }
challenge-to-beat = { $guesses ->
    [0] 对方没能破解这个密码。
   *[other] 要打破的成绩：{ so-many-guesses }{ if-hinted }。
}
challenge-own = 这是你自己的链接
challenge-broken = 这个链接打不开
challenge-play-random = 玩一个随机密码
share-duel = { $ending ->
    [drawn] 我和{ $name }打平了。
    [lost] 我输给了{ $name }。
   *[won] 我赢了{ $name }。
}
share-daily = Mastermind { $date }的题，我的成绩：{ $score }。你能超过我吗？

## Errors in clues and tokens

token-cut = 链接不完整。请让对方重发，并完整复制。
token-mistyped = 链接有误或已损坏。请检查，或让对方重发。
token-newer = 链接有误，或需要更新的游戏版本。请检查，或刷新页面。
clue-unreadable = { $text }不是有效的反馈，{ $kind ->
    [places] 请为每一位写 c、m 或 -
    [correct] 请写全对的个数，或每个全对写一个 c
   *[counts] 每个全对写 c，每个错位写 m，都没有写 -，也可以写成 1,2 或 1A2B
}
clue-ambiguous = { $text }可能是{ $one }，也可能是{ $other }，请写 { $short_one } 或 { $short_other }
clue-length = 密码有{ $pegs }位，反馈却有{ NUMBER($found) }个标记
row-no-clue = { $text }缺少反馈，请写成 猜测=反馈
row-unclear = { $text }看不出猜测到哪里结束，请写成 猜测=反馈

## Friends and matches

match-detail = 轮流出题。对方每猜一次你得1分；没被猜中再加1分。
sent-reply = 回复：{ $scores }
set-submit = 设好了
set-not-devious = 狡猾模式没有固定的密码，所以不能出题。
set-done = 密码已设好
set-done-spoken = 密码已设好并隐藏。
set-send = 把链接发给朋友，或把这台设备交给对方。
set-not-secure = 链接藏住了密码，但想作弊的人还是能查出来。
set-link-label = 挑战链接
set-hand-over = 交给对方
set-another = 再设一个密码
set-share = 分享链接
challenge-send-back = 回敬一题
challenge-own-detail = 你知道密码，所以这局不会计入统计。
challenge-reply = 你的挑战有了回复
challenge-you-set = 出题人
challenge-practice = 当练习玩
challenge-set-for-you = 有人给你出了这道题。
friends-match = 开始比赛
friends-match-about = 轮流出题，同一台设备或发链接都行。
friends-set-about = 藏一个密码，让朋友来猜。
friends-open = 进行中
friends-done = 已结束
friends-their-code = 朋友出的题
friends-sent-code = 你发出的题
friends-mover = { $mover ->
    [you] 该你了
    [here] 本机
    [friend] 该对方
   *[nobody] 结束
}
hiding-own = 把密码藏在这里
hiding-help = 别让朋友看到。接下来发链接，或把设备交给对方。
hand-over-friend = 把设备交给朋友
hand-over-hidden = 密码已经藏好，现在可以看了。
hand-over-ready = 我准备好了
match-versus = { $first } 对 { $second }
match-length = { $rounds }轮
match-names = 名字
match-terms = 名字和轮数
match-own-name = 你的名字
match-friends-name = 朋友的名字
match-terms-done = 完成
match-default-name = 玩家{ $number }
match-rounds = 轮数
match-side = { $name }：{ $points }分
match-points = { $first }–{ $second }
match-round = 第{ $number }轮，共{ $rounds }轮
match-score = 比分
match-by-code = 每题得分
match-total = 总分
match-hints-note = {"*"} 猜的人用了提示。
match-to-set = 轮到{ $name }出题
match-to-crack = 轮到{ $name }猜
match-waiting = 等待{ $name }
match-won = { $name }赢了比赛
match-drawn = 比赛打平
match-look-away = { $name }，请不要看。
match-hand-over = 把设备交给{ $name }
match-ready = 我是{ $name }
match-crack = 破解{ $name }的密码
match-send = 把这个链接发给{ $name }。{ $over ->
    [yes] 对方会看到比赛结果。
   *[no] 对方也会回一个链接，请在这个浏览器里打开。
}
match-link-label = 比赛链接
match-replay = { $name }的表现：{ $score }
match-continue = 继续
match-put-away = 从列表中移除
match-put-away-title = 把这场比赛从列表中移除？
match-put-away-consequence = 比赛还没结束。
match-unknown = 这个浏览器里没有这场比赛。要参加，请打开你收到的链接。
match-who = 在这里玩的是谁？
match-link-between = 这是{ $sender }发给{ $receiver }的链接。
match-link-own = 这是你自己的链接，应该发给对方。
match-link-old = 这个链接过时了。这是比赛现在的情况。
match-link-conflicting = 链接里的经过与这个浏览器的记录不一致，已忽略。
name-empty = 名字里要有看得见的字
name-too-long = 名字最多{ $most }个字符
name-unprintable = 名字不能包含控制字符
name-same = 两个名字不能相同
share-match = Mastermind 比赛：{ $standing }。{ $over ->
    [yes] 这是最终比分。
   *[no] { $name }，该你了！
}
statistics-matches = 比赛
statistics-drawn = 平
statistics-lost = 负
statistics-together = 同一台设备

## Duels and strategies

duel-detail = 双方各藏一个密码，谁用的次数少谁赢。五局决胜。
duel-opponent = 对手
duel-own-code = 你的密码，让对手来破解
duel-start = 开始
duel-begins = 对决开始，该你了。
duel-playground = 用{ $rules }对战{ $name }
duel-take-back = 更换我的密码
duel-next = 下一局
duel-next-opponent = 下一位：{ $name }
ladder-title = 系列赛
ladder-beaten = 已战胜
ladder-record = { $won }胜{ $drawn }平{ $lost }负
contest-title = 五局决胜
contest-score = { contest-title }：你{ $own }胜，{ $name }{ $theirs }胜。
contest-over = { $ending ->
    [drawn] 你和{ $name }打成平手。
    [lost] 这次{ $name }赢了。
   *[won] 你战胜了{ $name }！
}
par = { $exact ->
    [no] { so-many-guesses }就能战胜狡猾。
   *[yes] 标准杆是{ so-many-guesses }：没人能用更少的次数战胜狡猾。
}
par-made = 你做到了！
rematch = 再战
rival-thinking = 电脑正在思考
strategy-description = { $strategy ->
    [novice] 新手只记得最近两行。
    [tracker] 侦探的猜测从不与反馈矛盾。
    [knuth] 高德纳总是让最坏的情况尽量小。
    [devious] 狡猾不固定密码：它总是给出剩下可能最多的反馈。
   *[master] 大师为赢而战：它会盯着你的每一行，必要时放手一搏。
}
mind-left = { $count ->
    [0] 猜中了！
   *[other] 我还剩{ so-many-codes }。
}
mind-only-code = 只有一个密码符合我的各行。
mind-last-chance = 你破解了我的密码，我只有猜中才能不输。
mind-last-guess = 这是我最后一次猜测，所以必须选符合的。
mind-gamble = 你再猜一次就能中，所以我只能赌一把。
mind-settle = 你再猜一次就能中，所以我先试探，争取平局。
mind-race = { $fits ->
    [no] 你还剩{ so-many-codes }，所以我改变计划，先试探。
   *[yes] 你还剩{ so-many-codes }，所以我改变计划，争取猜中。
}
mind-fitting = { $strategy ->
    [novice] 我想到什么就猜了什么。
    [tracker] 我只猜符合所有反馈的密码。
    [knuth] 这一步让我最坏的情况尽量小。
   *[master] 我选了一个既符合、又能很好区分其余可能的密码。
}
mind-misfit = { $strategy ->
    [novice] 我忘了前面的一行：这个猜测不可能对。
   *[master] 我在试探：这个猜测不可能对，但很能区分剩下的可能。
}
tracker-memory = 侦探{ $parts ->
    [k] 保留{ $keeps }
    [m] 要移动{ $moves }
    [d] 排除{ $drops }
    [km] 保留{ $keeps }；要移动{ $moves }
    [kd] 保留{ $keeps }；排除{ $drops }
    [md] 要移动{ $moves }；排除{ $drops }
   *[kmd] 保留{ $keeps }；要移动{ $moves }；排除{ $drops }
}。
tracker-kept = 第{ $places }位的{ $symbol }
tracker-moved = { $symbol }（试过第{ $places }位）
strategy-no-guess = 策略{ strategy-when }没有给出猜测
strategy-invalid = 策略{ strategy-when }给出的猜测无效：{ $error }
strategy-endless = 策略在一局中猜了{ NUMBER($count) }次仍未获胜
strategy-when = { $count ->
    [0] 在开局时
   *[other] 在 { $rows } 之后
}

## The Solver

solver-clue = 反馈
solver-correct = 全对
solver-misplaced = 错位
solver-mark = 第{ $place }位的反馈：{ $mark }
solver-no-marks = 全都没猜中
solver-enter = 录入
solver-save = 保存
solver-remove = 移除
solver-removed = 已删除{ $count }行。
solver-editing = 正在修改第{ $number }行。
solver-findings = 反馈说明了什么
solver-instructions = 想一个密码，给这一行的猜测打分。如果实际猜的是别的，就输入那个。
solver-next = 下一步猜{ $guess }。{ $reason }
solver-next-spoken = 下一个猜测：{ $guess }。
solver-answer-spoken = 是{ $answer }。
solver-play-on = 加一行
solver-per-peg = { the-symbol }在密码里的棋子都算数。
solver-score-as-usual = 按通常方式计分
solver-cracked = { so-many-guesses }破解成功
solver-lost = 次数已用完，这局输了。
solver-enter-secret = 输入密码并复盘
solver-no-fit = 没有符合的密码。{ $conflict }
solver-corrections = { $count ->
    [0] 不止一条反馈有错。点某一行来修改。
   *[other] 下面任何一种改法都说得通，最可能的排在前面：
}
solver-fix = 改第{ $number }行
solver-fix-label = 把第{ $number }行改为{ $clue }
solver-check-clues = 检查我的反馈
solver-check-true-code = 对照真正的密码
solver-clear-title = 重新开始？
solver-clear-consequence = 这会清除所有行。
pad-no-room = 最多{ $rows }行，请先移除一行
pad-no-clue = 请先选好反馈，就算一个点也没有
pad-pegs-or-clue = { $text }可能是棋子，也可能是反馈；输入棋子前请先选位置，输入反馈前请先按 =
paste = 粘贴
paste-title = 粘贴谜题
paste-label = 每个猜测及其反馈
paste-example = 682 一个数字对，位置也对
paste-solve = 求解
paste-add = 加到已有的行
paste-use-rules = 使用这些规则
paste-which = 第{ $number }行的{ $text }有几种意思。是哪一种？
paste-numbers = { $first }和{ $second }：点比棋子还多
paste-overfull = 没有符合的密码：有一行的点比棋子还多。
convention-adopt = 就这样理解
repeats-adopt = { $repeats ->
    [yes] 允许重复
   *[no] 不许重复
}
post-fitting = { $count ->
    [0] 没有符合的密码。
    [1] 只有一个密码符合。
   *[other] 有{ NUMBER($count) }个密码符合，这些线索还不够。
}
so-many-fit = { $count ->
    [0] 没有符合的密码
   *[other] 有{ NUMBER($count) }个密码符合
}
post-repeats = 答案取决于{ the-symbol }能否重复。如果{ $repeats ->
    [yes] 可以
   *[no] 不可以
}重复，{ so-many-fit }。
post-convention = { $way ->
    [swapped] 如果两种点的意思对调
    [total-first] 如果反馈先写总数，再写位置对的个数
   *[per-peg] 如果{ the-symbol }在密码里的棋子都算数
}，{ so-many-fit }。
post-reading = { $short }（{ $clue }）
post-unsettled = { $text }不能确定两个数，可能是{ $readings }
post-unknown-word = 看不懂反馈里的{ $word }，请换个说法，或写成 1,2 这样的形式
post-no-guess = { $text }是反馈，但前面没有猜测
post-no-rows = 这里没有可读的行。每行先写猜测再写反馈，例如 682 1,0。
post-skipped = 已跳过：{ $text }
paste-line-unreadable = 第{ $number }行：{ $error }。
post-too-long = 超过了{ NUMBER($most) }个字符。请只粘贴猜测和反馈。
post-unreadable = 第{ $number }行无法识别，请修改或删除。
post-no-room = 这里有{ NUMBER($rows) }行，但只能再放{ $room }行。
paste-done = 已添加{ $count }行。
true-code-title = 检查你的反馈
true-code-detail = 输入真正的密码。
true-code-errors = { $count ->
    [0] 对这个密码来说，每条反馈都对。
   *[other] 有{ $count }行反馈错了，正确的应该是：
}
conflict = { $count ->
    [1] 第{ $rows }行不可能对：没有密码会给出这种反馈。
    [2] 第{ $rows }行不可能同时成立。
   *[other] 第{ $rows }行不可能全都成立。
}

## Building a guess

build = 拼出猜测
build-heading = { $places ->
    [yes] 位置
   *[no] { the-symbol }
} { $step }/{ $steps }
build-in-hand = 还没放的棋子：{ $pegs }
build-next = 下一步
build-alone = 我自己来
build-no-rows = 还没有反馈，所以任何密码都符合。用几种不同的{ the-symbol }开局就很好。
build-gives-away = 只有一个密码符合，继续下去就会揭晓答案。
build-begin = { $kind ->
    [correct] 我们一位一位地拼出符合所有行的猜测。
   *[counts] 我们来拼一个符合所有行的猜测：先定{ the-symbol }，再定位置。
}
build-question = { $idea ->
    [keep] 先想想：你放的棋子能留下吗？
    [colors] 先想想：第{ $row }行哪些棋子在密码里？
    [fill] 先想想：剩下的用什么{ the-symbol }？
    [places] 先想想：第{ $row }行哪些棋子留在原位？
    [move] 先想想：第{ $row }行排除了哪些位置？
   *[rest] 先想想：剩下的放在哪里？
}
build-keep-all = 你这一行符合所有反馈，可能就是密码。提交吧。
build-keep-none = 你放的棋子在这些位置上都不符合。从空行开始吧。
build-keep = 保留{ $places }。{ $dropped ->
    [0] {""}
   *[other] 其他棋子不能同时留下。
}
build-read-marks = 第{ $row }行标出了哪些棋子在密码里。
build-markers = { $markers ->
    [0] 第{ $row }行没有点。
   *[other] 第{ $row }行有{ SPELL($markers) }个点，所以有{ SPELL($markers) }个棋子在密码里。
}
build-markers-earned = 第{ $row }行有{ SPELL($markers) }个点，{ $all ->
    [yes] 已选的棋子正好够了。
   *[no] 已选的棋子只够{ SPELL($earned) }个。
}
build-copies = { fact-copies }
build-no = { $more ->
    [yes] 不再加
   *[no] 不要
}{ $others }
build-leave-out = 所以{ $none }。
build-add = { $case ->
    [chosen] 试试加上{ $pegs }
    [plain] 所以加上{ $pegs }
   *[forced] 只有一种办法：加上{ $pegs }
}{ $others ->
    [yes] ，{ $none }
   *[no] {""}
}。
build-free = 还差{ SPELL($count) }个棋子。
build-untested = 试试还没用过的{ $pegs }。
build-at = 第{ $place }位的{ symbol-noun }
build-read-places = 第{ $row }行标出了位置正确的棋子。所以定下{ $places }。
build-blacks = 第{ $row }行有{ SPELL($blacks) }个{ correct-color }点，所以{ $more ->
    [yes] 还有
   *[no] 只有
}{ SPELL($count) }个棋子留在原位。
build-put = { $chosen ->
    [yes] 试试{ $places }。
   *[no] 这样就定下了{ $places }。
}
build-move-marked = 第{ $row }行里只有标为全对的棋子能留在原位。
build-move-all = 第{ $row }行没有{ correct-color }点，所以它的棋子都不能留在原位。
build-move-others = 第{ $row }行的{ SPELL($blacks) }个{ correct-color }点已经够了，其他棋子都不能留在原位。
build-open = 还有{ SPELL($count) }个位置空着。
build-order = 现在排顺序。试试{ $pegs }。

## Hints

hint-step = 提示 { $step }/{ $steps }
hint-proven = 已确定的
hint-codes-left = 剩余
hint-best-guess = 最佳猜测
hint-close = 关闭提示
hint-next = 下一条提示
hint-add-to-notes = 记下来
hint-wrong-note = 你有一条笔记错了。
hint-in-your-row = 已填入{ $guess }。{ $reason }
hint-tried = 我找不到简短的理由，但把每种密码与第{ $rows }行对照就会发现：{ $fact }。
advice-open-with-mix = 还没有反馈。先混用几种{ the-symbol }吧：整行只用一种，得到的信息最少。
advice-open-with-anything = 还没有反馈，第一次猜什么都一样。随便开始吧。
advice-try = 你还没试过{ $symbols }。下一次放进去，再配上一种试过的{ the-symbol }。
advice-suppose = 第{ $place }位只能是{ $symbols }。先假设一种，再补上其余各位，让每一行的反馈都成立。
advice-find-fit = 暂时没有更多确定的事了。找一个符合每行反馈的密码来试试。
advice-settled = 现在每一位都能由反馈确定。把已知的合起来，就是密码。
codes-left = 还剩{ NUMBER($count) }种可能。
reason-only-code = 只有这个密码符合所有反馈。
reason-best-chance = { $guesses ->
    [1] 这是最后一次机会，只能选一个符合的密码。猜中的机会是1/{ NUMBER($codes) }。
   *[other] 还剩{ $guesses }次，{ $exact ->
        [no] 这是找到的胜算最大的猜测：{ NUMBER($codes) }种中至少能赢{ NUMBER($wins) }种（{ $percent }）。
       *[yes] 它的胜算最大：{ NUMBER($codes) }种中能赢{ NUMBER($wins) }种（{ $percent }）。
    }
}
reason-limits-dodging = 电脑还能躲时它赢不了，但{ NUMBER($codes) }种可能最多只会剩下{ NUMBER($largest) }种。
reason-par = 从这里起，{ so-many-guesses }就能战胜狡猾。
reason-races = 对手还剩{ so-many-codes }。如果双方都下得好，这个猜测的机会是{ $exact ->
    [no] 已找到的当中
   *[yes] {""}
}最大的：{ $percent }（平局算半胜）。
reason-races-kind = { $fits ->
    [no] 这是试探：它不可能是密码。
   *[yes] 它有可能就是密码。
}
reason-claim = { $proven ->
    [yes] 这个猜测已被证明是最好的。
   *[no] 这是找到的最好的猜测。
}
reason-could-win = { $largest ->
    [1] 它可能就是密码；即使不是，反馈也会揭晓答案。
   *[other] 它可能就是密码，而且{ clue-sorts }。
}
reason-probe = 这是试探：它不可能是密码，但{ $largest ->
    [1] { $codes }种可能各自给出不同的反馈。
   *[other] { clue-sorts }。
}
clue-sorts = 反馈会把{ NUMBER($codes) }种可能分成{ NUMBER($clues) }组，每组最多{ NUMBER($largest) }种

## Facts. Each is a clause.

fact-absent = 密码里没有{ $symbols }
fact-present = 密码里有{ $symbols }
fact-at = 第{ $places }位是{ $symbol }
fact-not-at = { $symbol }不在第{ $places }位
fact-none-at = { $symbols }都不在第{ $place }位
fact-hole = { $is ->
    [yes] 密码里有空位
   *[no] 密码里没有空位
}
fact-hole-at = 第{ $places }位是空位
fact-hole-not-at = 第{ $places }位不是空位
fact-copies = { SPELL($copies) }个{ $color ->
    [empty] 空位
   *[other] { $symbol }
}
fact-exactly = 密码里正好有{ $pegs }
fact-at-least = 密码里至少有{ $pegs }
fact-at-most = 密码里最多有{ $pegs }

## Steps: a nudge, what is given, why that is enough, and what follows

nudge = { $technique ->
    [compare] 逐位比较第{ $rows }行。
    [compare-colors] 比较第{ $rows }行。换了什么？{ correct-color }{ misplaced-color }点怎么变？
    [add] 把第{ $rows }行的点数加起来。
    [add-leftover] 把第{ $rows }行的点数加起来。还剩下什么？
    [add-places] 把第{ $rows }行的{ correct-color }点加起来。
    [read-marks] 再看一遍第{ $rows }行的反馈。
    [no-blacks] 第{ $rows }行没有{ correct-color }点。这能排除什么？
    [blacks-left] 第{ $rows }行哪些棋子的位置可能是对的？
    [blacks-taken] 第{ $rows }行哪些棋子的位置肯定是对的？
    [no-white-left] 看看第{ $rows }行的{ misplaced-color }点。
   *[other] { $count ->
        [0] 把已知的合起来看。还剩下什么？
       *[other] 看第{ $rows }行。反馈说明了什么？
    }
}
nudge-suppose = 假设{ $fact }，会怎么样？逐行检查一下。
step-given = { $supposed ->
    [yes] 这样一来，{ $facts }。
   *[no] 已知：{ $facts }。
}
step-so = 所以，{ $facts }。
step-again = { $count ->
    [0] 同样，{ $facts }。
   *[other] 再看第{ $rows }行，{ $facts }。
}
step-what-follows = 由此能推出什么？
step-suppose = 假设{ $fact }。
step-refuted = 所以假设不成立：{ $facts }。
so-many-pegs = { fact-copies }
why-read-marks = 第{ $row }行的每个标记对应它自己的棋子。
why-no-markers = 第{ $row }行一个点也没有，所以它的{ the-symbol }都不在密码里。
why-one-color = 第{ $row }行全是{ $symbol }，所以点数就是它在密码里的个数：{ SPELL($markers) }个。
why-no-blacks = 第{ $row }行没有{ correct-color }点，所以它的棋子位置都不对。
why-blacks-left = 第{ $row }行有{ SPELL($blacks) }个{ correct-color }点，而位置还可能对的棋子也只有{ SPELL($blacks) }个。
why-blacks-taken = 第{ $row }行的{ SPELL($blacks) }个{ correct-color }点都有了着落，所以其他棋子的位置都不对。
why-markers-need = { $spare ->
    [0] 第{ $row }行有{ SPELL($markers) }个点，而可能猜中的棋子正好只有{ SPELL($markers) }个。
   *[other] 第{ $row }行有{ SPELL($markers) }个点，所以可能猜中的{ SPELL($most) }个棋子里只有{ SPELL($spare) }个没中。
}
why-markers-taken = { $explained ->
    [yes] 第{ $row }行的{ SPELL($markers) }个点都有了着落，所以其他棋子都没猜中。
   *[no] 第{ $row }行只有{ SPELL($markers) }个点，猜中的棋子不会更多。
}
why-no-white-left = { $whites ->
    [0] 第{ $row }行没有{ misplaced-color }点，
   *[other] 第{ $row }行的{ misplaced-color }点都有了着落，
}所以{ $symbols }要是猜中，位置一定是对的。
why-all-found = { $alone ->
    [yes] 第{ $row }行有{ SPELL($markers) }个点，密码的棋子全都找到了。
   *[no] 第{ $row }行有{ SPELL($markers) }个点，合起来就是密码的全部{ SPELL($pegs) }个棋子。
}
why-leftover = 密码有{ SPELL($pegs) }个棋子，第{ $row }行{ $markers ->
    [0] 一个也没找到
   *[other] 只找到{ SPELL($markers) }个
}，其余的只能是{ $symbols }。
why-only-symbol = 有{ SPELL($count) }个位置只剩一种{ the-symbol }可放。
why-only-places = { $symbols }可放的位置刚好够用。
why-code-is-full = 这样密码的{ SPELL($pegs) }个位置就都填满了。
why-code-needs-more = 密码有{ SPELL($pegs) }个棋子，而可用的{ the-symbol }已经不多了。
why-compare = 第{ $rows }行{ $all ->
    [yes] 每一位都不同
   *[no] 只有第{ $places }位不同
}，{ $gain ->
    [0] 而{ correct-color }点一样多。
   *[other] 而第{ $more }行多{ SPELL($gain) }个{ correct-color }点。
}
why-compare-colors = 不看顺序，第{ $more }行把第{ $less }行的{ $dropped }换成了{ $added }，{ $gain ->
    [0] 点数没变。
   *[other] 多了{ SPELL($gain) }个点。
}
why-add = { $plain ->
    [yes] 第{ $rows }行找到的棋子各不相同，合起来正好是全部{ SPELL($pegs) }个。
   *[no] 第{ $rows }行共有{ $markers }个点。两行都找到的只算一次，正好是密码的全部{ SPELL($pegs) }个棋子。
}
why-add-leftover = 密码有{ SPELL($pegs) }个棋子，第{ $rows }行{ $markers ->
    [0] 一个也没找到
   *[other] 最多找到{ SPELL($markers) }个
}，其余的只能是{ $symbols }。
why-add-places = 第{ $rows }行共有{ $blacks }个{ correct-color }点，而每个位置只有一种棋子是对的。
fault-two-in-a-place = 可第{ $place }位放不下{ $symbols }两个。
fault-barred = 可{ $symbol }不能在第{ $place }位。
fault-no-room = 可这样需要{ fact-copies }，却{ $room ->
    [0] 一个也放不下
   *[other] 只放得下{ SPELL($room) }个
}。
fault-bare-place = 可这样第{ $place }位就没有{ the-symbol }可放了。
fault-too-many-pegs = 可这样需要{ $needed }个棋子，而位置只有{ $pegs }个。
fault-too-few-pegs = 可这样棋子就不够了：{ $pegs }个位置只能填满{ $left }个。
fault-too-many-markers = 可这样第{ $row }行的点就该更多。
fault-too-few-markers = 可这样第{ $row }行的点就不够了。
fault-too-many-blacks = 可这样第{ $row }行的{ correct-color }点就该更多。
fault-too-few-blacks = 可这样第{ $row }行的{ correct-color }点就不够了。
fault-rows = 可这样第{ $rows }行的反馈就不能同时成立。

## Puzzles

grade-name = { $grade ->
    [medium] 中等
    [hard] 困难
   *[easy] 简单
}
puzzle-title = { grade-name }谜题
puzzle-of-the-day = 每日谜题
puzzle-today = 今日
puzzle-goal = 只有一个密码符合所有行。
puzzle-grade = 难度
puzzle-grade-detail = { $grade ->
    [medium] 需要把两行放在一起想。
    [hard] 需要先假设，再看会怎样。
   *[easy] 一行一行地想就够了。
}
puzzle-new = 新谜题
puzzle-next = 下一题
puzzle-harder = 更难的
puzzle-making = 正在出题
puzzle-warning = 没做完的谜题将无法找回。
puzzle-unfinished = { $date }的谜题还没做完。
puzzle-finish = 接着做
puzzle-print = 打印
print-refused = 此浏览器无法打印。
puzzle-give-up-consequence = 你会看到答案和解法。
puzzle-over = { $headline }。答案是{ $answer }。
puzzle-open = 作为谜题打开
puzzle-no-medium = 逐位反馈没有中等谜题，因为比较这样的两行得不到新信息
puzzle-not-found = 试了{ NUMBER($tries) }次也没找到{ grade-name }谜题；这套规则也许没有，请换个难度
flaw = 这不是谜题：{ $flaw }。
flaw-too-many-rows = 谜题最多{ $most }行
flaw-no-answer = 没有密码符合这些行
flaw-many-answers = 符合这些行的密码不止一个
flaw-answer-shown = 其中一行就是答案
share-puzzle = 这道{ grade-name }谜题只有一个密码符合所有行。你能找到吗？
solution = 解法
solution-step = 解法 { $step } / { $steps }
solution-close = 关闭解法
solution-end = { $whole ->
    [no] 剩下的我找不到简短的理由。逐个尝试后，只剩{ $answer }。
   *[yes] 每一位都确定了：答案是{ $answer }。
}
worksheet-title = 练习卷 { $name }
worksheet-new = 制作练习卷
worksheet-about = 一组谜题，可以打印，也可以发给全班。
worksheet-count = 题目数量
worksheet-rising = 混合
worksheet-make = 生成
worksheet-making = 正在生成谜题
worksheet-size = { $count }道题
worksheet-link = 给全班的链接（不含答案）
worksheet-keep = 想再次打印，请收藏本页。本页的地址会显示答案。
worksheet-with-answers = 附上答案页
worksheet-pupil = 姓名
worksheet-answers = 答案
worksheet-page = 第{ $page }页，共{ $pages }页
worksheet-place = 第{ $number }题，共{ $all }题
worksheet-go-on = 继续
worksheet-see-result = 查看成绩
worksheet-send-result = 发送成绩
worksheet-tile = 第{ $number }题：{ $state ->
    [flawless] 独立一次解出
    [helped] 已解出
    [given-up] 已放弃
   *[open] 未完成
}
report-solved = { $all }题中解出{ $solved }题
report-flawless = 独立一次解出{ $count }题
share-worksheet = Mastermind { $title }：共{ worksheet-size }。
the-rows = 第{ $rows }行
brief-step = { the-rows }：{ $facts }。
brief-refuted = 假设{ $fact }，会出现矛盾{ $count ->
    [0] {""}
   *[other] （{ the-rows }）
}。所以{ $facts }。
statistics-solved = 解开
statistics-flawless = 无提示无失误
statistics-given-up = 放弃

## The course

course-progress = 已完成{ $done }课，共{ $all }课
course-title = 课程
lesson-idea = { $lesson ->
    [repeats] 密码的每个棋子最多换来一个点，{ correct-color }点优先。
    [check] 假装你的猜测就是密码。每一行都会得到它现在的反馈吗？
    [build] 先定颜色：点是哪些棋子得来的？再定位置：哪些留在原位？
    [missing] 没有点：都没猜中。没有{ correct-color }点：位置都不对。
    [earned] 每个点都来自某个棋子。排除其他的，就知道是哪个。
    [explained] 知道了一行的点从哪来，这一行的其他棋子就是错的。
    [only-one] 记笔记。只剩一种可能时，它就是对的。
    [compare] 两行几乎一样时，点数的变化就来自不同的地方。
    [add] 没有相同颜色的两行找到的棋子不同，所以点数可以相加。
    [suppose] 卡住了就先假设。如果有一行对不上，假设就是错的。
    [opening] 好的猜测不管得到什么反馈，剩下的可能都很少。
    [probe] 赢不了的猜测，有时能让下一次稳赢。
    [places] { help-digits }
   *[markers] { correct-color }点：颜色对，位置对。{ misplaced-color }点：颜色对，位置错。
}
lesson-link = 课程：{ $lesson }
lesson-state = { $finished ->
    [yes] 已完成
   *[no] { $done } / { $all }
}
lesson-example = 例题
lesson-exercise = 练习 { $number } / { $all }
lesson-show-me = 看讲解
lesson-your-turn = 我来试试
lesson-next = 下一步
lesson-answers = 选项
lesson-done = 本课完成
lesson-again = 再练练
lesson-next-lesson = 下一课
lesson-back = 回到游戏
lesson-codes-left = 剩下的可能
lesson-guess = 猜测：{ $guess }
lesson-outcome = 如果密码是{ $code }：{ $clue }。
ask-score = 这个猜测会得到哪些点？
ask-check = 这个猜测不符合哪一行？
ask-build-colors = 先定颜色。不管顺序，哪组棋子能让每一行的点数都对上？
ask-build-places = 再定位置。颜色都对：哪种顺序符合所有行？
ask-build = 哪个猜测符合所有行？
ask-fit = 摆出任意一个符合所有行的密码。
ask-notes = 这是你的笔记。
ask-goal = { $goal ->
    [absent] 选一个不可能在密码里的{ the-symbol }。
    [present] 选一个一定在密码里的{ the-symbol }。
    [at] 第{ $place }位是什么{ the-symbol }？
   *[not-at] 选一个不可能在第{ $place }位的{ the-symbol }。
}
ask-suppose = 这两种颜色有一种不在密码里。假设它在，哪一种会让某一行对不上？
ask-opening = 即使得到最坏的反馈，哪个开局剩下的可能最少？
ask-ending = 只剩这{ SPELL($codes) }种可能，你还有两次机会。现在猜哪个最好？
peg-earns = { $mark ->
    [correct] 两边第{ $place }位都是{ $symbol }：一个{ correct-color }点。
    [misplaced] 密码里有{ $symbol }，但不在第{ $place }位：一个{ misplaced-color }点。
   *[absent] { $spare ->
        [yes] 密码里没有多余的棋子配第{ $place }位的{ $symbol }了：没有点。
       *[no] 密码里没有{ $symbol }：没有点。
    }
}
answer-verdict = { $right ->
    [yes] 答对了！
   *[no] 不太对。
}
answer-no-row = 都符合
answer-fits = 它能让每一行都得到现在的反馈，所以可能就是密码。
answer-colors = 每一行的点数都对上了。
answer-markers = 第{ $row }行有{ SPELL($markers) }个点，用这些棋子却会得到{ SPELL($would) }个。
answer-scored = { $blacks ->
    [0] 没有棋子位置对，
   *[other] 有{ SPELL($blacks) }个棋子位置对，
}{ $whites ->
    [0] 其他的都没猜中。
   *[other] 另有{ SPELL($whites) }个在密码的别处。
}
answer-given = 没错，但这是已知的。再找一种吧。
answer-proven = 这些行可以证明：{ $fact }。
answer-counterexample = 密码还可能是这个：
answer-miscount = { $blacks ->
    [yes] { correct-color }点对了。再给其他每个棋子各找一个配对。
   *[no] 先逐位看：猜测和密码哪里一样？
}
answer-opening = { $best ->
    [yes] 不管什么反馈，{ NUMBER($codes) }种可能最多剩{ NUMBER($largest) }种。
   *[no] 反馈最坏时，{ NUMBER($codes) }种可能还剩{ NUMBER($largest) }种。
}
answer-ending = { $largest ->
    [1] 每种可能给它的反馈都不同，所以最后一次一定能赢。{ $wins ->
        [yes] 而且它可能直接猜中。
       *[no] { $best ->
            [yes] 为此放弃直接猜中的机会是值得的。
           *[no] 不过另一个猜测也能做到，还可能直接猜中。
        }
    }
   *[other] 它可能直接猜中，但有{ SPELL($largest) }种可能给它同样的反馈，到时就得靠运气了。
}

## Practice

level = { $number }级
next-title = 接下来
next-lesson = 第{ $number }课：先看例子，再自己试。
next-lesson-start = 开始上课
next-mistakes = 有{ $count }道错题该复习了
next-set = 十道小题
next-set-detail = 难度会跟着你提高。
next-set-under-way = 练习还没做完
next-set-done = 已做{ $done }题，共{ $all }题。
practice-start = 练习 · 5分钟
practice-more = 再来十题
mistakes-searching = 正在查看你的对局
task-making = 正在出题
task-number = 第{ $number }题，共{ $all }题
task-again = 第{ $number }题 · 错题
task-skip = 跳过
task-skipped = 答案在这里。
task-fits = 这个符合：
task-fits-label = 这个符合：{ $code }
task-kind = { $kind ->
    [score] 给出反馈
    [breaks] 核对猜测
    [prove] 推理
    [fit] 摆出猜测
   *[solve] 解谜题
}
task-advice = { $kind ->
    [score] 先数位置正确的棋子，其余每个棋子只配对一次。
    [breaks] 把这个猜测当成密码，给每一行重新算一遍反馈。
    [prove] 一行一行地看，想想哪些棋子能得到这些点。
    [fit] 先定颜色，再定位置，然后核对每一行。
   *[solve] 记下每一行排除了什么，最后用所有行核对答案。
}
set-solved = { $all }题答对{ $solved }题
set-went-well = 做得好的
set-kept-going = 你坚持做到了最后。
set-to-work-on = 还可以练练
set-flawless = 一题都没错。试试更难的题，或者真正玩一局。
set-comes-back = 做错的题明天还会出现。
set-leave = 完成

## The review

review-fitting = 你的{ $all }次猜测里，有{ $count }次可能就是密码。
review-fitting-of = { $name }的{ $all }次猜测里，有{ $count }次可能就是密码。
takeaway-title = { $praise ->
    [yes] 下得好
   *[no] 下次注意一点
}
takeaway = { $habit ->
    [vary] 在符合的密码里，选{ the-symbol }种类更多的。
    [test] 在符合的密码里，选能试到新{ the-symbol }的。
    [probe] 剩下的密码很相似时，一次同时试几个。
    [race] 对手快猜中时，要争取直接猜中。
    [corner] 狡猾总给最差的反馈，所以要选任何反馈都不差的猜测。
   *[check] 提交之前，先拿猜测和每一行核对。
}
takeaway-praise = { $probe ->
    [yes] 每次猜测都符合前面的行，或者是好的试探。
   *[no] 每次猜测都符合前面所有的行。这是最重要的习惯。
}
takeaway-gave-up = 这些猜测都不错。想不出下一步时，提示会帮忙拼出来。
takeaway-guess = 第{ $number }次
takeaway-retry = 重猜第{ $number }次
practice-this = 练练这个
review-figures = 查看数据
review-balance = 水平与运气
review-against-par = 与标准杆相比
decider-title = 第{ $number }轮决定了胜负
decider-missed = { $player ->
    [no] 只有一个密码符合{ $name }的各行，它却猜了别的。
   *[yes] 只有一个密码符合你的各行，你却猜了别的。
}
decider-lead = 这一轮之后剩下的可能：你{ NUMBER($own) }种，{ $name }{ NUMBER($theirs) }种。这个优势保持到了最后。
decider-hit = 这一轮之前剩下的可能：你{ NUMBER($own) }种，{ $name }{ NUMBER($theirs) }种。{ $ending ->
    [drawn] 双方都猜中了。
    [lost] 只有{ $name }猜中了。
   *[won] 只有你猜中了。
}
review-codes = 剩下的可能
review-rating = 正在评估猜测
review-master-playing = 大师正在破解
skill = 水平
skill-score = { $skill } / 100
skill-unrated = 放弃的对局不评水平分。
luck = 运气
fortune-very-lucky = 非常好
fortune-lucky = 不错
fortune-average = 一般
fortune-unlucky = 较差
fortune-very-unlucky = 很差
balance-par = 完美下法
balance-cost = 选择
balance-luck = { $good ->
    [yes] 好运
   *[no] 坏运气
}
balance-guesses = 次数
balance-term = { $adds ->
    [yes] + { NUMBER($number) }
   *[no] − { NUMBER($number) }
}
balance-sum = = { NUMBER($number) }
balance-owed = 猜了{ $guesses }次之后，完美下法还需要{ NUMBER($owed) }次。
balance-devious = 每个猜测都按狡猾必定给出的反馈来评。
balance-estimated = 这些是估计值：游戏太大，无法精确求解。
chart-codes = 共{ $all }种，每次猜测后剩下的可能。{ $name }：{ $own }。大师：{ $master }。
chart-start = 开始
chart-you = ● { $name }
chart-master = - - 大师
turn-label = 第{ $number }步
turn-happened = { $label ->
    [cracked] 猜中
    [start] 好开局
    [probe] 好试探
    [repeats] 同第{ $row }行
    [broke] 不符第{ $row }行
    [slow] 太慢
   *[fits] 符合
}
turn-chances = { $guesses }次之内获胜的机会：{ if-about }{ $own }{ $lost ->
    [yes] ；最佳猜测是{ $best }。
   *[no] ，没有更高的了。
}
turn-odds = 对决中的机会（平局算半胜）：{ if-about }{ $own }{ $lost ->
    [yes] ；最佳猜测是{ $best }。
   *[no] ，没有更高的了。
}
turn-show-better = 看更好的猜测
turn-better = 更好
turn-better-label = 更好的猜测：{ $guess }
turn-left = { NUMBER($before) } → { NUMBER($after) }种
turn-classes-label = { $whose }：各种反馈分别剩下{ $sizes }种可能。
turn-classes-help = 每一块是反馈相同的一组密码。块越小越好。
turn-best = 最佳{ if-probe }
turn-best-label = 最佳猜测：{ $guess }
verdict-name = { $verdict ->
    [good] 好棋
    [inaccuracy] 不够精确
    [mistake] 失误
    [blunder] 严重失误
   *[best] 最佳
}
if-estimated = { $exact ->
    [no] （估计）
   *[yes] {""}
}
if-probe = { $probe ->
    [yes] （试探）
   *[no] {""}
}
grade-free = { $verdict }{ if-estimated }
grade-best-in-time = 按剩余次数最佳：多花{ NUMBER($cost) }次{ if-estimated }
grade-in-race = 在对决中：{ $verdict }{ if-estimated }
grade-cost-alone = 没有对手时多花{ NUMBER($cost) }次
grade = { $verdict }：多花{ NUMBER($cost) }次{ if-estimated }
retry-turn = 重走这一步
retry-title = 重走第{ $number }步
retry-detail = 练习：每次猜测都会评分。
retry-back = 回到复盘
retry-again = 再试一次
retry-rating = 正在评估你的猜测
retry-rated = { $grade }。{ $remark }

## The review's remarks

if-about = { $exact ->
    [no] 约
   *[yes] {""}
}
remark-cracked = { $only ->
    [yes] 只有一个密码符合，就是它。
   *[no] 它符合所有行，而且就是密码。
}
remark-sound-opening = 稳妥的开局。
remark-fits = 它有可能就是密码。
remark-good-probe = 它不符合第{ $row }行，却是个好试探。
remark-found-secret = 之后就只剩下密码符合了。
remark-found = 它表明{ $fact }。
remark-found-less = 它的反馈排除了一些原本符合的密码。
remark-few-symbols = 它只有{ SPELL($own) }种{ the-symbol }。更好的猜测有{ SPELL($better) }种，能知道更多。
remark-few-untested = 它符合，但{ $own ->
    [0] 没试新的{ the-symbol }
   *[other] 只试了{ SPELL($own) }种新{ the-symbol }
}。更好的猜测会试{ SPELL($better) }种。
remark-needed-probe = 它符合，但这里用试探更快：试探不可能是密码，却能分清剩下的。
remark-outdone = 它符合。另一个符合的密码能更快分清其余的。
remark-no-time = 没有对手的话，这是好的试探。但对手只剩{ so-many-codes }，符合的猜测机会更大。
remark-let-it-dodge = 这一步之后，找到的最短路线还要{ $own }次；换个更好的猜测只要{ $better }次。
remark-repeats-row = 它重复了第{ $row }行，得不到任何新信息。

## Statistics

statistics-detail = 练习、偷看和重走的对局不计入。
statistics-loading = 正在读取你的对局
statistics-empty = 玩完一局，它就会出现在这里。
statistics-category = 哪些对局
statistics-played = 局数
statistics-won = 胜
statistics-streak = 连胜
statistics-best-streak = 最长连胜
with-hints = 用了提示
statistics-duels = 对{ $name }：{ ladder-record }
statistics-guesses = 所用次数
trend-title = 你的进步
trend-too-few = 对局还太少，看不出来。再完整地玩{ $games }局吧。
trend-weeks = 最近7天你每局平均猜{ NUMBER($last) }次，前一周是{ NUMBER($before) }次。
trend-ends = 最近{ NUMBER($games) }局平均猜{ NUMBER($last) }次，刚开始时是{ NUMBER($first) }次。
trend-guesses = 每局次数：越少越好
trend-sound = 合理的猜测：符合各行，或是好试探
trend-any-fit = 任选符合的密码：{ NUMBER($average) }
trend-par = 完美下法：{ NUMBER($par) }{ if-estimated }
trend-always-sound = 任选符合的密码和完美下法：100%
chart-trend = 从最早的对局到最近：{ $values }
ability-title = 你的等级
ability-strongest = 最强项
ability-weakest = 最弱项
ability-too-few = 做的题还太少，看不出强项和弱项。
statistics-rating = 正在评估你最近的对局
statistics-missed-title = 可以练练这个
statistics-missed = 最近的对局中，有{ $times }次猜测漏掉了这一点。{ $technique ->
    [read-marks] 看标记：对的保留，错位的移动，没有的去掉。
    [no-markers] 没有点：这一行的棋子都不在密码里，全部去掉。
    [one-color] 整行一种颜色：点数就是这种颜色的个数。
    [no-blacks] 没有{ correct-color }点：这一行的棋子都不能留在原位。
    [blacks-left] { correct-color }点：位置可能对的棋子刚好够数时，它们就全对。
    [blacks-taken] { correct-color }点：已确定的棋子用完了{ correct-color }点，其余的就得换位置。
    [markers-need] 给点找来源：排除了一些棋子，点就来自其余的。
    [markers-taken] 给点找来源：一行猜中的棋子不会多于点数。
    [no-white-left] 没有{ misplaced-color }点：这一行的棋子要么位置对，要么没猜中。
    [all-found] 一行找到了所有棋子，就容不下别的颜色。
    [leftover] 一行没找到的棋子，一定是别的颜色。
    [compare] 比较两行：{ correct-color }点的增减来自不同的那几位。
    [compare-colors] 比较两行：点数的变化来自换掉的棋子。
    [add] 两行相加：合起来也许找到了所有棋子。
    [add-leftover] 两行相加：都没找到的棋子，一定是别的颜色。
    [add-places] 两行相加：每个位置能贡献的{ correct-color }点有限。
   *[other] 只剩一种：看看每个位置还可能是什么。
}
statistics-past = 过去的对局
unfinished-title = 没玩完的对局
chart-guesses = 破解：{ $bars }
chart-bar = { NUMBER($games) }局用了{ so-many-guesses }。
chart-average = 你平均{ NUMBER($average) }次。
chart-par = 虚线是完美下法，平均{ NUMBER($par) }次。

## Stored data

backup-title = 你的数据
backup-detail = 数据只存在这个浏览器里。想备份或搬到别的设备，请导出。
export = 导出
export-done = 已导出。文件在你的下载里。
export-refused = 这个浏览器不允许保存文件。
import = 导入
import-done = 已导入{ NUMBER($games) }局新对局。
import-known = 有{ NUMBER($games) }局原本就在。
import-timely = { NUMBER($games) }道当天完成的每日一题替换了这里补做的记录。
import-other-results = 有{ NUMBER($games) }局在两台设备上都玩过，保留了这里的结果。
import-added = 还添加了：{ $items }。
import-left-out = 为保留你现有的，没有导入：{ $items }。
import-ended = 已和另一台设备一样结束：{ $items }。
import-item-game = { $mode ->
    [daily] 没做完的每日一题
    [duel] 进行中的对决
    [challenge] 进行中的挑战
    [puzzle] 没做完的谜题
    [match] 比赛中的一轮
   *[play] 进行中的对局
}
import-item-pad = 破解器里的行
import-item-settings = 设置
import-item-course = 已完成的课程
import-item-practice = 以往的练习
import-item-set = 进行中的练习
import-item-matches = 比赛
import-item-sent = 发出的链接
import-item-replies = 朋友的回复
import-item-score = 朋友的待挑战成绩
import-reading = 正在读取文件
import-saving = 正在保存对局
export-writing = 正在写入文件
keep-why = 添加到主屏幕后，所有记录都会一直保留。只要三步。
keep-copy = 复制我的对局
keep-copied = 已复制。
keep-not-copied = 浏览器没能复制。请在统计里导出，再到应用里导入。
keep-step-add = 点浏览器的“共享”按钮，再点“添加到主屏幕”。在 Mac 上是“添加到程序坞”。
keep-step-paste = 从那里打开游戏，点“{ $action }”。
keep-paste = 也可以粘贴到这里。请先在 Safari 的统计里复制。
keep-decline = 不再提醒
paste-link-clipboard = 粘贴已复制的内容
paste-link-label = 也可以把链接或整条消息粘贴到这里。
paste-link-open = 打开
paste-link-none = 里面没有这个游戏的链接。
paste-link-refused = 浏览器没能粘贴，请使用输入框。
import-failed = 没有导入任何内容：{ $reason }。
file-unreadable = 无法读取文件
file-no-room = 这个浏览器的存储被禁用或已满
file-too-large = 文件超过了{ $megabytes } MB
file-empty = 文件是空的
file-cut = 文件已损坏：内容不完整
file-syntax = 文件已损坏：第{ $line }行不是有效的 JSON
file-foreign = 这不是 Mastermind 导出的文件
file-newer = 文件来自更新的游戏版本，请刷新页面
file-damaged = 文件已损坏：无法读取条目{ $entry }
erase = 清除
erase-title = 清除所有数据？
erase-consequence = 这会删除这个浏览器里 Mastermind 的所有对局、统计和设置，而且无法撤销。
erase-everything = 全部清除

## The terminal

cli-error = 错误：{ $reason }
cli-bad-secret = 密码 { $text }：{ $error }
cli-bad-guess = 猜测 { $text }：{ $error }
cli-bad-row = 第{ $number }行 { $text }：{ $error }
cli-play-only = --cheat 和 --secret 只能用于 play 和 duel
cli-search-only-master = --search 求的是最优策略，不能再指定别的 --strategy
cli-guess-after-win = 第{ $number }次已经猜中，后面不能再有猜测
cli-no-fit = 没有符合的密码。{ $conflict }
cli-overfull = 没有符合的密码。第{ $number }行的点比棋子还多。
cli-corrections = { $count ->
    [0] 只改一条反馈解决不了。
   *[other] 下面任何一种改法都说得通：
}
cli-correction = 第{ $number }行改为 { $row }，还剩{ so-many-codes }
cli-intro = Mastermind { $title }：{ $summary }
cli-symbols = { palette }：{ $symbols }
cli-clues = 反馈：{ $kind ->
    [places] 每一位用 c 表示全对，m 表示错位，- 表示没有
    [correct] 每个全对一个 c，没有则是 -；错位的不会告诉你
   *[counts] 每个全对一个 c，每个错位一个 m，都没有则是 -
}
cli-commands = 输入猜测，或输入“提示”“帮助”“退出”。
cli-words = { $command ->
    [hint] 提示
    [help] 帮助
    [quit] 退出
    [review] 复盘
    [yes] 是
   *[no] 否
}
cli-help = 输入{ $pegs }个棋子，例如 { $example }，然后按回车。输入“提示”可得到提示，再输入会更详细。输入“退出”结束游戏。
cli-best-guess = 试试 { $guess }。{ $reason }
cli-built = 猜测：{ $guess }
cli-takeaway = { takeaway-title }：{ $takeaway }{ $praise ->
    [yes] {""}
   *[no] （见第{ $number }次）
}
cli-better = 更好的猜测：{ $guess }。
cli-figures = 数据：
cli-skill = 水平：{ $skill }分，满分100
cli-review-offer = 输入“复盘”，看看每次猜测的价值。
cli-puzzle = { puzzle-title }：{ $summary }
cli-puzzle-link = 在网页中：{ $link }
cli-puzzle-solution = 解法：{ $command }
cli-bad-file = { $file }：{ $error }
cli-not-text = 输入不是 UTF-8 或 UTF-16 文本
cli-task = { $kind }（难度{ $rating }）：{ $summary }
cli-task-answers = 答案：{ $answers }{ $more ->
    [0] {""}
   *[other] ，还有{ NUMBER($more) }个
}
cli-no-task = 没有找到这类题目；这套规则可能没有，请换一种类型
cli-too-many-rows = 最多{ $most }行，这里有{ NUMBER($rows) }行
cli-past-limit = 次数已用完（上限{ $guesses }次）。以下建议不考虑上限。
cli-own-code = 输入你的密码，让{ $name }来破解：
cli-rival-rows = 对方先走，所以要多一行：应为{ $wanted }行，而不是{ $given }行
cli-duel-over = 对决在第{ $number }轮后就已结束
cli-cheat = 偷看模式。密码：{ $code }
cli-prompt = 第{ $number }次，共{ $limit }次：
cli-refused = 这次不算：{ $reason }。
cli-won = 你用{ so-many-guesses }破解了密码。
cli-lost = 机会用完，你输了。
cli-again = 再来一局？(y/n)
cli-yes-or-no = 请输入 y、n 或“复盘”。
cli-progress = { NUMBER($done) } / { NUMBER($codes) }，大约还需{ $left }
cli-proof-preparing = 正在计算每个密码对每个猜测的反馈
cli-proof-progress = 开局 { $number } / { $openings } 至少需要{ NUMBER($opening) }。最优值{ $bounded ->
    [yes] 在{ NUMBER($lower) }到{ NUMBER($upper) }之间
   *[no] 至少是{ NUMBER($lower) }
}。已知{ NUMBER($sets) }个集合
cli-proof-saved = 已中断。运行同一命令即可从 { $file } 继续。
cli-no-strategy = 没有策略能保证在{ so-many-guesses }内找出每个密码。
cli-bad-checkpoint = 检查点 { $file }：{ $error }
checkpoint-foreign = 这个文件不是检查点，将保持原样
checkpoint-damaged = 它已损坏，删除后可重新开始
checkpoint-other-proof = 它属于别的规则或别的 --worst
cli-program = 你的程序
cli-program-failed = { $reason }。密码是 { $secret }，{ $count ->
    [0] 还没有任何一行
   *[other] 已有的行是 { $rows }
}
cli-program-not-started = 无法启动程序：{ $error }
cli-program-stopped = 程序停止了
cli-program-silent = 程序{ $seconds }秒没有输出，也许需要刷新输出缓冲区
cli-program-no-line-end = 程序写了内容，但{ $seconds }秒内没有换行；每次猜测后都要换行
cli-program-no-code = 程序发来的{ $line }不是有效的猜测：{ $error }
cli-program-endless = 程序在一局中猜了{ NUMBER($guesses) }次仍未获胜
cli-optimum = 最优值是{ $optimum }，{ $excess ->
    [0] 这里达到了。
   *[other] 这里多了{ $excess }。
}
cli-leaks = 损失最大的局面：
cli-leak = { $depth ->
    [0] 开局时
   *[other] 在 { $rows } 之后
}（{ so-many-codes }）它猜 { $guess }；改猜 { $better } 可省{ if-about }{ NUMBER($loss) }次。
cli-evaluation = { $who }，{ $title }：{ $codes }种密码
cli-proven = 已证明的最优下法
cli-totals = 总计{ $total }，平均{ NUMBER($average) }，最多{ $worst }
cli-grade = { $verdict }{ $free ->
    [yes] {""}
   *[no] ：多花{ NUMBER($cost) }次
}，最佳是 { $best }{ if-probe }{ if-estimated }
cli-balance = 次数 { $guesses }{ $finished ->
    [no] {" "}+ 还需 { NUMBER($owed) }
   *[yes] {""}
} = 完美下法 { NUMBER($par) } + 你的选择 { NUMBER($cost) } { $lucky ->
    [no] + 坏运气
   *[yes] - 好运
} { NUMBER($luck) }{ if-estimated }
