finding-places = { $reason }よって{ $cell }は{ $digit }です。
finding-settles = { $reason }{ $cell }の候補のうち、残るのは{ $digit }だけです。
finding-removes = { $reason }{ $removal }を消します。
finding-leaves = { $reason }よって、{ $left }に絞られます。
left = { $cells }は{ $digits }
digit-range = { $low }〜{ $high }
ways-in-order =
    { $count ->
        [1] 残っている候補では、{ $ways }しかありません。
       *[other] 残っている候補では、{ $ways }のいずれかです。
    }
ways-untold = 候補を順に試すと、ほかのマスでその合計を作れなくなるものがあります。
confined =
    { $count ->
        [1] それが入るのは{ $cells }だけです
        [2] それは必ず{ $cells }に入るので、両方から見えるマスに{ $digit }は入りません
       *[other] それは必ず{ $cells }に入るので、そのすべてから見えるマスに{ $digit }は入りません
    }

## Cages

cage-remainder =
    { $placed ->
        [0] { $rule }は1マスだけなので、そのマスで{ $left }を作ります。
       *[other] { $rule }は現在の合計が{ $placed }で、残りの{ $left }を空きの1マスで作ります。
    }
cage-needs = { $rule }は{ count-in-words }マスです。
cage-still-needs = { $rule }は、空きの{ count-in-words }マスであと{ $sum }が必要です。
cage-ways =
    { $count ->
        [1] { $need }重複のない組み合わせは{ $ways }だけです。
       *[other] { $need }重複のない組み合わせは{ $ways }です。
    }
cage-ways-left =
    { $count ->
        [1] { $need }残っている候補で作れるのは{ $ways }だけです。
       *[other] { $need }残っている候補で作れるのは{ $ways }です。
    }
cage-many-ways = { $need }当てはまる{ $count }通りの組み合わせに使われる数字は、{ $digits }だけです。
cage-digit = { $ways }よってケージには{ $digit }が必要で、{ confined }。
cage-digits = { $ways }よってケージには{ $digits }が必要です。それらが入るのは{ $cells }だけなので、{ seen-every }から見えるマスには、どの数字も入りません。
cage-arrangements = { $rule }は、{ $cells }で{ $sum }を作る必要があります。{ $ways }
cage-owes = { $ways }ただし、{ $house }で{ $digit }が入るのはこのケージの中だけなので、{ $digit }を含む組み合わせに限られます。
cage-starves-cell = { $ways }ただし、{ $cell }はこれらのマスすべてから見えるため、{ $digits }を使うと入る数字がなくなります。
cage-starves-cage = { $ways }ただし、これらのマスすべてから見える{ $other }には{ $theirs }が必要で、こちらが{ $barred }だと作れなくなります。

## The rule of 45

total =
    { $placed ->
        [0] { total-houses }です。
       *[other] { total-houses }で、そのうち空きマスの分は{ $missing }です。
    }
total-houses =
    { $count ->
        [1] { $houses }は、すべて埋まると合計{ $whole }
       *[other] { $houses }は、すべて埋まると合わせて{ $whole }
    }
cages-inside =
    { $partly ->
        [yes] 空きマスがすべて内側にあるケージの不足分は合計{ $caged }
       *[no] 内側に収まるケージの合計は{ $caged }
    }
cages-covering =
    { $partly ->
        [yes] それらのマスを覆うケージの不足分は合計{ $caged }
       *[no] それらのマスを覆うケージの合計は{ $caged }
    }
innie = { $start }{ cages-inside }なので、残る{ $innies }は{ $total }です。
innies = { $start }{ cages-inside }なので、残る{ $innies }の合計は{ $total }です。{ $ways }
outie = { $start }{ cages-covering }なので、超過分の{ $total }は、はみ出した1マスの{ $outies }に入ります。
outies = { $start }{ cages-covering }なので、超過分の{ $total }が、はみ出した{ $outies }の合計です。{ $ways }
innies-and-outies = { $start }印のケージに必要な合計は{ $caged }です。これらのケージは{ $innies }を含まず、{ $outies }にはみ出しています。よって{ $equation }です。

## Lines

