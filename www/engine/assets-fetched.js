// The wasm and the worker for the site, where they are files of their own.
import files from "built:files";

export async function wasmBytes() {
  const response = await fetch(files.wasm);
  if (!response.ok) throw new Error(`${files.wasm}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

export const workerAddress = () => files.worker;
