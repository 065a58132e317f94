/** Let phones join: open the server to the home network, and show its code. */

import { onSubmit } from "../base/actions.js";
import { find } from "../base/dom.js";
import { postJson } from "../base/fetch.js";
import { linkCard } from "../base/link-card.js";

const form = find("#phones", HTMLFormElement);
const opened = find("#opened", HTMLElement);

onSubmit(form, async () => {
  find("#home-link", HTMLElement).replaceChildren(linkCard(await postJson("/web/phones")));
  form.hidden = true;
  opened.hidden = false;
  opened.focus();
});
