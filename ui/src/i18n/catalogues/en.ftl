### Every text in English. Other languages have the same keys.
### The format is Fluent: https://projectfluent.org/fluent/guide/
###
### $name is what a side is called, and $who is "you", "computer", "hunted" or "other". A $cell is written like E7.
### A name is never inflected: build the sentence so that it needs no case, gender or article.
### On a desktop, a text whose key ends in "-desktop" takes the place of the one without.
### A text that is chosen by number here needs each plural form of its language, or else the comment
### "The same for every number." above it.

## Words that many screens use

menu = Menu
settings = Settings
help = Help
statistics = Statistics
scoreboard = Scoreboard
rulesAndMore = Rules and more
back = Back
ok = OK
cancel = Cancel
close = Close
save = Save
tryAgain = Try again
nameReserved = The game uses that name itself. Choose another.
unsaved-question = Save first?
unsaved-about = “{ $name }” is not saved yet.
unsaved-discard = Don’t save
zoomIn = Zoom in
zoomOut = Zoom out
decrease = Decrease: { $what }
increase = Increase: { $what }
you = You
computer = Computer
twoPlayers = 2 players
player = Player { $number }
guest = Guest
# Somebody who is elsewhere and has given no name. It is used as a name.
rival = Rival
yourFleet = Your fleet
opponentsWaters = Opponent's waters
ship = Ship of { $length }
# The last three are the ships of 2, 3 and 4 in a fleet with no carrier, as in the paper game.
shipName =
    { $ship ->
       *[patrolBoat] Patrol boat
        [destroyer] Destroyer
        [submarine] Submarine
        [cruiser] Cruiser
        [battleship] Battleship
        [carrier] Carrier
        [dreadnought] Dreadnought
        [tanker] Tanker
        [freighter] Freighter
        [twoDecker] Destroyer
        [threeDecker] Cruiser
        [fourDecker] Battleship
    }
mine = Mine
# $typed is what was typed on a board, such as A20.
noSuchCell = { $typed }: no such cell.
typeRow = Type the row’s number too.
shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
# $number may be "<1" or ">99".
percent = { $number }{ "\u00A0" }%
levels-easy = Easy
levels-medium = Medium
levels-hard = Hard
levels-admiral = Admiral
# Who plays each level: a duckling, a seal, a shark and a walrus. They are used as names.
animals-easy = Duckling
animals-medium = Seal
animals-hard = Shark
animals-admiral = { levels-admiral }
cellStates-notShot = not shot
cellStates-miss = miss
cellStates-hit = hit
cellStates-sunk = sunk
cellStates-mine = mine
cellStates-sureWater = sure water
cellStates-aimed = aimed
cellStates-ship = ship
cellStates-ownMine = own mine
cellStates-island = island

## The menu

menu-opponent = Opponent
menu-level = Level
menu-levelNotes-easy = I just fire anywhere!
menu-levelNotes-medium = I chase the ships that I hit.
menu-levelNotes-hard = I bite where the odds are best.
menu-levelNotes-admiral = I learn where you like to hide.
menu-mode = How to share the device
menu-modes-pass = Pass and play
menu-modes-table = Table mode
menu-modes-ownBoards = Own boards
menu-modeNotes-pass = Hand it over after each turn, and see your own fleet.
menu-modeNotes-table = It lies between you, with no fleet on show.
menu-modeNotes-ownBoards = Call your shots aloud, against a phone or paper.
menu-changeRules = Change rules
menu-start = Start
menu-continue = Continue
menu-startOver = Start a new game?
menu-startOverCost-loss = The game you have begun will count as a loss. Other saved games stay.
menu-startOverCost-discard = The game you have begun will be thrown away. Other saved games stay.
menu-newGame = New game
# Said of today’s sea.
menu-played = Played
menu-notPlayed = Not played yet

## Saved games

saved-title = Saved games
saved-others = Other saved games
saved-lastGame = Last game
saved-about = Each player keeps one game against the computer, and each pair one game. Every hunt that has begun is kept. So is every battle of the voyage.
saved-against = { $first } against { $second }
saved-placing = { $name } is placing
saved-turn = { $name }’s turn
saved-won = { $name } won

## Players

players-change = Change player
players-swap = Swap seats
players-add = Add player
players-edit = Edit { $name }
players-editTitle = Edit player
players-name = Name
players-colour = Colour
players-emblem = Emblem
players-inOtherSeat = Has the other seat. Tap to swap.
players-inOtherSeat-desktop = Has the other seat. Click to swap.
players-uncounted = A game with a guest is not counted.
players-remove = Remove player
players-removeQuestion = Remove { $name }?
players-removeWarning = Their scores, stars, statistics and saved games go for good, and Admiral forgets them. The others keep their statistics and their other scores.
players-removeConfirm = Remove
rival-change = Change name
rival-about = Each name has its own score against you.
colours-teal = Teal
colours-plum = Plum
colours-blue = Blue
colours-rust = Rust
colours-green = Green
colours-violet = Violet
colours-red = Red
colours-ochre = Ochre
colours-pink = Pink
colours-navy = Navy
emblems-anchor = Anchor
emblems-fish = Fish
emblems-sail = Sailing boat
emblems-star = Star
emblems-wheel = Ship’s wheel
emblems-crab = Crab
emblems-whale = Whale
emblems-lighthouse = Lighthouse
emblems-shell = Shell
emblems-octopus = Octopus

## Head start

headStart = Head start
headStart-about = One player fires first, and takes extra turns before the other side may answer. The game counts in the score, but earns no medal and no personal best.
headStart-whose = Who gets it
headStart-turns = Extra turns
headStart-extraTurns =
    { $turns ->
        [one] { $turns } extra turn
       *[other] { $turns } extra turns
    }
