### Norwegian Bokmål, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Meny
settings = Innstillinger
help = Hjelp
statistics = Statistikk
scoreboard = Poengtavle
rulesAndMore = Regler og mer
back = Tilbake
ok = OK
cancel = Avbryt
close = Lukk
save = Lagre
tryAgain = Prøv igjen
nameReserved = Spillet bruker det navnet selv. Velg et annet.
unsaved-question = Lagre først?
unsaved-about = «{ $name }» er ikke lagret ennå.
unsaved-discard = Ikke lagre
zoomIn = Zoom inn
zoomOut = Zoom ut
decrease = Reduser: { $what }
increase = Øk: { $what }
you = Du
computer = Datamaskin
theComputer = Datamaskinen
twoPlayers = 2 spillere
player = Spiller { $number }
guest = Gjest
yourFleet = Flåten din
opponentsWaters = Motstanderens farvann
ship = Skip på { $length }
shipName =
    { $length ->
       *[1] Patruljebåt
        [2] Korvett
        [3] Ubåt
        [4] Krysser
        [5] Hangarskip
        [6] Slagskip
        [7] Tankskip
        [8] Lasteskip
    }
mine = Mine
noSuchCell = { $typed }: Den ruten finnes ikke.
typeRow = Skriv radnummeret også.
# The same for every number.
shots = { $shots } skudd
percent = { $number }{ "\u00A0" }%
levels-easy = Lett
levels-medium = Middels
levels-hard = Vanskelig
levels-admiral = Admiral
cellStates-notShot = ikke skutt
cellStates-miss = vann
cellStates-hit = truffet
cellStates-sunk = senket
cellStates-mine = mine
cellStates-sureWater = sikkert vann
cellStates-aimed = siktet på
cellStates-ship = skip
cellStates-ownMine = egen mine

## The menu

menu-opponent = Motstander
menu-level = Nivå
menu-levelNotes-easy = Skyter på måfå.
menu-levelNotes-medium = Jakter på skipene den treffer.
menu-levelNotes-hard = Skyter der det er størst sjanse for treff.
menu-levelNotes-admiral = Lærer hvor du gjemmer deg og hvor du leter.
menu-mode = Slik deler dere enheten
menu-modes-pass = Send rundt
menu-modes-table = Bordmodus
menu-modeNotes-pass = Gi den videre etter hver tur, og se din egen flåte.
menu-modeNotes-table = Den ligger mellom dere, og ingen flåte vises.
menu-changeRules = Endre regler
menu-start = Start
menu-continue = Fortsett
menu-startOver = Vil du starte et nytt spill?
menu-startOverCost-loss = Spillet du har begynt på, regnes som tapt. Andre lagrede spill beholdes.
menu-startOverCost-discard = Spillet du har begynt på, blir slettet. Andre lagrede spill beholdes.
menu-newGame = Nytt spill

## Saved games

saved-title = Lagrede spill
saved-others = Andre lagrede spill
saved-lastGame = Forrige spill
saved-about = Hver spiller kan ha ett spill mot datamaskinen på gang, og hvert par ett spill mot hverandre. Alle påbegynte jakter blir tatt vare på.
saved-against = { $first } mot { $second }
saved-code = Koden er klar
saved-placing =
    { $who ->
        [computer] Datamaskinen plasserer
       *[other] { $name } plasserer
    }
saved-turn =
    { $who ->
        [computer] Datamaskinens tur
       *[other] { $name } sin tur
    }
saved-won =
    { $who ->
        [computer] Datamaskinen vant
       *[other] { $name } vant
    }

## Players

players-change = Bytt spiller
players-swap = Bytt plass
players-add = Legg til spiller
players-edit = Endre { $name }
players-editTitle = Endre spiller
players-name = Navn
players-colour = Farge
players-emblem = Merke
players-inOtherSeat = Har den andre plassen. Trykk for å bytte.
players-uncounted = Et spill med en gjest teller ikke.
players-remove = Fjern spilleren
players-removeQuestion = Vil du fjerne { $name }?
players-removeWarning = Spillerens poeng, statistikk og lagrede spill slettes for godt, og Admiral glemmer spilleren. De andre beholder statistikken og de øvrige poengene sine.
players-removeConfirm = Fjern
colours-teal = Sjøgrønn
colours-plum = Plomme
colours-blue = Blå
colours-rust = Rustbrun
colours-green = Grønn
colours-violet = Fiolett
colours-red = Rød
colours-ochre = Oker
colours-pink = Rosa
colours-navy = Marineblå
emblems-anchor = Anker
emblems-fish = Fisk
emblems-sail = Seilbåt
emblems-star = Stjerne
emblems-wheel = Ror
emblems-crab = Krabbe
emblems-whale = Hval
emblems-lighthouse = Fyrtårn
emblems-shell = Skjell
emblems-octopus = Blekksprut

## Head start

headStart = Forsprang
headStart-none = Ingen
headStart-about = Én spiller skyter først og får ekstra turer før motstanderen slipper til. Spillet teller i stillingen, men gir ingen medalje eller personlig rekord.
headStart-offered = Ut fra spillene så langt gir dette den jevneste kampen.
headStart-whose = Hvem får det
headStart-turns = Ekstra turer
headStart-extraTurns =
    { $turns ->
        [one] { $turns } ekstra tur
       *[other] { $turns } ekstra turer
    }
