## Input that is no puzzle

read-clash = 入力{ $line }行目の問題は、{ read-two }あります
read-two = 盤面の{ $house }に{ $digit }が2つ
read-cells = { $count }マス
read-row-length = { $line }行目は{ read-cells }ですが、1行には9マス必要です
read-inner-row-length = { $line }行目に{ read-cells }の行がありますが、1行には9マス必要です
read-puzzle-length = { $line }行目は{ read-cells }ですが、問題には81マス必要です
read-row-count = { $line }行目からの盤面は{ $count }行ですが、問題には9行必要です
read-few-rows = { $line }行目からの盤面は{ $size }マスの行が{ $count }行ですが、{ $size }×{ $size }の問題には数字と空きマスだけの行が{ $size }行必要です
read-too-large = { $line }行目の盤面は{ $size }×{ $size }ですが、読み込めるのは16×16までです
read-sized = { $line }行目の盤面は{ $size }×{ $size }なので、各マスは1〜{ $last }の数字か、空きマスを表す1種類の記号にしてください
read-not-a-cell = { $line }行目の{ $text }は、1〜9でも空きマスでもありません
read-not-a-puzzle = { $line }行目は問題ではありません（コメントは#で始めてください）
read-not-a-grid = { $line }行目の問題は81マスの盤面ではありません
read-control-characters = { $line }行目に制御文字があります
read-unclear-margins = { $line }行目の盤面は両側に空のマスがあり、端がわかりません（余分なマスを除くか、空きマスを0と書いてください）
read-unclear-columns = { $line }行目の盤面は9列にそろっていません（空きマスは「.」か「0」と書いてください）
read-bad-move = { $line }行目の{ $text }は、どの空きマスにも当てはまりません
read-markup = { $line }行目のXMLまたはHTMLが壊れています：{ $cause }
read-open-tag = { $line }行目のXMLまたはHTMLが壊れています：タグが閉じていません
read-cut-short = { $line }行目から始まるリストが途中で切れています
read-refused = { $line }行目の問題を読み込めません：{ $cause }
read-damaged = { $line }行目は{ $program }形式の完全な問題ではありません
read-long-word = { $line }行目に{ $kilobytes }KBを超える単語か文字列があります
read-not-text =
    { $line ->
        [1] これは{ read-file-kind }で、テキストの問題ではありません
       *[other] { $line }行目は{ read-file-kind }で、テキストではありません
    }
read-file-kind =
    { $kind ->
        [png] PNG画像
        [jpeg] JPEG画像
        [gif] GIF画像
        [webp] WebP画像
        [tiff] TIFF画像
        [bmp] BMP画像
        [svg] SVG画像
        [media] 画像か動画
        [pdf] PDF文書
        [rtf] RTF文書
        [office] WordかExcelの文書
        [zip] ZIP形式のアーカイブ、ブックまたは文書
        [gzip] gzipアーカイブ
        [numpy] NumPyのバイナリ配列
        [program] 実行ファイル
       *[binary] バイナリデータ
    }
read-line-too-long = { $line }行目が{ $megabytes }MBを超えています
read-too-deep = { $line }行目のかっこの入れ子が{ $most }段を超えています
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read

marks-value = 書き込みにある{ $text }は、盤面のマス・数字・インクのどれでもありません
fpuzzles-syntax = JSONが壊れています（問題内の{ $cause }）
fpuzzles-too-large = JSONが{ $megabytes }MBを超えています
fpuzzles-size = サイズが{ $found }ですが、使えるのは4〜16です
fpuzzles-grid = 「grid」が{ $size }マス×{ $size }行ではありません
fpuzzles-repeated-cell = 「{ $key }」に{ $cell }が2回あります
fpuzzles-value =
    { $expected ->
        [list] 「{ $key }」にリストではなく{ $found }があります
        [object] 「{ $key }」にオブジェクトではなく{ $found }があります
        [switch] 「{ $key }」にtrueやfalseではなく{ $found }があります
        [digit] 「{ $key }」の{ $found }は1〜{ $size }の数字ではありません
        [cell] 「{ $key }」の{ $found }は{ $size }×{ $size }の盤面のマスではありません
        [pair] 「{ $key }」に2つのマスではなく{ $found }があります
        [xv] 「{ $key }」にXやVではなく{ $found }があります
       *[number] 「{ $key }」の{ $found }は整数でないか、大きすぎます
    }
fpuzzles-lacking =
    { $count ->
       *[other] Sudoku Labにないルール（{ $rules }）が使われています
    }
libre-killer = LibreSudokuのキラー数独で、Sudoku Labはそのケージを読み込めません
link-damaged = リンクが途中で切れているか、壊れています
link-id = リンクには、そのサイトのサーバーでしか使えないIDしかありません（f-puzzlesのリンクかファイルを入手してください）
link-drawing = リンクには図だけがあり、ルールがありません（f-puzzlesのリンクかファイルを入手してください）

## Said of a puzzle that has several solutions.

entry-caveat =
    { $drawn ->
        [yes]
            { $worded ->
                [yes] 装飾と文章のルールがあり、Sudoku Labでは適用できないルールを示している可能性があります。
               *[no] 装飾があり、Sudoku Labでは適用できないルールを表している可能性があります。
            }
       *[no] 文章のルールがあり、Sudoku Labでは適用できないものを含む可能性があります。
    }

## Why a format refuses a puzzle

write-refused-rule = 「{ $format }」形式では、この問題のルール（{ $rule }）を保存できません
write-refused-regions = 「{ $format }」形式では、ジグソーのエリアを保存できません
write-refused-size = 「{ $format }」形式では、{ $size }×{ $size }の問題を保存できません

## What a format does not keep.

loss-refused = { $cause }。
loss-drops = この形式では、{ $parts }が失われます。
loss-candidates = 読み込むと、すべての空きマスに候補がメモされます。
loss-pencil-marks = 初期数字だけでは解が複数あるため、消した候補は問題の一部として読み込まれます。
loss-lists = 候補の完全なリストは、普通のメモとして読み込まれます。
loss-both = { $dropped }{ $change }
part-digits = 入力した数字
part-drafts = 未確定の数字
part-inks = 答えを見た数字の区別
part-notes = メモ
part-reminders = 候補を絞らないメモ
part-eliminations = 候補の消去
part-colours = 色
part-links = 描いたリンク
part-title = タイトル
part-author = 作者
part-ruleset = 文章のルール
part-decoration = 装飾

## The booklet

booklet-heading = 数独
booklet-solutions = 解答
booklet-rule = どの行・列・ブロックにも、1〜9の数字を1つずつ入れてください。
booklet-puzzle = 第{ $number }問
booklet-titled = { $number }. { $title }
booklet-title-by = { $title }（作：{ $author }）
booklet-rating = { $level } { DECIMAL($rating) }
booklet-by = 作：{ $author }
booklet-setter = 作者より：{ $words }
booklet-contents =
    全{ GROUPED($count) }問{ $solutions ->
        [yes] （解答つき）
       *[no] { "" }
    }