headStart-for = { headStart-extraTurns } for { $name }
headStart-offer = Try { headStart-for }?
headStart-offerNone = Try without?
headStart-suggested = Suggested: { headStart-for }
headStart-suggestedNone = Suggested: no head start
headStart-starts =
    { $who ->
        [you] You start, with { headStart-extraTurns }
       *[other] { $name } starts, with { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] You had a head start of { headStart-extraTurns }.
       *[other] { $name } had a head start of { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Classic
presets-classic-about = Five ships, and one shot a turn.
presets-russian-name = Russian
presets-russian-about = Ten ships kept apart. A hit shoots again.
presets-openSea-name = Open sea
presets-openSea-about = Two fleets each on a sea of 20 × 20.
presets-smallBoats-name = Small boats
presets-smallBoats-about = Ten tiny boats. A hit shoots again.
presets-minefield-name = Minefield
presets-minefield-about = Three mines each. Hit one, skip a turn.
presets-salvo-name = Salvo
presets-salvo-about = One shot for each ship you have left.
presets-quick-name = Quick
presets-quick-about = Three ships on a sea of 7 × 7.
presets-islands-name = Islands
presets-islands-about = Five ships hide among islands.

## The rules editor

editor-presets = Ways to play
editor-ownRules = Own rules
editor-game = The game
editor-fleet = The fleet
editor-size = Board
editor-noTouching = Ships may not touch
editor-hitShootsAgain = A hit shoots again
editor-salvo = Fire in salvos
editor-mines = Mines
editor-map = Map
editor-starter = Who starts
editor-starters-second = Opponent
editor-starters-lot = By lot
editor-name = Name these rules
editor-keep = Keep these rules
editor-saved = Kept as “{ $name }”, at the top of this page.
editor-replaceQuestion = Replace “{ $name }”?
editor-replaceWarning = Other rules already have this name. They will be gone.
editor-replaceConfirm = Replace
editor-remove = Delete { $name }
editor-removeQuestion = Delete these rules?
editor-removeConfirm = Delete
editor-done = Done
maps-none = No land
maps-isles = Isles
maps-sounds = Sounds
maps-lagoon = Lagoon
maps-fjord = Fjord

## The rules in force

# $lengths is a list, such as "5, 4, 3, 3, 2".
rulesCard-boardAndFleet = { $size } × { $size } · ships of { $lengths }
rulesCard-islands = with islands
rulesCard-touching = Ships may touch
rulesCard-noTouching = Ships may not touch
rulesCard-oneShot = One shot a turn
rulesCard-shootAgain = A hit shoots again
rulesCard-salvo = One shot for each ship you have afloat
rulesCard-salvoInShort = Salvo
rulesCard-starterInShort-second = The opponent starts
rulesCard-starterInShort-lot = Starter by lot
rulesCard-mines =
    { $mines ->
        [one] { $mines } mine each: hit one and you skip a turn
       *[other] { $mines } mines each: hit one and you skip a turn
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
rulesCard-starts =
    { $who ->
        [you] You start
       *[other] { $name } starts
    }
rulesCard-byLot = Drawn by lot: { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Place your fleet
       *[other] { $name }, place your fleet
    }
placing-list = Ships and mines
placing-ship =
    { $length ->
        [one] { shipName }, { $length } cell
       *[other] { shipName }, { $length } cells
    }
placing-ships =
    { $count ->
        [one] { $count } ship
       *[other] { $count } ships
    }
placing-mines =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
# $pieces is a list of the two above, such as "2 ships and 1 mine".
placing-missing = { $pieces } left to place.
placing-tapOrDrag = Tap the water, or drag.
placing-tapOrDrag-desktop = Click the water, or drag.
placing-putDown = Tap the water to put it down.
placing-putDown-desktop = Click the water to put it down.
placing-moveOrTurn = Tap the water to move it, or the ship to turn it.
placing-moveOrTurn-desktop = Click the water to move it. A right click turns it.
placing-empty = The board is empty.
placing-complete = All set. Tap a ship to move it.
placing-complete-desktop = All set. Click a ship to move it.
placing-piece-across = { $piece }, across
placing-piece-down = { $piece }, down
placing-placedAt = { $piece }, at { $place }
placing-notPlaced = { $piece }, { $count } to place
placing-allPlaced = { $piece }, all placed
placing-rotate = Rotate
placing-random = Random
placing-clear = Clear
placing-undo = Undo
placing-lastFleet = Use my last fleet
placing-ready = Ready

## The hand-over

handover-title = Pass the device
handover-tableTitle = Lay the device between you
handover-whose-place = { $name } places a fleet
handover-whose-fire = { $name }’s turn
handover-whose-endTurn = Still { $name }’s turn
handover-whose-table = { $name }’s turn
# $shots is one or more shots, or a tally.
handover-fired = { $name } fired: { $shots }
handover-notes-place = No peeking!
handover-notes-fire = No peeking!
handover-notes-endTurn = The firing is done, but the turn is not yet ended.
handover-take = I am { $name }

## The battle

battle-title = Battle
battle-afloatInShort =
    { $ships ->
        [0] All sunk
       *[other] { $ships } afloat
    }
battle-lastShipInShort = Last ship!
battle-afloat =
    { $ships ->
        [0] No ships afloat
        [one] { $ships } ship afloat: { $lengths }
       *[other] { $ships } ships afloat: { $lengths }
    }
battle-firesHere = { $name } fires here
# The status ends with one of the next five. Whoever holds the device is "you".
battle-turn =
    { $who ->
        [you] Your turn.
        [computer] { $name } is aiming…
       *[other] { $name } to fire.
    }
battle-again =
    { $who ->
        [you] Shoot again.
        [computer] { $name } fires again…
       *[other] { $name } fires again.
    }
battle-salvo =
    { $who ->
        [you] Your turn: aim { shots }.
        [computer] { $name } is aiming { shots }…
       *[other] { $name } to fire { shots }.
    }
battle-endYourTurn = End your turn.
battle-fleetSunk =
    { $who ->
        [you] That was your last ship.
       *[other] The whole fleet is sunk!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] You have one ship left!
        [hunted] One ship left!
       *[other] { $name } has one ship left!
    }
battle-answers-miss = miss.
battle-answers-hit = hit!
battle-answers-sunk = sunk!
battle-answers-mine = mine!
battle-ship =
    { $ship ->
       *[patrolBoat] patrol boat
        [destroyer] destroyer
        [submarine] submarine
        [cruiser] cruiser
        [battleship] battleship
        [carrier] carrier
        [dreadnought] dreadnought
        [tanker] tanker
        [freighter] freighter
        [twoDecker] destroyer
        [threeDecker] cruiser
        [fourDecker] battleship
    }
battle-ownShip = your { battle-ship }
battle-shipSunk = { battle-ship } sunk!
battle-ownShipHit = { battle-ownShip } is hit!
battle-ownShipSunk = { battle-ownShip } is sunk!
# $answer is one of the four answers or the three texts above.
battle-shot = { $cell } – { $answer }
# $shots is one or more shots, or a tally.
battle-shotsBy = { $name }: { $shots }
battle-tally-miss =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
battle-tally-hit =
    { $count ->
        [one] { $count } hit
       *[other] { $count } hits
    }
battle-tally-sunk = { $count } sunk
battle-tally-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
# $counts is a list of the four above.
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }
battle-skips =
    { $who ->
        [you] You skip { battle-turns }.
       *[other] { $name } skips { battle-turns }.
    }
# It follows "… skips a turn."
battle-skipsLeft = Then { $turns } more.
battle-skipped = { $name } has skipped { battle-turns }.
battle-skipsCancel = You both hit mines, so the skips cancel.
battle-someSkipsCancel = Some skips cancel.
battle-headStart =
    { $who ->
        [you] You have { headStart-extraTurns } left.
       *[other] { $name } has { headStart-extraTurns } left.
    }
battle-mineInHeadStart = That shortens the head start.
battle-fire = Fire
battle-fireAt = Fire at { $cell }
battle-fireSalvo = Fire { $aimed }/{ $shots }
battle-endTurn = End turn
battle-hint = Hint
battle-whereToFire = Tap a cell here
battle-whereToFire-desktop = Click a cell here
battle-peeking = Your fleet. Tap anywhere to go back.
battle-peeking-desktop = Your fleet. Click anywhere to go back.
battle-peekingAway = { opponentsWaters }. Tap anywhere to go back.
battle-peekingAway-desktop = { opponentsWaters }. Click anywhere to go back.
battle-ownWaters = That is your own fleet. Fire at the other board.
battle-bestCell = Best chance: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (estimate)
battle-readOut = Read out both boards
# $afloat is battle-afloat, and $cells a list.
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } cell shot.
       *[other] { $board }. { $afloat }. { $shots } cells shot.
    }
