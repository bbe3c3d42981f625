### Русский. Model-translated: corrections are welcome.

app-about = Игра с падающими блоками: точные правила и мгновенный отклик.
app-loading = Загрузка…

fault-title = Сбой Fourfall
fault-crash = В игре что-то пошло не так. Обновите страницу, чтобы запустить её снова.
fault-load = Не удалось загрузить игру. Проверьте соединение и обновите страницу.
fault-wasm = Игре нужен WebAssembly, а в этом браузере его нет или он отключён.
fault-reload = Обновить
fault-damaged = Файл игры пришёл повреждённым: так бывает, пока сайт обновляется. Обновите страницу через минуту.

home-play = Играть
home-modes = Режимы
home-continue = Продолжить
home-demo = Играет бот
home-offline = Можно играть без сети
home-more = Ещё: { $modes }
home-firstLesson = Первый урок
home-dailyPuzzle = Задача дня
home-whole = Открыть в Fourfall

button-again = Ещё раз
button-back = Назад
button-continue = Продолжить
button-dismiss = Закрыть
button-home = Меню
button-mute = Без звука
button-quit = Выйти
button-reset = Сброс
button-resume = В игру
button-settings = Настройки
button-records = Рекорды
button-watch = Повтор
button-share = Экспорт
button-review = Разбор
button-practice = Практика
button-undo = Откат
button-redo = Вернуть
button-cancel = Отмена
button-learn = Обучение

mode-marathon = Марафон
mode-sprint = Спринт
mode-ultra = Ультра
mode-dig = Раскопка
mode-zen = Дзен
mode-custom = Своя игра
mode-versus = Битва
mode-daily = Игра дня
mode-all = Все
mode-classic = Классика
mode-master = Мастер
mode-survival = Выживание
mode-combo = Комбо
mode-spins = Спины
mode-perfect = Перфекты
mode-board = Практика

about-marathon = 150 линий, всё быстрее
about-sprint = 40 линий на время
about-ultra = Две минуты на очки
about-dig = Уберите 18 рядов мусора
about-zen = Без гравитации и проигрыша
about-custom = Ваше поле, ваши правила
about-versus = Против бота или друга
about-daily = Фигуры дня, одни на всех
about-classic = Как на приставке в 1989-м
about-master = Игра на ранг, до 20G
about-survival = Мусор растёт всё быстрее
about-combo = Колодец в четыре клетки
about-spins = Двадцать T-спин-даблов
about-perfect = Перфект за перфектом
about-board = Нарисуйте любую позицию

course-lines =
    { $count ->
        [one] { $count } линия
        [few] { $count } линии
       *[many] { $count } линий
    }
course-about =
    { $count ->
        [one] { $count } линия на время
        [few] { $count } линии на время
       *[many] { $count } линий на время
    }

broken-combo = Комбо прервалось.
broken-spinDoubles = Это был не T-спин-дабл.
broken-perfectClears = Десять фигур без перфекта.

play-board = Игровое поле
play-paused = Пауза

figure-hold = Холд
figure-next = Далее
figure-score = Очки
figure-level = Уровень
figure-lines = Линии
figure-time = Время
figure-pace = Фигур/с
figure-pieces = Фигуры
figure-linesLeft = Ещё линий
figure-timeLeft = Осталось
figure-keysPerPiece = Наж./фиг.
figure-bestCombo = Макс. комбо
figure-attack = Атака
figure-attackRate = Атака/мин
figure-extraKeys = Лишн. наж.
figure-backToBack = Бэк-ту-бэк
figure-surge = Заряд
figure-quadRate = % квадов
figure-drought = Засуха
figure-burn = Сожжено
figure-transition = Переход
figure-grade = Ранг
figure-nextGrade = След. ранг
figure-sections = Секции
figure-spinDoubles = Спины
figure-perfectClears = Перфекты
figure-piecesLeft = Ещё фигур
figure-lead = К рекорду
figure-last5 = Посл. 5
figure-last12 = Посл. 12
figure-attempts = Попытки

clear-1 = Сингл
clear-2 = Дабл
clear-3 = Трипл
clear-4 = Квад

callout-full = T-спин
callout-mini = Мини-спин
callout-backToBack = Бэк-ту-бэк
callout-combo = Комбо { $count }
callout-perfect = Перфект
callout-level = Уровень { $level }

result-finished = Финиш
result-lost = Конец игры
result-pace = Темп по ходу игры
result-summary = { $title }. { $cause } { $label }: { $value }.
result-practice = { $mode }: практика
result-more = Подробнее
result-newBest = Новый рекорд!

ending-goal = Цель достигнута.
ending-timeLimit = Игра длится не дольше 48 часов.
ending-blockOut = Блок-аут: новой фигуре не хватило места.
ending-lockOut = Лок-аут: фигура встала целиком выше поля.
ending-pushOut = Топ-аут: мусор вытолкнул стек за верх поля.
ending-won = У соперника топ-аут.
ending-forfeit = Игрок покинул матч.

control-left = Влево
control-right = Вправо
control-shift = Сдвиг
control-softDrop = Софт-дроп
control-hardDrop = Хард-дроп
control-cw = Поворот вправо
control-ccw = Поворот влево
control-flip = Разворот
control-hold = Холд
control-pause = Пауза
control-restart = Заново

gesture-shift = Тяните вбок
gesture-cw = Тап
gesture-ccw = Тап слева
gesture-softDrop = Тяните вниз
gesture-hardDrop = Свайп вниз
gesture-hold = Свайп вверх
gesture-question = Как будете играть?
gesture-starting = Старт через { $seconds } с
gesture-gestures = Жесты
gesture-gesturesAbout = Тяните, касайтесь, смахивайте. Поле на весь экран.
gesture-buttons = Кнопки
gesture-buttonsAbout = Под пальцами. Их можно сдвинуть в настройках.

key-space = Пробел
key-left = Лев. { $key }
key-right = Прав. { $key }
key-numpad = Num { $key }
key-pad = Геймпад { $key }
key-stick = Стик { $key }
key-axis = Ось { $key }

setting-invisible = Вслепую

option-standard = Стандарт
option-league = Лига

unit-seconds = с

debug-origin = Опорная точка { $origin }
debug-kick = Кик { $kick }
debug-lock = Таймер фиксации { $ms } мс, сбросов: { $resets }
debug-keys = Зажаты: { $keys }
debug-frame = Время кадра { $ms } мс

notice-unknownRoute = В игре нет экрана, на который ведёт эта ссылка.
notice-unknownMode = В ссылке указан режим, которого нет в игре.
notice-badSeed = Сид в ссылке должен быть целым числом от 0 до 4294967295.
notice-storageDenied = Браузер не даёт доступа к хранилищу, поэтому ничего не сохранится. Но играть можно.
notice-storeFailed = Не удалось сохранить: хранилище заполнено или недоступно. Изменения действуют, пока открыта страница.
notice-settingsDamaged = Часть настроек повреждена и не читается. Вместо них взяты значения по умолчанию, а оригинал сохранён.
notice-settingsNewer = Ваши настройки сохранены в более новой версии и останутся как есть. Изменения здесь не сохраняются.
notice-badLevel = Уровень бота в ссылке должен быть целым числом от 1 до 10.
notice-saveDamaged = Сохранённая игра повреждена, продолжить её нельзя. Данные не удалены.
notice-saveNewer = Игра сохранена в более новой версии и останется как есть.
notice-keepFailed = Не удалось добавить игру в «Рекорды»: хранилище заполнено или недоступно. Её можно сохранить в файл через «Экспорт».
notice-recordsFailed = Не удалось прочитать ваши записи: хранилище недоступно или они из более новой версии. Они оставлены как есть.
notice-recordsDamaged = Часть записей повреждена или сделана в более новой версии. Они сохранены, но скрыты.
notice-badRoom = В названии комнаты должно быть от 1 до 64 символов.
notice-botDied = Бот остановился и запускается снова.
notice-botUnloaded = Не удалось загрузить бота. Пробуем ещё раз…
notice-botOutdated = Это бот из другой версии игры. Обновите страницу.
notice-badBots = Число ботов в ссылке должно быть целым, от 1 до 7.
notice-translationFailed = Не удалось загрузить язык. Проверьте соединение и выберите его снова.
notice-saveMoved = Обычное место для сохранений заполнено. Игра сохранена в «Рекордах», и её можно продолжить.
notice-deleteFailed = Не удалось удалить игру: хранилище недоступно.
notice-atRisk = Браузер может стереть ваши игры. Сделайте резервную копию в «Рекордах».
notice-badRules = Для матча в ссылке должны быть правила standard или league.
notice-badLines = В этом режиме нет такого числа линий, как в ссылке.
notice-badStart = С уровня из ссылки начать нельзя: в «Классике» это от 0 до 29, в «Мастере» — от 0 до 998.
notice-progressNewer = Прогресс обучения сохранён в более новой версии Fourfall и оставлен как есть. Обновите страницу.
notice-progressUnread = Прогресс обучения в этой копии повреждён и пропущен.
notice-progressDamaged = Прогресс обучения повреждён. Он отложен, а обучение начнётся заново.
notice-progressFull = Для прогресса обучения больше нет места. Удалите часть своих опенеров или ошибок.

daily-streak = Серия: { $days }
daily-share = Игра дня в Fourfall, { $date }: 40 линий за { $time }, серия: { $days }.

