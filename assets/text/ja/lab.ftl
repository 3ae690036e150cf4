lab-dancing-links = Dancing Links
lab-not-on-this-puzzle = この問題では使えません
lab-link-strategy = このルールではDancing Linksで探索できません
lab-first-call = 再生するか、1つずつ進めてください。
lab-running-the-call = 呼び出しの最後まで実行中…
lab-step = ステップ{ GROUPED($step) }
lab-step-over = ステップオーバー
lab-step-out = ステップアウト
lab-to-caller = 呼び出し元へ
lab-accept = 採用

## Panels

lab-board = 盤面
lab-code = コード
lab-stack = スタック
lab-tree = 木
lab-flame = 炎
lab-matrix = 行列
lab-call-stack = コールスタック
lab-search-tree = 探索木
lab-flame-graph = 炎グラフ
lab-exact-cover = 厳密被覆
lab-zoom-in = 拡大
lab-zoom-out = 縮小
lab-follow = 追従
lab-fit = 全体
lab-plain-words = 日本語
lab-copy-program = プログラムをコピー
lab-program-copied =
    { $language ->
        [rust] この問題を解くRustのプログラムです。sudoku.rsとして保存してください。--replayを付けるとリプレイを出力します。
       *[python] この問題を解くPythonのプログラムです。sudoku.pyとして保存してください。--replayを付けるとリプレイを出力します。
    }
lab-calls = { $count }段
lab-calls-in-order =
    { $count ->
        [0] { lab-calls }
        [1] { lab-calls }
       *[other] { lab-calls }（上が最新）
    }
lab-calls-hidden = { lab-calls }（下に{ $older }段）
lab-no-calls = 実行中の呼び出しはありません。次の呼び出しを待つものが、ここに1行ずつ並びます。
lab-forced = { $count }個確定
lab-no-place = 場所なし
lab-clashed = 衝突
lab-failed-below = 先で失敗
lab-on-the-board = 配置中
lab-still-to-try = 未試行
lab-tree-remark =
    { $clicks ->
        [yes] 節は仮置き、×は行き止まりです。クリックで移動します。
       *[no] 節は仮置き、×は行き止まりです。
    }
lab-folded = 仮置き{ $count }回
lab-node-standing = { $cell }の{ $digit }：ステップ{ GROUPED($placed) }で配置。
lab-node-erased = { $cell }の{ $digit }：ステップ{ GROUPED($placed) }〜{ GROUPED($erased) }。
lab-flame-remark =
    { $clicks ->
        [yes] 帯は仮置き、幅はステップ数です。拡大やクリックでの移動ができます。
       *[no] 帯は仮置き、幅はその先で費やしたステップ数です。
    }
lab-depth = 深さ
lab-axis-step = ステップ{ GROUPED($step) }
lab-matrix-left = 接続中：{ GROUPED($rows) }/{ GROUPED($all_rows) }行、{ GROUPED($columns) }/{ GROUPED($all_columns) }列
lab-matrix-key =
    { $is_whole ->
        [yes] 行はマスと数字の組、列はそれが満たす条件、線はリンクです。緑の行は選択中、薄い行は切り離し中です。
       *[no] 行はマスと数字の組、列はそれが満たす条件です。枠は、初期数字を置いた後に残る行列です。
    }
lab-matrix-cells = マス
lab-matrix-kind = { $kind }

## For a class

lab-predict = 予想クイズ
lab-present = 発表モード
lab-stop-presenting = 発表を終了
lab-export = 書き出し
lab-examples = 小さな例題
lab-worksheet = ワークシート（PDF）
lab-no-worksheet = ワークシートを作れませんでした
lab-search-has-ended = 探索は終了しています。前のステップに戻ってください。
lab-no-picture = 画像を作れませんでした
lab-a-puzzle = 数独の問題
lab-export-shows = 画像には、表示中のパネルとテーマが使われます。
lab-save-svg = SVGで保存
lab-save-png = PNGで保存
lab-save-gif = GIFで保存
lab-gif-range = ステップ{ GROUPED($first) }〜{ GROUPED($last) }、{ GROUPED($frames) }コマ
lab-frames = コマ数
lab-filming = { $made }/{ $frames }コマ
lab-filming-cancel = GIFを作成中です。「戻る」か「再生」で中止します。
lab-for-a-class = 授業用
lab-copy-embedding = 埋め込みコード
lab-embedding-copied = このステップをページに表示するHTMLを、クリップボードに入れました。
lab-link-copied = リンクはゲームに貼り付けるか、ゲームのページのアドレスの後ろにつけてください。
quiz-score = 正解{ $right }/{ $answered } · 連続{ $streak } · 最高{ $best }
quiz-verdict =
    { $is_right ->
        [yes] 正解です。
       *[no] 残念。
    }
