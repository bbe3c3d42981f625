### Français. Model-translated: corrections are welcome.

app-about = Un jeu de blocs aux règles exactes, qui répond au doigt et à l’œil.
app-loading = Chargement…

fault-title = Fourfall s’est arrêté
fault-crash = Le jeu a rencontré un problème. Recharge la page pour le relancer.
fault-load = Impossible de charger le jeu. Vérifie ta connexion, puis recharge la page.
fault-wasm = Ce jeu a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
fault-reload = Recharger
fault-damaged = Un fichier du jeu est arrivé endommagé, comme cela se produit pendant la mise à jour d’un site. Recharge dans une minute.

home-play = Jouer
home-modes = Modes
home-continue = Continuer
home-demo = Le bot joue
home-offline = Jouable hors ligne
home-more = Plus : { $modes }
home-firstLesson = Première leçon
home-dailyPuzzle = Puzzle du jour
home-whole = Ouvrir Fourfall

button-again = Rejouer
button-back = Retour
button-continue = Continuer
button-dismiss = Fermer
button-home = Menu
button-mute = Muet
button-quit = Quitter
button-reset = Réinit.
button-resume = Reprendre
button-settings = Réglages
button-records = Records
button-watch = Revoir
button-share = Partage
button-review = Analyse
button-practice = Pratique
button-undo = Annuler
button-redo = Rétablir
button-cancel = Annuler
button-learn = Tutos

mode-marathon = Marathon
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Dig
mode-zen = Zen
mode-custom = Partie perso
mode-versus = Versus
mode-daily = Du jour
mode-all = Tout
mode-classic = Classique
mode-master = Master
mode-survival = Survie
mode-combo = Combo
mode-spins = Spins
mode-perfect = Perfect run
mode-board = Pratique

about-marathon = 150 lignes, toujours plus vite
about-sprint = 40 lignes contre la montre
about-ultra = Deux minutes pour scorer
about-dig = Efface 18 lignes de garbage
about-zen = Ni gravité, ni défaite
about-custom = Ton plateau, tes règles
about-versus = Affronte le bot ou un ami
about-daily = Les pièces du jour, pour tous
about-classic = Le jeu sur console de 1989
about-master = Décroche un grade, jusqu’au 20G
about-survival = Le garbage monte et accélère
about-combo = Un puits de quatre colonnes
about-spins = Vingt T-spin doubles
about-perfect = Enchaîne les perfect clears
about-board = Dessine ta position

course-lines = { $count } lignes
course-about = { $count } lignes contre la montre

broken-combo = Le combo est brisé.
broken-spinDoubles = Ce n’était pas un T-spin double.
broken-perfectClears = Dix pièces sans perfect clear.

play-board = Plateau de jeu
play-paused = Pause

figure-hold = Réserve
figure-next = Suivant
figure-score = Score
figure-level = Niveau
figure-lines = Lignes
figure-time = Temps
figure-pace = Pièces/s
figure-pieces = Pièces
figure-linesLeft = Lignes rest.
figure-timeLeft = Temps rest.
figure-keysPerPiece = Appuis/pce
figure-bestCombo = Combo max
figure-attack = Attaque
figure-attackRate = Att./min
figure-extraKeys = Appuis sup.
figure-backToBack = Back-to-back
figure-surge = Surge
figure-quadRate = % de quads
figure-drought = Drought
figure-burn = Burn
figure-transition = Transition
figure-grade = Grade
figure-nextGrade = Grade suiv.
figure-sections = Sections
figure-spinDoubles = Spins
figure-perfectClears = Perfects
figure-piecesLeft = Pièces rest.
figure-lead = Vs record
figure-last5 = 5 dern.
figure-last12 = 12 dern.
figure-attempts = Essais

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad

callout-full = T-spin
callout-mini = Mini spin
callout-backToBack = Back-to-back
callout-combo = Combo { $count }
callout-perfect = Perfect clear
callout-level = Niveau { $level }

result-finished = Terminé
result-lost = Game over
result-pace = Cadence au fil de la partie
result-summary = { $title }. { $cause } { $label } : { $value }.
result-practice = { $mode } (pratique)
result-more = Plus de chiffres
result-newBest = Record battu !

ending-goal = Tu as atteint l’objectif.
ending-timeLimit = Une partie dure 48 heures au plus.
ending-blockOut = Block out : la pièce suivante n’avait pas la place d’entrer.
ending-lockOut = Lock out : une pièce s’est verrouillée entièrement au-dessus du plateau.
ending-pushOut = Top out : le garbage a fait déborder la pile.
ending-won = L’adversaire a fait top out.
ending-forfeit = Le joueur a quitté le match.

control-left = Gauche
control-right = Droite
control-shift = Bouger
control-softDrop = Soft drop
control-hardDrop = Hard drop
control-cw = Rot. droite
control-ccw = Rot. gauche
control-flip = Demi-tour
control-hold = Réserve
control-pause = Pause
control-restart = Relancer

gesture-shift = Glisse de côté
gesture-cw = Touche
gesture-ccw = Touche à gauche
gesture-softDrop = Glisse en bas
gesture-hardDrop = Balaie en bas
gesture-hold = Balaie en haut
gesture-question = Comment veux-tu jouer ?
gesture-starting = Début dans { $seconds } s
gesture-gestures = Gestes
gesture-gesturesAbout = Glisse, touche, balaie. Le plateau remplit l’écran.
gesture-buttons = Boutons
gesture-buttonsAbout = Sous tes pouces. Déplace-les dans les Réglages.

key-space = Espace
key-left = { $key } gauche
key-right = { $key } droite
key-numpad = Num { $key }
key-pad = Manette { $key }
key-stick = Stick { $key }
key-axis = Axe { $key }

setting-invisible = Invisible

option-standard = Standard
option-league = Ligue

unit-seconds = s

debug-origin = Origine { $origin }
debug-kick = Kick { $kick }
debug-lock = Verrouillage { $ms } ms, resets { $resets }
debug-keys = Touches tenues : { $keys }
debug-frame = Frame : { $ms } ms

notice-unknownRoute = Ce lien ne mène à aucun écran du jeu.
notice-unknownMode = Ce lien désigne un mode qui n’existe pas dans ce jeu.
notice-badSeed = La seed de ce lien n’est pas un entier de 0 à 4294967295.
notice-storageDenied = Ce navigateur refuse le stockage : rien ne sera enregistré. Tu peux quand même jouer.
notice-storeFailed = Enregistrement impossible : le stockage est plein ou bloqué. Tes changements valent jusqu’à la fermeture de cette page.
notice-settingsDamaged = Certains réglages enregistrés sont endommagés et illisibles. Les valeurs par défaut les remplacent, et l’original est conservé.
notice-settingsNewer = Tes réglages viennent d’une version plus récente et restent tels quels. Les changements faits ici ne sont pas enregistrés.
notice-badLevel = Le niveau de bot de ce lien n’est pas un entier de 1 à 10.
notice-saveDamaged = Une partie enregistrée est endommagée et ne peut pas être reprise. Ses données sont conservées.
notice-saveNewer = Une partie enregistrée vient d’une version plus récente. Elle reste telle quelle.
notice-keepFailed = Impossible d’ajouter la partie à tes records : le stockage est plein ou bloqué. Le bouton Partage permet encore d’en faire un fichier.
notice-recordsFailed = Impossible de lire tes records : le stockage est bloqué, ou ils viennent d’une version plus récente. Ils restent tels quels.
notice-recordsDamaged = Certains records sont endommagés ou viennent d’une version plus récente. Ils sont conservés, mais masqués.
notice-badRoom = Le nom d’un salon doit compter de 1 à 64 caractères.
notice-botDied = Le bot s’est arrêté. Il redémarre.
notice-botUnloaded = Impossible de charger le bot. Nouvel essai…
notice-botOutdated = Le bot vient d’une autre version du jeu. Recharge la page.
notice-badBots = Le nombre de bots de ce lien n’est pas un entier de 1 à 7.
notice-translationFailed = Impossible de charger cette langue. Vérifie ta connexion, puis choisis-la de nouveau.
notice-saveMoved = L’emplacement habituel est plein. Cette partie est gardée avec tes records, et tu peux toujours la reprendre.
notice-deleteFailed = Impossible de supprimer cette partie : le stockage est bloqué.
notice-atRisk = Ce navigateur risque d’effacer tes parties. Exporte une sauvegarde depuis Records.
notice-badRules = Les règles de ce lien ne sont ni « standard » ni « league », les seules prévues pour un match.
notice-badLines = Le nombre de lignes de ce lien n’existe pas dans son mode.
notice-badStart = Le niveau de ce lien n’est pas un niveau de départ : de 0 à 29 en Classique, de 0 à 998 en Master.
notice-progressNewer = Ta progression dans les Tutos vient d’une version plus récente de Fourfall et reste telle quelle. Recharge pour mettre à jour.
notice-progressUnread = Dans cette sauvegarde, la progression des Tutos est endommagée. Elle a été ignorée.
notice-progressDamaged = Ta progression dans les Tutos était endommagée. Elle a été mise de côté et repart de zéro.
notice-progressFull = Plus de place pour ta progression dans les Tutos. Retire quelques-uns de tes openers ou quelques erreurs.

daily-streak = Série : { $days }
daily-share = Défi Fourfall du { $date } : 40 lignes en { $time }, série de { $days }.

records-best = Record : { $result }
records-lines = Lignes : { $count }
records-pieces = Pièces : { $count }

