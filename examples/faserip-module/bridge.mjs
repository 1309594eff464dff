import { createInterface } from "node:readline";
import { feat, lowestRoll } from "./universal-table.mjs";

// Each rule that the module has, under the name that `aswritten list faserip` gives it.
const rules = new Map([
  ["lowest_roll", ({ rank, colour }) => lowestRoll(rank, colour)],
  ["feat", ({ rank, colour }, roll) => feat(rank, colour, roll)],
]);

for await (const line of createInterface({ input: process.stdin })) {
  const { rule, inputs, dice } = JSON.parse(line);
  const play = rules.get(rule);
  const answer = play ? { value: play(inputs, () => dice.shift()) } : { unsupported: true };
  console.log(JSON.stringify(answer));
}
