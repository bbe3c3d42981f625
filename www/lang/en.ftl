### The texts in English, which stand in for any that a translation lacks.
### The code names `mode-sprint` as `mode.sprint`.

app-about = A falling-block game with exact rules and instant handling.
app-loading = Loading…
fault-load = The game could not be loaded. Check your connection, then reload the page.

home-play = Play
home-modes = Modes
home-continue = Continue
home-demo = The bot playing
home-offline = Ready to play offline
home-more = More: { $modes }
home-firstLesson = First lesson
home-dailyPuzzle = Daily puzzle
home-whole = Open in Fourfall

button-again = Again
button-back = Back
button-continue = Keep going
button-dismiss = Dismiss
button-home = Home
button-mute = Mute
button-quit = Quit
button-reset = Reset
button-resume = Resume
button-settings = Settings
button-records = Records
button-watch = Watch
button-share = Share
button-review = Review
button-practice = Practice
button-undo = Undo
button-redo = Redo
button-cancel = Cancel
button-learn = Learn

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-zen = Zen
mode-custom = Custom game
mode-versus = Versus
mode-daily = Daily
mode-all = All
mode-classic = Classic
mode-master = Master
mode-survival = Survival
mode-combo = Combo
mode-spins = Spins
mode-perfect = Perfect run
mode-board = Practice

about-marathon = 150 lines, ever faster
about-sprint = 40 lines against the clock
about-ultra = Two minutes for score
about-dig = Clear 18 garbage rows
about-zen = No gravity, no losing
about-custom = Your board, your rules
about-versus = Play the bot or a friend
about-daily = Today’s pieces, for everyone
about-classic = The console game of 1989
about-master = Earn a grade, up to 20G
about-survival = Garbage rises, ever faster
about-combo = A well four wide
about-spins = Twenty T-spin doubles
about-perfect = Perfect clears in a row
about-board = Draw any position

course-lines = { $count } lines
course-about = { $count } lines against the clock

broken-combo = The combo broke.
broken-spinDoubles = That clear was no T-spin double.
broken-perfectClears = Ten pieces brought no perfect clear.

play-board = Game board
play-paused = Paused

figure-hold = Hold
figure-next = Next
figure-score = Score
figure-level = Level
figure-lines = Lines
figure-time = Time
figure-pace = Pieces/s
figure-pieces = Pieces
figure-linesLeft = Lines left
figure-timeLeft = Time left
figure-keysPerPiece = Keys/piece
figure-bestCombo = Best combo
figure-attack = Attack
figure-attackRate = Attack/min
figure-extraKeys = Extra keys
figure-backToBack = Back-to-back
figure-surge = Surge
figure-quadRate = Quad rate
figure-drought = Drought
figure-burn = Burn
figure-transition = Transition
figure-grade = Grade
figure-nextGrade = Next grade
figure-sections = Sections
figure-spinDoubles = Spins
figure-perfectClears = Perfects
figure-piecesLeft = Pieces left
figure-lead = Vs best
figure-last5 = Last 5
figure-last12 = Last 12
figure-attempts = Attempts

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad

callout-full = T-spin
callout-mini = Mini spin
callout-backToBack = Back-to-back
callout-combo = Combo { $count }
callout-perfect = Perfect clear
callout-level = Level { $level }

result-finished = Finished
result-lost = Game over
result-pace = Pace over the game
result-summary = { $title }. { $cause } { $label }: { $value }.
result-practice = { $mode } practice
result-more = More figures
result-newBest = New best!

ending-goal = You reached the goal.
ending-timeLimit = A game lasts 48 hours at most.
ending-blockOut = Block out: the next piece had no room to enter.
ending-lockOut = Lock out: a piece locked wholly above the board.
ending-pushOut = Top out: garbage pushed the stack over the top.
ending-won = The opponent topped out.
ending-forfeit = The player left the match.

control-left = Move left
control-right = Move right
control-shift = Move
control-softDrop = Soft drop
control-hardDrop = Hard drop
control-cw = Rotate right
control-ccw = Rotate left
control-flip = Half turn
control-hold = Hold
control-pause = Pause
control-restart = Restart

gesture-shift = Drag sideways
gesture-cw = Tap
gesture-ccw = Tap on the left
gesture-softDrop = Drag down
gesture-hardDrop = Flick down
gesture-hold = Flick up
gesture-question = How do you want to play?
gesture-starting = Starting in { $seconds } s
gesture-gestures = Gestures
gesture-gesturesAbout = Drag, tap and flick. The board fills the screen.
gesture-buttons = Buttons
gesture-buttonsAbout = Under your thumbs. You can move them in Settings.

key-space = Space
key-left = Left { $key }
key-right = Right { $key }
key-numpad = Num { $key }
key-pad = Pad { $key }
key-stick = Stick { $key }
key-axis = Axis { $key }

setting-invisible = Invisible

option-standard = Standard
option-league = League

unit-seconds = s

debug-origin = Origin { $origin }
debug-kick = Kick { $kick }
debug-lock = Lock timer { $ms } ms, resets { $resets }
debug-keys = Keys held: { $keys }
debug-frame = Frame time { $ms } ms

notice-unknownRoute = That link leads to no screen of this game.
notice-unknownMode = That link names a mode that this game does not have.
notice-badSeed = That link's seed is not a whole number from 0 to 4294967295.
notice-storageDenied = This browser denies storage, so nothing will be saved. You can still play.
notice-storeFailed = Could not save: storage is full or blocked. Your changes last until you close this page.
notice-settingsDamaged = Some saved settings were damaged and could not be read. Defaults stand in for them, and the original is kept.
notice-settingsNewer = Your saved settings are from a newer version and are kept as they are. Changes made here are not saved.
notice-badLevel = That link's bot level is not a whole number from 1 to 10.
notice-saveDamaged = A saved game was damaged and cannot be continued. Its data is kept.
notice-saveNewer = A saved game is from a newer version, and is kept as it is.
notice-keepFailed = Could not add the game to your records: storage is full or blocked. Share can still save it as a file.
notice-recordsFailed = Your records could not be read: storage is blocked, or they are from a newer version. They are left as they are.
notice-recordsDamaged = Some records are damaged or from a newer version. They are kept, but not shown.
notice-badRoom = A room’s name must have 1 to 64 characters.
notice-badBots = That link's number of bots is not a whole number from 1 to 7.
notice-translationFailed = That language could not be loaded. Check your connection, then choose it again.
notice-saveMoved = Could not save in the usual place, which is full. This game is kept with your records, and can still be continued.
notice-atRisk = This browser may clear your games. Records can export a backup.
notice-badRules = That link's rules are not standard or league, which are those for a match.
notice-badLines = That link's number of lines is not one that its mode has.
notice-badStart = That link's level is not one to start from: 0 to 29 in Classic, and 0 to 998 in Master.
notice-progressNewer = Learn's progress is from a newer release of Fourfall, and was left as it is. Reload to update.
notice-progressUnread = Learn's progress in this backup is damaged, and was left out.
notice-progressDamaged = Learn's stored progress was damaged. It has been set aside, and begins anew.
notice-progressFull = Learn's progress is too large to keep more. Remove some of your own openers or mistakes.

daily-streak = Streak { $days }
daily-share = Fourfall daily { $date }: 40 lines in { $time }, streak { $days }.

records-best = Best { $result }
records-lines = Lines: { $count }
records-pieces = Pieces: { $count }

share-link = Link to this replay
share-file = Save file
share-copied = Copied.
share-notCopied = Could not reach the clipboard. Copy the text from its box.
share-tooLong = This game is too long for a link. Save it as a file.
share-picture = Save picture
share-embed = Copy embed code

