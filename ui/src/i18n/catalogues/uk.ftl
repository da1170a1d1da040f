### Ukrainian, model-written. The notes for translators are in en.ftl.

## Words that many screens use

menu = Меню
settings = Налаштування
help = Довідка
statistics = Статистика
scoreboard = Рахунок
rulesAndMore = Правила та інше
back = Назад
ok = Гаразд
cancel = Скасувати
close = Закрити
save = Зберегти
tryAgain = Повторити
nameReserved = Цю назву вже використовує сама гра. Виберіть іншу.
unsaved-question = Спершу зберегти?
unsaved-about = Ви ще не зберегли «{ $name }».
unsaved-discard = Не зберігати
zoomIn = Наблизити
zoomOut = Віддалити
decrease = Менше: { $what }
increase = Більше: { $what }
you = Ви
computer = Комп’ютер
twoPlayers = Удвох
player = Гравець { $number }
guest = Гість
rival = Суперник
yourFleet = Ваш флот
opponentsWaters = Поле суперника
ship = { $length }-палубний
shipName =
    { $ship ->
       *[patrolBoat] Однопалубний
        [destroyer] Есмінець
        [submarine] Субмарина
        [cruiser] Крейсер
        [battleship] Лінкор
        [carrier] Авіаносець
        [dreadnought] Шестипалубний
        [tanker] Семипалубний
        [freighter] Восьмипалубний
        [twoDecker] Двопалубний
        [threeDecker] Трипалубний
        [fourDecker] Чотирипалубний
    }
mine = Міна
noSuchCell = { $typed }: такої клітинки немає.
typeRow = Введіть і номер рядка.
shots =
    { $shots ->
        [one] { $shots } постріл
        [few] { $shots } постріли
       *[many] { $shots } пострілів
    }
percent = { $number }{ "\u00A0" }%
levels-easy = Легкий
levels-medium = Середній
levels-hard = Складний
levels-admiral = Адмірал
animals-easy = Каченя
animals-medium = Тюлень
animals-hard = Акула
animals-admiral = { levels-admiral }
cellStates-notShot = не обстріляна
cellStates-miss = мимо
cellStates-hit = поранений
cellStates-sunk = убитий
cellStates-mine = міна
cellStates-sureWater = точно порожньо
cellStates-aimed = приціл
cellStates-ship = корабель
cellStates-ownMine = своя міна
cellStates-island = острів

## The menu

menu-opponent = Суперник
menu-level = Рівень
menu-levelNotes-easy = Стріляю навмання!
menu-levelNotes-medium = Поранив — то й доб’ю.
menu-levelNotes-hard = Кусаю там, де шанси вищі.
menu-levelNotes-admiral = Я пам’ятаю, де ви ховаєтеся.
menu-mode = Як грати на одному пристрої
menu-modes-pass = З рук у руки
menu-modes-table = На столі
menu-modes-ownBoards = Свої поля
menu-modeNotes-pass = Передавайте після ходу. Свій флот видно.
menu-modeNotes-table = Лежить між вами, флоти приховано.
menu-modeNotes-ownBoards = Ходи вголос, у суперника телефон чи аркуш.
menu-changeRules = Змінити правила
menu-start = Грати
menu-continue = Продовжити
menu-startOver = Почати нову гру?
menu-startOverCost-loss = Розпочату гру буде зараховано як поразку. Інші збережені ігри залишаться.
menu-startOverCost-discard = Розпочату гру буде видалено. Інші збережені ігри залишаться.
menu-newGame = Нова гра
menu-played = Пройдено
menu-notPlayed = Ще не пройдено

## Saved games

saved-title = Збережені ігри
saved-others = Інші збережені ігри
saved-lastGame = Остання гра
saved-about = На кожного гравця може чекати одна гра з комп’ютером, на кожну пару — одна гра. Кожне розпочате полювання зберігається. Як і кожен бій походу.
saved-against = { $first } — { $second }
saved-placing = { $name } розставляє флот
saved-turn = Ходить { $name }
saved-won = Перемога: { $name }

## Players

players-change = Змінити гравця
players-swap = Помінятися місцями
players-add = Додати гравця
players-edit = Редагувати: { $name }
players-editTitle = Редагувати гравця
players-name = Ім’я
players-colour = Колір
players-emblem = Емблема
players-inOtherSeat = На іншому місці. Торкніться, щоб помінятися.
players-inOtherSeat-desktop = На іншому місці. Клацніть, щоб помінятися.
players-uncounted = Гра з гостем не зараховується.
players-remove = Видалити гравця
players-removeQuestion = Видалити гравця «{ $name }»?
players-removeWarning = Рахунок, зірки, статистика та збережені ігри цього гравця зникнуть назавжди, а Адмірал його забуде. В інших залишаться статистика й рахунок з іншими суперниками.
players-removeConfirm = Видалити
rival-change = Змінити ім’я
rival-about = З кожним ім’ям у вас свій рахунок.
colours-teal = Бірюзовий
colours-plum = Сливовий
colours-blue = Синій
colours-rust = Рудий
colours-green = Зелений
colours-violet = Фіолетовий
colours-red = Червоний
colours-ochre = Вохра
colours-pink = Рожевий
colours-navy = Темно-синій
emblems-anchor = Якір
emblems-fish = Риба
emblems-sail = Вітрильник
emblems-star = Зірка
emblems-wheel = Штурвал
emblems-crab = Краб
emblems-whale = Кит
emblems-lighthouse = Маяк
emblems-shell = Мушля
emblems-octopus = Восьминіг

## Head start

headStart = Фора
headStart-about = Один гравець стріляє першим і робить додаткові ходи, перш ніж суперник зможе відповісти. Гра йде в рахунок, але не дає ні медалей, ні особистих рекордів.
headStart-whose = Кому фора
headStart-turns = Ходи
headStart-extraTurns =
    { $turns ->
        [one] { $turns } хід
        [few] { $turns } ходи
       *[many] { $turns } ходів
    }
headStart-for = { $name }: { headStart-extraTurns } фори
headStart-offer = { $name }: дати { headStart-extraTurns } фори?
headStart-offerNone = Спробувати без фори?
headStart-suggested = Порада. { headStart-for }
headStart-suggestedNone = Порада: без фори
headStart-starts =
    { $who ->
        [you] Ви починаєте з форою в { headStart-extraTurns }
       *[other] { $name } починає з форою в { headStart-extraTurns }
    }
headStart-had =
    { $who ->
        [you] У вас була фора в { headStart-extraTurns }.
       *[other] { $name }: була фора в { headStart-extraTurns }.
    }

## Presets

presets-classic-name = Класика
presets-classic-about = П’ять кораблів, один постріл за хід.
presets-russian-name = Морський бій
presets-russian-about = Десять кораблів, без дотиків. За влучання — ще постріл.
presets-openSea-name = Відкрите море
presets-openSea-about = По два флоти на полі 20 × 20.
presets-smallBoats-name = Катери
presets-smallBoats-about = Десять однопалубних. За влучання — ще постріл.
presets-minefield-name = Мінне поле
presets-minefield-about = По три міни. Влучили в міну — пропуск ходу.
presets-salvo-name = Залп
presets-salvo-about = По пострілу за кожен ваш корабель на плаву.
presets-quick-name = Бліц
presets-quick-about = Три кораблі на полі 7 × 7.
presets-islands-name = Острови
presets-islands-about = П’ять кораблів ховаються серед островів.

## The rules editor

