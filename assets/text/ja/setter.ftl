## Setter

setter-title = 作問ツール
setter-open = エディタで開く
setter-my-puzzles = 自作問題
setter-keep = 自作問題に保存
setter-remove = 自作問題から削除
setter-kept = 「作る」に保存しました。
setter-removed = 自作問題から削除しました。エディタには残っています。
setter-edit-on-click = エディタで開く
setter-clues = 初期数字
setter-solutions = 解の数
setter-rating = レート
setter-over = { GROUPED($count) }超
setter-searching = 探索中…
setter-possible = 入りうる数字
setter-possible-remark = 各マスに、いずれかの解で入る数字を表示します。
setter-redundant = 余分な初期数字
setter-redundant-remark = なくても解が変わらない初期数字に下線を引きます。
setter-redundant-count =
    { $count ->
        [0] ありません。すべて必要です。
        [1] 下線の初期数字は外せます。
       *[other] 下線の{ $count }個のうち、どれか1つを外せます。
    }
setter-symmetry = 対称性
setter-no-symmetry = なし
setter-half-turn = 点対称
setter-mirror = 線対称
setter-diagonal = 対角線
setter-owed = 対称にするには、丸で囲んだ{ $count }マスに初期数字が必要です。
setter-suggest = 初期数字を提案
setter-clue = { $cell }の{ $digit }
setter-added = { $clues }を追加しました
setter-added-why =
    { $is_enough ->
        [yes] これで解は1つです。「元に戻す」で取り消せます。
       *[no] 1つで足りる初期数字が見つからず、解が減るものを選びました。もう一度押すと次を提案します。
    }
setter-no-clue = 提案できる数字がありません
setter-no-clue-why =
    { $is_unique ->
        [yes] すでに解は1つだけです。
       *[no] 解がないので、先に初期数字を外してください。
    }
setter-symmetry-is-on = { $name }：この下書きでは、初期数字が対になります。

## Print

print-title = { $count }問を印刷
print-letter = レター
print-puzzles-to-a-page = 1ページの問題数
print-paper = 用紙
print-solutions-at-the-back = 巻末に解答
print-save-as-pdf = PDFで保存…
print-make-a-booklet = 冊子を作る…
print-puzzles = 問題
print-this-puzzle = この問題
print-from-pack = { $pack }から
print-fewer = 1問減らす
print-more = 1問増やす
print-add-new = 新作を追加…
print-add-from-pack = パックから追加…
print-pack = パック
print-picked = 番号で選択：{ $count }問選択中
print-done = 完了
print-cover = 表紙
print-ratings = 難易度とレート
print-letters-lacking = フォントにない文字は […] と印刷されます。
print-page = { $page }/{ $pages }ページ
print-preparing =
    { $is_wanted ->
        [yes] 準備後に保存：{ $ready }/{ $total }
       *[no] PDFで保存（準備{ $ready }/{ $total }）
    }
print-flawed =
    { $count ->
       *[other] 問題{ $numbers }は解がないか複数あるため、レートと解答なしで印刷されます。
    }
print-deal-again = 作り直す
print-add-a-page = 1ページ分を追加

drafts-title = 下書き
drafts-intro =
    { $count ->
        [0] エディターで入力したり貼り付けたりした問題は、ここに残ります。
       *[other] 下書きは、削除するまで操作の履歴ごと残ります。
    }
drafts-new = 新しい下書き
drafts-givens = 初期数字{ $count }個
drafts-discard = この下書きを削除
drafts-discard-it = この下書きを削除しますか？

make-invitation = 自分の問題を作ろう
make-invitation-how = 数字を入力したり、ケージや線を描いたりできます。変更するたびに、解が1つかどうかわかります。
make-new = 新しい問題
make-own-empty = まだありません。「作問ツール」から保存できます。
make-booklet = 冊子
make-booklet-what = 印刷用の問題をPDFに