problem-title = This cannot be opened
problem-foreign = That is not a Fourfall replay, a backup or a fumen, nor a TETR.IO or Jstris replay.
problem-cut = This replay is cut short: part of its text is missing. Ask for the whole link, or for a file.
problem-altered = This replay is damaged: its text was altered.
problem-newer = This replay is from a newer version of Fourfall. Reload to update, then try again.
problem-tooLarge = This replay is too large: the limit is 32 million characters.
problem-false = This replay was altered: its keys do not give the result that it claims.
problem-missing = This browser has no such game. To send a game to someone, use Share.
problem-noPractice = There is no practice game to go on with. Open a replay and take over from there.
problem-fileTooLarge = That file is too large: the limit is 200 MB.
problem-fileUnread = That file could not be read.
problem-noMoves = This fumen places no piece, so it holds no game. Open it on the practice board.
problem-tooManyPieces = This game is too long to open: the limit is 1,000,000 pieces.
problem-recipe = This link’s rule “{ $name }” is unknown, or has a value that it cannot take.

import-done = Backup imported. New games: { $count }.
import-foreign = That is not a whole Fourfall backup. Nothing was changed.
import-newer = That backup is from a newer version of Fourfall. Nothing was changed.
import-damaged = Games left out, as they are damaged or from a newer version: { $count }. In the backup they are number { $numbers }.
import-settings = Settings left out, as they are unknown or damaged: { $names }.
import-failed = Could not import: storage is full or blocked. Nothing was changed.

meeting-damaged = That code is cut short or altered. Ask for all of it again.
meeting-newer = That code is from a newer version of Fourfall. Reload to update, then try again.

finesse-extra = Extra keys: { $count }. Shortest: { $keys }.
finesse-shortest = Shortest: { $keys }.
finesse-toWall = { $key }, held to the wall
finesse-then = { ", then " }
finesse-toFloor = { $key } to the floor

choose-title = That text holds { $count } things. Which one?
choose-board = { $number }. Board
choose-replay = { $number }. Replay
choose-invite = { $number }. Invite
choose-link = { $number }. Link
choose-pages =
    { $count ->
        [one] One page
       *[other] { $count } pages
    }
choose-damaged = Damaged

## The page has the texts above built in: those of Home, of a solo game, and of what can happen anywhere.
## It fetches this file for the rest, before it opens any other screen.

fault-title = Fourfall has stopped
fault-crash = Something went wrong in the game. Reload the page to start it again.
fault-wasm = This game needs WebAssembly, which this browser lacks or has turned off.
fault-reload = Reload
fault-damaged = A file of the game arrived damaged, as it does while a site is being updated. Reload in a minute.

race-rival = Replay
race-level = Tied
race-ahead = Ahead by { $amount }
race-behind = Behind by { $amount }
race-won = Won by { $amount }
race-lost = Lost by { $amount }
race-result = { $verdict }. The replay: { $result }

match-human = Player
match-player = Player { $number }
match-bot = { $name } (level { $level })
match-rating = Your rating is { $rating }.
match-wins = { $name } wins
match-draw = Draw
match-round = Round { $number }
match-rematch = Rematch
match-loading = Loading the bot…
match-forfeit = Ended by forfeit
match-numberedBot = Bot { $number }

notice-botDied = The bot stopped, and is being started again.
notice-botUnloaded = The bot could not be loaded. Trying again…
notice-botOutdated = The bot is from another version of the game. Reload the page.
notice-deleteFailed = Could not delete that game: storage is blocked.
export-damaged = Games that could not be read: { $count }. The backup holds them as they are.
export-noPassword = Your TURN password is not in the backup.

group-score = Score
group-sprint = Sprint
group-dig = Dig
group-retro = Retro
group-skill = Skill

rules-marathon = 150 lines for score, faster at every tenth.
rules-sprint = Clear the lines in the least time.
rules-ultra = Two minutes for score.
rules-dig = Clear the garbage rows in the least time. The longest also ranks by fewest pieces.
rules-zen = No gravity and no losing, and you can take pieces back.
rules-classic = For score, with no hold, hard drop, kicks or lock delay. Choose a level to start from.
rules-master = Reach level 999 for a grade from 9 to GM. Hold a turn key to enter turned.
rules-survival = Last as long as you can, while garbage rises faster and faster.
rules-combo = In a well four wide, clear with every piece. The first that clears nothing ends it.
rules-spins = Twenty T-spin doubles. Any other clear ends it.
rules-perfect = Empty the board within every ten pieces.
rules-invisible = Each piece vanishes as it locks. Such games are ranked apart.

custom-link = Link to these rules
custom-further = Every other rule

controls-add = Add a key or button for { $action }
controls-remove = Remove { $key } from { $action }
controls-listening = Press a key or a gamepad button…
controls-conflict = Conflict: { $key } was already used for { $old }. It is now for { $action }.
controls-unbound = Nothing is bound to this.
controls-full = This action has all the keys it can take.
controls-tab = Tab cannot be bound: it moves the focus, so that every screen works by keyboard.
controls-system = That key cannot be bound: the system keeps it for itself.
controls-sharedPad = Only keys are set here. A gamepad has the buttons that Settings gives it.

section-general = General
section-sound = Sound
section-handling = Handling
section-board = Board
section-colours = Piece colours
section-touch = Touch
section-controls = Keys and buttons
section-custom = Rules
section-match = Match
section-player1 = Player 1
section-player2 = Player 2
section-online = STUN and TURN servers
section-training = Figures and training
section-pieces = Pieces
section-timing = Timing
section-score = Score
section-attack = Attack and garbage

settings-sections = Sections
settings-presets = Presets
settings-test = Test board
settings-testHint = Select the board to try your handling. Pause or Tab leaves it.

preset-beginner = Beginner
preset-default = Default
preset-expert = Expert

setting-language = Language
setting-theme = Theme
setting-effects = Effects
setting-countdown = Countdown
setting-hints = Show the controls in play
setting-das = DAS
setting-arr = ARR
setting-softDrop = Soft-drop speed
setting-dcd = DCD
setting-dropGuard = Hard-drop guard
setting-effectsVolume = Effects volume
setting-musicVolume = Music volume
setting-mute = Mute
setting-ghost = Ghost piece
setting-grid = Grid
setting-debug = Debug overlay
setting-colourI = I piece
setting-colourO = O piece
setting-colourT = T piece
setting-colourS = S piece
setting-colourZ = Z piece
setting-colourJ = J piece
setting-colourL = L piece
setting-touch = Touch controls
setting-leftHanded = Left-handed
setting-haptics = Vibration
setting-width = Board width
setting-height = Board height
setting-level = Starting level
setting-speeds = Speed table
setting-lockDelay = Lock delay
setting-previews = Previews
setting-hold = Hold
setting-rotation = Rotation system
setting-goal = Goal
setting-goalLines = Lines to clear
setting-goalSeconds = Time limit
setting-botLevel = Bot level
setting-botPace = Bot pace
setting-firstTo = Rounds to win
setting-name = Your name
setting-iceServers = Addresses
setting-turnUser = TURN user name
setting-turnPassword = TURN password
setting-bots = Bots
setting-irs = Turn on entry (IRS)
setting-ihs = Hold on entry (IHS)
setting-cancelDas = Cancel DAS on a change of direction
setting-strictFinesse = Restart on a finesse fault
setting-figure1 = Figure 1
setting-figure2 = Figure 2
setting-figure3 = Figure 3
setting-figure4 = Figure 4
setting-figure5 = Figure 5
setting-matchRules = Rules
setting-ruleSet = Start from
setting-classicLevel = Starting level
setting-masterLevel = Starting level
setting-randomiser = Randomiser
setting-halfTurns = Half turns
setting-hardDrop = Hard drop
setting-ghostRule = Ghost piece
setting-stepsDown = A new piece steps down a row
setting-blockedSpawn = A blocked piece
setting-lockOut = Locking above the board ends the game
setting-clock = Keys and frames
setting-levels = Levels
setting-curve = Gravity
setting-softDropBase = Slowest row that soft drop multiplies
setting-lockResets = Lock resets
setting-entryDelay = Entry delay
setting-clearDelay = Clear delay
setting-spins = Spins
setting-scoring = Scoring
setting-plainScore = Points for 0 to 4 lines
setting-miniScore = The same, with a mini spin
setting-spinScore = The same, with a full spin
setting-perfectScore = Added for a perfect clear
setting-chainedPerfectScore = Added for a back-to-back perfect quad
setting-backToBackScore = Back-to-back bonus, in percent
setting-comboScore = Points for each step of a combo
setting-softDropScore = Points for a row of soft drop
setting-hardDropScore = Points for a row of hard drop
setting-plainAttack = Rows for 0 to 4 lines
setting-miniAttack = The same, with a mini spin
setting-spinAttack = The same, with a full spin
setting-comboRule = A combo
setting-comboAttack = Rows added for a combo of 0 to 12
setting-chainRule = A long back-to-back run
setting-backToBackAttack = Rows added for back-to-back
setting-perfectAttack = Rows added for a perfect clear
setting-perfectChains = A perfect clear keeps back-to-back
setting-garbageBonus = Rows added for a quad or spin in garbage
setting-growthAfter = Attacks grow after
setting-growth = Growth a second, in thousandths
setting-travel = Garbage travel
setting-garbageCap = Most rows that rise at once
setting-repeatsHoles = A hole can repeat
setting-opener = Opening pieces that cancel double
setting-skin = Cells
setting-dragSensitivity = Drag sensitivity

