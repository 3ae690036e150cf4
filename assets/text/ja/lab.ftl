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
        [rust] この問題を解くRustのプログラムです。sudoku.rsとして保存してください。
       *[python] この問題を解くPythonのプログラムです。sudoku.pyとして保存してください。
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
