/**
 * A pattern that looks behind. Written as a literal, it would keep Safari before 16.4 from reading the page's script,
 * and so from saying that it is too old.
 */
export function lookingBehind(flags: string): (source: TemplateStringsArray) => RegExp {
  return (source) => new RegExp(source.raw[0], flags);
}
