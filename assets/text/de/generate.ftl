### The kinds of puzzle that can be dealt.

variant-classic = Klassisch
pack-classics = Klassiker
pack-size = { $size } x { $size }
variant-mix = { $kinds }
variant-title =
    { $kind ->
        [diagonal] Diagonal
        [jigsaw] Freiform
        [windoku] Windoku
        [killer] Killer
        [anti-knight] Springer
        [thermo] Thermo
        [arrow] Pfeil
        [sandwich] Sandwich
        [little-killer] Little Killer
        [renban] Renban
        [whisper] Flüsterlinien
        [xv] XV
        [region-sum] Regions-Summe
        [quadruple] Quadrupel
       *[kropki] Kropki
    }
variant-statement =
    { $kind ->
        [diagonal] Auch die beiden Diagonalen enthalten jede Ziffer einmal.
        [jigsaw] Umrandete Regionen ersetzen die Blöcke.
        [windoku] Auch die vier getönten Fenster enthalten jede Ziffer einmal.
        [killer] Die Ziffern im Käfig sind verschieden, ihre Summe steht in seiner Ecke.
        [anti-knight] Im Abstand eines Springerzugs stehen verschiedene Ziffern.
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [arrow] Im Kreis steht die Summe seines Pfeils.
        [sandwich] Die Zahl außen ist die Summe zwischen kleinster und größter Ziffer ihrer Reihe.
        [little-killer] Die Zahl außen ist die Summe der Diagonale in Pfeilrichtung.
        [renban] { renban-statement }
        [whisper] Nachbarn auf einer grünen Linie trennt mindestens die Hälfte der größten Ziffer.
        [xv] { sum-statement }
        [region-sum] Eine blaue Linie hat in jedem Block dieselbe Summe.
        [quadruple] { quadruple-statement }
       *[kropki] Am weißen Punkt ist die Differenz 1, am schwarzen ist eine Ziffer das Doppelte der anderen.
    }
variant-fog = { $kinds } im Nebel

## Why there is no puzzle. Each can follow a colon.

deal-unknown-kind = „{ $name }“ ist keine Variante; wähle classic, { $kinds }
deal-no-size = Rätsel der Variante { $variant } gibt es in keiner Größe; lass eine Variante weg
deal-other-size = Rätsel der Variante { $variant } gibt es nicht in Größe { $size }; wähle { $sizes }
deal-other-level = Rätsel der Variante { $variant } erreichen in Größe { $size } nicht die Stufe { $level }; wähle { $levels }
deal-gave-up = es fand sich kein solches Rätsel; versuche weniger Varianten oder eine andere Stufe
deal-only-fog = Nebel gibt es nur mit einer weiteren Art, etwa killer,fog
practice-gave-up = es fand sich kein Rätsel, das { technique-phrase } braucht; ändere Stufe, Größe oder Variante oder verzichte auf Symmetrie
practice-never-dealt = keine Variante, die sich erzeugen lässt, braucht { technique-phrase }
practice-no-kind = ein Rätsel, das { technique-phrase } braucht, hat eigene Regeln; lass die Variante weg
practice-other-kind = kein klassisches Rätsel braucht { technique-phrase }; wähle eine Variante wie { $kind }
practice-other-level = ein Rätsel, das { technique-phrase } braucht, ist schwerer; wähle { $level }
