### Russian, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Меню
settings = Настройки
help = Справка
statistics = Статистика
scoreboard = Счёт
rulesAndMore = Правила и прочее
back = Назад
ok = Понятно
cancel = Отмена
close = Закрыть
save = Сохранить
tryAgain = Повторить
nameReserved = Это имя уже занято самой игрой. Выберите другое.
unsaved-question = Сначала сохранить?
unsaved-about = Вы ещё не сохранили «{ $name }».
unsaved-discard = Не сохранять
zoomIn = Приблизить
zoomOut = Отдалить
decrease = Меньше: { $what }
increase = Больше: { $what }
you = Вы
computer = Компьютер
twoPlayers = Вдвоём
player = Игрок { $number }
guest = Гость
rival = Соперник
yourFleet = Ваш флот
opponentsWaters = Поле соперника
ship = { $length }-палубный
shipName =
    { $ship ->
       *[patrolBoat] Однопалубный
        [destroyer] Эсминец
        [submarine] Подлодка
        [cruiser] Крейсер
        [battleship] Линкор
        [carrier] Авианосец
        [dreadnought] Шестипалубный
        [tanker] Семипалубный
        [freighter] Восьмипалубный
        [twoDecker] Двухпалубный
        [threeDecker] Трёхпалубный
        [fourDecker] Четырёхпалубный
    }
