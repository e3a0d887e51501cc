// A program that makes puzzles for a technique and for beginners. It must always compile and run.
import { generate, init, rate } from "shudu";

await init();

const [needing] = generate({ technique: "x-wing", seed: 1 });
if (rate(needing as string).technique !== "x-wing") throw new Error("It needs no X-Wing.");

const [gentle] = generate({ level: "beginner", seed: 1 });
if ((gentle as string).replace(/[.0]/g, "").length < 41) throw new Error("It has too few givens.");
