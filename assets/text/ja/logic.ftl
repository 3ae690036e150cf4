## Phrases

list-clauses = { $rest }；{ $next }
list-sentences = { $rest }{ $next }
houses-rows = 行{ $numbers }
houses-columns = 列{ $numbers }
houses-boxes = ブロック{ $numbers }
houses-regions = エリア{ $numbers }
houses-windows = ウィンドウ{ $numbers }
count-in-words = { $count }
the-cage = { $cell }のケージ（合計{ $sum }）
the-bare-cage = { $cell }のケージ
the-thermometer = { $cell }から伸びる温度計
the-arrow = { $cell }から伸びる矢印
the-renban = { $cell }を通る連番線
the-whisper = { $cell }を通るウィスパー線
the-white-dot = { $cells }の間の白丸
the-black-dot = { $cells }の間の黒丸
the-x = { $cells }の間のX
the-v = { $cells }の間のV
the-lack-of-xv = XもVもないという条件
the-lack-of-dots = 丸がないという条件
the-clue = { $cell }の「{ $name }」
the-outside-clue = { $cell }の外側にある「{ $name }」の{ $value }
the-quadruple = { $cell }の角にある{ $digits }のクアドラプル
the-mark = { $cell }の印
removal = { $cells }の{ $digits }
removal-seeing =
    { $count ->
       *[other] { $seen }から見える{ $removal }
    }
seen-every =
    { $count ->
        [2] その両方
       *[other] そのすべて
    }
seen-wing =
    { $count ->
        [2] その両方
       *[other] 3マスすべて
    }
seen-colours = 両方の色
seen-groups = 両方の組のマス
seen-both-sets = 両グループのすべての{ $removed }
seen-all-sets = 全グループのすべての{ $removed }
seen-fins =
    { $fin_count ->
        [1] フィン
       *[other] すべてのフィン
    }
digit-at = { $cells }の{ $digit }
seen-outer-sets = AとCのすべての{ $removed }

## What a step owes to a rule that classic puzzles lack

step-with-asides = { $text }なお、{ $asides }に注意してください。
aside-barred = 「{ $name }」のルールで{ $cell }に{ $digits }が入らないこと
aside-odd = { $cell }が奇数であること
aside-even = { $cell }が偶数であること
aside-knight = { $cell }が{ $seen }からナイトの1手の位置にあること
aside-king = { $cell }が{ $seen }に接していること
aside-cage = { $cell }が{ $seen }と同じケージにあること
aside-renban = { $cell }が{ $seen }と同じ連番線上にあること
aside-window = { $cell }が{ $seen }と同じウィンドウにあること
aside-sees = { $cell }が{ $seen }と同じ数字にならないこと

## Singles

full-house = { $house }の空きは1マスだけで、足りない数字は{ $digit }です。よって{ $cell }は{ $digit }です。
hidden-single-alone = { $house }には{ $digit }が必要ですが、空きは1マスだけです。入る場所は{ $cell }しかありません。
hidden-single-blocked =
    { $count ->
       *[other] { $house }には{ $digit }が必要ですが、{ $blockers }に{ $digit }があるため、入る場所は{ $cell }しかありません。
    }
hidden-single-struck = { $house }には{ $digit }が必要ですが、{ $struck }の{ $digit }はすでに消えています。入る場所は{ $cell }しかありません。
hidden-single-mixed =
    { $count ->
       *[other] { $house }には{ $digit }が必要ですが、{ $struck }の{ $digit }はすでに消えています。さらに{ $blockers }に{ $digit }があるため、入る場所は{ $cell }しかありません。
    }
naked-single = { $cell }に入る数字は1つだけです（{ $reasons }）。よって、このマスは{ $digit }です。
naked-single-own = 同じ{ $kind }に{ $digits }
naked-single-house = { $house }に{ $digits }
naked-single-beyond = ほかの見えるマスに{ $digits }
naked-single-struck =
    { $count ->
       *[other] { $digits }は消去済み
    }

## Intersections, subsets and direct patterns

locked-observation =
    { $count ->
        [2] { $base }で{ $digit }が入るのは{ $cells }だけで、どちらも{ $cover }にあります。
       *[other] { $base }で{ $digit }が入るのは{ $cells }だけで、すべて{ $cover }にあります。
    }
