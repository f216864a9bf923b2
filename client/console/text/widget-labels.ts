import type { WidgetColor } from "#domain/brand/widget.ts";

/** The same words serve the form and the review. */
export const WIDGET_LABELS: Record<WidgetColor, string> = {
  primaryColor: "Main button",
  primaryColorHover: "Main button on hover",
  activeColor: "Links and switches",
  secondaryColorText: "Second button's text",
  secondaryColorTextHover: "Second button's text on hover",
  secondaryColorHover: "Second button on hover",
  secondaryColorBorder: "Second button's border",
  widgetCustomizeHoverColor: "“Customize” on hover",
  titleColor: "Title",
  textColor: "Text",
};
