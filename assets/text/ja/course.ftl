### The course.

## The path

course-chapter-title =
    { $chapter ->
        [looking] 見つける
        [notes] メモを取る
        [sets] 同盟
        [wings] ウィングとフィッシュ
        [uniqueness] 唯一解
        [colouring] カラーリング
        [chains] チェーン
        [almost-locked-sets] 準同盟（ALS）
        [places] 重複なし
        [clues] 新しい手がかり
       *[more-clues] そのほかの手がかり
    }
course-stage-title =
    { $stage ->
        [rules] ルール
        [full-house] 最後のマス
       *[notes] メモ
    }
course-opens =
    { $level ->
        [easy] 初級の問題に進めます
        [medium] 中級の問題に進めます
        [hard] 上級の問題に進めます
        [expert] 超上級の問題に進めます
       *[master] 達人級の問題に進めます
    }
course-test = テスト：{ $level }
course-side-paths = 寄り道
course-up-next =
    { $is_test ->
        [yes] 次は章のテスト
       *[no] 次は約5分
    }
course-what-to-do =
    { $is_test ->
        [yes] 学んだことを使って1問解きましょう。
       *[no] 例を見て、5回見つけて、最後に1問解きます。
    }
course-stars = 星3つ中{ $stars }つ
course-stars-of = 星 { $stars }/{ $total }
course-review = 今日の復習
course-review-next = 今日はありません。次回：{ $day }
course-review-over = 間違えたものは明日、見つけたものはもっと後にまた出ます。
course-placement = レベルチェック
course-placement-about = 経験者は、短いテストで始める場所がわかります。
course-start-at = 「{ $chapter }」から始めましょう
course-nothing-locked = どの章もいつでも開けます。戻るのも先へ進むのも自由です。
course-choose-for-hints = ヒントで使うものを選ぶ

## A stage

course-example = 例題
course-drills = ドリル
course-drill-of = ドリル { $number }/{ $total }
course-whole = 仕上げの1問
course-endless = 何度でも練習
course-as-game = ゲームとして解く
course-open-stage = 学ぶ
course-next = 次へ
course-try-it = やってみる
course-skip = スキップ
course-strike = 消す
course-routine = おまかせ
course-keys-strike = 候補を消す・数字を入れるの切り替え
course-keys-routine = 簡単な手順を自動で進める
course-your-turn = あなたの番です
course-solve-it = 問題を解きましょう
course-empty = 空き
course-task =
    { $technique ->
        [full-house] 行・列・ブロックで1つだけ空いているマスを選び、足りない数字を入れてください。
        [hidden-single] ブロック・行・列の中で入る場所が1つしかない数字を探し、そのマスを選んで入れてください。
       *[naked-single] 入る数字が1つしかないマスを選び、その数字を入れてください。
    }
course-how-to-move =
    { $strikes ->
        [yes] マスを選び、消す候補を入力してください。
       *[no] マスを選び、数字を入力してください。
    }
course-help-band = 答えは色の付いた行の中にあります。
course-help-place = 色の付いたマスに注目しましょう。
course-help-digit = 注目する数字は{ $digit }です。
course-help-cell = 答えのマスは選んであります。数字を入力してください。
course-help-beams = 残ったマスを選び、数字を入力してください。
course-routine-offer = 簡単な手順は「おまかせ」で進められます。
course-help-pattern = パターンに印を付けました。何がわかりますか？
course-well-done = よくできました！
course-merit-solved = 最後まで解く
course-merit-drills = ドリルを4つ以上、1回で正解する
course-merit-clean = 仕上げの1問をヒントもミスもなしで解く
course-merit-no-hint = ヒントなし
course-merit-no-mistake = ミスなし

## What is said of an answer

course-another-route = 別の道筋で正解！
course-does-not-follow = そうとは言えません
course-clash = { $house }にはすでに{ $digit }があります。
course-clash-by-rule = この問題のルールでは、{ $cell }の{ $digit }があるので入りません。
course-could-be-other = このマスにはまだ{ $others }も入り、{ $house }の{ $digit }は印の付いたマスにも入ります。
course-not-shown = { $cell }の{ $digit }については、まだ何も決まりません。
course-part-of-pattern = その{ $digit }は印を付けたパターンの一部なので、正しいかもしれません。パターンで消せる候補を探しましょう。
course-outside = 印を付けたパターンが働くのは{ $houses }の中だけで、そのマスは外にあります。
course-does-not-see = そのマスからは{ $cells }の{ $digit }が見えないので、このパターンでは消せません。