headStart-for = { headStart-extraTurns } til { $name }
headStart-offer = Prøve { headStart-for }?
headStart-offerNone = Prøve uten?
headStart-starts =
    { $who ->
        [you] Du begynner, med { headStart-extraTurns }
       *[other] { $name } begynner, med { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Du hadde et forsprang på { headStart-extraTurns }.
       *[other] { $name } hadde et forsprang på { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Klassisk
presets-classic-about = Fem skip og ett skudd per tur.
presets-russian-name = Russisk
presets-russian-about = Ti adskilte skip. Treff gir nytt skudd.
presets-openSea-name = Åpent hav
presets-openSea-about = To flåter hver på et hav på 20 × 20.
presets-smallBoats-name = Småbåter
presets-smallBoats-about = Ti små båter. Treff gir nytt skudd.
presets-minefield-name = Minefelt
presets-minefield-about = Tre miner hver. En mine koster en tur.
presets-salvo-name = Salve
presets-salvo-about = Ett skudd for hvert skip du har igjen.
presets-quick-name = Kjapp
presets-quick-about = Tre skip på et hav på 7 × 7.

## The rules editor

editor-presets = Varianter
editor-ownRules = Egne regler
editor-game = Spillet
editor-fleet = Flåten
editor-size = Brett
editor-noTouching = Skip uten berøring
editor-hitShootsAgain = Den som treffer, skyter igjen
editor-salvo = Skyt i salver
editor-mines = Miner
editor-starter = Hvem begynner
editor-starters-second = Motstander
editor-starters-lot = Loddtrekning
editor-name = Gi reglene et navn
editor-keep = Ta vare på reglene
editor-saved = Lagret som «{ $name }», øverst på denne siden.
editor-replaceQuestion = Vil du erstatte «{ $name }»?
editor-replaceWarning = Andre regler har allerede dette navnet. De blir borte.
editor-replaceConfirm = Erstatt
editor-remove = Slett { $name }
editor-removeQuestion = Vil du slette disse reglene?
editor-removeConfirm = Slett
editor-playable = Disse reglene går an å spille med.
editor-done = Ferdig

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · skip på { $lengths }
rulesCard-touching = Skip kan berøre hverandre
rulesCard-noTouching = Skip uten berøring
rulesCard-oneShot = Ett skudd per tur
rulesCard-shootAgain = Treff gir nytt skudd
rulesCard-salvo = Ett skudd for hvert skip du har igjen
rulesCard-salvoInShort = Salve
rulesCard-starterInShort-second = Motstanderen begynner
rulesCard-starterInShort-lot = Loddtrekning om start
rulesCard-mines =
    { $mines ->
        [one] { $mines } mine hver: Treffer du en, står du over en tur
       *[other] { $mines } miner hver: Treffer du en, står du over en tur
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } miner
    }
rulesCard-starts =
    { $who ->
        [you] Du begynner
       *[other] { $name } begynner
    }
rulesCard-byLot = Loddtrekning: { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Plasser flåten din
       *[other] { $name }, plasser flåten din
    }
placing-list = Skip og miner
placing-ship =
    { $length ->
        [one] { shipName }, { $length } rute
       *[other] { shipName }, { $length } ruter
    }
# The same for every number.
placing-ships = { $count } skip
placing-mines =
    { $count ->
        [one] { $count } mine
       *[other] { $count } miner
    }
placing-missing = { $pieces } gjenstår.
placing-tapOrDrag = Trykk på vannet, eller dra.
placing-putDown = Trykk på vannet for å legge ut.
placing-moveOrTurn = Trykk på vannet for å flytte, eller på skipet for å snu det.
placing-empty = Brettet er tomt.
placing-complete = Alt er på plass. Trykk på et skip for å flytte det.
placing-piece-across = { $piece }, vannrett
placing-piece-down = { $piece }, loddrett
placing-placedAt = { $piece }, ligger på { $place }
placing-notPlaced = { $piece }, { $count } gjenstår
placing-allPlaced = { $piece }, alle er plassert
placing-rotate = Roter
placing-random = Tilfeldig
placing-clear = Tøm
placing-undo = Angre
placing-lastFleet = Bruk forrige flåte
placing-ready = Klar

## The hand-over

handover-title = Gi enheten videre
handover-tableTitle = Legg enheten mellom dere
handover-whose-place = { $name } plasserer flåten
handover-whose-fire = { $name } sin tur
handover-whose-endTurn = Fortsatt { $name } sin tur
handover-whose-table = { $name } sin tur
handover-fired = { $name } skjøt: { $shots }
handover-notes-place = Ikke kikk!
handover-notes-fire = Ikke kikk!
handover-notes-endTurn = Skytingen er over, men turen er ikke avsluttet.
handover-take = Jeg er { $name }

## The battle

battle-title = Slaget
battle-afloatInShort =
    { $ships ->
        [0] Alle senket
       *[other] { $ships } igjen
    }
battle-lastShipInShort = Siste skip!
# The same for every number.
battle-afloat =
    { $ships ->
        [0] Ingen skip igjen
       *[other] { $ships } skip igjen: { $lengths }
    }
battle-firesHere = { $name } skyter her
battle-turn =
    { $who ->
        [you] Din tur.
        [computer] Datamaskinen sikter …
       *[other] { $name } står for tur.
    }
battle-again =
    { $who ->
        [you] Skyt igjen.
        [computer] Datamaskinen skyter igjen …
       *[other] { $name } skyter igjen.
    }
battle-salvo =
    { $who ->
        [you] Din tur: Sikt inn { shots }.
        [computer] Datamaskinen sikter inn { shots } …
       *[other] { $name } har { shots }.
    }
battle-endYourTurn = Avslutt turen din.
battle-fleetSunk =
    { $who ->
        [you] Det var det siste skipet ditt.
       *[other] Hele flåten er senket!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Du har ett skip igjen!
        [hunted] Ett skip igjen!
       *[other] { $name } har ett skip igjen!
    }
battle-answers-miss = vann.
battle-answers-hit = truffet!
battle-answers-sunk = senket!
battle-answers-mine = mine!
battle-ship =
    { $length ->
       *[1] patruljebåt
        [2] korvett
        [3] ubåt
        [4] krysser
        [5] hangarskip
        [6] slagskip
        [7] tankskip
        [8] lasteskip
    }
battle-ownShip =
    { $length ->
       *[1] patruljebåten din
        [2] korvetten din
        [3] ubåten din
        [4] krysseren din
        [5] hangarskipet ditt
        [6] slagskipet ditt
        [7] tankskipet ditt
        [8] lasteskipet ditt
    }
battle-shipSunk = { battle-ship } senket!
battle-ownShipHit = { battle-ownShip } er truffet!
battle-ownShipSunk = { battle-ownShip } er senket!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } i vannet
# The same for every number.
battle-tally-hit = { $count } treff
battle-tally-sunk = { $count } senket
battle-tally-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } miner
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] en tur
       *[other] { $turns } turer
    }
battle-skips =
    { $who ->
        [you] Du står over { battle-turns }.
       *[other] { $name } står over { battle-turns }.
    }