battle-summary-places = Ships at { $cells }.
battle-summary-hits = Hit and not sunk: { $cells }.
battle-summary-aimed = Aimed at { $cells }.
battle-giveUp = Give up
battle-giveUpQuestion = Give up the game?
battle-giveUpCost-loss = It counts as a loss, and both fleets are shown.
battle-giveUpCost-discard = No shot has been fired, so it counts for nobody.
battle-giveUpCost-uncountedLoss = The other side wins, and both fleets are shown. { players-uncounted }
battle-giveUpCost-hunt = The hunt ends, and the fleet is shown. A day’s sea keeps its first finished try as the result, even one that is given up.
battle-giveUpCost-voyage = This try ends with no star, and the hidden fleet is shown.
battle-giveUpCost-ownBoards = The game ends, and the other side wins.
battle-whoGivesUp = Who gives up?
battle-givesUp = { $name } gives up
table-waits = { $name } waits.
table-faceToFace = Sit face to face
table-sideBySide = Sit side by side

## What the animals say, one line at a time. A line is short, kind to a child, and true under any rules.
## It never tells where a ship may lie.

remarks-easy-greeting =
    Quack! Shall we play?
    Hello! I love splashing!
remarks-easy-drySpell =
    So many splashes!
    Keep going! Quack!
remarks-easy-wasHit =
    Eep! That tickles!
    Oops, my boat!
    Quack! Good shot!
remarks-easy-hit =
    I hit something!
    Did I do that?
    Boom! Hee hee!
remarks-easy-lostShip =
    Blub, blub, blub…
    Bye-bye, boat!
remarks-easy-sankShip =
    Oh! Sorry, boat!
    Look, bubbles!
remarks-easy-won =
    I won? Quack!
    That was fun! Again?
remarks-easy-lost =
    You did it! Hooray!
    Wow! Teach me!
remarks-medium-greeting =
    Ready to make waves?
    Ahoy! Let’s play!
remarks-medium-drySpell =
    Chin up. It’s a big sea!
    Fishing takes time!
remarks-medium-wasHit =
    Oof! Right on the nose!
    Nice throw!
    You found one!
remarks-medium-hit =
    Got a nibble!
    I’m on the trail!
    Arf! A hit!
remarks-medium-lostShip =
    Down it dives!
    I clap for that one!
remarks-medium-sankShip =
    Catch of the day!
    Flippers up! Sunk!
remarks-medium-won =
    Good game! One more?
    Fish for everyone!
remarks-medium-lost =
    Well played! Arf!
    You get my best fish!
remarks-hard-greeting =
    Don’t mind the teeth.
    I’ve brushed for this.
remarks-hard-drySpell =
    Even sharks miss.
    Patience. Keep circling.
remarks-hard-wasHit =
    Ouch, my fin!
    Sharp shooting.
    Hm. Not bad at all.
remarks-hard-hit =
    Chomp!
    Just a little bite.
    Crunchy!
remarks-hard-lostShip =
    That one had bite.
    I liked that ship.
remarks-hard-sankShip =
    Down the hatch!
    Tasty. Next?
remarks-hard-won =
    Fine hunt. Come back soon!
    I’m smiling. Really!
remarks-hard-lost =
    You’re the shark today.
    What a bite! Well done.
remarks-admiral-greeting =
    An honour, Captain.
    Tea first? No? Very well.
remarks-admiral-drySpell =
    Steady as she goes.
    Calm seas teach patience.
remarks-admiral-wasHit =
    By my whiskers!
    A fine shot, Captain.
    You spilled my tea!
remarks-admiral-hit =
    Just as in the book.
    Pardon me, Captain.
    A hit, I believe.
remarks-admiral-lostShip =
    She served us well.
    I raise my hat to that.
remarks-admiral-sankShip =
    A brave ship. I salute her.
    One for the logbook.
remarks-admiral-won =
    A pleasure. Shall we again?
    Thank you for the battle.
remarks-admiral-lost =
    I salute you, Captain!
    The sea is yours. Bravo!

## The result

finished-won =
    { $who ->
        [you] You won!
       *[other] { $name } won!
    }
finished-inShots =
    { $shots ->
        [one] Fleet sunk in { $shots } shot.
       *[other] Fleet sunk in { $shots } shots.
    }
finished-gaveUp =
    { $who ->
        [you] You gave up.
       *[other] { $name } gave up.
    }
finished-hints =
    { $hints ->
        [one] { $hints } hint used.
       *[other] { $hints } hints used.
    }
finished-unscathed = The winning fleet has not a scratch.
finished-hitsAway =
    { $hits ->
        [one] one hit from winning
       *[other] { $hits } hits from winning
    }
finished-close =
    { $who ->
        [you] You were { finished-hitsAway }.
       *[other] { $name } was { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] You landed { $hits } of { $all } hits.
       *[other] { $name } landed { $hits } of { $all } hits.
    }
# $level and $rules are names, such as "Hard" and "Classic".
finished-best = Your best: { shots } · { $level } · { $rules }
finished-newBest = New personal best! { $level } · { $rules }
finished-race = The race
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } hit
       *[other] { $name }: { $hits } hits
    }
finished-fleetOf =
    { $who ->
        [you] Your fleet
        [hunted] { hunt-fleet }
       *[other] { $name }’s fleet
    }
