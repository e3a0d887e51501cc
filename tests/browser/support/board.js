import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

/** What stands under More, in at least one state of the board. */
const UNDER_MORE =
  /^(Solve|Clear|Reveal|Play|Fill marks|Digit first|Colours and corners|Zoom in|Edit the puzzle|How hard is it\?)$/;

/** Drives one `<shudu-board>` as a user would, by roles and names. */
export class Board {
  constructor(element) {
    this.element = element;
    this.page = element.page();
    this.status = element.getByRole("status");
    this.cells = element.getByRole("gridcell");
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  /** Presses a button, by way of More or the folded choices where it is not on show. */
  async press(name) {
    const button = await this.reach(name);
    const click = button.click();
    // Choices that arrive from a search may fold it away before the click lands.
    for (let isOver = false; !isOver; ) {
      isOver = await Promise.race([click.then(() => true), sleep(500, false)]);
      if (!isOver && (await this.#folded(name).count()) && !(await button.isVisible())) {
        await this.element.locator(".unfold").click();
      }
    }
  }

  /** Brings a button on show, and returns it. */
  async reach(name) {
    const button = this.button(name);
    const more = this.element.locator(".more");
    const isUnderMore = UNDER_MORE.test(name);
    await button
      .or(isUnderMore ? more : this.#folded(name))
      .first()
      .waitFor({ state: "attached" });
    if (await button.first().isVisible()) return button;
    await (isUnderMore ? more : this.element.locator(".unfold")).click();
    return this.element.locator(".tray").getByRole("button", { name, exact: true });
  }

  #folded(name) {
    const hidden = this.element.locator(".offers > [hidden]");
    return hidden.and(this.element.getByText(name, { exact: true }));
  }

  /** Play says nothing of a sound puzzle, so this waits for the verdict behind it. */
  expectUnique() {
    return expect(this.element.locator(".layout")).toHaveAttribute("data-verdict", "unique");
  }

  expectPlaying() {
    return expect(this.button("Pause")).toBeVisible();
  }

  /** A cell by its row and column, counted from 1. */
  cell(row, column) {
    return this.element
      .getByRole("row")
      .nth(row - 1)
      .getByRole("gridcell")
      .nth(column - 1);
  }

  /** The cells whose spoken description matches. */
  described(pattern) {
    return this.element.getByRole("gridcell", { name: pattern });
  }

  async line() {
    return (await this.cells.allTextContents()).map((text) => text || ".").join("");
  }

  expectLine(line) {
    return expect.poll(() => this.line()).toBe(line);
  }

  async type(text) {
    await this.cell(1, 1).click();
    await this.page.keyboard.type(text);
  }

  /** Pastes through the real clipboard. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.cell(1, 1).click();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Drops a file with these bytes, or this text, on the board. */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, base64]) => {
        const transfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        transfer.items.add(new File([bytes], fileName));
        return transfer;
      },
      [name, Buffer.from(content).toString("base64")],
    );
    await this.cell(1, 1).dispatchEvent("drop", { dataTransfer });
  }
}