share-link = Lien vers ce replay
share-file = Enreg. le fichier
share-copied = Copié.
share-notCopied = Presse-papiers inaccessible. Copie le texte depuis son champ.
share-tooLong = Cette partie est trop longue pour un lien. Enregistre-la dans un fichier.
share-picture = Enreg. l’image
share-embed = Copier le code HTML

race-rival = Replay
race-level = Égalité
race-ahead = { $amount } d’avance
race-behind = { $amount } de retard
race-won = Gagné de { $amount }
race-lost = Perdu de { $amount }
race-result = { $verdict }. Le replay : { $result }

problem-title = Ouverture impossible
problem-foreign = Ce n’est ni un replay Fourfall, ni une sauvegarde, ni un fumen, ni un replay TETR.IO ou Jstris.
problem-cut = Ce replay est tronqué : il manque une partie de son texte. Demande le lien complet, ou un fichier.
problem-altered = Ce replay est endommagé : son texte a été modifié.
problem-newer = Ce replay vient d’une version plus récente de Fourfall. Recharge pour mettre à jour, puis réessaie.
problem-tooLarge = Ce replay est trop gros : la limite est de 32 millions de caractères.
problem-false = Ce replay a été modifié : ses appuis ne donnent pas le résultat annoncé.
problem-missing = Cette partie n’est pas dans ce navigateur. Pour envoyer une partie à quelqu’un, utilise Partage.
problem-noPractice = Aucune partie de pratique à reprendre. Ouvre un replay et prends la main.
problem-fileTooLarge = Ce fichier est trop gros : la limite est de 200 Mo.
problem-fileUnread = Impossible de lire ce fichier.
problem-noMoves = Ce fumen ne pose aucune pièce : il ne contient donc pas de partie. Ouvre-le sur le plateau de pratique.
problem-tooManyPieces = Cette partie est trop longue pour être ouverte : la limite est de 1 000 000 de pièces.
problem-recipe = La règle « { $name } » de ce lien est inconnue, ou sa valeur n’est pas permise.

import-done = Sauvegarde importée. Nouvelles parties : { $count }.
import-foreign = Ce n’est pas une sauvegarde Fourfall complète. Rien n’a été modifié.
import-newer = Cette sauvegarde vient d’une version plus récente de Fourfall. Rien n’a été modifié.
import-damaged = Parties ignorées, car endommagées ou d’une version plus récente : { $count }. Leurs numéros dans la sauvegarde : { $numbers }.
import-settings = Réglages ignorés, car inconnus ou endommagés : { $names }.
import-failed = Import impossible : le stockage est plein ou bloqué. Rien n’a été modifié.

match-human = Joueur
match-player = Joueur { $number }
match-bot = { $name } (niveau { $level })
match-rating = Ta cote est de { $rating }.
match-wins = { $name } gagne
match-draw = Égalité
match-round = Manche { $number }
match-rematch = Revanche
match-loading = Chargement du bot…
match-forfeit = Fin par forfait
match-numberedBot = Bot { $number }

meeting-damaged = Ce code est tronqué ou modifié. Redemande-le en entier.
meeting-newer = Ce code vient d’une version plus récente de Fourfall. Recharge pour mettre à jour, puis réessaie.

finesse-extra = Appuis en trop : { $count }. Au plus court : { $keys }.
finesse-shortest = Au plus court : { $keys }.
finesse-toWall = { $key } en continu jusqu’au mur
finesse-then = { ", puis " }
finesse-toFloor = { $key } jusqu’au sol

choose-title = Ce texte contient { $count } éléments. Lequel ouvrir ?
choose-board = { $number }. Plateau
choose-replay = { $number }. Replay
choose-invite = { $number }. Invitation
choose-link = { $number }. Lien
choose-pages =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
choose-damaged = Endommagé

export-damaged = Parties illisibles : { $count }. La sauvegarde les contient telles quelles.
export-noPassword = Ton mot de passe TURN n’est pas dans la sauvegarde.

group-score = Score
group-sprint = Sprint
group-dig = Dig
group-retro = Rétro
group-skill = Technique

rules-marathon = 150 lignes pour scorer. Ça accélère toutes les dix lignes.
rules-sprint = Efface les lignes le plus vite possible.
rules-ultra = Deux minutes pour scorer.
rules-dig = Efface le garbage le plus vite possible. Le plus long se classe aussi au nombre de pièces.
rules-zen = Ni gravité, ni défaite, et tu peux annuler tes coups.
rules-classic = Vise le score, sans réserve, hard drop, kicks ni lock delay. Choisis ton niveau de départ.
rules-master = Atteins le niveau 999 pour un grade de 9 à GM. Maintiens une rotation pour que la pièce entre déjà tournée.
rules-survival = Tiens le plus longtemps possible : le garbage monte de plus en plus vite.
rules-combo = Dans un puits de quatre colonnes, efface avec chaque pièce. À la première qui n’efface rien, c’est fini.
rules-spins = Vingt T-spin doubles. Au moindre autre clear, c’est fini.
rules-perfect = Vide le plateau en dix pièces au plus, à chaque fois.
rules-invisible = Chaque pièce disparaît une fois verrouillée. Ces parties sont classées à part.

custom-link = Lien vers ces règles
custom-further = Les autres règles

controls-add = Ajouter une touche ou un bouton pour { $action }
controls-remove = Retirer { $key } de l’action { $action }
controls-listening = Appuie sur une touche ou un bouton de manette…
controls-conflict = Conflit : { $key } servait déjà pour { $old }, et sert désormais pour { $action }.
controls-unbound = Aucune touche attribuée.
controls-full = Cette action a déjà le maximum de touches.
controls-tab = Impossible d’attribuer Tab : elle déplace le focus, pour que chaque écran marche au clavier.
controls-system = Impossible d’attribuer cette touche : le système se la réserve.
controls-sharedPad = Ici, seul le clavier se règle. Une manette garde les boutons choisis dans les Réglages.

section-general = Général
section-sound = Son
section-handling = Handling
section-board = Plateau
section-colours = Couleurs des pièces
section-touch = Tactile
section-controls = Touches et boutons
section-custom = Règles
section-match = Match
section-player1 = Joueur 1
section-player2 = Joueur 2
section-online = Serveurs STUN et TURN
section-training = Stats et pratique
section-pieces = Pièces
section-timing = Timing
section-score = Score
section-attack = Attaque et garbage

settings-sections = Sections
settings-presets = Préréglages
settings-test = Plateau d’essai
settings-testHint = Sélectionne le plateau pour tester ton handling. Pause ou Tab pour en sortir.

preset-beginner = Débutant
preset-default = Défaut
preset-expert = Expert

setting-language = Langue
setting-theme = Thème
setting-effects = Effets
setting-countdown = Décompte
setting-hints = Afficher les commandes en jeu
setting-das = DAS
setting-arr = ARR
setting-softDrop = Vitesse du soft drop
setting-dcd = DCD
setting-dropGuard = Sécurité hard drop
setting-effectsVolume = Volume effets
setting-musicVolume = Volume musique
setting-mute = Muet
setting-ghost = Pièce fantôme
setting-grid = Grille
setting-debug = Infos de debug
setting-colourI = Pièce I
setting-colourO = Pièce O
setting-colourT = Pièce T
setting-colourS = Pièce S
setting-colourZ = Pièce Z
setting-colourJ = Pièce J
setting-colourL = Pièce L
setting-touch = Mode tactile
setting-leftHanded = Gaucher
setting-haptics = Vibration
setting-width = Largeur
setting-height = Hauteur
setting-level = Niveau de départ
setting-speeds = Table de vitesses
setting-lockDelay = Lock delay
setting-previews = Previews
setting-hold = Réserve
setting-rotation = Type de rotation
setting-goal = Objectif
setting-goalLines = Lignes à effacer
setting-goalSeconds = Temps limite
setting-botLevel = Niveau du bot
setting-botPace = Cadence du bot
setting-firstTo = Manches à gagner
setting-name = Ton nom
setting-iceServers = Adresses
setting-turnUser = Identifiant TURN
setting-turnPassword = Mot de passe TURN
setting-bots = Bots
setting-irs = Rotation initiale (IRS)
setting-ihs = Réserve initiale (IHS)
setting-cancelDas = Annuler le DAS en changeant de direction
setting-strictFinesse = Relancer après une faute de finesse
setting-figure1 = Stat 1
setting-figure2 = Stat 2
setting-figure3 = Stat 3
setting-figure4 = Stat 4
setting-figure5 = Stat 5
setting-matchRules = Règles
setting-ruleSet = Partir de
setting-classicLevel = Niveau de départ
setting-masterLevel = Niveau de départ
setting-randomiser = Tirage
setting-halfTurns = Demi-tours
setting-hardDrop = Hard drop
setting-ghostRule = Pièce fantôme
setting-stepsDown = Une nouvelle pièce descend d’une ligne
setting-blockedSpawn = Une pièce bloquée
setting-lockOut = Verrouiller au-dessus du plateau fait perdre
setting-clock = Touches et frames
setting-levels = Niveaux
setting-curve = Gravité
setting-softDropBase = Chute la plus lente que multiplie le soft drop
setting-lockResets = Lock resets
setting-entryDelay = Délai d’entrée
setting-clearDelay = Délai de clear
setting-spins = Spins
setting-scoring = Barème
setting-plainScore = Points pour 0 à 4 lignes
setting-miniScore = Idem, avec un mini spin
setting-spinScore = Idem, avec un spin complet
setting-perfectScore = Bonus de perfect clear
setting-chainedPerfectScore = Bonus de perfect quad en back-to-back
setting-backToBackScore = Bonus de back-to-back, en %
setting-comboScore = Points par palier de combo
setting-softDropScore = Points par ligne de soft drop
setting-hardDropScore = Points par ligne de hard drop
setting-plainAttack = Attaque pour 0 à 4 lignes
setting-miniAttack = Idem, avec un mini spin
setting-spinAttack = Idem, avec un spin complet
setting-comboRule = Un combo
setting-comboAttack = Lignes en plus pour un combo de 0 à 12
setting-chainRule = Un long back-to-back
setting-backToBackAttack = Lignes en plus par back-to-back
setting-perfectAttack = Lignes en plus par perfect clear
setting-perfectChains = Un perfect clear garde le back-to-back
setting-garbageBonus = Lignes en plus par quad ou spin dans le garbage
setting-growthAfter = Hausse des attaques après
setting-growth = Hausse par seconde, en millièmes
setting-travel = Délai du garbage
setting-garbageCap = Maximum de lignes montant d’un coup
setting-repeatsHoles = Un trou peut se répéter
setting-opener = Premières pièces qui contrent double
setting-skin = Cases
setting-dragSensitivity = Sensibilité tactile

