## Common

common-easy = 初級
common-medium = 中級
common-hard = 上級
common-expert = 超上級
common-master = 達人級
common-plain = 基本
common-bitmask = ビットマスク
common-fewest-first = 少候補優先
common-singles-first = シングル優先
common-like-a-person = 人間流
common-daily = { $day }の問題
common-several-solutions = 複数解
common-game-state = { $day } · { $time }経過 · 残り{ $cells }マス
common-rated = レート{ DECIMAL($rating) }
common-grade = { $level } { DECIMAL($rating) }

## Control

control-magnify-the-board = 盤面を拡大
control-if-false-true = こちらが偽ならあちらは真
control-if-true-false = こちらが真ならあちらは偽
control-the-pattern = パターン
control-would-be-false = 偽になる
control-would-be-true = 真になる
control-acts-as-one = 一体として扱うグループ
control-cover-house = フィッシュを覆うユニット
control-fin = フィン
control-one-colour = 一方の色
control-its-opposite = 反対の色
control-ruled-out = 消える候補
control-goes-in-its-cell = 入る数字
control-board = 盤面
control-cell-wrong = 間違い
control-cell-struck = 取り消し済み
control-cell-dotted = 点の印つき
control-rule-on = { $rule }：{ $cells }。
control-timeline = タイムライン
control-pages = ページ
control-back = 戻る
control-close = 閉じる
control-title = タイトル
control-author = 作者
control-number-of-a-region = エリアの番号

## Editor

editor-that-cannot-be-drawn = これは描けません
editor-sum-too-large = 数は { $most } までです。
editor-not-on-this-board = この盤面では使えません
editor-use-1-to = 1〜{ $last }を使ってください。
editor-last-cells-digit-would = 最後のマスの数字が盤面からはみ出します。先に消してください。
editor-no-room-blank = 空きマスを挿入できません
editor-empty = 空き
editor-spoken = { $cell }：{ $content }。{ $verdict }
editor-size-and-rules = サイズとルール
editor-draw = 描く
editor-on-the-whole-board = 盤面全体のルール
editor-size-another-starts-empty = サイズ：変えると新しい下書きになります（今の下書きは残ります）
editor-digits = 数字
editor-region = エリア
editor-erase-a-rule = ルールを消す
editor-drag-over-its-cells = マスをなぞるか1つずつ選び、合計を入力します。
editor-draw-over-as-many = 1行と同じ数のマスをなぞります。重なったエリアは置き換わります。
editor-draw-over-as-many-cells = 1行と同じ数のマスをなぞります。
editor-drag-from-bulb-tip = 球部から先端へなぞるか、その順にマスを選びます。
editor-drag-from-circle-tip = 円から先端へなぞるか、その順にマスを選びます。
editor-drag-along-line-pick = 線に沿ってなぞるか、順にマスを選びます。
editor-drag-from-cell-its = マスから隣のマスへなぞります。もう一度なぞると印が消えます。
editor-pick-cell-same-again = マスを選びます。もう一度選ぶと印が消えます。
editor-pick-cell-take-away = 選んだマスに描かれたルールを消します。ルールがなければエリアを消します。
editor-a-rule-is-broken = ルール違反があります
editor-the-givens-clash = 初期数字が重複しています
editor-change-what-is-marked = 印のついた所を直してください。
editor-checking = 確認中…
editor-you-can-go-on = 解を探している間も入力できます。
editor-no-solution = 解なし
editor-looking-for-a-typo = 入力ミスを探しています…
editor-no-one-given-blame = 原因を1つの初期数字に絞れません。すべての初期数字とルールを確認してください。探索が尽きる様子も観察できます。
editor-already-solved = すでに解けています
editor-grid-full-correct-erase = 盤面は正しく埋まっています。数字をいくつか消すと問題になります。
editor-its-hardest-step = { $grade }。最も難しい手：{ $technique }。
editor-one-solution = 解は1つ
editor-ready-play = すぐに遊べます。
editor-rating-it = レートを判定中…
editor-go-row-by-row = 1行ずつ入力します。数字を押すと次のマスへ進み、「空き」で1マス飛ばします。サイズ、ケージ、線は「ルール」にあります。
editor-type-the-givens = 初期数字を入力
editor-open-cells = 色つきの{ $open }マスは埋め方が複数あります。初期数字の抜けや入力ミスかもしれません。このまま遊ぶと、どの解でもクリアになります。
editor-several-solutions = 解が複数あります
editor-few-givens = 初期数字は{ $givens }個です。解を1つにするには{ $least }個以上必要です。
editor-several-solutions-so-far = まだ解が複数あります
editor-given-rule-may-be = 初期数字かルールに、抜けや入力ミスがあるかもしれません。
editor-suspect = { $cell }：{ $given }ではなく{ $digits }。
editor-or-a-rule = または、ルールが間違っているかもしれません。
editor-suspects =
    { $count ->
        [1] 印の初期数字が入力ミスのようです。修正案：
       *[other] 印の初期数字のどれかが入力ミスのようです。有力な順：
    }
editor-save = 保存…
editor-open = 開く…
editor-print = 印刷…
editor-blank = 空き
editor-rules = ルール
editor-type-it-in = 手入力
editor-undo = 元に戻す
editor-redo = やり直す
editor-erase = 消す
editor-insert-a-blank-here = ここに空きを挿入
editor-remove-this-cell = このマスを削除
editor-watch-it-solve = 解く様子を観察
editor-play-anyway = このまま遊ぶ
editor-play = 遊ぶ
editor-finish-it = 完了
editor-cells-no-region-only = { $loose }マスがどのエリアにも属していません。これらのマスには行と列の制約だけがかかります。
editor-regions = エリア
editor-past-the-end = 1つ多く入力されました
editor-past-the-end-how = 最後のマスまで入力済みのため、変更していません。Backspaceで消せます。
editor-another-puzzle = 別の問題
editor-skipped-blank = { $cell } より前で空きマスをとばしたようです。その場所を選び、メニューから空きマスを入れてください。
editor-house-total = { $house } をうめるケージの合計が { $total } です。{ $wanted } になるはずです。
editor-board-total = ケージの合計が { $total } です。{ $wanted } になるはずです。
editor-pick-lit = 最初に見えるマスを選びます。ほかは霧の下になります。
editor-pick-and-list = マスを選び、入れてよい数字を入力します。
editor-pick-corner = 4つのうち左上のマスを選び、数字を入力します。
editor-draw-and-copy = 形をなぞり、コピーの最初のマスを選びます。
editor-copy-does-not-fit = コピーは別の場所で、盤面の中に収めてください。もう一度形をなぞります。
editor-drag-inwards = 手がかりの側から行か列に沿ってなぞり、数を入力します。
editor-drag-aslant = 手がかりの側からななめになぞり、合計を入力します。
editor-lines = 線
editor-marks = 印
editor-outside = 盤面の外
editor-draw-it-first = 先に描いてから数を入力します。外側の手がかりは、端のマスから内側へドラッグします。

