/**
 * Whether any of a board can be seen: it is not hidden, scrolled away or under a dialog.
 * @param {HTMLElement} board
 */
export function isInView(board) {
  const { top, bottom, width } = board.getBoundingClientRect();
  const dialog = document.querySelector("dialog:modal");
  return width > 0 && bottom > 0 && top < innerHeight && (!dialog || dialog.contains(board));
}