records-best = Рекорд: { $result }
records-lines = Линий: { $count }
records-pieces = Фигур: { $count }

share-link = Ссылка на повтор
share-file = Скачать файл
share-copied = Скопировано.
share-notCopied = Нет доступа к буферу обмена. Скопируйте текст вручную.
share-tooLong = Игра слишком длинная для ссылки. Сохраните её в файл.
share-picture = Скачать снимок
share-embed = Код для вставки

race-rival = Повтор
race-level = Вровень
race-ahead = Впереди на { $amount }
race-behind = Позади на { $amount }
race-won = Победа с отрывом { $amount }
race-lost = Вы уступили { $amount }
race-result = { $verdict }. В повторе: { $result }

problem-title = Не удаётся открыть
problem-foreign = Это не повтор Fourfall, TETR.IO или Jstris, не резервная копия и не fumen.
problem-cut = Повтор обрезан: не хватает части текста. Попросите ссылку целиком или файл.
problem-altered = Повтор повреждён: его текст изменён.
problem-newer = Это повтор из более новой версии Fourfall. Обновите страницу и попробуйте снова.
problem-tooLarge = Повтор слишком большой: предел — 32 млн символов.
problem-false = Повтор изменён: его нажатия не дают заявленного результата.
problem-missing = В этом браузере такой игры нет. Чтобы отправить кому-то игру, нажмите «Экспорт».
problem-noPractice = Нет начатой практики. Откройте повтор и доиграйте с нужного места.
problem-fileTooLarge = Файл слишком большой: предел — 200 МБ.
problem-fileUnread = Не удалось прочитать файл.
problem-noMoves = В этом fumen нет ходов, а значит, нет и игры. Откройте его на поле для практики.
problem-tooManyPieces = Игра слишком длинная: предел — 1 000 000 фигур.
problem-recipe = Правило «{ $name }» из ссылки неизвестно или имеет недопустимое значение.

import-done = Копия загружена. Новых игр: { $count }.
import-foreign = Это не резервная копия Fourfall, или она неполная. Ничего не изменилось.
import-newer = Это копия из более новой версии Fourfall. Ничего не изменилось.
import-damaged = Пропущено игр, повреждённых или из более новой версии: { $count }. Их номера в копии: { $numbers }.
import-settings = Пропущены неизвестные или повреждённые настройки: { $names }.
import-failed = Не удалось загрузить копию: хранилище заполнено или недоступно. Ничего не изменилось.

match-human = Игрок
match-player = Игрок { $number }
match-bot = { $name } (ур. { $level })
match-rating = Ваш рейтинг: { $rating }.
match-wins = Побеждает { $name }
match-draw = Ничья
match-round = Раунд { $number }
match-rematch = Реванш
match-loading = Загрузка бота…
match-forfeit = Техническое поражение
match-numberedBot = Бот { $number }

meeting-damaged = Код обрезан или изменён. Попросите прислать его целиком.
meeting-newer = Это код из более новой версии Fourfall. Обновите страницу и попробуйте снова.

finesse-extra = Лишних нажатий: { $count }. Короче всего: { $keys }.
finesse-shortest = Короче всего: { $keys }.
finesse-toWall = { $key } до стены
finesse-then = { ", затем " }
finesse-toFloor = { $key } до упора

choose-title = Найдено в тексте: { $count }. Что открыть?
choose-board = { $number }. Поле
choose-replay = { $number }. Повтор
choose-invite = { $number }. Приглашение
choose-link = { $number }. Ссылка
choose-pages =
    { $count ->
        [one] { $count } страница
        [few] { $count } страницы
       *[many] { $count } страниц
    }
choose-damaged = Повреждено

export-damaged = Не удалось прочитать игр: { $count }. Они вошли в копию как есть.
export-noPassword = Ваш пароль TURN в копию не входит.

group-score = Очки
group-sprint = Спринт
group-dig = Раскопка
group-retro = Ретро
group-skill = Техника

rules-marathon = 150 линий на очки. Скорость растёт каждые десять линий.
rules-sprint = Уберите линии как можно быстрее.
rules-ultra = Две минуты на очки.
rules-dig = Уберите мусор как можно быстрее. На самой длинной дистанции есть зачёт и по числу фигур.
rules-zen = Без гравитации и проигрыша. Ходы можно отменять.
rules-classic = На очки, без холда, хард-дропа, киков и задержки фиксации. Выберите начальный уровень.
rules-master = Дойдите до уровня 999 и получите ранг от 9 до GM. Зажмите поворот, и фигура появится повёрнутой.
rules-survival = Продержитесь как можно дольше: мусор растёт всё быстрее.
rules-combo = Убирайте линии каждой фигурой в колодце шириной в четыре клетки. Ход без очистки — конец игры.
rules-spins = Двадцать T-спин-даблов. Любая другая очистка — конец игры.
rules-perfect = Раз за разом очищайте всё поле, тратя не больше десяти фигур.
rules-invisible = Поставленные фигуры исчезают. У таких игр отдельный зачёт.

custom-link = Ссылка на эти правила
custom-further = Остальные правила

controls-add = Добавить клавишу или кнопку для «{ $action }»
controls-remove = Убрать { $key } из «{ $action }»
controls-listening = Нажмите клавишу или кнопку геймпада…
controls-conflict = Конфликт: на { $key } было действие «{ $old }». Теперь это «{ $action }».
controls-unbound = Ничего не назначено.
controls-full = Больше клавиш на это действие назначить нельзя.
controls-tab = Tab назначить нельзя: он переводит фокус, чтобы все экраны работали с клавиатуры.
controls-system = Эту клавишу назначить нельзя: она занята системой.
controls-sharedPad = Здесь задаются только клавиши. Кнопки геймпада берутся из настроек.

section-general = Общие
section-sound = Звук
section-handling = Отклик
section-board = Поле
section-colours = Цвета фигур
section-touch = Сенсор
section-controls = Клавиши и кнопки
section-custom = Правила
section-match = Матч
section-player1 = Игрок 1
section-player2 = Игрок 2
section-online = Серверы STUN и TURN
section-training = Показатели и тренировка
section-pieces = Фигуры
section-timing = Тайминги
section-score = Очки
section-attack = Атака и мусор

settings-sections = Разделы
settings-presets = Пресеты
settings-test = Пробное поле
settings-testHint = Выберите поле, чтобы проверить отклик. Выход — пауза или Tab.

preset-beginner = Новичок
preset-default = Обычный
preset-expert = Эксперт

setting-language = Язык
setting-theme = Тема
setting-effects = Эффекты
setting-countdown = Отсчёт
setting-hints = Показывать управление в игре
setting-das = DAS
setting-arr = ARR
setting-softDrop = Скорость софт-дропа
setting-dcd = DCD
setting-dropGuard = Защита от хард-дропа
setting-effectsVolume = Громкость звуков
setting-musicVolume = Громкость музыки
setting-mute = Без звука
setting-ghost = Тень фигуры
setting-grid = Сетка
setting-debug = Отладка
setting-colourI = Фигура I
setting-colourO = Фигура O
setting-colourT = Фигура T
setting-colourS = Фигура S
setting-colourZ = Фигура Z
setting-colourJ = Фигура J
setting-colourL = Фигура L
setting-touch = Управление
setting-leftHanded = Для левши
setting-haptics = Вибрация
setting-width = Ширина поля
setting-height = Высота поля
setting-level = Начальный уровень
setting-speeds = Таблица скоростей
setting-lockDelay = Задержка фиксации
setting-previews = Очередь
setting-hold = Холд
setting-rotation = Система вращения
setting-goal = Цель
setting-goalLines = Число линий
setting-goalSeconds = Лимит времени
setting-botLevel = Уровень бота
setting-botPace = Темп бота
setting-firstTo = Раундов для победы
setting-name = Ваше имя
setting-iceServers = Адреса
setting-turnUser = Логин TURN
setting-turnPassword = Пароль TURN
setting-bots = Боты
setting-irs = Поворот при появлении (IRS)
setting-ihs = Холд при появлении (IHS)
setting-cancelDas = Сброс DAS при смене направления
setting-strictFinesse = Заново при ошибке финесса
setting-figure1 = Показатель 1
setting-figure2 = Показатель 2
setting-figure3 = Показатель 3
setting-figure4 = Показатель 4
setting-figure5 = Показатель 5
setting-matchRules = Правила
setting-ruleSet = За основу
setting-classicLevel = Начальный уровень
setting-masterLevel = Начальный уровень
setting-randomiser = Генератор
setting-halfTurns = Развороты
setting-hardDrop = Хард-дроп
setting-ghostRule = Тень фигуры
setting-stepsDown = Новая фигура опускается на ряд
setting-blockedSpawn = Если фигуре нет места
setting-lockOut = Фиксация выше поля — конец игры
setting-clock = Ввод и кадры
setting-levels = Уровни
setting-curve = Гравитация
setting-softDropBase = Макс. время ряда для расчёта софт-дропа
setting-lockResets = Сбросы фиксации
setting-entryDelay = Задержка появления
setting-clearDelay = Задержка очистки
setting-spins = Спины
setting-scoring = Подсчёт очков
setting-plainScore = Очки за 0–4 линии
setting-miniScore = То же с мини-спином
setting-spinScore = То же с полным спином
setting-perfectScore = Бонус за перфект
setting-chainedPerfectScore = Бонус за перфект квадом с бэк-ту-бэком
setting-backToBackScore = Бонус за бэк-ту-бэк, в процентах
setting-comboScore = Очки за каждый шаг комбо
setting-softDropScore = Очки за ряд софт-дропа
setting-hardDropScore = Очки за ряд хард-дропа
setting-plainAttack = Атака за 0–4 линии
setting-miniAttack = То же с мини-спином
setting-spinAttack = То же с полным спином
setting-comboRule = Комбо
setting-comboAttack = Доп. ряды за комбо от 0 до 12
setting-chainRule = Длинная цепочка бэк-ту-бэк
setting-backToBackAttack = Доп. ряды за бэк-ту-бэк
setting-perfectAttack = Доп. ряды за перфект
setting-perfectChains = Перфект сохраняет бэк-ту-бэк
setting-garbageBonus = Доп. ряды за квад или спин в мусоре
setting-growthAfter = Атаки растут через
setting-growth = Рост в секунду, в тысячных
setting-travel = Задержка мусора
setting-garbageCap = Макс. рядов мусора за раз
setting-repeatsHoles = Дыра может повториться
setting-opener = Первых фигур с двойным гашением
setting-skin = Клетки
setting-dragSensitivity = Чуткость жестов

