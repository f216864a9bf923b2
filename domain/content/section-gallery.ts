interface GalleryEntry {
  /** A Lucide icon. */
  icon: string;
  description: string;
  isRare?: boolean;
}

const common = (icon: string, description: string): GalleryEntry => ({ icon, description });
const rare = (icon: string, description: string): GalleryEntry => ({
  icon,
  description,
  isRare: true,
});

/** How the console's gallery presents each type of section. One that is not here goes by its label alone. */
export const GALLERY: Record<string, GalleryEntry> = {
  hero: common("panel-top", "A large headline with buttons and a picture."),
  split: common("columns-2", "One point, made in words and shown in a picture."),
  cards: common("layout-grid", "Benefits or features, each with an icon."),
  steps: common("list-ordered", "How something works, in order."),
  contrast: common("git-compare-arrows", "This against that, or before and after."),
  table: common("table", "Rows and columns of texts, ticks and dashes."),
  duties: common("scale", "What a law or a job demands, and what helps."),
  figures: common("hash", "A few figures, each with a caption."),
  picture: common("image", "A photo, a screenshot or a drawing, as wide as the page."),
  quote: common("quote", "Someone's own words, with their name."),
  logos: common("badge-check", "Customers, partners or products that work with yours."),
  prose: common("text-align-start", "Paragraphs with headings, lists and links."),
  video: common("circle-play", "From YouTube or Vimeo, which hear nothing until it is played."),
  faq: common("message-circle-question-mark", "Each answer opens under its question."),
  cta: common("mouse-pointer-click", "A closing line with one or two buttons."),
  legal: rare("gavel", "Terms or a policy, with a plain summary of each clause."),
  platforms: common("monitor-smartphone", "A tile for each platform."),
  download: common("download", "The visitor's own platform comes first."),
  plans: common("tag", "Today's prices, with this page's own coupon if it has one."),
  sale: common("ticket-percent", "A campaign's discount and its countdown."),
  form: common("text-cursor-input", "Contact, sales, sign-up and other forms."),
  result: rare("circle-check", "What an app or an email sends people back to."),
  "cookie-table": rare("cookie", "It keeps itself up to date."),
  "cookie-settings": rare("toggle-right", "Where visitors change their choice of cookies."),
  "press-kit": rare("images", "Each comes with its downloads."),
  articles: common("newspaper", "They change as the blog does."),
  chart: rare("chart-column", "One of the study's charts, with your text."),
  "industry-risk": rare("chart-bar", "Visitors pick their industry in it."),
  "not-found": rare("file-question-mark", "For the 404 page."),
  offline: rare("wifi-off", "For the page that shows without a connection."),
};
