## Why a picture gives no puzzle, or no sure one. Each can follow a colon.

scan-not-a-picture = JPEG、PNG、WebPの画像ではありません
scan-damaged = 画像が壊れているか、途中で切れています
scan-too-large = 画像が{ $megapixels }メガピクセルを超えています
scan-no-grid = 画像に盤面の全体が見つかりません
scan-no-digits = 画像の盤面に読み取れる数字がありません
scan-variant = 画像はキラーなどのバリアントです。読み取れるのは通常の問題だけです
scan-unsure = { $cells }の初期数字を確実には読み取れませんでした
scan-improper = 画像の初期数字では解が1つに決まりません。読み取りの間違いか、追加のルールがあります
