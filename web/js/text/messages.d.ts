declare module "build:messages" {
  /** One language's catalogue, compiled: each message gives its parts in nested lists. */
  const messages: Record<string, ((values: object) => unknown[]) | undefined>;
  export default messages;
}