locked = { $observation }どのマスに入っても、それが{ $cover }の{ $digit }になるので、ほかのマスには入りません。{ $removal }を消します。
direct-locked = { $observation }{ $cover }の{ $digit }はそこで使われるので、{ $lost }には入りません。よって{ $house }で{ $digit }が入る場所は{ $cell }だけです。
hidden-observation = { $house }で{ $digits }が入るのは、{ $cells }だけです。
hidden-subset = { $observation }この{ count-in-words }個の数字で{ count-in-words }マスが埋まるので、ほかの数字は入りません。{ $removal }を消します。
direct-hidden = { $observation }この{ count-in-words }マスはそれらの数字で埋まるので、{ $digit }は入りません。よって{ $house }で{ $digit }が入る場所は{ $cell }だけです。
naked-subset =
    { $count ->
        [2] { $cells }の2マスには、{ $digits }しか入りません。この2マスで両方の数字を使い切るので、{ $houses }のほかのマスには入りません。{ $removal }を消します。
       *[other] { $cells }の{ count-in-words }マスには、{ $digits }しか入りません。これらのマスでその数字をすべて使い切るので、{ $houses }のほかのマスには入りません。{ $removal }を消します。
    }
naked-subset-seen =
    { $count ->
        [2] { $cells }の2マスには、{ $digits }しか入りません。この2マスで両方の数字を使い切るので、両方から見えるマスには入りません。{ $removal }を消します。
       *[other] { $cells }の{ count-in-words }マスには、{ $digits }しか入りません。これらのマスでその数字をすべて使い切るので、そのすべてから見えるマスには入りません。{ $removal }を消します。
    }

## Fish

fish =
    { $rows ->
        [yes] { $base }で{ $digit }が入るのは、{ $cover }にある{ $cells }だけです。この{ count-in-words }つの行それぞれに{ $digit }が必要なので、{ count-in-words }つの列の{ $digit }はそこで使い切られます。{ $removal }を消します。
       *[no] { $base }で{ $digit }が入るのは、{ $cover }にある{ $cells }だけです。この{ count-in-words }つの列それぞれに{ $digit }が必要なので、{ count-in-words }つの行の{ $digit }はそこで使い切られます。{ $removal }を消します。
    }
finned-fish =
    { $fin_count ->
        [1] { $base }で{ $digit }が入るのは、フィン（{ $fins }）を除くと{ $cover }だけです。フィンが{ $digit }なら、その{ $kind }の{ $digit }はそこで使われます。そうでなければ、{ fish-holds }。どちらの場合も、{ $removal }は消せます。
       *[other] { $base }で{ $digit }が入るのは、フィン（{ $fins }）を除くと{ $cover }だけです。フィンのどれかが{ $digit }なら、その{ $kind }の{ $digit }はそこで使われます。そうでなければ、{ fish-holds }。どちらの場合も、{ $removal }は消せます。
    }
fish-holds =
    { $rows ->
        [yes] この{ count-in-words }つの行が{ count-in-words }つの列の{ $digit }を使い切ります
       *[no] この{ count-in-words }つの列が{ count-in-words }つの行の{ $digit }を使い切ります
    }
complex-fish = { $base }で{ $digit }が入るのは、{ $cover }の中だけです。よって、{ $holds }。{ $removal }を消します。
finned-complex-fish =
    { $fin_count ->
        [1] { $base }では、フィン（{ $fins }）を除くと、{ fish-places }。フィンが{ $digit }でなければ、{ $holds }。どちらの場合も、{ $removal }は消せます。
       *[other] { $base }では、フィン（{ $fins }）を除くと、{ fish-places }。どのフィンも{ $digit }でなければ、{ $holds }。どちらの場合も、{ $removal }は消せます。
    }
fish-places =
    { $overlap ->
        [yes] { $digit }の入る場所は重ならず、すべて{ $cover }の中にあります
       *[no] { $digit }が入るのは{ $cover }の中だけです
    }
complex-fish-holds =
    { $bitten ->
        [yes] 前者の{ count-in-words }ユニットが、後者の{ count-in-words }ユニットの{ $digit }を1つずつ使い切るので、後者同士が交わるマスには入りません
       *[no] 前者の{ count-in-words }ユニットが、後者の{ count-in-words }ユニットの{ $digit }を使い切ります
    }

## Single-digit patterns

two-choices = { $first }の{ $digit }は{ $start }か{ $second }に、{ $last }の{ $digit }は{ $third }か{ $end }に入ります。{ $second }と{ $third }はどちらも{ $house }にあり、両方が{ $digit }にはなれないので、{ $start }か{ $end }が{ $digit }です。{ $removal }を消します。
two-choices-seen = { $first }の{ $digit }は{ $start }か{ $second }に、{ $last }の{ $digit }は{ $third }か{ $end }に入ります。{ $second }と{ $third }は互いに見える位置にあり、両方が{ $digit }にはなれないので、{ $start }か{ $end }が{ $digit }です。{ $removal }を消します。
many-choices = { $houses }では、{ $digit }の入り方がそれぞれ2通りしかありません。{ $start }が{ $digit }でなければ{ $chain }となるので、チェーンの両端の少なくとも一方は{ $digit }です。{ $removal }を消します。

