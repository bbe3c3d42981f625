### 简体中文

app-about = 规则精确、操作即时的方块游戏。
app-loading = 加载中…

fault-title = Fourfall 已停止运行
fault-crash = 游戏出现错误。请重新加载页面。
fault-load = 无法加载游戏。请检查网络连接，然后重新加载页面。
fault-wasm = 本游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。
fault-reload = 重新加载
fault-damaged = 游戏的某个文件在传输中损坏了，网站更新期间可能出现这种情况。请一分钟后刷新。

home-play = 开始游戏
home-modes = 模式
home-continue = 继续
home-demo = 机器人演示
home-offline = 已可离线游玩

button-again = 再来一局
button-back = 返回
button-continue = 继续挑战
button-dismiss = 关闭
button-home = 主页
button-mute = 静音
button-quit = 退出
button-reset = 重置
button-resume = 继续
button-settings = 设置
button-records = 记录
button-watch = 回放
button-share = 分享
button-review = 复盘
button-practice = 练习
button-undo = 撤销
button-redo = 重做
button-cancel = 取消

mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时
mode-dig = 挖掘
mode-zen = 禅
mode-custom = 自定义游戏
mode-versus = 对战
mode-daily = 每日挑战
mode-all = 全部

about-marathon = 150 行，越来越快
about-sprint = 尽快消除 40 行
about-ultra = 两分钟内争取高分
about-dig = 清除 18 行垃圾行
about-zen = 没有重力，不会失败
about-custom = 场地和规则由你决定
about-versus = 挑战机器人或朋友
about-daily = 今天，人人同一组方块

play-board = 游戏场地
play-paused = 已暂停

figure-hold = 暂存
figure-next = 下一个
figure-score = 得分
figure-level = 等级
figure-lines = 行数
figure-time = 时间
figure-pace = 块/秒
figure-pieces = 块数
figure-linesLeft = 剩余行数
figure-timeLeft = 剩余时间
figure-keysPerPiece = 按键/块
figure-bestCombo = 最高连击
figure-attack = 攻击
figure-attackRate = 攻击/分
figure-extraKeys = 多余按键

clear-1 = 消一
clear-2 = 消二
clear-3 = 消三
clear-4 = 消四

callout-full = T 旋
callout-mini = 迷你 T 旋
callout-backToBack = 背靠背
callout-combo = { $count } 连击
callout-perfect = 全消
callout-level = 等级 { $level }

result-finished = 完成
result-lost = 游戏结束
result-pace = 全局速度变化
result-summary = { $title }。{ $cause }{ $label }：{ $value }。
result-practice = { $mode }（练习）
result-newBest = 新纪录！

ending-goal = 已达成目标。
ending-timeLimit = 一局游戏最长 48 小时。
ending-blockOut = 方块受阻：下一个方块没有空间入场。
ending-lockOut = 界外锁定：方块完全锁定在场地上方。
ending-pushOut = 顶出场地：垃圾行把方块顶出了上界。
ending-won = 对手已顶出。
ending-forfeit = 玩家离开了比赛。

control-left = 左移
control-right = 右移
control-shift = 移动
control-softDrop = 软降
control-hardDrop = 硬降
control-cw = 顺时针旋转
control-ccw = 逆时针旋转
control-flip = 旋转 180°
control-hold = 暂存
control-pause = 暂停
control-restart = 重新开始

gesture-shift = 左右拖动
gesture-cw = 点按
gesture-ccw = 点按左侧
gesture-softDrop = 向下拖动
gesture-hardDrop = 向下快滑
gesture-hold = 向上快滑

key-space = 空格
key-left = 左 { $key }
key-right = 右 { $key }
key-numpad = 小键盘 { $key }
key-pad = 手柄 { $key }
key-stick = 摇杆 { $key }
key-axis = 摇杆轴 { $key }

controls-add = 为“{ $action }”添加按键
controls-remove = 从“{ $action }”移除 { $key }
controls-listening = 请按下键盘或手柄按键…
controls-conflict = 按键冲突：{ $key } 原本用于“{ $old }”，现已改为“{ $action }”。
controls-unbound = 尚未绑定按键。
controls-full = 此操作的按键数量已达上限。
controls-tab = Tab 无法绑定：它用于移动焦点，让每个页面都能用键盘操作。
controls-system = 该键无法绑定：它由系统保留。
controls-sharedPad = 这里只能设置键盘按键。手柄按钮沿用“设置”中的绑定。

