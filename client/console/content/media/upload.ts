import type { Arguments } from "#domain/operator/routes.ts";
import type { Upload } from "#domain/operator/upload-routes.ts";
import { planCopies } from "#domain/uploads/copies.ts";
import { MEDIA_TYPES } from "#domain/content/media-file.ts";
import { damagedFile, inspectFile } from "#domain/uploads/inspect.ts";
import type { InspectedFile, Size } from "#domain/uploads/inspect.ts";
import { checkFileSize } from "#domain/uploads/limits.ts";
import { client } from "../../api/client.ts";
import { createCanvas, encodeCanvas, loadImage, toBase64, toDataUrl } from "./canvas.ts";

type Payload = Pick<Arguments<"uploadMedia">, "data" | "copies">;

/** For each Exif orientation from 1 on: how many quarter turns clockwise, after a mirroring or none. */
const QUARTER_TURNS = [0, 0, 2, 2, 3, 1, 1, 3];
const MIRRORED = new Set([2, 4, 5, 7]);

const toBlob = (bytes: Uint8Array, type = ""): Blob => new Blob([new Uint8Array(bytes)], { type });

/** The Worker checks all of this again. Checking here spares a long upload that would be refused. */
export async function uploadFile(file: File): Promise<Upload> {
  const { name } = file;
  checkFileSize(name, file.size);
  const content = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read. If it is a folder, drop the files in it.`);
  });
  const payload = await preparePayload(name, inspectFile(name, new Uint8Array(content)));
  return client.call("uploadMedia", { name, ...payload });
}

async function preparePayload(name: string, file: InspectedFile): Promise<Payload> {
  const { format, size, still } = file;
  const original = toBlob(file.bytes, MEDIA_TYPES[format]);
  const refuse = (): Promise<never> => Promise.reject(damagedFile(name));
  if (!size || !still) {
    if (size) await loadImage(await toDataUrl(original)).catch(refuse);
    return { data: await toBase64(original) };
  }

  // Browsers differ on which formats they turn upright, so the picture is turned here.
  const bitmap = await createImageBitmap(toBlob(still.writeUnturned())).catch(refuse);
  const { sizes, thumbnail } = planCopies(size);
  // For the same reason, a WebP that is stored on its side is replaced by an upright one.
  const upright = format === "webp" && still.orientation > 1 ? [size] : [];
  const canvases = [thumbnail, ...sizes, ...upright].map((one) =>
    drawUpright(bitmap, still.orientation, one),
  );
  bitmap.close();
  const drawn =
    (await encodeAll(canvases, "image/webp")) ??
    (await encodeAll(canvases, canvases.some(hasTransparency) ? "image/png" : "image/jpeg"));
  if (!drawn) throw new Error(`${name} is too long for this browser to make smaller copies of.`);
  const [small = "", ...copies] = drawn;
  return {
    data: copies[sizes.length] ?? (await toBase64(original)),
    copies: { thumbnail: small, sizes: copies.slice(0, sizes.length) },
  };
}

function drawUpright(bitmap: ImageBitmap, orientation: number, size: Size): HTMLCanvasElement {
  const context = createCanvas(size);
  const turns = QUARTER_TURNS[orientation - 1] ?? 0;
  const [width, height] = turns % 2 ? [size.height, size.width] : [size.width, size.height];
  context.translate(size.width / 2, size.height / 2);
  context.rotate((turns * Math.PI) / 2);
  if (MIRRORED.has(orientation)) context.scale(-1, 1);
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  return context.canvas;
}

function hasTransparency(canvas: HTMLCanvasElement): boolean {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
  return pixels?.some((value, at) => at % 4 === 3 && value < 250) ?? true;
}

async function encodeAll(
  canvases: HTMLCanvasElement[],
  type: string,
): Promise<string[] | undefined> {
  const encoded: string[] = [];
  for (const canvas of canvases) {
    const blob = await encodeCanvas(canvas, type);
    if (!blob) return undefined;
    encoded.push(await toBase64(blob));
  }
  return encoded;
}
