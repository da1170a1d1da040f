### German, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Menü
settings = Einstellungen
help = Hilfe
statistics = Statistik
scoreboard = Spielstand
rulesAndMore = Regeln und mehr
back = Zurück
ok = OK
cancel = Abbrechen
close = Schließen
save = Speichern
tryAgain = Erneut versuchen
nameReserved = Diesen Namen verwendet das Spiel selbst. Wähle einen anderen.
unsaved-question = Zuerst speichern?
unsaved-about = „{ $name }“ ist noch nicht gespeichert.
unsaved-discard = Nicht speichern
zoomIn = Vergrößern
zoomOut = Verkleinern
decrease = Weniger: { $what }
increase = Mehr: { $what }
you = Du
computer = Computer
twoPlayers = Zu zweit
player = Spieler { $number }
guest = Gast
rival = Gegner
yourFleet = Deine Flotte
opponentsWaters = Meer des Gegners
ship = { $length }er-Schiff
shipName =
    { $ship ->
       *[patrolBoat] Schnellboot
        [destroyer] Zerstörer
        [submarine] U-Boot
        [cruiser] Kreuzer
        [battleship] Schlachtschiff
        [carrier] Flugzeugträger
        [dreadnought] Panzerschiff
        [tanker] Tanker
        [freighter] Frachter
        [twoDecker] Zerstörer
        [threeDecker] Kreuzer
        [fourDecker] Schlachtschiff
    }
mine = Mine
noSuchCell = { $typed }: Dieses Feld gibt es nicht.
typeRow = Tippe auch die Nummer der Reihe.
shots =
    { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Leicht
levels-medium = Mittel
levels-hard = Schwer
levels-admiral = Admiral
animals-easy = Quaki
animals-medium = Robbi
animals-hard = Haiko
animals-admiral = { levels-admiral }
cellStates-notShot = nicht beschossen
cellStates-miss = Wasser
cellStates-hit = Treffer
cellStates-sunk = versenkt
cellStates-mine = Mine
cellStates-sureWater = sicher Wasser
cellStates-aimed = anvisiert
cellStates-ship = Schiff
cellStates-ownMine = eigene Mine
cellStates-island = Insel

## The menu

menu-opponent = Gegner
menu-level = Stufe
menu-levelNotes-easy = Ich schieße einfach drauflos!
menu-levelNotes-medium = Was ich treffe, jage ich.
menu-levelNotes-hard = Ich beiße, wo die Chancen gut sind.
menu-levelNotes-admiral = Ich lerne deine Verstecke.
menu-mode = So teilt ihr das Gerät
menu-modes-pass = Weitergeben
menu-modes-table = Am Tisch
menu-modes-ownBoards = Eigene Felder
menu-modeNotes-pass = Reihum spielen, mit Blick auf deine Flotte.
menu-modeNotes-table = Es liegt zwischen euch, Flotten verdeckt.
menu-modeNotes-ownBoards = Schüsse laut ansagen, gegen Handy oder Papier.
menu-changeRules = Regeln ändern
menu-start = Start
menu-continue = Fortsetzen
menu-startOver = Neues Spiel beginnen?
menu-startOverCost-loss = Das angefangene Spiel zählt als Niederlage. Andere gespeicherte Spiele bleiben.
menu-startOverCost-discard = Das angefangene Spiel wird verworfen. Andere gespeicherte Spiele bleiben.
menu-newGame = Neues Spiel
menu-played = Gespielt
menu-notPlayed = Noch nicht gespielt

## Saved games

saved-title = Gespeicherte Spiele
saved-others = Weitere gespeicherte Spiele
saved-lastGame = Letztes Spiel
saved-about = Jede Person kann ein Spiel gegen den Computer offen lassen, jedes Paar ein Spiel. Jede begonnene Jagd bleibt erhalten. Ebenso jedes Gefecht der Reise.
saved-against = { $first } gegen { $second }
saved-placing = { $name } stellt auf
saved-turn = { $name } ist dran
saved-won = { $name } hat gewonnen

## Players

players-change = Spieler wechseln
players-swap = Plätze tauschen
players-add = Spieler hinzufügen
players-edit = { $name } bearbeiten
players-editTitle = Spieler bearbeiten
players-name = Name
players-colour = Farbe
players-emblem = Wappen
players-inOtherSeat = Hat den anderen Platz. Zum Tauschen tippen.
players-inOtherSeat-desktop = Hat den anderen Platz. Zum Tauschen klicken.
players-uncounted = Ein Spiel mit einem Gast zählt nicht.
players-remove = Spieler entfernen
players-removeQuestion = { $name } entfernen?
players-removeWarning = Spielstände, Sterne, Statistik und gespeicherte Spiele dieser Person gehen für immer verloren, und der Admiral vergisst sie. Die anderen behalten ihre Statistik und ihre übrigen Spielstände.
players-removeConfirm = Entfernen
rival-change = Name ändern
rival-about = Jeder Name hat seinen eigenen Spielstand gegen dich.
colours-teal = Türkis
colours-plum = Pflaume
colours-blue = Blau
colours-rust = Rost
colours-green = Grün
colours-violet = Violett
colours-red = Rot
colours-ochre = Ocker
colours-pink = Rosa
colours-navy = Dunkelblau
emblems-anchor = Anker
emblems-fish = Fisch
emblems-sail = Segelboot
emblems-star = Stern
emblems-wheel = Steuerrad
emblems-crab = Krabbe
emblems-whale = Wal
emblems-lighthouse = Leuchtturm
emblems-shell = Muschel
emblems-octopus = Krake

## Head start

headStart = Vorsprung
headStart-about = Eine Person schießt zuerst und hat Extrazüge, bevor die andere Seite antworten darf. Das Spiel zählt für den Spielstand, bringt aber keine Medaille und keine Bestleistung.
headStart-whose = Für wen
headStart-turns = Extrazüge
headStart-extraTurns =
    { $turns ->
        [one] { $turns } Extrazug
       *[other] { $turns } Extrazüge
    }
headStart-for = { headStart-extraTurns } für { $name }
headStart-offer = { headStart-for } ausprobieren?
headStart-offerNone = Ohne versuchen?
headStart-suggested = Vorschlag: { headStart-for }
headStart-suggestedNone = Vorschlag: kein Vorsprung
headStart-starts =
    { $who ->
        [you] Du beginnst und hast { headStart-extraTurns }
       *[other] { $name } beginnt und hat { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Du hattest { headStart-extraTurns } Vorsprung.
       *[other] { $name } hatte { headStart-extraTurns } Vorsprung.
    }

## Presets

presets-classic-name = Klassisch
presets-classic-about = Fünf Schiffe, ein Schuss pro Zug.
presets-russian-name = Russisch
presets-russian-about = Zehn Schiffe mit Abstand. Wer trifft, darf noch mal.
presets-openSea-name = Hohe See
presets-openSea-about = Je zwei Flotten auf 20 × 20 Feldern.
presets-smallBoats-name = Kleine Boote
presets-smallBoats-about = Zehn winzige Boote. Wer trifft, darf noch mal.
presets-minefield-name = Minenfeld
presets-minefield-about = Je drei Minen. Wer eine trifft, setzt aus.
presets-salvo-name = Salve
presets-salvo-about = Ein Schuss für jedes Schiff, das du noch hast.
presets-quick-name = Blitzrunde
presets-quick-about = Drei Schiffe auf 7 × 7 Feldern.
presets-islands-name = Inseln
presets-islands-about = Fünf Schiffe verstecken sich zwischen Inseln.

## The rules editor

editor-presets = Spielarten
editor-ownRules = Eigene Regeln
editor-game = Das Spiel
editor-fleet = Die Flotte
editor-size = Spielfeld
editor-noTouching = Schiffe mit Abstand
editor-hitShootsAgain = Wer trifft, darf noch mal
editor-salvo = In Salven schießen
editor-mines = Minen
editor-map = Karte
editor-starter = Wer beginnt
editor-starters-second = Gegner
editor-starters-lot = Per Los
editor-name = Name dieser Regeln
editor-keep = Regeln speichern
editor-saved = Als „{ $name }“ gespeichert, oben auf dieser Seite.
editor-replaceQuestion = „{ $name }“ ersetzen?
editor-replaceWarning = Andere Regeln haben schon diesen Namen. Sie gehen verloren.
editor-replaceConfirm = Ersetzen
editor-remove = { $name } löschen
editor-removeQuestion = Diese Regeln löschen?
editor-removeConfirm = Löschen
editor-done = Fertig
maps-none = Kein Land
maps-isles = Schären
maps-sounds = Meerengen
maps-lagoon = Lagune
maps-fjord = Fjord

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · Schiffe: { $lengths }
rulesCard-islands = mit Inseln
rulesCard-touching = Schiffe dürfen sich berühren
rulesCard-noTouching = Schiffe mit Abstand
rulesCard-oneShot = Ein Schuss pro Zug
rulesCard-shootAgain = Wer trifft, darf noch mal
rulesCard-salvo = Ein Schuss für jedes Schiff, das du noch hast
rulesCard-salvoInShort = Salve
rulesCard-starterInShort-second = Der Gegner beginnt
rulesCard-starterInShort-lot = Beginn per Los
rulesCard-mines =
    { $mines ->
        [one] Je { $mines } Mine: Wer eine trifft, setzt aus
       *[other] Je { $mines } Minen: Wer eine trifft, setzt aus
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } Mine
       *[other] { $mines } Minen
    }
rulesCard-starts =
    { $who ->
        [you] Du beginnst
       *[other] { $name } beginnt
    }
rulesCard-byLot = Ausgelost: { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Stell deine Flotte auf
       *[other] { $name }, stell deine Flotte auf
    }
placing-list = Schiffe und Minen
placing-ship =
    { $length ->
        [one] { shipName }, { $length } Feld
       *[other] { shipName }, { $length } Felder
    }
placing-ships =
    { $count ->
        [one] { $count } Schiff
       *[other] { $count } Schiffe
    }
placing-mines =
    { $count ->
        [one] { $count } Mine
       *[other] { $count } Minen
    }
placing-missing = Noch { $pieces }.
placing-tapOrDrag = Tippe aufs Wasser oder ziehe.
placing-tapOrDrag-desktop = Klicke aufs Wasser oder ziehe.
placing-putDown = Tippe zum Absetzen aufs Wasser.
placing-putDown-desktop = Klicke zum Absetzen aufs Wasser.
placing-moveOrTurn = Wasser antippen versetzt, Schiff antippen dreht.
placing-moveOrTurn-desktop = Klick aufs Wasser versetzt, Rechtsklick dreht.
placing-empty = Das Spielfeld ist leer.
placing-complete = Alles steht. Tippe auf ein Schiff, um es zu versetzen.
placing-complete-desktop = Alles steht. Klicke auf ein Schiff, um es zu versetzen.
placing-piece-across = { $piece }, waagerecht
placing-piece-down = { $piece }, senkrecht
placing-placedAt = { $piece }, auf { $place }
placing-notPlaced = { $piece }, noch { $count } zu setzen
placing-allPlaced = { $piece }, alle gesetzt
placing-rotate = Drehen
placing-random = Zufall
placing-clear = Leeren
placing-undo = Rückgängig
placing-lastFleet = Letzte Flotte
placing-ready = Bereit

## The hand-over

handover-title = Gib das Gerät weiter
handover-tableTitle = Legt das Gerät zwischen euch
handover-whose-place = { $name } stellt auf
handover-whose-fire = { $name } ist dran
handover-whose-endTurn = { $name } ist noch dran
handover-whose-table = { $name } ist dran
handover-fired = { $name } hat geschossen: { $shots }
handover-notes-place = Nicht spicken!
handover-notes-fire = Nicht spicken!
handover-notes-endTurn = Es ist geschossen, aber der Zug ist noch nicht beendet.
handover-take = Ich bin { $name }

## The battle

battle-title = Gefecht
battle-afloatInShort =
    { $ships ->
        [0] Alle versenkt
       *[other] { $ships } übrig
    }
battle-lastShipInShort = Letztes Schiff!
battle-afloat =
    { $ships ->
        [0] Kein Schiff übrig
        [one] { $ships } Schiff übrig: { $lengths }
       *[other] { $ships } Schiffe übrig: { $lengths }
    }
battle-firesHere = Hier schießt { $name }
battle-turn =
    { $who ->
        [you] Du bist dran.
        [computer] { $name } zielt …
       *[other] { $name } ist dran.
    }
battle-again =
    { $who ->
        [you] Schieß noch mal.
        [computer] { $name } schießt noch mal …
       *[other] { $name } darf noch mal.
    }
battle-salvo =
    { $who ->
        [you] Deine Salve: { shots }.
        [computer] { $name } hat { shots } …
       *[other] { $name } hat { shots }.
    }
battle-endYourTurn = Beende deinen Zug.
battle-fleetSunk =
    { $who ->
        [you] Das war dein letztes Schiff.
       *[other] Die ganze Flotte ist versenkt!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Du hast nur noch ein Schiff!
        [hunted] Nur noch ein Schiff!
       *[other] { $name } hat nur noch ein Schiff!
    }
battle-answers-miss = Wasser.
battle-answers-hit = Treffer!
battle-answers-sunk = versenkt!
battle-answers-mine = Mine!
battle-ship = { shipName }
battle-ownShip = dein { shipName }
battle-shipSunk = { battle-ship } versenkt!
battle-ownShipHit = { battle-ownShip } ist getroffen!
battle-ownShipSunk = { battle-ownShip } ist versenkt!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } daneben
# The same for every number.
battle-tally-hit = { $count } Treffer
battle-tally-sunk = { $count } versenkt
battle-tally-mine =
    { $count ->
        [one] { $count } Mine
       *[other] { $count } Minen
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }
battle-skips =
    { $who ->
        [you] Du setzt { battle-turns } aus.
       *[other] { $name } setzt { battle-turns } aus.
    }
