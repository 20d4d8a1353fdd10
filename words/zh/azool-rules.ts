import type { Words } from "../types.ts";

export const azoolRules: Words["azoolRules"] = {
  description: "四张图学会 Azool。",
  heading: "Azool 怎么玩",
  intro:
    "把花砖收集到图案行，再铺上墙面，连在一起的花砖得分更高。可以<lesson>边玩边学</lesson>，也可以往下看。",
  take: "1. 拿一种颜色",
  takeFactory: "轮到你时，从一个工厂拿走同一种颜色的全部花砖。剩下的花砖移到中央。",
  takeCenter:
    "也可以从中央拿走同一种颜色的全部花砖。第一个这样做的人还会拿到画着旗子的起始标记：它要占一格地板，但拿到的人下一轮先走。",
  takePicture: "从工厂拿走三块蓝砖，剩下的黄砖移到中央。",
  yours: "归你",
  center: "中央",
  place: "2. 放进同一行",
  placeLine: "每个图案行只能放一种颜色，而且不能是墙面同一行已有的颜色。",
  placeFloor:
    "放不下的会掉到地板上：图中三块蓝砖就掉了一块。你也随时可以把它们全放到地板上。七格地板占满后，多出的花砖放进盒盖。",
  score: "3. 每轮计分",
  scoreLines: "花砖拿完后，自上而下，从每个填满的图案行取一块砖铺上墙面，其余放进盒盖。没填满的行留着不动。",
  scoreRuns:
    "单独一块砖得 1 分。和别的砖相连时，横竖各连成几块就得几分：图中是横 3 块、竖 2 块。然后，地板上每个被占的格子按标着的数字扣分，扣到 0 分为止。",
  refill: "从布袋里取砖补满工厂；布袋空了，就把盒盖里的砖倒进去。",
  finish: "4. 铺满一行",
  finishWhen: "有人铺满墙面的一整行，这一轮结束后游戏就结束。如果谁都不可能再铺满一行，游戏也会结束。",
  bonuses:
    "每铺满一行加 <b>{row, number}</b> 分，一列加 <b>{column, number}</b> 分，集齐五块同色砖加 <b>{color, number}</b> 分。分数最高的获胜。同分时，铺满行数多的获胜；还一样就并列获胜。",
  keys: {
    move: { keys: "Tab、方向键", action: "在花砖之间或图案行之间移动" },
    choose: { keys: "Enter", action: "拿起或放下花砖" },
    place: { keys: "1 到 5、F", action: "把拿起的花砖放到对应的行，或放到地板" },
    cancel: { keys: "Escape", action: "放回花砖，或跳过计分" },
  },
  credit:
    "Azool 沿用 Michael Kiesling 设计的桌游《花砖物语》（Azul）的规则，没有使用该游戏的任何美术或文字，与设计者及其出版商也没有关联。",
};

export const azoolLesson: Words["azoolLesson"] = {
  title: "学玩 Azool",
  description: "跟着教程玩一轮，学会 Azool。",
  needsScript: "教程需要 JavaScript，看<rules>规则</rules>则不用。",
  steps: {
    factory: {
      pick: "轮到你时，从一个工厂拿走同色的全部花砖。拿起工厂\u00a01 的 2 块蓝砖吧。",
      place: "放到第 2 行，正好填满。工厂里剩下的花砖会移到中央。",
    },
    floor: {
      pick: "每填满一行，就有一块砖铺上墙面并得分。现在拿起工厂\u00a02 的 2 块红砖。",
      place: "放到第 1 行。放不下的会掉到地板上，要扣分。",
    },
    center: {
      pick: "也可以从中央拿一种颜色。拿起那里的 3 块绿砖。",
      place: "填满第 3 行。第一个从中央拿砖的人会得到起始标记：它占一格地板，但下一轮你先走。",
    },
    waiting: {
      pick: "一行不必一次填满。拿起 3 块黄砖。",
      place: "放到第 4 行。它们会留在那里，再等一块黄砖。",
    },
    last: {
      pick: "花砖拿完，这一轮就结束。拿起最后一块吧。",
      place: "一行只能放一种颜色，所以放到第 5 行。然后看看墙面：连在一起的砖得分更高。",
    },
  },
  end: "现在由你做主。墙面铺满一行，游戏就结束。终局奖励：每行 2 分，每列 7 分，集齐五块同色砖 10 分。",
  step: "第 {step, number} 步，共 {steps, number} 步",
  skip: "跳过教程",
};