## Export

export-one-line = 1行
export-grid = グリッド
export-pencil-marks = 候補つき
export-f-puzzles = f-puzzles
export-sudokupad-link = SudokuPadリンク
export-board-comes-back-just = 盤面をそのまま復元できます。
export-only-puzzle-written = 問題だけを書き出します。
export-copy-or-save = コピー・保存
export-with-my-progress = 途中経過も含める
export-save-as = 保存…
export-copy = コピー
export-as-a-picture = タイトルとルールつきの画像
export-copy-or-save-as = { $format }形式でコピーまたは保存します。{ $remark }
export-flattens = 入力した数字は、正誤に関係なく初期数字になります。メモと色は失われます。
export-format = 形式

## Game

game-its-puzzle-cannot-be = 問題を読み込めません：{ $cause }
game-it-names-no-puzzle = 問題が指定されていません
game-link-value =
    { $key ->
        [show] 「{ $value }」はパネルのリストではありません
        [code] 「{ $value }」は言語ではありません
       *[other] 「{ $value }」は{ $key }の値として使えません
    }
game-classics = クラシック
game-pack-place = { $pack } 第{ $number }問
game-ns = { $time }ns
game-microseconds = { $time }µs
game-ms = { $time }ms
game-seconds = { DECIMAL($time) }秒
game-other-rules = その他のルール
game-sized-kind = { $name } { $size }×{ $size }
game-size = { $size }×{ $size }

## Guide

guide-first-cells-row-column = 最初のマスは、行・列・ブロックから数字が2つに絞られます。
guide-four-queens-crosses-mark = 4クイーン問題です。×は、次の行でクイーンが利いているマスです。
guide-steps-each-strategy-takes = 各解法が例題を解くのにかかるステップ数です。
guide-seventeen-clues-one-solution = 初期数字は17個、解は1つ。基本のバックトラックでは13億ステップかかります。
guide-1-guess = 1. 仮置き
guide-2-a-dead-end = 2. 行き止まり
guide-3-undo-try-next = 3. 戻して次へ
guide-4-in-the-end = 4. 最後には
guide-queen = Q
guide-run-on-this-board = この盤面で「{ $solver }」を実行
guide-watch-struggle-with-one = この問題で苦戦する様子を見る
guide-step-through-worked-example = 例題を1ステップずつ見る
guide-next = 次：{ $title }
guide-title = ガイド · { $page }/{ $pages }
guide-cost = 今の盤面はm = { $empty }です。埋め方は最大{ $size }{ $power }通りで、これは{ $digits }桁の数です。再帰の深さは最大{ $empty }段です。
guide-a-puzzle-of-constraints = 制約のパズル
guide-computer-sudoku-constraint-satisfaction = コンピュータにとって、数独は制約充足問題です。この種の問題は、3つの要素でできています。
guide-variables-the-empty-cells = 変数：空きマス。
guide-domain-each-variable-digits = 各変数の定義域：1〜9の数字。
guide-constraints-no-digit-twice = 制約：27ある行・列・ブロックのどれでも、数字が重複しないこと。
guide-solution-gives-every-variable = どの制約も破らずに、すべての変数へ値を割り当てたものが解です。時間割、席決め、地図の塗り分けも同じ3要素でできているので、ここで使える方法はそちらにも使えます。
guide-each-cell-tied-just = 1つのマスが関わるのは、ほかの20マスだけです。だから仮置きの確認はすぐに済みます。
guide-guess-check-undo = 仮置き、確認、取り消し
guide-backtracking-builds-answer-one = バックトラックは、選択を1つずつ重ねて答えを作ります。値を仮置きし、それまでの選択と照らし合わせて先へ進みます。何も入らないマスに出会ったら、どこかの仮置きが間違いです。そこで直前の仮置きを取り消し、そのマスで次の数字を試します。
guide-saving-stopping-early-one = 早めに打ち切ることが節約になります。重複が1つ見つかれば、その先のマスの埋め方を、調べることなくすべて捨てられます。
guide-n-queens-puzzle-asks = Nクイーン問題は、N×Nのチェス盤に、互いに取られないようN個のクイーンを置くパズルです。言葉を置き換えれば同じプログラムになります。マスを行に、数字を置き場所に、行・列・ブロックをクイーンの利き筋にするだけです。
guide-the-six-steps = 6つの手順
guide-find-first-empty-cell = 最初の空きマスを探します。なければ完成です。
guide-take-digits-1-9 = 数字を1から順に取り上げます。
guide-skip-digit-already-cells = そのマスの行・列・ブロックにすでにある数字は飛ばします。
guide-otherwise-place-solve-rest = なければその数字を置き、残りの盤面を同じ方法で解きます。
guide-if-rest-cannot-be = 残りが解けなければ、数字を消して次の数字へ進みます。
guide-if-no-digit-left = 数字が尽きたら、前のマスに行き止まりだと伝えます。
guide-step-4-recursion-step = 手順4が再帰、手順5がバックトラックです。戻り道を別に覚える必要はありません。待機中の呼び出しの連なりが、その記憶になります。
guide-what-it-costs = 計算量
guide-with-m-empty-cells = 空きマスがm個で、それぞれに最大9個の数字があるので、最悪の場合はO(9ᵐ)の時間がかかります。メモリはわずかです。仮置き中のマス1つにつき呼び出しは1つなので、再帰の深さはO(m)です。
guide-checking-guess-takes-o = 仮置きの確認にかかる時間はO(1)です。探索がどこまで進んでも、調べるのは20マスだからです。
guide-real-searches-stay-far = ほとんどの枝はすぐに終わるので、実際の探索はこの上限をはるかに下回ります。例題は空きマスが49個で、試行は1,605回です。ただし、ばらつきは大きく、1行目に初期数字がなく、その答えが9から1の順になる問題では、6億2,200万回かかることもあります。
guide-three-ways-go-faster = 速くする3つの方法
guide-check-with-bit-masks = ビットマスクで確認する
guide-keep-nine-bits-each = 行・列・ブロックごとに9ビットを持ちます。OR演算2回で入る数字がすべてわかるので、重複する数字を試さずに済みます。
guide-take-tightest-cell-first = 候補の少ないマスから選ぶ
guide-guess-where-fewest-digits = 入る数字が最も少ないマスに仮置きします。間違えても、あまり積み上げないうちに気づけます。
guide-fill-what-forced = 確定する数字を先に埋める
guide-before-each-guess-fill = 仮置きの前に毎回、入る数字が1つだけのマスと、行・列・ブロックの中で入る場所が1つだけの数字を埋めます。
guide-where-it-fits = 向き・不向き
guide-plain-backtracking-suits = 基本のバックトラックが向くもの
guide-well-posed-puzzles-such = 新聞に載るような、よくできた問題。一瞬で解けます。また、わずか8行で正しさも明らかなので、教材にも向きます。より賢いソルバーを検証する基準にもなります。
guide-it-does-not-suit = 向かないもの
guide-puzzles-with-very-few = 初期数字がごく少ない問題。間違った仮置きに、何行も先まで気づけません。毎回1ミリ秒未満で解きたい場合にも向きません。問題の生成も苦手です。初期数字を1つ外すたびに、解が1つのままだと示すための全探索が必要だからです。
guide-how-few-clues-can = 初期数字は最少で何個？
guide-seventeen-no-puzzle-with = 17個です。それより少ないと、解は1つに決まりません。2012年にGary McGuire、Bastian Tugemann、Gilles Civarioが、コンピュータによる全探索で示しました。

