### Portuguese, as in Brazil, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Menu
settings = Ajustes
help = Ajuda
statistics = Estatísticas
scoreboard = Placar
rulesAndMore = Regras e mais
back = Voltar
ok = OK
cancel = Cancelar
close = Fechar
save = Salvar
tryAgain = Tentar de novo
nameReserved = O jogo já usa esse nome. Escolha outro.
unsaved-question = Salvar antes?
unsaved-about = Você ainda não salvou “{ $name }”.
unsaved-discard = Não salvar
zoomIn = Ampliar
zoomOut = Reduzir
decrease = Menos: { $what }
increase = Mais: { $what }
you = Você
computer = Computador
twoPlayers = 2 jogadores
player = Jogador { $number }
guest = Visitante
rival = Rival
yourFleet = Sua frota
opponentsWaters = Águas do adversário
ship = Navio de { $length }
shipName =
    { $ship ->
       *[patrolBoat] Bote
        [destroyer] Destróier
        [submarine] Submarino
        [cruiser] Cruzador
        [battleship] Encouraçado
        [carrier] Porta-aviões
        [dreadnought] Navio almirante
        [tanker] Petroleiro
        [freighter] Cargueiro
        [twoDecker] Destróier
        [threeDecker] Cruzador
        [fourDecker] Encouraçado
    }
