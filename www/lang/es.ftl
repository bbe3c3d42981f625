### Español. Model-translated: corrections are welcome.

app-about = Un juego de bloques que caen, con reglas exactas y respuesta instantánea.
app-loading = Cargando…

fault-title = Fourfall se detuvo
fault-crash = Algo falló en el juego. Recarga la página para reiniciarlo.
fault-load = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
fault-wasm = Este juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
fault-reload = Recargar
fault-damaged = Un archivo del juego llegó dañado, algo que pasa mientras se actualiza un sitio. Recarga en un minuto.

home-play = Jugar
home-modes = Modos
home-continue = Continuar
home-demo = El bot jugando
home-offline = Disponible sin conexión
home-more = Más: { $modes }
home-firstLesson = Lección 1
home-dailyPuzzle = Puzle diario
home-whole = Abrir en Fourfall

button-again = Otra vez
button-back = Atrás
button-continue = Seguir
button-dismiss = Cerrar
button-home = Inicio
button-mute = Silencio
button-quit = Salir
button-reset = Restaurar
button-resume = Reanudar
button-settings = Ajustes
button-records = Registros
button-watch = Ver
button-share = Enviar
button-review = Análisis
button-practice = Práctica
button-undo = Deshacer
button-redo = Rehacer
button-cancel = Cancelar
button-learn = Aprender

mode-marathon = Maratón
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Excavar
mode-zen = Zen
mode-custom = A medida
mode-versus = Versus
mode-daily = Diario
mode-all = Todos
mode-classic = Clásico
mode-master = Maestro
mode-survival = Sobrevivir
mode-combo = Combo
mode-spins = Spins
mode-perfect = Racha de PC
mode-board = Práctica

about-marathon = 150 líneas, cada vez más rápido
about-sprint = 40 líneas contra reloj
about-ultra = Dos minutos para puntuar
about-dig = Limpia 18 filas de basura
about-zen = Sin gravedad ni derrota
about-custom = Tu tablero, tus reglas
about-versus = Contra el bot o un amigo
about-daily = Las piezas de hoy, para todos
about-classic = El juego de consola de 1989
about-master = Gana un rango, hasta 20G
about-survival = La basura sube más y más rápido
about-combo = Un pozo de cuatro columnas
about-spins = Veinte T-spins dobles
about-perfect = Perfect clears seguidos
about-board = Dibuja cualquier posición

course-lines = { $count } líneas
course-about = { $count } líneas contra reloj

broken-combo = Se cortó el combo.
broken-spinDoubles = Eso no fue un T-spin doble.
broken-perfectClears = Diez piezas sin un perfect clear.

play-board = Tablero de juego
play-paused = En pausa

figure-hold = Hold
figure-next = Cola
figure-score = Puntos
figure-level = Nivel
figure-lines = Líneas
figure-time = Tiempo
figure-pace = Piezas/s
figure-pieces = Piezas
figure-linesLeft = Faltan
figure-timeLeft = Quedan
figure-keysPerPiece = Teclas/pza
figure-bestCombo = Combo máx.
figure-attack = Ataque
figure-attackRate = Ataque/min
figure-extraKeys = Teclas extra
figure-backToBack = Back-to-back
figure-surge = Surge
figure-quadRate = % de quads
figure-drought = Sequía
figure-burn = Quemadas
figure-transition = Transición
figure-grade = Rango
figure-nextGrade = Sig. rango
figure-sections = Secciones
figure-spinDoubles = Spins
figure-perfectClears = Perfects
figure-piecesLeft = Pzas. rest.
figure-lead = Vs récord
figure-last5 = Últ. 5
figure-last12 = Últ. 12
figure-attempts = Intentos

clear-1 = Single
clear-2 = Doble
clear-3 = Triple
clear-4 = Quad

callout-full = T-spin
callout-mini = Mini spin
callout-backToBack = Back-to-back
callout-combo = Combo { $count }
callout-perfect = Perfect clear
callout-level = Nivel { $level }

result-finished = Completado
result-lost = Fin del juego
result-pace = Ritmo durante la partida
result-summary = { $title }. { $cause } { $label }: { $value }.
result-practice = Práctica: { $mode }
result-more = Más datos
result-newBest = ¡Nuevo récord!

ending-goal = Alcanzaste el objetivo.
ending-timeLimit = Una partida dura 48 horas como máximo.
ending-blockOut = Block out: la siguiente pieza no tuvo espacio para entrar.
ending-lockOut = Lock out: una pieza se fijó entera por encima del tablero.
ending-pushOut = Top out: la basura empujó la pila por encima del tope.
ending-won = La pila del rival se desbordó.
ending-forfeit = El jugador abandonó el combate.

control-left = Mover izq.
control-right = Mover der.
control-shift = Mover
control-softDrop = Soft drop
control-hardDrop = Hard drop
control-cw = Girar der.
control-ccw = Girar izq.
control-flip = Girar 180°
control-hold = Hold
control-pause = Pausa
control-restart = Reiniciar

gesture-shift = Arrastra al lado
gesture-cw = Toca
gesture-ccw = Toca a la izq.
gesture-softDrop = Arrastra abajo
gesture-hardDrop = Lanza abajo
gesture-hold = Lanza arriba
gesture-question = ¿Cómo quieres jugar?
gesture-starting = Empieza en { $seconds } s
gesture-gestures = Gestos
gesture-gesturesAbout = Arrastra, toca y lanza. El tablero llena la pantalla.
gesture-buttons = Botones
gesture-buttonsAbout = Bajo tus pulgares. Puedes moverlos en Ajustes.

key-space = Espacio
key-left = { $key } izq.
key-right = { $key } der.
key-numpad = Num { $key }
key-pad = Mando { $key }
key-stick = Stick { $key }
key-axis = Eje { $key }

setting-invisible = Invisible

option-standard = Estándar
option-league = Liga

unit-seconds = s

debug-origin = Origen { $origin }
debug-kick = Kick { $kick }
debug-lock = Fijación { $ms } ms, reinicios { $resets }
debug-keys = Teclas pulsadas: { $keys }
debug-frame = Tiempo de frame { $ms } ms

notice-unknownRoute = Ese enlace no lleva a ninguna pantalla del juego.
notice-unknownMode = Ese enlace indica un modo que este juego no tiene.
notice-badSeed = La semilla de ese enlace no es un número entero de 0 a 4294967295.
notice-storageDenied = Este navegador bloquea el almacenamiento, así que no se guardará nada. Aun así, puedes jugar.
notice-storeFailed = No se pudo guardar: el almacenamiento está lleno o bloqueado. Tus cambios durarán hasta que cierres esta página.
notice-settingsDamaged = Algunos ajustes guardados estaban dañados y no se pudieron leer. Se usan los predeterminados y se conserva el original.
notice-settingsNewer = Tus ajustes guardados son de una versión más reciente y se conservan tal cual. Lo que cambies aquí no se guardará.
notice-badLevel = El nivel de bot de ese enlace no es un número entero de 1 a 10.
notice-saveDamaged = Una partida guardada está dañada y no se puede continuar. Sus datos se conservan.
notice-saveNewer = Una partida guardada es de una versión más reciente y se conserva tal cual.
notice-keepFailed = No se pudo añadir la partida a tus registros: el almacenamiento está lleno o bloqueado. Con Enviar aún puedes guardarla como archivo.
notice-recordsFailed = No se pudieron leer tus registros: el almacenamiento está bloqueado o son de una versión más reciente. Se dejan tal cual.
notice-recordsDamaged = Algunos registros están dañados o son de una versión más reciente. Se conservan, pero no se muestran.
notice-badRoom = El nombre de una sala debe tener de 1 a 64 caracteres.
notice-botDied = El bot se detuvo y se está reiniciando.
notice-botUnloaded = No se pudo cargar el bot. Reintentando…
notice-botOutdated = El bot es de otra versión del juego. Recarga la página.
notice-badBots = La cantidad de bots de ese enlace no es un número entero de 1 a 7.
notice-translationFailed = No se pudo cargar ese idioma. Revisa tu conexión y vuelve a elegirlo.
notice-saveMoved = No se pudo guardar en el lugar habitual porque está lleno. La partida queda en tus registros y aún puedes continuarla.
notice-deleteFailed = No se pudo borrar esa partida: el almacenamiento está bloqueado.
notice-atRisk = Este navegador podría borrar tus partidas. Puedes exportar un respaldo en Registros.
notice-badRules = Las reglas de ese enlace no son standard ni league, que son las de un combate.
notice-badLines = Ese enlace pide una cantidad de líneas que su modo no tiene.
notice-badStart = No se puede empezar en el nivel de ese enlace: va de 0 a 29 en Clásico y de 0 a 998 en Maestro.
notice-progressNewer = El progreso de Aprender es de una versión más reciente de Fourfall y se dejó tal cual. Recarga para actualizar.
notice-progressUnread = El progreso de Aprender de este respaldo está dañado y se omitió.
notice-progressDamaged = El progreso guardado de Aprender estaba dañado. Se apartó y empieza de cero.
notice-progressFull = El progreso de Aprender ocupa demasiado para guardar más. Quita algunos de tus openers o errores.

daily-streak = Racha { $days }
daily-share = Fourfall diario { $date }: 40 líneas en { $time }, racha de { $days }.

