/**
 * Stand-ins for outside scripts, by hostname. Each reports what its provider's script is documented
 * to report, and is as careless about consent as it can be.
 */
const SCRIPTS = {
  "connect.facebook.net": `
    document.cookie = "_fbp=1; Path=/; Domain=example.test";
    let views = 0;
    const send = (event) => fetch("https://www.facebook.com/tr?" + new URLSearchParams({ event, from: location.search + document.referrer.replace(/^[^?]*/, ""), path: location.pathname }), { mode: "no-cors", keepalive: true }).catch(() => {});
    fbq.callMethod = (command, ...rest) => {
      const isDropped = rest[0] === "PageView" && views++ > 0 && !fbq.allowDuplicatePageViews;
      if (/^track/.test(command) && !isDropped) send(rest.at(-1));
    };
    for (const command of fbq.queue.splice(0)) fbq.callMethod(...command);
    if (!fbq.disablePushState) navigation.addEventListener("currententrychange", () => send("PageView"));
    for (const type of ["pagehide", "consent.ad_denied"]) addEventListener(type, () => send("Parting"));`,
  "snap.licdn.com": `
    document.cookie = "li_fat_id=1; Path=/";
    const { q } = lintrk;
    window.lintrk = (_, { conversion_id = "view" } = {}) => {
      new Image().src = "https://px.ads.linkedin.com/collect?" + new URLSearchParams({ event: _linkedin_data_partner_ids + " " + conversion_id, path: location.pathname, time: Math.random() });
    };
    for (const command of q) lintrk(...command);
    if (!window._wait_for_lintrk) lintrk("track");`,
  "stats.example": `{
    const { site } = document.currentScript.dataset;
    const send = () => fetch("https://stats.example/hit?" + new URLSearchParams({ event: site, path: location.pathname }), { mode: "no-cors" }).catch(() => {});
    send();
    addEventListener("site:page-view", send);
  }`,
};

/** Answers every HTTPS request of a browser itself, and gives the list that they are added to. */
export async function standInForProviders(context) {
  const requests = [];
  await context.route(/^https:/, (route) => {
    const url = new URL(route.request().url());
    requests.push(Object.assign(url, { referrer: route.request().headers().referer }));
    if (url.pathname.endsWith(".js"))
      return route.fulfill({ contentType: "text/javascript", body: SCRIPTS[url.hostname] });
    return route.fulfill({ contentType: "text/html", body: "<button>Pause</button>" });
  });
  return requests;
}
