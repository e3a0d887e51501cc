// The worker: takes the compiled module, then calls one wasm function for each message.
import * as wasm from "built:glue";
import { dispatch, withListener } from "./dispatch.js";

/** @param {unknown} progress */
const report = (progress) => self.postMessage({ progress });

/** @param {MessageEvent<import("./dispatch.js").Call | { module: WebAssembly.Module }>} event */
self.onmessage = ({ data }) => {
  try {
    self.postMessage({
      value:
        "module" in data ? void wasm.initSync(data) : dispatch(wasm, withListener(data, report)),
    });
  } catch (error) {
    const { code, args } = /** @type {Partial<import("#wasm").Message>} */ (error);
    // Any other error is a panic, after which this instance cannot be trusted.
    self.postMessage(
      typeof code === "string" ? { refusal: { code, args } } : { crash: `${error}` },
    );
  }
};
