### Português (Brasil). Model-translated: corrections are welcome.

app-about = Um jogo de blocos que caem, com regras exatas e resposta instantânea.
app-loading = Carregando…

fault-title = O Fourfall parou
fault-crash = Algo deu errado no jogo. Recarregue a página para reiniciá-lo.
fault-load = Não foi possível carregar o jogo. Confira sua conexão e recarregue a página.
fault-wasm = Este jogo precisa de WebAssembly, que este navegador não tem ou desativou.
fault-reload = Recarregar
fault-damaged = Um arquivo do jogo veio corrompido, o que acontece durante a atualização do site. Recarregue daqui a um minuto.

home-play = Jogar
home-modes = Modos
home-continue = Continuar
home-demo = O bot jogando
home-offline = Já funciona offline
home-more = Mais: { $modes }
home-firstLesson = Primeira lição
home-dailyPuzzle = Puzzle do dia
home-whole = Abrir no Fourfall

button-again = De novo
button-back = Voltar
button-continue = Continuar
button-dismiss = Fechar
button-home = Início
button-mute = Mudo
button-quit = Sair
button-reset = Redefinir
button-resume = Retomar
button-settings = Opções
button-records = Registros
button-watch = Ver
button-share = Enviar
button-review = Análise
button-practice = Treinar
button-undo = Desfazer
button-redo = Refazer
button-cancel = Cancelar
button-learn = Aprender

mode-marathon = Maratona
mode-sprint = Sprint
mode-ultra = Ultra
mode-dig = Cavar
mode-zen = Zen
mode-custom = Sob medida
mode-versus = Versus
mode-daily = Diário
mode-all = Todos
mode-classic = Clássico
mode-master = Mestre
mode-survival = Sobreviver
mode-combo = Combo
mode-spins = Spins
mode-perfect = Série de PCs
mode-board = Treino

about-marathon = 150 linhas, sempre acelerando
about-sprint = 40 linhas contra o relógio
about-ultra = Dois minutos para pontuar
about-dig = Limpe 18 linhas de lixo
about-zen = Sem gravidade, sem derrota
about-custom = Seu tabuleiro, suas regras
about-versus = Enfrente o bot ou um amigo
about-daily = As peças de hoje, para todos
about-classic = O jogo de console de 1989
about-master = Suba de grau, até 20G
about-survival = O lixo sobe, e só acelera
about-combo = Um poço de quatro colunas
about-spins = Vinte T-spin doubles
about-perfect = Perfect clears em sequência
about-board = Desenhe qualquer posição

course-lines = { $count } linhas
course-about = { $count } linhas contra o relógio

broken-combo = O combo quebrou.
broken-spinDoubles = Essa limpeza não foi um T-spin double.
broken-perfectClears = Dez peças sem nenhum perfect clear.

play-board = Tabuleiro do jogo
play-paused = Pausado

figure-hold = Hold
figure-next = Fila
figure-score = Pontos
figure-level = Nível
figure-lines = Linhas
figure-time = Tempo
figure-pace = Peças/s
figure-pieces = Peças
figure-linesLeft = Faltam
figure-timeLeft = Tempo rest.
figure-keysPerPiece = Teclas/peça
figure-bestCombo = Combo máx.
figure-attack = Ataque
figure-attackRate = Ataque/min
figure-extraKeys = Teclas extra
figure-backToBack = Back-to-back
figure-surge = Surge
figure-quadRate = % de quads
figure-drought = Seca
figure-burn = Burn
figure-transition = Transição
figure-grade = Grau
figure-nextGrade = Próx. grau
figure-sections = Seções
figure-spinDoubles = Spins
figure-perfectClears = PCs
figure-piecesLeft = Peças rest.
figure-lead = Vs recorde
figure-last5 = Últ. 5
figure-last12 = Últ. 12
figure-attempts = Tentativas

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad

callout-full = T-spin
callout-mini = Mini spin
callout-backToBack = Back-to-back
callout-combo = Combo { $count }
callout-perfect = Perfect clear
callout-level = Nível { $level }

result-finished = Concluído
result-lost = Fim de jogo
result-pace = Ritmo ao longo do jogo
result-summary = { $title }. { $cause } { $label }: { $value }.
result-practice = Treino: { $mode }
result-more = Mais números
result-newBest = Novo recorde!

ending-goal = Você cumpriu o objetivo.
ending-timeLimit = Um jogo dura no máximo 48 horas.
ending-blockOut = Block out: a próxima peça não teve espaço para entrar.
ending-lockOut = Lock out: uma peça travou toda acima do tabuleiro.
ending-pushOut = Top out: o lixo empurrou a pilha além do topo.
ending-won = O oponente deu top out.
ending-forfeit = O jogador saiu da partida.

control-left = Mover à esq.
control-right = Mover à dir.
control-shift = Mover
control-softDrop = Soft drop
control-hardDrop = Hard drop
control-cw = Girar à dir.
control-ccw = Girar à esq.
control-flip = Girar 180°
control-hold = Hold
control-pause = Pausar
control-restart = Reiniciar

gesture-shift = Arraste de lado
gesture-cw = Toque
gesture-ccw = Toque à esquerda
gesture-softDrop = Arraste ↓
gesture-hardDrop = Lance ↓
gesture-hold = Lance ↑
gesture-question = Como você quer jogar?
gesture-starting = Começa em { $seconds } s
gesture-gestures = Gestos
gesture-gesturesAbout = Arraste, toque e lance. O tabuleiro enche a tela.
gesture-buttons = Botões
gesture-buttonsAbout = Sob os polegares. Dá para movê-los nas Opções.

key-space = Espaço
key-left = { $key } esq.
key-right = { $key } dir.
key-numpad = Num { $key }
key-pad = Pad { $key }
key-stick = Stick { $key }
key-axis = Eixo { $key }

setting-invisible = Invisível

option-standard = Padrão
option-league = Liga

unit-seconds = s

debug-origin = Origem { $origin }
debug-kick = Kick { $kick }
debug-lock = Trava { $ms } ms, resets { $resets }
debug-keys = Teclas ativas: { $keys }
debug-frame = Tempo de frame { $ms } ms

notice-unknownRoute = Esse link não leva a nenhuma tela do jogo.
notice-unknownMode = Esse link indica um modo que o jogo não tem.
notice-badSeed = A seed desse link não é um número inteiro de 0 a 4294967295.
notice-storageDenied = Este navegador bloqueia o armazenamento, então nada será salvo. Você ainda pode jogar.
notice-storeFailed = Não foi possível salvar: armazenamento cheio ou bloqueado. Suas mudanças valem até você fechar esta página.
notice-settingsDamaged = Algumas opções salvas estavam corrompidas e não foram lidas. Os padrões valem no lugar delas, e o original foi mantido.
notice-settingsNewer = Suas opções salvas são de uma versão mais nova e ficam como estão. O que você mudar aqui não será salvo.
notice-badLevel = O nível do bot nesse link não é um número inteiro de 1 a 10.
notice-saveDamaged = Um jogo salvo está corrompido e não pode continuar. Os dados foram mantidos.
notice-saveNewer = Um jogo salvo é de uma versão mais nova e fica como está.
notice-keepFailed = Não foi possível pôr o jogo nos seus registros: armazenamento cheio ou bloqueado. Em Enviar, ainda dá para salvá-lo como arquivo.
notice-recordsFailed = Não foi possível ler seus registros: o armazenamento está bloqueado, ou eles são de uma versão mais nova. Eles ficam como estão.
notice-recordsDamaged = Alguns registros estão corrompidos ou são de uma versão mais nova. Foram mantidos, mas não aparecem.
notice-badRoom = O nome da sala deve ter de 1 a 64 caracteres.
notice-botDied = O bot parou e está sendo reiniciado.
notice-botUnloaded = Não foi possível carregar o bot. Tentando de novo…
notice-botOutdated = O bot é de outra versão do jogo. Recarregue a página.
notice-badBots = A quantidade de bots nesse link não é um número inteiro de 1 a 7.
notice-translationFailed = Não foi possível carregar esse idioma. Confira sua conexão e escolha-o de novo.
notice-saveMoved = O lugar de sempre para salvar está cheio. Este jogo ficou junto dos seus registros e ainda pode continuar.
notice-deleteFailed = Não foi possível excluir esse jogo: armazenamento bloqueado.
notice-atRisk = Este navegador pode apagar seus jogos. Exporte um backup em Registros.
notice-badRules = As regras desse link não são standard nem league, as que valem em partidas.
notice-badLines = O número de linhas desse link não existe nesse modo.
notice-badStart = Não dá para começar no nível desse link: vai de 0 a 29 no Clássico e de 0 a 998 no Mestre.
notice-progressNewer = O progresso em Aprender é de uma versão mais nova do Fourfall e ficou como está. Recarregue para atualizar.
notice-progressUnread = Neste backup, o progresso em Aprender está corrompido e ficou de fora.
notice-progressDamaged = O progresso salvo em Aprender estava corrompido. Ele foi posto à parte e recomeça do zero.
notice-progressFull = Não cabe mais nada no progresso em Aprender. Remova alguns dos seus openers ou erros.

daily-streak = Sequência: { $days }
daily-share = Fourfall diário { $date }: 40 linhas em { $time }, sequência de { $days }.