mine = Mina
noSuchCell = { $typed }: essa casa não existe.
typeRow = Digite também o número da linha.
shots =
    { $shots ->
        [0] { $shots } tiros
        [one] { $shots } tiro
       *[other] { $shots } tiros
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Fácil
levels-medium = Médio
levels-hard = Difícil
levels-admiral = Almirante
animals-easy = Patinho
animals-medium = Foca
animals-hard = Tubarão
animals-admiral = { levels-admiral }
cellStates-notShot = sem tiro
cellStates-miss = água
cellStates-hit = atingido
cellStates-sunk = afundado
cellStates-mine = mina
cellStates-sureWater = água certa
cellStates-aimed = na mira
cellStates-ship = navio
cellStates-ownMine = sua mina
cellStates-island = ilha

## The menu

menu-opponent = Adversário
menu-level = Nível
menu-levelNotes-easy = Eu atiro em qualquer lugar!
menu-levelNotes-medium = Persigo os navios que acerto.
menu-levelNotes-hard = Mordo onde a chance é maior.
menu-levelNotes-admiral = Aprendo seus esconderijos.
menu-mode = Como dividir o aparelho
menu-modes-pass = De mão em mão
menu-modes-table = Na mesa
menu-modes-ownBoards = Cada um no seu
menu-modeNotes-pass = Passe a cada jogada e veja a sua frota.
menu-modeNotes-table = Fica entre vocês, sem frotas à vista.
menu-modeNotes-ownBoards = Diga os tiros em voz alta, contra celular ou papel.
menu-changeRules = Mudar regras
menu-start = Jogar
menu-continue = Continuar
menu-startOver = Começar outra partida?
menu-startOverCost-loss = A partida começada contará como derrota. As outras partidas salvas ficam.
menu-startOverCost-discard = A partida começada será descartada. As outras partidas salvas ficam.
menu-newGame = Nova partida
menu-played = Jogado
menu-notPlayed = Ainda não jogado

## Saved games

saved-title = Partidas salvas
saved-others = Outras partidas salvas
saved-lastGame = Última partida
saved-about = Cada jogador pode deixar em andamento uma partida contra o computador, e cada dupla uma partida. Toda caçada começada fica guardada. E também cada batalha da viagem.
saved-against = { $first } contra { $second }
saved-placing = { $name } posiciona a frota
saved-turn = Vez de { $name }
saved-won = { $name } venceu

## Players

players-change = Trocar jogador
players-swap = Inverter lugares
players-add = Adicionar jogador
players-edit = Editar { $name }
players-editTitle = Editar jogador
players-name = Nome
players-colour = Cor
players-emblem = Emblema
players-inOtherSeat = Está no outro lugar. Toque para inverter.
players-inOtherSeat-desktop = Está no outro lugar. Clique para inverter.
players-uncounted = Uma partida com visitante não conta.
players-remove = Remover jogador
players-removeQuestion = Remover { $name }?
players-removeWarning = Os placares, as estrelas, as estatísticas e as partidas salvas dessa pessoa somem para sempre, e o Almirante a esquece. Os outros mantêm suas estatísticas e seus outros placares.
players-removeConfirm = Remover
rival-change = Trocar nome
rival-about = Cada nome tem o seu próprio placar contra você.
colours-teal = Turquesa
colours-plum = Ameixa
colours-blue = Azul
colours-rust = Ferrugem
colours-green = Verde
colours-violet = Violeta
colours-red = Vermelho
colours-ochre = Ocre
colours-pink = Rosa
colours-navy = Marinho
emblems-anchor = Âncora
emblems-fish = Peixe
emblems-sail = Veleiro
emblems-star = Estrela
emblems-wheel = Timão
emblems-crab = Caranguejo
emblems-whale = Baleia
emblems-lighthouse = Farol
emblems-shell = Concha
emblems-octopus = Polvo

## Head start

headStart = Vantagem
headStart-about = Um jogador atira primeiro e faz jogadas extras antes que o outro possa responder. A partida conta no placar, mas não dá medalha nem recorde pessoal.
headStart-whose = Para quem
headStart-turns = Jogadas extras
headStart-extraTurns =
    { $turns ->
        [one] { $turns } jogada extra
       *[other] { $turns } jogadas extras
    }
headStart-for = { headStart-extraTurns } para { $name }
headStart-offer = Que tal { headStart-for }?
headStart-offerNone = Que tal sem vantagem?
headStart-suggested = Sugestão: { headStart-for }
headStart-suggestedNone = Sugestão: sem vantagem
headStart-starts =
    { $who ->
        [you] Você começa, com { headStart-extraTurns }
       *[other] { $name } começa, com { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] Você teve uma vantagem de { headStart-extraTurns }.
       *[other] { $name } teve uma vantagem de { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Clássico
presets-classic-about = Cinco navios e um tiro por vez.
presets-russian-name = Russo
presets-russian-about = Dez navios separados. Quem acerta atira de novo.
presets-openSea-name = Alto-mar
presets-openSea-about = Duas frotas para cada um, em 20 × 20.
presets-smallBoats-name = Barquinhos
presets-smallBoats-about = Dez botes. Quem acerta atira de novo.
presets-minefield-name = Mar minado
presets-minefield-about = Três minas para cada um. Acertou uma, perde a vez.
presets-salvo-name = Salva
presets-salvo-about = Um tiro para cada navio que você ainda tem.
presets-quick-name = Rápido
presets-quick-about = Três navios num mar de 7 × 7.
presets-islands-name = Ilhas
presets-islands-about = Cinco navios se escondem entre ilhas.

## The rules editor

editor-presets = Modos de jogar
editor-ownRules = Regras da casa
editor-game = A partida
editor-fleet = A frota
editor-size = Tabuleiro
editor-noTouching = Navios separados
editor-hitShootsAgain = Acertou, atira de novo
editor-salvo = Atirar em salvas
editor-mines = Minas
editor-map = Mapa
editor-starter = Quem começa
editor-starters-second = Adversário
editor-starters-lot = Sorteio
editor-name = Nome destas regras
editor-keep = Guardar estas regras
editor-saved = Guardadas como “{ $name }”, no alto desta página.
editor-replaceQuestion = Substituir “{ $name }”?
editor-replaceWarning = Outras regras já têm este nome. Elas serão perdidas.
editor-replaceConfirm = Substituir
editor-remove = Excluir { $name }
editor-removeQuestion = Excluir estas regras?
editor-removeConfirm = Excluir
editor-done = Concluir
maps-none = Sem terra
maps-isles = Ilhotas
maps-sounds = Estreitos
maps-lagoon = Laguna
maps-fjord = Fiorde

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · navios de { $lengths }
rulesCard-islands = com ilhas
rulesCard-touching = Os navios podem se tocar
rulesCard-noTouching = Navios separados
rulesCard-oneShot = Um tiro por vez
rulesCard-shootAgain = Acertou, atira de novo
rulesCard-salvo = Um tiro para cada navio que você ainda tem
rulesCard-salvoInShort = Salva
rulesCard-starterInShort-second = O adversário começa
rulesCard-starterInShort-lot = Início por sorteio
rulesCard-mines =
    { $mines ->
        [one] { $mines } mina para cada um: quem acerta uma perde a vez
       *[other] { $mines } minas para cada um: quem acerta uma perde a vez
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } mina
       *[other] { $mines } minas
    }
rulesCard-starts =
    { $who ->
        [you] Você começa
       *[other] { $name } começa
    }
rulesCard-byLot = Sorteio feito. { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Posicione sua frota
       *[other] { $name }, posicione sua frota
    }
placing-list = Navios e minas
placing-ship =
    { $length ->
        [one] { shipName }, { $length } casa
       *[other] { shipName }, { $length } casas
    }
placing-ships =
    { $count ->
        [one] { $count } navio
       *[other] { $count } navios
    }
placing-mines =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
placing-missing = Falta posicionar { $pieces }.
placing-tapOrDrag = Toque na água ou arraste.
placing-tapOrDrag-desktop = Clique na água ou arraste.
placing-putDown = Toque na água para colocar.
placing-putDown-desktop = Clique na água para colocar.
placing-moveOrTurn = Toque na água para mover, ou no navio para girar.
placing-moveOrTurn-desktop = Clique na água para mover. O botão direito gira.
placing-empty = O tabuleiro está vazio.
placing-complete = Tudo pronto. Toque num navio para movê-lo.
placing-complete-desktop = Tudo pronto. Clique num navio para movê-lo.
placing-piece-across = { $piece }, na horizontal
placing-piece-down = { $piece }, na vertical
placing-placedAt = { $piece }, em { $place }
placing-notPlaced = { $piece }, { $count } a posicionar
placing-allPlaced = { $piece }, nada a posicionar
placing-rotate = Girar
placing-random = Sortear
placing-clear = Limpar
placing-undo = Desfazer
placing-lastFleet = Minha última frota
placing-ready = Pronto

## The hand-over

handover-title = Passe o aparelho
handover-tableTitle = Ponham o aparelho entre vocês
handover-whose-place = { $name } posiciona a frota
handover-whose-fire = Vez de { $name }
handover-whose-endTurn = Ainda é a vez de { $name }
handover-whose-table = Vez de { $name }
handover-fired = { $name } atirou: { $shots }
handover-notes-place = Não vale espiar!
handover-notes-fire = Não vale espiar!
handover-notes-endTurn = Os tiros já foram dados, mas falta passar a vez.
handover-take = Sou { $name }

## The battle

battle-title = Batalha
battle-afloatInShort =
    { $ships ->
        [0] Todos afundados
       *[other] { $ships } no mar
    }
battle-lastShipInShort = O último!
battle-afloat =
    { $ships ->
        [0] Nenhum navio no mar
        [one] { $ships } navio no mar: { $lengths }
       *[other] { $ships } navios no mar: { $lengths }
    }
battle-firesHere = { $name } atira aqui
battle-turn =
    { $who ->
        [you] Sua vez.
        [computer] { $name } está mirando…
       *[other] Vez de { $name }.
    }
battle-again =
    { $who ->
        [you] Atire de novo.
        [computer] { $name } atira de novo…
       *[other] { $name } atira de novo.
    }
battle-salvo =
    { $who ->
        [you] Sua vez: mire { shots }.
        [computer] { $name } mira { shots }…
       *[other] { $name } tem { shots }.
    }
battle-endYourTurn = Passe a vez.
battle-fleetSunk =
    { $who ->
        [you] Era o seu último navio.
       *[other] A frota inteira afundou!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] Você só tem mais um navio!
        [hunted] Só falta um navio!
       *[other] { $name } só tem mais um navio!
    }
battle-answers-miss = água.
battle-answers-hit = acertou!
battle-answers-sunk = afundou!
battle-answers-mine = mina!
battle-ship =
    { $ship ->
       *[patrolBoat] bote
        [destroyer] destróier
        [submarine] submarino
        [cruiser] cruzador
        [battleship] encouraçado
        [carrier] porta-aviões
        [dreadnought] navio almirante
        [tanker] petroleiro
        [freighter] cargueiro
        [twoDecker] destróier
        [threeDecker] cruzador
        [fourDecker] encouraçado
    }
battle-ownShip = seu { battle-ship }
battle-shipSunk = { battle-ship } afundado!
battle-ownShipHit = { battle-ownShip } foi atingido!
battle-ownShipSunk = { battle-ownShip } afundou!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
# The same for every number.
battle-tally-miss = { $count } na água
battle-tally-hit =
    { $count ->
        [one] { $count } acerto
       *[other] { $count } acertos
    }
battle-tally-sunk =
    { $count ->
        [one] { $count } afundado
       *[other] { $count } afundados
    }
battle-tally-mine =
    { $count ->
        [one] { $count } mina
       *[other] { $count } minas
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [one] uma jogada
       *[other] { $turns } jogadas
    }
battle-skips =
    { $who ->
        [you] Você perde { battle-turns }.
       *[other] { $name } perde { battle-turns }.
    }
battle-skipsLeft = Depois, mais { $turns }.
battle-skipped = { $name } perdeu { battle-turns }.
battle-skipsCancel = Minas dos dois lados: ninguém perde a vez.
battle-someSkipsCancel = Algumas jogadas perdidas se anulam.
battle-headStart =
    { $who ->
        [you] Você ainda tem { headStart-extraTurns }.
       *[other] { $name } ainda tem { headStart-extraTurns }.
    }
battle-mineInHeadStart = Isso encurta a vantagem.
battle-fire = Fogo
battle-fireAt = Fogo em { $cell }
battle-fireSalvo = Fogo { $aimed }/{ $shots }
battle-endTurn = Passar a vez
battle-hint = Dica
battle-whereToFire = Toque numa casa aqui
battle-whereToFire-desktop = Clique numa casa aqui
battle-peeking = Sua frota. Toque em qualquer lugar para voltar.
battle-peeking-desktop = Sua frota. Clique em qualquer lugar para voltar.
battle-peekingAway = { opponentsWaters }. Toque em qualquer lugar para voltar.
battle-peekingAway-desktop = { opponentsWaters }. Clique em qualquer lugar para voltar.
battle-ownWaters = Essa é a sua própria frota. Atire no outro tabuleiro.
battle-bestCell = Melhor chance: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (estimativa)
battle-readOut = Ler os dois tabuleiros
battle-summary =
    { $shots ->
        [0] { $board }. { $afloat }. Nenhuma casa com tiro.
        [one] { $board }. { $afloat }. { $shots } casa com tiro.
       *[other] { $board }. { $afloat }. { $shots } casas com tiro.
    }
battle-summary-places = Navios em { $cells }.
battle-summary-hits = Atingido e não afundado: { $cells }.
battle-summary-aimed = Na mira: { $cells }.
battle-giveUp = Desistir
battle-giveUpQuestion = Desistir da partida?
battle-giveUpCost-loss = Conta como derrota, e as duas frotas são mostradas.
battle-giveUpCost-discard = Ninguém atirou ainda, então a partida não conta.
battle-giveUpCost-uncountedLoss = O outro lado vence, e as duas frotas são mostradas. { players-uncounted }
battle-giveUpCost-hunt = A caçada termina, e a frota é mostrada. No mar do dia vale a primeira tentativa terminada, mesmo com desistência.
battle-giveUpCost-voyage = Esta tentativa termina sem estrela, e a frota oculta é mostrada.
battle-giveUpCost-ownBoards = A partida termina, e o outro lado vence.
battle-whoGivesUp = Quem desiste?
battle-givesUp = { $name } desiste
table-waits = { $name } espera.
table-faceToFace = Sentar frente a frente
table-sideBySide = Sentar lado a lado

## What the animals say

remarks-easy-greeting =
    Quá! Vamos brincar?
    Oi! Adoro espirrar água!
remarks-easy-drySpell =
    Quanta água voando!
    Continue! Quá!
remarks-easy-wasHit =
    Ai, faz cócegas!
    Opa, meu barco!
    Quá! Belo tiro!
remarks-easy-hit =
    Acertei alguma coisa!
    Fui eu?
    Bum! Hi, hi!
remarks-easy-lostShip =
    Glub, glub, glub…
    Tchau, barquinho!
remarks-easy-sankShip =
    Oh! Desculpa, barco!
    Olha, bolhas!
remarks-easy-won =
    Eu venci? Quá!
    Que legal! De novo?
remarks-easy-lost =
    Você conseguiu! Viva!
    Uau! Me ensina!
remarks-medium-greeting =
    Vamos fazer ondas?
    Olá! Vamos jogar!
remarks-medium-drySpell =
    Ânimo, o mar é grande!
    Pescar leva tempo!
remarks-medium-wasHit =
    Ai! Bem no focinho!
    Boa jogada!
    Você achou um!
remarks-medium-hit =
    Mordeu a isca!
    Achei uma pista!
    Isso! Acertei!
remarks-medium-lostShip =
    Lá vai ele pro fundo!
    Essa merece palmas!
remarks-medium-sankShip =
    A pesca do dia!
    Palmas pra mim!
remarks-medium-won =
    Bom jogo! Mais um?
    Peixe pra todo mundo!
remarks-medium-lost =
    Jogou bem! Palmas!
    Meu melhor peixe é seu!
remarks-hard-greeting =
    Não ligue para os dentes.
    Escovei os dentes.
remarks-hard-drySpell =
    Até tubarão erra.
    Calma. Continue nadando.
remarks-hard-wasHit =
    Ai, minha barbatana!
    Mira afiada.
    Hum. Nada mal.
remarks-hard-hit =
    Nhac!
    Só uma mordidinha.
    Crocante!
remarks-hard-lostShip =
    Essa mordeu.
    Eu gostava desse navio.
remarks-hard-sankShip =
    Goela abaixo!
    Delícia. Próximo?
remarks-hard-won =
    Boa caçada. Volte logo!
    É um sorriso. Juro!
remarks-hard-lost =
    Hoje o tubarão é você.
    Que mordida! Parabéns.
remarks-admiral-greeting =
    É uma honra.
    Um chá? Não? Pois bem.
remarks-admiral-drySpell =
    Mantenha o rumo.
    Mar calmo ensina a esperar.
remarks-admiral-wasHit =
    Pelos meus bigodes!
    Um tiro excelente.
    Oh, meu chá!
remarks-admiral-hit =
    Como manda o manual.
    Queira desculpar.
    Acertei, creio eu.
remarks-admiral-lostShip =
    Ele nos serviu bem.
    Tiro o chapéu.
remarks-admiral-sankShip =
    Bravo navio. Eu o saúdo.
    Vai para o diário de bordo.
remarks-admiral-won =
    Um prazer. Mais uma?
    Obrigado pela batalha.
remarks-admiral-lost =
    Minha continência!
    O mar é seu. Bravo!

## The result

finished-won =
    { $who ->
        [you] Você venceu!
       *[other] { $name } venceu!
    }
finished-inShots =
    { $shots ->
        [one] Frota afundada com { $shots } tiro.
       *[other] Frota afundada com { $shots } tiros.
    }
finished-gaveUp =
    { $who ->
        [you] Você desistiu.
       *[other] { $name } desistiu.
    }
finished-hints =
    { $hints ->
        [one] { $hints } dica usada.
       *[other] { $hints } dicas usadas.
    }
finished-unscathed = A frota vencedora não tem um arranhão.
finished-hitsAway =
    { $hits ->
        [one] a um acerto da vitória
       *[other] a { $hits } acertos da vitória
    }
finished-close =
    { $who ->
        [you] Você ficou { finished-hitsAway }.
       *[other] { $name } ficou { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Você fez { $hits } de { $all } acertos.
       *[other] { $name } fez { $hits } de { $all } acertos.
    }
finished-best = Seu recorde: { shots } · { $level } · { $rules }
finished-newBest = Novo recorde pessoal! { $level } · { $rules }
finished-race = A corrida
finished-hitsOf =
    { $hits ->
        [0] { $name }: nenhum acerto
        [one] { $name }: { $hits } acerto
       *[other] { $name }: { $hits } acertos
    }
finished-fleetOf =
    { $who ->
        [you] Sua frota
        [hunted] { hunt-fleet }
       *[other] Frota de { $name }
    }
finished-playAgain = Jogar de novo
finished-nextOpponent = Próximo rival
finished-review = Análise

## The review

review-topics-praise = Muito bem
review-topics-habit = Da próxima vez
review-topics-luck = Sorte
review-merits-finishing =
    { $all ->
        [one] O único tiro depois de um acerto foi bem mirado.
       *[other] Boa pontaria para afundar navios: { $shots } de { $all } tiros bem mirados.
    }
review-merits-searching =
    { $all ->
        [one] O único tiro à procura de um navio foi bem mirado.
       *[other] Boa pontaria para achar navios: { $shots } de { $all } tiros bem mirados.
    }
review-faults-leftAHit =
    { $times ->
        [one] Afunde o navio que já acertou: um tiro foi para outro lugar.
       *[other] Afunde o navio que já acertou: { $times } tiros foram para outro lugar.
    }
review-faults-noRoom =
    { $times ->
        [one] Veja se cabe um navio: um tiro foi para onde não cabia nenhum.
       *[other] Veja se cabe um navio: { $times } tiros foram para onde não cabia nenhum.
    }
review-faults-tooDense =
    { $times ->
        [one] Espalhe mais a busca: um tiro fraco caiu bem ao lado de um tiro na água.
       *[other] Espalhe mais a busca: { $times } tiros fracos caíram bem ao lado de um tiro na água.
    }
review-faults-longShot =
    { $times ->
        [one] Mire onde um navio cabe de muitos jeitos: um tiro deixou passar uma casa bem melhor.
       *[other] Mire onde um navio cabe de muitos jeitos: { $times } tiros deixaram passar uma casa bem melhor.
    }
review-faults-samePlaces =
    { $times ->
        [one] Ache esconderijos novos: um navio estava bem onde você já tinha escondido antes.
       *[other] Ache esconderijos novos: { $times } navios estavam bem onde você já tinha escondido antes.
    }
review-faults-none = Continue assim: nenhum tiro saiu caro.
review-fortunes-good = Uma partida de sorte, com mais acertos do que esses tiros costumam dar.
review-fortunes-even = Nem sorte nem azar, com mais ou menos os acertos que esses tiros costumam dar.
review-fortunes-bad = Uma partida de azar, com menos acertos do que esses tiros costumam dar.
review-shotByShot = Tiro a tiro
review-whose = Tiros de quem
review-shotsOf =
    { $who ->
        [you] Seus tiros
       *[other] { $name }
    }
review-shot = Tiro { $number }: { $cell }
review-opponentsShot = Tiro { $number } do adversário: { $cell }
review-verdicts-best = tinha { $chance } de chance, e nenhuma casa era melhor{ review-note }.
review-verdicts-nearBest = tinha { $chance } de chance, quase tanto quanto { $best }, com { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = tinha { $chance } de chance, entre as { $shots } melhores casas para esta salva{ review-note }.
review-verdicts-good = tinha boa chance, { $chance }; { $best } tinha { $bestChance }{ review-note }.
review-verdicts-pattern = tinha { $chance } de chance e segue um xadrez; { $best } tinha { $bestChance }{ review-note }.
review-verdicts-weak = tinha { $chance } de chance, enquanto { $best } tinha { $bestChance }{ review-note }.
review-verdicts-impossible = não podia ter navio; { $best } tinha { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(estimativa)
       *[exact] { "" }
    }
review-noShots = Não houve tiros.
review-salvo = Acertos esperados com esta salva: { $hits }. Com a melhor: { $best }.
review-strip = Tiro
review-previous = Tiro anterior
review-next = Próximo tiro
review-working = Calculando as chances: { $done } de { $all }
review-summary = Resumo
review-didItCheat = Ele trapaceou?
review-noCheating = Não. As cores mostram tudo o que ele podia saber desta partida antes de cada tiro, calculado só com as respostas anteriores.
review-admiralStrays = O Almirante também se guia por partidas anteriores e planeja, por isso nem sempre escolhe a casa mais provável.
review-skill = Habilidade { $share }
review-luck = Sorte { $hits }
review-skillMeans = As chances escolhidas, comparadas com as melhores.
review-luckMeans =
    { $hits ->
        [0] Nenhum acerto, quando esses tiros dariam { $expected } em média.
        [one] { $hits } acerto, quando esses tiros dariam { $expected } em média.
       *[other] { $hits } acertos, quando esses tiros dariam { $expected } em média.
    }
review-costliest = Onde melhorar
review-noneCostly = Nenhum tiro saiu caro.
review-isEstimate = Algumas dessas chances são estimativas.

## What Admiral has learned

lessons-title = O que o Almirante aprendeu
lessons-onlyWhenSure = Ele só cita um hábito quando o acaso não o explica, mas também joga por palpite.
lessons-byChance =
    { $times ->
        [0] Por acaso, quase nunca aconteceria.
       *[other] Por acaso, seria cerca de { $times }.
    }
lessons-expected = Onde ele espera seus navios
lessons-likeliest = Mais provável: { $cells }
lessons-habits-samePlaces = Seus navios ficam bem onde já ficou um, em { $times } de { $all } vezes.
lessons-habits-mirrored = Seus navios ficam como na partida anterior, mas girados ou espelhados, em { $times } de { $all } vezes.
lessons-habits-newPlaces = Seus navios evitam as casas que tinham na partida anterior, em { $times } de { $all } vezes.
lessons-habits-dodging = Seus navios evitam as casas que o computador tentou primeiro na partida anterior, em { $times } de { $all } vezes.
lessons-habits-edge = Seus navios tocam a borda em { $times } de { $all } vezes.
lessons-habits-inland = Seus navios evitam a borda em { $times } de { $all } vezes.
lessons-habits-corners = Seus navios ficam perto de um canto em { $times } de { $all } vezes.
lessons-habits-top = Seus navios ficam na metade de cima em { $times } de { $all } vezes.
lessons-habits-bottom = Seus navios ficam na metade de baixo em { $times } de { $all } vezes.
lessons-habits-left = Seus navios ficam na metade esquerda em { $times } de { $all } vezes.
lessons-habits-right = Seus navios ficam na metade direita em { $times } de { $all } vezes.
lessons-habits-across = Seus navios ficam na horizontal em { $times } de { $all } vezes.
lessons-habits-down = Seus navios ficam na vertical em { $times } de { $all } vezes.
lessons-habits-oneWay = Seus navios ficam todos na mesma direção em { $times } de { $all } partidas.
lessons-habits-apart = Seus navios ficam longe uns dos outros em { $times } de { $all } vezes.
lessons-habits-together = Seus navios tocam outro navio em { $times } de { $all } vezes.

## Hunts

todaysSea = Mar do dia
copied = Copiado
paste = Colar
hunt-seaOf = Mar de { $day }
hunt-fleet = Frota oculta
hunt-rule = Ninguém revida, e não há dicas
hunt-par = Par { $par }
hunt-parMeans = O par é { $par }: os tiros que o nível Difícil costuma gastar com esta frota
hunt-next =
    { $shots ->
        [0] Afunde a frota oculta com o mínimo de tiros.
       *[other] Até agora, { shots }.
    }
hunt-underPar = { $by } abaixo do par
hunt-overPar = { $by } acima do par
hunt-onPar = Bem no par
hunt-gaveUp = Você desistiu
hunt-givenUp = Desistência
hunt-late = Jogado depois
hunt-wasLate = Jogado depois, por isso não entra na sequência.
hunt-notFirstTry = Não é a primeira tentativa
hunt-wasSeen = Esta frota já foi mostrada neste aparelho, então não é uma primeira tentativa e não dá medalha.
hunt-firstTry = Vale a sua primeira tentativa: { shots }.
hunt-firstTryGivenUp = Vale a sua primeira tentativa, em que você desistiu.
hunt-copy = Copiar resultado
hunt-share = Compartilhar
hunt-seeResult = Ver resultado
calendar-title = Os últimos mares
calendar-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
calendar-open = Não jogado
calendar-tomorrow = Amanhã: { $rules }
calendar-key = Cada dia em relação ao par. Um dia recuperado fica tracejado.

## Codes

challenge = Desafio
code-enter = Digitar um código
code-paste = Digite o código ou cole a mensagem inteira.
code-which = A mensagem tem mais de um código. Escolha um.
code-otherCode = A mensagem também tem outro código:
code-openOther = Abrir o outro código
badCode-tooLong = São mais de { $messageLength } caracteres. Cole só a parte com o código.
badCode-missing = Não há código aqui. Um código tem três ou mais grupos de quatro letras e números.
badCode-mistyped = O código tem um caractere errado, faltando ou fora do lugar.
badCode-newer = O código é de uma versão mais nova do Sjøslag. Atualize o aplicativo primeiro.
badCode-unplayable = O código não tem uma frota com que se possa jogar. Peça outro.
badCode-impossibleShots = Os tiros deste código não podem ter acontecido. Peça a mensagem de novo.

## Duels

duels = Duelos
duels-about = Jogue com alguém que está longe. Uma batalha inteira cabe em três mensagens.
duels-ownMove = Sua vez
duels-waiting = Vez do rival
duels-rivals = Rivais
duels-addName = Adicione seu nome
duels-addNameAbout = Assim seus amigos veem quem você é.
duels-noSalvoOrMines = um duelo não tem salvas nem minas
ways-duel = Duelo
duel-new = Novo duelo
duel-open = Abrir o duelo
duel-steps-invitation = Convite
duel-steps-answer = Resposta
duel-steps-result = Resultado
duel-toSend-invitation = Envie o convite
duel-toSend-answer = Envie sua resposta
duel-toSend-result = Envie o resultado
duel-awaitsAnswer = Esperando resposta
duel-awaitsResult = Esperando o resultado
duel-resultIsHere = O resultado chegou!
duel-invited = Você recebeu um convite!
duel-about-invitation = Serve para uma pessoa ou para várias. Cada resposta vira uma batalha.
duel-about-toRival = { $name } caça esta frota e envia uma resposta.
duel-about-rematch = Com uma só mensagem, { $name } recebe a última batalha e esta frota nova.
duel-about-answer = { $name } recebe seus tiros um a um e revida. O resultado dirá quem vence.
duel-about-result = { $name } fica sabendo do final pela sua mensagem.
duel-rule = { $name } revida depois, turno a turno
duel-send = Enviar
duel-copy = Copiar mensagem
duel-messages-invitation = Olá! Convido você para um duelo no mar.
duel-messages-answer = Aqui está minha resposta ao seu duelo.
duel-messages-result = Nossa batalha acabou. Veja como foi!
duel-messages-rematch = { duel-messages-result } Minha próxima frota já está pronta.
duel-howToOpen = No Sjøslag, escolha “{ duels }” e “{ code-enter }”, e cole esta mensagem.
duel-removeQuestion = Tirar da lista?
duel-removeWarning = Nada mais é enviado, e uma resposta que chegar depois não poderá ser aberta.
watch-status = A batalha, do jeito que foi.
watch-pause = Pausar
watch-play = Seguir
watch-step = Passo
watch-speed = Ritmo

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Quem começa?
calls-answer = Diga em voz alta. { calls-nextAnswer }
calls-nextAnswer = Qual é a resposta?
calls-salvo = Diga todos: { $cells }.
calls-listen = No seu tabuleiro, toque na casa que { $name } disser.
calls-listen-desktop = No seu tabuleiro, clique na casa que { $name } disser.
calls-shotsLeft = Tiros restantes: { $shots }.
calls-marks-miss = Água
calls-marks-hit = Acertou
calls-marks-sunk = Afundou
calls-marks-mine = { mine }
calls-whichWreck = Qual navio afundou?
calls-askForCells = Mais de um combina com as respostas. Pergunte em quais casas ele estava.
calls-misheard = Esta ou uma anterior foi mal ouvida. Pergunte de novo, ou volte.
calls-goBack = Voltar

## The voyage

voyage = Viagem
voyage-battle = Batalha { $number }
voyage-invite = Primeira vez?
voyage-inviteAbout = Aprenda o jogo na viagem.
voyage-waters-easy = A baía do Patinho
voyage-waters-medium = As rochas da Foca
voyage-waters-hard = O recife do Tubarão
voyage-waters-admiral = O mar do Almirante
voyage-stars = Estrelas: { $stars } de { $all }
voyage-starsInReach = Estrelas ainda possíveis: { $stars }
voyage-notOpen = Ainda não disponível
voyage-puzzles = Enigmas sem fim
voyage-puzzlesLater = Eles se abrem no fim da viagem.
voyage-solved = Resolvidos: { $count }
voyage-count-shots = Tiros: { $count }.
voyage-count-misses = Erros e dicas: { $count }.
voyage-count-waste = Tiros desperdiçados: { $count }.
voyage-limit-three = Três estrelas: no máximo { $most }.
voyage-limit-two = Duas estrelas: no máximo { $most }.
voyage-measures-shots = As estrelas dependem dos seus tiros.
voyage-measures-misses = As estrelas dependem dos erros e das dicas.
voyage-measures-waste = As estrelas dependem dos tiros desperdiçados.
voyage-noReturnFire = Ninguém revida
voyage-sunk = Frota afundada!
voyage-oneMoreTry = Tente mais uma vez. Aconteça o que acontecer, depois você segue viagem.
voyage-complete = Enfim no porto!
voyage-completeAbout = Você fez a viagem inteira. De agora em diante, os enigmas nunca acabam.
voyage-next = Próximo
pirate = Pirata
slips-wasted = Desperdiçado.
slips-title = Para não desperdiçar tiros:
slips-leftAHit = Atire ao lado do acerto até o navio afundar.
slips-offTheLine = Depois de dois acertos em fila, siga a linha.
slips-noRoom = Atire só onde cabe um navio.
slips-besideAMiss = Não procure bem ao lado de um erro.
sonar = Sonar
sonar-armed = Escolha um lugar para o sonar.
sonar-heard = Casas com navio em torno de { $cell }: { $count }.
sonar-rule = O sonar conta as casas com navio num quadrado de 3 × 3, e não gasta tiro
counts-rule = Cada número diz quantas casas com navio há na sua linha ou coluna
counts-oneSolution = Há uma só solução, e você nunca precisa chutar.
counts-mark = Marcar água
counts-marking = Escolha casas para marcar como água.
steps-row = A linha { $line } precisa de navio em toda casa livre.
steps-column = A coluna { $line } precisa de navio em toda casa livre.
steps-goesOn = O navio em { $cell } tem de seguir por onde está aceso.
steps-onlyPlace = Um navio de { $length } só cabe se cobrir o que está aceso.
steps-noRoom = Nenhum navio restante cabe onde está aceso. Marque como água.
steps-lit = Aceso: { $cells }.
clues-lit = acesa
clues-marked = marcada como água
clues-ruledOut = aqui não pode haver navio
clues-row = linha { $at }: { $found } de { $all }
clues-column = coluna { $at }: { $found } de { $all }
clues-square = sonar em { $at }: { $found } de { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Primeiros tiros
battles-firstShip-line = Há um navio escondido. Atire onde a mão aponta.
battles-followTheHit-name = Siga o acerto
battles-followTheHit-line = Depois de um acerto, o resto do navio está logo ao lado.
battles-twoShips-name = Dois navios
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = Em terra não há navios, mas eles podem estar rente à costa.
battles-underFire-name = Sob fogo
battles-underFire-line = Um pirata revida! Afunde primeiro os dois navios dele.
battles-duckling-name = Esconde-esconde
battles-duckling-line = Desta vez é você quem esconde seus navios.
battles-checkerboard-name = O xadrez
battles-checkerboard-line = Procure em xadrez: nenhum navio escapa.
battles-sureWater-name = A distância
battles-sureWater-line = Estes navios não se tocam: em volta de um afundado só há água.
battles-sonar-name = { sonar }
battles-sonar-line = O sonar conta as casas com navio num quadrado. Use-o antes de atirar.
battles-narrows-name = Passagens estreitas
battles-narrows-line = Navios longos pedem espaço. Procure só onde eles cabem.
battles-shootAgain-name = Continue atirando
battles-shootAgain-line = Acertou, atira de novo: um navio pode afundar numa vez só.
battles-seal-name = Gato e rato
battles-seal-line = Só você tem sonar. Aproveite.
battles-counts-name = Pelos números
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Mais números
battles-widerCounts-line = Travou? Veja onde ainda cabe o navio mais longo.
battles-mines-name = { editor-mines }
battles-mines-line = Ponha minas junto aos seus navios. Quem acerta uma perde a vez.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = Um tiro para cada navio que lhe resta. Espalhe-os.
battles-sonarIslands-name = Ecos
battles-sonarIslands-line = A terra não esconde nada: use o sonar onde há mais água.
battles-shark-name = Dentes afiados
battles-shark-line = Este adversário sabe calcular. Aproveite sua vantagem.
battles-islandCounts-name = Cartografia
battles-islandCounts-line = Números entre ilhas. A terra corta uma linha em trechos.
battles-needles-name = Três agulhas
battles-needles-line = Três barquinhos. Sobreponha os quadrados do sonar para cercá-los.
battles-fjordSalvo-name = Emboscada
battles-fjordSalvo-line = Primeiro o sonar, depois a salva onde estão os navios.
battles-blockade-name = O bloqueio
battles-blockade-line = Minas, ilhas e um pirata esperto. Não desperdice tiros.
battles-grandCounts-name = A grande frota
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = A última batalha
battles-admiral-line = As águas do Almirante. Use tudo o que aprendeu.
battles-small-name = Enigma pequeno
battles-small-line = { counts-oneSolution }
battles-medium-name = Enigma médio
battles-medium-line = { counts-oneSolution }
battles-large-name = Enigma grande
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Medalhas: { $earned } de { $all }
medals-new = Nova medalha: { $medal }
medals-newOnes = Novas medalhas: { $medals }
medals-isEarned = Conquistada.
medals-notYet = Ainda não conquistada.
medals-progress = Até agora, { $done } de { $all }.
medals-note = Uma vitória conta quando a frota inteira afunda. Uma partida com vantagem não dá medalha.
medals-beatEasy-name = Grumete
medals-beatEasy-how = Vença o nível Fácil.
medals-beatMedium-name = Imediato
medals-beatMedium-how = Vença o nível Médio.
medals-beatHard-name = Capitão
medals-beatHard-how = Vença o nível Difícil.
medals-beatAdmiral-name = Terror dos mares
medals-beatAdmiral-how = Vença o Almirante.
medals-lastCell-name = Por um fio
medals-lastCell-how = Vença com uma só casa intacta, numa frota de três navios ou mais.
medals-comeback-name = Virada de maré
medals-comeback-how = Vença depois de ficar com um navio contra três ou mais.
medals-noShipLost-name = Todos no porto
medals-noShipLost-how = Vença sem perder nenhum navio, numa frota de três ou mais.
medals-sharpshooter-name = Olho de águia
medals-sharpshooter-how = Vença com o tabuleiro e a frota clássicos em até { $sharpShots } tiros, sem dica.
medals-everyPreset-name = Os sete mares
medals-everyPreset-how = Vença em sete modos de jogo diferentes.
medals-challenge-name = Mensagem na garrafa
medals-challenge-how = Vença um duelo, ou afunde a frota de um desafio na primeira tentativa.
medals-underPar-name = Vento em popa
medals-underPar-how = Termine um mar do dia abaixo do par, na primeira tentativa.
medals-oftenUnderPar-name = Lobo do mar
medals-oftenUnderPar-how = Termine abaixo do par os mares de { $daysUnderPar } dias, na primeira tentativa.
medals-streak30-name = Um mês no mar
medals-streak30-how = Jogue o mar do dia 30 dias seguidos.
medals-streak100-name = Volta ao mundo
medals-streak100-how = Jogue o mar do dia 100 dias seguidos.

## Statistics

statistics-whose = Estatísticas de quem
statistics-scores = Placares
statistics-reset = Zerar o placar contra { $name }
statistics-resetQuestion = Zerar este placar?
statistics-resetWarning = O placar entre { $name } e { $other } volta a 0 – 0. As estatísticas ficam.
statistics-against = contra { $name }
statistics-games = Partidas
statistics-wins = Vitórias
statistics-streak = Vitórias seguidas
statistics-bestStreak = Maior sequência
statistics-againstComputer = Contra o computador
statistics-againstPeople = Contra outras pessoas
statistics-byLevel = Por nível e regras
statistics-opponent = Rival
statistics-won = Vitórias
statistics-best = Recorde
statistics-mean = Média
statistics-shotsNote = Recorde e média são em tiros, nas partidas que você venceu.
statistics-trend = Tiros para vencer
statistics-trendNote =
    { $wins ->
        [one] Sua última vitória contra o computador com o tabuleiro e a frota clássicos, ao lado da média de cada nível. Quanto menos, melhor. Partidas com salvas ou com navios separados ficam de fora.
       *[other] Suas últimas { $wins } vitórias contra o computador com o tabuleiro e a frota clássicos, ao lado da média de cada nível. Quanto menos, melhor. Partidas com salvas ou com navios separados ficam de fora.
    }
statistics-trendInWords = Suas vitórias, a partir da mais antiga: { $wins }. Os níveis: { $levels }.
statistics-hiding = Onde você esconde
statistics-firstShots = Seus primeiros { $shots } tiros
statistics-mapsNote =
    { $games ->
        [one] Com base em { $games } partida contra o computador em { $size } × { $size }.
       *[other] Com base em { $games } partidas contra o computador em { $size } × { $size }.
    }
statistics-mostUsed = Mais frequente: { $cells }
statistics-pastGames = Partidas anteriores
statistics-pastHunts = Caçadas anteriores
statistics-game = Partida { $number }
statistics-showMore = Ver mais
statistics-damaged = Uma partida danificada ficou de fora.

## Settings

settings-language = Idioma
settings-system = Sistema
settings-theme = Tema
settings-themes-system = Sistema
settings-themes-light = Claro
settings-themes-dark = Escuro
settings-playing = No jogo
settings-sound = Som
settings-haptics = Vibração
settings-confirmShots = Confirmar cada tiro
settings-confirmShotsNote = Mire e depois toque em “{ battle-fire }”
settings-pace = Ritmo do computador
settings-paces-slow = Lento
settings-paces-normal = Normal
settings-paces-instant = Imediato
settings-letters = Letras das colunas
settings-alphabets-latin = Latinas A B C
settings-alphabets-cyrillic = Cirílicas А Б В
settings-stored = Guardado neste aparelho
settings-resetScoreboard = Zerar o placar
settings-resetScoreboard-question = Zerar o placar?
settings-resetScoreboard-warning = Os placares de { $name } contra o computador e contra { $other } voltam a 0 – 0. As estatísticas ficam, e nelas dá para zerar qualquer outro placar.
settings-resetScoreboard-confirm = Zerar
settings-resetScoreboard-done = O placar foi zerado.
settings-forgetHabits = Fazer o Almirante esquecer
settings-forgetHabits-question = Fazer o Almirante esquecer?
settings-forgetHabits-warning = O Almirante esquece onde { $name } esconde e procura. Ele ainda se lembra dos outros jogadores.
settings-forgetHabits-confirm = Esquecer
settings-forgetHabits-done = O Almirante esqueceu { $name }.
settings-eraseEverything = Apagar tudo
settings-eraseEverything-question = Apagar tudo?
settings-eraseEverything-warning = Partidas salvas, jogadores, ajustes, placares, estatísticas e tudo o que o Almirante aprendeu são apagados para sempre.
settings-eraseEverything-confirm = Apagar
settings-eraseEverything-done = Tudo foi apagado.

## Export and import

transfer-title = Passar para outro aparelho
transfer-about = Um arquivo guarda seus ajustes, jogadores, partidas, placares e tudo o que o Almirante aprendeu.
transfer-export = Exportar
transfer-import = Importar
transfer-undo = Desfazer importação
transfer-done-export = O arquivo foi salvo.
transfer-done-import = O arquivo foi importado.
transfer-done-undoImport = A importação foi desfeita.
transfer-question = Importar este arquivo?
transfer-adds = Uma importação se soma ao que há neste aparelho, e você pode desfazê-la.
transfer-games = Partidas terminadas
transfer-newGames = Novas aqui
transfer-unfinished = Em andamento
transfer-players = Jogadores do arquivo
transfer-gamesOf = Partidas: { $games }
transfer-fates-same = Aqui é { $name }
transfer-fates-new = Novo jogador
transfer-fates-leftOut = Deixar de fora
transfer-whoIs = Quem é { $name } neste aparelho?
transfer-tooMany = Um aparelho tem lugar para { $players } jogadores. Escolha quem fica de fora.
transfer-undoQuestion = Desfazer a importação?
transfer-undoWarning = O que a última importação trouxe é retirado. As partidas jogadas aqui ficam, e os jogadores delas também.
transfer-undoConfirm = Desfazer
badExport-tooLarge = O arquivo é grande demais para ser uma exportação do Sjøslag.
badExport-empty = O arquivo está vazio.
badExport-foreign = O arquivo não é uma exportação do Sjøslag.
badExport-newer = O arquivo é de uma versão mais nova do Sjøslag. Atualize o aplicativo primeiro.
badExport-cut = Falta o fim do arquivo. Copie ou exporte de novo.
badExport-damaged = O arquivo está danificado.
badExport-damagedAt = O arquivo está danificado em “{ $part }”.

## Failures, and the error log

failures-title = Algo deu errado
failures-open = Não foi possível abrir o jogo.
failures-cover = Não foi possível mostrar a troca de vez, por isso os tabuleiros ficam ocultos.
failures-advance = Não foi possível dar o próximo tiro.
failures-act = Isso não funcionou.
failures-hint = Não foi possível calcular a dica.
failures-statistics = Não foi possível carregar as estatísticas.
failures-lessons = Não foi possível carregar o que o Almirante aprendeu.
failures-calendar = Não foi possível carregar o calendário.
failures-copy = Não foi possível copiar o texto.
failures-share = Não foi possível compartilhar o texto.
failures-review = Não foi possível carregar a análise.
failures-export = A exportação falhou.
failures-import = A importação falhou.
failures-erase = Não foi possível apagar tudo.
failures-copyLog = Não foi possível copiar o registro de erros.
failures-draw = Não foi possível mostrar esta tela.
storageErrors-diskFull = O disco está cheio.
storageErrors-noAccess = O sistema nega o acesso.
storageErrors-locked = Outro programa, ou outra cópia do Sjøslag, está usando os dados.
storageErrors-newer = Os dados guardados são de uma versão mais nova do Sjøslag. Atualize o aplicativo.
storageErrors-damaged = Os dados guardados estão danificados.
storageErrors-diskError = O disco deu erro.
log-title = Relatar um problema
log-copy = Copiar registro de erros
log-about = A versão do aplicativo e seus últimos erros, sem nomes nem frotas.
log-copied = Copiado. Cole na sua mensagem.

## News of the stored files

notices-unsaved = Não é possível salvar. { $cause } Você pode continuar jogando.
notices-restored = Os dados guardados estavam danificados, por isso a última cópia boa foi aberta. As últimas mudanças podem faltar.
notices-noCopy = Os dados guardados estavam danificados, e não há uma cópia boa.
notices-gamesLost = Partidas terminadas que sumiram: { $games }.
notices-savedGameDamaged = Uma partida salva estava danificada e não pode ser aberta.
notices-olderFilesDamaged = Alguns arquivos de uma versão anterior estavam danificados. O que pôde ser lido está em uso, e os arquivos ficam guardados.
notices-copy = O arquivo danificado fica guardado como { $copy }.

## Why a command was refused

refusals-broken = Algo deu errado no aplicativo.
refusals-stale = A partida já tinha avançado. Tente de novo.
refusals-notNow = Não dá para fazer isso agora.
refusals-gameInProgress = Já há uma partida em andamento.
refusals-noSuchGame = Essa partida não está mais guardada.
refusals-nothingToPaste = Não há texto para colar. Copie a mensagem primeiro.
refusals-readBefore = Esta mensagem já foi aberta antes, então nada mudou.
refusals-ownLetter = Esta mensagem é sua. Ela é para a outra pessoa.
refusals-letterForAnother = Esta mensagem é para outra pessoa, ou para um duelo que não está mais aqui.
refusals-falseAnswer = Nenhuma frota daria essa resposta.
refusals-notSavedWhole = O arquivo não foi salvo por inteiro. Tente outro lugar.
refusals-dayOutOfReach = Só dá para jogar o mar de hoje e os dos últimos { $daysBack } dias.
refusals-spoiler = Isso revelaria uma frota que o jogador escolhido ainda não caçou. Troque de jogador primeiro.
refusals-nameTooLong = Um nome pode ter no máximo { $nameLength } caracteres.
refusals-nameMissing = Dê um nome às regras primeiro.
refusals-tooManyOwnRules = Você pode guardar { $ownRules } conjuntos de regras. Exclua um primeiro.
refusals-nameInvisible = Um nome precisa de algo visível, como uma letra.
refusals-nameTaken = Alguém já tem esse nome.
refusals-lookTaken = Alguém já tem essa cor ou esse emblema.
refusals-tooManyPlayers = Há lugar para { $players } jogadores. Remova um para adicionar outro.
refusals-twoAsOne = Dois jogadores do arquivo não podem ser a mesma pessoa.
refusals-noSuchPlayer = Esse jogador não está mais aqui.
refusals-lastPlayer = O último jogador não pode ser removido.
refusals-badHeadStart = A vantagem é para uma pessoa, e tem no máximo { $most } jogadas.
refusals-nothingLifted = Toque num navio primeiro.
refusals-nothingLifted-desktop = Clique num navio primeiro.
refusals-noRoomToTurn = Não há espaço para girar o navio aqui. Mova-o primeiro.
refusals-fleetIncomplete = Posicione a frota inteira primeiro.
refusals-outOfTurn = Não é a sua vez.
refusals-offBoard = { $cell } fica fora do tabuleiro.
refusals-island = { $cell } é uma ilha.
refusals-alreadyShot = { $cell } já levou um tiro.
refusals-sureWater = { $cell } é água com certeza.
refusals-alreadySounded = O sonar já contou esse quadrado.
refusals-battleNotOpen = Vença primeiro a batalha anterior, ou jogue-a duas vezes.
refusals-shotCount =
    { $shots ->
        [one] Esta jogada tem { $shots } tiro.
       *[other] Esta jogada tem { $shots } tiros.
    }

## Why a piece cannot lie there

clashes-offBoard = Isso fica fora do tabuleiro.
clashes-onIsland = Há uma ilha no caminho.
clashes-onShip = Há um navio no caminho.
clashes-touching = Os navios não podem se tocar, nem pelos cantos.
clashes-onMine = Há uma mina no caminho.

## Why rules cannot be played

unplayable-boardSize = O tabuleiro deve ter de { $minSize } a { $maxSize } casas de largura.
unplayable-shipCount = A frota deve ter de 1 a { $ships } navios.
unplayable-shipLength = Um navio deve ter de 1 a { $shipLength } casas.
unplayable-shipLongerThanBoard = Um navio é mais comprido que o tabuleiro.
unplayable-mineCount = Pode haver no máximo { $mines } minas.
unplayable-islandOffBoard = Uma ilha fica fora do tabuleiro.
unplayable-salvoWithShootAgain = Salvas não combinam com “{ editor-hitShootsAgain }”.
unplayable-fleetTooLarge = A frota precisa de mais espaço do que o tabuleiro tem.
unplayable-noLayout = Esta frota não cabe no tabuleiro.
unplayable-searchGaveUp = A busca por um jeito de encaixar esta frota parou. Talvez exista um, mas tente com um navio a menos ou um tabuleiro maior.
unplayable-noRoomForMines = A frota deixa pouca água para as minas.

## Help

help-steps-hide = Esconda seus navios no seu tabuleiro, na horizontal ou na vertical.
help-steps-fire = Depois, um de cada vez, atirem nas águas do outro.
help-steps-sink = Vence quem afundar primeiro a frota inteira.
help-marks-title = No tabuleiro
help-marks-latest = último tiro
help-placing-title = Posicionar os navios
help-placing-text = Toque num navio para pegá-lo, de novo para girá-lo, e na água para soltá-lo. Ou arraste.
help-placing-text-desktop = Clique num navio para pegá-lo, e na água para soltá-lo. Ou arraste. O botão direito gira o navio.
help-firing-title = Atirar
help-firing-text = Toque para atirar. Ou segure, deslize até a casa e solte; saia do tabuleiro para cancelar. Numa salva, e onde as casas são pequenas, um toque mira e “{ battle-fire }” atira.
help-firing-text-desktop = Clique para atirar. Numa salva, e onde as casas são pequenas, um clique mira e “{ battle-fire }” atira.
help-stopping-title = Parar e continuar
help-stopping-text = Cada jogada é salva. Os três pontos mostram as regras da partida e “{ battle-giveUp }”. Depois do primeiro tiro, desistir é derrota.
help-rules-title = Outras regras
help-rules-text =
    “{ editor-noTouching }” deixa água entre todos os navios, até nos cantos. “{ editor-hitShootsAgain }” deixa você atirar enquanto acertar navios.

    { presets-salvo-name }. Você tem um tiro para cada navio que lhe resta.

    { presets-minefield-name }. Ponha três minas com a sua frota. Quem acerta uma encerra a jogada e perde a seguinte.
help-twoPlayers-title = Dois jogadores
help-twoPlayers-text =
    Cada um posiciona a frota sem o outro ver. Em “{ menu-modes-pass }”, toque em “{ battle-endTurn }” depois de atirar e entregue o aparelho.

    Em “{ menu-modes-table }”, o aparelho fica entre vocês depois de posicionadas as frotas.
help-voyage-title = { voyage }
help-voyage-text =
    Batalhas curtas ensinam o jogo, uma ideia por vez. Uma vitória, ou duas derrotas, abrem a próxima. Afundar a frota vale uma estrela, e os três pontos numa batalha dizem o que as outras duas exigem.

    Quando a margem tem números, “{ counts-mark }” anota uma casa como água, e “{ battle-hint }” mostra o próximo passo seguro.
help-voyage-text-desktop =
    Batalhas curtas ensinam o jogo, uma ideia por vez. Uma vitória, ou duas derrotas, abrem a próxima. Afundar a frota vale uma estrela, e os três pontos numa batalha dizem o que as outras duas exigem.

    Quando a margem tem números, “{ counts-mark }” ou um clique direito anota uma casa como água, e “{ battle-hint }” mostra o próximo passo seguro.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Cada dia tem uma frota oculta para caçar, a mesma para todo mundo. O par é o que o nível { levels-hard } costuma gastar.

    Sua primeira tentativa terminada é o resultado, mesmo que você desista. Os últimos { $daysBack } dias podem ser recuperados no calendário, mas só os começados no próprio dia fazem sequência.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Vocês dizem os tiros em voz alta, e a outra pessoa tem um celular, papel ou um jogo de plástico. Escolha sua casa e a resposta que ouvir, depois escolha a casa dela no seu tabuleiro e leia a resposta. “{ placing-undo }” retira o que foi mal ouvido.
help-duels-title = { duels }
help-duels-text = Escolha “{ duel-new }”, esconda uma frota e envie o convite numa mensagem. A outra pessoa caça a frota e responde, você enfrenta os tiros dela e envia o resultado, e cada mensagem vai em “{ code-enter }”. Um código esconde a frota de uma olhada, mas não de quem insistir.
help-tips-title = Conselhos
help-tips-text =
    Procure em xadrez. Um navio de 2 ou mais cobre as duas cores, então basta uma.

    Depois de um acerto, tente as casas vizinhas. Depois de dois, siga a linha.

    Varie os esconderijos. As pessoas notam hábitos, e o Almirante também.
help-cheating-title = O computador trapaceia?
help-cheating-text =
    Não. Ele recebe as regras e as respostas aos próprios tiros, e nunca a sua frota. Os navios dele ficam parados desde o início.

    O Almirante também lembra o que qualquer adversário lembraria: as frotas que você mostrou depois de partidas anteriores, e onde você atirou.
help-coach-title = Dicas e análises
help-coach-text =
    Contra o computador, “{ battle-hint }” colore cada casa conforme a chance de ter um navio, e põe uma estrela na melhor.

    Depois de qualquer partida, “{ finished-review }” conta o que deu certo, o que custou mais e como foi a sorte.

    Na viagem não se mostram chances, nem há revisão depois de sonar ou números.
help-privacy-title = Privacidade
help-privacy-text =
    O Sjøslag não coleta nada e não envia nada.

    O que ele guarda fica neste aparelho, a menos que você exporte ou que a cópia de segurança do próprio aparelho leve junto. Uma exportação contém os nomes dos jogadores.

    Para levar tudo a outro aparelho, escolha “{ transfer-export }” nos ajustes deste e “{ transfer-import }” nos do outro.
help-credits-title = Créditos
help-credits-text =
    A primeira ideia do Almirante sobre onde as pessoas escondem vem de battleship-data, de C. Liam Brown (© 2021 cliambrown, licença MIT). As fontes são Inter, Fraunces e Literata (SIL Open Font License). As traduções foram escritas por um modelo de linguagem. O Sjøslag tem licença MIT.
help-licences-title = Licenças
help-licences-about = O Sjøslag foi feito com trabalho que outros compartilharam. Aqui estão seus nomes e termos, em inglês.

## The keyboard

keys-title = Teclado
keys-list =
    Setas – Mover
    Enter – Atirar ou colocar
    A7 – Ir a uma casa
    Ponto – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Soltar ou voltar
    ? – { battle-readOut }
    F1 – { keys-title }
