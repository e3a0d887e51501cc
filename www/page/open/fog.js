// A puzzle that its setter hid under fog is shown only if the user wants to see all of it.
import { html } from "lit";

/**
 * @param {import("../shell/shell.js").Shell} shell
 * @param {() => void} show
 */
export function askAboutFog(shell, show) {
  const accept = () => {
    shell.close();
    show();
  };
  shell.open({
    title: "fog_title",
    body: (t) => html`
      <p>${t("fog_question")}</p>
      <div class="row">
        <button class="main" @click=${() => shell.close()}>${t("fog_leave")}</button>
        <button @click=${accept}>${t("fog_show")}</button>
      </div>`,
  });
}