## Wings

pivoted-wing =
    { $count ->
        [2] 軸となる{ $pivot }は、{ $choices }のどちらかです。{ $x }なら{ $one }が{ $digit }になり、{ $y }なら{ $other }が{ $digit }になるので、この2マスの少なくとも一方は必ず{ $digit }です。{ $removal }を消します。
       *[other] 軸となる{ $pivot }は、{ $choices }のどれかです。{ $x }なら{ $one }が{ $digit }になり、{ $y }なら{ $other }が{ $digit }になるので、この3マスのどれかは必ず{ $digit }です。{ $removal }を消します。
    }
w-wing = { $one }と{ $other }は、どちらも{ $pair }です。両方が{ $bridged }だと、{ $house }で{ $bridged }が入る場所（{ $near }と{ $far }）がすべてなくなるので、少なくとも一方は{ $digit }です。{ $removal }を消します。

## Uniqueness

unique = { $cells }に入るのが{ $pair }だけだと、2つの数字を入れ替えられるため、解が2つできてしまいます。{ $reason }{ $removal }を消します。
unique-only-exit = ほかの候補があるのは{ $exit }だけなので、このマスにはどちらの数字も入りません（タイプ1）。
unique-same-extra = これを避けるには{ $exit }に{ $digit }を入れるしかないので、{ seen-every }から見えるマスに{ $digit }は入りません（タイプ{ $number }）。
unique-subset = よって{ $exits }のいずれかは{ $extras }で、そのマスが{ $helpers }とともに、{ $house }の{ $digits }を使い切ります（タイプ3）。
unique-locked = { $house }の{ $locked }は必ず{ $exit }に入るので、もう一方を{ $other }にすると、その形ができてしまいます（タイプ4）。
unique-diagonal = { $lines }で{ $locked }が入るのはこの四隅だけなので、対角の2マスに入ります。それが{ $exits }だと、その形ができてしまいます（タイプ6）。
unique-hidden = { $corner }の行と列で、{ $locked }が入るのはこの四隅だけです。このマスを{ $other }にすると、両隣の隅が{ $locked }、{ $opposite }が{ $other }になり、その形ができてしまいます。
bug-plus-one = { $cell }の候補{ $digit }がなければ、どの空きマスも候補が2つになり、各ユニットの残りの数字も入る場所が2つずつになります。そのような盤面は解が2つあるか、1つもありませんが、この問題の解は1つです。よって、このマスは{ $digit }です。
bug = { $extras }がなければ、どの空きマスも候補が2つになり、各ユニットの残りの数字も入る場所が2つずつになります。そのような盤面は解が2つあるか、1つもありません。{ $reason }{ $removal }を消します。
bug-only-exit = よって{ $exit }には、この余分な候補のどれかが入ります（タイプ1）。
bug-locked = よって余分な候補のどれかは真です。また、{ $house }の{ $locked }は必ず{ $exit }に入るので、どちらのマスにもそれ以外の数字は入りません（タイプ4）。
avoidable-pattern = { $completion }が成り立つと、{ $filled }を含む長方形の四隅が2種類の数字だけになります。どの隅も初期数字ではないので、入れ替えると2つ目の解ができてしまいます。
avoidable-only-exit = { $pattern }{ $removal }を消します（タイプ1）。
avoidable-same-extra = { $pattern }{ unique-same-extra }{ $removal }を消します。

## Colouring

