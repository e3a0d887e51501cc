// The worker: takes the compiled module, then calls one wasm function for each message.
import * as wasm from "#wasm";

/** @type {Record<string, (...args: unknown[]) => unknown>} */
const functions = /** @type {any} */ (wasm);

self.onmessage = ({ data: { module, name, args } }) => {
  try {
    const value = module ? void wasm.initSync({ module }) : functions[name](...args);
    self.postMessage({ value });
  } catch (error) {
    const { code, args } = /** @type {Partial<import("#wasm").Message>} */ (error);
    // Any other error is a panic, after which this instance cannot be trusted.
    self.postMessage(
      typeof code === "string" ? { refusal: { code, args } } : { crash: `${error}` },
    );
  }
};
