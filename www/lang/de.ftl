### Deutsch. Model-translated: corrections are welcome.

app-about = Ein Spiel mit fallenden Steinen, exakten Regeln und direkter Steuerung.
app-loading = Lädt…

fault-title = Fourfall wurde beendet
fault-crash = Im Spiel ist etwas schiefgegangen. Lade die Seite neu, um es wieder zu starten.
fault-load = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
fault-wasm = Das Spiel braucht WebAssembly. In diesem Browser fehlt es oder ist abgeschaltet.
fault-reload = Neu laden
fault-damaged = Eine Spieldatei kam beschädigt an. Das passiert, während eine Seite aktualisiert wird. Lade in einer Minute neu.

home-play = Spielen
home-modes = Modi
home-continue = Fortsetzen
home-demo = Der Bot spielt
home-offline = Offline spielbar
home-more = Mehr: { $modes }
home-firstLesson = Erste Lektion
home-dailyPuzzle = Tagespuzzle
home-whole = In Fourfall öffnen

button-again = Nochmal
button-back = Zurück
button-continue = Weiter
button-dismiss = Schließen
button-home = Menü
button-mute = Stumm
button-quit = Beenden
button-reset = Reset
button-resume = Weiter
button-settings = Optionen
button-records = Archiv
button-watch = Replay
button-share = Teilen
button-review = Analyse
button-practice = Üben
button-undo = Zug zurück
button-redo = Zug vor
button-cancel = Abbrechen
button-learn = Lernen

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-zen = Zen
mode-custom = Eigenes Spiel
mode-versus = Versus
mode-daily = Daily
mode-all = Alle
mode-classic = Klassik
mode-master = Master
mode-survival = Survival
mode-combo = Combo
mode-spins = Spins
mode-perfect = Perfect Run
mode-board = Übung

about-marathon = 150 Reihen, immer schneller
about-sprint = 40 Reihen auf Zeit
about-ultra = Zwei Minuten Punktejagd
about-dig = 18 Garbage-Reihen abbauen
about-zen = Kein Fallen, kein Verlieren
about-custom = Dein Feld, deine Regeln
about-versus = Gegen Bot oder Freunde
about-daily = Heute für alle dieselben Steine
about-classic = Das Konsolenspiel von 1989
about-master = Hol dir einen Rang, bis 20G
about-survival = Garbage steigt immer schneller
about-combo = Ein Schacht, vier breit
about-spins = Zwanzig T-Spin-Doubles
about-perfect = Perfect Clears in Folge
about-board = Zeichne jede Stellung

course-lines = { $count } Reihen
course-about = { $count } Reihen auf Zeit

broken-combo = Die Combo ist gerissen.
broken-spinDoubles = Das war kein T-Spin-Double.
broken-perfectClears = Zehn Steine ohne Perfect Clear.

play-board = Spielfeld
play-paused = Pause

figure-hold = Hold
figure-next = Next
figure-score = Punkte
figure-level = Level
figure-lines = Reihen
figure-time = Zeit
figure-pace = Steine/s
figure-pieces = Steine
figure-linesLeft = Restreihen
figure-timeLeft = Restzeit
figure-keysPerPiece = Tasten/St.
figure-bestCombo = Max. Combo
figure-attack = Angriff
figure-attackRate = Angriff/min
figure-extraKeys = Extratasten
figure-backToBack = Back-to-Back
figure-surge = Surge
figure-quadRate = Quad-Rate
figure-drought = Drought
figure-burn = Burn
figure-transition = Transition
figure-grade = Rang
figure-nextGrade = Folgerang
figure-sections = Sektionen
figure-spinDoubles = Spins
figure-perfectClears = Perfects
figure-piecesLeft = Reststeine
figure-lead = Vs. Rekord
figure-last5 = Letzte 5
figure-last12 = Letzte 12
figure-attempts = Versuche

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad

callout-full = T-Spin
callout-mini = Mini-Spin
callout-backToBack = Back-to-Back
callout-combo = Combo { $count }
callout-perfect = Perfect Clear
callout-level = Level { $level }

result-finished = Geschafft
result-lost = Game Over
result-pace = Tempo im Spielverlauf
result-summary = { $title }. { $cause } { $label }: { $value }.
result-practice = Übung: { $mode }
result-more = Mehr Zahlen
result-newBest = Neuer Rekord!

ending-goal = Du hast das Ziel erreicht.
ending-timeLimit = Ein Spiel dauert höchstens 48 Stunden.
ending-blockOut = Block-out: Der nächste Stein hatte keinen Platz.
ending-lockOut = Lock-out: Ein Stein ist ganz über dem Feld eingerastet.
ending-pushOut = Top-out: Garbage hat den Stapel über den Rand geschoben.
ending-won = Top-out beim Gegner.
ending-forfeit = Der Spieler hat das Match verlassen.

control-left = Nach links
control-right = Nach rechts
control-shift = Bewegen
control-softDrop = Soft Drop
control-hardDrop = Hard Drop
control-cw = Rechts drehen
control-ccw = Links drehen
control-flip = 180° drehen
control-hold = Hold
control-pause = Pause
control-restart = Neustart

gesture-shift = Seitlich ziehen
gesture-cw = Tippen
gesture-ccw = Links tippen
gesture-softDrop = Runter ziehen
gesture-hardDrop = Runter wischen
gesture-hold = Hoch wischen
gesture-question = Wie willst du spielen?
gesture-starting = Start in { $seconds } s
gesture-gestures = Gesten
gesture-gesturesAbout = Ziehen, tippen, wischen. Das Feld füllt den Schirm.
gesture-buttons = Buttons
gesture-buttonsAbout = Unter deinen Daumen. Anpassbar in den Optionen.

key-space = Space
key-left = { $key } links
key-right = { $key } rechts
key-numpad = Num { $key }
key-pad = Pad { $key }
key-stick = Stick { $key }
key-axis = Achse { $key }

setting-invisible = Unsichtbar

option-standard = Standard
option-league = Liga

unit-seconds = s

debug-origin = Ursprung { $origin }
debug-kick = Kick { $kick }
debug-lock = Lock-Timer { $ms } ms, Resets { $resets }
debug-keys = Gedrückt: { $keys }
debug-frame = Framezeit { $ms } ms

notice-unknownRoute = Dieser Link führt zu keiner Seite des Spiels.
notice-unknownMode = Den Modus aus diesem Link gibt es hier nicht.
notice-badSeed = Der Seed im Link ist keine ganze Zahl von 0 bis 4294967295.
notice-storageDenied = Dieser Browser erlaubt kein Speichern, also bleibt nichts erhalten. Spielen kannst du trotzdem.
notice-storeFailed = Nicht gespeichert: Der Speicher ist voll oder gesperrt. Deine Änderungen gelten, bis du die Seite schließt.
notice-settingsDamaged = Einige gespeicherte Optionen sind beschädigt und nicht lesbar. Für sie gelten die Standardwerte, das Original bleibt erhalten.
notice-settingsNewer = Deine Optionen stammen aus einer neueren Version und bleiben, wie sie sind. Änderungen hier werden nicht gespeichert.
notice-badLevel = Das Bot-Level im Link ist keine ganze Zahl von 1 bis 10.
notice-saveDamaged = Ein Spielstand ist beschädigt und lässt sich nicht fortsetzen. Seine Daten bleiben erhalten.
notice-saveNewer = Ein Spielstand stammt aus einer neueren Version und bleibt, wie er ist.
notice-keepFailed = Das Spiel kam nicht ins Archiv: Der Speicher ist voll oder gesperrt. Mit „Teilen“ kannst du es noch als Datei sichern.
notice-recordsFailed = Dein Archiv ist nicht lesbar: Der Speicher ist gesperrt oder es stammt aus einer neueren Version. Es bleibt, wie es ist.
notice-recordsDamaged = Einige Einträge im Archiv sind beschädigt oder aus einer neueren Version. Sie bleiben erhalten, werden aber nicht gezeigt.
notice-badRoom = Ein Raumname muss 1 bis 64 Zeichen haben.
notice-botDied = Der Bot ist ausgefallen und wird neu gestartet.
notice-botUnloaded = Der Bot konnte nicht geladen werden. Neuer Versuch…
notice-botOutdated = Der Bot stammt aus einer anderen Version des Spiels. Lade die Seite neu.
notice-badBots = Die Anzahl der Bots im Link ist keine ganze Zahl von 1 bis 7.
notice-translationFailed = Diese Sprache konnte nicht geladen werden. Prüfe deine Verbindung und wähle sie noch einmal.
notice-saveMoved = Der übliche Speicherort ist voll. Das Spiel liegt jetzt in deinem Archiv und lässt sich weiterhin fortsetzen.
notice-deleteFailed = Das Spiel konnte nicht gelöscht werden: Der Speicher ist gesperrt.
notice-atRisk = Dieser Browser könnte deine Spiele löschen. Im Archiv kannst du ein Backup exportieren.
notice-badRules = Die Regeln im Link sind weder standard noch league. Nur diese gelten für ein Match.
notice-badLines = Die Reihenzahl im Link gibt es in diesem Modus nicht.
notice-badStart = Das Level im Link ist kein Startlevel: 0 bis 29 in Klassik, 0 bis 998 in Master.
notice-progressNewer = Dein Lernfortschritt stammt aus einer neueren Version von Fourfall und bleibt, wie er ist. Lade zum Aktualisieren neu.
notice-progressUnread = Der Lernfortschritt in diesem Backup ist beschädigt und wurde ausgelassen.
notice-progressDamaged = Dein gespeicherter Lernfortschritt war beschädigt. Er wurde beiseitegelegt und beginnt von vorn.
notice-progressFull = Dein Lernfortschritt ist zu groß, mehr passt nicht hinein. Entferne ein paar eigene Opener oder Fehler.

daily-streak = Serie { $days }
daily-share = Fourfall Daily { $date }: 40 Reihen in { $time }, Serie { $days }.

records-best = Rekord { $result }
records-lines = Reihen: { $count }
records-pieces = Steine: { $count }

share-link = Link zu diesem Replay
share-file = Datei sichern
share-copied = Kopiert.
share-notCopied = Kein Zugriff auf die Zwischenablage. Kopiere den Text aus dem Textfeld.
share-tooLong = Das Spiel ist zu lang für einen Link. Sichere es als Datei.
share-picture = Bild sichern
share-embed = Embed-Code kopieren