hint-effects = Auto suit l’option de réduction des animations de ton système, et passe à Réduits quand le jeu saccade.
hint-das = Durée d’appui sur une direction avant qu’elle se répète.
hint-arr = Temps entre deux répétitions. 0 va droit au mur.
hint-softDrop = En multiple de la gravité. 0 est instantané.
hint-dcd = Attente d’une direction maintenue, à chaque nouvelle pièce.
hint-dropGuard = Durée pendant laquelle le hard drop est ignoré quand une pièce vient de se verrouiller seule.
hint-debug = Cases de collision, origine, kick, délai de verrouillage, touches tenues et durée de frame.
hint-speeds = Millisecondes par ligne à chaque niveau, par exemple 1000, 800, 600. Vide : courbe habituelle ; 0 : sans gravité.
hint-botPace = En pièces par minute. 0 laisse au bot sa propre cadence, celle qui compte pour la cote.
hint-iceServers = Par exemple stun:example.org:3478 ou turn:example.org, séparées par des virgules. Elles valent dès la prochaine connexion.
hint-irs = Appui : touche pressée pendant le décompte ou entre deux pièces. Maintien : touche enfoncée. Dès la prochaine partie.
hint-cancelDas = Une direction maintenue se recharge quand l’autre a pris le dessus.
hint-strictFinesse = En Sprint et en Dig.
hint-matchRules = En Ligue : spins de toutes les pièces, combos multipliés et surge grâce au back-to-back.
hint-ruleSet = Choisir une base remet toutes les règles ci-dessous à ses valeurs.
hint-clock = Classique et Master lisent les touches une fois par frame, avec leurs propres DAS et soft drop.
hint-dragSensitivity = À 100, la pièce suit ton doigt. Au-delà, un geste plus court suffit.
hint-language = Hormis l’anglais, les langues sont traduites par IA. Pour en corriger une, modifie son fichier dans le dossier www/lang des sources.

theme-dark = Sombre
theme-light = Clair
theme-contrast = Contrasté
theme-colourBlind = Daltonisme

option-auto = Auto
option-full = Complets
option-low = Réduits
option-off = Désactivé
option-both = Gestes et boutons
option-gestures = Gestes
option-buttons = Boutons
option-srs = SRS
option-srsPlus = SRS+
option-lines = Lignes
option-time = Temps
option-none = Aucun
option-classic = Classique
option-master = Master
option-tap = Appui
option-hold = Maintien
option-sevenBag = Sac de 7
option-history = Historique de 4
option-always = Toujours
option-firstSection = Avant le niv. 100
option-never = Jamais
option-ends = Fait perdre
option-clutch = Remonte après un clear
option-overlaps = Se superpose
option-milliseconds = Instantané
option-table = Table de vitesses
option-tCorners = T seul
option-allMini = Toute pièce
option-added = Ajoute des lignes
option-multiplied = Multiplie
option-flat = N’ajoute rien
option-charging = Charge un surge
option-chaining = Augmente le bonus

unit-ms = ms
unit-frames = frames
unit-percent = %
unit-times = ×
unit-micros = µs

form-range = Entre un nombre entier de { $least } à { $most }.
form-speeds = Entre jusqu’à 100 nombres de 0 à 3600000, séparés par des virgules.
form-inFrames = { $setting } en frames
form-resetSection = Réinit. : { $section }
form-name = Entre un nom plus court.
form-iceServers = Chaque adresse doit commencer par stun:, stuns:, turn: ou turns:.
form-turnUser = Entre un identifiant plus court.
form-turnPassword = Entre un mot de passe plus court.
form-speedsRead = Soit, par ligne, à partir du niveau 1 : { $speeds }
form-list = Entre un nombre entier par valeur, avec des virgules entre eux : jusqu’à 100000 points, ou 100 lignes.

records-history = Historique
records-empty = Aucune partie pour l’instant. Toutes tes parties sont gardées ici, avec leur replay.
records-range = Parties { $first } à { $last } sur { $count }. Choisis-en une pour la revoir.
records-newer = Récentes
records-older = Anciennes
records-progress = Ta moyenne est passée de { $earlier } dans tes premières parties à { $later } dans les dernières.
records-watchBest = Voir le record
records-raceBest = Défier le record
records-left = Inachevée
records-won = Victoire
records-lost = Défaite
records-files = Replays et sauvegardes
records-filesHint = Une sauvegarde transfère tes réglages et tes records vers un autre navigateur. Tu peux aussi déposer ou coller un replay ou une sauvegarde n’importe où sur la page.
records-open = Ouvrir un replay
records-export = Exporter la sauv.
records-import = Importer une sauv.
records-disconnected = Connexion perdue
records-finishedOnly = Terminées seules
records-atRisk = Tes parties ne sont pas à l’abri ici : ce navigateur peut les effacer, et Safari le fait après sept jours sans visite. Pour les garder, installe le jeu ou ajoute-le à ton écran d’accueil, et exporte une sauvegarde ci-dessous.
records-delete = Supprimer
records-deleted = Partie supprimée : { $game }
records-busy = Traitement de la sauvegarde…
records-pair = { $first } vs { $second }
records-crowd = { $first } vs { $count } bots
records-attempts = Essais : { $count }
records-everyAttempt = Tous les essais
records-top = Top 10
records-game = Partie { $number }

viewer-timeline = Position
viewer-previous = Pièce préc.
viewer-next = Pièce suiv.
viewer-speed = Vitesse
viewer-round = Manche
viewer-takeOver = Jouer d’ici
viewer-race = Défier
viewer-over = Ici, la partie est finie. Reviens en arrière pour prendre la main.
viewer-handling = Copier handling
viewer-handlingTaken = Ton nouveau handling : DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop × { $drop }.
viewer-handlingInstant = Ton nouveau handling : DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop instantané.

versus-bot =
    { $count ->
        [one] Défier { $count } bot
       *[other] Défier { $count } bots
    }
versus-local = Deux joueurs
versus-keys = Touches à deux joueurs
versus-pads = La première manette à presser un bouton va au joueur 2, la suivante au joueur 1.
versus-online = Jouer en ligne
versus-unrated = Joue une manche contre un seul bot pour obtenir une cote.
versus-figures = { $pace } pièces par minute · Tes manches : { $won } V, { $lost } D
versus-more = Plus : règles, manches et cadence

opponent-pip = Un débutant, qui laisse des trous. Tiens bon, Pip craquera avant toi.
opponent-brick = Un empileur, qui attend la barre sans penser à la pièce suivante.
opponent-mole = Un creuseur, qui envoie peu et efface tout ce que tu envoies.
opponent-spark = Un fan d’openers : vif et féroce pendant trois sacs, puis juste soigneux.
opponent-twirl = Un spinneur, qui apprend les T-spins et les rate parfois.
opponent-atlas = Un empileur, qui construit proprement et envoie quad sur quad.
opponent-ripple = Un joueur de combos, qui empile haut à côté d’un large puits. Frappe tôt.
opponent-vortex = Un spinneur, qui trouve un slot pour presque chaque T.
opponent-torrent = Un joueur de combos, rapide et rarement pris en faute.
opponent-apex = Le bot à pleine puissance. Il lit toutes les previews, compte le sac et ne fait aucun misdrop.