records-best = Récord { $result }
records-lines = Líneas: { $count }
records-pieces = Piezas: { $count }

share-link = Enlace a este replay
share-file = Guardar archivo
share-copied = Copiado.
share-notCopied = No se pudo usar el portapapeles. Copia el texto desde su cuadro.
share-tooLong = Esta partida es demasiado larga para un enlace. Guárdala como archivo.
share-picture = Guardar imagen
share-embed = Copiar código HTML

race-rival = Replay
race-level = Empate
race-ahead = Ganas por { $amount }
race-behind = Pierdes por { $amount }
race-won = Ganaste por { $amount }
race-lost = Perdiste por { $amount }
race-result = { $verdict }. El replay: { $result }

problem-title = No se puede abrir
problem-foreign = Eso no es un replay de Fourfall, un respaldo ni un fumen, ni tampoco un replay de TETR.IO o Jstris.
problem-cut = Este replay está incompleto: falta parte de su texto. Pide el enlace entero o un archivo.
problem-altered = Este replay está dañado: se alteró su texto.
problem-newer = Este replay es de una versión más reciente de Fourfall. Recarga para actualizar y vuelve a intentarlo.
problem-tooLarge = Este replay es demasiado grande: el límite es de 32 millones de caracteres.
problem-false = Este replay fue alterado: sus teclas no dan el resultado que indica.
problem-missing = Esa partida no está en este navegador. Para pasarle una partida a alguien, usa Enviar.
problem-noPractice = No hay una partida de práctica que continuar. Abre un replay y toma el control desde ahí.
problem-fileTooLarge = Ese archivo es demasiado grande: el límite es de 200 MB.
problem-fileUnread = No se pudo leer ese archivo.
problem-noMoves = Este fumen no coloca ninguna pieza, así que no contiene una partida. Ábrelo en el tablero de práctica.
problem-tooManyPieces = Esta partida es demasiado larga para abrirla: el límite es de un millón de piezas.
problem-recipe = La regla «{ $name }» de este enlace es desconocida o tiene un valor no válido.

import-done = Respaldo importado. Partidas nuevas: { $count }.
import-foreign = Eso no es un respaldo completo de Fourfall. No se cambió nada.
import-newer = Ese respaldo es de una versión más reciente de Fourfall. No se cambió nada.
import-damaged = Partidas omitidas por estar dañadas o ser de una versión más reciente: { $count }. Su número en el respaldo: { $numbers }.
import-settings = Ajustes omitidos por ser desconocidos o estar dañados: { $names }.
import-failed = No se pudo importar: el almacenamiento está lleno o bloqueado. No se cambió nada.

match-human = Jugador
match-player = Jugador { $number }
match-bot = { $name } (nivel { $level })
match-rating = Tu rating es { $rating }.
match-wins = Gana { $name }
match-draw = Empate
match-round = Ronda { $number }
match-rematch = Revancha
match-loading = Cargando el bot…
match-forfeit = Fin por abandono
match-numberedBot = Bot { $number }

meeting-damaged = Ese código está incompleto o alterado. Vuelve a pedirlo entero.
meeting-newer = Ese código es de una versión más reciente de Fourfall. Recarga para actualizar y vuelve a intentarlo.

finesse-extra = Teclas extra: { $count }. Lo más corto: { $keys }.
finesse-shortest = Lo más corto: { $keys }.
finesse-toWall = { $key } (mantén hasta la pared)
finesse-then = { ", luego " }
finesse-toFloor = { $key } hasta el fondo

choose-title = Ese texto contiene { $count } elementos. ¿Cuál quieres?
choose-board = { $number }. Tablero
choose-replay = { $number }. Replay
choose-invite = { $number }. Invitación
choose-link = { $number }. Enlace
choose-pages =
    { $count ->
        [one] Una página
       *[other] { $count } páginas
    }
choose-damaged = Dañado

export-damaged = Partidas que no se pudieron leer: { $count }. El respaldo las incluye tal cual.
export-noPassword = Tu contraseña TURN no está en el respaldo.

group-score = Puntos
group-sprint = Sprint
group-dig = Excavar
group-retro = Retro
group-skill = Técnica

rules-marathon = 150 líneas para puntuar. Acelera cada diez.
rules-sprint = Limpia las líneas en el menor tiempo.
rules-ultra = Dos minutos para puntuar.
rules-dig = Limpia las filas de basura en el menor tiempo. La prueba más larga también clasifica por menos piezas.
rules-zen = Sin gravedad ni derrota, y puedes deshacer jugadas.
rules-classic = Por puntos, sin hold, hard drop, kicks ni retardo de fijación. Elige el nivel inicial.
rules-master = Llega al nivel 999 y gana un rango de 9 a GM. Mantén una tecla de giro para que la pieza entre girada.
rules-survival = Aguanta todo lo que puedas mientras la basura sube cada vez más rápido.
rules-combo = En un pozo de cuatro columnas, limpia con cada pieza. Termina con la primera que no limpie.
rules-spins = Veinte T-spins dobles. Cualquier otra limpieza termina la partida.
rules-perfect = Vacía el tablero cada diez piezas o menos.
rules-invisible = Cada pieza desaparece al fijarse. Estas partidas se clasifican aparte.

custom-link = Enlace a estas reglas
custom-further = Las demás reglas

controls-add = Añadir una tecla o un botón para { $action }
controls-remove = Quitar { $key } de { $action }
controls-listening = Pulsa una tecla o un botón del mando…
controls-conflict = Conflicto: { $key } ya se usaba para { $old }. Ahora se usa para { $action }.
controls-unbound = No tiene nada asignado.
controls-full = Esta acción no admite más teclas.
controls-tab = Tab no se puede asignar: mueve el foco para que todas las pantallas funcionen con teclado.
controls-system = Esa tecla no se puede asignar: está reservada para el sistema.
controls-sharedPad = Aquí solo se asignan teclas. El mando usa los botones que tenga en Ajustes.

section-general = General
section-sound = Sonido
section-handling = Handling
section-board = Tablero
section-colours = Color de piezas
section-touch = Táctil
section-controls = Teclas y botones
section-custom = Reglas
section-match = Combate
section-player1 = Jugador 1
section-player2 = Jugador 2
section-online = Servidores STUN y TURN
section-training = Datos y práctica
section-pieces = Piezas
section-timing = Tiempos
section-score = Puntos
section-attack = Ataque y basura

settings-sections = Secciones
settings-presets = Preajustes
settings-test = Zona de prueba
settings-testHint = Selecciona el tablero para probar tu handling. Sal con Pausa o Tab.

preset-beginner = Novato
preset-default = Normal
preset-expert = Experto

setting-language = Idioma
setting-theme = Tema
setting-effects = Efectos
setting-countdown = Conteo inicial
setting-hints = Mostrar los controles al jugar
setting-das = DAS
setting-arr = ARR
setting-softDrop = Vel. de soft drop
setting-dcd = DCD
setting-dropGuard = Seguro de hard drop
setting-effectsVolume = Vol. de efectos
setting-musicVolume = Vol. de música
setting-mute = Silencio
setting-ghost = Pieza fantasma
setting-grid = Cuadrícula
setting-debug = Depuración
setting-colourI = Pieza I
setting-colourO = Pieza O
setting-colourT = Pieza T
setting-colourS = Pieza S
setting-colourZ = Pieza Z
setting-colourJ = Pieza J
setting-colourL = Pieza L
setting-touch = Control táctil
setting-leftHanded = Para zurdos
setting-haptics = Vibración
setting-width = Ancho del tablero
setting-height = Alto del tablero
setting-level = Nivel inicial
setting-speeds = Velocidades
setting-lockDelay = Retardo de fijación
setting-previews = Piezas en cola
setting-hold = Hold
setting-rotation = Sistema de giro
setting-goal = Objetivo
setting-goalLines = Líneas por limpiar
setting-goalSeconds = Tiempo límite
setting-botLevel = Nivel del bot
setting-botPace = Ritmo del bot
setting-firstTo = Rondas para ganar
setting-name = Tu nombre
setting-iceServers = Direcciones
setting-turnUser = Usuario TURN
setting-turnPassword = Contraseña TURN
setting-bots = Bots
setting-irs = Giro al entrar (IRS)
setting-ihs = Hold al entrar (IHS)
setting-cancelDas = Cancelar DAS al cambiar de dirección
setting-strictFinesse = Reiniciar tras un error de finesse
setting-figure1 = Dato 1
setting-figure2 = Dato 2
setting-figure3 = Dato 3
setting-figure4 = Dato 4
setting-figure5 = Dato 5
setting-matchRules = Reglas
setting-ruleSet = Partir de
setting-classicLevel = Nivel inicial
setting-masterLevel = Nivel inicial
setting-randomiser = Generador
setting-halfTurns = Giros de 180°
setting-hardDrop = Hard drop
setting-ghostRule = Pieza fantasma
setting-stepsDown = La pieza nueva baja una fila
setting-blockedSpawn = Pieza bloqueada
setting-lockOut = Fijar por encima del tablero termina la partida
setting-clock = Teclas y frames
setting-levels = Niveles
setting-curve = Gravedad
setting-softDropBase = Caída más lenta que multiplica el soft drop
setting-lockResets = Reinicios de fijación
setting-entryDelay = Retardo de entrada
setting-clearDelay = Retardo al limpiar
setting-spins = Spins
setting-scoring = Puntuación
setting-plainScore = Puntos por 0 a 4 líneas
setting-miniScore = Lo mismo, con mini spin
setting-spinScore = Lo mismo, con spin completo
setting-perfectScore = Extra por perfect clear
setting-chainedPerfectScore = Extra por perfect clear con quad en back-to-back
setting-backToBackScore = Bono de back-to-back, en porcentaje
setting-comboScore = Puntos por cada paso del combo
setting-softDropScore = Puntos por fila de soft drop
setting-hardDropScore = Puntos por fila de hard drop
setting-plainAttack = Filas por 0 a 4 líneas
setting-miniAttack = Lo mismo, con mini spin
setting-spinAttack = Lo mismo, con spin completo
setting-comboRule = Un combo
setting-comboAttack = Filas extra por combo de 0 a 12
setting-chainRule = Una cadena larga de back-to-back
setting-backToBackAttack = Filas extra por back-to-back
setting-perfectAttack = Filas extra por perfect clear
setting-perfectChains = El perfect clear mantiene el back-to-back
setting-garbageBonus = Filas extra por quad o spin en la basura
setting-growthAfter = El ataque crece tras
setting-growth = Aumento por segundo, en milésimas
setting-travel = Retardo de basura
setting-garbageCap = Máximo de filas que suben a la vez
setting-repeatsHoles = El hueco puede repetirse
setting-opener = Piezas iniciales que cancelan el doble
setting-skin = Celdas
setting-dragSensitivity = Respuesta al arrastre