race-rival = Replay
race-level = Gleichauf
race-ahead = Vorsprung: { $amount }
race-behind = Rückstand: { $amount }
race-won = Sieg, Vorsprung { $amount }
race-lost = Verloren, Rückstand { $amount }
race-result = { $verdict }. Das Replay: { $result }

problem-title = Das lässt sich nicht öffnen
problem-foreign = Das ist kein Fourfall-Replay, Backup oder Fumen und auch kein Replay aus TETR.IO oder Jstris.
problem-cut = Dieses Replay ist abgeschnitten: Ein Teil des Textes fehlt. Bitte um den ganzen Link oder um eine Datei.
problem-altered = Dieses Replay ist beschädigt: Sein Text wurde verändert.
problem-newer = Dieses Replay stammt aus einer neueren Version von Fourfall. Lade zum Aktualisieren neu und versuch es noch einmal.
problem-tooLarge = Dieses Replay ist zu groß: Das Limit sind 32 Millionen Zeichen.
problem-false = Dieses Replay wurde verändert: Seine Eingaben führen nicht zum angegebenen Ergebnis.
problem-missing = Dieses Spiel gibt es in diesem Browser nicht. Mit „Teilen“ kannst du jemandem ein Spiel schicken.
problem-noPractice = Es gibt kein Übungsspiel zum Fortsetzen. Öffne ein Replay und übernimm dort.
problem-fileTooLarge = Die Datei ist zu groß: Das Limit sind 200 MB.
problem-fileUnread = Die Datei konnte nicht gelesen werden.
problem-noMoves = Dieses Fumen setzt keinen Stein und enthält also kein Spiel. Öffne es auf dem Übungsfeld.
problem-tooManyPieces = Dieses Spiel ist zu lang zum Öffnen: Das Limit sind 1.000.000 Steine.
problem-recipe = Die Regel „{ $name }“ im Link ist unbekannt oder hat einen ungültigen Wert.

import-done = Backup importiert. Neue Spiele: { $count }.
import-foreign = Das ist kein vollständiges Fourfall-Backup. Nichts wurde geändert.
import-newer = Das Backup stammt aus einer neueren Version von Fourfall. Nichts wurde geändert.
import-damaged = Ausgelassene Spiele, da beschädigt oder aus einer neueren Version: { $count }. Im Backup sind das Nr. { $numbers }.
import-settings = Ausgelassene Optionen, da unbekannt oder beschädigt: { $names }.
import-failed = Import fehlgeschlagen: Der Speicher ist voll oder gesperrt. Nichts wurde geändert.

match-human = Spieler
match-player = Spieler { $number }
match-bot = { $name } (Level { $level })
match-rating = Deine Wertung: { $rating }.
match-wins = { $name } gewinnt
match-draw = Remis
match-round = Runde { $number }
match-rematch = Revanche
match-loading = Bot wird geladen…
match-forfeit = Durch Aufgabe beendet
match-numberedBot = Bot { $number }

meeting-damaged = Der Code ist abgeschnitten oder verändert. Lass ihn dir noch einmal ganz schicken.
meeting-newer = Der Code stammt aus einer neueren Version von Fourfall. Lade zum Aktualisieren neu und versuch es noch einmal.

finesse-extra = Extratasten: { $count }. Kürzester Weg: { $keys }.
finesse-shortest = Kürzester Weg: { $keys }.
finesse-toWall = { $key }, bis zur Wand halten
finesse-then = { ", dann " }
finesse-toFloor = { $key } bis zum Boden

choose-title = Der Text enthält { $count } Einträge. Welchen willst du?
choose-board = { $number }. Feld
choose-replay = { $number }. Replay
choose-invite = { $number }. Einladung
choose-link = { $number }. Link
choose-pages =
    { $count ->
        [one] Eine Seite
       *[other] { $count } Seiten
    }
choose-damaged = Beschädigt

export-damaged = Nicht lesbare Spiele: { $count }. Das Backup enthält sie unverändert.
export-noPassword = Dein TURN-Passwort ist nicht im Backup.

group-score = Punkte
group-sprint = Sprint
group-dig = Dig
group-retro = Retro
group-skill = Technik

rules-marathon = 150 Reihen auf Punkte, alle zehn wird es schneller.
rules-sprint = Bau die Reihen so schnell wie möglich ab.
rules-ultra = Zwei Minuten Punktejagd.
rules-dig = Bau die Garbage-Reihen so schnell wie möglich ab. Beim längsten Dig wird auch nach wenigsten Steinen gewertet.
rules-zen = Nichts fällt, du verlierst nie und kannst Züge zurücknehmen.
rules-classic = Auf Punkte, ohne Hold, Hard Drop, Kicks und Lock Delay. Wähle ein Startlevel.
rules-master = Erreiche Level 999 für einen Rang von 9 bis GM. Halte eine Drehtaste, dann erscheint der Stein gedreht.
rules-survival = Halte so lange wie möglich durch, während der Garbage immer schneller steigt.
rules-combo = Der Schacht ist vier breit, und jeder Stein muss eine Reihe abbauen. Sonst ist Schluss.
rules-spins = Zwanzig T-Spin-Doubles. Jeder andere Clear beendet das Spiel.
rules-perfect = Leere das Feld spätestens alle zehn Steine.
rules-invisible = Jeder Stein verschwindet beim Einrasten. Solche Spiele werden getrennt gewertet.

custom-link = Link zu diesen Regeln
custom-further = Alle weiteren Regeln

controls-add = Taste oder Button für „{ $action }“ hinzufügen
controls-remove = { $key } von „{ $action }“ entfernen
controls-listening = Drück eine Taste oder einen Gamepad-Button…
controls-conflict = Konflikt: { $key } war mit „{ $old }“ belegt. Jetzt gilt dafür „{ $action }“.
controls-unbound = Nicht belegt.
controls-full = Mehr Tasten kann diese Aktion nicht haben.
controls-tab = Tab lässt sich nicht belegen: Die Taste bewegt den Fokus, damit alles per Tastatur bedienbar bleibt.
controls-system = Diese Taste lässt sich nicht belegen: Das System braucht sie selbst.
controls-sharedPad = Hier belegst du nur Tasten. Für Gamepads gilt die Belegung aus den Optionen.

section-general = Allgemein
section-sound = Ton
section-handling = Handling
section-board = Feld
section-colours = Steinfarben
section-touch = Touch
section-controls = Tasten und Buttons
section-custom = Regeln
section-match = Match
section-player1 = Spieler 1
section-player2 = Spieler 2
section-online = STUN- und TURN-Server
section-training = Werte und Training
section-pieces = Steine
section-timing = Timing
section-score = Punkte
section-attack = Angriff und Garbage

settings-sections = Bereiche
settings-presets = Vorlagen
settings-test = Testfeld
settings-testHint = Wähle das Feld, um dein Handling zu testen. Mit Pause oder Tab verlässt du es.

preset-beginner = Anfänger
preset-default = Standard
preset-expert = Profi

setting-language = Sprache
setting-theme = Design
setting-effects = Effekte
setting-countdown = Countdown
setting-hints = Steuerung im Spiel zeigen
setting-das = DAS
setting-arr = ARR
setting-softDrop = Soft-Drop-Tempo
setting-dcd = DCD
setting-dropGuard = Hard-Drop-Schutz
setting-effectsVolume = Lautstärke Effekte
setting-musicVolume = Lautstärke Musik
setting-mute = Stumm
setting-ghost = Schatten
setting-grid = Raster
setting-debug = Debug-Anzeige
setting-colourI = I-Stein
setting-colourO = O-Stein
setting-colourT = T-Stein
setting-colourS = S-Stein
setting-colourZ = Z-Stein
setting-colourJ = J-Stein
setting-colourL = L-Stein
setting-touch = Touch-Steuerung
setting-leftHanded = Linkshändig
setting-haptics = Vibration
setting-width = Feldbreite
setting-height = Feldhöhe
setting-level = Startlevel
setting-speeds = Tempoliste
setting-lockDelay = Lock Delay
setting-previews = Vorschau
setting-hold = Hold
setting-rotation = Drehsystem
setting-goal = Ziel
setting-goalLines = Reihenziel
setting-goalSeconds = Zeitlimit
setting-botLevel = Bot-Level
setting-botPace = Bot-Tempo
setting-firstTo = Runden zum Sieg
setting-name = Dein Name
setting-iceServers = Adressen
setting-turnUser = TURN-Nutzername
setting-turnPassword = TURN-Passwort
setting-bots = Bots
setting-irs = Drehen beim Spawn (IRS)
setting-ihs = Hold beim Spawn (IHS)
setting-cancelDas = DAS bei Richtungswechsel abbrechen
setting-strictFinesse = Neustart bei Finesse-Fehler
setting-figure1 = Wert 1
setting-figure2 = Wert 2
setting-figure3 = Wert 3
setting-figure4 = Wert 4
setting-figure5 = Wert 5
setting-matchRules = Regeln
setting-ruleSet = Grundregeln
setting-classicLevel = Startlevel
setting-masterLevel = Startlevel
setting-randomiser = Randomizer
setting-halfTurns = 180°-Drehung
setting-hardDrop = Hard Drop
setting-ghostRule = Schatten
setting-stepsDown = Neuer Stein rückt eine Reihe runter
setting-blockedSpawn = Blockierter Stein
setting-lockOut = Einrasten über dem Feld beendet das Spiel
setting-clock = Tasten und Frames
setting-levels = Level
setting-curve = Falltempo
setting-softDropBase = Langsamste Fallzeit als Basis für Soft Drop
setting-lockResets = Lock-Resets
setting-entryDelay = Spawn Delay
setting-clearDelay = Clear Delay
setting-spins = Spins
setting-scoring = Punktsystem
setting-plainScore = Punkte für 0 bis 4 Reihen
setting-miniScore = Dasselbe mit Mini-Spin
setting-spinScore = Dasselbe mit vollem Spin
setting-perfectScore = Bonus für Perfect Clear
setting-chainedPerfectScore = Bonus für Back-to-Back-Quad mit Perfect Clear
setting-backToBackScore = Back-to-Back-Bonus in Prozent
setting-comboScore = Punkte pro Combo-Stufe
setting-softDropScore = Punkte pro Reihe Soft Drop
setting-hardDropScore = Punkte pro Reihe Hard Drop
setting-plainAttack = Angriff für 0 bis 4 Reihen
setting-miniAttack = Dasselbe mit Mini-Spin
setting-spinAttack = Dasselbe mit vollem Spin
setting-comboRule = Eine Combo
setting-comboAttack = Extrareihen für Combo 0 bis 12
setting-chainRule = Eine lange Back-to-Back-Kette
setting-backToBackAttack = Extrareihen für Back-to-Back
setting-perfectAttack = Extrareihen für Perfect Clear
setting-perfectChains = Perfect Clear erhält Back-to-Back
setting-garbageBonus = Extrareihen für Quad oder Spin im Garbage
setting-growthAfter = Angriffe wachsen nach
setting-growth = Zuwachs pro Sekunde in Promille
setting-travel = Garbage-Flugzeit
setting-garbageCap = Max. Reihen, die auf einmal steigen
setting-repeatsHoles = Löcher dürfen sich wiederholen
setting-opener = Startsteine, die doppelt abwehren
setting-skin = Zellen
setting-dragSensitivity = Zieh-Tempo

