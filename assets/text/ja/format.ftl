## Input that is no puzzle

read-clash = 入力{ $line }行目の問題は、{ read-two }あります
read-two = 盤面の{ $house }に{ $digit }が2つ
read-cells = { $count }マス
read-row-length = { $line }行目は{ read-cells }ですが、1行には{ $size }マス必要です
read-inner-row-length = { $line }行目に{ read-cells }の行がありますが、1行には{ $size }マス必要です
read-puzzle-length = { $line }行目は{ read-cells }ですが、問題には{ $needed }マス必要です
read-row-count = { $line }行目からの盤面は{ $count }行ですが、{ $size }×{ $size }の問題には{ $size }行必要です
read-too-large = { $line }行目の盤面は{ $size }×{ $size }ですが、読み込めるのは16×16までです
read-not-a-cell = { $line }行目の{ $text }（盤面の{ $cell }）は、1〜{ $last }でも空きマスでもありません
read-not-a-puzzle = { $line }行目は問題ではありません（コメントは#で始めてください）
read-not-a-grid = { $line }行目の問題は盤面ではありません
read-lone-regions = { $line }行目はジグソーのエリアですが、その前に初期数字がありません
read-control-characters = { $line }行目に制御文字があります
read-unclear-margins = { $line }行目の盤面は両側に空のマスがあり、端がわかりません（余分なマスを除くか、空きマスを0と書いてください）
read-unclear-columns = { $line }行目の盤面は{ $size }列にそろっていません（空きマスは「.」か「0」と書いてください）
read-bad-move = { $line }行目の{ $text }は、どの空きマスにも当てはまりません
read-markup = { $line }行目のXMLまたはHTMLが壊れています
read-open-tag = { $line }行目のXMLまたはHTMLが壊れています：タグが閉じていません
read-json = { $line }行目のJSONが壊れています
read-cut-short = { $line }行目から始まるデータが途中で切れています
read-refused = { $line }行目の問題を読み込めません：{ $cause }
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
read-wide-text = これはUTF-32か、BOMのないUTF-16です（UTF-8で保存してください）
read-too-deep = { $line }行目のかっこの入れ子が{ $most }段を超えています
read-failed = { $cause }

## Why a puzzle in one of the exact formats cannot be read

marks-value = 書き込みにある{ $text }は、盤面のマス・数字・インクのどれでもありません
read-damaged = { $program }形式の完全な問題ではありません
read-cage-operator = { $operator }を使うケージがありますが、Sudoku Labのケージは合計だけです
read-other-puzzle = Sudoku Labにない種類（{ $name }）の問題です
read-unread-rule = ルールの可能性がある{ $name }が、Sudoku Labでは読めない形式で書かれています
read-second-grid = となりにある2つ目の盤面が、解でもエリアでも別の問題でもありません
read-frame = 枠のエリアが同じ形のブロックではありません（ジグソーは、初期数字の後に各マスのエリアを文字で書いてください）
read-samurai = Sudoku Labにないサムライ数独（5つの盤面が重なった問題）です
read-other-picture = これは{ read-file-kind }です。スキャンするには JPEG、PNG、WebP で保存してください
fpuzzles-syntax = JSONが壊れています
fpuzzles-too-large = JSONが{ $megabytes }MBを超えています
fpuzzles-size = サイズが{ $found }ですが、使えるのは4〜16です
fpuzzles-grid = 盤面が{ $size }マス×{ $size }行ではありません
fpuzzles-repeated-cell = { $part }に{ $cell }が2回あります
fpuzzles-value =
    { $expected ->
        [list] { $part }にリストではなく{ $found }があります
        [object] { $part }にオブジェクトではなく{ $found }があります
        [switch] { $part }にtrueやfalseではなく{ $found }があります
        [digit] { $part }の{ $found }は1〜{ $size }の数字ではありません
        [cell] { $part }の{ $found }は{ $size }×{ $size }の盤面のマスではありません
        [pair] { $part }に2つのマスではなく{ $found }があります
        [outside] { $part }の{ $found }は{ $size }×{ $size }の盤面のすぐ外の位置ではありません
        [direction] { $part }にUL、UR、DL、DRではなく{ $found }があります
        [diagonal] { $part }の{ $found }は矢印の指す斜めの並びではありません
        [xv] { $part }にXやVではなく{ $found }があります
       *[number] { $part }の{ $found }は整数でないか、大きすぎます
    }