section-general = 通用
section-sound = 声音
section-handling = 手感
section-board = 场地
section-colours = 方块颜色
section-touch = 触屏
section-controls = 按键
section-custom = 规则
section-match = 比赛
section-player1 = 玩家 1
section-player2 = 玩家 2
section-online = STUN 与 TURN 服务器

settings-sections = 分类
settings-presets = 预设
settings-test = 试玩场地
settings-testHint = 选中场地即可试用手感。按暂停键或 Tab 离开。

preset-beginner = 新手
preset-default = 默认
preset-expert = 高手

setting-language = 语言
setting-theme = 主题
setting-effects = 特效
setting-countdown = 倒计时
setting-hints = 游戏中显示操作提示
setting-das = DAS（移动延迟）
setting-arr = ARR（重复间隔）
setting-softDrop = 软降速度
setting-dcd = DCD（入场延迟）
setting-dropGuard = 防误硬降
setting-effectsVolume = 音效音量
setting-musicVolume = 音乐音量
setting-mute = 静音
setting-ghost = 落点阴影
setting-grid = 网格
setting-debug = 调试信息
setting-colourI = I 块
setting-colourO = O 块
setting-colourT = T 块
setting-colourS = S 块
setting-colourZ = Z 块
setting-colourJ = J 块
setting-colourL = L 块
setting-touch = 触屏操作
setting-leftHanded = 左手模式
setting-haptics = 振动
setting-width = 场地宽度
setting-height = 场地高度
setting-level = 起始等级
setting-speeds = 速度表
setting-lockDelay = 锁定延迟
setting-previews = 预览数量
setting-hold = 暂存
setting-rotation = 旋转系统
setting-goal = 目标
setting-goalLines = 目标行数
setting-goalSeconds = 时间限制
setting-botLevel = 机器人等级
setting-botPace = 机器人速度
setting-firstTo = 获胜所需回合
setting-name = 你的名字
setting-iceServers = 地址
setting-turnUser = TURN 用户名
setting-turnPassword = TURN 密码
setting-bots = 机器人数量

hint-effects = “自动”会遵循系统的“减少动态效果”设置，并在掉帧时自动调低。
hint-das = 按住方向键多久后开始连续移动。
hint-arr = 连续移动的间隔。设为 0 则直接移到墙边。
hint-softDrop = 重力的倍数。设为 0 则瞬间落底。
hint-dcd = 新方块入场后，按住的方向键等待多久。
hint-dropGuard = 方块自动锁定后，多久之内忽略硬降。
hint-debug = 显示碰撞格、原点、踢墙、锁定计时、按键和帧时间。
hint-speeds = 每个等级下落一行的毫秒数，例如 1000, 800, 600。留空使用标准曲线；0 表示没有重力。
hint-botLevel = 1 级适合初次游玩，10 级适合高手。
hint-botPace = 每分钟的方块数。0 表示使用该等级自身的速度。
hint-iceServers = 例如 stun:example.org:3478 或 turn:example.org，用逗号分隔。下次连接时生效。

language-auto = 自动

theme-dark = 深色
theme-light = 浅色
theme-contrast = 高对比度
theme-colourBlind = 色盲友好

effects-auto = 自动
effects-full = 完整
effects-low = 较少
effects-off = 关闭

touch-both = 手势和按钮
touch-gestures = 手势
touch-buttons = 按钮

rotation-srs = SRS
rotation-srsPlus = SRS+

goal-lines = 行数
goal-time = 时间
goal-none = 无

unit-ms = 毫秒
unit-frames = 帧
unit-seconds = 秒
unit-percent = %
unit-times = 倍

form-range = 请输入 { $least } 到 { $most } 之间的整数。
form-speeds = 请输入最多 100 个 0 到 3600000 之间的数字，以逗号分隔。
form-inFrames = { $setting }（帧）
form-resetSection = 重置{ $section }
form-name = 请输入更短的名字。
form-iceServers = 每个地址须以 stun:、stuns:、turn: 或 turns: 开头。
form-turnUser = 请输入更短的用户名。
form-turnPassword = 请输入更短的密码。
form-speedsRead = 从等级 1 起，每行用时读作：{ $speeds }