battle-skipsLeft = Danach noch { $turns }.
battle-skipped = { $name } hat { battle-turns } ausgesetzt.
battle-skipsCancel = Beide haben Minen getroffen, also setzt niemand aus.
battle-someSkipsCancel = Ein Teil des Aussetzens hebt sich auf.
battle-headStart =
    { $who ->
        [you] Du hast noch { headStart-extraTurns }.
       *[other] { $name } hat noch { headStart-extraTurns }.
    }
battle-mineInHeadStart = Das verkürzt den Vorsprung.
battle-fire = Feuer
battle-fireAt = Feuer auf { $cell }
battle-fireSalvo = Feuer { $aimed }/{ $shots }
battle-endTurn = Zug beenden
battle-hint = Tipp
battle-whereToFire = Tippe hier auf ein Feld
battle-whereToFire-desktop = Klicke hier auf ein Feld
battle-peeking = Deine Flotte. Tippe irgendwohin, um zurückzugehen.
battle-peeking-desktop = Deine Flotte. Klicke irgendwohin, um zurückzugehen.
battle-peekingAway = { opponentsWaters }. Tippe irgendwohin, um zurückzugehen.
battle-peekingAway-desktop = { opponentsWaters }. Klicke irgendwohin, um zurückzugehen.
battle-ownWaters = Das ist deine eigene Flotte. Schieß auf das andere Spielfeld.
battle-bestCell = Beste Chance: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (geschätzt)
battle-readOut = Beide Spielfelder vorlesen
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } Feld beschossen.
       *[other] { $board }. { $afloat }. { $shots } Felder beschossen.
    }
battle-summary-places = Schiffe auf { $cells }.
battle-summary-hits = Getroffen, nicht versenkt: { $cells }.
battle-summary-aimed = Anvisiert: { $cells }.
battle-giveUp = Aufgeben
battle-giveUpQuestion = Das Spiel aufgeben?
battle-giveUpCost-loss = Es zählt als Niederlage, und beide Flotten werden gezeigt.
battle-giveUpCost-discard = Es ist noch kein Schuss gefallen, also zählt es für niemanden.
battle-giveUpCost-uncountedLoss = Die andere Seite gewinnt, und beide Flotten werden gezeigt. { players-uncounted }
battle-giveUpCost-hunt = Die Jagd endet, und die Flotte wird gezeigt. Beim Meer des Tages gilt der erste beendete Versuch, auch ein aufgegebener.
battle-giveUpCost-voyage = Dieser Versuch endet ohne Stern, und die versteckte Flotte wird gezeigt.
battle-giveUpCost-ownBoards = Das Spiel endet, und die andere Seite gewinnt.
battle-whoGivesUp = Wer gibt auf?
battle-givesUp = { $name } gibt auf
table-waits = { $name } wartet.
table-faceToFace = Gegenüber sitzen
table-sideBySide = Nebeneinander sitzen

