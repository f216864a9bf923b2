// Loaded for pages that show an offer or a switch. Until it runs, their links and forms work as with scripts off.
import { watchOffer } from "./open-tab.ts";
import { startSelection } from "./selection.ts";

export { checkOffer } from "./open-tab.ts";
export { select } from "./selection.ts";

startSelection();
watchOffer();
