### Danish, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Menu
settings = Indstillinger
help = Hjælp
statistics = Statistik
scoreboard = Pointtavle
rulesAndMore = Regler og mere
back = Tilbage
ok = OK
cancel = Annuller
close = Luk
save = Gem
tryAgain = Prøv igen
nameReserved = Spillet bruger selv det navn. Vælg et andet.
unsaved-question = Gem først?
unsaved-about = »{ $name }« er ikke gemt endnu.
unsaved-discard = Gem ikke
zoomIn = Zoom ind
zoomOut = Zoom ud
decrease = Mindre: { $what }
increase = Mere: { $what }
you = Dig
computer = Computer
twoPlayers = 2 spillere
player = Spiller { $number }
guest = Gæst
rival = Modstander
yourFleet = Din flåde
opponentsWaters = Modstanderens farvand
ship = Skib på { $length }
shipName =
    { $ship ->
       *[patrolBoat] Patruljebåd
        [destroyer] Destroyer
        [submarine] Ubåd
        [cruiser] Krydser
        [battleship] Slagskib
        [carrier] Hangarskib
        [dreadnought] Panserskib
        [tanker] Tankskib
        [freighter] Fragtskib
        [twoDecker] Destroyer
        [threeDecker] Krydser
        [fourDecker] Slagskib
    }
mine = Mine
noSuchCell = { $typed }: det felt findes ikke.
typeRow = Skriv også rækkens nummer.
# The same for every number.
shots = { $shots } skud
percent = { $number }{ "\u00A0" }%
levels-easy = Let
levels-medium = Mellem
levels-hard = Svær
levels-admiral = Admiral
animals-easy = Ællingen
animals-medium = Sælen
animals-hard = Hajen
animals-admiral = { levels-admiral }
cellStates-notShot = ikke beskudt
cellStates-miss = forbi
cellStates-hit = ramt
cellStates-sunk = sænket
cellStates-mine = mine
cellStates-sureWater = sikkert vand
cellStates-aimed = i sigte
cellStates-ship = skib
cellStates-ownMine = egen mine
cellStates-island = ø

## The menu

menu-opponent = Modstander
menu-level = Niveau
menu-levelNotes-easy = Jeg skyder bare løs!
menu-levelNotes-medium = Jeg jagter de skibe, jeg rammer.
menu-levelNotes-hard = Jeg bider, hvor chancen er størst.
menu-levelNotes-admiral = Jeg lærer, hvor du gemmer dig.
menu-mode = Sådan deler I enheden
menu-modes-pass = På skift
menu-modes-table = På bordet
menu-modes-ownBoards = Hver sin plade
menu-modeNotes-pass = Giv den videre efter hver tur. Du ser din flåde.
menu-modeNotes-table = Den ligger mellem jer, uden synlige flåder.
menu-modeNotes-ownBoards = Sig skuddene højt, mod en telefon eller papir.
menu-changeRules = Skift regler
menu-start = Start
menu-continue = Fortsæt
menu-startOver = Start et nyt spil?
menu-startOverCost-loss = Spillet, du er i gang med, tæller som tabt. Andre gemte spil bliver.
menu-startOverCost-discard = Spillet, du er i gang med, bliver kasseret. Andre gemte spil bliver.
menu-newGame = Nyt spil
menu-played = Spillet
menu-notPlayed = Ikke spillet endnu

## Saved games

saved-title = Gemte spil
saved-others = Andre gemte spil
saved-lastGame = Seneste spil
saved-about = Hver spiller kan have ét spil mod computeren i gang, og hvert par ét spil. Alle påbegyndte jagter bliver gemt. Det samme gælder slagene på togtet.
saved-against = { $first } mod { $second }
saved-placing = { $name } stiller op
saved-turn = { $name } har tur
saved-won = { $name } vandt

## Players

players-change = Skift spiller
players-swap = Byt plads
players-add = Tilføj spiller
players-edit = Rediger { $name }
players-editTitle = Rediger spiller
players-name = Navn
players-colour = Farve
players-emblem = Mærke
players-inOtherSeat = Har den anden plads. Tryk for at bytte.
players-inOtherSeat-desktop = Har den anden plads. Klik for at bytte.
players-uncounted = Et spil med en gæst tæller ikke.
players-remove = Fjern spiller
players-removeQuestion = Fjern { $name }?
players-removeWarning = Spillerens point, stjerner, statistik og gemte spil forsvinder for altid, og Admiralen glemmer spilleren. De andre beholder deres statistik og deres øvrige point.
players-removeConfirm = Fjern
rival-change = Skift navn
rival-about = Hvert navn har sin egen stilling mod dig.
colours-teal = Turkis
colours-plum = Blomme
colours-blue = Blå
colours-rust = Rust
colours-green = Grøn
colours-violet = Violet
colours-red = Rød
colours-ochre = Okker
colours-pink = Lyserød
colours-navy = Marineblå
emblems-anchor = Anker
emblems-fish = Fisk
emblems-sail = Sejlbåd
emblems-star = Stjerne
emblems-wheel = Rat
emblems-crab = Krabbe
emblems-whale = Hval
emblems-lighthouse = Fyrtårn
emblems-shell = Musling
emblems-octopus = Blæksprutte

## Head start

headStart = Forspring
headStart-about = Én spiller skyder først og får ekstra ture, før den anden må svare. Spillet tæller i stillingen, men giver ingen medalje eller personlig rekord.
headStart-whose = Hvem får det
headStart-turns = Ekstra ture
headStart-extraTurns =
    { $turns ->
        [one] { $turns } ekstra tur
       *[other] { $turns } ekstra ture
    }