hint-effects = Automatic follows your system's wish for reduced motion, and turns low while frames are dropped.
hint-das = How long a direction is held before it repeats.
hint-arr = The time between repeats. 0 goes straight to the wall.
hint-softDrop = As a multiple of gravity. 0 is instant.
hint-dcd = How long a held direction waits after each new piece.
hint-dropGuard = How long a hard drop is ignored after a piece locks by itself.
hint-debug = Collision cells, origin, kick, lock timer, keys held and frame time.
hint-speeds = Milliseconds a row for each level, such as 1000, 800, 600. Empty is the usual curve; 0 is no gravity.
hint-botPace = Pieces a minute. 0 is the bot’s own pace, which is the one that is rated.
hint-iceServers = Such as stun:example.org:3478 or turn:example.org, with commas between. They apply to the next connection.
hint-irs = Tap: a key pressed in the countdown, or between pieces. Hold: a key that is down. From the next game on.
hint-cancelDas = A held direction charges again after the other has overruled it.
hint-strictFinesse = In Sprint and Dig.
hint-matchRules = League has spins of any piece, multiplied combos, and a surge from back-to-back.
hint-ruleSet = Choosing a set puts every rule below back to that set’s.
hint-clock = Classic and Master read the keys once a frame, with their own auto-shift and soft drop.
hint-dragSensitivity = At 100 the piece follows your finger. Higher takes a shorter drag.
hint-language = All but English are model-translated. To correct one, edit its file in the source’s www/lang folder.

theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
theme-colourBlind = Colour-blind

option-auto = Automatic
option-full = Full
option-low = Low
option-off = Off
option-both = Gestures and buttons
option-gestures = Gestures
option-buttons = Buttons
option-srs = SRS
option-srsPlus = SRS+
option-lines = Lines
option-time = Time
option-none = None
option-classic = Classic
option-master = Master
option-tap = Tap
option-hold = Hold
option-sevenBag = Bag of seven
option-history = History of four
option-always = Always
option-firstSection = Below level 100
option-never = Never
option-ends = Ends the game
option-clutch = Rises after a clear
option-overlaps = Overlaps
option-milliseconds = Instant
option-table = Speed table
option-tCorners = T only
option-allMini = Any piece
option-added = Adds rows
option-multiplied = Multiplies
option-flat = Adds nothing
option-charging = Charges a surge
option-chaining = Raises the bonus

unit-ms = ms
unit-frames = frames
unit-percent = %
unit-times = ×
unit-micros = µs

form-range = Enter a whole number from { $least } to { $most }.
form-speeds = Enter up to 100 numbers from 0 to 3600000, with commas between.
form-inFrames = { $setting } in frames
form-resetSection = Reset { $section }
form-name = Enter a shorter name.
form-iceServers = Each address must begin with stun:, stuns:, turn: or turns:.
form-turnUser = Enter a shorter user name.
form-turnPassword = Enter a shorter password.
form-speedsRead = Read as, for a row from level 1 up: { $speeds }
form-list = Enter one whole number for each entry, with commas between: points up to 100000, or rows up to 100.

records-history = History
records-empty = No games yet. Every game you play is kept here, with its replay.
records-range = Games { $first } to { $last } of { $count }. Select one to watch it.
records-newer = Newer
records-older = Older
records-progress = The mean went from { $earlier } in your earlier games to { $later } in your later ones.
records-watchBest = Watch best
records-raceBest = Race best
records-left = Unfinished
records-won = Won
records-lost = Lost
records-files = Replays and backups
records-filesHint = A backup carries your settings and records to another browser. You can also drop or paste a replay or a backup anywhere on the page.
records-open = Open a replay
records-export = Export backup
records-import = Import backup
records-disconnected = Connection lost
records-finishedOnly = Finished only
records-atRisk = Your games are not safe here: this browser may clear them, and Safari does after seven days without a visit. To keep them, install the game or add it to your Home Screen, and export a backup below.
records-delete = Delete
records-deleted = Deleted: { $game }
records-busy = Working on the backup…
records-pair = { $first } vs { $second }
records-crowd = { $first } vs { $count } bots
records-attempts = { $count } attempts
records-everyAttempt = Every attempt
records-top = Top ten
records-game = Game { $number }

viewer-timeline = Timeline
viewer-previous = Previous piece
viewer-next = Next piece
viewer-speed = Speed
viewer-round = Round
viewer-takeOver = Take over
viewer-race = Race
viewer-over = The game is over here. Go back to an earlier moment to take over.
viewer-handling = Use handling
viewer-handlingTaken = Your handling is now DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop × { $drop }.
viewer-handlingInstant = Your handling is now DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, with instant soft drop.

versus-bot =
    { $count ->
        [one] Play the bot
       *[other] Play { $count } bots
    }
versus-local = Two players
versus-keys = Keys for two players
versus-pads = The first gamepad to press a button is player 2’s, and the next is player 1’s.
versus-online = Play online
versus-unrated = Play a round against one bot to get a rating.
versus-figures = { $pace } pieces a minute · Your rounds: { $won } won, { $lost } lost
versus-more = More: rules, rounds and pace

opponent-pip = A beginner, who leaves holes. Keep going, and you will outlast Pip.
opponent-brick = A stacker, who waits for the long piece with no thought of the next one.
opponent-mole = A digger, who sends little and clears whatever you send.
opponent-spark = An opener player: fast and fierce for three bags, and then only tidy.
opponent-twirl = A spinner, who is learning T-spins and sometimes misdrops them.
opponent-atlas = A stacker, who builds clean and sends quad after quad.
opponent-ripple = A combo player, who stacks high beside a wide well. Strike early.
opponent-vortex = A spinner, who finds a slot for nearly every T.
opponent-torrent = A combo player, who is quick and seldom slips.
opponent-apex = The full bot. It sees every preview, counts the bag and never misdrops.

