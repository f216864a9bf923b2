import type { Size } from "#domain/uploads/inspect.ts";

const QUALITY = 0.82;

export function createCanvas(size: Size): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
  if (!context) throw new Error("This browser cannot draw pictures.");
  context.imageSmoothingQuality = "high";
  return context;
}

/** Undefined if the browser cannot write this type: Safari then gives a PNG, and no error. */
export async function encodeCanvas(
  canvas: HTMLCanvasElement,
  type: string,
): Promise<Blob | undefined> {
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
  return blob?.type === type ? blob : undefined;
}

export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}

export const toBase64 = async (blob: Blob): Promise<string> =>
  (await toDataUrl(blob)).replace(/^[^,]*,/, "");

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}