## Help

help-keyboard = キーボードでは、Tabでボタン間を移動し、Enterで押し、Page Downでスクロールします。英字を数字として使う盤面では、2つ目に示したキーを使います。
help-aim = 目的
help-aim-how = どの行・列・ブロックにも各数字が1つずつ入るように、盤面を埋めます。プレイ中の問題のルールは「その他」にあります。
help-writing = 数字とメモ
help-writing-how = マスを選んで（なぞると複数選べます）、数字を押してください。「メモ」では、数字が小さく書かれます。
help-stuck = わからないときは
help-stuck-how = 「ヒント」は、場所、理由、書き込みの順に進みます。テクニックは「学ぶ」にあります。
help-stars-how = クリアで1つ、ヒントなしで1つ、ミスなしで1つもらえます。
help-first-keys = よく使うキー
help-all-keys = すべてのキー
help-find = 操作を名前で検索し、キーを表示します

## Keys

keys-on-a-board = 盤面で
keys-select-a-cell = マスを選択
keys-enter-digit-g-on = 数字を入力（大きな盤面はA〜Gも）
keys-undo = 元に戻す
keys-redo = やり直す
keys-restart = 最初から
keys-magnify-board-use-wheel = 盤面を拡大（ホイールも可）
keys-playing = プレイ中
keys-erase = 消す
keys-reveal-a-cell = 選択中かランダムなマスの答え
keys-finish = 仕上げ（残りがシングルのみの時）
keys-share = 問題や結果を共有
keys-watch-it-solve = 解く様子を観察
keys-pause = 一時停止
keys-bookmark-this-position = この局面にしおりをはさむ
keys-return-to-the-bookmark = しおりに戻る
keys-go-back-before-my = 最初のミスの前に戻る
keys-notes-and-colours = メモと色
keys-digit-mode = 数字モード
keys-corner-notes = 隅のメモ
keys-centre-notes = 中央メモ
keys-colours = 色
keys-corner-note-any-mode = どのモードでも隅にメモ
keys-centre-note-any-mode = どのモードでも中央にメモ
keys-select-several-cells-drag = 複数のマスを選択（ドラッグも可）
keys-same-ctrl-click = 同上（Ctrl+クリックも可）
keys-fill-in-all-candidates = 候補をすべて記入
keys-digit-first-pick-then = 数字を先に選び、マスをクリック
keys-rules-puzzle = この問題のルール
keys-daily-puzzle = 今日の中級問題
keys-type-a-puzzle-in = 問題を手入力
keys-statistics = 統計
keys-settings = 設定
keys-copy-save-any-format = 形式を選んでコピー・保存
keys-watching-the-solver = ソルバーの観察中
keys-play-or-pause = 再生・一時停止
keys-step-forward = 1つ進む
keys-step-back = 1つ戻る
keys-to-the-start = 最初へ
keys-to-the-end = 最後へ
keys-to-the-next-backtrack = 次のバックトラックへ
keys-longer-delay = 間隔を長く
keys-shorter-delay = 間隔を短く
keys-finish-in-30-seconds = 30秒で終える
keys-show-moves-only = 着手のみ表示
keys-show-every-try = 全試行を表示
keys-heat-map = ヒートマップ
keys-plain = 基本
keys-bitmask = ビットマスク
keys-fewest-first = 少候補優先
keys-singles-first = シングル優先
keys-like-a-person = 人間流
keys-race-the-strategies = 解法を競争させる
keys-typing-a-puzzle-in = 問題の入力中
keys-leave-cell-empty-add = マスを空ける、またはルールに追加
keys-leave-a-cell-empty = マスを空ける
keys-size-and-rules = サイズとルール
keys-draw-rule-enter-ends = ルールを描く（Enterで完了）
keys-erase-what-was-just = 直前の入力を消す
keys-erase-this-cell = このマスを消す
keys-insert-blank-moving-rest = 空きを挿入して後ろへずらす
keys-remove-cell-moving-rest = マスを削除して前へ詰める
keys-anywhere = どの画面でも
keys-confirm-press-focused-button = 確定、または選択中のボタンを押す
keys-back = 戻る
keys-previous-page = 前のページ
keys-next-page = 次のページ
keys-new-game = 新規ゲーム
keys-copy-the-position = 局面をコピー
keys-paste-a-puzzle = 問題を貼り付け
keys-open-a-file = ファイルを開く
keys-print = 印刷
keys-copy-a-link = リンクをコピー
keys-mute = 消音
keys-full-screen = 全画面
keys-arrows = 矢印
keys-ctrl = Ctrl+
keys-shift = Shift+
keys-up = 上
keys-down = 下
keys-left = 左
keys-right = 右
keys-esc = Esc
keys-space = Space
keys-enter = Enter
keys-tab = Tab
keys-backspace = Backspace
keys-delete = Delete
keys-home = Home
keys-end = End
keys-page-up = Page Up
keys-page-down = Page Down
keys-hint = ヒント：場所、理由、書き込み
keys-puzzles = 問題：今日・新規・途中
keys-all-kinds = 種類とサイズを選んで新しいゲーム
keys-calendar = カレンダー
keys-packs = パック
keys-lessons = レッスン