records-best = Recorde: { $result }
records-lines = Linhas: { $count }
records-pieces = Peças: { $count }

share-link = Link deste replay
share-file = Salvar arquivo
share-copied = Copiado.
share-notCopied = Sem acesso à área de transferência. Copie o texto da caixa.
share-tooLong = Este jogo é longo demais para um link. Salve-o como arquivo.
share-picture = Salvar imagem
share-embed = Copiar código embed

race-rival = Replay
race-level = Empate
race-ahead = { $amount } à frente
race-behind = { $amount } atrás
race-won = Venceu por { $amount }
race-lost = Perdeu por { $amount }
race-result = { $verdict }. O replay: { $result }

problem-title = Não foi possível abrir
problem-foreign = Isso não é um replay do Fourfall, um backup, um fumen, nem um replay do TETR.IO ou do Jstris.
problem-cut = Este replay está cortado: falta parte do texto. Peça o link inteiro ou um arquivo.
problem-altered = Este replay está corrompido: o texto foi alterado.
problem-newer = Este replay é de uma versão mais nova do Fourfall. Recarregue para atualizar e tente de novo.
problem-tooLarge = Este replay é grande demais: o limite é de 32 milhões de caracteres.
problem-false = Este replay foi alterado: as teclas não levam ao resultado que ele declara.
problem-missing = Esse jogo não está neste navegador. Para mandar um jogo a alguém, use Enviar.
problem-noPractice = Não há treino para continuar. Abra um replay e assuma o jogo a partir dele.
problem-fileTooLarge = Esse arquivo é grande demais: o limite é de 200 MB.
problem-fileUnread = Não foi possível ler esse arquivo.
problem-noMoves = Este fumen não coloca nenhuma peça, então não contém um jogo. Abra-o no tabuleiro de treino.
problem-tooManyPieces = Este jogo é longo demais para abrir: o limite é de 1.000.000 de peças.
problem-recipe = A regra “{ $name }” deste link é desconhecida ou tem um valor inválido.

import-done = Backup importado. Jogos novos: { $count }.
import-foreign = Isso não é um backup completo do Fourfall. Nada foi alterado.
import-newer = Esse backup é de uma versão mais nova do Fourfall. Nada foi alterado.
import-damaged = Jogos ignorados por estarem corrompidos ou serem de uma versão mais nova: { $count }. Posição no backup: { $numbers }.
import-settings = Opções ignoradas por serem desconhecidas ou estarem corrompidas: { $names }.
import-failed = Não foi possível importar: armazenamento cheio ou bloqueado. Nada foi alterado.

match-human = Jogador
match-player = Jogador { $number }
match-bot = { $name } (nível { $level })
match-rating = Seu rating é { $rating }.
match-wins = { $name } venceu
match-draw = Empate
match-round = Rodada { $number }
match-rematch = Revanche
match-loading = Carregando o bot…
match-forfeit = Fim por desistência
match-numberedBot = Bot { $number }

meeting-damaged = Esse código está cortado ou alterado. Peça o código inteiro de novo.
meeting-newer = Esse código é de uma versão mais nova do Fourfall. Recarregue para atualizar e tente de novo.

finesse-extra = Teclas extra: { $count }. Mais curto: { $keys }.
finesse-shortest = Mais curto: { $keys }.
finesse-toWall = { $key }, segurando até a parede
finesse-then = { ", depois " }
finesse-toFloor = { $key } até o chão

choose-title = Esse texto contém { $count } itens. Qual deles?
choose-board = { $number }. Tabuleiro
choose-replay = { $number }. Replay
choose-invite = { $number }. Convite
choose-link = { $number }. Link
choose-pages =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
choose-damaged = Corrompido

export-damaged = Jogos que não puderam ser lidos: { $count }. Eles vão no backup como estão.
export-noPassword = Sua senha TURN não está no backup.

group-score = Pontos
group-sprint = Sprint
group-dig = Cavar
group-retro = Retrô
group-skill = Técnica

rules-marathon = 150 linhas valendo pontos, mais rápido a cada dez.
rules-sprint = Limpe as linhas no menor tempo.
rules-ultra = Dois minutos para pontuar.
rules-dig = Limpe as linhas de lixo no menor tempo. O mais longo também tem ranking de menos peças.
rules-zen = Sem gravidade nem derrota, e dá para desfazer jogadas.
rules-classic = Vale pontos, sem hold, hard drop, kicks nem lock delay. Escolha o nível inicial.
rules-master = Chegue ao nível 999 e ganhe um grau, de 9 a GM. Segure uma tecla de giro para a peça entrar girada.
rules-survival = Aguente o quanto puder enquanto o lixo sobe cada vez mais rápido.
rules-combo = Num poço de quatro colunas, limpe com todas as peças. Se uma não limpar nada, acabou.
rules-spins = Vinte T-spin doubles. Qualquer outra limpeza encerra o jogo.
rules-perfect = Esvazie o tabuleiro a cada dez peças, no máximo.
rules-invisible = Cada peça some ao travar. Esses jogos têm ranking à parte.

custom-link = Link destas regras
custom-further = Demais regras

controls-add = Adicionar tecla ou botão para { $action }
controls-remove = Remover { $key } de { $action }
controls-listening = Aperte uma tecla ou um botão do controle…
controls-conflict = Conflito: { $key } já servia para { $old }. Agora serve para { $action }.
controls-unbound = Nenhuma tecla atribuída.
controls-full = Esta ação já tem o máximo de teclas.
controls-tab = Não dá para atribuir o Tab: ele move o foco, para todas as telas funcionarem pelo teclado.
controls-system = Não dá para atribuir essa tecla: ela é reservada ao sistema.
controls-sharedPad = Aqui só se definem teclas. O controle usa os botões definidos nas Opções.

section-general = Geral
section-sound = Som
section-handling = Handling
section-board = Tabuleiro
section-colours = Cores das peças
section-touch = Toque
section-controls = Teclas e botões
section-custom = Regras
section-match = Partida
section-player1 = Jogador 1
section-player2 = Jogador 2
section-online = Servidores STUN e TURN
section-training = Indicadores e treino
section-pieces = Peças
section-timing = Tempos
section-score = Pontos
section-attack = Ataque e lixo

settings-sections = Seções
settings-presets = Perfis
settings-test = Área de teste
settings-testHint = Selecione o tabuleiro para testar seu handling. Saia com Pausar ou Tab.

preset-beginner = Iniciante
preset-default = Padrão
preset-expert = Expert

setting-language = Idioma
setting-theme = Tema
setting-effects = Efeitos
setting-countdown = Contagem
setting-hints = Mostrar os comandos no jogo
setting-das = DAS
setting-arr = ARR
setting-softDrop = Vel. do soft drop
setting-dcd = DCD
setting-dropGuard = Proteção de hard drop
setting-effectsVolume = Volume dos efeitos
setting-musicVolume = Volume da música
setting-mute = Mudo
setting-ghost = Sombra da peça
setting-grid = Grade
setting-debug = Dados de debug
setting-colourI = Peça I
setting-colourO = Peça O
setting-colourT = Peça T
setting-colourS = Peça S
setting-colourZ = Peça Z
setting-colourJ = Peça J
setting-colourL = Peça L
setting-touch = Comandos de toque
setting-leftHanded = Canhoto
setting-haptics = Vibração
setting-width = Largura
setting-height = Altura
setting-level = Nível inicial
setting-speeds = Velocidades
setting-lockDelay = Lock delay
setting-previews = Peças na fila
setting-hold = Hold
setting-rotation = Sistema de rotação
setting-goal = Objetivo
setting-goalLines = Linhas a limpar
setting-goalSeconds = Tempo limite
setting-botLevel = Nível do bot
setting-botPace = Ritmo do bot
setting-firstTo = Rodadas a vencer
setting-name = Seu nome
setting-iceServers = Endereços
setting-turnUser = Usuário TURN
setting-turnPassword = Senha TURN
setting-bots = Bots
setting-irs = Giro na entrada (IRS)
setting-ihs = Hold na entrada (IHS)
setting-cancelDas = Cancelar o DAS ao mudar de direção
setting-strictFinesse = Reiniciar ao errar a finesse
setting-figure1 = Indicador 1
setting-figure2 = Indicador 2
setting-figure3 = Indicador 3
setting-figure4 = Indicador 4
setting-figure5 = Indicador 5
setting-matchRules = Regras
setting-ruleSet = Partir de
setting-classicLevel = Nível inicial
setting-masterLevel = Nível inicial
setting-randomiser = Sorteio
setting-halfTurns = Giros de 180°
setting-hardDrop = Hard drop
setting-ghostRule = Sombra da peça
setting-stepsDown = A peça nova desce uma linha
setting-blockedSpawn = Peça bloqueada
setting-lockOut = Travar acima do tabuleiro encerra o jogo
setting-clock = Teclas e frames
setting-levels = Níveis
setting-curve = Gravidade
setting-softDropBase = Queda mais lenta que o soft drop multiplica
setting-lockResets = Resets de trava
setting-entryDelay = Delay de entrada
setting-clearDelay = Delay de limpeza
setting-spins = Spins
setting-scoring = Pontuação
setting-plainScore = Pontos por 0 a 4 linhas
setting-miniScore = O mesmo, com mini spin
setting-spinScore = O mesmo, com spin completo
setting-perfectScore = Bônus por perfect clear
setting-chainedPerfectScore = Bônus por perfect clear com quad em back-to-back
setting-backToBackScore = Bônus de back-to-back, em %
setting-comboScore = Pontos por passo do combo
setting-softDropScore = Pontos por linha de soft drop
setting-hardDropScore = Pontos por linha de hard drop
setting-plainAttack = Ataque por 0 a 4 linhas
setting-miniAttack = O mesmo, com mini spin
setting-spinAttack = O mesmo, com spin completo
setting-comboRule = Um combo
setting-comboAttack = Linhas a mais por combo de 0 a 12
setting-chainRule = Um back-to-back longo
setting-backToBackAttack = Linhas a mais por back-to-back
setting-perfectAttack = Linhas a mais por perfect clear
setting-perfectChains = Perfect clear mantém o back-to-back
setting-garbageBonus = Linhas a mais por quad ou spin no lixo
setting-growthAfter = Ataques crescem após
setting-growth = Aumento por segundo, em milésimos
setting-travel = Delay do lixo
setting-garbageCap = Máximo de linhas que sobem por vez
setting-repeatsHoles = O buraco pode se repetir
setting-opener = Peças iniciais que cancelam em dobro
setting-skin = Blocos
setting-dragSensitivity = Resposta ao arrasto