online-title = Jouer en ligne
online-about = Crée un salon et envoie son lien : jusqu’à huit joueurs et huit spectateurs. Vos navigateurs se connectent directement, sans compte.
online-invite = Inviter un ami à la main
online-room = Créer un salon
online-preparing = Préparation…
online-sendInvite = 1. Envoie ce lien à ton ami, ou fais-lui scanner le code.
online-pasteReply = 2. Ton ami reçoit un code de réponse. Colle-le ici, et garde cette page ouverte.
online-sendReply = Envoie ce code de réponse à la personne qui t’invite, et garde cette page ouverte. Le salon s’ouvre dès qu’elle le colle.
online-sendRoom = Envoie ce lien. Il suffit de l’ouvrir pour entrer dans le salon.
online-joining = Entrée dans le salon…
online-connecting = Connexion…
online-code = Lien ou code à envoyer
online-qr = Le même, en QR code
online-copy = Copier
online-freshInvite = Nouvelle invitation
online-freshReply = Nouvelle réponse
online-retry = Revenir
online-players = Joueurs
online-ready = Prêt
online-waiting = On attend { $name }…
online-opponent = ton adversaire
online-roundTrip = { $ms } ms
online-running = Le match continue
online-cannotPause = Pas de pause dans un match en ligne. Partir compte comme une défaite.
online-leave = Quitter le match
online-network = Serveurs
online-localOnly = Aucun serveur STUN ou TURN n’est défini : tu ne peux jouer que sur ton propre réseau. Il en faut un pour jouer par Internet.
online-servers = Les connexions utilisent { $servers }.
online-useStun = Utiliser un serveur STUN public
online-stunShares = Il s’agit de stun.cloudflare.com, de Cloudflare. Il apprend ton adresse IP et quand tu te connectes, tout comme ton adversaire. Il ne voit rien de la partie.
online-badConfig = Le config.json de ce site contient une erreur dans { $part } : ses serveurs ne sont pas utilisés.
online-claim = Le jeu d’un autre joueur signale : { $claim }
online-quick = Match rapide
online-haveCode = Tu as le code ou le lien d’un salon ?
online-join = Entrer
online-badCode = Un code de salon compte neuf lettres et chiffres, comme K7Q-M2X-W9P.
online-consentTitle = Avant de passer en ligne
online-consentPlayers = Les autres joueurs du salon apprennent ton adresse IP, tout comme les serveurs ci-dessous. Aucun n’est contacté sans ton accord. Ta réponse est mémorisée.
online-consentRelays = Les relais, qui mettent les joueurs en contact sans pouvoir lire ce qu’ils transmettent : { $hosts }.
online-consentIce = Les serveurs STUN et TURN, qui t’aident à traverser ton routeur : { $hosts }.
online-connect = Connexion
online-needsConsent = Les serveurs ci-dessus sont nécessaires. Accepte-les pour continuer.
online-withdraw = Ne plus utiliser les serveurs du site
online-seeking = Recherche d’un adversaire… Elle continue pendant que tu affrontes le bot.
online-botMeanwhile = Défier le bot en attendant
online-stopSeeking = Arrêter
online-stillSeeking = La recherche continue. On te prévient dès qu’un adversaire est trouvé.
online-found = Un adversaire est là.
online-stillIn = Tu es toujours dans le salon. Retour t’y ramène.
online-awaited = Tous les autres sont prêts. Retour te ramène au salon.
online-roomCode = Code du salon
online-inviteOver = L’autre joueur est parti, et une invitation ne sert qu’une fois.
online-failed = Le jeu en ligne s’est arrêté ou n’a pas pu se charger. Vérifie ta connexion, puis réessaie.
online-watchers = Spectateurs
online-host = Hôte
online-you = Toi
online-botLevel = Bot, niveau { $level }
online-quiet = Ne répond pas
online-throughOthers = Via un autre joueur
online-playing = En jeu
online-away = Absent
online-addBot = Ajouter un bot
online-remove = Retirer { $name }
online-handicapOf = Handicap pour { $name } : garbage au départ
online-handicapRows = { $count ->
    [one] +{ $count } ligne
   *[other] +{ $count } lignes
  }
online-onlyWatch = Spectateur
online-lock = Fermer l’accès
online-hostPicks = L’hôte choisit les règles et les manches.
online-unready = Pas prêt
online-start = Lancer sans les autres
online-watchMatch = Voir le match
online-lastMatch = Dernier match
online-needsTwo = Il faut deux joueurs pour un match. Attends un ami, ou ajoute un bot.
online-pressReady = Le match commence quand tous les joueurs sont prêts.
online-othersReady = Tous les autres sont prêts.
online-matchOn = Un match est en cours.
online-void = Quelqu’un n’était plus prêt : le match n’a pas commencé.
online-remarks = Dire un mot
online-says = { $name } : { $words }
online-evening = Scores
online-wins = Gagnés
online-matches = Joués
online-rounds = Manches
online-attack = Attaque
online-aiming = Qui attaquer
online-aimAt = Viser { $name }
online-follow = Suivre { $name }
online-spectating = Tu regardes le match.
online-playsNext = Tu regardes, et tu as ta place au prochain match.
online-heldUp = En attente de la connexion…
online-out = Tu es K.-O.
online-youLeft = Tu as quitté un match en ligne : il compte comme une défaite.
online-toRoom = Salon
online-undecided = Indécis
online-cutOff = La connexion a été coupée, sans qu’on sache de quel côté.
online-disagreed = Ton enregistrement de la manche diffère de celui des autres.
online-countsForNobody = Ici, le match ne compte pour personne.
remark-hello = Salut !
remark-goodLuck = Bonne chance !
remark-goodGame = GG !
remark-oneMore = Encore une ?
remark-oneMoment = Un instant…
remark-goodbye = À plus !
aim-even = Équité
aim-payback = Riposte
aim-knockout = K.-O.
aim-leader = Leader
aimAbout-even = Chaque adversaire à son tour
aimAbout-payback = Ton dernier attaquant
aimAbout-knockout = La pile la plus haute
aimAbout-leader = Celui qui a le plus attaqué

meeting-foreign = Ce n’est ni une invitation ni un code de réponse.
meeting-notReply = C’est une invitation. Ton ami ouvre le lien, puis te renvoie le code de réponse affiché.
meeting-notInvite = C’est un code de réponse. Colle-le dans la page qui a créé l’invitation.
meeting-stale = Cette réponse correspond à une autre invitation. Envoie le lien ci-dessus et demande une nouvelle réponse.
meeting-noAddress = Ce navigateur n’a aucune adresse réseau à proposer. Vérifie ta connexion.
meeting-refused = Ce navigateur a refusé la connexion. WebRTC est peut-être désactivé, ou l’adresse ou le compte d’un serveur est incorrect.
meeting-noRooms = Ce site n’a ni serveur de signalisation ni relais, donc pas de salons. Invite plutôt un ami à la main.
meeting-noServer = Le serveur du salon est injoignable : impossible de trouver de nouveaux joueurs. Nouvel essai en cours.
meeting-full = Ce salon est plein : il a déjà huit joueurs et huit spectateurs.
meeting-noRelay = Aucun relais n’est joignable : impossible de trouver de nouveaux joueurs. Vérifie ta connexion ou change de réseau, car certains bloquent les relais. Une invitation à la main s’en passe.
meeting-noStun = Ton navigateur et un autre n’ont pas pu se joindre. Aucun serveur STUN n’est utilisé ici, or il en faut un de chaque côté pour jouer par Internet. Accepte celui du site, ou ajoutes-en un dans Serveurs.
meeting-ownStun = Ton navigateur et un autre n’ont pas pu se joindre, car aucun serveur STUN n’a répondu au tien. Ton réseau bloque peut-être l’UDP : essaies-en un autre, ou ajoute un serveur TURN dans Serveurs.
meeting-theirStun = Ton navigateur et un autre n’ont pas pu se joindre, car aucun serveur STUN n’a répondu à l’autre. Ce joueur doit accepter les serveurs du site, ou changer de réseau.
meeting-needsTurn = Ton navigateur et un autre n’ont pas pu se joindre. Le relais et STUN ont fonctionné, mais un routeur entre vous exige TURN, comme beaucoup de réseaux mobiles. L’un de vous peut changer de réseau ou ajouter un serveur TURN dans Serveurs. Sinon, un troisième joueur capable de vous joindre tous les deux peut entrer.
meeting-lateOrNeedsTurn = Les deux navigateurs n’ont pas pu se joindre. STUN a fonctionné : soit la réponse est arrivée trop tard, soit un routeur entre vous exige TURN. Essaie une nouvelle invitation ou un salon, ou ajoute un serveur TURN dans Serveurs.
meeting-locked = L’hôte a fermé l’accès à ce salon.
meeting-removed = L’hôte a retiré ta place dans ce salon.

parting-left = { $name } a quitté le match.
parting-away = La page est restée figée plus de 10 secondes chez { $name }.
parting-silent = { $name } n’a pas donné signe de vie pendant plus de 10 secondes.
parting-version = Un autre joueur a une version différente de Fourfall. Rechargez tous les deux depuis le menu pour mettre à jour.
parting-rules = Vos deux versions de Fourfall n’ont pas les mêmes règles. Rechargez tous les deux depuis le menu pour mettre à jour.
parting-malformed = { $name } a envoyé un message mal formé.
parting-oversized = { $name } a envoyé un message trop gros.
parting-flood = { $name } a envoyé trop de messages.
parting-diverged = Chez { $name }, la partie ne correspond plus aux appuis.
parting-ignored = Chez { $name }, le jeu a ignoré le garbage ou le résultat reçu.
parting-clock = Chez { $name }, l’horloge allait trop vite ou trop lentement.

grade-best = Optimal
grade-good = Bon
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe
grade-book = Théorie

reason-topsOut = Ce coup fait top out, alors qu’un autre l’évite.
reason-coversHole = Ce coup recouvre un trou.
reason-missesPerfect = Ce coup laisse passer un perfect clear.
reason-missesSpin = Ce coup laisse passer un T-spin.
reason-blocksSlot = Ce coup bloque le T-slot.
reason-breaksChain = Ce coup brise le back-to-back avec un petit clear.
reason-buriesHole = Ce coup empile sur un trou qu’il reste à dégager.
reason-missesClear = Ce coup laisse passer un clear.
reason-tooHigh = Ce coup fait monter une pile déjà haute.
reason-wastesPiece = Ce coup gâche une pièce à garder en réserve.
reason-rough = Ce coup laisse une surface plus inégale.
reason-awkward = Ce coup laisse de moins bonnes places aux pièces suivantes.

