import { useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { generate, init, rate } from "shudu";
import "shudu/board";
import * as classic from "shudu/classic";
import * as worker from "shudu/worker";
import type { ShuduBoard } from "shudu/board";

await init();
const [killer] = generate({ rules: "killer", size: 6, level: "easy", seed: 1 });
const empty = ".".repeat(81);
await classic.init();
const aborted = await worker.count(empty, { signal: AbortSignal.timeout(200) }).catch(String);
document.title = `${classic.solve(empty).verdict} ${(await worker.solve(killer)).verdict} ${aborted}`;

function App() {
  const board = useRef<ShuduBoard>(null);
  const [grid, setGrid] = useState("");
  return (
    <>
      <h1>{rate(killer).level}</h1>
      <shudu-board
        ref={board}
        puzzle={killer}
        theme="dark"
        onshudu-change={({ detail }) => setGrid(detail.grid)}
      />
      <output>{grid}</output>
    </>
  );
}

createRoot(document.querySelector("#root") as Element).render(<App />);