hint-effects = „Automatisch“ folgt der Systemoption für weniger Bewegung und schaltet herunter, wenn es ruckelt.
hint-das = Wie lange du eine Richtung hältst, bis sie sich wiederholt.
hint-arr = Die Zeit zwischen Wiederholungen. Bei 0 geht es sofort zur Wand.
hint-softDrop = Als Vielfaches des Falltempos. 0 heißt sofort.
hint-dcd = Wie lange eine gehaltene Richtung nach jedem neuen Stein wartet.
hint-dropGuard = Wie lange ein Hard Drop ignoriert wird, nachdem ein Stein von selbst einrastet.
hint-debug = Kollisionszellen, Ursprung, Kick, Lock-Timer, gedrückte Tasten und Framezeit.
hint-speeds = Millisekunden pro Reihe für jedes Level, etwa 1000, 800, 600. Leer gilt die übliche Kurve; bei 0 fällt nichts.
hint-botPace = Steine pro Minute. Bei 0 spielt der Bot sein eigenes Tempo, und nur das wird gewertet.
hint-iceServers = Etwa stun:example.org:3478 oder turn:example.org, mit Kommas getrennt. Sie gelten ab der nächsten Verbindung.
hint-irs = Tippen: ein Tastendruck im Countdown oder zwischen zwei Steinen. Halten: eine gehaltene Taste. Gilt ab dem nächsten Spiel.
hint-cancelDas = Eine gehaltene Richtung lädt neu auf, nachdem die andere sie abgelöst hat.
hint-strictFinesse = In Sprint und Dig.
hint-matchRules = Liga hat Spins mit jedem Stein, multiplizierte Combos und Surge durch Back-to-Back.
hint-ruleSet = Die Auswahl setzt alle Regeln darunter auf diese Grundregeln zurück.
hint-clock = Klassik und Master lesen die Tasten einmal pro Frame, mit eigenem DAS und Soft Drop.
hint-dragSensitivity = Bei 100 folgt der Stein deinem Finger. Bei mehr reicht ein kürzerer Weg.
hint-language = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt. Korrigieren kannst du sie im Quellcode, im Ordner www/lang.

theme-dark = Dunkel
theme-light = Hell
theme-contrast = Hoher Kontrast
theme-colourBlind = Farbenblind

option-auto = Automatisch
option-full = Voll
option-low = Niedrig
option-off = Aus
option-both = Gesten und Buttons
option-gestures = Gesten
option-buttons = Buttons
option-srs = SRS
option-srsPlus = SRS+
option-lines = Reihen
option-time = Zeit
option-none = Ohne
option-classic = Klassik
option-master = Master
option-tap = Tippen
option-hold = Halten
option-sevenBag = 7-Bag
option-history = 4er-History
option-always = Immer
option-firstSection = Unter Level 100
option-never = Nie
option-ends = Beendet das Spiel
option-clutch = Rückt nach Clear hoch
option-overlaps = Überlappt
option-milliseconds = Sofort
option-table = Tempoliste
option-tCorners = Nur T
option-allMini = Jeder Stein
option-added = Gibt Extrareihen
option-multiplied = Wirkt als Faktor
option-flat = Bringt nichts
option-charging = Lädt Surge auf
option-chaining = Erhöht den Bonus

unit-ms = ms
unit-frames = Frames
unit-percent = %
unit-times = ×
unit-micros = µs

form-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
form-speeds = Gib bis zu 100 Zahlen von 0 bis 3600000 ein, mit Kommas getrennt.
form-inFrames = { $setting } in Frames
form-resetSection = Reset: { $section }
form-name = Gib einen kürzeren Namen ein.
form-iceServers = Jede Adresse muss mit stun:, stuns:, turn: oder turns: beginnen.
form-turnUser = Gib einen kürzeren Nutzernamen ein.
form-turnPassword = Gib ein kürzeres Passwort ein.
form-speedsRead = Gelesen als Zeit pro Reihe, ab Level 1: { $speeds }
form-list = Gib pro Eintrag eine ganze Zahl ein, mit Kommas getrennt: Punkte bis 100000 oder Reihen bis 100.

records-history = Verlauf
records-empty = Noch keine Spiele. Hier landet jedes deiner Spiele samt Replay.
records-range = Spiele { $first } bis { $last } von { $count }. Wähle eins, um es anzusehen.
records-newer = Neuere
records-older = Ältere
records-progress = Dein Schnitt lag früher bei { $earlier } und zuletzt bei { $later }.
records-watchBest = Rekord ansehen
records-raceBest = Rekord jagen
records-left = Unbeendet
records-won = Gewonnen
records-lost = Verloren
records-files = Replays und Backups
records-filesHint = Ein Backup bringt deine Optionen und dein Archiv in einen anderen Browser. Du kannst Replays und Backups auch überall auf der Seite ablegen oder einfügen.
records-open = Replay öffnen
records-export = Backup exportieren
records-import = Backup importieren
records-disconnected = Verbindung weg
records-finishedOnly = Nur beendete
records-atRisk = Deine Spiele sind hier nicht sicher: Dieser Browser könnte sie löschen, Safari tut das nach sieben Tagen ohne Besuch. Damit sie bleiben, installiere das Spiel oder leg es auf den Home-Bildschirm, und exportiere unten ein Backup.
records-delete = Löschen
records-deleted = Gelöscht: { $game }
records-busy = Backup wird verarbeitet…
records-pair = { $first } vs. { $second }
records-crowd = { $first } vs. { $count } Bots
records-attempts = Versuche: { $count }
records-everyAttempt = Alle Versuche
records-top = Top 10
records-game = Spiel { $number }

viewer-timeline = Zeitleiste
viewer-previous = Voriger Stein
viewer-next = Nächster Stein
viewer-speed = Tempo
viewer-round = Runde
viewer-takeOver = Übernehmen
viewer-race = Rennen
viewer-over = Hier ist das Spiel vorbei. Geh ein Stück zurück, um zu übernehmen.
viewer-handling = Handling nutzen
viewer-handlingTaken = Dein Handling ist jetzt DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, Soft Drop × { $drop }.
viewer-handlingInstant = Dein Handling ist jetzt DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, Soft Drop sofort.

versus-bot =
    { $count ->
        [one] Gegen den Bot
       *[other] Gegen { $count } Bots
    }
versus-local = Zu zweit
versus-keys = Tasten für zwei Spieler
versus-pads = Das Gamepad, auf dem zuerst gedrückt wird, gehört Spieler 2, das nächste Spieler 1.
versus-online = Online spielen
versus-unrated = Spiel eine Runde gegen einen einzelnen Bot, um eine Wertung zu bekommen.
versus-figures = { $pace } Steine pro Minute · Deine Runden: { $won } gewonnen, { $lost } verloren
versus-more = Mehr: Regeln, Runden und Tempo

opponent-pip = Ein Anfänger, der Löcher lässt. Bleib dran, dann hältst du länger durch als Pip.
opponent-brick = Ein Stapler, der auf den langen Stein wartet und nie an den nächsten denkt.
opponent-mole = Ein Buddler, der wenig schickt und alles abbaut, was von dir kommt.
opponent-spark = Ein Opener-Spieler: drei Bags lang schnell und wild, danach nur noch ordentlich.
opponent-twirl = Ein Spin-Fan, der T-Spins noch lernt und sie manchmal verpatzt.
opponent-atlas = Ein Stapler, der sauber baut und Quad um Quad schickt.
opponent-ripple = Ein Combo-Spieler, der neben einem breiten Schacht hoch stapelt. Greif früh an.
opponent-vortex = Ein Spin-Fan, der für fast jedes T einen Slot findet.
opponent-torrent = Ein Combo-Spieler, der schnell ist und selten patzt.
opponent-apex = Der Bot in voller Stärke. Er sieht die ganze Vorschau, zählt den Bag mit und patzt nie.