debug-origin = 原点 { $origin }
debug-kick = 踢墙 { $kick }
debug-lock = 锁定计时 { $ms } 毫秒，重置 { $resets }
debug-keys = 按住的键：{ $keys }
debug-frame = 帧时间 { $ms } 毫秒

notice-unknownRoute = 该链接不对应游戏中的任何页面。
notice-unknownMode = 该链接指定的模式不存在。
notice-badSeed = 该链接的种子不是 0 到 4294967295 之间的整数。
notice-storageDenied = 浏览器禁止了存储，因此无法保存任何内容。你仍可以继续游戏。
notice-storeFailed = 保存失败：存储空间已满或被禁用。更改仅在关闭本页前有效。
notice-settingsDamaged = 部分已保存的设置已损坏，无法读取。已改用默认值，原始数据仍被保留。
notice-settingsNewer = 已保存的设置来自更新的版本，将保持原样。在此所做的更改不会被保存。
notice-badLevel = 该链接中的机器人等级不是 1 到 10 的整数。
notice-saveDamaged = 一局存档已损坏，无法继续。其数据已保留。
notice-saveNewer = 一局存档来自更新的版本，已原样保留。
notice-keepFailed = 无法把这一局加入记录：存储已满或被禁用。仍可通过“分享”保存为文件。
notice-recordsFailed = 无法读取记录：存储被禁用，或记录来自更新的版本。记录保持原样。
notice-recordsDamaged = 部分记录已损坏或来自更新的版本。它们已保留，但不会显示。
notice-badRoom = 房间名须为 1 到 64 个字符。
notice-botDied = 机器人已停止，正在重新启动。
notice-botUnloaded = 无法加载机器人，正在重试…
notice-botOutdated = 机器人来自游戏的另一个版本。请刷新页面。
notice-badBots = 该链接的机器人数量不是 1 到 7 的整数。
notice-translationFailed = 无法加载该语言。请检查网络连接，然后重新选择。
notice-saveMoved = 常用的存储空间已满，无法保存。这一局已改存到记录中，仍可继续。
notice-deleteFailed = 无法删除这一局：存储被禁用。
notice-atRisk = 此浏览器可能会清除你的对局。可在“记录”中导出备份。

daily-streak = 连续 { $days } 天
daily-share = Fourfall 每日挑战 { $date }：40 行用时 { $time }，连续 { $days } 天。

records-best = 最佳 { $result }
records-lines = { $count } 行
records-history = 历史
records-empty = 还没有对局。你玩的每一局都会连同回放保存在这里。
records-range = 第 { $first } 至 { $last } 局，共 { $count } 局。选择一局即可回放。
records-newer = 较新
records-older = 较早
records-progress = 从最早到最近的成绩，共 { $count } 局
records-watchBest = 回放最佳
records-raceBest = 追逐最佳
records-left = 未完成
records-won = 胜
records-lost = 负
records-files = 回放与备份
records-filesHint = 备份可以把设置和记录带到另一个浏览器。也可以把回放或备份拖放、粘贴到页面任意位置。
records-open = 打开回放
records-export = 导出备份
records-import = 导入备份
records-disconnected = 连接中断
records-finishedOnly = 只看已结束
records-atRisk = 你的对局在这里并不安全：此浏览器可能会清除它们，Safari 会在七天未访问后清除。如需保留，请安装本游戏或添加到主屏幕，并在下方导出备份。
records-delete = 删除
records-deleted = 已删除：{ $game }
records-busy = 正在处理备份…
records-pair = { $first } 对 { $second }
records-crowd = { $first } 对 { $count } 个机器人

share-link = 此回放的链接
share-file = 保存文件
share-copied = 已复制。
share-notCopied = 无法访问剪贴板。请从文本框中复制。
share-tooLong = 这一局太长，无法放进链接。请保存为文件。

race-rival = 回放
race-level = 持平
race-ahead = 领先 { $amount }
race-behind = 落后 { $amount }
race-won = 获胜，领先 { $amount }
race-lost = 落败，落后 { $amount }
race-result = { $verdict }。回放成绩：{ $result }