battle-skipsLeft = Så { $turns } til.
battle-skipped = { $name } har stått over { battle-turns }.
battle-skipsCancel = Begge traff miner, så ingen står over.
battle-someSkipsCancel = Noen av minene utligner hverandre.
battle-headStart =
    { $who ->
        [you] Du har { headStart-extraTurns } igjen.
       *[other] { $name } har { headStart-extraTurns } igjen.
    }
battle-mineInHeadStart = Det korter ned forspranget.
battle-fire = Skyt
battle-fireAt = Skyt på { $cell }
battle-fireSalvo = Skyt { $aimed }/{ $shots }
battle-endTurn = Avslutt tur
battle-hint = Hint
battle-peeking = Flåten din. Trykk hvor som helst for å gå tilbake.
battle-ownWaters = Det er din egen flåte. Skyt på det andre brettet.
battle-bestCell = Størst sjanse: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (anslag)
battle-readOut = Les opp begge brettene
# The same for every number.
battle-summary = { $board }. { $afloat }. { $shots } skudd har falt her.
battle-summary-places = Skip på { $cells }.
battle-summary-hits = Truffet, men ikke senket: { $cells }.
battle-summary-aimed = Siktet på { $cells }.
battle-giveUp = Gi opp
battle-giveUpQuestion = Vil du gi opp?
battle-giveUpCost-loss = Det regnes som tap, og begge flåtene blir vist.
battle-giveUpCost-discard = Ingen har skutt ennå, så spillet teller ikke.
battle-giveUpCost-uncountedLoss = Motstanderen vinner, og begge flåtene blir vist. { players-uncounted }
battle-giveUpCost-hunt = Jakten er over, og flåten blir vist. I dagens hav gjelder det første forsøket som avsluttes, også om du gir opp.
battle-whoGivesUp = Hvem gir opp?
battle-givesUp = { $name } gir opp
table-waits = { $name } venter.
table-faceToFace = Sitt overfor hverandre
table-sideBySide = Sitt ved siden av hverandre

## The result

finished-won =
    { $who ->
        [you] Du vant!
        [computer] Datamaskinen vant
       *[other] { $name } vant!
    }
# The same for every number.
finished-inShots = Flåten ble senket på { $shots } skudd.
finished-gaveUp =
    { $who ->
        [you] Du ga opp.
       *[other] { $name } ga opp.
    }
# The same for every number.
finished-hints =
    { $hints ->
        [0] Ingen hint brukt.
       *[other] { $hints } hint brukt.
    }
finished-unscathed = Vinnerflåten fikk ikke en skramme.
finished-hitsAway =
    { $hits ->
        [one] ett treff fra å vinne
       *[other] { $hits } treff fra å vinne
    }