hint-effects = «Авто» учитывает системную настройку уменьшения движения и снижает эффекты при просадке кадров.
hint-das = Сколько держать направление до начала автоповтора.
hint-arr = Время между сдвигами. 0 — сразу до стены.
hint-softDrop = Во сколько раз быстрее гравитации. 0 — мгновенно.
hint-dcd = Сколько ждёт зажатое направление после появления фигуры.
hint-dropGuard = Сколько хард-дроп не срабатывает после того, как фигура встала сама.
hint-debug = Клетки столкновений, опорная точка, кик, таймер фиксации, зажатые клавиши и время кадра.
hint-speeds = Миллисекунды на ряд для каждого уровня, например 1000, 800, 600. Пусто — обычная кривая, 0 — без гравитации.
hint-botPace = Фигур в минуту. 0 — собственный темп бота: только он идёт в рейтинг.
hint-iceServers = Через запятую, например stun:example.org:3478 или turn:example.org. Действуют со следующего подключения.
hint-irs = Нажатие: клавиша нажата во время отсчёта или между фигурами. Удержание: клавиша зажата. Действует со следующей игры.
hint-cancelDas = Зажатое направление заряжается заново, если его перебило другое.
hint-strictFinesse = В «Спринте» и «Раскопке».
hint-matchRules = В «Лиге» есть спины любых фигур, множитель комбо и заряд от бэк-ту-бэка.
hint-ruleSet = Выбор набора заменяет все правила ниже его правилами.
hint-clock = «Классика» и «Мастер» читают клавиши раз в кадр, со своим автоповтором и софт-дропом.
hint-dragSensitivity = При 100 фигура идёт за пальцем. Чем выше, тем короче движение.
hint-language = Все языки, кроме английского, переведены нейросетью. Исправить перевод можно в папке www/lang исходного кода.

theme-dark = Тёмная
theme-light = Светлая
theme-contrast = Контрастная
theme-colourBlind = Дальтонизм

option-auto = Авто
option-full = Все
option-low = Минимум
option-off = Выкл.
option-both = Жесты и кнопки
option-gestures = Жесты
option-buttons = Кнопки
option-srs = SRS
option-srsPlus = SRS+
option-lines = Линии
option-time = Время
option-none = Нет
option-classic = Классика
option-master = Мастер
option-tap = Нажатие
option-hold = Удержание
option-sevenBag = Мешок из 7
option-history = История из 4
option-always = Всегда
option-firstSection = До уровня 100
option-never = Никогда
option-ends = Конец игры
option-clutch = Выше после очистки
option-overlaps = Наложение
option-milliseconds = Мгновенно
option-table = По таблице
option-tCorners = Только T
option-allMini = Все фигуры
option-added = Даёт ряды
option-multiplied = Умножает
option-flat = Ничего не даёт
option-charging = Копит заряд
option-chaining = Повышает бонус

unit-ms = мс
unit-frames = кадр.
unit-percent = %
unit-times = ×
unit-micros = мкс

form-range = Введите целое число от { $least } до { $most }.
form-speeds = Введите через запятую до 100 чисел от 0 до 3600000.
form-inFrames = { $setting } в кадрах
form-resetSection = Сброс: { $section }
form-name = Введите имя покороче.
form-iceServers = Каждый адрес должен начинаться с stun:, stuns:, turn: или turns:.
form-turnUser = Введите логин покороче.
form-turnPassword = Введите пароль покороче.
form-speedsRead = Время на ряд, начиная с уровня 1: { $speeds }
form-list = Введите через запятую по целому числу на каждое значение: очки до 100000, ряды до 100.

records-history = История
records-empty = Игр пока нет. Здесь сохранится каждая ваша игра вместе с повтором.
records-range = Игры { $first }–{ $last } из { $count }. Выберите любую для просмотра.
records-newer = Новее
records-older = Старее
records-progress = Средний результат: { $earlier } в ранних играх и { $later } в недавних.
records-watchBest = Повтор рекорда
records-raceBest = Побить рекорд
records-left = Не доиграна
records-won = Победа
records-lost = Поражение
records-files = Повторы и резервные копии
records-filesHint = Резервная копия перенесёт настройки и рекорды в другой браузер. Повтор или копию можно перетащить или вставить в любое место страницы.
records-open = Открыть повтор
records-export = Сохранить копию
records-import = Загрузить копию
records-disconnected = Обрыв связи
records-finishedOnly = Только доигранные
records-atRisk = Ваши игры могут пропасть: браузер способен их стереть, а Safari стирает после семи дней без посещений. Чтобы их сберечь, установите игру или добавьте её на экран «Домой» и сохраните копию ниже.
records-delete = Удалить
records-deleted = Удалено: { $game }
records-busy = Обработка копии…
records-pair = { $first } — { $second }
records-crowd =
    { $count ->
        [one] { $first } против { $count } бота
        [few] { $first } против { $count } ботов
       *[many] { $first } против { $count } ботов
    }
records-attempts = Попыток: { $count }
records-everyAttempt = Все попытки
records-top = Топ-10
records-game = Игра { $number }

viewer-timeline = Шкала
viewer-previous = Пред. фигура
viewer-next = След. фигура
viewer-speed = Скорость
viewer-round = Раунд
viewer-takeOver = Доиграть
viewer-race = Гонка
viewer-over = Здесь игра уже окончена. Отмотайте назад, чтобы доиграть.
viewer-handling = Взять отклик
viewer-handlingTaken = Ваш отклик: DAS { $das } мс, ARR { $arr } мс, DCD { $dcd } мс, софт-дроп × { $drop }.
viewer-handlingInstant = Ваш отклик: DAS { $das } мс, ARR { $arr } мс, DCD { $dcd } мс, мгновенный софт-дроп.

versus-bot =
    { $count ->
        [one] Против бота
        [few] Против { $count } ботов
       *[many] Против { $count } ботов
    }
versus-local = Вдвоём
versus-keys = Клавиши для двоих
versus-pads = Первый геймпад, на котором нажмут кнопку, получит игрок 2, а следующий — игрок 1.
versus-online = По сети
versus-unrated = Сыграйте раунд против одного бота, чтобы получить рейтинг.
versus-figures = Фигур в минуту: { $pace } · Ваши раунды: выиграно { $won }, проиграно { $lost }
versus-more = Ещё: правила, раунды и темп

opponent-pip = Новичок, оставляет дыры. Не сдавайтесь, и Pip проиграет первым.
opponent-brick = Строитель: ждёт палку и не думает о следующей фигуре.
opponent-mole = Копатель: шлёт мало, зато разгребает всё, что пошлёте вы.
opponent-spark = Любитель опенеров: три мешка быстр и яростен, а потом просто аккуратен.
opponent-twirl = Спиннер: учит T-спины и иногда мисдропает.
opponent-atlas = Строитель: кладёт чисто и шлёт квад за квадом.
opponent-ripple = Любитель комбо: строит башню у широкого колодца. Бейте сразу.
opponent-vortex = Спиннер: находит слот почти для каждой T.
opponent-torrent = Любитель комбо: быстр и редко ошибается.
opponent-apex = Бот в полную силу. Видит всю очередь, считает мешок и никогда не мисдропает.

