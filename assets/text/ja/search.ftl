search-try = { $cell }に{ $digit }を試します。
search-conflict = { $cell }に{ $digit }は入りません。
search-place = { $cell }に{ $digit }を置きます。
search-force = { $cell }は{ $digit }に確定します。
search-backtrack = { $cell }の{ $digit }を消します。
search-solved = 解けました。
search-no-solution = 解がありません。
search-need-digit = { $house }の{ $digit }
search-no-exact-cover = Dancing Linksには厳密被覆が必要です。行・列・ブロックなどの各ユニットに、各数字を1つずつ入れるルールだけを扱えます。

## Why

search-conflict-reason =
    { $kind ->
        [kind-row] 同じ行の{ $with }に{ $digit }があります。
        [kind-column] 同じ列の{ $with }に{ $digit }があります。
        [kind-box] 同じブロックの{ $with }に{ $digit }があります。
        [kind-diagonal] 同じ対角線の{ $with }に{ $digit }があります。
        [kind-window] 同じウィンドウの{ $with }に{ $digit }があります。
        [kind-group] 別のブロックの同じ位置、{ $with }に{ $digit }があります。
       *[kind-region] 同じエリアの{ $with }に{ $digit }があります。
    }
search-place-reason =
    { $judged ->
        [boxes] 同じ行・列・ブロックに{ $digit }はまだありません。
        [regions] 同じ行・列・エリアに{ $digit }はまだありません。
        [lines] 同じ行・列に{ $digit }はまだありません。
       *[rules] 今のところルールに反しません。
    }
search-place-in-house-reason = { $house }には{ $digit }が必要で、ここが未試行の最初の場所です。
search-backtrack-house-reason = { $house }で{ $digit }の入る場所が尽きました。
search-naked-reason = このマスには、ほかの数字が入りません。
search-hidden-reason =
    { $kind ->
        [kind-row] この行で{ $digit }が入るのはここだけです。
        [kind-column] この列で{ $digit }が入るのはここだけです。
        [kind-box] このブロックで{ $digit }が入るのはここだけです。
        [kind-diagonal] この対角線で{ $digit }が入るのはここだけです。
        [kind-window] このウィンドウで{ $digit }が入るのはここだけです。
        [kind-group] この位置に{ $digit }が入るブロックはここだけです。
       *[kind-region] このエリアで{ $digit }が入るのはここだけです。
    }
search-backtrack-reason =
    { $forced ->
        [0] { $dead_end }に入る数字が尽きました。
       *[other] { $dead_end }に入る数字が尽きました。確定した{ $forced }個も消します。
    }
search-solved-reason =
    { $judged ->
        [rules] 全マスが埋まり、ルールもすべて満たしています。
       *[other] 全マスが埋まり、重複もありません。
    }
search-no-solution-reason =
    { $judged ->
        [rules] どの埋め方もルールに反します。
       *[other] どの埋め方でも数字が重複します。
    }

## Lines of pseudocode, of at most 36 characters.

code-solve = solve():
code-next-cell = マス = 次の空きマス、なければ完了
code-count = 各空きマスの候補を数える
code-one-with-fewest = マス = 候補が最少のマス、なければ完了
code-free =
    { $judged ->
        [boxes] 未使用 = not(行|列|ブロック)
        [regions] 未使用 = not(行|列|エリア)
        [lines] 未使用 = not(行|列)
       *[rules] 未使用 = ルールに反しない数字
    }
code-each-digit = 1〜{ $last }の各数字について:
code-each-free = 未使用の各数字について:
code-each-candidate = 候補の各数字について:
code-skip =
    { $judged ->
        [rules] ルール違反なら: 飛ばす
       *[other] 重複するなら: 飛ばす
    }
code-place = 数字を置く
code-place-bits =
    { $judged ->
        [lines] 数字を置き、2ビットを立てる
        [rules] 数字を置き、ビットを立てる
       *[other] 数字を置き、3ビットを立てる
    }
code-recurse = solve()が成功なら: 完了
code-erase = 数字を消す
code-erase-bits =
    { $judged ->
        [lines] 数字を消し、2ビットを戻す
        [rules] 数字を消し、ビットを戻す
       *[other] 数字を消し、3ビットを戻す
    }