editor-presets = Варіанти гри
editor-ownRules = Свої правила
editor-game = Гра
editor-fleet = Флот
editor-size = Поле
editor-noTouching = Кораблі не торкаються
editor-hitShootsAgain = Влучив — стріляй ще
editor-salvo = Стріляти залпами
editor-mines = Міни
editor-map = Карта
editor-starter = Хто починає
editor-starters-second = Суперник
editor-starters-lot = За жеребом
editor-name = Назва правил
editor-keep = Зберегти правила
editor-saved = Збережено як «{ $name }», угорі цієї сторінки.
editor-replaceQuestion = Замінити «{ $name }»?
editor-replaceWarning = Правила з такою назвою вже є. Вони зникнуть.
editor-replaceConfirm = Замінити
editor-remove = Видалити «{ $name }»
editor-removeQuestion = Видалити ці правила?
editor-removeConfirm = Видалити
editor-done = Готово
maps-none = Без суші
maps-isles = Острівці
maps-sounds = Протоки
maps-lagoon = Лагуна
maps-fjord = Фіорд

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · кораблі: { $lengths }
rulesCard-islands = з островами
rulesCard-touching = Кораблі можуть торкатися
rulesCard-noTouching = Кораблі не торкаються
rulesCard-oneShot = Один постріл за хід
rulesCard-shootAgain = Влучив — стріляй ще
rulesCard-salvo = По пострілу за кожен свій корабель на плаву
rulesCard-salvoInShort = Залп
rulesCard-starterInShort-second = Починає суперник
rulesCard-starterInShort-lot = Перший хід за жеребом
rulesCard-mines =
    { $mines ->
        [one] У кожного { $mines } міна: за влучання в міну — пропуск ходу
        [few] У кожного { $mines } міни: за влучання в міну — пропуск ходу
       *[many] У кожного { $mines } мін: за влучання в міну — пропуск ходу
    }
rulesCard-minesInShort =
    { $mines ->
        [one] { $mines } міна
        [few] { $mines } міни
       *[many] { $mines } мін
    }
rulesCard-starts =
    { $who ->
        [you] Ви починаєте
       *[other] Починає { $name }
    }
rulesCard-byLot = Жереб кинуто. { rulesCard-starts }

## Placing a fleet

placing-title =
    { $who ->
        [you] Розставте флот
       *[other] { $name } розставляє флот
    }
placing-list = Кораблі та міни
placing-ship =
    { $length ->
        [one] { shipName }, { $length } клітинка
        [few] { shipName }, { $length } клітинки
       *[many] { shipName }, { $length } клітинок
    }
placing-ships =
    { $count ->
        [one] { $count } корабель
        [few] { $count } кораблі
       *[many] { $count } кораблів
    }
placing-mines =
    { $count ->
        [one] { $count } міну
        [few] { $count } міни
       *[many] { $count } мін
    }
placing-missing = Лишилося поставити { $pieces }.
placing-tapOrDrag = Торкніться води або перетягніть.
placing-tapOrDrag-desktop = Клацніть воду або перетягніть.
placing-putDown = Торкніться води, щоб поставити.
placing-putDown-desktop = Клацніть воду, щоб поставити.
placing-moveOrTurn = Дотик до води переносить, до корабля — повертає.
placing-moveOrTurn-desktop = Клацання по воді переносить, права кнопка повертає.
placing-empty = Поле порожнє.
placing-complete = Усе на місцях. Торкніться корабля, щоб переставити.
placing-complete-desktop = Усе на місцях. Клацніть корабель, щоб переставити.
placing-piece-across = { $piece }, горизонтально
placing-piece-down = { $piece }, вертикально
placing-placedAt = { $piece }, на { $place }
placing-notPlaced = { $piece }, лишилося поставити: { $count }
placing-allPlaced = { $piece }, усі на полі
placing-rotate = Обернути
placing-random = Навмання
placing-clear = Очистити
placing-undo = Скасувати
placing-lastFleet = Як раніше
placing-ready = До бою

## The hand-over

handover-title = Передайте пристрій
handover-tableTitle = Покладіть пристрій між вами
handover-whose-place = { $name } розставляє флот
handover-whose-fire = Ходить { $name }
handover-whose-endTurn = Досі ходить { $name }
handover-whose-table = Ходить { $name }
handover-fired = { $name }: { $shots }
handover-notes-place = Не підглядати!
handover-notes-fire = Не підглядати!
handover-notes-endTurn = Постріли зроблено, але хід ще не завершено.
handover-take = Я — { $name }

## The battle

battle-title = Бій
battle-afloatInShort =
    { $ships ->
        [0] Усіх убито
       *[other] На плаву: { $ships }
    }
battle-lastShipInShort = Останній!
battle-afloat =
    { $ships ->
        [0] Кораблів не лишилося
        [one] На плаву { $ships } корабель: { $lengths }
        [few] На плаву { $ships } кораблі: { $lengths }
       *[many] На плаву { $ships } кораблів: { $lengths }
    }
battle-firesHere = Сюди стріляє { $name }
battle-turn =
    { $who ->
        [you] Ваш хід.
        [computer] { $name } цілиться…
       *[other] Стріляє { $name }.
    }
battle-again =
    { $who ->
        [you] Стріляйте ще.
        [computer] { $name } стріляє ще…
       *[other] { $name } стріляє ще.
    }
battle-salvo =
    { $who ->
        [you] Ваш залп: { shots }.
        [computer] { $name } готує { shots }…
       *[other] { $name } робить { shots }.
    }
battle-endYourTurn = Завершіть хід.
battle-fleetSunk =
    { $who ->
        [you] Це був ваш останній корабель.
       *[other] Увесь флот потоплено!
    }
battle-starter = { $starts }.
battle-lastShip =
    { $who ->
        [you] У вас лишився один корабель!
        [hunted] Лишився один корабель!
       *[other] { $name }: лишився один корабель!
    }
battle-answers-miss = мимо.
battle-answers-hit = поранив!
battle-answers-sunk = убив!
battle-answers-mine = міна!
battle-ship =
    { $ship ->
       *[patrolBoat] однопалубний
        [destroyer] есмінець
        [submarine] субмарина
        [cruiser] крейсер
        [battleship] лінкор
        [carrier] авіаносець
        [dreadnought] шестипалубний
        [tanker] семипалубний
        [freighter] восьмипалубний
        [twoDecker] двопалубний
        [threeDecker] трипалубний
        [fourDecker] чотирипалубний
    }
battle-ownShip =
    { $ship ->
        [submarine] вашу субмарину
       *[other] ваш { battle-ship }
    }
