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
twoPlayers = 2 spillere
player = Spiller { $number }
guest = Gjest
rival = Motstander
yourFleet = Flåten din
opponentsWaters = Motstanderens farvann
ship = Skip på { $length }
shipName =
    { $ship ->
       *[patrolBoat] Patruljebåt
        [destroyer] Jager
        [submarine] Ubåt
        [cruiser] Krysser
        [battleship] Slagskip
        [carrier] Hangarskip
        [dreadnought] Panserskip
        [tanker] Tankskip
        [freighter] Lasteskip
        [twoDecker] Jager
        [threeDecker] Krysser
        [fourDecker] Slagskip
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
animals-easy = Andungen
animals-medium = Selen
animals-hard = Haien
animals-admiral = { levels-admiral }
cellStates-notShot = ikke skutt
cellStates-miss = vann
cellStates-hit = truffet
cellStates-sunk = senket
cellStates-mine = mine
cellStates-sureWater = sikkert vann
cellStates-aimed = siktet på
cellStates-ship = skip
cellStates-ownMine = egen mine
cellStates-island = øy

## The menu

menu-opponent = Motstander
menu-level = Nivå
menu-levelNotes-easy = Jeg bare skyter i vei!
menu-levelNotes-medium = Jeg jager skipene jeg treffer.
menu-levelNotes-hard = Jeg biter der sjansen er størst.
menu-levelNotes-admiral = Jeg lærer hvor du gjemmer deg.
menu-mode = Slik deler dere enheten
menu-modes-pass = Send rundt
menu-modes-table = Bordmodus
menu-modes-ownBoards = Hvert sitt brett
menu-modeNotes-pass = Gi den videre etter hver tur, og se din egen flåte.
menu-modeNotes-table = Den ligger mellom dere, og ingen flåte vises.
menu-modeNotes-ownBoards = Si skuddene høyt, mot en mobil eller et ark.
menu-changeRules = Endre regler
menu-start = Start
menu-continue = Fortsett
menu-startOver = Vil du starte et nytt spill?
menu-startOverCost-loss = Spillet du har begynt på, regnes som tapt. Andre lagrede spill beholdes.
menu-startOverCost-discard = Spillet du har begynt på, blir slettet. Andre lagrede spill beholdes.
menu-newGame = Nytt spill
menu-played = Spilt
menu-notPlayed = Ikke spilt ennå

## Saved games

saved-title = Lagrede spill
saved-others = Andre lagrede spill
saved-lastGame = Forrige spill
saved-about = Hver spiller kan ha ett spill mot datamaskinen på gang, og hvert par ett spill mot hverandre. Alle påbegynte jakter blir tatt vare på. Det samme gjelder slagene på ferden.
saved-against = { $first } mot { $second }
saved-placing = { $name } plasserer
saved-turn = { $name } sin tur
saved-won = { $name } vant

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
players-inOtherSeat-desktop = Har den andre plassen. Klikk for å bytte.
players-uncounted = Et spill med en gjest teller ikke.
players-remove = Fjern spilleren
players-removeQuestion = Vil du fjerne { $name }?
players-removeWarning = Spillerens poeng, stjerner, statistikk og lagrede spill slettes for godt, og Admiral glemmer spilleren. De andre beholder statistikken og de øvrige poengene sine.
players-removeConfirm = Fjern
rival-change = Bytt navn
rival-about = Hvert navn har sin egen stilling mot deg.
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
headStart-about = Én spiller skyter først og får ekstra turer før motstanderen slipper til. Spillet teller i stillingen, men gir ingen medalje eller personlig rekord.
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
headStart-suggested = Forslag: { headStart-for }
headStart-suggestedNone = Forslag: uten forsprang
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
presets-islands-name = Øyer
presets-islands-about = Fem skip gjemmer seg mellom øyer.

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
editor-map = Kart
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
editor-done = Ferdig
maps-none = Uten land
maps-isles = Holmer
maps-sounds = Sund
maps-lagoon = Lagune
maps-fjord = Fjord

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · skip på { $lengths }
rulesCard-islands = med øyer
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
placing-tapOrDrag-desktop = Klikk på vannet, eller dra.
placing-putDown = Trykk på vannet for å legge ut.
placing-putDown-desktop = Klikk på vannet for å legge ut.
placing-moveOrTurn = Trykk på vannet for å flytte, eller på skipet for å snu det.
placing-moveOrTurn-desktop = Klikk på vannet for å flytte. Høyreklikk snur.
placing-empty = Brettet er tomt.
placing-complete = Alt er på plass. Trykk på et skip for å flytte det.
placing-complete-desktop = Alt er på plass. Klikk på et skip for å flytte det.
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

battle-title = Slag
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
        [computer] { $name } sikter …
       *[other] { $name } står for tur.
    }
