// What installing adds beside the page. The folder may be a site's root, so each name says whose it is.
export const WORKER = "2048-offline.js";
export const MANIFEST = "2048.webmanifest";
export const ICONS = {
  small: "2048-icon-192.png",
  large: "2048-icon-512.png",
  maskable: "2048-icon-maskable.png",
  apple: "2048-icon-apple.png",
};

/** The page's two addresses in its folder. Under any other name it does not install. */
export const PAGES = ["./", "index.html"];