## Lesson

lesson-find = 探す：{ $technique }
lesson-select-cell-fills-enter = 数字が決まるマスを選び、その数字を入力してください。
lesson-removes-candidate-select-cell = 候補を消す手です。マスを選び、消える数字を入力してください。
lesson-right = 正解！
lesson-not-there = そこにはありません
lesson-not-candidate = { $digit }は{ $cell }の候補ではありません。
lesson-finish = 終了
lesson-try-it-again = 再挑戦
lesson-show = 答え
lesson-hint = ヒント
lesson-spoken = { $verdict }{ $cell }：{ $candidates }。{ $task }
lesson-filled = そのマスは埋まっています
lesson-filled-how = { $cell }にはすでに数字があります。先に空きマスを選んでください。
lesson-tab-classic = クラシック
lesson-tab-variants = バリアント
lesson-tab-techniques = 全テクニック
lesson-chapter = 第{ $number }章
lesson-start = 始める
lesson-all-done = 全レッスン修了
lesson-keep-practising = どのテクニックも何度でも練習できます。
lesson-select-first = 先にマスを選んでから、数字を入力してください。

## Levels

levels-range = { GROUPED($first) }〜{ GROUPED($last) }
levels-begun = 途中、{ $time }経過
levels-of-won = { GROUPED($done) }/{ GROUPED($total) }問クリア
levels-remove-this-pack = このパックを削除
levels-previous-page = 前のページ
levels-next-page = 次のページ
levels-print = 印刷…
levels-other-kinds = ほかの種類とサイズ
levels-packs = パック
levels-yours = 自分のパック
levels-classic = クラシック
levels-number = 第{ GROUPED($number) }問
levels-next = 次：{ $puzzle }
levels-play = { $puzzle }を始める
levels-all-won = すべてクリア
levels-won-with = クリア、星{ $count }/3
levels-unplayed = 未プレイ

## Menu

menu-help = ヘルプ
menu-guide-to-backtracking = バックトラック入門
menu-rules = ルール
menu-fill-candidates = 候補を記入
menu-reveal-a-cell = 1マスの答え
menu-set-bookmark = しおりをはさむ
menu-go-to-bookmark = しおりに戻る
menu-restart = 最初から
menu-before-my-first-mistake = 最初のミスの前へ
menu-copy-position = 局面をコピー
menu-copy-or-save-as = コピー・保存…
menu-print = 印刷…
menu-this-game = このゲーム
menu-share = 共有
menu-copy-link = リンクをコピー
menu-go-to = 移動
menu-strategy = 解法
menu-show = 表示
menu-solver = ソルバー
menu-proper-sudoku-has-just = 正しい数独の解は1つだけなので、初期数字が抜けているかもしれません。このままでも遊べます。どの解でもクリアになりますが、途中で自分で数字を選ぶ場面があります。
menu-play-anyway = このまま遊ぶ
menu-check-the-givens = 初期数字を確認
menu-puzzle-has-several-solutions = この問題には解が複数あります
menu-leaves-levels-screen-file = パックの一覧から消えます。元のファイルと統計はそのまま残ります。
menu-remove = 削除
menu-keep-it = 残す
menu-remove-this-pack = このパックを削除しますか？
menu-discard = 破棄
menu-its-digits-notes-will = 入力した数字とメモは、元に戻せなくなります。
menu-discard-this-game = このゲームを破棄しますか？

## New game

level-easy-takes = 見るだけで解けます
level-medium-takes = 少し絞り込みが必要です
level-hard-takes = メモが役立ちます
level-expert-takes = 盤面全体の形を読みます
level-master-takes = 長い推理が必要です
new-game-leave-game-progress-you = 今のゲームは保存されます。
new-game-saving-failing-you-can = 保存に失敗しています。今のゲームをここから再開できるのは、ウィンドウを閉じるまでです。
new-game-discard-this-game = このゲームを破棄
new-game-new-game = 新規ゲーム
new-game-type-it-in = 手入力
new-game-paste = 貼り付け
new-game-open-a-file = ファイル
new-game-unfinished-games = 中断したゲーム
new-game-show-older = 古いゲーム{ $count }件を表示
new-game-classic-rule = どの行・列・ブロックにも、各数字が1つずつ入ります。
new-game-mix-several-rules = ルールを組み合わせる
new-game-kind =
    { $chosen ->
        [yes] { $kind }、選択中。{ $rule }
       *[no] { $kind }。{ $rule }
    }
new-game-size = サイズ
new-game-a-new-game = 新しいゲーム
new-game-play = { $kind }（{ $level }）を始める
new-game-all-kinds = すべての種類とサイズ
new-game-level = レベル
new-game-more = その他
new-game-continue = 続ける
new-game-bring = 開く・貼り付け
new-game-bring-remark = リンク、ファイル、手入力
new-game-paste-remark = コピーしたリンクや問題
new-game-file-remark = 1問でも、パックでも
new-game-type-remark = 新聞や本から

## Notice