quiz-latest = 直前の手：{ $latest }
quiz-cell = { $number } · { $cell }
quiz-no-digit = なし
quiz-go-on = 次へ
quiz-again = 最初から
quiz-over = 探索が終わったので、予想する手はもうありません。
race-place = { $place }位
race-all-ran-out = すべて行き止まり：解なし
race-under-way = 解法が競争中です。
race-remark = すべての解法で同じ問題を解きます

## Keys

lab-keys = ラボで
lab-keys-open = パネルと大きな盤面の切り替え
lab-keys-matrix = 行列（Dancing Links）
lab-keys-follow = 探索に追従
lab-keys-fit = 図の全体を表示
lab-keys-language = 日本語・Python・Rust
lab-keys-export = 画像を書き出す
lab-keys-answer = 回答
lab-keys-guide = ガイドの図で
lab-look-inside = 中を見る
lab-large-board = 大きな盤面
lab-go-further = 先へ進む
lab-axis-steps = { GROUPED($steps) }ステップ
lab-tree-axes = 横：深さ、縦：後の仮置き
lab-hero = コンピューターの解き方を見てみよう
lab-hero-remark = 緑は仮置き、赤は取り消した数字です。例題なので、あなたのゲームの答えは見えません。
lab-hero-watch = 解くところを見る
lab-guide-remark = 動く図で読む9ページ
lab-this-puzzle = この問題
lab-this-puzzle-costs = 観察すると自己ベストの対象外になります
lab-this-puzzle-is-free = あなたの盤面を解くところを見ます

## Examples

example-straight = バックトラックなし
example-straight-point = 最初の仮置きがすべて当たり、木は一本道になります。
example-first = はじめての探索
example-first-point = 2回道を間違え、そのたびに気づいて戻ります。
example-deep = 根の深い間違い
example-deep-point = 最初の仮置きが間違いで、気づくまでに18回も仮置きを重ねます。
example-better-order = 同じ問題を、より良い順序で
example-better-order-point = 候補の最も少ないマスから選ぶと、一度もバックトラックしません。
example-no-solution = 解なし
example-no-solution-point = 初期数字に重複はないのに、どの枝も失敗します。木全体を調べて初めてわかります。
example-links = 踊るリンク
example-links-point = 同じ問題をDancing Linksで解きます。行列が縮み、また元どおりになります。

## The guide's pages with live figures

guide-open-in-lab = ラボで開く
guide-whole-search = 探索の全体を1枚の図で
guide-whole-search-how = この4×4には空きマスが10個あります。ソルバーは最初の空きマスに、入る最小の数字を書いて先へ進みます。入る数字のないマスに出会うと、直前の仮置きを消し、そこで次の数字を試します。
guide-whole-search-tree = 木には、すべての仮置きが記録されています。緑の道が解です。赤い枝は、初めは順調に見えて、行き止まり（×）になったものです。
guide-whole-search-try = 再生を押すと木が育ちます。1手ずつ進めることもできます。
guide-waiting-calls = 待機する呼び出し
guide-waiting-calls-how = solve()の呼び出しは、それぞれ1つのマスを担当します。数字を仮置きし、残りの盤面のためにsolve()を呼んで待ちます。待機中の呼び出しが積み重なったものが、コールスタックです。
guide-waiting-calls-return = 数字が尽きた呼び出しは1つ下の呼び出しへ戻り、そちらが続きから再開します。担当のマスも、試した数字も覚えたままです。
guide-waiting-calls-path = スタックは木の緑の道にあたり、ソルバーが覚えているのはこれだけです。赤い枝は残りません。
guide-flame = 炎グラフ（フレームグラフ）は、例題の探索全体を表します。帯は仮置きで、幅はその先で費やしたステップ数です。幅の広い赤い帯ほど、高くついた間違いです。
guide-exact-cover = 厳密被覆としての数独
guide-exact-cover-matrix = 4×4には64個の条件があります。各マスに数字が1つ必要で、各行・列・ブロックに各数字が必要です。これを行列の列にします。マスへの数字の置き方ごとに行を作り、それが満たす4つの条件に印をつけます。どの列にも印がちょうど1つになる行の集合が、解です。
guide-exact-cover-algorithm = Donald KnuthのAlgorithm Xは、行が最も少ない列を選び、その行を順に試します。行を選ぶと、その行が満たす列と、それらの列を共有するすべての行を取り除きます。行のない列ができたら行き止まりです。
guide-dancing = リンクが踊る理由
guide-dancing-how = それぞれの印は、上下左右の印とつながっています。取り除くときは隣同士をつなぎますが、自分のリンクは残しておきます。だから自力で元の場所に戻れ、バックトラックで何もコピーせずに済みます。この問題には解がありません。行列が元に戻る様子を見てみましょう。
guide-steps-to-solve = 解けるまでのステップ数

## Your own solver: a strategy that you build

