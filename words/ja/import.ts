import type { Words } from "../types.ts";

export const importing: Words["importing"] = {
  title: "ボードを取りこむ",
  refusedTitle: "ボードを取りこめませんでした",
  description: "ほかのゲームや表計算ソフト、チャットのぬりつぶしパズルで遊ぼう。",
  intro: "ほかのゲームや表計算ソフト、チャットからパズルを持ってきて、ヒントやふり返りつきで遊べます。",
  paste: "ボードをはりつける",
  chooseFile: "またはファイル（テキスト、CSV）",
  play: "このボードで遊ぶ",
  showPreview: "プレビュー",
  preview: "プレビュー",
  empty: "何も入っていません。ボードをはりつけるか、ファイルを選んでください。",
  inFile: "{file}：{cause}",

  several: "ボードが2つ以上あります。1つ選んでください。",
  choose: "ボードを選ぶ",
  fromLine: "{line, number}行目",
  allRows: "すべての段",
  questions: {
    title: "{line, number}行目の{text}は、ボードの段ですか、ただの言葉ですか？",
    headings: "{line, number}行目の{text}は、ボードの段ですか、列の見出しですか？",
    numbers: "{line, number}行目からの最初の列は、マスですか、段の番号ですか？",
    size: "{line, number}行目の{text}は、ボードの段ですか、大きさですか？",
    "side-by-side": "{line, number}行目からは、1つのボードですか、いくつかが横に並んでいますか？",
  },
  answers: {
    title: { asCells: "ボードの段", otherwise: "ただの言葉" },
    headings: { asCells: "ボードの段", otherwise: "見出し" },
    numbers: { asCells: "マス", otherwise: "段の番号" },
    size: { asCells: "ボードの段", otherwise: "大きさ" },
    "side-by-side": { asCells: "1つのボード", otherwise: "並んだうちの1つ" },
  },

  board: "{size}、{colors, number}色",
  boardWithPar: "{size}、{colors, number}色、上限{par, number}手",
  picture: "ボード。スタート位置：{place}",
  cell: "{row, number}段目、{column, number}列目",
  start: "スタート位置",
  aboutStart:
    "輪のあるマスがスタート位置です。変えるには、ほかのマスをタップするか、テキストの中で半角の [ ] で囲みます。",

  notes: "メモ",
  leftOutLine: "{line, number}行目の{text}は使いませんでした。",
  leftOutLabel: "{line, number}行目のマスの横にある{text}は使いませんでした。",
  leftOutNumbers: "最初の列は段の番号なので、使いませんでした。",
  tookSize: "{line, number}行目を大きさとして読みました（横{width, number}マス、{height, number}段）。",
  joined: "{line, number}行目を、その上の段とつなげました。",
  hiddenNotes: "表示していないメモが{notes, number}件あります。",
  firstBoards: "最初の{most, number}個のボードだけを表示しています。",

  lineLeftOut: "テキストの{line}行目は使いませんでした。",
  linesLeftOut: "テキストの{lines}行目は使いませんでした。",
  manyLeftOut: "使わなかった行が、{most, number}行をこえています。",

  formats: "取りこめるもの",
  limits:
    "1辺が{minSide, number}〜{maxSide, number}マス、{minColors, number}〜{maxColors, number}色のボードです。IDでの指定や、かっこで囲んだマスがなければ、左上からスタートします。",
  try: "ためす",
  tryExample: "「{example}」をためす",
  examples: {
    digits: {
      name: "数字や英字",
      note: "1行に1段ずつ、半角で書きます。スペース、タブ、カンマ、セミコロンで区切ってもOK。",
    },
    squares: {
      name: "色つきの四角",
      note: "チャットからそのままはりつけられます。上にタイトルの行があっても大丈夫。",
    },
    names: {
      name: "色の名前",
      note: "表計算ソフトからコピーするか、CSVで保存します。読めるのは英語の名前だけです。",
    },
    line: { name: "1行に並べたマス", note: "正方形のボードを、上の段から続けて書きます。" },
    contests: {
      name: "コンテストやデータセット",
      note: "大きさの行のあとに、各段か全部のマスを書きます。ボードがいくつかあれば、1つ選べます。",
    },
    link: { name: "Color Matchのリンク", note: "どのボードのリンクでも、スタート位置を変えて遊べます。" },
    tatham: {
      name: "Simon TathamのFlood",
      note: "「Game > Specific」のIDか、そのリンクです。手数の制限がそのまま上限になります。",
    },
    colorFill: {
      name: "ColorFill",
      note: "ゲームIDです。スタート位置は引きつぎますが、進めた手は引きつぎません。",
    },
  },
};
