bench-tools = 手解きツール
bench-remark = 候補の消去・色づけ・リンク・絞り込みと、手の一覧ができるツールを表示します。
bench-select-all = すべて選択
bench-strike = 消去
bench-tint = 色づけ
bench-link = リンク
bench-filter = 絞込
bench-steps = 手順
bench-strong = 強
bench-weak = 弱
bench-end-line = 線を終了
bench-check = 検証
bench-pairs = 2候補
bench-shade = 影
bench-clear = クリア
bench-colour = 色{ $number }
bench-strike-title = 候補の消去
bench-strike-tip = 数字を押すと、選択中のマスからその候補を消したり戻したりできます。
bench-tint-title = 候補の色づけ
bench-tint-tip = 色を選んで数字を押すと、選択中のマスのその候補に色がつきます。
bench-link-title = チェーンを描く
bench-link-tip = マスかグループを選び、起点の数字を押します。
bench-strong-title = 次は強リンク
bench-strong-tip = この候補が偽なら必ず真になる候補へ進みます。
bench-weak-title = 次は弱リンク
bench-weak-tip = この候補が真なら必ず偽になる候補へ進みます。
bench-filter-title = 絞り込み
bench-filter-tip = 選んだ数字のどれかが入るマスを強調します。「影」は入らないマスを灰色にします。
bench-no-links = 検証するチェーンがありません
bench-chain-idle = 成立しますが、何も消せません
bench-chain-flawed = チェーンが成立しません
bench-keys-select-like = 同種を選択（ダブルクリック）
bench-keys-tools = ツールの表示・非表示
bench-keys-strike = 消去（右クリック）
bench-keys-tint = 色づけ（再度押すと色を変更）
bench-keys-link = リンク（再度押すと強弱を変更）
bench-keys-check = チェーンを検証
bench-keys-filter = 数字で絞り込む
bench-keys-pairs = 候補が2つのマス
bench-keys-shade = 入らないマスに影をつける

## All steps

steps-title = 手の一覧
steps-open = 今使える手
steps-path = 全手順
steps-keys-arrows = 上下で手、左右でリンクを移動
steps-none = オンのテクニックには、ここで使える手がありません。
steps-count = { $count }手
steps-outcome =
    { $more ->
        [0] { $named }
       *[other] { $named } +{ $more }
    }
steps-uses = { $name }×{ $count }
steps-summary = 全{ $total }手：{ $counts }。
steps-rating =
    { $is_hard ->
        [yes] 難所 · { DECIMAL($rating) }
       *[no] { DECIMAL($rating) }
    }
steps-place = { $number }/{ $total }手目
steps-stage = リンク{ $number }/{ $total }
steps-so-far = ここまで
steps-link =
    { $strong ->
        [yes] { $here }が{ $digit }でなければ、{ $there }は{ $other }です。
       *[no] { $here }が{ $digit }なら、{ $there }は{ $other }ではありません。
    }
steps-previous = 前の手
steps-next = 次の手
steps-previous-link = 前のリンク
steps-next-link = 次のリンク
steps-go-here = ここまで進める
steps-applied =
    { $count ->
        [1] この手を盤面に反映しました。「元に戻す」で取り消せます。
       *[other] { $count }手を盤面に反映しました。「元に戻す」1回で取り消せます。
    }

## Techniques and practice

techniques-title = テクニック
techniques-practice = 練習
techniques-intro =
    { $suggests ->
        [yes] テクニックを選ぶと、練習したりヒントから外したりできます。次のものは、自力で見つけた回数よりヒントに出た回数が多いテクニックです。
       *[no] テクニックを選ぶと、練習したりヒントから外したりできます。ヒントが必要だったものは、ここでおすすめします。
    }
techniques-practise = 練習：{ $name }
techniques-button =
    { $is_off ->
        [yes] { $name }（オフ）
       *[no] { $name }
    }
techniques-all-on = すべてオン
techniques-some-are-off = オフのテクニックがあります。メニューの「テクニック」でオンにできます。
practice-record = 練習で{ $tried }回中{ $found }回発見、ゲームでヒント{ $hinted }回

## What `explain` prints around the steps

explain-step = { $technique }（{ DECIMAL($rating) }）。{ $text }
explain-none-open = 該当する手はありません。
explain-already-solved = すでに解けています。
explain-open = 使える手は{ $count }通りで、最も易しい手のレートは{ DECIMAL($rating) }です。
explain-solved = { $count }手で解けました。レートは{ DECIMAL($rating) }（{ $level }）です。
explain-hardest = すべてのテクニックを使うと、最も難しい手のレートは{ DECIMAL($rating) }です。