problem-title = 无法打开
problem-foreign = 这不是 Fourfall 回放或 fumen。
problem-cut = 此回放不完整：部分内容缺失。请索取完整链接或文件。
problem-altered = 此回放已损坏：内容被改动过。
problem-newer = 此回放来自更新版本的 Fourfall。请刷新页面更新后再试。
problem-tooLarge = 此回放过大：上限为 3200 万个字符。
problem-false = 此回放被改动过：其中的按键得不出它声称的结果。
problem-missing = 此浏览器中没有这一局。要把对局发给别人，请使用“分享”。
problem-noPractice = 没有可继续的练习。请打开一个回放并从中接手。
problem-fileTooLarge = 该文件过大：上限为 200 MB。
problem-fileUnread = 无法读取该文件。
problem-noMoves = 这个 fumen 没有放置任何方块，因此不是一局游戏。请在练习板中打开。
problem-tooManyPieces = 这局游戏太长，无法打开：上限为 1,000,000 个方块。

import-done = 备份已导入，新增 { $count } 局。
import-foreign = 这不是完整的 Fourfall 备份。未做任何更改。
import-newer = 该备份来自更新版本的 Fourfall。未做任何更改。
import-damaged = 有 { $count } 局已损坏或来自更新的版本，未导入。它们在备份中的序号：{ $numbers }。
import-settings = 以下设置无法识别或已损坏，未导入：{ $names }。
import-failed = 无法导入：存储已满或被禁用。未做任何更改。

viewer-timeline = 时间轴
viewer-previous = 上一块
viewer-next = 下一块
viewer-speed = 速度
viewer-round = 回合
viewer-takeOver = 接手
viewer-race = 追逐
viewer-over = 此时对局已结束。请回到更早的时刻再接手。

versus-bot =
    { $count ->
        [1] 挑战机器人
       *[other] 对战 { $count } 个机器人
    }
versus-local = 双人对战
versus-keys = 双人按键
versus-pads = 最先按键的手柄归玩家 2，下一个归玩家 1。
versus-online = 在线对战

match-human = 玩家
match-player = 玩家 { $number }
match-bot = 机器人 { $level } 级
match-wins = { $name } 获胜
match-draw = 平局
match-round = 第 { $number } 回合
match-rematch = 再战
match-loading = 正在加载机器人…
match-forfeit = 因弃权结束
match-numberedBot = 机器人 { $number }

online-title = 在线对战
online-about = 两个浏览器直接相连，无需账号。
online-invite = 邀请朋友
online-room = 创建房间
online-preparing = 正在准备…
online-sendInvite = 1. 把这个链接发给朋友，或让对方扫码。
online-pasteReply = 2. 对方会得到一个回复码。把它粘贴到这里，并保持此页面打开。
online-sendReply = 把这个回复码发给邀请你的人，并保持此页面打开。对方粘贴后即可进入大厅。
online-sendRoom = 正在等待对手。把这个链接发给对方，或让对方扫码。
online-joining = 正在加入房间…
online-connecting = 正在连接…
online-code = 要发送的链接或代码
online-qr = 同一内容的二维码
online-copy = 复制
online-freshInvite = 重新生成邀请
online-freshReply = 重新生成回复码
online-retry = 重新加入
online-players = 玩家
online-ready = 准备
online-isReady = { $name } 已准备。
online-notReady = { $name } 已加入。
online-waiting = 正在等待 { $name }…
online-opponent = 对手
online-wantsRematch = { $name } 想再来一场。
online-roundTrip = { $ms } 毫秒
online-mismatch = 你选择先胜 { $own } 局，对手选择先胜 { $other } 局。请统一局数后再次准备。
online-running = 比赛仍在进行
online-cannotPause = 在线比赛无法暂停，离开即弃权。
online-leave = 离开比赛
online-again = 再玩一次
online-lost = 连接中断
online-stopped = 比赛已中止
online-unconfirmed = 按弃权处理，并记录为连接中断。
online-network = 跨互联网对战
online-localOnly = 未设置 STUN 或 TURN 服务器，因此只能与同一局域网内的玩家对战。跨互联网对战需要一个。
online-servers = 连接将使用 { $servers }。
online-useStun = 使用公共 STUN 服务器
online-stunShares = 即 Cloudflare 的 stun.cloudflare.com。它和你的对手会得知你的 IP 地址和连接时间，但它看不到任何游戏内容。
online-ownServers = 你自己的服务器
online-badConfig = 本站 config.json 的 { $part } 有误，因此不会使用其中的服务器。
online-claim = 对手的游戏报告：{ $claim }
online-parts = 回放、复盘或返回主页会断开连接。

