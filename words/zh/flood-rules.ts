import type { Words } from "../types.ts";

export const floodRules: Words["floodRules"] = {
  description: "用尽量少的步数，把棋盘染成一种颜色。",
  aim: "把整个棋盘染成一种颜色。点任意格子或按钮，就能选中它的颜色。",
  steps: {
    start: "从圆圈处出发。",
    yellow: "选黄色：旁边的黄格子就归你了。",
    green: "选绿色，地盘更大。",
    end: "再选蓝色、青色。全部同色就赢了！",
  },
  step: "第 {step, number} 步",
  play: "开始玩",
  par: "限步",
  aboutPar:
    "限步就是你最多能走的步数。每选一次颜色算一步，没占到格子也算。本站生成的每一关，都有比限步少两步的解法。<puzzles>谜题</puzzles>则一步也不能浪费。",
  target: "目标和星星",
  aboutTarget:
    "目标是电脑染完棋盘所用的步数。达到目标得三颗星，接近目标得两颗，其他胜局得一颗。看过提示、解法、复盘或回放后，赢下这个棋盘仍然算数，但拿不到星星。",
  colors: "颜色和符号",
  aboutColors: "在<settings>设置</settings>里可以更换配色，也可以在棋盘上显示每种颜色的符号。",
  keyNames: {
    digits: "1 到 9、0",
    undo: "Z 或 U",
    arrows: "方向键",
    enter: "Enter",
    step: "← → 或 K J",
    ends: "↑ ↓ 或 Home End",
  },
  keyUses: {
    pick: "按照按钮的顺序选颜色",
    explore: "用 Tab 选中棋盘，再在格子间移动",
    pickCell: "选中这个格子的颜色",
    step: "在回放或复盘中后退或前进一步",
    ends: "跳到开头或结尾",
  },
};
