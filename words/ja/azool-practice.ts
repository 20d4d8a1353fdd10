import type { Words } from "../types.ts";
import { MOVE, POINTS, TAKEN, TARGET } from "./azool-phrases.ts";

export const azoolPractice: Words["azoolPractice"] = {
  title: "Azoolの練習",
  description: "Azoolのこの局面で、いちばんいい手を見つけられるかな？",
  needsScript: "手をためすにはJavaScriptが必要です。",
  rival: "相手",
  headlines: { wrong: "もう一度", solved: "正解！", told: "答え" },
  question: "いちばんいい手はどれ？",
  gradedQuestion: "ランク{grade, number}：とびきりいい手が1つあります。見つけられるかな？",
  ownQuestion: "あなたが前にミスをした局面です。いちばんいい手を見つけよう。",
  thinking: "考え中…",
  failed: "判定できませんでした。接続を確認して、もう一度ためしてください。",
  wrong: `いちばんいい手とは${POINTS}の差があります。`,
  close: `いちばんいい手「${MOVE}」との差は1点以内です。`,
  answer: `${TAKEN}を${TARGET}に置きます。`,
  next: "次へ",

  standing: "練習の記録",
  grade: "あなたのランク：{grade, number}/{grades, number}",
  steps: "あなたはランク{grade, number}、{steps, number}ステップ中{step, number}です",
  goal:
    "ランク{grade, number}をあと{left, number}問、一発で正解するとランクアップ。まちがえると1ステップ戻ります。",
  topGrade: "最高ランクです。ここでまちがえると1ステップ戻ります。",
  mistakes: "自分のゲームでのミスが、あと{mistakes, number}問あります。",
  noMistakes: "自分のゲームをふり返ると、ミスした局面がここで問題になります。",
  noStanding: "今はランクを読みこめません。",
  link: "この局面へのリンク",
  linkCopied: "リンクをコピーしました。",
};
