// A picture that another app shared with the installed page. The service worker has kept it.
import { openPicture } from "../../board/input/pictures.js";

/** @param {import("../shell/shell.js").Shell} shell */
export async function open({ session }) {
  history.replaceState(history.state, "", location.pathname);
  const cacheName = `shudu-shared ${new URL(".", location.href)}`;
  const kept = await caches.match("shared", { cacheName });
  const picture = (await kept?.formData())?.get("picture");
  await caches.delete(cacheName);
  if (picture instanceof File) await openPicture(session, picture);
}