notice-your-last-game-kept = 前のゲームは「問題」に残っています。
notice-another-puzzle = 別の問題です
notice-under-unfinished-games-now = 今は「中断したゲーム」にありますが、保存が復旧する前にゲームを閉じると失われます。
notice-your-last-game-not = 前のゲームは未保存です
notice-too-large = 画面で読み込める上限の{ $most }MBを超えています（サブコマンドには上限がありません）
notice-too-many = 画面で読み込める上限の{ GROUPED($most) }問を超えています（サブコマンドには上限がありません）
notice-it-holds-no-puzzle = 問題が含まれていません
notice-was-not-opened = { $name }を開けませんでした
notice-nothing-was-pasted = 貼り付けできませんでした
notice-import-failed = { $cause }。今のゲームはそのままです。
notice-1-puzzle-could-not = { GROUPED($count) }問を読み込めませんでした
notice-the-first = 最初のエラー：{ $cause }。
notice-pasted = 貼り付け { $day }
notice-saved = 保存しました
notice-saving-works-again-nothing = 保存が復旧しました。失われたものはありません。
notice-checking-has-told-you = チェックで新しい情報がわかったので、ヒント1回に数えます。
notice-1-wrong-digit-shown = 間違いを{ $count }個表示しました
notice-puzzle-on-clipboard = 問題をクリップボードに入れました。
notice-position-on-clipboard = 局面をクリップボードに入れました。
notice-copied = コピーしました
notice-problem-with-saved-data = 保存データの異常
notice-reading = 読み込み中…
notice-checking-the-puzzle = 問題を確認中…
notice-making-a-puzzle = 問題を作成中…
notice-sound-off = サウンドオフ
notice-sound-on = サウンドオン
notice-settings-has-the-volume = 音量は「設定」で変えられます。
notice-link-broken-your-game = リンクが壊れています：{ $cause }。今のゲームはそのままです。
notice-link-does-not-work = このリンクは使えません
notice-no-puzzle-was-made = 問題を作れませんでした
notice-language-did-not-load = 言語を読み込めませんでした
notice-language-needs-network = 接続を確認して、「設定」で選び直してください。
notice-run-in =
    { $has_stop ->
        [yes] { $title }{ $text }
       *[no] { $title }。{ $text }
    }
notice-already-playing = その問題はプレイ中です
notice-already-playing-how = このまま続けられます。最初からやり直すと盤面が空になります。
notice-guessed = 読み取り結果を確認してください

## Play

play-applied = 反映しました
play-what-left-can-be = 残りの埋め方は複数あります。入る数字をどれか選んでください。
play-nothing-follows-for-certain = 確実に決まる手がありません
play-placed-undo-takes-back = { $cell }に{ $digit }を入れました。「元に戻す」で取り消せます。
play-removed-from-undo-takes = { $cell }から{ $digit }を消しました。「元に戻す」で取り消せます。
play-removed-candidates-undo-takes = 候補を{ $count }個消しました。「元に戻す」で取り消せます。
play-paused = 一時停止中
play-clock-has-stopped-until = 再開するまで時計は止まっています。
play-but-rule-broken-somewhere = でも、どこかでルールに反しています。探すか、ヒントを使ってください。
play-the-board-is-full = 盤面が埋まりました
play-wrong-count = 数字が{ $count }個間違っています
play-a-rule-is-broken = ルール違反があります
play-digits-clash = 数字が重複しています
play-clashes-with-one-erase = { $cell }の{ $digit }が{ $other }と重複しています。消すか、元に戻してください。
play-breach = { $reason }{ $cell }の{ $digit }を消すか、元に戻してください。
play-not-solution-erase-undo = { $cell }の{ $digit }は正解と違います。消すか、元に戻してください。
play-leaves-no-way-finish = { $cell }が{ $digit }では完成できません。消すか、元に戻してください。
play-to-go = 残り{ $cells }マス
play-not-confirmed-yet = 未確定です
play-grey-digit-draft-until = 灰色の数字は、確定するまで下書きです。
play-corner-notes = メモ
play-mark-where-digit-might = 数字が入りそうな所にメモします。同じ数字をもう一度押すと消えます。
play-centre-notes = 中央メモ
play-list-all-cell-can = マスに入りうる数字をすべて書きます。ヒントはこのメモを前提にします。
play-colours = 色
play-each-digit-paints-selected = 数字を押すと、選択中のマスに色がつきます。もう一度押すと消えます。
play-pick-digit-then-cells = 数字を選んでから、入れるマスを選びます。
play-puzzle-has-several-solutions = この問題には解が複数あります。どの解でもクリアです。
play-given = 初期数字{ $digit }
play-draft = 下書き{ $digit }
play-hint = ヒント{ $digit }
play-empty = 空き
play-row-column = { $row }行{ $column }列：{ $content }。
play-thinking = 考え中…
play-wrong-digit =
    { $others ->
        [0] { $cell }の{ $digit }は正解と違います。
       *[other] { $cell }の{ $digit }は正解と違います。ほかにも間違いが{ $others }個あります。
    }
play-first-a-wrong-digit = まず、数字の間違いから
play-first-a-missing-note = まず、メモの抜けから
play-your-notes-rule-out = { $cell }のメモから、正解の数字が抜けています。
play-where-to-look = 注目する場所
play-solved-by-the-solver = ソルバーが解きました
play-counts-as-played-but = プレイ数には入りますが、クリアにはなりません。
play-well-done = お見事です。
play-win-of-kind = { $kind }：{ $comparison }
play-first-win = { $level }の初クリアです。
play-new-best = { $level }の自己ベストを{ $margin }更新しました。
play-faster-than =
    { $others ->
        [1] { $level }の前回のクリアより速いタイムです。
       *[other] { $level }の過去のクリア{ $others }回のうち、{ $slower }回より速いタイムです。
    }
play-another-win = これで{ $level }のクリアは{ $count }回目です。
play-best = 自己ベスト
play-usual = 普段
play-wins = クリア数
play-share = 共有
play-result =
    { $puzzle }
    { $time }でクリア（{ $wrong ->
        [0] ミスなし
       *[other] ミス{ $wrong }回
    }、{ $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }{ $watched ->
        [yes] 、ハンデあり）
       *[no] ）
    }
play-result-copied = 結果と問題へのリンクをコピーしました。答えの数字は含まれません。
play-revealed = 答え：{ $digit }
play-revealed-where =
    { $is_chosen ->
        [yes] 選んだマス、{ $cell }に入ります。
       *[no] { $cell }に入ります。場所を指定するには、先に見えている空きマスを選んでください。
    }