finished-close =
    { $who ->
        [you] Du var { finished-hitsAway }.
       *[other] { $name } var { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Du fikk inn { $hits } av { $all } treff.
       *[other] { $name } fikk inn { $hits } av { $all } treff.
    }
finished-best = Rekorden din: { shots } · { $level } · { $rules }
finished-newBest = Ny personlig rekord! { $level } · { $rules }
finished-race = Kappløpet
# The same for every number.
finished-hitsOf = { $name }: { $hits } treff
finished-fleetOf =
    { $who ->
        [you] Flåten din
        [computer] Maskinens flåte
        [hunted] { hunt-fleet }
       *[other] Flåten til { $name }
    }
finished-playAgain = Spill igjen
finished-review = Se gjennom

## The review

review-topics-praise = Bra gjort
review-topics-habit = Neste gang
review-topics-luck = Flaks
review-merits-finishing =
    { $all ->
        [one] Det ene skuddet etter et treff var godt siktet.
       *[other] God til å senke skip: godt siktet { $shots } av { $all } ganger.
    }
review-merits-searching =
    { $all ->
        [one] Det ene skuddet på leting etter skip var godt siktet.
       *[other] God til å lete etter skip: godt siktet { $shots } av { $all } ganger.
    }
review-faults-leftAHit =
    { $times ->
        [one] Senk skipet når det først er truffet: ett skudd gikk et annet sted.
       *[other] Senk skipet når det først er truffet: { $times } skudd gikk et annet sted.
    }
review-faults-noRoom =
    { $times ->
        [one] Se etter om et skip får plass: ett skudd gikk der ingen kunne ligge.
       *[other] Se etter om et skip får plass: { $times } skudd gikk der ingen kunne ligge.
    }
review-faults-tooDense =
    { $times ->
        [one] Spre skuddene mer: ett svakt skudd gikk like ved en bom.
       *[other] Spre skuddene mer: { $times } svake skudd gikk like ved en bom.
    }
review-faults-longShot =
    { $times ->
        [one] Sikt der et skip kan ligge på mange måter: én gang fantes det en mye bedre rute.
       *[other] Sikt der et skip kan ligge på mange måter: { $times } ganger fantes det en mye bedre rute.
    }
review-faults-samePlaces =
    { $times ->
        [one] Finn nye gjemmesteder: ett skip lå akkurat der du har hatt et før.
       *[other] Finn nye gjemmesteder: { $times } skip lå akkurat der du har hatt skip før.
    }
review-faults-none = Spill på samme måte: ingen skudd peker seg ut som svake.
review-fortunes-good = Et heldig spill, med flere treff enn slike skudd pleier å gi.
review-fortunes-even = Verken heldig eller uheldig, med omtrent så mange treff som slike skudd pleier å gi.
review-fortunes-bad = Et uheldig spill, med færre treff enn slike skudd pleier å gi.
review-shotByShot = Skudd for skudd
review-whose = Hvem sine skudd
review-shotsOf =
    { $who ->
        [you] Dine skudd
        [computer] Maskinens skudd
       *[other] { $name }
    }
review-shot = Skudd { $number }: { $cell }
review-opponentsShot = Motstanderens skudd { $number }: { $cell }
review-verdicts-best = hadde { $chance } sjanse, like bra som noen annen rute{ review-note }.
review-verdicts-nearBest = hadde { $chance } sjanse, nesten like bra som { $best } med { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = hadde { $chance } sjanse, en av de { $shots } beste rutene for denne salven{ review-note }.
review-verdicts-good = var et godt valg med { $chance } sjanse; { $best } hadde { $bestChance }{ review-note }.
review-verdicts-pattern = hadde { $chance } sjanse og følger sjakkmønsteret; { $best } hadde { $bestChance }{ review-note }.
review-verdicts-weak = hadde { $chance } sjanse, mens { $best } hadde { $bestChance }{ review-note }.
review-verdicts-impossible = kunne ikke skjule noe skip; { $best } hadde { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(anslag)
       *[exact] { "" }
    }
review-noShots = Det ble ikke skutt noen skudd.
review-salvo = Ventede treff med denne salven: { $hits }. Med den beste: { $best }.
review-strip = Skudd
review-previous = Forrige skudd
review-next = Neste skudd
review-working = Regner ut sjansene: { $done } av { $all }
review-summary = Oppsummering
review-didItCheat = Jukset den?
review-noCheating = Nei. Fargene viser alt den kunne vite om dette spillet før hvert skudd, regnet ut bare fra svarene den hadde fått.
review-admiralStrays = Admiral bruker også tidligere spill og planlegger fremover, så den velger ikke alltid ruten med størst sjanse.
review-skill = Dyktighet { $share }
review-luck = Flaks { $hits }
review-skillMeans = Sjansene som ble valgt, målt mot de beste som fantes.
# The same for every number.
review-luckMeans = { $hits } treff, der disse skuddene i snitt ville gitt { $expected }.
review-costliest = Mest å hente
review-noneCostly = Ingen skudd peker seg ut som svake.
review-isEstimate = Noen av sjansene er anslag.

## What Admiral has learned

lessons-title = Det Admiral har lært
lessons-nothingYet = Ingenting ennå.
lessons-onlyWhenSure = Den nevner en vane bare når den ikke kan være tilfeldig, men spiller også på anelser.
lessons-byChance =
    { $times ->
        [0] Ved ren tilfeldighet ville det nesten aldri skjedd.
       *[other] Ved ren tilfeldighet ville det vært omtrent { $times }.
    }
lessons-expected = Der den venter å finne skipene dine
lessons-likeliest = Mest sannsynlig: { $cells }
lessons-habits-samePlaces = Skipene dine ligger akkurat der et har ligget før, { $times } av { $all } ganger.
lessons-habits-mirrored = Skipene dine ligger som i spillet før, men snudd eller speilet, { $times } av { $all } ganger.
lessons-habits-newPlaces = Skipene dine holder seg unna rutene de hadde i spillet før, { $times } av { $all } ganger.
lessons-habits-dodging = Skipene dine holder seg unna rutene datamaskinen prøvde først i spillet før, { $times } av { $all } ganger.
lessons-habits-edge = Skipene dine ligger inntil kanten { $times } av { $all } ganger.
lessons-habits-inland = Skipene dine holder seg unna kanten { $times } av { $all } ganger.
lessons-habits-corners = Skipene dine ligger ved et hjørne { $times } av { $all } ganger.
lessons-habits-top = Skipene dine ligger i øvre halvdel { $times } av { $all } ganger.
lessons-habits-bottom = Skipene dine ligger i nedre halvdel { $times } av { $all } ganger.
lessons-habits-left = Skipene dine ligger i venstre halvdel { $times } av { $all } ganger.
lessons-habits-right = Skipene dine ligger i høyre halvdel { $times } av { $all } ganger.
lessons-habits-across = Skipene dine ligger vannrett { $times } av { $all } ganger.
lessons-habits-down = Skipene dine ligger loddrett { $times } av { $all } ganger.
lessons-habits-oneWay = Alle skipene dine ligger samme vei i { $times } av { $all } spill.
lessons-habits-apart = Skipene dine holder avstand til hverandre { $times } av { $all } ganger.
lessons-habits-together = Skipene dine ligger inntil et annet skip { $times } av { $all } ganger.

## Hunts

todaysSea = Dagens hav
copied = Kopiert
paste = Lim inn
hunt-seaOf = Havet for { $day }
hunt-fleet = Skjult flåte
hunt-rule = Ingen skyter tilbake, og du får ikke hint
hunt-par = Par { $par }
hunt-parMeans = Par er { $par }: skuddene Vanskelig vanligvis bruker på denne flåten
hunt-next =
    { $shots ->
        [0] Senk den skjulte flåten med så få skudd du kan.
       *[other] { shots } så langt.
    }
# The same for every number.
hunt-shotsFired =
    { $shots ->
       *[other] skudd
    }
hunt-underPar = { $by } under par
hunt-overPar = { $by } over par
hunt-onPar = Akkurat på par
hunt-gaveUp = Du ga opp
hunt-givenUp = Gitt opp
hunt-late = Tatt igjen senere
hunt-wasLate = Tatt igjen senere, så det teller ikke i dager på rad.
hunt-notFirstTry = Ikke første forsøk
hunt-wasSeen = Denne flåten er vist på enheten før, så dette er ikke et første forsøk og gir ingen medalje.
hunt-firstTry = Det første forsøket ditt gjelder: { shots }.
hunt-firstTryGivenUp = Det første forsøket ditt gjelder, og det ga du opp.
hunt-copy = Kopier resultat
hunt-share = Del resultat
calendar-title = De siste havene
calendar-streak =
    { $days ->
        [one] { $days } dag på rad
       *[other] { $days } dager på rad
    }
calendar-open = Ikke spilt
calendar-key = Rund er under par, og stiplet er tatt igjen.
calendar-catchUp = Trykk på en dag for å ta den igjen.

## Challenges

challenge = Utfordring
challenge-about = Spill mot noen som ikke er i rommet. En hel flåte får plass i en kort kode.
challenge-make = Gjem en flåte
challenge-makeAbout = På brettet og med skipene som menyen viser. Du får en kode du kan sende.
challenge-enter = Skriv inn en kode
challenge-enterAbout = Jakt på en flåte som noen har sendt deg.
challenge-paste = Skriv koden, eller lim inn hele meldingen.
challenge-which = Meldingen har mer enn én kode. Velg en av dem.
challenge-otherCode = Meldingen har også en annen kode:
challenge-made = Koden til flåten din
challenge-send = Send den i en melding. Vennen din velger «Utfordring» og «Skriv inn en kode». Koden blir lagret til du trykker «{ editor-done }».
challenge-copy = Kopier kode
challenge-share = Send
challenge-message = Klarer du å senke flåten min i Sjøslag?
challenge-sendBack = Svar med din egen flåte
badCode-tooLong = Det er mer enn { $messageLength } tegn. Lim inn bare delen med koden.
badCode-missing = Her er det ingen kode. En kode har tre eller flere grupper på fire bokstaver og tall.
badCode-mistyped = Koden har et tegn som er feil, mangler eller står på feil plass.
badCode-newer = Koden er fra en nyere versjon av Sjøslag. Oppdater appen først.
badCode-unplayable = Koden har ingen flåte som kan spilles. Be om en ny.

## Medals

medals-title = Medaljer: { $earned } av { $all }
medals-new = Ny medalje: { $medal }
medals-isEarned = Oppnådd.
medals-notYet = Ikke oppnådd ennå.
medals-progress = Så langt { $done } av { $all }.
medals-note = En seier teller når hele flåten er senket. Et spill med forsprang gir ingen medalje.
medals-beatEasy-name = Matros
medals-beatEasy-how = Slå Lett.
medals-beatMedium-name = Styrmann
medals-beatMedium-how = Slå Middels.
medals-beatHard-name = Kaptein
medals-beatHard-how = Slå Vanskelig.
medals-beatAdmiral-name = Havets hersker
medals-beatAdmiral-how = Slå Admiral.
medals-lastCell-name = På hengende håret
medals-lastCell-how = Vinn med én rute igjen, i en flåte på minst tre skip.
medals-comeback-name = Vinden snur
medals-comeback-how = Vinn etter å ha hatt ett skip igjen mot minst tre.
medals-noShipLost-name = Alle skip i havn
medals-noShipLost-how = Vinn uten å miste et skip, i en flåte på minst tre.
medals-sharpshooter-name = Skarpskytter
medals-sharpshooter-how = Vinn med klassisk brett og flåte på høyst { $sharpShots } skudd, uten hint.
medals-everyPreset-name = De sju hav
medals-everyPreset-how = Vinn i hver av de sju variantene.
medals-challenge-name = Flaskepost
medals-challenge-how = Senk en flåte fra en kode på første forsøk.
medals-underPar-name = God bør
medals-underPar-how = Klar dagens hav under par på første forsøk.
medals-oftenUnderPar-name = Sjøulk
medals-oftenUnderPar-how = Klar dagens hav under par på første forsøk, { $daysUnderPar } ulike dager.

## Statistics

statistics-empty = Fullfør et spill, så dukker tallene dine opp her.
statistics-whose = Hvem sin statistikk
statistics-scores = Stillinger
statistics-reset = Nullstill stillingen mot { $name }
statistics-resetQuestion = Nullstill denne stillingen?
statistics-resetWarning = Stillingen mellom { $name } og { $other } settes til 0 – 0. Statistikken beholdes.
statistics-against = mot { $name }
statistics-games = Spill
statistics-wins = Seire
statistics-streak = Seire på rad
statistics-bestStreak = Flest på rad
statistics-againstComputer = Mot datamaskinen
statistics-againstPeople = Mot andre spillere
statistics-byLevel = Etter nivå og regler
statistics-opponent = Motstander
statistics-won = Vunnet
statistics-best = Beste
statistics-mean = Snitt
statistics-shotsNote = Beste og snitt er antall skudd i spillene du vant.
statistics-trend = Skudd til seier
statistics-trendNote =
    { $wins ->
        [one] Den siste seieren din mot datamaskinen med klassisk brett og flåte, ved siden av snittet til hvert nivå. Lavest er best. Spill med salver, eller der skip ikke kan ligge inntil hverandre, er ikke med.
       *[other] De { $wins } siste seirene dine mot datamaskinen med klassisk brett og flåte, ved siden av snittet til hvert nivå. Lavest er best. Spill med salver, eller der skip ikke kan ligge inntil hverandre, er ikke med.
    }
statistics-trendInWords = Seirene dine, eldste først: { $wins }. Nivåene: { $levels }.
statistics-hiding = Her gjemmer du deg
statistics-firstShots = Dine { $shots } første skudd
# The same for every number.
statistics-mapsNote = Fra { $games } spill mot datamaskinen på { $size } × { $size }.
statistics-mostUsed = Oftest: { $cells }
statistics-pastGames = Tidligere spill
statistics-pastHunts = Tidligere jakter
statistics-game = Spill { $number }
statistics-showMore = Vis flere
statistics-damaged = Et skadet spill er utelatt.

## Settings

settings-language = Språk
settings-system = System
settings-theme = Utseende
settings-themes-system = System
settings-themes-light = Lyst
settings-themes-dark = Mørkt
settings-playing = Under spillet
settings-sound = Lyd
settings-haptics = Vibrering
settings-hapticsNote = Bare på telefoner
settings-confirmShots = Bekreft hvert skudd
settings-confirmShotsNote = Sikt først, og trykk så på Skyt
settings-pace = Datamaskinens tempo
settings-paces-slow = Rolig
settings-paces-normal = Vanlig
settings-paces-instant = Straks
settings-letters = Kolonnebokstaver
settings-alphabets-latin = Latinske A B C
settings-alphabets-cyrillic = Kyrilliske А Б В
settings-stored = Lagret på denne enheten
settings-resetScoreboard = Nullstill poengtavlen
settings-resetScoreboard-question = Nullstill poengtavlen?
settings-resetScoreboard-warning = Stillingene { $name } har mot datamaskinen og mot { $other }, settes til 0 – 0. Statistikken beholdes, og andre stillinger kan nullstilles der.
settings-resetScoreboard-confirm = Nullstill
settings-resetScoreboard-done = Poengtavlen er nullstilt.
settings-forgetHabits = La Admiral glemme
settings-forgetHabits-question = La Admiral glemme?
settings-forgetHabits-warning = Admiral glemmer hvor { $name } gjemmer seg og leter. Andre spillere husker den fortsatt.
settings-forgetHabits-confirm = Glem
settings-forgetHabits-done = Admiral har glemt { $name }.
settings-eraseEverything = Slett alt
settings-eraseEverything-question = Slett alt?
settings-eraseEverything-warning = Lagrede spill, spillere, innstillinger, poeng, statistikk og alt Admiral har lært, slettes for godt.
settings-eraseEverything-confirm = Slett
settings-eraseEverything-done = Alt er slettet.

## Export and import

transfer-title = Flytt til en annen enhet
transfer-about = Én fil rommer innstillinger, spillere, spill, poeng og alt Admiral har lært.
transfer-export = Eksporter
transfer-import = Importer
transfer-undo = Angre importen
transfer-done-export = Filen er lagret.
transfer-done-import = Filen er importert.
transfer-done-undoImport = Importen er angret.
transfer-question = Importere denne filen?
transfer-adds = En import kommer i tillegg til det som er på denne enheten, og du kan angre den.
transfer-games = Fullførte spill
transfer-newGames = Nye her
transfer-unfinished = Påbegynte
transfer-players = Spillere i filen
transfer-gamesOf = Spill: { $games }
transfer-fates-same = Samme som { $name }
transfer-fates-new = Ny spiller
transfer-fates-leftOut = Ikke ta med
transfer-whoIs = Hvem er { $name } på denne enheten?
transfer-tooMany = En enhet har plass til { $players } spillere. Velg hvem som ikke skal med.
transfer-undoQuestion = Angre importen?
transfer-undoWarning = Det som kom med den siste importen, blir fjernet. Spill som er spilt her, blir værende, og det gjør spillerne deres også.
transfer-undoConfirm = Angre
badExport-tooLarge = Filen er for stor til å være en eksport fra Sjøslag.
badExport-empty = Filen er tom.
badExport-foreign = Filen er ikke en eksport fra Sjøslag.
badExport-newer = Filen er fra en nyere versjon av Sjøslag. Oppdater appen først.
badExport-cut = Slutten av filen mangler. Kopier eller eksporter den på nytt.
badExport-damaged = Filen er skadet.
badExport-damagedAt = Filen er skadet ved «{ $part }».

## Failures, and the error log

failures-title = Noe gikk galt
failures-open = Spillet kunne ikke åpnes.
failures-cover = «Gi enheten videre» kunne ikke vises, så brettene holdes skjult.
failures-advance = Datamaskinen fikk ikke skutt.
failures-act = Det gikk ikke gjennom.
failures-hint = Hintet kunne ikke regnes ut.
failures-statistics = Statistikken kunne ikke hentes.
failures-lessons = Kunne ikke hente det Admiral har lært.
failures-calendar = Kalenderen kunne ikke hentes.
failures-copy = Teksten kunne ikke kopieres.
failures-share = Teksten kunne ikke deles.
failures-review = Gjennomgangen kunne ikke hentes.
failures-export = Eksporten mislyktes.
failures-import = Importen mislyktes.
failures-erase = Ikke alt kunne slettes.
failures-copyLog = Feilloggen kunne ikke kopieres.
failures-draw = Denne siden kunne ikke vises.
storageErrors-diskFull = Disken er full.
storageErrors-noAccess = Systemet nekter tilgang.
storageErrors-locked = Et annet program, eller en annen kopi av Sjøslag, bruker dataene.
storageErrors-newer = De lagrede dataene er fra en nyere versjon av Sjøslag. Oppdater appen.
storageErrors-damaged = De lagrede dataene er skadet.
storageErrors-diskError = Disken meldte om en feil.
log-title = Meld fra om en feil
log-copy = Kopier feilloggen
log-about = Appens versjon og de siste feilene, uten navn eller flåter.
log-copied = Kopiert. Lim den inn i meldingen din.

## News of the stored files

notices-unsaved = Får ikke lagret. { $cause } Du kan spille videre.
notices-restored = De lagrede dataene var skadet, så den siste hele kopien er åpnet. De nyeste endringene kan mangle.
notices-noCopy = De lagrede dataene var skadet, og det finnes ingen hel kopi.
notices-gamesLost = Fullførte spill som er tapt: { $games }.
notices-savedGameDamaged = Et lagret spill var skadet og kan ikke åpnes.
notices-olderFilesDamaged = Noen filer fra en tidligere versjon var skadet. Det som kunne leses, er i bruk, og filene er tatt vare på.
notices-copy = Den skadde filen er tatt vare på som { $copy }.

## Why a command was refused

refusals-broken = Noe gikk galt i appen.
refusals-stale = Spillet hadde gått videre. Prøv igjen.
refusals-notNow = Det går ikke akkurat nå.
refusals-gameInProgress = Et spill er allerede i gang.
refusals-noSuchGame = Det spillet er ikke lagret lenger.
refusals-nothingToPaste = Det er ingen tekst å lime inn. Kopier meldingen først.
refusals-notSavedWhole = Ikke hele filen ble lagret. Prøv et annet sted.
refusals-dayOutOfReach = Du kan bare spille dagens hav og havene fra de siste { $daysBack } dagene.
refusals-spoiler = Det ville røpe en flåte som den valgte spilleren ikke har jaktet på. Bytt spiller først.
refusals-nameTooLong = Et navn kan ha høyst { $nameLength } tegn.
refusals-nameMissing = Gi reglene et navn først.
refusals-tooManyOwnRules = Du kan lagre { $ownRules } regelsett. Slett ett først.
refusals-nameInvisible = Et navn må ha noe som synes, for eksempel en bokstav.
refusals-nameTaken = Noen andre har det navnet.
refusals-lookTaken = Noen andre har den fargen eller det merket.
refusals-tooManyPlayers = Det er plass til { $players } spillere. Fjern en for å legge til en ny.
refusals-twoAsOne = To spillere i filen kan ikke være samme person.
refusals-noSuchPlayer = Den spilleren er ikke her lenger.
refusals-lastPlayer = Den siste spilleren kan ikke fjernes.
refusals-badHeadStart = Et forsprang er for en person og kan være på høyst { $most } turer.
refusals-nothingLifted = Trykk på et skip først.
refusals-noRoomToTurn = Det er ikke plass til å snu skipet her. Flytt det først.
refusals-fleetIncomplete = Plasser hele flåten først.
refusals-outOfTurn = Det er ikke din tur.
refusals-offBoard = { $cell } er utenfor brettet.
refusals-alreadyShot = Det er allerede skutt på { $cell }.
refusals-sureWater = { $cell } er sikkert vann.
# The same for every number.
refusals-shotCount = Denne turen har { $shots } skudd.

## Why a piece cannot lie there

clashes-offBoard = Det er utenfor brettet.
clashes-onShip = Det ligger et skip i veien.
clashes-touching = Skip kan ikke berøre hverandre, heller ikke på skrå.
clashes-onMine = Det ligger en mine i veien.

## Why rules cannot be played

unplayable-boardSize = Brettet må være { $minSize } til { $maxSize } ruter bredt.
unplayable-shipCount = Flåten må ha 1 til { $ships } skip.
unplayable-shipLength = Et skip må være 1 til { $shipLength } ruter langt.
unplayable-shipLongerThanBoard = Et av skipene er lengre enn brettet.
unplayable-mineCount = Det kan være høyst { $mines } miner.
unplayable-salvoWithShootAgain = Salve kan ikke kombineres med «Den som treffer, skyter igjen».
unplayable-fleetTooLarge = Flåten trenger mer plass enn det er på brettet.
unplayable-noLayout = Denne flåten får ikke plass på brettet.
unplayable-searchGaveUp = Søket etter plass til flåten ga opp. Det kan finnes en løsning, men prøv ett skip mindre eller et større brett.
unplayable-noRoomForMines = Flåten levner for lite vann til minene.

## Help

help-play-title = Slik spiller du
help-play-text =
    Gjem skipene på ditt eget brett, vannrett eller loddrett. Så skyter dere etter tur inn i hverandres farvann.

    Svaret på et skudd er vann, truffet eller senket. Et skip er senket når alle rutene er truffet. Den som først senker hele flåten, vinner.
help-marks-title = På brettet
help-marks-latest = siste skudd
help-placing-title = Plassere skip
help-placing-text =
    Trykk på et skip for å løfte det, en gang til for å snu det, og på vannet for å legge det ned. Du kan også dra det.

    «{ placing-rotate }» snur skipet du holder, «{ placing-random }» plasserer hele flåten, «{ placing-clear }» rydder brettet, og «{ placing-undo }» tar tilbake en endring. «{ placing-lastFleet }» vises når en tidligere flåte passer. Trykk så på «{ placing-ready }».
help-firing-title = Skyte
help-firing-text =
    Trykk for å skyte. Du kan også holde, dra til ruten og slippe; dra ut av brettet for å avbryte. Et sveip skyter aldri, og et dobbelttrykk teller som ett. En rute du trykker på i datamaskinens tur, blir merket og venter på din tur.

    I en salve, og der rutene er små, sikter du med et trykk og skyter med «{ battle-fire }». Små ruter forstørrer du med to fingre eller forstørrelsesglasset. Trykk på det lille brettet for å se det stort, og hvor som helst for å avslutte en pause.
help-stopping-title = Stoppe og fortsette
help-stopping-text =
    Hvert trekk blir lagret. Stopp når du vil, og velg så «{ menu-continue }» i menyen. { saved-about } Tallet ved knappen fører til dem alle.

    De tre prikkene viser reglene for spillet og «{ battle-giveUp }». Etter første skudd taper du hvis du gir opp. Det gjør du også hvis du forlater et spill mot datamaskinen for et nytt.
help-switches-title = De to bryterne
help-switches-text =
    «{ editor-noTouching }» krever vann mellom alle skip, også på skrå. Rutene rundt et vrak blir da merket som sikkert vann, og de på skrå for et treff får et svakt merke.

    «{ editor-hitShootsAgain }» lar deg fortsette så lenge du treffer skip.
help-variants-title = Varianter
help-variants-presets-classic = Skip på 5, 4, 3, 3 og 2 ruter, på 10 × 10.
help-variants-presets-russian = Papirspillet: ett skip på 4, to på 3, tre på 2 og fire på 1. De kan ikke berøre hverandre, treff gir nytt skudd, og dere trekker lodd om hvem som begynner.
help-variants-presets-openSea = To klassiske flåter hver på 20 × 20. På en telefon zoomer du inn, sikter og skyter.
help-variants-presets-smallBoats = Ti skip på 1 som ikke kan berøre hverandre. Treff gir nytt skudd.
help-variants-presets-minefield = Legg ut tre miner sammen med flåten. Den som treffer en, er ferdig med turen og må stå over den neste. Du trenger ikke finne minene for å vinne.
help-variants-presets-salvo = Du har ett skudd for hvert skip du har igjen. Sikt inn alle, trykk en gang til for å angre, og skyt dem samlet.
help-variants-presets-quick = Skip på 4, 3 og 2 ruter, på 7 × 7.
help-variants-own = Du finner alle under «{ menu-changeRules }». Der kan du også velge brett, skip, miner, salver og hvem som begynner, og lagre reglene dine med et navn.
help-twoPlayers-title = To spillere
help-twoPlayers-text =
    Hver plasserer flåten uten at den andre ser på. I «{ menu-modes-pass }» trykker du på «{ battle-endTurn }» når du har skutt, og gir enheten videre. Nestemann får se hvor du skjøt.

    I «{ menu-modes-table }» ligger enheten mellom dere når flåtene er plassert. Dere har hver deres halvdel, som får farge når det er din tur. Den viser bare skuddene, så ingen trenger å se bort. Pilene ved stillingen bytter mellom å sitte overfor hverandre og ved siden av hverandre.

    Etter «{ finished-playAgain }» begynner den som tapte, hvis ikke loddtrekning eller forsprang avgjør.
help-players-title = Spillere
help-players-text =
    Under «{ players-change }» kan opptil { $players } personer få hvert sitt navn, sin farge og sitt merke. Hver har egne poeng og egen statistikk, og hvert par sin egen stilling. En gjest setter ingen spor.
help-headStart-title = Forsprang
help-headStart-text =
    Én spiller skyter først og får opptil 20 ekstra turer, eller 5 med salver. Etter tre tap på rad foreslår spillet det antallet som gjør kampen jevn. Du kan også velge det under «{ players-change }».
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Hver dag har én skjult flåte å jakte på, den samme for alle. Ingen skyter tilbake, og du får ikke hint: Senk den med så få skudd du kan. Par er det { levels-hard } vanligvis bruker på den flåten. Mandag er { presets-quick-name }, fredag er { presets-russian-name } og de andre dagene { presets-classic-name }, på onsdag uten berøring.

    Det første forsøket du avslutter, er resultatet, også om du gir opp. En jakt hører til dagen du begynte på, etter enhetens dato, så den kan godt vare over midnatt. De siste { $daysBack } dagene kan du ta igjen fra kalenderen, men bare de du begynte på samme dag, teller som dager på rad.

    Et resultat kan deles som noen linjer i en samtale, uten å røpe en eneste rute. Deler dere enhet, er havet du har spilt, stengt for en spiller som ikke har spilt det.
help-challenges-title = Utfordringer
help-challenges-text =
    Velg «{ challenge }» og «{ challenge-make }», og send koden i en melding. Vennen din velger «{ challenge-enter }» og jakter på flåten. På Android kan vennen din også dele meldingen til Sjøslag.

    En kode rommer brettet, skipene og om de kan berøre hverandre. Miner og salver er ikke med. Store bokstaver, mellomrom og streker spiller ingen rolle, og ett feil tegn blir alltid oppdaget. Koden skjuler flåten for et raskt blikk, men ikke for en som virkelig går inn for det.

    En jakt kan ses gjennom, men teller ikke i noen stilling, og Admiral lærer ingenting av den.
help-statistics-title = Statistikk og medaljer
help-statistics-text =
    «{ statistics }» viser hver spillers stillinger, seirer og gjemmesteder, og åpner tidligere spill. Der kan en stilling nullstilles.

    Der er det også tolv medaljer, for ting som er verdt å fortelle om, og det står hvordan du får hver av dem. Et spill med forsprang eller med en gjest gir ingen.
help-tips-title = Gode råd
help-tips-text =
    Let i sjakkmønster. Et skip på 2 eller mer dekker begge fargene, så det holder med den ene.

    Prøv naborutene etter et treff. Etter to treff følger du linjen.

    Bytt på hvor du gjemmer deg. Folk legger merke til vaner, og det gjør Admiral også.
help-levels-title = Nivåene
help-levels-note = Tallet er hvor mange skudd nivået i snitt bruker på å senke en tilfeldig klassisk flåte, målt over minst 20 000 spill.
help-levels-about-easy = Skyter på måfå.
help-levels-about-medium = Prøver naborutene til treffene sine.
help-levels-about-hard = Teller måtene skipene dine kan ligge på.
help-levels-about-admiral = Regner ut sjansene, planlegger søket og lærer vanene dine.
help-cheating-title = Jukser datamaskinen?
help-cheating-text =
    Nei. Den får reglene og svarene på sine egne skudd, men aldri flåten din. Dens egne skip ligger i ro fra starten av.

    Admiral husker i tillegg det enhver motstander ville husket: flåtene du viste etter tidligere spill, og hvor du skjøt. Statistikken viser hva den har lært, og i innstillingene kan du la den glemme.
help-coach-title = Hint og gjennomgang
help-coach-text =
    Mot datamaskinen farger «{ battle-hint }» hver rute etter sjansen for at det ligger et skip der, og setter en stjerne på den beste. Hintet bygger bare på det du selv vet.

    Etter hvert spill forteller «{ finished-review }» hva som gikk bra, hva som kostet mest, og hvordan flaksen var. «{ review-shotByShot }» viser hvert skudd med sjansene slik de var. Dyktighet er hvor nær du kom de beste sjansene. Flaks er hvor mange flere treff du fikk enn ventet.

    Der det er for mange muligheter til å telle, som tidlig i et spill med mange skip, er sjansene merket som anslag.
help-settings-title = { settings }
help-settings-text =
    Språk og tema følger enheten til du velger selv. Med «{ settings-confirmShots }» sikter et trykk bare. «{ settings-pace }» endrer pausene, ikke styrken. «{ settings-letters }» kan være latinske, eller kyrilliske som i det russiske papirspillet.

    Hvis noe går galt, gir «{ log-copy }» en tekst du kan legge ved når du melder fra.
help-keys-title = Tastatur
help-keys-text =
    Piltastene flytter, og Enter eller mellomrom velger. Skriv en rute, for eksempel A7, for å gå dit. R roterer hvis ikke den tasten er en kolonne; punktum gjør det alltid. Escape slipper skipet du holder, eller går tilbake, og Ctrl+Z angrer. Med skjermleser leser spørsmålstegnet opp begge brettene.
help-stored-title = Dette lagres
help-stored-text =
    Denne enheten lagrer innstillinger, spillere og egne regler, stillingene og alle spill og jakter. Admiral lærer av hver spillers { $gamesLearnedFrom } siste spill mot datamaskinen. På en PC lagres også vinduets størrelse og plassering.

    En skadet fil blir lagt til side, ikke slettet. En kort logg tar vare på de siste feilene, uten navn eller flåter. «{ settings-eraseEverything }» i innstillingene fjerner alt sammen.

    Vil du ha alt over på en annen enhet, velger du «{ transfer-export }» i innstillingene her og «{ transfer-import }» der. { transfer-adds }
help-privacy-title = Personvern
help-privacy-text =
    Sjøslag samler ikke inn noe og sender ingenting. Spillet har ingen konto, reklame eller sporing, og det bruker ikke nettet.

    Det som lagres, blir på denne enheten, med mindre du eksporterer det eller enhetens egen sikkerhetskopi tar det med. En eksport inneholder navnene til spillerne. Spillet bruker utklippstavlen bare når du kopierer eller limer inn.
help-credits-title = Takk til
help-credits-text =
    Det Admiral vet på forhånd om hvor folk gjemmer seg, kommer fra C. Liam Browns battleship-data (© 2021 cliambrown, MIT-lisens). Skriftene er Inter, Fraunces og Literata (SIL Open Font License). Oversettelsene er skrevet av en språkmodell. Sjøslag har MIT-lisens.
help-licences-title = Lisenser
help-licences-about = Sjøslag bygger på arbeid som andre har delt. Her står navnene og vilkårene deres, på engelsk.
