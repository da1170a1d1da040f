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
theComputer = Комп’ютер
twoPlayers = Удвох
player = Гравець { $number }
guest = Гість
yourFleet = Ваш флот
opponentsWaters = Поле суперника
ship = { shipName }
shipName =
    { $length ->
       *[1] Однопалубний
        [2] Двопалубний
        [3] Трипалубний
        [4] Чотирипалубний
        [5] П’ятипалубний
        [6] Шестипалубний
        [7] Семипалубний
        [8] Восьмипалубний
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
cellStates-notShot = не обстріляна
cellStates-miss = мимо
cellStates-hit = поранений
cellStates-sunk = убитий
cellStates-mine = міна
cellStates-sureWater = точно порожньо
cellStates-aimed = приціл
cellStates-ship = корабель
cellStates-ownMine = своя міна

## The menu

menu-opponent = Суперник
menu-level = Рівень
menu-levelNotes-easy = Стріляє навмання.
menu-levelNotes-medium = Добиває поранені кораблі.
menu-levelNotes-hard = Б’є туди, де корабель найімовірніший.
menu-levelNotes-admiral = Вивчає, де ви ховаєте й де шукаєте.
menu-mode = Як грати на одному пристрої
menu-modes-pass = З рук у руки
menu-modes-table = На столі
menu-modeNotes-pass = Передавайте після ходу. Свій флот видно.
menu-modeNotes-table = Лежить між вами, флоти приховано.
menu-changeRules = Змінити правила
menu-start = Грати
menu-continue = Продовжити
menu-startOver = Почати нову гру?
menu-startOverCost-loss = Розпочату гру буде зараховано як поразку. Інші збережені ігри залишаться.
menu-startOverCost-discard = Розпочату гру буде видалено. Інші збережені ігри залишаться.
menu-newGame = Нова гра

## Saved games

saved-title = Збережені ігри
saved-others = Інші збережені ігри
saved-lastGame = Остання гра
saved-about = На кожного гравця може чекати одна гра з комп’ютером, на кожну пару — одна гра. Кожне розпочате полювання зберігається.
saved-against = { $first } — { $second }
saved-code = Код готовий
saved-placing =
    { $who ->
        [computer] Комп’ютер розставляє флот
       *[other] { $name } розставляє флот
    }
saved-turn =
    { $who ->
        [computer] Ходить комп’ютер
       *[other] Ходить { $name }
    }
saved-won =
    { $who ->
        [computer] Переміг комп’ютер
       *[other] Перемога: { $name }
    }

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
players-uncounted = Гра з гостем не зараховується.
players-remove = Видалити гравця
players-removeQuestion = Видалити гравця «{ $name }»?
players-removeWarning = Рахунок, статистика та збережені ігри цього гравця зникнуть назавжди, а Адмірал його забуде. В інших залишаться статистика й рахунок з іншими суперниками.
players-removeConfirm = Видалити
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
headStart-none = Немає
headStart-about = Один гравець стріляє першим і робить додаткові ходи, перш ніж суперник зможе відповісти. Гра йде в рахунок, але не дає ні медалей, ні особистих рекордів.
headStart-offered = Судячи зі зіграних партій, так сили будуть найближчі до рівних.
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
presets-russian-name = Як у зошиті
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
editor-playable = За цими правилами можна грати.
editor-done = Готово

## The rules in force

rulesCard-boardAndFleet = { $size } × { $size } · кораблі: { $lengths }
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
        [computer] Починає комп’ютер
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
placing-putDown = Торкніться води, щоб поставити.
placing-moveOrTurn = Дотик до води переносить, до корабля — повертає.
placing-empty = Поле порожнє.
placing-complete = Усе на місцях. Торкніться корабля, щоб переставити.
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
        [computer] Комп’ютер цілиться…
       *[other] Стріляє { $name }.
    }
battle-again =
    { $who ->
        [you] Стріляйте ще.
        [computer] Комп’ютер стріляє ще…
       *[other] { $name } стріляє ще.
    }
battle-salvo =
    { $who ->
        [you] Ваш залп: { shots }.
        [computer] Комп’ютер готує { shots }…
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
        [computer] У комп’ютера лишився один корабель!
        [hunted] Лишився один корабель!
       *[other] { $name }: лишився один корабель!
    }