## The sentences of a worked example

course-one-empty = { $house }の空きマスは1つだけです。
course-has-digits = { $house }にはすでに{ $digits }があります。
course-needs = { $house }にはまだ{ $digit }がありません。どこに入るでしょう？
course-blocks = { $cell }に{ $digit }があるので、{ $houses }には入りません。
course-which-digit = { $cell }にはどの数字が入るでしょう？
course-so-last-cell = { $house }に足りないのは{ $digit }だけなので、空きマスには{ $digit }が入ります。
course-so-last-place = { $house }で{ $digit }が入るマスは1つだけなので、そこに入ります。
course-so-last-digit = ほかの数字はすべて同じ行・列・ブロックにあるので、{ $cell }は{ $digit }です。
course-notes-follow = 数字を入れると、そこから見えるマスからその候補が消えます。コースでは、メモは自動で更新されます。
course-look-in = { $house }を見てください。
course-look-at-marked = 印の付いたマスを見てください。
course-fits-only = そこで{ $digits }が入るのは{ $cells }だけです。
course-can-be = { $cell }に入るのは{ $digits }だけです。
course-all-within = これらのマスはすべて{ $houses }の中にあります。
course-set = グループ{ $name }は{ $cells }で、数字は{ $digits }です。
course-fins = { $cells }がフィンです。これがなければ普通のフィッシュです。
course-colour =
    { $is_opposite ->
        [yes] こちらは反対の色です。2色のどちらかが真です。
       *[no] これらを同じ色にします。すべて真か、すべて偽です。
    }
course-link =
    { $is_strong ->
        [yes] { $from }が{ $one }でなければ、{ $to }は{ $other }です。
       *[no] { $from }が{ $one }なら、{ $to }は{ $other }ではありません。
    }

## The idea of a stage. A blank line ends a paragraph, and each is shown by itself.

