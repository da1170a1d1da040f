### Spanish, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Menú
settings = Ajustes
help = Ayuda
statistics = Estadísticas
scoreboard = Marcador
rulesAndMore = Reglas y más
back = Atrás
ok = Aceptar
cancel = Cancelar
close = Cerrar
save = Guardar
tryAgain = Reintentar
nameReserved = El juego ya usa ese nombre. Elige otro.
unsaved-question = ¿Guardar primero?
unsaved-about = Aún no has guardado «{ $name }».
unsaved-discard = No guardar
zoomIn = Acercar
zoomOut = Alejar
decrease = Menos: { $what }
increase = Más: { $what }
you = Tú
computer = Máquina
twoPlayers = 2 jugadores
player = Jugador { $number }
guest = Invitado
rival = Rival
yourFleet = Tu flota
opponentsWaters = Aguas del rival
ship = Barco de { $length }
shipName =
    { $ship ->
       *[patrolBoat] Patrullero
        [destroyer] Destructor
        [submarine] Submarino
        [cruiser] Crucero
        [battleship] Acorazado
        [carrier] Portaaviones
        [dreadnought] Buque insignia
        [tanker] Petrolero
        [freighter] Carguero
        [twoDecker] Destructor
        [threeDecker] Crucero
        [fourDecker] Acorazado
    }
mine = Mina
noSuchCell = { $typed }: esa casilla no existe.
typeRow = Escribe también el número de la fila.
shots =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Fácil
levels-medium = Medio
levels-hard = Difícil
levels-admiral = Almirante
animals-easy = Patito
animals-medium = Foca
animals-hard = Tiburón
animals-admiral = { levels-admiral }
cellStates-notShot = sin disparar
cellStates-miss = agua
cellStates-hit = tocado
cellStates-sunk = hundido
cellStates-mine = mina
cellStates-sureWater = agua segura
cellStates-aimed = en la mira
cellStates-ship = barco
cellStates-ownMine = mina propia
cellStates-island = isla

## The menu

menu-opponent = Rival
menu-level = Nivel
menu-levelNotes-easy = ¡Yo disparo al azar!
menu-levelNotes-medium = Persigo los barcos que toco.
menu-levelNotes-hard = Muerdo donde es más probable.
menu-levelNotes-admiral = Aprendo sus escondites.
menu-mode = Cómo compartir el dispositivo
menu-modes-pass = De mano en mano
menu-modes-table = En la mesa
menu-modes-ownBoards = Tableros propios
menu-modeNotes-pass = Se pasa tras cada turno, y ves tu flota.
menu-modeNotes-table = Queda en medio, sin flotas a la vista.
menu-modeNotes-ownBoards = Dispara en voz alta, contra un móvil o un papel.
menu-changeRules = Cambiar reglas
menu-start = Jugar
menu-continue = Continuar
menu-startOver = ¿Empezar otra partida?
menu-startOverCost-loss = La partida empezada contará como derrota. Las demás partidas guardadas se conservan.
menu-startOverCost-discard = La partida empezada se descartará. Las demás partidas guardadas se conservan.
menu-newGame = Nueva partida
menu-played = Jugado
menu-notPlayed = Aún sin jugar

## Saved games

saved-title = Partidas guardadas
saved-others = Otras partidas guardadas
saved-lastGame = Última partida
saved-about = Cada jugador puede dejar a medias una partida contra la máquina, y cada pareja una partida. Toda caza empezada se guarda. Y también cada batalla de la travesía.
saved-against = { $first } contra { $second }
saved-placing = { $name } coloca su flota
saved-turn = Turno de { $name }
saved-won = Ganó { $name }

## Players

players-change = Cambiar jugador
players-swap = Intercambiar puestos
players-add = Añadir jugador
players-edit = Editar a { $name }
players-editTitle = Editar jugador
players-name = Nombre
players-colour = Color
players-emblem = Emblema
players-inOtherSeat = Ocupa el otro puesto. Toca para intercambiar.
players-inOtherSeat-desktop = Ocupa el otro puesto. Haz clic para intercambiar.
players-uncounted = Una partida con un invitado no cuenta.
players-remove = Eliminar jugador
players-removeQuestion = ¿Eliminar a { $name }?
players-removeWarning = Sus marcadores, estrellas, estadísticas y partidas guardadas se pierden para siempre, y el Almirante olvida sus hábitos. Los demás conservan sus estadísticas y sus otros marcadores.
players-removeConfirm = Eliminar
rival-change = Cambiar nombre
rival-about = Cada nombre tiene su propio marcador contra ti.
colours-teal = Turquesa
colours-plum = Ciruela
colours-blue = Azul
colours-rust = Teja
colours-green = Verde
colours-violet = Violeta
colours-red = Rojo
colours-ochre = Ocre
colours-pink = Rosa
colours-navy = Marino
emblems-anchor = Ancla
emblems-fish = Pez
emblems-sail = Velero
emblems-star = Estrella
emblems-wheel = Timón
emblems-crab = Cangrejo
emblems-whale = Ballena
emblems-lighthouse = Faro
emblems-shell = Caracola
emblems-octopus = Pulpo

## Head start

headStart = Ventaja
headStart-about = Un jugador dispara primero y tiene turnos extra antes de que el otro pueda responder. La partida cuenta en el marcador, pero no da medallas ni récords personales.
headStart-whose = Para quién
headStart-turns = Turnos extra
headStart-extraTurns =
    { $turns ->
        [one] { $turns } turno extra
       *[other] { $turns } turnos extra
    }
