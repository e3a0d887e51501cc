// `#wasm`: a part that imports from it is fetched together with the wasm, and waits until it runs.
import * as part from "./parts/rest.js";
import { startWasm } from "./wasm-parts.js";

export * from "#built/rest/shudu.js";

await startWasm("rest", part);
