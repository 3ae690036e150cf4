### Setting puzzles, and printing them.

## Setter

setter-title = Werkstatt
setter-open = Im Editor öffnen
setter-my-puzzles = Meine Rätsel
setter-keep = In „Meine Rätsel“ ablegen
setter-remove = Aus „Meine Rätsel“ nehmen
setter-kept = Du findest es unter „Erstellen“.
setter-removed = Dort liegt es nicht mehr, im Editor aber schon.
setter-edit-on-click = Im Editor öffnen
setter-clues = Vorgaben
setter-solutions = Lösungen
setter-rating = Wertung
setter-over = Über { GROUPED($count) }
setter-searching = Suche…
setter-possible = Mögliche Ziffern
setter-possible-remark = Jede Zelle zeigt, was sie in irgendeiner Lösung enthält.
setter-redundant = Unnötige Vorgaben
setter-redundant-remark = Unterstreicht Vorgaben, die nichts ändern.
setter-redundant-count =
    { $count ->
        [0] Keine: Jede Vorgabe ist nötig.
        [one] Die unterstrichene Vorgabe kann weg.
       *[other] Eine beliebige der { $count } unterstrichenen kann weg.
    }
setter-symmetry = Symmetrie
setter-no-symmetry = Keine
setter-half-turn = Punkt
setter-mirror = Spiegel
setter-diagonal = Diagonal
setter-owed =
    { $count ->
        [one] Für das Muster braucht die eingekreiste Zelle eine Vorgabe.
       *[other] Für das Muster brauchen die { $count } eingekreisten Zellen Vorgaben.
    }
setter-suggest = Vorgabe vorschlagen
setter-clue = { $digit } in { $cell }
setter-added = Neu: { $clues }
setter-added-why =
    { $is_enough ->
        [yes] Damit bleibt eine Lösung. „Rückgängig“ nimmt es zurück.
       *[no] Damit bleiben weniger Lösungen; eine Vorgabe, die allein genügt, fand sich nicht. Frag nach der nächsten.
    }
setter-no-clue = Kein Vorschlag
setter-no-clue-why =
    { $is_unique ->
        [yes] Es hat schon genau eine Lösung.
       *[no] Es hat keine Lösung, also muss erst eine Vorgabe weg.
    }
setter-symmetry-is-on = { $name }: In diesem Entwurf hat jede Vorgabe ein Gegenstück.

## Print

print-title =
    { $count ->
        [one] 1 Rätsel drucken
       *[other] { $count } Rätsel drucken
    }
print-letter = Letter
print-puzzles-to-a-page = Rätsel pro Seite
print-paper = Papier
print-solutions-at-the-back = Lösungen am Ende
print-save-as-pdf = Als PDF speichern…
print-make-a-booklet = Heft erstellen…
print-puzzles = Rätsel
print-this-puzzle = Dieses Rätsel
print-from-pack = Aus { $pack }
print-fewer = Eins weniger
print-more = Eins mehr
print-add-new = Neue dazu…
print-add-from-pack = Aus Paket dazu…
print-pack = Paket
print-picked = Nach Nummer wählen: { $count } gewählt
print-done = Fertig
print-cover = Deckblatt
print-ratings = Stufen und Wertungen
print-letters-lacking = Die Schrift hat lateinische, griechische und kyrillische Buchstaben. Andere werden zu […].
print-page = Seite { $page } von { $pages }
print-preparing =
    { $is_wanted ->
        [yes] Speichert gleich: { $ready } von { $total }
       *[no] Als PDF ({ $ready } von { $total } fertig)
    }
print-flawed =
    { $count ->
        [one] Rätsel { $numbers } hat keine oder mehrere Lösungen und wird ohne Wertung und Lösung gedruckt.
       *[other] Die Rätsel { $numbers } haben keine oder mehrere Lösungen und werden ohne Wertung und Lösung gedruckt.
    }
print-deal-again = Neu erzeugen
print-add-a-page = Eine Seite davon hinzufügen

drafts-title = Entwürfe
drafts-intro =
    { $count ->
        [0] Was du im Editor eingibst oder einfügst, bleibt hier erhalten.
       *[other] Jeder Entwurf behält seinen Verlauf, bis du ihn verwirfst.
    }
drafts-new = Neuer Entwurf
drafts-givens =
    { $count ->
        [one] 1 Vorgabe
       *[other] { $count } Vorgaben
    }
drafts-discard = Diesen Entwurf verwerfen
drafts-discard-it = Diesen Entwurf verwerfen?

make-invitation = Erstelle dein eigenes Rätsel
make-invitation-how = Tippe Ziffern oder zeichne Käfige und Linien. Nach jeder Änderung siehst du, ob es genau eine Lösung hat.
make-new = Neues Rätsel
make-own-empty = Noch keine. Behalte eines im Editor, unter „Werkstatt“.
make-booklet = Ein Heft
make-booklet-what = Rätsel zum Drucken, als PDF
