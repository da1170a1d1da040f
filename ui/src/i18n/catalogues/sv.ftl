### Swedish, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Meny
settings = Inställningar
help = Hjälp
statistics = Statistik
scoreboard = Poängtavla
rulesAndMore = Regler och mer
back = Tillbaka
ok = OK
cancel = Avbryt
close = Stäng
save = Spara
tryAgain = Försök igen
nameReserved = Spelet använder själv det namnet. Välj ett annat.
unsaved-question = Spara först?
unsaved-about = ”{ $name }” har inte sparats än.
unsaved-discard = Spara inte
zoomIn = Zooma in
zoomOut = Zooma ut
decrease = Minska: { $what }
increase = Öka: { $what }
you = Du
computer = Dator
twoPlayers = 2 spelare
player = Spelare { $number }
guest = Gäst
rival = Motståndare
yourFleet = Din flotta
opponentsWaters = Motståndarens vatten
ship = Skepp på { $length }
shipName =
    { $ship ->
       *[patrolBoat] Patrullbåt
        [destroyer] Jagare
        [submarine] Ubåt
        [cruiser] Kryssare
        [battleship] Slagskepp
        [carrier] Hangarfartyg
        [dreadnought] Pansarskepp
        [tanker] Tankfartyg
        [freighter] Lastfartyg
        [twoDecker] Jagare
        [threeDecker] Kryssare
        [fourDecker] Slagskepp
    }
mine = Mina
noSuchCell = { $typed }: den rutan finns inte.
typeRow = Skriv radens nummer också.
# The same for every number.
shots = { $shots } skott
percent = { $number }{ "\u00A0" }%
levels-easy = Lätt
levels-medium = Medel
levels-hard = Svår
levels-admiral = Amiral
animals-easy = Ankungen
animals-medium = Sälen
animals-hard = Hajen
animals-admiral = { levels-admiral }
cellStates-notShot = inte beskjuten
cellStates-miss = bom
cellStates-hit = träff
cellStates-sunk = sänkt
cellStates-mine = mina
cellStates-sureWater = säkert vatten
cellStates-aimed = i sikte
cellStates-ship = skepp
cellStates-ownMine = egen mina
cellStates-island = ö

## The menu

menu-opponent = Motståndare
menu-level = Nivå
menu-levelNotes-easy = Jag skjuter lite var som helst!
menu-levelNotes-medium = Jag jagar skeppen jag träffar.
menu-levelNotes-hard = Jag hugger där chansen är störst.
menu-levelNotes-admiral = Jag lär mig var du gömmer dig.
menu-mode = Så delar ni enheten
menu-modes-pass = Skicka runt
menu-modes-table = Bordsläge
menu-modes-ownBoards = Varsin plan
menu-modeNotes-pass = Lämna över efter varje tur. Du ser din flotta.
menu-modeNotes-table = Den ligger mellan er, utan synliga flottor.
menu-modeNotes-ownBoards = Säg skotten högt, mot en mobil eller papper.
menu-changeRules = Ändra regler
menu-start = Starta
menu-continue = Fortsätt
menu-startOver = Starta ett nytt spel?
menu-startOverCost-loss = Spelet du har börjat räknas som en förlust. Andra sparade spel finns kvar.
menu-startOverCost-discard = Spelet du har börjat kastas. Andra sparade spel finns kvar.
menu-newGame = Nytt spel
menu-played = Spelat
menu-notPlayed = Inte spelat än

## Saved games

saved-title = Sparade spel
saved-others = Andra sparade spel
saved-lastGame = Senaste spelet
saved-about = Varje spelare kan ha ett spel mot datorn på gång, och varje par ett spel. Alla påbörjade jakter sparas. Detsamma gäller striderna på färden.
saved-against = { $first } mot { $second }
saved-placing = { $name } placerar ut
saved-turn = { $name } står på tur
saved-won = { $name } vann

## Players

players-change = Byt spelare
players-swap = Byt plats
players-add = Lägg till spelare
players-edit = Ändra { $name }
players-editTitle = Ändra spelare
players-name = Namn
players-colour = Färg
players-emblem = Märke
players-inOtherSeat = Har den andra platsen. Tryck för att byta.
players-inOtherSeat-desktop = Har den andra platsen. Klicka för att byta.
players-uncounted = Ett spel med en gäst räknas inte.
players-remove = Ta bort spelare
players-removeQuestion = Ta bort { $name }?
players-removeWarning = Spelarens poäng, stjärnor, statistik och sparade spel försvinner för gott, och Amiralen glömmer spelaren. De andra behåller sin statistik och sina övriga poäng.
players-removeConfirm = Ta bort
rival-change = Byt namn
rival-about = Varje namn har en egen ställning mot dig.
colours-teal = Turkos
colours-plum = Plommon
colours-blue = Blå
colours-rust = Rost
colours-green = Grön
colours-violet = Violett
colours-red = Röd
colours-ochre = Ockra
colours-pink = Rosa
colours-navy = Marinblå
emblems-anchor = Ankare
emblems-fish = Fisk
emblems-sail = Segelbåt
emblems-star = Stjärna
emblems-wheel = Ratt
emblems-crab = Krabba
emblems-whale = Val
emblems-lighthouse = Fyr
emblems-shell = Snäcka
emblems-octopus = Bläckfisk

## Head start

headStart = Försprång
headStart-about = En spelare skjuter först och får extra turer innan den andra får svara. Spelet räknas i ställningen, men ger ingen medalj och inget personligt rekord.
headStart-whose = Vem får det
headStart-turns = Extra turer
headStart-extraTurns =
    { $turns ->
        [one] { $turns } extra tur
       *[other] { $turns } extra turer
    }