online-title = Online spielen
online-about = Erstelle einen Raum und verschick den Link: Bis zu acht spielen, acht weitere schauen zu. Eure Browser verbinden sich direkt, ganz ohne Konto.
online-invite = Von Hand einladen
online-room = Raum erstellen
online-preparing = Gleich bereit…
online-sendInvite = 1. Schick deinem Gast diesen Link oder lass ihn den Code scannen.
online-pasteReply = 2. Er bekommt einen Antwortcode. Füg ihn hier ein und lass diese Seite offen.
online-sendReply = Schick diesen Antwortcode der Person, die dich eingeladen hat, und lass diese Seite offen. Sobald sie ihn einfügt, öffnet sich die Lobby.
online-sendRoom = Verschick diesen Link. Wer ihn öffnet, ist im Raum.
online-joining = Raum wird betreten…
online-connecting = Verbinde…
online-code = Link oder Code zum Verschicken
online-qr = Dasselbe als QR-Code
online-copy = Kopieren
online-freshInvite = Neue Einladung erstellen
online-freshReply = Neue Antwort erstellen
online-retry = Neu beitreten
online-players = Spieler
online-ready = Bereit
online-waiting = Warten auf { $name }…
online-opponent = Dein Gegner
online-roundTrip = { $ms } ms
online-running = Das Match läuft weiter
online-cannotPause = Ein Online-Match lässt sich nicht pausieren. Wer geht, verliert.
online-leave = Match verlassen
online-network = Server
online-localOnly = Es ist kein STUN- oder TURN-Server eingetragen, daher kannst du nur im eigenen Netzwerk spielen. Fürs Internet brauchst du einen.
online-servers = Verbindungen nutzen { $servers }.
online-useStun = Öffentlichen STUN-Server nutzen
online-stunShares = Das ist stun.cloudflare.com von Cloudflare. Er erfährt deine IP-Adresse und wann du dich verbindest, dein Gegner ebenso. Vom Spiel sieht der Server nichts.
online-badConfig = Die config.json dieser Seite hat einen Fehler bei { $part }, daher werden ihre Server nicht genutzt.
online-claim = Das Spiel eines anderen meldet: { $claim }
online-quick = Sofortmatch
online-haveCode = Hast du einen Raumcode oder Link?
online-join = Beitreten
online-badCode = Ein Raumcode hat neun Buchstaben und Ziffern, etwa K7Q-M2X-W9P.
online-consentTitle = Bevor du online gehst
online-consentPlayers = Die anderen Spieler im Raum erfahren deine IP-Adresse, ebenso die Server unten. Keiner davon wird kontaktiert, bevor du zustimmst. Deine Antwort wird gespeichert.
online-consentRelays = Relays, die Spieler zusammenbringen und nicht lesen können, was sie weiterleiten: { $hosts }.
online-consentIce = STUN- und TURN-Server, die dir durch deinen Router helfen: { $hosts }.
online-connect = Verbinden
online-needsConsent = Dafür sind die Server oben nötig. Stimm zu, um fortzufahren.
online-withdraw = Server dieser Seite nicht mehr nutzen
online-seeking = Gegner wird gesucht… Die Suche läuft weiter, während du gegen den Bot spielst.
online-botMeanwhile = Solange gegen den Bot
online-stopSeeking = Suche beenden
online-stillSeeking = Die Suche läuft noch. Du bekommst Bescheid, sobald ein Gegner da ist.
online-found = Ein Gegner ist da.
online-stillIn = Du bist noch im Raum. Mit „Zurück“ kommst du wieder hin.
online-awaited = Alle anderen sind bereit. Mit „Zurück“ geht es zum Raum.
online-roomCode = Raumcode
online-inviteOver = Der andere Spieler ist weg, und eine Einladung gilt nur einmal.
online-failed = Das Online-Spiel ist ausgefallen oder konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
online-watchers = Zuschauer
online-host = Host
online-you = Du
online-botLevel = Bot, Level { $level }
online-quiet = Keine Antwort
online-throughOthers = Über anderen Spieler
online-playing = Spielt
online-away = Abwesend
online-addBot = Bot hinzufügen
online-remove = { $name } entfernen
online-handicapOf = Handicap für { $name }: Garbage zum Start
online-handicapRows = { $count ->
    [one] +{ $count } Reihe
   *[other] +{ $count } Reihen
  }
online-onlyWatch = Nur zuschauen
online-lock = Raum sperren
online-hostPicks = Der Host wählt Regeln und Runden.
online-unready = Nicht bereit
online-start = Ohne die anderen starten
online-watchMatch = Match ansehen
online-lastMatch = Letztes Match
online-needsTwo = Ein Match braucht zwei Spieler. Warte auf jemanden oder füg einen Bot hinzu.
online-pressReady = Das Match beginnt, sobald alle bereit sind.
online-othersReady = Alle anderen sind bereit.
online-matchOn = Ein Match läuft.
online-void = Jemand war nicht mehr bereit, daher hat das Match nicht begonnen.
online-remarks = Sag etwas
online-says = { $name }: { $words }
online-evening = Tabelle
online-wins = Siege
online-matches = Matches
online-rounds = Runden
online-attack = Angriff
online-aiming = Ziel wählen
online-aimAt = Auf { $name } zielen
online-follow = { $name } folgen
online-spectating = Du schaust zu.
online-playsNext = Du schaust zu und bist im nächsten Match dabei.
online-heldUp = Warten auf die Verbindung…
online-out = Du bist raus
online-youLeft = Du hast ein Online-Match verlassen. Das zählt als Niederlage.
online-toRoom = Raum
online-undecided = Ohne Ergebnis
online-cutOff = Die Verbindung ist abgerissen, und niemand weiß, auf welcher Seite.
online-disagreed = Deine Aufzeichnung der Runde weicht von der der anderen ab.
online-countsForNobody = Hier zählt das Match für niemanden.
remark-hello = Hallo!
remark-goodLuck = Viel Glück!
remark-goodGame = Gut gespielt!
remark-oneMore = Noch eins?
remark-oneMoment = Moment…
remark-goodbye = Tschüss!
aim-even = Reihum
aim-payback = Rache
aim-knockout = K. o.
aim-leader = Spitze
aimAbout-even = Jeder Gegner der Reihe nach
aimAbout-payback = Wer dich zuletzt angegriffen hat
aimAbout-knockout = Der höchste Stapel
aimAbout-leader = Wer am meisten angegriffen hat

meeting-foreign = Das ist weder eine Einladung noch ein Antwortcode.
meeting-notReply = Das ist eine Einladung. Dein Gast öffnet den Link und schickt dir den Antwortcode, der dort erscheint.
meeting-notInvite = Das ist ein Antwortcode. Füg ihn auf der Seite ein, von der die Einladung stammt.
meeting-stale = Diese Antwort gehört zu einer anderen Einladung. Schick den Link oben und bitte um eine neue Antwort.
meeting-noAddress = Dieser Browser hat keine Netzwerkadresse anzubieten. Prüfe deine Verbindung.
meeting-refused = Dieser Browser hat die Verbindung verweigert. Vielleicht ist WebRTC aus, oder Adresse oder Zugangsdaten eines Servers stimmen nicht.
meeting-noRooms = Diese Seite hat weder Signaling-Server noch Relays, also auch keine Räume. Lade stattdessen jemanden von Hand ein.
meeting-noServer = Der Server des Raums ist nicht erreichbar, daher kann niemand dazukommen. Es wird weiter versucht.
meeting-full = Der Raum ist voll: acht Spieler und acht Zuschauer.
meeting-noRelay = Kein Relay ist erreichbar, daher kann niemand dazukommen. Prüfe deine Verbindung oder probier ein anderes Netzwerk: Manche sperren Relays. Eine Einladung von Hand braucht keins.
meeting-noStun = Dein Browser und ein anderer konnten sich nicht erreichen. Hier wird kein STUN-Server genutzt, und übers Internet braucht jede Seite einen. Stimm denen dieser Website zu oder trag unter „Server“ einen ein.
meeting-ownStun = Dein Browser und ein anderer konnten sich nicht erreichen, weil deinem kein STUN-Server geantwortet hat. Vielleicht sperrt dein Netzwerk UDP: Probier ein anderes oder trag unter „Server“ einen TURN-Server ein.
meeting-theirStun = Dein Browser und ein anderer konnten sich nicht erreichen, weil dem anderen kein STUN-Server geantwortet hat. Der andere Spieler sollte den Servern der Seite zustimmen oder ein anderes Netzwerk probieren.
meeting-needsTurn = Dein Browser und ein anderer konnten sich nicht erreichen. Relay und STUN gingen, aber ein Router zwischen euch braucht TURN, wie in vielen Mobilfunknetzen. Einer von euch kann das Netzwerk wechseln oder unter „Server“ einen TURN-Server eintragen. Oder es kommt ein dritter Spieler dazu, der euch beide erreicht.
meeting-lateOrNeedsTurn = Die beiden Browser konnten sich nicht erreichen. STUN ging, also kam die Antwort zu spät, oder ein Router zwischen euch braucht TURN. Probier eine neue Einladung oder einen Raum, oder trag unter „Server“ einen TURN-Server ein.
meeting-locked = Der Host hat diesen Raum gesperrt.
meeting-removed = Der Host hat dich aus diesem Raum entfernt.

parting-left = { $name } ist gegangen.
parting-away = { $name }: Die Seite stand über 10 Sekunden lang still.
parting-silent = { $name } hat über 10 Sekunden lang nicht geantwortet.
parting-version = Ein anderer Spieler hat eine andere Version von Fourfall. Ladet zum Aktualisieren beide im Menü neu.
parting-rules = Eure Versionen von Fourfall haben verschiedene Regeln. Ladet zum Aktualisieren beide im Menü neu.
parting-malformed = { $name } hat eine fehlerhafte Nachricht gesendet.
parting-oversized = { $name } hat eine zu große Nachricht gesendet.
parting-flood = { $name } hat zu viele Nachrichten gesendet.
parting-diverged = { $name }: Das Spiel passt nicht mehr zu den Eingaben.
parting-ignored = { $name }: Das Spiel hat gesendeten Garbage oder das Ergebnis ignoriert.
parting-clock = { $name }: Die Uhr lief zu schnell oder zu langsam.

grade-best = Top
grade-good = Gut
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer
grade-book = Buchzug

reason-topsOut = Der Zug führt zum Top-out, ein anderer nicht.
reason-coversHole = Der Zug deckt ein Loch zu.
reason-missesPerfect = Der Zug verschenkt einen Perfect Clear.
reason-missesSpin = Der Zug verschenkt einen T-Spin.
reason-blocksSlot = Der Zug blockiert den T-Slot.
reason-breaksChain = Der Zug bricht Back-to-Back mit einem kleinen Clear.
reason-buriesHole = Der Zug baut über ein Loch, das noch freigelegt werden muss.
reason-missesClear = Der Zug verschenkt einen Clear.
reason-tooHigh = Der Zug macht einen hohen Stapel noch höher.
reason-wastesPiece = Der Zug verbraucht einen Stein, der in den Hold gehört hätte.
reason-rough = Der Zug macht die Oberfläche unebener.
reason-awkward = Der Zug lässt den nächsten Steinen schlechtere Plätze.

analyst-failed = Die Analyse ist abgebrochen. Versuch es noch einmal; klappt das auch nicht, lade die Seite neu.

