// The parts of blessed and blessed-contrib that this program uses. They are imported file by file,
// because loading either package whole would slow every launch.

declare module 'blessed/lib/widgets/node' {
  import type { EventEmitter } from 'node:events';
  class Node extends EventEmitter {
    constructor(options: object);
    append(child: Node): void;
    destroy(): void;
    render(): void;
  }
  export = Node;
}

declare module 'blessed/lib/widgets/screen' {
  import Node = require('blessed/lib/widgets/node');
  class Screen extends Node {
    /** What should be on the terminal, and what is. */
    lines: Screen.Line[];
    olines: Screen.Line[];
    readonly cols: number;
    readonly rows: number;
    draw: () => void;
    /** Clears the terminal and both sets of cells. */
    alloc(): void;
  }
  namespace Screen {
    type Cell = [style: number, char: string];
    type Line = Cell[] & { dirty?: boolean };
  }
  export = Screen;
}

declare module 'blessed-contrib/lib/widget/log' {
  import Node = require('blessed/lib/widgets/node');
  class Log extends Node {
    setItems(lines: string[]): void;
  }
  export = Log;
}

declare module 'blessed-contrib/lib/widget/charts/line' {
  import Node = require('blessed/lib/widgets/node');
  class Line extends Node {
    canvasSize: { width: number; height: number };
    ctx: { clearRect: () => void };
    calcSize: () => void;
    setData(series: object[]): void;
  }
  export = Line;
}
