export interface Attributes {
  name: string;
  /** The keys are in lower case, without - and _. */
  named: Map<string, string>;
  listed: string[];
}

/** Either the whole element's new text, or what stands around its content. */
export type Replacement = ({ whole: string } | { before: string; after: string }) & {
  isBlock?: boolean;
  /** What the reader no longer gets, as the end of a finding's sentence. */
  loss?: string;
};

export interface Component extends Attributes {
  inner: string | undefined;
  /** The first of these attributes that has a value. */
  get: (keys: string) => string;
}
