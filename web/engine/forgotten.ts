// Frees the wasm memory of what a program forgot to dispose, once the garbage collector has found it.

interface Disposable {
  dispose(): void;
}

const registry = new FinalizationRegistry<Disposable>((held) => held.dispose());

export interface Owner<Held> extends Disposable {
  readonly held: Held;
}

/** Whatever is handed to a program must reach `held` through the owner, which keeps it from being freed. */
export function ownerOf<Held extends Disposable>(held: Held): Owner<Held> {
  const owner = {
    held,
    dispose() {
      registry.unregister(owner);
      held.dispose();
    },
  };
  registry.register(owner, held, owner);
  return owner;
}