hint-effects = Automático respeta la opción de reducir movimiento de tu sistema y baja los efectos si se pierden frames.
hint-das = Cuánto hay que mantener una dirección para que se repita.
hint-arr = El tiempo entre repeticiones. Con 0 va directo a la pared.
hint-softDrop = Multiplica la gravedad. Con 0 es instantáneo.
hint-dcd = Cuánto espera una dirección mantenida tras cada pieza nueva.
hint-dropGuard = Cuánto tiempo se ignora el hard drop después de que una pieza se fija sola.
hint-debug = Celdas de colisión, origen, kick, tiempo de fijación, teclas pulsadas y tiempo de frame.
hint-speeds = Milisegundos por fila en cada nivel, como 1000, 800, 600. Vacío usa la curva habitual; 0 quita la gravedad.
hint-botPace = Piezas por minuto. 0 es el ritmo propio del bot, el que cuenta para el rating.
hint-iceServers = Por ejemplo, stun:example.org:3478 o turn:example.org, separadas por comas. Se aplican en la próxima conexión.
hint-irs = Pulsar: una tecla pulsada en el conteo inicial o entre piezas. Mantener: una tecla que sigue pulsada. Se aplica desde la próxima partida.
hint-cancelDas = Una dirección mantenida vuelve a cargar después de que la otra la anula.
hint-strictFinesse = En Sprint y Excavar.
hint-matchRules = Liga tiene spins con cualquier pieza, combos multiplicados y un surge por back-to-back.
hint-ruleSet = Al elegir una base, todas las reglas de abajo vuelven a sus valores.
hint-clock = Clásico y Maestro leen las teclas una vez por frame, con su propio DAS y soft drop.
hint-dragSensitivity = Con 100, la pieza sigue tu dedo. Con más, basta un arrastre más corto.
hint-language = Salvo el inglés, todos son traducciones de una IA. Para corregir uno, edita su archivo en la carpeta www/lang del código fuente.

theme-dark = Oscuro
theme-light = Claro
theme-contrast = Alto contraste
theme-colourBlind = Daltonismo

option-auto = Automático
option-full = Altos
option-low = Bajos
option-off = No
option-both = Gestos y botones
option-gestures = Gestos
option-buttons = Botones
option-srs = SRS
option-srsPlus = SRS+
option-lines = Líneas
option-time = Tiempo
option-none = Ninguno
option-classic = Clásico
option-master = Maestro
option-tap = Pulsar
option-hold = Mantener
option-sevenBag = Bolsa de siete
option-history = Historial de cuatro
option-always = Siempre
option-firstSection = Antes del nivel 100
option-never = Nunca
option-ends = Fin del juego
option-clutch = Sube tras limpiar
option-overlaps = Se superpone
option-milliseconds = Al instante
option-table = Velocidades
option-tCorners = Solo la T
option-allMini = Toda pieza
option-added = Suma filas
option-multiplied = Multiplica
option-flat = No suma nada
option-charging = Carga un surge
option-chaining = Sube el bono

unit-ms = ms
unit-frames = frames
unit-percent = %
unit-times = ×
unit-micros = µs

form-range = Escribe un número entero de { $least } a { $most }.
form-speeds = Escribe hasta 100 números de 0 a 3600000, separados por comas.
form-inFrames = { $setting } en frames
form-resetSection = Restaurar { $section }
form-name = Escribe un nombre más corto.
form-iceServers = Cada dirección debe empezar por stun:, stuns:, turn: o turns:.
form-turnUser = Escribe un usuario más corto.
form-turnPassword = Escribe una contraseña más corta.
form-speedsRead = Se lee así, por fila y desde el nivel 1: { $speeds }
form-list = Escribe un número entero por valor, separados por comas: hasta 100000 puntos o hasta 100 filas.

records-history = Historial
records-empty = Aún no hay partidas. Todas las que juegues se guardan aquí, con su replay.
records-range = Partidas { $first } a { $last } de { $count }. Elige una para verla.
records-newer = Recientes
records-older = Antiguas
records-progress = El promedio pasó de { $earlier } en tus primeras partidas a { $later } en las últimas.
records-watchBest = Ver récord
records-raceBest = Retar récord
records-left = Sin terminar
records-won = Victoria
records-lost = Derrota
records-files = Replays y respaldos
records-filesHint = Un respaldo lleva tus ajustes y registros a otro navegador. También puedes soltar o pegar un replay o un respaldo en cualquier parte de la página.
records-open = Abrir un replay
records-export = Exportar respaldo
records-import = Importar respaldo
records-disconnected = Conexión perdida
records-finishedOnly = Solo terminadas
records-atRisk = Tus partidas no están a salvo aquí: este navegador podría borrarlas, y Safari lo hace tras siete días sin visitas. Para conservarlas, instala el juego o añádelo a tu pantalla de inicio, y exporta un respaldo abajo.
records-delete = Borrar
records-deleted = Se borró: { $game }
records-busy = Procesando el respaldo…
records-pair = { $first } vs { $second }
records-crowd = { $first } vs { $count } bots
records-attempts = Intentos: { $count }
records-everyAttempt = Cada intento
records-top = Top 10
records-game = Partida { $number }

viewer-timeline = Progreso
viewer-previous = Pieza anterior
viewer-next = Sig. pieza
viewer-speed = Vel.
viewer-round = Ronda
viewer-takeOver = Jugar aquí
viewer-race = Retar
viewer-over = Aquí la partida ya terminó. Retrocede para tomar el control.
viewer-handling = Usar handling
viewer-handlingTaken = Tu handling ahora es DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop × { $drop }.
viewer-handlingInstant = Tu handling ahora es DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, con soft drop instantáneo.

versus-bot =
    { $count ->
        [one] Contra el bot
       *[other] Contra { $count } bots
    }
versus-local = Dos jugadores
versus-keys = Teclas para dos jugadores
versus-pads = El primer mando que pulse un botón será del jugador 2, y el siguiente, del jugador 1.
versus-online = Jugar en línea
versus-unrated = Juega una ronda contra un solo bot para obtener un rating.
versus-figures = { $pace } piezas por minuto · Rondas ganadas: { $won }, perdidas: { $lost }
versus-more = Más: reglas, rondas y ritmo

opponent-pip = Es novato y deja agujeros. No te rindas y durarás más que Pip.
opponent-brick = Apila y espera la pieza larga sin pensar en la siguiente.
opponent-mole = Lo suyo es excavar: envía poco y limpia todo lo que le mandas.
opponent-spark = Juega openers: veloz y feroz durante tres bolsas; después, solo ordenado.
opponent-twirl = Le gustan los spins. Está aprendiendo T-spins y a veces los falla.
opponent-atlas = Apila limpio y envía un quad tras otro.
opponent-ripple = Juega a combos y apila alto junto a un pozo ancho. Ataca pronto.
opponent-vortex = Domina los spins: encuentra una ranura para casi cada T.
opponent-torrent = Juega a combos, es rápido y casi nunca falla.
opponent-apex = El bot al máximo. Ve toda la cola, cuenta la bolsa y nunca hace un misdrop.

