import type { Article } from "../../blog/article.ts";
import { articlePath } from "../../blog/listing.ts";
import { slugify } from "../../text/slug.ts";
import { buildPalette } from "../brand.ts";
import type { Picture } from "../fields.ts";
import type { MediaFile } from "../media-file.ts";
import { socialImagePath } from "../page.ts";
import { SOURCE_LANGUAGE } from "../../text/localised.ts";
import type { ArticleFile } from "./articles.ts";
import { chooseCardPicture } from "./card-picture.ts";
import type { Compilation } from "./compilation.ts";
import { drawCover } from "./cover.ts";
import { problem } from "./documents.ts";
import { createEntry } from "./entries.ts";
import { replaceImages } from "./images.ts";
import { listLinks } from "./links.ts";
import type { ArticleListing, PageListing } from "./manifest.ts";
import type { PageFile } from "./pages.ts";
import { svgFile } from "./pictures.ts";
import { socialCard } from "./social-card.ts";

/** Stores a compiled page with its sharing picture, and gives its listing. */
export async function addPage(run: Compilation, compiled: PageFile): Promise<PageListing> {
  const { file, page, redirectFrom } = compiled;
  const { path, title, language, visibility, sections } = page;
  const drawn: PageListing["drawn"] = {};
  if (language === SOURCE_LANGUAGE && page.image)
    drawn[socialImagePath(path)] = await addCard(run, file, title, chooseCardPicture(run, page));
  return {
    key: run.entries.addJson("page", showImages(run, page)),
    path,
    title,
    language,
    visibility,
    redirectFrom,
    drawn,
    listsArticles: sections.some(({ type }) => type === "articles"),
    links: listLinks(page),
    fragments: sections.flatMap((section) => [
      ...(section.id ? [section.id] : []),
      ...(section.type === "legal" ? section.clauses.map((clause) => slugify(clause.title)) : []),
    ]),
  };
}

/** An article's listing with its pictures. Its key follows from `addArticle`, once its neighbours are known. */
export async function listArticle(
  run: Compilation,
  compiled: ArticleFile,
): Promise<ArticleListing> {
  const { file, article, icon, redirectFrom } = compiled;
  const { html, headings: _headings, image: _image, ...summary } = article;
  const { slug, title } = summary;
  const path = articlePath(slug);
  const cover = drawCover(slug, icon, buildPalette(run.library.brand));
  return {
    key: "",
    path,
    title,
    summary,
    redirectFrom,
    links: listLinks(article),
    fragments: html.match(/(?<=<h\d id=")[^"]+/g) ?? [],
    drawn: {
      [article.cover]: run.entries.add("media", createEntry(svgFile(cover))),
      [socialImagePath(path)]: await addCard(run, file, title, cover),
    },
  };
}

export function addArticle(run: Compilation, article: Article): string {
  return run.entries.addJson("article", showImages(run, article));
}

async function addCard(
  { library, manifest, cards, findCard }: Compilation,
  file: string,
  title: string,
  picture: Picture,
): Promise<string> {
  const svg = socialCard(library.brand, title, picture);
  cards.set(file, svg);
  return (await findCard(svg)) ?? manifest.drawn.plainCard;
}

function showImages<Content>({ manifest, problems }: Compilation, content: Content): Content {
  return replaceImages(content, (path): MediaFile | undefined => {
    const file = `content${path}`;
    const own = manifest.media[file];
    if (own && !own.width && !path.endsWith(".ico"))
      problems.push({
        file,
        ...problem("invalid_picture", "expected a picture, as it is shown as one"),
      });
    return own ?? manifest.drawn.media[path];
  });
}
