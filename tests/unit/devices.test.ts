import { expect, test } from "vitest";
import { detectDevice } from "#domain/platform.ts";

test.for([
  ["windows", "(Windows NT 10.0; Win64; x64) Chrome/130.0 Safari/537.36"],
  ["mac", "(Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"],
  ["ios", "(iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148"],
  ["ios", "(Macintosh; Intel Mac OS X 10_15_7) CriOS/130 Safari/605.1.15"],
  ["android", "(Linux; Android 14; K) Chrome/130.0 Mobile Safari/537.36"],
  ["android", "(Linux; Android 12; CUBOT P80) Chrome/130.0 Mobile"],
  ["huawei", "(Linux; Android 12; HarmonyOS; HMSCore 6) HuaweiBrowser/15 Mobile"],
  ["other", "(X11; Linux x86_64) Firefox/130.0"],
  ["other", "(X11; CrOS x86_64 1.0) Chrome/130.0"],
  ["other", "(Windows NT 10.0; Xbox; Xbox One) Edge/44"],
  ["other", "(Windows Phone 10.0; Android 6.0; like iPhone) Edge/15"],
  ["other", ""],
  ["bot", "(Linux; Android 6.0) Chrome/130.0 Mobile (compatible; Examplebot/2.1)"],
])("%s is read from %s", ([device, details]) => {
  expect(detectDevice(`Mozilla/5.0 ${details}`)).toBe(device);
});
