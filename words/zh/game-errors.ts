import type { Words } from "../types.ts";

export const gameErrors: Words["gameErrors"] = {
  links: {
    badSeed: "种子应为 1 到 64 个字母（a-z）、数字或连字符，不能是 {text}。",
    longNameInLink: "名字最多 {most, number} 个字符，现在有 {given, number} 个。",
    badMove: "第 {move, number} 步是 {text}，但颜色只能是 0 到 {last, number}。",
  },
  boards: {
    badStart: "起点应为 tl、tr、bl、br、c，或 0 到 {last, number} 的格子编号，不能是 {text}。",
    badSize: "每边应为 {least, number} 到 {most, number} 格，不能是 {size}。",
    badColors: "棋盘应有 {least, number} 到 {most, number} 种颜色，不能是 {colors, number} 种。",
    startOutside: "起点是 {start, number} 号格，不在 {size} 的棋盘内。",
    badCell: "第 {row, number} 行有 {text}，但颜色只能是 0 到 {last, number}。",
    cellCount: "{size} 的棋盘应有 {cells, number} 格，而不是 {given, number} 格。",
    oneColor: "棋盘已经只有一种颜色，没法玩了。",
    badPar: "限步应为 1 到 {most, number} 步，不能是 {par, number} 步。",
  },
  flood: {
    badLevel: "关卡应为 {first, number} 到 {last, number}，不能是 {text}。",
    badGrade: "难度应为 {first, number} 到 {last, number}，不能是 {text}。",
    badShape: "棋盘要写明大小、颜色数和起点（tl、tr、bl、br 或 c），例如 22x22-6-bl，不能是 {text}。",
    badDate: "日期必须真实存在，并写成 2026-12-25 这样，不能是 {text}。",
    badPath: "{text} 不是棋盘的路径。路径类似 /level/7/otter。",
    futureDay: "{date} 的棋盘还没发布：世界各地都还没到那一天。",
    notWhole: "{name, select, width {宽度} height {高度} other {颜色数}}必须是整数，不能是 {text}。",
    badCorner: "起点应为 tl、tr、bl、br 或 c，不能是 {text}。",
    badChallenge: "挑战成绩应为 1 到 {most, number} 步，不能是 {text}。",
    tooManyMoves: "一局最多 {most, number} 步，不能是 {given, number} 步。",
    movesAfterEnd:
      "这局在第 {move, number} 步就已经{outcome, select, won {赢} other {输}}了，却给出了 {given, number} 步。",
  },
  duel: {
    duelEnded: "对局在第 {move, number} 步就结束了。",
    heldColor: "第 {move, number} 步选了颜色 {color, number}，但这是 {seat, number} 号座位的颜色。",
    duelSide: "座位应为 0 或 1，不能是 {text}。",
    duelPlayers: "对决是 2 人游戏，不能是 {players, number} 人。",
    duelSeat: "座位应为 human 或 bot1 到 bot5，不能是 {text}。",
  },
  azool: {
    azoolSeat: "座位应为 human、easy、medium、hard 或 bot1 到 bot10，不能是 {text}。",
    playersNotANumber: "玩家人数应为 2 到 {most, number}，不能是 {text}。",
    azoolPlayers: "Azool 是 {least, number} 到 {most, number} 人的游戏，不能是 {players, number} 人。",
    noStorage: "打不开这局：浏览器的存储已满或被禁用。",
  },
  azoolMoves: {
    wrongPhase:
      "{phase, select, deal {下一轮还没发砖。} draft {本轮还没结束：还有花砖可拿。} score {本轮已结束：没有花砖可拿了。} other {对局已经结束。}}",
    tooManyRounds: "一局最多 {most, number} 轮。",
    noFactory: "没有工厂 {from, number}：编号是 0 到 {last, number}。",
    noRow: "没有第 {to, number} 行：编号是 0 到 4。",
    notInCenter: "中央没有这种颜色的花砖。",
    notInFactory: "工厂 {from, number} 没有这种颜色的花砖。",
    lineRefuses: "{size, number} 格的那一行不能放这种颜色。",
  },
  transcripts: {
    inRound: "第 {round, number} 轮：{cause}",
    inMove: "第 {round, number} 轮第 {move, number} 步：{cause}",
    missingField: "缺少字段 {field}。",
    badField: "字段 {field} 不能是 {text}。",
    misplaced: "棋谱里的 {text} 出现在了不该出现的位置。",
    absentTwice: "“absences”里同一个座位出现了两次。",
    transcriptVersion: "这份棋谱的版本是 {version, number}，但只能读取版本 {known, number}。",
    damagedLink: "链接里的对局已损坏或不完整。",
    noGameInLink: "这个链接里没有对局。",
    badFirst: "先走的座位应为 0 到 {last, number}，不能是 {first, number}。",
    earlyDeal: "第 {round, number} 轮的花砖还没拿完，就发了新砖。",
    wrongFirst: "这一轮应由 {seat, number} 号座位先走，而不是 {given, number} 号。",
    noTileLeft: "这一轮已经没有花砖可拿了。",
    wrongSeat: "现在轮到 {seat, number} 号座位，而不是 {given, number} 号。",
    factoryCount: "{players, number} 人对局应有 {factories, number} 个工厂，而不是 {given, number} 个。",
    dealSize: "工厂 {factory, number} 应发 {size, number} 块砖，而不是 {given, number} 块。",
    bagSkipped: "工厂 {factory, number} 要先拿到布袋里最后的花砖，才能把盒盖里的倒进去。",
    bagShort: "工厂 {factory, number} 发到的某种颜色的花砖，比布袋里有的还多。",
  },
  transcriptFiles: {
    largeFile: "文件超过了 {megabytes, number} MB。一局大约只占 5 KB。",
    badJson: "棋谱不是有效的 JSON。",
    tooManyErrors: "连续出现 {most, number} 处错误，已停止读取。",
    noBrace: "棋谱应以左花括号开头，而不是 {text}。",
    longTranscript: "从第 {line, number} 行开始的棋谱超过了 400 万个字符。",
    cutTranscript: "棋谱不完整：缺少右花括号。",
    noTranscript: "文件里没有棋谱。",
  },
  practice: {
    longPosition: "这个局面太长了：最多 {most, number} 个字符。",
    noPosition: "这个链接里没有局面。",
    cutPosition: "链接里的局面不完整。请复制完整的链接。",
  },
  formats: {
    rowBadCell:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}有 {text}，它不是{notation, select, digits { 0 到 9 的数字。用数字写的棋盘最多有 {most, number} 种颜色} letters {像其他格子那样的单个字母} names {英文颜色名，例如 red、green 或 blue} other {像其他格子那样的彩色方块}}。",
    rowGap:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}的第 {column, number} 列是空的。",
    rowTooWide:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}有 {cells, number} 格，但棋盘宽度应为 {least, number} 到 {most, number} 格。",
    rowUneven:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}有 {cells, number} 格，但第 {otherRow, number} 行有 {usual, number} 格。",
    rowTooMany:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}是多出来的：棋盘最多 {most, number} 行。",
    rowExtraColor:
      "棋盘第 {row, number} 行{line, select, none {} other {（文本第 {line} 行）}}的 {text} 是多出来的颜色：棋盘最多有 {most, number} 种颜色。",
    twoStarts: "文本第 {line, number} 行出现了第二个带方括号的格子。请只标出起点。",
    tooManyCells: "共有 {cells, number} 格，但上限是 {size}。",
    notSquare:
      "一行 {cells, number} 格排不成正方形棋盘：{small} 需要 {fewer, number} 格，{large} 需要 {more, number} 格。如果是长方形，请每行分开写。",
    tathamSeed:
      "这是随机种子，只有 Tatham 自己的程序才能把它变成棋盘。请在那个程序里打开，选择“Game > Specific”（网页版是“Link to this puzzle by game ID”），再复制那个 ID。",
    badLimit: "逗号后的步数上限应为整数，不能是 {text}。",
    otherGame: "这份 Tatham 存档里没有 Flood 棋盘。",
    badIdField:
      "ColorFill ID（;ColorFill;W;H;colors;start;cells;step;steps;）的{field, select, width {宽度} height {高度} start {起点} other {颜色数}}应为整数，不能是 {text}。",
    badIdStart: "ColorFill 的起点应为 -1 到 -5 或格子编号，不能是 {place, number}。",
    badIdCell: "棋盘第 {row, number} 行有 {text}，但这个 ID 的颜色是 1 到 {last}。",
    roundedCells: "电子表格把格子的数字舍入成了 {text}。请把那一列设为文本格式，再重新输入。",
    noCells: "这里没有棋盘：文本里没有格子。",
    gaveUp: "从第 {line, number} 行起，连续 {lines, number} 行都没找到棋盘，已停止读取。{cause}",
    lostEmoji: "格子全是“?”。如果原来是表情符号，请用 UTF-8 编码保存文件。",
    badEncoding: "{text} 里有无法识别的字符。请用 UTF-8 编码保存文件。",
    notABoard: "{text} 不是棋盘：请提供游戏 ID、棋盘链接或一行行的格子。",
    wrongSize: "{text} 看起来是棋盘大小，但和下面几行对不上。",
    longText: "棋盘的文本最多 {most, number} 个字符。",
    futureBoard: "那天的棋盘还没发布。",
  },
};
