export { default as packed } from "#built/rest/packed.txt";
export * as functions from "#built/rest/shudu.js";
export { default as workerSource } from "#built/rest/worker.txt";