lab-own-solver = 自分のソルバー
build-title = 解法を作る
build-remark = 3つ選ぶだけ、コードは不要
build-yours = 自分の解法
build-cells = 次のマスは？
build-digits = 先に試す数字は？
build-propagation = 仮置きの前に埋めるものは？
build-reading = 行の順
build-reading-how = 左上から横へ見て、最初の空きマスを選びます。
build-boxes = ブロックの順
build-boxes-how = 1つのブロックを埋めてから次へ進みます。
build-fewest = 候補が最少
build-most = 候補が最多
build-most-how = 入る数字が最も多いマスに仮置きします。
build-random = ランダム
build-random-how = ばらばらの順ですが、毎回同じです。
build-up = 小さい順
build-up-how = 入る数字を1から順に試します。
build-down = 大きい順
build-down-how = 入る数字を大きいほうから試します。
build-kindest = 制約の少ない順
build-kindest-how = ほかのマスの候補を消す数が少ない数字から試します。
build-none = なし
build-none-how = すべての数字が仮置きです。
build-naked = ネイキッドシングル
build-naked-how = 入る数字が1つだけのマスを埋めます。
build-hidden = 隠れシングルも
build-hidden-how = 行・列・ブロックで場所が1つだけの数字も埋めます。
build-placements = 配置{ GROUPED($placements) }回
build-counting = 数えています…
build-too-many = 配置{ $most }回以上

## Your own solver: a program's replay

replay-title = 自分のプログラムを見る
replay-remark = どの言語でも。バグも見つけます
replay-yours = 自分のコード
replay-how = リプレイに記録された手です。
replay-python = Pythonならそのまま
replay-python-how = ファイルに関数solve(board)があれば、ターミナルで次を実行します。
replay-any-language = どの言語でもprintひとつで
replay-any-language-how = 問題を1行で出力し、書き込むたびに行・列・数字を出力します。消すときは0です。その出力を開くか、ドロップするか、貼り付けてください。ゲームがコードを実行することはありません。
replay-copy-command = コマンドをコピー
replay-command-copied = mine.pyを自分のファイル名に変えてください。
replay-sample = 例を見る
replay-sample-remark = よくあるバグのあるプログラム
replay-arriving = 読み込み中
replay-findings =
    { $count ->
        [0] バグは見つかりません
       *[other] 気になる点{ $count }件
    }
replay-findings-remark = 種類ごとに最初のものです。後のものは前のものから起きることが多いので、上から見てください。
replay-sound-remark = ここまで、ルールに反する手も、初期数字の上書きも、消し残しもありません。
replay-keys-findings = プログラムのバグ
replay-go-to = ステップ{ GROUPED($step) }へ（{ $line }行目）
replay-moves = 手順
replay-moves-key = 行、列、数字
replay-no-link = リプレイはリンクに入りません。ファイルを共有するか、画像を書き出してください。
replay-not-for-this = リプレイでは使えません
replay-no-questions = プログラムの選び方はわかりません。解法を選んでください。
replay-file-cut = 開けるファイルの上限の{ $most } MBで読むのをやめました。sudoku-lab --replayなら続きも読めます。
replay-last = 前回のリプレイ
race-moves-remark = リプレイに合わせて、配置と後戻りだけを数えます
race-out = 失敗

## Your own solver: challenges

challenge-title = チャレンジ
challenge-about = 目標より少ない配置で解ける解法を作りましょう。仮置きも確定も、書いた数字はすべて数えます。
challenge-beaten = { $all }問中{ $count }問クリア
challenge-target = 目標{ GROUPED($target) }未満
challenge-best = ベスト: { GROUPED($best) }
challenge-next = 次のチャレンジ
challenge-copy = 問題をコピー
challenge-cells = どこに置くか
challenge-cells-task = マスの順だけを変えます。
challenge-cells-lesson = 候補が1つなら迷いがなく、0ならすぐ間違いがわかります。だから候補の少ないマスを選ぶと木が小さくなります。
challenge-digits = 何を置くか
challenge-digits-task = マスは行の順です。数字の順だけを変えます。
challenge-digits-lesson = 数字の順を変えても木は同じですが、探索は解で止まります。この問題では解が大きい数字のほうにあります。別の問題では逆にもなります。
challenge-propagation = 置く前に考える
challenge-propagation-task = 順番はそのままで、仮置きの前に埋めるものだけを変えます。
challenge-propagation-lesson = 確定した数字が次の数字を決めるので、間違った仮置きはすぐ行き止まりになります。
challenge-orders = 2つの順を合わせる
challenge-orders-task = 先に埋めるものはなしです。よく合う2つの順を見つけます。
challenge-orders-lesson = マスは失敗しやすいものから、数字は成功しやすいものから選びます。マスはすべて埋めますが、数字は1つ当たればよいからです。
challenge-open = 「最も難しい」問題
challenge-open-task = 何を使ってもかまいません。用意された解法では足りません。この問題を解いた自分のプログラムのリプレイも数えます。
challenge-open-lesson = よい方法でも、すべての問題で最もよいとは限りません。だからソルバーは1問ではなく、たくさんの問題で比べます。