hint-effects = O Automático segue a opção de reduzir movimento do sistema e baixa os efeitos quando há perda de frames.
hint-das = Por quanto tempo você segura uma direção até ela se repetir.
hint-arr = O tempo entre as repetições. 0 vai direto até a parede.
hint-softDrop = Em múltiplos da gravidade. 0 é instantâneo.
hint-dcd = Quanto uma direção pressionada espera a cada peça nova.
hint-dropGuard = Por quanto tempo o hard drop é ignorado depois que uma peça trava sozinha.
hint-debug = Células de colisão, origem, kick, tempo de trava, teclas ativas e tempo de frame.
hint-speeds = Milissegundos por linha em cada nível, como 1000, 800, 600. Vazio usa a curva normal; 0 é sem gravidade.
hint-botPace = Peças por minuto. 0 é o ritmo do próprio bot, o que vale rating.
hint-iceServers = Como stun:example.org:3478 ou turn:example.org, separados por vírgula. Valem na próxima conexão.
hint-irs = Apertar: tecla apertada na contagem ou entre peças. Segurar: tecla mantida pressionada. Vale a partir do próximo jogo.
hint-cancelDas = A direção que você segura volta a carregar depois que a outra a interrompe.
hint-strictFinesse = Nos modos Sprint e Cavar.
hint-matchRules = A Liga tem spins com qualquer peça, combos que multiplicam e surge de back-to-back.
hint-ruleSet = Escolher um conjunto redefine todas as regras abaixo para as dele.
hint-clock = Clássico e Mestre leem as teclas uma vez por frame, com DAS e soft drop próprios.
hint-dragSensitivity = Em 100, a peça segue seu dedo. Acima disso, basta arrastar menos.
hint-language = Exceto o inglês, todos foram traduzidos por IA. Para corrigir um, edite o arquivo dele na pasta www/lang do código-fonte.

theme-dark = Escuro
theme-light = Claro
theme-contrast = Alto contraste
theme-colourBlind = Daltonismo

option-auto = Automático
option-full = Completo
option-low = Baixo
option-off = Desligado
option-both = Gestos e botões
option-gestures = Gestos
option-buttons = Botões
option-srs = SRS
option-srsPlus = SRS+
option-lines = Linhas
option-time = Tempo
option-none = Nenhum
option-classic = Clássico
option-master = Mestre
option-tap = Apertar
option-hold = Segurar
option-sevenBag = Bag de 7
option-history = Histórico de 4
option-always = Sempre
option-firstSection = Antes do nível 100
option-never = Nunca
option-ends = Encerra o jogo
option-clutch = Sobe após limpeza
option-overlaps = Sobrepõe
option-milliseconds = Instantâneo
option-table = Velocidades
option-tCorners = Só o T
option-allMini = Toda peça
option-added = Soma linhas
option-multiplied = Multiplica
option-flat = Não soma nada
option-charging = Carrega um surge
option-chaining = Aumenta o bônus

unit-ms = ms
unit-frames = frames
unit-percent = %
unit-times = ×
unit-micros = µs

form-range = Digite um número inteiro de { $least } a { $most }.
form-speeds = Digite até 100 números de 0 a 3600000, separados por vírgula.
form-inFrames = { $setting } em frames
form-resetSection = Redefinir { $section }
form-name = Digite um nome mais curto.
form-iceServers = Cada endereço deve começar com stun:, stuns:, turn: ou turns:.
form-turnUser = Digite um nome de usuário mais curto.
form-turnPassword = Digite uma senha mais curta.
form-speedsRead = Lido assim, por linha, a partir do nível 1: { $speeds }
form-list = Digite um número inteiro por item, separando com vírgula: até 100000 pontos ou até 100 linhas.

records-history = Histórico
records-empty = Nenhum jogo ainda. Tudo o que você jogar fica aqui, com replay.
records-range = Jogos { $first } a { $last } de { $count }. Selecione um para assistir.
records-newer = Recentes
records-older = Antigos
records-progress = A média foi de { $earlier } nos jogos mais antigos para { $later } nos mais recentes.
records-watchBest = Ver recorde
records-raceBest = Desafiar recorde
records-left = Incompleto
records-won = Vitória
records-lost = Derrota
records-files = Replays e backups
records-filesHint = Um backup leva suas opções e registros para outro navegador. Você também pode soltar ou colar um replay ou backup em qualquer lugar da página.
records-open = Abrir replay
records-export = Exportar backup
records-import = Importar backup
records-disconnected = Conexão perdida
records-finishedOnly = Só concluídos
records-atRisk = Seus jogos não estão seguros aqui: este navegador pode apagá-los, e o Safari faz isso após sete dias sem visita. Para mantê-los, instale o jogo ou adicione-o à Tela de Início, e exporte um backup abaixo.
records-delete = Excluir
records-deleted = Excluído: { $game }
records-busy = Processando o backup…
records-pair = { $first } vs { $second }
records-crowd = { $first } vs { $count } bots
records-attempts = Tentativas: { $count }
records-everyAttempt = Toda tentativa
records-top = Top 10
records-game = Jogo { $number }

viewer-timeline = Progresso
viewer-previous = Peça anterior
viewer-next = Próxima peça
viewer-speed = Veloc.
viewer-round = Rodada
viewer-takeOver = Assumir
viewer-race = Desafiar
viewer-over = Aqui o jogo já acabou. Volte um pouco para assumir.
viewer-handling = Usar handling
viewer-handlingTaken = Seu handling agora: DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop × { $drop }.
viewer-handlingInstant = Seu handling agora: DAS { $das } ms, ARR { $arr } ms, DCD { $dcd } ms, soft drop instantâneo.

versus-bot =
    { $count ->
        [one] Contra { $count } bot
       *[other] Contra { $count } bots
    }
versus-local = Dois jogadores
versus-keys = Teclas para dois jogadores
versus-pads = O primeiro controle a apertar um botão fica com o jogador 2, e o seguinte, com o jogador 1.
versus-online = Jogar online
versus-unrated = Jogue uma rodada contra um só bot para ganhar um rating.
versus-figures = { $pace } peças por minuto · Suas rodadas: venceu { $won }, perdeu { $lost }
versus-more = Mais: regras, rodadas e ritmo

opponent-pip = Iniciante, deixa buracos. É só insistir que Pip cai antes de você.
opponent-brick = Empilha e espera a peça longa, sem pensar na próxima.
opponent-mole = Só cava: envia pouco e limpa tudo o que você mandar.
opponent-spark = Vive de openers: vem com tudo por três bags, depois só arruma a casa.
opponent-twirl = Adora spins, mas ainda está aprendendo T-spins e às vezes erra.
opponent-atlas = Empilha com capricho e envia um quad atrás do outro.
opponent-ripple = Joga de combo e empilha alto ao lado de um poço largo. Ataque cedo.
opponent-vortex = Adora spins e acha encaixe para quase todo T.
opponent-torrent = Joga de combo, é veloz e raramente escorrega.
opponent-apex = O bot completo. Vê a fila toda, conta a bag e nunca dá misdrop.