review-accuracy = Genauigkeit
review-progress = { $done } von { $count } Steinen bewertet.
review-goOn = Weiter
review-graph = Verlorene Genauigkeit pro Zug
review-moments = Die lehrreichsten Züge
review-flawless = Jeder Zug war gut.
review-empty = In diesem Spiel wurde kein Stein gesetzt, also gibt es nichts zu analysieren.
review-piece = Stein { $number }
review-pending = Noch nicht bewertet.
review-played = Gespielt
review-better = Besser
review-retry = Nochmal
review-player = Spieler
review-board = Der Bot analysiert nur Spiele auf einem Feld von 10 × 20.
review-betterHeld = Besser, nach Hold
review-matchProgress = Ganzes Match: { $done } von { $count } Steinen.
review-graphAbout = Hohe rote Balken sind Fehler. Wähle einen, um ihn zu sehen.
review-chances = Siegchance
review-turningPoint = Die Runde kippte bei { $time }, etwa bei Stein { $piece }: von { $from } % auf { $to } %. Rote Balken sind Fehler.
review-noTurningPoint = Die Felder zeigen keinen Wendepunkt: Die Runde war bis zuletzt offen. Rote Balken sind Fehler.
review-book = Ein Buchzug: { $name }.
review-best = So hätte der Bot auch gespielt.
review-good = Ein solider Zug. Der des Bots ist nur wenig besser.
review-numbers = Die Zahlen zeigen die beste Fortsetzung mit den sichtbaren Steinen.

drill-title = Finesse-Drill
drill-about = Setz den Stein mit möglichst wenigen Tasten in den Umriss.
drill-streak = Sauber in Folge: { $count }
drill-missed = Falscher Platz. Nochmal.
drill-extra = Zu viele Tasten. Nochmal.
drill-aboutTouch = Setz den Stein mit möglichst wenigen Berührungen in den Umriss. Ziehen zählt als eine.

board-title = Übungsfeld
board-size = Übungsfeld und Fumen unterstützen nur Felder von 10 × 20.
board-label = Übungsfeld. Male mit der Maus und spiel mit deinen Tasten.
board-brushes = Pinsel
board-play = Spielen statt malen
board-pad = Pause wechselt zwischen dem Spielfeld und diesen Werkzeugen.
board-paint = { $brush } malen
board-garbage = Garbage
board-mirror = Spiegeln
board-clear = Leeren
board-hint = Tipp
board-solve = Perfect Clear
board-queue = Queue
board-noHold = Leer
board-badQueue = Eine Queue nimmt nur die Buchstaben I, O, T, S, Z, J und L, höchstens 10.000.
board-blocked = Der Stein hat keinen Platz. Nimm einen Zug zurück oder lösche ein paar Zellen.
board-link = Link kopieren
board-challenge = Finde einen besseren Zug als deinen.
board-found = { $grade }: Du hast einen guten Zug gefunden.
board-notFound = { $grade }. { $reason } Nimm ihn zurück und versuch es noch einmal.
board-incoming = Wartende Garbage-Reihen: { $rows }.
board-tools = Werkzeuge
board-gestures = Ziehen bewegt, Tippen dreht, runter wischen setzt, hoch wischen ist Hold. Wähle zum Malen eine Farbe.

finder-working = Denke nach…
finder-progress = { $done } von { $all } Queues geprüft.
finder-hint = Der Bot würde das { $piece } in den Umriss setzen.
finder-solution = Perfect Clear: Lösung { $solution } von { $solutions }, Stein { $piece } von { $pieces }.
finder-nextSolution = Nächste Lösung
finder-none = Mit dieser Queue gibt es von hier keinen Perfect Clear.
finder-short = Nötige Steine für einen Perfect Clear: { $needed }. Die Queue hat { $given }.
finder-noGap = Dieses Feld hat keinen Perfect Clear innerhalb von 12 Reihen: Die leeren Zellen gehen nicht in ganzen Steinen auf, oder es ist zu hoch.
finder-tooLarge = Die Suche ist zu groß. Setz erst ein paar Steine oder nimm weniger Reihen.
finder-hintHeld = Der Bot würde Hold nutzen und das { $piece } in den Umriss setzen.
finder-step = Setz das { $piece }.
finder-stepHeld = Erst Hold, dann setz das { $piece }.

odds-title = Perfect-Clear-Chance
odds-pattern = Muster
odds-about = In der Syntax von solution-finder, etwa *p7 oder I,[^T]p3. Hold ist anfangs leer.
odds-run = Chance berechnen
odds-result = { $fraction } Queues schaffen es ({ $percent } %).
odds-failing = Queues ohne Lösung: { $count }. Wähle eine zum Ausprobieren.
odds-firstFailing = Die ersten { $count } Queues ohne Lösung. Wähle eine zum Ausprobieren.
odds-stopped = Die Zählung wurde vorzeitig gestoppt.
odds-tooLarge = Die Suche für die Queue { $queue } ist zu groß. Setz erst ein paar Steine oder nimm weniger Reihen.

pattern-empty = Gib ein Muster ein.
pattern-character = Zeichen { $at } im Muster ist kein Stein, * oder [.
pattern-set = Auf die [ bei Zeichen { $at } müssen verschiedene Steine folgen, dann eine ].
pattern-count = Das p bei Zeichen { $at } braucht eine Zahl von 1 bis zur Größe seiner Menge.
pattern-tooLarge = Das Muster ist zu groß: Das Limit sind 5.000.000 Queues.

fumen-paste = Fumen oder Link dazu einfügen
fumen-export = Fumen kopieren
fumen-text = Der kopierte Text
fumen-page = Seite { $page } von { $pages }
fumen-previous = Vorige Seite
fumen-next = Nächste Seite
fumen-foreign = Das ist kein Fumen: Es fehlt v115@ oder v110@.
fumen-tooLarge = Das ist zu groß für ein Fumen: Die Limits sind 2 Millionen Zeichen und 20.000 Seiten.
fumen-damaged = Dieses Fumen ist auf Seite { $page } beschädigt, bei Zeichen { $at } nach dem @: { $fault }
fumen-cut = Es ist abgeschnitten.
fumen-character = Dieses Zeichen gehört in kein Fumen.
fumen-cell = Eine Zelle hat keine Farbe.
fumen-piece = Der Stein liegt außerhalb des Feldes.

clearName-plain1 = ein Single
clearName-plain2 = ein Double
clearName-plain3 = ein Triple
clearName-plain4 = ein Quad
clearName-full1 = ein T-Spin-Single
clearName-full2 = ein T-Spin-Double
clearName-full3 = ein T-Spin-Triple
clearName-full4 = ein Spin-Quad
clearName-mini1 = ein Mini-Spin-Single
clearName-mini2 = ein Mini-Spin-Double
clearName-mini3 = ein Mini-Spin-Triple
clearName-mini4 = ein Mini-Spin-Quad
clearName-perfect = ein Perfect Clear

advice-topsOut = Das führt zum Top-out, der bessere Zug nicht.
advice-missesPerfect =
    { $count ->
        [one] Das verschenkt einen Perfect Clear.
       *[other] In { $count } Steinen war ein Perfect Clear drin, und das verschenkt ihn.
    }
advice-missesCancel = Hier hätte { $clear } von den anrollenden Reihen { $count } abgewehrt.
advice-coversGarbage = Das deckt das Garbage-Loch in Spalte { $column } zu.
advice-makesHole = Das lässt ein Loch in Spalte { $column }.
advice-missesSpin = Hier war { $clear } drin.
advice-spendsPiece =
    { $count ->
        [one] Leg das { $piece } in den Hold: Einen Stein später wird daraus { $clear }.
       *[other] Leg das { $piece } in den Hold: { $count } Steine später wird daraus { $clear }.
    }
advice-blocksSlot = Das verbaut den fertigen T-Slot.
advice-blocksWell = Das blockiert den Schacht in Spalte { $column }, der bereit für ein Quad war.
advice-breaksChain = Dieser kleine Clear bricht dein Back-to-Back.
advice-buriesGarbage = Das türmt noch mehr über das Garbage-Loch in Spalte { $column }.
advice-buriesHole = Das baut über das Loch in Spalte { $column }, das noch freigelegt werden muss.
advice-breaksCombo = Das beendet eine Combo, die weitergehen konnte.
advice-missesClear = Hier war { $clear } drin.
advice-tooHigh = Damit wächst der Stapel bis Reihe { $count }, mit dem besseren Zug nur bis { $other }.
advice-deepGap = Das öffnet in Spalte { $column } eine zweite tiefe Lücke, und jede braucht ein I.
advice-leadsNowhere =
    { $count ->
        [one] Mit dem besseren Zug gelingt { $clear }, mit diesem nicht.
       *[other] Mit dem besseren Zug gelingt in { $count } Steinen { $clear }, mit diesem nicht.
    }
advice-attacksLess = Danach greifen die sichtbaren Steine mit { $count } an, nach dem besseren Zug mit { $other }.
advice-digsLess = Danach bauen die sichtbaren Steine { $count } der Garbage-Reihen ab, nach dem besseren Zug { $other }.
advice-endsWithHoles = Danach passen die sichtbaren Steine schlecht. Verdeckte Zellen: { $count } statt { $other }.
advice-endsHigher = Danach reichen die sichtbaren Steine bis Reihe { $count }, nach dem besseren Zug bis Reihe { $other }.
advice-rough = Das lässt den nächsten Steinen eine unebenere Oberfläche.
advice-awkward = Noch sieht man nichts, aber die sichtbaren Steine bringen danach weniger.

slip-left = Wohl ein Misdrop: eine Spalte zu weit links.
slip-right = Wohl ein Misdrop: eine Spalte zu weit rechts.
slip-turned = Wohl ein Misdrop: eine Drehung daneben.

praise-perfect = Stark: ein Perfect Clear.
praise-cancels = Gutes Timing: Hier wehrt { $clear } von den anrollenden Reihen { $count } ab.
praise-clears = Stark: { $clear }.
praise-combo = Gut drangeblieben: Combo { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] Das bereitet einen Perfect Clear mit dem nächsten Stein vor.
       *[other] Das bereitet einen Perfect Clear in { $count } Steinen vor.
    }
praise-donates =
    { $count ->
        [one] Eine Donation: Sie deckt die Spalte darunter zu, bis { $clear } sie mit dem nächsten Stein wieder öffnet.
       *[other] Eine Donation: Sie deckt die Spalte darunter zu, bis { $clear } sie in { $count } Steinen wieder öffnet.
    }