headStart-for = { headStart-extraTurns } til { $name }
headStart-offer = Prøv med { headStart-for }?
headStart-offerNone = Prøv uden?
headStart-suggested = Forslag: { headStart-for }
headStart-suggestedNone = Forslag: uden forspring
headStart-starts =
    { $who ->
        [you] Du begynder med { headStart-extraTurns }
       *[other] { $name } begynder med { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Du havde et forspring på { headStart-extraTurns }.
       *[other] { $name } havde et forspring på { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Klassisk
presets-classic-about = Fem skibe og ét skud i hver tur.
presets-russian-name = Russisk
presets-russian-about = Ti skibe med afstand. En træffer giver nyt skud.
presets-openSea-name = Åbent hav
presets-openSea-about = To flåder hver på et hav på 20 × 20.
presets-smallBoats-name = Småbåde
presets-smallBoats-about = Ti små både. En træffer giver nyt skud.
presets-minefield-name = Minefelt
presets-minefield-about = Tre miner hver. Rammer du en, står du en tur over.
presets-salvo-name = Salve
presets-salvo-about = Ét skud for hvert skib, du har tilbage.
presets-quick-name = Hurtig
presets-quick-about = Tre skibe på et hav på 7 × 7.
presets-islands-name = Øer
presets-islands-about = Fem skibe gemmer sig mellem øer.

## The rules editor

editor-presets = Måder at spille på
editor-ownRules = Egne regler
editor-game = Spillet
editor-fleet = Flåden
editor-size = Plade
editor-noTouching = Skibe uden berøring
editor-hitShootsAgain = Træffer giver nyt skud
editor-salvo = Skyd i salver
editor-mines = Miner
editor-map = Kort
editor-starter = Hvem begynder
editor-starters-second = Modstander
editor-starters-lot = Træk lod
editor-name = Navn på reglerne
editor-keep = Gem reglerne
editor-saved = Gemt som »{ $name }« øverst på siden.
editor-replaceQuestion = Erstat »{ $name }«?
editor-replaceWarning = Andre regler har allerede det navn. De forsvinder.
editor-replaceConfirm = Erstat
editor-remove = Slet { $name }
editor-removeQuestion = Slet disse regler?
editor-removeConfirm = Slet
editor-done = Færdig
maps-none = Uden land
maps-isles = Holme
maps-sounds = Sunde
maps-lagoon = Lagune
maps-fjord = Fjord

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · skibe på { $lengths }
rulesCard-islands = med øer
rulesCard-touching = Skibe må røre hinanden
rulesCard-noTouching = Skibe uden berøring
rulesCard-oneShot = Ét skud i hver tur
rulesCard-shootAgain = Træffer giver nyt skud
rulesCard-salvo = Ét skud for hvert skib, du har tilbage
rulesCard-salvoInShort = Salve
rulesCard-starterInShort-second = Modstanderen begynder
rulesCard-starterInShort-lot = Lodtrækning om at begynde
rulesCard-mines =
    { $mines ->
        [one] { $mines } mine hver: Rammer du en, står du en tur over
       *[other] { $mines } miner hver: Rammer du en, står du en tur over
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } miner
    }
rulesCard-starts =
    { $who ->
        [you] Du begynder
       *[other] { $name } begynder
    }
rulesCard-byLot = Lodtrækning: { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Stil din flåde op
       *[other] { $name }, stil din flåde op
    }
placing-list = Skibe og miner
placing-ship =
    { $length ->
        [one] { shipName }, { $length } felt
       *[other] { shipName }, { $length } felter
    }
placing-ships =
    { $count ->
        [one] { $count } skib
       *[other] { $count } skibe
    }
placing-mines =
    { $count ->
        [one] { $count } mine
       *[other] { $count } miner
    }
placing-missing = Du mangler { $pieces }.
placing-tapOrDrag = Tryk på vandet, eller træk.
placing-tapOrDrag-desktop = Klik på vandet, eller træk.
placing-putDown = Tryk på vandet for at lægge ned.
placing-putDown-desktop = Klik på vandet for at lægge ned.
placing-moveOrTurn = Tryk på vandet for at flytte, på skibet for at dreje.
placing-moveOrTurn-desktop = Klik på vandet for at flytte. Højreklik drejer.
placing-empty = Pladen er tom.
placing-complete = Alt er klar. Tryk på et skib for at flytte det.
placing-complete-desktop = Alt er klar. Klik på et skib for at flytte det.
placing-piece-across = { $piece }, vandret
placing-piece-down = { $piece }, lodret
placing-placedAt = { $piece }, på { $place }
placing-notPlaced = { $piece }, { $count } mangler
placing-allPlaced = { $piece }, alle er lagt
placing-rotate = Drej
placing-random = Tilfældig
placing-clear = Ryd
placing-undo = Fortryd
placing-lastFleet = Min sidste flåde
placing-ready = Klar

## The hand-over

handover-title = Giv enheden videre
handover-tableTitle = Læg enheden mellem jer
handover-whose-place = { $name } stiller sin flåde op
handover-whose-fire = { $name } har tur
handover-whose-endTurn = { $name } har stadig tur
handover-whose-table = { $name } har tur
handover-fired = { $name } skød: { $shots }
handover-notes-place = Ikke kigge!
handover-notes-fire = Ikke kigge!
handover-notes-endTurn = Der er skudt, men turen er ikke afsluttet endnu.
handover-take = Jeg er { $name }

## The battle

battle-title = Slag
battle-afloatInShort =
    { $ships ->
        [0] Alle sænket
       *[other] { $ships } tilbage
    }
battle-lastShipInShort = Sidste skib!
battle-afloat =
    { $ships ->
        [0] Ingen skibe tilbage
        [one] { $ships } skib tilbage: { $lengths }
       *[other] { $ships } skibe tilbage: { $lengths }
    }
battle-firesHere = { $name } skyder her
battle-turn =
    { $who ->
        [you] Din tur.
        [computer] { $name } sigter …
       *[other] { $name } skal skyde.
    }
battle-again =
    { $who ->
        [you] Skyd igen.
        [computer] { $name } skyder igen …
       *[other] { $name } skyder igen.
    }
battle-salvo =
    { $who ->
        [you] Din tur: Sigt med { shots }.
        [computer] { $name } sigter med { shots } …
       *[other] { $name } har { shots }.
    }
battle-endYourTurn = Afslut din tur.
battle-fleetSunk =
    { $who ->
        [you] Det var dit sidste skib.
       *[other] Hele flåden er sænket!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Du har ét skib tilbage!
        [hunted] Ét skib tilbage!
       *[other] { $name } har ét skib tilbage!
    }
battle-answers-miss = forbi.
battle-answers-hit = ramt!
battle-answers-sunk = sænket!
battle-answers-mine = mine!
battle-ship =
    { $ship ->
       *[patrolBoat] patruljebåd
        [destroyer] destroyer
        [submarine] ubåd
        [cruiser] krydser
        [battleship] slagskib
        [carrier] hangarskib
        [dreadnought] panserskib
        [tanker] tankskib
        [freighter] fragtskib
        [twoDecker] destroyer
        [threeDecker] krydser
        [fourDecker] slagskib
    }
battle-ownShip =
    { $ship ->
       *[patrolBoat] din patruljebåd
        [destroyer] din destroyer
        [submarine] din ubåd
        [cruiser] din krydser
        [battleship] dit slagskib
        [carrier] dit hangarskib
        [dreadnought] dit panserskib
        [tanker] dit tankskib
        [freighter] dit fragtskib
        [twoDecker] din destroyer
        [threeDecker] din krydser
        [fourDecker] dit slagskib
    }
battle-shipSunk = { battle-ship } sænket!
battle-ownShipHit = { battle-ownShip } er ramt!
battle-ownShipSunk = { battle-ownShip } er sænket!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } forbi
battle-tally-hit =
    { $count ->
        [one] { $count } træffer
       *[other] { $count } træffere
    }
battle-tally-sunk = { $count } sænket
battle-tally-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } miner
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] en tur
       *[other] { $turns } ture
    }
battle-skips =
    { $who ->
        [you] Du står { battle-turns } over.
       *[other] { $name } står { battle-turns } over.
    }
battle-skipsLeft = Derefter { $turns } mere.
battle-skipped = { $name } har stået { battle-turns } over.
battle-skipsCancel = Begge ramte miner, så ingen står over.
battle-someSkipsCancel = Nogle miner går lige op.
battle-headStart =
    { $who ->
        [you] Du har { headStart-extraTurns } tilbage.
       *[other] { $name } har { headStart-extraTurns } tilbage.
    }
battle-mineInHeadStart = Det forkorter forspringet.
battle-fire = Skyd
battle-fireAt = Skyd på { $cell }
battle-fireSalvo = Skyd { $aimed }/{ $shots }
battle-endTurn = Afslut tur
battle-hint = Tip
battle-whereToFire = Tryk på et felt her
battle-whereToFire-desktop = Klik på et felt her
battle-peeking = Din flåde. Tryk hvor som helst for at gå tilbage.
battle-peeking-desktop = Din flåde. Klik hvor som helst for at gå tilbage.
battle-peekingAway = { opponentsWaters }. Tryk hvor som helst for at gå tilbage.
battle-peekingAway-desktop = { opponentsWaters }. Klik hvor som helst for at gå tilbage.
battle-ownWaters = Det er din egen flåde. Skyd på den anden plade.
battle-bestCell = Bedste chance: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (skøn)
battle-readOut = Læs begge plader op
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } felt beskudt.
       *[other] { $board }. { $afloat }. { $shots } felter beskudt.
    }