colouring = { $digit }の入る場所が2つだけのユニットごとに、その2マスを反対の色で塗ります。一方の色は{ $one }、もう一方は{ $other }です。片方の色はすべて{ $digit }で、もう片方には{ $digit }が入りません。
colouring-trap = { colouring }{ $removal }を消します。
colouring-wrap = { colouring }ところが、{ $twins }は同じ色で、ともに{ $house }にあるので、入らないのはこの色です。{ $removal }を消します。
two-clusters = { $digit }を2つのまとまりに分けて塗ります。どちらも、一方の色がすべて真で、もう一方がすべて偽です。1つ目は「{ $first }」対「{ $second }」、2つ目は「{ $third }」対「{ $fourth }」です。
colouring-bridge = { $one }から{ $other }が見えること
multi-colouring-trap = { $clusters }{ $bridges }から、ぶつかる色同士が両方とも真になることはありません。よって、それぞれの反対色の少なくとも一方は真で、両方の反対色から見えるマスに{ $digit }は入りません。{ $removal }を消します。
multi-colouring-wrap = { $clusters }{ $bridges }から、1つ目のまとまりの一方の色は、2つ目の両方の色とぶつかるので偽です。{ $removal }を消します。
medusa-colours = 候補が2つだけのマスや、ある数字の入る場所が2つだけのユニットで、その2つを反対の色で塗ります。「{ $one }」がすべて真か、「{ $other }」がすべて真かのどちらかです。
medusa-trap = { $colours }どちらの色が真でも入らないので、{ $removal }を消します。
medusa-clash = { $colours }ところが、{ $twins }は両立しないので、この色が偽です。{ $removal }を消します。
medusa-empties = { $colours }一方の色が真だと{ $cell }の候補がなくなるので、その色が偽です。{ $removal }を消します。
remote-pair = { $path }の各マスは{ $pair }で、次のマスが見える位置にあるため、2つの数字が交互に並びます。一方の数字は{ $odd }に、もう一方は{ $even }に入ります。{ $removal }を消します。

## Almost locked sets

als-group = グループ{ $letter }（{ $cells }）の候補は{ $digits }
als-bent-group = グループ{ $letter }（{ $cells }）の候補は、グループ内で重複できない{ $digits }、および{ $cell }の{ $digit }
als-groups = { $groups }です。どのグループも候補がマスの数より1つ多いので、使わずに済む数字は1つだけです。
als-xz = { als-groups }Aの{ $x }とBの{ $x }はすべて互いに見えるので、どちらかのグループは{ $x }を使えず、そのグループには{ $removed }が入ります。{ $removal }を消します。
als-xz-double = { als-groups }{ $x }も{ $y }も、2つのグループで同時には使えないので、各グループはその一方を使わず、残りの数字をすべて使います。そうした数字は、その入る場所すべてから見えるマスには入りません。{ $removal }を消します。
als-xy-wing = { als-groups }Bには必ず{ $contested }が入るので、AかCはその数字を使えず、{ $removed }が入ります。{ $removal }を消します。
blossom-case = { $letter }の{ $digit }
death-blossom = { als-groups }茎となる{ $stem }は、{ $cases }を必ず奪うので、奪われたグループには{ $removed }が入ります。{ $removal }を消します。
sue-de-coq = { $line }と{ $region }が交わる{ $core }に、同じ{ $line_kind }の{ $along }と、同じ{ $region_kind }の{ $within }を加えて考えます。候補は、{ $line_kind }の側が{ $in_line }、{ $region_kind }の側が{ $in_region }だけです。どれもそこでは重複できないので、これらのマスを埋めるにはすべてを使います。{ $removal }を消します。

## Chains

chain-of-cells = どのマスも候補が2つで、次のマスが見える位置にあります。{ $cell }が{ $digit }でなければ、{ $chain }となります。
chain-of-links = { $cell }が{ $digit }でなければ、リンクをたどって順に{ $chain }と決まります。
chain-through-sets =
    { $count ->
        [1] { $groups }です。候補がマスの数より1つ多いので、使わずに済む数字は1つだけです。{ $chain }
       *[other] { als-groups }{ $chain }
    }
chain-of-sets = { $chain }よって、Aが{ $one }を使わないか、{ $letter }が{ $other }を使わないかで、そのグループには{ $removed }が入ります。{ $removal }を消します。
chain-other-ends = { $chain }よって{ $first }または{ $last }で、その両方と矛盾する候補は偽です。{ $removal }を消します。
chain-same-ends = { $chain }よって{ $first }または{ $last }です。{ $removal }を消します。
chain-crossed-ends = { $chain }よって{ $first }または{ $last }です。この2マスは互いに見えるので、どちらにも相手の数字は入りません。{ $removal }を消します。
chain-returning = { $chain }これは最初の仮定と矛盾するので、{ $cell }はやはり{ $digit }です。
chain-loop =
    { $has_sets ->
        [yes] { $chain }これで出発点に戻るので、このすべてが成り立つか、すべて逆が成り立つかのどちらかで、各グループは残りの数字もすべて使います。どちらの場合も消える候補は偽です。{ $removal }を消します。
       *[no] { $chain }これで出発点に戻るので、このすべてが成り立つか、すべて逆が成り立つかのどちらかです。どちらの場合も消える候補は偽です。{ $removal }を消します。
    }

## A chain that the player has drawn