praise-setsUpSpin =
    { $count ->
        [one] Guter Überhang: Mit dem nächsten Stein wird daraus { $clear }.
       *[other] Guter Überhang: In { $count } Steinen wird daraus { $clear }.
    }
praise-setsUpCombo = Gut vorbereitet: Die sichtbaren Steine schaffen Combo { $count }.
praise-opensGarbage = Sauber gegraben: Das öffnet das Garbage-Loch in Spalte { $column }.
praise-digs = Sauber gegraben: { $count } Garbage-Reihen auf einmal.

loss-chance = Das kostet etwa { $amount } % Siegchance.
loss-attack = Das kostet etwa { $amount } Reihen Angriff.
loss-seconds = Das kostet etwa { $amount } Sekunden.
loss-pieces = Das kostet etwa { $amount } Steine.
loss-points = Das kostet etwa { $amount } Punkte.

lossShort-chance = −{ $amount } %
lossShort-attack = −{ $amount } Reihen
lossShort-seconds = +{ $amount } s
lossShort-pieces = +{ $amount } Steine
lossShort-points = −{ $amount } Punkte

outcome-topsOut = Das endet im Top-out.
outcome-clears = Es folgt { $clears }.
outcome-attack = Bis Zug { $pieces }: Angriff { $count }, Höhe { $height }.
outcome-lines = Bis Zug { $pieces }: Reihen { $count }, Höhe { $height }.

report-title = Spieler-Report
report-none = Im Archiv ist noch kein Match. Spiel eins oder importiere deine Replays.
report-opponents = Gegner
report-rounds = Runden { $score }
report-habit = Die teuerste Angewohnheit
report-habitExtent =
    { $count ->
        [one] Sie kam einmal vor und macht { $percent } % der Kosten deiner klaren Fehler aus.
       *[other] Sie kam { $count }-mal vor und macht { $percent } % der Kosten deiner klaren Fehler aus.
    }
report-noHabit = Bisher ist keine aufgefallen.
report-lines = Die helle Linie ist { $name }, die gestrichelte der Gegner.
report-games = Wähle eins zum Analysieren

measure-accuracy = Genauigkeit
measure-whenSafe = Genauigkeit ohne Gefahr
measure-inDanger = Genauigkeit in Gefahr
measure-pace = Steine pro Sekunde
measure-attackRate = Angriff pro Minute
measure-attackPerPiece = Angriff pro Stein
measure-digging = Garbage abgebaut
measure-cancelling = Garbage abgewehrt
measure-finesse = Finesse

measureAbout-accuracy = Wie nah die Züge an die besten des Bots kamen.
measureAbout-whenSafe = Stapel und wartender Garbage zusammen unter { $height } Reihen.
measureAbout-inDanger = Stapel und wartender Garbage zusammen ab { $height } Reihen.
measureAbout-pace = Wie schnell die Steine gesetzt wurden.
measureAbout-attackRate = Angriffsreihen vor der Abwehr.
measureAbout-attackPerPiece = Angriffsreihen vor der Abwehr.
measureAbout-digging = Anteil der Garbage-Reihen im Feld, die abgebaut wurden.
measureAbout-cancelling = Anteil der anrollenden Reihen, die abgewehrt wurden, bevor sie stiegen.
measureAbout-finesse = Anteil der Steine, die ohne Extrataste gesetzt wurden.

habit-topsOut = Top-out trotz Ausweg. Such nah am oberen Rand zuerst irgendeinen Clear.
habit-missesPerfect = Perfect Clears übersehen. Zähl bei niedrigem Stapel die restlichen Zellen.
habit-missesCancel = Garbage hereinlassen, den du abwehren könntest. Schau vor jedem Stein auf den Balken.
habit-coversGarbage = Das Garbage-Loch zudecken. Such erst seine Spalte und stapel daneben.
habit-makesHole = Löcher lassen. Passt ein Stein nirgends sauber, probier den im Hold.
habit-missesSpin = T-Spins verschenken. Kommt ein T, such zuerst seinen Slot.
habit-spendsPiece = T oder I zu früh verbrauchen. Lass es im Hold, während du seinen Platz baust.
habit-blocksSlot = T-Slots verbauen. Halte den Weg hinein frei, bis das T kommt.
habit-blocksWell = Den Schacht blockieren. Halte ihn offen, solange vier Reihen bereit sind.
habit-breaksChain = Back-to-Back mit kleinen Clears brechen. Warte auf Spin oder Quad, solange du sicher bist.
habit-buriesGarbage = Über dem Garbage-Loch auftürmen. Leg möglichst wenig in seine Spalte.
habit-buriesHole = Über Löcher stapeln. Bau abseits von denen, die du als Nächstes freilegen musst.
habit-breaksCombo = Combos reißen lassen. Prüfe beide Steine auf einen weiteren Clear, bevor du wieder stapelst.
habit-missesClear = Clears verschenken. Nimm die Reihen mit, die das Feld öffnen.
habit-tooHigh = Zu hoch bauen. Füll bei hohem Stapel die niedrige Seite.
habit-deepGap = Mehrere tiefe Lücken lassen. Bleib bei einem Schacht.
habit-leadsNowhere = Ohne Plan stapeln. Such in der Vorschau den nächsten Spin oder das nächste Quad.
habit-attacksLess = Zu klein angreifen. Such in der Vorschau Clears, die aufeinander folgen können.
habit-digsLess = Langsam graben. Such vor jedem Stein die nächsten zwei Garbage-Löcher.
habit-endsWithHoles = Keinen Platz für kommende Steine lassen. Schau vor dem Drop auf die nächsten zwei.
habit-endsHigher = Den Stapel wachsen lassen. Such Züge, die zu einem Clear führen.
habit-rough = Uneben stapeln. Halte die Oberfläche flach genug für jeden Stein.
habit-slip = Misdrops. Nimm etwas Tempo raus oder probier ein längeres DAS.

bring-title = Spiel analysieren
bring-about = Leg ein Replay irgendwo auf dieser Seite ab oder füg es ein. Nichts verlässt dieses Gerät.
bring-pick = Dateien wählen
bring-pickFolder = Ordner wählen
bring-tetrio = Öffne die Ergebnisse des Matches und wähle „Download replay“. Du bekommst eine .ttrm-Datei, bei Solospielen eine .ttr. Eine .ttc-Datei aus „Config“ bringt dein Handling und deine Tasten mit.
bring-jstris = Öffne die Seite des Replays und kopiere den langen Text aus dem Kasten unter dem Feld. Der Link allein enthält das Spiel nicht.
bring-own = Jedes Spiel, das du hier spielst, liegt im Archiv und hat eine Analyse.
bring-reading = Dateien werden gelesen… { $count }
bring-done = Im Archiv abgelegt: { $count }
bring-kept = Im Archiv abgelegt.
bring-preferences = Deine TETR.IO-Optionen
bring-undone = Deine Optionen sind wieder wie vorher.
bring-inexact = Abweichend
bring-inexactAbout = Abweichend: Nachgespielt ergibt dieses Spiel nicht das Ergebnis aus seiner Datei. Manche Steine können falsch sein.
bring-inexactCount = Abweichende Spiele, deren Steine falsch sein können: { $count }
bring-unknown = Das ist kein Replay aus Fourfall, TETR.IO oder Jstris und auch kein vollständiges Fourfall-Backup.
bring-tooLarge = Die Datei ist zu groß: Das Limit sind { $detail } MB.
bring-tooDeep = Die Datei ist zu tief verschachtelt: Das Limit sind { $detail } Ebenen.
bring-tooLong = Das Replay ist zu lang: Das Limit sind { $detail } Stunden Spielzeit in 1.000 Runden mit 8 Spielern.
bring-cut = Die Datei ist abgeschnitten: Ihr Ende fehlt. Lade oder kopiere sie noch einmal.
bring-damaged = Die Datei ist beschädigt: { $detail }
bring-unsupported = Dieses Replay nutzt einen Modus oder eine Option, die Fourfall nicht simulieren kann: { $detail }
bring-jstrisLink = Ein Jstris-Link enthält nur eine Nummer. Öffne ihn, kopiere den langen Text aus dem Kasten unter dem Feld und füg ihn hier ein.

skin-gem = Juwel
skin-flat = Flach
skin-neon = Neon
skin-pixel = Pixel
skin-soft = Weich

buttons-title = Platz und Größe der Buttons
buttons-about = Zieh einen Button, wohin du willst. Hoch- und Querformat haben je eigene Plätze.
buttons-size = Größe: { $name }

profile-games = Spiele
profile-minutes = Minuten
profile-streak = Tage in Folge
profile-dailyStreak = Daily-Serie
profile-active = Spiele pro Tag. Spieltage in den letzten zwei Wochen: { $count }.
profile-medals = Medaillen

tier-none = Offen
tier-bronze = Bronze
tier-silver = Silber
tier-gold = Gold

medal-next = Als Nächstes: { $task }
medal-sprint = Sprint in { $goal }
medal-dig = Dig in { $goal }
medal-marathon = { $goal } in Marathon
medal-ultra = { $goal } in Ultra
medal-bot = Bot-Level { $goal } schlagen
medal-wins = Match-Siege: { $goal }
medal-daily = Beendete Dailys: { $goal }
medal-lines = { $goal } Reihen abbauen

learn-next = Für dich
learn-done = { $done } von { $total }
learn-finished = Fertig
learn-hint = Tipp
learn-costlyHint = Tipp (zählt als Fehler)
learn-helped = Gelöst, mit Hilfe.
learn-lesson = Lektion
learn-show = Zeig’s mir
learn-try = Jetzt ich
learn-watch = Schau erst zu.
learn-solved = Gelöst.
learn-left =
    { $count ->
        [one] Noch { $count } Stein
       *[other] Noch { $count } Steine
    }
learn-keys = Eingaben: { $keys }.
learn-outlined = Der Umriss zeigt, wohin er gehört.
learn-noHint = Von hier wurde kein Weg gefunden. Starte neu für einen Tipp.
learn-remove = Entfernen
learn-unknown = Dazu gibt es keine Lektion, keinen Opener und kein Puzzle. Prüfe, ob der Link vollständig ist.
learn-unfetched = Lektionen und Puzzles konnten nicht geladen werden. Prüfe deine Verbindung und öffne das hier noch einmal.