battle-shipSunk = убив! { shipName }.
battle-ownShipHit = { battle-ownShip } поранено!
battle-ownShipSunk = { battle-ownShip } убито!
battle-shot = { $cell } – { $answer }
battle-shotsBy = { $name }: { $shots }
battle-tally-miss =
    { $count ->
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
battle-tally-hit =
    { $count ->
        [one] { $count } влучання
        [few] { $count } влучання
       *[many] { $count } влучань
    }
battle-tally-sunk = { $count } убито
battle-tally-mine =
    { $count ->
        [one] { $count } міна
        [few] { $count } міни
       *[many] { $count } мін
    }
battle-tally = { $counts }.
battle-turns =
    { $turns ->
        [1] хід
        [one] { $turns } хід
        [few] { $turns } ходи
       *[many] { $turns } ходів
    }
battle-skips =
    { $who ->
        [you] Ви пропускаєте { battle-turns }.
       *[other] { $name } пропускає { battle-turns }.
    }
battle-skipsLeft = Потім ще { $turns }.
battle-skipped = { $name } — пропущено ходів: { $turns }.
battle-skipsCancel = Міни з обох боків: пропуски скасовано.
battle-someSkipsCancel = Частину пропусків скасовано.
battle-headStart =
    { $who ->
        [you] У вас іще { headStart-extraTurns } фори.
       *[other] { $name }: ще { headStart-extraTurns } фори.
    }
battle-mineInHeadStart = Це скорочує фору.
battle-fire = Вогонь
battle-fireAt = Вогонь по { $cell }
battle-fireSalvo = Вогонь { $aimed }/{ $shots }
battle-endTurn = Завершити хід
battle-hint = Підказка
battle-whereToFire = Торкніться клітинки тут
battle-whereToFire-desktop = Клацніть клітинку тут
battle-peeking = Ваш флот. Торкніться будь-де, щоб повернутися.
battle-peeking-desktop = Ваш флот. Клацніть будь-де, щоб повернутися.
battle-peekingAway = { opponentsWaters }. Торкніться будь-де, щоб повернутися.
battle-peekingAway-desktop = { opponentsWaters }. Клацніть будь-де, щоб повернутися.
battle-ownWaters = Це ваш флот. Стріляйте по іншому полю.
battle-bestCell = Найкращий шанс: { $cell }, { $chance }
battle-bestCellEstimated = { battle-bestCell } (приблизно)
battle-readOut = Прочитати обидва поля
# The same for every number.
battle-summary = { $board }. { $afloat }. Обстріляно клітинок: { $shots }.
battle-summary-places = Кораблі: { $cells }.
battle-summary-hits = Поранені, але не вбиті: { $cells }.
battle-summary-aimed = Під прицілом: { $cells }.
battle-giveUp = Здатися
battle-giveUpQuestion = Здати цю гру?
battle-giveUpCost-loss = Це буде поразка, і обидва флоти відкриються.
battle-giveUpCost-discard = Пострілів іще не було, тож гра не зараховується.
battle-giveUpCost-uncountedLoss = Переможе суперник, і обидва флоти відкриються. { players-uncounted }
battle-giveUpCost-hunt = Полювання закінчиться, і флот відкриється. Результатом дня лишається перша завершена спроба, навіть якщо ви здалися.
battle-giveUpCost-voyage = Спроба закінчиться без зірок, і схований флот відкриється.
battle-giveUpCost-ownBoards = Гра закінчиться, і переможе інша сторона.
battle-whoGivesUp = Хто здається?
battle-givesUp = { $name } здається
table-waits = { $name } чекає.
table-faceToFace = Сісти навпроти
table-sideBySide = Сісти поруч

## What the animals say

remarks-easy-greeting =
    Кря! Пограємо?
    Привіт! Люблю хлюпатися!
remarks-easy-drySpell =
    Скільки бризок!
    Давай ще! Кря!
remarks-easy-wasHit =
    Ой, лоскотно!
    Ай, мій кораблик!
    Кря! Оце постріл!
remarks-easy-hit =
    Ой, є влучання!
    Це я так?
    Бум! Хі-хі!
remarks-easy-lostShip =
    Буль, буль, буль…
    Бувай, кораблику!
remarks-easy-sankShip =
    Ой! Вибач, кораблику!
    Дивись, бульбашки!
remarks-easy-won =
    Моя перемога? Кря!
    Весело! Ще разок?
remarks-easy-lost =
    Вийшло! Ура!
    Ого! Навчи мене!
remarks-medium-greeting =
    Здіймемо хвилю?
    Агов! Граймо!
remarks-medium-drySpell =
    Вище носа, море велике!
    Рибалка любить спокій!
remarks-medium-wasHit =
    Ай! Просто по носі!
    Гарний кидок!
    Один знайшовся!
remarks-medium-hit =
    Клює!
    Я взяв слід!
    Є! Влучив!
remarks-medium-lostShip =
    От і пірнув!
    Плескаю ластами!
remarks-medium-sankShip =
    Улов дня!
    Ласти вгору!
remarks-medium-won =
    Гарна гра! Ще одну?
    Усім по рибці!
remarks-medium-lost =
    Чудова гра! Браво!
    Найкраща рибка — тобі!
remarks-hard-greeting =
    Зубів не бійся.
    Я почистила зуби.
remarks-hard-drySpell =
    І акули хиблять.
    Терпіння. Кружляй далі.
remarks-hard-wasHit =
    Ай, мій плавець!
    Гостре око.
    Гм. Зовсім непогано.
remarks-hard-hit =
    Гам!
    Лише шматочок.
    Хрумтить!
remarks-hard-lostShip =
    Оце хватка.
    Я любила цей корабель.
remarks-hard-sankShip =
    Проковтнула!
    Смачно. Що далі?
remarks-hard-won =
    Гарні лови. Запливай!
    Це усмішка. Чесно!
remarks-hard-lost =
    Сьогодні акула — ти.
    Оце зуби! Молодець.
remarks-admiral-greeting =
    Маю честь, капітане.
    Чаю? Ні? Тоді почнімо.
remarks-admiral-drySpell =
    Так тримати, капітане.
    Штиль учить терпіння.
remarks-admiral-wasHit =
    Клянуся вусами!
    Славний постріл!
    Ох, мій чай!
remarks-admiral-hit =
    Як за підручником.
    Прошу вибачення.
    Гадаю, влучив.
remarks-admiral-lostShip =
    Він славно служив.
    Знімаю капелюха.
remarks-admiral-sankShip =
    Хоробрий корабель. Салют!
    Запишемо в журнал.
remarks-admiral-won =
    Був радий. Ще партію?
    Дякую за бій.
remarks-admiral-lost =
    Віддаю честь, капітане!
    Море ваше. Браво!

## The result

finished-won =
    { $who ->
        [you] Ви перемогли!
       *[other] Перемагає { $name }!
    }
finished-inShots =
    { $shots ->
        [one] Флот потоплено за { $shots } постріл.
        [few] Флот потоплено за { $shots } постріли.
       *[many] Флот потоплено за { $shots } пострілів.
    }
finished-gaveUp =
    { $who ->
        [you] Ви здалися.
       *[other] { $name } здається.
    }
finished-hints =
    { $hints ->
        [one] { $hints } підказка.
        [few] { $hints } підказки.
       *[many] { $hints } підказок.
    }
finished-unscathed = На флоті переможця ні подряпини.
finished-hitsAway =
    { $hits ->
        [1] одного влучання
        [one] { $hits } влучання
        [few] { $hits } влучань
       *[many] { $hits } влучань
    }
finished-close =
    { $who ->
        [you] До перемоги вам забракло { finished-hitsAway }.
       *[other] { $name }: до перемоги забракло { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Ваших влучань: { $hits } із { $all }.
       *[other] { $name }: влучань { $hits } із { $all }.
    }
finished-best = Ваш рекорд: { shots } · { $level } · { $rules }
finished-newBest = Новий особистий рекорд! { $level } · { $rules }
finished-race = Хід бою
finished-hitsOf =
    { $hits ->
        [one] { $name }: { $hits } влучання
        [few] { $name }: { $hits } влучання
       *[many] { $name }: { $hits } влучань
    }
finished-fleetOf =
    { $who ->
        [you] Ваш флот
        [hunted] { hunt-fleet }
       *[other] Флот: { $name }
    }
finished-playAgain = Зіграти ще
finished-nextOpponent = Наступний суперник
finished-review = Розбір

## The review

review-topics-praise = Що вдалося
review-topics-habit = Наступного разу
review-topics-luck = Удача
# The same for every number.
review-merits-finishing =
    { $all ->
        [1] Єдиний постріл після влучання було добре націлено.
       *[other] Вправне добивання: добре націлених пострілів { $shots } із { $all }.
    }
# The same for every number.
review-merits-searching =
    { $all ->
        [1] Єдиний постріл у пошуках корабля було добре націлено.
       *[other] Вправний пошук: добре націлених пострілів { $shots } із { $all }.
    }
review-faults-leftAHit =
    { $times ->
        [one] Добивайте поранений корабель: { $times } постріл пішов в інше місце.
        [few] Добивайте поранений корабель: { $times } постріли пішли в інше місце.
       *[many] Добивайте поранений корабель: { $times } пострілів пішли в інше місце.
    }
review-faults-noRoom =
    { $times ->
        [one] Перевіряйте, чи вміститься корабель: { $times } постріл пішов туди, де його бути не могло.
        [few] Перевіряйте, чи вміститься корабель: { $times } постріли пішли туди, де його бути не могло.
       *[many] Перевіряйте, чи вміститься корабель: { $times } пострілів пішли туди, де його бути не могло.
    }
review-faults-tooDense =
    { $times ->
        [one] Шукайте ширше: { $times } слабкий постріл ліг впритул до промаху.
        [few] Шукайте ширше: { $times } слабкі постріли лягли впритул до промаху.
       *[many] Шукайте ширше: { $times } слабких пострілів лягли впритул до промаху.
    }
review-faults-longShot =
    { $times ->
        [one] Цільтеся туди, де корабель стає по-різному: { $times } раз була значно краща клітинка.
        [few] Цільтеся туди, де корабель стає по-різному: { $times } рази була значно краща клітинка.
       *[many] Цільтеся туди, де корабель стає по-різному: { $times } разів була значно краща клітинка.
    }
review-faults-samePlaces =
    { $times ->
        [one] Ховайте в нових місцях: { $times } корабель стояв саме там, де ви вже ховали.
        [few] Ховайте в нових місцях: { $times } кораблі стояли саме там, де ви вже ховали.
       *[many] Ховайте в нових місцях: { $times } кораблів стояли саме там, де ви вже ховали.
    }
review-faults-none = Так і грайте: помітних помилок немає.
review-fortunes-good = Пощастило: влучань більше, ніж зазвичай дають такі постріли.
review-fortunes-even = Ні удачі, ні невдачі: влучань приблизно стільки, скільки зазвичай дають такі постріли.
review-fortunes-bad = Не пощастило: влучань менше, ніж зазвичай дають такі постріли.
review-shotByShot = За пострілами
review-whose = Чиї постріли
review-shotsOf =
    { $who ->
        [you] Ваші постріли
       *[other] { $name }
    }
review-shot = Постріл { $number }: { $cell }
review-opponentsShot = Постріл суперника { $number }: { $cell }
review-verdicts-best = — шанс { $chance }, кращої клітинки не було{ review-note }.
review-verdicts-nearBest = — шанс { $chance }, майже як у { $best }, де було { $bestChance }{ review-note }.
review-verdicts-inBestSalvo = — шанс { $chance }, одна з { $shots } найкращих клітинок для цього залпу{ review-note }.
review-verdicts-good = — добрий шанс, { $chance }; у { $best } було { $bestChance }{ review-note }.
review-verdicts-pattern = — шанс { $chance }, у шаховому порядку; у { $best } було { $bestChance }{ review-note }.
review-verdicts-weak = — шанс { $chance }, а в { $best } було { $bestChance }{ review-note }.
review-verdicts-impossible = — тут корабля бути не могло; у { $best } було { $bestChance }{ review-note }.
review-note =
    { $odds ->
        [estimated] { " " }(приблизно)
       *[exact] { "" }
    }
review-noShots = Пострілів не було.
review-salvo = У середньому влучань від такого залпу: { $hits }. Від найкращого: { $best }.
review-strip = Постріл
review-previous = Попередній постріл
review-next = Наступний постріл
review-working = Рахуємо шанси: { $done } із { $all }
review-summary = Підсумок
review-didItCheat = Він шахрував?
review-noCheating = Ні. Кольором показано все, що він міг знати про цю гру перед кожним пострілом, — лише з відповідей на попередні постріли.
review-admiralStrays = Адмірал ще зважає на минулі ігри й думає наперед, тому не завжди бере найімовірнішу клітинку.
review-skill = Вправність { $share }
review-luck = Удача { $hits }
review-skillMeans = Обрані шанси порівняно з найкращими.
review-luckMeans =
    { $hits ->
        [one] { $hits } влучання, а в середньому такі постріли дають { $expected }.
        [few] { $hits } влучання, а в середньому такі постріли дають { $expected }.
       *[many] { $hits } влучань, а в середньому такі постріли дають { $expected }.
    }
review-costliest = Де можна краще
review-noneCostly = Помітних помилок немає.
review-isEstimate = Частину шансів пораховано приблизно.

## What Admiral has learned

lessons-title = Що вивчив Адмірал
lessons-onlyWhenSure = Він називає звичку, лише якщо її не пояснити випадком, але в грі покладається й на здогади.
lessons-byChance =
    { $times ->
        [0] Випадково таке майже не трапляється.
       *[other] Випадково вийшло б приблизно { $times }.
    }
lessons-expected = Де він чекає на ваші кораблі
lessons-likeliest = Найімовірніше: { $cells }
lessons-habits-samePlaces = Ваші кораблі стоять точно на колишніх місцях: { $times } із { $all }.
lessons-habits-mirrored = Ваші кораблі стоять як у минулій грі, але з поворотом або дзеркально: { $times } із { $all }.
lessons-habits-newPlaces = Ваші кораблі уникають клітинок, де стояли в минулій грі: { $times } із { $all }.
lessons-habits-dodging = Ваші кораблі уникають клітинок, з яких комп’ютер почав у минулій грі: { $times } із { $all }.
lessons-habits-edge = Ваші кораблі торкаються краю: { $times } із { $all }.
lessons-habits-inland = Ваші кораблі не торкаються краю: { $times } із { $all }.
lessons-habits-corners = Ваші кораблі стоять біля кута: { $times } із { $all }.
lessons-habits-top = Ваші кораблі стоять у верхній половині: { $times } із { $all }.
lessons-habits-bottom = Ваші кораблі стоять у нижній половині: { $times } із { $all }.
lessons-habits-left = Ваші кораблі стоять у лівій половині: { $times } із { $all }.
lessons-habits-right = Ваші кораблі стоять у правій половині: { $times } із { $all }.
lessons-habits-across = Ваші кораблі стоять горизонтально: { $times } із { $all }.
lessons-habits-down = Ваші кораблі стоять вертикально: { $times } із { $all }.
lessons-habits-oneWay = Ігор, де всі ваші кораблі стоять в одному напрямку: { $times } із { $all }.
lessons-habits-apart = Ваші кораблі тримаються осторонь один від одного: { $times } із { $all }.
lessons-habits-together = Ваші кораблі торкаються іншого корабля: { $times } із { $all }.

## Hunts

todaysSea = Море дня
copied = Скопійовано
paste = Вставити
hunt-seaOf = Море за { $day }
hunt-fleet = Прихований флот
hunt-rule = У відповідь не стріляють, підказок немає
hunt-par = Норма { $par }
hunt-parMeans = Норма — { $par }: стільки пострілів зазвичай витрачає на цей флот рівень «Складний»
hunt-next =
    { $shots ->
        [0] Потопіть флот за мінімум пострілів.
       *[other] Поки що { shots }.
    }
hunt-underPar = На { $by } краще за норму
hunt-overPar = На { $by } понад норму
hunt-onPar = Рівно норма
hunt-gaveUp = Ви здалися
hunt-givenUp = Гру здано
hunt-late = Зіграно пізніше
hunt-wasLate = Зіграно пізніше, тому до серії не входить.
hunt-notFirstTry = Не перша спроба
hunt-wasSeen = Цей флот уже показували на цьому пристрої, тож спроба не перша й медалі за неї немає.
hunt-firstTry = Зараховано першу спробу: { shots }.
hunt-firstTryGivenUp = Зараховано першу спробу, у якій ви здалися.
hunt-copy = Копіювати підсумок
hunt-share = Поділитися
hunt-seeResult = Переглянути підсумок
calendar-title = Останні моря
calendar-streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
       *[many] { $days } днів поспіль
    }
calendar-open = Не зіграно
calendar-tomorrow = Завтра: { $rules }
calendar-key = Кожен день проти норми. Пунктир — день, пройдений пізніше.

## Codes

challenge = Виклик
code-enter = Ввести код
code-paste = Введіть код або вставте все повідомлення.
code-which = У повідомленні кілька кодів. Виберіть один.
code-otherCode = У повідомленні є й інший код:
code-openOther = Відкрити інший код
badCode-tooLong = Тут понад { $messageLength } знаків. Вставте лише частину з кодом.
badCode-missing = Тут немає коду. У коді щонайменше три групи по чотири літери й цифри.
badCode-mistyped = У коді є хибний, пропущений або переставлений знак.
badCode-newer = Код із новішої версії Sjøslag. Спершу оновіть застосунок.
badCode-unplayable = У коді немає флоту, з яким можна грати. Попросіть новий.
badCode-impossibleShots = Пострілів із цього коду бути не могло. Попросіть надіслати повідомлення ще раз.

## Duels

duels = Дуелі
duels-about = Зіграйте з другом, якого немає поруч. Цілий бій уміщається в три повідомлення.
duels-ownMove = Ваш хід
duels-waiting = Хід суперника
duels-rivals = Суперники
duels-addName = Укажіть своє ім’я
duels-addNameAbout = Тоді друзі побачать, хто ви.
duels-noSalvoOrMines = у дуелі немає залпів і мін
ways-duel = Дуель
duel-new = Нова дуель
duel-open = Відкрити дуель
duel-steps-invitation = Запрошення
duel-steps-answer = Відповідь
duel-steps-result = Підсумок
duel-toSend-invitation = Надішліть запрошення
duel-toSend-answer = Надішліть відповідь
duel-toSend-result = Надішліть підсумок
duel-awaitsAnswer = Чекаємо на відповідь
duel-awaitsResult = Чекаємо на підсумок
duel-resultIsHere = Підсумок уже тут!
duel-invited = Вас запрошують!
duel-about-invitation = Воно для одного друга або для кількох. Кожна відповідь стане окремим боєм.
duel-about-toRival = { $name } шукатиме цей флот і надішле відповідь.
duel-about-rematch = В одному повідомленні { $name } отримає і минулий бій, і цей новий флот.
duel-about-answer = { $name } отримає ваші постріли хід за ходом і стрілятиме у відповідь. Підсумок покаже, хто переміг.
duel-about-result = { $name } дізнається про кінець бою з вашого повідомлення.
duel-rule = { $name } відповість пізніше, хід за ходом
duel-send = Надіслати
duel-copy = Копіювати текст
duel-messages-invitation = Привіт! Запрошую тебе на морську дуель.
duel-messages-answer = Ось моя відповідь на твою дуель.
duel-messages-result = Наш бій завершено. Подивися, як усе було!
duel-messages-rematch = { duel-messages-result } Мій новий флот уже готовий.
duel-howToOpen = Обери в Sjøslag «{ duels }» і «{ code-enter }», а тоді встав це повідомлення.
duel-removeQuestion = Прибрати зі списку?
duel-removeWarning = Більше нічого не буде надіслано, а відповідь, що прийде пізніше, не вдасться відкрити.
watch-status = Бій, яким він був.
watch-pause = Пауза
watch-play = Пуск
watch-step = Крок
watch-speed = Темп

## Own boards

ways-ownBoards = { menu-modes-ownBoards }
calls-whoStarts = Хто починає?
calls-answer = Назвіть уголос. { calls-nextAnswer }
calls-nextAnswer = Що відповіли?
calls-salvo = Назвіть усі: { $cells }.
calls-listen = Торкніться на своєму полі клітинки, яку назве { $name }.
calls-listen-desktop = Клацніть на своєму полі клітинку, яку назве { $name }.
calls-shotsLeft = Лишилося пострілів: { $shots }.
calls-marks-miss = Мимо
calls-marks-hit = Поранив
calls-marks-sunk = Убив
calls-marks-mine = { mine }
calls-whichWreck = Який корабель потоплено?
calls-askForCells = Під відповіді підходить не один. Запитайте, на яких клітинках він стояв.
calls-misheard = Цю або одну з попередніх відповідей не розчули. Перепитайте або поверніться назад.
calls-goBack = Повернутися

## The voyage

voyage = Похід
voyage-battle = Бій { $number }
voyage-invite = Уперше тут?
voyage-inviteAbout = Навчіться грати в поході.
voyage-waters-easy = Бухта Каченяти
voyage-waters-medium = Шхери Тюленя
voyage-waters-hard = Риф Акули
voyage-waters-admiral = Море Адмірала
voyage-stars = Зірки: { $stars } з { $all }
voyage-starsInReach = Можна здобути зірок: { $stars }
voyage-notOpen = Поки закрито
voyage-puzzles = Задачі без кінця
voyage-puzzlesLater = Вони відкриються наприкінці походу.
voyage-solved = Розв’язано: { $count }
voyage-count-shots = Пострілів: { $count }.
voyage-count-misses = Промахів і підказок: { $count }.
voyage-count-waste = Марних пострілів: { $count }.
voyage-limit-three = Три зірки: не більше { $most }.
voyage-limit-two = Дві зірки: не більше { $most }.
voyage-measures-shots = Зірки залежать від кількості пострілів.
voyage-measures-misses = Зірки залежать від промахів і підказок.
voyage-measures-waste = Зірки залежать від марних пострілів.
voyage-noReturnFire = У відповідь не стріляють
voyage-sunk = Флот потоплено!
voyage-oneMoreTry = Спробуйте ще раз. Хай там як, потім можна пливти далі.
voyage-complete = Нарешті вдома!
voyage-completeAbout = Ви пройшли весь похід. Відтепер задачі не скінчаться ніколи.
voyage-next = Далі
pirate = Пірат
slips-wasted = Марно.
slips-title = Щоб не стріляти марно:
slips-leftAHit = Бийте поруч із влучанням, доки корабель не потоне.
slips-offTheLine = Після двох влучань у ряд бийте вздовж лінії.
slips-noRoom = Бийте лише туди, де може стояти корабель.
slips-besideAMiss = Не шукайте впритул до промаху.
sonar = Сонар
sonar-armed = Виберіть місце для сонара.
sonar-heard = Клітинок із кораблями навколо { $cell }: { $count }.
sonar-rule = Сонар рахує клітинки кораблів у квадраті 3 × 3 і не витрачає пострілу
counts-rule = Кожне число — скільки клітинок кораблів у його рядку чи стовпці
counts-oneSolution = Розв’язок один, і вгадувати не доведеться.
counts-mark = Позначити воду
counts-marking = Виберіть клітинки, де точно вода.
steps-row = У рядку { $line } кораблі на всіх вільних клітинках.
steps-column = У стовпці { $line } кораблі на всіх вільних клітинках.
steps-goesOn = Корабель на { $cell } тягнеться туди, де підсвічено.
steps-onlyPlace = Кораблю завдовжки { $length } не вміститися, оминувши підсвічене.
steps-noRoom = Де підсвічено, не стане жоден із решти кораблів. Позначте воду.
steps-lit = Підсвічено: { $cells }.
clues-lit = підсвічена
clues-marked = позначена як вода
clues-ruledOut = тут не може бути корабля
clues-row = рядок { $at }: { $found } з { $all }
clues-column = стовпець { $at }: { $found } з { $all }
clues-square = сонар на { $at }: { $found } з { $all }

## The battles of the voyage. Each has a name, and one short line that teaches.

battles-firstShip-name = Перші постріли
battles-firstShip-line = Сховано один корабель. Бийте, куди показує рука.
battles-followTheHit-name = По сліду
battles-followTheHit-line = Влучили? Решта корабля зовсім поруч.
battles-twoShips-name = Два кораблі
battles-twoShips-line = { slips-offTheLine }
battles-islands-name = { presets-islands-name }
battles-islands-line = На суші кораблів немає, а біля самого берега — можуть бути.
battles-underFire-name = Під вогнем
battles-underFire-line = Пірат стріляє у відповідь! Потопіть обидва кораблі першими.
battles-duckling-name = Хованки
battles-duckling-line = Цього разу ви ховаєте свої кораблі самі.
battles-checkerboard-name = Шахівниця
battles-checkerboard-line = Шукайте в шаховому порядку: так не вислизне жоден корабель.
battles-sureWater-name = На відстані
battles-sureWater-line = Ці кораблі не торкаються: навколо потопленого лише вода.
battles-sonar-name = { sonar }
battles-sonar-line = Сонар рахує клітинки кораблів у квадраті. Увімкніть його до пострілу.
battles-narrows-name = Вузькі протоки
battles-narrows-line = Довгим кораблям потрібен простір. Шукайте лише там, де вони вмістяться.
battles-shootAgain-name = Швидкий вогонь
battles-shootAgain-line = Влучив — стріляй ще: корабель можна потопити за один хід.
battles-seal-name = Кіт і миша
battles-seal-line = Сонар є лише у вас. Вирвіться вперед.
battles-counts-name = За числами
battles-counts-line = { counts-rule }.
battles-widerCounts-name = Більше чисел
battles-widerCounts-line = Глухий кут? Погляньте, де ще вміститься найдовший корабель.
battles-mines-name = { editor-mines }
battles-mines-line = Ставте міни біля своїх кораблів. Хто влучив у міну, пропускає хід.
battles-salvo-name = { presets-salvo-name }
battles-salvo-line = По пострілу на кожен ваш корабель. Бийте врозкид.
battles-sonarIslands-name = Відлуння
battles-sonarIslands-line = Суша нічого не ховає. Вмикайте сонар там, де більше води.
battles-shark-name = Гострі зуби
battles-shark-line = Цей суперник рахує шанси. Скористайтеся своєю форою.
battles-islandCounts-name = Проміри
battles-islandCounts-line = Числа серед островів. Суша ділить лінію на короткі відрізки.
battles-needles-name = Три голки
battles-needles-line = Три крихітні катери. Накладайте квадрати сонара один на одного.
battles-fjordSalvo-name = Засідка
battles-fjordSalvo-line = Спершу сонар, потім залп туди, де кораблі.
battles-blockade-name = Блокада
battles-blockade-line = Міни, острови й хитрий пірат. Жодного марного пострілу.
battles-grandCounts-name = Великий флот
battles-grandCounts-line = { counts-oneSolution }
battles-admiral-name = Останній бій
battles-admiral-line = Рідні води Адмірала. Згадайте все, чого навчилися.
battles-small-name = Мала задача
battles-small-line = { counts-oneSolution }
battles-medium-name = Середня задача
battles-medium-line = { counts-oneSolution }
battles-large-name = Велика задача
battles-large-line = { counts-oneSolution }

## Medals

medals-title = Медалі: { $earned } із { $all }
medals-new = Нова медаль: { $medal }
medals-newOnes = Нові медалі: { $medals }
medals-isEarned = Здобуто.
medals-notYet = Ще не здобуто.
medals-progress = Поки { $done } із { $all }.
medals-note = Перемога зараховується, коли потоплено весь флот. За гру з форою медалей не дають.
medals-beatEasy-name = Юнга
medals-beatEasy-how = Переможіть рівень «Легкий».
medals-beatMedium-name = Боцман
medals-beatMedium-how = Переможіть рівень «Середній».
medals-beatHard-name = Капітан
medals-beatHard-how = Переможіть рівень «Складний».
medals-beatAdmiral-name = Гроза морів
medals-beatAdmiral-how = Переможіть Адмірала.
medals-lastCell-name = На волосині
medals-lastCell-how = Переможіть з однією цілою клітинкою, якщо у флоті щонайменше три кораблі.
medals-comeback-name = Злам у бою
medals-comeback-how = Переможіть, лишившись з одним кораблем проти трьох або більше.
medals-noShipLost-name = Без втрат
medals-noShipLost-how = Переможіть, не втративши жодного корабля з трьох або більше.
medals-sharpshooter-name = Снайпер
medals-sharpshooter-how = Переможіть із класичним полем і флотом щонайбільше за { $sharpShots } пострілів, без підказок.
medals-everyPreset-name = Сім морів
medals-everyPreset-how = Переможіть у семи різних варіантах гри.
medals-challenge-name = Лист у пляшці
medals-challenge-how = Виграйте дуель або потопіть флот із виклику з першої спроби.
medals-underPar-name = Попутний вітер
medals-underPar-how = Пройдіть море дня краще за норму з першої спроби.
medals-oftenUnderPar-name = Морський вовк
medals-oftenUnderPar-how = Пройдіть { $daysUnderPar } морів дня краще за норму з першої спроби.
medals-streak30-name = Місяць у морі
medals-streak30-how = Грайте в море дня 30 днів поспіль.
medals-streak100-name = Навколо світу
medals-streak100-how = Грайте в море дня 100 днів поспіль.

## Statistics

statistics-whose = Чия статистика
statistics-scores = Рахунок
statistics-reset = Скинути рахунок, суперник: { $name }
statistics-resetQuestion = Скинути цей рахунок?
statistics-resetWarning = { $name } та { $other } почнуть із рахунку 0 – 0. Статистика залишиться.
statistics-against = суперник: { $name }
statistics-games = Ігри
statistics-wins = Перемоги
statistics-streak = Перемог поспіль
statistics-bestStreak = Найдовша серія
statistics-againstComputer = Проти комп’ютера
statistics-againstPeople = Проти людей
statistics-byLevel = За рівнями та правилами
statistics-opponent = Суперник
statistics-won = Перемог
statistics-best = Рекорд
statistics-mean = Середнє
statistics-shotsNote = Рекорд і середнє — це постріли у виграних іграх.
statistics-trend = Пострілів до перемоги
statistics-trendNote =
    { $wins ->
        [1] Ваша остання перемога над комп’ютером із класичним полем і флотом, поруч — середнє кожного рівня. Що нижче, то краще. Ігри із залпами та без дотиків не враховано.
        [one] { $wins } остання перемога над комп’ютером із класичним полем і флотом, поруч — середнє кожного рівня. Що нижче, то краще. Ігри із залпами та без дотиків не враховано.
        [few] { $wins } останні перемоги над комп’ютером із класичним полем і флотом, поруч — середнє кожного рівня. Що нижче, то краще. Ігри із залпами та без дотиків не враховано.
       *[many] { $wins } останніх перемог над комп’ютером із класичним полем і флотом, поруч — середнє кожного рівня. Що нижче, то краще. Ігри із залпами та без дотиків не враховано.
    }
statistics-trendInWords = Ваші перемоги, від давніх до нових: { $wins }. Рівні: { $levels }.
statistics-hiding = Де ви ховаєте
statistics-firstShots = Перші { shots }
statistics-mapsNote =
    { $games ->
        [one] За { $games } грою з комп’ютером на полі { $size } × { $size }.
        [few] За { $games } іграми з комп’ютером на полі { $size } × { $size }.
       *[many] За { $games } іграми з комп’ютером на полі { $size } × { $size }.
    }
statistics-mostUsed = Найчастіше: { $cells }
statistics-pastGames = Минулі ігри
statistics-pastHunts = Минулі полювання
statistics-game = Гра { $number }
statistics-showMore = Показати ще
statistics-damaged = Пошкоджену гру пропущено.

## Settings

settings-language = Мова
settings-system = Як у системі
settings-theme = Тема
settings-themes-system = Системна
settings-themes-light = Світла
settings-themes-dark = Темна
settings-playing = Гра
settings-sound = Звук
settings-haptics = Вібрація
settings-confirmShots = Підтверджувати постріл
settings-confirmShotsNote = Спершу приціл, потім «{ battle-fire }»
settings-pace = Темп комп’ютера
settings-paces-slow = Повільно
settings-paces-normal = Звичайно
settings-paces-instant = Одразу
settings-letters = Літери стовпців
settings-alphabets-latin = Латиниця A B C
settings-alphabets-cyrillic = Кирилиця А Б В
settings-stored = Зберігається на пристрої
settings-resetScoreboard = Скинути рахунок
settings-resetScoreboard-question = Скинути рахунок?
settings-resetScoreboard-warning = { $name } почне з 0 – 0 проти комп’ютера і проти гравця «{ $other }». Статистика залишиться, і в ній можна скинути будь-який інший рахунок.
settings-resetScoreboard-confirm = Скинути
settings-resetScoreboard-done = Рахунок скинуто.
settings-forgetHabits = Стерти пам’ять Адмірала
settings-forgetHabits-question = Стерти пам’ять Адмірала?
settings-forgetHabits-warning = Адмірал забуде, де { $name } ховає й де шукає. Інших гравців він пам’ятатиме.
settings-forgetHabits-confirm = Стерти
settings-forgetHabits-done = Адмірал забув гравця «{ $name }».
settings-eraseEverything = Видалити все
settings-eraseEverything-question = Видалити все?
settings-eraseEverything-warning = Збережені ігри, гравців, налаштування, рахунок, статистику й усе, що вивчив Адмірал, буде видалено назавжди.
settings-eraseEverything-confirm = Видалити
settings-eraseEverything-done = Усе видалено.

## Export and import

transfer-title = Перенесення на інший пристрій
transfer-about = В одному файлі — налаштування, гравці, ігри, рахунок і все, що вивчив Адмірал.
transfer-export = Експорт
transfer-import = Імпорт
transfer-undo = Скасувати імпорт
transfer-done-export = Файл збережено.
transfer-done-import = Файл імпортовано.
transfer-done-undoImport = Імпорт скасовано.
transfer-question = Імпортувати цей файл?
transfer-adds = Імпорт доповнює те, що є на цьому пристрої, і його можна скасувати.
transfer-games = Закінчені ігри
transfer-newGames = Нові тут
transfer-unfinished = Розпочаті
transfer-players = Гравці у файлі
transfer-gamesOf = Ігор: { $games }
transfer-fates-same = Це { $name }
transfer-fates-new = Новий гравець
transfer-fates-leftOut = Не переносити
transfer-whoIs = Хто на цьому пристрої { $name }?
transfer-tooMany = На пристрої вистачає місця на { $players } гравців. Оберіть, кого не переносити.
transfer-undoQuestion = Скасувати імпорт?
transfer-undoWarning = Те, що додав останній імпорт, буде прибрано. Зіграні тут ігри залишаться, як і їхні гравці.
transfer-undoConfirm = Повернути
badExport-tooLarge = Файл завеликий для експорту із Sjøslag.
badExport-empty = Файл порожній.
badExport-foreign = Цей файл — не експорт із Sjøslag.
badExport-newer = Файл із новішої версії Sjøslag. Спершу оновіть застосунок.
badExport-cut = Файлу бракує кінця. Скопіюйте або експортуйте його знову.
badExport-damaged = Файл пошкоджено.
badExport-damagedAt = Файл пошкоджено в частині «{ $part }».

## Failures, and the error log

failures-title = Щось пішло не так
failures-open = Не вдалося відкрити гру.
failures-cover = Не вдалося показати екран передавання, тому поля приховано.
failures-advance = Не вдалося зробити наступний постріл.
failures-act = Дію не виконано.
failures-hint = Не вдалося обчислити підказку.
failures-statistics = Не вдалося завантажити статистику.
failures-lessons = Не вдалося завантажити те, що вивчив Адмірал.
failures-calendar = Не вдалося завантажити календар.
failures-copy = Не вдалося скопіювати текст.
failures-share = Не вдалося поділитися текстом.
failures-review = Не вдалося завантажити розбір.
failures-export = Експорт не вдався.
failures-import = Імпорт не вдався.
failures-erase = Вдалося видалити не все.
failures-copyLog = Не вдалося скопіювати журнал помилок.
failures-draw = Не вдалося показати цей екран.
storageErrors-diskFull = На диску немає місця.
storageErrors-noAccess = Система не дає доступу.
storageErrors-locked = Дані зайняті іншою програмою або іншою копією Sjøslag.
storageErrors-newer = Збережені дані — з новішої версії Sjøslag. Оновіть застосунок.
storageErrors-damaged = Збережені дані пошкоджено.
storageErrors-diskError = Помилка диска.
log-title = Повідомити про помилку
log-copy = Копіювати журнал помилок
log-about = Версія застосунку й останні помилки, без імен і флотів.
log-copied = Скопійовано. Вставте це у своє повідомлення.

## News of the stored files

notices-unsaved = Не вдається зберегти. { $cause } Можна грати далі.
notices-restored = Збережені дані було пошкоджено, тому відкрито останню цілу копію. Останніх змін у ній може не бути.
notices-noCopy = Збережені дані було пошкоджено, а цілої копії немає.
notices-gamesLost = Втрачено закінчених ігор: { $games }.
notices-savedGameDamaged = Одну збережену гру пошкоджено, і відкрити її не можна.
notices-olderFilesDamaged = Деякі файли попередньої версії пошкоджено. Усе, що вдалося прочитати, перенесено, а самі файли збережено.
notices-copy = Пошкоджений файл збережено як { $copy }.

## Why a command was refused

refusals-broken = У застосунку щось пішло не так.
refusals-stale = Гра вже пішла далі. Спробуйте ще раз.
refusals-notNow = Зараз цього зробити не можна.
refusals-gameInProgress = Гра вже триває.
refusals-noSuchGame = Ця гра більше не зберігається.
refusals-nothingToPaste = Немає чого вставити. Спершу скопіюйте повідомлення.
refusals-readBefore = Це повідомлення вже вводили, тож нічого не змінилося.
refusals-ownLetter = Це ваше власне повідомлення. Воно для вашого друга.
refusals-letterForAnother = Це повідомлення для когось іншого або для дуелі, якої тут уже немає.
refusals-falseAnswer = Такої відповіді не дасть жоден флот.
refusals-notSavedWhole = Файл збережено не повністю. Оберіть інше місце.
refusals-dayOutOfReach = Зіграти можна лише сьогоднішнє море та моря останніх { $daysBack } днів.
refusals-spoiler = Це розкриє флот, який обраний гравець іще не шукав. Спершу змініть гравця.
refusals-nameTooLong = В імені може бути щонайбільше { $nameLength } знаків.
refusals-nameMissing = Спершу дайте правилам назву.
refusals-tooManyOwnRules = Можна зберігати { $ownRules } наборів правил. Спершу видаліть один.
refusals-nameInvisible = В імені має бути щось видиме, наприклад літера.
refusals-nameTaken = Це ім’я вже зайнято.
refusals-lookTaken = Цей колір або емблему вже зайнято.
refusals-tooManyPlayers = Місця вистачає на { $players } гравців. Видаліть одного, щоб додати нового.
refusals-twoAsOne = Двоє гравців із файлу не можуть бути однією людиною.
refusals-noSuchPlayer = Цього гравця вже немає.
refusals-lastPlayer = Останнього гравця видалити не можна.
refusals-badHeadStart = Фору можна дати лише людині, і щонайбільше { $most } ходів.
refusals-nothingLifted = Спершу торкніться корабля.
refusals-nothingLifted-desktop = Спершу клацніть корабель.
refusals-noRoomToTurn = Тут кораблю не обернутися. Спершу пересуньте його.
refusals-fleetIncomplete = Спершу розставте весь флот.
refusals-outOfTurn = Зараз не ваш хід.
refusals-offBoard = { $cell } — за краєм поля.
refusals-island = { $cell } — це острів.
refusals-alreadyShot = По { $cell } уже стріляли.
refusals-sureWater = На { $cell } точно порожньо.
refusals-alreadySounded = Цей квадрат сонар уже перевірив.
refusals-battleNotOpen = Спершу виграйте попередній бій або зіграйте його двічі.
refusals-shotCount =
    { $shots ->
        [one] У цьому ході { $shots } постріл.
        [few] У цьому ході { $shots } постріли.
       *[many] У цьому ході { $shots } пострілів.
    }

## Why a piece cannot lie there

clashes-offBoard = Це за краєм поля.
clashes-onIsland = Заважає острів.
clashes-onShip = Заважає корабель.
clashes-touching = Кораблі не можуть торкатися навіть кутами.
clashes-onMine = Заважає міна.

## Why rules cannot be played

unplayable-boardSize = Ширина поля — від { $minSize } до { $maxSize } клітинок.
unplayable-shipCount = У флоті має бути від 1 до { $ships } кораблів.
unplayable-shipLength = Довжина корабля — від 1 до { $shipLength } клітинок.
unplayable-shipLongerThanBoard = Корабель довший за поле.
unplayable-mineCount = Мін може бути щонайбільше { $mines }.
unplayable-islandOffBoard = Острів виходить за край поля.
unplayable-salvoWithShootAgain = Залпи не можна поєднати з правилом «{ editor-hitShootsAgain }».
unplayable-fleetTooLarge = Флоту треба більше місця, ніж є на полі.
unplayable-noLayout = Цей флот не вміщається на полі.
unplayable-searchGaveUp = Не вдалося знайти, як розставити цей флот. Можливо, спосіб є, але краще прибрати корабель або збільшити поле.
unplayable-noRoomForMines = Флот лишає замало води для мін.

## Help

help-steps-hide = Сховайте кораблі на своєму полі, горизонтально або вертикально.
help-steps-fire = Далі по черзі стріляйте по полю суперника.
help-steps-sink = Перемагає той, хто першим потопить увесь флот.
help-marks-title = На полі
help-marks-latest = останній постріл
help-placing-title = Розставляння
help-placing-text = Торкніться корабля, щоб узяти його, ще раз — щоб обернути, і води — щоб поставити. Або просто перетягніть.
help-placing-text-desktop = Клацніть корабель, щоб узяти його, і воду — щоб поставити. Або перетягніть. Права кнопка повертає його.
help-firing-title = Стрільба
help-firing-text = Торкніться клітинки, щоб вистрілити. Або затримайте палець, підведіть його до клітинки й відпустіть; щоб скасувати, відведіть палець із поля. Під час залпу й там, де клітинки дрібні, дотик наводить приціл, а стріляє кнопка «{ battle-fire }».
help-firing-text-desktop = Клацніть клітинку, щоб вистрілити. Під час залпу й там, де клітинки дрібні, клацання наводить приціл, а стріляє кнопка «{ battle-fire }».
help-stopping-title = Перерва у грі
help-stopping-text = Кожен хід зберігається. За трьома крапками — правила гри та кнопка «{ battle-giveUp }». Здатися після першого пострілу — означає програти.
help-rules-title = Інші правила
help-rules-text =
    «{ editor-noTouching }» — між кораблями завжди є вода, навіть по кутах. «{ editor-hitShootsAgain }» — ви стріляєте, доки влучаєте в кораблі.

    { presets-salvo-name }. У вас стільки пострілів, скільки ваших кораблів на плаву.

    { presets-minefield-name }. Разом із флотом поставте три міни. Хто влучив у міну, закінчує хід і пропускає наступний.
help-twoPlayers-title = Гра вдвох
help-twoPlayers-text =
    Кожен розставляє флот потай. У режимі «{ menu-modes-pass }» після стрільби натисніть «{ battle-endTurn }» і передайте пристрій.

    У режимі «{ menu-modes-table }», коли флоти розставлено, пристрій лежить між вами.
help-voyage-title = { voyage }
help-voyage-text =
    Короткі бої вчать гри, по одній ідеї за раз. Перемога або дві поразки відкривають наступний. Одну зірку дають за потоплений флот, а три крапки в бою покажуть, що потрібно для двох інших.

    Якщо по краю стоять числа, «{ counts-mark }» позначає клітинку як воду, а «{ battle-hint }» показує наступний певний крок.
help-voyage-text-desktop =
    Короткі бої вчать гри, по одній ідеї за раз. Перемога або дві поразки відкривають наступний. Одну зірку дають за потоплений флот, а три крапки в бою покажуть, що потрібно для двох інших.

    Якщо по краю стоять числа, «{ counts-mark }» або права кнопка миші позначає клітинку як воду, а «{ battle-hint }» показує наступний певний крок.
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Щодня — полювання на один прихований флот, спільний для всіх. Норма — стільки, скільки зазвичай треба рівню «{ levels-hard }».

    Зараховується перша завершена спроба, навіть якщо ви здалися. Останні { $daysBack } днів можна надолужити в календарі, але до серії входять лише розпочаті у свій день.
help-ownBoards-title = { menu-modes-ownBoards }
help-ownBoards-text = Ви називаєте ходи вголос, а в суперника телефон, аркуш або настільний набір. Оберіть свою клітинку й почуту відповідь, а тоді оберіть його клітинку на своєму полі та прочитайте відповідь. «{ placing-undo }» виправить те, що не розчули.
help-duels-title = { duels }
help-duels-text = Оберіть «{ duel-new }», сховайте флот і надішліть запрошення в будь-якому чаті. Друг шукає його й надсилає відповідь, ви б’єтеся з його пострілами й надсилаєте підсумок, а кожне повідомлення відкривають через «{ code-enter }». Код ховає флот від побіжного погляду, але не від того, хто дуже захоче.
help-tips-title = Поради
help-tips-text =
    Шукайте в шаховому порядку. Корабель від двох клітинок займає обидва кольори, тож вистачить одного.

    Після влучання бийте по сусідніх клітинках. Після двох — добивайте вздовж лінії.

    Ховайте кораблі по-різному. Звички помічають і люди, і Адмірал.
help-cheating-title = Комп’ютер шахрує?
help-cheating-text =
    Ні. Він знає правила й відповіді на свої постріли, але ніколи не бачить вашого флоту. Його кораблі стоять на місці від самого початку.

    Адмірал ще пам’ятає те, що запам’ятав би будь-який суперник: флоти, які ви відкривали після минулих ігор, і куди ви стріляли.
help-coach-title = Підказки й розбір
help-coach-text =
    У грі з комп’ютером «{ battle-hint }» зафарбовує кожну клітинку за шансом знайти в ній корабель і позначає найкращу зіркою.

    Після будь-якої гри «{ finished-review }» розповість, що вдалося, що коштувало найдорожче і як щастило.

    У поході шанси не показуються, а після сонара чи чисел немає розбору.
help-privacy-title = Приватність
help-privacy-text =
    Sjøslag нічого не збирає й нічого не надсилає.

    Усе збережене лишається на пристрої, хіба що ви зробите експорт або воно потрапить до резервної копії самого пристрою. В експорті є імена гравців.

    Щоб перенести все на інший пристрій, оберіть у налаштуваннях «{ transfer-export }» тут і «{ transfer-import }» там.
help-credits-title = Подяки
help-credits-text =
    Перше уявлення про те, де люди ховають кораблі, Адмірал бере з набору battleship-data, автор — C. Liam Brown (© 2021 cliambrown, ліцензія MIT). Шрифти — Inter, Fraunces і Literata (SIL Open Font License). Переклади написано мовною моделлю. Sjøslag поширюється за ліцензією MIT.
help-licences-title = Ліцензії
help-licences-about = У Sjøslag використано роботи, якими поділилися інші. Тут їхні імена й умови, англійською.

## The keyboard

keys-title = Клавіатура
keys-list =
    Стрілки – Рухатися
    Enter – Вистрілити або поставити
    A7 – Перейти до клітинки
    Крапка – { placing-rotate } / { sonar } / { counts-mark }
    Ctrl+Z – { placing-undo }
    Esc – Відпустити або повернутися
    ? – { battle-readOut }
    F1 – { keys-title }
