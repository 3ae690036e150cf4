level-title =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 超上級
       *[master] 達人級
    }
family-singles = シングル
family-direct = 直接パターン
family-intersections = 交差
family-subsets = 同盟
family-fish = フィッシュ
family-single-digit = 単一数字のパターン
family-wings = ウィング
family-uniqueness = 唯一解
family-colouring = カラーリング
family-almost-locked-sets = 準同盟（ALS）
family-chains = チェーン
family-forcing = 強制チェーン
family-locked-subsets = 交差上の同盟
family-complex-fish = 複合フィッシュ
family-advanced-uniqueness = 唯一解の応用
family-advanced-colouring = カラーリング応用
family-grouped-chains = グループチェーン
family-enumeration = 書き出し法
family-cages = ケージ
family-lines = 線
family-marks = 丸と文字
family-leftovers = はみ出し
family-sight = 共通の視野
family-clues = その他のルール
technique-title =
    { $technique ->
        [full-house] フルハウス
        [hidden-single] 隠れシングル
        [naked-single] ネイキッドシングル
        [direct-pointing] 直接ポインティング
        [direct-claiming] 直接クレーミング
        [direct-hidden-pair] 直接隠れ二国同盟
        [direct-hidden-triple] 直接隠れ三国同盟
        [pointing] ポインティング
        [claiming] クレーミング
        [naked-pair] 二国同盟
        [naked-triple] 三国同盟
        [naked-quad] 四国同盟
        [hidden-pair] 隠れ二国同盟
        [hidden-triple] 隠れ三国同盟
        [hidden-quad] 隠れ四国同盟
        [x-wing] X-Wing
        [swordfish] Swordfish
        [jellyfish] Jellyfish
        [finned-x-wing] フィンつきX-Wing
        [finned-swordfish] フィンつきSwordfish
        [finned-jellyfish] フィンつきJellyfish
        [skyscraper] Skyscraper
        [two-string-kite] Two-String Kite
        [turbot-fish] Turbot Fish
        [empty-rectangle] Empty Rectangle
        [xy-wing] XY-Wing
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Unique Rectangle
        [hidden-rectangle] Hidden Rectangle
        [unique-loop] Unique Loop
        [bug-plus-one] BUG+1
        [remote-pair] リモートペア
        [simple-colouring] 単純カラーリング
        [als-xz] ALS-XZ
        [als-xy-wing] ALS-XY-Wing
        [sue-de-coq] Sue de Coq
        [x-chain] X-Chain
        [xy-chain] XY-Chain
        [aic] 交互推論チェーン
        [locked-pair] ロックペア
        [locked-triple] ロックトリプル
        [franken-fish] Franken Fish
        [mutant-fish] Mutant Fish
        [avoidable-rectangle] Avoidable Rectangle
        [bug] BUG
        [multi-colouring] マルチカラーリング
        [medusa] 3D Medusa
        [grouped-aic] グループチェーン
        [als-chain] ALSチェーン
        [death-blossom] Death Blossom
        [aligned-exclusion] Aligned Exclusion
        [template] テンプレート
        [last-candidate] 最後の候補
        [cage-remainder] ケージの残り
        [single-combination] 唯一の組み合わせ
        [cage-combinations] ケージの組み合わせ
        [cage-digit] ケージの必須数字
        [cage-clash] ケージの衝突
        [innies] イニー
        [outies] アウティー
        [innies-and-outies] イニーとアウティー
        [thermometer-bounds] 温度計の範囲
        [arrow-sum] 矢印の合計
        [arrow-bounds] 矢印の範囲
        [renban-range] 連番の範囲
        [whisper-range] ウィスパーの範囲
        [dot-pair] 丸のペア
        [xv-pair] XVペア
        [unmarked-pair] 印なしペア
        [two-partners] 2つの相手
        [bad-neighbour] 隣接できない数字
        [leftovers] はみ出しの法則
        [common-peer] 共通の見えるマス
        [needed-digit] 必須の数字
        [clue-limits] ルールによる制限
        [high-and-low] 大小
        [parity] 偶奇
        [sum-limits] 合計の範囲
        [equal-cells] 同じ数字のマス
        [rule-fit] ルールの埋め方
        [house-fit] まとめた埋め方
        [trial] 試行
       *[forcing-chain] 強制チェーン
    }
technique-phrase = 「{ technique-title }」

## Pointers give no digit away

