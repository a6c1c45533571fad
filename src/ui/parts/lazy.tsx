import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. A failed fetch goes to the nearest `Guard`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [{ error }, settle] = useState<{ error?: unknown }>({});
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          settle({});
        },
        (failure) => settle({ error: failure }),
      );
    }, []);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
