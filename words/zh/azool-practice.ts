import type { Words } from "../types.ts";
import { MOVE, POINTS } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Azool 练习",
  description: "你能找出这局 Azool 的最佳走法吗？",
  needsScript: "需要 JavaScript 才能试走。",
  rival: "对手",
  headlines: { wrong: "再试试", solved: "答对了！", told: "答案" },
  question: "你能找出最佳走法吗？",
  gradedQuestion: "难度 {grade, number}：有一步明显最好，你能找到吗？",
  ownQuestion: "这是你在自己的对局里走错的地方。找出最佳走法吧。",
  thinking: "思考中…",
  failed: "没能评判这一步。请检查网络后再试。",
  wrong: `最佳走法比这步多 ${POINTS}。`,
  close: `这步和最佳走法最多只差一分。最佳走法是${MOVE}。`,
  answer: `${MOVE}。`,
  next: "下一题",

  standing: "你的练习",
  grade: "你的难度：{grade, number} 级，共 {grades, number} 级",
  steps: "你的难度是 {grade, number} 级，进度为第 {step, number} 格，共 {steps, number} 格",
  goal: "再做对 {left, number} 道难度 {grade, number} 的题就能升级，一次就对才算。答错会退一格。",
  topGrade: "这已是最高难度。答错会退一格。",
  mistakes: "你自己的对局里还有 {mistakes, number} 道错题待解。",
  noMistakes: "复盘一局自己的对局，错题就会出现在这里。",
  noStanding: "暂时读取不到你的难度。",
  link: "这个局面的链接",
  linkCopied: "链接已复制。",
};