online-title = Jugar en línea
online-about = Crea una sala y envía su enlace: juegan hasta ocho y miran otros ocho. Los navegadores se conectan directamente, sin cuentas.
online-invite = Invitación manual
online-room = Crear sala
online-preparing = Preparando…
online-sendInvite = 1. Envía este enlace a tu amigo o deja que escanee el código.
online-pasteReply = 2. Recibirá un código de respuesta. Pégalo aquí y no cierres esta página.
online-sendReply = Envía este código de respuesta a quien te invitó y no cierres esta página. La sala se abrirá cuando lo pegue.
online-sendRoom = Envía este enlace. Quien lo abra entra en la sala.
online-joining = Entrando en la sala…
online-connecting = Conectando…
online-code = Enlace o código para enviar
online-qr = Lo mismo, en código QR
online-copy = Copiar
online-freshInvite = Crear otra invitación
online-freshReply = Crear otra respuesta
online-retry = Volver a entrar
online-players = Jugadores
online-ready = Listo
online-waiting = Esperando a { $name }…
online-opponent = tu rival
online-roundTrip = { $ms } ms
online-running = El combate sigue
online-cannotPause = Un combate en línea no se puede pausar. Salir cuenta como derrota.
online-leave = Salir del combate
online-network = Servidores
online-localOnly = No hay un servidor STUN ni TURN configurado, así que solo puedes jugar con alguien de tu red. Para jugar por internet hace falta uno.
online-servers = Las conexiones usan { $servers }.
online-useStun = Usar un servidor STUN público
online-stunShares = Es stun.cloudflare.com, de Cloudflare. Conocerá tu dirección IP y cuándo te conectas, igual que tu rival. No ve nada de la partida.
online-badConfig = El config.json de este sitio tiene un error en { $part }, así que no se usan sus servidores.
online-claim = El juego de otro jugador informa: { $claim }
online-quick = Combate rápido
online-haveCode = ¿Tienes un código o enlace de sala?
online-join = Entrar
online-badCode = El código de una sala tiene nueve letras y dígitos, como K7Q-M2X-W9P.
online-consentTitle = Antes de conectarte
online-consentPlayers = Los demás jugadores de la sala conocerán tu dirección IP, igual que los servidores de abajo. No se contacta con ninguno hasta que aceptes. Tu respuesta se recordará.
online-consentRelays = Relays, que ponen en contacto a los jugadores y no pueden leer lo que transmiten: { $hosts }.
online-consentIce = Servidores STUN y TURN, que te ayudan a atravesar tu router: { $hosts }.
online-connect = Conectar
online-needsConsent = Esto necesita los servidores de arriba. Acéptalos para continuar.
online-withdraw = Dejar de usar los servidores del sitio
online-seeking = Buscando rival… La búsqueda sigue mientras juegas contra el bot.
online-botMeanwhile = Esperar jugando con el bot
online-stopSeeking = Dejar de buscar
online-stillSeeking = La búsqueda sigue. Te avisaremos cuando haya un rival.
online-found = Llegó un rival.
online-stillIn = Sigues en la sala. Vuelve a ella con Atrás.
online-awaited = Los demás están listos. Vuelve a la sala con Atrás.
online-roomCode = Código de sala
online-inviteOver = El otro jugador se fue, y una invitación solo sirve una vez.
online-failed = El juego en línea se detuvo o no se pudo cargar. Revisa tu conexión y vuelve a intentarlo.
online-watchers = Público
online-host = Anfitrión
online-you = Tú
online-botLevel = Bot, nivel { $level }
online-quiet = No responde
online-throughOthers = A través de otro jugador
online-playing = Jugando
online-away = Ausente
online-addBot = Añadir bot
online-remove = Quitar a { $name }
online-handicapOf = Desventaja de { $name }: basura al empezar
online-handicapRows = { $count ->
    [one] +{ $count } fila
   *[other] +{ $count } filas
  }
online-onlyWatch = Solo mirar
online-lock = Cerrar la sala
online-hostPicks = El anfitrión elige las reglas y las rondas.
online-unready = Aún no
online-start = Empezar sin los demás
online-watchMatch = Ver el combate
online-lastMatch = Último combate
online-needsTwo = Un combate necesita dos jugadores. Espera a un amigo o añade un bot.
online-pressReady = El combate empieza cuando todos estén listos.
online-othersReady = Los demás están listos.
online-matchOn = Hay un combate en curso.
online-void = Alguien dejó de estar listo, así que el combate no empezó.
online-remarks = Di algo
online-says = { $name }: { $words }
online-evening = Marcador
online-wins = Ganados
online-matches = Jugados
online-rounds = Rondas
online-attack = Ataque
online-aiming = A quién atacar
online-aimAt = Apuntar a { $name }
online-follow = Seguir a { $name }
online-spectating = Estás mirando.
online-playsNext = Estás mirando y tienes lugar en el próximo combate.
online-heldUp = Esperando la conexión…
online-out = Quedaste fuera
online-youLeft = Saliste de un combate en línea, así que cuenta como derrota.
online-toRoom = Sala
online-undecided = Sin decidir
online-cutOff = Se cortó la conexión y no se sabe de qué lado.
online-disagreed = Tu registro de la ronda no coincide con el de los demás.
online-countsForNobody = Aquí el combate no cuenta para nadie.
remark-hello = ¡Hola!
remark-goodLuck = ¡Suerte!
remark-goodGame = ¡Bien jugado!
remark-oneMore = ¿Otra?
remark-oneMoment = Un momento…
remark-goodbye = ¡Adiós!
aim-even = Repartir
aim-payback = Venganza
aim-knockout = K. O.
aim-leader = Líder
aimAbout-even = Cada rival por turnos
aimAbout-payback = El último que te atacó
aimAbout-knockout = La pila más alta
aimAbout-leader = Quien más ha atacado

meeting-foreign = Eso no es una invitación ni un código de respuesta.
meeting-notReply = Eso es una invitación. Tu amigo debe abrir el enlace y enviarte el código de respuesta que aparezca.
meeting-notInvite = Eso es un código de respuesta. Pégalo en la página que creó la invitación.
meeting-stale = Esa respuesta es de otra invitación. Envía el enlace de arriba y pide una nueva.
meeting-noAddress = Este navegador no tiene una dirección de red que ofrecer. Revisa tu conexión.
meeting-refused = Este navegador rechazó la conexión. Puede que WebRTC esté desactivado o que la dirección o la cuenta de un servidor sea incorrecta.
meeting-noRooms = Este sitio no tiene servidor de señalización ni relays, así que no tiene salas. Usa una invitación manual.
meeting-noServer = No hay conexión con el servidor de la sala, así que no se puede encontrar a nadie más. Se está reintentando.
meeting-full = Esta sala está llena: tiene ocho jugadores y ocho espectadores.
meeting-noRelay = No hay conexión con ningún relay, así que no se puede encontrar a nadie más. Revisa tu conexión o prueba otra red: algunas bloquean los relays. La invitación manual no los necesita.
meeting-noStun = Tu navegador no pudo conectarse con otro. Aquí no se usa ningún servidor STUN, y para jugar por internet hace falta uno en cada lado. Acepta el del sitio o añade uno en Servidores.
meeting-ownStun = Tu navegador no pudo conectarse con otro porque ningún servidor STUN respondió al tuyo. Puede que tu red bloquee UDP: prueba otra o añade un servidor TURN en Servidores.
meeting-theirStun = Tu navegador no pudo conectarse con otro porque ningún servidor STUN respondió al otro. Ese jugador debe aceptar los servidores del sitio o probar otra red.
meeting-needsTurn = Tu navegador no pudo conectarse con otro. El relay y STUN funcionaron, pero un router intermedio necesita TURN, como pasa en muchas redes móviles. Uno de los dos puede probar otra red o añadir un servidor TURN en Servidores, o puede entrar un tercer jugador que conecte con ambos.
meeting-lateOrNeedsTurn = Los dos navegadores no pudieron conectarse. STUN funcionó, así que la respuesta llegó tarde o un router intermedio necesita TURN. Prueba con otra invitación o con una sala, o añade un servidor TURN en Servidores.
meeting-locked = El anfitrión cerró esta sala.
meeting-removed = El anfitrión te sacó de esta sala.

parting-left = Se fue { $name }.
parting-away = La página de { $name } estuvo detenida más de 10 segundos.
parting-silent = No hubo señales de { $name } durante más de 10 segundos.
parting-version = Otro jugador tiene una versión distinta de Fourfall. Ambos deben recargar desde Inicio para actualizar.
parting-rules = Las dos versiones de Fourfall tienen reglas distintas. Ambos deben recargar desde Inicio para actualizar.
parting-malformed = Llegó un mensaje no válido de { $name }.
parting-oversized = Un mensaje de { $name } era demasiado grande.
parting-flood = Llegaron demasiados mensajes de { $name }.
parting-diverged = La partida de { $name } ya no coincide con sus teclas.
parting-ignored = El juego de { $name } ignoró la basura o el resultado que se le envió.
parting-clock = El reloj de { $name } iba demasiado rápido o demasiado lento.

grade-best = Óptima
grade-good = Buena
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave
grade-book = Teoría

reason-topsOut = Desborda la pila, y otra jugada no.
reason-coversHole = Tapa un hueco.
reason-missesPerfect = Deja pasar un perfect clear.
reason-missesSpin = Deja pasar un T-spin.
reason-blocksSlot = Bloquea la ranura de la T.
reason-breaksChain = Corta el back-to-back con una limpieza menor.
reason-buriesHole = Apila sobre un agujero que aún hay que destapar.
reason-missesClear = Deja pasar una limpieza.
reason-tooHigh = Sube aún más una pila alta.
reason-wastesPiece = Gasta una pieza que convenía dejar en hold.
reason-rough = Deja una superficie más irregular.
reason-awkward = Deja peores lugares para las próximas piezas.

analyst-failed = El análisis se detuvo. Vuelve a intentarlo; si falla otra vez, recarga la página.