headStart-for = { headStart-extraTurns } para { $name }
headStart-offer = ¿Probar con { headStart-for }?
headStart-offerNone = ¿Probar sin ventaja?
headStart-suggested = Sugerencia: { headStart-for }
headStart-suggestedNone = Sugerencia: sin ventaja
headStart-starts =
    { $who ->
        [you] Empiezas tú, con { headStart-extraTurns }
       *[other] Empieza { $name }, con { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Tuviste una ventaja de { headStart-extraTurns }.
       *[other] { $name } tuvo una ventaja de { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Clásico
presets-classic-about = Cinco barcos y un disparo por turno.
presets-russian-name = Ruso
presets-russian-about = Diez barcos separados. Quien acierta repite.
presets-openSea-name = Alta mar
presets-openSea-about = Dos flotas por bando en un mar de 20 × 20.
presets-smallBoats-name = Lanchas
presets-smallBoats-about = Diez barcos diminutos. Quien acierta repite.
presets-minefield-name = Campo de minas
presets-minefield-about = Tres minas por bando. Si das en una, pierdes un turno.
presets-salvo-name = Salva
presets-salvo-about = Un disparo por cada barco que te quede.
presets-quick-name = Rápido
presets-quick-about = Tres barcos en un mar de 7 × 7.
presets-islands-name = Islas
presets-islands-about = Cinco barcos se esconden entre islas.

## The rules editor

editor-presets = Formas de jugar
editor-ownRules = Reglas propias
editor-game = La partida
editor-fleet = La flota
editor-size = Tablero
editor-noTouching = Barcos separados
editor-hitShootsAgain = Quien acierta repite
editor-salvo = Disparar en salvas
editor-mines = Minas
editor-map = Mapa
editor-starter = Quién empieza
editor-starters-second = Rival
editor-starters-lot = Por sorteo
editor-name = Nombre de estas reglas
editor-keep = Guardar estas reglas
editor-saved = Guardadas como «{ $name }», al principio de esta página.
editor-replaceQuestion = ¿Reemplazar «{ $name }»?
editor-replaceWarning = Ya hay otras reglas con este nombre. Se perderán.
editor-replaceConfirm = Reemplazar
editor-remove = Borrar { $name }
editor-removeQuestion = ¿Borrar estas reglas?
editor-removeConfirm = Borrar
editor-done = Hecho
maps-none = Sin tierra
maps-isles = Islotes
maps-sounds = Estrechos
maps-lagoon = Laguna
maps-fjord = Fiordo

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · barcos de { $lengths }
rulesCard-islands = con islas
rulesCard-touching = Los barcos pueden tocarse
rulesCard-noTouching = Barcos separados
rulesCard-oneShot = Un disparo por turno
rulesCard-shootAgain = Quien acierta repite
rulesCard-salvo = Un disparo por cada barco que tengas a flote
rulesCard-salvoInShort = Salva
rulesCard-starterInShort-second = Empieza el rival
rulesCard-starterInShort-lot = Se sortea quién empieza
rulesCard-mines =
    { $mines ->
        [one] { $mines } mina por bando: si das en una, pierdes un turno
       *[other] { $mines } minas por bando: si das en una, pierdes un turno
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }
rulesCard-starts =
    { $who ->
        [you] Empiezas tú
       *[other] Empieza { $name }
    }
rulesCard-byLot = Sorteo hecho. { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Coloca tu flota
       *[other] { $name }, coloca tu flota
    }
placing-list = Barcos y minas
placing-ship =
    { $length ->
        [one] { shipName }, { $length } casilla
       *[other] { shipName }, { $length } casillas
    }
placing-ships =
    { $count ->
        [one] { $count } barco
       *[other] { $count } barcos
    }
placing-mines =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
placing-missing = Por colocar: { $pieces }.
placing-tapOrDrag = Toca el agua o arrastra.
placing-tapOrDrag-desktop = Haz clic en el agua o arrastra.
placing-putDown = Toca el agua para colocar.
placing-putDown-desktop = Haz clic en el agua para colocar.
placing-moveOrTurn = Toca el agua para moverlo, o el barco para girarlo.
placing-moveOrTurn-desktop = Haz clic en el agua para moverlo. El clic derecho lo gira.
placing-empty = El tablero está vacío.
placing-complete = Todo listo. Toca un barco para moverlo.
placing-complete-desktop = Todo listo. Haz clic en un barco para moverlo.
placing-piece-across = { $piece }, horizontal
placing-piece-down = { $piece }, vertical
placing-placedAt = { $piece }, en { $place }
placing-notPlaced = { $piece }, { $count } por colocar
placing-allPlaced = { $piece }, nada por colocar
placing-rotate = Girar
placing-random = Al azar
placing-clear = Vaciar
placing-undo = Deshacer
placing-lastFleet = Mi última flota
placing-ready = Listo

## The hand-over

handover-title = Pasa el dispositivo
handover-tableTitle = El dispositivo va en medio de los dos
handover-whose-place = { $name } coloca su flota
handover-whose-fire = Turno de { $name }
handover-whose-endTurn = Sigue el turno de { $name }
handover-whose-table = Turno de { $name }
handover-fired = { $name } disparó: { $shots }
handover-notes-place = ¡No vale mirar!
handover-notes-fire = ¡No vale mirar!
handover-notes-endTurn = Ya se ha disparado, pero el turno aún no ha terminado.
handover-take = Soy { $name }

## The battle

battle-title = Batalla
battle-afloatInShort =
    { $ships ->
        [0] Todos hundidos
       *[other] { $ships } a flote
    }
battle-lastShipInShort = ¡El último!
battle-afloat =
    { $ships ->
        [0] Ningún barco a flote
        [one] { $ships } barco a flote: { $lengths }
       *[other] { $ships } barcos a flote: { $lengths }
    }
battle-firesHere = { $name } dispara aquí
battle-turn =
    { $who ->
        [you] Te toca.
        [computer] { $name } apunta…
       *[other] Dispara { $name }.
    }
battle-again =
    { $who ->
        [you] Dispara otra vez.
        [computer] { $name } repite…
       *[other] { $name } repite.
    }
battle-salvo =
    { $who ->
        [you] Te toca: apunta { shots }.
        [computer] { $name } apunta { shots }…
       *[other] { $name } tiene { shots }.
    }
battle-endYourTurn = Termina tu turno.
battle-fleetSunk =
    { $who ->
        [you] Era tu último barco.
       *[other] ¡Toda la flota está hundida!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] ¡Te queda un solo barco!
        [hunted] ¡Queda un solo barco!
       *[other] ¡A { $name } le queda un solo barco!
    }
battle-answers-miss = agua.
battle-answers-hit = ¡tocado!
battle-answers-sunk = ¡hundido!
battle-answers-mine = ¡mina!
battle-ship =
    { $ship ->
       *[patrolBoat] patrullero
        [destroyer] destructor
        [submarine] submarino
        [cruiser] crucero
        [battleship] acorazado
        [carrier] portaaviones
        [dreadnought] buque insignia
        [tanker] petrolero
        [freighter] carguero
        [twoDecker] destructor
        [threeDecker] crucero
        [fourDecker] acorazado
    }
battle-ownShip = tu { battle-ship }
battle-shipSunk = ¡{ battle-ship } hundido!
battle-ownShipHit = ¡{ battle-ownShip } está tocado!
battle-ownShipSunk = ¡{ battle-ownShip } se hunde!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } al agua
battle-tally-hit =
    { $count ->
        [one] { $count } tocado
       *[other] { $count } tocados
    }
battle-tally-sunk =
    { $count ->
        [one] { $count } hundido
       *[other] { $count } hundidos
    }
battle-tally-mine =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
battle-skips =
    { $who ->
        [you] Pierdes { battle-turns }.
       *[other] { $name } pierde { battle-turns }.
    }
battle-skipsLeft = Y luego { $turns } más.
battle-skipped = { $name } ha perdido { battle-turns }.
battle-skipsCancel = Minas en ambos bandos: nadie pierde turno.
battle-someSkipsCancel = Algunos turnos perdidos se anulan.
battle-headStart =
    { $who ->
        [you] Aún tienes { headStart-extraTurns }.
       *[other] { $name } aún tiene { headStart-extraTurns }.
    }
battle-mineInHeadStart = Eso acorta la ventaja.
battle-fire = Fuego
battle-fireAt = Fuego a { $cell }
battle-fireSalvo = Fuego { $aimed }/{ $shots }
battle-endTurn = Terminar turno
battle-hint = Pista
battle-whereToFire = Toca una casilla aquí
battle-whereToFire-desktop = Haz clic en una casilla aquí
battle-peeking = Tu flota. Toca en cualquier parte para volver.
battle-peeking-desktop = Tu flota. Haz clic en cualquier parte para volver.
battle-peekingAway = { opponentsWaters }. Toca en cualquier parte para volver.
battle-peekingAway-desktop = { opponentsWaters }. Haz clic en cualquier parte para volver.
battle-ownWaters = Esa es tu propia flota. Dispara al otro tablero.
battle-bestCell = Mejor opción: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (estimación)
battle-readOut = Leer ambos tableros
battle-summary =
    { $shots ->
        [one] { $board }. { $afloat }. { $shots } casilla con disparo.
       *[other] { $board }. { $afloat }. { $shots } casillas con disparo.
    }
battle-summary-places = Barcos en { $cells }.
battle-summary-hits = Tocado y sin hundir: { $cells }.
battle-summary-aimed = En la mira: { $cells }.
battle-giveUp = Rendirse
battle-giveUpQuestion = ¿Abandonar la partida?
battle-giveUpCost-loss = Cuenta como derrota, y se muestran ambas flotas.
battle-giveUpCost-discard = Nadie ha disparado aún, así que no cuenta.
battle-giveUpCost-uncountedLoss = Gana el otro bando, y se muestran ambas flotas. { players-uncounted }
battle-giveUpCost-hunt = La caza termina y se muestra la flota. En el mar del día vale el primer intento terminado, aunque te rindas.
battle-giveUpCost-voyage = Este intento acaba sin estrellas, y se muestra la flota oculta.
battle-giveUpCost-ownBoards = La partida termina, y gana el otro bando.
battle-whoGivesUp = ¿Quién se rinde?
battle-givesUp = { $name } se rinde
table-waits = { $name } espera.
table-faceToFace = Sentarse cara a cara
table-sideBySide = Sentarse lado a lado

## What the animals say

remarks-easy-greeting =
    ¡Cuac! ¿Jugamos?
    ¡Hola! ¡Me encanta salpicar!
remarks-easy-drySpell =
    ¡Cuánta agua salta!
    ¡Sigue así! ¡Cuac!
remarks-easy-wasHit =
    ¡Ay, qué cosquillas!
    ¡Uy, mi barco!
    ¡Cuac! ¡Buen tiro!
remarks-easy-hit =
    ¡Le di a algo!
    ¿Fui yo?
    ¡Pum! ¡Ji, ji!
remarks-easy-lostShip =
    Glu, glu, glu…
    ¡Adiós, barquito!
remarks-easy-sankShip =
    ¡Oh! ¡Perdón, barco!
    ¡Mira, burbujas!
remarks-easy-won =
    ¿Gané yo? ¡Cuac!
    ¡Qué risa! ¿Otra vez?
remarks-easy-lost =
    ¡Lo lograste! ¡Hurra!
    ¡Guau! ¡Enséñame!
remarks-medium-greeting =
    ¿Hacemos olas?
    ¡Hola! ¡A jugar!
remarks-medium-drySpell =
    Ánimo, ¡el mar es grande!
    ¡Pescar lleva tiempo!
remarks-medium-wasHit =
    ¡Ay! ¡En el hocico!
    ¡Buen tiro!
    ¡Diste con uno!
remarks-medium-hit =
    ¡Ya pican!
    ¡Tengo una pista!
    ¡Sí! ¡Tocado!
remarks-medium-lostShip =
    ¡Y se va al fondo!
    ¡Eso merece aplausos!
remarks-medium-sankShip =
    ¡La pesca del día!
    ¡Aletas arriba!
remarks-medium-won =
    ¡Buena partida! ¿Otra?
    ¡Pescado para todos!
remarks-medium-lost =
    ¡Bien jugado! ¡Bravo!
    ¡Mi mejor pez es tuyo!
remarks-hard-greeting =
    No mires los dientes.
    Me he lavado los dientes.
remarks-hard-drySpell =
    Hasta un tiburón falla.
    Calma. Sigue nadando.
remarks-hard-wasHit =
    ¡Ay, mi aleta!
    Buena puntería.
    Vaya. Nada mal.
remarks-hard-hit =
    ¡Ñam!
    Solo un bocadito.
    ¡Qué crujiente!
remarks-hard-lostShip =
    Eso sí que muerde.
    Me gustaba ese barco.
remarks-hard-sankShip =
    ¡Para dentro!
    Rico. ¿Algo más?
remarks-hard-won =
    Buena caza. ¡Vuelve pronto!
    Es una sonrisa. ¡De verdad!
remarks-hard-lost =
    Hoy el tiburón eres tú.
    ¡Qué mordisco! Muy bien.
remarks-admiral-greeting =
    Es todo un honor.
    ¿Un té? ¿No? Muy bien.
remarks-admiral-drySpell =
    Mantenga el rumbo.
    La calma enseña paciencia.
remarks-admiral-wasHit =
    ¡Por mis bigotes!
    Un tiro excelente.
    ¡Oh, mi té!
remarks-admiral-hit =
    Como dice el manual.
    Usted perdone.
    Tocado, según creo.
remarks-admiral-lostShip =
    Nos sirvió bien.
    Me quito el sombrero.
remarks-admiral-sankShip =
    Buen barco. Lo saludo.
    Irá al diario de a bordo.
remarks-admiral-won =
    Un placer. ¿Otra?
    Gracias por la batalla.
remarks-admiral-lost =
    ¡Mis respetos!
    El mar es suyo. ¡Bravo!

## The result

finished-won =
    { $who ->
        [you] ¡Ganaste!
       *[other] ¡Ganó { $name }!
    }
finished-inShots =
    { $shots ->
        [one] Flota hundida con { $shots } disparo.
       *[other] Flota hundida con { $shots } disparos.
    }
finished-gaveUp =
    { $who ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
finished-hints =
    { $hints ->
        [one] { $hints } pista usada.
       *[other] { $hints } pistas usadas.
    }
finished-unscathed = La flota ganadora no tiene ni un rasguño.
finished-hitsAway =
    { $hits ->
        [one] a un acierto de ganar
       *[other] a { $hits } aciertos de ganar
    }
finished-close =
    { $who ->
        [you] Te quedaste { finished-hitsAway }.
       *[other] { $name } se quedó { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Lograste { $hits } de { $all } aciertos.
       *[other] { $name } logró { $hits } de { $all } aciertos.
    }
finished-best = Tu récord: { shots } · { $level } · { $rules }
finished-newBest = ¡Nuevo récord personal! { $level } · { $rules }
finished-race = La carrera
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } acierto
       *[other] { $name }: { $hits } aciertos
    }
finished-fleetOf =
    { $who ->
        [you] Tu flota
        [hunted] { hunt-fleet }
       *[other] Flota de { $name }
    }
finished-playAgain = Otra partida
finished-nextOpponent = Siguiente rival
finished-review = Repaso

## The review

review-topics-praise = Bien hecho
review-topics-habit = La próxima vez
review-topics-luck = Suerte
review-merits-finishing =
    { $all ->
        [one] El único disparo tras un acierto estuvo bien apuntado.
       *[other] Buen remate de barcos: { $shots } de { $all } disparos bien apuntados.
    }
review-merits-searching =
    { $all ->
        [one] El único disparo de búsqueda estuvo bien apuntado.
       *[other] Buena búsqueda de barcos: { $shots } de { $all } disparos bien apuntados.
    }
review-faults-leftAHit =
    { $times ->
        [one] Hunde el barco que ya has tocado: un disparo fue a otra parte.
       *[other] Hunde el barco que ya has tocado: { $times } disparos fueron a otra parte.
    }
review-faults-noRoom =
    { $times ->
        [one] Comprueba que quepa un barco: un disparo fue adonde no cabía ninguno.
       *[other] Comprueba que quepa un barco: { $times } disparos fueron adonde no cabía ninguno.
    }
review-faults-tooDense =
    { $times ->
        [one] Reparte más la búsqueda: un disparo flojo cayó justo al lado de un fallo.
       *[other] Reparte más la búsqueda: { $times } disparos flojos cayeron justo al lado de un fallo.
    }
review-faults-longShot =
    { $times ->
        [one] Apunta adonde un barco quepa de muchas formas: un disparo dejó pasar una casilla mucho mejor.
       *[other] Apunta adonde un barco quepa de muchas formas: { $times } disparos dejaron pasar una casilla mucho mejor.
    }
review-faults-samePlaces =
    { $times ->
        [one] Busca escondites nuevos: un barco estaba justo donde ya habías escondido antes.
       *[other] Busca escondites nuevos: { $times } barcos estaban justo donde ya habías escondido antes.
    }
review-faults-none = Sigue así: ningún disparo salió caro.
review-fortunes-good = Una partida con suerte: más aciertos de los que suelen dar estos disparos.
review-fortunes-even = Ni buena ni mala suerte: más o menos los aciertos que suelen dar estos disparos.
review-fortunes-bad = Una partida sin suerte: menos aciertos de los que suelen dar estos disparos.
review-shotByShot = Disparo a disparo
review-whose = De quién son los disparos
review-shotsOf =
    { $who ->
        [you] Tus disparos
       *[other] { $name }
    }
review-shot = Disparo { $number }: { $cell }
review-opponentsShot = Disparo { $number } del rival: { $cell }
review-verdicts-best = tenía un { $chance }, y ninguna casilla era mejor{ review-note }.
review-verdicts-nearBest = tenía un { $chance }, casi tanto como { $best }, con un { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = tenía un { $chance }, entre las { $shots } mejores casillas para esta salva{ review-note }.
review-verdicts-good = era buena opción, con un { $chance }; { $best } tenía un { $bestChance }{ review-note }.
review-verdicts-pattern = tenía un { $chance } y sigue un damero; { $best } tenía un { $bestChance }{ review-note }.
review-verdicts-weak = tenía un { $chance }, mientras que { $best } tenía un { $bestChance }{ review-note }.
review-verdicts-impossible = no podía ocultar un barco; { $best } tenía un { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(estimación)
       *[exact] { "" }
    }
review-noShots = No hubo disparos.
review-salvo = Aciertos esperables con esta salva: { $hits }. Con la mejor: { $best }.
review-strip = Disparo
review-previous = Disparo anterior
review-next = Disparo siguiente
review-working = Calculando probabilidades: { $done } de { $all }
review-summary = Resumen
review-didItCheat = ¿Hizo trampa?
review-noCheating = No. El color muestra todo lo que podía saber de esta partida antes de cada disparo, calculado solo con las respuestas anteriores.
review-admiralStrays = El Almirante también se guía por partidas anteriores y planea, así que no siempre elige la casilla más probable.
review-skill = Destreza { $share }
review-luck = Suerte { $hits }
review-skillMeans = Las opciones elegidas, frente a las mejores.
review-luckMeans =
    { $hits ->
        [one] { $hits } acierto, cuando estos disparos darían { $expected } de media.
       *[other] { $hits } aciertos, cuando estos disparos darían { $expected } de media.
    }
review-costliest = Dónde mejorar
review-noneCostly = Ningún disparo salió caro.
review-isEstimate = Algunas de estas probabilidades son estimaciones.

## What Admiral has learned

lessons-title = Lo que sabe el Almirante
lessons-onlyWhenSure = Solo nombra un hábito cuando el azar no lo explica, pero también juega por corazonadas.
lessons-byChance =
    { $times ->
        [0] Por azar casi nunca pasaría.
       *[other] Por azar, la cifra rondaría { $times }.
    }
lessons-expected = Dónde espera tus barcos
lessons-likeliest = Lo más probable: { $cells }
lessons-habits-samePlaces = Tus barcos están justo donde ya hubo uno, { $times } de { $all } veces.
lessons-habits-mirrored = Tus barcos están como en la partida anterior, pero girados o en espejo, { $times } de { $all } veces.
lessons-habits-newPlaces = Tus barcos evitan las casillas que tenían en la partida anterior, { $times } de { $all } veces.
lessons-habits-dodging = Tus barcos evitan las casillas que la máquina probó primero en la partida anterior, { $times } de { $all } veces.
lessons-habits-edge = Tus barcos tocan el borde { $times } de { $all } veces.
lessons-habits-inland = Tus barcos evitan el borde { $times } de { $all } veces.
lessons-habits-corners = Tus barcos están junto a una esquina { $times } de { $all } veces.
lessons-habits-top = Tus barcos están en la mitad de arriba { $times } de { $all } veces.
lessons-habits-bottom = Tus barcos están en la mitad de abajo { $times } de { $all } veces.
lessons-habits-left = Tus barcos están en la mitad izquierda { $times } de { $all } veces.
lessons-habits-right = Tus barcos están en la mitad derecha { $times } de { $all } veces.
lessons-habits-across = Tus barcos están en horizontal { $times } de { $all } veces.
lessons-habits-down = Tus barcos están en vertical { $times } de { $all } veces.
lessons-habits-oneWay = Tus barcos están todos en la misma dirección en { $times } de { $all } partidas.
lessons-habits-apart = Tus barcos guardan distancia entre sí { $times } de { $all } veces.
lessons-habits-together = Tus barcos tocan otro barco { $times } de { $all } veces.

## Hunts

todaysSea = Mar del día
copied = Copiado
paste = Pegar
hunt-seaOf = Mar del { $day }
hunt-fleet = Flota oculta
hunt-rule = Nadie responde al fuego, y no hay pistas
hunt-par = Par { $par }
hunt-parMeans = El par es { $par }: los disparos que suele necesitar el nivel Difícil para esta flota
hunt-next =
    { $shots ->
        [0] Acaba con la flota oculta en pocos disparos.
       *[other] Llevas { shots }.
    }
hunt-underPar = { $by } bajo par
hunt-overPar = { $by } sobre par
hunt-onPar = Justo en el par
hunt-gaveUp = Te rendiste
hunt-givenUp = Abandono
hunt-late = Jugado más tarde
hunt-wasLate = Jugado más tarde, así que no entra en la racha.
hunt-notFirstTry = No es el primer intento
hunt-wasSeen = Esta flota ya se ha mostrado en este dispositivo, así que no es un primer intento y no da medallas.
hunt-firstTry = Vale tu primer intento: { shots }.
hunt-firstTryGivenUp = Vale tu primer intento, en el que te rendiste.
hunt-copy = Copiar resultado
hunt-share = Compartir resultado
hunt-seeResult = Ver resultado
calendar-title = Los últimos mares
calendar-streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
calendar-open = Sin jugar
calendar-tomorrow = Mañana: { $rules }
calendar-key = Cada día frente al par. Un día recuperado lleva borde discontinuo.

## Codes

challenge = Reto
code-enter = Escribir un código
code-paste = Escribe el código o pega el mensaje entero.
code-which = El mensaje tiene más de un código. Elige uno.
code-otherCode = El mensaje también tiene otro código:
code-openOther = Abrir el otro código
badCode-tooLong = Son más de { $messageLength } caracteres. Pega solo la parte con el código.
badCode-missing = Aquí no hay ningún código. Un código tiene tres o más grupos de cuatro letras y cifras.
badCode-mistyped = En el código hay un carácter equivocado, ausente o fuera de lugar.
badCode-newer = El código es de una versión más nueva de Sjøslag. Actualiza primero la aplicación.
badCode-unplayable = El código no contiene una flota con la que se pueda jugar. Pide otro.
badCode-impossibleShots = Los disparos de este código no son posibles. Pide el mensaje otra vez.

## Duels

duels = Duelos
duels-about = Juega con alguien que está en otro sitio. Una batalla entera cabe en tres mensajes.
duels-ownMove = Te toca
duels-waiting = Le toca al rival
duels-rivals = Rivales
duels-addName = Añade tu nombre
duels-addNameAbout = Así tus amigos ven quién eres.
duels-noSalvoOrMines = un duelo no tiene salvas ni minas
ways-duel = Duelo
duel-new = Nuevo duelo
duel-open = Abrir el duelo
duel-steps-invitation = Invitación
duel-steps-answer = Respuesta
duel-steps-result = Resultado
duel-toSend-invitation = Envía la invitación
duel-toSend-answer = Envía tu respuesta
duel-toSend-result = Envía el resultado
duel-awaitsAnswer = Esperando respuesta
duel-awaitsResult = Esperando el resultado
duel-resultIsHere = ¡Ya está el resultado!
duel-invited = ¡Te han invitado!
duel-about-invitation = Sirve para una persona o para varias. Cada respuesta es una batalla aparte.
duel-about-toRival = { $name } busca esta flota y envía una respuesta.
duel-about-rematch = Con un solo mensaje, { $name } recibe la última batalla y esta flota nueva.
duel-about-answer = { $name } recibe tus disparos turno a turno y responde. El resultado dirá quién gana.
duel-about-result = { $name } sabrá cómo acabó por tu mensaje.
duel-rule = { $name } responde después, turno a turno
duel-send = Enviar
duel-copy = Copiar mensaje
duel-messages-invitation = ¡Hola! Te invito a un duelo en el mar.
duel-messages-answer = Aquí va mi respuesta a tu duelo.
duel-messages-result = Nuestra batalla ha terminado. ¡Mira cómo fue!
duel-messages-rematch = { duel-messages-result } Mi próxima flota ya está lista.
duel-howToOpen = En Sjøslag, elige «{ duels }» y «{ code-enter }», y pega este mensaje.
duel-removeQuestion = ¿Quitarlo de la lista?
duel-removeWarning = No se envía nada más, y una respuesta que llegue después no se podrá abrir.
watch-status = La batalla, tal como fue.
watch-pause = Pausa
watch-play = Seguir
watch-step = Paso
watch-speed = Ritmo

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = ¿Quién empieza?
calls-answer = Dilo en voz alta. { calls-nextAnswer }
calls-nextAnswer = ¿Qué responde?
calls-salvo = Dilos todos: { $cells }.
calls-listen = En tu tablero, toca la casilla que diga { $name }.
calls-listen-desktop = En tu tablero, haz clic en la casilla que diga { $name }.
calls-shotsLeft = Disparos restantes: { $shots }.
calls-marks-miss = Agua
calls-marks-hit = Tocado
calls-marks-sunk = Hundido
calls-marks-mine = { mine }
calls-whichWreck = ¿Qué barco se hundió?
calls-askForCells = Hay varios que encajan con las respuestas. Pregunta qué casillas ocupaba.
calls-misheard = Esta o una anterior se oyó mal. Pregunta otra vez, o vuelve atrás.
calls-goBack = Volver atrás

## The voyage

voyage = Travesía
voyage-battle = Batalla { $number }
voyage-invite = ¿Primera vez?
voyage-inviteAbout = Aprende a jugar en la travesía.
voyage-waters-easy = La bahía del Patito
voyage-waters-medium = Las rocas de la Foca
voyage-waters-hard = El arrecife del Tiburón
voyage-waters-admiral = El mar del Almirante
voyage-stars = Estrellas: { $stars } de { $all }
voyage-starsInReach = Estrellas aún posibles: { $stars }
voyage-notOpen = Aún no disponible
voyage-puzzles = Enigmas sin fin
voyage-puzzlesLater = Se abren al final de la travesía.
voyage-solved = Resueltos: { $count }
voyage-count-shots = Disparos: { $count }.
voyage-count-misses = Fallos y pistas: { $count }.
voyage-count-waste = Disparos malgastados: { $count }.
voyage-limit-three = Tres estrellas: máximo { $most }.
voyage-limit-two = Dos estrellas: máximo { $most }.
voyage-measures-shots = Las estrellas dependen de tus disparos.
voyage-measures-misses = Las estrellas dependen de tus fallos y pistas.
voyage-measures-waste = Las estrellas dependen de los disparos malgastados.
voyage-noReturnFire = Nadie responde al fuego
voyage-sunk = ¡Flota hundida!
voyage-oneMoreTry = Inténtalo otra vez. Pase lo que pase, luego podrás seguir.
voyage-complete = ¡Por fin en puerto!
voyage-completeAbout = Has completado la travesía. Desde ahora, los enigmas no se acaban nunca.
voyage-next = Siguiente
pirate = Pirata
slips-wasted = Malgastado.
slips-title = Para no malgastar disparos:
slips-leftAHit = Dispara junto al acierto hasta hundir el barco.
slips-offTheLine = Tras dos aciertos en fila, sigue la línea.
slips-noRoom = Dispara solo donde quepa un barco.
slips-besideAMiss = No busques justo al lado de un fallo.
sonar = Sonar
sonar-armed = Elige un lugar para el sonar.
sonar-heard = Casillas con barco en torno a { $cell }: { $count }.
sonar-rule = El sonar cuenta las casillas con barco en un cuadrado de 3 × 3, y no gasta disparo
counts-rule = Cada número dice cuántas casillas con barco tiene su fila o columna
counts-oneSolution = Hay una sola solución, y nunca hace falta adivinar.
counts-mark = Marcar agua
counts-marking = Elige casillas para marcarlas como agua.
steps-row = La fila { $line } necesita barco en cada casilla libre.
steps-column = La columna { $line } necesita barco en cada casilla libre.
steps-goesOn = El barco de { $cell } tiene que seguir por lo iluminado.
steps-onlyPlace = Un barco de { $length } solo cabe si cubre lo iluminado.
steps-noRoom = Ningún barco restante cabe en lo iluminado. Márcalo como agua.
steps-lit = Iluminado: { $cells }.
clues-lit = iluminada
clues-marked = marcada como agua
clues-ruledOut = aquí no puede haber barco
clues-row = fila { $at }: { $found } de { $all }
clues-column = columna { $at }: { $found } de { $all }
clues-square = sonar en { $at }: { $found } de { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Primeros disparos
battles-firstShip-line = Hay un barco escondido. Dispara donde señala la mano.
battles-followTheHit-name = Sigue el acierto
battles-followTheHit-line = Tras un acierto, el resto del barco está justo al lado.
battles-twoShips-name = Dos barcos
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = En tierra no hay barcos, pero sí pegados a la costa.
battles-underFire-name = Bajo fuego
battles-underFire-line = ¡Un pirata responde! Hunde tú antes sus dos barcos.
battles-duckling-name = El escondite
battles-duckling-line = Esta vez escondes tú tus barcos.
battles-checkerboard-name = El damero
battles-checkerboard-line = Busca en damero: ningún barco se cuela por él.
battles-sureWater-name = A distancia
battles-sureWater-line = Estos barcos no se tocan: junto a uno hundido solo hay agua.
battles-sonar-name = { sonar }
battles-sonar-line = El sonar cuenta las casillas con barco de un cuadrado. Úsalo antes de disparar.
battles-narrows-name = Pasos estrechos
battles-narrows-line = Los barcos largos piden sitio. Busca solo donde quepan.
battles-shootAgain-name = Sigue disparando
battles-shootAgain-line = Quien acierta repite: un barco puede caer en un turno.
battles-seal-name = El gato y el ratón
battles-seal-line = Solo tú tienes sonar. Aprovéchalo.
battles-counts-name = Con números
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Más números
battles-widerCounts-line = ¿No avanzas? Mira dónde cabe aún el barco más largo.
battles-mines-name = { editor-mines }
battles-mines-line = Pon minas junto a tus barcos. Quien da con una pierde un turno.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Un disparo por cada barco que te queda. Repártelos.
battles-sonarIslands-name = Ecos
battles-sonarIslands-line = La tierra no oculta nada: usa el sonar donde haya más agua.
battles-shark-name = Dientes afilados
battles-shark-line = Este rival sabe calcular. Aprovecha tu ventaja.
battles-islandCounts-name = Cartografía
battles-islandCounts-line = Números entre islas. La tierra corta una línea en tramos.
battles-needles-name = Tres agujas
battles-needles-line = Tres botes diminutos. Solapa los cuadrados del sonar para cercarlos.
battles-fjordSalvo-name = Emboscada
battles-fjordSalvo-line = Primero el sonar, y luego la salva adonde están los barcos.
battles-blockade-name = El bloqueo
battles-blockade-line = Minas, islas y un pirata astuto. No malgastes disparos.
battles-grandCounts-name = La gran flota
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = La última batalla
battles-admiral-line = Las aguas del Almirante. Usa todo lo que has aprendido.
battles-small-name = Enigma pequeño
battles-small-line = { counts-oneSolution }
battles-medium-name = Enigma mediano
battles-medium-line = { counts-oneSolution }
battles-large-name = Enigma grande
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medallas: { $earned } de { $all }
medals-new = Nueva medalla: { $medal }
medals-newOnes = Nuevas medallas: { $medals }
medals-isEarned = Conseguida.
medals-notYet = Aún sin conseguir.
medals-progress = Llevas { $done } de { $all }.
medals-note = Una victoria cuenta cuando toda la flota queda hundida. Una partida con ventaja no da medallas.
medals-beatEasy-name = Grumete
medals-beatEasy-how = Vence al nivel Fácil.
medals-beatMedium-name = Timonel
medals-beatMedium-how = Vence al nivel Medio.
medals-beatHard-name = Capitán
medals-beatHard-how = Vence al nivel Difícil.
medals-beatAdmiral-name = Terror de los mares
medals-beatAdmiral-how = Vence al Almirante.
medals-lastCell-name = Por un pelo
medals-lastCell-how = Gana con una sola casilla intacta, en una flota de tres barcos o más.
medals-comeback-name = Remontada
medals-comeback-how = Gana tras quedarte con un barco contra tres o más.
medals-noShipLost-name = Todos a puerto
medals-noShipLost-how = Gana sin perder ningún barco, en una flota de tres o más.
medals-sharpshooter-name = Ojo de lince
medals-sharpshooter-how = Gana con el tablero y la flota clásicos en { $sharpShots } disparos o menos, sin pistas.
medals-everyPreset-name = Los siete mares
medals-everyPreset-how = Gana en siete formas de jugar distintas.
medals-challenge-name = Mensaje en una botella
medals-challenge-how = Gana un duelo, o hunde la flota de un reto al primer intento.
medals-underPar-name = Viento en popa
medals-underPar-how = Termina un mar del día bajo par, al primer intento.
medals-oftenUnderPar-name = Lobo de mar
medals-oftenUnderPar-how = Termina bajo par los mares de { $daysUnderPar } días, al primer intento.
medals-streak30-name = Un mes en el mar
medals-streak30-how = Juega el mar del día 30 días seguidos.
medals-streak100-name = La vuelta al mundo
medals-streak100-how = Juega el mar del día 100 días seguidos.

## Statistics

statistics-whose = De quién son las estadísticas
statistics-scores = Marcadores
statistics-reset = Reiniciar el marcador contra { $name }
statistics-resetQuestion = ¿Reiniciar este marcador?
statistics-resetWarning = El marcador de { $name } contra { $other } vuelve a 0 – 0. Las estadísticas se conservan.
statistics-against = contra { $name }
statistics-games = Partidas
statistics-wins = Victorias
statistics-streak = Victorias seguidas
statistics-bestStreak = Mejor racha
statistics-againstComputer = Contra la máquina
statistics-againstPeople = Contra otras personas
statistics-byLevel = Por nivel y reglas
statistics-opponent = Rival
statistics-won = Ganadas
statistics-best = Récord
statistics-mean = Media
statistics-shotsNote = El récord y la media son disparos, en las partidas que ganaste.
statistics-trend = Disparos para ganar
statistics-trendNote =
    { $wins ->
        [one] Tu última victoria contra la máquina con el tablero y la flota clásicos, junto a la media de cada nivel. Cuanto menos, mejor. No entran las partidas con salvas ni con barcos separados.
       *[other] Tus últimas { $wins } victorias contra la máquina con el tablero y la flota clásicos, junto a la media de cada nivel. Cuanto menos, mejor. No entran las partidas con salvas ni con barcos separados.
    }
statistics-trendInWords = Tus victorias, desde la más antigua: { $wins }. Los niveles: { $levels }.
statistics-hiding = Dónde escondes
statistics-firstShots = Tus primeros { $shots } disparos
statistics-mapsNote =
    { $games ->
        [one] Según { $games } partida contra la máquina en { $size } × { $size }.
       *[other] Según { $games } partidas contra la máquina en { $size } × { $size }.
    }
statistics-mostUsed = Lo más frecuente: { $cells }
statistics-pastGames = Partidas anteriores
statistics-pastHunts = Cazas anteriores
statistics-game = Partida { $number }
statistics-showMore = Ver más
statistics-damaged = Falta una partida dañada.

## Settings

settings-language = Idioma
settings-system = Sistema
settings-theme = Tema
settings-themes-system = Sistema
settings-themes-light = Claro
settings-themes-dark = Oscuro
settings-playing = Al jugar
settings-sound = Sonido
settings-haptics = Vibración
settings-confirmShots = Confirmar cada disparo
settings-confirmShotsNote = Apunta y luego pulsa «{ battle-fire }»
settings-pace = Ritmo de la máquina
settings-paces-slow = Lento
settings-paces-normal = Normal
settings-paces-instant = Inmediato
settings-letters = Letras de las columnas
settings-alphabets-latin = Latinas A B C
settings-alphabets-cyrillic = Cirílicas А Б В
settings-stored = Guardado en este dispositivo
settings-resetScoreboard = Reiniciar el marcador
settings-resetScoreboard-question = ¿Reiniciar el marcador?
settings-resetScoreboard-warning = Los marcadores de { $name } contra la máquina y contra { $other } vuelven a 0 – 0. Las estadísticas se conservan, y allí se puede reiniciar cualquier otro marcador.
settings-resetScoreboard-confirm = Reiniciar
settings-resetScoreboard-done = Marcador reiniciado.
settings-forgetHabits = Que el Almirante olvide
settings-forgetHabits-question = ¿Hacer que el Almirante olvide?
settings-forgetHabits-warning = El Almirante olvida dónde esconde y dónde busca { $name }. Sigue recordando a los demás jugadores.
settings-forgetHabits-confirm = Olvidar
settings-forgetHabits-done = El Almirante ha olvidado a { $name }.
settings-eraseEverything = Borrar todo
settings-eraseEverything-question = ¿Borrar todo?
settings-eraseEverything-warning = Las partidas guardadas, los jugadores, los ajustes, los marcadores, las estadísticas y todo lo que ha aprendido el Almirante se borran para siempre.
settings-eraseEverything-confirm = Borrar
settings-eraseEverything-done = Se ha borrado todo.

## Export and import

transfer-title = Pasar a otro dispositivo
transfer-about = Un archivo contiene tus ajustes, jugadores, partidas, marcadores y todo lo que ha aprendido el Almirante.
transfer-export = Exportar
transfer-import = Importar
transfer-undo = Deshacer importación
transfer-done-export = Archivo guardado.
transfer-done-import = Archivo importado.
transfer-done-undoImport = Importación deshecha.
transfer-question = ¿Importar este archivo?
transfer-adds = Una importación se suma a lo que hay en este dispositivo, y puedes deshacerla.
transfer-games = Partidas terminadas
transfer-newGames = Nuevas aquí
transfer-unfinished = Sin terminar
transfer-players = Jugadores del archivo
transfer-gamesOf = Partidas: { $games }
transfer-fates-same = Aquí es { $name }
transfer-fates-new = Jugador nuevo
transfer-fates-leftOut = Dejar fuera
transfer-whoIs = ¿Quién es { $name } en este dispositivo?
transfer-tooMany = En un dispositivo caben { $players } jugadores. Elige a quién dejar fuera.
transfer-undoQuestion = ¿Deshacer la importación?
transfer-undoWarning = Se quita lo que trajo la última importación. Las partidas jugadas aquí se quedan, y sus jugadores también.
transfer-undoConfirm = Deshacer
badExport-tooLarge = El archivo es demasiado grande para ser una exportación de Sjøslag.
badExport-empty = El archivo está vacío.
badExport-foreign = El archivo no es una exportación de Sjøslag.
badExport-newer = El archivo es de una versión más nueva de Sjøslag. Actualiza primero la aplicación.
badExport-cut = Falta el final del archivo. Cópialo o expórtalo de nuevo.
badExport-damaged = El archivo está dañado.
badExport-damagedAt = El archivo está dañado en «{ $part }».

## Failures, and the error log

failures-title = Algo salió mal
failures-open = No se pudo abrir el juego.
failures-cover = No se pudo mostrar el cambio de turno, así que los tableros siguen ocultos.
failures-advance = No se pudo hacer el siguiente disparo.
failures-act = Eso no funcionó.
failures-hint = No se pudo calcular la pista.
failures-statistics = No se pudieron cargar las estadísticas.
failures-lessons = No se pudo cargar lo que sabe el Almirante.
failures-calendar = No se pudo cargar el calendario.
failures-copy = No se pudo copiar el texto.
failures-share = No se pudo compartir el texto.
failures-review = No se pudo cargar el repaso.
failures-export = La exportación falló.
failures-import = La importación falló.
failures-erase = No se ha podido borrar todo.
failures-copyLog = No se pudo copiar el registro de errores.
failures-draw = No se pudo mostrar esta pantalla.
storageErrors-diskFull = El disco está lleno.
storageErrors-noAccess = El sistema niega el acceso.
storageErrors-locked = Otro programa, u otra copia de Sjøslag, está usando los datos.
storageErrors-newer = Los datos guardados son de una versión más nueva de Sjøslag. Actualiza la aplicación.
storageErrors-damaged = Los datos guardados están dañados.
storageErrors-diskError = El disco dio un error.
log-title = Informar de un fallo
log-copy = Copiar registro de errores
log-about = La versión de la aplicación y sus últimos errores, sin nombres ni flotas.
log-copied = Copiado. Pégalo en tu mensaje.

## News of the stored files

notices-unsaved = No se puede guardar. { $cause } Puedes seguir jugando.
notices-restored = Los datos guardados estaban dañados, así que se ha abierto la última copia buena. Pueden faltar los últimos cambios.
notices-noCopy = Los datos guardados estaban dañados, y no hay ninguna copia buena.
notices-gamesLost = Partidas terminadas que ya no están: { $games }.
notices-savedGameDamaged = Una partida guardada estaba dañada y no se puede abrir.
notices-olderFilesDamaged = Algunos archivos de una versión anterior estaban dañados. Se usa lo que se ha podido leer, y los archivos se conservan.
notices-copy = El archivo dañado se conserva como { $copy }.

## Why a command was refused

refusals-broken = Algo salió mal en la aplicación.
refusals-stale = La partida ya había avanzado. Inténtalo de nuevo.
refusals-notNow = Ahora no se puede hacer eso.
refusals-gameInProgress = Ya hay una partida en curso.
refusals-noSuchGame = Esa partida ya no se conserva.
refusals-nothingToPaste = No hay texto que pegar. Copia primero el mensaje.
refusals-readBefore = Este mensaje ya se había abierto, así que nada ha cambiado.
refusals-ownLetter = Este mensaje es tuyo. Es para la otra persona.
refusals-letterForAnother = Este mensaje es para otra persona, o para un duelo que ya no está aquí.
refusals-falseAnswer = Ninguna flota podría dar esa respuesta.
refusals-notSavedWhole = El archivo no se guardó completo. Prueba en otro lugar.
refusals-dayOutOfReach = Solo se pueden jugar el mar de hoy y los de los últimos { $daysBack } días.
refusals-spoiler = Eso revelaría una flota que el jugador elegido aún no ha cazado. Cambia primero de jugador.
refusals-nameTooLong = Un nombre puede tener { $nameLength } caracteres como máximo.
refusals-nameMissing = Ponles primero un nombre a las reglas.
refusals-tooManyOwnRules = Puedes guardar { $ownRules } juegos de reglas. Borra uno primero.
refusals-nameInvisible = Un nombre necesita algo que se vea, como una letra.
refusals-nameTaken = Alguien tiene ya ese nombre.
refusals-lookTaken = Alguien tiene ya ese color o ese emblema.
refusals-tooManyPlayers = Hay sitio para { $players } jugadores. Elimina uno para añadir otro.
refusals-twoAsOne = Dos jugadores del archivo no pueden ser la misma persona.
refusals-noSuchPlayer = Ese jugador ya no está.
refusals-lastPlayer = No se puede eliminar al último jugador.
refusals-badHeadStart = La ventaja es para una persona, y de { $most } turnos como máximo.
refusals-nothingLifted = Toca primero un barco.
refusals-nothingLifted-desktop = Primero haz clic en un barco.
refusals-noRoomToTurn = Aquí no hay sitio para girar el barco. Muévelo primero.
refusals-fleetIncomplete = Coloca primero toda la flota.
refusals-outOfTurn = No es tu turno.
refusals-offBoard = { $cell } está fuera del tablero.
refusals-island = { $cell } es una isla.
refusals-alreadyShot = Ya se disparó a { $cell }.
refusals-sureWater = { $cell } es agua segura.
refusals-alreadySounded = El sonar ya contó ese cuadrado.
refusals-battleNotOpen = Gana primero la batalla anterior, o juégala dos veces.
refusals-shotCount =
    { $shots ->
        [one] Este turno tiene { $shots } disparo.
       *[other] Este turno tiene { $shots } disparos.
    }

## Why a piece cannot lie there

clashes-offBoard = Eso queda fuera del tablero.
clashes-onIsland = Hay una isla en medio.
clashes-onShip = Hay un barco en medio.
clashes-touching = Los barcos no pueden tocarse, ni por las esquinas.
clashes-onMine = Hay una mina en medio.

## Why rules cannot be played

unplayable-boardSize = El tablero debe tener de { $minSize } a { $maxSize } casillas de ancho.
unplayable-shipCount = La flota debe tener de 1 a { $ships } barcos.
unplayable-shipLength = Un barco debe medir de 1 a { $shipLength } casillas.
unplayable-shipLongerThanBoard = Un barco es más largo que el tablero.
unplayable-mineCount = Puede haber { $mines } minas como máximo.
unplayable-islandOffBoard = Una isla queda fuera del tablero.
unplayable-salvoWithShootAgain = Las salvas no se pueden combinar con «{ editor-hitShootsAgain }».
unplayable-fleetTooLarge = La flota necesita más sitio del que tiene el tablero.
unplayable-noLayout = Esta flota no cabe en el tablero.
unplayable-searchGaveUp = No se encontró cómo colocar esta flota. Puede que haya una forma, pero prueba con un barco menos o un tablero más grande.
unplayable-noRoomForMines = La flota deja muy poca agua para las minas.

## Help

help-steps-hide = Esconde tus barcos en tu tablero, en horizontal o en vertical.
help-steps-fire = Luego cada bando dispara por turnos a las aguas del otro.
help-steps-sink = Gana quien hunde primero todos los barcos.
help-marks-title = En el tablero
help-marks-latest = último disparo
help-placing-title = Colocar los barcos
help-placing-text = Toca un barco para levantarlo, otra vez para girarlo, y el agua para dejarlo. O arrástralo.
help-placing-text-desktop = Haz clic en un barco para levantarlo, y en el agua para dejarlo. O arrástralo. El clic derecho lo gira.
help-firing-title = Disparar
help-firing-text = Toca para disparar. O mantén el dedo, deslízalo hasta la casilla y suelta; sácalo del tablero para cancelar. En una salva, y donde las casillas son pequeñas, un toque apunta y «{ battle-fire }» dispara.
help-firing-text-desktop = Haz clic para disparar. En una salva, y donde las casillas son pequeñas, un clic apunta y «{ battle-fire }» dispara.
help-stopping-title = Parar y seguir
help-stopping-text = Cada jugada se guarda. Los tres puntos muestran las reglas de la partida y «{ battle-giveUp }». Tras el primer disparo, rendirse es una derrota.
help-rules-title = Otras reglas
help-rules-text =
    «{ editor-noTouching }» deja agua entre todos los barcos, también por las esquinas. «{ editor-hitShootsAgain }» te deja seguir disparando mientras des en barcos.

    { presets-salvo-name }. Tienes un disparo por cada barco tuyo a flote.

    { presets-minefield-name }. Coloca tres minas con tu flota. Quien da en una termina su turno y pierde el siguiente.
help-twoPlayers-title = Dos jugadores
help-twoPlayers-text =
    Cada uno coloca su flota sin que el otro mire. En «{ menu-modes-pass }», pulsa «{ battle-endTurn }» después de disparar y pasa el dispositivo.

    Con «{ menu-modes-table }», el dispositivo queda en medio una vez colocadas las flotas.
help-voyage-title = { voyage }
help-voyage-text =
    Batallas cortas enseñan el juego, idea a idea. Una victoria, o dos derrotas, abren la siguiente. Acabar con la flota da una estrella, y los tres puntos de una batalla dicen qué piden las otras dos.

    Si el margen tiene números, «{ counts-mark }» anota una casilla como agua, y «{ battle-hint }» muestra el siguiente paso seguro.
help-voyage-text-desktop =
    Batallas cortas enseñan el juego, idea a idea. Una victoria, o dos derrotas, abren la siguiente. Acabar con la flota da una estrella, y los tres puntos de una batalla dicen qué piden las otras dos.

    Si el margen tiene números, «{ counts-mark }» o un clic derecho anota una casilla como agua, y «{ battle-hint }» muestra el siguiente paso seguro.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Cada día hay una flota oculta que cazar, la misma para todo el mundo. El par es lo que suele necesitar el nivel { levels-hard }.

    Tu primer intento terminado es el resultado, aunque te rindas. Los últimos { $daysBack } días se pueden recuperar en el calendario, pero solo hacen racha los empezados en su día.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Los disparos se dicen en voz alta, y la otra persona tiene un móvil, papel o un juego de plástico. Elige tu casilla y pulsa la respuesta que oigas, y luego elige la suya en tu tablero y lee la respuesta. «{ placing-undo }» retira lo que se oyó mal.
help-duels-title = { duels }
help-duels-text = Elige «{ duel-new }», esconde una flota y envía la invitación en un mensaje. La otra persona la busca y responde, tú luchas contra sus disparos y envías el resultado, y cada mensaje va en «{ code-enter }». Un código oculta la flota a simple vista, pero no a quien se empeñe.
help-tips-title = Consejos
help-tips-text =
    Busca como en un tablero de ajedrez. Un barco de 2 o más cubre ambos colores, así que basta con uno.

    Tras un acierto, prueba las casillas vecinas. Tras dos, sigue la línea.

    Varía tus escondites. La gente nota los hábitos, y el Almirante también.
help-cheating-title = ¿Hace trampa la máquina?
help-cheating-text =
    No. Recibe las reglas y las respuestas a sus disparos, y nunca tu flota. Sus propios barcos no se mueven desde el principio.

    El Almirante recuerda además lo que recordaría cualquier rival: las flotas que mostraste tras partidas anteriores y adónde disparaste.
help-coach-title = Pistas y repasos
help-coach-text =
    Contra la máquina, «{ battle-hint }» colorea cada casilla según su probabilidad de tener un barco, y pone una estrella en la mejor.

    Tras cualquier partida, «{ finished-review }» cuenta qué salió bien, qué costó más y cómo fue la suerte.

    En la travesía no se muestran probabilidades, ni hay repaso tras usar sonar o números.
help-privacy-title = Privacidad
help-privacy-text =
    Sjøslag no recoge nada ni envía nada.

    Lo que guarda se queda en este dispositivo, salvo que lo exportes o que se lo lleve la copia de seguridad del propio dispositivo. Una exportación contiene los nombres de los jugadores.

    Para llevarlo todo a otro dispositivo, elige «{ transfer-export }» en los ajustes de este e «{ transfer-import }» en los del otro.
help-credits-title = Créditos
help-credits-text =
    La primera idea del Almirante sobre dónde esconde la gente viene de battleship-data, de C. Liam Brown (© 2021 cliambrown, licencia MIT). Las fuentes son Inter, Fraunces y Literata (SIL Open Font License). Las traducciones las ha escrito un modelo de lenguaje. Sjøslag tiene licencia MIT.
help-licences-title = Licencias
help-licences-about = Sjøslag se basa en trabajo que otros han compartido. Aquí están sus nombres y condiciones, en inglés.

## The keyboard

keys-title = Teclado
keys-list =
    Flechas – Moverse
    Intro – Disparar o colocar
    A7 – Ir a una casilla
    Punto – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Soltar o volver
    ? – { battle-readOut }
    F1 – { keys-title }