## What the animals say

remarks-easy-greeting =
    Quak! Spielen wir?
    Hallo! Ich plansche so gern!
remarks-easy-drySpell =
    So viele Spritzer!
    Weiter so! Quak!
remarks-easy-wasHit =
    Huch! Das kitzelt!
    Hoppla, mein Boot!
    Quak! Guter Schuss!
remarks-easy-hit =
    Ich hab was getroffen!
    War ich das?
    Bumm! Hihi!
remarks-easy-lostShip =
    Blubb, blubb, blubb …
    Tschüs, Boot!
remarks-easy-sankShip =
    Oh! Tut mir leid, Boot!
    Guck mal, Blasen!
remarks-easy-won =
    Gewonnen? Ich? Quak!
    Das war lustig! Noch mal?
remarks-easy-lost =
    Geschafft! Hurra!
    Toll! Zeig mir das!
remarks-medium-greeting =
    Machen wir Wellen?
    Ahoi! Los geht’s!
remarks-medium-drySpell =
    Kopf hoch. Das Meer ist groß!
    Angeln braucht Zeit!
remarks-medium-wasHit =
    Autsch! Auf die Nase!
    Guter Wurf!
    Du hast eins entdeckt!
remarks-medium-hit =
    Da beißt was an!
    Ich habe eine Spur!
    Ja! Ein Treffer!
remarks-medium-lostShip =
    Da taucht es ab!
    Dafür gibt es Applaus!
remarks-medium-sankShip =
    Fang des Tages!
    Flossen hoch!
remarks-medium-won =
    Gutes Spiel! Noch eins?
    Fisch für alle!
remarks-medium-lost =
    Gut gespielt! Applaus!
    Mein bester Fisch für dich!
remarks-hard-greeting =
    Keine Angst vor den Zähnen.
    Zähne sind geputzt.
remarks-hard-drySpell =
    Auch Haie zielen daneben.
    Geduld. Weiter kreisen.
remarks-hard-wasHit =
    Au, meine Flosse!
    Scharf gezielt.
    Hm. Gar nicht übel.
remarks-hard-hit =
    Happs!
    Nur ein Häppchen.
    Knusprig!
remarks-hard-lostShip =
    Der hatte Biss.
    Das Schiff mochte ich.
remarks-hard-sankShip =
    Runter damit!
    Lecker. Und jetzt?
remarks-hard-won =
    Feine Jagd. Komm bald wieder!
    Ich lächle. Ehrlich!
remarks-hard-lost =
    Heute bist du der Hai.
    Was für ein Biss! Stark.
remarks-admiral-greeting =
    Es ist mir eine Ehre.
    Erst Tee? Nein? Nun gut.
remarks-admiral-drySpell =
    Kurs halten, Kapitän.
    Ruhige See lehrt Geduld.
remarks-admiral-wasHit =
    Bei meinem Bart!
    Feiner Schuss, Kapitän.
    Oh, mein schöner Tee!
remarks-admiral-hit =
    Wie im Lehrbuch.
    Pardon, Kapitän.
    Ein Treffer, meine ich.
remarks-admiral-lostShip =
    Ein treues Schiff.
    Da ziehe ich den Hut.
remarks-admiral-sankShip =
    Ein tapferes Schiff. Salut!
    Das kommt ins Logbuch.
remarks-admiral-won =
    Sehr erfreut. Noch einmal?
    Danke für das Gefecht.
remarks-admiral-lost =
    Ich salutiere, Kapitän!
    Die See ist dein. Bravo!

## The result

finished-won =
    { $who ->
        [you] Du hast gewonnen!
       *[other] { $name } gewinnt!
    }
finished-inShots =
    { $shots ->
        [one] Flotte mit { $shots } Schuss versenkt.
       *[other] Flotte mit { $shots } Schüssen versenkt.
    }
finished-gaveUp =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
finished-hints =
    { $hints ->
        [one] { $hints } Tipp genutzt.
       *[other] { $hints } Tipps genutzt.
    }
finished-unscathed = Die siegreiche Flotte hat keinen Kratzer.
finished-hitsAway =
    { $hits ->
        [one] einen Treffer vom Sieg entfernt
       *[other] { $hits } Treffer vom Sieg entfernt
    }