analyst-failed = L’analyse s’est arrêtée. Réessaie ; si ça échoue encore, recharge la page.

review-accuracy = Précision
review-progress = Pièces évaluées : { $done } sur { $count }.
review-goOn = Continuer
review-graph = Précision perdue à chaque coup
review-moments = Les coups à retenir
review-flawless = Tous les coups étaient bons.
review-empty = Aucune pièce n’a été posée dans cette partie : il n’y a rien à analyser.
review-piece = Pièce { $number }
review-pending = Pas encore évalué.
review-played = Joué
review-better = Mieux
review-retry = Réessayer
review-player = Joueur
review-board = Le bot n’analyse que les parties sur un plateau de 10 sur 20.
review-betterHeld = Mieux, avec la réserve
review-matchProgress = Tout le match : { $done } sur { $count } pièces.
review-graphAbout = Les grandes barres rouges sont les erreurs. Choisis-en une pour la voir.
review-chances = Chances de victoire
review-turningPoint = La manche a basculé à { $time }, vers la pièce { $piece } : de { $from } % à { $to } %. Les barres rouges sont les erreurs.
review-noTurningPoint = Aucun tournant sur les plateaux : la manche est restée ouverte jusqu’au bout. Les barres rouges sont les erreurs.
review-book = Un coup théorique : { $name }.
review-best = Le bot aurait joué pareil.
review-good = Un coup solide. Celui du bot est à peine meilleur.
review-numbers = Les numéros montrent la meilleure suite avec les pièces visibles.

drill-title = Exo de finesse
drill-about = Pose la pièce sur son contour avec le moins d’appuis possible.
drill-streak = Sans faute d’affilée : { $count }
drill-missed = Mauvais endroit. Recommence.
drill-extra = Trop d’appuis. Recommence.
drill-aboutTouch = Pose la pièce sur son contour avec le moins de gestes possible. Un glissement compte pour un.

board-title = Plateau de pratique
board-size = Le plateau de pratique et fumen n’acceptent que le format 10 sur 20.
board-label = Plateau de pratique. Dessine à la souris, et joue avec tes touches.
board-brushes = Pinceau
board-play = Jouer, sans dessiner
board-pad = Pause fait passer du plateau à ces commandes, et inversement.
board-paint = Dessiner : { $brush }
board-garbage = garbage
board-mirror = Miroir
board-clear = Vider
board-hint = Indice
board-solve = Perfect clear
board-queue = File
board-noHold = Vide
board-badQueue = Une file n’accepte que les lettres I, O, T, S, Z, J et L, et 10 000 au plus.
board-blocked = La pièce n’a pas la place d’entrer. Annule, ou vide quelques cases.
board-link = Copier le lien
board-challenge = Trouve un meilleur coup que celui que tu as joué.
board-found = { $grade } : tu as trouvé un bon coup.
board-notFound = { $grade }. { $reason } Annule pour réessayer.
board-incoming = Lignes de garbage en attente : { $rows }.
board-tools = Outils
board-gestures = Glisse pour bouger, touche pour tourner, balaie en bas pour poser et en haut pour la réserve. Choisis une couleur pour dessiner.

finder-working = Réflexion…
finder-progress = Files testées : { $done } sur { $all }.
finder-hint = Le bot poserait le { $piece } sur le contour.
finder-solution = Perfect clear : solution { $solution } sur { $solutions }, pièce { $piece } sur { $pieces }.
finder-nextSolution = Solution suiv.
finder-none = Aucun perfect clear possible d’ici avec cette file.
finder-short = Pièces nécessaires pour un perfect clear : { $needed }. La file en a { $given }.
finder-noGap = Aucun perfect clear en 12 lignes ou moins sur ce plateau : ses cases vides ne font pas un nombre entier de pièces, ou la pile est trop haute.
finder-tooLarge = Cette recherche est trop vaste. Pose d’abord quelques pièces, ou vise moins de lignes.
finder-hintHeld = Le bot utiliserait la réserve et poserait le { $piece } sur le contour.
finder-step = Pose le { $piece }.
finder-stepHeld = Utilise la réserve, puis pose le { $piece }.

odds-title = Chances de perfect clear
odds-pattern = Motif
odds-about = Dans la syntaxe de solution-finder, comme *p7 ou I,[^T]p3. La réserve est vide au départ.
odds-run = Calculer
odds-result = Files qui réussissent : { $fraction } ({ $percent } %).
odds-failing = Files qui échouent : { $count }. Choisis-en une pour l’essayer.
odds-firstFailing = Les { $count } premières files qui échouent. Choisis-en une pour l’essayer.
odds-stopped = Le calcul a été arrêté avant la fin.
odds-tooLarge = La recherche pour la file { $queue } est trop vaste. Pose d’abord quelques pièces, ou vise moins de lignes.

pattern-empty = Entre un motif.
pattern-character = Le caractère { $at } du motif n’est ni une pièce, ni *, ni [.
pattern-set = Le [ au caractère { $at } doit être suivi de pièces différentes, puis d’un ].
pattern-count = Le p au caractère { $at } attend un nombre entre 1 et la taille de son ensemble.
pattern-tooLarge = Ce motif est trop vaste : la limite est de 5 000 000 de files.

fumen-paste = Colle un fumen, ou son lien
fumen-export = Copier fumen
fumen-text = Le texte copié
fumen-page = Page { $page } sur { $pages }
fumen-previous = Page préc.
fumen-next = Page suiv.
fumen-foreign = Ce n’est pas un fumen : il n’y a ni v115@ ni v110@.
fumen-tooLarge = C’est trop gros pour un fumen : les limites sont de 2 millions de caractères et 20 000 pages.
fumen-damaged = Ce fumen est endommagé à la page { $page }, au caractère { $at } après le @ : { $fault }
fumen-cut = il est tronqué.
fumen-character = ce caractère n’a pas sa place dans un fumen.
fumen-cell = une case n’a pas de couleur.
fumen-piece = sa pièce est hors du plateau.

clearName-plain1 = un single
clearName-plain2 = un double
clearName-plain3 = un triple
clearName-plain4 = un quad
clearName-full1 = un T-spin single
clearName-full2 = un T-spin double
clearName-full3 = un T-spin triple
clearName-full4 = un spin quad
clearName-mini1 = un mini spin single
clearName-mini2 = un mini spin double
clearName-mini3 = un mini spin triple
clearName-mini4 = un mini spin quad
clearName-perfect = un perfect clear

advice-topsOut = Ce coup fait top out, alors que le meilleur l’évite.
advice-missesPerfect =
    { $count ->
        [one] Ce coup laisse passer un perfect clear en { $count } pièce.
       *[other] Il y avait un perfect clear en { $count } pièces, et ce coup y renonce.
    }
advice-missesCancel = Ici, { $clear } aurait contré { $count } des lignes en approche.
advice-coversGarbage = Ce coup recouvre le trou du garbage, colonne { $column }.
advice-makesHole = Ce coup laisse un trou en colonne { $column }.
advice-missesSpin = Ce coup laisse passer { $clear }.
advice-spendsPiece =
    { $count ->
        [one] Garde le { $piece } en réserve : { $count } pièce plus tard, il fait { $clear }.
       *[other] Garde le { $piece } en réserve : { $count } pièces plus tard, il fait { $clear }.
    }
advice-blocksSlot = Ce coup gâche le T-slot qui était prêt.
advice-blocksWell = Ce coup bouche le puits de la colonne { $column }, qui était prêt pour un quad.
advice-breaksChain = Ce petit clear brise ton back-to-back.
advice-buriesGarbage = Ce coup enterre un peu plus le trou du garbage, colonne { $column }.
advice-buriesHole = Ce coup empile sur le trou de la colonne { $column }, qu’il reste à dégager.
advice-breaksCombo = Ce coup met fin à un combo qui pouvait continuer.
advice-missesClear = Ce coup laisse passer { $clear }.
advice-tooHigh = Ce coup monte la pile à la ligne { $count } ; le meilleur la garde à { $other }.
advice-deepGap = Ce coup ouvre un deuxième creux profond, colonne { $column }, et chacun demande un I.
advice-leadsNowhere =
    { $count ->
        [one] Le meilleur coup fait { $clear } en { $count } pièce, mais pas celui-ci.
       *[other] Le meilleur coup mène à { $clear } en { $count } pièces au plus, mais pas celui-ci.
    }
advice-attacksLess = Après ce coup, l’attaque des pièces visibles est de { $count } ; après le meilleur, de { $other }.
advice-digsLess = Après ce coup, les pièces visibles effacent { $count } des lignes de garbage ; après le meilleur, { $other }.
advice-endsWithHoles = Après ce coup, les pièces visibles se placent mal. Cases recouvertes : { $count }, contre { $other }.
advice-endsHigher = Après ce coup, les pièces visibles montent à la ligne { $count } ; après le meilleur, à la ligne { $other }.
advice-rough = Ce coup laisse une surface plus inégale aux pièces suivantes.
advice-awkward = Rien ne se voit encore, mais les pièces visibles rapportent moins après ce coup.

slip-left = On dirait un misdrop : une colonne trop à gauche.
slip-right = On dirait un misdrop : une colonne trop à droite.
slip-turned = On dirait un misdrop, à une rotation près.

praise-perfect = Bravo : un perfect clear.
praise-cancels = Bon timing : { $clear } vient contrer { $count } des lignes en approche.
praise-clears = Bravo : { $clear }.
praise-combo = Bien enchaîné : combo { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] Ce coup prépare un perfect clear en { $count } pièce.
       *[other] Ce coup prépare un perfect clear en { $count } pièces.
    }