battle-answers-miss = мимо.
battle-answers-hit = поранив!
battle-answers-sunk = убив!
battle-answers-mine = міна!
battle-ship =
    { $length ->
       *[1] однопалубний
        [2] двопалубний
        [3] трипалубний
        [4] чотирипалубний
        [5] п’ятипалубний
        [6] шестипалубний
        [7] семипалубний
        [8] восьмипалубний
    }
battle-ownShip = ваш { battle-ship }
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
        [computer] Комп’ютер пропускає { battle-turns }.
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
battle-peeking = Ваш флот. Торкніться будь-де, щоб повернутися.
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
battle-whoGivesUp = Хто здається?
battle-givesUp = { $name } здається
table-waits = { $name } чекає.
table-faceToFace = Сісти навпроти
table-sideBySide = Сісти поруч

## The result

finished-won =
    { $who ->
        [you] Ви перемогли!
        [computer] Переміг комп’ютер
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
        [0] Без підказок.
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
        [computer] Комп’ютеру забракло { finished-hitsAway }.
       *[other] { $name }: до перемоги забракло { finished-hitsAway }.
    }
finished-margin =
    { $who ->
        [you] Ваших влучань: { $hits } із { $all }.
        [computer] Влучань у комп’ютера: { $hits } із { $all }.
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
        [computer] Флот комп’ютера
        [hunted] { hunt-fleet }
       *[other] Флот: { $name }
    }
finished-playAgain = Зіграти ще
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
        [computer] Комп’ютер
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
lessons-nothingYet = Поки нічого.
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
hunt-shotsFired =
    { $shots ->
        [one] постріл
        [few] постріли
       *[many] пострілів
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
calendar-title = Останні моря
calendar-streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
       *[many] { $days } днів поспіль
    }
calendar-open = Не зіграно
calendar-key = Коло — краще за норму, пунктир — зіграно пізніше.
calendar-catchUp = Торкніться дня, щоб надолужити.

## Challenges

challenge = Виклик
challenge-about = Зіграйте з тим, кого немає поруч. Цілий флот уміщається в короткий код.
challenge-make = Сховати флот
challenge-makeAbout = Поле й кораблі — ті, що обрано в меню. Ви отримаєте код, щоб надіслати.
challenge-enter = Ввести код
challenge-enterAbout = Знайдіть флот, який вам надіслали.
challenge-paste = Введіть код або вставте все повідомлення.
challenge-which = У повідомленні кілька кодів. Виберіть один.
challenge-otherCode = У повідомленні є й інший код:
challenge-made = Код вашого флоту
challenge-send = Надішліть його в будь-якому чаті. Другові треба обрати «{ challenge }» і «{ challenge-enter }». Код зберігається, доки ви не натиснете «{ editor-done }».
challenge-copy = Копіювати код
challenge-share = Надіслати
challenge-message = Зможеш потопити мій флот у Sjøslag?
challenge-sendBack = Сховати флот у відповідь
badCode-tooLong = Тут понад { $messageLength } знаків. Вставте лише частину з кодом.
badCode-missing = Тут немає коду. У коді щонайменше три групи по чотири літери й цифри.
badCode-mistyped = У коді є хибний, пропущений або переставлений знак.
badCode-newer = Код із новішої версії Sjøslag. Спершу оновіть застосунок.
badCode-unplayable = У коді немає флоту, з яким можна грати. Попросіть новий.

## Medals

medals-title = Медалі: { $earned } із { $all }
medals-new = Нова медаль: { $medal }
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
medals-everyPreset-how = Переможіть у кожному із семи варіантів гри.
medals-challenge-name = Лист у пляшці
medals-challenge-how = Потопіть флот із коду з першої спроби.
medals-underPar-name = Попутний вітер
medals-underPar-how = Пройдіть море дня краще за норму з першої спроби.
medals-oftenUnderPar-name = Морський вовк
medals-oftenUnderPar-how = Пройдіть { $daysUnderPar } морів дня краще за норму з першої спроби.

## Statistics

