// A genre that Learn teaches.

import type { Course, Genre, Graded } from "../puzzle/state/genre";

export interface Taught<G extends Genre = Genre> {
  genre: G;
  graded: Graded;
  course: Course;
}

export function taughtOf<G extends Genre>(genres: G[]): Taught<G>[] {
  return genres.flatMap((genre) => {
    const { graded } = genre;
    return graded?.course ? { genre, graded, course: graded.course } : [];
  });
}
