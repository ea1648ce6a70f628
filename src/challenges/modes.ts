// The modes that are named outside their own folders, whose code may not have been fetched yet.
export const CAREER_MODE = 'career';
export const RACE_MODE = 'race';
export const SCHOOL_MODE = 'school';
