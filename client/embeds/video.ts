import { CATEGORIES, grants } from "#domain/consent/settings.ts";
import { parseVideoAddress, playerAddress } from "#domain/embeds/address.ts";
import { consent, onConsent } from "../consent/store.ts";
import { create, isPlainClick } from "../page/dom.ts";

/** Each open player, with the placeholder that it covers. */
const players = new Map<HTMLIFrameElement, HTMLElement>();
let before = consent();
let count = 0;

function close(player: HTMLIFrameElement): void {
  const link = players.get(player);
  players.delete(player);
  player.remove();
  if (link) link.inert = false;
}

function closeAll(): void {
  for (const player of players.keys()) close(player);
}

onConsent(() => {
  const now = consent();
  const isWithdrawn = CATEGORIES.some((one) => grants(before, one) && !grants(now, one));
  if (isWithdrawn || now.status === "rejected") closeAll();
  before = now;
});
// A page that Back brings from memory would load its player again, with no click.
addEventListener("pagehide", closeAll);
addEventListener("site:page", () => {
  for (const player of players.keys()) if (!player.isConnected) close(player);
});

/** Turns the link into a button. Pressing it is the visitor's consent to this one video. */
export function start(placeholder: HTMLElement): void {
  const link = placeholder.querySelector("a");
  const notice = placeholder.querySelector<HTMLElement>(".video-notice");
  const video = link && parseVideoAddress(link.href);
  if (!link || !notice || !video) return;
  const title = placeholder.querySelector(".video-title")?.textContent ?? "";
  notice.id = `video-notice-${++count}`;
  link.role = "button";
  link.ariaLabel = `${notice.dataset["play"]}: ${title}`;
  link.setAttribute("aria-describedby", notice.id);

  link.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    link.click();
  });
  link.addEventListener("click", (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    if (link.inert) return;
    const player = create("iframe", {
      title,
      allow: "autoplay; encrypted-media; fullscreen; picture-in-picture",
      // YouTube refuses to play without a referrer, and so does a Vimeo video that is bound to a domain.
      referrerPolicy: "strict-origin",
      src: playerAddress(video),
    });
    players.set(player, link);
    link.after(player);
    player.focus();
    link.inert = true;
  });
}