statistics-empty = Закінчіть гру, і тут з’являться ваші результати.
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
settings-hapticsNote = Лише на телефонах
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
failures-advance = Комп’ютер не зміг вистрілити.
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
refusals-noRoomToTurn = Тут кораблю не обернутися. Спершу пересуньте його.
refusals-fleetIncomplete = Спершу розставте весь флот.
refusals-outOfTurn = Зараз не ваш хід.
refusals-offBoard = { $cell } — за краєм поля.
refusals-alreadyShot = По { $cell } уже стріляли.
refusals-sureWater = На { $cell } точно порожньо.
refusals-shotCount =
    { $shots ->
        [one] У цьому ході { $shots } постріл.
        [few] У цьому ході { $shots } постріли.
       *[many] У цьому ході { $shots } пострілів.
    }

## Why a piece cannot lie there

clashes-offBoard = Це за краєм поля.
clashes-onShip = Заважає корабель.
clashes-touching = Кораблі не можуть торкатися навіть кутами.
clashes-onMine = Заважає міна.

## Why rules cannot be played

unplayable-boardSize = Ширина поля — від { $minSize } до { $maxSize } клітинок.
unplayable-shipCount = У флоті має бути від 1 до { $ships } кораблів.
unplayable-shipLength = Довжина корабля — від 1 до { $shipLength } клітинок.
unplayable-shipLongerThanBoard = Корабель довший за поле.
unplayable-mineCount = Мін може бути щонайбільше { $mines }.
unplayable-salvoWithShootAgain = Залпи не можна поєднати з правилом «{ editor-hitShootsAgain }».
unplayable-fleetTooLarge = Флоту треба більше місця, ніж є на полі.
unplayable-noLayout = Цей флот не вміщається на полі.
unplayable-searchGaveUp = Не вдалося знайти, як розставити цей флот. Можливо, спосіб є, але краще прибрати корабель або збільшити поле.
unplayable-noRoomForMines = Флот лишає замало води для мін.

## Help

help-play-title = Як грати
help-play-text =
    Сховайте кораблі на своєму полі, горизонтально або вертикально. Далі по черзі стріляйте по полю суперника.

    Відповідь на постріл — «мимо», «поранив» або «убив», коли підбито всі клітинки корабля. Перемагає той, хто першим потопить увесь флот.
help-marks-title = На полі
help-marks-latest = останній постріл
help-placing-title = Розставляння
help-placing-text =
    Торкніться корабля, щоб узяти його, ще раз — щоб обернути, і води — щоб поставити. Або просто перетягніть.

    «{ placing-rotate }» повертає взятий корабель, «{ placing-random }» розставляє весь флот, «{ placing-clear }» прибирає все з поля, а «{ placing-undo }» відступає на крок назад. Кнопка «{ placing-lastFleet }» з’являється, якщо підходить колишній флот. Потім натисніть «{ placing-ready }».
help-firing-title = Стрільба
help-firing-text =
    Торкніться клітинки, щоб вистрілити. Або затримайте палець, підведіть його до клітинки й відпустіть; щоб скасувати, відведіть палець із поля. Швидкий змах не стріляє, а подвійний дотик вважається одним. Клітинка, якої ви торкнулися під час ходу комп’ютера, позначається й чекає на ваш хід.

    Під час залпу й там, де клітинки дрібні, дотик наводить приціл, а стріляє кнопка «{ battle-fire }». Дрібні клітинки можна збільшити двома пальцями або лупою. Торкніться малого поля, щоб побачити його великим, і будь-де, щоб перервати паузу.
help-stopping-title = Перерва у грі
help-stopping-text =
    Кожен хід зберігається. Зупиніться будь-коли, а потім оберіть у меню «{ menu-continue }». { saved-about } Число біля кнопки відкриває їх список.

    За трьома крапками — правила гри та кнопка «{ battle-giveUp }». Здатися після першого пострілу — означає програти. Покинути гру з комп’ютером заради нової — теж.
help-switches-title = Два перемикачі
help-switches-text =
    «{ editor-noTouching }» — між кораблями завжди є вода, навіть по кутах. Клітинки довкола вбитого корабля тоді позначаються як порожні, а клітинки по діагоналі від влучання дістають бліду позначку.

    «{ editor-hitShootsAgain }» — ви стріляєте, доки влучаєте в кораблі.
