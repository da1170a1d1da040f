### French, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Menu
settings = Réglages
help = Aide
statistics = Statistiques
scoreboard = Score
rulesAndMore = Règles et plus
back = Retour
ok = OK
cancel = Annuler
close = Fermer
save = Enregistrer
tryAgain = Réessayer
nameReserved = Le jeu utilise déjà ce nom. Choisis-en un autre.
unsaved-question = Enregistrer d’abord ?
unsaved-about = Tu n’as pas encore enregistré « { $name } ».
unsaved-discard = Ne pas enregistrer
zoomIn = Agrandir
zoomOut = Réduire
decrease = Moins : { $what }
increase = Plus : { $what }
you = Toi
computer = Ordinateur
twoPlayers = À deux
player = Joueur { $number }
guest = Invité
rival = Adversaire
yourFleet = Ta flotte
opponentsWaters = Eaux adverses
ship = Navire de { $length }
shipName =
    { $ship ->
       *[patrolBoat] Patrouilleur
        [destroyer] Torpilleur
        [submarine] Sous-marin
        [cruiser] Contre-torpilleur
        [battleship] Croiseur
        [carrier] Porte-avions
        [dreadnought] Navire amiral
        [tanker] Pétrolier
        [freighter] Cargo
        [twoDecker] Torpilleur
        [threeDecker] Croiseur
        [fourDecker] Cuirassé
    }
mine = Mine
noSuchCell = { $typed } : cette case n’existe pas.
typeRow = Tape aussi le numéro de la ligne.
shots =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Facile
levels-medium = Moyen
levels-hard = Difficile
levels-admiral = Amiral
animals-easy = Caneton
animals-medium = Phoque
animals-hard = Requin
animals-admiral = { levels-admiral }
cellStates-notShot = pas de tir
cellStates-miss = à l’eau
cellStates-hit = touché
cellStates-sunk = coulé
cellStates-mine = mine
cellStates-sureWater = eau certaine
cellStates-aimed = visée
cellStates-ship = navire
cellStates-ownMine = ta mine
cellStates-island = île

## The menu

menu-opponent = Adversaire
menu-level = Niveau
menu-levelNotes-easy = Je tire au hasard !
menu-levelNotes-medium = Je traque ce que je touche.
menu-levelNotes-hard = Je mords là où j’ai le plus de chances.
menu-levelNotes-admiral = J’apprends vos cachettes.
menu-mode = Comment partager l’appareil
menu-modes-pass = Chacun son tour
menu-modes-table = Sur la table
menu-modes-ownBoards = Chacun sa grille
menu-modeNotes-pass = On se le passe, et chacun voit sa flotte.
menu-modeNotes-table = Il reste entre vous, sans flotte visible.
menu-modeNotes-ownBoards = Annonce tes tirs, face à un téléphone ou du papier.
menu-changeRules = Changer les règles
menu-start = Jouer
menu-continue = Continuer
menu-startOver = Commencer une autre partie ?
menu-startOverCost-loss = La partie en cours comptera comme une défaite. Les autres parties enregistrées restent.
menu-startOverCost-discard = La partie en cours sera effacée. Les autres parties enregistrées restent.
menu-newGame = Nouvelle partie
menu-played = Jouée
menu-notPlayed = Pas encore jouée

## Saved games

saved-title = Parties en cours
saved-others = Autres parties enregistrées
saved-lastGame = Dernière partie
saved-about = Chaque joueur peut laisser en cours une partie contre l’ordinateur, et chaque duo une partie. Toute chasse commencée est gardée. Chaque bataille du voyage aussi.
saved-against = { $first } contre { $second }
saved-placing = { $name } place sa flotte
saved-turn = À { $name } de jouer
saved-won = { $name } a gagné

## Players

players-change = Changer de joueur
players-swap = Échanger les places
players-add = Ajouter un joueur
players-edit = Modifier { $name }
players-editTitle = Modifier le joueur
players-name = Nom
players-colour = Couleur
players-emblem = Emblème
players-inOtherSeat = Occupe l’autre place. Appuie pour échanger.
players-inOtherSeat-desktop = Occupe l’autre place. Clique pour échanger.
players-uncounted = Une partie avec un invité ne compte pas.
players-remove = Supprimer le joueur
players-removeQuestion = Supprimer { $name } ?
players-removeWarning = Ses scores, ses étoiles, ses statistiques et ses parties enregistrées disparaissent pour de bon, et l’Amiral l’oublie. Les autres gardent leurs statistiques et leurs autres scores.
players-removeConfirm = Supprimer
rival-change = Changer de nom
rival-about = Chaque nom a son propre score contre toi.
colours-teal = Turquoise
colours-plum = Prune
colours-blue = Bleu
colours-rust = Rouille
colours-green = Vert
colours-violet = Violet
colours-red = Rouge
colours-ochre = Ocre
colours-pink = Rose
colours-navy = Marine
emblems-anchor = Ancre
emblems-fish = Poisson
emblems-sail = Voilier
emblems-star = Étoile
emblems-wheel = Barre
emblems-crab = Crabe
emblems-whale = Baleine
emblems-lighthouse = Phare
emblems-shell = Coquillage
emblems-octopus = Pieuvre

## Head start

headStart = Avance
headStart-about = Un joueur tire en premier et joue des tours en plus avant que l’autre puisse répondre. La partie compte dans le score, mais ne donne ni médaille ni record personnel.
headStart-whose = Pour qui
headStart-turns = Tours d’avance
headStart-extraTurns =
    { $turns ->
        [one] { $turns } tour d’avance
       *[other] { $turns } tours d’avance
    }