mine = Мина
noSuchCell = { $typed }: такой клетки нет.
typeRow = Введите и номер строки.
shots =
    { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Лёгкий
levels-medium = Средний
levels-hard = Сложный
levels-admiral = Адмирал
animals-easy = Утёнок
animals-medium = Тюлень
animals-hard = Акула
animals-admiral = { levels-admiral }
cellStates-notShot = не обстреляна
cellStates-miss = мимо
cellStates-hit = ранен
cellStates-sunk = убит
cellStates-mine = мина
cellStates-sureWater = точно пусто
cellStates-aimed = прицел
cellStates-ship = корабль
cellStates-ownMine = своя мина
cellStates-island = остров

## The menu

menu-opponent = Соперник
menu-level = Уровень
menu-levelNotes-easy = Стреляю куда попало!
menu-levelNotes-medium = Ранил — значит, добью.
menu-levelNotes-hard = Кусаю там, где шансы выше.
menu-levelNotes-admiral = Я запоминаю, где вы прячетесь.
menu-mode = Как играть на одном устройстве
menu-modes-pass = Из рук в руки
menu-modes-table = На столе
menu-modes-ownBoards = Свои поля
menu-modeNotes-pass = Передавайте после хода. Свой флот виден.
menu-modeNotes-table = Лежит между вами, флоты скрыты.
menu-modeNotes-ownBoards = Ходы вслух, у соперника телефон или листок.
menu-changeRules = Изменить правила
menu-start = Играть
menu-continue = Продолжить
menu-startOver = Начать новую игру?
menu-startOverCost-loss = Начатая игра будет засчитана как поражение. Другие сохранённые игры останутся.
menu-startOverCost-discard = Начатая игра будет удалена. Другие сохранённые игры останутся.
menu-newGame = Новая игра
menu-played = Пройдено
menu-notPlayed = Ещё не пройдено

## Saved games

saved-title = Сохранённые игры
saved-others = Другие сохранённые игры
saved-lastGame = Последняя игра
saved-about = У каждого игрока может ждать одна игра с компьютером, у каждой пары — одна игра. Любая начатая охота сохраняется. Как и любой бой похода.
saved-against = { $first } — { $second }
saved-placing = { $name } расставляет флот
saved-turn = Ходит { $name }
saved-won = Победа: { $name }

## Players

players-change = Сменить игрока
players-swap = Поменяться местами
players-add = Добавить игрока
players-edit = Изменить: { $name }
players-editTitle = Изменить игрока
players-name = Имя
players-colour = Цвет
players-emblem = Эмблема
players-inOtherSeat = На другом месте. Нажмите, чтобы поменяться.
players-inOtherSeat-desktop = На другом месте. Щёлкните, чтобы поменяться.
players-uncounted = Игра с гостем не идёт в счёт.
players-remove = Удалить игрока
players-removeQuestion = Удалить игрока «{ $name }»?
players-removeWarning = Счёт, звёзды, статистика и сохранённые игры этого игрока пропадут навсегда, а Адмирал его забудет. У остальных сохранятся статистика и счёт с другими соперниками.
players-removeConfirm = Удалить
rival-change = Сменить имя
rival-about = С каждым именем у вас свой счёт.
colours-teal = Бирюзовый
colours-plum = Сливовый
colours-blue = Синий
colours-rust = Рыжий
colours-green = Зелёный
colours-violet = Фиолетовый
colours-red = Красный
colours-ochre = Охра
colours-pink = Розовый
colours-navy = Тёмно-синий
emblems-anchor = Якорь
emblems-fish = Рыба
emblems-sail = Парусник
emblems-star = Звезда
emblems-wheel = Штурвал
emblems-crab = Краб
emblems-whale = Кит
emblems-lighthouse = Маяк
emblems-shell = Ракушка
emblems-octopus = Осьминог

## Head start

headStart = Фора
headStart-about = Один игрок стреляет первым и делает дополнительные ходы, прежде чем соперник сможет ответить. Игра идёт в счёт, но не приносит ни медалей, ни личных рекордов.
headStart-whose = Кому фора
headStart-turns = Ходы
headStart-extraTurns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
headStart-for = { $name }: { headStart-extraTurns } форы
headStart-offer = { $name }, возьмёте { headStart-extraTurns } форы?
headStart-offerNone = Попробовать без форы?
headStart-suggested = Совет. { headStart-for }
headStart-suggestedNone = Совет: без форы
headStart-starts =
    { $who ->
        [you] Вы начинаете с форой в { headStart-extraTurns }
       *[other] { $name } начинает с форой в { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] У вас была фора в { headStart-extraTurns }.
       *[other] { $name }: была фора в { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Классика
presets-classic-about = Пять кораблей, один выстрел за ход.
presets-russian-name = Морской бой
presets-russian-about = Десять кораблей, без касаний. За попадание — ещё выстрел.
presets-openSea-name = Открытое море
presets-openSea-about = По два флота на поле 20 × 20.
presets-smallBoats-name = Катера
presets-smallBoats-about = Десять однопалубных. За попадание — ещё выстрел.
presets-minefield-name = Минное поле
presets-minefield-about = По три мины. Попали в мину — пропуск хода.
presets-salvo-name = Залп
presets-salvo-about = По выстрелу за каждый ваш корабль на плаву.
presets-quick-name = Блиц
presets-quick-about = Три корабля на поле 7 × 7.
presets-islands-name = Острова
presets-islands-about = Пять кораблей прячутся среди островов.

## The rules editor

editor-presets = Варианты игры
editor-ownRules = Свои правила
editor-game = Игра
editor-fleet = Флот
editor-size = Поле
editor-noTouching = Корабли не касаются
editor-hitShootsAgain = Попал — стреляй ещё
editor-salvo = Стрелять залпами
editor-mines = Мины
editor-map = Карта
editor-starter = Кто начинает
editor-starters-second = Соперник
editor-starters-lot = По жребию
editor-name = Название правил
editor-keep = Сохранить правила
editor-saved = Сохранено как «{ $name }», вверху этой страницы.
editor-replaceQuestion = Заменить «{ $name }»?
editor-replaceWarning = Правила с таким названием уже есть. Они пропадут.
editor-replaceConfirm = Заменить
editor-remove = Удалить «{ $name }»
editor-removeQuestion = Удалить эти правила?
editor-removeConfirm = Удалить
editor-done = Готово
maps-none = Без суши
maps-isles = Островки
maps-sounds = Проливы
maps-lagoon = Лагуна
maps-fjord = Фьорд

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · корабли: { $lengths }
rulesCard-islands = с островами
rulesCard-touching = Корабли могут касаться
rulesCard-noTouching = Корабли не касаются
rulesCard-oneShot = Один выстрел за ход
rulesCard-shootAgain = Попал — стреляй ещё
rulesCard-salvo = По выстрелу за каждый свой корабль на плаву
rulesCard-salvoInShort = Залп
rulesCard-starterInShort-second = Начинает соперник
rulesCard-starterInShort-lot = Первый ход по жребию
rulesCard-mines =
    { $mines ->
        [one] У каждого { $mines } мина: за попадание в мину — пропуск хода
        [few] У каждого { $mines } мины: за попадание в мину — пропуск хода
       *[many] У каждого { $mines } мин: за попадание в мину — пропуск хода
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[many] { $mines } мин
    }
rulesCard-starts =
    { $who ->
        [you] Вы начинаете
       *[other] Начинает { $name }
    }
rulesCard-byLot = Жребий брошен. { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Расставьте флот
       *[other] { $name }, расставьте флот
    }
placing-list = Корабли и мины
placing-ship =
    { $length ->
        [one] { shipName }, { $length } клетка
        [few] { shipName }, { $length } клетки
       *[many] { shipName }, { $length } клеток
    }
placing-ships =
    { $count ->
        [one] { $count } корабль
        [few] { $count } корабля
       *[many] { $count } кораблей
    }
placing-mines =
    { $count ->
        [one] { $count } мину
        [few] { $count } мины
       *[many] { $count } мин
    }
placing-missing = Осталось поставить { $pieces }.
placing-tapOrDrag = Нажмите на воду или перетащите.
placing-tapOrDrag-desktop = Щёлкните по воде или перетащите.
placing-putDown = Нажмите на воду, чтобы поставить.
placing-putDown-desktop = Щёлкните по воде, чтобы поставить.
placing-moveOrTurn = Нажмите на воду для переноса, на корабль — для поворота.
placing-moveOrTurn-desktop = Щелчок по воде переносит, правая кнопка поворачивает.
placing-empty = Поле пустое.
placing-complete = Всё на местах. Нажмите на корабль, чтобы переставить.
placing-complete-desktop = Всё на местах. Щёлкните по кораблю, чтобы переставить.
placing-piece-across = { $piece }, по горизонтали
placing-piece-down = { $piece }, по вертикали
placing-placedAt = { $piece }, на { $place }
placing-notPlaced = { $piece }, осталось поставить: { $count }
placing-allPlaced = { $piece }, все на поле
placing-rotate = Повернуть
placing-random = Случайно
placing-clear = Очистить
placing-undo = Отменить
placing-lastFleet = Как раньше
placing-ready = В бой

## The hand-over

handover-title = Передайте устройство
handover-tableTitle = Положите устройство между вами
handover-whose-place = { $name } расставляет флот
handover-whose-fire = Ходит { $name }
handover-whose-endTurn = Всё ещё ходит { $name }
handover-whose-table = Ходит { $name }
handover-fired = { $name }: { $shots }
handover-notes-place = Не подглядывать!
handover-notes-fire = Не подглядывать!
handover-notes-endTurn = Выстрелы сделаны, но ход ещё не завершён.
handover-take = Я — { $name }

## The battle

battle-title = Бой
battle-afloatInShort =
    { $ships ->
        [0] Все убиты
       *[other] На плаву: { $ships }
    }
battle-lastShipInShort = Последний!
battle-afloat =
    { $ships ->
        [0] Кораблей не осталось
        [one] На плаву { $ships } корабль: { $lengths }
        [few] На плаву { $ships } корабля: { $lengths }
       *[many] На плаву { $ships } кораблей: { $lengths }
    }
battle-firesHere = Сюда стреляет { $name }
battle-turn =
    { $who ->
        [you] Ваш ход.
        [computer] { $name } целится…
       *[other] Стреляет { $name }.
    }
battle-again =
    { $who ->
        [you] Стреляйте ещё.
        [computer] { $name } стреляет ещё…
       *[other] { $name } стреляет ещё.
    }
battle-salvo =
    { $who ->
        [you] Ваш залп: { shots }.
        [computer] { $name } готовит { shots }…
       *[other] { $name } делает { shots }.
    }
battle-endYourTurn = Завершите ход.
battle-fleetSunk =
    { $who ->
        [you] Это был ваш последний корабль.
       *[other] Весь флот потоплен!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] У вас остался один корабль!
        [hunted] Остался один корабль!
       *[other] { $name }: остался один корабль!
    }
battle-answers-miss = мимо.
battle-answers-hit = ранил!
battle-answers-sunk = убил!
battle-answers-mine = мина!
battle-ship =
    { $ship ->
       *[patrolBoat] однопалубный
        [destroyer] эсминец
        [submarine] подлодка
        [cruiser] крейсер
        [battleship] линкор
        [carrier] авианосец
        [dreadnought] шестипалубный
        [tanker] семипалубный
        [freighter] восьмипалубный
        [twoDecker] двухпалубный
        [threeDecker] трёхпалубный
        [fourDecker] четырёхпалубный
    }
battle-ownShip =
    { $ship ->
        [submarine] ваша { battle-ship }
       *[other] ваш { battle-ship }
    }
battle-shipSunk = убил! { shipName }.
battle-ownShipHit =
    { $ship ->
        [submarine] { battle-ownShip } ранена!
       *[other] { battle-ownShip } ранен!
    }
battle-ownShipSunk =
    { $ship ->
        [submarine] { battle-ownShip } убита!
       *[other] { battle-ownShip } убит!
    }
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
battle-tally-miss =
    { $count ->
        [one] { $count } промах
        [few] { $count } промаха
       *[many] { $count } промахов
    }
battle-tally-hit =
    { $count ->
        [one] { $count } попадание
        [few] { $count } попадания
       *[many] { $count } попаданий
    }
battle-tally-sunk =
    { $count ->
        [one] { $count } убит
        [few] { $count } убито
       *[many] { $count } убито
    }
battle-tally-mine =
    { $count ->
        [one] { $count } мина
        [few] { $count } мины
       *[many] { $count } мин
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [1] ход
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }
battle-skips =
    { $who ->
        [you] Вы пропускаете { battle-turns }.
       *[other] { $name } пропускает { battle-turns }.
    }
battle-skipsLeft = Потом ещё { $turns }.
battle-skipped = { $name } — пропущено ходов: { $turns }.
battle-skipsCancel = Мины с обеих сторон: пропуски отменяются.
battle-someSkipsCancel = Часть пропусков отменяется.
battle-headStart =
    { $who ->
        [you] У вас ещё { headStart-extraTurns } форы.
       *[other] { $name }: ещё { headStart-extraTurns } форы.
    }
battle-mineInHeadStart = Это сокращает фору.
battle-fire = Огонь
battle-fireAt = Огонь по { $cell }
battle-fireSalvo = Огонь { $aimed }/{ $shots }
battle-endTurn = Завершить ход
battle-hint = Подсказка
battle-whereToFire = Нажмите на клетку здесь
battle-whereToFire-desktop = Щёлкните по клетке здесь
battle-peeking = Ваш флот. Нажмите где угодно, чтобы вернуться.
battle-peeking-desktop = Ваш флот. Щёлкните где угодно, чтобы вернуться.
battle-peekingAway = { opponentsWaters }. Нажмите где угодно, чтобы вернуться.
battle-peekingAway-desktop = { opponentsWaters }. Щёлкните где угодно, чтобы вернуться.
battle-ownWaters = Это ваш флот. Стреляйте по другому полю.
battle-bestCell = Лучший шанс: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (примерно)
battle-readOut = Прочитать оба поля
# The same for every number.
battle-summary = { $board }. { $afloat }. Обстреляно клеток: { $shots }.
battle-summary-places = Корабли: { $cells }.
battle-summary-hits = Ранены, но не убиты: { $cells }.
battle-summary-aimed = Под прицелом: { $cells }.
battle-giveUp = Сдаться
battle-giveUpQuestion = Сдать эту игру?
battle-giveUpCost-loss = Это будет поражение, и оба флота откроются.
battle-giveUpCost-discard = Выстрелов ещё не было, так что игра не идёт в счёт.
battle-giveUpCost-uncountedLoss = Победит соперник, и оба флота откроются. { players-uncounted }
battle-giveUpCost-hunt = Охота закончится, и флот откроется. Результатом дня остаётся первая законченная попытка, даже если вы сдались.
battle-giveUpCost-voyage = Попытка закончится без звёзд, и спрятанный флот откроется.
battle-giveUpCost-ownBoards = Игра закончится, и победит другая сторона.
battle-whoGivesUp = Кто сдаётся?
battle-givesUp = { $name } сдаётся
table-waits = { $name } ждёт.
table-faceToFace = Сесть лицом к лицу
table-sideBySide = Сесть рядом

## What the animals say

remarks-easy-greeting =
    Кря! Поиграем?
    Привет! Люблю брызгаться!
remarks-easy-drySpell =
    Сколько брызг!
    Давай ещё! Кря!
remarks-easy-wasHit =
    Ой, щекотно!
    Ай, мой кораблик!
    Кря! Вот это выстрел!
remarks-easy-hit =
    Я куда-то попал!
    Это я так?
    Бум! Хи-хи!
remarks-easy-lostShip =
    Буль, буль, буль…
    Пока, кораблик!
remarks-easy-sankShip =
    Ой! Прости, кораблик!
    Смотри, пузыри!
remarks-easy-won =
    Я победил? Кря!
    Весело! Ещё разок?
remarks-easy-lost =
    Получилось! Ура!
    Ух ты! Научи меня!
remarks-medium-greeting =
    Поднимем волну?
    Эй, на борту! Играем!
remarks-medium-drySpell =
    Выше нос, море большое!
    Рыбалка спешки не любит!
remarks-medium-wasHit =
    Ай! Прямо по носу!
    Хороший бросок!
    Один нашёлся!
remarks-medium-hit =
    Клюёт!
    Я взял след!
    Есть! Попал!
remarks-medium-lostShip =
    Вот и нырнул!
    Хлопаю ластами!
remarks-medium-sankShip =
    Улов дня!
    Ласты вверх!
remarks-medium-won =
    Славная игра! Ещё?
    Всем по рыбке!
remarks-medium-lost =
    Отличная игра! Браво!
    Лучшая рыбка — тебе!
remarks-hard-greeting =
    Зубов не бойся.
    Я почистила зубы.
remarks-hard-drySpell =
    И акулы мажут.
    Терпение. Кружи дальше.
remarks-hard-wasHit =
    Ай, мой плавник!
    Острый глаз.
    Хм. Совсем неплохо.
remarks-hard-hit =
    Ам!
    Только кусочек.
    Хрустит!
remarks-hard-lostShip =
    Вот это хватка.
    Я любила этот корабль.
remarks-hard-sankShip =
    Проглотила!
    Вкусно. Что дальше?
remarks-hard-won =
    Славная охота. Заплывай!
    Это улыбка. Честно!
remarks-hard-lost =
    Сегодня акула — ты.
    Вот это зубы! Молодец.
remarks-admiral-greeting =
    Честь имею, капитан.
    Чаю? Нет? Что ж, начнём.
remarks-admiral-drySpell =
    Так держать, капитан.
    Штиль учит терпению.
remarks-admiral-wasHit =
    Клянусь усами!
    Славный выстрел!
    Ах, мой чай!
remarks-admiral-hit =
    Как по учебнику.
    Прошу прощения.
    Полагаю, попал.
remarks-admiral-lostShip =
    Он славно служил.
    Снимаю шляпу.
remarks-admiral-sankShip =
    Храбрый корабль. Салют!
    Запишем в журнал.
remarks-admiral-won =
    Был рад. Ещё партию?
    Благодарю за бой.
remarks-admiral-lost =
    Отдаю честь, капитан!
    Море ваше. Браво!

## The result

finished-won =
    { $who ->
        [you] Вы победили!
       *[other] Побеждает { $name }!
    }
finished-inShots =
    { $shots ->
        [one] Флот потоплен за { $shots } выстрел.
        [few] Флот потоплен за { $shots } выстрела.
       *[many] Флот потоплен за { $shots } выстрелов.
    }
finished-gaveUp =
    { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    }
finished-hints =
    { $hints ->
        [one] { $hints } подсказка.
        [few] { $hints } подсказки.
       *[many] { $hints } подсказок.
    }
finished-unscathed = На флоте победителя ни царапины.
finished-hitsAway =
    { $hits ->
        [1] одного попадания
        [one] { $hits } попадания
        [few] { $hits } попаданий
       *[many] { $hits } попаданий
    }
finished-close =
    { $who ->
        [you] До победы вам не хватило { finished-hitsAway }.
       *[other] { $name }: до победы не хватило { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Ваших попаданий: { $hits } из { $all }.
       *[other] { $name }: попаданий { $hits } из { $all }.
    }
finished-best = Ваш рекорд: { shots } · { $level } · { $rules }
finished-newBest = Новый личный рекорд! { $level } · { $rules }
finished-race = Ход боя
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } попадание
        [few] { $name }: { $hits } попадания
       *[many] { $name }: { $hits } попаданий
    }
finished-fleetOf =
    { $who ->
        [you] Ваш флот
        [hunted] { hunt-fleet }
       *[other] Флот: { $name }
    }
finished-playAgain = Сыграть ещё
finished-nextOpponent = Следующий соперник
finished-review = Разбор

## The review

review-topics-praise = Что удалось
review-topics-habit = В следующий раз
review-topics-luck = Удача
# The same for every number.
review-merits-finishing =
    { $all ->
        [1] Единственный выстрел после попадания был выбран верно.
       *[other] Хорошее добивание: верно выбранных выстрелов { $shots } из { $all }.
    }
# The same for every number.
review-merits-searching =
    { $all ->
        [1] Единственный выстрел в поисках корабля был выбран верно.
       *[other] Хороший поиск: верно выбранных выстрелов { $shots } из { $all }.
    }
review-faults-leftAHit =
    { $times ->
        [one] Добивайте раненый корабль: { $times } выстрел ушёл в другое место.
        [few] Добивайте раненый корабль: { $times } выстрела ушли в другое место.
       *[many] Добивайте раненый корабль: { $times } выстрелов ушли в другое место.
    }
review-faults-noRoom =
    { $times ->
        [one] Проверяйте, влезет ли корабль: { $times } выстрел ушёл туда, где его быть не могло.
        [few] Проверяйте, влезет ли корабль: { $times } выстрела ушли туда, где его быть не могло.
       *[many] Проверяйте, влезет ли корабль: { $times } выстрелов ушли туда, где его быть не могло.
    }
review-faults-tooDense =
    { $times ->
        [one] Ищите шире: { $times } слабый выстрел лёг вплотную к промаху.
        [few] Ищите шире: { $times } слабых выстрела легли вплотную к промаху.
       *[many] Ищите шире: { $times } слабых выстрелов легли вплотную к промаху.
    }
review-faults-longShot =
    { $times ->
        [one] Цельтесь туда, где корабль встаёт по-разному: { $times } раз была клетка намного лучше.
        [few] Цельтесь туда, где корабль встаёт по-разному: { $times } раза была клетка намного лучше.
       *[many] Цельтесь туда, где корабль встаёт по-разному: { $times } раз была клетка намного лучше.
    }
review-faults-samePlaces =
    { $times ->
        [one] Прячьте в новых местах: { $times } корабль стоял ровно там же, где вы уже прятали.
        [few] Прячьте в новых местах: { $times } корабля стояли ровно там же, где вы уже прятали.
       *[many] Прячьте в новых местах: { $times } кораблей стояли ровно там же, где вы уже прятали.
    }
review-faults-none = Так и играйте: заметных ошибок нет.
review-fortunes-good = Повезло: попаданий больше, чем обычно дают такие выстрелы.
review-fortunes-even = Ни везения, ни невезения: попаданий примерно столько, сколько обычно дают такие выстрелы.
review-fortunes-bad = Не повезло: попаданий меньше, чем обычно дают такие выстрелы.
review-shotByShot = По выстрелам
review-whose = Чьи выстрелы
review-shotsOf =
    { $who ->
        [you] Ваши выстрелы
       *[other] { $name }
    }
review-shot = Выстрел { $number }: { $cell }
review-opponentsShot = Выстрел соперника { $number }: { $cell }
review-verdicts-best = — шанс { $chance }, лучше клетки не было{ review-note }.
review-verdicts-nearBest = — шанс { $chance }, почти как у { $best }, где было { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = — шанс { $chance }, одна из { $shots } лучших клеток для этого залпа{ review-note }.
review-verdicts-good = — хороший шанс, { $chance }; у { $best } было { $bestChance }{ review-note }.
review-verdicts-pattern = — шанс { $chance }, в шахматном порядке; у { $best } было { $bestChance }{ review-note }.
review-verdicts-weak = — шанс { $chance }, а у { $best } было { $bestChance }{ review-note }.
review-verdicts-impossible = — здесь корабля быть не могло; у { $best } было { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(примерно)
       *[exact] { "" }
    }
review-noShots = Выстрелов не было.
review-salvo = В среднем попаданий от такого залпа: { $hits }. От лучшего: { $best }.
review-strip = Выстрел
review-previous = Предыдущий выстрел
review-next = Следующий выстрел
review-working = Считаем шансы: { $done } из { $all }
review-summary = Итог
review-didItCheat = Он жульничал?
review-noCheating = Нет. Цветом показано всё, что он мог знать об этой игре перед каждым выстрелом, — только по ответам на прежние выстрелы.
review-admiralStrays = Адмирал ещё учитывает прошлые игры и думает наперёд, поэтому не всегда берёт самую вероятную клетку.
review-skill = Мастерство { $share }
review-luck = Удача { $hits }
review-skillMeans = Выбранные шансы в сравнении с лучшими.
review-luckMeans =
    { $hits ->
        [one] { $hits } попадание, а в среднем такие выстрелы дают { $expected }.
        [few] { $hits } попадания, а в среднем такие выстрелы дают { $expected }.
       *[many] { $hits } попаданий, а в среднем такие выстрелы дают { $expected }.
    }
review-costliest = Где можно лучше
review-noneCostly = Заметных ошибок нет.
review-isEstimate = Часть шансов посчитана примерно.

## What Admiral has learned

lessons-title = Что узнал Адмирал
lessons-onlyWhenSure = Он называет привычку, только если её не объяснить случаем, но в игре полагается и на догадки.
lessons-byChance =
    { $times ->
        [0] Случайно такое почти не бывает.
       *[other] Случайно вышло бы примерно { $times }.
    }
lessons-expected = Где он ждёт ваши корабли
lessons-likeliest = Вероятнее всего: { $cells }
lessons-habits-samePlaces = Ваши корабли стоят ровно на прежних местах: { $times } из { $all }.
lessons-habits-mirrored = Ваши корабли стоят как в прошлой игре, но с поворотом или зеркально: { $times } из { $all }.
lessons-habits-newPlaces = Ваши корабли избегают клеток, где стояли в прошлой игре: { $times } из { $all }.
lessons-habits-dodging = Ваши корабли избегают клеток, с которых компьютер начал в прошлой игре: { $times } из { $all }.
lessons-habits-edge = Ваши корабли касаются края: { $times } из { $all }.
lessons-habits-inland = Ваши корабли не касаются края: { $times } из { $all }.
lessons-habits-corners = Ваши корабли стоят возле угла: { $times } из { $all }.
lessons-habits-top = Ваши корабли стоят в верхней половине: { $times } из { $all }.
lessons-habits-bottom = Ваши корабли стоят в нижней половине: { $times } из { $all }.
lessons-habits-left = Ваши корабли стоят в левой половине: { $times } из { $all }.
lessons-habits-right = Ваши корабли стоят в правой половине: { $times } из { $all }.
lessons-habits-across = Ваши корабли стоят по горизонтали: { $times } из { $all }.
lessons-habits-down = Ваши корабли стоят по вертикали: { $times } из { $all }.
lessons-habits-oneWay = Игр, где все ваши корабли стоят в одном направлении: { $times } из { $all }.
lessons-habits-apart = Ваши корабли держатся поодаль друг от друга: { $times } из { $all }.
lessons-habits-together = Ваши корабли касаются другого корабля: { $times } из { $all }.

## Hunts

todaysSea = Море дня
copied = Скопировано
paste = Вставить
hunt-seaOf = Море за { $day }
hunt-fleet = Скрытый флот
hunt-rule = В ответ не стреляют, подсказок нет
hunt-par = Норма { $par }
hunt-parMeans = Норма — { $par }: столько выстрелов обычно тратит на этот флот уровень «Сложный»
hunt-next =
    { $shots ->
        [0] Потопите флот за минимум выстрелов.
       *[other] Пока { shots }.
    }
hunt-underPar = На { $by } лучше нормы
hunt-overPar = На { $by } больше нормы
hunt-onPar = Ровно норма
hunt-gaveUp = Вы сдались
hunt-givenUp = Игра сдана
hunt-late = Сыграно позже
hunt-wasLate = Сыграно позже, поэтому в серию не входит.
hunt-notFirstTry = Не первая попытка
hunt-wasSeen = Этот флот уже показывали на этом устройстве, поэтому попытка не первая и медали за неё нет.
hunt-firstTry = В зачёт идёт первая попытка: { shots }.
hunt-firstTryGivenUp = В зачёт идёт первая попытка, в которой вы сдались.
hunt-copy = Копировать итог
hunt-share = Поделиться
hunt-seeResult = Посмотреть итог
calendar-title = Последние моря
calendar-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
calendar-open = Не сыграно
calendar-tomorrow = Завтра: { $rules }
calendar-key = Каждый день против нормы. Пунктир — день, пройденный позже.

## Codes

challenge = Вызов
code-enter = Ввести код
code-paste = Введите код или вставьте всё сообщение.
code-which = В сообщении несколько кодов. Выберите один.
code-otherCode = В сообщении есть и другой код:
code-openOther = Открыть другой код
badCode-tooLong = Здесь больше { $messageLength } знаков. Вставьте только часть с кодом.
badCode-missing = Здесь нет кода. В коде не меньше трёх групп по четыре буквы и цифры.
badCode-mistyped = В коде есть неверный, пропущенный или переставленный знак.
badCode-newer = Код из более новой версии Sjøslag. Сначала обновите приложение.
badCode-unplayable = В коде нет флота, с которым можно играть. Попросите новый.
badCode-impossibleShots = Выстрелов из этого кода быть не могло. Попросите прислать сообщение ещё раз.

## Duels

duels = Дуэли
duels-about = Сыграйте с другом, которого нет рядом. Целый бой умещается в три сообщения.
duels-ownMove = Ваш ход
duels-waiting = Ход соперника
duels-rivals = Соперники
duels-addName = Укажите своё имя
duels-addNameAbout = Тогда друзья увидят, кто вы.
duels-noSalvoOrMines = в дуэли нет залпов и мин
ways-duel = Дуэль
duel-new = Новая дуэль
duel-open = Открыть дуэль
duel-steps-invitation = Приглашение
duel-steps-answer = Ответ
duel-steps-result = Итог
duel-toSend-invitation = Отправьте приглашение
duel-toSend-answer = Отправьте ответ
duel-toSend-result = Отправьте итог
duel-awaitsAnswer = Ждём ответа
duel-awaitsResult = Ждём итога
duel-resultIsHere = Итог пришёл!
duel-invited = Вас приглашают!
duel-about-invitation = Оно для одного друга или для нескольких. Каждый ответ станет отдельным боем.
duel-about-toRival = { $name } будет искать этот флот и пришлёт ответ.
duel-about-rematch = В одном сообщении { $name } получит и прошлый бой, и этот новый флот.
duel-about-answer = { $name } получит ваши выстрелы ход за ходом и будет стрелять в ответ. Итог покажет, кто победил.
duel-about-result = { $name } узнает исход из вашего сообщения.
duel-rule = { $name } ответит позже, ход за ходом
duel-send = Отправить
duel-copy = Копировать текст
duel-messages-invitation = Привет! Приглашаю тебя на морскую дуэль.
duel-messages-answer = Вот мой ответ на твою дуэль.
duel-messages-result = Наш бой окончен. Посмотри, как всё было!
duel-messages-rematch = { duel-messages-result } Мой новый флот уже готов.
duel-howToOpen = Выбери в Sjøslag «{ duels }» и «{ code-enter }», затем вставь это сообщение.
duel-removeQuestion = Убрать из списка?
duel-removeWarning = Больше ничего не отправится, а ответ, который придёт позже, нельзя будет открыть.
watch-status = Бой, как он был.
watch-pause = Пауза
watch-play = Пуск
watch-step = Шаг
watch-speed = Темп

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Кто начинает?
calls-answer = Назовите вслух. { calls-nextAnswer }
calls-nextAnswer = Что ответили?
calls-salvo = Назовите все: { $cells }.
calls-listen = Нажмите на своём поле клетку, которую назовёт { $name }.
calls-listen-desktop = Щёлкните на своём поле клетку, которую назовёт { $name }.
calls-shotsLeft = Осталось выстрелов: { $shots }.
calls-marks-miss = Мимо
calls-marks-hit = Ранил
calls-marks-sunk = Убил
calls-marks-mine = { mine }
calls-whichWreck = Какой корабль потоплен?
calls-askForCells = Под ответы подходит не один. Спросите, на каких клетках он стоял.
calls-misheard = Этот или один из прежних ответов не расслышали. Переспросите или вернитесь назад.
calls-goBack = Вернуться

## The voyage

voyage = Поход
voyage-battle = Бой { $number }
voyage-invite = Впервые здесь?
voyage-inviteAbout = Научитесь играть в походе.
voyage-waters-easy = Бухта Утёнка
voyage-waters-medium = Шхеры Тюленя
voyage-waters-hard = Риф Акулы
voyage-waters-admiral = Море Адмирала
voyage-stars = Звёзды: { $stars } из { $all }
voyage-starsInReach = Можно получить звёзд: { $stars }
voyage-notOpen = Пока закрыто
voyage-puzzles = Задачи без конца
voyage-puzzlesLater = Они откроются в конце похода.
voyage-solved = Решено: { $count }
voyage-count-shots = Выстрелов: { $count }.
voyage-count-misses = Промахов и подсказок: { $count }.
voyage-count-waste = Выстрелов впустую: { $count }.
voyage-limit-three = Три звезды: не больше { $most }.
voyage-limit-two = Две звезды: не больше { $most }.
voyage-measures-shots = Звёзды зависят от числа выстрелов.
voyage-measures-misses = Звёзды зависят от промахов и подсказок.
voyage-measures-waste = Звёзды зависят от выстрелов впустую.
voyage-noReturnFire = В ответ не стреляют
voyage-sunk = Флот потоплен!
voyage-oneMoreTry = Попробуйте ещё раз. При любом исходе потом можно плыть дальше.
voyage-complete = Наконец дома!
voyage-completeAbout = Вы прошли весь поход. Теперь задачи не кончатся никогда.
voyage-next = Дальше
pirate = Пират
slips-wasted = Впустую.
slips-title = Чтобы не стрелять впустую:
slips-leftAHit = Бейте рядом с попаданием, пока корабль не утонет.
slips-offTheLine = После двух попаданий в ряд бейте вдоль линии.
slips-noRoom = Бейте только туда, где может стоять корабль.
slips-besideAMiss = Не ищите вплотную к промаху.
sonar = Сонар
sonar-armed = Выберите место для сонара.
sonar-heard = Клеток с кораблями вокруг { $cell }: { $count }.
sonar-rule = Сонар считает клетки кораблей в квадрате 3 × 3 и не тратит выстрел
counts-rule = Каждое число — сколько клеток кораблей в его строке или столбце
counts-oneSolution = Решение одно, и гадать не придётся.
counts-mark = Отметить воду
counts-marking = Выберите клетки, где точно вода.
steps-row = В строке { $line } корабли на всех свободных клетках.
steps-column = В столбце { $line } корабли на всех свободных клетках.
steps-goesOn = Корабль на { $cell } продолжается там, где подсвечено.
steps-onlyPlace = Кораблю длиной { $length } не уместиться, минуя подсвеченное.
steps-noRoom = Где подсвечено, не встанет ни один из оставшихся кораблей. Отметьте воду.
steps-lit = Подсвечено: { $cells }.
clues-lit = подсвечена
clues-marked = отмечена как вода
clues-ruledOut = здесь не может быть корабля
clues-row = строка { $at }: { $found } из { $all }
clues-column = столбец { $at }: { $found } из { $all }
clues-square = сонар на { $at }: { $found } из { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Первые выстрелы
battles-firstShip-line = Спрятан один корабль. Бейте, куда показывает рука.
battles-followTheHit-name = По следу
battles-followTheHit-line = Попали? Остальная часть корабля совсем рядом.
battles-twoShips-name = Два корабля
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = На суше кораблей нет, а у самого берега — могут быть.
battles-underFire-name = Под огнём
battles-underFire-line = Пират стреляет в ответ! Потопите оба корабля первыми.
battles-duckling-name = Прятки
battles-duckling-line = На этот раз вы прячете свои корабли сами.
battles-checkerboard-name = Шахматная доска
battles-checkerboard-line = Ищите в шахматном порядке: так не ускользнёт ни один корабль.
battles-sureWater-name = На расстоянии
battles-sureWater-line = Эти корабли не касаются: вокруг потопленного только вода.
battles-sonar-name = { sonar }
battles-sonar-line = Сонар считает клетки кораблей в квадрате. Включите его до выстрела.
battles-narrows-name = Узкие проливы
battles-narrows-line = Длинным кораблям нужен простор. Ищите лишь там, где они уместятся.
battles-shootAgain-name = Беглый огонь
battles-shootAgain-line = Попал — стреляй ещё: корабль можно потопить за один ход.
battles-seal-name = Кошки-мышки
battles-seal-line = Сонар есть только у вас. Вырвитесь вперёд.
battles-counts-name = По числам
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Больше чисел
battles-widerCounts-line = Тупик? Посмотрите, где ещё уместится самый длинный корабль.
battles-mines-name = { editor-mines }
battles-mines-line = Ставьте мины у своих кораблей. Кто попал в мину, пропускает ход.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = По выстрелу на каждый ваш корабль. Бейте вразброс.
battles-sonarIslands-name = Эхо
battles-sonarIslands-line = Суша ничего не прячет. Включайте сонар там, где больше воды.
battles-shark-name = Острые зубы
battles-shark-line = Этот соперник считает шансы. Используйте свою фору.
battles-islandCounts-name = Промеры
battles-islandCounts-line = Числа среди островов. Суша делит линию на короткие отрезки.
battles-needles-name = Три иголки
battles-needles-line = Три крошечных катера. Накладывайте квадраты сонара друг на друга.
battles-fjordSalvo-name = Засада
battles-fjordSalvo-line = Сначала сонар, потом залп туда, где корабли.
battles-blockade-name = Блокада
battles-blockade-line = Мины, острова и хитрый пират. Ни выстрела впустую.
battles-grandCounts-name = Большой флот
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Последний бой
battles-admiral-line = Родные воды Адмирала. Вспомните всё, чему научились.
battles-small-name = Малая задача
battles-small-line = { counts-oneSolution }
battles-medium-name = Средняя задача
battles-medium-line = { counts-oneSolution }
battles-large-name = Большая задача
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Медали: { $earned } из { $all }
medals-new = Новая медаль: { $medal }
medals-newOnes = Новые медали: { $medals }
medals-isEarned = Получена.
medals-notYet = Ещё не получена.
medals-progress = Пока { $done } из { $all }.
medals-note = Победа идёт в зачёт, когда потоплен весь флот. За игру с форой медалей не дают.
medals-beatEasy-name = Юнга
medals-beatEasy-how = Победите уровень «Лёгкий».
medals-beatMedium-name = Старпом
medals-beatMedium-how = Победите уровень «Средний».
medals-beatHard-name = Капитан
medals-beatHard-how = Победите уровень «Сложный».
medals-beatAdmiral-name = Гроза морей
medals-beatAdmiral-how = Победите Адмирала.
medals-lastCell-name = На волоске
medals-lastCell-how = Победите с одной целой клеткой, если во флоте не меньше трёх кораблей.
medals-comeback-name = Перелом в бою
medals-comeback-how = Победите, оставшись с одним кораблём против трёх или больше.
medals-noShipLost-name = Без потерь
medals-noShipLost-how = Победите, не потеряв ни одного корабля из трёх или больше.
medals-sharpshooter-name = Снайпер
medals-sharpshooter-how = Победите с классическим полем и флотом не больше чем за { $sharpShots } выстрелов, без подсказок.
medals-everyPreset-name = Семь морей
medals-everyPreset-how = Победите в семи разных вариантах игры.
medals-challenge-name = Письмо в бутылке
medals-challenge-how = Выиграйте дуэль или потопите флот из вызова с первой попытки.
medals-underPar-name = Попутный ветер
medals-underPar-how = Пройдите море дня лучше нормы с первой попытки.
medals-oftenUnderPar-name = Морской волк
medals-oftenUnderPar-how = Пройдите { $daysUnderPar } морей дня лучше нормы с первой попытки.
medals-streak30-name = Месяц в море
medals-streak30-how = Играйте в море дня 30 дней подряд.
medals-streak100-name = Вокруг света
medals-streak100-how = Играйте в море дня 100 дней подряд.

## Statistics

statistics-whose = Чья статистика
statistics-scores = Счёт
statistics-reset = Обнулить счёт, соперник: { $name }
statistics-resetQuestion = Обнулить этот счёт?
statistics-resetWarning = { $name } и { $other } начнут со счёта 0 – 0. Статистика останется.
statistics-against = соперник: { $name }
statistics-games = Игры
statistics-wins = Победы
statistics-streak = Побед подряд
statistics-bestStreak = Лучшая серия
statistics-againstComputer = Против компьютера
statistics-againstPeople = Против людей
statistics-byLevel = По уровням и правилам
statistics-opponent = Соперник
statistics-won = Побед
statistics-best = Рекорд
statistics-mean = Среднее
statistics-shotsNote = Рекорд и среднее — это выстрелы в выигранных играх.
statistics-trend = Выстрелов до победы
statistics-trendNote =
    { $wins ->
        [1] Ваша последняя победа над компьютером с классическим полем и флотом, рядом — среднее каждого уровня. Чем ниже, тем лучше. Игры с залпами и без касаний не учтены.
        [one] { $wins } последняя победа над компьютером с классическим полем и флотом, рядом — среднее каждого уровня. Чем ниже, тем лучше. Игры с залпами и без касаний не учтены.
        [few] { $wins } последние победы над компьютером с классическим полем и флотом, рядом — среднее каждого уровня. Чем ниже, тем лучше. Игры с залпами и без касаний не учтены.
       *[many] { $wins } последних побед над компьютером с классическим полем и флотом, рядом — среднее каждого уровня. Чем ниже, тем лучше. Игры с залпами и без касаний не учтены.
    }
statistics-trendInWords = Ваши победы, от старых к новым: { $wins }. Уровни: { $levels }.
statistics-hiding = Где вы прячете
statistics-firstShots = Первые { shots }
statistics-mapsNote =
    { $games ->
        [one] По { $games } игре с компьютером на поле { $size } × { $size }.
        [few] По { $games } играм с компьютером на поле { $size } × { $size }.
       *[many] По { $games } играм с компьютером на поле { $size } × { $size }.
    }
statistics-mostUsed = Чаще всего: { $cells }
statistics-pastGames = Прошлые игры
statistics-pastHunts = Прошлые охоты
statistics-game = Игра { $number }
statistics-showMore = Показать ещё
statistics-damaged = Повреждённая игра пропущена.

## Settings

settings-language = Язык
settings-system = Как в системе
settings-theme = Тема
settings-themes-system = Системная
settings-themes-light = Светлая
settings-themes-dark = Тёмная
settings-playing = Игра
settings-sound = Звук
settings-haptics = Вибрация
settings-confirmShots = Подтверждать выстрел
settings-confirmShotsNote = Сначала прицел, потом «{ battle-fire }»
settings-pace = Темп компьютера
settings-paces-slow = Медленно
settings-paces-normal = Обычно
settings-paces-instant = Сразу
settings-letters = Буквы столбцов
settings-alphabets-latin = Латиница A B C
settings-alphabets-cyrillic = Кириллица А Б В
settings-stored = Хранится на устройстве
settings-resetScoreboard = Обнулить счёт
settings-resetScoreboard-question = Обнулить счёт?
settings-resetScoreboard-warning = { $name } начнёт с 0 – 0 против компьютера и против игрока «{ $other }». Статистика останется, и в ней можно обнулить любой другой счёт.
settings-resetScoreboard-confirm = Обнулить
settings-resetScoreboard-done = Счёт обнулён.
settings-forgetHabits = Стереть память Адмирала
settings-forgetHabits-question = Стереть память Адмирала?
settings-forgetHabits-warning = Адмирал забудет, где { $name } прячет и где ищет. Остальных игроков он будет помнить.
settings-forgetHabits-confirm = Стереть
settings-forgetHabits-done = Адмирал забыл игрока «{ $name }».
settings-eraseEverything = Удалить всё
settings-eraseEverything-question = Удалить всё?
settings-eraseEverything-warning = Сохранённые игры, игроки, настройки, счёт, статистика и всё, что узнал Адмирал, будут удалены навсегда.
settings-eraseEverything-confirm = Удалить
settings-eraseEverything-done = Всё удалено.

## Export and import

transfer-title = Перенос на другое устройство
transfer-about = В одном файле — настройки, игроки, игры, счёт и всё, что узнал Адмирал.
transfer-export = Экспорт
transfer-import = Импорт
transfer-undo = Отменить импорт
transfer-done-export = Файл сохранён.
transfer-done-import = Файл импортирован.
transfer-done-undoImport = Импорт отменён.
transfer-question = Импортировать этот файл?
transfer-adds = Импорт дополняет то, что есть на этом устройстве, и его можно отменить.
transfer-games = Законченные игры
transfer-newGames = Новые здесь
transfer-unfinished = Начатые
transfer-players = Игроки в файле
transfer-gamesOf = Игр: { $games }
transfer-fates-same = Это { $name }
transfer-fates-new = Новый игрок
transfer-fates-leftOut = Не переносить
transfer-whoIs = Кто на этом устройстве { $name }?
transfer-tooMany = На устройстве хватает места на { $players } игроков. Выберите, кого не переносить.
transfer-undoQuestion = Отменить импорт?
transfer-undoWarning = То, что добавил последний импорт, будет убрано. Сыгранные здесь игры останутся, как и их игроки.
transfer-undoConfirm = Вернуть
badExport-tooLarge = Файл слишком велик для экспорта из Sjøslag.
badExport-empty = Файл пуст.
badExport-foreign = Этот файл — не экспорт из Sjøslag.
badExport-newer = Файл из более новой версии Sjøslag. Сначала обновите приложение.
badExport-cut = У файла нет конца. Скопируйте или экспортируйте его заново.
badExport-damaged = Файл повреждён.
badExport-damagedAt = Файл повреждён в части «{ $part }».

## Failures, and the error log

failures-title = Что-то пошло не так
failures-open = Не удалось открыть игру.
failures-cover = Не удалось показать экран передачи, поэтому поля скрыты.
failures-advance = Не удалось сделать следующий выстрел.
failures-act = Действие не выполнено.
failures-hint = Не удалось рассчитать подсказку.
failures-statistics = Не удалось загрузить статистику.
failures-lessons = Не удалось загрузить то, что узнал Адмирал.
failures-calendar = Не удалось загрузить календарь.
failures-copy = Не удалось скопировать текст.
failures-share = Не удалось поделиться текстом.
failures-review = Не удалось загрузить разбор.
failures-export = Экспорт не удался.
failures-import = Импорт не удался.
failures-erase = Удалось удалить не всё.
failures-copyLog = Не удалось скопировать журнал ошибок.
failures-draw = Не удалось показать этот экран.
storageErrors-diskFull = На диске нет места.
storageErrors-noAccess = Система не даёт доступа.
storageErrors-locked = Данные заняты другой программой или другой копией Sjøslag.
storageErrors-newer = Сохранённые данные — из более новой версии Sjøslag. Обновите приложение.
storageErrors-damaged = Сохранённые данные повреждены.
storageErrors-diskError = Ошибка диска.
log-title = Сообщить об ошибке
log-copy = Копировать журнал ошибок
log-about = Версия приложения и последние ошибки, без имён и флотов.
log-copied = Скопировано. Вставьте это в своё сообщение.

## News of the stored files

notices-unsaved = Не удаётся сохранить. { $cause } Можно играть дальше.
notices-restored = Сохранённые данные были повреждены, поэтому открыта последняя целая копия. Последних изменений в ней может не быть.
notices-noCopy = Сохранённые данные были повреждены, а целой копии нет.
notices-gamesLost = Потеряно законченных игр: { $games }.
notices-savedGameDamaged = Одна сохранённая игра повреждена, и открыть её нельзя.
notices-olderFilesDamaged = Некоторые файлы прежней версии повреждены. Всё, что удалось прочитать, перенесено, а сами файлы сохранены.
notices-copy = Повреждённый файл сохранён как { $copy }.

## Why a command was refused

refusals-broken = В приложении что-то пошло не так.
refusals-stale = Игра уже ушла вперёд. Попробуйте ещё раз.
refusals-notNow = Сейчас этого сделать нельзя.
refusals-gameInProgress = Игра уже идёт.
refusals-noSuchGame = Эта игра больше не хранится.
refusals-nothingToPaste = Вставить нечего. Сначала скопируйте сообщение.
refusals-readBefore = Это сообщение уже вводили, поэтому ничего не изменилось.
refusals-ownLetter = Это ваше собственное сообщение. Оно для вашего друга.
refusals-letterForAnother = Это сообщение для кого-то другого или для дуэли, которой здесь больше нет.
refusals-falseAnswer = Такого ответа не даст ни один флот.
refusals-notSavedWhole = Файл сохранён не полностью. Выберите другое место.
refusals-dayOutOfReach = Сыграть можно только сегодняшнее море и моря последних { $daysBack } дней.
refusals-spoiler = Это раскроет флот, который выбранный игрок ещё не искал. Сначала смените игрока.
refusals-nameTooLong = В имени может быть не больше { $nameLength } знаков.
refusals-nameMissing = Сначала дайте правилам название.
refusals-tooManyOwnRules = Можно хранить { $ownRules } наборов правил. Сначала удалите один.
refusals-nameInvisible = В имени должно быть что-то видимое, например буква.
refusals-nameTaken = Это имя уже занято.
refusals-lookTaken = Этот цвет или эмблема уже заняты.
refusals-tooManyPlayers = Места хватает на { $players } игроков. Удалите одного, чтобы добавить нового.
refusals-twoAsOne = Два игрока из файла не могут быть одним человеком.
refusals-noSuchPlayer = Этого игрока больше нет.
refusals-lastPlayer = Последнего игрока удалить нельзя.
refusals-badHeadStart = Фору можно дать только человеку, и не больше { $most } ходов.
refusals-nothingLifted = Сначала нажмите на корабль.
refusals-nothingLifted-desktop = Сначала щёлкните по кораблю.
refusals-noRoomToTurn = Здесь кораблю не повернуться. Сначала передвиньте его.
refusals-fleetIncomplete = Сначала расставьте весь флот.
refusals-outOfTurn = Сейчас не ваш ход.
refusals-offBoard = { $cell } — за краем поля.
refusals-island = { $cell } — это остров.
refusals-alreadyShot = По { $cell } уже стреляли.
refusals-sureWater = На { $cell } точно пусто.
refusals-alreadySounded = Этот квадрат сонар уже проверил.
refusals-battleNotOpen = Сначала выиграйте предыдущий бой или сыграйте его дважды.
refusals-shotCount =
    { $shots ->
        [one] В этом ходу { $shots } выстрел.
        [few] В этом ходу { $shots } выстрела.
       *[many] В этом ходу { $shots } выстрелов.
    }

## Why a piece cannot lie there

clashes-offBoard = Это за краем поля.
clashes-onIsland = Мешает остров.
clashes-onShip = Мешает корабль.
clashes-touching = Корабли не могут касаться даже углами.
clashes-onMine = Мешает мина.

## Why rules cannot be played

unplayable-boardSize = Ширина поля — от { $minSize } до { $maxSize } клеток.
unplayable-shipCount = Во флоте должно быть от 1 до { $ships } кораблей.
unplayable-shipLength = Длина корабля — от 1 до { $shipLength } клеток.
unplayable-shipLongerThanBoard = Корабль длиннее поля.
unplayable-mineCount = Мин может быть не больше { $mines }.
unplayable-islandOffBoard = Остров выходит за край поля.
unplayable-salvoWithShootAgain = Залпы нельзя сочетать с правилом «{ editor-hitShootsAgain }».
unplayable-fleetTooLarge = Флоту нужно больше места, чем есть на поле.
unplayable-noLayout = Этот флот не помещается на поле.
unplayable-searchGaveUp = Расстановку для этого флота найти не удалось. Возможно, она есть, но лучше убрать корабль или увеличить поле.
unplayable-noRoomForMines = Флот оставляет слишком мало воды для мин.

## Help

help-steps-hide = Спрячьте корабли на своём поле, по горизонтали или по вертикали.
help-steps-fire = Затем по очереди стреляйте по полю соперника.
help-steps-sink = Побеждает тот, кто первым потопит весь флот.
help-marks-title = На поле
help-marks-latest = последний выстрел
help-placing-title = Расстановка
help-placing-text = Нажмите на корабль, чтобы взять его, ещё раз — чтобы повернуть, и на воду — чтобы поставить. Или просто перетащите.
help-placing-text-desktop = Щёлкните по кораблю, чтобы взять его, и по воде — чтобы поставить. Или перетащите. Правая кнопка поворачивает его.
help-firing-title = Стрельба
help-firing-text = Нажмите на клетку, чтобы выстрелить. Или задержите палец, подведите его к клетке и отпустите; для отмены уведите палец с поля. При залпе и там, где клетки мелкие, нажатие наводит прицел, а стреляет кнопка «{ battle-fire }».
help-firing-text-desktop = Щёлкните по клетке, чтобы выстрелить. При залпе и там, где клетки мелкие, щелчок наводит прицел, а стреляет кнопка «{ battle-fire }».
help-stopping-title = Перерыв в игре
help-stopping-text = Каждый ход сохраняется. За тремя точками — правила игры и кнопка «{ battle-giveUp }». Сдаться после первого выстрела — значит проиграть.
help-rules-title = Другие правила
help-rules-text =
    «{ editor-noTouching }» — между кораблями всегда есть вода, даже по углам. «{ editor-hitShootsAgain }» — вы стреляете, пока попадаете в корабли.

    { presets-salvo-name }. У вас столько выстрелов, сколько ваших кораблей на плаву.

    { presets-minefield-name }. Вместе с флотом поставьте три мины. Кто попал в мину, заканчивает ход и пропускает следующий.
help-twoPlayers-title = Игра вдвоём
help-twoPlayers-text =
    Каждый расставляет флот тайком. В режиме «{ menu-modes-pass }» после стрельбы нажмите «{ battle-endTurn }» и передайте устройство.

    В режиме «{ menu-modes-table }» после расстановки устройство лежит между вами.
help-voyage-title = { voyage }
help-voyage-text =
    Короткие бои учат игре, по одной идее за раз. Победа или два поражения открывают следующий. Одна звезда даётся за потопленный флот, а три точки в бою покажут, что нужно для двух других.

    Если по краю стоят числа, «{ counts-mark }» помечает клетку как воду, а «{ battle-hint }» показывает следующий верный шаг.
help-voyage-text-desktop =
    Короткие бои учат игре, по одной идее за раз. Победа или два поражения открывают следующий. Одна звезда даётся за потопленный флот, а три точки в бою покажут, что нужно для двух других.

    Если по краю стоят числа, «{ counts-mark }» или правый щелчок помечает клетку как воду, а «{ battle-hint }» показывает следующий верный шаг.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Каждый день — охота на один скрытый флот, общий для всех. Норма — столько, сколько обычно нужно уровню «{ levels-hard }».

    В зачёт идёт первая законченная попытка, даже если вы сдались. Последние { $daysBack } дней можно наверстать в календаре, но в серию входят только начатые в свой день.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Вы называете ходы вслух, а у соперника телефон, листок или настольный набор. Выберите свою клетку и услышанный ответ, затем выберите его клетку на своём поле и прочитайте ответ. «{ placing-undo }» исправит то, что не расслышали.
help-duels-title = { duels }
help-duels-text = Выберите «{ duel-new }», спрячьте флот и отправьте приглашение в любом чате. Друг ищет его и шлёт ответ, вы сражаетесь с его выстрелами и шлёте итог, а каждое сообщение открывают через «{ code-enter }». Код скрывает флот от беглого взгляда, но не от того, кто очень захочет.
help-tips-title = Советы
help-tips-text =
    Ищите в шахматном порядке. Корабль от двух клеток занимает оба цвета, так что хватит одного.

    После попадания бейте по соседним клеткам. После двух — добивайте вдоль линии.

    Прячьте корабли по-разному. Привычки замечают и люди, и Адмирал.
help-cheating-title = Компьютер жульничает?
help-cheating-text =
    Нет. Он знает правила и ответы на свои выстрелы, но никогда не видит ваш флот. Его корабли стоят на месте с самого начала.

    Адмирал ещё помнит то, что запомнил бы любой соперник: флоты, которые вы открывали после прошлых игр, и куда вы стреляли.
help-coach-title = Подсказки и разбор
help-coach-text =
    В игре с компьютером «{ battle-hint }» закрашивает каждую клетку по шансу найти в ней корабль и отмечает лучшую звездой.

    После любой игры «{ finished-review }» расскажет, что удалось, что обошлось дороже всего и насколько везло.

    В походе шансы не показываются, а после сонара или чисел нет разбора.
help-privacy-title = Личные данные
help-privacy-text =
    Sjøslag ничего не собирает и ничего не отправляет.

    Всё сохранённое остаётся на устройстве, если только вы не сделаете экспорт или оно не попадёт в резервную копию самого устройства. В экспорте есть имена игроков.

    Чтобы перенести всё на другое устройство, выберите в настройках «{ transfer-export }» здесь и «{ transfer-import }» там.
help-credits-title = Благодарности
help-credits-text =
    Первое представление о том, где люди прячут корабли, Адмирал берёт из набора battleship-data, автор — C. Liam Brown (© 2021 cliambrown, лицензия MIT). Шрифты — Inter, Fraunces и Literata (SIL Open Font License). Переводы написаны языковой моделью. Sjøslag распространяется по лицензии MIT.
help-licences-title = Лицензии
help-licences-about = В Sjøslag использованы работы, которыми поделились другие. Здесь их имена и условия, на английском.

## The keyboard

keys-title = Клавиатура
keys-list =
    Стрелки – Двигаться
    Enter – Выстрелить или поставить
    A7 – Перейти к клетке
    Точка – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Отпустить или вернуться
    ? – { battle-readOut }
    F1 – { keys-title }