help-variants-title = Варіанти гри
help-variants-presets-classic = Кораблі на 5, 4, 3, 3 і 2 клітинки на полі 10 × 10.
help-variants-presets-russian = Шкільна гра на папері: один чотирипалубний, два трипалубні, три двопалубні та чотири однопалубні. Кораблі не торкаються, за влучання — ще постріл, перший хід за жеребом.
help-variants-presets-openSea = У кожного два класичні флоти на полі 20 × 20. На телефоні наблизьте поле, прицільтеся й стріляйте.
help-variants-presets-smallBoats = Десять однопалубних, що не торкаються один одного. За влучання — ще постріл.
help-variants-presets-minefield = Разом із флотом поставте три міни. Хто влучив у міну, закінчує хід і пропускає наступний. Для перемоги шукати міни не треба.
help-variants-presets-salvo = У вас стільки пострілів, скільки ваших кораблів на плаву. Наведіть їх усі й дайте залп. Повторний дотик знімає приціл.
help-variants-presets-quick = Кораблі на 4, 3 і 2 клітинки на полі 7 × 7.
help-variants-own = Усі вони — у розділі «{ menu-changeRules }». Там само можна обрати поле, кораблі, міни, залпи й хто починає, а потім зберегти свої правила під будь-якою назвою.
help-twoPlayers-title = Гра вдвох
help-twoPlayers-text =
    Кожен розставляє флот потай. У режимі «{ menu-modes-pass }» після стрільби натисніть «{ battle-endTurn }» і передайте пристрій. Суперник побачить, куди ви стріляли.

    У режимі «{ menu-modes-table }», коли флоти розставлено, пристрій лежить між вами. У кожного своя половина, і під час вашого ходу вона набуває вашого кольору. Видно лише постріли, тож відвертатися не треба. Стрілки біля рахунку перемикають, як ви сидите: навпроти чи поруч.

    Після «{ finished-playAgain }» починає той, хто програв, якщо не вирішує жереб або фора.
help-players-title = Гравці
help-players-text =
    У розділі «{ players-change }» можна створити до { $players } гравців, кожного зі своїм ім’ям, кольором і емблемою. У кожного свій рахунок і статистика, у кожної пари — свій рахунок. Результати гостя не зберігаються.
help-headStart-title = Фора
help-headStart-text =
    Один гравець стріляє першим і дістає до 20 додаткових ходів, а із залпами — до 5. Після трьох поразок поспіль гра запропонує фору, яка зрівняє сили. Її можна задати й у розділі «{ players-change }».
help-todaysSea-title = { todaysSea }
help-todaysSea-text =
    Щодня — полювання на один прихований флот, спільний для всіх. У відповідь не стріляють, підказок немає: потопіть його за найменшу кількість пострілів. Норма — стільки, скільки зазвичай треба рівню «{ levels-hard }». У понеділок — «{ presets-quick-name }», у п’ятницю — «{ presets-russian-name }», в інші дні — «{ presets-classic-name }», причому в середу без дотиків.

    Зараховується перша завершена спроба, навіть якщо ви здалися. Полювання належить до дня, коли ви його почали, за датою пристрою, тож можна грати й після півночі. Останні { $daysBack } днів можна надолужити в календарі, але до серії входять лише розпочаті у свій день.

    Підсумком можна поділитися в чаті: це кілька рядків, що не виказують жодної клітинки. На спільному пристрої ваше пройдене море закрите для тих, хто його ще не пройшов.
help-challenges-title = Виклики
help-challenges-text =
    Оберіть «{ challenge }» і «{ challenge-make }», потім надішліть код у будь-якому чаті. Друг обирає «{ challenge-enter }» і шукає ваш флот. На Android повідомлення можна й надіслати в Sjøslag через «Поділитися».

    У коді записано поле, кораблі й те, чи можуть вони торкатися; міни й залпи до нього не входять. Великі літери, пробіли й дефіси не важать, а один хибний знак завжди буде помічено. Код ховає флот від випадкового погляду, але не від того, хто дуже постарається.

    Полювання має розбір, але не впливає на рахунок, і Адмірал із нього нічого не дізнається.
help-statistics-title = Статистика й медалі
help-statistics-text =
    «{ statistics }» показує рахунок, перемоги й улюблені схованки кожного гравця та відкриває минулі ігри. Там само можна скинути рахунок.

    Ще там дванадцять медалей за те, чим варто похвалитися, і сказано, як здобути кожну. За гру з форою або з гостем медалей не дають.
