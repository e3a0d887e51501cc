export { default as packed } from "#built/scan/packed.txt";
export * as functions from "#built/scan/shudu.js";
export { default as workerSource } from "#built/scan/worker.txt";