finished-playAgain = Play again
finished-nextOpponent = Next opponent
finished-review = Review

## The review

review-topics-praise = Well done
review-topics-habit = Next time
review-topics-luck = Luck
review-merits-finishing =
    { $all ->
        [one] The one shot after a hit was well aimed.
       *[other] Good at finishing ships: well aimed { $shots } of { $all } times.
    }
review-merits-searching =
    { $all ->
        [one] The one shot in search of a ship was well aimed.
       *[other] Good at searching for ships: well aimed { $shots } of { $all } times.
    }
review-faults-leftAHit =
    { $times ->
        [one] Sink a ship once it is hit: one shot went somewhere else.
       *[other] Sink a ship once it is hit: { $times } shots went somewhere else.
    }
review-faults-noRoom =
    { $times ->
        [one] Check that a ship fits: one shot went where none could be.
       *[other] Check that a ship fits: { $times } shots went where none could be.
    }
review-faults-tooDense =
    { $times ->
        [one] Spread the search out: one weak shot was right beside a miss.
       *[other] Spread the search out: { $times } weak shots were right beside a miss.
    }
review-faults-longShot =
    { $times ->
        [one] Aim where a ship fits in many ways: one shot passed up a much better cell.
       *[other] Aim where a ship fits in many ways: { $times } shots passed up a much better cell.
    }
review-faults-samePlaces =
    { $times ->
        [one] Hide somewhere new: one ship lay just where you have had one before.
       *[other] Hide somewhere new: { $times } ships lay just where you have had ships before.
    }
review-faults-none = Play the same way: no shot stands out as costly.
review-fortunes-good = A lucky game, with more hits than such shots usually give.
review-fortunes-even = Neither lucky nor unlucky, with about as many hits as such shots usually give.
review-fortunes-bad = An unlucky game, with fewer hits than such shots usually give.
review-shotByShot = Shot by shot
review-whose = Whose shots
review-shotsOf =
    { $who ->
        [you] Your shots
       *[other] { $name }
    }
