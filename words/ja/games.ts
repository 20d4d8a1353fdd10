import type { Words } from "../types.ts";

export const games: Words["games"] = {
  title: "遊ぶ",
  description: "ぬりつぶし、パズル、デュエル、Azool。登録なしで遊べます。",
  ladder: "タワー",
  aboutLadder: "ボードを1色にぬりつぶそう。レベルごとに大きくなります。",
  allLevels: "レベル一覧",
  daily: "デイリーボード",
  aboutDaily: "1日1枚、みんな同じボードに挑戦。",
  pastDays: "過去のボード",
  aboutPuzzles: "1手もむだにできない、小さなボード。",
  aboutFreePlay: "大きさも色の数も自由。何手かけてもOK。",
  aboutDuel: "2人でぬりつぶし対決。友だちやボットより多くマスを取ろう。",
  aboutAzool: "タイルを取って壁を作り、友だちやボットと勝負。",
};
