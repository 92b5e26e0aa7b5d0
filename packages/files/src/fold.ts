/** A column's name as it is matched: in any case, and without the spaces around it. */
export const fold = (name: string): string => name.normalize("NFKC").trim().toLowerCase();