play-finish = 仕上げ
play-only-singles = 残りは順に決まります。「仕上げ」で埋めても、ヒントには数えません。
play-strike-live = 数字を押すと、その候補を消したり戻したりできます。
tip-digit = マスを選んで数字を押します。行・列・ブロック内での重複はできません。
tip-notes = 迷ったら「メモ」を押して、入りそうな数字を書きましょう。
tip-hint = 困ったら「ヒント」。見る場所と理由がわかります。
tip-solver = Spaceか「観察」を押すと、コンピュータが解く様子を見られます。
tip-dismiss = 案内を終了
play-your-best-time = { $level }の自己ベストです。
play-solved = クリア！
play-not-on-this-board = この盤面では使えません
play-use-1-to = 1〜{ $last }を使ってください。
play-digit-given = これは初期数字です
play-part-puzzle-cannot-change = 問題の一部なので、変更できません。
play-digit-came-from-hint = ヒントで入れた数字です
play-right-stays-only-undo = 正解なので消せません。「元に戻す」でのみ取り消せます。
play-restarted = 最初に戻しました
play-clock-runs-on-undo = 時計は進み続けます。「元に戻す」で盤面を復元できます。
play-try-something-out-go = 試してみましょう。「しおりに戻る」でここに戻れます。
play-bookmarked = しおりをはさみました
play-no-bookmark-yet = しおりがありません
play-set-one-from-menu = 「その他」で設定できます。
play-no-mistakes = ミスはありません
play-everything-far-right-carry = ここまではすべて正解です。その調子です。
play-went-back = { $moves }手戻りました
play-everything-on-board-now = 今の盤面はすべて正解です。「やり直す」でまた先へ進めます。
play-corner = メモ
play-erase = 消す
play-undo = 元に戻す
play-redo = やり直す
play-cage = { $cells }マスで合計{ $sum }のケージ
play-sum-of =
    { $open ->
        [0] 選択した{ $cells }マスすべての合計です。
       *[other] 空きの{ $open }マスは含みません。
    }
play-sum = 合計：{ $total }
play-no-combination-fits-digits = 盤面の数字とメモに合う組み合わせがありません。
play-combinations =
    { $count ->
        [1] 組み合わせは{ $list }だけです。
       *[other] 組み合わせは{ $list }です。
    }
play-combinations-are-still-open = 組み合わせは{ $count }通り残っています。
play-watch = 観察
play-reveal-a-cell = 1マスの答え
play-watch-it-solve = 解く様子を観察
play-go-back = 戻る
play-put-it-back = 候補を戻す
play-close = 閉じる
play-apply = 反映
play-confirm = 確定
play-pause = 一時停止
play-carry-on = 再開
play-on-trial = 使えるパターンがないため、候補を試しています。仮置きは現在{ GROUPED($guesses) }回です。
play-thinking-of = 見つけにくい手です。「{ $family }」を調べています。
play-elsewhere = 時計を止めています
play-elsewhere-how = 別のウィンドウを使用中です。クリックするかキーを押すと、ここで続けられます。
play-more = その他
play-more-marks = メモとツール
play-expert-tools = 上級者のツール
play-put-tools-away = ツールをしまう
play-share-link = リンクを共有
play-hint-button = ヒント
play-todays-puzzle = 今日の問題
play-wrong-so-far = ミス{ $count }
play-hints-so-far = ヒント{ $count }
play-not-saved = 未保存
play-fastest-this-month = { $level }で今月いちばんの速さです。

## Rules

rules-rules = ルール：{ $kind }
rules-rating = { $takes }。レート{ DECIMAL($rating) }は、標準の解き方で最も難しい手の点数です。ヒントはもっとやさしい解き方を見つけることがあります。行の最後の1マスを埋める手が1で、知られている最難問は約11です。
rules-in-the-setters-words = 作者より
rules-set-by = 作：{ $author }

## Saves

saves-another-window-game-holds = ゲームの別のウィンドウが保存データをロックしています
saves-no-storage-space = 空き容量がありません
saves-permission-denied = 権限がありません
saves-recovered = { $file }が壊れていたため別に保管し、最後の正常なコピーを使っています。
saves-lost = { $file }が壊れていて、正常なコピーもありませんでした。ファイルは別に保管しました。
saves-newer = { $file }は新しいSudoku Labのものなので、そのままにしています。使うにはゲームを更新してください。
saves-unwritable = 保存に失敗しました：{ $cause }。続けて遊べますが、復旧するまで新しい内容は保存されません。
saves-unreadable = { $file }を読み込めなかったため（{ $cause }）、そのままにしています。
saves-nearly-full = ブラウザの保存先の空きが残りわずかです
saves-reviews-dropped = 空きを作るため、古いゲーム{ GROUPED($count) }件の振り返りを削除しました。タイムと統計は残ります。ほかを残すにはバックアップを保存してください。

## Settings

settings-confirm-each-digit = 数字を毎回確定
settings-digit-grey-draft-until = 確定するまで灰色の下書きになります。
settings-digit-first = 数字を先に選ぶ
settings-pick-digit-then-cells = 数字を選んでから、マスを選びます。
settings-live-candidates = 候補を自動表示
settings-live-candidates-remark = 空きマスに、入る数字を表示します。
settings-large-text = メモと文字を大きく
settings-hide-the-timer = タイマーを隠す
settings-your-time-still-counts = 時間は計測し、最後に表示します。
settings-pause-when-i-switch = 画面を離れたら一時停止
settings-reduce-motion = 動きを減らす
settings-no-ripples-pops-confetti = 波紋や紙吹雪などの演出を止めます。
settings-full-screen = 全画面
settings-mute = 消音
settings-playing = プレイ
settings-check-my-digits = 数字のチェック
settings-solution = 正解と照合
settings-clashes-only = 重複のみ
settings-off = オフ
settings-digit-not-solution-flagged = 正解と違う数字に印をつけます。
settings-only-repeat-another-broken = 重複などのルール違反だけに印をつけます。
settings-nothing-marked-nothing-counted = 印をつけず、ミスも数えません。
settings-solver-delay = ソルバーの間隔
settings-look-and-sound = 表示と音
settings-theme = テーマ
settings-language = 言語
settings-translations = 翻訳はAIモデルによるもので、母語話者の確認は受けていません。
settings-system = 自動
settings-light = ライト
settings-dark = ダーク
settings-colour-blind = 色覚対応
settings-window-size = ウィンドウサイズ
settings-narrow = 細め
settings-standard = 標準
settings-large = 大きめ
settings-volume = 音量
settings-percent = { $volume }%
settings-settings = 設定
settings-tint-cages = ケージに色を付ける

## Statistics