online-title = Игра по сети
online-about = Создайте комнату и отправьте ссылку: до восьми игроков и ещё восемь зрителей. Браузеры соединяются напрямую, аккаунт не нужен.
online-invite = Пригласить друга вручную
online-room = Создать комнату
online-preparing = Подготовка…
online-sendInvite = 1. Отправьте другу эту ссылку или дайте отсканировать код.
online-pasteReply = 2. Друг получит ответный код. Вставьте его сюда и не закрывайте страницу.
online-sendReply = Отправьте этот ответный код тому, кто вас пригласил, и не закрывайте страницу. Когда код вставят, откроется комната.
online-sendRoom = Отправьте эту ссылку. Кто её откроет, попадёт в комнату.
online-joining = Входим в комнату…
online-connecting = Подключение…
online-code = Ссылка или код для отправки
online-qr = То же в виде QR-кода
online-copy = Копировать
online-freshInvite = Новое приглашение
online-freshReply = Новый ответ
online-retry = Войти снова
online-players = Игроки
online-ready = Готов
online-waiting = Ждём: { $name }…
online-opponent = Соперник
online-roundTrip = { $ms } мс
online-running = Матч продолжается
online-cannotPause = В сетевом матче нет паузы. Выход считается поражением.
online-leave = Покинуть матч
online-network = Серверы
online-localOnly = Сервер STUN или TURN не задан, поэтому играть можно только в своей сети. Для игры через интернет он нужен.
online-servers = Соединения используют { $servers }.
online-useStun = Включить публичный STUN-сервер
online-stunShares = Это stun.cloudflare.com от Cloudflare. Он узнает ваш IP-адрес и время подключения, как и ваш соперник. Саму игру он не видит.
online-badConfig = В config.json этого сайта ошибка ({ $part }), поэтому его серверы не используются.
online-claim = Игра другого участника сообщает: { $claim }
online-quick = Быстрый матч
online-haveCode = Есть код комнаты или ссылка?
online-join = Войти
online-badCode = Код комнаты — это девять букв и цифр, например K7Q-M2X-W9P.
online-consentTitle = Перед выходом в сеть
online-consentPlayers = Ваш IP-адрес узнают другие игроки в комнате и серверы из списка ниже. Без вашего согласия игра к ним не обращается. Ответ запоминается.
online-consentRelays = Релеи, которые сводят игроков и не могут читать то, что передают: { $hosts }.
online-consentIce = Серверы STUN и TURN, которые помогают пройти через роутер: { $hosts }.
online-connect = Подключить
online-needsConsent = Для этого нужны серверы выше. Дайте согласие, чтобы продолжить.
online-withdraw = Не использовать серверы сайта
online-seeking = Ищем соперника… Поиск продолжится, пока вы играете с ботом.
online-botMeanwhile = Пока сыграть с ботом
online-stopSeeking = Отменить поиск
online-stillSeeking = Поиск идёт. Позовём вас, когда найдётся соперник.
online-found = Соперник найден.
online-stillIn = Вы всё ещё в комнате. Чтобы вернуться, нажмите «Назад».
online-awaited = Все остальные готовы. «Назад» вернёт вас в комнату.
online-roomCode = Код комнаты
online-inviteOver = Другой игрок ушёл, а приглашение действует только раз.
online-failed = Игра по сети остановилась или не загрузилась. Проверьте соединение и попробуйте снова.
online-watchers = Зрители
online-host = Хост
online-you = Вы
online-botLevel = Бот, ур. { $level }
online-quiet = Не отвечает
online-throughOthers = Через другого игрока
online-playing = Играет
online-away = Отошёл
online-addBot = Добавить бота
online-remove = Убрать: { $name }
online-handicapOf = { $name }: гандикап, мусор на старте
online-handicapRows = { $count ->
    [one] +{ $count } ряд
    [few] +{ $count } ряда
   *[many] +{ $count } рядов
  }
online-onlyWatch = Я зритель
online-lock = Закрыть вход
online-hostPicks = Правила и число раундов выбирает хост.
online-unready = Не готов
online-start = Начать без остальных
online-watchMatch = Смотреть матч
online-lastMatch = Прошлый матч
online-needsTwo = Для матча нужны двое. Дождитесь друга или добавьте бота.
online-pressReady = Матч начнётся, когда все будут готовы.
online-othersReady = Все остальные готовы.
online-matchOn = Идёт матч.
online-void = Кто-то отменил готовность, и матч не начался.
online-remarks = Сказать
online-says = { $name }: { $words }
online-evening = Счёт
online-wins = Победы
online-matches = Матчи
online-rounds = Раунды
online-attack = Атака
online-aiming = Кого атаковать
online-aimAt = Цель: { $name }
online-follow = Следить: { $name }
online-spectating = Вы зритель.
online-playsNext = Сейчас вы зритель, а в следующем матче сыграете.
online-heldUp = Ждём соединения…
online-out = Вы выбыли
online-youLeft = Вы покинули сетевой матч, и он засчитан как поражение.
online-toRoom = Комната
online-undecided = Без итога
online-cutOff = Связь оборвалась, и неизвестно, на чьей стороне.
online-disagreed = Ваша запись раунда не совпадает с записью остальных.
online-countsForNobody = Здесь матч никому не засчитан.
remark-hello = Привет!
remark-goodLuck = Удачи!
remark-goodGame = Хорошая игра!
remark-oneMore = Ещё разок?
remark-oneMoment = Секунду…
remark-goodbye = Пока!
aim-even = Поровну
aim-payback = Месть
aim-knockout = Нокаут
aim-leader = Лидер
aimAbout-even = Всех по очереди
aimAbout-payback = Того, кто бил вас последним
aimAbout-knockout = Того, чей стек выше
aimAbout-leader = Того, кто атаковал больше всех

meeting-foreign = Это не приглашение и не ответный код.
meeting-notReply = Это приглашение. Друг должен открыть ссылку и прислать вам ответный код, который там увидит.
meeting-notInvite = Это ответный код. Вставьте его на странице, где создано приглашение.
meeting-stale = Это ответ на другое приглашение. Отправьте ссылку выше и попросите новый ответ.
meeting-noAddress = У браузера нет сетевого адреса. Проверьте соединение.
meeting-refused = Браузер не стал устанавливать соединение. Возможно, отключён WebRTC или неверны адрес либо учётные данные сервера.
meeting-noRooms = У этого сайта нет ни сигнального сервера, ни релеев, поэтому нет и комнат. Пригласите друга вручную.
meeting-noServer = Сервер комнаты недоступен, поэтому новых игроков не найти. Пробуем ещё раз.
meeting-full = Комната заполнена: в ней восемь игроков и восемь зрителей.
meeting-noRelay = Релеи недоступны, поэтому новых игроков не найти. Проверьте соединение или смените сеть: в некоторых релеи заблокированы. Пригласить вручную можно и без них.
meeting-noStun = Ваш браузер не смог связаться с другим. Здесь не используется STUN-сервер, а для игры через интернет он нужен обеим сторонам. Разрешите серверы сайта или добавьте свой в разделе «Серверы».
meeting-ownStun = Ваш браузер не смог связаться с другим: вам не ответил ни один STUN-сервер. Возможно, ваша сеть блокирует UDP. Смените сеть или добавьте TURN-сервер в разделе «Серверы».
meeting-theirStun = Ваш браузер не смог связаться с другим: тому не ответил ни один STUN-сервер. Другому игроку нужно разрешить серверы сайта или сменить сеть.
meeting-needsTurn = Ваш браузер не смог связаться с другим. Релей и STUN сработали, но роутеру между вами нужен TURN, как часто бывает в мобильных сетях. Пусть один из вас сменит сеть или добавит TURN-сервер в разделе «Серверы». Поможет и третий игрок, у которого есть связь с вами обоими.
meeting-lateOrNeedsTurn = Браузеры не смогли связаться. STUN сработал: значит, либо ответ пришёл слишком поздно, либо роутеру между вами нужен TURN. Создайте новое приглашение или комнату либо добавьте TURN-сервер в разделе «Серверы».
meeting-locked = Хост закрыл вход в комнату.
meeting-removed = Хост убрал вас из комнаты.

parting-left = { $name } выходит из игры.
parting-away = { $name }: страница замерла больше чем на 10 секунд.
parting-silent = { $name } не отвечает больше 10 секунд.
parting-version = У другого игрока другая версия Fourfall. Вам обоим нужно обновить страницу в главном меню.
parting-rules = В ваших версиях Fourfall разные правила. Вам обоим нужно обновить страницу в главном меню.
parting-malformed = { $name }: пришло некорректное сообщение.
parting-oversized = { $name }: пришло слишком большое сообщение.
parting-flood = { $name }: пришло слишком много сообщений.
parting-diverged = { $name }: игра больше не соответствует нажатиям.
parting-ignored = { $name }: игра не учла отправленный ей мусор или результат.
parting-clock = { $name }: часы спешат или отстают.

grade-best = Лучший
grade-good = Хороший
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Зевок
grade-book = Теория

reason-topsOut = Ход ведёт к топ-ауту, хотя был выход.
reason-coversHole = Ход накрывает дыру.
reason-missesPerfect = Ход упускает перфект.
reason-missesSpin = Ход упускает T-спин.
reason-blocksSlot = Ход перекрывает T-слот.
reason-breaksChain = Мелкая очистка рвёт бэк-ту-бэк.
reason-buriesHole = Ход заваливает дыру, которую ещё придётся раскопать.
reason-missesClear = Ход упускает очистку.
reason-tooHigh = Высокий стек становится ещё выше.
reason-wastesPiece = Эту фигуру стоило отложить в холд.
reason-rough = Поверхность становится менее ровной.
reason-awkward = Следующим фигурам остаются места похуже.

analyst-failed = Анализ прервался. Попробуйте снова, а если не выйдет, обновите страницу.

