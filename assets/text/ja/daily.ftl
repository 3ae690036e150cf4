## Today

today-mini = ミニ
today-won-in = { $time }でクリア
today-date = { $month }{ $day }日（{ word-weekday }）
today-month-name = { $month }月
today-month = { $year }年{ $month }
today-earlier = 前の月
today-later = 次の月
today-day-spoken = { $day }：5問中{ $won }問クリア
today-longest = 最長連続
today-dailies-won = クリア数
today-how-streaks-go = その日の問題をどれか1つクリアすると、連続記録が続きます。過去の日の問題はクリアするとカレンダーに載りますが、連続記録には数えません。
today-streak-days = { $days }日
today-no-streak = 今日の問題をクリアして連続記録を始めましょう
today-calendar = カレンダー
today-calendar-remark = 過去の問題と連続記録

## History

history-title = 履歴
history-play-again = もう一度
history-intro =
    { $count ->
        [0] 終えたゲームがここに並び、振り返りや再挑戦ができます。
        [1] 終えたゲームは1件です。
       *[other] 終えたゲームは{ GROUPED($count) }件です（新しい順）。振り返りができるのは最近のものだけです。
    }
history-counts =
    { $wrong ->
        [0] ミスなし
       *[other] ミス{ $wrong }回
    } · { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }

## Review

review-title = 振り返り
review-keys-open = 終えたゲームを振り返る
review-none = 振り返る記録がありません
review-none-why = 手の記録が残っているゲームは、終了後に振り返れます。
review-time-map = 時間マップ
review-time-map-key = 暖色のマスほど時間がかかっています。特に長いマスには秒数が出ます。
review-place = { $number }/{ $total }手目 · { $time }
review-chart = 正解マス数の推移：{ $right }/{ $total }
review-clean = 長考もミスもない、順調なゲームでした。
review-summary =
    { $stalls ->
        [0] 長考なし
       *[other] 長考{ $stalls }回
    }、{ $mistakes ->
        [0] ミスなし
       *[other] ミス{ $mistakes }回
    }
review-stall = { $length }の長考
review-mistake = { $digit }の入れ間違い
review-stall-text =
    { $ended_by_help ->
        [yes] { $time }からヒントを使うまで、数字が見つかりませんでした。そのとき最も易しかったのは次の手です。
       *[no] { $time }から次の数字まで時間がかかりました。そのとき最も易しかったのは次の手です。
    }
review-mistake-text = { $time }に、丸で囲んだ{ $cell }へ{ $digit }を入れました。そのとき最も易しかったのは次の手です。
review-no-step = ここでは確実に決まる手がありませんでした。
review-previous = 前の長考・ミス
review-next = 次の長考・ミス
review-whole-game = ゲーム全体

## Backup

backup-title = バックアップ
backup-what = ゲーム、統計、連続記録、パック、自作問題、設定を1つのファイルに保存します。ブラウザ版でもデスクトップ版でも開けます。
backup-save = バックアップを保存…
backup-how-it-merges = 復元では足りないものだけを追加し、上書きはしません。
backup-restore = バックアップを復元…
backup-not-made = バックアップできませんでした
backup-too-large = { $most }MBを超え、復元できない大きさになります。先に大きなパックを削除してください。
backup-damaged = バックアップが壊れているため、何も復元していません
backup-newer = 新しいSudoku Labのバックアップなので、復元するにはゲームを更新してください
backup-is-none = Sudoku Labのバックアップではありません
backup-restored = 復元しました
backup-nothing-new = ゲームも問題も、すべて保存済みのものでした。
backup-added = { $things }を追加しました。
backup-finished = 終えたゲーム{ GROUPED($count) }件
backup-unfinished = 中断したゲーム{ GROUPED($count) }件
backup-packs = パック{ $count }個
backup-own = 自作問題{ GROUPED($count) }問
backup-drafts = 下書き{ GROUPED($count) }件