code-erase-forced = 数字と、それで確定した分を消す
code-dead-end = 行き止まり
code-count-rows = 各列の行を数える
code-fewest-rows = 列 = 行が最少の列、なければ完了
code-each-row = その列の各行について:
code-choose-row = 行を選び、競合する行を外す
code-give-up-row = 選択をやめ、外した行を戻す

## What stands beside a line of code.

code-verbatim = { $code }
code-value-free = 未使用 = { $digits }
code-value-digit = 数字 = { $digit }
code-value-guess = { $cell } = { $digit }
code-value-clashed =
    { $language ->
        [python] False
        [rust] false
       *[words] 飛ばす
    }
code-value-call = 深さ{ $depth }
code-value-returned =
    { $language ->
        [python] 戻り値False
        [rust] 戻り値false
       *[words] 失敗
    }
code-value-dead-end = { $need }で失敗
code-value-full = 盤面が完成
code-value-unwound = 呼び出し{ $calls }段

## Questions about the next steps, and what their answers are owed to.

ask-cell = 次に書き込むマスはどれでしょう？
ask-cell-filled = { $given }はもう埋まっています。選ぶのは{ $right }です。
ask-cell-first = 常に左上から横へ見て最初の空きマスを選ぶので、{ $right }です。
ask-cell-forced = 仮置きの前に{ $right }を埋めます。{ $reason }
ask-cell-house =
    { $fewest ->
        [1] { $house }で{ $digit }が入るのは{ $right }だけです。これより選択肢の少ない条件はなく、同数なら先にあるものを選びます。
       *[other] { $house }で{ $digit }が入る場所は、{ $right }をはじめ{ $fewest }か所です。これより選択肢の少ない条件はなく、同数なら先にあるものを選びます。
    }
ask-cell-fewest =
    { $fewest ->
        [1] { $right }が、候補が1つだけの最初のマスです。
       *[other] { $right }の候補は{ $fewest }個で、これより少ないマスはありません。
    }
ask-cell-tie = { $given }も候補は{ $fewest }個ですが、左上から横へ見ると{ $right }が先です。
ask-cell-more = { $given }の候補は{ $own }個ですが、{ $right }は{ $fewest }個だけです。
ask-digit = { $cell }に次に書く数字はどれでしょう？
ask-digit-none = 入る数字が残っていないので、バックトラックします。
ask-digit-clashes = そこに{ $digit }は入りません。{ $reason }{ $outcome }
ask-digit-failed = { $digit }は前に置いて、行き止まりになりました。{ $outcome }
ask-digit-later = { $digit }も入りますが、数字は順番に試します。{ $outcome }
ask-retreat = { $need }で行き止まりです。次の仮置きまでに、仮置きをいくつ消すでしょう？
ask-retreat-further = { $need }を担当する呼び出しも、未試行のものがすべて衝突するため失敗します。{ $outcome }
ask-retreat-stops =
    { $right ->
        [1] 消す仮置きは1個だけです。{ $need }を担当する呼び出しは、まだ{ $cell }に{ $digit }を試せます。
       *[other] 消す仮置きは{ $right }個です。選択肢が残る最新の呼び出しは{ $need }の担当で、{ $cell }に{ $digit }を試せます。
    }
ask-retreat-ends = どの呼び出しにも選択肢が残っていないので、{ $right }個の仮置きをすべて消します。解はありません。

## The worksheet

worksheet-heading = 探索は次に何をするでしょう？
worksheet-answers = 解答
worksheet-after =
    { $step ->
        [0] 開始時の盤面です。太字は初期数字です。
       *[other] ステップ{ GROUPED($step) }の後の盤面です。太字は初期数字です。
    }
worksheet-order =
    { $strategy ->
        [dlx] 行列の列は、マス、またはユニット内の数字を表します。同数ならマス、行、列、ブロックの順に選びます。行列の行は、マス順、次に数字順で試します。
        [singles] 入る数字が1つだけのマスを先に埋め、次に行・列・ブロック内で入る場所が1つだけの数字を埋めます。同じ条件なら左上から横への順で、数字は小さい順です。
        [built] 同じ条件なら左上から横への順で、数字は小さい順です。確定する数字を埋める場合は、候補のないマスを先に選びます。
       *[other] マスは左上から横への順、数字は小さい順に試します。
    }