review-shot = Shot { $number }: { $cell }
review-opponentsShot = Your opponent’s shot { $number }: { $cell }
# A verdict goes on from a shot's cell.
review-verdicts-best = had a chance of { $chance }, as good as any cell{ review-note }.
review-verdicts-nearBest = had a chance of { $chance }, almost as good as { $best } with { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = had a chance of { $chance }, one of the { $shots } best cells for this salvo{ review-note }.
review-verdicts-good = had a good chance, { $chance }; { $best } had { $bestChance }{ review-note }.
review-verdicts-pattern = had a chance of { $chance } and fits a checkerboard; { $best } had { $bestChance }{ review-note }.
review-verdicts-weak = had a chance of { $chance }, while { $best } had { $bestChance }{ review-note }.
review-verdicts-impossible = could not hold a ship; { $best } had { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(estimate)
       *[exact] { "" }
    }
review-noShots = No shots were fired.
review-salvo = Hits to expect from this salvo: { $hits }. From the best: { $best }.
review-strip = Shot
review-previous = Previous shot
review-next = Next shot
review-working = Working out the odds: { $done } of { $all }
review-summary = Summary
review-didItCheat = Did it cheat?
review-noCheating = No. The shading shows all that it could know of this game before each shot, worked out from its earlier answers alone.
review-admiralStrays = Admiral also goes by earlier games and plans ahead, so it does not always take the likeliest cell.
review-skill = Skill { $share }
review-luck = Luck { $hits }
review-skillMeans = The chances chosen, against the best on offer.
review-luckMeans =
    { $hits ->
        [one] { $hits } hit, where these shots would give { $expected } on average.
       *[other] { $hits } hits, where these shots would give { $expected } on average.
    }
review-costliest = Most to gain
review-noneCostly = No shot stands out as costly.
review-isEstimate = Some of these odds are estimates.

## What Admiral has learned

lessons-title = What Admiral has learned
lessons-onlyWhenSure = It names a habit only when chance cannot explain it, but it also plays on hunches.
lessons-byChance =
    { $times ->
        [0] By chance it would hardly ever happen.
       *[other] By chance it would be about { $times }.
    }
lessons-expected = Where it expects your ships
lessons-likeliest = Likeliest: { $cells }
lessons-habits-samePlaces = Your ships lie just where one has lain before, { $times } times out of { $all }.
lessons-habits-mirrored = Your ships lie as in the game before, but turned or mirrored, { $times } times out of { $all }.
lessons-habits-newPlaces = Your ships keep off the cells that they had in the game before, { $times } times out of { $all }.
lessons-habits-dodging = Your ships keep off the cells that the computer tried first in the game before, { $times } times out of { $all }.
lessons-habits-edge = Your ships touch the edge { $times } times out of { $all }.
lessons-habits-inland = Your ships keep off the edge { $times } times out of { $all }.
lessons-habits-corners = Your ships lie by a corner { $times } times out of { $all }.
lessons-habits-top = Your ships lie in the top half { $times } times out of { $all }.
lessons-habits-bottom = Your ships lie in the bottom half { $times } times out of { $all }.
lessons-habits-left = Your ships lie in the left half { $times } times out of { $all }.
lessons-habits-right = Your ships lie in the right half { $times } times out of { $all }.
lessons-habits-across = Your ships lie across { $times } times out of { $all }.
lessons-habits-down = Your ships lie up and down { $times } times out of { $all }.
lessons-habits-oneWay = Your ships all lie the same way in { $times } games out of { $all }.
lessons-habits-apart = Your ships keep clear of each other { $times } times out of { $all }.
lessons-habits-together = Your ships touch another ship { $times } times out of { $all }.

## Hunts

todaysSea = Today's sea
copied = Copied
paste = Paste
# $day is a date.
hunt-seaOf = The sea of { $day }
hunt-fleet = Hidden fleet
hunt-rule = Nobody fires back, and there are no hints
hunt-par = Par { $par }
hunt-parMeans = Par is { $par }: the shots that Hard usually needs for this fleet
hunt-next =
    { $shots ->
        [0] Sink the hidden fleet in as few shots as you can.
       *[other] { shots } so far.
    }
hunt-underPar = { $by } under par
hunt-overPar = { $by } over par
hunt-onPar = Right on par
hunt-gaveUp = You gave up
hunt-givenUp = Given up
hunt-late = Caught up late
hunt-wasLate = Caught up late, so it is not part of a streak.
hunt-notFirstTry = Not the first try
hunt-wasSeen = This fleet has been shown on this device before, so this is no first try and earns no medal.
hunt-firstTry = Your first try stands: { shots }.
hunt-firstTryGivenUp = Your first try stands, which you gave up.
hunt-copy = Copy result
hunt-share = Share result
hunt-seeResult = See result
calendar-title = The last seas
calendar-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
calendar-open = Not hunted
calendar-tomorrow = Tomorrow: { $rules }
calendar-key = Each day against par. A day that is caught up late is dashed.

## Codes

challenge = Challenge
code-enter = Enter a code
code-paste = Type the code, or paste the whole message.
code-which = The message has more than one code. Choose one.
code-otherCode = The message also has another code:
code-openOther = Open the other code
badCode-tooLong = That is more than { $messageLength } characters. Paste only the part with the code.
badCode-missing = There is no code here. A code has three or more groups of four letters and digits.
badCode-mistyped = The code has a character that is wrong, missing or out of place.
badCode-newer = The code is from a newer version of Sjøslag. Update the app first.
badCode-unplayable = The code holds no fleet that can be played. Ask for a new one.
badCode-impossibleShots = The shots in this code could not have been fired. Ask for the message again.

## Duels

duels = Duels
duels-about = Play a friend who is somewhere else. A whole battle fits in three messages.
duels-ownMove = Your move
duels-waiting = Their move
duels-rivals = Rivals
duels-addName = Add your name
duels-addNameAbout = Then your friends see who you are.
duels-noSalvoOrMines = a duel has no salvos or mines
ways-duel = Duel
duel-new = New duel
duel-open = Open the duel
duel-steps-invitation = Invitation
duel-steps-answer = Answer
duel-steps-result = Result
duel-toSend-invitation = Send the invitation
duel-toSend-answer = Send your answer
duel-toSend-result = Send the result
duel-awaitsAnswer = Waiting for an answer
duel-awaitsResult = Waiting for the result
duel-resultIsHere = The result is here!
duel-invited = You are invited!
duel-about-invitation = It is for one friend or for several. Each answer becomes a battle of its own.
duel-about-toRival = { $name } hunts this fleet, and sends an answer.
duel-about-rematch = With one message, { $name } gets both the last battle and this new fleet.
duel-about-answer = { $name } meets your shots turn by turn and fires back. The result tells who wins.
duel-about-result = { $name } learns how it ended from your message.
duel-rule = { $name } fires back afterwards, turn by turn
duel-send = Send
duel-copy = Copy message
# One of these four is sent to a friend. The next text follows it, and then the code.
duel-messages-invitation = Ahoy! I invite you to a sea battle.
duel-messages-answer = Here is my answer to your duel.
duel-messages-result = Our battle is over. See how it went!
duel-messages-rematch = { duel-messages-result } My next fleet is ready too.
duel-howToOpen = In Sjøslag, choose “{ duels }” and “{ code-enter }”, and paste this message.
duel-removeQuestion = Remove it from the list?
duel-removeWarning = Nothing more is sent, and a reply that comes later cannot be opened.
watch-status = The battle, as it went.
watch-pause = Pause
watch-play = Play
watch-step = Step
watch-speed = Speed

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Who starts?
calls-answer = Say it aloud. { calls-nextAnswer }
calls-nextAnswer = What is the answer?
# $cells is a list. The first of them stands beside this in large, and waits for its answer.
calls-salvo = Call them all: { $cells }.
calls-listen = Tap the cell that { $name } calls, on your own board.
calls-listen-desktop = Click the cell that { $name } calls, on your own board.
calls-shotsLeft = Shots left: { $shots }.
calls-marks-miss = Miss
calls-marks-hit = Hit
calls-marks-sunk = Sunk
calls-marks-mine = { mine }
calls-whichWreck = Which ship sank?
calls-askForCells = More than one fits the answers. Ask which cells it had.
calls-misheard = This one or an earlier one was misheard. Ask again, or go back.
calls-goBack = Go back

## The voyage

voyage = Voyage
voyage-battle = Battle { $number }
voyage-invite = New here?
voyage-inviteAbout = Learn the game on the voyage.
voyage-waters-easy = Duckling’s Bay
voyage-waters-medium = Seal Skerries
voyage-waters-hard = Shark Reef
voyage-waters-admiral = Admiral’s Deep
voyage-stars = Stars: { $stars } of { $all }
voyage-starsInReach = Stars within reach: { $stars }
voyage-notOpen = Not open yet
voyage-puzzles = Puzzles without end
voyage-puzzlesLater = They open at the end of the voyage.
voyage-solved = Solved: { $count }
# What is counted against the stars. One of the two limits follows it.
voyage-count-shots = Shots: { $count }.
voyage-count-misses = Misses and hints: { $count }.
voyage-count-waste = Wasted shots: { $count }.
voyage-limit-three = Three stars: at most { $most }.
voyage-limit-two = Two stars: at most { $most }.
voyage-measures-shots = The stars go by your shots.
voyage-measures-misses = The stars go by your misses and hints.
voyage-measures-waste = The stars go by your wasted shots.
voyage-noReturnFire = Nobody fires back
voyage-sunk = Fleet sunk!
voyage-oneMoreTry = Try once more. However it goes, you can then sail on.
voyage-complete = Home at last!
voyage-completeAbout = You have sailed the whole voyage. From now on, the puzzles never run out.
voyage-next = Next
# An opponent on the voyage. It is used as a name.
pirate = Pirate
# It is said of a shot, and one of the four rules below follows it.
slips-wasted = Wasted.
slips-title = To waste no shot:
slips-leftAHit = Fire beside a hit until its ship sinks.
slips-offTheLine = After two hits in a row, keep to the line.
slips-noRoom = Fire only where a ship can lie.
slips-besideAMiss = Don’t search right beside a miss.
sonar = Sonar
sonar-armed = Choose a place for the sonar.
sonar-heard = Ship cells round { $cell }: { $count }.
sonar-rule = The sonar counts the ship cells in a square of 3 × 3, and costs no shot
counts-rule = Each number tells how many ship cells its row or column has
counts-oneSolution = There is one solution, and you never need to guess.
counts-mark = Mark water
counts-marking = Choose cells to mark as water.
# A hint in a battle of counts lights some cells, and gives one of these reasons.
steps-row = Row { $line } needs a ship on every open cell.
steps-column = Column { $line } needs a ship on every open cell.
steps-goesOn = The ship at { $cell } must go on where it is lit.
steps-onlyPlace = A ship of { $length } has no room unless it covers what is lit.
steps-noRoom = No ship that is left fits where it is lit. Mark it as water.
steps-lit = Lit: { $cells }.
# A screen reader adds these to a cell’s state. $found of $all ship cells are hit.
clues-lit = lit
clues-marked = marked as water
clues-ruledOut = no ship can lie here
clues-row = row { $at }: { $found } of { $all }
clues-column = column { $at }: { $found } of { $all }
clues-square = sonar at { $at }: { $found } of { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = First shots
battles-firstShip-line = One ship is hiding. Fire where the hand points.
battles-followTheHit-name = Follow the hit
battles-followTheHit-line = After a hit, the rest of the ship is right beside it.
battles-twoShips-name = Two ships
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = No ship lies on land, but one may lie right beside it.
battles-underFire-name = Under fire
battles-underFire-line = A pirate fires back! Be the first to sink both ships.
battles-duckling-name = Hide and seek
battles-duckling-line = This time you hide your own ships.
battles-checkerboard-name = The checkerboard
battles-checkerboard-line = Search on a checkerboard. No ship can slip through it.
battles-sureWater-name = Room to spare
battles-sureWater-line = These ships never touch, so round a wreck is only water.
battles-sonar-name = { sonar }
battles-sonar-line = The sonar counts the ship cells in a square. Use it before you fire.
battles-narrows-name = Narrow sounds
battles-narrows-line = Long ships need room. Search only where they fit.
battles-shootAgain-name = Keep firing
battles-shootAgain-line = A hit shoots again, so a ship can sink in one turn.
battles-seal-name = Cat and mouse
battles-seal-line = Only you have a sonar. Let it put you ahead.
battles-counts-name = By numbers
battles-counts-line = { counts-rule }.
battles-widerCounts-name = More numbers
battles-widerCounts-line = Stuck? See where the longest ship can still lie.
battles-mines-name = { editor-mines }
battles-mines-line = Lay mines beside your ships. Whoever hits one skips a turn.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = One shot for each ship you have afloat. Spread them out.
battles-sonarIslands-name = Echoes
battles-sonarIslands-line = Land hides nothing, so use the sonar where there is most water.
battles-shark-name = Sharp teeth
battles-shark-line = This opponent knows the odds. Make your head start count.
battles-islandCounts-name = Surveying
battles-islandCounts-line = Numbers among islands. Land cuts a line into short stretches.
battles-needles-name = Three needles
battles-needles-line = Three tiny boats. Let the sonar’s squares overlap to pin one down.
battles-fjordSalvo-name = Ambush
battles-fjordSalvo-line = Use the sonar first, and then send the salvo where the ships are.
battles-blockade-name = The blockade
battles-blockade-line = Mines, islands and a sharp pirate. Waste no shot.
battles-grandCounts-name = The great fleet
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = The last battle
battles-admiral-line = Admiral’s home waters. Use all that you have learned.
battles-small-name = Small puzzle
battles-small-line = { counts-oneSolution }
battles-medium-name = Medium puzzle
battles-medium-line = { counts-oneSolution }
battles-large-name = Large puzzle
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medals: { $earned } of { $all }
medals-new = New medal: { $medal }
medals-newOnes = New medals: { $medals }
medals-isEarned = Earned.
medals-notYet = Not earned yet.
medals-progress = So far { $done } of { $all }.
medals-note = A win counts when the whole fleet is sunk. A game with a head start earns no medal.
medals-beatEasy-name = Deckhand
medals-beatEasy-how = Beat Easy.
medals-beatMedium-name = First mate
medals-beatMedium-how = Beat Medium.
medals-beatHard-name = Captain
medals-beatHard-how = Beat Hard.
medals-beatAdmiral-name = Ruler of the seas
medals-beatAdmiral-how = Beat Admiral.
medals-lastCell-name = By a whisker
medals-lastCell-how = Win with one cell left, in a fleet of three ships or more.
medals-comeback-name = Turning the tide
medals-comeback-how = Win after being down to one ship against three or more.
medals-noShipLost-name = All ships home
medals-noShipLost-how = Win with no ship sunk, in a fleet of three or more.
medals-sharpshooter-name = Sharpshooter
medals-sharpshooter-how = Win with the classic board and fleet in { $sharpShots } shots or fewer, with no hint.
medals-everyPreset-name = The seven seas
medals-everyPreset-how = Win seven different ways to play.
medals-challenge-name = Message in a bottle
medals-challenge-how = Win a duel, or sink a challenge’s fleet at the first try.
medals-underPar-name = Fair wind
medals-underPar-how = Finish a day’s sea under par, at the first try.
medals-oftenUnderPar-name = Old salt
medals-oftenUnderPar-how = Finish under par on { $daysUnderPar } days’ seas, at the first try.
medals-streak30-name = A month at sea
medals-streak30-how = Play today’s sea 30 days in a row.
medals-streak100-name = Round the world
medals-streak100-how = Play today’s sea 100 days in a row.

## Statistics

statistics-whose = Whose statistics
statistics-scores = Scores
statistics-reset = Reset the score against { $name }
statistics-resetQuestion = Reset this score?
statistics-resetWarning = The score between { $name } and { $other } goes back to 0 – 0. The statistics stay.
statistics-against = against { $name }
statistics-games = Games
statistics-wins = Wins
statistics-streak = Wins in a row
statistics-bestStreak = Most in a row
statistics-againstComputer = Against the computer
statistics-againstPeople = Against people
statistics-byLevel = By level and rules
statistics-opponent = Opponent
statistics-won = Won
statistics-best = Best
statistics-mean = Mean
statistics-shotsNote = Best and mean are shots, in the games that you won.
statistics-trend = Shots to win
statistics-trendNote =
    { $wins ->
        [one] Your last win against the computer with the classic board and fleet, beside each level's mean. Lower is better. Games with salvos, or where ships may not touch, are left out.
       *[other] Your last { $wins } wins against the computer with the classic board and fleet, beside each level's mean. Lower is better. Games with salvos, or where ships may not touch, are left out.
    }
statistics-trendInWords = Your wins, oldest first: { $wins }. The levels: { $levels }.
statistics-hiding = Where you hide
statistics-firstShots = Your first { $shots } shots
statistics-mapsNote =
    { $games ->
        [one] From { $games } game against the computer on { $size } × { $size }.
       *[other] From { $games } games against the computer on { $size } × { $size }.
    }
statistics-mostUsed = Most often: { $cells }
statistics-pastGames = Past games
statistics-pastHunts = Past hunts
statistics-game = Game { $number }
statistics-showMore = Show more
statistics-damaged = A damaged game is left out.

## Settings

settings-language = Language
settings-system = System
settings-theme = Theme
settings-themes-system = System
settings-themes-light = Light
settings-themes-dark = Dark
settings-playing = Playing
settings-sound = Sound
settings-haptics = Haptics
settings-confirmShots = Confirm each shot
settings-confirmShotsNote = Aim first, then press Fire
settings-pace = The computer's pace
settings-paces-slow = Slow
settings-paces-normal = Normal
settings-paces-instant = Instant
settings-letters = Column letters
settings-alphabets-latin = Latin A B C
settings-alphabets-cyrillic = Cyrillic А Б В
settings-stored = Stored on this device
settings-resetScoreboard = Reset the scoreboard
settings-resetScoreboard-question = Reset the scoreboard?
settings-resetScoreboard-warning = { $name }’s scores against the computer and against { $other } go back to 0 – 0. The statistics stay, and any other score can be reset there.
settings-resetScoreboard-confirm = Reset
settings-resetScoreboard-done = The scoreboard is reset.
settings-forgetHabits = Make Admiral forget
settings-forgetHabits-question = Make Admiral forget?
settings-forgetHabits-warning = Admiral forgets where { $name } hides and looks. It still remembers any other player.
settings-forgetHabits-confirm = Forget
settings-forgetHabits-done = Admiral has forgotten { $name }.
settings-eraseEverything = Erase everything
settings-eraseEverything-question = Erase everything?
settings-eraseEverything-warning = Saved games, players, settings, scores, statistics and all that Admiral has learned are erased for good.
settings-eraseEverything-confirm = Erase
settings-eraseEverything-done = Everything is erased.

## Export and import

transfer-title = Move to another device
transfer-about = One file holds your settings, players, games, scores and all that Admiral has learned.
transfer-export = Export
transfer-import = Import
transfer-undo = Undo import
transfer-done-export = The file is saved.
transfer-done-import = The file is imported.
transfer-done-undoImport = The import is undone.
transfer-question = Import this file?
transfer-adds = An import adds to what is on this device, and you can undo it.
transfer-games = Finished games
transfer-newGames = New here
transfer-unfinished = Unfinished
transfer-players = Players in the file
transfer-gamesOf = Games: { $games }
transfer-fates-same = Same as { $name }
transfer-fates-new = New player
transfer-fates-leftOut = Leave out
transfer-whoIs = Who is { $name } on this device?
transfer-tooMany = A device has room for { $players } players. Choose whom to leave out.
transfer-undoQuestion = Undo the import?
transfer-undoWarning = What the last import brought is taken away. Games played here stay, and so do their players.
transfer-undoConfirm = Undo
badExport-tooLarge = The file is too large to be an export from Sjøslag.
badExport-empty = The file is empty.
badExport-foreign = The file is not an export from Sjøslag.
badExport-newer = The file is from a newer version of Sjøslag. Update the app first.
badExport-cut = The end of the file is missing. Copy or export it again.
badExport-damaged = The file is damaged.
# $part is a field's name in the file, such as "history.games".
badExport-damagedAt = The file is damaged at “{ $part }”.

## Failures, and the error log

failures-title = Something went wrong
failures-open = The game could not be opened.
failures-cover = The hand-over could not be shown, so the boards stay hidden.
failures-advance = The next shot could not be fired.
failures-act = That did not go through.
failures-hint = The hint could not be worked out.
failures-statistics = The statistics could not be fetched.
failures-lessons = What Admiral has learned could not be fetched.
failures-calendar = The calendar could not be fetched.
failures-copy = The text could not be copied.
failures-share = The text could not be shared.
failures-review = The review could not be fetched.
failures-export = The export failed.
failures-import = The import failed.
failures-erase = Not everything could be erased.
failures-copyLog = The error log could not be copied.
failures-draw = This screen could not be drawn.
storageErrors-diskFull = The disk is full.
storageErrors-noAccess = The system denies access.
storageErrors-locked = Another program, or another copy of Sjøslag, is using the data.
storageErrors-newer = The stored data is from a newer version of Sjøslag. Update the app.
storageErrors-damaged = The stored data is damaged.
storageErrors-diskError = The disk gave an error.
log-title = Reporting a fault
log-copy = Copy error log
log-about = The app’s version and its last errors, with no names or fleets.
log-copied = Copied. Paste it into your report.

## News of the stored files

# $cause is one of the storage errors above.
notices-unsaved = Cannot save. { $cause } You can play on.
notices-restored = The stored data was damaged, so the last good copy is opened. The latest changes may be missing.
notices-noCopy = The stored data was damaged, and there is no good copy.
notices-gamesLost = Finished games that are lost: { $games }.
notices-savedGameDamaged = A saved game was damaged, and cannot be opened.
notices-olderFilesDamaged = Some files from an earlier version were damaged. What could be read is in use, and the files are kept.
notices-copy = The damaged file is kept as { $copy }.

## Why a command was refused

refusals-broken = Something went wrong in the app.
refusals-stale = The game had moved on. Try again.
refusals-notNow = That cannot be done now.
refusals-gameInProgress = A game is already in progress.
refusals-noSuchGame = That game is no longer kept.
refusals-nothingToPaste = There is no text to paste. Copy the message first.
refusals-readBefore = This message has been entered before, so nothing has changed.
refusals-ownLetter = This is your own message. It is for your friend.
refusals-letterForAnother = This message is for somebody else, or for a duel that is no longer here.
refusals-falseAnswer = No fleet could give that answer.
refusals-notSavedWhole = The file was not saved whole. Try another place.
refusals-dayOutOfReach = Only today’s sea and those of the last { $daysBack } days can be hunted.
refusals-spoiler = That would give away a fleet that the chosen player has not hunted. Change player first.
refusals-nameTooLong = A name can have at most { $nameLength } characters.
refusals-nameMissing = Give the rules a name first.
refusals-tooManyOwnRules = You can keep { $ownRules } sets of rules. Delete one first.
refusals-nameInvisible = A name needs something that can be seen, such as a letter.
refusals-nameTaken = Somebody else has that name.
refusals-lookTaken = Somebody else has that colour or emblem.
refusals-tooManyPlayers = There is room for { $players } players. Remove one to add another.
refusals-twoAsOne = Two players in the file cannot be the same person.
refusals-noSuchPlayer = That player is no longer here.
refusals-lastPlayer = The last player cannot be removed.
refusals-badHeadStart = A head start is for a person, and has at most { $most } turns.
refusals-nothingLifted = Tap a ship first.
refusals-nothingLifted-desktop = Click a ship first.
refusals-noRoomToTurn = There is no room to turn the ship here. Move it first.
refusals-fleetIncomplete = Place the whole fleet first.
refusals-outOfTurn = It is not your turn.
refusals-offBoard = { $cell } is off the board.
refusals-island = { $cell } is an island.
refusals-alreadyShot = { $cell } is already shot.
refusals-sureWater = { $cell } is sure water.
refusals-alreadySounded = The sonar has already counted that square.
refusals-battleNotOpen = Win the battle before it first, or play that one twice.
refusals-shotCount =
    { $shots ->
        [one] This turn has { $shots } shot.
       *[other] This turn has { $shots } shots.
    }

## Why a piece cannot lie there

clashes-offBoard = That is off the board.
clashes-onIsland = There is an island in the way.
clashes-onShip = There is a ship in the way.
clashes-touching = Ships may not touch, even at a corner.
clashes-onMine = There is a mine in the way.

## Why rules cannot be played

unplayable-boardSize = The board must be { $minSize } to { $maxSize } cells wide.
unplayable-shipCount = The fleet must have 1 to { $ships } ships.
unplayable-shipLength = A ship must be 1 to { $shipLength } cells long.
unplayable-shipLongerThanBoard = A ship is longer than the board.
unplayable-mineCount = There can be at most { $mines } mines.
unplayable-islandOffBoard = An island lies off the board.
unplayable-salvoWithShootAgain = Salvo cannot be combined with “A hit shoots again”.
unplayable-fleetTooLarge = The fleet needs more room than the board has.
unplayable-noLayout = This fleet cannot fit on the board.
unplayable-searchGaveUp = The search for a way to fit this fleet gave up. There may be one, but try a ship less or a larger board.
unplayable-noRoomForMines = The fleet leaves too little water for the mines.

## Help. In a text, an empty line starts a new paragraph. A control is named by its key, so that the name stays true.

help-steps-hide = Hide your ships on your own board, across or down.
help-steps-fire = Then take turns firing into the other side’s waters.
help-steps-sink = The first to sink the whole fleet wins.
help-marks-title = On the board
help-marks-latest = last shot
help-placing-title = Placing ships
help-placing-text = Tap a ship to lift it, tap it again to turn it, and tap the water to put it down. Or drag it.
help-placing-text-desktop = Click a ship to lift it, and click the water to put it down. Or drag it. A right click turns it.
help-firing-title = Firing
help-firing-text = Tap to fire. Or hold, slide to the cell and lift; slide off the board to cancel. In a salvo, and where the cells are small, a tap aims and “{ battle-fire }” fires.
help-firing-text-desktop = Click to fire. In a salvo, and where the cells are small, a click aims and “{ battle-fire }” fires.
help-stopping-title = Stopping and going on
help-stopping-text = Every move is saved. The three dots show a game’s rules, and “{ battle-giveUp }”. Once a shot has been fired, giving up is a loss.
help-rules-title = Other rules
help-rules-text =
    “{ editor-noTouching }” keeps water between all ships, at the corners too. “{ editor-hitShootsAgain }” lets you keep firing for as long as you hit ships.

    { presets-salvo-name }. You have one shot for each of your ships afloat.

    { presets-minefield-name }. Place three mines with your fleet. Hitting one ends the turn, and the shooter skips the next.
help-twoPlayers-title = Two players
help-twoPlayers-text =
    Each places a fleet unseen. In “{ menu-modes-pass }” you press “{ battle-endTurn }” when you have fired, and hand the device over.

    In “{ menu-modes-table }” the device lies between you once the fleets are placed.
help-voyage-title = { voyage }
help-voyage-text =
    Short battles teach the game, one idea at a time. A win, or two losses, opens the next. One star is for sinking the fleet, and the three dots in a battle tell what the other two take.

    Where the margin has numbers, “{ counts-mark }” notes a cell as water, and “{ battle-hint }” shows the next sure step.
help-voyage-text-desktop =
    Short battles teach the game, one idea at a time. A win, or two losses, opens the next. One star is for sinking the fleet, and the three dots in a battle tell what the other two take.

    Where the margin has numbers, “{ counts-mark }” or a right click notes a cell as water, and “{ battle-hint }” shows the next sure step.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Each day has one hidden fleet to hunt, the same for everybody. Par is what { levels-hard } usually needs for that fleet.

    Your first finished try is the result, even if you give up. The last { $daysBack } days can be caught up from the calendar, but only those begun on the day make a streak.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = You call your shots aloud, and the other has a phone, paper or a plastic set. Choose your cell and press the answer that you hear, then choose their cell on your own board and read the answer out. “{ placing-undo }” takes back what was misheard.
help-duels-title = { duels }
help-duels-text = Choose “{ duel-new }”, hide a fleet, and send the invitation in any messenger. Your friend hunts it and sends an answer, you fight their shots and send the result, and each message goes into “{ code-enter }”. A code hides a fleet from a glance, but not from somebody who is determined.
help-tips-title = Tips
help-tips-text =
    Search on a checkerboard. A ship of 2 or more covers both colours, so one colour is enough.

    After a hit, try its neighbours. After two, finish along the line.

    Vary where you hide. People notice habits, and so does Admiral.
help-cheating-title = Does the computer cheat?
help-cheating-text =
    No. It is given the rules and the answers to its own shots, and never your fleet. Its own ships lie still from the start.

    Admiral also remembers what any opponent would: the fleets that you showed after earlier games, and where you fired.
help-coach-title = Hints and reviews
help-coach-text =
    Against the computer, “{ battle-hint }” shades each cell by its chance of holding a ship, and puts a star on the best.

    After any game, “{ finished-review }” tells what went well, what cost most and how luck fell.

    On the voyage there are no such odds, and no review once sonar or numbers have helped.
help-privacy-title = Privacy
help-privacy-text =
    Sjøslag collects nothing and sends nothing.

    What it stores stays on this device, unless you export it or the device’s own backup takes it along. An export holds the players’ names.

    To bring it all to another device, choose “{ transfer-export }” in Settings here, and “{ transfer-import }” there.
help-credits-title = Credits
help-credits-text =
    Admiral’s first idea of where people hide comes from C. Liam Brown’s battleship-data (© 2021 cliambrown, MIT licence). The typefaces are Inter, Fraunces and Literata (SIL Open Font License). The translations are written by a language model. Sjøslag is under the MIT licence.
help-licences-title = Licences
help-licences-about = Sjøslag is built with work that others have shared. Here are their names and terms.

## The keyboard

keys-title = Keyboard
# Each line has a key, a dash, and what the key does.
keys-list =
    Arrows – Move
    Enter – Fire or place
    A7 – Go to a cell
    Full stop – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Let go or go back
    ? – { battle-readOut }
    F1 – { keys-title }