statistics-played = プレイ
statistics-won = クリア
statistics-best = ベスト
statistics-median = 中央値
statistics-recent-times = { $level }の最近のタイム
statistics-win-game-level-see = この難易度をクリアすると表示されます。
statistics-unaided = 自力
statistics-with-help-sets-no = 補助あり（記録対象外）
statistics-streak = { $days }日連続
statistics-statistics = 統計
statistics-spoken =
    { $timed ->
        [yes] 統計。{ $level }：プレイ{ $played }回、クリア{ $won }回、ベスト{ $best }。
       *[no] 統計。{ $level }：プレイ{ $played }回、クリア{ $won }回。
    }
statistics-time-axis = クリア時間
statistics-wins-axis = クリアした順

## System

system-open-a-puzzle = 問題を開く
system-install-zenity-xdg-desktop = zenityかxdg-desktop-portalをインストールしてください。問題を貼り付けたり、コマンドラインでファイルを指定したりもできます。
system-dialog-is-open = ファイル選択がすでに開いています
system-close-it-first = 閉じてからやり直してください。
system-no-file-dialog-here = ファイル選択を使えません
system-was-not-opened = { $name }を開けませんでした
system-saved = 保存しました
system-was-not-saved = { $name }を保存できませんでした
system-try-another-folder = { $cause }。別のフォルダをお試しください。
system-nothing-was-copied = コピーできませんでした
system-nothing-was-pasted = 貼り付けできませんでした
system-clipboard-holds-no-text = クリップボードにテキストも画像もありません。先に問題をコピーしてください。
system-browser-keeps-page-from = ブラウザがこのページのクリップボード利用を制限しています。サイトの設定で許可してください。
system-browser-keeps-button-from = このボタンからはクリップボードを使えません。ブラウザの「貼り付け」を使うか、ファイルを開いてください。
system-file-was-not-opened = ファイルを開けませんでした
system-browser-could-not-read = ブラウザが読み込めませんでした。今のゲームはそのままです。
system-no-full-screen-here = 全画面にできません
system-browser-does-not-let = このブラウザでは、ページを全画面で表示できません。
system-link-opens-on-clipboard = これを開くリンクをクリップボードに入れました。
system-look-browsers-downloads = { $name }はブラウザのダウンロードにあります。
system-nothing-was-saved = 保存していません
system-nothing-was-opened = 開いていません
system-no-file-chosen = ファイルを選ばないまま、選択画面が閉じました。

## Waiting

waiting-cancel = キャンセル

## Watch

watch-trying = 試行中
watch-backtracked = 取り消し
watch-given = 初期数字
watch-placed = 配置
watch-conflict = 衝突
watch-candidates = 候補
watch-forced = 確定
watch-guess = 仮置き
watch-seldom-written = 書き込み少
watch-most-written = 書き込み多
watch-going-to-the-end = 最後へ移動中…
watch-going-to-step = ステップ{ GROUPED($step) }へ移動中…
watch-search-has-be-run = 先にそこまで探索する必要があります。
watch-spoken = ステップ{ $step }。{ $sentence }{ $reason }
watch-accept-this-solution = この解を採用
watch-solved = 完成
watch-finished = 終了
watch-seeking = 移動中…
watch-playing = 再生中
watch-ready = 準備完了
watch-paused = 停止中
watch-counter =
    { $counted ->
        [yes] ステップ{ GROUPED($step) } / { GROUPED($total) }
       *[no] ステップ{ GROUPED($step) } / { GROUPED($total) }以上
    }
watch-your-own-game-untouched = 自分のゲームはそのままです。
watch-watching-costs-your-best = 今すぐ戻らないと、自己ベストの対象外になります。
watch-now-you-have-watched = 観察したので、このゲームは自己ベストの対象外です。
watch-set-aside = 間違った数字を{ $wrong }個除きました。{ $cost }
watch-ruled-out = 消去
watch-hardest-step = 最難の手
watch-heat-map = ヒートマップ
watch-moves-only = 着手のみ
watch-every-try = 全試行
watch-tries = 試行
watch-conflicts = 衝突
watch-backtracks = 後戻り
watch-depth = 深さ
watch-mask = { $kind }{ $number }
watch-mask-diagonal = { $kind }
watch-free = 未使用
watch-steps-so-far = ここまでのステップ
watch-tie = 引き分け：各{ GROUPED($steps) }ステップ
watch-close-race = { $worst }は{ $best }より{ GROUPED($more) }ステップ増
watch-took-times-steps = { $worst }は{ $best }の{ $times }倍のステップ数
watch-lane-work = { GROUPED($steps) }ステップ、後戻り{ GROUPED($backtracks) }回
watch-step-back = 1つ戻る
watch-step-forward = 1つ進む
watch-finish-in-30-seconds = 30秒で終える
watch-race = 競争
watch-to-the-start = 最初へ
watch-ready-to-start = 準備ができました。
watch-to-the-end = 最後へ
watch-to-the-next-backtrack = 次のバックトラックへ
watch-left = 残り{ $time }
watch-over = { $time }以上
watch-pause = 一時停止
watch-play = 再生
watch-replay = もう一度
watch-delay = 間隔
watch-guide = ガイド
watch-menu = メニュー
watch-always-takes-easiest-step = 常に最も易しい手を選び、当て推量はしません。
watch-no-solution = 解がありません。
watch-there-nothing-reason-towards = 推理でたどり着ける解がありません。代わりに、探索が尽きる様子を観察しましょう。
watch-solved-2 = 解けました。
watch-every-digit-followed-from = どの数字も、それまでの数字から導けました。
watch-nothing-more-follows = これ以上は導けません。
watch-rest-can-be-filled = 残りの埋め方は複数あります。
watch-difficulty = 難しさ
watch-how-plain = 最初の空きマスに数字を順に試し、どれも入らなければ戻ります。
watch-how-bitmask = 使われた数字を記録するので、重なる数字は試しません。
watch-how-fewest = 入る数字が最も少ないマスに仮置きします。
watch-how-singles = 仮置きの前に、決まる数字をすべて埋めます。
watch-how-dlx = 盤面の条件をすべて並べ、候補が最も少ないものから満たします。

## Word