review-accuracy = Точность
review-progress = Оценено ходов: { $done } из { $count }.
review-goOn = Дальше
review-graph = Потеря точности на каждом ходу
review-moments = Самое поучительное
review-flawless = Все ходы были хорошими.
review-empty = В этой игре не поставлено ни одной фигуры, разбирать нечего.
review-piece = Фигура { $number }
review-pending = Оценки пока нет.
review-played = Сыграно
review-better = Лучше
review-retry = Ещё раз
review-player = Игрок
review-board = Бот разбирает только игры на поле 10 на 20.
review-betterHeld = Лучше, через холд
review-matchProgress = Ходов за весь матч: { $done } из { $count }.
review-graphAbout = Высокие красные полосы — ошибки. Выберите любую, чтобы посмотреть.
review-chances = Шанс на победу
review-turningPoint = Перелом в раунде — на { $time }, около фигуры { $piece }: с { $from }% до { $to }%. Красные полосы — ошибки.
review-noTurningPoint = Перелома не видно: борьба шла до конца раунда. Красные полосы — ошибки.
review-book = Ход по теории: { $name }.
review-best = Бот сыграл бы так же.
review-good = Крепкий ход. У бота лишь немного лучше.
review-numbers = Цифры показывают лучшее продолжение для видимых фигур.

drill-title = Тренажёр финесса
drill-about = Поставьте фигуру в контур за минимум нажатий.
drill-streak = Подряд без ошибок: { $count }
drill-missed = Не туда. Ещё раз.
drill-extra = Лишние нажатия. Ещё раз.
drill-aboutTouch = Поставьте фигуру в контур за минимум касаний. Протяжка считается за одно.

board-title = Поле для практики
board-size = Для практики и fumen подходит только поле 10 на 20.
board-label = Поле для практики. Рисуйте мышью, играйте клавишами.
board-brushes = Кисть
board-play = Играть, не рисуя
board-pad = Пауза переключает между полем и этими кнопками.
board-paint = Кисть: { $brush }
board-garbage = мусор
board-mirror = Отразить
board-clear = Стереть
board-hint = Подсказка
board-solve = Перфект
board-queue = Очередь
board-noHold = Пусто
board-badQueue = В очереди допустимы только буквы I, O, T, S, Z, J и L, не больше 10 000.
board-blocked = Фигуре негде появиться. Отмените ход или сотрите часть клеток.
board-link = Копир. ссылку
board-challenge = Найдите ход лучше того, что вы сделали.
board-found = { $grade }: вы нашли удачный ход.
board-notFound = { $grade }. { $reason } Нажмите «Откат» и попробуйте снова.
board-incoming = Рядов мусора на подходе: { $rows }.
board-tools = Инструменты
board-gestures = Тяните для сдвига. Тап — поворот, свайп вниз — дроп, вверх — холд. Выберите цвет, чтобы рисовать.

finder-working = Думаем…
finder-progress = Проверено очередей: { $done } из { $all }.
finder-hint = Бот поставил бы { $piece } в контур.
finder-solution = Перфект: решение { $solution } из { $solutions }, фигура { $piece } из { $pieces }.
finder-nextSolution = Другое решение
finder-none = С этой очередью перфекта здесь нет.
finder-short = Для перфекта нужно фигур: { $needed }, а в очереди их { $given }.
finder-noGap = На этом поле нет перфекта в пределах 12 линий: пустые клетки не делятся на целые фигуры или стек слишком высок.
finder-tooLarge = Слишком большой перебор. Поставьте несколько фигур или уменьшите число линий.
finder-hintHeld = Бот нажал бы холд и поставил { $piece } в контур.
finder-step = Поставьте { $piece }.
finder-stepHeld = Нажмите холд и поставьте { $piece }.

odds-title = Шанс перфекта
odds-pattern = Шаблон
odds-about = Синтаксис solution-finder, например *p7 или I,[^T]p3. Холд вначале пуст.
odds-run = Посчитать
odds-result = Очередей с перфектом: { $fraction } ({ $percent }%).
odds-failing = Очередей без перфекта: { $count }. Выберите любую и попробуйте.
odds-firstFailing = Первые очереди без перфекта ({ $count }). Выберите любую и попробуйте.
odds-stopped = Подсчёт остановлен досрочно.
odds-tooLarge = Для очереди { $queue } слишком большой перебор. Поставьте несколько фигур или уменьшите число линий.

pattern-empty = Введите шаблон.
pattern-character = Символ { $at } в шаблоне — не фигура, не * и не [.
pattern-set = После [ (символ { $at }) должны идти разные фигуры, а затем ].
pattern-count = После p (символ { $at }) нужно число от 1 до размера набора.
pattern-tooLarge = Шаблон слишком большой: предел — 5 000 000 очередей.

fumen-paste = Вставьте fumen или ссылку на него
fumen-export = Копир. fumen
fumen-text = Скопированный текст
fumen-page = Стр. { $page } из { $pages }
fumen-previous = Пред. страница
fumen-next = След. страница
fumen-foreign = Это не fumen: в нём нет v115@ или v110@.
fumen-tooLarge = Слишком много для fumen: предел — 2 млн символов и 20 000 страниц.
fumen-damaged = Этот fumen повреждён на странице { $page }, в символе { $at } после @: { $fault }
fumen-cut = он обрезан.
fumen-character = такого символа в fumen быть не может.
fumen-cell = у клетки нет цвета.
fumen-piece = фигура вне поля.

clearName-plain1 = сингл
clearName-plain2 = дабл
clearName-plain3 = трипл
clearName-plain4 = квад
clearName-full1 = T-спин-сингл
clearName-full2 = T-спин-дабл
clearName-full3 = T-спин-трипл
clearName-full4 = спин-квад
clearName-mini1 = мини-спин-сингл
clearName-mini2 = мини-спин-дабл
clearName-mini3 = мини-спин-трипл
clearName-mini4 = мини-спин-квад
clearName-perfect = перфект

advice-topsOut = Этот ход ведёт к топ-ауту, а лучший — нет.
advice-missesPerfect =
    { $count ->
        [one] Здесь упущен перфект в { $count } ход.
        [few] Здесь упущен перфект в { $count } хода.
       *[many] Здесь упущен перфект в { $count } ходов.
    }
advice-missesCancel = Здесь { $clear } погасил бы { $count } из входящих рядов.
advice-coversGarbage = Ход накрывает дыру в мусоре в столбце { $column }.
advice-makesHole = Ход оставляет дыру в столбце { $column }.
advice-missesSpin = Здесь упущен { $clear }.
advice-spendsPiece =
    { $count ->
        [one] Отложите { $piece } в холд: через { $count } ход она даст { $clear }.
        [few] Отложите { $piece } в холд: через { $count } хода она даст { $clear }.
       *[many] Отложите { $piece } в холд: через { $count } ходов она даст { $clear }.
    }
advice-blocksSlot = Ход портит готовый T-слот.
advice-blocksWell = Ход перекрывает колодец в столбце { $column }, уже готовый для квада.
advice-breaksChain = Эта мелкая очистка рвёт ваш бэк-ту-бэк.
advice-buriesGarbage = Ход ещё сильнее заваливает дыру в мусоре в столбце { $column }.
advice-buriesHole = Ход заваливает дыру в столбце { $column }, а её ещё придётся раскопать.
advice-breaksCombo = Ход обрывает комбо, которое можно было продолжить.
advice-missesClear = Здесь упущен { $clear }.
advice-tooHigh = Стек вырастает до ряда { $count }, а при лучшем ходе — лишь до ряда { $other }.
advice-deepGap = В столбце { $column } появляется вторая глубокая щель, и для каждой нужна I.
advice-leadsNowhere =
    { $count ->
        [one] Лучший ход даёт { $clear }, а этот — нет.
        [few] Лучший ход даёт { $clear } за { $count } фигуры, а этот — нет.
       *[many] Лучший ход даёт { $clear } за { $count } фигур, а этот — нет.
    }
advice-attacksLess = После этого хода видимые фигуры дают атаку { $count }, после лучшего — { $other }.
advice-digsLess = После этого хода видимые фигуры раскопают рядов мусора: { $count }, после лучшего — { $other }.
advice-endsWithHoles = После этого хода видимые фигуры ложатся плохо. Накрытых клеток: { $count } против { $other }.
advice-endsHigher = После этого хода видимые фигуры поднимут стек до ряда { $count }, после лучшего — до ряда { $other }.
advice-rough = Следующим фигурам достанется менее ровная поверхность.
advice-awkward = Пока это незаметно, но после такого хода видимые фигуры дадут меньше.

slip-left = Похоже на мисдроп: на столбец левее, чем нужно.
slip-right = Похоже на мисдроп: на столбец правее, чем нужно.
slip-turned = Похоже на мисдроп: ошибка в один поворот.

praise-perfect = Отлично: перфект.
praise-cancels = Вовремя: { $clear } гасит { $count } из входящих рядов.
praise-clears = Отлично: { $clear }.
praise-combo = Так держать: комбо { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] Это готовит перфект через { $count } ход.
        [few] Это готовит перфект через { $count } хода.
       *[many] Это готовит перфект через { $count } ходов.
    }
praise-donates =
    { $count ->
        [one] Донейт: столбец накрыт, но через { $count } ход { $clear } снова его откроет.
        [few] Донейт: столбец накрыт, но через { $count } хода { $clear } снова его откроет.
       *[many] Донейт: столбец накрыт, но через { $count } ходов { $clear } снова его откроет.
    }
praise-setsUpSpin =
    { $count ->
        [one] Хороший навес: он готовит { $clear } через { $count } ход.
        [few] Хороший навес: он готовит { $clear } через { $count } хода.
       *[many] Хороший навес: он готовит { $clear } через { $count } ходов.
    }
