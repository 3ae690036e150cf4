houses-statement =
    { $regions ->
        [boxes] どの行・列・ブロックにも、{ $first }〜{ $last }が1つずつ入ります。
        [jigsaw] どの行・列・太線のエリアにも、{ $first }〜{ $last }が1つずつ入ります。
       *[none] どの行・列にも、{ $first }〜{ $last }が1つずつ入ります。
    }
caption-with = { $name }：{ $value }
caption-outside = { $name }：{ $value }（{ $cell }の外側から）

diagonal-name = 対角線
falling-diagonal-name = 右下がりの対角線
rising-diagonal-name = 右上がりの対角線
diagonal-statement = 印のある対角線には、各数字が1つずつ入ります。
window-name = ウィンドウ
window-statement = 色つきのウィンドウの中で、数字は重複しません。
disjoint-groups-name = 同位置グループ
disjoint-groups-statement = 各ブロックの同じ位置のマスには、異なる数字が入ります。
anti-knight-name = アンチナイト
anti-knight-statement = チェスのナイトが1手で動けるマス同士には、異なる数字が入ります。
anti-king-name = アンチキング
anti-king-statement = 斜めに接するマス同士には、異なる数字が入ります。
cage-name = ケージ
cage-statement = ケージ内の数字は重複せず、合計が隅の数になります。
bare-cage-statement = 合計のないケージ内の数字は重複しません。
mixed-cages-statement = ケージ内の数字は重複せず、隅に数があれば合計がその数になります。
thermometer-name = 温度計
thermometer-statement = 温度計の数字は、球部から先端へ向かって大きくなります。
arrow-name = 矢印
arrow-statement = 矢印上の数字の合計が、円の中の数になります。
renban-name = 連番線
renban-statement = 紫の線には、連続する数字が順不同で入ります。
whisper-name = ウィスパー線
whisper-statement = 緑の線上で隣り合う数字の差は{ $gap }以上です。
difference-name = 白丸
difference-statement =
    { $amount ->
        [1] 白丸をはさむ数字の差は1です。
       *[other] { $amount }と書かれた白丸をはさむ数字の差は{ $amount }です。
    }
ratio-name = 黒丸
ratio-statement =
    { $amount ->
        [2] 黒丸をはさむ数字は、一方が他方の2倍です。
       *[other] { $amount }と書かれた黒丸をはさむ数字は、一方が他方の{ $amount }倍です。
    }