online-title = Play online
online-about = Make a room and send its link: up to eight play, and eight more watch. Your browsers connect directly, with no account.
online-invite = Invite a friend by hand
online-room = Create room
online-preparing = Getting ready…
online-sendInvite = 1. Send this link to your friend, or let them scan the code.
online-pasteReply = 2. They get a reply code. Paste it here, and keep this page open.
online-sendReply = Send this reply code to whoever invited you, and keep this page open. The lobby opens when they paste it.
online-sendRoom = Send this link. Whoever opens it is in the room.
online-joining = Joining the room…
online-connecting = Connecting…
online-code = Link or code to send
online-qr = The same, as a QR code
online-copy = Copy
online-freshInvite = Make a fresh invite
online-freshReply = Make a fresh reply
online-retry = Join again
online-players = Players
online-ready = Ready
online-waiting = Waiting for { $name }…
online-opponent = your opponent
online-roundTrip = { $ms } ms
online-running = The match goes on
online-cannotPause = An online match cannot be paused. Leaving counts as a loss.
online-leave = Leave the match
online-network = Servers
online-localOnly = No STUN or TURN server is set, so you can only play someone on your own network. Play across the internet needs one.
online-servers = Connections use { $servers }.
online-useStun = Use a public STUN server
online-stunShares = That is Cloudflare’s stun.cloudflare.com. It learns your IP address and when you connect, and so does your opponent. It sees nothing of the game.
online-badConfig = This site’s config.json is wrong in its { $part }, so its servers are not used.
online-claim = Another player’s game reports: { $claim }
online-quick = Quick match
online-haveCode = Have a room’s code or link?
online-join = Join
online-badCode = A room’s code has nine letters and digits, such as K7Q-M2X-W9P.
online-consentTitle = Before you go online
online-consentPlayers = The other players in a room learn your IP address, and so do the servers below. None of those is contacted until you agree. Your answer is remembered.
online-consentRelays = Relays, which introduce players and cannot read what they pass on: { $hosts }.
online-consentIce = STUN and TURN servers, which help you through your router: { $hosts }.
online-connect = Connect
online-needsConsent = This needs the servers above. Agree to them to go on.
online-withdraw = Stop using this site’s servers
online-seeking = Looking for an opponent… The search goes on while you play the bot.
online-botMeanwhile = Play the bot meanwhile
online-stopSeeking = Stop looking
online-stillSeeking = Still looking. You will be called when an opponent is found.
online-found = An opponent is here.
online-stillIn = You are still in the room. Back returns to it.
online-awaited = Everyone else is ready. Back returns to the room.
online-roomCode = Room code
online-inviteOver = The other player has gone, and an invite works only once.
online-failed = Online play has stopped, or could not be loaded. Check your connection, then try again.
online-watchers = Spectators
online-host = Host
online-you = You
online-botLevel = Bot, level { $level }
online-quiet = Not answering
online-throughOthers = Through another player
online-playing = Playing
online-away = Away
online-addBot = Add a bot
online-remove = Remove { $name }
online-handicapOf = Handicap of { $name }: garbage at the start
online-handicapRows = { $count ->
    [one] +{ $count } row
   *[other] +{ $count } rows
  }
online-onlyWatch = Only watch
online-lock = Lock the room
online-hostPicks = The host picks the rules and the rounds.
online-unready = Not ready
online-start = Start without the rest
online-watchMatch = Watch the match
online-lastMatch = Last match
online-needsTwo = A match needs two players. Wait for a friend, or add a bot.
online-pressReady = The match starts when every player is ready.
online-othersReady = Everyone else is ready.
online-matchOn = A match is on.
online-void = Someone was no longer ready, so the match did not start.
online-remarks = Say something
online-says = { $name }: { $words }
online-evening = Scores
online-wins = Wins
online-matches = Played
online-rounds = Rounds
online-attack = Attack
online-aiming = Whom to attack
online-aimAt = Aim at { $name }
online-follow = Follow { $name }
online-spectating = You are watching.
online-playsNext = You are watching, and have a seat in the next match.
online-heldUp = Waiting for the connection…
online-out = You are out
online-youLeft = You left an online match, so it counts as a loss.
online-toRoom = Room
online-undecided = Undecided
online-cutOff = The connection was cut, and nobody can tell on whose side.
online-disagreed = Your record of the round is not the one that the others have.
online-countsForNobody = Here the match counts for nobody.
remark-hello = Hello!
remark-goodLuck = Good luck!
remark-goodGame = Good game!
remark-oneMore = One more?
remark-oneMoment = One moment…
remark-goodbye = Goodbye!
aim-even = Even
aim-payback = Payback
aim-knockout = Knockout
aim-leader = Leader
aimAbout-even = Each opponent in turn
aimAbout-payback = Whoever attacked you last
aimAbout-knockout = The highest stack
aimAbout-leader = Whoever has attacked most

meeting-foreign = That is not an invite or a reply code.
meeting-notReply = That is an invite. Your friend opens the link, and sends back the reply code that it shows.
meeting-notInvite = That is a reply code. Paste it into the page that made the invite.
meeting-stale = That reply answers another invite. Send the link above, and ask for a new reply.
meeting-noAddress = This browser has no network address to offer. Check your connection.
meeting-refused = This browser would not make the connection. WebRTC may be turned off, or a server’s address or account may be wrong.
meeting-noRooms = This site has no signalling server and no relays, so it has no rooms. Invite a friend by hand instead.
meeting-noServer = The room’s server cannot be reached, so nobody new can be found. It is being tried again.
meeting-full = This room is full: it has eight players and eight spectators.
meeting-noRelay = No relay can be reached, so nobody new can be found. Check your connection, or try another network: some block relays. An invite by hand needs none.
meeting-noStun = Your browser and another could not reach each other. No STUN server is in use here, and play across the internet needs one on each side. Agree to the site’s, or add one under Servers.
meeting-ownStun = Your browser and another could not reach each other, because no STUN server answered yours. Your network may block UDP: try another, or add a TURN server under Servers.
meeting-theirStun = Your browser and another could not reach each other, because no STUN server answered the other. That player should agree to the site’s servers, or try another network.
meeting-needsTurn = Your browser and another could not reach each other. The relay and STUN worked, but a router between you needs TURN, as many mobile networks do. One of you can try another network or add a TURN server under Servers, or a third player who reaches you both can join.
meeting-lateOrNeedsTurn = The two browsers could not reach each other. STUN worked, so either the reply came too late, or a router between you needs TURN. Try a fresh invite, or a room, or add a TURN server under Servers.
meeting-locked = The host has locked this room.
meeting-removed = The host has removed you from this room.

parting-left = { $name } left.
parting-away = The page of { $name } stood still for more than 10 seconds.
parting-silent = Nothing was heard from { $name } for more than 10 seconds.
parting-version = Another player has a different version of Fourfall. Both reload from the home screen to update.
parting-rules = Your two versions of Fourfall have different rules. Both reload from the home screen to update.
parting-malformed = A malformed message came from { $name }.
parting-oversized = A message from { $name } was too large.
parting-flood = Too many messages came from { $name }.
parting-diverged = The game of { $name } no longer matches its keys.
parting-ignored = The game of { $name } ignored the garbage or the result that it was sent.
parting-clock = The clock of { $name } ran too fast or too slow.

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
grade-book = Book

reason-topsOut = It tops out, and another move does not.
reason-coversHole = It covers a hole.
reason-missesPerfect = It passes up a perfect clear.
reason-missesSpin = It passes up a T-spin.
reason-blocksSlot = It blocks the T-slot.
reason-breaksChain = It breaks back-to-back with a small clear.
reason-buriesHole = It stacks over a hole that has yet to be dug out.
reason-missesClear = It passes up a clear.
reason-tooHigh = It builds a high stack higher.
reason-wastesPiece = It spends a piece that was worth holding.
reason-rough = It leaves a rougher surface.
reason-awkward = It leaves the next pieces worse places.

analyst-failed = The analysis stopped. Try again; if that fails too, reload the page.