headStart-for = { headStart-extraTurns } för { $name }
headStart-offer = Prova { headStart-for }?
headStart-offerNone = Prova utan?
headStart-suggested = Förslag: { headStart-for }
headStart-suggestedNone = Förslag: inget försprång
headStart-starts =
    { $who ->
        [you] Du börjar, med { headStart-extraTurns }
       *[other] { $name } börjar, med { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Du hade ett försprång på { headStart-extraTurns }.
       *[other] { $name } hade ett försprång på { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Klassisk
presets-classic-about = Fem skepp och ett skott per tur.
presets-russian-name = Rysk
presets-russian-about = Tio skepp med mellanrum. Träff ger nytt skott.
presets-openSea-name = Öppet hav
presets-openSea-about = Två flottor var på ett hav på 20 × 20.
presets-smallBoats-name = Småbåtar
presets-smallBoats-about = Tio små båtar. Träff ger nytt skott.
presets-minefield-name = Minfält
presets-minefield-about = Tre minor var. Träffar du en står du över en tur.
presets-salvo-name = Salva
presets-salvo-about = Ett skott för varje skepp du har kvar.
presets-quick-name = Snabb
presets-quick-about = Tre skepp på ett hav på 7 × 7.
presets-islands-name = Öar
presets-islands-about = Fem skepp gömmer sig bland öar.

## The rules editor

editor-presets = Spelsätt
editor-ownRules = Egna regler
editor-game = Spelet
editor-fleet = Flottan
editor-size = Spelplan
editor-noTouching = Skepp får inte nudda
editor-hitShootsAgain = Träff ger nytt skott
editor-salvo = Skjut i salvor
editor-mines = Minor
editor-map = Karta
editor-starter = Vem börjar
editor-starters-second = Motståndaren
editor-starters-lot = Lotta
editor-name = Namn på reglerna
editor-keep = Spara reglerna
editor-saved = Sparade som ”{ $name }”, överst på sidan.
editor-replaceQuestion = Ersätta ”{ $name }”?
editor-replaceWarning = Andra regler har redan det namnet. De försvinner.
editor-replaceConfirm = Ersätt
editor-remove = Radera { $name }
editor-removeQuestion = Radera de här reglerna?
editor-removeConfirm = Radera
editor-done = Färdig
maps-none = Utan land
maps-isles = Holmar
maps-sounds = Sund
maps-lagoon = Lagun
maps-fjord = Fjord

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · skepp på { $lengths }
rulesCard-islands = med öar
rulesCard-touching = Skepp får nudda varandra
rulesCard-noTouching = Skepp får inte nudda
rulesCard-oneShot = Ett skott per tur
rulesCard-shootAgain = Träff ger nytt skott
rulesCard-salvo = Ett skott för varje skepp du har kvar
rulesCard-salvoInShort = Salva
rulesCard-starterInShort-second = Motståndaren börjar
rulesCard-starterInShort-lot = Lotten avgör vem som börjar
rulesCard-mines =
    { $mines ->
        [one] { $mines } mina var: träffar du en står du över en tur
       *[other] { $mines } minor var: träffar du en står du över en tur
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minor
    }
rulesCard-starts =
    { $who ->
        [you] Du börjar
       *[other] { $name } börjar
    }
rulesCard-byLot = Lottat: { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Placera ut din flotta
       *[other] { $name }, placera ut din flotta
    }
placing-list = Skepp och minor
placing-ship =
    { $length ->
        [one] { shipName }, { $length } ruta
       *[other] { shipName }, { $length } rutor
    }
# The same for every number.
placing-ships = { $count } skepp
placing-mines =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minor
    }
placing-missing = { $pieces } kvar att placera.
placing-tapOrDrag = Tryck på vattnet, eller dra.
placing-tapOrDrag-desktop = Klicka på vattnet, eller dra.
placing-putDown = Tryck på vattnet för att lägga ner.
placing-putDown-desktop = Klicka på vattnet för att lägga ner.
placing-moveOrTurn = Tryck på vattnet för att flytta, på skeppet för att vrida.
placing-moveOrTurn-desktop = Klicka på vattnet för att flytta. Högerklick vrider.
placing-empty = Spelplanen är tom.
placing-complete = Allt är klart. Tryck på ett skepp för att flytta det.
placing-complete-desktop = Allt är klart. Klicka på ett skepp för att flytta det.
placing-piece-across = { $piece }, vågrätt
placing-piece-down = { $piece }, lodrätt
placing-placedAt = { $piece }, på { $place }
placing-notPlaced = { $piece }, { $count } kvar att placera
placing-allPlaced = { $piece }, alla utplacerade
placing-rotate = Vrid
placing-random = Slumpa
placing-clear = Töm
placing-undo = Ångra
placing-lastFleet = Min förra flotta
placing-ready = Klar

## The hand-over

handover-title = Lämna över enheten
handover-tableTitle = Lägg enheten mellan er
handover-whose-place = { $name } placerar ut sin flotta
handover-whose-fire = { $name } står på tur
handover-whose-endTurn = { $name } är inte klar än
handover-whose-table = { $name } står på tur
handover-fired = { $name } sköt: { $shots }
handover-notes-place = Inte tjuvkika!
handover-notes-fire = Inte tjuvkika!
handover-notes-endTurn = Skotten är skjutna, men turen är inte avslutad.
handover-take = Jag är { $name }

## The battle

battle-title = Strid
battle-afloatInShort =
    { $ships ->
        [0] Alla sänkta
       *[other] { $ships } kvar
    }
battle-lastShipInShort = Sista skeppet!
# The same for every number.
battle-afloat =
    { $ships ->
        [0] Inga skepp kvar
       *[other] { $ships } skepp kvar: { $lengths }
    }
battle-firesHere = { $name } skjuter här
battle-turn =
    { $who ->
        [you] Din tur.
        [computer] { $name } siktar …
       *[other] { $name } ska skjuta.
    }
battle-again =
    { $who ->
        [you] Skjut igen.
        [computer] { $name } skjuter igen …
       *[other] { $name } skjuter igen.
    }
battle-salvo =
    { $who ->
        [you] Din tur: sikta in { shots }.
        [computer] { $name } siktar in { shots } …
       *[other] { $name } ska skjuta { shots }.
    }
battle-endYourTurn = Avsluta din tur.
battle-fleetSunk =
    { $who ->
        [you] Det var ditt sista skepp.
       *[other] Hela flottan är sänkt!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Du har ett skepp kvar!
        [hunted] Ett skepp kvar!
       *[other] { $name } har ett skepp kvar!
    }
battle-answers-miss = bom.
battle-answers-hit = träff!
battle-answers-sunk = sänkt!
battle-answers-mine = mina!
battle-ship =
    { $ship ->
       *[patrolBoat] patrullbåt
        [destroyer] jagare
        [submarine] ubåt
        [cruiser] kryssare
        [battleship] slagskepp
        [carrier] hangarfartyg
        [dreadnought] pansarskepp
        [tanker] tankfartyg
        [freighter] lastfartyg
        [twoDecker] jagare
        [threeDecker] kryssare
        [fourDecker] slagskepp
    }
battle-ownShip =
    { $ship ->
       *[patrolBoat] din patrullbåt
        [destroyer] din jagare
        [submarine] din ubåt
        [cruiser] din kryssare
        [battleship] ditt slagskepp
        [carrier] ditt hangarfartyg
        [dreadnought] ditt pansarskepp
        [tanker] ditt tankfartyg
        [freighter] ditt lastfartyg
        [twoDecker] din jagare
        [threeDecker] din kryssare
        [fourDecker] ditt slagskepp
    }
battle-shipSunk = { battle-ship } sänkt!
battle-ownShipHit = träff på { battle-ownShip }!
battle-ownShipSunk = { battle-ownShip } är sänkt!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
battle-tally-miss =
    { $count ->
        [one] { $count } bom
       *[other] { $count } bommar
    }
battle-tally-hit =
    { $count ->
        [one] { $count } träff
       *[other] { $count } träffar
    }
battle-tally-sunk =
    { $count ->
        [one] { $count } sänkt
       *[other] { $count } sänkta
    }
battle-tally-mine =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minor
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] en tur
       *[other] { $turns } turer
    }
battle-skips =
    { $who ->
        [you] Du står över { battle-turns }.
       *[other] { $name } står över { battle-turns }.
    }
battle-skipsLeft = Sedan { $turns } till.
battle-skipped = { $name } har stått över { battle-turns }.
battle-skipsCancel = Båda träffade minor, så ingen står över.
battle-someSkipsCancel = Några minor tar ut varandra.
battle-headStart =
    { $who ->
        [you] Du har { headStart-extraTurns } kvar.
       *[other] { $name } har { headStart-extraTurns } kvar.
    }
