### The steps that cages, lines, marks and jigsaw regions prove.

finding-places = { $reason } Also gehört die { $digit } in { $cell }.
finding-settles = { $reason } Von den Kandidaten in { $cell } bleibt damit nur die { $digit }.
finding-removes = { $reason } Streiche { $removal }.
finding-leaves = { $reason } Damit bleibt nur { $left }.
left = { $digits } für { $cells }
digit-range = { $low } bis { $high }

ways-in-order =
    { $count ->
        [one] Mit den übrigen Kandidaten geht nur { $ways }.
       *[other] Mit den übrigen Kandidaten muss das { $ways } sein.
    }
ways-untold = Probiere die Kandidaten der Reihe nach: Bei manchen können die anderen Zellen den Rest nicht ergeben.

confined =
    { $count ->
        [one] sie passt nur in { $cells }
        [2] sie muss in { $cells } stehen, daher kann keine Zelle, die beide sieht, { $digit } sein
       *[other] sie muss in { $cells } stehen, daher kann keine Zelle, die sie alle sieht, { $digit } sein
    }

## Cages

cage-remainder =
    { $placed ->
        [0] { CAPITAL($rule) } hat nur eine Zelle, die allein { $left } ergeben muss.
       *[other] { CAPITAL($rule) } hat bisher { $placed } und eine leere Zelle für den Rest von { $left }.
    }
cage-needs = { CAPITAL($rule) } hat { count-in-words } Zellen.
cage-still-needs = { CAPITAL($rule) } braucht noch { $sum } aus seinen { count-in-words } leeren Zellen.
cage-ways =
    { $count ->
        [one] { $need } Ohne Wiederholung geht nur { $ways }.
       *[other] { $need } Ohne Wiederholung muss das { $ways } sein.
    }
cage-ways-left =
    { $count ->
        [one] { $need } Mit den übrigen Kandidaten geht nur { $ways }.
       *[other] { $need } Mit den übrigen Kandidaten muss das { $ways } sein.
    }
cage-many-ways = { $need } Jede Ziffer in den { $count } passenden Kombinationen ist eine { $digits }.
cage-digit = { $ways } Der Käfig braucht also { a-digit }, und { confined }.
cage-digits = { $ways } Der Käfig braucht also { $digits }, die nur in { $cells } passen, und keine Zelle, die { seen-every } sieht, kann eine dieser Ziffern enthalten.
cage-arrangements = { CAPITAL($rule) } braucht { $sum } aus { $cells }. { $ways }
cage-owes = { $ways } Doch in { $house } passt die { $digit } nur in diesen Käfig, also muss die Kombination { a-digit } enthalten.
cage-starves-cell = { $ways } Doch { $cell } sieht all diese Zellen und ginge leer aus, wenn sie { $digits } enthielten.
cage-starves-cage = { $ways } Doch { $other } sieht all diese Zellen und braucht { $theirs }; mit { $barred } bliebe ihm keine Möglichkeit.

## The rule of 45

total =
    { $placed ->
        [0] { total-houses }.
       *[other] { total-houses }, wovon { $missing } auf die leeren Zellen entfallen.
    }
total-houses =
    { $count ->
        [one] In { $houses } ist die Summe am Ende { $whole }
       *[other] In { $houses } ist die Summe am Ende zusammen { $whole }
    }
cages-inside =
    { $partly ->
        [yes] Die Käfige, deren leere Zellen alle darin liegen, brauchen noch { $caged }
       *[no] Die Käfige, die ganz darin liegen, ergeben { $caged }
    }
cages-covering =
    { $partly ->
        [yes] Die Käfige, die diese Zellen abdecken, brauchen noch { $caged }
       *[no] Die Käfige, die diese Zellen abdecken, brauchen { $caged }
    }
innie = { $start } { cages-inside }, also bleibt { $total } für { $innies }.
innies = { $start } { cages-inside }, also bleibt { $total } für { $innies }. { $ways }
outie = { $start } { cages-covering }, also steckt der Überschuss von { $total } in der einen Zelle, die herausragt: { $outies }.
outies = { $start } { cages-covering }, also steckt der Überschuss von { $total } in den Zellen, die herausragen: { $outies }. { $ways }
innies-and-outies = { $start } Die markierten Käfige brauchen { $caged }; sie lassen { $innies } aus und ragen bei { $outies } heraus. Also gilt { $equation }.

## Lines

thermometer-floors = { CAPITAL($rule) } steigt von Zelle zu Zelle. Von der Kugel zur Spitze sind die kleinsten möglichen Ziffern { $least }.
thermometer-ceilings = { CAPITAL($rule) } steigt von Zelle zu Zelle. Von der Kugel zur Spitze sind die größten möglichen Ziffern { $most }.
thermometer-both = { CAPITAL($rule) } steigt von Zelle zu Zelle. Von der Kugel zur Spitze sind die kleinsten möglichen Ziffern { $least }, die größten { $most }.

