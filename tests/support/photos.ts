import sharp from "sharp";

/** Stands in a photo's Exif and XMP, and must be in no stored file. */
export const PLACE = "Secret Street 12";

/** A photo as a phone stores it: red in its first corner, blue elsewhere, and with its location. */
export function takePhoto(format, { orientation = 1, width = 64, height = 40, ...options } = {}) {
  const fill = (across, down, background) => ({
    create: { width: across, height: down, channels: 3, background },
  });
  const corner = fill(Math.ceil(width / 2), Math.ceil(height / 2), "#f00");
  return sharp(fill(width, height, "#00f"))
    .composite([{ input: corner, left: 0, top: 0 }])
    .withMetadata({ orientation })
    .withExifMerge({
      IFD0: { ImageDescription: PLACE },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "52/1 31/1 1234/100", GPSMapDatum: PLACE },
    })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/"><place>${PLACE}</place></x:xmpmeta>`)
    .toFormat(format, options)
    .toBuffer();
}

/** In which corner the red is when the picture is shown: 0 and 1 are at the top, 2 and 3 below. */
export async function findRedCorner(bytes) {
  const upright = await sharp(bytes).autoOrient().png().toBuffer();
  const pixels = await sharp(upright).resize(2, 2, { fit: "fill" }).removeAlpha().raw().toBuffer();
  return [0, 1, 2, 3].find((corner) => pixels[corner * 3] > 150);
}