meeting-foreign = 这不是邀请或回复码。
meeting-damaged = 该代码不完整或已被改动。请让对方重新发送完整内容。
meeting-newer = 该代码来自更新版本的 Fourfall。请重新加载以更新后再试。
meeting-notReply = 这是邀请。请让朋友打开链接，再把页面上的回复码发回来。
meeting-notInvite = 这是回复码。请把它粘贴到生成邀请的那个页面。
meeting-stale = 该回复码对应的是另一个邀请。请发送上面的链接，并索取新的回复码。
meeting-noAddress = 此浏览器没有可用的网络地址。请检查网络连接。
meeting-refused = 此浏览器无法建立连接。WebRTC 可能已关闭，或服务器的地址、账号有误。
meeting-noRoute = 两个浏览器无法互相连接。代码可能已失效，或你们的网络需要 STUN 或 TURN 服务器。
meeting-noRooms = 本站没有信令服务器，因此没有房间。请改用邀请。
meeting-noServer = 无法连接房间服务器。
meeting-full = 房间已满：里面已有两位玩家。

parting-left = { $name } 已离开。
parting-away = { $name } 的页面停止响应超过 10 秒。
parting-silent = 超过 10 秒没有收到 { $name } 的消息。
parting-version = 你们的 Fourfall 版本不同。请双方回到主页重新加载以更新。
parting-rules = 你们的 Fourfall 版本规则不同。请双方回到主页重新加载以更新。
parting-malformed = { $name } 发来了格式错误的消息。
parting-oversized = { $name } 发来的消息过大。
parting-flood = { $name } 发来的消息过多。
parting-diverged = { $name } 的游戏状态与其按键不符。
parting-ignored = { $name } 的游戏忽略了收到的垃圾行或结果。
parting-clock = { $name } 的时钟过快或过慢。

grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 不准确
grade-mistake = 失误
grade-blunder = 严重失误

reason-topsOut = 这一步会顶出，而另一种放法不会。
reason-coversHole = 这一步盖出了空洞。
reason-missesPerfect = 这一步错过了全消。
reason-missesSpin = 这一步错过了 T 旋。
reason-blocksSlot = 这一步堵住了 T 槽。
reason-breaksChain = 这一步用小消除中断了背靠背。
reason-buriesHole = 这一步压在了尚未挖开的空洞上方。
reason-missesClear = 这一步错过了消行。
reason-tooHigh = 这一步让本已很高的堆更高。
reason-wastesPiece = 这一步用掉了值得暂存的方块。
reason-rough = 这一步让表面更不平整。
reason-awkward = 这一步让后续方块更难摆放。

analyst-failed = 分析已中断。请重试；若仍失败，请重新加载页面。

review-accuracy = 准确率
review-progress = 已评判 { $done }/{ $count } 块。
review-goOn = 继续
review-graph = 每一步的损失
review-moments = 损失最大的几步
review-flawless = 每一步都与机器人的选择一致。
review-empty = 本局没有放置任何方块，无可复盘。
review-piece = 第 { $number } 块
review-pending = 尚未评判。
review-played = 实际
review-better = 更好
review-line = 查看后续
review-lineStep = 下一步：{ $number }/{ $count }
review-retry = 再试一次
review-player = 玩家
review-board = 机器人只能复盘 10×20 场地的对局。
review-betterHeld = 更好（先暂存）

finesse-extra = 多余按键：{ $count }。最短按法：{ $keys }。
finesse-clean = 没有多余按键。
finesse-shortest = 最短按法：{ $keys }。
finesse-toWall = 按住{ $key }到墙
finesse-then = ，然后