arrow-last-cell = { CAPITAL($rule) } hat eine leere Zelle, und seine Linie muss die Zahl im Kreis ergeben: { $sum }.
arrow-ways = { CAPITAL($rule) } muss die Zahl in seinem Kreis ergeben. { $ways }
arrow-at-least = { CAPITAL($rule) } ergibt mindestens { $least }, also kann sein Kreis nicht kleiner sein.
arrow-at-most = { CAPITAL($rule) } ergibt höchstens { $most }, also kann sein Kreis nicht größer sein.
arrow-between = { CAPITAL($rule) } ergibt mindestens { $least } und höchstens { $most }, und das gilt auch für seinen Kreis.
arrow-ceiling =
    { $settled ->
        [yes] { CAPITAL($rule) } ergibt { $high }. Selbst wenn der Rest der Linie so klein wie möglich ist, gilt: { $limits }.
       *[no] { CAPITAL($rule) } hat im Kreis höchstens { $high }. Selbst wenn der Rest der Linie so klein wie möglich ist, gilt: { $limits }.
    }
arrow-floor =
    { $settled ->
        [yes] { CAPITAL($rule) } ergibt { $low }. Selbst wenn der Rest der Linie so groß wie möglich ist, gilt: { $limits }.
       *[no] { CAPITAL($rule) } hat im Kreis mindestens { $low }. Selbst wenn der Rest der Linie so groß wie möglich ist, gilt: { $limits }.
    }
at-most =
    { $count ->
        [one] { $cells } ist höchstens { $limit }
       *[other] { $cells } sind je höchstens { $limit }
    }
at-least =
    { $count ->
        [one] { $cells } ist mindestens { $limit }
       *[other] { $cells } sind je mindestens { $limit }
    }

renban-runs = { CAPITAL($rule) } enthält eine Folge von { count-in-words } Ziffern. Mit den Kandidaten ihrer Zellen ist das { $runs }.
whisper-middle = { CAPITAL($rule) } verlangt zwischen Nachbarn eine Differenz von mindestens { $gap }, und so weit ist keine Ziffer von { $digits } entfernt.

## Marks

demand-difference = Wegen des weißen Punkts unterscheiden sich { $cells } um { $amount }.
demand-ratio =
    { $amount ->
        [2] Wegen des schwarzen Punkts ist eine der Zellen { $cells } das Doppelte der anderen.
       *[other] Wegen des schwarzen Punkts ist eine der Zellen { $cells } das { $amount }-Fache der anderen.
    }
demand-sum = Wegen des { $letter } ergeben { $cells } zusammen { $amount }.
demand-whisper = Wegen der Flüsterlinie unterscheiden sich { $cells } um mindestens { $gap }.
demand-not-consecutive = Ohne Punkt dazwischen können sich { $cells } nicht um 1 unterscheiden.
demand-not-double = Ohne Punkt dazwischen ist keine der Zellen { $cells } das Doppelte der anderen.
demand-not-ratio = Ohne Punkt dazwischen ist keine der Zellen { $cells } { $times } Mal so groß wie die andere.
demand-not-sum = Ohne X oder V dazwischen können { $cells } zusammen weder 10 noch 5 ergeben.
bond-from = { $demand } Hier ist { $cell } eine { $digits }.
bond-allows = { $demand } Da { $cell } eine { $digits } ist, kann { $other } nur { $partners } sein.
bond-both-ways = { $demand } Jeder Kandidat in { $one } braucht einen Partner in { $other } und umgekehrt.
two-partners = Die Ziffer in { $cell } braucht je einen Partner in { $sides }, und diese beiden sehen einander. Wäre sie { $digits }, müssten beide dieselbe Ziffer sein.
bad-neighbour =
    { $among ->
        [yes] { $statements } In { $house } muss die { $digit } in { $cells } stehen, also ist { $cell } entweder selbst die { $digit } oder ihr Nachbar und kann nicht { $lost } sein.
       *[no] { $statements } In { $house } muss die { $digit } in { $cells } stehen, also ist { $cell } in jedem Fall ihr Nachbar und kann nicht { $lost } sein.
    }

## Leftovers

leftovers =
    { $count ->
       *[other] In { $lines } stehen dieselben Ziffern wie in { $regions }. Lässt man die gemeinsamen Zellen weg, enthält Gruppe A ({ $a }) dieselben Ziffern wie Gruppe B ({ $b }). { $go_on }
    }
leftovers-lack =
    { $matched ->
        [yes] { $other_letter } hat keine { $digits } übrig, also auch keine leere Zelle von { $letter }.
       *[no] Keine Zelle von { $other_letter } kann { $digits } sein, also auch keine von { $letter }.
    }
leftovers-owe = { $other_letter } hat { a-digit }, die in { $letter } noch fehlt und dort nur in { $cells } passt.

