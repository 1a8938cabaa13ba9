// A bot for `gwent simulate "exec:node examples/bot.js" classic`. The protocol is in docs/any-language.md.
let cards = {};

function decide({ view, legal }) {
  if (view.question !== "turn") return { move: legal.includes("keep") ? "keep" : legal[0] };
  const cardOf = (move) => cards[move.split(" ")[1]];
  const units = legal.filter((move) => cardOf(move)?.kind.match(/unit|hero/));
  const spy = units.find((move) => cardOf(move).abilities.includes("spy"));
  const others = units.filter((move) => !cardOf(move).abilities.includes("spy"));
  others.sort((one, other) => cardOf(one).power - cardOf(other).power);
  const enough = others.find((move) => view.lead + cardOf(move).power > 0);

  if (view.opponent.passed && view.lead > 0) return { move: "pass", rule: "won", reason: "The round is ours." };
  if (spy && !view.opponent.passed) return { move: spy, rule: "spy", reason: "Two cards for one." };
  if (enough) return { move: enough, rule: "edge", reason: "The weakest unit that leads." };
  if (view.me.lives === 1 && others.length) return { move: others.at(-1), rule: "last_life" };
  return { move: "pass", rule: "save", reason: "No one card would take the lead." };
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "game") cards = message.cards;
  if (message.type === "decide") console.log(JSON.stringify(decide(message)));
});
