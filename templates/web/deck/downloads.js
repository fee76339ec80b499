// A button for each printed file. It is fetched, and not linked, so that a refusal can be shown on the page.
import { byId, download, element, fill } from "../shared/dom.js";
import { withKey } from "../shared/key.js";
import { say } from "../shared/words.js";
import { showReport } from "./report.js";

export function showDownloads(scene, query) {
  byId("refusal").hidden = true;
  fill(byId("files"), scene.files, () =>
    scene.files.map(({ name, title }) =>
      element("button", { name }, title, " ", element("small", {}, name.split(".")[1])),
    ),
  );
  for (const button of byId("files").children) {
    button.disabled = scene.report.broken;
    button.onclick = () => fetchFile(button, query);
  }
}

async function fetchFile(button, query) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  byId("refusal").hidden = true;
  try {
    const reply = await fetch(`/files/${button.name}?${query}`, { headers: withKey });
    if (reply.ok) {
      download(await reply.blob(), button.name);
    } else {
      showReport(byId("refusal"), await reply.json(), say("not-made"));
      byId("refusal").open = true;
    }
  } catch {
    byId("stopped").hidden = false;
  } finally {
    button.removeAttribute("aria-busy");
  }
}
