export interface StoredObject {
  readonly text: string;
  /** Opaque. It changes whenever the text does. */
  readonly version: string;
}

export interface WriteOptions {
  /** The version that must be there, or null where the key must be free. */
  readonly replaces: string | null;
  /** A short ASCII string by which a writer can later recognise its own object. */
  readonly tag?: string;
  /** Short ASCII notes for the object's readers. A store with no place for them leaves them out. */
  readonly metadata?: Readonly<Record<string, string>>;
  /** For a store that serves its objects over HTTP. The default is JSON. */
  readonly mediaType?: string;
}

/** Text by key. Every write is conditional, and appears whole or not at all. */
export interface ObjectStore {
  read(key: string): Promise<StoredObject | undefined>;

  /**
   * False where the condition failed. That can be the caller's own doing: when a reply is lost, the repeated
   * write meets the first one.
   */
  write(key: string, text: string, options: WriteOptions): Promise<boolean>;

  /** The object's tag: empty where it has none, undefined where there is no object. */
  tagOf(key: string): Promise<string | undefined>;

  /** Lets a writer remove what it wrote. It is no error if the object is missing. */
  remove(key: string): Promise<void>;
}
