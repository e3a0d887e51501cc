/** @type {HTMLInputElement | undefined} Safari may collect an input while its picker is open. */
let picker;

/**
 * Opens the system's file picker.
 * @param {(file: File) => unknown} use
 * @param {string} [accept] The kinds of file to list.
 */
export function chooseFile(use, accept = "") {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    hidden: true,
  });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  picker?.remove();
  picker = document.body.appendChild(input);
  input.click();
}