online-title = Jogar online
online-about = Crie uma sala e envie o link: até oito jogam e mais oito assistem. Os navegadores se conectam direto, sem conta.
online-invite = Convidar manualmente
online-room = Criar sala
online-preparing = Preparando…
online-sendInvite = 1. Envie este link ao seu amigo, ou deixe que ele escaneie o código.
online-pasteReply = 2. Ele recebe um código de resposta. Cole-o aqui e deixe esta página aberta.
online-sendReply = Envie este código de resposta a quem convidou você e deixe esta página aberta. A sala abre quando a pessoa colar o código.
online-sendRoom = Envie este link. Quem abrir já entra na sala.
online-joining = Entrando na sala…
online-connecting = Conectando…
online-code = Link ou código para enviar
online-qr = O mesmo, em QR code
online-copy = Copiar
online-freshInvite = Gerar novo convite
online-freshReply = Gerar nova resposta
online-retry = Reconectar
online-players = Jogadores
online-ready = Pronto
online-waiting = Aguardando { $name }…
online-opponent = seu oponente
online-roundTrip = { $ms } ms
online-running = A partida continua
online-cannotPause = Não dá para pausar uma partida online. Sair conta como derrota.
online-leave = Sair da partida
online-network = Servidores
online-localOnly = Sem servidor STUN ou TURN definido, você só joga com quem está na sua rede. Para jogar pela internet, é preciso ter um.
online-servers = As conexões usam { $servers }.
online-useStun = Usar um servidor STUN público
online-stunShares = É o stun.cloudflare.com, da Cloudflare. Ele fica sabendo seu endereço IP e quando você se conecta, assim como seu oponente. O servidor não vê nada do jogo.
online-badConfig = O config.json deste site tem um erro em { $part }, por isso os servidores dele não são usados.
online-claim = O jogo de outro jogador informa: { $claim }
online-quick = Partida rápida
online-haveCode = Tem o código ou o link de uma sala?
online-join = Entrar
online-badCode = O código da sala tem nove letras e números, como K7Q-M2X-W9P.
online-consentTitle = Antes de jogar online
online-consentPlayers = Os outros jogadores da sala ficam sabendo seu endereço IP, assim como os servidores abaixo. Nenhum deles é contatado até você aceitar. Sua resposta fica salva.
online-consentRelays = Relays, que põem os jogadores em contato e não conseguem ler o que repassam: { $hosts }.
online-consentIce = Servidores STUN e TURN, que ajudam a passar pelo seu roteador: { $hosts }.
online-connect = Conectar
online-needsConsent = Isso depende dos servidores acima. Aceite-os para continuar.
online-withdraw = Parar de usar os servidores do site
online-seeking = Procurando oponente… A busca continua enquanto você joga com o bot.
online-botMeanwhile = Esperar jogando com o bot
online-stopSeeking = Parar a busca
online-stillSeeking = Ainda procurando. Avisamos quando aparecer um oponente.
online-found = Chegou um oponente.
online-stillIn = Você ainda está na sala. Use Voltar para ir até ela.
online-awaited = Os outros estão prontos. Use Voltar para ir à sala.
online-roomCode = Código da sala
online-inviteOver = O outro jogador saiu, e o convite só funciona uma vez.
online-failed = O modo online parou ou não carregou. Confira sua conexão e tente de novo.
online-watchers = Plateia
online-host = Host
online-you = Você
online-botLevel = Bot, nível { $level }
online-quiet = Sem resposta
online-throughOthers = Via outro jogador
online-playing = Jogando
online-away = Ausente
online-addBot = Incluir bot
online-remove = Remover { $name }
online-handicapOf = Handicap de { $name }: lixo no início
online-handicapRows = { $count ->
    [one] +{ $count } linha
   *[other] +{ $count } linhas
  }
online-onlyWatch = Só assistir
online-lock = Trancar a sala
online-hostPicks = O host escolhe as regras e as rodadas.
online-unready = Ainda não
online-start = Começar sem os demais
online-watchMatch = Ver a partida
online-lastMatch = Última partida
online-needsTwo = A partida precisa de dois jogadores. Espere um amigo ou inclua um bot.
online-pressReady = A partida começa quando todos estiverem prontos.
online-othersReady = Os outros estão prontos.
online-matchOn = Partida em andamento.
online-void = Alguém deixou de estar pronto, então a partida não começou.
online-remarks = Diga algo
online-says = { $name }: { $words }
online-evening = Placar
online-wins = Vitórias
online-matches = Partidas
online-rounds = Rodadas
online-attack = Ataque
online-aiming = Quem atacar
online-aimAt = Mirar em { $name }
online-follow = Seguir { $name }
online-spectating = Você está assistindo.
online-playsNext = Você está assistindo e tem vaga na próxima partida.
online-heldUp = Aguardando a conexão…
online-out = Você está fora
online-youLeft = Você saiu de uma partida online, o que conta como derrota.
online-toRoom = Sala
online-undecided = Indefinido
online-cutOff = A conexão caiu, e não dá para saber de que lado.
online-disagreed = Seu registro da rodada não bate com o dos outros.
online-countsForNobody = Aqui, a partida não conta para ninguém.
remark-hello = Oi!
remark-goodLuck = Boa sorte!
remark-goodGame = Bom jogo!
remark-oneMore = Mais uma?
remark-oneMoment = Um momento…
remark-goodbye = Tchau!
aim-even = Rodízio
aim-payback = Revide
aim-knockout = Nocaute
aim-leader = Líder
aimAbout-even = Um oponente de cada vez
aimAbout-payback = Quem atacou você por último
aimAbout-knockout = A pilha mais alta
aimAbout-leader = Quem mais atacou

meeting-foreign = Isso não é um convite nem um código de resposta.
meeting-notReply = Isso é um convite. Seu amigo abre o link e manda de volta o código de resposta que aparecer.
meeting-notInvite = Isso é um código de resposta. Cole-o na página que gerou o convite.
meeting-stale = Essa resposta é de outro convite. Envie o link acima e peça uma nova.
meeting-noAddress = Este navegador não tem endereço de rede para oferecer. Confira sua conexão.
meeting-refused = Este navegador recusou a conexão. O WebRTC pode estar desativado, ou o endereço ou a conta de um servidor pode ter um erro.
meeting-noRooms = Este site não tem servidor de sinalização nem relays, então não tem salas. Convide um amigo manualmente.
meeting-noServer = O servidor da sala não responde, então não dá para achar mais ninguém. Tentando de novo.
meeting-full = Esta sala está cheia: tem oito jogadores e oito na plateia.
meeting-noRelay = Nenhum relay responde, então não dá para achar mais ninguém. Confira sua conexão ou tente outra rede: algumas bloqueiam relays. O convite manual não precisa deles.
meeting-noStun = Seu navegador não conseguiu se conectar a outro. Não há servidor STUN em uso aqui, e jogar pela internet exige um de cada lado. Aceite o do site ou adicione um em Servidores.
meeting-ownStun = Seu navegador não conseguiu se conectar a outro, pois nenhum servidor STUN respondeu ao seu. Sua rede pode estar bloqueando UDP: tente outra ou adicione um servidor TURN em Servidores.
meeting-theirStun = Seu navegador não conseguiu se conectar a outro, pois nenhum servidor STUN respondeu ao outro. Esse jogador precisa aceitar os servidores do site ou tentar outra rede.
meeting-needsTurn = Seu navegador não conseguiu se conectar a outro. O relay e o STUN funcionaram, mas um roteador entre vocês exige TURN, como em muitas redes móveis. Um de vocês pode tentar outra rede ou adicionar um servidor TURN em Servidores. Também resolve se entrar um terceiro jogador que se conecte aos dois.
meeting-lateOrNeedsTurn = Os dois navegadores não conseguiram se conectar. O STUN funcionou, então ou a resposta chegou tarde demais, ou um roteador entre vocês exige TURN. Tente um novo convite ou uma sala, ou adicione um servidor TURN em Servidores.
meeting-locked = O host trancou esta sala.
meeting-removed = O host removeu você desta sala.

parting-left = { $name } saiu.
parting-away = A página de { $name } ficou parada por mais de 10 segundos.
parting-silent = Nenhum sinal de { $name } por mais de 10 segundos.
parting-version = Outro jogador tem uma versão diferente do Fourfall. Recarreguem os dois na tela inicial para atualizar.
parting-rules = As versões do Fourfall de vocês têm regras diferentes. Recarreguem os dois na tela inicial para atualizar.
parting-malformed = Chegou uma mensagem inválida de { $name }.
parting-oversized = Uma mensagem de { $name } era grande demais.
parting-flood = Chegaram mensagens demais de { $name }.
parting-diverged = O jogo de { $name } não bate mais com as teclas apertadas.
parting-ignored = O jogo de { $name } ignorou o lixo ou o resultado que recebeu.
parting-clock = O relógio de { $name } andou rápido ou devagar demais.

grade-best = Melhor
grade-good = Boa
grade-inaccuracy = Imprecisão
grade-mistake = Erro
grade-blunder = Erro grave
grade-book = Teoria

reason-topsOut = Dá top out, e outra jogada não daria.
reason-coversHole = Tampa um buraco.
reason-missesPerfect = Deixa passar um perfect clear.
reason-missesSpin = Deixa passar um T-spin.
reason-blocksSlot = Bloqueia o encaixe do T.
reason-breaksChain = Quebra o back-to-back com uma limpeza pequena.
reason-buriesHole = Empilha sobre um buraco que ainda falta cavar.
reason-missesClear = Deixa passar uma limpeza.
reason-tooHigh = Aumenta uma pilha que já está alta.
reason-wastesPiece = Gasta uma peça que valia guardar.
reason-rough = Deixa a superfície mais irregular.
reason-awkward = Deixa lugares piores para as próximas peças.

analyst-failed = A análise parou. Tente de novo; se falhar outra vez, recarregue a página.

