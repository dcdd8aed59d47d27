/** A file of files/, as packaging/web/gather lists it in contents.json. */
interface Download {
  url: string;
  /** Of the download, which is gzipped. */
  packed: number;
}

interface Contents {
  version: string;
  /** The page's own files. */
  shell: string[];
  program: Download;
  assets: (Download & { path: string; size: number; early: boolean })[];
}
