import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "导入棋盘",
  refusedTitle: "棋盘没能导入",
  description: "玩来自其他游戏、电子表格或聊天消息的染色谜题。",
  intro: "把其他游戏、电子表格或聊天消息里的谜题带到这里玩，还能用提示和复盘。",
  paste: "粘贴棋盘",
  chooseFile: "或选择文本或 CSV 文件",
  play: "玩这个棋盘",
  showPreview: "预览",
  preview: "预览",
  empty: "输入框是空的。请粘贴棋盘，或选择文件。",
  inFile: "{file}：{cause}",

  several: "文本里有不止一个棋盘，请选一个。",
  choose: "选择棋盘",
  fromLine: "第 {line, number} 行",
  allRows: "所有行",
  questions: {
    title: "第 {line, number} 行的 {text} 是棋盘的一行，还是普通文字？",
    headings: "第 {line, number} 行的 {text} 是棋盘的一行，还是各列的标题？",
    numbers: "从第 {line, number} 行起，第一列是格子，还是行号？",
    size: "第 {line, number} 行的 {text} 是棋盘的一行，还是棋盘的大小？",
    "side-by-side": "从第 {line, number} 行起，是一个棋盘，还是并排的几个？",
  },
  answers: {
    title: { asCells: "棋盘的一行", otherwise: "普通文字" },
    headings: { asCells: "棋盘的一行", otherwise: "标题" },
    numbers: { asCells: "格子", otherwise: "行号" },
    size: { asCells: "棋盘的一行", otherwise: "大小" },
    "side-by-side": { asCells: "一个棋盘", otherwise: "其中一个" },
  },

  board: "{size}，{colors, number} 色",
  boardWithPar: "{size}，{colors, number} 色，限 {par, number} 步",
  picture: "棋盘。起点：{place}",
  cell: "第 {row, number} 行第 {column, number} 列",
  start: "起点",
  aboutStart: "圆圈标出的是起点。想换别的格子，点一下它，或在文本里给它加上英文方括号 [ ]。",

  notes: "说明",
  leftOutLine: "已略过第 {line, number} 行：{text}。",
  leftOutLabel: "已略过第 {line, number} 行格子旁边的 {text}。",
  leftOutNumbers: "第一列是行号，已略过。",
  tookSize: "已把第 {line, number} 行当作大小：{height, number} 行，每行 {width, number} 格。",
  joined: "已把第 {line, number} 行和上面几行接在一起。",
  hiddenNotes: "还有 {notes, number} 条说明没有显示。",
  firstBoards: "只显示前 {most, number} 个棋盘。",

  lineLeftOut: "已略过文本的第 {line} 行。",
  linesLeftOut: "已略过文本的第 {lines} 行。",
  manyLeftOut: "文本中有超过 {most, number} 行被略过。",

  formats: "可以导入什么",
  limits:
    "棋盘每边 {minSide, number} 到 {maxSide, number} 格，{minColors, number} 到 {maxColors, number} 种颜色。除非 ID 另有指定，或有格子加了方括号，否则从左上角开始染色。",
  try: "试试",
  tryExample: "试试：{example}",
  examples: {
    digits: {
      name: "数字或字母",
      note: "棋盘的每行各写一行，可以用空格、制表符、英文逗号或分号隔开，也可以不隔。",
    },
    squares: { name: "彩色方块", note: "直接从聊天消息里复制，上面带一行标题也没关系。" },
    names: { name: "英文颜色名", note: "从电子表格里复制格子，或保存为 CSV。只能识别英文的颜色名。" },
    line: { name: "写成一行的格子", note: "正方形棋盘，一行接一行连着写。" },
    contests: {
      name: "竞赛题和数据集",
      note: "先写一行大小，再写各行或全部格子。有多个棋盘时，由你选一个。",
    },
    link: { name: "Color Match 链接", note: "任意棋盘的链接，可以换个起点再玩。" },
    tatham: {
      name: "Simon Tatham 的 Flood",
      note: "Game > Specific 里的 ID，或它的链接。它的步数上限会成为限步。",
    },
    colorFill: { name: "ColorFill", note: "它的游戏 ID。起点会保留，已走的步不保留。" },
  },
};
