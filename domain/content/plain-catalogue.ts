/** What a site without `content/catalogue.yaml` has, and what the console starts that file from. */
export const PLAIN_CATALOGUE = `platforms:
  windows: { name: Windows, icon: monitor }
  mac: { name: macOS, icon: laptop }
  ios: { name: iPhone & iPad, icon: tablet-smartphone }
  android: { name: Android, icon: smartphone }
  huawei: { name: Huawei, icon: store }
  web: { icon: globe }
`;