review-accuracy = Precisão
review-progress = { $done } de { $count } peças avaliadas.
review-goOn = Continuar
review-graph = Precisão perdida em cada jogada
review-moments = Onde mais aprender
review-flawless = Todas as jogadas foram boas.
review-empty = Nenhuma peça foi colocada neste jogo, então não há o que analisar.
review-piece = Peça { $number }
review-pending = Ainda sem avaliação.
review-played = Jogada
review-better = Melhor
review-retry = Tentar de novo
review-player = Jogador
review-board = O bot só analisa jogos em tabuleiro de 10 por 20.
review-betterHeld = Melhor, após o hold
review-matchProgress = Partida inteira: { $done } de { $count } peças.
review-graphAbout = As barras vermelhas altas são os erros. Selecione uma para ver.
review-chances = Chance de vitória
review-turningPoint = A rodada virou em { $time }, perto da peça { $piece }: de { $from }% para { $to }%. As barras vermelhas são erros.
review-noTurningPoint = Os tabuleiros não mostram uma virada: a rodada ficou em aberto até o fim. As barras vermelhas são erros.
review-book = Jogada de teoria: { $name }.
review-best = O bot jogaria o mesmo.
review-good = Jogada sólida. A do bot é só um pouco melhor.
review-numbers = Os números mostram o melhor que as peças à vista poderiam fazer em seguida.

drill-title = Treino de finesse
drill-about = Solte a peça no contorno com o mínimo de teclas.
drill-streak = Acertos seguidos: { $count }
drill-missed = Lugar errado. De novo.
drill-extra = Teclas demais. De novo.
drill-aboutTouch = Solte a peça no contorno com o mínimo de toques. Arrastar conta como um.

board-title = Tabuleiro de treino
board-size = O tabuleiro de treino e o fumen só aceitam o tamanho 10 por 20.
board-label = Tabuleiro de treino. Pinte com o mouse e jogue com as teclas.
board-brushes = Pincel
board-play = Jogar, sem pintar
board-pad = Pausar alterna entre o tabuleiro e estes controles.
board-paint = Pintar { $brush }
board-garbage = lixo
board-mirror = Espelhar
board-clear = Limpar
board-hint = Dica
board-solve = Perfect clear
board-queue = Fila
board-noHold = Vazio
board-badQueue = A fila só aceita as letras I, O, T, S, Z, J e L, até 10.000 no total.
board-blocked = A peça não tem espaço para entrar. Desfaça ou apague alguns blocos.
board-link = Copiar link
board-challenge = Ache uma jogada melhor que a sua.
board-found = { $grade }: você achou uma boa jogada.
board-notFound = { $grade }. { $reason } Desfaça para tentar de novo.
board-incoming = Linhas de lixo na espera: { $rows }.
board-tools = Recursos
board-gestures = Arraste para mover, toque para girar, lance para baixo para soltar e para cima para guardar. Escolha uma cor para pintar.

finder-working = Pensando…
finder-progress = { $done } de { $all } filas testadas.
finder-hint = O bot jogaria o { $piece } no contorno.
finder-solution = Perfect clear: solução { $solution } de { $solutions }, peça { $piece } de { $pieces }.
finder-nextSolution = Próxima solução
finder-none = Não há perfect clear daqui com esta fila.
finder-short = Peças necessárias para um perfect clear daqui: { $needed }. A fila tem { $given }.
finder-noGap = Este tabuleiro não tem perfect clear em até 12 linhas: as células vazias não dão um número inteiro de peças, ou a pilha está alta demais.
finder-tooLarge = Essa busca é grande demais. Coloque algumas peças antes ou limpe menos linhas.
finder-hintHeld = O bot usaria o hold e jogaria o { $piece } no contorno.
finder-step = Coloque o { $piece }.
finder-stepHeld = Use o hold e coloque o { $piece }.

odds-title = Chances de perfect clear
odds-pattern = Padrão
odds-about = Na sintaxe do solution-finder, como *p7 ou I,[^T]p3. O hold começa vazio.
odds-run = Calcular
odds-result = { $fraction } filas conseguem ({ $percent }%).
odds-failing = Filas que falham: { $count }. Selecione uma para tentar.
odds-firstFailing = As primeiras { $count } filas que falham. Selecione uma para tentar.
odds-stopped = O cálculo foi interrompido antes do fim.
odds-tooLarge = A busca da fila { $queue } é grande demais. Coloque algumas peças antes ou limpe menos linhas.