help-tips-title = Поради
help-tips-text =
    Шукайте в шаховому порядку. Корабель від двох клітинок займає обидва кольори, тож вистачить одного.

    Після влучання бийте по сусідніх клітинках. Після двох — добивайте вздовж лінії.

    Ховайте кораблі по-різному. Звички помічають і люди, і Адмірал.
help-levels-title = Рівні
help-levels-note = Число — це скільки пострілів у середньому йде на випадковий класичний флот. Виміряно щонайменше у 20 000 ігор.
help-levels-about-easy = Стріляє навмання.
help-levels-about-medium = Б’є поруч зі своїми влучаннями.
help-levels-about-hard = Рахує, як можуть стояти ваші кораблі.
help-levels-about-admiral = Обчислює шанси, планує пошук і вивчає ваші звички.
help-cheating-title = Комп’ютер шахрує?
help-cheating-text =
    Ні. Він знає правила й відповіді на свої постріли, але ніколи не бачить вашого флоту. Його кораблі стоять на місці від самого початку.

    Адмірал ще пам’ятає те, що запам’ятав би будь-який суперник: флоти, які ви відкривали після минулих ігор, і куди ви стріляли. У статистиці видно, що він вивчив, а в налаштуваннях його пам’ять можна стерти.
help-coach-title = Підказки й розбір
help-coach-text =
    У грі з комп’ютером «{ battle-hint }» зафарбовує кожну клітинку за шансом знайти в ній корабель і позначає найкращу зіркою. Вона спирається лише на те, що знаєте ви.

    Після будь-якої гри «{ finished-review }» розповість, що вдалося, що коштувало найдорожче і як щастило. У розділі «{ review-shotByShot }» видно кожен постріл із шансами на ту мить. Вправність — наскільки ваші шанси були близькі до найкращих. Удача — на скільки влучань більше за очікуване.

    Якщо варіантів забагато, як на початку гри з великим флотом, шанси рахуються приблизно, і про це сказано.
help-settings-title = { settings }
help-settings-text =
    Мова й тема — як на пристрої, доки ви не оберете свої. З налаштуванням «{ settings-confirmShots }» дотик лише наводить приціл. «{ settings-pace }» змінює паузи, а не силу гри. «{ settings-letters }» бувають латинські або кириличні, як у зошиті.

    Якщо щось пішло не так, «{ log-copy }» дасть текст для повідомлення про помилку.
help-keys-title = Клавіатура
help-keys-text =
    Стрілки рухають курсор, Enter або пробіл — дія. Наберіть клітинку, наприклад А7, щоб перейти до неї. Клавіша R обертає корабель, якщо вона не означає стовпець; крапка обертає завжди. Escape відпускає корабель або повертає назад, Ctrl+Z скасовує. З програмою читання екрана знак питання читає обидва поля.
help-stored-title = Що зберігається
help-stored-text =
    На пристрої зберігаються налаштування, гравці та свої правила, рахунок, усі ігри й полювання. Адмірал учиться на останніх { $gamesLearnedFrom } іграх кожного гравця з комп’ютером. На настільному комп’ютері запам’ятовуються ще розмір і розташування вікна.

    Пошкоджений файл не видаляється, а відкладається. Короткий журнал зберігає останні помилки, без імен і флотів. «{ settings-eraseEverything }» у налаштуваннях стирає все це.

    Щоб перенести все на інший пристрій, оберіть у налаштуваннях «{ transfer-export }» тут і «{ transfer-import }» там. { transfer-adds }
help-privacy-title = Приватність
help-privacy-text =
    Sjøslag нічого не збирає й нічого не надсилає. Тут немає облікового запису, реклами чи стеження, і гра не виходить у мережу.

    Усе збережене лишається на пристрої, хіба що ви зробите експорт або воно потрапить до резервної копії самого пристрою. В експорті є імена гравців. Гра звертається до буфера обміну, лише коли ви копіюєте або вставляєте.
help-credits-title = Подяки
help-credits-text =
    Перше уявлення про те, де люди ховають кораблі, Адмірал бере з набору battleship-data, автор — C. Liam Brown (© 2021 cliambrown, ліцензія MIT). Шрифти — Inter, Fraunces і Literata (SIL Open Font License). Переклади написано мовною моделлю. Sjøslag поширюється за ліцензією MIT.
help-licences-title = Ліцензії
help-licences-about = У Sjøslag використано роботи, якими поділилися інші. Тут їхні імена й умови, англійською.