review-accuracy = Accuracy
review-progress = Judged { $done } of { $count } pieces.
review-goOn = Go on
review-graph = Accuracy lost on each move
review-moments = Most to learn from
review-flawless = Every move was a good one.
review-empty = No piece was placed in this game, so there is nothing to review.
review-piece = Piece { $number }
review-pending = Not judged yet.
review-played = Played
review-better = Better
review-retry = Try again
review-player = Player
review-board = The bot reviews only games on a board of 10 by 20.
review-betterHeld = Better, after a hold
review-matchProgress = The whole match: { $done } of { $count } pieces.
review-graphAbout = Tall red bars are the mistakes. Select one to see it.
review-chances = Chance of winning
review-turningPoint = The round turned at { $time }, around piece { $piece }: from { $from }% to { $to }%. Red bars are mistakes.
review-noTurningPoint = The boards show no turning point: the round was open to its end. Red bars are mistakes.
review-book = A book move: { $name }.
review-best = The bot would have played this too.
review-good = A sound move. The bot’s is only a little better.
review-numbers = The numbers show the best that the pieces in sight could do next.

drill-title = Finesse drill
drill-about = Drop the piece on its outline with the fewest keys.
drill-streak = Clean in a row: { $count }
drill-missed = Wrong place. Once more.
drill-extra = Too many keys. Once more.
drill-aboutTouch = Drop the piece on its outline with the fewest touches. A drag counts as one.

board-title = Practice board
board-size = The practice board and fumen take only boards of 10 by 20.
board-label = Practice board. Paint with the mouse, and play with your keys.
board-brushes = Brush
board-play = Play, without painting
board-pad = Pause moves between the board and these controls.
board-paint = Paint { $brush }
board-garbage = garbage
board-mirror = Mirror
board-clear = Clear
board-hint = Hint
board-solve = Perfect clear
board-queue = Queue
board-noHold = None
board-badQueue = A queue takes only the letters I, O, T, S, Z, J and L, and at most 10,000.
board-blocked = The piece has no room to enter. Undo, or clear some cells.
board-link = Copy link
board-challenge = Find a better move than the one you played.
board-found = { $grade }: you found a good move.
board-notFound = { $grade }. { $reason } Undo to try once more.
board-incoming = Garbage rows were waiting: { $rows }.
board-tools = Tools
board-gestures = Drag to move, tap to rotate, flick down to drop and up to hold. Choose a colour to paint.

finder-working = Thinking…
finder-progress = Tried { $done } of { $all } queues.
finder-hint = The bot would play the outlined { $piece }.
finder-solution = Perfect clear: solution { $solution } of { $solutions }, piece { $piece } of { $pieces }.
finder-nextSolution = Next solution
finder-none = No perfect clear from here with this queue.
finder-short = A perfect clear from here takes { $needed } pieces, and the queue has { $given }.
finder-noGap = This board has no perfect clear within 12 lines: its empty cells make no whole number of pieces, or it is too high.
finder-tooLarge = That search is too large. Place a few pieces first, or clear fewer lines.
finder-hintHeld = The bot would hold, and play the outlined { $piece }.
finder-step = Place the { $piece }.
finder-stepHeld = Hold, then place the { $piece }.

odds-title = Perfect-clear odds
odds-pattern = Pattern
odds-about = In solution-finder’s syntax, such as *p7 or I,[^T]p3. Hold starts empty.
odds-run = Find the odds
odds-result = { $fraction } queues clear it ({ $percent }%).
odds-failing = Queues that fail: { $count }. Select one to try it.
odds-firstFailing = The first { $count } queues that fail. Select one to try it.
odds-stopped = The count was stopped before its end.
odds-tooLarge = The search for the queue { $queue } is too large. Place a few pieces first, or clear fewer lines.

pattern-empty = Enter a pattern.
pattern-character = Character { $at } of the pattern is no piece, * or [.
pattern-set = The [ at character { $at } must hold different pieces, and then a ].
pattern-count = The p at character { $at } needs a number from 1 to the size of its set.
pattern-tooLarge = That pattern is too large: the limit is 5,000,000 queues.

fumen-paste = Paste a fumen, or a link to one
fumen-export = Copy fumen
fumen-text = The text that was copied
fumen-page = Page { $page } of { $pages }
fumen-previous = Previous page
fumen-next = Next page
fumen-foreign = That is not a fumen: it has no v115@ or v110@.
fumen-tooLarge = That is too large for a fumen: the limits are 2 million characters and 20,000 pages.
fumen-damaged = This fumen is damaged on page { $page }, at character { $at } after the @: { $fault }
fumen-cut = it is cut short.
fumen-character = that character has no place in a fumen.
fumen-cell = it gives a cell no colour.
fumen-piece = its piece is outside the field.

clearName-plain1 = a single
clearName-plain2 = a double
clearName-plain3 = a triple
clearName-plain4 = a quad
clearName-full1 = a T-spin single
clearName-full2 = a T-spin double
clearName-full3 = a T-spin triple
clearName-full4 = a spin quad
clearName-mini1 = a mini spin single
clearName-mini2 = a mini spin double
clearName-mini3 = a mini spin triple
clearName-mini4 = a mini spin quad
clearName-perfect = a perfect clear

advice-topsOut = This tops out, and the better move does not.
advice-missesPerfect =
    { $count ->
        [one] This passes up a perfect clear.
       *[other] A perfect clear was there in { $count } pieces, and this gives it up.
    }
advice-missesCancel = Here { $clear } would have cancelled { $count } of the rows coming.
advice-coversGarbage = This covers the garbage hole in column { $column }.
advice-makesHole = This leaves a hole in column { $column }.
advice-missesSpin = This passes up { $clear }.
advice-spendsPiece =
    { $count ->
        [one] Hold the { $piece }: after one more piece it makes { $clear }.
       *[other] Hold the { $piece }: after { $count } more pieces it makes { $clear }.
    }
advice-blocksSlot = This spoils the T-slot that was ready.
advice-blocksWell = This blocks the well in column { $column }, which was ready for a quad.
advice-breaksChain = This small clear breaks your back-to-back.
advice-buriesGarbage = This piles more over the garbage hole in column { $column }.
advice-buriesHole = This stacks over the hole in column { $column }, which has yet to be dug out.
advice-breaksCombo = This ends a combo that could have gone on.
advice-missesClear = This passes up { $clear }.
advice-tooHigh = This builds the stack up to row { $count }; the better move keeps it to { $other }.
advice-deepGap = This opens a second deep gap, in column { $column }, and each needs an I.
advice-leadsNowhere =
    { $count ->
        [one] The better move makes { $clear }, and this leads to none.
       *[other] The better move leads to { $clear } within { $count } pieces, and this does not.
    }
advice-attacksLess = After this the pieces in sight attack with { $count }; after the better move, with { $other }.
advice-digsLess = After this the pieces in sight dig out { $count } of the garbage rows; after the better move, { $other }.
advice-endsWithHoles = The pieces in sight fit badly after this: their covered cells come to { $count }, against { $other }.
advice-endsHigher = After this the pieces in sight build up to row { $count }; after the better move, to row { $other }.
advice-rough = This leaves a rougher surface for the next pieces.
advice-awkward = Nothing shows yet, but the pieces in sight do less after this.

slip-left = This looks like a slip: one column too far left.
slip-right = This looks like a slip: one column too far right.
slip-turned = This looks like a slip: one turn off.

praise-perfect = Well done: a perfect clear.
praise-cancels = Well timed: { $clear } cancels { $count } of the rows coming.
praise-clears = Well done: { $clear }.
praise-combo = Well kept up: combo { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] This sets up a perfect clear with the next piece.
       *[other] This sets up a perfect clear in { $count } pieces.
    }
praise-donates =
    { $count ->
        [one] A donation: it covers the column below for { $clear } with the next piece, which opens it again.
       *[other] A donation: it covers the column below for { $clear } in { $count } pieces, which opens it again.
    }
praise-setsUpSpin =
    { $count ->
        [one] A good overhang: it sets up { $clear } with the next piece.
       *[other] A good overhang: it sets up { $clear } in { $count } pieces.
    }