review-accuracy = Precisión
review-progress = Piezas evaluadas: { $done } de { $count }.
review-goOn = Seguir
review-graph = Precisión perdida en cada jugada
review-moments = De lo que más aprenderás
review-flawless = Todas las jugadas fueron buenas.
review-empty = En esta partida no se colocó ninguna pieza, así que no hay nada que analizar.
review-piece = Pieza { $number }
review-pending = Aún sin evaluar.
review-played = Jugada
review-better = Mejor
review-retry = Reintentar
review-player = Jugador
review-board = El bot solo analiza partidas en tableros de 10 por 20.
review-betterHeld = Mejor, tras un hold
review-matchProgress = Todo el combate: { $done } de { $count } piezas.
review-graphAbout = Las barras rojas altas son los errores. Elige una para verlo.
review-chances = Prob. de ganar
review-turningPoint = La ronda dio un giro en { $time }, hacia la pieza { $piece }: del { $from }% al { $to }%. Las barras rojas son errores.
review-noTurningPoint = Los tableros no muestran un momento decisivo: la ronda estuvo abierta hasta el final. Las barras rojas son errores.
review-book = Jugada de teoría: { $name }.
review-best = El bot habría jugado lo mismo.
review-good = Buena jugada. La del bot es solo un poco mejor.
review-numbers = Los números muestran lo mejor que podrían hacer después las piezas a la vista.

drill-title = Entrena finesse
drill-about = Suelta la pieza en su silueta con el mínimo de teclas.
drill-streak = Aciertos seguidos: { $count }
drill-missed = Ahí no va. Otra vez.
drill-extra = Demasiadas teclas. Otra vez.
drill-aboutTouch = Suelta la pieza en su silueta con el mínimo de toques. Un arrastre cuenta como uno.

board-title = Tablero de práctica
board-size = El tablero de práctica y fumen solo admiten tableros de 10 por 20.
board-label = Tablero de práctica. Pinta con el mouse y juega con tus teclas.
board-brushes = Pincel
board-play = Jugar sin pintar
board-pad = Pausa alterna entre el tablero y estos controles.
board-paint = Pintar { $brush }
board-garbage = basura
board-mirror = Espejo
board-clear = Vaciar
board-hint = Pista
board-solve = Perfect clear
board-queue = Cola
board-noHold = Nada
board-badQueue = La cola solo admite las letras I, O, T, S, Z, J y L, y 10 000 como máximo.
board-blocked = La pieza no tiene espacio para entrar. Deshaz la jugada o borra algunas celdas.
board-link = Copiar enlace
board-challenge = Busca una jugada mejor que la que hiciste.
board-found = { $grade }: encontraste una buena jugada.
board-notFound = { $grade }. { $reason } Usa Deshacer para probar de nuevo.
board-incoming = Filas de basura en espera: { $rows }.
board-tools = Utilidades
board-gestures = Arrastra para mover, toca para girar, lanza hacia abajo para soltar y hacia arriba para hacer hold. Elige un color para pintar.

finder-working = Pensando…
finder-progress = Colas probadas: { $done } de { $all }.
finder-hint = El bot jugaría la { $piece } marcada.
finder-solution = Perfect clear: solución { $solution } de { $solutions }, pieza { $piece } de { $pieces }.
finder-nextSolution = Otra solución
finder-none = Desde aquí no hay perfect clear con esta cola.
finder-short = Piezas necesarias para un perfect clear desde aquí: { $needed }. La cola tiene { $given }.
finder-noGap = Este tablero no tiene perfect clear en 12 líneas o menos: sus celdas vacías no dan un número entero de piezas, o es demasiado alto.
finder-tooLarge = La búsqueda es demasiado grande. Coloca antes algunas piezas o limpia menos líneas.
finder-hintHeld = El bot haría hold y jugaría la { $piece } marcada.
finder-step = Coloca la { $piece }.
finder-stepHeld = Haz hold y coloca la { $piece }.

odds-title = Prob. de perfect clear
odds-pattern = Patrón
odds-about = Con la sintaxis de solution-finder, como *p7 o I,[^T]p3. El hold empieza vacío.
odds-run = Calcular
odds-result = { $fraction } colas lo logran ({ $percent }%).
odds-failing = Colas que fallan: { $count }. Elige una para probarla.
odds-firstFailing = Las primeras { $count } colas que fallan. Elige una para probarla.
odds-stopped = El cálculo se detuvo antes de terminar.
odds-tooLarge = La búsqueda para la cola { $queue } es demasiado grande. Coloca antes algunas piezas o limpia menos líneas.

pattern-empty = Escribe un patrón.
pattern-character = El carácter { $at } del patrón no es una pieza, * ni [.
pattern-set = El [ del carácter { $at } debe ir seguido de piezas distintas y un ].
pattern-count = La p del carácter { $at } necesita un número entre 1 y el tamaño de su conjunto.
pattern-tooLarge = Ese patrón es demasiado grande: el límite es de 5 millones de colas.

fumen-paste = Pega un fumen o su enlace
fumen-export = Copiar fumen
fumen-text = El texto copiado
fumen-page = Página { $page } de { $pages }
fumen-previous = Pág. anterior
fumen-next = Pág. siguiente
fumen-foreign = Eso no es un fumen: no tiene v115@ ni v110@.
fumen-tooLarge = Es demasiado grande para un fumen: los límites son 2 millones de caracteres y 20 000 páginas.
fumen-damaged = Este fumen está dañado en la página { $page }, en el carácter { $at } tras la @: { $fault }
fumen-cut = está incompleto.
fumen-character = ese carácter no es válido en un fumen.
fumen-cell = deja una celda sin color.
fumen-piece = su pieza está fuera del tablero.

clearName-plain1 = un single
clearName-plain2 = un doble
clearName-plain3 = un triple
clearName-plain4 = un quad
clearName-full1 = un T-spin single
clearName-full2 = un T-spin doble
clearName-full3 = un T-spin triple
clearName-full4 = un spin quad
clearName-mini1 = un mini spin single
clearName-mini2 = un mini spin doble
clearName-mini3 = un mini spin triple
clearName-mini4 = un mini spin quad
clearName-perfect = un perfect clear

advice-topsOut = Esto desborda la pila, y la jugada mejor no.
advice-missesPerfect =
    { $count ->
        [one] Esto deja pasar un perfect clear.
       *[other] Había un perfect clear en { $count } piezas, y esto lo pierde.
    }
advice-missesCancel = Aquí { $clear } habría cancelado { $count } de las filas que vienen.
advice-coversGarbage = Esto tapa el hueco de la basura en la columna { $column }.
advice-makesHole = Esto deja un agujero en la columna { $column }.
advice-missesSpin = Esto deja pasar { $clear }.
advice-spendsPiece =
    { $count ->
        [one] Deja la { $piece } en hold: tras una pieza más hace { $clear }.
       *[other] Deja la { $piece } en hold: tras { $count } piezas más hace { $clear }.
    }
advice-blocksSlot = Esto arruina la ranura que estaba lista para la T.
advice-blocksWell = Esto bloquea el pozo de la columna { $column }, que estaba listo para un quad.
advice-breaksChain = Esta limpieza menor corta tu back-to-back.
advice-buriesGarbage = Esto apila más sobre el hueco de la basura en la columna { $column }.
advice-buriesHole = Esto apila sobre el agujero de la columna { $column }, que aún hay que destapar.
advice-breaksCombo = Esto corta un combo que podía seguir.
advice-missesClear = Esto deja pasar { $clear }.
advice-tooHigh = Esto sube la pila hasta la fila { $count }; la jugada mejor la deja en la { $other }.
advice-deepGap = Esto abre un segundo hueco profundo, en la columna { $column }, y cada uno necesita una I.
advice-leadsNowhere =
    { $count ->
        [one] La jugada mejor hace { $clear }, y esta no lleva a ninguno.
       *[other] La jugada mejor lleva a { $clear } en { $count } piezas o menos, y esta no.
    }
advice-attacksLess = Tras esto, las piezas a la vista atacan con { $count }; tras la jugada mejor, con { $other }.
advice-digsLess = Tras esto, las piezas a la vista excavan { $count } de las filas de basura; tras la jugada mejor, { $other }.
advice-endsWithHoles = Tras esto, las piezas a la vista encajan mal. Celdas tapadas: { $count }, frente a { $other }.
advice-endsHigher = Tras esto, las piezas a la vista llegan a la fila { $count }; tras la jugada mejor, a la { $other }.
advice-rough = Esto deja una superficie más irregular para las próximas piezas.
advice-awkward = Aún no se nota, pero tras esto las piezas a la vista rinden menos.

slip-left = Parece un misdrop: una columna de más a la izquierda.
slip-right = Parece un misdrop: una columna de más a la derecha.
slip-turned = Parece un misdrop: falló por un giro.

praise-perfect = Bien hecho: un perfect clear.
praise-cancels = Justo a tiempo: { $clear } cancela { $count } de las filas que vienen.
praise-clears = Bien hecho: { $clear }.
praise-combo = Buena racha: combo { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] Esto prepara un perfect clear con la próxima pieza.
       *[other] Esto prepara un perfect clear en { $count } piezas.
    }
praise-donates =
    { $count ->
        [one] Una donación: tapa la columna para hacer { $clear } con la próxima pieza, que la vuelve a abrir.
       *[other] Una donación: tapa la columna para hacer { $clear } en { $count } piezas, que la vuelve a abrir.
    }
