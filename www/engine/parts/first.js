export { default as packed } from "#built/first/packed.txt";
export * as functions from "#built/first/shudu.js";