thermometer-floors = { $rule }では、数字が順に大きくなります。各マスの最小値は、球部から順に{ $least }です。
thermometer-ceilings = { $rule }では、数字が順に大きくなります。各マスの最大値は、球部から順に{ $most }です。
thermometer-both = { $rule }では、数字が順に大きくなります。球部から順に、各マスの最小値は{ $least }で、最大値は{ $most }です。
arrow-last-cell = { $rule }の空きは1マスです。線上の合計は円の数と等しいので、{ $sum }となります。
arrow-ways = { $rule }では、線上の合計が円の数と等しくなります。{ $ways }
arrow-at-least = { $rule }は線上の合計が{ $least }以上なので、円もそれ以上です。
arrow-at-most = { $rule }は線上の合計が{ $most }以下なので、円もそれ以下です。
arrow-between = { $rule }は線上の合計が{ $least }以上{ $most }以下なので、円もその範囲です。
arrow-ceiling =
    { $settled ->
        [yes] { $rule }は、線上の合計が{ $high }です。線上のほかのマスを最小にしても、{ $limits }です。
       *[no] { $rule }は、円が{ $high }以下です。線上のほかのマスを最小にしても、{ $limits }です。
    }
arrow-floor =
    { $settled ->
        [yes] { $rule }は、線上の合計が{ $low }です。線上のほかのマスを最大にしても、{ $limits }です。
       *[no] { $rule }は、円が{ $low }以上です。線上のほかのマスを最大にしても、{ $limits }です。
    }
at-most =
    { $count ->
        [1] { $cells }は{ $limit }以下
       *[other] { $cells }はそれぞれ{ $limit }以下
    }
at-least =
    { $count ->
        [1] { $cells }は{ $limit }以上
       *[other] { $cells }はそれぞれ{ $limit }以上
    }
renban-runs = { $rule }には、連続する{ count-in-words }個の数字が入ります。各マスの候補から、それは{ $runs }です。
whisper-middle = { $rule }では隣同士の差が{ $gap }以上ですが、{ $digits }からそれだけ離れた数字はありません。

## Marks

demand-difference = 白丸があるので、{ $cells }の差は{ $amount }です。
demand-ratio = 黒丸があるので、{ $cells }は一方が他方の{ $amount }倍です。
demand-sum = { $letter }があるので、{ $cells }の合計は{ $amount }です。
demand-whisper = ウィスパー線があるので、{ $cells }の差は{ $gap }以上です。
demand-not-consecutive = 間に丸がないので、{ $cells }の差は1になりません。
demand-not-double = 間に丸がないので、{ $cells }は2倍の関係になりません。
demand-not-ratio = 間に丸がないので、{ $cells }は{ $times }倍の関係になりません。
demand-not-sum = 間にXもVもないので、{ $cells }の合計は10にも5にもなりません。
bond-from = { $demand }ここで、{ $cell }は{ $digits }です。
bond-allows = { $demand }{ $cell }は{ $digits }なので、{ $other }は{ $partners }に限られます。
bond-both-ways = { $demand }{ $one }の各候補には、組になる相手が{ $other }に必要で、その逆も同じです。
two-partners = { $cell }の数字には、{ $sides }のそれぞれに組になる相手が必要で、この2マスは互いに見えます。{ $digits }だと、2マスが同じ数字になってしまいます。
bad-neighbour =
    { $among ->
        [yes] { $statements }{ $house }の{ $digit }は必ず{ $cells }に入ります。{ $cell }はそれ自体が{ $digit }になるか、その隣になるので、{ $lost }は入りません。
       *[no] { $statements }{ $house }の{ $digit }は必ず{ $cells }に入ります。どこに入っても{ $cell }はその隣になるので、{ $lost }は入りません。
    }

## Leftovers

leftovers =
    { $count ->
       *[other] { $lines }に入る数字は、{ $regions }に入る数字と同じです。共通するマスを除くと、グループA（{ $a }）とグループB（{ $b }）には同じ数字が入ります。{ $go_on }
    }
leftovers-lack =
    { $matched ->
        [yes] { $other_letter }には{ $digits }の余りがないので、{ $letter }の空きマスにも入りません。
       *[no] { $other_letter }のどのマスにも{ $digits }は入らないので、{ $letter }のどのマスにも入りません。
    }