praise-setsUpSpin =
    { $count ->
        [one] Buen techo: prepara { $clear } con la próxima pieza.
       *[other] Buen techo: prepara { $clear } en { $count } piezas.
    }
praise-setsUpCombo = Buena preparación: las piezas a la vista llegan a combo { $count }.
praise-opensGarbage = Bien excavado: esto abre el hueco de la basura en la columna { $column }.
praise-digs = Bien excavado: { $count } filas de basura de una vez.

loss-chance = Cuesta cerca de un { $amount }% de probabilidad de ganar.
loss-attack = Cuesta unas { $amount } filas de ataque.
loss-seconds = Cuesta unos { $amount } segundos.
loss-pieces = Cuesta unas { $amount } piezas.
loss-points = Cuesta unos { $amount } puntos.

lossShort-chance = −{ $amount }%
lossShort-attack = −{ $amount } filas
lossShort-seconds = +{ $amount } s
lossShort-pieces = +{ $amount } piezas
lossShort-points = −{ $amount } puntos

outcome-topsOut = La pila acaba desbordada.
outcome-clears = Hace { $clears }.
outcome-attack = En la jugada { $pieces }: ataque { $count }, altura { $height }.
outcome-lines = En la jugada { $pieces }: líneas { $count }, altura { $height }.

report-title = Informe de juego
report-none = Aún no hay combates en Registros. Juega uno o importa tus replays.
report-opponents = Rivales
report-rounds = Rondas { $score }
report-habit = El hábito que más te cuesta
report-habitExtent =
    { $count ->
        [one] Apareció una vez y es el { $percent }% de lo que te cuestan tus errores claros.
       *[other] Apareció { $count } veces y es el { $percent }% de lo que te cuestan tus errores claros.
    }
report-noHabit = Por ahora, ninguno.
report-lines = La línea brillante es { $name }, y la discontinua, el rival.
report-games = Elige uno para analizarlo

measure-accuracy = Precisión
measure-whenSafe = Precisión a salvo
measure-inDanger = Precisión en peligro
measure-pace = Piezas por segundo
measure-attackRate = Ataque por minuto
measure-attackPerPiece = Ataque por pieza
measure-digging = Basura excavada
measure-cancelling = Basura cancelada
measure-finesse = Finesse

measureAbout-accuracy = Cuánto se acercaron las jugadas a las mejores del bot.
measureAbout-whenSafe = Con la pila y la basura en espera por debajo de { $height } filas.
measureAbout-inDanger = Con la pila y la basura en espera en { $height } filas o más.
measureAbout-pace = La rapidez con que se colocaron las piezas.
measureAbout-attackRate = Filas de ataque, antes de cancelar.
measureAbout-attackPerPiece = Filas de ataque, antes de cancelar.
measureAbout-digging = El porcentaje de filas de basura del tablero que se limpiaron.
measureAbout-cancelling = El porcentaje de filas entrantes canceladas antes de subir.
measureAbout-finesse = El porcentaje de piezas colocadas sin teclas extra.

habit-topsOut = Desbordarte cuando había salida. Cerca del tope, busca primero cualquier limpieza.
habit-missesPerfect = Dejar pasar perfect clears. Con la pila baja, cuenta las celdas que quedan.
habit-missesCancel = Dejar entrar basura que podías cancelar. Mira la barra antes de cada pieza.
habit-coversGarbage = Tapar el hueco de la basura. Busca primero su columna y apila al lado.
habit-makesHole = Dejar agujeros. Si una pieza no encaja bien, prueba la del hold.
habit-missesSpin = Dejar pasar T-spins. Cuando llegue una T, busca primero su ranura.
habit-spendsPiece = Gastar una T o una I antes de tiempo. Déjala en hold mientras preparas su lugar.
habit-blocksSlot = Arruinar ranuras de T. Deja libre la entrada hasta que llegue la T.
habit-blocksWell = Bloquear tu pozo. Mantenlo abierto mientras haya cuatro filas listas.
habit-breaksChain = Cortar el back-to-back con limpiezas menores. Si estás a salvo, espera un spin o un quad.
habit-buriesGarbage = Apilar sobre el hueco de la basura. No cargues su columna.
habit-buriesHole = Apilar sobre agujeros. Construye lejos de los próximos que debas destapar.
habit-breaksCombo = Cortar combos. Antes de volver a apilar, mira si alguna de las dos piezas limpia otra línea.
habit-missesClear = Dejar pasar limpiezas. Haz las líneas que despejan el tablero.
habit-tooHigh = Apilar demasiado. Con la pila alta, rellena el lado bajo.
habit-deepGap = Dejar varios huecos profundos. Quédate con un solo pozo.
habit-leadsNowhere = Apilar sin plan. Mira la cola para preparar el próximo spin o quad.
habit-attacksLess = Conformarte con un ataque menor. Mira la cola para encadenar limpiezas.
habit-digsLess = Excavar despacio. Antes de cada pieza, busca los dos próximos huecos de la basura.
habit-endsWithHoles = No dejar lugar para las piezas que vienen. Mira las dos siguientes antes de soltar.
habit-endsHigher = Dejar crecer la pila. Busca las jugadas que llevan a limpiar.
habit-rough = Dejar una superficie irregular. Mantenla lo bastante plana para cualquier pieza.
habit-slip = Misdrops. Baja un poco el ritmo o prueba un DAS más largo.

bring-title = Analizar partida
bring-about = Suelta un replay en cualquier parte de la página, o pégalo. Nada sale de este dispositivo.
bring-pick = Elegir archivos
bring-pickFolder = Elegir carpeta
bring-tetrio = Abre los resultados del combate y elige Download replay. Obtendrás un archivo .ttrm, o un .ttr si jugaste en solitario. Un archivo .ttc, de Config, trae tu handling y tus teclas.
bring-jstris = Abre la página del replay y copia el texto largo del cuadro que hay bajo el tablero. El enlace solo no contiene la partida.
bring-own = Todas las partidas que juegas aquí están en Registros y tienen su análisis.
bring-reading = Leyendo los archivos… { $count }
bring-done = Guardadas en Registros: { $count }
bring-kept = Guardada en Registros.
bring-preferences = Tus ajustes de TETR.IO
bring-undone = Tus ajustes quedaron como estaban.
bring-inexact = Inexacta
bring-inexactAbout = Inexacta: al reproducirla, esta partida no da el resultado que guarda su archivo. Algunas piezas pueden estar mal.
bring-inexactCount = Partidas inexactas, cuyas piezas pueden estar mal: { $count }
bring-unknown = Esto no es un replay de Fourfall, TETR.IO o Jstris, ni un respaldo completo de Fourfall.
bring-tooLarge = Este archivo es demasiado grande: el límite es de { $detail } MB.
bring-tooDeep = Este archivo tiene demasiados niveles anidados: el límite es de { $detail }.
bring-tooLong = Este replay es demasiado largo: el límite es de { $detail } horas de juego, en 1000 rondas de 8 jugadores.
bring-cut = Este archivo está incompleto: le falta el final. Descárgalo o cópialo de nuevo.
bring-damaged = Este archivo está dañado: { $detail }
bring-unsupported = Este replay usa un modo o una opción que Fourfall no puede simular: { $detail }
bring-jstrisLink = Un enlace de Jstris solo contiene un número. Ábrelo, copia el texto largo del cuadro que hay bajo el tablero y pégalo aquí.

skin-gem = Gema
skin-flat = Plano
skin-neon = Neón
skin-pixel = Píxel
skin-soft = Suave

buttons-title = Mover y ajustar botones
buttons-about = Arrastra un botón adonde quieras. En vertical y en horizontal se guardan posiciones distintas.
buttons-size = Tamaño: { $name }

profile-games = Partidas
profile-minutes = Minutos
profile-streak = Días seguidos
profile-dailyStreak = Racha en Diario
profile-active = Partidas por día. Días jugados en las últimas dos semanas: { $count }.
profile-medals = Medallas

tier-none = Aún no
tier-bronze = Bronce
tier-silver = Plata
tier-gold = Oro

medal-next = Siguiente: { $task }
medal-sprint = Sprint en { $goal }
medal-dig = Excavar en { $goal }
medal-marathon = { $goal } en Maratón
medal-ultra = { $goal } en Ultra
medal-bot = Vence al bot de nivel { $goal }
medal-wins = Combates ganados: { $goal }
medal-daily = Diarios terminados: { $goal }
medal-lines = Limpia { $goal } líneas

learn-next = Tu próximo paso
learn-done = { $done } de { $total }
learn-finished = Hecho
learn-hint = Pista
learn-costlyHint = Pista (cuenta como fallo)
learn-helped = Resuelto, con ayuda.
learn-lesson = Lección
learn-show = Muéstrame
learn-try = Me toca
learn-watch = Primero mira.
learn-solved = Resuelto.
learn-left =
    { $count ->
        [one] Queda { $count } pieza
       *[other] Quedan { $count } piezas
    }
learn-keys = Pasos: { $keys }.
learn-outlined = La silueta muestra dónde va.
learn-noHint = No se encontró cómo seguir desde aquí. Reinicia para ver una pista.
learn-remove = Quitar
learn-unknown = Esa lección, opener o puzle no está en Aprender. Revisa que el enlace esté completo.
learn-unfetched = No se pudieron cargar las lecciones y los puzles. Revisa tu conexión y vuelve a abrir esto.