sum-name = XとV
letter-name = { $letter }：合計{ $amount }
sum-statement = Xをはさむ数字の合計は10、Vでは5です。
unmarked-consecutive-name = 非連続
unmarked-consecutive-statement = 間に丸がない隣同士の数字は、差が1になりません。
unmarked-double-name = 黒丸は全表示
unmarked-double-statement = 間に丸がない隣同士の数字は、一方が他方の2倍になりません。
unmarked-ratio-statement = 間に丸がない隣同士の数字は、一方が他方の{ $times }倍になりません。
unmarked-sum-name = XとVは全表示
unmarked-sum-statement = 間にXもVもない隣同士の数字は、合計が10にも5にもなりません。
odd-name = 奇数マス
odd-statement = 灰色の円には奇数が入ります。
even-name = 偶数マス
even-statement = 灰色の四角には偶数が入ります。
little-killer-name = リトルキラー
little-killer-statement = 盤面の外の矢印が指す斜めの並びの合計が、その数になります。数字は重複してもかまいません。
sandwich-name = サンドイッチ
sandwich-statement = 盤面の外の枠のない数は、その行や列で1と{ $last }の間にある数字の合計です。
x-sum-name = Xサム
x-sum-statement = 盤面の外の円の中の数は、その側から見た最初のX個の数字の合計です。Xは最初の数字です。
skyscraper-name = ビルディング
skyscraper-statement = 盤面の外の四角の中の数は、その側から見て、手前のどれよりも大きい数字の個数です。
palindrome-name = 回文
palindrome-statement = 印のない灰色の線は、どちらの端から読んでも同じです。
quadruple-name = クアドラプル
quadruple-statement = 角の円の中の数字は、すべて周りの4マスに入ります。
between-name = ビトウィーンライン
between-statement = 灰色の線上の数字は、両端の円の小さい方より大きく、大きい方より小さくなります。
lockout-name = ロックアウトライン
lockout-statement = 線の両端のひし形の差は{ $gap }以上で、線上の他の数字はその範囲の外になります。
clone-name = クローン
clone-statement = 同じ形の灰色の部分には、同じ位置に同じ数字が入ります。
minimum-name = 最小
minimum-statement = 内向きの記号がある灰色のマスは、その側の隣より小さくなります。
maximum-name = 最大
maximum-statement = 外向きの記号がある灰色のマスは、その側の隣より大きくなります。
region-sum-name = リージョンサムライン
region-sum-statement = 印のないブルーの線は、ブロックやエリアを通るたびに同じ合計になります。
entropic-name = エントロピーライン
entropic-statement = オレンジの線上で連続する3マスには、{ $bands }から1つずつ入ります。
modular-name = モジュラーライン
modular-statement = ターコイズの線上で連続する3マスには、{ $bands }から1つずつ入ります。
nabner-name = ナブナーライン
nabner-statement = イエローの線上のどの2つの数字も、同じにならず、連続もしません。
double-arrow-name = ダブルアロー
double-arrow-statement = ピンクの線上の数字の合計は、両端の円の合計と同じです。
zipper-name = ジッパーライン
zipper-statement = ラベンダーの線では、中央から同じだけ離れた2つの数字の合計がすべて同じです。中央のマスにはその合計が入ります。
slow-thermometer-name = スローサーモ
slow-thermometer-statement = ブルーの温度計の数字は、球部から先端へ向かって小さくなりません。
row-indexer-name = 行インデックス
row-indexer-statement = 緑のマスの数字は、その列の何行目に、そのマスの行の番号が入るかを示します。
column-indexer-name = 列インデックス
column-indexer-statement = 赤のマスの数字は、その行の何列目に、そのマスの列の番号が入るかを示します。
box-indexer-name = ブロックインデックス
box-indexer-statement = ブルーのマスの数字は、そのブロックの何番目に、そのマスの位置の番号が入るかを示します。位置は行ごとに数えます。
listed-name = 初期候補
listed-statement = 各マスには、最初に示された候補のどれかが入ります。

## A broken rule

breach-house = { $house }に{ $digit }が2つあります。
breach-window = 同じウィンドウに{ $digit }が2つあります。
breach-group = 2つのブロックの同じ位置に{ $digit }があります。
breach-anti-knight = { $digit }同士がナイトの1手の位置にあります。
breach-anti-king = { $digit }同士が斜めに接しています。
breach-cage-repeat = 同じケージに{ $digit }が2つあります。
breach-renban-repeat = 同じ連番線に{ $digit }が2つあります。
breach-cage-high =
    { $would ->
        [yes] ケージの合計が{ $sum }を超えてしまいます。
       *[no] ケージの合計が{ $sum }を超えます。
    }
breach-cage-low =
    { $would ->
        [yes] ケージの合計が{ $sum }に届かなくなります。
       *[no] ケージの合計が{ $sum }に届きません。
    }
breach-thermometer-order =
    { $would ->
        [yes] 温度計の数字を順に大きくできなくなります。
       *[no] 温度計の数字を順に大きくできません。
    }
breach-thermometer-high =
    { $would ->
        [yes] 温度計の先端側に入る数字が足りなくなります。
       *[no] 温度計の先端側に入る数字が足りません。
    }
breach-thermometer-low =
    { $would ->
        [yes] 温度計の球部側に入る数字が足りなくなります。
       *[no] 温度計の球部側に入る数字が足りません。
    }
breach-arrow-high =
    { $would ->
        [yes] 矢印の合計が円の数を超えてしまいます。
       *[no] 矢印の合計が円の数を超えます。
    }
breach-arrow-low =
    { $would ->
        [yes] 矢印の合計が円の数に届かなくなります。
       *[no] 矢印の合計が円の数に届きません。
    }
