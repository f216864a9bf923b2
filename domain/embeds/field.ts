import * as z from "zod";
import { toIssue } from "../problems.ts";
import { parseVideoAddress, type Video } from "./address.ts";

const OWN_FILE = /^\/media\/.+\.(mp4|m4v|webm)$/i;

/** A provider's video, or a file of the site's own, which is checked like any link. */
export const videoField = z
  .string()
  .trim()
  .min(1)
  .transform((text, { issues }): Video | { href: string } => {
    const video = OWN_FILE.test(text) ? { href: text } : parseVideoAddress(text);
    if (video) return video;
    const message = `expected the address of a YouTube or Vimeo video, or an MP4 or WebM file under /media/, found "${text}"`;
    issues.push(toIssue({ code: "invalid_video", message, found: text }, text));
    return z.NEVER;
  });