pointer-in = { $place }で{ technique-phrase }を探しましょう。{ cue }。
pointer-last-resort = ここにはコンピューター向きの解き方しか残っていないので、数字を1つ開いてもよいでしょう。{ $pointer }
pointer-at = { $rule }に注目して、{ technique-phrase }を探しましょう。{ cue }。
pointer-from = { $cell }を起点に{ technique-phrase }を探しましょう。{ cue }。
cue =
    { $regular ->
        [no] { cue-irregular }
       *[yes] { cue-regular }
    }
cue-irregular =
    { $technique ->
        [direct-pointing] ある数字が、一方と別のユニットの交差部分に限られるため、もう一方で入る場所が1つになります
        [direct-claiming] ある数字が、一方と別のユニットの交差部分に限られるため、もう一方で入る場所が1つになります
        [pointing] ある数字の入る場所が、すべて別のユニットとの交差部分にあります
        [claiming] ある数字の入る場所が、すべて別のユニットとの交差部分にあります
        [locked-pair] 別のユニットも共有する2マスに、同じ2つの候補しかありません
        [locked-triple] 別のユニットも共有する3マスに、候補が合わせて3つしかありません
        [finned-x-wing] ある数字の入る場所が、1つのマスから見える余りを除き、交差する2本の行か列に収まります
        [finned-swordfish] ある数字の入る場所が、1つのマスから見える余りを除き、交差する3本の行か列に収まります
        [finned-jellyfish] ある数字の入る場所が、1つのマスから見える余りを除き、交差する4本の行か列に収まります
        [two-string-kite] ある数字の入り方がそれぞれ2通りで、その片方同士が同じエリアにあります
       *[other] { cue-regular }
    }
