// The shapes of teams.h.

export interface TeamsPage {
  hasTeams: boolean;
  placeholder: string;
  heading: string;
  summary: string;
  absence: string;
  /** A line for each team. */
  reading: string;
  isBySize: boolean;
  number: number;
  most: number;
  numberName: string;
}