nextUp-first = ¿Primera vez? La primera lección dura un minuto.
nextUp-lesson = Sigue con las lecciones.
nextUp-mistakes =
    { $count ->
        [one] Te toca repasar { $count } de tus errores.
       *[other] Te toca repasar { $count } de tus errores.
    }
nextUp-daily = El puzle de hoy te espera.
nextUp-opener = Arma este opener hasta saberlo de memoria.
nextUp-theme = Este es el tema que más fallas.
nextUp-puzzles = Resuelve algunos puzles de tu nivel.

target-build = Llena la silueta.
target-recall = Ármalo de memoria.
target-lines =
    { $count ->
        [one] Haz una línea.
       *[other] Haz { $count } líneas.
    }
target-clear =
    { $count ->
        [one] Haz una línea con una pieza.
       *[other] Haz { $count } líneas con una pieza.
    }
target-spin = Haz un { $spin }.
target-dig =
    { $count ->
        [one] Limpia 1 fila gris.
       *[other] Limpia { $count } filas grises.
    }
target-perfect = Vacía el tablero.
target-combo =
    { $count ->
        [one] Haz una línea.
       *[other] Haz líneas con { $count } piezas seguidas.
    }
target-attack =
    { $count ->
        [one] Envía { $count } fila.
       *[other] Envía { $count } filas.
    }
target-backToBack = Haz dos limpiezas en back-to-back.
target-cancel =
    { $count ->
        [one] Cancela la fila entrante.
       *[other] Cancela las { $count } filas en espera.
    }
target-place = Pon cada pieza.
target-survive =
    { $count ->
        [one] Viene { $count } fila. Limpia o cancela hasta que quepa.
       *[other] Vienen { $count } filas. Limpia o cancela hasta que quepan.
    }
target-better = Mejora la jugada.
limit-noHoles = Sin agujeros.
limit-well = Deja libre la columna { $count }.
limit-ceiling = No pases de { $count } filas.
limit-finesse = Usa el mínimo de teclas.
spinName-1 = T-spin single
spinName-2 = T-spin doble
spinName-3 = T-spin triple

miss-offShape = Esa pieza no va ahí en la figura.
miss-wrongOrder = Va ahí, pero la pusiste muy pronto: ya no se puede armar el resto.
miss-tooHigh = La pila se desbordó.
miss-garbageRose = Esa pieza no limpió nada y la basura subió.
miss-inWell = Esa pieza bloquea el pozo.
miss-noSpin = No fue un T-spin: lo último debe ser girar la T dentro de su ranura.
miss-miniSpin = Solo fue un mini spin. Las dos esquinas a las que apunta la T deben estar llenas.
miss-spentT = Esa era tu única T.
miss-comboBroken = Esa pieza no limpió nada y cortó el combo.
miss-chainBroken = Esa limpieza menor cortó la cadena.
miss-outOfPieces = Era la última pieza y no lograste el objetivo.
miss-deadEnd = Tras esa jugada, las piezas que quedan no logran el objetivo.
missWith-hole = Eso deja un agujero en la columna { $count }.
missWith-buried = Eso tapa el hueco de la columna { $count }.
missWith-extraKeys =
    { $count ->
        [one] Va ahí, pero sobró { $count } tecla.
       *[other] Va ahí, pero sobraron { $count } teclas.
    }
missWith-smallClear =
    { $count ->
        [one] Eso solo limpió una línea.
       *[other] Eso solo limpió { $count } líneas.
    }
missWith-short = Lograste { $count } de { $total } y no quedan piezas.
missWith-ceiling = La pila pasó de { $count } filas.

puzzles-title = Puzles
puzzles-rated = De tu nivel
puzzles-daily = Puzle diario
puzzles-dailyAbout = El mismo para todos
puzzles-next = Siguiente
puzzles-rating = Rating { $count }
puzzles-yourRating = Tu rating: { $count }
puzzles-moved = Tu rating: { $rating } ({ $change }).
puzzles-tally = Resueltos: { $won } de { $tried }
puzzleTheme-tspin = T-spin
puzzleTheme-dig = Excavar
puzzleTheme-perfectclear = Perfect clear
puzzleTheme-combo = Combo
puzzleTheme-survive = Sobrevivir
puzzleTheme-bestattack = Mejor ataque
puzzleAbout-tspin = Arma la ranura y mete la T con un giro. Puedes usar hold.
puzzleAbout-dig = Solo cuentan las filas con gris. Puedes usar hold.
puzzleAbout-perfectclear = No debe quedar ni una celda. Puedes usar hold.
puzzleAbout-combo = Cada pieza debe limpiar una línea. Puedes usar hold.
puzzleAbout-survive = La pila y la basura juntas deben caber en 20 filas. La basura sube cuando una pieza no limpia nada.
puzzleAbout-bestattack = Es lo máximo que pueden enviar estas piezas. Spins, quads y combos: todo suma.
rush-title = Ráfaga
rush-about = Tres minutos
rush-rules = Resuelve todos los que puedas. Termina al tercer fallo.
rush-over = Fin de la ráfaga. Resueltos: { $solved }. Tu récord es { $best }.
rush-miss = Fallo { $count }
shared-title = Puzle de un jugador
shared-about = Está comprobado y tiene solución.
shared-more = Más puzles
shared-cut = El enlace de este puzle está incompleto: le falta una parte.
shared-damaged = El enlace de este puzle está dañado. Vuelve a pedirlo.
shared-newer = Este puzle es de una versión más reciente de Fourfall. Recarga para actualizar.
shared-unsolvable = El enlace de este puzle fue alterado: su solución no logra el objetivo.

make-title = Crear un puzle
make-about = Desde el tablero de práctica
make-goal = Objetivo
make-count = Cantidad
make-pieces = Piezas
make-solvable =
    { $count ->
        [one] Tiene solución con { $count } pieza.
       *[other] Tiene solución con { $count } piezas.
    }
make-impossible = No tiene solución. Cambia el objetivo, permite más piezas o vuelve y cambia el tablero.
make-unknown = No se encontró solución y hay demasiadas opciones para probarlas todas. Permite menos piezas o pide menos.
make-unfit = Un puzle necesita una cola y una pila de hasta 20 filas, ninguna completa.
make-play = Jugarlo
makeGoal-spin = T-spin, por líneas
makeGoal-perfect = Perfect clear
makeGoal-lines = Líneas en total
makeGoal-clear = Líneas a la vez
makeGoal-dig = Filas grises
makeGoal-combo = Combo
makeGoal-attack = Ataque
makeGoal-survive = Aguantar basura

mistakes-section = Lo tuyo
mistakes-title = Tu error
mistakes-train = Repasar errores
mistakes-trainThis = Repasar esto
mistakes-mine = Soy yo: guardar mis errores
mistakes-review = Analizar partida
mistakes-about = Sus errores vienen aquí
mistakes-due = { $count } por repasar
mistakes-kept =
    { $count ->
        [one] { $count } error guardado
       *[other] { $count } errores guardados
    }