leftovers-owe = { $other_letter }にある{ $digit }に対応する数字が{ $letter }にはまだなく、それが入るのは{ $cells }だけです。

## Shared sight

clue-sum = { $statement }{ $rule }では、{ $equation }となります。{ $ways }
clue-bounds = 他のマスを最小や最大にしても、これを満たせない数字があります。
clue-ways =
    { $noted ->
        [yes] { $statement }残っている候補で{ $rule }を満たす入れ方を調べます。
       *[no] { $statement }盤面の数字で{ $rule }を満たす入れ方を調べます。
    }
clue-addends = { $start }合計の作り方は{ $ways }だけです。
rule-fit = { $statements }互いに見えるマスに注意して、{ $rules }の埋め方を調べます。
house-fit = { $statements }各数字を1回ずつ使って、{ $house }を{ $rules }と合わせて埋める方法を調べます。
fit-ways = { $cells }は、この順に{ $ways }のいずれかです。
fit-needs = どの埋め方でも、{ $needs }が入ります。
fit-need = { $cells }に{ $digit }
fit-failure = 例えば{ $steps }とすると、{ $end }。
fit-empty = { $cell }に入る数字がなくなります
fit-broken = { $rule }を満たせなくなります
fit-homeless = { $house }で{ $digit }の入る場所がなくなります
fit-crowded = 互いに見える{ $cells }に、{ $digits }しか残りません
whisper-turns = ウィスパー線上では、小さい数字（{ $low }）と大きい数字（{ $high }）が交互に並びます。
common-peer = { $house }には{ $digit }が必要で、{ confined }。
needed-digit = { $rule }を満たすには{ $digit }が必要で、{ confined }。

## Trials

trial-places = 使えるパターンがないので、{ $cell }に{ $failed }を試します。その先をすべて調べると、どの進め方もルールに反します。よって、このマスは{ $digit }です。
trial-removes = 使えるパターンがないので、{ $cell }に{ $failed }を試します。その先をすべて調べると、どの進め方もルールに反します。{ $removal }を消します。

## Low and high, odd and even

class-one =
    { $class ->
        [low] 小さい数字
        [high] 大きい数字
        [odd] 奇数
       *[even] 偶数
    }
class-all =
    { $class ->
        [low] 小さい数字（{ $digits }）は{ $count }個
        [high] 大きい数字（{ $digits }）は{ $count }個
        [odd] 奇数は{ $count }個
       *[even] 偶数は{ $count }個
    }
class-by-turns = { $turns }{ $rule }では{ $cell }が{ $class }なので、線全体の大小が決まります。
class-sure = { $cells }に{ $count }個
class-share = { $cells }の中に{ $count }個以上
class-taken = { $statements }{ $house }の{ $all }だけで、すべて行き先が決まっています（{ $shares }）。
class-crowded = { $statements }{ $cell }が{ $class }だと仮定すると、{ $cells }は{ $other }になります。ところが{ $house }の{ $all }だけで、足りません（{ $shares }）。

## Least and greatest sums

limits-equation = { $rules }から、{ $equation }です。
limits-against = { $rules }を{ $house }の合計{ $whole }と比べると、{ $equation }です。
limits =
    { $spare ->
        [0] { $start }互いに見えるマスの数字は異なるので、{ $limits }です。どれもちょうどその値になります。
       *[other] { $start }互いに見えるマスの数字は異なるので、{ $limits }です。余りは全体で{ $spare }しかありません。
    }

## Equal cells

twins-in-house = { $cell }がどの数字でも、{ $house }でその数字が入るのは{ $twin }だけです。よって2つのマスは同じ数字です。
twins-by-partner = { $statements }{ $cell }がどの数字でも相手は1つだけなので、{ $cells }は同じ数字です。
twins-share = { $why }両方にある候補だけが残ります。
twins-starve = { $why }両方が{ $digit }だと、{ $house }でその数字の入る場所がなくなります。

## Like removals

step-and-alike = { $text }同じことがほかの{ $count }か所でも言えるので、{ $removal }も消します。