praise-setsUpCombo = Хорошая заготовка: видимые фигуры дают комбо { $count }.
praise-opensGarbage = Чистая раскопка: открыта дыра в мусоре в столбце { $column }.
praise-digs =
    { $count ->
        [one] Чистая раскопка: { $count } ряд мусора за раз.
        [few] Чистая раскопка: { $count } ряда мусора за раз.
       *[many] Чистая раскопка: { $count } рядов мусора за раз.
    }

loss-chance = Шанс на победу падает примерно на { $amount }%.
loss-attack = Потеряно рядов атаки: около { $amount }.
loss-seconds = Потеряно около { $amount } с.
loss-pieces = Лишних фигур: около { $amount }.
loss-points = Потеряно очков: около { $amount }.

lossShort-chance = −{ $amount }%
lossShort-attack = −{ $amount } ряд.
lossShort-seconds = +{ $amount } с
lossShort-pieces = +{ $amount } фиг.
lossShort-points = −{ $amount } очк.

outcome-topsOut = В итоге топ-аут.
outcome-clears = Даёт { $clears }.
outcome-attack = К ходу { $pieces }: атака { $count }, высота { $height }.
outcome-lines = К ходу { $pieces }: линий { $count }, высота { $height }.

report-title = Отчёт об игроке
report-none = В «Рекордах» пока нет матчей. Сыграйте матч или загрузите свои повторы.
report-opponents = Соперники
report-rounds = Раунды: { $score }
report-habit = Самая вредная привычка
report-habitExtent =
    { $count ->
        [one] Встретилась { $count } раз. Это { $percent }% потерь от ваших явных ошибок.
        [few] Встретилась { $count } раза. Это { $percent }% потерь от ваших явных ошибок.
       *[many] Встретилась { $count } раз. Это { $percent }% потерь от ваших явных ошибок.
    }
report-noHabit = Пока таких не видно.
report-lines = Яркая линия — { $name }, пунктир — соперник.
report-games = Выберите игру для разбора

measure-accuracy = Точность
measure-whenSafe = Точность без угрозы
measure-inDanger = Точность под угрозой
measure-pace = Фигур в секунду
measure-attackRate = Атака в минуту
measure-attackPerPiece = Атака на фигуру
measure-digging = Раскопано
measure-cancelling = Погашено
measure-finesse = Финесс

measureAbout-accuracy = Насколько ходы близки к лучшим ходам бота.
measureAbout-whenSafe = Когда высота стека с входящим мусором меньше { $height }.
measureAbout-inDanger = Когда высота стека с входящим мусором — { $height } или больше.
measureAbout-pace = Как быстро ставились фигуры.
measureAbout-attackRate = Ряды атаки до гашения.
measureAbout-attackPerPiece = Ряды атаки до гашения.
measureAbout-digging = Доля убранных рядов мусора из тех, что были на поле.
measureAbout-cancelling = Доля входящих рядов, погашенных до подъёма.
measureAbout-finesse = Доля фигур, поставленных без лишних нажатий.

habit-topsOut = Топ-аут, когда был выход. У потолка сначала ищите любую очистку.
habit-missesPerfect = Упущенные перфекты. Когда стек низкий, считайте оставшиеся клетки.
habit-missesCancel = Мусор, который можно было погасить. Смотрите на шкалу перед каждым ходом.
habit-coversGarbage = Накрытая дыра в мусоре. Сначала найдите её столбец и стройте рядом.
habit-makesHole = Дыры в стеке. Если фигуре нет чистого места, попробуйте ту, что в холде.
habit-missesSpin = Упущенные T-спины. Пришла T — сначала ищите для неё слот.
habit-spendsPiece = Ранняя трата T или I. Держите фигуру в холде, пока готовите ей место.
habit-blocksSlot = Испорченные T-слоты. Не закрывайте вход, пока не придёт T.
habit-blocksWell = Перекрытый колодец. Держите его открытым, когда готовы четыре ряда.
habit-breaksChain = Мелкие очистки рвут бэк-ту-бэк. Пока нет угрозы, ждите спина или квада.
habit-buriesGarbage = Завалы над дырой в мусоре. Не загружайте её столбец.
habit-buriesHole = Стройка над дырами. Стройте в стороне от тех, что скоро придётся раскапывать.
habit-breaksCombo = Оборванные комбо. Прежде чем строить, проверьте обе фигуры: нет ли ещё очистки.
habit-missesClear = Упущенные очистки. Убирайте линии, которые открывают поле.
habit-tooHigh = Слишком высокий стек. Когда он вырос, заполняйте низкую сторону.
habit-deepGap = Несколько глубоких щелей. Оставляйте только один колодец.
habit-leadsNowhere = Стройка без плана. Смотрите на очередь и готовьте спин или квад.
habit-attacksLess = Атака слабее возможной. Смотрите на очередь и готовьте очистки одну за другой.
habit-digsLess = Медленная раскопка. Перед каждым ходом находите две ближайшие дыры в мусоре.
habit-endsWithHoles = Новым фигурам нет места. Перед дропом смотрите на две следующие.
habit-endsHigher = Растущий стек. Ищите ходы, которые ведут к очистке.
habit-rough = Неровная поверхность. Стройте так, чтобы легла любая фигура.
habit-slip = Мисдропы. Чуть сбавьте темп или увеличьте DAS.

bring-title = Разбор игры
bring-about = Перетащите повтор на эту страницу или вставьте его. Всё останется на вашем устройстве.
bring-pick = Выбрать файлы
bring-pickFolder = Выбрать папку
bring-tetrio = Откройте результаты матча и нажмите Download replay. Вы получите файл .ttrm, а для одиночной игры — .ttr. Файл .ttc из раздела Config перенесёт ваш отклик и клавиши.
bring-jstris = Откройте страницу повтора и скопируйте длинный текст из окошка под полем. В самой ссылке игры нет.
bring-own = Все сыгранные здесь игры лежат в «Рекордах», и у каждой есть разбор.
bring-reading = Читаем файлы… { $count }
bring-done = Сохранено в «Рекордах»: { $count }
bring-kept = Сохранено в «Рекордах».
bring-preferences = Ваши настройки TETR.IO
bring-undone = Прежние настройки возвращены.
bring-inexact = Неточно
bring-inexactAbout = Неточно: при воспроизведении результат игры не совпал с записанным в файле. Часть фигур может стоять неверно.
bring-inexactCount = Неточных игр, где фигуры могут стоять неверно: { $count }
bring-unknown = Это не повтор Fourfall, TETR.IO или Jstris и не полная резервная копия Fourfall.
bring-tooLarge = Файл слишком большой: предел — { $detail } МБ.
bring-tooDeep = В файле слишком глубокая вложенность. Предел уровней: { $detail }.
bring-tooLong = Повтор слишком длинный: предел — { $detail } ч игры, 1000 раундов и 8 игроков.
bring-cut = Файл обрезан: не хватает конца. Скачайте или скопируйте его заново.
bring-damaged = Файл повреждён: { $detail }
bring-unsupported = В повторе есть режим или параметр, который Fourfall не умеет воспроизводить: { $detail }
bring-jstrisLink = В ссылке на Jstris есть только номер. Откройте её, скопируйте длинный текст из окошка под полем и вставьте сюда.

skin-gem = Кристалл
skin-flat = Плоские
skin-neon = Неон
skin-pixel = Пиксели
skin-soft = Мягкие

buttons-title = Место и размер кнопок
buttons-about = Перетащите кнопку, куда удобно. Для вертикального и горизонтального экрана места запоминаются отдельно.
buttons-size = Размер: { $name }

profile-games = Игры
profile-minutes = Минуты
profile-streak = Дней подряд
profile-dailyStreak = Серия игр дня
profile-active = Игры по дням. Игровых дней за две недели: { $count }.
profile-medals = Медали

tier-none = Пока нет
tier-bronze = Бронза
tier-silver = Серебро
tier-gold = Золото

medal-next = Далее: { $task }
medal-sprint = Спринт за { $goal }
medal-dig = Раскопка за { $goal }
medal-marathon = { $goal } в «Марафоне»
medal-ultra = { $goal } в «Ультре»
medal-bot = Победить бота ур. { $goal }
medal-wins = Побед в матчах: { $goal }
medal-daily = Пройти игр дня: { $goal }
medal-lines = Убрать { $goal } линий

learn-next = Ваш следующий шаг
learn-done = { $done } из { $total }
learn-finished = Готово
learn-hint = Подсказка
learn-costlyHint = Подсказка (как промах)
learn-helped = Решено с подсказкой.
learn-lesson = Урок
learn-show = Показать
learn-try = Мой ход
learn-watch = Сначала посмотрите.
learn-solved = Решено.
learn-left =
    { $count ->
        [one] Ещё { $count } фигура
        [few] Ещё { $count } фигуры
       *[many] Ещё { $count } фигур
    }
learn-keys = Действия: { $keys }.
learn-outlined = Контур показывает, куда ставить.
learn-noHint = Отсюда решение не найдено. Для подсказки начните заново.
learn-remove = Удалить
learn-unknown = Такого урока, опенера или задачи нет. Проверьте, не обрезана ли ссылка.
learn-unfetched = Не удалось загрузить уроки и задачи. Проверьте соединение и откройте раздел снова.

nextUp-first = Впервые здесь? Первый урок займёт минуту.
nextUp-lesson = Продолжите уроки.
nextUp-mistakes =
    { $count ->
        [one] Пора разобрать { $count } вашу ошибку.
        [few] Пора разобрать { $count } ваши ошибки.
       *[many] Пора разобрать { $count } ваших ошибок.
    }
