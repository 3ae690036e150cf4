### Model-made translation. No native speaker has checked it.

language-name = 日本語
sentence-gap = { "" }
list-all = { $rest }と{ $last }
list-any = { $rest }または{ $last }
list-more = { $rest }、{ $next }
number-separator = ,
number-point = .
cell = { $row }行{ $column }列
cell-short = r{ $row }c{ $column }
a-digit = { $digit }

## Houses

house-row = { $number }行目
house-column = { $number }列目
house-box = ブロック{ $number }
house-region = エリア{ $number }
house-diagonal =
    { $number ->
        [1] 右下がりの対角線
       *[other] 右上がりの対角線
    }
house-window = ウィンドウ{ $number }
house-group = グループ{ $number }
kind-row = 行
kind-column = 列
kind-box = ブロック
kind-region = エリア
kind-diagonal = 対角線
kind-window = ウィンドウ
kind-group = グループ
