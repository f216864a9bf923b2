import { packageFile } from "../project.ts";

const findFont = (cut: string): string =>
  packageFile(`@expo-google-fonts/figtree/${cut}/Figtree_${cut}.ttf`);

/** The site's typeface as static files, for renderers that cannot read the variable web font. */
export const TYPEFACE = {
  family: "Figtree",
  regular: findFont("400Regular"),
  semiBold: findFont("600SemiBold"),
  bold: findFont("700Bold"),
};