mistakes-text = La silueta es lo que jugaste en la partida. Sirve cualquier jugada que el análisis dé por buena.
mistakes-graded = Nota del bot: { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = Vuelve en diez minutos.
mistakes-later =
    { $count ->
        [one] Vuelve mañana.
       *[other] Vuelve en { $count } días.
    }
mistakes-cured = Cuatro seguidas: error superado.
mistakes-finish = Terminar
mistakes-none = No hay errores guardados. Analiza una partida y sus errores principales vendrán aquí.
mistakes-unfit = Esta posición supera el tope del tablero y no puede ser un puzle.

openers-title = Openers
openers-all = Ver openers
openers-about = Figuras para las primeras bolsas
openers-note = El porcentaje es sobre los 5040 órdenes posibles de la primera bolsa, con hold. Cuenta cada variante dibujada aquí y su espejo.
openers-share = { $share } de las bolsas
openers-shares = Se arma con el { $alone } de las primeras bolsas, y con el { $both } si cuentas su espejo.
openers-perfect = El { $share } de las segundas bolsas completa el perfect clear.
openers-bag = Bolsa { $count }
openers-built =
    { $count ->
        [one] Armado una vez.
       *[other] Armado { $count } veces.
    }
openers-train = Entrenar
openers-mirror = Espejo
openers-legend = La T hueca entra con un spin. Lo gris es lo que dejó la bolsa anterior.
own-paste = Añade el tuyo: pega un fumen
own-label = Nombre
own-name = Mi opener { $count }
own-noColours = Este fumen solo tiene celdas grises. Dibuja cada pieza con su color.
own-tooLarge = Este fumen es demasiado grande para un opener: los límites son 100 páginas, 8 variantes, 8 piezas nuevas por página y 20 filas.
own-unbuildable = La página { $count } no se puede armar: sus colores no forman piezas enteras o una pieza no puede llegar a su lugar.
own-tooMany = Ya tienes { $count } openers propios. Quita uno primero.
trainer-step = Paso { $count }
trainer-outlined = Se puede armar con esta bolsa. Si una pieza llega muy pronto, haz hold.
trainer-hidden = Se puede armar con esta bolsa, normal o en espejo.
trainer-finish = La figura está lista. Ahora remátala.
trainer-outline = Silueta
trainer-newBag = Otra bolsa
quiz-title = Test de bolsas
quiz-question = ¿Qué opener sale con esta bolsa?
quiz-note = Las piezas llegan de izquierda a derecha y puedes usar hold. Solo se puede armar una de estas figuras.
quiz-fits = Sale
quiz-misfits =
    { $count ->
        [one] Se atasca tras { $count } pieza
       *[other] Se atasca tras { $count } piezas
    }
quiz-right = Correcto. Racha de { $count }.
quiz-wrong = No: con esta bolsa sale { $name }.
quiz-build = Armarlo

lessons-title = Lecciones
lessons-all = Ver lecciones
lessons-about = De uno o dos minutos
lessons-next = Sig. lección
lessons-onTo = Sigue: { $name }
lessons-finished = Lección completada.
chapter-basics = Primeros pasos
chapter-stacking = Apilar
chapter-finesse = Finesse
chapter-digging = Excavar
chapter-spins = Spins
chapter-attack = Ataque y defensa
chapter-perfect = Perfect clears

lesson-move = Mover y soltar
lessonText-move = Mueve la pieza a los lados hasta que su sombra quede en la silueta y suéltala.
lessonTip-move = La sombra del fondo muestra dónde caerá la pieza.

lesson-lines = Limpia una línea
lessonText-lines = Una fila sin huecos desaparece y todo lo de arriba baja. Así ganas espacio.
lessonTip-lines = Busca el hueco con la forma de tu pieza.

lesson-turn = Girar
lessonText-turn = Gira la pieza hasta que encaje en el hueco.
lessonTip-turn = Gira y luego mueve. Hay huecos que piden dos giros.

lesson-turnleft = Los dos giros
lessonText-turnleft = Un giro a la izquierda equivale a tres a la derecha.
lessonTip-turnleft = Imagina que la pieza se vuelca a la izquierda.

lesson-tuck = Por debajo
lessonText-tuck = El soft drop baja la pieza sin fijarla, así puedes deslizarla bajo un saliente.
lessonTip-tuck = Bájala al fondo junto al saliente, deslízala dentro y luego suéltala.

lesson-hold = Hold
lessonText-hold = El hold aparta una pieza para después y te da la siguiente o la que apartaste antes.
lessonTip-hold = Si esta pieza no encaja, haz hold.

lesson-next = Anticípate
lessonText-next = La cola muestra lo que viene. Coloca cada pieza de modo que deje lugar a la siguiente.
lessonTip-next = Decide dónde va la última pieza antes de soltar la primera.

lesson-holes = Sin agujeros
lessonText-holes = Un hueco tapado bloquea su fila hasta que limpies todo lo de encima. Ajusta la base de cada pieza al terreno.
lessonTip-holes = Gira la pieza hasta que toda su sombra se apoye en la pila.

lesson-flat = Apila plano
lessonText-flat = En una pila baja y plana cabe cualquier pieza. Rellena los valles antes de subir los picos.
lessonTip-flat = Acuesta las piezas largas y parte de una pared.

lesson-steps = Escalones para S y Z
lessonText-steps = En plano, la S y la Z siempre dejan un agujero. Guárdales un escalón de una celda.
lessonTip-steps = Acostadas, piden un escalón junto a dos celdas planas. De pie, sirve cualquier escalón bien orientado.

lesson-gaps = Huecos estrechos
lessonText-gaps = La J y la L llenan huecos de dos de hondo. Con más, solo sirve la I: llénalos pronto.
lessonTip-gaps = Pon la J o la L con la punta larga abajo y deja la I para el hueco más hondo.

lesson-well = Deja un pozo
lessonText-well = Los expertos llenan nueve columnas y dejan una libre. De ese pozo salen las grandes limpiezas.
lessonTip-well = Trata el borde del pozo como una pared.

lesson-quad = Cuatro a la vez
lessonText-quad = Una I en el pozo limpia cuatro líneas: un quad. Vale el doble que cuatro singles.
lessonTip-quad = Arma primero cuatro filas. Mientras, deja la I en hold.

lesson-skim = Skim
lessonText-skim = Si la pila está alta y no llega la I, limpia una o dos líneas de arriba y deja el pozo abierto.
lessonTip-skim = Cada celda que pongas en el pozo debe ir en una fila que se limpie.

lesson-walls = Directo a la pared
lessonText-walls = Finesse es colocar una pieza con el mínimo de teclas. Mantén una dirección, o arrastra, y la pieza llega de una vez a la pared.
lessonTip-walls = Mantén la tecla en vez de dar toques.

lesson-tapback = Un toque atrás
lessonText-tapback = Para quedar a una columna de la pared, ve hasta ella y da un toque atrás. Siempre bastan dos pulsaciones.
lessonTip-tapback = Mantén hacia la pared, suelta y da un toque al otro lado.

lesson-turns = El giro más corto
lessonText-turns = Gira hacia donde baste una pulsación. De pie, una S, Z o I cambia de columna según el giro, y eso puede ahorrar un paso.
lessonTip-turns = Prueba el otro giro. En la pared, importa el orden al girar y mover.

lesson-dig = Excavar
lessonText-dig = En un combate suben filas de basura, cada una con un hueco. Llénalo para limpiar la fila, y avanza de arriba abajo.
lessonTip-dig = Mete una celda de la pieza en el hueco.

lesson-uncover = Destapa el hueco
lessonText-uncover = Si el hueco está tapado, limpia primero las filas de arriba y no pongas nada más encima.
lessonTip-uncover = Busca la columna del hueco y no pongas piezas en ella hasta que esté abierta.

lesson-order = Ojo al próximo hueco
lessonText-order = Lo que sobra de una pieza cae en la fila de abajo. Déjalo lejos del hueco de esa fila.
lessonTip-order = Mira el segundo hueco antes de llenar el primero.

lesson-tsd = T-spin doble
lessonText-tsd = Baja una T de pie a la ranura y gírala bajo el techo. Dos líneas así atacan tanto como un quad.
lessonTip-tsd = Pon la T de espaldas al techo, haz soft drop y repite el mismo giro.

lesson-tss = T-spin single
lessonText-tss = Es un T-spin si el último movimiento es un giro y hay tres esquinas llenas en torno a la T. Basta una línea.
lessonTip-tss = El giro debe ser lo último que hagas antes de soltar.

lesson-roof = Pon el techo
lessonText-roof = Un hueco en forma de T se vuelve ranura si una pieza cubre una de sus esquinas.
lessonTip-roof = Cubre un lado del hueco con una sola celda y deja libres las otras dos.

lesson-slot = Busca la ranura
lessonText-slot = Una pieza, a menudo una S o una Z, puede llenar la fila y hacer el techo a la vez. Búscalo siempre que venga una T.
lessonTip-slot = Imagina la T en el hueco y luego llena lo que falte de sus dos filas.

lesson-tst = T-spin triple
lessonText-tst = Mete una T acostada bajo el gancho y gírala alejándola de la pared. El kick la baja dos filas a la ranura.
lessonTip-tst = Con la T hacia arriba, haz soft drop, deslízala hasta el final y gira una vez.

lesson-twist = Spins de S y Z
lessonText-twist = Otras piezas también entran girando en un agujero. Así lo arreglas sin excavar.
lessonTip-twist = Gira la S a la derecha, haz soft drop y repite el giro. Con la Z, ambos a la izquierda.

lesson-attack = Ataque
lessonText-attack = En un combate, limpiar envía basura: un single, nada; un doble, 1; un triple, 2; un quad o T-spin doble, 4.
lessonTip-attack = La primera limpieza que veas quizá no sea la mayor. Mira la otra pieza.

lesson-backtoback = Back-to-back
lessonText-backtoback = Un quad o T-spin tras otro envía una fila más. Una limpieza menor entre ellos corta la cadena.
lessonTip-backtoback = Las piezas que no limpian mantienen la cadena. Ponlas a un lado.

lesson-combo = Combos
lessonText-combo = Limpia líneas con una pieza tras otra: cuanto más larga la racha, más envía cada una.
lessonTip-combo = Usa solo lo necesario de cada pieza y deja una forma que la siguiente pueda limpiar.

lesson-fourwide = 4-wide
lessonText-fourwide = En un pozo de cuatro columnas con tres celdas dentro, casi toda pieza limpia una línea y vuelve a dejar tres.
lessonTip-fourwide = Cada pieza debe completar justo una fila. Si una no encaja, haz hold.

lesson-cancel = Cancelar
lessonText-cancel = La barra junto al tablero es basura en camino. Tu ataque la cancela fila por fila, y sube cuando una pieza no limpia nada.
lessonTip-cancel = Limpia con cada pieza y cuenta: necesitas tantas filas como haya en espera.

lesson-survive = Bajo presión
lessonText-survive = Cerca del tope, olvida los grandes planes. Toda limpieza frena la basura y te da espacio.
lessonTip-survive = Una pieza que no limpia deja entrar la basura. Elige la limpieza que abra la siguiente.

lesson-perfect = Perfect clear
lessonText-perfect = Vacía todo el tablero y enviarás diez filas de una vez.
lessonTip-perfect = No pases de dos filas. Dos L o dos J forman una caja de 4 por 2.

lesson-pco = Remata el opener
lessonText-pco = Esta figura usa una bolsa, y la segunda suele completarla. Hay más parecidas en Openers.
lessonTip-pco = No pases de cuatro filas y nunca aísles un espacio que no sea de cuatro u ocho celdas.