chain-empty = 強リンクを描いて、チェーンを始めましょう。
chain-without-ends = リンクの両端は、別々の候補にしてください。
chain-not-a-candidate = { $digit }は{ $cell }の候補ではないので、リンクをつなげません。
chain-not-strong = { $one }と{ $other }は強リンクではありません。両方が偽になることを防ぐマス、ユニット、ALSがありません。
chain-not-weak = { $one }と{ $other }は弱リンクではありません。同じマスの候補でも、互いに見えるマスの同じ数字でもありません。
chain-forks = { $claim }に3本のリンクが集まっていますが、チェーンは枝分かれできません。
chain-apart = リンクが1本のチェーンにつながっていません。
chain-not-alternating = 各リンクは成立しますが、チェーンでは強と弱を交互に並べる必要があります。
chain-idle = チェーンは成立し、{ $first }または{ $last }とわかりますが、消せる候補はありません。

## Listing the ways

aligned-witness = { $cell }（{ $digits }）
aligned-exclusion = グループAの{ count-in-words }マス（{ $cells }）の埋め方を、互いに見えるマスで数字が重複しないように書き出します。そこから、グループ全体が見えるマスである{ $witnesses }のいずれかの候補をすべて奪う埋め方を除きます。残った埋め方のどれにも現れない、{ $removal }を消します。
template-ways = 残りの{ $digit }を、まだない各ユニットに1つずつ置く方法をすべて書き出します。
template-ways-left = ほかの数字の置き方を順に書き出すと、必ず使われる場所として{ $reserved }が見つかります。次に、そこを避けて残りの{ $digit }を置く方法をすべて書き出します。
template-removes = { $ways }どの置き方も{ $cells }を使わないので、{ $removal }を消します。
template-places = { $ways }どの置き方も{ $cells }を使うので、そこに{ $digit }を入れます。

## Forcing chains

forcing-supposition =
    { $holds ->
        [yes] { $cell }が{ $digit }でないと仮定します。
       *[no] { $cell }が{ $digit }だと仮定します。
    }
forcing-action =
    { $holds ->
        [yes] { $cell }に{ $digit }を入れます。
       *[no] { $cell }の{ $digit }を消します。
    }
forcing-one-digit = { forcing-supposition }{ $digit }だけをたどると{ $clash }で矛盾するので、この仮定は誤りです。{ forcing-action }
forcing-contradiction = { forcing-supposition }その先をたどると{ $clash }で矛盾するので、この仮定は誤りです。{ forcing-action }
forcing-nested = { forcing-supposition }行き詰まる所でさらに仮定を置きながらたどると、{ $clash }で矛盾するので、最初の仮定は誤りです。{ forcing-action }
forcing-agreement =
    { $holds ->
        [yes] { $choice }順にたどると、どの場合も{ $cell }は{ $digit }になります。{ forcing-action }
       *[no] { $choice }順にたどると、どの場合も{ $cell }は{ $digit }になりません。{ forcing-action }
    }
split-cell = { $cell }は必ず{ $digits }です。
split-house = { $house }の{ $digit }は、必ず{ $cells }に入ります。
split-candidate = { $cell }は、{ $digit }であるかないかのどちらかです。

## A forcing chain's numbered lines

line-suppose = { $claim }と仮定します。
line-suppose-instead = 今度は{ $claim }と仮定します。
line-try = これ以上決まらないので、{ $claim }を試します。
line-excluded = { $claim }：手順{ $line }で除外されます。
line-last-in-cell = { $claim }：このマスの最後の候補です（{ $reasons }）。
line-last-in-house = { $claim }：{ $house }で{ $digit }が入る最後の場所です（{ $reasons }）。
line-rules-out = 手順{ $line }で{ $lost }を除外
line-pattern =
    { $count ->
        [0] { $claim }：{ $house }の{ technique-phrase }によります。
       *[other] { $claim }：手順{ $lines }でできる、{ $house }の{ technique-phrase }によります。
    }
line-rule =
    { $count ->
        [0] { $cell } ≠ { $digits }：{ $rule }によります。
       *[other] { $cell } ≠ { $digits }：手順{ $lines }、および{ $rule }によります。
    }
line-refuted = { $claim }：手順{ $line }の仮定は成り立ちません。{ $clash }。
line-contradiction = 矛盾：{ $clash }。
clash-in-cell = 手順{ $lines }で、{ $cell }に{ $rival }と{ $digit }の両方が入ってしまいます
clash-in-house = 手順{ $lines }で、{ $house }に{ $digit }が2つ入ってしまいます
clash-in-sight = 手順{ $lines }で、互いに見える{ $other }と{ $cell }の両方に{ $digit }が入ってしまいます
clash-disagree = 手順{ $lines }で、{ $cell }が{ $digit }かどうかが食い違います