nextUp-first = Neu hier? Die erste Lektion dauert eine Minute.
nextUp-lesson = Mach mit den Lektionen weiter.
nextUp-mistakes =
    { $count ->
        [one] { $count } deiner Fehler ist zum Üben fällig.
       *[other] { $count } deiner Fehler sind zum Üben fällig.
    }
nextUp-daily = Das Tagespuzzle wartet.
nextUp-opener = Bau diesen Opener, bis du ihn auswendig kannst.
nextUp-theme = Bei diesem Thema liegst du am häufigsten daneben.
nextUp-puzzles = Löse ein paar Puzzles auf deinem Niveau.

target-build = Füll den Umriss.
target-recall = Bau es aus dem Kopf.
target-lines =
    { $count ->
        [one] Füll 1 Reihe.
       *[other] Füll { $count } Reihen.
    }
target-clear =
    { $count ->
        [one] Füll 1 Reihe mit einem Stein.
       *[other] Füll { $count } Reihen auf einmal.
    }
target-spin = Ziel: { $spin }.
target-dig =
    { $count ->
        [one] Füll 1 graue Reihe.
       *[other] Füll { $count } graue Reihen.
    }
target-perfect = Leere das Feld.
target-combo =
    { $count ->
        [one] Füll 1 Reihe.
       *[other] Füll Reihen mit { $count } Steinen in Folge.
    }
target-attack =
    { $count ->
        [one] Sende { $count } Reihe.
       *[other] Sende { $count } Reihen.
    }
target-backToBack = Mach zwei große Clears Back-to-Back.
target-cancel =
    { $count ->
        [one] Wehr die Reihe ab.
       *[other] Wehr alle { $count } Reihen ab.
    }
target-place = Setz jeden Stein.
target-survive =
    { $count ->
        [one] { $count } Reihe kommt. Bau oder wehr ab, bis sie passt.
       *[other] { $count } Reihen kommen. Bau oder wehr ab, bis sie passen.
    }
target-better = Zieh diesmal besser.
limit-noHoles = Lass keine Löcher.
limit-well = Halte Spalte { $count } frei.
limit-ceiling = Bau höchstens { $count } Reihen hoch.
limit-finesse = Nutze keine Extratasten.
spinName-1 = T-Spin-Single
spinName-2 = T-Spin-Double
spinName-3 = T-Spin-Triple

miss-offShape = Der Stein liegt anders als in der Form.
miss-wrongOrder = Richtiger Platz, aber zu früh: Der Rest lässt sich nicht mehr bauen.
miss-tooHigh = Der Stapel wurde zu hoch.
miss-garbageRose = Kein Clear, also ist der Garbage gestiegen.
miss-inWell = Das blockiert den Schacht.
miss-noSpin = Das war kein T-Spin: Das T muss sich zuletzt in seinen Slot drehen.
miss-miniSpin = Das war nur ein Mini-Spin. Beide Ecken, auf die das T zeigt, müssen voll sein.
miss-spentT = Mehr Ts gibt es nicht.
miss-comboBroken = Der Stein brachte keinen Clear: Combo vorbei.
miss-chainBroken = Der kleine Clear brach die Kette.
miss-outOfPieces = Das war der letzte Stein, und das Ziel ist nicht erreicht.
miss-deadEnd = Nach diesem Zug schaffen die übrigen Steine das Ziel nicht mehr.
missWith-hole = Das lässt ein Loch in Spalte { $count }.
missWith-buried = Das verdeckt die Lücke in Spalte { $count }.
missWith-extraKeys =
    { $count ->
        [one] Richtiger Platz, { $count } Taste zu viel.
       *[other] Richtiger Platz, { $count } Tasten zu viel.
    }
missWith-smallClear =
    { $count ->
        [one] Das war nur eine Reihe.
       *[other] Das waren nur { $count } Reihen.
    }
missWith-short = Nur { $count } von { $total } geschafft, und kein Stein ist mehr übrig.
missWith-ceiling = Der Stapel wuchs über { $count } Reihen.

puzzles-title = Puzzles
puzzles-rated = Dein Niveau
puzzles-daily = Tagespuzzle
puzzles-dailyAbout = Für alle gleich
puzzles-next = Weiter
puzzles-rating = Wertung { $count }
puzzles-yourRating = Deine Wertung: { $count }
puzzles-moved = Deine Wertung: { $rating } ({ $change }).
puzzles-tally = { $won } von { $tried } gelöst
puzzleTheme-tspin = T-Spin
puzzleTheme-dig = Dig
puzzleTheme-perfectclear = Perfect Clear
puzzleTheme-combo = Combo
puzzleTheme-survive = Überleben
puzzleTheme-bestattack = Bester Angriff
puzzleAbout-tspin = Bau den Slot und dreh das T hinein. Hold ist erlaubt.
puzzleAbout-dig = Nur Reihen mit Grau zählen. Hold ist erlaubt.
puzzleAbout-perfectclear = Keine Zelle darf übrig bleiben. Hold ist erlaubt.
puzzleAbout-combo = Jeder Stein muss eine Reihe abbauen. Hold ist erlaubt.
puzzleAbout-survive = Stapel und Garbage müssen zusammen in 20 Reihen passen. Garbage steigt, wenn ein Stein nichts abbaut.
puzzleAbout-bestattack = Mehr können diese Steine nicht senden. Spins, Quads und Combos zählen zusammen.
rush-title = Rush
rush-about = Drei Minuten
rush-rules = Löse so viele wie möglich. Nach drei Fehlern ist Schluss.
rush-over = Der Rush ist vorbei: { $solved } gelöst. Dein Rekord: { $best }.
rush-miss = Fehler { $count }
shared-title = Geteiltes Puzzle
shared-about = Es wurde geprüft und ist lösbar.
shared-more = Mehr Puzzles
shared-cut = Der Link zu diesem Puzzle ist abgeschnitten: Ein Teil fehlt.
shared-damaged = Der Link zu diesem Puzzle ist beschädigt. Lass ihn dir noch einmal schicken.
shared-newer = Dieses Puzzle stammt aus einer neueren Version von Fourfall. Lade zum Aktualisieren neu.
shared-unsolvable = Der Link zu diesem Puzzle wurde verändert: Die Lösung erreicht das Ziel nicht.

make-title = Puzzle bauen
make-about = Aus dem Übungsfeld
make-goal = Ziel
make-count = Anzahl
make-pieces = Steine
make-solvable =
    { $count ->
        [one] Es ist lösbar, mit { $count } Stein.
       *[other] Es ist lösbar, mit { $count } Steinen.
    }
make-impossible = Es ist nicht lösbar. Ändere das Ziel, erlaube mehr Steine oder geh zurück und ändere das Feld.
make-unknown = Keine Lösung gefunden, und es gibt zu viele Wege, um alle zu prüfen. Erlaube weniger Steine oder verlange weniger.
make-unfit = Ein Puzzle braucht eine Queue und einen Stapel bis 20 Reihen, von denen keine voll ist.
make-play = Spielen
makeGoal-spin = T-Spin, nach Reihen
makeGoal-perfect = Perfect Clear
makeGoal-lines = Reihen gesamt
makeGoal-clear = Reihen auf einmal
makeGoal-dig = Graue Reihen
makeGoal-combo = Combo
makeGoal-attack = Angriff
makeGoal-survive = Garbage überleben

mistakes-section = Eigenes
mistakes-title = Dein Fehler
mistakes-train = Fehler üben
mistakes-trainThis = Das üben
mistakes-mine = Das bin ich: meine Fehler merken
mistakes-review = Spiel analysieren
mistakes-about = Die Fehler landen hier
mistakes-due = { $count } jetzt fällig
mistakes-kept =
    { $count ->
        [one] { $count } Fehler gemerkt
       *[other] { $count } Fehler gemerkt
    }
