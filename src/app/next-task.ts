/** Lets the browser run a frame. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