drill-title = 极简操作训练
drill-about = 用最少的按键把方块放到轮廓上。
drill-streak = 连续成功：{ $count }
drill-missed = 位置不对，再来一次。
drill-extra = 按键过多，再来一次。
drill-aboutTouch = 用最少的操作把方块落到轮廓上。一次拖动算一次。

board-title = 练习板
board-size = 练习板和 fumen 只支持 10×20 的场地。
board-label = 练习板。用鼠标绘制，用按键操作。
board-brushes = 画笔
board-play = 操作方块，不绘制
board-paint = 绘制 { $brush }
board-garbage = 垃圾块
board-mirror = 镜像
board-clear = 清空
board-hint = 提示
board-solve = 寻找全消
board-queue = 序列
board-noHold = 无
board-badQueue = 序列只能包含 I、O、T、S、Z、J、L，且不超过 10,000 个。
board-blocked = 方块没有空间入场。请撤销或擦除一些格子。
board-link = 复制链接
board-challenge = 找出比实战更好的一步。
board-found = { $grade }：你找到了好的一步。
board-notFound = { $grade }。{ $reason }撤销后可再试一次。
board-incoming = 当时有 { $rows } 行垃圾行等待上升。
board-tools = 工具
board-gestures = 拖动移动，点按旋转，下滑硬降，上滑暂存。选择颜色即可绘制。

finder-working = 思考中…
finder-progress = 已尝试 { $done }/{ $all } 个序列。
finder-hint = 机器人会把 { $piece } 放在轮廓处。
finder-solution = 全消：解法 { $solution }/{ $solutions }，第 { $piece }/{ $pieces } 块。
finder-nextSolution = 下一个解法
finder-none = 用这个序列无法从这里全消。
finder-short = 从这里全消需要 { $needed } 块，而序列中有 { $given } 块。
finder-noGap = 这个场地在 12 行内无法全消：空格数不是整数个方块，或堆得太高。
finder-tooLarge = 搜索规模过大。请先放置几块，或减少行数。
finder-hintHeld = 机器人会先暂存，再把 { $piece } 放在轮廓处。
finder-step = 放下 { $piece }。
finder-stepHeld = 先暂存，再放下 { $piece }。

odds-title = 全消概率
odds-pattern = 序列模式
odds-about = 使用 solution-finder 的语法，例如 *p7 或 I,[^T]p3。暂存初始为空。
odds-run = 计算概率
odds-result = { $fraction } 个序列可以全消（{ $percent }%）。
odds-failing = 失败的序列：{ $count } 个。点击即可尝试。
odds-firstFailing = 前 { $count } 个失败的序列。点击即可尝试。
odds-stopped = 统计尚未完成，已停止。
odds-tooLarge = 序列 { $queue } 的搜索规模过大。请先放几块，或减少要消的行数。

pattern-empty = 请输入序列模式。
pattern-character = 模式的第 { $at } 个字符不是方块、* 或 [。
pattern-set = 第 { $at } 个字符处的 [ 内须为互不相同的方块，并以 ] 结束。
pattern-count = 第 { $at } 个字符处的 p 后须为 1 到集合大小之间的数字。
pattern-tooLarge = 模式过大：上限为 5,000,000 个序列。

fumen-paste = 粘贴 fumen 或其链接
fumen-export = 复制 fumen
fumen-text = 已复制的文本
fumen-page = 第 { $page }/{ $pages } 页
fumen-previous = 上一页
fumen-next = 下一页
fumen-foreign = 这不是 fumen：其中没有 v115@ 或 v110@。
fumen-tooLarge = 内容过大：fumen 的上限为 200 万个字符、20,000 页。
fumen-damaged = 此 fumen 在第 { $page } 页、@ 之后第 { $at } 个字符处损坏：{ $fault }
fumen-cut = 内容不完整。
fumen-character = 该字符不属于 fumen。
fumen-cell = 某个格子的颜色无效。
fumen-piece = 方块位于场地之外。

export-damaged = 有 { $count } 局无法读取，已按原样写入备份。
export-noPassword = 备份中不含你的 TURN 密码。

choose-title = 这段文字包含 { $count } 项内容。要打开哪一项？
choose-board = { $number }. 场地
choose-replay = { $number }. 回放
choose-invite = { $number }. 邀请
choose-link = { $number }. 链接
choose-pages = { $count } 页
choose-damaged = 已损坏
