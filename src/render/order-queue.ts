/** Asks the worker for things a few at a time, so that it never idles and the order of the rest can still change. */
export class OrderQueue<Need extends { readonly key: string }, Answer> {
  /** The most urgent first. Whoever replaces it then calls `orderMore`. */
  needs: Need[] = [];
  /** The keys of what has been asked for, and has not come. */
  readonly ordered = new Set<string>();
  private isClosed = false;

  constructor(
    /** How many may be asked for at once. */
    public most: number,
    private readonly build: (need: Need) => Promise<Answer>,
    private readonly take: (need: Need, answer: Answer) => void,
  ) {}

  orderMore(): void {
    while (this.ordered.size < this.most) {
      const need = this.needs.shift();
      if (!need) return;
      void this.order(need);
    }
  }

  /** What is still on its way is thrown away. */
  close(): void {
    this.isClosed = true;
  }

  private async order(need: Need): Promise<void> {
    this.ordered.add(need.key);
    const answer = await this.build(need);
    if (this.isClosed) return;
    this.ordered.delete(need.key);
    this.take(need, answer);
    this.orderMore();
  }
}