cue-regular =
    { $technique ->
        [full-house] 空きマスが1つだけです
        [hidden-single] 入る場所が1つだけの数字があります
        [naked-single] 入る数字が1つだけのマスがあります
        [direct-pointing] ある数字が一方のブロックで1本の行か列に限られるため、もう一方で入る場所が1つになります
        [direct-claiming] ある数字が一方の行か列で1つのブロックに限られるため、もう一方で入る場所が1つになります
        [direct-hidden-pair] 2つの数字が同じ2マスを使うため、別の数字の入る場所が1つになります
        [direct-hidden-triple] 3つの数字が同じ3マスを使うため、別の数字の入る場所が1つになります
        [pointing] ある数字の入る場所が、すべて同じ行か列にあります
        [claiming] ある数字の入る場所が、すべて同じブロックにあります
        [naked-pair] 同じ2つの候補しかないマスが2つあります
        [naked-triple] 3つのマスに、候補が合わせて3つしかありません
        [naked-quad] 4つのマスに、候補が合わせて4つしかありません
        [hidden-pair] 2つの数字が、同じ2マスにしか入りません
        [hidden-triple] 3つの数字が、同じ3マスにしか入りません
        [hidden-quad] 4つの数字が、同じ4マスにしか入りません
        [x-wing] ある数字の入る場所が、交差する2本の行か列に収まります
        [swordfish] ある数字の入る場所が、交差する3本の行か列に収まります
        [jellyfish] ある数字の入る場所が、交差する4本の行か列に収まります
        [finned-x-wing] ある数字の入る場所が、1つのブロック内の余りを除き、交差する2本の行か列に収まります
        [finned-swordfish] ある数字の入る場所が、1つのブロック内の余りを除き、交差する3本の行か列に収まります
        [finned-jellyfish] ある数字の入る場所が、1つのブロック内の余りを除き、交差する4本の行か列に収まります
        [skyscraper] ある数字の入る場所がそれぞれ2つで、その片方同士が一直線に並びます
        [two-string-kite] ある数字の入り方がそれぞれ2通りで、その片方同士が同じブロックにあります
        [turbot-fish] ある数字の入り方がそれぞれ2通りで、その片方同士は両立しません
        [empty-rectangle] ある数字がブロック内では1行と1列に収まり、もう一方の行か列では入る場所が2つです
        [xy-wing] このマスの2つの候補のどちらを選んでも、見えるマスのどれかに同じ数字が決まります
        [xyz-wing] このマスの候補は3つで、そのうち2つを候補に持つマスが2つ見えます
        [w-wing] 同じ2つの候補を持つマスが離れた所にあり、あるユニットが両者をつなぎます
        [unique-rectangle] 長方形の四隅が、同じ2つの数字だけになりかけています
        [hidden-rectangle] 四隅に共通する2つの数字が、ほかの候補に隠れています
        [unique-loop] 輪になったマスが、同じ2つの数字だけになりかけています
        [bug-plus-one] ほかの空きマスは、どれも候補がちょうど2つです
        [remote-pair] 同じ2つの候補を持つマスが、順に見える位置で連なっています
        [simple-colouring] ある数字の入る場所が2つのユニットをたどり、交互に色を塗ります
        [als-xz] 候補が1つ余る2つのグループが、ある数字を取り合います
        [als-xy-wing] 候補が1つ余るグループが3つあり、その1つがほかの2つと数字を取り合います
        [sue-de-coq] 交差部分のマスに双方から数マスを加えると、候補とマスの数が同じになります
        [x-chain] ある数字の入り方が2通りのユニットをたどります
        [xy-chain] 候補が2つのマスを、次々に決まる順にたどります
        [aic] ある候補を偽と仮定し、そこから決まることをたどります
        [locked-pair] 同じ行か列にも並ぶ2マスに、同じ2つの候補しかありません
        [locked-triple] 同じ行か列にも並ぶ3マスに、候補が合わせて3つしかありません
        [franken-fish] ある数字の入る場所が、余りがあればそれを除き、同じ数の別のユニットに収まります
        [mutant-fish] ある数字の入る場所が、余りがあればそれを除き、種類を問わず同じ数の別のユニットに収まります
        [avoidable-rectangle] 初期数字を含まない四隅が、2つの数字だけになりかけています
        [bug] 一部を除き、空きマスの候補はちょうど2つです
        [multi-colouring] ある数字の2つのまとまりを別々に塗り、ぶつかる所を見ます
        [medusa] 二択のマスとユニットをたどり、すべての数字の候補を交互に塗ります
        [grouped-aic] ある数字がそこに入らないと仮定し、マスのグループを通して決まることをたどります
        [als-chain] 候補が1つ余るグループが連なり、それぞれ次のグループと数字を取り合います
        [death-blossom] このマスのどの候補も、あるグループの余りの数字を奪います
        [aligned-exclusion] このマスとほかの1〜2マスの埋め方を書き出し、別のマスの候補をなくすものを除きます
        [template] ある数字を盤面全体に置く方法を、すべて書き出します
        [last-candidate] メモが残り1つになったマスがあります
        [cage-remainder] 空きマスが1つだけです
        [single-combination] その合計になる組み合わせは1通りだけです
        [cage-combinations] 合計の作り方を書き出し、どれにも使われない候補を見つけます
        [cage-digit] 合計のどの作り方にも、同じ数字が含まれます
        [cage-clash] 合計の作り方の一部が、周りのマスと合いません
        [innies] 全体の合計から内側のケージを引き、残りを見ます
        [outies] かかっているケージを足し、全体の合計をいくつ超えるかを見ます
        [innies-and-outies] 全体の合計から、内側に残るマスとはみ出すマスの関係がわかります
        [thermometer-bounds] 球部から数え上げ、先端から数え下げます
        [arrow-sum] 線上の合計を円と等しくできる数字を調べます
        [arrow-bounds] 線上の合計と円の、最小値と最大値を比べます
        [renban-range] まだ入る連番を調べます
        [whisper-range] どの数字も、隣には十分に離れた数字が必要です
        [dot-pair] どの数字も、丸の向こうに組になる相手が必要です
        [xv-pair] どの数字も、文字の向こうに組になる相手が必要です
        [unmarked-pair] 印のない所では、隣り合えない数字があります
        [two-partners] このマスには、2つの側に別々の相手が必要です
        [bad-neighbour] ある数字がどこに入っても、近くの同じ候補が消えます
        [leftovers] エリアのはみ出したマスと、すき間を埋めるマスには同じ数字が入ります
        [common-peer] ある数字の入る場所すべてから、同じマスが見えます
        [needed-digit] どう埋めても、同じ数字がどこかに入ります
        [clue-limits] このルールを満たすどの入れ方にも合わない数字があります
        [high-and-low] 数字を大小に分け、どのマスにどちらが入るかを調べます
        [parity] 印や線やケージに必要な奇数や偶数を数えます
        [sum-limits] 合計の最小と最大から、入る数字が限られます
        [equal-cells] 2つのマスには、必ず同じ数字が入ります
        [rule-fit] マスが互いに、また周りのマスから見えるので、埋め方が限られます
        [house-fit] 線やケージや印が、1組の数字を分け合います
        [trial] 使えるパターンがないので、各候補を最後まで試します
       *[forcing-chain] 候補を1つ試し、その先をたどります
    }