pattern-empty = Digite um padrão.
pattern-character = O caractere { $at } do padrão não é peça, * nem [.
pattern-set = O [ no caractere { $at } deve conter peças diferentes e fechar com ].
pattern-count = O p no caractere { $at } precisa de um número de 1 até o tamanho do conjunto.
pattern-tooLarge = Esse padrão é grande demais: o limite é de 5.000.000 de filas.

fumen-paste = Cole um fumen ou o link de um
fumen-export = Copiar fumen
fumen-text = O texto copiado
fumen-page = Página { $page } de { $pages }
fumen-previous = Página anterior
fumen-next = Próxima página
fumen-foreign = Isso não é um fumen: falta o v115@ ou v110@.
fumen-tooLarge = Isso é grande demais para um fumen: os limites são 2 milhões de caracteres e 20.000 páginas.
fumen-damaged = Este fumen está corrompido na página { $page }, no caractere { $at } após o @: { $fault }
fumen-cut = ele está cortado.
fumen-character = esse caractere não vale em um fumen.
fumen-cell = uma célula fica sem cor.
fumen-piece = a peça está fora do tabuleiro.

clearName-plain1 = um single
clearName-plain2 = um double
clearName-plain3 = um triple
clearName-plain4 = um quad
clearName-full1 = um T-spin single
clearName-full2 = um T-spin double
clearName-full3 = um T-spin triple
clearName-full4 = um spin quad
clearName-mini1 = um mini spin single
clearName-mini2 = um mini spin double
clearName-mini3 = um mini spin triple
clearName-mini4 = um mini spin quad
clearName-perfect = um perfect clear

advice-topsOut = Isso dá top out, e a jogada melhor não.
advice-missesPerfect =
    { $count ->
        [one] Isso deixa passar um perfect clear com { $count } peça.
       *[other] Havia um perfect clear em { $count } peças, e isso abre mão dele.
    }
advice-missesCancel = Aqui, { $clear } teria cancelado { $count } das linhas a caminho.
advice-coversGarbage = Isso tampa o buraco do lixo na coluna { $column }.
advice-makesHole = Isso deixa um buraco na coluna { $column }.
advice-missesSpin = Isso deixa passar { $clear }.
advice-spendsPiece =
    { $count ->
        [one] Guarde o { $piece }: depois de mais { $count } peça, ele faz { $clear }.
       *[other] Guarde o { $piece }: depois de mais { $count } peças, ele faz { $clear }.
    }
advice-blocksSlot = Isso estraga o encaixe do T, que estava pronto.
advice-blocksWell = Isso bloqueia o poço na coluna { $column }, que estava pronto para um quad.
advice-breaksChain = Essa limpeza pequena quebra seu back-to-back.
advice-buriesGarbage = Isso empilha mais sobre o buraco do lixo na coluna { $column }.
advice-buriesHole = Isso empilha sobre o buraco da coluna { $column }, que ainda falta cavar.
advice-breaksCombo = Isso encerra um combo que podia continuar.
advice-missesClear = Isso deixa passar { $clear }.
advice-tooHigh = Isso leva a pilha até a linha { $count }; a jogada melhor a mantém na { $other }.
advice-deepGap = Isso abre um segundo vão fundo, na coluna { $column }, e cada um pede um I.
advice-leadsNowhere =
    { $count ->
        [one] A jogada melhor faz { $clear } com { $count } peça, e esta não.
       *[other] A jogada melhor leva a { $clear } em até { $count } peças, e esta não.
    }
advice-attacksLess = Depois disso, as peças à vista atacam com { $count }; depois da jogada melhor, com { $other }.
advice-digsLess = Depois disso, as peças à vista cavam { $count } das linhas de lixo; depois da jogada melhor, { $other }.
advice-endsWithHoles = Depois disso, as peças à vista se encaixam mal: as células tampadas chegam a { $count }, contra { $other }.
advice-endsHigher = Depois disso, as peças à vista sobem até a linha { $count }; depois da jogada melhor, até a { $other }.
advice-rough = Isso deixa a superfície mais irregular para as próximas peças.
advice-awkward = Ainda não dá para notar, mas as peças à vista rendem menos depois disso.

slip-left = Parece um misdrop: uma coluna a mais para a esquerda.
slip-right = Parece um misdrop: uma coluna a mais para a direita.
slip-turned = Parece um misdrop: errou por um giro.

praise-perfect = Mandou bem: um perfect clear.
praise-cancels = Na hora certa: { $clear } cancela { $count } das linhas a caminho.
praise-clears = Mandou bem: { $clear }.
praise-combo = Boa sequência: combo { $count }.
praise-setsUpPerfect =
    { $count ->
        [one] Isso prepara um perfect clear em { $count } peça.
       *[other] Isso prepara um perfect clear em { $count } peças.
    }
praise-donates =
    { $count ->
        [one] Uma donation: tampa a coluna abaixo para fazer, em { $count } peça, { $clear } que a reabre.
       *[other] Uma donation: tampa a coluna abaixo para fazer, em { $count } peças, { $clear } que a reabre.
    }
praise-setsUpSpin =
    { $count ->
        [one] Bom teto: prepara { $clear } em { $count } peça.
       *[other] Bom teto: prepara { $clear } em { $count } peças.
    }
praise-setsUpCombo = Isso prepara um poço de combo: as peças à vista chegam ao combo { $count }.
praise-opensGarbage = Cavou bem: isso abre o buraco do lixo na coluna { $column }.
praise-digs = Cavou bem: { $count } linhas de lixo de uma vez.

loss-chance = Custa cerca de { $amount }% da chance de vitória.
loss-attack = Custa cerca de { $amount } linhas de ataque.
loss-seconds = Custa cerca de { $amount } segundos.
loss-pieces = Custa cerca de { $amount } peças.
loss-points = Custa cerca de { $amount } pontos.

lossShort-chance = −{ $amount }%
lossShort-attack = −{ $amount } linhas
lossShort-seconds = +{ $amount } s
lossShort-pieces = +{ $amount } peças
lossShort-points = −{ $amount } pontos

outcome-topsOut = Termina em top out.
outcome-clears = Faz { $clears }.
outcome-attack = Até a jogada { $pieces }: ataque { $count }, altura { $height }.
outcome-lines = Até a jogada { $pieces }: linhas { $count }, altura { $height }.

report-title = Desempenho
report-none = Ainda não há partidas em Registros. Jogue uma ou traga seus replays.
report-opponents = Oponentes
report-rounds = Rodadas { $score }
report-habit = O hábito que custa mais caro
report-habitExtent =
    { $count ->
        [one] Apareceu { $count } vez e soma { $percent }% do custo dos seus erros evidentes.
       *[other] Apareceu { $count } vezes e soma { $percent }% do custo dos seus erros evidentes.
    }
report-noHabit = Nenhum apareceu até agora.
report-lines = A linha em destaque é { $name }, e a tracejada, o oponente.
report-games = Selecione uma para analisar

measure-accuracy = Precisão
measure-whenSafe = Precisão sem perigo
measure-inDanger = Precisão em perigo
measure-pace = Peças por segundo
measure-attackRate = Ataque por minuto
measure-attackPerPiece = Ataque por peça
measure-digging = Lixo cavado
measure-cancelling = Lixo cancelado
measure-finesse = Finesse

measureAbout-accuracy = O quanto as jogadas chegaram perto das melhores do bot.
measureAbout-whenSafe = Com a pilha e o lixo na espera somando menos de { $height } linhas.
measureAbout-inDanger = Com a pilha e o lixo na espera somando { $height } linhas ou mais.
measureAbout-pace = A rapidez com que as peças foram colocadas.
measureAbout-attackRate = Linhas de ataque, antes de cancelar.
measureAbout-attackPerPiece = Linhas de ataque, antes de cancelar.
measureAbout-digging = A parcela das linhas de lixo no tabuleiro que foi limpa.
measureAbout-cancelling = A parcela das linhas a caminho que foi cancelada antes de subir.
measureAbout-finesse = A parcela das peças colocadas sem tecla extra.

habit-topsOut = Dar top out quando ainda há saída. Perto do topo, procure antes qualquer limpeza.
habit-missesPerfect = Perder perfect clears. Com a pilha baixa, conte as células que faltam.
habit-missesCancel = Deixar entrar lixo que dava para cancelar. Olhe a barra antes de cada peça.
habit-coversGarbage = Tampar o buraco do lixo. Ache a coluna dele primeiro e empilhe ao lado.
habit-makesHole = Deixar buracos. Se a peça não tem um bom lugar, tente a do hold.
habit-missesSpin = Deixar passar T-spins. Quando vier um T, procure antes o encaixe dele.
habit-spendsPiece = Gastar o T ou o I cedo demais. Guarde a peça enquanto monta o lugar dela.
habit-blocksSlot = Estragar encaixes de T. Deixe a entrada livre até o T chegar.
habit-blocksWell = Bloquear o poço. Deixe-o aberto enquanto houver quatro linhas prontas.
habit-breaksChain = Quebrar o back-to-back com limpezas pequenas. Fora de perigo, espere um spin ou um quad.
habit-buriesGarbage = Empilhar sobre o buraco do lixo. Ponha o mínimo nessa coluna.
habit-buriesHole = Empilhar sobre buracos. Monte longe dos próximos que você vai ter que cavar.
habit-breaksCombo = Largar combos. Antes de voltar a empilhar, veja se uma das duas peças limpa mais uma.
habit-missesClear = Deixar passar limpezas. Faça as linhas que abrem o tabuleiro.
habit-tooHigh = Empilhar alto demais. Com a pilha alta, preencha o lado baixo.
habit-deepGap = Deixar vários vãos fundos. Fique com um poço só.
habit-leadsNowhere = Empilhar sem plano. Leia a fila pensando no próximo spin ou quad.
habit-attacksLess = Contentar-se com um ataque menor. Procure na fila uma limpeza que emende em outra.
habit-digsLess = Cavar devagar. Antes de cada peça, ache os dois próximos buracos do lixo.
habit-endsWithHoles = Não deixar lugar para as peças que vêm. Olhe as duas próximas antes de soltar.
habit-endsHigher = Deixar a pilha crescer. Procure jogadas que levem a uma limpeza.
habit-rough = Deixar a superfície irregular. Mantenha-a plana o bastante para qualquer peça.
habit-slip = Misdrops. Vá um pouco mais devagar ou tente um DAS mais longo.

bring-title = Analisar jogo
bring-about = Solte ou cole um replay em qualquer lugar desta página. Nada sai deste aparelho.
bring-pick = Abrir arquivos
bring-pickFolder = Abrir pasta
bring-tetrio = Abra os resultados da partida e escolha Download replay. Você recebe um arquivo .ttrm, ou .ttr em jogos solo. Um arquivo .ttc, de Config, traz seu handling e suas teclas.
bring-jstris = Abra a página do replay e copie o texto longo da caixa abaixo do tabuleiro. O link sozinho não contém o jogo.
bring-own = Todo jogo que você joga aqui fica em Registros e tem análise.
bring-reading = Lendo os arquivos… { $count }
bring-done = Salvos em Registros: { $count }
bring-kept = Salvo em Registros.
bring-preferences = Suas opções do TETR.IO
bring-undone = Suas opções voltaram ao que eram.
bring-inexact = Inexato
bring-inexactAbout = Inexato: ao ser reproduzido, este jogo não dá o resultado gravado no arquivo. Algumas peças podem estar erradas.
bring-inexactCount = Jogos inexatos, que podem ter peças erradas: { $count }
bring-unknown = Isto não é um replay do Fourfall, do TETR.IO ou do Jstris, nem um backup completo do Fourfall.
bring-tooLarge = Este arquivo é grande demais: o limite é de { $detail } MB.
bring-tooDeep = Este arquivo tem aninhamento demais: o limite é de { $detail } níveis.
bring-tooLong = Este replay é longo demais: o limite é de { $detail } horas de jogo, em 1.000 rodadas de 8 jogadores.
bring-cut = Este arquivo está cortado: falta o final. Baixe ou copie de novo.
bring-damaged = Este arquivo está corrompido: { $detail }
bring-unsupported = Este replay usa um modo ou uma opção que o Fourfall não consegue simular: { $detail }
bring-jstrisLink = O link do Jstris só contém um número. Abra-o, copie o texto longo da caixa abaixo do tabuleiro e cole aqui.

skin-gem = Joia
skin-flat = Liso
skin-neon = Neon
skin-pixel = Pixel
skin-soft = Suave

buttons-title = Mover e ajustar botões
buttons-about = Arraste cada botão para onde quiser. A tela em pé e a deitada têm posições próprias.
buttons-size = Tamanho: { $name }

profile-games = Jogos
profile-minutes = Minutos
profile-streak = Dias seguidos
profile-dailyStreak = Sequência diária
profile-active = Jogos por dia. Dias jogados nas últimas duas semanas: { $count }.
profile-medals = Medalhas

tier-none = Ainda não
tier-bronze = Bronze
tier-silver = Prata
tier-gold = Ouro

medal-next = Próxima: { $task }
medal-sprint = Sprint em { $goal }
medal-dig = Cavar em { $goal }
medal-marathon = { $goal } na Maratona
medal-ultra = { $goal } no Ultra
medal-bot = Vença o bot nível { $goal }
medal-wins = Vença { $goal } partidas
medal-daily = Conclua { $goal } diários
medal-lines = Limpe { $goal } linhas

learn-next = Próximo passo
learn-done = { $done } de { $total }
learn-finished = Feito
learn-hint = Dica
learn-costlyHint = Dica (conta como erro)
learn-helped = Resolvido, com ajuda.
learn-lesson = Lição
learn-show = Mostrar
learn-try = Minha vez
learn-watch = Veja primeiro.
learn-solved = Resolvido.
learn-left =
    { $count ->
        [one] Resta { $count } peça
       *[other] Restam { $count } peças
    }
learn-keys = Comandos: { $keys }.
learn-outlined = O contorno mostra onde ela vai.
learn-noHint = Nenhuma saída encontrada daqui. Reinicie para ter uma dica.
learn-remove = Remover
learn-unknown = Essa lição, opener ou puzzle não existe em Aprender. Confira se o link está inteiro.
learn-unfetched = Não foi possível baixar as lições e os puzzles. Confira sua conexão e abra de novo.

nextUp-first = Chegou agora? A primeira lição leva um minuto.
nextUp-lesson = Continue as lições.
nextUp-mistakes =
    { $count ->
        [one] Você tem { $count } erro para rever.
       *[other] Você tem { $count } erros para rever.
    }
nextUp-daily = O puzzle do dia está esperando.
nextUp-opener = Monte este opener até saber de cor.
nextUp-theme = Este é o tema que você mais erra.
nextUp-puzzles = Resolva alguns puzzles do seu nível.

target-build = Cubra o contorno.
target-recall = Monte de memória.
target-lines =
    { $count ->
        [one] Limpe { $count } linha.
       *[other] Limpe { $count } linhas.
    }
target-clear =
    { $count ->
        [one] Limpe { $count } linha com uma peça.
       *[other] Limpe { $count } linhas com uma peça.
    }
target-spin = Faça um { $spin }.
target-dig =
    { $count ->
        [one] Cave { $count } linha cinza.
       *[other] Cave { $count } linhas cinza.
    }
target-perfect = Limpe tudo.
target-combo =
    { $count ->
        [one] Limpe { $count } linha.
       *[other] Limpe linhas com { $count } peças seguidas.
    }
target-attack =
    { $count ->
        [one] Envie { $count } linha.
       *[other] Envie { $count } linhas.
    }
target-backToBack = Emende duas limpezas grandes.
target-cancel =
    { $count ->
        [one] Cancele { $count } linha de lixo.
       *[other] Cancele as { $count } linhas de lixo.
    }
target-place = Use todas as peças.
target-survive =
    { $count ->
        [one] Vem aí { $count } linha. Limpe ou cancele até caber.
       *[other] Vêm aí { $count } linhas. Limpe ou cancele até caber.
    }
target-better = Ache jogada melhor.
limit-noHoles = Não deixe buracos.
limit-well = Deixe a coluna { $count } livre.
limit-ceiling = Não passe de { $count } linhas.
limit-finesse = Use o mínimo de teclas.
spinName-1 = T-spin single
spinName-2 = T-spin double
spinName-3 = T-spin triple

miss-offShape = Essa peça não está onde a forma pede.
miss-wrongOrder = O lugar está certo, mas foi cedo demais: não dá mais para montar o resto.
miss-tooHigh = A pilha passou do topo.
miss-garbageRose = Essa peça não limpou nada, e o lixo subiu.
miss-inWell = Essa peça bloqueia o poço.
miss-noSpin = Não foi T-spin: o último movimento do T deve ser o giro no encaixe.
miss-miniSpin = Foi só um mini spin. Os dois cantos para onde o T aponta devem estar cheios.
miss-spentT = Era o seu único T.
miss-comboBroken = Essa peça não limpou nada, e o combo acabou.
miss-chainBroken = A limpeza pequena quebrou a série.
miss-outOfPieces = Era a última peça, e o objetivo não foi cumprido.
miss-deadEnd = Depois dessa jogada, as peças que restam não cumprem o objetivo.
missWith-hole = Isso deixa um buraco na coluna { $count }.
missWith-buried = Isso tampa o vão da coluna { $count }.
missWith-extraKeys =
    { $count ->
        [one] Lugar certo, com { $count } tecla a mais.
       *[other] Lugar certo, com { $count } teclas a mais.
    }
missWith-smallClear =
    { $count ->
        [one] Isso limpou só { $count } linha.
       *[other] Isso limpou só { $count } linhas.
    }
missWith-short = Você fez { $count } de { $total }, e as peças acabaram.
missWith-ceiling = A pilha passou de { $count } linhas.

puzzles-title = Puzzles
puzzles-rated = No seu nível
puzzles-daily = Puzzle do dia
puzzles-dailyAbout = O mesmo para todos
puzzles-next = Próximo
puzzles-rating = Rating { $count }
puzzles-yourRating = Seu rating: { $count }
puzzles-moved = Seu rating: { $rating } ({ $change }).
puzzles-tally = Resolvidos: { $won } de { $tried }
puzzleTheme-tspin = T-spin
puzzleTheme-dig = Cavar
puzzleTheme-perfectclear = Perfect clear
puzzleTheme-combo = Combo
puzzleTheme-survive = Sobreviver
puzzleTheme-bestattack = Melhor ataque
puzzleAbout-tspin = Monte o encaixe e gire o T para dentro. Pode usar o hold.
puzzleAbout-dig = Só contam as linhas com cinza. Pode usar o hold.
puzzleAbout-perfectclear = Não pode sobrar nenhum bloco. Pode usar o hold.
puzzleAbout-combo = Toda peça deve limpar uma linha. Pode usar o hold.
puzzleAbout-survive = A pilha e o lixo juntos devem caber em 20 linhas. O lixo sobe quando uma peça não limpa nada.
puzzleAbout-bestattack = É o máximo que estas peças podem enviar. Spins, quads e combos se somam.
rush-title = Rush
rush-about = Três minutos
rush-rules = Resolva quantos puder. Com três erros, acaba.
rush-over = Fim do rush. Resolvidos: { $solved }. Seu recorde é { $best }.
rush-miss = Erro { $count }
shared-title = Puzzle de um jogador
shared-about = Foi conferido e tem solução.
shared-more = Mais puzzles
shared-cut = O link deste puzzle está cortado: falta uma parte.
shared-damaged = O link deste puzzle está corrompido. Peça de novo.
shared-newer = Este puzzle é de uma versão mais nova do Fourfall. Recarregue para atualizar.
shared-unsolvable = O link deste puzzle foi alterado: a solução não cumpre o objetivo.

make-title = Criar puzzle
make-about = Com o tabuleiro de treino
make-goal = Objetivo
make-count = Quantidade
make-pieces = Peças
make-solvable =
    { $count ->
        [one] Tem solução, com { $count } peça.
       *[other] Tem solução, com { $count } peças.
    }
make-impossible = Não tem solução. Mude o objetivo, permita mais peças ou volte e altere o tabuleiro.
make-unknown = Nenhuma solução encontrada, e há caminhos demais para testar todos. Permita menos peças ou exija menos.
make-unfit = Um puzzle precisa de uma fila e de uma pilha de até 20 linhas, nenhuma delas completa.
make-play = Jogar
makeGoal-spin = T-spin, por linhas
makeGoal-perfect = Perfect clear
makeGoal-lines = Linhas no total
makeGoal-clear = Linhas de uma vez
makeGoal-dig = Linhas cinza
makeGoal-combo = Combo
makeGoal-attack = Ataque
makeGoal-survive = Sobreviver ao lixo

mistakes-section = Os seus
mistakes-title = Seu erro
mistakes-train = Treinar erros
mistakes-trainThis = Treinar este
mistakes-mine = Este sou eu: salvar meus erros
mistakes-review = Analisar jogo
mistakes-about = Os erros dele vêm para cá
mistakes-due = { $count } para rever
mistakes-kept =
    { $count ->
        [one] { $count } erro salvo
       *[other] { $count } erros salvos
    }
mistakes-text = O contorno é o que você fez no jogo. Vale qualquer jogada que a análise considere boa.
mistakes-graded = Avaliação do bot: { $grade }.
mistakes-weak = { $grade }. { $reason }
mistakes-soon = Ele volta em dez minutos.
mistakes-later =
    { $count ->
        [one] Ele volta em { $count } dia.
       *[other] Ele volta em { $count } dias.
    }
mistakes-cured = Quatro acertos seguidos: este está superado.
mistakes-finish = Concluir
mistakes-none = Nenhum erro salvo. Analise um jogo, e os principais erros dele vêm para cá.
mistakes-unfit = Esta posição passa do topo do tabuleiro e não pode virar puzzle.

openers-title = Openers
openers-all = Ver openers
openers-about = Formas para as primeiras bags
openers-note = A porcentagem é sobre as 5.040 ordens possíveis da primeira bag, com hold. Ela conta cada forma desenhada aqui e seu espelho.
openers-share = { $share } das bags
openers-shares = Sai em { $alone } das primeiras bags, e em { $both } contando o espelho.
openers-perfect = { $share } das segundas bags fecham o perfect clear.
openers-bag = Bag { $count }
openers-built =
    { $count ->
        [one] Montado { $count } vez.
       *[other] Montado { $count } vezes.
    }
openers-train = Treinar
openers-mirror = Espelhar
openers-legend = O T vazado entra com spin. O cinza é o que sobrou da bag anterior.
own-paste = Adicione o seu: cole um fumen
own-label = Nome
own-name = Meu opener { $count }
own-noColours = Este fumen só tem blocos cinza. Desenhe cada peça com a cor dela.
own-tooLarge = Este fumen é grande demais para um opener: os limites são 100 páginas, 8 formas, 8 peças novas por página e 20 linhas.
own-unbuildable = Não dá para montar a página { $count }: as cores não formam peças inteiras, ou uma peça não chega ao lugar.
own-tooMany = Você já tem { $count } openers próprios. Remova um antes.
trainer-step = Passo { $count }
trainer-outlined = Dá para montar com esta bag. Guarde a peça que vier cedo demais.
trainer-hidden = Dá para montar com esta bag, de um lado ou do outro.
trainer-finish = A forma está pronta. Agora finalize.
trainer-outline = Contorno
trainer-newBag = Nova bag
quiz-title = Quiz de bags
quiz-question = Qual opener sai com esta bag?
quiz-note = As peças vêm da esquerda para a direita, e pode usar o hold. Só dá para montar uma destas formas.
quiz-fits = Serve
quiz-misfits =
    { $count ->
        [one] Empaca após { $count } peça
       *[other] Empaca após { $count } peças
    }
quiz-right = Certo! Acertos seguidos: { $count }.
quiz-wrong = Não: esta bag monta { $name }.
quiz-build = Montar

lessons-title = Lições
lessons-all = Ver lições
lessons-about = Um ou dois minutos cada
lessons-next = Próxima lição
lessons-onTo = A seguir: { $name }
lessons-finished = Lição concluída.
chapter-basics = O básico
chapter-stacking = Empilhar
chapter-finesse = Finesse
chapter-digging = Cavar
chapter-spins = Spins
chapter-attack = Ataque e defesa
chapter-perfect = Perfect clears

lesson-move = Mova e solte
lessonText-move = Mova a peça para o lado até a sombra ficar no contorno e depois solte.
lessonTip-move = A sombra no chão mostra onde a peça vai cair.

lesson-lines = Limpe uma linha
lessonText-lines = Uma linha sem vãos some, e tudo acima dela desce. É assim que você ganha espaço.
lessonTip-lines = Procure o vão que tem o formato da sua peça.

lesson-turn = Gire
lessonText-turn = Gire a peça até ela caber no vão.
lessonTip-turn = Gire, depois mova. Alguns vãos pedem dois giros.

lesson-turnleft = Os dois giros
lessonText-turnleft = Um giro para a esquerda vale por três para a direita.
lessonTip-turnleft = Imagine a peça tombando para a esquerda.

lesson-tuck = Por baixo
lessonText-tuck = O soft drop desce a peça sem travá-la, e aí dá para deslizá-la por baixo de um teto.
lessonTip-tuck = Desça até o chão ao lado do teto, deslize para dentro e só então solte.

lesson-hold = Hold
lessonText-hold = O hold guarda uma peça para depois e entrega a próxima, ou a que você tinha guardado.
lessonTip-hold = Se a peça não cabe, guarde-a.

lesson-next = Olhe a fila
lessonText-next = A fila mostra o que vem por aí. Coloque cada peça deixando espaço para a seguinte.
lessonTip-next = Decida onde vai a última peça antes de soltar a primeira.

lesson-holes = Sem buracos
lessonText-holes = Um vão tampado prende a linha até você limpar tudo o que está em cima. Ajuste a base de cada peça ao terreno.
lessonTip-holes = Gire a peça até a sombra se apoiar toda na pilha.

lesson-flat = Pilha plana
lessonText-flat = Uma pilha baixa e plana aceita qualquer peça. Preencha os vales antes de subir nos picos.
lessonTip-flat = Deite as peças longas e comece pela parede.

lesson-steps = Degraus para S e Z
lessonText-steps = No plano, S e Z sempre deixam buraco. Mantenha um degrau de um bloco para eles.
lessonTip-steps = Deitados, pedem um degrau ao lado de dois blocos planos. Em pé, serve qualquer degrau para o lado certo.

lesson-gaps = Vãos estreitos
lessonText-gaps = J e L enchem um vão de dois blocos. Mais fundo, só o I resolve, então preencha cedo.
lessonTip-gaps = Vire a ponta longa do J ou do L para baixo e deixe o I para o vão mais fundo.

lesson-well = Deixe um poço
lessonText-well = Quem joga bem enche nove colunas e deixa uma livre. É desse poço que saem as limpezas grandes.
lessonTip-well = Trate a borda do poço como uma parede.

lesson-quad = Quatro de uma vez
lessonText-quad = Um I no poço limpa quatro linhas: é um quad. Ele vale o dobro de quatro singles.
lessonTip-quad = Monte quatro linhas antes. Guarde o I até ficarem prontas.

lesson-skim = Skim
lessonText-skim = Se a pilha está alta e o I não vem, limpe uma ou duas linhas do topo e deixe o poço aberto.
lessonTip-skim = Todo bloco que entrar no poço deve ficar numa linha que vai sumir.

lesson-walls = Direto na parede
lessonText-walls = Finesse é colocar a peça com o mínimo de teclas. Segure uma direção, ou arraste, e a peça vai até a parede de uma vez.
lessonTip-walls = Segure a tecla em vez de dar toques.

lesson-tapback = Volte um
lessonText-tapback = A uma coluna da parede, vá até ela e volte com um toque. Nenhuma coluna pede mais de dois toques.
lessonTip-tapback = Segure até a parede, largue e dê um toque para o outro lado.

lesson-turns = O giro mais curto
lessonText-turns = Gire para o lado que pede um só toque. Em pé, S, Z e I mudam de coluna conforme o giro, o que pode poupar um movimento.
lessonTip-turns = Tente o outro giro. Na parede, a ordem entre girar e mover importa.

lesson-dig = Cave
lessonText-dig = Nas partidas, sobem linhas de lixo, cada uma com um vão. Preencha-o para limpar a linha e siga de cima para baixo.
lessonTip-dig = Enfie um bloco da peça no vão.

lesson-uncover = Destampe o vão
lessonText-uncover = Se o vão está tampado, limpe antes as linhas de cima e não ponha mais nada sobre ele.
lessonTip-uncover = Ache a coluna do vão e mantenha as peças fora dela até ele abrir.

lesson-order = De olho no próximo vão
lessonText-order = O que sobra da peça cai na linha de baixo. Deixe a sobra longe do vão dessa linha.
lessonTip-order = Olhe o segundo vão antes de encher o primeiro.

lesson-tsd = T-spin double
lessonText-tsd = Desça o T em pé no encaixe e gire-o para baixo do teto. Duas linhas assim atacam tanto quanto um quad.
lessonTip-tsd = Deixe o T de costas para o teto, dê soft drop e repita o mesmo giro.

lesson-tss = T-spin single
lessonText-tss = É T-spin quando o último movimento é um giro e três cantos ao redor do T estão cheios. Uma linha já basta.
lessonTip-tss = O giro deve ser a última coisa que você faz antes de soltar.

lesson-roof = Ponha o teto
lessonText-roof = Um vale em forma de T vira encaixe quando uma peça cobre um dos cantos.
lessonTip-roof = Cubra um lado do vale com um só bloco e deixe os outros dois livres.

lesson-slot = Veja o encaixe
lessonText-slot = Uma só peça, em geral S ou Z, pode encher a linha e já formar o teto. Procure isso sempre que vier um T.
lessonTip-slot = Imagine o T no vão e depois preencha o que falta nas duas linhas dele.

lesson-tst = T-spin triple
lessonText-tst = Deslize o T deitado sob o gancho e gire para longe da parede. O kick o desce duas linhas até o encaixe.
lessonTip-tst = Com o T para cima, dê soft drop, deslize até o fim e gire uma vez.

lesson-twist = Spins de S e Z
lessonText-twist = Outras peças também entram girando em vãos tampados. Isso fecha um buraco sem cavar.
lessonTip-twist = Gire o S à direita, dê soft drop e repita o giro. Com o Z, são dois à esquerda.

lesson-attack = Ataque
lessonText-attack = Nas partidas, limpar envia lixo: single, nada; double, 1; triple, 2; quad ou T-spin double, 4.
lessonTip-attack = A primeira limpeza que você vê pode não ser a maior. Confira a outra peça.

lesson-backtoback = Back-to-back
lessonText-backtoback = Um quad ou T-spin após outro envia uma linha a mais. Uma limpeza menor entre eles quebra a série.
lessonTip-backtoback = Peças que não limpam nada mantêm a série. Tire-as do caminho.

lesson-combo = Combos
lessonText-combo = Limpe linhas peça após peça: quanto mais longo o combo, mais cada limpeza envia.
lessonTip-combo = Use só o necessário de cada peça e deixe uma forma que a próxima possa limpar.

lesson-fourwide = 4-wide
lessonText-fourwide = Num poço de quatro colunas com três blocos dentro, quase toda peça limpa uma linha e deixa três de novo.
lessonTip-fourwide = Cada peça deve fechar exatamente uma linha. Se não couber, use o hold.

lesson-cancel = Cancele
lessonText-cancel = A barra ao lado do tabuleiro é lixo a caminho. Seu ataque o cancela linha por linha, e ele sobe se uma peça não limpa nada.
lessonTip-cancel = Limpe com toda peça e conte: é preciso igualar as linhas na espera.

lesson-survive = Sob pressão
lessonText-survive = Perto do topo, nada de grandes planos. Toda limpeza segura o lixo e abre espaço.
lessonTip-survive = Peça que não limpa nada deixa o lixo entrar. Faça a limpeza que abre a próxima.

lesson-perfect = Perfect clear
lessonText-perfect = Esvazie o tabuleiro e envie dez linhas de uma vez.
lessonTip-perfect = Fique em duas linhas. Dois L ou dois J formam uma caixa 4×2.

lesson-pco = Feche o opener
lessonText-pco = Esta forma usa uma bag, e a segunda costuma fechá-la. Veja outras assim em Openers.
lessonTip-pco = Fique em quatro linhas e nunca isole um espaço que não tenha quatro ou oito células.
