import { DAY, HOUR } from "@rocwatch/api";
import { ProfileSet } from "../features/profile-set.ts";
import type { SummaryKind } from "./summary-kind.ts";

/** The profiles of all of a version's features. A change is one batch's profiles for an hour. */
export const profileKind: SummaryKind<ProfileSet, ProfileSet> = {
  tiers: [HOUR, DAY],
  create: () => new ProfileSet(),
  decode: ProfileSet.decode,
  apply: (profiles, change) => profiles.merge(change),
};

/** Profiles are only ever added to, so the number of events in them serves as their revision. */
export const revisionOf = ({ rows, leftOut }: ProfileSet): number => rows + leftOut;
