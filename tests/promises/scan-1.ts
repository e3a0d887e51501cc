// A program written against the first release of `shudu/scan`. It must keep compiling.
import { type Corners, init, type Scan, scan } from "shudu/scan";

export async function read(image: ImageData, corners?: Corners) {
  await init();
  const found: Scan = corners ? scan(image, { corners }) : scan(image);
  const lines: string[] = [found.puzzle, found.entries, found.boxes, found.verdict];
  const names: string[][] = [found.doubtful, found.repaired, found.unread];
  const places: [number, number][][] = [found.corners, ...found.others];
  return { lines, names, places };
}