battle-again =
    { $who ->
        [you] Skyt igjen.
        [computer] { $name } skyter igjen …
       *[other] { $name } skyter igjen.
    }
battle-salvo =
    { $who ->
        [you] Din tur: Sikt inn { shots }.
        [computer] { $name } sikter inn { shots } …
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
    { $ship ->
       *[patrolBoat] patruljebåt
        [destroyer] jager
        [submarine] ubåt
        [cruiser] krysser
        [battleship] slagskip
        [carrier] hangarskip
        [dreadnought] panserskip
        [tanker] tankskip
        [freighter] lasteskip
        [twoDecker] jager
        [threeDecker] krysser
        [fourDecker] slagskip
    }
battle-ownShip =
    { $ship ->
       *[patrolBoat] patruljebåten din
        [destroyer] jageren din
        [submarine] ubåten din
        [cruiser] krysseren din
        [battleship] slagskipet ditt
        [carrier] hangarskipet ditt
        [dreadnought] panserskipet ditt
        [tanker] tankskipet ditt
        [freighter] lasteskipet ditt
        [twoDecker] jageren din
        [threeDecker] krysseren din
        [fourDecker] slagskipet ditt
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
battle-whereToFire = Trykk på en rute her
battle-whereToFire-desktop = Klikk på en rute her
battle-peeking = Flåten din. Trykk hvor som helst for å gå tilbake.
battle-peeking-desktop = Flåten din. Klikk hvor som helst for å gå tilbake.
battle-peekingAway = { opponentsWaters }. Trykk hvor som helst for å gå tilbake.
battle-peekingAway-desktop = { opponentsWaters }. Klikk hvor som helst for å gå tilbake.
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
battle-giveUpCost-voyage = Dette forsøket ender uten stjerne, og den skjulte flåten blir vist.
battle-giveUpCost-ownBoards = Spillet er over, og den andre vinner.
battle-whoGivesUp = Hvem gir opp?
battle-givesUp = { $name } gir opp
table-waits = { $name } venter.
table-faceToFace = Sitt overfor hverandre
table-sideBySide = Sitt ved siden av hverandre

## What the animals say

remarks-easy-greeting =
    Kvakk! Skal vi leke?
    Hei! Jeg elsker å plaske!
remarks-easy-drySpell =
    Så mange plask!
    Stå på! Kvakk!
remarks-easy-wasHit =
    Iik! Det kiler!
    Oi, båten min!
    Kvakk! Bra skudd!
remarks-easy-hit =
    Jeg traff noe!
    Var det meg?
    Pang! Hihi!
remarks-easy-lostShip =
    Blubb, blubb, blubb …
    Ha det, båt!
remarks-easy-sankShip =
    Å! Unnskyld, båt!
    Se, bobler!
remarks-easy-won =
    Vant jeg? Kvakk!
    Det var gøy! En gang til?
remarks-easy-lost =
    Du klarte det! Hurra!
    Oi! Lær meg det!
remarks-medium-greeting =
    Klar for litt bølger?
    Ohoi! Nå leker vi!
remarks-medium-drySpell =
    Opp med haka. Havet er stort!
    Fiske tar tid!
remarks-medium-wasHit =
    Au! Rett på snuten!
    Fint kast!
    Du fant et!
remarks-medium-hit =
    Der nappet det!
    Jeg er på sporet!
    Ja! Et treff!
remarks-medium-lostShip =
    Der dukket det!
    Den klapper jeg for!
remarks-medium-sankShip =
    Dagens fangst!
    Opp med luffene!
remarks-medium-won =
    Godt spilt! En til?
    Fisk til alle!
remarks-medium-lost =
    Bra jobbet! Klapp, klapp!
    Du får min beste fisk!
remarks-hard-greeting =
    Ikke bry deg om tennene.
    Jeg har pusset tenner.
remarks-hard-drySpell =
    Selv haier bommer.
    Tålmodig. Svøm videre.
remarks-hard-wasHit =
    Au, finnen min!
    Skarpt skutt.
    Hm. Slett ikke verst.
remarks-hard-hit =
    Glefs!
    Bare en liten bit.
    Sprøtt og godt!
remarks-hard-lostShip =
    Den bet godt.
    Jeg likte det skipet.
remarks-hard-sankShip =
    Ned i gapet!
    Nam. Neste?
remarks-hard-won =
    Fin jakt. Kom snart igjen!
    Jeg smiler. Helt sant!
remarks-hard-lost =
    I dag er du haien.
    For et bitt! Bra gjort.
remarks-admiral-greeting =
    En ære, kaptein.
    Te først? Ikke? Javel.
remarks-admiral-drySpell =
    Stø kurs, kaptein.
    Stille hav gir tålmod.
remarks-admiral-wasHit =
    Ved min bart!
    Flott skudd, kaptein.
    Du sølte teen min!
remarks-admiral-hit =
    Helt etter boka.
    Beklager, kaptein.
    Et treff, tror jeg.
remarks-admiral-lostShip =
    Hun tjente oss vel.
    Hatten av for den.
remarks-admiral-sankShip =
    Et tappert skip. Honnør!
    En for loggboka.
remarks-admiral-won =
    En fornøyelse. En til?
    Takk for slaget.
remarks-admiral-lost =
    Honnør, kaptein!
    Havet er ditt. Bravo!

## The result

finished-won =
    { $who ->
        [you] Du vant!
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
        [hunted] { hunt-fleet }
       *[other] Flåten til { $name }
    }
finished-playAgain = Spill igjen
finished-nextOpponent = Neste motstander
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
hunt-seeResult = Se resultat
calendar-title = De siste havene
calendar-streak =
    { $days ->
        [one] { $days } dag på rad
       *[other] { $days } dager på rad
    }
calendar-open = Ikke spilt
calendar-tomorrow = I morgen: { $rules }
calendar-key = Hver dag mot par. En dag som er tatt igjen senere, er stiplet.

## Codes

challenge = Utfordring
code-enter = Skriv inn en kode
code-paste = Skriv koden, eller lim inn hele meldingen.
code-which = Meldingen har mer enn én kode. Velg en av dem.
code-otherCode = Meldingen har også en annen kode:
code-openOther = Åpne den andre koden
badCode-tooLong = Det er mer enn { $messageLength } tegn. Lim inn bare delen med koden.
badCode-missing = Her er det ingen kode. En kode har tre eller flere grupper på fire bokstaver og tall.
badCode-mistyped = Koden har et tegn som er feil, mangler eller står på feil plass.
badCode-newer = Koden er fra en nyere versjon av Sjøslag. Oppdater appen først.
badCode-unplayable = Koden har ingen flåte som kan spilles. Be om en ny.
badCode-impossibleShots = Skuddene i denne koden kan ikke ha blitt avfyrt. Be om meldingen på nytt.

## Duels

duels = Dueller
duels-about = Spill mot en venn som er et annet sted. Et helt slag får plass i tre meldinger.
duels-ownMove = Din tur
duels-waiting = Den andres tur
duels-rivals = Motstandere
duels-addName = Legg til navnet ditt
duels-addNameAbout = Da ser vennene dine hvem du er.
duels-noSalvoOrMines = en duell har ikke salver eller miner
ways-duel = Duell
duel-new = Ny duell
duel-open = Åpne duellen
duel-steps-invitation = Invitasjon
duel-steps-answer = Svar
duel-steps-result = Resultat
duel-toSend-invitation = Send invitasjonen
duel-toSend-answer = Send svaret ditt
duel-toSend-result = Send resultatet
duel-awaitsAnswer = Venter på svar
duel-awaitsResult = Venter på resultatet
duel-resultIsHere = Resultatet er her!
duel-invited = Du er invitert!
duel-about-invitation = Den er til én venn eller flere. Hvert svar blir et eget slag.
duel-about-toRival = { $name } jakter på denne flåten og sender et svar.
duel-about-rematch = Med én melding får { $name } både det siste slaget og denne nye flåten.
duel-about-answer = { $name } møter skuddene dine tur for tur og skyter tilbake. Resultatet viser hvem som vinner.
duel-about-result = { $name } får vite hvordan det endte av meldingen din.
duel-rule = { $name } skyter tilbake etterpå, tur for tur
duel-send = Send
duel-copy = Kopier melding
duel-messages-invitation = Ohoi! Jeg inviterer deg til et slag på havet.
duel-messages-answer = Her er svaret mitt på duellen din.
duel-messages-result = Slaget vårt er over. Se hvordan det gikk!
duel-messages-rematch = { duel-messages-result } Den neste flåten min er også klar.
duel-howToOpen = Velg «{ duels }» og «{ code-enter }» i Sjøslag, og lim inn denne meldingen.
duel-removeQuestion = Fjerne den fra listen?
duel-removeWarning = Ikke noe mer blir sendt, og et svar som kommer senere, kan ikke åpnes.
watch-status = Slaget slik det gikk.
watch-pause = Pause
watch-play = Spill av
watch-step = Steg
watch-speed = Fart

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Hvem starter?
calls-answer = Si det høyt. { calls-nextAnswer }
calls-nextAnswer = Hva er svaret?
calls-salvo = Si alle: { $cells }.
calls-listen = Trykk på ruten som { $name } sier, på ditt eget brett.
calls-listen-desktop = Klikk på ruten som { $name } sier, på ditt eget brett.
calls-shotsLeft = Skudd igjen: { $shots }.
calls-marks-miss = Vann
calls-marks-hit = Truffet
calls-marks-sunk = Senket
calls-marks-mine = { mine }
calls-whichWreck = Hvilket skip sank?
calls-askForCells = Flere passer med svarene. Spør hvilke ruter det lå på.
calls-misheard = Dette eller et tidligere svar ble hørt feil. Spør igjen, eller gå tilbake.
calls-goBack = Gå tilbake

## The voyage

voyage = Ferd
voyage-battle = Slag { $number }
voyage-invite = Ny her?
voyage-inviteAbout = Lær spillet på ferden.
voyage-waters-easy = Andevika
voyage-waters-medium = Selskjærene
voyage-waters-hard = Hairevet
voyage-waters-admiral = Admiralsdypet
voyage-stars = Stjerner: { $stars } av { $all }
voyage-starsInReach = Stjerner du kan få: { $stars }
voyage-notOpen = Ikke åpnet ennå
voyage-puzzles = Gåter uten ende
voyage-puzzlesLater = De åpnes når ferden er over.
voyage-solved = Løst: { $count }
voyage-count-shots = Skudd: { $count }.
voyage-count-misses = Bom og hint: { $count }.
voyage-count-waste = Bortkastede skudd: { $count }.
voyage-limit-three = Tre stjerner: høyst { $most }.
voyage-limit-two = To stjerner: høyst { $most }.
voyage-measures-shots = Stjernene går etter antall skudd.
voyage-measures-misses = Stjernene går etter bom og hint.
voyage-measures-waste = Stjernene går etter bortkastede skudd.
voyage-noReturnFire = Ingen skyter tilbake
voyage-sunk = Flåten er senket!
voyage-oneMoreTry = Prøv én gang til. Uansett hvordan det går, kan du så seile videre.
voyage-complete = Endelig i havn!
voyage-completeAbout = Du har seilt hele ferden. Fra nå av tar gåtene aldri slutt.
voyage-next = Neste
pirate = Piraten
slips-wasted = Bortkastet.
slips-title = Slik kaster du ikke bort skudd:
slips-leftAHit = Skyt ved treffet til skipet synker.
slips-offTheLine = Etter to treff på rad følger du linjen.
slips-noRoom = Skyt bare der et skip kan ligge.
slips-besideAMiss = Ikke let like ved en bom.
sonar = Sonar
sonar-armed = Velg et sted for sonaren.
sonar-heard = Skipsruter rundt { $cell }: { $count }.
sonar-rule = Sonaren teller skipsrutene i et kvadrat på 3 × 3, og koster ikke et skudd
counts-rule = Hvert tall viser hvor mange skipsruter raden eller kolonnen har
counts-oneSolution = Det finnes én løsning, og du trenger aldri å gjette.
counts-mark = Merk vann
counts-marking = Velg ruter du vil merke som vann.
steps-row = Rad { $line } må ha skip i alle ledige ruter.
steps-column = Kolonne { $line } må ha skip i alle ledige ruter.
steps-goesOn = Skipet på { $cell } må fortsette der det lyser.
steps-onlyPlace = Et skip på { $length } får bare plass hvis det dekker det som lyser.
steps-noRoom = Ingen av skipene som er igjen, passer der det lyser. Merk det som vann.
steps-lit = Lyser: { $cells }.
clues-lit = lyser
clues-marked = merket som vann
clues-ruledOut = her kan det ikke ligge skip
clues-row = rad { $at }: { $found } av { $all }
clues-column = kolonne { $at }: { $found } av { $all }
clues-square = sonar på { $at }: { $found } av { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = De første skuddene
battles-firstShip-line = Ett skip gjemmer seg. Skyt der hånden peker.
battles-followTheHit-name = Følg treffet
battles-followTheHit-line = Når du treffer, ligger resten av skipet like ved.
battles-twoShips-name = To skip
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = Ingen skip ligger på land, men de kan ligge like ved.
battles-underFire-name = Under ild
battles-underFire-line = En pirat skyter tilbake! Senk begge skipene først.
battles-duckling-name = Gjemsel
battles-duckling-line = Denne gangen gjemmer du skipene dine selv.
battles-checkerboard-name = Sjakkbrettet
battles-checkerboard-line = Let i sjakkmønster. Ingen skip slipper gjennom.
battles-sureWater-name = God avstand
battles-sureWater-line = Disse skipene berører aldri hverandre, så rundt et vrak er det bare vann.
battles-sonar-name = { sonar }
battles-sonar-line = Sonaren teller skipsrutene i et kvadrat. Bruk den før du skyter.
battles-narrows-name = Trange sund
battles-narrows-line = Lange skip trenger plass. Let bare der de passer.
battles-shootAgain-name = Skyt videre
battles-shootAgain-line = Treff gir nytt skudd, så et skip kan synke på én tur.
battles-seal-name = Katt og mus
battles-seal-line = Bare du har sonar. Bruk den til å komme foran.
battles-counts-name = Med tall
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Flere tall
battles-widerCounts-line = Står du fast? Se hvor det lengste skipet ennå kan ligge.
battles-mines-name = { editor-mines }
battles-mines-line = Legg miner ved skipene dine. Den som treffer en, står over en tur.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Ett skudd for hvert skip du har flytende. Spre dem utover.
battles-sonarIslands-name = Ekko
battles-sonarIslands-line = Land skjuler ingenting, så bruk sonaren der det er mest vann.
battles-shark-name = Skarpe tenner
battles-shark-line = Denne motstanderen kan oddsen. Bruk forspranget godt.
battles-islandCounts-name = Sjømåling
battles-islandCounts-line = Tall mellom øyer. Land deler en linje i korte strekk.
battles-needles-name = Tre nåler
battles-needles-line = Tre småbåter. La sonarens kvadrater overlappe for å ringe inn en.
battles-fjordSalvo-name = Bakhold
battles-fjordSalvo-line = Bruk sonaren først, og send så salven dit skipene er.
battles-blockade-name = Blokaden
battles-blockade-line = Miner, øyer og en skarp pirat. Ikke kast bort et skudd.
battles-grandCounts-name = Den store flåten
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Det siste slaget
battles-admiral-line = Admirals hjemmefarvann. Bruk alt du har lært.
battles-small-name = Liten gåte
battles-small-line = { counts-oneSolution }
battles-medium-name = Middels gåte
battles-medium-line = { counts-oneSolution }
battles-large-name = Stor gåte
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medaljer: { $earned } av { $all }
medals-new = Ny medalje: { $medal }
medals-newOnes = Nye medaljer: { $medals }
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
medals-everyPreset-how = Vinn i sju ulike varianter.
medals-challenge-name = Flaskepost
medals-challenge-how = Vinn en duell, eller senk flåten i en utfordring på første forsøk.
medals-underPar-name = God bør
medals-underPar-how = Klar dagens hav under par på første forsøk.
medals-oftenUnderPar-name = Sjøulk
medals-oftenUnderPar-how = Klar dagens hav under par på første forsøk, { $daysUnderPar } ulike dager.
medals-streak30-name = En måned til sjøs
medals-streak30-how = Spill dagens hav 30 dager på rad.
medals-streak100-name = Jorda rundt
medals-streak100-how = Spill dagens hav 100 dager på rad.

## Statistics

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
failures-advance = Neste skudd kunne ikke avfyres.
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
refusals-readBefore = Denne meldingen er lagt inn før, så ingenting er endret.
refusals-ownLetter = Dette er din egen melding. Den er til vennen din.
refusals-letterForAnother = Denne meldingen er til noen andre, eller til en duell som ikke er her lenger.
refusals-falseAnswer = Ingen flåte kan gi det svaret.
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
refusals-nothingLifted-desktop = Klikk på et skip først.
refusals-noRoomToTurn = Det er ikke plass til å snu skipet her. Flytt det først.
refusals-fleetIncomplete = Plasser hele flåten først.
refusals-outOfTurn = Det er ikke din tur.
refusals-offBoard = { $cell } er utenfor brettet.
refusals-island = { $cell } er en øy.
refusals-alreadyShot = Det er allerede skutt på { $cell }.
refusals-sureWater = { $cell } er sikkert vann.
refusals-alreadySounded = Sonaren har alt telt det kvadratet.
refusals-battleNotOpen = Vinn slaget foran først, eller spill det to ganger.
# The same for every number.
refusals-shotCount = Denne turen har { $shots } skudd.

## Why a piece cannot lie there

clashes-offBoard = Det er utenfor brettet.
clashes-onIsland = Det er en øy i veien.
clashes-onShip = Det ligger et skip i veien.
clashes-touching = Skip kan ikke berøre hverandre, heller ikke på skrå.
clashes-onMine = Det ligger en mine i veien.

## Why rules cannot be played

unplayable-boardSize = Brettet må være { $minSize } til { $maxSize } ruter bredt.
unplayable-shipCount = Flåten må ha 1 til { $ships } skip.
unplayable-shipLength = Et skip må være 1 til { $shipLength } ruter langt.
unplayable-shipLongerThanBoard = Et av skipene er lengre enn brettet.
unplayable-mineCount = Det kan være høyst { $mines } miner.
unplayable-islandOffBoard = En øy ligger utenfor brettet.
unplayable-salvoWithShootAgain = Salve kan ikke kombineres med «Den som treffer, skyter igjen».
unplayable-fleetTooLarge = Flåten trenger mer plass enn det er på brettet.
unplayable-noLayout = Denne flåten får ikke plass på brettet.
unplayable-searchGaveUp = Søket etter plass til flåten ga opp. Det kan finnes en løsning, men prøv ett skip mindre eller et større brett.
unplayable-noRoomForMines = Flåten levner for lite vann til minene.

## Help

help-steps-hide = Gjem skipene på ditt eget brett, vannrett eller loddrett.
help-steps-fire = Så skyter dere etter tur inn i hverandres farvann.
help-steps-sink = Den som først senker hele flåten, vinner.
help-marks-title = På brettet
help-marks-latest = siste skudd
help-placing-title = Plassere skip
help-placing-text = Trykk på et skip for å løfte det, en gang til for å snu det, og på vannet for å legge det ned. Du kan også dra det.
help-placing-text-desktop = Klikk på et skip for å løfte det, og på vannet for å legge det ned. Du kan også dra det. Høyreklikk snur det.
help-firing-title = Skyte
help-firing-text = Trykk for å skyte. Du kan også holde, dra til ruten og slippe; dra ut av brettet for å avbryte. I en salve, og der rutene er små, sikter du med et trykk og skyter med «{ battle-fire }».
help-firing-text-desktop = Klikk for å skyte. I en salve, og der rutene er små, sikter du med et klikk og skyter med «{ battle-fire }».
help-stopping-title = Stoppe og fortsette
help-stopping-text = Hvert trekk blir lagret. De tre prikkene viser reglene for spillet og «{ battle-giveUp }». Etter første skudd taper du hvis du gir opp.
help-rules-title = Andre regler
help-rules-text =
    «{ editor-noTouching }» krever vann mellom alle skip, også på skrå. «{ editor-hitShootsAgain }» lar deg fortsette så lenge du treffer skip.

    { presets-salvo-name }. Du har ett skudd for hvert skip du har igjen.

    { presets-minefield-name }. Legg ut tre miner sammen med flåten. Den som treffer en, er ferdig med turen og må stå over den neste.
help-twoPlayers-title = To spillere
help-twoPlayers-text =
    Hver plasserer flåten uten at den andre ser på. I «{ menu-modes-pass }» trykker du på «{ battle-endTurn }» når du har skutt, og gir enheten videre.

    I «{ menu-modes-table }» ligger enheten mellom dere når flåtene er plassert.
help-voyage-title = { voyage }
help-voyage-text =
    Korte slag lærer deg spillet, én idé om gangen. En seier, eller to tap, åpner det neste. Én stjerne får du for å senke flåten, og de tre prikkene i et slag viser hva de to andre krever.

    Der margen har tall, noterer «{ counts-mark }» en rute som vann, og «{ battle-hint }» viser neste sikre steg.
help-voyage-text-desktop =
    Korte slag lærer deg spillet, én idé om gangen. En seier, eller to tap, åpner det neste. Én stjerne får du for å senke flåten, og de tre prikkene i et slag viser hva de to andre krever.

    Der margen har tall, noterer «{ counts-mark }» eller et høyreklikk en rute som vann, og «{ battle-hint }» viser neste sikre steg.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Hver dag har én skjult flåte å jakte på, den samme for alle. Par er det { levels-hard } vanligvis bruker på den flåten.

    Det første forsøket du avslutter, er resultatet, også om du gir opp. De siste { $daysBack } dagene kan du ta igjen fra kalenderen, men bare de du begynte på samme dag, teller som dager på rad.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Dere sier skuddene høyt, og den andre har en mobil, papir eller et plastspill. Velg ruten din og trykk på svaret du hører, og velg så den andres rute på ditt eget brett og les opp svaret. «{ placing-undo }» tar tilbake det som ble hørt feil.
help-duels-title = { duels }
help-duels-text = Velg «{ duel-new }», gjem en flåte, og send invitasjonen i en melding. Vennen din jakter på den og sender et svar, du kjemper mot skuddene og sender resultatet, og hver melding legges inn under «{ code-enter }». Koden skjuler flåten for et raskt blikk, men ikke for den som virkelig vil.
help-tips-title = Gode råd
help-tips-text =
    Let i sjakkmønster. Et skip på 2 eller mer dekker begge fargene, så det holder med den ene.

    Prøv naborutene etter et treff. Etter to treff følger du linjen.

    Bytt på hvor du gjemmer deg. Folk legger merke til vaner, og det gjør Admiral også.
help-cheating-title = Jukser datamaskinen?
help-cheating-text =
    Nei. Den får reglene og svarene på sine egne skudd, men aldri flåten din. Dens egne skip ligger i ro fra starten av.

    Admiral husker i tillegg det enhver motstander ville husket: flåtene du viste etter tidligere spill, og hvor du skjøt.
help-coach-title = Hint og gjennomgang
help-coach-text =
    Mot datamaskinen farger «{ battle-hint }» hver rute etter sjansen for at det ligger et skip der, og setter en stjerne på den beste.

    Etter hvert spill forteller «{ finished-review }» hva som gikk bra, hva som kostet mest, og hvordan flaksen var.

    På ferden vises ingen sjanser, og det er ingen gjennomgang når sonar eller tall har hjulpet.
help-privacy-title = Personvern
help-privacy-text =
    Sjøslag samler ikke inn noe og sender ingenting.

    Det som lagres, blir på denne enheten, med mindre du eksporterer det eller enhetens egen sikkerhetskopi tar det med. En eksport inneholder navnene til spillerne.

    Vil du ha alt over på en annen enhet, velger du «{ transfer-export }» i innstillingene her og «{ transfer-import }» der.
help-credits-title = Takk til
help-credits-text =
    Det Admiral vet på forhånd om hvor folk gjemmer seg, kommer fra C. Liam Browns battleship-data (© 2021 cliambrown, MIT-lisens). Skriftene er Inter, Fraunces og Literata (SIL Open Font License). Oversettelsene er skrevet av en språkmodell. Sjøslag har MIT-lisens.
help-licences-title = Lisenser
help-licences-about = Sjøslag bygger på arbeid som andre har delt. Her står navnene og vilkårene deres, på engelsk.

## The keyboard

keys-title = Tastatur
keys-list =
    Piltaster – Flytt
    Enter – Skyt eller plasser
    A7 – Gå til en rute
    Punktum – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Slipp eller gå tilbake
    ? – { battle-readOut }
    F1 – { keys-title }
