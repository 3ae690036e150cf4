page-description = バックトラックの仕組みが見える数独ゲームです。
page-keys = 矢印キーでマスを選び、数字キーで入力します。F1でキーの一覧を表示します。フォーカスをゲームの外へ移すには、Escapeに続けてShift+Tabを押してください。

## In place of the game

page-loading = 読み込み中
page-needs-javascript = このゲームにはJavaScriptが必要ですが、オフになっています。
page-needs-webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザでは未対応かオフになっています。
page-needs-webgl = このゲームにはWebGLが必要ですが、このブラウザでは未対応かオフになっています。設定でハードウェアアクセラレーションをオンにするか、別のブラウザをお試しください。
page-scripts-did-not-load = ゲームを読み込めませんでした。接続を確認して、再読み込みしてください。ファイルからではなく、ウェブサーバーから開く必要があります。
page-did-not-load = ゲームを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
page-stopped = エラーでゲームが停止しました。ページを再読み込みすると、最後の手から続けられます。
page-lost-graphics = ブラウザが描画を停止しました。ページを再読み込みすると、ゲームを続けられます。

## When the browser does not promise to keep the saves

page-install-or-back-up = しばらく遊ばないと、ブラウザがゲームの記録を削除することがあります。残すには、メニューの「バックアップ」を選ぶか、ブラウザのメニューからSudoku Labをインストールしてホーム画面から遊んでください。
page-back-up = 空き容量が減ると、この端末がゲームの記録を削除することがあります。残すには、メニューの「バックアップ」を選んでください。
page-dismiss = OK