## Shared sight

clue-sum = { $statement } Für { $rule } heißt das { $equation }. { $ways }
clue-bounds = Manche Ziffern verfehlen das, selbst wenn die anderen Zellen so klein oder so groß wie möglich sind.
clue-ways =
    { $noted ->
        [yes] { $statement } Geh durch, wie sich { $rule } mit den übrigen Kandidaten einhalten lässt.
       *[no] { $statement } Geh durch, wie sich { $rule } mit den eingetragenen Ziffern einhalten lässt.
    }
clue-addends = { $start } Die Summe kann nur aus { $ways } bestehen.
rule-fit = { $statements } Geh durch, wie sich { $rules } füllen lässt, und beachte, welche Zellen einander sehen.
house-fit = { $statements } Geh durch, wie sich { $house } und { $rules } zusammen füllen lassen, mit jeder Ziffer dort einmal.
fit-ways = In dieser Reihenfolge können { $cells } nur { $ways } sein.
fit-needs = Jede Belegung hat { $needs }.
fit-need = { a-digit } in { $cells }
fit-failure = Probiere zum Beispiel { $steps }: Dann { $end }.
fit-empty = bleibt für { $cell } nichts übrig
fit-broken = lässt sich { $rule } nicht mehr erfüllen
fit-homeless = hat die { $digit } in { $house } keinen Platz mehr
fit-crowded = haben { $cells }, die einander sehen, zusammen nur { $digits }
whisper-turns = Eine Flüsterlinie ist abwechselnd niedrig ({ $low }) und hoch ({ $high }).
common-peer = In { $house } fehlt { a-digit }, und { confined }.
needed-digit = { CAPITAL($rule) } verlangt in jedem Fall { a-digit }, und { confined }.

## Trials

trial-places = Hier hilft kein Muster, also probiere { $failed } in { $cell }. Eine Suche durch alle Fortsetzungen zeigt, dass jede eine Regel verletzt. Also ist diese Zelle eine { $digit }.
trial-removes = Hier hilft kein Muster, also probiere { $failed } in { $cell }. Eine Suche durch alle Fortsetzungen zeigt, dass jede eine Regel verletzt. Streiche { $removal }.

## Low and high, odd and even

class-one =
    { $class ->
        [low] eine niedrige Ziffer
        [high] eine hohe Ziffer
        [odd] eine ungerade Ziffer
       *[even] eine gerade Ziffer
    }
class-all =
    { $class ->
        [low] { count-in-words } niedrige Ziffern ({ $digits })
        [high] { count-in-words } hohe Ziffern ({ $digits })
        [odd] { count-in-words } ungerade Ziffern
       *[even] { count-in-words } gerade Ziffern
    }
class-by-turns = { $turns } { CAPITAL($rule) } hat in { $cell } { $class }, und das legt den Wechsel auf der ganzen Linie fest.
class-sure =
    { $count ->
        [1] eine steht in { $cells }
       *[other] { count-in-words } stehen in { $cells }
    }
class-share =
    { $count ->
        [1] mindestens eine steht in { $cells }
       *[other] mindestens { count-in-words } stehen in { $cells }
    }
class-taken = { $statements } In { $house } gibt es nur { $all }, und alle sind vergeben: { $shares }.
class-crowded = { $statements } Angenommen, in { $cell } stünde { $class }. Dann stünde { $other } in { $cells }. Doch in { $house } gibt es nur { $all }, und es wären mehr nötig: { $shares }.

## Least and greatest sums

limits-equation = Hier gelten { $rules }, also { $equation }.
limits-against = Hier gelten { $rules } und die Summe { $whole } in { $house }, also { $equation }.
limits =
    { $spare ->
        [0] { $start } Zellen, die einander sehen, sind verschieden, daher gilt: { $limits }. Jede dieser Grenzen wird also genau erreicht.
       *[other] { $start } Zellen, die einander sehen, sind verschieden, daher gilt: { $limits }. Zusammen bleibt nur ein Spielraum von { $spare }.
    }

## Equal cells

twins-in-house = Welche Ziffer auch in { $cell } steht, sie hat in { $house } nur einen Platz: { $twin }. Beide Zellen sind also gleich.
twins-by-partner = { $statements } Welche Ziffer auch in { $cell } steht, sie hat nur einen Partner, also sind { $cells } gleich.
twins-share = { $why } Jede kann nur eine Ziffer haben, die auch die andere hat.
twins-starve = { $why } Wären beide { $digit }, sähen sie jeden Platz dafür in { $house }.

## Like removals

step-and-alike =
    { $count ->
        [one] { $text } Dasselbe gilt an einer weiteren Stelle, streiche also auch { $removal }.
       *[other] { $text } Dasselbe gilt an { count-in-words } weiteren Stellen, streiche also auch { $removal }.
    }