nextUp-daily = Вас ждёт задача дня.
nextUp-opener = Стройте этот опенер, пока не выучите наизусть.
nextUp-theme = В этой теме вы ошибаетесь чаще всего.
nextUp-puzzles = Порешайте задачи своего уровня.

target-build = Заполните контур.
target-recall = Постройте по памяти.
target-lines =
    { $count ->
        [one] Уберите линию.
        [few] Уберите { $count } линии.
       *[many] Уберите { $count } линий.
    }
target-clear =
    { $count ->
        [one] Уберите линию одной фигурой.
        [few] Уберите { $count } линии одной фигурой.
       *[many] Уберите { $count } линий одной фигурой.
    }
target-spin = Нужен { $spin }.
target-dig =
    { $count ->
        [one] Уберите серый ряд.
        [few] Уберите { $count } серых ряда.
       *[many] Уберите { $count } серых рядов.
    }
target-perfect = Очистите поле.
target-combo =
    { $count ->
        [one] Уберите линию.
        [few] Убирайте линии { $count } хода подряд.
       *[many] Убирайте линии { $count } ходов подряд.
    }
target-attack =
    { $count ->
        [one] Атака: { $count } ряд.
        [few] Атака: { $count } ряда.
       *[many] Атака: { $count } рядов.
    }
target-backToBack = Сделайте две крупные очистки подряд.
target-cancel =
    { $count ->
        [one] Погасите { $count } входящий ряд.
        [few] Погасите { $count } входящих ряда.
       *[many] Погасите { $count } входящих рядов.
    }
target-place = Уложите все фигуры.
target-survive =
    { $count ->
        [one] Идёт { $count } ряд. Чистите или гасите, чтобы он влез.
        [few] Идут { $count } ряда. Чистите или гасите, чтобы они влезли.
       *[many] Идут { $count } рядов. Чистите или гасите, чтобы они влезли.
    }
target-better = Найдите ход лучше.
limit-noHoles = Без дыр.
limit-well = Не занимайте столбец { $count }.
limit-ceiling = Не выше ряда { $count }.
limit-finesse = Минимум нажатий.
spinName-1 = T-спин-сингл
spinName-2 = T-спин-дабл
spinName-3 = T-спин-трипл

miss-offShape = По схеме эта фигура стоит не здесь.
miss-wrongOrder = Место верное, но слишком рано: остальное уже не построить.
miss-tooHigh = Стек вышел за верх поля.
miss-garbageRose = Ход ничего не убрал, и мусор поднялся.
miss-inWell = Фигура перекрыла колодец.
miss-noSpin = Это не T-спин: T должна войти в слот поворотом, в самом конце.
miss-miniSpin = Это лишь мини-спин. Оба угла, куда смотрит T, должны быть заняты.
miss-spentT = Другой T у вас нет.
miss-comboBroken = Ход ничего не убрал, и комбо прервалось.
miss-chainBroken = Мелкая очистка порвала цепочку.
miss-outOfPieces = Фигуры кончились, а цель не достигнута.
miss-deadEnd = После этого хода оставшимися фигурами цели не достичь.
missWith-hole = В столбце { $count } осталась дыра.
missWith-buried = Накрыта дыра в столбце { $count }.
missWith-extraKeys =
    { $count ->
        [one] Место верное, но { $count } нажатие лишнее.
        [few] Место верное, но { $count } нажатия лишние.
       *[many] Место верное, но { $count } нажатий лишние.
    }
missWith-smallClear =
    { $count ->
        [one] Убрана только { $count } линия.
        [few] Убраны только { $count } линии.
       *[many] Убрано только { $count } линий.
    }
missWith-short = Вышло { $count } из { $total }, а фигуры кончились.
missWith-ceiling = Стек вырос выше ряда { $count }.

puzzles-title = Задачи
puzzles-rated = Вашего уровня
puzzles-daily = Задача дня
puzzles-dailyAbout = Одна на всех
puzzles-next = Далее
puzzles-rating = Рейтинг { $count }
puzzles-yourRating = Ваш рейтинг: { $count }
puzzles-moved = Ваш рейтинг: { $rating } ({ $change }).
puzzles-tally = Решено { $won } из { $tried }
puzzleTheme-tspin = T-спин
puzzleTheme-dig = Раскопка
puzzleTheme-perfectclear = Перфект
puzzleTheme-combo = Комбо
puzzleTheme-survive = Выживание
puzzleTheme-bestattack = Макс. атака
puzzleAbout-tspin = Постройте слот и вкрутите в него T. Холд разрешён.
puzzleAbout-dig = В счёт идут только ряды с серыми клетками. Холд разрешён.
puzzleAbout-perfectclear = Не должно остаться ни клетки. Холд разрешён.
puzzleAbout-combo = Каждая фигура должна убрать линию. Холд разрешён.
puzzleAbout-survive = Стек и мусор должны уместиться в 20 рядов. Мусор поднимается после хода без очистки.
puzzleAbout-bestattack = Больше этими фигурами не послать. Спины, квады и комбо складываются.
rush-title = Штурм
rush-about = Три минуты
rush-rules = Решите как можно больше. Три промаха — и конец.
rush-over = Штурм окончен. Решено: { $solved }. Ваш рекорд: { $best }.
rush-miss = Промах { $count }
shared-title = Задача от игрока
shared-about = Проверено: решение есть.
shared-more = Ещё задачи
shared-cut = Ссылка на задачу обрезана: не хватает части.
shared-damaged = Ссылка на задачу повреждена. Попросите прислать её снова.
shared-newer = Это задача из более новой версии Fourfall. Обновите страницу.
shared-unsolvable = Ссылка на задачу изменена: решение не приводит к цели.

make-title = Создать задачу
make-about = Из поля для практики
make-goal = Цель
make-count = Сколько
make-pieces = Фигуры
make-solvable =
    { $count ->
        [one] Решается за { $count } ход.
        [few] Решается за { $count } хода.
       *[many] Решается за { $count } ходов.
    }
make-impossible = Решения нет. Смените цель, добавьте фигур или вернитесь и измените поле.
make-unknown = Решение не найдено, а все варианты не перебрать. Уменьшите число фигур или упростите цель.
make-unfit = Для задачи нужны очередь и стек не выше 20 рядов, без полных рядов.
make-play = Сыграть
makeGoal-spin = T-спин, по линиям
makeGoal-perfect = Перфект
makeGoal-lines = Линий всего
makeGoal-clear = Линий за раз
makeGoal-dig = Серые ряды
makeGoal-combo = Комбо
makeGoal-attack = Атака
makeGoal-survive = Пережить мусор

mistakes-section = Ваше
mistakes-title = Ваша ошибка
mistakes-train = Работа над ошибками
mistakes-trainThis = Отработать
mistakes-mine = Это я: сохранять мои ошибки
mistakes-review = Разбор игры
mistakes-about = Ошибки попадут сюда
mistakes-due = Пора разобрать: { $count }
mistakes-kept =
    { $count ->
        [one] Сохранена { $count } ошибка
        [few] Сохранены { $count } ошибки
       *[many] Сохранено { $count } ошибок
    }
