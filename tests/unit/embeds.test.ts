import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseVideoAddress, playerAddress, watchAddress } from "#domain/embeds/address.ts";
import { fillNotices, findProviders, videoPlaceholder } from "#domain/embeds/placeholder.ts";

const ID = "aB3_dE6-gH9";
const youtube = { provider: "youtube", id: ID } as const;
const vimeo = { provider: "vimeo", id: "123456789" } as const;
const list = { provider: "youtube", id: "", playlist: "PLabcdefghij12" } as const;

const ADDRESSES = [
  [`https://www.youtube.com/watch?v=${ID}`, youtube],
  [` HTTP://M.YouTube.com/watch?feature=share&v=${ID}\n`, youtube],
  [`youtube.com/watch?v=${ID}&list=PLabcdefghij12&index=2`, youtube],
  [`https://youtu.be/${ID}?si=tracking`, youtube],
  [`https://www.youtube.com/live/${ID}/`, youtube],
  [`//www.youtube-nocookie.com/embed/${ID}?rel=0&amp;start=90`, { ...youtube, start: 90 }],
  [`https://youtu.be/${ID}&t=90`, { ...youtube, start: 90 }],
  [`https://www.youtube.com/watch?v=${ID}?t=1:30`, { ...youtube, start: 90 }],
  [`https://www.youtube.com/watch?v=${ID}#t=1h2m3s`, { ...youtube, start: 3723 }],
  [`https://www.youtube.com/watch?v=${ID}&t=soon`, youtube],
  [`https://youtube.com/shorts/${ID}?feature=share`, { ...youtube, isUpright: true }],
  ["https://www.youtube.com/embed/videoseries?list=PLabcdefghij12", list],
  ["https://www.youtube.com/playlist?list=PLabcdefghij12", list],
  [`<iframe width="560"\n src="https://www.youtube.com/embed/${ID}?si=x"></iframe>`, youtube],
  ["https://vimeo.com/123456789?share=copy", vimeo],
  ["https://vimeo.com/channels/staffpicks/123456789", vimeo],
  ["https://vimeo.com/showcase/42/video/123456789", vimeo],
  ["https://vimeo.com/groups/films/videos/123456789", vimeo],
  ["vimeo.com/123456789/0a1b2c3d4e#t=1m5s", { ...vimeo, hash: "0a1b2c3d4e", start: 65 }],
  ["https://vimeo.com/manage/videos/123456789/0a1b2c3d4e", { ...vimeo, hash: "0a1b2c3d4e" }],
  ["https://player.vimeo.com/video/123456789?h=0a1b2c&amp;badge=0", { ...vimeo, hash: "0a1b2c" }],
] as const;

describe("a video's address", () => {
  test.for(ADDRESSES)("%s is read, and survives being written", ([address, video]) => {
    expect(parseVideoAddress(address)).toEqual(video);
    expect(parseVideoAddress(watchAddress(video))).toEqual(video);
  });

  test.for([
    "",
    "https://www.youtube.com/@channel",
    "https://www.youtube.com/watch?v=short",
    "https://www.youtube.com/embed/videoseries",
    "https://www.youtube.com/embed/live_stream?channel=UCabcdefghij",
    `https://youtube.com.example/watch?v=${ID}`,
    `https://example.com/youtu.be/${ID}`,
    `/youtu.be/${ID}`,
    `mailto:me@youtu.be/${ID}`,
    `https://youtu.be/${ID} and more`,
    "https://vimeo.com/showcase/42",
    "https://vimeo.com/user123",
  ])("%j is no video", (address) => expect(parseVideoAddress(address)).toBeUndefined());

  test("the player is the one that tracks least, and keeps the start and the hash", () => {
    expect(playerAddress({ ...youtube, start: 90 })).toBe(
      `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1&playsinline=1&rel=0&start=90`,
    );
    expect(playerAddress({ ...vimeo, hash: "0a1b2c", start: 65 })).toBe(
      "https://player.vimeo.com/video/123456789?h=0a1b2c&dnt=1&autoplay=1#t=65s",
    );
  });

  test("whatever is typed into one, only plain characters reach a known player", () => {
    const typo = fc.tuple(fc.constantFrom(...ADDRESSES), fc.nat(80), fc.string());
    const property = fc.property(typo, ([[address], at, typed]) => {
      const video = parseVideoAddress(address.slice(0, at) + typed + address.slice(at));
      expect(playerAddress(video ?? youtube)).toMatch(
        /^https:\/\/(www\.youtube-nocookie\.com\/embed|player\.vimeo\.com\/video)\/[\w?&=#-]+$/,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("the placeholder", () => {
  test("is a link with the title as text, and loads nothing", () => {
    const html = videoPlaceholder(youtube, '<b>"Tour"</b>');
    expect(html).toContain(`href="https://www.youtube.com/watch?v=${ID}"`);
    expect(html).toContain("&lt;b&gt;&quot;Tour&quot;&lt;/b&gt;");
    expect(html).not.toMatch(/src=|<iframe/);
    expect(videoPlaceholder(youtube, "YouTube video player")).toContain(">YouTube</span>");
  });

  test("is found again, and gets its provider's notice", () => {
    const html = videoPlaceholder(vimeo) + videoPlaceholder(vimeo);
    expect(findProviders(html)).toEqual(["vimeo"]);
    expect(fillNotices(html, (name) => `[$& ${name}]`).match(/\[\$& vimeo]/g)).toHaveLength(2);
  });
});