praise-setsUpCombo = This readies a combo well: the pieces in sight reach combo { $count }.
praise-opensGarbage = Clean digging: this opens the garbage hole in column { $column }.
praise-digs = Clean digging: { $count } garbage rows at once.

loss-chance = It costs about { $amount }% of the chance to win.
loss-attack = It costs about { $amount } rows of attack.
loss-seconds = It costs about { $amount } seconds.
loss-pieces = It costs about { $amount } pieces.
loss-points = It costs about { $amount } points.

lossShort-chance = −{ $amount }%
lossShort-attack = −{ $amount } rows
lossShort-seconds = +{ $amount } s
lossShort-pieces = +{ $amount } pieces
lossShort-points = −{ $amount } points

outcome-topsOut = It ends in a top-out.
outcome-clears = Makes { $clears }.
outcome-attack = By move { $pieces }: attack { $count }, height { $height }.
outcome-lines = By move { $pieces }: lines { $count }, height { $height }.

report-title = Player report
report-none = There is no match in Records yet. Play one, or bring in your replays.
report-opponents = Opponents
report-rounds = Rounds { $score }
report-habit = The habit that costs most
report-habitExtent =
    { $count ->
        [one] It showed once, and is { $percent }% of what your plain faults cost.
       *[other] It showed { $count } times, and is { $percent }% of what your plain faults cost.
    }
report-noHabit = None has shown so far.
report-lines = The bright line is { $name }, and the dashed one the opponent.
report-games = Select one to review it

measure-accuracy = Accuracy
measure-whenSafe = Accuracy when safe
measure-inDanger = Accuracy in danger
measure-pace = Pieces a second
measure-attackRate = Attack a minute
measure-attackPerPiece = Attack a piece
measure-digging = Garbage dug
measure-cancelling = Garbage cancelled
measure-finesse = Finesse

measureAbout-accuracy = How near the moves came to the bot’s best.
measureAbout-whenSafe = With the stack and the waiting garbage under { $height } rows.
measureAbout-inDanger = With the stack and the waiting garbage at { $height } rows or more.
measureAbout-pace = How fast the pieces went down.
measureAbout-attackRate = Rows of attack, before cancelling.
measureAbout-attackPerPiece = Rows of attack, before cancelling.
measureAbout-digging = The share of the garbage rows on the board that were cleared.
measureAbout-cancelling = The share of the rows coming that were cancelled before they rose.
measureAbout-finesse = The share of pieces that were placed with no extra key.

habit-topsOut = Topping out with a way out left. Near the top, look for any clear first.
habit-missesPerfect = Missing perfect clears. When the board is low, count the cells that are left.
habit-missesCancel = Letting garbage in that you could cancel. Watch the meter before each piece.
habit-coversGarbage = Covering the garbage hole. Find its column first, and stack beside it.
habit-makesHole = Leaving holes. If a piece has no clean place, try the one in hold.
habit-missesSpin = Passing up T-spins. When a T comes, look for its slot first.
habit-spendsPiece = Spending a T or an I too early. Hold it while you build its place.
habit-blocksSlot = Spoiling T-slots. Keep the way in clear until the T comes.
habit-blocksWell = Blocking your well. Keep it open while four rows are ready.
habit-breaksChain = Breaking back-to-back with small clears. While you are safe, wait for a spin or a quad.
habit-buriesGarbage = Piling up over the garbage hole. Keep its column light.
habit-buriesHole = Stacking over holes. Build away from the next ones that you must dig out.
habit-breaksCombo = Dropping combos. Before you stack again, try both pieces for one more clear.
habit-missesClear = Passing up clears. Take the lines that open the board.
habit-tooHigh = Building too high. When the stack is tall, fill the low side.
habit-deepGap = Leaving several deep gaps. Keep to one well.
habit-leadsNowhere = Stacking with no plan. Read the previews for the next spin or quad.
habit-attacksLess = Settling for a smaller attack. Read the previews for a clear that can follow another.
habit-digsLess = Digging slowly. Before each piece, find the next two garbage holes.
habit-endsWithHoles = Leaving no place for the pieces that are coming. Look at the next two before you drop.
habit-endsHigher = Letting the stack grow. Look for the moves that lead to a clear.
habit-rough = Leaving a rough surface. Keep it flat enough for any piece.
habit-slip = Slips of the hand. Ease off a little, or try a longer DAS.

bring-title = Review a game
bring-about = Drop a replay anywhere on this page, or paste it. Nothing leaves this device.
bring-pick = Choose files
bring-pickFolder = Choose a folder
bring-tetrio = Open the match’s results, and choose Download replay. That gives a .ttrm file, or for a solo game, a .ttr. A .ttc file, from Config, brings your handling and keys.
bring-jstris = Open the replay’s page, and copy the long text in the box under the board. Its link alone does not hold the game.
bring-own = Every game that you play here is in Records, and has a review.
bring-reading = Reading the files… { $count }
bring-done = Kept in Records: { $count }
bring-kept = Kept in Records.
bring-preferences = Your TETR.IO settings
bring-undone = Your settings are as they were.
bring-inexact = Inexact
bring-inexactAbout = Inexact: played again, this game does not give the result that its file stores. Some of its pieces may be wrong.
bring-inexactCount = Inexact games, whose pieces may be wrong: { $count }
bring-unknown = This is not a replay from Fourfall, TETR.IO or Jstris, nor a whole Fourfall backup.
bring-tooLarge = This file is too large: the limit is { $detail } MB.
bring-tooDeep = This file is nested too deeply: the limit is { $detail } levels.
bring-tooLong = This replay is too long: the limit is { $detail } hours of play, in 1,000 rounds of 8 players.
bring-cut = This file is cut short: its end is missing. Download or copy it again.
bring-damaged = This file is damaged: { $detail }
bring-unsupported = This replay uses a mode or an option that Fourfall cannot simulate: { $detail }
bring-jstrisLink = A link to Jstris holds only a number. Open it, copy the long text in the box under the board, and paste that here.

skin-gem = Gem
skin-flat = Flat
skin-neon = Neon
skin-pixel = Pixel
skin-soft = Soft

buttons-title = Move and resize buttons
buttons-about = Drag a button to where you want it. Upright and sideways each keep their own places.
buttons-size = Size: { $name }

profile-games = Games
profile-minutes = Minutes
profile-streak = Days in a row
profile-dailyStreak = Daily streak
profile-active = Games a day. Days played in the last two weeks: { $count }.
profile-medals = Medals

tier-none = Not yet
tier-bronze = Bronze
tier-silver = Silver
tier-gold = Gold

medal-next = Next: { $task }
medal-sprint = Sprint in { $goal }
medal-dig = Dig in { $goal }
medal-marathon = { $goal } in Marathon
medal-ultra = { $goal } in Ultra
medal-bot = Beat bot level { $goal }
medal-wins = Win { $goal } matches
medal-daily = Finish { $goal } dailies
medal-lines = Clear { $goal } lines

# Learn
learn-next = Next for you
learn-done = { $done } of { $total }
learn-finished = Done
learn-hint = Hint
learn-costlyHint = Hint (counts as a miss)
learn-helped = Solved, with help.
learn-lesson = Lesson
learn-show = Show me
learn-try = My turn
learn-watch = Watch first.
learn-solved = Solved.
learn-left =
    { $count ->
        [one] { $count } piece left
       *[other] { $count } pieces left
    }
learn-keys = Moves: { $keys }.
learn-outlined = The outline shows where it goes.
learn-noHint = No way on was found from here. Restart for a hint.
learn-remove = Remove
learn-unknown = Learn has no such lesson, opener or puzzle. Check that the link is whole.
learn-unfetched = The lessons and puzzles could not be fetched. Check your connection, and open this again.

nextUp-first = New here? The first lesson takes a minute.
nextUp-lesson = Go on with the lessons.
nextUp-mistakes =
    { $count ->
        [one] { $count } of your own mistakes is due.
       *[other] { $count } of your own mistakes are due.
    }