course-idea =
    { $stage ->
        [rules]
            数独は、空いているマスに数字を入れるパズルです。この小さな盤面では、1、2、3、4を使います。

            完成するとこうなります。横に並ぶ「行」には、どの数字も1回ずつ入ります。

            縦に並ぶ「列」も同じです。

            太い線で囲まれた「ブロック」も同じです。ルールはこれだけです。

            最初に戻りましょう。初めからある数字は変わりません。それを手がかりに、残りを考えて決めます。
        [full-house]
            普通の盤面はもっと大きく、1から9を使います。ルールは同じで、どの行・列・ブロックにも各数字が1回ずつ入ります。

            まずは、空きマスが1つだけの行・列・ブロックを探します。ヒントでは「フルハウス」と呼びます。行は上から、列は左から、ブロックは左上から横に数えます。
        [hidden-single]
            空きマスが多いときは、数字を1つ選び、ブロック・行・列のどこに入るかを考えます。

            盤面にある同じ数字の行・列・ブロックには入りません。残るマスが1つなら、それが「隠れシングル」です。
        [naked-single]
            今度は逆に、マスを1つ選び、どの数字が入るかを考えます。

            同じ行・列・ブロックにある数字を除きます。1つだけ残れば、それが「ネイキッドシングル」です。数字の多い場所で試しましょう。
        [notes]
            行・列・ブロックをまとめて「ユニット」と呼びます。同じユニットにあるマスは互いに「見える」と言います。ここでは色の付いたマスです。

            見えない数字は、まだそのマスに入れます。これが「候補」で、候補を小さく書いたものがメモです。

            マスは行と列で短く表します。r4c7は4行7列です。

            すべてのマスにメモがあれば、覚えておく必要はありません。候補が1つだけのマスはネイキッドシングルです。
        [pointing]
            数字を入れるだけが手順ではありません。候補を消すと、次の数字に近づきます。

            ブロックの中で、ある数字の場所が1つの行（列）に並んでいれば、その行の数字はブロック内に入ります。行の残りからは消せます。これが「ポインティング」です。
        [claiming]
            「クレーミング」はポインティングの逆で、行や列から考えます。

            ある数字の場所が1つのブロックの中だけなら、そのブロックの数字はこの行（列）に入ります。ブロックの残りからは消せます。
        [naked-pair]
            同じユニットで、候補が同じ2つだけのマスを2つ探します。

            2つの数字はその2マスに入るので、ユニットの残りから両方を消せます。これが「二国同盟」です。
        [hidden-pair]
            ユニットの中で、同じ2マスにしか入らない数字を2つ探します。

            その2マスは2つの数字で埋まるので、ほかの候補を消せます。これが「隠れ二国同盟」です。
        [naked-triple]
            同じユニットの3マスの候補が合わせて3つだけなら、3つともそこで使われます。ユニットの残りからは消せます。

            各マスに3つそろう必要はありません。1と2、2と3、1と3のマスでも「三国同盟」です。
        [hidden-triple]
            ユニットの中で同じ3マスにしか入らない3つの数字は、その3マスを埋めます。ほかの候補は消せます。

            「隠れ三国同盟」を探すには、場所が2つか3つしかない数字を調べます。
        [x-wing]
            1つの数字に注目し、同じ2列にしか入らない行を2つ探します。

            各行の数字はどちらかの列に入るので、2列の残りからは消せます。これが「X-Wing」で、フィッシュと呼ばれる形の中で最小です。行と列は逆でもかまいません。
        [swordfish]
            「Swordfish」は3行のX-Wingです。ある数字の場所が、すべて同じ3列の中にあります。

            各行が3列すべてを使う必要はありません。3列の残りからその数字を消せます。行と列は逆でもかまいません。
        [skyscraper]
            ユニットの中で数字の場所が2つだけなら、どちらかが真です。これを「強リンク」と呼びます。

            「Skyscraper」は、根元が同じ線上にある平行な2本の強リンクです。根元は両方とも真にはなれないので、先端のどちらかが真です。両方の先端が見えるマスから消せます。
        [two-string-kite]
            同じ数字の強リンクを、行と列から1本ずつ選びます。それぞれの片方の端が同じブロックにあります。

            その端同士は両方とも真にはなれないので、反対側の端のどちらかが真です。その両方が見えるマスから消せます。
        [hidden-rectangle]
            ここでも4つの角に同じ2つの候補がありますが、複数の角にほかの候補もあります。候補が2つだけの角の対角に注目します。

            そのマスの行と列で、片方の数字が長方形の中にしか入らなければ、そのマスにもう片方は入りません。入れると解が2つになるからです。
        [x-chain]
            チェーンはSkyscraperを長くしたものです。強リンクは、片方が偽ならもう片方が真です。弱リンクは、両方とも真にはなれない2つの候補を結びます。

            「X-Chain」は1つの数字で強リンクと弱リンクを交互にたどり、強リンクで始まって終わります。両端のどちらかが真なので、両端が見えるマスから消せます。
        [xy-chain]
            候補が2つのマスも強リンクです。片方でなければ、もう片方です。

            「XY-Chain」は、共通の数字でそのようなマスを次々につなぎます。両端に同じ数字が残れば、どちらかに入るので、両端が見えるマスから消せます。
        [als-xy-wing]
            XY-Wingの3マスを準同盟に広げた形です。

            中央のグループは両側と1つずつ数字を共有し、使わずにすむのは1つだけです。そのため外側のどちらかが確定し、両側に共通する数字の場所がすべて見えるマスから、その数字を消せます。
        [cage-clash]
            ケージの合計の作り方は、周りのマスとも合う必要があります。

            近くのマスやケージに入る数字がなくなる作り方は除きます。残った作り方にない候補を消せます。
        [innies-and-outies]
            ユニットにかかるケージが、内側にマスを残し、外にもはみ出すことがあります。

            合計が45であることから、それらのマスの差がわかります。その差を作れない候補を消せます。
        [bad-neighbour]
            ユニットの中で場所が少ない数字と、その隣のマスに注目します。

            その数字がどこに入っても、点のルールで入れなくなる候補があれば、その候補を消せます。
        [sandwich]
            盤面の外の数は、その行（列）の1と9の間にある数字の合計です。

            合計がとても小さいか大きい所から始めます。0なら1と9は隣同士、35なら両端です。どの入れ方にも使われない候補を消せます。
        [little-killer]
            盤面の外の数は、矢印が指す斜めのマスの合計です。同じユニットでなければ、数字は重複できます。

            短い所から始めます。ほかのマスを最小と最大にしてみると、各マスに入る範囲がわかります。
        [region-sum]
            線はブロックの境目で区切られ、どの部分も合計が同じになります。

            最も短い部分と長い部分を比べます。1マスは最大9、3マスの合計は最小6なので、互いに範囲が決まります。
       *[quadruple]
            円の中の数字は、周りの4マスのどこかに必ず入ります。

            入るマスが1つしかない数字は、そこに決まります。残りのマスがすべて円の数字で埋まるなら、ほかの候補を消せます。
    }
