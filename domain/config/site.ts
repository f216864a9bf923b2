import * as z from "zod";
import { SERVICE_WORKER_PATH } from "../routing/addresses.ts";
import {
  clearable,
  hostName,
  identifier,
  link,
  serviceAddress,
  version,
  webAddress,
} from "./fields.ts";

const deepLink = z
  .string()
  .regex(
    /^(?!javascript:|data:|vbscript:)[a-z][a-z\d+.-]*:\/\/[!-~]+$/i,
    "expected a link such as myapp://auth",
  )
  .refine((text) => URL.canParse(text), "expected a link such as myapp://auth");

/** Takes a whole address too. A browser asks with the query that it registered, so only the path counts. */
const workerPath = link
  .transform((address) => new URL(address, "https://site.invalid").pathname)
  .refine(
    (path) => path !== SERVICE_WORKER_PATH,
    `${SERVICE_WORKER_PATH} is this site's own, which replaces an old one by itself`,
  );

export const siteSchema = z.object({
  version,
  /** For canonical addresses and the sitemap. Without it, the request's own origin. */
  origin: clearable(webAddress.transform((address) => new URL(address).origin)),
  cookieDomain: clearable(hostName),
  /** What `/redirect?destination=` can name. */
  destinations: z.record(identifier, webAddress).default({}),
  sisterApp: clearable(
    z.object({ sources: z.array(z.string()), medium: z.string(), campaigns: z.array(z.string()) }),
  ),
  /** How the sign-in result pages hand the visitor back to the app. */
  appLink: clearable(z.object({ url: deepLink, parameters: z.array(identifier) })),
  social: z.array(z.object({ name: z.string().min(1).max(40), url: webAddress })).default([]),
  /** Stylesheets on a CDN that take the place of the self-hosted typeface. */
  fonts: clearable(z.object({ woff2: serviceAddress, woff: serviceAddress })),
  /** A CDN that fetches from this site's `/media`. A new version makes it fetch afresh. */
  mediaCdn: clearable(
    z.object({
      url: serviceAddress.transform((address) => address.replace(/\/$/, "")),
      version: z
        .string()
        .regex(/^\d[\w.-]{0,31}$/, "expected a version such as 1.2152.0")
        .default("1.2152.0"),
    }),
  ),
  /** Switched off, installed service workers remove themselves. */
  serviceWorker: z.boolean().default(true),
  /** Where an earlier site had its service workers. Each then serves one that removes itself. */
  oldServiceWorkers: z.array(workerPath).default([]),
});

export type SiteConfig = z.output<typeof siteSchema>;