battle-mineInHeadStart = Det kortar försprånget.
battle-fire = Skjut
battle-fireAt = Skjut på { $cell }
battle-fireSalvo = Skjut { $aimed }/{ $shots }
battle-endTurn = Avsluta turen
battle-hint = Ledtråd
battle-whereToFire = Tryck på en ruta här
battle-whereToFire-desktop = Klicka på en ruta här
battle-peeking = Din flotta. Tryck var som helst för att gå tillbaka.
battle-peeking-desktop = Din flotta. Klicka var som helst för att gå tillbaka.
battle-peekingAway = { opponentsWaters }. Tryck var som helst för att gå tillbaka.
battle-peekingAway-desktop = { opponentsWaters }. Klicka var som helst för att gå tillbaka.
battle-ownWaters = Det är din egen flotta. Skjut på den andra spelplanen.
battle-bestCell = Bäst chans: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (uppskattat)
battle-readOut = Läs upp båda spelplanerna
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } ruta beskjuten.
       *[other] { $board }. { $afloat }. { $shots } rutor beskjutna.
    }
battle-summary-places = Skepp på { $cells }.
battle-summary-hits = Träffat men inte sänkt: { $cells }.
battle-summary-aimed = I sikte: { $cells }.
battle-giveUp = Ge upp
battle-giveUpQuestion = Ge upp spelet?
battle-giveUpCost-loss = Det räknas som en förlust, och båda flottorna visas.
battle-giveUpCost-discard = Inget skott har skjutits, så det räknas inte för någon.
battle-giveUpCost-uncountedLoss = Den andra sidan vinner, och båda flottorna visas. { players-uncounted }
battle-giveUpCost-hunt = Jakten tar slut, och flottan visas. För dagens hav gäller det första avslutade försöket, även om du ger upp.
battle-giveUpCost-voyage = Det här försöket slutar utan stjärna, och den gömda flottan visas.
battle-giveUpCost-ownBoards = Spelet tar slut, och den andra sidan vinner.
battle-whoGivesUp = Vem ger upp?
battle-givesUp = { $name } ger upp
table-waits = { $name } väntar.
table-faceToFace = Sitt mitt emot varandra
table-sideBySide = Sitt bredvid varandra

## What the animals say

remarks-easy-greeting =
    Kvack! Ska vi leka?
    Hej! Jag älskar att plaska!
remarks-easy-drySpell =
    Så många plask!
    Kämpa på! Kvack!
remarks-easy-wasHit =
    Iih! Det kittlas!
    Oj, min båt!
    Kvack! Bra skott!
remarks-easy-hit =
    Jag träffade något!
    Var det jag?
    Pang! Hihi!
remarks-easy-lostShip =
    Blubb, blubb, blubb …
    Hej då, båten!
remarks-easy-sankShip =
    Åh! Förlåt, båten!
    Titta, bubblor!
remarks-easy-won =
    Vann jag? Kvack!
    Vad kul! En gång till?
remarks-easy-lost =
    Du klarade det! Hurra!
    Oj! Lär mig!
remarks-medium-greeting =
    Redo för lite vågor?
    Ohoj! Nu leker vi!
remarks-medium-drySpell =
    Upp med hakan. Havet är stort!
    Fiske tar tid!
remarks-medium-wasHit =
    Aj! Rakt på nosen!
    Snyggt kast!
    Du hittade ett!
remarks-medium-hit =
    Nu nappar det!
    Jag är på spåret!
    Ja! En träff!
remarks-medium-lostShip =
    Där dök det!
    Det är värt en applåd!
remarks-medium-sankShip =
    Dagens fångst!
    Upp med labbarna!
remarks-medium-won =
    Bra match! En till?
    Fisk åt alla!
remarks-medium-lost =
    Bra spelat! Klapp, klapp!
    Du får min bästa fisk!
remarks-hard-greeting =
    Bry dig inte om tänderna.
    Jag har borstat tänderna.
remarks-hard-drySpell =
    Även hajar bommar.
    Tålamod. Simma vidare.
remarks-hard-wasHit =
    Aj, min fena!
    Vasst skjutet.
    Hm. Inte illa alls.
remarks-hard-hit =
    Glufs!
    Bara en liten tugga.
    Knaprigt!
remarks-hard-lostShip =
    Den bet bra.
    Jag gillade det skeppet.
remarks-hard-sankShip =
    Ner i gapet!
    Mums. Nästa?
remarks-hard-won =
    Fin jakt. Kom snart igen!
    Jag ler. På riktigt!
remarks-hard-lost =
    I dag är du hajen.
    Vilket bett! Bra gjort.
remarks-admiral-greeting =
    En ära, kapten.
    Te först? Inte? Nåväl.
remarks-admiral-drySpell =
    Stadig kurs, kapten.
    Stiltje ger tålamod.
remarks-admiral-wasHit =
    Vid min mustasch!
    Fint skott, kapten.
    Du spillde ut mitt te!
remarks-admiral-hit =
    Helt enligt boken.
    Ursäkta, kapten.
    En träff, tror jag.
remarks-admiral-lostShip =
    Hon tjänade oss väl.
    Hatten av för det.
remarks-admiral-sankShip =
    Ett tappert skepp. Honnör!
    En för loggboken.
remarks-admiral-won =
    Ett nöje. En gång till?
    Tack för striden.
remarks-admiral-lost =
    Honnör, kapten!
    Havet är ditt. Bravo!

## The result

finished-won =
    { $who ->
        [you] Du vann!
       *[other] { $name } vann!
    }
# The same for every number.
finished-inShots = Flottan sänkt med { $shots } skott.
finished-gaveUp =
    { $who ->
        [you] Du gav upp.
       *[other] { $name } gav upp.
    }
finished-hints =
    { $hints ->
        [one] { $hints } ledtråd använd.
       *[other] { $hints } ledtrådar använda.
    }
finished-unscathed = Den vinnande flottan har inte en skråma.
finished-hitsAway =
    { $hits ->
        [one] en träff från att vinna
       *[other] { $hits } träffar från att vinna
    }
finished-close =
    { $who ->
        [you] Du var { finished-hitsAway }.
       *[other] { $name } var { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Du fick in { $hits } av { $all } träffar.
       *[other] { $name } fick in { $hits } av { $all } träffar.
    }
finished-best = Ditt rekord: { shots } · { $level } · { $rules }
finished-newBest = Nytt personligt rekord! { $level } · { $rules }
finished-race = Loppet
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } träff
       *[other] { $name }: { $hits } träffar
    }
finished-fleetOf =
    { $who ->
        [you] Din flotta
        [hunted] { hunt-fleet }
       *[other] Flotta: { $name }
    }
finished-playAgain = Spela igen
finished-nextOpponent = Nästa motståndare
finished-review = Genomgång

## The review

review-topics-praise = Bra gjort
review-topics-habit = Nästa gång
review-topics-luck = Flyt
review-merits-finishing =
    { $all ->
        [one] Det enda skottet efter en träff var väl siktat.
       *[other] Bra på att sänka träffade skepp: väl siktat { $shots } av { $all } gånger.
    }
review-merits-searching =
    { $all ->
        [one] Det enda skottet på jakt efter ett skepp var väl siktat.
       *[other] Bra på att leta efter skepp: väl siktat { $shots } av { $all } gånger.
    }
review-faults-leftAHit =
    { $times ->
        [one] Sänk ett skepp när det väl är träffat: ett skott gick någon annanstans.
       *[other] Sänk ett skepp när det väl är träffat: { $times } skott gick någon annanstans.
    }
review-faults-noRoom =
    { $times ->
        [one] Kolla att ett skepp får plats: ett skott gick dit inget kunde ligga.
       *[other] Kolla att ett skepp får plats: { $times } skott gick dit inget kunde ligga.
    }
