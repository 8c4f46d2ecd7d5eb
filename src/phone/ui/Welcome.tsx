import type { ComponentChildren, JSX } from 'preact';
import { Dice } from './Dice';

/** The frame of every screen before the phone has a seat. */
export function Welcome({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="welcome">
      <header class="logo">
        <Dice faces={['L', 'C', 'R']} />
        <h1>Left, Center, Right</h1>
      </header>
      {children}
    </main>
  );
}
