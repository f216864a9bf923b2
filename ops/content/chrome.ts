import * as z from "zod";
import type { Brand } from "#domain/content/brand.ts";
import type { ContentFields } from "#domain/content/fields.ts";
import { navigationSchema } from "#domain/content/navigation.ts";
import { catalogueSchema } from "#domain/content/catalogue.ts";
import { INTERFACE_ICONS, SOURCE_LANGUAGE, type Chrome } from "#domain/content/release.ts";
import { words } from "#domain/content/sections.ts";
import type { Placeholders } from "#domain/text/placeholders.ts";
import { fieldName } from "#domain/problems.ts";
import { slugify } from "#domain/text/slug.ts";
import { addPressKit } from "../art/press-kit.ts";
import type { MediaFiles } from "./entries.ts";
import { mapStrings, type Sources } from "./sources.ts";
import { flattenTexts, type TextFile } from "./texts.ts";

export const NAVIGATION_FILE = "content/navigation.yaml";
const CATALOGUE_FILE = "content/catalogue.yaml";
const PRESS_KIT_FILE = "content/press-kit.yaml";

interface ChromeInputs {
  brand: Brand;
  fields: ContentFields;
  values: Placeholders;
  texts: readonly TextFile[];
  media: MediaFiles;
}

/** The menus, the catalogue and the press kit. The kit's files are added to `media`. */
export function readChrome(
  sources: Sources,
  { brand, fields, values, texts, media }: ChromeInputs,
): Chrome | undefined {
  const navigation = sources.yaml(NAVIGATION_FILE, navigationSchema(fields), values);
  const english = texts.find(
    ({ backend, namespace }) => backend === SOURCE_LANGUAGE && namespace === "site",
  );
  const known = english && flattenTexts(english.texts);
  mapStrings(navigation, (label, path) => {
    if (path.at(-1) === "label" && known && !known.has(`nav.${label}`)) {
      sources.report(
        NAVIGATION_FILE,
        `${fieldName(path)}: expected a key under "nav" in ${english.file}, found "${label}"`,
      );
    }
    return label;
  });

  const pressPictures = z.array(z.strictObject({ title: words, picture: fields.picture }));
  const chosen = sources.has(PRESS_KIT_FILE)
    ? sources.yaml(PRESS_KIT_FILE, pressPictures, values)
    : [];
  const named = (chosen ?? []).map(({ title, picture }) => ({
    name: slugify(title),
    title,
    picture,
  }));
  const catalogue = sources.yaml(CATALOGUE_FILE, catalogueSchema(fields), values);
  const icons = z
    .record(z.enum(INTERFACE_ICONS), fields.icon)
    .parse(Object.fromEntries(INTERFACE_ICONS.map((name) => [name, name])));
  return (
    navigation &&
    catalogue && { navigation, catalogue, icons, pressKit: addPressKit(media, brand, named) }
  );
}