praise-donates =
    { $count ->
        [one] Une donation : elle couvre la colonne pour { $clear } dans { $count } pièce, qui la rouvrira.
       *[other] Une donation : elle couvre la colonne pour { $clear } dans { $count } pièces, qui la rouvrira.
    }
praise-setsUpSpin =
    { $count ->
        [one] Un bon toit : il prépare { $clear } dans { $count } pièce.
       *[other] Un bon toit : il prépare { $clear } dans { $count } pièces.
    }
praise-setsUpCombo = Un combo bien préparé : les pièces visibles mènent au combo { $count }.
praise-opensGarbage = Bien creusé : ce coup dégage le trou du garbage, colonne { $column }.
praise-digs = Bien creusé : { $count } lignes de garbage d’un coup.

loss-chance = Cela coûte environ { $amount } % de chances de victoire.
loss-attack = Lignes d’attaque perdues : environ { $amount }.
loss-seconds = Cela coûte environ { $amount } s.
loss-pieces = Coût en pièces : environ { $amount }.
loss-points = Cela coûte environ { $amount } points.

lossShort-chance = −{ $amount } %
lossShort-attack = −{ $amount } lig.
lossShort-seconds = +{ $amount } s
lossShort-pieces = +{ $amount } pces
lossShort-points = −{ $amount } pts

outcome-topsOut = Cela finit en top out.
outcome-clears = Donne { $clears }.
outcome-attack = Au coup { $pieces } : attaque { $count }, hauteur { $height }.
outcome-lines = Au coup { $pieces } : lignes { $count }, hauteur { $height }.

report-title = Bilan du joueur
report-none = Aucun match dans Records pour l’instant. Joues-en un, ou importe tes replays.
report-opponents = Adversaires
report-rounds = Manches { $score }
report-habit = L’habitude qui coûte le plus
report-habitExtent =
    { $count ->
        [one] Vue { $count } fois, elle pèse { $percent } % du coût de tes fautes évidentes.
       *[other] Vue { $count } fois, elle pèse { $percent } % du coût de tes fautes évidentes.
    }
report-noHabit = Aucune pour l’instant.
report-lines = En trait vif, { $name } ; en pointillés, l’adversaire.
report-games = Choisis un match à analyser

measure-accuracy = Précision
measure-whenSafe = Précision au calme
measure-inDanger = Précision en danger
measure-pace = Pièces/seconde
measure-attackRate = Attaque/minute
measure-attackPerPiece = Attaque/pièce
measure-digging = Garbage creusé
measure-cancelling = Garbage contré
measure-finesse = Finesse

measureAbout-accuracy = À quel point les coups approchent ceux du bot.
measureAbout-whenSafe = Quand la pile et le garbage en attente font moins de { $height } lignes.
measureAbout-inDanger = Quand la pile et le garbage en attente font { $height } lignes ou plus.
measureAbout-pace = La vitesse de pose des pièces.
measureAbout-attackRate = Lignes d’attaque, avant les contres.
measureAbout-attackPerPiece = Lignes d’attaque, avant les contres.
measureAbout-digging = La part du garbage du plateau qui a été effacée.
measureAbout-cancelling = La part des lignes en approche contrées avant de monter.
measureAbout-finesse = La part des pièces posées sans appui en trop.

habit-topsOut = Faire top out alors qu’il reste une issue. Près du sommet, cherche d’abord un clear, n’importe lequel.
habit-missesPerfect = Rater des perfect clears. Quand la pile est basse, compte les cases restantes.
habit-missesCancel = Laisser entrer du garbage que tu pouvais contrer. Regarde la jauge avant chaque pièce.
habit-coversGarbage = Recouvrir le trou du garbage. Repère d’abord sa colonne, et empile à côté.
habit-makesHole = Laisser des trous. Si une pièce ne va nulle part, essaie celle de la réserve.
habit-missesSpin = Laisser passer des T-spins. Quand un T arrive, cherche d’abord son slot.
habit-spendsPiece = Jouer un T ou un I trop tôt. Garde-le en réserve le temps de préparer sa place.
habit-blocksSlot = Gâcher des T-slots. Laisse l’entrée libre jusqu’à l’arrivée du T.
habit-blocksWell = Boucher ton puits. Garde-le ouvert tant que quatre lignes sont prêtes.
habit-breaksChain = Briser le back-to-back avec de petits clears. Hors de danger, attends un spin ou un quad.
habit-buriesGarbage = Empiler sur le trou du garbage. Évite de charger sa colonne.
habit-buriesHole = Empiler sur des trous. Construis loin des prochains à dégager.
habit-breaksCombo = Lâcher des combos. Avant de rempiler, tente un clear de plus avec chacune des deux pièces.
habit-missesClear = Laisser passer des clears. Prends les lignes qui ouvrent le plateau.
habit-tooHigh = Construire trop haut. Quand la pile monte, remplis le côté bas.
habit-deepGap = Laisser plusieurs creux profonds. Tiens-t’en à un seul puits.
habit-leadsNowhere = Empiler sans plan. Lis les previews pour trouver le prochain spin ou quad.
habit-attacksLess = Te contenter d’une petite attaque. Cherche dans les previews des clears à enchaîner.
habit-digsLess = Creuser lentement. Avant chaque pièce, repère les deux prochains trous du garbage.
habit-endsWithHoles = Ne pas laisser de place aux pièces qui arrivent. Regarde les deux suivantes avant de poser.
habit-endsHigher = Laisser la pile monter. Cherche les coups qui mènent à un clear.
habit-rough = Laisser une surface inégale. Garde-la assez plate pour n’importe quelle pièce.
habit-slip = Faire des misdrops. Ralentis un peu, ou essaie un DAS plus long.

bring-title = Analyser une partie
bring-about = Dépose un replay n’importe où sur cette page, ou colle-le. Rien ne quitte cet appareil.
bring-pick = Choisir fichiers
bring-pickFolder = Choisir un dossier
bring-tetrio = Ouvre les résultats du match et choisis Download replay. Tu obtiens un fichier .ttrm, ou .ttr en solo. Un fichier .ttc, tiré de Config, importe ton handling et tes touches.
bring-jstris = Ouvre la page du replay et copie le long texte du champ sous le plateau. Le lien seul ne contient pas la partie.
bring-own = Chaque partie jouée ici est dans Records, avec son analyse.
bring-reading = Lecture des fichiers… { $count }
bring-done = Ajouts à Records : { $count }
bring-kept = Ajouté à Records.
bring-preferences = Tes réglages TETR.IO
bring-undone = Tes réglages sont rétablis.
bring-inexact = Inexacte
bring-inexactAbout = Inexacte : une fois rejouée, cette partie ne donne pas le résultat noté dans son fichier. Certaines pièces sont peut-être fausses.
bring-inexactCount = Parties inexactes, aux pièces peut-être fausses : { $count }
bring-unknown = Ce n’est ni un replay Fourfall, TETR.IO ou Jstris, ni une sauvegarde Fourfall complète.
bring-tooLarge = Ce fichier est trop gros : la limite est de { $detail } Mo.
bring-tooDeep = Ce fichier est trop imbriqué : la limite est de { $detail } niveaux.
bring-tooLong = Ce replay est trop long : la limite est de { $detail } heures de jeu, en 1 000 manches à 8 joueurs.
bring-cut = Ce fichier est tronqué : il manque la fin. Télécharge-le ou copie-le de nouveau.
bring-damaged = Ce fichier est endommagé : { $detail }
bring-unsupported = Ce replay utilise un mode ou une option que Fourfall ne sait pas simuler : { $detail }
bring-jstrisLink = Un lien Jstris ne contient qu’un numéro. Ouvre-le, copie le long texte du champ sous le plateau, et colle-le ici.

skin-gem = Gemme
skin-flat = Plat
skin-neon = Néon
skin-pixel = Pixel
skin-soft = Doux

buttons-title = Place et taille des boutons
buttons-about = Fais glisser un bouton où tu veux. Portrait et paysage ont chacun leur disposition.
buttons-size = Taille : { $name }

profile-games = Parties
profile-minutes = Minutes
profile-streak = Jours de suite
profile-dailyStreak = Série de défis
profile-active = Parties par jour. Jours joués ces deux dernières semaines : { $count }.
profile-medals = Médailles

tier-none = À gagner
tier-bronze = Bronze
tier-silver = Argent
tier-gold = Or

medal-next = Ensuite : { $task }
medal-sprint = Sprint en { $goal }
medal-dig = Dig en { $goal }
medal-marathon = { $goal } en Marathon
medal-ultra = { $goal } en Ultra
medal-bot = Bats le bot niveau { $goal }
medal-wins = Matchs à gagner : { $goal }
medal-daily = Défis du jour à finir : { $goal }
medal-lines = Efface { $goal } lignes

learn-next = La suite pour toi
learn-done = { $done } sur { $total }
learn-finished = Fini
learn-hint = Indice
learn-costlyHint = Indice (vaut un échec)
learn-helped = Résolu, avec de l’aide.
learn-lesson = Leçon
learn-show = Montre-moi
learn-try = À moi
learn-watch = Regarde d’abord.
learn-solved = Résolu.
learn-left =
    { $count ->
        [one] Reste { $count } pièce
       *[other] Reste { $count } pièces
    }
learn-keys = Commandes : { $keys }.
learn-outlined = Le contour montre où elle va.
learn-noHint = Aucune suite trouvée d’ici. Relance pour avoir un indice.
learn-remove = Retirer
learn-unknown = Leçon, opener ou puzzle introuvable dans les Tutos. Vérifie que le lien est complet.
learn-unfetched = Impossible de charger les leçons et les puzzles. Vérifie ta connexion, puis rouvre cet écran.

