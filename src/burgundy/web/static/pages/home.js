/** The home page: one-tap solo, the games in play, and the players. */

import { onSubmit, openTable } from "../base/actions.js";
import { find } from "../base/dom.js";
import "./game-list.js";
import "./players.js";

onSubmit(find("#solo", HTMLFormElement), () => openTable("/web/solo"));