finished-close =
    { $who ->
        [you] Du warst { finished-hitsAway }.
       *[other] { $name } war { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Du hast { $hits } von { $all } Treffern gelandet.
       *[other] { $name } hat { $hits } von { $all } Treffern gelandet.
    }
finished-best = Dein Rekord: { shots } · { $level } · { $rules }
finished-newBest = Neuer Rekord! { $level } · { $rules }
finished-race = Das Rennen
# The same for every number.
finished-hitsOf = { $name }: { $hits } Treffer
finished-fleetOf =
    { $who ->
        [you] Deine Flotte
        [hunted] { hunt-fleet }
       *[other] Flotte von { $name }
    }
finished-playAgain = Noch mal
finished-nextOpponent = Nächster Gegner
finished-review = Rückblick

## The review

review-topics-praise = Gut gemacht
review-topics-habit = Nächstes Mal
review-topics-luck = Glück
review-merits-finishing =
    { $all ->
        [one] Der eine Schuss nach einem Treffer war gut gezielt.
       *[other] Stark im Versenken: { $shots } von { $all } Schüssen waren gut gezielt.
    }
review-merits-searching =
    { $all ->
        [one] Der eine Schuss auf der Suche war gut gezielt.
       *[other] Stark im Suchen: { $shots } von { $all } Schüssen waren gut gezielt.
    }
review-faults-leftAHit =
    { $times ->
        [one] Versenke ein getroffenes Schiff gleich: Ein Schuss ging woandershin.
       *[other] Versenke ein getroffenes Schiff gleich: { $times } Schüsse gingen woandershin.
    }
review-faults-noRoom =
    { $times ->
        [one] Prüfe, ob ein Schiff hinpasst: Ein Schuss ging dorthin, wo keins liegen konnte.
       *[other] Prüfe, ob ein Schiff hinpasst: { $times } Schüsse gingen dorthin, wo keins liegen konnte.
    }
review-faults-tooDense =
    { $times ->
        [one] Suche mit mehr Abstand: Ein schwacher Schuss lag direkt neben einem Fehlschuss.
       *[other] Suche mit mehr Abstand: { $times } schwache Schüsse lagen direkt neben einem Fehlschuss.
    }
review-faults-longShot =
    { $times ->
        [one] Ziele dahin, wo ein Schiff auf viele Arten passt: Bei einem Schuss gab es ein viel besseres Feld.
       *[other] Ziele dahin, wo ein Schiff auf viele Arten passt: Bei { $times } Schüssen gab es ein viel besseres Feld.
    }
review-faults-samePlaces =
    { $times ->
        [one] Such dir neue Verstecke: Ein Schiff lag genau da, wo du schon früher versteckt hast.
       *[other] Such dir neue Verstecke: { $times } Schiffe lagen genau da, wo du schon früher versteckt hast.
    }
review-faults-none = Spiel weiter so: Kein Schuss fällt als teuer auf.
review-fortunes-good = Glück gehabt: mehr Treffer, als solche Schüsse meist bringen.
review-fortunes-even = Weder Glück noch Pech: etwa so viele Treffer, wie solche Schüsse meist bringen.
review-fortunes-bad = Pech gehabt: weniger Treffer, als solche Schüsse meist bringen.
review-shotByShot = Schuss für Schuss
review-whose = Wessen Schüsse
review-shotsOf =
    { $who ->
        [you] Deine Schüsse
       *[other] { $name }
    }
review-shot = Schuss { $number }: { $cell }
review-opponentsShot = Schuss { $number } des Gegners: { $cell }
review-verdicts-best = hatte { $chance } Chance, kein Feld war besser{ review-note }.
review-verdicts-nearBest = hatte { $chance } Chance, fast so viel wie { $best } mit { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = hatte { $chance } Chance, eines der { $shots } besten Felder für diese Salve{ review-note }.
review-verdicts-good = hatte eine gute Chance, { $chance }; { $best } hatte { $bestChance }{ review-note }.
review-verdicts-pattern = hatte { $chance } Chance und passt ins Schachbrett; { $best } hatte { $bestChance }{ review-note }.
review-verdicts-weak = hatte { $chance } Chance, { $best } dagegen { $bestChance }{ review-note }.
review-verdicts-impossible = konnte kein Schiff enthalten; { $best } hatte { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(geschätzt)
       *[exact] { "" }
    }
review-noShots = Es ist kein Schuss gefallen.
review-salvo = Zu erwartende Treffer dieser Salve: { $hits }. Der besten: { $best }.
review-strip = Schuss
review-previous = Voriger Schuss
review-next = Nächster Schuss
review-working = Chancen werden berechnet: { $done } von { $all }
review-summary = Fazit
review-didItCheat = Hat er geschummelt?
review-noCheating = Nein. Die Färbung zeigt alles, was er vor jedem Schuss über dieses Spiel wissen konnte, berechnet allein aus den bisherigen Antworten.
review-admiralStrays = Der Admiral nutzt auch frühere Spiele und plant voraus. Darum nimmt er nicht immer das wahrscheinlichste Feld.
review-skill = Können { $share }
review-luck = Glück { $hits }
review-skillMeans = Die gewählten Chancen, verglichen mit den besten.
# The same for every number.
review-luckMeans = { $hits } Treffer, wo diese Schüsse im Schnitt { $expected } bringen.
review-costliest = Hier ging mehr
review-noneCostly = Kein Schuss fällt als teuer auf.
review-isEstimate = Einige dieser Chancen sind geschätzt.

## What Admiral has learned

lessons-title = Was der Admiral weiß
lessons-onlyWhenSure = Er nennt eine Gewohnheit nur, wenn der Zufall sie nicht erklärt, spielt aber auch nach Gefühl.
lessons-byChance =
    { $times ->
        [0] Zufällig käme das kaum je vor.
       *[other] Zufällig wären es etwa { $times }.
    }
lessons-expected = Wo er deine Schiffe erwartet
lessons-likeliest = Am ehesten: { $cells }
lessons-habits-samePlaces = Deine Schiffe liegen in { $times } von { $all } Fällen genau da, wo schon einmal eins lag.
lessons-habits-mirrored = Deine Schiffe liegen in { $times } von { $all } Fällen wie im Spiel davor, nur gedreht oder gespiegelt.
lessons-habits-newPlaces = Deine Schiffe meiden in { $times } von { $all } Fällen ihre Felder aus dem Spiel davor.
lessons-habits-dodging = Deine Schiffe meiden in { $times } von { $all } Fällen die Felder, die der Computer im Spiel davor zuerst beschoss.
lessons-habits-edge = Deine Schiffe berühren in { $times } von { $all } Fällen den Rand.
lessons-habits-inland = Deine Schiffe meiden in { $times } von { $all } Fällen den Rand.
lessons-habits-corners = Deine Schiffe liegen in { $times } von { $all } Fällen bei einer Ecke.
lessons-habits-top = Deine Schiffe liegen in { $times } von { $all } Fällen in der oberen Hälfte.
lessons-habits-bottom = Deine Schiffe liegen in { $times } von { $all } Fällen in der unteren Hälfte.
lessons-habits-left = Deine Schiffe liegen in { $times } von { $all } Fällen in der linken Hälfte.
lessons-habits-right = Deine Schiffe liegen in { $times } von { $all } Fällen in der rechten Hälfte.
lessons-habits-across = Deine Schiffe liegen in { $times } von { $all } Fällen waagerecht.
lessons-habits-down = Deine Schiffe liegen in { $times } von { $all } Fällen senkrecht.
lessons-habits-oneWay = Deine Schiffe liegen in { $times } von { $all } Spielen alle in derselben Richtung.
lessons-habits-apart = Deine Schiffe halten in { $times } von { $all } Fällen Abstand zueinander.
lessons-habits-together = Deine Schiffe berühren in { $times } von { $all } Fällen ein anderes Schiff.

## Hunts

todaysSea = Meer des Tages
copied = Kopiert
paste = Einfügen
hunt-seaOf = Meer vom { $day }
hunt-fleet = Versteckte Flotte
hunt-rule = Niemand schießt zurück, und es gibt keine Tipps
hunt-par = Par { $par }
hunt-parMeans = Par ist { $par }: So viele Schüsse braucht die Stufe „Schwer“ meist für diese Flotte
hunt-next =
    { $shots ->
        [0] Versenke die Flotte mit möglichst wenigen Schüssen.
       *[other] Bisher { shots }.
    }
hunt-underPar = { $by } unter Par
hunt-overPar = { $by } über Par
hunt-onPar = Genau Par
hunt-gaveUp = Du hast aufgegeben
hunt-givenUp = Aufgegeben
hunt-late = Nachgeholt
hunt-wasLate = Nachgeholt, zählt also nicht zur Serie.
hunt-notFirstTry = Nicht der erste Versuch
hunt-wasSeen = Diese Flotte war auf dem Gerät schon zu sehen. Das ist also kein erster Versuch und bringt keine Medaille.
hunt-firstTry = Dein erster Versuch gilt: { shots }.
hunt-firstTryGivenUp = Dein erster Versuch gilt, den du aufgegeben hast.
hunt-copy = Ergebnis kopieren
hunt-share = Ergebnis teilen
hunt-seeResult = Ergebnis ansehen
calendar-title = Die letzten Meere
calendar-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
calendar-open = Nicht gespielt
calendar-tomorrow = Morgen: { $rules }
calendar-key = Jeder Tag im Vergleich zum Par. Nachgeholte Tage sind gestrichelt.

## Codes

challenge = Aufgabe
code-enter = Code eingeben
code-paste = Tippe den Code ein oder füge die ganze Nachricht ein.
code-which = Die Nachricht enthält mehr als einen Code. Wähle einen aus.
code-otherCode = Die Nachricht enthält noch einen anderen Code:
code-openOther = Den anderen Code öffnen
badCode-tooLong = Das sind mehr als { $messageLength } Zeichen. Füge nur den Teil mit dem Code ein.
badCode-missing = Hier steht kein Code. Ein Code hat mindestens drei Gruppen aus vier Buchstaben und Ziffern.
badCode-mistyped = Im Code ist ein Zeichen falsch, fehlt oder steht an der falschen Stelle.
badCode-newer = Der Code stammt aus einer neueren Version von Sjøslag. Aktualisiere zuerst die App.
badCode-unplayable = Der Code enthält keine spielbare Flotte. Bitte um einen neuen.
badCode-impossibleShots = Die Schüsse in diesem Code können so nicht gefallen sein. Bitte noch einmal um die Nachricht.

## Duels

duels = Duelle
duels-about = Spiel mit jemandem, der woanders ist. Eine ganze Schlacht passt in drei Nachrichten.
duels-ownMove = Du bist dran
duels-waiting = Die anderen sind dran
duels-rivals = Gegner
duels-addName = Deinen Namen eintragen
duels-addNameAbout = Dann sehen die anderen, wer du bist.
duels-noSalvoOrMines = ein Duell hat keine Salven oder Minen
ways-duel = Duell
duel-new = Neues Duell
duel-open = Duell öffnen
duel-steps-invitation = Einladung
duel-steps-answer = Antwort
duel-steps-result = Ergebnis
duel-toSend-invitation = Sende die Einladung
duel-toSend-answer = Sende deine Antwort
duel-toSend-result = Sende das Ergebnis
duel-awaitsAnswer = Warten auf Antwort
duel-awaitsResult = Warten auf das Ergebnis
duel-resultIsHere = Das Ergebnis ist da!
duel-invited = Du bist eingeladen!
duel-about-invitation = Sie ist für eine Person oder für mehrere. Jede Antwort wird eine eigene Schlacht.
duel-about-toRival = { $name } jagt diese Flotte und schickt eine Antwort.
duel-about-rematch = Mit einer Nachricht bekommt { $name } die letzte Schlacht und diese neue Flotte.
duel-about-answer = { $name } erlebt deine Schüsse Zug um Zug und schießt zurück. Das Ergebnis zeigt, wer gewinnt.
duel-about-result = { $name } erfährt aus deiner Nachricht, wie es ausging.
duel-rule = { $name } schießt später zurück, Zug um Zug
duel-send = Senden
duel-copy = Nachricht kopieren
duel-messages-invitation = Ahoi! Ich lade dich zu einer Seeschlacht ein.
duel-messages-answer = Hier ist meine Antwort auf dein Duell.
duel-messages-result = Unsere Schlacht ist vorbei. Sieh, wie sie ausging!
duel-messages-rematch = { duel-messages-result } Meine nächste Flotte steht auch schon.
duel-howToOpen = Wähle in Sjøslag „{ duels }“ und „{ code-enter }“ und füge diese Nachricht ein.
duel-removeQuestion = Aus der Liste entfernen?
duel-removeWarning = Es wird nichts mehr gesendet, und eine spätere Antwort lässt sich nicht öffnen.
watch-status = Die Schlacht, wie sie verlief.
watch-pause = Pause
watch-play = Weiter
watch-step = Schritt
watch-speed = Tempo

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Wer beginnt?
calls-answer = Sag es laut. { calls-nextAnswer }
calls-nextAnswer = Wie lautet die Antwort?
calls-salvo = Sag alle an: { $cells }.
calls-listen = Tippe bei deiner Flotte auf das Feld, das { $name } nennt.
calls-listen-desktop = Klicke bei deiner Flotte auf das Feld, das { $name } nennt.
calls-shotsLeft = Übrige Schüsse: { $shots }.
calls-marks-miss = Wasser
calls-marks-hit = Treffer
calls-marks-sunk = Versenkt
calls-marks-mine = { mine }
calls-whichWreck = Welches Schiff ist gesunken?
calls-askForCells = Mehrere passen zu den Antworten. Frag, auf welchen Feldern es lag.
calls-misheard = Bei dieser oder einer früheren hat sich jemand verhört. Frag nach oder geh zurück.
calls-goBack = Zurückgehen

## The voyage

voyage = Reise
voyage-battle = Gefecht { $number }
voyage-invite = Neu hier?
voyage-inviteAbout = Lerne das Spiel auf der Reise.
voyage-waters-easy = Quakis Bucht
voyage-waters-medium = Robbis Schären
voyage-waters-hard = Haikos Riff
voyage-waters-admiral = Die See des Admirals
voyage-stars = Sterne: { $stars } von { $all }
voyage-starsInReach = Noch mögliche Sterne: { $stars }
voyage-notOpen = Noch nicht offen
voyage-puzzles = Rätsel ohne Ende
voyage-puzzlesLater = Sie öffnen sich am Ende der Reise.
voyage-solved = Gelöst: { $count }
voyage-count-shots = Schüsse: { $count }.
voyage-count-misses = Fehlschüsse und Tipps: { $count }.
voyage-count-waste = Vertane Schüsse: { $count }.
voyage-limit-three = Drei Sterne: höchstens { $most }.
voyage-limit-two = Zwei Sterne: höchstens { $most }.
voyage-measures-shots = Die Sterne richten sich nach deinen Schüssen.
voyage-measures-misses = Die Sterne richten sich nach Fehlschüssen und Tipps.
voyage-measures-waste = Die Sterne richten sich nach vertanen Schüssen.
voyage-noReturnFire = Niemand schießt zurück
voyage-sunk = Flotte versenkt!
voyage-oneMoreTry = Versuch es noch einmal. Wie es auch ausgeht, danach geht die Reise weiter.
voyage-complete = Endlich im Hafen!
voyage-completeAbout = Du hast die ganze Reise geschafft. Von nun an gehen die Rätsel nie aus.
voyage-next = Weiter
pirate = Pirat
slips-wasted = Vertan.
slips-title = So vertust du keinen Schuss:
slips-leftAHit = Schieß neben den Treffer, bis das Schiff sinkt.
slips-offTheLine = Folge nach zwei Treffern der Linie.
slips-noRoom = Schieß nur, wo ein Schiff liegen kann.
slips-besideAMiss = Such nicht direkt neben einem Fehlschuss.
sonar = Sonar
sonar-armed = Wähle einen Ort für das Sonar.
sonar-heard = Schiffsfelder um { $cell }: { $count }.
sonar-rule = Das Sonar zählt die Schiffsfelder in einem Quadrat von 3 × 3 und kostet keinen Schuss
counts-rule = Jede Zahl sagt, wie viele Schiffsfelder ihre Reihe oder Spalte hat
counts-oneSolution = Es gibt genau eine Lösung, und du musst nie raten.
counts-mark = Wasser markieren
counts-marking = Wähle Felder, die du als Wasser markierst.
steps-row = Reihe { $line } braucht auf jedem offenen Feld ein Schiff.
steps-column = Spalte { $line } braucht auf jedem offenen Feld ein Schiff.
steps-goesOn = Das Schiff auf { $cell } muss weitergehen, wo es leuchtet.
steps-onlyPlace = Ein Schiff der Länge { $length } passt nur, wenn es bedeckt, was leuchtet.
steps-noRoom = Kein übriges Schiff passt, wo es leuchtet. Markiere es als Wasser.
steps-lit = Es leuchtet: { $cells }.
clues-lit = leuchtet
clues-marked = als Wasser markiert
clues-ruledOut = hier kann kein Schiff liegen
clues-row = Reihe { $at }: { $found } von { $all }
clues-column = Spalte { $at }: { $found } von { $all }
clues-square = Sonar auf { $at }: { $found } von { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Erste Schüsse
battles-firstShip-line = Ein Schiff versteckt sich. Schieß, wohin die Hand zeigt.
battles-followTheHit-name = Dem Treffer nach
battles-followTheHit-line = Nach einem Treffer liegt der Rest des Schiffs gleich daneben.
battles-twoShips-name = Zwei Schiffe
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = An Land liegt kein Schiff, aber vielleicht dicht am Ufer.
battles-underFire-name = Unter Beschuss
battles-underFire-line = Ein Pirat schießt zurück! Versenke zuerst beide Schiffe.
battles-duckling-name = Versteckspiel
battles-duckling-line = Diesmal versteckst du deine Schiffe selbst.
battles-checkerboard-name = Das Schachbrett
battles-checkerboard-line = Such im Schachbrettmuster. Da schlüpft kein Schiff durch.
battles-sureWater-name = Mit Abstand
battles-sureWater-line = Diese Schiffe berühren sich nie. Um ein Wrack ist also nur Wasser.
battles-sonar-name = { sonar }
battles-sonar-line = Das Sonar zählt die Schiffsfelder in einem Quadrat. Nutze es vor dem Schuss.
battles-narrows-name = Enge Sunde
battles-narrows-line = Lange Schiffe brauchen Platz. Such nur, wo sie hinpassen.
battles-shootAgain-name = Weiter so
battles-shootAgain-line = Wer trifft, darf noch mal. So sinkt ein Schiff in einem Zug.
battles-seal-name = Katz und Maus
battles-seal-line = Nur du hast ein Sonar. Geh damit in Führung.
battles-counts-name = Nach Zahlen
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Mehr Zahlen
battles-widerCounts-line = Steckst du fest? Schau, wo das längste Schiff noch liegen kann.
battles-mines-name = { editor-mines }
battles-mines-line = Leg Minen neben deine Schiffe. Wer eine trifft, setzt aus.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Ein Schuss für jedes Schiff, das du noch hast. Verteile sie.
battles-sonarIslands-name = Echos
battles-sonarIslands-line = Land verbirgt nichts. Nutze das Sonar, wo am meisten Wasser ist.
battles-shark-name = Scharfe Zähne
battles-shark-line = Dieser Gegner kennt die Chancen. Nutze deinen Vorsprung.
battles-islandCounts-name = Vermessung
battles-islandCounts-line = Zahlen zwischen Inseln. Land teilt eine Linie in kurze Stücke.
battles-needles-name = Drei Nadeln
battles-needles-line = Drei winzige Boote. Kreise sie mit Quadraten ein, die sich überlappen.
battles-fjordSalvo-name = Hinterhalt
battles-fjordSalvo-line = Erst das Sonar, dann die Salve dorthin, wo die Schiffe sind.
battles-blockade-name = Die Blockade
battles-blockade-line = Minen, Inseln und ein schlauer Pirat. Jeder Schuss zählt.
battles-grandCounts-name = Die große Flotte
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Das letzte Gefecht
battles-admiral-line = Die Heimat des Admirals. Nutze alles, was du gelernt hast.
battles-small-name = Kleines Rätsel
battles-small-line = { counts-oneSolution }
battles-medium-name = Mittleres Rätsel
battles-medium-line = { counts-oneSolution }
battles-large-name = Großes Rätsel
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medaillen: { $earned } von { $all }
medals-new = Neue Medaille: { $medal }
medals-newOnes = Neue Medaillen: { $medals }
medals-isEarned = Erhalten.
medals-notYet = Noch nicht erhalten.
medals-progress = Bisher { $done } von { $all }.
medals-note = Ein Sieg zählt, wenn die ganze Flotte versenkt ist. Für ein Spiel mit Vorsprung gibt es keine Medaille.
medals-beatEasy-name = Leichtmatrose
medals-beatEasy-how = Besiege die Stufe „Leicht“.
medals-beatMedium-name = Steuermann
medals-beatMedium-how = Besiege die Stufe „Mittel“.
medals-beatHard-name = Kapitän
medals-beatHard-how = Besiege die Stufe „Schwer“.
medals-beatAdmiral-name = Schrecken der Meere
medals-beatAdmiral-how = Besiege den Admiral.
medals-lastCell-name = Um Haaresbreite
medals-lastCell-how = Gewinne mit nur einem heilen Feld, bei mindestens drei Schiffen.
medals-comeback-name = Der Wind dreht
medals-comeback-how = Gewinne, nachdem du nur noch ein Schiff gegen drei oder mehr hattest.
medals-noShipLost-name = Alle im Hafen
medals-noShipLost-how = Gewinne, ohne ein Schiff zu verlieren, bei mindestens drei Schiffen.
medals-sharpshooter-name = Adlerauge
medals-sharpshooter-how = Gewinne mit klassischem Spielfeld und klassischer Flotte in höchstens { $sharpShots } Schüssen, ohne Tipp.
medals-everyPreset-name = Die sieben Meere
medals-everyPreset-how = Gewinne in sieben verschiedenen Spielarten.
medals-challenge-name = Flaschenpost
medals-challenge-how = Gewinne ein Duell oder versenke die Flotte einer Aufgabe im ersten Versuch.
medals-underPar-name = Rückenwind
medals-underPar-how = Beende ein Meer des Tages im ersten Versuch unter Par.
medals-oftenUnderPar-name = Seebär
medals-oftenUnderPar-how = Beende die Meere von { $daysUnderPar } Tagen im ersten Versuch unter Par.
medals-streak30-name = Ein Monat auf See
medals-streak30-how = Spiele das Meer des Tages 30 Tage in Folge.
medals-streak100-name = Um die Welt
medals-streak100-how = Spiele das Meer des Tages 100 Tage in Folge.

## Statistics

statistics-whose = Wessen Statistik
statistics-scores = Spielstände
statistics-reset = Spielstand gegen { $name } zurücksetzen
statistics-resetQuestion = Diesen Spielstand zurücksetzen?
statistics-resetWarning = Zwischen { $name } und { $other } steht es dann wieder 0 – 0. Die Statistik bleibt.
statistics-against = gegen { $name }
statistics-games = Spiele
statistics-wins = Siege
statistics-streak = Siege in Folge
statistics-bestStreak = Längste Serie
statistics-againstComputer = Gegen den Computer
statistics-againstPeople = Gegen Menschen
statistics-byLevel = Nach Stufe und Regeln
statistics-opponent = Gegner
statistics-won = Siege
statistics-best = Rekord
statistics-mean = Schnitt
statistics-shotsNote = Rekord und Schnitt sind Schüsse in deinen gewonnenen Spielen.
statistics-trend = Schüsse bis zum Sieg
statistics-trendNote =
    { $wins ->
        [one] Dein letzter Sieg gegen den Computer mit klassischem Spielfeld und klassischer Flotte, daneben der Schnitt jeder Stufe. Weniger ist besser. Spiele mit Salven oder mit Abstand zwischen den Schiffen fehlen.
       *[other] Deine letzten { $wins } Siege gegen den Computer mit klassischem Spielfeld und klassischer Flotte, daneben der Schnitt jeder Stufe. Weniger ist besser. Spiele mit Salven oder mit Abstand zwischen den Schiffen fehlen.
    }
statistics-trendInWords = Deine Siege, der älteste zuerst: { $wins }. Die Stufen: { $levels }.
statistics-hiding = Deine Verstecke
statistics-firstShots = Deine ersten { $shots } Schüsse
statistics-mapsNote =
    { $games ->
        [one] Aus { $games } Spiel gegen den Computer auf { $size } × { $size }.
       *[other] Aus { $games } Spielen gegen den Computer auf { $size } × { $size }.
    }
statistics-mostUsed = Am häufigsten: { $cells }
statistics-pastGames = Frühere Spiele
statistics-pastHunts = Frühere Jagden
statistics-game = Spiel { $number }
statistics-showMore = Mehr zeigen
statistics-damaged = Ein beschädigtes Spiel fehlt hier.

## Settings

settings-language = Sprache
settings-system = System
settings-theme = Aussehen
settings-themes-system = System
settings-themes-light = Hell
settings-themes-dark = Dunkel
settings-playing = Im Spiel
settings-sound = Ton
settings-haptics = Vibration
settings-confirmShots = Jeden Schuss bestätigen
settings-confirmShotsNote = Erst zielen, dann „{ battle-fire }“ drücken
settings-pace = Tempo des Computers
settings-paces-slow = Langsam
settings-paces-normal = Normal
settings-paces-instant = Sofort
settings-letters = Buchstaben der Spalten
settings-alphabets-latin = Lateinisch A B C
settings-alphabets-cyrillic = Kyrillisch А Б В
settings-stored = Auf diesem Gerät gespeichert
settings-resetScoreboard = Spielstand zurücksetzen
settings-resetScoreboard-question = Spielstand zurücksetzen?
settings-resetScoreboard-warning = Für { $name } steht es gegen den Computer und gegen { $other } wieder 0 – 0. Die Statistik bleibt, und dort lässt sich jeder andere Spielstand zurücksetzen.
settings-resetScoreboard-confirm = Zurücksetzen
settings-resetScoreboard-done = Der Spielstand ist zurückgesetzt.
settings-forgetHabits = Admiral vergessen lassen
settings-forgetHabits-question = Soll der Admiral vergessen?
settings-forgetHabits-warning = Der Admiral vergisst, wo { $name } versteckt und sucht. An alle anderen erinnert er sich weiter.
settings-forgetHabits-confirm = Vergessen
settings-forgetHabits-done = Der Admiral hat { $name } vergessen.
settings-eraseEverything = Alles löschen
settings-eraseEverything-question = Alles löschen?
settings-eraseEverything-warning = Gespeicherte Spiele, Spieler, Einstellungen, Spielstände, die Statistik und alles, was der Admiral gelernt hat, werden für immer gelöscht.
settings-eraseEverything-confirm = Löschen
settings-eraseEverything-done = Alles ist gelöscht.

## Export and import

transfer-title = Auf ein anderes Gerät umziehen
transfer-about = Eine Datei enthält Einstellungen, Spieler, Spiele, Spielstände und alles, was der Admiral gelernt hat.
transfer-export = Exportieren
transfer-import = Importieren
transfer-undo = Import zurücknehmen
transfer-done-export = Die Datei ist gespeichert.
transfer-done-import = Die Datei ist importiert.
transfer-done-undoImport = Der Import ist zurückgenommen.
transfer-question = Diese Datei importieren?
transfer-adds = Ein Import ergänzt, was auf diesem Gerät ist, und du kannst ihn zurücknehmen.
transfer-games = Beendete Spiele
transfer-newGames = Hier neu
transfer-unfinished = Angefangen
transfer-players = Spieler in der Datei
transfer-gamesOf = Spiele: { $games }
transfer-fates-same = Ist hier { $name }
transfer-fates-new = Neue Person
transfer-fates-leftOut = Weglassen
transfer-whoIs = Wer ist { $name } auf diesem Gerät?
transfer-tooMany = Ein Gerät hat Platz für { $players } Spieler. Wähle, wer nicht mitkommt.
transfer-undoQuestion = Import zurücknehmen?
transfer-undoWarning = Was der letzte Import gebracht hat, wird entfernt. Hier gespielte Spiele bleiben, und ihre Spieler auch.
transfer-undoConfirm = Zurücknehmen
badExport-tooLarge = Die Datei ist zu groß für einen Export aus Sjøslag.
badExport-empty = Die Datei ist leer.
badExport-foreign = Die Datei ist kein Export aus Sjøslag.
badExport-newer = Die Datei stammt aus einer neueren Version von Sjøslag. Aktualisiere zuerst die App.
badExport-cut = Das Ende der Datei fehlt. Kopiere oder exportiere sie noch einmal.
badExport-damaged = Die Datei ist beschädigt.
badExport-damagedAt = Die Datei ist bei „{ $part }“ beschädigt.

## Failures, and the error log

failures-title = Etwas ist schiefgegangen
failures-open = Das Spiel ließ sich nicht öffnen.
failures-cover = Die Übergabe ließ sich nicht anzeigen, darum bleiben die Spielfelder verdeckt.
failures-advance = Der nächste Schuss ließ sich nicht abgeben.
failures-act = Das hat nicht geklappt.
failures-hint = Der Tipp ließ sich nicht berechnen.
failures-statistics = Die Statistik ließ sich nicht laden.
failures-lessons = Was der Admiral weiß, ließ sich nicht laden.
failures-calendar = Der Kalender ließ sich nicht laden.
failures-copy = Der Text ließ sich nicht kopieren.
failures-share = Der Text ließ sich nicht teilen.
failures-review = Der Rückblick ließ sich nicht laden.
failures-export = Der Export ist fehlgeschlagen.
failures-import = Der Import ist fehlgeschlagen.
failures-erase = Es konnte nicht alles gelöscht werden.
failures-copyLog = Das Fehlerprotokoll ließ sich nicht kopieren.
failures-draw = Diese Seite ließ sich nicht anzeigen.
storageErrors-diskFull = Der Speicher ist voll.
storageErrors-noAccess = Das System verweigert den Zugriff.
storageErrors-locked = Ein anderes Programm oder ein zweites Sjøslag benutzt die Daten.
storageErrors-newer = Die gespeicherten Daten stammen aus einer neueren Version von Sjøslag. Aktualisiere die App.
storageErrors-damaged = Die gespeicherten Daten sind beschädigt.
storageErrors-diskError = Der Speicher meldet einen Fehler.
log-title = Einen Fehler melden
log-copy = Fehlerprotokoll kopieren
log-about = Die Version der App und ihre letzten Fehler, ohne Namen und Flotten.
log-copied = Kopiert. Füge es in deine Meldung ein.

## News of the stored files

notices-unsaved = Speichern geht nicht. { $cause } Du kannst weiterspielen.
notices-restored = Die gespeicherten Daten waren beschädigt, daher ist die letzte heile Kopie geöffnet. Die neuesten Änderungen können fehlen.
notices-noCopy = Die gespeicherten Daten waren beschädigt, und es gibt keine heile Kopie.
notices-gamesLost = Beendete Spiele, die nun fehlen: { $games }.
notices-savedGameDamaged = Ein gespeichertes Spiel war beschädigt und lässt sich nicht öffnen.
notices-olderFilesDamaged = Einige Dateien einer früheren Version waren beschädigt. Was lesbar war, wird verwendet, und die Dateien bleiben erhalten.
notices-copy = Die beschädigte Datei bleibt als { $copy } erhalten.

## Why a command was refused

refusals-broken = In der App ist etwas schiefgegangen.
refusals-stale = Das Spiel war schon weiter. Versuch es noch einmal.
refusals-notNow = Das geht gerade nicht.
refusals-gameInProgress = Es läuft schon ein Spiel.
refusals-noSuchGame = Dieses Spiel ist nicht mehr gespeichert.
refusals-nothingToPaste = Es gibt keinen Text zum Einfügen. Kopiere zuerst die Nachricht.
refusals-readBefore = Diese Nachricht wurde schon eingegeben, also hat sich nichts geändert.
refusals-ownLetter = Das ist deine eigene Nachricht. Sie ist für die andere Seite.
refusals-letterForAnother = Diese Nachricht ist für jemand anderen oder für ein Duell, das nicht mehr hier ist.
refusals-falseAnswer = Keine Flotte kann diese Antwort geben.
refusals-notSavedWhole = Die Datei wurde nicht vollständig gespeichert. Wähle einen anderen Ort.
refusals-dayOutOfReach = Nur das heutige Meer und die der letzten { $daysBack } Tage lassen sich spielen.
refusals-spoiler = Das würde eine Flotte verraten, die die gewählte Person noch nicht gejagt hat. Wechsle zuerst den Spieler.
refusals-nameTooLong = Ein Name darf höchstens { $nameLength } Zeichen haben.
refusals-nameMissing = Gib den Regeln zuerst einen Namen.
refusals-tooManyOwnRules = Du kannst { $ownRules } eigene Spielarten speichern. Lösche zuerst eine.
refusals-nameInvisible = Ein Name braucht etwas Sichtbares, etwa einen Buchstaben.
refusals-nameTaken = Diesen Namen hat schon jemand.
refusals-lookTaken = Diese Farbe oder dieses Wappen hat schon jemand.
refusals-tooManyPlayers = Es ist Platz für { $players } Spieler. Entferne einen, um einen neuen anzulegen.
refusals-twoAsOne = Zwei Spieler in der Datei können nicht dieselbe Person sein.
refusals-noSuchPlayer = Diesen Spieler gibt es nicht mehr.
refusals-lastPlayer = Der letzte Spieler lässt sich nicht entfernen.
refusals-badHeadStart = Vorsprung gibt es nur für Menschen, und höchstens { $most } Züge.
refusals-nothingLifted = Tippe zuerst auf ein Schiff.
refusals-nothingLifted-desktop = Klicke zuerst auf ein Schiff.
refusals-noRoomToTurn = Hier ist kein Platz zum Drehen. Versetze das Schiff zuerst.
refusals-fleetIncomplete = Stell zuerst die ganze Flotte auf.
refusals-outOfTurn = Du bist nicht dran.
refusals-offBoard = { $cell } liegt außerhalb des Spielfelds.
refusals-island = { $cell } ist eine Insel.
refusals-alreadyShot = { $cell } ist schon beschossen.
refusals-sureWater = { $cell } ist sicher Wasser.
refusals-alreadySounded = Dieses Quadrat hat das Sonar schon gezählt.
refusals-battleNotOpen = Gewinne erst das Gefecht davor, oder spiele es zweimal.
refusals-shotCount =
    { $shots ->
        [one] Dieser Zug hat { $shots } Schuss.
       *[other] Dieser Zug hat { $shots } Schüsse.
    }

## Why a piece cannot lie there

clashes-offBoard = Das liegt außerhalb des Spielfelds.
clashes-onIsland = Eine Insel ist im Weg.
clashes-onShip = Da ist ein Schiff im Weg.
clashes-touching = Schiffe dürfen sich nicht berühren, auch nicht über Eck.
clashes-onMine = Da ist eine Mine im Weg.

## Why rules cannot be played

unplayable-boardSize = Das Spielfeld muss { $minSize } bis { $maxSize } Felder breit sein.
unplayable-shipCount = Die Flotte muss 1 bis { $ships } Schiffe haben.
unplayable-shipLength = Ein Schiff muss 1 bis { $shipLength } Felder lang sein.
unplayable-shipLongerThanBoard = Ein Schiff ist länger als das Spielfeld.
unplayable-mineCount = Es darf höchstens { $mines } Minen geben.
unplayable-islandOffBoard = Eine Insel liegt außerhalb des Spielfelds.
unplayable-salvoWithShootAgain = Salven gehen nicht zusammen mit „{ editor-hitShootsAgain }“.
unplayable-fleetTooLarge = Die Flotte braucht mehr Platz, als das Spielfeld hat.
unplayable-noLayout = Diese Flotte passt nicht auf das Spielfeld.
unplayable-searchGaveUp = Die Suche nach einer Aufstellung wurde abgebrochen. Vielleicht gibt es eine, aber versuch es mit einem Schiff weniger oder einem größeren Spielfeld.
unplayable-noRoomForMines = Die Flotte lässt zu wenig Wasser für die Minen.

## Help

help-steps-hide = Verstecke deine Schiffe auf deinem Spielfeld, waagerecht oder senkrecht.
help-steps-fire = Dann schießt ihr abwechselnd ins Meer der anderen Seite.
help-steps-sink = Wer zuerst die ganze Flotte versenkt, gewinnt.
help-marks-title = Auf dem Spielfeld
help-marks-latest = letzter Schuss
help-placing-title = Schiffe aufstellen
help-placing-text = Tippe auf ein Schiff, um es anzuheben, noch einmal, um es zu drehen, und aufs Wasser, um es abzusetzen. Oder zieh es.
help-placing-text-desktop = Klicke auf ein Schiff, um es anzuheben, und aufs Wasser, um es abzusetzen. Oder zieh es. Ein Rechtsklick dreht es.
help-firing-title = Schießen
help-firing-text = Tippe, um zu schießen. Oder halte, gleite zum Feld und lass los; zum Abbrechen gleitest du vom Spielfeld. Bei einer Salve und bei kleinen Feldern zielst du mit einem Tippen und schießt mit „{ battle-fire }“.
help-firing-text-desktop = Klicke, um zu schießen. Bei einer Salve und bei kleinen Feldern zielst du mit einem Klick und schießt mit „{ battle-fire }“.
help-stopping-title = Aufhören und weiterspielen
help-stopping-text = Jeder Zug wird gespeichert. Hinter den drei Punkten stehen die Regeln des Spiels und „{ battle-giveUp }“. Nach dem ersten Schuss ist Aufgeben eine Niederlage.
help-rules-title = Andere Regeln
help-rules-text =
    Bei „{ editor-noTouching }“ bleibt Wasser zwischen allen Schiffen, auch über Eck. Bei „{ editor-hitShootsAgain }“ schießt du weiter, solange du Schiffe triffst.

    { presets-salvo-name }. Du hast einen Schuss für jedes deiner übrigen Schiffe.

    { presets-minefield-name }. Lege mit deiner Flotte drei Minen. Wer eine trifft, beendet den Zug und setzt den nächsten aus.
help-twoPlayers-title = Zu zweit
help-twoPlayers-text =
    Beide stellen ihre Flotte unbeobachtet auf. Bei „{ menu-modes-pass }“ drückst du nach dem Schießen „{ battle-endTurn }“ und gibst das Gerät weiter.

    Bei „{ menu-modes-table }“ liegt das Gerät nach dem Aufstellen zwischen euch.
help-voyage-title = { voyage }
help-voyage-text =
    Kurze Gefechte lehren das Spiel, eine Idee nach der anderen. Ein Sieg oder zwei Niederlagen öffnen das nächste. Einen Stern gibt es für die versenkte Flotte, und die drei Punkte im Gefecht zeigen, was die anderen beiden verlangen.

    Wo am Rand Zahlen stehen, notiert „{ counts-mark }“ ein Feld als Wasser, und „{ battle-hint }“ zeigt den nächsten sicheren Schritt.
help-voyage-text-desktop =
    Kurze Gefechte lehren das Spiel, eine Idee nach der anderen. Ein Sieg oder zwei Niederlagen öffnen das nächste. Einen Stern gibt es für die versenkte Flotte, und die drei Punkte im Gefecht zeigen, was die anderen beiden verlangen.

    Wo am Rand Zahlen stehen, notiert „{ counts-mark }“ oder ein Rechtsklick ein Feld als Wasser, und „{ battle-hint }“ zeigt den nächsten sicheren Schritt.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Jeden Tag gibt es die Jagd auf eine versteckte Flotte, für alle dieselbe. Par ist, was die Stufe „{ levels-hard }“ meist dafür braucht.

    Dein erster beendeter Versuch ist das Ergebnis, auch wenn du aufgibst. Die letzten { $daysBack } Tage kannst du im Kalender nachholen, aber zur Serie zählt nur, was du am Tag selbst begonnen hast.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Ihr sagt die Schüsse laut an, und die andere Seite hat ein Handy, Papier oder ein Plastikspiel. Wähle dein Feld und drücke die Antwort, die du hörst, dann wähle ihr Feld bei deiner Flotte und lies die Antwort vor. „{ placing-undo }“ nimmt zurück, was falsch verstanden wurde.
help-duels-title = { duels }
help-duels-text = Wähle „{ duel-new }“, verstecke eine Flotte und verschicke die Einladung als Nachricht. Die andere Seite jagt sie und antwortet, du kämpfst gegen ihre Schüsse und schickst das Ergebnis, und jede Nachricht kommt in „{ code-enter }“. Ein Code verbirgt die Flotte vor einem Blick, aber nicht vor jemandem, der es darauf anlegt.
help-tips-title = Ratschläge
help-tips-text =
    Suche im Schachbrettmuster. Ein Schiff ab 2 Feldern bedeckt beide Farben, also genügt eine.

    Probiere nach einem Treffer die Nachbarfelder. Folge nach zweien der Linie.

    Wechsle deine Verstecke. Menschen bemerken Gewohnheiten, und der Admiral auch.
help-cheating-title = Schummelt der Computer?
help-cheating-text =
    Nein. Er bekommt die Regeln und die Antworten auf seine Schüsse, aber nie deine Flotte. Seine eigenen Schiffe liegen von Anfang an still.

    Der Admiral merkt sich außerdem, was sich jeder Gegner merken würde: die Flotten, die du nach früheren Spielen gezeigt hast, und wohin du geschossen hast.
help-coach-title = Tipps und Rückblick
help-coach-text =
    Gegen den Computer färbt „{ battle-hint }“ jedes Feld nach der Chance, dass dort ein Schiff liegt, und setzt einen Stern auf das beste.

    Nach jedem Spiel sagt „{ finished-review }“, was gut lief, was am meisten gekostet hat und wie das Glück verteilt war.

    Auf der Reise werden keine Chancen gezeigt, und nach Sonar oder Zahlen gibt es keinen Rückblick.
help-privacy-title = Datenschutz
help-privacy-text =
    Sjøslag sammelt nichts und sendet nichts.

    Was es speichert, bleibt auf diesem Gerät, außer du exportierst es oder die Sicherung des Geräts nimmt es mit. Ein Export enthält die Namen der Spieler.

    Um alles auf ein anderes Gerät zu bringen, wählst du in den Einstellungen hier „{ transfer-export }“ und dort „{ transfer-import }“.
help-credits-title = Danksagung
help-credits-text =
    Die erste Ahnung des Admirals, wo Menschen verstecken, stammt aus battleship-data von C. Liam Brown (© 2021 cliambrown, MIT-Lizenz). Die Schriften sind Inter, Fraunces und Literata (SIL Open Font License). Die Übersetzungen hat ein Sprachmodell geschrieben. Sjøslag steht unter der MIT-Lizenz.
help-licences-title = Lizenzen
help-licences-about = Sjøslag baut auf Arbeit auf, die andere geteilt haben. Hier stehen ihre Namen und Bedingungen, auf Englisch.

## The keyboard

keys-title = Tastatur
keys-list =
    Pfeiltasten – Bewegen
    Enter – Schießen oder setzen
    A7 – Zu einem Feld
    Punkt – { placing-rotate } / { sonar } / { counts-mark }
    Strg+Z – { placing-undo }
    Esc – Loslassen oder zurück
    ? – { battle-readOut }
    F1 – { keys-title }