nextUp-first = Tu débutes ? La première leçon prend une minute.
nextUp-lesson = Continue les leçons.
nextUp-mistakes =
    { $count ->
        [one] Tu as { $count } erreur à revoir.
       *[other] Tu as { $count } erreurs à revoir.
    }
nextUp-daily = Le puzzle du jour t’attend.
nextUp-opener = Construis cet opener jusqu’à le savoir par cœur.
nextUp-theme = C’est le thème que tu rates le plus.
nextUp-puzzles = Résous quelques puzzles à ton niveau.

target-build = Suis le contour.
target-recall = Refais-le de mémoire.
target-lines =
    { $count ->
        [one] Fais { $count } ligne.
       *[other] Fais { $count } lignes.
    }
target-clear =
    { $count ->
        [one] Fais { $count } ligne en une pièce.
       *[other] Fais { $count } lignes en une pièce.
    }
target-spin = Fais un { $spin }.
target-dig =
    { $count ->
        [one] Ôte { $count } ligne grise.
       *[other] Ôte { $count } lignes grises.
    }
target-perfect = Vide le plateau.
target-combo =
    { $count ->
        [one] Fais { $count } ligne.
       *[other] Efface avec { $count } pièces de suite.
    }
target-attack =
    { $count ->
        [one] Envoie { $count } ligne.
       *[other] Envoie { $count } lignes.
    }
target-backToBack = Deux gros clears en back-to-back.
target-cancel =
    { $count ->
        [one] Contre { $count } ligne.
       *[other] Contre les { $count } lignes.
    }
target-place = Pose chaque pièce.
target-survive =
    { $count ->
        [one] { $count } ligne arrive. Efface ou contre pour tenir.
       *[other] { $count } lignes arrivent. Efface ou contre pour tenir.
    }
target-better = Trouve mieux.
limit-noHoles = Ne laisse aucun trou.
limit-well = Garde la colonne { $count } libre.
limit-ceiling = Hauteur max : { $count }.
limit-finesse = Un minimum d’appuis.
spinName-1 = T-spin single
spinName-2 = T-spin double
spinName-3 = T-spin triple

miss-offShape = Cette pièce n’est pas à l’endroit prévu.
miss-wrongOrder = Bon endroit, mais trop tôt : le reste ne peut plus être construit.
miss-tooHigh = La pile a débordé.
miss-garbageRose = Cette pièce n’a rien effacé : le garbage monte.
miss-inWell = Cette pièce bouche le puits.
miss-noSpin = Pas de T-spin : le T doit finir par une rotation dans son slot.
miss-miniSpin = Juste un mini spin. Les deux coins côté pointe du T doivent être pleins.
miss-spentT = C’était ton seul T.
miss-comboBroken = Cette pièce n’a rien effacé : fin du combo.
miss-chainBroken = Ce petit clear a brisé la chaîne.
miss-outOfPieces = Plus de pièces, et l’objectif n’est pas atteint.
miss-deadEnd = Après ce coup, les pièces restantes ne mènent plus à l’objectif.
missWith-hole = Ça laisse un trou en colonne { $count }.
missWith-buried = Ça recouvre le trou en colonne { $count }.
missWith-extraKeys =
    { $count ->
        [one] Bon endroit, mais { $count } appui en trop.
       *[other] Bon endroit, mais { $count } appuis en trop.
    }
missWith-smallClear =
    { $count ->
        [one] Ça n’efface que { $count } ligne.
       *[other] Ça n’efface que { $count } lignes.
    }
missWith-short = Ça fait { $count } sur { $total }, et il ne reste plus de pièces.
missWith-ceiling = La pile a dépassé la ligne { $count }.

puzzles-title = Puzzles
puzzles-rated = À ton niveau
puzzles-daily = Puzzle du jour
puzzles-dailyAbout = Le même pour tous
puzzles-next = Suivant
puzzles-rating = Cote { $count }
puzzles-yourRating = Ta cote : { $count }
puzzles-moved = Ta cote : { $rating } ({ $change }).
puzzles-tally = Résolus : { $won } sur { $tried }
puzzleTheme-tspin = T-spin
puzzleTheme-dig = Dig
puzzleTheme-perfectclear = Perfect clear
puzzleTheme-combo = Combo
puzzleTheme-survive = Survie
puzzleTheme-bestattack = Attaque max
puzzleAbout-tspin = Construis le slot, puis fais-y tourner le T. Réserve autorisée.
puzzleAbout-dig = Seules les lignes contenant du gris comptent. Réserve autorisée.
puzzleAbout-perfectclear = Il ne doit pas rester une seule case. Réserve autorisée.
puzzleAbout-combo = Chaque pièce doit effacer une ligne. Réserve autorisée.
puzzleAbout-survive = La pile et le garbage doivent tenir en 20 lignes. Il monte quand une pièce n’efface rien.
puzzleAbout-bestattack = Ces pièces ne peuvent pas envoyer plus. Spins, quads et combos s’additionnent.
rush-title = Rush
rush-about = Trois minutes
rush-rules = Résous-en le plus possible. Trois échecs, et c’est fini.
rush-over = Rush terminé. Résolus : { $solved }. Ton record : { $best }.
rush-miss = Échec { $count }
shared-title = Puzzle d’un joueur
shared-about = Il a été vérifié : il a bien une solution.
shared-more = Autres puzzles
shared-cut = Le lien de ce puzzle est tronqué : il en manque une partie.
shared-damaged = Le lien de ce puzzle est endommagé. Redemande-le.
shared-newer = Ce puzzle vient d’une version plus récente de Fourfall. Recharge pour mettre à jour.
shared-unsolvable = Le lien de ce puzzle a été modifié : sa solution n’atteint pas l’objectif.

make-title = Créer un puzzle
make-about = Depuis le plateau de pratique
make-goal = Objectif
make-count = Combien
make-pieces = Pièces
make-solvable =
    { $count ->
        [one] Il se résout en { $count } pièce.
       *[other] Il se résout en { $count } pièces.
    }
make-impossible = Il n’a pas de solution. Change l’objectif, autorise plus de pièces, ou reviens modifier le plateau.
make-unknown = Aucune solution trouvée, et il y a trop de possibilités pour tout essayer. Autorise moins de pièces, ou baisse l’objectif.
make-unfit = Un puzzle demande une file, et une pile de 20 lignes au plus, sans ligne pleine.
make-play = Y jouer
makeGoal-spin = T-spin, en lignes
makeGoal-perfect = Perfect clear
makeGoal-lines = Lignes en tout
makeGoal-clear = Lignes d’un coup
makeGoal-dig = Lignes grises
makeGoal-combo = Combo
makeGoal-attack = Attaque
makeGoal-survive = Survie au garbage

mistakes-section = À toi
mistakes-title = Ton erreur
mistakes-train = Revoir tes erreurs
mistakes-trainThis = Travailler ça
mistakes-mine = C’est moi : garder mes erreurs
mistakes-review = Analyser une partie
mistakes-about = Ses erreurs arrivent ici
mistakes-due = { $count } à revoir
mistakes-kept =
    { $count ->
        [one] { $count } erreur gardée
       *[other] { $count } erreurs gardées
    }