breach-renban =
    { $would ->
        [yes] 連番線の{ $length }個の数字が連続しなくなります。
       *[no] 連番線の{ $length }個の数字が連続しません。
    }
breach-whisper =
    { $would ->
        [yes] ウィスパー線上の隣同士の差が{ $gap }未満になってしまいます。
       *[no] ウィスパー線上の隣同士の差が{ $gap }未満です。
    }
breach-difference =
    { $would ->
        [yes] 白丸をはさむ数字の差が{ $amount }になりません。
       *[no] 白丸をはさむ数字の差が{ $amount }ではありません。
    }
breach-ratio =
    { $would ->
        [yes] 黒丸をはさむ数字が{ $amount }倍の関係になりません。
       *[no] 黒丸をはさむ数字が{ $amount }倍の関係ではありません。
    }
breach-sum =
    { $would ->
        [yes] { $letter }をはさむ数字の合計が{ $amount }になりません。
       *[no] { $letter }をはさむ数字の合計が{ $amount }ではありません。
    }
breach-unmarked-consecutive =
    { $would ->
        [yes] 丸のない隣同士の差が1になってしまいます。
       *[no] 丸のない隣同士の差が1です。
    }
breach-unmarked-double =
    { $would ->
        [yes] 丸のない隣同士が2倍の関係になってしまいます。
       *[no] 丸のない隣同士が2倍の関係です。
    }
breach-unmarked-ratio =
    { $would ->
        [yes] 丸のない隣同士が{ $times }倍の関係になってしまいます。
       *[no] 丸のない隣同士が{ $times }倍の関係です。
    }
breach-unmarked-sum =
    { $would ->
        [yes] XもVもない隣同士の合計が10か5になってしまいます。
       *[no] XもVもない隣同士の合計が10か5です。
    }
breach-clue =
    { $would ->
        [yes] { $rule }を満たせなくなります。
       *[no] { $rule }を満たせません。
    }
breach-odd = このマスには奇数が入ります。
breach-even = このマスには偶数が入ります。
breach-listed = このマスに入れられるのは{ $digits }だけです。

## Rules that make no sense

rules-off-board = { $rule }：{ $cell }は{ $size }×{ $size }の盤面の外です
rules-too-few =
    { $least ->
        [1] { $rule }：マスがありません
       *[other] { $cell }の{ $rule }：{ $least }マス以上必要です
    }
rules-too-many = { $cell }の{ $rule }：{ $count }マスありますが、上限は{ $most }マスです
rules-repeated-cell = { $rule }：{ $cell }を2回通っています
rules-shape =
    { $needs ->
        [corner] { $cell }の{ $rule }：1つの角を囲む4マスが必要です
        [line] { $cell }の{ $rule }：盤面の外の、行か列の端に置いてください
        [diagonal] { $cell }の{ $rule }：盤面の外の、斜めの並びの端に置いてください
       *[twins] { $cell }の{ $rule }：2つの部分のマスの数が違います
    }
rules-value = { $cell }の{ $rule }：数、または盤面の数字1つから4つが必要です
rules-region-size = { $cell }のエリアが{ $count }マスです（{ $size }マス必要）
rules-region-overlap = { $cell }が2つのエリアに含まれています
rules-region-off-board = エリア内の{ $cell }は{ $size }×{ $size }の盤面の外です
rules-excess = ルールが{ GROUPED($most) }個を超えています
rules-other-size = 数字は{ $digits }×{ $digits }ですが、ルールは{ $size }×{ $size }です
grid-length = { $count }文字ありますが、問題の文字数は16〜256の平方数にする必要があります
grid-character = 「{ $character }」は空きマスでも1〜{ $last }の数字でもありません
size-unknown = 「{ $text }」は4〜16のサイズではありません

fog-statement =
    { $is_usual ->
        [yes] 盤面の一部は霧で見えません。正しい数字を入れると、まわりのマスが見えるようになります。
       *[no] 盤面の一部は霧で見えません。正しい数字を入れると、見えるマスが増えることがあります。
    }
