import type { Words } from "../types.ts";
import { COLOR, POINTS } from "./azool-phrases.ts";

export const azoolPlay: Words["azoolPlay"] = {
  description: "来玩这局 Azool，一款挑花砖、铺墙面的游戏。",
  needsScript: "Azool 需要 JavaScript。这是开局发出的花砖。",
  undo: "撤销",
  redo: "重做",
  hint: "提示",
  retry: "重试",
  share: "分享",
  new: "新局",
  study: "研究这个局面",
  save: "保存棋谱",
  assisted: "用了辅助",
  fromReview: "来自复盘",
  notSaved: "未保存",
  unsaved: "浏览器的存储已满或被禁用，离开本页这局就会丢失。想留下它，请保存棋谱。",
  stalled: "机器人没能加载。请检查网络后重试。",
  linkCopied: "链接已复制。朋友打开后会用同一袋花砖。",
  sendLink: "想让朋友用同一袋花砖，就发这个链接：{url}",
  undone: "已撤销这一步。",
  redone: "已重做这一步。",
  seeking: "正在寻找最佳走法…",
  noHint: "没法提示：机器人没能加载。请检查网络。",

  recorded: "本局已计入你的战绩。",
  recordedLater: "连上服务器后，本局就会计入你的战绩。",
  recordedAssisted: "本局已计入你的战绩。因为用了辅助，不计等级分。",
  recordedLoaded: "本局已计入你的战绩。因为不是从第一步起自己走的，不计等级分。",
  notRecorded: "从复盘接着玩的对局不计入战绩。",
  claim: "要把本局计入战绩吗？请选出哪位是你。",
  nobody: "都不是",
  again: "再玩一局",
  sameBag: "同一袋砖",
  review: "复盘",

  record:
    `${POINTS}，对手：{rivals}{helped, select, true {。机器人曾为你托管} other {}}{loaded, select, true {。从棋谱接着玩} other {}}`,
  friend: "一位朋友",
  leaver: "{name}（已离开）",
  helped: "{name}（曾托管）",
};

export const azoolTable: Words["azoolTable"] = {
  description: "这是花砖游戏 Azool 的房间。填个名字就能入座，也可以观战。",
  needsScript: "需要 JavaScript 才能玩。刷新页面可以看到最新进展。",
  stopped: "对局中止，不分胜负：一局最多 {most, number} 轮。",
  ended: "比分 {score}，{ago}",
  inPlay: "第 {round, number} 轮，比分 {score}",
  lastMove: `{you, select, true {你} other {{name} }}拿了${COLOR}，{ago}`,
  started: "{ago}开始",
};