word-number = { GROUPED($number) }
word-powers = 4 8 12
word-millions = { DECIMAL($number) }万
word-billions = { DECIMAL($number) }億
word-trillions = { DECIMAL($number) }兆
word-today = 今日
word-yesterday = 昨日
word-seconds = { $seconds }秒
word-minutes = { $minutes }分{ $seconds }秒
word-hours = { $hours }時間{ $minutes }分
word-days = { $days }日
word-years = { GROUPED($years) }年
word-sentence = { $clause }。
word-decimal = { DECIMAL($number) }
word-date = { $year }年{ $month }{ $day }日
word-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

place-play = プレイ
place-puzzles = 問題
place-learn = 学ぶ
place-lab = ラボ
place-make = 作る
place-you = あなた

find-title = 検索
find-prompt = 操作・場所・パック・テクニックの名前
find-nothing = 見つかりません。もっと短い言葉で試してください。

chart-scale = 0から{ $top }

hint-rung = { $number } / { $total }
hint-why = 理由を見る
hint-write = { $digit }を書く
hint-rule-out = { $digit }を消す
hint-rule-them-out = 候補を消す
hint-only-place = { $digit }の場所は1つだけ
hint-only-digit = ここに入るのは{ $digit }だけ
hint-learn = 学ぶ：{ $name }
hint-machine = コンピューター向きの手だけです
hint-machine-why = 次の手は、数字をためして長く追うものです。マスを 1 つ開くこともできます。{ $pointer }

win-next = 次へ：{ $name }
win-next-today = 次へ：今日の{ $name }
win-next-puzzle = 次の問題
win-more-puzzles = ほかの問題
win-no-hints = ヒントなし
win-none-wrong = ミスなし
win-watched = ソルバーを見た
win-stalled = { $time }の間、手が止まりました
win-was-open = { $name }で進めました。学びましょう
win-spoken = { $time }、星は3つ中{ $stars }つ。

spoken-corner = 隅のメモ { $digits }
spoken-centre = 中央メモ { $digits }
spoken-tint = { $digit }は色{ $number }
spoken-solved-board = 盤面、クリア済み
spoken-new-board = 盤面、未着手
spoken-link =
    { $strong ->
        [yes] { $digit }は{ $there }の{ $other }と強リンク
       *[no] { $digit }は{ $there }の{ $other }と弱リンク
    }
spoken-into-fog = { $rule }（一部は霧の下）
spoken-under-fog = 霧の下
spoken-drawn = ここに書かれた文字: { $text }。

practice-found = { $found }/{ $tried }問正解

steps-apply = 適用

you-wins = クリアの記録
you-no-wins = クリアすると、スターと時間がここに合計されます。
you-stars = スター
you-time = 合計時間
you-statistics = ベストと最近のタイム
you-history = 終えたゲームを見る、もう一度プレイする
you-settings = チェック、テーマ、音、言語
you-backup = すべてを1つのファイルに
you-help = プレイ方法とキー

fetch-title = この問題を読み込みますか？
fetch-offer = このリンクは ID だけです。sudokupad.app から問題を読み込めます。ほかには何も送りません。
fetch-do = 読み込む
fetch-waiting = sudokupad.app から読み込み中
fetch-not-opened = リンクを開けませんでした
fetch-copy = アドレスをコピー
fetch-failed = 問題を読み込めませんでした: { $cause }。ブラウザーで { $address } を開き、表示された文字を貼り付けてください。

drawn-unchecked = チェックなし
drawn-unchecked-how = 作者の答えがなく、図だけのルールがあります。数字の重なりだけを表示します。
drawn-checked = 作者の答えでチェック
drawn-checked-how = 図や文だけのルールはヒントに使えませんが、マスを開くことはできます。
drawn-no-help = 作者の答えがないため、確かなヒントは出せません。
drawn-full = 数字の重なりはありません。作者のルールを自分で確かめてから、終えてください。
drawn-finished = 終了（チェックなし）
drawn-finished-how = プレイした問題には数えますが、作者の答えがないためクリアには数えません。
drawn-stuck = 作者のルールが必要です
drawn-stuck-why = ヒントは図を読めず、図なしでは次の手が見つかりません。作者の答えから数字を 1 つ開けます。
drawn-unwatchable = ソルバーはこの問題を読めません
drawn-unwatchable-why = 図や文だけのルールがあります。ソルバーはそれを使えないため、答えとちがう盤面になるでしょう。
drawn-watch-another = ほかの問題を見る

fog-watch = ソルバーは霧の下も見ます
fog-watch-why = 見ると、問題の全体と答えがわかります。
fog-watch-anyway = それでも見る
fog-stuck = 見える所には次の手がありません
fog-stuck-why = ヒントは全体が見える手がかりだけを使います。霧に続く手がかりから、もっとわかるかもしれません。
fog-name = 霧
fog-no-editing = エディターでは霧の下も見えてしまいます。解いたあとで開けます。

check-scan = 問題をスキャン
check-scan-remark = 写真やスクリーンショットから
check-reading = 画像を読み取り中
check-not-read = 画像を読み取れませんでした
check-no-scanner = スキャナーは初めて使うときに読み込みます。オンラインでもう一度ためしてください。
check-title = この問題ですか？
check-own-title = あなたの数字
check-add-own = 自分の数字を入力
check-printed = 印刷
check-mine = 自分
check-stuck = ヒントがほしい
check-frame = 四すみを動かす
check-frame-how = それぞれの円を盤面のすみに合わせます。
check-corner = すみ { $number }
check-read-again = 読み取る
check-printed-count = 印刷の数字 { $count } 個
check-own-count = あなたの数字 { $count } 個
check-unsure-count = 要確認 { $count } 個
check-is-it = 印の数字は { $digit } ですか？正しい数字を入力してください。
check-is-it-empty = 印のマスは空ですか？消すか、数字を入力してください。
check-several = 印刷の数字が足りないか、あなたの数字になっています。ほかのルールがあるのかもしれません。
check-all-right = すべて正解です。
check-how = マスを選ぶと、数字やだれの数字かを変えられます。
check-own-how = まちがいもふくめて、書いた数字をそのまま入力します。
check-keys = スキャンの確認
check-keys-whose = 印刷か自分か、次のすみ
check-misread = まずこの数字を確認
check-misread-how = 読み違いかもしれません。紙の数字を入力してください。

leave-title = この問題を離れますか？
leave-why = ここで入力した内容は保存されません。
leave-stay = 続ける
leave-anyway = 離れる