fpuzzles-all-given = { $part }（すべて表示）
fpuzzles-part =
    { $key ->
        [grid] 盤面
        [value] マス
        [given] マス
        [region] マスのエリア
        [givenPencilMarks] マスのメモ
        [cornerPencilMarks] マスのメモ
        [centerPencilMarks] マスのメモ
        [fogofwar] 霧
        [foglight] 霧
        [norowcol] 行と列の重複あり
       *[other] { $quoted }
    }
link-damaged = リンクが途中で切れているか、壊れています
link-id = リンクには、そのサイトのサーバーでしか使えないIDしかありません（f-puzzlesのリンクかファイルを入手してください）
link-wiki-page = SudokuWikiのリンクにある{ $name }は、Sudoku Labにないルールを表している可能性があります
link-wiki-shape = ジグソーのエリアが、SudokuWikiでしか使えない形の番号だけで書かれています
link-solver = そのサイトでしか読めない{ $program }のリンクです
link-sudoku-maker = そのサイトでしか読めないSudokuMakerのリンクです（そのサイトでSudokuPadに書き出してください）
link-penpa = 図だけが入ったPenpaのリンクです（f-puzzlesのリンクかファイルを入手してください）
link-short = リンクが ID だけで、問題は { $address } にあります
link-no-answer =
    { $is_pack ->
        [yes] Sudoku Lab では読めない問題集です
       *[no] サイトの答えは問題ではありません
    }
fetch-status =
    { $status ->
        [404] sudokupad.app にその ID の問題はありません
       *[other] sudokupad.app がエラー { $status } を返しました
    }
fetch-too-slow = sudokupad.app の答えが時間内に来ませんでした
fetch-too-large = 答えが { $most } MB を超えています
fetch-unreachable = sudokupad.app につながりませんでした
fetch-failed-line = { $cause }。ブラウザーで { $address } を開き、表示された文字を保存してください

## What the reader guessed or cut

guess-pencil-marks = 初期数字だけでは解が複数あるため、候補を問題の一部として読み込みました。
guess-heading = { $line }行目は問題ではなく、見出しとして読み込みました。
guess-passed-over = { $line }行目の数字は見出しとみなし、読み飛ばしました。
guess-margins = { $line }行目の盤面は周りに空のマスがあるため、{ $size }×{ $size }の問題として最も合う位置で読み込みました。
guess-from-zero = 数字が0から始まっているようなので、それぞれに1を足しました。
guess-in-all = 同様の注意は全部で{ $count }件あります。
guess-cage-label = ケージの{ $label }は合計ではないため、数字が重複しないことだけをルールにしました。
guess-cut-short = { guess-part }を{ GROUPED($most) }文字に切り詰めました。
guess-lost-letters = ファイルがUTF-8ではないため、{ guess-part }の文字が一部失われました。UTF-8で保存すると残せます。
guess-part =
    { $part ->
        [author] 作者
        [ruleset] 文章のルール
       *[title] タイトル
    }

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
write-refused-drawing = 形式「{ $format }」にはこの問題の図を保存できません
write-refused-fog = 形式「{ $format }」には霧を保存できません

## What a format does not keep.

loss-refused = { $cause }。
loss-drops = この形式では、{ $parts }が失われます。
loss-candidates = 読み込むと、すべての空きマスに候補がメモされます。
loss-pencil-marks = 初期数字だけでは解が複数あるため、消した候補は問題の一部として読み込まれます。
loss-lists = 候補の完全なリストは、普通のメモとして読み込まれます。
loss-both = { $dropped }{ $change }
part-check =
    { $cause ->
        [large] 9より大きい数字のチェック
        [slow] ルールのチェック（数秒で解が見つからない場合）
       *[improper] ルールのチェック（解が1つだけの場合にしかできません）
    }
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

drawn-not-square = { $rows } × { $columns } の盤面は、4 から 16 の正方形の数独ではありません
drawn-other-digits = 答えの { $cell } が { $found } なので、1 から { $size } の数独ではありません
drawn-repeats = 行や列で数字が重なってよい問題なので、数独ではありません
drawn-too-detailed = 図の点が { GROUPED($most) } 個を超えています
drawn-givens-differ = 最初の数字の一部が作者の答えとちがうため、どれも図として表示します。すべてのマスに入力してください。
drawn-disagrees = 作者の答えは、読み取ったルールに合いません。
drawn-no-picture = 外部からは何も読み込まないため、背景の画像は表示しません。
drawn-turned-text = 作者が回転させた文字は、まっすぐに表示します。
drawn-lacking = Sudoku Lab にない { $count } 個のルール { $rules } は、図として表示するだけです。
