import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "できるだけ少ない手数で、ボードを1色にぬりつぶそう。",
  aim: "ボード全体を1色にしよう。マスやボタンをタップすると、その色を選べます。",
  steps: {
    start: "輪のついた角からスタート。",
    yellow: "黄色を選ぶと、接している黄色のマスがつながります。",
    green: "緑を選ぶと、また広がります。",
    end: "青、そして水色。1色になったらクリア！",
  },
  step: "ステップ{step, number}",
  play: "遊ぶ",
  par: "上限",
  aboutPar:
    "上限は、使える手数のことです。色を選ぶたびに、何も取れなくても1手と数えます。このサイトが配るレベルは、どれも2手残してクリアできます。<puzzles>パズル</puzzles>では、1手もむだにできません。",
  target: "目標と星",
  aboutTarget:
    "目標は、コンピューターがクリアするのにかかる手数です。目標に届けば星3つ、あと少しなら星2つ、それ以外のクリアは星1つ。ヒント、答え、ふり返り、リプレイを見たボードでは、クリアにはなりますが、星はもらえません。",
  colors: "色とマーク",
  aboutColors: "<settings>設定</settings>で、色を変えたり、ボードに色ごとのマークを出したりできます。",
  keyNames: {
    digits: "1〜9、0",
    undo: "ZまたはU",
    arrows: "矢印キー",
    enter: "Enter",
    step: "← → または K J",
    ends: "↑ ↓ または Home End",
  },
  keyUses: {
    pick: "色を選ぶ（ボタンの並び順）",
    explore: "Tabでボードに入り、マスからマスへ移動する",
    pickCell: "そのマスの色を選ぶ",
    step: "リプレイやふり返りで、1手戻る・進む",
    ends: "最初や最後の場面へ移動する",
  },
};