mistakes-text = Der Umriss ist dein Zug aus dem Spiel. Jeder Zug, den die Analyse gut nennt, zählt.
mistakes-graded = Urteil des Bots: { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = Kommt in zehn Minuten wieder.
mistakes-later =
    { $count ->
        [one] Kommt morgen wieder.
       *[other] Kommt in { $count } Tagen wieder.
    }
mistakes-cured = Viermal in Folge: Der ist erledigt.
mistakes-finish = Fertig
mistakes-none = Keine Fehler gemerkt. Analysiere ein Spiel, dann landen die größten hier.
mistakes-unfit = Diese Stellung ragt über das Feld hinaus und taugt nicht als Puzzle.

openers-title = Opener
openers-all = Alle Opener
openers-about = Formen für die ersten Bags
openers-note = Die Anteile beziehen sich auf die 5.040 möglichen Reihenfolgen des ersten Bags, mit Hold. Es zählt jede hier gezeigte Variante und ihr Spiegelbild.
openers-share = { $share } der Bags
openers-shares = Mit { $alone } der ersten Bags baubar, samt Spiegelbild mit { $both }.
openers-perfect = { $share } der zweiten Bags vollenden den Perfect Clear.
openers-bag = Bag { $count }
openers-built =
    { $count ->
        [one] Einmal gebaut.
       *[other] { $count }-mal gebaut.
    }
openers-train = Üben
openers-mirror = Spiegeln
openers-legend = Ein hohles T wird eingedreht. Grau ist der Rest vom Bag davor.
own-paste = Eigenen hinzufügen: Fumen einfügen
own-label = Name
own-name = Mein Opener { $count }
own-noColours = Dieses Fumen hat nur graue Zellen. Zeichne jeden Stein in seiner Farbe.
own-tooLarge = Dieses Fumen ist zu groß für einen Opener: Die Limits sind 100 Seiten, 8 Varianten, 8 neue Steine pro Seite und 20 Reihen.
own-unbuildable = Seite { $count } lässt sich nicht bauen: Die Farben ergeben keine ganzen Steine, oder ein Stein erreicht seinen Platz nicht.
own-tooMany = Du hast { $count } eigene Opener. Entferne erst einen.
trainer-step = Schritt { $count }
trainer-outlined = Mit diesem Bag geht es. Kommt ein Stein zu früh, nutze Hold.
trainer-hidden = Mit diesem Bag geht es, so herum oder gespiegelt.
trainer-finish = Die Form steht. Jetzt bring es zu Ende.
trainer-outline = Umriss
trainer-newBag = Neuer Bag
quiz-title = Bag-Quiz
quiz-question = Welcher Opener passt zu diesem Bag?
quiz-note = Die Steine kommen von links nach rechts, Hold ist erlaubt. Nur eine dieser Formen lässt sich bauen.
quiz-fits = Passt
quiz-misfits =
    { $count ->
        [one] Hakt nach { $count } Stein
       *[other] Hakt nach { $count } Steinen
    }
quiz-right = Richtig. Damit { $count } in Folge.
quiz-wrong = Nein: Zu diesem Bag passt { $name }.
quiz-build = Bauen

lessons-title = Lektionen
lessons-all = Alle Lektionen
lessons-about = Je ein bis zwei Minuten
lessons-next = Nächste Lektion
lessons-onTo = Weiter: { $name }
lessons-finished = Lektion geschafft.
chapter-basics = Erste Schritte
chapter-stacking = Stapeln
chapter-finesse = Finesse
chapter-digging = Graben
chapter-spins = Spins
chapter-attack = Angriff und Abwehr
chapter-perfect = Perfect Clears

lesson-move = Bewegen und setzen
lessonText-move = Beweg den Stein seitwärts, bis sein Schatten im Umriss liegt, und lass ihn fallen.
lessonTip-move = Der Schatten am Boden zeigt, wo der Stein landet.

lesson-lines = Reihen abbauen
lessonText-lines = Eine Reihe ohne Lücken verschwindet, und alles darüber rutscht nach. So schaffst du Platz.
lessonTip-lines = Such die Lücke, die die Form deines Steins hat.

lesson-turn = Drehen
lessonText-turn = Dreh den Stein, bis er in die Lücke passt.
lessonTip-turn = Dreh erst, dann beweg. Manche Lücke braucht 180°.

lesson-turnleft = Andersrum drehen
lessonText-turnleft = Eine Drehung nach links ersetzt drei nach rechts.
lessonTip-turnleft = Stell dir vor, der Stein kippt nach links.

lesson-tuck = Drunter schieben
lessonText-tuck = Ein Soft Drop senkt den Stein, ohne dass er einrastet. So passt er unter einen Überhang.
lessonTip-tuck = Senk ihn neben dem Überhang zum Boden, schieb ihn rein und setz ihn erst dann.

lesson-hold = Hold
lessonText-hold = Hold legt einen Stein für später weg und gibt dir den nächsten oder den zuvor weggelegten.
lessonTip-hold = Passt der Stein nirgends, nutze Hold.

lesson-next = Vorausschau
lessonText-next = Die Vorschau zeigt, was kommt. Setz jeden Stein so, dass Platz für den nächsten bleibt.
lessonTip-next = Plane den Platz des letzten Steins, bevor du den ersten setzt.

lesson-holes = Keine Löcher
lessonText-holes = Eine verdeckte Lücke blockiert ihre Reihe, bis alles darüber weg ist. Die Unterseite jedes Steins muss zum Boden passen.
lessonTip-holes = Dreh den Stein, bis sein Schatten überall aufliegt.

lesson-flat = Flach stapeln
lessonText-flat = Ein niedriger, ebener Stapel hat Platz für jeden Stein. Füll erst die Mulden, dann bau höher.
lessonTip-flat = Leg lange Steine flach und beginne an der Wand.

lesson-steps = Stufen für S und Z
lessonText-steps = Auf flachem Boden lassen S und Z ein Loch. Halte eine Stufe von einer Zelle für sie frei.
lessonTip-steps = Liegend brauchen sie eine Stufe neben zwei flachen Zellen. Stehend reicht jede Stufe in passender Richtung.

lesson-gaps = Schmale Lücken
lessonText-gaps = J und L füllen Lücken, die zwei tief sind. In tiefere passt nur ein I, also füll sie früh.
lessonTip-gaps = Dreh das lange Ende von J oder L nach unten. Spar das I für die tiefste Lücke.

lesson-well = Der Schacht
lessonText-well = Gute Spieler füllen neun Spalten und lassen eine frei. Dieser Schacht bringt die großen Clears.
lessonTip-well = Sieh den Rand des Schachts als Wand.

lesson-quad = Vier auf einmal
lessonText-quad = Ein I im Schacht baut vier Reihen ab: ein Quad. Das bringt doppelt so viel wie vier Singles.
lessonTip-quad = Bau erst vier Reihen. Lass das I so lange im Hold.

lesson-skim = Skimmen
lessonText-skim = Ist der Stapel hoch und kein I in Sicht, bau oben ein, zwei Reihen ab und lass den Schacht offen.
lessonTip-skim = Jede Zelle im Schacht muss gleich mit ihrer Reihe verschwinden.

lesson-walls = Direkt zur Wand
lessonText-walls = Finesse heißt, Steine mit möglichst wenigen Tasten zu setzen. Halte eine Richtung oder zieh, und der Stein gleitet bis zur Wand.
lessonTip-walls = Halte die Taste gedrückt, statt zu tippen.

lesson-tapback = Tap-back
lessonText-tapback = Eine Spalte vor der Wand? Gleite zur Wand und tipp zurück. Zwei Eingaben reichen für jede Spalte.
lessonTip-tapback = Halte Richtung Wand, lass los und tipp einmal zurück.

lesson-turns = Kürzer drehen
lessonText-turns = Dreh so, dass ein Druck reicht. Stehend landen S, Z und I je nach Drehung eine Spalte versetzt. Das spart oft Schritte.
lessonTip-turns = Dreh andersrum. An der Wand zählt die Reihenfolge von Drehen und Schieben.

lesson-dig = Graben
lessonText-dig = Im Match steigen Garbage-Reihen von unten auf, jede mit einer Lücke. Füll sie und grab dich so von oben nach unten.
lessonTip-dig = Steck eine Zelle des Steins in die Lücke.

lesson-uncover = Lücke freilegen
lessonText-uncover = Ist die Lücke verdeckt, bau erst die Reihen darüber ab und leg nichts Neues darauf.
lessonTip-uncover = Such die Spalte der Lücke und setz dort nichts hin, bis sie offen ist.

lesson-order = Die nächste Lücke
lessonText-order = Der Rest eines Steins landet auf der Reihe darunter. Halte ihn von deren Lücke fern.
lessonTip-order = Prüf die zweite Lücke, bevor du die erste füllst.

lesson-tsd = T-Spin-Double
lessonText-tsd = Senk ein stehendes T in den Slot und dreh es unters Dach. Zwei Reihen greifen so an wie sonst ein Quad.
lessonTip-tsd = Dreh das T vom Dach weg, Soft Drop, dann nochmal in dieselbe Richtung.

lesson-tss = T-Spin-Single
lessonText-tss = Ein T-Spin zählt, wenn du zuletzt drehst und drei Ecken um das T gefüllt sind. Eine Reihe genügt.
lessonTip-tss = Die Drehung muss deine letzte Eingabe vor dem Drop sein.

lesson-roof = Das Dach bauen
lessonText-roof = Eine T-förmige Mulde wird zum Slot, sobald ein Stein über eine Ecke ragt.
lessonTip-roof = Überdach eine Seite der Mulde um eine Zelle und lass die anderen zwei offen.

lesson-slot = Den Slot sehen
lessonText-slot = Ein Stein, oft S oder Z, kann die Reihe füllen und zugleich das Dach bilden. Achte darauf, wenn ein T kommt.
lessonTip-slot = Denk dir erst das T in die Lücke, dann füll den Rest seiner zwei Reihen.

lesson-tst = T-Spin-Triple
lessonText-tst = Schieb ein flaches T unter den Haken und dreh es von der Wand weg. Es kickt zwei Reihen tief in den Slot.
lessonTip-tst = Lass das T nach oben zeigen, Soft Drop, ganz reinschieben, einmal drehen.

lesson-twist = S- und Z-Spins
lessonText-twist = Auch andere Steine drehen sich in verdeckte Lücken. So flickst du Löcher ohne Graben.
lessonTip-twist = S: rechts drehen, Soft Drop, nochmal rechts drehen. Z: beide Male links drehen.

lesson-attack = Angriff
lessonText-attack = Im Match senden Clears Garbage: ein Single nichts, ein Double 1, ein Triple 2, ein Quad oder T-Spin-Double 4.
lessonTip-attack = Der erstbeste Clear ist nicht immer der größte. Prüf den anderen Stein.

lesson-backtoback = Back-to-Back
lessonText-backtoback = Quads oder T-Spins in Folge senden eine Reihe mehr. Jeder kleinere Clear dazwischen bricht die Kette.
lessonTip-backtoback = Steine ohne Clear erhalten die Kette. Leg sie aus dem Weg.

lesson-combo = Combos
lessonText-combo = Bau mit jedem Stein eine Reihe ab. Je länger die Combo, desto mehr sendet jeder Clear.
lessonTip-combo = Nimm von jedem Stein nur das Nötige und lass eine Form, die der nächste abbauen kann.

lesson-fourwide = 4-Wide
lessonText-fourwide = Liegen drei Zellen in einem vier breiten Schacht, baut fast jeder Stein eine Reihe ab und lässt wieder drei übrig.
lessonTip-fourwide = Jeder Stein muss genau eine Reihe füllen. Passt einer nicht, nutze Hold.

lesson-cancel = Abwehren
lessonText-cancel = Der Balken neben dem Feld ist anrollender Garbage. Dein Angriff wehrt ihn Reihe für Reihe ab. Baut ein Stein nichts ab, steigt er.
lessonTip-cancel = Bau mit jedem Stein ab und zähl mit: Du brauchst so viele Reihen, wie warten.

lesson-survive = Unter Druck
lessonText-survive = Vergiss weit oben große Pläne. Jeder Clear hält den Garbage auf und schafft Platz.
lessonTip-survive = Ein Stein ohne Clear lässt den Garbage rein. Nimm den Clear, der den nächsten öffnet.

lesson-perfect = Perfect Clear
lessonText-perfect = Leere das ganze Feld, und du sendest gleich zehn Reihen.
lessonTip-perfect = Bleib in zwei Reihen. Zwei L oder zwei J ergeben einen 4×2-Block.

lesson-pco = Opener vollenden
lessonText-pco = Diese Form braucht einen Bag, der zweite vollendet sie meist. Mehr davon unter „Opener“.
lessonTip-pco = Bleib in vier Reihen und trenn nur Bereiche ab, die vier oder acht Zellen haben.