mistakes-text = Контур — ваш ход в игре. Подойдёт любой ход, который разбор сочтёт хорошим.
mistakes-graded = Оценка бота: { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = Повторим через десять минут.
mistakes-later =
    { $count ->
        [one] Повторим через { $count } день.
        [few] Повторим через { $count } дня.
       *[many] Повторим через { $count } дней.
    }
mistakes-cured = Четыре раза подряд: с этой ошибкой покончено.
mistakes-finish = Закончить
mistakes-none = Ошибок пока нет. Разберите игру, и главные ошибки появятся здесь.
mistakes-unfit = Эта позиция выходит за верх поля и не годится для задачи.

openers-title = Опенеры
openers-all = Все опенеры
openers-about = Схемы для первых мешков
openers-note = Доля считается от 5040 возможных порядков первого мешка, с холдом. Учтены все показанные варианты и их отражения.
openers-share = { $share } мешков
openers-shares = Строится в { $alone } первых мешков, а с отражением — в { $both }.
openers-perfect = { $share } вторых мешков дают перфект.
openers-bag = Мешок { $count }
openers-built =
    { $count ->
        [one] Построен { $count } раз.
        [few] Построен { $count } раза.
       *[many] Построен { $count } раз.
    }
openers-train = Учить
openers-mirror = Отразить
openers-legend = Полая T ставится спином. Серое — остаток прошлого мешка.
own-paste = Добавьте свой: вставьте fumen
own-label = Название
own-name = Мой опенер { $count }
own-noColours = В этом fumen только серые клетки. Нарисуйте каждую фигуру её цветом.
own-tooLarge = Этот fumen слишком велик для опенера: предел — 100 страниц, 8 вариантов, 8 новых фигур на страницу и 20 рядов.
own-unbuildable = Страницу { $count } не построить: цвета не складываются в целые фигуры или фигура не может попасть на место.
own-tooMany = Своих опенеров у вас уже { $count }. Сначала удалите один.
trainer-step = Шаг { $count }
trainer-outlined = Этот мешок подходит. Если фигура пришла рано, отложите её в холд.
trainer-hidden = Этот мешок подходит: для схемы или её отражения.
trainer-finish = Схема готова. Доведите дело до конца.
trainer-outline = Контур
trainer-newBag = Новый мешок
quiz-title = Викторина
quiz-question = Какой опенер подходит к этому мешку?
quiz-note = Фигуры идут слева направо, холд разрешён. Построить можно только одну из схем.
quiz-fits = Подходит
quiz-misfits =
    { $count ->
        [one] Тупик после { $count } фигуры
        [few] Тупик после { $count } фигур
       *[many] Тупик после { $count } фигур
    }
quiz-right = Верно. Уже { $count } подряд.
quiz-wrong = Нет: из этого мешка строится { $name }.
quiz-build = Построить

lessons-title = Уроки
lessons-all = Все уроки
lessons-about = По минуте-две каждый
lessons-next = След. урок
lessons-onTo = Далее: { $name }
lessons-finished = Урок пройден.
chapter-basics = Первые шаги
chapter-stacking = Укладка
chapter-finesse = Финесс
chapter-digging = Раскопка
chapter-spins = Спины
chapter-attack = Атака и защита
chapter-perfect = Перфекты

lesson-move = Сдвиг и дроп
lessonText-move = Двигайте фигуру вбок, пока её тень не ляжет в контур, и бросайте.
lessonTip-move = Тень внизу показывает, куда упадёт фигура.

lesson-lines = Уберите линию
lessonText-lines = Полный ряд исчезает, а всё, что выше, опускается. Так освобождается место.
lessonTip-lines = Ищите выемку той же формы, что и ваша фигура.

lesson-turn = Поворот
lessonText-turn = Поверните фигуру по форме выемки.
lessonTip-turn = Сначала поворот, потом сдвиг. Иногда поворотов два.

lesson-turnleft = В обе стороны
lessonText-turnleft = Один поворот влево заменяет три поворота вправо.
lessonTip-turnleft = Представьте, что фигура валится влево.

lesson-tuck = Под навес
lessonText-tuck = Софт-дроп опускает фигуру, не фиксируя её. Так её можно задвинуть под навес.
lessonTip-tuck = Опустите фигуру рядом с навесом, задвиньте и только потом бросайте.

lesson-hold = Холд
lessonText-hold = Холд откладывает фигуру на потом и даёт следующую или ту, что вы отложили раньше.
lessonTip-hold = Фигуре нет места? Отложите её в холд.

lesson-next = Взгляд вперёд
lessonText-next = Очередь показывает, что будет дальше. Ставьте каждую фигуру так, чтобы осталось место для следующей.
lessonTip-next = Решите, куда встанет последняя фигура, ещё до первого хода.

lesson-holes = Без дыр
lessonText-holes = Ряд с накрытой дырой не убрать, пока не расчищено всё над ней. Подгоняйте низ каждой фигуры под рельеф.
lessonTip-holes = Вращайте фигуру, пока тень не ляжет на стек без зазоров.

lesson-flat = Ровный стек
lessonText-flat = На низком ровном стеке есть место любой фигуре. Сначала заполняйте ямы, потом стройте выше.
lessonTip-flat = Длинные фигуры кладите плашмя, от стены.

lesson-steps = Ступеньки для S и Z
lessonText-steps = На ровном месте S и Z оставляют дыру. Держите для них ступеньку в одну клетку.
lessonTip-steps = Лёжа им нужна ступенька у двух ровных клеток. Стоя подойдёт любая, если она с нужной стороны.

lesson-gaps = Узкие щели
lessonText-gaps = J и L закроют щель глубиной в две клетки. Глубже поможет только I, так что не тяните.
lessonTip-gaps = Ставьте J или L длинным концом вниз, а I берегите для самой глубокой щели.

lesson-well = Колодец
lessonText-well = Сильные игроки заполняют девять столбцов, а один оставляют. Этот колодец и даёт крупные очистки.
lessonTip-well = Считайте край колодца стеной.

lesson-quad = Четыре разом
lessonText-quad = I в колодце убирает четыре линии: это квад. Он вдвое ценнее четырёх синглов.
lessonTip-quad = Сначала соберите четыре ряда. I пока держите в холде.

lesson-skim = Ским
lessonText-skim = Если стек высок, а I всё нет, снимите одну-две линии сверху, оставив колодец открытым.
lessonTip-skim = Всё, что вы кладёте в колодец, должно уйти вместе с линией.

lesson-walls = Сразу к стене
lessonText-walls = Финесс — это умение ставить фигуру за минимум нажатий. Зажмите направление или тяните, и фигура сразу дойдёт до стены.
lessonTip-walls = Не стучите по клавише, а зажмите её.

lesson-tapback = Шаг назад
lessonText-tapback = Нужен второй столбец от стены? Дойдите до неё и шагните назад. Двух нажатий хватит для любого столбца.
lessonTip-tapback = Зажмите клавишу к стене, отпустите и один раз нажмите обратно.

lesson-turns = Короткий поворот
lessonText-turns = Вращайте туда, где хватит одного нажатия. S, Z и I от разных поворотов встают в соседние столбцы: это экономит сдвиг.
lessonTip-turns = Попробуйте другой поворот. У стены важен порядок поворота и сдвига.

lesson-dig = Раскопка
lessonText-dig = В матче снизу поднимаются ряды мусора, в каждом одна дыра. Заполните её, и ряд исчезнет. Копайте сверху вниз.
lessonTip-dig = Попадите в дыру одной клеткой фигуры.

lesson-uncover = Откройте дыру
lessonText-uncover = Если дыра накрыта, сначала уберите ряды над ней и ничего не кладите сверху.
lessonTip-uncover = Найдите столбец с дырой и не ставьте туда фигуры, пока она не откроется.

lesson-order = Следующая дыра
lessonText-order = Остаток фигуры ложится на ряд ниже. Направляйте его в сторону от дыры в том ряду.
lessonTip-order = Найдите вторую дыру, прежде чем заполнять первую.

lesson-tsd = T-спин-дабл
lessonText-tsd = Опустите T стоймя в слот и поверните под навес. Две такие линии атакуют не слабее квада.
lessonTip-tsd = Отверните T от навеса, опустите и поверните в ту же сторону ещё раз.

lesson-tss = T-спин-сингл
lessonText-tss = T-спин засчитан, если последним был поворот, а три угла вокруг T заняты. Хватит и одной линии.
lessonTip-tss = Поворот должен быть последним действием перед дропом.

lesson-roof = Добавьте навес
lessonText-roof = Ямка в форме T станет слотом, когда над одним её углом нависнет фигура.
lessonTip-roof = Накройте одну клетку с края ямки, а две другие оставьте открытыми.

lesson-slot = Найдите слот
lessonText-slot = Одна фигура, часто S или Z, может и заполнить ряд, и дать навес. Ищите такой ход, когда T на подходе.
lessonTip-slot = Представьте T в выемке, а затем заполните остаток двух её рядов.

lesson-tst = T-спин-трипл
lessonText-tst = Задвиньте T плашмя под крюк и поверните от стены. Кик опустит её на два ряда, прямо в слот.
lessonTip-tst = Держите T носом вверх, опустите, задвиньте до упора и поверните один раз.

lesson-twist = Спины S и Z
lessonText-twist = Другие фигуры тоже вкручиваются под навес. Так дыру можно закрыть без раскопки.
lessonTip-twist = Поверните S вправо, опустите и поверните вправо ещё раз. Z — оба раза влево.

lesson-attack = Атака
lessonText-attack = В матче очистки шлют мусор: сингл — 0, дабл — 1, трипл — 2, квад или T-спин-дабл — 4.
lessonTip-attack = Первая найденная очистка не всегда крупнейшая. Проверьте другую фигуру.

lesson-backtoback = Бэк-ту-бэк
lessonText-backtoback = Квады и T-спины, идущие подряд, шлют на ряд больше. Любая мелкая очистка между ними рвёт цепочку.
lessonTip-backtoback = Ходы без очистки цепочку не рвут. Ставьте лишнее в сторону.

lesson-combo = Комбо
lessonText-combo = Убирайте линии каждой фигурой подряд: чем длиннее серия, тем сильнее каждая атака.
lessonTip-combo = Берите от фигуры лишь нужное и оставляйте форму, с которой следующая уберёт линию.

lesson-fourwide = 4-вайд
lessonText-fourwide = Если в колодце шириной 4 лежат три клетки, почти любая фигура убирает линию и снова оставляет три.
lessonTip-fourwide = Каждая фигура должна убрать ровно один ряд. Не подходит — жмите холд.

lesson-cancel = Гашение
lessonText-cancel = Шкала у поля — это входящий мусор. Ваша атака гасит его ряд за ряд, а после хода без очистки он поднимается.
lessonTip-cancel = Убирайте линии каждым ходом и считайте: нужно столько рядов, сколько идёт.

lesson-survive = Под давлением
lessonText-survive = У потолка не до больших планов. Любая очистка сдерживает мусор и даёт место.
lessonTip-survive = Ход без очистки впускает мусор. Выбирайте очистку, которая откроет следующую.

lesson-perfect = Перфект
lessonText-perfect = Очистите всё поле — и пошлёте сразу десять рядов.
lessonTip-perfect = Не выше двух рядов. Две L или две J дают брусок шириной 4.

lesson-pco = Завершите опенер
lessonText-pco = На эту схему уходит один мешок, а второй обычно её завершает. Похожие есть в «Опенерах».
lessonTip-pco = Не выше четырёх рядов. Отгораживайте только области в четыре или восемь клеток.
