/** What scripts/web_site.py writes into the service worker. Files map to their SHA-256. */
interface Contents {
  version: string;
  files: Record<string, string>;
  extras: Record<string, string>;
}