headStart-for = { headStart-extraTurns } pour { $name }
headStart-offer = Essayer { headStart-for } ?
headStart-offerNone = Essayer sans ?
headStart-suggested = Suggestion : { headStart-for }
headStart-suggestedNone = Suggestion : pas d’avance
headStart-starts =
    { $who ->
        [you] Tu commences, avec { headStart-extraTurns }
       *[other] { $name } commence, avec { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Tu avais { headStart-extraTurns }.
       *[other] { $name } avait { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Classique
presets-classic-about = Cinq navires, un tir par tour.
presets-russian-name = À la russe
presets-russian-about = Dix navires sans contact. Qui touche rejoue.
presets-openSea-name = Haute mer
presets-openSea-about = Deux flottes chacun, sur 20 × 20.
presets-smallBoats-name = Petits bateaux
presets-smallBoats-about = Dix tout petits bateaux. Qui touche rejoue.
presets-minefield-name = Champ de mines
presets-minefield-about = Trois mines chacun. Qui en touche une passe un tour.
presets-salvo-name = Salve
presets-salvo-about = Un tir par navire qu’il te reste.
presets-quick-name = Rapide
presets-quick-about = Trois navires, sur 7 × 7.
presets-islands-name = Îles
presets-islands-about = Cinq navires se cachent entre les îles.

## The rules editor

editor-presets = Variantes
editor-ownRules = Règles maison
editor-game = La partie
editor-fleet = La flotte
editor-size = Grille
editor-noTouching = Navires sans contact
editor-hitShootsAgain = Qui touche rejoue
editor-salvo = Tirer par salves
editor-mines = Mines
editor-map = Carte
editor-starter = Qui commence
editor-starters-second = Adversaire
editor-starters-lot = Au sort
editor-name = Nom de ces règles
editor-keep = Garder ces règles
editor-saved = Gardées sous le nom « { $name } », en haut de cette page.
editor-replaceQuestion = Remplacer « { $name } » ?
editor-replaceWarning = D’autres règles portent déjà ce nom. Elles seront perdues.
editor-replaceConfirm = Remplacer
editor-remove = Supprimer { $name }
editor-removeQuestion = Supprimer ces règles ?
editor-removeConfirm = Supprimer
editor-done = Terminé
maps-none = Sans terre
maps-isles = Îlots
maps-sounds = Détroits
maps-lagoon = Lagon
maps-fjord = Fjord

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · navires de { $lengths }
rulesCard-islands = avec des îles
rulesCard-touching = Contact permis entre navires
rulesCard-noTouching = Navires sans contact
rulesCard-oneShot = Un tir par tour
rulesCard-shootAgain = Qui touche rejoue
rulesCard-salvo = Un tir par navire qu’il te reste à flot
rulesCard-salvoInShort = Salve
rulesCard-starterInShort-second = L’adversaire commence
rulesCard-starterInShort-lot = Premier tour tiré au sort
rulesCard-mines =
    { $mines ->
        [one] { $mines } mine chacun : qui en touche une passe un tour
       *[other] { $mines } mines chacun : qui en touche une passe un tour
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    }
rulesCard-starts =
    { $who ->
        [you] Tu commences
       *[other] { $name } commence
    }
rulesCard-byLot = Le sort a parlé. { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Place ta flotte
       *[other] { $name }, place ta flotte
    }
placing-list = Navires et mines
placing-ship =
    { $length ->
        [one] { shipName }, { $length } case
       *[other] { shipName }, { $length } cases
    }
placing-ships =
    { $count ->
        [one] { $count } navire
       *[other] { $count } navires
    }
placing-mines =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
placing-missing = Encore { $pieces } à placer.
placing-tapOrDrag = Appuie sur l’eau, ou fais glisser.
placing-tapOrDrag-desktop = Clique sur l’eau, ou fais glisser.
placing-putDown = Appuie sur l’eau pour poser.
placing-putDown-desktop = Clique sur l’eau pour poser.
placing-moveOrTurn = Appuie sur l’eau pour le déplacer, sur lui pour le tourner.
placing-moveOrTurn-desktop = Clique sur l’eau pour le déplacer. Un clic droit le tourne.
placing-empty = La grille est vide.
placing-complete = Tout est prêt. Appuie sur un navire pour le déplacer.
placing-complete-desktop = Tout est prêt. Clique sur un navire pour le déplacer.
placing-piece-across = { $piece }, horizontal
placing-piece-down = { $piece }, vertical
placing-placedAt = { $piece }, en { $place }
placing-notPlaced = { $piece }, { $count } à placer
placing-allPlaced = { $piece }, tout est placé
placing-rotate = Tourner
placing-random = Au hasard
placing-clear = Vider
placing-undo = Annuler
placing-lastFleet = Ma dernière flotte
placing-ready = C’est parti

## The hand-over

handover-title = Passe l’appareil
handover-tableTitle = Posez l’appareil entre vous
handover-whose-place = { $name } place sa flotte
handover-whose-fire = À { $name } de jouer
handover-whose-endTurn = C’est encore à { $name }
handover-whose-table = À { $name } de jouer
handover-fired = { $name } a tiré : { $shots }
handover-notes-place = On ne regarde pas !
handover-notes-fire = On ne regarde pas !
handover-notes-endTurn = Les tirs sont faits, mais le tour n’est pas encore fini.
handover-take = Je suis { $name }

## The battle

battle-title = Bataille
battle-afloatInShort =
    { $ships ->
        [0] Tous coulés
       *[other] { $ships } à flot
    }
battle-lastShipInShort = Le dernier !
battle-afloat =
    { $ships ->
        [0] Aucun navire à flot
        [one] { $ships } navire à flot : { $lengths }
       *[other] { $ships } navires à flot : { $lengths }
    }
battle-firesHere = { $name } tire ici
battle-turn =
    { $who ->
        [you] À toi de jouer.
        [computer] { $name } vise…
       *[other] À { $name } de tirer.
    }
battle-again =
    { $who ->
        [you] Rejoue.
        [computer] { $name } rejoue…
       *[other] { $name } rejoue.
    }
battle-salvo =
    { $who ->
        [you] À toi : prépare { shots }.
        [computer] { $name } prépare { shots }…
       *[other] { $name } a { shots }.
    }
battle-endYourTurn = Termine ton tour.
battle-fleetSunk =
    { $who ->
        [you] C’était ton dernier navire.
       *[other] Toute la flotte est coulée !
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Il ne te reste qu’un navire !
        [hunted] Plus qu’un navire !
       *[other] { $name } n’a plus qu’un navire !
    }
battle-answers-miss = à l’eau.
battle-answers-hit = touché !
battle-answers-sunk = coulé !
battle-answers-mine = mine !
battle-ship =
    { $ship ->
       *[patrolBoat] patrouilleur
        [destroyer] torpilleur
        [submarine] sous-marin
        [cruiser] contre-torpilleur
        [battleship] croiseur
        [carrier] porte-avions
        [dreadnought] navire amiral
        [tanker] pétrolier
        [freighter] cargo
        [twoDecker] torpilleur
        [threeDecker] croiseur
        [fourDecker] cuirassé
    }
battle-ownShip = ton { battle-ship }
battle-shipSunk = { battle-ship } coulé !
battle-ownShipHit = { battle-ownShip } est touché !
battle-ownShipSunk = { battle-ownShip } est coulé !
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } à l’eau
battle-tally-hit =
    { $count ->
        [one] { $count } touché
       *[other] { $count } touchés
    }
battle-tally-sunk =
    { $count ->
        [one] { $count } coulé
       *[other] { $count } coulés
    }
battle-tally-mine =
    { $count ->
        [one] { $count } mine
       *[other] { $count } mines
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }
battle-skips =
    { $who ->
        [you] Tu passes { battle-turns }.
       *[other] { $name } passe { battle-turns }.
    }
battle-skipsLeft = Puis encore { $turns }.
battle-skipped = { $name } a passé { battle-turns }.
battle-skipsCancel = Des mines des deux côtés : personne ne passe son tour.
battle-someSkipsCancel = Certains tours à passer s’annulent.
battle-headStart =
    { $who ->
        [you] Il te reste { headStart-extraTurns }.
       *[other] { $name } a encore { headStart-extraTurns }.
    }
battle-mineInHeadStart = Cela réduit l’avance.
battle-fire = Feu
battle-fireAt = Feu sur { $cell }
battle-fireSalvo = Feu { $aimed }/{ $shots }
battle-endTurn = Finir le tour
battle-hint = Indice
battle-whereToFire = Appuie sur une case ici
battle-whereToFire-desktop = Clique sur une case ici
battle-peeking = Ta flotte. Appuie n’importe où pour revenir.
battle-peeking-desktop = Ta flotte. Clique n’importe où pour revenir.
battle-peekingAway = { opponentsWaters }. Appuie n’importe où pour revenir.
battle-peekingAway-desktop = { opponentsWaters }. Clique n’importe où pour revenir.
battle-ownWaters = C’est ta propre flotte. Tire sur l’autre grille.
battle-bestCell = Meilleure chance : { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (estimation)
battle-readOut = Lire les deux grilles
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } case visée.
       *[other] { $board }. { $afloat }. { $shots } cases visées.
    }
battle-summary-places = Navires en { $cells }.
battle-summary-hits = Touché mais pas coulé : { $cells }.
battle-summary-aimed = En joue : { $cells }.
battle-giveUp = Abandonner
battle-giveUpQuestion = Abandonner la partie ?
battle-giveUpCost-loss = Cela compte comme une défaite, et les deux flottes sont montrées.
battle-giveUpCost-discard = Personne n’a encore tiré, donc la partie ne compte pas.
battle-giveUpCost-uncountedLoss = L’autre camp gagne, et les deux flottes sont montrées. { players-uncounted }
battle-giveUpCost-hunt = La chasse s’arrête, et la flotte est montrée. Pour la mer du jour, c’est le premier essai terminé qui compte, même abandonné.
battle-giveUpCost-voyage = Cet essai se termine sans étoile, et la flotte cachée est montrée.
battle-giveUpCost-ownBoards = La partie s’arrête, et l’autre camp gagne.
battle-whoGivesUp = Qui abandonne ?
battle-givesUp = { $name } abandonne
table-waits = { $name } attend.
table-faceToFace = Jouer face à face
table-sideBySide = Jouer côte à côte

## What the animals say

remarks-easy-greeting =
    Coin-coin ! On joue ?
    Salut ! J’adore barboter !
remarks-easy-drySpell =
    Que de ploufs !
    Continue ! Coin-coin !
remarks-easy-wasHit =
    Hi ! Ça chatouille !
    Oups, mon bateau !
    Coin ! Joli tir !
remarks-easy-hit =
    J’ai touché un truc !
    C’est moi, ça ?
    Boum ! Hi hi !
remarks-easy-lostShip =
    Glou, glou, glou…
    Au revoir, bateau !
remarks-easy-sankShip =
    Oh ! Pardon, bateau !
    Regarde, des bulles !
remarks-easy-won =
    J’ai gagné ? Coin-coin !
    C’était drôle ! Encore ?
remarks-easy-lost =
    Tu as réussi ! Hourra !
    Oh là là ! Apprends-moi !
remarks-medium-greeting =
    On fait des vagues ?
    Ohé ! On joue !
remarks-medium-drySpell =
    Courage, la mer est grande !
    La pêche, ça prend du temps !
remarks-medium-wasHit =
    Aïe ! En plein museau !
    Joli lancer !
    Tu en as trouvé un !
remarks-medium-hit =
    Ça mord !
    Je tiens une piste !
    Oui ! Touché !
remarks-medium-lostShip =
    Et il plonge !
    Là, j’applaudis !
remarks-medium-sankShip =
    La prise du jour !
    Nageoires en l’air !
remarks-medium-won =
    Belle partie ! Une autre ?
    Du poisson pour tous !
remarks-medium-lost =
    Bien joué ! Bravo !
    Mon plus beau poisson est à toi !
remarks-hard-greeting =
    Ne regarde pas mes dents.
    J’ai brossé mes dents.
remarks-hard-drySpell =
    Même les requins ratent.
    Patience. Tourne encore.
remarks-hard-wasHit =
    Aïe, mon aileron !
    Bien visé.
    Hum. Pas mal du tout.
remarks-hard-hit =
    Croc !
    Juste une bouchée.
    Ça croque !
remarks-hard-lostShip =
    Quel mordant !
    Je l’aimais, ce navire.
remarks-hard-sankShip =
    Et hop, avalé !
    Miam. Au suivant ?
remarks-hard-won =
    Belle chasse. Reviens vite !
    Je souris. Si, si !
remarks-hard-lost =
    Le requin, c’est toi.
    Quelles dents ! Bravo.
remarks-admiral-greeting =
    Très honoré, capitaine.
    Un thé ? Non ? Fort bien.
remarks-admiral-drySpell =
    Gardez le cap.
    Le calme rend patient.
remarks-admiral-wasHit =
    Par ma moustache !
    Beau tir, capitaine.
    Oh, mon thé !
remarks-admiral-hit =
    Comme dans le manuel.
    Pardon, capitaine.
    Touché, je crois.
remarks-admiral-lostShip =
    Il nous a bien servis.
    Chapeau bas.
remarks-admiral-sankShip =
    Brave navire. Je le salue.
    Notons cela au journal.
remarks-admiral-won =
    Un plaisir. On rejoue ?
    Merci pour la bataille.
remarks-admiral-lost =
    Mes respects, capitaine !
    La mer est à vous. Bravo !

## The result

finished-won =
    { $who ->
        [you] Tu as gagné !
       *[other] { $name } a gagné !
    }
finished-inShots =
    { $shots ->
        [one] Flotte coulée en { $shots } tir.
       *[other] Flotte coulée en { $shots } tirs.
    }
finished-gaveUp =
    { $who ->
        [you] Tu as abandonné.
       *[other] { $name } a abandonné.
    }
finished-hints =
    { $hints ->
        [one] { $hints } indice utilisé.
       *[other] { $hints } indices utilisés.
    }
finished-unscathed = La flotte gagnante n’a pas une égratignure.
finished-hitsAway =
    { $hits ->
        [one] à une touche de la victoire
       *[other] à { $hits } touches de la victoire
    }
finished-close =
    { $who ->
        [you] Tu étais { finished-hitsAway }.
       *[other] { $name } était { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Tu as touché { $hits } fois sur les { $all } qu’il fallait.
       *[other] { $name } a touché { $hits } fois sur les { $all } qu’il fallait.
    }
finished-best = Ton record : { shots } · { $level } · { $rules }
finished-newBest = Nouveau record ! { $level } · { $rules }
finished-race = La course
finished-hitsOf =
    { $hits ->
        [one] { $name } : { $hits } touche
       *[other] { $name } : { $hits } touches
    }
finished-fleetOf =
    { $who ->
        [you] Ta flotte
        [hunted] { hunt-fleet }
       *[other] Flotte : { $name }
    }
finished-playAgain = Rejouer
finished-nextOpponent = Adversaire suivant
finished-review = Analyse

## The review

review-topics-praise = Bien joué
review-topics-habit = La prochaine fois
review-topics-luck = Chance
review-merits-finishing =
    { $all ->
        [one] Le seul tir après une touche était bien visé.
       *[other] De l’adresse pour achever les navires : bien visé { $shots } fois sur { $all }.
    }
review-merits-searching =
    { $all ->
        [one] Le seul tir de recherche était bien visé.
       *[other] De l’adresse pour chercher les navires : bien visé { $shots } fois sur { $all }.
    }
review-faults-leftAHit =
    { $times ->
        [one] Coule un navire dès qu’il est touché : un tir est parti ailleurs.
       *[other] Coule un navire dès qu’il est touché : { $times } tirs sont partis ailleurs.
    }
review-faults-noRoom =
    { $times ->
        [one] Vérifie qu’un navire a la place : un tir est parti là où aucun ne tenait.
       *[other] Vérifie qu’un navire a la place : { $times } tirs sont partis là où aucun ne tenait.
    }
review-faults-tooDense =
    { $times ->
        [one] Espace tes recherches : un tir faible était juste à côté d’un tir à l’eau.
       *[other] Espace tes recherches : { $times } tirs faibles étaient juste à côté d’un tir à l’eau.
    }
review-faults-longShot =
    { $times ->
        [one] Vise là où un navire tient de plusieurs façons : un tir a négligé une bien meilleure case.
       *[other] Vise là où un navire tient de plusieurs façons : { $times } tirs ont négligé une bien meilleure case.
    }
review-faults-samePlaces =
    { $times ->
        [one] Change de cachettes : un navire était pile là où tu en avais déjà mis.
       *[other] Change de cachettes : { $times } navires étaient pile là où tu en avais déjà mis.
    }
review-faults-none = Continue ainsi : aucun tir n’a coûté cher.
review-fortunes-good = Une partie chanceuse, avec plus de touches que ces tirs n’en donnent d’habitude.
review-fortunes-even = Ni chance ni malchance, avec à peu près autant de touches que ces tirs en donnent d’habitude.
review-fortunes-bad = Une partie malchanceuse, avec moins de touches que ces tirs n’en donnent d’habitude.
review-shotByShot = Tir par tir
review-whose = Les tirs de qui
review-shotsOf =
    { $who ->
        [you] Tes tirs
       *[other] { $name }
    }
review-shot = Tir { $number } : { $cell }
review-opponentsShot = Tir adverse { $number } : { $cell }
review-verdicts-best = avait { $chance } de chances, aucune case ne faisait mieux{ review-note }.
review-verdicts-nearBest = avait { $chance } de chances, presque autant que { $best } avec { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = avait { $chance } de chances, parmi les { $shots } meilleures cases pour cette salve{ review-note }.
review-verdicts-good = avait de bonnes chances, { $chance } ; { $best } avait { $bestChance }{ review-note }.
review-verdicts-pattern = avait { $chance } de chances et suit un damier ; { $best } avait { $bestChance }{ review-note }.
review-verdicts-weak = avait { $chance } de chances, contre { $bestChance } pour { $best }{ review-note }.
review-verdicts-impossible = ne pouvait pas cacher de navire ; { $best } avait { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(estimation)
       *[exact] { "" }
    }
review-noShots = Aucun tir n’a eu lieu.
review-salvo = Touches à attendre de cette salve : { $hits }. De la meilleure : { $best }.
review-strip = Tir
review-previous = Tir précédent
review-next = Tir suivant
review-working = Calcul des chances : { $done } sur { $all }
review-summary = Bilan
review-didItCheat = A-t-il triché ?
review-noCheating = Non. Les couleurs montrent tout ce qu’il pouvait savoir de cette partie avant chaque tir, d’après les seules réponses déjà reçues.
review-admiralStrays = L’Amiral s’appuie aussi sur les parties passées et anticipe : il ne choisit donc pas toujours la case la plus probable.
review-skill = Adresse { $share }
review-luck = Chance { $hits }
review-skillMeans = Les chances choisies, comparées aux meilleures.
review-luckMeans =
    { $hits ->
        [one] { $hits } touche, là où ces tirs en donnent { $expected } en moyenne.
       *[other] { $hits } touches, là où ces tirs en donnent { $expected } en moyenne.
    }
review-costliest = À améliorer
review-noneCostly = Aucun tir n’a coûté cher.
review-isEstimate = Certaines de ces chances sont des estimations.

## What Admiral has learned

lessons-title = Ce que l’Amiral a appris
lessons-onlyWhenSure = Il ne cite une habitude que si le hasard ne l’explique pas, mais il suit aussi son flair.
lessons-byChance =
    { $times ->
        [0] Par hasard, cela n’arriverait presque jamais.
       *[other] Par hasard, ce serait environ { $times }.
    }
lessons-expected = Où il attend tes navires
lessons-likeliest = Le plus probable : { $cells }
lessons-habits-samePlaces = Tes navires sont pile là où tu en as déjà mis, { $times } fois sur { $all }.
lessons-habits-mirrored = Tes navires sont comme à la partie d’avant, mais tournés ou en miroir, { $times } fois sur { $all }.
lessons-habits-newPlaces = Tes navires évitent leurs cases de la partie d’avant, { $times } fois sur { $all }.
lessons-habits-dodging = Tes navires évitent les premières cases visées par l’ordinateur à la partie d’avant, { $times } fois sur { $all }.
lessons-habits-edge = Tes navires touchent le bord { $times } fois sur { $all }.
lessons-habits-inland = Tes navires évitent le bord { $times } fois sur { $all }.
lessons-habits-corners = Tes navires sont près d’un coin { $times } fois sur { $all }.
lessons-habits-top = Tes navires sont dans la moitié du haut { $times } fois sur { $all }.
lessons-habits-bottom = Tes navires sont dans la moitié du bas { $times } fois sur { $all }.
lessons-habits-left = Tes navires sont dans la moitié gauche { $times } fois sur { $all }.
lessons-habits-right = Tes navires sont dans la moitié droite { $times } fois sur { $all }.
lessons-habits-across = Tes navires sont à l’horizontale { $times } fois sur { $all }.
lessons-habits-down = Tes navires sont à la verticale { $times } fois sur { $all }.
lessons-habits-oneWay = Tes navires sont tous dans le même sens dans { $times } parties sur { $all }.
lessons-habits-apart = Tes navires gardent leurs distances { $times } fois sur { $all }.
lessons-habits-together = Tes navires en touchent un autre { $times } fois sur { $all }.

## Hunts

todaysSea = Mer du jour
copied = Copié
paste = Coller
hunt-seaOf = Mer du { $day }
hunt-fleet = Flotte cachée
hunt-rule = Personne ne riposte, et il n’y a pas d’indices
hunt-par = Par { $par }
hunt-parMeans = Le par est de { $par } : les tirs qu’il faut d’habitude au niveau Difficile pour cette flotte
hunt-next =
    { $shots ->
        [0] Coule la flotte cachée en tirant le moins possible.
       *[other] Déjà { shots }.
    }
hunt-underPar = { $by } sous le par
hunt-overPar = { $by } au-dessus du par
hunt-onPar = Pile dans le par
hunt-gaveUp = Tu as abandonné
hunt-givenUp = Abandon
hunt-late = En rattrapage
hunt-wasLate = Jouée en rattrapage, elle ne compte pas dans la série.
hunt-notFirstTry = Pas le premier essai
hunt-wasSeen = Cette flotte a déjà été montrée sur cet appareil : ce n’est pas un premier essai, et il ne donne pas de médaille.
hunt-firstTry = C’est ton premier essai qui compte : { shots }.
hunt-firstTryGivenUp = C’est ton premier essai qui compte, et tu l’as abandonné.
hunt-copy = Copier le résultat
hunt-share = Partager le résultat
hunt-seeResult = Voir le résultat
calendar-title = Les dernières mers
calendar-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
calendar-open = Pas jouée
calendar-tomorrow = Demain : { $rules }
calendar-key = Chaque jour par rapport au par. Un jour rattrapé est en pointillé.

## Codes

challenge = Défi
code-enter = Saisir un code
code-paste = Tape le code, ou colle tout le message.
code-which = Le message contient plusieurs codes. Choisis-en un.
code-otherCode = Le message contient aussi un autre code :
code-openOther = Ouvrir l’autre code
badCode-tooLong = Cela fait plus de { $messageLength } caractères. Colle seulement la partie avec le code.
badCode-missing = Il n’y a pas de code ici. Un code a au moins trois groupes de quatre lettres et chiffres.
badCode-mistyped = Un caractère du code est faux, absent ou mal placé.
badCode-newer = Le code vient d’une version plus récente de Sjøslag. Mets d’abord l’application à jour.
badCode-unplayable = Le code ne contient pas de flotte jouable. Demandes-en un autre.
badCode-impossibleShots = Les tirs de ce code n’ont pas pu avoir lieu. Redemande le message.

## Duels

duels = Duels
duels-about = Joue avec quelqu’un qui est ailleurs. Toute une bataille tient en trois messages.
duels-ownMove = À toi de jouer
duels-waiting = À l’autre de jouer
duels-rivals = Adversaires
duels-addName = Ajoute ton nom
duels-addNameAbout = Tes amis verront qui tu es.
duels-noSalvoOrMines = un duel n’a ni salves ni mines
ways-duel = Duel
duel-new = Nouveau duel
duel-open = Ouvrir le duel
duel-steps-invitation = Invitation
duel-steps-answer = Réponse
duel-steps-result = Résultat
duel-toSend-invitation = Envoie l’invitation
duel-toSend-answer = Envoie ta réponse
duel-toSend-result = Envoie le résultat
duel-awaitsAnswer = En attente de réponse
duel-awaitsResult = En attente du résultat
duel-resultIsHere = Le résultat est là !
duel-invited = On t’invite !
duel-about-invitation = Elle vaut pour une personne ou plusieurs. Chaque réponse devient une bataille.
duel-about-toRival = { $name } chasse cette flotte et envoie une réponse.
duel-about-rematch = En un seul message, { $name } reçoit la dernière bataille et cette nouvelle flotte.
duel-about-answer = { $name } reçoit tes tirs tour par tour et riposte. Le résultat dira qui gagne.
duel-about-result = { $name } apprend la fin par ton message.
duel-rule = { $name } riposte ensuite, tour par tour
duel-send = Envoyer
duel-copy = Copier le message
duel-messages-invitation = Ohé ! Je t’invite à un duel en mer.
duel-messages-answer = Voici ma réponse à ton duel.
duel-messages-result = Notre bataille est finie. Viens voir la fin !
duel-messages-rematch = { duel-messages-result } Ma prochaine flotte est déjà prête.
duel-howToOpen = Dans Sjøslag, choisis « { duels } », puis « { code-enter } », et colle ce message.
duel-removeQuestion = Le retirer de la liste ?
duel-removeWarning = Plus rien n’est envoyé, et une réponse reçue plus tard ne pourra pas être ouverte.
watch-status = La bataille, telle qu’elle a eu lieu.
watch-pause = Pause
watch-play = Lecture
watch-step = Un tir
watch-speed = Vitesse

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Qui commence ?
calls-answer = Annonce-le. { calls-nextAnswer }
calls-nextAnswer = Quelle est la réponse ?
calls-salvo = Annonce-les tous : { $cells }.
calls-listen = Sur ta grille, appuie sur la case que { $name } annonce.
calls-listen-desktop = Sur ta grille, clique sur la case que { $name } annonce.
calls-shotsLeft = Tirs restants : { $shots }.
calls-marks-miss = À l’eau
calls-marks-hit = Touché
calls-marks-sunk = Coulé
calls-marks-mine = { mine }
calls-whichWreck = Quel navire a coulé ?
calls-askForCells = Plusieurs collent aux réponses. Demande quelles cases il occupait.
calls-misheard = Celle-ci ou une autre avant a été mal comprise. Redemande, ou reviens en arrière.
calls-goBack = Revenir

## The voyage

voyage = Voyage
voyage-battle = Bataille { $number }
voyage-invite = Tu débutes ?
voyage-inviteAbout = Apprends le jeu en voyageant.
voyage-waters-easy = La baie du Caneton
voyage-waters-medium = Les rochers du Phoque
voyage-waters-hard = Le récif du Requin
voyage-waters-admiral = Le large de l’Amiral
voyage-stars = Étoiles : { $stars } sur { $all }
voyage-starsInReach = Étoiles encore possibles : { $stars }
voyage-notOpen = Pas encore accessible
voyage-puzzles = Des énigmes sans fin
voyage-puzzlesLater = Elles s’ouvrent à la fin du voyage.
voyage-solved = Résolues : { $count }
voyage-count-shots = Tirs : { $count }.
voyage-count-misses = Ratés et indices : { $count }.
voyage-count-waste = Tirs gâchés : { $count }.
voyage-limit-three = Trois étoiles : { $most } au plus.
voyage-limit-two = Deux étoiles : { $most } au plus.
voyage-measures-shots = Les étoiles dépendent du nombre de tirs.
voyage-measures-misses = Les étoiles dépendent des ratés et des indices.
voyage-measures-waste = Les étoiles dépendent des tirs gâchés.
voyage-noReturnFire = Personne ne riposte
voyage-sunk = Flotte coulée !
voyage-oneMoreTry = Essaie encore une fois. Quoi qu’il arrive, tu pourras ensuite continuer.
voyage-complete = Enfin au port !
voyage-completeAbout = Tu as fait tout le voyage. Désormais, les énigmes ne manqueront jamais.
voyage-next = Suivant
pirate = Pirate
slips-wasted = Tir gâché.
slips-title = Pour ne gâcher aucun tir :
slips-leftAHit = Tire à côté d’une touche jusqu’à couler le navire.
slips-offTheLine = Après deux touches alignées, suis la ligne.
slips-noRoom = Ne tire que là où un navire peut tenir.
slips-besideAMiss = Ne cherche pas juste à côté d’un raté.
sonar = Sonar
sonar-armed = Choisis un endroit pour le sonar.
sonar-heard = Cases de navire autour de { $cell } : { $count }.
sonar-rule = Le sonar compte les cases de navire dans un carré de 3 × 3, sans coûter de tir
counts-rule = Chaque nombre dit combien de cases de navire compte sa ligne ou sa colonne
counts-oneSolution = Il y a une seule solution, et tu n’as jamais à deviner.
counts-mark = Noter l’eau
counts-marking = Choisis les cases à noter comme eau.
steps-row = La ligne { $line } exige un navire sur chaque case libre.
steps-column = La colonne { $line } exige un navire sur chaque case libre.
steps-goesOn = Le navire en { $cell } continue forcément là où c’est éclairé.
steps-onlyPlace = Un navire de { $length } ne tient qu’en couvrant ce qui est éclairé.
steps-noRoom = Aucun navire restant ne tient là où c’est éclairé. Notes-y de l’eau.
steps-lit = Éclairé : { $cells }.
clues-lit = éclairée
clues-marked = notée comme eau
clues-ruledOut = aucun navire possible
clues-row = ligne { $at } : { $found } sur { $all }
clues-column = colonne { $at } : { $found } sur { $all }
clues-square = sonar en { $at } : { $found } sur { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Premiers tirs
battles-firstShip-line = Un navire se cache. Tire là où la main te le montre.
battles-followTheHit-name = Suis la touche
battles-followTheHit-line = Après une touche, le reste du navire est juste à côté.
battles-twoShips-name = Deux navires
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = Aucun navire n’est à terre, mais il peut longer la côte.
battles-underFire-name = Sous le feu
battles-underFire-line = Un pirate riposte ! Coule ses deux navires en premier.
battles-duckling-name = Cache-cache
battles-duckling-line = Cette fois, c’est toi qui caches tes navires.
battles-checkerboard-name = Le damier
battles-checkerboard-line = Cherche en damier : aucun navire ne passe entre les mailles.
battles-sureWater-name = À bonne distance
battles-sureWater-line = Ces navires ne se touchent pas : autour d’une épave, il n’y a que de l’eau.
battles-sonar-name = { sonar }
battles-sonar-line = Le sonar compte les cases de navire dans un carré. Utilise-le avant de tirer.
battles-narrows-name = Passes étroites
battles-narrows-line = Les longs navires veulent de la place. Ne cherche que là où ils tiennent.
battles-shootAgain-name = Feu roulant
battles-shootAgain-line = Qui touche rejoue : un navire peut couler en un tour.
battles-seal-name = Le chat et la souris
battles-seal-line = Il n’y a que toi qui as un sonar. Profites-en.
battles-counts-name = Par les nombres
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Plus de nombres
battles-widerCounts-line = Tu bloques ? Regarde où le plus long navire peut encore tenir.
battles-mines-name = { editor-mines }
battles-mines-line = Pose des mines près de tes navires. Qui en touche une passe un tour.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Un tir par navire qu’il te reste. Disperse-les.
battles-sonarIslands-name = Échos
battles-sonarIslands-line = La terre ne cache rien : utilise le sonar là où il y a le plus d’eau.
battles-shark-name = Dents pointues
battles-shark-line = Cet adversaire calcule ses chances. Profite de ton avance.
battles-islandCounts-name = Relevé des côtes
battles-islandCounts-line = Des nombres entre les îles. La terre coupe une ligne en tronçons.
battles-needles-name = Trois aiguilles
battles-needles-line = Trois petits bateaux. Fais se chevaucher les carrés pour en cerner un.
battles-fjordSalvo-name = Embuscade
battles-fjordSalvo-line = Le sonar d’abord, puis la salve là où sont les navires.
battles-blockade-name = Le blocus
battles-blockade-line = Des mines, des îles et un pirate rusé. Ne gâche aucun tir.
battles-grandCounts-name = La grande flotte
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = La dernière bataille
battles-admiral-line = Les eaux de l’Amiral. Sers-toi de tout ce que tu as appris.
battles-small-name = Petite énigme
battles-small-line = { counts-oneSolution }
battles-medium-name = Énigme moyenne
battles-medium-line = { counts-oneSolution }
battles-large-name = Grande énigme
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Médailles : { $earned } sur { $all }
medals-new = Nouvelle médaille : { $medal }
medals-newOnes = Nouvelles médailles : { $medals }
medals-isEarned = Obtenue.
medals-notYet = Pas encore obtenue.
medals-progress = Déjà { $done } sur { $all }.
medals-note = Une victoire compte quand toute la flotte est coulée. Une partie avec une avance ne donne pas de médaille.
medals-beatEasy-name = Mousse
medals-beatEasy-how = Bats le niveau Facile.
medals-beatMedium-name = Second
medals-beatMedium-how = Bats le niveau Moyen.
medals-beatHard-name = Capitaine
medals-beatHard-how = Bats le niveau Difficile.
medals-beatAdmiral-name = Terreur des mers
medals-beatAdmiral-how = Bats l’Amiral.
medals-lastCell-name = D’un cheveu
medals-lastCell-how = Gagne avec une seule case intacte, dans une flotte d’au moins trois navires.
medals-comeback-name = Le vent tourne
medals-comeback-how = Gagne après n’avoir eu qu’un navire contre trois ou plus.
medals-noShipLost-name = Tous à bon port
medals-noShipLost-how = Gagne sans perdre de navire, dans une flotte d’au moins trois.
medals-sharpshooter-name = Œil de lynx
medals-sharpshooter-how = Gagne avec la grille et la flotte classiques en { $sharpShots } tirs au plus, sans indice.
medals-everyPreset-name = Les sept mers
medals-everyPreset-how = Gagne dans sept variantes différentes.
medals-challenge-name = Bouteille à la mer
medals-challenge-how = Gagne un duel, ou coule la flotte d’un défi au premier essai.
medals-underPar-name = Vent en poupe
medals-underPar-how = Finis une mer du jour sous le par, au premier essai.
medals-oftenUnderPar-name = Loup de mer
medals-oftenUnderPar-how = Finis { $daysUnderPar } mers du jour sous le par, au premier essai.
medals-streak30-name = Un mois en mer
medals-streak30-how = Joue la mer du jour 30 jours de suite.
medals-streak100-name = Tour du monde
medals-streak100-how = Joue la mer du jour 100 jours de suite.

## Statistics

statistics-whose = Les statistiques de qui
statistics-scores = Scores
statistics-reset = Remettre à zéro le score contre { $name }
statistics-resetQuestion = Remettre ce score à zéro ?
statistics-resetWarning = Le score entre { $name } et { $other } revient à 0 – 0. Les statistiques restent.
statistics-against = contre { $name }
statistics-games = Parties
statistics-wins = Victoires
statistics-streak = Victoires de suite
statistics-bestStreak = Meilleure série
statistics-againstComputer = Contre l’ordinateur
statistics-againstPeople = Contre d’autres joueurs
statistics-byLevel = Par niveau et par règles
statistics-opponent = Adversaire
statistics-won = Gagné
statistics-best = Record
statistics-mean = Moyenne
statistics-shotsNote = Record et moyenne sont en tirs, dans les parties gagnées.
statistics-trend = Tirs pour gagner
statistics-trendNote =
    { $wins ->
        [one] Ta dernière victoire contre l’ordinateur avec la grille et la flotte classiques, à côté de la moyenne de chaque niveau. Plus c’est bas, mieux c’est. Les parties avec salves ou sans contact sont exclues.
       *[other] Tes { $wins } dernières victoires contre l’ordinateur avec la grille et la flotte classiques, à côté de la moyenne de chaque niveau. Plus c’est bas, mieux c’est. Les parties avec salves ou sans contact sont exclues.
    }
statistics-trendInWords = Tes victoires, en partant de la plus ancienne : { $wins }. Les niveaux : { $levels }.
statistics-hiding = Tes cachettes
statistics-firstShots = Tes { $shots } premiers tirs
statistics-mapsNote =
    { $games ->
        [one] D’après { $games } partie contre l’ordinateur sur { $size } × { $size }.
       *[other] D’après { $games } parties contre l’ordinateur sur { $size } × { $size }.
    }
statistics-mostUsed = Le plus souvent : { $cells }
statistics-pastGames = Parties passées
statistics-pastHunts = Chasses passées
statistics-game = Partie { $number }
statistics-showMore = Voir plus
statistics-damaged = Une partie abîmée n’est pas affichée.

## Settings

settings-language = Langue
settings-system = Système
settings-theme = Thème
settings-themes-system = Système
settings-themes-light = Clair
settings-themes-dark = Sombre
settings-playing = En jeu
settings-sound = Son
settings-haptics = Vibrations
settings-confirmShots = Confirmer chaque tir
settings-confirmShotsNote = Vise, puis appuie sur « { battle-fire } »
settings-pace = Rythme de l’ordinateur
settings-paces-slow = Lent
settings-paces-normal = Normal
settings-paces-instant = Immédiat
settings-letters = Lettres des colonnes
settings-alphabets-latin = Latines A B C
settings-alphabets-cyrillic = Cyrilliques А Б В
settings-stored = Enregistré sur cet appareil
settings-resetScoreboard = Remettre le score à zéro
settings-resetScoreboard-question = Remettre le score à zéro ?
settings-resetScoreboard-warning = { $name } repart de 0 – 0 contre l’ordinateur et contre { $other }. Les statistiques restent, et on peut y remettre à zéro tout autre score.
settings-resetScoreboard-confirm = Remettre à zéro
settings-resetScoreboard-done = Le score est remis à zéro.
settings-forgetHabits = Faire oublier l’Amiral
settings-forgetHabits-question = Faire oublier l’Amiral ?
settings-forgetHabits-warning = L’Amiral oublie où { $name } cache et cherche. Il se souvient toujours des autres joueurs.
settings-forgetHabits-confirm = Oublier
settings-forgetHabits-done = L’Amiral a oublié { $name }.
settings-eraseEverything = Tout effacer
settings-eraseEverything-question = Tout effacer ?
settings-eraseEverything-warning = Les parties enregistrées, les joueurs, les réglages, les scores, les statistiques et tout ce que l’Amiral a appris sont effacés pour de bon.
settings-eraseEverything-confirm = Effacer
settings-eraseEverything-done = Tout est effacé.

## Export and import

transfer-title = Passer à un autre appareil
transfer-about = Un seul fichier contient les réglages, les joueurs, les parties, les scores et tout ce que l’Amiral a appris.
transfer-export = Exporter
transfer-import = Importer
transfer-undo = Annuler l’import
transfer-done-export = Le fichier est enregistré.
transfer-done-import = Le fichier est importé.
transfer-done-undoImport = L’import est annulé.
transfer-question = Importer ce fichier ?
transfer-adds = Un import s’ajoute à ce qui est sur cet appareil, et tu peux l’annuler.
transfer-games = Parties terminées
transfer-newGames = Nouvelles ici
transfer-unfinished = En cours
transfer-players = Joueurs du fichier
transfer-gamesOf = Parties : { $games }
transfer-fates-same = C’est { $name }
transfer-fates-new = Nouveau joueur
transfer-fates-leftOut = Laisser de côté
transfer-whoIs = Qui est { $name } sur cet appareil ?
transfer-tooMany = Un appareil a de la place pour { $players } joueurs. Choisis qui laisser de côté.
transfer-undoQuestion = Annuler l’import ?
transfer-undoWarning = Ce que le dernier import a apporté est retiré. Les parties jouées ici restent, et leurs joueurs aussi.
transfer-undoConfirm = Rétablir
badExport-tooLarge = Le fichier est trop gros pour être un export de Sjøslag.
badExport-empty = Le fichier est vide.
badExport-foreign = Le fichier n’est pas un export de Sjøslag.
badExport-newer = Le fichier vient d’une version plus récente de Sjøslag. Mets d’abord l’application à jour.
badExport-cut = Il manque la fin du fichier. Copie-le ou exporte-le de nouveau.
badExport-damaged = Le fichier est abîmé.
badExport-damagedAt = Le fichier est abîmé à « { $part } ».

## Failures, and the error log

failures-title = Un problème est survenu
failures-open = Impossible d’ouvrir le jeu.
failures-cover = Impossible d’afficher l’écran de passage, donc les grilles restent cachées.
failures-advance = Le tir suivant n’a pas pu partir.
failures-act = Cela n’a pas marché.
failures-hint = Impossible de calculer l’indice.
failures-statistics = Impossible de charger les statistiques.
failures-lessons = Impossible de charger ce que l’Amiral a appris.
failures-calendar = Impossible de charger le calendrier.
failures-copy = Impossible de copier le texte.
failures-share = Impossible de partager le texte.
failures-review = Impossible de charger l’analyse.
failures-export = L’export a échoué.
failures-import = L’import a échoué.
failures-erase = Tout n’a pas pu être effacé.
failures-copyLog = Impossible de copier le journal des erreurs.
failures-draw = Impossible d’afficher cet écran.
storageErrors-diskFull = Le disque est plein.
storageErrors-noAccess = Le système refuse l’accès.
storageErrors-locked = Un autre programme, ou une autre copie de Sjøslag, utilise les données.
storageErrors-newer = Les données enregistrées viennent d’une version plus récente de Sjøslag. Mets l’application à jour.
storageErrors-damaged = Les données enregistrées sont abîmées.
storageErrors-diskError = Le disque a signalé une erreur.
log-title = Signaler un problème
log-copy = Copier le journal des erreurs
log-about = La version de l’application et ses dernières erreurs, sans noms ni flottes.
log-copied = Copié. Colle-le dans ton message.

## News of the stored files

notices-unsaved = Enregistrement impossible. { $cause } Tu peux continuer à jouer.
notices-restored = Les données enregistrées étaient abîmées : la dernière bonne copie est ouverte. Les derniers changements peuvent manquer.
notices-noCopy = Les données enregistrées étaient abîmées, et il n’y a pas de bonne copie.
notices-gamesLost = Parties terminées qui ont disparu : { $games }.
notices-savedGameDamaged = Une partie enregistrée était abîmée et ne peut pas être ouverte.
notices-olderFilesDamaged = Des fichiers d’une version précédente étaient abîmés. Ce qui était lisible est utilisé, et les fichiers sont gardés.
notices-copy = Le fichier abîmé est gardé sous le nom { $copy }.

## Why a command was refused

refusals-broken = Un problème est survenu dans l’application.
refusals-stale = La partie avait avancé. Réessaie.
refusals-notNow = Ce n’est pas possible maintenant.
refusals-gameInProgress = Une partie est déjà en cours.
refusals-noSuchGame = Cette partie n’est plus gardée.
refusals-nothingToPaste = Il n’y a aucun texte à coller. Copie d’abord le message.
refusals-readBefore = Ce message a déjà été saisi, donc rien n’a changé.
refusals-ownLetter = C’est ton propre message. Il est pour l’autre.
refusals-letterForAnother = Ce message est pour quelqu’un d’autre, ou pour un duel qui n’est plus ici.
refusals-falseAnswer = Aucune flotte ne peut donner cette réponse.
refusals-notSavedWhole = Le fichier n’a pas été enregistré en entier. Essaie un autre emplacement.
refusals-dayOutOfReach = On ne peut jouer que la mer du jour et celles des { $daysBack } derniers jours.
refusals-spoiler = Cela dévoilerait une flotte que le joueur choisi n’a pas encore chassée. Change d’abord de joueur.
refusals-nameTooLong = Un nom a au plus { $nameLength } caractères.
refusals-nameMissing = Donne d’abord un nom aux règles.
refusals-tooManyOwnRules = Tu peux garder { $ownRules } jeux de règles. Supprimes-en un d’abord.
refusals-nameInvisible = Un nom doit contenir quelque chose de visible, comme une lettre.
refusals-nameTaken = Quelqu’un a déjà ce nom.
refusals-lookTaken = Quelqu’un a déjà cette couleur ou cet emblème.
refusals-tooManyPlayers = Il y a de la place pour { $players } joueurs. Supprimes-en un pour en ajouter un autre.
refusals-twoAsOne = Deux joueurs du fichier ne peuvent pas être la même personne.
refusals-noSuchPlayer = Ce joueur n’est plus là.
refusals-lastPlayer = Le dernier joueur ne peut pas être supprimé.
refusals-badHeadStart = Une avance est pour une personne, et compte au plus { $most } tours.
refusals-nothingLifted = Appuie d’abord sur un navire.
refusals-nothingLifted-desktop = Clique d’abord sur un navire.
refusals-noRoomToTurn = Le navire n’a pas la place de tourner ici. Déplace-le d’abord.
refusals-fleetIncomplete = Place d’abord toute la flotte.
refusals-outOfTurn = Ce n’est pas ton tour.
refusals-offBoard = { $cell } est hors de la grille.
refusals-island = { $cell } est une île.
refusals-alreadyShot = { $cell } a déjà reçu un tir.
refusals-sureWater = En { $cell }, il n’y a que de l’eau.
refusals-alreadySounded = Le sonar a déjà compté ce carré.
refusals-battleNotOpen = Gagne d’abord la bataille d’avant, ou joue-la deux fois.
refusals-shotCount =
    { $shots ->
        [one] Ce tour compte { $shots } tir.
       *[other] Ce tour compte { $shots } tirs.
    }

## Why a piece cannot lie there

clashes-offBoard = C’est hors de la grille.
clashes-onIsland = Une île barre la route.
clashes-onShip = Un navire gêne.
clashes-touching = Les navires ne peuvent pas se toucher, même par un coin.
clashes-onMine = Une mine gêne.

## Why rules cannot be played

unplayable-boardSize = La grille doit faire de { $minSize } à { $maxSize } cases de large.
unplayable-shipCount = La flotte doit compter de 1 à { $ships } navires.
unplayable-shipLength = Un navire doit faire de 1 à { $shipLength } cases.
unplayable-shipLongerThanBoard = Un navire est plus long que la grille.
unplayable-mineCount = Il peut y avoir au plus { $mines } mines.
unplayable-islandOffBoard = Une île est hors de la grille.
unplayable-salvoWithShootAgain = Les salves ne vont pas avec « { editor-hitShootsAgain } ».
unplayable-fleetTooLarge = La flotte demande plus de place que la grille n’en a.
unplayable-noLayout = Cette flotte ne tient pas sur la grille.
unplayable-searchGaveUp = La recherche d’un placement pour cette flotte n’a pas abouti. Il en existe peut-être un, mais essaie avec un navire de moins ou une grille plus grande.
unplayable-noRoomForMines = La flotte laisse trop peu d’eau pour les mines.

## Help

help-steps-hide = Cache tes navires sur ta grille, à l’horizontale ou à la verticale.
help-steps-fire = Puis tirez à tour de rôle dans les eaux de l’autre.
help-steps-sink = Le premier à couler toute la flotte gagne.
help-marks-title = Sur la grille
help-marks-latest = dernier tir
help-placing-title = Placer les navires
help-placing-text = Appuie sur un navire pour le prendre, encore une fois pour le tourner, et sur l’eau pour le poser. Ou fais-le glisser.
help-placing-text-desktop = Clique sur un navire pour le prendre, et sur l’eau pour le poser. Ou fais-le glisser. Un clic droit le tourne.
help-firing-title = Tirer
help-firing-text = Appuie pour tirer. Ou garde le doigt posé, glisse jusqu’à la case et relâche ; sors de la grille pour annuler. Dans une salve, et quand les cases sont petites, un appui vise et « { battle-fire } » tire.
help-firing-text-desktop = Clique pour tirer. Dans une salve, et quand les cases sont petites, un clic vise et « { battle-fire } » tire.
help-stopping-title = S’arrêter et reprendre
help-stopping-text = Chaque coup est enregistré. Les trois points montrent les règles de la partie, et « { battle-giveUp } ». Après le premier tir, abandonner est une défaite.
help-rules-title = Autres règles
help-rules-text =
    « { editor-noTouching } » laisse de l’eau entre tous les navires, même aux coins. « { editor-hitShootsAgain } » te laisse tirer tant que tu touches des navires.

    { presets-salvo-name }. Tu as un tir par navire qu’il te reste.

    { presets-minefield-name }. Place trois mines avec ta flotte. Qui en touche une finit son tour et passe le suivant.
help-twoPlayers-title = À deux
help-twoPlayers-text =
    Chacun place sa flotte à l’abri des regards. Dans « { menu-modes-pass } », appuie sur « { battle-endTurn } » après avoir tiré, et passe l’appareil.

    Dans « { menu-modes-table } », l’appareil reste entre vous une fois les flottes placées.
help-voyage-title = { voyage }
help-voyage-text =
    De courtes batailles enseignent le jeu, une idée à la fois. Une victoire, ou deux défaites, ouvrent la suivante. Couler la flotte vaut une étoile, et les trois points d’une bataille disent ce qu’il faut pour les deux autres.

    Quand la marge porte des nombres, « { counts-mark } » note une case comme eau, et « { battle-hint } » montre le prochain pas sûr.
help-voyage-text-desktop =
    De courtes batailles enseignent le jeu, une idée à la fois. Une victoire, ou deux défaites, ouvrent la suivante. Couler la flotte vaut une étoile, et les trois points d’une bataille disent ce qu’il faut pour les deux autres.

    Quand la marge porte des nombres, « { counts-mark } » ou un clic droit note une case comme eau, et « { battle-hint } » montre le prochain pas sûr.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Chaque jour a sa flotte cachée à chasser, la même pour tout le monde. Le par est ce qu’il faut d’habitude au niveau { levels-hard }.

    Ton premier essai terminé est le résultat, même si tu abandonnes. Les { $daysBack } derniers jours se rattrapent dans le calendrier, mais seules les chasses commencées le jour même font une série.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Vous annoncez vos tirs à voix haute, et l’autre a un téléphone, du papier ou un jeu en plastique. Choisis ta case et la réponse entendue, puis choisis sa case sur ta grille et lis la réponse. « { placing-undo } » reprend ce qui a été mal compris.
help-duels-title = { duels }
help-duels-text = Choisis « { duel-new } », cache une flotte et envoie l’invitation par message. L’autre la chasse et envoie une réponse, tu affrontes ses tirs et envoies le résultat, et chaque message va dans « { code-enter } ». Un code cache la flotte à un simple regard, pas à quelqu’un de déterminé.
help-tips-title = Conseils
help-tips-text =
    Cherche en damier. Un navire de 2 cases ou plus couvre les deux couleurs, donc une seule suffit.

    Après une touche, essaie les cases voisines. Après deux, suis la ligne.

    Varie tes cachettes. Les gens remarquent les habitudes, et l’Amiral aussi.
help-cheating-title = L’ordinateur triche-t-il ?
help-cheating-text =
    Non. Il reçoit les règles et les réponses à ses tirs, jamais ta flotte. Ses propres navires ne bougent pas de la partie.

    L’Amiral retient aussi ce que retiendrait tout adversaire : les flottes que tu as montrées après les parties passées, et où tu as tiré.
help-coach-title = Indices et analyses
help-coach-text =
    Contre l’ordinateur, « { battle-hint } » colore chaque case selon ses chances de cacher un navire, et met une étoile sur la meilleure.

    Après chaque partie, « { finished-review } » dit ce qui a réussi, ce qui a coûté le plus et quelle a été la part de chance.

    En voyage, les chances ne sont pas montrées, et il n’y a pas d’analyse après le sonar ou les nombres.
help-privacy-title = Vie privée
help-privacy-text =
    Sjøslag ne collecte rien et n’envoie rien.

    Ce qu’il enregistre reste sur cet appareil, sauf si tu l’exportes ou si la sauvegarde de l’appareil l’emporte. Un export contient les noms des joueurs.

    Pour tout emporter sur un autre appareil, choisis « { transfer-export } » dans les réglages ici, et « { transfer-import } » là-bas.
help-credits-title = Remerciements
help-credits-text =
    La première idée qu’a l’Amiral des cachettes des gens vient de battleship-data, de C. Liam Brown (© 2021 cliambrown, licence MIT). Les polices sont Inter, Fraunces et Literata (SIL Open Font License). Les traductions sont écrites par un modèle de langage. Sjøslag est sous licence MIT.
help-licences-title = Licences
help-licences-about = Sjøslag repose sur des travaux que d’autres ont partagés. Voici leurs noms et leurs conditions, en anglais.

## The keyboard

keys-title = Clavier
keys-list =
    Flèches – Se déplacer
    Entrée – Tirer ou poser
    A7 – Aller à une case
    Point – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Échap – Lâcher ou revenir
    ? – { battle-readOut }
    F1 – { keys-title }