mistakes-text = Le contour montre ce que tu as joué. Tout coup que l’analyse juge bon fera l’affaire.
mistakes-graded = L’avis du bot : { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = Elle revient dans dix minutes.
mistakes-later =
    { $count ->
        [one] Elle revient dans { $count } jour.
       *[other] Elle revient dans { $count } jours.
    }
mistakes-cured = Quatre fois de suite : celle-ci est corrigée.
mistakes-finish = Terminer
mistakes-none = Aucune erreur gardée. Analyse une partie, et ses principales erreurs arriveront ici.
mistakes-unfit = Cette position déborde du plateau : impossible d’en faire un puzzle.

openers-title = Openers
openers-all = Tous les openers
openers-about = Des formes pour les premiers sacs
openers-note = Les pourcentages portent sur les 5 040 ordres possibles du premier sac, avec réserve. Chaque forme dessinée ici compte, ainsi que son miroir.
openers-share = { $share } des sacs
openers-shares = { $alone } des premiers sacs le permettent, et { $both } avec son miroir.
openers-perfect = { $share } des deuxièmes sacs finissent le perfect clear.
openers-bag = Sac { $count }
openers-built =
    { $count ->
        [one] Construit { $count } fois.
       *[other] Construit { $count } fois.
    }
openers-train = S’exercer
openers-mirror = Miroir
openers-legend = Un T creux se place en spin. En gris, ce qui reste du sac précédent.
own-paste = Ajoute le tien : colle un fumen
own-label = Nom
own-name = Mon opener { $count }
own-noColours = Ce fumen n’a que des cases grises. Dessine chaque pièce dans sa couleur.
own-tooLarge = Ce fumen est trop gros pour un opener : les limites sont de 100 pages, 8 formes, 8 nouvelles pièces par page et 20 lignes.
own-unbuildable = Impossible de construire la page { $count } : ses couleurs ne forment pas des pièces entières, ou une pièce ne peut pas atteindre sa place.
own-tooMany = Tu as déjà { $count } openers à toi. Retires-en un d’abord.
trainer-step = Étape { $count }
trainer-outlined = Ce sac permet de le construire. Mets en réserve une pièce qui arrive trop tôt.
trainer-hidden = Ce sac permet de le construire, dans un sens ou dans l’autre.
trainer-finish = La forme est prête. À toi de conclure.
trainer-outline = Contour
trainer-newBag = Autre sac
quiz-title = Quiz du sac
quiz-question = Quel opener va avec ce sac ?
quiz-note = Les pièces arrivent de gauche à droite, réserve autorisée. Une seule de ces formes est faisable.
quiz-fits = Faisable
quiz-misfits =
    { $count ->
        [one] Bloqué après { $count } pièce
       *[other] Bloqué après { $count } pièces
    }
quiz-right = Exact. Ça fait { $count } de suite.
quiz-wrong = Non : ce sac donne { $name }.
quiz-build = Construire

lessons-title = Leçons
lessons-all = Toutes les leçons
lessons-about = Une à deux minutes chacune
lessons-next = Leçon suivante
lessons-onTo = Ensuite : { $name }
lessons-finished = Leçon terminée.
chapter-basics = Premiers pas
chapter-stacking = Empiler
chapter-finesse = Finesse
chapter-digging = Creuser
chapter-spins = Spins
chapter-attack = Attaque et défense
chapter-perfect = Perfect clears

lesson-move = Bouger et poser
lessonText-move = Déplace la pièce pour mettre son fantôme dans le contour, puis pose-la.
lessonTip-move = Le fantôme, au sol, montre où la pièce va atterrir.

lesson-lines = Faire une ligne
lessonText-lines = Une ligne sans trou s’efface, et tout ce qui est dessus descend. Ça fait de la place.
lessonTip-lines = Cherche le creux qui a la forme de ta pièce.

lesson-turn = Tourner
lessonText-turn = Tourne la pièce pour l’adapter au creux.
lessonTip-turn = Tourne, puis bouge. Parfois, tourne deux fois.

lesson-turnleft = Les deux sens
lessonText-turnleft = Une rotation à gauche en vaut trois à droite.
lessonTip-turnleft = Imagine la pièce qui bascule vers la gauche.

lesson-tuck = Glisser dessous
lessonText-tuck = Le soft drop descend la pièce sans la verrouiller : tu peux la glisser sous un rebord.
lessonTip-tuck = Descends-la au sol près du rebord, glisse-la dessous, puis pose-la.

lesson-hold = Réserve
lessonText-hold = La réserve met une pièce de côté et te donne la suivante, ou celle que tu y avais mise.
lessonTip-hold = Elle ne va nulle part ? En réserve !

lesson-next = Anticiper
lessonText-next = La file montre les pièces à venir. Pose chaque pièce en laissant une place à la suivante.
lessonTip-next = Décide où ira la dernière pièce avant de poser la première.

lesson-holes = Pas de trous
lessonText-holes = Un trou couvert bloque sa ligne tant que le dessus n’est pas effacé. Chaque pièce doit épouser le relief.
lessonTip-holes = Tourne la pièce : son fantôme doit toucher la pile partout.

lesson-flat = Empiler à plat
lessonText-flat = Une pile basse et plate accueille toute pièce. Comble les creux avant de bâtir sur les pics.
lessonTip-flat = Couche les pièces longues, et pars d’un mur.

lesson-steps = Marches pour S et Z
lessonText-steps = Sur un sol plat, S et Z laissent un trou. Garde-leur une marche d’une case.
lessonTip-steps = Couchés, il leur faut une marche près de deux cases à plat. Debout, toute marche dans le bon sens convient.

lesson-gaps = Creux étroits
lessonText-gaps = J et L comblent un creux de deux cases. Au-delà, il faut un I : comble les creux tôt.
lessonTip-gaps = Pointe le bout long du J ou du L en bas, et garde le I pour le plus profond.

lesson-well = Garder un puits
lessonText-well = Les bons joueurs remplissent neuf colonnes et en laissent une libre. Ce puits donne les gros clears.
lessonTip-well = Vois le bord du puits comme un mur.

lesson-quad = Quatre d’un coup
lessonText-quad = Un I dans le puits efface quatre lignes : un quad. Il vaut le double de quatre singles.
lessonTip-quad = Prépare quatre lignes. D’ici là, garde le I en réserve.

lesson-skim = Skim
lessonText-skim = Si la pile monte et que le I tarde, efface une ou deux lignes du haut, sans boucher le puits.
lessonTip-skim = Toute case posée dans le puits doit être sur une ligne qui s’efface.

lesson-walls = Droit au mur
lessonText-walls = La finesse, c’est poser une pièce en un minimum d’appuis. Maintiens une direction, ou glisse : la pièce file d’un trait au mur.
lessonTip-walls = Maintiens la touche au lieu de tapoter.

lesson-tapback = Tap back
lessonText-tapback = À une colonne du mur, file au mur puis reviens d’un cran. Deux appuis suffisent pour toute colonne.
lessonTip-tapback = Maintiens vers le mur, relâche, puis un appui en sens inverse.

lesson-turns = La bonne rotation
lessonText-turns = Tourne du côté où un appui suffit. Debout, S, Z et I se décalent d’une colonne selon le sens : de quoi gagner un appui.
lessonTip-turns = Essaie l’autre sens. Au mur, l’ordre entre tourner et bouger compte.

lesson-dig = Creuser
lessonText-dig = En match, des lignes de garbage montent, chacune avec un trou. Comble-le pour effacer la ligne, en partant du haut.
lessonTip-dig = Enfonce une case de la pièce dans le trou.

lesson-uncover = Dégager le trou
lessonText-uncover = Si le trou est couvert, efface d’abord les lignes au-dessus, sans rien y rajouter.
lessonTip-uncover = Repère la colonne du trou, et n’y pose rien tant qu’il n’est pas dégagé.

lesson-order = Le trou d’après
lessonText-order = Le reste d’une pièce tombe sur la ligne du dessous. Écarte-le du trou de cette ligne.
lessonTip-order = Regarde le second trou avant de combler le premier.

lesson-tsd = T-spin double
lessonText-tsd = Descends un T debout dans le slot, puis tourne-le sous le toit. Ces deux lignes frappent autant qu’un quad.
lessonTip-tsd = Mets le T dos au toit, soft drop, puis tourne encore dans le même sens.

lesson-tss = T-spin single
lessonText-tss = Il y a T-spin si le T finit par une rotation, avec trois coins pleins autour de lui. Une ligne suffit.
lessonTip-tss = La rotation doit être ta dernière action avant de poser.

lesson-roof = Ajouter le toit
lessonText-roof = Un creux en T devient un slot dès qu’une pièce surplombe un de ses coins.
lessonTip-roof = Couvre une seule case au bord du creux, et laisse les deux autres libres.

lesson-slot = Voir le slot
lessonText-slot = Une pièce, souvent un S ou un Z, peut à la fois remplir la ligne et faire le toit. Penses-y dès qu’un T approche.
lessonTip-slot = Imagine d’abord le T dans le creux, puis complète ses deux lignes.

lesson-tst = T-spin triple
lessonText-tst = Glisse un T à plat sous le crochet et tourne-le dos au mur. Le kick le loge deux lignes plus bas.
lessonTip-tst = Garde le T pointe en haut, soft drop, glisse-le au fond, et tourne une fois.

lesson-twist = Spins de S et de Z
lessonText-twist = D’autres pièces peuvent tourner dans un trou couvert. Ça le répare sans creuser.
lessonTip-twist = Tourne le S à droite, soft drop, puis encore à droite. Pour le Z, deux fois à gauche.

lesson-attack = Attaque
lessonText-attack = En match, les clears envoient du garbage : single 0, double 1, triple 2, quad ou T-spin double 4.
lessonTip-attack = Le premier clear repéré n’est pas toujours le plus gros. Regarde l’autre pièce.

lesson-backtoback = Back-to-back
lessonText-backtoback = Un quad ou un T-spin après un autre envoie une ligne de plus. Un petit clear entre les deux brise la chaîne.
lessonTip-backtoback = Une pièce qui n’efface rien garde la chaîne. Pose-la à l’écart.

lesson-combo = Combos
lessonText-combo = Efface une ligne à chaque pièce : plus la série dure, plus chaque clear envoie.
lessonTip-combo = Ne prends que le nécessaire à chaque pièce, et laisse un clear à la suivante.

lesson-fourwide = 4-wide
lessonText-fourwide = Dans un puits de quatre colonnes avec trois cases pleines, presque toute pièce fait une ligne et en laisse trois.
lessonTip-fourwide = Chaque pièce doit finir pile une ligne. Sinon, utilise la réserve.

lesson-cancel = Contrer
lessonText-cancel = La jauge près du plateau annonce le garbage. Ton attaque le contre ligne pour ligne, et il monte si une pièce n’efface rien.
lessonTip-cancel = Efface à chaque pièce, et compte : il faut autant de lignes qu’il en arrive.

lesson-survive = Sous pression
lessonText-survive = Près du sommet, oublie les grands plans. Tout clear retient le garbage et aère la pile.
lessonTip-survive = Une pièce qui n’efface rien fait monter le garbage. Prends le clear qui ouvre le suivant.

lesson-perfect = Perfect clear
lessonText-perfect = Vide tout le plateau pour envoyer dix lignes d’un coup.
lessonTip-perfect = Reste sur deux lignes. Deux L ou deux J font un bloc de 4 sur 2.

lesson-pco = Finir l’opener
lessonText-pco = Cette forme prend un sac, et le suivant la finit le plus souvent. Vois aussi Openers.
lessonTip-pco = Reste sur quatre lignes, et n’isole que des espaces de quatre ou huit cases.