battle-summary-places = Skibe på { $cells }.
battle-summary-hits = Ramt, men ikke sænket: { $cells }.
battle-summary-aimed = I sigte: { $cells }.
battle-giveUp = Giv op
battle-giveUpQuestion = Vil du give op?
battle-giveUpCost-loss = Det tæller som tabt, og begge flåder bliver vist.
battle-giveUpCost-discard = Der er ikke skudt endnu, så det tæller ikke for nogen.
battle-giveUpCost-uncountedLoss = Den anden side vinder, og begge flåder bliver vist. { players-uncounted }
battle-giveUpCost-hunt = Jagten slutter, og flåden bliver vist. På dagens hav gælder det første afsluttede forsøg, også hvis du giver op.
battle-giveUpCost-voyage = Dette forsøg ender uden stjerne, og den skjulte flåde bliver vist.
battle-giveUpCost-ownBoards = Spillet slutter, og den anden side vinder.
battle-whoGivesUp = Hvem giver op?
battle-givesUp = { $name } giver op
table-waits = { $name } venter.
table-faceToFace = Sid over for hinanden
table-sideBySide = Sid side om side

## What the animals say

remarks-easy-greeting =
    Rap! Skal vi lege?
    Hej! Jeg elsker at plaske!
remarks-easy-drySpell =
    Sikke mange plask!
    Bliv ved! Rap!
remarks-easy-wasHit =
    Iih! Det kilder!
    Ups, min båd!
    Rap! Godt skud!
remarks-easy-hit =
    Jeg ramte noget!
    Var det mig?
    Bum! Hi hi!
remarks-easy-lostShip =
    Blob, blob, blob …
    Farvel, båd!
remarks-easy-sankShip =
    Åh! Undskyld, båd!
    Se, bobler!
remarks-easy-won =
    Vandt jeg? Rap!
    Det var sjovt! Igen?
remarks-easy-lost =
    Du gjorde det! Hurra!
    Wow! Lær mig det!
remarks-medium-greeting =
    Klar til lidt bølger?
    Ohøj! Nu leger vi!
remarks-medium-drySpell =
    Op med humøret. Havet er stort!
    Det tager tid at fiske!
remarks-medium-wasHit =
    Av! Lige på snuden!
    Flot kast!
    Du fandt et!
remarks-medium-hit =
    Der var bid!
    Jeg er på sporet!
    Ja! En træffer!
remarks-medium-lostShip =
    Der dykkede det!
    Den klapper jeg af!
remarks-medium-sankShip =
    Dagens fangst!
    Op med lufferne!
remarks-medium-won =
    Godt spil! Et til?
    Fisk til alle!
remarks-medium-lost =
    Flot spillet! Klap, klap!
    Du får min bedste fisk!
remarks-hard-greeting =
    Tænk ikke på tænderne.
    Jeg har børstet tænder.
remarks-hard-drySpell =
    Selv hajer rammer forbi.
    Rolig nu. Svøm videre.
remarks-hard-wasHit =
    Av, min finne!
    Skarpt skudt.
    Hm. Slet ikke dårligt.
remarks-hard-hit =
    Haps!
    Bare en lille bid.
    Dejlig sprødt!
remarks-hard-lostShip =
    Den havde bid.
    Jeg holdt af det skib.
remarks-hard-sankShip =
    Ned i gabet!
    Mums. Næste?
remarks-hard-won =
    God jagt. Kom snart igen!
    Jeg smiler. Det passer!
remarks-hard-lost =
    I dag er du hajen.
    Sikke et bid! Godt gået.
remarks-admiral-greeting =
    En ære, kaptajn.
    Te først? Ikke? Javel.
remarks-admiral-drySpell =
    Hold kursen, kaptajn.
    Stille hav kræver ro.
remarks-admiral-wasHit =
    Ved mit skæg!
    Flot skud, kaptajn.
    Du spildte min te!
remarks-admiral-hit =
    Helt efter bogen.
    Undskyld, kaptajn.
    En træffer, tror jeg.
remarks-admiral-lostShip =
    Hun tjente os godt.
    Hatten af for den.
remarks-admiral-sankShip =
    Et tappert skib. Honnør!
    En til logbogen.
remarks-admiral-won =
    En fornøjelse. Igen?
    Tak for slaget.
remarks-admiral-lost =
    Honnør, kaptajn!
    Havet er dit. Bravo!

## The result

finished-won =
    { $who ->
        [you] Du vandt!
       *[other] { $name } vandt!
    }
# The same for every number.
finished-inShots = Flåden sænket med { $shots } skud.
finished-gaveUp =
    { $who ->
        [you] Du gav op.
       *[other] { $name } gav op.
    }
# The same for every number.
finished-hints =
    { $hints ->
       *[other] { $hints } tip brugt.
    }
finished-unscathed = Den vindende flåde har ikke en skramme.
finished-hitsAway =
    { $hits ->
        [one] én træffer fra at vinde
       *[other] { $hits } træffere fra at vinde
    }
finished-close =
    { $who ->
        [you] Du var { finished-hitsAway }.
       *[other] { $name } var { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Du fik { $hits } af { $all } træffere.
       *[other] { $name } fik { $hits } af { $all } træffere.
    }
finished-best = Din rekord: { shots } · { $level } · { $rules }
finished-newBest = Ny personlig rekord! { $level } · { $rules }
finished-race = Kapløbet
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } træffer
       *[other] { $name }: { $hits } træffere
    }
finished-fleetOf =
    { $who ->
        [you] Din flåde
        [hunted] { hunt-fleet }
       *[other] Flåde: { $name }
    }
finished-playAgain = Spil igen
finished-nextOpponent = Næste modstander
finished-review = Gennemgang

## The review

review-topics-praise = Godt gået
review-topics-habit = Næste gang
review-topics-luck = Held
review-merits-finishing =
    { $all ->
        [one] Det ene skud efter en træffer var godt sigtet.
       *[other] God til at gøre skibe færdige: godt sigtet { $shots } af { $all } gange.
    }
review-merits-searching =
    { $all ->
        [one] Det ene skud på jagt efter et skib var godt sigtet.
       *[other] God til at lede efter skibe: godt sigtet { $shots } af { $all } gange.
    }
review-faults-leftAHit =
    { $times ->
        [one] Sænk et skib, når det er ramt: Ét skud gik et andet sted hen.
       *[other] Sænk et skib, når det er ramt: { $times } skud gik et andet sted hen.
    }
review-faults-noRoom =
    { $times ->
        [one] Se efter, om der er plads til et skib: Ét skud gik derhen, hvor intet kunne ligge.
       *[other] Se efter, om der er plads til et skib: { $times } skud gik derhen, hvor intet kunne ligge.
    }
review-faults-tooDense =
    { $times ->
        [one] Spred søgningen mere: Ét svagt skud lå lige ved siden af en forbier.
       *[other] Spred søgningen mere: { $times } svage skud lå lige ved siden af en forbier.
    }