nextUp-daily = Today's puzzle is waiting.
nextUp-opener = Build this opener until you know it by heart.
nextUp-theme = This is the theme that you miss most.
nextUp-puzzles = Solve some puzzles at your own level.

target-build = Fill the outline.
target-recall = Build it from memory.
target-lines =
    { $count ->
        [one] Clear a line.
       *[other] Clear { $count } lines.
    }
target-clear =
    { $count ->
        [one] Clear a line with one piece.
       *[other] Clear { $count } lines with one piece.
    }
target-spin = Make a { $spin }.
target-dig =
    { $count ->
        [one] Clear a grey row.
       *[other] Clear { $count } grey rows.
    }
target-perfect = Empty the board.
target-combo =
    { $count ->
        [one] Clear a line.
       *[other] Clear lines with { $count } pieces in a row.
    }
target-attack =
    { $count ->
        [one] Send { $count } row.
       *[other] Send { $count } rows.
    }
target-backToBack = Make two big clears back to back.
target-cancel =
    { $count ->
        [one] Cancel the waiting row.
       *[other] Cancel all { $count } waiting rows.
    }
target-place = Place every piece.
target-survive =
    { $count ->
        [one] { $count } row is coming. Clear or cancel until it fits.
       *[other] { $count } rows are coming. Clear or cancel until they fit.
    }
target-better = Find a better move.
limit-noHoles = Leave no holes.
limit-well = Keep column { $count } open.
limit-ceiling = Stay within { $count } rows.
limit-finesse = Use the fewest keys.
spinName-1 = T-spin single
spinName-2 = T-spin double
spinName-3 = T-spin triple

miss-offShape = That piece is not where the shape has it.
miss-wrongOrder = The place is right, but it came too soon: the rest can no longer be built.
miss-tooHigh = The stack went over the top.
miss-garbageRose = That piece cleared nothing, so the garbage rose.
miss-inWell = That piece blocks the well.
miss-noSpin = That was no T-spin: the T must turn into its slot as its last move.
miss-miniSpin = That was only a mini spin. Both corners that the T points at must be filled.
miss-spentT = That was your only T.
miss-comboBroken = That piece cleared nothing, which ends a combo.
miss-chainBroken = That small clear broke the chain.
miss-outOfPieces = That was the last piece, and the goal is not reached.
miss-deadEnd = After that move, the pieces that are left cannot reach the goal.
missWith-hole = That leaves a hole in column { $count }.
missWith-buried = That covers the gap in column { $count }.
missWith-extraKeys =
    { $count ->
        [one] Right place, with { $count } key too many.
       *[other] Right place, with { $count } keys too many.
    }
missWith-smallClear =
    { $count ->
        [one] That cleared only one line.
       *[other] That cleared only { $count } lines.
    }
missWith-short = That made { $count } of the { $total } needed, and no pieces are left.
missWith-ceiling = The stack grew past { $count } rows.

puzzles-title = Puzzles
puzzles-rated = At your level
puzzles-daily = Daily puzzle
puzzles-dailyAbout = The same for everyone
puzzles-next = Next
puzzles-rating = Rated { $count }
puzzles-yourRating = Your rating: { $count }
puzzles-moved = Your rating: { $rating } ({ $change }).
puzzles-tally = { $won } of { $tried } solved
puzzleTheme-tspin = T-spin
puzzleTheme-dig = Dig
puzzleTheme-perfectclear = Perfect clear
puzzleTheme-combo = Combo
puzzleTheme-survive = Survive
puzzleTheme-bestattack = Best attack
puzzleAbout-tspin = Build the slot, then spin the T in. You may use hold.
puzzleAbout-dig = Only rows with grey in them count. You may use hold.
puzzleAbout-perfectclear = Not one cell may be left. You may use hold.
puzzleAbout-combo = Every piece must clear a line. You may use hold.
puzzleAbout-survive = The stack and the garbage together must fit in 20 rows. It rises when a piece clears nothing.
puzzleAbout-bestattack = These pieces can send no more than that. Spins, quads and combos all add up.
rush-title = Rush
rush-about = Three minutes
rush-rules = Solve as many as you can. Three misses end it.
rush-over = The rush is over: { $solved } solved. Your best is { $best }.
rush-miss = Miss { $count }
shared-title = A player's puzzle
shared-about = It has been checked, and can be solved.
shared-more = More puzzles
shared-cut = This puzzle's link is cut short: part of it is missing.
shared-damaged = This puzzle's link is damaged. Ask for it again.
shared-newer = This puzzle is from a newer release of Fourfall. Reload to update.
shared-unsolvable = This puzzle's link was altered: its solution does not reach its goal.

make-title = Make a puzzle
make-about = From the practice board
make-goal = Goal
make-count = How many
make-pieces = Pieces
make-solvable =
    { $count ->
        [one] It can be solved, with { $count } piece.
       *[other] It can be solved, with { $count } pieces.
    }
make-impossible = It cannot be solved. Change the goal, allow more pieces, or go back and change the board.
make-unknown = No solution was found, and there are too many ways to try them all. Allow fewer pieces, or ask for less.
make-unfit = A puzzle needs a queue, and a stack within 20 rows that has no full row.
make-play = Play it
makeGoal-spin = T-spin, by lines
makeGoal-perfect = Perfect clear
makeGoal-lines = Lines in all
makeGoal-clear = Lines at once
makeGoal-dig = Grey rows
makeGoal-combo = Combo
makeGoal-attack = Attack
makeGoal-survive = Survive garbage

mistakes-section = Your own
mistakes-title = Your mistake
mistakes-train = Train mistakes
mistakes-trainThis = Train this
mistakes-mine = This is me: keep my mistakes
mistakes-review = Review a game
mistakes-about = Its mistakes come here
mistakes-due = { $count } due now
mistakes-kept =
    { $count ->
        [one] { $count } mistake kept
       *[other] { $count } mistakes kept
    }
mistakes-text = The outline is what you played in the game. Any move that the review calls good will do.
mistakes-graded = The bot's grade: { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = It comes back in ten minutes.
mistakes-later =
    { $count ->
        [one] It comes back tomorrow.
       *[other] It comes back in { $count } days.
    }
mistakes-cured = Four in a row: this one is done with.
mistakes-finish = Finish
mistakes-none = No mistakes are kept. Review a game, and its chief mistakes come here.
mistakes-unfit = This position is over the top of the board, and cannot be a puzzle.

openers-title = Openers
openers-all = All openers
openers-about = Shapes for the first bags
openers-note = A share is of the 5,040 orders that a first bag can have, with hold. It counts each form that is drawn here, and its mirror.
openers-share = { $share } of bags
openers-shares = { $alone } of first bags build it, and { $both } with its mirror.
openers-perfect = { $share } of second bags finish the perfect clear.
openers-bag = Bag { $count }
openers-built =
    { $count ->
        [one] Built once.
       *[other] Built { $count } times.
    }
openers-train = Train
openers-mirror = Mirror
openers-legend = A hollow T is spun in. Grey is what the bag before left.
own-paste = Add your own: paste a fumen
own-label = Name
own-name = My opener { $count }
own-noColours = This fumen has only grey cells. Draw each piece in its own colour.
own-tooLarge = This fumen is too large for an opener: the limits are 100 pages, 8 forms, 8 new pieces to a page, and 20 rows.
own-unbuildable = Page { $count } cannot be built: its colours are not whole pieces, or a piece cannot reach its place.
own-tooMany = You have { $count } openers of your own. Remove one first.
trainer-step = Step { $count }
trainer-outlined = This bag can build it. Hold a piece that comes too early.
trainer-hidden = This bag can build it, one way round or the other.
trainer-finish = The shape is ready. Now finish it.
trainer-outline = Outline
trainer-newBag = New bag
quiz-title = Bag quiz
quiz-question = Which opener fits this bag?
quiz-note = The pieces come from left to right, and you may hold. Just one of these shapes can be built.
quiz-fits = Fits
quiz-misfits =
    { $count ->
        [one] Stuck after { $count } piece
       *[other] Stuck after { $count } pieces
    }