worksheet-guesses = 仮置き（新しい順）：{ $cells }。
worksheet-written = 確定した数字も含めると（新しい順）：{ $cells }。
worksheet-latest = 直前の手：{ $sentence }
worksheet-task =
    { $count ->
        [1] 次の1手（数字を置く、消す、または終了）を書きましょう。
       *[other] 次の{ $count }手（数字を置く、消す、または終了）を書きましょう。衝突する数字は省きます。
    }
worksheet-move = 置く・消す
worksheet-digit = 数字
worksheet-cell = 行・列
worksheet-why = 理由
worksheet-answer = { $number }. { $sentence }{ $reason }

## Built strategies. Lines of pseudocode have at most 36 characters.

code-force =
    { $propagation ->
        [naked] 候補が1つのマスがある間: 埋める
       *[hidden] 確定する数字がある間: 埋める
    }
code-cell =
    { $cells ->
        [boxes] マス = ブロック順で次、なければ完了
        [fewest] マス = 候補が最少のマス、なければ完了
        [most] マス = 候補が最多のマス、なければ完了
        [random] マス = ランダムなマス、なければ完了
       *[reading] { code-next-cell }
    }
code-each-in-turn =
    { $digits ->
        [down] 候補を大きい順に:
        [least-constraining] 候補を制約の少ない順に:
        [random] 候補をランダムな順に:
       *[up] { code-each-candidate }
    }
ask-cell-box = ブロックを順に埋めるので、次の空きマスは{ $right }です。
ask-cell-most = { $right }の候補は{ $most }個で、これより多いマスはありません。同数なら左上から横への順です。
ask-cell-random = マスの順はランダムで、次は{ $right }です。
ask-digit-next =
    { $digits ->
        [down] 入る数字のうち、未試行で最大のものは{ $digit }です。
        [least-constraining] 未試行の数字のうち、ほかのマスの候補を消す数が最も少ないのは{ $digit }です。
        [random] 数字の順はランダムで、次に入るのは{ $digit }です。
       *[up] 入る数字のうち、未試行で最小のものは{ $digit }です。
    }

## Replays of other programs, and what is wrong in them

search-needs-replay = リプレイには記録された手しかありません。
search-stopped = リプレイはここで終わります。
search-stopped-reason = プログラムは解で終わりませんでした。
search-taken-back-reason = プログラムが取り消します。
replay-empty = リプレイが入っていません
replay-no-puzzle = リプレイの最初の行は問題ですが、{ $line }行目は「{ $text }」です（{ $cause }）
replay-no-move = 「{ $text }」は行・列・数字ではありません。このような行は飛ばします。必要な行なら#で始めてください。
replay-out-of-range = 「{ $text }」は盤面の外なので、ここで読むのをやめました。行・列・数字は1〜{ $last }で、数字の0は消去です。
replay-too-long = リプレイの上限の{ GROUPED($most) }手で読むのをやめました。
replay-stopped = プログラムが止まりました: { $why }
replay-given = { $cell }の初期数字{ $digit }を上書きするか消しています。
replay-breach = { $cell }の{ $digit }はルールに反します。{ $reason }
replay-tried = { $breach }すぐに取り消されるので、書いてから確かめるプログラムなら問題ありません。
replay-left-behind = { $cell }の{ $digit }が、戻るときに消されていません。{ $line }行目で先に置いた{ $older }の数字を取り消した後も残っています。
replay-wrong-grid = 盤面はすべて埋まりましたが、正しくありません。{ $reason }
replay-gave-up = 解があるのに、空きマスを{ $empty }個残して探索をやめています。
replay-erased-right-digit = { replay-gave-up }ステップ{ GROUPED($step) }で{ $cell }の{ $digit }を消すまでは、すべて正しい数字でした。
replay-erased-solution = { replay-gave-up }解は見つかっていましたが、ステップ{ GROUPED($step) }から消し始めています。呼び出しは成功を返していますか。
replay-no-moves = 手として読める行がありません。1 2 5 のように、3つの数をスペースで区切って出力してください。
