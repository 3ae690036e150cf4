variant-classic = クラシック
pack-classics = クラシック
pack-size = { $size }×{ $size }
variant-mix = { $kinds }
variant-title =
    { $kind ->
        [diagonal] 対角線
        [jigsaw] ジグソー
        [windoku] ウィンドク
        [killer] キラー
        [anti-knight] ナイト
        [thermo] サーモ
        [arrow] アロー
        [sandwich] サンドイッチ
        [little-killer] リトルキラー
        [renban] 連番
        [whisper] ウィスパー
        [xv] XV
        [region-sum] リージョンサム
        [quadruple] クアドラプル
       *[kropki] クロプキ
    }
variant-statement =
    { $kind ->
        [diagonal] 2本の対角線にも、各数字が1つずつ入ります。
        [jigsaw] ブロックの代わりに、太線のエリアを使います。
        [windoku] 色つきの4つのウィンドウにも、各数字が1つずつ入ります。
        [killer] ケージ内の数字は重複せず、合計が隅の数になります。
        [anti-knight] チェスのナイトが1手で動けるマス同士には、異なる数字が入ります。
        [thermo] 温度計の数字は、球部から先端へ向かって大きくなります。
        [arrow] 矢印上の数字の合計が、円の中の数になります。
        [sandwich] 外の数は、その行や列で最小と最大の数字の間にある数字の合計です。
        [little-killer] 外の数は、矢印が指す斜めの並びの合計です。
        [renban] { renban-statement }
        [whisper] 緑の線上で隣り合う数字の差は、9×9では5以上、6×6では3以上です。
        [xv] { sum-statement }
        [region-sum] ブルーの線は、どのブロックでも同じ合計になります。
        [quadruple] { quadruple-statement }
       *[kropki] 白丸をはさむ数字は差が1、黒丸では一方が他方の2倍です。
    }
variant-fog = { $kinds }（霧）

## Why there is no puzzle

deal-unknown-kind = 「{ $name }」という種類はありません（classic、{ $kinds }から選んでください）
deal-no-size = { $variant }の問題はどのサイズでも作れません（種類を1つ減らしてください）
deal-other-size = { $variant }の問題はサイズ{ $size }では作れません（{ $sizes }を選んでください）
deal-other-level = サイズ{ $size }の{ $variant }の問題は{ $level }には届きません（{ $levels }を選んでください）
deal-gave-up = 条件に合う問題が見つかりませんでした（種類を減らすか、難易度を変えてください）
deal-only-fog = 霧は killer,fog のように、ほかの種類と組み合わせてください
practice-gave-up = { technique-phrase }が必要な問題は見つかりませんでした（難易度・サイズ・種類を変えるか、対称性をなしにしてください）
practice-never-dealt = 作成できる種類には、{ technique-phrase }が必要な問題はありません
practice-no-kind = { technique-phrase }が必要な問題には独自のルールがあります（種類の指定を外してください）
practice-other-kind = クラシックには{ technique-phrase }が必要な問題はありません（{ $kind }などの種類を選んでください）
practice-other-level = { technique-phrase }が必要な問題は、それより難しくなります（{ $level }を選んでください）