quiz-right = Right. That is { $count } in a row.
quiz-wrong = No: this bag builds { $name }.
quiz-build = Build it

lessons-title = Lessons
lessons-all = All lessons
lessons-about = A minute or two each
lessons-next = Next lesson
lessons-onTo = Next: { $name }
lessons-finished = That is the lesson done.
chapter-basics = First steps
chapter-stacking = Stacking
chapter-finesse = Finesse
chapter-digging = Digging
chapter-spins = Spins
chapter-attack = Attack and defence
chapter-perfect = Perfect clears

lesson-move = Move and drop
lessonText-move = Move the piece sideways until its shadow lies in the outline, then drop it.
lessonTip-move = The shadow on the floor shows where the piece will land.

lesson-lines = Clear a line
lessonText-lines = A row with no gaps disappears, and all above it moves down. That is how you make room.
lessonTip-lines = Look for the gap that has the shape of your piece.

lesson-turn = Turn
lessonText-turn = Turn the piece until it matches the gap.
lessonTip-turn = Turn first, then move. Some gaps take two turns.

lesson-turnleft = Turn both ways
lessonText-turnleft = One turn to the left does the work of three to the right.
lessonTip-turnleft = Picture the piece tipping over to its left.

lesson-tuck = Slide under
lessonText-tuck = A soft drop lowers the piece without locking it, so you can slide it under a ledge.
lessonTip-tuck = Lower it to the floor beside the ledge, slide it in, and only then drop.

lesson-hold = Hold
lessonText-hold = Hold puts a piece aside for later, and gives you the next one or the one you held before.
lessonTip-hold = If this piece fits nowhere, hold it.

lesson-next = Look ahead
lessonText-next = The queue shows what comes next. Place each piece so that it leaves room for the one after it.
lessonTip-next = Decide where the last piece goes before you drop the first.

lesson-holes = Leave no holes
lessonText-holes = A covered gap blocks its row until everything over it is cleared. Match the underside of each piece to the ground.
lessonTip-holes = Turn the piece until its shadow touches the stack everywhere.

lesson-flat = Stack flat
lessonText-flat = A low, even stack has a place for any piece. Fill the dips before you build on the peaks.
lessonTip-flat = Lay long pieces down, and start from a wall.

lesson-steps = Steps for S and Z
lessonText-steps = S and Z cannot lie on flat ground without a hole. Keep a step of one cell for them.
lessonTip-steps = Lying down they need a step beside two flat cells. Upright, any step that faces the right way will do.

lesson-gaps = Narrow gaps
lessonText-gaps = J and L fill a gap two deep. Any deeper, and only an I will do, so fill gaps early.
lessonTip-gaps = Point the long end of a J or L down, and save the I for the deepest gap.

lesson-well = Keep a well
lessonText-well = Strong players fill nine columns and leave one open. That well is where big clears come from.
lessonTip-well = Treat the edge of the well as a wall.

lesson-quad = Four at once
lessonText-quad = An I down a well clears four lines: a quad. It is worth twice as much as four singles.
lessonTip-quad = Finish four rows first. Hold the I until they are ready.

lesson-skim = Skim
lessonText-skim = When the stack is high and no I comes, clear a line or two off the top, and leave the well open.
lessonTip-skim = Every cell that you put in the well must be in a row that clears.

lesson-walls = Straight to the wall
lessonText-walls = Finesse is placing a piece with the fewest keys. Keep a direction held, or drag, and the piece reaches the wall in one go.
lessonTip-walls = Hold the key down instead of tapping it.

lesson-tapback = Tap back
lessonText-tapback = One column from the wall, slide to the wall and tap back. No column needs more than two presses.
lessonTip-tapback = Hold towards the wall, let go, and tap the other way once.

lesson-turns = The shorter turn
lessonText-turns = Turn the way that takes one press. An upright S, Z or I lands a column apart by each turn, which can save a move.
lessonTip-turns = Try the other turn. At a wall, the order of turning and sliding matters.

lesson-dig = Dig
lessonText-dig = In a match, rows of garbage rise from below, each with one gap. Fill it to clear the row, and work down from the top.
lessonTip-dig = Poke one cell of the piece into the gap.

lesson-uncover = Uncover the gap
lessonText-uncover = If the gap is covered, clear the rows over it first, and put nothing new on top of it.
lessonTip-uncover = Find the column of the gap, and keep your pieces out of it until it is open.

lesson-order = Mind the next gap
lessonText-order = What is left of a piece lands on the row below. Lean it away from the gap in that row.
lessonTip-order = Look at the second gap before you fill the first.

lesson-tsd = T-spin double
lessonText-tsd = Lower an upright T into the slot, then turn it under the roof. Two lines this way attack as hard as a quad.
lessonTip-tsd = Point the T away from the roof, soft drop, and turn the same way again.

lesson-tss = T-spin single
lessonText-tss = It is a T-spin when the last move is a turn, and three corners around the T are filled. One line is enough.
lessonTip-tss = The turn must be the last thing that you do before the drop.

lesson-roof = Add the roof
lessonText-roof = A T-shaped dip becomes a slot once a piece hangs over one of its corners.
lessonTip-roof = Cover one side of the dip by a single cell, and leave the other two open.

lesson-slot = See the slot
lessonText-slot = One piece, often an S or Z, can fill the row and make the roof at once. Look for that whenever a T is coming.
lessonTip-slot = Picture the T in the gap first, then fill what is left of its two rows.

lesson-tst = T-spin triple
lessonText-tst = Slide a flat T under the hook and turn it away from the wall. It kicks two rows down into the slot.
lessonTip-tst = Keep the T pointing up, soft drop, slide it all the way in, and turn once.

lesson-twist = S and Z twists
lessonText-twist = Other pieces can turn into covered gaps too. That mends a hole with no digging.
lessonTip-twist = Turn an S right, soft drop, and turn right again. For a Z, turn left both times.

lesson-attack = Attack
lessonText-attack = In a match, clears send garbage: a single none, a double 1, a triple 2, and a quad or a T-spin double 4.
lessonTip-attack = The first clear that you see may not be the biggest. Check the other piece.

lesson-backtoback = Back-to-back
lessonText-backtoback = A quad or T-spin after another sends one more row. Any smaller clear between them breaks the chain.
lessonTip-backtoback = Pieces that clear nothing keep the chain. Put them out of the way.

lesson-combo = Combos
lessonText-combo = Clear a line with piece after piece, and the longer the run, the more each clear sends.
lessonTip-combo = Take only what you need from each piece, and leave a shape that the next can clear.

lesson-fourwide = Four wide
lessonText-fourwide = In a well four wide with three cells left in it, nearly every piece clears a line and leaves three again.
lessonTip-fourwide = Each piece must finish exactly one row. Use hold when one does not fit.

lesson-cancel = Cancel
lessonText-cancel = The bar beside the board is garbage on its way. Your attack cancels it row for row, and it rises when a piece clears nothing.
lessonTip-cancel = Clear with every piece, and count: you need as many rows as are waiting.

lesson-survive = Under pressure
lessonText-survive = Near the top, forget big plans. Any clear holds the garbage back, and makes room.
lessonTip-survive = A piece that clears nothing lets the garbage in. Take the clear that opens the next one.

lesson-perfect = Perfect clear
lessonText-perfect = Empty the whole board, and you send ten rows at once.
lessonTip-perfect = Stay within two rows. Two Ls or two Js make a box four wide.

lesson-pco = Finish the opener
lessonText-pco = This shape takes one bag, and most second bags finish it. Openers has more like it.
lessonTip-pco = Stay within four rows, and never wall off a space that is not four cells, or eight.