review-faults-longShot =
    { $times ->
        [one] Sigt, hvor et skib kan ligge på mange måder: Ét skud overså et meget bedre felt.
       *[other] Sigt, hvor et skib kan ligge på mange måder: { $times } skud overså et meget bedre felt.
    }
review-faults-samePlaces =
    { $times ->
        [one] Gem dig nye steder: Ét skib lå lige, hvor du har gemt før.
       *[other] Gem dig nye steder: { $times } skibe lå lige, hvor du har gemt før.
    }
review-faults-none = Spil på samme måde: Intet skud skiller sig ud som dyrt.
review-fortunes-good = Et heldigt spil med flere træffere, end sådanne skud plejer at give.
review-fortunes-even = Hverken heldigt eller uheldigt: omtrent så mange træffere, som sådanne skud plejer at give.
review-fortunes-bad = Et uheldigt spil med færre træffere, end sådanne skud plejer at give.
review-shotByShot = Skud for skud
review-whose = Hvis skud
review-shotsOf =
    { $who ->
        [you] Dine skud
       *[other] { $name }
    }
review-shot = Skud { $number }: { $cell }
review-opponentsShot = Modstanderens skud { $number }: { $cell }
review-verdicts-best = havde { $chance } chance, og intet felt var bedre{ review-note }.
review-verdicts-nearBest = havde { $chance } chance, næsten lige så godt som { $best } med { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = havde { $chance } chance, et af de { $shots } bedste felter til salven{ review-note }.
review-verdicts-good = havde en god chance, { $chance }; { $best } havde { $bestChance }{ review-note }.
review-verdicts-pattern = havde { $chance } chance og følger et skakmønster; { $best } havde { $bestChance }{ review-note }.
review-verdicts-weak = havde { $chance } chance, mens { $best } havde { $bestChance }{ review-note }.
review-verdicts-impossible = kunne ikke rumme et skib; { $best } havde { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(skøn)
       *[exact] { "" }
    }
review-noShots = Der blev ikke skudt.
review-salvo = Ventede træffere med denne salve: { $hits }. Med den bedste: { $best }.
review-strip = Skud
review-previous = Forrige skud
review-next = Næste skud
review-working = Regner chancerne ud: { $done } af { $all }
review-summary = Kort fortalt
review-didItCheat = Snød den?
review-noCheating = Nej. Farven viser alt, hvad den kunne vide om dette spil før hvert skud, regnet ud alene fra de tidligere svar.
review-admiralStrays = Admiralen bruger også tidligere spil og planlægger frem, så den tager ikke altid det mest sandsynlige felt.
review-skill = Dygtighed { $share }
review-luck = Held { $hits }
review-skillMeans = De valgte chancer, målt mod de bedste.
review-luckMeans =
    { $hits ->
        [one] { $hits } træffer, hvor disse skud giver { $expected } i snit.
       *[other] { $hits } træffere, hvor disse skud giver { $expected } i snit.
    }
review-costliest = Mest at hente
review-noneCostly = Intet skud skiller sig ud som dyrt.
review-isEstimate = Nogle af chancerne er skøn.

## What Admiral has learned

lessons-title = Det har Admiralen lært
lessons-onlyWhenSure = Den nævner kun en vane, når tilfældet ikke kan forklare den, men spiller også på fornemmelse.
lessons-byChance =
    { $times ->
        [0] Ved et tilfælde ville det næsten aldrig ske.
       *[other] Ved et tilfælde ville det være omkring { $times }.
    }
lessons-expected = Her venter den dine skibe
lessons-likeliest = Mest sandsynligt: { $cells }
lessons-habits-samePlaces = Dine skibe ligger lige, hvor et har ligget før, { $times } gange ud af { $all }.
lessons-habits-mirrored = Dine skibe ligger som i spillet før, men drejet eller spejlvendt, { $times } gange ud af { $all }.
lessons-habits-newPlaces = Dine skibe undgår de felter, de havde i spillet før, { $times } gange ud af { $all }.
lessons-habits-dodging = Dine skibe undgår de felter, computeren prøvede først i spillet før, { $times } gange ud af { $all }.
lessons-habits-edge = Dine skibe rører kanten { $times } gange ud af { $all }.
lessons-habits-inland = Dine skibe undgår kanten { $times } gange ud af { $all }.
lessons-habits-corners = Dine skibe ligger ved et hjørne { $times } gange ud af { $all }.
lessons-habits-top = Dine skibe ligger i øverste halvdel { $times } gange ud af { $all }.
lessons-habits-bottom = Dine skibe ligger i nederste halvdel { $times } gange ud af { $all }.
lessons-habits-left = Dine skibe ligger i venstre halvdel { $times } gange ud af { $all }.
lessons-habits-right = Dine skibe ligger i højre halvdel { $times } gange ud af { $all }.
lessons-habits-across = Dine skibe ligger vandret { $times } gange ud af { $all }.
lessons-habits-down = Dine skibe ligger lodret { $times } gange ud af { $all }.
lessons-habits-oneWay = Dine skibe ligger alle samme vej i { $times } spil ud af { $all }.
lessons-habits-apart = Dine skibe holder afstand til hinanden { $times } gange ud af { $all }.
lessons-habits-together = Dine skibe rører et andet skib { $times } gange ud af { $all }.

## Hunts

todaysSea = Dagens hav
copied = Kopieret
paste = Indsæt
hunt-seaOf = Havet den { $day }
hunt-fleet = Skjult flåde
hunt-rule = Ingen skyder igen, og der er ingen tip
hunt-par = Par { $par }
hunt-parMeans = Par er { $par }: de skud, niveauet Svær plejer at bruge på denne flåde
hunt-next =
    { $shots ->
        [0] Sænk den skjulte flåde med så få skud, du kan.
       *[other] { shots } indtil nu.
    }
hunt-underPar = { $by } under par
hunt-overPar = { $by } over par
hunt-onPar = Lige på par
hunt-gaveUp = Du gav op
hunt-givenUp = Opgivet
hunt-late = Indhentet senere
hunt-wasLate = Indhentet senere, så det tæller ikke som dage i træk.
hunt-notFirstTry = Ikke første forsøg
hunt-wasSeen = Denne flåde har været vist på enheden før, så det er ikke et første forsøg og giver ingen medalje.
hunt-firstTry = Dit første forsøg gælder: { shots }.
hunt-firstTryGivenUp = Dit første forsøg gælder, og det opgav du.
hunt-copy = Kopier resultat
hunt-share = Del resultat
hunt-seeResult = Se resultat
calendar-title = De seneste have
calendar-streak =
    { $days ->
        [one] { $days } dag i træk
       *[other] { $days } dage i træk
    }
calendar-open = Ikke spillet
calendar-tomorrow = I morgen: { $rules }
calendar-key = Hver dag i forhold til par. En dag, der er indhentet senere, er stiplet.

## Codes

challenge = Udfordring
code-enter = Indtast en kode
code-paste = Skriv koden, eller indsæt hele beskeden.
code-which = Beskeden har mere end én kode. Vælg en af dem.
code-otherCode = Beskeden har også en anden kode:
code-openOther = Åbn den anden kode
badCode-tooLong = Det er mere end { $messageLength } tegn. Indsæt kun den del, der har koden.
badCode-missing = Her er ingen kode. En kode har mindst tre grupper med fire bogstaver og tal.
badCode-mistyped = Et tegn i koden er forkert, mangler eller står det forkerte sted.
badCode-newer = Koden er fra en nyere version af Sjøslag. Opdater appen først.
badCode-unplayable = Koden rummer ingen flåde, der kan spilles. Bed om en ny.
badCode-impossibleShots = Skuddene i denne kode kan ikke være blevet affyret. Bed om beskeden igen.

## Duels

duels = Dueller
duels-about = Spil mod en ven, der er et andet sted. Et helt slag kan være i tre beskeder.
duels-ownMove = Din tur
duels-waiting = Den andens tur
duels-rivals = Modstandere
duels-addName = Tilføj dit navn
duels-addNameAbout = Så kan dine venner se, hvem du er.
duels-noSalvoOrMines = en duel har ikke salver eller miner
ways-duel = Duel
duel-new = Ny duel
duel-open = Åbn duellen
duel-steps-invitation = Invitation
duel-steps-answer = Svar
duel-steps-result = Resultat
duel-toSend-invitation = Send invitationen
duel-toSend-answer = Send dit svar
duel-toSend-result = Send resultatet
duel-awaitsAnswer = Venter på svar
duel-awaitsResult = Venter på resultatet
duel-resultIsHere = Resultatet er her!
duel-invited = Du er inviteret!
duel-about-invitation = Den er til én ven eller flere. Hvert svar bliver et slag for sig.
duel-about-toRival = { $name } jager denne flåde og sender et svar.
duel-about-rematch = Med én besked får { $name } både det seneste slag og denne nye flåde.
duel-about-answer = { $name } møder dine skud tur for tur og skyder igen. Resultatet viser, hvem der vinder.
duel-about-result = { $name } får at vide af din besked, hvordan det endte.
duel-rule = { $name } skyder igen bagefter, tur for tur
duel-send = Send
duel-copy = Kopier besked
duel-messages-invitation = Ohøj! Jeg inviterer dig til et søslag.
duel-messages-answer = Her er mit svar på din duel.
duel-messages-result = Vores slag er slut. Se, hvordan det gik!
duel-messages-rematch = { duel-messages-result } Min næste flåde er også klar.
duel-howToOpen = Vælg »{ duels }« og »{ code-enter }« i Sjøslag, og indsæt denne besked.
duel-removeQuestion = Fjern den fra listen?
duel-removeWarning = Der bliver ikke sendt mere, og et svar, der kommer senere, kan ikke åbnes.
watch-status = Slaget, som det gik.
watch-pause = Pause
watch-play = Afspil
watch-step = Trin
watch-speed = Fart

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Hvem begynder?
calls-answer = Sig det højt. { calls-nextAnswer }
calls-nextAnswer = Hvad er svaret?
calls-salvo = Sig dem alle: { $cells }.
calls-listen = Tryk på det felt, { $name } siger, på din egen plade.
calls-listen-desktop = Klik på det felt, { $name } siger, på din egen plade.
calls-shotsLeft = Skud tilbage: { $shots }.
calls-marks-miss = Forbi
calls-marks-hit = Ramt
calls-marks-sunk = Sænket
calls-marks-mine = { mine }
calls-whichWreck = Hvilket skib sank?
calls-askForCells = Flere passer til svarene. Spørg, hvilke felter det lå på.
calls-misheard = Dette eller et tidligere svar blev hørt forkert. Spørg igen, eller gå tilbage.
calls-goBack = Gå tilbage

## The voyage

voyage = Togt
voyage-battle = Slag { $number }
voyage-invite = Ny her?
voyage-inviteAbout = Lær spillet på togtet.
voyage-waters-easy = Ællingebugten
voyage-waters-medium = Sælskærene
voyage-waters-hard = Hajrevet
voyage-waters-admiral = Admiralsdybet
voyage-stars = Stjerner: { $stars } af { $all }
voyage-starsInReach = Stjerner, du kan få: { $stars }
voyage-notOpen = Ikke åbnet endnu
voyage-puzzles = Gåder uden ende
voyage-puzzlesLater = De åbner, når togtet er slut.
voyage-solved = Løst: { $count }
voyage-count-shots = Skud: { $count }.
voyage-count-misses = Forbiere og tip: { $count }.
voyage-count-waste = Spildte skud: { $count }.
voyage-limit-three = Tre stjerner: højst { $most }.
voyage-limit-two = To stjerner: højst { $most }.
voyage-measures-shots = Stjernerne afhænger af antal skud.
voyage-measures-misses = Stjernerne afhænger af forbiere og tip.
voyage-measures-waste = Stjernerne afhænger af spildte skud.
voyage-noReturnFire = Ingen skyder igen
voyage-sunk = Flåden er sænket!
voyage-oneMoreTry = Prøv én gang til. Uanset hvordan det går, kan du så sejle videre.
voyage-complete = Endelig i havn!
voyage-completeAbout = Du har sejlet hele togtet. Fra nu af slipper gåderne aldrig op.
voyage-next = Næste
pirate = Piraten
slips-wasted = Spildt.
slips-title = Sådan spilder du ingen skud:
slips-leftAHit = Skyd ved træfferen, til skibet synker.
slips-offTheLine = Efter to træffere på række følger du linjen.
slips-noRoom = Skyd kun, hvor et skib kan ligge.
slips-besideAMiss = Led ikke lige ved en forbier.
sonar = Sonar
sonar-armed = Vælg et sted til sonaren.
sonar-heard = Skibsfelter omkring { $cell }: { $count }.
sonar-rule = Sonaren tæller skibsfelterne i et kvadrat på 3 × 3 og koster intet skud
counts-rule = Hvert tal viser, hvor mange skibsfelter rækken eller kolonnen har
counts-oneSolution = Der er én løsning, og du behøver aldrig at gætte.
counts-mark = Marker vand
counts-marking = Vælg felter, du vil markere som vand.
steps-row = Række { $line } må have skib på alle ledige felter.
steps-column = Kolonne { $line } må have skib på alle ledige felter.
steps-goesOn = Skibet på { $cell } må fortsætte, hvor det lyser.
steps-onlyPlace = Et skib på { $length } har kun plads, hvis det dækker det, der lyser.
steps-noRoom = Ingen af de sidste skibe passer, hvor det lyser. Marker det som vand.
steps-lit = Lyser: { $cells }.
clues-lit = lyser
clues-marked = markeret som vand
clues-ruledOut = her kan intet skib ligge
clues-row = række { $at }: { $found } af { $all }
clues-column = kolonne { $at }: { $found } af { $all }
clues-square = sonar på { $at }: { $found } af { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = De første skud
battles-firstShip-line = Ét skib gemmer sig. Skyd, hvor hånden peger.
battles-followTheHit-name = Følg træfferen
battles-followTheHit-line = Når du rammer, ligger resten af skibet lige ved siden af.
battles-twoShips-name = To skibe
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = Ingen skibe ligger på land, men de kan ligge lige ved.
battles-underFire-name = Under beskydning
battles-underFire-line = En pirat skyder igen! Sænk begge skibe først.
battles-duckling-name = Gemmeleg
battles-duckling-line = Denne gang gemmer du selv dine skibe.
battles-checkerboard-name = Skakbrættet
battles-checkerboard-line = Led i skakmønster. Intet skib slipper igennem.
battles-sureWater-name = God afstand
battles-sureWater-line = Disse skibe rører aldrig hinanden, så omkring et vrag er der kun vand.
battles-sonar-name = { sonar }
battles-sonar-line = Sonaren tæller skibsfelterne i et kvadrat. Brug den, før du skyder.
battles-narrows-name = Smalle sunde
battles-narrows-line = Lange skibe kræver plads. Led kun, hvor de kan være.
battles-shootAgain-name = Skyd videre
battles-shootAgain-line = Træffer giver nyt skud, så et skib kan synke på én tur.
battles-seal-name = Kat og mus
battles-seal-line = Kun du har sonar. Brug den til at komme foran.
battles-counts-name = Med tal
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Flere tal
battles-widerCounts-line = Gået i stå? Se, hvor det længste skib stadig kan ligge.
battles-mines-name = { editor-mines }
battles-mines-line = Læg miner ved dine skibe. Den, der rammer en, sidder over.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Ét skud for hvert skib, du har tilbage. Spred dem ud.
battles-sonarIslands-name = Ekko
battles-sonarIslands-line = Land skjuler intet, så brug sonaren, hvor der er mest vand.
battles-shark-name = Skarpe tænder
battles-shark-line = Denne modstander kender oddsene. Brug dit forspring godt.
battles-islandCounts-name = Søopmåling
battles-islandCounts-line = Tal mellem øer. Land deler en linje i korte stykker.
battles-needles-name = Tre nåle
battles-needles-line = Tre små både. Lad sonarens kvadrater overlappe for at indkredse en.
battles-fjordSalvo-name = Baghold
battles-fjordSalvo-line = Brug sonaren først, og send så salven hen til skibene.
battles-blockade-name = Blokaden
battles-blockade-line = Miner, øer og en skarp pirat. Spild ikke et skud.
battles-grandCounts-name = Den store flåde
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Det sidste slag
battles-admiral-line = Admiralens hjemlige farvand. Brug alt, hvad du har lært.
battles-small-name = Lille gåde
battles-small-line = { counts-oneSolution }
battles-medium-name = Mellemstor gåde
battles-medium-line = { counts-oneSolution }
battles-large-name = Stor gåde
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medaljer: { $earned } af { $all }
medals-new = Ny medalje: { $medal }
medals-newOnes = Nye medaljer: { $medals }
medals-isEarned = Vundet.
medals-notYet = Ikke vundet endnu.
medals-progress = Indtil nu { $done } af { $all }.
medals-note = En sejr tæller, når hele flåden er sænket. Et spil med forspring giver ingen medalje.
medals-beatEasy-name = Letmatros
medals-beatEasy-how = Slå niveauet Let.
medals-beatMedium-name = Styrmand
medals-beatMedium-how = Slå niveauet Mellem.
medals-beatHard-name = Kaptajn
medals-beatHard-how = Slå niveauet Svær.
medals-beatAdmiral-name = Havenes hersker
medals-beatAdmiral-how = Slå Admiralen.
medals-lastCell-name = På et hængende hår
medals-lastCell-how = Vind med ét felt tilbage i en flåde på mindst tre skibe.
medals-comeback-name = Vinden vender
medals-comeback-how = Vind efter at have haft ét skib mod tre eller flere.
medals-noShipLost-name = Alle i havn
medals-noShipLost-how = Vind uden at miste et skib i en flåde på mindst tre.
medals-sharpshooter-name = Skarpskytte
medals-sharpshooter-how = Vind med klassisk plade og flåde på højst { $sharpShots } skud, uden tip.
medals-everyPreset-name = De syv have
medals-everyPreset-how = Vind med syv forskellige spillemåder.
medals-challenge-name = Flaskepost
medals-challenge-how = Vind en duel, eller sænk flåden i en udfordring i første forsøg.
medals-underPar-name = Medvind
medals-underPar-how = Klar dagens hav under par i første forsøg.
medals-oftenUnderPar-name = Søulk
medals-oftenUnderPar-how = Klar { $daysUnderPar } dages have under par i første forsøg.
medals-streak30-name = En måned til søs
medals-streak30-how = Spil dagens hav 30 dage i træk.
medals-streak100-name = Jorden rundt
medals-streak100-how = Spil dagens hav 100 dage i træk.

## Statistics

statistics-whose = Hvis statistik
statistics-scores = Stillinger
statistics-reset = Nulstil stillingen mod { $name }
statistics-resetQuestion = Nulstil denne stilling?
statistics-resetWarning = Stillingen mellem { $name } og { $other } bliver 0 – 0 igen. Statistikken bliver.
statistics-against = mod { $name }
statistics-games = Spil
statistics-wins = Sejre
statistics-streak = Sejre i træk
statistics-bestStreak = Flest i træk
statistics-againstComputer = Mod computeren
statistics-againstPeople = Mod andre spillere
statistics-byLevel = Efter niveau og regler
statistics-opponent = Mod
statistics-won = Vundet
statistics-best = Bedst
statistics-mean = Snit
statistics-shotsNote = Bedst og snit er antal skud i de spil, du vandt.
statistics-trend = Skud til sejr
statistics-trendNote =
    { $wins ->
        [one] Din seneste sejr mod computeren med klassisk plade og flåde, ved siden af hvert niveaus snit. Lavere er bedre. Spil med salver, eller hvor skibe ikke må røre hinanden, er ikke med.
       *[other] Dine { $wins } seneste sejre mod computeren med klassisk plade og flåde, ved siden af hvert niveaus snit. Lavere er bedre. Spil med salver, eller hvor skibe ikke må røre hinanden, er ikke med.
    }
statistics-trendInWords = Dine sejre, ældste først: { $wins }. Niveauerne: { $levels }.
statistics-hiding = Hvor du gemmer
statistics-firstShots = Dine første { $shots } skud
# The same for every number.
statistics-mapsNote = Fra { $games } spil mod computeren på { $size } × { $size }.
statistics-mostUsed = Oftest: { $cells }
statistics-pastGames = Tidligere spil
statistics-pastHunts = Tidligere jagter
statistics-game = Spil { $number }
statistics-showMore = Vis flere
statistics-damaged = Et beskadiget spil er udeladt.

## Settings

settings-language = Sprog
settings-system = System
settings-theme = Tema
settings-themes-system = System
settings-themes-light = Lyst
settings-themes-dark = Mørkt
settings-playing = I spillet
settings-sound = Lyd
settings-haptics = Vibration
settings-confirmShots = Bekræft hvert skud
settings-confirmShotsNote = Sigt først, og tryk så på »{ battle-fire }«
settings-pace = Computerens tempo
settings-paces-slow = Langsomt
settings-paces-normal = Normalt
settings-paces-instant = Straks
settings-letters = Kolonnernes bogstaver
settings-alphabets-latin = Latinske A B C
settings-alphabets-cyrillic = Kyrilliske А Б В
settings-stored = Gemt på denne enhed
settings-resetScoreboard = Nulstil pointtavlen
settings-resetScoreboard-question = Nulstil pointtavlen?
settings-resetScoreboard-warning = { $name } begynder forfra på 0 – 0 mod computeren og mod { $other }. Statistikken bliver, og der kan alle andre stillinger nulstilles.
settings-resetScoreboard-confirm = Nulstil
settings-resetScoreboard-done = Pointtavlen er nulstillet.
settings-forgetHabits = Lad Admiralen glemme
settings-forgetHabits-question = Skal Admiralen glemme?
settings-forgetHabits-warning = Admiralen glemmer, hvor { $name } gemmer og leder. Den husker stadig alle andre spillere.
settings-forgetHabits-confirm = Glem
settings-forgetHabits-done = Admiralen har glemt { $name }.
settings-eraseEverything = Slet alt
settings-eraseEverything-question = Slet alt?
settings-eraseEverything-warning = Gemte spil, spillere, indstillinger, point, statistik og alt, hvad Admiralen har lært, bliver slettet for altid.
settings-eraseEverything-confirm = Slet
settings-eraseEverything-done = Alt er slettet.

## Export and import

transfer-title = Flyt til en anden enhed
transfer-about = Én fil rummer dine indstillinger, spillere, spil, point og alt, hvad Admiralen har lært.
transfer-export = Eksporter
transfer-import = Importer
transfer-undo = Fortryd import
transfer-done-export = Filen er gemt.
transfer-done-import = Filen er importeret.
transfer-done-undoImport = Importen er fortrudt.
transfer-question = Importer denne fil?
transfer-adds = En import føjes til det, der er på denne enhed, og du kan fortryde den.
transfer-games = Færdige spil
transfer-newGames = Nye her
transfer-unfinished = I gang
transfer-players = Spillere i filen
transfer-gamesOf = Spil: { $games }
transfer-fates-same = Samme som { $name }
transfer-fates-new = Ny spiller
transfer-fates-leftOut = Udelad
transfer-whoIs = Hvem er { $name } på denne enhed?
transfer-tooMany = En enhed har plads til { $players } spillere. Vælg, hvem der ikke skal med.
transfer-undoQuestion = Fortryd importen?
transfer-undoWarning = Det, som kom med den seneste import, bliver fjernet. Spil, der er spillet her, bliver, og det gør deres spillere også.
transfer-undoConfirm = Fortryd
badExport-tooLarge = Filen er for stor til at være en eksport fra Sjøslag.
badExport-empty = Filen er tom.
badExport-foreign = Filen er ikke en eksport fra Sjøslag.
badExport-newer = Filen er fra en nyere version af Sjøslag. Opdater appen først.
badExport-cut = Slutningen af filen mangler. Kopier eller eksporter den igen.
badExport-damaged = Filen er beskadiget.
badExport-damagedAt = Filen er beskadiget ved »{ $part }«.

## Failures, and the error log

failures-title = Noget gik galt
failures-open = Spillet kunne ikke åbnes.
failures-cover = Skiftet kunne ikke vises, så pladerne forbliver skjult.
failures-advance = Næste skud kunne ikke affyres.
failures-act = Det gik ikke igennem.
failures-hint = Tippet kunne ikke regnes ud.
failures-statistics = Statistikken kunne ikke hentes.
failures-lessons = Det, Admiralen har lært, kunne ikke hentes.
failures-calendar = Kalenderen kunne ikke hentes.
failures-copy = Teksten kunne ikke kopieres.
failures-share = Teksten kunne ikke deles.
failures-review = Gennemgangen kunne ikke hentes.
failures-export = Eksporten mislykkedes.
failures-import = Importen mislykkedes.
failures-erase = Ikke alt kunne slettes.
failures-copyLog = Fejlloggen kunne ikke kopieres.
failures-draw = Denne side kunne ikke vises.
storageErrors-diskFull = Disken er fuld.
storageErrors-noAccess = Systemet nægter adgang.
storageErrors-locked = Et andet program, eller en anden kopi af Sjøslag, bruger de gemte data.
storageErrors-newer = De gemte data er fra en nyere version af Sjøslag. Opdater appen.
storageErrors-damaged = De gemte data er beskadiget.
storageErrors-diskError = Disken gav en fejl.
log-title = Meld en fejl
log-copy = Kopier fejlloggen
log-about = Appens version og dens seneste fejl, uden navne eller flåder.
log-copied = Kopieret. Sæt det ind i din besked.

## News of the stored files

notices-unsaved = Kan ikke gemme. { $cause } Du kan spille videre.
notices-restored = De gemte data var beskadiget, så den seneste hele kopi er åbnet. De nyeste ændringer kan mangle.
notices-noCopy = De gemte data var beskadiget, og der er ingen hel kopi.
notices-gamesLost = Færdige spil, der er gået tabt: { $games }.
notices-savedGameDamaged = Et gemt spil var beskadiget og kan ikke åbnes.
notices-olderFilesDamaged = Nogle filer fra en tidligere version var beskadiget. Det, der kunne læses, er i brug, og filerne er bevaret.
notices-copy = Den beskadigede fil er bevaret som { $copy }.

## Why a command was refused

refusals-broken = Noget gik galt i appen.
refusals-stale = Spillet var kommet videre. Prøv igen.
refusals-notNow = Det kan ikke lade sig gøre nu.
refusals-gameInProgress = Et spil er allerede i gang.
refusals-noSuchGame = Det spil er ikke gemt længere.
refusals-nothingToPaste = Der er ingen tekst at indsætte. Kopier beskeden først.
refusals-readBefore = Denne besked er lagt ind før, så intet er ændret.
refusals-ownLetter = Det er din egen besked. Den er til din ven.
refusals-letterForAnother = Denne besked er til en anden eller til en duel, der ikke er her længere.
refusals-falseAnswer = Ingen flåde kan give det svar.
refusals-notSavedWhole = Ikke hele filen blev gemt. Prøv et andet sted.
refusals-dayOutOfReach = Kun dagens hav og havene fra de seneste { $daysBack } dage kan spilles.
refusals-spoiler = Det ville afsløre en flåde, som den valgte spiller ikke har jagtet. Skift spiller først.
refusals-nameTooLong = Et navn må højst have { $nameLength } tegn.
refusals-nameMissing = Giv reglerne et navn først.
refusals-tooManyOwnRules = Du kan gemme { $ownRules } sæt regler. Slet et først.
refusals-nameInvisible = Et navn skal have noget, der kan ses, for eksempel et bogstav.
refusals-nameTaken = En anden har det navn.
refusals-lookTaken = En anden har den farve eller det mærke.
refusals-tooManyPlayers = Der er plads til { $players } spillere. Fjern en for at tilføje en ny.
refusals-twoAsOne = To spillere i filen kan ikke være samme person.
refusals-noSuchPlayer = Den spiller er her ikke længere.
refusals-lastPlayer = Den sidste spiller kan ikke fjernes.
refusals-badHeadStart = Et forspring er til et menneske og på højst { $most } ture.
refusals-nothingLifted = Tryk på et skib først.
refusals-nothingLifted-desktop = Klik på et skib først.
refusals-noRoomToTurn = Her er ikke plads til at dreje skibet. Flyt det først.
refusals-fleetIncomplete = Stil hele flåden op først.
refusals-outOfTurn = Det er ikke din tur.
refusals-offBoard = { $cell } er uden for pladen.
refusals-island = { $cell } er en ø.
refusals-alreadyShot = { $cell } er allerede beskudt.
refusals-sureWater = { $cell } er sikkert vand.
refusals-alreadySounded = Sonaren har allerede talt det kvadrat.
refusals-battleNotOpen = Vind slaget før det først, eller spil det to gange.
# The same for every number.
refusals-shotCount = Denne tur har { $shots } skud.

## Why a piece cannot lie there

clashes-offBoard = Det er uden for pladen.
clashes-onIsland = Der er en ø i vejen.
clashes-onShip = Der er et skib i vejen.
clashes-touching = Skibe må ikke røre hinanden, heller ikke i et hjørne.
clashes-onMine = Der er en mine i vejen.

## Why rules cannot be played

unplayable-boardSize = Pladen skal være { $minSize } til { $maxSize } felter bred.
unplayable-shipCount = Flåden skal have 1 til { $ships } skibe.
unplayable-shipLength = Et skib skal være 1 til { $shipLength } felter langt.
unplayable-shipLongerThanBoard = Et skib er længere end pladen.
unplayable-mineCount = Der må højst være { $mines } miner.
unplayable-islandOffBoard = En ø ligger uden for pladen.
unplayable-salvoWithShootAgain = Salver kan ikke kombineres med »{ editor-hitShootsAgain }«.
unplayable-fleetTooLarge = Flåden kræver mere plads, end pladen har.
unplayable-noLayout = Denne flåde kan ikke være på pladen.
unplayable-searchGaveUp = Søgningen efter en måde at få plads til flåden på gav op. Der findes måske en, men prøv med et skib mindre eller en større plade.
unplayable-noRoomForMines = Flåden levner for lidt vand til minerne.

## Help

help-steps-hide = Skjul dine skibe på din egen plade, vandret eller lodret.
help-steps-fire = Så skyder I på skift ind i hinandens farvand.
help-steps-sink = Den, der først sænker hele flåden, vinder.
help-marks-title = På pladen
help-marks-latest = seneste skud
help-placing-title = Stil skibene op
help-placing-text = Tryk på et skib for at løfte det, en gang til for at dreje det, og på vandet for at lægge det ned. Eller træk det.
help-placing-text-desktop = Klik på et skib for at løfte det, og på vandet for at lægge det ned. Eller træk det. Højreklik drejer det.
help-firing-title = Sådan skyder du
help-firing-text = Tryk for at skyde. Eller hold, glid hen til feltet, og slip; glid ud af pladen for at fortryde. I en salve, og hvor felterne er små, sigter du med et tryk og skyder med »{ battle-fire }«.
help-firing-text-desktop = Klik for at skyde. I en salve, og hvor felterne er små, sigter du med et klik og skyder med »{ battle-fire }«.
help-stopping-title = Stop og fortsæt
help-stopping-text = Hvert træk bliver gemt. De tre prikker viser spillets regler og »{ battle-giveUp }«. Efter første skud har du tabt, hvis du giver op.
help-rules-title = Andre regler
help-rules-text =
    »{ editor-noTouching }« kræver vand mellem alle skibe, også ved hjørnerne. »{ editor-hitShootsAgain }« lader dig fortsætte, så længe du rammer skibe.

    { presets-salvo-name }. Du har ét skud for hvert skib, du har tilbage.

    { presets-minefield-name }. Læg tre miner ud sammen med flåden. Den, der rammer en, er færdig med turen og står den næste over.
help-twoPlayers-title = To spillere
help-twoPlayers-text =
    Hver stiller sin flåde op, uden at den anden ser det. I »{ menu-modes-pass }« trykker du på »{ battle-endTurn }«, når du har skudt, og giver enheden videre.

    I »{ menu-modes-table }« ligger enheden mellem jer, når flåderne er stillet op.
help-voyage-title = { voyage }
help-voyage-text =
    Korte slag lærer dig spillet, én idé ad gangen. En sejr, eller to nederlag, åbner det næste. Én stjerne får du for at sænke flåden, og de tre prikker i et slag viser, hvad de to andre kræver.

    Hvor kanten har tal, noterer »{ counts-mark }« et felt som vand, og »{ battle-hint }« viser det næste sikre skridt.
help-voyage-text-desktop =
    Korte slag lærer dig spillet, én idé ad gangen. En sejr, eller to nederlag, åbner det næste. Én stjerne får du for at sænke flåden, og de tre prikker i et slag viser, hvad de to andre kræver.

    Hvor kanten har tal, noterer »{ counts-mark }« eller et højreklik et felt som vand, og »{ battle-hint }« viser det næste sikre skridt.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Hver dag har én skjult flåde at jagte, den samme for alle. Par er det, niveauet { levels-hard } plejer at bruge.

    Dit første afsluttede forsøg er resultatet, også hvis du giver op. De seneste { $daysBack } dage kan indhentes i kalenderen, men kun dem, du begyndte på dagen, tæller som dage i træk.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = I siger skuddene højt, og den anden har en telefon, papir eller et spil af plast. Vælg dit felt og tryk på det svar, du hører, og vælg så den andens felt på din egen plade og læs svaret op. »{ placing-undo }« tager det tilbage, som blev hørt forkert.
help-duels-title = { duels }
help-duels-text = Vælg »{ duel-new }«, gem en flåde, og send invitationen i en besked. Din ven jager den og sender et svar, du kæmper mod skuddene og sender resultatet, og hver besked lægges ind under »{ code-enter }«. Koden skjuler flåden for et hurtigt blik, men ikke for en, der virkelig vil.
help-tips-title = Gode råd
help-tips-text =
    Led i skakmønster. Et skib på 2 eller mere dækker begge farver, så den ene er nok.

    Prøv felterne ved siden af efter en træffer. Efter to følger du linjen.

    Skift gemmesteder. Folk lægger mærke til vaner, og det gør Admiralen også.
help-cheating-title = Snyder computeren?
help-cheating-text =
    Nej. Den får reglerne og svarene på sine egne skud, men aldrig din flåde. Dens egne skibe ligger stille fra begyndelsen.

    Admiralen husker desuden det, enhver modstander ville huske: de flåder, du viste efter tidligere spil, og hvor du skød.
help-coach-title = Tip og gennemgang
help-coach-text =
    Mod computeren farver »{ battle-hint }« hvert felt efter chancen for, at der ligger et skib, og sætter en stjerne på det bedste.

    Efter ethvert spil fortæller »{ finished-review }«, hvad der gik godt, hvad der kostede mest, og hvordan heldet faldt.

    På togtet vises ingen chancer, og der er ingen gennemgang, når sonar eller tal har hjulpet.
help-privacy-title = Privatliv
help-privacy-text =
    Sjøslag indsamler intet og sender intet.

    Det, der gemmes, bliver på denne enhed, medmindre du eksporterer det, eller enhedens egen sikkerhedskopi tager det med. En eksport indeholder spillernes navne.

    Vil du have det hele over på en anden enhed, vælger du »{ transfer-export }« i indstillingerne her og »{ transfer-import }« der.
help-credits-title = Tak til
help-credits-text =
    Admiralens første idé om, hvor folk gemmer, kommer fra battleship-data af C. Liam Brown (© 2021 cliambrown, MIT-licens). Skrifterne er Inter, Fraunces og Literata (SIL Open Font License). Oversættelserne er skrevet af en sprogmodel. Sjøslag har MIT-licens.
help-licences-title = Licenser
help-licences-about = Sjøslag bygger på arbejde, som andre har delt. Her står deres navne og vilkår, på engelsk.

## The keyboard

keys-title = Tastatur
keys-list =
    Piletaster – Flyt
    Enter – Skyd eller placer
    A7 – Gå til et felt
    Punktum – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Slip eller gå tilbage
    ? – { battle-readOut }
    F1 – { keys-title }