review-faults-tooDense =
    { $times ->
        [one] Sprid ut letandet: ett svagt skott låg precis intill en bom.
       *[other] Sprid ut letandet: { $times } svaga skott låg precis intill en bom.
    }
review-faults-longShot =
    { $times ->
        [one] Sikta där ett skepp får plats på många sätt: ett skott missade en mycket bättre ruta.
       *[other] Sikta där ett skepp får plats på många sätt: { $times } skott missade en mycket bättre ruta.
    }
review-faults-samePlaces =
    { $times ->
        [one] Göm på nya ställen: ett skepp låg precis där du har gömt förut.
       *[other] Göm på nya ställen: { $times } skepp låg precis där du har gömt förut.
    }
review-faults-none = Spela på samma sätt: inget skott sticker ut som dyrt.
review-fortunes-good = Ett spel med flyt: fler träffar än sådana skott brukar ge.
review-fortunes-even = Varken flyt eller oflyt: ungefär så många träffar som sådana skott brukar ge.
review-fortunes-bad = Ett spel med oflyt: färre träffar än sådana skott brukar ge.
review-shotByShot = Skott för skott
review-whose = Vems skott
review-shotsOf =
    { $who ->
        [you] Dina skott
       *[other] { $name }
    }
review-shot = Skott { $number }: { $cell }
review-opponentsShot = Motståndarens skott { $number }: { $cell }
review-verdicts-best = hade { $chance } chans, och ingen ruta var bättre{ review-note }.
review-verdicts-nearBest = hade { $chance } chans, nästan lika bra som { $best } med { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = hade { $chance } chans, en av de { $shots } bästa rutorna för salvan{ review-note }.
review-verdicts-good = hade god chans, { $chance }; { $best } hade { $bestChance }{ review-note }.
review-verdicts-pattern = hade { $chance } chans och följer ett schackmönster; { $best } hade { $bestChance }{ review-note }.
review-verdicts-weak = hade { $chance } chans, medan { $best } hade { $bestChance }{ review-note }.
review-verdicts-impossible = kunde inte rymma något skepp; { $best } hade { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(uppskattat)
       *[exact] { "" }
    }
review-noShots = Inga skott sköts.
review-salvo = Väntade träffar med den här salvan: { $hits }. Med den bästa: { $best }.
review-strip = Skott
review-previous = Föregående skott
review-next = Nästa skott
review-working = Räknar ut chanserna: { $done } av { $all }
review-summary = I korthet
review-didItCheat = Fuskade den?
review-noCheating = Nej. Färgen visar allt den kunde veta om det här spelet före varje skott, uträknat enbart ur de tidigare svaren.
review-admiralStrays = Amiralen går också på tidigare spel och planerar framåt, så den tar inte alltid den troligaste rutan.
review-skill = Skicklighet { $share }
review-luck = Flyt { $hits }
review-skillMeans = De valda chanserna, jämförda med de bästa.
review-luckMeans =
    { $hits ->
        [one] { $hits } träff, där de här skotten ger { $expected } i snitt.
       *[other] { $hits } träffar, där de här skotten ger { $expected } i snitt.
    }
review-costliest = Mest att vinna
review-noneCostly = Inget skott sticker ut som dyrt.
review-isEstimate = Några av chanserna är uppskattade.

## What Admiral has learned

lessons-title = Vad Amiralen har lärt sig
lessons-onlyWhenSure = Den nämner en vana bara när slumpen inte kan förklara den, men spelar också på känsla.
lessons-byChance =
    { $times ->
        [0] Av en slump skulle det nästan aldrig hända.
       *[other] Av en slump skulle det bli ungefär { $times }.
    }
lessons-expected = Var den väntar sig dina skepp
lessons-likeliest = Troligast: { $cells }
lessons-habits-samePlaces = Dina skepp ligger precis där ett har legat förut, { $times } gånger av { $all }.
lessons-habits-mirrored = Dina skepp ligger som i spelet innan, men vridna eller spegelvända, { $times } gånger av { $all }.
lessons-habits-newPlaces = Dina skepp undviker rutorna de hade i spelet innan, { $times } gånger av { $all }.
lessons-habits-dodging = Dina skepp undviker rutorna som datorn provade först i spelet innan, { $times } gånger av { $all }.
lessons-habits-edge = Dina skepp nuddar kanten { $times } gånger av { $all }.
lessons-habits-inland = Dina skepp undviker kanten { $times } gånger av { $all }.
lessons-habits-corners = Dina skepp ligger vid ett hörn { $times } gånger av { $all }.
lessons-habits-top = Dina skepp ligger i övre halvan { $times } gånger av { $all }.
lessons-habits-bottom = Dina skepp ligger i nedre halvan { $times } gånger av { $all }.
lessons-habits-left = Dina skepp ligger i vänstra halvan { $times } gånger av { $all }.
lessons-habits-right = Dina skepp ligger i högra halvan { $times } gånger av { $all }.
lessons-habits-across = Dina skepp ligger vågrätt { $times } gånger av { $all }.
lessons-habits-down = Dina skepp ligger lodrätt { $times } gånger av { $all }.
lessons-habits-oneWay = Dina skepp ligger alla åt samma håll i { $times } spel av { $all }.
lessons-habits-apart = Dina skepp håller avstånd till varandra { $times } gånger av { $all }.
lessons-habits-together = Dina skepp nuddar ett annat skepp { $times } gånger av { $all }.

## Hunts

todaysSea = Dagens hav
copied = Kopierat
paste = Klistra in
hunt-seaOf = Havet den { $day }
hunt-fleet = Gömd flotta
hunt-rule = Ingen skjuter tillbaka, och det finns inga ledtrådar
hunt-par = Par { $par }
hunt-parMeans = Par är { $par }: de skott som nivån Svår brukar behöva för den här flottan
hunt-next =
    { $shots ->
        [0] Sänk den gömda flottan med så få skott du kan.
       *[other] { shots } hittills.
    }
hunt-underPar = { $by } under par
hunt-overPar = { $by } över par
hunt-onPar = Precis på par
hunt-gaveUp = Du gav upp
hunt-givenUp = Gav upp
hunt-late = Spelat i efterhand
hunt-wasLate = Spelat i efterhand, så det ingår inte i sviten.
hunt-notFirstTry = Inte första försöket
hunt-wasSeen = Den här flottan har visats på enheten förut, så det är inget första försök och ger ingen medalj.
hunt-firstTry = Ditt första försök gäller: { shots }.
hunt-firstTryGivenUp = Ditt första försök gäller, och det gav du upp.
hunt-copy = Kopiera resultat
hunt-share = Dela resultat
hunt-seeResult = Se resultat
calendar-title = De senaste haven
calendar-streak =
    { $days ->
        [one] { $days } dag i rad
       *[other] { $days } dagar i rad
    }
calendar-open = Inte spelat
calendar-tomorrow = I morgon: { $rules }
calendar-key = Varje dag mot par. En dag som tagits igen senare är streckad.

## Codes

challenge = Utmaning
code-enter = Skriv in en kod
code-paste = Skriv koden, eller klistra in hela meddelandet.
code-which = Meddelandet har mer än en kod. Välj en av dem.
code-otherCode = Meddelandet har också en annan kod:
code-openOther = Öppna den andra koden
badCode-tooLong = Det är mer än { $messageLength } tecken. Klistra bara in delen med koden.
badCode-missing = Här finns ingen kod. En kod har minst tre grupper med fyra bokstäver och siffror.
badCode-mistyped = Ett tecken i koden är fel, saknas eller står på fel plats.
badCode-newer = Koden kommer från en nyare version av Sjøslag. Uppdatera appen först.
badCode-unplayable = Koden innehåller ingen flotta som går att spela. Be om en ny.
badCode-impossibleShots = Skotten i den här koden kan inte ha avlossats. Be om meddelandet igen.

## Duels

duels = Dueller
duels-about = Spela mot en vän som är någon annanstans. En hel strid ryms i tre meddelanden.
duels-ownMove = Din tur
duels-waiting = Den andras tur
duels-rivals = Motståndare
duels-addName = Lägg till ditt namn
duels-addNameAbout = Då ser dina vänner vem du är.
duels-noSalvoOrMines = en duell har inte salvor eller minor
ways-duel = Duell
duel-new = Ny duell
duel-open = Öppna duellen
duel-steps-invitation = Inbjudan
duel-steps-answer = Svar
duel-steps-result = Resultat
duel-toSend-invitation = Skicka inbjudan
duel-toSend-answer = Skicka ditt svar
duel-toSend-result = Skicka resultatet
duel-awaitsAnswer = Väntar på svar
duel-awaitsResult = Väntar på resultatet
duel-resultIsHere = Resultatet är här!
duel-invited = Du är inbjuden!
duel-about-invitation = Den är till en vän eller flera. Varje svar blir en egen strid.
duel-about-toRival = { $name } jagar den här flottan och skickar ett svar.
duel-about-rematch = Med ett meddelande får { $name } både den senaste striden och den här nya flottan.
duel-about-answer = { $name } möter dina skott tur för tur och skjuter tillbaka. Resultatet visar vem som vinner.
duel-about-result = { $name } får veta hur det slutade av ditt meddelande.
duel-rule = { $name } skjuter tillbaka efteråt, tur för tur
duel-send = Skicka
duel-copy = Kopiera meddelande
duel-messages-invitation = Ohoj! Jag bjuder in dig till ett sjöslag.
duel-messages-answer = Här är mitt svar på din duell.
duel-messages-result = Vår strid är över. Se hur det gick!
duel-messages-rematch = { duel-messages-result } Min nästa flotta är också klar.
duel-howToOpen = Välj ”{ duels }” och ”{ code-enter }” i Sjøslag, och klistra in det här meddelandet.
duel-removeQuestion = Ta bort den från listan?
duel-removeWarning = Inget mer skickas, och ett svar som kommer senare går inte att öppna.
watch-status = Striden som den gick till.
watch-pause = Paus
watch-play = Spela
watch-step = Steg
watch-speed = Fart

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Vem börjar?
calls-answer = Säg det högt. { calls-nextAnswer }
calls-nextAnswer = Vad blir svaret?
calls-salvo = Säg alla: { $cells }.
calls-listen = Tryck på rutan som { $name } säger, på din egen plan.
calls-listen-desktop = Klicka på rutan som { $name } säger, på din egen plan.
calls-shotsLeft = Skott kvar: { $shots }.
calls-marks-miss = Bom
calls-marks-hit = Träff
calls-marks-sunk = Sänkt
calls-marks-mine = { mine }
calls-whichWreck = Vilket skepp sjönk?
calls-askForCells = Flera stämmer med svaren. Fråga vilka rutor det låg på.
calls-misheard = Det här eller ett tidigare svar hördes fel. Fråga igen, eller gå tillbaka.
calls-goBack = Gå tillbaka

## The voyage

voyage = Färd
voyage-battle = Strid { $number }
voyage-invite = Ny här?
voyage-inviteAbout = Lär dig spelet på färden.
voyage-waters-easy = Ankviken
voyage-waters-medium = Sälskären
voyage-waters-hard = Hajrevet
voyage-waters-admiral = Amiralsdjupet
voyage-stars = Stjärnor: { $stars } av { $all }
voyage-starsInReach = Stjärnor du kan få: { $stars }
voyage-notOpen = Inte öppet än
voyage-puzzles = Gåtor utan slut
voyage-puzzlesLater = De öppnas när färden är slut.
voyage-solved = Lösta: { $count }
voyage-count-shots = Skott: { $count }.
voyage-count-misses = Bommar och ledtrådar: { $count }.
voyage-count-waste = Slösade skott: { $count }.
voyage-limit-three = Tre stjärnor: högst { $most }.
voyage-limit-two = Två stjärnor: högst { $most }.
voyage-measures-shots = Stjärnorna beror på antalet skott.
voyage-measures-misses = Stjärnorna beror på bommar och ledtrådar.
voyage-measures-waste = Stjärnorna beror på slösade skott.
voyage-noReturnFire = Ingen skjuter tillbaka
voyage-sunk = Flottan är sänkt!
voyage-oneMoreTry = Försök en gång till. Hur det än går kan du sedan segla vidare.
voyage-complete = Äntligen i hamn!
voyage-completeAbout = Du har seglat hela färden. Från och med nu tar gåtorna aldrig slut.
voyage-next = Nästa
pirate = Piraten
slips-wasted = Slösat.
slips-title = Så slösar du inga skott:
slips-leftAHit = Skjut intill träffen tills skeppet sjunker.
slips-offTheLine = Efter två träffar i rad följer du linjen.
slips-noRoom = Skjut bara där ett skepp kan ligga.
slips-besideAMiss = Leta inte precis intill en bom.
sonar = Sonar
sonar-armed = Välj en plats för sonaren.
sonar-heard = Skeppsrutor runt { $cell }: { $count }.
sonar-rule = Sonaren räknar skeppsrutorna i en kvadrat på 3 × 3 och kostar inget skott
counts-rule = Varje tal visar hur många skeppsrutor raden eller kolumnen har
counts-oneSolution = Det finns en enda lösning, och du behöver aldrig gissa.
counts-mark = Märk vatten
counts-marking = Välj rutor att märka som vatten.
steps-row = Rad { $line } måste ha skepp i alla lediga rutor.
steps-column = Kolumn { $line } måste ha skepp i alla lediga rutor.
steps-goesOn = Skeppet på { $cell } måste fortsätta där det lyser.
steps-onlyPlace = Ett skepp på { $length } får bara plats om det täcker det som lyser.
steps-noRoom = Inget skepp som är kvar passar där det lyser. Märk det som vatten.
steps-lit = Lyser: { $cells }.
clues-lit = lyser
clues-marked = märkt som vatten
clues-ruledOut = här kan inget skepp ligga
clues-row = rad { $at }: { $found } av { $all }
clues-column = kolumn { $at }: { $found } av { $all }
clues-square = sonar på { $at }: { $found } av { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = De första skotten
battles-firstShip-line = Ett skepp gömmer sig. Skjut där handen pekar.
battles-followTheHit-name = Följ träffen
battles-followTheHit-line = När du träffar ligger resten av skeppet precis intill.
battles-twoShips-name = Två skepp
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = Inga skepp ligger på land, men de kan ligga precis intill.
battles-underFire-name = Under eld
battles-underFire-line = En pirat skjuter tillbaka! Sänk båda skeppen först.
battles-duckling-name = Kurragömma
battles-duckling-line = Den här gången gömmer du dina skepp själv.
battles-checkerboard-name = Schackbrädet
battles-checkerboard-line = Leta i schackmönster. Inget skepp slinker igenom.
battles-sureWater-name = Gott avstånd
battles-sureWater-line = De här skeppen nuddar aldrig varandra, så runt ett vrak finns bara vatten.
battles-sonar-name = { sonar }
battles-sonar-line = Sonaren räknar skeppsrutorna i en kvadrat. Använd den innan du skjuter.
battles-narrows-name = Trånga sund
battles-narrows-line = Långa skepp behöver plats. Leta bara där de ryms.
battles-shootAgain-name = Skjut vidare
battles-shootAgain-line = Träff ger nytt skott, så ett skepp kan sjunka på en tur.
battles-seal-name = Katt och råtta
battles-seal-line = Bara du har sonar. Använd den för att ta ledningen.
battles-counts-name = Med siffror
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Fler siffror
battles-widerCounts-line = Kört fast? Se var det längsta skeppet ännu kan ligga.
battles-mines-name = { editor-mines }
battles-mines-line = Lägg minor intill dina skepp. Den som träffar en står över.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Ett skott för varje skepp du har kvar. Sprid ut dem.
battles-sonarIslands-name = Eko
battles-sonarIslands-line = Land döljer inget, så använd sonaren där det är mest vatten.
battles-shark-name = Vassa tänder
battles-shark-line = Den här motståndaren kan oddsen. Använd försprånget väl.
battles-islandCounts-name = Sjömätning
battles-islandCounts-line = Siffror bland öar. Land delar en linje i korta sträckor.
battles-needles-name = Tre nålar
battles-needles-line = Tre småbåtar. Låt sonarens kvadrater överlappa för att ringa in en.
battles-fjordSalvo-name = Bakhåll
battles-fjordSalvo-line = Använd sonaren först, och skicka sedan salvan dit skeppen är.
battles-blockade-name = Blockaden
battles-blockade-line = Minor, öar och en vass pirat. Slösa inte ett skott.
battles-grandCounts-name = Den stora flottan
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Den sista striden
battles-admiral-line = Amiralens hemmavatten. Använd allt du har lärt dig.
battles-small-name = Liten gåta
battles-small-line = { counts-oneSolution }
battles-medium-name = Mellanstor gåta
battles-medium-line = { counts-oneSolution }
battles-large-name = Stor gåta
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medaljer: { $earned } av { $all }
medals-new = Ny medalj: { $medal }
medals-newOnes = Nya medaljer: { $medals }
medals-isEarned = Vunnen.
medals-notYet = Inte vunnen än.
medals-progress = Hittills { $done } av { $all }.
medals-note = En vinst räknas när hela flottan är sänkt. Ett spel med försprång ger ingen medalj.
medals-beatEasy-name = Lättmatros
medals-beatEasy-how = Slå nivån Lätt.
medals-beatMedium-name = Styrman
medals-beatMedium-how = Slå nivån Medel.
medals-beatHard-name = Kapten
medals-beatHard-how = Slå nivån Svår.
medals-beatAdmiral-name = Havens härskare
medals-beatAdmiral-how = Slå Amiralen.
medals-lastCell-name = På håret
medals-lastCell-how = Vinn med en ruta kvar, i en flotta på minst tre skepp.
medals-comeback-name = Vinden vänder
medals-comeback-how = Vinn efter att ha haft ett skepp mot tre eller fler.
medals-noShipLost-name = Alla i hamn
medals-noShipLost-how = Vinn utan att förlora ett skepp, i en flotta på minst tre.
medals-sharpshooter-name = Prickskytt
medals-sharpshooter-how = Vinn med klassisk spelplan och flotta på högst { $sharpShots } skott, utan ledtråd.
medals-everyPreset-name = De sju haven
medals-everyPreset-how = Vinn med sju olika spelsätt.
medals-challenge-name = Flaskpost
medals-challenge-how = Vinn en duell, eller sänk flottan i en utmaning på första försöket.
medals-underPar-name = Medvind
medals-underPar-how = Klara dagens hav under par på första försöket.
medals-oftenUnderPar-name = Sjöbjörn
medals-oftenUnderPar-how = Klara { $daysUnderPar } dagars hav under par på första försöket.
medals-streak30-name = En månad till sjöss
medals-streak30-how = Spela dagens hav 30 dagar i rad.
medals-streak100-name = Jorden runt
medals-streak100-how = Spela dagens hav 100 dagar i rad.

## Statistics

statistics-whose = Vems statistik
statistics-scores = Ställningar
statistics-reset = Nollställ ställningen mot { $name }
statistics-resetQuestion = Nollställa den här ställningen?
statistics-resetWarning = Ställningen mellan { $name } och { $other } blir 0 – 0 igen. Statistiken finns kvar.
statistics-against = mot { $name }
statistics-games = Spel
statistics-wins = Vinster
statistics-streak = Vinster i rad
statistics-bestStreak = Längsta svit
statistics-againstComputer = Mot datorn
statistics-againstPeople = Mot andra spelare
statistics-byLevel = Efter nivå och regler
statistics-opponent = Mot
statistics-won = Vunna
statistics-best = Bäst
statistics-mean = Snitt
statistics-shotsNote = Bäst och snitt är antal skott, i de spel du vann.
statistics-trend = Skott till vinst
statistics-trendNote =
    { $wins ->
        [one] Din senaste vinst mot datorn med klassisk spelplan och flotta, bredvid varje nivås snitt. Lägre är bättre. Spel med salvor, eller där skepp inte får nudda, är inte med.
       *[other] Dina { $wins } senaste vinster mot datorn med klassisk spelplan och flotta, bredvid varje nivås snitt. Lägre är bättre. Spel med salvor, eller där skepp inte får nudda, är inte med.
    }
statistics-trendInWords = Dina vinster, äldst först: { $wins }. Nivåerna: { $levels }.
statistics-hiding = Var du gömmer
statistics-firstShots = Dina första { $shots } skott
# The same for every number.
statistics-mapsNote = Från { $games } spel mot datorn på { $size } × { $size }.
statistics-mostUsed = Oftast: { $cells }
statistics-pastGames = Tidigare spel
statistics-pastHunts = Tidigare jakter
statistics-game = Spel { $number }
statistics-showMore = Visa fler
statistics-damaged = Ett skadat spel är utelämnat.

## Settings

settings-language = Språk
settings-system = System
settings-theme = Tema
settings-themes-system = System
settings-themes-light = Ljust
settings-themes-dark = Mörkt
settings-playing = I spelet
settings-sound = Ljud
settings-haptics = Vibration
settings-confirmShots = Bekräfta varje skott
settings-confirmShotsNote = Sikta först, tryck sedan på ”{ battle-fire }”
settings-pace = Datorns tempo
settings-paces-slow = Långsamt
settings-paces-normal = Normalt
settings-paces-instant = Direkt
settings-letters = Kolumnernas bokstäver
settings-alphabets-latin = Latinska A B C
settings-alphabets-cyrillic = Kyrilliska А Б В
settings-stored = Sparat på den här enheten
settings-resetScoreboard = Nollställ poängtavlan
settings-resetScoreboard-question = Nollställa poängtavlan?
settings-resetScoreboard-warning = { $name } börjar om på 0 – 0 mot datorn och mot { $other }. Statistiken finns kvar, och där kan alla andra ställningar nollställas.
settings-resetScoreboard-confirm = Nollställ
settings-resetScoreboard-done = Poängtavlan är nollställd.
settings-forgetHabits = Låt Amiralen glömma
settings-forgetHabits-question = Låta Amiralen glömma?
settings-forgetHabits-warning = Amiralen glömmer var { $name } gömmer och letar. Den minns fortfarande alla andra spelare.
settings-forgetHabits-confirm = Glöm
settings-forgetHabits-done = Amiralen har glömt { $name }.
settings-eraseEverything = Radera allt
settings-eraseEverything-question = Radera allt?
settings-eraseEverything-warning = Sparade spel, spelare, inställningar, poäng, statistik och allt som Amiralen har lärt sig raderas för gott.
settings-eraseEverything-confirm = Radera
settings-eraseEverything-done = Allt är raderat.

## Export and import

transfer-title = Flytta till en annan enhet
transfer-about = En fil rymmer dina inställningar, spelare, spel, poäng och allt som Amiralen har lärt sig.
transfer-export = Exportera
transfer-import = Importera
transfer-undo = Ångra importen
transfer-done-export = Filen är sparad.
transfer-done-import = Filen är importerad.
transfer-done-undoImport = Importen är ångrad.
transfer-question = Importera den här filen?
transfer-adds = En import läggs till det som finns på den här enheten, och du kan ångra den.
transfer-games = Avslutade spel
transfer-newGames = Nya här
transfer-unfinished = Pågående
transfer-players = Spelare i filen
transfer-gamesOf = Spel: { $games }
transfer-fates-same = Samma som { $name }
transfer-fates-new = Ny spelare
transfer-fates-leftOut = Ta inte med
transfer-whoIs = Vem är { $name } på den här enheten?
transfer-tooMany = En enhet har plats för { $players } spelare. Välj vilka som inte ska med.
transfer-undoQuestion = Ångra importen?
transfer-undoWarning = Det som kom med den senaste importen tas bort. Spel som har spelats här finns kvar, och det gör deras spelare också.
transfer-undoConfirm = Ångra
badExport-tooLarge = Filen är för stor för att vara en export från Sjøslag.
badExport-empty = Filen är tom.
badExport-foreign = Filen är inte en export från Sjøslag.
badExport-newer = Filen kommer från en nyare version av Sjøslag. Uppdatera appen först.
badExport-cut = Slutet av filen saknas. Kopiera eller exportera den igen.
badExport-damaged = Filen är skadad.
badExport-damagedAt = Filen är skadad vid ”{ $part }”.

## Failures, and the error log

failures-title = Något gick fel
failures-open = Spelet gick inte att öppna.
failures-cover = Överlämningen gick inte att visa, så spelplanerna förblir dolda.
failures-advance = Nästa skott kunde inte avlossas.
failures-act = Det gick inte igenom.
failures-hint = Ledtråden gick inte att räkna ut.
failures-statistics = Statistiken gick inte att hämta.
failures-lessons = Det Amiralen har lärt sig gick inte att hämta.
failures-calendar = Kalendern gick inte att hämta.
failures-copy = Texten gick inte att kopiera.
failures-share = Texten gick inte att dela.
failures-review = Genomgången gick inte att hämta.
failures-export = Exporten misslyckades.
failures-import = Importen misslyckades.
failures-erase = Allt kunde inte raderas.
failures-copyLog = Felloggen gick inte att kopiera.
failures-draw = Den här sidan gick inte att visa.
storageErrors-diskFull = Disken är full.
storageErrors-noAccess = Systemet nekar åtkomst.
storageErrors-locked = Ett annat program, eller en annan kopia av Sjøslag, använder det sparade.
storageErrors-newer = Det sparade kommer från en nyare version av Sjøslag. Uppdatera appen.
storageErrors-damaged = Det sparade är skadat.
storageErrors-diskError = Disken gav ett fel.
log-title = Rapportera ett fel
log-copy = Kopiera felloggen
log-about = Appens version och dess senaste fel, utan namn eller flottor.
log-copied = Kopierat. Klistra in det i din rapport.

## News of the stored files

notices-unsaved = Det går inte att spara. { $cause } Du kan spela vidare.
notices-restored = Det sparade var skadat, så den senaste hela kopian har öppnats. De nyaste ändringarna kan saknas.
notices-noCopy = Det sparade var skadat, och det finns ingen hel kopia.
notices-gamesLost = Avslutade spel som har gått förlorade: { $games }.
notices-savedGameDamaged = Ett sparat spel var skadat och går inte att öppna.
notices-olderFilesDamaged = Några filer från en tidigare version var skadade. Det som gick att läsa används, och filerna finns kvar.
notices-copy = Den skadade filen finns kvar som { $copy }.

## Why a command was refused

refusals-broken = Något gick fel i appen.
refusals-stale = Spelet hade gått vidare. Försök igen.
refusals-notNow = Det går inte just nu.
refusals-gameInProgress = Ett spel pågår redan.
refusals-noSuchGame = Det spelet finns inte kvar.
refusals-nothingToPaste = Det finns ingen text att klistra in. Kopiera meddelandet först.
refusals-readBefore = Det här meddelandet har lagts in förut, så inget har ändrats.
refusals-ownLetter = Det här är ditt eget meddelande. Det är till din vän.
refusals-letterForAnother = Det här meddelandet är till någon annan, eller till en duell som inte finns kvar.
refusals-falseAnswer = Ingen flotta kan ge det svaret.
refusals-notSavedWhole = Filen sparades inte i sin helhet. Prova en annan plats.
refusals-dayOutOfReach = Bara dagens hav och haven från de senaste { $daysBack } dagarna går att spela.
refusals-spoiler = Det skulle avslöja en flotta som den valda spelaren inte har jagat. Byt spelare först.
refusals-nameTooLong = Ett namn får ha högst { $nameLength } tecken.
refusals-nameMissing = Ge reglerna ett namn först.
refusals-tooManyOwnRules = Du kan spara { $ownRules } uppsättningar regler. Radera en först.
refusals-nameInvisible = Ett namn behöver något som syns, till exempel en bokstav.
refusals-nameTaken = Någon annan har det namnet.
refusals-lookTaken = Någon annan har den färgen eller det märket.
refusals-tooManyPlayers = Det finns plats för { $players } spelare. Ta bort en för att lägga till en ny.
refusals-twoAsOne = Två spelare i filen kan inte vara samma person.
refusals-noSuchPlayer = Den spelaren finns inte längre.
refusals-lastPlayer = Den sista spelaren kan inte tas bort.
refusals-badHeadStart = Ett försprång är för en människa, och på högst { $most } turer.
refusals-nothingLifted = Tryck på ett skepp först.
refusals-nothingLifted-desktop = Klicka på ett skepp först.
refusals-noRoomToTurn = Här finns inte plats att vrida skeppet. Flytta det först.
refusals-fleetIncomplete = Placera ut hela flottan först.
refusals-outOfTurn = Det är inte din tur.
refusals-offBoard = { $cell } är utanför spelplanen.
refusals-island = { $cell } är en ö.
refusals-alreadyShot = { $cell } är redan beskjuten.
refusals-sureWater = { $cell } är säkert vatten.
refusals-alreadySounded = Sonaren har redan räknat den kvadraten.
refusals-battleNotOpen = Vinn striden före först, eller spela den två gånger.
# The same for every number.
refusals-shotCount = Den här turen har { $shots } skott.

## Why a piece cannot lie there

clashes-offBoard = Det är utanför spelplanen.
clashes-onIsland = En ö är i vägen.
clashes-onShip = Ett skepp är i vägen.
clashes-touching = Skepp får inte nudda varandra, inte ens i ett hörn.
clashes-onMine = En mina är i vägen.

## Why rules cannot be played

unplayable-boardSize = Spelplanen måste vara { $minSize } till { $maxSize } rutor bred.
unplayable-shipCount = Flottan måste ha 1 till { $ships } skepp.
unplayable-shipLength = Ett skepp måste vara 1 till { $shipLength } rutor långt.
unplayable-shipLongerThanBoard = Ett skepp är längre än spelplanen.
unplayable-mineCount = Det får finnas högst { $mines } minor.
unplayable-islandOffBoard = En ö ligger utanför spelplanen.
unplayable-salvoWithShootAgain = Salvor kan inte kombineras med ”{ editor-hitShootsAgain }”.
unplayable-fleetTooLarge = Flottan behöver mer plats än spelplanen har.
unplayable-noLayout = Den här flottan får inte plats på spelplanen.
unplayable-searchGaveUp = Sökningen efter ett sätt att få plats med flottan gav upp. Det kan finnas ett, men prova med ett skepp mindre eller en större spelplan.
unplayable-noRoomForMines = Flottan lämnar för lite vatten åt minorna.

## Help

help-steps-hide = Göm dina skepp på din spelplan, vågrätt eller lodrätt.
help-steps-fire = Sedan turas ni om att skjuta in i varandras vatten.
help-steps-sink = Den som först sänker hela flottan vinner.
help-marks-title = På spelplanen
help-marks-latest = senaste skottet
help-placing-title = Placera ut skepp
help-placing-text = Tryck på ett skepp för att lyfta det, en gång till för att vrida det, och på vattnet för att lägga ner det. Eller dra det.
help-placing-text-desktop = Klicka på ett skepp för att lyfta det, och på vattnet för att lägga ner det. Eller dra det. Högerklick vrider det.
help-firing-title = Skjuta
help-firing-text = Tryck för att skjuta. Eller håll kvar, dra till rutan och släpp; dra ut från spelplanen för att avbryta. I en salva, och där rutorna är små, siktar du med ett tryck och skjuter med ”{ battle-fire }”.
help-firing-text-desktop = Klicka för att skjuta. I en salva, och där rutorna är små, siktar du med ett klick och skjuter med ”{ battle-fire }”.
help-stopping-title = Sluta och fortsätta
help-stopping-text = Varje drag sparas. De tre prickarna visar spelets regler och ”{ battle-giveUp }”. Efter första skottet är det en förlust att ge upp.
help-rules-title = Andra regler
help-rules-text =
    ”{ editor-noTouching }” kräver vatten mellan alla skepp, även vid hörnen. ”{ editor-hitShootsAgain }” låter dig fortsätta så länge du träffar skepp.

    { presets-salvo-name }. Du har ett skott för varje skepp du har kvar.

    { presets-minefield-name }. Lägg ut tre minor med din flotta. Den som träffar en är klar med turen och står över nästa.
help-twoPlayers-title = Två spelare
help-twoPlayers-text =
    Var och en placerar ut sin flotta i smyg. I ”{ menu-modes-pass }” trycker du på ”{ battle-endTurn }” när du har skjutit, och lämnar över enheten.

    I ”{ menu-modes-table }” ligger enheten mellan er när flottorna är utplacerade.
help-voyage-title = { voyage }
help-voyage-text =
    Korta strider lär dig spelet, en idé i taget. En vinst, eller två förluster, öppnar nästa. En stjärna får du för att sänka flottan, och de tre prickarna i en strid visar vad de två andra kräver.

    Där kanten har siffror noterar ”{ counts-mark }” en ruta som vatten, och ”{ battle-hint }” visar nästa säkra steg.
help-voyage-text-desktop =
    Korta strider lär dig spelet, en idé i taget. En vinst, eller två förluster, öppnar nästa. En stjärna får du för att sänka flottan, och de tre prickarna i en strid visar vad de två andra kräver.

    Där kanten har siffror noterar ”{ counts-mark }” eller ett högerklick en ruta som vatten, och ”{ battle-hint }” visar nästa säkra steg.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Varje dag har en gömd flotta att jaga, samma för alla. Par är vad nivån { levels-hard } brukar behöva.

    Ditt första avslutade försök är resultatet, även om du ger upp. De senaste { $daysBack } dagarna kan du ta igen i kalendern, men bara de som påbörjats samma dag bildar en svit.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Ni säger skotten högt, och den andra har en mobil, papper eller ett plastspel. Välj din ruta och tryck på svaret du hör, och välj sedan den andras ruta på din egen plan och läs upp svaret. ”{ placing-undo }” tar tillbaka det som hördes fel.
help-duels-title = { duels }
help-duels-text = Välj ”{ duel-new }”, göm en flotta och skicka inbjudan i ett meddelande. Din vän jagar den och skickar ett svar, du strider mot skotten och skickar resultatet, och varje meddelande läggs in under ”{ code-enter }”. Koden döljer flottan för en snabb blick, men inte för den som verkligen vill.
help-tips-title = Goda råd
help-tips-text =
    Leta i schackmönster. Ett skepp på 2 eller mer täcker båda färgerna, så det räcker med den ena.

    Prova grannrutorna efter en träff. Efter två följer du linjen.

    Variera var du gömmer. Folk märker vanor, och det gör Amiralen också.
help-cheating-title = Fuskar datorn?
help-cheating-text =
    Nej. Den får reglerna och svaren på sina egna skott, men aldrig din flotta. Dess egna skepp ligger stilla från början.

    Amiralen minns dessutom det som varje motståndare skulle minnas: flottorna du visade efter tidigare spel, och var du sköt.
help-coach-title = Ledtrådar och genomgång
help-coach-text =
    Mot datorn färgar ”{ battle-hint }” varje ruta efter chansen att ett skepp ligger där, och sätter en stjärna på den bästa.

    Efter varje spel berättar ”{ finished-review }” vad som gick bra, vad som kostade mest och hur flytet var.

    På färden visas inga chanser, och det finns ingen genomgång när sonar eller siffror har hjälpt.
help-privacy-title = Integritet
help-privacy-text =
    Sjøslag samlar inte in något och skickar ingenting.

    Det som sparas stannar på enheten, om du inte exporterar det eller enhetens egen säkerhetskopia tar det med sig. En export innehåller spelarnas namn.

    Vill du ha med allt till en annan enhet väljer du ”{ transfer-export }” i inställningarna här och ”{ transfer-import }” där.
help-credits-title = Tack till
help-credits-text =
    Amiralens första bild av var folk gömmer kommer från battleship-data av C. Liam Brown (© 2021 cliambrown, MIT-licens). Typsnitten är Inter, Fraunces och Literata (SIL Open Font License). Översättningarna är skrivna av en språkmodell. Sjøslag har MIT-licens.
help-licences-title = Licenser
help-licences-about = Sjøslag bygger på arbete som andra har delat med sig av. Här står deras namn och villkor, på engelska.

## The keyboard

keys-title = Tangentbord
keys-list =
    Piltangenter – Flytta
    Enter – Skjut eller placera
    A7 – Gå till en ruta
    Punkt – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Släpp eller gå tillbaka
    ? – { battle-readOut }
    F1 – { keys-title }
